import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.cards.lists.detect import read_list
from pipeline.cards.load import load_deck
from pipeline.errors import InputError


@pytest.mark.parametrize(
    "line",
    ["2 Imp", "2x Imp", "2X Imp", "2 x Imp", "2×Imp", "x2 Imp", "Imp x2", "Imp (x2)", "2\tImp", "- 2 Imp", "２ Imp",
     "Imp\nimp", "2 Imp *", "2 Imp # the best", "\u200b2\u00a0Imp", "```\n2 Imp\n```", "# mine\n2 Imp",
     "Name\nImp\nImp", "2 \x1b[32mImp\x1b[0m"],
)  # fmt: skip
def test_every_way_to_count(zones, line):
    assert zones(line) == {"main": {"Imp": 2}}


@pytest.mark.parametrize(
    "name",
    ["No", "1996 World Champion", "${x}", "X Marks the Spot", "Xenan Banner", "Jinzo #7", "Strike (red)", "Land"],
)
@pytest.mark.parametrize("form", ["{}", "1 {}", "1x {}", "{} x1"])
def test_odd_names_stay_whole(zones, name, form):
    assert zones(form.format(name)) == {"main": {name: 1}}


def test_names_without_counts_may_have_counted_lands_among_them(zones):
    assert zones("Sol Ring\nNo\n30 Island") == {"main": {"Sol Ring": 1, "No": 1, "Island": 30}}


def test_a_lone_name_among_counts_is_one_copy_with_a_warning(zones, caplog):
    assert zones("2 A\n2 B\nC") == {"main": {"A": 2, "B": 2, "C": 1}}
    assert 'line 3: "C" has no count' in caplog.text


def test_a_title_above_the_header_is_no_card(zones):
    assert zones("My deck\n\nDeck\n2 A") == {"main": {"A": 2}}


def test_blank_lines_mean_nothing_outside_magic(zones):
    assert zones("56 A\n\n4 B", "lorcana") == {"main": {"A": 56, "B": 4}}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("My deck\n2 A\n2 B", 'line 1: "My deck" has no count'),
        ("2 A\n2 B\n\nWishboard\n1 C", "line 4"),
        ("2 A (Set1 #1)\n2 B (Set1 #2)\nstray", "line 3"),
        ("2 A\n-2 B", "line 2"),
        ("2 A\n2.5 B", "line 2"),
        ("2 A\n4", "line 2"),
        ("2 A\n???", "line 2"),
        ("1000000000 A", "limit"),
        ("A\n" * 4000, "limit"),
        ("\n" * 40_000 + "A", "limit"),
        ("A" * 3000, "limit"),
        (" ", "is empty"),
        ("#,,", "no cards"),
        ("Sideboard\n2 A", "no cards"),
        ("https://example.org/decks/1", "never fetched"),
        ("4 A\n56 B\nGood luck", "line 3.*already make a deck of 60"),
        ("60 A\nGood luck\nand fun", "line 2.*already make a deck of 60"),
    ],
    ids=lambda value: value[:20],
)
def test_no_line_is_dropped_in_silence(zones, text, message):
    with pytest.raises(InputError, match=message):
        zones(text)


def test_eternal(zones):
    text = """FORMAT:Throne
        3 Ash Courier (Set1 #901)
        1 Ash Courier *Premium* (Set1 #901)

        --------------MARKET---------------

        1 Vara, Seeker (Set1004 #19)"""
    assert zones(text) == {"main": {"Ash Courier": 4}, "market": {"Vara, Seeker": 1}}


@pytest.mark.parametrize("header", ["Pokémon: 2", "Pokémon : 5", "Pokemon (5)", "##Pokémon - 5"])
def test_pokemon_sections_tag_and_only_pokemon_keep_their_printings(header):
    text = f"""{header}
        3 Emberling ex SSP 32
        * 2 Emberling ex PR-SV TG05 PH

        Dresseur: 1
        4 Pokégear 3.0 SVI 186

        Énergie : 2
        6 Basic {{P}} Energy SVE 5
        1 Basic {{P}} Energy Energy 13

        Total Cards: 16"""
    kinds = {"pokemon", "trainer", "energy"}
    assert [(card.name, card.count, *card.tags & kinds) for card in load_deck(text).cards] == [
        ("Emberling ex (SSP 32)", 3, "pokemon"),
        ("Emberling ex (PR-SV TG05)", 2, "pokemon"),
        ("Pokégear 3.0", 4, "trainer"),
        ("Basic {P} Energy", 7, "energy"),
    ]


