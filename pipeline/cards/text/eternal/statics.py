"""Lines that always hold: Maximum Power, changes of cost, further power cards, and keywords."""

import re
from dataclasses import replace

from pipeline.cards.text.eternal import creating
from pipeline.cards.text.eternal.context import (
    COUNTS_DRAWS,
    DISCOUNTS,
    HEARS_DRAWS,
    LOSES_CARDS,
    MORE_POWER_IF,
    SURGED,
    VOIDBOUND,
    EternalContext,
    rule,
    steps,
)
from pipeline.cards.text.eternal.face import EternalFace
from pipeline.cards.text.eternal.phrases import (
    DRAWN_OTHERWISE,
    SOME,
    amount,
    both,
    cards,
    condition,
    letters,
    maximum_power,
)
from pipeline.cards.text.eternal.prices import price_of
from pipeline.cards.text.eternal.printed import MORE_POWER, NAMES, sigil
from pipeline.cards.text.eternal.triggers import on_being_drawn
from pipeline.cards.text.eternal.warp import add_warp, discount_the_top, granted_warp
from pipeline.language.abilities import Allows, Discount, Effects, Mode, Trigger
from pipeline.language.build import TRUE, all_of
from pipeline.language.cost import Cost
from pipeline.language.names import fold

_SKILLS = (
    "Aegis|Ambush|Berserk|Charge|Deadly|Decay|Double Damage|Endurance|Exalted|Flying|Imbue|Killer|Lifesteal|Overwhelm"
    r"|Quickdraw|Reckless|Regen|Stealth|Taunt|Unblockable|Valor|Voidbound|Warcry(?: \d+)?"
)
KEYWORDS = re.compile(rf"(?:(?:{_SKILLS}|Pledge|Inscribe|Echo|Warp|Destiny|Revenge|Bond|Corrupted \d+)(?:, |\.?$))+")
_FREE = 99


def add_keyword(keyword: str, face: EternalFace, context: EternalContext) -> bool:
    """Add what a keyword does, and return whether it was understood."""
    if keyword in ("Pledge", "Inscribe"):
        return _add_sigils(keyword.lower(), face, context)
    if keyword == "Echo" and not context.depth:
        copy = creating.add_token(context.card, context, f"echo of {context.card.name}")
        face.triggers += on_being_drawn(steps(f'create(1, "{copy}", to="hand")'), context)
    elif keyword == "Voidbound":
        context.marks.add(VOIDBOUND)
    elif keyword == "Warp":
        add_warp(None, face, context)
    elif keyword == "Revenge" or keyword.startswith("Corrupted"):  # a unit must die first
        return "spell" not in context.card.tags and LOSES_CARDS not in context.facts.marks
    return keyword not in ("Destiny", "Bond")


def _add_sigils(name: str, face: EternalFace, context: EternalContext) -> bool:
    """Add a mode for each faction that the card can be pledged or inscribed as.

    The first faction's mode has the keyword's name, and the others have names such as "pledge time".
    """
    effects = Effects(when=rule("turn == 1")) if name == "pledge" else Effects(tapped=TRUE)
    surges = [Trigger("enters", does) for does in [context.announce(SURGED)] if does]
    effects = replace(effects, triggers=(*surges, *triggers_of_every_power(context)))
    for place, letter in enumerate(context.card.factions):
        card = sigil(letter)
        tags = card.tags | context.tags_of(card) | ({"pledged"} if name == "pledge" else set())
        face.modes.append(
            Mode(f"{name} {NAMES[letter].lower()}" if place else name, None, card.provides, tags, effects)
        )
    return bool(context.card.factions)


def triggers_of_every_power(context: EternalContext) -> tuple[Trigger, ...]:
    """Return the triggers that power cards carry for the whole deck, since one of them is nearly always in play."""
    forgets = Trigger("upkeep", steps(f'remove_counters({DRAWN_OTHERWISE}, "drawn", on="you")'))
    return (forgets,) * (COUNTS_DRAWS in context.facts.marks)


def add_transmute(line: str, face: EternalFace, context: EternalContext) -> bool:
    """Add Transmute. Once its condition is met, the card can be played only as what it turns into."""
    found = re.fullmatch(rf"Transmute (?:(\d+)|({SOME})): (?:\+?\d+/\+?\d+ )?(.+?)(?: with [\w ]+)?\.?", line)
    if not found:
        return False
    has_turned = f"{maximum_power(context)} >= {found[1]}" if found[1] else f'can_cast("{letters(found[2])}")'
    face.when.append(rule(f"not {has_turned}"))
    if card := context.card.card_named(found[3]):
        turned = context.token_of(card, context)
        when = all_of([rule(has_turned), turned.effects.when])
        ways = tuple(replace(way, when=all_of([rule(has_turned), way.when])) for way in turned.effects.ways)
        effects = replace(turned.effects, when=when, modes=(), ways=ways)
        face.modes.append(replace(turned, name="transmuted", tags=turned.tags - {"token"}, effects=effects))
    else:
        context.unread.append(f"What it does as {found[3]}.")
    return True


