import pytest

from pipeline.cards.load import load_deck


def card(key, name, kind="Character", cost=2, counter=None, types=()):
    facts = {"name": name, "category": kind, "cost": cost, "counter": counter, "colors": ["Red"], "types": types}
    return facts | {"id": key, "pack_id": "1", "effect": "-", "trigger": None}


CARDS = [
    card("OP01-001", "Captain", "Leader", cost=5),
    card("OP01-013", "Cook", counter=2000, types=["Crew"]),
    card("OP01-013_p1", "Cook", counter=2000, types=["Crew"]),
    card("OP10-005", "Cook", cost=3),
    card("OP02-002", "Kid &amp; Killer", types=["Works"]),
    card("OP03-003", "Works", "Event", cost=None),
]


@pytest.fixture(params=["packs", "index"])
def data(request, write):
    return write("cards.json", CARDS if request.param == "packs" else {each["id"]: each for each in CARDS})


def test_ids_are_named_and_namesakes_stay_apart(data, facts):
    assert facts(load_deck("1xOP01-001\n4xOP01-013\n3xOP10-005\n2xOP02-002\n1xOP03-003", cards=data)) == {
        "Cook (OP01-013)": ("2", "", "character,cook,counter,counter 2000,crew,op01-013,red"),
        "Cook (OP10-005)": ("3", "", "character,cook,op10-005,red"),
        "Kid & Killer": ("2", "", "character,red,works type"),
        "Works": ("0", "", "event,red"),
        "Captain": ("", "", "leader,red"),
    }


@pytest.mark.parametrize(
    "text",
    [
        "1xOP01-001\n49xOP01-013\n1xOP03-003",
        "1xOP03-003\n49xOP01-013\n1xOP01-001",
        "1xOP03-003\n1xOP01-001\n49xOP01-013",
    ],
)
def test_the_data_finds_the_leader_wherever_it_stands(data, text):
    deck = load_deck(text, cards=data)
    assert (deck.size, [(each.name, each.zone) for each in deck.side]) == (50, [("Captain", "leader")])
    assert "warning" not in [note.level for note in deck.notes]
