"""What each step does, one card at a time, and how steps and triggers follow each other.

Each task takes the game and a state, and gives (chance, state) for each way that it can go, or else a Choice.
"""

from tests.engines.oracles.costs import Cost
from tests.engines.oracles.moves import (
    LANDS_IN,
    arrive,
    disown,
    first_copy,
    give,
    happen,
    has_room,
    one_copy,
    send,
    take_back,
)
from tests.engines.oracles.rules import holds, value
from tests.engines.oracles.state import Piece, shares, sure

MOST = 1_000  # moved by a step, and created in a game
MOST_ACTIONS = 200
STOPS_AT_EACH_CARD = ("search", "look", "discard", "put", "untap")


def run(game, state, steps, source, did=0, pause=False):
    """Begin the first of these steps. With `pause`, the early triggers run after it."""
    if not steps:
        return sure(state)
    step, view = steps[0], state.view_from(game.table, source, did=did)
    state = state._replace(did=0).then((after_step, steps[1:], source, pause))
    if step.when and not holds(step.when, view):
        game.reached.add("when skips a step")
        return sure(state)
    n = MOST if step.n == "all" else min(max(0, value(step.n, view)), MOST)
    game.reached.update(game.words_in(step.n, step.when))
    begun = state.then((begin, step, source, n))
    return game.may(state, begun) if step.may and step.verb not in STOPS_AT_EACH_CARD else sure(begun)


def begin(game, state, step, source, n):
    game.reached.add(step.verb)
    return sure(VERBS[step.verb](game, state, step, source, n))


def after_step(game, state, later, source, pause):
    if game.ruleset.play.life and state.life <= 0 and not state.declared_winner:
        game.reached.add("the game is lost")
        return sure(game.lose(state))
    if not later and state.opponents and max(state.opponents) <= 0:  # until its ability ends, it may yet be a draw
        state = state._replace(declared_winner=True)
    tasks = [(run_triggers, "early")] * pause + [(run, later, source, state.did)] * bool(later)
    game.reached.update(["a price before an early trigger"] * bool(pause and state.early))
    return sure(state._replace(did=0).then(*tasks))


def run_triggers(game, state, queue):
    waiting = getattr(state, queue)
    if not waiting or state.actions >= MOST_ACTIONS:
        return sure(state)
    trigger, source = waiting[0]
    state = state._replace(actions=state.actions + 1, **{queue: waiting[1:]}).then((run_triggers, queue))
    game.reached.update(["several triggers wait"] * (len(waiting) > 1))
    if trigger.when and not holds(trigger.when, state.view_from(game.table, source)):
        game.reached.add("when fails as a trigger runs")
        return sure(state)
    game.reached.update(game.words_in(trigger.when))
    return sure(state.then((run, trigger.does, source)))


def _one_more(state):
    return state._replace(did=state.did + 1)


def _draw(game, state, step, source, n):
    if step.only:
        return state.shuffled().then(*[(draw_matching, step)] * min(n, len(state.deck)))
    return draw(state, n, "hand")


def draw(state, n, place):
    return state.then(*[(off_the_top, place)] * min(n, len(state.deck)))


def off_the_top(game, state, place):
    if not state.top and not state.middle:
        game.reached.add("the cards under come up")
    game.reached.add(f"to {place}")
    ways = (state if place in ("seen", "prizes") else _one_more(state)).off_the_top(place)
    return [(chance, _drawn(game, after, card) if place == "hand" else after) for chance, after, card in ways]


def draw_matching(game, state, step):
    pieces = [piece for piece in state.middle if step.matches(piece.card)]
    return [
        (chance, _drawn(game, _one_more(state).move("middle", state.middle.index(piece), "hand"), piece.card))
        for chance, piece in shares(pieces)
    ] or sure(state)


def _drawn(game, state, card):
    state = state.note("drawn", card) if game.counts_draws else state
    return happen(game, state, "drawn", card, "hand", state.latest("hand", card))


