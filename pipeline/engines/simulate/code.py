"""Rules as a list of numbers for the kernel to walk. No user's text is ever turned into program code."""

from collections.abc import Iterable, Mapping

from pipeline.rules.thresholds import Rule, span

_NARROW = 32_767


class Code:
    def __init__(self, starts: Mapping[str, int]) -> None:
        self.words: list[int] = []
        self._starts = starts  # the first row of each thing that a rule can read
        self._rules: dict[Rule, int] = {}

    def rule(self, rule: Rule) -> int:
        if rule not in self._rules:
            steps = []
            for terms, need in rule.steps:
                low, high = span(terms)
                rows = [number for source, which, weight in terms for number in (self._starts[source] + which, weight)]
                steps.append([need, max(-low, high, abs(need)) > _NARROW, len(terms), *rows])
            self._rules[rule] = self.add(steps)
        return self._rules[rule]

    def add(self, items: Iterable[Iterable[int]]) -> int:
        """Append the number of items and then the items; gives where they start."""
        start, every = len(self.words), list(items)
        self.words += [len(every), *(word for item in every for word in item)]
        return start
