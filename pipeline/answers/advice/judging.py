"""The verdict on one hand, with its reason and its choices: exact where that is quick, and else measured by games."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from pipeline.answers.advice.asked import AdviceRequest, is_solved
from pipeline.answers.advice.deck_mana import DeckMana
from pipeline.answers.advice.hand_mana import HandMana
from pipeline.answers.advice.one_hand import DealtAgain, HandOption, Ranking, checked_hand, rank
from pipeline.answers.advice.reasons import Reasons
from pipeline.answers.advice.verdicts import Word, call_hand
from pipeline.answers.advice.weighing import Weighed, redraw_hands, weigh
from pipeline.answers.advice.wording import so_many
from pipeline.answers.evaluate import evaluate, with_way_out
from pipeline.answers.figures import Mean
from pipeline.answers.naming import BLANK
from pipeline.answers.prepare import prepare
from pipeline.cards.roles.pokemon import is_wasted_as_a_start
from pipeline.engines.exact import OutOfReach
from pipeline.errors import InputError
from pipeline.notes import silenced
from pipeline.rules.lasting_goals import as_scored
from pipeline.rules.question import StartingPoint


@dataclass(frozen=True)
class HandVerdict:
    word: Word
    reason: str
    remark: str = ""  # a sentence on why it is close, or on how far the figures are against it
    gap: Mean | None = None  # the score of keeping, less that of the best other option
    by_rule: bool = False  # the game leaves no choice
    by_rule_of_thumb: bool = False  # the figures alone give another word
    starts: tuple[str, ...] = ()  # the Pokemon that are as good to start with as any


def judge(asked: AdviceRequest, names: Sequence[str], taken: int, thrown: Sequence[str]) -> tuple[Ranking, HandVerdict]:
    """Return the ranked choices for a hand, and the verdict on it."""
    scenario, mana = asked.scenario, DeckMana(asked.deck, asked.ruleset, asked.scenario.seat)
    try:
        hand, swapped = checked_hand(scenario, asked.ruleset, names, taken, thrown)
    except DealtAgain:
        if scenario.mulligan and not asked.is_aim:
            raise
        return Ranking([], []), HandVerdict("mulligan", _why_dealt_again(mana, names), by_rule=True)
    held = [name for _, name in hand]
    weighed = _weigh_exactly(asked, names, held, taken, thrown)
    weighed = weighed or weigh(asked.playtest, mana, (*hand,), taken, (*swapped,), asked.is_aim)
    kept, rival = weighed.sides
    under = kept.cards if scenario.mulligan else ()
    in_hand = HandMana(mana, [*(Counter(held) - Counter(under)).elements()], under)
    later = redraw_hands(mana)[taken : taken + 1]
    costs_a_card = any(each.cards - each.under < len(in_hand.names) for each in later)
    found = call_hand(weighed, asked.scale, in_hand, asked.is_aim, costs_a_card)
    reason = Reasons(scenario, asked.question, asked.scale, weighed, in_hand, asked.is_aim).given_for(found.word)
    reason += f"; {found.unseen}" * bool(found.unseen)
    starts = _best_starts(weighed, mana) if rival and rival.action == "average" else ()
    by_rule = not rival or rival.action == "average"
    return weighed.ranking, HandVerdict(
        found.word, reason, found.remark, weighed.gap, by_rule, found.by_rule_of_thumb, starts
    )


def _best_starts(weighed: Weighed, mana: DeckMana) -> tuple[str, ...]:
    """Return the Pokemon that do equally well as a start, leaving out any that would waste its Ability."""
    best = weighed.sides[0]
    equal = [each.cards[0] for each in weighed.ranking.options if each.cards and (each.high or 0) >= (best.low or 0)]
    spared = [name for name in equal if name in mana.cards and not is_wasted_as_a_start(mana.cards[name])]
    return tuple(spared or equal)


def _weigh_exactly(
    asked: AdviceRequest, names: Sequence[str], held: list[str], taken: int, thrown: Sequence[str]
) -> Weighed | None:
    """Return the exact worth of each choice, or None if games must be played."""
    scenario = asked.scenario
    if not scenario.mulligan:
        return _weigh_without_mulligan(asked, held)
    if not asked.may_be_exact or (scenario.redraws and taken > len(scenario.redraws)):
        return None
    try:
        return Weighed.exactly(rank(scenario, asked.ruleset, names, taken, thrown))
    except OutOfReach as error:
        if asked.question.plays_best:
            raise with_way_out(error, scenario) from None
    return None


def _weigh_without_mulligan(asked: AdviceRequest, held: list[str]) -> Weighed | None:
    """Solve a hand that cannot be changed as a game in progress at turn 0, or return None if that is too slow."""
    scenario, scores = asked.scenario, []
    start = StartingPoint(turn=0, hand=tuple("blank" if name == BLANK else name for name in held))
    with suppress(*[InputError] * (not asked.question.plays_best)), silenced():
        if not is_solved(scenario) or (scenario.play and scenario.play.active and not asked.question.plays_best):
            return None
        from_here = prepare(asked.deck, asked.ruleset, asked.question.changed(start=start), scenario.seat)
        for each in map(as_scored, (from_here, scenario)):
            if not is_solved(each) or (found := evaluate(each)).counts:
                return None
            scores.append(found.score)
        options = [HandOption("this hand", scores[0]), HandOption("an average hand", scores[1], "average")]
        return Weighed.exactly(Ranking(options, []))
    return None


def _why_dealt_again(mana: DeckMana, names: Sequence[str]) -> str:
    if mana.ruleset.play.active:
        return f"no {mana.ruleset.play.active.capitalize()}, so it is dealt again"
    lands = so_many(sum(name in mana.lands for name in names), mana.tag)
    return f"{lands}, so the game deals again" if mana.lands else f"the game deals until {mana.ruleset.redeal_until}"
