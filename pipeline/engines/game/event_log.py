"""Write a sample game's events to its log. A game with no log pays one test for each."""

from pipeline.engines.game.jit import U16, call_back, inlined, int32s, rare
from pipeline.engines.game.state import NO_ROW, GameState
from pipeline.engines.game.tables import Tables
from pipeline.engines.log import MOST_EVENTS, ROW_FACTOR, What
from pipeline.engines.policy import NO_CARD

EVENT_WIDTH = 5
GAME_OVER = 0  # no sort of event has this number
_NONE = -1


@inlined
def log_event(game: GameState, what: What, detail: int) -> None:
    if game.log:
        append_event(game, what, NO_CARD, detail, _NONE, _NONE)


@inlined
def log_card(tables: Tables, game: GameState, what: What, row: U16, detail: int) -> None:
    if game.log:
        append_event(game, what, card_number(tables, game, row), detail, _NONE, _NONE)


@inlined
def card_number(tables: Tables, game: GameState, row: U16) -> int:
    """Return what stands for a card in the log: its ordinary kind, with its row in the bits above."""
    return NO_CARD if row == NO_ROW else tables.faces[game.kinds[row]].home + row * ROW_FACTOR


@inlined
def call_watcher(game: GameState, what: int) -> None:
    """Call the watcher, if there is one, before an event of this sort or at GAME_OVER."""
    if game.watcher:
        call_back(game.watcher, what)


@rare
def append_event(game: GameState, what: What, card: int, detail: int, source: int, to: int) -> None:
    """Add an event to the log. The count goes on past the limit, so that a reader can tell that it was reached."""
    if game.logged < MOST_EVENTS:
        call_watcher(game, what.value)
        events, at = int32s(game.log, MOST_EVENTS * EVENT_WIDTH), game.logged * EVENT_WIDTH
        events[at] = what.value
        events[at + 1] = card
        events[at + 2] = detail
        events[at + 3] = source
        events[at + 4] = to
    game.logged += 1
