"""Which cards to take, which to discard or ink, and which to put under the deck after a mulligan."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from pipeline.answers.auto.move import Move, Step
from pipeline.answers.auto.needs import ALL, GONE, IN_PLAY, Need
from pipeline.answers.auto.phrases import NO, YES, Cards, all_of, unless
from pipeline.answers.auto.plan import Plan, grouped, homes
from pipeline.answers.auto.trials import Choices
from pipeline.language.cost import Cost
from pipeline.language.names import fold
from pipeline.language.steps import AWAY, INTO_PLAY

Wish = tuple[Cards, str]  # these cards, on this condition

_FEW = 4  # helpers that are ranked one by one


def take_rules(plan: Plan, choices: Choices) -> list[str]:
    steps = [(move, step) for move, step in _steps(plan) if _takes(step)]
    among = _union(plan.moves.dealt if step.said.rest == "top" else step.cards for _, step in steps)
    if not among or (len(among) == 1 and all(step.said.verb != "scry" for _, step in steps)):
        return []
    scries = frozenset(move.face for move, step in steps if step.said.verb == "scry")
    choosers = frozenset(move.face for move, _ in steps)
    forced = unless(plan.moves.count("source", scries, choosers))  # what a scry takes, it keeps on top
    keeps_helpers = choices.pick("scry keeps helpers", [forced, YES])
    helpers = [(cards, keeps_helpers) for cards in _helpers(plan)]
    groups = {
        "pieces": list(_pieces(plan, choices)),
        "colours": list(_colours(plan, choices)),
        "lands": list(_lands(plan)),
        "more": [(need.cards, unless(plan.needs.has(need))) for need in plan.needs.pieces if _is_broad(plan, need)],
        **{f"helpers {number}": [wish] for number, wish in enumerate(helpers)},
    }
    groups["fodder"] = [(plan.fodder(), forced)]
    groups = {key: [wish for wish in wishes if wish[0] & among] for key, wishes in groups.items()}
    wishes = [*_sent_elsewhere(plan, choosers), *(wish for each in choices.order("take", groups) for wish in each)]
    avoided = plan.needs.among("count", "in_hand", most=True) | plan.needs.among("drawn")
    wishes += [(_best_lands(plan, among), forced), (plan.moves.held - avoided if avoided else frozenset(), forced)]
    return _rules(plan, wishes, among, may_stop=bool(scries))


def _steps(plan: Plan) -> Iterator[tuple[Move, Step]]:
    """Those that may run: of the moves that are made, and the triggers of a start's cards too."""
    there = plan.moves.game.start.played if plan.moves.game.start else ()
    yield from ((move, step) for move in plan.made for step in move.steps + move.triggered)
    yield from ((move, step) for move in plan.moves.every if move.face in there for step in move.triggered)


def _takes(step: Step) -> bool:
    return step.said.verb in ("search", "look", "put", "scry")


def _is_broad(plan: Plan, need: Need) -> bool:
    return need.copies == ALL or bool(plan.moves.lands and need.cards >= plan.moves.lands)


def _sent_elsewhere(plan: Plan, choosers: Cards) -> Iterator[Wish]:
    """What goes straight into play, on top or away is chosen for that place."""
    dumps = frozenset(move.face for move in plan.thinners if any(step.said.to in AWAY for step in move.steps))
    if not plan.needs.among(*GONE):
        yield plan.moves.dealt - plan.needs.cards - homes(plan.helpers), plan.moves.count("source", dumps, choosers)
    for need in plan.needs.wanted:
        places = {**GONE, **dict.fromkeys(IN_PLAY, INTO_PLAY), "drawn": ("top",)}.get(need.word, ())
        steps = [(move, step) for move, step in _steps(plan) if _takes(step) and step.said.to in places]
        sources = frozenset(move.face for move, step in steps if step.cards & need.cards)
        if sources and not _is_broad(plan, need):
            word = "played" if need.word in IN_PLAY and need.word != "in_play" else need.word
            unmet = unless(plan.moves.some(word, need.cards, need.copies))
            yield need.cards, all_of(plan.moves.count("source", sources, choosers), unmet)


