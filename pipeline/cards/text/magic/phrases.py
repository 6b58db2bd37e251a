"""The small parts of Magic's sentences: numbers, mana, kinds of card and conditions, each as the rules write it."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from pipeline.cards.data.magic import COLOURS, LAND_TYPES, TAGS, one_of
from pipeline.language.abilities import Effects, Mode, Use
from pipeline.language.names import fold

COLOUR_NAMES = {"white": "W", "blue": "U", "black": "B", "red": "R", "green": "G"}
SPELL_FRONT = "spell front"  # the tag of a card that is a land only once it is played as one
SELF_EXILING = "exiles itself"  # the tag of a card that may not be in the graveyard when it is spent
TOKEN = "token"
MARKER = "marker"  # the tag of a token that only keeps count

# What readings take for granted.
LIFE = "Life is paid freely."
OPPONENT = "An opponent is there to be targeted."
NONBASIC = "An opponent has a nonbasic land to be targeted."
OPPONENTS = "There are two or more opponents where the first player draws on turn 1, and otherwise one."
THEIR_LANDS = "Mana of a colour that an opponent's land makes pays only for a cost's number."
COUNTERS = "Copies of a card share their counters, and one that comes back into play gets no new ones."
TRANSFORMS = "A card that turns into a land becomes a token of that name, which is not a land entering."
CHOSEN = "A colour that is chosen once, or for several mana at a time, is the one that most of the deck's costs hold."
COMMANDERS = "Without card data for a commander, its colours are those of the deck's cards."
AURA = "An Aura goes on a land that is already tapped, so it gives its mana from the next turn."
UPKEEP = "What happens at the start of each turn is a use, which a play rule must choose."
TOKENS = "Only tokens that give mana or cards are kept track of."
DEATHS = "Nothing dies but what your own played effects sacrifice."
UNPAID = "A land with a price is sacrificed if an effect puts it into play."
ADVENTURES = "A card that is cast after its Adventure gets no discount, and sets off nothing by being cast."
BONUS = "Mana with a bonus is spent on the turn's first spell that earns it."
POWER = "A creature's power is the printed number, and 0 where there is none."
MOST_X = 6
X = f"X, or the number of kicks, is at most {MOST_X}."
PLAIN_COST = "mana cost 0 or 1"  # the tag of a card whose cost is just that

_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
NUMBER = rf"(?:an?|{'|'.join(_NUMBERS)}|\d{{1,2}})"
MANA = r"(?:\{[WUBRGC]\}){1,20}"
COST = r"(?:\{\d{1,2}\}|\{[WUBRGCS]\}|\{[WUBRG]/[WUBRGP]\}){1,20}"

_PERMANENTS = ("artifact", "battle", "creature", "enchantment", "land", "planeswalker")
# These look like subtypes at the start of a sentence.
_NO_SUBTYPES = r"historic|commander|outlaw|\w*colored|\w+ed|face-\w+|token|other|another|each|all|the|your|non.*"
_ODD_PLURALS = {"Plains": "Plains", "Zombies": "Zombie", "Faeries": "Faerie", "Caves": "Cave", "Heroes": "Hero"}
_PLURALS = (("ves", "f"), ("ies", "y"), ("s", ""))


class NotUnderstoodError(Exception):
    """Whatever ability this phrase is part of must stay unread."""


class DeckFacts(NamedTuple):
    """What a card's meaning may depend on beside its own text."""

    commanders_colours: str | None = None  # None if they are not known
    colours: str = "WUBRG"  # the deck's, the most asked for first
    multiplayer: bool = True
    spell_fronts: bool = False
    kindred_spells: bool = False  # instants or sorceries with a creature type
    land_mana: str = COLOURS  # all that its lands can make
    unasked: str = "C"  # a kind of mana that no cost asks for, if there is one
    greatest_power: int = 1
    commanders_types: tuple[str, ...] = ()  # as tags


@dataclass
class Context:
    """The card that is being read, and what has been taken up on the way."""

    name: str
    deck: DeckFacts
    assumes: set[str] = field(default_factory=set)
    tokens: dict[str, Mode] = field(default_factory=dict)
    barred_colour: str = ""  # "choose a color other than red"
    counters: tuple[str, int] | None = None  # the kind that it enters with, and how many
    toughness: int = 0
    stored: str = ""  # the kind of counter that it gathers and spends
    counts_tokens: bool = False  # or would, were they kept track of
    waits: bool = False  # it is not played again on the turn when it went back to the hand
    # Spells that were cast stay in play, so a card that can take one back has a second way, which looks there.
    takes_spells: bool = False
    looks_in_play: bool = False
    # Of the ability at hand: the rules that must hold for its targets, and whether it can do more than is modelled.
    needs: list[str] = field(default_factory=list)
    inexact: bool = False

    @property
    def itself(self) -> str:
        if '"' in self.name:
            raise NotUnderstoodError
        return f'"{self.name}"'

    def marker(self, state: str, use: Use | None = None) -> str:
        """A token that stands for something about this card, in quotes."""
        name = f"{self.itself[1:-1]} ({state})"
        self.tokens.setdefault(name, Mode(name, tags=frozenset({MARKER}), effects=Effects(use=use)))
        return f'"{name}"'

    def chosen_colour(self) -> str:
        self.assumes.add(CHOSEN)
        return next(colour for colour in self.deck.colours + "WU" if colour != self.barred_colour)


