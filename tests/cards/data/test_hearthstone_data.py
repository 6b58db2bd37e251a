import base64

import pytest

from pipeline.cards.load import load_deck


def spell(number, name, text, mechanics=()):
    return {"dbfId": number, "name": name, "type": "SPELL", "text": text, "mechanics": mechanics, "collectible": True}


CARDS = [
    spell(1, "Trek", "<b>Quest:</b> Walk.", ["QUEST"]),
    spell(2, "Saga", "[x]<b>Questline:</b> Walk\nfar."),
    spell(3, "Errand", "<b>Sidequest:</b> Walk.", ["SIDE_QUEST"]),
    spell(4, "Guide", "Draw your <b>Questline:</b> now."),
    spell(5, "Reprint", "Deal $3 damage.") | {"collectible": False},
]
CODE = base64.b64encode(bytes([0, 1, 2, 1, 7, 5, 1, 2, 3, 4, 5, 0, 0])).decode()


@pytest.fixture
def data(write):
    return write("cards.json", CARDS)


def test_quests_and_questlines_start_in_hand_and_uncollectible_ids_are_known(data):
    deck = load_deck(CODE, cards=data)
    assert (deck.starts_in_hand, deck.cards[4].name) == (("Trek", "Saga"), "Reprint")
    assert [note.text for note in deck.notes] == ['the deck: a quest starts in the hand: "Trek", "Saga".']


@pytest.mark.parametrize(
    "text",
    [
        "cards:\n- {name: Trek, count: 1, tags: [quest]}",
        'list: "1 Errand\\n"\ntags: {quest: Errand}',
        'list: "1 Trek\\n"\ncards: [{name: Trek, tags: [spell]}]',
    ],
)
def test_the_users_own_tags_start_nothing_in_hand(data, text):
    assert load_deck(text, cards=data).starts_in_hand == ()


def test_without_data_the_command_is_named():
    assert 'any quest in the hand, run "deckodds cards update hearthstone"' in load_deck(CODE).notes[0].text


def test_an_export_in_another_language_is_sent_to_its_code(data):
    code = base64.b64encode(bytes([0, 1, 2, 1, 7, 1, 1, 0, 0])).decode()
    assert "give the deck code alone" in load_deck(f"# 1x (1) Wanderung\n{code}", cards=data).notes[0].text
