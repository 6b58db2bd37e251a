"""A guide that a player can keep in mind, measured by games: how many lands to keep, or which cards."""

from collections.abc import Iterator
from dataclasses import astuple, dataclass
from functools import partial
from itertools import accumulate
from math import inf
from typing import NamedTuple

from pipeline.answers.advice.candidates import unwanted_kinds
from pipeline.answers.advice.deck_mana import DeckMana
from pipeline.answers.advice.forcing import Forced
from pipeline.answers.advice.hand_mana import CHEAP
from pipeline.answers.advice.playtest import POSITIONS, Playtest, Trial
from pipeline.answers.advice.verdicts import CARD_FEWER_MARGINS, Word, call_by_gap, margin_of
from pipeline.answers.advice.weighing import any_hand, redraw_hands, redrawn
from pipeline.answers.aims import Scale
from pipeline.answers.figures import Mean
from pipeline.answers.naming import BLANK
from pipeline.engines.exact import odds_by_cards_seen
from pipeline.progress import in_threads, report_progress
from pipeline.rules.scenario import NewHand, Redraw, Replace, Scenario, Swap

_RARE = 0.02  # counts that come less often than this share a line with their neighbour
_LINE_SHARE, _CARD_SHARE = 0.4, 0.12  # as shares of a hand's games
_GOOD = 0.25  # the share of the deck that counts as its good cards
_SOUND_LANDS, _MANY_LANDS = (3, 4), 6
_RAMP_THAT_MATTERS = {1: 0.12, 2: 0.04}  # by the lands in hand, the share of the deck from which ramp gets a line


@dataclass(frozen=True)
class CountAdvice:
    """The advice for hands that hold from `least` to `most` of the cards that the guide counts."""

    least: int
    most: int
    with_ramp: bool | None  # whether they hold cheap ramp, if the guide tells that apart
    chance: float
    kept: Mean
    verdict: Word
    by_rule_of_thumb: bool = False  # the figures alone give another verdict


@dataclass(frozen=True)
class CardAdvice:
    name: str
    cost: int | None
    gain: Mean  # what keeping it gains over throwing it back, in an average hand that holds it
    verdict: Word
    acts_on_opponent: bool
    by_rule_of_thumb: bool


@dataclass(frozen=True)
class MeasuredGuide:
    """A guide by counts where a hand is redrawn whole, by cards where they go back singly, and else by neither."""

    counted: str = ""  # what the counts are of
    counts: tuple[CountAdvice, ...] = ()
    good_cards: tuple[str, ...] = ()  # in a game with no lands, these are counted
    cards: tuple[CardAdvice, ...] = ()
    rival: Mean | None = None  # the score after a redraw, or of an average hand where there is no mulligan


class _HandClass(NamedTuple):
    least: int
    most: int
    with_ramp: bool | None


def measured_guide(test: Playtest, mana: DeckMana, scale: Scale, taken: int) -> MeasuredGuide:
    match test.scenario.mulligan:
        case Redraw():
            return _guide_by_count(test, mana, scale, taken)
        case Replace() | Swap():
            return MeasuredGuide(cards=tuple(_advice_by_card(test, mana, scale)))
    return MeasuredGuide(rival=any_hand(test).mean)


def _guide_by_count(test: Playtest, mana: DeckMana, scale: Scale, taken: int) -> MeasuredGuide:
    hands = redraw_hands(mana)
    rival, games = redrawn(test, mana, taken), test.games(_LINE_SHARE * POSITIONS)
    costs_a_card = any(each.cards - each.under < test.scenario.deal.hand for each in hands[taken : taken + 1])

    def line(sort: _HandClass, forced: Forced, chance: float) -> CountAdvice:
        kept = Trial(forced.decided(hands, taken, redraws=False)).play("guide", games)
        if not rival:
            return CountAdvice(*sort, chance, kept.mean, "keep")
        gap = kept.less(rival)
        margin = margin_of(scale, rival.mean.mean, is_aim=True)
        alone = call_by_gap(gap, margin, is_aim=True).word
        is_playable = costs_a_card and gap.mean < 0 and 1 < sort.least < _MANY_LANDS
        word = call_by_gap(gap, margin * (CARD_FEWER_MARGINS if is_playable else 1), is_aim=True).word
        if word == "close" and mana.runs_on_lands:
            is_usual = sort.least in _SOUND_LANDS or (costs_a_card and sort.least > 1 and gap.mean >= 0)
            word = "mulligan" if not 0 < sort.least < _MANY_LANDS else "keep" if is_usual else word
        is_ahead = gap.low is not None and gap.low > 0
        alone, word = ("keep" if each == "close" and is_ahead else each for each in (alone, word))
        return CountAdvice(*sort, chance, kept.mean, word, word != alone)

    usual = test.usual.dealt_anew(hands[taken - 1].cards) if taken else test.usual
    good = () if mana.lands else _good_cards(test, usual, hands, taken)
    sorts = _hand_classes(usual, mana, taken, _kinds(test.scenario, mana.lands or {*good}))
    lines = in_threads([partial(line, *each) for each in sorts])
    return MeasuredGuide(mana.tag if mana.lands else "good card", (*lines,), good, rival=rival.mean if rival else None)


