"""How far invented cards in Magic's wording count as sources, and when their spells are judged."""

import json

import pytest

import deckodds
from pipeline.answers.advice.deck_mana import DeckMana
from pipeline.answers.advice.hand_mana import HandMana
from pipeline.answers.sources import judge_colours
from pipeline.cards.load import load_deck
from pipeline.rules.ruleset import load_ruleset
from tests.cards.magic.table import BASIC, COMMON, card, two_faced

COLOURLESS = "{T}: Add {C}.\n"
CARDS = [
    *COMMON,
    card("Mere", "Land — Island Swamp"),
    card("Tarn", "Land", "{T}, Pay 1 life, Sacrifice this land: Search your library for a Swamp or Forest card, "
         "put it onto the battlefield, then shuffle."),
    card("Den", "Land", "As this land enters, choose a creature type.\n" + COLOURLESS + "{T}: Add one mana of any "
         "color. Spend this mana only to cast a creature spell of the chosen type."),
    card("Paddock", "Land", COLOURLESS + "{T}, Sacrifice a creature: Add one mana of any color."),
    card("Lens Hall", "Land", COLOURLESS + "{1}, {T}: Add one mana of any color."),
    card("Sieve", "Land", "{1}, {T}: Add {G}{U}."),
    card("Blight", "Land", COLOURLESS + "{T}: Add {U} or {B}. Activate only if you control a Swamp."),
    card("Finch", "Creature — Bird", "{T}: Add one mana of any color.", "{G}"),
    card("Seal", "Artifact", "{1}, {T}: Add {G}{U}.", "{2}"),
    card("Sprout", "Sorcery", BASIC, "{1}{G}"),
    two_faced("modal_dfc", card("Tide", "Sorcery", "Scry 1.", "{U}{U}{U}"), card("Shore", "Land", "{T}: Add {U}.")),
    card("Eel", "Creature — Fish", cost="{1}{U}"),
    card("Whale", "Creature — Fish", cost="{3}{U}"),
    card("Ponder On", "Sorcery", "Draw a card.", "{1}{U}"),
    card("Deny", "Instant", "Counter target spell.", "{U}{U}"),
    card("Drift", "Creature — Fish", "Cycling {2}", "{U}{U}"),
    card("Shark", "Creature — Fish", cost="{U}{U}"),
    card("Kraken", "Creature — Kraken", cost="{5}{U}{U}{U}"),
    card("Ferry", "Land", "This land enters tapped.\nWhen this land enters, return a land you control to its owner's "
         "hand.\n{T}: Add {U}{B}."),
    card("Raise", "Sorcery", "Return target creature card from your graveyard to the battlefield.", "{1}{B}"),
]  # fmt: skip


@pytest.fixture(scope="module")
def deck(tmp_path_factory):
    (data := tmp_path_factory.mktemp("sources") / "cards.json").write_text(json.dumps(CARDS))

    def listed(**copies):
        copies["Bead"] = 60 - sum(copies.values())
        return load_deck(
            "".join(f"{n} {name.replace('_', ' ')}\n" for name, n in copies.items()), game="magic", cards=data
        )

    return listed


def blue(deck):
    return next((each for each in judge_colours(deck, load_ruleset("magic")).colours if each.letter == "U"), None)


def test_a_fetch_land_counts_for_what_it_can_find_in_this_deck(deck):
    assert blue(deck(Forest=12, Island=8, Tarn=4, Eel=8)).sources == 8
    assert blue(deck(Forest=12, Island=7, Mere=1, Tarn=4, Eel=8)).sources == 12


def test_a_land_for_one_creature_type_counts_only_for_such_creatures(deck):
    lands = {"Forest": 12, "Island": 8, "Den": 4}
    assert blue(deck(**lands, Eel=8)).sources == 12
    both = blue(deck(**lands, Eel=8, Ponder_On=8))
    assert (both.sources, both.cards) == (8, ("Ponder On",))


@pytest.mark.parametrize(("land", "sources"), [("Paddock", 8), ("Lens_Hall", 8), ("Sieve", 12)])
def test_a_land_that_takes_a_sacrifice_or_extra_mana_does_not_count_but_a_filter_does(deck, land, sources):
    assert blue(deck(Forest=12, Island=8, Eel=8, **{land: 4})).sources == sources


@pytest.mark.parametrize(("land", "pays"), [("Den", False), ("Paddock", False), ("Lens Hall", False), ("Mere", True)])
def test_can_pay_counts_only_the_colours_that_any_spell_can_use(deck, land, pays):
    chance = (
        deckodds.ask(deck(Forest=20, Eel=8, **{land: 4}), "magic", goal='can_pay("U")', turns=2).turns[-1].probability
    )
    assert (chance > 0) == pays


