import json
import random
from math import comb

import numpy as np
import pytest

import deckodds
from pipeline.answers.compare import paired_scores
from pipeline.answers.compare.intervals import less, mean_of
from pipeline.answers.paired.scores import Score
from pipeline.errors import InputError
from pipeline.rules.question import Question
from pipeline.rules.ruleset import SEATS, load_ruleset
from pipeline.sweep.cluster import local_cluster
from tests.cards.data.test_pokemon_data import CARDS as POKEMON
from tests.cards.data.test_pokemon_data import SETS
from tests.cards.magic.table import COMMON, card

MAGIC = load_ruleset("magic")
CARDS = [
    card("Elk", "Creature — Elk", cost="{1}{G}", power="3"),
    card("Stag", "Creature — Elk", cost="{1}{G}", power="3"),
    card("Sprout", "Creature — Elf", "{T}: Add {G}.", "{G}"),
    card("Oak", "Creature — Ox", cost="{4}{G}"),
    card("Smite", "Instant", "Destroy target creature.", "{1}{G}"),
    card("Riddle", "Sorcery", "Do a little dance, then draw that many cards.", "{G}"),
]
GREEN = "24 Forest\n8 Elk\n4 Sprout\n24 Oak\n"
MANA = {"measure": "played_cost()", "turns": 4, "play": "auto", "effort": 0.02, "trials": 2048, "engine": "simulate"}


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    (path := tmp_path_factory.mktemp("compare") / "cards.json").write_text(json.dumps([*COMMON, *CARDS]))
    return path


def listed(**counts):
    return "".join(f"{count} {name}\n" for name, count in counts.items() if count)


def holds(copies, size, seen):
    return 1 - comb(size - copies, seen) / comb(size, seen)


def compare(first, second=None, **keys):
    return deckodds.compare(first, second, "magic", **keys)


def test_an_exact_gap_for_each_seat_between_lists_of_two_sizes():
    found = compare(listed(Key=4, Rest=56), listed(Key=4, Rest=57), goal='has("Key")', turns=1)
    gaps = [holds(4, 60, seen) - holds(4, 61, seen) for seen in (7, 8)]
    assert [each["difference"]["mean"] for each in found.to_dict()["seats"]] == pytest.approx(gaps)
    assert found.to_dict()["difference"] == pytest.approx(dict.fromkeys(["mean", "low", "high"], sum(gaps) / 2))
    assert (found.better, found.trials) == ("first", 0)


@pytest.mark.parametrize(
    "keys", [{"goal": 'has("Elk")', "turns": 2}, {"goal": 'has("Elk")', "engine": "simulate"}, MANA]
)
def test_a_list_against_itself_finds_no_difference(data, keys):
    shuffled = "".join(reversed(GREEN.lower().splitlines(keepends=True)))
    found = compare(GREEN, shuffled, cards=data, **keys)
    assert (found.better, found.changes, found.to_dict()["difference"]) == (None, (), {"mean": 0, "low": 0, "high": 0})
    assert found.scores[0].mean > 0


@pytest.mark.slow
def test_intervals_cover_the_exact_gap():
    """Of 400 right intervals, fewer than 360 or more than 397 hold the gap in fewer than one run of 10,000."""
    dice, covered = random.Random(1), 0
    for seed in range(400):
        counts = {"Land": dice.randint(15, 26), "Key": dice.randint(4, 12), "Rest": 30}
        other = counts | {"New": dice.randint(1, 3)} | {name: counts[name] + dice.randint(-3, 3) for name in counts}
        decks = [deckodds.load_deck(listed(**each), "magic") for each in (counts, other)]
        asked = dice.choice([{"goal": 'has("Key") and count("Land") >= 2'}, {"measure": 'count("Key" or "New")'}])
        given = dice.choice([None, 'count("Land") <= 4'])
        question = Question(
            **asked, turns=2, given=given, mulligan=dice.choice([None, 'mulligans < 1 and not has("Land")'])
        )
        seats = SEATS if seed % 4 == 0 else SEATS[:1]
        exact = paired_scores(decks, MAGIC, question, seats).lists[1].gap
        found = paired_scores(decks, MAGIC, question, seats, engine="simulate", trials=2048, seed=seed).lists[1].gap
        assert exact.low is None
        covered += abs(found.mean - exact.mean) <= (1e-9 if found.high is None else found.high - found.mean)
    assert 360 <= covered <= 397


