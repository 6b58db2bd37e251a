"""One Eternal card as it is printed, and the traits by which other cards ask for it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from pipeline.cards.data.eternal import FACTIONS, singulars
from pipeline.cards.data.record import Record
from pipeline.cards.deck import OF_TYPE
from pipeline.cards.text.clauses import within
from pipeline.language.cost import Cost, letters_in
from pipeline.language.names import fold

LETTERS = "".join(FACTIONS.values())
NAMES = {letter: name for name, letter in FACTIONS.items()}
MORE_POWER = "maximum power"
HURTS_THE_ENEMY = re.compile(r"Deal \d+ damage(?:\.| to (?:the enemy player|an enemy\.))")

# A unit or weapon of yours in play that a text is aimed at. Any unit must be yours, since the enemy has none.
OWN_TARGET = re.compile(
    r"\b(?:(?:give|ready|double|on|swap|choose) (?:an?|another|two) (?P<any>unit(?: with Flying)?)"
    r"(?!s?(?:,? (?:or )?(?:weapon|spell))* (?:in|from|with cost) | or player|[^.]* -(?:\d| ?Strength))"
    r"|(?:give|ready|double|on|of|to|transform|^) ?(?P<n>one|two) of your (?:other )?"
    r"(?P<state>attacking |blocking |Flying )?(?P<yours>\w+))",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class EternalCard:
    name: str
    cost: Cost | None = None
    provides: Cost | None = None  # as the card data has it
    tags: frozenset[str] = frozenset()
    lines: tuple[str, ...] = ()  # @ stands for the card's own name
    subtypes: frozenset[str] = frozenset()  # folded
    strength: int | None = None
    health: int | None = None
    named: tuple["EternalCard", ...] = ()  # the cards that its text names

    @property
    def factions(self) -> str:
        """Return the faction letters of its cost, or of what a power card gives. A choice of all gives none."""
        letters = letters_in(self.provides if "power" in self.tags else self.cost)
        return "".join(letter for letter in LETTERS if letter in letters)

    @property
    def needs_a_wielder(self) -> bool:
        return "weapon" in self.tags and "relic" not in self.tags

    @property
    def played_on(self) -> str | None:
        """Return the sort of unit that the card is played on, or None if it is not played on one.

        The sort is "any", "attacking", "flying" or a type.
        """
        if self.needs_a_wielder:
            return "any"
        found = OWN_TARGET.search(" ".join(self.lines)) if "spell" in self.tags else None
        if not found or found["yours"] == "weapons":
            return None
        sort = (found["state"] or found["yours"] or found["any"]).split()[-1].lower().removesuffix("s")
        return "any" if sort == "unit" else sort

    def has_keyword(self, keyword: str) -> bool:
        pattern = rf"(?:^|, ){re.escape(keyword)}(?: \d+)?(?:[,:]|\.?$)"
        return any(
            re.search(pattern, line, re.IGNORECASE) for line in self.lines if re.match(r"[\w ,-]+(:|\.?$)", line)
        )

    def card_named(self, words: str) -> "EternalCard | None":
        """Return the card that these words in its text stand for, in the singular or the plural."""
        by_name = {fold(card.name): card for card in (*_COMMON, *self.named)} | {"@": self}
        found = next((by_name[name] for name in singulars(fold(words)) if name in by_name), None)
        return found and replace(found, named=self.named)

    def has(self, trait: str) -> bool:
        """Return whether it has a trait that a card's effects may quote, such as "strength 5 or more"."""
        if found := re.fullmatch(r"(strength|health) (\d+) or (less|more)", trait):
            return "unit" in self.tags and within(getattr(self, found[1]), found[2], found[3])
        if found := re.fullmatch(r"faction beyond (\w+)", trait):
            return bool({*self.factions} - {*found[1].upper()})
        if found := re.fullmatch(r"needs ([ftjps]+)", trait):
            return self.cost is not None and self.cost.symbols.count((found[1][0].upper(),)) >= len(found[1])
        if trait.startswith("with "):
            return self.has_keyword(trait.removeprefix("with "))
        return trait in self._plain_traits()

    def _plain_traits(self) -> set[str]:
        text = " ".join(self.lines)
        traits = {
            f"factions {self.factions.lower()}": True,
            "factionless": not self.factions,
            "single faction": len(self.factions) == 1,
            "odd cost": self.cost is not None and self.cost.number % 2 == 1,
            "deals damage": bool(re.search(r"\b[Dd]eals? (?:\d+ )?damage", text)),
            "attacker": "unit" in self.tags and self.strength != 0 and "@ can't attack" not in text,
            "arms you": "relic weapon" in self.tags and self.strength != 0,
            "hurts the enemy player": "spell" in self.tags and bool(HURTS_THE_ENEMY.search(text)),
            "played on a unit": bool(self.played_on),
            f"played on {self.played_on} unit": bool(self.played_on),
        }
        own = {f"{NAMES[letter].lower()} faction" for letter in self.factions}
        return own | {each + OF_TYPE for each in self.subtypes} | {trait for trait, holds in traits.items() if holds}


def sigil(letter: str) -> EternalCard:
    return EternalCard(f"{NAMES[letter]} Sigil", None, Cost(1, ((letter,),)), frozenset({"power", "sigil"}))


TROVE = EternalCard("Treasure Trove", Cost(2), tags=frozenset({"spell"}), lines=("Draw a card.",))
_COMMON = (TROVE, *map(sigil, LETTERS))


def printed_of(record: Record, named: Iterable[Record] = ()) -> EternalCard:
    facts, face = record.facts, record.faces[0]
    strength, health = (int(each) if each.isdecimal() else None for each in (face.power, face.toughness))
    return EternalCard(
        record.name.replace('"', ""),
        facts.get("cost"),
        facts.get("provides"),
        facts.get("tags", frozenset()),
        _lines(face.text, record.name),
        frozenset(map(fold, face.types.partition("—")[2].split())),
        strength,
        health,
        tuple(map(printed_of, named)),
    )


def _lines(text: str, name: str) -> tuple[str, ...]:
    """Split a card's text into lines, with @ for its own name.

    The card data breaks some sentences across lines, and leaves out what the card shows as a picture, so both are
    mended.
    """
    text = re.sub(r"[^\S\n]+", " ", text.replace("’", "'")).replace("} {", "}{")
    text = re.sub(r"(?<=,)\n|(?<=, or)\n|(?<='s)\n", " ", text)
    text = re.sub(r"draw (\d) Then,", r"draw \1 card. Then,", text)
    text = re.sub(r"(?<=sacrifice )\w+ Heirloom", name, text)  # one of them misspells its own name
    for own in filter(None, [name, re.split(r",| the | of the ", name)[0] if re.search(",| the ", name) else ""]):
        text = re.sub(rf"(?<![\w'-])(?<!\d/\d ){re.escape(own)}(?![\w-])(?! Trove| Sigil|'s? [A-Z]\w+ )", "@", text)
    for word in map(re.escape, re.findall(r"[A-Z]\w+", name)):  # a unit may be called by one word of its name
        text = re.sub(rf"(?<=When ){word}(?= attacks| hits)|(?<= on ){word}(?=,)|(?<=\. ){word}(?= deals)", "@", text)
    return tuple(filter(None, map(str.strip, text.split("\n"))))
