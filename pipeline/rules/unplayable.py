"""Refuse a played question whose answer would only tell that nobody has said what a card costs."""

from collections.abc import Iterator
from dataclasses import replace

from pipeline.cards.deck import Card
from pipeline.cards.missing import quoted_names, require
from pipeline.language.names import fold
from pipeline.language.nodes import Node, Written
from pipeline.language.parser import parse
from pipeline.language.words import WORDS, Tally
from pipeline.rules.faces import never_played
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
    """Refuse an unknown cost and a commander with none. Other cards may lack one, unless the goal then never holds."""
    deck = scope.game.deck
    is_hopeless = set(scenario.query.goals) == {NEVER}
    for key in ("goal", "measure", "given"):
        written = Written(getattr(scope.question, key) or "True", key, key)
        for node, cards in _waiting_for_a_cost(written, scope):
            require(replace(deck, cards=cards), "cost", f'{key}: playing "{node.value}"')
            if (key == "goal" and is_hopeless) or any(card in deck.commanders for card in cards):
                cause = f"there is no cost to play {quoted_names(cards)} for, so this would only count 0."
                raise node.fault(cause, "Give each a cost in the deck file, or a land its tag.")


def _waiting_for_a_cost(written: Written, scope: Scope) -> Iterator[tuple[Node, tuple[Card, ...]]]:
    """Yield each quoted word that counts cards once they are played, with those that nothing can bring into play."""
    game = scope.game
    brought = {fold(game.cards[position].name) for position in scope.reach.in_play}
    costless = [card for card in never_played(game.deck, scope.ruleset) if fold(card.name) not in brought]
    for word, node in quoted_in(parse(written)) if costless else ():
        names = {fold(game.cards[position].name) for position in scope.selectors.select(node)}
        # A commander is in no hand, so every word that counts it waits for it to be played.
        waiting = [card for card in costless if word in _OF_PLAYED_CARDS or card in game.deck.commanders]
        if cards := tuple(card for card in waiting if fold(card.name) in names):
            yield node, cards
