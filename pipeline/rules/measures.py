"""The values that a measure can take."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from pipeline.errors import InputError
from pipeline.language.words import TALLIES
from pipeline.rules.moves import every_move
from pipeline.rules.play import Play
from pipeline.rules.thresholds import MOST_IN_GAME, ZONES, Rule, Source, Term, span

MOST_VALUES = 100_000
# What has no bound of its own, such as damage, is cut off: at so much in all, but never before so many points or cards.
_OPEN_TOTAL, _OPEN_POINTS, _OPEN_CARDS = 10_000, 1_000, 90

_OF_THE_GAME = tuple(name for name, tally in TALLIES.items() if not tally.of_this_turn)
_AWAY = ("graveyard", "exile")


class Bounds:
    """What a game can hold: the most copies of each kind, and the most cards in some of the places."""

    def __init__(self, copies: Sequence[int], room: Mapping[str, int], redraws: int, play: Play | None) -> None:
        self._copies, self._room, self._redraws, self._play = copies, room, redraws, play

    def values(self, *numbers: Rule) -> range:
        ends = [end for number in dict.fromkeys(numbers) for end in self._ends(number)]
        if max(ends) - min(ends) >= MOST_VALUES:
            cause = f"it can take {max(ends) - min(ends) + 1:,} values, past the limit of {MOST_VALUES:,}."
            raise InputError(cause, "Use smaller factors.", place="measure", field="measure")
        return range(min(ends), max(ends) + 1)

    def _ends(self, number: Rule) -> tuple[int, int]:
        terms, need = number.steps[-1]
        turned = [Term(source, which, -weight) for source, which, weight in terms]
        return -self._highest(turned) - need, self._highest(terms) - need

    def _highest(self, terms: Sequence[Term]) -> int:
        gains = [term for term in terms if term.weight > 0 or term.source in ("life", "probe")]
        repeated = set(self._repeated()) if any(term.source in _OF_THE_GAME for term in gains) else set()
        endless = [term for term in gains if self._is_endless(term, repeated)]
        least = [abs(term.weight) * (_OPEN_CARDS if term.source in TALLIES else _OPEN_POINTS) for term in endless]
        cut_off = max(_OPEN_TOTAL, *least) if endless else 0
        gains = [term for term in gains if term not in endless] if endless else gains
        numbers = {"mulligans": self._redraws, "opponents_out": len(self._play.opponents) if self._play else 0}
        known = sum(term.weight * numbers[term.source] for term in gains if term.source in numbers)
        others = span(term for term in gains if term.source not in (*ZONES, "casts", "old", "drawn", *numbers))[1]
        cards = self._placed(gains) + self._filled("old", gains) + self._filled("drawn", gains)
        if cards >= MOST_VALUES and sum(self._copies) > MOST_IN_GAME:  # created cards have no bound of their own either
            cards = max(_OPEN_TOTAL, _OPEN_CARDS * max(term.weight for term in gains))
        return cards + known + others + cut_off

    def _placed(self, terms: Sequence[Term]) -> int:
        """Return the highest sum of the terms that count cards in zones.

        A card is in one zone at most. A spell that is cast only once counts as cast while it lies where it went.
        """
        by_place = sum(self._filled(place, terms) for place in (*ZONES, "casts"))
        casts: dict[int, int] = defaultdict(int)
        for _, kind, weight in (term for term in terms if term.source == "casts"):
            casts[self._home(kind)] = max(casts[self._home(kind)], weight)
        best = defaultdict(int, casts)
        for source, kind, weight in (term for term in terms if term.source in ZONES):
            best[self._home(kind)] = max(best[self._home(kind)], weight + casts[self._home(kind)] * (source in _AWAY))
        return min(by_place, sum(weight * self._copies[kind] for kind, weight in best.items()))

    def _filled(self, place: str, terms: Sequence[Term]) -> int:
        """Return the sum when the place is filled with the heaviest cards."""
        total, room = 0, self._room.get(place, sum(self._copies))
        for _, kind, weight in sorted((term for term in terms if term.source == place), key=lambda term: -term.weight):
            taken = min(room, self._copies[kind])
            total, room = total + taken * weight, room - taken
        return total

    def _home(self, kind: int) -> int:
        return self._play.cards[kind].home if self._play else kind

    def _is_endless(self, term: Term, repeated: set[tuple[Source, int]]) -> bool:
        if term.source in ("casts", "drawn"):
            return (term.source, self._home(term.which)) in repeated
        return term.source in ("life", "damage", "probe", *_OF_THE_GAME)

    def _repeated(self) -> Iterator[tuple[Source, int]]:
        """Yield the cards of which one copy can be cast, or drawn, more than once."""
        for action in self._play.actions if self._play else ():
            if not action.using and action.goes_to not in _AWAY:
                yield "casts", action.kind
        for source, to, kinds, _ in every_move(self._play) if self._play else ():
            if source in _AWAY:
                yield from (("casts", self._home(kind)) for kind in kinds)
            if to == "deck" and source != "deck":
                yield from (("drawn", self._home(kind)) for kind in kinds)
