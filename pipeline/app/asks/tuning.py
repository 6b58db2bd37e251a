"""The requests of the Tune and Compare tabs."""

from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field

from pipeline.app.asks.base import Json, Request, page_json, ranges_of
from pipeline.app.asks.deck import DeckText
from pipeline.app.messages import How, Message, Name, Names, QuestionKeys, Range, Rule
from pipeline.app.work import RequestWatch
from pipeline.service import InputError
from pipeline.service.check import check
from pipeline.service.compare import compare
from pipeline.service.compare.result import differences
from pipeline.service.costs import costs
from pipeline.service.inputs import read_ruleset
from pipeline.service.page.alike import Pair, PastedList, read_alike, read_swapped
from pipeline.service.page.tune_ideas import ideas_for, limits_of
from pipeline.service.tune import FIRST_GAMES, Leader, tune


class AskTune(Request):
    """A request for the best list. Without a question, lists are scored by paying their costs on curve.

    Each partial result has the `leader` so far. The scores are saved, so the same request goes on from where it was
    stopped.
    """

    kind: Literal["tune"]
    deck: DeckText
    question: QuestionKeys | None = None
    how: How = How()
    vary: list[Range] = Field([], max_length=100)
    fill: Names = Field([])
    reach: float | None = Field(None, gt=0, le=100)

    def answer(self, watch: RequestWatch, folder: Path) -> Json:
        def report_leader(leader: Leader) -> None:
            watch.partials.append({"leader": leader.to_dict()})

        pasted = self.deck.read()
        asked: Any = self.question.given_keys() if self.question else {"costs": True}
        choices: Any = {"vary": ranges_of(self.vary), "fill": self.fill, "reach": self.reach} | _scoring_arguments(
            self.how
        )
        return page_json(
            tune(pasted.deck, pasted.ruleset, cache=True, watch=watch, on_partial=report_leader, **asked, **choices)
        )


class AskLimits(Request):
    """A request for the copies of each card, tag and role, the most that the game allows, and a range to try."""

    is_quick = True
    kind: Literal["limits"]
    deck: DeckText

    def answer(self, watch: RequestWatch, folder: Path) -> Json:
        pasted = self.deck.read()
        return {
            "limits": [each._asdict() for each in limits_of(pasted.deck, read_ruleset(pasted.ruleset, {})).values()]
        }


class AskIdeas(Request):
    """A request for the searches that are worth offering for a deck and its question."""

    kind: Literal["ideas"]
    deck: DeckText
    question: QuestionKeys = QuestionKeys()

    def answer(self, watch: RequestWatch, folder: Path) -> Json:
        pasted = self.deck.read()
        ideas = [
            vars(idea) | {"vary": [{"name": each.name, "low": each.low, "high": each.high} for each in idea.vary]}
            for idea in ideas_for(pasted.deck, read_ruleset(pasted.ruleset, {}), self.question.given_keys())
        ]
        return {"ideas": ideas}


class CardCopies(Message):
    name: Name
    copies: Annotated[int, Field(ge=1, le=1_000)]


class AskCompare(Request):
    """A request to compare the deck with the `other` list, or with itself less `out` and plus `coming`.

    By the odds, the answer is the verdict of `compare`. By the check or the costs, it is one result for each of the two
    `sides`.
    """

    kind: Literal["compare"]
    deck: DeckText
    other: DeckText | None = None
    out: list[CardCopies] = Field([], max_length=100)
    coming: list[CardCopies] = Field([], max_length=100)
    by: Literal["odds", "check", "costs"] = "odds"
    question: QuestionKeys = QuestionKeys()
    how: How = How()
    mulligan: Rule | None = None  # for the costs

    def answer(self, watch: RequestWatch, folder: Path) -> Json:
        pasted = self.deck.read()
        ruleset = pasted.ruleset
        if self.other:
            decks = read_alike(_pasted_list(self.deck), _pasted_list(self.other), ruleset)
            notes = list(decks[1].notes)
        elif self.out or self.coming:
            decks = read_swapped(
                pasted, *({each.name: each.copies for each in side} for side in (self.out, self.coming))
            )
            notes = [note for note in decks[1].notes if note.level == "warning"]
        else:
            raise InputError("There is only one list.", "Choose a swap, or paste another list.", field="other")
        found = self._compare(decks, ruleset, watch)
        own = [note.to_dict() for note in notes if note.to_dict() not in found["notes"]]
        return found | {"notes": [*own, *_without_repeats(found["notes"])]}

    def _compare(self, decks: Pair, ruleset: str, watch: RequestWatch) -> Json:
        if self.by == "odds":
            return page_json(
                compare(
                    decks[0],
                    decks[1],
                    ruleset,
                    watch=watch,
                    **self.question.given_keys(),
                    **_scoring_arguments(self.how),
                )
            )
        sides = [
            check(deck, ruleset, watch=watch)
            if self.by == "check"
            else costs(deck, ruleset, mulligan=self.mulligan, watch=watch)
            for deck in decks
        ]
        found = [page_json(side) | {"name": deck.name} for side, deck in zip(sides, decks, strict=True)]
        return {"sides": found, "changes": differences(*decks), "notes": []}


def _without_repeats(notes: list[Json]) -> list[Json]:
    """Return the notes with only the first about effects that were not played, since each list has one."""
    repeats = [note for note in notes if note["text"].startswith("The effects of ")][1:]
    return [note for note in notes if note not in repeats]


def _pasted_list(deck: DeckText) -> PastedList:
    return PastedList(deck.text, deck.given_edits(), deck.size)


def _scoring_arguments(how: How) -> dict[str, Any]:
    """Return the arguments for `tune` and `compare`, which take no random seat and need a least number of games."""
    keys = how.model_dump(exclude_none=True) | {"seat": "both" if how.seat == "random" else how.seat}
    return keys | ({"trials": max(how.trials, FIRST_GAMES)} if how.trials else {})
