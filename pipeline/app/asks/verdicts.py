"""The requests for a deck's check, for what its cards are worth, and to deal a hand and advise on it."""

from pathlib import Path
from typing import Literal

from pydantic import Field

from pipeline.app.asks.base import Json, Request, page_json, tables_json
from pipeline.app.asks.deck import DeckText
from pipeline.app.messages import Count, Names, QuestionKeys, Seat, Seed
from pipeline.app.work import RequestWatch
from pipeline.service.advice import advise
from pipeline.service.check.stages import Stage, check_in_stages
from pipeline.service.hands import deal_hand, opening, with_replacements
from pipeline.service.worth import worth


class AskCheck(Request):
    """A request to check the deck. Each partial result names its `stage`; the early one's played lines are rough."""

    kind: Literal["check"]
    deck: DeckText

    def answer(self, watch: RequestWatch, folder: Path) -> Json:
        pasted = self.deck.read()
        return _stage_json(
            check_in_stages(pasted.deck, pasted.ruleset, watch, lambda each: watch.partials.append(_stage_json(each)))
        )


def _stage_json(stage: Stage) -> Json:
    return page_json(stage.check) | stage.content() | {"land_tables": tables_json(stage.land_tables)}


class AskWorth(Request):
    kind: Literal["worth"]
    deck: DeckText
    question: QuestionKeys = QuestionKeys()

    def answer(self, watch: RequestWatch, folder: Path) -> Json:
        pasted = self.deck.read()
        return page_json(worth(pasted.deck, pasted.ruleset, watch=watch, **self.question.given_keys()))


class AskOpening(Request):
    is_quick = True
    kind: Literal["opening"]
    deck: DeckText
    seat: Seat = "first"

    def answer(self, watch: RequestWatch, folder: Path) -> Json:
        pasted = self.deck.read()
        return opening(pasted.deck, pasted.ruleset, self.seat)


class AskDeal(Request):
    """A request to replace the cards of `hand` at `places`, or else to deal a whole hand after `mulligans`."""

    is_quick = True
    kind: Literal["deal"]
    deck: DeckText
    seat: Seat = "first"
    seed: Seed = 0
    mulligans: Count = 0
    hand: Names = Field([])
    places: list[Count] = Field([], max_length=1_000)
    thrown: Names = Field([])

    def answer(self, watch: RequestWatch, folder: Path) -> Json:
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

    def answer(self, watch: RequestWatch, folder: Path) -> Json:
        pasted, hand = self.deck.read(), self.model_dump(include={"seat", "hand", "thrown", "mulligans"})
        return page_json(advise(pasted.deck, pasted.ruleset, watch=watch, **hand, **self.question.given_keys()))