@pytest.mark.parametrize(("shared", "spreads"), [(True, (0.02, 0.02)), (False, (0.02, 0.02)), (False, (0.05, 0.005))])
def test_intervals_cover_the_luck_of_training(shared, spreads):
    dice, covered = np.random.default_rng(0), 0
    for _ in range(1000):
        one, other = (
            [[Score(dice.normal(0.5, spread), 10**6, np.zeros(64)) for _ in range(2 + shared)] for _ in SEATS]
            for spread in spreads
        )
        gap = mean_of(gaps := less(one, other), [0, 1], [gaps] if shared else [one, other])
        covered += gap.low <= 0 <= gap.high
    assert 920 <= covered <= 990


@pytest.mark.parametrize("play", [None, "True"])
def test_only_the_changed_cards_differ(data, play):
    """So the gap is known far better than either score, though the lists have other kinds of card."""
    keys = {"measure": "played_cost()" if play else 'count(cost <= 2) + count("land") + count("Bead" or "Wurm")'}
    first = "23 Forest\n8 Elk\n4 Sprout\n24 Oak\n1 Bead\n"
    found = compare(first, swap="Bead=Wurm", cards=data, turns=4, play=play, engine="simulate", trials=8192, **keys)
    assert found.difference.high - found.difference.low < (found.scores[0].high - found.scores[0].low) / 2


@pytest.mark.parametrize("keys", [{"goal": 'played("Oak")', "turns": 5, "play": "True", "engine": "simulate"}, MANA])
@pytest.mark.parametrize("other", ["24 Forest\n4 Elk\n8 Sprout\n24 Oak\n", "24 Forest\n12 Sprout\n20 Stag\n4 Oak\n"])
def test_the_other_order_mirrors_the_answer(data, keys, other):
    one, back = (compare(*lists, cards=data, **{"trials": 2048} | keys) for lists in [(GREEN, other), (other, GREEN)])
    assert (one.difference.mean, one.difference.low) == (-back.difference.mean, -back.difference.high)
    assert one.scores == back.scores[::-1]
    assert {one.better, back.better} == {"first", "second"}
    assert one.piloting == (None if "goal" in keys else "own" if "Stag" in other else "shared")


@pytest.mark.slow
@pytest.mark.parametrize("swap", ["4 Elk=4 Stag", "24 Elk=24 Stag"])
def test_the_luck_of_training_is_not_taken_for_a_difference(data, swap):
    """An Elk and a Stag are the same card by two names. Three false alarms in six come once in 450 runs."""
    keys = {"goal": "won", "turns": 6, "soonest": True, "play": "auto", "effort": 0.01, "trials": 4096}
    deck = "22 Forest\n24 Elk\n6 Sprout\n8 Oak\n"
    found = [compare(deck, swap=swap, cards=data, **keys | {"mulligan": "auto", "seed": seed}) for seed in range(6)]
    assert any(each.difference.mean for each in found)
    assert sum(each.better is not None for each in found) < 3


@pytest.mark.slow
def test_a_scheduler_changes_nothing(data):
    keys = {"swap": "4 Elk=4 Sprout", "cards": data, **MANA}
    with local_cluster(2) as cluster:
        remote = compare(GREEN, scheduler=cluster.scheduler_address, **keys)
    assert remote.standing == compare(GREEN, **keys).standing


def test_a_reprint_is_the_same_card_and_a_namesake_is_not(tmp_path):
    (tmp_path / "sets.json").write_text(json.dumps(SETS))
    (data := tmp_path / "cards.json").write_text(json.dumps(POKEMON))
    deck = "Pokémon: 2\n4 Cub {}\n2 Husk PAL 9\nEnergy: 1\n54 Basic Grass Energy SVI 5\n".format

    def changed(second, **keys):
        found = deckodds.compare(deck("SVI 1"), second, "pokemon", cards=data, goal='has("Cub")', turns=1, **keys)
        assert found.difference.mean == 0
        return [(each.card.name, each.first, each.second) for each in found.changes]

    assert changed(deck("PAL 7")) == changed(None, swap="2 Cub=2 Cub PAL 7") == []
    assert changed(deck("PAL 8")) == [("Cub (SVI 1)", 4, 0), ("Cub (PAL 8)", 0, 4)]
    assert changed(None, swap="1 Cub=Cub PAL 8") == [("Cub", 4, 3), ("Cub (PAL 8)", 0, 1)]


