"""Rules and effects in plain English."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from pipeline.language.abilities import Effects, Mode, Use
from pipeline.language.nodes import Node, Written
from pipeline.language.parser import parse
from pipeline.language.printer import rule_text
from pipeline.rules.steps import Instruction, parse_steps

# For each counting word: the clause about so many such cards, and where they are.
_COUNTED = {
    "count": ("you have {}", "you have"),
    "has": ("you have {}", "you have"),
    "in_hand": ("you have {} in hand", "in hand"),
    "played": ("you have {} in play", "in play"),
    "in_deck": ("you have {} in the deck", "in the deck"),
    "gone": ("you have {} among the cards that are gone", "gone"),
    "prized": ("you have {} among the prizes", "among the prizes"),
    "since_last_turn": ("you have had {} in play since last turn", "in play since last turn"),
    "this_turn": ("you have played {} this turn", "played this turn"),
    "used": ("you have used {} this turn", "used this turn"),
    "kept": ("you have kept {} so far", "kept so far"),
}
_WORDS = {
    "turn": "the turn",
    "player": "your seat",
    "mulligans": "the number of mulligans",
    "redeals": "the number of re-deals",
    "cost": "the cost",
}
_BOUNDS = {"<": "less than", "<=": "at most", "==": "exactly", "!=": "not", ">=": "at least", ">": "more than"}
_OPPOSITE = {"<": ">=", "<=": ">", "==": "!=", "!=": "==", ">=": "<", ">": "<="}
_MIRRORED = {"<": ">", "<=": ">=", "==": "==", "!=": "!=", ">=": "<=", ">": "<"}
_TO = {
    "hand": "into your hand",
    "play": "into play",
    "play tapped": "into play tapped",
    "top": "on top of the deck",
    "under": "under the deck",
    "deck": "into the deck, shuffled",
    "gone": "away",
}
_FROM = {
    "deck": "the deck",
    "gone": "the cards that are gone",
    "prizes": "the prizes",
    "side": "the side",
    "hand": "your hand",
    "play": "play",
}


def in_words(what: str | Effects) -> str:
    """A rule as a clause, with no capital or full stop, or a card's effects as sentences."""
    if isinstance(what, Effects):
        return " ".join(f"{sentence[0].upper()}{sentence[1:]}." for sentence in _sentences(what))
    return _clause(parse(Written(what, "rule")))


def number_in_words(text: str) -> str:
    """A measure, as the name of a number."""
    return _number(parse(Written(text, "measure")))


def _clause(node: Node, holds: bool = True, within: str = "") -> str:
    match node.shape:
        case "number":
            return "always" if (node.value != "0") == holds else "never"
        case "not":
            return _clause(node.parts[0], not holds, within)
        case "and" | "or":
            joint = "and" if (node.shape == "and") == holds else "or"
            return _joined([_clause(part, holds, joint) for part in node.parts], joint, within)
        case "compare":
            return _comparison(node, holds, within)
        case "call" if node.value not in ("played_cost", "distinct"):
            return _call(node, holds)
        case "word" if node.value == "using":
            return f"it {_is(holds)} a use of a card in play"
    return f"{_number(node)} {_is(not holds)} 0"


def _joined(parts: list[str], joint: str, within: str) -> str:
    text = f" {joint} ".join(parts)
    return f"({text})" if within not in ("", joint) and len(parts) > 1 else text


def _is(holds: bool) -> str:
    return "is" if holds else "is not"


def _call(node: Node, holds: bool) -> str:
    first = node.parts[0] if node.parts else None
    if node.value in _COUNTED:
        return _COUNTED[node.value][0].format(_a(_cards(first)) if holds else f"no {_cards(first)}")
    if node.value == "has_each":
        roles = ", ".join(_a(_cards(part)) for part in node.parts)
        return f"you {'have' if holds else 'lack'} a different card for each of: {roles}"
    if first is None or node.value == "mode":
        return f"it {_is(holds)} played in " + (f"the mode {rule_text(first)}" if first else "one of its modes")
    if node.value in ("card", "source"):
        return f"the card{' at work' * (node.value == 'source')} {_trait(first, holds)}"
    if node.value == "can_pay":
        return f"your sources {'cover' if holds else 'do not cover'} {first.value}"
    return f"you {'can' if holds else 'cannot'} cast {first.value}"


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
        return f"{_number(left)} is {_BOUNDS[sign]} {_number(right)}".replace(" is exactly ", " is ")
    return _amount(left, f"{'fewer than' if sign == '<' else _BOUNDS[sign]} {right.value}", right.value != "1")


