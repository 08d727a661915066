"""A table that cannot be trusted is refused, in one line that names the place."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nntour.tables import files, parse_table, read_table

GOOD = ["x,y,kind", *(f"{i / 2},{7 * i % 5},{'ab'[i % 2]}" for i in range(24))]


def refusal(lines, name="mine.csv", **options):
    with pytest.raises(ValueError) as caught:
        parse_table("\n".join(lines).encode(), name, **options)
    message = str(caught.value)
    assert message.startswith(name) and message.isprintable() and len(message) < 300
    return message


@pytest.mark.parametrize("line", [2, 4, 25])
@pytest.mark.parametrize(
    ("row", "words"),
    [
        ("big,2,a", "column 'x': 'big' is not a number"),
        ("1,-inf,a", "column 'y': '-inf' is not a number"),
        ("1,1_0,a", "column 'y': '1_0' is not a number"),
        ("1,1e200,a", "column 'y': '1e200' is too large"),
        ("1,\x1b[2J,a", "column 'y': '[2J' is not a number"),
        ("1,2,A", "'A' looks like another spelling of 'a'"),
        ("1,a", "3 columns, but this row has 2"),
        ("1,2,3,a", "3 columns, but this row has 4"),
        ('1,2,"a', "a quotation mark"),
    ],
)
def test_a_faulty_row_is_named(line, row, words):
    message = refusal([*GOOD[: line - 1], row, *GOOD[line:]])
    assert f"line {line}" in message.replace(":", ",").split(", ")
    assert words in message


def test_lines_are_counted_as_an_editor_counts_them():
    lines = ["Title", "", "x,y,kind", '1,2,"two', 'lines"', "", "3,x,b", "4,5,a"]
    assert "line 7, column 'y'" in refusal(lines)


@pytest.mark.parametrize("first", ["NaN,NaN,a", "?,2,a", ",2,a"])
def test_a_first_row_with_gaps_does_not_pass_for_names(first):
    assert len(parse_table("\n".join([first, *GOOD[1:]]).encode()).y) == 25


def test_every_doubtful_column_is_named_at_once():
    rows = [f"{i}.5\t{i}.250\t{i / 2} kg\t{'ab'[i % 2]}" for i in range(1, 20)]
    data = "\n".join(["x\ty\tz\tk", *rows, "big\t1e200\t2 kg\ta"]).encode()
    with pytest.raises(ValueError, match=r"'z'.*no units.*\n.*'x': 'big'.*\n.*'y'"):
        parse_table(data)


def test_bad_cells_are_listed_from_the_top():
    lines = [*GOOD[:2], "1,l,a", *GOOD[3:10], "big,2,a", *GOOD[11:]]
    with pytest.raises(
        ValueError, match=r"line 3, column 'y'.*\n.*line 11, column 'x'"
    ):
        parse_table("\n".join(lines).encode())


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ([], "is empty"),
        (["x,y,kind"], "no rows below"),
        (["x", "1", "2"], "a column of inputs and a column of labels"),
        (["x,kind", "1,a", "2,a"], "only 'a'; two classes are needed"),
        (["x;kind", *(f"{i},5 kg;{i % 2}" for i in range(12))], "with no units"),
        (["0,316,-0,89,a", "1,5,2,5,b"], "'-0,89' looks like one number"),
        (["7,25,a", "1,05,b"], "'1,05' looks like one number"),
        (["n,kind", *(f"{i},{i // 15}" for i in range(30))], "keep it with --use"),
        (["x,kind", "1,", "2,NA"], "'kind', is empty"),
        (["x,x,kind", *GOOD[1:]], "more than one column 'x'"),
        (["x,kind", "1,5,a", "2,5,b"], "a decimal comma needs quotes"),
        (["x;kind", "1,5;a", "2.5;b"], "'2.5' has another decimal mark"),
        (["2019,2020,group", *GOOD[1:]], "could be names or an example"),
        (["x,name", *(f"{i % 3},n{i}" for i in range(40))], "too many to be classes"),
    ],
)
def test_a_faulty_table(lines, words):
    assert words in refusal(lines)


def test_an_unknown_column_gets_a_list_of_those_that_exist():
    for options in [{"label": "sort"}, {"ignore": ["sort"]}]:
        assert "'sort'; its columns are 'x', 'y', 'kind'" in refusal(GOOD, **options)


@pytest.mark.parametrize(
    ("name", "words"),
    [("a.xls", "CSV UTF-8"), ("a.xlsx", "is damaged"), ("a.csv.gz", "is damaged")],
)
def test_a_file_that_cannot_be_opened(name, words):
    assert words in refusal(["PK"], name)


@pytest.mark.parametrize(
    ("limit", "most", "things"),
    [
        ("MOST_BYTES", 100, "bytes"),
        ("MOST_LINES", 20, "lines"),
        ("MOST_COLUMNS", 2, "columns"),
        ("MOST_CELLS", 60, "cells"),
    ],
)
def test_limits_are_checked_before_the_rows_are_read(monkeypatch, limit, most, things):
    monkeypatch.setattr(files, limit, most)
    assert f"the limit is {most} {things}" in refusal([*GOOD, "ragged"])


def test_a_huge_file_is_not_even_opened(tmp_path, monkeypatch):
    path = tmp_path / "huge.csv"
    with path.open("wb") as file:
        file.truncate(files.MOST_BYTES + 1)
    monkeypatch.setattr(type(path), "open", None)
    with pytest.raises(ValueError, match=r"huge\.csv is too large"):
        read_table(path)


PIECES = [*',,,;\t "\n\n\n\r.-#\0', "0", "1", "2", "1.5", "a", "b", "NaN", "id", "²"]


@settings(max_examples=500)
@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join).map(str.encode))
def test_anything_is_either_a_sound_table_or_a_refusal_by_name(data):
    try:
        table = parse_table(data, "mine.csv")
    except ValueError as error:
        assert str(error).startswith("mine.csv")
    else:
        assert table.X.shape == (len(table.y), len(table.columns))
        assert not (np.abs(table.X) >= 1e100).any()
        assert not table.classes or set(table.y) == set(range(len(table.classes))) != {
            0
        }
