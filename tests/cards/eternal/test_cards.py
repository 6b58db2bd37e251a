"""What units, spells and relics do for your cards, power and influence."""

from functools import partial

import pytest

import deckodds
from tests.cards.eternal.table import FIRE, SHADOW, TIME, card

PROBE = ['card("Probe")']
PLUNDER = "Summon: Plunder."
MERCHANT = "Summon: You may choose a card from your hand to swap with a {S} card in your Market."
SEEK = "Draw a Sigil of your choice from your deck."
SEAT = card("Seat", "Power", "Gain {F}{S}.;Depleted unless you have a Sigil in your hand.", "FS")


@pytest.mark.parametrize(
    ("other", "made"), [("Spark", FIRE), ("Monk", TIME), (SHADOW, "Treasure Trove"), ("Bead", "Bead")]
)
def test_plunder_makes_a_sigil_of_a_card_and_a_trove_of_power(table, other, made):
    position = table("Unit", PLUNDER, hand=["Probe", other], deck=[FIRE, TIME, "Imp", "Monk"])
    assert position.chance(f'played("Probe") and in_hand("{made}") and in_hand() == 1', PROBE) == 1


def test_plunder_can_be_declined(table):
    position = table("Unit", PLUNDER, hand=["Probe", "Spark"])
    assert position.at_the_end('in_hand("Spark")', ['mode("no plunder")']) == 1


def test_a_card_of_two_factions_is_plundered_into_either_at_random(table):
    position = table("Unit", PLUNDER, hand=["Probe", "Dusk"])
    assert 0.4 < position.chance('can_cast("1S")', engine="simulate", trials=2000) < 0.6
    assert position.power() == [1]


def test_plunder_on_an_attack_makes_nothing_from_an_empty_hand(table):
    position = table("Unit", "When Probe attacks, plunder.", "1F", played=["Probe"])
    assert position.at_the_end("in_hand()") == 0


@pytest.mark.parametrize(("hand", "market", "got"), [(["Bead"], "Dusk", 1), ([], "Dusk", 0), (["Bead"], "Imp", 0)])
def test_a_merchant_needs_a_card_to_give_and_one_of_its_faction_to_take(table, hand, market, got):
    position = table("Unit", MERCHANT, hand=["Probe", *hand], market=[market], deck=["Bead"])
    assert position.chance(f'played("Probe") and has("{market}")', PROBE) == got
    assert position.at_the_end('in_hand("Bead")', ['mode("no swap")']) == len(hand)


@pytest.mark.parametrize(("played", "got"), [([FIRE, FIRE, "Imp"], 1), ([FIRE, "Imp"], 0), ([FIRE, FIRE, "Monk"], 0)])
def test_a_swap_that_needs_influence_and_a_unit_to_exhaust(table, played, got):
    text = "Scout.;{F}{F}: You may exhaust a {F} unit to swap a card from your hand with a {F} card from your Market."
    position = table("Spell", text, hand=["Probe", "Bead"], played=played, market=["Dusk"])
    assert position.chance('has("Dusk")', PROBE) == got


@pytest.mark.parametrize(("deck", "found"), [(SHADOW, 1), ("Seat", 0)])
def test_a_search_for_a_sigil_finds_no_other_power(table, deck, found):
    position = table("Spell", SEEK, "0", SEAT, hand=["Probe"], deck=[deck, FIRE])
    assert position.chance('can_cast("S")', "best") == found


def test_a_sigil_that_is_depleted_when_played(table):
    position = table("Spell", f"{SEEK} It is depleted when played.", hand=["Probe"], deck=[TIME])
    assert (position.power(later=1), position.influence()) == ([0, 1], "T")


def test_the_top_power_card_is_drawn_and_the_cards_above_it_stay(table):
    text = "When you play a relic, draw the top power card of your deck."
    position = table("Unit", text, played=["Probe"], hand=["Bead"], top=["Imp", TIME, "Monk"], deck=[FIRE])
    assert position.by_turn(
        f'in_hand("{TIME}") + 2 * in_hand("Imp") + 4 * in_hand("Monk")', ['card("Bead")'], later=2
    ) == [1, 3, 7]


def test_maximum_power_comes_next_turn_and_influence_at_once(table):
    position = table("Unit", "+1 Maximum Power.;Summon: Gain an influence of your choice.", hand=["Probe", "Monk"])
    assert (position.power(PROBE, later=1), position.influence(PROBE)) == ([0, 1], "T")


