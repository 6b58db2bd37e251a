"""What every reader of a phrase is told about the deck, the card and the ability at hand."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, fields
from typing import Literal, NamedTuple

from pipeline.cards.data.magic import COLOURS
from pipeline.cards.data.record import Face
from pipeline.cards.text.magic import assumptions
from pipeline.cards.text.magic.protection import keeps_off
from pipeline.cards.text.magic.tags import colours_of
from pipeline.language import build
from pipeline.language.abilities import Destination, Mode, Zone
from pipeline.language.nodes import Node
from pipeline.language.steps import Place, Steps
from pipeline.language.words import Pointer

# What a pronoun stands for. "theirs" is an opponent's land, and "nothing" a target that was not taken.
Referent = Pointer | Literal["theirs", "nothing"] | None
CHANGES_HANDS = re.compile(
    r"\b(?:each|target|that|defending) (?:other )?(?:player|opponent)s?\b[^.]* (?:draw|discard)s?\b|\bgift a card",
    re.IGNORECASE,
)
SHROUD = re.compile(
    r"(?m)^Shroud\b(?! of)|(?<!lose hexproof and )(?<!n't have )(?<![Yy]ou have )(?<!hexproof or )\bshroud\b"
)


class NotUnderstoodError(Exception):
    """A reader gave up on a phrase, so the ability that holds it must stay unread."""

    def __init__(self, phrase: str = "", sort: str = "") -> None:
        self.phrase, self.sort = phrase, sort

    def reached(self, text: str) -> int:
        """Return how much of a text was understood before this phrase, as far as can be told."""
        return at if (at := text.find(self.phrase)) >= 0 else 1

    def or_closer(self, other: "NotUnderstoodError") -> "NotUnderstoodError":
        """Return this error if it names a phrase, and otherwise the other one."""
        return self if self.phrase else other


class NoTargetError(Exception):
    """The ability needs a target that a goldfish never offers, so none of it happens."""


class DeckFacts(NamedTuple):
    """The facts about a deck on which a card's meaning may depend."""

    commanders_colours: str | None = None  # None if they are not known
    colours: str = "WUBRG"  # the deck's, the most asked for first
    multiplayer: bool = True
    singleton: bool = True  # it is a Commander deck, so only basic lands repeat
    spell_fronts: bool = False  # some card is a spell with a land on its back
    land_mana: str = COLOURS  # all that its lands can make
    commanders_types: tuple[str, ...] = ()  # as tags
    creature_types: tuple[str, ...] = ("human type",)  # as tags: those worth naming, the commonest first
    counters: tuple[str, ...] = ()  # the sorts that its cards name, but for those that every rule on counters knows
    protected: tuple[tuple[str, str], ...] = ()  # the name of each card with protection from colours, and from which
    has_shroud: bool = False  # some card has it or gives it
    changes_hands: bool = False  # some card can make an opponent draw or discard, other than for a new seven
    has_wheel: bool = False  # some card makes them discard their hand for a new seven
    signs: frozenset[str] = frozenset()  # what its cards ask about or do: see signs.py


class Who(NamedTuple):
    """The players that a phrase names."""

    you: bool = False
    opponents: Literal["none", "one", "each"] = "none"


class Back(NamedTuple):
    """The face that a card transforms into."""

    mode: str
    counters: tuple[tuple[str, int], ...] = ()  # those that it starts with


@dataclass(kw_only=True)
class AbilityScope:
    """The state of the reader within one ability, such as what its pronouns stand for."""

    place: Zone | None = "play"  # where its card is while the steps run; None for a spell
    itself: Pointer = "this"  # what ~ stands for
    it: Referent = None  # the latest card that was spoken of
    that: Referent = None  # the latest other than the ability's own card
    taken: str = ""  # the verb of the step whose cards the pointer `it` holds
    lies: Place | None = None  # where that step has put them
    chance: Literal["", "coin", "die"] = ""  # what was last flipped or rolled
    given_up: Referent = None  # the card that was sacrificed, discarded or exiled to pay for it
    player: Who | None = None  # "that player"
    much: Node | None = None  # "that much" and "that many"
    x: Node | None = None
    x_means: str = ""  # the words after "where X is"
    x_is_defined: bool = False  # X comes from such words, and not from a cost
    before: Steps = ()  # the steps of the sentence before, for a sequel to change
    victim: str = ""  # the words for whatever was last dealt damage
    duration: str = ""  # the words for how long the clause at hand lasts
    aims_at_own: bool = False  # removal is aimed at your own cards, for the sake of what follows it
    must_aim: bool = False  # it is a trigger that cannot be declined, so it hits your own card if there is no other
    is_up_to: bool = False  # the latest choice of cards could take fewer than its number
    lacks_target: bool = False  # the ability needs a target that a goldfish never offers
    needs: tuple[Node, ...] = ()  # what must hold for it to have its targets
    goes_to: Destination | None = None  # where a spell sends itself


