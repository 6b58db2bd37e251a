"""Look into a sample game as it is played, for all that its log does not tell."""

import ctypes
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from pipeline.engines.game.copying import copy
from pipeline.engines.game.event_log import GAME_OVER
from pipeline.engines.game.jit import Callback, allocate
from pipeline.engines.game.state import LIFE, NO_ROW, PLAY, GameState
from pipeline.engines.game.statics import refresh
from pipeline.engines.game.status import FOR_GOOD
from pipeline.engines.log import What
from pipeline.engines.simulate.played import PlayedGames

# Something new begins with each of these, so what came before it is complete.
_WATCHED = frozenset({
    What.TURN, What.DRAW_STEP, What.EXTRA_TURN, What.THEIR_TURN, What.ACTIVE, What.INKED, What.PLAYED, What.USED,
    What.TRIGGERED, What.RESUMED, What.COPIED, What.COMBAT, What.COMBAT_DAMAGE, What.SETTLING, What.BODY, What.MET,
    What.MEASURED, What.CUT_SHORT, What.LOST, GAME_OVER,
})  # fmt: skip


class CardInPlay(NamedTuple):
    face: int  # the kind that is up
    came: int  # this and the next are turns
    tapped_until: int  # paying with its mana does not show here
    gives_mana: bool
    own_counters: tuple[int, ...]  # by place, as are the shared ones
    # The rest is only followed in a game with bodies.
    shared_counters: tuple[int, ...] = ()
    power: int | None = None  # of a creature
    toughness: int | None = None
    damage: int = 0  # on a Pokemon
    host: int = NO_ROW
    is_attacking: bool = False
    is_token: bool = False


class Sight(NamedTuple):
    """A game at one moment."""

    in_play: dict[int, CardInPlay]  # by row
    zones: bytes  # by row, as places in `log.ZONES`
    kinds: tuple[int, ...]  # by row
    active: int  # the row of the Active Pokemon
    unspent: int
    life: int
    opponents: tuple[int, ...]
    poison: tuple[int, ...]  # of each of them


class Watcher:
    def __init__(self, played: PlayedGames) -> None:
        self._batch, self._opponents = played.batch, len(played.packer.play.opponents)
        self._copy = allocate(GameState)
        self._sights: dict[int, Sight] = {}
        self._fault: BaseException | None = None
        self._latest: int | None = None

    @contextmanager
    def watching(self) -> Iterator[dict[int, Sight]]:
        """Watch one game within this block.

        Yield a dict that gets each sight, by the number of events logged before it.
        """
        self._sights, callback = {}, Callback(self._hear)
        self._batch.fresh.watcher = ctypes.cast(callback, ctypes.c_void_p).value or 0
        try:
            yield self._sights
        finally:
            self._batch.fresh.watcher = 0
        if self._fault:
            raise self._fault

    def _hear(self, what: int) -> None:
        try:
            if what in _WATCHED and not what == self._latest == What.BODY:
                self._sights[self._batch.game.logged] = self._look(self._batch.game)
            self._latest = what
        except BaseException as fault:  # it cannot pass through the kernel, and would be dropped
            self._fault = fault

    def _look(self, game: GameState) -> Sight:
        tables, rows = self._batch.tables, game.piles[: game.sizes[PLAY]]
        if tables.has_bodies and game.is_stale and any(tables.faces[game.kinds[row]].is_creature for row in rows):
            copy(self._copy, game)  # the game itself must go on as if nobody had looked
            refresh(tables, game := self._copy)
        return Sight(
            {row: self._card(game, row) for row in rows},
            bytes(game.zones[: game.row_count]),
            tuple(game.kinds[: game.row_count]),
            game.active,
            game.unspent[0],
            game.cells[LIFE],
            tuple(game.opponents[: self._opponents]),
            tuple(game.poison[: self._opponents]),
        )

    def _card(self, game: GameState, row: int) -> CardInPlay:
        tables, kind, card = self._batch.tables, game.kinds[row], game.rows[row]
        face = tables.faces[kind]
        own = tuple(card.counters) if tables.has_counters else ()
        seen = CardInPlay(kind, card.came, card.tapped_until, face.gives != 0, own)
        if not tables.has_bodies:
            return seen
        status = game.statuses[row]
        return seen._replace(
            shared_counters=tuple(status.counters),
            power=status.power if face.is_creature else None,
            toughness=status.toughness if face.is_creature and face.is_mortal else None,
            damage=-status.more_toughness[FOR_GOOD] if face.is_pokemon else 0,
            host=status.host,
            is_attacking=status.is_attacking != 0,
            is_token=status.is_token != 0,
        )
