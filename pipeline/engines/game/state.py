"""The state of one game: one flat record with a row for each card or token, and the player's numbers.

The shuffled part of the deck has no order. A draw rolls the dice until they name a row that is still there, so a copy
with other dice cannot peek.
"""

from ctypes import Structure
from typing import Annotated

from pipeline.engines.game.jit import (
    BLOCK,
    BLOCK_BYTES,
    I16,
    I32,
    U8,
    U16,
    U32,
    U64,
    array,
    equal_bytes,
    inlined,
    lowest_bit,
    record,
    unsigned,
)
from pipeline.engines.log import ZONES
from pipeline.language.steps import MOST_MEMOS
from pipeline.language.words import NUMBERS
from pipeline.rules.play import MOST_COUNTER_NAMES, MOST_OPPONENTS, MOST_SHARED_COUNTERS
from pipeline.rules.question import MOST_TURNS
from pipeline.rules.thresholds import MOST_ACTIONS, MOST_IN_GAME

PLAY, TOP, UNDER, SEEN, CHOSEN, MIDDLE, HAND, GRAVEYARD, EXILE, PRIZES, SIDE, COMMAND, STACK, NOWHERE, BENEATH = range(
    len(ZONES)
)
ORDERED_ZONES = MIDDLE  # the zones before this one keep their cards in a pile, in order of arrival

NO_ROW = 0  # the first row is no card
MOST_ROWS = 1 + MOST_IN_GAME

MOST_LIMITS = 16  # a ruleset's 8, each with a second for its exemption
MOST_SETS = 4_096  # of colours, that costs can ask for together
MOST_CELLS = 1_500_000
MOST_OPTIONS = 100_000
MOST_WORDS = 2_048  # of 64 bits, with one bit for each action
MOST_ENTRIES = 60_000  # in one turn's ledger of mana

# The cells that rules read begin with the numbers of the language, then the counters of the card whose rule it is.
TURN, MULLIGANS, REDEALS, LIFE, DAMAGE, OPPONENTS_OUT, WON, JUST_ENTERED, DID = map(
    NUMBERS.index, ("turn", "mulligans", "redeals", "life", "damage", "opponents_out", "won", "just_entered", "did")
)
COUNTERS = len(NUMBERS)

# What a game has stopped for. Before each card that comes from the deck, it stops for CHANCE only if it `pauses`.
NOT_BEGUN, ACTION, CARD, YES_OR_NO, CHANCE, OVER, NUMBER, ATTACK, DREDGE, PROMPTS = range(10)
NOT_STARTED, STARTED, DECLINED, CHOOSING = range(4)  # how far the running step has come
STOP = -1  # the option of ending the turn, taking no more cards, or saying no

A_COPY = 2**32 - 1  # in place of a listener: the steps of a spell run once more

NEVER, FOR_EVER = -2, MOST_TURNS + 1  # as turns
NO_HIT = FOR_EVER


@record
class CardRow(Structure):
    """The state of one card or token in play.

    It is set as the card enters, and keeps its values when the card has left.
    """

    # The first five fields hold turn numbers.
    came: I16
    tapped_until: I16
    used_on: I16
    triggered_on: I16
    gave_on: I16  # when it last gave its mana other than at the refill
    entry: U16  # where that mana stands in the turn's ledger
    is_taken: U8  # by the running step, which may not take it twice
    is_unseen: U8  # it lies on top, where it was dealt without being shown to the player
    counters: Annotated[list[int], array(I32, MOST_COUNTER_NAMES)]


@record
class Status(Structure):
    """The further state of a card in a game with bodies. Each pair of numbers is for this turn, and for good."""

    # These three are worked out from the others.
    power: I32
    toughness: I32
    keywords: U32
    granted: Annotated[list[int], array(U32, 2)]
    more_power: Annotated[list[int], array(I16, 2)]
    more_toughness: Annotated[list[int], array(I16, 2)]
    base_power: Annotated[list[int], array(I16, 2)]
    base_toughness: Annotated[list[int], array(I16, 2)]
    counters: Annotated[list[int], array(I16, MOST_SHARED_COUNTERS)]
    has_base: Annotated[list[int], array(U8, 2)]
    wounds: I16
    host: U16  # the row that it is attached to
    link: U16  # outside play, the row that it was exiled with, or that has evolved from it
    reverts_to: U16  # 1 plus the kind that it becomes again as the turn ends, or 0
    x: U8
    way: U8
    is_token: U8
    is_attacking: U8
    owes_mana: U8  # it is a new creature, which gives its mana only if it gains haste
    has_hurt: U8
    delayed_move: U8  # 0, or 1 + 2 * the zone to which it moves in the end step + whether it enters tapped
    terms: U8  # of its permit, or 0
    permit_from: I16
    permit_until: I16
    casts: I16  # of a commander, from the command zone
    came_from: U8
    was_cast: U8
    dealt: I32  # by a commander in combat, to the opponent `dealt_to`

    # No hash of a position reads these.
    blow: I32  # the combat damage that it is about to deal
    action: U32  # by which it was cast
    spent: I16
    home: U16  # the kind that it is out of play
    paid_with: U16  # the first card that its price took
    # These five are worked out, and only in a game with a Bench. The first two are what an Energy provides.
    energy_types: U16
    energy: U8
    retreat_cost: U8
    attack_cost: U8
    waived: U8  # so much Energy of any type comes off its attacks
    dealt_to: U8
    victim: U8
    has_struck: U8
    is_copy: U8
    is_arriving: U8  # it is in play, but nothing has heard of that yet
    is_leaving: U8  # it is still in play, but its leaving has been heard
    is_commander: U8
    is_last_state: U8  # it has just left play or been cast, and this is what it was then


