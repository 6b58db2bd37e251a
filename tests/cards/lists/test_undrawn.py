"""Cards that a list holds but that are never drawn: Riftbound's piles, Digimon's eggs, Gundam's resources, tokens."""

import json

import pytest

from pipeline.cards.load import load_deck
from pipeline.errors import InputError
from pipeline.service.decks import describe

LEGEND, CHAMPION = "1 Vesna, Tide Caller", "1 Vesna, Adrift"
UNITS = {f"{letter} Scout": 3 for letter in "ABCDEFGHIJKLM"}
MAIN = "\n".join(f"3 {name}" for name in UNITS)
FIELDS, RUNES, SIDE = "1 Pier\n1 Reef\n1 Shoal", "7 Calm Rune\n5 Mind Rune", "2 Parry"
PILES = {
    "legend": {"Vesna, Tide Caller": 1},
    "champion": {"Vesna, Adrift": 1},
    "main": UNITS,
    "battlefields": {"Pier": 1, "Reef": 1, "Shoal": 1},
    "runes": {"Calm Rune": 7, "Mind Rune": 5},
}
HEADED = (
    f"Legend:\n{LEGEND}\n\nChampion:\n{CHAMPION}\n\nMainDeck:\n{MAIN}\n\nBattlefields:\n{FIELDS}\n\nRunes:\n{RUNES}"
)
TYPES = {
    "legend": "Legend",
    "champion": "Champion Unit",
    "main": "Unit",
    "battlefields": "Battlefield",
    "runes": "Rune",
}
ROWS = [(zone, name, count) for zone, cards in PILES.items() for name, count in cards.items()]
RIFTBOUND = {
    "headed": HEADED,
    "headed with no gaps": HEADED.replace("\n\n", "\n"),
    "other words": f"My deck\n~~Legend~~\n{LEGEND}\nChosen Champion (1)\n{CHAMPION}\nRUNE POOL\n{RUNES}\n"
    f"// Battlefields\n{FIELDS}\nUnits (39)\n{MAIN}",
    "on one line": f"Legend: {LEGEND[2:]}\nChampion: {CHAMPION[2:]}\n{MAIN}\nBattlefields\n{FIELDS}\nRunes\n{RUNES}",
    "champion in the deck": HEADED.replace(f"Champion:\n{CHAMPION}\n\nMainDeck:", f"Main Deck:\n{CHAMPION}"),
    "blocks": "\n\n".join([LEGEND, CHAMPION, MAIN, FIELDS, RUNES]),
    "blocks in another order": "\n\n".join([f"{LEGEND}\n{CHAMPION}", FIELDS, RUNES, MAIN]),
    "one block": "\n".join([LEGEND, CHAMPION, MAIN, FIELDS, RUNES]),
    "one block, battlefields last": "\n".join([LEGEND, CHAMPION, MAIN, RUNES, FIELDS]),
    "json": json.dumps({zone.replace("main", "mainDeck"): cards for zone, cards in PILES.items()}),
    "sheet of zones": "Name,Count,Zone\n" + "\n".join(f'"{name}",{n},{zone}' for zone, name, n in ROWS),
    "sheet of types": "Name,Count,Type\n" + "\n".join(f'"{name}",{n},{TYPES[zone]}' for zone, name, n in ROWS),
}


@pytest.mark.parametrize("game", [None, "", "riftbound"])
@pytest.mark.parametrize("text", RIFTBOUND.values(), ids=RIFTBOUND)
def test_riftbound_draws_only_its_main_deck(zones, text, game):
    assert zones(text, game) == PILES


@pytest.mark.parametrize("layout", ["blocks", "one block"])
def test_what_follows_the_runes_is_the_sideboard(zones, layout):
    assert zones(f"{RIFTBOUND[layout]}\n\n{SIDE}") == PILES | {"sideboard": {"Parry": 2}}


def test_a_riftbound_list_tells_its_ruleset():
    assert describe(RIFTBOUND["blocks"]).ruleset.name == "riftbound"


