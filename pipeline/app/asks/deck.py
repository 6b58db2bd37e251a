"""The deck as the page sends it, its reading, and the download of card data."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from pipeline.app.asks.base import Json, Request
from pipeline.app.messages import MOST_BYTES, Count, Message, Name, Names, Rule, encodable
from pipeline.app.work import Job
from pipeline.service.blocks import subtypes_in
from pipeline.service.catalog import GAME_KEYS, update_cards
from pipeline.service.offers import offers
from pipeline.service.pasted import PastedDeck, read_pasted


class CardEdit(Message):
    """Only the keys that are sent change, and null takes a value away. `labels` are tags beside the card's own."""

    name: Name
    added: bool = False
    count: Count = 0
    labels: Names = Field([])
    tags: Names = Field([])
    cost: Name | None = None
    provides: Name | None = None
    does: Rule | None = None
    when: Rule | None = None
    tapped: Rule | None = None
    enters: Rule | None = None
    leaves: bool = False


class DeckText(Message):
    text: Annotated[str, Field(max_length=MOST_BYTES), AfterValidator(encodable)]
    ruleset: Name | None = None
    size: Count | None = None
    edits: list[CardEdit] = Field([], max_length=1_000)

    def read(self) -> PastedDeck:
        edits = [edit.model_dump(exclude_unset=True) for edit in self.edits]
        return read_pasted(self.text, self.ruleset, edits, self.size)


class AskDeck(Request):
    is_quick = True
    kind: Literal["deck"]
    deck: DeckText

    def answer(self, job: Job, folder: Path) -> Json:
        pasted = self.deck.read()
        return pasted.to_dict() | {"subtypes": subtypes_in(pasted.deck), "offers": offers(pasted.deck, pasted.rules)}


class AskDownload(Request):
    kind: Literal["download"]
    game: str = Field(json_schema_extra={"enum": [*GAME_KEYS]})

    def answer(self, job: Job, folder: Path) -> Json:
        return {"cards": update_cards(self.game, watch=job).cards}
