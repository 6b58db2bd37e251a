from tests.cards.hearthstone.table import spell


def test_a_token_adds_to_the_cost_played_only_where_it_is_asked_for(table):
    rally = spell("Rally", "Summon three 1/1 Silver Hand Recruits.", cost=3)
    turn = table(hand=[rally])
    assert turn('in_play("minion")') == 3
    assert turn("played_cost()") == 3
    assert turn('played_cost("minion" or "spell")') == 6
