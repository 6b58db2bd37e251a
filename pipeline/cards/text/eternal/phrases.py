"""The parts of a clause, each as the text of a rule: which cards, how many, and on what condition."""

import re

from pipeline.cards.data.eternal import FACTIONS, singulars
from pipeline.cards.text.clauses import NUMBER_WORDS, number
from pipeline.cards.text.eternal.context import (
    ASKS_IF_HEALED,
    COUNTS_DRAWS,
    DECIMATES,
    HEALED,
    HEARS_LOSSES,
    HEARS_SPELLS,
    HURTS_UNITS,
    MORE_POWER_IF,
    VOIDBOUND,
    EternalContext,
)
from pipeline.cards.text.eternal.printed import LETTERS, MORE_POWER, NAMES

N = rf"(?:\d{{1,2}}|an?|another|{'|'.join(NUMBER_WORDS[1:])})"
ONE = r"\{[FTJPS]\}"
SOME = rf"(?:{ONE})+"
ANY = ""  # the selector for every card, since None stands for words that are not understood
ATTACKED = 'since_last_turn("attacker") or in_play("attacker" and "with charge")'
ONSLAUGHT = f'{ATTACKED} or in_play("arms you" and not is_this)'
SPARK = f'{ONSLAUGHT} or this_turn("hurts the enemy player")'
ATTACKS = "A unit can attack from the turn after it is played, or at once with Charge, and is never blocked."
ATTACKERS = '(since_last_turn("attacker") + in_play("attacker" and "with charge" and just_entered))'
DECIMATED = "decimated power"
DRAWN_OTHERWISE = 'total("you", counters("drawn"))'

_MOST_INFLUENCE = _MOST_STRENGTH = _MOST_POWER = 12
_PRINTED_BODIES = "A unit's Strength, Health and skills are taken as printed."
_NOUNS = {kind: f'"{kind}"' for kind in ("unit", "spell", "weapon", "relic", "curse", "site", "sigil", "power")}
_NOUNS |= {"card": ANY, "power card": '"power"', "attachment": '("weapon" or "relic" or "curse")'}
_NOUNS |= {"relic weapon": '"relic weapon"', "fast spell": '"fast spell"'}
_NOUNS |= {f"{name.lower()} sigil": f'"{name} Sigil"' for name in FACTIONS}
_BEFORE = {
    r"(\d)-cost": "cost == {}",
    r"non-(power|weapon|relic|unit)": 'not "{}"',
    r"non-hidden": 'not "with stealth"',
    r"non-((?-i:[A-Z][a-z]+))": 'not "{} type"',
    r"multifaction": 'not "single faction" and not "factionless"',
    r"single-faction": '"single faction"',
    r"factionless": '"factionless"',
    r"odd cost": '"odd cost"',
}
_AFTER = {
    r"with (\d+) (Strength|Health) or_(less|more)": '"{1} {0} or {2}"',
    r"with (Flying|Overwhelm|Amplify|Stealth|Pledge|Shift|Warp|Charge|Endurance|Lifesteal|Aegis|Deadly)": '"with {}"',
    r"that deals? damage": '"deals damage"',
}
_FIXED = {
    "it's your turn": "true",
    "you pledged this game": 'in_play("pledged")',
    "they have fewer units than you": 'in_play("unit")',
    "you discarded a unit": 'memo("units")',
}


def letters(symbols: str) -> str:
    return "".join(re.findall(r"\{(\w)\}", symbols))


def both(*selectors: str) -> str:
    return " and ".join(f"({each})" for each in selectors if each)


def cards(words: str, context: EternalContext) -> str | None:
    """Return the selector for a phrase such as "unit or relic with cost 3 or less"."""
    words = re.sub(r" or (less|more)\b", r" or_\1", words.replace(" of your choice", ""))
    cost = ""
    if found := re.search(r" (?:with cost|that costs?) (\d+)(?: or_(less|more))?$", words):
        words, cost = words[: found.start()], f"cost {({'less': '<=', 'more': '>='}).get(found[2], '==')} {found[1]}"
    if found := re.fullmatch(rf"({ONE}) or ({ONE}) (.+)", words):
        words = f"{found[1]} {found[3]} or {found[2]} {found[3]}"
    kinds = [_kind(each, context) for each in re.split(r",? or (?:an? )?|, (?:an? )?", words)]
    if None in kinds:
        return None
    return both("" if ANY in kinds else " or ".join(f"({each})" for each in kinds), cost)


