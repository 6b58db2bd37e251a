"""The built-in library, whose entries say what no pattern reads."""

from collections import Counter

import pytest

from pipeline.cards.data.magic import read_card
from pipeline.cards.text import as_read
from pipeline.cards.text.magic import cards, entries, read_effects
from pipeline.cards.text.magic.assumptions import LIBRARY
from pipeline.cards.text.magic.context import NotUnderstoodError
from pipeline.cards.text.magic.wording import text_hash
from pipeline.files.yaml_text import parse_yaml
from pipeline.language.names import name_key
from tests.cards.magic.table import card, two_faced

CARDS = [
    card("Chant", "Sorcery", "Yodel twice.\nGlimmering"),
    card("Totem", "Artifact", "When this artifact enters, you gain 1 life.\nHum."),
    card("Sage", "Planeswalker — Sage", "+1: Draw a card.\n\N{MINUS SIGN}3: You gain 5 life."),
    card("Seer", "Planeswalker — Seer", "+1: Draw a card.\n\N{MINUS SIGN}3: You gain 5 life.", loyalty="2"),
    card("Yoke", "Enchantment", "Oxen you control get +1/+1."),
    card("Dawn", "Enchantment", "Green creatures you control get +1/+1."),
    two_faced(
        "transform", card("Pupil", "Creature — Ox", "{1}: Transform Pupil."), card("Master", "Creature — Ox", "", "")
    ),
]
CHANT, TOTEM = (read_card(each).record for each in CARDS[:2])


@pytest.fixture
def library(tmp_path, monkeypatch):
    def forget():
        entries.shipped.cache_clear()
        cards.read_printed.cache_clear()

    def write(text):
        (tmp_path / "some.yaml").write_text(text)
        forget()

    monkeypatch.setattr(entries, "FOLDER", tmp_path)
    yield write
    forget()


def test_an_entry_puts_a_line_in_other_words(library, table):
    library(f"Chant: {{text: {text_hash(CHANT.faces)}, 1: Draw two cards., 2: idle}}\n")
    assert table(hand=["Chant"]).at_the_end("drawn()") == 2
    assert (read_effects(CHANT).reading, read_effects(CHANT).assumes) == ("whole", (LIBRARY,))


def test_an_entrys_keys_are_added_to_what_is_read(library, table):
    library(f"Totem:\n  text: {text_hash(TOTEM.faces)}\n  2: keys\n  enters: draw(1)\n")
    assert table(hand=["Totem"]).at_the_end("drawn() == 1 and life == 21") == 1


def test_an_entry_for_another_text_is_not_used_and_the_reading_says_why(library, table):
    library(f"Chant: {{text: {text_hash(TOTEM.faces)}, 1: Draw two cards., 2: idle}}\n")
    assert table(hand=["Chant"]).at_the_end("drawn()") == 0
    assert f"has changed. Its hash is now {text_hash(CHANT.faces)}." in read_effects(CHANT).unread[-1]


def test_an_entry_for_singleton_decks_is_not_used_in_others(library, table, deck):
    library(f"Chant: {{text: {text_hash(CHANT.faces)}, 1: Draw two cards., 2: idle, singleton: true}}\n")
    assert table(hand=["Chant"]).at_the_end("drawn()") == 0
    for size, reading in ((60, "none"), (99, "whole")):
        read = as_read(deck(f"1 Chant\n{size - 1} Forest"))
        assert next(each for each in read.cards if each.name == "Chant").reading == reading


@pytest.mark.parametrize(("other", "reading"), [("Forest", "whole"), ("Yoke", "part")])
def test_what_an_entry_leaves_out_may_count_only_beside_a_sign(library, deck, other, reading):
    keys = "1: Draw a card., 2: idle, unread: [It is no Ox.], only_beside: [ox type], may_harm: true"
    library(f"Chant: {{text: {text_hash(CHANT.faces)}, {keys}}}\n")
    chant = next(each for each in as_read(deck(f"4 Chant\n4 {other}")).cards if each.name == "Chant")
    assert (chant.reading, chant.text.may_harm) == (reading, reading == "part")
    assert "It is no Ox." in (*chant.text.unread, *chant.text.assumes)


@pytest.mark.parametrize(("name", "life"), [("Sage", 25), ("Seer", 20)])
def test_an_entrys_loyalty_counts_only_where_the_card_data_has_none(library, table, name, life):
    faces = read_card(next(each for each in CARDS if each["name"] == name)).record.faces
    library(f"{name}: {{text: {text_hash(faces)}, counters: {{loyalty: 3}}}}\n")
    assert table(hand=[name]).at_the_end("life", ['using and mode("-3")', "not using"]) == life


def test_a_card_whose_faces_cannot_be_joined_is_left_unread(library, monkeypatch):
    def give_up(draft):
        raise NotUnderstoodError

    library("")
    monkeypatch.setattr(cards, "read_face", give_up)
    assert (read_effects(CHANT).reading, read_effects(CHANT).unread) == ("none", ("Yodel twice.", "Glimmering"))


def test_an_entry_gives_the_colours_of_a_back(library, table):
    text = text_hash(read_card(CARDS[-1]).record.faces)
    for keys, damage in ((", back: {tags: [colour green]}", 1), ("", 0)):
        library(f"Pupil: {{text: {text}{keys}}}\n")
        assert table(played=["Pupil", "Dawn", "Forest"]).at_the_end("damage") == damage


def test_reminders_and_older_wordings_leave_the_hash_as_it_is():
    older = card("Totem", "Artifact", "When Totem enters the battlefield, you gain 1 life. (It is yours.)\nHum.")
    assert text_hash(read_card(older).record.faces) == text_hash(TOTEM.faces) != text_hash(CHANT.faces)


def test_a_slip_in_an_entry_is_a_fault_of_that_card_alone(library):
    library(f"Chant: {{text: {text_hash(CHANT.faces)}, does: drow(1)}}\nTotem: {{text: bbbbbb}}\n")
    assert "some.yaml" in read_effects(CHANT).fault.place
    assert read_effects(TOTEM).fault is None


def test_every_shipped_entry_can_be_parsed():
    for name in entries.shipped():
        entry = entries.entry_for(name)
        assert entry.text
        said = entry.lines, entry.back, entry.unread, entry.assumes, entry.provides, entry.tags
        assert entry.parsed(entry.where) or any(said)


def test_no_card_has_two_shipped_entries():
    files = sorted(entries.FOLDER.glob("*.yaml"))
    names = Counter(name_key(name) for path in files for name in parse_yaml(path.read_text("utf-8"), str(path)))
    assert [name for name, n in names.items() if n > 1] == []
    assert {*names} == {*entries.shipped()}
