"""How long `compare` takes, with no pilot in the cache."""

from collections.abc import Iterator

from benchmarks.options import Options
from benchmarks.running import empty_cache, run
from benchmarks.table import Row
from benchmarks.waits import fresh_command_row

_LANDS = ("lands_and_spells", "--ruleset=magic", "--swap=2 Land=2 Spell", '--goal=count("Land") >= 3', "--turns=3")
_RAMP = ("simic_ramp", "--ruleset=magic_commander", "--swap=2 Forest=2 Island")
_CASES = {
    "exact": (_LANDS, 1),
    "a million paired games a seat": ((*_LANDS, "--engine=simulate"), 2),
    "a Commander list's aim, six pilots": (_RAMP, 45),
}


def measure(_: Options) -> Iterator[Row]:
    with empty_cache():
        run("compare", *_RAMP, "--effort=0.01", "--trials=1024")  # so that the kernels are cached
        for name, (words, most) in _CASES.items():
            yield fresh_command_row(f"deckodds compare, {name}", most, "compare", *words)
