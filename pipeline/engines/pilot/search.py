"""Search depth first for a line that meets the goal.

On a pilot's view, which pauses for chance, a line is sure: it uses no card that is still to be drawn, and takes from
the deck only cards of which some copy must be there. On a game that does not pause, the search sees what will be drawn.
"""

from ctypes import Structure
from typing import Annotated

from pipeline.engines.game import GameState, Tables, copy
from pipeline.engines.game.copying import ROOM, Snapshots, restore, save
from pipeline.engines.game.hashing import game_hash
from pipeline.engines.game.jit import I32, I64, U8, U64, array, inlined, jitted, record, unsigned
from pipeline.engines.game.state import ACTION, CARD, CHANCE, MIDDLE, MOST_OPTIONS, NO_HIT, OVER, STOP
from pipeline.engines.game.tables import MOST_KINDS, MOST_RECORDS
from pipeline.engines.pilot.lines import (
    LONGEST_LINE,
    Candidates,
    LineOfPlay,
    label_of,
    list_candidates,
    take,
    write_choice,
)
from pipeline.engines.pilot.written import WrittenRules

# HOPELESS: no line meets the goal, whatever is drawn. UNSURE: one may, with luck.
FOUND, HOPELESS, UNSURE, UNFINISHED = range(4)

_MOST_HASHES = 2**22


@record
class Branch(Structure):
    """A position on the path, with the options that are still to try."""

    snapshot: I64
    end_of_snapshot: I64
    first: I32
    next: I32
    end: I32
    hinted: I32  # the choices of the hint that the path has used, up to here
    hinted_after_first: I32


@record
class LineSearch(Structure):
    may_pass_over: U8  # no card that comes from the deck can spoil the goal
    has_finishers: U8
    is_narrow: U8  # it tries only the actions that `help_to_finish`
    outcome: I32  # so far
    stamp: U64  # it tells this search's hashes from older ones, so that none need be cleared
    positions: I64  # looked at, by all searches
    found: LineOfPlay
    hint: LineOfPlay  # its choices are tried first
    path: Annotated[list[Branch], array(Branch, LONGEST_LINE + 1)]
    is_unsure: Annotated[list[int], array(U8, MOST_RECORDS)]  # by action: an unknown card can spoil what it does
    is_finisher: Annotated[list[int], array(U8, MOST_KINDS)]
    help_to_finish: Annotated[list[int], array(U8, MOST_RECORDS)]
    hashes: Annotated[list[int], array(U64, _MOST_HASHES)]
    candidates: Candidates
    game: GameState
    snapshots: Snapshots


@jitted
def find_line(
    tables: Tables, root: GameState, rules: WrittenRules, search: LineSearch, last_turn: int, budget: int
) -> int:
    """Search up to `budget` positions for a line that meets the goal by this turn. If FOUND, it is `search.found`."""
    game, depth, hinted, slots = search.game, 0, search.hint.taken, 64
    while slots < min(4 * budget, _MOST_HASHES):
        slots *= 2
    copy(game, root)
    search.outcome, search.stamp = HOPELESS, search.stamp + unsigned(1)
    for _ in range(budget):
        search.positions += 1
        if game.hit != NO_HIT:
            search.found.length, search.found.taken, search.found.hit = depth, 0, game.hit
            return FOUND
        is_at_hand = game.prompt != OVER and game.turn <= last_turn and _branch(tables, rules, search, depth, slots)
        if is_at_hand:
            depth += 1
            _put_repeat_last(search, search.path[depth], depth)
            _follow_hint(search, search.path[depth], hinted)
        while depth and search.path[depth].next == search.path[depth].end:
            depth -= 1
        if not depth:
            return search.outcome
        branch = search.path[depth]
        if not is_at_hand:
            restore(game, search.snapshots, branch.snapshot)
        option = search.candidates.options[branch.next]
        hinted = branch.hinted_after_first if is_at_hand else branch.hinted
        branch.next += 1
        write_choice(search.found.choices[depth - 1], game, option)
        take(tables, game, option)
    return UNFINISHED


