"""Each game's table: its zones under their own names, and its words for what can be seen on a card."""

from collections.abc import Mapping
from dataclasses import dataclass, field

# The order in which zones are shown.
ORDER = (
    "active", "bench", "creatures", "board", "lands", "stack", "hand", "aside", "command", "stadium", "inkwell",
    "graveyard", "exile", "swapped", "prizes",
)  # fmt: skip

_TITLES = {
    "board": "In play",
    "stack": "Being played",
    "hand": "Hand",
    "aside": "Thrown back",
    "command": "Command zone",
    "inkwell": "Inkwell",
    "graveyard": "Graveyard",
    "exile": "Exile",
    "swapped": "Exile",
    "prizes": "Prizes",
}


@dataclass(frozen=True)
class TableLayout:
    titles: Mapping[str, str] = field(default_factory=lambda: _TITLES)
    by_tag: Mapping[str, str] = field(default_factory=dict)  # the zone of a card in play with this tag, or else "board"
    always: tuple[str, ...] = ("board", "hand", "graveyard")  # the zones that are shown even if they stay empty
    deck: str = "Deck"
    resource: str = "Mana"
    tapped: str = "tapped"  # empty in a game that shows no card as tapped
    tapped_land: str = ""  # if a land has another word for that
    paying_taps: bool = False  # a card is tapped by paying with what it provides
    shows_markers: bool = True  # false where counters and power are only a reading's bookkeeping


_LAYOUTS = {
    "magic": TableLayout(
        _TITLES | {"board": "Battlefield", "lands": "Lands", "stack": "Stack"},
        by_tag={"creature": "board", "land": "lands"},
        always=("board", "lands", "hand", "graveyard"),
        deck="Library",
        paying_taps=True,
    ),
    "pokemon": TableLayout(
        _TITLES
        | {"active": "Active Spot", "bench": "Bench", "stadium": "Stadium", "graveyard": "Discard pile"}
        | {"exile": "Lost Zone", "prizes": "Prize cards"},
        by_tag={"stadium": "stadium", "pokemon": "bench", "basic": "bench"},
        always=("active", "bench", "stadium", "hand", "graveyard"),
        tapped="",
        shows_markers=False,
    ),
    "yugioh": TableLayout(
        _TITLES
        | {"creatures": "Monster Zones", "board": "Spell and Trap Zones", "stadium": "Field Zone", "stack": "Resolving"}
        | {"graveyard": "GY", "exile": "Banished", "swapped": "Banished"},
        by_tag={"monster": "creatures", "field spell": "stadium", "field": "stadium"},
        always=("creatures", "board", "hand", "graveyard"),
        tapped="Set",
        shows_markers=False,
    ),
    "hearthstone": TableLayout(
        _TITLES | {"board": "Board", "graveyard": "Used or destroyed", "exile": "Out of the game", "command": "Hero"},
        resource="Mana Crystals",
        tapped="",
        shows_markers=False,
    ),
    "one_piece": TableLayout(
        _TITLES
        | {"board": "Characters", "stadium": "Stage", "command": "Leader", "graveyard": "Trash"}
        | {"exile": "Added to Life"},
        by_tag={"stage": "stadium"},
        resource="DON!!",
        tapped="rested",
        shows_markers=False,
    ),
    "lorcana": TableLayout(
        _TITLES | {"graveyard": "Discard", "exile": "Under other cards"},
        always=("board", "hand", "inkwell", "graveyard"),
        resource="Ink",
        tapped="exerted",
        shows_markers=False,
    ),
    "eternal": TableLayout(
        _TITLES | {"lands": "Power", "graveyard": "Void", "exile": "Out of the game", "swapped": "Put into the Market"},
        by_tag={"power": "lands"},
        always=("board", "lands", "hand", "graveyard"),
        resource="Power",
        tapped="exhausted",
        tapped_land="depleted",
        shows_markers=False,
    ),
    "gods_unchained": TableLayout(_TITLES | {"board": "Board", "graveyard": "Void"}, tapped="", shows_markers=False),
    "marvel_snap": TableLayout(resource="Energy", tapped=""),
}


def layout_of(game: str | None) -> TableLayout:
    return _LAYOUTS.get(game or "", TableLayout())
