"""Each way to play or use a card, and what it is good for, judged from its steps alone."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from pipeline.answers.auto.phrases import NO, YES, Cards, Names, all_of, any_of, at_least, phrase, unless
from pipeline.cards.cost import Cost, Symbol
from pipeline.cards.deck import Card
from pipeline.cards.effects import Use
from pipeline.cards.names import fold, quote
from pipeline.rules.casting import DEPLETED
from pipeline.rules.parser import parse
from pipeline.rules.paying import as_symbols, readings
from pipeline.rules.playing import can_be_played
from pipeline.rules.scope import Scope
from pipeline.rules.steps import Instruction, card_text, keyed_uses, parse_steps, searches_the_deck
from pipeline.rules.syntax import Node, Written

INTO_PLAY = ("play", "play tapped")
_WITHIN_REACH = ("hand", "top", *INTO_PLAY)
_NAMED = 4  # so few cards are named even where there are no others
_MOST_UNTAPPED = 5
_UNKNOWN_AMOUNT = 2  # for an n that is a rule


@dataclass(frozen=True)
class Step:
    said: Instruction
    cards: Cards  # those that it may choose, or the one that it creates

    @property
    def n(self) -> int:
        n = self.said.n
        if n is None or n.shape == "number":
            return int(n.value) if n else 1
        return 1 if self.is_conditional else _UNKNOWN_AMOUNT

    @property
    def is_conditional(self) -> bool:
        """It happens once or not at all."""
        return self.said.n is not None and self.said.n.shape != "number" and self.said.n.is_condition

    @property
    def takes(self) -> int:
        """How many chosen cards it brings within reach."""
        said = self.said
        chooses = said.verb in ("search", "look") or (said.verb == "draw" and said.selector is not None)
        return (said.take if said.verb == "look" else self.n) if chooses and said.to in _WITHIN_REACH else 0

    @property
    def draws(self) -> int:
        """How many cards it shows from the top, whichever they are."""
        said = self.said
        orders = said.verb == "scry" or (said.verb == "look" and said.rest == "top")
        return self.n if orders or (said.verb in ("draw", "draw_until") and said.selector is None) else 0


@dataclass(frozen=True, eq=False)
class Move:
    face: int  # what is in play
    home: int  # what is in the hand
    mode: str
    using: bool
    cost: Cost
    price: int
    steps: tuple[Step, ...]
    later: tuple[Step, ...]  # of the uses that it makes possible
    when: str | None
    leaves: bool
    is_land: bool  # or power: it is free, one a turn
    gives: Cost  # the mana that it leads to on each turn
    growth: int  # how much more mana each later turn has
    burst: int  # how much more is unspent straight after it
    tapped: str  # as a rule
    limits: tuple[str, ...] = ()  # the tags of which only so many are played in a turn
    repeats: bool = False  # a use that makes mana on every turn
    name: str = ""  # of a use
    givers: Cards = frozenset()  # of a use that is from the text of other cards

    @cached_property
    def finds(self) -> Cards:
        return frozenset[int]().union(*(step.cards for step in self.steps + self.later if step.takes))

    @cached_property
    def puts(self) -> Cards:
        """The cards that it may put into play unpaid."""
        return frozenset[int]().union(*(step.cards for step in self.steps + self.later if step.said.to in INTO_PLAY))

    @cached_property
    def brings_back(self) -> Cards:
        """The cards that it may make playable again, which is how a turn could go on for ever."""
        steps = [step for step in self.steps if step.said.source in ("gone", "play") or step.said.verb == "create"]
        return frozenset[int]().union(*(step.cards for step in steps if step.said.to != "gone" and not self.is_land))

    @property
    def takes(self) -> int:
        return sum(step.takes for step in self.steps + self.later)

    @property
    def draws(self) -> int:
        return sum(step.draws for step in self.steps + self.later)

    @property
    def wipes_hand(self) -> bool:
        return any((s.said.verb, s.said.source, s.said.n) == ("discard", "hand", None) for s in self.steps)

    @property
    def discards(self) -> int:
        """From the hand, before it has seen anything."""
        first = self.steps[0].said if self.steps else None
        return self.steps[0].n if first and first.n and (first.verb, first.source) == ("discard", "hand") else 0

    def does(self, *verbs: str) -> bool:
        return any(step.said.verb in verbs for step in self.steps)


class Moves:
    """All the moves of one deck, and the words for them."""

    def __init__(self, scope: Scope, words: Sequence[str]) -> None:
        """`words` are the selectors that the user has written."""
        self.scope, self.game, self.ruleset = scope, scope.game, scope.ruleset
        cards = self.game.cards
        self.everywhere = frozenset(range(len(cards)))
        self.held = self.everywhere.difference(self.game.modes)
        self.dealt = frozenset(range(self.game.dealt))
        self.lands = frozenset(n for n in self.everywhere if scope.is_free(cards[n]))
        self.names = Names(
            self.game, scope.selectors, [*map(quote, filter(None, [self.ruleset.play.free_tag])), *words]
        )
        self._triggers: dict[int, dict[str, Step]] = defaultdict(dict)
        for _ in range(2):  # the first round finds the triggers
            self.every = [move for n in sorted(self.everywhere) for move in self._of(n)] if self.game.playing else []
        self._playable = frozenset(move.home for move in self.every if not move.using and not move.mode)
        self._usable = frozenset(move.face for move in self.every if move.using)
        self._kept_in_use = {move.face for move in self.every if move.using and not move.leaves}

    def copies(self, cards: Cards) -> int:
        return sum(self.game.cards[n].count for n in cards)

    def count(self, word: str, cards: Cards, among: Cards | None = None) -> str:
        """A call such as in_hand("A" or "B")."""
        if among is None:
            among = self.held if word in ("in_hand", "in_deck", "card", "kept", "gone") else self.everywhere
        if not cards & among:
            return NO if word in ("card", "source", "has") else "0"
        if among <= cards and word not in ("count", "has", "kept") and (len(among) > _NAMED or word == "source"):
            return YES if word in ("card", "source") else f"{word}()"
        return f"{word}({self.names.of(cards, among)})"

    def some(self, word: str, cards: Cards, least: int = 1) -> str:
        """That there are so many."""
        amount = self.count("has" if (word, least) == ("count", 1) else word, cards)
        return at_least(amount, least) if least != 1 or amount == "0" else amount

    def chosen(self, moves: Sequence[Move], settled: Collection[Move] = ()) -> str:
        """A condition for a play rule, true of these moves. Of others, it may be true only of the settled ones."""
        free = frozenset(move.home for move in settled if not move.using and not move.mode) - self._usable
        plain = frozenset(move.home for move in moves if not move.using and not move.mode)
        used = frozenset(move.face for move in moves if move.using)
        modes = sorted({move.mode for move in moves if move.mode})
        has_modes = any(move.mode and move.home in plain for move in self.every)
        ordinary = [self._shorter(plain, self._playable | self._usable, free)]
        ordinary += ["not using"] * bool(plain & (self._usable if used else self._kept_in_use) or ordinary == [YES])
        ordinary += ["not mode()"] * bool(modes and (has_modes or ordinary[0] != NO))
        return any_of([all_of(*ordinary), *self._in_modes(modes, moves), *self._in_use(moves)])

    def at_hand(self, moves: Sequence[Move]) -> str:
        """That one of these could be made, given the mana."""
        cards = frozenset(move.home for move in moves if not move.using)
        commanders = cards.intersection(self.game.commanders)
        waiting = [unless(self.some("played", frozenset([each]))) for each in sorted(commanders)]
        used = frozenset(move.face for move in moves if move.using)
        return any_of([*waiting, self.some("in_hand", cards - commanders), self.some("played", used)])

    def borrowed(self, text: str) -> str | None:
        """A card's own rule as one of the player's, in which every name must be in the deck. None if it cannot be."""
        written = Written(text, "play: auto", from_data=True)
        node = parse(written)
        return None if "card" in node.words() else phrase(self._reworded(node, written))

    def _reworded(self, node: Node, written: Written) -> Node:
        words = [each.value for each in node.walk() if each.shape == "text"]
        if node.value in ("can_pay", "can_cast") or all(map(self.names.knows, words)):
            return node
        if node.shape != "call":
            return replace(node, parts=tuple(self._reworded(part, written) for part in node.parts))
        cards = self.scope.select(node.parts[0], written)
        return parse(Written(self.count(node.value, cards, self.everywhere), ""))

    def price(self, cost: Cost | None) -> tuple[Cost, int]:
        """The cheapest way to read a cost, and how much mana that is."""
        if cost is None or self.ruleset.payment is None:
            return Cost(), 0
        if self.ruleset.payment != "mana":
            return cost if self.ruleset.payment == "influence" else Cost(cost.number), cost.number
        cheapest = min(readings(cost), key=lambda way: way.mana_value)
        return cheapest, cheapest.mana_value

    def amount(self, mana: Cost | None) -> int:
        return 0 if mana is None else mana.number + len(mana.symbols) * (self.ruleset.payment == "mana")

    def provides(self, position: int) -> Cost:
        card = self.game.cards[position]
        if card.provides is None or searches_the_deck(card, self.game.mode(position)):
            return Cost()
        return as_symbols(card.provides) if self.ruleset.payment == "mana" else card.provides

    def _shorter(self, cards: Cards, among: Cards, free: Cards) -> str:
        exact = self.count("card", cards, among)
        if len(cards) <= 2 or not free or among - free <= cards:
            return exact
        return min(exact, self.count("card", cards, among - free), key=len)

    def _in_modes(self, modes: Sequence[str], moves: Sequence[Move]) -> Iterator[str]:
        """The modes of the same cards stand together."""
        groups = defaultdict(list)
        for mode in modes:
            cards, among = (frozenset(move.home for move in each if move.mode == mode) for each in (moves, self.every))
            groups[self.count("card", cards, among)].append(mode)
        for which, names in groups.items():
            is_also_a_use = any(move.name in names for move in self.every)
            yield all_of(any_of(f"mode({quote(name)})" for name in names), "not using" if is_also_a_use else YES, which)

    def _in_use(self, moves: Sequence[Move]) -> Iterator[str]:
        """A use is named only where its card has others, which are not meant."""
        meant: dict[int, set[str]] = defaultdict(set)
        for move in (move for move in moves if move.using):
            meant[move.face].add(move.name)
        groups: dict[tuple[str, ...], set[int]] = defaultdict(set)
        for face, names in meant.items():
            others = {use.name for use in self.game.cards[face].effects.uses} - names
            is_lent = all(move.givers for move in moves if move.using and move.face == face)
            for name in [""] if "" in names or not (others or is_lent) else sorted(names):
                groups[(name,) if name else ("", *sorted(others - {""}))].add(face)
        for (name, *barred), faces in groups.items():
            among = frozenset(move.face for move in self.every if move.name == name) if name else self._usable
            named = f"mode({quote(name)})" if name else all_of(*(f"not mode({quote(each)})" for each in barred))
            yield all_of(
                "using", named, YES if name and among <= faces else self.count("card", frozenset(faces), among)
            )

    def _of(self, position: int) -> Iterator[Move]:
        card = self.game.cards[position]
        is_held = position not in self.game.tokens.values() or card.cost is not None
        if is_held and card.name and (position == self.game.coin or can_be_played(card, self.ruleset)):
            yield self._playing(position, card)
        yield from (self._using(position, use) for use in card.effects.uses)

    def _playing(self, position: int, card: Card) -> Move:
        effects, is_land = card.effects, position in self.lands
        steps = self._steps(position, "does", effects.does) + self._steps(position, "enters", effects.enters)
        made = [n for step in steps if step.said.verb == "create" for n in step.cards]
        users = made if effects.leaves else [position, *made]
        ways = [[self._using(n, use) for use in self.game.cards[n].effects.uses if not use.given_by] for n in users]
        uses = [max(each, key=lambda use: (use.growth, use.burst)) for each in ways if each]
        cost, price = self.price(None if is_land else card.cost)
        own = Cost() if effects.leaves else self.provides(position)
        fetches = [step for step in steps if step.said.to in INTO_PLAY and step.said.verb != "create"]
        tapped = effects.tapped or (YES if DEPLETED in card.tags else NO)
        tapped = settled if (settled := self.borrowed(tapped)) and settled in (YES, NO) else tapped
        if not self.amount(own) and not any(use.burst > 0 for use in uses):
            is_quick = any(step.said.to == "play" for step in fetches) or any(use.tapped == NO for use in uses)
            tapped = tapped if is_quick else YES
        ready = (
            0 if tapped != NO else self.amount(own) + sum(use.burst for use in uses if use.burst > 0 and _is_sure(use))
        )
        more_lands = self.ruleset.pays_with_sources and bool(effects.allows or _allows(steps))
        return Move(
            face=position,
            home=self.game.home(position),
            mode=self.game.mode(position),
            using=False,
            cost=cost,
            price=price,
            steps=steps,
            later=(*(step for each in ways for use in each for step in use.steps), *self._triggers[position].values()),
            when=effects.when,
            leaves=effects.leaves,
            is_land=is_land,
            limits=tuple(limit.tag for limit in self.ruleset.play.limits if fold(limit.tag) in card.tags),
            gives=_joined([own, self._found(steps), *(use.gives for use in uses if own == Cost() or _is_as_good(use))]),
            growth=self.amount(own) + self._growth(steps) + sum(max(0, use.growth) for use in uses) + more_lands,
            burst=self._burst(steps) + ready - price,
            tapped=tapped,
        )

    def _using(self, position: int, use: Use) -> Move:
        effects = self.game.cards[position].effects
        key = next(key for key, each in keyed_uses(effects) if each is use)
        steps, own = self._steps(position, f"{key}, does", use.does), self.amount(self.provides(position))
        steps += self._steps(position, "dies", effects.dies) if use.leaves else ()
        givers = frozenset(n for n, card in enumerate(self.game.cards) if card.name in use.given_by)
        for giver in givers:
            self._triggers[giver].setdefault("gift", steps[0])
        cost, price = self.price(use.cost)
        burst = self._burst(steps) - price - own * use.taps
        added = [Cost.parse(step.said.text.value) for step in steps if step.said.verb == "add" and step.said.text]
        # A land or a creature that has no other mana gives it even if it will run out.
        is_steady = position in self.lands or not (use.taps or use.repeats)
        is_its_mana = is_steady and not own and not price and steps[:1] and steps[0].said.verb == "add"
        runs_out = any(step.said.verb in ("discard", "create") for step in steps) and not is_its_mana
        repeats = bool(added) and not use.leaves and not runs_out
        return Move(
            face=position,
            home=self.game.home(position),
            mode="",
            using=True,
            cost=cost,
            price=price,
            steps=steps,
            later=(),
            when=use.when,
            leaves=use.leaves,
            is_land=False,
            gives=_joined([self._found(steps), *added * repeats]),
            growth=max(0, burst) if repeats else self._growth(steps, position) - own * use.leaves,
            burst=burst,
            tapped=NO if burst > 0 else YES,
            repeats=repeats,
            name=use.name,
            givers=givers,
        )

    def _steps(self, position: int, key: str, text: str | None) -> tuple[Step, ...]:
        if text is None:
            return ()
        written = card_text(self.game.cards[position], key, text, self.game.mode(position))
        steps = []
        for said in parse_steps(written):
            there = {"play": self.everywhere, "side": frozenset(self.game.side), "deck": self.dealt}
            cards = self.scope.select(said.selector, written) & there.get(
                said.source, self.held.difference(self.game.commanders)
            )
            if said.verb == "create" and said.text:
                cards = frozenset(n for name, n in self.game.tokens.items() if name == fold(said.text.value))
            if said.verb == "untap":
                said = self._as_added(said, cards)
            if (
                key == "enters"
                and cards == {position}
                and said.source == "play"
                and said.n
                and said.n.shape != "number"
            ):
                continue  # it is given up only if it was not played
            if (owner := self._owner(said, written)) in (None, position):
                steps.append(Step(said, cards))
            else:
                self._triggers[owner][said.canonical()] = Step(said, cards)
        return tuple(steps)

    def _as_added(self, said: Instruction, cards: Cards) -> Instruction:
        """Untapping is judged as adding mana of those cards' colours."""
        letters = sorted({letter for n in cards for symbol in self.provides(n).symbols for letter in symbol})
        mana = "X" if "X" in letters else str(Cost(0, (tuple(letters),))) if letters else "0"
        n = Node("number", 0, str(min(Step(said, cards).n, _MOST_UNTAPPED)))
        return Instruction("add", said.at, n, text=Node("text", 0, mana))

    def _owner(self, said: Instruction, written: Written) -> int | None:
        """A step that runs once for each copy of one other card in play is that card's trigger."""
        calls = [node for node in (said.n.walk() if said.n else ()) if (node.shape, node.value) == ("call", "played")]
        named = [call.parts[0] for call in calls[:1] if call.parts and call.parts[0].shape == "text"]
        cards = [
            n
            for node in named
            for n in self.scope.select(node, written)
            if fold(self.game.cards[n].name) == fold(node.value)
        ]
        return min(cards) if cards and written.from_data else None

    def _sources_brought(self, steps: Sequence[Step]) -> Iterator[tuple[Step, int]]:
        """The steps that put sources of mana into play, each with how many."""
        for step in steps:
            if (
                step.said.to in INTO_PLAY
                and step.said.source != "gone"
                and any(self.amount(self.provides(n)) for n in step.cards)
            ):
                yield step, step.takes if step.said.verb == "look" else step.n

    def _found(self, steps: Sequence[Step]) -> Cost:
        symbols: list[Symbol] = []
        for step, copies in self._sources_brought(steps):
            letters = {letter for n in step.cards for symbol in self.provides(n).symbols for letter in symbol}
            symbols += [tuple(sorted(letters))] * min(copies, 2) * bool(letters)
        return Cost(0, tuple(symbols))

    def _growth(self, steps: Sequence[Step], user: int = -1) -> int:
        steps = [step for step in steps if step.cards != {user} or step.said.to != "hand"]  # it can be played again
        lost = [s.n for s in steps if (s.said.verb, s.said.source) == ("discard", "play") and s.cards & self.lands]
        return sum(copies for _, copies in self._sources_brought(steps)) - sum(lost)

    def _burst(self, steps: Sequence[Step]) -> int:
        added = [(s.n, s.said.text, not s.said.n or s.said.n.shape == "number") for s in steps if s.said.verb == "add"]
        ready = sum(copies for step, copies in self._sources_brought(steps) if step.said.to == "play")
        sure = [times * self.amount(Cost.parse(text.value)) for times, text, is_sure in added if text and is_sure]
        maybe = [times * self.amount(Cost.parse(text.value)) for times, text, is_sure in added if text and not is_sure]
        return ready + sum(sure) + max(maybe, default=0)


def _joined(parts: Sequence[Cost]) -> Cost:
    return Cost(sum(part.number for part in parts), tuple(symbol for part in parts for symbol in part.symbols))


def _is_as_good(use: Move) -> bool:
    """As the card's own mana, for the colours that it gives."""
    return not use.cost.number and not any(step.is_conditional for step in use.steps)


def _is_sure(use: Move) -> bool:
    return use.when is None and (use.repeats or not use.does("discard"))


def _allows(steps: Sequence[Step]) -> bool:
    return any(step.said.verb == "allow" for step in steps)
