"""What a goal asks of a hand, read from its compiled steps, in the words of rules."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pipeline.answers.auto.phrases import Cards, Names, any_of, total
from pipeline.rules.scenario import Scenario
from pipeline.rules.scope import Scope
from pipeline.rules.thresholds import BY_KIND, NEVER, Number, Rule, Threshold

_PLENTY = 3  # copies of what a measure counts, or of what pays for cards
_MOST_SORTS = 8  # of pieces; where there would be more, less tells them apart


class Piece(NamedTuple):
    """So many of some cards. For one that is not wanted, that many is too many."""

    cards: Cards
    need: int
    wanted: bool = True


Way = tuple[Piece, ...]  # pieces that count only together, as a combo's do


class Pieces:
    def __init__(self, scenario: Scenario, scope: Scope) -> None:
        game = self._game = scope.game
        self._dealt = frozenset(n for n in range(game.dealt) if game.cards[n].count)
        self._names = Names(game, scope.selectors, ())
        homes = [card.home for card in scenario.play.cards] if scenario.play else range(len(scenario.kinds))
        names = [dict(scenario.kinds[home].cards) for home in homes]
        self._of_kind = [frozenset(n for n in self._dealt if game.cards[n].name in each) for each in names]
        self._most = scenario.most_dealt
        asked = next((rule for rule in reversed(scenario.query.asked) if rule != NEVER), NEVER)
        pieces, self.ways = self._read(asked)
        self.of_ways = frozenset(piece for way in self.ways for piece in way)
        if scenario.play:
            pieces += self._for_playing(scope, frozenset().union(*(piece.cards for piece in pieces)))
        self.every = _telling(list(dict.fromkeys(pieces)))
        self.sorts = self._sorted([piece for piece in self.every if piece.wanted])

    def _read(self, rule: Rule) -> tuple[list[Piece], list[Way]]:
        helps, last = {len(rule.steps) - 1: True}, rule.steps[-1]
        for number in reversed(range(len(rule.steps))):
            for source, which, weight in rule.steps[number].terms:
                if source == "step":
                    helps[which] = helps.get(which, False) or helps.get(number, True) == (weight > 0)
        by_step = [
            self._pieces(step, helps.get(number, True), isinstance(rule, Number) and step is last)
            for number, step in enumerate(rule.steps)
        ]
        ways = [
            tuple(piece for term in step.terms for piece in by_step[term.which] if piece.wanted)
            for step in rule.steps
            if step.need > 1 and all(term.source == "step" and term.weight > 0 for term in step.terms)
            if all(by_step[term.which] for term in step.terms)
        ]
        return [piece for pieces in by_step for piece in pieces], [tuple(_telling(way)) for way in ways if way[1:]]

    def _pieces(self, step: Threshold, helps: bool, is_measure: bool) -> list[Piece]:
        by_weight: dict[int, Cards] = defaultdict(frozenset)
        for source, kind, weight in step.terms:
            if source in BY_KIND and source not in ("deck", "prized"):
                by_weight[weight] |= self._of_kind[kind]
        pieces = []
        for weight, cards in by_weight.items():
            need = _PLENTY if is_measure else -(-step.need // weight) if weight > 0 else step.need // weight + 1
            if cards and cards != self._dealt:
                pieces.append(Piece(cards, max(1, min(need, self._most, self.copies(cards))), helps == (weight > 0)))
        return pieces

    def _for_playing(self, scope: Scope, counted: Cards) -> Iterable[Piece]:
        cards = self._game.cards
        paying = frozenset(
            n for n in self._dealt if (cards[n].provides or scope.is_free(cards[n])) and not cards[n].cost
        )
        ramp = frozenset(n for n in self._dealt if cards[n].provides) - paying - counted
        others = frozenset(n for n in self._dealt if cards[n].effects.does) - paying - counted - ramp
        slow = frozenset(n for n in paying if cards[n].effects.tapped)
        pieces = [Piece(paying, _PLENTY), Piece(ramp, 1), Piece(others, 1)]
        pieces += [Piece(slow, _PLENTY, wanted=False)] * (slow != paying)
        return (piece for piece in pieces if piece.cards)

    def _sorted(self, pieces: Sequence[Piece]) -> list[list[Piece]]:
        """Pieces that a rule treats alike, the commonest first: those that play one part in different ways."""
        sizes = {piece: len(way) for way in self.ways for piece in way if self.ways[1:]}
        for detail in (3, 2, 1):
            sorts = defaultdict(list)
            for piece in sorted(pieces, key=lambda piece: -self.copies(piece.cards)):
                traits = (piece.need, sizes.get(piece)), self.copies(piece.cards), piece in sizes or piece
                sorts[traits[:detail]].append(piece)
            if len(sorts) <= _MOST_SORTS:
                break
        return list(sorts.values())

    def copies(self, cards: Cards) -> int:
        return sum(self._game.cards[n].count for n in cards)

    def word(self, word: str, *pieces: Piece) -> str:
        """As in count("A" or "B")."""
        return f"{word}({self._names.of(frozenset().union(*(piece.cards for piece in pieces)), self._dealt)})"

    def holds(self, piece: Piece, copies: int) -> str:
        """A condition that can stand in a sum."""
        return self.word("has", piece) if copies == 1 else f"({self.word('count', piece)} >= {copies})"

    def within(self, way: Way, missing: int) -> str:
        """The hand lacks at most so many of its cards."""
        if not missing:
            return " and ".join(self.holds(piece, piece.need) for piece in way)
        held = [self.holds(piece, copies) for piece in way for copies in range(1, piece.need + 1)]
        return f"{total((1, each) for each in held)} >= {len(held) - missing}"

    def any_within(self, missing: int) -> str:
        return any_of(self.within(way, missing) for way in self.ways)

    def lags(self, missing: int) -> str:
        """Some way lacks at most so many cards, and the current card serves only ways that lack more."""
        serves = any_of(f"{self.word('card', *way)} and {self.within(way, missing)}" for way in self.ways)
        return f"{self.word('card', *self.of_ways)} and ({self.any_within(missing)}) and not ({serves})"

    @property
    def gaps(self) -> range:
        """The numbers of missing cards by which ways can be told apart, other than by having any card at all."""
        return range(min(3, max((sum(piece.need for piece in way) for way in self.ways), default=1) - 1))


def _telling(pieces: Sequence[Piece]) -> list[Piece]:
    """A cost has a piece for every set of its colours. The single colours and the whole say nearly as much."""
    return [
        piece
        for piece in pieces
        if not (any(each.cards < piece.cards for each in pieces) and any(piece.cards < each.cards for each in pieces))
    ]