def test_a_total_that_is_off_is_warned_of(zones, caplog):
    zones("Pokémon: 1\n3 Emberling SSP 32\nTotal Cards: 60")
    assert "does not match the 3 cards" in caplog.text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("4Imp\n2Ogre", "line 1.*joined to the name"),
        ("24 LANDS\n20 Island\n4 Bog", "line 1.*sum of other lines"),
        ("4 Opt\n56 Island\n60 Cards", "line 3.*sum of other lines"),
        ("2 Imp, 2 Raptor, 1 Ogre", "several cards"),
        ("2: Imp\n2: Ogre", "line 1.*is not a card"),
        ("2 - Imp", "line 1.*is not a card"),
    ],
)
def test_a_line_that_is_no_single_card_is_not_read_as_one(zones, text, message):
    with pytest.raises(InputError, match=message):
        zones(text)


def test_cards_may_be_named_after_their_type(zones):
    assert zones("20 Lands\n20 Spells\n4 Opt") == {"main": {"Lands": 20, "Spells": 20, "Opt": 4}}
    assert zones("Lands x20\n20 Opt") == {"main": {"Lands": 20, "Opt": 20}}


@pytest.mark.parametrize("header", ["// Sideboard cards", "2 Sideboard Cards"])
def test_a_header_may_end_in_cards(zones, header):
    assert zones(f"4 Opt\n{header}\n2 Duress") == {"main": {"Opt": 4}, "sideboard": {"Duress": 2}}


@pytest.mark.parametrize(
    ("text", "warning"),
    [("4 Opt\n# Sideboard vs control\n2 Duress", "below it are drawn"), ("Imp 1\nImp 2", "number is a count")],
)
def test_a_reading_that_may_surprise_is_announced(zones, caplog, text, warning):
    assert list(zones(text)) == ["main"]
    assert warning in caplog.text


def test_one_piece_ids(zones):
    assert zones("1xOP12-001\n4xP-016", set_aside=["op12-001"]) == {"main": {"P-016": 4}, "set aside": {"OP12-001": 1}}


def test_one_piece_namesakes_stay_apart():
    text = "4 OP01-013 Cook\n4 Cook (OP10-005)\n4 OP01-016 Thief\n1 OP12-001 Captain"
    assert {card.name: card.tags for card in load_deck(text, set_aside=["OP12-001"]).cards} == {
        "Cook (OP01-013)": {"cook", "op01-013"},
        "Cook (OP10-005)": {"cook", "op10-005"},
        "Thief": {"op01-016"},
    }
    with pytest.raises(InputError, match="several cards"):
        load_deck(text, set_aside=["Cook"])


PIECES = [*'\n\n \t,;"#/*()[]{}x2-:!', "Imp", "Name", "Count", "Sideboard", "Commander", "SB:", "(Set1 #1)", "(ABC) 1"]
PIECES += ["GU_1_1_", "AAECAQcB", "AQYBBhElYZgC", "ydke://", "#main", "OP01-001", "Pokémon: 1", "cards:", "Total"]


@pytest.mark.slow
@settings(max_examples=300)
@given(
    st.lists(st.sampled_from(PIECES), max_size=14), st.sampled_from([None, "magic", "eternal", "one_piece", "yugioh"])
)
def test_any_text_gives_a_deck_or_a_message(pieces, game):
    with contextlib.suppress(InputError):
        assert all(card.name.strip() for card in load_deck("".join(pieces) + "\n", game=game).cards)


@pytest.mark.parametrize("form", ["{} {}", "{}\t{}", "{}: {}", "{} - {}", "{} ({})", "{} {}x", "{} *{}", "- {} [{}]"])
def test_counts_after_the_names(listed, form):
    text = "#COMBO\n" + "\n".join(form.format(*card) for card in [("Word: Pain", 2), ("Imp", 27), ("Ogre", 1)])
    assert listed(text)[1] == {"main": {"Word: Pain": 2, "Imp": 27, "Ogre": 1}}


@pytest.mark.parametrize(
    "text",
    [
        "Creature\n20 A\nInstant\n16 B\nLand\n24 C",
        "## Creatures (20)\n- 20 [[A]]\n\n**Instants & Sorceries**\n* 16x [B](https://example.org)\n\nLands:\n24 C",
        "My deck\nCreatures (20)\n20 A\nRemoval (16)\n16 B\nMana base: 24\n24 C",
        "36 CREATURES\n20 A\n16 B\n\n24 LANDS\n24 C\n\n60 Cards",
        "Druid (36)\nA\t20\nB\t16\nNeutral (24)\nC\t24\nC\t0\nC\t0",
    ],
)
def test_headings_are_no_cards(listed, text):
    assert listed(text)[1] == {"main": {"A": 20, "B": 16, "C": 24}}


def test_an_unknown_heading_may_be_outside_the_deck(listed):
    with pytest.raises(InputError, match="line 3"):
        listed("56 A\n4 B\nCuts (3)\n3 C")


