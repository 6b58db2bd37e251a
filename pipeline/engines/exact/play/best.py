"""Turn the settled choices of `play: best` into a policy to simulate, and into spots for a person to read."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from heapq import nlargest
from math import isnan

import numpy as np
from numpy.typing import NDArray

from pipeline.engines.exact.graph import Choice, Transition
from pipeline.engines.exact.merging import equal_rows
from pipeline.engines.exact.play.choosing import Prompt
from pipeline.engines.exact.play.turns import PlayedTurns
from pipeline.engines.exact.states import Chances
from pipeline.engines.policy import DONE, NO_NODE, STOP, PlayPolicy

Nodes = NDArray[np.int32]

MOST_SPOTS = 12
_BY_KIND = ("hand", "play", "looking")
_WORTH_TELLING = 1e-9  # between the odds of two options


@dataclass(frozen=True)
class Spot:
    """A point in a turn at which the choice matters. Games that differ only in cards not shown here are averaged."""

    chance: float  # that a game comes to it
    turn: int
    about: str  # "action", "ink", "active", the verb of a step, or "order" for the rest of a look
    source: int  # the kind whose steps are running, or NO_CARD
    hand: tuple[int, ...]  # by kind
    played: tuple[int, ...]
    looking: tuple[int, ...]  # the cards of a look or a scry, if any
    # The best first: a place in Play.actions, else a kind, or STOP; with the goal's odds, or the total still to come.
    options: tuple[tuple[int, float], ...]
    chosen: int
    plain: int  # this kind also stands for cards that can no longer matter, so call them "other"; or NO_CARD
    yes_or_no: bool = False  # the options are 0, to do the step, and STOP


def play_policy(turns: PlayedTurns, reach: Sequence[Chances]) -> PlayPolicy:
    """Build the policy from the last stage back to the first. States with the same future become one node."""
    graph, opening = turns.board.graph, turns.opening
    moves_from = defaultdict(list)
    for move in graph.moves:
        moves_from[move.before].append(move)
    nodes = [np.full(size, DONE, np.int32) for size in graph.sizes]
    tables, decides = [np.full((1, turns.board.symbols), DONE, np.int32)], [False]
    for stage in range(len(nodes) - 1, opening.stage - 1, -1):
        rows, after = _follow(moves_from[stage], reach[stage], nodes, turns.board.symbols)
        is_choice = any(move.after in graph.plays for move in moves_from[stage])
        matters = after[:, STOP] != DONE if is_choice else after.max(axis=1) > DONE
        if matters.any():
            representatives, numbers = equal_rows(after[matters])
            nodes[stage][rows[matters]] = len(decides) + numbers
            tables.append(after[matters][representatives])
            decides += [is_choice] * len(representatives)
            graph.budget.reserve(2 * tables[-1].nbytes)
    met = reach[opening.stage] > 0
    views = np.column_stack([opening[name] for name in ("mulligans", "hand", "under")])
    return PlayPolicy(views[met], nodes[opening.stage][met], np.concatenate(tables), np.array(decides))


def _follow(
    moves: Sequence[Transition], reach: Chances, nodes: list[Nodes], symbols: int
) -> tuple[NDArray[np.intp], Nodes]:
    """Return the states at which the policy is told or asked something, and a row of next nodes for each.

    Any other move hands its target's node back to its source.
    """
    told = np.zeros(len(reach), bool)
    for move in (move for move in moves if move.seen is not None):
        told[move.source] = True
    rows = np.flatnonzero(told & (reach > 0))
    after = np.full((len(rows), symbols), NO_NODE, np.int32)
    for move in moves:
        taken = (reach[move.source] > 0) & (move.chance > 0)
        source, onward = move.source[taken], nodes[move.after][move.target[taken]]
        if move.seen is None:
            nodes[move.before][source] = onward
        else:
            edges, columns = np.nonzero(move.seen[taken])
            after[np.searchsorted(rows, source)[edges], columns] = onward[edges]
    return rows, after


def commonest_spots(turns: PlayedTurns, reach: Sequence[Chances]) -> tuple[Spot, ...]:
    asked = [(prompt, choice, reach[choice.before.stage]) for prompt, choice in turns.chooser.asked]
    spots = (spot for prompt, choice, chances in asked for spot in _spots(turns, prompt, choice, chances))
    return tuple(nlargest(MOST_SPOTS, spots, key=lambda spot: spot.chance))


def _spots(turns: PlayedTurns, prompt: Prompt, choice: Choice, reach: Chances) -> Iterator[Spot]:
    rows, listed = np.flatnonzero(reach), reach[choice.move.source] > 0
    odds = np.full((len(rows), turns.board.symbols), np.nan)
    odds[np.searchsorted(rows, choice.move.source[listed]), choice.actions[listed]] = choice.odds[listed]
    # That doing something beats ending the turn goes without saying.
    real = choice.odds[choice.chosen[rows]] - np.fmin.reduce(odds[:, :STOP], axis=1) > _WORTH_TELLING
    if not real.any():
        return
    rows, odds = rows[real], odds[real]
    shown = {name: column[rows] for name, column in choice.before.columns.items()}
    chosen = choice.actions[choice.chosen[rows]]
    representatives, spots = equal_rows(*shown.values(), np.isnan(odds).astype(np.int16), chosen)
    chances = np.bincount(spots, reach[rows])
    for spot in np.argsort(-chances, kind="stable")[:MOST_SPOTS]:
        row, mean = representatives[spot], reach[rows][spots == spot] @ odds[spots == spot] / chances[spot]
        options = [(n if n < len(mean) - 1 else STOP, each) for n, each in enumerate(mean.tolist()) if not isnan(each)]
        options.sort(key=lambda option: (option[0] != chosen[row], -option[1]))
        hand, played, looking = (tuple(shown[n][row].tolist()) if n in shown else () for n in _BY_KIND)
        chance, turn, pick = float(chances[spot]), int(shown["turn"][row]), int(chosen[row])
        position = (prompt.about, prompt.source, hand, played, looking)
        yield Spot(chance, turn, *position, tuple(options), pick, turns.idle.plain, prompt.yes_or_no)
