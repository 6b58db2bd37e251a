"""Read Hearthstone's cards, sentence by sentence. Gods Unchained's reader puts its cards into these words."""

from dataclasses import replace

from pipeline.cards.data.record import Record
from pipeline.cards.reading import CardText
from pipeline.cards.text.hearthstone.cards import read_card
from pipeline.cards.text.hearthstone.dialect import HEARTHSTONE
from pipeline.cards.text.hearthstone.printed import with_printed_keywords

_GAME = replace(HEARTHSTONE, prepared=with_printed_keywords)
TRAITS = HEARTHSTONE.traits


def read_effects(record: Record) -> CardText:
    return read_card(record, _GAME)
