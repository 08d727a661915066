"""Load MNIST: the sample in the package, the full set, or a folder in its format."""

from pathlib import Path

import numpy as np

from nntour.arrays import Array
from nntour.digits.dataset import Digits
from nntour.digits.idx import find_files, read_files

SAMPLE = Path(__file__).with_name("sample.npz")


def load(full: bool = False, folder: Path | str | None = None) -> Digits:
    """The sample of 5,000 + 1,000 images, unless `full` or a `folder` is given.

    The full set of 60,000 + 10,000 is downloaded once. A folder holds the four IDX
    files of any data set, packed or unpacked.
    """
    if full and folder is not None:
        raise ValueError("Choose either the full set or a folder, not both.")
    if folder is not None:
        arrays = read_files(find_files(Path(folder).expanduser()))
    elif full:
        from nntour.digits.download import fetch_files  # a browser has no Pooch

        arrays = read_files(fetch_files())
    else:
        with np.load(SAMPLE) as sample:
            arrays = [sample[name] for name in Digits._fields]
    X_train, y_train, X_test, y_test = arrays
    return Digits(
        _rows(X_train), y_train.astype(int), _rows(X_test), y_test.astype(int)
    )


def _rows(images: Array) -> Array:
    _, height, width = images.shape
    if height != width:  # add paper, so that a row's length gives its picture's shape
        side = max(height, width)
        images = np.pad(images, [(0, 0), (0, side - height), (0, side - width)])
    return np.divide(images.reshape(len(images), -1), 255, dtype=np.float32)


def hold_out(digits: Digits) -> Digits:
    """For choosing settings: the last sixth of the training set plays the test set."""
    X, y = digits.X_train, digits.y_train
    cut = len(X) * 5 // 6
    return Digits(X[:cut], y[:cut], X[cut:], y[cut:])
