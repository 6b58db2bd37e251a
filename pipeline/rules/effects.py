"""Compile what one card does: how it is played and used, its steps, and what it is in play."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, cast

from pipeline.errors import InputError, suggest
from pipeline.language.abilities import Effects, Use
from pipeline.language.cost import Cost
from pipeline.language.names import fold
from pipeline.language.nodes import Node, Written
from pipeline.rules.builder import constant
from pipeline.rules.casting import DEPLETED, MOST_POWER, POWER
from pipeline.rules.compiler import Barred, Compiler, Current
from pipeline.rules.paying import Colours, as_symbols
from pipeline.rules.play import MOST_MOVED, Action, InPlay, Mana, Price, Step, Verb
from pipeline.rules.preferences import RuleList
from pipeline.rules.scope import Scope
from pipeline.rules.steps import Instruction, card_text, keyed_uses, parse_steps
from pipeline.rules.thresholds import ALWAYS, NEVER, Rule


class PlayLimit(NamedTuple):
    tag: str
    spares: str | None  # the tag of the cards to which it does not apply
    by_turn: tuple[int, ...]


@dataclass(frozen=True)
class Shared:
    """What all cards are compiled against."""

    scope: Scope
    barred: Barred
    colours: Colours
    limits: Sequence[PlayLimit]
    take: RuleList
    discard: RuleList


class CardCompiler:
    def __init__(self, shared: Shared, position: int) -> None:
        self._shared, self._scope, self._ruleset = shared, shared.scope, shared.scope.ruleset
        game = shared.scope.game
        self._position, self._home, self._mode = position, game.home(position), game.mode(position)
        self._card, self._effects = game.cards[position], game.cards[position].effects
        self._check()

    def playing(self) -> Action:
        card, effects, limits = self._card, self._effects, enumerate(self._shared.limits)
        cheaper = None if effects.cheaper is None else self._compiler(self._text("cheaper", effects.cheaper)).number()
        return Action(
            kind=self._home,
            becomes=self._position,
            price=self._price("fee", effects.fee) if self._scope.is_free(card) else self._price("cost", card.cost),
            cheaper=cheaper,
            when=self._rule("when", effects.when, self._home),
            steps=self._steps("does", effects.does),
            first_step_is_price=self._starts_with_price("does", effects.does),
            limits=tuple(n for n, limit in limits if limit.tag in card.tags and limit.spares not in card.tags),
            leaves=effects.leaves,
            mode=self._mode,
        )

    def uses(self) -> list[Action]:
        return [self._using(key, use) for key, use in keyed_uses(self._effects)]

    def _using(self, key: str, use: Use) -> Action:
        return Action(
            kind=self._position,
            becomes=self._position,
            price=self._price(f"{key}, cost", use.cost),
            when=self._rule(f"{key}, when", use.when, self._position),
            steps=self._steps(f"{key}, does", use.does),
            first_step_is_price=self._starts_with_price(f"{key}, does", use.does),
            using=True,
            leaves=use.leaves,
            taps=use.taps,
            mode=use.name,
            repeats=use.repeats or (use.is_free and len(self._effects.uses) > 1),
        )

    def in_play(self) -> InPlay:
        scope, effects = self._scope, self._effects
        tapped = ALWAYS if DEPLETED in self._card.tags else NEVER
        if effects.tapped is not None:
            tapped = self._rule("tapped", effects.tapped, self._home)
        provides = None if self._position in scope.giving_nothing else scope.provides(self._position)
        gives = self._shared.colours.gift(provides)
        return InPlay(
            home=self._home,
            gives=gives,
            tapped=tapped if gives != Mana() or effects.uses else NEVER,  # else being tapped changes nothing
            enters=self._steps("enters", effects.enters),
            dies=self._steps("dies", effects.dies),
            allows=tuple(
                (limit, more)
                for tag, more in effects.allows
                for limit in self._limits_on(Node("text", 0, tag), self._text("allows", tag))
            ),
        )

    def _check(self) -> None:
        card, place, power = self._card, self._text("", "").place, self._ruleset.play.free_tag or POWER
        if clash := _clash(card.effects):
            raise InputError(*clash, place=place, field="deck")
        gives_power = card.provides and card.provides.number and card.effects.does is None
        if card.effects.tapped is not None and card.effects.is_read("tapped"):  # its text raises the maximum
            return
        if self._ruleset.payment == "influence" and gives_power and fold(power) not in card.tags:
            cause = f'it provides power, but is not tagged "{power}" and has no does.'
            remedy = """Tag it, or say what it finds, as in does: 'search(1, "sigil")'."""
            raise InputError(cause, remedy, place=place, field="deck")

    def _text(self, key: str, text: str) -> Written:
        return card_text(self._card, key, text, self._mode)

    def _compiler(self, written: Written, current: int | None = None) -> Compiler:
        card = self._position if current is None else current
        return Compiler(written, self._scope, self._shared.barred, Current(card))

    def _rule(self, key: str, text: str | None, current: int) -> Rule:
        return ALWAYS if text is None else self._compiler(self._text(key, text), current).rule()

    def _price(self, key: str, cost: Cost | None) -> Price:
        if cost is None or self._ruleset.payment is None:
            return (Mana(),)
        may_be_a_slip = self._ruleset.pays_with_sources and not self._text(key, "").from_data
        try:
            return self._shared.colours.price(self._scope.checked(cost) if may_be_a_slip else cost)
        except InputError as error:
            raise error.within(self._text(key, "").place, "deck") from None

    def _starts_with_price(self, key: str, text: str | None) -> bool:
        first = None if text is None else parse_steps(self._text(key, text))[0]
        return bool(first and first.verb == "discard" and first.n and first.n.shape == "number")

    def _steps(self, key: str, text: str | None) -> tuple[Step, ...]:
        if text is None:
            return ()
        written = self._text(key, text)
        return tuple(step for said in parse_steps(written) for step in self._step(said, written))

    def _step(self, said: Instruction, written: Written) -> Iterator[Step]:
        """None where card data speaks of a token or a limit that this game lacks."""
        n = self._compiler(written).number(said.n) if said.n else constant(MOST_MOVED if said.verb == "discard" else 1)
        verb = "draw_matching" if said.verb == "draw" and said.selector else cast("Verb", said.verb)
        step = Step(verb, n, source=said.source, to=said.to, take=said.take, rest=said.rest)
        if said.text and verb == "add":
            yield replace(step, mana=self._added(said.text, written))
        elif said.text and verb == "allow":
            yield from (replace(step, limit=limit) for limit in self._limits_on(said.text, written))
        elif said.text:
            yield from (replace(step, matches=frozenset([token])) for token in self._created(said.text, written))
        elif verb == "untap":
            yield from self._untapping(step, said, written)
        else:
            yield step if verb in ("draw", "draw_until", "mill", "shuffle") else self._choosing(step, said, written)

    def _choosing(self, step: Step, said: Instruction, written: Written) -> Step:
        scope = self._scope
        there = {"play": scope.reach.in_play, "side": frozenset(scope.game.side)}.get(step.source, scope.outside_play)
        step = replace(step, matches=scope.select(said.selector, written) & there)
        is_ordered = step.to == "top" or (
            (step.source, step.to) == ("play", "gone") and any(scope.game.cards[n].effects.dies for n in step.matches)
        )
        if step.verb == "draw_matching" or (step.verb == "discard" and said.n is None and not is_ordered):
            return step
        if not scope.is_checked:  # the first compile only finds which cards can turn up
            return step
        rules = self._shared.discard if step.verb == "discard" else self._shared.take
        cards = scope.outside_play if step.rest == "top" else step.matches
        return replace(step, prefers=rules.among(cards, self._position, must_choose=step.verb != "scry"))

    def _untapping(self, step: Step, said: Instruction, written: Written) -> Iterator[Step]:
        scope = self._scope
        if self._ruleset.payment == "mana":
            cards = (scope.select(said.selector, written) & scope.reach.in_play) - scope.giving_nothing
            sources = frozenset(n for n in cards if scope.provides(n) not in (None, Cost()))
            yield replace(step, matches=sources, prefers=self._shared.take.among(sources, self._position))
        elif not written.from_data:
            raise written.fault(said.at, f"{self._ruleset.name} has no mana to untap.", 'Use add, as in add("2").')

    def _limits_on(self, tag: Node, written: Written) -> list[int]:
        tags = [limit.tag for limit in self._shared.limits]
        if fold(tag.value) not in tags and not written.from_data:
            cause = f'{self._ruleset.name} has no limit on "{tag.value}" to raise.'
            raise written.fault(tag.at, cause, suggest(tag.value, tags))
        return [number for number, limited in enumerate(tags) if limited == fold(tag.value)]

    def _created(self, name: Node, written: Written) -> list[int]:
        token = self._scope.game.tokens.get(fold(name.value))
        if token is None and not written.from_data:
            remedy = "Add it to the deck file's cards, with count: 0."
            raise written.fault(name.at, f'create needs a card of count 0 named "{name.value}".', remedy)
        return [token] if token in self._scope.reach.present else []

    def _added(self, text: Node, written: Written) -> Mana:
        try:
            mana = Cost.parse(text.value)
        except InputError as error:
            raise written.point(text.at, error) from None
        if mana.number > MOST_POWER:
            raise written.fault(text.at, f"this is past the limit of {MOST_POWER}.", "Use a smaller number.")
        if mana.symbols and self._ruleset.payment == "number" and not written.from_data:
            raise written.fault(text.at, f"{self._ruleset.name} has no colours.", 'Give a number, as in add("2").')
        return self._shared.colours.gift(as_symbols(mana) if self._ruleset.payment == "mana" else mana)


def _clash(effects: Effects) -> tuple[str, str] | None:
    """The cause and the remedy, if two of a card's keys cannot stand together."""
    for key in ("enters", "dies"):
        if getattr(effects, key) is not None and effects.leaves:
            return f"{key} does not combine with leaves.", "Put the steps in does."
    if any(use.taps and use.repeats for use in effects.uses):
        return "a use that taps cannot repeat.", "Remove taps or repeats."
    if len({use.taps for use in effects.uses if not use.is_free}) > 1:
        return "a use that taps does not combine with another that is once a turn.", "Give that one taps or repeats."
    return None
