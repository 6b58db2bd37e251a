"""A few games, event by event, from the same kernel that does the counting."""

from typing import NamedTuple

from pipeline.engines.policy import Policy
from pipeline.engines.simulate.dealer import Dealer
from pipeline.rules.scenario import Scenario


class Event(NamedTuple):
    what: int  # as layout names them
    kind: int
    detail: int


def sample_games(scenario: Scenario, games: int, policy: Policy | None = None) -> list[list[Event]]:
    dealer = Dealer(scenario, policy, logging=True)
    dealer.deal(games)
    log = dealer.table.log[: dealer.table.logged[0]]
    return [[Event(*row) for row in log[:, game].reshape(-1, 3).tolist() if row[1] >= 0] for game in range(games)]
