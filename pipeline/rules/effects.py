"""Compile the triggers of one face of a card, and what it is in play."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from pipeline.cards.deck import Card
from pipeline.errors import InputError
from pipeline.language import build
from pipeline.language.abilities import Allows, Trigger
from pipeline.language.events import EVENTS
from pipeline.language.names import fold
from pipeline.language.nodes import Node, Written
from pipeline.language.steps import Steps
from pipeline.rules.actions import ActionCompiler
from pipeline.rules.bodies import body_of
from pipeline.rules.builder import Builder
from pipeline.rules.casting import DEPLETED, POWER
from pipeline.rules.face_rules import FaceRules, Shared
from pipeline.rules.faces import (
    EVENTS_OF_PLAYING,
    has_body,
    has_tag,
    is_described,
    is_for_itself,
    works_in_play,
)
from pipeline.rules.instructions import StepCompiler
from pipeline.rules.play import InPlay, Listener, Mana
from pipeline.rules.relevance import COMBAT_EVENTS, LIFE_EVENTS
from pipeline.rules.thresholds import ALWAYS, EVENTS_OUTSIDE_PLAY, NEVER, Rule


class CardCompiler:
    """Compiles one face: its triggers, what it is in play, and through `actions` how it is played and used."""

    def __init__(self, shared: Shared, position: int) -> None:
        self._shared, self._scope, self._ruleset = shared, shared.scope, shared.scope.ruleset
        self._game = game = shared.scope.game
        self._position, self._home = position, game.home(position)
        self._card, self._effects = game.cards[position], game.cards[position].effects
        self._is_strict = is_described(game.cards[self._home])
        self._face = FaceRules(shared, position)
        self._steps = StepCompiler(self._face)
        self.actions = ActionCompiler(self._face)
        self._check()

    def listeners(self) -> Iterator[Listener]:
        """Yield the face's triggers that can be set off, those of the ruleset first and then its own as written."""
        yield from filter(None, (self._legend_rule(), self._replacement_rule()))
        for trigger in self._effects.triggers:
            yield from self._listeners_of(trigger)

    def in_play(self) -> InPlay:
        """Compile what the face does by entering play and being there."""
        effects, face, scope = self._effects, self._face, self._scope
        tapped = ALWAYS if DEPLETED in self._card.tags else NEVER
        if effects.tapped is not None:
            tapped = face.rule(effects.tapped, card=self._home)
        must_wait = has_body(self._card) and "haste" not in effects.keywords and not scope.matters.bodies
        if must_wait and (scope.gives(self._position) or any(use.taps for use in scope.uses(self._position))):
            tapped = ALWAYS  # Without bodies, entering tapped stands in for summoning sickness.
        stays_tapped = effects.stays_tapped and not effects.leaves
        provides = None if stays_tapped else scope.gives(self._position)
        gives = self._shared.colours.mana_of(provides, scope.is_snow(self._position))
        is_token = self._home in self._game.tokens.values()
        return InPlay(
            home=self._home,
            gives=gives,
            tapped=tapped if gives != Mana() or self._tapping_matters() else NEVER,
            has_room=face.has_room(),
            counters=tuple(
                n if isinstance(n := dict(effects.counters).get(name), int) else 0 for name in face.counters
            ),
            mode=self._game.mode(self._position),
            counter_names=face.counters,
            body=body_of(face),
            stays_tapped=stays_tapped,
            vanishes=is_token and has_tag(self._game.cards[self._home], self._ruleset.play.vanishes),
            allows=tuple(
                (limit, static.more)
                for static in effects.statics
                if isinstance(static, Allows)
                for limit in self._steps.limits_on(self._as_written("allows", static.tag))
            ),
        )

    def _listeners_of(self, trigger: Trigger) -> Iterator[Listener]:
        """Yield a trigger's listeners: one for events of this very copy, and one for all other events."""
        scope, position, event, in_play = self._scope, self._position, trigger.event, works_in_play(trigger)
        face = self._face.within(trigger.does)
        if (event in COMBAT_EVENTS and not scope.matters.combat) or (event in LIFE_EVENTS and not scope.matters.life):
            return
        steps = StepCompiler(face).steps(_steps_of(trigger), in_play)
        if not steps and trigger.does and trigger.does[0].from_data:
            return
        when, (cards, test) = face.rule(trigger.when, in_play), face.selector(trigger.of)
        own = Listener(position, event, steps, when=when, once=trigger.once, test=test, batched=trigger.batched)
        cards = (cards | {position} if trigger.of is None else cards) & scope.subjects(event)
        if when == NEVER or not (steps or trigger.once or not EVENTS[event].of_a_card):
            return
        counts_itself = in_play and not trigger.other and event not in (*EVENTS_OF_PLAYING, *EVENTS_OUTSIDE_PLAY)
        if EVENTS[event].of_a_card and position in cards and (is_for_itself(trigger) or counts_itself):
            yield own
        if is_for_itself(trigger) or position not in scope.can_be_in(trigger.zone):
            return
        if not EVENTS[event].of_a_card:
            yield replace(own, of=frozenset(), zone=trigger.zone)
        elif cards:
            yield replace(own, of=cards, zone=trigger.zone)

    def _legend_rule(self) -> Listener | None:
        """Return the trigger by which a second card of this name costs one of them."""
        if not has_tag(self._card, self._ruleset.play.one_of_a_name):
            return None
        named = self._in_play(lambda card: fold(card.name) == fold(self._card.name))
        if (when := self._too_many_in_play(named)) is None:
            return None
        [discard] = self._steps.steps((build.step("discard", 1, self._card.name, source="play"),), in_play=True)
        # The name may also be a tag of other cards.
        discard = replace(discard, matches=named, prefers=self._shared.discard.among(named, self._position))
        return Listener(self._position, "enters", (discard,), when=when)

    def _replacement_rule(self) -> Listener | None:
        """Return the trigger by which this card sends the one whose place it takes to the graveyard."""
        play = self._ruleset.play
        limits = [(play.only_one, 1), *(((room.tag,), room.most) for room in play.room if room.replaces)]
        tags, most = next((limit for limit in limits if has_tag(self._card, *limit[0])), ((), 0))
        if not tags or (when := self._too_many_in_play(self._in_play(lambda card: has_tag(card, *tags)), most)) is None:
            return None
        step = build.step("discard", 1, build.any_of(tags), source="play", flags=["other"])
        return Listener(self._position, "enters", self._steps.steps((step,), in_play=True), when=when)

    def _in_play(self, matches: Callable[[Card], bool]) -> frozenset[int]:
        return frozenset(n for n in self._scope.reach.in_play if matches(self._game.cards[n]))

    def _too_many_in_play(self, rivals: frozenset[int], most: int = 1) -> Rule | None:
        """Return the rule that more than `most` of these are in play, or None if this card can never make it so."""
        if self._position not in self._scope.subjects("enters") or self._game.most_cards(rivals) <= most:
            return None
        builder = Builder()
        return builder.rule(builder.at_least(self._scope.count("in_play", rivals), most + 1))

    def _tapping_matters(self) -> bool:
        """Return whether it can make a difference that a card which gives nothing is tapped."""
        game = self._game
        own = [step for position in game.family(self._position) for step in game.cards[position].effects.steps()]
        is_marked = self._face.counters or any(trigger.once for trigger in self._effects.triggers)
        acts = self._scope.uses(self._position) or any(step.record.on_itself for step in own)
        return bool(
            is_marked
            or acts
            or self._game.asks_for_untapped
            or self._scope.matters.bodies
            or "tapped" in self._scope.matters.events
        )

    def _check(self) -> None:
        card, effects, power = self._card, self._effects, self._ruleset.play.free_tag or POWER
        if effects.leaves and effects.goes_to == "play":
            raise self._fault("a card that leaves cannot go to play.", "Remove leaves or goes_to.")
        for key in ("enters", "dies") if effects.leaves and not self._scope.is_free(card) else ():
            if any(not step.from_data for step in effects.own(key)):
                raise self._fault(f"{key} does not combine with leaves.", "Put the steps in does.")
        if effects.tapped is not None and effects.tapped.from_data:  # its text raises the maximum
            return
        gives_power = card.provides and card.provides.number and not effects.does
        if self._ruleset.payment == "influence" and gives_power and fold(power) not in card.tags:
            cause = f'it provides power, but is not tagged "{power}" and has no does.'
            raise self._fault(cause, """Tag it, or say what it finds, as in does: 'search(1, "sigil")'.""")

    def _fault(self, cause: str, remedy: str) -> InputError:
        return InputError(cause, remedy, place=self._face.place, field="deck")

    def _as_written(self, key: str, text: str) -> Node:
        written = Written(text, f"{self._face.place}, {key}", "deck", not self._is_strict)
        return Node("text", text, written=written)


def _steps_of(trigger: Trigger) -> Steps:
    """Return a trigger's steps. A card's own cast trigger is kept from choosing that card in play.

    The game has no stack, so a permanent is already in play when such a trigger runs, though by the rules it is not.
    """
    if trigger.event != "cast" or not is_for_itself(trigger):
        return trigger.does
    return tuple(
        replace(step, flags=step.flags | {"other"}) if (step.verb, step.source) == ("choose", "play") else step
        for step in trigger.does
    )
