import pytest

from pipeline.answers.tune.space import recounted
from pipeline.cards.load import load_deck
from pipeline.cards.roles import roles_of
from pipeline.cards.text import as_read
from pipeline.service.check import check
from pipeline.service.decks import describe
from tests.cards.hearthstone.table import minion, spell

SEARCH = 'You can add 1 "Moss" card from your Deck to your hand.'
YUGIOH = {
    "Moss Scout": (4, f"If this card is Normal Summoned: {SEARCH}"),
    "Moss Giant": (8, f"If this card is Normal Summoned: {SEARCH}"),
    "Moss Ghost": (4, f"If this card is destroyed by battle: {SEARCH}"),
    "Moss Twin": (4, 'If you control a "Moss" monster: You can Special Summon this card from your hand.'),
    "Moss Digger": (4, 'You can banish 1 card from your GY; Special Summon 1 "Moss" monster from your Deck.'),
    "Veil": (1, "When your opponent activates a card (Quick Effect): You can discard this card; negate that effect."),
    "Guard": (4, "When your opponent activates a card (Quick Effect): You can Tribute this card; negate that effect."),
    "Lone Giant": (8, "Cannot be destroyed by battle."),
    "Call": (0, 'Add 1 Level 4 or lower "Moss" monster from your Deck to your hand.'),
    "Late Call": (0, 'Add 1 Level 8 "Moss" monster from your Deck to your hand.'),
    "Sprout": (0, 'Special Summon 1 "Moss" monster from your Deck.'),
    "Revive": (0, "Target 1 monster in your GY; Special Summon it."),
}


def names(deck):
    return {word: set(role.names) for word, role in roles_of(deck).items()}


def test_yugioh_roles_are_proposed_from_the_text(write):
    def card(number, name, level, text):
        kind = {"type": "Effect Monster", "level": level, "race": "Plant"} if level else {"race": "Normal"}
        return {"id": 100 * number, "name": name, "desc": text, "frameType": "", "type": "Spell Card"} | kind

    data = write("cards.json", [card(n, name, *each) for n, (name, each) in enumerate(YUGIOH.items(), 1)])
    deck = load_deck("".join(f"3 {name}\n" for name in YUGIOH), game="yugioh", cards=data)
    assert names(deck) == {
        "starter": {"Moss Scout", "Call", "Sprout"},
        "extender": {"Moss Twin", "Revive"},
        "hand trap": {"Veil"},
        "brick": {"Moss Giant"},
    }
    assert all(role.is_proposed for role in roles_of(deck).values())
    told = {row[0]: row[-1] for table in describe(deck).tables() if table.header[0] == "card" for row in table.rows}
    assert "search the deck" in told["Moss Scout"]
    assert "normal summon" not in told["Moss Scout"]
    assert "Veil" not in told


POKEMON = """
size: 60
cards:
  - {name: Pup, count: 4, tags: [basic], hp: 60, attacks: [{name: Nip, cost: 1}]}
  - {name: Hound, count: 3, hp: 250, evolves_from: Pup, attacks: [{name: Maul, cost: RR}]}
  - {name: Whale, count: 4, tags: [basic], hp: 300, attacks: [{name: Wave, cost: WW}]}
  - {name: Seer, count: 4, tags: [basic], hp: 280, use: {does: draw(1)}, attacks: [{name: Peck, cost: 3}]}
  - {name: Coal, count: 8, tags: [energy], energy: %s}
  - {name: Sage, count: 4, tags: [supporter], does: draw(3)}
  - {name: Scout, count: 4, tags: [supporter], does: search(1)}
  - {name: Bike, count: 4, tags: [item], does: draw(2)}
"""


@pytest.mark.parametrize(("energy", "attacker"), [("R", "Hound"), ("W", "Whale")])
def test_the_main_attacker_is_one_that_the_energy_pays_for(write, energy, attacker):
    deck = load_deck(write("deck.yaml", POKEMON % energy), game="pokemon")
    assert names(deck) == {"main attacker": {attacker}, "draw supporter": {"Sage"}}


def test_varying_the_counts_leaves_the_main_attacker(write):
    deck = recounted(load_deck(write("deck.yaml", POKEMON % "R"), game="pokemon"), {"Hound": 1, "Pup": 1})
    assert names(deck)["main attacker"] == {"Hound"}


def test_key_cards_are_the_named_one_the_ramp_and_the_top_of_the_curve(write):
    text = """
cards:
  - {name: Idol, count: 1, cost: 2}
  - {name: Priest, count: 2, cost: 3, does: 'search(1, "Idol")'}
  - {name: Growth, count: 2, cost: 2, tags: [spell], does: income(1)}
  - {name: Spark, count: 2, cost: 0, tags: [spell], does: add("1")}
  - {name: Ogre, count: 2, cost: 6}
  - {name: Yeti, count: 2, cost: 4}
  - {name: Titan, count: 1, cost: 9}
"""
    deck = load_deck(write("deck.yaml", text), game="hearthstone")
    assert roles_of(deck)["key card"].names == ("Idol", "Growth", "Ogre")


def test_a_hearthstone_deck_is_described_without_the_hero_that_reading_adds(write):
    cards = [minion("Imp", cost=5, cardClass="WARLOCK"), spell("Zap", "Deal 3 damage.", 1, cardClass="WARLOCK")]
    deck = load_deck("2 Imp\n2 Zap\n", game="hearthstone", cards=write("cards.json", cards))
    described = describe(deck).to_dict()
    assert as_read(deck).side
    assert (described["side"], [card["roles"] for card in described["cards"]]) == ([], [["key card"], ["removal"]])


def test_a_spell_that_needs_a_minion_is_no_drop(write):
    cards = [spell("Cheer", "Give a minion +2 Attack.", 1), spell("Peek", "Draw a card.", 1), minion("Ox", cost=5)]
    deck = load_deck("2 Cheer\n4 Peek\n24 Ox\n", game="hearthstone", cards=write("cards.json", cards))
    assert check(deck, "hearthstone", play=False).findings.line_of("cost").label == "A 1-drop (4) by turn 1"
