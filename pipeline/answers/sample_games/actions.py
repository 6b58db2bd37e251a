"""Tell one action of a played game, or one trigger, with all that its steps did."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from pipeline.answers.sample_games import bench
from pipeline.answers.sample_games.bookkeeping import worth_telling
from pipeline.answers.sample_games.changes import CHANGES, listed, phrase_of, tell_changes
from pipeline.answers.sample_games.modes import mode_in_brackets, own_phrase
from pipeline.answers.sample_games.piles import Piles
from pipeline.engines.log import LogEvent, What
from pipeline.engines.policy import NO_CARD
from pipeline.rules.play import Instructions, Listener, Play
from pipeline.rules.thresholds import ALWAYS

ACTIONS = (What.PLAYED, What.USED, What.TRIGGERED, What.RESUMED, What.COPIED, What.INKED, What.ACTIVE)

PHASES = (What.COMBAT, What.COMBAT_DAMAGE, What.SETTLING)
PARTS_OF_ACTIONS = (What.PAID, What.MOVED, What.SHUFFLED, *CHANGES)

_GONE = ("graveyard", "nowhere")
_DRAWS = ("draw", "draw_until")
_OWN_EVENTS = ("enters", "dies", "attacks", "hits")  # their words are for the card that they happen to


def tell_action(
    piles: Piles, play: Play, head: LogEvent, parts: Sequence[LogEvent], does: Instructions
) -> Iterator[str]:
    """Yield the action's line. A trigger that did nothing has none."""
    price = _price(piles, [event for event in parts if event.what == What.PAID])
    steps = [event for event in parts if event.what != What.PAID]
    heading = _heading(piles, play, head, steps) + _chosen_x(play, head, steps) + (f", paying {price}" if price else "")
    told = [*tell_steps(piles, steps, does, head)]
    only_chose = all(event.what == What.CHOSE for event in steps)
    if head.what not in (What.TRIGGERED, What.RESUMED) or (told and not only_chose) or price:
        yield "  " * (head.what != What.ACTIVE) + "; ".join([heading, *told])


def _price(piles: Piles, payments: Sequence[LogEvent]) -> str:
    if piles.words.paying and payments:
        return f"{sum(event.detail for event in payments)} {piles.words.paying}"
    paid = Counter[str]()
    for event in payments:
        is_plain = event.kind == NO_CARD or piles.is_note(event)
        paid[" mana" if is_plain else f" from {piles.name(event)}"] += event.detail
    return ", ".join(f"{amount}{source}" for source, amount in paid.items())


def tell_phase(piles: Piles, head: LogEvent, parts: Sequence[LogEvent]) -> Iterator[str]:
    """Yield the line of an attack, of its damage, or of the moves that no ability makes. An empty one has none."""
    if head.what == What.COMBAT:
        attackers = [piles.name(event) for event in parts if event.what == What.ATTACKED]
        others = [event for event in parts if event.what not in (What.ATTACKED, What.TAPPED)]
        said = [f"attacked with {listed(attackers)}"] * bool(attackers) + [*tell_steps(piles, others)]
    else:
        is_pain = head.what == What.SETTLING and bool(parts) and parts[0].what == What.LIFE
        said = ["lost life for the mana of painful sources"] * is_pain + [*tell_steps(piles, parts)]
    if said:
        yield "  " + "combat damage: " * (head.what == What.COMBAT_DAMAGE) + "; ".join(said)


def _heading(piles: Piles, play: Play, head: LogEvent, steps: list[LogEvent]) -> str:
    """Return the line's first words. Where they tell of the card's own move, that is taken out of `steps`."""
    if play.bench and (heading := bench.bench_heading(piles, play, head, steps)):
        return heading
    if head.what == What.TRIGGERED:
        return _trigger_heading(piles, play, play.listeners[head.detail]).format(piles.name(head))
    if head.what == What.RESUMED:
        return f"{piles.name(head)} resolved"
    if head.what == What.COPIED:
        return f"a copy of {piles.name(head)} resolved"
    words, action = piles.words, play.actions[head.detail] if head.what in (What.PLAYED, What.USED) else None
    if action and head.what == What.USED:
        card, used = piles.card(head)[1], piles.name(head) + words.sources.get(action.zone, "")
        return own_phrase(piles, card, action).format(used) or words.used.format(used) + mode_in_brackets(
            piles, card, action
        )
    moves = (place for place, event in enumerate(steps) if (event.what, event.row) == (What.MOVED, head.row))
    if (place := next(moves, None)) is None:  # the log ends before the card moves
        return "a card was played"
    card, name = piles.card(own := steps.pop(place))[1], piles.name(own)
    if not action:
        return f"inked {name}" if head.what == What.INKED else f"put {name} in the Active Spot"
    name += words.sources.get(str(own.source), "")
    if phrase := own_phrase(piles, card, action):
        return phrase.format(name)
    usual = piles.by_tag(own, words.by_tag) or (words.cast if action.is_cast else words.played)
    is_tapped = own.detail and not piles.is_summoning_sick(card)
    phrase = (words.tapped if usual == words.played else words.cast_tapped or words.tapped) if is_tapped else usual
    return phrase.format(name + mode_in_brackets(piles, card, action))


