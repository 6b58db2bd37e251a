"""The words by which effects select cards, and which of them are true of one card."""

import re
from dataclasses import dataclass, field
from functools import cached_property

from pipeline.cards.data.record import Record
from pipeline.cards.text.clauses import ANY_CARD, Traits, within
from pipeline.cards.text.families import is_in_family
from pipeline.language.abilities import Mode
from pipeline.language.names import fold
from pipeline.language.nodes import Node
from pipeline.language.steps import Place

MONSTER, TOKEN, NORMAL_SUMMON, BACK_ROW = "monster", "token", "normal summon", "spell and trap zone"
# These two stand in a selector until the deck tells whether any card can be face-down.
FACE_UP, FACE_DOWN = "face-up", "face-down"
ZONES_IN_A_ROW = 5
KINDS = frozenset({MONSTER, "spell", "trap"})
STAYING = frozenset({"field spell", "continuous spell", "equip spell", "continuous trap"})
NO_SPECIAL_SUMMON, NOT_FROM_DECK, NOT_FROM_GY = "no special summon", "not from the deck", "not from the gy"
OWN_WAY_FIRST, EVEN, PENDULUM = "own way first", "atk equals def", "pendulum monster"
DISTINCT = "with different names"  # it stands in the selector of a count until the deck tells which names there are
NO_TRIBUTE, NOT_DESTROYED = "no tribute", "not destroyed by effects"

RACES = (
    "Aqua|Beast-Warrior|Winged Beast|Divine-Beast|Beast|Cyberse|Dinosaur|Dragon|Fairy|Fiend|Fish|Illusion|Insect|"
    "Machine|Plant|Psychic|Pyro|Reptile|Rock|Sea Serpent|Spellcaster|Thunder|Warrior|Wyrm|Zombie"
)
ATTRIBUTES = "DARK|DIVINE|EARTH|FIRE|LIGHT|WATER|WIND"
TREATED_AS_WHILE = re.compile(
    r"(?:While this card is (?P<first>[\w -]+), t|T)his card(?P<what>'s name (?:becomes|is treated as) \"[^\"]+\""
    r"(?: and is treated as a Normal Monster)?| is treated as a Normal Monster)"
    r"(?: while (?P<last>(?:it is )?(?:face-up )?[io]n (?:the|your) [^.]+))?\."
)

_NORMAL = "Normal Monster"
_ABILITIES = ("flip", "gemini", "spirit", "toon", "union")
_FIGURE = r"(level|atk|def) (\d{1,5})(?: or (less|more))?"
_ALSO_IN: dict[str, Place] = {"field": "play", "Monster Zone": "play", "hand": "hand", "Deck": "deck"}
_ALSO_IN |= {"Field Zone": "play", "Spell & Trap Zone": "play", "GY": "graveyard", "Graveyard": "graveyard"}


def _has_figure(found: re.Match[str], record: Record) -> bool:
    sides = [found[3]] if found[3] else ["less", "more"]
    return all(within(record.details.get(found[1]), found[2], side) for side in sides)


def _is_a_name(word: str) -> bool:
    return word != word.lower() and not word.startswith(("named ", "mentions ", "known "))


TRAITS: Traits = {
    r"(level|atk|def) (\d{1,5}) or (less|more)": _has_figure,
    r"(atk|def) (\d{1,5})()": _has_figure,
    r"mentions (.+)": lambda found, record: f'"{found[1]}"' in record.faces[0].text,
}


