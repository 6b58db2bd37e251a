"""Steps as commands. Each verb's record holds a template, whose fields are supplied here."""

import re
from dataclasses import replace

from pipeline.language.build import TRUE, all_of, word
from pipeline.language.build import number as as_node
from pipeline.language.english.rules import as_many_as, cards, clause, is_condition, number, pointed_at
from pipeline.language.english.terms import ENDS_IN_EXILE, PLACES, POINTERS, THOSE, a, keywords
from pipeline.language.nodes import Node
from pipeline.language.printer import rule_text
from pipeline.language.steps import ALL, ONE, Place, Step, Steps
from pipeline.language.words import WORDS

# Players have shorter words for some steps, by their verb and their places.
_USUAL: dict[tuple[str, Place | None, Place | None], str] = {
    ("discard", "hand", "graveyard"): "discard {cards_held}",
    ("discard", "play", "graveyard"): "from play, give up {cards}",
    ("mill", "deck", "graveyard"): "mill {cards}",
    ("move_itself", "play", "graveyard"): "give up {it}",
}
# What to call the cards that a step took, when a later one points at them.
_TAKEN = {
    **dict.fromkeys(("draw", "draw_until"), "the drawn {}"),
    **dict.fromkeys(("search", "dig"), "the found {}"),
    **dict.fromkeys(("create", "copy"), "the new {}"),
    **dict.fromkeys(("choose", "look"), "the chosen {}"),
    **dict.fromkeys(("mill", "discard", "put"), "the {} so moved"),
    "untap": "the {} so untapped",
    "attach_to": "the {} that it went to",
    "switch": "the {} now Active",
}
_UNTIL = {"turn": " until the turn ends", "ever": " for good"}
_PERMITTED = {
    "now": " at once",
    "turn": " this turn",
    "next turn": " until your next turn ends",
    "ever": " at any time",
}
_LATER = {
    "now": " on a later turn",
    "turn": " on your next turn",
    "next turn": " on your next turn",
    "ever": " on any later turn",
}
_TERMS = {"own": ", in the way that waits for a permit", "free": " without paying the cost", "exiles": ENDS_IN_EXILE}
_ONTO = {"together": ", all to the same one", "apart": ", each to a different one", "skip": ", skipping the Stage 1,"}
_ON_EACH = ("add_counters", "remove_counters", "wound", "copy", "damage")  # their number is for each card
_X = word("x")


def commands(steps: Steps) -> str:
    """Return a list of steps as one English command."""
    told, latest, is_one, rolled = [], "", False, False
    flags = [step.text.value for step in steps if step.verb == "remember" and step.text and is_condition(step.n)]
    option, answer = _only_option(steps)
    for step in (step for step in steps if step is not answer):
        said = _offer(step) if step is option else _command(step)
        said = _name_those_cards(said, latest, is_one) if latest else said
        told.append(said.replace(WORDS["choice"].english, "the number rolled") if rolled else said)
        if step.verb in _TAKEN:
            of_one = step.on != "attached" and (step.on != "it" or is_one)
            latest, is_one = _TAKEN[step.verb], step.take == 1 if step.verb == "look" else step.n == ONE and of_one
        rolled = step.verb == "roll" or (rolled and step.verb != "decide")
    said = _with_flags(", then ".join(told), flags)
    if answer and answer.text:
        noted = number(word("memo", answer.text.value))
        said = said.replace(f"{noted} is not 0", "you took it").replace(f"{noted} is 0", "you did not take it")
    return said


def _only_option(steps: Steps) -> tuple[Step, Step] | tuple[None, None]:
    """Return the step that asks for yes or no and the one that notes the answer, if nothing else is decided."""
    places = [place for place, step in enumerate(steps) if step.verb in ("decide", "roll")]
    if len(places) != 1 or places[0] + 1 == len(steps):
        return None, None
    asking, noting = steps[places[0] : places[0] + 2]
    is_yes_or_no = asking.verb == "decide" and (asking.n == ONE or is_condition(asking.n))
    is_noted = (noting.verb, noting.n, noting.when) == ("remember", word("choice"), asking.when)
    # The note may be left out only if all that is asked of it is whether it is 0.
    noted = number(word("memo", noting.text.value)) if is_noted and noting.text else ""
    rest = " ".join(_command(step) for step in steps if step is not noting) if is_yes_or_no and noted else ""
    is_plain = rest and rest.count(noted) == rest.count(f"{noted} is not 0") + rest.count(f"{noted} is 0")
    return (asking, noting) if is_plain else (None, None)


