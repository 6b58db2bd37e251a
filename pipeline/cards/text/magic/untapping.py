"""Give a card that can exert itself, or enter stunned, the abilities that keep it tapped."""

from dataclasses import replace

from pipeline.cards.text.magic.flow import is_on_itself
from pipeline.cards.text.magic.rewriting import with_steps
from pipeline.cards.text.magic.rules import IS_THIS, at_least, both
from pipeline.language import build
from pipeline.language.abilities import Boost, Effects, Trigger
from pipeline.language.steps import ALL, Step, Steps

EXERTED, STUN = "exerted", "stun"


def with_untapping(effects: Effects) -> Effects:
    """Keep the card tapped while it has an exerted or stun counter, and remove that as the upkeep begins.

    Exerting a card twice costs only one untap step.
    """
    put = {
        step.text.value for step in effects.steps() if step.verb == "add_counters" and is_on_itself(step) and step.text
    }
    for name in sorted({EXERTED, STUN} & {*put, *dict(effects.counters)}):
        effects = _stunned(effects) if name == STUN else effects
        has_one = at_least(1, "counters", name)
        removes = build.step("remove_counters", build.word("counters", name) if name == EXERTED else 1, text=name)
        trigger = Trigger("upkeep", (removes,), when=both(has_one, build.word("tapped") if name == STUN else None))
        stays = Boost(IS_THIS, keywords=("does not untap",), when=has_one)
        effects = replace(effects, triggers=(trigger, *effects.triggers), statics=(*effects.statics, stays))
    return effects


def with_mana_again(effects: Effects) -> Effects:
    """Make a card's own untap choose the card first. Giving `provides` taps nothing, so only that renews it."""

    def pointed(steps: Steps) -> Steps:
        last = steps[-1] if steps else None
        if not last or last.verb != "untap_itself" or not is_on_itself(last):
            return steps
        itself = build.step("choose", ALL, IS_THIS, when=last.when)
        return *steps[:-1], itself, build.step("untap_itself", on="it")

    return effects if effects.stays_tapped else with_steps(effects, pointed)


def _stunned(effects: Effects) -> Effects:
    """Make the card's own abilities remove a stun counter in place of untapping it."""
    is_free = build.negated(at_least(1, "counters", STUN))

    def instead(step: Step) -> Steps:
        if step.verb != "untap_itself" or not is_on_itself(step):
            return (step,)
        removes = build.step("remove_counters", text=STUN, when=both(step.when, build.word("tapped")))
        return replace(step, when=both(step.when, is_free)), removes

    def changed(steps: Steps) -> Steps:
        return tuple(each for step in steps for each in instead(step))

    return replace(
        effects,
        uses=tuple(replace(use, does=changed(use.does)) for use in effects.uses),
        triggers=tuple(replace(each, does=changed(each.does)) for each in effects.triggers),
    )
