"""Lay out a game before its opening is dealt: a row for each card, and all that a start has placed."""

from collections import defaultdict
from collections.abc import Sequence

from pipeline.engines.game.deck import row_in_middle
from pipeline.engines.game.packing import Packer
from pipeline.engines.game.rules import count
from pipeline.engines.game.state import (
    COMMAND,
    EXILE,
    FIRST_ROW,
    GRAVEYARD,
    HAND,
    LIFE,
    MIDDLE,
    NEVER,
    NO_HIT,
    NOWHERE,
    SIDE,
    TOP,
    UNDER,
    Game,
    Row,
)
from pipeline.engines.game.zones import place_in_play, shift, take_out
from pipeline.rules.scenario import Start


def lay_out(game: Game, packer: Packer, slots: Sequence[int]) -> None:
    """Fill a game of zeros. `slots` are the kinds of the deck's cards, in the order of their rows.

    The Coin, if there is one, has the last row and is nowhere yet.
    """
    tables, play = packer.tables, packer.play
    game.cell_count, game.set_count, game.hit = packer.rules.cell_count, tables.set_count, NO_HIT
    game.cells[LIFE], game.income, game.turn = play.life, play.ink.already if play.ink else 0, -1
    game.opponents[: len(play.opponents)] = play.opponents
    _make_rows(game, packer, {MIDDLE: slots, COMMAND: play.commanders, SIDE: play.side, NOWHERE: play.coin})
    if start := packer.scenario.deal.start:
        _place(game, packer, start)


def _make_rows(game: Game, packer: Packer, cards: dict[int, Sequence[int]]) -> None:
    tables, rows, by_kind = (
        packer.tables,
        [Row(head, head, zone=NOWHERE) for head in range(FIRST_ROW)],
        defaultdict(list),
    )
    for zone, kinds in cards.items():
        game.sizes[zone] = len(kinds)
        for kind in kinds:
            row, first = len(rows), rows[zone].next
            rows.append(Row(first, zone, kind, zone, triggered_on=NEVER))
            rows[zone].next = rows[first].previous = row
            by_kind[kind].append(row)
        for kind in set(kinds):
            count(tables, game, tables.counts_at[zone], kind, kinds.count(kind))
    game.rows[: len(rows)], game.row_count = rows, len(rows)
    listed: list[int] = []
    for kind, its_rows in by_kind.items():
        tables.faces[kind].first_row, tables.faces[kind].end_row = len(listed), len(listed) + len(its_rows)
        listed += _longest_run_first([row for row in its_rows if rows[row].zone == MIDDLE], its_rows)
    tables.rows_by_kind[: len(listed)] = listed


def _longest_run_first(in_deck: list[int], every: list[int]) -> list[int]:
    """Order a kind's rows as an opening takes them. Those that a neighbouring list gives to other cards come last."""
    runs = defaultdict(list)
    for place, row in enumerate(in_deck):
        runs[row - place].append(row)
    return [row for run in sorted(runs.values(), key=len, reverse=True) for row in run] + every[len(in_deck) :]


def _place(game: Game, packer: Packer, start: Start) -> None:
    tables, homes = packer.tables, [card.home for card in packer.play.cards]
    piles = {HAND: start.hand, GRAVEYARD: start.graveyard, EXILE: start.exile, TOP: start.top[::-1], UNDER: start.under}
    for zone, kinds in piles.items():
        for kind in kinds:
            shift(tables, game, row_in_middle(tables, game, homes[kind]), MIDDLE, zone)
    for kind in start.played:
        row = row_in_middle(tables, game, homes[kind])
        take_out(tables, game, row, MIDDLE)
        game.rows[row].kind, game.active = kind, game.active or row
        place_in_play(tables, game, row, False)
    for kind in start.casts:
        count(tables, game, packer.rules.cells_at.get("casts", 0), kind, 1)