def _kind(words: str, context: EternalContext) -> str | None:
    if found := re.match(rf"({ONE}) ", words):
        rest = _kind(words[found.end() :], context)
        return None if rest is None else both(f'"{NAMES[found[1][1]].lower()} faction"', rest)
    for pattern, selector in _BEFORE.items():
        if found := re.match(pattern + " ", words, re.IGNORECASE):
            rest = _kind(words[found.end() :], context)
            return None if rest is None else both(selector.format(*found.groups()).lower(), rest)
    for pattern, selector in _AFTER.items():
        if found := re.search(f" {pattern}$", words):
            context.assume(_PRINTED_BODIES)
            rest = _kind(words[: found.start()], context)
            return None if rest is None else both(rest, selector.format(*found.groups()).lower())
    if known := [each for each in singulars(words.lower()) if each in _NOUNS]:
        return _NOUNS[known[0]]
    if (words == "@" or " " in words) and (named := context.card.card_named(words)):
        return f'"{named.name}"'
    return f'"{unit_type(words)} type"' if re.fullmatch(r"[A-Z][a-z]+", words) else None


def with_health_up_to(most: str, context: EternalContext) -> str:
    context.assume(_PRINTED_BODIES)
    context.marks.add(HURTS_UNITS)
    return f'"health {most} or less"'


def not_voidbound(context: EternalContext) -> str:
    """Return the selector for the cards that can leave the void."""
    return 'not "with voidbound"' if VOIDBOUND in context.facts.marks else ANY


def enemy_hand(context: EternalContext) -> str:
    context.assume("The enemy holds seven cards, and one more for each of your turns after the first.")
    return "(6 + turn)"


def highest(words: str, context: EternalContext) -> str | None:
    """Return the rule for what follows "equal to the highest"."""
    if words == "cost among your relics":
        return 'greatest("play", "relic", cost)'
    if not (found := re.fullmatch(r"Strength among your (other )?units", words)):
        return None
    context.assume(_PRINTED_BODIES)
    context.assume(f"Strength is counted up to {_MOST_STRENGTH}.")
    other = " and not is_this" * bool(found[1])
    return " + ".join(f'(in_play("strength {n} or more"{other}) >= 1)' for n in range(1, _MOST_STRENGTH + 1))


def unit_type(word: str) -> str:
    return re.sub(r"(?<=l)ves$", "f", word.lower()).removesuffix("s")


def influence(symbol: str, context: EternalContext, each: int = 1) -> str:
    """Return the rule for how many times you have so much of this influence."""
    context.assume(f"Influence is counted up to {_MOST_INFLUENCE}.")
    return " + ".join(f'can_cast("{symbol * n}")' for n in range(each, _MOST_INFLUENCE + 1, each))


def of_any_faction() -> str:
    return "{" + "/".join(LETTERS) + "}"


def maximum_power(context: EternalContext) -> str:
    """Return the rule for your Maximum Power. A card that adds 2 has the tags "maximum power" and "maximum power 2"."""
    further = sorted(mark for mark in context.facts.marks if mark.startswith(MORE_POWER + " "))
    changing = sorted(mark.partition("|")[2] for mark in context.facts.marks if mark.startswith(f"{MORE_POWER_IF}|"))
    count = " + ".join([f'in_play("power" or "{MORE_POWER}")', *(f'in_play("{tag}")' for tag in further), *changing])
    return count + f' - in_play("{DECIMATED}")' * (DECIMATES in context.facts.marks)


def drawn_this_turn(context: EternalContext) -> str:
    """Return the rule for the cards drawn this turn.

    The engine counts only those from the top of the deck, so a counter on the player holds those from the void, the
    Market or a search.
    """
    context.hears_drawn(ANY)
    context.marks.add(COUNTS_DRAWS)
    return f"(drawn_now() + {DRAWN_OTHERWISE})"


def amount(words: str, context: EternalContext) -> str | None:
    """Return the rule for what follows "for each" or "for every"."""
    if found := re.fullmatch(rf"of your ({ONE}) influence|({SOME}) you have", words):
        symbols = letters(found[1] or found[2])
        return influence(symbols[0], context, len(symbols)) if len({*symbols}) == 1 else None
    if found := re.fullmatch(r"([1-9]) Maximum Power you have", words):
        context.assume(f"Maximum Power is counted up to {_MOST_POWER}.")
        each = int(found[1])
        return " + ".join(f"({maximum_power(context)} >= {n})" for n in range(each, _MOST_POWER + 1, each))
    if words == "card you have drawn this turn":
        return drawn_this_turn(context)
    if found := re.fullmatch(r"of your (.+)|(.+?) (?:you have )?in your (void|hand)", words):
        selector = cards(found[1] or found[2], context)
        place = {"void": "in_graveyard", "hand": "in_hand"}.get(found[3], "in_play")
        return None if selector is None else _count(place, selector, context)
    return None


