"""The judgement of a deck's colours, as figures, sentences and a table."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from pipeline.answers.figures import Table, percent
from pipeline.answers.naming import capitalised, joined
from pipeline.answers.sources.changes import LandChange
from pipeline.answers.sources.demands import Delay, X
from pipeline.errors import listing
from pipeline.rules.ruleset import Ruleset

TOLERABLE = 0.85  # a colour that is there this often raises no alarm, even where Karsten asks for more

_DELAYS: dict[Delay, str] = {
    "answer": "judged late as it waits for a target",
    "few copies": "judged late as it is seldom drawn early",
    "splash": "judged late as a splash",
    "later sources": "judged late as its sources are slow",
}


class CountedSource(NamedTuple):
    """A card among a colour's sources, with the share of a source that each copy is."""

    name: str
    copies: int
    share: float
    is_land: bool


@dataclass(frozen=True)
class Colour:
    """One colour, judged by its hardest fair demand."""

    letter: str
    name: str
    sources: float  # for that demand, to the nearest half, and under `wanted` if they are too few
    wanted: int | None  # None where no number of sources among the deck's lands is enough
    chance: float  # going first, given enough lands, after mulligans
    target: float
    demand: str  # such as BB
    turn: int
    cards: tuple[str, ...]  # those that make the demand
    delay: Delay  # why it is judged after its turn on the curve
    mean_chance: float  # over all its spells
    counted: tuple[CountedSource, ...]
    tapped: float = 0.0  # the lands that are left out because they enter tapped
    change: LandChange | None = None  # the deck's change of lands, if it mends this colour
    chance_after: float | None = None

    @property
    def short(self) -> bool:
        return self.change is not None

    @property
    def status(self) -> str:
        """The verdict in a word, which is enough, close, thin or short."""
        if self.short:
            return "short"
        if self.chance >= self.target:
            return "enough"
        return "close" if self.chance >= TOLERABLE else "thin"

    @property
    def sentence(self) -> str:
        """The colour's sources beside its need, such as "17 black sources; BB on turn 2 wants 21"."""
        sources = f"{self.sources:g} {'untapped ' * (self.tapped >= 0.5)}{self.name} source{'s' * (self.sources != 1)}"
        return f"{sources}; {self.demand} on turn {self.turn} wants {self.wanted or 'more than the deck can hold'}"

    @property
    def spells(self) -> str:
        more = f" and {len(self.cards) - 1} more" if self.cards[1:] else ""
        return self.cards[0] + more + (f", {_DELAYS[self.delay]}" if self.delay else "")

    @property
    def made_of(self) -> str:
        """The sources in words, with the lands that count in full as one sum."""
        whole = sum(each.copies for each in self.counted if each.is_land and each.share == 1)
        others = [each for each in self.counted if not (each.is_land and each.share == 1)]
        parts = [f"{each.copies} {each.name}{f' at {each.share:g}' * (each.share < 1)}" for each in others]
        return "; ".join([f"{whole} in full"] * bool(whole) + parts) or "none"

    def content(self) -> dict[str, Any]:
        keys = ("letter", "name", "status", "short", "sentence", "sources", "wanted", "chance", "target", "demand")
        return {key: getattr(self, key) for key in (*keys, "turn", "delay", "mean_chance", "chance_after")} | {
            "cards": [*self.cards],
            "change": self.change.content() if self.change else None,
            "counted": [each._asdict() for each in self.counted],
        }


