"""Tell what changed in a sample game other than the places of cards: mana, bodies, damage and life."""

from collections import Counter
from collections.abc import Iterator, Sequence

from pipeline.answers.naming import count_names
from pipeline.answers.sample_games.piles import Piles
from pipeline.engines.log import LogEvent, What
from pipeline.engines.policy import NO_CARD
from pipeline.rules.play import Instructions

# One phrase tells of all the events of such a sort in a row: of their sum, or of their cards.
_SUMS = (What.ADDED, What.INCOME)
_LISTS = (What.UNTAPPED, What.TAPPED, What.CHOSE, What.ATTACKED, What.DREDGED)
_EACH = (What.COUNTERS, What.TRANSFORMED, What.PUMPED, What.NUMBER, What.WON, What.PROMOTED, What.HURT)
_DAMAGE_PHRASES = {What.DAMAGE: "dealt {} damage", What.HIT: "dealt {}", What.POISON: "gave {} poison"}
_LIFE_EVENTS = (*_DAMAGE_PHRASES, What.OPPONENT_LIFE, What.OUT, What.LIFE)
_COUNTER_VERBS = ("add_counters", "remove_counters")
CHANGES = (*_SUMS, *_LISTS, *_EACH, *_LIFE_EVENTS, What.ATTACHED, What.EVOLVED, What.ONTO)


def phrase_of(what: What) -> What:
    """Return the sort of event that stands for all the sorts which share its phrase."""
    return What.DAMAGE if what in _LIFE_EVENTS else What.ATTACHED if what in (What.EVOLVED, What.ONTO) else what


def tell_changes(
    piles: Piles, events: Sequence[LogEvent], actor: LogEvent | None = None, does: Instructions = ()
) -> Iterator[str]:
    """Tell a run of events that share a phrase. `actor` is the card whose line it is, which is not named again."""
    what = phrase_of(events[0].what)
    phrase = piles.words.changes.get(what, "")
    if what in _SUMS:
        if total := sum(event.detail for event in events):
            yield phrase.format(total, s="s" * (total != 1))
    elif what in _LISTS:
        yield phrase.format(listed([piles.name(event) for event in events]))
    elif what == What.ATTACHED:
        for card, host in zip(events[::2], events[1::2], strict=False):
            said = "evolved {1} into {0}" if card.what == What.EVOLVED else "attached {0} to {1}"
            if not (piles.is_note(card) or piles.is_note(host)):
                yield said.format(piles.name(card), piles.name(host))
    elif what == What.DAMAGE:
        yield from _tell_damage(piles, events, actor)
        yield from _tell_life(piles, events)
    elif what == What.NUMBER and all(step.verb != "roll" for step in does):
        yield from (f"chose the number {event.detail}" if event.detail else "declined" for event in events)
    elif what == What.NUMBER and any(step.verb == "decide" for step in does):
        yield from (f"the number is {event.detail}" for event in events)
    elif what == What.COUNTERS:
        yield from filter(None, (_counters(piles, event, does) for event in events if phrase))
    elif phrase:
        for event in events:
            name = "the player" if event.kind == NO_CARD else piles.name(event)
            own = piles.as_told(piles.by_row[event.row][1]) if what == What.TRANSFORMED else name
            said = phrase.format(n=event.detail, s="s" * (event.detail != 1), card=name)
            if own != name:
                yield f"{own} became {name}"
            elif what != What.TRANSFORMED or piles.shows_its_faces(event):
                yield said


def _counters(piles: Piles, event: LogEvent, does: Instructions) -> str:
    """Tell a card's counters. The log does not say which sort changed, so it is named only if the steps change one."""
    play = piles.scenario.play
    assert play
    own = () if event.kind == NO_CARD else play.cards[event.kind].counter_names
    steps = [(play.counter_names if step.is_shared else own, step) for step in does if step.verb in _COUNTER_VERBS]
    sorts = {names[step.which] for names, step in steps if step.which < len(names)}
    if sorts and not any(map(piles.is_a_counter, sorts)):
        return ""
    has = "you have" if event.kind == NO_CARD else f"{piles.name(event)} has"
    sort = f"{sorts.pop()} " if len(sorts) == 1 else ""
    return piles.words.changes[What.COUNTERS].format(has=has, n=event.detail, sort=sort, s="s" * (event.detail != 1))


def listed(names: Sequence[str]) -> str:
    """Join names with commas, and count them if any is repeated."""
    return count_names(names) if len(names) > len(set(names)) else ", ".join(names)


def _tell_damage(piles: Piles, events: Sequence[LogEvent], actor: LogEvent | None) -> Iterator[str]:
    totals, rows = Counter[tuple[What, str]](), dict[tuple[What, str], set[int]]()
    for event in (event for event in events if event.what in _DAMAGE_PHRASES and event.detail):
        is_own = event.kind == NO_CARD or (actor is not None and (event.kind, event.row) == (actor.kind, actor.row))
        key = event.what, "" if is_own else piles.name(event)
        totals[key] += event.detail
        rows.setdefault(key, set()).add(event.row)
    for (what, name), total in totals.items():
        copies = len(rows[what, name])
        yield f"{f'{copies} ' * (copies > 1)}{name} {_DAMAGE_PHRASES[what].format(total)}".lstrip()


def _tell_life(piles: Piles, events: Sequence[LogEvent]) -> Iterator[str]:
    """Tell the totals at which a run of damage ends."""
    assert piles.scenario.play
    opponents = len(piles.scenario.play.opponents)
    lives = {event.row: event.detail for event in events if event.what == What.OPPONENT_LIFE}
    if opponents == 1:
        yield from (f"the opponent is at {life}" for life in lives.values())
    else:
        yield from (f"opponent {number + 1} is at {life}" for number, life in sorted(lives.items()))
    last = {event.what: event.detail for event in events}
    if out := last.get(What.OUT):
        yield "the opponent is out" if opponents == 1 else f"opponents out: {out} of {opponents}"
    if What.LIFE in last:
        yield f"you are at {last[What.LIFE]} life"
