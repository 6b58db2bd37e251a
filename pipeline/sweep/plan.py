"""A sweep before it runs: its config, its checked grid and its folder."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from pipeline.answers.evaluate import policy_for, trials_within
from pipeline.answers.figures import counted
from pipeline.arguments import command_line, optional_path, wrong_type
from pipeline.engines.simulate import Dealer
from pipeline.errors import InputError, listing, suggest
from pipeline.notes import collecting, inform, warn
from pipeline.progress import report_progress
from pipeline.store import Writer
from pipeline.store.done import Done, OnDamage, find_done
from pipeline.store.files import DamagedFileError, read_table, refuse_undecoded, results_folder
from pipeline.store.layout import NAMES, SCENARIOS
from pipeline.store.manifest import Manifest, new_manifest
from pipeline.store.writer import check_folder
from pipeline.sweep.compose import compose
from pipeline.sweep.config import PILOTED_TRIALS, Config
from pipeline.sweep.grid import check_size, expand
from pipeline.sweep.grid_rows import GridRow, Names

Place = str | Path | None


@dataclass(frozen=True)
class Plan:
    experiment: str
    config: Config
    entries: list[GridRow]
    left_out: tuple[dict[str, str], ...]  # each is a LeftOutDeck
    folder: Path
    overrides: tuple[str, ...]
    places: dict[str, str | None]  # config_dir, out and cards, as they were given

    @property
    def games_each(self) -> int:
        return sum(self.config.trials) * self.config.iterations

    def find_done(self, damaged: OnDamage) -> Done:
        must_last = {entry.scenario.id: entry.scenario.query.must_last for entry in self.entries}
        return find_done(self.folder, must_last, self.config.trials, self.config.iterations, damaged)

    def record(self, writer: Writer) -> None:
        scenarios = (entry.as_stored(position) for position, entry in enumerate(self.entries))
        variants = (
            {"position": position, "scenario_id": entry.scenario.id, "card": card, "copies": copies}
            for position, entry in enumerate(self.entries)
            for card, copies in entry.copies
        )
        writer.set_grid(scenarios, variants, self._manifest())

    def warn_of_changes(self) -> None:
        """Warn if names that the folder knows now stand for something else."""
        try:
            table = read_table(self.folder / SCENARIOS.name, *SCENARIOS.schemas)
        except (FileNotFoundError, DamagedFileError):
            return
        names = [table[name].to_pylist() if name in table.column_names else [""] * len(table) for name in NAMES]
        row_of = {Names(*each): row for row, each in enumerate(zip(*names, strict=True))}
        ids = table["scenario_id"].to_pylist()
        known = ((entry, row_of[entry.names]) for entry in self.entries if entry.names in row_of)
        changed = [(entry, row) for entry, row in known if ids[row] != entry.scenario.id]
        if changed:
            old = table["definition"]
            parts = {part for new, row in changed for part in _differences(old[row].as_py(), new.scenario.definition)}
            warn(
                f"{counted(len(changed), 'scenario')} changed since the last sweep, in: {listing(sorted(parts))} "
                f"(the first is {changed[0][0].names}). The old rows stay on disk, apart from the new, "
                "and count again if the change is undone."
            )

    def _manifest(self) -> Manifest:
        config = self.config.model_dump(mode="json", exclude_none=True, exclude_unset=True)
        manifest = new_manifest(self.experiment, config, command_line("sweep", *self.overrides, **self.places))
        # The arguments are all that it takes to make the same rows in another folder, on another cluster.
        overrides = [word for word in self.overrides if not word.lstrip(" +~").startswith("cluster")]
        places = {name: self.places[name] for name in ("config_dir", "cards")}
        left_out = {"left_out": list(self.left_out)} if self.left_out else {}
        return manifest | {"arguments": {"overrides": overrides, **places}} | left_out


def plan_sweep(overrides: Sequence[str] = (), config_dir: Place = None, out: Place = None, cards: Place = None) -> Plan:
    """Compose and check a sweep, and write nothing."""
    words = _checked(overrides)
    given = {"config_dir": config_dir, "out": out, "cards": cards}
    paths = {name: optional_path(place, name) for name, place in given.items()}
    experiment, config = compose(words, paths["config_dir"])
    folder = results_folder(paths["out"] if out and paths["out"] else Path("results", experiment))
    check_folder(folder)
    with collecting():  # so that what many scenarios have in common is said once
        entries, left_out = expand(config, paths["config_dir"], paths["cards"])
    _check_reach(config, entries)
    if config.within:
        config = _with_trials_for(config.within, config, entries)
    elif "trials" not in config.model_fields_set:
        is_piloted = any(entry.scenario.auto and entry.scenario.play for entry in entries)
        config = config.model_copy(update={"trials": PILOTED_TRIALS if is_piloted else config.trials})
    places = {name: str(path) if path else None for name, path in paths.items()}
    return Plan(experiment, config, entries, tuple(deck._asdict() for deck in left_out), folder, words, places)


def _check_reach(config: Config, entries: Sequence[GridRow]) -> None:
    asked = {entry.names.question for entry in entries}
    if isinstance(reach := config.report.reach, dict) and asked.isdisjoint(reach):
        raise InputError("names no question of the grid.", suggest(min(reach, default=""), asked), place="report.reach")


def _with_trials_for(points: float, config: Config, entries: Sequence[GridRow]) -> Config:
    """Return the config with the one count of trials that brings each scenario within so many points."""
    scenarios, needed = {entry.scenario.id: entry for entry in entries}, 1
    for done, entry in enumerate(scenarios.values()):
        report_progress("scenarios sized", done, len(scenarios))
        try:
            needed = max(needed, trials_within(Dealer(entry.scenario, policy_for(entry.scenario)), points))
        except InputError as error:
            raise error.within(str(entry.names)) from None
    config = config.model_copy(update={"trials": (-(-needed // config.iterations),)})
    check_size(len(entries), config)
    inform(f"To be within {points:g} points, trials is {config.trials[0]:,} for each of the iterations.")
    return config


def _checked(overrides: Sequence[str]) -> tuple[str, ...]:
    if isinstance(overrides, str) or not isinstance(overrides, Iterable):
        raise wrong_type(overrides, "overrides", 'a list, with one key=value in each entry, such as ["seed=1"]')
    words = tuple(overrides)
    for word in words:
        if not isinstance(word, str):
            cause = f"The override {repr(word)[:80]} is not text."
            raise InputError(cause, "Write each as one string, key=value.", field="overrides")
        refuse_undecoded(word, "Rename the file, or type the text again.")
    return words


def _differences(old_definition: str, new_definition: str) -> set[str]:
    old, new = json.loads(old_definition), json.loads(new_definition)
    return {part for part in old | new if old.get(part) != new.get(part)}
