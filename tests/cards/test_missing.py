import pytest

from pipeline.cards.blanks import with_blanks
from pipeline.cards.deck import LEADER, Card, Deck
from pipeline.cards.facts import FACTS
from pipeline.cards.games import GAMES
from pipeline.cards.load import load_deck
from pipeline.cards.missing import blanks_in_words, describe_missing, how_to_tag, require, require_tag
from pipeline.errors import InputError


def refusal(deck, fact="cost"):
    with pytest.raises(InputError) as raised:
        require(deck, fact, "a rule")
    return raised.value


def test_a_card_without_data_is_named_with_both_remedies(eternal_data):
    deck = load_deck("2 Fire Sigil\n2 New One\n0 Absent\nMARKET\n1 Aside", game="eternal", cards=eternal_data)
    message = str(refusal(deck, "provides"))
    assert 'a rule needs the provides of every card, and there is no data for "New One".' in message
    assert 'Run "deckodds cards update eternal"' in message
    assert "- {name: New One, cost:" in message


def test_many_names_go_in_the_details():
    error = refusal(load_deck("".join(f"1 A long name of kind {chr(65 + n)}\n" for n in range(26)), game="magic"))
    assert len(error.headline) < 200
    assert "26 of them" in error.cause
    assert '"A long name of kind Z"' in error.details[-1]


@pytest.mark.parametrize("game", [*GAMES, None])
def test_the_deck_file_that_is_shown_fills_the_gap(write, game):
    listed = write("my_list.txt", '2 Vara, the "Seeker": Two')
    example = refusal(load_deck(listed, game=game)).details[:3]
    mended = load_deck(write("deck.yaml", "\n".join(example)), game=game)
    assert not mended.cards[0].lacks
    for fact in FACTS:
        require(mended, fact, "a rule")


def test_a_game_without_a_download_is_not_sent_to_one():
    error = refusal(load_deck("2 A\n", game="my_game"))
    assert ("update" in str(error), error.options) == (False, ("cards",))


def test_how_to_tag_fits_the_deck():
    assert "cards update magic" in how_to_tag(load_deck("2 A\n", game="magic"), "land")
    assert "update" not in how_to_tag(load_deck("all_pairs", game="magic"), "land")
    advice = how_to_tag(load_deck("2 A\n", game="pokemon"), "basic")
    assert "cards update pokemon" in advice
    assert "tags: {basic: [" in advice


def test_a_tag_needs_only_the_cards_that_may_have_it():
    deck = load_deck('list: "Pokémon: 1\\n4 Cub\\nTrainer: 1\\n4 Ball"\ntags: {basic: Cub}', game="pokemon")
    require_tag(deck, "basic", "a rule")
    require_tag(deck, "energy", "a rule")
    with pytest.raises(InputError, match='no data for "Ball"'):
        require_tag(deck, "supporter", "a rule")
    with pytest.raises(InputError, match="2 of them"):
        require_tag(deck, "mine", "a rule")


def test_a_deck_is_described_only_if_something_is_missing(eternal_data):
    assert describe_missing(load_deck("2 Fire Sigil\n", cards=eternal_data)) == []
    assert 'The card data lacks "New".' in describe_missing(load_deck("2 Fire Sigil\n1 New", cards=eternal_data))


def test_a_name_quoted_of_a_list_of_ids_is_sent_to_the_download():
    advice = how_to_tag(load_deck("#main\n1000100"), "Sage")
    assert advice == 'Run "deckodds cards update yugioh" for the cards\' names, or quote an id.'


def test_a_list_of_no_known_game_is_sent_to_the_download_that_it_looks_like():
    assert 'If this is a list for Magic, run "deckodds cards update magic".' in describe_missing(
        load_deck("9 Island\n")
    )


@pytest.mark.parametrize(("zone", "is_named"), [(LEADER, True), ("sideboard", False)])
def test_a_leader_that_is_taken_for_a_blank_is_named(zone, is_named):
    unknown = Card("Captain Brine", 1, lacks=frozenset({"tags"}), zone=zone)
    deck = Deck("crew", (Card("Deckhand", 50),), side=(unknown,), data_tags=frozenset({"character"}))
    assert any("Captain Brine" in sentence for sentence in blanks_in_words(with_blanks(deck))) == is_named
