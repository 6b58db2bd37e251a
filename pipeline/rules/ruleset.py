"""A game as data: how it deals, mulligans and draws, and what limits the playing of cards."""

import re
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from pipeline.cards.deck import MOST_CARDS, Deck
from pipeline.cards.searches import with_searches_as_printed
from pipeline.cards.text import seated
from pipeline.errors import InputError
from pipeline.files.catalog import find
from pipeline.files.forms import Form
from pipeline.files.text import read_text
from pipeline.files.yaml_text import parse_yaml
from pipeline.language.names import fold
from pipeline.rules.play import MOST_OPPONENTS
from pipeline.rules.question import MOST_IN_HAND, MOST_LIFE, MOST_TURNS, Description, StartingPoint

Seat = Literal["first", "second"]
SEATS: tuple[Seat, ...] = ("first", "second")
Mechanism = Literal["none", "swap", "replace", "redraw"]
Payment = Literal["influence", "mana", "number"]


def _within_limit(number: int) -> int:
    if number > MOST_IN_HAND:
        raise InputError(f"{number} is past the limit of {MOST_IN_HAND}.", "Use a smaller number.")
    return number


Few = Annotated[int, Field(ge=0), AfterValidator(_within_limit)]


class BySeat(Form):
    first: Few
    second: Few

    def __getitem__(self, seat: Seat) -> int:
        return self.first if seat == "first" else self.second


def _for_both(value: Any) -> Any:
    return {"first": value, "second": value} if isinstance(value, int | str) else value


OneOrBySeat = Annotated[BySeat, BeforeValidator(_for_both)]


class Guarantee(Form):
    """A redrawn hand holds exactly one of these counts of a tag, each as likely as the others."""

    tag: str
    counts: tuple[Few, ...] = Field(min_length=1)


class MulliganRules(Form):
    mechanism: Mechanism
    times: OneOrBySeat = BySeat(first=1, second=1)
    bars: Literal["thrown", "offered"] = "thrown"
    draws_from: Literal["rest", "full_deck"] = "rest"
    free: Few = 0
    hands: tuple[Few, ...] = ()
    guarantee: Guarantee | None = None
    most: Few | None = None  # cards that may be replaced
    goes_under: bool = False
    sets_aside: bool = False

    @model_validator(mode="after")
    def _keys_fit_the_mechanism(self) -> Self:
        needed, optional = _KEYS.get(self.mechanism, (set(), set()))
        if missing := needed - self.model_fields_set:
            raise InputError(f'the {self.mechanism} mechanism needs the key "{min(missing)}".', "Add it.")
        if idle := self.model_fields_set - needed - optional - {"mechanism"}:
            raise InputError(f'the key "{min(idle)}" means nothing to the {self.mechanism} mechanism.', "Remove it.")
        if self.hands and len(self.hands) != max(self.times.first, self.times.second):
            raise InputError('"hands" does not fit "times".', "Give one hand size for each redraw that it allows.")
        if self.sets_aside and (self.guarantee or self.free < max(self.times.first, self.times.second)):
            cause = '"sets_aside" does not combine with "guarantee", or with redraws that are not free.'
            raise InputError(cause, "Remove one of them.")
        return self


_KEYS: dict[str, tuple[set[str], set[str]]] = {
    "swap": ({"times"}, {"bars", "draws_from"}),
    "replace": (set(), {"most", "goes_under"}),
    "redraw": ({"times", "free"}, {"hands", "guarantee", "sets_aside"}),
}


class Sizes(Form):
    """The legal sizes of the deck that is drawn from."""

    least: int = Field(ge=1)
    most: int | None = Field(default=None, ge=1)


class CopyLimit(Form):
    """The most copies of one name that a deck may hold."""

    most: int = Field(ge=1)
    exempt: tuple[str, ...] = ()  # tags


class EachTurn(Form):
    per_turn: Few = 1
    first_turn: OneOrBySeat | None = None  # where turn 1 differs

    def by_turn(self, seat: Seat, last_turn: int) -> tuple[int, ...]:
        first = self.per_turn if self.first_turn is None else self.first_turn[seat]
        return (0, first, *[self.per_turn] * last_turn)[: last_turn + 1]


class TagLimit(EachTurn):
    """How many cards with a tag may be played in a turn."""

    tag: str
    exempt: str | None = None  # a tag to which first_turn does not apply


class Inking(EachTurn):
    """Cards that go from the hand each turn to pay for others."""

    tag: str | None = None  # None: any card


