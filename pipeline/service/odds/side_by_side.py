"""One seat's answers to several goals, or for several numbers of copies, as one table."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from pipeline.answers.caveats import MARK
from pipeline.answers.figures import Table
from pipeline.notes import Note
from pipeline.service.odds.seat_answer import SeatAnswer

Column = tuple[str, Sequence[str]]  # Columns are pairs and not a mapping, as a card may be named like a heading.


class SideBySide:
    """A table of several results, which must be in order of varied copies and then of goal or measure."""

    def __init__(self, results: Sequence[SeatAnswer[Any]]) -> None:
        self._results, self._first = results, results[0]
        self._rules = list(dict.fromkeys(result.rule for result in results))

    def table(self) -> Table:
        header, cells = zip(*(self._by_copies() if self._first.copies else self._by_turn()), strict=True)
        rows = [list(row) for row in zip(*cells, strict=True)]
        return Table(self._title(), list(header), rows, footnotes=list(dict.fromkeys(self._footnotes())))

    def _title(self) -> str:
        if len({result.title for result in self._results}) == 1:
            return self._first.title
        return f"{self._first.seat.capitalize()} seat (simulated where a 95% interval is given, else exact)"

    def _by_turn(self) -> Iterator[Column]:
        marked = {turn for result in self._results for caveat in result.caveats for turn in caveat.turns}
        turns = max(([each.turn for each in result.turns] for result in self._results), key=len)
        closing, *differing = {result.closing[0] for result in self._results}
        yield "turn", [*(f"{turn}{MARK * (turn in marked)}" for turn in turns), "not met" if differing else closing]
        for result in self._results:
            for number, (name, cells) in enumerate(result.columns().items()):
                column = [*[""] * (len(turns) - len(cells)), *cells, "" if number else result.closing[1]]
                yield self._named(result, ", ", name) + " (lower bound)" * result.lower_bound, column

    def _by_copies(self) -> Iterator[Column]:
        """Yield the columns of a table that has a row for each list, with the figures of the last turn."""
        step = len(self._rules)
        for name in self._first.copies:
            yield name, [str(result.copies[name]) for result in self._results[::step]]
        for results in (self._results[number::step] for number in range(step)):
            figures = [result.last_figures() for result in results]
            for name in dict.fromkeys(name for each in figures for name in each):
                # Where the goal cannot stop holding, by then and on that turn are the same.
                cells = [each.get(name, next(iter(each.values()))) for each in figures]
                cells = ["at least " * result.lower_bound + cell for result, cell in zip(results, cells, strict=True)]
                yield self._named(results[0], ", ", name) + MARK * any(map(_last_is_marked, results)), cells
            proved = not any(result.trials or result.lower_bound for result in results)
            if step == len(self._first.copies) == 1 and proved:
                yield "change", ["", *(after.gain_over(before) for before, after in pairwise(results))]
            if self._first.conditional:
                yield self._named(results[0], ", ", "condition holds"), [each.given_share for each in results]

    def _footnotes(self) -> Iterator[str | Note]:
        if any(result.lower_bound for result in self._results):
            yield "A lower bound is by a mulligan that is not proved the best. Ask for it alone to see what it keeps."
        for result in self._results:
            if result.auto and (bound := result.auto.ceiling_in_words()):
                copies = [f"With {count} {name}: " for name, count in result.copies.items()]
                yield "".join(copies) + self._named(result, ": ", bound)
        if self._rules[1:]:
            yield from (self._named(result, ": ", result.rule) for result in self._results)
        if self._first.conditional and not self._first.copies:
            shared = len({result.given_share for result in self._results}) == 1
            for result in self._results:
                said = f"The condition holds in {result.given_share} of games."
                yield said if shared else self._named(result, ": ", said)
        for result in self._results:
            for caveat in result.caveats if not result.copies or _last_is_marked(result) else ():
                yield Note("warning", f"{MARK} {self._named(result, ': ', caveat.text)}", caveat.options)

    def _named(self, result: SeatAnswer[Any], joint: str, text: str) -> str:
        """Return the text after a label such as "goal 2", if there are several goals or measures."""
        return f"{result.asks} {self._rules.index(result.rule) + 1}{joint}{text}" if self._rules[1:] else text


def _last_is_marked(result: SeatAnswer[Any]) -> bool:
    return any(result.turns[-1].turn in caveat.turns for caveat in result.caveats)