class Kind(NamedTuple):
    """Cards that have all of these tags and none of those."""

    has: tuple[str, ...]
    lacks: tuple[str, ...] = ()

    def __str__(self) -> str:
        return " and ".join([*(f'"{tag}"' for tag in self.has), *(f'not "{tag}"' for tag in self.lacks)])

    def fits(self, tags: frozenset[str]) -> bool:
        return tags.issuperset(self.has) and tags.isdisjoint(self.lacks)


def match(pattern: str, text: str) -> re.Match[str] | None:
    return re.fullmatch(pattern, text, re.IGNORECASE)


def number(word: str) -> int:
    word = word.lower()
    return int(word) if word.isdigit() else 1 if word in ("a", "an", "another") else _NUMBERS.index(word)


def subtype_tag(subtype: str) -> str:
    """Not the bare word, or has("Island") would count dual lands."""
    return f"{fold(subtype)} type"


def colour_tag(letter: str) -> str:
    return next(f"colour {name}" for name, its in COLOUR_NAMES.items() if its == letter)


def makes_tag(letter: str) -> str:
    return f"makes {next((name for name, its in COLOUR_NAMES.items() if its == letter), 'colourless')}"


def power_tag(least: int) -> str:
    return f"power {least} or more"


def symbols_tag(letter: str, least: int) -> str:
    return f"{least} or more {colour_tag(letter).removeprefix('colour ')} symbols"


def trait_tags(cost: str, power: int) -> set[str]:
    symbols = {symbols_tag(letter, n + 1) for letter in "WUBRG" for n in range(cost.count(letter))}
    return {*(power_tag(n + 1) for n in range(power)), *symbols, *[PLAIN_COST] * (cost in ("{0}", "{1}"))}


def kinds(phrase: str, *, plural: bool = False) -> list[Kind]:
    """Of "basic Plains, Swamp, or Forest", "nonland permanent" or "a Mountain or an Island"."""
    if found := match(r"(?:an? )?(creatures?) with power (\d+) or greater", phrase):
        return [Kind(("creature", power_tag(int(found[2]))))]
    if phrase == "historic":
        phrase = "artifact, legendary, or Saga"
    phrase = re.sub(r"\b(non[\w-]+), (?=non)", r"\1 ", phrase)  # "noncreature, nonland" is neither
    parts = [re.sub(r"^an? ", "", part).split() for part in re.split(r",? (?:or|and/or) |, ", phrase)]
    if not all(parts):
        raise NotUnderstoodError
    if len(parts) > 1 and any(len(part) > 1 for part in parts) and not re.search(r" or an? ", phrase):
        if parts[0][0] != "basic" or [len(part) for part in parts] != [2] + [1] * (len(parts) - 1) or ["land"] in parts:
            raise NotUnderstoodError  # "red or green creature": it is not plain how far each word reaches
        parts = [["basic", part[-1]] for part in parts]
    return [_kind([*part[:-1], _singular(part[-1]) if plural else part[-1]]) for part in parts]


def _singular(word: str) -> str:
    if word in _ODD_PLURALS:
        return _ODD_PLURALS[word]
    return next((word.removesuffix(end) + stem for end, stem in _PLURALS if word.endswith(end)), word)


def _kind(words: list[str]) -> Kind:
    has: list[str] = []
    lacks: list[str] = []
    for word in words:
        if word.lower() == "permanent":
            lacks += ["instant", "sorcery", MARKER]
        elif word.lower() == "colorless":
            lacks += map(colour_tag, COLOUR_NAMES.values())
        elif word.lower().startswith("non"):
            lacks.append(_tag(word[3:].lstrip("-")))
        else:
            has.append(_tag(word))
    return Kind(tuple(tag for tag in has if tag != "land" or "basic" not in has), tuple(lacks))


def _tag(word: str) -> str:
    if word.lower() in TAGS:
        return word.lower()
    if word.lower() in COLOUR_NAMES:
        return colour_tag(COLOUR_NAMES[word.lower()])
    if not re.fullmatch(r"[A-Z][A-Za-z'-]+", word) or match(_NO_SUBTYPES, word):
        raise NotUnderstoodError
    return subtype_tag(word)


