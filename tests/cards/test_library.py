import re

import pytest

import deckodds
from pipeline.cards.deck import Card, Deck
from pipeline.cards.games import GAMES
from pipeline.cards.load import load_deck
from pipeline.cards.text.library import LibraryFile, library_for
from pipeline.errors import InputError
from pipeline.files.catalog import named_files
from pipeline.language.cost import Cost
from pipeline.language.english import in_words
from pipeline.language.names import fold
from pipeline.language.printer import steps_text
from pipeline.rules.assemble import assemble
from pipeline.rules.question import Question
from pipeline.rules.ruleset import load_ruleset


@pytest.fixture
def own(tmp_path, write):
    """Write the user's library; gives the config folder."""

    def own(lines, game="yugioh"):
        (tmp_path / "effects").mkdir(exist_ok=True)
        write(f"effects/{game}.yaml", f"cards:\n{lines}")
        return tmp_path

    return own


def first(listed, game="yugioh", **options):
    return load_deck(listed, game=game, **options).cards[0]


def cards_held(listed, hand, play, **options):
    start = {"turn": 1, "hand": hand}
    odds = deckodds.odds(
        listed, "yugioh", seat="first", measure="in_hand()", play=play, start=start, turns=1, **options
    )
    return odds.to_dict()["results"][0]["turns"][-1]["mean"]


@pytest.mark.parametrize("game", named_files("effects"))
def test_every_shipped_entry_compiles_and_can_be_said(game):
    assert "Model-labelled" in LibraryFile.read(named_files("effects")[game]).description
    ruleset = load_ruleset(GAMES[game].formats[0].ruleset)
    cards = [Card("Filler", 20, tags=frozenset({"basic"})), Card("Source", 20, tags=frozenset({"power"}))]
    for name, (text, _) in library_for(game, None).shipped.items():
        assert not text.fault
        assert in_words(text.effects)
        cards.append(Card(name, 1, Cost(1), effects=text.effects, text=text))
    # A count of nothing is a constant, which would hide a fault in its rule.
    words = {fold(word) for word in re.findall(r'"([^"\n]+)"', named_files("effects")[game].read_text())}
    cards.append(Card("Everything", 2, Cost(1), tags=frozenset(words)))
    question = Question.check({"goal": 'has("Filler")', "turns": 2, "play": ["True", "using", "mode()"]}, "question")
    assert assemble(Deck("all", tuple(cards)), ruleset, question, "first").play


def test_names_alone_are_enough_for_a_draw():
    card = first("3 pot of greed\n37 Imp\n")
    assert (steps_text(card.effects.does), card.reading) == ("draw(2)", "whole")
    assert "model-labelled" in card.text.assumes[0]


@pytest.mark.parametrize(
    "listed",
    [
        "1 Terraforming\n39 Imp\n",
        "list: |\n  1 Terraforming\n  39 Imp\ncards: [{name: Terraforming, tags: [spell]}, {name: Imp, tags: [spell]}]",
    ],
)
def test_a_search_for_a_tag_that_nothing_gives_is_not_understood(listed):
    card = first(listed)
    assert (steps_text(card.effects.does), card.reading, "field spell" in card.text.unread[0]) == ("", "none", True)


def test_the_users_tag_serves_a_search():
    card = first("list: |\n  1 Terraforming\n  3 Arena\n  36 Imp\ntags: {field spell: [Arena]}")
    assert (steps_text(card.effects.does), card.reading) == ('search(1, "field spell")', "part")


def test_a_card_that_is_written_out_keeps_to_its_line():
    assert not first("cards:\n- {name: Pot of Greed, count: 40}").effects


@pytest.mark.parametrize("order", [("Pot of Prosperity", "Jar"), ("Jar", "Pot of Prosperity")])
def test_prosperity_and_any_draw_lock_each_other_out(order):
    listed = "list: |\n  1 Pot of Prosperity\n  1 Jar\n  38 Imp\ncards: [{name: Jar, does: draw(3)}]"
    assert cards_held(listed, list(order), [f'card("{name}")' for name in order]) == (4 if order[0] == "Jar" else 2)


def test_a_lock_is_not_told_as_the_other_cards_own_text():
    cards = deckodds.describe("1 Pot of Prosperity\n1 Upstart Goblin\n38 Imp\n", "yugioh").to_dict()["cards"]
    assert (cards[1]["does"], cards[1]["when"]) == ("draw(1)", None)


def last_mean(listed, game, measure, start, play=("True",), turns=None):
    asked = {"measure": measure, "play": list(play), "start": start, "turns": turns or start["turn"]}
    return deckodds.odds(listed, game, seat="first", **asked).to_dict()["results"][0]["turns"][-1]["mean"]


def test_without_data_a_spell_is_spent_and_what_it_banishes_is_exiled():
    listed, start = "1 Pot of Desires\n39 Imp\n", {"turn": 1, "hand": ["Pot of Desires"]}
    zones = [last_mean(listed, "yugioh", f"{zone}()", start) for zone in ("in_play", "in_graveyard", "in_exile")]
    assert zones == [0, 1, 10]


