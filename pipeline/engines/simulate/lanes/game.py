"""LANES games from the shuffle to the last turn, and a run of them."""

from collections.abc import Sequence
from dataclasses import dataclass

from pipeline.engines.policy import NO_CARD, Policy
from pipeline.engines.simulate.constants import BLOCK_GAMES, LANES
from pipeline.engines.simulate.events import What
from pipeline.engines.simulate.jit.functions import call_kernel, compiled, inlined
from pipeline.engines.simulate.jit.log import NOWHERE, Log, write
from pipeline.engines.simulate.jit.records import record_at
from pipeline.engines.simulate.jit.vectors import Lanes, as_32_bits, every, how_many, where
from pipeline.engines.simulate.lanes.can_cast import Search, find_casts, search_args, start_search
from pipeline.engines.simulate.lanes.opening import (
    Opening,
    deal_first_hand,
    deal_prizes,
    mulligan,
    opening_args,
    set_start,
)
from pipeline.engines.simulate.lanes.piles import (
    Games,
    add,
    clear,
    draw_to_hand,
    games_args,
    make_current,
    note,
    note_cards,
    total,
)
from pipeline.engines.simulate.lanes.rng import seed
from pipeline.engines.simulate.lanes.rules import Code, Coder, holds, value_of
from pipeline.engines.simulate.lanes.tally import NO_HIT, Outcomes, Tally, count, outcomes_args, tally_args
from pipeline.rules.scenario import Scenario
from pipeline.rules.thresholds import ALWAYS

# Paired lists seed each of these phases anew, since the one before may have used more numbers for one list.
_FIRST_HAND, _MULLIGAN, _TURNS, _PHASES = range(4)


@dataclass
class Turn:
    number: int
    draws: int
    asked: Code | None


@dataclass
class Args:
    games: Games
    opening: Opening
    first_look: Turn  # turn -1
    turns: Sequence[Turn]
    plain_draws: bool  # every draw is made, and comes from the shuffled middle
    top: Sequence[int]
    draws_up_to: int
    reads_card: bool
    reads_drawn: bool
    given: Code
    search: Search | None
    outcomes: Outcomes
    tally: Tally
    paired: bool
    # Under play, the kernel that plays each game on from its opening, and the address of its arguments.
    play_kernel: int = 0
    play_args: int = 0


def kernel_args(scenario: Scenario, policy: Policy | None, beside: Sequence[int] | None, log: Log | None) -> Args:
    games = games_args(scenario, beside, log)
    code, deal, query = Coder(scenario, games), scenario.deal, scenario.query
    asked = dict(zip(query.turns, query.asked, strict=True))

    def turn(number: int, draws: int) -> Turn:
        return Turn(number, draws, code(asked[number]) if number in asked else None)

    first = deal.start.turn if deal.start else 0
    later = range(0) if scenario.play else range(first, scenario.last_turn + 1)
    return Args(
        games=games,
        opening=opening_args(scenario, games, code, policy if scenario.mulligan and scenario.mulligan.best else None),
        first_look=turn(-1, 0),
        turns=[turn(number, deal.draws[number]) for number in later],
        plain_draws=not (deal.start or deal.draws_up_to or scenario.can_run_out),
        top=deal.start.top if deal.start else (),
        draws_up_to=deal.draws_up_to,
        reads_card=any(rule.uses("card") for rule in query.asked),
        reads_drawn=any(rule.uses("drawn") for rule in query.asked),
        given=code(ALWAYS if scenario.play else query.given),
        search=search_args(scenario, code) if query.casts else None,
        outcomes=outcomes_args(scenario),
        tally=tally_args(scenario, beside is not None),
        paired=beside is not None,
    )


args_at = record_at(Args)


