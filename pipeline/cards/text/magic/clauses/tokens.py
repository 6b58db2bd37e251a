"""The tokens that give mana or cards, and the clauses that create tokens."""

import re

from pipeline.cards.text.magic import assumptions
from pipeline.cards.text.magic.clauses.register import clause
from pipeline.cards.text.magic.context import Context, NotUnderstoodError
from pipeline.cards.text.magic.phrases.amounts import condition
from pipeline.cards.text.magic.phrases.numbers import NUMBER, number
from pipeline.cards.text.magic.tags import TOKEN, subtype_tag
from pipeline.language import build
from pipeline.language.abilities import Effects, Mode, Use
from pipeline.language.cost import ANY_COLOUR, Cost
from pipeline.language.steps import Step


def _token(name: str, card_type: str, cost: int, *does: Step, taps: bool = False) -> tuple[str, Mode]:
    tags = frozenset({card_type, TOKEN, *map(subtype_tag, name.split())})
    use = Use(Cost(cost) if cost else None, does, leaves=True, taps=taps, repeats=True)
    return name.lower(), Mode(name, tags=tags, effects=Effects(uses=(use,)))


_TOKENS = dict(
    [
        _token("Treasure", "artifact", 0, build.step("add", text=ANY_COLOUR), taps=True),
        _token("Gold", "artifact", 0, build.step("add", text=ANY_COLOUR)),
        _token("Clue", "artifact", 2, build.step("draw")),
        _token("Blood", "artifact", 1, build.step("discard"), build.step("draw"), taps=True),
        _token("Lander", "artifact", 2, build.step("search", 1, "basic", to="play tapped"), taps=True),
        _token("Eldrazi Spawn", "creature", 0, build.step("add", text="C")),
        _token("Eldrazi Scion", "creature", 0, build.step("add", text="C")),
    ]
)


@clause(
    rf"create (?:a food token or )?({NUMBER}) (tapped )?(?:\d/1 colorless )?({'|'.join(_TOKENS)})(?: creature)? tokens?"
    r'(?:(?: with|\. (?:it has|they have)) "sacrifice ~: add \{C\}\.")?|(investigate)'
)
def _create(found: re.Match[str], context: Context) -> list[Step]:
    token = _TOKENS[(found[3] or "clue").lower()]
    context.tokens[token.name] = token
    return [build.step("create", number(found[1] or "a"), text=token.name, to="play tapped" if found[2] else "play")]


@clause(
    rf"(?:if (you control [^.,]+), )?create {NUMBER} (?:tapped )?"
    r"(?:\d+/\d+ (?!colorless Eldrazi S)([\w ]+?) creature|food) tokens?"
    r"(?: with (?:flying|haste|vigilance|trample|lifelink|deathtouch|menace|reach|changeling|defender|first strike))?"
    r"(?(1)(?=$))"
)
def _create_another(found: re.Match[str], context: Context) -> list[Step]:
    if "land" in (found[2] or "").split():
        raise NotUnderstoodError
    if found[1]:
        condition(found[1], context)
    context.assumes.add(assumptions.TOKENS)
    return []
