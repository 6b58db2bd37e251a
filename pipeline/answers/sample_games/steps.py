"""Sample games as steps, each with the table as it then stands."""

from collections.abc import Iterator
from typing import NamedTuple

from pipeline.answers.sample_games.games import NarrationContext, tellers
from pipeline.answers.sample_games.table import TableState, TableTracker
from pipeline.answers.sample_games.teller import Passage, Teller
from pipeline.answers.sample_games.zones import layout_of
from pipeline.engines.log import What
from pipeline.engines.policy import Pilot, Policy
from pipeline.engines.simulate import SampleGame
from pipeline.rules.scenario import Scenario

_VERDICTS = (What.MET, What.MEASURED, What.LOST, What.NOT_GIVEN, What.TOO_LONG)


class GameStep(NamedTuple):
    turn: int  # 0 is the opening
    said: str  # the line that the command line prints
    cards: tuple[str, ...]  # the cards that the line names
    reasons: tuple[str, ...]  # what the pilot weighed
    table: TableState


class ShownGame(NamedTuple):
    steps: tuple[GameStep, ...]
    outcome: str  # the words of the step that tells it
    is_met: bool


def show_games(
    scenario: Scenario, policy: Policy | Pilot | None, setting: NarrationContext, deal: int = 0
) -> Iterator[ShownGame]:
    """Yield games without end. Those of deal 0 are the ones that `tell_games` tells."""
    for teller, game in tellers(scenario, policy, setting, watched=True, deal=deal):
        yield _as_steps(teller, game, setting)


def _as_steps(teller: Teller, game: SampleGame, setting: NarrationContext) -> ShownGame:
    follower = TableTracker(teller.piles, layout_of(setting.game), teller.standing, setting.beside)
    if game.first_sight:
        follower.begin(game.first_sight)
    start, steps, outcome = teller.scenario.deal.start, list[GameStep](), ""
    turn, measure, last_measure = start.turn if start else 0, None, _last_measure(game)
    for part in teller.parts():
        head = part.events[0] if part.events else None
        if part.summary or (head and head.what == What.BODY) or not (head or part.said):
            continue
        if head:
            follower.follow(part)
            turn = max(turn, head.detail) if head.what in (What.TURN, What.DRAWN) else turn
            measure = head.detail if head.what == What.MEASURED else measure
        is_verdict = not head or head.what in _VERDICTS
        if is_verdict and steps:  # it is about the table as it was, before the turn's end undid anything
            table = steps[-1].table
        else:
            table = follower.table(part, game.sights[part.place] if game.sights else None)
        table = table._replace(measure=measure)
        is_on_the_table = head and head.what == What.MEASURED and part.place != last_measure
        if (said := part.said.strip()) and not is_on_the_table:
            steps.append(GameStep(turn, said, _cards_named(teller, part), part.reasons, table))
            outcome = said if is_verdict else outcome
        elif steps:  # what goes without saying belongs to the step before
            steps[-1] = steps[-1]._replace(reasons=steps[-1].reasons + part.reasons, table=table)
    sorts = {event.what for event in game.events}
    return ShownGame(tuple(steps), outcome, What.MET in sorts and What.NOT_GIVEN not in sorts)


def _last_measure(game: SampleGame) -> int:
    return max((place for place, event in enumerate(game.events) if event.what == What.MEASURED), default=-1)


def _cards_named(teller: Teller, part: Passage) -> tuple[str, ...]:
    piles = teller.piles
    names = dict.fromkeys(name for _, name in (*piles.cards, *piles.by_row.values()))
    rest, found = part.said, []
    for name in sorted(
        (name for name in names if name in rest and not piles.is_bookkeeping(name)), key=len, reverse=True
    ):
        if name in rest:  # a short name may only be a part of a longer one
            found.append(name)
            rest = rest.replace(name, "")
    return tuple(sorted(found, key=part.said.index))
