"""Call a hand keep, mulligan or too close, from the measured gap and from what a goldfish cannot see.

A rule of thumb may go against the figures only up to its limit, and must say what they miss.
"""

from dataclasses import dataclass, replace
from typing import Literal

from pipeline.answers.advice.hand_mana import HandMana
from pipeline.answers.advice.one_hand import HandOption
from pipeline.answers.advice.weighing import Weighed
from pipeline.answers.advice.wording import in_prose, so_many
from pipeline.answers.aims import Scale
from pipeline.answers.figures import Mean
from pipeline.answers.gaps import ends, least_that_matters
from pipeline.cards.roles import roles_of
from pipeline.cards.roles.role import HAND_TRAP
from pipeline.engines.exact import TIE

Word = Literal["keep", "mulligan", "close"]

# An aim only stands in for winning a real game, so a whole hand's gap must be this many times the least that matters.
_AIM_MARGINS = {"turn": 7.5, "total": 8, "chance": 4}
# A hand is forgiven this many margins for being sound, for a cheap answer, and for the card that a mulligan costs.
_SOUND_MARGINS, _ANSWER_MARGINS, CARD_FEWER_MARGINS = 4, 4, 2

WITHIN_CHANCE = "The gap is within chance."
TOO_SMALL = "The gap is too small to matter."
UNSEEN = "The gap is too small to matter beside what a goldfish cannot see."

_A_STUMBLE = "a goldfish does not punish a new hand that stumbles"
_A_CARD_FEWER = "a goldfish hardly misses the card that a mulligan costs"
_OUT_OF_SPELLS = "a goldfish does not punish a hand that runs out of spells"
_NO_LAND = "a goldfish waits for a land to be drawn"
_AN_EARLY_PLAY = "a goldfish cannot see the board that an early play wins"


@dataclass(frozen=True)
class Call:
    """A verdict, with what it must add about the figures."""

    word: Word
    remark: str = ""  # a sentence on why it is close, or on how far the figures are against it
    unseen: str = ""  # a clause on what the figures miss, where they are against it
    by_rule_of_thumb: bool = False  # the figures alone give another word


def margin_of(scale: Scale, score: float, is_aim: bool) -> float:
    """Return the gap that is too small to matter beside this score."""
    return least_that_matters(scale, score) * (_AIM_MARGINS[scale.unit] if is_aim else 1)


def call_by_gap(gap: Mean, margin: float, is_aim: bool) -> Call:
    """Return the call that the figures alone give. `gap` is what keeping gains."""
    if gap.low is not None and gap.high is not None and gap.low <= 0 <= gap.high:
        return Call("close", WITHIN_CHANCE)
    if abs(gap.mean) <= max(margin, TIE):
        return Call("close", UNSEEN if is_aim else TOO_SMALL)
    return Call("keep" if gap.mean > 0 else "mulligan")


def size_in_words(gap: float, scale: Scale, score: float) -> str:
    """Return the size of a gap from this score, such as "0.30 turns", or "6%" of a total."""
    if scale.unit == "total":
        return f"{100 * abs(gap) / max(abs(score), TIE):.1f}".removesuffix(".0") + "%"
    return f"{abs(gap):.2f} turns" if scale.unit == "turn" else f"{100 * abs(gap):.1f} points"


@dataclass(frozen=True)
class _Figures:
    """What the games alone say of keeping a hand."""

    gap: Mean
    rival: HandOption
    margin: float
    scale: Scale

    @property
    def call(self) -> Call:
        return call_by_gap(self.gap, self.margin, is_aim=True)

    @property
    def behind(self) -> float:
        """How far the rival is ahead, in margins."""
        return -self.gap.mean / max(self.margin, TIE)

    def leaning(self, word: Word, limit: float, unseen: str) -> Call:
        """Return a rule of thumb's call, which may go against a gap of up to `limit`."""
        low, high = ends(self.gap)
        against = -self.gap.mean if word == "keep" else self.gap.mean
        if against <= TIE:
            return Call(word)
        if low < 0 < high:
            return Call(word, "The other choice would do about as well.") if against <= limit else self.call
        most = size_in_words(limit, self.scale, self.rival.probability)
        if against > limit:
            return Call("close", f"{self._lead}, and a rule of thumb outweighs only {most}.", unseen)
        return Call(word, f"{self._lead}, and this rule of thumb outweighs up to {most}.", unseen)

    def doubted(self, unseen: str) -> Call:
        """Return a close call, where the figures lead but miss what `unseen` says."""
        return Call("close", f"{self._lead}.", unseen)

    @property
    def _lead(self) -> str:
        other = "A new hand" if self.rival.action == "redraw" else f"Throwing back {in_prose(self.rival.cards)}"
        size = size_in_words(self.gap.mean, self.scale, self.rival.probability)
        return f"{other if self.gap.mean < 0 else 'Keeping'} is {size} ahead in the figures"


