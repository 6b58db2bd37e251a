"""The keys of a sweep, once Hydra has composed them."""

from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, TypeAdapter, WrapValidator, model_validator

from pipeline.answers.evaluate import points_within
from pipeline.arguments import MOST_TRIALS, MOST_WORKERS, whole_number, whole_numbers
from pipeline.cards.deck import MOST_CARDS
from pipeline.errors import InputError
from pipeline.files.forms import Form
from pipeline.rules.ruleset import SEATS, Seat

MOST_ITERATIONS = 10**6
MOST_SEED = 2**63 - 1
MOST_PILOTS = 100

# The default counts of trials. A learned pilot's games are slow, and its training varies by more than so many games do.
TRIALS, PILOTED_TRIALS = (1_000, 10_000, 100_000), (100, 300, 1_000)


def _whole(least: int, most: int) -> BeforeValidator:
    return BeforeValidator(lambda value: whole_number(value, "", least, most))


def _as_list(value: Any) -> Any:
    return [value] if isinstance(value, str | int | float) else value


def _as_text(value: Any) -> Any:
    """Undo Hydra's reading of a deck named 2024 as a number, and of the rule False as a boolean."""
    return str(value) if isinstance(value, int) else value


def _with_ranges(value: Any) -> Any:
    """Spell out each range, such as 14..18."""
    entries = value if isinstance(value, list | tuple) else [value]
    return [count for entry in entries for count in whole_numbers(entry, MOST_CARDS)]


def _by_shape(mapping: Any, other: Any) -> WrapValidator:
    """Validate a key that has two forms by the one that was written, so that an error speaks of that alone."""

    def check(value: Any, _: Any) -> Any:
        return (
            None if value is None else TypeAdapter(mapping if isinstance(value, dict) else other).validate_python(value)
        )

    return WrapValidator(check)


def _rising(values: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(sorted(set(values)))


def _axis(values: tuple[Any, ...]) -> tuple[Any, ...]:
    if not values:
        raise InputError("is an empty list, so the grid would be empty.", "Give at least one value.")
    return tuple(dict.fromkeys(values))


Text = Annotated[str, BeforeValidator(_as_text), Field(min_length=1)]
Names = Annotated[tuple[Text, ...], BeforeValidator(_as_list), AfterValidator(_axis)]
Seats = Annotated[tuple[Seat, ...], BeforeValidator(_as_list), AfterValidator(_axis)]
Rules = Annotated[tuple[Text, ...] | None, BeforeValidator(_as_list)]
Count = Annotated[int, _whole(0, MOST_CARDS)]
Copies = Annotated[tuple[Count, ...], BeforeValidator(_with_ranges), AfterValidator(_axis)]
Trials = Annotated[int, _whole(1, MOST_TRIALS)]
Points = Annotated[float, BeforeValidator(_as_text), Field(ge=1e-6, le=100, allow_inf_nan=False)]
Written = Annotated[dict[Text, dict[str, Any]], Field(min_length=1)]  # questions in the experiment, by their names
Percent = Annotated[float, BeforeValidator(_as_text), Field(gt=0, le=100, allow_inf_nan=False)]


class Grid(Form):
    """One cross product. None means that the key was not given."""

    decks: Names | None = None
    rulesets: Names | None = None
    questions: Annotated[Names | Written | None, _by_shape(Written, Names)] = None
    seats: Seats | None = None
    vary: dict[Text, Copies] | None = None
    fill: Text | Names | None = None
    mulligans: dict[Text, Text] | None = None
    plays: dict[Text, Rules] | None = None  # a label without rules is for no play

    def axes(self) -> dict[str, Any]:
        return {key: value for key in Grid.model_fields if (value := getattr(self, key)) is not None}


class Cluster(Form):
    kind: Literal["local", "remote"]
    workers: Annotated[int, _whole(1, MOST_WORKERS)] | None = None
    processes: bool | None = None  # None: the sweep chooses
    address: Text | None = None
    scheduler_file: Text | None = None
    wait: Annotated[float, BeforeValidator(_as_text), Field(gt=0, le=1e6)] = 5

    @model_validator(mode="after")
    def _keys_fit_the_kind(self) -> Self:
        if idle := self.model_fields_set - {"kind", *CLUSTER_KEYS[self.kind]}:
            raise InputError(f'the key "{min(idle)}" means nothing to a {self.kind} cluster.', "Remove it.")
        if self.address and self.scheduler_file:
            raise InputError('"address" and "scheduler_file" are both given.', "Keep one.")
        return self


CLUSTER_KEYS = {"local": ("workers", "processes"), "remote": ("address", "scheduler_file", "wait")}


class ReportSettings(Form):
    tolerances: Annotated[tuple[Points, ...], BeforeValidator(_as_list), AfterValidator(_axis)]
    reach: Annotated[float | dict[str, float] | None, _by_shape(dict[Text, Percent], Percent)] = None


class Config(Grid):
    description: Annotated[str, BeforeValidator(lambda value: "" if value is None else _as_text(value))] = ""
    grids: Annotated[tuple[Grid, ...], Field(min_length=1)] | None = None
    trials: Annotated[tuple[Trials, ...], BeforeValidator(_as_list), AfterValidator(_rising)] = TRIALS
    within: Annotated[float, BeforeValidator(points_within)] | None = None
    iterations: Annotated[int, _whole(1, MOST_ITERATIONS)]
    pilots: Annotated[int, _whole(1, MOST_PILOTS)] = 3
    seed: Annotated[int, _whole(0, MOST_SEED)]
    report: ReportSettings
    cluster: Cluster

    def every_grid(self) -> list[Grid]:
        """Return each grid, with the axes that it leaves out taken from the top level."""
        shared = {"seats": SEATS} | self.axes()
        return [Grid.model_validate(shared | grid.axes()) for grid in self.grids or [Grid()]]

    @model_validator(mode="after")
    def _grids_are_whole(self) -> Self:
        for key in self.axes():
            if self.grids and all(key in grid.axes() for grid in self.grids):
                raise InputError(
                    f'"{key}" has no effect, as each entry of "grids" has its own.',
                    f"Remove it, or change an entry: grids.0.{key}=...",
                    field=key,
                )
        for number, grid in enumerate(self.every_grid(), start=1):
            where = f" from entry {number} of grids" if self.grids else ""
            if missing := [key for key in ("decks", "questions") if key not in grid.axes()]:
                cause = f'the key "{missing[0]}" is missing{where}.'
                raise InputError(cause, "Add it, with a list of names.", field=missing[0])
            if grid.fill and not grid.vary:
                cause = f'"fill" needs "vary", which is missing{where}.'
                raise InputError(cause, 'Add "vary", or remove "fill".', field="fill")
        return self
