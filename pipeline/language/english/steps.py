"""Steps as commands. Each verb's record holds a template, whose fields are supplied here."""

from dataclasses import replace

from pipeline.language.build import TRUE, all_of
from pipeline.language.english.rules import as_many_as, cards, clause, is_condition, number
from pipeline.language.nodes import Node
from pipeline.language.printer import rule_text
from pipeline.language.steps import ALL, ONE, Place, Step, Steps

# Each place, and the words for sending a card there.
PLACES: dict[Place | None, tuple[str, str]] = {
    None: ("", ""),
    "hand": ("your hand", "into your hand"),
    "play": ("play", "into play"),
    "play tapped": ("play", "into play tapped"),
    "top": ("the top of the deck", "on top of the deck"),
    "under": ("under the deck", "under the deck"),
    "deck": ("the deck", "into the deck, shuffled"),
    "graveyard": ("the graveyard", "into the graveyard"),
    "exile": ("exile", "into exile"),
    "prizes": ("the prizes", "among the prizes"),
    "side": ("the side", "into the side"),
    "command": ("the command zone", "into the command zone"),
}
# Players have shorter words for some steps, by their verb and their places.
_USUAL: dict[tuple[str, Place | None, Place | None], str] = {
    ("discard", "hand", "graveyard"): "discard {cards_held}",
    ("discard", "play", "graveyard"): "from play, give up {cards}",
    ("mill", "deck", "graveyard"): "mill {cards}",
    ("move_itself", "play", "graveyard"): "give it up",
}


def commands(steps: Steps) -> str:
    return ", then ".join(map(_command, steps))


def _command(step: Step) -> str:
    if is_condition(step.n):
        step = replace(step, n=ONE, when=all_of([step.when, step.n]))
    said = _USUAL.get((step.verb, step.source, step.to), step.record.english).format(**_fields(step))
    if "may" in step.flags and not _stops_early(step):
        said = f"if you wish, {said}" if said.startswith(("you ", "from ")) else f"you may {said}"
    return f"{said} if {clause(step.when)}" if step.when and step.when != TRUE else said


def _stops_early(step: Step) -> bool:
    """Whether its `may` is told as "up to"."""
    takes = "take" in step.record.optional
    return "may" in step.flags and bool(step.record.chooser) and (takes or (step.n != ONE and not step.record.rest))


def _fields(step: Step) -> dict[str, str]:
    """Return every field that a verb's template may use."""
    n, is_one, text = step.n, step.n == ONE, step.text and rule_text(step.text)
    how_many = "all" if n == ALL else number(n)
    sort = "".join(f"{flag} " for flag in ("other", "untapped") if flag in step.flags)
    chosen = _so_many(n, sort + cards(step.selector, not is_one), up_to=_stops_early(step))
    return {
        "n": how_many,
        "cards": chosen,
        "cards_held": "your hand" if n == ALL and not (step.selector or step.flags) else chosen,
        "any_cards": _so_many(n, cards(None, not is_one)),
        "tokens": _so_many(n, cards(step.text, not is_one)),
        "counters": _so_many(n, f"{text} counter{'s' * (not is_one)}"),
        "them": "it" if is_one else "them",
        "any_of_them": "it, if you wish," if is_one else "any of them",
        "the_rest": "the rest" if step.take else "it" if is_one else "them",
        "text": step.text.value if step.text else "",
        "source": PLACES[step.source][0],
        "to": PLACES[step.to][1],
        "rest": PLACES[step.rest][1],
        "taken": _taken(step),
        "at_random": " at random" if step.selector else "",
        "times": "" if is_one else f", as many times as {how_many}",
        "only": f", to be spent only on {cards(step.selector, plural=True)}" if step.selector else "",
        "opponents": "each opponent" if "each" in step.flags else "an opponent",
    }


def _taken(step: Step) -> str:
    which = cards(step.selector, step.take != 1) if step.selector else "of them"
    return f", put {'up to ' * ('may' in step.flags)}{step.take} {which} {PLACES[step.to][1]}" if step.take else ""


def _so_many(n: Node, things: str, *, up_to: bool = False) -> str:
    if n == ALL:
        return f"{'any number of' if up_to else 'all'} {things}"
    return "up to " * up_to + (f"{n.value} {things}" if n.shape == "number" else f"as many {things} as {as_many_as(n)}")
