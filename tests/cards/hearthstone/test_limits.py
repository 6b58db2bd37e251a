"""Limits that are never dropped, the types of made cards, and the text that counts only beside another card."""

import pytest

from tests.cards.hearthstone.table import minion, spell

YAK, RAT = minion("Yak", cost=4, tribe="BEAST"), minion("Rat", cost=1)
HOARDER = minion("Hoarder", "<b>Deathrattle:</b> Draw a card.", health=1)
CULL = spell("Cull", "Destroy a friendly minion.")
SCOUT = minion("Scout", "After your hero attacks, draw a card.")
RAIDER = minion("Raider", "Whenever this attacks, draw a card.")
AXE = spell("Axe", type="WEAPON", attack=2, health=2)


def test_a_trigger_on_a_cost_is_not_set_off_by_its_free_copy(table):
    dancer = minion("Dancer", "After you play a 1-Cost minion, get a copy of it that costs (0).")
    position = table(hand=[RAT], played=[dancer])
    assert (position('in_play("Rat")'), position.read("Dancer")) == (1, "none")
    echoer = minion("Echoer", "After you play a 1-Cost minion, get a copy of it.")
    assert table(hand=[RAT], played=[echoer])('in_play("Rat")') == 3


@pytest.mark.parametrize(("limit", "drawn"), [(" <i>(Then switch!)</i>", 0), (" <i>(Once per game)</i>", 0), ("", 2)])
def test_a_limit_in_brackets_is_not_dropped(table, limit, drawn):
    siren = minion("Siren", f"After you play a minion, draw a card.{limit}")
    assert table(hand=[RAT, RAT], played=[siren])("drawn()") == drawn


@pytest.mark.parametrize(("what", "minions"), [("locations", 0), ("minions", 2)])
def test_a_random_location_is_no_minion(table, what, minions):
    position = table(hand=[spell("Tour", f"Summon 2 random {what}.")], deck=[YAK])
    assert (position('in_play("minion")'), position.read("Tour")) == (minions, "part")


@pytest.mark.parametrize(
    ("what", "drawn"), [("random 2-Cost Beast", 1), ("random Naga", 0), ("1/1 Beast", 1), ("1/1 Squire", 0)]
)
def test_a_made_minion_has_its_tribe(table, what, drawn):
    tamer = minion("Tamer", "<b>Battlecry:</b> If you control a Beast, draw a card.")
    assert table(hand=[spell("Call", f"Summon a {what}."), tamer])("drawn()") == drawn


@pytest.mark.parametrize(("played", "drawn"), [([], 0), ([YAK], 1)])
def test_an_unread_sentence_still_needs_its_target(table, played, drawn):
    urge = spell("Urge", "Give a friendly minion the upgrade of your dreams. Draw a card.")
    assert table(hand=[urge], played=played)("drawn()") == drawn


@pytest.mark.parametrize("copies", [1, 2])
def test_each_given_deathrattle_goes_off(table, copies):
    gift = spell("Gift", 'Give a minion "<b>Deathrattle:</b> Draw a card."')
    assert table(hand=[*[gift] * copies, CULL], played=[YAK])("drawn()") == copies


@pytest.mark.parametrize(
    ("card", "tells"),
    [
        (minion("Smith", "<b>Battlecry:</b> If you have a weapon equipped, give it +1/+1."), SCOUT),
        (AXE | {"name": "Mace", "dbfId": 1, "text": "<b>Battlecry:</b> Gain +1 Durability."}, SCOUT),
        (AXE | {"name": "Flail", "dbfId": 2, "text": "<b>Windfury</b>"}, SCOUT),
        (minion("Coach", "Your hero has +2 Attack on your turn."), SCOUT),
        (spell("Gale", "Give a minion <b>Windfury</b>."), RAIDER),
        (spell("Spur", "Give a friendly minion <b>Charge</b>."), RAIDER),
    ],
)
def test_durability_and_further_attacks_count_beside_a_card_that_can_tell(table, card, tells):
    assert table(deck=[card, AXE]).read(card["name"]) == "plain"
    assert table(deck=[card, AXE, tells]).read(card["name"]) == "none"


def test_stealing_health_from_all_minions_is_not_plain(table):
    feast = spell("Feast", "Choose a minion. It steals 1 Health from ALL other minions.")
    assert table(deck=[feast, HOARDER]).read("Feast") == "none"
