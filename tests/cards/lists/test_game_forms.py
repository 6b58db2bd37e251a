"""A tuned list is written in the form that its game imports, and reads back the same whatever its names hold."""

import json
import random

import pytest
from hearthstone.deckstrings import parse_deckstring, write_deckstring

from pipeline.answers.tune.space import recounted
from pipeline.cards.deck import Card, Deck
from pipeline.cards.games import GAMES, PLAIN_GAMES
from pipeline.cards.lists.write import new_list, write_list
from pipeline.cards.load import load_deck
from pipeline.notes import collecting

SIDE = [(9, 1, 3)]
CODE = write_deckstring([(1, 2), (2, 1), (3, 1)], [274], 1, SIDE)
EXPORT = f"### Mine\n# 2x (1) Imp\n# 1x (2) Elf\n# 1x (4) Band\n#   1x (5) Drummer\n#\n{CODE}\n"


@pytest.fixture
def hearthstone_data(write):
    names = {1: "Imp", 2: "Elf", 3: "Band", 9: "Drummer", 4: "Newt"}
    cards = [{"dbfId": n, "name": name, "type": "MINION", "cost": n, "collectible": True} for n, name in names.items()]
    return write("cards.json", cards)


def test_a_hearthstone_code_keeps_its_hero_format_and_sideboard():
    text = write_list(recounted(load_deck(CODE), {"1": 1, "2": 2}))
    assert parse_deckstring(text) == ([(1, 1), (2, 2), (3, 1)], [274], 1, SIDE)


def test_a_sideboard_leaves_with_its_owner():
    written = new_list(recounted(load_deck(CODE), {"3": 0}))
    assert (parse_deckstring(written.text)[3], written.left_out) == ([], '"9"')


def test_a_hearthstone_export_gains_a_card_that_its_deck_file_adds(write, hearthstone_data):
    write("list.txt", EXPORT)
    deck = load_deck(write("d.yaml", "list: list.txt\ncards: [{name: Newt, count: 0}]"), cards=hearthstone_data)
    code = write_deckstring([(1, 2), (3, 1), (4, 1)], [274], 1, SIDE)
    lines = f"### Mine\n# 2x (1) Imp\n# 1x (4) Band\n#   1x (5) Drummer\n# 1x (4) Newt\n#\n{code}\n"
    assert write_list(recounted(deck, {"Elf": 0, "Newt": 1})) == lines


@pytest.mark.parametrize(
    ("text", "game", "said"),
    [
        (EXPORT, None, 'no id is known for "Imp". Check the names, and run "deckodds cards update hearthstone"'),
        ("2 Imp\n", "hearthstone", "needs the hero"),
        ("2 Imp\n", "gods_unchained", "needs the god"),
        ("2 Imp\n", "eternal", "no id is known"),
        ("2 Imp\n", "star_wars_unlimited", "no id is known"),
        ("2 Imp\n2 Day // Night", "magic", "front face"),
    ],
)
def test_a_form_that_cannot_be_written_is_not_claimed(text, game, said):
    with collecting() as notes:
        written = write_list(recounted(load_deck(text, game=game), {"Imp": 1}))
    assert said in notes[-1].text
    assert (load_deck(written, game=game).cards[0].count, "AAE" in written) == (1, False)


def test_gods_unchained_keeps_its_god():
    deck = load_deck("GU_1_4_IASIASCFuKBR")
    assert write_list(recounted(deck, {"L8-018": 1, "L10-069": 2})) == "GU_1_4_IASCFuKBRKBR\n"


def test_an_old_code_of_gods_unchained_becomes_a_new_one_with_card_data(write):
    old = "AQYBAQUCAawC"  # deception, with one copy of card 5 and two of card 300
    cards = [{"id": n, "lib_id": lib, "name": lib + " Imp", "god": "x"} for n, lib in ((5, "L1-005"), (300, "L2-053"))]
    assert write_list(load_deck(old, cards=write("cards.json", cards))) == "GU_1_2_BAFCBBCBB\n"
    written = new_list(load_deck(old))
    assert (written.text, "older kind" in written.shortfall) == (old + "\n", True)


def test_eternal_gets_its_set_numbers_from_the_card_data(eternal_data):
    deck = load_deck("4 Ash Courier\n20 Fire Sigil\n5 Fire Sigil (Set7 #9)", cards=eternal_data)
    assert write_list(deck) == "4 Ash Courier (Set1 #2)\n20 Fire Sigil (Set1 #1)\n5 Fire Sigil (Set7 #9)\n"


