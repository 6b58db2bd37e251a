"""Random cases whose cards have triggers, counters and statics and use every zone, small enough for the oracle."""

from random import Random

from tests.engines.case import ask, ruleset
from tests.engines.generate_abilities import THEMES, ZONES, Inventor
from tests.engines.generate_play import GAMES, glimpses, opening, paying
from tests.engines.generate_wide import start
from tests.engines.oracle_rules import value
from tests.engines.oracle_table import Table

# The games in which a theme means most. It is tried in the others too.
HOME = {"snow": "mana", "taps": "mana", "statics": "mana", "bench": "free"}


def themed(theme, number, **keys):
    return generate(Random(f"{theme} {number}"), theme, **keys)


def of_every_theme(count, **keys):
    """So many cases of each theme. The keys are those of `generate`."""
    return [themed(theme, number, **keys) for number in range(count) for theme in THEMES]


def generate(random, theme, best=False, scale=1):
    """`scale` multiplies the deck, for tests that need no oracle."""
    pick = random.choice
    game = pick([*GAMES, "mana"] + [HOME[theme]] * 14 if theme in HOME else [*GAMES, "mana", "free"])
    hand, size = pick([2, 3, 3]) + scale - 1, pick([6, 6, 7]) * scale
    keys = {"hand": {"first": hand, "second": hand}, "first_draws": pick([True, False]), **paying(random, game)}
    keys |= pick([{}] * 8 + [{"draws": 2}, {"draws_up_to": hand}]) | {"prizes": pick([0] * 8 + [1])}
    keys["play"] |= _rules_of_play(random, theme, game)
    inventor = Inventor(random, ruleset(**keys), size, theme)
    cards = inventor.deck()
    question = {"turns": pick([2, 2, 3]) + scale - 1, "seat": pick(["first", "second"])}
    question |= {
        "play": inventor.play_rules(cards),
        "take": inventor.choice_rules(),
        "discard": inventor.choice_rules(),
    }
    if inventor.maybe(0.3 if theme == "bench" else 0.65):
        question |= start(random, cards, keys, question["turns"] - 1, more=("exile", "graveyard", "hand", "played"))
        question["start"] |= {"life": pick([1, 2, 5])} if theme == "life" and inventor.maybe(0.4) else {}
    elif inventor.maybe(0.3):
        opening(inventor, cards, keys, question)
    question |= _asking(inventor, Table(ask(cards, ruleset(**keys), "True", **question)), best)
    return ask(cards, ruleset(**keys), **question | ({"play": "best"} if best else {}))


def _rules_of_play(random, theme, game):
    pick = random.choice
    rules = {"spent": ["spell"], "stays": ["field"], "one_of_a_name": "legend", "vanishes": "token"}
    if theme == "bench" or random.random() < 0.05:
        rules |= {"active": "basic"} if random.random() < 0.8 else {}
        rules["room"] = [{"tag": "basic", "most": pick([1, 2, 2, 3])}]
    if game == "free":
        rules["playable"] = pick([["basic"], ["basic", "land"], ["basic", "x", "spell"]])
    return rules | ({"life": pick([2, 3, 4]), "opponents": pick([1, 2, 3])} if theme == "life" else {})


def _asking(inventor, table, best):
    """A measure is made of the numbers that differ most between games, so that nearly any slip moves it."""
    pick, writer = inventor.pick, inventor.writer
    games = [glimpses(inventor.random, table) for _ in range(5)]
    keys = {}
    if inventor.maybe(0.1) and not best:
        keys["given"] = f"not ({writer.rule(inventor.words, [views[-1:] for views in games])})"
    if inventor.maybe(0.2):
        return keys | {"goal": writer.rule(inventor.words, games), "from_turn": pick([0, 0, table.last_turn])}
    words = [*ZONES, "in_hand", "played", "this_turn", "used", "since_last_turn", "played_cost"]
    numbers = [f"{word}({pick(['', '', writer.selector()])})" for word in words]
    numbers += [f'can_cast("{pick(writer.costs)}")' for _ in range(3 if table.ruleset.payment else 0)]
    views = [view for views in games for view in views]
    inventor.random.shuffle(numbers)
    numbers.sort(key=lambda number: len({value(number, view) for view in views}) < 2)
    numbers[:0] = inventor.random.sample(["life", "damage", "opponents_out", "won"], 2 * (inventor.theme == "life"))
    return keys | {"measure": " + ".join(f"{w} * {number}" for w, number in zip((1, -2, 3, 5), numbers, strict=False))}
