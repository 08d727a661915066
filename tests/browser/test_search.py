"""Search finds definitions first, and gives a reader's place back."""

import pytest

from _tooling.glossary import lessons
from helpers import axe_violations

FIRST = ".md-search-result__item >> nth=0"
HIT = "[href*='?h='][href*='#']:visible"  # a section from the index, not the glossary
INDEX = "**/search_index.json"


def search(page, words):
    if page.locator("label.md-header__button[for=__search]").is_visible():
        page.locator("label.md-header__button[for=__search]").click()
    page.locator(".md-search__input").click()
    page.locator(".md-search__input").fill(words)


def test_every_term_comes_first_for_its_name_in_either_spelling(visit, expect):
    page = visit("chapters/xor/")
    asked = {term.names[0].lower(): term.names[0] for term in lessons()} | {
        "eta": "Learning rate",
        "generalization": "Generalisation",
        "Optimizers": "Optimiser",
        "centering": "Centring",
        "cross entropy": "Cross-entropy",
        "minibatches": "Mini-batch",
        "backprop": "Backpropagation",
        "satur": "Saturation",
    }
    search(page, "")
    for words, term in asked.items():
        page.locator(".md-search__input").fill(words)
        expect(page.locator(FIRST).locator("h1")).to_have_text(term, timeout=20_000)


def test_a_hit_opens_at_the_word_and_leads_on_to_its_lesson(visit, expect):
    page = visit("chapters/xor/")
    search(page, "saturation")
    expect(page.locator(FIRST)).to_contain_text("Taught in 5a")
    assert not [v for v in axe_violations(page) if "definitions" in str(v)]
    page.keyboard.press("Enter")
    expect(page.locator("dt#saturation")).to_be_in_viewport()
    page.locator("dt#saturation + dd .taught").click()
    expect(page.locator("strong:target")).to_have_text("saturated")
    expect(page.locator("strong:target")).to_be_in_viewport()


@pytest.mark.parametrize("words", ["saturation", "sigmoid curve"])
def test_on_a_phone_back_returns_to_the_readers_place(visit, expect, words):
    page = visit("chapters/xor/", "phone")
    page.evaluate("scrollTo(0, 2500)")
    search(page, words)
    expect(page.locator("body")).to_have_attribute("data-md-scrolllock", "")
    page.keyboard.press("End")  # the theme listens for keys
    with page.expect_navigation():
        page.locator(".md-search-result__link:not([href*=xor])").first.click()
    page.go_back()
    page.wait_for_function("Math.abs(scrollY - 2500) < 100", timeout=20_000)


def test_the_index_is_fetched_once_on_reaching_for_search_and_again_if_that_fails(
    visit, expect
):
    asked = []

    def fail_once(route):
        asked.append(route.request.url)
        route.abort() if len(asked) == 1 else route.continue_()

    page = visit("chapters/xor/", before=lambda p: p.route(INDEX, fail_once))
    page.wait_for_load_state("networkidle")
    assert not asked
    page.keyboard.press("/")
    expect(page.locator(".md-search-result__meta")).to_contain_text("try again")
    page.problems.clear()
    page.keyboard.type("sigmoid curve")
    expect(page.locator(HIT).first).to_be_visible()
    assert len(asked) == 2


@pytest.mark.parametrize("screen", ["desktop", "phone"])
def test_a_link_can_hold_a_search_and_its_hit_shows_the_words(visit, expect, screen):
    page = visit("chapters/xor/?q=sigmoid+curve", screen)
    page.locator(HIT).first.click()
    expect(page.locator("mark[data-md-highlight]").first).to_be_attached()
