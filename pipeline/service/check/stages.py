"""A check as a page shows it: the exact lines at once, a rough estimate of the played ones, and then the real ones."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, Literal

from pipeline.answers.check.early import expected, with_early_lines
from pipeline.answers.check.screen import parts_of
from pipeline.cards.deck import Deck
from pipeline.errors import InputError
from pipeline.notes import silenced
from pipeline.progress import Watch
from pipeline.service.aims import Aim, question_or_aim
from pipeline.service.check import Check, check
from pipeline.service.inputs import NameOrPath, QuestionOptions
from pipeline.service.result import Table

Name = Literal["exact", "early", "played", "done"]


@dataclass(frozen=True)
class Stage:
    """In the early stage the played lines are a rough estimate. In the played one only the land table is to come."""

    name: Name
    check: Check
    aim: Aim | None = None  # also where no line is played

    @property
    def land_tables(self) -> list[Table]:
        table = self.check.findings.land_table
        return table.tables() if table else []

    def content(self) -> dict[str, Any]:
        """Return what a page needs beside the check's own data."""
        found = self.check.findings
        dealt, played = ([*part.verdict] for part in self.check.parts())
        if found.unread:  # the page names those cards itself
            played = [sentence for sentence in played if found.unread.remark not in sentence]
        about = {"stage": self.name, "aim": self.aim and self.aim.content(), "expected": expected(found)}
        return about | {"parts": {"dealt": {"verdict": dealt}, "played": {"verdict": played}}}


def check_in_stages(deck: Deck, ruleset: NameOrPath | None, watch: Watch, on_stage: Callable[[Stage], None]) -> Stage:
    """Return the last stage, whose figures are those of `check`."""
    stages: list[Stage] = []

    def tell(stage: Stage) -> None:
        stages.append(stage)
        on_stage(stage)

    def advance(known: Check) -> None:
        if stages:
            return tell(Stage("played", known, stages[-1].aim))
        tell(Stage("exact", known))
        tell(Stage("exact", known, aim := _aim(known)))
        found = with_early_lines(known.findings, aim)
        if len(found.lines) > len(known.lines):
            verdict = tuple(sentence for part in parts_of(found) for sentence in part.verdict)
            tell(Stage("early", replace(known, findings=found, verdict=verdict), aim))
        return None

    last = check(deck, ruleset, watch=watch, on_partial=advance)
    return Stage("done", last, stages[-1].aim)


def _aim(known: Check) -> Aim | None:
    with suppress(InputError), silenced():
        return question_or_aim(known.findings.deck, known.findings.ruleset, None, QuestionOptions())[1]
    return None
