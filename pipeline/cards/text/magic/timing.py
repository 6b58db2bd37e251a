"""Put a card's steps and its own triggers where the rules have them, where the engine's order would differ."""

from dataclasses import replace

from pipeline.cards.text.magic.rewriting import with_steps
from pipeline.language import build
from pipeline.language.abilities import Effects, Mode, Trigger
from pipeline.language.steps import Steps

_LOSSES = {"gain_life": ("lose_life",), "give_life": ("damage", "drain")}
_CYCLED = build.step("signal", text="cycled")
_OF_THE_DECK = ("search", "scry", "look", "dig", "mill", "shuffle")


def in_order(effects: Effects) -> Effects:
    effects = with_steps(effects, _gains_first)
    early = [each for each in effects.triggers if _changes_the_draw(each)]
    triggers = (_once_for_all(each) for each in effects.triggers if each not in early)
    return replace(effects, triggers=tuple(triggers), modes=tuple(_cycling(mode, early) for mode in effects.modes))


def _gains_first(steps: Steps) -> Steps:
    """Gain life before the step that takes it, since no one loses the game in the middle of an ability."""
    ordered = [*steps]
    for at in range(1, len(ordered)):
        loss, gain = ordered[at - 1 : at + 1]
        is_plain = all(step.n.shape == "number" and not step.when and "may" not in step.flags for step in (loss, gain))
        if is_plain and loss.verb in _LOSSES.get(gain.verb, ()):
            ordered[at - 1 : at + 1] = gain, loss
    return tuple(ordered)


def _changes_the_draw(trigger: Trigger) -> bool:
    is_plain = trigger == Trigger("cycled", trigger.does) and trigger.does[0].verb != "discard"
    return is_plain and any(step.verb in _OF_THE_DECK for step in trigger.does)


def _cycling(mode: Mode, early: list[Trigger]) -> Mode:
    """Put the steps of "when you cycle" before the draw of the cycling mode."""
    if not early or _CYCLED not in mode.effects.does:
        return mode
    does = (*(step for each in early for step in each.does), *mode.effects.does)
    return replace(mode, effects=replace(mode.effects, does=does))


def _once_for_all(trigger: Trigger) -> Trigger:
    """Batch a trigger that returns its card transformed, since a second one could not act on the new card."""
    verbs = [step.verb for step in trigger.does]
    comes_back = bool(trigger.of) and verbs[:1] == ["move_itself"] and "transform" in verbs
    return replace(trigger, batched=True) if comes_back else trigger
