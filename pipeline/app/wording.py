"""Reword the service's errors and notes, which speak of keys, files and commands, with the page's own labels."""

import re
from collections.abc import Mapping
from typing import Any

from pipeline.app.messages import Fault
from pipeline.service import DeckoddsError, InputError
from pipeline.service.page.edits import LIST_NAME

# The label of the control that sets each key.
LABELS = {
    "goal": "Goal", "measure": "Measure", "turns": "Last turn", "from_turn": "First turn asked", "seat": "Seat",
    "mulligan": "Mulligan", "bottom": "Cards to put under", "given": "Only some games", "coin": "The Coin",
    "start": "Start mid-game", "turn": "Turn now", "prizes": "Prizes left", "ink": "Ink", "life": "Life",
    "play": "Play the cards", "take": "Cards to take", "discard": "Cards to discard", "soonest": "As soon as possible",
    "engine": "Engine", "trials": "Trials", "seed": "Seed", "effort": "Effort", "iterations": "Iterations",
    "ruleset": "Ruleset", "size": "Pad to", "count": "Copies", "counts": "Copies", "name": "Name", "text": "The text",
    "cost": "Cost", "provides": "Provides", "tags": "Tags", "labels": "Tags", "does": "When played",
    "enters": "On entering play", "when": "Playable only if", "tapped": "Enters tapped if",
    "hand": "Hand", "thrown": "Swapped away", "mulligans": "Mulligans taken",
    "vary": "Cards that vary", "fill": "Cards that give way", "low": "Fewest copies", "high": "Most copies",
    "swap": "Swaps", "copies": "Copies", "reach": "The odds to reach", "view": "This view", "question": "", "cards": "",
}  # fmt: skip

_AUTO = 'choose "Play automatically" under "Play the cards"'
_OPEN = "open the card in the list and fill it in"
_GET = "download the card data beside the deck"
# Each pattern is replaced in turn. A replacement takes a capital where it starts a sentence.
_PHRASES = {
    r'Give a goal such as has\("Fireball"\), a measure, or a saved question\.': "set a question under Odds.",
    r" Give a goal for another\.": "",
    r'[Rr]un "deckodds cards update \w+"': _GET,
    r"Give a CSV of card data": "choose the game's ruleset",
    r'Name one of "deckodds list"': "choose one under Ruleset",
    r"(?:, or write|To tag cards, add a line to) (?:a|the) deck file.*?\]\}\.": ". To tag a card, open it in the list.",
    r"give (?:each|it) a line in a deck file": "open each card in the list and fill it in",
    r"Add it to the deck file's cards, with count: 0": "add it to the list with 0 copies",
    r"[Gg]ive it (?:the key \w+|in a deck file)": _OPEN,
    r'Give its sources (?:the key provides|a key like "provides: \w+")': "open each source and say what it provides",
    r'Give the sources a key "provides" in a deck file': "open each source and say what it provides",
    r'Give each a key such as "cost: 3" in a deck file': "open each card in the list and give its cost",
    r" in (?:a|the) deck file(?=[.,])": " in the card's editor",
    r"Pad it with blanks, with the key size": 'raise "Pad to"',
    r"[Ss]et play to auto or rules": _AUTO,
    r"[Ss]et play to auto|Give play rules|Ask with play": _AUTO,
    r"(?<=needs )play(?: beside start)?\b": "the cards to be played",
    r"(?<=[Ww]ithout )play(?=[,.])": "the cards played",
    r"(?<=\) with )play(?=\.)": "the cards played",
    r"\bplay: best\b": "the best play",
    r"\bplay: auto\b": "automatic play",
    r"Ask odds with engine auto": 'set Engine to "Exact where that is quick"',
    r"from_turn \((\S+)\) is after turns": r"the first turn asked (\1) is after the last turn",
    r"(?<=after )turns(?= \()": "the last turn",
    r"^turns is\b": "the last turn is",
    r"Set it with turns": 'set it with "Last turn"',
    r"\b([Rr]aise|Lower) (turns|from_turn|trials|prizes|effort)\b": lambda found: f'{found[1]} "{LABELS[found[2]]}"',
    r"Remove the key (life|ink)": lambda found: f'empty "{LABELS[found[1]]}"',
    r"[Rr]emove coin": "untick the Coin",
    r"(?<=With )coin\b": "the Coin",
    r"^coin does not combine with play": "the Coin's turn less does not combine with playing the cards",
    r"Remove start": 'untick "The game is under way" under Odds',
    r"name a card that has enough with fill": "let a card that has enough give way",
    r"[.:] deckodds worth helps to choose(?: them)?\.": ". Compare tries a swap of your own choice.",
    r"deckodds lands weighs that too": '"How many lands" weighs that too',
    r" deckodds lands and deckodds worth suggest some\.": "",
    r"list it with a count of 0, and name it to fill": 'add it under "Cards that vary"',
    r"vary and fill name (\S.*) twice between them": r"\1 both varies and gives way",
    r"Leave it out of fill": "take it from the cards that give way",
    r"^reach is a chance": "the odds to reach are a chance",
    r'as with the tag "[^"]*"': "by ticking that role in the list",
    r'no card of the deck "your list" is named or tagged': "the list has no card or tag",
    r"the size is (\d+), but": r"it is padded to \1, but",
    r"Raise the size, or leave it out": 'raise "Pad to", or empty it',
    r"needs the provides of every card": "needs to know what every card provides",
    r"\bcan_(pay|cast) needs": r'"I can \1" needs',
    r"(?<=The ruleset is )[a-z_]+(?=, as )|(?<=to be |under )[a-z]+_[a-z_]+(?=, as | is )": (
        lambda found: found[0].replace("_", " ").title()
    ),
    r"run the same command again": "try again",
    r"is not valid YAML": "cannot be read",
    r'unknown key ("[^"]*")': r"\1 is not understood",
    r'the key ("[^"]*")': r"\1",
    r"lines of the form key: value|key: value lines": 'lines such as "name: Imp"',
    r"(?<=Use )keys from|(?<=with )keys from": "words from",
}
_PATTERNS: list[tuple[re.Pattern[str], Any]] = [(re.compile(old), new) for old, new in _PHRASES.items()]
# The parts of a result that hold the service's sentences. The others may hold the user's own text.
_SENTENCES = ("lead", "verdict", "notes", "missing", "footnotes", "assumptions", "passed_over", "caveats")
_MEMBER_OF_A_UNION = re.compile(r"(constrained-)?(int|str|bool|float)|function-\w+\[.*")
_KEY_FIRST = re.compile(r"(\w+): ")
_FILE_EXAMPLE = re.compile(r"  (list: |cards:|  - \{)")


