"""Find the Pokemon that a goal wants powered, and name the features of a game with a Bench."""

from collections.abc import Iterator, Sequence

from pipeline.engines.game.packing import Packer
from pipeline.engines.pilot.bench_features import (
    MOST_ATTACKERS,
    OF_A_POKEMON,
    OF_AN_ATTACKER,
    OF_THE_BOARD,
    STAGES,
    Attacker,
    BenchSpec,
)
from pipeline.rules.play import SKIPPING, Play, Probe
from pipeline.rules.thresholds import Rule


def bench_features(
    spec: BenchSpec, packer: Packer, first: int, names: Sequence[Sequence[str]]
) -> Iterator[tuple[tuple[str, ...], int]]:
    """Fill the spec, and yield the names and the size of each feature from `first` on. `names` are by kind."""
    play = packer.play
    wanted = list(dict.fromkeys(_wanted(play, packer.scenario.query.asked[-1])))[:MOST_ATTACKERS]
    spec.first_feature, spec.attacker_count = first, len(wanted)
    yield from (((name,), size) for name, size in OF_THE_BOARD.items())
    for number, (kinds, cost) in enumerate(wanted):
        stages = packer.rules.by_kind({kind: left + 1 for kind, left in _stages_left(play, kinds).items()})
        spec.attackers[number] = Attacker(packer.numbers.add(cost), stages)
        yield from (((f"attacker {number}: {name}",), size) for name, size in OF_AN_ATTACKER.items())
    for own in names:
        yield from ((tuple(f"{what}: {name}" for name in own), size) for what, size in OF_A_POKEMON.items())


def _wanted(play: Play, goal: Rule) -> Iterator[tuple[frozenset[int], tuple[int, ...]]]:
    """Yield each group of Pokemon whose Energy the goal weighs, with the cost that it asks about."""

    def probes(rule: Rule) -> list[Probe]:
        return [play.probes[term.which] for term in rule.terms() if term.source == "probe"]

    for group in probes(goal):
        yield from ((group.kinds, probe.cost) for probe in probes(group.first) if probe.sort == "covers")


def _stages_left(play: Play, kinds: frozenset[int]) -> dict[int, int]:
    """Return how often each Pokemon of their lines must evolve to be one of these."""
    left = dict.fromkeys(kinds, 0)
    for stage in range(STAGES - 1):
        for body in [play.cards[kind].body for kind in left if left[kind] == stage]:
            for base, how in body.bases if body else ():
                left.setdefault(base, min(stage + 1 + (how == SKIPPING), STAGES - 1))
    return left