@pytest.mark.parametrize(
    "text",
    [
        HEADED.replace(CHAMPION, "3 Vesna, Adrift").replace("3 A Scout", "1 A Scout"),
        HEADED.replace("3 A Scout", "1 A Scout\n2 Vesna, Adrift"),
        HEADED.replace("3 A Scout", "1 A Scout\n3 Vesna, Adrift"),
        RIFTBOUND["one block"].replace(CHAMPION, "3 Vesna, Adrift").replace("3 A Scout", "1 A Scout"),
    ],
)
def test_only_one_copy_is_the_chosen_champion(zones, text):
    assert zones(text) == PILES | {"main": UNITS | {"A Scout": 1, "Vesna, Adrift": 2}}


def test_riftbound_ids_on_one_line():
    cards = [250, 240, *[n for n in range(101, 114) for _ in range(3)], 281, 282, 283, *[42] * 12]
    deck = load_deck(" ".join(f"OGN-{n:03}-1" for n in cards))
    assert {card.name: card.count for card in deck.cards} == {f"OGN-{n}-1": 3 for n in range(101, 114)}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\n".join(sorted(RIFTBOUND["one block"].split("\n"), key=lambda line: line[2:])), "the legend, the chosen"),
        (f"{LEGEND}\n{CHAMPION}\n1 Pier\n{MAIN}\n1 Reef\n1 Shoal\n{RUNES}", "the battlefields"),
        (
            "\n".join([LEGEND, CHAMPION, FIELDS, MAIN.replace("3 M Scout", "1 Ox\n1 Yak\n1 Zho"), RUNES]),
            "the battlefields",
        ),
        (f"{MAIN}\n{CHAMPION}", "which cards are the chosen champion"),
        (RIFTBOUND["champion in the deck"].replace("A Scout", "Vesna, Ashore"), "the chosen champion"),
        (HEADED.replace("3 A Scout", "3 A Scout\n1 Vesna, Adrift"), "may be listed twice"),
        (f"Runes:\n{RUNES}\n{MAIN}", 'Write "MainDeck:"'),
    ],
)
def test_a_riftbound_list_that_cannot_tell_is_refused(text, message):
    with pytest.raises(InputError, match=message):
        load_deck(text, game="riftbound")


def test_a_deck_file_may_still_say_what_is_never_drawn(write):
    write("list.txt", "\n".join([FIELDS, MAIN, RUNES, CHAMPION, LEGEND]))
    file = 'list: list.txt\nset_aside: [Pier, Reef, Shoal, Calm Rune, "Vesna, Adrift", "Vesna, Tide Caller"]\n'
    assert load_deck(write("deck.yaml", file + "counts: {Mind Rune: 0}"), game="riftbound").size == 39


def test_riftbounds_words_head_nothing_in_other_games(zones):
    assert zones("Legends (4)\n4 Old King\nRunes (56)\n56 Island") == {"main": {"Old King": 4, "Island": 56}}


DIGIMON = "\n".join(f"{2 if n == 22 else 4} Pup{chr(87 + n)}mon BT3-0{n}" for n in range(10, 23))


@pytest.mark.parametrize("game", [None, "digimon"])
@pytest.mark.parametrize(
    "text",
    [
        f"// Digimon DeckList\n\n4 Blobmon BT3-002\n1 Dropmon ST2-01\n{DIGIMON}",
        f"5 Blobmon EX4-002\n\n{DIGIMON}",
        f"Digi-Eggs (5)\n5 Blobmon EX4-002\nDigimon (50)\n{DIGIMON}",
        f"Eggs:\n5 Blobmon EX4-002\n\n{DIGIMON}",
        f"{DIGIMON}\nEgg Deck\n5 Blobmon EX4-002",
        "\n".join("{2} {1} {0}".format(*line.split()) for line in f"5 Blobmon BT3-002\n{DIGIMON}".split("\n")),
        "\n".join("{1} {0} {2}".format(*line.split()) for line in f"5 Blobmon BT3-002\n{DIGIMON}".split("\n")),
        json.dumps(["Exported from https://digimoncard.example", *["BT3-002"] * 5, *["BT3-020"] * 50]),
        "Name,Count,Type\nBlobmon,5,Digi-Egg\nPupmon,50,Digimon",
    ],
)
def test_digimons_eggs_are_not_drawn(zones, text, game):
    assert {zone: sum(cards.values()) for zone, cards in zones(text, game).items()} == {"main": 50, "eggs": 5}


