"""A rule for whole hands: give a hand points for what it holds, and redraw below a mark that falls with each redraw."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice, pairwise, product

import numpy as np
from numpy.typing import NDArray

from pipeline.answers.auto.phrases import NO, YES, all_of, any_of, total, unless
from pipeline.answers.found_mulligan.pieces import Piece, Pieces
from pipeline.answers.found_mulligan.trials import Rules, Scores, Trials
from pipeline.engines.exact import equal_rows
from pipeline.errors import InputError
from pipeline.rules.question import MOST_BOTTOM_RULES
from pipeline.rules.scenario import NewHand

Floats = NDArray[np.float64]

_RIDGE = 10.0  # so that a sign which few hands show gets few points
_MOST_POINTS = 20  # for one thing
_MOST_CHARACTERS = 8_000
_WIDE = 8  # copies from which a piece is also counted past its need
_STEPS = 8  # of Newton's method


def redraw_rules(trials: Trials, pieces: Pieces, auto: Rules, redraws: Sequence[NewHand]) -> Iterator[Rules]:
    """Nothing, if no points tell hands apart, or if the rule would pass a limit of the compiler."""

    def marked(points: str, bottom: tuple[str, ...]) -> Rules:
        return Rules(_redraw_below(points, _marks(trials, points, bottom, len(redraws))), bottom)

    shorter = [taken for taken, hand in enumerate(redraws, start=1) if hand.under]
    # Never none, for then each number that is asked of the hands would put other cards under.
    bottoms = [each or (YES,) for each in (*_bottoms(pieces), auto.bottom)] if shorter else [()]
    # With one card under, most bottom rules choose alike.
    bottom = trials.best([_after(max(shorter[:2], default=0), each) for each in bottoms]).bottom
    with suppress(InputError):
        every = islice(_points(trials, list(_signs(pieces))), 1 if trials.quick else None)
        if fits := {marked(points, bottom): points for points in every}:
            yield (first := trials.best(list(fits)))
            second = trials.best([first, *(first._replace(bottom=each) for each in bottoms if not trials.quick)])
            yield from [second, marked(fits[first], second.bottom)] if second != first else []


def _after(times: int, bottom: tuple[str, ...] = ()) -> Rules:
    """Keep the hand that comes after so many redraws."""
    return Rules(f"mulligans < {times}", bottom) if times else Rules(NO)


def _bottoms(pieces: Pieces) -> Iterator[tuple[str, ...]]:
    wanted = [piece for sort in pieces.sorts for piece in sort]
    if not wanted:
        yield tuple(pieces.word("card", piece) for piece in pieces.every[:MOST_BOTTOM_RULES])
        return
    needed = (all_of(pieces.word("card", each), f"{pieces.word('count', each)} <= {each.need}") for each in wanted)
    spare, lagging = unless(any_of(needed)), [pieces.lags(gap) for gap in pieces.gaps if pieces.ways[1:]]
    sorts = [pieces.word("card", *sort) for sort in pieces.sorts] * (len(pieces.sorts) > 1)
    idle, copies = [unless(pieces.word("card", *wanted))], list(_later_copies(pieces, wanted))
    for first, middle, order in product([[], idle], [[], copies], [sorts, sorts[::-1]]):
        yield tuple(dict.fromkeys([*first, spare, *lagging, *middle, *order]))[:MOST_BOTTOM_RULES]
    if avoided := [piece for piece in pieces.every if not piece.wanted]:
        worst = pieces.word("card", *avoided)
        for middle in ([], copies):
            rest = [spare, *lagging, *(all_of(worst, rule) for rule in middle), *middle, *sorts]
            yield (*idle, all_of(worst, spare), *rest)[:MOST_BOTTOM_RULES]
            yield (worst, *idle, *rest)[:MOST_BOTTOM_RULES]
    if beside := [piece for piece in wanted if pieces.ways[1:] and piece not in pieces.of_ways]:
        # Once a way is complete, what is needed beside it is the easier to draw again.
        size = max(sum(piece.need for piece in way) for way in pieces.ways)
        alone = f"{pieces.word('count', *pieces.of_ways)} <= {size} and ({pieces.any_within(0)})"
        for order in (sorts, sorts[::-1]):
            yield (spare, *lagging, f"{pieces.word('card', *beside)} and {alone}", *order)[:MOST_BOTTOM_RULES]


def _later_copies(pieces: Pieces, wanted: list[Piece]) -> Iterator[str]:
    """The last copy that a piece needs goes before the first of another."""
    for copies in range(min(_WIDE, max(piece.need for piece in wanted)), 1, -1):
        several = [piece for piece in wanted if piece.need >= copies]
        yield any_of(all_of(pieces.word("card", piece), pieces.holds(piece, copies)) for piece in several)


def _signs(pieces: Pieces) -> Iterator[str]:
    """Numbers of a hand that may tell how good it is, the likeliest first."""
    for gap in pieces.gaps:
        yield f"({pieces.any_within(gap)})"
    for sort in pieces.sorts:
        most = sort[0].need + 2 * (pieces.copies(sort[0].cards) >= _WIDE)
        for copies in range(1, most + 1):
            held = total((1, pieces.holds(piece, copies)) for piece in sort)
            yield f"({held})" if sort[1:] else held
    for piece in (piece for piece in pieces.every if not piece.wanted):
        yield from (pieces.holds(piece, copies) for copies in range(max(1, piece.need - 2), piece.need + 1))
    for gap in pieces.gaps[1:] if pieces.ways[1:] else ():
        yield f"({total((1, f'({pieces.within(way, gap)})') for way in pieces.ways)})"


def _points(trials: Trials, signs: list[str]) -> Iterator[str]:
    """The signs, each times the whole number that fits the first hands' games best; once for each way to fit."""
    signs = list(dict.fromkeys(signs))
    while sum(map(len, signs)) > _MOST_CHARACTERS:
        signs.remove(max(signs, key=len))
    if not signs:
        return
    hands = np.column_stack([trials.of_hands(_after(0), sign) for sign in signs])
    standing, alike = equal_rows(hands)
    scores, games = trials.scores(_after(0)), np.bincount(alike)
    means = np.bincount(alike, scores - min(0, scores.min())) / games
    for multiplying in (True, False):
        weights = _fitted(hands[standing], means, games, multiplying)
        whole = np.rint(weights * _MOST_POINTS / max(np.abs(weights).max(), 1e-6)).astype(int).tolist()
        if any(whole):
            yield total((points, sign) for points, sign in zip(whole, signs, strict=True) if points).replace(
                "+ -", "- "
            )


