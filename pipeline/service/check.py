"""A deck's answers to the questions that a player of its game would ask."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any, Unpack

from pipeline.answers.caveats import warn_of_size
from pipeline.answers.check.lines import Answerer, Line, Value, is_simulated, shown
from pipeline.answers.check.questions import Questions
from pipeline.answers.figures import Figure, Table
from pipeline.arguments import any_seed, command_line, trial_count
from pipeline.cards.deck import Deck
from pipeline.notes import Note
from pipeline.progress import Watch
from pipeline.service.inputs import DeckOptions, Place, deck_and_ruleset, request, source_word
from pipeline.service.result import Result, given_only

TRIALS = 40_000


@dataclass(frozen=True)
class Check(Result):
    lines: tuple[Line, ...]
    verdict: tuple[str, ...] = ()
    missing: tuple[str, ...] = ()
    assumptions: tuple[str, ...] = ()
    notes: tuple[Note, ...] = ()

    def tables(self) -> list[Table]:
        tables = []
        for section, each in groupby(self.lines, lambda line: line.section):
            lines = list(each)
            header = ["", *(f"going {seat}" for seat in lines[0].values)]
            tables.append(Table(section, header, [[line.label, *map(shown, line.values.values())] for line in lines]))
        return tables

    def _content(self) -> dict[str, Any]:
        return {"verdict": [*self.verdict], "missing": [*self.missing], "lines": list(map(_line, self.lines))}

    def _rows(self) -> Iterator[dict[str, Any]]:
        return iter(())


def check(
    deck: Deck | Place,
    ruleset: Place | None = None,
    *,
    play: bool = True,
    trials: int = TRIALS,
    seed: int = 0,
    watch: Watch | None = None,
    on_partial: Callable[[Check], None] | None = None,
    **options: Unpack[DeckOptions],
) -> Check:
    with request(deck, watch, options, DeckOptions) as notes:
        cards, rules = deck_and_ruleset(deck, ruleset, options)
        warn_of_size(cards, rules)
        answerer = Answerer(cards, rules, trial_count(trials), any_seed(seed))
        words = {"ruleset": ruleset or rules.name, **options}
        lines = [_with_command(answerer.answered(each), deck, words) for each in Questions(cards, rules).dealt()]
        return Check(tuple(lines), notes=tuple(notes))


def _with_command(line: Line, deck: Deck | Place, words: Mapping[str, Any]) -> Line:
    keys = line.question.model_dump(exclude_defaults=True)
    return replace(line, command=command_line("odds", source_word(deck), **words, **keys))


def _line(line: Line) -> dict[str, Any]:
    results = [{"seat": seat, **_value(value), "text": shown(value)} for seat, value in line.values.items()]
    about = {"section": line.section, "label": line.label, "cards": [*line.cards], "turn": line.turn}
    asked = {"question": line.question.model_dump(mode="json", exclude_defaults=True), "command": line.command}
    return about | {"played": line.played, "brief": line.brief} | asked | {"results": results}


def _value(value: Value) -> dict[str, Any]:
    engine = {"engine": "simulate" if is_simulated(value) else "exact"}
    if isinstance(value, Figure):
        return (
            engine | {"probability": value.probability} | dict(zip(("low", "high"), value.interval or (), strict=False))
        )
    return engine | given_only(mean=value.mean, low=value.low, high=value.high)
