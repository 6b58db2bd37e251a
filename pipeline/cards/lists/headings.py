"""Lines that head a part of a list, and the words for the zones."""

import re
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import product

from pipeline.cards.deck import COMMANDER, LEADER
from pipeline.cards.entry import (
    BATTLEFIELDS,
    CHAMPION,
    COMPANION,
    EGGS,
    LEGEND,
    MAIN,
    MAYBEBOARD,
    RESOURCES,
    RUNES,
    SIDEBOARD,
    TOKENS,
)
from pipeline.language.names import fold


def _meanings(words: dict[str, str]) -> dict[str, str]:
    return {word: meaning for meaning, spellings in words.items() for word in spellings.split(", ")}


_ZONES = _meanings(
    {
        MAIN: "main, deck, main deck, maindeck, mainboard, main board, decklist, deck list, mazo, mazzo, "
        "デッキ, メインデッキ, メインボード, колода, основная колода, 套牌, 主牌, 牌组, 덱",
        SIDEBOARD: "sideboard, side board, side, side deck, sidedeck, sb, réserve, banquillo, reserva, "
        "サイドボード, サイド, сайдборд, резерв, дополнительная колода, 备牌, 備牌, 사이드보드",
        MAYBEBOARD: "maybeboard, maybe board, maybe, considering, wishlist",
        "market": "market",
        "extra": "extra, extra deck, extradeck",
        COMMANDER: "commander, commanders, commandant, comandante, kommandeur, command zone, "
        "統率者, командир, 指挥官, 指揮官, 커맨더, 사령관",
        COMPANION: "companion, companions, compagnon, compañero, compagno, companheiro, gefährte, "
        "相棒, спутник, 行侣, 行侶, 단짝",
        LEADER: "leader, leaders",
        TOKENS: "tokens",
        "display": "display commander",
        "attractions": "attractions, attraction deck",
        "stickers": "stickers, sticker sheets",
        "contraptions": "contraptions",
        "planes": "planes, planar deck",
        "schemes": "schemes, scheme deck",
        "signature spell": "signature spell, signature spells, signaturespells",
        "outside": "outside, outside the game",
        "material": "material deck",
        EGGS: "egg deck, digi-egg deck",
        "don": "don!! deck, don deck",
    }
)
# Standing bare, these may be cards too.
_DOUBTFUL_ZONES = {
    **{word: word for word in ("arena", "avatar", "base", "conspiracy", "dungeon", "hero", "inventory", "vanguard")},
    "library": MAIN,
    "token": TOKENS,
    "oathbreaker": COMMANDER,
    "partner": COMMANDER,
    "secondleader": LEADER,
}
# These head a zone in one game only: a list of Magic may well have a group "Legends" or "Eggs".
_GAME_ZONES = {
    "riftbound": _meanings(
        {
            LEGEND: "legend, legends, champion legend",
            CHAMPION: "champion, champions, chosen champion, chosenchampion, champion unit, champion units",
            BATTLEFIELDS: "battlefield, battlefields",
            RUNES: "rune, runes, rune pool, runepool, rune deck, runedeck, runes deck",
        }
    ),
    "digimon": _meanings(
        {
            EGGS: "egg, eggs, eggdeck, digi-egg, digi-eggs, digi egg, digi eggs, digiegg, digieggs, digi egg deck, "
            "digi-eggs deck, digitama, digitama deck, デジタマ, デジタマデッキ"
        }
    ),
    "gundam": _meanings({RESOURCES: "resource, resources, resource deck, resourcedeck"}),
    "flesh_and_blood": _meanings({"arena": "weapon, weapons, equipment, equipments, weapon / equipment"}),
}
_GAME_GROUPS = {
    "riftbound": ("gear", "gears", "signature", "signatures", "signature spell", "signature spells"),
    "digimon": ("digimon", "tamer", "tamers", "option", "options"),
    "gundam": ("pilot", "pilots", "command", "commands", "base", "bases"),
}
ZONE_NAMES = frozenset(_ZONES.values())