def _good_cards(test: Playtest, usual: Forced, hands: list[NewHand], taken: int) -> tuple[str, ...]:
    """Return the cards whose hands score the most, up to a share of the deck. Other games then tell their worth."""
    scenario, games = test.scenario, test.games(_CARD_SHARE * POSITIONS)

    def worth(kind: int) -> float:
        forced = usual.dealt_with([kind], 1, scenario.deal.hand).decided(hands, taken, redraws=False)
        return Trial(forced).play("good cards", games).mean.mean

    kinds = sorted((kind for kind, copies in enumerate(scenario.counts) if copies), key=worth, reverse=True)
    before = accumulate((scenario.counts[kind] for kind in kinds), initial=0)
    best = [kind for kind, copies in zip(kinds, before, strict=False) if copies < _GOOD * scenario.size]
    return tuple(name for kind in best for name, copies in scenario.kinds[kind].cards if copies)


def _hand_classes(
    usual: Forced, mana: DeckMana, taken: int, counted: list[int]
) -> Iterator[tuple[_HandClass, Forced, float]]:
    """Yield each sort of hand that gets a line, with the games that are dealt only such hands, and its chance."""
    scenario, size, guarantee = usual.scenario, usual.scenario.deal.hand, mana.ruleset.mulligan.guarantee
    costs = {name: cost for name in mana.cards if (cost := mana.cost(name)) is not None}
    ramp = _kinds(scenario, {name for name, cost in costs.items() if cost <= CHEAP and mana.is_ramp(name)})
    shares = [_chance(usual.dealt_with(counted, count, count)) for count in range(size + 1)]
    if taken and guarantee:
        shares = [float(count in guarantee.counts) for count in range(size + 1)]
    ranges = [(count, count, share / sum(shares)) for count, share in enumerate(shares) if share > 1e-5]
    while ranges[1:] and ranges[-1][2] < _RARE and (ranges[-2][0] >= _MANY_LANDS or not mana.lands):
        ranges[-2:] = [(ranges[-2][0], ranges[-1][1], ranges[-2][2] + ranges[-1][2])]
    for least, most, chance in ranges:
        dealt = usual.dealt_with(counted, least, most)
        if sum(scenario.counts[kind] for kind in ramp) < _RAMP_THAT_MATTERS.get(least, inf) * scenario.size:
            yield _HandClass(least, most, None), dealt, chance
            continue
        for with_ramp in (False, True):
            some = dealt.dealt_with(ramp, with_ramp, size * with_ramp)
            if (share := _chance(some) / _chance(dealt)) * chance > 1e-5:
                yield _HandClass(least, most, with_ramp), some, chance * share


def _kinds(scenario: Scenario, names: set[str]) -> list[int]:
    return [number for number, kind in enumerate(scenario.kinds) if kind.count and kind.cards[0][0] in names]


def _chance(forced: Forced) -> float:
    deal = forced.scenario.deal
    return float(odds_by_cards_seen(forced.scenario.counts, deal.redeal_until, deal.hand)[-1])


def _advice_by_card(test: Playtest, mana: DeckMana, scale: Scale) -> Iterator[CardAdvice]:
    """Yield the advice for each card, from games that keep it and games that throw it back.

    The other cards of each hand are thrown back by the best plain rule. A second copy counts as such a card.
    """
    unwanted, games = unwanted_kinds(test, mana), test.games(_CARD_SHARE * POSITIONS)
    kinds = {number: kind for number, kind in enumerate(test.scenario.kinds) if kind.count}
    for done, (number, kind) in enumerate(kinds.items()):
        report_progress("cards", done, len(kinds))
        dealt = test.usual.dealt_with([number], 1, test.scenario.deal.hand)
        keeping = dealt.throwing(unwanted, {number: 1})
        kept, thrown = (Trial(each).play("guide", games) for each in (keeping, dealt.throwing(unwanted | {number})))
        gain = kept.less(thrown, paired=True)
        for name in (name for name, copies in kind.cards if copies and not mana.is_unknown(name)):
            shift, cost = mana.reluctance(name) * kept.mean.mean, mana.cost(name)
            felt = Mean(*(each + shift for each in astuple(gain)))
            margin = margin_of(scale, kept.mean.mean, is_aim=False)
            alone, word = (call_by_gap(each, margin, is_aim=True).word for each in (gain, felt))
            yield CardAdvice(name or BLANK, cost, gain, word, mana.is_unseen(name), word != alone)
