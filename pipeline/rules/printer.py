"""A parsed rule back to text that reads as the same."""

from pipeline.cards.names import quote
from pipeline.rules.syntax import Node

_LOOSEST_FIRST = ("or", "and", "not", "compare", "sum", "minus", "product")


def rule_text(node: Node) -> str:
    return _condition(node, "")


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
