"""What each step of a `does` does, one card at a time.

Each task takes the game and a state, and gives (chance, state) for each way that it can go, or else a Choice.
"""

from pipeline.language.cost import Cost
from tests.engines.oracle_does import steps
from tests.engines.oracle_rules import holds, value
from tests.engines.oracle_state import InPlay, shares

MOST = 1_000  # moved by a step, and created in a game
PLACES = {"deck": "middle", "top": "for_top"}  # where a card that is sent there goes at first


def sure(state):
    return [(1, state)]


def run(text, card):
    """The tasks for these steps of this card."""
    return tuple((begin, step, card) for step in steps(text))


def begin(game, state, step, card):
    game.reached.add(step.verb)
    n = MOST if step.n == "all" else min(max(0, value(step.n, state.view(game.table, current=card))), MOST)
    return sure(VERBS[step.verb](game, state, step, card, n))


def _draw(game, state, step, card, n):
    if step.selects:
        return state.shuffled().then(*[(draw_matching, step)] * min(n, len(state.deck)))
    return draw(state, n, "hand")


def draw(state, n, place):
    return state.then(*[(off_the_top, place)] * min(n, len(state.deck)))


def off_the_top(game, state, place):
    if not state.top and not state.middle:
        game.reached.add("the cards under come up")
    return state.off_the_top(place)


def draw_matching(game, state, step):
    cards = [card for card in state.middle if step.matches(card)]
    return [(chance, state.take("middle", card).put("hand", card)) for chance, card in shares(cards)] or sure(state)


def _search(game, state, step, card, n):
    return _move(game, state.shuffled() if step.origin == "deck" else state, step, card, n)


def _move(game, state, step, card, n):
    origin = {"deck": "middle", "play": "in_play"}.get(step.origin, step.origin)
    return state.then((choose, step, card, origin, n), (settle, step.to == "deck"))


def _look(game, state, step, card, n):
    tasks = (choose, step, card, "seen", step.take), (put_back, step, card), (settle, "deck" in (step.to, step.rest))
    return draw(state.then(*tasks), n, "seen")


def _scry(game, state, step, card, n):
    return draw(state.then((keep_on_top, card), (put_back, step, card), (settle, False)), n, "seen")


def choose(game, state, step, running, origin, n):
    """Move one card, then the next."""
    cards = [card for card in getattr(state, origin) if step.matches(card)]
    if not cards or not n:
        return sure(state)
    later = state.then((choose, step, running, origin, n - 1))

    def move(card):
        left = leave(later, first_to_leave(later, card), step.to) if origin == "in_play" else later.take(origin, card)
        return send(game, left, game.ordinary(card), step.to)

    rules = game.question.discard if step.verb == "discard" else game.question.take
    return game.decide(state, rules, cards, move, running)


def keep_on_top(game, state, running):
    def keep(card):
        return state.take("seen", card).put("for_top", card).then((keep_on_top, running))

    return game.decide(state, game.question.take, state.seen, keep, running, otherwise=state)


def put_back(game, state, step, running):
    if step.rest != "top" or not state.seen:
        return sure(state.move_all("seen", PLACES.get(step.rest, step.rest)))

    def back(card):
        return state.take("seen", card).put("for_top", card).then((put_back, step, running))

    return game.decide(state, game.question.take, state.seen, back, running)


def settle(game, state, shuffles):
    state = state._replace(top=state.for_top + state.top, for_top=())
    return sure(state.shuffled() if shuffles else state)


def _add(game, state, step, card, n):
    mana = Cost.parse(step.word)
    return state._replace(unspent=state.unspent.add(Cost(mana.number * n, mana.symbols * n)))


def _create(game, state, step, card, n):
    token = game.table.named[step.word]
    for _ in range(min(n, MOST - len(state.brought))):
        state = send(game, state.put("brought", token), token, step.to)
    return state


def untap(game, state, running, cards, n):
    """Each copy gives its mana once more."""
    if not cards or not n:
        return sure(state)

    def give(card):
        at = cards.index(card)
        later = state.then((untap, running, cards[:at] + cards[at + 1 :], n - 1))
        return later._replace(unspent=state.unspent.add(card.gives))

    return game.decide(state, game.question.take, cards, give, running)


def _untap(game, state, step, card, n):
    sources = tuple(each for each in state.in_play if step.matches(each) and each.gives not in (None, Cost()))
    return state.then((untap, card, sources, n))


VERBS = {
    "draw": _draw,
    "draw_until": lambda game, state, step, card, n: draw(state, n - len(state.hand), "hand"),
    "mill": lambda game, state, step, card, n: draw(state, n, "gone"),
    "search": _search,
    "look": _look,
    "scry": _scry,
    "discard": _move,
    "put": _move,
    "add": _add,
    "create": _create,
    "shuffle": lambda game, state, step, card, n: state.shuffled(),
    "allow": lambda game, state, step, card, n: state.put("allowed", *[step.word] * n),
    "untap": _untap,
}


def send(game, state, card, to):
    """The card has left the place where it was."""
    if to.startswith("play"):
        return enter(state, card, to == "play tapped" or comes_tapped(game, state, card, card))
    return state.put(PLACES.get(to, to), card)


def comes_tapped(game, state, card, current):
    if card.effects.tapped is None:
        return "depleted" in card.tags
    return holds(card.effects.tapped, state.view(game.table, current=current))


def enter(state, card, tapped):
    copy = InPlay(card, tapped=tapped, arrival=arrival(state, card))
    if card.gives and not tapped:
        state = state._replace(unspent=state.unspent.gain(card.gives, copy.giver))
    return set_off(state.put("board", copy), card, "enters")


def set_off(state, card, key):
    return state._replace(waiting=(*state.waiting, (card, key))) if getattr(card.effects, key) else state


def arrival(state, card):
    taps = any(use.taps for use in card.effects.uses)
    return 1 + max((copy.arrival for copy in state.board if copy.card is card), default=0) if taps else 0


def first_to_leave(state, card):
    return min((copy for copy in state.board if copy.card is card), key=leaving_order)


def leaving_order(copy):
    return not copy.old, not copy.used, not copy.tapped, -copy.arrival


def leave(state, copy, to):
    """Mana that it gave this turn stays."""
    state = set_off(state, copy.card, "dies") if to == "gone" else state
    return state.take("board", copy)._replace(unspent=state.unspent.disown(copy.giver))
