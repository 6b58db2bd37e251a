"""Do what needs no ability: deaths, a commander's return, life paid for mana, and the end of what lasts a turn."""

from pipeline.engines.game.body_steps import IS_NOW
from pipeline.engines.game.event_log import log_card, log_event
from pipeline.engines.game.jit import U16, inlined, jitted
from pipeline.engines.game.life import lose, lose_life
from pipeline.engines.game.mana import NO_ENTRY, can_spare, give, take_back, turn_adds_up
from pipeline.engines.game.rules import holds_for
from pipeline.engines.game.state import (
    COMMAND,
    EXILE,
    FOR_EVER,
    GRAVEYARD,
    HAND,
    LIFE,
    NO_ROW,
    PLAY,
    GameState,
    in_pile,
    next_with_status,
)
from pipeline.engines.game.statics import USES, changed, refresh
from pipeline.engines.game.status import (
    INDESTRUCTIBLE,
    NEEDS_HOST,
    STAYS_TAPPED,
    THIS_TURN,
    drop_status,
    forget_last_state,
    is_tapped,
    must_wait,
    note_change,
)
from pipeline.engines.game.steps import start_steps
from pipeline.engines.game.tables import Tables
from pipeline.engines.game.zones import announce_leaving, change_type, leave_play, move, shift, turn_over
from pipeline.engines.log import What
from pipeline.rules.play import MOST_SHARED_COUNTERS

SAFE_LIFE = 12  # above this, pain that no rule can see waits for the end of the turn


@jitted
def settle(tables: Tables, game: GameState) -> None:
    """Apply the rules that need no ability, once nothing is pending. What they do may leave the game unsettled."""
    refresh(tables, game)
    game.is_unsettled = game.has_just_won = False
    dying = 0
    for place in range(game.sizes[PLAY]):
        row = in_pile(game, PLAY, place)
        status, face = game.statuses[row], tables.faces[game.kinds[row]]
        if face.creature_if and holds_for(tables, game, face.creature_if, row) != (face.is_creature != 0):
            change_type(tables, game, row)
        elif _must_die(tables, game, row):
            game.targets[dying], dying = row, dying + 1
        elif face.gives and not changed(tables, game, USES, game.kinds[row], row, 1):
            if not is_tapped(game, row) and can_spare(tables, game, row):
                take_back(tables, game, row)
                game.rows[row].gave_on, game.rows[row].entry, status.owes_mana = game.turn, NO_ENTRY, True
        elif status.owes_mana and not must_wait(tables, game, row):
            status.owes_mana = False
            if not is_tapped(game, row):
                give(tables, game, row, face.gives)
    if dying:
        log_event(game, What.SETTLING, 0)
    for place in range(dying):
        announce_leaving(tables, game, game.targets[place], GRAVEYARD, False)
    for place in range(dying):
        leave_play(tables, game, game.targets[place], GRAVEYARD, False)
    if not dying:
        _tidy_statuses(tables, game)
    if tables.reads_life or game.cells[LIFE] <= SAFE_LIFE:
        suffer_pain(tables, game)
    if tables.counts_life and game.cells[LIFE] <= 0:
        lose(tables, game)
    if tables.has_bench and game.active == NO_ROW and not dying:
        _promote(tables, game)


@jitted
def _promote(tables: Tables, game: GameState) -> None:
    """Have the player fill the empty Active Spot. A player whose last Pokemon has left play loses."""
    for place in range(game.sizes[PLAY]):
        if tables.faces[game.kinds[in_pile(game, PLAY, place)]].is_pokemon:
            log_event(game, What.SETTLING, 0)
            start_steps(game, tables.promoting_step, tables.promoting_step + 1, NO_ROW)
            return
    if game.needs_active:
        lose(tables, game)


@inlined
def _must_die(tables: Tables, game: GameState, row: U16) -> bool:
    status, face = game.statuses[row], tables.faces[game.kinds[row]]
    if status.keywords & NEEDS_HOST and status.host == NO_ROW:
        return True
    is_slain = status.wounds >= status.toughness and not status.keywords & INDESTRUCTIBLE
    return face.is_mortal != 0 and (status.toughness <= 0 or is_slain)


@inlined
def _tidy_statuses(tables: Tables, game: GameState) -> None:
    """Drop each status outside play that is no longer needed, and return a dead commander to the command zone."""
    game.has_permits = False
    row = next_with_status(game, NO_ROW)
    while row:
        if game.zones[row] != PLAY:
            _tidy(tables, game, row)
        row = next_with_status(game, row)


@inlined
def _tidy(tables: Tables, game: GameState, row: U16) -> None:
    status, zone = game.statuses[row], game.zones[row]
    if status.is_last_state:
        forget_last_state(tables, game, row)
    if status.permit_until < game.turn or (status.terms & IS_NOW and not game.has_offer):
        status.terms = 0
    game.has_permits |= status.terms != 0
    is_wanted = (
        status.terms != 0 or status.delayed_move != 0 or (status.link != NO_ROW and game.zones[status.link] == PLAY)
    )
    for place in range(MOST_SHARED_COUNTERS * (zone in (EXILE, HAND))):
        is_wanted |= status.counters[place] > 0
    if not is_wanted:
        drop_status(tables, game, row)
        if status.is_commander and tables.commander_tax and zone in (GRAVEYARD, EXILE):
            log_event(game, What.SETTLING, 0)
            shift(tables, game, row, zone, COMMAND)