def _search(game, state, step, source, n):
    return _move(game, state.shuffled() if step.origin == "deck" else state, step, source, n)


def _move(game, state, step, source, n):
    origin = "middle" if step.origin == "deck" else step.origin
    return state.then((choose, step, source, origin, n), (settle, step.to == "deck"))


def _look(game, state, step, source, n):
    tasks = (choose, step, source, "seen", step.take), (put_back, step, source), (settle, step.rest == "deck")
    return draw(state.then(*tasks), n, "seen")


def _scry(game, state, step, source, n):
    return draw(state.then((keep_on_top, source), (put_back, step, source), (settle, False)), n, "seen")


def candidates(game, state, step, source, origin):
    """Where the copies stand that the step may take."""
    found = []
    for at, piece in enumerate(getattr(state, origin)):
        if not step.matches(piece.card):
            continue
        if step.other and piece.mark == source.mark:
            game.reached.add("other spares the card")
        elif step.untapped and (piece.tapped or not take_back(state, at)):
            game.reached.add("untapped spares a card")
        elif not step.to.startswith("play") or has_room(game, state, piece.card):
            found.append(at)
    return found


def choose(game, state, step, source, origin, n):
    """Move one card, then the next."""
    copies = candidates(game, state, step, source, origin) if n else []
    rules = game.question.discard if step.verb == "discard" else game.question.take
    going_on = (choose, step, source, origin, n - 1)
    return game.decide(state, rules, origin, copies, (move_one, step, origin, going_on), source, optional=step.may)


def move_one(game, state, step, origin, going_on, copies):
    def moved(at):
        card = getattr(state, origin)[at].card
        after = _one_more(take_back(state, at) if step.untapped else state).then(going_on)
        after = send(game, after, origin, at, step.to)
        if (step.verb, origin, step.to) == ("discard", "hand", "graveyard"):
            return happen(game, after, "discarded", card, "graveyard", after.latest("graveyard", card))
        return after

    return [(chance, moved(at)) for chance, at in one_copy(state, origin, copies)]


def keep_on_top(game, state, source):
    task = (to_the_top, True, (keep_on_top, source))
    return game.decide(state, game.question.take, "seen", range(len(state.seen)), task, source, or_none=True)


def put_back(game, state, step, source):
    if step.rest != "top":
        return sure(state.move_all("seen", LANDS_IN.get(step.rest, step.rest)))
    task = (to_the_top, False, (put_back, step, source))
    return game.decide(state, game.question.take, "seen", range(len(state.seen)), task, source)


def to_the_top(game, state, counts, going_on, copies):
    later = (_one_more(state) if counts else state).then(going_on)
    return [(chance, later.move("seen", at, "for_top")) for chance, at in one_copy(state, "seen", copies)]


def settle(game, state, shuffles):
    state = state._replace(top=state.for_top + state.top, for_top=())
    return sure(state.shuffled() if shuffles else state)


def _add(game, state, step, source, n):
    mana = Cost.parse(step.word)
    game.reached.update(["restricted mana"] * bool(step.only and n))
    unspent = state.unspent.add(Cost(mana.number * n, mana.symbols * n), "snow" in source.card.tags, step.only)
    return state._replace(unspent=unspent, did=1)


def _pay(game, state, step, source, n):
    unspent = state.unspent.pay(Cost.parse(step.word), state.cards("play"))
    game.reached.add("a step pays" if unspent else "a step cannot pay")
    return state._replace(unspent=unspent, did=1) if unspent else state


def _create(game, state, step, source, n):
    token = game.table.named[step.word]
    for _ in range(min(n, MOST - len(state.created))):
        if step.to == "hand" or has_room(game, state, token):
            state = arrive(game, _one_more(state).note("created", token), Piece(token), step.to)
    return state


