"""Deal LANES games at a time, from the shuffle to the last turn."""

from collections.abc import Sequence
from dataclasses import dataclass

from pipeline.engines.log import What
from pipeline.engines.policy import ENDED, NO_CARD, Pilot, Policy
from pipeline.engines.simulate.constants import BLOCK_GAMES, LANES
from pipeline.engines.simulate.jit.functions import call_kernel, compiled, inlined
from pipeline.engines.simulate.jit.log import NOWHERE, Log, write
from pipeline.engines.simulate.jit.records import record_at
from pipeline.engines.simulate.jit.vectors import (
    Lanes,
    anywhere,
    as_32_bits,
    empty_rows,
    every,
    first_lane,
    group_at,
    group_size,
    groups,
    where,
)
from pipeline.engines.simulate.lanes.asking import PilotLink
from pipeline.engines.simulate.lanes.can_cast import CastSearch, find_casts, search_args, start_search
from pipeline.engines.simulate.lanes.opening import (
    OpeningArgs,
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
from pipeline.engines.simulate.lanes.rng import catch_up, seed
from pipeline.engines.simulate.lanes.rules import Code, Coder, holds, value_of
from pipeline.engines.simulate.lanes.tally import NO_HIT, GameTally, Outcomes, add_up, count, outcomes_args, tally_args
from pipeline.rules.scenario import Scenario

# Paired lists seed each of these phases anew, since the one before may have used more numbers for one list.
_FIRST_HAND, _MULLIGAN, _TURNS, _PHASES = range(4)


@dataclass
class TurnArgs:
    number: int
    draws: int
    asked: Code | None


@dataclass
class KernelArgs:
    games: Games
    opening: OpeningArgs
    first_look: TurnArgs  # turn -1
    turns: Sequence[TurnArgs]
    plain_draws: bool  # every draw is made, and comes from the shuffled middle
    top: Sequence[int]
    draws_up_to: int
    reads_card: bool
    reads_just_drawn: bool
    reads_drawn: bool
    given: Code | None
    search: CastSearch | None
    outcomes: Outcomes
    tally: GameTally
    paired: bool
    pilot: PilotLink | None  # of the mulligan
    # Under play, the kernel that plays each game on from its opening, and the address of its arguments.
    play_kernel: int = 0
    play_args: int = 0


def kernel_args(
    scenario: Scenario, policy: Policy | Pilot | None, beside: Sequence[int] | None, log: Log | None
) -> KernelArgs:
    games = games_args(scenario, beside, log)
    code, deal, query = Coder(scenario, games), scenario.deal, scenario.query
    asked = dict(zip(query.turns, query.asked, strict=True))

    def turn(number: int, draws: int) -> TurnArgs:
        return TurnArgs(number, draws, code(asked[number]) if number in asked else None)

    first = deal.start.turn if deal.start else 0
    later = range(0) if scenario.play else range(first, scenario.last_turn + 1)
    reads_drawn = not scenario.play and any(rule.uses("drawn") for rule in (*query.asked, query.given))
    policy = policy if scenario.mulligan and scenario.mulligan.best else None
    pilot = PilotLink(empty_rows(1), empty_rows(deal.hand)) if isinstance(policy, Pilot) else None
    return KernelArgs(
        games=games,
        opening=opening_args(scenario, games, code, policy if isinstance(policy, Policy) else None, pilot),
        first_look=turn(-1, 0),
        turns=[turn(number, deal.draws[number]) for number in later],
        plain_draws=not (deal.start or deal.draws_up_to or scenario.can_run_out),
        top=deal.start.top if deal.start else (),
        draws_up_to=deal.draws_up_to,
        reads_card=any(rule.uses("card") for rule in query.asked),
        reads_just_drawn=reads_drawn or any(rule.uses("just_drawn") for rule in query.asked),
        reads_drawn=reads_drawn,
        given=None if scenario.play else code.unless_always(query.given),
        search=search_args(scenario, code) if query.casts and not scenario.play else None,
        outcomes=outcomes_args(scenario),
        tally=tally_args(scenario, beside is not None),
        paired=beside is not None,
        pilot=pilot,
    )


args_at = record_at(KernelArgs)


@compiled
def deal_games(address: int, key: int, other_key: int, first_game: int, end_game: int) -> None:
    """Add these games to the tally. Unless lists are paired, they start a block or follow the last ones dealt."""
    args = args_at(address)
    games = args.games
    for game in range(first_game, end_game, LANES):
        if game % BLOCK_GAMES == 0:
            seed(games.random, key, other_key, game // BLOCK_GAMES)
        end = min(end_game, game + LANES)
        _open(args, key, other_key, game)
        if games.fault[0]:
            break
        for lane in groups():
            _take_turns(group_at(args, lane))
        if args.play_kernel:
            call_kernel(args.play_kernel, args.play_args, key, other_key, game, end)
        if args.pilot:
            call_kernel(args.pilot.kernel, args.pilot.address, ENDED, end - game, 0, LANES)
        for lane in groups():
            group = group_at(args, lane)
            note(group.games, What.NOT_GIVEN, group.outcomes.given[0] == 0, every(0))
            count(group.games, group.outcomes, group.tally, game, end)
        if end % BLOCK_GAMES == 0:
            add_up(args.outcomes, args.tally)
    add_up(args.outcomes, args.tally)


@compiled
def _open(args: KernelArgs, key: int, other_key: int, game: int) -> None:
    games, opening, phases = args.games, args.opening, game // LANES * _PHASES
    if args.paired:
        seed(games.random, key, other_key, phases + _FIRST_HAND)
    for lane in groups():
        _start(group_at(args, lane))
    catch_up(games.random)
    if not opening.start:
        if args.paired:
            seed(games.random, key, other_key, phases + _MULLIGAN)
        mulligan(games, opening)
    if args.paired:
        seed(games.random, key, other_key, phases + _TURNS)


@inlined
def _start(args: KernelArgs) -> None:
    args.outcomes.hit[0] = NO_HIT
    if args.opening.start:
        set_start(args.games, args.opening.start)
    else:
        deal_first_hand(args.games, args.opening)
        _ask(args.games, args.outcomes, args.first_look)


@compiled
def _take_turns(args: KernelArgs) -> None:
    """Deal the prizes, and then draw and ask the question on each turn. Under play, the turns are left out."""
    games, outcomes, search = args.games, args.outcomes, args.search
    left = deal_prizes(games, args.opening)
    if search:
        start_search(games, search)
    draws = 0
    for turn in args.turns:
        drawn = every(NO_CARD)
        if args.reads_just_drawn:
            clear(games.just_drawn, games.kinds, 0)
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
            if args.reads_just_drawn:
                add(games, games.just_drawn, drawn, 1)
        if args.reads_drawn:
            for kind in range(games.kinds):
                games.drawn[kind] += games.just_drawn[kind]
        if args.reads_card:
            make_current(games, drawn)
        if search:
            find_casts(games, search, turn.number, (outcomes.hit[0] == NO_HIT) | int(outcomes.on_turn))
        _ask(games, outcomes, turn)
    if args.given:
        outcomes.given[0] = holds(args.given)
    if args.reads_drawn:
        clear(games.drawn, games.kinds, 0)


@inlined
def _ask(games: Games, outcomes: Outcomes, turn: TurnArgs) -> None:
    if not turn.asked:
        return
    if outcomes.measures:
        _measure(games, outcomes, turn.asked, turn.number - outcomes.first_turn)
        return
    now = where(holds(turn.asked), turn.number, NO_HIT)
    outcomes.hit[0] = where(now < outcomes.hit[0], now, outcomes.hit[0])
    if outcomes.on_turn:
        outcomes.by_turn[turn.number - outcomes.first_turn] = as_32_bits(now < NO_HIT)
    note(games, What.MET, outcomes.hit[0] == turn.number, every(turn.number))


@inlined
def _measure(games: Games, outcomes: Outcomes, number: Code, row: int) -> None:
    outcomes.by_turn[row] = value_of(number)
    if games.log:
        for lane in range(group_size()):
            value = outcomes.by_turn[row, lane]
            write(games.log, first_lane(games) + lane, What.MEASURED.value, NO_CARD, value, NOWHERE, NOWHERE)


@compiled
def _draw(args: KernelArgs, left: Lanes, earlier_draws: int) -> tuple[Lanes, Lanes]:
    """Draw from the known top, the middle or the cards under it, if the hand has room.

    Return the kind, and the middle's new size.
    """
    games = args.games
    who = total(games.hand, games.kinds) < args.draws_up_to if args.draws_up_to else every(1)
    # A hand only grows, so a game that draws now has made every earlier draw.
    if earlier_draws < len(args.top):
        known = where(who, args.top[earlier_draws], NO_CARD)
        add(games, games.hand, known, 1)
        return known, left
    drawn, emptied = draw_to_hand(games, where(who, left, 0)), who & (left == 0)
    if anywhere(emptied):
        drawn = where(emptied, games.under[0], drawn)
        add(games, games.hand, where(emptied, drawn, NO_CARD), 1)
        for place in range(games.most_under):
            games.under[place] = where(emptied, games.under[place + 1], games.under[place])
    return drawn, left - (who & (left > 0))
