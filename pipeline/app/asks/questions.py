"""The requests to read a rule, and for a deck's aim, the odds of a question and the odds of paying each cost."""

from dataclasses import asdict
from pathlib import Path
from typing import Literal

from pipeline.app.asks.base import Json, Request, page_json, tables_json
from pipeline.app.asks.deck import DeckText
from pipeline.app.messages import How, QuestionKeys, Rule
from pipeline.app.work import RequestWatch
from pipeline.service.aims import deck_aim
from pipeline.service.costs import costs
from pipeline.service.odds import odds
from pipeline.service.page.blocks import read_rule


class AskRule(Request):
    is_quick = True
    kind: Literal["rule"]
    text: Rule
    measure: bool = False

    def answer(self, watch: RequestWatch, folder: Path) -> Json:
        return asdict(read_rule(self.text, self.measure))


class AskAim(Request):
    kind: Literal["aim"]
    deck: DeckText

    def answer(self, watch: RequestWatch, folder: Path) -> Json:
        pasted = self.deck.read()
        return deck_aim(pasted.deck, pasted.ruleset, watch=watch).content()


class AskOdds(Request):
    kind: Literal["odds"]
    deck: DeckText
    question: QuestionKeys = QuestionKeys()
    how: How = How()

    def answer(self, watch: RequestWatch, folder: Path) -> Json:
        pasted, keys = self.deck.read(), self.question.given_keys() | self.how.model_dump(exclude_none=True)
        found = odds(pasted.deck, pasted.ruleset, watch=watch, **keys)
        figures = [next(iter(each.columns().values())) for each in found.results]
        return page_json(found) | {"figures": figures, "unread_remark": found.unread.remark if found.unread else ""}


class AskCosts(Request):
    kind: Literal["costs"]
    deck: DeckText
    mulligan: Rule | None = None

    def answer(self, watch: RequestWatch, folder: Path) -> Json:
        pasted = self.deck.read()
        found = costs(pasted.deck, pasted.ruleset, mulligan=self.mulligan, watch=watch)
        return page_json(found) | {"more_tables": tables_json(found.all_tables())}
