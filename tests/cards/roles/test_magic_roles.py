import pytest

from pipeline.cards.load import load_deck
from pipeline.cards.roles import acts_on_opponent, roles_of
from tests.cards.magic.table import BASIC, card

SEARCH = "Search your library for a creature card, reveal it, put it into your hand, then shuffle."
FLICKER = "Exile target creature, then return it to the battlefield under its owner's control."


@pytest.fixture
def deck_with(write):
    def deck_with(types, text, cost="{2}"):
        data = write("cards.json", [card("Probe", types, text, cost), card("Forest", "Basic Land — Forest")])
        return load_deck("4 Probe\n56 Forest\n", game="magic", cards=data)

    return deck_with


@pytest.mark.parametrize(
    ("types", "text", "roles"),
    [
        ("Artifact", "{T}: Add {C}.", ["ramp"]),
        ("Artifact", "{1}, {T}: Add {U}{B}.", ["ramp"]),
        ("Artifact", "{1}, {T}: Add one mana of any color.", []),
        ("Instant", "Add {R}{R}{R}.", ["ramp"]),
        ("Instant", "Add {R}{R}.", []),
        ("Sorcery", BASIC, ["ramp"]),
        ("Sorcery", "Search your library for a basic land card, reveal it, put it into your hand, then shuffle.", []),
        ("Enchantment", "Whenever an opponent draws a card, you create a Treasure token.", ["ramp"]),
        ("Sorcery", "Draw two cards.", ["draw"]),
        ("Enchantment", "Whenever an opponent casts a spell, you may draw a card.", ["draw"]),
        ("Enchantment", "At the beginning of your upkeep, investigate.", ["draw"]),
        ("Creature — Ox", "Cycling {2}", []),
        ("Instant", "Destroy target artifact.\nDraw a card.", ["removal"]),
        ("Sorcery", SEARCH, ["tutor"]),
        ("Sorcery", "Probe deals 3 damage to each creature.", ["removal"]),
        ("Sorcery", "Probe deals 3 damage to target player or planeswalker.", []),
        ("Instant", "Exile target creature.", ["removal"]),
        ("Instant", "Exile target creature card from a graveyard.", []),
        ("Instant", FLICKER, []),
        ("Instant", "Target creature gets -3/-3 until end of turn.", ["removal"]),
        ("Instant", "Target creature gets -3/-0 until end of turn.", []),
        ("Instant", "Return target creature you control to its owner's hand.", []),
        ("Instant", "Counter target spell.", []),
    ],
)
def test_a_cards_text_tells_its_roles(deck_with, types, text, roles):
    found = roles_of(deck_with(types, text))
    assert {word: (role.names, role.copies, role.is_proposed) for word, role in found.items()} == dict.fromkeys(
        roles, (("Probe",), 4, False)
    )


@pytest.mark.parametrize(
    ("text", "acts"),
    [
        ("Counter target spell.", True),
        ("Target opponent discards two cards.", True),
        ("Target creature you control gains hexproof until end of turn.", True),
        ("Destroy target enchantment.", True),
        ("Draw two cards, then discard a card.", False),
        ("Each opponent loses 3 life.", False),
    ],
)
def test_what_a_goldfish_cannot_value(deck_with, text, acts):
    assert acts_on_opponent(deck_with("Instant", text).cards[0]) is acts
