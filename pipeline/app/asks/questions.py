"""The reading of a rule, the deck's aim, the odds of a question, and the odds of paying each cost."""

from dataclasses import asdict
from pathlib import Path
from typing import Literal

from pydantic import Field

from pipeline.app.asks.base import Json, Request, drawn, drawn_tables
from pipeline.app.asks.deck import DeckText
from pipeline.app.messages import How, QuestionKeys, Rule
from pipeline.app.work import Job
from pipeline.service.blocks import read_rule
from pipeline.service.costs import costs
from pipeline.service.deck_aim import deck_aim
from pipeline.service.odds import odds


class AskRule(Request):
    is_quick = True
    kind: Literal["rule"]
    text: Rule
    measure: bool = False

    def answer(self, job: Job, folder: Path) -> Json:
        return asdict(read_rule(self.text, self.measure))


class AskAim(Request):
    kind: Literal["aim"]
    deck: DeckText

    def answer(self, job: Job, folder: Path) -> Json:
        pasted = self.deck.read()
        return deck_aim(pasted.deck, pasted.ruleset, watch=job).content()


class AskOdds(Request):
    kind: Literal["odds"]
    deck: DeckText
    question: QuestionKeys = QuestionKeys()
    how: How = How()
    explain: int | None = Field(None, ge=1, le=20)

    def answer(self, job: Job, folder: Path) -> Json:
        pasted, keys = self.deck.read(), self.question.given_keys() | self.how.model_dump(exclude_none=True)
        found = odds(pasted.deck, pasted.ruleset, explain=self.explain, compare=not self.explain, watch=job, **keys)
        figures = [next(iter(each.columns().values())) for each in found.results]
        return drawn(found) | {"figures": figures, "unread_remark": found.unread.remark if found.unread else ""}


class AskCosts(Request):
    kind: Literal["costs"]
    deck: DeckText
    mulligan: Rule | None = None

    def answer(self, job: Job, folder: Path) -> Json:
        pasted = self.deck.read()
        found = costs(pasted.deck, pasted.ruleset, mulligan=self.mulligan, watch=job)
        return drawn(found) | {"more_tables": drawn_tables(found.all_tables())}
