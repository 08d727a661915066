"""The versioned `.npz` file that holds any model. Nothing in it is ever unpickled.

Format 2 holds `nntour_format` (2), `nntour_kind` (one of `KINDS`), `nntour_settings`
(JSON that says how to build the model), `dtype`, `parameters`, and any extra arrays.
Format 1 held only dense networks, with the arrays `sizes` and `activation` in place of
a kind and settings.
"""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple
from zipfile import ZipFile

import numpy as np
from numpy.lib.format import read_array
from numpy.typing import ArrayLike

from nntour.arrays import Array
from nntour.parameters import Trainable
from nntour.storage.atomic import replacing

FORMAT = 2
MOST_BYTES = 500_000_000  # once unpacked
KINDS = {
    "network": "a plain network, which nntour.storage.networks.load_network reads",
    "table": "a table's model, which nntour predict takes",
    "convolutional": "a convolutional network, which nntour digit --model takes",
    "transformer": "a transformer, which nntour write --model takes",
}

File = Path | str | BinaryIO


class Saved(NamedTuple):
    """What a file holds, in the terms of the newest format."""

    kind: str
    settings: dict[str, Any]
    parameters: Array
    extras: dict[str, Array]

    def rebuild[Net: Trainable](
        self, count: int, new: Callable[..., Net], **design: Any
    ) -> Net:
        """Make a `new` model with `count` parameters, and give it the saved ones."""
        if len(self.parameters) != count:  # first, in case the sizes are absurd
            raise ValueError("the parameters do not fit the sizes")
        rng = np.random.default_rng(0)
        net = new(**design, rng=rng, dtype=self.parameters.dtype)
        net.parameters[:] = self.parameters
        return net


def save_model(
    file: File,
    kind: str,
    settings: Mapping[str, Any],
    parameters: Array,
    compact: bool = False,
    extras: Mapping[str, ArrayLike] | None = None,
) -> None:
    """Write a model to a path or a binary file, with any `extras` beside it.

    `compact` rounds the parameters to float16, about three digits. They are widened
    to their own number type again on loading.
    """
    with np.errstate(over="ignore"):
        stored = parameters.astype(np.float16) if compact else parameters
    if not np.isfinite(stored).all():
        raise ValueError("The network holds NaN or numbers that are too large to save.")
    arrays: dict[str, Any] = {name: np.asarray(a) for name, a in (extras or {}).items()}
    if any(array.dtype.hasobject for array in arrays.values()):
        raise ValueError("Only numbers and text can be saved beside a network.")
    arrays |= {
        "nntour_format": np.int64(FORMAT),
        "nntour_kind": kind,
        "nntour_settings": json.dumps(settings, allow_nan=False).encode(),
        "dtype": parameters.dtype.name,
        "parameters": stored,
    }
    with replacing(file) if isinstance(file, Path | str) else nullcontext(file) as out:
        np.savez_compressed(out, **arrays)


def load_model(file: File, *kinds: str) -> Saved:
    """Read a model of one of these kinds.

    A damaged, foreign, huge or newer file is refused by name.
    """
    arrays = _read_arrays(file)
    with refusing_damage(file):
        version = int(arrays.pop("nntour_format").item())
    if version > FORMAT:
        raise ValueError(
            f"{file_name(file)} was saved by a newer nntour, in format {version}; this "
            f"one reads format {FORMAT}, so upgrade it."
        )
    with refusing_damage(file):
        kind, settings = _describe(arrays, version)
        what = KINDS[kind]
        stored, dtype = arrays.pop("parameters"), np.dtype(str(arrays.pop("dtype")))
        if stored.ndim != 1 or {dtype.kind, stored.dtype.kind} != {"f"}:
            raise ValueError("the parameters are not a vector of numbers")
        parameters = np.asarray_chkfinite(stored, dtype)
    if kind not in kinds:
        raise ValueError(f"{file_name(file)} is another kind of model: {what}.")
    return Saved(kind, settings, parameters, arrays)


def _describe(arrays: dict[str, Array], version: int) -> tuple[str, dict[str, Any]]:
    """Take the model's kind and settings out of a file's arrays."""
    if version == 1:
        settings = {name: arrays.pop(name).tolist() for name in ("sizes", "activation")}
        return "table" if "classes" in arrays else "network", settings
    kind = str(arrays.pop("nntour_kind"))
    return kind, dict(json.loads(arrays.pop("nntour_settings").item()))


def file_name(file: File) -> str:
    """What a message calls a path or an open file."""
    return str(
        file if isinstance(file, Path | str) else getattr(file, "name", "The file")
    )


@contextmanager
def refusing_damage(file: File) -> Iterator[None]:
    """Damage surfaces as any of a dozen exceptions. Turn them all into one sentence."""
    try:
        yield
    except Exception as error:
        if isinstance(error, OSError) and error.filename:  # it could not be opened
            raise
        raise ValueError(
            f"{file_name(file)} is damaged, or is not a network that nntour saved."
        ) from error


def _read_arrays(file: File) -> dict[str, Array]:
    with refusing_damage(file), ZipFile(file) as archive:
        if sum(entry.file_size for entry in archive.infolist()) <= MOST_BYTES:
            return {
                n.removesuffix(".npy"): read_array(archive.open(n), allow_pickle=False)
                for n in archive.namelist()
            }
    raise ValueError(
        f"{file_name(file)} is too large: the limit is {MOST_BYTES:,} bytes, unpacked."
    )
