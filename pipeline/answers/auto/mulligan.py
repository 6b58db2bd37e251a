"""A mulligan for one deck: by the number of lands where the game has them, and else by what the goal asks for."""

from collections.abc import Iterator

from pipeline.answers.auto.needs import ALL, Need
from pipeline.answers.auto.phrases import NO, YES, Cards, all_of, any_of, unless
from pipeline.answers.auto.picks import bottom_rules
from pipeline.answers.auto.plan import Plan, homes
from pipeline.answers.auto.trials import Choices

_LANDS_KEPT = 3  # when cards go under the deck
_MOST_REDRAWS = 3  # for pieces
_CHEAP = (3, 2, 4)  # the dearest card worth keeping for a curve, and others to try


def mulligan_rules(plan: Plan, choices: Choices) -> tuple[str | None, list[str]]:
    """The mulligan rule, and the bottom rules."""
    ruleset, seat, lands = plan.moves.ruleset, plan.seat, _lands(plan)
    if ruleset.mulligan.mechanism == "none" or plan.question.start:
        return None, []
    if ruleset.mulligan.mechanism != "redraw":
        kept = any_of(_kept(plan, choices, lands))
        return NO if kept == NO else unless(kept), []
    starts = _starts(plan, lands)
    rule = _by_lands(plan, lands) if lands else _by_pieces(plan, choices)
    if lands and starts:
        rule = any_of([rule, _too_few(plan, choices, starts)])
    goes_under = rule != NO and any(under for _, under in ruleset.redraws(seat))
    wants_lands = starts and all(need.cards <= lands for need in starts)  # then searches come before spare lands
    kept_lands = choices.pick("lands kept", [2, 1, _LANDS_KEPT]) if wants_lands else _LANDS_KEPT
    bottom = bottom_rules(plan, choices if starts else Choices(), kept_lands if lands else 0) if goes_under else []
    return rule, bottom


def _lands(plan: Plan) -> Cards:
    return (plan.moves.lands | homes(plan.lands)) & plan.moves.dealt


def _by_lands(plan: Plan, lands: Cards) -> str:
    """The usual range for a deck with this share of lands. Two cards down, any hand is kept."""
    moves, ruleset = plan.moves, plan.moves.ruleset
    hand, redraws = ruleset.hand[plan.seat], ruleset.redraws(plan.seat)
    mean = hand * moves.copies(lands) / moves.game.deck.size
    least, most = 2 if mean >= 2.1 else 1 if mean >= 1 else 0, min(hand, round(mean) + 2)
    times = sum(cards - under >= hand - 2 for cards, under in redraws)
    count = moves.count("count", lands, moves.dealt)
    is_bad = any_of([f"{count} < {least}" if least else NO, f"{count} > {most}" if most < hand else NO])
    if least and most < hand:
        is_bad = f"not {least} <= {count} <= {most}"
    return all_of(f"mulligans < {times}" if times < len(redraws) else YES, is_bad)


def _starts(plan: Plan, lands: Cards) -> list[Need]:
    """The particular cards that the goal wants drawn, if it is a matter of those and not of mana."""
    dealt = plan.moves.dealt
    pieces = [need for need in plan.needs.pieces if need.copies != ALL and need.cards & dealt]
    return [need for need in pieces if not need.cards >= lands] if len(plan.needs.ways) == 1 and lands else []


def _too_few(plan: Plan, choices: Choices, pieces: list[Need]) -> str:
    """That the pieces and the searches for them are too few, for as long as a redraw is likely to do better."""
    moves, wanted = plan.moves, sum(need.copies for need in pieces)
    cards = frozenset[int]().union(*(need.cards for need in pieces))
    searches = homes(move for move in plan.diggers if move.finds & cards and not move.using) - cards
    held = [_held(plan, need) for need in pieces] + [moves.count("count", searches, moves.dealt)] * bool(searches)
    score, redraws = " + ".join(held), len(moves.ruleset.redraws(plan.seat))
    options = [NO] + [
        all_of(f"mulligans < {times}", f"{score} < {least}")
        for least in range(wanted, max(0, wanted - 2), -1)
        for times in range(min(redraws, _MOST_REDRAWS), 0, -1)
    ]
    return choices.pick("too few pieces", options, weighty=True)


def _held(plan: Plan, need: Need) -> str:
    count = plan.moves.count("distinct" if need.word == "distinct" else "count", need.cards, plan.moves.dealt)
    return count if need.word == "distinct" else " + ".join(f"({count} >= {n + 1})" for n in range(min(need.copies, 4)))


def _by_pieces(plan: Plan, choices: Choices) -> str:
    """Redraw, while that is free, a hand with no start on the goal."""
    needs, moves = plan.needs, plan.moves
    redraws = moves.ruleset.redraws(plan.seat)
    free = sum(cards - under >= moves.ruleset.hand[plan.seat] for cards, under in redraws)
    if not needs.cards or not free:
        return NO
    scarcest = needs.pieces[0].cards & (
        _cheap(plan, _CHEAP[0]) if needs.pieces[0].word == "played_cost" else needs.cards
    )
    good = [moves.some("count", scarcest), any_of(needs.nearly(way, 0) for way in needs.ways)]
    good += [any_of(needs.nearly(way) for way in needs.ways), moves.some("count", needs.cards | homes(plan.diggers))]
    if len(needs.ways) > 1:
        good.insert(0, moves.some("count", needs.cards))
    return all_of(f"mulligans < {free}" if free < len(redraws) else YES, unless(choices.pick("keep", good)))


def _kept(plan: Plan, choices: Choices, lands: Cards) -> Iterator[str]:
    moves = plan.moves
    avoided = plan.needs.among("count", "in_hand", most=True) - plan.needs.cards
    if avoided and not plan.needs.pieces:
        yield unless(moves.count("card", avoided, moves.dealt))
    for need in plan.needs.pieces:
        cards = _cheap(plan, choices.pick("cheap", _CHEAP)) & need.cards if need.word == "played_cost" else need.cards
        yield _up_to(plan, cards, need.copies)
    yield _up_to(plan, lands, _LANDS_KEPT)
    helpers = {"ramp": plan.ramp, "searches": [move for move in plan.diggers if move.finds & plan.needs.cards]}
    helpers["draws"] = [move for move in plan.diggers if move not in helpers["searches"]]
    for key, each in helpers.items():
        if cards := homes(move for move in each if move.price < plan.question.turns) - plan.needs.cards:
            copies = {"ramp": (1, ALL, 0), "searches": (ALL, 1, 0), "draws": (0, 1, ALL)}[key]
            yield _up_to(plan, cards, choices.pick(f"keep {key}", copies))


def _up_to(plan: Plan, cards: Cards, copies: int) -> str:
    moves = plan.moves
    if not copies or not cards & moves.dealt:
        return NO
    kept, is_all = moves.count("kept", cards, moves.dealt), copies >= moves.copies(cards)
    return all_of(moves.count("card", cards, moves.dealt), YES if is_all else f"{kept} < {copies}")


def _cheap(plan: Plan, most: int) -> Cards:
    cards, moves = plan.moves.game.cards, plan.moves
    return frozenset(n for n in moves.dealt if cards[n].cost and moves.price(cards[n].cost)[1] <= most)
