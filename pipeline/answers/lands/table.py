"""The land table, as sentences, as a table and as data."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from pipeline.answers.aims import Scale
from pipeline.answers.figures import SIMULATED, Mean, Table, percent
from pipeline.answers.gaps import figure_content, gain_heading, gap_shown, scale_content
from pipeline.answers.lands.advice import LandAdvice, LandRow
from pipeline.answers.lands.counting import plural
from pipeline.answers.lands.regression import Regression
from pipeline.answers.paired.scores import Score


@dataclass(frozen=True)
class LandTable:
    tag: str
    present: int
    rows: tuple[LandRow, ...]
    verdict: LandAdvice
    mishaps: tuple[str, str]  # screw and flood, in words
    scale: Scale
    regression: Regression | None
    trials: int  # the games of each row; 0 if the scores are exact
    is_aim: bool
    is_piloted: bool
    must_last: bool  # the goal is scored on its last turn
    scores: Mapping[int, Score] = field(repr=False)  # by count, with their luck

    @property
    def advice(self) -> str:
        """One sentence, such as "Play 25: +1 land, which gets there 0.040 turns sooner."."""
        return self.verdict.sentences[0]

    @property
    def sentences(self) -> tuple[str, ...]:
        """The advice, with its grounds."""
        return (*self.verdict.sentences, *([self.regression.sentence] if self.regression else []))

    @property
    def assumptions(self) -> tuple[str, ...]:
        lands = plural(self.tag)
        said = [
            *self.scale.explained,
            f"Each {self.tag} more takes the place of an average spell, and each one fewer gives its place to one. "
            f"Every spell and every {self.tag} takes its turn over the games.",
        ]
        if self.is_aim:
            said += [
                f"The aim sees {self.scale.last_turn} turns against a goldfish. It cannot see a flood in a longer "
                f"game, what is held up for an opponent's turn, or {lands} that an opponent destroys."
            ]
        if self.trials:
            said += [
                f"Each count played the same {self.trials:,} deals, and the intervals are 95%. The advice follows one "
                "curve through all the rows."
            ]
        if self.is_piloted:
            said += ["They hold for the one pilot that played every count. Another seed may move a gain a little more."]
        return tuple(said)

    def tables(self) -> list[Table]:
        scale, marks = self.scale, {self.verdict.advised: "advised", self.present: "now"}
        columns = {
            plural(self.tag): [str(row.lands) for row in self.rows],
            "screw": [percent(row.screw, 1) for row in self.rows],
            "flood": [percent(row.flood, 1) for row in self.rows],
            scale.heading: [SIMULATED * bool(self.trials) + scale.shown(Mean(row.score.mean)) for row in self.rows],
            gain_heading(scale): [gap_shown(row.gain, scale) * (row.lands != self.present) for row in self.rows],
            "": [marks.get(row.lands, "") for row in self.rows],
        }
        screw, flood = self.mishaps
        note = f"Screw is {screw}, and flood is {flood}. Both are exact, after the usual mulligan, from draws alone."
        return [Table.of("", columns, ends_in_words=True, footnotes=[note])]

    def content(self) -> dict[str, Any]:
        return {
            "advice": self.advice,
            "verdict": [*self.sentences],
            "tag": self.tag,
            "present": self.present,
            "advised": self.verdict.advised,
            "best": self.verdict.best,
            "reason": self.verdict.reason,
            "regression": self.regression and self.regression.lands,
            "screw": self.mishaps[0],
            "flood": self.mishaps[1],
            "scale": scale_content(self.scale),
            "engine": "simulate" if self.trials else "exact",
            "trials": self.trials or None,
            "rows": [
                {"lands": row.lands, "screw": row.screw, "flood": row.flood}
                | {key: figure_content(getattr(row, key)) for key in ("score", "gain", "fitted")}
                for row in self.rows
            ],
        }
