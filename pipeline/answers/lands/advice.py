"""Advise the number of lands to play, from the score of each count.

Each land that is added or cut must earn its place: it must gain as much as a player would notice, and the whole gain
must be real. An aim sees only a goldfish's first turns, so in Magic what winning lists play must not speak against it.
Where nothing tells what those play, each land more must also pay for the floods that the aim cannot see.
"""

from collections.abc import Sequence
from math import ceil, floor
from typing import Literal, NamedTuple

from pipeline.answers.aims import Scale
from pipeline.answers.figures import Mean
from pipeline.answers.gaps import ends, gap_in_words, least_that_matters
from pipeline.answers.lands.counting import plural
from pipeline.answers.lands.regression import Regression

Reason = Literal["gain", "best", "small", "unsure", "regression", "flood", "unusual"]

REACH = 3  # the table tries this many lands more, and fewer

_FLOOD_PENALTY = 2  # times the least gain that matters
_LEEWAY = 1  # lands past the regression's number
_USUAL_SHARES = 0.19, 0.56  # of the deck; a list outside them is built around having few lands or many


class LandRow(NamedTuple):
    """The figures for one number of lands."""

    lands: int
    screw: float
    flood: float
    score: Mean
    gain: Mean  # its score less that of the present count
    fitted: Mean  # that gain on the curve through all the rows


class LandAdvice(NamedTuple):
    advised: int
    best: int  # by the score alone
    reason: Reason
    sentences: tuple[str, ...]  # the first is the advice


def advise(
    rows: Sequence[LandRow], now: int, size: int, tag: str, scale: Scale, regression: Regression | None, is_aim: bool
) -> LandAdvice:
    """Choose the number of lands, and give the reason. `now` is the present number, and `size` the deck's."""
    by_count = {row.lands: row for row in rows}
    best = max(rows, key=lambda row: (round(row.fitted.mean, 11), -abs(row.lands - now)))
    enough = least_that_matters(scale, by_count[now].score.mean)
    words = _Wording(by_count[now], best, tag, scale, enough)

    def net(row: LandRow, times: int = 1) -> float:
        """Return the gain less the price of each land that changes. It is highest where the next does not earn it."""
        return row.fitted.mean - times * enough * abs(row.lands - now)

    gains = [row for row in rows if net(row) >= 0 and ends(row.fitted)[0] > 0]
    if not gains:
        hopes = (ends(row.fitted)[1] / abs(row.lands - now) for row in rows if row.lands != now)
        might = best.lands != now and (net(best) >= 0 or max(hopes) >= 2 * enough)
        reason: Reason = "unsure" if might else "best" if best.lands == now else "small"
        return LandAdvice(now, best.lands, reason, (words.keep(reason, rows),))
    if is_aim and not _USUAL_SHARES[0] <= now / size <= _USUAL_SHARES[1]:
        return LandAdvice(now, best.lands, "unusual", words.unusual(is_low=now / size < _USUAL_SHARES[0]))
    if regression:
        least, most = ceil(regression.lands - _LEEWAY), floor(regression.lands + _LEEWAY)
        gains = [row for row in gains if min(least, now) <= row.lands <= max(most, now)]
        if not gains:
            return LandAdvice(now, best.lands, "regression", words.overruled(regression))
    times = _FLOOD_PENALTY if is_aim and not regression and best.lands > now else 1
    chosen = max(gains, key=lambda row: (round(net(row, times), 11), -abs(row.lands - now)))
    if net(chosen, times) < 0:
        return LandAdvice(now, best.lands, "flood", words.too_dear())
    goes_on = chosen in (rows[0], rows[-1]) and abs(chosen.lands - now) >= REACH
    return LandAdvice(chosen.lands, best.lands, "gain", words.change(chosen, goes_on))


class _Wording(NamedTuple):
    """The writer of the advice's sentences."""

    present: LandRow
    best: LandRow
    tag: str
    scale: Scale
    enough: float

    def keep(self, reason: Reason, rows: Sequence[LandRow]) -> str:
        lead = f"Keep {self._lands(self.present.lands)}"
        if reason == "unsure":
            return f"{lead}: {self.best.lands} may do a little better, but these games cannot tell that from luck."
        level = [row.lands for row in rows if row.fitted.mean > -self.enough or row is self.present]
        if not level[1:]:
            return f"{lead}: every other count that was tried does worse."
        return f"{lead}: from {min(level)} to {max(level)} it hardly matters."

    def change(self, chosen: LandRow, goes_on: bool) -> tuple[str, ...]:
        more, now = chosen.lands - self.present.lands, self.present
        said = (
            f"Play {chosen.lands}: {more:+} {plural(self.tag, more)}, which {self._gain_in_words(chosen)}.",
            f"Screw goes from {now.screw:.1%} to {chosen.screw:.1%}, and flood from {now.flood:.1%} to "
            f"{chosen.flood:.1%}.",
        )
        further = f"The table ends there, and {'more' if more > 0 else 'fewer'} may do better still: ask again then."
        return (*said, *[further] * goes_on)

    def overruled(self, regression: Regression) -> tuple[str, ...]:
        is_more = self.best.lands > self.present.lands
        blind = "a flood in a long game" if is_more else "what a missed land costs against a real opponent"
        return (
            f"Keep {self._lands(self.present.lands)}: winning lists with such spells play about "
            f"{regression.lands:.0f}.",
            f"By the aim alone, playing {self.best.lands} {self._gain_in_words(self.best)}, but it cannot see {blind}.",
        )

    def too_dear(self) -> tuple[str, ...]:
        return (
            f"Keep {self._lands(self.present.lands)}: each one more gains too little to pay for a long game's floods.",
            f"By the aim alone, playing {self.best.lands} {self._gain_in_words(self.best)}. Consider that only if "
            "you often run short.",
        )

    def unusual(self, is_low: bool) -> tuple[str, ...]:
        return (
            f"Keep {self._lands(self.present.lands)} if the deck is built around having so "
            f"{'few' if is_low else 'many'}, which the aim cannot judge.",
            f"If it is not, go to {self.best.lands} and ask again: that {self._gain_in_words(self.best)}.",
        )

    def _lands(self, count: int) -> str:
        return f"{count} {plural(self.tag, count)}"

    def _gain_in_words(self, row: LandRow) -> str:
        scale, whole = self.scale, self.present.score.mean
        gain = gap_in_words(Mean(row.fitted.mean), scale)
        if scale.unit == "turn":
            return f"gets there {gain} sooner"
        if scale.unit == "chance":
            return f"adds {gain} to the chance"
        share = f"{row.fitted.mean / whole:.1%}" if whole > 0 else gain
        return f"adds {share} to the {scale.heading}{' (how much is played, and how early)' * scale.is_tempo}"
