"""The records of what a scenario's cards and turns do. `packing` fills them, and no game changes them.

A field named for a rule holds the place of its first term; 0 is the rule that always holds. A pair of fields
`first_x` and `end_x` is a range of places in another array.
"""

from ctypes import Structure
from typing import Annotated

from pipeline.engines.game.jit import I32, U8, U16, U32, U64, array, record
from pipeline.engines.game.state import MOST_LIMITS, MOST_ROWS, MOST_SETS
from pipeline.engines.log import ZONES
from pipeline.language.events import EVENTS
from pipeline.rules.play import MOST_COUNTER_NAMES
from pipeline.rules.question import MOST_TURNS

MOST_KINDS = 10_000
MOST_RECORDS = 100_000  # of actions, of steps, of triggers and of costs
MOST_SUMS = 64  # each block of them makes every move slower
MOST_NUMBERS = 2_000_000  # in each of the long arrays

PLENTY = 15  # with this much mana, no gate stops an action
EVENT_COUNT = len(EVENTS)


@record
class TermPair(Structure):
    """Two products of a rule's running sum, and what to do with the sum so far."""

    cell: U32
    weight: I32
    other_cell: U32
    other_weight: I32
    need: I32
    verdict: U32  # the cell that is told whether the sum is at least the need
    price: U32  # if set, `cell` is first told whether this price can be paid now
    is_probe: U8  # `price` is then the place of a probe plus 1, and `cell` is told its value
    goes_on: U8  # the next term adds to this sum
    is_last: U8


@record
class CostEntry(Structure):
    """One way to read a price. A price is the place of its first way, and 0 is the price of nothing."""

    needs: U32  # a vector: for each set of colours, how many of its mana must come from that set
    generic: U32  # a vector: 1 for the sets that a discount eases
    number: I32
    is_last: U8


@record
class FaceEntry(Structure):
    """One kind of card."""

    home: U16  # the kind that it is out of play
    first_row: U16
    gives: U32  # a vector, or 0
    end_row: U16
    events: U64  # as bits, the events that a trigger or a tally awaits for this kind
    actions: Annotated[list[int], array(U32, len(ZONES))]  # by zone, in Tables.masks: those that it has there
    may_be_tapped: U8
    stays_tapped: U8
    vanishes: U8
    has_allows: U8
    may_give_back: U8  # some use or step can take its mana back
    tapped: U32
    has_room: U32
    counters: Annotated[list[int], array(I32, MOST_COUNTER_NAMES)]
    allows: Annotated[list[int], array(I32, MOST_LIMITS)]
    # Only with bodies.
    is_creature: U8
    is_mortal: U8  # it has a toughness
    pain: U8
    hurts_on_arrival: U8
    painless: U32  # a vector
    keywords: U32
    power: I32
    toughness: I32
    power_rule: U32  # if set, it stands in for the number, as does the next
    toughness_rule: U32
    creature_if: U32
    other_type: U16  # 1 plus the kind that it is when it becomes a creature or stops being one, or 0
    dredge: U16
    first_counter: U32  # in Tables.numbers: pairs of a shared counter and the rule of how many it enters with
    end_counter: U32
    first_ongoing: U32
    end_ongoing: U32
    # Only with a Bench.
    is_pokemon: U8
    retreat_cost: U8
    bases: U32  # in Tables.numbers: for each kind, the ways in which this one evolves from it, as bits
    first_gift: U32  # in Tables.numbers: triples of a rule, and the types and the amount of Energy while it holds
    end_gift: U32


@record
class OngoingEntry(Structure):
    """One static ability."""

    sort: U8
    scope: U8
    zone: U8
    place: U8
    terms: U8
    once: U8
    hides_others: U8  # it permits from the top, and shows only a card that it is about
    kind: U16
    matches: U32  # in Tables.numbers: for each kind, 1 if the ability is about it
    test: U32
    when: U32
    first: U32
    second: U32
    times: I32
    gains: U32
    lacks: U32


