"""The advice that goes with a missing library."""

from types import SimpleNamespace

import pytest

from nntour.cli import errors


@pytest.mark.parametrize(
    ("library", "python", "named"),
    [("keras", (3, 15), True), ("keras", (3, 14), False), ("sklearn", (3, 15), False)],
)
def test_it_names_the_python_that_tensorflow_needs(library, python, named, monkeypatch):
    monkeypatch.setattr(errors, "sys", SimpleNamespace(version_info=python))
    advice = errors.explain(ImportError(name=library))
    assert "pip install" in advice and ("Python 3.14" in advice) == named
