"""Lay out a game before its opening is dealt: a row for each card, and all that a start has placed."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from pipeline.engines.game.jit import ALL_BITS
from pipeline.engines.game.packing import Packer
from pipeline.engines.game.rules import count
from pipeline.engines.game.state import (
    COMMAND,
    EXILE,
    GRAVEYARD,
    HAND,
    LIFE,
    MIDDLE,
    NEVER,
    NO_HIT,
    NO_ROW,
    NOWHERE,
    SIDE,
    TOP,
    UNDER,
    GameState,
)
from pipeline.engines.game.status import NEEDS_HOST, own_status
from pipeline.engines.game.zones import count_in, place_in_play, row_in, shift, take_out
from pipeline.language.steps import MOST_MOVED
from pipeline.rules.scenario import Start


def lay_out(game: GameState, packer: Packer, slots: Sequence[int]) -> None:
    """Fill a game of zeros. `slots` are the kinds of the deck's cards, in the order in which the dice name them.

    The Coin, if there is one, is nowhere yet.
    """
    tables, play = packer.tables, packer.play
    game.cell_count, game.set_count, game.word_count = packer.rules.cell_count, tables.set_count, tables.word_count
    game.option_count, game.hit, game.turn = 1, NO_HIT, -1
    game.cells[LIFE], game.income = play.life, play.ink.already if play.ink else 0
    game.opponents[: len(play.opponents)] = play.opponents
    game.unused[: game.word_count] = [ALL_BITS] * game.word_count
    _make_rows(game, packer, slots)
    game.has_bodies = tables.has_bodies
    if tables.has_bodies:
        _mark_commanders(game, packer)
    if start := packer.scenario.deal.start:
        _place(game, packer, start)
    # A trigger that works once a turn marks its card's row, even if the card has never been in play.
    if once := any(listener.once for listener in play.listeners):
        for row in range(game.row_count):
            game.rows[row].triggered_on = NEVER
    game.marks_any_row = once
    game.is_under_way = once or start is not None or tables.has_bodies


def _make_rows(game: GameState, packer: Packer, slots: Sequence[int]) -> None:
    tables, play = packer.tables, packer.play
    beside = {COMMAND: play.commanders, SIDE: play.side, NOWHERE: play.coin}
    cards = [(kind, MIDDLE) for kind in slots] + [(kind, zone) for zone, kinds in beside.items() for kind in kinds]
    # An opening takes a kind's first rows. Those that a neighbouring list gives to other cards must come last.
    run_sizes = [len(run) for run in (list(run) for _, run in groupby(cards)) for _ in run]
    order = sorted(range(len(cards)), key=lambda slot: (*cards[slot], -run_sizes[slot]))
    game.row_count = 1 + len(cards)
    game.zones[: game.row_count] = [NOWHERE, *(cards[slot][1] for slot in order)]
    game.kinds[1 : game.row_count] = [cards[slot][0] for slot in order]
    rows = {slot: row for row, slot in enumerate(order, 1)}
    created = range(game.row_count, game.row_count + MOST_MOVED)
    tables.slots[: len(cards) + MOST_MOVED] = [*map(rows.__getitem__, range(len(cards))), *created]
    first_rows = {cards[slot][0]: rows[slot] for slot in reversed(order)}
    end_rows = {cards[slot][0]: rows[slot] + 1 for slot in order}
    for kind in range(tables.kind_count):
        tables.faces[kind].first_row = first_rows.get(kind, game.row_count)
        tables.faces[kind].end_row = end_rows.get(kind, game.row_count)
    for (kind, zone), copies in Counter(cards).items():
        game.sizes[zone] += copies
        count_in(tables, game, zone, kind, copies)


def _mark_commanders(game: GameState, packer: Packer) -> None:
    for row in range(1, game.row_count):
        if packer.play.cards[game.kinds[row]].is_commander:
            own_status(packer.tables, game, row)
            game.statuses[row].is_commander = True


def _place(game: GameState, packer: Packer, start: Start) -> None:
    tables, homes = packer.tables, [card.home for card in packer.play.cards]
    piles = {HAND: start.hand, GRAVEYARD: start.graveyard, EXILE: start.exile, TOP: start.top[::-1], UNDER: start.under}
    for zone, kinds in piles.items():
        for kind in kinds:
            shift(tables, game, row_in(tables, game, MIDDLE, homes[kind]), MIDDLE, zone)
    latest, loose = NO_ROW, []
    for kind in start.played:
        row = row_in(tables, game, MIDDLE, homes[kind])
        take_out(tables, game, row, homes[kind], MIDDLE)
        place_in_play(tables, game, row, kind, False)
        if tables.faces[kind].is_pokemon or not tables.has_bench:
            game.active, latest = game.active or row, row
        elif tables.faces[kind].keywords & NEEDS_HOST:
            loose.append((row, latest))
    for row, host in loose:  # an Energy or a Tool is on the Pokemon that is named before it, or else on the Active
        game.statuses[row].host = host or game.active
    game.trigger_count = 0  # what a start has placed sets nothing off
    game.cells[tables.first_tally_cell : game.cell_count] = [0] * (game.cell_count - tables.first_tally_cell)
    for kind in start.casts:
        count(tables, game, packer.rules.cells_at.get("casts", 0), kind, 1)
