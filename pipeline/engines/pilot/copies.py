"""Which of several copies in play is used or taken, for the pilots that choose only a kind of card."""

from pipeline.engines.game.energy import ANY_TYPE, energy_on
from pipeline.engines.game.jit import U16, inlined, jitted, unsigned
from pipeline.engines.game.state import CARD, PLAY, GameState
from pipeline.engines.game.tables import Tables
from pipeline.engines.game.verbs import UNTAP
from pipeline.rules.play import MOST_COUNTER_NAMES

_ABOVE_ALL_COUNTERS = 32  # bits


@inlined
def usual_copy(tables: Tables, game: GameState, option: int) -> int:
    """Return the option with the same label whose card is the most spent. Of equals, it is the latest to arrive."""
    if game.zones[game.options[unsigned(option)].row] != PLAY:
        return option
    return _most_spent(tables, game, game.options[unsigned(option)].label)


@jitted
def _most_spent(tables: Tables, game: GameState, label: int) -> int:
    untaps = game.prompt == CARD and tables.steps[game.step].verb == UNTAP
    best, most = -1, 0
    for each in range(game.option_count):
        if game.options[each].label == label and game.options[each].copies:
            spent = _how_spent(tables, game, game.options[each].row, untaps)
            if best < 0 or spent > most:
                best, most = each, spent
    return best


@inlined
def _how_spent(tables: Tables, game: GameState, row: U16, untaps: bool) -> int:
    """Rank a copy: old before new, used before unused, tapped before untapped, and then fewer counters.

    Before all that, a Pokemon with more Energy comes first, so that written rules build up one attacker.
    """
    card = game.rows[row]
    is_tapped = card.tapped_until >= game.turn
    spent = 8 * (untaps and is_tapped) + 4 * (card.came < game.turn) + 2 * (card.used_on == game.turn) + is_tapped
    if tables.has_bench:
        spent += 16 * energy_on(game, row, ANY_TYPE)
    spent <<= _ABOVE_ALL_COUNTERS
    for place in range(MOST_COUNTER_NAMES * tables.has_counters):
        spent -= card.counters[place]
    return spent
