"""Random cases with `play` that are small enough for the oracle."""

from contextlib import suppress
from itertools import cycle
from random import Random

from tests.engines.case import ask, ruleset
from tests.engines.generators.cases import mulligan
from tests.engines.generators.effects import PLACES, VERBS, Designer
from tests.engines.generators.wide import start, with_leftmost
from tests.engines.oracles.play import Playing, TooBigError, end_turn
from tests.engines.oracles.table import Opening, Table

GAMES = ["free", "mana", "influence", "income", "ink"]
SPENDING = [{}, {"spent": ["x"]}, {}, {"spent": ["x", "y"], "stays": ["depleted"]}, {}]


def seeded(game, count, focuses=(*VERBS, "paying", "paying"), **keys):
    ways = zip(range(count), cycle(focuses), cycle(SPENDING))
    return [generate(Random(f"{game} {n}"), game, focus=focus, spending=spends, **keys) for n, focus, spends in ways]


def generate(random, game, best=False, scale=1, focus=None, spending=None):
    """`scale` multiplies the deck, for tests that need no oracle. `spending` has ruleset keys for spent spells."""
    pick, seat = random.choice, random.choice(["first", "second"])
    hand, size = pick([2, 2, 3, 3]) + scale - 1, pick([6, 6, 7, 8]) * scale
    keys = {"hand": {"first": hand, "second": hand}, "first_draws": pick([True, False]), **paying(random, game)}
    keys |= pick([{}] * 6 + [{"draws": 2}, {"draws_up_to": hand}, {"second_draws": False}])
    keys["prizes"] = pick([0, 0, 0, 0, 1, 2])
    keys["play"] |= spending or {}
    designer = Designer(random, ruleset(**keys), size, focus)
    cards = designer.deck()
    question = {"turns": pick([1, 2, 2, 3, 3]) + scale - 1, "seat": seat, "play": designer.play_rules(cards)}
    question |= {"take": designer.choice_rules(), "discard": designer.choice_rules()}
    if designer.maybe(0.3):
        question |= _start(designer, cards, keys, question["turns"] - 1)
    else:
        opening(designer, cards, keys, question)
        cards = with_leftmost(random, cards, hand) if designer.maybe(0.12) else cards
    question |= _asking(designer, ask(cards, ruleset(**keys), "True", **question), best)
    if best:
        question |= pick([{"play": "best"}] * 4 + [{"play": "best", "mulligan": "best"}, {"mulligan": "best"}])
    return ask(cards, ruleset(**keys), **question)


def paying(random, game):
    pick = random.choice
    limits = [{"tag": "land", "per_turn": pick([1, 1, 1, 2])}] if game != "free" or pick([True, False]) else []
    if random.random() < 0.35:
        first_turn = pick([0, {"first": 0, "second": 1}, {"first": 1, "second": 0}, 2])
        limits.append({"tag": pick(["x", "y"]), "first_turn": first_turn} | pick([{}, {"exempt": "land"}]))
    play = {"limits": limits} | ({} if game == "free" else {"free_tag": "land"})
    if game == "income":
        steady = {"first_turn": pick([1, 0, {"first": 1, "second": 2}]), "growth": pick([1, 1, 2, 0])}
        play["income"] = pick([steady] * 3 + [{"turns": [2, 1]}]) | pick([{}, {"most": 2}, {"most": 1}])
        play["coin"] = {"name": "Coin", "does": pick(['add("1")', 'add("1")', 'add("2"); draw(1)'])}
    if game in ("mana", "influence") and random.random() < 0.15:
        play["income"] = {"first_turn": pick([0, 1]), "growth": pick([0, 1])}
    if game == "ink" or (game != "free" and random.random() < 0.1):
        play["ink"] = pick([{}, {"tag": "ink"}, {"tag": "ink"}]) | pick([{}, {}, {"first_turn": 2}, {"first_turn": 0}])
    return {"payment": {"free": None, "income": "number", "ink": "number"}.get(game, game), "play": play}


