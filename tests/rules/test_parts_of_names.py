"""A rule may name a card by a part of its name that only it has."""

import pytest

import deckodds
from pipeline.errors import InputError

LIST = "3 Blade Monk of Tin Hill\n2 Blade Monk of Reed Bay\n1 Landlord\n34 Hill\n"


def ask(goal):
    return deckodds.ask(deckodds.load_deck(LIST), "yugioh", goal=goal, turns=1, seat="first")


def test_a_part_that_one_card_has_means_that_card():
    by_part, whole = ask('has("tin hill")'), ask('has("Blade Monk of Tin Hill")')
    assert by_part.turns[-1].probability == whole.turns[-1].probability == pytest.approx(0.33755, abs=1e-5)
    assert '"tin hill" is taken for "Blade Monk of Tin Hill".' in [note.text for note in by_part.notes]


@pytest.mark.parametrize("name", ["Otter.B.Brine", 'Odo"Salty"Brine'])
def test_a_dot_or_a_quote_parts_the_words_of_a_name(name):
    deck = deckodds.load_deck(f"3 {name}\n37 Seabrine\n")
    answer = deckodds.ask(deck, "yugioh", goal='has("Brine")', turns=1, seat="first")
    assert answer.turns[-1].probability == pytest.approx(0.33755, abs=1e-5)


def test_a_whole_name_wins_over_a_part():
    assert ask('count("Hill") == 5').turns[-1].probability == pytest.approx(0.42288, abs=1e-5)


def test_a_part_that_two_cards_have_is_refused():
    with pytest.raises(InputError, match="fits Blade Monk of Tin Hill"):
        ask('has("Blade Monk")')


@pytest.mark.parametrize("piece", ["lord", "Landl"])
def test_a_piece_of_a_word_is_no_part(piece):
    with pytest.raises(InputError, match="is named or tagged"):
        ask(f'has("{piece}")')


def test_a_type_is_no_part():
    with pytest.raises(InputError, match="is named or tagged"):
        deckodds.ask(deckodds.load_deck(LIST), "magic", goal='has("land")', turns=1)
