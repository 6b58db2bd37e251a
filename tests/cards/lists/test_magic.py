import pytest

from pipeline.errors import InputError


@pytest.mark.parametrize(
    "line",
    [
        "1 Old Ring (C21) 263",
        "1 Old Ring (C21)",
        "1 Old Ring (PLST) ELD-331 *F*",
        "1 Old Ring (SLD) 1531★ *E*",
        "1x Old Ring (ema) 218 *F* [Mana Advantage,Ramp] ^Have,#37d67a^",
        "1 [2XM#310] Old Ring",
        "1 Old Ring <borderless> [C21] (F)",
    ],
)
def test_printings_add_up(zones, line):
    assert zones(f"{line}\n1 Old Ring", "magic") == {"main": {"Old Ring": 2}}


@pytest.mark.parametrize("name", ["Hazmat Suit (Used)", "B.F.M. (Big Furry Monster)", "Find // Finality", "A-The Ring"])
def test_brackets_and_slashes_of_a_name_are_kept(zones, name):
    assert zones(f"1 {name} (UST) 57\n1 {name}") == {"main": {name: 2}}


@pytest.mark.parametrize(
    "side",
    [
        "\n2 Ward",
        "Sideboard\n2 Ward",
        "\nSIDEBOARD:\n2 Ward",
        "//Sideboard\n2 Ward",
        "Sideboard (2)\nCreatures (2)\n2 Ward",
        "2 SIDEBOARD\n2 Ward",
        "SB: 2 Ward",
        "2x Ward [Sideboard]",
    ],
)
def test_every_way_to_mark_a_sideboard(zones, side):
    assert zones(f"60 Island\n{side}", "magic") == {"main": {"Island": 60}, "sideboard": {"Ward": 2}}


@pytest.mark.parametrize(
    "top", ["Commander\n1 Teysa\n\nDeck", "Commander\n1 Teysa\n", "1 Teysa *CMDR*", "1x Teysa (mkm) 2 [Commander{top}]"]
)
def test_every_way_to_mark_a_commander(zones, top):
    assert zones(f"{top}\n99 Swamp", "magic") == {"main": {"Swamp": 99}, "commander": {"Teysa": 1}}


def test_a_commander_header_does_not_swallow_the_deck(zones):
    with pytest.raises(InputError, match=r'line 4.*Write "Deck"'):
        zones("Commander\n1 Teysa\n1 Ring\n1 Signet", "magic")


def test_arena_with_a_name_and_a_companion(zones):
    text = "About\nName Mine\n\nCompanion\n1 Cat (IKO) 2\n\nDeck\n60 Island (M21) 1\n\nSideboard\n1 Cat (IKO) 2\n2 Ward"
    assert zones(text) == {"main": {"Island": 60}, "companion": {"Cat": 1}, "sideboard": {"Ward": 2}}


def test_archidekt_cards_outside_the_deck(zones):
    assert zones("9x Island (m21) 1 [Land]\n1x Ward (m21) 2 [Cuts{noDeck}{noPrice}]")["maybeboard"] == {"Ward": 1}


@pytest.mark.parametrize(
    ("text", "drawn"),
    [
        ("99 A\n\n1 B", 99),
        ("61 A\n\n15 B", 61),
        ("40 A\n\n7 B", 40),
        ("20 A\n\n16 B\n\n24 C", 60),
        ("20 A\n\n16 B\n\n24 C\n\n15 D", 60),
        ("36 A\n\n24 B", 60),
        ("1 A\n\n99 B", 100),
        ("Creatures (56)\n56 A\n\nLands (4)\n4 B", 60),
    ],
)
def test_a_blank_line_starts_the_sideboard_or_groups_the_cards(zones, text, drawn):
    assert sum(zones(text, "magic")["main"].values()) == drawn


@pytest.mark.parametrize("text", ["48 A\n\n12 B", "40 A\n\n20 B", "62 A\n\n37 B", "40 A\n\n44 B"])
def test_a_blank_line_that_could_be_either_is_refused(zones, text):
    with pytest.raises(InputError, match=r"line 3.*Sideboard"):
        zones(text, "magic")
