"""Pokemon's draws and searches: Items, Supporters, and the Abilities of Basic Pokemon."""

import re
from dataclasses import replace

from pipeline.cards.data.record import Record
from pipeline.cards.reading import CardText
from pipeline.cards.text.clauses import (
    ANY_CARD,
    Clause,
    Traits,
    always,
    counted,
    either,
    having,
    judged,
    may_if,
    moving,
    number,
    optional,
    steps_of,
    within,
)
from pipeline.language.abilities import Effects, Use
from pipeline.language.build import all_of, any_of, compare, negated, quoted, step, word
from pipeline.language.nodes import Node
from pipeline.language.steps import ALL, Place, Steps

FIRST_TURN = "first turn"  # the ruleset's exemption for a Supporter
MARKS = frozenset({FIRST_TURN})

_TYPES = "grass|fire|water|lightning|psychic|fighting|darkness|metal|fairy|dragon|colorless"
_RULE_BOX = re.compile(r"[ -](?:ex|EX|GX|V|VMAX|VSTAR|V-UNION|BREAK|◇)$|^Radiant ")


def _is_pokemon(record: Record) -> bool:
    return "pokemon" in record.facts.get("tags", ())


TRAITS: Traits = {
    r"hp (\d{1,4}) or (less|more)": lambda m, record: (
        _is_pokemon(record) and within(record.details.get("hp"), m[1], m[2])
    ),
    rf"({_TYPES}) pokemon": lambda m, record: _is_pokemon(record) and m[1].title() in record.details.get("types", ()),
    "evolution": lambda _, record: _is_pokemon(record) and "evolvesFrom" in record.details,
    "no rule box": lambda _, record: _is_pokemon(record) and not _RULE_BOX.search(record.name),
}

_KINDS = {
    "card": ANY_CARD,
    **{f"{tag} card": quoted(tag) for tag in ("trainer", "item", "supporter", "stadium")},
    **{f"{tag} card": quoted(tag) for tag in ("energy", "basic energy", "special energy")},
    "pokemon tool card": quoted("tool"),
    "pokemon v": any_of(["v", "vmax", "vstar"]),
    "pokemon vmax": quoted("vmax"),
    "pokemon-gx": quoted("gx"),
}
_POKEMON = re.compile(
    rf"(?:(?P<stage>basic|stage [12]|evolution) )?(?:(?P<type>{_TYPES}) )?pokemon(?: card)?"
    r"(?: with (?P<hp>\d{1,3}) hp or less|(?P<plain> that do(?:es)?n't have a rule box))?"
)
_COUNT = r"(up to )?(an?|another|\d{1,2})"
_SHOWN = r"(?:,? (?:reveal (?:it|them)|show (?:it|them) to your opponent))?,? (?:and )?put (?:it|them) "
_REST = r"(?:(?P<deck>shuffle the other cards back into your deck)|discard the other cards)"

_BEARS = re.compile(r"\bdraws?\b|(?:your|their|his or her) (?:deck|hand)", re.IGNORECASE)
# What is printed on every card of a kind, and reminders.
_STANDING = re.compile(
    r"You may play (?:as many|any number of|only 1) (?:Item|Supporter) cards?[^.]*\.|"
    r"(?:ACE SPEC: )?You can't have more than 1 ACE SPEC card in your deck\.|"
    r"You can play only (?:one|1) Supporter card each turn\.|When you play this card, put it next to your Active "
    r"Pokemon\. When your turn ends, discard this card\.| ?\(before your attack\)|\(Pokemon [^)]*Rule Boxes\.\)"
)
_EARLY = "If you go first, you may use this card during your first turn."
_ABILITY = re.compile(
    r"Ability: (?P<name>[^:]+): (?:You must (?P<cost>discard [^.]*) in order to use this Ability\. )?"
    r"(?:Once during your (?P<first>first )?turn|(?P<benched>When you play this Pokemon from your hand onto your Bench)"
    r"(?: during your turn)?), you may (?P<does>.*?)"
    r"(?P<once> You can't use more than 1 (?P=name) Ability (?:each|during your) turn\.)?"
)


def _selector(words: str) -> Node | None:
    words = words.lower().replace("cards", "card")
    if words in _KINDS:
        return _KINDS[words]
    if found := re.fullmatch(rf"(?:basic )?({_TYPES}) energy card", words):
        return quoted(f"{found[1].title()} Energy")
    if found := _POKEMON.fullmatch(words):
        tags = [found["stage"], found["type"] and f"{found['type']} pokemon", found["plain"] and "no rule box"]
        tags.append(found["hp"] and f"hp {found['hp']} or less")
        return having(tags) if any(tags) else quoted("pokemon")
    kinds = re.split(r" or an? ", words)
    return either(map(_selector, kinds)) if kinds[1:] else None


