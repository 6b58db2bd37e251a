"""Clauses that make other cards cheaper. A held card keeps its discount as counters."""

import re

from pipeline.cards.text.hearthstone.context import NO_ENEMIES, Context, Do, Dos, Keys, SetCost, with_selector, written
from pipeline.cards.text.hearthstone.grammar import clause, effect
from pipeline.cards.text.hearthstone.nouns import N, as_held, as_played, number, selector

DISCOUNT, BRIEF_DISCOUNT = "discount", "discount this turn"
SET_COST = "costs "  # followed by the cost
MAY_BE_WASTED = "A discount of a random card can go to one that already costs 0."

_IT = r"(?:it|they|that card|those cards|the cop(?:y|ies))"
_ITS_COST = r"(?:its|their) Costs?"
_LESS = r"costs? \((?P<by>\d+)\) (?P<less>less|more)|costs? \((?P<to>\d+)\)"
ENDS_WITH_THE_TURN = {"event": "end", "does": "move_itself()"}


def _marked(n: str, counter: str, context: Context) -> Dos | None:
    if context.it == "unknown":
        return []
    return [Do(f'add_counters({n}, "{counter}", on="{context.it}")')] if context.it in ("it", "that") else None


@clause(rf"{_IT} costs? \((\d+)\) less( this turn)?|(?:reduce|reducing) {_ITS_COST} by \((\d+)\)")
def _it_costs_less(found: re.Match[str], context: Context) -> Dos | None:
    if found[2] and context.it != "unknown":
        forget = f'choose(all, from="hand"); remove_counters(1000, "{BRIEF_DISCOUNT}", on="it")'
        steps = _marked(found[1], BRIEF_DISCOUNT, context)
        return steps and [*steps, context.own_emblem(triggers=[{"event": "end", "does": f"{forget}; move_itself()"}])]
    return _marked(found[1] or found[3], DISCOUNT, context)


@clause(rf"{_IT} costs? \((\d+)\)|(?:set|change) (?:its|their) (?:Attack, Health, and )?Costs? to \(?(\d+)\)?")
def _it_costs(found: re.Match[str], context: Context) -> Dos | None:
    context.skip("Attack, Health" * ("Health" in found[0] and context.it != "unknown"))
    return _marked("1", SET_COST + (found[1] or found[2]), context)


@clause(r"pick one to have its Cost reduced by \((\d+)\)")
def _one_of_them_costs_less(found: re.Match[str], context: Context) -> Dos | None:
    marks = _marked(found[1], DISCOUNT, context)
    return marks and [Do('choose(1, is_it, from="hand")'), *marks]


@clause(rf"reduce the Costs? of (?:({N}) (?:random )?|all |each )?(.+?) in your hand( with .+| that .+)? by \((\d+)\)")
def _held_cards_cost_less(found: re.Match[str], context: Context) -> Dos | None:
    if (of := selector(found[2] + (found[3] or ""), context)) is None:
        return None
    of = as_held(of)
    some = f"{number(found[1])}{with_selector(of)}, random=true" if found[1] else f"all{with_selector(of)}"
    context.assumes += (MAY_BE_WASTED,) * bool(found[1])
    context.it = "it"
    return [Do(f'choose({some}, from="hand")'), Do(f'add_counters({found[4]}, "{DISCOUNT}", on="it")')]


@clause(r"reduce the Costs? of (?:all )?(.+?) in your deck by \((\d+)\)")
def _later_cards_cost_less(found: re.Match[str], context: Context) -> Dos | None:
    if (of := selector(found[1], context)) is None:
        return None
    context.assume("A discount of the cards in the deck goes to each matching card that is drawn afterwards.")
    marks = f'add_counters({found[2]}, "{DISCOUNT}", on="that")'
    return [context.own_emblem(triggers=[{"event": "drawn", "of": of or "all", "does": marks}])]


def _lasting(found: re.Match[str], of: str, context: Context, **keys: object) -> Dos:
    """Return the step that starts a change to the cost of matching cards."""
    if found["to"]:
        step = context.own_emblem(**keys)
        context.set_costs += (SetCost(of, int(found["to"]), f'in_play("{context.tokens[-1].keys["name"]}")'),)
        return [step]
    by = int(found["by"]) * (1 if found["less"].lower() == "less" else -1)
    return [context.own_emblem(discounts=[{"of": of or None, "by": by}], **keys)]


@clause(
    rf"(?:your|the) next (?:(?P<n>two|three|\d) )?(?P<cards>.+?)(?: you (?:play|cast|summon))?(?P<turn> this turn)? "
    rf"(?:{_LESS})(?P<turn_too> this turn)?(?:, but has Overload \((?P<overload>\d)\))?"
)
def _next_cards(found: re.Match[str], context: Context) -> Dos | None:
    if (of := context.noun or None if found["cards"] == "one" else selector(found["cards"], context)) is None:
        return None
    n = number(found["n"] or "1")
    spends = 'remove_counters(1, "card"); move_itself(when=counters("card") == 0)' if n > 1 else "move_itself()"
    if found["overload"]:
        spends = written([*(effect(f"overload: ({found['overload']})", context) or []), Do(spends)])
    triggers: list[Keys] = [{"event": "cast", "of": as_played(of), "does": spends}]
    triggers += [ENDS_WITH_THE_TURN] * bool(found["turn"] or found["turn_too"])
    return _lasting(found, of, context, triggers=triggers, counters={"card": n} if n > 1 else {})


@clause(
    rf"(?:(?P<ever>for the rest of the game), )?(?:your |(?=\w+ that didn't))(?P<cards>.+?) (?:{_LESS})"
    r"(?: (?P<span>this turn|this game|for the rest of the game))?"
)
def _all_cards(found: re.Match[str], context: Context) -> Dos | None:
    if (of := selector(found["cards"], context)) is None or not (found["ever"] or found["span"]):
        return None
    return _lasting(found, of, context, triggers=[ENDS_WITH_THE_TURN] * (found["span"] == "this turn"))


@clause(r"reduce the Cost of your (.+?) by \((\d+)\) this game")
def _all_cards_for_good(found: re.Match[str], context: Context) -> Dos | None:
    of = selector(found[1], context)
    return [context.own_emblem(discounts=[{"of": of, "by": int(found[2])}])] if of else None


@clause(
    r"(?:your opponent's|enemy) [\w ]+ costs? \(\d+\) more(?: next turn| this game)?|your next Starship launch costs .+"
)
def _changes_no_card_of_yours(found: re.Match[str], context: Context) -> Dos:
    context.assume("No Starship is launched." if "Starship" in found[0] else NO_ENEMIES)
    return []


@clause(r"both players' (?P<cards>\w+) cost \((?P<to>\d+)\) until the end of your next turn")
def _all_cards_for_two_turns(found: re.Match[str], context: Context) -> Dos | None:
    ends = {"event": "end", "does": 'remove_counters(1, "turn"); move_itself(when=counters("turn") == 0)'}
    of = selector(found["cards"], context)
    return _lasting(found, of, context, counters={"turn": 2}, triggers=[ends]) if of else None
