"""Compile the ways in which one face of a card is played, and its uses."""

from dataclasses import replace

from pipeline.cards.deck import COMMANDER
from pipeline.errors import InputError
from pipeline.language.abilities import Effects, Use, Way
from pipeline.language.cost import ANY_COLOUR, Cost
from pipeline.language.selectors import split
from pipeline.language.steps import Place, Steps, starts_with_price
from pipeline.rules.builder import Builder
from pipeline.rules.face_rules import FaceRules
from pipeline.rules.faces import (
    colours_of_card,
    is_cast,
    is_described,
    words_in,
)
from pipeline.rules.instructions import StepCompiler
from pipeline.rules.paying import Purpose
from pipeline.rules.play import Action, Helpers, Price
from pipeline.rules.prices import can_be_paid
from pipeline.rules.thresholds import ALWAYS, Rule


class ActionCompiler:
    """Compiles the actions of one face: each way to play it, and each of its uses."""

    def __init__(self, face: FaceRules) -> None:
        self._face, self._shared, self._scope, self._ruleset = face, face.shared, face.scope, face.scope.ruleset
        self._game = game = face.scope.game
        self._position, self._home = face.position, game.home(face.position)
        self._card, self._effects = game.cards[face.position], game.cards[face.position].effects
        self._is_strict = is_described(game.cards[self._home])

    def playing(self) -> list[Action]:
        """Return an action for each way in which the face is played, from each zone that it can get to."""
        effects = self._effects
        ways = [Way("", when=effects.when, played_from=effects.played_from, in_combat=effects.in_combat), *effects.ways]
        return [action for way in ways for action in self._playing(way)]

    def uses(self) -> list[Action]:
        uses, reach = self._scope.uses(self._position), self._scope.reach
        there = [(number, use) for number, use in enumerate(uses) if self._position in reach.at(use.zone)]
        actions = [(use, self._using(use, number, len(uses))) for number, use in there]
        return [action for use, action in actions if self._can_matter(action, use.does)]

    def _playing(self, way: Way) -> list[Action]:
        card, effects, limits = self._card, self._effects, enumerate(self._shared.limits)
        is_free, is_a_cast = self._scope.is_free(card), is_cast(card, self._ruleset)
        enters = is_free if effects.leaves else self._position not in self._game.spent
        cost, does = way.cost or (effects.fee if is_free else card.cost), effects.does if way.does is None else way.does
        price = tuple(
            replace(step, flags=step.flags | {"other"}) if "other" in step.record.by_name else step
            for step in (*effects.price, *way.price)
        )
        face, goes_to = self._face.within((*price, *does), way.name), way.goes_to or effects.goes_to
        when = face.rule(way.when, card=self._home)
        if enters and not effects.leaves and self._scope.is_checked and not effects.evolves_from:
            when = _both(when, face.has_room(price))
        is_payable = cost is not None or is_free or self._ruleset.payment is None or self._position == self._game.coin
        purpose = Purpose(self._position) if is_a_cast else None
        action = Action(
            kind=self._home,
            becomes=self._position,
            price=self._price("fee" if is_free else "cost", cost, purpose) if is_payable else (),
            cheaper=face.compiler().number(effects.cheaper) if effects.cheaper else None,
            dearer=face.compiler().number(effects.dearer) if effects.dearer else None,
            when=when,
            limits=tuple(n for n, limit in limits if limit.tag in card.tags and limit.spares not in card.tags),
            is_cast=is_a_cast,
            enters=enters,
            leaves=effects.leaves,
            goes_to="graveyard" if goes_to in (None, "play") else goes_to,
            mode=", ".join(filter(None, (self._game.mode(self._position), way.name))),
            xs=_count_xs(cost, effects),
            way=self._scope.way_number(way.name),
            helpers=self._helpers(),
            in_combat=way.in_combat,
        )
        action = self._with_steps(action, face, price, does)
        zones: list[Place] = [*way.played_from]
        if "hand" in zones and self._game.cards[self._home].zone == COMMANDER:
            zones.append("command")
        zones = [zone for zone in zones if zone == "permit" or self._home in self._scope.reach.at(zone)]
        return [replace(action, zone=zone) for zone in zones if self._scope.matters.combat or not way.in_combat]

    def _using(self, use: Use, number: int, of: int) -> Action:
        face = self._face.within((*use.price, *use.does))
        action = Action(
            kind=self._position,
            becomes=self._position,
            zone=use.zone,
            price=self._price(
                f"other_uses, {number}, cost" if number else "use, cost", use.cost, Purpose(self._position, is_use=True)
            ),
            when=face.rule(use.when, in_play=True),
            leaves=use.leaves,
            goes_to=use.goes_to,
            taps=use.taps,
            repeats=use.repeats or (use.is_free and of > 1) or use.zone != "play",
            mode=use.name or ("" if use.zone == "play" else "use"),
            xs=_count_xs(use.cost, Effects(uses=(use,))),
            is_ability=use.zone != "play",
            in_combat=use.in_combat,
            limits=tuple(n for n, limit in enumerate(self._shared.limits) if limit.tag == use.by_rule != ""),
            by_rule=use.by_rule,
        )
        return self._with_steps(action, face, use.price, use.does)

    def _with_steps(self, action: Action, face: FaceRules, price: Steps, does: Steps) -> Action:
        """Return the action with its price and its steps compiled.

        A price of one plain discard is compiled as the first step of `does`, which the exact engine can follow.
        """
        steps, in_play = StepCompiler(face), action.using
        if price[1:] == () and starts_with_price(price) and not in_play and not starts_with_price(does):
            price, does = (), (*price, *does)
        if not price and starts_with_price(does) and split(does[0].selector)[1]:
            price, does = does[:1], does[1:]
        every = steps.steps((*price, *does), in_play)
        paid = len(every) - len(steps.steps(does, in_play)) if price else 0
        spared_in = action.zone if action.leaves else None
        payable = can_be_paid(price, counts_life=self._scope.matters.life, spared_in=spared_in, is_tapped=action.taps)
        when = _both(action.when, face.rule(payable, in_play=True))
        return replace(
            action, steps=every, when=when, price_steps=paid, first_step_is_price=not price and starts_with_price(does)
        )

    def _can_matter(self, action: Action, said: Steps) -> bool:
        """Return whether a use is worth offering. One from card data is not if only its price is left."""
        if action.in_combat and not self._scope.matters.combat:
            return False
        takes_cards = action.leaves or any(step.to for step in action.steps)
        return bool(action.steps[action.price_steps :] or takes_cards or not said or not said[0].from_data)

    def _helpers(self) -> Helpers | None:
        if (help_ := self._effects.helped_by) is None or self._ruleset.payment != "mana":
            return None
        cards, mana_of = self._game.cards, self._shared.colours.mana_of
        kinds = sorted(self._scope.select(help_.of) & self._scope.can_be_in(help_.zone))
        colours = {n: colours_of_card(cards[n]) if help_.coloured else () for n in kinds}
        return Helpers(
            help_.zone, tuple((n, mana_of(Cost(0, (each,)) if each else Cost(1))) for n, each in colours.items())
        )

    def _price(self, key: str, cost: Cost | None, purpose: Purpose | None) -> Price:
        try:
            return self._face.price(cost, self._is_strict, purpose)
        except InputError as error:
            raise error.within(f"{self._face.place}, {key}", "deck") from None


def _count_xs(cost: Cost | None, effects: Effects) -> int:
    """Return how often a cost has an X, or 0 if these abilities do not read it."""
    xs = cost.symbols.count((ANY_COLOUR,)) if cost else 0
    return xs if xs and "x" in words_in([effects], in_selectors=True) else 0


def _both(one: Rule, other: Rule) -> Rule:
    if other == ALWAYS:
        return one
    builder = Builder()
    return builder.rule(builder.all_of([builder.verdict(one), builder.verdict(other)]))
