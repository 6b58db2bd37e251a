"""What each step does. A step moves one card at a time, and the game can stop inside it for a choice.

A step's function returns False if the game has stopped. It is called again once the player has chosen, with
`game.chosen` set, so it keeps its progress in `game.stage` and `game.left`.
"""

from pipeline.engines.game.choices import has_room, offer_cards, write_option
from pipeline.engines.game.deck import draw_matching, shuffle, turn_up
from pipeline.engines.game.events import event_number, raise_event
from pipeline.engines.game.jit import U8, U16, inlined, jitted
from pipeline.engines.game.mana import NO_COST, NO_ENTRY, first_payable, gain, give, pay, take_back
from pipeline.engines.game.rules import holds_for, value_for
from pipeline.engines.game.state import (
    CHOSEN,
    DAMAGE,
    DID,
    GRAVEYARD,
    HAND,
    LIFE,
    MIDDLE,
    NEVER,
    NO_ROW,
    OPPONENTS_OUT,
    PLAY,
    PRIZES,
    SEEN,
    TOP,
    WON,
    YES_OR_NO,
    Game,
    in_pile,
)
from pipeline.engines.game.tables import StepEntry, Tables
from pipeline.engines.game.telling import tell, tell_of
from pipeline.engines.game.zones import move, new_row, place_in_play, renew_uses, shift, take_out, tell_move, turn_over
from pipeline.engines.log import What
from pipeline.language.steps import MOST_MOVED
from pipeline.rules.thresholds import MOST_POINTS

VERB_NUMBERS: dict[str, int] = {}


def _verbs(*names: str) -> list[int]:
    return [VERB_NUMBERS.setdefault(name, len(VERB_NUMBERS)) for name in names]


_DRAW, _DRAW_UNTIL, _MILL, _SEARCH, _LOOK, SCRY = _verbs("draw", "draw_until", "mill", "search", "look", "scry")
_DISCARD, _PUT, _CREATE, _SHUFFLE, _ADD, _PAY = _verbs("discard", "put", "create", "shuffle", "add", "pay")
_INCOME, _ALLOW, UNTAP, _UNTAP_ITSELF, _MOVE_ITSELF = _verbs("income", "allow", "untap", "untap_itself", "move_itself")
_TRANSFORM, _ADD_COUNTERS, _REMOVE_COUNTERS = _verbs("transform", "add_counters", "remove_counters")
_DAMAGE, _GAIN_LIFE, _LOSE_LIFE, _WIN = _verbs("damage", "gain_life", "lose_life", "win")
# No card has these. The turn runs the first two, and the third follows a look whose other cards go back on top.
_INK, _MAKE_ACTIVE, ORDER = _verbs("ink", "make active", "order")

NOT_STARTED, STARTED, DECLINED, _CHOOSING = range(4)
_DISCARDED = event_number("discarded")


@inlined
def start_steps(game: Game, first: int, end: int, owner: int) -> None:
    game.step, game.end_step, game.owner, game.cells[DID] = first, end, owner, 0


@inlined
def run_steps(tables: Tables, game: Game) -> bool:
    """Run the steps that have been started. Return False if the game stops before their end."""
    while game.step < game.end_step:
        step = tables.steps[game.step]
        if game.stage == NOT_STARTED and not _start(tables, game, step):
            return False
        if game.stage != DECLINED and not _perform(tables, game, step):
            return False
        game.step += 1
        game.stage = NOT_STARTED
    return True


@inlined
def _start(tables: Tables, game: Game, step: StepEntry) -> bool:
    """Read a step's condition and its number. Return False if the game stops to ask whether to do it."""
    game.stage, game.left = STARTED, step.n
    if not holds_for(tables, game, step.when, game.owner):
        game.stage = DECLINED
    elif step.n_rule:
        game.left = min(max(value_for(tables, game, step.n_rule, game.owner), 0), MOST_MOVED)
    if step.verb != ORDER:
        game.cells[DID] = 0
    if step.price and first_payable(tables, game, step.price, 0) == NO_COST:
        game.stage = DECLINED
    if step.asks and game.stage != DECLINED:
        game.prompt, game.option_count, game.may_stop = YES_OR_NO, 1, True
        write_option(game, 0, 0, NO_ROW, 1)
        return False
    return True


@inlined
def _perform(tables: Tables, game: Game, step: StepEntry) -> bool:
    verb = step.verb
    if verb in (_DRAW, _DRAW_UNTIL, _MILL):
        return _draw(tables, game, step)
    if verb in (_SEARCH, _DISCARD, _PUT):
        return _search(tables, game, step)
    if verb in (_LOOK, SCRY):
        return _look(tables, game, step)
    if verb == ORDER:
        return _order(tables, game, step)
    if verb == UNTAP:
        return _untap(tables, game, step)
    if verb == _INK:
        return _ink(tables, game, step)
    if verb == _MAKE_ACTIVE:
        return _make_active(tables, game, step)
    game.cells[DID] = _perform_at_once(tables, game, step)
    return True


