"""Work out what a scenario needs followed: which kinds in which columns, and which kinds copy by copy."""

from collections.abc import Iterable, Iterator

import numpy as np

from pipeline.engines.exact.merging import every_rule
from pipeline.engines.exact.states import Mask
from pipeline.language.steps import VERBS
from pipeline.language.words import TALLIES
from pipeline.rules.play import Action, Instruction, Listener, Mana, Play
from pipeline.rules.scenario import Scenario
from pipeline.rules.thresholds import Rule

OWN_WORDS = ("counters", "just_entered")
_COLUMNS = {"play tapped": "play", "prizes": "prized"}  # where a column is not named for its place
_EVENTS_IN_PLAY = ("enters", "leaves", "dies", "used")


class Followed:
    def __init__(self, scenario: Scenario, play: Play) -> None:
        self.play, self.kinds = play, len(scenario.kinds)
        self.steps = list(play.steps())
        self.rules = list(dict.fromkeys(every_rule((play, scenario.query))))
        self.read = {term.source for rule in self.rules for term in rule.terms()}
        self.homes = np.array([card.home for card in play.cards], np.intp)
        self.abilities: list[Action | Listener] = [*play.actions, *play.listeners]
        self._personal = {id(each) for each in self.abilities if _is_personal(each)}

        # The kinds whose own mana a use or a step may have to spare, and then all those that have records.
        spared = self.mask(action.kind for action in play.actions if action.taps)
        for step in self.steps:
            spared |= self.matching(step) & ("untapped" in step.flags)
        self.marked = spared & np.array([card.gives != Mana() for card in play.cards])
        once = [action.kind for action in play.actions if action.using and not action.repeats]
        apart = [each.kind for each in self.abilities if self.is_apart(each)]
        self.recorded = self._cards([*np.flatnonzero(spared), *once, *apart])

        listeners = [each for each in play.listeners if self.is_apart(each)]
        self.listen_from_graveyard = {each.kind for each in listeners if each.zone == "graveyard"}
        self.fire_out_of_play = {int(self.homes[each.kind]) for each in listeners if each.once and _out_of_play(each)}
        self.columns = self._columns()

    def mask(self, kinds: Iterable[int | np.integer]) -> Mask:
        return np.bincount(np.array(list(kinds), np.intp), minlength=self.kinds) > 0

    def matching(self, step: Instruction) -> Mask:
        return np.ones(self.kinds, bool) if step.matches is None else self.mask(step.matches)

    def is_personal(self, ability: Action | Listener) -> bool:
        """Say whether the ability's steps depend on which copy has it."""
        return id(ability) in self._personal

    def is_apart(self, ability: Action | Listener) -> bool:
        """Say whether the copies that have this ability must be told apart."""
        return self.is_personal(ability) or (isinstance(ability, Listener) and ability.once)

    def acting_out_of_play(self) -> Iterator[int]:
        """Yield the kinds with a trigger or a step that can act in the hand, the deck or the graveyard."""
        for each in filter(_out_of_play, self.play.listeners):
            if each.zone != "play" or each.event not in ("played", "cast"):
                yield each.kind
        for ability in self.abilities:
            if any(step.verb == "move_itself" or "other" in step.flags for step in ability.steps):
                yield int(self.homes[ability.kind])

    def _cards(self, kinds: Iterable[int | np.integer]) -> Mask:
        """Return every face of the cards that have these faces."""
        faces: Mask = self.mask(self.homes[kind] for kind in kinds)[self.homes]
        return faces

    def _columns(self) -> dict[str, Mask]:
        play = self.play
        followed = {name: self.mask([]) for name in ("play", "graveyard", "exile", "prized", "old", *TALLIES)}
        for source, kind, _ in (term for rule in self.rules for term in rule.terms() if term.source in followed):
            followed[source][kind] = True
        for ability in self.abilities:
            if ability.zone in followed and (isinstance(ability, Action) or ability.of is not None):
                followed[ability.zone][ability.kind] = True
            for step in ability.steps:
                if (column := column_of(step.source or "")) in followed:
                    own = self.mask([self.homes[ability.kind]])
                    followed[column] |= own if VERBS[step.verb].on_itself else self.matching(step)
        followed["play"] |= followed["old"] | self.recorded | play.best  # the spots of best show the whole board
        followed["play"] |= [card.gives != Mana() or bool(card.allows) for card in play.cards]
        return followed


def column_of(place: str) -> str:
    return _COLUMNS.get(place, place)


def has_own_words(rule: Rule) -> bool:
    return any(map(rule.uses, OWN_WORDS))


def _is_personal(ability: Action | Listener) -> bool:
    rules = [ability.when, *(rule for step in ability.steps for rule in (step.n, step.when))]
    is_spell = isinstance(ability, Action) and not (ability.using or ability.enters or ability.leaves)
    spares_itself = not is_spell and any("other" in step.flags for step in ability.steps)
    return spares_itself or any(VERBS[step.verb].on_itself for step in ability.steps) or any(map(has_own_words, rules))


def _out_of_play(listener: Listener) -> bool:
    """Say whether the trigger can be set off for a copy that is not in play and has not just left it."""
    return listener.zone != "play" or (listener.of is None and listener.event not in _EVENTS_IN_PLAY)
