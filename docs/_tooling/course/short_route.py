"""A few chapters for one evening, each with what it needs from the ones skipped."""

import re
from dataclasses import dataclass
from functools import cached_property

from _tooling import glossary
from _tooling.course import reading
from _tooling.course.stops import Stop
from _tooling.parts import Snippet

SHORT_ROUTE = "perceptron", "gradient-descent", "basic-network", "mnist"
LEANS = 3  # uses of a skipped page's terms that call for its recap
RECAP = re.compile(r"(?ms)^## Recap\b.*?^(- .*?)\n\n(?![- ])")


@dataclass
class Leg:
    """One page of the short route."""

    stop: Stop
    catch_up: str  # Markdown, or nothing

    @cached_property
    def minutes(self) -> int:
        """To read both."""
        extra = reading.text_minutes(self.catch_up)
        return reading.rounded(reading.minutes(self.stop.page) + extra)


def legs(chapters: list[Stop]) -> list[Leg]:
    """The route. Nothing is explained twice along it."""
    route: list[Leg] = []
    skipped: list[Stop] = []
    told: set[object] = set()  # terms, and the sources of recaps
    for stop in chapters:
        if stop.slug in SHORT_ROUTE:
            route.append(Leg(stop, _catch_up(stop, skipped, told)))
        else:
            skipped.append(stop)
    return route


def _catch_up(stop: Stop, skipped: list[Stop], told: set[object]) -> str:
    """Every skipped term that a page uses, and the one recap that it needs most."""
    prose, lessons = reading.prose(stop.page), glossary.lessons().items()
    code = "\n".join(p.code for p in stop.page.parts if isinstance(p, Snippet))
    terms = {
        other.source: [t for t, at in lessons if at and at.source == other.source]
        for other in skipped
    }
    needs = {s: sum(_uses(prose, t) for t in terms[s]) for s in terms if s not in told}
    most = max(needs, key=lambda source: needs[source], default="")
    blocks = []
    for other in skipped:
        new = [t for t in terms[other.source] if t not in told]
        used = [term for term in new if _uses(prose + code, term)]
        words = " ".join(f"**{term.names[0]}.** {term.meaning}" for term in used)
        recap = _recap(other) if other.source == most and needs[most] >= LEANS else ""
        told |= {*used, *([most] if recap else [])}
        if recap or words:
            blocks.append(f"From [{other.label}]({other.slug}.md): {words}\n\n{recap}")
    return "\n\n".join(blocks)


def _uses(text: str, term: glossary.Term) -> int:
    names = "|".join(re.escape(name).replace(r"\ ", r"\s+") for name in term.names)
    return len(re.findall(rf"(?i)\b({names})(e?s)?\b", text))


def _recap(stop: Stop) -> str:
    found = RECAP.search("".join(p for p in stop.page.parts if isinstance(p, str)))
    return re.sub(r"\[\^[\w-]+\]|\{ #[^}]*\}", "", found[1]) if found else ""
