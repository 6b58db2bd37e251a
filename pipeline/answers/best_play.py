"""What `play: best` does in the spots that games come to most often."""

from collections.abc import Sequence
from functools import partial

from pipeline.answers.figures import Mean, Table, percent
from pipeline.answers.naming import count_names, kind_in_words, option_in_words
from pipeline.engines.exact import Spot
from pipeline.engines.policy import NO_CARD, STOP
from pipeline.rules.scenario import Scenario

_MOST_SPOTS = 6
# A step that may be declined is told by its verb, unless that is not what a player would say.
_STEPS = {"draw_until": "draw", "add": "add the mana", "income": "take the income", "allow": "take the further play"}


def commonest_spots(scenario: Scenario, spots: Sequence[Spot]) -> Table:
    """Return a table of the commonest positions in which the choice matters."""
    # Spots that end in the same choice teach the same, so the commonest stands for them.
    distinct = {(spot.turn, spot.about, spot.yes_or_no, spot.source, spot.chosen): spot for spot in reversed(spots)}
    rows = [
        [str(spot.turn), percent(spot.chance, 1), f"{_position(scenario, spot)}: {_choice(scenario, spot)}."]
        for spot in sorted(distinct.values(), key=lambda spot: -spot.chance)[:_MOST_SPOTS]
    ]
    title = "What the best play does where the choice matters, the commonest spots first"
    if not rows:
        return Table("The best play has no hard choice to make: any order of the cards that help will do.", [], [])
    return Table(title, ["turn", "games", "spot, and the choice"], rows, ends_in_words=True)


def _position(scenario: Scenario, spot: Spot) -> str:
    places = {"holding": spot.hand, "in play": spot.played, "looking at": spot.looking}
    said = [
        f"{place} "
        + count_names(_card(scenario, spot, kind) for kind, copies in enumerate(cards) for _ in range(copies))
        for place, cards in places.items()
        if any(cards)
    ]
    running = [] if spot.source == NO_CARD else [f"for {_card(scenario, spot, spot.source)}"]
    return "; ".join([*running, *said]) or "with no cards"


def _choice(scenario: Scenario, spot: Spot) -> str:
    def with_figure(option: int) -> str:
        odds = dict(spot.options)[option]
        figure = f"{Mean(odds)} to come" if scenario.query.measures else percent(odds, 1)
        return f"{_option(scenario, spot, option)} ({figure})"

    worse = next((option for option, odds in spot.options if odds < spot.options[0][1] - 1e-9), None)
    return with_figure(spot.chosen) + ("" if worse is None else f", rather than {with_figure(worse)}")


def _option(scenario: Scenario, spot: Spot, option: int) -> str:
    if spot.yes_or_no:
        step = _STEPS.get(spot.about, spot.about.replace("_itself", " it").replace("_", " "))
        return f"decline to {step}" if option == STOP else step
    return option_in_words(scenario, spot.about, option, partial(_card, scenario, spot))


def _card(scenario: Scenario, spot: Spot, kind: int) -> str:
    return "other" if kind == spot.plain else kind_in_words(scenario, kind)
