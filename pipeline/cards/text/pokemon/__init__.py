"""Pokemon's reader: what each card draws, searches, evolves, switches and attaches, in a game with no opposition."""

from pipeline.cards.data.record import Record
from pipeline.cards.reading import CardText
from pipeline.cards.text.pokemon.creatures import read_pokemon
from pipeline.cards.text.pokemon.energy import read_energy
from pipeline.cards.text.pokemon.nouns import TRAITS
from pipeline.cards.text.pokemon.trainers import FIRST_TURN_TAG, read_trainer

__all__ = ["MARKS", "TRAITS", "read_effects"]

MARKS = frozenset({FIRST_TURN_TAG})


def read_effects(record: Record) -> CardText:
    tags = record.facts.get("tags", frozenset())
    if "basic energy" in tags or ("energy" in tags and record.faces):
        return read_energy(record)
    if not record.faces:
        return CardText()
    return read_pokemon(record) if "pokemon" in tags or ("hp" in record.details and not tags) else read_trainer(record)
