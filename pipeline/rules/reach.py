"""Which cards and colours can matter in a played game. All else is compiled away, so that more cards are alike."""

from collections.abc import Iterable, Sequence

from pipeline.errors import InputError
from pipeline.rules.play import MOST_COLOURS, Action, InPlay, Play
from pipeline.rules.scope import Reach, Scope
from pipeline.rules.thresholds import ONLY_IN_PLAY, Rule


def reach_of(play: Play, scope: Scope, asked: Rule) -> Reach:
    """Follow the actions that the player can choose, from the cards that a game starts with."""
    game = scope.game
    chosen = _worth_playing(play, scope, asked) if play.best else play.actions
    present = {*(n for n, card in enumerate(game.cards) if card.count), *play.commanders, *play.coin}
    in_play, before = set(game.start.played if game.start else ()), -1
    while before < len(present) + len(in_play):
        before = len(present) + len(in_play)
        actions = [action for action in chosen if action.kind in (in_play if action.using else present)]
        steps = [step for action in actions for step in action.steps]
        steps += [step for position in in_play for step in play.cards[position].enters + play.cards[position].dies]
        in_play.update(action.becomes for action in actions)
        for step in steps:
            if step.verb == "create" or step.source == "side":
                present |= step.matches
            if step.to in ("play", "play tapped"):
                in_play |= step.matches & present
        present |= in_play
    return Reach(frozenset(present), frozenset(in_play))


def colours_of(play: Play, reach: Reach) -> str:
    """The letters of those that are both asked for and given. No others need a bit."""
    prices = [*play.casts, *(action.price for action in play.actions if action.becomes in reach.in_play)]
    gifts = [*(play.cards[position].gives for position in reach.in_play), *(step.mana for step in play.steps())]
    wanted = _union(symbol for price in prices for way in price for symbol in way.symbols)
    given = _union(symbol for gift in gifts for symbol in gift.symbols)
    letters = "".join(letter for bit, letter in enumerate(play.letters) if (wanted & given) >> bit & 1)
    if len(letters) > MOST_COLOURS:
        cause = f"The costs use {len(letters)} colours, past the limit of {MOST_COLOURS}."
        raise InputError(cause, "Use fewer.", field="deck")
    return letters


def _union(symbols: Iterable[int]) -> int:
    bits = 0
    for symbol in symbols:
        bits |= symbol
    return bits


def _worth_playing(play: Play, scope: Scope, asked: Rule) -> Sequence[Action]:
    """Under best, a card that does nothing, and that nothing notices in play, is no worse off in the hand."""
    steps, rules = list(play.steps()), set(play.rules())
    empty_hand_helps = scope.ruleset.draws_up_to or any(step.verb == "draw_until" for step in steps)
    falls_with_casts = -1 in asked.trend(lambda step: step.weights("cast"))
    spending_helps = falls_with_casts or any(rule.uses("cast") for rule in rules)
    if empty_hand_helps or spending_helps:
        return play.actions
    noticed = {position for rule in (asked, *rules) for position in _noticed(rule)}
    noticed.update(action.kind for action in play.actions if action.using)
    counted = {term.which for rule in (asked, *rules) for term in rule.terms() if term.source == "hand"}
    for step in steps:
        if (step.source, step.to) == ("hand", "gone"):
            noticed |= step.matches & counted  # in play it would be safe from the discard
        elif step.source in ("hand", "play", "gone"):
            noticed |= step.matches
    return [
        action
        for action in play.actions
        if action.steps
        or action.leaves
        or action.mode
        or action.kind in (*noticed, *play.commanders)
        or play.cards[action.becomes] != InPlay(action.kind)
    ]


def _noticed(rule: Rule) -> Iterable[int]:
    """The cards of which the rule can tell whether they were played."""
    for step in rule.steps:
        weights = {(source, which): weight for source, which, weight in step.terms}
        for source, which in weights:
            if source in ("hand", "played"):
                if weights.get(("hand", which)) != weights.get(("played", which)):
                    yield which
            elif source in (*ONLY_IN_PLAY, "gone"):
                yield which
