import json

import pytest

import deckodds
from pipeline.errors import InputError
from tests.cards.magic.table import COMMON, card

FETCH = "Search your library for an Island or Swamp card, put it onto the battlefield, then shuffle."
CARDS = [
    card("Marsh Path", "Land", "{T}, Sacrifice this land: " + FETCH),
    card("Ora, Tide Caller", "Legendary Creature — Ox", cost="{1}{U}"),
    card("Ora's Gift", "Sorcery", "Draw two cards.", "{U}"),
    card("9 Lives Cat", "Creature — Cat", cost="{G}"),
    card("E = Em", "Artifact", cost="{3}"),
    card("Glass Ward", "Instant", "Counter target spell.", "{U}{U}"),
]
LIST = "4 Marsh Path\n16 Island\n4 Calf\n2 E = Em\n34 Wurm\n\nSideboard\n3 Glass Ward\n"


@pytest.fixture
def data(write):
    return write("cards.json", [*COMMON, *CARDS])


@pytest.fixture
def swapped(data):
    return lambda *swap, text=LIST, **keys: deckodds.load_deck(text, "magic", cards=data, swap=swap, **keys)


def counts(cards):
    return {card.name: card.count for card in cards}


@pytest.mark.parametrize(
    ("swap", "change"),
    [
        ("3 Calf=3 Hoop", {"Calf": -3, "Hoop": 3}),
        ("calf = hoop", {"Calf": -4, "Hoop": 4}),
        ("2 Calf=Hoop", {"Calf": -2, "Hoop": 2}),
        ("Calf=Hoop x2", {"Calf": -2, "Hoop": 2}),
        ("1 Calf=3 Island", {"Calf": -1, "Island": 3}),
        ("2 Marsh=2 Tide Call", {"Marsh Path": -2, "Ora, Tide Caller": 2}),
        ("1 Calf=Ora, Tide Caller", {"Calf": -1, "Ora, Tide Caller": 1}),
        ("Calf=9 Lives Cat", {"Calf": -4, "9 Lives Cat": 4}),
        ("2 Calf=2 9 Lives Cat", {"Calf": -2, "9 Lives Cat": 2}),
        ("E = Em=Hoop", {"E = Em": -2, "Hoop": 2}),
        ("1 Calf=E = Em", {"Calf": -1, "E = Em": 1}),
        ("1 Calf, 2 Wurm=2 Ora, Tide Caller, Hoop", {"Calf": -1, "Wurm": -2, "Ora, Tide Caller": 2, "Hoop": 1}),
        ("2 Wurm=", {"Wurm": -2}),
        ("=Hoop", {"Hoop": 1}),
    ],
)
def test_forms(swapped, swap, change):
    before, after = counts(swapped().cards), counts(swapped(swap).cards)
    assert {name: n - before.get(name, 0) for name, n in after.items() if n != before.get(name)} == change


@pytest.mark.parametrize(
    ("swap", "message"),
    [
        ("Calf", "cannot read"),
        ("=", "cannot read"),
        ("5 Calf=5 Hoop", 'the deck has 4 of "Calf"'),
        ("0 Calf=Hoop", "is 0"),
        ("Clef=Hoop", 'no card "Clef"'),
        ("Calf=Hooop", 'Did you mean "Hoop"'),
        ("Calf=Ora", "fits Ora's Gift, Ora, Tide Caller"),
        ("Glass Ward=Calf", r"not in the main deck \(sideboard\)"),
        ("blank=Calf", "has 0 blanks"),
        ("=999 Island", "1,059 cards"),
    ],
)
def test_slips(swapped, swap, message):
    with pytest.raises(InputError, match=message):
        swapped(swap)


def test_sideboarding_moves_cards_both_ways(swapped):
    deck = swapped("2 Calf=2 Ward")
    assert (counts(deck.cards)["Glass Ward"], counts(deck.side)) == (2, {"Glass Ward": 1, "Calf": 2})
    assert "2 Calf for 2 Glass Ward from the sideboard" in deck.notes[0].text


def test_swaps_follow_each_other_and_blanks_are_cards(swapped):
    deck = swapped("4 Calf=4 blanks", "1 blank=1 Hoop", "1 Hoop=1 Bead")
    assert (deck.size, deck.blanks, counts(deck.cards)["Hoop"], counts(deck.cards)["Bead"]) == (60, 3, 0, 1)


def test_a_fetch_land_finds_what_the_new_list_holds(swapped):
    def black(deck):
        return deckodds.ask(deck, "magic", goal='can_pay("B")', turns=1).probability

    written = LIST.replace("16 Island", "15 Island\n1 Swamp")
    assert black(swapped()) == 0
    assert black(swapped("1 Island=1 Swamp")) == black(swapped(text=written)) == pytest.approx(0.4746, abs=1e-4)


