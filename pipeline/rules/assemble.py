"""Compile a deck, a ruleset and a question into a Scenario."""

from dataclasses import replace
from itertools import pairwise, takewhile

from pipeline.cards.deck import MOST_CARDS, Card, Deck
from pipeline.cards.missing import how_to_tag
from pipeline.errors import InputError, listing
from pipeline.language.cost import Cost
from pipeline.notes import inform, warn
from pipeline.rules.bottom import takes_default_bottom, with_default_bottom
from pipeline.rules.builder import Builder, RuleOrNumber
from pipeline.rules.casting import Cast, colours_wanted, play_of, price_of
from pipeline.rules.game_cards import GameCards
from pipeline.rules.identity import identify
from pipeline.rules.idle_actions import without_idle_spells, worth_playing
from pipeline.rules.kinds import Kinds
from pipeline.rules.lasting_goals import as_scored, must_last
from pipeline.rules.measures import Bounds
from pipeline.rules.paying import can_pay
from pipeline.rules.piles import needs_bodies
from pipeline.rules.play import Play
from pipeline.rules.playing import compile_play
from pipeline.rules.question import FEWEST_KEPT, Question, StartingPoint
from pipeline.rules.reach import colours_of, reach_of
from pipeline.rules.rewrite import before_turn_one, by_turn, fixed, for_any_card
from pipeline.rules.rulebook import Rulebook
from pipeline.rules.ruleset import SEATS, Ruleset, Seat
from pipeline.rules.scenario import Auto, Deal, Kind, Mulligan, NewHand, Query, Redraw, Replace, Scenario, Swap
from pipeline.rules.scope import Scope
from pipeline.rules.thresholds import Number, Rule
from pipeline.rules.unplayable import refuse_unplayable


def assemble(deck: Deck, ruleset: Ruleset, question: Question, seat: Seat, seed: int = 0) -> Scenario:
    if deck.size > MOST_CARDS:
        cause = f'The deck "{deck.name}" has {deck.size:,} cards, past the limit of {MOST_CARDS:,}.'
        raise InputError(cause, "Use fewer.", field="deck")
    turns = _turns(question, seat)
    scope, book, play = _compiled(Scope(GameCards(deck, ruleset, question), ruleset, question, seat))
    cards, searched = scope.game.cards, [] if play else [asked.cost for asked in scope.casts]
    colours = colours_wanted(deck, cards, searched) if searched else []
    payable = [_payable(cost, cards) for cost in searched]

    # What the mechanism and can_cast know of a card, beyond what the rules count.
    traits = [
        Kind(
            count=0,
            cards=(),
            copies=_copies(card, deck) if book.mechanism == "swap" else 1,
            guaranteed=position in book.guaranteed,
            source=play_of(card, colours) if searched else None,
        )
        for position, card in enumerate(cards)
    ]
    kinds = Kinds(scope, [*book.rules, *payable], traits, play)
    casts = (Cast(price_of(cost, colours), kinds.rule(rule)) for cost, rule in zip(searched, payable, strict=True))
    scenario = Scenario(
        id="",
        definition="",
        seat=seat,
        kinds=tuple(_kind(traits[members[0]], [cards[member] for member in members]) for members in kinds.groups),
        deal=_deal(scope, book, kinds, turns[-1]),
        mulligan=_mulligan(scope, book, kinds),
        query=Query(turns, casts=tuple(casts)),
        play=play and kinds.play(play),
    )
    _check_deal(scenario, scope)
    if question.start:
        _note_unnamed_cards(question.start, ruleset)
    scenario = replace(scenario, query=_query(scenario, scope, book, kinds))
    if play:
        refuse_unplayable(scenario, scope)
    return _with_defaults(replace(scenario, auto=_auto(scope, book, scenario.query, seed)), scope, seed)


def _with_defaults(scenario: Scenario, scope: Scope, seed: int) -> Scenario:
    """Fill in the choices that follow from the goal, and the id, which covers them."""
    if default_bottom := takes_default_bottom(scenario, scope.question):
        scenario = with_default_bottom(scenario)
    # The best choices aim at the last turn, so the earlier turns would tell nothing.
    if last_turn_only := scenario.query.must_last and scenario.uses_policy:
        scenario = as_scored(scenario)
    key, definition = identify(scope, seed, default_bottom=default_bottom, last_turn_only=last_turn_only)
    return replace(scenario, id=key, definition=definition)