@pytest.mark.parametrize(("kept", "left"), [("Shade", 2), ("Imp", 0)])
def test_allure_takes_a_dark_monster_or_else_the_hand(kept, left):
    listed = "list: |\n  1 Allure of Darkness\n  1 Shade\n  38 Imp\ntags: {dark: [Shade]}"
    start = {"turn": 1, "hand": ["Allure of Darkness", kept], "gone": ["Shade"] * (kept != "Shade")}
    assert last_mean(listed, "yugioh", "in_hand()", start) == left


@pytest.mark.parametrize("keys", ["cost: 2", "cost: 2, provides: 1"])
def test_a_users_provides_does_not_double_a_mana_crystal(keys):
    listed = f"list: |\n  1 Wild Growth\n  29 Ogre\ncards: [{{name: Wild Growth, {keys}}}, {{name: Ogre, cost: 9}}]"
    start, mana = {"turn": 2, "hand": ["Wild Growth"]}, " + ".join(f'can_cast("{n}")' for n in range(1, 7))
    assert [last_mean(listed, "hearthstone", mana, start, turns=turn) for turn in (2, 3)] == [0, 4]


def test_extravagance_comes_first_or_not_at_all():
    listed, hand = "1 Pot of Extravagance\n1 Upstart Goblin\n38 Imp\n", ["Pot of Extravagance", "Upstart Goblin"]
    assert cards_held(listed, hand, ['card("Pot of Extravagance")', "True"]) == 3
    assert cards_held(listed, hand, ['card("Upstart Goblin")', "True"]) == 2


def test_the_deck_file_wins_over_the_users_library_and_that_over_ours(own):
    folder = own("- {name: Pot of Greed, does: draw(3)}")
    assert cards_held("1 Pot of Greed\n39 Imp\n", ["Pot of Greed"], ["True"], config_dir=folder) == 3
    assert cards_held("1 Graceful Charity\n39 Imp\n", ["Graceful Charity"], ["True"], config_dir=folder) == 1
    listed = "list: |\n  1 Pot of Greed\n  39 Imp\ncards: [{name: Pot of Greed, does: draw(4)}]"
    assert cards_held(listed, ["Pot of Greed"], ["True"], config_dir=folder) == 4


def test_the_users_library_replaces_the_reading_of_a_magic_card(own, write):
    idol = {"name": "Tin Idol", "layout": "normal", "type_line": "Artifact", "mana_cost": "{0}"}
    data = write("cards.json", [idol | {"oracle_text": "Whenever an opponent attacks, draw a card."}])
    options = {"cards": data, "config_dir": own("- {name: Tin Idol, provides: GG}", "magic")}
    start = {"turn": 1, "hand": ["Tin Idol"]}
    odds = deckodds.odds(
        "60 Tin Idol\n", "magic", goal='can_cast("GG")', play=["True"], start=start, turns=1, **options
    )
    assert odds.to_dict()["results"][0]["turns"][-1]["probability"] == 1
    assert first("60 Tin Idol\n", "magic", **options).provides is None


def test_a_name_that_older_cards_share_yields_to_the_text(write):
    old = {"id": "a-1", "number": "1", "name": "Quick Ball", "supertype": "Trainer", "subtypes": ["Item"]}
    data = write("cards.json", [old | {"rules": ["Reveal cards from your deck until you reveal a Pokémon."]}])
    assert first("4 Quick Ball\n", "pokemon", cards=data).reading == "none"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{name: Jar, dose: draw(1)}", 'unknown key "dose"'),
        ("{name: Jar, does: drew(1)}", '"drew" is not a step'),
        ("{name: Jar, when: turn >}", "when"),
        ("{name: Jar, modes: [{name: other, does: drew(1)}]}", '"drew" is not a step'),
        ("{name: Jar, count: 2}", "no place in a library"),
        ("{name: Jar}\n- {name: Jar}", "two lines"),
    ],
)
@pytest.mark.parametrize("command", ["odds", "deck"])
def test_a_fault_names_the_file_and_the_card(own, line, cause, command):
    options = {"config_dir": own(f"- {line}")}
    commands = {
        "odds": lambda: cards_held("1 Jar\n39 Imp\n", ["Jar"], ["True"], **options),
        "deck": lambda: deckodds.describe("1 Jar\n39 Imp\n", "yugioh", **options).tables(),
    }
    with pytest.raises(InputError, match=r'yugioh\.yaml.*"Jar"') as caught:
        commands[command]()
    assert cause in str(caught.value)


def test_a_misnamed_library_is_pointed_out(own):
    deck = load_deck("40 Imp\n", game="yugioh", config_dir=own("- {name: Imp, does: draw(1)}", "yu-gi-oh"))
    assert any("named yugioh.yaml" in note.text for note in deck.notes)
