"""A rule as a clause or as the name of a number, and a selector as the cards that it matches.

`of` is the card that words such as `power` speak of: an ability's own, or "it" for each card that is asked about.
"""

import re
from itertools import pairwise

from pipeline.language.build import TRUE, all_of
from pipeline.language.energy import TYPES
from pipeline.language.english.terms import PLACES, POINTERS, THIS, a, about, keywords
from pipeline.language.nodes import Node
from pipeline.language.printer import rule_text
from pipeline.language.steps import ALL
from pipeline.language.words import BENCH_WORDS, WORDS, Word

_BOUNDS = {"<": "less than", "<=": "at most", "==": "exactly", "!=": "not", ">=": "at least", ">": "more than"}
_OPPOSITE = {"<": ">=", "<=": ">", "==": "!=", "!=": "==", ">=": "<", ">": "<="}
_MIRRORED = {"<": ">", "<=": ">=", "==": "==", "!=": "!=", ">=": "<=", ">": "<"}
_MEASURES = ("power", "toughness", "cost")
_POINTING = {"is_this": "this", "is_it": "it", "is_that": "that", "is_host": "host"}
_ONE_CARD = ("this", "that", "host", "you")
_WHERE = {"it": "among those cards", "attached": "attached to this"}
# The card words that can stand before a noun, when they hold and when they do not.
_ADJECTIVES = {
    "is_this": ("", "other"),
    "is_token": ("token", "nontoken"),
    "attacking": ("attacking", "nonattacking"),
    "tapped": ("tapped", ""),
    "untapped": ("untapped", ""),
}
_PLURALS = {"is": "are", "was": "were", "has": "have", "lacks": "lack", "costs": "cost", "does": "do"}


def clause(node: Node, holds: bool = True, within: str = "", of: str = THIS) -> str:
    match node.shape:
        case "number":
            return "always" if (node.value != "0") == holds else "never"
        case "text":
            return f"{of} {_trait(node, holds)}"
        case "not":
            return clause(node.parts[0], not holds, within, of)
        case "and" | "or":
            joint = "and" if (node.shape == "and") == holds else "or"
            return _joined([clause(part, holds, joint, of) for part in node.parts], joint, within)
        case "compare":
            return _comparison(node, holds, within, of)
        case "call" if node.value == "total" and (said := _total_as_clause(node, holds, within)):
            return said
        case "call" | "word" if said := _word_as_clause(node, WORDS[node.value], holds, of):
            return said
    return f"{number(node, of=of)} is {'not ' * holds}0"


def number(node: Node, within: str = "", of: str = THIS) -> str:
    match node.shape:
        case "number":
            return node.value
        case "minus":
            return "minus " + number(node.parts[0], "times", of)
        case "sum" | "product":
            return _arithmetic(node, within, of)
        case "call" if _is_count(node):
            return f"the number of {cards(_argument(node), True, WORDS[node.value].where)}"
        case "call" if WORDS[node.value].argument == "group":
            return _over_a_group(node, within)
        case "word" if node.value == "cost" and of != THIS:
            return about("its cost", of)
        case "call" | "word" if not WORDS[node.value].is_condition:
            return _fill_template(WORDS[node.value].english, node, of)
    return f"(1 if {clause(node, of=of)})"


def as_many_as(node: Node) -> str:
    """Return a number as the words that follow "as many cards as"."""
    return WORDS[node.value].english.format(cards(_argument(node), plural=True)) if _is_count(node) else number(node)


def is_condition(node: Node) -> bool:
    return node.is_condition or (
        node.shape in ("call", "word") and node.value in WORDS and WORDS[node.value].is_condition
    )


def cards(selector: Node | None, plural: bool = False, where: str = "") -> str:
    """Return a selector as a noun phrase: adjectives, the noun, `where`, and what else a matching card must be."""
    parts = [] if selector is None or selector == ALL else selector.parts if selector.shape == "and" else [selector]
    first = sorted(filter(None, map(_adjective, parts)), key=lambda word: (word != "other", word.startswith('"')))
    first = [f"({word})" if re.search('[")] or ["(]', word) and first[1:] else word for word in first]
    others = all_of(part for part in parts if not _adjective(part))
    noun = "cards" if plural else "card"
    return " ".join(filter(None, [*first, noun, where, f"that {_trait(others, plural=plural)}" if others else ""]))


def one_of(selector: Node | None) -> str:
    """Return the words for any one matching card, or for the very card that a selector such as `is_host` means."""
    return pointed_at(selector) or a(cards(selector))


def pointed_at(selector: Node | None) -> str:
    """Return the words for the card that a lone word such as `is_host` means, or "" for any other selector."""
    pointer = _POINTING.get(selector.value) if selector and selector.shape == "word" else None
    return "" if pointer is None else "one of those cards" if pointer == "it" else POINTERS[pointer]


