"""Read the noun phrases of card text: a kind of card, so many of several kinds, and your Pokemon in play."""

import re
from typing import Literal, NamedTuple

from pipeline.cards.data.record import Record
from pipeline.cards.text.clauses import ANY_CARD, Traits, having, number, within
from pipeline.cards.text.patterns import NotRead
from pipeline.cards.text.pokemon.wording import TYPE
from pipeline.language.build import all_of, any_of, negated, quoted, word
from pipeline.language.energy import TYPES
from pipeline.language.nodes import Node

LETTERS = {name: letter for letter, name in TYPES.items()}
ACTIVE = word("is_active")
BENCHED = negated(ACTIVE)
MANY = 60  # "any number of"
HEADS = 59  # stands in for "the number of heads" until the steps are made

_RULE_BOX = re.compile(r"[ -](?:ex|EX|GX|V|VMAX|VSTAR|V-UNION|BREAK|◇)$|^Radiant ")
_MARKS = "Tera|Ancient|Future|Single Strike|Rapid Strike|Fusion Strike"


def asks_for_a_mark(word: str) -> bool:
    """Return whether a quoted word selects Tera, Ancient or Future cards."""
    return word in ("tera card", "ancient card", "future card")


def _is_pokemon(record: Record) -> bool:
    return "pokemon" in record.facts.get("tags", ())


TRAITS: Traits = {
    r"hp (\d{1,4}) or (less|more)": lambda m, record: (
        _is_pokemon(record) and within(record.details.get("hp"), m[1], m[2])
    ),
    rf"({TYPE.lower()}) pokemon": lambda m, record: (
        _is_pokemon(record) and m[1].title() in record.details.get("types", ())
    ),
    "evolution": lambda _, record: (
        _is_pokemon(record) and "evolvesFrom" in record.details and "basic" not in record.facts["tags"]
    ),
    "no rule box": lambda _, record: _is_pokemon(record) and not _RULE_BOX.search(record.name),
    "pokemon ex": lambda _, record: _is_pokemon(record) and record.name.endswith(" ex"),
    "mega evolution": lambda _, record: _is_pokemon(record) and record.name.startswith(("Mega ", "M ")),
    "no abilities": lambda _, record: not re.search(r"^Ability: ", record.faces[0].text, re.MULTILINE),
    "no retreat cost": lambda _, record: _is_pokemon(record) and record.details.get("retreat") == 0,
    "knocks itself out": lambda _, record: bool(
        re.search(r"(?m)^Ability: .* this Pok.mon is Knocked Out\.", record.faces[0].text)
    ),
    r"ability (.+)": lambda m, record: f"Ability: {m[1]}:" in record.faces[0].text,
    rf"({_MARKS.lower()}) card": lambda m, record: m[1].title() in record.faces[0].types.split(", "),
    r"owned by (.+)": lambda m, record: record.name.replace("’", "'").startswith(f"{m[1]}'s "),
}

_KINDS = {
    "card": ANY_CARD,
    **{f"{tag.title()} card": quoted(tag) for tag in ("trainer", "item", "supporter", "stadium")},
    **{
        f"{tag.title()}{end}": quoted(tag)
        for tag in ("energy", "basic energy", "special energy")
        for end in ("", " card")
    },
    **dict.fromkeys(("Pokemon Tool card", "Pokemon Tool"), quoted("tool")),
    "Stadium": quoted("stadium"),
    "Evolution card": quoted("evolution"),
    **{f"Stage {n}{middle} card": quoted(f"stage {n}") for n in (1, 2) for middle in ("", " Evolution")},
}
_SUFFIXES = {
    " ex": quoted("pokemon ex"),
    " V": any_of(["v", "vmax", "vstar"]),
    " VMAX": quoted("vmax"),
    " VSTAR": quoted("vstar"),
    "-GX": quoted("gx"),
    "-EX": having(["ex", negated("pokemon ex")]),
}
_OWNER = r"(?:Team Rocket|[A-Z][a-z]*)(?='s )"
_ADJECTIVE = re.compile(rf"(Basic|Stage [12]|Mega Evolution|Evolution|(?:non-)?{TYPE}|{_MARKS}|{_OWNER})(?:'s)? ")
_QUALIFIER = re.compile(
    r" (?:with (?P<hp>\d+) HP or (?P<side>less|more)|(?P<plain>that do(?:es)?n't have a Rule Box)"
    r"|(?P<boxed>with a Rule Box)|(?P<free>that ha(?:s|ve) no Retreat Cost)"
    r"|(?:that ha(?:s|ve)|with) \"(?P<part>[^\"]+)\" in (?:its|their) names?)$"
)
_NAME = re.compile(r"(?:[A-Z][\w'.-]*|&)(?: (?:[A-Z][\w'.-]*|&|ex))*")
_NO_NAME = re.compile(
    rf"\b(?:Pokemon|Basic|Stage|Evolution|Evolved|Team (?!Rocket's)|Machine|Beasts?|TAG|Trainer|Item|Supporter|Stadium"
    rf"|Tool|Special|Prize|Baby|Unown|Fossil|ACE|Active|Benched|LV|Ball|{_MARKS})\b|^{TYPE}\b|^Energy$"
)


def kind_of(words: str) -> Node:
    """Return the selector for a phrase such as "Basic Fire Pokemon with 70 HP or less", or for several with "or"."""
    words = re.sub(r"\bcards\b", "card", words)
    try:
        return _one_kind(words)
    except NotRead:
        if len(parts := re.split(r",? or (?:an? )?(?!less|more)|, (?:an? )?", words)) == 1:
            raise
    shared = re.search(r" (?:Pokemon|Energy card|Energy|card)$", parts[-1])
    lead = "Basic " * (parts[0].startswith("Basic ") and bool(re.fullmatch(rf"Basic {TYPE}", parts[0])))
    parts = [
        part + shared[0] if shared and re.fullmatch(rf"(?:Basic )?{TYPE}|Item|Supporter", part) else part
        for part in parts
    ]
    return any_of(_one_kind(part if part.startswith(lead) else lead + part) for part in parts)


