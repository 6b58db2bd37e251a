"""Mulligans that players cite by name, such as karsten_60. Each is a file under mulligan/."""

import re
from pathlib import Path

from pipeline.errors import InputError, suggest
from pipeline.files.catalog import find, named_files
from pipeline.files.forms import Form
from pipeline.language.parser import parse_valid
from pipeline.language.words import WORDS
from pipeline.rules.question import Description, Question, Rules


class NamedMulligan(Form):
    description: Description = ""
    mulligan: str
    bottom: Rules = ()


def load_mulligan(name_or_path: str | Path, config_dir: Path | None = None) -> NamedMulligan:
    return NamedMulligan.read(find("mulligan", name_or_path, config_dir))


def with_named_mulligan(question: Question, config_dir: Path | None = None) -> Question:
    """Replace the name of a mulligan in a question by its rules. The question's own bottom rules come first."""
    if question.mulligan is None or question.mulligans_best or question.mulligans_auto:
        return question
    if parse_valid([question.mulligan]):
        return question
    name, known = question.mulligan.strip(), named_files("mulligan", config_dir)
    if name in known:
        named = load_mulligan(name, config_dir)
        return question.changed(mulligan=named.mulligan, bottom=question.bottom + named.bottom)
    if re.fullmatch(r"[\w-]{1,100}", name) and name not in WORDS:
        cause = f'"{name}" is no rule and no named mulligan.'
        raise InputError(cause, suggest(name, [*known, "best", "auto"]), place="mulligan", field="mulligan")
    return question  # compiling it will point at the fault
