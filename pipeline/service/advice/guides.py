"""Guides to every hand for a goal, laid out as tables: the exact one, and a learned mulligan's."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from typing import Any

from pipeline.answers.advice.guide import Guide, GuideEntry
from pipeline.answers.advice.learned import LearnedGuide
from pipeline.answers.figures import SIMULATED, Table, percent
from pipeline.answers.piloting.summary import LOWER_BOUND
from pipeline.notes import Note
from pipeline.rules.question import BEST
from pipeline.service.advice.seat import SeatAdvice

_MOST_LINES = 30
_NAMES = {"found_rule": "learned, not proved best", "your_rule": "your rule", "no_mulligan": "no mulligan"}


@dataclass(frozen=True)
class ExactGuideAdvice(SeatAdvice):
    advice: Guide
    swaps_again: bool = False

    @property
    def choices(self) -> dict[str, float]:
        return {name.replace("_", " "): odds for name, odds in self.advice.odds.items()}

    def content(self) -> dict[str, Any]:
        return super().content() | asdict(self.advice)

    def rows(self) -> Iterator[dict[str, Any]]:
        for page in self.advice.pages:
            yield from ({"mulligans": page.mulligans} | asdict(entry) for entry in page.entries)

    def tables(self) -> Iterator[Table]:
        best, unit = max(self.choices.values(), default=0), "" if self.of_measure else " points"
        rows = [
            [name, self._shown(odds), "" if name == BEST else self._behind(best, odds) + unit]
            for name, odds in self.choices.items()
        ]
        yield Table(self._title(f"exact, {self._when}"), ["mulligan", self._figure, "best gains"] if rows else [], rows)
        yield from self._pages(self.advice)

    def _pages(self, guide: Guide) -> list[Table]:
        """Return the first page as a table, and later pages for as long as the guide stays short."""
        tables: list[Table] = []
        header = ["hand", "what to do", "how often", f"{self._figure} after", "from hand to hand"]
        room, last = _MOST_LINES, list[str | Note]()
        for page in guide.pages:
            title = f"After redraw {page.mulligans}" if page.mulligans else "The first hand"
            if tables:
                title += f" ({percent(page.chance)} of games)"
                if sum(len(entry.hands) for entry in page.entries) > room:
                    last.append(Note("info", f"{title}: set mulligans to {page.mulligans} to see it.", ("mulligans",)))
                    break
            rows = [row for entry in page.entries[:_MOST_LINES] for row in self._lines(entry)]
            rest, footnotes = page.entries[_MOST_LINES:], []
            if rest:
                share = percent(sum(entry.chance for entry in rest), 1)
                text = f"{len(rest)} more lines cover the other {share} of hands: see the data, or name one hand."
                footnotes.append(Note("info", text, ("json", "hand")))
            tables.append(Table(title, header, rows, left=2, footnotes=footnotes))
            room -= len(rows)
        last += [f"{word}: {meaning}." for word, meaning in guide.legend.items()]
        if self.swaps_again:
            last.append(
                Note("info", "For the next swap, name the hand and the cards swapped away.", ("hand", "thrown"))
            )
        return [*tables[:-1], tables[-1]._replace(footnotes=[*tables[-1].footnotes, *last])]

    def _lines(self, entry: GuideEntry) -> list[list[str]]:
        mean, low, high = (self._shown(odds, 1) for odds in (entry.probability, entry.lowest, entry.highest))
        figures = [percent(entry.chance, 1), mean, "" if low == high else f"{low} to {high}"]
        others, more = entry.hands[1:_MOST_LINES], len(entry.hands) - _MOST_LINES
        others += [f"one of {more} more: see the data, or name the hand"] * (more > 0)
        return [[entry.hands[0], entry.advice, *figures], *([f"  or {hands}", "", "", "", ""] for hands in others)]


@dataclass(frozen=True)
class LearnedGuideAdvice(SeatAdvice):
    advice: LearnedGuide

    @property
    def is_learned(self) -> bool:
        return True

    @property
    def choices(self) -> dict[str, float]:
        return {_NAMES[name]: found.score for name, found in self.advice.odds.items()}

    def content(self) -> dict[str, Any]:
        found = self.advice
        return super().content() | {
            "engine": "simulate" if any(each.counts for each in found.odds.values()) else "exact",
            "lower_bound": True,
            "mean_mulligans": found.habits.mean,
            "how_it_mulligans": [*found.habits.lines],
            "odds": {name: each.score for name, each in found.odds.items()},
            "pages": [],
            "legend": {},
        }

    def tables(self) -> Iterator[Table]:
        found = self.advice
        rows = [[_NAMES[name], SIMULATED * bool(e.counts) + self._shown(e.score, 1)] for name, e in found.odds.items()]
        games = max(each.trials for each in found.odds.values())
        footnotes = [*[f"{SIMULATED} is simulated, in {games:,} games."] * bool(games), *found.habits.lines]
        yield Table(self._title(f"{self._when}; {LOWER_BOUND}"), ["mulligan", self._figure], rows, footnotes=footnotes)
