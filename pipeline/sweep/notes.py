"""What a user must be told about the rows of a sweep."""

import json
import logging
from collections.abc import Mapping

from pipeline.answers.figures import counted
from pipeline.errors import listing
from pipeline.store.files import DamagedFileError, read_table
from pipeline.store.layout import NAMES, SCENARIOS
from pipeline.sweep.grid import Names
from pipeline.sweep.plan import Plan

log = logging.getLogger(__name__)


def note_changes(plan: Plan) -> None:
    """Say so when names that the folder knows now stand for something else."""
    try:
        table = read_table(plan.folder / SCENARIOS.name, SCENARIOS.schema)
    except (FileNotFoundError, DamagedFileError):
        return
    rows = table.select([*NAMES, "scenario_id", "definition"]).to_pylist()
    before = {Names(*(row[name] for name in NAMES)): row for row in rows}
    changed = [
        (entry, before[entry.names]["definition"])
        for entry in plan.entries
        if entry.names in before and before[entry.names]["scenario_id"] != entry.scenario.id
    ]
    if changed:
        parts = {part for entry, old in changed for part in _differences(old, entry.scenario.definition)}
        log.warning(
            f"{counted(len(changed), 'scenario')} changed since the last sweep, in: {listing(sorted(parts))} "
            f"(the first is {changed[0][0].names}). The old rows stay on disk, apart from the new, "
            "and count again if the change is undone."
        )


def note_unsolved(plan: Plan, reasons: Mapping[str, str]) -> None:
    if entries := [entry for entry in plan.entries if entry.scenario.id in reasons]:
        outcome = "simulated odds only" if plan.config.trials else "no odds at all until you give trials"
        log.log(
            logging.INFO if plan.config.trials else logging.WARNING,
            f"The exact engine cannot answer {counted(len(entries), 'scenario')}, which will have {outcome}. "
            f"The first is {entries[0].names}: {reasons[entries[0].scenario.id]}",
        )


def _differences(old_definition: str, new_definition: str) -> set[str]:
    old, new = json.loads(old_definition), json.loads(new_definition)
    return {part for part in old | new if old.get(part) != new.get(part)}
