"""A scenario's definition in canonical form, and the id that hashes it."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import fields, is_dataclass
from typing import Any

from pipeline.cards.deck import Card
from pipeline.cards.effect_keys import keys_of
from pipeline.language.abilities import Mode, Static
from pipeline.language.cost import Cost
from pipeline.language.names import fold
from pipeline.language.nodes import Node, Written
from pipeline.language.parser import parse
from pipeline.language.steps import Step
from pipeline.rules.bench.relevance import parts_limited_by_origin
from pipeline.rules.faces import is_described
from pipeline.rules.question import AUTO, BEST, Question
from pipeline.rules.scope import Scope
from pipeline.version import ENGINE_VERSION, PILOT_VERSION, PLAY_ENGINE_VERSION

# Raise this if the canonical form below must change. A new key is best left out while it has its default.
FORM_VERSION = 1


def identify(scope: Scope, seed: int, **choices: bool) -> tuple[str, str]:
    """Return the id, and the definition as JSON. The definition shows rules as text; the id hashes them as parsed.

    `choices` are those that the compiler made where the question is silent.
    """
    question = _question(scope.question)
    definition = {
        "form": FORM_VERSION,
        "engine": ENGINE_VERSION,
        "deck": _deck(scope, parsed=False),
        "ruleset": _ruleset(scope),
        "question": question,
        "seat": scope.seat,
        "seed": seed,
    } | _given(
        play_engine=scope.game.playing and PLAY_ENGINE_VERSION,
        pilot=scope.question.has_auto and PILOT_VERSION,
        **choices,
    )
    deck = _deck(scope, parsed=True) if scope.game.playing else definition["deck"]
    hashed = definition | {"deck": deck, "question": question | _parsed(scope.question)}
    if scope.game.has_bench and (start := scope.question.start):  # the order tells who is Active, and who holds what
        hashed["in_play"] = list(map(fold, start.played))
    if scope.game.playing and scope.ruleset.play.bench:
        limited = ((fold(card.name), parts_limited_by_origin(card.effects)) for card in scope.game.deck.cards)
        hashed |= _given(limited_by_origin=sorted(each for each in limited if each[1]))
    # The letter in front keeps any reader from taking the id for a number.
    return "s" + hashlib.sha256(_json(hashed).encode()).hexdigest()[:24], _json(definition)


def _question(question: Question) -> dict[str, Any]:
    idle = {"take", "discard"} if question.play is None or question.plays_best else set()
    idle |= set() if question.has_auto else {"soonest", "effort"}
    return question.model_dump(exclude={"description", *idle}, exclude_defaults=True)


def _parsed(question: Question) -> dict[str, Any]:
    parsed: dict[str, Any] = {
        "goal": _rule(question.goal, "goal"),
        "mulligan": _mulligan(question),
        "bottom": [_rule(rule, "bottom") for rule in question.bottom],
        "given": _rule(question.given, "given"),
    }
    if question.measure is not None:
        parsed["measure"] = _rule(question.measure, "measure")
    if start := question.start:
        places = {place: list(map(fold, names)) for place, names in start.places.items()}
        places |= {key: sorted(places[key]) for key in ("hand", "played", "gone", "exile")}
        later_keys = _given(exile=places.pop("exile"), life=start.life)
        parsed["start"] = start.model_dump(exclude={"exile", "life"}) | places | later_keys
    if question.plays_best:
        parsed["play"] = BEST
    elif question.play is not None:
        parsed["play"] = AUTO if question.plays_auto else [_rule(rule, "play") for rule in question.play]
        parsed |= {key: [_rule(rule, key) for rule in getattr(question, key)] for key in ("take", "discard")}
    return parsed


def _mulligan(question: Question) -> str | None:
    return (
        BEST if question.mulligans_best else AUTO if question.mulligans_auto else _rule(question.mulligan, "mulligan")
    )


def _ruleset(scope: Scope) -> dict[str, Any]:
    ruleset, idle = scope.ruleset, {"description", "assumptions", "assumptions_without_play", "game", "deck_size"}
    keys = ruleset.model_dump(
        exclude={*idle, "sizes", "copies", "aims", "searches_find_any", "play"}, exclude_defaults=True
    )
    if scope.game.playing:
        return keys | {"play": ruleset.play.model_dump(exclude={"assumptions"}, exclude_defaults=True)}
    if ruleset.payment == "number":
        del keys["payment"]
    return keys | _given(free_tag=scope.game.start and ruleset.play.free_tag)  # played_cost reads it


def _deck(scope: Scope, parsed: bool) -> dict[str, Any]:
    game, deck, effects = scope.game, scope.game.deck, _ability if parsed else keys_of

    def listed(cards: Iterable[Card]) -> list[dict[str, Any]]:
        return [
            {"name": fold(card.name), "count": card.count, **_facts(card)}
            | (effects(card.effects) if game.playing and (card.count or _is_brought(card, scope)) else {})
            for card in sorted(cards, key=lambda card: fold(card.name))
        ]

    return {"cards": listed(deck.cards), "blanks": deck.blanks, "blank_copies": deck.blank_copies} | _given(
        commanders=listed(card for card in game.beside if card in deck.commanders),
        side=listed(card for card in game.beside if card not in deck.commanders),
        starts_in_hand=sorted({fold(game.cards[position].name) for position in game.starts_in_hand()}),
        aliases=game.aliases,
        # The effects of card data are compiled a little otherwise where life is counted, and its decks can run out.
        from_card_data=game.playing
        and scope.ruleset.play.life
        and sorted(fold(card.name) for card in deck.cards if not is_described(card)),
        costs=scope.named_costs,
        giving_nothing=not game.playing and sorted(fold(game.cards[n].name) for n in scope.giving_nothing),
    )


def _is_brought(card: Card, scope: Scope) -> bool:
    return any(fold(other.name) == fold(card.name) for other in scope.game.cards[scope.game.dealt :])


def _facts(card: Card | Mode) -> dict[str, Any]:
    return {
        "cost": card.cost and str(card.cost),
        "provides": card.provides and str(card.provides),
        "tags": sorted(card.tags),
    }


def _ability(part: Any) -> Any:
    """Return a card's effects, or any part of them, as JSON. A field is left out while it has its default."""
    match part:
        case Node():
            return part.canonical()
        case (Step(), *_):
            return " ".join(map(Step.canonical, part))
        case Mode():
            return {"name": fold(part.name), **_facts(part), **_ability(part.effects)}
        case Cost():
            return str(part)
        case str():
            return fold(part)
        case tuple():
            return list(map(_ability, part))
    if not is_dataclass(part):
        return part
    given = {each.name: getattr(part, each.name) for each in fields(part) if getattr(part, each.name) != each.default}
    keys = {key: _ability(value) for key, value in given.items()}
    return keys | _given(sort=isinstance(part, Static) and type(part).__name__)


def _given(**keys: Any) -> dict[str, Any]:
    """Return the keys that have a true value, so that a new key leaves old ids alone while it has its default."""
    return {key: value for key, value in keys.items() if value}


def _rule(text: str | None, place: str) -> str | None:
    return None if text is None else parse(Written(text, place, place)).canonical()


def _json(content: Any) -> str:
    return json.dumps(content, sort_keys=True, separators=(",", ":"))
