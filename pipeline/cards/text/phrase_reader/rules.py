"""Write rules and selectors as text, leaving out what is known to be true or false."""

import re
from collections.abc import Callable

from pipeline.language.names import fold
from pipeline.language.nodes import Node, Written
from pipeline.language.parser import parse

TRUE, FALSE = "true", "false"


def constant_rule(fact: object) -> str:
    return TRUE if fact else FALSE


def both(*parts: str) -> str:
    kept = [part for part in dict.fromkeys(parts) if part != TRUE]
    if FALSE in kept:
        return FALSE
    return " and ".join(f"({part})" if kept[1:] and " or " in part else part for part in kept) or TRUE


def either(*parts: str) -> str:
    kept = [part for part in dict.fromkeys(parts) if part != FALSE]
    return TRUE if TRUE in kept else " or ".join(kept) or FALSE


def negated(rule: str) -> str:
    return {TRUE: FALSE, FALSE: TRUE}.get(rule, f"not ({rule})")


def as_number(rule: str) -> str:
    """Return an amount that is 1 where the rule holds and 0 elsewhere. A bare count could be more than 1."""
    if rule in (TRUE, FALSE):
        return str(int(rule == TRUE))
    outermost = rule
    while outermost != (outermost := re.sub(r"\([^()]*\)", "", outermost)):
        pass
    return f"({rule})" if re.search(r"[<>=]| and | or |^not ", outermost) else f"({rule} > 0)"


def bounded(amount: str, bound: str | int, side: str | None) -> str:
    """Return the rule that an amount is this much, or this much "or more" or "or less"."""
    sign = {"more": ">=", "less": "<=", None: "=="}[side]
    if amount.isdecimal():
        have, limit = int(amount), int(bound)
        return constant_rule(have == limit or (side == "more" and have > limit) or (side == "less" and have < limit))
    return f"{amount} {sign} {bound}"


def count(word: str, selector: str = TRUE) -> str:
    return f"{word}({'' if selector == TRUE else selector})"


def plain_words(text: str) -> str:
    """Return a name without its capitals and punctuation, in which printings differ."""
    return " ".join(re.findall(r"\w+", fold(text)))


def called(name: str) -> str:
    return f'"called {plain_words(name)}"'


def of_type(subtype: str) -> str:
    return f'"{fold(subtype.replace(",", ""))} type"'


def selects(selector: str, has: Callable[[str], bool]) -> bool:
    """Return whether a selector matches a card that has no cost. `has` says which tags the card has."""

    def holds(node: Node) -> bool:
        if node.shape in ("and", "or"):
            return (all if node.shape == "and" else any)(map(holds, node.parts))
        return not holds(node.parts[0]) if node.shape == "not" else node.shape == "text" and has(node.value)

    return selector == TRUE or holds(parse(Written(selector, "a card's text", "deck", True)))