def _pieces(plan: Plan, choices: Choices) -> Iterator[Wish]:
    """The card that completes the goal, or else the missing one that is hardest to draw."""
    needs = plan.needs
    pieces = {str(number): need for number, need in enumerate(needs.pieces) if not _is_broad(plan, need)}
    ordered = choices.order("pieces", pieces)
    for number, need in enumerate(ordered):
        for other in ordered[:number]:
            if need.cards & other.cards not in (need.cards, other.cards):
                yield need.cards & other.cards, all_of(unless(needs.has(other)), unless(needs.has(need)))
    if len(needs.ways) > 1:
        yield from ((need.cards, needs.completed_by(need.cards)) for need in ordered)
    for need in ordered:
        if need.word == "distinct":
            singles = [frozenset([card]) for card in sorted(need.cards)]
            yield from ((card, unless(plan.moves.some("count", card))) for card in singles)
        else:
            yield need.cards, unless(needs.has(need))


def _colours(plan: Plan, choices: Choices) -> Iterator[Wish]:
    """can_pay is brief, but it takes a search that is still in hand for every colour that it could find."""
    cards, held = plan.moves.game.cards, plan.moves.held
    has_searches = any(cards[n].provides and plan.moves.provides(n) == Cost() for n in held)
    for cost in choices.order("colours to take", {str(cost): cost for cost in plan.colours()}):
        giving = [move for move in plan.lands if plan.gives(move.gives, cost.symbols[0]) and not move.mode]
        sources = frozenset(n for n in plan.moves.everywhere if plan.gives(plan.moves.provides(n), cost.symbols[0]))
        counts = has_searches and choices.pick("count sources", [len(sources) <= _FEW, len(sources) > _FEW])
        yield (
            homes(giving),
            unless(plan.moves.some("count", sources, len(cost.symbols)) if counts else plan.can_pay(cost)),
        )


def _lands(plan: Plan) -> Iterator[Wish]:
    if plan.mana and plan.moves.lands:
        yield plan.moves.lands, plan.short_of_mana()


def _best_lands(plan: Plan, among: Cards) -> Cards:
    """Those that give the most of the colours wanted."""
    symbols = {cost.symbols[0] for cost in plan.colours()}
    lands = [move for move in plan.lands if move.home in among and not move.mode]
    by_colours = grouped(lands, lambda move: sum(plan.gives(move.gives, symbol) for symbol in symbols))
    return homes(by_colours[max(by_colours)]) if len(by_colours) > 1 else frozenset()


def _helpers(plan: Plan) -> list[Cards]:
    """The cards that help, the most useful first."""
    searches = sorted(plan.diggers, key=lambda move: (move.wipes_hand, not move.finds & plan.needs.cards, -move.draws))
    parts = [[move for move in plan.ramp if move.burst > 0], plan.ramp, plan.bursts]
    digging = [[move for move in searches if move.finds & plan.needs.cards], searches]
    if len(homes(searches)) <= _FEW:
        digging = [[move] for move in searches]
    ranked, seen = [], plan.moves.lands
    for moves in [*digging, *parts, plan.enablers] if plan.needs.pieces else [*parts, *digging, plan.enablers]:
        if cards := homes(moves) - seen:
            ranked.append(cards)
            seen |= cards
    return ranked


