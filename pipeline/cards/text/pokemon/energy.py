"""Read an Energy card: what it provides, on which Pokemon, and what attaching it does."""

import re

from pipeline.cards.data.record import Record
from pipeline.cards.reading import CardText
from pipeline.cards.text.clauses import having
from pipeline.cards.text.patterns import NotRead
from pipeline.cards.text.pokemon.abilities import CardParts
from pipeline.cards.text.pokemon.conditions import condition
from pipeline.cards.text.pokemon.effects import read_steps
from pipeline.cards.text.pokemon.idle import can_act, may_harm
from pipeline.cards.text.pokemon.nouns import LETTERS, kind_of, yours
from pipeline.cards.text.pokemon.patterns import PokemonContext, only_if
from pipeline.cards.text.pokemon.statics import read_static
from pipeline.cards.text.pokemon.trainers import FOR_A_TURN
from pipeline.cards.text.pokemon.wording import TYPE, bare, lines_of, sentences
from pipeline.language.abilities import Effects, Energy, Trigger
from pipeline.language.build import all_of, compare, step, word
from pipeline.language.cost import ANY_COLOUR, Cost
from pipeline.language.nodes import Node

_ATTACHED = r"(?:as long as|while) this card is attached to a Pokemon, |while in play, "
_PROVIDES = re.compile(
    rf"(?:{_ATTACHED}|(?:if|as long as|while) (?P<if>.+?), )?(?:it|this card) provides (?P<gives>.+?)(?: instead)?"
    r"(?: only while this card is attached to an? (?P<on>.+))?"
)
_ONLY_ON = re.compile(r"This card can only be attached to (?:an? )?([^.]+)\.")
_ELSE_DISCARDED = re.compile(r"\(?If this card is attached to anything other than [^.]*, discard this card\.\)?")
_AS_ATTACHED = re.compile(r"When you attach this card from your hand to (.+?), (.+)")
_ANOTHER = "the Pokemon this card is attached to has any other Special Energy attached"


def read_energy(record: Record) -> CardText:
    card = CardParts(PokemonContext(record.name, "host"))
    if "basic energy" in record.facts.get("tags", ()):
        return card.text(Effects(energy=(Energy(_energy_symbols(record.name)),)), acts=True)
    whole = lines_of(record)[0].text
    text, is_fleeting = FOR_A_TURN.subn("", _ELSE_DISCARDED.sub("", whole))
    card.triggers += [Trigger("end", (step("move_itself"),))] * is_fleeting
    only = _ONLY_ON.search(text)
    try:
        host = kind_of(only[1]) if only else None
        provided = _provided(sentences(_ONLY_ON.sub("", text)), card)
    except NotRead:
        provided, host = [], None
    if not provided:
        return CardText(reading="none", unread=(whole or "What it provides, which the card data does not tell.",))
    if host is None:
        return card.text(Effects(energy=tuple(provided)), acts=True)
    provided = [Energy(each.gives, all_of([word("attached_to", host), each.when])) for each in provided]
    does = (step("attach_to", selector=host, on="this"),)
    return card.text(Effects(does=does, when=word("in_play", host), energy=tuple(provided)), acts=True)


def _provided(said: list[str], card: CardParts) -> list[Energy]:
    """Return what the card provides, with the exceptions first. Raise if an unread sentence may be a drawback."""
    provided: list[Energy] = []
    while said:
        sentence, *said = said
        if found := _AS_ATTACHED.fullmatch(sentence):
            _as_attached(found[1], " ".join([found[2], *said]), card)
            break
        try:
            if found := _PROVIDES.fullmatch(bare(sentence)):
                provided.insert(
                    0, Energy(_energy_symbols(found["gives"]), _when(found["if"], found["on"], card.context))
                )
            elif static := read_static(sentence, card.context):
                card.statics.append(static)
        except NotRead:
            if can_act(sentence) and (may_harm(sentence) or "provide" in sentence):
                raise
            card.not_read(sentence, is_optional=False)
    return provided


def _when(words: str | None, host: str | None, context: PokemonContext) -> Node | None:
    if words == _ANOTHER:
        return word("attached_to", compare(word("attached", "special energy"), ">=", 2))
    return all_of(
        [condition(words, context.this) if words else None, word("attached_to", kind_of(host)) if host else None]
    )


def _energy_symbols(words: str) -> Cost:
    if found := re.fullmatch(rf"((?:{TYPE} ?)+) Energy", words):
        letters = [LETTERS[name] for name in re.findall(TYPE, found[1])]
        if len(set(letters)) == 1:
            return Cost(0, ((letters[0],),) * len(letters))
    if found := re.fullmatch(r"(.+?),? but provides only (\d) (?:Energy )?at a time", words):
        if found[1] == "every type of Energy":
            return Cost(0, ((ANY_COLOUR,),) * int(found[2]))
        return Cost(0, (_types(found[1]),) * int(found[2]))
    if found := re.fullmatch(r"(\d) in any combination of (.+)", words):
        return Cost(0, (_types(found[2]),) * int(found[1]))
    raise NotRead


def _types(words: str) -> tuple[str, ...]:
    if not re.fullmatch(rf"(?:(?:{TYPE}|Energy|and|or),? ?)+", words):
        raise NotRead
    return tuple(LETTERS[name] for name in re.findall(TYPE, words))


def _as_attached(host: str, does: str, card: CardParts) -> None:
    context = card.fresh()
    read = read_steps(does.replace("switch that Pokemon with", "switch this Pokemon with"), context)
    if read.unread and any(map(may_harm, read.unread)):
        raise NotRead
    card.unread += [f"When you attach this card from your hand to {host}, {does}"] * bool(read.unread)
    which = yours(re.sub(r"^an? ", "1 of your ", host), context.this).which
    steps = only_if(word("attached_to", having([which])), read.steps, context) if which else read.steps
    card.triggers += [Trigger("enters", steps, when=word("came_from", "hand"))] * bool(steps)
