"""The player's play, take and discard rules, narrowed to each card that they can be asked about."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence

from pipeline.language.nodes import Written
from pipeline.language.parser import parse
from pipeline.rules.builder import check_size
from pipeline.rules.compiler import RuleCompiler
from pipeline.rules.play import Preferences
from pipeline.rules.rulebook import barred
from pipeline.rules.scope import Current, Scope
from pipeline.rules.thresholds import ALWAYS, NEVER, Rule

# The rules that can be true of one candidate, in order: each one's number, and what is left of it.
Ranking = tuple[tuple[int, Rule], ...]


class _PlayersRule:
    """One play, take or discard rule, compiled once for each set of candidates that it can tell apart."""

    def __init__(self, written: Written, scope: Scope, allowed: Sequence[str]) -> None:
        self._written, self._scope, self._barred = written, scope, barred(scope, "card", "redeals", *allowed)
        # A fault shows even if no card is ever asked about.
        self._narrowed = {(0, 0, False, ""): self._compiled(Current(-1))}
        self._size = 0
        words = parse(written).words()
        self._knows_using, self._knows_modes = "using" in words, "mode" in words
        self._as_card, self.as_source = self._answers("card"), self._answers("source")

    def narrowed(self, current: Current, leaves: bool) -> Rule:
        card, using, mode, source, *_ = current
        if (mode and not using and not self._knows_modes) or (leaves and not self._knows_using):
            return NEVER
        key = (
            self._as_card[card],
            self.as_source[source],
            using and (self._knows_using or self._knows_modes),
            mode * self._knows_modes,
        )
        if key not in self._narrowed:
            self._narrowed[key] = rule = self._compiled(current)
            self._size += rule.size
            check_size(self._size, f"{self._written.place}, over all its cards")
        return self._narrowed[key]

    def _compiled(self, current: Current) -> Rule:
        return RuleCompiler(self._written.place, self._scope, self._barred, current).rule(parse(self._written))

    def _answers(self, word: str) -> dict[int, int]:
        """Return, for each card, which of the rule's calls of this word are true of it, as bits."""
        answers: dict[int, int] = defaultdict(int)
        calls = [node for node in parse(self._written).walk() if (node.shape, node.value) == ("call", word)]
        for bit, call in enumerate(calls):
            for card in self._scope.select(call.parts[0]):
                answers[card] |= 1 << bit
        return answers


class RuleList:
    """The rules under one of the keys play, take and discard."""

    def __init__(self, key: str, texts: Sequence[str], scope: Scope) -> None:
        allowed = ("using", "mode") if key == "play" else ("source",)
        self._rules = [
            _PlayersRule(Written(text, f"{key} rule {n}", key), scope, allowed) for n, text in enumerate(texts, 1)
        ]
        self._rankings: dict[Hashable, dict[int, Ranking]] = defaultdict(dict)

    def ranking(self, current: Current, leaves: bool = False) -> Ranking:
        """Return the rules that can choose a candidate. `leaves` is true of a use that gives the card up."""
        ranking = []
        for number, rule in enumerate(self._rules):
            if (narrowed := rule.narrowed(current, leaves)) is not NEVER:
                ranking.append((number, narrowed))
            if narrowed is ALWAYS:  # no later rule is reached while this is a candidate
                break
        return tuple(ranking)

    def among(self, cards: Iterable[int], source: int = -1, must_choose: bool = True) -> Preferences:
        """Return the preferences among these cards, for a step of the card `source`.

        Rules that cannot tell the cards apart leave a forced choice random.
        """
        known = self._rankings[tuple(rule.as_source[source] for rule in self._rules)]
        rankings = {}
        for card in sorted(cards):
            if card not in known:
                known[card] = self.ranking(Current(card, source=source))
            rankings[card] = known[card]
        return () if must_choose and len(set(rankings.values())) <= 1 else by_rule(rankings)


def by_rule(rankings: Mapping[int, Ranking]) -> Preferences:
    rules = defaultdict(list)
    for candidate, ranking in rankings.items():
        for number, rule in ranking:
            rules[number].append((candidate, rule))
    return tuple(tuple(rules[number]) for number in sorted(rules))


def by_candidate(preferences: Preferences) -> dict[int, Ranking]:
    rankings = defaultdict(list)
    for number, candidates in enumerate(preferences):
        for candidate, rule in candidates:
            rankings[candidate].append((number, rule))
    return {candidate: tuple(ranking) for candidate, ranking in rankings.items()}