def _is_count(node: Node) -> bool:
    return node.shape == "call" and node.value in _COUNTED and node.value != "has"


def _amount(node: Node, amount: str, plural: bool) -> str:
    if not _is_count(node):
        return f"{_number(node)} is {amount}"
    return _COUNTED[node.value][0].format(f"{amount} {_cards(node.parts[0] if node.parts else None, plural)}")


def _number(node: Node, within: str = "") -> str:
    cards = _cards(node.parts[0] if node.parts else None, plural=True) if node.shape == "call" else ""
    match node.shape, node.value:
        case "number" | "word", value if value != "using":
            return _WORDS.get(value, value)
        case "call", "played_cost":
            return f"the total cost of the {cards} in play"
        case "call", "distinct":
            return f"the number of different {cards} you have"
        case "call", word if _is_count(node):
            return f"the number of {cards} {_COUNTED[word][1]}"
        case "minus", _:
            return "minus " + _number(node.parts[0], "times")
        case "sum" | "product", _:
            joint = "plus" if node.shape == "sum" else "times"
            parts = [_number(part, joint) for part in node.parts]
            return _joined(parts, joint, "times" if within == "times" else "").replace(" plus minus ", " minus ")
        case "text", _:
            return rule_text(node)
    return f"(1 if {_clause(node)})"


def _cards(selector: Node | None, plural: bool = False) -> str:
    noun = "cards" if plural else "card"
    if selector is None:
        return noun
    if selector.shape == "text" or (selector.shape in ("and", "or") and all(p.shape == "text" for p in selector.parts)):
        return (" " if selector.shape == "and" else " or ").join(
            map(rule_text, selector.parts or [selector])
        ) + f" {noun}"
    if selector.shape == "not" and selector.parts[0].shape == "text":
        return f"non-{rule_text(selector.parts[0])} {noun}"
    return f"{noun} that {_trait(selector, plural=plural)}"


def _trait(selector: Node, holds: bool = True, within: str = "", plural: bool = False) -> str:
    """What a card that matches is, or costs."""
    if selector.shape == "not":
        return _trait(selector.parts[0], not holds, within, plural)
    if selector.shape in ("and", "or"):
        joint = "and" if (selector.shape == "and") == holds else "or"
        return _joined([_trait(part, holds, joint, plural) for part in selector.parts], joint, within)
    if selector.shape != "compare":
        return f"{'are' if plural else 'is'}{'' if holds else ' not'} {rule_text(selector)}"
    # A card without a cost fails every comparison, so a negation is not the opposite comparison.
    verb = ("cost" if plural else "costs") if holds else ("do not cost" if plural else "does not cost")
    return f"{verb} " + _comparison(selector, True, "").replace("the cost is ", "")


def _a(phrase: str) -> str:
    return ("an " if phrase.lstrip('"')[:1].lower() in "aeiou" else "a ") + phrase


def _sentences(effects: Effects) -> Iterator[str]:
    if effects.when is not None:
        when = in_words(effects.when)
        yield {"always": "it can be played", "never": "it is never played"}.get(
            when, f"it can be played only if {when}"
        )
    if effects.fee:
        yield f"playing it costs {effects.fee}"
    if effects.cheaper is not None:
        yield f"it costs less by {number_in_words(effects.cheaper)}"
    if effects.tapped is not None and (tapped := in_words(effects.tapped)) != "never":
        yield "it enters tapped" + ("" if tapped == "always" else f" if {tapped}")
    if effects.does is not None:
        yield f"when played{', it leaves play; then' if effects.leaves else ':'} {_steps(effects.does)}"
    elif effects.leaves:
        yield "it leaves play at once"
    if effects.enters is not None:
        yield f"when it enters play: {_steps(effects.enters)}"
    if effects.dies is not None:
        yield f"when it dies: {_steps(effects.dies)}"
    for tag, more in effects.allows:
        yield f'while it is in play, {more} more "{tag}" card{"s" * (more != 1)} may be played each turn'
    yield from map(_use, effects.uses)
    yield from map(_mode, effects.modes)


