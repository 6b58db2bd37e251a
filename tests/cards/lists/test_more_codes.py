"""Marvel Snap's clipboard text, codes inside links, and counts that JSON gives as text."""

import base64
import json
import struct
from urllib.parse import quote

import pytest
from hearthstone.deckstrings import write_deckstring

from pipeline.cards.load import load_deck
from pipeline.errors import InputError
from pipeline.service.decks import describe

HEROES = {f"Captain {letter}": 1 + n // 2 for n, letter in enumerate("ABCDEFGHIJKL")}
LINES = "".join(f"# ({cost}) {name}\n" for name, cost in HEROES.items())


def encoded(text):
    return base64.b64encode(text.encode()).decode()


LONG = encoded(json.dumps({"Name": "x", "Cards": [{"CardDefId": name.replace(" ", "")} for name in HEROES]}))
SHORT = encoded(",".join(f"Cptn{name[-1]}8" for name in HEROES))


@pytest.mark.parametrize(
    "text", [f"{LINES}#\n{LONG}\n#\n# Paste it.", f"{LINES}#\n{SHORT}", LINES, LINES.replace("# ", "") + SHORT]
)
def test_snaps_clipboard_gives_names_costs_and_the_ruleset(text):
    found = describe(text)
    assert {card.name: card.cost.number for card in found.deck.cards} == HEROES
    assert (found.deck.size, found.ruleset.name) == (12, "marvel_snap")


@pytest.mark.parametrize(("code", "word"), [(LONG, "captain a"), (SHORT.rstrip("="), "cptna8")])
def test_a_bare_snap_code_names_cards_by_id(code, word):
    deck = load_deck(code)
    assert (deck.size, deck.game) == (12, "marvel_snap")
    assert word in {deck.cards[0].name.lower(), *deck.cards[0].aliases}


@pytest.mark.parametrize(
    ("text", "message"),
    [(LINES.partition("\n")[2] + LONG, "12 against 11"), (LONG[:200] + "\n", "damaged"), (f"{LONG}\n2 Imp", "no part")],
)
def test_a_broken_snap_export_is_refused(text, message):
    with pytest.raises(InputError, match=message):
        load_deck(text, game="marvel_snap")


PARTS = "".join(
    base64.b64encode(struct.pack(f"<{len(part)}I", *part)).decode() + "!" for part in ([66_060_287] * 40, [8], [])
)


@pytest.mark.parametrize(
    "link",
    [
        PARTS,
        f"https://example.org/deck.action?locale=en#access={quote(PARTS, safe='')}My+Deck",
        f"https://example.org/build?deck={PARTS}&name=Mine",
        f"https://example.org/#{quote(PARTS)}",
    ],
)
def test_a_ydke_code_needs_no_prefix(link):
    deck = load_deck(link)
    assert [(card.zone, card.name, card.count) for card in (*deck.cards, *deck.side)] == [
        ("main", "66060287", 40),
        ("extra", "8", 1),
    ]


def test_a_hearthstone_code_inside_a_link():
    code = write_deckstring([(1000 + n, 2) for n in range(15)], [7], 2)
    assert load_deck(f"https://example.org/builder?deckcode={quote(code, safe='')}&x=1").size == 30


@pytest.mark.parametrize(
    "content",
    [
        {"mainboard": {"Imp": "4", "Bog": 20}, "sideboard": {"Ward": " 2 "}},
        {"main": [{"name": "Imp", "count": "4"}, {"name": "Bog", "qty": "20"}], "side": {"Ward": 2.0}},
        {"deck": {"Imp": {"quantity": "4"}, "Bog": {"quantity": "20"}}, "sideboard": {"Ward": "2"}},
    ],
)
def test_json_counts_may_be_text(zones, content):
    assert zones(json.dumps(content)) == {"main": {"Imp": 4, "Bog": 20}, "sideboard": {"Ward": 2}}
