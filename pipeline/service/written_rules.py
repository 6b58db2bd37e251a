"""Rules that were written for the user, by auto or in place of the best mulligan, as files that they can save."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

import yaml

from pipeline.rules.question import Question


def question_keys(question: Question) -> dict[str, Any]:
    return question.model_dump(mode="json", exclude={"description"}, exclude_defaults=True)


def rule_files(by_seat: Iterable[tuple[str, Mapping[str, Any]]]) -> dict[str, str]:
    """The text of a question file, by the seats that it is for."""
    seats: dict[str, list[str]] = defaultdict(list)
    for seat, keys in by_seat:
        seats[yaml.safe_dump(dict(keys), sort_keys=False, allow_unicode=True, width=math.inf)].append(seat)
    return {"both seats" if names[1:] else f"the {names[0]} seat": text for text, names in seats.items()}
