"""Parse a rule into the blocks of the page's rule builder, and into an English sentence."""

from dataclasses import dataclass, replace

from pipeline.cards.deck import OF_TYPE, Deck
from pipeline.language.english import in_words, number_in_words
from pipeline.language.nodes import Node, Written
from pipeline.language.parser import parse
from pipeline.language.printer import rule_text
from pipeline.language.words import WORDS

_CARD_TESTS = ("has", "card", "source", "powered")
_COST_TESTS = ("can_pay", "can_cast")
_COUNTS_OF_ANY_CARD = [
    word.name for word in WORDS.values() if word.may_be_empty and word.argument == "cards" and not word.about
]
_COUNTS = ("count", "kept", *_COUNTS_OF_ANY_CARD)
_NUMBERS = ("turn", "player", "mulligans", "redeals", "life", "damage", "opponents_out")


@dataclass(frozen=True)
class Block:
    """A part of a rule. `word` is a word of the rule language, "name" for a quoted name or tag, or else "text"."""

    word: str
    value: str = ""  # the name, the cost, the text, or the number that is compared with
    sign: str = ""  # a comparison, or "between"
    upto: str = ""
    negated: bool = False
    parts: tuple["Block", ...] = ()  # a group's members, or a call's selectors


@dataclass(frozen=True)
class ReadRule:
    block: Block
    sentence: str


def read_rule(text: str, measure: bool = False) -> ReadRule:
    """Return the rule's blocks and its sentence. A part that the builder cannot show becomes a block of text."""
    node = parse(Written(text, "", "rule"))
    return ReadRule(_condition(node), number_in_words(text) if measure else in_words(text))


def subtypes_in(deck: Deck) -> list[str]:
    """Return a word for each printed subtype of the deck that is not among its tags already."""
    cards = (*deck.cards, *deck.commanders)
    words = {word for card in cards for word in card.subtypes or () if word.endswith(OF_TYPE)}
    tags = {tag for card in cards for tag in card.tags}
    return sorted(word for word in words if tags.isdisjoint([word, word.removesuffix(OF_TYPE)]))


def _condition(node: Node) -> Block:
    if node.shape in ("and", "or"):
        return Block(node.shape, parts=tuple(map(_condition, node.parts)))
    if (node.shape, node.value) == ("word", "won"):
        return Block("won")
    if node.shape == "not" and node.parts[0].shape != "not":
        return replace(_condition(node.parts[0]), negated=True)
    block = _compared(node, _NUMBERS + _COUNTS) if node.shape == "compare" else _call(node)
    return block or Block("text", rule_text(node))


def _call(node: Node) -> Block | None:
    if node.shape != "call":
        return None
    if node.value in _COST_TESTS and [part.shape for part in node.parts] == ["text"]:
        return Block(node.value, node.parts[0].value)
    selectors = tuple(filter(None, map(_selector, node.parts)))
    fits = node.value == "has_each" or (node.value in _CARD_TESTS + _COUNTS and len(node.parts) <= 1)
    return Block(node.value, parts=selectors) if fits and len(selectors) == len(node.parts) else None


def _compared(node: Node, words: tuple[str, ...]) -> Block | None:
    between = node.value == "<= <="
    if len(node.parts) != 2 + between:
        return None
    subject = node.parts[between]
    numbers = [_number(part) for part in node.parts if part is not subject]
    if subject.shape not in ("word", "call") or subject.value not in words or not all(numbers):
        return None
    block = Block(subject.value) if subject.shape == "word" else _call(subject)
    sign, upto = ("between", numbers[1]) if between else (node.value, "")
    return block and replace(block, sign=sign, value=numbers[0], upto=upto)


def _number(node: Node) -> str:
    if node.shape == "minus" and node.parts[0].shape == "number":
        return f"-{node.parts[0].value}"
    return node.value if node.shape == "number" else ""


def _selector(node: Node) -> Block | None:
    if node.shape == "text":
        return Block("name", node.value)
    if node.shape == "compare":
        return _compared(node, ("cost",))
    parts = tuple(filter(None, map(_selector, node.parts)))
    if len(parts) < len(node.parts):
        return None
    if node.shape == "not" and not parts[0].negated:
        return replace(parts[0], negated=True)
    return Block(node.shape, parts=parts) if node.shape in ("and", "or") else None
