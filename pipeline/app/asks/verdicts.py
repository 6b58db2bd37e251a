"""The check of a deck, what its cards are worth, and the advice on a hand."""

from pathlib import Path
from typing import Literal

from pydantic import Field

from pipeline.app.asks.base import Json, Request, drawn, drawn_tables
from pipeline.app.asks.deck import DeckText
from pipeline.app.messages import Count, Names, QuestionKeys, Seat, Seed
from pipeline.app.work import Job
from pipeline.service.advice import advise
from pipeline.service.check_stages import Stage, check_in_stages
from pipeline.service.hands import deal_hand, opening, with_replacements
from pipeline.service.worth import worth


class AskCheck(Request):
    """Each partial result names its `stage`. In the early one, the played lines are only a rough estimate."""

    kind: Literal["check"]
    deck: DeckText

    def answer(self, job: Job, folder: Path) -> Json:
        pasted = self.deck.read()
        return _drawn(check_in_stages(pasted.deck, pasted.ruleset, job, lambda each: job.partials.append(_drawn(each))))


def _drawn(stage: Stage) -> Json:
    return drawn(stage.check) | stage.content() | {"land_tables": drawn_tables(stage.land_tables)}


class AskWorth(Request):
    kind: Literal["worth"]
    deck: DeckText
    question: QuestionKeys = QuestionKeys()

    def answer(self, job: Job, folder: Path) -> Json:
        pasted = self.deck.read()
        return drawn(worth(pasted.deck, pasted.ruleset, watch=job, **self.question.given_keys()))


class AskOpening(Request):
    is_quick = True
    kind: Literal["opening"]
    deck: DeckText
    seat: Seat = "first"

    def answer(self, job: Job, folder: Path) -> Json:
        pasted = self.deck.read()
        return opening(pasted.deck, pasted.ruleset, self.seat)


class AskDeal(Request):
    """With `places`, those cards of `hand` are replaced. Else a whole hand is dealt, after so many `mulligans`."""

    is_quick = True
    kind: Literal["deal"]
    deck: DeckText
    seat: Seat = "first"
    seed: Seed = 0
    mulligans: Count = 0
    hand: Names = Field([])
    places: list[Count] = Field([], max_length=1_000)
    thrown: Names = Field([])

    def answer(self, job: Job, folder: Path) -> Json:
        pasted = self.deck.read()
        table = pasted.deck, pasted.ruleset, self.seat, self.seed
        if self.places:
            return {"hand": with_replacements(*table, self.hand, self.places, self.thrown)}
        return {"hand": deal_hand(*table, self.mulligans, self.hand)}


class AskAdvice(Request):
    kind: Literal["advise"]
    deck: DeckText
    question: QuestionKeys = QuestionKeys()
    seat: Seat = "first"
    hand: Names = Field([])
    thrown: Names = Field([])
    mulligans: Count | None = None

    def answer(self, job: Job, folder: Path) -> Json:
        pasted, hand = self.deck.read(), self.model_dump(include={"seat", "hand", "thrown", "mulligans"})
        return drawn(advise(pasted.deck, pasted.ruleset, watch=job, **hand, **self.question.given_keys()))