def test_a_conditional_land_counts_as_often_as_its_condition_holds(deck):
    def sources(swamps):
        return blue(deck(Forest=12 - swamps, Swamp=swamps, Island=8, Blight=4, Whale=8)).sources

    assert 8 == sources(0) < sources(3) < sources(12) == 12


@pytest.mark.parametrize(("helper", "early", "late"), [("Finch", 12, 12), ("Seal", 10, 13), ("Sprout", 10, 13)])
def test_creatures_rocks_and_searches_count_in_part_for_the_spells_after_them(deck, helper, early, late):
    cards = {"Forest": 14, "Island": 10, helper: 4}
    assert [blue(deck(**cards, **{spell: 8})).sources for spell in ("Eel", "Whale")] == [early, late]


def test_a_search_gives_no_colour_that_the_deck_lacks(deck):
    cards = deck(Forest=24, Sprout=4, Whale=8)
    assert (blue(cards).sources, judge_colours(cards, load_ruleset("magic")).uncastable) == (0, ("Whale",))
    assert "Island" in blue(cards).change.add


def test_a_spell_with_a_land_on_its_back_is_a_source_and_no_demand(deck):
    found = blue(deck(Forest=12, Island=8, Tide=4, Eel=8))
    assert (found.sources, found.demand) == (12, "U")


def test_a_counterspell_is_judged_later_and_a_card_with_cycling_not_at_all(deck):
    lands = {"Forest": 8, "Island": 16}
    assert [blue(deck(**lands, **{spell: 4})).turn for spell in ("Shark", "Deny")] == [2, 4]
    assert blue(deck(**lands, Drift=4)) is None


def test_a_creature_that_is_there_to_be_reanimated_asks_for_no_colour(deck):
    assert blue(deck(Swamp=24, Kraken=4, Raise=4)) is None
    assert blue(deck(Swamp=24, Kraken=4)).short


def test_one_card_without_data_leaves_the_colours_judged_but_many_do_not(deck):
    assert blue(deck(Forest=16, Island=8, Shark=8, Oddity=1)).short
    assert blue(deck(Forest=16, Island=8, Shark=8, Oddity=12)) is None


def test_the_summary_of_costs_gives_no_0_for_a_colour_that_a_creature_makes(deck):
    colours, summary = deckodds.costs(deck(Forest=24, Finch=8, Whale=4), "magic").tables()
    assert colours.rows[0][:3] == ["blue", "U on turn 4", "4"]
    assert "3U" not in [row[0] for row in summary.rows]


def in_hand(cards, *names):
    return HandMana(DeckMana(cards, load_ruleset("magic"), "first"), names)


def test_a_hand_whose_lands_all_return_a_land_has_no_play(deck):
    cards = deck(Island=20, Ferry=4, Eel=8)
    assert in_hand(cards, "Ferry", "Ferry", "Eel", "Eel").plays == ()
    assert in_hand(cards, "Ferry", "Island", "Eel", "Eel").plays == (3, 4)


@pytest.mark.parametrize(("held", "lands"), [("Forest", {"Island"}), ("Swamp", {"Island", "Blight"})])
def test_a_land_with_a_condition_is_a_source_for_a_hand_that_meets_it(deck, held, lands):
    cards = deck(Island=8, Blight=4, Swamp=6, Forest=6, Eel=8)
    assert {*in_hand(cards, held, held, "Eel").lands_giving(frozenset("U"))} == lands


@pytest.mark.parametrize(("raises", "colours"), [(1, ["B"]), (0, ["U"])])
def test_a_lone_creature_that_no_land_casts_is_there_to_be_reanimated(deck, raises, colours):
    cards = deck(Swamp=24, Shark=1, **{"Raise": raises} if raises else {})
    assert [each.letter for each in judge_colours(cards, load_ruleset("magic")).colours] == colours


@pytest.mark.parametrize(("land", "relies"), [("Tide", False), ("Island", True)])
def test_a_deck_whose_few_lands_are_all_spells_is_never_screwed(deck, land, relies):
    result = deckodds.check(deck(**{land: 12}, Eel=8), "magic", play=False)
    assert (any(line.key == "screw" for line in result.lines), bool(result.findings.colours.colours)) == (relies,) * 2


def test_no_land_is_asked_for_a_card_outside_the_commanders_colours(tmp_path):
    (data := tmp_path / "cards.json").write_text(json.dumps(CARDS))
    text = "Commander\n1 Boss\n\nDeck\n19 Forest\n19 Island\n4 Raise\n8 Eel\n49 Bead\n"
    report = judge_colours(load_deck(text, game="magic", cards=data), load_ruleset("magic_commander"))
    assert ([each.letter for each in report.colours], report.change) == (["U", "G"], None)
    assert '"Raise"' in report.left_out[0]
