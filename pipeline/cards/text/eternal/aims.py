"""What a text must be aimed at: a unit of your own, or a card that the enemy does not have."""

import re

from pipeline.cards.text.eternal import idle
from pipeline.cards.text.eternal.context import LOSES_CARDS, EternalContext, PlayOption, rule, steps
from pipeline.cards.text.eternal.phrases import ATTACKERS, ATTACKS, cards, with_health_up_to
from pipeline.cards.text.eternal.printed import OWN_TARGET
from pipeline.language.build import FALSE
from pipeline.language.nodes import Node

OWN_UNIT = "own unit"
NO_TARGET = "A spell that needs a card of the enemy's to aim at can be played, and does nothing."

_HELD = re.compile(r"(?:Give|Reduce the cost of) an? (?P<what>[\w ,]+?) in your (?P<zone>hand|void)")
_TAKEN = re.compile(
    r"(?:Draw|Play) an? (?!random|copy)(?P<what>(?:(?! and )[^.])+?) from your (?P<zone>void)(?! for each)"
    r"|(?:Sacrifice|Exhaust) an? (?P<own>\w+) to "
)
_LATER = re.compile(r"(?:^(?:Then|If|When|You may)|,? then )\b.*")
_HARMS = re.compile(
    r"\b(?:kill|silence|stun|damage to|exhaust|give(?=[^.]* -(?:\d| ?Strength))) (?:an?|two|another) (?:exhausted )?"
    r"(?:unit|relic|attachment)s?\b(?! in | or player)",
    re.IGNORECASE,
)


def is_aimed_at_the_enemy(text: str) -> bool:
    return idle.needs_an_enemy_card(text) and not text.startswith("- ") and not re.search(r"\bmay\b[^.]*\benemy", text)


def lacks_a_target(text: str) -> bool:
    """Return whether the text needs a card of the enemy's, or could be aimed only at your own to its harm."""
    return is_aimed_at_the_enemy(text) or (bool(_HARMS.search(text)) and not text.startswith("- "))


def own_targets(text: str, context: EternalContext) -> tuple[Node, ...]:
    """Return the condition that you have the unit which the text is aimed at."""
    if not (found := OWN_TARGET.search(text)):
        return ()
    state, least = (found["state"] or "").strip().lower(), 1 + ((found["n"] or "").lower() == "two")
    if state == "blocking":  # the enemy never attacks
        return (FALSE,)
    if state == "attacking":
        context.assume(ATTACKS)
        return (rule(f"{ATTACKERS} >= {least}"),)
    selector = cards("unit with Flying" if state else found["any"] or found["yours"], context) or '"unit"'
    least += "unit" in context.card.tags and "other" in found[0]
    return (rule(f"in_play({selector})" + f" >= {least}" * (least > 1)),)


def spell_targets(text: str, context: EternalContext) -> list[Node]:
    """Return the conditions that a spell has its targets, whether or not what it does to them is understood."""
    if text.startswith("- "):  # each choice has its own
        return []
    needs: list[Node] = []
    for place, sentence in enumerate(_LATER.sub("", each) for each in text.split(". ")):
        needs += own_targets(sentence, context)
        found = _HELD.match(sentence) or (None if place else _TAKEN.match(sentence))
        if found and (selector := cards(found["what"] or found["own"], context)):
            count = {"hand": "in_hand", "void": "in_graveyard"}.get(found["zone"], "in_play")
            is_one_itself = count == "in_hand" and "spell" in selector
            needs.append(rule(f"{count}({selector})" + " >= 2" * is_one_itself))
    return needs


def harm_to_your_own(text: str, context: EternalContext) -> PlayOption | None:
    """Return the price of aiming a spell at your own unit, if it starts by killing or damaging a unit."""
    if found := re.match(r"Kill a (unit[^.,]*)\.", text.removeprefix("Nightfall. ")):
        selector = cards(found[1], context)
        price = selector and f'discard(1, {selector}, from="play", destroy=true)'
    elif found := re.match(r"Deal (\d+) damage to a unit(?: and \d+ damage to yourself)?\.", text):
        dies = with_health_up_to(found[1], context)
        price = f'choose(1, "unit"); move(on="it", destroy=true, when=total("it", {dies}, 1))'
    else:
        return None
    context.marks.add(LOSES_CARDS)
    return PlayOption(price=steps(price), name=OWN_UNIT) if price else None