class Income(Form):
    """The number that each turn gives by itself."""

    first_turn: OneOrBySeat = BySeat(first=1, second=1)
    growth: Few = 1
    most: Few | None = None
    turns: tuple[Few, ...] = ()  # for uneven growth: the number on each turn from 1; the last one stays

    def by_turn(self, seat: Seat, last_turn: int) -> tuple[int, ...]:
        steady = [self.first_turn[seat] + self.growth * before for before in range(last_turn)]
        numbers = [*self.turns, *self.turns[-1:] * last_turn][:last_turn] or steady
        return (0, *(number if self.most is None else min(number, self.most) for number in numbers))

    @model_validator(mode="after")
    def _grows_in_one_way(self) -> Self:
        if self.turns and (other := self.model_fields_set & {"first_turn", "growth"}):
            raise InputError(f'"turns" takes the place of "{min(other)}".', "Remove one of them.")
        return self


class Coin(Form):
    """A card that the second seat gets once the mulligan is over."""

    name: str = Field(min_length=1)
    does: str
    times: int = Field(default=1, ge=1, le=MOST_IN_HAND)  # with more, it stays in play and is used once a turn

    def assumed(self, playing: bool, start: StartingPoint | None) -> str:
        if start:
            return f"{self.name} is there only if the start names it."
        if playing:
            return f"The second seat has {self.name}."
        # A coin of several uses is never in the hand in the real game, so nobody expects it to be counted.
        return f"{self.name} is not a card." if self.times == 1 else ""


class RoomLimit(Form):
    """The most cards with a tag that can be in play at once."""

    tag: str
    most: int = Field(ge=1, le=MOST_CARDS)
    replaces: bool = False  # one more may enter all the same, and another then goes to the graveyard


class Bench(Form):
    """The rules for evolving, attaching, retreating and attacking, as Pokemon has them."""

    energy: Few = 1  # cards attached from the hand in a turn
    retreats: Few = 1
    first_evolution: Few = 2  # the first turn on which a Pokemon can evolve from the hand
    first_attack: OneOrBySeat = BySeat(first=2, second=1)
    tools: str = "tool"  # the tag of the cards of which each Pokemon holds one


class Playing(Form):
    """The keys of a ruleset that only a question with `play` needs."""

    free_tag: str | None = None
    limits: tuple[TagLimit, ...] = Field(default=(), max_length=8)
    income: Income | None = None
    coin: Coin | None = None
    ink: Inking | None = None
    spent: tuple[str, ...] = ()  # the tags of spells that go to the graveyard once they are cast
    stays: tuple[str, ...] = ()  # the tags that keep such a spell in play all the same
    playable: tuple[str, ...] = ()  # where nothing is paid, the tags of cards that can be played though they do nothing
    one_of_a_name: str | None = None  # the tag of the legend rule
    only_one: tuple[str, ...] = ()  # the tags of the cards that replace each other in play, as Stadiums do
    vanishes: str | None = None  # the tag of the created cards that cease to exist when they leave play
    active: str | None = None  # the tag of the card that goes into play on turn 0
    bench: Bench | None = None
    room: tuple[RoomLimit, ...] = Field(default=(), max_length=8)
    life: int | None = Field(default=None, ge=1, le=MOST_LIFE)  # each player's; None where it is not counted
    opponents: int = Field(default=1, ge=1, le=MOST_OPPONENTS)
    poison: int | None = Field(default=None, ge=1, le=MOST_LIFE)  # the poison that puts an opponent out
    commander_damage: int | None = Field(default=None, ge=1, le=MOST_LIFE)  # the damage from one commander that does so
    commander_tax: int | None = Field(default=None, ge=1, le=MOST_LIFE)  # with it, a commander can be cast again
    empty_deck_loses: bool = False  # this holds only for a deck from card data
    assumptions: tuple[str, ...] = ()


class UsualAim(Form):
    """A saved question that stands in where a user asks none, and what a deck needs for it to fit."""

    question: str
    turns: int | None = Field(default=None, ge=0, le=MOST_TURNS)  # in place of the question's own
    usual_mulligan: bool = False  # a hand is kept by its lands, in place of the question's own mulligan
    least_read: int = Field(default=0, ge=0, le=100)  # the percentage of the spells that bear on it which must be read
    least_chance: int = Field(default=0, ge=0, le=100)  # the percentage of games in which the deck must meet it


def _named_aim(value: Any) -> Any:
    return {"question": value} if isinstance(value, str) else value


