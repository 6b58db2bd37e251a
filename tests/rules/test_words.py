"""What can be said of a question without answering it: its text, its meaning, its words, and whether it can lapse."""

from random import Random

import pytest

from pipeline.language.english import in_words, number_in_words
from pipeline.language.names import quote
from pipeline.language.nodes import Written
from pipeline.language.parser import parse
from pipeline.language.printer import rule_text
from pipeline.rules.lapsing import can_lapse
from pipeline.rules.words import always_zero, cards_matching, words_used
from tests.engines.case import ask, card, deck

LEAVES = ['has("A")', 'count("A" or not "B")', "played()", "card(1 < cost <= 3)", "turn", "2", "True", 'mode("m")']
SHAPES = ["{} and {}", "{} or {}", "not {}", "{} + {}", "{} - {}", "-{}", "{} * {}", "{} < {}", "{} <= {} != {}"]


def any_rule(random, depth):
    if not depth:
        return random.choice(LEAVES)
    return random.choice(SHAPES).format(*(f"({any_rule(random, random.randrange(depth))})" for _ in range(3)))


def tree(text):
    return parse(Written(text, "rule"))


def test_a_printed_rule_reads_as_the_same_and_has_words():
    for seed in range(300):
        text = any_rule(Random(seed), 4)
        assert tree(rule_text(tree(text))).canonical() == tree(text).canonical(), text
        assert in_words(text)


def test_it_is_printed_plainly():
    assert rule_text(tree("((has( 'A' )))and(not(count('B')-1>=2*turn)or true)")) == (
        'has("A") and (not count("B") - 1 >= 2 * turn or True)'
    )
    name = 'Kongming, "Sleeping Dragon" \\'
    assert tree(f"has({quote(name)})").parts[0].value == name


@pytest.mark.parametrize(
    ("does", "said"),
    [
        ('draw(1); draw(2, "minion")', 'draw 1 card, then draw 2 "minion" cards at random'),
        ("mill(10); draw_until(6)", "mill 10 cards, then draw until your hand has 6 cards"),
        (
            'search(1, cost <= 2, to="top")',
            "search the deck for 1 card that costs at most 2 and put it on top of the deck",
        ),
        ('search(2, from="gone")', "search the cards that are gone for 2 cards and put them into your hand"),
        (
            'look(5, take=2, only="land", rest="gone")',
            'look at 5 cards from the top, put 2 "land" cards into your hand and put the rest away',
        ),
        ("scry(2)", "look at 2 cards from the top and put any of them under the deck"),
        ("discard(all); shuffle()", "discard your hand, then shuffle the deck"),
        ('discard(1, "land", from="play", to="hand")', 'put 1 "land" card from play into your hand'),
        ('discard(2, "land", from="play")', 'from play, give up 2 "land" cards'),
        ('draw(has("A") and turn > 2)', 'draw 1 card if you have an "A" card and the turn is more than 2'),
        ('add("G", times=turn == 1)', "add G if the turn is 1"),
        ('put(1, not "land", to="play tapped")', 'put 1 non-"land" card from your hand into play tapped'),
        ('add("G", times=played("elf"))', 'add G, as many times as the number of "elf" cards in play'),
        ('create(1, "Clue")', 'create 1 "Clue" card and put it into play'),
        ('allow(1, "land")', 'you may play 1 "land" card more than usual this turn'),
        ("draw(prized())", "draw as many cards as you have cards among the prizes"),
    ],
)
def test_steps_in_words(does, said):
    assert in_words(card("A", does=does).effects) == f"When played: {said}."


@pytest.mark.parametrize(
    ("rule", "said"),
    [
        ('has("Imp") and not has("Ogre")', 'you have an "Imp" card and you have no "Ogre" card'),
        ('not 2 <= count("land") <= 5', 'you have fewer than 2 or more than 5 "land" cards'),
        ('3 > played("land")', 'you have fewer than 3 "land" cards in play'),
        ('not (turn == 1 or this_turn("Pot"))', 'the turn is not 1 and you have played no "Pot" card this turn'),
        ('not card("minion" and cost <= 2)', 'the card is not "minion" or does not cost at most 2'),
        (
            'using and (can_cast("2") or turn > 3)',
            "it is a use of a card in play and (you can cast 2 or the turn is more than 3)",
        ),
    ],
)
def test_a_rule_in_words(rule, said):
    assert in_words(rule) == said


