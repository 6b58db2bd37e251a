"""The result of a comparison, as figures and as tables."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from pipeline.answers.aims import Aim, Scale
from pipeline.answers.compare import CountChange, changes
from pipeline.answers.compare.verdict import Side, Standing, blind_to
from pipeline.answers.figures import Mean, Table
from pipeline.answers.gaps import figure_content, gap_shown, gap_unit, scale_content
from pipeline.answers.unread import Unread
from pipeline.cards.deck import Deck
from pipeline.cards.entry import MAIN
from pipeline.notes import Note
from pipeline.service.result import Result

_MOST_CHANGES = 24
_BLANKS = "(blanks)"


@dataclass(frozen=True)
class Comparison(Result):
    """The result of `compare`: the `scores` of two lists, their `difference`, and which is `better`."""

    decks: tuple[Deck, Deck]
    standing: Standing
    changes: tuple[CountChange, ...]
    scale: Scale
    trials: int  # the games of each list in each seat; 0 if the figures are exact
    piloting: str | None  # "shared" or "own", where pilots were trained
    aim: Aim | None  # None where the user asked a question
    unread: Sequence[Unread] | None  # of each list, where cards are played
    verdict: tuple[str, ...] = ()
    assumptions: tuple[str, ...] = ()
    notes: tuple[Note, ...] = ()

    @property
    def better(self) -> Side | None:
        """The better list, "first" or "second", or None if they cannot be told apart."""
        return self.standing.better

    @property
    def difference(self) -> Mean:
        """The first list's score minus the second's. An exact difference has an interval of one point."""
        return Mean(self.standing.difference.mean, *self.standing.ends)

    @property
    def scores(self) -> tuple[Mean, Mean]:
        return self.standing.scores

    def tables(self) -> list[Table]:
        return [self._by_seat(), *([self._changed()] if self.changes else [])]

    def _by_seat(self) -> Table:
        seats = {f"going {seat}": each for seat, each in self.standing.by_seat.items()}
        rows = [
            [label, *map(self.scale.shown, each.scores), gap_shown(each.difference, self.scale), self._ahead(each)]
            for label, each in (seats | ({"both": self.standing} if len(seats) > 1 else {})).items()
        ]
        lead = "the first's lead" + f" in {gap_unit(self.scale)}" * (self.scale.unit != "total")
        header = [self.scale.heading, *(deck.name for deck in self.decks), lead, "better"]
        return Table("", header, rows, ends_in_words=True)

    def _ahead(self, standing: Standing) -> str:
        if standing.better:
            return self.decks[standing.better == "second"].name
        return "neither" if standing.difference.low is None else "too close"

    def _changed(self) -> Table:
        rows = [
            [_name(each), str(each.first), str(each.second), blind_to(each, self.unread) or ""] for each in self.changes
        ]
        if (rest := len(rows) - _MOST_CHANGES) > 1:
            own = [
                [row for row, c in zip(rows, self.changes, strict=True) if (c.first > c.second) == more]
                for more in (1, 0)
            ]
            rows = [row for each in own for row in each[: _MOST_CHANGES // 2]]
            rest = len(self.changes) - len(rows)
        more = [Note("info", f"The data of this answer has {rest} more.", ("json",))] * (len(rows) < len(self.changes))
        header = ["cards that differ", *(deck.name for deck in self.decks), ""]
        return Table("", header, rows, ends_in_words=True, footnotes=more)

    def _lead(self) -> Sequence[str]:
        return self.verdict

    def _content(self) -> dict[str, Any]:
        lists = [
            {"name": deck.name, "size": deck.size, "score": figure_content(score), "shown": self.scale.shown(score)}
            | ({"unread": self.unread[place].content()} if self.unread else {})
            for place, (deck, score) in enumerate(zip(self.decks, self.scores, strict=True))
        ]
        return {
            **_standing(self.standing),
            "verdict": list(self.verdict),
            "lists": lists,
            "seats": [{"seat": seat, **_standing(each)} for seat, each in self.standing.by_seat.items()],
            "changes": changes_content(self.changes, self.unread),
            "scale": scale_content(self.scale),
            "aim": self.aim and self.aim.content(),
            "engine": "simulate" if self.trials else "exact",
            "trials": self.trials or None,
            "pilots": self.piloting,
        }

    def _rows(self) -> Iterator[dict[str, Any]]:
        for seat, each in self.standing.by_seat.items():
            gap = {"difference": each.difference.mean, "low": each.ends[0], "high": each.ends[1]}
            yield {"seat": seat, "first": each.scores[0].mean, "second": each.scores[1].mean, **gap}


def differences(first: Deck, second: Deck) -> list[dict[str, Any]]:
    """Return the cards in which two lists differ, as a comparison's JSON has them."""
    return changes_content(changes(first, second), None)


def changes_content(changed: Sequence[CountChange], unread: Sequence[Unread] | None) -> list[dict[str, Any]]:
    return [
        {"name": each.card.name or None, "zone": each.card.zone, "first": each.first, "second": each.second}
        | {"blind": blind_to(each, unread)}
        for each in changed
    ]


def _name(change: CountChange) -> str:
    return (change.card.name or _BLANKS) + f" ({change.card.zone})" * (change.card.zone != MAIN)


def _standing(standing: Standing) -> dict[str, Any]:
    scores = list(map(figure_content, standing.scores))
    return {"better": standing.better, "difference": figure_content(standing.difference), "scores": scores}
