"""`prepare`: whatever the pen, the paper and the light, out comes an MNIST picture."""

import contextlib

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from PIL import Image, ImageDraw

from nntour.digits.mnist import load
from nntour.digits.photos import TROUBLES, photograph
from nntour.digits.picture import prepare
from nntour.digits.picture.filters import highest, number_pieces, resize
from nntour.digits.picture.framing import crop, match_pen, pen_width
from nntour.digits.picture.pieces import NoDigit

SEVEN = [(0, 0), (60, 0), (20, 100)]


def seven(left=120, top=60, scale=1.0, pen=7):
    """Ink from 0 to 1, drawn by Pillow and not by the package."""
    page = Image.new("L", (320, 240))
    points = [(left + scale * x, top + scale * y) for x, y in SEVEN]
    ImageDraw.Draw(page).line(points, 255, pen, "curve")
    return np.asarray(page) / 255


def likeness(picture):
    return np.corrcoef(prepare(picture).ravel(), prepare(1 - seven()).ravel())[0, 1]


def is_a_stick(picture):
    height, width = crop(picture).shape
    return height == 20 and width < 5 and crop(picture).mean() > 0.6


def clear(colour):
    return np.dstack([np.full((240, 320, 3), colour), seven()])


Y, X = np.indices((240, 320))
GREY = 0.9 - 0.7 * seven()
SAME = {
    "chalk": 1 - GREY,
    "bytes": (255 * GREY).astype(np.uint8),
    "16 bits": (65535 * GREY).astype(np.uint16),
    "booleans": seven() > 0.5,
    "red ink": np.dstack([np.ones_like(GREY), GREY, GREY]),
    "black on nothing": clear(0),
    "white on nothing": clear(1),
    "in a corner": 1 - seven(6, 6),
    "small": 1 - seven(scale=0.3, pen=2),
    "large": 1 - seven(100, 15, 2.1, 14),
    "cropped": 1 - crop(seven()),
    "cropped in shadow": (1 - 0.9 * crop(seven()))
    * np.linspace(0.9, 0.4, crop(seven()).shape[1]),
    "cropped, pale and in shadow": (1 - 0.55 * crop(seven()))
    * np.linspace(0.9, 0.5, crop(seven()).shape[1]),
    "thin pen": 1 - seven(pen=1),
    "faint": 0.9 - 0.15 * seven(),
    "dim": 0.2 * GREY,
    "soft shadow": GREY * (1 - X / 500),
    "hard shadow above": GREY * np.where(Y + 0.1 * X < 100, 0.5, 1),
    "hard shadow beside": GREY * np.where(X + 0.2 * Y < 100, 0.5, 1),
    "lamplight": GREY * np.exp(-((X - 160) ** 2 + (Y - 120) ** 2) / 25_000),
    "ruled": GREY * np.where((Y + X // 15) % 37 == 0, 0.7, 1),
    "squared": GREY * np.where((Y % 25 == 0) | (X % 25 == 0), 0.7, 1),
    "broken": 1 - seven() * (Y % 30 > 3),
    "on a table": np.where((abs(X - 160) > 130) | (abs(Y - 120) > 100), 0.2, GREY),
}


@pytest.mark.parametrize("name", SAME)
def test_the_same_digit_comes_out(name):
    assert likeness(SAME[name]) > 0.85


def test_likeness_can_tell_shapes_apart():
    assert likeness(GREY[:, ::-1]) < 0.6


@pytest.mark.parametrize("column", [100, 101, 112])
def test_a_one_that_runs_along_a_rule_is_kept(column):
    one = (abs(X - column) < 5) & (abs(Y - 120) < 75)
    rules = np.where((Y % 25 == 0) | (X % 25 == 0), 0.7, 1)
    assert is_a_stick(prepare(rules * (0.9 - 0.7 * one)))


def test_a_one_that_touches_the_edge_is_kept():
    one = (abs(X - 100) < 5) & (Y > 130)
    assert is_a_stick(prepare(1.0 - one))


def test_the_result_is_framed_as_mnist_is():
    for image in load().X_train[:40].reshape(-1, 28, 28):
        picture = prepare(np.pad(image, ((30, 5), (8, 40))))
        assert 19 <= max(crop(picture).shape) <= 20
        for centre in np.indices((28, 28)):
            ours, theirs = (np.average(centre, weights=p) for p in (picture, image))
            assert abs(ours - theirs) < 1.2


def test_the_pen_is_matched_to_that_of_mnist():
    def share(ink):
        return pen_width(ink) / max(crop(ink).shape)

    usual = np.median([share(x.reshape(28, 28)) for x in load().X_train[:200]])
    for pen in 1, 4, 10:
        assert share(match_pen(seven(pen=pen))) == pytest.approx(usual, abs=0.04)


@pytest.mark.parametrize("trouble", TROUBLES)
def test_a_blank_page_is_refused(trouble):
    for seed in range(3):
        page = photograph(np.zeros((28, 28)), np.random.default_rng(seed), [trouble])
        with pytest.raises(NoDigit, match="no digit"):
            prepare(page)


def test_a_dash_is_refused_as_too_wide():
    with pytest.raises(NoDigit, match="too wide"):
        prepare(1.0 - ((abs(Y - 120) < 8) & (abs(X - 160) < 70)))


@pytest.mark.parametrize(
    "pixels",
    [[], [1, 2], np.ones((9, 9, 5)), [[np.nan]], [[-1]], [[1e9]], [["a"]]],
)
def test_what_is_not_pixels_is_refused(pixels):
    with pytest.raises(ValueError, match=r"A picture has shape|Pixels must be"):
        prepare(pixels)


@pytest.mark.filterwarnings("error")
@given(arrays(np.uint8, array_shapes(min_dims=2, max_dims=2, max_side=40)))
def test_any_picture_is_framed_or_refused(pixels):
    with contextlib.suppress(NoDigit):
        picture = prepare(pixels)
        assert picture.shape == (28, 28)
        assert (picture.min(), picture.max()) == (0, 1)


@pytest.mark.parametrize("shape", [(1, 1), (1, 5000), (5000, 2), (700, 700, 4)])
def test_an_empty_picture_of_any_shape_is_refused(shape):
    with pytest.raises(NoDigit):
        prepare(np.zeros(shape))


small = arrays(np.uint8, array_shapes(min_dims=2, max_dims=2, max_side=12))


@given(small, st.integers(0, 5), st.integers(0, 5))
def test_highest_is_the_maximum_of_each_window(picture, down, across):
    found = highest(picture, down, across)
    for y, x in np.ndindex(picture.shape):
        rows = picture[max(y - down, 0) : y + down + 1]
        assert found[y, x] == rows[:, max(x - across, 0) : x + across + 1].max()


@pytest.mark.parametrize("seed", range(10))
def test_pieces_are_those_that_a_flood_finds(seed):
    mask = np.random.default_rng(seed).random((15, 18)) < 0.4
    pieces = number_pieces(mask)
    assert ((pieces > 0) == mask).all()
    for start in np.argwhere(mask):
        flood = np.zeros_like(mask)
        flood[tuple(start)] = True
        while ((wider := highest(flood, 1, 1) & mask) != flood).any():
            flood = wider
        assert (flood == (pieces == pieces[tuple(start)])).all()


def test_shrinking_by_a_whole_number_takes_the_mean_of_each_block():
    picture = np.random.default_rng(0).random((12, 18))
    means = picture.reshape(4, 3, 6, 3).mean(axis=(1, 3))
    assert resize(picture, 4, 6) == pytest.approx(means, abs=1e-6)
