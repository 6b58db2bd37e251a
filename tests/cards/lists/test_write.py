import pytest

from pipeline.answers.tune.space import recounted
from pipeline.cards.lists.write import write_list
from pipeline.cards.load import load_deck

MARKET = "---------------MARKET---------------"
CASES = {
    "arena": (
        "Companion\n1 Cat (IKO) 2\n\nDeck\n4 Fire // Ice (MH2) 1\n56 Bog (M21) 1\n\nSideboard\n1 Cat (IKO) 2\n2 Ward",
        {"Fire // Ice": 3, "Bog": 57},
        "Companion\n1 Cat\n\nDeck\n3 Fire // Ice\n57 Bog\n\nSideboard\n1 Cat\n2 Ward",
    ),
    "commander": ("1 Ring\n98 Bog\n\n1 Teysa", {"Ring": 0, "Bog": 99}, "Commander\n1 Teysa\n\nDeck\n99 Bog"),
    "eternal": (
        f"3 Imp (Set1 #9)\n1 Imp *Premium* (Set1 #9)\n{MARKET}\n1 Key (Set0 #2)",
        {"Imp": 2},
        f"2 Imp (Set1 #9)\n{MARKET}\n1 Key (Set0 #2)",
    ),
    "ydk": ("#main\n7\n8\n8\n#extra\n9\n!side", {"7": 2, "8": 1}, "#main\n7\n7\n8\n#extra\n9\n!side"),
    "pokemon": (
        "Pokémon: 2\n3 Ember SSP 32\n1 Ember PAR 26\n\nTrainer: 2\n2 Ball SVI 1\n2 Ball PAL 2",
        {"Ember (PAR 26)": 2},
        "Pokémon: 2\n3 Ember SSP 32\n2 Ember PAR 26\n\nTrainer: 2\n2 Ball SVI 1\n2 Ball PAL 2\n\nTotal Cards: 9",
    ),
    "one piece": (
        "4 OP01-013 Cook\n46 OP10-005 Cook\n1 OP12-001 Captain",
        {"Cook (OP01-013)": 1, "Cook (OP10-005)": 49},
        "1xOP12-001\n1xOP01-013\n49xOP10-005",
    ),
    "plain": (
        "21 Lands\n20 Opt\nExtra Deck\n1 Wyrm",
        {"Lands": 20},
        "Lands x20\n20 Opt\n\nExtra\n1 Wyrm",
    ),
}


def piles(deck, counts):
    counts = {name.casefold(): count for name, count in counts.items()}
    cards = [(card.zone, card.id or card.name, counts.get(card.name.casefold(), card.count)) for card in deck.cards]
    return sorted(card for card in cards + [(c.zone, c.id or c.name, c.count) for c in deck.side] if card[2])


@pytest.mark.parametrize(("text", "counts", "written"), CASES.values(), ids=CASES)
def test_a_changed_deck_is_written_as_its_game_imports_it_and_reads_back(text, counts, written):
    deck = load_deck(text + "\n")
    assert write_list(recounted(deck, counts)) == written + "\n"
    assert piles(load_deck(written + "\n", game=deck.game), {}) == piles(deck, counts)


@pytest.mark.parametrize("game", [None, "eternal", "magic", "one_piece", "pokemon", "yugioh"])
def test_cards_of_a_deck_file_are_written_by_name_and_blanks_are_counted(zones, game):
    deck = load_deck("size: 40\ncards: [{name: 7 Fish, count: 1}, {name: Spare, count: 0}]\n", game=game)
    text = write_list(recounted(deck, {"Spare": 2, "7 Fish": 3}))
    assert zones(text, game) == {"main": {"7 Fish": 3, "Spare": 2}}
    assert text.endswith("# and 39 more, not named\n")
