"""Send the fits of a scikit-learn search to a Dask cluster, through joblib."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

import distributed  # first: if both are missing, its extra is the one to install
import joblib

SECONDS_TO_WAIT = 4


@contextmanager
def on_cluster(address: str) -> Iterator[None]:
    """Inside this block, joblib's work goes to the scheduler at `address`."""
    with _connect(address) as client:
        try:
            client.wait_for_workers(1, timeout=SECONDS_TO_WAIT)
        except TimeoutError:
            raise OSError(
                f"The Dask scheduler at {address} has no workers; "
                f"start one with `dask worker` and the same address."
            ) from None
        try:
            with joblib.parallel_config(backend="dask"):
                yield
        except Exception as error:
            if client.status == "running":
                raise
            raise OSError(
                f"Lost the Dask scheduler at {address} during the search."
            ) from error


def _connect(address: str) -> distributed.Client:
    if not address.strip():  # given no address, Dask would start a cluster of its own
        raise ValueError("The scheduler's address is empty; give tcp://HOST:PORT.")
    try:
        # The client's own timeout misses a port that accepts and then says nothing.
        asyncio.run(asyncio.wait_for(_greet(address), SECONDS_TO_WAIT))
        return distributed.Client(address, timeout=SECONDS_TO_WAIT)
    except ValueError, OverflowError:
        raise ValueError(
            f"{address} is not a scheduler's address; give tcp://HOST:PORT."
        ) from None
    except OSError, MemoryError:  # Dask reads a web server's reply as a huge length
        raise OSError(
            f"No Dask scheduler answers at {address}; check the address, "
            f"or start one with `dask scheduler`."
        ) from None


async def _greet(address: str) -> None:
    async with distributed.rpc(address) as scheduler:
        await scheduler.ping()
