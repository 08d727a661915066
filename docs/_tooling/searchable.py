"""The part of a page that the search index should hold."""

import re
from functools import lru_cache

from bs4 import BeautifulSoup

# Blocks of code would make a reader wait longer for the index. They hold most of a
# page's tags, so they go before it is parsed.
CODE = re.compile(r"(?s)<pre\b.*?</pre>")
# Controls, exercises and formulas; and the glossary, which search.js shows by itself.
LEFT_OUT = """
    [data-search-exclude], button, label, select, textarea, noscript, summary,
    .equation, .md-button, .elsewhere, .printed-label, .figure-download, .footnote,
    dt[data-names], dt[data-names] + dd, .exercise > :not(.exercise-title)
"""
# The index holds plain text, in which a half would read as 12.
STACKED = ["mfrac", "msup", "msubsup", "msqrt"]


@lru_cache(maxsize=512)
def searchable(html: str) -> str:
    """Material has an attribute for this, but loses count of tags nested within it."""
    page = BeautifulSoup(CODE.sub("", html), "html.parser")
    for element in page.select(LEFT_OUT):
        element.extract()
    for formula in page.find_all("math"):
        if formula.find(STACKED):
            formula.replace_with("…")
    return str(page)
