"""What `tune` does of its own accord: the aim, the spells that give way, the cards that it spares, and limits."""

import json

import pytest

import deckodds
from pipeline.answers.tune.limits import most_copies
from pipeline.answers.tune.ranges import read_space
from pipeline.cards.data.record import Face, Record
from pipeline.cards.deck import Card, Deck
from pipeline.cards.reading import CardText
from pipeline.rules.ruleset import load_ruleset

MORE_LANDS = {"goal": 'count("land") >= 4', "turns": 3}


def deck_of(*cards):
    return deckodds.load_deck(f"cards: {json.dumps(cards)}\n")


def spells(*costs, **keys):
    return [{"name": f"Spell {place}", "count": 4, "cost": cost, **keys} for place, cost in enumerate(costs)]


def woods(count):
    return {"name": "Wood", "count": count, "tags": ["land", "basic"], "provides": "G"}


ZAP = {"name": "Zap", "count": 4, "cost": "2G", "tags": ["removal", "spell"]}
CURVE = spells("G", "G", "1G", "1G", "2G", "3G", "3G", "4G", "4G", tags=["spell"])


@pytest.mark.parametrize("fill", [None, "spell"])
def test_spells_of_average_cost_give_way_whatever_their_order_and_removal_does_not(fill):
    found = [
        deckodds.tune(deck_of(woods(20), *order), "magic", vary={"land": range(20, 24)}, fill=fill, **MORE_LANDS)
        for order in ([ZAP, *CURVE], [*reversed(CURVE), ZAP])
    ]
    changes = found[0].best.changes
    assert changes == found[1].best.changes
    assert (changes["Wood"], changes["Spell 4"], "Zap" in changes) == (3, -1, False)
    assert sum(copies * cost_of(name) for name, copies in changes.items() if name != "Wood") == -9
    assert "no other choice among a tag's cards was tried" in found[0].verdict[-1]


def cost_of(name):
    return next(1 + int(card["cost"][:-1] or 0) for card in CURVE if card["name"] == name)


def test_removal_gives_way_if_it_is_named_and_the_answer_says_what_it_cannot_see():
    found = deckodds.tune(deck_of(woods(20), ZAP, *CURVE), "magic", vary={"land": [20, 22]}, fill="Zap", **MORE_LANDS)
    assert found.best.changes == {"Wood": 2, "Zap": -2}
    assert any("blind to what Zap does" in sentence for sentence in found.verdict)


@pytest.mark.slow
def test_with_no_goal_the_number_of_lands_is_the_land_tables_and_not_the_top_of_the_range():
    deck = deck_of(woods(20), ZAP, *CURVE)
    found = deckodds.tune(deck, "magic", vary={"land": range(20, 35)}, trials=4096)
    assert 23 <= found.best.counts["land"] <= 26
    assert (found.to_dict()["aim"]["name"], found.deck.size, found.proved) == ("use_mana", 60, False)
    assert "Zap" not in found.best.changes


@pytest.mark.slow
def test_with_no_goal_cards_are_tuned_towards_the_aim_and_each_leader_is_told():
    deck = deck_of(woods(24), *CURVE[:8], {"name": "Titan", "count": 4, "cost": "12G"})
    told = []
    found = deckodds.tune(
        deck, "magic", vary={"Titan": range(5)}, fill="Wood", seat="first", trials=2048, on_partial=told.append
    )
    assert found.best.counts["Titan"] == 0
    assert (told[0].change, told[-1].counts) == ("no change", found.best.counts)


def test_a_score_with_soonest_is_shown_as_a_turn():
    deck = deck_of({"name": "Key", "count": 4}, {"name": "Rest", "count": 56})
    asked = {"goal": 'has("Key")', "turns": 5, "mulligan": "auto", "soonest": True, "effort": 0.02, "trials": 1024}
    found = deckodds.tune(deck, "magic", vary={"Key": [4, 12]}, fill="Rest", **asked)
    assert found.best.to_dict()["high"] > found.best.score > 1
    assert f"to ~{6 - found.best.score:.3f}" in found.verdict[0]
    assert "mean turn" in found.verdict[0]


ISLES = {"name": "Isle", "count": 2, "tags": ["land", "basic"], "provides": "U"}
SPLASH = (woods(22), ISLES, {"name": "Cub", "count": 35, "cost": "G"}, {"name": "Wave", "count": 1, "cost": "UU"})