@dataclass(frozen=True)
class Profile:
    """A card or a Token, as other cards' text sees it."""

    name: str
    tags: frozenset[str]
    record: Record | None = field(default=None, compare=False)

    @cached_property
    def text(self) -> str:
        return self.record.faces[0].text if self.record and self.record.faces else ""

    @property
    def level(self) -> int:
        return next((int(found[1]) for tag in self.tags if (found := re.fullmatch(r"level (\d+)", tag))), 0)

    def detail(self, key: str) -> object:
        return self.record.details.get(key) if self.record else None

    def has(self, word: str, zone: Place | None = None) -> bool:
        """Return whether the word is true of the card, or of what it is treated as in this zone."""
        there = [each for each, zones in self._treated_as if zone in zones]
        if word in _ABILITIES and self.record:  # an archetype may have such a tag too
            return any(word in fold(face.types).split() for face in self.record.faces)
        if fold(word) in self.tags and not _is_a_name(word):
            return not (word == "effect monster" and _NORMAL in there)
        names = [*self._names, *there]
        if word.startswith("named "):
            names = [each for each in there if each != _NORMAL] or names
            is_denied = f'not treated as a "{word[6:]}"' in self.text.replace(" an ", " a ")
            every, archetype = (*names, *self._archetypes), self.detail("archetype")
            return any(is_in_family(name, word[6:], archetype) for name in every) and not is_denied
        if found := re.fullmatch(_FIGURE, word):
            figure = self.level or None if found[1] == "level" else self.detail(found[1])
            return all(within(figure, found[2], side) for side in ([found[3]] if found[3] else ["less", "more"]))
        if word.startswith("mentions "):
            return f'"{word[9:]}"' in self.text.replace('(s)"', '"') and "normal monster" not in self.tags
        if word == EVEN:
            return within(self.detail("atk"), "0", "more") and self.detail("atk") == self.detail("def")
        if word == "no normal summon":
            return (
                bool(re.search(r"[Cc]annot be Normal Summoned(?:/Set| or Set)\.", self.text))
                or "ritual monster" in self.tags
            )
        return fold(word) in map(fold, names)

    def name_in(self, zone: Place) -> str:
        """Return the name that it goes by there."""
        there = (each for each, zones in self._treated_as if zone in zones and each != _NORMAL)
        also = re.search(r'(?<!also )always treated as "([^"]+)"', self.text)
        return next(there, also[1] if also else self.name)

    def is_known_as(self, word: str) -> bool:
        """Return whether the engine, which knows one name and the tags, takes the word to be true of it."""
        return fold(word) in (fold(self.name), *self.tags) or (not _is_a_name(word) and self.has(word))

    def may_match(self, selector: Node | None, zone: Place | None = None) -> bool:
        """Return whether the selector can match. What only a game can tell is taken to hold."""
        return selector is None or self._verdict(selector, zone) is not False

    def _verdict(self, node: Node, zone: Place | None) -> bool | None:
        if node.shape == "text":
            return None if node.value in (FACE_UP, FACE_DOWN) else self.has(node.value, zone)
        if node.shape not in ("not", "and", "or"):
            return node == ANY_CARD if node.shape == "number" else None
        parts = [self._verdict(part, zone) for part in node.parts]
        if node.shape == "not":
            return None if parts[0] is None else not parts[0]
        decides = node.shape == "or"
        return decides if decides in parts else None if None in parts else not decides

    @cached_property
    def _names(self) -> list[str]:
        also = re.findall(r'always treated as "([^"]+)"', self.text)
        return [self.name, *([self.record.name] if self.record else []), *also]

    @cached_property
    def _archetypes(self) -> list[str]:
        said = re.findall(r"always treated as an? ([^)]+)", self.text)
        return [name for each in said for name in re.findall(r'"([^"]+)"', each)]

    @cached_property
    def _treated_as(self) -> list[tuple[str, list[Place]]]:
        found = []
        for said in TREATED_AS_WHILE.finditer(self.text):
            zones = [zone for word, zone in _ALSO_IN.items() if word in (said["first"] or said["last"] or "")]
            traits = [*re.findall(r'"([^"]+)"', said["what"]), *re.findall(_NORMAL, said["what"])]
            found += [(each, zones) for each in traits]
        return found


def token_profile(token: Mode) -> Profile:
    details: dict[str, int | str] = {}
    for tag in token.tags:
        if found := re.fullmatch(r"(atk|def|level) (\d+)", tag):
            details[found[1]] = int(found[2])
        elif re.fullmatch(ATTRIBUTES, tag.upper()):
            details["attribute"] = tag.upper()
        elif re.fullmatch(RACES, tag.title()):
            details["race"] = tag.title()
    return Profile(token.name, token.tags, Record(token.name, None, None, None, details=details))
