"""Read a rule into its tree. The grammar is a subset of Python's expressions, and nothing is ever executed."""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache

from pipeline.errors import InputError, suggest
from pipeline.language.arguments import checked_call
from pipeline.language.nodes import Node, Shape, Written
from pipeline.language.tokens import SINGLE_EQUALS, Token, tokens, unquote
from pipeline.language.words import WORDS

MOST_CHARACTERS = 20_000
MOST_NESTING = 64
MOST_DIGITS = 9

_FUNCTIONS = {word.name for word in WORDS.values() if word.argument}
_COMPARISONS = ("<", "<=", "==", "!=", ">=", ">")
_TRUTH = {"True": "1", "False": "0", "true": "1", "false": "0"}


@lru_cache(maxsize=2048)
def parse(rule: Written) -> Node:
    parser = Parser(rule)
    tree = parser.either()
    parser.expect("", "and, or, a comparison or the end of the rule")
    return tree


def parse_valid(texts: Iterable[str | None]) -> list[Node]:
    """Parse the texts that are rules, and skip the others, such as `auto`. Compiling a faulty rule reports it."""
    rules = []
    for text in filter(None, texts):
        with suppress(InputError):
            rules.append(parse(Written(text, "")))
    return rules


class Parser:
    """A recursive-descent parser, with one method for each level of precedence, the loosest first."""

    def __init__(self, rule: Written, of_steps: bool = False) -> None:
        if len(rule.text) > MOST_CHARACTERS:
            cause = f"is past the limit of {MOST_CHARACTERS:,} characters."
            raise InputError(cause, "Use tags to shorten it.", place=rule.place, field=rule.field)
        self.rule = rule
        self.rest = tokens(rule, of_steps)
        self.next = next(self.rest)
        self.depth = 0

    def either(self) -> Node:
        parts = [self.both()]
        while self.skip("or"):
            parts.append(self.both())
        return _joined("or", parts)

    def both(self) -> Node:
        parts = [self.comparison()]
        while self.skip("and"):
            parts.append(self.comparison())
        return _joined("and", parts)

    def comparison(self) -> Node:
        at, nots = self.next.at, 0
        while self.skip("not"):
            nots += 1
        parts, signs = [self.total()], []
        while self.next.text in _COMPARISONS:
            signs.append(self.take().text)
            parts.append(self.total())
        node = _joined("compare", parts, " ".join(signs))
        # Any run of nots is one or two, so a long run makes no deep tree.
        for _ in range(nots and 2 - nots % 2):
            node = self.node("not", at, parts=(node,))
        return node

    def total(self) -> Node:
        parts = [self.product()]
        while self.next.text in ("+", "-"):
            parts.append(self.product())  # the sign is read as the term's own
        return _joined("sum", parts)

    def product(self) -> Node:
        at, negative, parts = self.next.at, False, list[Node]()
        while not parts or self.skip("*"):
            while self.next.text in ("+", "-"):
                negative ^= self.take().text == "-"
            parts.append(self.atom())
        node = _joined("product", parts)
        return self.node("minus", at, parts=(node,)) if negative else node

    def atom(self) -> Node:
        token = self.next
        if token.text in _FUNCTIONS or token.text == "(":
            name = self.take().text if token.text in _FUNCTIONS else ""
            self.enter(f"( after {name}")
            parts = [] if name and WORDS[name].may_be_empty and self.next.text == ")" else [self.either()]
            while name and self.skip(","):
                parts.append(self.either())
            self.leave()
            return checked_call(self.node("call", token.at, name, tuple(parts))) if name else parts[0]
        node = self.leaf(token)
        self.take()
        return node

    def leaf(self, token: Token) -> Node:
        if token.sort == "number" and len(token.text) > MOST_DIGITS:
            raise self.rule.fault(
                token.at, f"this number is past the limit of {MOST_DIGITS} digits.", "Use a smaller one."
            )
        if token.sort == "number" or token.text in _TRUTH:
            return self.node("number", token.at, _TRUTH.get(token.text) or str(int(token.text)))
        if token.sort == "text":
            return self.node("text", token.at, unquote(token.text))
        if token.text in WORDS:
            return self.node("word", token.at, token.text)
        if token.sort == "word" and token.text not in ("and", "or", "not"):
            nearest = suggest(token.text, [*WORDS, "True", "False"])
            raise self.rule.fault(
                token.at, f'"{token.text}" is not a rule word.', f"{nearest} Names and tags go in quotes."
            )
        raise self.unexpected('a number, a quoted name or a word such as has("...")')

    def node(self, shape: Shape, at: int, value: str = "", parts: tuple[Node, ...] = ()) -> Node:
        return Node(shape, value, parts, at=at, written=self.rule)

    def enter(self, wanted: str) -> None:
        self.depth += 1
        if self.depth > MOST_NESTING:
            raise self.rule.fault(
                self.next.at, f"parentheses nest past the limit of {MOST_NESTING}.", "Flatten the rule."
            )
        self.expect("(", wanted)

    def leave(self) -> None:
        self.depth -= 1
        self.expect(")", "a closing )")

    def take(self) -> Token:
        token, self.next = self.next, next(self.rest, self.next)
        return token

    def skip(self, text: str) -> bool:
        return self.next.text == text and bool(self.take())

    def expect(self, text: str, wanted: str) -> None:
        if not self.skip(text):
            raise self.unexpected(wanted)

    def unexpected(self, wanted: str) -> InputError:
        if self.next.text == "=":
            return self.rule.fault(self.next.at, *SINGLE_EQUALS)
        return self.rule.fault(self.next.at, f"expected {wanted}, but found {self.next.text[:40] or 'the end'}.")


def _joined(shape: Shape, parts: list[Node], value: str = "") -> Node:
    return parts[0] if len(parts) == 1 else Node(shape, value, tuple(parts), at=parts[0].at, written=parts[0].written)
