"""Compile a deck, a ruleset and a question into a Scenario."""

from dataclasses import replace

from pipeline.cards.cost import Cost
from pipeline.cards.deck import MOST_CARDS, Card, Deck
from pipeline.cards.names import fold
from pipeline.errors import InputError
from pipeline.rules.builder import Builder
from pipeline.rules.casting import Cast, colours_wanted, play_of, price_of
from pipeline.rules.identity import identify
from pipeline.rules.paying import can_pay
from pipeline.rules.question import Question
from pipeline.rules.rewrite import by_turn, fixed, for_any_card, group, regrouped
from pipeline.rules.rulebook import Rulebook
from pipeline.rules.ruleset import Ruleset, Seat
from pipeline.rules.scenario import Deal, Kind, Mulligan, NewHand, Query, Redraw, Replace, Scenario, Swap
from pipeline.rules.selectors import Selectors
from pipeline.rules.thresholds import Rule


def assemble(deck: Deck, ruleset: Ruleset, question: Question, seat: Seat, seed: int = 0) -> Scenario:
    if deck.size > MOST_CARDS:
        raise InputError(
            f'The deck "{deck.name}" has {deck.size:,} cards, past the limit of {MOST_CARDS:,}. Use fewer.'
        )
    if question.measure is not None or question.start or question.play is not None:
        raise InputError("measure, start and play cannot be asked yet.", "Remove them.")
    turns = _turns(question, seat)
    scenario_id, definition = identify(deck, ruleset, question, seat, seed)
    cards = _cards(deck)
    book = Rulebook(Selectors(deck, cards, ruleset.payment), ruleset, question, seat)
    colours = colours_wanted(deck, cards, book.casts) if book.casts else []
    payable = [_payable(cost, cards) for cost in book.casts]

    # What the mechanism and can_cast know of a card, beyond what the rules count.
    traits = [
        Kind(
            count=0,
            cards=(),
            copies=(card.count if card.name else min(card.count, deck.blank_copies)) if book.mechanism == "swap" else 1,
            guaranteed=position in book.guaranteed,
            source=play_of(card, colours) if book.casts else None,
        )
        for position, card in enumerate(cards)
    ]
    groups = group([book.goal, book.given, book.mulligan, book.redeal_until, *book.bottom, *payable], traits)
    return Scenario(
        id=scenario_id,
        definition=definition,
        seat=seat,
        kinds=tuple(_kind(traits[members[0]], [cards[member] for member in members]) for members in groups),
        deal=Deal(
            hand=ruleset.hand[seat],
            draws=tuple(int(turn > (seat == "first" and not ruleset.first_draws)) for turn in range(turns[-1] + 1)),
            redeal_until=regrouped(book.redeal_until, groups),
            prizes=ruleset.prizes,
            draws_from_full_deck=ruleset.mulligan.draws_from == "full_deck",
        ),
        mulligan=_mulligan(book, ruleset, seat, groups),
        query=Query(
            turns=turns,
            goals=_goals(regrouped(book.goal, groups), turns, len(groups)),
            given=fixed(regrouped(book.given, groups), turn=turns[-1]),
            casts=tuple(
                Cast(price_of(cost, colours), regrouped(rule, groups))
                for cost, rule in zip(book.casts, payable, strict=True)
            ),
        ),
    )


def _mulligan(book: Rulebook, ruleset: Ruleset, seat: Seat, groups: list[list[int]]) -> Mulligan | None:
    keys, rule, best = ruleset.mulligan, regrouped(book.mulligan, groups), book.wants_best
    match book.mechanism:
        case "swap":
            return Swap(rule, best, keys.times[seat], keys.bars == "offered")
        case "replace":
            return Replace(rule, best, ruleset.hand[seat])
        case "redraw":
            hands = tuple(NewHand(*hand) for hand in ruleset.redraws(seat))
            bottom = tuple(regrouped(each, groups) for each in book.bottom)
            return Redraw(rule, best, hands, bottom, keys.guarantee.counts if keys.guarantee else ())
    return None


def _turns(question: Question, seat: Seat) -> range:
    last = question.turns - (question.coin and seat == "second")
    if last < max(0, question.from_turn):
        raise InputError(
            "With coin the second seat stops a turn earlier, and has no turn left to ask about. Raise turns."
        )
    return range(question.from_turn, last + 1)


def _cards(deck: Deck) -> list[Card]:
    """In an order that depends only on what the id hashes. Blanks come last: the whole sets, then a short one."""
    short = deck.blanks % deck.blank_copies
    named = sorted(deck.cards, key=lambda card: fold(card.name))
    return [card for card in [*named, Card("", deck.blanks - short), Card("", short)] if card.count]


def _kind(traits: Kind, cards: list[Card]) -> Kind:
    return replace(traits, count=sum(card.count for card in cards), cards=tuple((c.name, c.count) for c in cards))


def _payable(cost: Cost, cards: list[Card]) -> Rule:
    builder = Builder()
    return builder.rule(can_pay(builder, cost, cards, "influence"))


def _goals(goal: Rule, turns: range, kinds: int) -> tuple[Rule, ...]:
    def on(turn: int, rule: Rule) -> Rule:
        if turn > 0:
            return rule
        not_yet = {"mulligans": 0, "prized": 0} if turn < 0 else {}
        return for_any_card(fixed(rule, cast=0, **not_yet), kinds)

    return tuple(map(on, turns, by_turn(goal, turns)))