def test_what_one_list_lacks_counts_as_none_and_what_both_lack_is_refused():
    lists = listed(Ash=3, Rest=57), listed(Sage=2, Rest=58)
    for keys in [{"goal": 'has("Ash")'}, {"goal": 'has("starter")', "tags": "starter=Ash"}]:
        found = compare(*lists, turns=0, **keys)
        assert [score.mean for score in found.scores] == pytest.approx([holds(3, 60, 7), 0])
    found = compare(*lists, turns=0, goal='has("starter")', tags="starter=Ash,Sage")
    assert found.difference.mean == pytest.approx(holds(3, 60, 7) - holds(2, 60, 7))
    for keys in [{"goal": 'has("Imp")'}, {"goal": 'has("Ash")', "tags": "starter=Imp"}]:
        with pytest.raises(InputError, match="Imp"):
            compare(*lists, **keys)


def test_a_role_is_each_lists_own(data):
    found = compare(GREEN, swap="Sprout=Elk", cards=data, goal='has("ramp")', turns=0)
    assert [score.mean for score in found.scores] == pytest.approx([holds(4, 60, 7), 0])
    with pytest.raises(InputError, match='either list is a "removal"'):
        compare(GREEN, swap="Sprout=Elk", cards=data, goal='has("removal")')


def test_a_tag_that_only_one_file_gives_is_warned_of():
    tagged = "cards: [{name: Ash, count: 3, tags: [combo]}, {name: Rest, count: 57}]\n"
    found = compare(tagged, listed(Ash=3, Rest=57), goal='has("combo")', turns=0)
    assert found.scores[1].mean == 0
    assert "only the first list gives the tag" in found.warnings[0]


def test_a_list_without_card_data_is_not_taken_to_have_no_lands():
    with pytest.raises(InputError, match="no data"):
        compare("cards: [{name: Moor, count: 60, tags: [land]}]\n", listed(Fen=60), goal='has("land")')


def test_a_count_that_a_rule_has_built_in_is_each_lists_own():
    found = compare(listed(Key=4, Rest=56), swap="2 Key=2 Rest", measure='in_deck("Key")', turns=0)
    assert [score.mean for score in found.scores] == pytest.approx([4 * 53 / 60, 2 * 53 / 60])


def test_the_verdict_says_what_it_is_blind_to(data):
    def verdict(swap):
        return " ".join(compare(GREEN, swap=swap, cards=data, **MANA | {"play": "True"}).verdict)

    assert "what these do to one: Smite." in verdict("2 Elk=2 Smite")
    assert "text that was not read: Riddle." in verdict("2 Elk=2 Riddle")
    assert "blind" not in verdict("2 Elk=2 Sprout")


def test_lists_whose_aims_differ_get_one_that_fits_both(data, tmp_path):
    (tmp_path / "question").mkdir()
    for name, goal in {"elk": 'has("Elk")', "land": 'has("land")'}.items():
        (tmp_path / "question" / f"{name}.yaml").write_text(f"{{goal: '{goal}', turns: 1}}")
    (rules := tmp_path / "mine.yaml").write_text(
        "{game: magic, deck_size: 60, hand: 7, first_draws: true, mulligan: {mechanism: none}, aims: [elk, land]}"
    )
    lists = GREEN, "20 Forest\n40 Oak\n"
    for order in (lists, lists[::-1]):
        found = deckodds.compare(*order, rules, cards=data, config_dir=tmp_path)
        assert found.aim.name == "land"
        assert any("one aim that fits" in said for said in found.assumptions)
    assert deckodds.compare(GREEN, None, rules, swap="1 Elk=1 Oak", cards=data, config_dir=tmp_path).aim.name == "elk"


def test_a_verdict_by_the_tempo_score_says_that_it_cannot_see_strength():
    spells = "{name: Cub, count: 32, cost: G}, {name: Mote, count: 4, cost: '0'}"
    deck = f"cards: [{{name: Wood, count: 24, tags: [land], provides: G}}, {spells}]\n"
    keys = {"swap": "2 Mote=2 Cub", "turns": 2, "seat": "first"}
    assert "not how strong" in compare(deck, measure="played_cost()", play="True", **keys).verdict[-1]
    assert "not how strong" not in compare(deck, goal='has("Cub")', **keys).verdict[-1]
