"""The table of costs in sentences: what it comes to, and what it takes for granted."""

from collections.abc import Iterator

from pipeline.answers.aims.spending import WORD_BY_PAYMENT
from pipeline.answers.assumptions import (
    deck_in_words,
    mulligan_in_words,
    play_in_words,
    readings_in_words,
    restricted_in_words,
    ruleset_in_words,
)
from pipeline.answers.costs.deck_costs import ALL, SOMETIMES_DEPLETED
from pipeline.answers.costs.odds import MOST_SEEN, is_simulated
from pipeline.answers.costs.sheets import cards_of, hardest_first
from pipeline.answers.costs.table import CostOdds, CostTable
from pipeline.answers.figures import SIMULATED
from pipeline.answers.piloting.summary import NOT_PROVED
from pipeline.cards.entry import SIDEBOARD
from pipeline.errors import listing
from pipeline.rules.question import Question
from pipeline.rules.ruleset import SEATS

_AIM = "It aims at paying each cost in turn."
_HARDEST = 3
_RARE_SYMBOLS = {
    "X": "X is 0",
    "P": "Phyrexian mana is paid with life",
    "S": "snow is any mana",
    "2": "{2/W} and its like are paid either way",
}


def verdict_of(table: CostTable) -> list[str]:
    """Return the verdict on the colours, and under play the hardest cards. The sideboard is left out."""
    ranked = hardest_first(table) if table.all_played else []
    hardest = [(figure, odds) for figure, odds in ranked if _is_in_the_game(odds)][:_HARDEST]
    named = [f"{cards_of(odds, 1)} at {odds.wanted.cost}, {figure}" for figure, odds in hardest]
    lead = [f"Hardest to cast on curve going first: {'; '.join(named)}."] * bool(named)
    colours = table.colours.verdict or ["No card depends on a colour."]
    return [*lead, *colours, *table.unread.headline("played figures")]


def assumed_by(table: CostTable) -> list[str]:
    opening = _mulligan_assumptions(table, table.mulligan) if table.mulligan else []
    playing = _play_assumptions(table, table.playing) if table.playing else []
    said = [deck_in_words(table.deck, table.ruleset), *table.colours.assumptions]
    return [*said, *_paying_assumptions(table), *opening, *playing, _engine_sentence(table)]


def _is_in_the_game(odds: CostOdds) -> bool:
    return any(card.zone != SIDEBOARD for card in odds.wanted.cards)


def _paying_assumptions(table: CostTable) -> Iterator[str]:
    ruleset, amount = table.ruleset, WORD_BY_PAYMENT[table.ruleset.payment or ""]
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
            yield "For having the sources, a land gives one mana that any spell can use, and any other card none."
        letters = {letter for odds in table.costs for symbol in odds.wanted.cost.symbols for letter in symbol}
        if read := [reading for letter, reading in _RARE_SYMBOLS.items() if letter in letters]:
            yield f"For having the sources, {'; '.join(read)}."
    if any(odds.given_lands is not None for odds in table.costs):
        yield "Enough lands is N or more for a cost of N mana, whatever they or other cards give."


def _mulligan_assumptions(table: CostTable, play: Question) -> Iterator[str]:
    opening = [ruleset_in_words(table.deck, table.ruleset, SEATS), *mulligan_in_words(table.ruleset, play, aim=_AIM)]
    yield " ".join(["With your mulligan.", *opening])
    if play.mulligans_auto and table.ruleset.mulligan.mechanism != "none":
        yield "Each cost has its own mulligan, for that cost alone. No one mulligan gives all these odds."
    if play.mulligans_best and table.ruleset.mulligan.mechanism != "none":
        yield "Each cost has its own best mulligan, aimed at its on-curve turn. No one mulligan gives all these odds."
    if found := [
        str(odds.wanted.cost) for odds in table.costs if any(seat.is_lower_bound for seat in odds.opening.values())
    ]:
        yield f"For {listing(found)}: {NOT_PROVED}"
    if any(seat.can_cast for odds in table.costs for seat in odds.opening.values()):
        sometimes = " Power that is sometimes depleted counts as undepleted."
        yield (
            "Played in time (can_cast): one power a turn, waiting for depleted power and paying for other sources. "
            "The play is perfect, knowing the draws, so these odds are an upper bound."
        ) + (sometimes if table.sources[ALL][SOMETIMES_DEPLETED] else "")


def _play_assumptions(table: CostTable, playing: Question) -> Iterator[str]:
    yield " ".join(
        [
            "Casting (can_cast): with the cards played from turn 1, what is unspent at some moment of the on-curve "
            "turn pays the cost. You need not hold the card.",
            *table.ruleset.assumed_of_play(playing=True),
        ]
    )
    own = playing.plays_auto or playing.plays_best
    yield " ".join(
        [
            *play_in_words(playing, aim=_AIM),
            *["Each cost has its own play, so no one player gets all these odds."] * own,
        ]
    )
    yield from readings_in_words(table.deck)
    yield from restricted_in_words(table.deck)


def _engine_sentence(table: CostTable) -> str:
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
