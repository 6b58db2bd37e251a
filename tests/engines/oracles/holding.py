"""Games in which nothing is played, by following every order of the deck."""

from collections import Counter
from itertools import permutations

from tests.engines.oracles.table import evenly


class Holding:
    def __init__(self, table):
        self.table = table

    def games(self, openings):
        """The chance of each (goal or measure on each turn that is asked from 0 on, whether `given` holds)."""
        games = Counter()
        for opening, chance in openings.items():
            for share, order in self._orders(opening):
                games[self._follow(opening, order)] += chance * share
        return games

    def worth(self, opening):
        """The chance of the goal by the last turn, or the total of the measure."""
        total = sum if self.table.question.measure else any
        return sum(chance * total(values) for (values, _), chance in self.games({opening: 1}).items())

    def _orders(self, opening):
        table, held = self.table, len(opening.hand)
        full_deck = table.mulligan.draws_from == "full_deck" and not table.start
        pile = table.cards if full_deck else table.middle(opening)
        for turn in range(table.begins + 1, table.last_turn + 1):
            held += table.draws(turn, held)
        needed = table.prizes + max(0, held - len(opening.hand) - len(opening.top))
        return evenly(permutations(pile, min(needed, len(pile))))

    def _follow(self, opening, order):
        table, hand, unknown = self.table, opening.hand, order + opening.under
        prizes, library = unknown[: table.prizes], opening.top + unknown[table.prizes :]
        seen = {"mulligans": opening.mulligans, "prizes": prizes, "graveyard": opening.graveyard}
        seen |= {"board": opening.played, "old": opening.played, "arrivals": (hand,), "draws": ()}
        seen["exile"] = opening.exile
        values, drawn = [], ()
        for turn in range(table.begins, table.last_turn + 1):
            if turn > table.begins:
                count = table.draws(turn, len(hand))
                drawn, library = library[:count], library[count:]
                hand += drawn
                seen["arrivals"] += (drawn,)
                seen["draws"] += drawn
            if turn in table.turns:
                values.append(table.reads(hand, drawn if turn or table.start else hand, turn=turn, **seen))
        return tuple(values), table.asks(table.question.given or "True", hand, turn=table.last_turn, **seen)
