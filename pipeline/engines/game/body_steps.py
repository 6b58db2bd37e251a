"""The steps that act at once on the cards which they point at, on the opponents, or on the running ability.

`become` runs the copy's `enters` triggers if the card entered this turn. `join_attack` raises no `attacks`, and
`transform` keeps counters and raises no event. A move with `later=true` lapses if the card has moved meanwhile.
"""

from pipeline.engines.game.deck import shuffle
from pipeline.engines.game.event_log import log_card
from pipeline.engines.game.events import event_number, queue_copy, raise_amount, raise_event
from pipeline.engines.game.jit import U16, inlined, jitted
from pipeline.engines.game.life import (
    add_poison,
    damage_by,
    deal_damage,
    drain,
    gain_life,
    give_life,
    lose,
    lose_life,
    win,
)
from pipeline.engines.game.mana import can_spare, take_back
from pipeline.engines.game.rules import YOU, group_row, group_size, opponent_under_attack
from pipeline.engines.game.state import FOR_EVER, GRAVEYARD, MIDDLE, NO_ROW, NOWHERE, PLAY, GameState
from pipeline.engines.game.statics import SORTS, changed, refresh
from pipeline.engines.game.status import (
    FOR_GOOD,
    GROWTH,
    INDESTRUCTIBLE,
    LIFELINK,
    THIS_TURN,
    forget_last_state,
    is_tapped,
    note_change,
    own_status,
    pick,
)
from pipeline.engines.game.tables import StepEntry, Tables
from pipeline.engines.game.tapping import tap, untap
from pipeline.engines.game.verbs import (
    ADD_COUNTERS,
    ADD_POISON,
    ANIMATE,
    ATTACH,
    BECOME,
    COPY,
    COPY_SPELL,
    DAMAGE,
    DRAIN,
    EVER,
    EXTRA_COMBAT,
    EXTRA_TURN,
    GAIN_LIFE,
    GIVE_LIFE,
    GRANT,
    JOIN_ATTACK,
    KEEP,
    LOSE,
    LOSE_LIFE,
    MOVE,
    NEXT_TURN,
    NOW,
    PERMIT,
    PUMP,
    REMEMBER,
    REMOVE_COUNTERS,
    REPEAT,
    SIGNAL,
    TAP,
    UNTAP_ITSELF,
    WIN,
    WOUND,
)
from pipeline.engines.game.zones import (
    add_shared_counters,
    announce_leaving,
    change_type,
    leave_play,
    move,
    new_row,
    raise_own_entering,
    turn_over,
)
from pipeline.engines.log import What
from pipeline.language.steps import MOST_MOVED
from pipeline.rules.thresholds import MOST_ACTIONS, MOST_POINTS

IS_PERMITTED, IS_FREE, IS_OWN, EXILES, IS_NOW = (1 << bit for bit in range(5))  # the terms of a permit
_COPIED, _WOUNDED = map(event_number, ("copied", "wounded"))
_SCRIED, _SURVEILLED, _RETURNED = map(event_number, ("scried", "surveilled", "returned"))
TOKENS = SORTS.index("tokens")
_LARGEST_CHANGE = 30_000  # of power or toughness, which must fit their fields


@jitted
def perform_with_bodies(tables: Tables, game: GameState, step: StepEntry) -> int:
    """Perform a step that has no choice and no chance in it. Return what `did` is afterwards."""
    verb, n = step.verb, game.left
    if verb in (DAMAGE, DRAIN, ADD_POISON, GIVE_LIFE):
        _act_on_opponents(tables, game, step, n)
    elif verb == GAIN_LIFE:
        gain_life(tables, game, n)
    elif verb == LOSE_LIFE:
        lose_life(tables, game, n)
    elif verb == WIN:
        win(tables, game, game.owner)
    elif verb == LOSE:
        lose(tables, game)
    elif verb == EXTRA_TURN:
        game.extra_turns += 1
    elif verb == EXTRA_COMBAT:
        game.combats_left += 1
    elif verb == REMEMBER:
        game.memos[step.which] = game.numbers[0]
    elif verb == REPEAT:
        game.actions_taken += 1
        game.step -= step.which * (game.actions_taken < MOST_ACTIONS)
    elif verb == SIGNAL and step.which in (_SCRIED, _SURVEILLED, _RETURNED):
        raise_event(tables, game, step.which, tables.kind_count, NO_ROW)
    elif step.on == YOU:
        return _count_for_the_player(game, step, n)
    else:
        return _act_on_each(tables, game, step, n)
    return 1


@inlined
def _act_on_opponents(tables: Tables, game: GameState, step: StepEntry, n: int) -> None:
    """Hit the opponent under attack, or each who is still in. When all are out, a single blow lands on the last."""
    refresh(tables, game)
    for place in range(group_size(game, step.on) if step.verb == DAMAGE else 1):
        source = group_row(tables, game, step.on, game.owner, place) if step.verb == DAMAGE else game.owner
        target = opponent_under_attack(tables, game)
        for opponent in range(tables.opponent_count * (source != NO_ROW)):
            if game.opponents[opponent] > 0 if step.hits_each else opponent == target:
                if step.verb == DAMAGE:
                    deal_damage(tables, game, source, opponent, damage_by(tables, game, source, n, False), False)
                elif step.verb == DRAIN:
                    drain(tables, game, source, opponent, n, False)
                elif step.verb == GIVE_LIFE:
                    give_life(game, opponent, n)
                else:
                    add_poison(tables, game, source, opponent, n)