@dataclass(frozen=True)
class ColourReport:
    ruleset: Ruleset
    colours: tuple[Colour, ...] = ()
    change: LandChange | None = None  # one for the whole deck; there is one if and only if a colour is short
    uncastable: tuple[str, ...] = ()  # the cards that have no other use, and whose colours can never be paid
    left_out: tuple[str, ...] = ()  # sentences on what could not be judged

    @property
    def short(self) -> tuple[str, ...]:
        return tuple(each.letter for each in self.colours if each.short)

    @property
    def verdict(self) -> tuple[str, ...]:
        if not self.colours:
            return self.left_out
        never = [f"The deck's sources can never pay for {listing(self.uncastable, 3)}."] * bool(self.uncastable)
        return (*(self._verdict_if_short(self.change) if self.change else self._verdict_if_sound()), *never)

    @property
    def assumptions(self) -> tuple[str, ...]:
        if not self.colours:
            return ()
        if self.ruleset.payment == "influence":
            redraws = self.ruleset.mulligan.mechanism == "redraw"
            games = f"with a power for every turn{', after redrawing a hand of too little or too much' * redraws}"
            parts = "A search for power, or a card that gives influence, counts in part, and only for later cards."
        else:
            games = f"with a land for every turn, after his mulligans, with X at {X}"
            parts = "Mana creatures count half, and rocks and most land searches three quarters, for later spells only."
        return (
            f"Colours are judged as Frank Karsten does: going first, in the games {games}. A colour should be there "
            f"in 89% of them, and one point more for each of the cost. {parts}",
        )

    def tables(self) -> list[Table]:
        if not self.colours:
            return []
        columns = {
            "colour": [each.name for each in self.colours],
            "hardest": [f"{each.demand} on turn {each.turn}" for each in self.colours],
            "sources": [f"{each.sources:g}{' untapped' * (each.tapped >= 0.5)}" for each in self.colours],
            "wants": [str(each.wanted or "-") for each in self.colours],
            "there in": [percent(each.chance, 1) for each in self.colours],
            "verdict": [each.status for each in self.colours],
            "for": [each.spells for each in self.colours],
        }
        return [
            Table.of(f"Colours, given enough {self._lands} and after mulligans", columns, ends_in_words=True, left=2)
        ]

    def sources_table(self) -> Table:
        """Return the cards behind each colour's count."""
        rows = [[each.name, f"{each.sources:g}", each.made_of] for each in self.colours]
        return Table(
            "What counts as a source for each colour's hardest demand", ["colour", "sources", "of"], rows, True
        )

    def content(self) -> dict[str, Any]:
        return {
            "short": [*self.short],
            "verdict": [*self.verdict],
            "colours": [each.content() for each in self.colours],
            "change": self.change.content() if self.change else None,
            "uncastable": [*self.uncastable],
            "left_out": [*self.left_out],
            "assumptions": [*self.assumptions],
        }

    @property
    def _lands(self) -> str:
        return "power" if self.ruleset.payment == "influence" else "lands"

    def _verdict_if_short(self, change: LandChange) -> list[str]:
        short = [each for each in self.colours if each.short]
        said = [f"{capitalised(each.name)} is short: {each.sentence} ({each.spells})." for each in short]
        if landless := [each.name for each in short if each.counted and not any(card.is_land for card in each.counted)]:
            said += [f"Only spells give {' or '.join(landless)}, and each counts as a part of a source."]
        gains = (f"{each.demand} from {_percent(each.chance)} to {_percent(each.chance_after or 0)}" for each in short)
        whole = f"all coloured spells from {_percent(change.before)} to {_percent(change.after)}"
        return [*said, f"Try {change}: that takes {', '.join(gains)}, and {whole}."]

    def _verdict_if_sound(self) -> list[str]:
        ranked = sorted(self.colours, key=lambda each: (each.status == "enough", each.chance))
        if not (thin := [each for each in ranked if each.status == "thin"]):
            close = [each.name for each in ranked if each.status == "close"]
            tightest = ranked[0] if close else min(ranked, key=lambda each: each.chance - each.target)
            lead = "The tightest has" if self.colours[1:] else "It has"
            remark = ", so it is close" * bool(close) + f", and so {_are(close[1:])}" * bool(close[1:])
            return [f"No colour is short. {lead} {tightest.sentence} ({tightest.spells}){remark}."]
        basics = "Sigils" if self.ruleset.payment == "influence" else "basic lands"
        rest = f"No trade of {basics} gains the deck much; only more sources of several colours would."
        if not self.colours[1:]:
            rest = f"Only more {basics} would help, in place of cards that do other work."
        first, others = thin[0], [each.name for each in thin[1:]]
        said = f"{capitalised(first.name)} is thin, there in {percent(first.chance, 0)} of games"
        return [f"{said}: {first.sentence} ({first.spells}).{f' So {_are(others)}.' * bool(others)} {rest}"]


def _are(names: list[str]) -> str:
    """Return "is red", or "are red and green"."""
    return f"{'are' if names[1:] else 'is'} {joined(names)}"


def _percent(chance: float) -> str:
    return percent(chance, 1)
