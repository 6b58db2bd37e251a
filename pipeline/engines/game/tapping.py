"""Tap and untap a card in play, and take back or give the mana that goes with that."""

from pipeline.engines.game.event_log import log_card
from pipeline.engines.game.events import event_number, raise_event
from pipeline.engines.game.jit import U16, jitted
from pipeline.engines.game.mana import NO_ENTRY, can_spare, give, take_back
from pipeline.engines.game.state import NEVER, GameState
from pipeline.engines.game.status import is_tapped, note_change
from pipeline.engines.game.tables import Tables
from pipeline.engines.game.zones import renew_uses, tapped_until
from pipeline.engines.log import What

_TAPPED = event_number("tapped")


@jitted
def tap(tables: Tables, game: GameState, row: U16) -> None:
    """Tap a card if it is untapped, with no entry in the log. If the turn cannot spare its mana, that stays spent."""
    if not is_tapped(game, row):
        if can_spare(tables, game, row):
            take_back(tables, game, row)
        game.rows[row].tapped_until = tapped_until(game, tables.faces[game.kinds[row]])
        note_change(game)
        raise_event(tables, game, _TAPPED, game.kinds[row], row)


@jitted
def untap(tables: Tables, game: GameState, row: U16) -> None:
    """Untap a card and give its mana.

    Mana from before combat is gone by then, so in combat a card whose mana is unspent gives no more.
    """
    gives = tables.faces[game.kinds[row]].gives
    if game.is_in_combat and not is_tapped(game, row) and can_spare(tables, game, row):
        return
    game.rows[row].tapped_until = NEVER
    renew_uses(tables, game)
    log_card(tables, game, What.UNTAPPED, row, 0)
    if gives and tables.spends_colours and not (tables.has_bodies and game.statuses[row].owes_mana):
        give(tables, game, row, gives)
    else:
        game.rows[row].gave_on, game.rows[row].entry = game.turn, NO_ENTRY
