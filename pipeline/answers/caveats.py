"""Where a right number could be taken for the answer to another question, say so."""

from collections.abc import Iterator
from dataclasses import dataclass

from pipeline.cards.blanks import is_blank
from pipeline.cards.deck import Deck
from pipeline.cards.games import PLAIN_GAMES, game_named
from pipeline.cards.lists.star_wars import Base, unusual_base
from pipeline.cards.text import as_played
from pipeline.errors import listing
from pipeline.language.abilities import Effects
from pipeline.language.cost import Cost
from pipeline.language.names import fold
from pipeline.language.nodes import Written
from pipeline.language.parser import parse
from pipeline.notes import inform, warn
from pipeline.rules.faces import never_played
from pipeline.rules.question import Question
from pipeline.rules.ruleset import Ruleset
from pipeline.rules.scenario import Scenario
from pipeline.rules.selectors import cost_number
from pipeline.rules.words import always_zero, words_used

MARK = "*"  # beside the figures that a caveat is about

_MOST_NAMED = 8
_MANY_MORE = 5  # cards above the usual size; no sideboard or market is smaller


@dataclass(frozen=True)
class Caveat:
    """A remark that belongs beside the figures of some turns."""

    turns: range
    text: str
    options: tuple[str, ...] = ()


def caveats(deck: Deck, ruleset: Ruleset, question: Question, scenario: Scenario) -> Iterator[Caveat]:
    """Yield a caveat for the turns on which can_pay could mislead.

    can_pay counts sources in hand, so it holds on turns when so many cannot yet be in play.
    """
    source = ruleset.play.free_tag or "source"
    lead = f"can_pay counts each {source} in hand, but only one a turn can be played, and none on turn 0."
    live = [turn for turn, rule in zip(scenario.turns, scenario.query.asked, strict=True) if rule.uses("hand")]
    for cost, turn in _soonest_payment(deck, ruleset, question, question.asked):
        if live and live[0] < turn:
            rule = f'turn >= {turn} and can_pay("{cost}")'
            ask = f'For paying on curve, ask {rule}; for real timing, ask can_cast("{cost}")'
            ending, options = (".", ()) if scenario.play else (" with play.", ("play",))
            yield Caveat(range(live[0], turn), f"{lead} {ask}{ending}", options)
    for cost, turn in _soonest_payment(deck, ruleset, question, question.given):
        if scenario.last_turn < turn:
            yield Caveat(scenario.turns, f"The condition's {lead} {cost} cannot be paid so before turn {turn}.")


def warn_of_question(deck: Deck, ruleset: Ruleset, question: Question) -> None:
    """Warn of words that are always 0, of effects that are not played, and of choices that are left to chance."""
    for word, reason in always_zero(ruleset, question).items():
        forced = word == "mulligans" and ruleset.redeal_until and not question.start
        warn(f"{word} is always 0 {reason}." + " For the re-deals that the game forces, ask redeals." * bool(forced))
    cards = deck.in_game
    if question.play is None:
        if acting := [card.name for card in cards if card.fault or _acts(card.effects)]:
            inform(f"The effects of {listing(acting, 3)} were not played. To play them, set play to auto.", "play")
    elif unplayable := [card for card in never_played(as_played(deck), ruleset) if not is_blank(card)]:
        warn(f"These have no cost, and are never played: {listing((card.name for card in unplayable), _MOST_NAMED)}.")
    if (
        question.play is not None
        and ruleset.play.ink
        and not (question.discard or question.plays_best or question.plays_auto)
    ):
        warn("There are no discard rules, so the ink is chosen at random.", "discard")


def _acts(effects: Effects) -> bool:
    return bool(effects.does or effects.uses or effects.triggers or effects.modes)


def _soonest_payment(deck: Deck, ruleset: Ruleset, question: Question, rule: str | None) -> list[tuple[str, int]]:
    """Return the dearest cost in the rule's can_pay, if any, and the first turn when one source a turn pays it."""
    if "can_pay" not in words_used(rule):
        return []
    by_name = {fold(name): card for card in (*deck.side, *deck.cards) for name in (card.name, *card.aliases)}
    calls = [node for node in parse(Written(rule or "", "")).walk() if (node.shape, node.value) == ("call", "can_pay")]
    texts = [call.parts[0].value for call in calls]
    costs = {text: card.cost if (card := by_name.get(fold(text))) else None for text in texts}
    amounts = {text: cost_number(cost or Cost.parse(text), ruleset.payment) for text, cost in costs.items()}
    dearest, start = max(amounts, key=amounts.__getitem__), question.start
    amount = max(amounts[dearest], 1)
    if not start:
        return [(dearest, amount)]
    in_play = sum(bool(card.provides) for name in start.played if (card := by_name.get(fold(name))))
    return [(dearest, start.turn + amount - in_play - bool(start.turn))]


def warn_of_size(deck: Deck, ruleset: Ruleset) -> None:
    """Warn of a size that the ruleset forbids, and of a legal one that suggests cards which are not really drawn."""
    game, usual, legal = game_named(deck.game), ruleset.deck_size, ruleset.allows_size(deck.size)
    under = ruleset.name
    if base := unusual_base(deck):
        if base.hand:
            _warn_of_hand(base, ruleset)
        if base.more_cards:
            usual, under = usual + base.more_cards, f"{ruleset.name} with the base {base.name}"
            legal = deck.size >= usual
    cards, extra = "1 card" if deck.size == 1 else f"{deck.size} cards", deck.size - usual
    fact = f"{deck.name} has {cards} to draw from; the usual size under {under} is {usual}."
    leader = game.leader if game else "leader"
    if legal:
        if extra >= _MANY_MORE:
            say = inform if deck.side else warn  # a list that sets some cards apart has likely done so for all
            say(f"{fact} That is legal, but check that it holds no sideboard or other cards that are never drawn.")
        elif extra > 0 and deck.game in PLAIN_GAMES and leader and not deck.side:
            warn(f"{fact} If it holds a {leader}, set that aside.", "set_aside")
        return
    fitting = [each.ruleset for each in (game.formats if game else ()) if each.sizes.start == deck.size]
    if fitting and ruleset.name not in fitting and extra < -_MANY_MORE:
        fact += f" For {cards} there is the ruleset {fitting[0]}."
    if extra < 0:
        warn(f"{fact} To fill it with blanks, set its size to {usual}.", "size")
    elif extra <= 2 and leader:
        warn(f"{fact} If it holds a {leader}, set that aside.", "set_aside")
    else:
        warn(fact)


def _warn_of_hand(base: Base, ruleset: Ruleset) -> None:
    if ruleset.hand.first != base.hand:
        warn(
            f"The base {base.name} {base.rule}, but these odds are for a hand of {ruleset.hand.first}. "
            f'For that base, use a copy of the ruleset with "hand: {base.hand}".',
            "ruleset",
        )
