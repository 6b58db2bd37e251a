"""A small network that says what a position is worth: one layer of units, and outputs for each turn.

Every feature is a count, with a row of weights for each number from 1 to its size. A position is the rows of its
counts, so judging it costs one sum. Learning about one number moves the others of the feature too, as if it had a
weight for each of "at least 1", "at least 2" and so on.
"""

from ctypes import Structure
from typing import Annotated

from pipeline.engines.game.jit import (
    F32,
    F64,
    I32,
    I64,
    U32,
    U64,
    UNITS,
    add_row,
    array,
    dot_rows,
    float32s,
    inlined,
    jitted,
    leak_row,
    record,
    sum_rows,
    unsigned,
)

MOST_FEATURES = 200_000
MOST_WEIGHT_ROWS = 500_000
MOST_STORED = 400_000  # rows of the positions that wait to be learned from

# What a network predicts: the goal or the measure, how soon the goal is met, and whether the condition holds.
AIM, SOONNESS, GIVEN, OUTPUTS = range(4)
OUTPUT_ROWS = OUTPUTS + 1  # for each turn; the last holds their biases

_SUREST = 16.0  # as a logit
_OUTPUT_PACE = 0.5  # every position moves the outputs, so they take smaller steps


@record
class Span(Structure):
    first: U32
    size: I32


@record
class Network(Structure):
    sums: Annotated[list[float], array(F32, UNITS)]
    units: Annotated[list[float], array(F32, UNITS)]
    gradient: Annotated[list[float], array(F32, UNITS)]
    errors: Annotated[list[float], array(F64, OUTPUTS)]  # the caller sets these for `learn`
    inputs: U64  # the addresses of the weights
    outputs: U64
    input_count: I64
    output_count: I64
    rate: F64
    features: Annotated[list[Span], array(Span, MOST_FEATURES)]
    spans: Annotated[list[Span], array(Span, MOST_WEIGHT_ROWS)]  # by row, that of its feature
    # By the first row of a feature: how fast it learns, and how many positions have taught it.
    paces: Annotated[list[float], array(F32, MOST_WEIGHT_ROWS)]
    lessons: Annotated[list[int], array(I32, MOST_WEIGHT_ROWS)]
    counts: Annotated[list[int], array(I32, MOST_FEATURES)]  # all 0, but between `note` and `settle`
    rows: Annotated[list[int], array(U32, MOST_STORED + MOST_FEATURES)]  # positions, one after another


@inlined
def put(network: Network, at: int, feature: int, count: int) -> int:
    """Add a feature's whole count to the position that so far ends at `at`. Return its new end."""
    span = network.features[unsigned(feature)]
    network.rows[unsigned(at)] = span.first + max(min(count, span.size) - 1, 0)
    return at + (count > 0)


@inlined
def note(network: Network, at: int, feature: int, count: int) -> int:
    """Add to a feature whose count is gathered card by card, and return the position's new end.

    `settle` must follow.
    """
    network.rows[unsigned(at)] = feature
    is_new = (network.counts[unsigned(feature)] == 0) & (count > 0)
    network.counts[unsigned(feature)] += count
    return at + is_new


@inlined
def settle(network: Network, first: int, end: int) -> None:
    """Turn the features that were noted into the rows of their counts."""
    for at in range(first, end):
        feature = network.rows[unsigned(at)]
        put(network, at, feature, network.counts[feature])
        network.counts[feature] = 0


@inlined
def forward(network: Network, first: int, end: int) -> None:
    """Work out the hidden units for the position in these rows."""
    sum_rows(network.sums, float32s(network.inputs, network.input_count), network.rows, first, end)
    leak_row(network.units, network.sums, network.sums)


@inlined
def output(network: Network, turn: int, which: int) -> float:
    """Return one output for the latest position: a logit, or a multiple of a measure's unit."""
    outputs, first = float32s(network.outputs, network.output_count), turn * OUTPUT_ROWS
    bias: float = outputs[(first + OUTPUTS) * UNITS + which]
    return dot_rows(outputs, first + which, network.units, 0) + bias


@inlined
def logistic(logit: float) -> float:
    """Return the logistic function, by arithmetic alone, since libraries do not all round `exp` alike."""
    x = max(min(-logit, _SUREST), -_SUREST) * (1 / 32)
    power = 1 + x * (1 + x * (1 / 2 + x * (1 / 6 + x * (1 / 24))))
    power *= power
    power *= power
    power *= power
    power *= power
    return 1 / (1 + power * power)


@jitted
def leverage(network: Network, first: int, end: int, turn: int, which: int) -> float:
    """Return about how far `learn` would move one output of the latest position, for an error of 1."""
    outputs, row, paces = float32s(network.outputs, network.output_count), turn * OUTPUT_ROWS + which, 0.0
    for at in range(first, end):
        paces += network.paces[network.spans[network.rows[unsigned(at)]].first]
    by_units, by_inputs = _OUTPUT_PACE, 0.0
    for unit in range(UNITS):
        by_units += _OUTPUT_PACE * network.units[unit] * network.units[unit]
        by_inputs += paces * outputs[row * UNITS + unit] * outputs[row * UNITS + unit]
    return network.rate * (by_units + by_inputs)


@jitted
def learn(network: Network, first: int, end: int, turn: int) -> None:
    """Take one gradient step against `errors`, which are those of the latest position's outputs."""
    inputs, outputs = float32s(network.inputs, network.input_count), float32s(network.outputs, network.output_count)
    sum_rows(network.gradient, inputs, network.rows, 0, 0)
    for which in range(OUTPUTS):
        step, row = _OUTPUT_PACE * network.rate * network.errors[which], turn * OUTPUT_ROWS + which
        add_row(network.gradient, 0, outputs, row, network.rate * network.errors[which])
        add_row(outputs, row, network.units, 0, step)
        outputs[(turn * OUTPUT_ROWS + OUTPUTS) * UNITS + which] += step
    leak_row(network.gradient, network.gradient, network.sums)
    for at in range(first, end):
        span = network.spans[network.rows[unsigned(at)]]
        count = network.rows[unsigned(at)] + 1 - span.first
        share = network.paces[span.first] / count
        network.lessons[span.first] += 1
        for number in range(span.size):
            add_row(inputs, span.first + number, network.gradient, 0, min(number + 1, count) * share)
