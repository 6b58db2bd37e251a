"""Follow the unspent mana, and pay from it without ever choosing which land to tap.

Mana is a vector with a number for each set of colours that costs can ask for together: how much mana can be of those
colours, less what was paid that had to be. Set 0 is all mana. A cost can be paid if no number would fall below 0
(Hall's theorem). Mana that pays only for some things has colours of its own.
"""

from pipeline.engines.game.event_log import append_event, card_number
from pipeline.engines.game.jit import BLOCK, U16, U32, add_block, any_below, copy_block, inlined, jitted, rare, unsigned
from pipeline.engines.game.state import MOST_ENTRIES, NO_ROW, PLAY, GameState, in_pile
from pipeline.engines.game.tables import Tables
from pipeline.engines.log import What
from pipeline.engines.policy import NO_CARD
from pipeline.rules.thresholds import MOST_ACTIONS

NO_COST = -1
NO_MANA = 0  # the vector of zeros
NO_ENTRY = MOST_ENTRIES  # the card gave nothing this turn
_MOST_MANA = 10**9


@inlined
def has_at_least(tables: Tables, game: GameState, needs: U32) -> bool:
    short = any_below(game.unspent, 0, tables.vectors, needs)
    for first in range(BLOCK, tables.set_count, BLOCK):
        short |= any_below(game.unspent, first, tables.vectors, needs + first)
    return not short


@jitted
def first_payable(tables: Tables, game: GameState, price: U32, discount: int) -> int:
    """Return the first way to read a price that can be paid now, or NO_COST."""
    for way in range(price, len(tables.costs)):
        cost, short = tables.costs[way], False
        less = min(discount, cost.number)
        for each in range(tables.set_count if less else 0):
            short |= game.unspent[each] < tables.vectors[cost.needs + each] - less * tables.vectors[cost.generic + each]
        if not short and (less or has_at_least(tables, game, cost.needs)):
            return way
        if cost.is_last:
            break
    return NO_COST


@inlined
def pay(tables: Tables, game: GameState, way: U32, discount: int) -> None:
    cost = tables.costs[way]
    less = min(discount, cost.number)
    if game.log:
        append_event(game, What.SPENT, NO_CARD, way, cost.number - less, game.entry_count)
    if not tables.spends_colours:
        game.unspent[0] -= cost.number - less
        return
    _add_unspent(tables, game, cost.needs, -1)
    if less:
        _add_unspent(tables, game, cost.generic, less)
    game.has_paid = game.may_hurt = True
    if tables.keeps_ledger:
        _enter(game, True, way, less)


@inlined
def gain(tables: Tables, game: GameState, vector: U32, times: int, row: U16) -> None:
    """Add mana, which cannot pay for what was paid before. It comes from the card in this row, or from NO_ROW."""
    settle_mana(tables, game)
    if game.log:
        _log_gain(tables, game, vector, times, row, game.entry_count)
    if game.unspent[0] < _MOST_MANA:
        _add_unspent(tables, game, vector, times)
        if tables.keeps_ledger:
            _enter(game, False, vector, times)


@inlined
def give(tables: Tables, game: GameState, row: U16, vector: U32) -> None:
    """Add the mana that a card provides, and note where it stands in case a use of the card takes it back."""
    card = game.rows[row]
    card.gave_on, card.entry = game.turn, game.entry_count
    gain(tables, game, vector, 1, row)


@inlined
def change_sources(tables: Tables, game: GameState, vector: U32, sign: int, now: bool) -> None:
    """Count a source that enters or leaves play. If `now`, its influence changes at once, but not its power."""
    add_block(game.refill, 0, tables.vectors, vector, sign)
    for first in range(BLOCK, tables.set_count, BLOCK):
        add_block(game.refill, first, tables.vectors, vector + first, sign)
    if not tables.spends_colours and now:
        number = game.unspent[0]
        _add_unspent(tables, game, vector, sign)
        game.unspent[0] = number


@inlined
def refill(tables: Tables, game: GameState, income: int) -> None:
    """Begin a turn with the mana that the cards in play give, plus the income."""
    for first in range(0, tables.set_count, BLOCK):
        copy_block(game.unspent, first, game.refill, first)
        add_block(game.unspent, first, tables.vectors, tables.one + first, income)
        copy_block(game.at_refill, first, game.unspent, first)
    game.entry_count, game.has_paid = 0, False
    most = tables.most_at_refill if game.turn else 0
    if game.unspent[0] > most:
        game.unspent[0] = game.at_refill[0] = most
        game.has_paid = tables.spends_colours
    if game.log:
        _log_refill(tables, game, income)


