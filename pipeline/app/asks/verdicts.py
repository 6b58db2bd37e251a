"""The check of a deck, and the advice on a hand."""

from pathlib import Path
from typing import Literal

from pydantic import Field

from pipeline.app.asks.base import Json, Request, drawn
from pipeline.app.asks.deck import DeckText
from pipeline.app.messages import Count, Names, QuestionKeys, Seat, Seed
from pipeline.app.work import Job
from pipeline.service.advice import advise
from pipeline.service.check import check
from pipeline.service.hands import deal_hand


class AskCheck(Request):
    kind: Literal["check"]
    deck: DeckText

    def answer(self, job: Job, folder: Path) -> Json:
        pasted, so_far = self.deck.read(), job.partials.append
        return drawn(check(pasted.deck, pasted.ruleset, watch=job, on_partial=lambda known: so_far(drawn(known))))


class AskDeal(Request):
    is_quick = True
    kind: Literal["deal"]
    deck: DeckText
    seat: Seat = "first"
    seed: Seed = 0

    def answer(self, job: Job, folder: Path) -> Json:
        pasted = self.deck.read()
        return {"hand": deal_hand(pasted.deck, pasted.ruleset, self.seat, self.seed)}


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
