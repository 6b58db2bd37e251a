"""Life and its loss: the player's and the opponents', with poison, commander damage, winning and losing."""

from pipeline.engines.game.event_log import append_event, log_card, log_event
from pipeline.engines.game.events import event_number, raise_amount
from pipeline.engines.game.jit import U16, inlined, jitted
from pipeline.engines.game.state import DAMAGE, LIFE, NO_ROW, OPPONENTS_OUT, PLAY, WON, GameState, in_pile
from pipeline.engines.game.statics import SORTS, changed, refresh
from pipeline.engines.game.status import CANNOT_LOSE, INFECT, LIFELINK, WINS_ON_EMPTY_DECK, note_change, read_status
from pipeline.engines.game.tables import Tables
from pipeline.engines.log import ROW_FACTOR, What
from pipeline.rules.thresholds import MOST_POINTS

_HITS, _DAMAGES, _DRAINED, _GAINED, _LOST = map(
    event_number, ("hits", "damages", "drained", "gained_life", "lost_life")
)
_ANY_DAMAGE, _IN_COMBAT, _OUT_OF_COMBAT, _LIFE_GAINED, _LIFE_DRAINED = map(
    SORTS.index, ("damage", "combat damage", "other damage", "life gained", "life drained")
)


@jitted
def gain_life(tables: Tables, game: GameState, n: int) -> None:
    if n > 0 and tables.counts_life:
        n = changed(tables, game, _LIFE_GAINED, tables.kind_count, NO_ROW, n)
        game.cells[LIFE] = min(game.cells[LIFE] + n, MOST_POINTS)
        game.life_gained = min(game.life_gained + n, MOST_POINTS)
        note_change(game)
        log_event(game, What.LIFE, game.cells[LIFE])
        if n:
            raise_amount(tables, game, _GAINED, tables.kind_count, NO_ROW, n)


@jitted
def lose_life(tables: Tables, game: GameState, n: int) -> None:
    if n > 0:
        game.cells[LIFE], game.life_lost = game.cells[LIFE] - n, game.life_lost + n
        note_change(game)
        log_event(game, What.LIFE, game.cells[LIFE])
        raise_amount(tables, game, _LOST, tables.kind_count, NO_ROW, n)
        if game.cells[LIFE] <= 0:
            lose(tables, game)


@jitted
def lose(tables: Tables, game: GameState) -> None:
    """Lose the game, unless it has been won or a card forbids that."""
    if (game.has_just_won or not game.cells[WON]) and _with_keyword(tables, game, CANNOT_LOSE) == NO_ROW:
        game.has_lost, game.end_step, game.cells[WON] = True, 0, 0


@jitted
def win(tables: Tables, game: GameState, row: U16) -> None:
    game.has_just_won = False
    if not game.cells[WON] and not game.has_lost:
        game.cells[WON] = 1
        log_card(tables, game, What.WON, row, 0)


@jitted
def draw_from_empty_deck(tables: Tables, game: GameState) -> None:
    """Win or lose, as the cards and the ruleset say, for a draw from an empty deck."""
    winner = _with_keyword(tables, game, WINS_ON_EMPTY_DECK)
    if winner != NO_ROW:
        win(tables, game, winner)
    elif tables.loses_on_empty_deck:
        lose(tables, game)


@inlined
def _with_keyword(tables: Tables, game: GameState, keyword: int) -> U16:
    """Return the row of some card in play that has a keyword, or NO_ROW."""
    if tables.has_bodies:
        refresh(tables, game)
        for place in range(game.sizes[PLAY]):
            if game.statuses[in_pile(game, PLAY, place)].keywords & keyword:
                return in_pile(game, PLAY, place)
    return NO_ROW


@jitted
def damage_by(tables: Tables, game: GameState, row: U16, n: int, in_combat: bool) -> int:
    """Return the damage that a card deals in place of n, as the static abilities change it."""
    if n <= 0:
        return 0
    n = changed(tables, game, _IN_COMBAT if in_combat else _OUT_OF_COMBAT, game.kinds[row], row, n)
    return changed(tables, game, _ANY_DAMAGE, game.kinds[row], row, n)


@jitted
def deal_damage(tables: Tables, game: GameState, row: U16, opponent: int, n: int, in_combat: bool) -> None:
    """Deal an opponent damage that `damage_by` has worked out."""
    if n <= 0:
        return
    read_status(tables, game, row)
    status, victim = game.statuses[row], game.victim
    game.victim = opponent + 1
    if status.keywords & INFECT:
        add_poison(tables, game, row, opponent, n)
    else:
        drain(tables, game, row, opponent, n, in_combat)
    if in_combat and status.is_commander and tables.commander_damage:
        status.dealt, status.dealt_to = min(status.dealt * (status.dealt_to == opponent) + n, MOST_POINTS), opponent
        if status.dealt >= tables.commander_damage:
            _put_out(tables, game, opponent)
    if status.keywords & LIFELINK:
        gain_life(tables, game, n)
    if in_combat:
        raise_amount(tables, game, _HITS, game.kinds[row], row, n)
    raise_amount(tables, game, _DAMAGES, game.kinds[row], row, n)
    game.victim = victim


@jitted
def drain(tables: Tables, game: GameState, row: U16, opponent: int, n: int, in_combat: bool) -> None:
    """Make an opponent lose n life, with the card in this row as the source."""
    n = changed(tables, game, _LIFE_DRAINED, tables.kind_count, NO_ROW, n) if n > 0 else 0
    if n == 0:
        return
    game.cells[DAMAGE] = min(game.cells[DAMAGE] + n, MOST_POINTS)
    game.damage_now = min(game.damage_now + n, MOST_POINTS)
    log_card(tables, game, What.HIT if in_combat else What.DAMAGE, row, n)
    if game.log:
        append_event(game, What.OPPONENT_LIFE, opponent * ROW_FACTOR, max(game.opponents[opponent] - n, 0), -1, -1)
    if game.opponents[opponent] > n:
        game.opponents[opponent] -= n
        _note_progress(game)
    else:
        _put_out(tables, game, opponent)
    raise_amount(tables, game, _DRAINED, tables.kind_count, NO_ROW, n)


@inlined
def give_life(game: GameState, opponent: int, n: int) -> None:
    if n > 0 and game.opponents[opponent]:
        game.opponents[opponent] = min(game.opponents[opponent] + n, MOST_POINTS)
        note_change(game)
        if game.log:
            append_event(game, What.OPPONENT_LIFE, opponent * ROW_FACTOR, game.opponents[opponent], -1, -1)


@jitted
def add_poison(tables: Tables, game: GameState, row: U16, opponent: int, n: int) -> None:
    if n > 0 and game.opponents[opponent] and tables.deadly_poison:
        game.poison[opponent] += n
        log_card(tables, game, What.POISON, row, n)
        _note_progress(game)
        if game.poison[opponent] >= tables.deadly_poison:
            _put_out(tables, game, opponent)


@inlined
def _put_out(tables: Tables, game: GameState, opponent: int) -> None:
    note_change(game)
    if game.opponents[opponent]:
        game.opponents[opponent] = 0
        game.cells[OPPONENTS_OUT] += 1
        if game.cells[OPPONENTS_OUT] == tables.opponent_count and not game.has_lost and not game.cells[WON]:
            game.cells[WON], game.has_just_won = 1, True
        log_event(game, What.OUT, game.cells[OPPONENTS_OUT])


@inlined
def _note_progress(game: GameState) -> None:
    """Start the turn's count of actions again, so that a loop which hurts an opponent runs until all are out."""
    game.actions_taken = 0
    note_change(game)
