"""Games with cards in play, stepped at random in plain Python, where every index is checked."""

from collections import Counter
from random import Random

import pytest

from pipeline.language.steps import BENCH_VERBS, VERBS
from pipeline.rules.piles import PILE_VERBS
from tests.engines.bodies.generate import POOL, scenario
from tests.engines.game.by_hand import check_cards, dealt
from tests.engines.game.test_stepping import play_at_random


def test_the_pool_has_every_verb_that_the_other_generators_lack():
    elsewhere = {*PILE_VERBS, *BENCH_VERBS, "gain_life", "win"}
    assert {step.verb for card in POOL for step in card.effects.steps()} >= VERBS.keys() - elsewhere


def stops_of(seed):
    packer, game = dealt(scenario(seed), seed)
    game.pauses, prompts = seed % 2 == 1, Counter()
    for _ in play_at_random(packer, game, Random(seed)):
        check_cards(packer, game)
        prompts[game.prompt] += 1
    assert not game.is_broken
    return prompts


@pytest.mark.parametrize("seed", [*range(8), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(8, 40))])
def test_no_card_is_made_or_lost(seed):
    assert stops_of(seed).total() >= 4
