"""A guide that a player can keep in mind, measured by games: how many lands to keep, or which cards."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from pipeline.answers.advice.candidates import unwanted_kinds
from pipeline.answers.advice.hand_mana import DeckMana
from pipeline.answers.advice.playtest import POSITIONS, Playtest, Trial
from pipeline.answers.advice.verdicts import Word, by_the_gap, margin_of
from pipeline.answers.advice.weighing import any_hand, hands_of, redrawn
from pipeline.answers.aims import Scale
from pipeline.answers.figures import Mean
from pipeline.answers.naming import BLANK
from pipeline.engines.exact import odds_by_cards_seen
from pipeline.progress import in_threads, report_progress
from pipeline.rules.scenario import Redraw, Replace, Swap

_RARE = 0.02  # counts that come less often than this share a line with their neighbour
_FOR_A_LINE, _FOR_A_CARD = 0.5, 0.12  # as shares of a hand's games
_SOUND_LANDS = (3, 4)


@dataclass(frozen=True)
class Count:
    """The hands with from `least` to `most` of the cards that the guide counts."""

    least: int
    most: int
    chance: float
    kept: Mean
    verdict: Word


@dataclass(frozen=True)
class CardAdvice:
    name: str
    cost: int | None
    gain: Mean  # of keeping it over throwing it back, in an average hand that holds it
    verdict: Word
    acts_on_opponent: bool


@dataclass(frozen=True)
class MeasuredGuide:
    """It has counts where a hand is redrawn whole, cards where they are thrown back singly, and else neither."""

    counted: str = ""  # what the counts are of
    counts: tuple[Count, ...] = ()
    cards: tuple[CardAdvice, ...] = ()
    rival: Mean | None = None  # the score after a redraw, or of an average hand where there is no mulligan


def measured_guide(test: Playtest, mana: DeckMana, scale: Scale, taken: int) -> MeasuredGuide:
    match test.scenario.mulligan:
        case Redraw():
            return _by_count(test, mana, scale, taken)
        case Replace() | Swap():
            return MeasuredGuide(cards=tuple(_by_card(test, mana, scale)))
    return MeasuredGuide(rival=any_hand(test).mean)


def _by_count(test: Playtest, mana: DeckMana, scale: Scale, taken: int) -> MeasuredGuide:
    hands, early = hands_of(mana), mana.income(2)
    names = mana.lands or {name for name in mana.cards if (cost := mana.cost(name)) is not None and cost <= early}
    kinds = [k for k, kind in enumerate(test.scenario.kinds) if kind.count and kind.cards[0][0] in names]
    rival, games = redrawn(test, mana, taken), test.games(_FOR_A_LINE * POSITIONS)
    usual = test.usual.dealt_anew(hands[taken - 1].cards) if taken else test.usual

    def line(least: int, most: int, chance: float) -> Count:
        kept = Trial(usual.dealt_with(kinds, least, most).decided(hands, taken, redraws=False)).play("guide", games)
        if not rival:
            return Count(least, most, chance, kept.mean, "keep")
        gap, costs_a_card = kept.less(rival), hands[taken].cards - hands[taken].under < test.scenario.deal.hand
        word = by_the_gap(gap, margin_of(scale, rival.mean.mean, is_aim=True), is_aim=True).word
        is_usual = least in _SOUND_LANDS or (costs_a_card and least > 1 and gap.mean >= 0)
        return Count(least, most, chance, kept.mean, "keep" if word == "close" and mana.lands and is_usual else word)

    scenario, guarantee = usual.scenario, mana.ruleset.mulligan.guarantee
    deals = [usual.dealt_with(kinds, n, n).scenario.deal for n in range(scenario.deal.hand + 1)]
    shares = [float(odds_by_cards_seen(scenario.counts, deal.redeal_until, deal.hand)[-1]) for deal in deals]
    if taken and guarantee:
        shares = [float(n in guarantee.counts) for n in range(len(shares))]
    lines = in_threads([partial(line, *each) for each in _ranges([share / sum(shares) for share in shares])])
    counted = mana.tag if mana.lands else f"cards that cost {early} or less"
    return MeasuredGuide(counted, tuple(lines), rival=rival and rival.mean)


def _ranges(chances: list[float]) -> list[tuple[int, int, float]]:
    """Return the counts that can come with their chances, and the rare high ones as one range."""
    ranges = [(count, count, chance) for count, chance in enumerate(chances) if chance > 1e-4]
    while len(ranges) > 1 and ranges[-1][2] < _RARE:
        (least, _, chance), (_, most, more) = ranges[-2:]
        ranges[-2:] = [(least, most, chance + more)]
    return ranges


def _by_card(test: Playtest, mana: DeckMana, scale: Scale) -> Iterator[CardAdvice]:
    """The other cards of each hand are thrown back by the best plain rule. A second copy counts as such a card."""
    unwanted, games = unwanted_kinds(test, mana), test.games(_FOR_A_CARD * POSITIONS)
    kinds = {number: kind for number, kind in enumerate(test.scenario.kinds) if kind.count}
    for done, (number, kind) in enumerate(kinds.items()):
        report_progress("cards", done, len(kinds))
        dealt = test.usual.dealt_with([number], 1, test.scenario.deal.hand)
        keeping = dealt.throwing(unwanted, {number: 1})
        kept, thrown = (Trial(each).play("guide", games) for each in (keeping, dealt.throwing(unwanted | {number})))
        gain = kept.less(thrown, paired=True)
        word = by_the_gap(gain, margin_of(scale, kept.mean.mean, is_aim=False), is_aim=True).word
        for name, _ in kind.cards:
            is_early = word != "keep" and gain.mean + mana.reluctance(name) * kept.mean.mean > 0 < mana.reluctance(name)
            said: Word = ("keep" if word == "close" and gain.mean > 0 else "close") if is_early else word
            yield CardAdvice(name or BLANK, mana.cost(name), gain, said, mana.is_unseen(name))