@inlined
def _perform_at_once(tables: Tables, game: Game, step: StepEntry) -> int:
    """Perform a step that has no choice and no chance in it. Return what `did` is afterwards."""
    verb, n = step.verb, game.left
    if verb == _ADD:
        _add(tables, game, step.gives, n)
    elif verb == _CREATE:
        return _create(tables, game, step, n)
    elif verb == _SHUFFLE:
        shuffle(tables, game)
    elif verb == _PAY:
        pay(tables, game, first_payable(tables, game, step.price, 0), 0)
    elif verb == _INCOME:
        game.income = min(game.income + n, MOST_POINTS)
        tell(game, What.INCOME, n)
    elif verb == _ALLOW:
        game.plays_left[step.which] += n
    elif verb == _UNTAP_ITSELF:
        return _untap_itself(tables, game)
    elif verb == _MOVE_ITSELF:
        return _move_itself(tables, game, step)
    elif verb == _TRANSFORM:
        return _transform(tables, game, step)
    elif verb in (_ADD_COUNTERS, _REMOVE_COUNTERS):
        return _change_counters(tables, game, step.which, n if verb == _ADD_COUNTERS else -n)
    elif verb == _DAMAGE:
        _damage(tables, game, n, step.hits_each != 0)
    elif verb in (_GAIN_LIFE, _LOSE_LIFE):
        _change_life(game, n if verb == _GAIN_LIFE else -n)
    elif verb == _WIN:
        game.cells[WON] = 1
    else:
        game.is_broken = True  # the verb has a number but no function
    return 1


@inlined
def _draw(tables: Tables, game: Game, step: StepEntry) -> bool:
    if game.stage == STARTED:
        game.stage = _CHOOSING
        if step.verb == _DRAW_UNTIL:
            game.left -= game.sizes[HAND]
        if step.selects:
            shuffle(tables, game)
    return draw_matching(tables, game, step) if step.selects else turn_up(tables, game, step.to)


@inlined
def _search(tables: Tables, game: Game, step: StepEntry) -> bool:
    """Move cards of the player's choice from one zone to another."""
    if game.stage == STARTED and step.source == MIDDLE:
        shuffle(tables, game)
    game.stage = _CHOOSING
    game.has_seen_deck |= step.source in (MIDDLE, PRIZES)
    if not _take_cards(tables, game, step, step.source):
        return False
    _finish_moving(tables, game, step.to == MIDDLE)
    return True


@inlined
def _look(tables: Tables, game: Game, step: StepEntry) -> bool:
    if game.stage == STARTED:
        if not turn_up(tables, game, SEEN):
            return False
        game.stage, game.left, game.cells[DID] = _CHOOSING, step.take, 0
    if not _take_cards(tables, game, step, SEEN):
        return False
    if step.rest == TOP:  # the next step puts them in order
        return True
    while game.sizes[SEEN]:
        shift(tables, game, in_pile(game, SEEN, game.sizes[SEEN] - 1), SEEN, step.rest)
    _finish_moving(tables, game, step.rest == MIDDLE)
    return True


@jitted
def _order(tables: Tables, game: Game, step: StepEntry) -> bool:
    if game.chosen != NO_ROW:
        shift(tables, game, _take_chosen(game), SEEN, CHOSEN)
    if offer_cards(tables, game, step, SEEN):
        return False
    _finish_moving(tables, game, False)
    return True


@jitted
def _take_cards(tables: Tables, game: Game, step: StepEntry, source: U8) -> bool:
    """Move the card that was just chosen, and offer the next choice. Cards for the top wait until the step ends."""
    if game.chosen != NO_ROW:
        row = _take_chosen(game)
        game.cells[DID] += 1
        if step.only_untapped:
            take_back(tables, game, row)
        move(tables, game, row, CHOSEN if step.to == TOP else step.to, step.enters_tapped != 0)
        if source == HAND and step.to == GRAVEYARD:
            raise_event(tables, game, _DISCARDED, game.kinds[row], row)
    return game.left <= 0 or not offer_cards(tables, game, step, source)


@inlined
def _take_chosen(game: Game) -> U16:
    row = game.chosen
    game.chosen = NO_ROW
    game.left -= 1
    return row


@inlined
def _finish_moving(tables: Tables, game: Game, shuffles: bool) -> None:
    """Put the cards that were chosen for the top there, the first chosen uppermost."""
    while game.sizes[CHOSEN]:
        shift(tables, game, in_pile(game, CHOSEN, game.sizes[CHOSEN] - 1), CHOSEN, TOP)
    if shuffles:
        shuffle(tables, game)


