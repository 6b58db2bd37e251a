"""The table of costs in sentences: what it comes to, and what it takes for granted."""

from collections.abc import Iterator

from pipeline.answers.assumptions import (
    deck_in_words,
    mulligan_in_words,
    play_in_words,
    readings_in_words,
    ruleset_in_words,
)
from pipeline.answers.costs.deck_costs import ALL, AMOUNT, COLOUR_NAMES, SOMETIMES_DEPLETED, Sources
from pipeline.answers.costs.odds import MOST_SEEN, is_simulated
from pipeline.answers.costs.sheets import cards_of, hardest_first
from pipeline.answers.costs.table import CostTable
from pipeline.answers.figures import SIMULATED, Figure, counted
from pipeline.cards.cost import Cost
from pipeline.rules.question import Question
from pipeline.rules.ruleset import SEATS, Payment

_HARDEST = 3
_ENOUGH = 0.9  # of games with a colour on curve
_RARE_SYMBOLS = {
    "X": "X is 0",
    "P": "Phyrexian mana is paid with life",
    "S": "snow is any mana",
    "2": "{2/W} and its like are paid either way",
}


def verdict_of(table: CostTable) -> list[str]:
    """The hardest cards, and the colour that is short."""
    hardest = hardest_first(table)[:_HARDEST]
    verb = "cast" if table.all_played else "pay"
    named = [f"{cards_of(odds, 1)} at {odds.wanted.cost}, {figure}" for figure, odds in hardest]
    return [f"Hardest to {verb} on curve going first: {'; '.join(named)}."] * bool(named) + [*_short_colour(table)]


def assumed_by(table: CostTable) -> list[str]:
    opening = _of_opening(table, table.mulligan) if table.mulligan else []
    playing = _of_playing(table, table.playing) if table.playing else []
    return [deck_in_words(table.deck, table.ruleset), *_of_paying(table), *opening, *playing, _of_engines(table)]


def _short_colour(table: CostTable) -> Iterator[str]:
    colours = [
        (figure, part, odds)
        for odds in table.costs
        for name, part in odds.wanted.parts.items()
        if part.symbols and (figure := odds.parts[name].get(odds.seen_on_curve["first"]))
    ]
    if colours and (payment := table.ruleset.payment):
        figure, part, odds = min(colours, key=lambda each: each[0].probability)
        yield colour_verdict(figure, part, odds.wanted.turn, cards_of(odds, 1), table.sources, payment)


def colour_verdict(figure: Figure, part: Cost, turn: int, cards: str, sources: Sources, payment: Payment) -> str:
    """Of the demand for one colour that is least often met on curve, going first."""
    letters, short = part.symbols[0], figure.probability < _ENOUGH
    colour = " or ".join(COLOUR_NAMES[payment].get(letter, letter) for letter in letters)
    counts = sources.get("/".join(letters))
    lead = f"The colour that is short is {colour}" if short else "No colour is short"
    return (
        f"{lead}: with {counted(counts[ALL], 'source') if counts else 'its sources'} and no mulligan, {part} is there "
        f"by turn {turn} for {cards} in {figure} of games{'' if short else ', and that is the least'}."
    )


def _of_paying(table: CostTable) -> Iterator[str]:
    ruleset, amount = table.ruleset, AMOUNT[table.ruleset.payment or ""]
    yield "With no mulligan, and by cards seen: cards come off the top of a shuffled deck, with no second deal." + (
        f" Past {table.deck.size} cards, the whole deck is seen." if table.deck.size < MOST_SEEN else ""
    )
    yield (
        "Having the sources (can_pay): every source seen counts, whatever the order and timing of playing it, and you "
        "need not hold the card itself. No other card effects are played."
    )
    draws = "Both seats draw" if ruleset.first_draws else "The first seat draws no card"
    yield f"On curve is turn N for a cost of N {amount}, and turn 1 for 0. {draws} on turn 1."
    if ruleset.payment == "mana":
        if table.deck.data_tags:
            yield "As a source, by the card data, a land gives one mana and any other card none."
        letters = {letter for odds in table.costs for symbol in odds.wanted.cost.symbols for letter in symbol}
        if read := [reading for letter, reading in _RARE_SYMBOLS.items() if letter in letters]:
            yield f"In costs, {'; '.join(read)}."
    if any(odds.given_lands is not None for odds in table.costs):
        yield "Enough lands is N or more for a cost of N mana, whatever they or other cards give."


def _of_opening(table: CostTable, play: Question) -> Iterator[str]:
    opening = [ruleset_in_words(table.deck, table.ruleset, SEATS), *mulligan_in_words(table.ruleset, play)]
    yield " ".join(["With your mulligan.", *opening])
    if len(table.auto_mulligans) == 1:
        rule, *under = mulligan_in_words(table.ruleset, table.auto_mulligans[0], "Auto wrote")
        yield rule + " What goes under the deck suits each cost." * bool(under)
    elif table.auto_mulligans:
        yield "Auto writes a mulligan for each cost. No one mulligan gives all these odds."
    if play.wants_best and table.ruleset.mulligan.mechanism != "none":
        yield "Each cost has its own best mulligan, aimed at its on-curve turn. No one mulligan gives all these odds."
    if any(seat.can_cast for odds in table.costs for seat in odds.opening.values()):
        sometimes = " Power that is sometimes depleted counts as undepleted."
        yield (
            "Played in time (can_cast): one power a turn, waiting for depleted power and paying for other sources. "
            "The play is perfect, knowing the draws, so these odds are an upper bound."
        ) + (sometimes if table.sources[ALL][SOMETIMES_DEPLETED] else "")


def _of_playing(table: CostTable, playing: Question) -> Iterator[str]:
    yield " ".join(
        [
            "Casting (can_cast): with the cards played from turn 1, what is unspent at some moment of the on-curve "
            "turn pays the cost. You need not hold the card.",
            *table.ruleset.assumed_of_play(playing=True),
        ]
    )
    own = playing.plays_auto or playing.plays_best
    yield " ".join(
        [*play_in_words(playing), *["Each cost has its own play, so no one player gets all these odds."] * own]
    )
    yield from readings_in_words(table.deck)


def _of_engines(table: CostTable) -> str:
    for odds in table.costs:
        seats = odds.opening.values()
        series = [odds.by_cards_seen, odds.given_lands or {}, *odds.parts.values(), *(seat.by_turn for seat in seats)]
        singles = [figure for seat in seats for figure in (seat.can_cast, seat.given_lands) if figure]
        singles += odds.played.values()
        if any(map(is_simulated, series)) or any(figure.interval for figure in singles):
            return (
                f"{SIMULATED} marks odds simulated from {table.trials:,} games, with 95% intervals. The rest are exact."
            )
    return "All odds are exact."
