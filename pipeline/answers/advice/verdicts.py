"""Keep, mulligan or too close to call: from the measured gap, and from what a goldfish cannot see."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from pipeline.answers.advice.hand_mana import HandMana
from pipeline.answers.advice.one_hand import Option
from pipeline.answers.advice.weighing import Weighed
from pipeline.answers.advice.wording import in_prose, so_many
from pipeline.answers.aims import Scale
from pipeline.answers.figures import Mean
from pipeline.cards.roles import roles_of
from pipeline.cards.roles.role import HAND_TRAP
from pipeline.engines.exact import TIE

Word = Literal["keep", "mulligan", "close"]

# The gaps that are too small to matter: in turns, as a share of a total, and as a share of one game's spread where the
# score is a chance. An aim only stands in for winning a real game, so its gaps must be wider than those of a goal.
_OF_AN_AIM = {"turn": 0.15, "total": 0.04, "chance": 0.04}
_OF_A_GOAL = {"turn": 0.02, "total": 0.005, "chance": 0.01}
_POOR = 0.2  # the share of a new hand's games that count as poor
# The margins that a hand may be behind for being sound, for a cheap answer, and for the card that a mulligan costs.
_SOUND, _AN_ANSWER, FOR_A_CARD_FEWER = 4, 4, 2

WITHIN_CHANCE = "The gap is within chance."
TOO_SMALL = "The gap is too small to matter."
UNSEEN = "The gap is too small to matter beside what a goldfish cannot see."
_ABOUT_AS_WELL = "A new hand would do about as well."
_OUT_OF_SPELLS = "A goldfish does not punish a hand that runs out of spells, but an opponent does."


@dataclass(frozen=True)
class Call:
    word: Word
    remark: str = ""  # a sentence on why it is close, or on why it is not what the figures alone say


def margin_of(scale: Scale, score: float, is_aim: bool) -> float:
    """Return the gap that is too small to matter beside this score."""
    size = {"turn": 1, "total": abs(score), "chance": max(score * (1 - score), 0) ** 0.5}[scale.unit]
    return float(size * (_OF_AN_AIM if is_aim else _OF_A_GOAL)[scale.unit])


def by_the_gap(gap: Mean, margin: float, is_aim: bool) -> Call:
    """`gap` is what keeping gains."""
    if gap.low is not None and gap.high is not None and gap.low <= 0 <= gap.high:
        return Call("close", WITHIN_CHANCE)
    if abs(gap.mean) <= max(margin, TIE):
        return Call("close", UNSEEN if is_aim else TOO_SMALL)
    return Call("keep" if gap.mean > 0 else "mulligan")


def call(weighed: Weighed, scale: Scale, hand: HandMana, is_aim: bool, costs_a_card: bool) -> Call:
    """`hand` is the one that would be kept."""
    (kept, rival), gap = weighed.sides, weighed.gap
    if rival and rival.action == "average":
        role = roles_of(hand.deck.listed).get(HAND_TRAP)
        traps = [name for name in hand.names if role and name in role.names]
        return Call("keep", f"It holds {so_many(len(traps), HAND_TRAP)}." * bool(traps and is_aim))
    if not rival or not gap or (scale.unit == "chance" and kept.probability >= 1 - TIE):
        return Call("keep")
    # Throwing back single cards costs nothing, so any real gain is worth having.
    is_whole = is_aim and rival.action == "redraw"
    margin = margin_of(scale, rival.probability, is_whole)
    found = by_the_gap(gap, margin, is_aim)
    if is_whole and found.word == "keep" and is_flooded(hand) and not hand.deck.deck.commanders:
        return Call("close", _OUT_OF_SPELLS)
    if not is_aim or found.word == "keep":
        return found
    if not is_whole:
        return _of_single_cards(found, gap, rival, hand)
    if not hand.deck.runs_on_lands:
        return found
    return _as_players_do(found, weighed, hand, -gap.mean / max(margin, TIE), costs_a_card)


def _of_single_cards(found: Call, gap: Mean, rival: Option, hand: HandMana) -> Call:
    reluctance = sum(map(hand.deck.reluctance, rival.cards))
    if reluctance > 0 and -gap.mean < reluctance * rival.probability:
        said = f"Throwing back {in_prose(rival.cards)} gains a little against a goldfish, but gives up an early play."
        return Call("keep", said * (found.word == "mulligan"))
    if found.word == "close" and reluctance < 0 and gap.mean < 0:
        return Call("mulligan", "Over all the turns the two are about equal, so a cheaper card is the safer.")
    return found


def _as_players_do(found: Call, weighed: Weighed, hand: HandMana, behind: float, costs_a_card: bool) -> Call:
    """Return the call on a hand that is `behind` a mulligan by so many margins."""
    lands, size, is_close = len(hand.lands), len(hand.names), found.word == "close"
    if is_sound(hand, costs_a_card):
        return _of_a_sound_hand(found, weighed, hand, behind)
    unknown = [name for name in hand.names if hand.deck.is_unknown(name)]
    if unknown and lands + len(unknown) > 1:
        return Call("close", f"It depends on {in_prose(unknown)}, for which there is no data.")
    if not lands and size > 4 and not any(card.name in hand.deck.sources for card in hand.spells):
        return Call("mulligan")
    if is_flooded(hand):
        return Call("mulligan", _OUT_OF_SPELLS * is_close)
    is_playable = 2 <= lands <= size - 2
    if is_close:
        if lands in (3, 4) and is_playable and hand.plays[:1] and hand.plays[0] <= 3:
            return Call("keep", _ABOUT_AS_WELL * (behind > 0))
        if is_playable and costs_a_card and behind <= 0:
            return Call("keep", "A new hand would do about as well against a goldfish, but with a card fewer.")
    elif is_playable and hand.answers and (hand.answers[1:] or behind < _AN_ANSWER):
        return Call("close", _unseen(hand))
    elif is_playable and lands in (3, 4) and hand.plays and behind < _SOUND:
        return Call("close", "A new hand is faster against a goldfish, but this one has its lands.")
    elif (is_playable or hand.plays[:2] == (1, 2)) and costs_a_card and behind < FOR_A_CARD_FEWER:
        return Call("close", "A new hand is a little faster against a goldfish, but has a card fewer.")
    return found


def _of_a_sound_hand(found: Call, weighed: Weighed, hand: HandMana, behind: float) -> Call:
    if found.word == "close":
        return Call("keep", _ABOUT_AS_WELL * (behind > 0))
    if remark := _steadier(weighed):
        return Call("keep", remark)
    if behind < _SOUND or hand.answers or (len(hand.plays) > 2 and len(hand.lands) > 2):
        return Call("keep", _unseen(hand) or "A new hand is faster against a goldfish, but this one is sound.")
    return Call("close", "A new hand is much faster against a goldfish, but this one is sound.")


def is_sound(hand: HandMana, costs_a_card: bool) -> bool:
    """Return whether it has three or four lands and two early plays, or two lands and a play on most early turns."""
    lands, plays = len(hand.lands), hand.plays
    if lands == 2:
        return costs_a_card and len(plays) >= (3 if len(hand.names) > 6 else 2)
    return lands in (3, 4) and len(hand.names) - lands > 1 and len(plays) > 1 and plays[0] <= 3


def is_flooded(hand: HandMana) -> bool:
    return len(hand.lands) >= max(6, len(hand.names) - 1)


def _steadier(weighed: Weighed) -> str:
    """Return a sentence if the hand has clearly fewer poor games than a new one, whose best draws lift its mean."""
    if not (weighed.kept and weighed.rival):
        return ""
    poor = np.quantile(weighed.rival.scores, _POOR)
    own, other = (float(np.mean(each.scores <= poor)) for each in (weighed.kept, weighed.rival))
    said = f"A new hand is faster on average, but has more poor games: {other:.0%} against {own:.0%}."
    return said * (own < 0.75 * other)


def _unseen(hand: HandMana) -> str:
    said = f"A new hand is faster against a goldfish, which cannot see all the worth of {in_prose(hand.answers)}."
    return said * bool(hand.answers)
