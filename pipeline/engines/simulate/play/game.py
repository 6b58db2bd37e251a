"""One game under `play`, from the opening that the lanes dealt to the end of its last turn."""

from collections.abc import Sequence
from dataclasses import dataclass

from pipeline.engines.policy import DONE, NO_CARD, NO_NODE, PlayPolicy
from pipeline.engines.simulate.events import What
from pipeline.engines.simulate.jit.arrays import copy_all, fill_all, onward
from pipeline.engines.simulate.jit.functions import compiled, inlined
from pipeline.engines.simulate.jit.records import Numbers, Variable, record_at
from pipeline.engines.simulate.lanes.piles import Games
from pipeline.engines.simulate.lanes.rng import keyed
from pipeline.engines.simulate.lanes.rules import find
from pipeline.engines.simulate.lanes.tally import NO_HIT, Outcomes
from pipeline.engines.simulate.play.actions import (
    Actions,
    actions_args,
    cards_to_spare,
    take_action,
)
from pipeline.engines.simulate.play.mana import Gift, Tariff, gain, start_turn
from pipeline.engines.simulate.play.options import Options, choose_action, options_args, options_by_kind
from pipeline.engines.simulate.play.places import (
    CAME,
    GONE,
    HAND,
    KIND,
    NEW,
    PRIZES,
    Table,
    copy_at,
    enter_play,
    move,
    note,
    note_gain,
    note_move,
    push,
    table_args,
    turn_up,
)
from pipeline.engines.simulate.play.player import (
    STOP,
    Choice,
    Machine,
    choice_args,
    decide,
    go_to,
    list_cards,
    player_args,
    show,
)
from pipeline.engines.simulate.play.rules import MULLIGANS, REDEALS, TURN, Code, Coder, change, holds, value_of
from pipeline.engines.simulate.play.steps import hand_size
from pipeline.rules.play import Mana, Play
from pipeline.rules.scenario import Scenario, Start
from pipeline.rules.thresholds import ALWAYS, MOST_ACTIONS

_NO_CAP = 2**62


@dataclass
class Turn:
    number: int
    draws: int
    income: int
    inks: int
    limits: Sequence[int]
    goal: Code | None
    measure: Code | None


@dataclass
class PlayArgs:
    games: Games
    outcomes: Outcomes
    table: Table
    actions: Actions
    options: Options
    turns: Sequence[Turn]
    given: Code | None
    ends_at_hit: bool  # nothing that comes after it is asked about
    # The piles, how each game finds them, and the numbers after them.
    values: Numbers
    empty_at_first: int
    initial: Numbers  # those after them
    initial_size: int
    size: int
    of_this_turn: int
    has_prizes: bool
    has_start: bool
    played: Sequence[int]
    top: Sequence[int]
    coin: Sequence[int]
    draws_up_to: int
    most_at_refill: int
    one: Gift
    ink_choice: Choice | None
    first_ink: int
    ink: Variable = 0


def play_args(scenario: Scenario, play: Play, policy: PlayPolicy | None, games: Games, outcomes: Outcomes) -> PlayArgs:
    query, deal, tariff = scenario.query, scenario.deal, Tariff(play)
    rules = [*query.asked, query.given, *play.rules(), *filter(None, map(cards_to_spare, play.actions))]
    code = Coder(rules, len(play.cards), options_by_kind(play), play.casts, tariff)
    start, ink = deal.start or Start(0, ()), play.ink
    _fill_piles(scenario, play, start, code)
    player = player_args(policy, max(len(play.cards), len(play.actions)), games.fault)
    table = table_args(play, scenario.size, code, tariff, player, games.log)
    actions = actions_args(play, code, tariff)
    return PlayArgs(
        games=games,
        outcomes=outcomes,
        table=table,
        actions=actions,
        options=options_args(play, table, actions, code),
        turns=[_turn(scenario, play, number, code) for number in range(start.turn, scenario.last_turn + 1)],
        given=code.rule(query.given),
        ends_at_hit=query.given == ALWAYS and not query.on_turn,
        values=code.values,
        empty_at_first=code.empty_at_first,
        initial=code.values[code.empty_at_first : code.of_a_game].copy(),
        initial_size=code.of_a_game - code.empty_at_first,
        size=code.end,
        of_this_turn=code.of_this_turn,
        has_prizes=deal.prizes > 0,
        has_start=deal.start is not None,
        played=start.played,
        top=start.top[::-1],
        coin=play.coin,
        draws_up_to=deal.draws_up_to,
        most_at_refill=_NO_CAP if play.most_at_refill is None else play.most_at_refill,
        one=tariff.gift(Mana(1)),
        ink_choice=choice_args(code, ink.prefers, ink.matches, may_stop=True, or_any=True) if ink else None,
        first_ink=ink.already if ink else 0,
    )


