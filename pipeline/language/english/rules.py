"""A rule as a clause or as the name of a number, and a selector as the cards that it matches."""

from itertools import pairwise

from pipeline.language.nodes import Node
from pipeline.language.printer import rule_text
from pipeline.language.steps import ALL
from pipeline.language.words import WORDS, Word

_BOUNDS = {"<": "less than", "<=": "at most", "==": "exactly", "!=": "not", ">=": "at least", ">": "more than"}
_OPPOSITE = {"<": ">=", "<=": ">", "==": "!=", "!=": "==", ">=": "<", ">": "<="}
_MIRRORED = {"<": ">", "<=": ">=", "==": "==", "!=": "!=", ">=": "<=", ">": "<"}


def clause(node: Node, holds: bool = True, within: str = "") -> str:
    match node.shape:
        case "number":
            return "always" if (node.value != "0") == holds else "never"
        case "not":
            return clause(node.parts[0], not holds, within)
        case "and" | "or":
            joint = "and" if (node.shape == "and") == holds else "or"
            return _joined([clause(part, holds, joint) for part in node.parts], joint, within)
        case "compare":
            return _comparison(node, holds, within)
        case "call" | "word" if said := _word_as_clause(node, WORDS[node.value], holds):
            return said
    return f"{number(node)} is {'not ' * holds}0"


def number(node: Node, within: str = "") -> str:
    match node.shape:
        case "number":
            return node.value
        case "text":
            return rule_text(node)
        case "minus":
            return "minus " + number(node.parts[0], "times")
        case "sum" | "product":
            return _arithmetic(node, within)
        case "call" if _is_count(node):
            return f"the number of {cards(_argument(node), plural=True)} {WORDS[node.value].where}"
        case "call" | "word" if not WORDS[node.value].is_condition:
            return WORDS[node.value].english.format(_argument_in_words(node))
    return f"(1 if {clause(node)})"


def as_many_as(node: Node) -> str:
    """Return the words that follow "as many cards as"."""
    return WORDS[node.value].english.format(cards(_argument(node), plural=True)) if _is_count(node) else number(node)


def is_condition(node: Node) -> bool:
    return node.is_condition or (
        node.shape in ("call", "word") and node.value in WORDS and WORDS[node.value].is_condition
    )


def cards(selector: Node | None, plural: bool = False) -> str:
    noun = "cards" if plural else "card"
    if selector is None or selector == ALL:
        return noun
    if selector.shape == "text" or (selector.shape in ("and", "or") and all(p.shape == "text" for p in selector.parts)):
        joint = " " if selector.shape == "and" else " or "
        return f"{joint.join(map(rule_text, selector.parts or [selector]))} {noun}"
    if selector.shape == "not" and selector.parts[0].shape == "text":
        return f"non-{rule_text(selector.parts[0])} {noun}"
    return f"{noun} that {_trait(selector, plural=plural)}"


def a(phrase: str) -> str:
    return ("an " if phrase.lstrip('"')[:1].lower() in "aeiou" else "a ") + phrase


def _joined(parts: list[str], joint: str, within: str) -> str:
    text = f" {joint} ".join(parts)
    return f"({text})" if within not in ("", joint) and len(parts) > 1 else text


def _arithmetic(node: Node, within: str) -> str:
    joint = "plus" if node.shape == "sum" else "times"
    first, *others = [number(part, joint) for part in node.parts]
    is_taken_off = [joint == "plus" and part.shape == "minus" for part in node.parts[1:]]
    text = " ".join(
        [first, *(each if off else f"{joint} {each}" for each, off in zip(others, is_taken_off, strict=True))]
    )
    return f"({text})" if (joint, within) == ("plus", "times") else text


def _word_as_clause(node: Node, word: Word, holds: bool) -> str:
    """Return "" for a word that is only a number."""
    if word.where:
        return word.english.format(a(cards(_argument(node))) if holds else f"no {cards(_argument(node))}")
    if word.is_condition and word.argument == "cards" and node.parts:
        return word.english.format(_trait(node.parts[0], holds))
    affirmed = word.english if word.is_condition else word.affirmed
    template = affirmed and (affirmed if holds else word.denied or f"it is not so that {affirmed}")
    return template.format(_argument_in_words(node))


def _argument(node: Node) -> Node | None:
    return node.parts[0] if node.parts else None


def _argument_in_words(node: Node) -> str:
    first = _argument(node)
    match WORDS[node.value].argument:
        case "cards":
            return cards(first, plural=True)
        case "roles":
            return ", ".join(a(cards(part)) for part in node.parts)
        case "mode":
            return f"the mode {rule_text(first)}" if first else "one of its modes"
        case "cost" if first:
            return first.value
    return rule_text(first) if first else ""


def _comparison(node: Node, holds: bool, within: str) -> str:
    signs = node.value.split()
    if signs == ["<=", "<="] and node.parts[0].shape == node.parts[2].shape == "number":
        low, middle, high = node.parts
        if holds or not _is_count(middle):
            return _amount(middle, f"{'' if holds else 'not '}{low.value} to {high.value}", plural=True)
        return _amount(middle, f"fewer than {low.value} or more than {high.value}", plural=True)
    pairs = zip(pairwise(node.parts), signs if holds else [_OPPOSITE[sign] for sign in signs], strict=True)
    return _joined([_pair(left, sign, right) for (left, right), sign in pairs], "and" if holds else "or", within)


def _pair(left: Node, sign: str, right: Node) -> str:
    if left.shape == "number" and right.shape != "number":
        left, sign, right = right, _MIRRORED[sign], left
    if right.shape != "number" or not _is_count(left) or sign == "!=":
        return " ".join([number(left), "is", *([] if sign == "==" else [_BOUNDS[sign]]), number(right)])
    return _amount(left, f"{'fewer than' if sign == '<' else _BOUNDS[sign]} {right.value}", right.value != "1")


def _is_count(node: Node) -> bool:
    return node.shape == "call" and bool(WORDS[node.value].where) and not WORDS[node.value].is_condition


def _amount(node: Node, amount: str, plural: bool) -> str:
    if not _is_count(node):
        return f"{number(node)} is {amount}"
    return WORDS[node.value].english.format(f"{amount} {cards(_argument(node), plural)}")


def _trait(selector: Node, holds: bool = True, within: str = "", plural: bool = False) -> str:
    """Return what a card that matches is, or costs."""
    if selector.shape == "not":
        return _trait(selector.parts[0], not holds, within, plural)
    if selector.shape in ("and", "or"):
        joint = "and" if (selector.shape == "and") == holds else "or"
        return _joined([_trait(part, holds, joint, plural) for part in selector.parts], joint, within)
    if selector.shape != "compare":
        return f"{'are' if plural else 'is'}{'' if holds else ' not'} {rule_text(selector)}"
    # A card without a cost fails every comparison, so a negation is not the opposite comparison.
    verb = ("cost" if plural else "costs") if holds else ("do not cost" if plural else "does not cost")
    bounds = _comparison(selector, True, "").split(" and ")
    return f"{verb} " + " and ".join(each.removeprefix(f"{WORDS['cost'].english} is ") for each in bounds)
