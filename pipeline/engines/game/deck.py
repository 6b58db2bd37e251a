"""The deck: a known top, a shuffled middle in no order, and the cards under it."""

from pipeline.engines.game.choices import write_option
from pipeline.engines.game.dice import mix, rolled, scaled
from pipeline.engines.game.event_log import log_card, log_event
from pipeline.engines.game.events import event_number, raise_event
from pipeline.engines.game.jit import U8, U16, inlined, jitted, signed
from pipeline.engines.game.life import draw_from_empty_deck
from pipeline.engines.game.rules import count_of
from pipeline.engines.game.state import (
    CHANCE,
    DID,
    DREDGE,
    GRAVEYARD,
    HAND,
    MIDDLE,
    NO_ROW,
    SEEN,
    STOP,
    TOP,
    UNDER,
    GameState,
    in_pile,
)
from pipeline.engines.game.status import pick
from pipeline.engines.game.tables import StepEntry, Tables
from pipeline.engines.game.zones import shift
from pipeline.engines.log import What

_LOW_BITS = 2**32 - 1
_DRAWN = event_number("drawn")


@inlined
def turn_up(tables: Tables, game: GameState, to: U8) -> bool:
    """Move `game.left` cards off the top, or as many as there are. Return False if the game stops for chance first."""
    while game.left > 0 or game.dredging > 0:
        if tables.has_dredge and to == HAND and game.dredging >= 0:
            if not _dredge(tables, game):
                return False
            if game.dredging == 0:
                continue
        if game.sizes[TOP] == 0 and game.sizes[MIDDLE] == 0:
            if game.sizes[UNDER] == 0:
                game.dredging = 0
                if to == HAND:
                    draw_from_empty_deck(tables, game)
                break
            shuffle(tables, game)
        if _must_pause(game):
            return False
        game.dredging = 0
        if game.sizes[TOP]:
            _show(tables, game, in_pile(game, TOP, game.sizes[TOP] - 1), TOP, to)
        else:
            _show(tables, game, random_row(tables, game), MIDDLE, to)
    return True


@inlined
def deck_size(game: GameState) -> int:
    return game.sizes[TOP] + game.sizes[MIDDLE] + game.sizes[UNDER]


@jitted
def next_card(tables: Tables, game: GameState) -> U16:
    """Return the row of the top card of a deck that has one, or NO_ROW if the game stops for chance first."""
    if game.sizes[TOP]:
        return in_pile(game, TOP, game.sizes[TOP] - 1)
    if game.sizes[MIDDLE] == 0:
        shuffle(tables, game)
    return NO_ROW if must_roll(game) else random_row(tables, game)


@jitted
def empty_deck(tables: Tables, game: GameState, to: U8) -> None:
    """Move the whole deck to a zone. That takes no chance, since the order cannot matter."""
    for row in range(game.row_count):
        if game.zones[row] in (TOP, MIDDLE, UNDER):
            shift(tables, game, row, game.zones[row], to)
            game.cells[DID] += 1
            pick(tables, game, row)


@jitted
def _dredge(tables: Tables, game: GameState) -> bool:
    """Mill for a card that was dredged, or else offer those that can be. Return False if the game stops."""
    if game.dredging == 0:
        found = 0
        for row in range(game.row_count):
            if game.zones[row] == GRAVEYARD and 0 < tables.faces[game.kinds[row]].dredge <= deck_size(game):
                write_option(game, found, game.kinds[row], row, 1)
                found += 1
        game.prompt, game.option_count, game.may_stop, game.dredging = DREDGE, found, True, -(found == 0)
        return found == 0
    while game.dredging:
        row = next_card(tables, game)
        if row == NO_ROW:
            return False
        game.dredging -= 1
        shift(tables, game, row, game.zones[row], GRAVEYARD)
    return True


@jitted
def answer_dredge(tables: Tables, game: GameState, option: int) -> None:
    game.dredging = -1
    if option != STOP:
        row = game.options[option].row
        game.dredging, game.left = tables.faces[game.kinds[row]].dredge, game.left - 1
        log_card(tables, game, What.DREDGED, row, 0)
        shift(tables, game, row, GRAVEYARD, HAND)


