import json

import pytest

LIST = "4 Bolt\n2 Giant\n53 Peak\n1 New\n\nSideboard\n2 Bolt"


@pytest.fixture
def data(tmp_path):
    path = tmp_path / "cards.csv"
    path.write_text("Name,Cost,Provides,Tags\nBolt,R,,instant\nGiant,2RR,,creature\nPeak,,R,land")
    return path


def test_json(deckodds, data):
    code, out, err = deckodds("deck", LIST, "--ruleset", "magic", "--cards", data, "--json")
    deck = json.loads(out)
    assert (code, err, deck["size"], deck["curve"]) == (0, "", 60, {"1": 4, "4": 2})
    assert deck["cards"][2] == {
        "name": "Peak",
        "count": 53,
        "cost": None,
        "provides": "R",
        "tags": ["land"],
        "lacks": [],
        "reading": "unknown",
        "roles": [],
    } | dict.fromkeys(["does", "when", "tapped", "use", "text"])
    assert deck["cards"][3]["lacks"] == ["cost", "provides", "tags"]
    assert [(card["name"], card["count"], card["zone"]) for card in deck["side"]] == [("Bolt", 2, "sideboard")]


def test_the_table_shows_zones_cards_the_curve_and_the_gaps(deckodds, data):
    _, out, _ = deckodds("deck", LIST, "--ruleset", "magic", "--cards", data)
    lines = [" ".join(line.split()) for line in out.splitlines()]
    assert lines[0] == "the deck: 60 main, 2 sideboard"
    assert {"53 Peak - R land", "1 New ? ? ?", "4 2 ##", 'The card data lacks "New".'} <= set(lines)


def test_the_curve_goes_by_the_costs_number_outside_magic(deckodds, data):
    _, out, _ = deckodds("deck", "2 Giant\n", "--ruleset", "eternal", "--cards", data, "--json")
    assert json.loads(out)["curve"] == {"2": 2}


def test_blanks_are_shown(deckodds):
    assert "28 (blanks)" in deckodds("deck", "all_pairs", "--ruleset", "hearthstone")[1]


def test_an_unmarked_commander_is_warned_of_until_it_is_set_aside(deckodds):
    command = ["deck", "50 Peak\n1 General\n49 Bolt", "--ruleset", "magic_commander"]
    assert "--set-aside" in deckodds(*command)[2]
    _, out, err = deckodds(*command, "--set-aside", "General")
    assert out.startswith("the deck: 99 main, 1 ")
    assert "warning" not in err


def test_a_pokemon_list_is_told_how_to_get_its_basics(deckodds):
    assert "cards update pokemon" in deckodds("deck", "60 Emberling SSP 32\n", "--ruleset", "pokemon")[1]


def test_a_count_among_bare_names_is_noted(deckodds):
    assert "7 of Colored Fish" in deckodds("deck", "Pot\nDragon\n7 Colored Fish", "--ruleset", "yugioh")[2]


def test_control_characters_in_a_name_do_not_reach_the_terminal(deckodds, data):
    _, out, err = deckodds("deck", "2 A\x1b[31m\n", "--ruleset", "magic", "--cards", data)
    assert "\x1b" not in out + err


def test_a_bad_list_is_one_message(deckodds):
    code, out, err = deckodds("deck", "2 A\n-1 B", "--ruleset", "magic")
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert "line 2" in err


def test_without_a_ruleset_the_curve_says_what_it_counts(deckodds):
    deck = "cards: [{name: Bear, count: 4, cost: 1G}]\n"
    assert "so 1G is 1" in deckodds("deck", deck)[1]
    assert "so 1G is 1" not in deckodds("deck", deck, "--ruleset", "magic")[1]
