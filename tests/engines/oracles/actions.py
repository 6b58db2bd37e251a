"""The actions that a player can take now, and how each is carried out."""

from typing import NamedTuple

from tests.engines.oracles.cards import Copy
from tests.engines.oracles.costs import Cost
from tests.engines.oracles.moves import comes_tapped, enter, first_copy, happen, has_room, one_copy, send, take_back
from tests.engines.oracles.rules import holds, mentions, selector, value
from tests.engines.oracles.state import Source, sure
from tests.engines.oracles.steps import run, run_triggers, settle


class Action(NamedTuple):
    card: Copy  # the current card of a play rule
    task: tuple = ()
    mode: str = ""
    using: bool = False
    sacrifices: bool = False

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
    for place in ("hand", "command", "graveyard", "exile"):
        cards = state.cards(place)
        for card in dict.fromkeys(cards):
            for face in (card, *game.modes.get(card, ())):
                if _can_play(game, state, place, card, face):
                    found += [Action(card, (play, place, card, face), face.mode)] * cards.count(card)
    cards = state.cards("play")
    for card in dict.fromkeys(cards):
        for giver, use in game.uses(card):
            if giver is None or giver in cards:
                copies = [at for at, each in enumerate(cards) if each is card and _can_use(game, state, at, use)]
                if copies:
                    task = (take_use, first_copy(state, copies), use)
                    found += [Action(card, task, use.name, using=True, sacrifices=use.leaves)] * len(copies)
    return found


def _can_play(game, state, place, card, face):
    can = face.abilities
    if ("hand" if place == "command" else place) not in can.origins or not _is_playable(game, face):
        return False
    if not _within_limits(game, state, face) or not (face.spent or can.leaves or has_room(game, state, face)):
        return False
    if can.when and not holds(can.when, state.view(game.table, current=card)):
        return False
    aside = place, state.cards(place).index(card)
    return bool(_paid(game, state, card, face)) and _meets_price(game, state, can.does, aside)


def _is_playable(game, face):
    can, rules = face.abilities, game.ruleset.play
    if face in game.table.coin:
        return True
    if game.ruleset.payment:
        return face.free or face.cost is not None
    triggers = (each.works_in_play or (each.of is None and each.event in ("played", "cast")) for each in can.triggers)
    return any([can.does, can.when, can.uses, can.grants, *triggers, *(tag in face.tags for tag in rules.playable)])


def _within_limits(game, state, face):
    for limit in game.ruleset.play.limits:
        if limit.tag in face.tags:
            most = limit.first_turn[game.table.seat] if state.turn == 1 and limit.first_turn else limit.per_turn
            more = state.allowed.count(limit.tag) + sum(p.card.abilities.allows.count(limit.tag) for p in state.play)
            plays = [card for card in (*state.plays, face) if limit.tag in card.tags]
            bound = [card for card in plays if limit.exempt not in card.tags]
            if len(bound) > most + more or len(plays) > max(most, limit.per_turn) + more:
                game.reached.add("a limit bars a card")
                return False
            if len(plays) > most:
                game.reached.add("exempt" if len(plays) > most + more else "a raised limit")
    return True


def _paid(game, state, card, face):
    """What is unspent once the card is paid for, or None."""
    can, board = face.abilities, state.cards("play")
    cost = (can.fee if face.free else face.cost) or Cost()
    own = max(0, value(can.cheaper, state.view(game.table, current=card))) if can.cheaper else 0
    lent = sum(by for giver in board for of, by in giver.abilities.discounts if face.is_cast and selector(of)(face))
    game.reached.update(note for note, off in (("cheaper", own), ("a discount", lent)) if off and cost.number)
    cost = Cost(max(0, cost.number - own - lent), cost.symbols)
    unspent = state.unspent.pay(cost, board, face if face.is_cast else None)
    if unspent and game.ruleset.payment == "mana":
        game.reached.update(["snow pays"] * (("S",) in cost.symbols))
        game.reached.update(["restricted mana pays"] * (not state.unspent.pay(cost, board)))
    return unspent


