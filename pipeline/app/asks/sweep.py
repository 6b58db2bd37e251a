"""The requests to download a question as files, and to run it as a sweep."""

from base64 import b64encode
from dataclasses import asdict
from math import prod
from pathlib import Path
from typing import Literal

from pydantic import Field

from pipeline.app.asks.base import Json, Request, page_json, ranges_of
from pipeline.app.asks.deck import DeckText
from pipeline.app.messages import How, Name, QuestionKeys, Range, Trials
from pipeline.app.work import RequestWatch
from pipeline.service import InputError, sweeps
from pipeline.service.odds import MOST_LISTS
from pipeline.service.page.question_files import OVERRIDES, QuestionFiles, question_files

MOST_GAMES = 10**10  # for a whole sweep, in one seat


def report_path(folder: Path, key: str) -> Path:
    return folder / "sweeps" / key / "results" / "report.html"


class _SweepRequest(Request):
    deck: DeckText
    question: QuestionKeys = QuestionKeys()
    how: How = How()
    trials: list[Trials] = Field([], max_length=12)
    iterations: int = Field(10, ge=1, le=100)
    vary: list[Range] = Field([], max_length=3)
    fill: Name | None = None

    def files(self) -> QuestionFiles:
        pasted, vary = self.deck.read(), ranges_of(self.vary)
        lists = prod(map(len, vary.values()))
        if lists > MOST_LISTS or lists * sum(self.trials) * self.iterations > MOST_GAMES:
            cause = f"The sweep is past the app's limit of {MOST_LISTS} lists or {MOST_GAMES:,} games a seat."
            raise InputError(cause, "Ask for less, and raise it in the downloaded files.", field="trials")
        how = self.how.model_dump(exclude_none=True)
        return question_files(pasted, self.question.given_keys(), how, self.trials, self.iterations, vary, self.fill)


class AskFiles(_SweepRequest):
    """A request for the files that a sweep runs."""

    is_quick = True
    kind: Literal["files"]

    def answer(self, watch: RequestWatch, folder: Path) -> Json:
        files = self.files()
        return asdict(files) | {"zip": b64encode(files.zipped()).decode()}


class AskSweep(_SweepRequest):
    kind: Literal["sweep"]

    def answer(self, watch: RequestWatch, folder: Path) -> Json:
        files = self.files()
        out = report_path(folder, files.id).parent
        files.write(out.parent)
        run = sweeps.run_sweep(OVERRIDES, config_dir=out.parent, out=out, watch=watch)
        written = sweeps.write_report(run.folder, watch=watch)
        written.require_agreement()
        notes = [note.to_dict() for note in dict.fromkeys([*run.notes, *written.notes])]
        return page_json(written) | {"notes": notes, "report": f"/reports/{files.id}"}
