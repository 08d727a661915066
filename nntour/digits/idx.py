"""Read a folder of images and labels in IDX, the file format that MNIST comes in."""

import gzip
import math
import struct
import zlib
from pathlib import Path

import numpy as np

from nntour.arrays import Array

FILES = [
    "train-images-idx3-ubyte",
    "train-labels-idx1-ubyte",
    "t10k-images-idx3-ubyte",
    "t10k-labels-idx1-ubyte",
]
MOST_PIXELS = 200_000_000  # in one file: four times MNIST's training set
LONGEST_SIDE = 64


def spellings(folder: Path, name: str) -> list[Path]:
    """The files in a folder that go by this name, packed or unpacked."""
    stems = name, name.replace("-idx", ".idx")  # some unpackers write the second
    paths = [folder / (stem + ending) for ending in (".gz", "") for stem in stems]
    return [path for path in paths if path.is_file()]


def find_files(folder: Path) -> list[Path]:
    """The four files of a data set, in the order of `FILES`."""
    if not folder.is_dir():
        raise ValueError(f"{folder} is not a folder; name one with the four IDX files.")
    missing = [name for name in FILES if not spellings(folder, name)]
    if missing:
        raise ValueError(f"{folder} has no {', '.join(missing)} (with or without .gz).")
    return [spellings(folder, name)[0] for name in FILES]


def read_files(paths: list[Path]) -> list[Array]:
    """Training images and labels, then test images and labels, all as bytes."""
    arrays = [read_idx(path, axes) for path, axes in zip(paths, [3, 1, 3, 1])]
    for i in 0, 2:
        if len(arrays[i]) != len(arrays[i + 1]):
            raise ValueError(
                f"{paths[i]} has {len(arrays[i]):,} images, but "
                f"{paths[i + 1].name} has {len(arrays[i + 1]):,} labels."
            )
    if arrays[0].shape[1:] != arrays[2].shape[1:]:
        raise ValueError(
            f"The images in {paths[2]} are not the size of those in {paths[0].name}."
        )
    if len(np.unique(arrays[1])) < 2:
        raise ValueError(f"{paths[1]} has only one class, and two are needed.")
    return arrays


def read_idx(path: Path, axes: int) -> Array:
    """One file of unsigned bytes: 3 axes for images, 1 for labels."""
    with path.open("rb") as file:
        packed = file.read(2) == b"\x1f\x8b"  # a browser may unpack but keep the name
    try:
        with gzip.open(path) if packed else path.open("rb") as file:
            shape = _shape(file.read(4 + 4 * axes), axes, path)
            data = file.read(math.prod(shape) + 1)
    except EOFError, gzip.BadGzipFile, zlib.error:
        raise ValueError(f"{path} is cut short or damaged; fetch it again.") from None
    if len(data) != math.prod(shape):
        fault = "is cut short" if len(data) < math.prod(shape) else "is too long"
        raise ValueError(f"{path} {fault} for its {shape[0]:,} items; fetch it again.")
    return np.frombuffer(data, np.uint8).reshape(shape)


def _shape(header: bytes, axes: int, path: Path) -> tuple[int, ...]:
    kind = "images" if axes == 3 else "labels"
    if len(header) < 4 + 4 * axes or header[:4] != bytes([0, 0, 8, axes]):
        raise ValueError(f"{path} is not an IDX file of {kind}.")
    shape = struct.unpack(f">{axes}I", header[4:])
    if 0 in shape:
        raise ValueError(f"{path} holds no {kind}.")
    side = max(shape[1:], default=1)
    if shape[0] * side**2 > MOST_PIXELS or side > LONGEST_SIDE:
        raise ValueError(
            f"{path} is too large: the limits are {MOST_PIXELS:,} pixels in a file "
            f"and {LONGEST_SIDE} along an image's side."
        )
    return shape