def _offer(step: Step) -> str:
    needs = all_of([rule for rule in (step.when, step.n) if rule and rule not in (TRUE, ONE)])
    return "you may take an option" + (f" if {clause(needs)}" if needs else "")


def _with_flags(said: str, names: list[str]) -> str:
    """Word each memo that holds a condition as true or false, and not as a number."""
    for name in names:
        noted = number(word("memo", name))
        said = said.replace(f"{noted} is not 0", f'"{name}" was so').replace(f"{noted} is 0", f'"{name}" was not so')
    return said


def body(power: Node, toughness: Node, signed: bool = True) -> tuple[str, str]:
    """Return power and toughness as text such as "+2/+N", and the words that say what each letter stands for."""
    letters: dict[Node, str] = {}

    def short(amount: Node) -> str:
        size = amount.parts[0] if amount.shape == "minus" else amount
        said = number(size) if _is_short(size) else letters.setdefault(size, "NM"[len(letters)])
        return ("-" if size is not amount else "+" * signed) + said

    return f"{short(power)}/{short(toughness)}", legend(letters)


def legend(letters: dict[Node, str]) -> str:
    meanings = (f"{letter} is {_without_brackets(amount)}" for amount, letter in letters.items())
    return f" ({'; '.join(meanings)})" if letters else ""


def _without_brackets(amount: Node) -> str:
    return f"1 if {clause(amount)}, else 0" if is_condition(amount) else number(amount)


def _is_short(amount: Node) -> bool:
    return amount.shape == "number" or amount == _X


def _name_those_cards(said: str, taken: str, is_one: bool) -> str:
    """Replace "those cards" by words that name the step which took them, such as "the drawn cards"."""
    if is_one:
        said = re.sub(f"the total (\\w+) of {THOSE}", f"the \\1 of {THOSE}", said).replace(f"each of {THOSE}", THOSE)
    for lead in ("among ", "one of "):
        said = said.replace(lead + THOSE, lead + taken.format("cards"))
    return said.replace(THOSE, taken.format("card" if is_one else "cards"))


def _command(step: Step) -> str:
    if is_condition(step.n) and not (step.m or step.verb in ("remember", "decide", "roll")):
        step = replace(step, n=ONE, when=all_of([step.when, step.n]))
    template = _template(step)
    said = template.format(**_fields(step))
    if step.m and "{body}" in template:
        said += body(step.n, step.m)[1]
    elif "{n}" in template and not _is_short(step.n):
        said += legend({step.n: "N"})
    if step.verb == "move" and "later" in step.flags:
        said += " at the next end step"
    if "may" in step.flags and not _stops_early(step):
        said = f"if you wish, {said}" if said.startswith(("you ", "from ")) else f"you may {said}"
    return f"{said} if {clause(step.when)}" if step.when and step.when != TRUE else said


def _template(step: Step) -> str:
    """Return the template of a step's verb, unless the step's arguments call for other words."""
    destroys = "destroy" in step.flags and step.to == "graveyard"
    match step.verb:
        case "discard" if destroys and step.source == "play":
            return "destroy {cards_there}"
        case "choose":
            return "choose {cards_there}"
        case "permit":
            return "you may play {it}{until}{terms}"
        case "move" if destroys:
            return "destroy {it}"
        case "move_itself" if (step.source, step.to) != ("play", "graveyard"):
            return "put {it} from {source} {to}"
        case "look" if "distinct" in step.flags:
            return "look at {cards} of different names from the deck{taken} and put {the_rest} {rest}"
        case "look" if "bottom" in step.flags:
            return step.record.english.replace("from the top", "from the bottom")
        case "look" if step.n == as_node(step.take) and not (step.selector or step.flags):
            return "take {any_cards} from the top and put {them} {to}"
        case "transform":
            return 'turn {it} into "{text}"'
        case "damage" if step.on != "this":
            return "have {it} deal {n} damage to {opponents}"
        case "add_counters" | "remove_counters" if step.on == "you":
            return "get {counters}" if step.verb == "add_counters" else "lose {counters}"
        case "pump" if "base" in step.flags:
            return "give {it} base power and toughness {body}{until}"
        case "join_attack":
            return "put {it} into the attack, tapped"
        case "copy" if step.to == "hand":
            return "add " + ("a copy" if step.n == ONE else "{n} copies") + " of {it} to your hand"
        case "copy" if step.to == "top":
            return "put " + ("a copy" if step.n == ONE else "{n} copies") + " of {it} {to}"
        case "copy":
            return "create " + ("a token copy" if step.n == ONE else "{n} token copies") + " of {it}{tapped}"
        case "copy_spell":
            return "copy {it} as a spell " + ("once" if step.n == ONE else "{n} times")
        case "keep":
            return 'let "that card" mean {it}'
        case "remember" if is_condition(step.n):
            return 'note as "{text}" whether {whether}'
        case "signal" if step.text and step.text.value in ("scried", "surveilled", "returned"):
            return "count as having {text}"
    return _USUAL.get((step.verb, step.source, step.to), step.record.english)


