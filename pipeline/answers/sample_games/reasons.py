"""Tell why the learned pilot made the choices that mattered."""

from collections import defaultdict
from collections.abc import Sequence

from pipeline.answers.figures import percent
from pipeline.answers.naming import kind_in_words, option_in_words
from pipeline.answers.sample_games.modes import mode_in_brackets
from pipeline.answers.sample_games.piles import Piles
from pipeline.engines.log import ROW_FACTOR, LogEvent, What
from pipeline.engines.policy import STOP
from pipeline.rules.play import Instructions

Reason = tuple[LogEvent, ...]  # the choice and the next best, or nothing for a sure line

# A choice matters if it gains this share of the best option's worth, and at least this many thousandths.
_SHARE, _LEAST = 0.05, 20
_DISCARDS: dict[tuple[str | None, str | None], str] = {
    ("hand", "graveyard"): "discard",
    ("play", "graveyard"): "give up",
    ("play", "hand"): "return",
}


def without_reasons(events: Sequence[LogEvent]) -> tuple[list[LogEvent], dict[int, list[Reason]]]:
    """Return the other events, and the reasons by the place among those of the event that each goes with.

    Once the goal is sure, no further reason is given.
    """
    others, reasons, left, is_sure = list[LogEvent](), defaultdict[int, list[Reason]](list), iter(events), False
    for event in left:
        if event.what == What.SURE:
            reasons[len(others)] += [] if is_sure else [()]
            is_sure = True
        elif event.what != What.WEIGHED:
            others.append(event)
        elif (rival := next(left, event)).what == What.WEIGHED and _matters(event, rival) and not is_sure:
            reasons[len(others) - (event.kind == STOP)].append((event, rival))
    return others, reasons


def tell_reason(piles: Piles, reason: Reason, does: Instructions, turn: int) -> str:
    """Tell one choice beside the next best. `does` are the steps among which it was made, on this turn."""
    if not reason:
        return "from here it is sure to meet the goal"
    options = [_option(piles, event, does) for event in reason]
    scenario, worths = piles.scenario, [event.detail / 1000 for event in reason]
    assert scenario.auto
    if scenario.query.measures:
        figures = [f"expected to score {worth:.1f} in all" for worth in worths[:1]] + [f"{worths[1]:.1f}"]
    elif scenario.auto.soonest:
        turns = [scenario.turns.stop - worth * len(scenario.turns) for worth in worths]
        figures = [f"goal expected about turn {turns[0]:.1f}", f"about turn {turns[1]:.1f}"] * (turns[0] >= turn)
    else:
        figures = [f"a chance of {percent(worths[0], 0)}", percent(worths[1], 0)] * all(0 <= w <= 1 for w in worths)
    if figures:  # else the pilot's estimate is one that cannot be right, and only its order tells anything
        options = [f"{option}: {figure}" for option, figure in zip(options, figures, strict=True)]
    return "; next best, ".join(options)


def _matters(chosen: LogEvent, rival: LogEvent) -> bool:
    return chosen.detail - rival.detail >= max(_SHARE * abs(chosen.detail), _LEAST)


def _option(piles: Piles, event: LogEvent, does: Instructions) -> str:
    # Loading the game is slow, and few answers need it.
    from pipeline.engines.game.combat import ALONE, KEEPING_MANA, WITH_ALL
    from pipeline.engines.game.state import ACTION, ATTACK, DREDGE, NUMBER, YES_OR_NO
    from pipeline.engines.game.verbs import VERB_NUMBERS

    scenario, (verb, prompt) = piles.scenario, divmod(event.row, ROW_FACTOR)
    assert scenario.play
    if prompt == YES_OR_NO:
        return "decline" if event.kind == STOP else "accept"
    if prompt == NUMBER:
        return f"choose {event.kind}"
    if prompt == ATTACK:
        ways = {WITH_ALL: "with everything", KEEPING_MANA: "but keep the mana creatures home", ALONE: "with one alone"}
        return "do not attack" if event.kind == STOP else f"attack {ways.get(event.kind, 'only with those that must')}"
    if prompt == DREDGE:
        return "draw" if event.kind == STOP else f"dredge {_name(piles, event.kind)}"
    if prompt == ACTION and event.kind != STOP and not (action := scenario.play.actions[event.kind]).by_rule:
        zone, card = piles.words.sources.get(action.zone, ""), _card(piles, action.kind)
        does_what = "use" if action.using or action.is_ability else "play"
        return f"{does_what} {_name(piles, action.kind)}{zone}{mode_in_brackets(piles, card, action)}"
    about = "action" if prompt == ACTION else list(VERB_NUMBERS)[verb]
    about = _discard_verb(does) if about == "discard" else about
    return option_in_words(scenario, about, event.kind, lambda kind: _name(piles, kind))


def _discard_verb(does: Instructions) -> str:
    """Return the player's verb for a `discard` step, which can also take cards out of play or to other places."""
    sorts = {_DISCARDS.get((step.source, step.to), "choose") for step in does if step.verb == "discard"}
    return sorts.pop() if len(sorts) == 1 else "choose" if sorts else "discard"


def _name(piles: Piles, kind: int) -> str:
    return piles.as_told(name) if (name := _card(piles, kind)) else kind_in_words(piles.scenario, kind)


def _card(piles: Piles, kind: int) -> str:
    """Return a name for a kind: its only card, or the one that this game met last, or one in the hand, or else ""."""
    known = (name for each, name in (*reversed(piles.by_row.values()), *piles["hand"]) if each == kind)
    first, *others = piles.scenario.kinds[kind].cards
    return next(known, "") if others else first[0]
