import pytest

from pipeline.cards.effect_keys import keys_of
from pipeline.errors import InputError
from pipeline.service.advice import advise
from pipeline.service.decks import load_deck
from pipeline.service.hands import deal_hand
from pipeline.service.page.pasted import examples, read_pasted

SHEET = "count,name,cost,tags\n2,Imp,1,minion\n28,No,2,\n"
FILE = (
    "cards: [{name: Imp, count: 2, cost: 1, tags: [minion]}, {name: 'No', count: 28, cost: 2}]\ntags: {spell: ['No']}"
)


@pytest.mark.parametrize("text", [SHEET, FILE], ids=["list", "deck file"])
def test_edits_make_a_deck_file_that_reads_as_the_same_deck(text):
    edits = [
        {"name": "imp", "count": 0, "labels": ["key"], "does": "draw(1)"},
        {"name": "No", "tags": ["other"], "cost": None},
        {"name": "null", "added": True, "count": 3, "cost": "4"},
    ]
    pasted = read_pasted(text, "hearthstone", edits, 40)
    assert [
        (c.name, c.count, c.cost and str(c.cost), c.tags, keys_of(c.effects).get("does")) for c in pasted.deck.cards
    ] == [
        ("Imp", 0, "1", {"minion", "key"}, "draw(1)"),
        ("No", 28, None, {"other"}, None),
        ("null", 3, "4", set(), None),
    ]
    assert pasted.deck.blanks == 9
    assert load_deck(pasted.text, "hearthstone").cards == pasted.deck.cards


def test_a_tag_that_cannot_be_removed_does_not_stay_in_silence():
    with pytest.raises(InputError, match='gives "Imp" the tag "minion"'):
        read_pasted(SHEET, "hearthstone", [{"name": "Imp", "tags": []}])


def test_counts_are_only_for_cards_that_are_drawn():
    with pytest.raises(InputError, match='counts: the deck has no card "Ogre"'):
        load_deck("list: |\n  30 Imp\n  Sideboard\n  1 Ogre\ncounts: {Ogre: 2}\n")


def test_a_ruleset_that_is_only_likely_comes_with_a_warning():
    pasted = read_pasted("20 Island\n40 Opt")
    assert (pasted.ruleset, pasted.deck.notes[0].level) == ("magic", "warning")
    with pytest.raises(InputError, match="Choose its ruleset"):
        _ = read_pasted("3 Imp\n4 Ogre").ruleset


@pytest.mark.slow
def test_every_example_reads_from_its_text_alone():
    found = examples()
    assert found
    for each in found:
        assert read_pasted(each["text"], each["ruleset"]).deck.cards == load_deck(each["name"], each["ruleset"]).cards


@pytest.mark.parametrize(
    ("keys", "ruleset", "always"),
    [
        ("size: 60\ncards: [{name: A, count: 2, tags: [basic]}]", "pokemon", "A"),
        ("size: 30\nstarts_in_hand: [A]\ncards: [{name: A, count: 1}]", "hearthstone", "A"),
    ],
)
def test_a_dealt_hand_is_one_that_the_game_allows(keys, ruleset, always):
    assert all(always in deal_hand(keys, ruleset, seed=seed) for seed in range(5))


def test_a_dealt_hand_can_be_advised_on():
    hands = [deal_hand("coronet_combo", "gods_unchained", seed=seed) for seed in range(3)]
    assert hands[0] != hands[1]
    for hand in hands:
        advice = advise("coronet_combo", "gods_unchained", "find_key_card", seat="first", hand=hand)
        assert advice.results[0].choices
