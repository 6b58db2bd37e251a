"""Rules of the game that no card's text tells: places on the board, Secrets, crystals, Corpses and tokens."""

import pytest

from tests.cards.hearthstone.table import minion, reading, spell

YAK = minion("Yak", tribe="BEAST")
HOARDER = minion("Hoarder", "<b>Deathrattle:</b> Draw a card.", health=1)
GUST, DOOM = spell("Gust", "Deal $1 damage to all minions."), spell("Doom", "Destroy all minions.")
STEP = spell("Step", "Return a friendly minion to your hand.")
HALL = spell("Hall", "Draw a card.", type="LOCATION", health=3)
DOUBLE = minion("Double", "<b>Battlecry:</b> Summon a copy of this.", cost=3)
WOUNDED = minion("Boss", "Whenever this minion takes damage, draw a card.", tribe="DEMON")


@pytest.mark.parametrize("text", ["Fill your board with 1/1 Whelps.", "Summon 7 Beasts from your deck."])
@pytest.mark.parametrize(("place", "minions"), [("played", 6), ("deck", 7)])
def test_a_location_takes_a_place_from_summons(table, text, place, minions):
    places = {"deck": [YAK] * 7}
    places[place] = [*places.get(place, ()), HALL]
    assert table(hand=[spell("Call", text)], **places)('in_play("minion")', ['card("Call")']) == minions


@pytest.mark.parametrize(("yaks", "minions"), [(4, 6), (5, 6), (6, 6)])
def test_a_location_takes_a_place_from_minions_and_copies(table, yaks, minions):
    assert table(hand=[DOUBLE], played=[HALL, *[YAK] * yaks])('in_play("minion")', ['card("Double")']) == minions


@pytest.mark.parametrize(("yaks", "halls"), [(6, 1), (7, 0)])
def test_a_location_needs_a_place(table, yaks, halls):
    assert table(hand=[HALL], played=[YAK] * yaks)('in_play("Hall")') == halls


def test_a_location_can_hit_your_own_minion(table):
    pit = spell("Pit", "Deal 1 damage to a minion and give it +2 Attack.", type="LOCATION", health=3)
    position = table(played=[pit, HOARDER, HOARDER])
    assert (position("drawn()"), position.read("Pit")) == (1, "whole")


@pytest.mark.parametrize(("names", "secrets"), [("AA", 1), ("AB", 2), ("ABCDEF", 5)])
def test_secrets_are_different_and_at_most_five(table, names, secrets):
    hand = [spell(name, "<b>Secret:</b> When attacked, gain 8 Armor.", mechanics=["SECRET"]) for name in names]
    asker = minion("Conjurer", "Costs (3) less for each <b>Secret</b> you control.", cost=6)
    assert table(hand=hand, deck=[asker])('in_play("secret")') == secrets


def test_a_copy_returns_to_the_hand_and_dies_like_any_minion(table):
    assert table(hand=[DOUBLE, STEP, STEP])('in_hand("Double")') == 2
    raising = spell("Raise", "Summon 3 friendly minions that died this game.")
    assert table(hand=[DOUBLE, DOOM, raising])('in_play("Double")') == 2


def test_a_copy_that_is_not_made_summons_nothing_else(table):
    seer = minion("Seer", "<b>Battlecry:</b> Draw a minion. If you control a Secret, summon a copy of this.")
    assert table(hand=[seer], deck=[YAK, DOOM])('in_play("minion")') == 1


@pytest.mark.parametrize(("stats", "read", "back"), [("1/1", "whole", 1), ("3/3", "part", 0)])
def test_a_returned_token_is_played_again_if_its_cost_is_known(table, stats, read, back):
    position = table(hand=[spell("Call", f"Summon a {stats} Silver Hand Recruit."), STEP])
    assert (position('in_play("minion")', ['card("Call")', "True"]), position.read("Step")) == (back, read)


def test_a_token_has_its_own_deathrattle_and_its_own_end(table):
    root = minion("Root", "<b>Deathrattle:</b> Summon two 2/2 Splitting Saplings.")
    assert table(hand=[DOOM, DOOM], played=[root])('in_play("minion")') == 4
    ghouls = table(hand=[spell("Rise", "Summon a 1/1 Frail Ghoul and a 1/1 Ghoul.")])
    assert ghouls('in_play("minion")', later=1) == 1


@pytest.mark.parametrize(("card", "drawn"), [(minion("Wisp"), 3), (minion("Wisprider"), 0)])
def test_a_name_is_a_whole_word(table, card, drawn):
    assert table(hand=[spell("Omen", "Destroy a friendly Wisp to draw 3 cards.")], played=[card])("drawn()") == drawn


@pytest.mark.parametrize(("attack", "drawn"), [(0, 0), (1, 1)])
def test_a_weapon_without_attack_does_not_attack(table, attack, drawn):
    staff = spell("Staff", type="WEAPON", attack=attack, durability=3)
    fan = minion("Fan", "After your hero attacks, draw a card.")
    assert table(played=[staff, fan])("drawn()", ['mode("hero attack")']) == drawn


