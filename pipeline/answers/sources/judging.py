"""Judge each colour of a deck as Frank Karsten does, and call it short only with a change of lands that helps."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from pipeline.answers.sources.castable import uncastable_by
from pipeline.answers.sources.changes import (
    LandChange,
    Trades,
    basic_for,
    changed,
    with_lands_to_add,
)
from pipeline.answers.sources.colours import in_order, name_of
from pipeline.answers.sources.demands import Demand, demands_of, outside_the_identity
from pipeline.answers.sources.mending import Mending
from pipeline.answers.sources.report import TOLERABLE, Colour, ColourReport, CountedSource
from pipeline.answers.sources.supply import FEWEST_LANDS, ManaSupply, read_for_sources, relies_on_lands
from pipeline.cards.deck import Card, Deck
from pipeline.cards.missing import lacking, quoted_names
from pipeline.rules.ruleset import Ruleset

_LEAST_GAIN = 0.007  # of a change, in the share of coloured spells that have their colours
_MENDED = 0.01  # what a change must add to the chance of a colour that it is said to mend
_MOST_WITHOUT_DATA = 0.15  # of the deck
_MOST_UNKNOWN = 1 / 4  # of the lands, or of the deck


def judge_colours(deck: Deck, ruleset: Ruleset) -> ColourReport:
    """Return the judgement of each colour. Where none can be judged, the report's `left_out` says why."""
    if not ruleset.pays_with_sources:
        return ColourReport(ruleset)
    supply = ManaSupply(read_for_sources(deck, ruleset), ruleset)
    if why := _why_not_judged(supply):
        return ColourReport(ruleset, left_out=(why,))
    barred = outside_the_identity(supply)
    demands = [each for each in demands_of(supply) if each.card not in barred]
    asked = _by_colour(demands, supply)
    colours = {letter: _judge_colour(letter, some, supply) for letter, some in asked.items()}
    change, helped = _best_change(supply, demands, asked, colours)
    for letter, after in helped.items():
        colours[letter] = replace(colours[letter], change=change, chance_after=after)
    never = set(uncastable_by(supply))
    unknown = f"What {quoted_names(supply.unknown, 3)} provides is unknown, so it is not counted as {supply.tag}."
    illegal = f"The commander's colours do not allow {quoted_names(barred, 3)}, so no land is asked for on its account."
    return ColourReport(
        ruleset,
        tuple(colours.values()),
        change,
        uncastable=tuple(dict.fromkeys(each.card.name for each in demands if each.is_firm and each.card.name in never)),
        left_out=(unknown,) * bool(supply.unknown) + (illegal,) * bool(barred),
    )


def _why_not_judged(supply: ManaSupply) -> str:
    """Return the sentence on why the colours cannot be judged, or "" if they can."""
    deck, lands, lead = supply.deck, supply.chances.lands, "The colours are not judged, as"
    doubtful = [card for card in lacking(deck, "provides") if card.cost is None and not card.provides]
    if sum(card.count for card in supply.unknown) > _MOST_UNKNOWN * lands or (
        sum(card.count for card in doubtful) > _MOST_UNKNOWN * deck.size and lands < 2 * FEWEST_LANDS * deck.size
    ):
        return f"{lead} it is unknown what {quoted_names(supply.unknown or doubtful, 3)} can give."
    if deck.data_tags and sum(card.count for card in _without_data(deck)) > _MOST_WITHOUT_DATA * deck.size:
        return f"{lead} there is no card data for {quoted_names(_without_data(deck), 3)}."
    if not any(each.abilities for each in supply.lands if each.card.count):
        return f"{lead} no {supply.tag} card is known to give one."
    if not relies_on_lands((each.card for each in supply.lands), deck):
        return f"{lead} a deck with only {lands} {supply.tag} cards does not rely on drawing them."
    return ""


def _without_data(deck: Deck) -> list[Card]:
    return [card for card in deck.cards if card.count and {"cost", "tags"} <= card.lacks and not card.provides]


def _by_colour(demands: Sequence[Demand], supply: ManaSupply) -> dict[str, list[Demand]]:
    """Return the firm demands. One that either of two colours pays stands under the commoner."""
    asked = defaultdict(list)
    for demand in filter(lambda each: each.is_firm, demands):
        letters = in_order(demand.colours, supply.payment)
        asked[max(letters, key=lambda letter: supply.lands_giving(frozenset(letter)))].append(demand)
    return {letter: asked[letter] for letter in in_order(asked, supply.payment)}


