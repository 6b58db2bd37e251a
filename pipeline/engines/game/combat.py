"""Attack opponents who never block. The player is asked only where holding a creature back can pay."""

from pipeline.engines.game.choices import write_option
from pipeline.engines.game.event_log import log_card, log_event
from pipeline.engines.game.events import event_number, raise_amount, raise_event
from pipeline.engines.game.jit import U16, inlined, jitted
from pipeline.engines.game.life import damage_by, deal_damage
from pipeline.engines.game.mana import can_spare, give, take_back
from pipeline.engines.game.state import ATTACK, HAND, NO_ROW, PLAY, GameState, in_pile
from pipeline.engines.game.statics import refresh
from pipeline.engines.game.status import (
    DOUBLE_STRIKE,
    FIRST_STRIKE,
    HITS_WITH_TOUGHNESS,
    INFECT,
    MUST_ATTACK,
    NO_ATTACK,
    VIGILANCE,
    is_tapped,
    must_wait,
    note_change,
)
from pipeline.engines.game.tables import Tables
from pipeline.engines.game.tapping import tap
from pipeline.engines.log import What

WITH_ALL, KEEPING_MANA, ALONE, IF_FORCED = range(4)  # the labels of the ways to attack
_MOST_LEFT_HOME = 8  # no creature attacks alone while others with more power than this could
_ATTACKS, _ATTACK = map(event_number, ("attacks", "attack"))


@inlined
def strength(game: GameState, row: U16) -> int:
    """Return the combat damage that a creature deals before any static ability changes it."""
    status = game.statuses[row]
    return max(status.toughness if status.keywords & HITS_WITH_TOUGHNESS else status.power, 0)


@inlined
def is_ready(tables: Tables, game: GameState, row: U16) -> bool:
    """Say whether a card in play could attack now, if the turn can do without its mana."""
    if not tables.faces[game.kinds[row]].is_creature or game.statuses[row].keywords & NO_ATTACK:
        return False
    return not is_tapped(game, row) and not must_wait(tables, game, row)


@inlined
def _can_attack(tables: Tables, game: GameState, row: U16) -> bool:
    if not is_ready(tables, game, row) or not (tables.hears_attacks or strength(game, row)):
        return False
    return not tables.faces[game.kinds[row]].gives or can_spare(tables, game, row)


@jitted
def offer_attacks(tables: Tables, game: GameState) -> int:
    """List the ways to attack, and return how many there are."""
    refresh(tables, game)
    attackers, sources, forced, found, total, greatest = 0, 0, 0, 1, 0, 0
    for place in range(game.sizes[PLAY]):
        row = in_pile(game, PLAY, place)
        if _can_attack(tables, game, row):
            game.targets[attackers] = row
            total, greatest = total + strength(game, row), max(greatest, strength(game, row))
            attackers, sources = attackers + 1, sources + (tables.faces[game.kinds[row]].gives != 0)
            forced += game.statuses[row].keywords & MUST_ATTACK != 0
    write_option(game, 0, WITH_ALL, NO_ROW, 1)
    if sources and tables.gains_by_attacking and game.sizes[HAND]:
        write_option(game, found, KEEPING_MANA, NO_ROW, 1)
        found += 1
    for place in range(
        attackers * (tables.likes_one_attacker != 0 and attackers > 1 and total - greatest <= _MOST_LEFT_HOME)
    ):
        write_option(game, found, ALONE, game.targets[place], 1)
        found += 1
    if tables.may_hold_back and 0 < forced < attackers:
        write_option(game, found, IF_FORCED, NO_ROW, 1)
        found += 1
    game.prompt, game.option_count, game.may_stop = ATTACK, found, tables.may_hold_back != 0 and forced == 0
    return found * (attackers > 0)


