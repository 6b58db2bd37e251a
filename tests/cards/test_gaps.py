import pytest

from pipeline.cards.deck import Deck
from pipeline.cards.facts import FACTS
from pipeline.cards.gaps import how_to_tag, require, size_warning
from pipeline.cards.load import load_deck
from pipeline.errors import InputError


def test_the_cards_without_data_are_listed_with_both_remedies(eternal_data):
    deck = load_deck("2 Fire Sigil\n2 New One\n0 Absent\nMARKET\n1 Aside", game="eternal", cards=eternal_data)
    with pytest.raises(InputError) as refusal:
        require(deck, "provides", "can_pay")
    message = str(refusal.value)
    assert 'no data for "New One". Run "deckodds cards update eternal"' in message
    assert "- {name: New One, cost:" in message
    assert "can_pay" in message


@pytest.mark.parametrize("game", ["eternal", "magic", "hearthstone", "gods_unchained", "pokemon", "lorcana", None])
def test_the_deck_file_that_is_shown_fills_the_gap(write, game):
    listed = write("my_list.txt", '2 Vara, the "Seeker": 2')
    with pytest.raises(InputError) as refusal:
        require(load_deck(listed, game=game), "cost", "a rule")
    mended = load_deck(write("deck.yaml", "\n".join(str(refusal.value).split("\n")[1:4])), game=game)
    assert not mended.cards[0].lacks
    for fact in FACTS:
        require(mended, fact, "a rule")


def test_a_game_without_a_download_is_not_sent_to_one():
    advice = how_to_tag(load_deck("2 A\n", game="lorcana"), "song")
    assert "--cards FILE" in advice
    assert "update" not in advice


def test_how_to_tag_fits_the_deck():
    assert "cards update magic" in how_to_tag(load_deck("2 A\n", game="magic"), "land")
    assert "update" not in how_to_tag(load_deck("all_pairs", game="magic"), "land")
    assert "tags: {basic: [" in how_to_tag(load_deck("2 A\n", game="pokemon"), "basic")


@pytest.mark.parametrize(
    ("game", "size", "usual", "remedies"),
    [
        ("one_piece", 51, 50, ["--set-aside"]),
        ("magic", 100, 99, ["--set-aside"]),
        ("magic", 61, 60, []),
        ("eternal", 77, 75, []),
        ("hearthstone", 4, 30, ["--size"]),
    ],
)
def test_the_size_warning_suggests_what_fits(game, size, usual, remedies):
    warning = size_warning(Deck("mine", (), blanks=size, game=game), usual, "rules")
    assert f"{size} cards" in warning
    assert [flag for flag in ("--set-aside", "--size") if flag in warning] == remedies


def test_the_usual_size_gets_no_warning():
    assert size_warning(load_deck("all_pairs"), 30, "hearthstone") is None