@record
class Option(Structure):
    """One thing that the player may choose. Copies in a zone that has no order are alike, and are one option."""

    label: U32  # for an action, its place in Play.actions; for a card, its kind; for yes, 0
    action: U32  # its place in Tables.actions
    row: U16  # NO_ROW in such a zone
    copies: I16
    extra: U32  # for an action in a game with bodies, its X and its permit


@record
class LedgerLine(Structure):
    """Mana that was gained or paid."""

    is_payment: U32
    which: U32  # the place of a gain in Tables.vectors, or of a cost in Tables.costs
    amount: I32  # how many times it was gained, or the discount on the cost


@record
class QueuedTrigger(Structure):
    """A trigger that has been set off."""

    listener: U32  # or A_COPY
    row: U16
    subject: U16  # the card that the event happened to
    amount: I32
    victim: U32


@record
class GameState(Structure):
    dice: U64
    log: U64  # the address to which a sample game writes its events, or 0
    watcher: U64  # the address of a `Callback` that hears of each event before it is written, or 0
    logged: I32

    # The choice at hand.
    prompt: U32
    may_stop: U32
    option_count: U32  # the options that are listed so far
    word: U32  # the word of actions that is being listed
    candidates: U64  # those of its actions that passed the gates, and have not been looked at
    pauses: U32
    may_see: U32  # the pause before the next card from the deck is over
    cards_shown: U32  # how many cards have come from the deck after a pause
    last_shown: U32  # the kind of the latest
    passed_over: I32  # so many cards of the shuffled middle may really be elsewhere: a pilot's copy has not drawn them
    has_unseen_top: U32  # some row may be `is_unseen`
    # The next two fields have a bit for each permit that shows the top card only if it fits.
    ruled_out: U32  # the player knows that the top card fits none of these
    looking_for: U32  # the pause at hand is to learn whether it fits one of these
    has_seen_deck: U32  # a search has shown it, or the prizes, so the player knows what is prized

    # The turn.
    turn: I32
    phase: U32
    actions_taken: I32
    plays_left: Annotated[list[int], array(I32, MOST_LIMITS)]
    more_plays: Annotated[list[int], array(I32, MOST_LIMITS)]  # that the cards in play allow on each turn

    # The steps that are running.
    step: U32
    end_step: U32
    stage: U32  # how far the running step has come
    owner: U32  # the row whose steps they are
    chosen: U32  # the row that the player has just chosen
    left: I32  # how many cards the step may still move

    # The card that is being played, and the queue of triggers.
    spell: U32
    spell_action: U32
    spell_waits: U32  # its steps after the price wait for the early triggers
    early_triggers: U32
    next_trigger: U32
    trigger_count: U32

    # The player and the opponents.
    active: U32  # the row of the Active Pokemon
    income: I32  # from ink and from steps, beside the ruleset's
    opponents: Annotated[list[int], array(I32, MOST_OPPONENTS)]  # their life
    sizes: Annotated[list[int], array(I32, len(ZONES))]
    row_count: U32
    cell_count: U32
    set_count: U32
    word_count: U32
    is_under_way: U32  # until it is set, nothing has been dealt, and a copy can leave most arrays out
    marks_any_row: U32  # some trigger works once a turn, so the row of a card outside play may matter
    created: I32
    entry_count: U32
    has_paid: U32  # mana has been paid since any was last gained

    # Only with bodies. First, what the running ability and the rule that is being asked point at.
    has_bodies: U8
    is_stale: U8  # bodies must be worked out before they are read
    is_unsettled: U8
    may_hurt: U8  # mana has been paid or taken back since pain was last suffered
    asker: U16  # the row whose rule it is
    current: U16  # the row that its card words speak of
    subject: U16
    x_row: U16  # the row whose use has an X of its own
    picked_count: U32
    picked_before: U32  # so many of them are those of an earlier step, which the running one may still ask about
    numbers: Annotated[list[int], array(I32, 2)]  # the running step's n and m, with no bounds
    wanted: I32  # how many cards the running step set out to take
    is_settling_again: U8
    had_combat: U8  # something happened in this combat, so another main phase is worth having
    has_arrivals: U8
    has_just_won: U8  # the running ability has put the last opponent out, so losing too would be a draw
    rolls: U8  # the pause for chance is one that cannot be passed over
    has_permits: U8
    may_permit: U8
    spell_is_exiled: U8
    turn_is_over: U8  # an attack or a step has ended it, so no action is left
    needs_active: U8  # the Active Pokemon has left play, and the game is lost if no other can take its place
    # These, up to `counters`, are hashed as they lie.
    x: I32
    amount: I32
    choice: I32
    victim: U32  # the opponent that the running ability is about, plus 1; or 0
    memos: Annotated[list[int], array(I32, MOST_MEMOS)]
    life_gained: I32
    life_lost: I32
    damage_now: I32
    dredging: I16  # cards that are still to be milled in place of a draw; -1 if the player has chosen to draw
    combats: I16
    combats_left: I16
    extra_turns: I16
    extra_turns_had: U8  # since the last turn that had a number of its own
    is_in_combat: U8
    has_offer: U8  # some card may be played now or never
    their_turns: U8  # how many opponents have had their turn
    poison: Annotated[list[int], array(I32, MOST_OPPONENTS + 1)]
    counters: Annotated[list[int], array(I32, MOST_SHARED_COUNTERS)]  # the player's own

    # What has come of the game.
    hit: I32  # the first turn on which the goal held
    turn_count: U32  # the entries of `by_turn`
    is_cut_short: U32
    has_lost: U32
    is_broken: U32  # it met a step that it cannot perform, so nothing that came of it counts

    # Of each array from here on, only the beginning is in use.
    cells: Annotated[list[int], array(I32, MOST_CELLS)]
    # By row. The cards of one kind are neighbours, and created cards follow them all.
    zones: Annotated[list[int], array(U8, MOST_ROWS + BLOCK_BYTES)]
    kinds: Annotated[list[int], array(U16, MOST_ROWS)]  # in play, that of the face that is up
    rows: Annotated[list[CardRow], array(CardRow, MOST_ROWS)]
    piles: Annotated[list[int], array(U16, ORDERED_ZONES * MOST_ROWS)]  # of the top, the last card is drawn first
    has_status: Annotated[list[int], array(U8, MOST_ROWS + 2 * BLOCK_BYTES)]
    statuses: Annotated[list[Status], array(Status, MOST_ROWS)]  # that of NO_ROW stays empty
    picked: Annotated[list[int], array(U16, MOST_ROWS + BLOCK_BYTES)]  # the rows that `it` points at
    targets: Annotated[list[int], array(U16, MOST_ROWS + 1)]  # scratch space, as is the next array
    permitted: Annotated[list[int], array(U64, MOST_WORDS)]
    # A bit for each action: that a card is where it can take it, and that not all copies are known to have had it.
    ready: Annotated[list[int], array(U64, MOST_WORDS)]
    unused: Annotated[list[int], array(U64, MOST_WORDS)]
    # Mana, by set of colours: what is unspent, what the cards in play give, and what the turn began with.
    unspent: Annotated[list[int], array(I32, MOST_SETS)]
    refill: Annotated[list[int], array(I32, MOST_SETS)]
    at_refill: Annotated[list[int], array(I32, MOST_SETS)]
    trial: Annotated[list[int], array(I32, MOST_SETS)]  # scratch space
    by_turn: Annotated[list[int], array(I32, MOST_TURNS + 1)]  # from turn 0: the measure, or whether the goal held
    triggers: Annotated[list[QueuedTrigger], array(QueuedTrigger, MOST_ACTIONS)]
    options: Annotated[list[Option], array(Option, MOST_OPTIONS)]
    ledger: Annotated[list[LedgerLine], array(LedgerLine, MOST_ENTRIES + BLOCK)]


def offset(field: str) -> int:
    return int(getattr(GameState, field).offset)


CELLS, ZONES_AT, STATUSES = map(offset, ("cells", "zones", "statuses"))


@inlined
def next_with_status(game: GameState, row: int) -> int:
    """Return the next row after this one that has a status, or NO_ROW."""
    for first in range(row + 1, game.row_count, BLOCK_BYTES):
        found = equal_bytes(game.has_status, first, 1)
        if found:
            return first + lowest_bit(found) if first + lowest_bit(found) < game.row_count else NO_ROW
    return NO_ROW


@inlined
def in_pile(game: GameState, zone: int, place: int) -> U16:
    """Return the row at a place of an ordered zone. Place 0 is the earliest to arrive."""
    return game.piles[unsigned(zone * MOST_ROWS + place)]
