"""Random cases that are small enough for brute force."""

from random import Random

from hypothesis import strategies as st

from tests.engines.case import ask, card, deck, ruleset
from tests.engines.generators.rules import Writer
from tests.engines.generators.wide import wide_words, widen
from tests.engines.oracles.rules import View
from tests.engines.oracles.table import Table

SWAPS = {
    f"swap-{bars}-{pile}": {"mechanism": "swap", "bars": bars, "draws_from": pile}
    for bars in ("thrown", "offered")
    for pile in ("rest", "full_deck")
}
VARIANTS = ["none", *SWAPS, "replace", "london", "guarantee"]
PROVIDES = {
    "influence": [None, "1F", "1T", "1FT", "1X", "1{F/J}", "FT", "1FF", "2", "{T/J}"],
    "mana": [None, "W", "U", "X", "C", "{W/U}", "{U/B}", "WU", "CC"],
    None: [None],
}


def cases(variant, **keys):
    # Hypothesis's own choices lean to the smallest, which here are decks and rules with odds of 0 or 1.
    return st.randoms(use_true_random=True).map(lambda random: generate(random, variant, **keys))


def seeded(variant, count, **keys):
    return [generate(Random(f"{variant} {number}"), variant, **keys) for number in range(count)]


def generate(random, variant, best=False, scale=1, wide=False, zones=False):
    """`scale` multiplies the hand and the deck, for tests that need no brute force.

    `wide` brings in starts, measures, and the rarer keys and words. With it, `zones` brings in exile, `drawn` and the
    words for single zones.
    """
    pick = random.choice
    payment, prizes, hand = pick([None, "influence", "mana"]), pick([0, 0, 0, 1, 2]), pick([1, 2, 2, 3, 3]) * scale
    least = hand + max(prizes, hand * (variant == "replace"))
    cards = _deck(random, max(least, pick([4, 5, 6, 6, 7, 7]) * scale), payment, scale)
    seat, other = random.sample(["first", "second"], 2)
    keys = {"hand": {seat: hand, other: hand + pick([0, 1])}, "first_draws": pick([True, False])}
    keys |= {"prizes": prizes, "payment": payment, "mulligan": mulligan(random, variant, hand, cards, scale)}
    # Brute force follows every order of the draws, so only a small pile is drawn to its end.
    pile = cards.size - hand * ("full_deck" not in variant)
    turns = pick([0, 1, 2, 2, 3, 3, 4, 6] if pile < 5 or scale > 1 else [0, 1, 2 - prizes, 3 - prizes])
    if keys["mulligan"].get("free", 9) < 2 and pile < 5 and random.random() < 0.4:
        turns = pile - prizes + pick([1, 2, 3])  # on to the cards under the deck
    from_turn = min(turns, pick([-1, -1, 0, 0, 0, 1, 2]))
    coin = turns > max(0, from_turn) and random.random() < 0.3
    question = {"turns": turns, "seat": seat, "from_turn": from_turn, "coin": coin}
    if wide:
        cards = widen(random, cards, keys, question, scale, zones)
    table = Table(ask(cards, ruleset(**keys), "True", **question))
    writer = Writer(random, cards, table.ruleset, wide)
    more = wide_words(table, zones) if wide else []

    def rule(words, first=-1, last=-1):
        games = [_glimpses(random, table, range(first, last + 1)) for _ in range(12)]
        return writer.rule([*words, *more, "turn", "player", "mulligans"] + ["can_pay"] * bool(payment), games)

    if random.random() < 0.25 + 0.15 * wide:
        keys["redeal_until"] = f"not ({rule([])})"
        more += ["redeals"] * 6 * (wide and not best)
    in_play, whole_hand = ["prized"] * 3 * bool(prizes), table.mulligan.mechanism == "redraw"
    if best:
        question["mulligan"] = "best"
    else:
        if whole_hand or random.random() < 0.5:
            question["mulligan"] = pick([rule([] if whole_hand else ["card"] * 6 + ["kept"] * 3)] * 9 + ["True"])
        else:
            question["mulligan"] = writer.digging()
        rules = [rule(["card"] * 12) for _ in range(pick([0, 1, 1, 2, 3]) * whole_hand)]
        question["bottom"] = rules or ["True"] * whole_hand
        if random.random() < 0.3:
            question["given"] = f"not ({rule(in_play, table.last_turn, table.last_turn)})"
    goal = rule([*in_play, "card", "card"], table.turns[0], table.last_turn)
    if wide and question["from_turn"] >= 0 and random.random() < 0.45:
        goal, question["measure"] = None, writer.measure([*in_play, *more, "turn", "mulligans"], goal)
    return ask(cards, ruleset(**keys), goal, **question)


