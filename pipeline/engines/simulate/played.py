"""Play the games whose openings the lanes have dealt, one at a time, and hand back what came of each."""

from ctypes import Structure, addressof, memset, sizeof
from typing import Annotated, Any

import numpy as np

from pipeline.engines.game import GameState, Tables, apply, copy
from pipeline.engines.game.dice import mix
from pipeline.engines.game.event_log import EVENT_WIDTH, GAME_OVER, call_watcher
from pipeline.engines.game.jit import (
    ALL_BITS,
    BLOCK,
    I64,
    U8,
    U16,
    U32,
    U64,
    allocate,
    array,
    copy_block,
    float32s,
    inlined,
    int16s,
    int32s,
    int64s,
    jitted,
    rare,
    record,
    unsigned,
)
from pipeline.engines.game.laying_out import lay_out
from pipeline.engines.game.packing import Packer
from pipeline.engines.game.rules import value_for
from pipeline.engines.game.state import (
    HAND,
    MIDDLE,
    MOST_ROWS,
    MULLIGANS,
    NO_HIT,
    NO_ROW,
    NOWHERE,
    OVER,
    PRIZES,
    REDEALS,
    UNDER,
)
from pipeline.engines.game.zones import put_in, row_in, shift, take_out
from pipeline.engines.log import MOST_EVENTS, ROW_FACTOR
from pipeline.engines.pilot.learned import LearnedPilot, begin_game, choose_by_network
from pipeline.engines.pilot.learning import Lesson, practise
from pipeline.engines.pilot.lines import take
from pipeline.engines.pilot.search import FOUND, UNFINISHED, find_line
from pipeline.engines.pilot.solved import SolvedPlay, choose_by_policy, go_to, pack_policy, tell_card
from pipeline.engines.pilot.written import WrittenRules, choose_by_rules, pack_rules
from pipeline.engines.policy import DONE, NO_CARD, NO_NODE, PlayPolicy
from pipeline.engines.simulate.constants import LANES, NOT_IN_POLICY, UNKNOWN_STEP
from pipeline.engines.simulate.lanes import tally
from pipeline.engines.simulate.lanes.piles import DeckRuns, Games
from pipeline.engines.simulate.lanes.rules import hash_table, salts
from pipeline.rules.question import MOST_IN_HAND
from pipeline.rules.scenario import Scenario

_NO_HIT_IN_LANES = tally.NO_HIT


@record
class LaneAddresses(Structure):
    """The addresses of the lanes' arrays. Each row of them has a number for each lane."""

    hand: U64
    prized: U64
    under: U64
    mulligans: U64
    redeals: U64
    hit: U64
    by_turn: U64
    given: U64
    cut_short: U64
    fault: U64
    log_events: U64
    log_lengths: U64
    worth: U64  # what a learning pilot made of each opening
    most_under: I64
    first_turn: I64
    turns: I64  # the rows of `by_turn` that are wanted


@record
class OpeningTable(Structure):
    """The addresses of a hash table of a policy's first nodes, by the opening."""

    salts: U64
    keys: U64
    first_nodes: U64
    bits: I64
    length: I64
    only_node: I64  # that of a start, which has one opening


@record
class Batch(Structure):
    learned: LearnedPilot  # first, so that its network's rows lie on lines of the cache
    lanes: LaneAddresses
    has_start: U8
    has_prizes: U8
    coin: U16  # its row, or NO_ROW
    is_solved: U8
    is_learned: U8
    is_learning: U8
    foresight: I64  # if set, a game that the pilot loses is searched with its dice in view, for so many positions
    cards: Annotated[list[int], array(U32, MOST_ROWS + BLOCK)]  # by row: its kind, plus the row times ROW_FACTOR
    dealt: Annotated[list[int], array(U32, MOST_IN_HAND + BLOCK)]  # room to list those of a hand
    openings: OpeningTable
    solved: SolvedPlay
    written: WrittenRules
    lesson: Lesson
    fresh: GameState  # as every game is before its opening
    game: GameState
    opened: GameState
    tables: Tables


class PlayedGames:
    """A scenario's batch, with all that it points to."""

    def __init__(self, scenario: Scenario, policy: PlayPolicy | None, games: Games, outcomes: tally.Outcomes) -> None:
        assert scenario.play
        batch = self.batch = allocate(Batch)
        self.packer = Packer(batch.tables, scenario, scenario.play, is_logged=games.log is not None)
        self._lay_out(games.whole)
        batch.has_start, batch.has_prizes = scenario.deal.start is not None, scenario.deal.prizes > 0
        batch.lanes = _lanes(games, outcomes)
        self._kept: list[Any] = [games, outcomes]
        if policy:
            batch.is_solved = batch.fresh.pauses = True
            self._kept += [*pack_policy(batch.solved, policy), *_pack_openings(batch.openings, policy)]
        else:
            pack_rules(batch.written, self.packer)

    def change_deck(self, deck: DeckRuns) -> None:
        """Play another list of the same kinds from now on. A solved policy would not fit it."""
        memset(addressof(self.batch.fresh), 0, sizeof(GameState))
        self._lay_out(deck)

    def _lay_out(self, deck: DeckRuns) -> None:
        batch, coin = self.batch, self.packer.play.coin
        slots = [kind for kind, size in zip(deck.kinds, deck.sizes, strict=True) for _ in range(size)]
        lay_out(batch.fresh, self.packer, slots)
        batch.coin = batch.tables.faces[coin[0]].first_row if coin else NO_ROW
        rows = batch.fresh.row_count
        batch.cards[:rows] = [kind + row * ROW_FACTOR for row, kind in enumerate(batch.fresh.kinds[:rows])]


