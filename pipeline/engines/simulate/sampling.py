"""A few games, event by event, from the same kernels that do the counting."""

from pipeline.engines.policy import Policy
from pipeline.engines.simulate.constants import MOST_EVENTS
from pipeline.engines.simulate.dealer import Dealer
from pipeline.engines.simulate.events import PLACES, Event, What
from pipeline.rules.scenario import Scenario


def sample_games(scenario: Scenario, games: int, policy: Policy | None = None) -> list[list[Event]]:
    dealer = Dealer(scenario, policy, logging=True)
    dealer.deal(games)
    log = dealer.args.games.log
    assert log
    return [
        [_event(*row) for row in log.events[game, :length].tolist()] + [Event(What.TOO_LONG)] * (length > MOST_EVENTS)
        for game, length in enumerate(log.lengths[:games].tolist())
    ]


def _event(what: int, kind: int, detail: int, source: int, to: int) -> Event:
    return Event(What(what), kind, detail, *((PLACES[source], PLACES[to]) if source >= 0 else ()))
