"""Read what a card does: steps joined by ;, each checked against its own arguments. Nothing is ever executed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from pipeline.cards.deck import Card
from pipeline.cards.effects import Effects, Use
from pipeline.cards.names import fold
from pipeline.errors import suggest
from pipeline.rules.parser import Parser
from pipeline.rules.play import MOST_MOVED, Place
from pipeline.rules.syntax import Node, Written

MOST_STEPS = 50

_NAMED = re.compile(r"\w+\s*=(?!=)")


class Signature(NamedTuple):
    example: str
    needed: tuple[str, ...] = ("n",)
    optional: tuple[str, ...] = ()  # these may follow without their names
    by_name: tuple[str, ...] = ()
    places: dict[str, tuple[Place, ...]] = {}  # noqa: RUF012 - the default comes first

    def default(self, key: str, otherwise: Place) -> Place:
        return self.places[key][0] if key in self.places else otherwise


_TAKEN_TO: tuple[Place, ...] = ("hand", "play", "play tapped", "top", "gone", "under")

SIGNATURES = {
    "draw": Signature("draw(2)", optional=("S",)),
    "draw_until": Signature("draw_until(6)"),
    "mill": Signature("mill(3)"),
    "search": Signature(
        'search(1, "land", to="play")',
        optional=("S",),
        places={"from": ("deck", "gone", "prizes", "side"), "to": (*_TAKEN_TO, "deck")},
    ),
    "look": Signature(
        'look(5, take=1, only="land")',
        optional=("take", "only"),
        places={"to": _TAKEN_TO, "rest": ("under", "gone", "deck", "top")},
    ),
    "scry": Signature("scry(2)", places={"rest": ("under", "gone")}),
    "discard": Signature(
        'discard(1, "land")',
        optional=("S",),
        places={"from": ("hand", "play"), "to": ("gone", "under", "top", "deck", "hand")},
    ),
    "put": Signature('put(1, "land")', optional=("S",), places={"to": ("play", "play tapped")}),
    "add": Signature('add("BBB")', needed=("text",), by_name=("times",)),
    "create": Signature('create(1, "Treasure")', needed=("n", "text"), places={"to": ("play", "play tapped", "hand")}),
    "shuffle": Signature("shuffle()", needed=()),
    "allow": Signature('allow(1, "land")', needed=("n", "text")),
    "untap": Signature('untap(2, "land")', optional=("S",)),
}
# Where the cards of a step come from and go to, unless it lets one say.
_SOURCES: dict[str, Place] = {"put": "hand", "untap": "play"}
_TARGETS: dict[str, Place] = {"mill": "gone", "scry": "top", "untap": "play"}


@dataclass(frozen=True)
class Instruction:
    """One step as it was written, with its defaults filled in."""

    verb: str
    at: int
    n: Node | None  # for add, its times. None is all for discard, and else once.
    selector: Node | None = None
    text: Node | None = None  # the mana of add, the card of create, the tag of allow
    take: int = 0
    source: Place = "deck"
    to: Place = "hand"
    rest: Place = "under"

    def canonical(self) -> str:
        nodes = [node.canonical() if node else "-" for node in (self.n, self.selector, self.text)]
        return f"({' '.join([self.verb, *nodes, str(self.take), self.source, self.to, self.rest])})"


@lru_cache(maxsize=2048)
def parse_steps(written: Written) -> tuple[Instruction, ...]:
    parser = Parser(written, of_steps=True)
    steps = [_step(parser)]
    while parser.skip(";") and parser.next.text:
        if len(steps) == MOST_STEPS:
            raise written.fault(parser.next.at, f"this is past the limit of {MOST_STEPS} steps.", "Use fewer.")
        steps.append(_step(parser))
    parser.expect("", "; and another step, or the end")
    return tuple(steps)


def card_text(card: Card, key: str, text: str, mode: str = "") -> Written:
    """One of a card's rules or lists of steps, so that a fault in it names the card and the key."""
    is_read = card.effects.is_read(key.partition(",")[0])
    places = [card.effects.library if is_read else "", f'"{card.name}"', mode and f'mode "{mode}"', key]
    return Written(text, ", ".join(filter(None, places)), "deck", is_read)


def step_lists(effects: Effects) -> Iterator[tuple[str, str]]:
    """The keys that hold steps, each with its text. Modes are left out."""
    texts = {"does": effects.does, "enters": effects.enters, "dies": effects.dies}
    texts |= {f"{key}, does": use.does for key, use in keyed_uses(effects)}
    return ((key, text) for key, text in texts.items() if text is not None)