def _fill_piles(scenario: Scenario, play: Play, start: Start, code: Coder) -> None:
    """The first hand and the prizes are still in the deck."""
    deck = [kind for kind, count in enumerate(scenario.counts) for _ in range(count)]
    for kind in start.played + start.gone:
        deck.remove(play.cards[kind].home)
    for pile, cards in {"deck": deck, "gone": start.gone, "side": play.side, "commanders": play.commanders}.items():
        code.piles[pile].fill(cards)


def _turn(scenario: Scenario, play: Play, number: int, code: Coder) -> Turn:
    query = scenario.query
    asked = code.number(query.asked[number - query.turns[0]]) if number in query.turns else None
    return Turn(
        number=number,
        draws=scenario.deal.draws[number],
        income=play.income[number] if play.income else 0,
        inks=play.ink.by_turn[number] if play.ink else 0,
        limits=[by_turn[number] for by_turn in play.limits],
        goal=None if query.measures else asked,
        measure=asked if query.measures else None,
    )


args_at = record_at(PlayArgs)


@compiled
def play_games(address: int, key: int, other_key: int, first_game: int, end_game: int) -> None:
    """Play the games whose openings are in the lanes, and fill in their outcomes."""
    args = args_at(address)
    table, outcomes = args.table, args.outcomes
    for lane in range(end_game - first_game):
        outcomes.given[0, lane], outcomes.cut_short[0, lane] = 1, 0
        if args.ends_at_hit and outcomes.hit[0, lane] != NO_HIT:
            continue
        # The lanes seed themselves with the positive numbers.
        table.dice.state = keyed(key, other_key, -2 * (first_game + lane) - 1)
        table.player.dice.state = keyed(key, other_key, -2 * (first_game + lane) - 2)
        table.lane = lane
        _set_up(args, table, lane)
        for turn in args.turns:
            if _take_turn(args, table, turn):
                break
        outcomes.given[0, lane] = int(holds(args.given))


@compiled
def _set_up(args: PlayArgs, table: Table, lane: int) -> None:
    games, values = args.games, args.values
    fill_all(values, args.empty_at_first, 0)
    copy_all(onward(values, args.empty_at_first), args.initial_size, args.initial)
    values[args.size + MULLIGANS], values[args.size + REDEALS] = games.mulligans[0, lane], games.redeals[0, lane]
    fill_all(table.pool.refill, table.pool.sets, 0)
    fill_all(table.more_plays, len(args.turns[0].limits), 0)
    table.top.size = table.under.size = table.copies.size = table.created = table.pool.payments = 0
    table.turn, args.ink = args.turns[0].number - 1, args.first_ink

    _set_up_deck(args, table, lane)
    _take_from_lane(table, games.hand, lane, HAND)
    if table.player.machine:
        _find_opening(args, table, table.player.machine, lane)
    if args.has_prizes:
        _take_from_lane(table, games.prized, lane, PRIZES)
    for kind in args.played:
        enter_play(table, kind, True)
    for kind in args.coin:
        move(table, kind, NEW, HAND)


@inlined
def _set_up_deck(args: PlayArgs, table: Table, lane: int) -> None:
    games, size = args.games, 0
    for run in range(len(games.whole.kinds)):
        # Writing the whole run, whatever is left of it, takes a branch that is the same in every game.
        fill_all(onward(table.middle.cards, size), games.whole.sizes[run], games.whole.kinds[run])
        size += games.deck[run, lane]
    table.middle.size = size
    while games.under[table.under.size, lane] != NO_CARD:
        push(table.under, games.under[table.under.size, lane])
    for kind in args.top:
        push(table.top, kind)


@compiled
def _take_from_lane(table: Table, rows: Numbers, lane: int, to: int) -> None:
    pile, kinds, found = table.piles[to], table.player.offers, 0
    for kind in range(len(table.cards)):
        kinds[found] = kind
        found += rows[kind, lane] > 0
    for each in range(found):
        kind = kinds[each]
        count = rows[kind, lane]
        change(table.deck, kind, -count)
        change(pile, kind, count)
        for _ in range(count if to == PRIZES else 0):
            show(table.player, kind)


