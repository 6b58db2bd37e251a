"""Where one card's reading meets the rules and the other cards: deaths, draws, weapons and tokens."""

import pytest

from tests.cards.hearthstone.table import minion, reading, spell

YAK = minion("Yak", cost=4, tribe="BEAST")
HOARDER = minion("Hoarder", "<b>Deathrattle:</b> Draw a card.", health=1)
MUMMY = minion("Mummy", "<b>Reborn</b>", mechanics=["REBORN"])
CULL, GUST = spell("Cull", "Destroy a friendly minion."), spell("Gust", "Deal $1 damage to all minions.")
QUAKE = spell("Quake", "Deal $3 damage to all minions.")
OWN = ['mode("on your own minion")']


@pytest.mark.parametrize(("health", "drawn"), [(3, 0), (4, 2)])
def test_a_minion_hears_of_no_death_in_the_sweep_that_kills_it(table, health, drawn):
    mourner = minion("Mourner", "After a friendly minion dies, draw a card.", health=health)
    assert table(hand=[QUAKE], played=[YAK, mourner, YAK])("drawn()") == drawn


@pytest.mark.parametrize(("hand", "left"), [([CULL], 1), ([CULL, CULL], 0), ([GUST, GUST], 1), ([QUAKE, GUST], 0)])
def test_reborn_comes_back_once_with_one_health(table, hand, left):
    position = table(hand=hand, played=[MUMMY])
    assert (position('in_play("Mummy")'), position.read("Mummy")) == (left, "whole")


def test_reborn_is_a_death_but_no_deathrattle(table):
    both = minion("Both", "<b>Reborn</b> <b>Deathrattle:</b> Draw a card.", mechanics=["REBORN", "DEATHRATTLE"])
    baron = minion("Baron", "Your <b>Deathrattles</b> trigger twice.", health=9)
    position = table(hand=[QUAKE], played=[both, baron])
    assert (position("drawn()"), position('in_play("Both")')) == (2, 1)


def test_a_minion_that_is_returned_is_not_reborn(table):
    step = spell("Step", "Return a friendly minion to your hand.")
    assert table(hand=[step], played=[MUMMY], deck=[CULL])('in_play("Mummy")') == 0


@pytest.mark.parametrize(("about", "left"), [(" with <b>Reborn</b>", 2), ("", 0)])
def test_a_token_can_be_reborn(table, about, left):
    assert table(hand=[spell("Shift", f"Summon two 1/1 Zombies{about}."), GUST])('in_play("minion")') == left


@pytest.mark.parametrize(
    "text",
    [
        "Draw two minions of different minion types.",
        "Destroy the top 3 cards of your deck. Any Beasts or Pirates are drawn instead.",
        "Draw the bottom two cards from your deck.",
    ],
)
def test_each_way_to_draw_counts_as_drawing(table, text):
    position = table(hand=[spell("Find", text)], top=[YAK, minion("Mate", tribe="PIRATE"), CULL])
    assert (position("drawn()"), position("in_hand()")) == (2, 2)


def test_a_discarded_hand_has_not_died(table):
    toss, rise = spell("Toss", "Discard your hand. Draw a card."), spell("Rise", "Resurrect a friendly minion.")
    position = table(hand=[toss, YAK], top=[rise])
    assert position('in_play("Yak")', ['card("Toss")', 'card("Rise")']) == 0


@pytest.mark.parametrize(("mechanics", "drawn"), [(["ELUSIVE"], 0), ([], 1)])
def test_a_spell_cannot_target_an_elusive_minion(table, mechanics, drawn):
    mask = spell("Mask", "Give a minion +2 Health. Draw a card.")
    assert table(hand=[mask], played=[minion("Sprite", mechanics=mechanics)])("drawn()") == drawn


@pytest.mark.parametrize(("played", "held"), [([], 0), ([YAK], 1)])
def test_a_twinspell_needs_its_target(table, played, held):
    scent = spell("Scent", "<b>Twinspell</b> Give a minion +2/+2.")
    assert table(hand=[scent], played=played)('in_hand("Second Scent")') == held


def test_a_weapon_replaces_the_last_though_the_hero_never_attacks(table):
    staff = spell("Staff", "At the end of your turn, draw a card.", type="WEAPON", health=3)
    axe = spell("Axe", type="WEAPON", attack=3, health=2)
    assert [table(hand=hand)("drawn()", later=1) for hand in ([staff, axe], [axe, staff])] == [1, 3]


def test_a_count_after_a_tokens_keyword_is_kept(table):
    ride = spell("Ride", "Summon a 1/1 Rider with <b>Rush</b> for each minion in your hand.")
    assert table(hand=[ride, YAK, YAK])('in_play("minion")', ['card("Ride")']) == 2


@pytest.mark.parametrize(("stats", "drawn"), [("1/1", 1), ("2/1", 0)])
def test_a_token_is_the_card_of_its_name_and_stats(table, stats, drawn):
    assert table(hand=[spell("Call", f"Summon a {stats} Hoarder."), GUST], deck=[HOARDER])("drawn()") == drawn