@compiled
def deal_games(address: int, key: int, other_key: int, first_game: int, end_game: int) -> None:
    """Add these games to the tally. Unless lists are paired, they start a block or follow the last ones dealt."""
    args = args_at(address)
    games = args.games
    for game in range(first_game, end_game, LANES):
        if game % BLOCK_GAMES == 0:
            seed(games.random, key, other_key, game // BLOCK_GAMES)
        end = min(end_game, game + LANES)
        left = _open(args, key, other_key, game)
        if games.fault[0]:
            return
        if args.play_kernel:
            call_kernel(args.play_kernel, args.play_args, key, other_key, game, end)
        else:
            _take_turns(args, left)
        note(games, What.NOT_GIVEN, args.outcomes.given[0] == 0, every(0))
        count(games, args.outcomes, args.tally, game, end)


@compiled
def _open(args: Args, key: int, other_key: int, game: int) -> Lanes:
    """Gives the number of cards left in the shuffled middle."""
    games, opening, phases = args.games, args.opening, game // LANES * _PHASES
    args.outcomes.hit[0] = NO_HIT
    if opening.start:
        set_start(games, opening.start)
    else:
        if args.paired:
            seed(games.random, key, other_key, phases + _FIRST_HAND)
        deal_first_hand(games, opening)
        _ask(games, args.outcomes, args.first_look)
        if args.paired:
            seed(games.random, key, other_key, phases + _MULLIGAN)
        mulligan(games, opening)
    if args.paired:
        seed(games.random, key, other_key, phases + _TURNS)
    return deal_prizes(games, opening)


@compiled
def _take_turns(args: Args, left: Lanes) -> None:
    games, outcomes, search = args.games, args.outcomes, args.search
    if search:
        start_search(games, search)
    draws = 0
    for turn in args.turns:
        drawn = every(NO_CARD)
        if args.reads_drawn:
            clear(games.drawn, games.kinds, 0)
        for _ in range(turn.draws):
            if args.plain_draws:
                drawn = draw_to_hand(games, left)
                left -= 1
            else:
                drawn, left = _draw(args, left, draws)
            if search:
                search.arrived[draws] = drawn
            draws += 1
            note_cards(games, What.DRAWN, drawn, every(turn.number))
            if args.reads_drawn:
                add(games, games.drawn, drawn, 1)
        if args.reads_card:
            make_current(games, drawn)
        if search:
            find_casts(games, search, turn.number, (outcomes.hit[0] == NO_HIT) | int(outcomes.on_turn))
        _ask(games, outcomes, turn)
    outcomes.given[0] = holds(args.given)


@inlined
def _ask(games: Games, outcomes: Outcomes, turn: Turn) -> None:
    if not turn.asked:
        return
    row = turn.number - outcomes.first_turn
    if outcomes.measures:
        outcomes.by_turn[row] = value_of(turn.asked)
        if games.log:
            for lane in range(LANES):
                write(games.log, lane, What.MEASURED.value, NO_CARD, outcomes.by_turn[row, lane], NOWHERE, NOWHERE)
        return
    met = holds(turn.asked)
    if outcomes.on_turn:
        outcomes.by_turn[row] = as_32_bits(met)
    met &= outcomes.hit[0] == NO_HIT
    note(games, What.MET, met, every(turn.number))
    outcomes.hit[0] = where(met, turn.number, outcomes.hit[0])


@compiled
def _draw(args: Args, left: Lanes, earlier_draws: int) -> tuple[Lanes, Lanes]:
    """From the known top, the middle or under it, if the hand has room. Gives the kind, and the middle's new size."""
    games = args.games
    who = total(games.hand, games.kinds) < args.draws_up_to if args.draws_up_to else every(1)
    # A hand only grows, so a game that draws now has made every earlier draw.
    if earlier_draws < len(args.top):
        known = where(who, args.top[earlier_draws], NO_CARD)
        add(games, games.hand, known, 1)
        return known, left
    drawn, emptied = draw_to_hand(games, where(who, left, 0)), who & (left == 0)
    if how_many(emptied):
        drawn = where(emptied, games.under[0], drawn)
        add(games, games.hand, where(emptied, drawn, NO_CARD), 1)
        for place in range(games.most_under):
            games.under[place] = where(emptied, games.under[place + 1], games.under[place])
    return drawn, left - (who & (left > 0))
