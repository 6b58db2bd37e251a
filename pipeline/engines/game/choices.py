"""List the cards among which a step lets the player choose."""

from pipeline.engines.game.deck import in_middle
from pipeline.engines.game.jit import U8, U16, inlined, jitted, unsigned
from pipeline.engines.game.mana import can_spare
from pipeline.engines.game.rules import holds
from pipeline.engines.game.state import CARD, MIDDLE, NO_ROW, PLAY, WITH_ABILITIES, Game
from pipeline.engines.game.tables import StepEntry, Tables


@inlined
def write_option(game: Game, place: int, label: int, row: int, copies: int) -> None:
    option = game.options[unsigned(place)]
    option.label, option.row, option.copies = label, row, copies


@jitted
def offer_cards(tables: Tables, game: Game, step: StepEntry, zone: U8) -> bool:
    """Stop the game for a choice among the cards of a zone that the step may take. Return False if there is none."""
    if zone == MIDDLE:
        found = _list_middle(tables, game, step)
    else:
        found = _list_zone(tables, game, step, zone, 0)
        if zone == PLAY:
            found = _list_zone(tables, game, step, WITH_ABILITIES, found)
    if step.needs_room or step.spares_owner or zone == PLAY:
        found = _drop_barred(tables, game, step, zone, found)
    game.prompt, game.option_count, game.may_stop = CARD, found, step.may_stop
    return found > 0


@inlined
def _list_middle(tables: Tables, game: Game, step: StepEntry) -> int:
    found = 0
    for each in range(step.first_kind, step.end_kind):
        kind = tables.numbers[each]
        copies = in_middle(tables, game, kind)
        write_option(game, found, kind, NO_ROW, copies)
        found += copies > 0
    return found


@inlined
def _list_zone(tables: Tables, game: Game, step: StepEntry, head: U16, found: int) -> int:
    row = game.rows[head].next
    while row != head:
        kind = game.rows[row].kind
        write_option(game, found, kind, row, 1)
        found += tables.numbers[step.matches + kind]
        row = game.rows[row].next
    return found


@jitted
def _drop_barred(tables: Tables, game: Game, step: StepEntry, zone: U8, found: int) -> int:
    kept = 0
    for each in range(found):
        kind, row, copies = game.options[each].label, game.options[each].row, game.options[each].copies
        card = game.rows[row]
        if (step.spares_owner and row == game.owner) or (zone == PLAY and card.is_taken):
            continue
        if step.only_untapped and (card.tapped_until >= game.turn or not can_spare(tables, game, row)):
            continue
        if not step.needs_room or holds(tables, game, tables.faces[kind].has_room):
            write_option(game, kept, kind, row, copies)
            kept += 1
    return kept
