"""Short rule text: conditions joined with no spare parentheses, and a brief selector for any set of cards."""

import re
from collections.abc import Iterable
from contextlib import suppress

from pipeline.errors import InputError
from pipeline.language.names import quote
from pipeline.language.nodes import Node, Written
from pipeline.language.parser import parse
from pipeline.language.printer import rule_text
from pipeline.rules.game_cards import GameCards
from pipeline.rules.selectors import Selectors

Cards = frozenset[int]  # positions among the game's cards

YES, NO = "True", "False"

_DEAREST = 12
_WORTH_A_COINCIDENCE = 5  # cards that a cost or a tag happens to tell from the rest; fewer are clearer by name


class _Joined(str):
    """Text that remembers its outermost word, and or or, and the parts that it joins."""

    word: str
    parts: tuple[str, ...]


class _Negated(str):
    of: str


def any_of(parts: Iterable[str]) -> str:
    return _join("or", parts, NO, YES)


def all_of(*parts: str) -> str:
    return _join("and", parts, YES, NO)


def _join(word: str, parts: Iterable[str], idle: str, deciding: str) -> str:
    kept = [each for each in dict.fromkeys(each for part in parts for each in _split(part, word)) if each != idle]
    if deciding in kept:
        return deciding
    # Beside a, "a or b" adds nothing to an and, nor "a and b" to an or.
    other = "and" if word == "or" else "or"
    split = {part: {*_split(part, other)} for part in kept}
    kept = [part for part, own in split.items() if len(own) == 1 or not any(each < own for each in split.values())]
    if len(kept) < 2:
        return kept[0] if kept else idle
    joined = _Joined(f" {word} ".join(f"({part})" if _split(part, "or")[1:] else part for part in kept))
    joined.word, joined.parts = word, tuple(kept)
    return joined


def _split(text: str, word: str) -> tuple[str, ...]:
    return text.parts if isinstance(text, _Joined) and text.word == word else (text,)


def implies(condition: str, other: str) -> bool:
    """As far as their form shows."""
    return other in (YES, condition) or all_of(condition, other) == condition


def unless(part: str) -> str:
    if part in (YES, NO) or isinstance(part, _Negated):
        return part.of if isinstance(part, _Negated) else NO if part == YES else YES
    if isinstance(part, _Joined) and all(isinstance(each, _Negated) for each in part.parts):
        return any_of(map(unless, part.parts)) if part.word == "and" else all_of(*map(unless, part.parts))
    bound = None if isinstance(part, _Joined) else re.fullmatch(r"(?!not )([^<>=]+) >= ([0-9]+)", part)
    negated = _Negated(
        f"{bound[1]} < {bound[2]}" if bound else f"not ({part})" if isinstance(part, _Joined) else f"not {part}"
    )
    negated.of = part
    return negated


def phrase(node: Node) -> str:
    """A rule from elsewhere, as a part that gets parentheses where it needs them."""
    if node.shape in ("and", "or"):
        return any_of(map(phrase, node.parts)) if node.shape == "or" else all_of(*map(phrase, node.parts))
    if node.shape == "number":
        return NO if node.value == "0" else YES
    if (node.shape, node.value) == ("compare", ">=") and all(part.shape == "number" for part in node.parts):
        return YES if int(node.parts[0].value) >= int(node.parts[1].value) else NO
    return unless(phrase(node.parts[0])) if node.shape == "not" else rule_text(node)


def at_least(amount: str, least: int) -> str:
    if least <= 0 or amount == "0":
        return YES if least <= 0 else NO
    return f"{amount} >= {least}"


def total(amounts: Iterable[tuple[int, str]]) -> str:
    terms = [text if times == 1 else f"{times} * {text}" for times, text in amounts if text not in (NO, "0")]
    return " + ".join(terms) or "0"


class Names:
    """Finds selectors. A word is taken to mean just what the compiler will take it to mean."""

    def __init__(self, game: GameCards, selectors: Selectors, familiar: Iterable[str]) -> None:
        """A familiar selector is used wherever it fits exactly."""
        self._game, self._selectors, self._familiar = game, selectors, list(familiar)
        self._meanings: dict[str, Cards] = {}
        tags = [quote(tag) for tag in sorted({tag for card in game.cards for tag in card.tags})]
        costs = [f"cost {sign} {number}" for sign in ("==", "<=", ">=") for number in range(_DEAREST)]
        self._groups = {word: cards for word in (*tags, *costs) if (cards := self._meant_by(word))}
        self._found: dict[tuple[Cards, Cards], str] = {}

    def of(self, cards: Cards, among: Cards) -> str:
        """A selector for these cards and no others of `among`."""
        cards &= among
        for word in self._familiar:
            if self._meant_by(word) & among == cards:
                return word
        if (cards, among) not in self._found:
            ways = [self._listed(cards, among)]
            if ways[0].count(" or ") >= _WORTH_A_COINCIDENCE - 1 or not ways[0]:
                ways += self._by_exceptions(cards, among)
            self._found[cards, among] = min(filter(None, ways), key=len, default="") or self._roughly(cards, among)
        return self._found[cards, among]

    def knows(self, word: str) -> bool:
        return bool(self._meant_by(quote(word)))

    def _meant_by(self, word: str) -> Cards:
        if word not in self._meanings:
            self._meanings[word] = frozenset()
            with suppress(InputError):  # no card has it, or some card's cost or tags are unknown
                self._meanings[word] = self._selectors.select(parse(Written(word, "")))
        return self._meanings[word]

    def _by_exceptions(self, cards: Cards, among: Cards) -> Iterable[str]:
        if others := self._listed(among - cards, among):
            yield unless(others)
        for word, group in self._groups.items():
            if cards < group & among < among:
                if others := self._listed(group & among - cards, group & among):
                    yield all_of(word, unless(others))
                if inside := self._listed(cards, group & among):
                    yield all_of(word, inside)

    def _listed(self, cards: Cards, among: Cards) -> str:
        """Tags and costs where they fit, then names. Nothing if a card cannot be named alone, as a blank cannot."""
        fitting = {
            word: group & among
            for word, group in self._groups.items()
            if group & among <= cards and len(group & cards) > 1
        }
        words, left = [], set(cards)
        while word := max(fitting, key=lambda word: len(fitting[word] & left), default=""):
            is_apt = not word.startswith("cost") and self._groups[word] <= cards
            if len(fitting[word] & left) >= (2 if is_apt else _WORTH_A_COINCIDENCE):
                words.append(word)
                left -= fitting[word]
            del fitting[word]
        names = [quote(self._game.cards[position].name) for position in sorted(left)]
        if not cards or '""' in names or any(not self._meant_by(name) & among <= cards for name in names):
            return ""
        return any_of([*words, *names])

    def _roughly(self, cards: Cards, among: Cards) -> str:
        """Where a name is also a tag or another face, a tag may tell them apart. If none does, there are too many."""
        names = [self._game.cards[position].name for position in sorted(cards)]
        if "" in names and cards != among:
            return unless(self._roughly(among - cards, among))
        first = quote(next(card.name for card in self._game.cards if card.name))
        rough = any_of([first, unless(first)] if "" in names else map(quote, names))
        matched = frozenset[int]().union(*(self._meant_by(quote(name)) for name in names if name)) & among
        exact = (word for word, group in self._groups.items() if matched != cards == matched - group)
        return all_of(rough, unless(next(exact, NO)))