@pytest.mark.parametrize(
    ("first", "mana"), [("<b>Overload:</b> (2)", 2), ("Destroy one of your Mana Crystals.", 3), ("", 4)]
)
def test_a_refresh_fills_no_crystal_that_is_locked_or_destroyed(table, first, mana):
    position = table(hand=[spell("Zap", first), spell("Horn", "Refresh 2 Mana Crystals.")])
    assert position.mana(['card("Zap")', 'card("Horn") and turn == 4'], later=1)[-1] == mana


def test_ten_crystals_are_the_most(table):
    assert table(hand=[spell("Stars", "Gain 10 Mana Crystals.", cost=1)]).mana() == [10]


def test_crystals_that_are_gained_or_lost_later(table):
    crack = spell("Crack", "Destroy one of your Mana Crystals. In 2 turns, gain two.")
    assert table(hand=[crack]).mana(later=3)[1:] == [3, 6, 7]
    aspirant = minion(
        "Aspirant", "<b>Battlecry:</b> Gain an empty Mana Crystal. <b>Deathrattle:</b> Lose a Mana Crystal."
    )
    assert [table(hand=[aspirant, *more]).mana(later=1)[-1] for more in ([], [DOOM])] == [5, 4]


def test_the_opponents_turn_gives_you_no_coin(table):
    skipper = minion("Skipper", "At the end of each player's turn, give them a Coin.")
    assert table(played=[skipper])('in_hand("Coin")', ["False"], later=1) == 2


@pytest.mark.parametrize(("spends", "drawn"), [("Spend 2 <b>Corpses</b> to gain +1/+1.", 1), ("Gain +1/+1.", 2)])
def test_corpses_that_buy_stats_are_gone(table, spends, drawn):
    hand = [spell("Grain", "Gain 2 <b>Corpses</b>."), minion("Eater", f"<b>Battlecry:</b> {spends}")]
    hand.append(spell("Thaw", "Draw a card. Spend 2 <b>Corpses</b> to draw another."))
    assert table(hand=hand)("drawn()") == drawn


@pytest.mark.parametrize(("spared", "drawn"), [("Demons", 0), ("Dragons", 1)])
def test_a_minion_that_a_sweep_spares_is_not_wounded(table, spared, drawn):
    sweep = spell("Wrath", f"Deal $2 damage to all minions except {spared}.")
    assert table(hand=[sweep], played=[WOUNDED])("drawn()") == drawn


def test_the_chosen_minion_alone_is_not_wounded(table):
    sweep = spell("Sneak", "Choose a minion. Deal $2 damage to all other minions.")
    assert table(hand=[sweep], played=[WOUNDED] * 3)("drawn()") == 2


@pytest.mark.parametrize(("others", "made"), [([], 0), ([YAK], 1)])
def test_a_token_of_no_stats_is_not_summoned(table, others, made):
    pact = spell("Pact", "Summon a Fiend with <b>Taunt</b> and stats equal to your hand size.")
    assert table(hand=[pact, *others])('in_play("minion")', ['card("Pact")']) == made
    tiger = minion("Spirit", "After you cast a spell, summon a Tiger with stats equal to its Cost.")
    assert table(hand=[spell("Nil", cost=made)], played=[tiger])('in_play("minion")') == 1 + made


def test_nothing_is_summoned_for_enemies_that_are_not_there(table):
    assert (
        table(hand=[spell("Imps", "Summon a 3/3 Imp to attack each enemy minion.")], deck=[YAK])('in_play("minion")')
        == 0
    )


def test_drawn_minions_that_are_summoned_leave_the_hand(table):
    king = minion("King", "<b>Battlecry:</b> Draw 3 cards. Put any minions you drew directly into the battlefield.")
    position = table(hand=[king, HOARDER], top=[YAK, GUST, YAK])
    assert (position('in_play("Yak")', ['card("King")']), position("in_hand()", ['card("King")'])) == (2, 2)


def test_a_hand_that_is_shuffled_away_is_drawn_again(table):
    twist = spell("Twist", "Shuffle your hand into your deck. Draw that many cards.")
    assert table(hand=[twist, YAK, YAK])("drawn()", ['card("Twist") and drawn() == 0']) == 2


@pytest.mark.parametrize(("dead", "back"), [([YAK, YAK], 1), ([YAK, YAK, HOARDER], 2)])
def test_different_minions_are_resurrected(table, dead, back):
    position = table(hand=[spell("Stone", "Resurrect 2 different friendly minions.")], graveyard=dead)
    assert (position('in_play("minion")'), position('in_play("Yak")')) == (back, 1)


@pytest.mark.parametrize(
    ("text", "held"),
    [
        ("Add a random 2-Cost and 3-Cost Beast to your hand.", 2),
        ("Add a random Warrior minion, spell, and weapon to your hand.", 3),
        ("<b>Discover</b> a Beast, Secret, or weapon.", 1),
        ("<b>Discover</b> two cards. Give one to your opponent at random.", 1),
        ("<b>Discover</b> 2 Dragons. Summon them.", 0),
    ],
)
def test_as_many_random_cards_are_held_as_the_text_says(table, text, held):
    assert table(hand=[spell("Pack", text)])("in_hand()") == held