def _lanes(games: Games, outcomes: tally.Outcomes) -> LaneAddresses:
    arrays = {name: getattr(games, name) for name in ("hand", "prized", "under", "mulligans", "redeals", "fault")}
    arrays |= {name: getattr(outcomes, name) for name in ("hit", "by_turn", "given", "cut_short")}
    arrays |= {"log_events": games.log.events, "log_lengths": games.log.lengths} if games.log else {}
    return LaneAddresses(
        most_under=games.most_under,
        first_turn=outcomes.first_turn,
        turns=outcomes.turns * (outcomes.measures or outcomes.on_turn),
        **{name: each.ctypes.data for name, each in arrays.items()},
    )


def _pack_openings(openings: OpeningTable, policy: PlayPolicy) -> list[Any]:
    its_salts = salts(policy.openings.shape[1])
    openings.bits, keys, entries = hash_table(policy.openings @ its_salts)
    first_nodes = np.full(len(keys), NO_NODE, np.int64)
    first_nodes[entries] = policy.first_nodes
    openings.salts, openings.keys, openings.first_nodes = (each.ctypes.data for each in (its_salts, keys, first_nodes))
    openings.length, openings.only_node = len(keys), int(policy.first_nodes[0]) if len(policy.first_nodes) else DONE
    return [its_salts, keys, first_nodes]


def play_games(batch: Batch, key: U64, other_key: U64, first_game: int, end_game: int) -> None:
    """Play the games whose openings are in the lanes, and fill in their outcomes. The lanes' kernel calls this."""
    for lane in range(end_game - first_game):
        int16s(batch.lanes.given, LANES)[lane], int16s(batch.lanes.cut_short, LANES)[lane] = 1, 0
        if not batch.tables.ends_at_hit or int16s(batch.lanes.hit, LANES)[lane] == _NO_HIT_IN_LANES:
            seed = mix(mix(key ^ unsigned(first_game + lane)) ^ other_key)
            if batch.is_learned:
                _play_learned(batch.tables, batch.game, batch, lane, seed)
            else:
                _play(batch.tables, batch.game, batch, lane, seed)


@jitted
def _play(tables: Tables, game: GameState, batch: Batch, lane: U16, seed: U64) -> None:
    _open(tables, game, batch, lane)
    game.dice, batch.written.dice = seed, mix(seed ^ ALL_BITS)
    while game.prompt != OVER:
        if batch.is_solved:
            option = choose_by_policy(tables, game, batch.solved)
        else:
            option = choose_by_rules(tables, game, batch.written)
        apply(tables, game, option)
    _hand_back(tables, game, batch, lane)


@jitted
def _play_learned(tables: Tables, game: GameState, batch: Batch, lane: U16, seed: U64) -> None:
    _open(tables, game, batch, lane)
    game.dice, batch.lesson.dice = seed, mix(seed ^ ALL_BITS)
    game.is_under_way = True  # so that a copy has the cards under the deck
    if batch.foresight:
        copy(batch.opened, game)
    if batch.is_learning:
        float32s(batch.lanes.worth, LANES)[lane] = practise(tables, game, batch.written, batch.learned, batch.lesson)
    else:
        begin_game(tables, game, batch.written, batch.learned)
        while game.prompt != OVER:
            take(tables, game, choose_by_network(tables, game, batch.written, batch.learned))
    if batch.foresight:
        _play_with_foresight(tables, game, batch)
    _hand_back(tables, game, batch, lane)


@rare
def _play_with_foresight(tables: Tables, game: GameState, batch: Batch) -> None:
    """Count a game as won if some line wins it. One whose search is unfinished is won, and marked as cut short."""
    search, game.is_cut_short = batch.learned.search, False
    if game.hit == NO_HIT:
        search.hint.length = search.hint.taken = 0
        take(tables, batch.opened, 0)
        outcome = find_line(tables, batch.opened, batch.written, search, tables.last_turn, batch.foresight)
        game.hit = tables.last_turn if outcome in (FOUND, UNFINISHED) else NO_HIT
        game.is_cut_short = outcome == UNFINISHED


