import json
import subprocess
import sys
from math import comb

import pytest

from pipeline.answers import evaluate

ETERNAL = """
size: 75
cards:
  - {name: Fire Sigil, count: 8, provides: 1F, tags: [power]}
  - {name: Time Sigil, count: 9, provides: 1T, tags: [power]}
  - {name: Dual, count: 8, provides: 1FT, tags: [power, depleted]}
  - {name: Seek Power, count: 4, cost: 1, provides: 1X}
  - {name: Duelist, count: 4, cost: 2TF}
"""
REDRAW = ["--mulligan", 'not 2 <= count("power") <= 4', "--trials", "1e4"]


@pytest.fixture
def costs(deckodds, tmp_path):
    def run(*flags, deck=ETERNAL, ruleset="eternal"):
        (path := tmp_path / "mine.yaml").write_text(deck)
        return deckodds("costs", path, "--ruleset", ruleset, *flags)

    return run


def test_json(costs):
    code, out, err = costs("--json")
    assert (code, err) == (0, "")
    _, row = json.loads(out)["costs"]
    assert (row["cost"], row["cards"], row["engine"]) == ("2FT", ["Duelist"], "exact")
    assert list(row["by_cards_seen"]) == [str(seen) for seen in range(7, 28)]
    assert row["by_cards_seen"]["8"] == pytest.approx(0.843554793434, abs=1e-11)
    assert row["on_curve"] == {"turn": 2, "cards_seen": {"first": 8, "second": 9}}
    assert [part["part"] for part in row["parts"]] == ["2 power", "F", "T"]
    assert not {"low", "high", "opening", "given_lands"} & set(row)


def test_json_of_the_real_opening(costs):
    first, second = json.loads(costs("--json", *REDRAW)[1])["costs"][1]["opening"]
    assert (first["seat"], first["engine"], first["can_cast"]["engine"]) == ("first", "exact", "simulate")
    assert first["by_turn"]["3"] == pytest.approx(second["by_turn"]["2"])
    cast = first["can_cast"]
    assert cast["low"] < cast["probability"] < cast["high"] < first["by_turn"]["2"]


def test_the_table_marks_the_on_curve_cell_and_names_the_shortest_part(costs):
    out = costs("--all")[1]
    on_curve, by_cards_seen, parts = (line.split() for line in out.splitlines() if line.startswith("2FT"))
    assert on_curve == ["2FT", "2", "84.4%", "89.1%", "Duelist"]
    assert by_cards_seen[:4] == ["2FT", "78", "84*", "89"]
    assert parts[2:4] == ["2", "power"]
    assert "All odds are exact." in out
    assert "can_cast" not in out


def test_can_cast_is_marked_and_called_an_upper_bound_and_follows_the_seed(costs):
    out = costs(*REDRAW, "--all")[1]
    assert "in time (upper bound)" in out
    assert "~ marks odds simulated from 10,000 games" in out
    assert sum("~" in line and " to " in line for line in out.splitlines()) == 4
    assert out == costs(*REDRAW, "--all")[1] != costs(*REDRAW, "--all", "--seed", 1)[1]


def test_a_simulated_cost_has_intervals_everywhere(costs, monkeypatch):
    monkeypatch.setattr(evaluate, "QUICK_STATES", 30)
    row = json.loads(costs("--json", "--trials", 1000)[1])["costs"][1]
    assert row["engine"] == "simulate"
    assert all(row["low"][seen] <= odds <= row["high"][seen] for seen, odds in row["by_cards_seen"].items())
    names = [line.split()[0] for line in costs("--all", "--trials", 1000)[1].splitlines() if line]
    assert names[names.index("~2FT") :][:3] == ["~2FT", "low", "high"]


def test_long_costs_and_many_names_fit_120_columns(costs):
    cards = [{"name": "Plains", "count": 24, "provides": "W", "tags": ["land"]}]
    cards += [{"name": f"A spell with a long name {n}", "count": 1, "cost": "{2/W}" * 5} for n in range(9)]
    cards += [{"name": "Huge\x1b[2J", "count": 1, "cost": "15"}, {"name": "Absurd", "count": 1, "cost": "1000000"}]
    code, out, _ = costs("--all", "--mulligan", "False", deck=json.dumps({"size": 60, "cards": cards}), ruleset="magic")
    assert code == 0
    assert max(map(len, out.splitlines())) <= 120
    assert "given enough lands" in out
    assert "\x1b" not in out


