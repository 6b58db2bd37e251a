"""Turn an ability's clauses into steps, each done only if those that it depends on were."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from pipeline.cards.text.clauses import having, may_if
from pipeline.cards.text.locks import STOPS_DRAWS
from pipeline.cards.text.yugioh import rituals
from pipeline.cards.text.yugioh.facts import DeckContents, note_of
from pipeline.cards.text.yugioh.model import (
    SUMMONS,
    Cards,
    Clause,
    Either,
    InTheEndPhase,
    Lock,
    MakeTokens,
    Move,
    Noting,
    OffTheTop,
    OneMoreSummon,
    ParsedAbility,
    ParsedCard,
    Ritual,
    SmallWorld,
    TriggerEvent,
    acts,
    moves_in,
)
from pipeline.cards.text.yugioh.moves import DID, LEFT, Mover, remember, sent_together, signals, taken
from pipeline.cards.text.yugioh.needs import Feasibility
from pipeline.cards.text.yugioh.notes import DREW, Notes
from pipeline.cards.text.yugioh.pools import both, truth
from pipeline.cards.text.yugioh.small_world import small_world
from pipeline.cards.text.yugioh.together import OFF_THE_TOP
from pipeline.cards.text.yugioh.traits import FACE_DOWN, MONSTER
from pipeline.language.build import TRUE, any_of, compare, negated, step, word
from pipeline.language.nodes import Node
from pipeline.language.steps import Place, Step

_GO, _DONE = word("memo", "go"), word("memo", "done")
# These stand for the success of earlier steps, until it is known whether `did` can still tell that.
_ACCEPTED, _BEFORE = Node("word", "accepted"), Node("word", "before")


class Flow:
    """Writes clauses under a gate, which is the rule for doing them. One that `is_checked` is surely possible."""

    def __init__(
        self, card: ParsedCard, ability: ParsedAbility, facts: DeckContents, notes: Notes, own_zone: Place | None
    ) -> None:
        self._card, self._ability, self._facts, self._notes = card, ability, facts, notes
        self._mover = Mover(card, ability, facts, notes, own_zone)
        self._depth = 0  # the number of choices within which the next clause stands

    @property
    def _needs(self) -> Feasibility:
        """Return what tells which clauses can be done after the steps so far."""
        return Feasibility(self._card, self._ability, self._facts, has_left=self._mover.own_zone != self._ability.zone)

    def steps(self, notes: list[Step], announcing: Sequence[Step] = ()) -> list[Step]:
        """Return the ability's steps and then the `notes`, which a trigger that is declined does not make.

        The steps `announcing` it come first, so that a card which it brings does not hear of them.
        """
        ability = self._ability
        clauses = [each for each in ability.clauses if each.action is not None or each.when or each.is_optional]
        has_cost = acts([each for each in clauses if each.is_cost])
        is_joint = bool(clauses) and all(isinstance(each.action, Move) and each.action.is_joint for each in clauses)
        if ability.event is None or not (ability.is_optional or has_cost or is_joint):
            steps = self._sequence(clauses, None, is_checked=ability.event is None)
            return rituals.looped([*announcing, *steps, *notes])
        notes = [*notes, *announcing]  # it is known only afterwards whether the trigger was activated
        first_action = clauses[0].action
        if ability.is_optional and isinstance(first_action, OffTheTop) and first_action.step.verb == "look":
            asking = remember(_GO, 1, self._needs.rule(), may=True)  # it is used even if it finds nothing
            noting = (replace(each, when=both(_GO, each.when)) for each in notes)
            return rituals.looped([asking, *self._sequence(clauses, _GO, is_checked=False), *noting])
        only = clauses[0].action if len(ability.clauses) == 1 else None
        does_what_it_can = isinstance(only, Move) and only.cards.n == 1 and only.is_written and not only.after
        gate = None if does_what_it_can else self._needs.rule()
        first, done = self._clause(replace(clauses[0], is_optional=ability.is_optional), gate, is_checked=False)
        rest = self._sequence(clauses[1:], _ACCEPTED, is_checked=False)
        rest += [replace(each, when=both(_ACCEPTED, each.when)) for each in notes]
        return rituals.looped([*first, *(_linked(rest, done, _GO, _ACCEPTED) if rest else [])])

    def _sequence(self, clauses: list[Clause], gate: Node | None, *, is_checked: bool) -> list[Step]:
        steps: list[Step] = []
        done = gate
        for place, clause in enumerate(clauses):
            earlier = {zone for move in moves_in(clauses[:place]) if move.is_written for zone in move.cards.zones}
            may_fall_short = any(earlier & {*move.cards.zones} for move in moves_in([clause]))
            is_sure = (clause.is_cost and not may_fall_short) or (is_checked and not place)
            needs = self._can_be_chosen(clause, clauses[place + 1 :])
            if not (place and clause.follows) or done == gate:
                written, done = self._clause(clause, gate, needs, is_checked=is_sure)
            else:
                written, success = self._clause(clause, _BEFORE, needs, is_checked=is_sure)
                is_needed_later = success == _BEFORE and place + 1 < len(clauses)
                written = _linked(written, done, _DONE, _BEFORE, is_needed_later=is_needed_later)
                done = _DONE if success == _BEFORE else success
            steps += written
        return steps

    def _can_be_chosen(self, clause: Clause, later: list[Clause]) -> Node | None:
        """Return the rule that an optional clause and those that follow from it can all be done."""
        sequels = list(takewhile(lambda each: each.follows and not each.is_optional, later))
        if not (clause.is_optional and sequels):
            return None
        return self._needs.rule([replace(clause, is_optional=False, when=None), *sequels])

    def _clause(
        self, clause: Clause, gate: Node | None, needs: Node | None = None, *, is_checked: bool
    ) -> tuple[list[Step], Node | None]:
        """Return the steps, and the rule that they succeeded, which is the gate itself if they cannot fail."""
        action, may = clause.action, clause.is_optional
        when = both(gate, clause.when and self._facts.rule(clause.when), needs)
        if may and not _can_be_declined(clause):
            asking = remember(LEFT, 1, both(when, self._needs.possible(clause)), may=True)
            steps, done = self._clause(replace(clause, is_optional=False, when=None), DID, is_checked=True)
            return [asking, *steps], done
        is_sure = not may and clause.when is None and gate != DID
        if isinstance(action, Move) and action.is_written:
            if not is_checked and not action.cards.up_to and (action.cards.n or 0) > 1:
                when = both(when, self._needs.possible(clause))
            steps, done = self._mover.move(action, when, may)
            return steps, gate if is_sure and is_checked and not (
                action.way in SUMMONS or action.after or action.cards.up_to
            ) else done
        if isinstance(action, Ritual) and action.is_exact:
            action = rituals.exact_choices(action, self._mover.pools, self._facts)
        if isinstance(action, Either):
            pick = word("memo", "pick" + "_within" * self._depth)
            self._depth += 1
            steps = self._either(action, when, pick)
            self._depth -= 1
            return steps, compare(pick, ">=", 2)
        if steps := self._other(clause, when):
            return steps, gate if is_sure and is_checked and isinstance(action, OffTheTop | Lock) else taken(steps)
        return ([remember(LEFT, 1, when)], DID) if when != gate else ([], gate)

    def _other(self, clause: Clause, when: Node | None) -> list[Step]:
        action = clause.action
        match action:
            case OffTheTop():
                return self._off_the_top(action, clause, when)
            case MakeTokens(token, n):
                self._notes.tokens.append(token)
                when = both(when, self._needs.possible(clause))
                return [step("create", n, text=token.name, when=when, flags=may_if(clause.is_optional))]
            case Lock() if self._binds(action):
                return [self._notes.make(note_of(self._card, action), when)]
            case Noting(note):
                return [self._notes.make(note, when)]
            case Ritual():
                return rituals.steps(action, when, self._mover, self._facts)
            case InTheEndPhase(clauses):
                later = ParsedAbility(
                    self._ability.number, event=TriggerEvent("end"), clauses=clauses, is_optional=False
                )
                does = Flow(self._card, later, self._facts, self._notes, None).steps([])
                return [self._notes.make_delayed(self._card.profile.name, self._ability.number, does, when)]
            case OneMoreSummon(clauses):
                later = ParsedAbility(self._ability.number, clauses=clauses)
                does = Flow(self._card, later, self._facts, self._notes, None).steps([])
                can = Feasibility(self._card, later, self._facts).rule()
                return [self._notes.make_summon(self._card.profile.name, self._ability.number, does, can, when)]
            case SmallWorld():
                return small_world(self._facts)[0]
        return []

    def _off_the_top(self, action: OffTheTop, clause: Clause, when: Node | None) -> list[Step]:
        facts = self._facts
        first = replace(action.step, when=when, flags=action.step.flags | {*may_if(clause.is_optional)})
        first = replace(first, n=self._mover.count(action.as_many_as)) if action.as_many_as else first
        if first.verb == "draw" and facts.stops_draws:
            may_draw = negated(word("this_turn", STOPS_DRAWS))
            return [replace(first, when=both(when, may_draw)), self._notes.make(DREW, DID)]
        if action.is_hidden:
            return [first, *[step("add_counters", 1, text=FACE_DOWN, on="it")] * facts.hides_banished_cards]
        if not (way := OFF_THE_TOP.get((first.verb, first.to))):
            return [first]
        causes = self._mover.causes(Move(Cards(), way, is_cost=clause.is_cost), "deck", list(facts.cards))
        marking = sent_together(list(facts.cards)) * (way == "send")
        return [first, *marking, *signals(way, list(facts.cards), facts, is_cost=clause.is_cost), *causes]

    def _either(self, action: Either, when: Node | None, pick: Node) -> list[Step]:
        """Write a choice. `pick` is 1 while it is open, then 2 for the first branch, 3 for the second and so on."""
        branches = [each for each in action.branches if all(map(self._has_cards, moves_in(each)))] or action.branches[
            :1
        ]
        steps, possible = [remember(pick, truth(when))], list(map(self._needs.rule, branches))
        is_open, own_zone = compare(pick, "==", 1), self._mover.own_zone
        for place, rule in enumerate(possible):
            later = [truth(each) for each in possible[place + 1 :]]
            steps += [remember(pick, place + 2, both(is_open, rule, any_of(later)), may=True)] if later else []
            if TRUE not in later:
                steps.append(remember(pick, place + 2, both(is_open, rule, negated(any_of(later)))))
        for place, (first, *others) in enumerate(branches):
            self._mover.own_zone = own_zone
            clauses = [replace(first, when=None), *others] if first.action else others
            steps += self._sequence(clauses, compare(pick, "==", place + 2), is_checked=True)
        return steps

    def _has_cards(self, move: Move) -> bool:
        """Return whether the deck may have a card for the move to take."""
        cards = move.cards
        is_open = cards.pointer or {"play", "side"} & {*cards.zones} or cards.n is None or move.is_optional
        return bool(is_open or any(self._facts.matching(cards.selector, zone) for zone in cards.zones))

    def _binds(self, lock: Lock) -> bool:
        """Return whether the lock needs a note. One on draws does not, since the card's own tag tells of it."""
        facts = self._facts
        monsters = [*(each.profile for each in facts.matching(having([MONSTER]))), *facts.tokens]
        return lock.what != "draws" and any(lock.spared is None or not each.may_match(lock.spared) for each in monsters)


def _can_be_declined(clause: Clause) -> bool:
    """Return whether `may` on its first step declines all of the clause, and never just a part."""
    action = clause.action
    if isinstance(action, Move):
        return (action.cards.n == 1 or action.cards.up_to) and action.is_written
    return isinstance(action, MakeTokens) or (isinstance(action, OffTheTop) and action.step.verb != "look")


def _linked(
    steps: list[Step], done: Node | None, memo: Node, stand_in: Node, *, is_needed_later: bool = False
) -> list[Step]:
    """Put the success of the steps before in the place of its stand-in. It is noted if a later step asks for it."""

    def put(value: Node) -> list[Step]:
        def filled(rule: Node) -> Node:
            return rule.rewritten(lambda part: value if part == stand_in else None)

        return [each.changed(filled, lambda selector: selector) for each in steps]

    if is_needed_later or any(stand_in in rule.walk() for each in steps[1:] for rule in each.rules()):
        return [remember(memo, truth(done)), *put(memo)]
    return put(done or TRUE)
