"""Guides to every hand, laid out as tables: the exact one, a learned mulligan's, and one that is measured."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from typing import Any

from pipeline.answers.advice.guide import Entry, Guide
from pipeline.answers.advice.learned import LearnedGuide
from pipeline.answers.advice.measured_guide import CardAdvice, Count, MeasuredGuide
from pipeline.answers.advice.wording import joined
from pipeline.answers.figures import SIMULATED, Table, percent
from pipeline.answers.naming import quoted
from pipeline.answers.piloting.summary import LOWER_BOUND
from pipeline.notes import Note
from pipeline.rules.question import BEST
from pipeline.service.advice_seat import SeatAdvice

_MOST_LINES = 30
_NAMES = {"found_rule": "learned, not proved best", "your_rule": "your rule", "no_mulligan": "no mulligan"}
_OF_A_COUNT = {"keep": "keep", "close": "depends on the hand", "mulligan": "mulligan"}
_OF_A_CARD = {"keep": "keep", "close": "either way", "mulligan": "throw back"}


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
        """The first page always; later ones while the guide stays short."""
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

    def _lines(self, entry: Entry) -> list[list[str]]:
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


@dataclass(frozen=True)
class MeasuredGuideAdvice(SeatAdvice):
    advice: MeasuredGuide

    @property
    def choices(self) -> dict[str, float]:
        guide = self.advice
        rival = {"a mulligan" if guide.counts else "an average hand": guide.rival.mean} if guide.rival else {}
        counts = {f"keep {_range(each)}": each.kept.mean for each in guide.counts}
        return counts | rival | {card.name: card.gain.mean for card in guide.cards}

    @property
    def headline(self) -> str:
        guide = self.advice
        if guide.cards:
            kept = [quoted(card.name) for card in self._cards if card.verdict == "keep"]
            named = joined(kept) if len(kept) < 7 else f"{', '.join(kept[:4])} and the {len(kept) - 4} others below"
            return f"Keep {named}." if kept else "No card is clearly worth keeping."
        if not guide.counts:
            assert guide.rival
            return f"There is no mulligan. An average hand: {self.scale.heading} {self.scale.shown(guide.rival)}."
        kept, close = (_runs([each for each in guide.counts if each.verdict == word]) for word in ("keep", "close"))
        counted = guide.counted + "s" * (guide.counted == "land")
        if not kept:
            return f"The number of {counted} does not settle it: name the hand."
        return f"Keep {kept} {counted}." + f" With {close} it depends on the hand." * bool(close)

    def content(self) -> dict[str, Any]:
        guide = self.advice
        counts = [asdict(each) | {"kept": self._worth(each.kept)} for each in guide.counts]
        found = {"counted": guide.counted, "counts": counts, "cards": [*map(asdict, self._cards)]}
        found |= {"rival": guide.rival and self._worth(guide.rival)}
        return super().content() | {"engine": "simulate", "guide": found}

    def tables(self) -> Iterator[Table]:
        guide, scale = self.advice, self.scale
        title = self._title("simulated, with 95% intervals")
        if guide.counts:
            rows = [
                [_range(e), _OF_A_COUNT[e.verdict], percent(e.chance, 1), scale.shown(e.kept)] for e in guide.counts
            ]
            rows += [["a mulligan", "", "", scale.shown(guide.rival)]] if guide.rival else []
            header = [guide.counted + "s" * (guide.counted == "land"), "what to do", "how often", scale.heading]
            yield Table(title, header, rows, left=2, footnotes=[*scale.explained])
        if guide.cards:
            marked = [
                (c.verdict, quoted(c.name) + "*" * (c.acts_on_opponent and c.verdict != "keep")) for c in self._cards
            ]
            names = {word: [name for its, name in marked if its == word] for word in _OF_A_CARD}
            rows = [[said, ", ".join(names[word])] for word, said in _OF_A_CARD.items() if names[word]]
            unseen = ["* acts on an opponent, which a goldfish cannot value: keep it where the matchup asks for it."]
            unseen *= any(name.endswith("*") for _, name in marked)
            how = "Each card was kept and thrown back in the same games, beside random others."
            yield Table(title, ["what to do", "cards, the best first"], rows, True, footnotes=[how, *unseen])

    @property
    def _cards(self) -> list[CardAdvice]:
        return sorted(self.advice.cards, key=lambda card: -card.gain.mean)


def _range(count: Count) -> str:
    return str(count.least) if count.least == count.most else f"{count.least} or more"


def _runs(counts: list[Count]) -> str:
    """Return counts as "2 to 4", "1 or 5" or "3 or more"."""
    runs: list[list[Count]] = []
    for count in counts:
        runs += [[]] if not runs or runs[-1][-1].most + 1 < count.least else []
        runs[-1].append(count)
    said = []
    for first, last in ((run[0], run[-1]) for run in runs):
        joint = " or " if last.most == first.least + 1 else " to "
        ending = " or more" if last.least < last.most else f"{joint}{last.most}" * (first is not last)
        said.append(f"{first.least}{ending}")
    return " or ".join(said)
