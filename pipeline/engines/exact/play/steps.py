"""Run a list of steps, each with its condition, its number, the choice to decline it, and the count of what it did."""

from collections.abc import Sequence

import numpy as np

from pipeline.engines.exact.play.choosing import Prompt
from pipeline.engines.exact.play.limits import MOST_COUNTED, past_limit
from pipeline.engines.exact.play.moves import Moves, counted
from pipeline.engines.exact.play.numbered import Numbers
from pipeline.engines.exact.play.on_copies import OnCopies
from pipeline.engines.exact.states import States
from pipeline.engines.policy import STOP
from pipeline.language.steps import MOST_MOVED, VERBS
from pipeline.rules.play import Instruction

_STOP_AT_EACH_CARD = ("search", "look", "discard", "put", "untap")  # with `may`; the others are declined whole


class Steps:
    def __init__(self, moves: Moves) -> None:
        self.board, self.moves, self.on_copies = moves.board, moves, OnCopies(moves)

    def run(self, states: States, steps: Sequence[Instruction], source: int, only: range | None = None) -> States:
        """Run the steps, or some of them. The column `did` is there only before a step that reads it."""
        for place in range(len(steps)) if only is None else only:
            if not len(states):
                states = states.without("did")
                break
            if place == 0 and _reads_did(steps[0]):
                states = states.having(did=0)
            is_read = any(map(_reads_did, steps[place + 1 : place + 2]))
            states = self._if_wanted(states.having(moved=0) if is_read else states, steps[place], source)
            states = states.having(did=states["moved"]).without("moved") if is_read else states
        return states

    def _if_wanted(self, states: States, step: Instruction, source: int) -> States:
        board, may = self.board, self.board.play.best and "may" in step.flags
        going = board.holds(states, step.when)
        if step.verb == "pay":
            going &= board.pool.can_pay(states, step.price)
        states, skipped = states.split(going) if not going.all() else (states, None)
        passed = [] if skipped is None else [skipped.without("did")]
        n, states = np.clip(board.value(states, step.n), 0, MOST_MOVED), states.without("did")
        prompt = Prompt(step.verb, source, step.source == "play", may and step.verb in _STOP_AT_EACH_CARD)
        if may and not prompt.may and len(states):
            question = prompt._replace(may=True, yes_or_no=True)
            states, answers = self.moves.chooser.choose(states.having(left=n), np.ones((len(states), 1)), (), question)
            n = states["left"][answers != STOP]
            states, declined = states.without("left").split(answers != STOP)
            passed.append(declined)
        return board.join([self._step(states, step, n, prompt) if len(states) else states, *passed])

    def _step(self, states: States, step: Instruction, n: Numbers, prompt: Prompt) -> States:
        board, moves = self.board, self.moves
        match step.verb:
            case "draw" if step.matches is not None:
                return moves.draw_matching(states, n, board.mask(step.matches))
            case "draw":
                return moves.draw(states, n)
            case "draw_until":
                return moves.draw(states, n - states["hand"].sum(axis=1))
            case "mill":
                assert step.to
                return moves.mill(states, n, step.to)
            case "look" | "scry":
                return moves.look(states, step, n, prompt)
            case "search" | "discard" | "put":
                return moves.take(states, step, n, prompt)
            case "create":
                return moves.create(states, step, n)
            case "untap":
                return self.on_copies.untap(states, step, n, prompt)
            case verb if VERBS[verb].on_itself:
                return self.on_copies.on_itself(states, step, n)
            case "shuffle":
                return counted(moves.deck.shuffle(states))
            case "add":
                return counted(board.pool.add(states, step.mana, n))
            case "pay":
                return counted(board.pool.pay(states, step.price))
            case "income":
                if (income := states["income"] + n).max() > MOST_COUNTED:
                    raise past_limit(f"an income of {MOST_COUNTED:,}")
                return counted(states.having(income=income))
            case "allow":
                # No turn is long enough to use up more.
                more = np.minimum(n, states["limits"][:, step.which] + MOST_MOVED)
                return counted(states.plus("limits", step.which, -more))
        raise AssertionError(f"{step.verb} is listed among the engine's verbs, but nothing does it")


def _reads_did(step: Instruction) -> bool:
    return step.n.uses("did") or step.when.uses("did")
