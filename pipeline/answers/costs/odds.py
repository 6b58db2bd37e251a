"""The odds of paying a cost: by cards seen, as the Power Calculator gives them, under the real opening, and in play."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from pipeline.answers.costs.deck_costs import LAND, DeckCost
from pipeline.answers.evaluate import Engine, Evaluation, evaluate, evaluate_all
from pipeline.answers.figures import Figure
from pipeline.answers.piloting.pilots import left_to_a_pilot
from pipeline.answers.prepare import prepare
from pipeline.answers.seats import seats_that_differ
from pipeline.cards.deck import Deck
from pipeline.engines.exact import NeverGiven, OutOfReach
from pipeline.errors import InputError
from pipeline.language.cost import Cost, Symbol
from pipeline.notes import warn
from pipeline.rules.question import Question
from pipeline.rules.ruleset import SEATS, Ruleset, Seat
from pipeline.rules.scenario import Scenario
from pipeline.rules.thresholds import MOST_ACTIONS

FEWEST_SEEN, MOST_SEEN = 7, 27
FEWEST_TURNS, MOST_TURNS = 10, 20

Series = dict[int, Figure]  # by turn, or by cards seen


def is_simulated(series: Series) -> bool:
    return any(figure.interval for figure in series.values())


class Asker:
    """A cache of answers to the many questions of one table."""

    def __init__(self, deck: Deck, trials: int, seed: int) -> None:
        self.deck, self._trials, self.seed = deck, trials, seed
        self._cache: dict[tuple[Ruleset, Question, Seat], Series] = {}
        self._too_large: list[Counter[Symbol]] = []

    def by_turn(self, ruleset: Ruleset, question: Question, seat: Seat, cost: Cost | None = None) -> Series:
        """Return the odds by turn.

        A cost that holds all the symbols of one past the exact engine is simulated at once.
        """
        symbols = Counter(cost.symbols) if cost else None
        hopeless = symbols is not None and any(large <= symbols for large in self._too_large)
        series = self.answer(ruleset, question, seat, "simulate" if hopeless else "auto")
        if symbols is not None and is_simulated(series):
            self._too_large.append(symbols)
        return series

    def answer(self, ruleset: Ruleset, question: Question, seat: Seat, engine: Engine) -> Series:
        seat = self.equivalent_seat(ruleset, question, seat)
        if (game := (ruleset, question, seat)) not in self._cache:
            self._cache[game] = _series(evaluate(self.prepared(ruleset, question, seat), engine, self._trials))
        return self._cache[game]

    def answer_ahead(self, ruleset: Ruleset, questions: Sequence[Question]) -> None:
        """Answer questions that have auto for both seats, on all cores. A fault waits until its question is asked."""
        games = [(ruleset, each, self.equivalent_seat(ruleset, each, seat)) for each in questions for seat in SEATS]
        with suppress(InputError):
            scenarios = {game: self.prepared(*game) for game in dict.fromkeys(games)}
            scenarios = {game: scenario for game, scenario in scenarios.items() if scenario.auto}
            found = evaluate_all([*scenarios.values()], "auto", self._trials)
            self._cache.update(zip(scenarios, map(_series, found), strict=True))

    def learned(self, ruleset: Ruleset, question: Question, seat: Seat) -> Series:
        """Return the odds under a learned mulligan, where the best is past the limit."""
        scenario = left_to_a_pilot(self.prepared(ruleset, question, seat), question.effort, self.seed)
        return _series(evaluate(scenario, "simulate", self._trials))

    def equivalent_seat(self, ruleset: Ruleset, question: Question, seat: Seat) -> Seat:
        """Return the seat whose answer serves this one: the first, where the two play the same game."""
        return seat if seat in seats_that_differ(self.deck, ruleset, question) else "first"

    def prepared(self, ruleset: Ruleset, question: Question, seat: Seat) -> Scenario:
        return prepare(self.deck, ruleset, question, seat, self.seed)


def _series(found: Evaluation) -> Series:
    if found.cut_short:
        warn(f"In some played games a turn was stopped at {MOST_ACTIONS} actions.")
    return dict(zip(found.turns, found.figures, strict=True))


def cards_seen(ruleset: Ruleset, seat: Seat, turn: int) -> int:
    return (
        ruleset.hand[seat]
        + sum(ruleset.draws_by_turn(seat, min(turn, MOST_SEEN)))
        + max(0, turn - MOST_SEEN) * ruleset.draws
    )


def enough_lands(amount: int) -> str:
    return f'count("{LAND}") >= {amount}'


class PlainDeal:
    """The odds by cards seen, with no mulligan. Many costs share a part, so each goal is cached."""

    def __init__(self, asker: Asker, ruleset: Ruleset) -> None:
        self._asker = asker
        self._cache: dict[str, Series] = {}
        self._hand = min(FEWEST_SEEN, *(ruleset.hand[seat] for seat in SEATS))
        plain = {"hand": self._hand, "first_draws": True, "mulligan": {"mechanism": "none"}}
        kept = ruleset.model_dump(include={"name", "deck_size", "payment"})
        self._ruleset = Ruleset.check(kept | plain, ruleset.name)

    def paying(self, cost: Cost) -> Series:
        return self._odds(f'can_pay("{cost}")')

    def paying_given_lands(self, cost: Cost, lands: int) -> Series:
        """Return the odds of paying given enough lands, for each number of cards that can hold them.

        Paying does not imply the lands, as other cards may give mana and a land may give two: both are asked together.
        """
        both = self._odds(f'can_pay("{cost}") and {enough_lands(lands)}')
        enough = self._odds(enough_lands(lands))  # one count, which is always exact
        return {seen: _share(both[seen], each.probability) for seen, each in enough.items() if each.probability}

    def _odds(self, goal: str) -> Series:
        if goal not in self._cache:
            by_draws = self._asker.by_turn(self._ruleset, Question(goal=goal, turns=MOST_SEEN - self._hand), "first")
            self._cache[goal] = {self._hand + draws: figure for draws, figure in by_draws.items()}
        return self._cache[goal]


def _share(part: Figure, whole: float) -> Figure:
    def of(chance: float) -> float:
        return min(chance / whole, 1.0)

    return Figure(of(part.probability), part.interval and (of(part.interval[0]), of(part.interval[1])))


@dataclass(frozen=True)
class SeatOdds:
    by_turn: Series
    can_cast: Figure | None = None  # these two are for the on-curve turn
    given_lands: Figure | None = None

    @property
    def is_lower_bound(self) -> bool:
        """Whether a learned mulligan stands in for the best."""
        return any(figure.lower_bound for figure in self.by_turn.values())


class MulliganOdds:
    """The odds under the user's mulligan. What cannot be answered is left out, and `left_out` says why."""

    def __init__(self, asker: Asker, ruleset: Ruleset, play: Question, wanted: Sequence[DeckCost], lands: bool) -> None:
        self._asker, self._ruleset, self._play = asker, ruleset, play
        # A fault in the user's rules is found here, before any work.
        self.best = any([asker.prepared(ruleset, play, seat).uses_policy for seat in SEATS]) and play.mulligans_best  # noqa: C419
        self._last_turn = max([FEWEST_TURNS, *(each.turn for each in wanted if each.turn <= MOST_TURNS)])
        self._casts = ruleset.payment == "influence"
        self._lands = lands
        self._found: dict[tuple[Question, Seat], Figure] = {}
        self.left_out: list[str] = []
        if self.best and (self._casts or lands):
            what = "can_cast" if self._casts else "given enough lands"
            self.left_out.append(f'The mulligan "best" does not combine with {what}. Write a mulligan rule to see it.')
        if play.mulligans_auto:
            asker.answer_ahead(ruleset, list(map(self._paying, wanted)))

    def _paying(self, wanted: DeckCost) -> Question:
        """Return the question of paying a cost.

        The odds are given for every turn, so auto aims at none in particular.
        """
        goal, soonest = f'can_pay("{wanted.cost}")', self._play.mulligans_auto
        return self._play.changed(goal=goal, turns=self._last_turn, from_turn=1, soonest=soonest)

    def odds(self, wanted: DeckCost, seat: Seat) -> SeatOdds:
        paying = self._paying(wanted)
        if wanted.turn > MOST_TURNS:
            return SeatOdds({} if self.best else self._asker.by_turn(self._ruleset, paying, seat, wanted.cost))
        on_curve = paying.changed(turns=wanted.turn, soonest=False)
        if self.best:
            return self._under_best_mulligan(wanted, on_curve, seat)
        return SeatOdds(
            self._asker.by_turn(self._ruleset, paying, seat, wanted.cost),
            self._can_cast(wanted, on_curve, seat) if self._casts else None,
            self._given_lands(wanted, on_curve, seat) if self._lands else None,
        )

    def _under_best_mulligan(self, wanted: DeckCost, on_curve: Question, seat: Seat) -> SeatOdds:
        seat = self._asker.equivalent_seat(self._ruleset, on_curve, seat)
        if (on_curve, seat) not in self._found:
            with suppress(OutOfReach):
                return SeatOdds(self._asker.by_turn(self._ruleset, on_curve, seat))
            # On earlier turns it can do better than the best, which aims only at the last.
            self._found[on_curve, seat] = self._asker.learned(self._ruleset, on_curve, seat)[wanted.turn]
        return SeatOdds({wanted.turn: replace(self._found[on_curve, seat], lower_bound=True)})

    def _can_cast(self, wanted: DeckCost, on_curve: Question, seat: Seat) -> Figure | None:
        casting = on_curve.changed(goal=f'can_cast("{wanted.cost}")', from_turn=wanted.turn)
        try:
            return self._asker.by_turn(self._ruleset, casting, seat)[wanted.turn]
        except InputError as error:  # it needs more of a deck than can_pay does
            self.left_out.append(f"Where can_cast is missing: {error.headline}")
            return None

    def _given_lands(self, wanted: DeckCost, on_curve: Question, seat: Seat) -> Figure | None:
        conditional = on_curve.changed(given=enough_lands(wanted.amount), from_turn=wanted.turn)
        try:
            return self._asker.by_turn(self._ruleset, conditional, seat, wanted.cost)[wanted.turn]
        except NeverGiven:
            self.left_out.append(f"No game had {wanted.amount} lands on curve, so there are no odds given that many.")
            return None