def test_influence_outlasts_the_unit_that_gave_it(table):
    position = table("Unit", "Summon: Gain {F}{S}.;At the end of your turn, sacrifice Probe.", hand=["Probe"])
    assert (position.influence(later=1), position.at_the_end('in_play("unit")')) == ("FS", 0)


@pytest.mark.parametrize(("played", "power"), [(["Charm"], [0, 0, 1, 2]), ([], [0, 0, 0, 0])])
def test_gaining_health_sets_off_lifeforce(table, played, power):
    charm = card("Charm", "Relic", "When you draw a card, you gain 1 Health.")
    text = "Lifeforce: When you gain Health,;+1 Maximum Power."
    position = table("Relic", text, "0", charm, played=["Probe", *played])
    assert position.power(later=3) == power


@pytest.mark.parametrize("finds", ["Draw a card.", "Draw a unit of your choice from your deck."])
def test_echo_and_fate_work_for_any_draw(table, finds):
    finder = card("Finder", "Spell", finds)
    position = table("Unit", "Echo;Fate: Gain {S}.", "9", finder, hand=["Finder"], top=["Probe"])
    assert position.at_the_end('in_hand("Probe") + 10 * can_cast("S")', take=PROBE) == 12


def test_fate_works_for_the_opening_hand(table):
    deck = table("Unit", "Fate: Gain {S}.", "9", deck=["Probe"] * 20 + [FIRE] * 25).deck
    ask = partial(deckodds.ask, deck, "eternal", seat="first", turns=1, from_turn=1, play=["true"], trials=200)
    assert ask(goal='has("Probe") and not can_cast("S")').turns[-1].probability == 0
    assert ask(goal='can_cast("S")').turns[-1].probability > 0.5


def test_nightfall_draws_one_more_card_on_the_next_turn_only(table):
    position = table("Unit", "Summon: Nightfall.", hand=["Probe", "Probe"])
    assert position.by_turn("in_hand()", later=2) == [0, 2, 3]


def test_empower_and_the_start_of_the_turn(table):
    position = table(
        "Relic", "Empower: Draw a card.;At the start of your turn, draw a card.", played=["Probe"], hand=[FIRE]
    )
    assert position.by_turn("drawn()", later=1) == [1, 3]


def test_entomb_after_a_sacrifice_that_is_a_price(table):
    rite = card("Rite", "Spell", "Sacrifice a unit to draw two cards.")
    assert table("Unit", "Entomb: Draw a card.", "9", rite, played=["Probe"], hand=["Rite"]).at_the_end("drawn()") == 3
    assert table("Unit", "Entomb: Draw a card.", "9", rite, hand=["Probe", "Rite"]).at_the_end("drawn()") == 0


@pytest.mark.parametrize(
    ("text", "extra"),
    [
        ("When Probe attacks, draw a card.", [0, 1, 2]),
        ("Charge;When Probe attacks, draw a card.", [1, 2, 3]),
        ("Infiltrate: Draw a card.", [0, 1, 1]),
        ("Mastery 3: Draw a card.", [0, 0, 1]),
        ("Ultimate: Pay 0 to draw a card.", [1, 1, 1]),
        ("Once per turn, you may pay 0 to draw a card.", [1, 2, 3]),
        ("Exhaust Probe to draw a card.", [0, 1, 2]),
        ("At the end of your turn, draw a card. Then, increase this ability by 1.", [1, 3, 6]),
        ("When the enemy player plays a spell, draw a card.", [0, 0, 0]),
    ],
)
def test_how_often_an_ability_draws(table, text, extra):
    assert table("Unit", text, hand=["Probe"]).by_turn("drawn() + 3 - turn", later=2) == extra


def test_one_weapon_makes_one_unit_renowned_once(table):
    text = "Renown: Play a Fire Sigil from your deck depleted."
    for units, knives, sigils in ((2, 1, 1), (1, 2, 1), (2, 2, 2)):
        position = table("Unit", text, played=["Probe"] * units, hand=["Knife"] * knives, deck=[FIRE] * 4)
        assert position.at_the_end('in_play("sigil")') == sigils


