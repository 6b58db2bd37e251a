"""Both engines against the card-by-card oracle, on generated decks with effects."""

from contextlib import suppress
from functools import cache

import pytest

from pipeline.engines.exact import OutOfReach, solve
from tests.engines.case import ask, card, deck, ruleset
from tests.engines.compare import by_oracle, check_exact, check_simulator, is_in_doubt, score
from tests.engines.generators.effects import VERBS
from tests.engines.generators.play import GAMES, seeded
from tests.engines.oracles.play import Playing, TooBigError
from tests.engines.oracles.state import State

pytestmark = pytest.mark.slow


@cache
def solved(game, best=False):
    """Each case that the oracle can finish soon, with its answer and all that happened in its games."""
    answers = []
    rarer = seeded(game, 2 if best else 16 if game == "mana" else 4, focuses=("uses", "deaths"), best=best)
    for case in seeded(game, 8 if best else 33, best=best) + rarer:
        with pytest.MonkeyPatch.context() as patch, suppress(TooBigError):
            patch.setattr(Playing, "most_tasks", 4_000)
            patch.setattr(Playing, "reached", set())
            answers.append((case, by_oracle(case), Playing.reached))
    return answers


@pytest.mark.parametrize("best", [False, True])
@pytest.mark.parametrize("game", GAMES)
def test_the_exact_engine_agrees(game, best):
    for case, expected, _ in solved(game, best):
        try:
            check_exact(case, expected)
        except OutOfReach as refusal:
            # Mana is followed source by source where a use taps, and a few such cards are past the engine's limit.
            if not (game == "mana" and "'taps'" in repr(case) and "limit of" in str(refusal)):
                raise


@pytest.mark.parametrize("best", [False, True])
@pytest.mark.parametrize("game", GAMES)
def test_the_simulator_agrees(game, best):
    for case, expected, _ in solved(game, best):
        if expected is not None:
            check_simulator(case, expected, trials=20_000)


@pytest.mark.parametrize("game", GAMES)
def test_the_best_play_is_never_worse_than_rules(game):
    compared = 0
    for case, expected, _ in solved(game)[:6]:
        if expected and not case.question.given:
            with suppress(OutOfReach):
                scenario = case.but(play="best").scenario()
                by_rules = expected.on_turn[-1] if scenario.query.must_last else score(expected)
                assert score(solve(scenario, 20_000)) >= by_rules - 1e-9, case
                compared += 1
    assert compared


HAPPENINGS = {
    *{*VERBS, "untap"} - {"matching", "retrieve", "sacrifice"},
    "a price from hand bars an action",
    *["the cards under come up", "its own dies", "a spent spell", "other use", "use repeats", "fee"],
    *[
        "when",
        "tapped",
        "leaves",
        "its own enters",
        "cheaper",
        "mode",
        "use",
        "use leaves",
        "use taps",
        "spent mana bars a tap",
    ],
    *["a limit bars a card", "a raised limit", "exempt", "the cap on income", "ink", "coin", "played from command"],
}
WORDS = ["in_hand(", "played(", "in_deck(", "gone(", "this_turn(", "since_last_turn(", "played_cost(", "used("]
WORDS += ["distinct(", "prized(", "can_cast(", "can_pay(", "has_each(", "source(", "mode(", "using", "times=", "all"]
KEYS = ["'start'", "'given'", "'goal'", "'measure'", "'bottom'", "starts_in_hand", "draws_up_to", "redeal_until"]


def test_the_cases_reach_each_feature_with_an_answer_that_is_in_doubt():
    answers = [each for game in GAMES for best in (False, True) for each in solved(game, best)]
    doubtful = [(case, reached) for case, expected, reached in answers if is_in_doubt(expected)]
    assert len(doubtful) > len(answers) / 3
    assert HAPPENINGS - {happening for _, reached in doubtful for happening in reached} == set()
    text = "".join(repr(case) for case, _ in doubtful)
    assert [word for word in WORDS + KEYS if word not in text] == []


def test_the_oracle_notices_a_lost_card(monkeypatch):
    case = ask(deck(card("A", 2, does="mill(1)"), size=5), ruleset(), 'has("A")', play=["True"])
    put = State.put
    monkeypatch.setattr(State, "put", lambda state, to, *cards: state if to == "graveyard" else put(state, to, *cards))
    with pytest.raises(AssertionError, match="made or lost"):
        by_oracle(case)


@pytest.mark.parametrize("game", GAMES)
def test_neither_engine_makes_or_loses_a_card(game):
    compared = 0
    for case, expected, _ in solved(game):
        beside = case.deck.side or any(each.name == "Token" for each in case.deck.cards)
        if expected and not beside and compared < 4:
            some = 'not "Coin"' if case.ruleset.play.coin else '"x" or not "x"'
            places = ["in_hand", "in_play", "gone", "in_deck"] + ["prized"] * bool(case.ruleset.prizes)
            total = " + ".join(f"{place}({some})" for place in places)
            case = case.but(goal=f"{total} != {case.deck.size}", measure=None, given=None, from_turn=0)
            assert not any(case.exact()), case
            assert not any(case.dealer().deal(2_000).hits), case
            compared += 1
    assert compared == 4
