"""Random cases whose cards have triggers, counters and statics and use every zone, small enough for the oracle."""

from random import Random

from tests.engines.case import ask, ruleset
from tests.engines.generators.abilities import THEMES, ZONES, Inventor
from tests.engines.generators.play import GAMES, glimpses, opening, paying
from tests.engines.generators.wide import start
from tests.engines.oracles.rules import value
from tests.engines.oracles.table import Table

# The games in which a theme means most. It is tried in the others too.
HOME = {"snow": "mana", "taps": "mana", "statics": "mana", "bench": "free"}


# What the cases of each theme are meant to show, one after another, in the words of the oracle's `reached`.
AIMS = {
    "arrivals": [
        "hears enters",
        "several triggers wait",
        "hears played",
        "when fails as a trigger runs",
        "its own enters",
    ],
    "departures": ["hears dies", "hears leaves", "its own leaves", "its own dies", "hears used", "its own used"],
    "spells": ["hears cast", "a price before an early trigger", "its own cast", "its own played", "a spent spell"],
    "hand": ["hears drawn", "hears discarded", "its own drawn", "its own discarded", "once bars a trigger"],
    "phases": ["hears upkeep", "hears main", "hears end", "income", "when bars a trigger"],
    "counters": ["copies differ in counters", "counters", "add_counters works", "remove_counters works"],
    "graveyard": [
        *["hears from the graveyard", "it moves itself from graveyard", "played from graveyard", "played from exile"],
        *["from graveyard", "from exile", "it moves itself from play", "move_itself"],
    ],
    "taps": ["a tapped card is untapped", "it stays tapped", "untapped spares a card", "untap_itself works", "untap"],
    "faces": ["transform works", "transform works", "its card has left play", "just_entered"],
    "flags": ["did", "when skips a step", "other spares the card", "a step pays", "a step cannot pay", "pay"],
    "snow": ["snow pays", "restricted mana pays"],
    "legends": ["the legend rule", "a token vanishes"],
    "bench": ["the Active", "no room"],
    "life": ["the game is lost", "an opponent is out", "gain_life", "win", "damage", "lose_life"],
    "statics": ["a discount", "a granted use"],
}
ATTEMPTS = 30


def themed(theme, number, best=False, scale=1):
    """A case in whose games, nearly always, the next of the theme's aims happens and no loop runs on and on.

    `scale` multiplies the deck, for tests that need no oracle.
    """
    random, aim = Random(f"{theme} {number}"), AIMS[theme][number % len(AIMS[theme])]
    for _ in range(ATTEMPTS):
        inventor, case = _game(random, theme, scale, best)
        table, reached = Table(case), set()
        if len(glimpses(random, table, reached)) > table.last_turn - table.begins and aim in reached:
            break
    return case.but(**_asking(inventor, table, best), **{"play": "best"} if best else {})


def of_every_theme(count, **keys):
    """So many cases of each theme. The keys are those of `themed`."""
    return [themed(theme, number, **keys) for number in range(count) for theme in THEMES]


def _game(random, theme, scale, best):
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
    question["turns"] -= best and scale == 1  # brute force tries every choice, which takes far longer
    if inventor.maybe(0.3 if theme == "bench" else 0.65):
        question |= start(random, cards, keys, question["turns"] - 1, more=("exile", "graveyard", "hand", "played"))
        question["turns"] = max(1, question["turns"])
        question["start"] |= {"life": pick([1, 2, 5])} if theme == "life" and inventor.maybe(0.4) else {}
    elif inventor.maybe(0.3):
        opening(inventor, cards, keys, question)
    return inventor, ask(cards, ruleset(**keys), "True", **question)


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
    games = [glimpses(inventor.random, table) for _ in range(3)]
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
    numbers.sort(key=lambda number: -len({(view.turn, value(number, view)) for view in views if value(number, view)}))
    numbers[:0] = inventor.random.sample(["life", "damage", "opponents_out", "won"], 2 * (inventor.theme == "life"))
    parts = (f"{weight} * {number}" for weight, number in zip((1, -2, 3, 5), numbers, strict=False))
    return keys | {"goal": None, "measure": " + ".join(parts)}
