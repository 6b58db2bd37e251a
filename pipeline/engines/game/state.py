"""The state of one game: one flat record with a row for each card or token, and the player's numbers.

The shuffled part of the deck has no order. A draw rolls the dice until they name a row that is still there, so a copy
with other dice cannot peek.
"""

from ctypes import Structure, sizeof
from typing import Annotated

from pipeline.engines.game.jit import ALL_BITS, I16, I32, U8, U16, U32, U64, array, copy_bytes, inlined, record
from pipeline.engines.log import ZONES
from pipeline.language.words import NUMBERS
from pipeline.rules.play import MOST_COUNTER_NAMES, MOST_OPPONENTS
from pipeline.rules.question import MOST_TURNS
from pipeline.rules.thresholds import MOST_ACTIONS, MOST_IN_GAME

MIDDLE, TOP, UNDER, HAND, PLAY, GRAVEYARD, EXILE, PRIZES, SIDE, COMMAND, SEEN, CHOSEN, STACK, NOWHERE = range(
    len(ZONES)
)
# The first rows are no cards, but head each zone's list. The cards in play that have a use, or that listen for others,
# have a second list, so that a board of plain lands costs nothing to look through.
WITH_ABILITIES = len(ZONES)
FIRST_ROW = WITH_ABILITIES + 1
MOST_ROWS = FIRST_ROW + MOST_IN_GAME
NO_ROW = 0

MOST_LIMITS = 16  # a ruleset's 8, each with a second for its exemption
MOST_SETS = 4_096  # of colours, that costs can ask for together
MOST_CELLS = 1_500_000
MOST_OPTIONS = 100_000
MOST_ENTRIES = 60_000  # in one turn's ledger of mana

# The cells that rules read begin with the numbers of the language, then the counters of the card whose rule it is.
TURN, MULLIGANS, REDEALS, LIFE, DAMAGE, OPPONENTS_OUT, WON, JUST_ENTERED, DID = map(
    NUMBERS.index, ("turn", "mulligans", "redeals", "life", "damage", "opponents_out", "won", "just_entered", "did")
)
COUNTERS = len(NUMBERS)

# What a game has stopped for. Before each card that comes from the deck, it stops for CHANCE only if it `pauses`.
NOT_BEGUN, ACTION, CARD, YES_OR_NO, CHANCE, OVER = range(6)
STOP = -1  # the option of ending the turn, taking no more cards, or saying no

NEVER, FOR_EVER = -2, MOST_TURNS + 1  # as turns
NO_HIT = FOR_EVER


@record
class Row(Structure):
    """One card or token. Its zone's list has the latest to arrive first."""

    next: U16
    previous: U16
    kind: U16  # in play or on the stack, that of the face that was played
    zone: U8
    is_taken: U8  # by the running step, which may not take it twice
    # These are set as it enters play, and keep their values when it has left. The first five are turns.
    came: I16
    tapped_until: I16
    used_on: I16
    triggered_on: I16
    gave_on: I16  # when it last gave its mana other than at the refill
    entry: U16  # where that mana stands in the turn's ledger
    counters: Annotated[list[int], array(I32, MOST_COUNTER_NAMES)]


@record
class Option(Structure):
    """One thing that the player may choose. Each copy of a card is an option, but for those in the shuffled deck."""

    label: U32  # for an action, its place in Play.actions; for a card, its kind; for yes, 0
    row: U16  # NO_ROW for a card in the shuffled deck
    copies: U16


@record
class LedgerLine(Structure):
    """Mana that was gained or paid."""

    is_payment: U32
    which: U32  # the place of a gain in Tables.vectors, or of a cost in Tables.costs
    amount: I32  # how many times it was gained, or the discount on the cost


@record
class Waiting(Structure):
    """A trigger that has been set off."""

    listener: U32
    row: U32


