"""The deck: a known top, a shuffled middle in no order, and the cards under it."""

from pipeline.engines.game.events import event_number, raise_event
from pipeline.engines.game.jit import U8, U16, inlined, jitted, unsigned
from pipeline.engines.game.state import CHANCE, DID, FIRST_ROW, HAND, MIDDLE, TOP, UNDER, Game, below, rolled
from pipeline.engines.game.tables import StepEntry, Tables
from pipeline.engines.game.telling import tell
from pipeline.engines.game.zones import put_in, shift, take_out
from pipeline.engines.log import What

_DRAWN = event_number("drawn")


@inlined
def turn_up(tables: Tables, game: Game, to: U8) -> bool:
    """Move `game.left` cards off the top, or as many as there are. Return False if the game stops for chance first."""
    while game.left > 0:
        if game.sizes[TOP] == 0 and game.sizes[MIDDLE] == 0:
            if game.sizes[UNDER] == 0:
                break
            shuffle(tables, game)
        if _must_pause(game):
            return False
        if game.sizes[TOP]:
            _show(tables, game, game.rows[TOP].next, TOP, to)
        else:
            _show(tables, game, _random_row(game), MIDDLE, to)
    return True


@jitted
def draw_matching(tables: Tables, game: Game, step: StepEntry) -> bool:
    """Draw `game.left` random cards that the step matches. Return False if the game stops for chance first."""
    there = 0
    for each in range(step.first_kind, step.end_kind):
        there += in_middle(tables, game, tables.numbers[each])
    for _ in range(min(game.left, there)):
        if _must_pause(game):
            return False
        row = _random_row(game)
        while not tables.numbers[step.matches + game.rows[row].kind]:
            row = _random_row(game)
        _show(tables, game, row, MIDDLE, HAND)
    return True


@inlined
def in_middle(tables: Tables, game: Game, kind: U16) -> int:
    """Return how many cards of a kind are in the middle. It is counted in every game whose steps search it."""
    return game.cells[unsigned(tables.counts_at[MIDDLE] + tables.sum_count + kind)]


@jitted
def row_in_middle(tables: Tables, game: Game, kind: U16) -> U16:
    """Return the row of a card of this kind in the middle. There must be one."""
    face = tables.faces[kind]
    for each in range(face.first_row, face.end_row):
        if game.rows[tables.rows_by_kind[each]].zone == MIDDLE:
            return tables.rows_by_kind[each]
    row = game.rows[MIDDLE].next  # it is one that was created
    while game.rows[row].kind != kind:
        row = game.rows[row].next
    return row


@jitted
def shuffle(tables: Tables, game: Game) -> None:
    for zone in range(TOP, UNDER + 1):
        while game.sizes[zone]:
            row = game.rows[zone].next
            take_out(tables, game, row, zone)
            put_in(tables, game, row, MIDDLE, MIDDLE)
    tell(game, What.SHUFFLED, 0)


@inlined
def _random_row(game: Game) -> U16:
    """Return the first row in the middle that the dice name. Two lists dealt on one stream thus differ least."""
    dice = game.dice
    while True:
        dice = rolled(dice)
        row = unsigned(FIRST_ROW + below(dice, game.row_count - FIRST_ROW))
        if game.rows[row].zone == MIDDLE:
            game.dice = dice
            return row


@inlined
def _must_pause(game: Game) -> bool:
    if not game.pauses:
        return False
    if game.may_see:
        game.may_see = False
        return False
    game.prompt, game.option_count, game.may_stop = CHANCE, 1, False
    return True


@inlined
def _show(tables: Tables, game: Game, row: U16, source: U8, to: U8) -> None:
    kind = game.rows[row].kind
    shift(tables, game, row, source, to)
    game.left -= 1
    game.cells[DID] += 1
    game.cards_shown += 1
    game.last_shown = kind
    if to == HAND:
        raise_event(tables, game, _DRAWN, kind, row)