@record
class ProbeEntry(Structure):
    sort: U8
    group: U8
    which: U16
    descent: U8  # if set, it counts only cards from which the current card evolves in one of these ways
    by_kind: U32  # in Tables.numbers: each kind's value, or 1 for the kinds that are counted; or an attack's cost
    first: U32
    second: U32


@record
class ActionEntry(Structure):
    """One action. Those that the same play rule is the first to name are a group, and the groups are in order."""

    label: U32  # its place in Play.actions
    place: U32  # in Tables.actions
    end_of_group: U32
    count: U32  # the cell that counts its cards in its zone
    limits: U32  # as bits
    kind: U16
    zone: U8
    needs: U32  # a vector: that of the first way to pay it
    is_plain: U8  # it needs only that mana, and a play under each of its limits
    is_cast: U8
    enters: U8
    leaves: U8
    goes_to: U8
    taps: U8
    repeats: U8
    price_steps: U8
    xs: U8
    way: U8
    has_own_cost: U8  # it is a way whose cost is not that of its face
    is_ability: U8
    is_by_rule: U8  # it is an attack or a retreat, which is no use of an ability
    in_combat: U8
    may_be_permitted: U8
    helping_zone: U8
    helpers: U32  # in Tables.numbers: for each kind, the vector of the mana that it stands for
    dearer: U32
    becomes: U16
    price: U32
    cheaper: U32  # 0 if it has no discount
    when: U32
    can_discard: U32  # the rule that there are cards enough for its price
    first_step: U32
    end_step: U32


@record
class StepEntry(Structure):
    """One step, as the kernel obeys it."""

    verb: U8
    source: U8
    to: U8
    rest: U8
    enters_tapped: U8
    asks: U8  # the player first says yes or no
    may_stop: U8  # the player may stop choosing cards
    spares_owner: U8
    only_untapped: U8
    needs_room: U8
    hits_each: U8
    selects: U8  # it has `matches`
    n: I32
    n_rule: U32  # if set, it stands in for n
    when: U32
    take: I32
    matches: U32  # in Tables.numbers: for each kind, 1 if it may be taken
    first_kind: U32  # in Tables.numbers: those kinds
    end_kind: U32
    gives: U32  # a vector
    price: U32
    kind: U16
    which: U16
    # Only with bodies.
    needs_bodies: U8  # `perform_with_bodies` has its function
    reads_bodies: U8
    takes_cards: U8  # `it` then points at them
    takes_all: U8
    shapes_arrival: U8  # it says how the cards that the step before put into play enter
    is_price: U8
    is_random: U8
    sees_names: U8
    sees_bottom: U8
    is_later: U8
    destroys: U8
    sets_base: U8
    is_together: U8
    is_apart: U8
    terms: U8
    on: U8
    onto: U8
    until: U8
    keywords: U32
    test: U32
    m_rule: U32


@record
class TriggerEntry(Structure):
    """One trigger."""

    kind: U16
    zone: U8
    is_own: U8
    once: U8
    batch: U32  # if set, it is not set off while one with the same number waits
    test: U32
    when: U32
    first_step: U32
    end_step: U32


@record
class Audience(Structure):
    """All that one event does when it happens to one kind of card, as ranges of Tables.numbers."""

    first_tally: U32  # each is the cell at which a tally begins
    first_listener: U32
    end_listener: U32


@record
class TurnEntry(Structure):
    draws: I32
    income: I32
    inks: I32
    goal: U32
    measure: U32
    has_goal: U8
    limits: Annotated[list[int], array(I32, MOST_LIMITS)]