@jitted
def _untap(tables: Tables, game: Game, step: StepEntry) -> bool:
    if game.chosen != NO_ROW:
        row = _take_chosen(game)
        game.rows[row].is_taken = True
        game.cells[DID] += 1
        _untap_card(tables, game, row)
    if game.left > 0 and offer_cards(tables, game, step, PLAY):
        return False
    for place in range(game.sizes[PLAY]):
        game.rows[in_pile(game, PLAY, place)].is_taken = False
    return True


@jitted
def _untap_card(tables: Tables, game: Game, row: U16) -> None:
    gives = tables.faces[game.kinds[row]].gives
    game.rows[row].tapped_until = NEVER
    renew_uses(tables, game)
    tell_of(tables, game, What.UNTAPPED, row, 0)
    if gives and tables.spends_colours:
        give(tables, game, row, gives)
    else:
        game.rows[row].gave_on, game.rows[row].entry = game.turn, NO_ENTRY


@inlined
def _untap_itself(tables: Tables, game: Game) -> int:
    card = game.rows[game.owner]
    if game.zones[game.owner] == PLAY and card.tapped_until >= game.turn:
        _untap_card(tables, game, game.owner)
    return game.zones[game.owner] == PLAY


@jitted
def _ink(tables: Tables, game: Game, step: StepEntry) -> bool:
    if game.stage == STARTED:
        game.stage, game.left = _CHOOSING, tables.turns[game.turn].inks
    if game.chosen != NO_ROW:
        row = _take_chosen(game)
        tell_of(tables, game, What.INKED, row, 0)
        move(tables, game, row, step.to, False)
        game.income += 1
        gain(tables, game, tables.one, 1, NO_ROW)
    return game.left <= 0 or not offer_cards(tables, game, step, HAND)


@jitted
def _make_active(tables: Tables, game: Game, step: StepEntry) -> bool:
    if game.chosen == NO_ROW:
        return not offer_cards(tables, game, step, HAND)
    row = game.active = _take_chosen(game)
    tell_of(tables, game, What.ACTIVE, row, 0)
    take_out(tables, game, row, game.kinds[row], HAND)
    tell_move(tables, game, row, HAND, PLAY, False)
    place_in_play(tables, game, row, game.kinds[row], True)  # it gives nothing before turn 1
    game.rows[row].tapped_until = NEVER
    return True


@inlined
def _add(tables: Tables, game: Game, vector: int, times: int) -> None:
    gain(tables, game, vector, times, game.owner)
    tell_of(tables, game, What.ADDED, game.owner, times * tables.vectors[vector])


@inlined
def _create(tables: Tables, game: Game, step: StepEntry, n: int) -> int:
    made = 0
    while made < n and game.created < MOST_MOVED and has_room(tables, game, step, step.kind):
        game.created += 1
        made += 1
        move(tables, game, new_row(tables, game, step.kind), step.to, step.enters_tapped != 0)
    return made


@inlined
def _move_itself(tables: Tables, game: Game, step: StepEntry) -> int:
    if game.zones[game.owner] != step.source or not has_room(tables, game, step, game.kinds[game.owner]):
        return 0
    move(tables, game, game.owner, step.to, step.enters_tapped != 0)
    _finish_moving(tables, game, step.to == MIDDLE)
    return 1


@inlined
def _transform(tables: Tables, game: Game, step: StepEntry) -> int:
    if game.zones[game.owner] != PLAY:
        return 0
    turn_over(tables, game, game.owner, step.kind)
    tell_of(tables, game, What.TRANSFORMED, game.owner, 0)
    return 1


@inlined
def _change_counters(tables: Tables, game: Game, place: U16, change: int) -> int:
    card = game.rows[game.owner]
    if game.zones[game.owner] != PLAY:
        return 0
    card.counters[place] = min(max(card.counters[place] + change, 0), MOST_POINTS)
    tell_of(tables, game, What.COUNTERS, game.owner, card.counters[place])
    return 1


@inlined
def _damage(tables: Tables, game: Game, n: int, hits_each: bool) -> None:
    """Hit the first opponent who is still in, or each of them. When all are out, one blow lands on the last."""
    dealt, out = 0, 0
    for opponent in range(tables.opponent_count):
        is_in, is_last = game.opponents[opponent] > 0, opponent + 1 == tables.opponent_count
        if (is_in and hits_each) or (not hits_each and dealt == 0 and (is_in or is_last)):
            game.opponents[opponent] = max(game.opponents[opponent] - n, 0)
            dealt += n
        out += game.opponents[opponent] == 0
    game.cells[DAMAGE], game.cells[OPPONENTS_OUT] = min(game.cells[DAMAGE] + dealt, MOST_POINTS), out
    game.cells[WON] |= out > 0 and out == tables.opponent_count
    tell(game, What.DAMAGE, dealt)


@inlined
def _change_life(game: Game, change: int) -> None:
    game.cells[LIFE] = min(game.cells[LIFE] + change, MOST_POINTS)
    tell(game, What.LIFE, game.cells[LIFE])
    if game.cells[LIFE] <= 0 and change < 0:
        game.has_lost, game.end_step = True, 0