def call_hand(weighed: Weighed, scale: Scale, hand: HandMana, is_aim: bool, costs_a_card: bool) -> Call:
    """Return the verdict from the figures and the rules of thumb. `hand` is the one that would be kept."""
    (kept, rival), gap = weighed.sides, weighed.gap
    if rival and rival.action == "average":
        role = roles_of(hand.deck.listed).get(HAND_TRAP)
        traps = [name for name in hand.names if role and name in role.names]
        return Call("keep", f"It holds {so_many(len(traps), HAND_TRAP)}." * bool(traps and is_aim))
    if not rival or not gap or (scale.unit == "chance" and kept.probability >= 1 - TIE):
        return Call("keep")
    # Throwing back single cards costs nothing, so any real gain is worth having.
    is_whole = is_aim and rival.action == "redraw"
    figures = _Figures(gap, rival, margin_of(scale, rival.probability, is_whole), scale)
    if not is_aim:
        return call_by_gap(gap, figures.margin, is_aim)
    found = _call_whole_hand(figures, hand, costs_a_card) if is_whole else _call_single_cards(figures, hand)
    return replace(found, by_rule_of_thumb=found.word != figures.call.word)


def _call_single_cards(figures: _Figures, hand: HandMana) -> Call:
    found, going = figures.call, figures.rival.cards
    if unknown := [*filter(hand.deck.is_unknown, going)]:
        return found if found.word == "keep" else figures.doubted(_without_data(unknown))
    reluctance = sum(hand.deck.reluctance(name, hand.names) for name in going) * figures.rival.probability
    if reluctance > 0 and -figures.gap.mean < reluctance:
        return figures.leaning("keep", reluctance, _AN_EARLY_PLAY)
    if reluctance < 0 and figures.gap.mean < -reluctance:
        return figures.leaning("mulligan", -reluctance, _AN_EARLY_PLAY)
    return found


def _call_whole_hand(figures: _Figures, hand: HandMana, costs_a_card: bool) -> Call:
    found, margin, lands, size = figures.call, figures.margin, len(hand.lands), len(hand.names)
    if found.word == "keep":
        return figures.doubted(_OUT_OF_SPELLS) if _is_flooded(hand) and not hand.deck.deck.commanders else found
    if not hand.deck.runs_on_lands:
        return _call_without_lands(figures, hand) if found.word == "close" and not hand.deck.lands else found
    if _is_sound(hand, costs_a_card):
        return figures.leaning("keep", _SOUND_MARGINS * margin, _unseen_answers(hand) or _A_STUMBLE)
    unknown = [*filter(hand.deck.is_unknown, hand.names)]
    if unknown and lands + len(unknown) > 1:
        return figures.doubted(_without_data(unknown))
    if not lands and size > 4 and not any(card.name in hand.deck.sources for card in hand.spells):
        return figures.leaning("mulligan", margin, _NO_LAND)
    if _is_flooded(hand):
        return figures.leaning("mulligan", margin, _OUT_OF_SPELLS)
    return (_call_close_hand if found.word == "close" else _call_slow_hand)(figures, hand, costs_a_card)


def _call_without_lands(figures: _Figures, hand: HandMana) -> Call:
    """Settle a close hand in a game with no lands: keep one that plays on turn 1 and again, and redraw a late one."""
    if hand.plays[:1] == (1,) and hand.plays[1:]:
        return figures.leaning("keep", figures.margin, _AN_EARLY_PLAY)
    if hand.deck.lacks_an_early_play(hand.names):
        return figures.leaning("mulligan", figures.margin, _AN_EARLY_PLAY)
    return figures.call


def _call_close_hand(figures: _Figures, hand: HandMana, costs_a_card: bool) -> Call:
    if _is_playable(hand) and len(hand.lands) in (3, 4) and hand.plays[:1] and hand.plays[0] <= 3:
        return figures.leaning("keep", figures.margin, _A_STUMBLE)
    if _is_playable(hand) and costs_a_card and figures.behind <= 0:
        return Call("keep", "A new hand would do about as well against a goldfish, but with a card fewer.")
    return figures.call


def _call_slow_hand(figures: _Figures, hand: HandMana, costs_a_card: bool) -> Call:
    is_playable, behind = _is_playable(hand), figures.behind
    if is_playable and hand.answers and (hand.answers[1:] or behind < _ANSWER_MARGINS):
        return figures.doubted(_unseen_answers(hand))
    if is_playable and len(hand.lands) in (3, 4) and hand.plays and behind < _SOUND_MARGINS:
        return figures.doubted(_A_STUMBLE)
    if (is_playable or hand.plays[:2] == (1, 2)) and costs_a_card and behind < CARD_FEWER_MARGINS:
        return figures.doubted(_A_CARD_FEWER)
    return figures.call


def _is_sound(hand: HandMana, costs_a_card: bool) -> bool:
    """Return whether a hand has three or four lands and two early plays, or two and a play on most early turns."""
    lands, plays = len(hand.lands), hand.plays
    if lands == 2:
        return costs_a_card and len(plays) >= (3 if len(hand.names) > 6 else 2)
    return lands in (3, 4) and len(hand.names) - lands > 1 and len(plays) > 1 and plays[0] <= 3


def _is_flooded(hand: HandMana) -> bool:
    return len(hand.lands) >= max(6, len(hand.names) - 1)


def _is_playable(hand: HandMana) -> bool:
    return 2 <= len(hand.lands) <= len(hand.names) - 2 and not hand.only_bounces


def _unseen_answers(hand: HandMana) -> str:
    return f"a goldfish cannot see all the worth of {in_prose(hand.answers)}" * bool(hand.answers)


def _without_data(names: list[str]) -> str:
    return f"the games have no data for {in_prose(names)}"