@jitted
def can_spare(tables: Tables, game: GameState, row: U16) -> bool:
    """Say whether this turn could have done without a card's mana. If so, `trial` holds what would be unspent."""
    card = game.rows[row]
    gives, is_new = tables.faces[game.kinds[row]].gives, card.gave_on == game.turn
    if not gives or (is_new and card.entry == NO_ENTRY) or not tables.spends_colours:
        for each in range(tables.set_count):
            game.trial[each] = game.unspent[each]
        if not (is_new and card.entry == NO_ENTRY):
            game.trial[0] -= tables.vectors[gives]
        return game.trial[0] >= 0
    for each in range(tables.set_count):
        game.trial[each] = game.at_refill[each] - (0 if is_new else tables.vectors[gives + each])
    return _replay(tables, game, card.entry if is_new else NO_ENTRY)


@inlined
def turn_adds_up(tables: Tables, game: GameState) -> bool:
    """Say whether every cost of this turn could be paid, as its refill and its ledger now stand."""
    for each in range(tables.set_count):
        game.trial[each] = game.at_refill[each]
    return _replay(tables, game, NO_ENTRY)


@jitted
def _replay(tables: Tables, game: GameState, left_out: int) -> bool:
    """Go through the turn's ledger from `trial`, without one entry. Say whether every cost could still be paid."""
    for entry in range(game.entry_count):
        line, short = game.ledger[entry], False
        if line.is_payment:
            cost = tables.costs[line.which]
            for each in range(tables.set_count):
                game.trial[each] -= (
                    tables.vectors[cost.needs + each] - line.amount * tables.vectors[cost.generic + each]
                )
                short |= game.trial[each] < 0
            if short:
                return False
        elif entry != left_out:
            for edge in range(tables.first_edge, tables.end_edge, 2):
                smaller, larger = tables.numbers[edge], tables.numbers[edge + 1]
                game.trial[smaller] = min(game.trial[smaller], game.trial[larger])
            for each in range(tables.set_count):
                game.trial[each] += line.amount * tables.vectors[line.which + each]
    return True


@jitted
def can_pay_without(tables: Tables, game: GameState, row: U16, price: U32, discount: int) -> bool:
    """Say whether a price can be paid by a use that takes the place of its card's mana."""
    if not can_spare(tables, game, row):
        return False
    _swap_with_trial(tables, game)
    way = first_payable(tables, game, price, discount)
    _swap_with_trial(tables, game)
    return way != NO_COST


@jitted
def take_back(tables: Tables, game: GameState, row: U16) -> None:
    """Remove the mana that a card gave this turn, which the turn can spare."""
    card = game.rows[row]
    gives, is_new = tables.faces[game.kinds[row]].gives, card.gave_on == game.turn
    if not gives or (is_new and card.entry == NO_ENTRY):
        return
    can_spare(tables, game, row)
    _swap_with_trial(tables, game)
    game.has_paid = game.may_hurt = tables.spends_colours
    if is_new:
        game.ledger[card.entry].amount = 0
    else:
        for each in range(tables.set_count):
            game.at_refill[each] -= tables.vectors[gives + each]
    if game.log:
        _log_gain(tables, game, gives, -1, row, card.entry if is_new else -1)


@inlined
def _swap_with_trial(tables: Tables, game: GameState) -> None:
    for each in range(tables.set_count):
        game.unspent[each], game.trial[each] = game.trial[each], game.unspent[each]


@inlined
def _add_unspent(tables: Tables, game: GameState, vector: U32, times: int) -> None:
    add_block(game.unspent, 0, tables.vectors, vector, times)
    for first in range(BLOCK, tables.set_count, BLOCK):
        add_block(game.unspent, first, tables.vectors, vector + first, times)


@inlined
def settle_mana(tables: Tables, game: GameState) -> None:
    if game.has_paid:
        _settle(tables, game)


@jitted
def _settle(tables: Tables, game: GameState) -> None:
    """Leave no set of colours more mana than a larger set has, so that later mana cannot stand in for what was paid."""
    edge = tables.first_edge
    while edge < tables.end_edge:
        smaller, larger = tables.numbers[unsigned(edge)], tables.numbers[unsigned(edge + 1)]
        game.unspent[smaller] = min(game.unspent[smaller], game.unspent[larger])
        edge += 2
    game.has_paid = False


@inlined
def _enter(game: GameState, is_payment: bool, which: int, amount: int) -> None:
    """Add a line to the ledger. A turn that fills it is cut short, like one that reaches the limit of actions."""
    line = game.ledger[game.entry_count]
    line.is_payment, line.which, line.amount = is_payment, which, amount
    if game.entry_count < MOST_ENTRIES - 1:
        game.entry_count += 1
    else:
        game.actions_taken = MOST_ACTIONS


@rare
def _log_gain(tables: Tables, game: GameState, vector: U32, times: int, row: U16, entry: int) -> None:
    append_event(game, What.GAINED, card_number(tables, game, row), vector, times, entry)


@rare
def _log_refill(tables: Tables, game: GameState, income: int) -> None:
    _log_gain(tables, game, tables.one, income, NO_ROW, -1)
    for place in range(game.sizes[PLAY]):
        row = in_pile(game, PLAY, place)
        if tables.faces[game.kinds[row]].gives:
            _log_gain(tables, game, tables.faces[game.kinds[row]].gives, 1, row, -1)
