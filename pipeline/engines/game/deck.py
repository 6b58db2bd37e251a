"""The deck: a known top, a shuffled middle in no order, and the cards under it."""

from pipeline.engines.game.dice import mix, rolled, scaled
from pipeline.engines.game.events import event_number, raise_event
from pipeline.engines.game.jit import U8, U16, inlined, jitted
from pipeline.engines.game.rules import count_of
from pipeline.engines.game.state import CHANCE, DID, HAND, MIDDLE, TOP, UNDER, Game, in_pile
from pipeline.engines.game.tables import StepEntry, Tables
from pipeline.engines.game.telling import tell
from pipeline.engines.game.zones import shift
from pipeline.engines.log import What

_LOW_BITS = 2**32 - 1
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
            _show(tables, game, in_pile(game, TOP, game.sizes[TOP] - 1), TOP, to)
        else:
            _show(tables, game, random_row(tables, game), MIDDLE, to)
    return True


@jitted
def draw_matching(tables: Tables, game: Game, step: StepEntry) -> bool:
    """Draw `game.left` random cards that the step matches. Return False if the game stops for chance first."""
    there = 0
    for each in range(step.first_kind, step.end_kind):
        there += count_of(tables, game, MIDDLE, tables.numbers[each])
    for _ in range(min(game.left, there)):
        if _must_pause(game):
            return False
        row = random_row(tables, game)
        while not tables.numbers[step.matches + game.kinds[row]]:
            row = random_row(tables, game)
        _show(tables, game, row, MIDDLE, HAND)
    return True


@jitted
def shuffle(tables: Tables, game: Game) -> None:
    """Make the whole deck the middle. The deck's three zones share their counts, so those stay as they are."""
    for zone in range(TOP, UNDER + 1):
        for place in range(game.sizes[zone]):
            game.zones[in_pile(game, zone, place)] = MIDDLE
        game.sizes[MIDDLE] += game.sizes[zone]
        game.sizes[zone] = 0
    tell(game, What.SHUFFLED, 0)


@inlined
def random_row(tables: Tables, game: Game) -> U16:
    """Return the first row in the middle that the dice name. Two lists dealt on one stream thus differ least.

    Each roll names two rows, so that the loop seldom goes round.
    """
    dice, slots = game.dice, game.row_count - 1
    while True:
        dice = rolled(dice)
        bits = mix(dice)
        first, second = tables.slots[scaled(bits >> 32, slots)], tables.slots[scaled(bits & _LOW_BITS, slots)]
        if (game.zones[first] ^ MIDDLE) * (game.zones[second] ^ MIDDLE) == 0:  # one test, where `or` would be two
            game.dice = dice
            return first if game.zones[first] == MIDDLE else second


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
    kind = game.kinds[row]
    shift(tables, game, row, source, to)
    game.left -= 1
    game.cells[DID] += 1
    if game.pauses:
        game.cards_shown, game.last_shown = game.cards_shown + 1, kind
    if to == HAND:
        raise_event(tables, game, _DRAWN, kind, row)
