import pytest

from pipeline.cards.load import load_deck
from pipeline.sweep.variants import variants


def face(name, kind, cost="", text=""):
    return {"name": name, "type_line": kind, "mana_cost": cost, "oracle_text": text}


def card(name, kind, cost="", text="", makes=""):
    return face(name, kind, cost, text) | {"layout": "normal"} | ({"produced_mana": list(makes)} if makes else {})


def two_faces(layout, front, back, makes=""):
    name = f"{front['name']} // {back['name']}"
    return {"name": name, "layout": layout, "card_faces": [front, back], "produced_mana": list(makes)}


def fetch(name, what, price="{T}", makes=""):
    text = f"{price}, Sacrifice this land: Search your library for {what} card, put it onto the battlefield."
    return card(name, "Land", text=text, makes=makes)


CARDS = [
    card("Plains", "Basic Land — Plains", makes="W"),
    card("Forest", "Basic Land — Forest", makes="G"),
    card("Mountain", "Basic Land — Mountain", makes="R"),
    card("Steam Pool", "Land — Island Mountain", makes="RU"),
    card("Salt Cave", "Land", makes="BCW"),
    card("Empty Maze", "Land"),
    fetch("Strand", "a Plains or Island"),
    fetch("Wilds", "a basic land"),
    fetch("Mire", "a Swamp"),
    fetch("Landscape", "a basic Forest or Island", makes="C"),
    fetch("Panorama", "a basic Forest or Island", "{1}, {T}", makes="C"),
    card("Elf", "Legendary Creature — Elf", "{G}", makes="G"),
    card("Lim-Dûl's Blast", "Sorcery", "{X}{2/W}{W/P}{S}"),
    card("Half Joke", "Instant", "{HW}"),
    card("Elf", "Token Creature — Elf") | {"layout": "token"},
    two_faces("split", face("Wear", "Instant", "{1}{R}"), face("Tear", "Sorcery", "{W}")),
    two_faces("adventure", face("Giant", "Creature", "{2}{R}"), face("Stomp", "Instant — Adventure", "{R}")),
    two_faces("modal_dfc", face("Growth", "Sorcery", "{4}{G}"), face("Wood", "Land"), "G"),
    two_faces("transform", face("Map", "Artifact", "{2}"), face("Cove", "Land"), "C"),
]


@pytest.fixture
def read(write, facts):
    return lambda text: facts(load_deck(text + "\n", game="magic", cards=write("cards.json", CARDS)))


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Plains", ("", "W", "basic,land")),
        ("Steam Pool", ("", "{U/R}", "land")),
        ("Salt Cave", ("", "{W/B/C}", "land")),
        ("Empty Maze", ("", "", "land")),
        ("Elf", ("G", "", "creature,legendary")),
        ("Lim-Dul’s Blast", ("X{2/W}{W/P}S", "", "sorcery")),
        ("Half Joke", ("?", "", "instant")),
        ("Wear/Tear", ("1R", "", "instant,sorcery")),
        ("Giant", ("2R", "", "creature")),
        ("Growth", ("4G", "G", "land,sorcery")),
        ("Map / Cove", ("2", "", "artifact")),
    ],
)
def test_each_kind_of_card(read, name, expected):
    assert read(f"1 {name}") == {name: expected}


def test_spellings_of_one_card_add_up(write):
    deck = load_deck("1 Wear // Tear\n1 Wear/Tear\n1 Wear /// Tear\n1 Wear", cards=write("cards.json", CARDS))
    assert [(card.name, card.count) for card in deck.cards] == [("Wear // Tear", 4)]


def test_a_fetch_land_gives_what_it_can_find_in_this_deck(read):
    fetches = ["Strand", "Wilds", "Mire", "Landscape", "Panorama"]
    found = read("\n".join([*fetches, "Plains", "Forest", "Steam Pool", "Salt Cave", "Sideboard", "Mountain"]))
    assert [found[name][1] for name in fetches] == ["{W/U/R}", "{W/G}", "", "{G/C}", "C"]


def test_a_what_if_deck_changes_what_a_fetch_land_finds(write):
    deck = load_deck("1 Wilds\n1 Plains\n3 Forest", cards=write("cards.json", CARDS))
    assert [str(each.cards[0].provides) for _, each in variants(deck, {"Plains": [0, 1]}, "Forest")] == ["G", "{W/G}"]


def test_a_fetch_land_finds_the_users_own_lands_by_their_tags(read, caplog):
    text = 'list: "Strand\\nNew"\ncards: [{name: New, provides: {U/B}, tags: [%s]}]'
    assert read(text % "land, island")["Strand"][1] == "{U/B}"
    assert not caplog.text
    assert read(text % "land")["Strand"][1] == ""
    assert "fetch lands cannot find" in caplog.text
