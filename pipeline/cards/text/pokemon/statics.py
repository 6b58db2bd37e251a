"""Read what holds while a card is in play: Retreat Costs, attack costs, evolving early, and Abilities that are lost."""

import re
from contextlib import suppress
from dataclasses import replace

from pipeline.cards.text.clauses import having
from pipeline.cards.text.patterns import Found, NotRead, Phrases
from pipeline.cards.text.pokemon.conditions import FIRST_TURN, condition, for_each
from pipeline.cards.text.pokemon.idle import can_act
from pipeline.cards.text.pokemon.nouns import ACTIVE, BENCHED, LETTERS, kind_of
from pipeline.cards.text.pokemon.patterns import PokemonContext
from pipeline.cards.text.pokemon.wording import TYPE, bare
from pipeline.language.abilities import Change, EvolvesEarly
from pipeline.language.build import FALSE, all_of, negated, number, quoted, times, word
from pipeline.language.nodes import Node

PokemonStatic = Change | EvolvesEarly
_AMOUNT = r"(?P<symbols>(?:Colorless ?)+) (?P<way>less|more)(?: for each (?P<each>.+))?"
_AS_WELL = re.compile(r"(?:,| and|, and) (?:the attacks it uses do|do \d+ more damage|it takes|recovers|gets \+).*")
_STATICS = Phrases[PokemonContext, PokemonStatic](ignore_case=False)


def read_static(sentence: str, context: PokemonContext) -> PokemonStatic | None:
    """Return the static ability that a sentence states, or None if its condition never holds."""
    return _static(bare(sentence), context)


def _static(said: str, context: PokemonContext) -> PokemonStatic | None:
    if (tail := _AS_WELL.search(said)) and not can_act(tail[0]):
        said = said[: tail.start()]
    with suppress(NotRead):
        return _STATICS.read(said, context)
    lead = re.match(r"(?:as long as|if) ", said)
    for comma in re.finditer(", ", said) if lead else ():
        assert lead
        try:
            rule, static = (
                condition(said[lead.end() : comma.start()], context.this),
                _static(said[comma.end() :], context),
            )
        except NotRead:
            continue
        return None if rule == FALSE or not static else replace(static, when=all_of([rule, static.when]))
    raise NotRead


def _whom(words: str, context: PokemonContext) -> Node:
    """Return the selector for the Pokemon that a sentence is about."""
    if words in ("this Pokemon", "it"):
        return context.this
    if found := re.fullmatch(r"the (.+?) (?:that )?this card is attached to", words):
        kind = kind_of(found[1])
        return word("is_host") if found[1] == "Pokemon" else having([kind, word("is_host")])
    if found := re.fullmatch(
        rf"(.+) that ha(?:s|ve) (?:any )?(?:({TYPE}) )?Energy attached(?: to (?:it|them))?", words
    ):
        return having([_whom(found[1], context), word("energy", LETTERS.get(found[2]))])
    if words in ("your Active Pokemon", "both Active Pokemon", "each Active Pokemon"):
        return ACTIVE
    found = re.fullmatch(
        r"(?:each player's |(?:each|all) of your |each |all |your )?(Benched )?(.+?)(?: in play)?", words
    )
    if not found or "opponent" in words:
        raise NotRead
    return having([kind_of(found[2][0].upper() + found[2][1:]), BENCHED if found[1] else None])


def _plus(found: Found) -> int | Node:
    symbols = found["symbols"].count("Colorless")
    if not found["each"]:
        return symbols if found["way"] == "more" else -symbols
    amount = times(for_each(found["each"]), symbols)
    return number(amount) if found["way"] == "more" else Node("minus", parts=(amount,))


@_STATICS(
    r"(?P<who>.+) ha(?:s|ve) no Retreat Cost|the Retreat Cost (?:of|for) (?P<whose>.+) is 0"
    r"|(?P<own>.+)'s Retreat Cost is 0"
)
def _free_retreat(found: Found, context: PokemonContext) -> PokemonStatic:
    return Change("retreat cost", _whom(found["who"] or found["whose"] or found["own"], context), times=0)


@_STATICS(rf"(?:the Retreat Cost (?:of|for) (?P<who>.+)|(?P<own>.+)'s Retreat Cost) is {_AMOUNT}")
def _retreat(found: Found, context: PokemonContext) -> PokemonStatic:
    return Change("retreat cost", _whom(found["who"] or found["own"], context), _plus(found))


@_STATICS(rf"(?:(?:attacks used by|the attacks of) (?P<who>.+)|(?P<own>.+)'s attacks) cost {_AMOUNT}")
def _attack_cost(found: Found, context: PokemonContext) -> PokemonStatic:
    return Change("attack cost", _whom(found["who"] or found["own"], context), _plus(found))


@_STATICS(r"when (.+) uses an attack, that attack costs (\d) Energy less")
def _waived(found: Found, context: PokemonContext) -> PokemonStatic:
    return Change("waived energy", _whom(found[1], context), int(found[2]))


@_STATICS(
    r"ignore all (Colorless )?Energy in (?:the costs? of attacks used by this Pokemon|this Pokemon's attack costs)"
)
def _ignored(found: Found, context: PokemonContext) -> PokemonStatic:
    return Change("attack cost", context.this, times=0) if found[1] else Change("waived energy", context.this, 20)


@_STATICS(rf"each Basic ({TYPE}) Energy attached to (?:all of )?your Pokemon provides \1\1 Energy")
def _doubled(found: Found, context: PokemonContext) -> PokemonStatic:
    return Change("doubled energy", kind_of(f"{found[1]} Energy"), 1)


@_STATICS(r"(?:this Pokemon|it) can evolve during your first turn( or the turn you play it)?")
def _early(found: Found, context: PokemonContext) -> PokemonStatic:
    return EvolvesEarly(context.this, when=None if found[1] else FIRST_TURN)


@_STATICS(
    r"each player's (.+) can evolve into (.+) during the turn they play those Pokemon, except during their first turn"
)
def _early_into(found: Found, context: PokemonContext) -> PokemonStatic:
    return EvolvesEarly(kind_of(found[1]), kind_of(found[2]), negated(FIRST_TURN))


@_STATICS(r"(?P<who>.+?)(?: in play)? ha(?:s|ve) no Abilities(?:, except for (?P<but>.+))?")
def _no_abilities(found: Found, context: PokemonContext) -> PokemonStatic:
    but = found["but"] and negated(kind_of(found["but"]) if "Pokemon" in found["but"] else f"ability {found['but']}")
    return Change("abilities", having([_whom(found["who"], context), but]), times=0)


@_STATICS(r"pokemon in play lose any Ability that requires the Pokemon using it to Knock Out itself")
@_STATICS(r"pokemon in play lose all Abilities that require those Pokemon to be Knocked Out")
def _no_knocking_itself_out(found: Found, context: PokemonContext) -> PokemonStatic:
    return Change("abilities", quoted("knocks itself out"), times=0)


@_STATICS(r"pokemon Tools attached to each Pokemon have no effect")
def _no_tools(found: Found, context: PokemonContext) -> PokemonStatic:
    return Change("abilities", kind_of("Pokemon Tool"), times=0)
