import json
from itertools import combinations
from math import comb

import pytest

WAR = ["advise", "olympian_war", "--question", "vendor_and_guardian"]
VENDOR, GUARDIAN = "Village Vendor", "Parthene Guardian"


def hand(*names):
    return [word for name in names for word in ("--hand", name)]


@pytest.fixture
def advice(deckodds):
    def ask(*words):
        code, out, err = deckodds(*words, "--json")
        assert code == 0, err
        return json.loads(out)["results"]

    return ask


@pytest.fixture
def combo(tmp_path):
    deck = tmp_path / "combo.yaml"
    deck.write_text("size: 60\ncards: [{name: A, count: 8}, {name: B, count: 8}, {name: land, count: 20}]")
    goal = 'has("A") and has("B") and count("land") >= 2'
    return ["advise", deck, "--ruleset", "magic", "--goal", goal, "--turns", 2, "--seat", "first"]


def test_the_guide_is_short_and_says_what_best_gains(advice, deckodds):
    words = [*WAR, "--ruleset", "gods_unchained", "--seat", "second"]
    [result] = advice(*words)
    assert result["odds"] == pytest.approx(
        {"best": 0.21650579766, "your_rule": 0.215979629233, "no_mulligan": 0.0513}, abs=1e-4
    )
    assert result["odds"]["best"] == pytest.approx(0.21650579766, abs=1e-11)
    assert len(result["pages"][0]["entries"]) <= 5
    assert "0.05 points" in deckodds(*words)[1]


def test_each_page_covers_every_hand_once(advice, combo):
    [result] = advice(*combo)
    assert result["odds"]["best"] == pytest.approx(0.767492399408)
    assert len(result["pages"]) > 2
    for page, following in zip(result["pages"], result["pages"][1:], strict=False):
        assert sum(entry["chance"] for entry in page["entries"]) == pytest.approx(1)
        redrawn = sum(entry["chance"] for entry in page["entries"] if entry["advice"] == "redraw")
        assert following["chance"] == pytest.approx(page["chance"] * redrawn)
    assert advice(*combo, "--mulligans", 2)[0]["pages"][0]["entries"] == [
        entry | {key: pytest.approx(entry[key]) for key in ("chance", "probability")}
        for entry in result["pages"][2]["entries"]
    ]


def fits(description, held):
    """Read a line of the guide as a person would."""
    if description.startswith("any "):
        return True
    for part in description.split(", "):
        bound, word = part.split(" ", 1)
        low, _, high = bound.replace("no", "0").replace("+", "-99").partition("-")
        if not int(low) <= held[word] <= int(high or low):
            return False
    return True


@pytest.mark.parametrize("cards", ["AABLLxx", "ABLLLLx", "ABBBLLx", "AAABBLx", "LLLLxxx", "AAAABLL", "ABLLxxx"])
def test_the_first_line_that_fits_is_as_good_as_the_best_choice_for_that_hand(advice, combo, cards):
    names = [{"L": "land", "x": "blank"}.get(card, card) for card in cards]
    held = {word: names.count(word.replace("filler", "blank")) for word in ("A", "B", "land", "filler")}
    entries = advice(*combo, "--mulligans", 1)[0]["pages"][0]["entries"]
    entry = next(entry for entry in entries if any(fits(description, held) for description in entry["hands"]))
    options = advice(*combo, "--mulligans", 1, *hand(*names))[0]["options"]
    odds = {option["advice"].replace("(blank)", "filler"): option["probability"] for option in options}
    assert odds[entry["advice"]] == pytest.approx(max(odds.values()))
    assert entry["lowest"] - 1e-12 <= odds[entry["advice"]] <= entry["highest"] + 1e-12


def guide_to(advice, cards, goal, ruleset="hearthstone"):
    words = ["--ruleset", ruleset, "--size", 60, "--goal", goal, "--turns", 4, "--seat", "first"]
    [result] = advice("advise", f"cards: [{', '.join(cards)}]\n", *words)
    return result["pages"][0]["entries"], result["legend"]


