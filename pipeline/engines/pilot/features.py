"""Describe a position to the network: what the player can see of it, as counts. `layout` gives them their sizes."""

from ctypes import Structure
from typing import Annotated

from pipeline.engines.game import GameState, Tables
from pipeline.engines.game.combat import is_ready, strength
from pipeline.engines.game.deck import deck_size
from pipeline.engines.game.jit import (
    BLOCK,
    BLOCK_BYTES,
    I32,
    U8,
    U16,
    U32,
    add_block,
    array,
    equal_bytes,
    inlined,
    jitted,
    lowest_bit,
    record,
    unsigned,
)
from pipeline.engines.game.rules import opponent_under_attack, value_of
from pipeline.engines.game.state import (
    ATTACK,
    CHOSEN,
    EXILE,
    GRAVEYARD,
    HAND,
    LIFE,
    MOST_LIMITS,
    NO_HIT,
    NO_ROW,
    PLAY,
    PRIZES,
    PROMPTS,
    SEEN,
    TOP,
    UNDER,
    in_pile,
    next_with_status,
)
from pipeline.engines.game.statics import refresh
from pipeline.engines.game.status import DECAY, DOUBLE_STRIKE, NO_ATTACK, THIS_TURN
from pipeline.engines.game.tables import MOST_KINDS
from pipeline.engines.game.verbs import ATTACH_TO, CHOOSE
from pipeline.engines.pilot.bench_features import BenchSpec, note_bench
from pipeline.engines.pilot.network import Network, note, put, settle
from pipeline.rules.play import MOST_COUNTER_NAMES, MOST_SHARED_COUNTERS

TRAITS = 2 * BLOCK
MOST_SETS = 12  # of colours
MOST_WATCHED = 24  # sums that the goal or a card's rule reads
_LOW_DECK = 16  # cards
MOST_VERDICTS = 32  # of the parts of the goal

# The sorts that only a game with bodies has, with one feature each.
OF_BODIES = (
    "life to take", "life to take, roughly", "life after attack", "poison", "power", "power, roughly", "ready power",
    "creatures", "attacks needed", "player's counters", "attached", "deck running out", "commander damage",
    "before combat", "in combat", "offer", "extra",
)  # fmt: skip
# How many features there are of each sort, in order. Those of each kind of card follow them all.
SORTS = {
    "always": 1,
    "turn": 1,
    "level": 1,  # the mulligans or swaps taken
    "met": 1,
    "life": 1,
    "income": 1,
    "graveyard": 1,
    "cards left": 1,
    "steps left": 1,
    "prompt": PROMPTS,
    "verb": ATTACH_TO,  # those of a Bench count as `choose`
    "plays": MOST_LIMITS,
    "unspent": MOST_SETS,
    "sources": MOST_SETS,
    "watched": MOST_WATCHED,
    "verdict": MOST_VERDICTS,
    "held": TRAITS,
    "coming": TRAITS,
    **dict.fromkeys(OF_BODIES, 1),
}
FIRST = {sort: sum([*SORTS.values()][:place]) for place, sort in enumerate(SORTS)}
FIRST_OF_KINDS = sum(SORTS.values())
OF_A_KIND = (
    "hand", "play", "new", "spent", "counters", "graveyard", "exile", "out of reach", "next", "top", "seen", "acting",
)  # fmt: skip
_IN_HAND, _IN_PLAY, _NEW, _SPENT, _COUNTERS, _IN_GRAVEYARD, _IN_EXILE, _AWAY, _NEXT, _ON_TOP, _SEEN, _ACTING = range(12)
_PER_KIND = len(OF_A_KIND)
(
    ALWAYS, _TURN, LEVEL, _MET, _LIFE, _INCOME, _GRAVEYARD, _CARDS_LEFT, _STEPS_LEFT, _PROMPT, _VERB, _PLAYS, _UNSPENT,
    _SOURCES, _WATCHED, _VERDICT, HELD, _COMING, _TO_TAKE, _TO_TAKE_ROUGHLY, _AFTER_ATTACK, _POISON, _POWER,
    _POWER_ROUGHLY, _READY_POWER, _CREATURES, _ATTACKS_NEEDED, _OWN_COUNTERS, _ATTACHED, _RUNNING_OUT,
    _COMMANDER_DAMAGE, _BEFORE_COMBAT, _IN_COMBAT, _OFFER, _EXTRA,
) = FIRST.values()  # fmt: skip


@record
class Watched(Structure):
    rule: U32
    offset: I32  # added to the rule's number, to make it a count


@record
class FeatureSpec(Structure):
    """The sets of colours, the rules and the traits that describe one scenario's positions."""

    totals: Annotated[list[int], array(I32, TRAITS)]  # room to add up traits
    set_count: I32
    watched_count: I32
    verdict_count: I32
    first_verdict: U32  # the cell
    goal: U32
    counts_life: U8
    bench: BenchSpec
    sets: Annotated[list[int], array(U32, MOST_SETS)]
    watched: Annotated[list[Watched], array(Watched, MOST_WATCHED)]
    traits: Annotated[list[int], array(I32, MOST_KINDS * TRAITS)]  # by kind: what it has in common with others