def _use(use: Use) -> str:
    prices = [f"pay {use.cost}"] * bool(use.cost) + ["tap it"] * use.taps + ["give it up"] * use.leaves
    when = "" if use.when is None else f", if {in_words(use.when)}"
    price = f", {', '.join(prices)}" if prices else ""
    how = (f'as "{use.name}", ' if use.name else "") + ("any number of times" if use.repeats else "once a turn")
    return f"{how}{when}{price}: {'nothing happens' if use.does is None else _steps(use.does)}"


def _mode(mode: Mode) -> str:
    tags = " (" + ", ".join(sorted(mode.tags)) + ")" if mode.tags else ""
    facts = [f"it provides {mode.provides}"] * bool(mode.provides) + list(_sentences(mode.effects))
    played = f'or play it as "{mode.name}"{tags}' + (f" for {mode.cost}" if mode.cost else "")
    return "; ".join([played, *facts])


def _steps(text: str) -> str:
    return ", then ".join(map(_step, parse_steps(Written(text, "does"))))


def _step(step: Instruction) -> str:
    if step.n and step.n.is_condition:
        once = None if step.verb == "add" else Node("number", step.at, "1")
        return f"{_step(replace(step, n=once))} if {_clause(step.n)}"
    cards, to = _so_many(step.n, step.selector), _TO[step.to]
    them = "it" if _is_one(step.n) else "them"
    said = {
        "draw": f"draw {cards}" + " at random" * bool(step.selector),
        "draw_until": f"draw until your hand has {cards}",
        "mill": f"mill {cards}",
        "search": f"search {_FROM[step.source]} for {cards} and put {them} {to}",
        "look": f"look at {_so_many(step.n, None)} from the top{_taken(step)} and put the rest {_TO[step.rest]}",
        "scry": f"look at {cards} from the top and put any of them {_TO[step.rest]}",
        "discard": f"put {cards} from {_FROM[step.source]} {to}",
        "put": f"put {cards} from your hand {to}",
        "shuffle": "shuffle the deck",
        "untap": f"get the mana of {cards} in play again",
    }
    if (step.verb, step.source, step.to) == ("discard", "hand", "gone"):
        return f"discard {cards}" if step.n or step.selector else "discard your hand"
    if (step.verb, step.source, step.to) == ("discard", "play", "gone"):
        return f"from play, give up {cards}"
    return _with_text(step, step.text) if step.text else said[step.verb]


def _with_text(step: Instruction, text: Node) -> str:
    if step.verb == "add":
        return f"add {text.value}" + (f", as many times as {_number(step.n)}" if step.n else "")
    if step.verb == "create":
        return f"create {_so_many(step.n, text)} and put {'it' if _is_one(step.n) else 'them'} {_TO[step.to]}"
    return f"you may play {_so_many(step.n, text)} more than usual this turn"


def _taken(step: Instruction) -> str:
    cards = _cards(step.selector, step.take != 1) if step.selector else "of them"
    return f", put {step.take} {cards} {_TO[step.to]}" if step.take else ""


def _so_many(n: Node | None, selector: Node | None) -> str:
    cards = _cards(selector, not _is_one(n))
    if n is None:
        return f"all {cards}"
    if n.shape == "number":
        return f"{n.value} {cards}"
    return f"as many {cards} as " + (
        _COUNTED[n.value][0].format(_cards(n.parts[0] if n.parts else None, True)) if _is_count(n) else _number(n)
    )


def _is_one(n: Node | None) -> bool:
    return n is not None and (n.shape, n.value) == ("number", "1")
