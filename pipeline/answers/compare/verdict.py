"""Say which of two lists is better, in a player's words, and what that verdict cannot see."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from pipeline.answers.aims import Aim, Scale
from pipeline.answers.compare.changes import CountChange
from pipeline.answers.compare.paired import ListScore, Paired
from pipeline.answers.figures import Mean, percent
from pipeline.answers.gaps import ends, gap_in_words, least_that_matters
from pipeline.answers.naming import capitalised, quoted
from pipeline.answers.sparing import COST_NOT_STRENGTH
from pipeline.answers.unread import Unread
from pipeline.cards.deck import Deck
from pipeline.cards.roles import acts_on_opponent
from pipeline.errors import listing
from pipeline.rules.ruleset import Seat

Side = Literal["first", "second"]

_MOST_NAMED = 4
_COMMON = 0.4  # a larger gap is not put as "one game in N"


@dataclass(frozen=True)
class Standing:
    """Two lists' scores, and the first's less the second's."""

    scores: tuple[Mean, Mean]
    difference: Mean
    by_seat: Mapping[Seat, "Standing"] = field(default_factory=dict)

    @property
    def ends(self) -> tuple[float, float]:
        """The interval of the difference, which is one point if that is exact."""
        return ends(self.difference)

    @property
    def better(self) -> Side | None:
        """The better list, or None unless the whole interval lies on one side of 0."""
        return "first" if self.ends[0] > 0 else "second" if self.ends[1] < 0 else None


def standing_of(found: Paired, scale: Scale, mirrored: bool) -> Standing:
    """Return how the two lists stand. `mirrored` says that they were scored in the other order than the user's."""

    def joined(one: ListScore, other: ListScore) -> Standing:
        seats = {seat: joined(each, other.by_seat[seat]) for seat, each in one.by_seat.items()}
        scores = _clipped(one.score, scale), _clipped(other.score, scale)
        return Standing(scores[::-1], other.gap, seats) if mirrored else Standing(scores, _negated(other.gap), seats)

    return joined(*found.lists)


def blind_to(change: CountChange, unread: Sequence[Unread] | None) -> Literal["acts on an opponent", "not read"] | None:
    """Return why a goldfish may not see all that a changed card is worth."""
    if acts_on_opponent(change.card) and not change.card.tags & {"land", "power"}:
        return "acts on an opponent"
    return "not read" if any(card.name == change.card.name for each in unread or () for card in each) else None


def comparison_in_words(
    decks: Sequence[Deck],
    standing: Standing,
    scale: Scale,
    changed: Sequence[CountChange],
    unread: Sequence[Unread] | None,
    aim: Aim | None,
) -> Iterator[str]:
    names = [deck.name for deck in decks]
    towards = f" where the aim is {aim.words}" if aim else ""
    if standing.better:
        yield from _winner(names, standing, scale, towards)
    elif not changed and not standing.difference.mean:
        yield "There is no difference: the lists hold the same cards."
    elif standing.difference.low is None:
        yield f"There is no difference{towards}: both lists have {scale.shown(standing.scores[0])} ({scale.heading})."
    else:
        yield from _too_close(standing, scale, towards)
    if len({each.better for each in standing.by_seat.values()} - {None}) > 1:
        ahead = [f"{names[each.better == 'second']} going {seat}" for seat, each in standing.by_seat.items()]
        yield f"It depends on the seat: the better list is {', and '.join(ahead)}."
    yield from _blind_spots(changed, unread)
    if scale.is_tempo and any(each.card.cost is not None for each in changed):
        yield COST_NOT_STRENGTH


def _winner(names: Sequence[str], standing: Standing, scale: Scale, towards: str) -> Iterator[str]:
    place, gap = standing.better == "second", abs(standing.difference.mean)
    name, scores = names[place], (standing.scores[place], standing.scores[not place])
    lead = capitalised(name) if name.startswith("the ") else name
    yield f"{lead} is better{towards}: {_both(scores, scale)}."
    real = "exact" if standing.difference.low is None else "real, and not luck"
    small = " It is too little to notice in play." * (gap < least_that_matters(scale, scores[1].mean))
    sized = gap_in_words(standing.difference, scale)
    yield f"The gap of {sized} is {real}.{_gap_in_play(gap, scores[1].mean, scale)}{small}"


def _too_close(standing: Standing, scale: Scale, towards: str) -> Iterator[str]:
    both = _both(standing.scores, scale)
    if max(map(abs, standing.ends)) >= least_that_matters(scale, min(score.mean for score in standing.scores)):
        yield f"Too close to call{towards}: {both}."
        yield f"The gap of {gap_in_words(standing.difference, scale)} could be luck."
    else:
        yield f"The lists are as good as equal{towards}: {both}."
        yield "No difference was found, and any that there is would be too little to notice in play."


def _gap_in_play(gap: float, lower: float, scale: Scale) -> str:
    """Return a sentence on what the gap means in play, or ""."""
    if scale.unit == "total":
        return f" That is {percent(gap / lower, 1) if gap < lower else f'{gap / lower:.0%}'} more." if lower > 0 else ""
    if gap > _COMMON:
        return ""
    gain = "That is a turn sooner" if scale.unit == "turn" else "It turns a miss into a hit"
    return f" {gain} in about one game in {float(f'{1 / gap:.2g}'):,.0f}."


def _both(scores: Sequence[Mean], scale: Scale) -> str:
    one, other = (scale.shown(Mean(score.mean)) for score in scores)
    if scale.unit == "chance":
        return f"{one} against {other} {scale.heading}"
    if scale.unit == "turn":
        return f"turn {one} against {other} on average"
    return f"a {scale.heading} of {one} against {other}"


def _blind_spots(changed: Sequence[CountChange], unread: Sequence[Unread] | None) -> Iterator[str]:
    reasons = {quoted(each.card.name): blind_to(each, unread) for each in changed}
    if names := [name for name, reason in reasons.items() if reason == "acts on an opponent"]:
        yield f"There is no opponent, so the verdict is blind to what these do to one: {listing(names, _MOST_NAMED)}."
    missed = {quoted(card.name) for each in unread or () for card in each}
    if names := [name for name in reasons if name in missed]:
        yield f"The verdict is blind to text that was not read: {listing(names, _MOST_NAMED)}."


def _negated(gap: Mean) -> Mean:
    return Mean(0.0 - gap.mean) if gap.low is None or gap.high is None else Mean(0.0 - gap.mean, -gap.high, -gap.low)


def _clipped(score: Mean, scale: Scale) -> Mean:
    """Clip a score's interval to the values that it can take."""
    if scale.unit == "total" or score.low is None or score.high is None:
        return score
    return Mean(score.mean, max(score.low, 0.0), min(score.high, 1.0) if scale.unit == "chance" else score.high)
