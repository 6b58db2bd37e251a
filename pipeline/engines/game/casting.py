"""The terms on which a card can be played in a game with bodies: permits, X, taxes, and cards that help to pay."""

from pipeline.engines.game.body_steps import EXILES, IS_FREE, IS_NOW, IS_OWN, IS_PERMITTED
from pipeline.engines.game.choices import write_option
from pipeline.engines.game.combat import is_ready, strength
from pipeline.engines.game.event_log import log_card
from pipeline.engines.game.jit import U16, inlined, jitted, signed
from pipeline.engines.game.mana import NO_COST, can_pay_without, first_payable, gain, pay, settle_mana
from pipeline.engines.game.rules import holds_for, value_for
from pipeline.engines.game.state import (
    COMMAND,
    EXILE,
    GRAVEYARD,
    HAND,
    MOST_OPTIONS,
    NO_ROW,
    PLAY,
    STACK,
    TOP,
    GameState,
    in_pile,
    next_with_status,
)
from pipeline.engines.game.statics import PERMIT, USES, changed, reaches
from pipeline.engines.game.status import is_tapped, must_wait
from pipeline.engines.game.tables import ActionEntry, Tables
from pipeline.engines.game.tapping import tap
from pipeline.engines.game.unseen import own_permits, top_row
from pipeline.engines.game.zones import row_in, shift
from pipeline.engines.log import What

# An option's `extra` holds its X, then the terms of its permit, then the row of a card that permits once a turn.
TERMS_AT, GIVER_AT, MOST_X = 8, 16, 255
_XS_OFFERED = 8  # the largest ones, beside 0
_DEAR = 1  # a helper of this worth or more is used only where the mana falls short


@jitted
def find_permitted(tables: Tables, game: GameState) -> None:
    """Set the bits of the actions that a permit may allow, whatever they cost."""
    for word in range(tables.word_count):
        game.permitted[word] = 0
    game.may_permit = game.has_permits or game.has_offer
    row = next_with_status(game, NO_ROW) if game.may_permit else NO_ROW
    while row:
        if game.statuses[row].terms:
            _allow_kind(tables, game, game.kinds[row])
        row = next_with_status(game, row)
    for place in range(game.sizes[PLAY] * (tables.sorts >> PERMIT & 1)):
        face = tables.faces[game.kinds[in_pile(game, PLAY, place)]]
        for each in range(face.first_ongoing, face.end_ongoing):
            if tables.ongoing[each].sort == PERMIT:
                game.may_permit = True
                for row in range(game.row_count):
                    if game.zones[row] == tables.ongoing[each].place:
                        _allow_kind(tables, game, game.kinds[row])
    if tables.hides_top and game.sizes[TOP] and own_permits(tables, game, top_row(game)):
        game.may_permit = True
        _allow_kind(tables, game, game.kinds[top_row(game)])


@inlined
def _allow_kind(tables: Tables, game: GameState, kind: U16) -> None:
    face = tables.faces[kind]
    for word in range(tables.word_count):
        game.permitted[word] |= tables.masks[face.actions[HAND] + word] | tables.masks[face.actions[STACK] + word]


@jitted
def shows_top(tables: Tables, game: GameState) -> bool:
    """Say whether a card in play shows the top card of the deck, whatever it is."""
    for place in range(game.sizes[PLAY] * (tables.sorts >> PERMIT & 1)):
        face = tables.faces[game.kinds[in_pile(game, PLAY, place)]]
        for each in range(face.first_ongoing, face.end_ongoing):
            ongoing = tables.ongoing[each]
            if ongoing.sort == PERMIT and ongoing.place == TOP and not ongoing.hides_others:
                return True
    return False


@jitted
def list_with_bodies(tables: Tables, game: GameState, action: ActionEntry, found: int) -> int:
    """Add each way in which an action can be taken now to the options, and return their new number."""
    if (action.in_combat != game.is_in_combat and not game.has_offer) or game.turn_is_over:
        return found
    for limit in range(tables.limit_count):  # a permit takes its actions past the gates
        if game.plays_left[limit] <= 0 and action.limits >> limit & 1:
            return found
    if action.zone == PLAY:
        for place in range(game.sizes[PLAY] * (not game.has_offer), 0, -1):
            row = in_pile(game, PLAY, place - 1)
            if game.kinds[row] == action.kind and _can_be_used(tables, game, action, row):
                found = _list_xs(tables, game, action, row, 0, found)
        return found
    if action.zone != STACK and game.cells[action.count] and not game.has_offer:
        before = found
        row = row_in(tables, game, action.zone, action.kind)
        if action.cheaper and game.cells[action.count] > 1:
            row = _cheapest_copy(tables, game, action, row)
        found = _list_xs(tables, game, action, row, 0, found)
        if found > before:
            game.options[before].copies = game.cells[action.count]
    if game.may_permit and action.may_be_permitted:
        for row in range(tables.faces[action.kind].first_row, tables.faces[action.kind].end_row):
            if game.zones[row] != PLAY:
                found = _list_if_permitted(tables, game, action, row, found)
        for row in range(game.row_count - game.created * tables.hides_top, game.row_count):
            if game.kinds[row] == action.kind and game.zones[row] != PLAY:
                found = _list_if_permitted(tables, game, action, row, found)
    return found


