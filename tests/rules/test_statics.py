"""Static abilities that a deck file gives, as they bear on the other cards of a game."""

import pytest
import yaml

import deckodds
from pipeline.cards.load import load_deck
from pipeline.errors import InputError

TAP_FOR_U = {"does": 'add("U")', "taps": True, "repeats": True}
CARDS = {
    "Field": {"tags": ["land"], "provides": "G"},
    "Drift": {"tags": ["land", "snow"], "provides": "G"},
    "Reef": {"tags": ["land", "wet"], "provides": "{G/U}"},
    "Tally": {"tags": ["land"], "use": {"does": 'add("B", times=in_play("wet"))', "taps": True}},
    "Drought": {"cost": 0, "use": {"does": 'add("B", times=in_play("land" and not "wet"))'}},
    "Oak": {"cost": "3G", "tags": ["tree"], "modes": [{"name": "cycle", "cost": 1, "leaves": True, "does": "draw(1)"}]},
    "Gust": {"cost": 0, "tags": ["instant"]},
    "Medal": {"cost": 0, "discounts": [{"by": 1}]},
    "Queen": {"cost": 0, "tags": ["wyrm"], "discounts": [{"by": 1, "when": 'in_play("wyrm" and not is_this)'}]},
    "Host": {"cost": 0, "tags": ["wyrm"], "discounts": [{"by": 'in_play("wyrm" and not is_this)'}]},
    "Page": {"cost": 0, "discounts": [{"by": 1, "when": 'has("wyrm" and not is_this) and in_play("land")'}]},
    "Toll": {"cost": 0, "discounts": [{"by": -1}]},
    "Wyrm": {"cost": 0, "tags": ["wyrm"]},
    "Rite": {"cost": 0, "tags": ["sorcery"], "discounts": [{"of": '"tree"', "by": 3}]},
    "Coin": {"cost": 0, "modes": [{"name": "tails", "cost": 0, "discounts": [{"by": 3}]}]},
    "Lamp": {"cost": 0, "grants": [{"of": 'not "Lamp"', "use": TAP_FOR_U}]},
    "Wake": {"cost": 0, "extra_mana": [{"of": '"land"'}]},
    "Sun": {"cost": 0, "extra_mana": [{"of": '"land"', "mana": "U", "only_with": "U"}]},
    "Flood": {"cost": 0, "adds_tags": [{"of": '"land"', "tag": "wet"}]},
    "Frost": {"cost": 0, "adds_tags": [{"of": '"land"', "tag": "icy"}]},
    "Skate": {"cost": 0, "use": {"does": 'add("B", times=in_play("icy"))'}},
    "Slip": {"cost": 0, "grants": [{"of": '"land"', "use": {"does": 'add("G+")', "taps": True}}]},
    "Glut": {"cost": 0, "extra_mana": [{"of": '"land"', "mana": 500}]},
    "Tide": {"cost": 0, "extra_mana": [{"of": '"wet"', "mana": "U"}]},
}


def holds(goal, play, *, hand=(), played=(), engine="exact"):
    """Return the chance of the goal in a turn that starts with just these cards."""
    names = {*hand, *played, "Reef", "Oak", "Flood"}
    lines = [{"name": name, "count": 3, **CARDS[name]} for name in sorted(names)]
    deck = load_deck(yaml.safe_dump({"size": 60, "cards": lines}))
    start = {"turn": 3, "hand": [*hand], "played": [*played]}
    return (
        deckodds.ask(deck, "magic", goal=goal, turns=3, play=play, start=start, engine=engine, trials=20)
        .turns[-1]
        .probability
    )