@inlined
def _count_for_the_player(game: GameState, step: StepEntry, n: int) -> int:
    """Change the player's own counters, and return by how many."""
    before = game.counters[step.which]
    game.counters[step.which] = min(max(before + (n if step.verb == ADD_COUNTERS else -n), 0), MOST_POINTS)
    return abs(game.counters[step.which] - before)


@inlined
def _act_on_each(tables: Tables, game: GameState, step: StepEntry, n: int) -> int:
    """Act on each card that the step points at. They are listed first, since acting may change the group."""
    count, done = 0, 0
    for place in range(group_size(game, step.on)):
        game.targets[count] = group_row(tables, game, step.on, game.owner, place)
        count += game.targets[count] != NO_ROW
    m = 0
    if step.m_rule:
        n, m = game.numbers[0], game.numbers[1]
    if step.verb == COPY:
        game.picked_count = 0
    for place in range(count * (step.verb == MOVE and count > 1 and not step.is_later and step.to != PLAY)):
        if game.zones[game.targets[place]] == PLAY and not _is_spared(tables, game, step, game.targets[place]):
            announce_leaving(tables, game, game.targets[place], step.to, not step.destroys)
    for place in range(count):
        done += _act(tables, game, step, game.targets[place], n, m)
    if step.verb == MOVE and step.to == MIDDLE:
        shuffle(tables, game)
    return done


@inlined
def _act(tables: Tables, game: GameState, step: StepEntry, row: U16, n: int, m: int) -> int:
    verb, is_in_play = step.verb, game.zones[row] == PLAY
    if verb == MOVE:
        return _move(tables, game, step, row)
    if verb == COPY:
        return _copy(tables, game, step, row, n)
    if verb in (ADD_COUNTERS, REMOVE_COUNTERS):
        return _change_counters(tables, game, step, row, n)
    if verb == ATTACH:
        return _attach(tables, game, step, row)
    if verb == BECOME:
        return _become(tables, game, step, row)
    if verb == PERMIT:
        _permit(tables, game, step, row)
    elif verb == KEEP:
        game.subject = game.targets[0]
    elif verb == SIGNAL:
        raise_event(tables, game, step.which, game.kinds[row], row)
    elif verb == COPY_SPELL:
        for _ in range(n * (game.has_status[row] != 0 and game.statuses[row].was_cast != 0)):
            raise_event(tables, game, _COPIED, game.kinds[row], row)
            queue_copy(game, row)
    elif verb in (TAP, UNTAP_ITSELF, JOIN_ATTACK, PUMP, GRANT, ANIMATE, WOUND):
        return is_in_play and _act_in_play(tables, game, step, row, n, m)
    else:
        game.is_broken = True  # the verb has a number but no function
    return 1


@inlined
def _act_in_play(tables: Tables, game: GameState, step: StepEntry, row: U16, n: int, m: int) -> bool:
    verb, status, lasting = step.verb, game.statuses[row], FOR_GOOD if step.until == EVER else THIS_TURN
    if verb == UNTAP_ITSELF:
        if is_tapped(game, row) or step.on or step.only_untapped:  # it may first have been tapped for its mana
            untap(tables, game, row)
    elif verb in (TAP, JOIN_ATTACK):
        if verb == TAP and (is_tapped(game, row) or not can_spare(tables, game, row)):
            return False
        tap(tables, game, row)
        status.is_attacking |= verb == JOIN_ATTACK and game.is_in_combat != 0
    elif verb == WOUND:
        n = damage_by(tables, game, game.owner, n, False)
        status.wounds = min(status.wounds + n, _LARGEST_CHANGE)
        if n:
            raise_amount(tables, game, _WOUNDED, game.kinds[row], row, n)
        if game.has_status[game.owner] and game.statuses[game.owner].keywords & LIFELINK:
            gain_life(tables, game, n)
    else:
        _change_body(tables, game, step, row, lasting, n, m)
    return True


@inlined
def _change_body(tables: Tables, game: GameState, step: StepEntry, row: U16, lasting: int, n: int, m: int) -> None:
    status = game.statuses[row]
    if step.verb == GRANT:
        status.granted[lasting] |= step.keywords
    elif step.verb == PUMP and not step.sets_base:
        status.more_power[lasting] = _bounded(status.more_power[lasting] + n)
        status.more_toughness[lasting] = _bounded(status.more_toughness[lasting] + m)
    else:
        status.has_base[THIS_TURN] = False
        status.has_base[lasting] = True
        status.base_power[lasting] = _bounded(n)
        status.base_toughness[lasting] = _bounded(m)
    if step.verb == ANIMATE:
        if not tables.faces[game.kinds[row]].is_creature:
            status.reverts_to = status.reverts_to or game.kinds[row] + 1
            change_type(tables, game, row)
        status.reverts_to *= lasting == THIS_TURN
    if game.log:
        note_change(game)
        refresh(tables, game)
        log_card(tables, game, What.PUMPED, row, status.power)


