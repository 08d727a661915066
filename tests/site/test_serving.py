"""Building and serving a copy of the checkout, as a contributor would."""

import re
import subprocess

import pytest

pytest.importorskip("mkdocs", reason="the docs extra is not installed")
pytestmark = pytest.mark.site

from _tooling import trial  # noqa: E402
from _tooling.paths import DOCS  # noqa: E402


@pytest.fixture
def checkout(tmp_path):
    return trial.copy_checkout(tmp_path)


def build(checkout, only):
    return subprocess.run(
        [*trial.MKDOCS, "build"],
        cwd=checkout,
        env=trial.environment(checkout, only),
        capture_output=True,
        text=True,
    )


def replace(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new), encoding="utf-8")


def test_the_contributing_pages_chapter_builds_and_follows_edits(checkout):
    guide = (DOCS / "contributing.md").read_text(encoding="utf-8")
    scene, page = (
        checkout / "docs/_scenes/waves.py",
        checkout / "docs/chapters/waves.md",
    )
    scene.write_text(re.search(r"```python[^\n]*\n(.*?)```", guide, re.S)[1], "utf-8")
    page.write_text(re.search(r"````markdown\n(.*?)````", guide, re.S)[1], "utf-8")
    (module := checkout / "nntour/share.py").write_text("import math\n")
    replace(page, "print(2 + 2)", "import nntour.share")
    with trial.serving(checkout, "waves") as site:
        address = f"{site}chapters/waves/"
        first = trial.read_when(address)
        assert re.search(r"peak is at\s1\.0", first) and "Double it" in first
        replace(page, "# Waves", "# Ripples")
        trial.read_when(address, lambda html: "Ripples" in html)
        replace(module, "math", "PIL")  # which the browser lacks
        replace(scene, "y = np.sin", "y = 0.5 * np.sin")
        last = trial.read_when(address, lambda html: re.search(r"at\s0\.5", html))
    assert last.count("data-runnable") == first.count("data-runnable") - 1
    picture = re.compile(r'src="([^"]+-light\.svg)"')
    assert picture.search(first)[1] != picture.search(last)[1]


@pytest.mark.parametrize(
    ("markdown", "complaint"),
    [('{{ listing("nntour.network.gone") }}', "gone"), (r"$\fraq{1}{2}$", "fraq")],
)
def test_a_fault_in_a_page_fails_the_build(checkout, markdown, complaint):
    (checkout / "docs/faulty.md").write_text(f"# Faulty\n\n{markdown}\n")
    done = build(checkout, "faulty")
    assert done.returncode and complaint in done.stderr


def test_a_lab_runs_again_when_the_package_changes_and_may_fail_the_build(checkout):
    module = checkout / "nntour/share.py"
    module.write_text("def share():\n    return 1 / 8\n")
    (checkout / "docs/labs/faulty.py").write_text(
        "# %% [markdown]\n# # Lab\n\n# %%\n"
        "from nntour.share import share\nprint(share())\n"
    )
    assert not build(checkout, "faulty").returncode
    assert "0.125" in (checkout / "site/labs/faulty/index.html").read_text("utf-8")
    replace(module, "8", "0")
    done = build(checkout, "faulty")
    assert done.returncode and "ZeroDivisionError" in done.stderr
