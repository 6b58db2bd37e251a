"""Yu-Gi-Oh's draws and searches: Spells, and monsters that search when Normal Summoned or discarded."""

import re
from dataclasses import replace
from itertools import pairwise

from pipeline.cards.data.record import Record
from pipeline.cards.reading import CardText
from pipeline.cards.text.clauses import (
    Clause,
    Traits,
    always,
    counted,
    either,
    having,
    judged,
    may_if,
    moving,
    optional,
    steps_of,
    within,
)
from pipeline.cards.text.locks import DRAWS, DRAWS_IN_USE, STOPS_DRAWS
from pipeline.language.abilities import Effects
from pipeline.language.build import all_of, negated, quoted, step, word
from pipeline.language.nodes import Node
from pipeline.language.steps import Place, Steps

NORMAL_SUMMON = "normal summon"
MARKS = frozenset({DRAWS, DRAWS_IN_USE, STOPS_DRAWS, NORMAL_SUMMON})
TRAITS: Traits = {
    r"(level|atk|def) (\d{1,5}) or (less|more)": lambda m, record: within(record.details.get(m[1]), m[2], m[3]),
}

_RACES = (
    "Aqua|Beast-Warrior|Winged Beast|Beast|Cyberse|Dinosaur|Dragon|Fairy|Fiend|Fish|Illusion|Insect|Machine|Plant|"
    "Psychic|Pyro|Reptile|Rock|Sea Serpent|Spellcaster|Thunder|Warrior|Wyrm|Zombie"
)
_MONSTER = re.compile(
    r"(?:Level (?P<level>\d{1,2})(?: or (?P<side>lower|higher))? )?"
    r"(?:(?P<attribute>DARK|EARTH|FIRE|LIGHT|WATER|WIND) )?"
    rf'(?:(?P<race>{_RACES})(?:-Type)? )?(?:"(?P<family>[^"]+)" )?'
    r"(?:(?P<frame>Normal|Effect|Ritual|Pendulum) Monster|(?P<tuner>Tuner)(?: monster)?|[mM]onster)s?"
)
_SPELL = re.compile(
    r'(?:"(?P<family>[^"]+)" )?(?:(?:(?P<sort>Field|Ritual|Equip|Continuous|Quick-Play|Counter|Normal) )?'
    r"(?P<kind>Spell/Trap|Spell|Trap)(?: Card)?|card)s?"
)
_CARDS = r'(?:"[^"]+"|[^".,;:])+?'
_EXCEPT = r'(?:, except (?:another )?"(?P<other>[^"]+)")?'
_GY = "the (?:GY|Graveyard)"

_BEARS = re.compile(
    r"\bdraws?\b|(?<!Extra )\bDecks?\b|excavat|(?:to|into) (?:your|the|their) hand"
    r"|(?<!this card from )your (?:entire )?hand to the G|(?<!opponent )\bdiscard",
    re.IGNORECASE,
)
_RESTRICTS = re.compile(
    r"\b(?:You|player) (?:cannot|can only|must)|Cannot be (?:Normal )?Summoned|cannot be Normal|^Must |"
    r"can only be|\bActivate (?:this card|only|by)|^If you do|^Then|^Also|this effect|\bskip\b|"
    r"(?<!Fusion Summoned )this way",  # no step that is read is a Fusion Summon
    re.IGNORECASE,
)
_HARMLESS = re.compile(r"\(This card is (?:always|not) treated as [^)]*\)\.?")
_SUMMONED = re.compile(
    r"(?:When|If) this card is (?:Summoned|Normal(?: or (?:Special|Flip))? Summoned|Normal Summoned or "
    r"(?:Special Summoned|flipped face-up)): (You can )?(.*)"
)
_ANY_SUMMON = re.compile("(?:Special|is) Summoned:")
_DISCARDED = re.compile(rf"You can discard this card(?: to {_GY})?; (.*)")
_ACTIVATED = re.compile(r"When this card is activated: (You can )?(.*)")
_ONE_SUMMON = "A monster that searches when it is Summoned always takes the turn's one Normal Summon."
_MOST_WITHOUT_TRIBUTE = 4


def _selector(words: str, other: str | None = None) -> Node | None:
    found = either(map(_one_selector, re.split(r" or 1 ", words)))
    return having([found, negated(other)]) if other and found else found


def _one_selector(words: str) -> Node | None:
    if found := re.fullmatch(r'"([^"]+)"', words):
        return quoted(found[1])
    if found := _MONSTER.fullmatch(words):
        side = {"lower": " or less", "higher": " or more"}.get(found["side"], "")
        tags = [found["level"] and f"level {found['level']}{side}", found["attribute"], found["race"], found["tuner"]]
        tags = [tag for tag in (*tags, found["frame"] and f"{found['frame']} monster") if tag] or ["monster"]
        kinds = all_of(tag.lower() for tag in tags)
    elif found := _SPELL.fullmatch(words):
        sort = f"{found['sort']} " if found["sort"] else ""
        kinds = either((sort + kind).lower() for kind in (found["kind"] or "").split("/") if kind)
    else:
        return None
    return having([found["family"] and f"named {found['family']}", kinds])