def selector(phrase: str, context: Context, *, in_play: bool = False, plural: bool = False) -> str:
    """A card with a spell in front is no land until it is played as one, and then it is nothing else."""

    def exact(kind: Kind) -> Kind:
        is_typed = not {*kind.has}.isdisjoint([*_PERMANENTS, "basic", *map(subtype_tag, LAND_TYPES)])
        if in_play and context.deck.kindred_spells and not is_typed and "instant" not in kind.lacks:
            kind = kind._replace(lacks=(*kind.lacks, "instant", "sorcery"))  # spells stay in play
        mistaken = not {*kind.has}.isdisjoint({*_PERMANENTS} - {"land"} if in_play else {"land"})
        return kind._replace(lacks=(*kind.lacks, SPELL_FRONT)) if mistaken and context.deck.spell_fronts else kind

    if in_play and not re.search(f"land|{'|'.join(LAND_TYPES)}|urza", phrase, re.IGNORECASE):
        context.assumes.add(TOKENS)
        context.counts_tokens |= not re.fullmatch(r"(?:an? )?legendary \w+", phrase)
    if " with power " in phrase:
        context.assumes.add(POWER)
    return " or ".join(str(exact(kind)) for kind in kinds(phrase, plural=plural))


def count(phrase: str, context: Context, *, plural: bool = False) -> str:
    """Of what follows "for each" or "the number of"."""
    if match(r"cards? in your hand", phrase):
        return "in_hand()"
    if found := match(r"(.*\b(?:creature|land|artifact|enchantment)) cards? in your graveyard", phrase):
        return f'gone(({selector(found[1], context)}) and not "token")'
    if found := match(r"other (.+) you control", phrase):
        return f"played(({selector(found[1], context, in_play=True, plural=plural)}) and not {context.itself})"
    if found := match(r"(.+) (?:you control|(on the battlefield))", phrase):
        context.inexact |= bool(found[2])  # the opponents' would count too
        return f"played({selector(found[1], context, in_play=True, plural=plural)})"
    raise NotUnderstoodError


def amount(phrase: str, context: Context) -> str:
    """Of what follows "where X is" or "equal to"."""
    if found := match(r"the number of (.+)", phrase):
        return count(found[1], context, plural=True)
    if not match(r"the greatest power among creatures you control", phrase):
        raise NotUnderstoodError
    context.assumes |= {POWER, TOKENS}
    context.counts_tokens = True
    levels = range(1, context.deck.greatest_power + 1)
    return " + ".join(f'(played("creature" and "{power_tag(least)}") >= 1)' for least in levels) or "0"


def condition(phrase: str, context: Context, *, entering: bool = False) -> str:
    """A card that is `entering` is not in play yet, so only then does "other" need no care."""
    if found := match(rf"you control ({NUMBER}) or (more|fewer) (other )?(.+)", phrase):
        if found[3] and not entering:
            raise NotUnderstoodError
        sign = ">=" if found[2] == "more" else "<="
        return f"played({selector(found[4], context, in_play=True, plural=True)}) {sign} {number(found[1])}"
    if found := match(r"you control (an? .+)", phrase):
        each = (selector(part, context, in_play=True) for part in found[1].split(" and "))
        return " and ".join(f"played({cards}) >= 1" for cards in each)
    if match(r"you have two or more opponents", phrase):
        context.assumes.add(OPPONENTS)
        return str(context.deck.multiplayer).lower()
    if match(r"it's your first, second, or third turn of the game", phrase):
        return "turn <= 3"
    raise NotUnderstoodError


def mana(phrase: str, context: Context) -> str:
    """Of what follows "add". Empty if that is nothing in this deck."""
    if match(rf"{MANA}(?:(?:,| or|, or) {MANA})*", phrase):
        return _either([re.findall(r"\{(.)\}", option) for option in re.findall(MANA, phrase.upper())])
    if found := match(rf"({NUMBER}) \{{([WUBRGC])\}}", phrase):
        return found[2] * number(found[1])
    if found := match(rf"({NUMBER}) mana (?:of any (one )?color|in any combination of colors)", phrase):
        return (context.chosen_colour() if found[2] and number(found[1]) > 1 else "X") * number(found[1])
    if found := match(rf"({NUMBER}) mana in any combination of ((?:\{{[WUBRG]\}}|,| |and/or)+)", phrase):
        return one_of({*found[2]}) * number(found[1])
    if found := match(r"(?:\{([WUBRG])\} or )?one mana of the chosen color", phrase):
        return one_of({context.chosen_colour(), found[1] or ""})
    if match(r"one mana of any color in your commander's color identity", phrase):
        if context.deck.commanders_colours is None:
            context.assumes.add(COMMANDERS)
        return one_of({*(context.deck.colours if (known := context.deck.commanders_colours) is None else known)})
    if match(r"one mana of any color that a land an opponent controls could produce", phrase):
        context.assumes.add(THEIR_LANDS)
        context.inexact = True  # there is mana, but no colour can be counted on
        return context.deck.unasked
    raise NotUnderstoodError


def _either(options: list[list[str]]) -> str:
    letters = {letter for option in options for letter in option}
    if len(options) == 1:
        return "".join(options[0])
    if all(len(option) == 1 for option in options):
        return one_of(letters)
    if len(letters) == 2 and len({"".join(sorted(option)) for option in options if len(option) == 2}) == 3:
        return one_of(letters) * 2
    raise NotUnderstoodError


def any_of(ways: list[str]) -> str:
    """One mana that is any of these single ones."""
    letters = {letter for way in ways for letter in way.replace("X", "WUBRG") if letter in COLOURS}
    return one_of(letters)
