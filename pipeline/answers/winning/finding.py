"""Find where the damage came from, and when the first opponent went out, from games of the pilot that answered."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import accumulate

from pipeline.answers.evaluate import Evaluation
from pipeline.answers.naming import kind_in_words
from pipeline.answers.winning.result import DamageSource, Winning
from pipeline.engines.policy import NO_CARD
from pipeline.engines.simulate.damage import DamageCounts, count_damage
from pipeline.rules.lasting_goals import as_scored
from pipeline.rules.question import Question
from pipeline.rules.scenario import Scenario
from pipeline.rules.words import words_used

_NO_SOURCE = "(no card)"


def asks_about_winning(question: Question) -> bool:
    """Return whether it is a played goal about the opponents' life or their losing."""
    return question.play is not None and not words_used(question.goal).isdisjoint({"won", "damage", "opponents_out"})


def winning_of(question: Question, seats: Sequence[Scenario], found: Evaluation, *, has_commander: bool) -> Winning:
    """Play further games to find how the deck wins. `seats` are the scenarios that `found` is the mean of."""
    parts = zip(seats, found.parts or [found], strict=True)
    counted = [(seat, count_damage(as_scored(seat), part.policy)) for seat, part in parts]
    games, play = sum(counts.games for _, counts in counted), seats[0].play
    won = {turn: figure.probability for turn, figure in zip(found.turns, found.figures, strict=True)}
    # Under any other goal a game ends before it is won, so it cannot tell when the opponents go out.
    is_table = games and play and len(play.opponents) > 1 and (question.goal or "").strip() == "won"
    return Winning(
        games=games,
        too_long=sum(counts.too_long for _, counts in counted),
        sources=_sources(counted, games),
        first_out=_first_out([counts for _, counts in counted], games, won) if is_table else {},
        last_out=won if is_table else {},
        has_brackets=bool(is_table and has_commander and not question.start),
    )


def _sources(counted: Sequence[tuple[Scenario, DamageCounts]], games: int) -> tuple[DamageSource, ...]:
    totals = defaultdict[str, Counter[str]](Counter)
    for seat, counts in counted:
        for sort in DamageSource._fields[1:]:
            for kind, amount in (+getattr(counts, sort)).items():
                totals[_NO_SOURCE if kind == NO_CARD else kind_in_words(seat, kind)][sort] += amount
    sources = [
        DamageSource(name, *(each[sort] / games for sort in DamageSource._fields[1:])) for name, each in totals.items()
    ]
    return tuple(sorted(sources, key=lambda each: (-each.wins, -each.damage - 2 * each.poison, each.name)))


def _first_out(counted: Sequence[DamageCounts], games: int, won: dict[int, float]) -> dict[int, float]:
    """Return the chance by each turn. It is no less than that of winning, which more games have measured."""
    by_turn = sum((counts.first_out for counts in counted), Counter[int]())
    so_far = list(accumulate(by_turn[turn] for turn in range(max(won) + 1)))
    return {turn: max(so_far[max(turn, 0)] / games, chance) for turn, chance in won.items()}
