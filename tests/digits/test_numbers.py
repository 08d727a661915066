"""`read_rows`: each digit is found and read in order, and nothing else is."""

import numpy as np
import pytest
from PIL import Image, ImageDraw

from _experiments.pictures.sets import photos
from _scenes.written_numbers import photograph_number, side_by_side
from nntour.digits.mnist import load
from nntour.digits.picture.pieces import NoDigit
from nntour.digits.reader import (
    as_text,
    describe,
    read_digit,
    read_rows,
    shipped_network,
)
from nntour.digits.strokes import write

X, Y, _, _ = load()
STROKES = {  # drawn by Pillow and not by the package, on a grid 100 high
    "1": [[(20, 0), (18, 100)]],
    "4": [[(10, 0), (2, 55), (40, 55)], [(52, 5), (50, 100)]],
    "5": [
        [(24, 2), (68, 0)],
        [(10, 2), (8, 44), (44, 42), (58, 66), (44, 96), (4, 94)],
    ],
    "7": [[(0, 0), (60, 0), (20, 100)]],
}


def page(text, size=(800, 600), at=(150, 120), tall=70, pen=5):
    image = Image.new("L", size, 225)
    for i, row in enumerate(text.split()):
        for j, digit in enumerate(row):
            for stroke in STROKES[digit]:
                points = at + np.add(stroke, (100 * j, 150 * i)) * tall / 100
                ImageDraw.Draw(image).line(points.ravel().tolist(), 30, pen, "curve")
    return image


def text_of(pixels):
    try:
        return as_text(read_rows(pixels))
    except NoDigit:
        return ""


@pytest.mark.parametrize("degrees", [-9, 0, 7])
def test_rows_are_read_in_order_and_loose_strokes_stay_with_their_digit(degrees):
    turned = page("1745417 54 71157").rotate(degrees, Image.BICUBIC, fillcolor=225)
    assert text_of(turned) == "1745417\n54\n71157"


def test_a_small_digit_on_a_whole_page_is_read():
    assert text_of(page("7", (1400, 2000), (600, 900), 26, 3)) == "7"


def test_holes_and_a_table_add_no_digit():
    sheet = page("17", at=(300, 200))
    for top in 100, 400:
        ImageDraw.Draw(sheet).ellipse((40, top, 85, top + 45), 50)
    assert text_of(sheet.rotate(4, expand=True, fillcolor=90)) == "17"


@pytest.mark.parametrize("degrees", [-8, -3, 2, 5])
@pytest.mark.parametrize("table", [40, 110, 170])
def test_an_empty_sheet_that_lies_askew_is_refused(degrees, table):
    photo = Image.new("L", (300, 400), table)
    sheet = Image.new("L", (230, 310), 255).rotate(degrees, Image.BICUBIC, expand=True)
    photo.paste(230, (18, 25), sheet)
    assert text_of(photo) == ""


@pytest.mark.parametrize(("kind", "count"), [("number", 30), ("blank", 40)])
def test_made_up_photos_are_read(kind, count):
    right = [text_of(p.pixels) == p.text for p in photos(kind, count, X, Y, seed=5)]
    assert sum(right) >= count - 3


def test_digits_that_touch_are_marked_and_mostly_parted():
    rng, marked, right = np.random.default_rng(0), 0, 0
    for a, b in rng.integers(2, 10, (20, 2)).tolist():
        ink = side_by_side([write(k, rng, pen=3) for k in (a, b)], [0, -3], [0, 0])
        rows = read_rows(np.pad(ink, 30))
        marked += "?" in describe(rows) and "touch" in describe(rows)
        right += as_text(rows) == f"{a}{b}"
    assert marked >= 18 and right >= 15


def test_a_one_that_touches_its_neighbour_is_parted_from_it():
    rng, right = np.random.default_rng(0), 0
    others = np.flatnonzero(Y != 1)[:40]
    for one, other in zip(X[Y == 1], others):
        pair = np.reshape([one, X[other]], (1, 2, 28, 28))
        right += text_of(photograph_number(pair, rng, ["touching"])) == f"1{Y[other]}"
    assert right >= 30


@pytest.mark.parametrize("shade", [30, 110])
@pytest.mark.parametrize("pen", [34, 44])
def test_a_zero_from_a_fat_pen_is_neither_a_blot_nor_a_shadow(shade, pen):
    image = Image.new("L", (320, 240), 225)
    ImageDraw.Draw(image).ellipse((100, 40, 210, 200), outline=shade, width=pen)
    assert text_of(image) == "0"


@pytest.mark.parametrize("tip", [(330, 130), (400, 220), (150, 90)])
def test_the_corner_of_a_shadow_is_refused(tip):
    image = Image.new("L", (640, 480), 225)
    ImageDraw.Draw(image).polygon([(240, 300), (350, 330), tip], 110)
    assert text_of(image) == ""


def test_a_scribble_among_digits_is_not_dropped():
    rng = np.random.default_rng(0)
    cross = np.maximum(np.eye(28), np.eye(28)[::-1])
    cross[:, 13:15] = cross[13:15] = 1
    [row] = read_rows(photograph_number([[write(3, rng), cross, write(6, rng)]], rng))
    assert (row[0].label, row[-1].label) == ("3", "6")
    assert row[1:-1]


def test_a_doubtful_digit_keeps_its_place_and_is_marked():
    shrugs = shipped_network()
    shrugs.parameters[:] = 0
    assert describe(read_rows(page("17 4"), shrugs)).startswith("0?0? / 0? (? marks")


def test_read_digit_does_not_pick_one_of_several():
    with pytest.raises(NoDigit, match="2 digits; use read_rows"):
        read_digit(shipped_network(), page("17"))


def test_a_box_around_a_digit_is_not_a_zero():
    form = page("7")
    ImageDraw.Draw(form).rectangle((120, 95, 225, 215), outline=30, width=3)
    assert text_of(form) == "7"
