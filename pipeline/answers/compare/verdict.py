"""Say which of two lists is better, in a player's words, and what that verdict cannot see."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from pipeline.answers.aims import Aim, Scale
from pipeline.answers.compare.changes import Change
from pipeline.answers.compare.paired import ListScore, Paired
from pipeline.answers.figures import Mean, percent
from pipeline.answers.naming import quoted
from pipeline.answers.unread import Unread
from pipeline.cards.deck import Deck
from pipeline.cards.roles import acts_on_opponent
from pipeline.errors import listing
from pipeline.rules.ruleset import Seat

Side = Literal["first", "second"]

_MOST_NAMED = 4
_FELT = 200  # a gap that shows in fewer than one of so many games is not felt at the table


@dataclass(frozen=True)
class Standing:
    """Two lists' scores, and the first's less the second's."""

    scores: tuple[Mean, Mean]
    difference: Mean
    by_seat: Mapping[Seat, "Standing"] = field(default_factory=dict)

    @property
    def ends(self) -> tuple[float, float]:
        """The interval of the difference, which is one point if that is exact."""
        gap = self.difference
        return (gap.mean, gap.mean) if gap.low is None or gap.high is None else (gap.low, gap.high)

    @property
    def better(self) -> Side | None:
        """None unless the whole interval lies on one side of 0."""
        return "first" if self.ends[0] > 0 else "second" if self.ends[1] < 0 else None


def standing_of(found: Paired, mirrored: bool) -> Standing:
    """`mirrored` says that the lists were scored in the other order than the user's."""

    def joined(one: ListScore, other: ListScore) -> Standing:
        seats = {seat: joined(each, other.by_seat[seat]) for seat, each in one.by_seat.items()}
        if mirrored:
            return Standing((other.score, one.score), other.gap, seats)
        return Standing((one.score, other.score), _negated(other.gap), seats)

    return joined(*found.lists)


def blind_to(change: Change, unread: Sequence[Unread] | None) -> Literal["acts on an opponent", "not read"] | None:
    """Return why a goldfish may not see all that a changed card is worth."""
    if acts_on_opponent(change.card) and not change.card.tags & {"land", "power"}:
        return "acts on an opponent"
    return "not read" if any(card.name == change.card.name for each in unread or () for card in each) else None


def verdict_of(
    decks: Sequence[Deck],
    standing: Standing,
    scale: Scale,
    changed: Sequence[Change],
    unread: Sequence[Unread] | None,
    aim: Aim | None,
) -> Iterator[str]:
    names = [deck.name for deck in decks]
    towards = f" where the aim is {aim.words}" if aim else ""
    if standing.better:
        yield from _winner(names, standing, scale, towards)
    elif standing.difference.low is not None:
        gap, reach = _sized(abs(standing.difference.mean), standing, scale), scale.gap(max(map(abs, standing.ends)))
        yield f"Too close to call{towards}: {_both(standing.scores, scale)}."
        yield f"The gap of {gap} could be luck. Neither list is ahead by more than {reach}."
    elif changed:
        yield f"There is no difference{towards}: the changed cards do not move the result."
    else:
        yield "There is no difference: the lists hold the same cards."
    if len({each.better for each in standing.by_seat.values()} - {None}) > 1:
        ahead = [f"{names[each.better == 'second']} going {seat}" for seat, each in standing.by_seat.items()]
        yield f"It depends on the seat: the better list is {', and '.join(ahead)}."
    yield from _blind_spots(changed, unread)


def _winner(names: Sequence[str], standing: Standing, scale: Scale, towards: str) -> Iterator[str]:
    place, gap = standing.better == "second", abs(standing.difference.mean)
    name, scores = names[place], (standing.scores[place], standing.scores[not place])
    lead = name[0].upper() + name[1:] if name.startswith("the ") else name
    yield f"{lead} is better{towards}, by {_sized(gap, standing, scale)}: {_both(scores, scale)}."
    real = "The gap is exact" if standing.difference.low is None else "The gap is real, and not luck"
    yield f"{real}. {_at_the_table(gap, scores[1].mean, scale)}".strip()


def _at_the_table(gap: float, lower: float, scale: Scale) -> str:
    if scale.unit == "total":
        if lower <= 0:
            return ""
        small = ", which is too little to notice in play" * (gap / lower < 1 / _FELT)
        return f"That is {percent(gap / lower, 1) if gap <= lower else f'{gap / lower:.0%}'} more{small}."
    if gap > 0.6:
        return ""
    games = float(f"{1 / gap:.2g}")
    gain = "a turn sooner in" if scale.unit == "turn" else "one more success in"
    games_of = f"about one game in {games:,.0f}" if scale.unit == "turn" else f"about every {games:,.0f} games"
    return f"That is {gain} {games_of}{', which is too little to notice in play' * (games > _FELT)}."


def _sized(gap: float, standing: Standing, scale: Scale) -> str:
    sign = -1 if standing.difference.mean < 0 else 1
    low, high = sorted(sign * end for end in standing.ends)
    around = f" ({scale.gap(low)} to {scale.gap(high)})" * (standing.difference.low is not None)
    size = scale.gap(gap) if around or float(scale.gap(gap)) else f"{gap * (100 if scale.unit == 'chance' else 1):.1g}"
    return f"{size} {scale.gap_unit}{around}"


def _both(scores: Sequence[Mean], scale: Scale) -> str:
    one, other = (scale.shown(Mean(score.mean)) for score in scores)
    if scale.unit == "chance":
        return f"{one} against {other} {scale.heading}"
    return f"turn {one} against {other} on average" if scale.unit == "turn" else f"{one} against {other}"


def _blind_spots(changed: Sequence[Change], unread: Sequence[Unread] | None) -> Iterator[str]:
    reasons = {quoted(each.card.name): blind_to(each, unread) for each in changed}
    if names := [name for name, reason in reasons.items() if reason == "acts on an opponent"]:
        does = "do" if names[1:] else "does"
        yield f"There is no opponent here, so the verdict is blind to what {listing(names, _MOST_NAMED)} {does} to one."
    missed = {quoted(card.name) for each in unread or () for card in each}
    if names := [name for name in reasons if name in missed]:
        yield f"Some text of {listing(names, _MOST_NAMED)} was not read, so the verdict is blind to that text."


def _negated(gap: Mean) -> Mean:
    return Mean(0.0 - gap.mean) if gap.low is None or gap.high is None else Mean(0.0 - gap.mean, -gap.high, -gap.low)
