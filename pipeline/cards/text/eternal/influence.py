"""Influence that is gained for good, and the choice of it, which is fixed as it is made."""

from typing import NamedTuple

from pipeline.cards.text.eternal.context import SURGED, EternalContext, PlayOption, PlayOptions, guarded, rule, steps
from pipeline.cards.text.eternal.printed import NAMES
from pipeline.language.abilities import Effects, Trigger
from pipeline.language.cost import Cost
from pipeline.language.steps import Steps

_BY_DEFAULT = (
    "Influence of your choice is of one of the deck's factions. Unless a mode names it, it is one that a card in hand "
    "lacks, or else the one that you have least of."
)
_DEEPEST = 3  # the most influence of one faction that the default choice looks at


class InfluenceChoice(NamedTuple):
    symbols: str  # all are of one faction
    when: str = "true"
    then: str = ""  # the steps that go with it

    @property
    def name(self) -> str:
        return NAMES[self.symbols[0]].lower()


def gain(symbols: str, context: EternalContext) -> Steps:
    """Return the steps that gain influence. An emblem provides it, since it outlasts the card that gave it."""
    name = context.emblem(f"{symbols} influence", Effects(), Cost.parse(symbols))
    return (*steps(f'create(1, "{name}")'), *context.announce(SURGED))


def options_of(choices: list[InfluenceChoice], context: EternalContext) -> PlayOptions:
    """Return the default choice of influence, and then an option named after each faction."""
    choices = in_deck_factions(choices, context)
    if len(choices) == 1:
        return [PlayOption(gain(choices[0].symbols, context))]
    named = [PlayOption(gain(each.symbols, context), name=each.name) for each in choices]
    return [PlayOption(by_default(choices, context)), *named]


def in_deck_factions(choices: list[InfluenceChoice], context: EternalContext) -> list[InfluenceChoice]:
    return [each for each in choices if each.symbols[0] in context.facts.factions] or choices[:1]


def by_default(choices: list[InfluenceChoice], context: EternalContext, label: str = "") -> Steps:
    """Return the steps of the default choice.

    They create an emblem that gains the influence which is most wanted, and then leaves play.
    """
    context.assume(_BY_DEFAULT)
    name = f"{' or '.join(each.symbols for each in choices)} influence{label}"
    lacks = [(each, each.symbols[0] * n) for n in range(1, _DEEPEST + 1) for each in choices]
    reasons = [(each, f'not can_cast("{wanted}") and in_hand("needs {wanted.lower()}")') for each, wanted in lacks]
    reasons += [(each, f'not can_cast("{wanted}")') for each, wanted in lacks] + [(each, "true") for each in choices]
    is_open, leave = rule(f'in_play("{name}")'), steps('move_itself(to="exile")')
    does: Steps = ()
    for each, reason in reasons:
        first, *others = gain(each.symbols, context)
        does += guarded((first,), is_open, rule(reason), rule(each.when))
        does += guarded((*leave, *others, *steps(each.then)), rule("did"))
    context.emblem(name, Effects(triggers=(Trigger("enters", does + leave),)))
    return steps(f'create(1, "{name}")')
