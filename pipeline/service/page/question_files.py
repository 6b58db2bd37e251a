"""Turn a pasted deck and its question into files for the command line, with the commands that read them."""

import io
import zipfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any

from pipeline.arguments import command_line
from pipeline.atomic import write_whole
from pipeline.service.aims import questions_or_aim
from pipeline.service.inputs import QuestionOptions, deck_and_ruleset, seats_of
from pipeline.service.page.edits import as_yaml
from pipeline.service.page.pasted import PastedDeck

FOLDER, NAME = "my_odds", "mine"
OVERRIDES = (f"experiment={NAME}",)


@dataclass(frozen=True)
class QuestionFiles:
    files: Mapping[str, str]  # by path within the folder
    commands: Mapping[str, str]  # by what each does

    @property
    def id(self) -> str:
        return sha256(repr(self.files).encode()).hexdigest()[:16]

    def zipped(self) -> bytes:
        with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
            for path, text in self.files.items():
                archive.writestr(f"{FOLDER}/{path}", text)
        return content.getvalue()

    def write(self, folder: Path) -> None:
        for path, text in self.files.items():
            write_whole(folder / path, text.encode())


def question_files(
    pasted: PastedDeck,
    question: QuestionOptions,
    how: Mapping[str, Any],
    trials: Sequence[int],
    iterations: int,
    vary: Mapping[str, Sequence[int]] | None = None,
    fill: str | None = None,
) -> QuestionFiles:
    """Return the files and commands. `how` has the seat, engine, trials and seed of `odds`; the rest is the sweep's."""
    [asked], _ = questions_or_aim(*deck_and_ruleset(pasted.deck, pasted.ruleset, {}), None, question)
    seats = seats_of("both" if how["seat"] == "random" else how["seat"])
    grid = {"decks": [NAME], "rulesets": [pasted.ruleset], "questions": [NAME], "seats": list(seats)}
    varied = {"vary": {name: list(counts) for name, counts in vary.items()}, "fill": fill} if vary else {}
    experiment = grid | varied | {"trials": list(trials), "iterations": iterations, "seed": how["seed"]}
    files = {
        f"deck/{NAME}.{'yaml' if pasted.is_deck_file else 'txt'}": pasted.text,
        f"question/{NAME}.yaml": as_yaml(asked.model_dump(mode="json", exclude_defaults=True)),
        f"experiment/{NAME}.yaml": "# @package _global_\n" + as_yaml(experiment),
    }
    commands = {
        "The odds": command_line("odds", NAME, config_dir=FOLDER, ruleset=pasted.ruleset, question=NAME, **how),
        "The sweep": (sweep := command_line("sweep", *OVERRIDES, config_dir=FOLDER)),
        "The sweep, in a checkout": f'make sweep ARGS="{sweep.removeprefix("deckodds sweep ")}"',
    }
    return QuestionFiles(files, commands)
