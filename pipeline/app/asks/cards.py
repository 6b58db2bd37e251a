"""The requests of the card list and of a card's editor."""

from pathlib import Path
from typing import Literal

from pipeline.app.asks.base import Json, Request
from pipeline.app.asks.deck import DeckText, Text
from pipeline.app.messages import Name, QuestionKeys, Rule
from pipeline.app.work import RequestWatch
from pipeline.service.page.card_change import before_and_after
from pipeline.service.page.card_list import unread_in_order
from pipeline.service.page.card_names import completions, new_card
from pipeline.service.page.fixed_keys import fixed_keys
from pipeline.service.page.list_text import edits_kept, game_export, is_of_another_game, present_text, ruleset_kept


class AskNames(Request):
    """A request to complete a card's name from the game's card data."""

    is_quick = True
    kind: Literal["names"]
    game: Name | None
    typed: Rule

    def answer(self, watch: RequestWatch, folder: Path) -> Json:
        return {"names": completions(self.game, self.typed)}


class AskNewCard(Request):
    """A request to look up a card that is to be added."""

    is_quick = True
    kind: Literal["new_card"]
    deck: DeckText
    typed: Name

    def answer(self, watch: RequestWatch, folder: Path) -> Json:
        return new_card(self.deck.text, self.deck.ruleset, self.deck.unpadded().sifted().edits, self.typed)


class AskListText(Request):
    """A request for the present list, as `text` to edit and as an `export` in the game's format."""

    is_quick = True
    kind: Literal["list_text"]
    deck: DeckText

    def answer(self, watch: RequestWatch, folder: Path) -> Json:
        pasted, edits, _ = self.deck.unpadded().sifted()
        return {"text": present_text(self.deck.text, self.deck.ruleset, edits)} | game_export(pasted.deck)


class AskRelist(Request):
    """A request for the `edits` and the `ruleset` to keep when the user changes the list from `shown` to `text`."""

    is_quick = True
    kind: Literal["relist"]
    deck: DeckText
    shown: Text
    text: Text

    def answer(self, watch: RequestWatch, folder: Path) -> Json:
        old, ruleset = self.deck.unpadded().sifted().pasted, self.deck.ruleset
        if is_of_another_game(old, self.text):
            return {"edits": [], "ruleset": None, "is_of_another_game": True}
        edits = edits_kept(self.shown, self.text, ruleset, self.deck.given_edits())
        return {"edits": edits, "ruleset": ruleset or ruleset_kept(old, self.text), "is_of_another_game": False}


class AskFixed(Request):
    """A request for the `keys` of a card's reading that its editor can replace but cannot edit."""

    is_quick = True
    kind: Literal["fixed"]
    deck: DeckText
    name: Name

    def answer(self, watch: RequestWatch, folder: Path) -> Json:
        deck = self.deck.unpadded()
        return {"keys": fixed_keys(deck.text, deck.ruleset, deck.sifted(), self.name)}


class AskUnread(Request):
    """A request to rank the cards whose unread text could change the answer."""

    kind: Literal["unread"]
    deck: DeckText
    question: QuestionKeys = QuestionKeys()

    def answer(self, watch: RequestWatch, folder: Path) -> Json:
        return {"names": unread_in_order(self.deck.sifted().pasted, self.question.given_keys())}


class AskChange(Request):
    """A request for the deck's score `before` a card was edited, and after."""

    is_quick = True  # The editor covers the slow answers, so it must not wait for them.
    kind: Literal["change"]
    before: DeckText
    deck: DeckText
    question: QuestionKeys = QuestionKeys()
    seat: Literal["first", "second", "both"] = "both"

    def answer(self, watch: RequestWatch, folder: Path) -> Json:
        before = self.before.sifted().pasted.deck
        return before_and_after(before, self.deck.read(), self.seat, self.question.given_keys(), watch)
