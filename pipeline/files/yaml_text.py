"""YAML in which every scalar stays text, so that a card named No or 007 keeps its name."""

from typing import Any

import yaml

from pipeline.errors import InputError, Position
from pipeline.files.text import unfenced

MOST_VALUES = 50_000
MOST_DEPTH = 20

_NOTHING = ("", "~", "null")


def parse_yaml(text: str, place: str) -> Any:
    """Parse YAML into nested dicts, lists and strings. An empty value is None."""
    # Text copied from a web page is spaced with no-break spaces, which YAML would take for letters.
    text = unfenced(text).replace("\u00a0", " ")
    try:
        _check_size(text, place)
        root = yaml.compose(text, Loader=yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        raise InputError(
            f"is not valid YAML ({error.problem}).",
            "Indent with spaces, and put single quotes around a value with a colon, or a leading quote or brace.",
            place=place,
            position=Position(error.problem_mark.line + 1) if error.problem_mark else None,
        ) from None
    except yaml.YAMLError as error:
        cause = f"is not valid YAML ({str(error).splitlines()[0]})."
        raise InputError(cause, "Remove that character.", place=place) from None
    return None if root is None else _to_python(root, place)


def _check_size(text: str, place: str) -> None:
    """Count values as if aliases were written out, before anything is built."""
    sizes: dict[str, int] = {}
    opened: list[tuple[str | None, int]] = []
    values = 0
    for event in yaml.parse(text, Loader=yaml.BaseLoader):
        if isinstance(event, yaml.AliasEvent):
            circular = any(anchor == event.anchor for anchor, _ in opened)
            values += MOST_VALUES + 1 if circular else sizes.get(str(event.anchor), 1)
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, values))
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = opened.pop()
            sizes[str(anchor)] = values - before
        values += 1
        if values > MOST_VALUES or len(opened) > MOST_DEPTH:
            cause = f"is past the limit of {MOST_VALUES:,} values (aliases written out) or {MOST_DEPTH} levels."
            raise InputError(cause, "Write it flat, without nested aliases.", place=place)


def _to_python(node: yaml.Node, place: str, depth: int = 0) -> Any:
    if depth > MOST_DEPTH:
        raise _fault(node, place, f"aliases nest past the limit of {MOST_DEPTH} levels.", "Write it flat.")
    if isinstance(node, yaml.ScalarNode):
        return None if node.style is None and node.value in _NOTHING else node.value
    if isinstance(node, yaml.SequenceNode):
        return [_to_python(item, place, depth + 1) for item in node.value]
    mapping: dict[str, Any] = {}
    for key, value in node.value:
        if not isinstance(key, yaml.ScalarNode):
            raise _fault(node, place, "a key must be plain text.", "Put quotes around a value that holds braces.")
        if key.value in mapping:
            raise _fault(key, place, f'the key "{key.value}" is given twice.', "Keep one.")
        mapping[key.value] = _to_python(value, place, depth + 1)
    return _merged(mapping, node, place) if "<<" in mapping else mapping


def _merged(mapping: dict[str, Any], node: yaml.Node, place: str) -> dict[str, Any]:
    """Apply the merge key `<<: *other`, which brings in the keys that the mapping does not give itself."""
    others = mapping.pop("<<")
    for other in others if isinstance(others, list) else [others]:
        if not isinstance(other, dict):
            raise _fault(node, place, '"<<" must name a mapping.', "Write it as <<: *other.")
        mapping = other | mapping
    return mapping


def _fault(node: yaml.Node, place: str, cause: str, remedy: str) -> InputError:
    return InputError(cause, remedy, place=place, position=Position(node.start_mark.line + 1))
