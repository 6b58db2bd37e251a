"""From the scores of the counts of lands to the number to play.

A change is advised only if its gain is real and large enough to matter, and then no more of it than most of the gain
needs. An aim sees only a goldfish's first turns, so in Magic what winning lists play must not speak against it.
Where nothing tells what those play, each land more must gain enough to pay for the floods that the aim cannot see.
"""

from collections.abc import Sequence
from math import ceil, floor
from typing import Literal, NamedTuple

from pipeline.answers.aims import Scale
from pipeline.answers.figures import Mean
from pipeline.answers.gaps import ends, least_that_matters
from pipeline.answers.lands.counting import plural
from pipeline.answers.lands.regression import Regression

Reason = Literal["gain", "best", "small", "unsure", "regression", "flood", "unusual"]

REACH = 3  # the table tries so many lands more, and fewer

_MOST_OF_IT = 0.7
_FOR_UNSEEN_FLOOD = 2  # times the least gain that matters
_LEEWAY = 1  # lands past the regression's number
_USUAL_SHARES = 0.19, 0.56  # of the deck; a list outside them is built around having few lands or many


class Row(NamedTuple):
    lands: int
    screw: float
    flood: float
    score: Mean
    gain: Mean  # its score less that of the present count
    fitted: Mean  # that gain on the curve through all the rows


class Verdict(NamedTuple):
    advised: int
    best: int  # by the score alone
    reason: Reason
    sentences: tuple[str, ...]  # the first is the advice


def advise(
    rows: Sequence[Row], now: int, size: int, tag: str, scale: Scale, regression: Regression | None, is_aim: bool
) -> Verdict:
    by_count = {row.lands: row for row in rows}
    best = max(rows, key=lambda row: (round(row.fitted.mean, 11), -abs(row.lands - now)))
    enough = least_that_matters(scale, by_count[now].score.mean)
    words = _Words(by_count[now], best, tag, scale, enough)
    gains = [row for row in rows if row.fitted.mean >= enough and ends(row.fitted)[0] > 0]
    if not gains:
        might = max(ends(row.fitted)[1] for row in rows) >= 2 * enough and best.lands != now
        reason: Reason = "unsure" if might else "best" if best.lands == now else "small"
        return Verdict(now, best.lands, reason, (words.keep(reason, rows),))
    if is_aim and not _USUAL_SHARES[0] <= now / size <= _USUAL_SHARES[1]:
        return Verdict(now, best.lands, "unusual", words.unusual(is_low=now / size < _USUAL_SHARES[0]))
    if regression:
        least, most = ceil(regression.lands - _LEEWAY), floor(regression.lands + _LEEWAY)
        gains = [row for row in gains if min(least, now) <= row.lands <= max(most, now)]
        if not gains:
            return Verdict(now, best.lands, "regression", words.overruled(regression))
    elif is_aim:
        gains = [row for row in gains if row.fitted.mean >= _FOR_UNSEEN_FLOOD * enough * (row.lands - now)]
        if not gains:
            return Verdict(now, best.lands, "flood", words.too_dear())
    top = max(gains, key=lambda row: row.fitted.mean)
    ample = [row for row in gains if row.fitted.mean >= _MOST_OF_IT * top.fitted.mean]
    chosen = min(ample, key=lambda row: abs(row.lands - now))
    if regression and top in (rows[0], rows[-1]) and (regression.lands - top.lands) * (top.lands - now) > 0:
        chosen = top  # winning lists go further still
    goes_on = chosen in (rows[0], rows[-1]) and abs(chosen.lands - now) >= REACH
    return Verdict(chosen.lands, best.lands, "gain", words.change(chosen, goes_on))


class _Words(NamedTuple):
    present: Row
    best: Row
    tag: str
    scale: Scale
    enough: float

    def keep(self, reason: Reason, rows: Sequence[Row]) -> str:
        lead = f"Keep {self._lands(self.present.lands)}"
        if reason == "unsure":
            return f"{lead}: {self.best.lands} may do a little better, but these games cannot tell that from luck."
        level = [row.lands for row in rows if row.fitted.mean > self.best.fitted.mean - self.enough]
        if len(level) == len(rows):
            return f"{lead}: from {min(level)} to {max(level)} it does not matter."
        alike = f"from {min(level)} to {max(level)} it hardly matters" if level[1:] else "every other count does worse"
        return f"{lead}: {alike}."

    def change(self, chosen: Row, goes_on: bool) -> tuple[str, ...]:
        more, now = chosen.lands - self.present.lands, self.present
        said = (
            f"Play {chosen.lands}: {more:+} {plural(self.tag, more)}, which {self._brings(chosen)}.",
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
            f"By the aim alone, playing {self.best.lands} {self._brings(self.best)}, but it cannot see {blind}.",
        )

    def too_dear(self) -> tuple[str, ...]:
        return (
            f"Keep {self._lands(self.present.lands)}: more would gain too little to pay for the floods of a long game.",
            f"By the aim alone, playing {self.best.lands} {self._brings(self.best)}. Consider that only if you often "
            "run short.",
        )

    def unusual(self, is_low: bool) -> tuple[str, ...]:
        return (
            f"Keep {self._lands(self.present.lands)} if the deck is built around having so "
            f"{'few' if is_low else 'many'}, which the aim cannot judge.",
            f"If it is not, go to {self.best.lands} and ask again: that {self._brings(self.best)}.",
        )

    def _lands(self, count: int) -> str:
        return f"{count} {plural(self.tag, count)}"

    def _brings(self, row: Row) -> str:
        gain, scale = row.fitted.mean, self.scale
        if scale.unit == "turn":
            return f"gets there {scale.gap(gain)} turns sooner"
        if scale.unit == "chance":
            return f"adds {scale.gap(gain)} points to the chance"
        whole = self.present.score.mean
        return f"adds {f'{gain / whole:.1%}' if whole > 0 else scale.gap(gain)} to the {scale.heading}"
