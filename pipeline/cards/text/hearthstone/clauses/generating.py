"""Clauses that bring random cards from outside the deck, and those that speak of such a card afterwards."""

import re

from pipeline.cards.text.hearthstone import outside
from pipeline.cards.text.hearthstone.clauses.board import AS_TRANSFORMED
from pipeline.cards.text.hearthstone.clauses.drawing import DISCOVERS, temporary
from pipeline.cards.text.hearthstone.clauses.making import A_SECOND_CLAUSE, OWN_CARDS, TO_HAND
from pipeline.cards.text.hearthstone.context import NO_ENEMIES, Context, Do, Dos
from pipeline.cards.text.hearthstone.grammar import clause, effect
from pipeline.cards.text.hearthstone.nouns import N, listed, number, selector
from pipeline.cards.text.hearthstone.outside import blank, random_minion

# These words only narrow the pool.
_POOL = re.compile(
    r" \(?from your opponent's class\)?|opponent's (?=class|hero)| from spell schools you haven't cast this game|"
    r" with Cost equal to your remaining Mana Crystals"
)
_SORT = r"(?:an? (?:\w+ )?)?(?:random )?[\w-]+(?: [A-Z][\w-]*)*(?: minion| spell| card)?(?: from other classes)?"
_OTHER_CLASSES = 10
_NO_LIST = re.compile(r"\b(?:or|play|give)\b")


@clause(
    rf"summon (?P<n>{N}) (?:random |(?=\d+-Cost))(?P<what>.+)|"
    r"fill your board with random (?P<all>.+)"
)
def _summons_at_random(found: re.Match[str], context: Context) -> Dos | None:
    what = found["what"] or found["all"]
    if OWN_CARDS.search(what) or A_SECOND_CLAUSE.search(what) or re.search("opponent|Dormant", what):
        return None
    sorts = re.match(r"\d+(?:,? (?:and )?\d+)+-Cost|.+, .+ and [A-Z]\w+$", what)
    n = len(listed(sorts[0])) if sorts else number(found["n"]) if found["n"] else context.game.board
    if re.search(r"\b(?:copy|copies|for each|highest|that many|to replace)\b|, .+ and [A-Z]\w+ ", what):
        return None
    is_like_it = bool(re.search("the same Cost|that spell's Cost", what))
    when = 'total("it", 1)' * (is_like_it and context.it == "it")
    context.is_approximate |= is_like_it and context.it == "lost"
    context.it = "unknown"
    if sorts and not sorts[0].endswith("-Cost"):  # one of each type that it lists
        return [Do(f"create(1, {outside.random_summon(each, context)})") for each in listed(what)]
    return [Do(f"create({n}, {outside.random_summon(what, context)})", when)]


@clause(rf"discover (?P<n>{N}) (?P<what>.+) to summon(?: with [\w ]+)?|discover and summon an? (?P<one>.+)")
def _discovers_to_summon(found: re.Match[str], context: Context) -> Dos | None:
    what = found["what"] or found["one"]
    steps = None if OWN_CARDS.search(what) else effect(f"summon {found['n'] or 'a'} random {what}", context)
    return steps and [*steps, DISCOVERS]


@clause(r"summon (?:and Freeze )?(?:it|them)(?: with [A-Z]\w+)?(?: and trigger its Deathrattle)?")
def _summons_what_was_discovered(_: re.Match[str], context: Context) -> Dos | None:
    if context.it != "unknown" or DISCOVERS not in context.last:
        return None
    summoned = outside.random_summon(context.noun.strip('"'), context)
    return [Do('move(to="exile", on="it")'), Do(f"create(did, {summoned})")]


@clause(r"give one to your opponent at random")
def _gives_one_away(_: re.Match[str], context: Context) -> Dos | None:
    return [Do('discard(1, is_it, to="exile", random=true)', "in_hand()")] if DISCOVERS in context.last else None


@clause(r"transform (?:this(?: minion)? )?into a random (?:\d+-Cost |Legendary )?minion")
def _becomes_a_random_minion(_: re.Match[str], context: Context) -> Dos | None:
    context.it = "unknown"
    if not context.is_minion:
        return None
    return [Do('move(to="exile")'), Do(f"create(1, {random_minion(context)})"), AS_TRANSFORMED]


@clause(r"(?:both players )?equip a random weapon")
def _equips_at_random(_: re.Match[str], context: Context) -> Dos:
    context.it = "unknown"
    return [Do(f"create(1, {context.token(outside.WEAPON, 'WEAPON', {'health': 1}, tags=['weapon', 'token'])})")]


