"""Where one game's cards are, and moving them. A card is taken from one place and then put in another."""

from collections.abc import Sequence
from dataclasses import dataclass

from pipeline.engines.policy import NO_CARD
from pipeline.engines.simulate.constants import GAINED
from pipeline.engines.simulate.events import PLACES, What
from pipeline.engines.simulate.jit.arrays import STEP, add_all, copy_all, fill_all, mark_all, onward
from pipeline.engines.simulate.jit.functions import compiled, inlined
from pipeline.engines.simulate.jit.log import NOWHERE, Log, write
from pipeline.engines.simulate.jit.records import Numbers, Variable, numbers
from pipeline.engines.simulate.play.mana import Gift, Pool, Tariff, change_influence, gain
from pipeline.engines.simulate.play.player import Dice, Player, below, show
from pipeline.engines.simulate.play.rules import Code, Coder, Pile, change, holds
from pipeline.rules.play import MOST_MOVED, InPlay, Mana, Play
from pipeline.rules.thresholds import MOST_ACTIONS, NEVER

HAND, PLAY, PLAY_TAPPED, TOP, DECK, UNDER, GONE, PRIZES, _, COMMANDERS, SEEN, NEW = range(len(PLACES))
_PILE_OF = {"play": "played", "play tapped": "played", "top": "deck", "under": "deck", "prizes": "prized"}

# A copy in play: its kind; the turns on which it came, was last used and was last tapped; the payments before it came.
KIND, CAME, USED_ON, TAPPED_ON, SINCE, COPY = range(6)
NO_TURN = -2


@dataclass
class Card:
    """What a kind does by being in play."""

    home: int
    gives: Gift | None
    may_be_tapped: bool
    tapped: Code | None
    has_enters: bool
    has_dies: bool
    allows: Sequence[int]  # a limit, once for each further play


@dataclass
class Stack:
    cards: Numbers
    size: Variable = 0


@dataclass
class Table:
    piles: Sequence[Pile]  # by place
    hand: Pile
    played: Pile
    deck: Pile
    used_up: Numbers  # bits for the uses that no copy has left this turn
    old: Pile
    tracks_old: bool
    cards: Sequence[Card]
    pool: Pool
    player: Player
    dice: Dice  # for the deck alone, so that a choice does not change what is drawn
    top: Stack  # the last is drawn first
    middle: Stack
    under: Stack
    to_choose: Numbers  # by kind, for the running step
    for_top: Stack  # chosen by the running step
    copies: Stack  # in play, in order of arrival, each COPY numbers long
    triggers: Stack  # the kinds whose `enters` must run; for `dies`, with the number of kinds added
    plays_left: Numbers  # this turn, by limit
    more_plays: Numbers  # that the cards in play allow
    log: Log | None
    lane: Variable = 0
    turn: Variable = 0
    created: Variable = 0


def table_args(play: Play, deck_size: int, code: Coder, tariff: Tariff, player: Player, log: Log | None) -> Table:
    room = deck_size + len(play.commanders + play.side + play.coin) + MOST_MOVED + STEP
    piles = code.piles
    return Table(
        piles=[piles[_PILE_OF.get(place, place)] for place in PLACES[:NEW]],
        hand=piles["hand"],
        played=piles["played"],
        deck=piles["deck"],
        used_up=numbers(piles["played"].words),
        old=piles["old"],
        tracks_old=code.reads("old"),
        cards=[_card(card, code, tariff) for card in play.cards],
        pool=tariff.pool,
        player=player,
        dice=Dice(),
        top=Stack(numbers(room)),
        middle=Stack(numbers(room)),
        under=Stack(numbers(room)),
        to_choose=numbers(len(play.cards) + STEP),
        for_top=Stack(numbers(room)),
        copies=Stack(numbers(room * COPY)),
        triggers=Stack(numbers(MOST_ACTIONS)),
        plays_left=numbers(len(play.limits)),
        more_plays=numbers(len(play.limits) + STEP),
        log=log,
    )


def _card(card: InPlay, code: Coder, tariff: Tariff) -> Card:
    gives = tariff.gift(card.gives) if card.gives != Mana() else None
    allows = [limit for limit, more in card.allows for _ in range(min(more, MOST_ACTIONS))]
    tapped = code.rule(card.tapped)
    return Card(card.home, gives, card.tapped != NEVER, tapped, bool(card.enters), bool(card.dies), allows)


@inlined
def note(table: Table, what: What, kind: int, detail: int) -> None:
    if table.log:
        write(table.log, table.lane, what.value, kind, detail, NOWHERE, NOWHERE)


@inlined
def note_move(table: Table, what: What, kind: int, detail: int, source: int, to: int) -> None:
    if table.log:
        write(table.log, table.lane, what.value, kind, detail, source, to)


@inlined
def note_gain(table: Table, kind: int, gift: Gift, times: int, since: int) -> None:
    if table.log:
        write(table.log, table.lane, GAINED, kind, gift.number, times, since)


@inlined
def push(stack: Stack, kind: int) -> None:
    stack.cards[stack.size] = kind
    stack.size += 1


@compiled
def shuffle(table: Table) -> None:
    """The middle is in no order, since each card is taken from a random place in it."""
    _pour(table.top, table.middle)
    _pour(table.under, table.middle)
    note(table, What.SHUFFLED, NO_CARD, 0)


@inlined
def _pour(source: Stack, target: Stack) -> None:
    copy_all(onward(target.cards, target.size), source.size, source.cards)
    target.size += source.size
    source.size = 0