@inlined
def _branch(tables: Tables, rules: WrittenRules, search: LineSearch, depth: int, slots: int) -> bool:
    """Add the position to the path, unless it has been seen or has no option. Return whether it was added."""
    game, before = search.game, search.path[depth]
    if depth == LONGEST_LINE or before.end > 2 * MOST_OPTIONS - 2 or before.end_of_snapshot > ROOM:
        search.outcome = UNFINISHED
        return False
    branch = search.path[depth + 1]
    branch.first = branch.next = before.end
    branch.end = _list_sure_options(tables, rules, search, branch.first)
    branch.snapshot = branch.end_of_snapshot = before.end_of_snapshot
    if branch.end - branch.first > 1:
        hashed = game_hash(tables, game)
        slot = hashed & unsigned(slots - 1)
        if search.hashes[slot] == hashed ^ search.stamp:
            return False
        search.hashes[slot] = hashed ^ search.stamp
        branch.end_of_snapshot = save(game, search.snapshots, branch.snapshot)
    return branch.end > branch.first


@inlined
def _list_sure_options(tables: Tables, rules: WrittenRules, search: LineSearch, first: int) -> int:
    game, listed = search.game, search.candidates
    if game.prompt == CHANCE or game.passed_over:
        search.outcome = max(search.outcome, UNSURE)
    if game.prompt == CHANCE:
        listed.options[first] = STOP
        may_pass = search.may_pass_over != 0 and not game.rolls and game.passed_over < game.sizes[MIDDLE]
        return first + (may_pass or game.looking_for != 0)
    end = list_candidates(tables, game, rules, listed, first)
    if search.is_narrow and game.prompt == ACTION:
        end = _narrowed(search, first, end)
    if not game.passed_over:
        return end
    kept = first
    for each in range(first, end):
        option = listed.options[kept] = listed.options[each]
        if option == STOP or game.prompt not in (ACTION, CARD):
            kept += 1
        elif game.prompt == ACTION:
            kept += not search.is_unsure[game.options[option].label]
        else:
            kept += tables.steps[game.step].source != MIDDLE or game.options[option].copies > game.passed_over
    return kept


@inlined
def _narrowed(search: LineSearch, first: int, end: int) -> int:
    listed, kept = search.candidates, first
    for each in range(first, end):
        option = listed.options[kept] = listed.options[each]
        kept += option != STOP and search.help_to_finish[search.game.options[option].label] != 0
    return kept


@inlined
def _put_repeat_last(search: LineSearch, branch: Branch, depth: int) -> None:
    """Try a repeat of the last action after the others, or an endless loop would be followed to its limit first."""
    place, listed = depth - 2, search.candidates
    while place >= 0 and search.found.choices[place].prompt != ACTION:
        place -= 1
    for each in range(branch.first, branch.end - 2 if place >= 0 and search.game.prompt == ACTION else 0):
        if label_of(search.game, listed.options[each]) == search.found.choices[place].label:
            listed.options[each], listed.options[each + 1] = listed.options[each + 1], listed.options[each]


@inlined
def _follow_hint(search: LineSearch, branch: Branch, hinted: int) -> None:
    """Put first the option that comes soonest in what is left of the hint for this turn."""
    game, hint, listed = search.game, search.hint, search.candidates
    branch.hinted = branch.hinted_after_first = hinted
    for place in range(hinted, hint.length):
        choice = hint.choices[place]
        if choice.turn > game.turn:
            return
        for each in range(branch.first, branch.end if choice.turn == game.turn and choice.prompt == game.prompt else 0):
            if label_of(game, listed.options[each]) == choice.label:
                listed.options[branch.first], listed.options[each] = listed.options[each], listed.options[branch.first]
                branch.hinted_after_first = place + 1
                return
