"""The sentences that evolve, switch, and take your own cards out of play."""

from pipeline.cards.text.clauses import having, may_if
from pipeline.cards.text.patterns import Found
from pipeline.cards.text.pokemon.attaching import SOURCES
from pipeline.cards.text.pokemon.conditions import PRIZES_GIVEN
from pipeline.cards.text.pokemon.nouns import (
    ACTIVE,
    kind_of,
    yours,
)
from pipeline.cards.text.pokemon.patterns import DID, SENTENCES, PokemonContext
from pipeline.language.build import all_of, compare, negated, quoted, step, word
from pipeline.language.nodes import Node
from pipeline.language.steps import ALL, Place, Steps

_THAT = word("is_that")
_OLD = negated(word("just_entered"))
_LATER = compare(word("turn"), ">=", 2)
_BENCH = 5


@SENTENCES(r"switch (your Active [^.]*?|this Pokemon) with (1 of your Benched [^.]+)")
def _switch(found: Found, context: PokemonContext) -> Steps:
    active = yours(found[1], context.this)
    when = None if active.which == ACTIVE else word("in_play", having([active.selector, ACTIVE]))
    return (step("switch", selector=_benched(found[2], context), when=when),)


@SENTENCES(r"switch (this Pokemon|1 of your Benched [^.]+?),? with your Active Pokemon")
def _switch_in(found: Found, context: PokemonContext) -> Steps:
    return (step("switch", selector=_benched(found[1], context) if found[1].startswith("1") else context.this),)


def _benched(words: str, context: PokemonContext) -> Node | None:
    return yours(words.replace("Benched ", "", 1), context.this).which


@SENTENCES(
    r"each player switches their Active Pokemon with 1 of their Benched Pokemon(?:\. Your opponent switches first"
    r"| \(your opponent switches first\))?(?:\. \(If a player does not have a Benched Pokemon, [^)]*\))?"
)
def _each_switches(found: Found, context: PokemonContext) -> Steps:
    return (step("switch"),)


@SENTENCES(
    r"switch your Active Pokemon with 1 of your Benched Pokemon\."
    r" If you do, you may move any amount of Energy from the Pokemon you moved to your Bench to the new Active Pokemon"
)
def _switch_with_energy(found: Found, context: PokemonContext) -> Steps:
    moved = step("choose", ALL, having(["energy", word("attached_to", _THAT)]), flags=["may"], when=DID)
    return step("choose", 1, ACTIVE), step("keep"), step("switch"), moved, step("attach_to", selector=ACTIVE)


def _evolving(card: Node | None, base: Node | None, may: bool = False, when: Node | None = None) -> Steps:
    selector = having([card or "pokemon", word("evolves_from", base or quoted("pokemon"))])
    return step("search", 1, selector, to="play", flags=may_if(may), when=when), step("evolve", selector=base)


@SENTENCES(
    r"search your deck for (?:a card|an Evolution card) that (has no Abilities and )?evolves from"
    r" (this Pokemon|1 of your [^.]+?),? and put it onto (?:this|that) Pokemon(?: to evolve it)?"
    r"(?:\. Shuffle your deck\. You can(?P<cannot>'t)? use this card (?:during your first turn or"
    r"|on a Pokemon you put down when you were setting up to play or) on a Pokemon that was put into play this turn)?"
)
def _evolve(found: Found, context: PokemonContext) -> Steps:
    base = all_of([yours(found[2], context.this).which, _OLD if found["cannot"] else None])
    return _evolving(quoted("no abilities") if found[1] else None, base, when=_LATER if found["cannot"] else None)