def test_the_new_card_is_played_and_the_old_one_may_be_named(swapped):
    def asked(deck, measure):
        keys = {"turns": 1, "start": {"turn": 1, "hand": ["Island", "Ora's Gift"]}, "play": "True"}
        return deckodds.ask(deck, "magic", measure=measure, **keys).turns[-1].mean

    deck = swapped("Calf=Ora's Gift")
    assert (asked(deck, "drawn()"), asked(deck, 'count("Calf")')) == pytest.approx((2, 0))


def test_a_commander_changes_places(swapped):
    text = "Commander\n1 Boss\n\nDeck\n1 Ora, Tide Caller\n98 Island\n"
    deck = swapped("Boss=Ora, Tide", text=text)
    assert (counts(deck.commanders), counts(deck.cards)["Boss"], deck.size) == ({"Ora, Tide Caller": 1}, 1, 99)


def test_without_card_data_a_new_card_is_a_name_alone():
    deck = deckodds.load_deck(LIST, "magic", swap="Calf=Storm Giant")
    assert deck.cards[-1].name == "Storm Giant"
    assert "known by its name alone" in deck.notes[0].text
    with pytest.raises(InputError, match='Did you mean "Marsh Path"'):
        deckodds.load_deck(LIST, "magic", swap="Calf=Marsh Paht")


def test_too_many_copies_are_warned_of_and_the_format_stays(data):
    found = deckodds.describe(LIST, cards=data, swap="3 Wurm=1 Calf")
    assert (found.ruleset.name, found.deck.size) == ("magic", 58)
    assert "With the swap there are 5 Calf, and magic allows 4." in found.warnings
    assert not deckodds.describe(LIST, cards=data, swap="3 Wurm=3 Island").warnings


@pytest.mark.parametrize(
    "tags", [["Key=Ora, Tide Caller,calf", "key=Ward"], "key=Ora,Tide, Calf, Glass", {"key": ["Tide", "Calf", "Glass"]}]
)
def test_tags_are_the_users_own(swapped, tags):
    deck = swapped("1 Wurm=Ora, Tide Caller", tags=tags)
    tagged = {card.name for card in (*deck.cards, *deck.side) if "key" in card.own_tags & card.tags}
    assert tagged == {"Ora, Tide Caller", "Calf", "Glass Ward"}
    assert "creature" in deck.cards[2].tags


@pytest.mark.parametrize(("tags", "message"), [("key", "cannot read"), ("key=Clef", "no card"), ("k=W", "fits")])
def test_slips_in_tags(swapped, tags, message):
    with pytest.raises(InputError, match=message):
        swapped("1 Calf=Wilds", tags=tags)


@pytest.mark.parametrize(
    "command",
    [
        ["deck"],
        ["odds", "--goal", 'has("key")', "--turns", 1],
        ["advise", "--goal", 'has("key")', "--turns", 1],
        ["tune", "--goal", 'has("key")', "--turns", 1, "--vary", "Hoop=3..4", "--fill", "Wurm"],
        pytest.param(["costs"], marks=pytest.mark.slow),
        pytest.param(["check"], marks=pytest.mark.slow),
    ],
    ids=lambda words: words[0],
)
def test_every_command_takes_them(deckodds, write, data, command):
    flags = ["--cards", data, "--swap", "Calf=Hoop", "--tag", "key=Hoop", "--json"]
    code, out, err = deckodds(command[0], write("mine.txt", LIST), *command[1:], *flags)
    assert code == 0, err
    assert "Swapped 4 Calf for 4 Hoop." in [note["text"] for note in json.loads(out)["notes"]]


def test_a_swap_says_how_many_copies_the_sideboard_held(swapped):
    assert "4 Calf for 4 Glass Ward (3 from the sideboard)" in swapped("4 Calf=4 Ward").notes[0].text


@pytest.mark.parametrize(("colour", "is_legal"), [("R", False), ("U", True)])
def test_a_card_outside_the_commanders_colours_brings_a_warning(write, colour, is_legal):
    spark = card("Spark", "Instant", "Draw a card.", f"{{{colour}}}", color_identity=[colour])
    keys = {"cards": write("cards.json", [*COMMON, spark]), "swap": "1 Island=1 Spark", "goal": "True", "turns": 0}
    found = deckodds.odds("Commander\n1 Boss\n\nDeck\n99 Island\n", "magic_commander", **keys)
    assert any("colour identity: Spark" in note.text for note in found.notes) != is_legal


def test_tune_says_when_it_cuts_the_last_basic_that_a_fetch_land_finds(data):
    text, keys = "4 Marsh Path\n19 Island\n1 Swamp\n36 Glass Ward\n", {"cards": data, "costs": True}
    found = deckodds.tune(text, "magic", **keys)
    assert (found.best.changes, found.at_range_end) == ({"Island": 1, "Swamp": -1}, ())
    assert any("no Swamp to find" in sentence for sentence in found.verdict)
