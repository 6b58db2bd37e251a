"""All that the program knows of a game beside its rulesets. A game without a record here needs only a ruleset."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from pipeline.cards.data import eternal, gods_unchained, hearthstone, lorcana, magic, one_piece, pokemon, yugioh
from pipeline.cards.data.database import Database
from pipeline.cards.data.record import Record
from pipeline.cards.reading import CardText
from pipeline.cards.text import eternal as eternal_text
from pipeline.cards.text import gods_unchained as gods_unchained_text
from pipeline.cards.text import hearthstone as hearthstone_text
from pipeline.cards.text import lorcana as lorcana_text
from pipeline.cards.text import one_piece as one_piece_text
from pipeline.cards.text import pokemon as pokemon_text
from pipeline.cards.text import yugioh as yugioh_text
from pipeline.cards.text.clauses import Traits
from pipeline.cards.text.magic import read_effects as read_magic


@dataclass(frozen=True)
class Format:
    """A built-in ruleset, and the decks that are usually played under it."""

    ruleset: str
    sizes: range  # how many cards there are to draw from
    commanders: bool = False


@dataclass(frozen=True)
class Game:
    key: str
    title: str
    data: Database
    formats: tuple[Format, ...]  # the usual one first
    examples: tuple[str, ...]  # the keys of a card's line in a deck file, then those of a source's
    # What a card does, from its record. Asked as a deck is loaded, so a better reader needs no new download.
    read_effects: Callable[[Record], CardText]
    traits: Traits = field(default_factory=dict)
    marks: frozenset[str] = frozenset()  # the tags that the reader itself gives
    telltale: re.Pattern[str] | None = None  # a name that is common in this game's lists, and rare in others
    leader: str = ""  # what the game calls a card that a list may hold unmarked, though it is never drawn
    starts_in_hand: str = ""  # the card data's tag for the cards that do
    source_type: str = ""  # the type of the cards that pay for others and have no cost themselves
    ids_are_tags: bool = False  # players call a card by its id
    sections: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # with the tags that only their cards have

    @property
    def update_command(self) -> str:
        return f"deckodds cards update {self.key}"


def _sizes(least: int, most: int | None = None) -> range:
    return range(least, (most or least) + 1)


GAMES = {
    game.key: game
    for game in (
        Game(
            "eternal",
            "Eternal",
            eternal.DATABASE,
            formats=(Format("eternal", _sizes(75, 150)),),
            examples=("cost: 2F, tags: [unit]", "provides: 1FT, tags: [power]"),
            read_effects=eternal_text.read_effects,
            traits=eternal_text.TRAITS,
            marks=eternal_text.MARKS,
            source_type="power",
            telltale=re.compile(rf"^(?:{'|'.join(eternal.FACTIONS)}) Sigil$", re.IGNORECASE),
        ),
        Game(
            "gods_unchained",
            "Gods Unchained",
            gods_unchained.DATABASE,
            formats=(Format("gods_unchained", _sizes(30)),),
            examples=("cost: 2, tags: [creature]",),
            read_effects=gods_unchained_text.read_effects,
            traits=gods_unchained_text.TRAITS,
        ),
        Game(
            "hearthstone",
            "Hearthstone",
            hearthstone.DATABASE,
            formats=(Format("hearthstone", _sizes(30, 40)),),
            examples=("cost: 2, tags: [minion]",),
            read_effects=hearthstone_text.read_effects,
            traits=hearthstone_text.TRAITS,
            starts_in_hand=hearthstone.QUEST,
        ),
        Game(
            "lorcana",
            "Lorcana",
            lorcana.DATABASE,
            formats=(Format("lorcana", _sizes(60, 80)),),
            examples=("cost: 2, tags: [character, inkable]",),
            read_effects=lorcana_text.read_effects,
            telltale=lorcana.VERSION_MARK,
        ),
        Game(
            "magic",
            "Magic",
            magic.DATABASE,
            formats=(
                Format("magic", _sizes(60, 97)),
                Format("magic_limited", _sizes(40, 59)),
                Format("magic_commander", _sizes(98, 100), commanders=True),
                Format("magic_brawl", _sizes(98, 100), commanders=True),
                Format("magic_duel_commander", _sizes(98, 100), commanders=True),
                Format("magic_standard_brawl", _sizes(59), commanders=True),
            ),
            examples=("cost: 1W, tags: [creature]", "provides: '{W/U}', tags: [land]"),
            telltale=re.compile(rf"^(?:snow-covered )?(?:{'|'.join(magic.BASIC_LANDS)})$", re.IGNORECASE),
            leader="commander",
            source_type="land",
            read_effects=read_magic,
        ),
        Game(
            "one_piece",
            "One Piece",
            one_piece.DATABASE,
            formats=(Format("one_piece", _sizes(50)),),
            examples=("cost: 2, tags: [character, counter]",),
            read_effects=one_piece_text.read_effects,
            leader="leader",
            ids_are_tags=True,
        ),
        Game(
            "pokemon",
            "Pokemon",
            pokemon.DATABASE,
            formats=(Format("pokemon", _sizes(60)),),
            examples=("cost: none, provides: none, tags: [basic]",),
            read_effects=pokemon_text.read_effects,
            traits=pokemon_text.TRAITS,
            marks=pokemon_text.MARKS,
            telltale=re.compile(r" Energy$", re.IGNORECASE),
            sections=pokemon.SECTIONS,
        ),
        Game(
            "yugioh",
            "Yu-Gi-Oh",
            yugioh.DATABASE,
            formats=(Format("yugioh", _sizes(40, 60)),),
            examples=("cost: none, provides: none, tags: [monster]",),
            read_effects=yugioh_text.read_effects,
            traits=yugioh_text.TRAITS,
            marks=yugioh_text.MARKS,
        ),
    )
}


@dataclass(frozen=True)
class PlainGame:
    """A game that has no card data, but whose lists are read in a way of their own."""

    title: str
    formats: tuple[Format, ...]  # the usual one first
    leader: str = ""  # what the game calls a card that a list may hold unmarked, though it is never drawn


PLAIN_GAMES = {
    "altered": PlainGame("Altered", (Format("altered", _sizes(39, 59)),), "hero"),
    "digimon": PlainGame("Digimon", (Format("digimon", _sizes(50)),), "Digi-Egg"),
    "flesh_and_blood": PlainGame(
        "Flesh and Blood",
        (Format("flesh_and_blood", _sizes(60, 80)), Format("flesh_and_blood_blitz", _sizes(40))),
        "hero",
    ),
    "gundam": PlainGame("Gundam", (Format("gundam", _sizes(50)),)),
    "marvel_snap": PlainGame("Marvel Snap", (Format("marvel_snap", _sizes(12)),)),
    "riftbound": PlainGame("Riftbound", (Format("riftbound", _sizes(39)),), "chosen champion"),
    "star_wars_unlimited": PlainGame(
        "Star Wars: Unlimited", (Format("star_wars_unlimited", _sizes(45, 60)),), "leader or a base"
    ),
}


def game_named(key: str | None) -> Game | PlainGame | None:
    return GAMES.get(key or "") or PLAIN_GAMES.get(key or "")


def type_tags(game: str | None) -> tuple[str, ...]:
    """Return the tags that the game's card data would give."""
    return GAMES[game].data.tags if game in GAMES else ()