def _adjective(part: Node) -> str:
    if part.shape == "or":
        return " or ".join(map(_tags, part.parts)) if all(map(_tags, part.parts)) else ""
    inner = part.parts[0] if (denied := part.shape == "not") else part
    if inner.shape == "text":
        return "non-" * denied + rule_text(inner)
    return _ADJECTIVES.get(inner.value, ("", ""))[denied] if inner.shape == "word" else ""


def _tags(part: Node) -> str:
    """Return one tag, or several that must all match, as an adjective. Return "" for any other selector."""
    if part.shape == "and" and all(each.shape == "text" for each in part.parts):
        return f"({' '.join(map(rule_text, part.parts))})"
    return rule_text(part) if part.shape == "text" else ""


def _joined(parts: list[str], joint: str, within: str) -> str:
    text = f" {joint} ".join(parts)
    return f"({text})" if within not in ("", joint) and len(parts) > 1 else text


def _arithmetic(node: Node, within: str, of: str) -> str:
    if node.shape == "sum" and node.parts[2:] and all(map(is_condition, node.parts)):
        return f"the number that hold of ({'; '.join(clause(part, of=of) for part in node.parts)})"
    joint = "plus" if node.shape == "sum" else "times"
    first, *others = [number(part, joint, of) for part in node.parts]
    is_taken_off = [joint == "plus" and part.shape == "minus" for part in node.parts[1:]]
    text = " ".join(
        [first, *(each if off else f"{joint} {each}" for each, off in zip(others, is_taken_off, strict=True))]
    )
    return f"({text})" if (joint, within) == ("plus", "times") else text


def _word_as_clause(node: Node, word: Word, holds: bool, of: str) -> str:
    """Return a word of the language as a clause, or "" if the word is only a number."""
    if word.where:
        return word.english.format(one_of(_argument(node)) if holds else f"no {cards(_argument(node))}")
    if word.is_condition and word.argument == "cards" and node.parts and word.name not in BENCH_WORDS:
        return word.english.format(_trait(node.parts[0], holds))
    if pointed_at(node):
        return f"{of} {_trait(node, holds)}"
    if word.name == "counters" and holds:
        return about("it has {} counter", of).format(a(_argument_in_words(node, of)))
    if word.name == "attached":
        return f"{of} has {one_of(_argument(node)) if holds else f'no {cards(_argument(node))}'} attached"
    affirmed = word.english if word.is_condition else word.affirmed
    return _fill_template(
        affirmed and (affirmed if holds else word.denied or f"it is not so that {affirmed}"), node, of
    )


def _fill_template(template: str, node: Node, of: str) -> str:
    return (about(template, of) if WORDS[node.value].about == "card" else template).format(_argument_in_words(node, of))


def _argument(node: Node) -> Node | None:
    return node.parts[0] if node.parts else None


def _argument_in_words(node: Node, of: str) -> str:
    first = _argument(node)
    match WORDS[node.value].argument:
        case "cards":
            return one_of(first) if node.value in BENCH_WORDS else cards(first, plural=True)
        case "attacker":
            attack = rule_text(node.parts[1]) if node.parts[1:] else "its dearest attack"
            return f"{one_of(first)} in play with the Energy for {attack}"
        case "colours" if node.value == "energy":
            types = [TYPES.get(letter, letter) for letter in (first.value.upper() if first else "")]
            return f"{' or '.join(types)} Energy".strip()
        case "pointer" if first:
            return POINTERS[first.value]
        case "roles":
            return ", ".join(map(one_of, node.parts))
        case "numbers":
            return " and ".join(number(part, "times", of) for part in node.parts)
        case "mode":
            return f"the mode {rule_text(first)}" if first else "one of its modes"
        case "cost" if first:
            return first.value
        case "colours" if first:
            return " or ".join(first.value)
        case "keyword" if first:
            return keywords([first.value])
        case "zone" if first:
            return PLACES[first.value][0]
    return rule_text(first) if first else ""


def _group(node: Node) -> tuple[str, Node | None, Node, str]:
    """Return the group of a call such as `total`, its selector, what it reads, and the words for where they are."""
    group, value = node.parts[0].value, node.parts[-1]
    where = _WHERE.get(group) or (f"in {PLACES[group][0]}" if group in PLACES else f"among {POINTERS[group]}")
    return group, node.parts[1] if node.parts[2:] else None, value, where


def _is_yes_or_no(value: Node) -> bool:
    return value == TRUE or value.shape == "text" or is_condition(value)


def _total_as_clause(node: Node, holds: bool, within: str) -> str:
    group, selector, value, where = _group(node)
    if group in _ONE_CARD and not selector and value != TRUE:
        return clause(value, holds, within, POINTERS[group])
    if not _is_yes_or_no(value):
        return ""
    matching = cards(all_of([selector, None if value == TRUE else value]), where=where)
    return f"there is {a(matching) if holds else f'no {matching}'}"


