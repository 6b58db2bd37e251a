"""The few figures of a check by which decks are ranked against each other, all for the seat that goes first.

A played figure moves by more between two pilots of one deck than between many decks. So it is measured with several
pilots, each trained from its own seed.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any, Self

from pipeline.answers.aims import spent_word
from pipeline.answers.check.findings import Findings
from pipeline.answers.check.lines import Line, Value, number
from pipeline.answers.check.stages import LOOPS, lines_to_play
from pipeline.answers.evaluate import Evaluation, evaluate
from pipeline.answers.figures import Figure
from pipeline.answers.measures import measured
from pipeline.answers.piloting.pilots import needs_pilot
from pipeline.answers.prepare import prepare
from pipeline.answers.ranking import DeckFigure, Metric
from pipeline.answers.seed_spread import PilotScore
from pipeline.answers.unread import share_read
from pipeline.errors import InputError
from pipeline.notes import silenced
from pipeline.rules.scenario import Scenario

PILOTS = 3

SPEED, OPENING, MANA, MULLIGANS, CARDS = _GROUPS = "Speed", "Opening", "Mana", "Mulligans", "Cards"
_ON_CURVE = "commander_on_curve"

_LAND_DROP_TURN = 4
# The key of a line in which no card is played, with its heading, its group and whether more is better.
_DEALT = {
    "starter": ("Starter", OPENING, True),
    "with_extender": ("With extender", OPENING, True),
    "without_brick": ("Without brick", OPENING, True),
    "hand_trap": ("Hand trap", OPENING, True),
    "screw": ("Screw", MANA, False),
    "flood": ("Flood", MANA, False),
    "off_curve": ("Misses the curve", MANA, False),
    "keepable": ("Keepable hand", MULLIGANS, True),
    "mulligan": ("Mulligan", MULLIGANS, False),
    "lone": ("Lone starter", MULLIGANS, False),
}
_EXPLANATIONS = {
    "keepable": "The usual mulligan keeps the first hand. The numbers of lands that it keeps differ between decks.",
    "off_curve": "One of the first three turns misses its drop. A deck is not asked for a cost that it has no card of.",
}


@dataclass(frozen=True)
class DeckSummary:
    metrics: tuple[Metric, ...]
    figures: Mapping[str, DeckFigure]  # by the metric's key, for those that no learned pilot played
    scores: Mapping[str, Sequence[PilotScore]]  # by the metric's key, for the others
    remark: str
    why_this_aim: str  # why it is not ranked by its game's first aim, or was not played at all

    def content(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_content(cls, content: Mapping[str, Any]) -> Self:
        return cls(
            tuple(Metric(**metric) for metric in content["metrics"]),
            {key: DeckFigure(*figure) for key, figure in content["figures"].items()},
            {key: [PilotScore(*score) for score in scores] for key, scores in content["scores"].items()},
            content["remark"],
            content["why_this_aim"],
        )


def scenarios_to_train(found: Findings) -> list[Scenario]:
    """Return the scenarios whose pilots the played lines and the summary will ask for."""
    with silenced():
        of_lines = found.answerer().scenarios(lines_to_play(found)).values()
        scenarios = [scenario for seats in of_lines for scenario in seats.values()]
        scenarios += [scenario for _, line in _played_metrics(found) for scenario in _by_seed(found, line)]
    return [scenario for scenario in dict.fromkeys(scenarios) if needs_pilot(scenario)]


def summarize(found: Findings, play: bool) -> DeckSummary:
    """Return the figures of a finished check. With `play`, the further pilots play their games here."""
    metrics, scores = list[Metric](), dict[str, list[PilotScore]]()
    figures = dict[str, DeckFigure]()
    for metric, line in _played_metrics(found) if play else ():
        if not (scenarios := _by_seed(found, line)):
            continue
        metrics.append(metric)
        games = found.answerer().games_for(scenarios[0])
        if needs_pilot(scenarios[0]):
            share = found.trials or games // PILOTS  # together they play as many games as one line has
            scores[metric.key] = [_score(metric, line, evaluate(each, "simulate", share)) for each in scenarios]
        else:
            figures[metric.key] = _unpiloted(metric, line, scenarios[0], games)
    for metric, figure in _dealt_figures(found):
        metrics.append(metric)
        figures[metric.key] = figure
    return DeckSummary(tuple(metrics), figures, scores, " ".join(_remarks(found)), _why_this_aim(found))


def in_order(metrics: Iterable[Metric]) -> list[Metric]:
    """Sort the columns of several decks by group. Among the speeds, winning is first and the commander is last."""

    def place(metric: Metric) -> tuple[int, bool, bool]:
        return _GROUPS.index(metric.group), not metric.key.startswith(("win_", "won_")), metric.key == _ON_CURVE

    return sorted(metrics, key=place)


def _by_seed(found: Findings, line: Line) -> list[Scenario]:
    """Return the line's scenario under each pilot's seed, or none if it cannot be asked, which the check reports."""
    seeds = range(found.seed, found.seed + PILOTS)
    try:
        with silenced():
            return [prepare(found.deck, found.ruleset, line.question, "first", seed) for seed in seeds]
    except InputError:
        return []


def _played_metrics(found: Findings) -> Iterator[tuple[Metric, Line]]:
    lines = lines_to_play(found)
    last = {line.key: line for line in lines}

    def chance(key: str, heading: str, explanation: str) -> Metric:
        return Metric(key, heading, SPEED, "share", "higher", explanation)

    if line := last.get("won"):
        meaning = f"The mean turn of the win against no resistance. No win by turn {line.turn} counts as one later."
        yield Metric(f"win_turn_{line.turn}", "Mean win turn", SPEED, "number", "lower", meaning), line
        early = next(each for each in lines if each.key == "won" and each.turn >= line.turn // 2)
        meaning = f"It has won by turn {early.turn}, against no resistance."
        yield chance(f"won_by_{early.turn}", f"Won by turn {early.turn}", meaning), early
    if line := last.get("spent"):
        word = spent_word(found.ruleset)
        heading = f"{word[0].upper()}{word[1:]} used by turn {line.turn}"
        meaning = f"The printed cost of all that it has played by turn {line.turn}."
        yield Metric(f"{word}_used_by_{line.turn}", heading, SPEED, "number", "higher", meaning), line
    if line := last.get("powered"):
        meaning = "Its main attacker is in play and has the Energy for its attack. Each deck's page names both."
        yield chance(f"powered_by_{line.turn}", f"Powered by turn {line.turn}", meaning), line
    if (line := last.get("aim")) and found.aim and line.question.goal:
        meaning = f"Its aim, {found.aim.words}, is met by turn {line.turn}."
        yield chance(f"{found.aim.name}_by_{line.turn}", f"Aim met by turn {line.turn}", meaning), line
    if line := last.get("searched_starter"):
        yield chance(line.key, "Starter, digging", "It has a starter on turn 1, with its draws and searches."), line
    if line := next((line for line in lines if line.is_on_curve), None):
        meaning = "Its commander, or the first of two, is cast by the turn of its cost."
        yield chance(_ON_CURVE, "Commander on curve", meaning), line


def _score(metric: Metric, line: Line, played: Evaluation) -> PilotScore:
    counts = played.counts
    assert counts
    if metric.unit == "share":
        return PilotScore.of_hits(counts.games, counts.hits[played.turns.index(line.turn)])
    if counts.values:
        games_by_value = counts.values[played.turns.index(line.turn)]
    else:
        games_by_value = _first_met(played.turns, counts.hits, counts.games)
    total, squares = (sum(value**power * games for value, games in games_by_value.items()) for power in (1, 2))
    return PilotScore.of_totals(counts.games, total, squares)


def _unpiloted(metric: Metric, line: Line, scenario: Scenario, games: int) -> DeckFigure:
    """Return a played figure whose choices are written rules, or were solved exactly."""
    played = evaluate(scenario, "auto", games)
    place = played.turns.index(line.turn)
    if scenario.query.measures:
        return _figure(measured(played, [scenario]).means[place])
    if metric.unit == "share":
        return _figure(played.figures[place])
    # A higher chance on every turn gives an earlier mean, so the ends of the chances bound those of the mean.
    by_turn = [_figure(figure) for figure in played.figures]
    value, high, low = (
        None if None in chances else line.turn + 1 - sum(chances) for chances in zip(*by_turn, strict=True)
    )
    assert value is not None
    return DeckFigure(value, low, high)


def _first_met(turns: range, hits: Sequence[int], games: int) -> dict[int, int]:
    """Return the games that first met the goal on each turn. Those that never did count as one turn past the last."""
    met = [0, *hits, games]
    return {turn: met[place + 1] - met[place] for place, turn in enumerate([*turns, turns[-1] + 1])}


def _dealt_figures(found: Findings) -> Iterator[tuple[Metric, DeckFigure]]:
    subject = found.subject
    if found.line_of("first_hand") and subject.resource:
        heading = subject.resources.capitalize()
        meaning = f"The deck's {subject.resources}."
        yield Metric(subject.resource, heading, MANA, "number", "neither", meaning), DeckFigure(subject.resource_count)
    for key, (heading, group, is_good) in _DEALT.items():
        if line := found.line_of(key):
            heading = line.label.removeprefix("A ").capitalize() if key == "lone" else heading
            label = line.label.removeprefix(f"{heading}: ")
            meaning = _EXPLANATIONS.get(key, f"{label[0].upper()}{label[1:]}.") + " No card is played."
            metric = Metric(key, heading, group, "share", "higher" if is_good else "lower", meaning)
            yield metric, _figure(line.values["first"])
    for line in found.lines_of("drop"):
        if line.turn == _LAND_DROP_TURN:
            meaning = f"{line.label}, after mulligans. No card is played."
            metric = Metric(f"{subject.resource}_drops", line.label, MANA, "share", "higher", meaning)
            yield metric, _figure(line.values["first"])
    if colours := found.colours.colours:
        meaning = "The chance of its weakest colour's hardest demand in time, given enough lands."
        metric = Metric("weakest_colour", "Weakest colour", MANA, "share", "higher", meaning)
        yield metric, DeckFigure(min(colour.chance for colour in colours))
    if read := share_read(found.deck):
        meaning = "The share of its cards whose text is read in full. The played figures leave out the rest."
        yield Metric("read", "Read", CARDS, "share", "higher", meaning), DeckFigure(read.share)


def _figure(value: Value) -> DeckFigure:
    ends = (value.interval or ()) if isinstance(value, Figure) else (value.low, value.high)
    return DeckFigure(number(value), *ends)


def _remarks(found: Findings) -> Iterator[str]:
    if not found.lines or all(card.lacks for card in found.subject.drawn):
        yield "Card data is missing."
    elif not found.can_be_played:
        yield "Too many cards are unknown to play it."
    if found.unread:
        yield f"{found.unread.remark[0].upper()}{found.unread.remark[1:]}."
    if short := [colour.name for colour in found.colours.colours if colour.short]:
        yield f"Short of {' and '.join(short)}."


def _why_this_aim(found: Findings) -> str:
    if not (found.aim and found.aim.passed_over):
        is_played = any(line.played for line in found.lines)
        return " ".join(fault for fault in found.faults if fault == LOOPS or not is_played)
    first = found.aim.passed_over[0]
    why = "too much of the text is unread." if first.is_for_unread_text else first.why
    return f"Not ranked by the aim {first.words}, since {why}"