def _deck(random, size, payment, scale):
    pick, cards, room = random.choice, [], size
    for name in "ABCDE"[: pick([1, 2, 3, 3, 4, 5])]:
        count = min(room, size - 2, pick([1, 1, 2, 2, 3, 4] + [0] * bool(cards)) * scale)
        room -= count
        tags = pick(["", "x", "y", "x y"] if cards else ["x", "x y"])
        cost = pick([None, "0", "1", "2", "1F", "2FT"])
        cards.append(card(name, count, tags, cost, pick(PROVIDES[payment][bool(payment and not cards) :])))
    return deck(*cards, size=size, blank_copies=pick([1, 2, 2, 3]))


def mulligan(random, variant, hand, cards, scale):
    pick = random.choice
    if variant in SWAPS:
        return SWAPS[variant] | {"times": {"first": pick([1, 2, 3]), "second": pick([0, 2, 2, 3, 3, 4])}}
    if variant in ("none", "replace"):
        return {"mechanism": variant}
    times = pick([1, 2, 2, 3])
    free = max(times - hand, pick([0, 0, 0, 1] if variant == "london" else [0, 1, times, times]))
    keys = {"mechanism": "redraw", "times": {"first": times, "second": pick([times] * 4 + [times - 1])}, "free": free}
    if variant == "london" and random.random() < 0.7:
        return keys
    keys["hands"] = [max(1, taken - free, hand - pick([0, 0, 1])) for taken in range(1, times + 1)]
    if variant == "guarantee":
        tagged = sum(each.count for each in cards.cards if "x" in each.tags)
        counts = range(min(keys["hands"]) + 1)
        fit = [count for count in counts if count <= tagged and hand - count <= cards.size - tagged]
        counts = fit if fit and random.random() < 0.9 else counts
        keys["guarantee"] = {"tag": "x", "counts": random.sample(counts, min(len(counts), pick([1, 2, 3])))}
    return keys


def _glimpses(random, table, turns):
    """Roughly what one game shows a rule on these turns. It serves only to weed out rules that never vary."""
    if table.start:
        return _glimpses_from_start(random, table, turns)
    cards, size = random.sample(table.cards, len(table.cards)), table.ruleset.hand[table.seat]
    mulligans = random.randrange(2) if table.mulligan.mechanism == "redraw" else 0
    prizes = tuple(cards.pop() for _ in range(table.ruleset.prizes))
    views = []
    for turn in turns:
        hand = tuple(cards[: size + max(0, turn)])
        slot = random.randrange(size) if turn < 1 else len(hand) - 1
        views.append(View(table, hand, turn, mulligans, hand[slot], hand[:slot], prizes, draws=hand[size:]))
    return views


def _glimpses_from_start(random, table, turns):
    start = table.midgame()
    cards = random.sample(table.middle(start), len(table.middle(start)))
    seen = {"board": start.played, "graveyard": start.graveyard, "exile": start.exile}
    seen |= {"prizes": tuple(cards[: table.prizes])}
    library = (*start.top, *cards[table.prizes :], *start.under)
    draws = ((turn, library[: max(0, turn - table.begins)]) for turn in turns)
    return [View(table, start.hand + new, t, current=new[-1] if new else None, draws=new, **seen) for t, new in draws]
