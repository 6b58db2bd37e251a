"""The search for the best counts, what it may vary, and the comparison of two lists."""

from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field

from pipeline.app.asks.base import Json, Request, drawn, ranges_of
from pipeline.app.asks.deck import DeckText
from pipeline.app.messages import How, Message, Name, Names, QuestionKeys, Range, Rule
from pipeline.app.work import Job
from pipeline.service import InputError
from pipeline.service.alike import Listed, Pair, read_alike, read_swapped
from pipeline.service.check import check
from pipeline.service.compare import compare
from pipeline.service.compare_result import differences
from pipeline.service.costs import costs
from pipeline.service.inputs import read_ruleset
from pipeline.service.tune import FIRST_GAMES, Leader, tune
from pipeline.service.tune_ideas import ideas_for, limits_of


class AskTune(Request):
    """Without a question, the score is that of the deck's costs. Each partial result has the `leader` so far.

    The scores are saved, so the same request goes on from where it was stopped.
    """

    kind: Literal["tune"]
    deck: DeckText
    question: QuestionKeys | None = None
    how: How = How()
    vary: list[Range] = Field([], max_length=100)
    fill: Names = Field([])
    reach: float | None = Field(None, gt=0, le=100)

    def answer(self, job: Job, folder: Path) -> Json:
        def tell(leader: Leader) -> None:
            job.partials.append({"leader": leader.to_dict()})

        pasted = self.deck.read()
        asked: Any = self.question.given_keys() if self.question else {"costs": True}
        choices: Any = {"vary": ranges_of(self.vary), "fill": self.fill, "reach": self.reach} | _keys(self.how)
        return drawn(tune(pasted.deck, pasted.ruleset, cache=True, watch=job, on_partial=tell, **asked, **choices))


class AskLimits(Request):
    """Gives the copies of each card, tag and role, the most that the game allows, and a range to try."""

    is_quick = True
    kind: Literal["limits"]
    deck: DeckText

    def answer(self, job: Job, folder: Path) -> Json:
        pasted = self.deck.read()
        return {
            "limits": [each._asdict() for each in limits_of(pasted.deck, read_ruleset(pasted.ruleset, {})).values()]
        }


class AskIdeas(Request):
    """Gives the searches that are worth offering for a deck and its question."""

    kind: Literal["ideas"]
    deck: DeckText
    question: QuestionKeys = QuestionKeys()

    def answer(self, job: Job, folder: Path) -> Json:
        pasted = self.deck.read()
        ideas = [
            vars(idea) | {"vary": [{"name": each.name, "low": each.low, "high": each.high} for each in idea.vary]}
            for idea in ideas_for(pasted.deck, read_ruleset(pasted.ruleset, {}), self.question.given_keys())
        ]
        return {"ideas": ideas}


class Copies(Message):
    name: Name
    copies: Annotated[int, Field(ge=1, le=1_000)]


class AskCompare(Request):
    """Sets the deck against the `other` list, or else against itself with copies taken `out` and others `coming` in.

    By the odds it gives the verdict of `compare`. By the check or the costs it gives the two `sides`.
    """

    kind: Literal["compare"]
    deck: DeckText
    other: DeckText | None = None
    out: list[Copies] = Field([], max_length=100)
    coming: list[Copies] = Field([], max_length=100)
    by: Literal["odds", "check", "costs"] = "odds"
    question: QuestionKeys = QuestionKeys()
    how: How = How()
    mulligan: Rule | None = None  # for the costs

    def answer(self, job: Job, folder: Path) -> Json:
        pasted = self.deck.read()
        ruleset = pasted.ruleset
        if self.other:
            decks = read_alike(_listed(self.deck), _listed(self.other), ruleset)
            notes = list(decks[1].notes)
        elif self.out or self.coming:
            decks = read_swapped(
                pasted, *({each.name: each.copies for each in side} for side in (self.out, self.coming))
            )
            notes = [note for note in decks[1].notes if note.level == "warning"]
        else:
            raise InputError("There is only one list.", "Choose a swap, or paste another list.", field="other")
        found = self._found(decks, ruleset, job)
        own = [note.to_dict() for note in notes if note.to_dict() not in found["notes"]]
        return found | {"notes": [*own, *_said_once(found["notes"])]}

    def _found(self, decks: Pair, ruleset: str, job: Job) -> Json:
        if self.by == "odds":
            return drawn(
                compare(decks[0], decks[1], ruleset, watch=job, **self.question.given_keys(), **_keys(self.how))
            )
        sides = [
            check(deck, ruleset, watch=job)
            if self.by == "check"
            else costs(deck, ruleset, mulligan=self.mulligan, watch=job)
            for deck in decks
        ]
        found = [drawn(side) | {"name": deck.name} for side, deck in zip(sides, decks, strict=True)]
        return {"sides": found, "changes": differences(*decks), "notes": []}


def _said_once(notes: list[Json]) -> list[Json]:
    """Each list has a note of the effects that were not played, and one is enough."""
    repeats = [note for note in notes if note["text"].startswith("The effects of ")][1:]
    return [note for note in notes if note not in repeats]


def _listed(deck: DeckText) -> Listed:
    return Listed(deck.text, deck.given_edits(), deck.size)


def _keys(how: How) -> dict[str, Any]:
    """A seat at random scores the mean of both, and lists are not told apart in fewer games than a first round."""
    keys = how.model_dump(exclude_none=True) | {"seat": "both" if how.seat == "random" else how.seat}
    return keys | ({"trials": max(how.trials, FIRST_GAMES)} if how.trials else {})
