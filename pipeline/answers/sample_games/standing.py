"""Follow the life totals and the board through a sample game, to tell them as each turn ends."""

from collections.abc import Iterator, Sequence

from pipeline.answers.naming import count_names, quoted
from pipeline.answers.sample_games.piles import Piles
from pipeline.engines.log import LogEvent, What
from pipeline.rules.play import Play


class LifeAndBoard:
    """The life totals and the board of one sample game."""

    def __init__(self, piles: Piles, play: Play, events: Sequence[LogEvent]) -> None:
        self._piles, self._life, self._opponents = piles, play.life, list(play.opponents)
        self._poison = self._out = 0
        self._powers: dict[int, int] = {}
        # A game does not keep count of a life total that cannot matter, so that one is not told.
        rules = (*piles.scenario.query.asked, piles.scenario.query.given)
        is_asked = any(rule.uses(word) for rule in rules for word in ("damage", "opponents_out", "won"))
        self.tells_theirs = is_asked or (play.combat and any(event.what == What.OPPONENT_LIFE for event in events))
        self.tells_own = play.counts_life
        self._told = self._lives()

    def follow(self, events: Sequence[LogEvent]) -> None:
        for event in events:
            self._follow(event)

    def _follow(self, event: LogEvent) -> None:
        match event.what:
            case What.MOVED if event.to == "play" and not self._piles.is_note(event):
                self._piles.board[event.row] = self._piles.card(event)
            case What.MOVED if event.source == "play":
                self._piles.board.pop(event.row, None)
            case What.BODY:
                self._piles.card(event)
                self._powers[event.row] = event.detail
            case What.LIFE:
                self._life = event.detail
            case What.OPPONENT_LIFE:
                self._opponents[event.row] = event.detail
            case What.POISON:
                self._poison += event.detail
            case What.OUT:
                self._out = event.detail

    def lines(self) -> Iterator[str]:
        """Tell how things stand. A life total is told if it has changed, and a creature with its power."""
        now = self._lives()
        if changed := [each for each in now if each not in self._told]:
            yield f"  as the turn ends, {' and '.join(changed)}"
        self._told = now
        powers, self._powers = self._powers, {}
        board = self._piles.board
        others = [*self._piles["play"], *(card for row, card in board.items() if row not in powers)]
        creatures = [f"{quoted(card[1])} (power {powers[row]})" for row, card in board.items() if row in powers]
        yield f"  in play: {count_names([*creatures, *(quoted(name) for _, name in others)]) or 'nothing'}"

    def _lives(self) -> list[str]:
        lives = ", ".join(map(str, self._opponents))
        theirs = f"the opponents are at {lives}" if self._opponents[1:] else f"the opponent is at {lives}"
        more = [f"{self._poison} poison"] * bool(self._poison) + [f"{self._out} out"] * bool(self._out)
        theirs += f", with {' and '.join(more)}" if more else ""
        return [f"you are at {self._life} life"] * self.tells_own + [theirs] * self.tells_theirs
