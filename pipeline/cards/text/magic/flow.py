"""Make several steps hang on one condition, one choice or one amount, in the plainest language that says it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from pipeline.cards.text.magic.context import NotUnderstoodError, require
from pipeline.cards.text.magic.rules import CHOICE, DID, at_least, both, unless_true
from pipeline.language import build
from pipeline.language.abilities import Effects
from pipeline.language.build import FALSE, TRUE
from pipeline.language.nodes import Node
from pipeline.language.steps import ALL, ONE, Step, Steps, starts_with_price

# These verbs point `it` at their cards.
TAKING = frozenset({"draw", "mill", "search", "look", "dig", "discard", "put", "untap", "choose", "create", "copy"})

_MEMOS = ("first", "second", "third")
_STEADY = frozenset({"paid", "x", "amount", "turn", "player", "memo", "choice", "was_cast", "came_from", "mana_spent"})
_LIVES = frozenset({"life", "life_gained", "life_lost", "damage", "damage_now", "opponent_life", "poison", "opponents"})
_CARD_WORDS = frozenset({"total", "greatest", "different", "count", "has", "gone"})
# The words whose value a verb can change. A verb that is not here can change any but the steady ones.
_CHANGES: dict[str, frozenset[str]] = {
    **dict.fromkeys(("choose", "keep", "signal", "allow", "remember", "shuffle", "permit", "decide"), frozenset()),
    **dict.fromkeys(("add", "pay"), frozenset({"can_cast", "can_pay"})),
    **dict.fromkeys(("damage", "drain", "gain_life", "lose_life", "add_poison"), _LIVES),
    **dict.fromkeys(
        ("draw", "scry", "mill"),
        _CARD_WORDS | {"in_hand", "in_deck", "in_graveyard", "in_exile", "drawn_now", "buried_now"},
    ),
}
_MOVES_COUNTERS = ("add_counters", "remove_counters", "move", "move_itself")
_SURE = ("draw", "add", "damage", "drain", "gain_life", "lose_life", "create", "allow")  # `did` tells that they ran
_NEVER_DECLINED = ("add", "allow", "gain_life", "damage", "drain")  # each choice is work for `best`


def nodes_of(steps: Iterable[Step]) -> Iterator[Node]:
    """Yield every node in the steps' numbers, conditions and selectors."""
    return (node for step in steps for rule in (*step.rules(), step.selector) if rule for node in rule.walk())


def rules_in(effects: Effects) -> list[Node]:
    """Return every rule and selector of a face and of its modes."""
    rules: list[Node] = []

    def note(rule: Node) -> Node:
        rules.append(rule)
        return rule

    effects.changed(note, note)
    return rules


def keeps_choice(steps: Iterable[Step]) -> bool:
    """Return whether the word `choice` has the same value after these steps, since none decides or rolls."""
    return all(step.verb not in ("decide", "roll") for step in steps)


def acts_on_what_it_takes(steps: Sequence[Step]) -> bool:
    """Return whether the first step takes cards and the rest act only on those, so that none acts without them."""
    return bool(steps) and steps[0].verb in TAKING and all(step.on == "it" for step in steps[1:])


def is_on_itself(step: Step) -> bool:
    return step.record.on_itself and step.on in ("this", None)


def replaced(step: Step, old: Node, new: Node) -> Step:
    def change(rule: Node) -> Node:
        return rule.rewritten(lambda part: new if part == old else None)

    return step.changed(change, change)


def can_change(steps: Iterable[Step], rule: Node) -> bool:
    """Return whether the rule may have another value after these steps."""
    words, reads_it = rule.words() - _STEADY, build.quoted("it") in rule.walk()

    def changes(step: Step) -> bool:
        if "did" in words or (reads_it and step.verb in TAKING):
            return True
        if words == {"counters"}:
            return step.verb in _MOVES_COUNTERS and is_on_itself(step)
        return bool(words & _CHANGES.get(step.verb, words))

    return any(map(changes, steps))


def remembered(rule: Node, steps: Sequence[Step]) -> tuple[Step, Node]:
    """Return a step that notes the rule under a name which these steps do not use, and the word that reads it."""
    used = {step.text.value for step in steps if step.verb == "remember" and step.text}
    used |= {node.parts[0].value for node in nodes_of(steps) if node.shape == "call" and node.value == "memo"}
    if not (name := next((name for name in _MEMOS if name not in used), None)):
        raise NotUnderstoodError
    return build.step("remember", rule, text=name), build.word("memo", name)


def each_when(rule: Node, steps: Iterable[Step]) -> list[Step]:
    """Return the steps, each of which asks the rule afresh."""
    return [] if rule == FALSE else [replace(step, when=unless_true(both(rule, step.when))) for step in steps]


