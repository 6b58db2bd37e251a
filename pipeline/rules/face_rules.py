"""Compile the rules, selectors and costs that stand in the abilities of one face of a card."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from typing import NamedTuple

from pipeline.errors import InputError, listing
from pipeline.language.cost import Cost
from pipeline.language.names import fold
from pipeline.language.nodes import Node
from pipeline.language.selectors import split
from pipeline.language.steps import Steps
from pipeline.rules.bench.lowering import POKEMON
from pipeline.rules.builder import Builder, Sum
from pipeline.rules.compiler import RuleCompiler
from pipeline.rules.faces import has_tag, prices_in, words_in
from pipeline.rules.paying import Colours, Purpose
from pipeline.rules.play import MOST_COUNTER_NAMES, Mana, Price
from pipeline.rules.preferences import RuleList
from pipeline.rules.rulebook import OF_ABILITIES, barred
from pipeline.rules.scope import Current, Scope
from pipeline.rules.thresholds import ALWAYS, Rule


class PlayLimit(NamedTuple):
    tag: str
    spares: str | None  # the tag of the cards to which it does not apply
    by_turn: tuple[int, ...]


@dataclass(frozen=True)
class Shared:
    """The parts of a scenario that the compilers of all faces share."""

    scope: Scope
    colours: Colours
    limits: Sequence[PlayLimit]
    take: RuleList
    discard: RuleList


class FaceRules:
    def __init__(self, shared: Shared, position: int) -> None:
        self.shared, self.scope, self.position = shared, shared.scope, position
        game = shared.scope.game
        mode = game.mode(position)
        self.place = f'"{game.cards[position].name}"' + (mode and f', mode "{mode}"')
        self.counters = self._counters()
        self._current = Current(position, counters=self.counters)

    def within(self, steps: Steps, way: str | None = None) -> "FaceRules":
        """Return the same face, for one ability with these steps, or for one way in which it is played."""
        memos = sorted({fold(step.text.value) for step in steps if step.text and step.record.text == "memo"})
        face = copy(self)
        face._current = self._current._replace(way=way and fold(way), memos=tuple(memos))
        return face

    def selector(self, node: Node | None) -> tuple[frozenset[int], Rule]:
        """Return the faces that can match, and what each card must then pass."""
        static, test = split(node)
        compiler = self.compiler(in_step=True).of_each_card()
        return self.scope.select(static), compiler.rule(test) if test else ALWAYS

    def compiler(self, in_play: bool = False, in_step: bool = False, card: int | None = None) -> RuleCompiler:
        """Return a rule compiler whose current card is this face, unless another card is given."""
        allowed = ["card", "redeals", *["counters", "just_entered"] * in_play, *["did"] * in_step, *OF_ABILITIES]
        current = self._current if card is None else self._current._replace(card=card)
        return RuleCompiler(self.place, self.scope, barred(self.scope, *allowed), current)

    def rule(self, node: Node | None, in_play: bool = False, card: int | None = None) -> Rule:
        return ALWAYS if node is None else self.compiler(in_play, card=card).rule(node)

    def price(self, cost: Cost | None, is_strict: bool, purpose: Purpose | None = None) -> Price:
        """Compile a cost. A strict cost is the user's, so a letter in it that is no colour here is refused."""
        ruleset = self.scope.ruleset
        if cost is None or ruleset.payment is None:
            return (Mana(),)
        if is_strict and ruleset.pays_with_sources:
            self.scope.checked(cost)
        return self.shared.colours.price(cost, purpose)

    def has_room(self, price: Steps = ()) -> Rule:
        """Return the rule that the ruleset has room for this face in play. A price such as a Tribute makes room."""
        game, builder, conditions = self.scope.game, Builder(), []
        leaving = [step.selector for step in price if (step.verb, step.source) == ("discard", "play") and step.selector]
        freed = {part.value for selector in leaving for part in selector.walk() if part.shape == "text"}
        for room in (room for room in self.scope.ruleset.play.room if room.tag not in freed and not room.replaces):
            is_the_bench = room.tag == self.scope.ruleset.play.active  # an evolved Pokemon keeps its Basic's place
            tags = (room.tag, POKEMON) if is_the_bench else (room.tag,)
            sharing = [n for n in self.scope.reach.in_play if has_tag(game.cards[n], *tags)]
            if has_tag(game.cards[self.position], *tags) and game.most_cards(sharing) > room.most:
                more = game.bench.more_room if game.bench and is_the_bench else None
                free = builder.include(self.compiler().number(more), lambda *_: None) if more else Sum()
                conditions.append(builder.at_least(free - self.scope.count("in_play", sharing), 1 - room.most))
        return builder.rule(builder.all_of(conditions))

    def _counters(self) -> tuple[str, ...]:
        """Return the names of the card's counters by place, or none if they can change nothing."""
        game = self.scope.game
        family = [game.cards[position].effects for position in game.family(self.position)]
        steps = [step for effects in family for step in effects.steps()]
        names = {name for effects in family for name, _ in effects.counters}
        names |= {
            fold(step.text.value) for step in steps if step.text and step.record.text == "counter" and step.on == "this"
        }
        names -= set(self.scope.matters.counters)
        # Even unread, they settle which copy is taken, and so which one keeps a trigger that is once a turn.
        is_once = any(trigger.once for effects in family for trigger in effects.triggers)
        is_spent = any(step.verb == "remove_counters" for effects in family for step in prices_in(effects))
        if not names or not (is_once or is_spent or words_in(family) & {"counters", "did"}):
            return ()
        if len(names) > MOST_COUNTER_NAMES:
            cause = f"it is past the limit of {MOST_COUNTER_NAMES} sorts of counter."
            raise InputError(cause, "Use fewer.", place=self.place, field="deck", details=[listing(sorted(names))])
        return tuple(sorted(names))