@jitted
def _open(tables: Tables, game: GameState, batch: Batch, lane: U16) -> None:
    """Reset the game, and give it the opening that a lane was dealt."""
    lanes = batch.lanes
    copy(game, batch.fresh)
    game.cells[MULLIGANS] = int16s(lanes.mulligans, LANES)[lane]
    game.cells[REDEALS] = int16s(lanes.redeals, LANES)[lane]
    hit = int16s(lanes.hit, LANES)[lane]
    game.hit = NO_HIT if hit == _NO_HIT_IN_LANES else hit
    if not batch.has_start:
        _deal_hand(tables, game, batch, lane)
    if batch.is_solved:
        _find_opening(tables, game, batch, lane)
    if batch.has_prizes:
        _deal_prizes(tables, game, batch, lane)
    if lanes.log_events:
        game.log = lanes.log_events + lane * MOST_EVENTS * EVENT_WIDTH * 4
        game.logged = int64s(lanes.log_lengths, LANES)[lane]
    if batch.coin:
        shift(tables, game, batch.coin, NOWHERE, HAND)


@inlined
def _deal_hand(tables: Tables, game: GameState, batch: Batch, lane: U16) -> None:
    hand, dealt = int16s(batch.lanes.hand, tables.kind_count * LANES), 0
    for kind in range(tables.kind_count):
        # Listing a whole block of rows, however few are wanted, takes no branch.
        copies, first = hand[unsigned(kind * LANES + lane)], tables.faces[unsigned(kind)].first_row
        copy_block(batch.dealt, dealt, batch.cards, first)
        for listed in range(BLOCK, copies, BLOCK):
            copy_block(batch.dealt, dealt + listed, batch.cards, first + listed)
        dealt += copies
    for each in range(dealt):
        row, kind = divmod(batch.dealt[unsigned(each)], ROW_FACTOR)
        take_out(tables, game, row, kind, MIDDLE)
        put_in(tables, game, row, kind, HAND)
    under = int16s(batch.lanes.under, (batch.lanes.most_under + 1) * LANES)
    while under[game.sizes[UNDER] * LANES + lane] != NO_CARD:
        shift(tables, game, row_in(tables, game, MIDDLE, under[game.sizes[UNDER] * LANES + lane]), MIDDLE, UNDER)


@jitted
def _deal_prizes(tables: Tables, game: GameState, batch: Batch, lane: U16) -> None:
    prized = int16s(batch.lanes.prized, tables.kind_count * LANES)
    for kind in range(tables.kind_count):
        for _ in range(prized[kind * LANES + lane]):
            shift(tables, game, row_in(tables, game, MIDDLE, kind), MIDDLE, PRIZES)
            if batch.is_solved:
                tell_card(batch.solved, kind)


@rare
def _find_opening(tables: Tables, game: GameState, batch: Batch, lane: U16) -> None:
    """Set the policy to the node of this game's opening: its redraws, its hand and the cards under the deck."""
    openings, kinds = batch.openings, tables.kind_count
    batch.solved.cards_told = 0
    if batch.has_start:
        batch.solved.node = openings.only_node
        return
    its_salts, keys = int64s(openings.salts, 1 + 2 * kinds), int64s(openings.keys, openings.length)
    key = unsigned(game.cells[MULLIGANS]) * unsigned(its_salts[0])
    for row in range(game.row_count):
        if game.zones[row] == HAND or game.zones[row] == UNDER:
            key += unsigned(its_salts[1 + kinds * (game.zones[row] == UNDER) + game.kinds[row]])
    key = (key | unsigned(1)) & ALL_BITS
    entry = key >> 64 - openings.bits
    while unsigned(keys[entry]) & ALL_BITS != key and keys[entry] != 0:
        entry = unsigned(entry + 1)
    node = int64s(openings.first_nodes, openings.length)[entry]
    go_to(batch.solved, DONE if node == NO_NODE and game.hit != NO_HIT else node)


@inlined
def _hand_back(tables: Tables, game: GameState, batch: Batch, lane: U16) -> None:
    """Write a finished game's outcome into its lane."""
    lanes = batch.lanes
    int16s(lanes.hit, LANES)[lane] = _NO_HIT_IN_LANES if game.hit == NO_HIT else game.hit
    int16s(lanes.cut_short, LANES)[lane] = game.is_cut_short
    int16s(lanes.given, LANES)[lane] = not tables.given or value_for(tables, game, tables.given, NO_ROW) >= 0
    for row in range(max(0, -lanes.first_turn), lanes.turns):
        int32s(lanes.by_turn, lanes.turns * LANES)[unsigned(row * LANES + lane)] = game.by_turn[lanes.first_turn + row]
    if game.log:
        int64s(lanes.log_lengths, LANES)[lane] = game.logged
        call_watcher(game, GAME_OVER)
    if game.is_broken:
        int64s(lanes.fault, 1)[0] = UNKNOWN_STEP
    if batch.solved.is_lost:
        int64s(lanes.fault, 1)[0], batch.solved.is_lost = NOT_IN_POLICY, False