class PlayedOdds:
    """The odds of can_cast on curve, with the cards played. Costs must be asked in the order of the curve."""

    def __init__(self, asker: Asker, ruleset: Ruleset, playing: Question, wanted: Sequence[DeckCost]) -> None:
        self._asker, self._ruleset, self._playing = asker, ruleset, playing
        asker.prepared(ruleset, playing, "first")  # a fault in the user's rules is found before any work
        if playing.has_auto:
            asker.answer_ahead(ruleset, [self._casting(each) for each in wanted if each.turn <= MOST_TURNS])
        # A later turn has more states, so what was too much for the exact engine once is not tried again.
        self._engine: Engine = "auto"
        self.left_out: list[str] = []

    def odds(self, wanted: DeckCost) -> dict[Seat, Figure]:
        if wanted.turn > MOST_TURNS or self.left_out:
            return {}
        try:
            return {seat: self._on_curve(self._casting(wanted), seat) for seat in SEATS}
        except OutOfReach:
            self.left_out.append(
                f"From the cost {wanted.cost} on, best is past the exact engine's limit. To play those, use auto."
            )
            return {}

    def _casting(self, wanted: DeckCost) -> Question:
        return self._playing.changed(goal=f'can_cast("{wanted.cost}")', turns=wanted.turn, from_turn=wanted.turn)

    def _on_curve(self, casting: Question, seat: Seat) -> Figure:
        figure = self._asker.answer(self._ruleset, casting, seat, self._engine)[casting.turns]
        self._engine = "simulate" if figure.interval else self._engine
        return figure
