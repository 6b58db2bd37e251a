"""The best list where only the number of lands varies, towards the deck's aim.

Any particular spells that gave way would tilt the answer, since an aim cannot see how strong they are. So each number
is scored with average spells, as in the land table, and that table's advice chooses among them.
"""

from collections.abc import Sequence

from pipeline.answers.aims import Aim
from pipeline.answers.gaps import ends
from pipeline.answers.lands import LandTable, land_table, land_tag
from pipeline.answers.paired.tasks import Runner
from pipeline.answers.tune.ranges import OTHER_SPELLS
from pipeline.answers.tune.search import FINALISTS
from pipeline.answers.tune.space import Space
from pipeline.rules.ruleset import Ruleset, Seat
from pipeline.service.tune.candidates import Candidate
from pipeline.service.tune.result import Tuning


def varies_only_lands(space: Space, ruleset: Ruleset) -> bool:
    lands = {card.name for card in space.deck.cards if land_tag(ruleset) in card.tags}
    return [group.name for group in space.groups[1:]] == [OTHER_SPELLS] and space.groups[0].now.keys() == lands


def by_land_table(
    space: Space, ruleset: Ruleset, aim: Aim, seats: Sequence[Seat], trials: int | None, seed: int, run: Runner
) -> Tuning:
    points = {point[0]: point for point in (*space.points(), space.current)}
    games = trials and trials * len(seats)
    table = land_table(space.deck, ruleset, aim.question, counts=points, seats=seats, trials=games, seed=seed, run=run)
    ranked = sorted(table.rows, key=lambda row: -row.fitted.mean)
    allowed = [row.lands for row in ranked if space.allows(points[row.lands])] or [table.present]
    best = table.verdict.advised if table.verdict.advised in allowed else allowed[0]
    is_advised = best == table.verdict.advised
    is_chance = table.scale.unit == "chance"

    def candidate(lands: int) -> Candidate:
        return Candidate.of(space, points[lands], table.scores[lands], table.scores[best], not is_chance)

    advice = (
        *(table.sentences if is_advised else [_range_verdict(table, best)]),
        "Each score is for average spells. Those that are named only stand for them: deckodds worth helps to choose.",
    )
    return Tuning(
        best=candidate(best),
        current=candidate(table.present),
        runners_up=tuple(candidate(lands) for lands in allowed if lands != best)[: FINALISTS - 1],
        steps=(),
        deck=space.deck_of(points[best]),
        proved=False,
        is_measure=table.scale.unit == "total",
        reach=None,
        lists=len(allowed),
        lists_scored=len(allowed),
        games=table.trials * len(table.rows),
        trials=table.trials // len(seats),
        cut_short=False,
        at_range_end=(),
        assumptions=(*aim.sentences, *table.assumptions),
        scale=table.scale,
        aim=aim,
        advice=advice,
        is_advised=is_advised,
    )


def _range_verdict(table: LandTable, best: int) -> str:
    """Return the verdict for a range that leaves out the number of lands that the table advises."""
    gain = next(row.fitted for row in table.rows if row.lands == best)
    if ends(gain)[1] < 0:
        return "That is the best in the range, but the current list scores higher than any in it."
    if table.verdict.reason in ("best", "small", "unsure"):
        return "That is the best in the range, but it has no gain over the current list that is worth a change."
    return f"That is the best in the range. {table.advice}"
