"""A parsed rule, or parsed steps, back to text that reads as the same."""

from collections.abc import Iterable

from pipeline.rules.steps import SIGNATURES, Instruction
from pipeline.rules.syntax import Node

_LOOSEST_FIRST = ("or", "and", "not", "compare", "sum", "minus", "product")


def quote(name: str) -> str:
    """A name or tag as a rule writes it."""
    return '"' + name.replace("\\", "\\\\").replace('"', '\\"') + '"'


def rule_text(node: Node) -> str:
    return _condition(node, "")


def steps_text(steps: Iterable[Instruction]) -> str:
    return "; ".join(f"{step.verb}({', '.join(_arguments(step))})" for step in steps)


def _condition(node: Node, within: str) -> str:
    if node.shape == "number" and node.value in ("0", "1"):
        return str(node.value == "1")
    return _part(node, within)


def _part(node: Node, within: str) -> str:
    """In parentheses, unless it binds more tightly than what it stands in."""
    is_loose = within and node.shape in _LOOSEST_FIRST[: _LOOSEST_FIRST.index(within) + 1]
    return f"({_text(node)})" if is_loose else _text(node)


def _text(node: Node) -> str:
    match node.shape:
        case "text":
            return quote(node.value)
        case "call":
            return f"{node.value}({', '.join(map(_text, node.parts))})"
        case "and" | "or":
            return f" {node.shape} ".join([_condition(part, node.shape) for part in node.parts])
        case "not":
            return "not " + _condition(node.parts[0], "not")
        case "minus":
            return "-" + _part(node.parts[0], "minus")
        case "compare" | "sum" | "product":
            return _chain(node)
    return node.value


def _chain(node: Node) -> str:
    first, *others = [_part(part, node.shape) for part in node.parts]
    signs = node.value.split() or ["+" if node.shape == "sum" else "*"] * len(others)
    joined = (
        f"- {text[1:]}" if (sign, text[0]) == ("+", "-") else f"{sign} {text}"
        for sign, text in zip(signs, others, strict=True)
    )
    return " ".join([first, *joined])


def _arguments(step: Instruction) -> list[str]:
    signature = SIGNATURES[step.verb]
    n = _text(step.n) if step.n else "all"
    arguments = [n if key == "n" else _text(step.text) if step.text else "" for key in signature.needed]
    if step.verb == "add" and step.n:
        arguments.append(f"times={n}")
    if step.verb == "look" and step.take != 1:
        arguments.append(f"take={step.take}")
    if step.selector:
        arguments.append("only=" * (step.verb == "look") + _text(step.selector))
    places = {"from": step.source, "to": step.to, "rest": step.rest}
    return arguments + [f'{key}="{places[key]}"' for key, known in signature.places.items() if places[key] != known[0]]
