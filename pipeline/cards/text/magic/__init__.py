"""Magic's cards, read from their Oracle text by patterns. What is not understood does nothing."""

from dataclasses import replace

from pipeline.cards.data.record import Record
from pipeline.cards.reading import CardText
from pipeline.errors import InputError

_LONGEST_TEXT = 2_000  # no real card comes near it


def read_effects(record: Record) -> CardText:
    # Imported here, so that only a Magic deck waits for the patterns to compile.
    from pipeline.cards.text.magic.cards import Printed, read_printed
    from pipeline.cards.text.magic.context import DeckFacts
    from pipeline.cards.text.magic.decks import fit

    if not record.faces:
        return CardText()
    if any(len(face.text) > _LONGEST_TEXT for face in record.faces):
        return CardText(reading="none")
    colours, identity = ("".join(record.details.get(key, ())) for key in ("colors", "color_identity"))
    figures = (str(record.details.get(key, "")) for key in ("power", "toughness"))
    power, toughness = (int(each) if each.isdecimal() and len(each) <= 2 else 0 for each in figures)
    printed = Printed(record.name, record.faces, record.details.get("layout", ""), colours, identity, power, toughness)
    try:
        return replace(read_printed(printed, DeckFacts()), fit=fit)
    except InputError:  # a joke card's cost
        return CardText(reading="none")