@dataclass
class Context(AbilityScope):
    """The state of the reader for one face.

    Every field holds an immutable value, so a reader assigns a new one and `trial` can put the old one back.
    """

    name: str  # of the whole card
    face: Face
    deck: DeckFacts
    back: Back | None = None
    host: Referent = "host"  # "enchanted creature"
    barred_colour: str = ""  # "choose a color other than red"
    assumes: frozenset[str] = frozenset()
    tokens: tuple[Mode, ...] = ()
    inexact: bool = False  # the line at hand can do more than is modelled
    may_harm: bool = False  # some line that is played only in part leaves out a drawback
    looks_for_signs: bool = False  # the face must be read again once its deck's signs are known

    @property
    def types(self) -> list[str]:
        return self.face.types.lower().split()

    @property
    def is_spell(self) -> bool:
        return "instant" in self.types or "sorcery" in self.types

    @property
    def short_name(self) -> str:
        """Return the face's name without commas, as the names of its tokens and emblems have it."""
        return self.face.name.replace(",", "")

    @property
    def player_is_not_you(self) -> bool:
        """Return whether "that player" is known, and leaves you out."""
        return bool(self.player and not self.player.you)

    @contextmanager
    def trial(self) -> Iterator[None]:
        """Undo every change if the reader inside gives up."""
        before = {**vars(self)}
        try:
            yield
        except NotUnderstoodError:
            vars(self).update(before)
            raise

    def begin(self, scope: AbilityScope) -> None:
        """Start to read another ability."""
        vars(self).update(vars(scope))

    @property
    def scope(self) -> AbilityScope:
        return AbilityScope(**{each.name: getattr(self, each.name) for each in fields(AbilityScope)})

    @contextmanager
    def within(self, scope: AbilityScope) -> Iterator[None]:
        """Read an ability that stands inside the one at hand."""
        outer = self.scope
        self.begin(scope)
        try:
            yield
        finally:
            self.begin(outer)

    def speak_of(self, referent: Referent) -> None:
        self.it = referent
        self.that = self.that if referent == self.itself else referent

    def speak_of_nothing(self) -> None:
        """Note that the latest cards are an opponent's or do not exist, so that what is said of them is idle."""
        self.it, self.that, self.taken = "nothing", "nothing", ""

    def forget_it(self) -> None:
        """Clear the pronouns that stand for the pointer `it`, which a step has pointed at other cards."""
        self.it, self.that = (None if each == "it" else each for each in (self.it, self.that))

    def assume(self, assumption: str) -> None:
        self.assumes |= {assumption}

    def approximate(self, assumption: str, *, is_kinder: bool = False) -> None:
        """Assume what drops or changes something that the card does, so that the line at hand is read only in part."""
        self.assume(assumption)
        self.inexact = True
        self.may_harm |= is_kinder

    def beside(self, *signs: str) -> bool:
        """Return whether the deck shows any of these signs."""
        self.looks_for_signs = True
        return not self.deck.signs.isdisjoint(signs)

    def approximate_beside(self, assumption: str, *signs: str, is_kinder: bool = False) -> None:
        """Assume what is exact unless the deck shows one of these signs."""
        self.assume(assumption)
        if self.beside(*signs):
            self.approximate(assumption, is_kinder=is_kinder)

    def targetable(self) -> Node | None:
        """Return the selector of your permanents that this card can target, or None if it can target all."""
        has_shroud = self.deck.has_shroud or SHROUD.search(self.face.text)
        barred = [build.word("keyword", "shroud")] * bool(has_shroud)
        barred += [
            build.quoted(name) for name, phrase in self.deck.protected if keeps_off(phrase, colours_of(self.face))
        ]
        return build.all_of(map(build.negated, barred)) if barred else None

    def need(self, rule: Node) -> None:
        self.needs = tuple(dict.fromkeys([*self.needs, rule]))

    def chosen_colour(self) -> str:
        self.assume(assumptions.CHOSEN)
        return next(colour for colour in self.deck.colours + "WU" if colour != self.barred_colour)

    def chosen_type(self) -> str:
        self.assume(assumptions.CHOSEN_TYPE)
        return self.deck.creature_types[0]


def match(pattern: str, text: str) -> re.Match[str] | None:
    return re.fullmatch(pattern, text, re.IGNORECASE)


def require(condition: object) -> None:
    """Give up on the phrase unless the condition holds."""
    if not condition:
        raise NotUnderstoodError