def in_page_words(text: str) -> str:
    for pattern, new in _PATTERNS:

        def replaced(found: re.Match[str], new: Any = new) -> str:
            said: str = new(found) if callable(new) else found.expand(new)
            return said[:1].upper() + said[1:] if found[0][0].isupper() else said

        text = pattern.sub(replaced, text)
    return text.replace(". . ", ". ").removeprefix(". ")


def reworded(content: Any, is_sentence: bool = False) -> Any:
    """Return a result with its sentences in the page's words."""
    if isinstance(content, dict):
        return {key: reworded(value, is_sentence or key in _SENTENCES) for key, value in content.items()}
    if isinstance(content, list | tuple):
        return [reworded(each, is_sentence) for each in content]
    return in_page_words(content) if is_sentence and isinstance(content, str) else content


def fault_of(error: DeckoddsError) -> Fault:
    steps = (LABELS.get(step, step) for step in error.place.split(", "))
    said = {
        "cause": in_page_words(error.cause),
        "remedy": in_page_words(error.remedy),
        "place": ", ".join(filter(None, steps)),
        "details": [in_page_words(line) for line in error.details if not _FILE_EXAMPLE.match(line)],
    }
    if said["place"] == LIST_NAME and (found := _KEY_FIRST.match(error.cause)) and found[1] in LABELS:
        said |= {"place": LABELS[found[1]], "cause": in_page_words(error.cause[found.end() :])}
    if "is named or tagged" in error.cause and error.remedy.startswith("Choose from"):
        said |= {"remedy": "Add it to the list, or choose another.", "details": []}
    at = error.position.character if error.position else None
    if error.text and at and error.text[at - 1 : at] == "?":  # the rule builder's mark for what is yet to be chosen
        said |= {"cause": "The rule is not finished.", "remedy": "Choose its card, or type its number."}
    return Fault(**error.to_dict() | said, text=error.text)


def schema_error(fault: Mapping[str, Any], body: Any) -> InputError:
    """Return the error for a request that breaks the schema, from the first fault that pydantic found in it."""
    keys = [step for step in fault["loc"] if isinstance(step, str) and not _MEMBER_OF_A_UNION.fullmatch(step)]
    field = _printable(keys[-1] if keys else "")
    label, owner = LABELS.get(field) or field, _owner(fault["loc"], body)
    place = f"{label} of {owner}" if owner and field != "name" else label
    return InputError(*_cause_and_remedy(fault), field=field, place=place)


def _owner(path: tuple[str | int, ...], body: Any) -> str:
    """Return the name of the card whose edit or range the path leads into, if any."""
    owner = ""
    for step in path:
        if isinstance(body, dict) and step in body:
            body = body[step]
        elif isinstance(body, list) and isinstance(step, int) and step < len(body):
            body = body[step]
            owner = _printable(str(body.get("name", ""))) if isinstance(body, dict) else owner
    return owner


def _cause_and_remedy(fault: Mapping[str, Any]) -> tuple[str, str]:
    kind, limits = fault["type"], fault.get("ctx", {})
    if kind.startswith(("int_", "float_", "finite_")):
        number = "whole number" if kind.startswith("int_") else "number"
        return "it is empty." if fault["input"] == "" else f"that is not a {number}.", f"Type a {number}."
    for key, words in {"le": "at most", "lt": "under", "ge": "at least", "gt": "more than"}.items():
        if key in limits:
            return f"that is too {'large' if key[0] == 'l' else 'small'}.", f"Make it {words} {limits[key]:,.10g}."
    if "max_length" in limits:
        unit = " characters" if kind.startswith("string") else ""
        return f"that is past the limit of {limits['max_length']:,}{unit}.", "Shorten it." if unit else "Give fewer."
    if "min_length" in limits or kind == "missing":
        return "it is empty.", "Fill it in."
    return "that is not one of its choices." if kind == "literal_error" else "that cannot be used.", "Choose again."


def _printable(text: str) -> str:
    return text[:200].encode(errors="replace").decode()