@jitted
def _list_if_permitted(tables: Tables, game: GameState, action: ActionEntry, row: U16, found: int) -> int:
    terms = _terms(tables, game, action, row)
    return _list_xs(tables, game, action, row, terms, found) if terms else found


@jitted
def _cheapest_copy(tables: Tables, game: GameState, action: ActionEntry, first: U16) -> U16:
    """Return the copy that costs least, since counters can make one cheaper than another."""
    best, most = signed(first), _less(tables, game, action, first)
    for row in range(signed(first) + 1, signed(game.row_count)):
        if game.zones[row] == action.zone and game.kinds[row] == action.kind:
            less = _less(tables, game, action, row)
            if less > most:
                best, most = row, less
    return best


@inlined
def _can_be_used(tables: Tables, game: GameState, action: ActionEntry, row: U16) -> bool:
    if game.rows[row].used_on == game.turn and not action.repeats:
        return False
    if action.is_by_rule:
        return row == game.active or (game.active != NO_ROW and game.statuses[row].host == game.active)
    if not changed(tables, game, USES, game.kinds[row], row, 1):
        return False
    return not (action.taps and (is_tapped(game, row) or must_wait(tables, game, row)))


@inlined
def _terms(tables: Tables, game: GameState, action: ActionEntry, row: U16) -> int:
    """Return the `extra` of the best permit to play a card by this action, or 0 if it has none."""
    status, best = game.statuses[row], 0
    if game.has_status[row] and status.terms and status.permit_from <= game.turn <= status.permit_until:
        is_in_time = (status.terms & IS_NOW != 0) == (game.has_offer != 0)
        if is_in_time and (status.terms & IS_OWN != 0) == (action.zone == STACK):
            best = signed(status.terms << TERMS_AT)
    is_uppermost = game.zones[row] != TOP or in_pile(game, TOP, game.sizes[TOP] - 1) == row
    is_open = not best and is_uppermost and action.zone == HAND and not game.has_offer
    if is_open and tables.hides_top and game.zones[row] == TOP and own_permits(tables, game, row):
        best = IS_PERMITTED << TERMS_AT
    for place in range(game.sizes[PLAY] * (is_open and tables.sorts >> PERMIT & 1 != 0)):
        owner = in_pile(game, PLAY, place)
        face = tables.faces[game.kinds[owner]]
        for each in range(face.first_ongoing, face.end_ongoing):
            ongoing = tables.ongoing[each]
            if (
                ongoing.sort == PERMIT
                and ongoing.place == game.zones[row]
                and not (ongoing.once and (best or game.rows[owner].used_on == game.turn))
                and reaches(tables, game, ongoing, owner, action.becomes, row)
                and (not ongoing.hides_others or reaches(tables, game, ongoing, owner, game.kinds[row], row))
                and holds_for(tables, game, ongoing.when, owner)
            ):
                best = signed((IS_PERMITTED | ongoing.terms) << TERMS_AT | (owner << GIVER_AT) * ongoing.once)
    is_second_cost = best >> TERMS_AT & IS_FREE != 0 and action.way != 0 and action.has_own_cost != 0
    return 0 if is_second_cost else best


@jitted
def _list_xs(tables: Tables, game: GameState, action: ActionEntry, row: U16, extra: int, found: int) -> int:
    """List an action of one card with each X that is offered. Written rules take the first, which is the largest."""
    if found + _XS_OFFERED >= MOST_OPTIONS or not holds_for(tables, game, action.can_discard, row):
        return found
    if not action.xs and not holds_for(tables, game, action.when, row):
        return found
    price, less = _price(action, extra), _less(tables, game, action, row)
    if not _is_affordable(tables, game, action, row, price, less):
        return found
    most, first = 0, found
    while (
        action.xs
        and not extra >> TERMS_AT & IS_FREE
        and most < MOST_X
        and _is_affordable(tables, game, action, row, price, less - (most + 1) * action.xs)
    ):
        most += 1
    for x in range(most, -1, -1):
        game.x, game.x_row = x, row
        if (x == 0 or found - first < _XS_OFFERED) and (not action.xs or holds_for(tables, game, action.when, row)):
            write_option(game, found, action.label, row, found == first)
            game.options[found].action, game.options[found].extra = action.place, extra | x
            found += 1
    game.x, game.x_row = 0, NO_ROW
    return found


@inlined
def _price(action: ActionEntry, extra: int) -> int:
    return 0 if extra >> TERMS_AT & IS_FREE else action.price


