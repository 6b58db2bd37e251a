"""A first hand, dealt at random, to ask advice about."""

import random
from collections import Counter

from pipeline.answers.naming import named_cards
from pipeline.answers.prepare import prepare
from pipeline.arguments import any_seed, one_of
from pipeline.cards.blanks import with_blanks
from pipeline.cards.deck import Deck
from pipeline.engines.exact import odds_by_cards_seen
from pipeline.errors import InputError
from pipeline.rules.question import BEST, Question
from pipeline.rules.ruleset import SEATS
from pipeline.service.inputs import Place, deck_and_ruleset

_MOST_DEALS = 2_000


def deal_hand(deck: Deck | Place, ruleset: Place | None = None, seat: str = "first", seed: int = 0) -> list[str]:
    """The names as `advise` takes them. A hand that the game would deal again is dealt again."""
    cards, rules = deck_and_ruleset(deck, ruleset, {})
    asked = Question(goal="True", turns=0, mulligan=BEST)  # blanks are named by the mulligan; nothing is solved
    scenario = prepare(with_blanks(cards), rules, asked, one_of(seat, "seat", SEATS))
    deal, rest, shuffler = scenario.deal, named_cards(scenario), random.Random(any_seed(seed))
    starting = [rest.pop([name for _, name in rest].index(each)) for each in cards.starts_in_hand]
    for _ in range(_MOST_DEALS):
        hand = starting + shuffler.sample(rest, deal.hand - len(starting))
        held = Counter(kind for kind, _ in hand)
        if odds_by_cards_seen([held[kind] for kind in range(len(scenario.kinds))], deal.redeal_until, len(hand))[-1]:
            return [name for _, name in hand]
    raise InputError(f"None of {_MOST_DEALS:,} deals gave a hand that {rules.name} allows.", "Pick one.", field="hand")
