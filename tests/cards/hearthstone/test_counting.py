from tests.cards.hearthstone.table import spell


def test_a_token_adds_to_the_cost_played_only_where_it_is_asked_for(table):
    rally = spell("Rally", "Summon three 1/1 Silver Hand Recruits.", cost=3)
    turn = table(hand=[rally])
    assert turn('in_play("minion")') == 3
    assert turn("played_cost()") == 3
    assert turn('played_cost("minion" or "spell")') == 6


def test_a_weapon_replaces_the_last_though_no_card_asks_about_weapons(table):
    axe, mace = (spell(name, cost=1, type="WEAPON", attack=2, health=2) for name in ("Axe", "Mace"))
    turn = table(hand=[axe, mace])
    assert (turn('in_play("weapon")'), turn('in_play("Mace")')) == (1, 1)
