"""The values that a measure can take."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from pipeline.errors import InputError
from pipeline.rules.thresholds import Rule, Term, span

MOST_VALUES = 100_000

_PLACES = ("hand", "played", "deck", "gone", "prized")  # a card is in one of them at most


class Bounds:
    """What a game can hold: the most copies of each kind, and the most cards in some of the places."""

    def __init__(self, copies: Sequence[int], homes: Sequence[int], room: Mapping[str, int], redraws: int) -> None:
        self._copies, self._homes, self._room, self._redraws = copies, homes, room, redraws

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
        gains = [term for term in terms if term.weight > 0]
        placed = [term for term in gains if term.source in _PLACES]
        by_place = sum(self._filled(place, placed) for place in _PLACES)
        best: dict[int, int] = defaultdict(int)
        for _, kind, weight in placed:
            best[self._homes[kind]] = max(best[self._homes[kind]], weight)
        by_card = sum(weight * self._copies[kind] for kind, weight in best.items())
        others = span(term for term in gains if term.source not in (*_PLACES, "old", "mulligans"))[1]
        redrawn = sum(term.weight * self._redraws for term in gains if term.source == "mulligans")
        return min(by_place, by_card) + self._filled("old", gains) + redrawn + others

    def _filled(self, place: str, terms: Sequence[Term]) -> int:
        """The sum when the place is filled with the heaviest cards."""
        total, room = 0, self._room.get(place, sum(self._copies))
        for _, kind, weight in sorted((term for term in terms if term.source == place), key=lambda term: -term.weight):
            taken = min(room, self._copies[kind])
            total, room = total + taken * weight, room - taken
        return total