def _start(designer, cards, keys, turns):
    question = start(designer.random, cards, keys, turns)
    point, pick = question["start"], designer.pick
    question["turns"] = max(1, question["turns"])
    for name in ["Leader"] * bool(cards.commanders) + ["Coin"] * ("coin" in keys["play"]):
        if designer.maybe(0.4):
            point.setdefault("hand" if name == "Coin" else pick(["played", "hand", "gone"]), []).append(name)
    if "ink" in keys["play"] and designer.maybe(0.5):
        point["ink"] = pick([0, 1, 2])
    return question


def opening(designer, cards, keys, question):
    random, writer, hand = designer.random, designer.writer, keys["hand"]["first"]
    variant = designer.pick(["none"] * 6 + ["london", "london", "guarantee", "replace", "swap-thrown-rest"])
    if variant == "replace" and cards.size < 2 * hand + keys["prizes"]:
        return
    keys["mulligan"] = mulligan(random, variant, hand, cards, 1)
    if variant in ("london", "guarantee"):
        question["mulligan"] = f"mulligans < {designer.pick([1, 2])} and not has({writer.selector()})"
        question["bottom"] = [f"card({writer.selector()})", designer.condition("card")]
    elif variant != "none":
        keys["mulligan"] |= {"goes_under": designer.maybe(0.5)} if variant == "replace" else {}
        question["mulligan"] = writer.digging()
    if designer.maybe(0.1):
        keys["redeal_until"] = 'has("x")'


def _asking(designer, case, best):
    pick, writer, table = designer.pick, designer.writer, Table(case)
    games = [glimpses(designer.random, table) for _ in range(8)]
    keys = {"from_turn": min(table.last_turn, pick([0, 0, 1, 1, 2, table.last_turn]))}
    words = designer.words + ["mulligans"] * (table.mulligan.mechanism == "redraw")
    words += ["redeals"] * 4 * bool(table.ruleset.redeal_until and not best)
    if designer.maybe(0.2) and not best:
        keys["given"] = f"not ({writer.rule(words, [views[-1:] for views in games])})"
    goal = writer.rule(words, [[view for view in views if view.turn >= keys["from_turn"]] for views in games])
    if designer.maybe(0.3):
        # Such as players ask. It tells few cards apart, which lets the compiler and the engines leave out the most.
        forms = ['has("{}")', 'played("{}")', 'played("{}") >= 2', 'gone("{}")'] + ['can_cast("2")'] * bool(
            table.ruleset.payment
        )
        goal = pick(forms).format(pick(writer.words))
    if designer.maybe(0.55):
        return keys | {"goal": goal} | ({"from_turn": -1} if keys["from_turn"] == 0 and designer.maybe(0.2) else {})
    # A number that moves with nearly anything that happens.
    tokens = "Token" in designer.facts  # there may be a thousand, and a measure has a limit on its values
    weights = (1, -2) if tokens else (1, 3, -7)
    parts = [f"{weight} * {writer.quantity(PLACES, alone=True)}" for weight in weights]
    parts += [f'11 * can_cast("{pick(writer.costs)}")'] if table.ruleset.payment else []
    return keys | {"measure": pick([" + ".join(parts)] * 2 + [writer.measure(words, goal)] * (not tokens))}


def glimpses(random, table, reached=None):
    """Roughly what one game shows at the end of each turn. It serves only to weed out rules that never vary.

    A game that runs long is broken off. What happens in it is added to `reached`.
    """
    game, hand = Playing(table), tuple(random.sample(table.cards, table.ruleset.hand[table.seat]))
    game.reached, game.most_tasks = set() if reached is None else reached, 5_000
    state, views = game.first_state(table.midgame() if table.start else Opening(hand)), []
    with suppress(TooBigError):
        while state.todo and state.actions < 20:
            if state.todo[0] == (end_turn,):
                views.append(state.view(table))
            chances, states = zip(*game.advance(state), strict=True)
            [state] = random.choices(states, chances)
    return views
