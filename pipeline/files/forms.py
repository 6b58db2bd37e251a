"""The shape of a user's file, checked with one clear message for the first fault."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, Self, get_args

from pydantic import BaseModel, ConfigDict, ValidationError

from pipeline.errors import InputError, suggest
from pipeline.files.text import read_text
from pipeline.files.yaml_text import parse_yaml

# The keys are the starts of pydantic's error types. For any other type, pydantic's own message is used.
_WANTED = {
    "int_": "a whole number", "string_type": "text", "bool_": "true or false", "tuple_": "a list",
    "dict_": "key: value lines",
}  # fmt: skip


class Form(BaseModel):
    """A frozen record that knows its keys and refuses others."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @classmethod
    def read(cls, path: Path) -> Self:
        return cls.check(parse_yaml(read_text(path), str(path)), str(path))

    @classmethod
    def check(cls, content: Any, place: str) -> Self:
        if not isinstance(content, dict):
            remedy = f"Use keys from {', '.join(cls.model_fields)}."
            raise InputError("expected lines of the form key: value.", remedy, place=place)
        try:
            return cls.model_validate(content)
        except ValidationError as error:
            # A misspelt key also shows as a missing one, and the misspelling is the better clue.
            fault = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
            field = next(map(str, fault["loc"]), "")
            raise _as_input_error(cls, content, fault).within(place, field) from None


def _as_input_error(form: type[Form], content: Any, fault: Any) -> InputError:
    path = fault["loc"]
    if fault["type"] in ("extra_forbidden", "missing"):
        where = ", ".join(_path_in_words(content, path[:-1]))
        if fault["type"] == "missing":
            return InputError(f'the key "{path[-1]}" is missing.', "Add it.", place=where)
        # Between braces, YAML reads what follows a comma in a name as a key without a value.
        comma = " Put quotes around a value that holds a comma." if fault["input"] is None and path[:-1] else ""
        remedy = suggest(str(path[-1]), _keys_at(form, path[:-1])) + comma
        return InputError(f'unknown key "{path[-1]}".', remedy, place=where)
    where = ", ".join(_path_in_words(content, path))
    if fault["type"] == "value_error":
        error = fault["ctx"]["error"]
        return error.within(where) if isinstance(error, InputError) else InputError(str(error), place=where)
    if fault["type"] == "model_type":
        wanted = f"key: value lines with keys from {', '.join(_keys_at(form, path))}"
    else:
        own = fault["msg"].partition("should ")[2].removeprefix("be ").partition(" after validation")[0]
        wanted = next((words for start, words in _WANTED.items() if fault["type"].startswith(start)), own or "valid")
    found = "empty" if fault["input"] is None else repr(fault["input"])[:80]
    return InputError(f"is {found}.", f"Make it {wanted}.", place=where)


def _path_in_words(content: Any, path: Sequence[str | int]) -> Iterator[str]:
    """Yield the keys that lead to a fault, and call list entries by their names."""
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