class Ruleset(Form):
    name: str
    description: Description = ""
    game: str | None = None  # whose deck lists and card data go with it
    deck_size: int = Field(ge=1)
    sizes: Sizes | None = None
    copies: CopyLimit | None = None
    hand: OneOrBySeat
    first_draws: bool
    second_draws: bool = True
    draws: Few = 1
    draws_up_to: Few = 0
    mulligan: MulliganRules
    redeal_until: str | None = None
    prizes: Few = 0
    payment: Payment | None = None
    searches_find_any: bool = False  # a search for power is a source of all that it names, whatever the deck holds
    play: Playing = Playing()
    # A deck's aim is the first of these that fits it.
    aims: tuple[Annotated[UsualAim, BeforeValidator(_named_aim)], ...] = Field(
        default=(UsualAim(question="play_the_curve"),), max_length=8
    )
    assumptions: tuple[str, ...] = ()
    assumptions_without_play: tuple[str, ...] = ()

    @property
    def pays_with_sources(self) -> bool:
        """Return whether cards of the deck pay for the others, so that can_pay means something."""
        return self.payment in ("influence", "mana")

    def allows_size(self, size: int) -> bool:
        if self.sizes is None:
            return size == self.deck_size
        return self.sizes.least <= size <= (self.sizes.most or size)

    def assumed(self, playing: bool, start: StartingPoint | None = None) -> tuple[str, ...]:
        return self.assumptions + self.assumed_of_play(playing, start)

    def assumed_of_play(self, playing: bool, start: StartingPoint | None = None) -> tuple[str, ...]:
        """Return the assumptions that hold only with play, or only without it."""
        own = self.play.assumptions if playing else self.assumptions_without_play
        coin = self.play.coin.assumed(playing, start) if self.play.coin else ""
        return own if coin in " ".join(own) else (coin, *own)  # a user's ruleset may say it already

    def draws_by_turn(self, seat: Seat, last_turn: int) -> tuple[int, ...]:
        """Return the most cards drawn on each turn from 0."""
        each = self.draws_up_to or self.draws
        first = each if (self.first_draws if seat == "first" else self.second_draws) else 0
        return (0, first, *[each] * last_turn)[: last_turn + 1]

    def redraws(self, seat: Seat) -> list[tuple[int, int]]:
        """Return, for each redraw in turn, the cards dealt and how many of them go under the deck."""
        rules = self.mulligan
        times = rules.times[seat] if rules.mechanism == "redraw" else 0
        sizes = rules.hands[:times] or [self.hand[seat]] * times
        return [(size, max(0, taken - rules.free)) for taken, size in enumerate(sizes, start=1)]

    @model_validator(mode="after")
    def _can_be_dealt(self) -> Self:
        if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_]{0,99}", self.name):
            cause = "a ruleset's name must start with a letter and hold only letters, digits and _."
            raise InputError(cause, "Rename the file.")
        if min(self.hand.first, self.hand.second) < 1:
            raise InputError('"hand" must be at least 1.', "Raise it.")
        guaranteed = self.mulligan.guarantee.counts if self.mulligan.guarantee else ()
        for size, under in self.redraws("first") + self.redraws("second"):
            if size < max(1, under, *guaranteed):
                remedy = 'Check "times", "free", "hands" and "guarantee".'
                raise InputError(f"a redraw of {size} cards is too small.", remedy)
        return self

    @model_validator(mode="after")
    def _keys_agree(self) -> Self:
        if self.draws_up_to and self.draws != 1:
            raise InputError('"draws_up_to" takes the place of "draws".', "Remove one of them.")
        if not self.allows_size(self.deck_size):
            raise InputError(f'"sizes" does not allow the "deck_size" of {self.deck_size}.', "Change one of them.")
        if self.payment is None and (self.play.income or self.play.ink):
            raise InputError('"income" and "ink" need something to pay for.', 'Add "payment: number".')
        if self.play.bench and self.play.active is None:
            raise InputError('"bench" means nothing without "active".', "Add it.")
        if self.play.life is None and self.play.opponents != 1:
            raise InputError('"opponents" means nothing without "life".', "Add it.")
        return self


def load_ruleset(name_or_path: str | Path, config_dir: Path | None = None) -> Ruleset:
    path = find("ruleset", name_or_path, config_dir)
    return _parsed(read_text(path), path)


@lru_cache(maxsize=32)
def _parsed(text: str, path: Path) -> Ruleset:
    content = parse_yaml(text, str(path))
    if isinstance(content, dict) and content.setdefault("name", path.stem) != path.stem:
        raise InputError("a ruleset is named by its file.", 'Remove the key "name".', field="ruleset", place=str(path))
    return Ruleset.check(content, str(path))


def under_ruleset(deck: Deck, ruleset: Ruleset) -> Deck:
    """Return the deck with its cards as this ruleset takes them."""
    return seated(
        with_searches_as_printed(deck) if ruleset.searches_find_any else deck, first_draws=ruleset.first_draws
    )


def resource_tag(ruleset: Ruleset) -> str | None:
    """Return the tag of what is put down once a turn to pay for the rest: lands, power, or cards that can be ink."""
    tag = ruleset.play.free_tag or (ruleset.play.ink and ruleset.play.ink.tag)
    return fold(tag) if tag else None
