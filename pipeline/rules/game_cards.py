"""Every card that a game can hold, each at a position: the deck's, and those that play or a start brings in."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial

from pipeline.cards.deck import COMMANDER, MOST_CARDS, Card, Deck
from pipeline.cards.entry import SIDE_ZONES
from pipeline.cards.roles import Role, role_named
from pipeline.cards.text import as_played
from pipeline.errors import InputError, listing, suggest
from pipeline.language import build
from pipeline.language.abilities import Effects, Permit, Use
from pipeline.language.names import fold, names_with_words, quote
from pipeline.language.nodes import Node, Written
from pipeline.language.step_parser import parse_steps
from pipeline.language.steps import MOST_MOVED, Step, Steps
from pipeline.notes import inform
from pipeline.rules.bench.lineage import check_base
from pipeline.rules.bench.lowering import BenchCards, lowered_for_bench
from pipeline.rules.faces import CREATURE, all_faces, faces, is_cast, is_spent, with_other_type
from pipeline.rules.question import Question, StartingPoint
from pipeline.rules.ruleset import Ruleset
from pipeline.rules.scenario import Start
from pipeline.rules.statics import lowered
from pipeline.rules.statics.givers import Lowered

BLANK = "blank"

_USES = "use"


class GameCards:
    """The cards and faces of one game, each known by its position in `cards`.

    Their order depends only on what the scenario's id hashes. A card that is never dealt has the count 0.
    """

    def __init__(self, deck: Deck, ruleset: Ruleset, question: Question) -> None:
        self.playing, self._ruleset = question.play is not None, ruleset
        self.name = deck.game or ruleset.game
        self._listed = deck  # the deck without the tokens that its cards create
        self.roles: dict[str, Role] = {}  # the roles that rules used
        self.deck = deck = as_played(deck) if self.playing else deck
        self.cards = _dealt(deck)
        self.dealt = len(self.cards)
        self.beside: list[Card] = []  # the commanders and side cards that are in the game, as the deck has them
        self.commanders: list[int] = []  # one entry for each copy, here and in side
        self.side: list[int] = []
        self.tokens: dict[str, int] = {}
        self.coin: int | None = None
        self.modes: dict[int, tuple[int, str]] = {}  # the other faces, each with its card and its mode's name
        self.other_type: dict[int, int] = {}  # each face that can turn into a creature, or out of one, with the other
        self.aliases: dict[str, list[str]] = {}  # the aliases that rules used, each with the names that it means
        self.bench: BenchCards | None = None  # set by `lower_bench`

        in_start = {fold(name) for names in question.start.places.values() for name in names} if question.start else ()
        for card in sorted(deck.commanders, key=_by_name):
            if self.playing or not {fold(card.name), *card.aliases}.isdisjoint(in_start):
                self.beside.append(card)
                self.commanders += [self._add(card)] * card.count
        for card in sorted(deck.leaders, key=_by_name):
            if self.playing and _acts_as_a_leader(card):
                self.beside.append(card)
                self.commanders.append(self._add(replace(card, zone=COMMANDER)))
        if self.playing and len(self.commanders) > MOST_CARDS:
            raise InputError(f"The commanders are past the limit of {MOST_CARDS:,} cards.", "Use fewer.", field="deck")
        if (coin := ruleset.play.coin) and (self.playing or fold(coin.name) in in_start):
            does = parse_steps(Written(coin.does, f'"{coin.name}", does', "ruleset")) if self.playing else ()
            self.coin = self._add(
                Card(coin.name, 0, effects=self._with_coins_tax(coin.name, _as_coin(does, coin.times)))
            )
        if self.playing:
            self._add_what_steps_bring()
            self._add_modes()
            self._add_other_types()
        self.spent = frozenset(n for n, card in enumerate(self.cards) if self.playing and is_spent(card, ruleset))
        self.start = self._start_of(question.start) if question.start else None

    @property
    def has_statics(self) -> bool:
        """Return whether some static abilities are yet to be turned into what they do to other cards."""
        statics = (static for card in self.cards for static in card.effects.statics)
        return self.playing and any(isinstance(static, Lowered) for static in statics)

    def lower_statics(self, select: Callable[[Node | None], frozenset[int]]) -> None:
        cast, spent = partial(is_cast, ruleset=self._ruleset), partial(is_spent, ruleset=self._ruleset)
        self.cards = lowered(self.cards, select, is_cast=cast, is_spent=spent)

    @property
    def undealt(self) -> list[Card]:
        """Return the listed cards of count 0.

        Rules may name them, so that one question serves however counts are varied.
        """
        return [card for card in self.deck.cards if not card.count]

    @property
    def made_by_text(self) -> frozenset[int]:
        """Return the faces of the tokens that the cards' own text creates, and that the user's list does not name."""
        listed = {fold(card.name) for card in self._listed.cards}
        homes = {position for name, position in self.tokens.items() if name not in listed and position >= self.dealt}
        faces = {face: home for face, (home, _) in self.modes.items()} | self.other_type
        return frozenset(homes | {face for face, home in faces.items() if home in homes})

    @property
    def awaits_bench(self) -> bool:
        """Return whether this is a played game of Pokemon whose cards are still as they were read."""
        is_pokemon = self._ruleset.play.bench is not None or self.deck.game == "pokemon"
        return self.playing and is_pokemon and self.bench is None

    @property
    def has_bench(self) -> bool:
        return self.bench is not None and self.bench.has_bench

    def lower_bench(self, question: Question, select: Callable[[Node | None], frozenset[int]]) -> None:
        for card in self.cards if self._ruleset.play.bench else ():
            check_base(card, [*self.cards, *self.undealt], self._ruleset)
        self.bench = lowered_for_bench(self.cards, self._ruleset, question, select)
        self.cards = self.bench.cards

    @cached_property
    def steps(self) -> list[Step]:
        """Return the steps of every face."""
        return [step for card in self.cards for step in card.effects.steps()]

    @cached_property
    def asks_for_untapped(self) -> bool:
        return any("untapped" in step.flags for step in self.steps)

    def family(self, position: int) -> list[int]:
        """Return all the faces of the card that this face belongs to, the ordinary one first."""
        return [home := self.home(position), *(face for face, (card, _) in self.modes.items() if card == home)]

    def home(self, position: int) -> int:
        """Return the card that a face belongs to."""
        return self.modes[position][0] if position in self.modes else position

    def mode(self, position: int) -> str:
        return self.modes[position][1] if position in self.modes else ""

    def most_copies(self, position: int) -> int:
        home = self.home(position)
        more = self.commanders.count(home) + self.side.count(home) + (home == self.coin)
        return self.cards[home].count + more + MOST_MOVED * (home in self.tokens.values() or self.makes_copies)

    @cached_property
    def casts_for_free(self) -> bool:
        permits = [static for card in self.cards for static in card.effects.statics if isinstance(static, Permit)]
        return any("free" in step.flags for step in self.steps) or any(permit.free for permit in permits)

    @cached_property
    def makes_copies(self) -> bool:
        return self.playing and any(step.verb in ("copy", "become") for step in self.steps)

    def most_cards(self, positions: Iterable[int]) -> int:
        """Return how many cards can have any of these faces. A card with several of them counts once."""
        return sum(map(self.most_copies, set(map(self.home, positions))))

    def starts_in_hand(self) -> tuple[int, ...]:
        names = {fold(name) for name in self.deck.starts_in_hand}
        first = [position for position in range(self.dealt) if fold(self.cards[position].name) in names]
        return () if self.start else tuple(position for position in first for _ in range(self.cards[position].count))

    def also_called(self, word: str, cards: Iterable[Card]) -> list[str]:
        """Return the folded names of those of these cards that have this alias."""
        if names := sorted({fold(card.name) for card in cards if word in card.aliases}):
            self.aliases[word] = names
        return names

    def with_role(self, word: str) -> list[str] | None:
        """Return the folded names of the cards that have this role or category, or None if the word is neither."""
        if (role := role_named(self._listed, word)) is None:
            return None
        self.roles[word] = role
        self.aliases[word] = sorted(fold(card.name) for card in role.cards)
        return self.aliases[word]

    def full_name(self, text: str, cards: Sequence[Card]) -> str | None:
        """Return the folded name of the one card that this name or alias means."""
        if any(fold(card.name) == fold(text) for card in cards if card.name):
            return fold(text)
        if len(names := self.also_called(fold(text), cards)) > 1:
            meant = listing(sorted({card.name for card in cards if fold(card.name) in names}))
            raise InputError(f'"{text}" could be {len(names)} different cards.', "Give the full name.", details=[meant])
        return names[0] if names else None

    def named_in_part(self, text: str) -> str | None:
        """Return the folded name of the one listed card that has these whole words in its name, if there is one."""
        listed = [card.name for card in (*self._listed.cards, *self._listed.commanders)]
        names = names_with_words(text, listed)
        if len(names) > 1:
            raise InputError(f'"{text}" fits {listing(names, 5)}.', "Give more of the name.")
        for name in names:
            inform(f'"{text}" is taken for {quote(name)}.')
            self.aliases[fold(text)] = [fold(name)]
        return fold(names[0]) if names else None

    def _add(self, card: Card) -> int:
        self.cards.append(replace(card, count=0))
        return len(self.cards) - 1

    def _with_coins_tax(self, name: str, effects: Effects) -> Effects:
        """Return the coin's effects with the changes of cost that a card of count 0 with its name has."""
        told = next((card.effects for card in self.undealt if self.playing and fold(card.name) == fold(name)), effects)
        return replace(effects, cheaper=told.cheaper, dearer=told.dearer)

    def _add_what_steps_bring(self) -> None:
        undealt = {fold(card.name): card for card in self.undealt}
        # A card of count 0 is enough, so that rules may name the side's cards however the counts are varied.
        every = (*self.deck.cards, *self.deck.commanders, *self.deck.leaders)
        if any(step.source == "side" for card in every for step in _all_steps(card)):
            self._add_side()
        for card in self.cards:  # the list grows meanwhile, since a token may create another
            for step in _all_steps(card):
                if step.record.text == "token" and step.text and (name := fold(step.text.value)) in undealt:
                    self.tokens[name] = self._position_of(undealt[name])

    def _add_side(self) -> None:
        side = sorted((card for card in self.deck.side if card.zone in SIDE_ZONES and card.count), key=_by_name)
        if sum(card.count for card in side) + len(self.commanders) > MOST_CARDS:
            raise InputError(f"The side is past the limit of {MOST_CARDS:,} cards.", "Use fewer.", field="deck")
        in_deck = {fold(card.name): card for card in self.deck.cards}
        self.beside += side
        for card in side:
            self.side += [self._position_of(in_deck.get(fold(card.name), card))] * card.count

    def _position_of(self, card: Card) -> int:
        for position, other in enumerate(self.cards):
            if fold(other.name) == fold(card.name) and other.zone != COMMANDER and position != self.coin:
                return position
        return self._add(card)

    def _add_modes(self) -> None:
        for position, card in enumerate(list(self.cards)):
            for mode, face in faces(card):
                self.modes[self._add(face)] = position, mode

    def _add_other_types(self) -> None:
        """Add a second face for each card that can become a creature or stop being one.

        A step that animates other cards is taken to reach those that have a tag which its card quotes.
        """
        animating = [
            card for card in self.cards if any(s.verb == "animate" and s.on != "this" for s in card.effects.steps())
        ]
        reached = [{fold(node.value) for node in card.effects.quoted()} - {CREATURE} for card in animating]
        for position, card in enumerate(list(self.cards)):
            is_reached = any(not tags or tags & card.tags for tags in reached) and not is_spent(card, self._ruleset)
            animates_itself = any((step.verb, step.on) == ("animate", "this") for step in card.effects.steps())
            if card.effects.creature_if or (
                card.name and CREATURE not in card.tags and (is_reached or animates_itself)
            ):
                twin = self._add(with_other_type(card))
                self.modes[twin] = self.home(position), f"{self.mode(position)} of another type".strip()
                self.other_type |= {position: twin, twin: position}

    def _start_of(self, start: StartingPoint) -> Start:
        taken = Counter[int]()
        placed = {
            key: tuple(self._next_copy(name, taken, f"start, {key}") for name in names)
            for key, names in start.places.items()
        }
        for position in (position for positions in placed.values() for position in positions if position >= self.dealt):
            self.cards[position] = replace(self.cards[position], count=self.cards[position].count + 1)
            if position in self.commanders:
                self.commanders.remove(position)
        casts = tuple(position for position in placed["played"] if position in self.spent)
        played = tuple(position for position in placed["played"] if position not in self.spent)
        graveyard = placed["gone"] + casts
        return Start(
            start.turn, placed["hand"], played, graveyard, placed["exile"], placed["top"], placed["under"], casts
        )

    def _next_copy(self, name: str, taken: Counter[int], place: str) -> int:
        """Return the position of one more copy of this name."""
        positions = self._named(name, place)
        copies = {position: self.most_copies(position) - self.side.count(position) for position in positions}
        for position in positions:
            if taken[position] < copies[position]:
                taken[position] += 1
                return position
        if not positions and fold(name) == BLANK:
            cause = "the deck has no blanks, which only pad a list that is short."
            raise InputError(cause, "Name each card that you have seen.", place=place, field="start")
        cause = f'"{name}" is named more often than the deck holds it ({sum(copies.values())}).'
        raise InputError(cause, "Count its copies in all the start's lists.", place=place, field="start")

    def _named(self, name: str, place: str) -> list[int]:
        cards = [card for card in (*self.deck.cards, *self.cards) if card.name]
        try:
            word = self.full_name(name, cards) or ""
        except InputError as error:
            raise error.within(place, "start") from None
        if not word and fold(name) != BLANK:
            raise self._unknown(name, [card.name for card in cards]).within(place, "start")
        return [n for n, card in enumerate(self.cards) if fold(card.name) == word and n not in self.modes]

    def _unknown(self, name: str, names: list[str]) -> InputError:
        if beside := [card for card in self.deck.side if fold(card.name) == fold(name)]:
            return InputError(f'"{name}" is never drawn ({beside[0].zone}).', "Leave it out.")
        cause = f'no card of the deck "{self.deck.name}" is named "{name[:80]}".'
        return InputError(cause, suggest(name, [*names, *[BLANK] * bool(self.deck.blanks)]))


