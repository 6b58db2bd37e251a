"""The deck as the page sends it, and the requests to read it and to download card data."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from pipeline.app.asks.base import Json, Request
from pipeline.app.messages import MOST_BYTES, Count, Message, Name, Names, Rule, encodable
from pipeline.app.wording import fault_of
from pipeline.app.work import RequestWatch
from pipeline.service.catalog import GAME_KEYS, update_cards
from pipeline.service.page.blocks import subtypes_in
from pipeline.service.page.card_list import card_list
from pipeline.service.page.edits import Edit
from pipeline.service.page.mistakes import Sifted, sift
from pipeline.service.page.offers import offers
from pipeline.service.page.pasted import PastedDeck, read_pasted

Text = Annotated[str, Field(max_length=MOST_BYTES), AfterValidator(encodable)]
_Abilities = Annotated[list[Annotated[dict[Name, bool | Rule | None], Field(max_length=20)]], Field(max_length=50)]


class CardEdit(Message):
    """An edit of one card. Only the keys that are sent change, and null takes a value away.

    A new card is looked up in the card data if it is `found`, and has only what the edit gives it if it is `added`.
    `labels` are tags to give the card, and `unlabels` are tags to take from it. A `filled` card was described by the
    player, so it has no type or mana beyond what the edit says.
    """

    name: Name
    added: bool = False
    found: bool = False
    filled: bool = False
    commander: bool = False
    count: Count | Rule = 0  # Text is a mistyped number, which is refused when the deck is read.
    labels: Names = Field([])
    unlabels: Names = Field([])
    tags: Names = Field([])
    cost: Name | None = None
    provides: Name | None = None
    does: Rule | None = None
    when: Rule | None = None
    tapped: Rule | None = None
    enters: Rule | None = None
    dies: Rule | None = None
    leaves: bool = False
    triggers: _Abilities = Field([])
    uses: _Abilities = Field([])


class DeckText(Message):
    text: Text
    ruleset: Name | None = None
    size: Count | None = None
    edits: list[CardEdit] = Field([], max_length=1_000)

    def given_edits(self) -> list[Edit]:
        return [edit.model_dump(exclude_unset=True) for edit in self.edits]

    def read(self) -> PastedDeck:
        return read_pasted(self.text, self.ruleset, self.given_edits(), self.size)

    def unpadded(self) -> "DeckText":
        return self.model_copy(update={"size": None})

    def sifted(self) -> Sifted:
        return sift(self.text, self.ruleset, self.given_edits(), self.size)


class AskDeck(Request):
    """A request to read the deck. With `marks`, a faulty edit is left out and listed among the `mistakes`."""

    is_quick = True
    kind: Literal["deck"]
    deck: DeckText
    marks: bool = False

    def answer(self, watch: RequestWatch, folder: Path) -> Json:
        sifted = self.deck.sifted() if self.marks else Sifted(self.deck.read(), self.deck.given_edits(), [])
        pasted = sifted.pasted
        return card_list(sifted) | {
            "subtypes": subtypes_in(pasted.deck),
            "offers": offers(pasted.deck, pasted.rules),
            "mistakes": [
                fault_of(error).model_dump() | {"name": name, "key": key} for name, key, error in sifted.mistakes
            ],
        }


class AskDownload(Request):
    kind: Literal["download"]
    game: str = Field(json_schema_extra={"enum": [*GAME_KEYS]})

    def answer(self, watch: RequestWatch, folder: Path) -> Json:
        return {"cards": update_cards(self.game, watch=watch).cards}