def test_a_minion_that_summons_its_own_name_passes_on_its_text(table):
    imp = minion("Imp", "<b>Spellburst:</b> Summon an Imp.")
    position = table(hand=[spell("Spark")] * 2, played=[imp])
    assert position('in_play("minion")') == 3


def test_a_sweep_spares_the_type_that_it_names(table):
    position = table(hand=[spell("Fume", "Deal $3 damage to all minions except Beasts.")], played=[YAK, HOARDER])
    assert (position('in_play("Yak")'), position('in_play("Hoarder")')) == (1, 0)


@pytest.mark.parametrize(("tribe", "drawn"), [("DRAGON", 1), ("BEAST", 0)])
@pytest.mark.parametrize("text", ["Deal $1 damage. {}, deal $3 damage instead.", "{}, deal $3 damage."])
def test_damage_keeps_its_condition(table, text, tribe, drawn):
    jab = spell("Jab", text.format("If you're holding a Dragon"))
    position = table(hand=[jab, minion("Held", tribe=tribe)], played=[HOARDER | {"health": 3}])
    assert (position("drawn()", OWN), position.read("Jab")) == (drawn, "whole")


def test_a_blow_that_is_one_choice_goes_without_the_other(table):
    roots = spell("Roots", "<b>Choose One -</b> Deal $2 damage; or Summon two 1/1 Sprouts.")
    position = table(hand=[roots], played=[HOARDER])
    assert (position("drawn()", OWN), position('in_play("minion")', OWN)) == (1, 0)


@pytest.mark.parametrize(("attack", "drawn"), [(1, 1), (2, 0)])
def test_a_blow_keeps_to_its_sort_of_target(table, attack, drawn):
    pain = spell("Pain", "Destroy a minion with 1 or less Attack.")
    assert table(hand=[pain], played=[HOARDER | {"attack": attack}])("drawn()", OWN) == drawn


def test_a_spell_that_a_card_gives_can_hit_your_own_minion(table):
    skip = spell("Skip", "Get a 1-Cost Pebble that deals 3 damage.")
    assert table(hand=[skip], played=[HOARDER])("drawn()", ['card("Skip")', *OWN]) == 1


@pytest.mark.parametrize(
    ("text", "alone", "beside"),
    [
        ("Deal $2 damage.", "plain", "whole"),
        ("Deal damage equal to your Armor to a minion.", "plain", "none"),
        ("Deal $3 damage to a minion and all others of the same minion type.", "plain", "part"),
        ("Deal $2 damage. <b>Honorable Kill:</b> Draw a card.", "plain", "part"),
        ("Give a minion <b>Reborn</b>.", "plain", "none"),
        ("<b>Silence</b> a friendly minion. Draw a card.", "whole", "part"),
        ("Summon a Fiend with stats equal to your hand size.", "whole", "part"),
        ("Choose a friendly minion. Summon a 1/1 copy of it.", "whole", "part"),
    ],
)
def test_a_reading_depends_on_the_cards_that_could_tell(table, text, alone, beside):
    probe = spell("Probe", text)
    assert [table(deck=[probe, *rest]).read("Probe") for rest in ([], [HOARDER, GUST])] == [alone, beside]


@pytest.mark.parametrize(("among", "harms"), [("all minions", True), ("all enemy minions", False)])
def test_damage_to_your_side_that_is_not_played_is_a_drawback(among, harms):
    text = reading(spell("Mines", f"Deal $5 damage randomly split among {among}."))
    assert (text.may_harm, text.reading) == (harms, "none" if harms else "plain")


@pytest.mark.parametrize(("health", "left"), [(1, 1), (9, 0)])
def test_a_deathrattle_that_a_trigger_gives_is_played(table, health, left):
    text = 'Whenever you play a minion, give it +1/+1 and "<b>Deathrattle:</b> Summon a 1/1 Chick."'
    position = table(hand=[minion("Mite", health=health), QUAKE], played=[minion("Herder", text, health=9), YAK])
    assert position('in_play("token" and "minion")', ['card("Mite")', 'card("Quake") and in_play("Mite")']) == left


@pytest.mark.parametrize(("tribe", "drawn"), [("BEAST", 1), ("DEMON", 0)])
def test_damage_that_spares_a_tribe_does_not_kill_it(table, tribe, drawn):
    brand = spell("Brand", "Deal $2 damage to a minion. If it's a friendly Demon, give it +2/+2 instead.")
    assert table(hand=[brand], played=[HOARDER | {"races": [tribe]}])("drawn()", OWN) == drawn


def test_a_temporary_card_is_in_doubt_beside_one_that_hears_of_discards(table):
    crypt = spell("Crypt", "<b>Discover</b> another card from your deck. Make it <b>Temporary</b>.")
    imp = minion("Imp", "Whenever you discard a card, draw a card.")
    assert [table(deck=[crypt, other]).read("Crypt") for other in (YAK, imp)] == ["whole", "part"]
