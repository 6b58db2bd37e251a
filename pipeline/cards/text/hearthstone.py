"""Hearthstone's draws and Mana Crystals, on spells and in Battlecries, and Tradeable."""

import re
from dataclasses import replace

from pipeline.cards.data.record import Record
from pipeline.cards.reading import CardText
from pipeline.cards.text.clauses import Clause, N, Traits, always, counted, having, judged, moving, number, steps_of
from pipeline.language.abilities import Effects, Mode
from pipeline.language.build import step
from pipeline.language.cost import Cost
from pipeline.language.nodes import Node
from pipeline.language.steps import ALL, Steps

_TRIBES = "beast|demon|draenei|dragon|elemental|mech|murloc|naga|pirate|quilboar|totem|undead"
_SCHOOLS = "arcane|fel|fire|frost|holy|nature|shadow"
_MECHANICS = "battlecry|deathrattle|divine shield|lifesteal|rush|taunt|combo|outcast|overload"


def _of_tribe(found: re.Match[str], record: Record) -> bool:
    return bool({found[1].upper().replace("MECH", "MECHANICAL"), "ALL"} & {*record.faces[0].types.split()})


TRAITS: Traits = {
    f"({_TRIBES})": _of_tribe,
    f"({_SCHOOLS}) spell": lambda m, record: m[1].upper() in record.faces[0].types.split(),
    f"with ({_MECHANICS})": lambda m, record: m[1].upper().replace(" ", "_") in record.details.get("mechanics", ()),
}

_KIND = re.compile(
    rf"(?:(?P<exactly>\d{{1,2}})-cost )?(?:(?P<mechanic>{_MECHANICS}) )?"
    rf"(?:card|(?P<kind>minion|spell|weapon|secret|location|{_TRIBES}|(?:{_SCHOOLS}) spell))s?(?: from your deck)?"
    r"(?: that costs? \((?P<cost>\d{1,2})\) or (?P<side>less|more))?"
)
_BEARS = re.compile(
    r"\bdr[ae]w|\bdeck|\bhands?\b|\bmana\b|\bcosts?\b(?<!-cost)|overload|dredge|discover|discard|\bget\b|\bcoins?\b|"
    r"excavate|recruit|tradeable|\bquest|twinspell|\becho\b|miniaturize|gigantify|\badd\b|\bswap places",
    re.IGNORECASE,
)
_KEYWORDS = re.compile(
    r"(?:(?:Taunt|Rush|Charge|Divine Shield|Lifesteal|Stealth|Windfury|Poisonous|Reborn|Elusive|Tradeable|"
    r"Spell Damage \+\d)[.,]?(?: (?=[A-Z])|$))*"
)
# Each of these starts an ability of its own, which the one before it does not hang on.
_NEXT_ABILITY = re.compile(
    r"(?<=\.) (?=(?:Deathrattle|Battlecry|Frenzy|Spellburst|Inspire|Overkill|Honorable Kill|Overheal):)"
)
_BATTLECRY = re.compile(r"Battlecry(?P<again> and Deathrattle)?: (?P<does>.*)")
_CRYSTALS = re.compile(rf"(?:Gain|Each player gains) ({N}) (empty )?Mana Crystals?\.")
_NEEDS_NO_MINION = "all (?:enemies|minions|enemy minions|characters)|the enemy hero|your hero|an enemy"
_STATS = r"\+\d+(?:/\+\d+| Attack| Health| Durability)"
# A traded card is not cast, and it waits outside the deck until the new card is drawn.
_TRADE = Mode(
    "trade",
    Cost(1),
    effects=Effects(does=(step("draw"), step("move_itself", source="graveyard", to="deck")), leaves=True),
)


def _selector(words: str) -> Node | None:
    if not (found := _KIND.fullmatch(words.lower())):
        return None
    tags = [found["kind"], found["mechanic"] and f"with {found['mechanic']}"]
    tags += [
        found["cost"] and f"cost {found['cost']} or {found['side']}",
        found["exactly"] and f"cost {found['exactly']}",
    ]
    return having(tags)


# A clause that needs a minion for its target is not among these, since there may be none.
_CLAUSES: list[Clause] = [
    (
        rf"(?:draw|each player draws|both players draw) ({N}) ([^.,]+?)",
        lambda m: moving("draw", number(m[1]), _selector(m[2])),
    ),
    (r"draw (?:cards )?until you have (\d{1,2}) cards(?: in hand)?", counted("draw_until")),
    (rf"gain ({N}) Mana Crystals? this turn only", lambda m: (step("add", text=Cost(number(m[1]))),)),
    (r"shuffle your hand into your deck", always(step("discard", ALL, to="deck"))),
    (r"discard your hand", always(step("discard", ALL))),
    (rf"deal \d+ damage(?: to (?:{_NEEDS_NO_MINION}))?", always()),
    (r"gain \d+ Armor|restore \d+ Health(?: to (?:your hero|all friendly characters))?", always()),
    (rf"give (?:it|them|your minions) {_STATS}|give your hero \+\d+ Attack this turn", always()),
]


def read_effects(record: Record) -> CardText:
    if not record.faces:
        return CardText()
    whole = record.faces[0].text
    keywords = (_KEYWORDS.match(whole) or [""])[0]
    abilities = [each for each in _NEXT_ABILITY.split(whole[len(keywords) :]) if _BEARS.search(each)]
    text = CardText()
    for ability in () if "Overload:" in whole else abilities:  # it is a price, and is not modelled
        if read := _ability(ability, record):
            text, abilities = read, [each for each in abilities if each != ability]
            break
    if "Tradeable" in keywords:
        text = replace(text, effects=replace(text.effects, modes=(*text.effects.modes, _TRADE)))
    return judged(text, abilities)


def _ability(ability: str, record: Record) -> CardText | None:
    tags = record.facts.get("tags", frozenset())
    if found := re.fullmatch(r"Choose One - ([^;]*); or ([^;]*)", ability):
        return _choice(_outcome(f"{found[1]}."), _outcome(found[2]), record)
    if "spell" in tags:
        return _outcome(ability)
    if (found := _BATTLECRY.fullmatch(ability)) and (text := _outcome(found["does"])):
        return replace(text, unread=(f"Deathrattle: {found['does']}",)) if found["again"] else text
    return None


def _outcome(words: str) -> CardText | None:
    crystals = _CRYSTALS.match(words)
    does = steps_of(words[crystals.end() :].strip() if crystals else words, _CLAUSES)
    if does is None:
        return None
    return CardText(Effects(does=_gained(number(crystals[1]), empty=bool(crystals[2])) + does if crystals else does))


def _gained(crystals: int, *, empty: bool) -> Steps:
    return (step("income", crystals),) if empty else (step("income", crystals), step("add", text=Cost(crystals)))


def _choice(first: CardText | None, second: CardText | None, record: Record) -> CardText | None:
    """The ordinary way is the first choice that draws or gives mana."""
    if first is None or second is None or record.cost is None:
        return None
    first, second = sorted([first, second], key=lambda text: not text.effects)
    facts = record.facts
    other = Mode("other choice", facts.get("cost"), None, facts.get("tags", frozenset()), second.effects)
    return replace(first, effects=replace(first.effects, modes=(other,)))
