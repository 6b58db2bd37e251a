"""Print rules and steps as text that parses back to the same nodes."""

from pipeline.language.names import quote
from pipeline.language.nodes import Node
from pipeline.language.steps import ONE, Step, Steps

_LOOSEST_FIRST = ("or", "and", "not", "compare", "sum", "minus", "product")


def rule_text(node: Node) -> str:
    return _condition(node, "")


def number_text(node: Node) -> str:
    """Print a rule that gives a number, so that 1 stays 1 and does not become True."""
    return _text(node)


def steps_text(steps: Steps) -> str:
    return "; ".join(map(_step, steps))


def _step(step: Step) -> str:
    """Print one step, without the arguments that have their defaults."""
    verb, selector = step.record, _text(step.selector) if step.selector else None
    unnamed = {key: _text(node) for key, node in (("n", step.n), ("m", step.m), ("text", step.text)) if node}
    given: dict[str, str | None] = {
        "from": step.source,
        "to": step.to,
        "rest": step.rest,
        "on": step.on,
        "onto": step.onto,
        "until": step.until,
    }

    named: dict[str, object] = {
        "times": "times" in verb.by_name and step.n != ONE and _text(step.n),
        "take": "take" in verb.optional and step.take != 1 and str(step.take),
        "only": "S" not in verb.optional and selector,
        **{key: given[key] != known[0] and f'"{given[key]}"' for key, known in verb.settings.items()},
        **{str(flag): "true" for flag in sorted(step.flags)},
        "when": step.when and rule_text(step.when),
    }
    arguments = [*map(unnamed.get, verb.needed), selector if "S" in verb.optional else None]
    arguments += [f"{key}={value}" for key, value in named.items() if value]
    return f"{step.verb}({', '.join(filter(None, arguments))})"


def _condition(node: Node, within: str) -> str:
    if node.shape == "number" and node.value in ("0", "1"):
        return str(node.value == "1")
    return _part(node, within)


def _part(node: Node, within: str) -> str:
    """Print a node, in parentheses unless it binds more tightly than the operator that it stands in."""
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
