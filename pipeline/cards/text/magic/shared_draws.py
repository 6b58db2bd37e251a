"""Make the cards that have each player draw tell of the opponents' draws, if some card listens for those.

Each card that an opponent draws in your turn is an emblem, which stays until the turn ends so that it can be counted.
"""

import re
from dataclasses import replace

from pipeline.cards.deck import Card, Deck
from pipeline.cards.text import with_cards
from pipeline.cards.text.magic.rules import OPPONENTS, both, product
from pipeline.cards.text.magic.signs import MAKES_THEM_DRAW, SHARED_DRAWS, UNTOLD_DRAWS
from pipeline.cards.text.magic.tags import TOKEN
from pipeline.language import build
from pipeline.language.abilities import Effects, Mode, Trigger
from pipeline.language.steps import MOST_STEPS, Steps

A_CARD, A_SECOND_CARD = "card for an opponent", "second card for an opponent"

_GOES = Effects(triggers=tuple(Trigger(event, (build.step("move_itself"),)) for event in ("end", "their_turn")))
_EMBLEMS = tuple(Mode(name, tags=frozenset({"emblem", TOKEN}), effects=_GOES) for name in (A_CARD, A_SECOND_CARD))
_ALL_DRAW = re.compile(
    r"(?:[^.:]+: )?Each player (?:(?:discards|shuffles) their [\w ]+, then )?draws "
    r"(?:\w+ cards?|cards equal to the greatest number [\w ]+)(?:, then discards \w+ cards?)?\.?"
)
_DECLINED = re.compile(r"opponent may draw")
_STOPPED = re.compile(r"can't draw|(?:opponent|player) would draw")


def signs_of_draws(card: Card, text: str) -> set[str]:
    """Return the sign that the card makes opponents draw, in a way that other cards either see or miss."""
    lines = [each for each in text.split("\n") if MAKES_THEM_DRAW.search(_DECLINED.sub("", each))]
    if len(lines) == 1 and _ALL_DRAW.fullmatch(lines[0]) and _can_tell(card) and not _STOPPED.search(text):
        return {SHARED_DRAWS}
    return {UNTOLD_DRAWS} if lines or _STOPPED.search(text) else set()


def with_draw_emblems(deck: Deck, drawing: set[str]) -> Deck:
    """Make the cards named in `drawing` create an emblem for each card that an opponent draws."""
    cards = (*deck.commanders, *deck.cards)
    heard = {each.of for card in cards for each in card.effects.triggers}
    if heard.isdisjoint(map(build.quoted, (A_CARD, A_SECOND_CARD))):
        return deck
    return with_cards(deck, lambda card: _telling(card) if card.name in drawing else card)


def _can_tell(card: Card) -> bool:
    """Return whether the card has one plain draw, whose number is also how many cards each opponent gets."""
    lists = (card.effects.does, *(use.does for use in card.effects.uses))
    draws = [step for steps in lists for step in steps if step.verb == "draw"]
    has_room = all(len(steps) + 2 <= MOST_STEPS for steps in lists) and not any(way.does for way in card.effects.ways)
    return len(draws) == 1 and not draws[0].when and has_room and not card.own_keys


def _telling(card: Card) -> Card:
    uses = tuple(replace(use, does=_told(use.does)) for use in card.effects.uses)
    effects = replace(card.effects, does=_told(card.effects.does), uses=uses)
    text = replace(card.text, effects=effects, tokens=(*card.text.tokens, *_EMBLEMS))
    return replace(card, effects=effects, text=text)


def _told(steps: Steps) -> Steps:
    n = next((step.n for step in steps if step.verb == "draw"), None)
    if n is None:
        return steps
    has_two = build.compare(build.word("in_play", A_CARD), ">", OPPONENTS)
    is_new = build.compare(build.word("in_play", A_SECOND_CARD), "==", 0)
    return (
        *steps,
        build.step("create", product(n, OPPONENTS), text=A_CARD, to="play"),
        build.step("create", OPPONENTS, text=A_SECOND_CARD, to="play", when=both(has_two, is_new)),
    )
