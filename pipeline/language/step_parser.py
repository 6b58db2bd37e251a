"""Read what a card does: steps joined by ;, each checked against its verb's record. Nothing is ever executed."""

import re
from functools import lru_cache
from typing import TypeVar, get_args

from pipeline.errors import suggest
from pipeline.language.arguments import checked_text
from pipeline.language.names import fold
from pipeline.language.nodes import Node, Written
from pipeline.language.parser import Parser
from pipeline.language.steps import ALL, MOST_MOVED, MOST_STEPS, ONE, VERBS, Flag, Step, Steps, Verb

_NAMED = re.compile(r"\w+\s*=(?!=)")
_TAKING_ALL = ("discard", "choose", "search", "put", "mill")
_Setting = TypeVar("_Setting", bound=str)
_SETTINGS = {"until": "length of time", "on": "pointer", "onto": "pointer"}
_OTHER_SPELLINGS = {"gone": "graveyard"}


@lru_cache(maxsize=2048)
def parse_steps(written: Written) -> Steps:
    parser = Parser(written, of_steps=True)
    steps = [_step(parser)]
    while parser.skip(";") and parser.next.text:
        if len(steps) == MOST_STEPS:
            raise written.fault(parser.next.at, f"this is past the limit of {MOST_STEPS} steps.", "Use fewer.")
        steps.append(_step(parser))
    parser.expect("", "; and another step, or the end")
    return tuple(steps)


def place_named(text: str) -> str:
    return _OTHER_SPELLINGS.get(fold(text), fold(text))


def _step(parser: Parser) -> Step:
    name, at, written = parser.next.text, parser.next.at, parser.rule
    if name not in VERBS:
        if parser.next.sort != "word":
            raise parser.unexpected("a step such as draw(1)")
        raise written.fault(at, f'"{name[:40]}" is not a step.', suggest(name, VERBS))
    parser.take()
    verb = VERBS[name]
    given = _arguments(parser, verb)
    if any(key not in given for key in verb.needed):
        raise written.fault(at, f"{name} lacks an argument.", f"Write it like {verb.example}.")
    if (text := given.get("text")) and text.shape != "text":
        raise text.fault("expected text in quotes.", f"Write it like {verb.example}.")
    step = Step(
        name,
        n=_within_limit(given.get("n") or given.get("times") or ONE),
        selector=given.get("S") or given.get("only"),
        text=text and checked_text(text, verb.text),
        take=_take(given.get("take", ONE)) if "take" in verb.optional else 0,
        source=_setting(given, "from", verb.source),
        to=_setting(given, "to", verb.to),
        rest=_setting(given, "rest", verb.rest),
        when=given.get("when"),
        flags=frozenset(flag for flag in get_args(Flag) if flag in given and _is_true(given[flag], flag)),
        m=given.get("m"),
        on=_setting(given, "on", verb.on),
        onto=_setting(given, "onto", verb.onto),
        until=_setting(given, "until", verb.until),
        at=at,
        written=written,
    )
    _check_places(step)
    return step


def _arguments(parser: Parser, verb: Verb) -> dict[str, Node]:
    unnamed = [*verb.needed, *verb.optional]
    own_names = [key for key in (*verb.optional, *verb.by_name, *verb.settings) if key != "S"]
    given: dict[str, Node] = {}
    parser.enter(f"( after {verb.name}")
    while parser.next.text != ")" and (not given or parser.skip(",")):
        token = parser.next
        if token.sort == "word" and _NAMED.match(parser.rule.text, token.at):
            key, unnamed = _argument_name(parser, verb, [*own_names, "when", "may"], given), []
        elif unnamed:
            key = unnamed.pop(0)
        else:
            remedy = f"Write it like {verb.example}{', naming what follows' if own_names else ''}."
            raise parser.rule.fault(token.at, f"{verb.name} takes no such argument here.", remedy)
        is_all = key == "n" and verb.name in _TAKING_ALL and parser.skip(ALL.value)
        given[key] = ALL if is_all else parser.either()
    parser.leave()
    return given


def _argument_name(parser: Parser, verb: Verb, names: list[str], given: dict[str, Node]) -> str:
    token = parser.take()
    if token.text in given:
        raise parser.rule.fault(token.at, f"{token.text} is given twice.", "Keep one.")
    if token.text not in names:
        cause = f'{verb.name} has no argument "{token.text[:40]}".'
        raise parser.rule.fault(token.at, cause, suggest(token.text, names))
    parser.expect("=", f"= after {token.text}")
    return token.text


def _within_limit(node: Node) -> Node:
    if node.shape == "number" and int(node.value) > MOST_MOVED:
        raise node.fault(f"{node.value} is past the limit of {MOST_MOVED:,}.", "Use a smaller number.")
    return node


def _take(node: Node) -> int:
    if node.shape != "number":
        raise node.fault("take cannot be a rule.", "Give a whole number.")
    return int(_within_limit(node).value)


def _is_true(node: Node, flag: str) -> bool:
    if node.shape != "number" or node.value not in ("0", "1"):
        raise node.fault(f"{flag} is true or false.", f"Write {flag}=true.")
    return node.value == "1"


def _setting(given: dict[str, Node], key: str, known: tuple[_Setting, ...]) -> _Setting | None:
    if key not in given:
        return known[0] if known else None
    node = given[key]
    for place in known:
        if node.shape == "text" and place_named(node.value) == place:
            return place
    remedy = "Use " + ", ".join(f'"{place}"' for place in known) + "."
    raise node.fault(f"this is no {_SETTINGS.get(key, 'place')} for {key}.", remedy)


def _check_places(step: Step) -> None:
    if (step.to, step.rest) == ("top", "deck"):
        raise step.fault('rest="deck" would shuffle away what to="top" put there.', "Change one of them.")
    stays = step.source and step.to and step.source == step.to.removesuffix(" tapped")
    if stays and (step.verb, step.to) != ("search", "graveyard"):
        raise step.fault(f"the cards would go from the {step.source} to the {step.source}.", "Change from or to.")
    if "for_uses" in step.flags and not step.selector:
        raise step.fault("for_uses is for mana that pays only for some cards.", "Add only, or remove for_uses.")
    if "untapped" in step.flags and step.source != "play":
        raise step.fault("only cards in play are untapped.", 'Add from="play".')
