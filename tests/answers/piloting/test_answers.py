"""What answers with auto say, and where their pilots come from."""

import json
from dataclasses import replace

import pytest

from pipeline.answers.piloting import cache, ceiling, pilots
from pipeline.answers.piloting.cache import as_bytes, from_bytes
from pipeline.answers.piloting.pilots import key_of, pilot_for
from pipeline.engines.simulate import Dealer
from pipeline.errors import InputError
from pipeline.service import Cancelled, Watch
from pipeline.service.costs import costs
from pipeline.service.odds import odds
from pipeline.service.tune import tune
from pipeline.sweep.cluster import local_client
from tests.engines.case import ask, card, deck
from tests.engines.pilot.test_strength import PIECES, TRON

pytestmark = pytest.mark.slow

ASKED = {"goal": PIECES, "turns": 4, "play": "auto", "effort": 0.03, "seat": "first", "trials": 5_000}
SMALL = deck(card("A", 3), card("B", 3), card("Rota", 2, does='search(1, "A" or "B")'), size=20)
BOTH = 'has("A") and has("B")'


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("DECKODDS_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache" / "pilots"


@pytest.fixture
def trained(monkeypatch):
    """The scenarios that a pilot is trained for."""
    scenarios, train = [], pilots.trained
    monkeypatch.setattr(pilots, "trained", lambda scenario: scenarios.append(scenario) or train(scenario))
    return scenarios


def scenario(seed=0, **keys):
    return ask(TRON, "magic", PIECES, 4, **{"play": "auto", "mulligan": "auto", "effort": 0.02} | keys).scenario(seed)


def test_it_is_the_best_where_that_is_cheap_and_says_so(trained):
    auto, best = (odds(SMALL, "yugioh", goal=BOTH, turns=2, play=play, seat="first") for play in ("auto", "best"))
    assert auto.results[0].turns == best.results[0].turns
    assert "proved" in auto.tables()[0].title
    assert (auto.to_dict()["results"][0]["proved"], trained) == (True, [])


@pytest.mark.parametrize("keys", [{"take": 'card("A")'}, {"given": 'has("A")'}, {"soonest": True}])
def test_the_best_does_not_stand_in_where_it_would_answer_another_question(keys):
    asked = {"goal": BOTH, "turns": 2, "play": "auto", "seat": "first", "effort": 0.01} | keys
    assert not odds(SMALL, "yugioh", **asked).results[0].auto.proved
    with pytest.raises(InputError, match="only the simulator"):
        odds(SMALL, "yugioh", **asked, engine="exact")


def test_it_says_what_it_aimed_at():
    def aim(**keys):
        answer = odds(SMALL, "yugioh", play="auto", seat="first", effort=0.01, trials=100, **keys)
        return next(line for line in answer.assumptions if line.startswith("Play")), answer.warnings

    assert "by turn 2, and sooner" in aim(goal=BOTH, turns=2)[0]
    assert "as soon as it can" in aim(goal=BOTH)[0]
    assert not any("last turn" in warning for warning in aim(goal=BOTH)[1])
    assert "holding on turn 10" in aim(goal='has("A") and not has("B")')[0]
    assert "the highest total" in aim(measure='count("A")', turns=1)[0]


@pytest.mark.parametrize("keys", [{}, {"goal": None, "measure": 'played("piece")'}], ids=["goal", "measure"])
def test_a_repeated_question_comes_from_the_cache_and_a_damaged_file_is_replaced(keys, trained, empty_cache):
    first, heard = odds(TRON, "magic", **ASKED | keys).to_dict(), []
    assert odds(TRON, "magic", **ASKED | keys, watch=Watch(heard.append)).to_dict() == first
    assert (len(trained), {each.unit for each in heard}) == (1, {"answers"})
    for file in list(empty_cache.iterdir()):
        content = file.read_bytes()
        for damaged in (content[: len(content) // 2], content[:45] + b"7" * 3 + content[48:], b""):
            file.write_bytes(damaged)
            assert odds(TRON, "magic", **ASKED | keys).to_dict() == first
            assert file.read_bytes() != damaged


def test_a_full_cache_drops_the_pilot_that_was_used_longest_ago(empty_cache, monkeypatch):
    size = len(as_bytes(pilot_for(scenario(0))))
    monkeypatch.setattr(cache, "_MOST_BYTES", 2.5 * max(size, cache._LEAST_BYTES))
    for seed in (1, 0, 2):
        pilot_for(scenario(seed))
    assert {file.stem for file in empty_cache.iterdir()} == {key_of(scenario(seed)) for seed in (0, 2)}


def test_a_pilot_plays_alike_after_it_was_stored():
    pilot = pilot_for(scenario())
    assert Dealer(scenario(), from_bytes(as_bytes(pilot))).deal(2_000) == Dealer(scenario(), pilot).deal(2_000)


def test_the_seed_and_the_effort_change_the_pilot_and_seats_that_play_alike_share_one(trained):
    assert len({key_of(each) for each in (scenario(), scenario(1), scenario(effort=0.03))}) == 3
    odds(TRON, "magic_commander", **ASKED | {"seat": "both"})
    assert len(trained) == 1


def test_more_effort_plays_better():
    least, more = (odds(TRON, "magic", **ASKED | {"effort": e, "trials": 100_000}).results[0] for e in (0.01, 0.5))
    assert more.auto.trained_on > 20 * least.auto.trained_on
    assert more.probability > least.turns[-1].high


def test_a_cluster_trains_the_same_pilot_as_one_process(monkeypatch, empty_cache):
    monkeypatch.setattr("pipeline.engines.simulate.training._FOR_A_CARD", 1_000)
    asked, found = ASKED | {"effort": 5, "mulligan": "auto"}, []
    for workers in (0, 1, 3):
        if workers:
            with local_client(workers, processes=False) as client:
                monkeypatch.setattr(pilots, "in_threads", None)  # no round may be played here
                odds(TRON, "magic", **asked, scheduler=client)
        else:
            odds(TRON, "magic", **asked)
        [file] = empty_cache.glob("[!g]*")
        found.append(file.read_bytes())
        file.unlink()
    assert found[0] == found[1] == found[2]


def test_a_figure_comes_early_and_training_can_be_cancelled():
    heard, asked = [], ASKED | {"seat": "both", "effort": 0.2}
    final = odds(TRON, "magic", **asked, watch=Watch(heard.append))
    assert sum("So far about" in each.so_far for each in heard) == 6
    assert final.to_dict() == odds(TRON, "magic", **asked).to_dict()
    watch = Watch(lambda _: watch.cancel())
    with pytest.raises(Cancelled):
        odds(TRON, "magic", **ASKED | {"seat": "both", "effort": 4}, watch=watch)


def test_the_ceiling_is_above_the_answer_or_it_cannot_tell(monkeypatch):
    monkeypatch.setattr(ceiling, "_MOST_DEALS", 1_024)
    asked = ASKED | {"turns": 3, "ceiling": True}
    [result] = odds(TRON, "magic", **asked).results
    assert result.turns[-1].high < result.ceiling == result.to_dict()["ceiling"] < result.probability + 0.2
    assert any(note.startswith("No play can beat") for note in result.tables()[0].footnotes)
    monkeypatch.setattr(ceiling, "_IN_A_DEAL", 5)
    [result] = odds(TRON, "magic", **asked).results
    assert result.to_dict()["ceiling"] is None
    assert any("cannot tell" in note for note in result.tables()[0].footnotes)


def test_the_ceiling_of_a_proved_answer_is_that_answer():
    [result] = odds(SMALL, "yugioh", goal=BOTH, turns=2, play="auto", seat="random", ceiling=True).results
    assert result.ceiling == pytest.approx(result.probability)


@pytest.mark.parametrize(
    ("keys", "named"),
    [
        ({"play": ["True"], "ceiling": True}, "play: auto"),
        ({"goal": None, "measure": "played()", "ceiling": True}, "measure"),
        ({"given": 'has("Map")', "ceiling": True}, "given"),
        ({"ceiling": "yes"}, "ceiling"),
        *(({"effort": effort}, "effort") for effort in (0, -1, 1e9, "lots", float("nan"))),
        ({"scheduler": 5}, "scheduler"),
    ],
)
def test_what_cannot_be_asked_is_refused_by_name(keys, named):
    with pytest.raises(InputError, match=named):
        odds(TRON, "magic", **ASKED | keys)


def test_the_terminal_gives_the_answer_first_and_reasons_in_sample_games(deckodds, tmp_path):
    cards = [{"name": "A", "count": 2}, {"name": "B", "count": 2}]
    cards += [{"name": "Rota", "count": 9, "cost": 2, "does": 'search(1, "A" or "B")'}]
    (file := tmp_path / "deck.yaml").write_text(json.dumps({"size": 30, "cards": cards}))
    words = ["--goal", BOTH, "--turns", 3, "--soonest", "--play", "auto", "--mulligan", "auto", "--seat", "first"]
    code, shown, _ = deckodds("odds", file, "--ruleset", "hearthstone", *words, "--effort", 0.1, "--explain", 30)
    assert not code
    assert shown.strip().startswith("First seat (simulated")
    assert "It mostly throws back (blank)." in shown
    assert "; next best, " in shown
    assert "sure to meet the goal" in shown


def test_tune_shares_one_pilot_between_its_lists(trained):
    asked = {key: value for key, value in ASKED.items() if key != "trials"}
    found = tune(TRON, "magic", **asked, vary={"Map": [0, 4, 8]}, trials=4_096)
    assert (found.best.counts["Map"], len(trained)) == (8, 1)
    assert any("that pilot plays every list" in line for line in found.assumptions)


def test_tune_solves_each_list_where_that_is_cheap():
    auto, best = (tune(SMALL, "yugioh", goal=BOTH, turns=1, play=p, vary={"A": [1, 3, 5]}) for p in ("auto", "best"))
    assert (auto.proved, auto.best.score) == (True, best.best.score)


def test_costs_are_played_and_mulliganed_by_auto():
    cards = replace(TRON, cards=(*TRON.cards[:-1], card("Titan", 4, cost="2G")))
    plain, auto = (costs(cards, "magic", play="auto", mulligan=m, trials=5_000, effort=0.02) for m in ("False", "auto"))
    for without, with_auto in zip(plain.to_dict()["costs"], auto.to_dict()["costs"], strict=True):
        assert with_auto["played"][0]["probability"] > without["played"][0]["probability"]
        assert len(with_auto["opening"][0]["by_turn"]) == 10


def test_tune_learns_of_more_copies_than_the_list_has():
    cards = deck(card("Piece", 1, cost=1), card("Find", 8, cost=1, does='search(1, "Piece")'), TRON.cards[3], size=30)
    asked = {"goal": 'in_play("Piece") >= 2', "turns": 4, "play": "auto", "seat": "first", "effort": 0.1}
    shared, solved = (tune(cards, "magic", **asked, vary={"Piece": [1, 3]}, engine=e) for e in ("simulate", "exact"))
    assert shared.best.score == pytest.approx(solved.best.score, abs=0.02)