def _search(verb: str, place: str, to: Place) -> Clause:
    # Two cards "from your Deck" must both be there, which a search that does what it can would not ask.
    pattern = rf"{verb} (?:1|up to (?P<n>\d)) (?P<what>{_CARDS}) from your Deck to {place}{_EXCEPT}"
    return pattern, lambda m: moving(
        "search", int(m["n"] or 1), _selector(m["what"], m["other"]), to=to, flags=may_if(m["n"])
    )


def _discard(found: re.Match[str]) -> Steps | None:
    return moving("discard", int(found[1]), _selector(found[2]))


_MILL: Clause = (rf"send the top (\d{{1,2}}) cards of your Deck to {_GY}", counted("mill"))
_CLAUSES: list[Clause] = [
    (r"(?:draw|each player draws) (\d) cards?", counted("draw")),
    _search("add", "your hand", "hand"),
    _search("send", _GY, "graveyard"),
    _MILL,
    (rf"send the top card of your Deck to {_GY}", always(step("mill"))),
    (r"(?:discard|each player discards) (\d) cards?", counted("discard")),
    (r"(?:your opponent gains|gain) \d+ (?:LP|Life Points)", always()),
]
_COSTS: list[Clause] = [
    (rf"discard (\d) ({_CARDS})", _discard),
    (rf"send (\d) ({_CARDS}) from your hand to {_GY}", _discard),
]


def read_effects(record: Record) -> CardText:
    if not record.faces:
        return CardText()
    tags = record.facts.get("tags", frozenset())
    if "normal monster" in tags and "pendulum monster" not in tags:  # its text is a story
        return CardText(reading="plain")
    sentences = _sentences(record.faces[0].text)
    limits = [each for each in sentences if _is_once_a_turn(each, record.name)]
    after = dict(pairwise(sentences))
    sentences = [each for each in sentences if each not in limits and not _HARMLESS.fullmatch(each)]
    bearing = [each for each in sentences if _BEARS.search(each)]
    for sentence in bearing:
        others = [each for each in sentences if each != sentence]
        if (text := _action(sentence, others, record, tags)) and not any(map(_RESTRICTS.search, others)):
            once = any("this effect" not in each or each == after.get(sentence) for each in limits)
            when = all_of([text.effects.when, negated(word("this_turn", record.name)) if once else None])
            text = replace(text, effects=replace(text.effects, when=when))
            # Another way onto the field is another way to a search that follows any Summon.
            ways_in = [each for each in others if "Special Summon this card" in each and _ANY_SUMMON.search(sentence)]
            return judged(text, (each for each in others if each in bearing or each in ways_in))
    return judged(CardText(), bearing)


def _sentences(text: str) -> list[str]:
    """A name may hold a full stop, and a bullet belongs to the sentence before it."""
    whole = " ".join(text.split())
    found = re.findall(r'(?:"[^"]*"|[^.]|\.(?=\S| ●))+\.?', whole.replace(".) ", ".). "))
    return [each.strip() for each in found]


def _is_once_a_turn(sentence: str, name: str) -> bool:
    forms = (
        r"activate 1 @ per turn|use (?:this|each|the previous) effect of @ once per turn|"
        r"use (?:each of )?the (?:following )?effects? of @ once per turn|"
        r"use 1 (?:@ effect|(?:of the following )?effects? of @) per turn, and only once that turn"
    )
    return bool(re.fullmatch(rf"You can only (?:{forms})\.", sentence.replace(f'"{name}"', "@")))


def _action(sentence: str, others: list[str], record: Record, tags: frozenset[str]) -> CardText | None:
    if "monster" in tags:
        return None if record.zone or "pendulum monster" in tags else _monster(sentence, record, tags)
    if tags & {"field spell", "continuous spell"}:
        found = _ACTIVATED.fullmatch(sentence)
        does = _steps(found[2], can=bool(found[1])) if found else None
    elif tags & {"normal spell", "quick-play spell"} and all(map(_is_from_the_graveyard, others)):
        does = _steps(sentence)
    else:
        return None
    return CardText(Effects(does=does)) if does else None


def _monster(sentence: str, record: Record, tags: frozenset[str]) -> CardText | None:
    if (found := _DISCARDED.fullmatch(sentence)) and (does := steps_of(found[1], _CLAUSES)):
        return CardText(Effects(does=does, leaves=True))
    small = within(record.details.get("level"), str(_MOST_WITHOUT_TRIBUTE), "less") and "ritual monster" not in tags
    if small and (found := _SUMMONED.fullmatch(sentence)) and (does := _steps(found[2], can=bool(found[1]))):
        effects = Effects(does=does, when=negated(word("this_turn", NORMAL_SUMMON)))
        return CardText(effects, tags=frozenset({NORMAL_SUMMON}), assumes=(_ONE_SUMMON,))
    return None


def _is_from_the_graveyard(sentence: str) -> bool:
    """A second effect, and so no part of the first."""
    return bool(re.search(r"banish this card from your (?:GY|Graveyard)|this card is in your (?:GY|Grave)", sentence))


def _steps(sentence: str, *, can: bool = False) -> Steps | None:
    """What stands before a semicolon is the cost. With `can`, the sentence followed "You can"."""
    cost, _, effect = sentence.rpartition("; ")
    paid, does = steps_of(cost, [*_COSTS, _MILL]), steps_of(effect, _CLAUSES)
    if not does or paid is None:
        return None
    return optional(paid + does) if can else paid + does
