"""The sentences that attach, move and discard Energy."""

import re
from dataclasses import replace

from pipeline.cards.text.clauses import having, may_if, number
from pipeline.cards.text.patterns import Found, NotRead
from pipeline.cards.text.pokemon.nouns import (
    ACTIVE,
    MANY,
    WantedCards,
    YourPokemon,
    energy_in_play,
    wanted,
    yours,
)
from pipeline.cards.text.pokemon.patterns import DID, SENTENCES, PokemonContext
from pipeline.cards.text.pokemon.piles import REST, THEM, TOP, from_the_end, rest_of, searches
from pipeline.language.build import all_of, call, compare, negated, step, word
from pipeline.language.nodes import Node
from pipeline.language.steps import ALL, Flag, Place, Step, Steps

SOURCES: dict[str, Place] = {"hand": "hand", "discard pile": "graveyard", "deck": "deck"}
_SOURCE = r"from your (hand|discard pile)"
_AMOUNT = r"(all|any amount of|any number of|(?:up to )?(?:an?|\d))"


def _taking(n: int | Node, selector: Node, source: Place, may: bool, when: Node | None) -> Step:
    amount = ALL if n == MANY else n
    if source == "hand":
        return step("put", amount, selector, flags=may_if(may), when=when)
    return step("search", amount, selector, source=source, to="play", flags=may_if(may), when=when)


def _there_is(hosts: YourPokemon, context: PokemonContext) -> Node | None:
    return None if hosts.which in (None, context.this, ACTIVE) else word("in_play", hosts.selector)


def _attaching(parts: list[WantedCards], source: Place, hosts: YourPokemon, context: PokemonContext) -> Steps:
    steps: list[Step] = []
    if (parts[1:] and hosts.how != "any way") or not all(map(_is_attachable, parts)):
        raise NotRead
    for each in parts:
        is_several = each.n > 1 and hosts.which not in (context.this, ACTIVE)
        flags: list[Flag] = ["apart"] if hosts.how == "each" else ["together"] * (hosts.how == "one" and is_several)
        attach, when = step("attach_to", selector=hosts.which, flags=flags), _there_is(hosts, context)
        if each.is_varied:
            if hosts.how == "each" or source == "hand":
                raise NotRead
            first, *others = searches(each, source, "play")
            loose = step("choose", ALL, having(["energy", negated(word("attached_to", "pokemon"))]))
            if when and each.n == MANY:
                raise NotRead
            steps += [replace(first, when=when), *others, loose, attach]
        elif hosts.how == "each":
            if each.n != 1:
                raise NotRead
            steps += [_taking(word("in_play", hosts.selector), each.selector, source, each.is_most, None), attach]
        else:
            steps += [_taking(each.n, each.selector, source, each.is_most, when), attach]
    return tuple(steps)


def _is_attachable(each: WantedCards) -> bool:
    return all(node.value.lower().endswith("energy") for node in each.selector.walk() if node.shape == "text")


@SENTENCES(rf"attach ([^.]+?) {_SOURCE} to ([^.]+)")
def _attach(found: Found, context: PokemonContext) -> Steps:
    hosts = "this Pokemon" if found[3] == "it" and context.pointer == "host" else found[3]
    return _attaching(wanted(found[1]), SOURCES[found[2]], yours(hosts, context.this), context)


@SENTENCES(rf"search your (deck|discard pile) for ([^.]+?),? and attach {THEM} to ([^.]+)")
def _find_and_attach(found: Found, context: PokemonContext) -> Steps:
    return _attaching(wanted(found[2]), SOURCES[found[1]], yours(found[3], context.this), context)


@SENTENCES(r"search your deck for a Pokemon Tool card and attach it to this Pokemon")
def _find_a_tool(found: Found, context: PokemonContext) -> Steps:
    has_none = word("in_play", having([context.this, negated(word("attached", "tool"))]))
    return step("search", 1, "tool", to="play", when=has_none), step("attach_to", selector=context.this)


@SENTENCES(
    r"(?:choose (?:up to )?(?P<n>\d) of|for each of)"
    rf" (?P<hosts>your [^.]+?)(?: and attach (?P<held>[^.]+?) {_SOURCE} to each of them"
    r"|(?:\. For each of those Pokemon)?, search your deck for (?P<found>[^.]+?) and attach it to that Pokemon)"
)
def _attach_to_each(found: Found, context: PokemonContext) -> Steps:
    hosts = yours(f"each of {found['hosts']}", context.this)
    [each] = parts = wanted(found["held"] or found["found"])[:1]
    if parts != wanted(found["held"] or found["found"]) or each.n != 1 or not _is_attachable(each):
        raise NotRead
    count = word("in_play", hosts.selector)
    n = call("lesser", int(found["n"]), count) if found["n"] else count
    source = SOURCES[found[4] or "deck"]
    may = "up to" in found[0] or source == "deck"
    return _taking(n, each.selector, source, may, None), step("attach_to", selector=hosts.which, flags=["apart"])


