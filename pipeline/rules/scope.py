"""What the words of a rule stand for in one scenario: which cards, in which places, with or without play."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from pipeline.cards.deck import Card
from pipeline.cards.missing import require
from pipeline.errors import InputError, nearest
from pipeline.language import build
from pipeline.language.abilities import Use
from pipeline.language.cost import Cost
from pipeline.language.names import fold
from pipeline.language.nodes import Node
from pipeline.language.parser import parse_valid
from pipeline.language.words import CASTS, TALLIES, WORDS, Tally
from pipeline.rules.bench.lineage import is_pokemon
from pipeline.rules.builder import FALSE, TRUE, Builder, Sum
from pipeline.rules.casting import MOST_POWER
from pipeline.rules.faces import SNOW, acts_at_rest, has_tag, is_cast, is_free, searches_the_deck
from pipeline.rules.game_cards import GameCards
from pipeline.rules.matching import in_hand
from pipeline.rules.paying import Purpose, as_symbols, can_pay, check_symbols, readings
from pipeline.rules.play import MOST_SHARED_COUNTERS, Probe
from pipeline.rules.question import MOST_IN_HAND, MOST_TURNS, Question
from pipeline.rules.relevance import Matters, what_matters
from pipeline.rules.ruleset import Ruleset, Seat
from pipeline.rules.selectors import Selectors, cost_number
from pipeline.rules.thresholds import EVENTS_OUTSIDE_PLAY, MOST_IN_GAME, ONLY_IN_PLAY, Rule, Source


@dataclass(frozen=True)
class Reach:
    """The positions that can turn up in a game, that can get to each zone, and to which each event can happen."""

    present: frozenset[int]
    zones: Mapping[Source, frozenset[int]] | None = None  # None while it is not known
    events: Mapping[str, frozenset[int]] | None = None

    @property
    def in_play(self) -> frozenset[int]:
        return self.at("play")

    @property
    def played(self) -> frozenset[int]:
        return self.subjects("played")

    def at(self, zone: Source) -> frozenset[int]:
        return self.present if self.zones is None else self.zones.get(zone, frozenset())

    def subjects(self, event: str) -> frozenset[int]:
        return (self.events or {}).get(event, self.present)


class Current(NamedTuple):
    """What a rule of play is asked about, where that is known as it is compiled."""

    card: int
    using: bool = False
    mode: str = ""
    source: int = -1
    counters: tuple[str, ...] = ()  # the folded names of the card's own, by place
    way: str | None = None  # the folded name of the way in which it is being played, where that is known
    memos: tuple[str, ...] = ()  # the folded names that the ability's steps note


class CastQuery(NamedTuple):
    """A cost that a `can_cast` asks for."""

    cost: Cost
    card: int | None = None  # the face that it names, if some mana pays only for some cards


class Scope:
    """All that a rule of one scenario is compiled against. It also collects the probes and costs that rules use."""

    def __init__(self, game: GameCards, ruleset: Ruleset, question: Question, seat: Seat) -> None:
        self.game, self.ruleset, self.question, self.seat = game, ruleset, question, seat
        if game.awaits_bench:
            game.lower_bench(question, Selectors(game, ruleset.payment).select)
        if game.has_statics:
            game.lower_statics(Selectors(game, ruleset.payment).select)
        self.selectors = Selectors(game, ruleset.payment)
        self.reach = Reach(frozenset(range(len(game.cards))))
        self.casts: list[CastQuery] = []  # the costs of can_cast met so far
        self.probes: dict[Probe, int] = {}  # the probes met so far, each with its place
        self.named_costs: dict[str, str] = {}  # the costs of the cards that can_pay and can_cast name
        self.counts_redeals = False
        self.is_checked = False  # every rule has been compiled once, without a fault
        self.barred: dict[tuple[str, ...], Mapping[str, InputError]] = {}  # the cache of `rulebook.barred`
        self._ways = {"": 0}
        self._named_cards: set[int] = set()  # the faces that can_cast names
        self._payable: dict[Cost, Rule] = {}

    def within(self, reach: Reach) -> "Scope":
        """Return the same scope, now that it is known which cards can turn up."""
        scope = Scope(self.game, self.ruleset, self.question, self.seat)
        scope.reach, scope.selectors, scope.named_costs = reach, self.selectors, self.named_costs
        scope.barred, scope._named_cards = self.barred, self._named_cards
        scope.is_checked = True
        return scope

    @cached_property
    def life(self) -> int:
        """Return the player's life as the game or its start begins, or 0 where none is counted."""
        start = self.question.start
        return (start and start.life) or self.ruleset.play.life or 0

    @cached_property
    def prizes(self) -> int:
        start = self.question.start
        return self.ruleset.prizes if start is None or start.prizes is None else start.prizes

    @cached_property
    def keeps_its_prizes(self) -> bool:
        """Return whether the number of prizes never changes.

        A pilot can then tell how many cards are drawn for them.
        """
        is_enough = self.game.start or self.game.deck.size >= self.ruleset.hand[self.seat] + self.prizes
        return self.game.playing and bool(is_enough) and all(step.source != "prizes" for step in self.game.steps)

    @cached_property
    def most_cards(self) -> int:
        """Return the most cards that one zone can hold.

        It is never less than the plain game's bound, by which its rules fold and its kinds merge.
        """
        game = self.game
        most = len(game.start.hand + game.start.played) if game.start else MOST_IN_HAND
        most += sum(self.ruleset.draws_by_turn(self.seat, self.question.turns))
        if game.playing:
            most = min(MOST_IN_GAME, sum(map(game.most_copies, self.outside_play)))
            refills = any(step.source != "deck" and step.to in ("top", "under", "deck") for step in game.steps)
            if refills or any(card.effects.goes_to == "deck" for card in game.cards):
                most = MOST_IN_GAME  # a card can be drawn again and again
        return max(MOST_IN_HAND + MOST_TURNS, most)

    def select(self, node: Node | None) -> frozenset[int]:
        return self.selectors.select(node) & self.reach.present

    def subjects(self, event: str) -> frozenset[int]:
        """Return the faces to which an event can happen."""
        cards = self.reach.subjects(event)
        return cards & self.outside_play if event in EVENTS_OUTSIDE_PLAY else cards

    def can_be_in(self, zone: Source) -> frozenset[int]:
        return self.reach.in_play if zone == "play" else self.reach.at(zone) & self.outside_play

    def paid_for(self, selector: Node, for_uses: bool) -> frozenset[Purpose]:
        """Return the casts and uses of matching faces on which some action or some can_cast could spend mana."""
        matching, cards = self.selectors.select(selector), self.game.cards
        casts = (n for n in matching & (self.reach.played | self._named_cards) if is_cast(cards[n], self.ruleset))
        uses = (n for n in matching if for_uses and any(use.cost for use in cards[n].effects.uses))
        return frozenset({*map(Purpose, casts), *(Purpose(n, is_use=True) for n in uses)})

    @cached_property
    def pokemon(self) -> frozenset[int]:
        """Return the faces that take a place in the Active Spot or on the Bench."""
        return frozenset(n for n, card in enumerate(self.game.cards) if is_pokemon(card, self.ruleset))

    def is_free(self, card: Card) -> bool:
        return is_free(card, self.ruleset)

    def is_snow(self, position: int) -> bool:
        return has_tag(self.game.cards[position], SNOW)

    @cached_property
    def matters(self) -> Matters:
        question, reach = self.question, self.reach
        if not self.game.playing:
            return Matters()
        lists = (question.play, question.take, question.discard)
        rules = parse_valid([question.asked, question.given, *(text for each in lists for text in each or ())])
        can_act = reach.in_play | reach.played | reach.at("graveyard") | reach.at("exile")
        faces = [
            card
            for n, card in enumerate(self.game.cards)
            if n in can_act or (n in reach.present and acts_at_rest(card))
        ]
        matters = what_matters(faces, rules, self.life, question.turns)
        if len(matters.counters) > MOST_SHARED_COUNTERS:
            cause = (
                f"The cards share {len(matters.counters)} sorts of counter, past the limit of {MOST_SHARED_COUNTERS}."
            )
            raise InputError(cause, "Use fewer.", field="deck")
        return matters._replace(bodies=True) if self.game.has_bench else matters

    def probe(self, probe: Probe) -> Sum:
        return Sum.of("probe", [self.probes.setdefault(probe, len(self.probes))])

    def way_number(self, name: str) -> int:
        return self._ways.setdefault(fold(name), len(self._ways))

    def word(self, word: str) -> Sum:
        match word:
            case "player":
                return Sum(constant=1 if self.seat == "first" else 2)
            case "redeals" if self.ruleset.redeal_until is not None and not self.game.start:
                self.counts_redeals = True
                return Sum.of("redeals")
            case "mulligans" if not self.game.start:
                return Sum.of("mulligans")
            case "redeals" | "mulligans":
                return FALSE
        return Sum.total(Sum.of(_source(each)) for each in WORDS[word].reads)

    def count(self, word: str, cards: Iterable[int]) -> Sum:
        return self._read(word, dict.fromkeys(cards, 1))

    def held(self, weights: Mapping[int, int]) -> Sum:
        """Return the weighted count of the cards in the hand or in play."""
        return self._read("count", weights) if self.game.playing else in_hand(weights)

    def distinct(self, builder: Builder, cards: Iterable[int]) -> Sum:
        by_name = defaultdict(list)
        for position in sorted(cards):
            by_name[fold(self.game.cards[position].name)].append(position)
        by_name.pop("", None)
        # A single copy is its own count, which lets such cards stay one kind.
        counts = [(self.count("count", alike), self._is_single(alike)) for alike in by_name.values()]
        return Sum.total(count if single else builder.at_least(count, 1) for count, single in counts)

    def played_cost(self, cards: Iterable[int]) -> Sum:
        if self.game.playing or self.game.start:
            # Under play, a card whose data gives no cost is never played, and the answer lists it as unread.
            deck = self.selectors.deck
            unread = tuple(card for card in deck.cards if not (self.game.playing and card.text.printed_text))
            require(replace(deck, cards=unread), "cost", "played_cost")
        costs = {n: card.cost for n in cards if (card := self.game.cards[n]).cost and not self.is_free(card)}
        weights = {n: cost_number(cost, self.ruleset.payment) for n, cost in costs.items() if cost}
        return self._read("played_cost", weights)

    def check_sources(self, node: Node, place: str) -> None:
        require(self.selectors.deck, "provides", f"{place}: {node.value}")
        if not any(card.provides for card in (*self.game.deck.cards, *self.game.cards)):
            raise node.fault("no card of the deck provides anything.", "Give its sources the key provides.")

    def cost(self, text: str) -> Cost:
        """Return the cost that this text spells, or else that of the card which it names."""
        return self._cost_and_name(text)[0]

    def _cost_and_name(self, text: str) -> tuple[Cost, str | None]:
        try:
            return self.checked(Cost.parse(text)), None
        except InputError as error:
            deck = self.game.deck
            cards = {fold(card.name): card for card in (*deck.side, *deck.commanders, *deck.cards)}
            if name := self.game.full_name(text, list(cards.values())):
                return self._cost_of(cards[name]), name
            if close := nearest(text, [card.name for card in cards.values()]):
                raise InputError(f'"{text[:80]}" is no cost and no card.', f'Did you mean "{close}"?') from None
            raise error from None

    def checked(self, cost: Cost) -> Cost:
        assert self.ruleset.payment, "a ruleset without payment bars the words that lead here"
        check_symbols(cost, self.game.cards if self.ruleset.pays_with_sources else [], self.ruleset.payment)
        return cost

    def can_pay(self, builder: Builder, cost: Cost) -> Sum:
        assert self.ruleset.payment
        if not self.game.playing:
            return can_pay(builder, cost, self.game.cards, self.ruleset.payment, self._held_sources)
        # Dozens of play rules may ask the same.
        if cost not in self._payable:
            own = Builder()
            self._payable[cost] = own.rule(can_pay(own, cost, self._sources, self.ruleset.payment, self._held_sources))
        return builder.verdict(self._payable[cost])

    def can_cast(self, builder: Builder, text: str) -> Sum:
        game, (cost, name) = self.game, self._cost_and_name(text)
        if not game.playing:
            self.can_pay(builder, cost)  # for its checks
        elif Cost() in (readings(cost) if self.ruleset.payment == "mana" else [cost]):
            return TRUE
        asked = CastQuery(cost)
        if name and game.playing and any(step.record.text == "mana" and step.selector for step in game.steps):
            named = [n for n, card in enumerate(game.cards) if fold(card.name) == name][:1]
            self._named_cards.update(named)
            asked = CastQuery(cost, *named)
        if asked not in self.casts:
            self.casts.append(asked)
        return Sum.of("cast", [self.casts.index(asked)])

    def uses(self, position: int) -> tuple[Use, ...]:
        """Return a face's uses. One that stays tapped gives its provides by a use that taps."""
        effects = self.game.cards[position].effects
        if effects.stays_tapped and not effects.leaves and (gives := self.gives(position)):
            return (*effects.uses, Use(does=(build.step("add", text=gives),), taps=True, repeats=True))
        return effects.uses

    def gives(self, position: int) -> Cost | None:
        """Return the mana that a face gives itself, if any."""
        provides = None if position in self.giving_nothing else self.provides(position)
        return None if provides == Cost() else provides

    def provides(self, position: int) -> Cost | None:
        card = self.game.cards[position]
        if card.provides and card.provides.number > MOST_POWER:
            cause = f'"{card.name}" provides more than the limit of {MOST_POWER}.'
            raise InputError(cause, "Check its provides.", field="deck")
        return card.provides and (as_symbols(card.provides) if self.ruleset.payment == "mana" else card.provides)

    @cached_property
    def giving_nothing(self) -> frozenset[int]:
        """Return the cards in play whose provides only tells what they found."""
        game = self.game
        cards = self.reach.present if game.playing else game.start.played if game.start else ()
        return frozenset(n for n in cards if game.cards[n].provides and searches_the_deck(game.cards[n]))

    @cached_property
    def _sources(self) -> list[Card]:
        return [replace(card, provides=self.provides(position)) for position, card in enumerate(self.game.cards)]

    def _held_sources(self, weights: Mapping[int, int]) -> Sum:
        spent = {position: weights[position] for position in self.giving_nothing if position in weights}
        return self.held(weights) - self._in("play", spent) if spent else self.held(weights)

    def _cost_of(self, card: Card) -> Cost:
        if card.cost is None:
            why = "There is no data for the cost of" if "cost" in card.lacks else "There is no cost on"
            raise InputError(f'{why} "{card.name}".', "Write the cost itself, or give the card one in a deck file.")
        self.named_costs[fold(card.name)] = str(card.cost)
        return self.checked(card.cost if self.ruleset.pays_with_sources else Cost(card.cost.number))

    def _is_single(self, positions: list[int]) -> bool:
        copies = self.game.most_cards(positions)
        return copies == 1 and self.ruleset.mulligan.draws_from == "rest"

    def _read(self, word: str, weights: Mapping[int, int]) -> Sum:
        return Sum.total(self._in(_source(each), weights) for each in WORDS[word].reads)

    def _in(self, source: Source, weights: Mapping[int, int]) -> Sum:
        if self.game.playing:
            there = self._counted_in(source)
            return Sum({(source, n): weight for n, weight in weights.items() if weight and n in there})
        if source in ("card", "kept", "prized", "drawn"):
            return Sum({(source, position): weight for position, weight in weights.items()})
        return self._without_play(source, weights)

    def _counted_in(self, source: Source) -> frozenset[int]:
        """Return the faces that a source can count. Cards are left in where leaving them out could split a kind."""
        if source == "beneath":
            return self.pokemon & self.outside_play if self.game.has_bench else frozenset()
        if source in ONLY_IN_PLAY:
            faces = self.subjects(TALLIES[source].event) if source in TALLIES else self.reach.in_play
            return faces & self.game.spent if source == CASTS.name else faces
        is_empty = source in ("graveyard", "exile") and not self.reach.at(source)
        return frozenset() if is_empty else self.outside_play

    @cached_property
    def outside_play(self) -> frozenset[int]:
        """Return the cards that can be in a place other than play."""
        return self.reach.present.difference(self.game.modes)

    def _without_play(self, source: Source, weights: Mapping[int, int]) -> Sum:
        """Return the weighted count of a zone in a game that is not played.

        The engines then know only the hand, which holds a start's cards in play too, and the prizes.
        """

        def total(copies: Iterable[int]) -> Sum:
            return Sum(constant=sum(weights.get(n, 0) * times for n, times in Counter(copies).items()))

        start = self.game.start
        played, graveyard, exile = map(total, (start.played, start.graveyard, start.exile) if start else ((), (), ()))
        if source == "deck":
            every = Sum(constant=sum(weight * self.game.cards[n].count for n, weight in weights.items()))
            prized = self._in("prized", weights) if self.prizes else FALSE
            return every - graveyard - exile - in_hand(weights) - prized
        known = {"hand": in_hand(weights) - played, "play": played, "old": played}
        return (known | {"graveyard": graveyard, "exile": exile}).get(source, FALSE)


def _source(read: str | Tally) -> Source:
    return read.name if isinstance(read, Tally) else read