@jitted
def suffer_pain(tables: Tables, game: GameState) -> None:
    """Pay the life of each source whose painless mana would not have done. The most painful are spared first."""
    if not (tables.has_pain and game.may_hurt):
        return
    game.may_hurt, spared, life = False, 0, 0
    for is_severe in (True, False):
        for place in range(game.sizes[PLAY]):
            row = in_pile(game, PLAY, place)
            pain = tables.faces[game.kinds[row]].pain
            if pain and (pain > 1) == is_severe and _may_hurt(tables, game, row):
                _spare(tables, game, row, 1)
                if turn_adds_up(tables, game):
                    game.targets[spared], spared = row, spared + 1
                else:
                    _spare(tables, game, row, -1)
                    game.statuses[row].has_hurt, life = True, life + pain
    for place in range(spared):
        _spare(tables, game, game.targets[place], -1)
    if life:
        log_event(game, What.SETTLING, 0)
        lose_life(tables, game, life)


@inlined
def _may_hurt(tables: Tables, game: GameState, row: U16) -> bool:
    card = game.rows[row]
    has_given = not is_tapped(game, row) and not (card.gave_on == game.turn and card.entry == NO_ENTRY)
    is_due = card.came == game.turn or not tables.faces[game.kinds[row]].hurts_on_arrival
    return has_given and is_due and not game.statuses[row].has_hurt


@inlined
def _spare(tables: Tables, game: GameState, row: U16, sign: int) -> None:
    """Put a source's painless mana in the place of its own in the turn's ledger; with the sign -1, undo that."""
    card, face = game.rows[row], tables.faces[game.kinds[row]]
    if card.gave_on == game.turn:
        game.ledger[card.entry].which = face.painless if sign > 0 else face.gives
    else:
        for each in range(tables.set_count):
            game.at_refill[each] += sign * (tables.vectors[face.painless + each] - tables.vectors[face.gives + each])


@inlined
def has_delayed_moves(game: GameState) -> bool:
    row = next_with_status(game, NO_ROW)
    while row and not game.statuses[row].delayed_move:
        row = next_with_status(game, row)
    return row != NO_ROW


@jitted
def make_delayed_moves(tables: Tables, game: GameState) -> None:
    """Make the moves that were put off until the end step."""
    for row in range(game.row_count):
        if game.has_status[row] and game.statuses[row].delayed_move:
            to, tapped = divmod(game.statuses[row].delayed_move - 1, 2)
            game.statuses[row].delayed_move = 0
            log_event(game, What.SETTLING, 0)
            if game.zones[row] == PLAY:
                leave_play(tables, game, row, to, True)
            else:
                move(tables, game, row, to, tapped != 0)


@jitted
def clean_up(tables: Tables, game: GameState) -> None:
    """End all that lasts until the end of the turn."""
    game.life_gained = game.life_lost = game.damage_now = game.combats = 0
    game.is_in_combat = False
    for place in range(game.sizes[PLAY] - 1, -1, -1):
        row = in_pile(game, PLAY, place)
        status = game.statuses[row]
        status.more_power[THIS_TURN] = status.more_toughness[THIS_TURN] = status.wounds = 0
        status.granted[THIS_TURN], status.has_base[THIS_TURN], status.is_attacking = 0, False, False
        if status.reverts_to == tables.faces[game.kinds[row]].other_type != 0:
            change_type(tables, game, row)
        elif status.reverts_to:
            turn_over(tables, game, row, status.reverts_to - 1)
        status.reverts_to = 0
    note_change(game)


@jitted
def log_bodies(tables: Tables, game: GameState) -> None:
    """Write the power of each creature in play to the log."""
    if game.log:
        refresh(tables, game)
        for place in range(game.sizes[PLAY]):
            if tables.faces[game.kinds[in_pile(game, PLAY, place)]].is_creature:
                log_card(
                    tables, game, What.BODY, in_pile(game, PLAY, place), game.statuses[in_pile(game, PLAY, place)].power
                )


@jitted
def begin_with_bodies(tables: Tables, game: GameState) -> None:
    """Begin a turn whose mana has been refilled. A card that does not untap gives its share of that back."""
    game.combats_left, game.victim, game.may_hurt = tables.has_combat * (game.turn > 0), 0, False
    game.turn_is_over = False
    note_change(game)
    refresh(tables, game)
    for place in range(game.sizes[PLAY]):
        row = in_pile(game, PLAY, place)
        game.statuses[row].owes_mana = game.statuses[row].has_hurt = False
        if game.statuses[row].keywords & STAYS_TAPPED and game.rows[row].tapped_until == game.turn - 1:
            take_back(tables, game, row)
            game.rows[row].tapped_until = game.turn


@jitted
def make_older(tables: Tables, game: GameState) -> None:
    """Move every date back by a turn, so that an extra turn can have the number of the one before it."""
    for row in range(game.row_count):
        card, status = game.rows[row], game.statuses[row]
        if game.zones[row] == PLAY:
            card.came, card.used_on, card.gave_on = card.came - 1, card.used_on - 1, card.gave_on - 1
            card.tapped_until -= card.tapped_until != FOR_EVER
        card.triggered_on -= 1
        if game.has_status[row] and status.terms:
            status.permit_from -= 1
            status.permit_until -= status.permit_until != FOR_EVER
