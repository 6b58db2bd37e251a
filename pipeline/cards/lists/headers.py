"""Lines that head a part of a list."""

import re
from dataclasses import dataclass

from pipeline.cards.entry import MAIN
from pipeline.cards.names import fold


def _meanings(words: dict[str, str]) -> dict[str, str]:
    return {word: meaning for meaning, spellings in words.items() for word in spellings.split(", ")}


ZONES = _meanings(
    {
        MAIN: "main, deck, main deck, maindeck, mainboard, main board, decklist, deck list, mazo, mazzo",
        "sideboard": "sideboard, side board, side, side deck, sb, réserve, banquillo, reserva",
        "maybeboard": "maybeboard, maybe, considering",
        "market": "market",
        "extra": "extra, extra deck",
        "commander": "commander, commanders, commandant, comandante, kommandeur",
        "companion": "companion, compagnon, compañero, compagno, gefährte",
        "leader": "leader",
        "tokens": "tokens",
    }
)

POKEMON_TYPES = _meanings(
    {
        "pokemon": "pokémon, pokemon",
        "trainer": "trainer, trainers, trainer cards, dresseur, entrenador, allenatore, treinador",
        "energy": "energy, energies, énergie, energie, energía, energia",
    }
)

TOTALS = (
    "total",
    "total cards",
    "total de cartes",
    "total de cartas",
    "cartas totales",
    "carte totali",
    "karten insgesamt",
)

_TYPE = (
    "(?:creature|instant|sorcer(?:y|ie)|artifact|enchantment|planeswalker|battle|land|spell|other|unit|attachment|power"
    "|minion|weapon|monster|trap|character|action|song|item|location|event|stage)"
)
_GROUP = re.compile(rf"(?:other )?{_TYPE}s?(?: (?:and|&|/) {_TYPE}s?)?(?: cards)?")
_HEADER = re.compile(
    r"[-=#/*!\[ ]*(?P<words>[^\W\d][^\d:(\[\]]*?)[-=*:\] ]*(?:[(\[]?(?P<number>[0-9]{1,4})(?: cards)?[)\]]?:?)?"
)


@dataclass(frozen=True)
class Header:
    words: str  # folded
    number: int | None


def parse_header(text: str) -> Header | None:
    """Sideboard, SIDEBOARD:, //Sideboard, ---MARKET---, Pokémon: 7, Creatures (20) and their like."""
    if counted := re.fullmatch(r"[#/ ]*([0-9]{1,4}) (sideboard|maindeck|mainboard)(?: cards)?", fold(text)):
        return Header(counted[2], int(counted[1]))
    found = _HEADER.fullmatch(fold(text)) if len(text) < 120 else None
    if not found:
        return None
    header = Header(found["words"], int(found["number"]) if found["number"] else None)
    if (zone := header.words.removesuffix(" cards")) in ZONES:
        return Header(zone, header.number)
    if header.words in POKEMON_TYPES or header.words in TOTALS:
        return header
    # A bare "Land" or "Spell" may be a card of the user's own; "Lands" and "Land (24)" are not.
    marked = header.words != fold(text) or header.words.endswith("s")
    return header if marked and _GROUP.fullmatch(header.words) else None


def names_a_group(name: str) -> bool:
    """Lands, or INSTANTS and SORC., which a site may write after a count just as it does a card."""
    return bool(_GROUP.fullmatch(fold(name).replace("sorc.", "sorceries")))