@pytest.mark.parametrize("how", [{"costs": True}, {"trials": 1024, "effort": 0.02, "seat": "first"}])
def test_towards_costs_or_the_aim_no_list_leaves_a_card_uncastable_and_the_answer_says_so(how):
    found = deckodds.tune(deck_of(*SPLASH), "magic", vary={"Isle": range(4)}, fill="Wood", **how)
    assert (found.best.cards["Isle"], found.lists, found.at_range_end) == (2, 2, ())
    assert any("Isle was not tried below 2" in note.text for note in found.notes)
    assert "Isle=0..3" in found.command


def test_a_users_own_goal_gets_the_whole_range_and_a_caution():
    found = deckodds.tune(deck_of(*SPLASH), "magic", vary={"Isle": range(4)}, fill="Wood", goal='has("Wood")', turns=0)
    assert (found.best.cards["Isle"], found.at_range_end) == (0, ())
    assert "That list has too few sources ever to cast Wave." in found.verdict


@pytest.mark.slow
def test_a_range_of_lands_that_is_all_worse_than_the_current_list_advises_none():
    deck = deck_of(woods(26), {"name": "Cub", "count": 17, "cost": "G"}, {"name": "Bear", "count": 17, "cost": "1G"})
    found = deckodds.tune(deck, "magic", vary={"land": range(29, 32)}, trials=1024, effort=0.05)
    assert "the current list scores higher than any" in found.verdict[1]
    assert found.tables()[0].rows[0][0] == "best"


def test_costs_tells_its_score_from_the_verdict_of_a_check():
    cards = {"name": "Cub", "count": 24, "cost": "1G"}, {"name": "Wave", "count": 12, "cost": "1U"}
    deck = deck_of(woods(19), ISLES | {"count": 5}, *cards)
    change = deckodds.check(deck, "magic", play=False).findings.colours.change
    *_, score, check = deckodds.tune(deck, "magic", costs=True).verdict
    assert "counts missed land drops" in score
    assert f"calls blue short, and {change} is its mend" in check


def test_costs_says_when_its_change_is_too_small_to_make():
    cards = {"name": "Cub", "count": 18, "cost": "1G"}, {"name": "Wave", "count": 18, "cost": "1U"}
    near, far = (
        deckodds.tune(deck_of(woods(n), ISLES | {"count": 24 - n}, *cards), "magic", costs=True) for n in (13, 18)
    )
    assert (near.best.counts["Wood"], far.best.counts["Wood"]) == (12, 12)
    assert "no need to change" in near.verdict[1]
    assert "no need to change" not in " ".join(far.verdict)


def test_a_size_tells_what_one_card_more_costs_and_that_one_fewer_needs_a_cut():
    deck, asked = (
        deck_of({"name": "Key", "count": 3}, {"name": "Rest", "count": 39}),
        {"goal": 'has("Key")', "turns": 0},
    )
    assert (
        "+1 blank, which is 0.67 points behind"
        in deckodds.tune(deck, "yugioh", vary={"size": [42, 43]}, **asked).verdict[1]
    )
    with pytest.raises(deckodds.InputError, match="a smaller size needs a cut"):
        deckodds.tune(deck, "yugioh", vary={"size": range(40, 43)}, **asked)


def printed(name, text="", count=1, **keys):
    record = Record(name, "1", "", "", faces=(Face(name, "", "1", text),), details=keys.pop("details", {}))
    return Card(name, count, text=CardText(in_data=record), **keys)


@pytest.mark.parametrize(
    ("ruleset", "card", "most"),
    [
        ("magic_commander", printed("Rat"), 1),
        ("magic_commander", printed("Rat", "A deck can have any number of cards named Rat."), None),
        ("magic", printed("Miner", "A deck can have up to seven cards named Miner.", 5), 7),
        ("hearthstone", printed("King", details={"one_in_a_deck": True}), 1),
        ("hearthstone", printed("Pawn"), 2),
        ("pokemon", printed("Prize Box", subtypes=frozenset({"ace spec"})), 1),
    ],
)
def test_the_card_data_tells_a_cards_own_limit(ruleset, card, most):
    assert most_copies(card, Deck("deck", (card,)), load_ruleset(ruleset)) == most


def test_a_deck_holds_one_ace_spec_in_all():
    aces = [printed(name, count=count, subtypes=frozenset({"ace spec"})) for name, count in (("Box", 1), ("Belt", 0))]
    space = read_space(Deck("deck", tuple(aces), blanks=59), load_ruleset("pokemon"), {"Box": None, "Belt": None})
    assert {point[:2] for point in space.points()} == {(1, 0), (0, 1), (0, 0)}
