"""Read a condition, such as "you have any Tera Pokemon in play", as a rule."""

import re
from collections.abc import Callable

from pipeline.cards.text.clauses import having
from pipeline.cards.text.patterns import Found, NotRead
from pipeline.cards.text.pokemon.nouns import ACTIVE, BENCHED, LETTERS, kind_of
from pipeline.cards.text.pokemon.wording import TYPE
from pipeline.language.build import FALSE, TRUE, Sign, all_of, any_of, call, compare, negated, times, total, word
from pipeline.language.nodes import Node

PRIZES_GIVEN = "prizes given"  # the player's counter for the prizes that your own cards have given the opponent
TAKEN = call("total", "you", word("counters", PRIZES_GIVEN))
FIRST_TURN = compare(word("turn"), "==", 1)
_THEIR_PRIZES = total([6, Node("minus", parts=(TAKEN,))])
_BOUND = r"(?:(exactly) )?(\d+)(?: or (more|fewer|less))?"


def _bounded(amount: Node, found: Found) -> Node:
    signs: dict[str | None, Sign] = {"more": ">=", "fewer": "<=", "less": "<=", None: "=="}
    return compare(amount, signs[found[3]], int(found[2]))


def _all(*parts: Node | None) -> Node:
    return all_of(parts) or TRUE


def _in_play(names: str) -> Node:
    kinds = re.split(r",? and |, ", names)
    return _all(*(word("in_play", kind_of(re.sub(r"^(?:any|an?) ", "", kind))) for kind in kinds))


def _has_attached(found: Found) -> Node:
    amount = (
        word("energy", LETTERS.get(found["type"])) if not found["card"] else word("attached", kind_of(found["card"]))
    )
    return negated(amount) if found["how"] == "no" else compare(amount, ">=", int(found["n"] or 1))


# These speak of one Pokemon.
_OF_A_POKEMON: list[tuple[str, Callable[[Found], Node]]] = [
    ("is Active", lambda _: ACTIVE),
    ("is Benched", lambda _: BENCHED),
    (rf"remaining HP is {_BOUND}", lambda m: _bounded(word("hp"), m)),
    (
        rf"has (?P<how>any|no|an?|(?P<n>\d) or more) (?:(?:(?P<type>{TYPE}) )?Energy(?: cards?)?|(?P<card>.+?))"
        r" attached(?: to it)?",
        _has_attached,
    ),
]
_OF_THE_GAME: list[tuple[str, Callable[[Found], Node]]] = [
    (r".* Knocked Out (?:by .* )?during (?:your opponent's|their) last turn", lambda _: FALSE),
    (r"your opponent's Active Pokemon is (?:Poisoned|Burned|Confused|Asleep|Paralyzed)", lambda _: FALSE),
    (
        r"you have more Prize cards (?:remaining|left) than your opponent",
        lambda _: compare(word("prized"), ">", _THEIR_PRIZES),
    ),
    (rf"your opponent has {_BOUND} Prize cards? (?:remaining|left)", lambda m: _bounded(_THEIR_PRIZES, m)),
    (rf"you have {_BOUND} Prize cards? (?:remaining|left)", lambda m: _bounded(word("prized"), m)),
    (rf"you have {_BOUND} cards in your hand", lambda m: _bounded(word("in_hand"), m)),
    (rf"you have {_BOUND} cards in the Lost Zone", lambda m: _bounded(word("in_exile"), m)),
    ("you have no cards in your hand", lambda _: negated(word("in_hand"))),
    ("it is the last card in your hand", lambda _: compare(word("in_hand"), "==", 1)),
    (r"it(?:'s| is) your first turn", lambda _: FIRST_TURN),
    (
        r"you go second,? and (?:it's|only (?:during|on)) your first turn",
        lambda _: _all(compare(word("player"), "==", 2), FIRST_TURN),
    ),
    ("you go second", lambda _: compare(word("player"), "==", 2)),
    (
        r"(?:you have|there is) (?:an?|any) Stadium(?: card)? in play|a Stadium is in play",
        lambda _: word("in_play", "stadium"),
    ),
    (r"you have (.+) in play", lambda m: _in_play(m[1])),
    (
        r"you have (.+) on your Bench",
        lambda m: word("in_play", having([kind_of(re.sub("^(?:any|an?) ", "", m[1])), BENCHED])),
    ),
    (r"([A-Z].+) is in play", lambda m: _in_play(m[1])),
    (
        r"all of your Pokemon in play are (.+)",
        lambda m: negated(word("in_play", having(["pokemon", negated(kind_of(m[1]))]))),
    ),
    ("none of your Pokemon have any Energy attached", lambda _: negated(word("in_play", "energy"))),
    (
        r"you played (?:an? )?(.+) from your hand (?:during )?this turn",
        lambda m: word("this_turn", kind_of(m[1])),
    ),
    (r"your Active Pokemon has the (.+) Ability", lambda m: word("in_play", having([f"ability {m[1]}", ACTIVE]))),
    (r'your Active Pokemon has "(.+)" in its name', lambda m: word("in_play", having([f"named {m[1]}", ACTIVE]))),
]


def condition(words: str, this: Node) -> Node:
    """Return the rule for a condition.

    `this` selects the Pokemon whose text it is: the card itself, or the one that it is attached to.
    """
    words = re.sub(r"^that Pokemon's", "this Pokemon's", words) if this == word("is_host") else words
    if found := re.fullmatch(r"(this Pokemon|the Pokemon this card is attached to)(?:'s)? (.+)", words):
        is_own = found[1] == "this Pokemon" and this == word("is_this")
        for pattern, make in _OF_A_POKEMON:
            if said := re.fullmatch(pattern, found[2]):
                return make(said) if is_own else word("attached_to", make(said))
    if found := re.fullmatch(r"this card is attached to (?:an?|1 of your) (.+)", words):
        return word("attached_to", kind_of(found[1]))
    for pattern, make in _OF_THE_GAME:
        if said := re.fullmatch(pattern, words):
            try:
                return make(said)
            except NotRead:
                continue
    for joint in re.finditer(r",? (and|or) (?:if )?", words):
        try:
            both = condition(words[: joint.start()], this), condition(words[joint.end() :], this)
        except NotRead:
            continue
        return any_of(both) if joint[1] == "or" else FALSE if FALSE in both else _all(*both)
    raise NotRead


def for_each(words: str) -> Node:
    """Read what follows "for each" as a number."""
    if re.fullmatch(r"of (?:your|their) remaining Prize cards", words):
        return word("prized")
    if words == "Prize card your opponent has taken":
        return TAKEN
    if "opponent" not in words and (found := re.fullmatch(r"of your (Benched )?(.+?)(?: in play)?", words)):
        return word("in_play", having([kind_of(found[2]), BENCHED if found[1] else None]))
    if found := re.fullmatch(r"(.+) in your discard pile", words):
        return word("in_graveyard", kind_of(found[1]))
    raise NotRead


def either_number(usual: int, rule: Node, instead: int) -> Node:
    return total([usual, times(compare(rule, ">=", 1) if rule.shape == "call" else rule, instead - usual)])