def _compiled(scope: Scope) -> tuple[Scope, Rulebook, Play | None]:
    """Compile the question's rules, and its play if it has any.

    Play is compiled twice: the first pass finds which cards and colours can matter, and the second knows only those.
    """
    book, play = Rulebook(scope), compile_play(scope) if scope.game.playing else None
    book.check_best()
    if play is None:
        return scope, book, None
    if play.ink and not play.ink.matches and (ink := scope.ruleset.play.ink) and ink.tag:
        warn(f'No card is tagged "{ink.tag}", so none is inked. {how_to_tag(scope.game.deck, ink.tag)}')
    if scope.question.plays_best and scope.game.bench and (names := scope.game.bench.left_out):
        cause = "play: best does not evolve, attack, retreat, flip coins or move Energy"
        warn(f"{cause}, so it does not play all of {listing(names)}. For that, set play to auto.")
    actions = worth_playing(play, scope.ruleset, book.asked, book.given) if play.best else play.actions
    reach = reach_of(play, scope.game, actions)
    scope = scope.within(reach)
    book, play = Rulebook(scope), compile_play(scope, colours_of(play, reach))
    return (
        scope,
        book,
        without_idle_spells(play, [book.asked, book.given]) if play.best and needs_bodies(play) else play,
    )


def _auto(scope: Scope, book: Rulebook, query: Query, seed: int) -> Auto | None:
    """Return the settings of the learned pilot, or None if no choice is left to it.

    Beside `play: best`, which only the exact engine follows, an automatic mulligan is solved too.
    """
    question = scope.question
    if question.plays_best or not (question.plays_auto or (question.mulligans_auto and book.leaves_mulligan_open)):
        return None
    soonest = question.soonest and len(query.goals) > 1 and not query.must_last
    knows_prizes = question.plays_auto and scope.prizes > 0
    has_own_rules = (question.plays_auto and (question.take or question.discard)) or (
        book.leaves_mulligan_open and book.bottom
    )
    return Auto(
        not (soonest or knows_prizes or has_own_rules or book.clash_with_best()), soonest, question.effort, seed
    )


def _turns(question: Question, seat: Seat) -> range:
    last = question.turns - (question.coin and seat == "second")
    if last < max(0, question.first_turn):
        cause = "With coin the second seat stops a turn earlier, and has no turn left to ask about."
        raise InputError(cause, "Raise turns.", field="turns")
    return range(question.first_turn, last + 1)


def _copies(card: Card, deck: Deck) -> int:
    return max(1, card.count if card.name else min(card.count, deck.blank_copies))


def _kind(traits: Kind, cards: list[Card]) -> Kind:
    return replace(traits, count=sum(card.count for card in cards), cards=tuple((c.name, c.count) for c in cards))


def _payable(cost: Cost, cards: list[Card]) -> Rule:
    builder = Builder()
    return builder.rule(can_pay(builder, cost, cards, "influence"))


def _deal(scope: Scope, book: Rulebook, kinds: Kinds, last_turn: int) -> Deal:
    ruleset, start = scope.ruleset, scope.game.start and kinds.start(scope.game.start)
    deal = Deal(
        hand=ruleset.hand[scope.seat],
        draws=ruleset.draws_by_turn(scope.seat, last_turn),
        redeal_until=kinds.rule(book.redeal_until),
        prizes=scope.prizes,
        draws_up_to=ruleset.draws_up_to,
        draws_from_full_deck=ruleset.mulligan.draws_from == "full_deck",
        starts_in_hand=kinds.of(scope.game.starts_in_hand()),
    )
    if start is None:
        return deal
    if not scope.game.playing:
        deal = replace(deal, draws_up_to=deal.draws_up_to and deal.draws_up_to + len(start.played))
        start = replace(start, hand=start.hand + start.played, played=())
    draws = tuple(cards * (turn > start.turn) for turn, cards in enumerate(deal.draws))
    return replace(deal, hand=0, draws=draws, start=start)


def _mulligan(scope: Scope, book: Rulebook, kinds: Kinds) -> Mulligan | None:
    keys, rule, best, seat = scope.ruleset.mulligan, kinds.rule(book.mulligan), book.leaves_mulligan_open, scope.seat
    match book.mechanism:
        case "swap":
            return Swap(rule, best, keys.times[seat], keys.bars == "offered")
        case "replace":
            hand = scope.ruleset.hand[seat]
            return Replace(rule, best, hand if keys.most is None else min(hand, keys.most), keys.goes_under)
        case "redraw":
            hands = tuple(NewHand(*hand) for hand in scope.ruleset.redraws(seat))
            if scope.question.mulligans_auto:
                fewest = min(FEWEST_KEPT, scope.ruleset.hand[seat])
                hands = tuple(takewhile(lambda hand: hand.cards - hand.under >= fewest, hands))
            guaranteed = keys.guarantee.counts if keys.guarantee else ()
            return Redraw(rule, best, hands, tuple(map(kinds.rule, book.bottom)), guaranteed, keys.sets_aside)
    return None