def energy_in_play(words: str) -> Node:
    """Return the selector for attached Energy. "Fire Energy" there is any card that provides it."""
    if found := re.fullmatch(rf"({TYPE}) Energy(?: cards?)?", words):
        return having(["energy", word("energy", LETTERS[found[1]])])
    if not re.search(r"Energy(?: cards?)?$", words):
        raise NotRead
    return kind_of(words)


def _one_kind(words: str) -> Node:
    if words in _KINDS:
        return _KINDS[words]
    if found := re.fullmatch(r"(.+?),? except (?:for |any )+([^,]+),?", words):
        return having([_one_kind(found[1]), negated(_one_kind(found[2]))])
    if found := _QUALIFIER.search(words):
        traits = [
            found["hp"] and f"hp {found['hp']} or {found['side']}",
            found["plain"] and "no rule box",
            negated("no rule box") if found["boxed"] else None,
            found["free"] and "no retreat cost",
            found["part"] and f"named {found['part']}",
        ]
        return having([_one_kind(words[: found.start()]), *traits])
    if found := re.fullmatch(rf"(?:Basic )?({TYPE}) Energy(?: card)?", words):
        return quoted(f"{found[1]} Energy")
    if found := re.fullmatch(rf"({_MARKS}) (Supporter card|card)", words):
        return having([f"{found[1].lower()} card", _KINDS[found[2]]])
    if found := re.fullmatch(rf"(.*?)Pokemon({'|'.join(_SUFFIXES)})?(?: card)?", words):
        traits = [*_adjectives(found[1]), _SUFFIXES.get(found[2])]
        is_told = any(re.fullmatch(r"basic|stage \d|evolution|.*pokemon.*", getattr(t, "value", "")) for t in traits)
        return having([None if is_told else "pokemon", *traits])
    name = words.removesuffix(" card")
    if _NAME.fullmatch(name) and not _NO_NAME.search(name):
        return quoted(name)
    raise NotRead


def _adjectives(words: str) -> list[Node]:
    traits = []
    while words:
        if not (found := _ADJECTIVE.match(words)):
            raise NotRead
        said, words = found[1], words[found.end() :]
        if re.fullmatch(rf"(?:non-)?{TYPE}", said):
            typed = quoted(f"{said.removeprefix('non-').lower()} pokemon")
            traits.append(negated(typed) if said.startswith("non-") else typed)
        elif found[0].endswith("'s "):
            traits.append(quoted(f"owned by {said}"))
        else:
            traits.append(quoted(said.lower() + " card" * bool(re.fullmatch(_MARKS, said))))
    return traits


class WantedCards(NamedTuple):
    n: int
    selector: Node
    is_most: bool  # fewer may be taken
    is_varied: bool = False  # they are of different types


def wanted(words: str) -> list[WantedCards]:
    """Read a phrase such as "an Item card and up to 2 Basic Energy cards"."""
    if found := re.fullmatch(r"(up to )?(\d) in any combination of (.+)", words):
        kinds = any_of(map(kind_of, re.split(r",? and |, ", found[3])))
        return [WantedCards(int(found[2]), kinds, bool(found[1]))]
    if found := re.fullmatch(r"(an? [^,]+), (an? [^,]+), or 1 of each", words):
        return [each._replace(is_most=True) for part in found.groups() for each in wanted(part)]
    parts = re.split(r"(?:,? and|,) (?=an? |up to |\d )", words)
    return [_so_many(part) for part in parts]


def _so_many(words: str) -> WantedCards:
    found = re.fullmatch(
        r"(?:(any number of)|(up to )?(an?|another|\d{1,2})) (?:other )?(.+?)( of different types)?", words
    )
    if not found or (found[5] and "Basic Energy" not in found[4]):
        raise NotRead
    n = MANY if found[1] else number(found[3])
    kinds = re.split(r" and ", found[4]) if found[1] else [found[4]]
    return WantedCards(n, any_of(map(kind_of, kinds)), bool(found[1] or found[2]), bool(found[5]))


class YourPokemon(NamedTuple):
    """Some of your Pokemon in play."""

    which: Node | None  # None is any
    how: Literal["one", "any way", "each"]

    @property
    def selector(self) -> Node:
        return having(["pokemon", self.which])


def yours(words: str, this: Node) -> YourPokemon:
    """Read a phrase such as "1 of your Benched Fire Pokemon". `this` selects the Pokemon whose text it is."""
    if words == "this Pokemon":
        return YourPokemon(this, "one")
    pattern = r"(?:(1|another|each|all) of )?your (other )?(Active |Benched )?(.+?)(?: in play)?( in any way you like)?"
    if not (found := re.fullmatch(pattern, words)) or "opponent" in words:
        raise NotRead
    count, other, place, kind, any_way = found.groups()
    if not (count or any_way or place == "Active " or other or place):
        count = "each"
    kind_selector = kind_of(re.sub(r"(?<=Pokemon) and ", " or ", kind))
    where = {"Active ": ACTIVE, "Benched ": BENCHED}.get(place)
    which = all_of([None if kind_selector == quoted("pokemon") else kind_selector, where, other and negated(this)])
    return YourPokemon(which, "any way" if any_way else "each" if count in ("each", "all") else "one")
