"""Deal many lists that have the same kinds with one dealer, since changing its deck is far quicker than a new one."""

from collections.abc import Sequence
from dataclasses import replace

from pipeline.engines.policy import Pilot
from pipeline.engines.simulate.dealer import Dealer
from pipeline.rules.scenario import Scenario


class ListDealer(Dealer):
    """A dealer that deals each list beside the scenario's own. A pilot sees them all as it sees that one.

    The scenario's rules must hold for every list, each of which has its size. It has no start, and no swap mulligan.
    """

    def __init__(self, scenario: Scenario, pilot: Pilot | None) -> None:
        super().__init__(scenario, pilot, beside=scenario.counts)
        self._beside = self._counts = scenario.counts

    def take_list(self, counts: Sequence[int]) -> None:
        """Deal a deck with these counts of each kind from now on."""
        from pipeline.engines.simulate.jit.records import Packed
        from pipeline.engines.simulate.lanes.piles import games_args

        if tuple(counts) == self._counts:
            return
        self._counts, kinds, games = tuple(counts), self.scenario.kinds, self.args.games
        own = tuple(replace(kind, count=count) for kind, count in zip(kinds, counts, strict=True))
        other = games_args(replace(self.scenario, kinds=own), self._beside, None)
        games.whole, games.deck = other.whole, other.deck
        if redraw := self.args.opening.redraw:
            redraw.guaranteed = [kinds[kind].guaranteed for kind in games.whole.kinds]
            if len(redraw.offer) < len(games.deck):
                self._make_room_for_offers()
        self._packed = Packed(self.args)
        if self.played:
            self.played.change_deck(games.whole)

    def _make_room_for_offers(self) -> None:
        from pipeline.engines.simulate.jit.vectors import empty_rows

        redraw = self.args.opening.redraw
        assert redraw
        redraw.offer = empty_rows(len(self.args.games.deck))
        if self.loaded_pilot and self.loaded_pilot.mulligan:
            self.loaded_pilot.mulligan.offer = redraw.offer.ctypes.data
