"""The sentences that are always true of a card: what it costs, and what it does to others while it is in play."""

import re
from collections.abc import Callable

from pipeline.cards.text.hearthstone.clauses.repeats import CASTS_TWICE
from pipeline.cards.text.hearthstone.conditions import CORPSES, NEVER, condition, corpses, count, of_keyword
from pipeline.cards.text.hearthstone.context import Context, Keys, SetCost, both, written
from pipeline.cards.text.hearthstone.grammar import effect
from pipeline.cards.text.hearthstone.inert import may_act
from pipeline.cards.text.hearthstone.nouns import COIN, as_played, listed, selector
from pipeline.cards.text.hearthstone.wording import BONUS

# The tags of the cards that make these go off twice.
DOUBLES = {"Battlecries": "doubles battlecries", "end of turn effects": "doubles end of turn effects"}
DOUBLES |= {"Hero Power": "doubles the hero power", "Deathrattles": "doubles deathrattles"}
DOUBLES |= {"minions trigger their Deathrattles": "doubles the deathrattles of minions"}
FREES_POWER, FREES_POWER_IF_FEW = "frees the hero power", "frees the hero power of a small hand"

_NO_MANA = "99"  # so large a discount that a tax costs no mana either

_Reader = Callable[[re.Match[str], Context], Keys | None]


def static(words: str, context: Context) -> Keys | None:
    """Return the keys that the sentence adds to the card's line."""
    words = words.strip(" .!")
    for pattern, read in _STATICS:
        if (found := re.fullmatch(pattern, words, re.IGNORECASE)) and (keys := read(found, context)) is not None:
            return keys
    if "once per" in words.lower():
        return None
    if words.startswith("(") or re.search(r"(?:minion your opponent played|in your opponent's hand)$", words):
        return {}
    if effect(words, context) == []:
        return {}
    context.skip(words)
    return None if may_act(words) or re.match("Choose|While building", words) else {}


def _own_cost(found: re.Match[str], context: Context) -> Keys | None:
    context.in_hand = True
    if found["bonus"]:
        rule = of_keyword(found["bonus"], context)
    elif found["each"]:
        rule = count(found["each"], context)
    else:
        rule = condition(found["if"] or "", context)
    context.in_hand = False
    by = int(found["n"]) if found["less"] else context.cost - int(found["n"])
    if rule is None or by < 0:
        return None
    times = rule if found["each"] else f"lesser(1, {rule})" if rule.endswith(")") else f"({rule})"
    return {} if rule == NEVER else {"cheaper": f"{by} * {times}"}


def _other_price(found: re.Match[str], context: Context) -> Keys:
    if found[1].lower() == "health":
        context.assume("You always have the Health to pay with.")
        return {"cheaper": _NO_MANA}
    pays = f'remove_counters({context.cost}, "{CORPSES}", on="you")'
    return {"cheaper": _NO_MANA, "when": f"{corpses(context)} >= {context.cost}", "price": pays}


def _aura(found: re.Match[str], context: Context) -> Keys | None:
    of = selector(found["cards"], context)
    when = condition(found["if"], context) if found["if"] else ""
    if of is None or when is None or (found["first"] is None) != (found["each"] is None):
        return None
    when = both(when, f"this_turn({as_played(of)}) == 0" if found["first"] else "")
    n, name = int(found["n"]), f'in_play("{context.record.name}")'
    if found["floor"] or not found["less"]:
        floor = SetCost(of, 1, name, n) if found["floor"] else SetCost(of, n, both(name, when))
        context.set_costs += (floor,)
        return {"when": "true"}
    return {
        "discounts": [{"of": of or None, "by": n if found["less"].lower() == " less" else -n, "when": when or None}]
    }


def _doubles(found: re.Match[str], _: Context) -> Keys | None:
    what = listed(found[1])
    return {"tags": [DOUBLES[each] for each in what], "when": "true"} if {*what} <= {*DOUBLES} else None


def _frees_the_power(found: re.Match[str], context: Context) -> Keys | None:
    return {"tags": [FREES_POWER_IF_FEW if found[1] else FREES_POWER], "when": "true"} if context.is_minion else None


def _casts_twice(found: re.Match[str], context: Context) -> Keys:
    of = f"{selector(found[1], context)} or {COIN}"
    return {"triggers": [{"event": "cast", "of": of, "does": written(CASTS_TWICE)}]}


_STATICS: list[tuple[str, _Reader]] = [
    (
        rf"(?:(?P<bonus>{BONUS}): )?(?:this )?costs \((?P<n>\d+)\)(?P<less> less)?"
        r"(?: (?:for each|per) (?P<each>.+)| (?:if|while) (?P<if>.+))?",
        _own_cost,
    ),
    (r"(?:this )?costs (Health|Corpses) instead of Mana", _other_price),
    (
        r"(?:if (?P<if>.+?), )?(?:(?:your|the) (?P<first>first )?|all |)(?P<cards>.+?)(?: you (?:play|cast|summon))?"
        r"(?P<each> each turn)? costs? \((?P<n>\d+)\)(?P<less> less| more)?(?P<floor>, but not less than 1)?",
        _aura,
    ),
    (r"your (.+?)(?: triggers?)? twice", _doubles),
    (r"you gain twice as many Corpses as normal", lambda *_: {"tags": ["doubles corpses"], "when": "true"}),
    (r"your Hero Power costs \(0\)( while your hand has 3 or less cards)?", _frees_the_power),
    (r"your (spells that cost \(\d\) or less) cast twice", _casts_twice),
]
