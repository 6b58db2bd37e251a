"""Say when an ability can be activated: its cost can be paid, and all that it must do can be done."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pipeline.cards.text.clauses import ANY_CARD, either, having
from pipeline.cards.text.locks import DRAWS, DRAWS_IN_USE, STOPS_DRAWS
from pipeline.cards.text.yugioh import rituals
from pipeline.cards.text.yugioh.facts import DeckContents, lock_bars
from pipeline.cards.text.yugioh.model import (
    DESTINATIONS,
    Cards,
    Clause,
    Either,
    Later,
    Lock,
    MakeTokens,
    Move,
    OffTheTop,
    ParsedAbility,
    ParsedCard,
    Ritual,
    SmallWorld,
    moves_in,
)
from pipeline.cards.text.yugioh.notes import DREW, UNSUMMONED
from pipeline.cards.text.yugioh.pools import CardPools, both, not_locked, truth
from pipeline.cards.text.yugioh.room import FreeZones
from pipeline.cards.text.yugioh.small_world import small_world
from pipeline.cards.text.yugioh.traits import NORMAL_SUMMON, Profile, token_profile
from pipeline.language.build import FALSE, any_of, call, compare, negated, total, word
from pipeline.language.nodes import Node
from pipeline.language.steps import INTO_PLAY, Place


class _Brought(NamedTuple):
    """The cards of which a clause puts some into a zone."""

    zone: Place | None
    cards: list[Profile]


class Feasibility:
    def __init__(
        self, card: ParsedCard, ability: ParsedAbility, facts: DeckContents, *, has_left: bool = False
    ) -> None:
        self._card, self._ability, self._facts = card, ability, facts
        self._pools = CardPools(card, ability, facts, has_left=has_left)
        self._room = FreeZones(card, ability, facts)

    def rule(
        self, branch: list[Clause] | None = None, room: FreeZones | None = None, before: Sequence[Move] = ()
    ) -> Node | None:
        """Return the rule for the whole ability, or for a branch, whose first clause's condition is part of it.

        Nothing is asked for a clause that may not be done, or that may take a card which an earlier one brings.
        """
        rules: list[Node | None] = []
        due = [*before]  # the moves that must each have cards of their own
        paid: list[Move] = []  # the costs and targets among those
        brought: list[_Brought] = []
        room, is_doubtful, has_gained = room or self._room, False, False
        for place, clause in enumerate(self._ability.clauses if branch is None else branch):
            is_conditional = clause.when is not None and (branch is None or place > 0)
            is_doubtful = (is_doubtful and clause.follows) or clause.is_optional or is_conditional
            moves = list(moves_in([clause]))
            is_fed = isinstance(clause.action, Later) or any(
                self._may_take(move, each) for move in moves for each in brought
            )
            is_an_extra = any(
                move.cards.n is None and ((place and move.cards.zones == ("hand",)) or has_gained) for move in moves
            )
            if isinstance(clause.action, Lock):
                rules.append(_not_yet_broken(clause.action, self._facts))
            elif clause.is_cost or clause.is_needed or not (is_doubtful or is_fed or is_an_extra):
                rules += [self.possible(clause, room, due), clause.when and self._facts.rule(clause.when)]
                due += [move for move in moves if move is clause.action and _takes_its_own(move)]
                paid += [move for move in due[-1:] if move is clause.action and (clause.is_cost or clause.is_needed)]
            elif is_conditional and not clause.is_optional and any(move.cards.is_random for move in due):
                rules.append(self.possible(clause, room, due))  # what chance may call for must be possible
            elif not (is_doubtful or is_an_extra):
                rules.append(room.rule(clause.action))
            room = room.after(clause.action, is_due=not is_doubtful)
            brought += self._brought_by(clause)
            has_gained = any(each.zone in ("hand", *INTO_PLAY) for each in brought)
        if any(_speaks_of_that(move) for move in self._ability.moves()):
            return both(*rules, *self._enough_for_all(due))
        moved = [move for move in due if move.way != "choose"]  # a card that is only shown can still be moved later
        return both(*rules, *self._enough_for_all(paid), *self._enough_for_all(moved))

    def _brought_by(self, clause: Clause) -> Iterator[_Brought]:
        action = clause.action
        if clause.is_cost:
            return
        if isinstance(action, OffTheTop):
            yield _Brought(action.step.to, [each.profile for each in self._facts.cards])
        elif isinstance(action, MakeTokens):
            yield _Brought("play", [token_profile(action.token)])
        for move in moves_in([clause]):
            if move.is_written and (zone := DESTINATIONS[move.way]) != "deck":
                cards = [self._card] if move.cards.pointer == "this" else self._facts.among(move.cards)
                yield _Brought("play" if zone in INTO_PLAY else zone, [each.profile for each in cards])

    def _may_take(self, move: Move, brought: _Brought) -> bool:
        """Return whether a card that an earlier clause has brought may be the one that this move takes."""
        cards = move.cards
        if brought.zone not in cards.zones or _spares_that(move):
            return False
        return bool(cards.pointer) or any(each.may_match(cards.selector, brought.zone) for each in brought.cards)

    def _enough_for_all(self, moves: list[Move]) -> Iterator[Node]:
        """Yield the rules that the zones hold enough cards for all the moves, since none can serve two."""
        for zones in dict.fromkeys(move.cards.zones for move in moves if move.cards.zones != ("side",)):
            rivals = [
                move
                for move in moves
                if move.cards.zones == zones or ({*move.cards.zones} <= {*zones} and move.is_written)
            ]
            if len(rivals) > 1:
                sizes = (self._size(zone, [each for each in rivals if zone in each.cards.zones]) for zone in zones)
                yield compare(total(sizes), ">=", sum(1 if each.cards.up_to else each.cards.n or 1 for each in rivals))

    def _size(self, zone: Place, moves: list[Move]) -> Node:
        """Return the number of cards in a zone that any of these moves could take."""
        selector = either(self._facts.selector(each.cards.selector, zone) for each in moves) or ANY_CARD
        cards = Cards(selector, (zone,), other=all(each.cards.other for each in moves))
        return self._pools.of(Move(cards, "choose", is_cost=all(each.is_cost for each in moves)))[0].size

    def possible(self, clause: Clause, room: FreeZones | None = None, before: Sequence[Move] = ()) -> Node | None:
        """Return the rule that one clause can be done now, or once earlier ones have left this room."""
        room = room or self._room
        action, facts = clause.action, self._facts
        if isinstance(action, Ritual) and action.is_exact:
            action = rituals.exact_choices(action, self._pools, facts)
        match action:
            case OffTheTop(first):
                is_barred = word("this_turn", STOPS_DRAWS) if first.verb == "draw" and facts.stops_draws else FALSE
                return both(compare(word("in_deck"), ">=", first.n), negated(is_barred))
            case MakeTokens(token):
                is_allowed = not_locked(facts, Profile(token.name, token.tags), "special summons", "side")
                return both(room.rule(action), is_allowed)
            case Either(branches):
                return any_of(truth(self.rule(branch, room, before)) for branch in branches)
            case Ritual():
                return rituals.possible(action, self._pools, facts)
            case SmallWorld():
                return small_world(facts)[1]
            case Move():
                return self._can_move(action, room.rule(action))
        return None

    def _can_move(self, move: Move, room: Node | None) -> Node | None:
        cards, extra = move.cards, self._facts.extra
        n = 1 if cards.up_to or cards.n is None else cards.n
        if cards.zones == ("side",):
            return None if not extra or any(each.may_match(cards.selector) for each in extra) else FALSE
        if cards.pointer == "this":
            return both(room, self._pools.allows(move, self._card, self._ability.zone))
        if cards.pointer:
            return room
        sizes = [call("lesser", pool.size, 1) if cards.differ else pool.size for pool in self._pools.of(move)]
        return both(room, compare(total(sizes), ">=", n), cards.most and self._facts.rule(cards.most))


def _takes_its_own(move: Move) -> bool:
    """Return whether the move needs a card that no other move has taken."""
    return not move.cards.pointer and bool(move.cards.n or not move.is_cost)


def _speaks_of_that(move: Move) -> bool:
    return move.cards.pointer == "that" or _spares_that(move)


def _spares_that(move: Move) -> bool:
    return negated(word("is_that")) in move.cards.selector.walk()


def _not_yet_broken(lock: Lock, facts: DeckContents) -> Node | None:
    """Return the rule that nothing has been done this turn which a lock for the whole turn bars."""
    if not lock.whole_turn:
        return None
    if lock.what == "draws":
        draws = (word("entered_now", DREW), word("this_turn", DRAWS), word("used", DRAWS_IN_USE))
        return having(map(negated, draws))
    if lock.what == "effects unless special summoned":
        return negated(word("entered_now", UNSUMMONED))
    barred = lock_bars(lock)
    by_effect = [word("entered_now", note) for each, note in facts.normal_summon_notes.items() if each == barred]
    normal = total([word("this_turn", having([barred, NORMAL_SUMMON])), *by_effect])
    if lock.what == "normal summons":
        return compare(normal, "<=", 0)
    return compare(word("entered_now", barred), "<=", 0 if lock.what == "summons" else normal)