def keyed_uses(effects: Effects) -> Iterator[tuple[str, Use]]:
    """Each with its place in a deck file."""
    if effects.use:
        yield "use", effects.use
    yield from ((f"other_uses, {number}", use) for number, use in enumerate(effects.other_uses, 1))


def searches_the_deck(card: Card, mode: str = "") -> bool:
    """Then its provides only tells what it finds."""
    steps = () if card.effects.does is None else parse_steps(card_text(card, "does", card.effects.does, mode))
    return any((step.verb, step.source) == ("search", "deck") for step in steps)


def _step(parser: Parser) -> Instruction:
    verb, at, written = parser.next.text, parser.next.at, parser.rule
    if verb not in SIGNATURES:
        if parser.next.sort != "word":
            raise parser.unexpected("a step such as draw(1)")
        raise written.fault(at, f'"{verb[:40]}" is not a step.', suggest(verb, SIGNATURES))
    parser.take()
    signature, given = SIGNATURES[verb], _arguments(parser, verb)
    if any(key not in given for key in signature.needed):
        raise written.fault(at, f"{verb} lacks an argument.", f"Write it like {signature.example}.")
    if (text := given.get("text")) and text.shape != "text":
        raise written.fault(text.at, "expected text in quotes.", f"Write it like {signature.example}.")
    step = Instruction(
        verb,
        at,
        n=_count(given.get("n") or given.get("times"), written),
        selector=given.get("S") or given.get("only"),
        text=text,
        take=_literal(given.get("take"), written) if verb == "look" else 0,
        source=_place(given, "from", signature, written, _SOURCES.get(verb, "deck")),
        to=_place(given, "to", signature, written, _TARGETS.get(verb, "hand")),
        rest=_place(given, "rest", signature, written, "under"),
    )
    _check_places(step, written)
    return step


def _arguments(parser: Parser, verb: str) -> dict[str, Node]:
    signature = SIGNATURES[verb]
    unnamed = [*signature.needed, *signature.optional]
    names = [key for key in (*signature.optional, *signature.by_name, *signature.places) if key != "S"]
    given: dict[str, Node] = {}
    parser.enter(f"( after {verb}")
    while parser.next.text != ")" and (not given or parser.skip(",")):
        token = parser.next
        if token.sort == "word" and _NAMED.match(parser.rule.text, token.at):
            key, unnamed = _name(parser, verb, names, given), []
        elif unnamed:
            key = unnamed.pop(0)
        else:
            remedy = f"Write it like {signature.example}{', naming what follows' if names else ''}."
            raise parser.rule.fault(token.at, f"{verb} takes no such argument here.", remedy)
        is_all = (verb, key, parser.next.text) == ("discard", "n", "all")
        given[key] = Node("word", parser.take().at, "all") if is_all else parser.either()
    parser.leave()
    return given


def _name(parser: Parser, verb: str, names: list[str], given: dict[str, Node]) -> str:
    token = parser.take()
    if token.text in given:
        raise parser.rule.fault(token.at, f"{token.text} is given twice.", "Keep one.")
    if token.text not in names:
        remedy = suggest(token.text, names) if names else f"Write it like {SIGNATURES[verb].example}."
        raise parser.rule.fault(token.at, f'{verb} has no argument "{token.text[:40]}".', remedy)
    parser.expect("=", f"= after {token.text}")
    return token.text


def _count(node: Node | None, written: Written) -> Node | None:
    if node and node.shape == "number":
        _literal(node, written)
    return None if node and (node.shape, node.value) == ("word", "all") else node


def _literal(node: Node | None, written: Written) -> int:
    if node and node.shape != "number":
        raise written.fault(node.at, "take cannot be a rule.", "Give a whole number.")
    if node and int(node.value) > MOST_MOVED:
        raise written.fault(node.at, f"{node.value} is past the limit of {MOST_MOVED:,}.", "Use a smaller number.")
    return int(node.value) if node else 1


def _place(given: dict[str, Node], key: str, signature: Signature, written: Written, otherwise: Place) -> Place:
    if key not in given:
        return signature.default(key, otherwise)
    node, known = given[key], signature.places[key]
    for place in known:
        if node.shape == "text" and fold(node.value) == place:
            return place
    raise written.fault(node.at, f"this is no place for {key}.", "Use " + ", ".join(f'"{p}"' for p in known) + ".")


def _check_places(step: Instruction, written: Written) -> None:
    if (step.verb, step.to, step.rest) == ("look", "top", "deck"):
        raise written.fault(step.at, 'rest="deck" would shuffle away what to="top" put there.', "Change one of them.")
    if step.verb in ("search", "discard") and step.source == step.to and step.to != "gone":
        raise written.fault(step.at, f"the cards would go from the {step.to} to the {step.to}.", "Change from or to.")