@jitted
def describe(tables: Tables, game: GameState, spec: FeatureSpec, network: Network, first: int) -> int:
    """Write a position into `network.rows` from `first` on, and return its end. It reads nothing of the middle."""
    at = _note_zone(game, spec, network, first, HAND, _IN_HAND)
    at = _note_play(tables, game, network, at)
    at = _note_zone(game, spec, network, at, GRAVEYARD, _IN_GRAVEYARD)
    at = _note_zone(game, spec, network, at, EXILE, _IN_EXILE)
    at = _note_zone(game, spec, network, at, PRIZES, _AWAY)
    at = _note_pile(game, network, at, UNDER, _AWAY)
    at = _note_pile(game, network, at, SEEN, _SEEN)
    at = _note_pile(game, network, at, TOP, _ON_TOP)
    at = _note_pile(game, network, at, CHOSEN, _ON_TOP)
    for each in range(game.next_trigger, game.trigger_count):
        at = note(network, at, _of_kind(game.kinds[game.triggers[each].row], _ACTING), 1)
    if game.step < game.end_step and game.owner != NO_ROW:
        at = note(network, at, _of_kind(game.kinds[game.owner], _ACTING), 1)
    if tables.has_bodies:
        at = _note_statuses(game, network, at)
        if tables.has_bench:
            at = note_bench(tables, game, spec.bench, network, at)
    settle(network, first, at)
    if tables.has_bodies:
        at = _put_bodies(tables, game, network, at)
    at = put_traits(spec, network, at, HELD)
    if game.sizes[CHOSEN] or game.sizes[TOP]:
        kind = game.kinds[in_pile(game, CHOSEN, 0) if game.sizes[CHOSEN] else in_pile(game, TOP, game.sizes[TOP] - 1)]
        add_traits(spec, kind)
        at = put_traits(spec, network, put(network, at, _of_kind(kind, _NEXT), 1), _COMING)
    return _put_rules(tables, game, spec, network, _put_numbers(tables, game, spec, network, at))


@inlined
def _of_kind(kind: U16, which: int) -> int:
    return FIRST_OF_KINDS + kind * _PER_KIND + which


@inlined
def note_held(spec: FeatureSpec, network: Network, at: int, kind: U16) -> int:
    add_traits(spec, kind)
    return note(network, at, _of_kind(kind, _IN_HAND), 1)


@inlined
def add_traits(spec: FeatureSpec, kind: U16) -> None:
    for first in range(0, TRAITS, BLOCK):
        add_block(spec.totals, first, spec.traits, kind * TRAITS + first, 1)


@inlined
def put_traits(spec: FeatureSpec, network: Network, at: int, first_feature: int) -> int:
    """Add the traits that have been gathered to the position, and clear their totals."""
    for trait in range(TRAITS):
        at = put(network, at, first_feature + trait, spec.totals[trait])
        spec.totals[trait] = 0
    return at


@inlined
def _note_zone(game: GameState, spec: FeatureSpec, network: Network, at: int, zone: U8, which: int) -> int:
    left, first = game.sizes[zone], 0
    while left:
        rows = equal_bytes(game.zones, first, zone)
        while rows and left:
            kind = game.kinds[unsigned(first + lowest_bit(rows))]
            at = note_held(spec, network, at, kind) if zone == HAND else note(network, at, _of_kind(kind, which), 1)
            rows, left = rows & rows - 1, left - 1
        first += BLOCK_BYTES
    return at


@inlined
def _note_pile(game: GameState, network: Network, at: int, zone: U8, which: int) -> int:
    for place in range(game.sizes[zone]):
        at = note(network, at, _of_kind(game.kinds[in_pile(game, zone, place)], which), 1)
    return at


@inlined
def _note_play(tables: Tables, game: GameState, network: Network, at: int) -> int:
    for place in range(game.sizes[PLAY]):
        row = in_pile(game, PLAY, place)
        card, kind = game.rows[row], game.kinds[row]
        at = note(network, at, _of_kind(kind, _IN_PLAY), 1)
        if tables.old_at or tables.reads_rows or (tables.has_bodies and tables.faces[kind].actions[PLAY]):
            at = note(network, at, _of_kind(kind, _NEW), card.came == game.turn)
        if tables.has_actions[PLAY]:
            is_spent = (card.used_on == game.turn) | (card.tapped_until >= game.turn)
            at = note(network, at, _of_kind(kind, _SPENT), is_spent & (tables.faces[kind].actions[PLAY] != 0))
        for each in range(MOST_COUNTER_NAMES * tables.has_counters):
            at = note(network, at, _of_kind(kind, _COUNTERS), card.counters[each])
    return at


@jitted
def _note_statuses(game: GameState, network: Network, at: int) -> int:
    """Note the shared counters of each card, and the cards that may be played from outside the hand."""
    row = next_with_status(game, NO_ROW)
    while row:
        status, counters = game.statuses[row], 0
        for each in range(DECAY + 1, MOST_SHARED_COUNTERS):
            counters += status.counters[each]
        at = note(network, at, _of_kind(game.kinds[row], _COUNTERS), counters + (status.host != NO_ROW))
        at = note(network, at, _of_kind(game.kinds[row], _SEEN), status.terms != 0)
        row = next_with_status(game, row)
    return at


