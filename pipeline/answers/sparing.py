"""The cards that no advice may cut of its own accord: a goldfish cannot value them, or the deck depends on them."""

from typing import Literal

from pipeline.answers.aims import scale_of
from pipeline.answers.unread import unread_of
from pipeline.cards.deck import Card, Deck
from pipeline.cards.roles import acts_on_opponent, role_named
from pipeline.cards.roles.opponent import rules_text
from pipeline.cards.text import as_read
from pipeline.language.names import fold
from pipeline.rules.question import Question
from pipeline.rules.ruleset import Ruleset
from pipeline.rules.scenario import Scenario
from pipeline.rules.selectors import cost_number

Blindness = Literal["acts on an opponent", "not read in full", "wins by its text", "for a later turn", "costs nothing"]

COST_NOT_STRENGTH = (
    "The tempo score counts what a card costs and not how strong it is, so a free or cheap card counts for little."
)

_SOURCES = frozenset({"land", "power"})


def unvalued(deck: Deck, ruleset: Ruleset, question: Question) -> dict[str, Blindness]:
    """Return the cards whose worth the question's score may not show, each with the reason."""
    unread = {card.name for card in unread_of(deck, ruleset, [question])}
    found: dict[str, Blindness] = {}
    counts_costs = scale_of(question).is_tempo
    for card in deck.cards:
        if acts_on_opponent(card) and not card.tags & _SOURCES:
            found[card.name] = "acts on an opponent"
        elif card.name in unread or (question.play is not None and _is_unread(card)):
            found[card.name] = "not read in full"
        elif "you win the game" in rules_text(card) and question.asked.strip() != "won":
            found[card.name] = "wins by its text"
        elif counts_costs and is_free(card, ruleset):
            found[card.name] = "costs nothing"
    return found


def is_free(card: Card, ruleset: Ruleset) -> bool:
    """Return whether a card is a spell that adds nothing to a tempo score, so that a pilot has no reason to play it."""
    return card.cost is not None and not card.tags & _SOURCES and not cost_number(card.cost, ruleset.payment)


def too_dear(deck: Deck, ruleset: Ruleset, turn: float) -> dict[str, Blindness]:
    """Return the cards that cost so much that a game which ends on this turn hardly sees them in play."""
    dear = (card for card in deck.cards if card.cost and cost_number(card.cost, ruleset.payment) >= turn - 1)
    return {card.name: "for a later turn" for card in dear}


def _is_unread(card: Card) -> bool:
    """Return whether a spell has unread text. Text that cannot change this answer may be why it is played."""
    return card.reading in ("part", "none") and not card.tags & _SOURCES


def for_a_longer_game(deck: Deck) -> set[str]:
    """Return the cards that draw or search, which show most of their worth when an opponent makes the game long."""
    return {card.name for word in ("draw", "tutor") if (role := role_named(deck, word)) for card in role.cards}


def last_to_find(deck: Deck, scenario: Scenario | None = None) -> set[str]:
    """Return the cards whose last copy another card needs: it names them, or in the scenario can find nothing else."""
    cards = [card for card in as_read(deck).in_game if card.name]
    quoted = {(card.name, fold(node.value)) for card in cards for node in card.effects.quoted()}
    names = {card.name for card in cards if any(word == fold(card.name) and by != card.name for by, word in quoted)}
    for step in scenario.play.steps() if scenario and scenario.play else ():
        assert scenario
        if step.matches and step.source == "deck":
            held = {name for kind in step.matches for name, copies in scenario.kinds[kind].cards if copies}
            names |= held if len(held) == 1 else set()
    return names