def test_star_wars_is_written_as_json():
    content = {
        "metadata": {"name": "Mine"},
        "leader": {"id": "ABC_001", "count": 1},
        "secondleader": {"id": "ABC_002", "count": 1},
        "base": {"id": "ABC_020", "count": 1},
        "deck": [{"id": "ABC_050", "count": 3}, {"id": "ABC_051", "count": 1, "name": "Scout"}],
        "sideboard": [{"id": "ABC_060", "count": 2}],
    }
    deck = load_deck(json.dumps(content, indent=1))
    content["deck"][1]["count"] = 2
    assert json.loads(write_list(recounted(deck, {"Scout": 2}))) == content


def test_arena_gets_front_faces_and_whole_split_cards(write):
    def card(layout, front, back, text=""):
        faces = [{"name": front, "type_line": "Instant"}, {"name": back, "type_line": "Instant", "oracle_text": text}]
        return {"name": f"{front} // {back}", "layout": layout, "card_faces": faces}

    cards = [card("transform", "Pup", "Wolf"), card("adventure", "Elk", "Run"), card("split", "Ebb", "Flow")]
    data = write("cards.json", [*cards, card("split", "Now", "Then", "Aftermath")])
    deck = load_deck("1 Pup // Wolf\n2 Elk / Run\n3 Ebb/Flow\n4 Now", cards=data)
    assert write_list(deck) == "Deck\n1 Pup\n2 Elk\n3 Ebb // Flow\n4 Now /// Then\n"


@pytest.mark.parametrize(("count", "lines"), [(3, "2 Ball SVI 1\n1 Ball PAL 2\n"), (5, "3 Ball SVI 1\n2 Ball PAL 2\n")])
def test_pokemon_keeps_the_users_printings(count, lines):
    deck = load_deck("Pokémon: 1\n3 Ember SSP 32\n\nTrainer: 2\n2 Ball SVI 1\n2 Ball PAL 2")
    assert lines in write_list(recounted(deck, {"Ball": count}))


PIECES = (
    *("Imp", "7", "1996", "#", "#1", "//", "/", "x2", "2x", "X", "(3)", "[foil]", "(ABC) 12", "[token]", "*F*"),
    *("Sideboard", "Lands", "Deck", "Commander:", "SB:", "Total", "cards:", "Name", "Format:", "|", '"', "{", "<b>"),
    *(",", ";", "-"),
    *("ABC 12", "OP01-001", "(Set1 #2)", "Calm Rune", "Legend", "Eggs", "ydke://", "https://a.b", "É", "\u200b", "```"),
)  # fmt: skip


def piles(deck):
    return sorted((card.zone, card.name, card.count) for card in (*deck.cards, *deck.side))


@pytest.mark.parametrize("game", [None, *GAMES, *PLAIN_GAMES])
def test_any_names_read_back_the_same(game):
    rng, as_text = random.Random(f"names {game}"), 0
    for _ in range(60):
        names = {rng.choice(["", " "]).join(rng.choices(PIECES, k=rng.randint(1, 3))) for _ in range(rng.randint(1, 3))}
        cards = tuple(Card(name, rng.choice([1, 2, 4, 20])) for name in sorted(names))
        side = (Card("Ward", 2, zone="sideboard"),) * (game not in ("pokemon", "one_piece"))
        deck = Deck("mine", cards, side=side, game=game)
        written = new_list(deck)
        back = piles(load_deck(written.text, game=game))
        assert [(zone.replace("market", "sideboard"), *rest) for zone, *rest in back] == piles(deck), written.text
        as_text += not written.is_json
    assert as_text >= 20


@pytest.mark.parametrize("name", ["7 Fish", "Box x2", "#1 Fan", "Sideboard", "Lands", "Imp, the Elder", "Ward (red)"])
def test_an_odd_name_alone_needs_no_json(name):
    written = new_list(Deck("mine", (Card(name, 4), Card("Bog", 20))))
    assert (written.is_json, piles(load_deck(written.text))) == (
        False,
        sorted([("main", name, 4), ("main", "Bog", 20)]),
    )


def test_a_hundred_cards_with_no_commander_gain_none():
    names = ["Zed", *(f"Imp {first}{second}" for first in "abcdefghi" for second in "abcdefghijk")]
    written = new_list(Deck("mine", tuple(Card(name, 1) for name in names), game="magic"))
    assert (written.is_json, load_deck(written.text, game="magic").size) == (False, 100)