POKEMON_TYPES = _meanings(
    {
        "pokemon": "pokémon, pokemon, pokémons, pokemons, ポケモン",
        "trainer": "trainer, trainers, trainer cards, dresseur, dresseurs, cartes dresseur, entrenador, "
        "cartas de entrenador, allenatore, carte allenatore, treinador, cartas de treinador, trainerkarten",
        "energy": "energy, energies, énergie, énergies, energie, energía, energia, エネルギー",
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
    "|minion|weapon|monster|trap|character|action|song|item|location|event|stage|nonland|tribal|kindred|relic|site"
    "|supporter|stadium|tool|upgrade)"
)
_GROUP = re.compile(rf"(?:other |basic |non-?basic )?{_TYPE}s?(?:(?: and | ?[&/+] ?){_TYPE}s?)?(?: cards)?")
_HEADING = re.compile(
    r"[-=#/*!\[【_~ ]*(?P<words>[^\d:(\[\]]*?[^-=*:_~\d(\[\]】 ])[-=*:_~\]】 ]*"
    r"(?:[(\[]?(?P<number>[0-9]{1,4})(?: cards?| distinct)?[)\]]?[-=*: ]*)?"
)
_COUNT_FIRST = re.compile(r"[#/ ]*([0-9]{1,4}) (sideboard|maindeck|mainboard|maybeboard)(?: cards)?")


@dataclass(frozen=True)
class Heading:
    words: str  # folded
    number: int | None = None
    zone: str | None = None  # None heads a group within a zone, such as Lands
    sure: bool = True  # a bare "Land" or "Hero" may be a card of the user's own; "Lands" and "Land (24)" are not


def zone_named(word: str, game: str | None = None) -> str | None:
    """Return the zone that a column, a key or an element names.

    A card type, or a column of Scryfall's, is in the deck.
    """
    word = fold(word).rstrip(".:").removesuffix(" cards")
    if zone := game_zone(word, game):
        return zone
    if word in _GAME_GROUPS.get(game or "", ()):
        return MAIN
    in_deck = _GROUP.fullmatch(word) or word in POKEMON_TYPES or re.fullmatch("column[a-z]", word)
    return _ZONES.get(word) or _DOUBTFUL_ZONES.get(word) or (MAIN if in_deck else None)


def is_a_zone(word: str) -> bool:
    """Return whether a folded word surely names a zone, which a group such as "ramp" does not."""
    return word in _ZONES


def game_zone(word: str, game: str | None) -> str | None:
    """Return the zone that this word names in this game alone."""
    return _GAME_ZONES.get(game or "", {}).get(fold(word).replace("_", " ").removesuffix(" cards"))


def split_heading(text: str) -> tuple[str, int | None] | None:
    """Return the words and the number of any line that has a heading's shape."""
    folded = fold(text) if len(text) < 80 else ""
    if counted := _COUNT_FIRST.fullmatch(folded):
        return counted[2], int(counted[1])
    found = _HEADING.fullmatch(folded)
    return (found["words"], int(found["number"]) if found["number"] else None) if found else None


def parse_heading(text: str, game: str | None = None) -> Heading | None:
    """Parse a heading such as Sideboard, SIDEBOARD:, //Sideboard, [Main], ---MARKET--- or Creatures (20)."""
    if not text.isascii() and len(text) < 80:
        text = _garbled().get(fold(text), text)  # a garbled word may hold any bracket
    if not (parts := split_heading(text)):
        return None
    words, number = parts
    marked = words != fold(text)
    if not words.isascii() or "?" in words:
        words = _garbled().get(words, words)
    if words.removesuffix(" cards") in _GAME_GROUPS.get(game or "", ()):
        return Heading(words, number, sure=marked or words.endswith("s"))
    if zone := game_zone(words, game):
        return Heading(words, number, zone, sure=not re.search(r"\w \d+$", text))  # "Resource 10" is ten cards
    if zone := _ZONES.get(words.removesuffix(" cards")):
        return Heading(words, number, zone)
    if words in POKEMON_TYPES or words in TOTALS:
        return Heading(words, number)
    if zone := _DOUBTFUL_ZONES.get(words.removesuffix(" cards")):
        return Heading(words, number, zone, sure=(marked and number is None) or words.endswith(" cards"))
    return Heading(words, number, sure=marked or words.endswith("s")) if _GROUP.fullmatch(words) else None


def names_a_group(name: str) -> bool:
    """Return whether a name is a group such as Lands or INSTANTS and SORC., which a site may write after a count."""
    return bool(_GROUP.fullmatch(fold(name).replace("sorc.", "sorceries")))


@cache
def _garbled() -> dict[str, str]:
    """Return each heading as it looks once saved in one encoding and opened in another."""
    found: dict[str, str] = {}
    words = [word for word in (*_ZONES, *POKEMON_TYPES) if not word.isascii()]
    savings = ("utf-8", "cp1252", "mac-roman", "cp1251", "shift-jis", "gbk", "big5")
    for word, saved, opened in product(words, savings, ("cp1252", "mac-roman", "cp437", "cp1251", "utf-8", "gbk")):
        for spelling in (word.capitalize(), word.upper()):
            with suppress(UnicodeEncodeError):
                found[fold(spelling.encode(saved).decode(opened, errors="replace"))] = word
    for word, lost in product(words, ("?", "??", "\ufffd\ufffd")):
        found[re.sub("[^ -~]", lost, word)] = word
    # What is nothing but lost letters could be any word.
    return {shown: word for shown, word in found.items() if re.search(r"\w", shown) and shown not in words}
