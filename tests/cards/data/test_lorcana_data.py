import pytest

from pipeline.cards.load import load_deck


def card(name, kind="Character", inkable=True, color="Steel", cost=2, **more):
    return {"fullName": name, "type": kind, "inkwell": inkable, "color": color, "cost": cost} | more


CARDS = [
    card("Robin Hood - Archer", subtypes=["Hero", "Tigger"], color="Amber-Steel"),
    card("Robin Hood - Archer", subtypes=["Hero", "Tigger"], color="Amber-Steel"),
    card("Tigger - One of a Kind!", inkable=False, cost=3),
    card("Lullaby", "Action", subtypes=["Song"]),
    card("Lullaby", "Action", inkable=False, color="", cost=9),
]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("robin hood - archer", ("2", "", "amber,character,hero,inkable,steel,tigger classification")),
        ("Tigger - One of a Kind", ("3", "", "character,steel")),
        ("Lullaby", ("2", "", "action,inkable,song,steel")),
    ],
)
def test_each_kind_of_card(write, facts, name, expected):
    data = write("allCards.json", {"metadata": {}, "sets": {}, "cards": CARDS})
    assert facts(load_deck(f"4 {name}\n", cards=data)) == {name: expected}


def test_every_version_answers_to_the_characters_name_and_gains_no_tag():
    text = 'list: "4 Robin Hood - Archer\\n2 Robin Hood - Thief\\n1 Bow"\ntags: {key: Robin Hood}'
    deck = load_deck(text, game="lorcana")
    assert [("robin hood" in each.aliases, each.tags) for each in deck.cards] == [(True, {"key"})] * 2 + [
        (False, set())
    ]


def test_a_version_may_follow_a_comma():
    deck = load_deck("2 Wren, Archer\n2 Wren - Archer\n4 Wren, Thief\n4 Tom, Jr., Builder", game="lorcana")
    assert [card.count for card in deck.cards if "wren" in card.aliases] == [4, 4]
    assert {"tom, jr.", "tom, jr. - builder"} <= deck.cards[-1].aliases