def _stops_early(step: Step) -> bool:
    """Return whether the step's `may` is worded as "up to"."""
    takes = "take" in step.record.optional
    return "may" in step.flags and bool(step.record.chooser) and (takes or (step.n != ONE and not step.record.rest))


def _fields(step: Step) -> dict[str, str]:
    """Return every field that a verb's template may use."""
    n, is_one, text = step.n, step.n == ONE, step.text and rule_text(step.text)
    sort = "".join(f"{flag} " for flag in ("other", "untapped", "random") if flag in step.flags)
    chosen = _so_many(n, sort + cards(step.selector, not is_one), up_to=_stops_early(step))
    there = cards(step.selector, not is_one, f"in {PLACES[step.source][0]}")
    plain, their_uses = step.text.value if step.text else "", " or their abilities" * ("for_uses" in step.flags)
    return {
        "n": number(n) if _is_short(n) else "N",
        "m": number(step.m) if step.m else "",
        "whether": clause(n) if is_condition(n) else "",
        "cards": chosen,
        "cards_there": _so_many(n, sort + there, up_to=_stops_early(step)),
        "cards_held": "your hand" if n == ALL and not (step.selector or step.flags) else chosen,
        "any_cards": _so_many(n, cards(None, not is_one)),
        "tokens": _so_many(n, cards(step.text, not is_one)),
        "counters": _so_many(n, f"{text} counter{'s' * (not is_one)}"),
        "damage": _so_many(n, f"damage counter{'s' * (not is_one)}"),
        "pokemon": _pokemon(step),
        "them": "it" if is_one else "them",
        "any_of_them": "it, if you wish," if is_one else "any of them",
        "the_rest": "the rest" if step.take else "it" if is_one else "them",
        "text": keywords(plain.split(",")) if step.record.text == "keywords" else plain,
        "source": PLACES[step.source][0],
        "to": PLACES[step.to][1],
        "tapped": ", tapped" * (step.to == "play tapped"),
        "rest": PLACES[step.rest][1],
        "taken": _taken(step),
        "at_random": " at random" if step.selector else "",
        "times": ""
        if is_one or n == ALL
        else f", {number(n)} times"
        if _is_short(n)
        else f", as many times as {number(n)}",
        "only": f", to be spent only on {cards(step.selector, plural=True)}{their_uses}" if step.selector else "",
        "opponents": "each opponent" if "each" in step.flags else "an opponent",
        "it": "each of " * (step.on in ("it", "attached") and step.verb in _ON_EACH) + POINTERS[step.on],
        "onto": POINTERS[step.onto],
        "body": body(n, step.m, step.verb == "pump" and "base" not in step.flags)[0] if step.m else "",
        "terms": "".join(said for flag, said in _TERMS.items() if flag in step.flags),
        "until": _until(step),
    }


def _pokemon(step: Step) -> str:
    """Return the words for the Pokemon that a step chooses."""
    kind = cards(step.selector).replace("card", "Pokemon", 1)
    which = pointed_at(step.selector) or a(f"Benched {kind}" if step.verb == "switch" else kind)
    return which + "".join(said for flag, said in _ONTO.items() if flag in step.flags)


def _until(step: Step) -> str:
    if step.verb != "permit":
        return _UNTIL.get(step.until or "", "")
    return (_LATER if "later" in step.flags else _PERMITTED)[step.until or "turn"]


def _taken(step: Step) -> str:
    which = cards(step.selector, step.take != 1) if step.selector else "of them"
    return f", put {'up to ' * ('may' in step.flags)}{step.take} {which} {PLACES[step.to][1]}" if step.take else ""


def _so_many(n: Node, things: str, *, up_to: bool = False) -> str:
    if n == ALL:
        return f"{'any number of' if up_to else 'all'} {things}"
    return "up to " * up_to + (f"{number(n)} {things}" if _is_short(n) else f"as many {things} as {as_many_as(n)}")
