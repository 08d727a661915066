"""With no row of names, 5,1 is never read as two numbers in silence."""

import numpy as np
import pytest

from nntour.tables import parse_table

seeds = pytest.mark.parametrize("seed", range(10))


def read(rows, **options):
    lines = (",".join([*map(str, row), "ab"[i % 2]]) for i, row in enumerate(rows))
    return parse_table("\n".join(lines).encode(), **options)


def measurements(seed, rows, columns, form=".1f"):
    X = np.random.default_rng(seed).normal(5, 1, (rows, columns))
    return [[format(x, form).replace(".", ",") for x in row] for row in X]


@seeds
@pytest.mark.parametrize(
    ("columns", "form"), [(2, ".1f"), (4, ".1f"), (1, ".2f"), (1, ".2g"), (3, ".2g")]
)
def test_decimal_commas_are_refused_by_name(seed, columns, form):
    with pytest.raises(ValueError, match="a decimal comma needs quotes"):
        read(measurements(seed, 150, columns, form))


def test_a_date_with_points_does_not_hide_them():
    with pytest.raises(ValueError, match="a decimal comma needs quotes"):
        read(["4.1.2027", *row] for row in measurements(0, 150, 2))


def test_too_little_to_tell_is_noted_or_settled_by_the_reader():
    rows = [["5,1", "3,5"], ["4,9", "3,2"], ["6,3", "2,8"]]
    (note,) = read(rows).notes
    assert "'5,1' on line 1 was taken for two numbers" in note
    assert not read(rows, decimal=".").notes
    with pytest.raises(ValueError, match="'5,1' looks like one number"):
        read(rows, decimal=",")
    assert read([[7, "01"], [8, "02"]], decimal=".").X.tolist() == [[7, 1], [8, 2]]


def test_a_file_that_shows_its_decimals_needs_no_note():
    assert not read([[5, 1, 0.5], [4, 9, 1.5]]).notes
    assert not read([[5, 1, '"0,5"'], [4, 9, '"1,5"']]).notes


@seeds
@pytest.mark.parametrize("shape", [(12, 4), (30, 4), (60, 2), (300, 5), (40, 64)])
def test_ratings_pixels_and_counts_are_read(seed, shape):
    rng = np.random.default_rng(seed)
    ratings = [rng.integers(*ends, shape) for ends in [(1, 6), (0, 10), (0, 11)]]
    pixels = [
        rng.integers(0, top, shape) * (rng.random(shape) < 0.4) for top in (17, 256)
    ]
    counts = rng.poisson(rng.uniform(0.5, 8, shape[1]), shape)
    for X in *ratings, *pixels, counts:
        assert np.array_equal(read(X).X, X)
