"""YAML in which every scalar stays text, so that a card named No or 007 keeps its name."""

from typing import Any

import yaml

from pipeline.errors import InputError
from pipeline.files.text import unfenced

MOST_VALUES = 50_000
MOST_DEPTH = 20

_NOTHING = ("", "~", "null")


def parse_yaml(text: str, place: str) -> Any:
    """Nested dicts, lists and strings; None for an empty value."""
    # Text copied from a web page is spaced with no-break spaces, which YAML would take for letters.
    text = unfenced(text).replace("\u00a0", " ")
    try:
        _check_size(text, place)
        root = yaml.compose(text, Loader=yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise InputError(
            f"{place}{line}: is not valid YAML ({error.problem}). Indent with spaces, and put single quotes around "
            "a value that holds a colon or starts with a quote or a brace."
        ) from None
    except yaml.YAMLError as error:
        raise InputError(f"{place}: is not valid YAML ({str(error).splitlines()[0]}). Remove that character.") from None
    return None if root is None else _plain(root, place)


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
            raise InputError(
                f"{place}: is past the limit of {MOST_VALUES:,} values (aliases written out) or {MOST_DEPTH} levels. "
                "Write it flat, without nested aliases."
            )


def _plain(node: yaml.Node, place: str, depth: int = 0) -> Any:
    where = f"{place}, line {node.start_mark.line + 1}"
    if depth > MOST_DEPTH:
        raise InputError(f"{where}: aliases nest past the limit of {MOST_DEPTH} levels. Write it flat.")
    if isinstance(node, yaml.ScalarNode):
        return None if node.style is None and node.value in _NOTHING else node.value
    if isinstance(node, yaml.SequenceNode):
        return [_plain(item, place, depth + 1) for item in node.value]
    mapping: dict[str, Any] = {}
    for key, value in node.value:
        if not isinstance(key, yaml.ScalarNode):
            raise InputError(f"{where}: a key must be plain text. Put quotes around a value that holds braces.")
        if key.value in mapping:
            raise InputError(
                f'{place}, line {key.start_mark.line + 1}: the key "{key.value}" is given twice. Keep one.'
            )
        mapping[key.value] = _plain(value, place, depth + 1)
    return _merged(mapping, where) if "<<" in mapping else mapping


def _merged(mapping: dict[str, Any], where: str) -> dict[str, Any]:
    """`<<: *other` brings in the keys that the mapping does not give itself."""
    others = mapping.pop("<<")
    for other in others if isinstance(others, list) else [others]:
        if not isinstance(other, dict):
            raise InputError(f'{where}: "<<" must name a mapping, as in <<: *other.')
        mapping = other | mapping
    return mapping
