"""Cards that lie on top of the deck without the player seeing them, and the permits that show one only if it fits.

Such a card is dealt, so that what comes next is exact. A pilot's view has it back in the middle.
"""

from pipeline.engines.game.deck import deck_size, must_roll, next_card, random_row, roll, shuffle
from pipeline.engines.game.jit import U8, U16, inlined, jitted
from pipeline.engines.game.rules import count_of, holds_for
from pipeline.engines.game.state import CHOSEN, MIDDLE, NO_ROW, PLAY, SEEN, TOP, GameState, in_pile
from pipeline.engines.game.statics import PERMIT, reaches
from pipeline.engines.game.tables import Tables
from pipeline.engines.game.zones import log_move, put_in, shift, take_out

_BITS = 31  # permits past so many share them, which can only keep a pilot from expecting a card


@inlined
def top_row(game: GameState) -> U16:
    """Return the row of the top card, or NO_ROW if it has not been dealt."""
    return in_pile(game, TOP, game.sizes[TOP] - 1) if game.sizes[TOP] else NO_ROW


@jitted
def own_permits(tables: Tables, game: GameState, row: U16) -> int:
    """Return, as bits, the permits that a top card gives itself now. NO_ROW stands for any card of the deck."""
    found = 0
    for each in range(tables.outside_ongoing):
        ongoing = tables.ongoing[each]
        if ongoing.sort == PERMIT:
            is_there = game.kinds[row] == ongoing.kind if row else count_of(tables, game, MIDDLE, ongoing.kind) > 0
            if is_there and holds_for(tables, game, ongoing.when, row):
                found |= 1 << each % _BITS
    return found


@jitted
def _showing_permits(tables: Tables, game: GameState, row: U16) -> int:
    """Return, as bits, all the permits that would show a top card now. NO_ROW stands for any card of the deck."""
    found = own_permits(tables, game, row)
    for place in range(game.sizes[PLAY]):
        owner = in_pile(game, PLAY, place)
        face = tables.faces[game.kinds[owner]]
        for each in range(face.first_ongoing, face.end_ongoing):
            ongoing = tables.ongoing[each]
            if (
                ongoing.hides_others
                and (row == NO_ROW or reaches(tables, game, ongoing, owner, game.kinds[row], row))
                and holds_for(tables, game, ongoing.when, owner)
            ):
                found |= 1 << each % _BITS
    return found


@jitted
def show_if_permitted(tables: Tables, game: GameState) -> bool:
    """Deal the top card, and show it only if a permit fits it. Return False if the game stops for chance first."""
    permits = _showing_permits(tables, game, NO_ROW)
    is_ruled_out = game.pauses != 0 and permits & ~game.ruled_out == 0
    if permits and game.sizes[TOP] == 0 and deck_size(game) and not is_ruled_out:
        row = next_card(tables, game)
        if row == NO_ROW:
            game.looking_for, game.rolls = permits, False
            return False
        if _showing_permits(tables, game, row):
            shift(tables, game, row, MIDDLE, TOP)
        else:
            _slip(tables, game, row, TOP)
    elif game.sizes[TOP] and _showing_permits(tables, game, top_row(game)):
        game.rows[top_row(game)].is_unseen = False
    if not game.pauses:
        game.ruled_out = permits
    return True


@jitted
def sink(tables: Tables, game: GameState, n: int, among: int) -> bool:
    """Put the top n cards at random places among so many top cards, whose order is kept and no longer seen.

    Return False if the game stops for chance first.
    """
    if must_roll(game):
        return False
    places, game.ruled_out = min(max(among, n), deck_size(game)), 0
    for _ in range(min(n, places)):
        row = _next_row(tables, game)
        shift(tables, game, row, game.zones[row], CHOSEN)
    while game.sizes[CHOSEN]:
        place = roll(game, places)
        row = in_pile(game, CHOSEN, place) if place < game.sizes[CHOSEN] else _next_row(tables, game)
        _slip(tables, game, row, SEEN)
        places -= 1
    while game.sizes[SEEN]:
        _slip(tables, game, in_pile(game, SEEN, game.sizes[SEEN] - 1), TOP)
    for place in range(game.sizes[TOP]):  # to see one that lies deeper would tell how far the others have sunk
        game.rows[in_pile(game, TOP, place)].is_unseen = True
    return True


@jitted
def _next_row(tables: Tables, game: GameState) -> U16:
    if game.sizes[TOP] == 0 and game.sizes[MIDDLE] == 0:
        shuffle(tables, game)
    return top_row(game) if game.sizes[TOP] else random_row(tables, game)


@jitted
def _slip(tables: Tables, game: GameState, row: U16, to: U8) -> None:
    """Move a card within the deck, unseen. The log has such a move as a tapped one."""
    kind, source = game.kinds[row], game.zones[row]
    take_out(tables, game, row, kind, source)
    put_in(tables, game, row, kind, to)
    log_move(tables, game, row, source, to, True)
    game.rows[row].is_unseen = game.has_unseen_top = True
