"""What each way to play or use a card is good for, judged from its steps alone."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from pipeline.answers.auto.move import INTO_PLAY, Move, Step
from pipeline.answers.auto.phrases import NO, YES, Cards
from pipeline.cards.deck import Card
from pipeline.language.abilities import Use
from pipeline.language.cost import Cost, Symbol
from pipeline.language.names import fold
from pipeline.language.nodes import Node, Written
from pipeline.rules.casting import DEPLETED
from pipeline.rules.playing import can_be_played
from pipeline.rules.steps import Instruction, card_text, keyed_uses, parse_steps

if TYPE_CHECKING:
    from pipeline.answers.auto.moves import Moves

_MOST_UNTAPPED = 5


class Judge:
    def __init__(self, moves: "Moves") -> None:
        self._moves, self._game = moves, moves.game
        self._triggers: dict[int, dict[str, Step]] = defaultdict(dict)

    def every_move(self) -> list[Move]:
        for _ in range(2):  # the first round finds the triggers
            moves = [move for position in range(len(self._game.cards)) for move in self._of(position)]
        return moves

    def _of(self, position: int) -> Iterator[Move]:
        card = self._game.cards[position]
        is_held = position not in self._game.tokens.values() or card.cost is not None
        if is_held and card.name and (position == self._game.coin or can_be_played(card, self._moves.ruleset)):
            yield self._playing(position, card)
        yield from (self._using(position, use) for use in card.effects.uses)

    def _playing(self, position: int, card: Card) -> Move:
        effects, is_land = card.effects, position in self._moves.lands
        steps = self._steps(position, "does", effects.does) + self._steps(position, "enters", effects.enters)
        made = [n for step in steps if step.said.verb == "create" for n in step.cards]
        users = made if effects.leaves else [position, *made]
        ways = [[self._using(n, use) for use in self._game.cards[n].effects.uses if not use.given_by] for n in users]
        uses = [max(each, key=lambda use: (use.growth, use.burst)) for each in ways if each]
        cost, price = self._moves.price(None if is_land else card.cost)
        own = Cost() if effects.leaves else self._moves.provides(position)
        fetches = [step for step in steps if step.said.to in INTO_PLAY and step.said.verb != "create"]
        tapped = effects.tapped or (YES if DEPLETED in card.tags else NO)
        tapped = settled if (settled := self._moves.borrowed(tapped)) and settled in (YES, NO) else tapped
        if not self._moves.amount(own) and not any(use.burst > 0 for use in uses):
            is_quick = any(step.said.to == "play" for step in fetches) or any(use.tapped == NO for use in uses)
            tapped = tapped if is_quick else YES
        ready = (
            0
            if tapped != NO
            else self._moves.amount(own) + sum(use.burst for use in uses if use.burst > 0 and _is_sure(use))
        )
        more_lands = self._moves.ruleset.pays_with_sources and bool(effects.allows or _allows(steps))
        return Move(
            face=position,
            home=self._game.home(position),
            mode=self._game.mode(position),
            using=False,
            cost=cost,
            price=price,
            steps=steps,
            later=(*(step for each in ways for use in each for step in use.steps), *self._triggers[position].values()),
            when=effects.when,
            leaves=effects.leaves,
            is_land=is_land,
            limits=tuple(limit.tag for limit in self._moves.ruleset.play.limits if fold(limit.tag) in card.tags),
            gives=_joined([own, self._found(steps), *(use.gives for use in uses if own == Cost() or _is_as_good(use))]),
            growth=self._moves.amount(own) + self._growth(steps) + sum(max(0, use.growth) for use in uses) + more_lands,
            burst=self._burst(steps) + ready - price,
            tapped=tapped,
        )

    def _using(self, position: int, use: Use) -> Move:
        effects = self._game.cards[position].effects
        key = next(key for key, each in keyed_uses(effects) if each is use)
        steps, own = self._steps(position, f"{key}, does", use.does), self._moves.amount(self._moves.provides(position))
        steps += self._steps(position, "dies", effects.dies) if use.leaves else ()
        givers = frozenset(n for n, card in enumerate(self._game.cards) if card.name in use.given_by)
        for giver in givers:
            self._triggers[giver].setdefault("gift", steps[0])
        cost, price = self._moves.price(use.cost)
        burst = self._burst(steps) - price - own * use.taps
        added = [Cost.parse(step.said.text.value) for step in steps if step.said.verb == "add" and step.said.text]
        # A land or a creature that has no other mana gives it even if it will run out.
        is_steady = position in self._moves.lands or not (use.taps or use.repeats)
        is_its_mana = is_steady and not own and not price and steps[:1] and steps[0].said.verb == "add"
        runs_out = any(step.said.verb in ("discard", "create") for step in steps) and not is_its_mana
        repeats = bool(added) and not use.leaves and not runs_out
        return Move(
            face=position,
            home=self._game.home(position),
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
        written = card_text(self._game.cards[position], key, text, self._game.mode(position))
        steps = []
        for said in parse_steps(written):
            there = {"play": self._moves.everywhere, "side": frozenset(self._game.side), "deck": self._moves.dealt}
            cards = self._moves.scope.select(said.selector, written) & there.get(
                said.source, self._moves.held.difference(self._game.commanders)
            )
            if said.verb == "create" and said.text:
                cards = frozenset(n for name, n in self._game.tokens.items() if name == fold(said.text.value))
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
        letters = sorted({letter for n in cards for symbol in self._moves.provides(n).symbols for letter in symbol})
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
            for n in self._moves.scope.select(node, written)
            if fold(self._game.cards[n].name) == fold(node.value)
        ]
        return min(cards) if cards and written.from_data else None

    def _sources_brought(self, steps: Sequence[Step]) -> Iterator[tuple[Step, int]]:
        """The steps that put sources of mana into play, each with how many."""
        for step in steps:
            if (
                step.said.to in INTO_PLAY
                and step.said.source != "gone"
                and any(self._moves.amount(self._moves.provides(n)) for n in step.cards)
            ):
                yield step, step.takes if step.said.verb == "look" else step.n

    def _found(self, steps: Sequence[Step]) -> Cost:
        symbols: list[Symbol] = []
        for step, copies in self._sources_brought(steps):
            letters = {letter for n in step.cards for symbol in self._moves.provides(n).symbols for letter in symbol}
            symbols += [tuple(sorted(letters))] * min(copies, 2) * bool(letters)
        return Cost(0, tuple(symbols))

    def _growth(self, steps: Sequence[Step], user: int = -1) -> int:
        steps = [step for step in steps if step.cards != {user} or step.said.to != "hand"]  # it can be played again
        lost = [
            s.n for s in steps if (s.said.verb, s.said.source) == ("discard", "play") and s.cards & self._moves.lands
        ]
        return sum(copies for _, copies in self._sources_brought(steps)) - sum(lost)

    def _burst(self, steps: Sequence[Step]) -> int:
        added = [(s.n, s.said.text, not s.said.n or s.said.n.shape == "number") for s in steps if s.said.verb == "add"]
        ready = sum(copies for step, copies in self._sources_brought(steps) if step.said.to == "play")
        sure = [
            times * self._moves.amount(Cost.parse(text.value)) for times, text, is_sure in added if text and is_sure
        ]
        maybe = [
            times * self._moves.amount(Cost.parse(text.value)) for times, text, is_sure in added if text and not is_sure
        ]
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
