import pytest

from pipeline.cards.load import load_deck
from pipeline.errors import InputError


def test_cards_written_out_lack_nothing(write, facts):
    text = """
        description: Small
        size: 30
        blank_copies: 2
        cards:
          - {name: Summoner, count: 2, cost: 7, tags: [PayOff]}
          - {name: Dual, count: 4, provides: {W/U}, tags: land}
          - {name: Spare, count: 0}
        tags: {key: [summoner, SPARE]}
    """
    deck = load_deck(write("mine.yaml", text))
    assert (deck.name, deck.description, deck.size, deck.blanks, deck.blank_copies) == ("mine", "Small", 30, 24, 2)
    assert facts(deck) == {"Summoner": ("7", "", "key,payoff"), "Dual": ("", "{W/U}", "land"), "Spare": ("", "", "key")}
    assert not deck.data_tags


def test_names_stay_text(zones):
    names = ["No", "1996 World Champion", "${x}", "007", "1e3"]
    text = "cards:\n" + "".join(f"- name: {name}\n  count: 1\n" for name in names)
    assert zones(text) == {"main": dict.fromkeys(names, 1)}


def test_two_lines_of_one_name_add_up(zones):
    assert zones("cards: [{name: Imp’s Den, count: 1, cost: 1}, {name: imp's den, count: 2}]") == {
        "main": {"Imp’s Den": 3}
    }


def test_json_is_a_deck_file_too(write):
    assert load_deck(write("deck.json", {"size": 9, "cards": [{"name": "A", "count": 2}]})).blanks == 7


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("cards: [{name: A, count: -2}]", '"A", count'),
        ("cards: [{name: A, count: 1.5}]", '"A", count'),
        ("cards: [{name: A}]", '"A" has no count'),
        ("cards: [{name: ' ', count: 1}]", "is empty"),
        ("cards: [{name: A, count: 1, cots: 1}]", 'Did you mean "cost"'),
        ("cards: [{name: Vara, Seeker, count: 1}]", "quotes around a value that holds a comma"),
        ("cards: [{name: A, count: 1, cost: 2F3}]", '"A", cost: "2F3" is not a cost'),
        ("cards: [{name: A, count: 1, cost: [1]}]", "should be one cost"),
        ("cards: [{name: A, count: 1, cost: 1}, {name: a, count: 1, cost: 2}]", "differ in cost"),
        ("cards: [{name: Fireball, count: 1}]\ntags: {key: [Firebal]}", 'Did you mean "Fireball"'),
        ("cards: [{name: 'Vara, Seeker', count: 1}]\ntags: {key: [Vara, Seeker]}", '"Vara, Seeker" in full'),
        ("size: 2\ncards: [{name: A, count: 3}]", "size is 2, but 3 cards"),
        ("size: 1000000000", "limit"),
        ("cards: [{name: A, count: 1000000000}]", "limit"),
        ("cards: []", "no cards"),
        ("list: nowhere.txt", "no file"),
        ("list: deck.yaml", "is a deck file"),
        ("list: list.txt\ncards: [{name: A, count: 1}]", "here and in the list"),
        ("list: list.txt\ncards: [{name: B, cost: 1}]", 'no card "B"'),
        ("list: list.txt\ncards: [{name: A, cost: 1}, {name: a, cost: 2}]", "two lines"),
    ],
)
def test_faults_are_named(write, text, message):
    write("list.txt", "2 A")
    with pytest.raises(InputError, match=message):
        load_deck(write("deck.yaml", text))


def test_a_line_settles_its_own_keys_and_what_follows_from_them(write, facts):
    write("list.txt", "1 Costed\n1 Land\n1 Source\n1 Tagged\n1 Whole\n1 Free")
    text = """
        list: list.txt
        cards:
          - {name: Costed, cost: 2}
          - {name: Land, tags: [land]}
          - {name: Source, provides: W}
          - {name: Whole, cost: none, provides: none, tags: []}
          - {name: Free, cost: 0}
          - {name: Added, count: 1}
        tags: {key: Tagged}
    """
    deck = load_deck(write("deck.yaml", text))
    assert facts(deck) == {
        "Costed": ("2", "", "?"),
        "Land": ("", "?", "land"),
        "Source": ("?", "W", "?"),
        "Tagged": ("?", "?", "?"),
        "Whole": ("", "", ""),
        "Free": ("0", "?", "?"),
        "Added": ("", "", ""),
    }
    assert deck.cards[3].tags == {"key"}


def test_lines_win_over_the_card_data_and_top_level_tags_add(write, facts, eternal_data, caplog):
    text = """
        list: |
          2 Ash Courier
          3 Fire Sigil
          1 Sand Clock
        cards:
          - {name: Ash Courier, cost: 1F}
          - {name: Sand Clock, tags: [mine]}
        tags: {key: [Fire Sigil]}
    """
    assert facts(load_deck(write("deck.yaml", text), cards=eternal_data)) == {
        "Ash Courier": ("1F", "", "unit"),
        "Fire Sigil": ("", "1F", "key,power,sigil"),
        "Sand Clock": ("2T", "", "mine"),
    }
    assert 'replace their types in the card data (the key "tags" at the top adds): "Sand Clock".' in caplog.text


def test_the_list_may_be_a_deck_code(zones):
    assert zones("list: GU_1_2_IASIAS") == {"main": {"L8-018": 2}}