def _acts_as_a_leader(card: Card) -> bool:
    """Return whether a leader has abilities that work from the command zone. Only then is it in the game."""
    abilities = (*card.effects.uses, *card.effects.triggers, *card.effects.statics)
    return any(getattr(each, "zone", None) == "command" for each in abilities)


def _as_coin(does: Steps, times: int) -> Effects:
    """Return the effects of a coin of so many uses. Playing it is its first use, and it leaves play with its last."""
    if times == 1 or not does:
        return Effects(does=does, goes_to="graveyard")
    is_spent_up = build.negated(build.word("counters", _USES))
    spends = build.step("remove_counters", text=_USES), build.step("move_itself", when=is_spent_up)
    use = Use(does=(*does, *spends), when=build.negated(build.word("just_entered")))
    return Effects(does=does, goes_to="play", counters=((_USES, times - 1),), uses=(use,))


def _all_steps(card: Card) -> Iterator[Step]:
    for face in all_faces(card):
        yield from face.effects.steps()


def _dealt(deck: Deck) -> list[Card]:
    """Return the cards that are dealt, by name, and then the blanks: the whole sets first, and then a short one."""
    short = deck.blanks % deck.blank_copies
    named = sorted(deck.cards, key=_by_name)
    return [card for card in [*named, Card("", deck.blanks - short), Card("", short)] if card.count]


def _by_name(card: Card) -> str:
    return fold(card.name)