def add_static(line: str, face: EternalFace, context: EternalContext) -> bool:
    """Add a line that always holds, and return whether it was understood."""
    line = line.removesuffix(".")
    if found := re.fullmatch(r"(?:Each player has )?\+(\d) Maximum Power", line, re.IGNORECASE):
        tags = [MORE_POWER, *(f"{MORE_POWER} {n}" for n in range(2, int(found[1]) + 1))][: int(found[1])]
        face.provides, face.tapped = Cost(int(found[1]), face.provides.symbols), TRUE
        face.tags.update(tags)
        context.marks.update(tags)
    elif re.fullmatch(r"You (?:may|can) play an additional power card each turn", line):
        face.statics.append(Allows("power", 1))
    elif found := re.fullmatch(r"\+(\d) Maximum Power (?:while (.+)|(at Night)|for each (.+))", line):
        when = 'in_play("Night")' if found[3] else condition(found[2], context) if found[2] else "true"
        n = amount(found[4], context) if found[4] else "1"
        if not (when and n):
            return False
        context.assume("Maximum Power that hangs on a condition is settled as each turn starts.")
        face.triggers.append(Trigger("upkeep", steps(f'add("{found[1]}", times={n})'), when=rule(when)))
        tag = f"power of {fold(context.card.name)}"
        face.tags.add(tag)
        context.marks.add(f'{MORE_POWER_IF}|in_play("{tag}") * {found[1]} * ({n}) * (not not ({when}))')
    elif (found := re.fullmatch(r"(?:Your (?:other )?)?(.+) have Warp", line)) and (of := cards(found[1], context)):
        face.statics.append(granted_warp(of, context))
    elif found := re.fullmatch(r"Warp cards on top of your deck cost (\d) less", line):
        face.tags.add(tag := f"{found[1]} off a warp")
        discount_the_top(tag, "", found[1], context)
    elif found := re.fullmatch(r"(?:@ has )?Warp (?:while|if) (.+)", line):
        if when := condition(found[1], context):
            add_warp(when, face, context)
        return bool(when)
    elif found := re.fullmatch(r"Inspire: Reduce the cost of (\w+) you draw by (\d)", line):
        context.marks.add(DISCOUNTS)
        does, kind = steps(f'add_counters({found[2]}, "discount", on="that")'), cards(found[1], context)
        context.hears_drawn(kind or "")
        face.triggers += [Trigger(event, does, of=rule(kind or "all")) for event in ("drawn", "added")]
    elif line == "Your power cards have Echo":
        context.marks.add(HEARS_DRAWS)
        echo = steps('copy(1, on="that", to="hand")')
        face.triggers += [Trigger(event, echo, of=rule('"power"')) for event in ("drawn", "added")]
    elif found := re.fullmatch(r"You may ((?:exhaust|sacrifice) a unit) to play @ for (\d) less", line):
        if price := price_of([found[1]], context):
            face.extras.append(price._replace(power=-int(found[2]), name="cheaper"))
    elif re.fullmatch(r"Enemy \w+ cost \d more", line):
        pass
    elif line == "At the end of each turn, draw each non-weapon relic that went to your void":
        back = steps('move(on="that", to="hand", later=true)')
        face.triggers.append(Trigger("buried", back, of=rule('"relic" and not "weapon"')))
    else:
        return _add_discount(line, face, context) or _add_own_discount(line, face, context)
    return True


def _add_discount(line: str, face: EternalFace, context: EternalContext) -> bool:
    found = re.fullmatch(r"(?:Your )?(.+?)(?: in your hand)? cost (\d) (less|more)", line)
    of = found and cards(
        re.sub(r"^(Spells|Cards|Units)", lambda m: m[0].lower(), found[1]).replace(" and ", " or "), context
    )
    if not found or of is None or line.startswith("Enemy"):
        return False
    face.statics.append(Discount(rule(both(of, 'not "power"')), int(found[2]) * (1 if found[3] == "less" else -1)))
    return True


def _add_own_discount(line: str, face: EternalFace, context: EternalContext) -> bool:
    if line == "Free on your first turn":
        face.cheaper.append(rule(f"{_FREE} * (turn == 1)"))
        return True
    found = re.fullmatch(
        r"(?:@ costs (?P<n>\d) less|Free|@ is free) (?:(?:if|while) (?P<if>.+)|for each (?P<each>.+?))"
        r"(?: while it's in your hand)?",
        line,
    )
    times = found and (condition(found["if"], context) if found["if"] else amount(found["each"], context))
    if found and times:
        each = f"not not ({times})" if found["if"] else times
        face.cheaper.append(rule(f"{found['n'] or _FREE} * ({each})"))
    return bool(times)