def test_a_measure_and_a_whole_card_in_words():
    assert number_in_words("played_cost() - turn") == "the total cost of the cards in play minus the turn"
    use = {"cost": 1, "does": "draw(1)", "taps": True, "leaves": True}
    stone = card("A", tapped=True, allows={"land": 1}, use=use, modes=[{"name": "cycle", "cost": 2, "does": "mill(1)"}])
    assert in_words(stone.effects) == (
        'It enters tapped. While it is in play, 1 more "land" card may be played each turn. '
        "Once a turn, pay 1, tap it, give it up: draw 1 card. "
        'Or play it as "cycle" for 2; when played: mill 1 card.'
    )


CARDS = deck(
    card("A", 4, "basic", 1),
    card("Forest", 9, "land", None, "G"),
    card("Loot", 2, "", 1, does="draw(1); discard(1)"),
    card("Ritual", 2, "", 1, does='add("GG")'),
    size=40,
    commanders=[card("Boss", cost=2)],
)


def test_the_words_of_a_rule():
    assert words_used('turn > 1 and can_pay("has")') == {"turn", "can_pay"}
    assert words_used("best") == words_used(None) == set()


@pytest.mark.parametrize(
    ("game", "keys", "zero"),
    [
        ("pokemon", {}, {"mulligans", "played"}),
        ("eternal", {"mulligan": "True", "play": []}, set()),
        ("magic", {"play": []}, {"mulligans", "redeals"}),
        ("eternal", {"mulligan": "True", "start": {"turn": 1}}, {"mulligans", "redeals"}),
    ],
)
def test_words_that_can_only_be_zero(game, keys, zero):
    case = ask(CARDS, game, "mulligans + redeals + played() > 0", **keys)
    assert always_zero(case.ruleset, case.question).keys() == zero


def test_how_many_cards_match_each_word():
    goal = 'has("a" or "LAND") and can_pay("G") and played("commander")'
    case = ask(CARDS, "magic", goal, mulligan="best", play=['card("land")', 'card("Loot")'])
    assert cards_matching(CARDS, case.ruleset, case.question) == {"a": 4, "LAND": 9, "commander": 1, "Loot": 2}


@pytest.mark.parametrize(
    ("goal", "keys", "lapses"),
    [
        ('has("A") and count("land") >= 2 and can_pay("G")', {}, False),
        ('not count("A") < 2', {}, False),
        ('in_deck("A") < 3', {}, False),
        ('turn == 3 and not has("A")', {}, False),
        ('has("A")', {"from_turn": -1}, False),
        ('has("A")', {"from_turn": -1, "mulligan": "mulligans < 1"}, True),
        ('has("A") and not has("Loot")', {}, True),
        ('count("A") == 1', {}, True),
        ('turn == 2 and has("A")', {}, True),
        ('count("land") >= turn', {}, True),
        ('card("A")', {"from_turn": 1}, True),
        ('has("A")', {"play": ['card("land" or "A")']}, False),
        ('has("A")', {"play": ["True"]}, True),
        ('played("Boss")', {"play": ["True"]}, False),
        ('in_hand("A")', {"play": ['card("land" or "A")']}, True),
        ('this_turn("A")', {"play": ["True"]}, True),
        ('can_cast("2")', {"play": ['card("land")']}, False),
        ('can_cast("2")', {"play": ['card("land" or "Ritual")']}, True),
    ],
)
def test_whether_a_goal_can_stop_being_true(goal, keys, lapses):
    assert can_lapse(ask(CARDS, "magic", goal, 3, **keys).scenario()) is lapses
