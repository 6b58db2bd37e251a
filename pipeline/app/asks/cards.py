"""What the card list and a card's editor ask."""

from pathlib import Path
from typing import Literal

from pipeline.app.asks.base import Json, Request
from pipeline.app.asks.deck import DeckText, Text
from pipeline.app.messages import Name, QuestionKeys, Rule
from pipeline.app.work import Job
from pipeline.service.card_change import before_and_after
from pipeline.service.card_list import unread_in_order
from pipeline.service.card_names import completions, new_card
from pipeline.service.fixed_keys import fixed_keys
from pipeline.service.list_text import edits_kept, for_the_game, is_of_another_game, present_text, ruleset_kept


class AskNames(Request):
    """Completes a card's name from the game's card data."""

    is_quick = True
    kind: Literal["names"]
    game: Name | None
    typed: Rule

    def answer(self, job: Job, folder: Path) -> Json:
        return {"names": completions(self.game, self.typed)}


class AskNewCard(Request):
    """Looks up a card that is to be added."""

    is_quick = True
    kind: Literal["new_card"]
    deck: DeckText
    typed: Name

    def answer(self, job: Job, folder: Path) -> Json:
        return new_card(self.deck.text, self.deck.ruleset, self.deck.unpadded().sifted().edits, self.typed)


class AskListText(Request):
    """Gives the present list as `text` to edit, and as an `export` in the game's form."""

    is_quick = True
    kind: Literal["list_text"]
    deck: DeckText

    def answer(self, job: Job, folder: Path) -> Json:
        pasted, edits, _ = self.deck.unpadded().sifted()
        return {"text": present_text(self.deck.text, self.deck.ruleset, edits)} | for_the_game(pasted.deck)


class AskRelist(Request):
    """Gives the `edits` and the `ruleset` that stay when the list, which was `shown` so, becomes `text`."""

    is_quick = True
    kind: Literal["relist"]
    deck: DeckText
    shown: Text
    text: Text

    def answer(self, job: Job, folder: Path) -> Json:
        old, ruleset = self.deck.unpadded().sifted().pasted, self.deck.ruleset
        if is_of_another_game(old, self.text):
            return {"edits": [], "ruleset": None, "is_of_another_game": True}
        edits = edits_kept(self.shown, self.text, ruleset, self.deck.given_edits())
        return {"edits": edits, "ruleset": ruleset or ruleset_kept(old, self.text), "is_of_another_game": False}


class AskFixed(Request):
    """Names the `keys` of a card's reading that its editor cannot start from."""

    is_quick = True
    kind: Literal["fixed"]
    deck: DeckText
    name: Name

    def answer(self, job: Job, folder: Path) -> Json:
        deck = self.deck.unpadded()
        return {"keys": fixed_keys(deck.text, deck.ruleset, deck.sifted(), self.name)}


class AskUnread(Request):
    """Ranks the cards whose unread text could change the answer."""

    kind: Literal["unread"]
    deck: DeckText
    question: QuestionKeys = QuestionKeys()

    def answer(self, job: Job, folder: Path) -> Json:
        return {"names": unread_in_order(self.deck.sifted().pasted, self.question.given_keys())}


class AskChange(Request):
    """Gives the figure `before` the edit of a card, and after it."""

    is_quick = True  # its editor hides the answers that it would wait for
    kind: Literal["change"]
    before: DeckText
    deck: DeckText
    question: QuestionKeys = QuestionKeys()
    seat: Literal["first", "second", "both"] = "both"

    def answer(self, job: Job, folder: Path) -> Json:
        before = self.before.sifted().pasted.deck
        return before_and_after(before, self.deck.read(), self.seat, self.question.given_keys(), job)