def test_a_ruleset_without_a_mulligan_says_so(costs):
    assert "mulligan and bottom have no effect" in " ".join(costs(*REDRAW, ruleset="eternal_calculator")[1].split())


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--mulligan", 'has("Dualist")'], "mulligan, character 5"),
        (["--mulligan", ""], "mulligan"),
        (["--bottom", 'card("Dual")'], "(--mulligan)"),
        (["--take", 'card("Dual")'], "(--play)"),
        (["--play", 'card("Dualist")'], "play"),
        (["--trials", "0"], "trials is 0"),
        (["--html", "mine.yaml"], "ends in .html"),
    ],
)
def test_bad_flags_get_one_message(costs, flags, words):
    code, out, err = costs(*flags)
    assert (code, out) == (2, "")
    assert words in err


@pytest.mark.slow
def test_an_exact_table_loads_neither_the_simulator_nor_the_charts():
    script = (
        "import sys; from pipeline.cli.main import main;"
        "assert main(['costs', 'three_factions', '--ruleset', 'eternal']) == 0;"
        "assert not {'numba', 'altair', 'polars', 'pyarrow'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)


def test_it_opens_with_the_verdict_and_fits_one_screen(costs):
    spells = "".join(f"  - {{name: Spell {n}, count: 1, cost: {n % 8 + 1}{'F' * (1 + n // 8)}}}\n" for n in range(24))
    out = costs(deck=ETERNAL + spells)[1]
    assert out.startswith("Fire is short: 20 Fire sources; FFF on turn")
    assert "easier costs" in out
    assert len(out.splitlines()) <= 45


GATES = """
size: 60
cards:
  - {name: Forest, count: 6, provides: G, tags: [land]}
  - {name: Gate, count: 18, provides: G, tags: [land], tapped: true}
  - {name: Elf, count: 4, cost: G, provides: G, tapped: true}
  - {name: Bear, count: 4, cost: 2G}
"""


@pytest.mark.slow
@pytest.mark.parametrize("play", [["auto"], ["best"], ['card("Forest")', "--play", "True"]])
def test_play_adds_real_timing_beside_the_plain_table(costs, deckodds, tmp_path, play):
    elf, bear = json.loads(costs("--json", "--play", *play, deck=GATES, ruleset="magic")[1])["costs"]
    assert elf["by_cards_seen"]["7"] > 0.98
    for cards, seat in zip((7, 8), elf["played"], strict=True):  # only a Forest is untapped on turn 1
        assert seat["probability"] == pytest.approx(1 - comb(54, cards) / comb(60, cards), abs=0.01)
    asked = ["--ruleset=magic", '--goal=can_cast("2G")', "--turns=3", "--from-turn=3", "--play", *play]
    results = json.loads(deckodds("odds", tmp_path / "mine.yaml", *asked, "--json")[1])["results"]
    theirs = [seat["turns"][0]["probability"] for seat in results]
    assert [seat["probability"] for seat in bear["played"]] == pytest.approx(theirs, abs=0.005 * (play == ["auto"]))


@pytest.mark.slow
def test_a_played_table_says_how_it_plays_and_mulligans(costs, tmp_path):
    flags = ["--play=auto", "--mulligan=auto", "--html", page := tmp_path / "costs.html"]
    out = " ".join(costs(*flags, deck=GATES, ruleset="magic")[1].split())
    assert out.startswith("Hardest to cast on curve")
    for words in ("Casting on curve with the cards played, and your mulligan", "Play: auto", "Mulligan: auto"):
        assert words in out
        assert words in page.read_text()
    assert "--play=auto" in page.read_text()
    assert "set play to auto" not in out


def test_best_play_past_the_limit_is_left_out_and_the_verdict_is_not_drawn_from_the_rest(costs, monkeypatch):
    monkeypatch.setattr(evaluate, "MOST_STATES", 10)
    code, out, err = costs("--play=best", deck=GATES, ruleset="magic")
    assert code == 0
    assert "Hardest" not in out
    assert "best is past the exact engine's limit" in err


def test_magic_without_play_says_how_to_get_real_timing(costs, deckodds, tmp_path):
    assert "set play to auto (--play)" in costs(deck=GATES, ruleset="magic")[1]
    code, _, err = deckodds("odds", tmp_path / "mine.yaml", "--ruleset=magic", '--goal=can_cast("G")')
    assert code == 2
    assert "Set play to auto for real timing" in err
