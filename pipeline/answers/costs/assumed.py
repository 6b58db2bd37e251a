"""What the table of costs takes for granted, in words."""

from collections.abc import Iterator

from pipeline.answers.assumptions import assumptions
from pipeline.answers.costs.figure import SIMULATED, is_simulated
from pipeline.answers.costs.plain import MOST_SEEN
from pipeline.answers.costs.sources import ALL, SOMETIMES_DEPLETED
from pipeline.answers.costs.table import CostTable
from pipeline.answers.costs.wanted import AMOUNT
from pipeline.rules.question import Question
from pipeline.rules.ruleset import SEATS

_RARE_SYMBOLS = {
    "X": "X is 0",
    "P": "Phyrexian mana is paid with life",
    "S": "snow is any mana",
    "2": "{2/W} and its like are paid either way",
}


def assumed_by(table: CostTable) -> list[str]:
    deck, *others = assumptions(table.deck, table.ruleset, table.play or Question(goal="True", turns=0), *SEATS)
    opening = [sentence for sentence in others if sentence.startswith(("Ruleset:", "Mulligan:", "Under the deck"))]
    return [deck, *_of_paying(table), *(_of_opening(table, opening) if table.play else []), _of_engines(table)]


def _of_paying(table: CostTable) -> Iterator[str]:
    ruleset, amount = table.ruleset, AMOUNT[table.ruleset.payment or ""]
    yield "Plain deal: cards off the top of a shuffled deck, with no mulligan and no second deal." + (
        f" Past {table.deck.size} cards, the whole deck is seen." if table.deck.size < MOST_SEEN else ""
    )
    yield (
        "can_pay counts every source seen, whatever the order and timing of playing it. It does not ask whether you "
        "hold the card itself. No other card effects are played."
    )
    draws = "Both seats draw" if ruleset.first_draws else "The first seat draws no card"
    yield f"On curve is turn N for a cost of N {amount}, and turn 1 for 0. {draws} on turn 1."
    if ruleset.payment == "mana":
        if table.deck.data_tags:
            yield "By the card data a land gives one mana, and any other card none. A deck file can say otherwise."
        letters = {letter for odds in table.costs for symbol in odds.wanted.cost.symbols for letter in symbol}
        if read := [reading for letter, reading in _RARE_SYMBOLS.items() if letter in letters]:
            yield f"In costs, {'; '.join(read)}."
    if any(odds.given_lands is not None for odds in table.costs):
        yield "Enough lands is N or more for a cost of N mana, whatever they or other cards give."


def _of_opening(table: CostTable, opening: list[str]) -> Iterator[str]:
    yield "The real opening. " + " ".join(opening)
    if table.play and table.play.wants_best and table.ruleset.mulligan.mechanism != "none":
        yield "Each cost has its own best mulligan, aimed at its on-curve turn. No one mulligan gives all these odds."
    if any(seat.can_cast for odds in table.costs for seat in odds.opening.values()):
        sometimes = " Power that is sometimes depleted counts as undepleted."
        yield (
            "can_cast plays one power a turn, waits for depleted power, and pays for other sources first. It plays "
            "perfectly, knowing the draws, so its odds are an upper bound."
        ) + (sometimes if table.sources[ALL][SOMETIMES_DEPLETED] else "")


def _of_engines(table: CostTable) -> str:
    for odds in table.costs:
        seats = odds.opening.values()
        series = [odds.by_cards_seen, odds.given_lands or {}, *odds.parts.values(), *(seat.by_turn for seat in seats)]
        singles = [figure for seat in seats for figure in (seat.can_cast, seat.given_lands) if figure]
        if any(map(is_simulated, series)) or any(figure.interval for figure in singles):
            return (
                f"{SIMULATED} marks odds simulated from {table.trials:,} games, with 95% intervals. The rest are exact."
            )
    return "All odds are exact."
