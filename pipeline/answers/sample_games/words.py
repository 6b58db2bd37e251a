"""The words in which each game's players tell of a game. `Words` holds the plain ones, and `WORDS` what differs.

In a phrase, {} stands for the cards or the number. An empty phrase tells of something that goes without saying.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from pipeline.answers.naming import ZONES
from pipeline.engines.log import What

_PUT = {
    "hand": "into the hand",
    "play": "into play",
    "play tapped": "into play tapped",
    "chosen": "on top",
    "top": "on top",
    "command": "into the command zone",
    "under": "under the deck",
    "deck": "into the deck",
    "graveyard": "into the graveyard",
    "exile": "into exile",
    # Two more places are kept in exile.
    "inkwell": "into the inkwell",
    "swapped": "into exile",
}
_FETCHED = dict.fromkeys(("chosen", "top"), "found {} to put on top")
_MOVES = {
    ("deck", "hand"): "drew {}",
    ("deck", "graveyard"): "milled {}",
    ("deck", "top"): "turned up {}",
    ("deck", "seen"): "looked at {}",
    ("seen", "hand"): "took {}",
    ("hand", "graveyard"): "discarded {}",
    ("deck", "exile"): "exiled {} from the deck",
    ("play", "command"): "{} went to the command zone",
    ("play", "graveyard"): "{} left play",
    ("play", "nowhere"): "{} left play",
    ("play", "hand"): "returned {} to the hand",
    ("play", "beneath"): "",
    ("beneath", "graveyard"): "discarded {} with it",
    ("graveyard", "hand"): "took back {}",
    ("prizes", "hand"): "took {} from the prizes",
    ("side", "hand"): "took {} from the side",
    ("nowhere", "hand"): "got {}",
    ("nowhere", "play"): "made {}",
    ("nowhere", "play tapped"): "made {} tapped",
    ("stack", "graveyard"): "",
    ("chosen", "top"): "",
    **{(zone, "nowhere"): "" for zone in ("graveyard", "exile", "hand", "deck", "stack")},
}
_EVENTS = {
    "enters": "{} entered",
    "dies": "{} died",
    "attacks": "{} attacked",
    "hits": "{} hit",
    "begins": "{} triggered as the game began",
    "upkeep": "{} triggered in the upkeep",
    "draw_step": "{} triggered in the draw step",
    "combat": "{} triggered as combat began",
    "attack": "{} triggered on the attack",
    "after_combat": "{} triggered after combat",
    "end": "{} triggered in the end step",
}
_CHANGES = {
    What.ADDED: "added {} mana",
    What.INCOME: "{} more to spend on each later turn",
    What.UNTAPPED: "untapped {}",
    What.TAPPED: "tapped {}",
    What.CHOSE: "chose {}",
    What.ATTACKED: "{} joined the attack",
    What.DREDGED: "dredged {}",
    What.COUNTERS: "{has} {n} {sort}counter{s}",
    What.TRANSFORMED: "{card} transformed",
    What.PUMPED: "{card} has power {n}",
    What.NUMBER: "rolled {n}",
    What.WON: "{card} wins the game",
    What.PROMOTED: "{card} is Active",
    What.HURT: "put {n} damage counter{s} on {card}",
}
# Where a game has no counters or power that are read, these changes are only bookkeeping.
_NO_MARKERS = dict.fromkeys((What.COUNTERS, What.TRANSFORMED, What.PUMPED), "")
_NO_DICE = {What.NUMBER: ""}  # where a roll only stands for something that the game does at random
_PILES = ("hand", "deck", "seen", "play", "graveyard", "exile")


@dataclass(frozen=True)
class Words:
    """The phrases for what happens in a game."""

    played: str = "played {}"
    cast: str = "played {}"  # of a card that is not played for free, as a land is
    tapped: str = "played {} tapped"
    cast_tapped: str = ""  # if that differs for a card that is cast
    used: str = "used {}"
    found: str = "found {}"  # of cards that a search takes into the hand
    makes_room: str = ""  # of a card that replaces another, where no card's own text is taken for that rule
    gave_itself_up: str = ""  # of a card that leaves play by its own action; empty for the words of any such move
    back_face: str = ""  # the mode that is the printed back of a card
    paying: str = ""  # what costs are paid in; empty to name the cards that paid
    by_tag: Mapping[str, str] = field(default_factory=dict)  # playing a card that has this tag
    by_mode: Mapping[str, str] = field(default_factory=dict)  # playing or using a card in the way of this name
    arrives: Mapping[str, str] = field(default_factory=dict)  # a step puts a card with this tag into play
    put: Mapping[str, str] = field(default_factory=lambda: _PUT)  # by destination, for moves with no phrase
    fetched: Mapping[str, str] = field(default_factory=lambda: _FETCHED)  # by destination, where `put` will not do
    sources: Mapping[str, str] = field(default_factory=lambda: ZONES)  # where a card is played or used from
    moves: Mapping[tuple[str, str], str] = field(default_factory=lambda: _MOVES)
    events: Mapping[str, str] = field(default_factory=lambda: _EVENTS)
    changes: Mapping[What, str] = field(default_factory=lambda: _CHANGES)


def _to(place: str, phrase: str) -> dict[tuple[str, str], str]:
    """Return the same phrase for every move to this place."""
    return {(source, place): phrase for source in _PILES if source != place}


PLAIN = Words()
WORDS = {
    "magic": Words(
        cast="cast {}",
        cast_tapped="cast {}, which entered tapped",
        back_face="transformed",
        used="activated {}",
        gave_itself_up="sacrificed {}",
        by_mode={
            "cycle": "cycled {}",
            "plot": "plotted {}",
            "foretell": "foretold {}",
            "suspend": "suspended {}",
            "transmute": "transmuted {}",
            "discard": "discarded {} for its ability",
            "face down": "cast {} face down",
            "turn face up": "turned {} face up",
            "other cost": "cast {} for its alternative cost",
            "crew": "crewed {}",
        },
        events=_EVENTS
        | {"enters": "{} triggered as it entered", "dies": "{} triggered as it went to the graveyard"}
        | {"attacks": "{} triggered as it attacked", "hits": "{} triggered on its combat damage"},
        put=_PUT
        | {"play": "onto the battlefield", "play tapped": "onto the battlefield tapped"}
        | {"under": "on the bottom", "deck": "into the library"},
        sources=ZONES | {"top": " from the top of the library"},
        moves=_MOVES
        | _to("exile", "exiled {}")
        | _to("swapped", "exiled {}")
        | {
            ("deck", "exile"): "exiled {} from the library",
            ("graveyard", "exile"): "exiled {} from the graveyard",
            ("deck", "top"): "revealed {}",
            ("stack", "exile"): "exiled {}",
            ("play", "graveyard"): "{} went to the graveyard",
            ("play", "nowhere"): "{} left the battlefield",
            ("graveyard", "hand"): "returned {} from the graveyard to the hand",
            ("side", "hand"): "took {} from the sideboard",
            ("nowhere", "play"): "created {}",
            ("nowhere", "play tapped"): "created {} tapped",
        },
    ),
    "pokemon": Words(
        makes_room="to make room for {}",
        arrives={"basic": "benched {}"},
        put=_PUT | {"graveyard": "into the discard pile", "exile": "into the Lost Zone"},
        sources=ZONES | {"graveyard": " from the discard pile"},
        moves=_MOVES
        | _to("exile", "put {} into the Lost Zone")
        | {
            ("play", "graveyard"): "discarded {} from play",
            ("deck", "graveyard"): "discarded {} from the deck",
            ("seen", "graveyard"): "discarded {}",
            ("graveyard", "hand"): "took {} from the discard pile",
            ("graveyard", "play"): "put {} into play from the discard pile",
            ("prizes", "hand"): "took {} from the Prize cards",
        },
        events=_EVENTS
        | {"enters": "{} came into play", "dies": "{} left play", "end": "{} triggered as the turn ended"},
        changes=_CHANGES | _NO_MARKERS | {What.NUMBER: "flipped a coin"},
    ),
    "yugioh": Words(
        tapped="Set {}",
        used="activated {}",
        found="added {} from the Deck",
        makes_room="to make room for {}",
        by_tag={"monster": "Normal Summoned {}", "spell": "activated {}", "trap": "Set {}"},
        by_mode={
            "Set": "Set {}",
            "Tribute Summon": "Tribute Summoned {}",
            "Flip Summon": "Flip Summoned {}",
            "Special Summon": "used the Summoning procedure of {}",
            "activate": "activated {}",
        },
        arrives={"monster": "Special Summoned {}"},
        fetched=_FETCHED
        | {"graveyard": "sent {} from the Deck to the GY", "exile": "banished {} from the Deck"}
        | {"play": "placed {} on the field from the Deck", "play tapped": "Set {} from the Deck"},
        put=_PUT
        | {"play": "onto the field", "play tapped": "onto the field, Set", "graveyard": "into the GY"}
        | {"exile": "into banishment", "under": "on the bottom of the Deck", "deck": "into the Deck"},
        sources=ZONES | {"graveyard": " in the GY", "exile": " in banishment"},
        moves=_MOVES
        | _to("exile", "banished {}")
        | _to("swapped", "banished {}")
        | _to("play tapped", "Set {}")
        | {
            ("deck", "exile"): "banished {} from the Deck",
            ("graveyard", "exile"): "banished {} from the GY",
            ("hand", "graveyard"): "sent {} from the hand to the GY",
            ("deck", "graveyard"): "sent {} from the Deck to the GY",
            ("side", "graveyard"): "sent {} from the Extra Deck to the GY",
            ("side", "exile"): "banished {} from the Extra Deck",
            ("side", "swapped"): "banished {} from the Extra Deck",
            ("play", "graveyard"): "{} went to the GY",
            ("play", "nowhere"): "{} left the field",
            ("deck", "seen"): "excavated {}",
            ("seen", "hand"): "added {}",
            ("graveyard", "hand"): "added {} from the GY",
            ("exile", "hand"): "added {} from banishment",
            ("nowhere", "play"): "Special Summoned {}",
        },
        events=_EVENTS
        | {"enters": "{} triggered on the field", "dies": "{} triggered in the GY"}
        | {"upkeep": "{} triggered in the Standby Phase", "end": "{} triggered in the End Phase"},
        changes=_CHANGES | _NO_MARKERS | {What.TAPPED: "{} is face-down", What.UNTAPPED: "turned {} face-up"},
    ),
    "hearthstone": Words(
        put=_PUT | {"play": "onto the board", "under": "on the bottom of the deck", "exile": "out of the game"},
        paying="mana",
        by_mode={"trade": "traded {}", "hero power": "used the Hero Power", "hero attack": "attacked with the hero"},
        arrives={"minion": "summoned {}"},
        moves=_MOVES
        | {
            ("play", "graveyard"): "{} was destroyed",
            ("deck", "graveyard"): "destroyed {} in the deck",
            ("deck", "exile"): "removed {} from the deck",
            ("nowhere", "play"): "summoned {}",
            ("nowhere", "deck"): "shuffled {} into the deck",
        },
        events=_EVENTS
        | {"enters": "{} entered the board", "dies": "Deathrattle of {}"}
        | {"upkeep": "{} triggered at the start of the turn", "end": "{} triggered at the end of the turn"},
        changes=_CHANGES | _NO_MARKERS | _NO_DICE | {What.INCOME: "gained {} Mana Crystal{s}"},
    ),
    "one_piece": Words(
        tapped="played {} rested",
        used="activated {}",
        makes_room="to make room for {}",
        paying="DON!!",
        by_mode={"leader": "activated the Leader, {}", "attack": "attacked with {}", "give": "gave DON!! to {}"},
        put=_PUT
        | {"play tapped": "into play rested", "graveyard": "into the trash", "exile": "into Life"}
        | {"under": "at the bottom of the deck"},
        sources=ZONES | {"graveyard": " from the trash"},
        moves=_MOVES
        | _to("graveyard", "trashed {}")
        | _to("exile", "added {} to Life")
        | _to("play", "played {}")
        | {
            ("deck", "graveyard"): "trashed {} from the deck",
            ("play", "graveyard"): "{} went to the trash",
            ("graveyard", "hand"): "took {} from the trash",
            ("graveyard", "play"): "played {} from the trash",
            ("exile", "hand"): "took {} from Life",
        },
        events=_EVENTS
        | {"enters": "[On Play] of {}", "dies": "[On K.O.] of {}"}
        | {"upkeep": "{}, as the turn began", "end": "{}, as the turn ended"},
        changes=_CHANGES
        | _NO_MARKERS
        | {What.ADDED: "{} more active DON!!", What.TAPPED: "rested {}", What.UNTAPPED: "set {} active"},
    ),
    "lorcana": Words(
        tapped="played {} exerted",
        paying="ink",
        by_mode={
            "sing": "sang {}",
            "sing together": "sang {} together",
            "shift": "shifted {}",
            "quest": "quested with {}",
            "boost": "boosted {}",
            "free": "played {} for free",
        },
        put=_PUT
        | {"play tapped": "into play exerted", "graveyard": "into the discard", "exile": "under a card"}
        | {"under": "on the bottom of the deck"},
        sources=ZONES | {"graveyard": " from the discard"},
        moves=_MOVES
        | _to("play", "played {} for free")
        | {
            ("play", "graveyard"): "banished {}",
            ("deck", "graveyard"): "put {} from the deck into the discard",
            ("deck", "exile"): "put {} from the deck under a card",
            ("graveyard", "hand"): "returned {} from the discard",
            ("exile", "hand"): "returned {} from the inkwell",
        },
        events=_EVENTS
        | {"enters": "{} triggered on being played", "dies": "{} triggered on being banished"}
        | {"upkeep": "{} triggered at the start of the turn", "end": "{} triggered at the end of the turn"},
        changes=_CHANGES
        | _NO_MARKERS
        | {What.ADDED: "{} more ink this turn", What.INCOME: "{} more ink on later turns"}
        | {What.TAPPED: "exerted {}", What.UNTAPPED: "readied {}"},
    ),
    "eternal": Words(
        tapped="played {} depleted",
        gave_itself_up="sacrificed {}",
        paying="power",
        by_mode={"attack": "attacked with {}", "pledge": "pledged {}", "shift": "shifted {}"},
        put=_PUT
        | {"play tapped": "into play depleted", "graveyard": "into the void", "under": "on the bottom"}
        | {"exile": "out of the game", "swapped": "into the Market"},
        sources=ZONES | {"graveyard": " from the void"},
        moves=_MOVES
        | _to("play", "played {}")
        | {
            ("play", "graveyard"): "{} went to the void",
            ("deck", "graveyard"): "discarded {} from the deck",
            ("deck", "exile"): "put {} out of the game",
            ("graveyard", "hand"): "drew {} from the void",
            ("side", "hand"): "drew {} from the Market",
            ("nowhere", "hand"): "created and drew {}",
            ("nowhere", "play"): "played {}",
            ("nowhere", "play tapped"): "played {} depleted",
        },
        events=_EVENTS
        | {"enters": "Summon of {}", "dies": "Entomb of {}"}
        | {"upkeep": "{} triggered at the start of the turn", "end": "{} triggered at the end of the turn"},
        changes=_CHANGES
        | _NO_MARKERS
        | _NO_DICE
        | {What.ADDED: "gained {} power this turn", What.TAPPED: "exhausted {}", What.UNTAPPED: "readied {}"},
    ),
}
