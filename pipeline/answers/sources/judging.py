"""Judge each colour of a deck as Frank Karsten does, and call it short only with a change of lands that helps."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from pipeline.answers.sources.castable import uncastable_by
from pipeline.answers.sources.changes import (
    Change,
    Copies,
    Trades,
    basic_for,
    changed,
    dual_of,
    is_basic,
    with_lands_to_add,
)
from pipeline.answers.sources.colours import in_order, name_of
from pipeline.answers.sources.demands import Demand, demands_of
from pipeline.answers.sources.report import Colour, ColourReport, Counted
from pipeline.answers.sources.supply import Source, Supply, read_for_sources
from pipeline.cards.deck import Deck
from pipeline.cards.missing import lacking, quoted_names
from pipeline.rules.ruleset import Ruleset

NEAR = 0.05  # a chance that is within this of its target raises no alarm
LEAST_GAIN = 0.01  # of a change, in the share of coloured spells that have their colours
BAD, BAD_IN_THE_MEAN = 0.6, 0.8  # below these, the hardest demand or a colour's mean makes it badly short

_FEWEST_LANDS = 1 / 6  # of the deck
_MOST_UNKNOWN = 1 / 4  # of the lands, or of the deck


def judge_colours(deck: Deck, ruleset: Ruleset) -> ColourReport:
    """It raises nothing. Where the colours cannot be judged, the report has none, and `left_out` says why."""
    if not ruleset.pays_with_sources:
        return ColourReport(ruleset)
    supply = Supply(read_for_sources(deck, ruleset), ruleset)
    if why := _why_not(supply):
        return ColourReport(ruleset, left_out=(why,))
    demands = demands_of(supply)
    asked = _by_colour(demands, supply)
    colours = {letter: _colour(letter, some, supply) for letter, some in asked.items()}
    change, helped = _change(supply, demands, asked, colours)
    for letter, after in helped.items():
        colours[letter] = replace(colours[letter], change=change, chance_after=after)
    never = set(uncastable_by(supply))
    unknown = f"What {quoted_names(supply.unknown, 3)} provides is unknown, so it is not counted as {supply.tag}."
    return ColourReport(
        ruleset,
        tuple(colours.values()),
        change,
        uncastable=tuple(dict.fromkeys(each.card.name for each in demands if each.is_firm and each.card.name in never)),
        left_out=(unknown,) * bool(supply.unknown),
    )


def _why_not(supply: Supply) -> str:
    deck, lands, lead = supply.deck, supply.chances.lands, "The colours are not judged, as"
    doubtful = [card for card in lacking(deck, "provides") if card.cost is None and not card.provides]
    if sum(card.count for card in supply.unknown) > _MOST_UNKNOWN * lands or (
        sum(card.count for card in doubtful) > _MOST_UNKNOWN * deck.size and lands < 2 * _FEWEST_LANDS * deck.size
    ):
        return f"{lead} it is unknown what {quoted_names(supply.unknown or doubtful, 3)} can give."
    if not any(each.gifts for each in supply.lands if each.card.count):
        return f"{lead} no {supply.tag} card is known to give one."
    if lands < _FEWEST_LANDS * deck.size:
        return f"{lead} a deck with only {lands} {supply.tag} cards does not rely on drawing them."
    return ""


def _by_colour(demands: Sequence[Demand], supply: Supply) -> dict[str, list[Demand]]:
    """Return the firm demands. One that either of two colours pays stands under the commoner."""
    asked = defaultdict(list)
    for demand in filter(lambda each: each.is_firm, demands):
        letters = in_order(demand.colours, supply.payment)
        asked[max(letters, key=lambda letter: supply.lands_giving(frozenset(letter)))].append(demand)
    return {letter: asked[letter] for letter in in_order(asked, supply.payment)}


def _chance(demand: Demand, supply: Supply, more: Mapping[str, int] = {}) -> float:
    return supply.chances.of(supply.count(demand.need(supply), more), demand.symbols, demand.turn)


def _colour(letter: str, demands: Sequence[Demand], supply: Supply) -> Colour:
    def hardness(demand: Demand) -> tuple[float, int, int, float]:
        return round(demand.target - _chance(demand, supply), 9), demand.symbols, -demand.turn, demand.weight

    ranked = sorted(demands, key=hardness, reverse=True)
    hardest = ranked[0]
    need = hardest.need(supply)
    alike = [each for each in ranked if each.target == hardest.target and each.need(supply) == need]
    counted = [
        Counted(source.card.name, source.card.count, round(share, 2), source.is_land)
        for source, share, _ in supply.weights(need)
        if source.card.count
    ]
    weights = sum(each.weight for each in demands)
    return Colour(
        letter=letter,
        name=name_of(hardest.colours, supply.payment),
        sources=round(2 * supply.count(need).total) / 2,
        wanted=_wanted(hardest, supply),
        chance=_chance(hardest, supply),
        target=hardest.target,
        demand=str(hardest.cost(supply.payment)),
        turn=hardest.turn,
        cards=tuple(each.card.name for each in alike),
        delay=hardest.delay,
        mean_chance=sum(each.weight * _chance(each, supply) for each in demands) / weights,
        counted=tuple(sorted(counted, key=lambda each: (not each.is_land, -each.share, -each.copies))),
        tapped=_tapped(hardest, supply),
    )


def _tapped(demand: Demand, supply: Supply) -> float:
    """Return the lands that give the colour, but not in time for turn 1."""
    if demand.turn > 1:
        return 0.0
    need = demand.need(supply)
    later = [each for each in supply.weights(need._replace(turn=2)) if any(g.tapped for g in each.source.gifts)]
    now = {each.source: each.share for each in supply.weights(need)}
    return sum(each.source.card.count * (each.share - now.get(each.source, 0)) for each in later if each.source.is_land)


def _wanted(demand: Demand, supply: Supply) -> int | None:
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


def _change(
    supply: Supply, demands: Sequence[Demand], asked: Mapping[str, Sequence[Demand]], colours: Mapping[str, Colour]
) -> tuple[Change | None, dict[str, float]]:
    """Return one change for the whole deck, and for each colour that it mends the chance of its hardest demand."""
    thin = [letter for letter, each in colours.items() if each.chance < each.target - NEAR]
    if not thin:
        return None, {}
    wider = Supply(with_lands_to_add(supply, thin), supply.ruleset)
    trades, names = Trades(wider, demands), {each.card.name for each in wider.lands}
    basics = [each for each in wider.lands if is_basic(each)]
    idle = [each for each in wider.lands if not any(gift.colours & asked.keys() for gift in each.gifts)]

    def least(letter: str, more: Copies) -> float:
        return min(_chance(each, wider, more) - each.target for each in asked[letter])

    def is_bad(letter: str, more: Copies) -> bool:
        chances = [(each.weight, _chance(each, wider, more)) for each in asked[letter]]
        mean = sum(weight * chance for weight, chance in chances) / sum(weight for weight, _ in chances)
        return min(chance for _, chance in chances) < BAD or mean < BAD_IN_THE_MEAN

    def basics_wanted(more: Copies) -> list[tuple[str, Sequence[Source]]]:
        return [(basic_for(letter, wider).name, basics) for letter in thin if least(letter, more) < 0]

    def others_wanted(more: Copies) -> list[tuple[str, Sequence[Source]]]:
        bad = [letter for letter in thin if is_bad(letter, more)]
        wanted: list[tuple[str, Sequence[Source]]] = [(basic_for(letter, wider).name, idle) for letter in bad]
        for letter in bad:
            wanted += [(dual_of(letter + "".join(each.sure_colours), wider).name, [each]) for each in basics]
        return [(name, cuts) for name, cuts in wanted if name in names]

    more = trades.best(lambda more: [each for each in basics_wanted(more) if each[0] in names])
    if trades.score(more) < trades.score() + LEAST_GAIN and not any(is_bad(letter, {}) for letter in thin):
        return None, {}
    more = trades.best(others_wanted, more)
    after = Supply(changed(wider.deck, more), supply.ruleset)
    gains = {letter: _chance(_hardest(colours[letter], asked[letter]), after) for letter in thin}
    helped = {letter: chance for letter, chance in gains.items() if chance > colours[letter].chance + LEAST_GAIN}
    before, score = trades.score(), Trades(after, demands).score()
    is_worth_it = score >= before + LEAST_GAIN or any(not colours[letter].sources for letter in helped)
    if not (helped and is_worth_it) or set(uncastable_by(after)) - set(uncastable_by(supply)):
        return None, {}
    real = {card.name for card in supply.deck.cards} | {basic_for(letter, wider).name for letter in thin}
    add, cut = dict((+more).most_common()), dict((Counter[str]() - more).most_common())
    return Change(add, cut, before, score, frozenset(add) - real), helped


def _hardest(colour: Colour, demands: Sequence[Demand]) -> Demand:
    return next(each for each in demands if each.card.name == colour.cards[0] and each.turn == colour.turn)