@inlined
def _less(tables: Tables, game: GameState, action: ActionEntry, row: U16) -> int:
    """Return what comes off a cost's number. It is below 0 where the taxes are larger than the discounts."""
    less = max(0, value_for(tables, game, action.cheaper, row)) if action.cheaper else 0
    less -= max(0, value_for(tables, game, action.dearer, row)) if action.dearer else 0
    return less - (
        tables.commander_tax * game.statuses[row].casts if game.zones[row] == COMMAND and action.is_cast else 0
    )


@jitted
def _is_affordable(tables: Tables, game: GameState, action: ActionEntry, row: U16, price: int, less: int) -> bool:
    if action.taps and tables.faces[action.kind].gives:
        return can_pay_without(tables, game, row, price, less)
    if not action.helpers:
        return first_payable(tables, game, price, less) != NO_COST
    settle_mana(tables, game)
    _count_helpers(tables, game, action, row, 1)
    way = first_payable(tables, game, price, less)
    _count_helpers(tables, game, action, row, -1)
    return way != NO_COST


@jitted
def _count_helpers(tables: Tables, game: GameState, action: ActionEntry, spell: U16, sign: int) -> None:
    """Add to the unspent mana all that the helpers could give. With the sign -1, take it off again."""
    for row in range(game.row_count):
        if _can_help(tables, game, action, spell, row):
            vector = tables.numbers[action.helpers + game.kinds[row]]
            for each in range(tables.set_count):
                game.unspent[each] += sign * tables.vectors[vector + each]


@inlined
def _can_help(tables: Tables, game: GameState, action: ActionEntry, spell: U16, row: U16) -> bool:
    """Say whether a card can help to pay for a spell. One that has given its own mana cannot help again."""
    if game.zones[row] != action.helping_zone or row == spell or not tables.numbers[action.helpers + game.kinds[row]]:
        return False
    has_given = (
        tables.faces[game.kinds[row]].gives != 0 and game.zones[row] == PLAY and not game.statuses[row].owes_mana
    )
    return not has_given and not is_tapped(game, row)


@inlined
def _worth(tables: Tables, game: GameState, row: U16) -> int:
    """Return what is lost by letting a card help: its attack, or its work in the graveyard."""
    face = tables.faces[game.kinds[row]]
    if game.zones[row] == GRAVEYARD:
        return face.actions[GRAVEYARD] != 0 or face.dredge != 0
    return strength(game, row) * (game.combats_left > 0 and is_ready(tables, game, row)) + (face.actions[PLAY] != 0)


@inlined
def _scarcest(tables: Tables, game: GameState, price: int, less: int) -> int:
    """Return the smallest set of colours of which there is too little mana for a price, or 0."""
    cost, scarcest = tables.costs[price], 0
    for each in range(signed(tables.set_count)):
        needed = tables.vectors[cost.needs + each] - min(less, cost.number) * tables.vectors[cost.generic + each]
        scarcest = each if game.unspent[each] < needed else scarcest
    return scarcest


@jitted
def pay_with_bodies(tables: Tables, game: GameState, action: ActionEntry, row: U16, extra: int) -> int:
    """Pay for an option, with helpers that cost nothing before mana and the others after. Return the mana spent."""
    price = _price(action, extra)
    less = _less(tables, game, action, row) - (extra & MOST_X) * action.xs
    while action.helpers:
        helper, has_number = NO_ROW, less < tables.costs[price].number
        wanted = 0 if has_number else _scarcest(tables, game, price, less)
        for each in range(signed(game.row_count)):
            if (
                _can_help(tables, game, action, row, each)
                and tables.vectors[tables.numbers[action.helpers + game.kinds[each]] + wanted]
                and (helper == NO_ROW or _worth(tables, game, each) < _worth(tables, game, helper))
            ):
                helper = each
        is_paid = first_payable(tables, game, price, less) != NO_COST
        if helper == NO_ROW or (is_paid and (not has_number or _worth(tables, game, helper) >= _DEAR)):
            break
        vector = tables.numbers[action.helpers + game.kinds[helper]]
        if action.helping_zone == PLAY:
            log_card(tables, game, What.TAPPED, helper, 0)
            tap(tables, game, helper)
        else:
            shift(tables, game, helper, GRAVEYARD, EXILE)
        if has_number and _is_affordable(tables, game, action, row, price, less + 1):
            less += 1
        else:
            gain(tables, game, vector, 1, helper)
    way = max(first_payable(tables, game, price, less), price)  # never NO_COST, which would be no index
    if price or less < 0:
        pay(tables, game, way, less)
    return tables.vectors[tables.costs[way].needs] - min(less, tables.costs[way].number)


@inlined
def ends_in_exile(extra: int) -> bool:
    return extra >> TERMS_AT & EXILES != 0
