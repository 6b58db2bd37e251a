"""Cards that can no longer matter are counted as one plain kind, so that it is the same which of them comes up.

A second copy of a card that the goal needs once is such a card, and so is one that may not be played again in the last
turn. A mill of ten then has dozens of outcomes, not thousands. A kind is idle in a state if it has no action left, and
if every threshold that tells it from the plain kind is settled for the rest of the game, or is read only by such.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from pipeline.engines.exact.play.board import Board
from pipeline.engines.exact.states import Counts, Mask, States
from pipeline.language.steps import INTO_PLAY
from pipeline.language.words import TALLIES
from pipeline.rules.thresholds import NEVER, Number, Rule, Threshold

_OF_ACTIONS_AND_PLAY = ("played", "cast", "used", "enters", "leaves", "dies")  # no idle card comes to these events
# An idle card can be counted in these, and in no other.
_OUT_OF_PLAY = (
    *("hand", "deck", "graveyard", "exile", "prized"),
    *(name for name, tally in TALLIES.items() if tally.event not in _OF_ACTIONS_AND_PLAY),
)
_CHOOSE_CARDS = ("draw", "search", "look", "discard", "put")
_FIXED = ("mulligans", "redeals")
_ALL = np.iinfo(np.int16).max


class Settled(NamedTuple):
    """The states in which a threshold's verdict is known for the rest of the game."""

    true: Mask
    false: Mask