@pytest.mark.parametrize(
    ("text", "places"),
    [
        ("Draw a card and reduce its cost by 2.", {"top": ["Ogre"]}),
        ("Reduce the cost of a unit in your hand by 2.", {"hand": ["Ogre"]}),
        ("Reduce the cost of the top unit of your deck by 2.;Draw a card.", {"top": ["Ogre"]}),
        ("Reduce the cost of each unit in your deck by 2.;Draw a card.", {"top": ["Ogre"]}),
    ],
)
def test_a_reduced_cost_lasts(table, text, places):
    hand, rules = ["Probe", *places.get("hand", [])], ['card("Probe")', 'card("Ogre") and turn == 4']
    for cost, played in (("3", 1), ("4", 0)):
        position = table("Spell", text, "0", card("Ogre", "Unit", cost=cost), played=[FIRE], **places | {"hand": hand})
        assert position.at_the_end('in_play("Ogre")', rules, later=1) == played


def test_only_the_top_unit_is_reduced(table):
    text = "Reduce the cost of the top unit of your deck by 1.;Draw two cards."
    ogres = [card(name, "Unit", cost="1") for name in ("Ogre", "Troll")]
    position = table("Spell", text, "0", *ogres, hand=["Probe"], top=["Ogre", "Troll"])
    assert position.at_the_end('in_play("Ogre") + 2 * in_play("Troll")') == 1


@pytest.mark.parametrize(("sigils", "played"), [(2, 1), (1, 0)])
def test_a_card_is_played_for_free_within_your_total_influence(table, sigils, played):
    text = "Exhaust Probe to play a card from your hand with cost equal to or less than your total influence."
    position = table(
        "Relic", text, "0", card("Ogre", "Unit", cost="2S"), played=["Probe", *[FIRE] * sigils], hand=["Ogre"]
    )
    assert position.at_the_end('in_play("Ogre")') == played


@pytest.mark.parametrize(
    ("text", "with_a_unit", "reading"),
    [
        ("Give a unit +1/+1.;Draw a card.", 1, "whole"),
        ("Stun an enemy unit.;Draw a card.", 0, "plain"),
        ("Stun an enemy unit.;Amplify 0: Draw a card.", 0, "plain"),
        ("Kill a unit.;Draw a card.", 0, "whole"),
        ("Silence a unit.;Draw a card.", 0, "none"),
        ("Draw a card. It can't be played for five turns.", 0, "none"),
    ],
)
def test_a_spell_draws_only_with_its_target_and_its_drawbacks(table, text, with_a_unit, reading):
    assert table("Spell", text, hand=["Probe"]).at_the_end("drawn()") == 0
    position = table("Spell", text, hand=["Probe"], played=["Imp"])
    assert (position.at_the_end("drawn()"), position.reading()) == (with_a_unit, reading)


def test_a_summon_runs_when_the_unit_is_played_from_the_void(table):
    rite = card("Rite", "Spell", "Play a unit from your void.")
    assert (
        table("Unit", "Summon: Draw a card.", "9", rite, hand=["Rite"], graveyard=["Probe"]).at_the_end("drawn()") == 1
    )
    assert (
        table("Unit", "Summon: Draw a card.", "0", rite, hand=["Probe"], deck=["Rite"]).at_the_end("drawn()", PROBE)
        == 1
    )


def test_a_card_is_swapped_for_power_that_is_in_the_deck(table):
    text = "Draw a card.;You can pay 1 to swap Probe from your hand with a random power card from your deck."
    position = table("Spell", text, "9", hand=["Probe"], played=[FIRE], deck=[TIME])
    assert position.chance(f'in_hand("{TIME}") and in_deck("Probe")', ['mode("swap")']) == 1


@pytest.mark.parametrize("text", ["Silence a unit.;Draw a Fire Sigil from your deck.", "Silence a unit.;Gain {F}{F}."])
def test_a_card_that_is_not_read_is_no_source_under_play(table, text):
    position = table("Spell", text, hand=["Probe"], deck=[FIRE])
    assert position.chance('can_pay("F")') == 0


@pytest.mark.parametrize(("played", "drawn"), [(["Imp"], 1), ([], 0)])
def test_a_weapon_needs_a_wielder(table, played, drawn):
    assert table("Weapon", "Summon: Draw a card.", hand=["Probe"], played=played).at_the_end("drawn()") == drawn


def test_the_description_of_a_deck_shows_what_is_not_read_in_its_market(table):
    position = table("Spell", "Draw a card for each wish that you made.", market=["Probe"])
    rows = [row for each in deckodds.describe(position.deck, "eternal").tables() for row in each.rows]
    assert any("Not read: Draw a card for each wish" in row[-1] for row in rows)