def _count(word: str, selector: str, context: EternalContext) -> str:
    """Return the rule that counts cards, and record which events of the deck's other cards that count can notice."""
    context.marks.update([HEARS_LOSSES] * (word == "in_graveyard"))
    if word in ("in_graveyard", "this_turn", "played") and ('"spell"' in selector or not selector):
        context.marks.add(HEARS_SPELLS)
    elif word == "this_turn" and not re.search("spell|damage", selector):  # a card that an effect plays counts too
        word = "entered_now"
    return f"{word}({selector})"


def size_of(words: str, context: EternalContext) -> str | None:
    """Return the rule for what follows "Strength/Health equal to"."""
    if words in ("its cost", "the cost of that spell or weapon"):
        return 'total("that", cost)'
    if words.lower() == "your maximum power":
        return maximum_power(context)
    if words == "@'s Strength":
        return str(context.card.strength or 0)
    if found := re.fullmatch(r"the number of (.+ in your void)|your number of (.+)|(your \S+ influence)", words):
        return amount(found[1] or (f"of your {found[2]}" if found[2] else f"of {found[3]}"), context)
    return None


def condition(words: str, context: EternalContext) -> str | None:
    """Return the rule for what follows "if" or "while"."""
    words = re.sub(r"^you already have", "you have", words)
    if found := re.fullmatch(rf"you have ({SOME})(?: or ({SOME}))?", words):
        return " or ".join(f'can_cast("{letters(each)}")' for each in found.groups() if each)
    if found := re.fullmatch(rf"you have ({N}) or (more|fewer) (maximum power|remaining power|influence)", words, re.I):
        n, is_most = number(found[1]), found[2] == "fewer"
        enough = {
            "maximum power": f"{maximum_power(context)} >= {n + is_most}",
            "remaining power": f'can_cast("{n + is_most}")',
            "influence": f'can_cast("{of_any_faction() * min(n + is_most, _MOST_INFLUENCE)}")',
        }[found[3].lower()]
        return f"not {enough}" if is_most else enough
    if re.fullmatch(r"you have no more than one type of influence", words):
        return " + ".join(f'can_cast("{letter}")' for letter in context.facts.factions) + " <= 1"
    if words == "you have any cards from other factions in your deck":
        return f'in_deck("faction beyond {context.card.factions}")' if context.card.factions else None
    if words == "you gained Health":
        context.marks.update([HEALED, ASKS_IF_HEALED])
        return f'entered_now("{context.note(HEALED)}")'
    if words == "two units in your hand share a type":
        shared = (f'in_hand("unit" and "{each} type") >= 2' for each in context.facts.unit_types)
        return " or ".join(shared) or "false"
    if re.fullmatch(
        r"the enemy player took damage|(?:you or )?any of your units (?:hit the enemy player|attacked.*)", words
    ):
        context.assume(ATTACKS)
        return ATTACKED if words.startswith("any") else SPARK if words.startswith("the") else ONSLAUGHT
    if words in (
        "two units dealt damage to the enemy player this turn",
        "you have attacked with exactly two units this turn",
    ):
        context.assume(ATTACKS)
        return f"{ATTACKERS} >= 2"
    if words == "the enemy player has more cards in their hand than you":
        return f"in_hand() < {enemy_hand(context)}"
    if words == "you have 10 Health or less":
        context.assume("Your Health stays above 10.")
        return "false"
    return _FIXED.get(words) or _on_cards(words, context)


def _on_cards(words: str, context: EternalContext) -> str | None:
    found = re.fullmatch(
        rf"(?:you have|there are|there's|there is) (?P<played>played )?(?P<n>no|any|{N})(?: or more)? (?P<what>.+?)"
        r"(?: in (?:your )?(?P<zone>void|hand|deck)| this (?P<time>turn|game))?",
        words,
    )
    if not found or (selector := cards(found["what"], context)) is None or bool(found["played"]) != bool(found["time"]):
        return None
    if not (words.startswith("you") or found["zone"]):
        return None
    word = {"void": "in_graveyard", "hand": "in_hand", "deck": "in_deck", "turn": "this_turn", "game": "played"}.get(
        found["zone"] or found["time"], "in_play"
    )
    n = number(found["n"]) + (found["n"] == "another")
    return _count(word, selector, context) + (" == 0" if n == 0 else f" >= {n}" * (n > 1))
