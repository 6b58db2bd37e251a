"""Say how auto mulligans, from the openings that it is dealt."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from pipeline.answers.figures import percent
from pipeline.answers.naming import kind_in_words
from pipeline.engines.policy import Pilot, Policy
from pipeline.engines.simulate import LogEvent, What, sample_openings
from pipeline.errors import listing
from pipeline.rules.scenario import Redraw, Scenario

OPENINGS = 4_096

_MOST_NAMED = 4
_FEWEST_SEEN = 30  # hands, for a share of them to be told
_SURE = 3.0  # standard errors
_MOSTLY = 0.75


@dataclass(frozen=True)
class Habits:
    mean: float  # of the hands redrawn in a game, or where single cards go back, of those cards
    lines: tuple[str, ...]


class _Opening(NamedTuple):
    hands: list[list[int]]  # each that was dealt, as kinds
    thrown: list[int]
    offered: list[int]
    under: list[int]  # of the last hand


def habits_of(scenario: Scenario, policy: Policy | Pilot | None, resource: str, holders: Collection[str]) -> Habits:
    """`holders` are the names of the cards that players count a hand by, which are tagged `resource`."""
    openings = list(map(_opening, sample_openings(scenario, OPENINGS, policy)))
    if not isinstance(scenario.mulligan, Redraw):
        mean = fmean(len(each.thrown) for each in openings)
        return Habits(mean, (f"Auto throws back about {mean:.1f} cards a game.", *_by_card(scenario, openings)))
    mean, kept = fmean(len(each.hands) - 1 for each in openings), fmean(len(each.hands) == 1 for each in openings)
    lead = f"Auto takes about {mean:.1f} mulligans a game, and keeps {percent(kept, 0)} of first hands."
    kinds = {number for number, kind in enumerate(scenario.kinds) if all(name in holders for name, _ in kind.cards)}
    is_whole = all(name not in holders or n in kinds for n, kind in enumerate(scenario.kinds) for name, _ in kind.cards)
    by_resource = _by_resource(openings, resource, kinds) if kinds and is_whole else []
    return Habits(mean, (lead, *by_resource, *_best_to_hold(scenario, openings, kept), *_under(scenario, openings)))


def _opening(events: Sequence[LogEvent]) -> _Opening:
    opening = _Opening([[]], [], [], [])
    lists = {What.THROWN: opening.thrown, What.OFFERED: opening.offered, What.UNDER: opening.under}
    for event in events:
        if event.what == What.REDRAWN:
            opening.hands.append([])
            opening.under.clear()
        elif event.what == What.DEALT:
            opening.hands[-1].append(event.kind)
        elif event.what in lists:
            lists[event.what].append(event.kind)
    return opening


def _by_resource(openings: Sequence[_Opening], resource: str, kinds: set[int]) -> Iterator[str]:
    counts = [sum(kind in kinds for kind in each.hands[0]) for each in openings]
    seen, kept = Counter(counts), Counter(n for n, each in zip(counts, openings, strict=True) if len(each.hands) == 1)
    shares = [f"{percent(kept[n] / seen[n], 0)} with {n}" for n in sorted(seen) if seen[n] >= _FEWEST_SEEN]
    yield f"By their number of {resource} cards, it keeps {', '.join(shares)}."


def _best_to_hold(scenario: Scenario, openings: Sequence[_Opening], usual: float) -> Iterator[str]:
    seen = Counter(kind for each in openings for kind in set(each.hands[0]))
    kept = Counter(kind for each in openings if len(each.hands) == 1 for kind in set(each.hands[0]))
    shares = {kind: kept[kind] / hands for kind, hands in seen.items() if hands >= _FEWEST_SEEN}
    clear = [kind for kind in shares if shares[kind] > usual + _SURE * sqrt(usual * (1 - usual) / seen[kind])]
    if named := _named(scenario, {kind: shares[kind] for kind in clear}):
        yield f"By a card that they hold, it keeps the most with {named}."


def _under(scenario: Scenario, openings: Sequence[_Opening]) -> Iterator[str]:
    held = Counter(kind for each in openings if each.under for kind in each.hands[-1])
    under = Counter(kind for each in openings for kind in each.under)
    if named := _named(scenario, {kind: under[kind] / held[kind] for kind in under if held[kind] >= _FEWEST_SEEN}):
        yield f"When cards go under, the likeliest to go if held are {named}."


def _named(scenario: Scenario, shares: dict[int, float]) -> str:
    most = sorted(shares, key=lambda kind: (-shares[kind], kind))[:_MOST_NAMED]
    return "; ".join(f"{kind_in_words(scenario, kind)} ({percent(shares[kind], 0)})" for kind in most)


def _by_card(scenario: Scenario, openings: Sequence[_Opening]) -> Iterator[str]:
    seen = Counter(kind for each in openings for kind in each.hands[0])
    thrown = Counter[int]()
    for each in openings:
        thrown += Counter(each.thrown) & Counter(each.hands[0])
    shares = {kind: 1 - thrown[kind] / seen[kind] for kind in sorted(seen) if seen[kind] >= _FEWEST_SEEN}
    sorts = {
        "mostly keeps": [kind for kind, share in shares.items() if share >= _MOSTLY],
        "sometimes keeps": [kind for kind, share in shares.items() if 1 - _MOSTLY < share < _MOSTLY],
        "mostly throws back": [kind for kind, share in shares.items() if share <= 1 - _MOSTLY],
    }
    for verb, kinds in sorts.items():
        if kinds:
            yield f"It {verb} {listing((kind_in_words(scenario, kind) for kind in kinds), 2 * _MOST_NAMED)}."
