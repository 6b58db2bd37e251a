"""The ways in which one card gives mana or influence, from what it was read to do."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from pipeline.answers.sources.colours import Colours, basic_of, colours_in
from pipeline.cards.deck import Card
from pipeline.cards.text.magic.assumptions import CHOSEN, THEIR_COLOURS
from pipeline.language import build
from pipeline.language.abilities import Grants, Use
from pipeline.language.cost import ANY_COLOUR, Cost, Symbol, quoted_cost
from pipeline.language.names import fold
from pipeline.language.nodes import Node
from pipeline.language.steps import INTO_PLAY, Steps
from pipeline.rules.casting import DEPLETED
from pipeline.rules.paying import COLOURS
from pipeline.rules.ruleset import Payment

# The share of a land that each sort of source is worth. The first three follow Karsten's rules of thumb.
CREATURE, ROCK, ONE_TOKEN = 0.5, 0.75, 0.25
SEARCH, CHEAP_SEARCH, SLOW_LAND, USED_ONCE, BORROWED = 0.75, 1.0, 0.5, 0.5, 0.75

_FREE = Cost()


@dataclass(frozen=True)
class AddedMana:
    """Symbols that come together, if a rule holds."""

    symbols: tuple[Colours, ...]
    when: Node | None = None


@dataclass(frozen=True)
class SourceAbility:
    """One way in which a card helps to pay for a spell."""

    mana: tuple[AddedMana, ...] = ()  # the steps of one ability, of which those add mana whose rules hold
    finds: Node | None = None  # or the lands that it searches for
    share: float = 1.0
    turn: int = 1  # the first turn on which it can help
    only: Node | None = None  # the spells that it pays for
    paid: tuple[Symbol, ...] = ()  # the coloured symbols that must be paid before it helps
    tapped: Node | None = None  # while this holds, it gives nothing on turn 1
    costs_a_land: bool = False  # using it leaves one mana less for the spell
    when_unknown: float = 0.0  # how often a condition that cannot be estimated is taken to hold

    @property
    def colours(self) -> Colours:
        return frozenset[str]().union(*(symbol for each in self.mana for symbol in each.symbols))


def is_land(card: Card, tag: str) -> bool:
    """Return whether a card is a land. A written card that provides and costs nothing is one even without the tag."""
    is_untyped = card.reading == "unknown" and card.cost is None
    return tag in card.tags or (is_untyped and card.provides is not None)


def counters_of(card: Card) -> dict[str, int]:
    """Return the counters that a card enters with, or gives the player as it enters."""
    given = [(step.text.value, step.n) for step in card.effects.own("enters") if step.text and step.on == "you"]
    amounts = [(name, build.number(amount)) for name, amount in (*card.effects.counters, *given)]
    return {fold(name): int(amount.value) for name, amount in amounts if amount.shape == "number"}


def with_basic_mana(card: Card, payment: Payment) -> Card:
    """Return a basic land or Sigil of which only the name is known, as the source that it is."""
    if "provides" in card.lacks:
        for basic in (basic_of(letter, payment) for letter in COLOURS[payment]):
            if fold(card.name).removeprefix("snow-covered ") == fold(basic.name):
                return replace(card, cost=None, provides=basic.provides, tags=card.tags | basic.tags, lacks=frozenset())
    return card


class AbilityReader:
    """A reader of the mana abilities in one deck. `tokens` are the cards that it can create, by folded name."""

    def __init__(self, payment: Payment, tag: str, tokens: dict[str, Card]) -> None:
        self._payment, self._tag, self._tokens = payment, tag, tokens

    def of(self, card: Card) -> list[SourceAbility]:
        abilities = self._read_land(card) if is_land(card, self._tag) else self._read_spell(card)
        if CHOSEN in card.text.assumes:  # a reading fixes one colour, where the player picks the one that is wanted
            abilities = [
                replace(ability, mana=tuple(map(self._with_any_colour, ability.mana))) for ability in abilities
            ]
        if THEIR_COLOURS in card.text.assumes:
            abilities = [replace(ability, share=ability.share * BORROWED) for ability in abilities]
        return [*abilities, *self._from_the_hand(card)]

    def _read_land(self, card: Card) -> list[SourceAbility]:
        effects = card.effects
        tapped = build.TRUE if DEPLETED in card.tags else effects.tapped
        as_played = SourceAbility(tapped=tapped)
        searches = list(self._read_steps(effects.does + effects.own("enters"), as_played, ONE_TOKEN))
        says_what_it_finds = (
            any(ability.finds for ability in searches) and effects.leaves and "provides" not in card.own_keys
        )
        abilities = [] if says_what_it_finds else self._provided(card.provides, as_played)
        for mode in effects.modes:
            if self._tag in mode.tags and mode.cost is None and mode.effects.played_from:
                side = SourceAbility(tapped=mode.effects.tapped, when_unknown=0.5)
                abilities += self._provided(mode.provides, side, mode.effects.when)
        for use in self._uses(card):
            abilities += self._read_use(card, use, as_played, is_a_land=True)
        return abilities + searches

    def _read_spell(self, card: Card) -> list[SourceAbility]:
        if card.cost is None or not card.effects.played_from:
            return []
        effects, cast = card.effects, self._after_paying(card.cost)
        lasting = replace(cast, share=CREATURE if "creature" in card.tags else ROCK)
        is_a_search = self._payment == "influence" and card.provides and card.provides.number
        abilities = self._provided(card.provides, _as_a_search(cast) if is_a_search else lasting)
        as_cast = (step for each in effects.triggers if each.is_own("cast") for step in each.does)
        abilities += self._read_steps((*effects.does, *effects.own("enters"), *as_cast), cast, ONE_TOKEN)
        for use in self._uses(card):
            abilities += self._read_use(card, use, lasting, is_a_land=False)
        for trigger in effects.triggers:
            if trigger.event in ("main", "upkeep") or (
                trigger.event == "enters" and trigger.of == build.quoted("land")
            ):
                steady = tuple(step for step in trigger.does if step.verb in ("add", "create"))
                abilities += self._read_steps(steady, lasting, CREATURE) if trigger.when is None else ()
        return abilities

    def _from_the_hand(self, card: Card) -> Iterator[SourceAbility]:
        """Yield what a card's other faces give, such as landcycling or an adventure."""
        for mode in card.effects.modes:
            if mode.cost is not None and "hand" in mode.effects.played_from and mode.effects.when is None:
                yield from self._read_steps(mode.effects.does, self._after_paying(mode.cost), USED_ONCE)

    def _uses(self, card: Card) -> list[Use]:
        """Return a card's abilities in play.

        One that it gives to lands, as Chromatic Lantern does, counts as its own.
        """
        grants = [each for each in card.effects.statics if isinstance(each, Grants)]
        given = [each.use for each in grants if each.of.value in ("land", "is_host")]
        return [use for use in (*card.effects.uses, *given) if use.zone == "play"]

    def _read_use(self, card: Card, use: Use, base: SourceAbility, is_a_land: bool) -> Iterator[SourceAbility]:
        cost, steps = use.cost or _FREE, use.price + use.does
        gives_up = any(step.verb == "discard" for step in steps)
        if gives_up and is_a_land:
            return
        tapping = [build.word("in_play", step.selector) for step in use.price if step.verb == "choose"]
        when = build.all_of([use.when, *tapping])
        runs_out = any(step.verb == "remove_counters" for step in steps) and sum(counters_of(card).values()) < 2
        share = ONE_TOKEN if gives_up else min(base.share, USED_ONCE) if use.leaves or runs_out else base.share
        base = replace(base, paid=base.paid + self._after_paying(cost).paid, share=share)
        for ability in self._read_steps(tuple(step for step in use.does if step.verb != "create"), base, share, when):
            if ability.finds is None:
                most = max(len(each.symbols) for each in ability.mana)
                if most >= cost.mana_value:
                    turn = max(ability.turn, cost.mana_value + 1)
                    yield replace(ability, turn=turn, costs_a_land=is_a_land and most == cost.mana_value)
            elif when is None and not gives_up:
                if is_a_land and not cost.mana_value:
                    yield replace(ability, share=1.0)
                else:
                    turn = max(base.turn, cost.mana_value + is_a_land + 1, 1 + base.turn * bool(cost.mana_value))
                    yield replace(ability, share=SLOW_LAND if is_a_land else SEARCH, turn=turn)

    def _read_steps(
        self, steps: Steps, base: SourceAbility, share: float, when: Node | None = None
    ) -> Iterator[SourceAbility]:
        """Yield the abilities that these steps amount to. `share` is for the mana that they add."""
        adds = [step for step in steps if step.verb == "add" and step.text]
        if adds:
            mana = [
                AddedMana(self._symbols(quoted_cost(step.text)), build.all_of([when, step.when, _if_any(step.n)]))
                for step in adds
                if step.text
            ]
            yield replace(base, mana=tuple(mana), share=share, only=adds[0].selector)
        for step in steps:
            is_sure = (
                step.when is None or step.when.words() <= {"did", "memo", "paid"} or self._counts_only_lands(step.when)
            )
            is_a_search = step.verb == "search" and step.source == "deck" and step.to in ("hand", *INTO_PLAY)
            if is_a_search and is_sure and step.selector:
                late = build.TRUE if step.to == "play tapped" or self._counts_only_lands(step.when) else base.tapped
                yield replace(_as_a_search(base), finds=step.selector, tapped=late)
            elif step.verb == "create" and step.text and step.when is None and step.n.shape == "number":
                token = self._tokens.get(fold(step.text.value))
                for use in token.effects.uses if token else ():
                    if use.cost is None:
                        yield from self._read_steps(tuple(s for s in use.does if s.verb == "add"), base, ONE_TOKEN)

    def _counts_only_lands(self, when: Node | None) -> bool:
        """Return whether a rule asks only how many lands are in play, as that of Fabled Passage does."""
        texts = {node.value for node in when.walk() if node.shape == "text"} if when else set()
        return when is not None and when.words() == {"in_play"} and texts == {self._tag}

    def _provided(self, provides: Cost | None, base: SourceAbility, when: Node | None = None) -> list[SourceAbility]:
        return (
            [replace(base, mana=(AddedMana(self._symbols(provides), when),))] if provides and provides.symbols else []
        )

    def _after_paying(self, cost: Cost) -> SourceAbility:
        """Return an ability that comes on the turn after this cost is paid."""
        amount = cost.number if self._payment == "influence" else cost.mana_value + 2 * ((ANY_COLOUR,) in cost.symbols)
        coloured = (each for each in cost.symbols if {*each} <= {*COLOURS[self._payment]})
        return SourceAbility(turn=amount + 1, paid=tuple(coloured))

    def _symbols(self, mana: Cost) -> tuple[Colours, ...]:
        return tuple(colours_in(symbol, self._payment) for symbol in mana.symbols)

    def _with_any_colour(self, mana: AddedMana) -> AddedMana:
        every = colours_in((ANY_COLOUR,), self._payment)
        return replace(mana, symbols=tuple(each if each == {"C"} else each | every for each in mana.symbols))


def _as_a_search(ability: SourceAbility) -> SourceAbility:
    return replace(ability, share=CHEAP_SEARCH if ability.turn <= 2 else SEARCH)


def _if_any(times: Node) -> Node | None:
    """Return the rule under which a step with this amount adds anything, or None if it always does."""
    return None if times == build.TRUE else times
