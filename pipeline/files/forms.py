"""The shape of a user's file, checked with one clear message for the first fault."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, Self, get_args

from pydantic import BaseModel, ConfigDict, ValidationError

from pipeline.errors import InputError, suggest
from pipeline.files.text import read_text
from pipeline.files.yaml_text import parse_yaml


class Form(BaseModel):
    """A frozen record that knows its keys and refuses others."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @classmethod
    def read(cls, path: Path) -> Self:
        return cls.check(parse_yaml(read_text(path), str(path)), str(path))

    @classmethod
    def check(cls, content: Any, place: str) -> Self:
        if not isinstance(content, dict):
            raise InputError(
                f"{place}: expected lines of the form key: value, with keys from {', '.join(cls.model_fields)}."
            )
        try:
            return cls.model_validate(content)
        except ValidationError as error:
            # A misspelt key also shows as a missing one, and the misspelling is the better clue.
            fault = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
            raise InputError(_describe(cls, content, fault, place)) from None


def _describe(form: type[Form], content: Any, fault: Any, place: str) -> str:
    path = fault["loc"]
    if fault["type"] in ("extra_forbidden", "missing"):
        where = ", ".join([place, *_steps(content, path[:-1])])
        if fault["type"] == "missing":
            return f'{where}: the key "{path[-1]}" is missing. Add it.'
        # Between braces, YAML reads what follows a comma in a name as a key without a value.
        comma = " Put quotes around a value that holds a comma." if fault["input"] is None and path[:-1] else ""
        return f'{where}: unknown key "{path[-1]}". {suggest(str(path[-1]), _keys_at(form, path[:-1]))}{comma}'
    where = ", ".join([place, *_steps(content, path)])
    if fault["type"] == "value_error":
        return f"{where}: {fault['ctx']['error']}"
    if fault["type"] == "model_type":
        expected = f"should be key: value lines with keys from {', '.join(_keys_at(form, path))}"
    else:
        expected = fault["msg"].removeprefix("Input ").split(", unable to")[0].replace("valid tuple", "list")
    found = "empty" if fault["input"] is None else repr(fault["input"])[:80]
    return f"{where}: {expected}, but is {found}."


def _steps(content: Any, path: Sequence[str | int]) -> Iterator[str]:
    """The way to a fault, with list entries called by their names."""
    for step in path:
        if isinstance(step, int) and isinstance(content, list | tuple):
            content = content[step]
            name = content.get("name") if isinstance(content, dict) else None
            yield f'"{name}"' if name else f"entry {step + 1}"
        elif isinstance(content, dict) and step in content:
            content = content[step]
            yield str(step)


def _keys_at(form: type[Form], path: Sequence[str | int]) -> list[str]:
    for step in path:
        if step in form.model_fields:
            form = next(_forms_in(form.model_fields[str(step)].annotation), form)
    return [field.alias or name for name, field in form.model_fields.items()]


def _forms_in(annotation: Any) -> Iterator[type[Form]]:
    for argument in get_args(annotation):
        yield from _forms_in(argument)
    if isinstance(annotation, type) and not get_args(annotation) and issubclass(annotation, Form):
        yield annotation
