"""The kernel's random generator, and its cache."""

import logging

import numpy as np
import pytest
from numba import njit

from pipeline import load_deck
from pipeline.answers.prepare import prepare
from pipeline.engines.simulate import loading
from pipeline.engines.simulate.kernel.chance import below
from pipeline.engines.simulate.kernel.memory import table_at
from pipeline.engines.simulate.layout import LANES
from pipeline.engines.simulate.setting import set_table
from pipeline.rules.question import load_question
from pipeline.rules.ruleset import load_ruleset

WORD = 2**64 - 1


def xoshiro256_plus_plus(a, b, c, d):
    def rotated(word, by):
        return (word << by | word >> (64 - by)) & WORD

    while True:
        yield (rotated((a + d) & WORD, 23) + a) & WORD
        a, b, c, d = a ^ d ^ b, b ^ c ^ a, (c ^ a ^ b << 17) & WORD, rotated(d ^ b, 45)


@njit
def roll(address):
    table = table_at(address)
    table.scratch[0] = below(table.random, table.lane[0])


def test_the_reference_generator_gives_its_published_numbers():
    stream = xoshiro256_plus_plus(1, 2, 3, 4)
    assert [next(stream) for _ in range(3)] == [41943041, 58720359, 3588806011781223]


def test_each_lane_scales_32_bits_of_xoshiro_with_no_rounding():
    scenario = prepare(load_deck("all_pairs"), load_ruleset("hearthstone"), load_question("find_key_card"), "first")
    table, random = set_table(scenario, None), np.random.default_rng(0)
    words = table.words()
    states = table.random.view(np.uint64).reshape(-1, 4, 16)
    states[:] = random.integers(0, 2**64, states.shape, np.uint64)
    streams = [[xoshiro256_plus_plus(*state) for state in part.T.tolist()] for part in states]
    for _ in range(200):
        table.lane[0] = random.integers(0, 1001, LANES)
        roll(words.ctypes.data)
        halves = np.array([[next(stream) for stream in part] for part in streams], np.uint64).view(np.uint16)
        bits = (halves[:, :32].astype(np.int64) << 16 | halves[:, 32:]).ravel()
        assert (table.scratch[0] == bits * table.lane[0] >> 32).all()


def stand_in(address, key, other_key, first_game, end_game):
    if end_game < first_game:
        raise ValueError


@pytest.mark.parametrize("suffix", ["nbc", "nbi"])
def test_a_damaged_cache_is_compiled_again_and_mended(tmp_path, monkeypatch, suffix):
    monkeypatch.setattr("numba.config.CACHE_DIR", str(tmp_path))
    loading._compiled(stand_in)
    [file] = tmp_path.rglob(f"*.{suffix}")
    file.write_bytes(file.read_bytes()[:60])
    with pytest.raises(ValueError):  # noqa: PT011
        loading._compiled(stand_in)(0, 0, 0, 1, 0)
    assert sum(loading._compiled(stand_in).stats.cache_hits.values()) == 1


def test_with_nowhere_to_cache_it_still_runs_and_says_why(caplog):
    homeless = {}
    exec("def nowhere(a, b, c, d, e): pass", homeless)  # no file, so numba can find no folder for it
    with caplog.at_level(logging.WARNING):
        assert loading._compiled(homeless["nowhere"])(0, 0, 0, 0, 0) is None
    assert "NUMBA_CACHE_DIR" in caplog.text
