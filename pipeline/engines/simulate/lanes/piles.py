"""The cards of LANES games, and moving them. A pile is a row of counts for each kind, so its size costs nothing."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from pipeline.engines.log import What
from pipeline.engines.policy import NO_CARD
from pipeline.engines.simulate.constants import LANES
from pipeline.engines.simulate.jit.functions import inlined, rare
from pipeline.engines.simulate.jit.log import NOWHERE, Log, write
from pipeline.engines.simulate.jit.records import Numbers, numbers
from pipeline.engines.simulate.jit.vectors import (
    Lanes,
    Rows,
    by_vector,
    empty_rows,
    every,
    first_lane,
    group_size,
    less,
    where,
    within,
)
from pipeline.engines.simulate.lanes.rng import Random, below
from pipeline.rules.scenario import Scenario


@dataclass
class DeckRuns:
    """The deck's slots, as runs of one kind. A kind has one run, unless the list is dealt beside another."""

    size: int
    kinds: Sequence[int]
    sizes: Sequence[int]
    before: Sequence[int]  # the cards of its kind in longer runs, which are the first to be counted as out


@dataclass
class Games:
    """The piles and other arrays that every step of the kernel shares."""

    kinds: int
    whole: DeckRuns
    deck: Rows  # the shuffled middle, by run
    # By kind, as the rules read them.
    hand: Rows
    card: Rows
    kept: Rows
    prized: Rows
    just_drawn: Rows
    drawn: Rows  # since the hand was kept; all 0 outside the turns
    # Each of these is one row.
    mulligans: Rows
    redeals: Rows
    lane: Rows
    # Each row of these holds a kind of card.
    slots: Rows  # the first hand, from left to right
    under: Rows  # the cards under the deck, in the order that they come up, and then NO_CARD
    most_under: int

    random: Random
    scratch: Rows
    listed: Numbers
    fault: Numbers
    log: Log | None


def games_args(scenario: Scenario, beside: Sequence[int] | None, log: Log | None) -> Games:
    kinds, whole, start = len(scenario.kinds), _deck(scenario.counts, beside), scenario.deal.start
    most_under = len(start.under) if start else scenario.most_dealt
    rows = empty_rows(6 * kinds + 3)
    hand, card, kept, prized, just_drawn, drawn = rows[3:].reshape(6, kinds, LANES)
    rows[0] = np.arange(LANES)
    return Games(
        kinds=kinds,
        whole=whole,
        deck=empty_rows(len(whole.kinds)),
        hand=hand,
        card=card,
        kept=kept,
        prized=prized,
        just_drawn=just_drawn,
        drawn=drawn,
        mulligans=rows[1:2],
        redeals=rows[2:3],
        lane=rows[0:1],
        slots=empty_rows(scenario.deal.hand),
        under=np.subtract(under := empty_rows(most_under + 1), 1, out=under),
        most_under=most_under,
        random=Random(),
        scratch=empty_rows(2),
        listed=numbers(LANES),
        fault=numbers(1),
        log=log,
    )


def _deck(counts: Sequence[int], beside: Sequence[int] | None) -> DeckRuns:
    runs = list(enumerate(counts))
    if beside is not None:
        runs = [(kind, len(list(run))) for kind, run in groupby(slots_beside(counts, beside))]
    before, counted = [0] * len(runs), Counter[int]()
    for run, (kind, size) in sorted(enumerate(runs), key=lambda each: -each[1][1]):
        before[run] = counted[kind]
        counted[kind] += size
    return DeckRuns(sum(counts), [kind for kind, _ in runs], [size for _, size in runs], before)


def slots_beside(counts: Sequence[int], other: Sequence[int]) -> list[int]:
    """Return the kind in each slot of a list. Its cards that the other list lacks take the slots left free."""
    added = (kind for kind, pair in enumerate(zip(counts, other, strict=True)) for _ in range(pair[0] - pair[1]))
    slots = [
        kind if copy < counts[kind] else next(added, NO_CARD) for kind, had in enumerate(other) for copy in range(had)
    ]
    return [kind for kind in [*slots, *added] if kind != NO_CARD]


