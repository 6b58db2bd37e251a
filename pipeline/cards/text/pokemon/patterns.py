"""The table of sentence patterns, and the small pieces that their functions share."""

from dataclasses import dataclass, field, replace

from pipeline.cards.text.clauses import ANY_CARD
from pipeline.cards.text.patterns import NotRead, Phrases
from pipeline.language.build import TRUE, all_of, step, word
from pipeline.language.nodes import Node
from pipeline.language.steps import ONE, Steps
from pipeline.language.words import Pointer

DID = word("did")


@dataclass
class PokemonContext:
    """What the patterns know and collect while one ability is read."""

    name: str  # the card's name
    pointer: Pointer = "this"  # what "this Pokemon" means, which for an attached card is its host
    prizes: int = 1  # the prizes that its Pokemon gives when it is Knocked Out
    assumes: list[str] = field(default_factory=list)
    notes: int = 0  # how many memos the ability has stored

    @property
    def this(self) -> Node:
        return word(f"is_{self.pointer}")

    def remembered(self, amount: Node) -> tuple[Steps, Node]:
        """Return a step that stores a number, and the word that reads it."""
        self.notes += 1
        name = "the condition" if self.notes == 1 else f"condition {self.notes}"
        return (step("remember", amount, text=name),), word("memo", name)


# Each pattern takes one or more whole sentences, as `wording.bare` gives them.
SENTENCES = Phrases[PokemonContext, Steps](ignore_case=False)


def only_if(rule: Node, steps: Steps, context: PokemonContext) -> Steps:
    """Return steps that all run or none. The rule is stored first if a step before the last could change it."""
    if rule == TRUE or not steps:
        return steps
    is_steady = not steps[1:] or rule.words() <= {"choice", "memo", "turn", "player"}
    note, noted = ((), rule) if is_steady else context.remembered(rule)
    if note and any("did" in each.words() for each in steps[0].rules()):  # the note would hide what was done before
        if rule != DID:
            raise NotRead
        first = steps[0].changed(lambda own: own.rewritten(lambda node: noted if node == DID else None), lambda s: s)
        steps = (first, *steps[1:])
    return (*note, *(each if each.when == noted else replace(each, when=all_of([noted, each.when])) for each in steps))


def optional(steps: Steps, context: PokemonContext) -> Steps:
    """Return the steps, changed so that the player may decline them, as after "you may"."""
    if not steps:
        return steps
    first, others = steps[0], steps[1:]
    can_stop = not first.record.chooser or (first.n == ONE and not first.record.rest) or "may" in first.flags
    if can_stop and first.verb not in ("roll", "remember") and first.on != "attached":
        first = replace(first, flags=first.flags | {"may"})
        # These two act on the cards that the first step took, so they need no condition.
        follows = all(each.verb in ("attach_to", "evolve") for each in others)
        if follows or (first.verb == "search" and "may" in steps[0].flags):
            return (first, *others)
        return (first, *only_if(DID, others, context))
    note, chosen = context.remembered(word("choice"))
    return (step("decide", 1), *note, *only_if(chosen, steps, context))


def selecting(selector: Node | None) -> Node | None:
    return None if selector == ANY_CARD else selector
