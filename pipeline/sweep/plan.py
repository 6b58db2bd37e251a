"""A sweep before it runs: its config, its checked grid and its folder."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pipeline.store import Writer
from pipeline.store.files import refuse_undecoded, results_folder
from pipeline.store.manifest import new_manifest
from pipeline.store.stock import OnDamage, Stock, take_stock
from pipeline.store.writer import check_folder
from pipeline.sweep.compose import compose
from pipeline.sweep.config import Config
from pipeline.sweep.grid import Entry, expand

Place = str | Path | None


@dataclass(frozen=True)
class Plan:
    experiment: str
    config: Config
    entries: list[Entry]
    folder: Path
    command: str

    @property
    def games_each(self) -> int:
        return sum(self.config.trials) * self.config.iterations

    def take_stock(self, damaged: OnDamage) -> Stock:
        ids = (entry.scenario.id for entry in self.entries)
        return take_stock(self.folder, ids, self.config.trials, self.config.iterations, damaged)

    def record(self, writer: Writer) -> None:
        scenarios = [entry.row(position) for position, entry in enumerate(self.entries)]
        variants = [
            {"position": position, "scenario_id": entry.scenario.id, "card": card, "copies": copies}
            for position, entry in enumerate(self.entries)
            for card, copies in entry.copies
        ]
        config = self.config.model_dump(mode="json", exclude_none=True, exclude_unset=True)
        writer.set_grid(scenarios, variants, new_manifest(self.experiment, config, self.command))


def plan_sweep(overrides: Sequence[str] = (), config_dir: Place = None, out: Place = None, cards: Place = None) -> Plan:
    """Checks everything, and writes nothing."""
    experiment, config = compose(overrides, _path(config_dir))
    for override in overrides:
        refuse_undecoded(override, "Rename the file, or type the text again.")
    folder = results_folder(out or Path("results", experiment))
    check_folder(folder)
    flags = {"--config-dir": config_dir, "--out": out, "--cards": cards}
    words = [f"{flag}={value}" for flag, value in flags.items() if value is not None]
    command = shlex.join(["deckodds", "sweep", *words, *overrides])
    return Plan(experiment, config, expand(config, _path(config_dir), _path(cards)), folder, command)


def _path(place: Place) -> Path | None:
    return None if place is None else Path(place)