@inlined
def pick(games: Games, cards: Lanes) -> Lanes:
    """Return a random place below `cards` in each lane, or NO_CARD where there are no cards."""
    # Storing it stops LLVM from putting off half of the generator's work, and spilling what that half needs.
    games.scratch[0] = place = where(cards > 0, below(games.random, cards), NO_CARD)
    return place


@inlined
def draw(games: Games, source: Rows, kinds: Sequence[int], target: Rows, cards: Lanes) -> Lanes:
    """Move a random one of the source's `cards` cards, and return its kind. Where `cards` is 0 or less, none moves."""
    place, drawn = pick(games, cards), every(NO_CARD)
    for run in range(len(kinds)):
        place, drawn = _move_if_here(source, run, target, kinds[run], place, drawn)
    return drawn


@by_vector
def _move_if_here(source: Rows, run: int, target: Rows, kind: int, place: Lanes, drawn: Lanes) -> tuple[Lanes, Lanes]:
    count = source[run]
    here = within(place, count)
    source[run] = count - here
    target[kind] += here
    return place - count, where(here, kind, drawn)


@inlined
def draw_to_hand(games: Games, cards: Lanes) -> Lanes:
    return draw(games, games.deck, games.whole.kinds, games.hand, cards)


@inlined
def add(games: Games, pile: Rows, kinds: Lanes, amount: int) -> None:
    for kind in range(games.kinds):
        pile[kind] += where(kinds == kind, amount, 0)


@inlined
def clear(pile: Rows, rows: int, value: int) -> None:
    for row in range(rows):
        pile[row] = value


@inlined
def total(pile: Rows, rows: int) -> Lanes:
    cards = every(0)
    for row in range(rows):
        cards += pile[row]
    return cards


@inlined
def make_current(games: Games, kinds: Lanes) -> None:
    for kind in range(games.kinds):
        games.card[kind] = kinds == kind


@inlined
def empty_hand(games: Games, who: Lanes) -> None:
    for kind in range(games.kinds):
        games.hand[kind] = where(who, 0, games.hand[kind])


@inlined
def shuffle_back(games: Games, who: Lanes) -> None:
    empty_hand(games, who)
    for run in range(len(games.whole.sizes)):
        games.deck[run] = where(who, games.whole.sizes[run], games.deck[run])


@inlined
def restock(games: Games, who: Lanes, out: Rows) -> None:
    """Make the deck every card that is not in `out`."""
    whole = games.whole
    for run in range(len(whole.sizes)):
        gone = less(out[whole.kinds[run]], whole.before[run])
        games.deck[run] = where(who, less(whole.sizes[run], gone), games.deck[run])


@inlined
def list_lanes(games: Games, who: Lanes) -> int:
    """Put the numbers of these lanes into `listed`, with no branch to mispredict. Return how many there are."""
    games.scratch[0] = who
    found = 0
    for lane in range(group_size()):
        games.listed[found] = lane
        found += games.scratch[0, lane]
    return found


@inlined
def note_cards(games: Games, what: What, kinds: Lanes, detail: Lanes) -> None:
    """Log an event for sample games, in the lanes where `kinds` is a card."""
    if games.log:
        games.scratch[0], games.scratch[1] = kinds, detail
        _log_scratch(games, games.log, what, 1)


@inlined
def note(games: Games, what: What, who: Lanes, detail: Lanes) -> None:
    if games.log:
        games.scratch[0], games.scratch[1] = who - 1, detail
        _log_scratch(games, games.log, what, 0)


@rare
def _log_scratch(games: Games, log: Log, what: What, has_card: int) -> None:
    for lane in range(group_size()):
        kind, detail = games.scratch[0, lane], games.scratch[1, lane]
        if kind >= 0:
            write(log, first_lane(games) + lane, what.value, kind if has_card else NO_CARD, detail, NOWHERE, NOWHERE)