def _each(wanted: str, source: Place = "deck", to: Place = "hand") -> Steps | None:
    """As in "an Item card and a Pokemon Tool card"."""
    if mixed := re.fullmatch(r"up to (\d) in any combination of (.*) and (.*)", wanted):
        kinds = either(map(_selector, mixed.groups()[1:]))
        return moving("search", int(mixed[1]), kinds, source=source, to=to, flags=["may"])
    steps: Steps = ()
    for part in re.split(r",? and |, ", wanted):
        if not (found := re.fullmatch(rf"{_COUNT} (.*)", part)):
            return None
        search = moving("search", number(found[2]), _selector(found[3]), source=source, to=to, flags=may_if(found[1]))
        if search is None:
            return None
        steps += search
    return steps


def _from_discards(wanted: str, to: Place) -> Steps | None:
    """Only cards that take back Pokemon or Energy are read."""
    if re.search(r"Supporter|Item|Trainer|Stadium|Tool|(?:a|\d) card", wanted):
        return None
    return _each(wanted, "graveyard", to)


def _looking(found: re.Match[str]) -> Steps | None:
    seen = int(found["seen"])
    take = seen if found["all"] else number(found["n"])
    may = may_if(found["may"] or found["all"] or found["most"])
    return moving(
        "look",
        seen,
        _selector(found["what"] or "card"),
        take=take,
        rest="deck" if found["deck"] else "graveyard",
        flags=may,
    )


_DISCARD: Clause = (
    r"(?:you can (?:use|play) this card only if you )?discard (an?|another|\d) (?:other )?([^.,]+?) from your hand"
    r"(?:\. \(If you can't discard \d cards, you can't play this card\.\)|\. If you do(?=,))?",
    lambda m: moving("discard", number(m[1]), _selector(m[2])),
)
_CLAUSES: list[Clause] = [
    (r"draws? (an?|\d{1,2}) cards?", counted("draw")),
    (r"draw cards until you have (\d{1,2}) cards in your hand", counted("draw_until")),
    (r"discard your hand", always(step("discard", ALL))),
    (
        r"shuffle your hand into your deck|each player shuffles their hand into their deck",
        always(step("discard", ALL, to="deck")),
    ),
    _DISCARD,
    (rf"search your deck for ([^.]+?){_SHOWN}into your hand", lambda m: _each(m[1])),
    (rf"search your deck for ([^.]+?){_SHOWN}onto your Bench", lambda m: _each(m[1], to="play")),
    (r"put ([^.]+?) from your discard pile into your hand", lambda m: _from_discards(m[1], "hand")),
    (r"shuffle (up to [^.]+?) from your discard pile into your deck", lambda m: _from_discards(m[1], "deck")),
    (
        r"look at the top (?P<seen>\d{1,2}) cards of your deck(?:(?P<may>\. You may reveal )| and put )"
        r"(?:(?P<all>any number of)|(?P<most>up to )?(?P<n>an?|\d)) "
        rf"(?:(?P<what>[^.]+?) you find there and put (?:it|them)|of them) into your hand\. {_REST}",
        _looking,
    ),
    (r"shuffle your deck(?: afterward)?", always()),
]


def read_effects(record: Record) -> CardText:
    if not record.faces:
        return CardText()
    tags = record.facts.get("tags", frozenset())
    text = _STANDING.sub("", record.faces[0].text.replace("é", "e"))
    if "pokemon" in tags:
        return _pokemon([line for line in text.split("\n") if _BEARS.search(line)], record.name, "basic" in tags)
    whole = " ".join(text.replace(_EARLY, "").split())
    if not _BEARS.search(whole):
        return CardText(reading="plain")
    if tags & {"item", "supporter"} and (does := steps_of(whole, _CLAUSES)):
        return judged(CardText(Effects(does=does), tags=MARKS if _EARLY in text else frozenset()))
    return judged(CardText(), [whole])


def _pokemon(lines: list[str], name: str, basic: bool) -> CardText:
    """Evolving is not modelled, so only a Basic's Ability is read."""
    for line in lines if basic else ():
        if (found := _ABILITY.fullmatch(line)) and (effects := _ability(found, name)):
            return judged(CardText(effects), (each for each in lines if each != line))
    return judged(CardText(), lines)


def _ability(found: re.Match[str], name: str) -> Effects | None:
    paid, does = steps_of(found["cost"] or "", [_DISCARD]), steps_of(found["does"], _CLAUSES)
    if paid is None or not does:
        return None
    if found["benched"]:  # the Active Pokemon, and one that a search benches, run no steps
        first = compare(word("this_turn", name), "==", 1) if found["once"] else None
        return Effects(does=tuple(replace(each, when=all_of([first, each.when])) for each in optional(paid + does)))
    when = [compare(word("turn"), "==", 1)] * bool(found["first"]) + [negated(word("used", name))] * bool(found["once"])
    return Effects(uses=(Use(does=paid + does, when=all_of(when)),))