def discard_rules(plan: Plan, choices: Choices) -> list[str]:
    steps = [(move, step) for move, step in _steps(plan) if step.said.verb == "discard"]
    steps = [(move, step) for move, step in steps if not step.takes_all or step.said.to == "top"]
    among = _union(step.cards for _, step in steps)
    if ink := plan.moves.ruleset.play.ink:
        cards = plan.moves.game.cards
        among |= {n for n in plan.moves.held if ink.tag is None or fold(ink.tag) in cards[n].tags}
    from_play = frozenset(move.face for move, step in steps if step.said.source == "play" and step.cards != {move.face})
    plain = homes(move for move in plan.lands if move.burst == 1 and not move.steps and not move.mode)
    returned = (
        plain - plan.needs.named(),
        plan.moves.count("source", from_play, frozenset(move.face for move, _ in steps)),
    )
    dying = frozenset(n for n in plan.moves.held if plan.moves.game.cards[n].effects.own("dies")) - plan.needs.named()
    killed = _union(step.cards for _, step in steps if (step.said.source, step.said.to) == ("play", "graveyard"))
    paying_back = dying & killed - plan.moves.lands, returned[1]
    lands = plan.mana if plan.moves.lands else 0
    return _rules(plan, [paying_back, returned, *least_missed(plan, choices, lands)], among & plan.moves.held) or [
        YES
    ] * bool(ink)


def least_missed(plan: Plan, choices: Choices, lands: int) -> Iterator[Wish]:
    """All the cards, in the order in which to give them up. So many lands are worth keeping."""
    needs, moves = plan.needs, plan.moves
    helpers = [cards - needs.cards for cards in _helpers(plan)]
    kept_lands = moves.lands | homes(plan.lands) if lands else frozenset()
    yield needs.among("gone", "in_graveyard") - needs.named(), YES
    yield homes(move for move in plan.goals if "graveyard" in move.zones), YES
    yield from ((need.cards, moves.some("count", need.cards, need.copies + 1) if need.copies else YES)
                for need in needs.limits if need.word in ("count", "in_hand"))  # fmt: skip
    yield moves.held - needs.cards - needs.named() - kept_lands - _union(helpers), YES
    spare: dict[str, Cards] = defaultdict(frozenset)
    for card in sorted(needs.cards & moves.held):
        enough_lands = moves.some("count", kept_lands, lands + 1) if card in kept_lands else YES
        spare[all_of(needs.spare(card), enough_lands)] |= {card}
    groups = {
        "spare": [(cards, condition) for condition, cards in spare.items()],
        "spare lands": [(kept_lands - needs.cards, moves.some("count", kept_lands, lands + 1))] * bool(kept_lands),
        **{f"helpers {number}": [(cards, YES)] for number, cards in reversed(list(enumerate(helpers)))},
        "lands": [(kept_lands - needs.cards, YES)] * bool(kept_lands - needs.cards),
        **{f"piece {number}": list(_given_up(plan, need, lands)) for number, need in enumerate(needs.pieces[::-1])},
    }
    if any(need.copies == ALL for need in needs.pieces):
        groups["lands"] = groups.pop("lands")
    yield from (wish for each in choices.order(f"discard {lands}", groups) for wish in each)


def _given_up(plan: Plan, need: Need, lands: int) -> Iterator[Wish]:
    """Of the cards of a curve, the dearest goes first."""
    if need.word != "played_cost":
        yield need.cards, YES
        return
    moves = plan.moves
    spells = grouped([move for move in plan.goals if not move.using and not move.mode], lambda move: move.price)
    yield need.cards - moves.lands - _union(map(homes, spells.values())), YES
    yield moves.lands, moves.some("count", moves.lands, lands + 1)
    yield _union(homes(each) for price, each in spells.items() if price > plan.question.turns), YES
    for price in sorted(spells, reverse=True)[:8]:
        yield homes(spells[price]), YES


def bottom_rules(plan: Plan, choices: Choices, lands: int) -> list[str]:
    return _rules(plan, least_missed(plan, choices, lands), plan.moves.dealt)


def _rules(plan: Plan, wishes: Iterable[Wish], among: Cards, may_stop: bool = False) -> list[str]:
    """A rule that is true of all the cards that are left would change nothing, unless none need be chosen."""
    rules, left = [], among
    for cards, condition in wishes:
        if cards & left and condition != NO and (may_stop or not left <= cards):
            rules.append(
                all_of(plan.moves.count("card", cards & left, left if len(cards & left) > 2 else among), condition)
            )
        if condition == YES:
            left -= cards
    return list(dict.fromkeys(rules))


def _union(sets: Iterable[Cards]) -> Cards:
    return frozenset[int]().union(*sets)
