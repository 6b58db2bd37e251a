"""What an answer about a Magic deck takes for granted because of the words that its question uses."""

import re
from collections.abc import Iterable, Iterator, Sequence

from pipeline.answers.naming import quoted
from pipeline.cards.deck import OF_TYPE, Card, Deck
from pipeline.cards.text import as_played
from pipeline.cards.text.magic.tags import SPELL_FRONT, is_creature_type
from pipeline.errors import listing
from pipeline.language.abilities import AddsTag, Effects, ExtraMana
from pipeline.language.cost import letters_in, quoted_cost
from pipeline.language.names import fold
from pipeline.language.nodes import Node
from pipeline.language.parser import parse_valid
from pipeline.rules.question import Question
from pipeline.rules.ruleset import Ruleset
from pipeline.rules.words import quoted_in, words_used

_MOST_NAMED = 5
_FLASH = re.compile(r"^Flash\b", re.MULTILINE)
_FIGHTING = {"won", "opponents_out", "opponents", "opponent_life", "poison"}


def magic_in_words(deck: Deck, ruleset: Ruleset, questions: Sequence[Question]) -> Iterator[str]:
    """Yield the sentences for questions that differ only in their goal or measure."""
    if deck.game != "magic":
        return
    question = questions[0]
    rules = parse_valid([*(each.asked for each in questions), question.given, question.mulligan])
    words = {word for rule in rules for word in rule.words()}
    tags = {fold(node.value) for rule in rules for _, node in quoted_in(rule)}
    cards = (deck if question.play is None else as_played(deck)).in_game
    if "can_pay" in words:
        yield from _sources_unplayed(cards) if question.play is None else _sources_played(cards)
    yield from _costs_by_name(cards, rules)
    yield from _faces_and_types(cards, words, tags)
    if question.play is not None:
        yield from _playing(cards, question, tags)
        if ruleset.play.opponents > 1 and words & _FIGHTING:
            yield "All your attackers attack one opponent, the first who is still in."


def _naming(lead: str, cards: Iterable[Card]) -> Iterator[str]:
    if names := [quoted(card.name) for card in cards]:
        yield f"{lead}: {listing(names, _MOST_NAMED)}."


def _sources_unplayed(cards: Sequence[Card]) -> Iterator[str]:
    read = [card for card in cards if card.text.in_data and "provides" not in card.own_keys]
    lands = [card for card in read if "land" in card.tags and card.provides]
    yield from _naming("can_pay counts one mana for each of these, which can give more", filter(_gives_more, lands))
    yield from _naming(
        "can_pay counts the mana of these lands, whatever its conditions and costs",
        (card for card in lands if _has_mana_use(card) and not (card.text.provides and card.text.provides.symbols)),
    )
    yield from _naming(
        "can_pay leaves out the colours of these lands that pay only for some spells, or that have a cost",
        (card for card in lands if letters_in(card.provides) == {"C"} and _adds_a_colour(card.effects)),
    )
    others = (card for card in read if not card.provides and "land" not in card.tags)
    yield from _naming(
        "can_pay counts no mana from cards that are not lands",
        (card for card in others if letters_in(card.text.provides) or _adds_mana(card.effects)),
    )


def _sources_played(cards: Sequence[Card]) -> Iterator[str]:
    yield "can_pay counts every source in hand or in play, tapped or not, and whatever has been spent."
    yield from _naming("can_pay leaves out mana that comes from a use, as for", filter(_has_mana_use, cards))


def _adds_mana(effects: Effects) -> bool:
    return any(step.verb == "add" for step in effects.steps())


def _has_mana_use(card: Card) -> bool:
    return any(step.verb == "add" for use in card.effects.uses for step in use.does)


def _adds_a_colour(effects: Effects) -> bool:
    return any(letters_in(quoted_cost(s.text)) - {"C"} for s in effects.steps() if s.verb == "add" and s.text)


