"""Compile the cards' effects, the ruleset's limits and the player's rules into a Play."""

from collections.abc import Iterator
from dataclasses import replace
from string import ascii_uppercase

from pipeline.cards.deck import Card, Deck
from pipeline.cards.missing import require
from pipeline.language.names import fold
from pipeline.language.nodes import Node, Written
from pipeline.rules.compiler import Current
from pipeline.rules.effects import CardCompiler, PlayLimit, Shared
from pipeline.rules.game_cards import faces
from pipeline.rules.paying import Colours
from pipeline.rules.play import Action, Ink, InPlay, Play
from pipeline.rules.preferences import Ranking, RuleList, by_rule
from pipeline.rules.rulebook import barred
from pipeline.rules.ruleset import Ruleset
from pipeline.rules.scope import Scope
from pipeline.rules.thresholds import NEVER


def compile_play(scope: Scope, letters: str = ascii_uppercase) -> Play:
    """Each of the game's cards is still a kind of its own here. `letters` are the colours that get a bit."""
    game, ruleset, question = scope.game, scope.ruleset, scope.question
    _require_provides(scope)
    rules, take, discard = (
        RuleList(key, () if question.plays_best else getattr(question, key), scope)
        for key in ("play", "take", "discard")
    )
    colours, limits, income = Colours(letters, ruleset.payment), list(_limits(scope)), ruleset.play.income
    shared = Shared(scope, barred(scope, "card", "redeals"), colours, limits, take, discard)
    cards = {position: CardCompiler(shared, position) for position in sorted(scope.reach.present)}
    in_play = {position: cards[position].in_play() for position in sorted(scope.reach.in_play)}
    ranked = [each for position in in_play for each in _actions(cards[position], position, rules, scope)]
    ink = _ink(scope, discard)  # its rules may add to the casts
    return Play(
        payment=ruleset.payment,
        colours=len(letters),
        letters=letters,
        cards=tuple(in_play.get(position) or InPlay(game.home(position)) for position in range(len(game.cards))),
        actions=tuple(action for action, _ in ranked),
        prefers=by_rule({number: ranking for number, (_, ranking) in enumerate(ranked)}),
        best=question.plays_best,
        casts=tuple(map(colours.price, scope.casts)),
        limits=tuple(limit.by_turn for limit in limits),
        income=income.by_turn(scope.seat, question.turns) if income else (),
        most_at_refill=income.most if income else None,
        ink=ink,
        commanders=tuple(game.commanders),
        side=tuple(position for position in game.side if position in scope.reach.present),
        coin=(game.coin,) if game.coin is not None and scope.seat == "second" and not game.start else (),
    )


def can_be_played(card: Card, ruleset: Ruleset) -> bool:
    """In the ordinary way."""
    if ruleset.payment is None:
        effects = card.effects
        return any(key is not None for key in (effects.does, *effects.uses, effects.when, effects.enters, effects.dies))
    free_tag = ruleset.play.free_tag
    return card.cost is not None or (free_tag is not None and fold(free_tag) in card.tags)


def never_played(deck: Deck, ruleset: Ruleset) -> list[Card]:
    """The cards that can never be played for lack of a cost."""
    cards = [card for card in (*deck.commanders, *deck.cards) if card.count and ruleset.payment]
    return [card for card in cards if not any(can_be_played(way, ruleset) for _, way in [("", card), *faces(card)])]


def _require_provides(scope: Scope) -> None:
    """A card that is played may not be taken to give nothing just because nobody has said what it gives."""
    if scope.ruleset.pays_with_sources:
        played = tuple(card for card in scope.selectors.deck.cards if can_be_played(card, scope.ruleset))
        require(replace(scope.game.deck, cards=played), "provides", "play")


def _actions(card: CardCompiler, position: int, rules: RuleList, scope: Scope) -> Iterator[tuple[Action, Ranking]]:
    """Those that are possible, and that some rule can choose."""
    is_played = position == scope.game.coin or can_be_played(scope.game.cards[position], scope.ruleset)
    for action in (card.playing(), *card.uses()):
        if (action.using or is_played) and action.price and action.when != NEVER:
            ranking = rules.ranking(Current(action.kind, action.using, action.mode), action.using and action.leaves)
            if ranking or scope.question.plays_best:
                yield action, ranking


def _limits(scope: Scope) -> Iterator[PlayLimit]:
    """An exemption from the first turn's figure takes a second limit, which holds for all."""
    for limit in scope.ruleset.play.limits:
        by_turn = limit.by_turn(scope.seat, scope.question.turns)
        yield PlayLimit(fold(limit.tag), limit.exempt and fold(limit.exempt), by_turn)
        if limit.exempt is not None:
            yield PlayLimit(fold(limit.tag), None, (0, *(max(plays, limit.per_turn) for plays in by_turn[1:])))


def _ink(scope: Scope, discard: RuleList) -> Ink | None:
    ink, start = scope.ruleset.play.ink, scope.question.start
    if ink is None:
        return None
    tag = Written(ink.tag or "", f"ruleset {scope.ruleset.name}, ink", "ruleset", from_data=True)
    matches = scope.outside_play & scope.select(Node("text", 0, ink.tag) if ink.tag else None, tag)
    by_turn = ink.by_turn(scope.seat, scope.question.turns)
    already = 0 if start is None else sum(by_turn[: start.turn]) if start.ink is None else start.ink
    return Ink(by_turn, matches, discard.among(matches), already)
