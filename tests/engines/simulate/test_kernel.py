"""The kernel's random generator, and how it is loaded."""

import math
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from ctypes import CFUNCTYPE
from dataclasses import dataclass

import numpy as np
import pytest

from pipeline.engines.simulate import loading, warm_up
from pipeline.engines.simulate.constants import LANES
from pipeline.engines.simulate.jit.functions import compiled
from pipeline.engines.simulate.jit.records import Packed, Variable, record_at
from pipeline.engines.simulate.jit.vectors import Rows, empty_rows, group_at, groups
from pipeline.engines.simulate.lanes.rng import Random, below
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
    random: Random
    rows: Rows
    rolls: Variable = 0


dice_at = record_at(Dice)


@compiled
def roll(address, key, other_key, first_game, end_game):
    for lane in groups():
        dice = group_at(dice_at(address), lane)
        dice.rows[1] = below(dice.random, dice.rows[0])
    dice_at(address).rolls += 1


def test_the_reference_generator_gives_its_published_numbers():
    stream = xoshiro256_plus_plus(1, 2, 3, 4)
    assert [next(stream) for _ in range(3)] == [41943041, 58720359, 3588806011781223]


@pytest.mark.slow
def test_each_lane_scales_32_bits_of_xoshiro_with_no_rounding():
    dice, random = Dice(Random(), empty_rows(2)), np.random.default_rng(0)
    packed, kernel = Packed(dice), loading.compile_afresh(roll)
    states = dice.random.states.view(np.uint64).reshape(-1, 4, 16)
    states[:] = random.integers(0, 2**64, states.shape, np.uint64)
    streams = [[xoshiro256_plus_plus(*state) for state in part.T.tolist()] for part in states]
    for rolls in range(1, 201):
        dice.rows[0] = random.integers(0, 1001, LANES)
        kernel.run(packed.address, 0, 0, 0, 0)
        assert packed.variable(dice, "rolls") == rolls
        halves = np.array([[next(stream) for stream in part] for part in streams], np.uint64).view(np.uint16)
        bits = (halves[:, :32].astype(np.int64) << 16 | halves[:, 32:]).ravel()
        assert (dice.rows[1] == bits * dice.rows[0] >> 32).all()


@compiled
def stand_in(address, key, other_key, first_game, end_game):
    dice_at(address).rows[0, 0] = key


def load(sources=b"", between_passes=lambda: None):
    """Gives whether it came from the cache, having checked that it runs."""
    with collecting() as notes:
        kernel = loading.load_or_compile(stand_in, "a stand-in", sources, between_passes)
    packed = Packed(dice := Dice(None, empty_rows(1)))
    kernel.run(packed.address, 7, 0, 0, 0)
    assert dice.rows[0, 0] == 7
    return not any("Compiling" in note.text for note in notes)


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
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


@pytest.mark.slow
def test_code_for_another_processor_is_not_loaded_even_under_our_name(cache, monkeypatch):
    assert not load()
    [ours] = cache.rglob("*.*")
    with monkeypatch.context() as elsewhere:
        elsewhere.setenv("NUMBA_CPU_NAME", "generic")
        assert [load(), load()] == [False, True]
    assert load()
    [theirs] = set(cache.rglob("*.*")) - {ours}
    theirs.replace(ours)
    assert not load()


def test_first_runs_at_once_leave_one_whole_file(cache):
    def save_and_load(number):
        file = loading._CheckedFile("kernel", "processor", b"")
        file.save(bytes([number]) * 500_000)
        return len(set(file.load()))

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(save_and_load, range(12))) == {1}
    assert len(list(cache.rglob("*.*"))) == 1


@pytest.fixture
def unwritable(tmp_path):
    (tmp_path / "file").touch()
    return tmp_path / "file" / "folder"


@pytest.mark.slow
def test_a_folder_that_cannot_be_written_is_passed_over(unwritable, tmp_path, monkeypatch):
    monkeypatch.setattr(loading, "_folders", lambda: [unwritable, tmp_path])
    assert [load(), load()] == [False, True]


@pytest.mark.slow
def test_with_nowhere_to_cache_it_still_runs_and_says_why(unwritable, monkeypatch):
    monkeypatch.setattr(loading, "_folders", lambda: [unwritable])
    with collecting() as notes:
        assert loading.load_or_compile(stand_in, "a stand-in", b"", lambda: None).address
    assert any("NUMBA_CACHE_DIR" in note.text for note in notes)


@compiled
def calls_a_helper(address, key, other_key, first_game, end_game):
    dice_at(address).rolls = int(math.gamma(key))


@pytest.mark.slow
def test_a_kernel_that_would_need_numba_to_run_is_refused():
    with pytest.raises(TypeError, match="a kernel cannot use"):
        loading.compile_afresh(calls_a_helper)


@pytest.mark.slow
def test_kernels_that_were_kept_deal_and_play_without_numba():
    warm_up(play=True)
    script = (
        "import sys, pipeline\n"
        "pipeline.odds('three_pots', ruleset='yugioh', question='open_the_combo', engine='simulate', trials=1000)\n"
        "assert 'llvmlite' in sys.modules and 'numba' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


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
