"""List the cards among which a step lets the player choose."""

from pipeline.engines.game.jit import U8, U16, inlined, jitted, signed, unsigned
from pipeline.engines.game.mana import can_spare
from pipeline.engines.game.rules import count_of, holds, passes
from pipeline.engines.game.state import CARD, MIDDLE, NO_ROW, NOWHERE, ORDERED_ZONES, PLAY, UNDER, GameState, in_pile
from pipeline.engines.game.statics import refresh
from pipeline.engines.game.status import INDESTRUCTIBLE
from pipeline.engines.game.tables import StepEntry, Tables
from pipeline.engines.game.verbs import CHOOSE
from pipeline.engines.game.zones import row_in


@inlined
def write_option(game: GameState, place: int, label: int, row: int, copies: int) -> None:
    option = game.options[unsigned(place)]
    option.label, option.row, option.copies, option.extra = label, row, copies, 0


@jitted
def offer_cards(tables: Tables, game: GameState, step: StepEntry, zone: U8) -> bool:
    """Stop the game for a choice among the cards of a zone that the step may take. Return False if there is none."""
    if zone < ORDERED_ZONES:
        found = _list_pile(tables, game, step, zone)
    elif zone != MIDDLE and (step.test or step.verb == CHOOSE):
        found = _list_rows(tables, game, step, zone)
    else:
        found = _list_kinds(tables, game, step, zone)
    if step.needs_room or step.spares_owner or zone == PLAY or (zone == MIDDLE and game.sizes[UNDER]):
        found = _drop_barred(tables, game, step, zone, found)
    if step.test or step.verb == CHOOSE or step.destroys:
        found = _drop_failing(tables, game, step, zone, found)
    game.prompt, game.option_count, game.may_stop = CARD, found, step.may_stop
    return found > 0


@inlined
def _list_pile(tables: Tables, game: GameState, step: StepEntry, zone: U8) -> int:
    found = 0
    for place in range(game.sizes[zone], 0, -1):
        row = in_pile(game, zone, place - 1)
        write_option(game, found, game.kinds[row], row, 1)
        found += tables.numbers[step.matches + game.kinds[row]]
    return found


@inlined
def _list_kinds(tables: Tables, game: GameState, step: StepEntry, zone: U8) -> int:
    found = 0
    for each in range(step.first_kind, step.end_kind):
        kind = tables.numbers[unsigned(each)]
        copies = count_of(tables, game, zone, kind)
        write_option(game, found, kind, NO_ROW, copies)
        found += copies > 0
    return found


@jitted
def _list_rows(tables: Tables, game: GameState, step: StepEntry, zone: U8) -> int:
    found = 0
    for row in range(game.row_count):
        write_option(game, found, game.kinds[row], row, 1)
        found += game.zones[row] == zone and tables.numbers[step.matches + game.kinds[row]] != 0
    return found


@jitted
def _drop_failing(tables: Tables, game: GameState, step: StepEntry, zone: U8, found: int) -> int:
    """Keep the options that pass the step's test, and are not yet chosen. The test sees what `it` was before."""
    kept, picked, game.picked_count = 0, game.picked_count, game.picked_before
    refresh(tables, game)
    for each in range(found):
        kind, row, copies = game.options[each].label, game.options[each].row, game.options[each].copies
        is_open = not (step.destroys and tables.has_bodies and game.statuses[row].keywords & INDESTRUCTIBLE)
        for place in range(game.picked_before, picked * (step.verb == CHOOSE)):
            is_open &= game.picked[place] != row
        if is_open and passes(tables, game, step.test, game.owner, row or row_in(tables, game, zone, kind)):
            write_option(game, kept, kind, row, copies)
            kept += 1
    game.picked_count = picked
    return kept


@jitted
def _drop_barred(tables: Tables, game: GameState, step: StepEntry, zone: U8, found: int) -> int:
    """Drop the options that the step may not take, or has no room for. Return how many are left."""
    kept = 0
    for each in range(found):
        kind, row, copies = game.options[each].label, game.options[each].row, game.options[each].copies
        if step.spares_owner and game.zones[game.owner] == zone and game.kinds[game.owner] == kind:
            copies -= row == NO_ROW or row == game.owner
        for place in range(game.sizes[UNDER] if zone == MIDDLE else 0):  # this search has put them there
            copies -= game.kinds[in_pile(game, UNDER, place)] == kind
        if (
            copies > 0
            and (zone != PLAY or _can_be_taken(tables, game, step, row))
            and has_room(tables, game, step, kind)
        ):
            write_option(game, kept, kind, row, copies)
            kept += 1
    return kept


@inlined
def _can_be_taken(tables: Tables, game: GameState, step: StepEntry, row: U16) -> bool:
    card = game.rows[row]
    if step.only_untapped and (card.tapped_until >= game.turn or not can_spare(tables, game, row)):
        return False
    return not card.is_taken


@jitted
def has_room(tables: Tables, game: GameState, step: StepEntry, kind: U16) -> bool:
    return not step.needs_room or holds(tables, game, tables.faces[kind].has_room)


@jitted
def chosen_row(tables: Tables, game: GameState, option: int) -> U16:
    """Return the row of the card that an option of the running step names."""
    chosen, step = game.options[option], tables.steps[game.step]
    if chosen.row != NO_ROW:
        return chosen.row
    row = row_in(tables, game, step.source, chosen.label)
    if step.spares_owner and row == game.owner:
        game.zones[game.owner] = NOWHERE
        row = row_in(tables, game, step.source, chosen.label)
        game.zones[game.owner] = step.source
    return row


@inlined
def take_chosen(game: GameState) -> int:
    """Return the row that the player has just chosen, or NO_ROW, and clear that choice."""
    row, game.chosen = signed(game.chosen), NO_ROW
    return row