@pytest.mark.parametrize("heading", ["Pokémon", "PokÃ©mon", "Pok\ufffdmon", "Pok?mon", "Pok√©mon", "PokŽmon"])
def test_pokemon_of_one_name_stay_apart_and_other_cards_do_not(heading):
    text = f"""****** Pokémon Trading Card Game Deck List ******
        ##{heading} - 4
        * 3 Ember BS2 4
        * 1 Ember PAR 026
        ##Trainer Cards - 2
        * 2 Ball SVI 181
        ##Energy - 18
        * 18 Psychic Energy XYEnergy 8
        Total Cards - 24
        ****** Deck List Generated by the Pokémon TCG Online www.pokemon.com/TCGO ******"""
    deck = read_list(text, "here")
    assert deck.game == "pokemon"
    assert [(entry.name, entry.id, entry.by_id) for entry in deck.entries] == [
        ("Ember", "BS2 4", True),
        ("Ember", "PAR 26", True),
        ("Ball", "SVI 181", False),
        ("Psychic Energy", None, False),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "1xOP12-001\n46xOP01-016\n3xOP01-016_P1\n1xOP01-016_p2",
        "50 OP01-016\n1 OP12-001",
        "Leader\n1 OP12-001\n\nCharacter (50)\n50 op01-016",
        "Name,Count\nOP01-016,50\nOP12-001,1",
    ],
)
def test_the_leader_of_one_piece_is_not_drawn(listed, text):
    assert listed(text) == ("one_piece", {"leader": {"OP12-001": 1}, "main": {"OP01-016": 50}})


def test_ids_of_other_games_are_not_one_pieces(listed):
    assert listed("4 Tank [GD01-008]\n4 Tank [ST01-002]") == (
        None,
        {"main": {"Tank [GD01-008]": 4, "Tank [ST01-002]": 4}},
    )


def test_fabrary(listed):
    text = """Name: 1st place\nHero: Ira, the Red\nFormat: Blitz\n\nArena cards\n2x Kunai\n\nDeck cards
        3x Word: Cut (red)\n2x Word: Cut (blue)\n\nMade with ❤️ at the FaBrary\nSee the full deck @ https://example.org"""
    main = {"Word: Cut (red)": 3, "Word: Cut (blue)": 2}
    assert listed(text) == (None, {"hero": {"Ira, the Red": 1}, "arena": {"Kunai": 2}, "main": main})


def test_melee(listed):
    text = "Leaders\n1 | Han | Bold\n\nBase\n1 | Level 13\n\nDeck\n3 | L3-37 | Droid\n2 | Strike\n\nSideboard\n"
    zones = {"leader": {"Han | Bold": 1}, "base": {"Level 13": 1}, "main": {"L3-37 | Droid": 3, "Strike": 2}}
    assert listed(text) == (None, zones)


def test_names_in_capitals_before_their_counts_are_no_pokemon(listed):
    assert listed("WILD IMP 2\nOLD OGRE 2\nBIG YETI 26")[1] == {"main": {"WILD IMP": 2, "OLD OGRE": 2, "BIG YETI": 26}}


def test_a_ruleset_without_a_game_takes_no_games_ways(listed):
    assert listed("58 Island\n2 Island (1)\n\n4 B", "")[1] == {"main": {"Island": 58, "Island (1)": 2, "B": 4}}


@pytest.mark.parametrize("text", ["A\nArena\nB\nConspiracy\nC", "1 A\nArena\n1 B\nConspiracy\n1 C"])
def test_a_card_named_like_a_zone_takes_no_cards_out(listed, text):
    assert listed(text)[1] == {"main": dict.fromkeys(["A", "Arena", "B", "Conspiracy", "C"], 1)}


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("2 Old Town, 3 a.m.", "Old Town, 3 a.m."),
        ("2x old town, 11 PM", "old town, 11 PM"),
        ("2 Old Town, 3 a.m. (ABC) 12", "Old Town, 3 a.m."),
        ("2 Old Town, 20 Years Later", "Old Town, 20 Years Later"),
        ("2 Old Town, 1999", "Old Town, 1999"),
        ("2 Old Town, 3rd Gate", "Old Town, 3rd Gate"),
        ('2 "Old Town, 7 Gates" (ABC) 12', "Old Town, 7 Gates"),
    ],
)
def test_a_name_may_have_a_number_after_a_comma(zones, line, name):
    assert zones(line, "magic") == {"main": {name: 2}}


@pytest.mark.parametrize(
    "line",
    [
        "2 Old Town, 3 a.m., 4 Imp",
        "4 Imp, 2 Old Town, 3 a.m.",
        "4 imp; 2x ogre",
        "4 Imp, 2 Hour of Rest",
        '4 "Imp", 2 "Ogre"',
    ],
)
def test_a_line_of_several_cards_is_refused(zones, line):
    with pytest.raises(InputError, match=r"several cards.*quotes"):
        zones(line, "magic")


@pytest.mark.parametrize("name", ["Île", "Sage ◇", "山"])
def test_a_name_is_repaired_where_it_is_the_only_garbled_one(name):
    assert [entry.name for entry in read_list(f"4 {name}\n2 Imp".encode().decode("cp1252"), "here").entries] == [
        name,
        "Imp",
    ]
