"""The steps that create cards: units that are played, cards that are drawn, Plunder and Nightfall."""

import re
from dataclasses import replace
from math import lcm

from pipeline.cards.text.clauses import number
from pipeline.cards.text.eternal.context import EternalContext, guarded, rule, steps
from pipeline.cards.text.eternal.phrases import N, amount, size_of, unit_type
from pipeline.cards.text.eternal.printed import LETTERS, NAMES, TROVE, EternalCard, sigil
from pipeline.language.abilities import Effects, Trigger
from pipeline.language.steps import Steps

NIGHT = "Night"

_DEEPEST = 3
_PLUNDER = (
    "Plunder makes a Sigil of a card's faction, at random if it has several, and none of a factionless card. "
    "The plundered card is exiled."
)
_NAME = r"@|[A-Z][\w'-]*(?:,? (?:of |the |and |in )*[A-Z][\w'-]*)*"
# A number of cards of one name, as in "two 1/1 Rats with Deadly".
SOME_CARDS = rf"(?:{N} )?(?:additional )?(?:[+]?\d+/[+]?\d+ |\+\d+ Strength )?(?-i:{_NAME})"
_CARDS = re.compile(rf"(?:(?P<n>{N}) )?(?:additional )?(?:(?P<body>\d+/\d+) |\+\S+ (?:Strength )?)?(?P<name>{_NAME})")


def add_token(card: EternalCard, context: EternalContext, name: str = "") -> str:
    """Add a card as a token and return the token's name. That is never the name of a card that the deck may hold."""
    name = name or (card.name if card.name == TROVE.name else f"{card.name} token")
    if name not in context.tokens:
        context.emblem(name, Effects())  # so that a card which creates its like is read only once
        context.tokens[name] = replace(context.token_of(card, context), name=name)
    return name


def created(words: str, to: str, context: EternalContext, skills: str = "", for_each: str = "") -> Steps | None:
    """Return the steps that create cards such as "two 1/1 Rats". Only a unit that is played needs no card data."""
    if not (found := _CARDS.fullmatch(words)) or context.depth >= _DEEPEST:
        return None
    n: str | None = str(number(found["n"] or "a"))
    if for_each and (n := amount(for_each, context) if n == "1" else None) is None:
        return None
    if (found["body"] and not found["n"]) or re.search(r"\bcopy\b|(?<!Health )(?<!Armor )equal to", skills):
        return None
    card = context.card.card_named(found["name"])
    if card is None and to != "hand" and (found["body"] or "Strength" in skills):
        name = found["name"] if n == "1" else found["name"].removesuffix("s")
        card = EternalCard(name, tags=frozenset({"unit"}), subtypes=frozenset({unit_type(name.split()[-1])}))
    if card is None or (to != "hand" and not card.tags & {"unit", "relic", "power"}):
        return None
    if "Strength" in skills and "unit" in card.tags and not found["body"]:
        return _of_a_size(card, n or "1", to, skills, context)
    name = ""
    if found["body"]:
        strength, health = map(int, found["body"].split("/"))
        lines = (*card.lines, "Charge") if "Charge" in skills and not card.has_keyword("charge") else card.lines
        card, name = replace(card, strength=strength, health=health, lines=lines), f"{found['body']} {card.name}"
    made = steps(f'create({n}, "{add_token(card, context, name)}", to="{to}")')
    return made + context.drew() if to == "hand" else made


def _of_a_size(card: EternalCard, n: str, to: str, skills: str, context: EternalContext) -> Steps | None:
    """Return the steps that create units whose Strength and Health equal a count.

    Sizes that no card in the deck tells apart share one token.
    """
    found = re.search(r"Strength/Health equal to (.+)", skills)
    if not (size := found and size_of(found[1], context)):
        if re.search(r"number of|that spell", skills):  # it may be 0
            return None
        context.unread += [f"The {card.name}'s Strength and Health."] * bool(context.sizes_asked_for())
        return steps(f'create({n}, "{add_token(replace(card, strength=None, health=None), context)}", to="{to}")')
    bounds = sorted({0, 1, *context.sizes_asked_for()})
    does = steps(f'remember({size}, "size")')
    for least, beyond in zip(bounds, [*bounds[1:], None], strict=True):
        name = f"{least}/{least}{'' if beyond == least + 1 else ' or larger'} {card.name}"
        add_token(replace(card, strength=least, health=least), context, name)
        fits = f'memo("size") >= {least}' + f' and memo("size") < {beyond}' * bool(beyond)
        does += steps(f'create({n}, "{name}", to="{to}", when={fits})')
        does += steps('move(on="it", destroy=true)') * (least == 0)
    return does


def plunder(context: EternalContext) -> Steps:
    context.assume(_PLUNDER)
    sets = context.facts.faction_sets
    sides = lcm(*map(len, sets))
    does = steps('discard(1, "power" or not "factionless", to="exile", may=true); remember(did, "plundered"); keep()')
    does += steps(f"roll({sides})") if sides > 1 else ()
    made = {add_token(TROVE, context): 'total("that", "power")'}
    for letter in LETTERS:
        cases = [_plunder_gives(letter, each, sides) for each in sets if letter in each]
        made |= {add_token(sigil(letter), context): " or ".join(cases)} if cases else {}
    for name, case in made.items():
        does += steps(f'create(1, "{name}", to="hand", when=memo("plundered") and ({case}))')
    return does


def _plunder_gives(letter: str, factions: str, sides: int) -> str:
    """Return the rule that the plundered card has just these factions, and that the roll gives this one."""
    share, place = sides // len(factions), factions.index(letter)
    rolled = f" and {share * place} < choice <= {share * (place + 1)}" if factions[1:] else ""
    return f'total("that", "factions {factions.lower()}" and not "power", 1){rolled}'


def depleted_sigil(context: EternalContext) -> Steps:
    """Return the steps that draw a Sigil from the deck and put a depleted one of its name in its place."""
    does = steps('search(1, "sigil", to="exile"); remember(did, "found"); keep()')
    for letter in context.facts.factions:
        slow = replace(sigil(letter), lines=("Depleted",))
        name = add_token(slow, context, f"depleted {slow.name}")
        is_it = rule(f'memo("found") and total("that", "{NAMES[letter]} Sigil")')
        does += guarded(steps(f'create(1, "{name}", to="hand")') + context.drew(), is_it)
    return does


def nightfall(context: EternalContext) -> Steps:
    """Return the steps of Nightfall.

    Night lasts to the end of your next turn, and only a turn's first Nightfall extends it.
    """
    ends = Trigger("end", steps('move_itself(to="exile")'), when=rule("not just_entered"))
    draws = Trigger("main", steps("draw(1)"), when=rule("not just_entered"))
    theirs = [Trigger("end", does, when=rule("just_entered")) for does in [context.enemy_draws(1)] if does]
    context.emblem(NIGHT, Effects(triggers=(draws, ends, *theirs)))
    return steps(f'create(1, "{NIGHT}", when=in_play("{NIGHT}") == since_last_turn("{NIGHT}"))')
