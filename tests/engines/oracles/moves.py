"""How a card goes from one place to another, and the triggers that this and the other events set off."""

from tests.engines.oracles.rules import holds
from tests.engines.oracles.state import Piece, Source, shares

LANDS_IN = {"deck": "middle", "top": "for_top"}  # where a card that a step sends there goes at first


def happen(game, state, event, card=None, place=None, at=None):
    """The event happens to the copy that stands there, on this face; or else it is a point in the turn."""
    if card:
        for trigger in game.own_triggers(card, event):
            state = _set_off(game, state, trigger, card, place, at, f"its own {event}")
    for listener, trigger, matches in game.listeners[event]:
        if card is None or matches(card):
            for other, piece in reversed(list(enumerate(getattr(state, trigger.zone)))):
                if piece.card is listener and (trigger.zone, other) != (place, at):
                    state = _set_off(game, state, trigger, listener, trigger.zone, other, f"hears {event}")
    return state


def _set_off(game, state, trigger, card, place, at, note):
    piece = getattr(state, place)[at]
    if trigger.once and piece.triggered:
        game.reached.add("once bars a trigger")
        return state
    if trigger.when and not holds(trigger.when, state.view(game.table, current=card, itself=piece)):
        game.reached.add("when bars a trigger")
        return state
    game.reached.add("the legend rule" if trigger is game.legend_rules.get(card) else note)
    game.reached.update(["hears from the graveyard"] * (place == "graveyard" and note.startswith("hears")))
    state, mark = (state.change(place, at, triggered=True) if trigger.once else state).marked(place, at)
    queue = "early" if trigger.event in ("played", "cast") else "waiting"
    return state._replace(**{queue: (*getattr(state, queue), (trigger, Source(card, mark)))})


def send(game, state, origin, at, to):
    """Move a card, as its ordinary face, with the events of leaving and entering play."""
    piece = getattr(state, origin)[at]
    game.reached.update([f"from {origin}", f"to {to}"])
    if origin == "play":
        return leave(game, state, at, to)
    return arrive(game, state.take(origin, at), piece, to)


def arrive(game, state, piece, to):
    """The card has left the place where it was."""
    if to.startswith("play"):
        tapped = to == "play tapped" or comes_tapped(game, state, piece.card, piece.card)
        return enter(game, state, piece, piece.card, tapped)
    return state.put(LANDS_IN.get(to, to), piece)


def comes_tapped(game, state, card, current):
    if card.abilities.tapped is None:
        return "depleted" in card.tags
    return holds(card.abilities.tapped, state.view(game.table, current=current))


def enter(game, state, piece, card, tapped):
    state = state.put("play", Piece(card, piece.mark, tapped=tapped, counters=card.abilities.counters))
    at = state.latest("play", card)
    return happen(game, state if tapped else give(game, state, at), "enters", card, "play", at)


def leave(game, state, at, to):
    """Mana that it gave this turn stays."""
    state, card = disown(state, at), state.play[at].card
    piece = state.play[at]._replace(card=game.ordinary(card), used=False, tapped=False)
    place = "vanished" if game.vanishes(piece.card) else LANDS_IN.get(to, to)
    game.reached.update(["a token vanishes"] * (place == "vanished"))
    state = state.take("play", at).put(place, piece)
    for event in ["leaves"] + ["dies"] * (to == "graveyard"):
        state = happen(game, state, event, card, place, state.latest(place, card))
    return state


def give(game, state, at):
    """A copy in play gives its `provides`. What it gave before can no longer be taken back."""
    if not (card := state.play[at].card).gives:
        return state
    state = disown(state, at)
    if game.may_take_back(card):
        number = 1 + max(piece.owns for piece in state.play if piece.card.name == card.name)
        state = state.change("play", at, owns=number)
    return state._replace(unspent=state.unspent.gain(card.gives, state.play[at].giver, "snow" in card.tags))


def disown(state, at):
    if not (giver := state.play[at].giver):
        return state
    return state.change("play", at, owns=0)._replace(unspent=state.unspent.disown(giver))


def take_back(state, at):
    """The turn does without the mana that this copy gave. None if some of it has to have been spent."""
    if not (piece := state.play[at]).owns:
        return state
    unspent = state.unspent.forgo(piece.card.gives, piece.giver)
    return unspent and state.change("play", at, owns=0)._replace(unspent=unspent)


def has_room(game, state, card):
    for room in game.ruleset.play.room:
        if room.tag in card.tags and sum(room.tag in piece.card.tags for piece in state.play) >= room.most:
            game.reached.add("no room")
            return False
    return True


def first_copy(state, copies):
    """Of these copies of one face in play, the one that is used or taken."""

    def order(at):
        piece = state.play[at]
        return not piece.old, not piece.used, not piece.tapped, len(piece.counters), -at

    return min(copies, key=order)


def one_copy(state, place, copies):
    """Gives (chance, where it stands) for the copy of one face that is taken. Out of play it is any of them."""
    if place == "play":
        return [(1, first_copy(state, copies))]
    pieces = getattr(state, place)
    return [(chance, pieces.index(piece)) for chance, piece in shares([pieces[at] for at in copies])]
