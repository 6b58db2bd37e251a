"""Odds by cards seen off the top of a shuffled deck, as the Power Calculator gives them."""

from pipeline.answers.costs.figure import Asker, Figure, Series
from pipeline.answers.costs.sources import LAND
from pipeline.cards.cost import Cost
from pipeline.rules.question import Question
from pipeline.rules.ruleset import SEATS, Ruleset, Seat

FEWEST_SEEN, MOST_SEEN = 7, 27


def cards_seen(ruleset: Ruleset, seat: Seat, turn: int) -> int:
    return ruleset.hand[seat] + turn - (seat == "first" and not ruleset.first_draws)


def enough_lands(amount: int) -> str:
    return f'count("{LAND}") >= {amount}'


class PlainDeal:
    """Many costs share a part, so each goal is asked once."""

    def __init__(self, asker: Asker, ruleset: Ruleset) -> None:
        self._asker = asker
        self._known: dict[str, Series] = {}
        self._hand = min(FEWEST_SEEN, *(ruleset.hand[seat] for seat in SEATS))
        plain = {"hand": self._hand, "first_draws": True, "mulligan": {"mechanism": "none"}}
        kept = ruleset.model_dump(include={"name", "deck_size", "payment"})
        self._ruleset = Ruleset.check(kept | plain, ruleset.name)

    def paying(self, cost: Cost) -> Series:
        return self._odds(f'can_pay("{cost}")')

    def paying_given_lands(self, cost: Cost, lands: int) -> Series:
        """Only for the numbers of cards that can hold so many lands.

        Paying does not imply the lands, as other cards may give mana and a land may give two: both are asked together.
        """
        both = self._odds(f'can_pay("{cost}") and {enough_lands(lands)}')
        enough = self._odds(enough_lands(lands))  # one count, which is always exact
        return {seen: _share(both[seen], each.probability) for seen, each in enough.items() if each.probability}

    def _odds(self, goal: str) -> Series:
        if goal not in self._known:
            by_draws = self._asker.by_turn(self._ruleset, Question(goal=goal, turns=MOST_SEEN - self._hand), "first")
            self._known[goal] = {self._hand + draws: figure for draws, figure in by_draws.items()}
        return self._known[goal]


def _share(part: Figure, whole: float) -> Figure:
    def of(chance: float) -> float:
        return min(chance / whole, 1.0)

    return Figure(of(part.probability), part.interval and (of(part.interval[0]), of(part.interval[1])))