@clause(
    r"(?:with|give it) a Dark Gift|corrupt them|it's FULL of Coins|scramble their stats|"
    r"if you play it this turn, (?:also pick one of the others|repeat this effect)|"
    r"(?:at the start of your turns, )?reduce its Cost by (?:\(\d\)|this minion's Attack)|"
    r"set its stats and Cost to this minion's|(?:it|they) costs? Health instead of Mana(?: this turn)?|"
    r"the next one you play has [\w +]+|choose to keep it or put it on top of your opponent's deck"
)
def _changes_a_blank(_: re.Match[str], context: Context) -> Dos | None:
    return [] if context.it == "unknown" else None


@clause(
    rf"(?:get|add|discover|copy|draw) (?P<n>{N}|the) .*(?:in|from|of) (?:your opponent|the enemy)['’]?s "
    rf"(?:hand|deck|void)(?: and add it)?{TO_HAND}"
)
def _takes_the_opponents(found: re.Match[str], context: Context) -> Dos | None:
    if OWN_CARDS.search(re.sub(r"(?:and add it )?to your hand|s void", "", found[0])):
        return None
    context.assume(NO_ENEMIES)
    context.it = "unknown"
    made = Do(f'create({number(found["n"])}, {blank(outside.OPPONENTS, context)}, to="hand")')
    return [made, DISCOVERS] if found[0].lower().startswith("discover") else [made]


@clause(r"put (?:it|them) on the bottom of your deck(?: with \+\d/\+\d)?")
def _buries_what_was_discovered(_: re.Match[str], context: Context) -> Dos | None:
    return [Do('move(to="under", on="it")')] if context.it == "unknown" and DISCOVERS in context.last else None


@clause(r"shuffle a card from each other class into your deck")
def _shuffles_in_each_class(_: re.Match[str], context: Context) -> Dos:
    context.it = "unknown"
    name = blank(f"{outside.GENERATED} {outside.FOREIGN}", context)
    return [Do(f'create({_OTHER_CLASSES}, {name}, to="hand")'), Do('move(to="deck", on="it")')]


@clause(r"put a random ([^.]+?) on (top|the bottom) of your deck")
def _puts_on_the_deck(found: re.Match[str], context: Context) -> Dos | None:
    if OWN_CARDS.search(found[1]) or "opponent" in found[1]:
        return None
    context.it = "unknown"
    made = Do(f'create(1, {blank(outside.GENERATED, context)}, to="hand")')
    return [made, Do(f'move(to="{"top" if found[2] == "top" else "under"}", on="it")')]


@clause(
    rf"(?P<verb>get|add|discover) (?P<n>{N}|any|all \d) (?P<what>.+?){TO_HAND}(?: \(from [\w' ]+ class\))?",
    is_last=True,
)
def _gets_from_outside(found: re.Match[str], context: Context) -> Dos | None:
    """Add a blank to the hand. It is never played, since nothing tells which card it is."""
    what, discovers = _POOL.sub("", found["what"]), found["verb"].lower() == "discover"
    if what == context.record.name:
        return effect(f"get {found['n']} copies of this", context)
    if re.search(r"\b(?:cop(?:y|ies)|for each)\b", what) or OWN_CARDS.search(what) or A_SECOND_CLAUSE.search(what):
        return None
    if re.search(r"opponent|summon|\b(?:re)?cast|hand|deck|mana|Hero Power| to (?!give)", what):
        return None
    is_like_it = "the same" in what and any(step.call.startswith("mill(") for step in context.last)
    context.it, context.noun = "unknown", selector(what, context) or ""
    n = number(found["n"].removeprefix("all "))
    if n == 1 and re.fullmatch(rf"{_SORT}(?:, {_SORT})*,? and {_SORT}", what) and not _NO_LIST.search(what):
        n = len(listed(what))
    else:  # a second sort of card, a price or a drawback may hide among further words
        context.is_approximate |= bool(re.search(r" and (?!(?:\d|[A-Z]))|\d,? and \d|[(\"](?!\d)|,.* and |Coin", what))
    is_random = discovers or bool(re.match(r"random |different \w+ spells$", what))
    context.is_approximate |= not is_random
    name = outside.DISCOVERED if discovers else outside.GENERATED if is_random else "Unknown card"
    if is_random and re.search("from (?:another class|other classes)", found[0]):
        name += f" {outside.FOREIGN}"
    when = 'total("it", 1)' * is_like_it
    steps = [Do(f'create({n}, {blank(name, context)}, to="hand")', when), *[DISCOVERS] * discovers]
    return steps + (temporary(found, context) or []) * ("Temporary" in what)
