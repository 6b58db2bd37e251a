"""Refuse a played question whose answer would only tell that there is no way to play a card."""

from collections.abc import Iterator

from pipeline.cards.deck import Card
from pipeline.cards.missing import blanks_in_words, quoted_names, require_cost
from pipeline.language.build import FALSE
from pipeline.language.names import fold
from pipeline.language.nodes import Node, Written
from pipeline.language.parser import parse
from pipeline.language.words import WORDS, Tally
from pipeline.notes import warn
from pipeline.rules.faces import all_faces, can_be_played, cards_to_play, never_played
from pipeline.rules.scenario import Scenario
from pipeline.rules.scope import Scope
from pipeline.rules.thresholds import NEVER, ONLY_IN_PLAY
from pipeline.rules.words import quoted_in

_OF_PLAYED_CARDS = {
    word.name
    for word in WORDS.values()
    if word.reads and all((each.name if isinstance(each, Tally) else each) in ONLY_IN_PLAY for each in word.reads)
}


def refuse_unplayable(scenario: Scenario, scope: Scope) -> None:
    """Refuse a rule that waits for a card of unknown cost, or for a commander that cannot be played.

    Other cards may be unplayable, unless the goal then never holds.
    """
    deck = scope.game.deck
    is_hopeless = set(scenario.query.goals) == {NEVER}
    for key in ("goal", "measure", "given"):
        written = Written(getattr(scope.question, key) or "True", key, key)
        for node, cards in _waited_for(written, scope):
            require_cost(deck, cards, f'{key}: playing "{node.value}"')
            if (key == "goal" and is_hopeless) or any(card in deck.commanders for card in cards):
                raise node.fault(*_reason(cards))
    for sentence in blanks_in_words(deck):
        warn(sentence)


def _reason(cards: tuple[Card, ...]) -> tuple[str, str, tuple[str, ...]]:
    """Return the cause, the remedy and the details of a refusal."""
    if not (unread := [card for card in cards if _is_unread(card)]):
        cause = f"there is no cost to play {quoted_names(cards)} for, so this would only count 0."
        return cause, "Give each a cost in the deck file, or a land its tag.", ()
    cause = f"there is no way to play {quoted_names(unread)} by the text that was read, so this would only count 0."
    texts = tuple(f"Not read of {card.name}: {' '.join(card.text.unread)}" for card in unread[:3] if card.text.unread)
    return cause, "Say what it costs and does in a deck file, or ask whether you hold it.", texts


def _waited_for(written: Written, scope: Scope) -> Iterator[tuple[Node, tuple[Card, ...]]]:
    """Yield each quoted word that counts cards once they are played, with those that nothing can bring into play."""
    game = scope.game
    unplayable = _unplayable(scope)
    for word, node in quoted_in(parse(written)) if unplayable else ():
        names = {fold(game.cards[position].name) for position in scope.selectors.select(node)}
        # A commander is in no hand, so every word that counts it waits for it to be played.
        waiting = [card for card in unplayable if word in _OF_PLAYED_CARDS or card in game.deck.commanders]
        if cards := tuple(card for card in waiting if fold(card.name) in names):
            yield node, cards


def _unplayable(scope: Scope) -> list[Card]:
    """Return the cards that have no cost, or whose unread text bars them, and that no step puts into play."""
    game, ruleset = scope.game, scope.ruleset

    def is_barred(card: Card) -> bool:
        ways = all_faces(card)
        return not any(can_be_played(way, ruleset) and (way.effects.when != FALSE or way.effects.ways) for way in ways)

    unread = [card for card in cards_to_play(game.deck) if _is_unread(card)]
    cards = {card.name: card for card in (*never_played(game.deck, ruleset), *filter(is_barred, unread))}
    brought = {fold(game.cards[position].name) for position in scope.reach.in_play | scope.reach.played}
    brought |= {fold(game.cards[position].name) for position in (game.start.casts if game.start else ())}
    return [card for card in cards.values() if fold(card.name) not in brought]


def _is_unread(card: Card) -> bool:
    return card.reading in ("part", "none")
