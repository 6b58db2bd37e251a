"""Tell what a selector asks of a kind of card from what it asks of one copy."""

from pipeline.language import build
from pipeline.language.nodes import Node
from pipeline.language.words import WORDS


def split(selector: Node | None) -> tuple[Node | None, Node | None]:
    """Return the part of a selector that a kind of card settles, and the part that must be asked of each card."""
    parts = [] if selector is None else selector.parts if selector.shape == "and" else [selector]
    if not (tests := [part for part in parts if _depends_on_the_copy(part)]):
        return selector, None
    return build.all_of(part for part in parts if part not in tests), build.all_of(tests)


def _depends_on_the_copy(node: Node) -> bool:
    words = node.words() & WORDS.keys()
    has_others = bool(words - {"cost"}) or (node.shape == "number" and node.from_data)
    return any(WORDS[word].about for word in words) or (has_others and ("cost" in words or node.from_data))