def _gives_more(card: Card) -> bool:
    """Return whether a land can give more than one mana, after what it costs to use."""
    gains = [len(card.text.provides.symbols)] if card.text.provides else []
    for use in card.effects.uses:
        for step in use.does:
            if step.verb != "add" or not step.text:
                continue
            if step.n.shape != "number":
                return True
            made = int(step.n.value) * len(quoted_cost(step.text).symbols)
            gains.append(made - (use.cost.mana_value if use.cost else 0))
    return max(gains, default=0) > 1


def _costs_by_name(cards: Sequence[Card], rules: Sequence[Node]) -> Iterator[str]:
    """Say how the rare symbols are read in the cost of a card that `can_pay` or `can_cast` names."""
    calls = (node for rule in rules for node in rule.walk() if node.shape == "call")
    names = {fold(call.parts[0].value) for call in calls if call.value in ("can_pay", "can_cast")}
    named = [card for card in cards if names & {fold(card.name), *card.aliases}]
    yield from _naming(
        "X is 0 where the question asks for the cost of", (card for card in named if "X" in letters_in(card.cost))
    )
    yield from _naming("Phyrexian mana is free in the cost of", (c for c in named if "P" in letters_in(c.cost)))
    yield from _naming("Only the first half's cost is asked of", filter(_is_split, named))


def _is_split(card: Card) -> bool:
    return bool(card.text.in_data and card.text.in_data.details.get("layout") == "split")


def _faces_and_types(cards: Sequence[Card], words: set[str], tags: set[str]) -> Iterator[str]:
    yield from _naming(
        "A spell with a land on its back counts under the types of both faces",
        (card for card in cards if SPELL_FRONT in card.text.tags and tags & card.tags - {SPELL_FRONT}),
    )
    if words & {"cost", "played_cost"}:
        yield from _naming("A split card has the cost of its first half", filter(_is_split, cards))
    subtypes = {word for card in cards if "creature" in card.tags for word in card.subtypes or ()}
    if asked := {tag.removesuffix(OF_TYPE) + OF_TYPE for tag in tags & subtypes}:
        types = {*filter(is_creature_type, asked)}
        changelings = (card for card in cards if "Changeling" in card.text.printed_text)
        yield from _naming(
            "The question does not count a changeling as every creature type",
            (card for card in changelings if types - card.tags - (card.subtypes or set())),
        )


def _playing(cards: Sequence[Card], question: Question, tags: set[str]) -> Iterator[str]:
    asked = {*tags, *(tag + OF_TYPE for tag in tags)}
    yield from _naming(
        "The question does not count the types that these give to other cards",
        (c for c in cards if any(isinstance(each, AddsTag) and each.tag in asked for each in c.effects.statics)),
    )
    if any(("instant" in card.tags and card.effects.does) or _FLASH.search(card.text.printed_text) for card in cards):
        yield "Nothing is played in answer to a spell or a trigger, or in an opponent's turn."
    yield from _naming(
        "A symbol such as {2/W} is paid with its colour whenever it can be, for",
        (card for card in cards if "2" in letters_in(card.cost)),
    )
    in_play = {*map(fold, question.start.played)} if question.start else set()
    yield from _naming(
        "These start with the counters that they enter with",
        (card for card in cards if card.effects.counters and in_play & {fold(card.name), *card.aliases}),
    )
    with_x = [card for card in cards if "X" in letters_in(card.cost) and card.effects]
    if question.plays_auto:
        yield from _naming("X is 0 or one of the eight largest that can be paid, for", with_x)
    elif not question.plays_best:
        yield from _naming("Written rules make X as large as they can, for", with_x)
        optional = filter(_has_an_offer, cards)
        yield from _naming('Written rules take each "you may" and "up to" in full, for', optional)
        if any(rule.strip().lower() == "true" or "using" in words_used(rule) for rule in question.play or ()):
            return
        by_use = (c for c in cards if _has_mana_use(c) or any(isinstance(s, ExtraMana) for s in c.effects.statics))
        yield from _naming("Mana from a use comes only when a play rule takes that use, as for", by_use)


def _has_an_offer(card: Card) -> bool:
    steps = [*card.effects.steps()]
    decides = any(step.verb == "decide" for step in steps) and "you may" in card.text.printed_text.lower()
    return decides or any("may" in step.flags for step in steps)
