"""Bonuses with a price of their own, which may be paid as the card is played: Amplify, Decimate and the like."""

from pipeline.cards.text.eternal.aims import is_aimed_at_the_enemy
from pipeline.cards.text.eternal.context import AMPLIFIED, DECIMATES, EternalContext, PlayOption, PlayOptions, steps
from pipeline.cards.text.eternal.face import EternalFace
from pipeline.cards.text.eternal.options import acts, combined
from pipeline.cards.text.eternal.phrases import DECIMATED
from pipeline.cards.text.eternal.prices import price_of, repeated_price
from pipeline.cards.text.eternal.sentences import read_ability
from pipeline.language.abilities import Effects, Trigger
from pipeline.language.steps import Steps

_MOST_AMPLIFIED = 3


def add_extra(label: str, text: str, face: EternalFace, context: EternalContext) -> bool:
    """Add the bonus under a label such as "Amplify 2", and return whether it was understood."""
    name, _, power = label.lower().partition(" ")
    if (name, text) == ("decimate", "Silence and kill all units instead."):
        context.assume("A unit that is silenced and killed sets off nothing by dying, and has its text in the void.")
        quietly = steps('discard(all, "unit", from="play", to="exile"); move(on="it", to="graveyard")')
        face.played.append(PlayOption(_decimate(context) + quietly, name=name))
        return True
    if (options := read_ability(text, context)) is None:
        return False
    if name == "amplify" and not any(map(is_aimed_at_the_enemy, context.card.lines)):
        options = [each._replace(steps=each.steps + context.announce(AMPLIFIED)) for each in options]
    if name == "amplify" and text.startswith("Sacrifice ") and not any(each.price and each.steps for each in options):
        return False  # the bonus moves no card, but its price does
    if not any(each.steps or each.name for each in options):
        return True
    price = PlayOption(power=int(power or 0))
    if name == "mentor":
        price = price_of(["exhaust another unit"], context) or price
    elif name == "decimate":
        price = PlayOption(_decimate(context))
    elif name == "contract":
        context.unread.append(f"{label} may be left unpaid until the next turn.")
    for option in (each for each in options if acts([each])):
        paid = combined(price, option)
        for times, each in enumerate(_amplified(paid, context) if name == "amplify" else [paid], 1):
            called = " ".join(filter(None, [name, str(times) * (times > 1), each.name]))
            face.extras.append(each._replace(name=called))
    return True


def _amplified(once: PlayOption, context: EternalContext) -> PlayOptions:
    """Return the option paid for once, twice and so on."""
    context.assume(f"A card is amplified at most {_MOST_AMPLIFIED} times.")
    return [
        once._replace(steps=once.steps * times, power=once.power * times, price=price)
        for times in range(1, _MOST_AMPLIFIED + 1)
        if (price := repeated_price(once.price, times)) is not None
    ]


def _decimate(context: EternalContext) -> Steps:
    """Return the steps that lose one Maximum Power, by an emblem that spends one power as each turn starts."""
    context.marks.add(DECIMATES)
    context.assume("Decimate costs its power from the next turn on.")
    context.emblem(DECIMATED, Effects(triggers=(Trigger("upkeep", steps('pay("1")')),)))
    return steps(f'create(1, "{DECIMATED}")')
