"""The part that each move can play in meeting one goal, and the phrases that all the writers of rules share."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from pipeline.answers.auto.move import Move, Step
from pipeline.answers.auto.moves import Moves
from pipeline.answers.auto.needs import ALL, GONE, IN_PLAY, RAISED_BY, Need, Needs
from pipeline.answers.auto.phrases import NO, YES, Cards, all_of, any_of, unless
from pipeline.language.build import negated
from pipeline.language.cost import Cost, Symbol
from pipeline.language.names import quote
from pipeline.language.nodes import Written
from pipeline.language.parser import parse
from pipeline.language.steps import AWAY
from pipeline.rules.faces import has_tag
from pipeline.rules.paying import pays
from pipeline.rules.question import Question
from pipeline.rules.ruleset import Seat

Key = TypeVar("Key", bound=Hashable)

_MOST_REPEATS = 10  # in a turn, of a move that can bring itself back
_MOST_COLOUR_NEEDS = 7
_MANA_FOR_A_CURVE = 6


class PlayRule(NamedTuple):
    moves: Sequence[Move]
    condition: str


class Plan:
    def __init__(self, moves: Moves, question: Question, seat: Seat) -> None:
        self.moves, self.question, self.seat = moves, question, seat
        self.is_measure = question.measure is not None
        self.needs = needs = Needs(moves, parse(Written(question.asked, "goal")), self.is_measure)
        is_only_turn = question.turns <= max(1, question.start.turn if question.start else 1)
        self.last_turn = YES if is_only_turn else f"turn == {question.turns}"
        self.before_last = NO if is_only_turn else f"turn < {question.turns}"
        self._guarded: dict[Move, str] = {}
        self.lands = [move for move in moves.every if move.is_land]
        others = [move for move in moves.every if not move.is_land and not self._is_barred(move)]
        self.goals = [move for move in others if not move.givers and any(meets(move, need) for need in needs.wanted)]
        self.costs = [*needs.costs, *(move.cost for move in self.goals if move.price or move.cost.symbols)]
        too_dear = {move.face for move in others if not move.using and move.price > self._dearest_helper()}
        others = [move for move in others if move.price <= self._dearest_helper() and move.face not in too_dear]
        given = [move for move in others if move.givers]
        self.makers = [move for move in others if move.repeats and not move.givers]
        others = [move for move in others if not (move.repeats or move.givers)]
        self.bursts = [move for move in others if move.does("add") and move.growth <= 0 and not move.draws]
        self.ramp = [move for move in others if move not in self.bursts and _is_ramp(move)]
        self.diggers = self._diggers([move for move in others if move not in self.bursts])
        self.enablers = self._enablers(others, [*self.goals, *self.diggers])
        others = [move for move in others if move not in (*self.goals, *self.diggers, *self.enablers)]
        self.thinners = [move for move in others if self._thins(move)]
        self.diggers += self.thinners
        spenders = [*self.diggers, *self.enablers]
        prices = [min(move.price, question.turns) for move in spenders if needs.pieces]
        self.mana = max([*map(self.price, self.costs), *prices], default=0)
        if any(need.copies == ALL and need.cards > moves.lands for need in needs.wanted):
            self.mana = min(self.mana, _MANA_FOR_A_CURVE)
        if not self.mana and not self.costs:
            self.makers, self.bursts, self.ramp = [], [], []
        self.helpers = list(dict.fromkeys([*sorted(self.ramp, key=by_net_cost), *self.diggers, *self.enablers]))
        self.made = [*self.lands, *self.goals, *self.makers, *self.bursts, *self.helpers]
        cast = {move.face for move in self.made if not move.using}
        self.given = [move for move in given if move.givers & cast and (self.mana or self.costs)]

    def price(self, cost: Cost) -> int:
        return self.moves.price(cost)[1]

    def rules(self, moves: Sequence[Move], condition: str = YES) -> list[PlayRule]:
        """Play rules for these moves. One that could undo the goal, or never end, gets a further condition."""
        groups = grouped(moves, self._guard) if condition != NO else {}
        return [PlayRule(each, all_of(condition, guard)) for guard, each in groups.items() if guard != NO]

    def can_cast(self, cost: Cost | int) -> str:
        if isinstance(cost, int):
            return f'can_cast("{cost}")' if cost > 0 else YES
        return f"can_cast({quote(str(cost))})" if cost != Cost() else YES

    def can_pay(self, cost: Cost) -> str:
        """Where no card of the deck pays, there is nothing to look for."""
        has_sources = self.moves.ruleset.pays_with_sources and any(card.provides for card in self.moves.game.cards)
        return f"can_pay({quote(str(cost))})" if has_sources and cost != Cost() else YES

    def short_of_mana(self, spare: int = 0) -> str:
        return unless(self.can_pay(Cost(self.mana + spare))) if self.mana else NO

    def lacking(self, cards: Cards) -> str:
        """That one of these cards would help."""
        if any(move.home in cards and not move.finds <= cards for move in self.diggers) or cards >= self.moves.dealt:
            cards = self.moves.dealt
        sources = self.moves.lands | homes(self.ramp) | homes(self.bursts)
        if not self.costs or not cards & sources:
            return self.needs.missing(cards) if self.needs.cards & cards else self.short_of_mana()
        if len(self.costs) > 1:
            return any_of([self.needs.missing(cards), self.short_of_mana()])
        lands = self.moves.some("count", self.moves.lands, self.mana) if self.moves.lands else YES
        is_short = unless(all_of(self.can_pay(self.costs[0]), lands if cards & homes(self.ramp) else YES))
        return any_of([self.needs.missing(cards), is_short])

    def colours(self) -> list[Cost]:
        """The symbols to be able to pay, the most urgent first: one of each colour, then two, and so on."""
        most, early = Counter[Symbol](), Counter[Symbol]()
        for cost in self.costs:
            most |= Counter(cost.symbols)
        for move in self.helpers:
            weight = self.moves.copies(frozenset([move.home])) * (4 if move in self.ramp else 1)
            early.update(dict.fromkeys(move.cost.symbols, weight))
        symbols = sorted({*most, *early}, key=lambda each: (each not in most, -early[each], -most[each], each))
        deepest = 2 if len(self.costs) > 3 else max(most.values(), default=1)
        wanted = [Cost(0, (each,) * n) for n in range(1, deepest + 1) for each in symbols if n <= max(1, most[each])]
        if len(self.costs) > 3:
            wanted = [cost for cost in wanted if len(cost.symbols[0]) == 1]
        return wanted[:_MOST_COLOUR_NEEDS]

    def gives(self, mana: Cost, symbol: Symbol) -> bool:
        payment = self.moves.ruleset.payment
        return payment is not None and any(pays(given, frozenset(symbol), payment) for given in mana.symbols)

    def _dearest_helper(self) -> int:
        """Where the goal is only to pay one cost, a card that costs more is of no help."""
        is_one_cost = len(self.costs) == 1 and not self.needs.pieces and not self.is_measure
        return self.price(self.costs[0]) if is_one_cost else ALL

    def _diggers(self, moves: Sequence[Move]) -> list[Move]:
        """Those that draw, or find a card that helps. Some help only by finding others of them."""
        needs_mana = self.needs.costs or any(move.price for move in self.goals)
        sought = self.needs.cards | (self.moves.lands | homes(self.ramp) if needs_mana else frozenset())
        if not self.needs.pieces:  # going to such lengths for a land is not worth a rule
            moves = [move for move in moves if not move.brings_back and move.discards < 2]
        found: list[Move] = []
        for _ in range(3):
            found = [move for move in moves if sought and (move.draws or move.finds & sought)]
            sought |= homes(found)
        is_only_ramp = [move for move in self.ramp if not move.draws and not move.finds & self.needs.cards]
        return [move for move in found if move not in is_only_ramp]

    def _thins(self, move: Move) -> bool:
        """A free search is worth making for any card: the draws after it are better, and it may pay a discard."""
        is_free = not (move.price or move.limits or move.does("discard") or move in self.ramp)
        searches = [step for step in move.steps if (step.said.verb, step.said.source) == ("search", "deck")]
        spares_the_goal = searches and all(step.cards - self.needs.cards and step.said.to != "top" for step in searches)
        return bool(is_free and spares_the_goal and self.needs.pieces and any(each.draws for each in self.diggers))

    def fodder(self) -> Cards:
        """The cards that a helper needs as its price, where not just any will do."""
        prices = [move.steps[0].cards for move in self.diggers if move.discards]
        return frozenset[int]().union(*(cards for cards in prices if not cards >= self.moves.dealt))

    def _enablers(self, moves: Sequence[Move], served: Sequence[Move]) -> list[Move]:
        """Those that the conditions and discounts of the others ask for, or that stock the graveyard or counters."""
        cards = self.moves.game.cards
        rules = [rule for move in served for rule in (move.when, cards[move.face].effects.cheaper) if rule]
        rules += [parse(Written(given, "given", from_data=True)) for given in filter(None, [self.question.given])]
        asked = [Needs(self.moves, rule) for rule in dict.fromkeys(rules)]
        wanted = [need for needs in asked for need in needs.wanted if need.cards < self.moves.held]
        steps = [step for move in served for step in move.steps if step.takes and step.said.source in AWAY]
        wanted += [Need(f"in_{step.said.source}", step.cards & self.needs.cards) for step in steps]
        waiting = [move for move in self.goals if move.zones[0] in AWAY]
        wanted += [Need(f"in_{move.zones[0]}", frozenset([move.home])) for move in waiting]
        counting = {move.face for move in (*served, *self.bursts, *self.makers) if _reads_counters(move)}
        others = [move for move in moves if move not in (*served, *self.ramp, *self.bursts) and not move.wipes_hand]
        charging = [move for move in others if move.using and move.face in counting and move.does("add_counters")]
        return [move for move in others if move in charging or any(meets(move, need) for need in wanted)]

    def _is_barred(self, move: Move) -> bool:
        """The goal wants none of it in play."""
        bars = [need for need in self.needs.limits if need.word in IN_PLAY and not need.copies and meets(move, need)]
        return bool(bars) and not any(meets(move, need) for need in self.needs.wanted)

    def _kept(self, move: Move, step: Step) -> Cards:
        """What is not given up from play: the goal's cards, and a source of mana unless lands are what it trades."""
        is_price = step is move.steps[0] and step.said.to in AWAY and move not in self.bursts
        spares_sources = is_price and self.mana and not step.cards <= self.moves.lands and move not in self.goals
        sources = frozenset(n for n in step.cards if spares_sources and self.moves.amount(self.moves.provides(n)))
        return self.needs.named() | sources

    def is_one_of_a_name(self, move: Move) -> bool:
        """A second copy would do nothing but go to the graveyard."""
        game, tag = self.moves.game, self.moves.ruleset.play.one_of_a_name
        if move.using or move.steps or move.face in self.needs.among("this_turn", *GONE):
            return False
        return has_tag(game.cards[move.face], tag) and game.most_copies(move.face) > 1

    def _lasts(self, land: Move) -> Iterator[str]:
        """A land that the end step would take waits for the last turn, or for a card that it pays for and needs."""
        for trigger in self.moves.game.cards[land.face].effects.triggers:
            if trigger.event == "end" and trigger.when and trigger.does[0].verb == "move_itself":
                wanted = Needs(self.moves, negated(trigger.when)).wanted
                saving = [move for move in self.made if not move.is_land and any(meets(move, need) for need in wanted)]
                in_reach = [all_of(self.moves.at_hand([move]), self.can_cast(move.price - 1)) for move in saving]
                yield any_of([self.last_turn, unless(self.moves.borrowed(trigger.when) or NO), *in_reach])

    def _guard(self, move: Move) -> str:
        if move not in self._guarded:
            self._guarded[move] = all_of(*self._guards(move))
        return self._guarded[move]

    def _guards(self, move: Move) -> Iterator[str]:
        if (
            len(move.steps) == 1
            and move.takes
            and (zone := move.steps[0].said.source) in AWAY
            and move not in self.goals
        ):
            missing = [need.cards for need in self.needs.pieces if need.cards & move.finds]
            yield self.moves.some(f"in_{zone}", frozenset[int]().union(*missing) & move.finds or move.finds)
        for step in () if move.repeats else move.steps:
            if (step.said.verb, step.said.source) == ("discard", "play") and step.cards & (
                kept := self._kept(move, step)
            ):
                yield self.moves.some("in_play", step.cards - kept, step.n)
        if (move.mode or move.name).startswith("X = ") and move not in self.goals:
            dearer = [each.price for each in self.helpers if (each.home, each.using) == (move.home, move.using)]
            if dearer := [price for price in dearer if price > move.price]:
                yield unless(self.can_cast(min(dearer)))
        if move.is_land:
            yield from self._lasts(move)
        if self.is_one_of_a_name(move):
            yield unless(self.moves.some("in_play", frozenset([move.face])))
        for need in self.needs.pieces:
            if _gives_up(move, need):
                yield self.needs.has(need, 1)
        for need in self.needs.limits:
            if need.word in IN_PLAY and need.copies and meets(move, need):
                yield unless(self.moves.some(need.word, need.cards, need.copies))
        if not move.repeats and move.brings_back & homes(each for each in self.made if each.brings_back):
            yield unless(self.moves.some("used" if move.using else "this_turn", frozenset([move.face]), _MOST_REPEATS))