def _check_deal(scenario: Scenario, scope: Scope) -> None:
    deal, ruleset, start = scenario.deal, scope.ruleset, scope.question.start
    if deal.draws_from_full_deck and (start or scenario.play):
        key = "start" if start else "play"
        cause = f"{ruleset.name} draws from a full deck, so it cannot follow the cards as {key} must."
        raise InputError(cause, "Choose another ruleset.", field=key)
    if len(deal.starts_in_hand) > deal.hand:
        cause = f"starts_in_hand has {len(deal.starts_in_hand)} cards, and the first hand only {deal.hand}."
        raise InputError(cause, "Name fewer.", field="deck", details=[listing(scope.game.deck.starts_in_hand)])
    if start and start.life is not None and ruleset.play.life is None:
        raise InputError(f"{ruleset.name} counts no life.", "Remove the key life.", place="start", field="start")
    if start and deal.prizes > (left := scenario.size - sum(map(len, start.places.values()))):
        cause = f"{deal.prizes} prizes cannot be dealt from the {left} cards that are left."
        raise InputError(cause, "Lower prizes.", place="start", field="start")
    if start and start.ink is not None and ruleset.play.ink is None:
        raise InputError(f"{ruleset.name} has no ink.", "Remove the key ink.", place="start", field="start")
    sets_aside = isinstance(scenario.mulligan, Redraw) and scenario.mulligan.sets_aside
    hands = [deal.hand, *(hand.cards for hand in scenario.redraws)]
    if sets_aside and scenario.size < (needed := max(map(sum, pairwise(hands)))):
        cause = f"The deck has {scenario.size} cards, and a redraw of {ruleset.name} needs {needed}."
        raise InputError(cause, "Pad it with blanks, with the key size.", field="deck", options=["size"])


def _note_unnamed_cards(start: StartingPoint, ruleset: Ruleset) -> None:
    """Tell the user if a start names fewer cards than a player has seen. The others count as still in the deck."""
    named = len(start.hand + start.played + start.gone + start.exile + start.under)
    turn = 0 if ruleset.draws_up_to else start.turn
    seen = min(ruleset.hand[seat] + sum(ruleset.draws_by_turn(seat, turn)) for seat in SEATS)
    if named < seen:
        inform(
            f"By turn {start.turn} a player has usually seen {seen} cards or more, and the start names {named}. "
            "The others count as still in the deck, so name each card that you have seen."
        )


def _query(scenario: Scenario, scope: Scope, book: Rulebook, kinds: Kinds) -> Query:
    turns, bounds = scenario.turns, _bounds(scenario, scope, kinds)
    given = _on_turn(fixed(kinds.rule(book.given), turn=turns[-1]), turns[-1], scenario, bounds)
    query, asked = replace(scenario.query, given=given), kinds.rule(book.asked)
    if not isinstance(asked, Number):
        query = replace(query, goals=_on_each_turn(asked, scenario, bounds))
        lasting = must_last(asked, replace(scenario, query=query))
        return replace(query, must_last=lasting, on_turn=lasting)
    measures = _on_each_turn(asked, scenario, bounds)
    return replace(query, measures=measures, values=bounds.values(*measures))


def _bounds(scenario: Scenario, scope: Scope, kinds: Kinds) -> Bounds:
    deal, game = scenario.deal, scope.game
    copies = [sum(map(game.most_copies, members)) * (1 + deal.draws_from_full_deck) for members in kinds.groups]
    room = {"prized": deal.prizes}
    if not scenario.play:
        room["hand"] = (len(deal.start.hand) if deal.start else scenario.most_dealt) + deal.draws_by(scenario.last_turn)
        room["drawn"] = deal.draws_by(scenario.last_turn)
    return Bounds(copies, room, len(scenario.redraws), scenario.play)


def _on_each_turn(asked: RuleOrNumber, scenario: Scenario, bounds: Bounds) -> tuple[RuleOrNumber, ...]:
    """Return the goal or measure for each turn. Turns that nothing tells apart share one rule."""
    known: dict[object, RuleOrNumber] = {}
    rules = []
    for turn, rule in zip(scenario.turns, by_turn(asked, scenario.turns), strict=True):
        key = id(rule), min(turn, 1), turn > 0 and scenario.deal.draws[turn]
        if key not in known:
            known[key] = _on_turn(rule, turn, scenario, bounds)
        rules.append(known[key])
    return tuple(rules)


def _on_turn(rule: RuleOrNumber, turn: int, scenario: Scenario, bounds: Bounds) -> RuleOrNumber:
    """Return the rule with what is known of this turn filled in, and `card` expanded where several are drawn."""
    deal = scenario.deal
    if turn <= 0:
        rule = before_turn_one(rule, turn, scenario)
    if turn < 0:
        rule = fixed(rule, mulligans=0, prized=0)
    if deal.start and not deal.draws[turn]:
        return fixed(rule, card=0)
    if not rule.uses("card") or (turn > 0 and deal.draws[turn] <= 1):
        return rule
    values = bounds.values(rule) if isinstance(rule, Number) else range(2)
    return for_any_card(rule, len(scenario.kinds), "just_drawn" if turn > 0 else "hand", values)