def _hardest(demands: Sequence[Demand], supply: ManaSupply) -> Demand:
    def hardness(demand: Demand) -> tuple[bool, float, int, int, float]:
        chance = demand.chance(supply)
        return chance < 1, round(demand.target - chance, 9) * (chance < 1), demand.symbols, -demand.turn, demand.weight

    return max(demands, key=hardness)


def _judge_colour(letter: str, demands: Sequence[Demand], supply: ManaSupply) -> Colour:
    hardest = _hardest(demands, supply)
    need = hardest.need(supply)
    same = [
        each
        for each in demands
        if (each.target, each.delay, each.need(supply)) == (hardest.target, hardest.delay, need)
    ]
    alike = sorted(same, key=lambda each: -each.weight)
    counted = [
        CountedSource(source.card.name, source.card.count, round(share, 2), source.is_land)
        for source, share, _ in supply.weights(need)
        if source.card.count
    ]
    weights = sum(each.weight for each in demands)
    sources, wanted = round(2 * supply.count(need).total) / 2, _sources_wanted(hardest, supply)
    if wanted and hardest.chance(supply) < hardest.target:
        sources = min(sources, wanted - 0.5)
    return Colour(
        letter=letter,
        name=name_of(hardest.colours, supply.payment),
        sources=sources,
        wanted=wanted,
        chance=hardest.chance(supply),
        target=hardest.target,
        demand=str(hardest.cost(supply.payment)),
        turn=hardest.turn,
        cards=tuple(each.card.name for each in alike),
        delay=hardest.delay,
        mean_chance=sum(each.weight * each.chance(supply) for each in demands) / weights,
        counted=tuple(sorted(counted, key=lambda each: (not each.is_land, -each.share, -each.copies))),
        tapped=_tapped_lands(hardest, supply),
    )


def _tapped_lands(demand: Demand, supply: ManaSupply) -> float:
    """Return the lands that give the colour, but not in time for turn 1."""
    if demand.turn > 1:
        return 0.0
    need = demand.need(supply)
    later = [each for each in supply.weights(need._replace(turn=2)) if any(g.tapped for g in each.source.abilities)]
    now = {each.source: each.share for each in supply.weights(need)}
    return sum(each.source.card.count * (each.share - now.get(each.source, 0)) for each in later if each.source.is_land)


def _sources_wanted(demand: Demand, supply: ManaSupply) -> int | None:
    """Return the fewest sources that reach the target if only the lands' colours change, or None if none do."""
    count, chances = supply.count(demand.need(supply)), supply.chances
    for wanted in range(1, chances.lands + int(count.others) + 2):
        others = min(count.others, wanted)
        if (
            chances.of(count._replace(lands=wanted - others, others=others), demand.symbols, demand.turn)
            >= demand.target
        ):
            return wanted
    return None


def _is_a_stray(demands: Sequence[Demand], supply: ManaSupply) -> bool:
    """Return whether one lone card asks for a colour that no land gives. Nobody would change the lands for that."""
    first, *others = demands
    return not others and first.weight == 1 and not supply.lands_giving(first.colours)


def _best_change(
    supply: ManaSupply, demands: Sequence[Demand], asked: Mapping[str, Sequence[Demand]], colours: Mapping[str, Colour]
) -> tuple[LandChange | None, dict[str, float]]:
    """Return one change for the whole deck, and for each colour that it mends the chance of its hardest demand."""
    thin = [letter for letter, each in colours.items() if each.chance < TOLERABLE]
    if not (thin := [letter for letter in thin if not _is_a_stray(asked[letter], supply)]):
        return None, {}
    wider = ManaSupply(with_lands_to_add(supply, thin), supply.ruleset)
    trades = Trades(wider, demands)
    if not (more := Mending(trades, wider, asked, thin).best()):
        return None, {}
    # The figures are worked out afresh, since a new basic also changes what the searches find.
    after = ManaSupply(changed(wider.deck, more), supply.ruleset)
    chances = {letter: _hardest(asked[letter], supply).chance(after) for letter in thin}
    helped = {letter: chance for letter, chance in chances.items() if chance > colours[letter].chance + _MENDED}
    before, score = trades.score(), Trades(after, demands).score()
    if not helped or score < before + _LEAST_GAIN or set(uncastable_by(after)) - set(uncastable_by(supply)):
        return None, {}
    real = {card.name for card in supply.deck.cards} | {basic_for(letter, wider).name for letter in thin}
    add, cut = dict((+more).most_common()), dict((-more).most_common())
    return LandChange(add, cut, before, score, frozenset(add) - real), helped
