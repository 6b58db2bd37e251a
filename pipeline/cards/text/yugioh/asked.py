"""Say by which traits a deck's played effects tell cards apart."""

import re
from collections.abc import Iterator

from pipeline.cards.text.yugioh.facts import DeckContents
from pipeline.cards.text.yugioh.model import Either, ParsedCard, Ritual
from pipeline.cards.text.yugioh.states import COUNTS
from pipeline.cards.text.yugioh.traits import ATTRIBUTES, RACES
from pipeline.language.nodes import Node
from pipeline.language.steps import Place

_COMPARING = re.compile(r"(?:the same|a different|a lower|with less|that has) (?!original)[\w ,/]*")
_COMPARED = {
    "Type": RACES.lower().split("|"),
    "Attribute": ATTRIBUTES.lower().split("|"),
    "Level": ["level "],
    "ATK": ["atk "],
    "DEF": ["def "],
    "name": ["named "],
}


def asked_in(zone: Place, facts: DeckContents) -> set[str]:
    """Return the traits that effects ask of cards in this zone. One that is only compared is its first word."""
    parts = ((part, card) for card in facts.cards for each in _selectors(card, zone) for part in each.walk())
    traits = {_as_asked(part.value, card) for part, card in parts if part.shape == "text"}
    return traits | {trait for card in facts.cards for trait in _compared(card, zone)}


def _as_asked(trait: str, card: ParsedCard) -> str:
    """Put "original" before an ATK or DEF that the card asks for only as it is printed."""
    if not (figure := re.match(r"(?:atk|def) (\d+)", trait)):
        return trait
    said = re.findall(rf"\b{figure[1]}(?: or \w+)? (original )?(?:ATK|DEF)", card.profile.text)
    return f"original {trait}" if said and all(said) else trait


def _selectors(card: ParsedCard, zone: Place) -> Iterator[Node]:
    rules = [
        card.play_when,
        card.without_tributes,
        card.from_hand_when,
    ]
    for ability in card.abilities:
        yield from (move.cards.selector for move in ability.moves() if zone in move.cards.zones)
        if ability.event and ability.event.of and ability.event.name != "noted" and zone == "play":
            yield ability.event.of
        branches = (branch for each in ability.actions() if isinstance(each, Either) for branch in each.branches)
        rules += [ability.when, *(clause.when for clauses in (ability.clauses, *branches) for clause in clauses)]
    yield from (part for rule in filter(None, rules) for part in rule.walk() if part.value == COUNTS[zone])


def _compared(card: ParsedCard, zone: Place) -> Iterator[str]:
    for action in (each for ability in card.abilities for each in ability.actions()):
        yield from ["level "] * (isinstance(action, Ritual) and zone in action.tributes.zones)
    for move in (each for ability in card.abilities for each in ability.moves()):
        yield from ["named "] * (zone in move.cards.unlike)
        if move.after and zone in (*move.cards.zones, *move.after.cards.zones):
            said = " ".join(_COMPARING.findall(card.profile.text))
            yield from (trait for word, traits in _COMPARED.items() if word in said for trait in traits)