@pytest.mark.parametrize(
    ("played", "play", "pays", "but_not"),
    [
        (["Lamp", "Field"], 'mode("through Lamp")', "U", "2"),
        (["Wake", "Wake", "Field"], 'mode("more G")', "GGG", "4"),
        (["Wake", "Drift"], 'mode("more G")', "{G}{S}", "{S}{S}"),
        (["Wake", "Reef"], 'mode("more U")', "UU", "GU"),
        (["Wake", "Lamp", "Field"], 'mode("more U")', "UU", "3"),
        (["Sun", "Field", "Reef"], "using", "GUU", "4"),
        (["Tide", "Field", "Reef"], "using", "3", "4"),
        (["Tide", "Flood", "Field"], "using", "GU", "3"),
        (["Tally", "Field", "Reef"], "using", "3", "4"),
        (["Tally", "Flood", "Field", "Reef"], "using", "5", "6"),
        (["Drought", "Field", "Reef"], "using", "3", "4"),
        (["Drought", "Flood", "Field", "Reef"], "using", "2", "3"),
    ],
)
def test_a_card_in_play_changes_what_others_give(played, play, pays, but_not):
    assert [holds(f'can_cast("{cost}")', [play], played=played) for cost in (pays, but_not)] == [1, 0]


@pytest.mark.parametrize(("medals", "is_cast"), [(2, 0), (3, 1)])
def test_each_copy_gives_its_discount(medals, is_cast):
    assert holds('played("Oak")', ["true"], hand=["Oak"], played=["Field", *["Medal"] * medals]) == is_cast


@pytest.mark.parametrize(
    ("played", "less"),
    [
        (["Queen"], 0),
        (["Queen", "Wyrm"], 1),
        (["Queen", "Wyrm", "Wyrm"], 1),
        (["Queen", "Queen"], 2),
        (["Host"], 0),
        (["Host", "Wyrm", "Wyrm"], 2),
        (["Page", "Wyrm"], 1),
    ],
)
def test_a_discount_takes_a_count_as_a_condition_and_leaves_out_its_own_copy(played, less):
    boards = ([*played, *["Field", "Field", "Field", "Reef"][:lands]] for lands in (4 - less, 3 - less))
    assert [
        holds('played("Oak")', ['card("Oak")'], hand=["Oak"], played=board, engine="simulate") for board in boards
    ] == [1, 0]


@pytest.mark.parametrize(("played", "is_cast"), [(["Toll"], 0), (["Toll", "Medal"], 1)])
def test_a_discount_takes_a_tax_off_a_cost_that_has_no_number(played, is_cast):
    assert holds('played("Gust")', ["true"], hand=["Gust"], played=played, engine="simulate") == is_cast


def test_a_discount_spares_what_is_not_cast():
    assert holds('gone("Oak")', ["mode()"], hand=["Oak"], played=["Medal"]) == 0


def test_a_spell_with_a_static_ability_stays_and_one_that_is_lent_a_use_does_not():
    assert holds('in_play("Rite") and played("Oak")', ["true"], hand=["Rite", "Oak"], played=["Field"]) == 1
    assert holds('in_play("Gust")', ["true"], hand=["Gust"], played=["Lamp"]) == 0


@pytest.mark.parametrize(("way", "is_cast"), [('card("Coin")', 0), ('mode("tails")', 1)])
def test_only_the_face_that_has_the_ability_gives_it(way, is_cast):
    assert holds('played("Oak")', [way, 'card("Oak")'], hand=["Coin", "Oak"], played=["Field"]) == is_cast


def test_a_tag_that_is_only_added_is_known_to_cards_and_not_to_the_question():
    assert holds('can_cast("BB")', ["using"], played=["Frost", "Skate", "Field", "Field"]) == 1
    with pytest.raises(InputError, match=r'goal.*tagged "icy"'):
        holds('in_play("icy")', ["using"], played=["Frost", "Skate", "Field"])


@pytest.mark.parametrize(("giver", "place"), [("Slip", "grants, 1, use, does"), ("Glut", "extra_mana")])
def test_a_slip_in_the_mana_names_the_card_that_gives_it(giver, place):
    with pytest.raises(InputError, match=f'"{giver}", {place}'):
        holds("True", ["using"], played=[giver, "Field"])
