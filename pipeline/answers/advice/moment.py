"""Which seats can be at the decision that the user describes."""

from collections.abc import Sequence

from pipeline.errors import InputError
from pipeline.rules.ruleset import Ruleset
from pipeline.rules.scenario import Scenario, Swap


def still_deciding(
    scenarios: Sequence[Scenario], ruleset: Ruleset, cards: int, taken: int, thrown: int
) -> list[Scenario]:
    """`cards` were named as the hand (0 for a guide), after `taken` mulligans, with `thrown` named as swapped away."""
    most = {
        each.seat: each.mulligan.times - 1 if isinstance(each.mulligan, Swap) else len(each.redraws)
        for each in scenarios
        if each.wants_best
    }
    if not most:
        raise InputError(f"{ruleset.name} has no mulligan, so there is nothing to advise. Use deckodds odds.")
    deciding = [each for each in scenarios if 0 <= taken <= most.get(each.seat, -1)]
    if not deciding:
        remedy = f"Give it from 0 to {limit}" if (limit := max(most.values())) else "Leave it out"
        raise InputError(f"With --mulligans {taken}, {ruleset.name} leaves no choice. {remedy}.")
    _check_swaps(ruleset, cards, taken, thrown)
    fitting = [each for each in deciding if cards in (0, _dealt(each, taken))]
    if not fitting:
        sizes = " or ".join(dict.fromkeys(str(_dealt(each, taken)) for each in deciding))
        raise InputError(
            f"--hand names {cards} cards, and this hand is dealt with {sizes}. Give it once for each card."
        )
    return fitting


def _check_swaps(ruleset: Ruleset, cards: int, taken: int, thrown: int) -> None:
    swapping = ruleset.mulligan.mechanism == "swap"
    if thrown and not (swapping and cards):
        raise InputError("--thrown goes with --hand, under a ruleset that swaps one card at a time. Leave it out.")
    if swapping and taken and ruleset.mulligan.bars == "offered":
        raise InputError(
            f"{ruleset.name} bars by what was offered, so only its first hand can be advised on. "
            "Leave out --mulligans and --thrown."
        )
    if swapping and taken != thrown:
        raise InputError(
            f"The odds depend on which names are barred. With --mulligans {taken}, give --hand, and --thrown CARD "
            "for each card swapped away."
        )


def _dealt(scenario: Scenario, taken: int) -> int:
    return scenario.redraws[taken - 1].cards if taken and scenario.redraws else scenario.deal.hand
