"""Read the two lists of a comparison under one ruleset, and find the question that serves both."""

from dataclasses import replace
from typing import Any, cast

from pipeline.answers.aims import Aim, aim_of
from pipeline.answers.compare.spelling import named_alike
from pipeline.arguments import name_or_path, texts
from pipeline.cards.deck import Deck
from pipeline.cards.games import game_named
from pipeline.cards.guess import likely_rulesets
from pipeline.cards.source import DeckSource, open_source
from pipeline.cards.tagging import read_tags, whole_names
from pipeline.errors import InputError
from pipeline.language.names import fold
from pipeline.notes import silenced
from pipeline.rules.question import Question
from pipeline.rules.ruleset import Ruleset
from pipeline.service.aims import aim_with_keys, asks_nothing, question_or_aim
from pipeline.service.inputs import (
    DeckOptions,
    NameOrPath,
    QuestionOptions,
    config_dir_of,
    deck_and_ruleset,
    deck_under,
    read_deck,
    read_ruleset,
)

Pair = tuple[Deck, Deck]

_Given = Deck | DeckSource


def read_lists(
    first: Deck | NameOrPath, second: Deck | NameOrPath | None, ruleset: NameOrPath | None, options: DeckOptions
) -> tuple[Pair, Ruleset]:
    """Return both decks and their ruleset. Tags apply to both. A swap changes the second, or a copy of the first."""
    if second is None and not texts(options.get("swap"), "swap"):
        remedy = "Name a second list, or a swap that makes one."
        raise InputError("There is only one list.", remedy, field="deck", options=["swap"])
    if first == second == "-":
        raise InputError("Only one list can come from standard input.", "Name a file for the other.", field="deck")
    one = _opened(first, options)
    given = one, one if second is None else _opened(second, options)
    own = [cast(DeckOptions, {**options, "swap": (), "tags": None}), cast(DeckOptions, {**options, "tags": None})]
    rules = _ruleset(given, ruleset, own)
    if not (tags := read_tags(options.get("tags"))):
        a, b = (deck_under(each, rules, its) for each, its in zip(given, own, strict=True))
    else:
        with silenced():
            plain = [deck_under(each, rules, its) for each, its in zip(given, own, strict=True)]
        named = whole_names(tags, [card for deck in plain for card in (*deck.cards, *deck.side)])
        for its, deck in zip(own, plain, strict=True):
            its["tags"] = _held(named, deck)
        a, b = (deck_under(each, rules, its) for each, its in zip(given, own, strict=True))
        a, b = _with_tags_of(a, b, set(tags)), _with_tags_of(b, a, set(tags))
    _check_one_game(a, b)
    a, b = named_alike([a, b])
    if a.name == b.name:
        names = ("the original list", "the swapped list") if second is None else ("the first list", "the second list")
        a, b = replace(a, name=names[0]), replace(b, name=names[1])
    return (a, b), rules


def in_order(decks: Pair) -> Pair:
    """Return the lists in an order that does not depend on how they were given, so that the answer mirrors."""

    def key(deck: Deck) -> Any:
        cards = (*deck.cards, *deck.side)
        facts = [
            (c.zone, fold(c.name), c.count, str(c.cost), str(c.provides), sorted(c.tags)) for c in cards if c.count
        ]
        return sorted(facts), deck.blanks, sorted(repr(card.own_effects) for card in cards)

    return decks if key(decks[0]) <= key(decks[1]) else (decks[1], decks[0])


def question_for_both(
    decks: Pair, ruleset: Ruleset, saved: NameOrPath | None, options: QuestionOptions
) -> tuple[Question, Aim | None, list[str]]:
    """Return the user's question, or else an aim that fits both lists, with a sentence if their own aims differ."""
    decks = in_order(decks)
    if not asks_nothing(saved, options):
        every = {fold(card.name): card for deck in decks for card in deck.cards}
        return *question_or_aim(replace(decks[0], cards=tuple(every.values())), ruleset, saved, options), []
    own = _aims(decks, ruleset, options)
    aims, names = own, [usual.question for usual in ruleset.aims]
    while len({aim.name for _, aim in aims}) > 1:
        start = max(names.index(aim.name) for _, aim in aims)
        aims = _aims(decks, ruleset.model_copy(update={"aims": ruleset.aims[start:]}), options)
    deck, aim = max(aims, key=lambda each: len(each[1].passed_over))
    aim = aim_with_keys(deck, aim, options)
    if len({each.name for _, each in own}) == 1:
        return aim.question, aim, []
    alone = ", and ".join(f"{deck.name} aims {each.words}" for deck, each in own)
    return aim.question, replace(aim, passed_over=()), [f"By itself {alone}. Both are held to one aim that fits them."]


def _aims(decks: Pair, ruleset: Ruleset, options: DeckOptions) -> list[tuple[Deck, Aim]]:
    """Return the aim of each deck that has one. Raise only if neither has."""
    aims, faults = [], []
    for deck in decks:
        try:
            aims.append((deck, aim_of(deck, ruleset, config_dir_of(options))))
        except InputError as error:
            faults.append(error)
    if not aims:
        raise faults[0]
    return aims


def _opened(deck: Deck | NameOrPath, options: DeckOptions) -> _Given:
    return deck if isinstance(deck, Deck) else open_source(name_or_path(deck, "deck"), config_dir_of(options))


def _ruleset(given: tuple[_Given, _Given], named: NameOrPath | None, own: list[DeckOptions]) -> Ruleset:
    """Return the named ruleset, or else the one that either list surely tells."""
    if named is not None:
        return read_ruleset(named, own[0])
    with silenced():
        decks = [each if isinstance(each, Deck) else read_deck(each, None, own[0]) for each in given]
    _check_one_game(*decks)
    sure = {guess.names[0]: deck for deck in decks if (guess := likely_rulesets(deck)).sure}
    if len(sure) > 1:
        cause = f"The lists are for different formats, {' and '.join(sure)}."
        raise InputError(cause, "Name one ruleset for both.", field="ruleset", options=["ruleset"])
    return deck_and_ruleset(next(iter(sure.values()), decks[0]), None, {"config_dir": config_dir_of(own[0])})[1]


def _check_one_game(first: Deck, second: Deck) -> None:
    one, other = game_named(first.game), game_named(second.game)
    if one and other and one != other:
        cause = f"{first.name} is a list for {one.title}, and {second.name} for {other.title}."
        raise InputError(cause, "Compare two lists of one game.", field="deck")


def _held(tags: dict[str, list[str]], deck: Deck) -> dict[str, list[str]]:
    own = {fold(card.name) for card in (*deck.cards, *deck.side)}
    return {tag: held for tag, names in tags.items() if (held := [name for name in names if fold(name) in own])}


def _with_tags_of(deck: Deck, other: Deck, tags: set[str]) -> Deck:
    """Return the deck with no copies of the other's tagged cards, so that no role is proposed in the tag's place."""
    own = {fold(card.name) for card in deck.cards}
    absent = [card for card in other.cards if card.own_tags & tags and fold(card.name) not in own]
    return replace(deck, cards=(*deck.cards, *(replace(card, count=0) for card in absent)))