@compiled
def _find_opening(args: PlayArgs, table: Table, machine: Machine, lane: int) -> None:
    if args.has_start:
        machine.node = machine.start
        return
    kinds, key = len(table.cards), args.games.mulligans[0, lane] * machine.salts[0]
    for kind in range(kinds):
        key += table.hand.counts[kind] * machine.salts[1 + kind]
    for place in range(table.under.size):
        key += machine.salts[1 + kinds + table.under.cards[place]]
    node = machine.first_nodes[find(machine.keys, machine.bits, key)]
    go_to(machine, DONE if node == NO_NODE and args.outcomes.hit[0, lane] != NO_HIT else node)


@compiled
def _take_turn(args: PlayArgs, table: Table, turn: Turn) -> bool:
    """Gives whether the game need not go on."""
    actions, outcomes, lane = args.actions, args.outcomes, table.lane
    _begin(args, table, turn)
    row, inked = turn.number - outcomes.first_turn, turn.inks == 0
    if outcomes.on_turn and turn.goal:
        outcomes.by_turn[row, lane] = 0
    while True:
        if turn.goal and value_of(turn.goal) >= 0:
            _hit(outcomes, table, row)
            if args.ends_at_hit:
                return True
        if turn.number == 0 or actions.taken >= MOST_ACTIONS:
            break
        if not inked and args.ink_choice:
            _ink(args, table, args.ink_choice, turn.inks)
            inked = True
            continue
        action = choose_action(table, actions, args.options)
        if action == STOP:
            break
        take_action(table, actions, actions.each[action])
        if actions.taken >= MOST_ACTIONS:
            outcomes.cut_short[0, lane] = 1
            note(table, What.CUT_SHORT, NO_CARD, 0)
    if turn.measure:
        outcomes.by_turn[row, lane] = value_of(turn.measure)
        note(table, What.MEASURED, NO_CARD, outcomes.by_turn[row, lane])
    return False


@compiled
def _begin(args: PlayArgs, table: Table, turn: Turn) -> None:
    """Draw and refill."""
    table.turn, args.values[args.size + TURN], args.actions.taken = turn.number, turn.number, 0
    note(table, What.TURN, NO_CARD, turn.number)
    fill_all(args.actions.this_turn.counts, args.of_this_turn, 0)
    fill_all(table.used_up, table.played.words, 0)
    limit = 0
    for plays in turn.limits:
        table.plays_left[limit] = plays + table.more_plays[limit]
        limit += 1  # noqa: SIM113
    if turn.draws:
        room = args.draws_up_to - hand_size(table) if args.draws_up_to else turn.draws
        turn_up(table, What.DRAWN, HAND, min(turn.draws, room))
    own = turn.income + args.ink
    start_turn(table.pool, min(table.pool.refill[0] + own, args.most_at_refill) if turn.number else 0)
    place = table.copies.size - 1
    while table.tracks_old and place >= 0 and copy_at(table, place)[CAME] == turn.number - 1:
        change(table.old, copy_at(table, place)[KIND], 1)
        place -= 1
    if table.log:
        _note_refill(args, table, own)


@compiled
def _note_refill(args: PlayArgs, table: Table, own: int) -> None:
    note_gain(table, NO_CARD, args.one, own, 0)
    for place in range(table.copies.size):
        kind = copy_at(table, place)[KIND]
        gift = table.cards[kind].gives
        if gift:
            note_gain(table, kind, gift, 1, 0)


@inlined
def _hit(outcomes: Outcomes, table: Table, row: int) -> None:
    if outcomes.on_turn:
        outcomes.by_turn[row, table.lane] = 1
    if outcomes.hit[0, table.lane] == NO_HIT:
        outcomes.hit[0, table.lane] = table.turn
        note(table, What.MET, NO_CARD, table.turn)


@compiled
def _ink(args: PlayArgs, table: Table, choice: Choice, cards: int) -> None:
    for _ in range(cards):
        kind = decide(table.player, list_cards(table.player, choice, table.hand.counts), True)
        if kind == STOP:
            return
        change(table.hand, kind, -1)
        change(table.piles[GONE], kind, 1)
        note_move(table, What.INKED, kind, 0, HAND, GONE)
        args.ink += 1
        gain(table.pool, args.one, 1)
        note_gain(table, NO_CARD, args.one, 1, 0)
