import pytest

from pipeline.cards.data.index import index_path
from pipeline.cards.data.read import read_card_data
from pipeline.cards.deck import Card, Deck
from pipeline.cards.games import GAMES
from pipeline.cards.guess import likely_rulesets
from pipeline.cards.load import load_deck
from pipeline.errors import InputError
from pipeline.rules.ruleset import load_ruleset

NAMES = ["Ant", "Bat", "Cat", "Dog", "Eel", "Fox"]
LIST = "".join(f"10 {name}\n" for name in NAMES) + "\n15 Ant\n"
MAGIC = [{"name": name, "layout": "normal", "type_line": "Creature", "mana_cost": "{G}"} for name in NAMES]
HEARTHSTONE = [{"dbfId": n, "name": name, "type": "MINION", "collectible": True} for n, name in enumerate(NAMES)]


@pytest.fixture
def download(write):
    def download(cards):
        index = read_card_data(write("cards.json", cards))
        index.save(index_path(index.game))

    return download


def test_every_format_is_a_built_in_ruleset_of_its_game():
    for game in GAMES.values():
        for each in game.formats:
            ruleset = load_ruleset(each.ruleset)
            assert (ruleset.game, ruleset.deck_size in each.sizes) == (game.key, True)


@pytest.mark.parametrize(
    ("game", "size", "commanders", "name", "first", "sure"),
    [
        ("yugioh", 42, 0, "A", "yugioh", True),
        ("hearthstone", 3, 0, "A", "hearthstone", True),
        ("magic", 60, 0, "A", "magic", True),
        ("magic", 40, 0, "A", "magic_limited", True),
        ("magic", 59, 1, "A", "magic_standard_brawl", False),
        ("magic", 99, 1, "A", "magic_commander", True),
        (None, 98, 2, "A", "magic_commander", True),
        ("magic", 100, 0, "A", "magic_commander", False),
        ("magic", 100, 1, "A", "magic_commander", False),
        (None, 60, 0, "Island", "magic", False),
        (None, 60, 0, "Robin - Archer", "lorcana", False),
        (None, 75, 0, "A", "eternal", False),
        (None, 50, 0, "A", "one_piece", False),
    ],
)
def test_the_likeliest_ruleset(game, size, commanders, name, first, sure):
    guess = likely_rulesets(Deck("mine", (Card(name, size),), game=game, commanders=(Card("General", commanders),)))
    assert (guess.names[0], guess.sure) == (first, sure)


def test_a_size_of_no_game_names_no_ruleset():
    assert likely_rulesets(load_deck("2 A\n")) == ((), False, "it has 2 cards to draw from")


def test_a_file_of_card_data_tells_the_game(write):
    deck = load_deck(LIST, cards=write("cards.json", MAGIC))
    assert (deck.game, deck.size) == ("magic", 60)


def test_downloaded_data_tells_the_game_and_the_list_is_read_in_its_way(download):
    download(MAGIC)
    download(HEARTHSTONE[:2])
    assert load_deck(LIST) == load_deck(LIST, game="magic")
    assert (load_deck(LIST).size, load_deck(LIST).cards[0].tags) == (60, {"creature"})


def test_a_ruleset_without_a_game_asks_for_no_guess(download):
    download(MAGIC)
    deck = load_deck(LIST, game="")
    assert (deck.game, deck.data_tags) == (None, frozenset())


def test_a_few_names_or_names_of_two_games_tell_nothing(download):
    download(MAGIC)
    assert load_deck("2 Ant\n2 Bat\n").game is None
    download(HEARTHSTONE)
    assert load_deck(LIST).game is None


def test_another_games_damaged_data_does_not_stop_the_guess(download):
    download(MAGIC)
    index_path("eternal").write_text("damaged")
    assert load_deck(LIST).game == "magic"


def test_damaged_data_is_named_when_no_other_knows_the_list(download):
    download(MAGIC)
    index_path("magic").write_text("damaged")
    with pytest.raises(InputError, match="cards update magic"):
        load_deck(LIST)