def _fitted(hands: Scores, means: Floats, games: Scores, multiplying: bool) -> Floats:
    """By Poisson regression if the parts of the goal multiply its chance, and else by least squares."""
    table = np.column_stack([hands, np.ones(len(hands))])
    weights, ridge = np.zeros(table.shape[1]), np.diag([*[_RIDGE] * hands.shape[1], 1e-9])
    weights[-1] = np.log(np.average(means, weights=games) + 1e-9) if multiplying else 0
    for _ in range(_STEPS if multiplying else 1):
        fit = np.exp(table @ weights) if multiplying else table @ weights
        curve = (table.T * (games * fit if multiplying else games)) @ table + ridge
        step = np.linalg.solve(curve, (games * (means - fit)) @ table - ridge @ weights)
        weights += step / max(1, np.abs(step).max())
    return weights[:-1]


def _marks(trials: Trials, points: str, bottom: tuple[str, ...], redraws: int) -> list[int]:
    """For each hand in turn, the fewest points to keep it with; as far as any hand is redrawn. From the last back."""
    onward, marks = float(trials.scores(_after(redraws, bottom)).mean()), list[int]()
    for taken in reversed(range(redraws)):
        rules = _after(taken, bottom)
        scores, (levels, which) = trials.scores(rules), np.unique(trials.of_hands(rules, points), return_inverse=True)
        gains = np.cumsum([0, *np.bincount(which, onward - scores)])  # by how many of the lowest levels are redrawn
        redrawn = int(gains.argmax())
        onward = float(scores.mean() + gains[redrawn] / len(scores))
        marks = [int(levels[redrawn - 1]) + 1, *marks] if redrawn else []
    return marks


def _redraw_below(points: str, marks: list[int]) -> str:
    if not marks:
        return NO
    steps = [(mark - after, f"(mulligans < {n})") for n, (mark, after) in enumerate(pairwise(marks), start=1)]
    return f"mulligans < {len(marks)} and {points} < {_sum([(1, str(marks[-1])), *steps])}"


def _sum(terms: Iterable[tuple[int, str]]) -> str:
    signed = [("+" if times > 0 else "-", total([(abs(times), text)])) for times, text in terms if times]
    return " ".join(part for term in signed for part in term).removeprefix("+ ")