@SENTENCES(
    r"(?:choose up to (\d) of (your [^.]+)\. For each of those Pokemon|for each of (your Benched [^.]+)), search your"
    r" deck for a card"
    r" that evolves from that Pokemon and put it onto that Pokemon to evolve it"
)
def _evolve_several(found: Found, context: PokemonContext) -> Steps:
    """Read the evolving of several Pokemon. Each is marked, so that it does not evolve again."""
    base = all_of([yours(f"1 of {found[2] or found[3]}", context.this).which, negated(word("keyword", "marked"))])
    mark = step("grant", text="marked", on="it")
    rounds = [(*_evolving(None, base, True, DID if n else None), mark) for n in range(int(found[1] or _BENCH))]
    return tuple(each for steps in rounds for each in steps)[:-1]


@SENTENCES(
    r"choose 1 of your Basic Pokemon in play\."
    r" If you have a Stage 2 card in your hand that evolves from that Pokemon, put that"
    r" card onto (?:the|that) Basic Pokemon(?: to evolve it(?:, skipping the Stage 1)?)?\."
    r" You can't use this card during your first"
    r" turn or on a Basic Pokemon that was put into play this turn"
)
def _skip_a_stage(found: Found, context: PokemonContext) -> Steps:
    return (
        step("put", 1, having(["stage 2", word("descends_from", _OLD)]), when=_LATER),
        step("evolve", selector=_OLD, flags=["skip"]),
    )


@SENTENCES(
    r"search your deck for a Stage 1 Pokemon that evolves from 1 of your Basic Pokemon and put it onto that Pokemon to"
    r" evolve it\."
    r" If that Pokemon was evolved in this way, you may search your deck for a Stage 2 Pokemon that evolves from that"
    r" Pokemon"
    r" and put it onto that Pokemon to evolve it\. Shuffle your deck\."
    r" \(Players can't evolve a Basic Pokemon during your first turn"
    r" or a Basic Pokemon that was put into play this turn\.\)"
)
def _evolve_twice(found: Found, context: PokemonContext) -> Steps:
    first = _evolving(quoted("stage 1"), having(["basic", _OLD]), when=_LATER)
    return (*first, step("keep"), *_evolving(quoted("stage 2"), _THAT, True, DID))


@SENTENCES(
    r"(?:put|shuffle|return) (this Pokemon|1 of your [^.]+?)( and all (?:attached cards|cards attached to it))?"
    r" (?:back )?(?:in)?to your (hand|deck)"
    r"|(discard) (this Pokemon|1 of your [^.]+?) and all (?:attached cards|cards attached to it)"
)
def _pick_up(found: Found, context: PokemonContext) -> Steps:
    who, with_all = found[1] or found[5], bool(found[2])
    to: Place = "graveyard" if found[4] else SOURCES[found[3]]
    if not who.startswith("1") and context.pointer == "this":
        return (*[step("move", on="attached", to=to)] * with_all, step("move", to=to))
    chosen = step("choose", 1, yours(who, context.this).selector)
    if not with_all:
        return chosen, step("move", on="it", to=to)
    attached = step("choose", ALL, word("attached_to", _THAT))
    return chosen, step("keep"), attached, step("move", on="it", to=to), step("move", on="that", to=to)


@SENTENCES(r"this Pokemon is Knocked Out|knock Out this Pokemon")
def _knock_out_itself(found: Found, context: PokemonContext) -> Steps:
    return step("add_counters", context.prizes, text=PRIZES_GIVEN, on="you"), step("move", on=context.pointer)


@SENTENCES(r"your turn ends")
def _end(found: Found, context: PokemonContext) -> Steps:
    return (step("end_turn"),)


@SENTENCES(r"choose a Pokemon Tool attached to any Pokemon, or any Stadium in play, and put it in the Lost Zone")
def _remove_one(found: Found, context: PokemonContext) -> Steps:
    return (step("discard", 1, kind_of("Pokemon Tool or Stadium"), source="play", to="exile", flags=["may"]),)


@SENTENCES(r"choose up to (\d) Pokemon Tools attached to Pokemon and discard them")
def _remove_tools(found: Found, context: PokemonContext) -> Steps:
    return (step("discard", int(found[1]), "tool", source="play", flags=["may"]),)
