"""A scenario's definition in canonical form, and the id that hashes it."""

import hashlib
import json
from functools import lru_cache
from typing import Any

from pipeline.cards.deck import Deck
from pipeline.cards.names import fold
from pipeline.rules.parser import parse
from pipeline.rules.question import BEST, Question
from pipeline.rules.ruleset import Ruleset, Seat
from pipeline.rules.syntax import Written
from pipeline.version import ENGINE_VERSION

# Raise this if the canonical form below must change. A new key is best left out while it has its default.
FORM_VERSION = 1


def identify(deck: Deck, ruleset: Ruleset, question: Question, seat: Seat, seed: int) -> tuple[str, str]:
    """The id, and the definition as JSON. The definition shows rules as written; the id hashes them as parsed."""
    definition = {
        "form": FORM_VERSION,
        "engine": ENGINE_VERSION,
        "deck": _deck(deck),
        "ruleset": _ruleset(ruleset, question.play is not None),
        "question": question.model_dump(exclude={"description"}, exclude_defaults=True),
        "seat": seat,
        "seed": seed,
    }
    parsed = {
        "goal": _canonical(question.goal, "goal"),
        "mulligan": BEST if question.wants_best else _canonical(question.mulligan, "mulligan"),
        "bottom": [_canonical(rule, "bottom") for rule in question.bottom],
        "given": _canonical(question.given, "given"),
    }
    hashed = definition | {"question": question.model_dump(exclude={"description"}, exclude_defaults=True) | parsed}
    # The letter in front keeps any reader from taking the id for a number.
    return "s" + hashlib.sha256(_json(hashed).encode()).hexdigest()[:24], _json(definition)


def _ruleset(ruleset: Ruleset, playing: bool) -> dict[str, Any]:
    idle = {"description", "assumptions", "assumptions_without_play", "game", "deck_size", "sizes", "play"}
    keys = ruleset.model_dump(exclude=idle, exclude_defaults=True)
    if playing:
        keys["play"] = ruleset.play.model_dump(exclude={"assumptions"}, exclude_defaults=True)
    elif ruleset.payment == "number":
        del keys["payment"]
    return keys


def _deck(deck: Deck) -> dict[str, Any]:
    cards = [
        {
            "name": fold(card.name),
            "count": card.count,
            "cost": card.cost and str(card.cost),
            "provides": card.provides and str(card.provides),
            "tags": sorted(card.tags),
        }
        for card in sorted(deck.cards, key=lambda card: fold(card.name))
    ]
    return {"cards": cards, "blanks": deck.blanks, "blank_copies": deck.blank_copies}


@lru_cache(maxsize=256)
def _canonical(text: str | None, place: str) -> str | None:
    return None if text is None else parse(Written(text, place)).canonical()


def _json(content: Any) -> str:
    return json.dumps(content, sort_keys=True, separators=(",", ":"))
