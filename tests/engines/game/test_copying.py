"""A snapshot must bring back all that a copy does, since each has its own list of the state's parts."""

from random import Random

import pytest

from pipeline.engines.game import GameState, apply
from pipeline.engines.game.copying import Snapshots, restore, save
from pipeline.engines.game.hashing import game_hash
from pipeline.engines.game.jit import allocate
from pipeline.engines.game.state import STOP
from tests.engines.bodies.generate import scenario
from tests.engines.game.by_hand import check_cards, copied, dealt
from tests.engines.game.test_stepping import outcome, play_at_random


@pytest.mark.parametrize("seed", range(4))
def test_a_restored_snapshot_plays_on_as_a_copy_does(seed):
    packer, game = dealt(scenario(seed), seed)
    snapshots, stops = allocate(Snapshots), 0
    for _ in play_at_random(packer, game, Random(seed)):
        if game.option_count:
            twin, restored = copied(game), allocate(GameState)
            save(game, snapshots, 8)
            restore(restored, snapshots, 8)
            for each in (twin, restored):
                apply(packer.tables, each, STOP if game.may_stop and stops % 2 else 0)
            check_cards(packer, restored)
            assert outcome(restored) == outcome(twin)
            assert game_hash(packer.tables, restored) == game_hash(packer.tables, twin)
            stops += 1
    assert stops >= 3
