"""Reading a page: fences, listings, exercises and outputs."""

import json
import subprocess
import sys

import pytest

from _tooling.fences import split_fences
from _tooling.listings import source
from _tooling.notebooks import notebook
from _tooling.outputs import rewrite
from _tooling.pages import parse, read_pages
from _tooling.parts import Exercise, Snippet


@pytest.mark.parametrize(
    "block",
    [
        "```py\n1\n```",
        "```Python\n1\n```",
        "```python3\n1\n```",
        "```pycon\n>>> 1\n```",
        '```python title="a"\n1\n```',
        "``` { .python }\n1\n```",
        "~~~python\n1\n~~~",
        "```\n1\n```",
        "```sh\nls\n```",
        "- item\n\n    ```python\n    1\n    ```",
        "> ```python\n> 1\n> ```",
    ],
)
def test_a_block_that_nothing_would_run_is_refused(block):
    with pytest.raises(ValueError, match="Nothing would run"):
        split_fences(f"Text.\n\n{block}\n")


def test_an_output_belongs_to_the_block_just_before_it():
    code, shown = "```python\nprint(1)\n```\n\n", "```output tolerance=0.5\n1\n```\n"
    assert split_fences(code + shown)[1] == Snippet("print(1)\n", "1\n", 0.5)
    for stray in shown, code + "Prose.\n\n" + shown, code + shown + shown:
        with pytest.raises(ValueError, match="follows no Python block"):
            split_fences(stray)


def test_a_listing_brings_what_it_uses_and_no_more():
    code = source("nntour.activations.softplus_slope")
    assert code.startswith(
        "from nntour.activations import sigmoid\n"
        "from nntour.arrays import Array\n\n\ndef "
    )
    namespace = {}
    exec(code, namespace)
    assert namespace["softplus_slope"](0.0, None) == 0.5


def test_a_starter_is_the_solution_with_marked_lines_swapped():
    marked = "if x:\n    a = 1  # starter:\n    b = a  # starter: b = 0  # mend me\n"
    exercise = Exercise("", "", "", "", marked, "", "")
    assert exercise.starter.code == "if x:\n    b = 0  # mend me\n"
    assert exercise.solution.code == "if x:\n    a = 1\n    b = a\n"


def test_other_answers_swap_the_line_above_and_are_never_shown():
    page = parse(
        '{% call exercise("T", id="t", hint="H") %}\n```python\nif x:\n'
        "    a = 1  # starter: a = 0\n    # wrong: a = 2\n    # right: a = +1\n"
        "    b = a\n    # wrong:\n```\n```wrong\nb = 3\n```\n```check\nassert b\n```\n"
        "{% endcall %}",
        None,
    )
    exercise, code = page.parts[1], "if x:\n    a = {}\n    {}\n".format
    assert exercise.solution.code == code(1, "b = a")
    assert exercise.starter.code == code(0, "b = a")
    assert exercise.right == [code("+1", "b = a")]
    assert exercise.wrong == [code(2, "b = a"), code(1, ""), code(1, "b = a\nb = 3")]


def test_a_notebook_has_numbered_notes_and_links_that_lead_to_pages():
    page = parse(
        "One.[^a] [Lab](../labs/look.py) [Up](xor.md#top) [Far](https://a.org/b.py)\n\n"
        "```python\nprint('[^a]')\n```\n\nTwo.[^b]\n\n[^a]: First.\n[^b]: Second.\n",
        None,
    )
    book = json.loads(notebook(page, "https://x.org/chapters/mnist.md", "nntour"))
    assert [cell["source"] for cell in book["cells"][1:]] == [
        "One.<sup>1</sup> [Lab](https://x.org/labs/look/) "
        "[Up](https://x.org/chapters/xor/#top) [Far](https://a.org/b.py)",
        "print('[^a]')",
        "Two.<sup>2</sup>\n\n\n<sup>1</sup> First.\n\n<sup>2</sup> Second.",
    ]


def test_rewriting_changes_only_outputs_that_are_wrong(tmp_path):
    path = tmp_path / "page.md"
    text = (
        "```python\nprint(2 + 2)\n```\n\n```output\n{}\n```\n\n"
        "```python\nprint(0.52)\n```\n\n```output tolerance=0.1\n0.5\n```\n"
    )
    path.write_text(text.format(5))
    rewrite(path, read_pages([path])[path])
    assert path.read_text() == text.format(4)


def test_help_loads_nothing_heavy():
    code = "import sys, nntour.cli.commands; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "click" in loaded
    assert not {"numpy", "matplotlib", "PIL", "pooch", "tqdm"} & set(loaded)
