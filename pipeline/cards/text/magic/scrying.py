"""Make a deck's cards send a signal when they scry or surveil, if some card listens for that."""

from dataclasses import replace
from functools import partial

from pipeline.cards.deck import Deck
from pipeline.cards.text.magic.rewriting import with_each_face, with_steps
from pipeline.cards.text.magic.rules import DID, both, compared, unless_true
from pipeline.cards.text.magic.signs import sign
from pipeline.language import build
from pipeline.language.steps import MOST_STEPS, Step, Steps

_EXPLORES = build.negated(build.call("total", "it", 1))  # the condition of the `scry` that exploring ends with


def with_scry_signals(deck: Deck, signs: frozenset[str]) -> Deck:
    events = {event for event in ("scried", "surveilled") if sign("event", event) in signs}
    return with_each_face(deck, partial(with_steps, change=partial(_telling, events))) if events else deck


def _telling(events: set[str], steps: Steps) -> Steps:
    told = tuple(each for step in steps for each in _with_its_signal(step, events))
    return told if len(told) <= MOST_STEPS else steps


def _with_its_signal(step: Step, events: set[str]) -> Steps:
    """Return a step with its signal, if it scries or surveils.

    The signal comes first, while the step's condition is as it was. Its triggers wait for the scrying anyway.
    """
    event = "surveilled" if step.rest == "graveyard" else "scried"
    if step.verb != "scry" or event not in events or (step.when and _EXPLORES in step.when.walk()):
        return (step,)
    if DID in step.n.walk():
        return step, build.step("signal", text=event, when=step.when)
    when = unless_true(both(step.when, compared(step.n, ">=", 1)))
    return build.step("signal", text=event, when=when), replace(step, when=when and DID)
