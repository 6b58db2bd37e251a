"""How long `lands` and `worth` take, with no pilot in the cache."""

from collections.abc import Iterator

from benchmarks.options import Options
from benchmarks.running import empty_cache, run
from benchmarks.table import Row
from benchmarks.waits import fresh_command_row

_RAMP = ("simic_ramp", "--ruleset=magic_commander")
_MOST_SECONDS = {"lands": 20, "worth": 60}


def measure(_: Options) -> Iterator[Row]:
    with empty_cache():
        run("lands", *_RAMP, "--effort=0.01", "--trials=1024")  # so that the kernels are cached
        for command, most in _MOST_SECONDS.items():
            yield fresh_command_row(f"deckodds {command}, a Commander list's aim", most, command, *_RAMP)
