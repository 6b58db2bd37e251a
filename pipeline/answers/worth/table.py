"""The cards' worths, as sentences, as tables and as data."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from pipeline.answers.aims import Scale
from pipeline.answers.figures import Mean, Table
from pipeline.answers.gaps import figure_content, gap_shown, scale_content
from pipeline.answers.lands.counting import plural
from pipeline.answers.naming import quoted
from pipeline.answers.sparing import COST_NOT_STRENGTH
from pipeline.answers.worth.judging import CardWorth
from pipeline.errors import listing

_MOST_NAMED = 4
_LAND_REMARKS = {"above": "above the average", "level": "", "below": "below the average"}


@dataclass(frozen=True)
class WorthTable:
    rows: tuple[CardWorth, ...]
    score: Mean  # of the deck as it is
    averages: Mapping[bool, Mean]  # of the spells that can be valued, and under True of the lands
    cuts: tuple[str, ...]
    becomes: str  # a basic land's name, or the empty name for a blank
    tag: str | None  # of the game's lands
    scale: Scale
    trials: int  # the games for each card; 0 if the figures are exact
    sees: Literal["all", "mana", "part"]  # what of a game the score can tell
    is_aim: bool
    is_piloted: bool
    must_last: bool

    @property
    def sentences(self) -> tuple[str, ...]:
        return (*self._best_cards_sentence(), self._cuts_sentence(), *self._blind_spots())

    @property
    def assumptions(self) -> tuple[str, ...]:
        other = self.becomes or "a blank, which does nothing"
        said = [
            *self.scale.explained,
            f"A card's worth is what is lost when one copy becomes {other}. The deck as it is: {self.scale.heading}, "
            f"{self.scale.shown(self.score)}.",
        ]
        if any(row.stuck is not None for row in self.rows):
            idle = " A card that cannot help the aim is not played." * (self.sees != "mana")
            said += [f"Stuck is how often a copy that reached the hand was still there as the game ended.{idle}"]
        if self.trials:
            said += [
                f"Each card was tried on the same {self.trials:,} deals, and ± is a 95% interval. Cards whose "
                "intervals overlap cannot be told apart. More trials narrow them."
            ]
        if self.is_piloted:
            said += ["One pilot a seat played every list. Another seed may value a card a little differently."]
        return tuple(said)

    def groups(self) -> dict[str, list[CardWorth]]:
        """Return the cards in the order shown. Those that cannot be told from the average are in no order of worth."""
        spells = [row for row in self.rows if not row.is_land]
        valued = [row for row in spells if not row.blind]
        return {
            "above": _by_worth([row for row in spells if row.standing == "above"]),
            "level": _by_name([row for row in valued if row.standing == "level"]),
            "below": _by_worth([row for row in valued if row.standing == "below"]),
            "unvalued": _by_name([row for row in spells if row.blind and row.standing != "above"]),
            "lands": _by_name([row for row in self.rows if row.is_land]),
        }

    def tables(self) -> list[Table]:
        spell, land = (gap_shown(Mean(self.averages.get(each, Mean(0)).mean), self.scale) for each in (False, True))
        lands, unit = plural(self.tag or "land"), {"turn": "turns sooner", "chance": "points", "total": "worth"}
        titles = {
            "above": f"Worth more than the average {self._spell}, which has {spell}",
            "level": f"Not told apart from the average {self._spell}, by name",
            "below": f"Worth less here than the average {self._spell}, which has {spell}",
            "unvalued": "Worth more in a real game than a goldfish can show, by name",
            "lands": f"{lands.capitalize()}, by name. The average has {land}",
        }
        tables = []
        for group, rows in self.groups().items():
            columns = {
                "card": [f"{row.card.count} {row.card.name}" for row in rows],
                unit[self.scale.unit]: [gap_shown(row.worth, self.scale) if row.worth else "needed" for row in rows],
                "stuck": ["" if row.stuck is None else f"{row.stuck:.0%}" for row in rows],
                "": [self._remark(row) for row in rows],
            }
            if all(row.stuck is None for row in self.rows):
                del columns["stuck"]
            tables += [Table.of(titles[group], columns, ends_in_words=True)] if rows else []
        return tables

    def content(self) -> dict[str, Any]:
        cards = [
            {"name": row.card.name, "count": row.card.count, "group": group, "standing": row.standing}
            | {"worth": row.worth and figure_content(row.worth), "stuck": row.stuck, "blind": row.blind}
            for group, rows in self.groups().items()
            for row in rows
        ]
        return {
            "verdict": [*self.sentences],
            "cards": cards,
            "cuts": [*self.cuts],
            "becomes": self.becomes or None,
            "score": figure_content(self.score),
            "averages": {"land" if each else "spell": figure_content(mean) for each, mean in self.averages.items()},
            "scale": scale_content(self.scale),
            "engine": "simulate" if self.trials else "exact",
            "trials": self.trials or None,
        }

    @property
    def _spell(self) -> str:
        return "spell" if self.tag else "card"

    def _remark(self, row: CardWorth) -> str:
        if row.blind and row.standing == "above":
            return f"perhaps more: {row.blind}"
        return (
            "a possible cut" if row.card.name in self.cuts else row.blind or _LAND_REMARKS[row.standing] * row.is_land
        )

    def _best_cards_sentence(self) -> Iterator[str]:
        if best := [quoted(row.card.name) for row in self.groups()["above"]]:
            yield f"Worth the most here: {listing(best, _MOST_NAMED)}."
        else:
            yield f"No card {'is surely' if self.trials else 'is'} worth more than the average {self._spell}."

    def _cuts_sentence(self) -> str:
        if self.sees == "part":
            part = "the aim is only the start" if self.is_aim else "the question is only a part"
            return f"No cut is offered: {part} of a game, and the other cards may be for the rest."
        if not self.cuts:
            return "No cut is offered: no card that can be spared is clearly weak."
        names = listing(map(quoted, self.cuts), len(self.cuts))
        if self.sees == "mana":
            return f"For a cut, look first at {names}: often stuck in hand up to turn {self.scale.last_turn}."
        return f"For a cut, look first at {names}."

    def _blind_spots(self) -> Iterator[str]:
        late = "draw and dear cards do" if self.is_aim else "draw does"
        never = " Such cards are never offered as cuts." * (self.sees != "part")
        unseen = f"removal, counters, discard or protection, nor what {late} in a long game"
        yield f"A goldfish cannot value {unseen}.{never}"
        if self.sees == "mana":
            yield COST_NOT_STRENGTH


def _by_worth(rows: Sequence[CardWorth]) -> list[CardWorth]:
    return sorted(_by_name(rows), key=lambda row: -round(row.worth.mean, 11) if row.worth else -float("inf"))


def _by_name(rows: Sequence[CardWorth]) -> list[CardWorth]:
    return sorted(rows, key=lambda row: row.card.name.casefold())
