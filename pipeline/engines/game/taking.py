"""The steps that take cards, one at a time. Each returns False if the game has stopped for a choice or for chance.

`look` with `rest="top"` orders the rest by the take rules, below the cards taken, and `dig` puts them back unseen as
they lay. With `distinct`, each name is as likely as another, a card that is taken into the hand counts as drawn, and
`rest="deck"` does not shuffle. Outside play, the player does not choose among like copies.
"""

from pipeline.engines.game.choices import chosen_row, offer_cards, take_chosen
from pipeline.engines.game.deck import (
    deck_size,
    draw_matching,
    empty_deck,
    must_roll,
    next_card,
    roll,
    shuffle,
    turn_up,
    turn_up_bottom,
    turn_up_names,
)
from pipeline.engines.game.event_log import log_card
from pipeline.engines.game.events import event_number, raise_event
from pipeline.engines.game.jit import U8, U16, inlined, jitted
from pipeline.engines.game.mana import gain, take_back
from pipeline.engines.game.rules import count_of, passes
from pipeline.engines.game.state import (
    CHOOSING,
    CHOSEN,
    DID,
    GRAVEYARD,
    HAND,
    MIDDLE,
    NEVER,
    NO_ROW,
    PLAY,
    PRIZES,
    SEEN,
    STARTED,
    TOP,
    GameState,
    in_pile,
)
from pipeline.engines.game.statics import SORTS, changed
from pipeline.engines.game.status import pick
from pipeline.engines.game.tables import StepEntry, Tables
from pipeline.engines.game.tapping import tap, untap
from pipeline.engines.game.verbs import (
    DRAW,
    DRAW_UNTIL,
    MILL,
)
from pipeline.engines.game.zones import (
    announce_leaving,
    leave_play,
    log_move,
    move,
    place_in_play,
    shift,
    take_out,
)
from pipeline.engines.log import What
from pipeline.language.steps import MOST_MOVED

_DISCARDED, _DRAWN, _INKED = map(event_number, ("discarded", "drawn", "inked"))
_DRAWS = SORTS.index("draws")


@inlined
def draw(tables: Tables, game: GameState, step: StepEntry) -> bool:
    if game.stage == STARTED:
        game.stage = CHOOSING
        if step.verb == DRAW_UNTIL:
            game.left -= game.sizes[HAND]
        if step.selects:
            shuffle(tables, game)
        elif step.verb == DRAW and game.left:
            game.left = min(changed(tables, game, _DRAWS, tables.kind_count, NO_ROW, game.left), MOST_MOVED)
        elif step.verb == MILL and tables.has_bodies and game.left >= deck_size(game):
            empty_deck(tables, game, step.to)
    return draw_matching(tables, game, step) if step.selects else turn_up(tables, game, step.to)


@inlined
def search(tables: Tables, game: GameState, step: StepEntry) -> bool:
    """Move cards of the player's choice from one zone to another."""
    if game.stage == STARTED and step.source == MIDDLE:
        shuffle(tables, game)
    game.stage = CHOOSING
    game.has_seen_deck |= step.source in (MIDDLE, PRIZES)
    if not _take_cards(tables, game, step, step.source):
        return False
    finish_moving(tables, game, step.to == MIDDLE)
    return True


@inlined
def look(tables: Tables, game: GameState, step: StepEntry) -> bool:
    if game.stage == STARTED:
        if step.sees_names:
            if not turn_up_names(tables, game, step):
                return False
        elif step.sees_bottom:
            if not turn_up_bottom(tables, game):
                return False
        elif not turn_up(tables, game, SEEN):
            return False
        game.stage, game.left, game.cells[DID], game.picked_count = CHOOSING, step.take, 0, game.picked_before
    if not _take_cards(tables, game, step, SEEN):
        return False
    if step.rest == TOP:  # the next step puts them in order
        return True
    while game.sizes[SEEN]:
        shift(tables, game, in_pile(game, SEEN, game.sizes[SEEN] - 1), SEEN, step.rest)
    finish_moving(tables, game, step.rest == MIDDLE and not step.sees_names)
    return True


@jitted
def order(tables: Tables, game: GameState, step: StepEntry) -> bool:
    if game.chosen != NO_ROW:
        shift(tables, game, _count_chosen(game), SEEN, CHOSEN)
    if offer_cards(tables, game, step, SEEN):
        return False
    finish_moving(tables, game, False)
    return True


@jitted
def _take_cards(tables: Tables, game: GameState, step: StepEntry, source: U8) -> bool:
    """Move the card that was just chosen, and offer the next choice. Cards for the top wait until the step ends."""
    while True:
        if game.chosen != NO_ROW:
            _take_card(tables, game, step, source, _count_chosen(game))
        if game.left <= 0 or not offer_cards(tables, game, step, source):
            return True
        if step.takes_all and tables.has_bodies and not step.may_stop and step.to != TOP:
            for each in range(game.option_count * (source == PLAY and not game.cells[DID])):
                announce_leaving(tables, game, game.options[each].row, step.to, not step.destroys)
            game.chosen = chosen_row(tables, game, 0)
        elif not (step.is_random and _choose_at_random(tables, game, step)):
            return False


@inlined
def _take_card(tables: Tables, game: GameState, step: StepEntry, source: U8, row: U16) -> None:
    game.cells[DID] += 1
    pick(tables, game, row)
    if step.only_untapped:
        take_back(tables, game, row)
    if source == PLAY:
        leave_play(tables, game, row, CHOSEN if step.to == TOP else step.to, not step.destroys)
    else:
        move(tables, game, row, CHOSEN if step.to == TOP else step.to, step.enters_tapped != 0)
    if step.sees_names and step.to == HAND:
        raise_event(tables, game, _DRAWN, game.kinds[row], row)
    if source == HAND and step.to == GRAVEYARD:
        raise_event(tables, game, _DISCARDED, game.kinds[row], row)