@jitted
def draw_matching(tables: Tables, game: GameState, step: StepEntry) -> bool:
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
def turn_up_names(tables: Tables, game: GameState, step: StepEntry) -> bool:
    """See `game.left` matching cards of different names, each name as likely as any other.

    Return False if the game stops for chance first.
    """
    while game.left > 0:
        names = 0
        for each in range(step.first_kind, step.end_kind):
            names += _unseen_names(tables, game, step, tables.numbers[each])
        if names == 0:
            break
        if names > game.left and must_roll(game):
            return False
        place, kind = roll(game, names) if names > game.left else 0, 0
        for each in range(step.first_kind, step.end_kind):
            kind = signed(tables.numbers[each]) if place >= 0 else kind
            place -= _unseen_names(tables, game, step, tables.numbers[each])
        found = 0
        for row in range(signed(game.row_count)):  # a copy whose place is known stays there if it can
            if game.kinds[row] == kind and game.zones[row] in (TOP, UNDER, MIDDLE) and game.zones[found] != MIDDLE:
                found = row
        _show(tables, game, found, game.zones[found], SEEN)
    return True


@jitted
def _unseen_names(tables: Tables, game: GameState, step: StepEntry, kind: U16) -> int:
    """Return how many more names a kind can offer. Only the blanks, which the step names, have more than one."""
    there, seen = count_of(tables, game, MIDDLE, kind), 0
    for place in range(game.sizes[SEEN]):
        seen += game.kinds[in_pile(game, SEEN, place)] == kind
    copies = signed(step.which)
    names = (there + seen + copies - 1) // copies if copies > 0 and kind == step.kind else 1
    return max(min(names - seen, there), 0)


@jitted
def turn_up_bottom(tables: Tables, game: GameState) -> bool:
    """See the lowest `game.left` cards. Return False if the game stops for chance first."""
    while game.left > 0 and deck_size(game):
        if game.sizes[UNDER]:
            _show(tables, game, in_pile(game, UNDER, game.sizes[UNDER] - 1), UNDER, SEEN)
        elif game.sizes[MIDDLE] == 0:
            _show(tables, game, in_pile(game, TOP, 0), TOP, SEEN)
        elif must_roll(game):
            return False
        else:
            _show(tables, game, random_row(tables, game), MIDDLE, SEEN)
    return True


@jitted
def shuffle(tables: Tables, game: GameState) -> None:
    """Make the whole deck the middle. The deck's three zones share their counts, so those stay as they are."""
    for zone in range(TOP, UNDER + 1):
        for place in range(game.sizes[zone]):
            game.zones[in_pile(game, zone, place)] = MIDDLE
        game.sizes[MIDDLE] += game.sizes[zone]
        game.sizes[zone] = 0
    game.ruled_out = 0
    log_event(game, What.SHUFFLED, 0)


@inlined
def random_row(tables: Tables, game: GameState) -> U16:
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
def must_roll(game: GameState) -> bool:
    """Stop a game that pauses, for a chance that a pilot cannot think past. Return whether it has stopped."""
    game.rolls = _must_pause(game)
    return game.rolls != 0


@inlined
def roll(game: GameState, sides: int) -> int:
    """Return a random whole number from 0 to `sides` - 1."""
    game.dice = rolled(game.dice)
    return scaled(mix(game.dice) >> 32, sides)


@inlined
def _must_pause(game: GameState) -> bool:
    """Stop a game that pauses before the next unknown card, unless it just has. Return whether it stopped."""
    if not game.pauses:
        return False
    if game.may_see:
        game.may_see = False
        return False
    game.prompt, game.option_count, game.may_stop = CHANCE, 1, False
    return True


@inlined
def _show(tables: Tables, game: GameState, row: U16, source: U8, to: U8) -> None:
    """Move a card out of the deck where the player sees it, and count it for the running step."""
    kind = game.kinds[row]
    shift(tables, game, row, source, to)
    game.left -= 1
    game.cells[DID] += 1
    pick(tables, game, row)
    if game.pauses:
        game.cards_shown, game.last_shown = game.cards_shown + 1, kind
    if to == HAND:
        raise_event(tables, game, _DRAWN, kind, row)