@record
class Game(Structure):
    dice: U64
    log: U64  # the address to which a sample game writes its events, or 0
    logged: I32

    # The choice at hand.
    prompt: U8
    may_stop: U8
    option_count: U32
    pauses: U8
    may_see: U8  # the pause before the next card from the deck is over
    cards_shown: U32  # how many cards have come from the deck
    last_shown: U16  # the kind of the latest

    # The turn.
    turn: I16
    phase: U8
    actions_taken: I32
    plays_left: Annotated[list[int], array(I32, MOST_LIMITS)]
    more_plays: Annotated[list[int], array(I32, MOST_LIMITS)]  # that the cards in play allow on each turn

    # The steps that are running.
    step: U32
    end_step: U32
    stage: U8  # how far the running step has come
    owner: U16  # the row whose steps they are
    chosen: U16  # the row that the player has just chosen
    left: I32  # how many cards the step may still move

    # The card that is being played, and the queue of triggers.
    spell: U16
    spell_action: U32
    spell_waits: U8  # its steps after the price wait for the early triggers
    early_triggers: U16
    next_trigger: U16
    trigger_count: U16

    # The player and the opponents.
    active: U16  # the row of the Active Pokemon
    income: I32  # from ink and from steps, beside the ruleset's
    opponents: Annotated[list[int], array(I32, MOST_OPPONENTS)]  # their life
    sizes: Annotated[list[int], array(I16, len(ZONES))]
    row_count: U16
    cell_count: U32
    set_count: U32
    created: I32
    entry_count: U16
    has_paid: U8  # since mana was last gained

    # What has come of the game.
    hit: I16  # the first turn on which the goal held
    turn_count: U16  # the entries of `by_turn`
    is_cut_short: U8
    has_lost: U8
    is_broken: U8  # it met a step that it cannot perform, so nothing that came of it counts

    # Of each array from here on, only the beginning is in use.
    cells: Annotated[list[int], array(I32, MOST_CELLS)]
    rows: Annotated[list[Row], array(Row, MOST_ROWS)]
    # Mana, by set of colours: what is unspent, what the cards in play give, and what the turn began with.
    unspent: Annotated[list[int], array(I32, MOST_SETS)]
    refill: Annotated[list[int], array(I32, MOST_SETS)]
    at_refill: Annotated[list[int], array(I32, MOST_SETS)]
    trial: Annotated[list[int], array(I32, MOST_SETS)]  # room to work in
    by_turn: Annotated[list[int], array(I32, MOST_TURNS + 1)]  # from turn 0: the measure, or whether the goal held
    triggers: Annotated[list[Waiting], array(Waiting, MOST_ACTIONS)]
    options: Annotated[list[Option], array(Option, MOST_OPTIONS)]
    ledger: Annotated[list[LedgerLine], array(LedgerLine, MOST_ENTRIES)]


def _offset(field: str) -> int:
    return int(getattr(Game, field).offset)


CELLS, _ROWS, _BY_TURN, _TRIGGERS = map(_offset, ("cells", "rows", "by_turn", "triggers"))
_UNSPENT, _REFILL, _AT_REFILL, _OPTIONS, _LEDGER = map(_offset, ("unspent", "refill", "at_refill", "options", "ledger"))
_ROW, _WAITING, _OPTION, _ENTRY = map(sizeof, (Row, Waiting, Option, LedgerLine))


@inlined
def copy(target: Game, source: Game) -> None:
    """Make one game the same as another, its dice too. The copy writes to no log."""
    _copy_part(target, source, 0, CELLS + 4 * source.cell_count)
    _copy_part(target, source, _ROWS, _ROW * source.row_count)
    _copy_part(target, source, _REFILL, 4 * source.set_count)
    target.log = 0
    if source.prompt != NOT_BEGUN:
        _copy_part(target, source, _UNSPENT, 4 * source.set_count)
        _copy_part(target, source, _AT_REFILL, 4 * source.set_count)
        _copy_part(target, source, _BY_TURN, 4 * source.turn_count)
        _copy_part(target, source, _TRIGGERS, _WAITING * source.trigger_count)
        _copy_part(target, source, _OPTIONS, _OPTION * source.option_count)
        _copy_part(target, source, _LEDGER, _ENTRY * source.entry_count)


@inlined
def _copy_part(target: Game, source: Game, first: int, length: int) -> None:
    copy_bytes(target, first, source, first, length)


@inlined
def below(dice: U64, bound: int) -> int:
    """Return the number below a bound that these dice show. No chance is off by more than 2**-32."""
    return (mix(dice) >> 32) * bound >> 32


@inlined
def rolled(dice: U64) -> U64:
    """Return the next state of SplitMix64."""
    return (dice + 0x9E3779B97F4A7C15) & ALL_BITS


@inlined
def mix(word: U64) -> U64:
    word = (word ^ (word >> 30)) * 0xBF58476D1CE4E5B9 & ALL_BITS
    word = (word ^ (word >> 27)) * 0x94D049BB133111EB & ALL_BITS
    return word ^ (word >> 31)