def only_if(rule: Node, steps: Sequence[Step], otherwise: Sequence[Step] = ()) -> list[Step]:
    """Return steps that ask the rule once, and then follow one of two branches."""
    every = [*steps, *otherwise]
    if rule in (TRUE, FALSE) or not can_change(every[:-1], rule):
        return [*each_when(rule, steps), *each_when(build.negated(rule), otherwise)]
    if rule == DID and not otherwise and _can_be_chained(steps):
        return [*each_when(DID, steps[:1]), *(_chained(step) for step in steps[1:])]
    note, memo = remembered(rule, every)
    firsts = [*steps[:1], *otherwise[:1]]
    if DID in nodes_of(firsts):  # the note would stand between them and the step that they ask about
        require(rule == DID)
        steps, otherwise = ([*(replaced(s, DID, memo) for s in each[:1]), *each[1:]] for each in (steps, otherwise))
    return [note, *each_when(memo, steps), *each_when(build.negated(memo), otherwise)]


def _can_be_chained(steps: Sequence[Step]) -> bool:
    """Return whether each step can hang on the one before, because that one does something whenever it runs."""
    if acts_on_what_it_takes(steps):
        return True
    return all(step.verb in _SURE and step.n.shape == "number" and not step.when for step in steps[:-1]) and all(
        step.on != "it" for step in steps
    )


def _chained(step: Step) -> Step:
    return step if step.on == "it" else replace(step, when=both(DID, step.when))


def was_done(last: Step) -> Node:
    """Return the rule for "if you do"."""
    require(last.verb not in ("scry", "remember", "permit"))  # a permit does not tell whether the card is played
    if last.n == ALL and last.when == CHOICE:
        return last.when
    is_exact = last.verb in ("discard", "choose") or (last.verb, last.source) == (
        "search",
        "graveyard",
    )
    is_several = is_exact and last.n.shape == "number" and last.n != TRUE
    return build.compare(DID, ">=", last.n) if is_several else DID


def optional(steps: Sequence[Step], *, has_sequel: bool = False) -> list[Step]:
    """Return steps that may be declined, all together. A pure gain is not optional unless a sequel hangs on it."""
    if not steps or (not has_sequel and all(step.verb in _NEVER_DECLINED for step in steps)):
        return [*steps]
    first, *others = steps
    require(first.verb != "roll")
    if first == build.step("decide", 1) and all(step.when == CHOICE for step in others):
        return [*steps]  # they may be declined already
    is_several = first.n == ALL or first.verb == "look" or (first.verb in ("mill", "draw") and first.n != ONE)
    is_all_or_none = is_several and "may" not in first.flags  # with `may` the player could stop at any card
    is_other_way = bool(others) and others[0].when == build.negated(DID)
    if is_all_or_none or is_other_way or (others and (first.verb in ("remember", "decide", "scry") or first.when)):
        require(all(step.verb != "decide" for step in steps) and DID not in nodes_of(steps[:1]))
        return [build.step("decide", 1), *each_when(CHOICE, steps)]
    done = was_done(first) if others and first.verb == "discard" and "may" not in first.flags else DID
    if _takes_a_set_number(first):
        offer = build.step("decide", both(first.when, at_least(first.n, f"in_{first.source}", first.selector)))
        return [offer, replace(first, when=CHOICE), *(only_if(done, others) if others else ())]
    first = replace(first, flags=first.flags | {"may"})
    if acts_on_what_it_takes(steps):
        return [first, *others]
    return [first, *only_if(done, others)] if others else [first]


def _takes_a_set_number(step: Step) -> bool:
    """Return whether the step gives up several cards, of which the player cannot give up just some."""
    if step.n == ONE or "may" in step.flags:
        return False
    is_discard = step.verb == "discard" and step.source in ("hand", "play") and step.n.shape == "number"
    return is_discard or (step.verb, step.source) == ("search", "graveyard")


def one_of(branches: Sequence[Sequence[Step]]) -> list[Step]:
    """Return steps by which the player picks one branch. Written rules take the first."""
    if len(branches) == 1:
        return [*branches[0]]
    require(all(map(keeps_choice, branches)))
    last = len(branches) - 1
    picked = (each_when(build.compare(CHOICE, "==", last - n), each) for n, each in enumerate(branches))
    return [build.step("decide", last), *(step for branch in picked for step in branch)]


def not_as_price(steps: Steps) -> Steps:
    """Give a first discard a condition that always holds, so that the engine does not take it for a price."""
    return (replace(steps[0], when=TRUE), *steps[1:]) if starts_with_price(steps) else steps