@inlined
def _bounded(n: int) -> int:
    return min(max(n, -_LARGEST_CHANGE), _LARGEST_CHANGE)


@inlined
def _is_spared(tables: Tables, game: GameState, step: StepEntry, row: U16) -> bool:
    """Say whether the step destroys, and the card is indestructible."""
    refresh(tables, game)
    return step.destroys != 0 and game.statuses[row].keywords & INDESTRUCTIBLE != 0


@inlined
def _move(tables: Tables, game: GameState, step: StepEntry, row: U16) -> int:
    source = game.zones[row]
    if source == NOWHERE or step.to == source:
        return 0
    if step.is_later:
        own_status(tables, game, row)
        game.statuses[row].delayed_move = 1 + 2 * step.to + step.enters_tapped
    elif source == PLAY:
        if _is_spared(tables, game, step, row) and not game.statuses[row].is_leaving:
            return 0
        leave_play(tables, game, row, step.to, not step.destroys)
    else:
        move(tables, game, row, step.to, step.enters_tapped != 0)
    return 1


@inlined
def _copy(tables: Tables, game: GameState, step: StepEntry, row: U16, n: int) -> int:
    kind = _copied_kind(tables, game, row) if step.to == PLAY else tables.faces[game.kinds[row]].home
    n = min(changed(tables, game, TOKENS, kind, NO_ROW, n) if n and step.to == PLAY else n, MOST_MOVED - game.created)
    for _ in range(n):
        game.created += 1
        token = new_row(tables, game, kind)
        if step.to == PLAY:
            own_status(tables, game, token)
            game.statuses[token].is_token = True
        move(tables, game, token, step.to, step.enters_tapped != 0)
        pick(tables, game, token)
    return n


@inlined
def _copied_kind(tables: Tables, game: GameState, row: U16) -> U16:
    """Return the kind that a copy of this card has. A copy of an animated card is not animated."""
    face = tables.faces[game.kinds[row]]
    is_animated = face.is_creature != 0 and face.other_type != 0 and face.other_type - 1 < game.kinds[row]
    return face.other_type - 1 if is_animated else game.kinds[row]


@inlined
def _become(tables: Tables, game: GameState, step: StepEntry, row: U16) -> int:
    """Make the step's own card a copy of this one. Return 1 if it became one, and else 0."""
    owner, kind = game.owner, _copied_kind(tables, game, row)
    if game.zones[owner] != PLAY or row == owner or row != game.targets[0]:
        return 0
    status = game.statuses[owner]
    status.reverts_to = 0 if step.until == EVER else status.reverts_to or game.kinds[owner] + 1
    if can_spare(tables, game, owner) and not is_tapped(game, owner):
        take_back(tables, game, owner)
    else:
        game.rows[owner].tapped_until = max(game.rows[owner].tapped_until, game.turn)
    turn_over(tables, game, owner, kind)
    log_card(tables, game, What.TRANSFORMED, owner, 0)
    if game.rows[owner].came == game.turn and step.until == EVER and not status.is_copy:
        raise_own_entering(tables, game, owner)
    status.is_copy = True
    return 1


@inlined
def _change_counters(tables: Tables, game: GameState, step: StepEntry, row: U16, n: int) -> int:
    own_status(tables, game, row)
    status = game.statuses[row]
    if status.is_last_state:
        if step.verb == REMOVE_COUNTERS or step.which == GROWTH or game.zones[row] in (GRAVEYARD, NOWHERE):
            return 0
        forget_last_state(tables, game, row)
    if step.verb == ADD_COUNTERS:
        add_shared_counters(tables, game, row, step.which, n)
    elif status.counters[step.which] == 0:
        return 0
    else:
        status.counters[step.which] = max(status.counters[step.which] - n, 0)
    if n:
        log_card(tables, game, What.COUNTERS, row, status.counters[step.which])
    return 1


@inlined
def _attach(tables: Tables, game: GameState, step: StepEntry, row: U16) -> int:
    host = NO_ROW
    for place in range(group_size(game, step.onto) - 1, -1, -1):
        host = group_row(tables, game, step.onto, game.owner, place) or host
    if not host or host == row or game.zones[host] != PLAY:
        return 0
    own_status(tables, game, row)
    if game.zones[row] == PLAY:
        game.statuses[row].host = host
    else:
        game.statuses[row].link = host
    log_card(tables, game, What.ATTACHED, row, 0)
    log_card(tables, game, What.ONTO, host, 0)
    return 1


@inlined
def _permit(tables: Tables, game: GameState, step: StepEntry, row: U16) -> None:
    own_status(tables, game, row)
    status = game.statuses[row]
    status.terms = IS_PERMITTED | step.terms | IS_NOW * (step.until == NOW)
    status.permit_from = game.turn + step.is_later
    status.permit_until = (
        FOR_EVER if step.until == EVER else status.permit_from + (step.until == NEXT_TURN and not step.is_later)
    )
    game.has_offer |= step.until == NOW
