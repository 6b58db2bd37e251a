"""What each way to play or use a card is good for, judged from its steps alone."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from pipeline.answers.auto.move import Move, Step
from pipeline.answers.auto.phrases import NO, YES, Cards
from pipeline.cards.deck import Card
from pipeline.language import build
from pipeline.language import steps as language
from pipeline.language.abilities import Trigger, Use
from pipeline.language.cost import Cost, Symbol
from pipeline.language.events import EVENTS
from pipeline.language.names import fold
from pipeline.language.steps import AWAY, INTO_PLAY
from pipeline.rules.casting import DEPLETED
from pipeline.rules.faces import EVENTS_OF_PLAYING, can_be_played, is_cast

if TYPE_CHECKING:
    from pipeline.answers.auto.moves import Moves

_MOST_UNTAPPED = 5


class Judge:
    def __init__(self, moves: "Moves") -> None:
        self._moves, self._game = moves, moves.game
        positions = range(len(self._game.cards))
        self._listeners = [list(self._listening(position)) for position in positions]
        self._uses = [[self._using(n, use) for use in moves.scope.uses(n)] for n in positions]
        self._gifts = {giver: use.steps[:1] for uses in self._uses for use in uses for giver in use.givers}

    def every_move(self) -> list[Move]:
        return [move for position in range(len(self._game.cards)) for move in self._of(position)]

    def _of(self, position: int) -> Iterator[Move]:
        card = self._game.cards[position]
        is_held = position not in self._game.tokens.values() or card.cost is not None
        is_playable = position == self._game.coin or can_be_played(card, self._moves.ruleset)
        if is_held and card.name and is_playable:
            yield self._playing(position, card)
        yield from self._uses[position]

    def _playing(self, position: int, card: Card) -> Move:
        effects, is_land, is_spent = card.effects, position in self._moves.lands, position in self._game.spent
        leaves = effects.leaves or is_spent
        events = {"played", *["cast"] * is_cast(card, self._moves.ruleset)}
        events |= {"enters"} if is_land or not leaves else set()
        steps = self._steps(position, effects.does) + self._own(position, *events)
        triggered = () if leaves else tuple(step for *_, each in self._listeners[position] for step in each)
        made = [n for step in steps if step.said.verb == "create" for n in step.cards]
        users = made if leaves else [position, *made]
        ways = [[use for use in self._uses[n] if not use.givers] for n in users]
        made_later = [n for step in triggered if step.said.verb == "create" for n in step.cards]
        usable = [use for each in (*ways, *(self._uses[n] for n in made_later)) for use in each if not use.givers]
        uses = [max(each, key=lambda use: (use.growth, use.burst)) for each in ways if each]
        cost, price = self._moves.price(None if is_land else card.cost)
        own = Cost() if leaves or effects.stays_tapped else self._moves.provides(position)
        fetches = [step for step in steps if step.said.to in INTO_PLAY and step.said.verb != "create"]
        tapped = self._moves.borrowed(effects.tapped or build.number(int(DEPLETED in card.tags))) or ""
        if not self._moves.amount(own) and not any(use.burst > 0 for use in uses):
            is_quick = any(step.said.to == "play" for step in fetches) or any(use.tapped == NO for use in uses)
            tapped = tapped if is_quick else YES
        ready = (
            0
            if tapped != NO
            else self._moves.amount(own) + sum(use.burst for use in uses if use.burst > 0 and _is_sure(use))
        )
        more_lands = self._moves.ruleset.pays_with_sources and bool(effects.statics or _allows(steps))
        each_turn = [each for event, _, each in self._listeners[position] if not EVENTS[event].of_a_card]
        steady = sum(max(0, self._growth(each)) for each in each_turn if not leaves)
        return Move(
            face=position,
            home=self._game.home(position),
            mode=self._game.mode(position),
            using=False,
            cost=cost,
            price=price,
            steps=steps,
            later=(
                *(step for use in usable for step in use.steps),
                *triggered,
                *self._gifts.get(position, ()),
            ),
            when=effects.when,
            goes_to=effects.goes_to or "graveyard" if leaves else None,
            is_land=is_land,
            limits=tuple(limit.tag for limit in self._moves.ruleset.play.limits if fold(limit.tag) in card.tags),
            gives=_joined([own, self._found(steps), *(use.gives for use in uses if own == Cost() or _is_as_good(use))]),
            growth=self._moves.amount(own)
            + self._growth(steps)
            + sum(max(0, use.growth) for use in uses)
            + more_lands
            + steady,
            burst=self._burst(steps) + ready - price,
            tapped=tapped,
            zones=effects.played_from,
            is_spent=is_spent,
            triggered=triggered,
            sets_off=tuple(
                step
                for listeners in self._listeners
                for event, cards, each in listeners
                for step in each
                if event in events and position in cards
            ),
        )

    def _using(self, position: int, use: Use) -> Move:
        effects = self._game.cards[position].effects
        own = 0 if effects.stays_tapped else self._moves.amount(self._moves.provides(position))
        events = ["used", *["leaves"] * use.leaves, *["dies"] * (use.leaves and use.goes_to == "graveyard")]
        steps = self._steps(position, use.does) + self._own(position, *events)
        cost, price = self._moves.price(use.cost)
        burst = self._burst(steps) - price - own * use.taps
        added = [Cost.parse(step.said.text.value) for step in steps if step.said.verb == "add" and step.said.text]
        # A land or a creature that has no other mana gives it even if it will run out.
        is_steady = position in self._moves.lands or not (use.taps or use.repeats)
        is_its_mana = is_steady and not own and not price and steps[:1] and steps[0].said.verb == "add"
        runs_out = any(step.said.verb in ("discard", "create") for step in steps) and not is_its_mana
        repeats = bool(added) and not (use.leaves or runs_out or (use.taps and effects.stays_tapped))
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
            goes_to=use.goes_to if use.leaves else None,
            is_land=False,
            gives=_joined([self._found(steps), *added * repeats]),
            growth=max(0, burst) if repeats else self._growth(steps, position) - own * use.leaves,
            burst=burst,
            tapped=NO if burst > 0 else YES,
            repeats=repeats,
            name=use.name,
            givers=self._givers(use) if added else frozenset(),
        )

    def _givers(self, use: Use) -> Cards:
        """The cards whose static abilities lend this use."""
        is_lent = use.when and use.name.partition(" ")[0] in ("more", "through")
        calls = [node for node in use.when.walk() if node.value == "in_play"] if is_lent and use.when else []
        return frozenset[int]().union(*(self._moves.scope.select(part) for call in calls for part in call.parts))

    def _steps(self, position: int, does: Iterable[language.Step]) -> tuple[Step, ...]:
        steps = [Step(said, self._cards(position, said)) for said in does]
        return tuple(self._as_added(step) if step.said.verb == "untap" else step for step in steps)

    def _cards(self, position: int, said: language.Step) -> Cards:
        game, moves, text = self._game, self._moves, fold(said.text.value) if said.text else ""
        if said.verb == "create":
            return frozenset(n for name, n in game.tokens.items() if name == text)
        if said.verb == "transform":
            return frozenset(n for n in game.modes if (game.home(n), fold(game.mode(n))) == (game.home(position), text))
        if said.record.on_itself:
            return frozenset([position])
        there = {"play": moves.everywhere, None: moves.everywhere, "side": frozenset(game.side), "deck": moves.dealt}
        return moves.scope.select(said.selector) & there.get(said.source, moves.held.difference(game.commanders))

    def _own(self, position: int, *events: str) -> tuple[Step, ...]:
        """The steps of its triggers that these events set off when they happen to the card itself."""
        triggers = [each for each in self._game.cards[position].effects.triggers if each.event in events]
        own = [
            each
            for each in triggers
            if each.of is None
            or (
                each.event not in EVENTS_OF_PLAYING and not each.other and position in self._moves.scope.select(each.of)
            )
        ]
        return self._steps(position, (said for each in own for said in _guarded(each)))

    def _listening(self, position: int) -> Iterator[tuple[str, Cards, tuple[Step, ...]]]:
        """Its triggers for other cards and for points in the turn: each event, with those cards and the steps."""
        for trigger in self._game.cards[position].effects.triggers:
            is_for_others = trigger.of is not None or not EVENTS[trigger.event].of_a_card
            if is_for_others and trigger.zone == "play" and (cards := self._moves.scope.select(trigger.of)):
                yield trigger.event, cards, self._steps(position, trigger.does)

    def _as_added(self, step: Step) -> Step:
        """Untapping is judged as adding mana of those cards' colours."""
        symbols = [symbol for n in step.cards for symbol in self._moves.provides(n).symbols]
        letters = sorted({letter for symbol in symbols for letter in symbol})
        mana = "X" if "X" in letters else str(Cost(0, (tuple(letters),))) if letters else "0"
        return Step(build.step("add", min(step.n, _MOST_UNTAPPED), text=mana), step.cards)

    def _sources_brought(self, steps: Sequence[Step]) -> Iterator[tuple[Step, int]]:
        """The steps that put sources of mana into play, each with how many."""
        for step in steps:
            if (
                step.said.to in INTO_PLAY
                and step.said.source not in AWAY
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
        given_up = [s for s in steps if (s.said.verb, s.said.source, s.said.when) == ("discard", "play", None)]
        lost = [step.n for step in given_up if step.cards & self._moves.lands]
        income = [step.n for step in steps if step.said.verb == "income"]
        return sum(copies for _, copies in self._sources_brought(steps)) + sum(income) - sum(lost)

    def _burst(self, steps: Sequence[Step]) -> int:
        added = [(s.n, s.said.text, not (s.varies or s.is_conditional)) for s in steps if s.said.verb == "add"]
        ready = sum(copies for step, copies in self._sources_brought(steps) if step.said.to == "play")
        sure = [
            times * self._moves.amount(Cost.parse(text.value)) for times, text, is_sure in added if text and is_sure
        ]
        maybe = [
            times * self._moves.amount(Cost.parse(text.value)) for times, text, is_sure in added if text and not is_sure
        ]
        return ready + sum(sure) + max(maybe, default=0)


def _guarded(trigger: Trigger) -> Iterator[language.Step]:
    """Its steps, each under the trigger's condition."""
    return (replace(said, when=build.all_of([trigger.when, said.when])) for said in trigger.does)


def _joined(parts: Sequence[Cost]) -> Cost:
    return Cost(sum(part.number for part in parts), tuple(symbol for part in parts for symbol in part.symbols))


def _is_as_good(use: Move) -> bool:
    """As the card's own mana, for the colours that it gives."""
    return not use.cost.number and not any(step.is_conditional for step in use.steps)


def _is_sure(use: Move) -> bool:
    return use.when is None and (use.repeats or not use.does("discard"))


def _allows(steps: Sequence[Step]) -> bool:
    return any(step.said.verb == "allow" for step in steps)
