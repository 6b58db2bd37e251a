"""The rarer keys of a deck, a ruleset and a question, added to a random case."""

from dataclasses import replace


def widen(random, deck, keys, question, scale=1, zones=False):
    """Changes the ruleset's keys and the question, and gives the deck to go with them."""
    pick, hand, rules = random.choice, keys["hand"][question["seat"]], keys["mulligan"]
    keys |= pick([{}, {}, {"draws": 2}, {"draws": 2}, {"draws": 0}, {"draws_up_to": hand + pick([0, 1, 2])}])
    keys["second_draws"] = pick([True, False])
    if keys.get("draws") == 2 and deck.size - hand * (rules.get("draws_from") != "full_deck") > 4 and scale == 1:
        question |= {"turns": min(question["turns"], 2 - bool(keys["prizes"])), "coin": False}
        question["from_turn"] = min(question["from_turn"], question["turns"])
    roomy = deck.size >= 2 * hand + keys["prizes"]
    if rules["mechanism"] == "replace":
        rules |= pick([{}, {"most": pick([1, 1, 2])}]) | {"goes_under": roomy and pick([True, False])}
    if rules["mechanism"] == "redraw" and roomy and random.random() < 0.6:
        rules |= {} if "guarantee" in rules else {"sets_aside": True, "free": 3}
    if random.random() < 0.35 + 0.35 * zones and rules.get("draws_from") != "full_deck":
        question |= start(random, deck, keys, question["turns"], ("exile", "exile", "graveyard") * zones)
        question["coin"] &= question["turns"] > question["start"]["turn"]
    elif random.random() < 0.35:
        return with_leftmost(random, deck, min(keys["hand"].values()))
    return deck


def with_leftmost(random, deck, room):
    names = []
    for card in random.sample(deck.cards, min(2, len(deck.cards))):
        if 0 < card.count <= room:
            names.append(card.name)
            room -= card.count + random.randrange(2)
    # In the deck's order, since nothing says which of them is further left.
    return replace(deck, starts_in_hand=tuple(sorted(names)))


def start(random, deck, keys, turns, more=()):
    """Keys for a question that starts in mid-game, and goes on for up to so many turns. `more` are further places."""
    pick, turn = random.choice, random.choice([0, 1, 2, 3])
    names = [card.name for card in deck.cards for _ in range(card.count)] + ["blank"] * deck.blanks
    random.shuffle(names)
    point = {"turn": turn} | pick([{}, {"prizes": pick([0, 1])} if keys["prizes"] else {}])
    spare = len(names) - point.get("prizes", keys["prizes"]) - pick([0, 2, 2, 3])
    for place in random.sample(["hand", "hand", "played", "played", "gone", "top", "top", "under", *more], 6):
        count = max(0, min(spare, pick([1, 1, 2])))
        spare -= count
        point[place] = point.get(place, []) + [names.pop() for _ in range(count)]
    return {"start": point, "turns": turn + turns}


def wide_words(table, zones=False):
    words = ["in_hand", "distinct", "distinct", "played", "gone", "played_cost"]
    words += ["played", "gone", "played_cost"] * 4 * bool(table.start)
    words += (["drawn"] * 8 + ["in_play", "in_graveyard", "in_exile"] * 12 * bool(table.start)) * zones
    # With draws from a full deck, a card can be in the hand and in the deck at once.
    return words + ["in_deck"] * 3 * (table.mulligan.draws_from == "rest")
