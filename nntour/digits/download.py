"""Fetch the full MNIST set once, into the user's cache folder."""

import logging
import os
import sys
from pathlib import Path

import pooch

from nntour.digits.idx import FILES, spellings

MIRRORS = [
    "https://storage.googleapis.com/cvdf-datasets/mnist/",
    "https://ossci-datasets.s3.amazonaws.com/mnist/",
]
PATIENCE = 15  # seconds of silence from a mirror before the next is tried
CHECKSUMS = Path(__file__).with_name("mnist-checksums.txt")


def cache_folder() -> Path:
    """Where the full set is kept: under `NNTOUR_CACHE` if that is set."""
    cache = os.environ.get("NNTOUR_CACHE") or pooch.os_cache("nntour")
    return Path(cache).expanduser() / "mnist"


def fetch_files() -> list[Path]:
    """The four files, each with the right checksum. Those not cached are downloaded."""
    cache = pooch.create(cache_folder(), base_url=MIRRORS[0])
    cache.load_registry(CHECKSUMS)
    return [_cached(cache, name) or _download(cache, name) for name in FILES]


def _cached(cache: pooch.Pooch, name: str) -> Path | None:
    right = cache.registry[name], cache.registry[f"{name}.gz"]
    files = spellings(cache.abspath, name)
    return next((file for file in files if pooch.file_hash(file) in right), None)


def _download(cache: pooch.Pooch, name: str) -> Path:
    cache.abspath.mkdir(parents=True, exist_ok=True)
    pooch.get_logger().setLevel(logging.WARNING)
    get = pooch.HTTPDownloader(progressbar=sys.stderr.isatty(), timeout=PATIENCE)
    for mirror in MIRRORS:
        cache.base_url = mirror
        try:  # Pooch checks a draft and then renames it, so no reader sees half a file
            return Path(cache.fetch(f"{name}.gz", downloader=get))
        except (ValueError, OSError) as error:  # the wrong checksum, or no good answer
            if isinstance(error, PermissionError) or getattr(error, "errno", None):
                raise  # the disk's fault: no other mirror will help
    missing = [f"{name}.gz" for name in FILES if not _cached(cache, name)]
    raise OSError(
        f"No mirror could supply MNIST; fetch {', '.join(missing)} from "
        f"{' or '.join(MIRRORS)} and put them in {cache.abspath}"
    )