@record
class Tables(Structure):
    kind_count: U32  # points in the turn happen to a further kind, of this number
    # Counts. A zone that is counted has a cell for each kind, and before those one for each long sum that rules read.
    counts_at: Annotated[list[int], array(U32, len(ZONES))]  # 0 if it is not; the deck's three zones share theirs
    has_actions: Annotated[list[int], array(U8, len(ZONES))]
    old_at: U32
    sum_count: U32
    count_width: U32  # sums and kinds together
    first_tally_cell: U32  # no zone tells what the cells from here on hold
    first_turn_cell: U32  # the tallies of one turn
    end_turn_cell: U32
    has_counters: U8
    reads_rows: U8  # some rule reads a card's own state

    # Mana.
    spends_colours: U8  # else they are influence, which lasts while its card is in play
    keeps_ledger: U8  # some use or step can take a card's mana back
    set_count: U32
    first_edge: U32  # in Tables.numbers: pairs of a set and a larger one, the largest sets first
    end_edge: U32
    one: U32  # a vector: one mana of no colour
    most_at_refill: I32

    # Bodies, combat and life.
    has_bodies: U8
    has_bench: U8
    has_combat: U8
    has_dredge: U8
    hides_top: U8  # some permit hides others, or some step sinks cards
    attaches: U8
    has_pain: U8
    counts_life: U8
    reads_life: U8  # the question or a trigger can tell when life is lost
    loses_on_empty_deck: U8
    hears_attacks: U8  # an attacker may matter though it has no power
    acts_in_combat: U8
    gains_by_attacking: U8  # mana that is kept until after combat may have a use
    likes_one_attacker: U8
    may_hold_back: U8
    sorts: U32  # of the static abilities, as bits
    outside_ongoing: U32  # how many static abilities work outside play; they come first
    commander_tax: I32
    commander_damage: I32
    deadly_poison: I32

    # The turns.
    first_turn: I32
    last_turn: I32
    ends_at_hit: U8  # nothing that comes after the goal is met is asked about
    given: U32
    least_value: I32  # a measure that has no bound of its own is cut off at these
    most_value: I32
    draws_up_to: I32
    limit_count: U32
    opponent_count: U32
    word_count: U32  # of a mask with a bit for each action
    action_count: U32
    limit_gates: U32  # how many gates are limits; the others are sets of colours
    gate_count: U32
    first_gate_mask: U32
    # The steps that the turn itself runs, or 0 where the game has none.
    ink_step: U32
    active_step: U32
    promoting_step: U32

    turns: Annotated[list[TurnEntry], array(TurnEntry, MOST_TURNS + 1)]
    # The rows in the order in which the dice name them. Neighbouring lists have the cards that they share alike.
    slots: Annotated[list[int], array(U16, MOST_ROWS)]
    # A gate is a limit or a set of colours. For each word of actions, each gate has a mask for each amount up to
    # PLENTY, of the actions for which that is enough.
    gates: Annotated[list[int], array(U32, MOST_LIMITS + MOST_SETS)]
    faces: Annotated[list[FaceEntry], array(FaceEntry, MOST_KINDS + 1)]
    audiences: Annotated[list[Audience], array(Audience, (MOST_KINDS + 1) * EVENT_COUNT)]
    actions: Annotated[list[ActionEntry], array(ActionEntry, MOST_RECORDS)]
    steps: Annotated[list[StepEntry], array(StepEntry, MOST_RECORDS)]
    listeners: Annotated[list[TriggerEntry], array(TriggerEntry, MOST_RECORDS)]
    ongoing: Annotated[list[OngoingEntry], array(OngoingEntry, MOST_RECORDS)]
    probes: Annotated[list[ProbeEntry], array(ProbeEntry, MOST_RECORDS)]
    costs: Annotated[list[CostEntry], array(CostEntry, MOST_RECORDS)]
    terms: Annotated[list[TermPair], array(TermPair, MOST_NUMBERS // 2)]
    weights: Annotated[list[int], array(I32, MOST_KINDS * MOST_SUMS)]  # by kind, then by sum
    vectors: Annotated[list[int], array(I32, MOST_NUMBERS)]  # each has a number for each set of colours
    masks: Annotated[list[int], array(U64, MOST_NUMBERS // 2)]  # the first mask is empty
    numbers: Annotated[list[int], array(U32, MOST_NUMBERS)]