def test_the_legend_names_every_card_of_a_group_and_calls_it_by_its_cost(advice):
    cards = [f"{{name: C{number}, count: 1, cost: {1 + number // 10}}}" for number in range(40)]
    entries, legend = guide_to(advice, cards, "has(cost <= 2) and has(cost == 3)")
    assert set(legend["cost-1-to-2 card"].split(", ")) == {f"C{number}" for number in range(20)}
    assert legend["filler"] == "any card but cost-1-to-2 card, cost-3 card"
    assert "keep 1 cost-3 card; throw back the rest" in [entry["advice"] for entry in entries]
    assert guide_to(advice, cards, 'has("C0" or "C10")')[1]["group A"] == "C0, C10"


def test_no_name_can_pass_for_another_word_of_the_guide(advice):
    cards = ['{name: "Ogre, the Big", count: 4}', "{name: Filler, count: 4}", "{name: 7 Fish, count: 4}"]
    entries, legend = guide_to(advice, cards, 'has("Ogre, the Big") and has("Filler") and has("7 Fish")')
    assert 'keep 1 "7 Fish", 1 "Ogre, the Big"; throw back the rest' in [entry["advice"] for entry in entries]
    assert legend == {"group A": "blanks"}


def test_the_legend_explains_the_brackets_that_a_guide_uses(advice):
    cards = ["{name: Key, count: 2}", "{name: Twin, count: 2}", "{name: Quad, count: 4}"]
    _, legend = guide_to(advice, cards, 'has("Key")', "gods_unchained")
    assert (legend["filler (pair)"], legend["filler (4-of)"]) == ("Twin", "Quad")
    assert "held twice" in legend


def test_a_guide_counts_by_the_cards_that_say_it_in_fewest_lines(advice):
    cards = ["{name: Island, count: 9, provides: U, tags: land}", "{name: Plains, count: 16, provides: W, tags: land}"]
    entries, _ = guide_to(advice, cards, 'can_pay("2WW")', "magic")
    assert [entry["hands"] for entry in entries] == [["0-3 land", "0-1 Plains"], ["4+ land, 2+ Plains"]]


def test_the_rule_that_best_is_compared_with_is_stated(deckodds):
    out = deckodds(*WAR, "--ruleset", "hearthstone", "--mulligan", f'card("{VENDOR}")')[1]
    assert f'Your rule, to compare with: throw back a card if card("{VENDOR}").' in out


def test_every_choice_for_a_hand_is_ranked_with_its_exact_odds(advice):
    [result] = advice(*WAR, "--ruleset", "hearthstone", *hand("village vendor", VENDOR, "blank"))
    odds = {option["advice"]: option["probability"] for option in result["options"]}
    assert result["seat"] == "first"
    assert len(odds) == 6
    assert list(odds.values()) == sorted(odds.values(), reverse=True)
    # Two replacements and one draw, from 27 cards, must find one of the two Guardians.
    assert next(iter(odds)) == f"keep 1 {VENDOR}; throw back the rest"
    assert max(odds.values()) == pytest.approx(1 - comb(25, 2) / comb(27, 2) * 25 / 27)
    assert odds["keep"] == pytest.approx(2 / 27)


def test_a_swap_knows_which_names_are_barred(advice):
    cards = hand(VENDOR, "blank 1", "blank 4")
    thrown = ["--thrown", "blank 1", "--thrown", "blank 2"]
    [result] = advice(*WAR, "--ruleset", "gods_unchained", "--seat", "first", *cards, *thrown, "--mulligans", 2)
    odds = {option["advice"]: option["probability"] for option in result["options"]}
    # Of 27 cards not in hand, sets 1 and 2 bar three; throwing from set 4 bars its twin too.
    assert odds["swap (blank 1)"] == pytest.approx(1 - 22 / 24 * 25 / 27)
    assert odds["swap (blank 4)"] == pytest.approx(1 - 21 / 23 * 25 / 27)


