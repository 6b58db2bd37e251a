"""Drop the actions that `play: best` need not try: playing a card that does nothing and that nothing notices."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pipeline.language.steps import VERBS
from pipeline.rules.piles import needs_bodies
from pipeline.rules.play import Action, InPlay, Instruction, Listener, Play
from pipeline.rules.ruleset import Ruleset
from pipeline.rules.thresholds import ALWAYS, BY_KIND, Rule, Threshold

# The verbs that neither read the size of the hand nor take mana. With any other, every action is tried.
_HAND_BLIND_VERBS = {
    "draw", "mill", "search", "look", "scry", "discard", "put", "create", "shuffle", "add", "income", "allow", "untap",
    "untap_itself", "move_itself", "transform", "add_counters", "remove_counters",
}  # fmt: skip
_UNMOVED = ("deck", "prized", "card", "kept", "just_drawn", "drawn")  # playing a card changes none of these
_AT_REST = (*_UNMOVED, "hand", "play", "old", "exile", "drawn_now")  # a spent spell is no gain to any of these


def worth_playing(play: Play, ruleset: Ruleset, asked: Rule, given: Rule) -> Sequence[Action]:
    """Return the actions that can change the answer.

    `play` is the first compile, in which each card is a kind and no action asks for room yet.
    """
    if needs_bodies(play):
        return play.actions
    legends = {listener.kind for listener in play.listeners if only_removes_its_like(listener)}
    play = replace(play, listeners=tuple(each for each in play.listeners if not only_removes_its_like(each)))
    steps = list(play.steps())
    brought = {kind for step in steps if step.to in ("play", "play tapped") for kind in _taken(step, play)}
    # A full bench can only help by stopping a step that would put a card there.
    cards = tuple(card if kind in brought else replace(card, has_room=ALWAYS) for kind, card in enumerate(play.cards))
    rules = {given, *replace(play, cards=cards).rules()}
    if ruleset.draws_up_to or _spending_can_help(steps, asked, rules):
        return play.actions
    counted = {term.which for rule in (asked, *rules) for term in rule.terms() if term.source in BY_KIND}
    noticed = {*_noticed_by_abilities(play, counted, rules), *(kind for rule in rules for kind in _told_apart(rule))}
    seen_if_spent = {term.which for rule in rules for term in rule.terms() if term.source in BY_KIND}
    seen_in_play = set(_told_apart(asked))

    def is_noticed(action: Action) -> bool:
        if action.enters and (action.kind in seen_in_play or not is_idle(play.cards[action.kind])):
            return True
        if action.enters and action.kind not in legends:
            return False
        return action.goes_to not in ("graveyard", "exile") or action.kind in seen_if_spent or _can_gain(asked, action)

    return [
        action
        for action in play.actions
        if action.steps or action.leaves or action.mode or action.zone != "hand" or action.kind in noticed
        or is_noticed(action)
    ]  # fmt: skip


def without_idle_spells(play: Play, asked: list[Rule]) -> Play:
    """Leave out of a game with bodies each spell that does nothing and does not stay, unless something notices it."""
    rules = {*asked, *play.rules()}
    noticed = {t.which for rule in rules for t in rule.terms() if t.source in BY_KIND and t.source not in _AT_REST}
    noticed |= {
        t.which for rule in rules for t in rule.terms() if t.source == "hand" and (rule in asked or t.weight < 0)
    }
    noticed |= {kind for each in play.listeners for kind in (each.kind, *(each.of or ()))}
    noticed |= {kind for step in play.steps() if step.source == "graveyard" for kind in step.matches or ()}
    noticed |= {kind for probe in play.probes if probe.group == "graveyard" for kind in probe.kinds}
    noticed |= {kind for action in play.actions if action.helpers for kind, _ in action.helpers.gives}
    noticed |= {action.kind for action in play.actions if action.zone == "graveyard"}
    noticed |= {kind for kind, card in enumerate(play.cards) if card.body and card.body.dredge}
    actions = (
        action
        for action in play.actions
        if action.steps or action.enters or action.using or action.leaves or {action.kind, action.becomes} & noticed
    )
    return replace(play, actions=tuple(actions))


def is_idle(card: InPlay) -> bool:
    """Return whether a card gives nothing by being in play."""
    return card == InPlay(card.home, tapped=card.tapped, has_room=card.has_room, vanishes=card.vanishes)


def only_removes_its_like(listener: Listener) -> bool:
    """Return whether a trigger is like the legend rule, by which playing a second copy is no more than spending it."""
    return (listener.event, listener.of) == ("enters", None) and all(
        (step.source, step.to, step.matches) == ("play", "graveyard", frozenset([listener.kind]))
        for step in listener.steps
    )


def _spending_can_help(steps: Sequence[Instruction], asked: Rule, rules: set[Rule]) -> bool:
    """Return whether a smaller hand, or less mana, can be the better one."""
    if any(step.verb not in _HAND_BLIND_VERBS or "untapped" in step.flags for step in steps):
        return True
    return -1 in asked.trend(lambda step: step.weights("cast")) or any(rule.uses("cast") for rule in rules)


def _noticed_by_abilities(play: Play, counted: set[int], rules: set[Rule]) -> Iterator[int]:
    yield from (action.kind for action in play.actions if action.zone not in ("hand", "command"))
    for listener in play.listeners:
        yield from (listener.kind, *(listener.of or ()))
    yield from (play.cards[listener.kind].home for listener in play.listeners)
    # A discard that nothing answers is only a loss, and a card that no rule counts makes as good fodder as any.
    is_answered = any(each.event == "discarded" for each in play.listeners) or any(rule.uses("did") for rule in rules)
    for step in play.steps():
        if step.source == "hand" and step.to in ("graveyard", "exile") and not is_answered:
            yield from _taken(step, play) & counted
        elif step.source not in (None, "deck", "prizes", "side") and not VERBS[step.verb].on_itself:
            yield from _taken(step, play)


def _taken(step: Instruction, play: Play) -> frozenset[int]:
    if step.kind is not None:
        return frozenset([step.kind])
    return frozenset(range(len(play.cards))) if step.matches is None else step.matches


def _told_apart(rule: Rule) -> Iterator[int]:
    """Yield the cards of which the rule can tell whether they went from the hand into play."""
    for step in rule.steps:
        weights = {(source, which): weight for source, which, weight in step.terms}
        for source, which in weights:
            if source in ("hand", "play"):
                if weights.get(("hand", which)) != weights.get(("play", which)):
                    yield which
            elif source in BY_KIND and source not in _UNMOVED:
                yield which


def _can_gain(asked: Rule, action: Action) -> bool:
    """Return whether spending this card can bring the goal nearer, now or by where the card could go later."""

    def changes(step: Threshold) -> Iterator[int]:
        for source, which, weight in step.terms:
            if source in BY_KIND and which == action.kind and source not in _UNMOVED:
                yield from [-weight] if source in ("hand", "play") else [1, -1]

    return 1 in asked.trend(changes)