def meets(move: Move, need: Need) -> bool:
    """Whether it adds to a count of cards in play, used, drawn or gone, or to a number such as the damage."""
    if need.word in RAISED_BY:
        return move.leads_to(*RAISED_BY[need.word])
    if need.word == "drawn":
        return move.leads_to("draw", "draw_until") or any(step.said.to == "top" for step in move.steps)
    if zones := GONE.get(need.word):
        goes = move.goes_to in zones and move.zones[0] not in zones and move.home in need.cards
        return goes or any(step.said.to in zones and step.cards & need.cards for step in move.steps + move.later)
    if need.word == "used":
        return move.face in need.cards and (move.using or bool(move.later))
    if need.word not in IN_PLAY:
        returns = move.zones[0] in AWAY and not move.leaves and move.face in need.cards
        return returns or any(step.said.verb == "create" and step.cards & need.cards for step in move.steps)
    if need.word == "this_turn":
        return move.face in need.cards and not move.using
    counts = not move.leaves or (move.is_spent and need.word in ("played", "played_cost"))
    is_cast = move.face in need.cards and not move.using and counts
    return is_cast and move.price > 0 if need.word == "played_cost" else is_cast or bool(move.puts & need.cards)


def by_net_cost(move: Move) -> tuple[int, ...]:
    return -move.burst, -move.growth, -move.price


def homes(moves: Iterable[Move]) -> Cards:
    return frozenset(move.home for move in moves)


def grouped(moves: Iterable[Move], key: Callable[[Move], Key]) -> dict[Key, list[Move]]:
    groups = defaultdict(list)
    for move in moves:
        groups[key(move)].append(move)
    return groups


def _is_ramp(move: Move) -> bool:
    """Mana for later counts too, as a Treasure is."""
    return not move.wipes_hand and (move.growth > 0 or any(step.said.verb == "add" for step in move.later))


def _reads_counters(move: Move) -> bool:
    rules = [move.when, *(rule for step in move.steps + move.later for rule in step.said.rules())]
    return any("counters" in rule.words() for rule in rules if rule)


def _gives_up(move: Move, need: Need) -> bool:
    if need.word in (*GONE, *RAISED_BY) or move.zones[0] in AWAY:
        return False
    if move.does("search") and move.finds and move.finds <= need.cards:
        return False
    if move.home not in need.cards or move.finds >= need.cards or (move.growth > 0 and move.finds & need.cards):
        return False
    if need.word == "in_hand":
        return not move.using
    return move.face not in need.cards or (move.leaves and not meets(move, need) and need.word != "played_cost")
