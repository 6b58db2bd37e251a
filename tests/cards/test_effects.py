import pytest

from pipeline.cards.load import load_deck
from pipeline.errors import InputError
from pipeline.language.abilities import Effects, Mode, Use
from pipeline.language.cost import Cost


def only_card(keys):
    return load_deck(f"cards:\n- {{name: Relic, count: 1, {keys}}}").cards[0]


def test_a_card_without_effects_has_empty_ones():
    card = only_card("cost: 2")
    assert (card.effects, bool(card.effects), card.reading) == (Effects(), False, "unknown")


def test_every_key_is_kept_as_written():
    card = only_card(
        "does: [mill(1), draw(2)], when: turn > 1, tapped: true, leaves: true, enters: scry(1), cheaper: 2, "
        "allows: {Land: 1}, use: {cost: 2, does: draw(1), taps: true}, "
        "modes: [{name: Back, tags: [Land], provides: G, tapped: true}]"
    )
    back = Mode("Back", None, Cost.parse("G"), frozenset({"land"}), Effects(tapped="true"))
    use = Use(Cost(2), "draw(1)", taps=True)
    expected = Effects("mill(1); draw(2)", "turn > 1", "true", True, "scry(1)", "2", (("land", 1),), use, (back,))
    assert {card.effects} == {expected}
    assert card.reading == "whole"


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("use: {dose: draw(1)}", 'Did you mean "does"'),
        ("modes: [{name: Back, modes: []}]", 'unknown key "modes"'),
        ("allows: {land: many}", "allows"),
        ("leaves: maybe", "leaves"),
    ],
)
def test_a_wrong_key_is_named(keys, message):
    with pytest.raises(InputError, match=message):
        only_card(keys)


def test_a_line_beside_a_list_gives_a_card_its_effects():
    deck = load_deck("list: |\n  2 Pot\n  3 Imp\ncards:\n- {name: pot, does: draw(2)}")
    assert [card.effects.does for card in deck.cards] == ["draw(2)", None]


def test_two_lines_may_not_differ_in_effects():
    with pytest.raises(InputError, match="two lines"):
        load_deck("cards:\n- {name: Pot, count: 1, does: draw(1)}\n- {name: Pot, count: 1, does: draw(2)}")


@pytest.mark.parametrize(
    "text",
    [
        "commanders: [general]\ncards:\n- {name: General, count: 1}\n- {name: Imp, count: 9}",
        "commanders: General\nlist: |\n  9 Imp\n  Sideboard\n  1 General",
        "Commander\n1 General\n\nDeck\n9 Imp",
    ],
)
def test_commanders_are_set_aside_and_tagged(text):
    deck = load_deck(text)
    assert (deck.size, deck.side) == (9, deck.commanders)
    assert [(card.name, card.zone, card.tags) for card in deck.commanders] == [("General", "commander", {"commander"})]


def test_starts_in_hand_has_the_cards_own_spelling():
    assert load_deck("starts_in_hand: [QUEST, quest]\ncards: [{name: Quest, count: 1}]").starts_in_hand == ("Quest",)


@pytest.mark.parametrize("key", ["commanders", "starts_in_hand"])
def test_a_name_that_the_deck_lacks_is_refused(key):
    with pytest.raises(InputError, match=f'{key}: the deck has no card "Nobody"'):
        load_deck(f"{key}: [Nobody]\ncards: [{{name: Imp, count: 9}}]")


def test_a_deck_keeps_the_notes_of_its_loading():
    deck = load_deck("Name,Cost\nField,1")
    assert ["each row is one copy" in note.text for note in deck.notes] == [True]