def _is_priced(does):
    return bool(does) and does[0].is_price


def _meets_price(game, state, does, aside):
    """`aside` tells where the card itself stands, if it does not count."""
    if not _is_priced(does):
        return True
    price = does[0]
    cards = enumerate(state.cards(price.origin))
    if sum(price.matches(card) for at, card in cards if (price.origin, at) != aside) >= int(price.n):
        return True
    game.reached.add(f"a price from {price.origin} bars an action")
    return False


def play(game, state, place, card, face):
    can = face.abilities
    state = state._replace(unspent=_paid(game, state, card, face))
    tapped = comes_tapped(game, state, face, card)
    notes = {"tapped": tapped, "leaves": can.leaves, "mode": face.mode, f"played from {place}": True, "when": can.when}
    notes |= {"coin": card in game.table.coin, "fee": face.free and can.fee, "a spent spell": face.spent}
    game.reached.update(filter(notes.get, notes))
    copies = [at for at, each in enumerate(state.cards(place)) if each is card]
    return [(p, _played(game, state, place, at, face, tapped)) for p, at in one_copy(state, place, copies)]


def _played(game, state, place, at, face, tapped):
    can = face.abilities
    state, mark = state.marked(place, at)
    state = happen(game, state.note("plays", face), "played", face, place, at)
    if face.is_cast:
        state = happen(game, state.note("casts", face) if face.spent else state, "cast", face, place, at)
    enters = face.free if can.leaves else not face.spent
    if enters:
        state = enter(game, state.take(place, at), getattr(state, place)[at], face, tapped)
    else:
        state = state.move(place, at, "resolving")
        if can.leaves and face.gives and not tapped:
            state = state._replace(unspent=state.unspent.gain(face.gives, snow="snow" in face.tags))
    source, goes_to = Source(face, mark), can.goes_to or "graveyard"
    if _is_priced(can.does):
        steps = [(run, can.does, source, 0, True)]
    else:
        steps = [(run_triggers, "early"), (run, can.does, source)]
    if can.leaves:
        return state.then((put_away, source, goes_to), *steps)
    return state.then(*steps, *[(put_away, source, goes_to)] * face.spent)


def put_away(game, state, source, to):
    return sure(send(game, state, *state.find(source.mark), to).then((settle, to == "deck")))


def _repeats(game, card, use):
    return use.repeats or (use.leaves and not use.taps and len(game.uses(card)) > 1)


def _can_use(game, state, at, use):
    piece = state.play[at]
    if (piece.used and not _repeats(game, piece.card, use)) or (use.taps and piece.tapped):
        return False
    if use.when and not holds(use.when, state.view(game.table, current=piece.card, itself=piece)):
        return False
    aside = ("play", at) if use.leaves or (use.does and use.does[0].other) else None
    return bool(_paid_for_use(game, state, at, use)) and _meets_price(game, state, use.does, aside)


def _paid_for_use(game, state, at, use):
    if use.taps and not (state := take_back(state, at)):
        game.reached.add("spent mana bars a tap")
        return None
    unspent = state.unspent.pay(use.cost, state.cards("play"))
    return unspent and state._replace(unspent=unspent)


def take_use(game, state, at, use):
    piece, card = state.play[at], state.play[at].card
    notes = {"use": True, "use taps": use.taps, "use leaves": use.leaves, "other use": use.name}
    notes |= {"use repeats": use.repeats and card in state.uses, "a granted use": use not in card.abilities.uses}
    notes["copies differ in counters"] = any(p.card is card and p.counters != piece.counters for p in state.play)
    game.reached.update(filter(notes.get, notes), game.words_in(use.when))
    state, mark = _paid_for_use(game, state, at, use).marked("play", at)
    state = state.change("play", at, tapped=piece.tapped or use.taps, used=piece.used or not _repeats(game, card, use))
    state, source = happen(game, state.note("uses", card), "used", card, "play", at), Source(card, mark)
    return sure(state.then(*[(put_away, source, use.goes_to)] * use.leaves, (run, use.does, source)))
