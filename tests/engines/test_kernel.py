"""The kernel's random generator, and how it is loaded."""

import os
import signal
from concurrent.futures import ThreadPoolExecutor
from ctypes import CFUNCTYPE
from dataclasses import dataclass

import numpy as np
import pytest
from numba import njit

from pipeline.engines.simulate import loading
from pipeline.engines.simulate.constants import LANES
from pipeline.engines.simulate.jit.functions import compiled
from pipeline.engines.simulate.jit.records import Packed, Variable, record_at
from pipeline.engines.simulate.jit.vectors import Rows, Rows64, empty_rows
from pipeline.engines.simulate.lanes.rng import below
from pipeline.notes import collecting

WORD = 2**64 - 1


def xoshiro256_plus_plus(a, b, c, d):
    def rotated(word, by):
        return (word << by | word >> (64 - by)) & WORD

    while True:
        yield (rotated((a + d) & WORD, 23) + a) & WORD
        a, b, c, d = a ^ d ^ b, b ^ c ^ a, (c ^ a ^ b << 17) & WORD, rotated(d ^ b, 45)


@dataclass
class Dice:
    random: Rows64
    rows: Rows
    rolls: Variable = 0


dice_at = record_at(Dice)


@njit
def roll(address):
    dice = dice_at(address)
    dice.rows[1] = below(dice.random, dice.rows[0])
    dice.rolls += 1
    return dice.rolls


def test_the_reference_generator_gives_its_published_numbers():
    stream = xoshiro256_plus_plus(1, 2, 3, 4)
    assert [next(stream) for _ in range(3)] == [41943041, 58720359, 3588806011781223]


@pytest.mark.slow
def test_each_lane_scales_32_bits_of_xoshiro_with_no_rounding():
    dice, random = Dice(empty_rows(2, np.int64), empty_rows(2)), np.random.default_rng(0)
    packed = Packed(dice)
    states = dice.random.view(np.uint64).reshape(-1, 4, 16)
    states[:] = random.integers(0, 2**64, states.shape, np.uint64)
    streams = [[xoshiro256_plus_plus(*state) for state in part.T.tolist()] for part in states]
    for rolls in range(1, 201):
        dice.rows[0] = random.integers(0, 1001, LANES)
        assert roll(packed.address) == rolls
        halves = np.array([[next(stream) for stream in part] for part in streams], np.uint64).view(np.uint16)
        bits = (halves[:, :32].astype(np.int64) << 16 | halves[:, 32:]).ravel()
        assert (dice.rows[1] == bits * dice.rows[0] >> 32).all()


@compiled
def stand_in(address, key, other_key, first_game, end_game):
    dice_at(address).rows[0, 0] = key


def load(sources=b"", between_passes=lambda: None):
    """Gives whether it came from the cache, having checked that it runs."""
    kernel, dice = loading.load_or_compile(stand_in, "a stand-in", sources, between_passes), Dice(None, empty_rows(1))
    packed = Packed(dice)
    kernel.ctypes(packed.address, 7, 0, 0, 0)
    assert dice.rows[0, 0] == 7
    return bool(kernel.cache_hits)


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr("numba.config.CACHE_DIR", str(tmp_path))
    return tmp_path


@pytest.mark.slow
def test_a_damaged_cache_is_never_loaded_but_compiled_again_and_mended(cache):
    assert not load()
    [file] = cache.rglob("*.*")
    whole = file.read_bytes()
    flipped = [whole[:at] + bytes([whole[at] ^ 4]) + whole[at + 1 :] for at in range(0, len(whole), len(whole) // 5)]
    for damaged in [b"", whole[:60], *flipped]:
        file.write_bytes(damaged)
        assert [load(), load()] == [False, True]
    assert not load(b"edited")


def test_first_runs_at_once_leave_one_whole_file(tmp_path):
    def save_and_load(number):
        file, key = loading._CheckedFile(tmp_path, "kernel", b""), (None, "processor", None)
        file.save(key, [number] * 50_000)
        return len(set(file.load(key)))

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(save_and_load, range(12))) == {1}
    assert len(list(tmp_path.iterdir())) == 1


@pytest.mark.slow
def test_with_nowhere_to_cache_it_still_runs_and_says_why(monkeypatch):
    monkeypatch.setattr("numba.core.caching.CacheImpl._locator_classes", [])
    with collecting() as notes:
        assert not load()
    assert any("NUMBA_CACHE_DIR" in note.text for note in notes)


@pytest.fixture(params=[signal.SIGINT, signal.SIGTERM])
def interrupt(request):
    """Sends a signal that raises KeyboardInterrupt, from a callback of native code as LLVM makes them."""
    before = signal.signal(request.param, signal.default_int_handler)
    yield CFUNCTYPE(None)(lambda: os.kill(os.getpid(), request.param))
    assert signal.signal(request.param, before) is signal.default_int_handler


def test_a_signal_while_a_kernel_loads_is_not_swallowed(interrupt):
    with pytest.raises(KeyboardInterrupt), loading._signals_held():
        interrupt()


@pytest.mark.slow
def test_a_signal_stops_compiling_at_the_next_pass(cache, interrupt):
    with loading._signals_held() as deliver:
        interrupt()
        with pytest.raises(KeyboardInterrupt):
            load(between_passes=deliver)
    assert not load()
