"""Read Magic's cards from their Oracle text by patterns. What is not understood does nothing.

`cards.py` reads one card: `wording.py` evens out its text, `entries.py` applies the built-in library, `lines.py` gives
each line to the patterns, and `faces.py` joins what they found. `decks.py` reads each card again once its deck is
known.

The patterns are in `abilities/` for whole lines, `clauses/` for instructions, and `phrases/` for nouns, amounts,
conditions and costs. Each registers itself with a `Registry`, and its reader gives up by raising `NotUnderstoodError`.
"""

from dataclasses import replace

from pipeline.cards.data.record import Face, Record
from pipeline.cards.reading import CardText
from pipeline.errors import InputError

_LONGEST_TEXT = 2_000  # no real card comes near it


def read_effects(record: Record) -> CardText:
    # Imported here, so that only a Magic deck waits for the patterns to compile.
    from pipeline.cards.text.magic.cards import OracleCard, read_printed
    from pipeline.cards.text.magic.context import DeckFacts
    from pipeline.cards.text.magic.decks import fit

    if not record.faces:
        return CardText()
    if any(len(face.text) > _LONGEST_TEXT for face in record.faces):
        return CardText(reading="none")
    identity = "".join(record.details.get("color_identity", ()))
    printed = OracleCard(record.name, _with_details(record), record.details.get("layout", ""), identity)
    try:
        return replace(read_printed(printed, DeckFacts()), fit=fit)
    except InputError as error:  # a joke card's cost, or a slip in the library
        return CardText(
            reading="none", unread=tuple(face.text for face in record.faces), fault=error if error.place else None
        )


def _with_details(record: Record) -> tuple[Face, ...]:
    """Return the faces, with the front's power, toughness and colours filled in from the record's details.

    An index that an earlier version stored has them only there.
    """
    front, *others = record.faces
    power, toughness = (str(record.details.get(key, "")) for key in ("power", "toughness"))
    colours = "" if others else "".join(record.details.get("colors", ()))
    return front._replace(
        power=front.power or power, toughness=front.toughness or toughness, colours=front.colours or colours
    ), *others