def test_the_next_one_is_of_the_sort_that_was_discovered(table):
    hold = spell("Hold", "<b>Discover</b> a Demon. If your deck has no minions, your next one costs (0).")
    hand = [hold, minion("Ox", cost=9), minion("Imp", cost=9, tribe="DEMON")]
    assert [table(hand=hand)(f'in_play("{name}")') for name in ("Ox", "Imp")] == [0, 1]


@pytest.mark.parametrize(
    "text",
    [
        "Reorder your deck from highest Cost to lowest Cost. Draw a card.",
        "<b>Discover</b> a spell from your deck. <b>Quickdraw:</b> Enemy deck instead.",
        "<b>Echo</b> Transform a friendly minion into one that costs (1) more.",
    ],
)
def test_nothing_is_played_of_a_card_whose_unread_text_changes_the_rest(text):
    assert reading(spell("Odd", text)).reading == "none"


@pytest.mark.parametrize(
    ("text", "sort"),
    [
        ("Shuffle 3 Portals into your deck. When drawn, summon a 2/2 Imp.", "Fire spell"),
        ("Shuffle three 3/3 Ninjas into your deck that are Summoned When Drawn.", "Beast"),
    ],
)
def test_a_tutor_can_find_what_goes_off_when_drawn(table, text, sort):
    def summoned(wanted):
        hand = [spell("Seed", text), spell("Fetch", f"Draw 40 {wanted}s.")]
        return table(hand=hand)('in_play("minion")')

    assert (summoned("spell" if "spell" in sort else "minion"), summoned(sort)) == (3, 0)


@pytest.mark.parametrize(("hero", "drawn"), [("DEATHKNIGHT", 2), ("MAGE", 1)])
def test_a_death_knights_ghoul_leaves_a_corpse(table, hero, drawn):
    thaw = spell("Thaw", "Draw a card. Spend a <b>Corpse</b> to draw another.", cardClass=hero)
    power = ['mode("hero power")'] * (hero == "DEATHKNIGHT")
    assert table(hand=[thaw], deck=[YAK])("drawn()", [*power, 'card("Thaw") and turn == 4'], later=1) == drawn + 1


@pytest.mark.parametrize(
    ("texts", "mana"),
    [
        (["Your spells cost (1).", "Your spells cost (2)."], 2),
        (["Your spells cost (2) less (but not less than 1)."] * 2, 2),
        (["Your spells cost (2)."], 1),
    ],
)
def test_two_cards_that_set_or_floor_a_cost_do_not_add_up(table, texts, mana):
    givers = [minion(f"Giver {n}", text) for n, text in enumerate(texts)]
    assert table(hand=[spell("Bolt", cost=4)], played=givers).mana() == [mana]


@pytest.mark.parametrize(("first", "drawn"), [("ELEMENTAL", 1), ("BEAST", 0)])
def test_a_blow_can_depend_on_what_was_played_last_turn(table, first, drawn):
    worm = minion("Worm", "<b>Battlecry:</b> If you played an Elemental last turn, deal 3 damage.")
    position = table(hand=[minion("First", tribe=first, health=9), worm], played=[HOARDER])
    assert position("drawn()", ['card("First")', 'turn == 4 and mode("on your own minion")'], later=1) == 1 + drawn


@pytest.mark.parametrize(("board", "attacks", "left"), [([], 0, 0), ([YAK], 1, 0), ([minion("Ox", health=4)], 1, 1)])
def test_attack_from_an_aimed_spell_needs_its_target(table, board, attacks, left):
    strike = spell("Strike", "Deal $3 damage to a minion. Give your hero +3 Attack this turn.")
    fan = minion("Fan", "<b>Elusive</b> After your hero attacks, draw a card.", mechanics=["ELUSIVE"])
    position = table(hand=[strike], played=[fan, *board])
    play = ['card("Strike")', 'mode("hero attack")']
    assert (position("drawn()", play), position('in_play("minion")', play)) == (attacks, 1 + left)


@pytest.mark.parametrize(("later", "made"), [(1, 0), (2, 1)])
def test_a_location_is_worn_out_for_its_deathrattle(table, later, made):
    text = "Deal 1 damage to all enemies. <b>Deathrattle:</b> Summon an 8/8 Brute."
    assert table(hand=[spell("Cave", text, type="LOCATION", health=2)])('in_play("minion")', later=later) == made


@pytest.mark.parametrize(("mechanics", "left"), [(["REBORN"], 1), ([], 0)])
def test_a_minion_that_dies_by_its_own_text_is_reborn(table, mechanics, left):
    assert table(hand=[minion("Rager", "<b>Battlecry:</b> Die.", mechanics=mechanics)])('in_play("Rager")') == left


@pytest.mark.parametrize(("other", "read"), [(WOUNDED, "part"), (YAK, "whole")])
def test_two_blows_that_are_played_as_one_are_told_beside_a_listener(table, other, read):
    assert table(deck=[spell("Flames", "Deal $1 damage to all minions twice."), other]).read("Flames") == read
