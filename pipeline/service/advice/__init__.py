"""Keep or mulligan: the verdict on one hand, or a guide to every hand."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Unpack

from pipeline.answers.advice.asked import AdviceRequest, is_solved
from pipeline.answers.advice.deck_mana import DeckMana
from pipeline.answers.advice.guide import guide
from pipeline.answers.advice.judging import judge
from pipeline.answers.advice.learned import learned_guide
from pipeline.answers.advice.measured_guide import measured_guide
from pipeline.answers.advice.one_hand import still_deciding
from pipeline.answers.aims import quick_effort, usual_mulligan
from pipeline.answers.assumptions import assumptions, mulligan_in_words
from pipeline.answers.caveats import caveats, warn_of_question, warn_of_size
from pipeline.answers.evaluate import with_way_out
from pipeline.answers.naming import count_names, quoted
from pipeline.answers.piloting.pilots import left_to_a_pilot
from pipeline.answers.piloting.summary import NOT_PROVED, STANDS_IN
from pipeline.answers.prepare import prepare
from pipeline.answers.unread import Unread, unread_of
from pipeline.arguments import texts, whole_number
from pipeline.cards.blanks import with_blanks
from pipeline.cards.deck import Deck
from pipeline.cards.missing import blanks_in_words
from pipeline.cards.roles import acts_on_opponent
from pipeline.engines.exact import OutOfReach
from pipeline.engines.simulate import warm_up
from pipeline.errors import InputError
from pipeline.notes import silenced, warn
from pipeline.progress import Watch, in_threads, report_progress
from pipeline.rules.question import BEST, Question
from pipeline.rules.ruleset import Ruleset, resource_tag
from pipeline.rules.scenario import Scenario, Swap
from pipeline.rules.words import roles_quoted
from pipeline.service.advice.guides import ExactGuideAdvice, LearnedGuideAdvice
from pipeline.service.advice.hand import HandAdvice
from pipeline.service.advice.measured import MeasuredGuideAdvice
from pipeline.service.advice.result import Advice
from pipeline.service.advice.seat import SeatAdvice
from pipeline.service.aims import Aim, asks_nothing, question_or_aim
from pipeline.service.inputs import (
    NameOrPath,
    QuestionOptions,
    Seats,
    Texts,
    config_dir_of,
    deck_and_ruleset,
    request,
    seats_of,
)
from pipeline.service.typed_cards import TypedCards

__all__ = ["Advice", "advise"]


def advise(
    deck: Deck | NameOrPath,
    ruleset: NameOrPath | None = None,
    question: NameOrPath | None = None,
    *,
    seat: Seats = "both",
    hand: Texts = (),
    mulligans: int | None = None,
    thrown: Texts = (),
    watch: Watch | None = None,
    **options: Unpack[QuestionOptions],
) -> Advice:
    """Return a guide, or with `hand` a verdict and the worth of its choices. With no question it uses the deck's aim.

    `mulligans` is how many redraws or swaps were taken, and `thrown` are the cards swapped away.
    """
    with request(deck, watch, options, QuestionOptions) as notes:
        seats, (cards, rules) = seats_of(seat), deck_and_ruleset(deck, ruleset, options)
        held = TypedCards(cards, "hand").names(texts(hand, "hand"))
        if not held and hand and texts(hand, "hand"):
            raise InputError("The hand names no card.", "Name its cards, or leave it out for a guide.", field="hand")
        swapped = TypedCards(cards, "thrown").names(texts(thrown, "thrown"))
        taken = len(swapped) if mulligans is None else whole_number(mulligans, "mulligans")
        if held or asks_nothing(question, options):
            for sentence in blanks_in_words(cards := with_blanks(cards)):
                warn(sentence)
        own, aim = question_or_aim(cards, rules, question, options)
        _check_question(own, rules, has_answer=bool(held or aim))
        is_quick = bool(held or aim) and options.get("effort") is None and (bool(aim) or own.effort == 1)
        played = _as_played(own, aim)
        if is_quick and own.plays_auto:
            played = played.changed(effort=min(own.effort, quick_effort(cards, rules, aim, config_dir_of(options))))
        scenarios = [prepare(cards, rules, played, each) for each in seats]
        if rules.mulligan.mechanism != "none" and not played.mulligans_best and not scenarios[0].mulligan:
            played = played.changed(mulligan=BEST, bottom=())  # a rule that never throws back leaves no choice to weigh
            scenarios = [prepare(cards, rules, played, each) for each in seats]
        with silenced():
            first = (
                scenarios[0] if "first" in seats or not played.plays_auto else prepare(cards, rules, played, "first")
            )
        scenarios = still_deciding(scenarios, rules, len(held), taken, len(swapped))
        asked = [AdviceRequest(cards, rules, played, each, aim is not None, first) for each in scenarios]
        results = _for_each_seat(asked, own, held, taken, swapped)
        assumed = _assumptions_of(asked, own, aim, results, {"Hand": held, "Swapped away": swapped})
        for caveat in caveats(cards, rules, played, scenarios[0]):
            if scenarios[0].last_turn in caveat.turns:
                warn(caveat.text, *caveat.options)
        warn_of_size(cards, rules)
        warn_of_question(cards, rules, played)
        unread = None if played.play is None else unread_of(cards, rules, [played])
        unseen = _unseen(cards, results) if aim else ()
        of_hand = tuple(held), _unread_in_hand(cards, held, unread), unseen
        return Advice(tuple(results), tuple(assumed), tuple(notes), unread, aim, *of_hand)


def _check_question(question: Question, ruleset: Ruleset, has_answer: bool) -> None:
    if question.start:
        raise InputError("A game in progress has no mulligan left.", "Remove start.", field="start")
    if question.given is not None:
        raise InputError("Advice is for all games, so it takes no given.", "Put it into the goal.", field="given")
    if ruleset.mulligan.mechanism == "none" and not has_answer:
        cause = f"{ruleset.name} has no mulligan, so there is nothing to advise."
        raise InputError(cause, "Ask for the odds, or name a hand to see what it is worth.", field="ruleset")


def _as_played(own: Question, aim: Aim | None) -> Question:
    """Return the question whose games are played. A goal gets the best mulligan, and an aim with play keeps its own."""
    keeps_its_own = aim and own.play is not None and not own.plays_best
    return own if keeps_its_own else own.changed(mulligan=BEST, bottom=())


def _for_each_seat(
    asked: Sequence[AdviceRequest], own: Question, held: list[str], taken: int, swapped: list[str]
) -> list[SeatAdvice]:
    """Advise each seat. Seats that are dealt and play alike share their advice, and pilots work side by side."""
    first, *others = asked
    alike = [replace(each.scenario, id="", definition="", seat="first") for each in asked]
    job = partial(_advice, own=own, held=held, taken=taken, swapped=swapped)
    if others and alike[0] == alike[1] and (held or first.is_aim):
        return [found := job(first), replace(found, seat=others[0].scenario.seat)]
    if first.question.plays_auto and (held or first.is_aim):
        warm_up(each.scenario for each in asked)  # here, where Ctrl-C can stop a compile
        return in_threads([partial(job, each) for each in asked])
    results = []
    for each in asked:
        results.append(job(each))
        report_progress("seats", len(results), len(asked))
    return results


def _advice(asked: AdviceRequest, own: Question, held: list[str], taken: int, swapped: list[str]) -> SeatAdvice:
    deck, ruleset, scenario = asked.deck, asked.ruleset, asked.scenario
    about = scenario.seat, scenario.last_turn, asked.scale, scenario.query.must_last
    if held:
        return HandAdvice(*about, *judge(asked, held, taken, swapped), tuple(held), asked.is_aim)
    if not asked.is_aim or own.plays_best or (scenario.mulligan and not scenario.play):
        try:
            if is_solved(scenario):
                return ExactGuideAdvice(*about, guide(deck, ruleset, own, scenario, taken), _swaps_again(scenario))
        except OutOfReach as error:
            if own.plays_best:
                raise with_way_out(error, scenario) from None
    if asked.is_aim:
        test, mana = asked.playtest, DeckMana(deck, ruleset, scenario.seat)
        return MeasuredGuideAdvice(*about, measured_guide(test, mana, asked.scale, taken))
    if taken:
        remedy = "Name the hand, or leave out the mulligans to see how a learned mulligan does."
        raise OutOfReach("This is past the exact engine's limit.", remedy, field="hand", options=["hand", "mulligans"])
    learned = scenario if scenario.auto else left_to_a_pilot(scenario, own.effort, 0)
    return LearnedGuideAdvice(*about, learned_guide(deck, ruleset, own, learned))


def _swaps_again(scenario: Scenario) -> bool:
    """Return whether later swaps can be asked about. A guide covers only the first."""
    return isinstance(rules := scenario.mulligan, Swap) and rules.times > 1 and not rules.bars_offered


def _assumptions_of(
    asked: Sequence[AdviceRequest],
    own: Question,
    aim: Aim | None,
    results: Sequence[SeatAdvice],
    named: dict[str, list[str]],
) -> list[str]:
    deck, ruleset, question = asked[0].deck, asked[0].ruleset, asked[0].question
    cards = [f"{label}: {count_names(map(quoted, names))}." for label, names in named.items() if names]
    if aim and any(each.headline for each in results):
        return [*cards, *aim.sentences, *_aim_assumptions(asked[0], results)]
    lasting = [question.asked for each in asked if each.scenario.query.must_last]
    assumed = [*(aim.sentences if aim else ())]
    assumed += assumptions(deck, ruleset, question, *(each.scenario.seat for each in asked), must_last=lasting)
    if any(result.is_learned for result in results):
        if not (cards and question.plays_auto):
            warn(NOT_PROVED)
        assumed.append(STANDS_IN)
    if not cards and any("your rule" in result.choices for result in results):
        assumed.append(" ".join(mulligan_in_words(ruleset, own, "Your rule, to compare with")))
    return assumed + cards + _draw_assumption(ruleset, results) * (question.play is not None)


def _draw_assumption(ruleset: Ruleset, results: Sequence[SeatAdvice]) -> list[str]:
    """Return the sentence on how a chance of drawing is counted, if a headline quotes one."""
    what = "power or influence" if ruleset.payment == "influence" else f"a {resource_tag(ruleset)} or a colour"
    said = f"The chance to have {what} counts only the turns' own draws of such cards."
    return [said] * any("% to have " in each.headline for each in results if ruleset.pays_with_sources)


def _aim_assumptions(asked: AdviceRequest, results: Sequence[SeatAdvice]) -> list[str]:
    """Return the few sentences that a verdict rests on. `odds` gives all that the aim assumes."""
    ruleset, question = asked.ruleset, asked.question
    said = [*asked.scale.explained]
    if len(ruleset.redraws(asked.scenario.seat)) > 1:
        is_usual = not question.mulligans_auto and question.mulligan == usual_mulligan(asked.deck, ruleset)["mulligan"]
        usual = f"After a mulligan, a hand is kept or not by its {resource_tag(ruleset)} count, as players usually do."
        said.append(usual if is_usual else mulligan_in_words(ruleset, question, "After a mulligan")[0])
    if question.play is not None:
        said.append("The games are played against a goldfish: an opponent who does nothing.")
        said += _draw_assumption(ruleset, results)
    return said + [role.sentence for role in roles_quoted(asked.deck, ruleset, question).values()]


def _unread_in_hand(deck: Deck, held: Sequence[str], unread: Unread | None) -> tuple[str, ...]:
    """Return the held cards that are not read in full. Without play, those are the cards that have no data."""
    names = {card.name for card in unread} if unread else set()
    names |= {card.name for card in deck.cards if deck.data_tags and "tags" in card.lacks}
    return tuple(name for name in dict.fromkeys(held) if name in names)


def _unseen(deck: Deck, results: Sequence[SeatAdvice]) -> tuple[str, ...]:
    """Return the cheap cards that act on an opponent, among those that the advice gives up one by one."""
    untold = (each for each in results if isinstance(each, HandAdvice) and not each.verdict.by_rule_of_thumb)
    going = {name for each in untold for name in each.given_up}
    cheap = (card for card in deck.cards if card.name in going and card.cost and card.cost.mana_value <= 3)
    return tuple(card.name for card in cheap if acts_on_opponent(card))