@pytest.mark.parametrize("eggs", ["4 Blobmon", "4 Blobmon EX4-002", "4 Blobmon BT3-002\n1 Dropmon P-148"])
def test_eggs_that_nothing_marks_are_refused_until_set_aside(eggs):
    with pytest.raises(InputError, match=r"does not tell which are the Digi-Eggs.*Egg Deck"):
        load_deck(f"{eggs}\n{DIGIMON}", game="digimon")
    names = [line.split()[1] for line in eggs.split("\n")]
    assert load_deck(f"{eggs}\n{DIGIMON}", game="digimon", set_aside=names).size == 50


def test_gundams_resources_are_not_drawn(zones):
    found = zones("50 Tin Walker GD01-020\n10 Resource R-001\n1 EX Base", "gundam")
    assert found["main"] == {"Tin Walker GD01-020": 50}


def test_a_heros_weapons_and_equipment_are_not_drawn(zones):
    found = zones("Hero: Ash\nWeapons\n1 Pike\nEquipment (1)\n1 Helm\nActions (40)\n40 Jab (red)", "flesh_and_blood")
    assert found["main"] == {"Jab (red)": 40}


@pytest.mark.parametrize("game", [None, "", "magic"])
@pytest.mark.parametrize("mark", ["[token]", "(Token)", "*TOKEN*", "[TABC:12] [token]"])
@pytest.mark.parametrize("size", [58, 60])
def test_a_line_marked_as_a_token_is_not_drawn(zones, game, mark, size):
    assert zones(f"2 Sprout {mark}\n{size} Glade", game) == {"main": {"Glade": size}, "tokens": {"Sprout": 2}}


@pytest.mark.parametrize("mark", ["(abc) 1 [Token]", "(abc) 1 [Tokens]", "(TABC) 12"])
def test_the_size_tells_tokens_from_their_makers(mark):
    assert [load_deck(f"2 Sprout {mark}\n{others} Glade (abc) 2").size for others in (58, 60)] == [60, 60]


@pytest.mark.parametrize(
    "text",
    [
        "Name,Count,Type\nGlade,60,Land\nSprout,2,Token Creature",
        "Name,Count\nGlade,60\nSprout [token],2",
        '{"main": [{"name": "Glade", "count": 60}, {"name": "Sprout", "count": 2, "layout": "token"}]}',
    ],
)
def test_tokens_in_sheets_and_json(zones, text):
    assert zones(text) == {"main": {"Glade": 60}, "tokens": {"Sprout": 2}}


def test_token_may_be_one_of_the_players_own_categories(zones):
    text = "20x Cub [Creature]\n16x Call the Guard [Token]\n24x Glade [Land]"
    assert zones(text, "magic") == {"main": {"Cub": 20, "Call the Guard": 16, "Glade": 24}}


def test_one_rune_does_not_make_a_list_riftbounds(zones):
    assert zones("4 Calm Rune\n26 Imp") == {"main": {"Calm Rune": 4, "Imp": 26}}


def test_battlefields_that_lost_their_heading_are_not_drawn_in_silence():
    with pytest.raises(InputError, match="which cards are the battlefields"):
        load_deck(HEADED.replace("Battlefields:\n", ""))


def test_eggs_are_told_by_their_numbers_in_an_unfinished_list_and_not_against_them(zones):
    assert zones("4 Blobmon BT3-002\n46 Pupmon BT3-020", "digimon")["main"] == {"Pupmon BT3-020": 46}
    with pytest.raises(InputError, match="does not tell which are the Digi-Eggs"):
        load_deck("4 Blobmon EX4-002\n46 Pupmon BT3-020\n\n4 Cubmon BT3-040", game="digimon")
