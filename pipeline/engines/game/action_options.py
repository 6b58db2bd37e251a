"""List the actions that can be taken now.

Actions are bits, and gates leave only those whose card is at hand and may be affordable. So few are looked at, however
many there are. They are listed group by group, and a pilot that is content with the first group never pays for more.
"""

from pipeline.engines.game.casting import find_permitted, list_with_bodies
from pipeline.engines.game.choices import write_option
from pipeline.engines.game.jit import (
    U16,
    U32,
    U64,
    inlined,
    jitted,
    lowest_bit,
    unsigned,
)
from pipeline.engines.game.mana import NO_COST, can_pay_without, first_payable, has_at_least
from pipeline.engines.game.rules import holds_for, value_for
from pipeline.engines.game.state import (
    ACTION,
    NO_ROW,
    PLAY,
    GameState,
    in_pile,
)
from pipeline.engines.game.tables import PLENTY, ActionEntry, Tables


@inlined
def offer_actions(tables: Tables, game: GameState) -> bool:
    """Stop the game for a choice among the actions that can be taken now. Return False if there is none."""
    game.prompt, game.option_count, game.may_stop = ACTION, 0, True
    if tables.has_bodies:
        find_permitted(tables, game)
    game.word, game.candidates = 0, _through_gates(tables, game, 0)
    return list_next_group(tables, game)


@inlined
def _through_gates(tables: Tables, game: GameState, word: U32) -> U64:
    """Return one word of the actions whose cards are at hand, and for which there may be enough."""
    bits, masks = game.ready[word] & game.unused[word], tables.first_gate_mask + word * tables.gate_count * (PLENTY + 1)
    for each in range(tables.limit_gates):
        bits &= tables.masks[unsigned(masks + (game.plays_left[tables.gates[unsigned(each)]] > 0))]
        masks += PLENTY + 1
    for each in range(tables.limit_gates, tables.gate_count):
        amount = min(unsigned(game.unspent[tables.gates[unsigned(each)]]), unsigned(PLENTY))
        bits &= tables.masks[unsigned(masks + amount)]
        masks += PLENTY + 1
    return bits | game.permitted[word] if tables.has_bodies else bits


@inlined
def list_next_group(tables: Tables, game: GameState) -> bool:
    """Add the next group of actions of which any can be taken to the options. Return False if none is left."""
    word, bits, end = unsigned(game.word), game.candidates, tables.action_count
    before = found = game.option_count
    while True:
        while bits and 64 * word + lowest_bit(bits) < end:
            action = tables.actions[unsigned(64 * word + lowest_bit(bits))]
            bits &= bits - unsigned(1)
            if action.is_plain and has_at_least(tables, game, action.needs):
                _write(game, found, action, NO_ROW)
                found, end = found + 1, action.end_of_group
            else:
                found = _list_if_possible(tables, game, action, found)
                end = action.end_of_group if found > before else end
        if 64 * (word + 1) >= end:
            break
        word = unsigned(word + 1)
        bits = _through_gates(tables, game, word)
    game.option_count, game.word, game.candidates = found, word, bits
    return found > before


@inlined
def _write(game: GameState, found: int, action: ActionEntry, row: U16) -> None:
    write_option(game, found, action.label, row, game.cells[action.count] if row == NO_ROW else 1)
    game.options[unsigned(found)].action = action.place


@jitted
def _list_if_possible(tables: Tables, game: GameState, action: ActionEntry, found: int) -> int:
    """Add an action to the options if it can be taken: once for each copy that can, if it is a use."""
    if tables.has_bodies:
        return list_with_bodies(tables, game, action, found)
    if action.zone != PLAY:
        _write(game, found, action, NO_ROW)
        return found + _is_possible(tables, game, action, NO_ROW)
    left, place, unused = game.cells[action.count], game.sizes[PLAY], 0
    while left:
        place -= 1
        row = in_pile(game, PLAY, place)
        if game.kinds[row] == action.kind:
            left -= 1
            card = game.rows[row]
            is_used = card.used_on == game.turn and not action.repeats
            if not is_used and not (action.taps and card.tapped_until >= game.turn):
                unused += 1
                _write(game, found, action, row)
                found += _is_possible(tables, game, action, row)
    if not unused:
        game.unused[action.place >> 6] ^= unsigned(1) << (action.place & 63)
    return found


@inlined
def _is_possible(tables: Tables, game: GameState, action: ActionEntry, row: U16) -> bool:
    if not holds_for(tables, game, action.when, row) or not holds_for(tables, game, action.can_discard, row):
        return False
    if action.taps and tables.faces[action.kind].gives:
        return can_pay_without(tables, game, row, action.price, 0)
    return (
        not action.price or first_payable(tables, game, action.price, discount_of(tables, game, action, row)) != NO_COST
    )


@inlined
def discount_of(tables: Tables, game: GameState, action: ActionEntry, row: U16) -> int:
    return max(0, value_for(tables, game, action.cheaper, row)) if action.cheaper else 0
