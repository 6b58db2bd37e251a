"""Build rules and steps as nodes, for the readers of card text. They equal what the parser makes of the same text."""

from collections.abc import Iterable
from typing import Literal, TypeVar

from pipeline.language.cost import Cost
from pipeline.language.nodes import Node, Shape
from pipeline.language.steps import VERBS, Flag, Place, Step, Until
from pipeline.language.words import WORDS, Pointer

_Setting = TypeVar("_Setting", bound=str)
Sign = Literal["<", "<=", "==", "!=", ">=", ">"]

TRUE, FALSE = Node("number", "1"), Node("number", "0")


def number(value: int | Node) -> Node:
    if isinstance(value, Node):
        return value
    return Node("number", str(value)) if value >= 0 else Node("minus", parts=(number(-value),))


def quoted(text: str | Node) -> Node:
    """Return a name or a tag as a selector."""
    return text if isinstance(text, Node) else Node("text", text)


def word(name: str, argument: str | Node | None = None) -> Node:
    """Return a word such as `turn`, or a call such as `in_play("land")`. A call with no argument is of any card."""
    if WORDS[name].argument is None:
        return Node("word", name)
    return Node("call", name, () if argument is None else (quoted(argument),))


def call(name: str, *arguments: int | str | Node | None) -> Node:
    """Return a call of several arguments, such as `total("play", "creature", power)`. Any None is left out."""
    parts = (number(each) if isinstance(each, int) else quoted(each) for each in arguments if each is not None)
    return Node("call", WORDS[name].name, tuple(parts))


def all_of(parts: Iterable[str | Node | None]) -> Node | None:
    """Join conditions or selectors with `and`. None stands for no condition, among the parts and as the result."""
    return _joined("and", [quoted(part) for part in parts if part is not None])


def any_of(parts: Iterable[str | Node]) -> Node:
    return _joined("or", list(dict.fromkeys(map(quoted, parts)))) or FALSE


def negated(part: str | Node) -> Node:
    return {TRUE: FALSE, FALSE: TRUE}.get(node := quoted(part)) or Node("not", parts=(node,))


def compare(left: int | Node, sign: Sign, right: int | Node) -> Node:
    return Node("compare", sign, (number(left), number(right)))


def total(parts: Iterable[int | Node]) -> Node:
    return _joined("sum", list(map(number, parts))) or FALSE


def times(amount: Node, factor: int) -> Node:
    return amount if factor == 1 else Node("product", parts=(amount, number(factor)))


def step(
    verb: str,
    n: int | Node = 1,
    selector: str | Node | None = None,
    *,
    text: str | Cost | None = None,
    take: int = 1,
    m: int | Node | None = None,
    on: Pointer | None = None,
    onto: Pointer | None = None,
    until: Until | None = None,
    source: Place | None = None,
    to: Place | None = None,
    rest: Place | None = None,
    when: Node | None = None,
    flags: Iterable[Flag] = (),
) -> Step:
    """Return a step with its verb's defaults. An unknown verb, or a place that the verb lacks, is an error."""
    record = VERBS[verb]
    lacks_one = (text is None) != (record.text is None) or (m is None) == ("m" in record.needed)
    if lacks_one or not {*flags} <= {"may", *record.by_name}:
        raise ValueError(f"these are not the arguments of {record.example}")
    return Step(
        verb,
        number(n),
        None if selector is None else quoted(selector),
        None if text is None else quoted(str(text)),
        take if "take" in record.optional else 0,
        _setting(source, record.source),
        _setting(to, record.to),
        _setting(rest, record.rest),
        when,
        frozenset(flags),
        m=None if m is None else number(m),
        on=_setting(on, record.on),
        onto=_setting(onto, record.onto),
        until=_setting(until, record.until),
    )


def _setting(given: _Setting | None, known: tuple[_Setting, ...]) -> _Setting | None:
    """Return the given place, pointer or duration, or else the verb's default. Raise if the verb does not allow it."""
    if given is not None and given not in known:
        raise ValueError(f"{given} is not among {known}")
    return given or next(iter(known), None)


def _joined(shape: Shape, parts: list[Node]) -> Node | None:
    flat = [each for part in parts for each in (part.parts if part.shape == shape else [part])]
    return Node(shape, parts=tuple(flat)) if len(flat) > 1 else next(iter(flat), None)