class IdleCards:
    def __init__(self, board: Board) -> None:
        self.board, play, followed = board, board.play, board.followed
        choosing = [step for step in followed.steps if step.verb in _CHOOSE_CARDS]
        steps = [(step, frozenset(np.flatnonzero(followed.matching(step)).tolist())) for step in choosing]
        inked = [play.ink.matches] if play.ink else []
        heard = [each.of for each in play.listeners if each.of and each.event not in _OF_ACTIONS_AND_PLAY]
        self._selections = [*(matches for _, matches in steps), *inked, *heard]
        self._levels = {level for each in (*followed.steps, play.ink) if each for level in each.prefers}
        # How a card can leave the hand: as one of these kinds in play, or (None) to count for nothing for a time.
        self._exits: defaultdict[int, set[int | None]] = defaultdict(set)
        for matches in [matches for step, matches in steps if step.source == "hand"] + inked:
            for kind in matches:
                self._exits[kind].add(None)
        for action in (action for action in play.actions if action.zone == "hand"):
            self._exits[action.kind].add(action.becomes if action.enters and not action.leaves else None)
        self._leave_play = {kind for step, matches in steps if step.source == "play" for kind in matches}
        self._leave_play |= {action.becomes for action in play.actions if action.leaves}
        for each in followed.abilities:
            if any(step.verb in ("move_itself", "transform") for step in each.steps):
                self._leave_play.update(np.flatnonzero(followed.homes == followed.homes[each.kind]).tolist())

        enter = {kind for step, matches in steps if step.to in INTO_PLAY for kind in matches}
        dealt = {kind for kind, count in enumerate(board.scenario.counts) if count} - {*followed.acting_out_of_play()}
        named = Counter(term.which for rule in followed.rules for term in rule.terms() if term.source in _OUT_OF_PLAY)
        inert = dealt - enter - {action.kind for action in play.actions}
        self.plain = min(inert, key=lambda kind: (named[kind], -kind), default=-1)
        self._candidates = [kind for kind in sorted(dealt) if inert and self._chosen_alike(kind)]
        self._kept_in_hand = self._copies_that_settle()

    def pooled(self, states: States, turn: int) -> States:
        """Return the states with the deck's idle cards, and the hand's spare ones, counted as the plain kind."""
        if not self._candidates:
            return states
        idle = self._idle(states, turn)
        if self.board.play.best:
            idle |= states["idle"] > 0 if "idle" in states.columns else False
            states = states.having(idle=idle | (np.arange(self.board.kinds) == self.plain))
        idle[:, self.plain] = False
        if not idle.any():
            return states
        for name, kept in (("deck", 0), ("under", 0), ("hand", self._kept_in_hand)):
            moved = np.maximum(states[name] - kept, 0) * idle
            states = states.having(**{name: states[name] - moved})
            states.add(name, self.plain, moved.sum(axis=1))
        return self.board.merge(states)

    def _chosen_alike(self, kind: int) -> bool:
        return kind != self.plain and all((kind in each) == (self.plain in each) for each in self._selections)

    def _idle(self, states: States, turn: int) -> Mask:
        play, idle = self.board.play, np.zeros((len(states), self.board.kinds), bool)
        idle[:, self._candidates] = True
        settled = {rule: self._settled(states, rule, turn) for rule in {*self.board.followed.rules, NEVER}}
        for rule, verdicts in settled.items():
            for step, rows in _still_read(rule, verdicts):
                idle[:, self._told_apart(step)] &= ~rows[:, None]
        for level in map(dict, self._levels):
            for kind in self._candidates:
                if level.get(kind) != level.get(self.plain):
                    its, plain = (settled[level.get(each, NEVER)][-1] for each in (kind, self.plain))
                    idle[:, kind] &= its.true & plain.true | its.false & plain.false
        for number, action in enumerate(play.actions):
            if not action.using:
                asking = [rule for level in play.prefers for each, rule in level if each == number]
                unwanted = not play.best and np.all([settled[rule][-1].false for rule in asking], axis=0)
                idle[:, action.kind] &= settled[action.when][-1].false | unwanted
        return idle

    def _told_apart(self, step: Threshold) -> list[int]:
        weights = {(source, which): weight for source, which, weight in step.terms if source in _OUT_OF_PLAY}
        sources = {source for source, _ in weights}
        return [
            kind
            for kind in self._candidates
            if any(weights.get((source, kind)) != weights.get((source, self.plain)) for source in sources)
        ]

    def _settled(self, states: States, rule: Rule, turn: int) -> list[Settled]:
        states.budget.spend_on_rule(len(states), 2 * rule.size)
        verdicts: list[Settled] = []
        for step in rule.steps:
            true, false = (self._stays_at_least(states, each, verdicts, turn) for each in (step, _negated(step)))
            verdicts.append(Settled(true, false))
        return verdicts

    def _stays_at_least(self, states: States, step: Threshold, earlier: list[Settled], turn: int) -> Mask:
        last, least = self.board.scenario.last_turn, np.zeros(len(states), np.int32)
        for source, which, weight in step.terms:
            if source == "step":
                least += np.int32(weight) * (earlier[which].true if weight > 0 else ~earlier[which].false)
            elif source in ("turn", "cast"):
                least += min(weight * turn, weight * last) if source == "turn" else min(weight, 0)
            elif source in _FIXED:
                least += np.int32(weight) * states[source]
            elif weight < 0:
                return np.zeros(len(states), bool)
            elif source in ("hand", "play"):
                least += np.int32(self._lasting_weight(step, source, which)) * states.read(source, which)
            elif source in TALLIES and (turn == last or not TALLIES[source].of_this_turn):
                least += np.int32(weight) * states.read(source, which)
        return least >= step.need

    def _lasting_weight(self, step: Threshold, source: str, kind: int) -> int:
        """Return the least that a card now in the hand, or in play, will ever add to the step's sum."""
        weights: dict[tuple[str, int], int] = {term[:2]: term.weight for term in step.terms}
        later = self._exits[kind] if source == "hand" else {kind}
        in_play = (0 if each is None or each in self._leave_play else weights.get(("play", each), 0) for each in later)
        return min([weights[source, kind], *in_play])

    def _copies_that_settle(self) -> Counts:
        """Return, for each kind, the most copies in hand on which a settled verdict can rest."""
        kept = np.zeros(self.board.kinds, np.int16)
        for step in {step for rule in self.board.followed.rules for step in rule.steps}:
            for each in (step, _negated(step)):
                mixed = any(term.weight < 0 for term in each.terms)
                for source, kind, weight in each.terms:
                    if source == "hand" and weight > 0 and (lasting := self._lasting_weight(each, source, kind)) > 0:
                        kept[kind] = max(kept[kind], _ALL if mixed else np.clip(-(-each.need // lasting), 0, _ALL))
        return kept


def _negated(step: Threshold) -> Threshold:
    return Threshold(tuple(term._replace(weight=-term.weight) for term in step.terms), 1 - step.need)


def _still_read(rule: Rule, verdicts: list[Settled]) -> Iterator[tuple[Threshold, Mask]]:
    """Yield each step, with the states in which its sum can still change what the rule says."""
    read = [np.zeros_like(verdicts[0].true) for _ in verdicts]
    read[-1][:] = True
    for number in reversed(range(len(verdicts))):
        if number < len(verdicts) - 1 or not isinstance(rule, Number):
            read[number] &= ~(verdicts[number].true | verdicts[number].false)
        for source, which, _ in rule.steps[number].terms:
            if source == "step":
                read[which] |= read[number]
        yield rule.steps[number], read[number]