@compiled
def count_middle(table: Table) -> Numbers:
    """By kind. A search that puts cards under the deck does not find them again."""
    fill_all(table.to_choose, len(table.cards), 0)
    for place in range(table.middle.size):
        table.to_choose[table.middle.cards[place]] += 1
    return table.to_choose


@compiled
def turn_up(table: Table, what: What, to: int, count: int) -> int:
    """Move cards off the top, to a place that is only a pile. Gives how many there were."""
    top, middle, pile = table.top, table.middle, table.piles[to]
    for moved in range(count):
        source = DECK
        if top.size:
            top.size -= 1
            kind, source = top.cards[top.size], TOP
        else:
            if not middle.size:
                if not table.under.size:
                    return moved
                shuffle(table)
            kind = _pull(middle, below(table.dice, middle.size))
        change(table.deck, kind, -1)
        change(pile, kind, 1)
        show(table.player, kind)
        note_move(table, what, kind, table.turn if what == What.DRAWN else 0, source, to)
    return count


@inlined
def _pull(stack: Stack, place: int) -> int:
    kind: int = stack.cards[place]
    stack.size -= 1
    stack.cards[place] = stack.cards[stack.size]
    return kind


@compiled
def move(table: Table, kind: int, source: int, to: int) -> None:
    """A card from the deck comes from its middle. One for the top waits, in no place, for `finish_top`."""
    if source == PLAY:
        leave_play(table, _first_to_leave(table, kind), to)
        kind = table.cards[kind].home
    elif source != NEW:
        change(table.piles[source], kind, -1)
    if source == DECK:
        place = 0
        while table.middle.cards[place] != kind:
            place += 1
        _pull(table.middle, place)

    if to == PLAY and enters_tapped(table.cards[kind]):
        to = PLAY_TAPPED
    note_move(table, What.MOVED, kind, table.for_top.size if to == TOP else 0, source, to)
    if to == TOP:
        push(table.for_top, kind)
    elif PLAY <= to <= PLAY_TAPPED:
        enter_play(table, kind, to == PLAY_TAPPED)
    else:
        change(table.piles[to], kind, 1)
        if DECK <= to <= UNDER:
            push(table.middle if to == DECK else table.under, kind)


@inlined
def finish_top(table: Table) -> None:
    while table.for_top.size:
        table.for_top.size -= 1
        kind = table.for_top.cards[table.for_top.size]
        push(table.top, kind)
        change(table.deck, kind, 1)


@inlined
def enters_tapped(card: Card) -> bool:
    return bool(card.may_be_tapped and holds(card.tapped))


@inlined
def copy_at(table: Table, place: int) -> Numbers:
    return onward(table.copies.cards, place * COPY)


@compiled
def enter_play(table: Table, kind: int, tapped: bool) -> None:
    card, pool, copy = table.cards[kind], table.pool, copy_at(table, table.copies.size)
    copy[KIND], copy[CAME], copy[USED_ON], copy[SINCE] = kind, table.turn, NO_TURN, pool.payments
    copy[TAPPED_ON] = table.turn if tapped else NO_TURN
    table.copies.size += 1
    change(table.played, kind, 1)
    mark_used_up(table, kind, False)
    if card.gives:
        add_all(pool.refill, pool.sets, card.gives.table, 1)
        if tapped:
            change_influence(pool, card.gives, 1)
        else:
            gain(pool, card.gives, 1)
            note_gain(table, kind, card.gives, 1, pool.payments)
    _allow(table, card, 1)
    if card.has_enters:
        _set_off(table, kind)


@inlined
def _set_off(table: Table, trigger: int) -> None:
    if table.triggers.size < MOST_ACTIONS:  # no turn lasts long enough to run more
        push(table.triggers, trigger)


@compiled
def leave_play(table: Table, place: int, to: int) -> None:
    copy, pool = copy_at(table, place), table.pool
    card = table.cards[copy[KIND]]
    change(table.played, copy[KIND], -1)
    if table.tracks_old and copy[CAME] < table.turn:
        change(table.old, copy[KIND], -1)
    if card.gives:
        add_all(pool.refill, pool.sets, card.gives.table, -1)
        change_influence(pool, card.gives, -1)
    _allow(table, card, -1)
    if card.has_dies and to == GONE:
        _set_off(table, len(table.cards) + copy[KIND])
    table.copies.size -= 1
    copy_all(copy, (table.copies.size - place) * COPY, onward(copy, COPY))


@inlined
def mark_used_up(table: Table, kind: int, used_up: bool) -> None:
    words = table.played.words
    mark_all(table.used_up, words, onward(table.played.options, kind * words), -int(used_up))


@inlined
def _allow(table: Table, card: Card, sign: int) -> None:
    for limit in card.allows:
        table.plays_left[limit] += sign
        table.more_plays[limit] += sign


@inlined
def wear(table: Table, copy: Numbers) -> int:
    """Of a kind's copies, the one with most is the first to be used or to leave; of equals, the latest to come."""
    return int(4 * (copy[CAME] < table.turn) + 2 * (copy[USED_ON] == table.turn) + (copy[TAPPED_ON] == table.turn))


@inlined
def _first_to_leave(table: Table, kind: int) -> int:
    place, chosen, most = table.copies.size, 0, -1
    for _ in range(table.played.counts[kind]):
        place = earlier_copy(table, kind, place)
        if wear(table, copy_at(table, place)) > most:
            chosen, most = place, wear(table, copy_at(table, place))
    return chosen


@inlined
def earlier_copy(table: Table, kind: int, place: int) -> int:
    """The place of the latest copy of this kind that came before the one at `place`. There must be one."""
    place -= 1
    while copy_at(table, place)[KIND] != kind:
        place -= 1
    return place