@jitted
def _put_bodies(tables: Tables, game: GameState, network: Network, at: int) -> int:
    """Add how near the opponents are to being out, and how fast the creatures in play would bring them there."""
    refresh(tables, game)
    lasting, ready, creatures, attached, commander, to_take, counters = 0, 0, 0, 0, 0, 0, 0
    for place in range(game.sizes[PLAY]):
        row = in_pile(game, PLAY, place)
        status = game.statuses[row]
        attached += status.host != NO_ROW
        if tables.faces[game.kinds[row]].is_creature:
            times = (2 if status.keywords & DOUBLE_STRIKE else 1) * (status.keywords & NO_ATTACK == 0)
            stays = status.delayed_move == 0 and status.reverts_to == 0
            lasting += max(strength(game, row) - status.more_power[THIS_TURN], 0) * times * stays
            creatures, commander = creatures + stays, max(commander, status.dealt)
            if status.is_attacking or (game.combats_left + (game.prompt == ATTACK) and _is_free(tables, game, row)):
                ready += strength(game, row) * times
    for opponent in range(tables.opponent_count):
        to_take += game.opponents[opponent]
    for each in range(MOST_SHARED_COUNTERS):
        counters += game.counters[each]
    left, scale = max(to_take - ready, 0), tables.opponent_count
    if tables.has_combat:
        at = put(network, at, _TO_TAKE, game.opponents[opponent_under_attack(tables, game)] // (1 + (scale > 1)))
        at = put(network, at, _TO_TAKE_ROUGHLY, (left + 7) // 8 * (scale > 1))
        at = put(network, at, _AFTER_ATTACK, left)
        at = put(network, at, _POISON, game.poison[opponent_under_attack(tables, game)])
        at = put(network, at, _ATTACKS_NEEDED, (2 * left + lasting) // (lasting + 1))
        at = put(network, at, _READY_POWER, ready)
        at = put(network, at, _POWER_ROUGHLY, lasting // 5)
        at = put(network, at, _COMMANDER_DAMAGE, commander // 3 * (tables.commander_damage > 0))
        at = put(network, at, _BEFORE_COMBAT, game.combats_left)
        at = put(network, at, _IN_COMBAT, game.is_in_combat)
    at = put(network, at, _POWER, lasting)
    at = put(network, at, _CREATURES, creatures)
    at = put(network, at, _OWN_COUNTERS, counters)
    at = put(network, at, _ATTACHED, attached)
    at = put(network, at, _RUNNING_OUT, (_LOW_DECK - deck_size(game)) // 2)
    at = put(network, at, _OFFER, game.has_offer)
    return put(network, at, _EXTRA, game.extra_turns)


@inlined
def _is_free(tables: Tables, game: GameState, row: U16) -> bool:
    """Say whether a creature could attack, by a quick test that does not replay the turn's mana."""
    gives = tables.faces[game.kinds[row]].gives
    return is_ready(tables, game, row) and (gives == 0 or game.unspent[0] > 0)


@inlined
def _put_numbers(tables: Tables, game: GameState, spec: FeatureSpec, network: Network, at: int) -> int:
    at = put(network, at, ALWAYS, 1)
    at = put(network, at, _TURN, game.turn)
    at = put(network, at, _MET, game.hit != NO_HIT)
    at = put(network, at, _LIFE, game.cells[LIFE] * spec.counts_life)
    at = put(network, at, _INCOME, game.income)
    at = put(network, at, _GRAVEYARD, game.sizes[GRAVEYARD])
    at = put(network, at, _PROMPT + game.prompt, 1)
    if game.step < game.end_step:
        verb = tables.steps[game.step].verb
        at = put(network, at, _VERB + (verb if verb < ATTACH_TO else CHOOSE), 1)
        at = put(network, at, _CARDS_LEFT, game.left)
        at = put(network, at, _STEPS_LEFT, game.end_step - game.step - 1)
    for limit in range(tables.limit_count):
        at = put(network, at, _PLAYS + limit, game.plays_left[limit])
    for each in range(spec.set_count):
        unspent = game.unspent[spec.sets[each]]
        at = put(network, at, _UNSPENT + each, min(unspent, game.unspent[0]) if tables.spends_colours else unspent)
        at = put(network, at, _SOURCES + each, game.refill[spec.sets[each]])
    return at


@inlined
def _put_rules(tables: Tables, game: GameState, spec: FeatureSpec, network: Network, at: int) -> int:
    for each in range(spec.watched_count):
        watched = spec.watched[each]
        at = put(network, at, _WATCHED + each, value_of(tables, game, watched.rule) + watched.offset)
    if spec.verdict_count:
        value_of(tables, game, spec.goal)
        for each in range(spec.verdict_count):
            at = put(network, at, _VERDICT + each, game.cells[unsigned(spec.first_verdict + each)])
    return at
