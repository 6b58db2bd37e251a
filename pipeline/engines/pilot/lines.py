"""The choices that a pilot may make in a position, and lines of them."""

from ctypes import Structure, sizeof
from typing import Annotated

from pipeline.engines.game import GameState, Tables, apply
from pipeline.engines.game.events import event_number
from pipeline.engines.game.hashing import row_hash
from pipeline.engines.game.jit import F32, I32, U32, array, copy_bytes, inlined, jitted, record, unsigned
from pipeline.engines.game.state import CARD, CHANCE, MIDDLE, MOST_OPTIONS, NO_ROW, PLAY, STOP, TOP
from pipeline.engines.game.verbs import ORDER
from pipeline.engines.pilot.written import UNWANTED, WrittenRules, rank_of

LONGEST_LINE = 1_000
NOT_THERE = -2  # as an option, or as the label of a rival

_DISCARDED = event_number("discarded")


@record
class SavedChoice(Structure):
    """One option, described so that it can be found again in a copy of the game."""

    option: I32
    label: I32  # or STOP
    row: U32
    extra: U32
    prompt: U32
    turn: I32
    # These say why the network took it.
    rival: I32  # the label of the next best
    worth: F32
    rival_worth: F32


@record
class LineOfPlay(Structure):
    length: I32
    taken: I32  # how many of its choices have been made
    hit: I32  # of a sure line: the turn on which it meets the goal
    choices: Annotated[list[SavedChoice], array(SavedChoice, LONGEST_LINE)]


@record
class Candidates(Structure):
    """Lists of options, one after another."""

    options: Annotated[list[int], array(I32, 3 * MOST_OPTIONS)]


_CHOICE, _CHOICES = sizeof(SavedChoice), int(LineOfPlay.choices.offset)  # type: ignore[attr-defined]


@jitted
def take(tables: Tables, game: GameState, option: int) -> None:
    """Take an option, and go on past known top cards and forced choices.

    With no play rules the actions are one group, so all the next options are then listed.
    """
    while True:
        apply(tables, game, option)
        if not (
            game.sizes[TOP] > 0 and not game.rolls
            if game.prompt == CHANCE
            else game.prompt == CARD and _is_forced(tables, game)
        ):
            break
        option = 0


@jitted
def _is_forced(tables: Tables, game: GameState) -> bool:
    """Say whether a step must take its one candidate, or all of them in an order that cannot matter."""
    step, copies = tables.steps[game.step], 0
    if game.may_stop or (game.passed_over and step.source == MIDDLE):
        return False
    is_orderless = step.verb != ORDER and step.to not in (TOP, PLAY) and step.source != PLAY
    for each in range(game.option_count):
        copies += game.options[each].copies
        is_orderless &= not tables.faces[game.options[each].label].events >> _DISCARDED & 1
    return game.option_count == 1 or (is_orderless and copies <= game.left)


@jitted
def list_candidates(tables: Tables, game: GameState, rules: WrittenRules, into: Candidates, first: int) -> int:
    """List the options that differ and that the user's rules leave, with STOP last. Return the end of the list."""
    end, best = first, UNWANTED
    has_rules = game.prompt == CARD and rules.of_steps[game.step] != 0
    for each in range(game.option_count):
        rank = rank_of(tables, game, rules, game.options[each].label) if has_rules else UNWANTED
        end, best = first if rank < best else end, min(rank, best)
        into.options[unsigned(end)] = each
        end += rank == best and (game.options[each].row == NO_ROW or not _has_earlier_twin(tables, game, each))
    into.options[unsigned(end)] = STOP
    return end + (game.may_stop != 0 and best == UNWANTED)


@inlined
def _has_earlier_twin(tables: Tables, game: GameState, option: int) -> bool:
    own = game.options[option]
    for each in range(option):
        other = game.options[each]
        if (other.label, other.extra, game.zones[other.row]) == (own.label, own.extra, game.zones[own.row]) and (
            game.zones[own.row] != PLAY or row_hash(tables, game, own.row) == row_hash(tables, game, other.row)
        ):
            return True
    return False


@inlined
def label_of(game: GameState, option: int) -> int:
    return STOP if option == STOP else game.options[unsigned(option)].label


@inlined
def write_choice(choice: SavedChoice, game: GameState, option: int) -> None:
    choice.option, choice.label, choice.prompt, choice.turn = option, label_of(game, option), game.prompt, game.turn
    choice.row, choice.rival = NO_ROW if option == STOP else game.options[unsigned(option)].row, NOT_THERE
    choice.extra = 0 if option == STOP else game.options[unsigned(option)].extra


@jitted
def find_choice(game: GameState, choice: SavedChoice) -> int:
    """Return the option that makes this choice here, or NOT_THERE."""
    if game.prompt != choice.prompt or game.turn != choice.turn:
        return NOT_THERE
    if choice.label == STOP:
        return STOP if game.may_stop or game.prompt == CHANCE else NOT_THERE
    for each in range(game.option_count):
        option = game.options[each]
        if option.label == choice.label and option.row == choice.row and option.extra == choice.extra:
            return each
    return NOT_THERE


@inlined
def copy_line(target: LineOfPlay, source: LineOfPlay) -> None:
    copy_bytes(target, 0, source, 0, _CHOICES + _CHOICE * source.length)


@inlined
def remove_choices(line: LineOfPlay, first: int, end: int) -> None:
    for each in range(end, line.length):
        copy_bytes(line, _CHOICES + _CHOICE * (first + each - end), line, _CHOICES + _CHOICE * each, _CHOICE)
    line.length -= end - first
