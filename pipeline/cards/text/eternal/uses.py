"""Abilities that are paid for, such as "Once per turn, you may pay 3 to draw a card"."""

import re

from pipeline.cards.text.eternal.aims import is_aimed_at_the_enemy
from pipeline.cards.text.eternal.context import (
    EXHAUSTS_ITSELF,
    GIVES_CHARGE,
    HEARS_LOSSES,
    LOSES_CARDS,
    EternalContext,
    PlayOption,
    guarded,
    rule,
    steps,
)
from pipeline.cards.text.eternal.face import EternalFace
from pipeline.cards.text.eternal.options import acts, as_steps
from pipeline.cards.text.eternal.phrases import condition
from pipeline.cards.text.eternal.prices import marks_exhaustion, parts_of, price_of
from pipeline.cards.text.eternal.sentences import read_ability
from pipeline.language.abilities import Effects, Mode, Use
from pipeline.language.build import all_of
from pipeline.language.cost import Cost
from pipeline.language.nodes import Node
from pipeline.language.steps import Steps

USE = re.compile(
    r"(?P<once>Once per turn, )?(?:you (?:may|can) )?"
    r"(?:(?P<price>(?:pay|discard|sacrifice|exhaust)\b[^.]*?) to |(?=scout))"
    r"(?P<does>.+?)(?:\. Use only if (?P<only>[^.]+)\.?)?"
    r"(?:\. After the (?P<last>third|fifth) use, sacrifice (?:@|him|her)(?: to (?P<then>.+)|\.))?",
    re.IGNORECASE,
)


def is_ready(context: EternalContext) -> Node | None:
    """Return the condition for a unit to attack or be exhausted, which it cannot on the turn that it is played."""
    if "unit" not in context.card.tags:
        return None
    is_old = rule("not just_entered" + ' or keyword("haste")' * (GIVES_CHARGE in context.facts.marks))
    is_unmarked = rule('not keyword("marked")') if marks_exhaustion(context) else None
    return all_of([None if context.card.has_keyword("charge") else is_old, is_unmarked])


def exhausted_without_tapping(face: EternalFace, context: EternalContext) -> Steps:
    """Return the steps by which a unit with Maximum Power shows that it has attacked or been exhausted."""
    return steps('grant("marked")') if face.provides.number and marks_exhaustion(context) else ()


def add_use(
    found: re.Match[str], face: EternalFace, context: EternalContext, gate: Node | None, *, is_ultimate: bool
) -> bool:
    """Add a use for each of its options, and return whether it was understood."""
    if re.fullmatch(r"swap @ from your hand with a random power card from your deck\.", found["does"]):
        return _add_swap(found, face)
    if is_aimed_at_the_enemy(found["does"]) and not re.search(r"\bor\b", found["does"]):
        return True
    parts = parts_of(found["price"]) if found["price"] else []
    options, ending = read_ability(found["does"], context), _ending(found, context)
    if options is None or ending is None:
        return False
    is_an_outlet = HEARS_LOSSES in context.facts.marks and (
        ending or re.search("(?i)discard|sacrifice", " ".join(parts))
    )
    if not (acts(options) or is_an_outlet or found["then"] or any(part.startswith("put ") for part in parts)):
        return True
    own = {part for part in parts if re.fullmatch(r"(?:exhaust|sacrifice|twist) @(?: at Night)?", part)}
    price = price_of([part for part in parts if part not in own], context)
    only = condition(found["only"], context) if found["only"] else "true"
    if price is None or only is None or "spell" in context.card.tags:
        return False
    if (gain := re.match(r"give it (\+\d+/\+\d+)", found["does"])) and "Strength or less" in " ".join(parts):
        context.unread.append(f"The unit keeps its {gain[1]}, and may then be too strong to be exhausted again.")
    exhausts = any(part.startswith("exhaust") for part in own)
    context.marks.update([EXHAUSTS_ITSELF] * exhausts)
    conditions = [gate, is_ready(context) if exhausts else None, rule(only) if found["only"] else None]
    conditions += [rule('in_play("Night")')] * any("Night" in part for part in own)
    before: Steps = ()
    if is_ultimate:
        conditions.append(rule('not counters("ultimate")'))
        before = steps('add_counters(1, "ultimate")')
    before += exhausted_without_tapping(face, context) * exhausts
    if "twist @" in own:
        context.assume("A unit is twisted at most once a turn, and has its printed Health to lose by it.")
        ending += steps(
            f'add_counters(1, "twists"); move(destroy=true, when=counters("twists") >= {context.card.health or 1})'
        )
    if own - {"exhaust @", "exhaust @ at Night"}:
        context.marks.add(LOSES_CARDS)
    # To tap would give up the card's Maximum Power, so such a card spends its one use of the turn instead.
    taps = exhausts and not face.provides.number
    repeats = not (found["once"] or "twist @" in own or (exhausts and not taps))
    for each in [each for each in options if acts([each])] or options[:1]:
        face.uses.append(
            Use(
                Cost(price.power + each.power) if price.power + each.power else None,
                each.steps + before + ending,
                all_of([*conditions, *each.needs]),
                leaves="sacrifice @" in own,
                taps=taps,
                repeats=repeats,
                name=each.name,
                price=price.price + each.price,
            )
        )
    return True


def _ending(found: re.Match[str], context: EternalContext) -> Steps | None:
    """Return the steps by which a card counts its uses, and is sacrificed after the last."""
    if not found["last"]:
        return ()
    options = read_ability(found["then"], context) if found["then"] else [PlayOption()]
    if options is None or (then := as_steps(options)) is None:
        return None
    context.marks.add(LOSES_CARDS)
    is_last = rule(f'counters("uses") >= {3 if found["last"] == "third" else 5}')
    return steps('add_counters(1, "uses")') + guarded((*then, *steps("move_itself()")), is_last)


def _add_swap(found: re.Match[str], face: EternalFace) -> bool:
    """Add the swap of this card for a power card from the deck. It is a mode, since it is used from the hand."""
    paid = re.fullmatch(r"pay (\d)", found["price"] or "", re.IGNORECASE)
    if paid:
        effects = Effects(does=steps('draw(1, "power")'), when=rule('in_deck("power")'), leaves=True, goes_to="deck")
        face.modes.append(Mode("swap", Cost(int(paid[1])), effects=effects))
    return bool(paid)