def _chosen_x(play: Play, head: LogEvent, steps: list[LogEvent]) -> str:
    """Return the words for the X of an action's cost, whose event is taken out of `steps`."""
    has_x = head.what in (What.PLAYED, What.USED) and play.actions[head.detail].xs
    numbers = [place for place, event in enumerate(steps) if has_x and event.what == What.NUMBER]
    return f" with X = {steps.pop(numbers[0]).detail}" if numbers else ""


def _trigger_heading(piles: Piles, play: Play, listener: Listener) -> str:
    """Return the words that open a trigger's line, with {} for its card."""
    if listener.of is None and listener.when != ALWAYS and _is_legend_rule(play, listener):
        return "the legend rule"
    if listener.of is None and listener.when != ALWAYS and _makes_room(listener) and piles.words.makes_room:
        return piles.words.makes_room
    is_anothers = listener.of is not None and listener.event in _OWN_EVENTS
    return "{} triggered" if is_anothers else piles.words.events.get(listener.event, "{} triggered")


def _makes_room(listener: Listener) -> bool:
    """Return whether a trigger only discards another card from play as its own enters."""
    shape = [(listener.event, step.verb, step.source, step.to, step.flags) for step in listener.steps]
    return shape == [("enters", "discard", "play", "graveyard", frozenset({"other"}))]


def _is_legend_rule(play: Play, listener: Listener) -> bool:
    """Return whether a trigger only takes one copy of its own card out of play as another enters."""
    shape = [(listener.event, step.verb, step.source, step.to) for step in listener.steps]
    if shape != [("enters", "discard", "play", "graveyard")] or "other" in listener.steps[0].flags:
        return False
    return {play.cards[kind].home for kind in listener.steps[0].matches or ()} == {play.cards[listener.kind].home}


def tell_steps(
    piles: Piles, events: Sequence[LogEvent], does: Instructions = (), actor: LogEvent | None = None
) -> Iterator[str]:
    """Yield a phrase for each run of events. `does` are the steps that they come from, and `actor` is their card."""
    searching = False  # a search shuffles just before it takes
    marked = {event.row for event in events if event.what == What.COUNTERS}
    for (what, source, to), group in groupby(worth_telling(piles, events, does), key=_phrase_key):
        run = list(group)
        if what == What.MOVED:
            to = within_exile(piles, does) if to == "exile" else to
            # A card that is marked as it arrives may come as something other than its tags say.
            arrives = {piles.by_tag(event, piles.words.arrives) * (event.row not in marked) for event in run}
            arrival = arrives.pop() if to == "play" and len(arrives) == 1 else ""
            found = _search_phrase(piles, does, to, arrival) if searching and source == "deck" and to != "seen" else ""
            usual = piles.words.moves.get((source, to), f"put {{}} {piles.words.put.get(to, '')}")
            if (source, to) == ("deck", "chosen") and not searching and any(step.verb == "sink" for step in does):
                usual = "moved {} to random places near the top"
            if phrase := found or arrival or _given_up(piles, run, actor) or usual:
                yield phrase.format(listed([piles.name(event) for event in run]))
        elif what != What.SHUFFLED:
            yield from tell_changes(piles, run, actor, does)
        searching = what == What.SHUFFLED


def within_exile(piles: Piles, does: Instructions) -> str:
    """Return the place that an exiled card really goes to: exile, the inkwell, or "swapped" for one from the side."""
    if piles.scenario.play and piles.scenario.play.ink and any(step.verb == "income" for step in does):
        return "inkwell"
    return "swapped" if any(step.source == "side" for step in does) else "exile"


def _given_up(piles: Piles, moves: Sequence[LogEvent], actor: LogEvent | None) -> str:
    """Return the phrase for a card that leaves play as it is played or used, or "" for any other move."""
    first, *others = moves
    is_own = actor and actor.what in (What.PLAYED, What.USED) and actor.row == first.row and not others
    return piles.words.gave_itself_up if is_own and first.source == "play" and first.to in _GONE else ""


def _search_phrase(piles: Piles, does: Instructions, to: str, arrival: str) -> str:
    """Return the phrase for cards that leave the deck just after a shuffle, or "" if no search can have taken them."""
    verbs = [step.verb for step in does if step.source == "deck" and (step.to == "hand") == (to == "hand")]
    if "search" not in verbs:
        return ""
    if to != "hand":
        fetched = piles.words.fetched.get(to, f"fetched {{}} {piles.words.put.get(to, '')}")
        return f"{arrival} from the deck" if arrival else fetched
    return "found or drew {}" if {*_DRAWS} & {*verbs[verbs.index("search") :]} else piles.words.found


def _phrase_key(event: LogEvent) -> tuple[What, str, str]:
    """Return a key that is equal for the events which one phrase tells of."""
    source = "deck" if event.source in ("top", "under") else str(event.source)
    return phrase_of(event.what), source, "play tapped" if event.to == "play" and event.detail else str(event.to)