@SENTENCES(rf"{TOP}(?: and|(?P<may>\. You may)) attach (?P<what>[^.]+?) you find there to (?P<hosts>[^.]+)\. {REST}")
def _look_and_attach(found: Found, context: PokemonContext) -> Steps:
    parts, seen = wanted(found["what"]), int(found["seen"])
    _, attach = _attaching(parts[:1], "deck", hosts := yours(found["hosts"], context.this), context)
    if parts[1:] or hosts.how == "each":
        raise NotRead
    [each], when = parts, _there_is(hosts, context)
    flags, rest = may_if(each.is_most or found["may"]), rest_of(found["rest"])
    look = step("look", seen, each.selector, take=min(each.n, seen), to="play", rest=rest, flags=flags, when=when)
    return (*from_the_end(found["end"], context), look, attach)


@SENTENCES(
    r"search your deck for up to 2 Basic Energy cards of different types, reveal them, and put 1 of them into your"
    r" hand\. Attach the other to 1 of your Pokemon"
)
def _one_of_each(found: Found, context: PokemonContext) -> Steps:
    other = having(["basic energy", negated(word("namesake", "that"))])
    first = step("search", 1, "basic energy", flags=["may"])
    return first, step("keep"), _taking(1, other, "deck", True, DID), step("attach_to")


@SENTENCES(
    r"(.+)\. If you attached Energy to a Pokemon in this way, put (\d) damage counters on that Pokemon\."
    r" You can't use this Ability on a Pokemon that would be Knocked Out"
)
def _attach_and_hurt(found: Found, context: PokemonContext) -> Steps:
    if not (said := re.fullmatch(rf"attach ([^.]+?) {_SOURCE} to ([^.]+)", found[1])):
        raise NotRead
    hosts, counters = yours(said[3], context.this), int(found[2])
    sturdy = hosts._replace(which=all_of([hosts.which, compare(word("hp"), ">", 10 * counters)]))
    return (*_attaching(wanted(said[1]), SOURCES[said[2]], sturdy, context), step("hurt", counters, on="it"))


@SENTENCES(r"(?:put|place) (\d{1,2}) damage counters? on (this Pokemon|that Pokemon)")
def _hurt(found: Found, context: PokemonContext) -> Steps:
    """Read the placing of damage counters. The caller checks that "that Pokemon" is one of yours."""
    return (step("hurt", int(found[1]), on=context.pointer if found[2] == "this Pokemon" else "it"),)


def _amount(words: str) -> tuple[int | Node, bool]:
    """Return the number that the words ask for, and whether fewer will do."""
    is_open = words.startswith(("any ", "up to "))
    return (ALL if words.startswith(("all", "any ")) else number(words.removeprefix("up to "))), is_open


def _energy_on(what: str, holders: YourPokemon) -> Node:
    return having([energy_in_play(what), word("attached_to", holders.which) if holders.which else None])


@SENTENCES(rf"move {_AMOUNT} ([^.]*?Energy(?: cards?)?) (?:from|attached to) ([^.]+?) to ([^.]+)")
def _move_energy(found: Found, context: PokemonContext) -> Steps:
    (n, may), holders = _amount(found[1]), yours(found[3], context.this)
    is_anywhere = (found[3], found[4]) == ("your Pokemon", "your other Pokemon in any way you like")
    hosts = yours(found[4].replace("other ", "") if is_anywhere else found[4], context.this)
    is_from_one = found[3].startswith("1 of") and n != 1
    if is_from_one or hosts.how == "each":
        raise NotRead
    when = _there_is(hosts, context) or compare(word("in_play", "pokemon"), ">=", 2)
    selector = _energy_on(found[2], holders)
    if hosts.which in (context.this, ACTIVE) and hosts.which:
        selector = having([selector, negated(word("attached_to", hosts.which))])
    elif hosts.which and holders.which not in (context.this, ACTIVE):
        raise NotRead
    flags: list[Flag] = ["together"] * (hosts.how == "one" and n != 1)
    return step("choose", n, selector, flags=may_if(may), when=when), step(
        "attach_to", selector=hosts.which, flags=flags
    )


@SENTENCES(
    rf"(discard|put|return|shuffle) {_AMOUNT} ([^.]*?Energy(?: cards?)?) (?:from(?: among)?|attached to)"
    r" (this Pokemon|(?:1 of )?your (?:Benched )?Pokemon)(?: (?:in)?to your (hand|deck))?"
)
def _lose_energy(found: Found, context: PokemonContext) -> Steps:
    (n, may), selector = _amount(found[2]), _energy_on(found[3], yours(found[4], context.this))
    if (found[1] == "discard") == bool(found[5]) or (found[4].startswith("1") and n != 1):
        raise NotRead
    to: Place = "graveyard" if not found[5] else SOURCES[found[5]]
    return (step("discard", n, selector, source="play", to=to, flags=may_if(may)),)


@SENTENCES(r"put (\d) Energy attached to (this Pokemon|your Pokemon) in the Lost Zone")
def _exile_energy(found: Found, context: PokemonContext) -> Steps:
    selector = _energy_on("Energy", yours(found[2], context.this))
    return (step("discard", int(found[1]), selector, source="play", to="exile"),)