def test_the_rankings_of_all_first_hands_average_to_the_best_odds(advice, tmp_path):
    deck = tmp_path / "tiny.txt"
    cards = ["A", "A", "A", "B", "B", "C", "D", "E"]
    deck.write_text("\n".join(cards))
    words = [
        "advise",
        deck,
        "--ruleset",
        "gods_unchained",
        "--goal",
        'has("C") and has("B")',
        "--turns",
        1,
        "--seat",
        "first",
    ]
    best = {
        three: advice(*words, *hand(*three))[0]["options"][0]["probability"] for three in set(combinations(cards, 3))
    }
    mean = sum(best[three] for three in combinations(cards, 3)) / comb(8, 3)
    assert mean == pytest.approx(advice(*words)[0]["odds"]["best"])


def test_a_hand_that_has_won_already_is_kept(advice):
    words = [*WAR, "--ruleset", "hearthstone", "--from-turn", -1, *hand(VENDOR, GUARDIAN, "blank")]
    options = advice(*words)[0]["options"]
    assert options[0]["advice"] == "keep"
    assert {option["probability"] for option in options} == {1}


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["yugioh"], "no mulligan"),
        (["hearthstone", "--given", "True"], "takes no given"),
        (["hearthstone", *hand(VENDOR)], "3 or 4"),
        (["hearthstone", *hand(VENDOR, VENDOR, VENDOR)], "the deck has 2"),
        (["hearthstone", *hand("Vilage Vendor", "blank", "blank")], f'"{VENDOR}"'),
        (["hearthstone", "--mulligans", 1], "no choice"),
        (["magic", "--thrown", VENDOR], "thrown goes with"),
        (["gods_unchained", "--mulligans", 1, *hand("blank", "blank", "blank")], "(--hand, --thrown)"),
        (["gods_unchained_article", "--thrown", VENDOR, *hand("blank", "blank", "blank")], "first hand"),
    ],
)
def test_refusals(deckodds, words, message):
    code, out, err = deckodds(*WAR, "--ruleset", *words)
    assert (code, out) == (2, "")
    assert message in err


@pytest.mark.parametrize("taken", [0, 1, 2])
def test_each_line_of_a_guide_is_true_when_read_alone(advice, taken):
    words = ["advise", "lands_and_spells", "--ruleset", "magic", "--question", "lands_by_turn_three", "--seat", "first"]
    entries = advice(*words, "--mulligans", taken)[0]["pages"][0]["entries"]
    for lands in range(8):
        held = {"Land": lands, "Spell": 7 - lands}
        [entry] = [entry for entry in entries if any(fits(description, held) for description in entry["hands"])]
        options = advice(*words, "--mulligans", taken, *hand(*["Land"] * lands, *["Spell"] * (7 - lands)))[0]["options"]
        odds = {option["advice"]: option["probability"] for option in options}
        assert odds[entry["advice"]] == pytest.approx(max(odds.values()))


@pytest.mark.parametrize(
    ("deck", "ruleset", "cards", "message"),
    [
        ("size: 75\ncards: [{name: A, count: 25, tags: power}]\n", "eternal", 7, "deals again"),
        ("size: 30\nstarts_in_hand: A\ncards: [{name: A, count: 1}]\n", "hearthstone", 3, 'holds "A"'),
    ],
)
def test_a_first_hand_that_no_game_has_is_refused(deckodds, deck, ruleset, cards, message):
    code, _, err = deckodds("advise", deck, "--ruleset", ruleset, "--goal", 'has("A")', *hand(*["blank"] * cards))
    assert code == 2
    assert message in err


def test_the_verdict_comes_first_and_needs_no_goal(deckodds):
    words = ["lands_and_spells", "--ruleset", "magic", "--seat", "first", "--hand"]
    assert deckodds("advise", *words, "7 Spell")[1].startswith("Mulligan: no land: 20% to have two by turn 3.")
    assert deckodds("advise", *words, "3 Land, 4 Spell")[1].startswith("Keep: three lands and four spells")
