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
        ("Deck\n60 A\n\n15 B", 60),
        ("Deck\n48 A\n\n12 B", 60),
        ("Commander\n1 C\n\nDeck\n98 A\n\n1 B", 99),
        ("61 A\n\n15 B", 61),
        ("40 A\n\n7 B", 40),
        ("20 A\n\n16 B\n\n24 C", 60),
        ("20 A\n\n16 B\n\n24 C\n\n15 D", 60),
        ("36 A\n\n24 B", 60),
        ("1 A\n\n99 B", 99),
        ("Creatures (56)\n56 A\n\nLands (4)\n4 B", 60),
    ],
)
def test_a_blank_line_starts_the_sideboard_or_groups_the_cards(zones, text, drawn):
    assert sum(zones(text, "magic")["main"].values()) == drawn


@pytest.mark.parametrize("text", ["48 A\n\n12 B", "40 A\n\n20 B", "62 A\n\n37 B", "40 A\n\n44 B"])
def test_a_blank_line_that_could_be_either_is_refused(zones, text):
    with pytest.raises(InputError, match=r"line 3.*Sideboard"):
        zones(text, "magic")


@pytest.mark.parametrize("game", ["magic", None])
@pytest.mark.parametrize(
    "mark",
    ["*E*", "(Showcase)", "(Extended Art) (Foil)", "(1)", "(331)", "[C20]", "(PLST) TK-12", "(WC98) rb330", "(UNF) X12",
     "(SLD) 7★", "(ABC) A-12", "<retro>", "(ABC) 1 signed by the artist", "[Version 2]"],
)  # fmt: skip
def test_no_mark_makes_a_second_card(listed, mark, game):
    assert listed(f"1 Island {mark}\n1 Island", game)[1] == {"main": {"Island": 2}}


def test_marks_are_known_with_no_game_and_no_basic_land(listed):
    assert listed("1 Casket [C20]\n2 Casket [HOU]")[1] == {"main": {"Casket": 3}}
    assert listed("1 Field (331)\n2 Field (332)\n4 Imp")[1] == {"main": {"Field": 3, "Imp": 4}}
    assert listed("1 Tide (Coral)|FEM\n2 Tide (Wave)|FEM")[1] == {"main": {"Tide": 3}}


def test_a_players_own_brackets_stay(listed):
    assert len(listed("4 Spell (AOE)\n4 Spell (cheap)\n4 Spell (1)\n4 Spell\n4 Draw/Go\n4 Draw")[1]["main"]) == 6


@pytest.mark.parametrize("game", ["magic", None])
def test_every_spelling_of_two_faces_is_one_card(listed, game):
    text = "1 Fire\n1 Fire // Ice\n1 Fire/Ice\n1 fire /// ice\n1 Start // End\n1 Start // Fire"
    assert listed(text, game)[1] == {"main": {"Fire // Ice": 4, "Start // End": 1, "Start // Fire": 1}}


@pytest.mark.parametrize("game", ["magic", None])
@pytest.mark.parametrize(
    "text",
    [
        "1 Teysa\n\n99 Bog",
        "99 Bog\n\n1 Teysa",
        "1 Teysa\n\n60 Bog\n\n39 Bog",
        "60 Bog\n\n39 Bog\n\n1 Teysa",
        "99 Bog\nSideboard\n1 Teysa",
        "99 Bog\nSB: 1 Teysa",
        "Commander: Teysa\n99 Bog",
        "Commander\nTeysa\n\n99 Bog",
        "Commander (1)\n1 Teysa\n99 Bog",
        "//Commander\n1 Teysa\n//Ramp\n99 Bog",
        "1 Teysa #!Commander\n99 Bog (ABC) 1",
        "Name,Count,Category\nTeysa,1,Commander\nBog,99,Tokens",
        "Name,Count,Section\nTeysa,1,commanders\nBog,99,lands",
    ],
)
def test_a_hundred_cards_with_a_commander_are_magic(listed, text, game):
    assert listed(text, game) == ("magic", {"main": {"Bog": 99}, "commander": {"Teysa": 1}})


@pytest.mark.parametrize(
    "text",
    ["1 A\n1 B\n\n98 Bog\n\n3 Ward", "98 Bog\n\n3 Ward\n\n1 A\n1 B", "98 Bog\n\nSIDEBOARD:\n3 Ward\n\n1 A\n1 B"],
)
def test_partners_beside_a_sideboard(listed, text):
    assert listed(text)[1] == {"main": {"Bog": 98}, "commander": {"A": 1, "B": 1}, "sideboard": {"Ward": 3}}


def test_a_card_at_each_end_could_be_the_commander(listed):
    with pytest.raises(InputError, match=r'line 5.*"Commander"'):
        listed("1 A\n\n98 Bog\n\n1 B")


@pytest.mark.parametrize(("first", "commanders"), [("Teysa", {"Teysa": 1}), ("Aardvark", None)])
def test_a_card_above_a_deck_in_alphabetical_order_is_its_commander(listed, first, commanders):
    names = [f"{a}{b}" for a in "BCDEFGHUVW" for b in "aeio"]
    text = f"1 {first}\n" + "".join(f"1 {name}\n" for name in names) + "59 Zone"
    assert listed(text)[1].get("commander") == commanders


def test_a_blank_line_with_no_game(listed, caplog):
    assert listed("60 A\n\n15 B")[1] == {"main": {"A": 60}, "sideboard": {"B": 15}}
    assert listed("48 A\n\n12 B")[1] == {"main": {"A": 48, "B": 12}}
    assert "may start a sideboard" in caplog.text


@pytest.mark.parametrize(
    ("deck", "sideboard", "encoding"),
    [("デッキ", "サイドボード", "shift-jis"), ("Колода", "Сайдборд", "cp1251"), ("套牌", "备牌", "gbk")],
)
def test_arena_in_other_languages(listed, deck, sideboard, encoding):
    text = f"{deck}\n4 島 (ABC) 1\n\n{sideboard}\n2 B (ABC) 2"
    expected = ("magic", {"main": {"島": 4}, "sideboard": {"B": 2}})
    assert listed(text) == listed(f"概要\n名前 赤\n\n{text}") == expected
    assert listed(text.encode().decode("latin-1")) == expected
    garbled = [word.encode(encoding).decode("cp1252", errors="replace") for word in (deck, sideboard)]
    assert listed(text.replace(deck, garbled[0]).replace(sideboard, garbled[1])) == expected


@pytest.mark.parametrize("heading", ["Tokens", "Maybeboard", "Attractions", "STICKERS:", "[Planes]", "// Considering"])
def test_other_piles_are_not_drawn(listed, heading):
    assert listed(f"60 A\n\n{heading}\n1 B")[1]["main"] == {"A": 60}


def test_tokens_may_head_the_cards_that_make_them(listed):
    assert listed("Creatures (30)\n30 A\nTokens (6)\n6 B\nLands (24)\n24 C")[1] == {"main": {"A": 30, "B": 6, "C": 24}}


def test_a_sideboard_above_the_deck(listed):
    assert listed("Sideboard (2)\n2 B\n\nLands (60)\n60 A")[1] == {"sideboard": {"B": 2}, "main": {"A": 60}}
