"""The files of a results folder and their columns. docs/results.md describes them for users."""

from dataclasses import dataclass, replace
from pathlib import Path

import pyarrow as pa

from pipeline.store.files import MAY_BE_NULL
from pipeline.store.old_formats import earlier_schemas, without

FORMAT_VERSION = 4

MANIFEST = "manifest.json"
REPORT = "report.html"
HISTORY = "history"
DAMAGED = "damaged"
EXPORT = "export"
LOCK = ".lock"
LEASE = ".lease"
CHECKS, RANKING = "checks", "ranking.parquet"  # these mark the folder of a check of many decks

# In the metadata of a file of cells: for each scenario id, trials and iteration, the games that were cut short.
CUT_SHORT = b"cut_short"

_TEXT, _COUNT, _CHANCE = pa.string(), pa.int64(), pa.float64()


@dataclass(frozen=True)
class Dataset:
    """A table kept as immutable files that only ever grow in number, in one folder for each ruleset."""

    name: str
    schema: pa.Schema
    key: tuple[str, ...]
    earlier: tuple[pa.Schema, ...] = ()  # the schemas of earlier formats

    @property
    def schemas(self) -> tuple[pa.Schema, ...]:
        return self.schema, *self.earlier

    def partition(self, folder: Path, ruleset: str) -> Path:
        return folder / self.name / f"ruleset={ruleset}"

    def files(self, folder: Path) -> list[Path]:
        return sorted((folder / self.name).rglob("[!.]*.parquet"))


@dataclass(frozen=True)
class GridTable:
    """One file that describes the current grid, and is replaced when the grid changes."""

    name: str
    schemas: tuple[pa.Schema, ...]  # today's first, then those of earlier formats

    @property
    def schema(self) -> pa.Schema:
        return self.schemas[0]


def _columns(**types: pa.DataType) -> pa.Schema:
    return pa.schema(types)


TRIALS = Dataset(
    "trials",
    _columns(scenario_id=_TEXT, trials=_COUNT, iteration=_COUNT, turn=_COUNT, games=_COUNT, hits=_COUNT),
    key=("scenario_id", "trials", "iteration", "turn"),
)
EXACT = Dataset(
    "exact",
    _columns(scenario_id=_TEXT, turn=_COUNT, probability=_CHANCE, given_probability=_CHANCE),
    key=("scenario_id", "turn"),
)
# A goal that must last also has rows in these, which count it on each turn by itself.
ON_TURN_TRIALS, ON_TURN_EXACT = replace(TRIALS, name="on_turn_trials"), replace(EXACT, name="on_turn_exact")
# A cell's own sums are repeated on its rows, so that one file holds all of a cell or none of it.
MEASURE_TRIALS = Dataset(
    "measure_trials",
    _columns(
        scenario_id=_TEXT,
        trials=_COUNT,
        iteration=_COUNT,
        turn=_COUNT,
        value=_COUNT,
        games=_COUNT,
        hits=_COUNT,
        squares=pa.float64(),  # it can pass 64 bits
    ),
    key=("scenario_id", "trials", "iteration", "turn", "value"),
)
MEASURE_EXACT = Dataset(
    "measure_exact",
    _columns(scenario_id=_TEXT, turn=_COUNT, value=_COUNT, probability=_CHANCE, given_probability=_CHANCE),
    key=("scenario_id", "turn", "value"),
)
# What the exact engine of a release could not reach, so that a rerun does not try again.
UNSOLVED = Dataset("unsolved", _columns(scenario_id=_TEXT, version=_TEXT, reason=_TEXT), key=("scenario_id", "version"))
# What auto learned for a scenario, so that the same pilots play its games however often the sweep is resumed.
_PILOTS = _columns(scenario_id=_TEXT, trained_on=_COUNT, pilot=pa.binary(), number=_COUNT)
PILOTS = Dataset("pilots", _PILOTS, key=("scenario_id", "number"), earlier=(without(_PILOTS, "number"),))
DATASETS = (TRIALS, EXACT, ON_TURN_TRIALS, ON_TURN_EXACT, MEASURE_TRIALS, MEASURE_EXACT, UNSOLVED, PILOTS)

_SCENARIOS = _columns(
    position=_COUNT,
    scenario_id=_TEXT,
    ruleset=_TEXT,
    deck=_TEXT,
    variant=_TEXT,
    question=_TEXT,
    policy=_TEXT,
    seat=_TEXT,
    first_turn=_COUNT,
    last_turn=_COUNT,
    has_given=pa.bool_(),
    assumptions=pa.list_(_TEXT),
    definition=_TEXT,
    play=_TEXT,
    is_measure=pa.bool_(),
    must_last=pa.bool_(),
    pilots=_COUNT,
    source=_TEXT,
    unread=pa.list_(_TEXT),
    lacks=pa.list_(_TEXT),
).append(pa.field("share_read", _CHANCE, metadata=MAY_BE_NULL))
SCENARIOS = GridTable("scenarios.parquet", (_SCENARIOS, *earlier_schemas(_SCENARIOS)))
VARIANTS = GridTable("variants.parquet", (_columns(position=_COUNT, scenario_id=_TEXT, card=_TEXT, copies=_COUNT),))

# What a person calls a row of the grid.
NAMES = ("ruleset", "deck", "variant", "question", "policy", "play", "seat")