@jitted
def declare_attack(tables: Tables, game: GameState, way: int, only: U16) -> None:
    """Attack in the chosen way.

    The strongest go first, so they attack if the turn can spare only some sources of mana.
    """
    log_event(game, What.COMBAT, 0)
    count = 0
    for place in range(game.sizes[PLAY]):
        row = in_pile(game, PLAY, place)
        is_kept = tables.faces[game.kinds[row]].gives != 0 if way == KEEPING_MANA else way != WITH_ALL and row != only
        if (not is_kept or game.statuses[row].keywords & MUST_ATTACK) and is_ready(tables, game, row):
            at = count
            while at and strength(game, game.targets[at - 1]) < strength(game, row):
                game.targets[at], at = game.targets[at - 1], at - 1
            game.targets[at], count = row, count + 1
    attackers = 0
    for place in range(count):
        row = game.targets[place]
        if _can_attack(tables, game, row):
            game.statuses[row].is_attacking, attackers = True, attackers + 1
            log_card(tables, game, What.ATTACKED, row, 0)
            if game.statuses[row].keywords & VIGILANCE:
                take_back(tables, game, row)  # it gets that back below, once the others have been asked
            else:
                tap(tables, game, row)
    for place in range(count):
        row, gives = game.targets[place], tables.faces[game.kinds[game.targets[place]]].gives
        if gives and game.statuses[row].is_attacking and not is_tapped(game, row):
            give(tables, game, row, gives)
    note_change(game)
    for place in range(count):
        if game.statuses[game.targets[place]].is_attacking:
            raise_event(tables, game, _ATTACKS, game.kinds[game.targets[place]], game.targets[place])
    if attackers:
        raise_amount(tables, game, _ATTACK, tables.kind_count, NO_ROW, attackers)


@jitted
def share_out_attackers(tables: Tables, game: GameState) -> None:
    """Send attackers at one opponent until that one would be out, and then at the next. Commanders go first."""
    refresh(tables, game)
    opponent, share = 0, 0.0  # of what would put that opponent out
    for turn_of_commanders in (True, False):
        for place in range(game.sizes[PLAY]):
            row = in_pile(game, PLAY, place)
            status = game.statuses[row]
            if status.is_attacking and (status.is_commander != 0) == turn_of_commanders:
                for later in range(opponent + 1, tables.opponent_count):
                    if game.opponents[later] and (share > 0.999_999 or not game.opponents[opponent]):
                        opponent, share = later, 0.0
                status.victim = opponent
                if tables.opponent_count > 1:
                    share += _share_of_life(tables, game, row, opponent)


@inlined
def _share_of_life(tables: Tables, game: GameState, row: U16, opponent: int) -> float:
    """Return an attacker's damage as a share of what would put this opponent out."""
    status = game.statuses[row]
    n = damage_by(tables, game, row, strength(game, row), True) * (2 if status.keywords & DOUBLE_STRIKE else 1)
    if status.is_commander and 0 < tables.commander_damage <= n + status.dealt * (status.dealt_to == opponent):
        return 1.0
    left = tables.deadly_poison - game.poison[opponent] if status.keywords & INFECT else game.opponents[opponent]
    return n / max(left, 1)


@jitted
def deal_combat_damage(tables: Tables, game: GameState, is_first: bool) -> None:
    """Deal the damage of the first strike, or the rest. It lands at once, so every amount is worked out first."""
    refresh(tables, game)
    count = 0
    for place in range(game.sizes[PLAY]):
        row = in_pile(game, PLAY, place)
        status = game.statuses[row]
        if is_first:
            status.has_struck = status.keywords & (FIRST_STRIKE | DOUBLE_STRIKE) != 0
        strikes = status.has_struck != 0 if is_first else not status.has_struck or status.keywords & DOUBLE_STRIKE != 0
        if status.is_attacking and strikes and tables.faces[game.kinds[row]].is_creature:
            game.targets[count], count = row, count + 1
            status.blow = damage_by(tables, game, row, strength(game, row), True) * (
                game.opponents[status.victim] > 0 or tables.opponent_count == 1
            )
    if count:
        log_event(game, What.COMBAT_DAMAGE, 0)
    for place in range(count):
        status = game.statuses[game.targets[place]]
        deal_damage(tables, game, game.targets[place], status.victim, status.blow, True)


@jitted
def end_combat(tables: Tables, game: GameState) -> None:
    game.is_in_combat = False
    for place in range(game.sizes[PLAY]):
        status = game.statuses[in_pile(game, PLAY, place)]
        status.is_attacking = status.has_struck = False
        status.blow = status.victim = 0
    note_change(game)
