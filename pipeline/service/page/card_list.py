"""Describe a pasted deck's cards for the page that lists, groups and edits them."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from pipeline.answers.unread import unread_of
from pipeline.cards.deck import COMMANDER, Card, Deck
from pipeline.cards.games import GAMES, type_tags
from pipeline.cards.roles import meaning_of, role_named, role_words
from pipeline.cards.text import as_read
from pipeline.language.abilities import Trigger, Use
from pipeline.language.english import in_words
from pipeline.language.english.steps import commands
from pipeline.language.events import EVENTS
from pipeline.language.printer import rule_text, steps_text
from pipeline.rules.ruleset import Ruleset, under_ruleset
from pipeline.rules.selectors import cost_number
from pipeline.service.aims import asks_nothing, question_or_aim
from pipeline.service.inputs import QuestionOptions
from pipeline.service.page.edits import card_named, role_placeholder
from pipeline.service.page.mistakes import Sifted
from pipeline.service.page.pasted import PastedDeck
from pipeline.service.readings import reading_in_words

# The types by which players group a list, in their usual order. A card of several goes by the first, or by its source.
_TYPES = {
    "eternal": ("unit", "spell", "weapon", "relic", "curse", "site", "power"),
    "gods_unchained": ("creature", "spell", "weapon"),
    "hearthstone": ("minion", "spell", "weapon", "location", "hero"),
    "lorcana": ("character", "song", "action", "item", "location"),
    "magic": ("creature", "planeswalker", "battle", "instant", "sorcery", "artifact", "enchantment", "land"),
    "one_piece": ("character", "event", "stage"),
    "pokemon": ("pokemon", "supporter", "item", "tool", "stadium", "trainer", "energy"),
    "yugioh": ("monster", "spell", "trap"),
}


def card_list(sifted: Sifted) -> dict[str, Any]:
    """Return the deck's description, with each card's type and reading, and the roles to tick."""
    pasted, described = sifted.pasted, sifted.pasted.to_dict()
    deck, rules = _under_its_rules(pasted), pasted.rules
    read = as_read(deck)
    for key, cards in (("cards", read.cards), ("side", read.side)):
        described[key] = [
            told | _page_keys(card, deck, rules) for told, card in zip(described[key], cards, strict=False)
        ]
    placeholders = set(map(role_placeholder, role_words(deck)))
    called = {edit["name"]: card_named(deck, edit["name"]) for edit in sifted.edits}
    game = GAMES.get(deck.game or "")
    return described | {
        "cards": [card for card in described["cards"] if card["name"] not in placeholders],
        "edited": [[name, card.name] for name, card in called.items() if card and card.name != name],
        "types": list(_TYPES.get(deck.game or "", ())),
        "type_tags": list(type_tags(deck.game)),
        "role_words": [_role(deck, word) for word in role_words(deck)],
        "editing": {
            "pays": not rules or rules.payment is not None,
            "life": bool(rules and rules.play.life),
            "limits": [limit.tag for limit in rules.play.limits] if rules else [],
            "commanders": bool(deck.commanders or (game and game.leader == COMMANDER)),
        },
    }


def unread_in_order(pasted: PastedDeck, options: QuestionOptions) -> list[str]:
    """Return the cards whose unread text could change the answer, the likeliest first.

    A question that plays no cards reads no text, so the deck's aim stands in for it.
    """
    deck, rules = _under_its_rules(pasted), pasted.rules
    if rules is None:
        return []
    plays = asks_nothing(None, options) or options.get("play") is not None
    question, _ = question_or_aim(deck, rules, None, options if plays else {})
    return [card.name for card in unread_of(deck, rules, [question])]


def _under_its_rules(pasted: PastedDeck) -> Deck:
    return under_ruleset(pasted.deck, pasted.rules) if pasted.rules else pasted.deck


def _page_keys(card: Card, deck: Deck, rules: Ruleset | None) -> dict[str, Any]:
    source = GAMES[deck.game].source_type if deck.game in GAMES else ""
    kind = next((tag for tag in (source, *_TYPES.get(deck.game or "", ())) if tag in card.tags), None)
    said = reading_in_words(
        replace(card, reading="whole", text=replace(card.text, unread=())), card.provides, deck.game
    )
    number = card.cost and cost_number(card.cost, rules.payment if rules else None)
    faces = card.text.in_data.faces if card.text.in_data else ()
    printed = " // ".join(face.types for face in faces)
    return {"type": kind, "number": number, "in_words": said, "type_line": printed, "phrases": dict(_phrases(card))}


def _phrases(card: Card) -> Iterator[tuple[str, str]]:
    """Yield the text of each step, condition and event that the card's editor shows, with its English."""
    effects = card.effects
    abilities: list[Trigger | Use] = [*effects.triggers, *effects.uses]
    prices = [use.price for use in effects.uses if use.price]
    single = [(step,) for each in (effects.does, *(ability.does for ability in abilities)) for step in each]
    yield from ((steps_text(steps), commands(steps)) for steps in (*single, *prices))
    yield from ((rule_text(each.when), in_words(each.when)) for each in abilities if each.when)
    for trigger in effects.triggers:
        subject = "a card" if trigger.of else "it"
        yield f"{trigger.event} {subject}", EVENTS[trigger.event].english.format(subject)


def _role(deck: Deck, word: str) -> dict[str, str]:
    role = role_named(deck, word)
    return {"word": word, "basis": role.basis if role else "unknown", "meaning": meaning_of(word)}
