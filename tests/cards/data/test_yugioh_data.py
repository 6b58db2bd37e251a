import pytest

from pipeline.cards.load import load_deck


def card(passcode, name, kind="Spell Card", frame="spell", race="Normal", arts=(), **more):
    images = [{"id": each} for each in (passcode, *arts)]
    return {"id": passcode, "name": name, "type": kind, "frameType": frame, "race": race, "card_images": images} | more


CARDS = [
    card(1000100, "Sage", "Normal Monster", "normal", "Spellcaster", [1000105], archetype="Sage", level=7),
    card(2000200, "Pupil", "Tuner Monster", "effect", "Fairy", archetype="Sage", attribute="DARK", level=3),
    card(3000300, "Meld", race="Quick-Play", archetype="Fusion Monster"),
    card(4000400, "Pit", "Trap Card", "trap", "Counter", archetype="Hole"),
    card(5000500, "Chimera", "Pendulum Effect Fusion Monster", "fusion_pendulum", "Beast"),
    card(6000600, "Sheep", "Token", "token"),
]


@pytest.fixture
def ydk(write):
    data = write("cardinfo.json", {"data": CARDS})
    return lambda *passcodes: load_deck("\n".join(map(str, ["#main", *passcodes])), cards=data)


def test_tags_and_an_archetype_that_would_mean_something_else(ydk, facts):
    assert facts(ydk(1000100, 2000200, 3000300, 4000400)) == {
        "Sage": ("", "", "level 7,monster,normal monster,sage archetype,spellcaster"),
        "Pupil": ("", "", "dark,effect monster,fairy,level 3,monster,sage archetype,tuner"),
        "Meld": ("", "", "fusion monster archetype,quick-play spell,spell"),
        "Pit": ("", "", "counter trap,hole,trap"),
    }


def test_artworks_are_one_card_that_answers_to_its_passcodes(ydk):
    deck = ydk(1000100, 1000105, "01000105")
    assert [(each.name, each.count, each.aliases) for each in deck.cards] == [("Sage", 3, {"1000100", "1000105"})]
    assert not deck.notes


def test_an_unknown_passcode_next_to_a_known_one_is_that_card_with_a_warning(ydk):
    deck = ydk(1000100, 1000101, 1000102)
    assert [(each.name, each.count) for each in deck.cards] == [("Sage", 2), ("1000102", 1)]
    assert deck.notes[0].level == "warning"
    assert '1000101 is not in the card data. It is taken for a new artwork of "Sage"' in deck.notes[0].text


def test_without_data_neighbours_stay_apart_with_a_warning_and_the_command():
    deck = load_deck("#main\n1000100\n1000101\n2000200")
    assert len(deck.cards) == 3
    assert '"1000100", "1000101" are counted apart' in deck.notes[0].text
    assert all("deckodds cards update yugioh" in note.text for note in deck.notes)


def test_an_extra_deck_monster_is_never_drawn(ydk):
    deck = ydk(1000100, 5000500)
    assert (deck.size, [(each.name, each.zone) for each in deck.side]) == (1, [("Chimera", "extra")])
    assert "never drawn" in deck.notes[0].text


@pytest.mark.parametrize(
    ("kind", "tag"),
    [("Spirit Monster", "effect"), ("Tuner Monster", "effect"), ("Tuner Normal Monster", "normal")],
)
def test_a_monster_with_an_ability_is_normal_only_if_its_type_says_so(write, kind, tag):
    data = write("cardinfo.json", {"data": [card(7000700, "Wisp", kind, "normal", "Fairy")]})
    [wisp] = load_deck("#main\n7000700", cards=data).cards
    assert wisp.tags & {"effect monster", "normal monster"} == {f"{tag} monster"}