@inlined
def _count_chosen(game: GameState) -> U16:
    """Take the chosen row, and count it against the cards that the step may still take."""
    game.left -= 1
    return take_chosen(game)


@inlined
def finish_moving(tables: Tables, game: GameState, shuffles: bool) -> None:
    """Put the cards that were chosen for the top there, the first chosen uppermost."""
    while game.sizes[CHOSEN]:
        shift(tables, game, in_pile(game, CHOSEN, game.sizes[CHOSEN] - 1), CHOSEN, TOP)
    if shuffles:
        shuffle(tables, game)


@jitted
def untap_chosen(tables: Tables, game: GameState, step: StepEntry) -> bool:
    if game.chosen != NO_ROW:
        row = _count_chosen(game)
        game.rows[row].is_taken = True
        pick(tables, game, row)
        game.cells[DID] += 1
        untap(tables, game, row)
    if game.left > 0 and offer_cards(tables, game, step, PLAY):
        return False
    for place in range(game.sizes[PLAY]):
        game.rows[in_pile(game, PLAY, place)].is_taken = False
    return True


@jitted
def ink(tables: Tables, game: GameState, step: StepEntry) -> bool:
    if game.stage == STARTED:
        game.stage, game.left = CHOOSING, tables.turns[game.turn].inks
    if game.chosen != NO_ROW:
        row = _count_chosen(game)
        log_card(tables, game, What.INKED, row, 0)
        move(tables, game, row, step.to, False)
        game.income += 1
        gain(tables, game, tables.one, 1, NO_ROW)
        raise_event(tables, game, _INKED, game.kinds[row], row)
    return game.left <= 0 or not offer_cards(tables, game, step, HAND)


@jitted
def make_active(tables: Tables, game: GameState, step: StepEntry) -> bool:
    if game.chosen == NO_ROW:
        return not offer_cards(tables, game, step, HAND)
    row = game.active = _count_chosen(game)
    log_card(tables, game, What.ACTIVE, row, 0)
    take_out(tables, game, row, game.kinds[row], HAND)
    log_move(tables, game, row, HAND, PLAY, False)
    place_in_play(tables, game, row, game.kinds[row], True)  # it gives nothing before turn 1
    game.rows[row].tapped_until = NEVER
    return True


@inlined
def choose(tables: Tables, game: GameState, step: StepEntry) -> bool:
    game.stage = CHOOSING
    if step.takes_all and not step.may_stop:
        for each in range(game.option_count if offer_cards(tables, game, step, step.source) else 0):
            pick(tables, game, game.options[each].row)
            game.cells[DID] += 1
        return True
    while True:
        if game.chosen != NO_ROW:
            log_card(tables, game, What.CHOSE, game.chosen, 0)
            if step.is_price and step.only_untapped:  # at once, so that the next card is one that can be spared too
                tap(tables, game, game.chosen)
            pick(tables, game, _count_chosen(game))
            game.cells[DID] += 1
        if game.left <= 0 or not offer_cards(tables, game, step, step.source):
            return True
        if not _choose_at_random(tables, game, step):
            return False


@jitted
def _choose_at_random(tables: Tables, game: GameState, step: StepEntry) -> bool:
    """Let the dice choose among the cards that are offered, if the step says so. Return False if the game stops."""
    if not step.is_random or (game.option_count > 1 and must_roll(game)):
        return False
    copies, option = 0, 0
    for each in range(game.option_count):
        copies += game.options[each].copies
    place = roll(game, copies) if game.option_count > 1 else 0
    while place >= game.options[option].copies:
        place, option = place - game.options[option].copies, option + 1
    game.chosen = chosen_row(tables, game, option)
    return True


@inlined
def dig(tables: Tables, game: GameState, step: StepEntry) -> bool:
    game.stage = CHOOSING
    while game.left > 0 and deck_size(game):
        there = 0
        for each in range(step.first_kind, step.end_kind):
            there += count_of(tables, game, MIDDLE, tables.numbers[each])
        if not there:
            picked, did = game.picked_count, game.cells[DID]
            if step.rest != TOP:  # else the deck would end as it is
                empty_deck(tables, game, SEEN)
            game.picked_count, game.cells[DID] = picked, did
            break
        row = next_card(tables, game)
        if row == NO_ROW:
            return False
        zone = game.zones[row]
        game.rows[row].is_unseen = zone == MIDDLE or (zone == TOP and game.rows[row].is_unseen != 0)
        shift(tables, game, row, zone, SEEN)
        if tables.numbers[step.matches + game.kinds[row]] and _passes_before(tables, game, step, row):
            game.left, game.cells[DID] = game.left - 1, game.cells[DID] + 1
            pick(tables, game, row)
            move(tables, game, row, CHOSEN if step.to == TOP else step.to, step.enters_tapped != 0)
    while game.sizes[SEEN]:
        row = in_pile(game, SEEN, game.sizes[SEEN] - 1)
        is_unseen = step.rest == TOP and game.rows[row].is_unseen != 0
        shift(tables, game, row, SEEN, step.rest)
        game.rows[row].is_unseen = is_unseen
        game.has_unseen_top |= is_unseen
    finish_moving(tables, game, step.rest == MIDDLE)
    return True


@inlined
def _passes_before(tables: Tables, game: GameState, step: StepEntry, row: U16) -> bool:
    picked, game.picked_count = game.picked_count, game.picked_before
    is_found = passes(tables, game, step.test, game.owner, row)
    game.picked_count = picked
    return is_found
