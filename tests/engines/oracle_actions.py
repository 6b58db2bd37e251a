"""The actions that a player can take now, and the state in which each leaves the game before its steps run."""

from typing import NamedTuple

from pipeline.language.cost import Cost
from tests.engines.oracle_does import steps
from tests.engines.oracle_rules import Copy, holds, mentions, value
from tests.engines.oracle_state import State
from tests.engines.oracle_steps import arrival, comes_tapped, enter, leave, leaving_order, run


class Action(NamedTuple):
    card: Copy  # the current card of a play rule
    after: State
    mode: str = ""
    using: bool = False
    sacrifices: bool = False
    notes: tuple = ()  # what it shows of the language, for the tests of the generator

    def is_wanted(self, rule, view):
        if (self.mode and not self.using and not mentions(rule, "mode")) or (
            self.sacrifices and not mentions(rule, "using")
        ):
            return False
        view.current, view.using, view.way = self.card, self.using, self.mode
        return holds(rule, view)


def actions(game, state):
    """One for each copy."""
    found = []
    for place in ("hand", "commanders"):
        cards = getattr(state, place)
        for card in dict.fromkeys(cards):
            for face in (card, *game.modes.get(card, ())):
                if action := _play(game, state, place, card, face):
                    found += [action] * cards.count(card)
    for card in dict.fromkeys(state.in_play):
        copies = sorted((copy for copy in state.board if copy.card is card), key=leaving_order)
        for use in card.effects.uses:
            possible = [action for copy in copies if (action := _use(game, state, copy, use))]
            found += possible[:1] * len(possible)
    return found


def _play(game, state, place, card, face):
    effects, view = face.effects, state.view(game.table, current=card)
    if not _is_playable(game, face) or not _within_limits(game, state, face) or not holds(effects.when or "True", view):
        return None
    cost = (effects.fee if face.free else face.cost) or Cost()
    off = min(cost.number, max(0, value(effects.cheaper or "0", view)))
    unspent = state.unspent.pay(Cost(cost.number - off, cost.symbols), state.in_play)
    if not unspent or not _meets_price(game, state.take(place, card), effects.does):
        return None
    state = state._replace(unspent=unspent)
    tapped, order = comes_tapped(game, state, face, card), arrival(state, face)
    state = enter(state.take(place, card).put("plays", face), face, tapped)
    if effects.leaves:
        copy = next(c for c in state.board if c == (face, False, False, tapped, order))
        state = leave(state, copy, "gone").put("gone", card)
    notes = {"cheaper": off, "tapped": tapped, "leaves": effects.leaves, "mode": face.mode, place: True}
    notes |= {"coin": card in game.table.coin, "when": effects.when, "fee": face.free and effects.fee}
    return Action(card, state.then(*run(effects.does, face)), face.mode, notes=tuple(filter(notes.get, notes)))


def _is_playable(game, face):
    if game.ruleset.payment:
        return face.free or face.cost is not None
    return any(getattr(face.effects, key) for key in ("does", "uses", "when", "enters", "dies"))


def _within_limits(game, state, face):
    for limit in game.ruleset.play.limits:
        if limit.tag in face.tags:
            most = limit.first_turn[game.table.seat] if state.turn == 1 and limit.first_turn else limit.per_turn
            more = state.allowed.count(limit.tag)
            more += sum(dict(card.effects.allows).get(limit.tag, 0) for card in state.in_play)
            plays = [card for card in (*state.plays, face) if limit.tag in card.tags]
            bound = [card for card in plays if limit.exempt not in card.tags]
            if len(bound) > most + more or len(plays) > max(most, limit.per_turn) + more:
                game.reached.add("a limit bars a card")
                return False
            if len(plays) > most:
                game.reached.add("exempt" if len(plays) > most + more else "a raised limit")
    return True


def _meets_price(game, state, does):
    """The card that is played, or that leaves, is in no place."""
    first = next(iter(steps(does)), None)
    if not first or not first.is_price:
        return True
    if sum(map(first.matches, state.hand if first.origin == "hand" else state.in_play)) >= int(first.n):
        return True
    game.reached.add(f"a price from {first.origin} bars an action")
    return False


def _use(game, state, copy, use):
    card, unspent = copy.card, state.unspent
    if copy.used and not use.repeats and (use.taps or not use.leaves):
        return None
    if (use.taps and copy.tapped) or not holds(use.when or "True", state.view(game.table, current=card)):
        return None
    if use.taps and card.gives and not (unspent := unspent.forgo(card.gives, copy.giver)):
        game.reached.add("spent mana bars a tap")
        return None
    if not (unspent := unspent.pay(use.cost or Cost(), state.in_play)):
        return None
    state = state._replace(unspent=unspent).put("uses", card)
    if use.leaves:
        state = leave(state, copy, "gone").put("gone", game.ordinary(card))
    elif not use.repeats:
        state = state.take("board", copy).put("board", copy._replace(used=True, tapped=copy.tapped or use.taps))
    if not _meets_price(game, state, use.does):
        return None
    notes = ("use",) + ("use taps",) * use.taps + ("use leaves",) * use.leaves
    notes += ("use repeats",) * (use.repeats and state.uses.count(card) > 1) + ("other use",) * bool(use.name)
    return Action(card, state.then(*run(use.does, card)), use.name, using=True, sacrifices=use.leaves, notes=notes)
