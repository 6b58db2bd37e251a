"""Keep each card's status, which is its state beyond its kind.

Outside play most cards have none, and are as printed.
"""

from ctypes import sizeof

from pipeline.engines.game.jit import U16, copy_bytes, inlined, jitted
from pipeline.engines.game.state import NO_ROW, PLAY, STATUSES, GameState, Status
from pipeline.engines.game.tables import Tables
from pipeline.language.words import KEYWORDS

(
    HASTE, VIGILANCE, DOUBLE_STRIKE, FIRST_STRIKE, LIFELINK, INFECT, DEFENDER, INDESTRUCTIBLE, NEEDS_HOST,
    HITS_WITH_TOUGHNESS, STAYS_TAPPED, IS_EXILED, WINS_ON_EMPTY_DECK, CANNOT_LOSE,
) = (
    1 << KEYWORDS.index(keyword)
    for keyword in (
        "haste", "vigilance", "double strike", "first strike", "lifelink", "infect", "defender", "indestructible",
        "must be attached", "hits with toughness", "does not untap", "exiled if it leaves", "wins on an empty deck",
        "cannot lose",
    )
)  # fmt: skip
NO_ATTACK = DEFENDER | 1 << KEYWORDS.index("cannot attack")
MUST_ATTACK = 1 << KEYWORDS.index("must attack")
GROWTH, DECAY = range(2)  # the places of +1/+1 and -1/-1 among the shared counters
THIS_TURN, FOR_GOOD = range(2)  # the places of a change, by how long it lasts

_SIZE = sizeof(Status)


@inlined
def note_change(game: GameState) -> None:
    """Note that bodies must be worked out again before they are read, and that some card may have to die."""
    game.is_stale = game.is_unsettled = True


@jitted
def as_printed(tables: Tables, game: GameState, row: U16) -> None:
    """Fill a row's status with what its card says. A commander remembers its casts and its hits."""
    status, face = game.statuses[row], tables.faces[game.kinds[row]]
    is_commander = game.has_status[row] != 0 and status.is_commander != 0
    casts, dealt, dealt_to = status.casts, status.dealt, status.dealt_to
    copy_bytes(game, STATUSES + _SIZE * row, game, STATUSES + _SIZE * NO_ROW, _SIZE)
    if is_commander:
        status.is_commander, status.casts, status.dealt, status.dealt_to = True, casts, dealt, dealt_to
    status.home, status.is_token, status.keywords = face.home, face.vanishes, face.keywords
    status.power, status.toughness = face.power, face.toughness


@inlined
def drop_status(tables: Tables, game: GameState, row: U16) -> None:
    if game.has_status[row]:
        as_printed(tables, game, row)
        game.has_status[row] = game.statuses[row].is_commander


@inlined
def read_status(tables: Tables, game: GameState, row: U16) -> None:
    """Fill a row's status from its card if it has none, so that it can be read."""
    if not game.has_status[row]:
        as_printed(tables, game, row)


@inlined
def own_status(tables: Tables, game: GameState, row: U16) -> None:
    """Give a row a status of its own, so that it can be changed."""
    read_status(tables, game, row)
    game.has_status[row] = True


@jitted
def forget_last_state(tables: Tables, game: GameState, row: U16) -> None:
    """Leave a card that has left play, or has been cast, with only what was done to it since."""
    status = game.statuses[row]
    link, delayed_move, terms, first, last = (
        status.link,
        status.delayed_move,
        status.terms,
        status.permit_from,
        status.permit_until,
    )
    as_printed(tables, game, row)
    status.link, status.delayed_move, status.terms, status.permit_from, status.permit_until = (
        link,
        delayed_move,
        terms,
        first,
        last,
    )


@inlined
def must_wait(tables: Tables, game: GameState, row: U16) -> bool:
    """Say whether a card in play is a creature that can neither attack nor pay by tapping itself on this turn."""
    is_new = tables.faces[game.kinds[row]].is_creature != 0 and game.rows[row].came == game.turn
    return is_new and not game.statuses[row].keywords & HASTE


@inlined
def is_tapped(game: GameState, row: U16) -> bool:
    return game.zones[row] == PLAY and game.rows[row].tapped_until >= game.turn


@inlined
def is_picked(game: GameState, row: U16) -> bool:
    found = False
    for place in range(game.picked_count):
        found |= game.picked[place] == row
    return found


@inlined
def pick(tables: Tables, game: GameState, row: U16) -> None:
    """Add a card to those that `it` points at."""
    if tables.has_bodies and game.picked_count < len(game.picked):
        game.picked[game.picked_count] = row
        game.picked_count += 1
