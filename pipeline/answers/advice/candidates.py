"""The few choices for a hand that are worth measuring."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import combinations

from pipeline.answers.advice.deck_mana import EARLY_TURNS, DeckMana
from pipeline.answers.advice.playtest import POSITIONS, Playtest
from pipeline.engines.exact import NamedCard
from pipeline.rules.thresholds import BY_KIND

Cards = tuple[NamedCard, ...]

_ALL_SUBSETS = 4  # every subset is tried of a hand with at most this many cards
_STEPS = 2  # each step goes from the best subset so far to the best that differs in one card


def may_go_under(mana: DeckMana, hand: Cards, under: Cards) -> bool:
    """Return whether a player would think of putting these cards under: about half of the kept hand must be lands.

    Against a goldfish a cheap answer is a blank, so none may go under in place of a spare land.
    """
    lands, going = (sum(name in mana.lands for _, name in cards) for cards in (hand, under))
    kept, size = lands - going, len(hand) - len(under)
    usual = (size + 1) // 2 if size != 5 else 2
    is_answer = any(mana.is_unseen(name) and (mana.cost(name) or 0) <= 3 for _, name in under)
    if any(mana.is_unknown(name) for _, name in under):
        return False
    return kept >= min(lands, usual) and kept <= max(lands - len(under), usual + (not is_answer or size == 5))


def dearest_first(mana: DeckMana, cards: Iterable[NamedCard]) -> Cards:
    return tuple(sorted(cards, key=lambda card: (-(mana.cost(card[1]) or 0), card)))


def subsets_to_throw(mana: DeckMana, hand: Cards, best_of: Callable[[Iterable[Cards], str], Cards]) -> Cards:
    """Return the best cards to throw back. `best_of` measures some subsets, on the games of a named stream."""
    cards = dearest_first(mana, hand)
    if len(cards) <= _ALL_SUBSETS:
        return best_of((some for size in range(len(cards)) for some in combinations(cards, size + 1)), "subsets")
    dearest = [cards[: size + 1] for size in range(len(cards))]
    best = best_of([*dearest, *((card,) for card in cards)], "subsets")
    for step in range(len(cards)):
        before, best = best, best_of([best, *_neighbours(mana, cards, best)], f"step {step}")
        if best == before or (step + 1 >= _STEPS and len(best) <= len(before)):
            break
    return best


def _neighbours(mana: DeckMana, hand: Cards, going: Cards) -> Iterator[Cards]:
    for card in Counter(hand) - Counter(going):
        yield dearest_first(mana, [*going, card])
    for place in range(len(going)):
        yield going[:place] + going[place + 1 :]


def unwanted_kinds(test: Playtest, mana: DeckMana) -> frozenset[int]:
    """Return the kinds that the best of some plain rules throws back: all above a cost, or all that are not counted."""

    def best() -> frozenset[int]:
        scenario = test.scenario
        costs = {k: mana.cost(kind.cards[0][0]) for k, kind in enumerate(scenario.kinds) if kind.count}
        counted = {term.which for rule in scenario.query.asked for term in rule.terms() if term.source in BY_KIND}
        limits = range(1, mana.income(EARLY_TURNS) + 2)
        rules = [frozenset(k for k, cost in costs.items() if cost is None or cost > limit) for limit in limits]
        trials = test.trials([*rules, frozenset(costs.keys() - counted)], test.usual.throwing)
        return test.race(trials, POSITIONS, "rules")[0]

    return test.cached("unwanted", best)
