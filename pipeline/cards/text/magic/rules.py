"""Small builders of rules and selectors that many readers share."""

from collections.abc import Collection

from pipeline.cards.text.magic.context import require
from pipeline.cards.text.magic.tags import TOKEN
from pipeline.language import build
from pipeline.language.build import FALSE, TRUE
from pipeline.language.nodes import Node
from pipeline.language.words import Pointer

DID, X, AMOUNT, COST, TURN = (build.word(name) for name in ("did", "x", "amount", "cost", "turn"))
POWER, TOUGHNESS, LIFE, OPPONENTS = (build.word(name) for name in ("power", "toughness", "life", "opponents"))
IS_THIS, IS_HOST, IS_TOKEN = (build.word(name) for name in ("is_this", "is_host", "is_token"))
ATTACKING, JUST_ENTERED = build.word("attacking"), build.word("just_entered")
IS_IT, IS_THAT, WAS_CAST = (build.word(name) for name in ("is_it", "is_that", "was_cast"))
CHOICE, OPPONENT_LIFE = build.word("choice"), build.word("opponent_life")
IS_MARKED = build.word("keyword", "marked")  # it stands for monstrous, renowned, saddled, suspected and the like
HAS_HOST = build.call("total", "host", 1)
ANOTHER = build.negated(IS_THIS)
GOES_SECOND = build.compare(build.word("player"), "==", 2)
THEIR_LANDS = build.total([TURN, -1, GOES_SECOND])  # of one opponent, on your turn
# Among several opponents, the one under attack has the most life only until it is first hurt.
LEADER_IS_ATTACKED = Node(
    "and",
    parts=(
        build.compare(OPPONENT_LIFE, ">=", LIFE),
        build.any_of(
            [build.compare(OPPONENTS, "==", 1), build.compare(OPPONENT_LIFE, ">=", build.word("starting_life"))]
        ),
    ),
)
RESOLVED = "times resolved"  # the counter of how often an ability has run this turn


def at_least(n: int | Node, word: str, argument: str | Node | None = None) -> Node:
    """Return a rule such as `in_play("land") >= 2`."""
    return build.compare(build.word(word, argument), ">=", n)


def both(*parts: str | Node | None) -> Node:
    """Join selectors or conditions with `and`. None and what is always true are left out."""
    kept = dict.fromkeys(part for part in parts if part != TRUE)
    return FALSE if FALSE in kept else build.all_of(kept) or TRUE


def either(*parts: str | Node) -> Node:
    return TRUE if TRUE in parts else build.any_of(part for part in parts if part != FALSE)


def conjuncts(rule: Node) -> tuple[Node, ...]:
    """Return the parts that `and` joins, or the rule alone if it has another shape."""
    return rule.parts if rule.shape == "and" else (rule,)


def unless_true(rule: Node | None) -> Node | None:
    """Return the rule, or None if it always holds."""
    return None if rule == TRUE else rule


def constant(node: Node) -> int | None:
    """Return the value of a plain number, which may be negative."""
    if node.shape == "minus" and (value := constant(node.parts[0])) is not None:
        return -value
    return int(node.value) if node.shape == "number" else None


def compared(left: int | Node, sign: build.Sign, right: int | Node) -> Node:
    """Return a comparison, which is settled at once if both sides are plain numbers."""
    a, b = constant(build.number(left)), constant(build.number(right))
    if a is None or b is None:
        return build.compare(left, sign, right)
    return TRUE if {"<": a < b, "<=": a <= b, "==": a == b, "!=": a != b, ">=": a >= b, ">": a > b}[sign] else FALSE


def minus(node: Node) -> Node:
    return node if node == FALSE else node.parts[0] if node.shape == "minus" else Node("minus", parts=(node,))


def plus(*parts: Node) -> Node:
    return build.total(part for part in parts if part != FALSE)


def product(a: Node, b: Node) -> Node:
    if FALSE in (a, b):
        return FALSE
    if "minus" in (a.shape, b.shape):
        return minus(product(minus(a), b) if a.shape == "minus" else product(a, minus(b)))
    return a if b == TRUE else b if a == TRUE else Node("product", parts=(a, b))


def of_card(on: Pointer, value: Node) -> Node:
    """Return a card word, such as its power, as it is asked of the cards that a pointer holds."""
    is_bare = on == "this" and value.shape in ("word", "call") and value != COST
    return value if is_bare else build.call("total", on, value)


def your_counters(name: str) -> Node:
    """Return how many counters of this name you have, as a player."""
    return of_card("you", build.word("counters", name))


def tags_only(selector: Node | None) -> Node | None:
    """Return a selector for the places that know only tags and fixed costs, or give up."""
    if selector is None:
        return None
    plain = selector.rewritten(lambda part: build.quoted(TOKEN) if part == IS_TOKEN else None)
    require(plain.words() <= {"cost"})
    return plain


def selects(selector: Node | None, tags: Collection[str]) -> bool:
    """Return whether the selector takes an untapped card that has these tags, no cost and nothing else."""
    if selector is None or selector in (TRUE, build.word("untapped")):
        return True
    if selector.shape == "compare":
        return selector.parts[0] == COST and selector.value in ("<", "<=")
    parts = [selects(part, tags) for part in selector.parts]
    by_shape = {"text": selector.value in tags, "or": any(parts), "and": all(parts), "not": not any(parts)}
    return by_shape.get(selector.shape, False)


def spent_on_x(kind: str | Node) -> Node:
    """Return what was paid beyond its printed cost for the spell that set a trigger off, if it is of this kind.

    The word `x` would give the X of the trigger's own card.
    """
    spent = build.word("mana_spent")
    return build.call("total", "that", both(kind, build.compare(spent, ">", COST)), plus(spent, minus(COST)))