def untap(game, state, step, source, n, done):
    """Nothing moves during this step, so `done` can tell the copies by where they stand."""
    cards = [(at, card) for at, card in enumerate(state.cards("play")) if n and at not in done and step.matches(card)]
    copies = [at for at, card in cards if game.taps(card) or (card.gives and game.ruleset.payment == "mana")]
    task = (untap_one, step, source, n, done)
    return game.decide(state, game.question.take, "play", copies, task, source, optional=step.may)


def untap_one(game, state, step, source, n, done, copies):
    at = first_copy(state, [at for at in copies if state.play[at].tapped] or copies)
    return sure(_untapped(game, _one_more(state), at).then((untap, step, source, n - 1, done | {at})))


def _untapped(game, state, at):
    game.reached.update(["a tapped card is untapped"] * state.play[at].tapped)
    state = state.change("play", at, tapped=False)
    return give(game, state, at) if game.ruleset.payment == "mana" else state


def _move_itself(game, state, step, source, n):
    place, at = state.find(source.mark)
    if place != step.origin or (step.to.startswith("play") and not has_room(game, state, game.ordinary(source.card))):
        return state
    game.reached.add(f"it moves itself from {place}")
    return send(game, _one_more(state), place, at, step.to).then((settle, step.to == "deck"))


def _in_play(change):
    """The verb for a change to the copy whose step it is, which is made only if that is in play."""

    def verb(game, state, step, source, n):
        place, at = state.find(source.mark)
        game.reached.add(f"{step.verb} works" if place == "play" else "its card has left play")
        return change(game, state._replace(did=1), step, at, n) if place == "play" else state

    return verb


def _untap_itself(game, state, step, at, n):
    return _untapped(game, state, at) if state.play[at].tapped else state


def _transform(game, state, step, at, n):
    card = game.ordinary(state.play[at].card)
    [face] = [face for face in (card, *game.modes[card]) if step.word == (face.mode or face.name)]
    return disown(state, at).change("play", at, card=face)


def _count(game, state, step, at, n):
    counters = state.play[at].counters
    count = max(0, counters.count(step.word) + (n if step.verb == "add_counters" else -n))
    others = [name for name in counters if name != step.word]
    return state.change("play", at, counters=tuple(sorted(others + [step.word] * count)))


def _damage(game, state, step, source, n):
    still_in = [at for at, life in enumerate(state.opponents) if life > 0]
    hit = still_in if step.each else still_in[:1] or [len(state.opponents) - 1]
    opponents = tuple(life - n * (at in hit) for at, life in enumerate(state.opponents))
    game.reached.update("an opponent is out" for life in opponents if life <= 0)
    return state._replace(opponents=opponents, did=1)


VERBS = {
    "draw": _draw,
    "draw_until": lambda game, state, step, source, n: draw(state, n - len(state.hand), "hand"),
    "mill": lambda game, state, step, source, n: draw(state, n, step.to),
    "search": _search,
    "look": _look,
    "scry": _scry,
    "discard": _move,
    "put": _move,
    "create": _create,
    "shuffle": lambda game, state, step, source, n: _one_more(state).shuffled(),
    "add": _add,
    "pay": _pay,
    "income": lambda game, state, step, source, n: state._replace(income=state.income + n, did=1),
    "allow": lambda game, state, step, source, n: _one_more(state).note("allowed", *[step.word] * n),
    "untap": lambda game, state, step, source, n: state.then((untap, step, source, n, frozenset())),
    "untap_itself": _in_play(_untap_itself),
    "move_itself": _move_itself,
    "transform": _in_play(_transform),
    "add_counters": _in_play(_count),
    "remove_counters": _in_play(_count),
    "damage": _damage,
    "gain_life": lambda game, state, step, source, n: state._replace(life=state.life + n, did=1),
    "lose_life": lambda game, state, step, source, n: state._replace(life=state.life - n, did=1),
    "win": lambda game, state, step, source, n: state._replace(declared_winner=True, did=1),
}