def _over_a_group(node: Node, within: str) -> str:
    group, selector, value, where = _group(node)
    if group in _ONE_CARD and node.value != "different" and value.shape != "number":
        said = number(value, within, POINTERS[group])
        return f"({said} if {clause(selector, of=POINTERS[group])})" if selector else said
    if node.value == "total" and _is_yes_or_no(value):
        return f"the number of {cards(all_of([selector, None if value == TRUE else value]), True, where)}"
    these = POINTERS[group] if group in POINTERS and not selector else f"the {cards(selector, True, where)}"
    if value.shape == "word" and value.value in _MEASURES:
        joint = "of" if node.value == "total" else "among"
        what = (
            f"number of different values of {value.value}"
            if node.value == "different"
            else f"{node.value} {value.value}"
        )
        return f"the {what} {joint} {these}"
    if node.value == "total" and value.shape == "call" and value.value in ("counters", "pips", "attached"):
        return about(WORDS[value.value].english.replace("{}", "{0}"), "{1}").format(
            _argument_in_words(value, "it"), these
        )
    each = number(value, of="it")
    return WORDS[node.value].english.format(f"({each}) over {these}")


def _comparison(node: Node, holds: bool, within: str, of: str) -> str:
    signs = node.value.split()
    if signs == ["<=", "<="] and node.parts[0].shape == node.parts[2].shape == "number":
        low, middle, high = node.parts
        if holds or not _is_count(middle):
            return _amount(middle, f"{'' if holds else 'not '}{low.value} to {high.value}", True, of)
        return _amount(middle, f"fewer than {low.value} or more than {high.value}", True, of)
    pairs = zip(pairwise(node.parts), signs if holds else [_OPPOSITE[sign] for sign in signs], strict=True)
    return _joined([_pair(left, sign, right, of) for (left, right), sign in pairs], "and" if holds else "or", within)


def _pair(left: Node, sign: str, right: Node, of: str) -> str:
    if left.shape == "number" and right.shape != "number":
        left, sign, right = right, _MIRRORED[sign], left
    if right.shape != "number" or not _is_count(left) or sign == "!=":
        return " ".join([number(left, of=of), "is", *([] if sign == "==" else [_BOUNDS[sign]]), number(right, of=of)])
    if (sign, right.value) == ("<", "1"):
        return _amount(left, "no", False, of)
    return _amount(left, f"{'fewer than' if sign == '<' else _BOUNDS[sign]} {right.value}", right.value != "1", of)


def _is_count(node: Node) -> bool:
    return node.shape == "call" and bool(WORDS[node.value].where) and not WORDS[node.value].is_condition


def _amount(node: Node, amount: str, plural: bool, of: str) -> str:
    if not _is_count(node):
        return f"{number(node, of=of)} is {amount}"
    return WORDS[node.value].english.format(f"{amount} {cards(_argument(node), plural)}")


def _trait(selector: Node, holds: bool = True, within: str = "", plural: bool = False) -> str:
    """Return what a card that matches is, has or costs."""
    if selector.shape == "not":
        return _trait(selector.parts[0], not holds, within, plural)
    if selector.shape in ("and", "or"):
        joint = "and" if (selector.shape == "and") == holds else "or"
        return _joined([_trait(part, holds, joint, plural) for part in selector.parts], joint, within)
    verb, _, rest = _simple_trait(selector, holds).partition(" ")
    return f"{_PLURALS.get(verb, verb)} {rest.replace(' than its ', ' than their ')}" if plural else f"{verb} {rest}"


def _simple_trait(selector: Node, holds: bool) -> str:
    if selector.shape == "text" or pointed_at(selector):
        return f"is{' not' * (not holds)} {pointed_at(selector) or rule_text(selector)}"
    if selector.shape == "compare" and (said := _comparison_as_trait(selector, holds)):
        return said
    told = clause(selector, holds, of="it")
    is_one_clause = told.startswith("it ") and selector.shape != "compare"
    return told.removeprefix("it ") if is_one_clause else f"is such that {told}"


def _comparison_as_trait(selector: Node, holds: bool) -> str:
    """Return a comparison of cost, power, toughness or counters as a predicate, or "" for any other.

    A card without a cost or a body fails every comparison, so a negation is not the opposite comparison.
    """
    told, (left, right, *further) = clause(selector, of="it"), selector.parts
    if told.startswith("its cost is ") and told.count("its ") == told.count("its cost is "):
        return f"{'costs' if holds else 'does not cost'} {told.replace('its cost is ', '')}"
    if not further and (found := re.fullmatch(r"its (power|toughness) is (.*)", told)):
        return f"{'has' if holds else 'does not have'} {found[1]} {found[2]}"
    if further or (left.shape, left.value, right.shape) != ("call", "counters", "number"):
        return ""
    sign = selector.value if holds else _OPPOSITE[selector.value]
    bound = {"<": "fewer than", "!=": "other than"}.get(sign, _BOUNDS[sign])
    return f"has {bound} {right.value} {rule_text(left.parts[0])} counter{'s' * (right != TRUE)}"
