"""What the cards of one deck need to know of each other."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from pipeline.cards.text.clauses import ANY_CARD, having
from pipeline.cards.text.yugioh.model import (
    BINDING,
    IN_THE_EXTRA_DECK,
    NEGATED,
    NEGATED_NOW,
    NORMAL_SUMMONED,
    ON_THE_FIELD,
    PLACED,
    SUMMONS,
    Cards,
    Lock,
    MakeTokens,
    Move,
    OffTheTop,
    ParsedAbility,
    ParsedCard,
    SmallWorld,
    Tracked,
    TriggerEvent,
)
from pipeline.cards.text.yugioh.traits import (
    DISTINCT,
    FACE_DOWN,
    FACE_UP,
    MONSTER,
    PENDULUM,
    STAYING,
    Profile,
    token_profile,
)
from pipeline.language.build import FALSE, any_of, call, negated, quoted, total, word
from pipeline.language.names import NOTE
from pipeline.language.nodes import Node
from pipeline.language.steps import Place

_ZONES: dict[str, Place] = {"in_hand": "hand", "in_play": "play", "in_graveyard": "graveyard", "in_exile": "exile"}


def note_of(card: ParsedCard, lock: Lock) -> str:
    return f"{NOTE}{card.profile.name} bars {lock.what}"


def lock_bars(lock: Lock) -> Node:
    return having([MONSTER, lock.spared and negated(lock.spared)])


@dataclass(frozen=True)
class DeckContents:
    cards: tuple[ParsedCard, ...] = ()  # those of the Main Deck; one that the user describes has no abilities here
    extra: tuple[Profile, ...] = ()
    has_own_effects: bool = False  # the user says what some card does, which may be to Summon or to draw

    @cached_property
    def tokens(self) -> list[Profile]:
        made = (
            each.token for _, ability in self._abilities for each in ability.actions() if isinstance(each, MakeTokens)
        )
        return list(dict.fromkeys(map(token_profile, made)))

    @cached_property
    def locks(self) -> list[tuple[Lock, Node]]:
        """Return each lock of the deck, with the rule that it is in force."""
        found = [(lock, self.rule(word("in_play", self._in_force(card)))) for card in self.cards for lock in card.locks]
        marked = word("counters", BINDING)
        found += [
            (lock, word("in_play", having([card.profile.name, marked])))
            for card in self.cards
            for lock in card.marked_locks
        ]
        for card, ability in self._abilities:
            found += [
                (each, word("entered_now", note_of(card, each))) for each in ability.actions() if isinstance(each, Lock)
            ]
        return list(dict.fromkeys(found))

    @cached_property
    def normal_summons_by_effect(self) -> bool:
        return any(move.way == "normal summon" for _, ability in self._abilities for move in ability.moves())

    @cached_property
    def normal_summon_notes(self) -> dict[Node, str]:
        """Map the monsters that a whole-turn lock bars to the note that an effect has Normal Summoned one."""
        locks = (lock for lock, _ in self.locks if lock.whole_turn and lock.what.endswith(" summons"))
        kinds = dict.fromkeys(map(lock_bars, locks)) if self.normal_summons_by_effect else {}
        return {kind: f"{NOTE}an effect's Normal Summon, for lock {place}" for place, kind in enumerate(kinds, 1)}

    @cached_property
    def can_fill_the_back_row(self) -> bool:
        """Return whether any card can stay in a Spell & Trap Zone, where it may leave none for a Spell."""
        stays = any(card.profile.tags & {"trap", *STAYING} - {"field spell"} for card in self.cards)
        return stays or any(move.way in ("set", *PLACED) for _, each in self._abilities for move in each.moves())

    def asks_origin(self, event: str) -> bool:
        """Return whether a trigger waits for this event only on the field."""
        return any(each.name == event + ON_THE_FIELD for _, each in self._events)

    @cached_property
    def stops_draws(self) -> bool:
        return any(lock.what == "draws" for lock, _ in self.locks)

    @cached_property
    def watches(self) -> list[Tracked]:
        return list(dict.fromkeys(watch for card in self.cards for watch in card.watches))

    @cached_property
    def hides_banished_cards(self) -> bool:
        """Return whether cards can be banished face-down, and an effect could mistake them for face-up ones."""
        actions = [each for _, ability in self._abilities for each in ability.actions()]
        hides = any(
            isinstance(each, SmallWorld)
            or (isinstance(each, OffTheTop) and each.is_hidden)
            or (isinstance(each, Move) and each.way == "banish face-down")
            for each in actions
        )
        return hides and any("exile" in each.cards.zones for each in actions if isinstance(each, Move))

    @cached_property
    def hides_pendulum_monsters(self) -> bool:
        """Return whether an effect could mistake a Pendulum Monster that has left the field for a banished one."""
        asks = any(re.search(r"banish(?:ed|ment)", card.profile.text) for card in self.cards if card.is_read)
        return asks and any(PENDULUM in card.profile.tags for card in self.cards)

    def matching(self, selector: Node | None, zone: Place | None = None) -> list[ParsedCard]:
        return [card for card in self.cards if card.profile.may_match(selector, zone)]

    def among(self, cards: Cards) -> list[ParsedCard]:
        """Return the cards that match in any of these zones, by the name that they have there."""
        zones = cards.zones or (None,)
        return [card for card in self.cards if any(card.profile.may_match(cards.selector, zone) for zone in zones)]

    def enter_when(self, card: ParsedCard) -> Node | None:
        """Return the rule that the card may come onto the field face-up, or None if it always may."""
        if card.may_harm:
            return FALSE
        return negated(word("in_play", having([card.profile.name, FACE_UP]))) if card.is_unique else None

    def with_tokens(self, cards: Cards) -> list[ParsedCard]:
        """Return the matching cards, and the matching Tokens if the field is among their zones."""
        tokens = [ParsedCard(each) for each in self.tokens if "play" in cards.zones and each.may_match(cards.selector)]
        return [*self.among(cards), *tokens]

    def moves_of(self, card: ParsedCard) -> Iterator[Move]:
        """Yield the moves of the deck that can take this card."""
        for owner, ability in self._abilities:
            for move in ability.moves():
                if (
                    owner is card
                    if move.cards.pointer == "this"
                    else any(card.profile.may_match(move.cards.selector, zone) for zone in move.cards.zones)
                ):
                    yield move

    def can_be_moved(self, card: ParsedCard, *ways: str) -> bool:
        return any(move.way in ways for move in self.moves_of(card))

    def can_get(self, card: ParsedCard, rider: str) -> bool:
        return rider in card.tags or any(rider in move.riders for move in self.moves_of(card))

    def not_negated(self, card: ParsedCard) -> list[Node]:
        return [negated(word("counters", each)) for each in (NEGATED, NEGATED_NOW) if self.can_get(card, each)]

    def can_be_face_down(self, card: ParsedCard) -> bool:
        """Return whether the card can be Set. No monster ever is, and a Spell only by an effect."""
        tags = card.profile.tags
        return "trap" in tags or (MONSTER not in tags and self.can_be_moved(card, "set"))

    def can_be_special_summoned(self, card: ParsedCard) -> bool:
        return self.has_own_effects or self.can_be_moved(card, *SUMMONS)

    def without_tributes(self, card: ParsedCard) -> Node | None:
        """Return when a monster can be Normal Summoned without Tributes, or None if it never can."""
        waivers = (each for each in self.cards if each.waives_tributes and card.profile.may_match(each.waives_tributes))
        rules = [card.without_tributes, *(word("in_play", self._in_force(each)) for each in waivers)]
        possible = [rule for rule in rules if rule is not None and rule != FALSE]
        return any_of(possible) if possible else None

    def hears(self, name: str, among: list[ParsedCard]) -> bool:
        """Return whether a trigger listens for this event of any of these cards."""
        return any(
            event.name.startswith(name) and (any(each is card for each in among) if event.of is None else True)
            for card, event in self._events
        )

    def awaiting(self, move: Move, zone: Place, source: Profile, *, is_an_effect: bool = True) -> list[str]:
        """Return the names of the cards whose trigger waits for just such a move by this source.

        What a Summon costs is moved by no effect, and pays for none.
        """
        return [
            card.profile.name
            for card, event in self._events
            if (cause := event.cause)
            and move.way in cause.ways
            and zone in (cause.zones or (zone,))
            and cause.is_cost in (None, move.is_cost)
            and (is_an_effect or (cause.is_cost is None and move.way != "destroy"))
            and source.may_match(cause.by)
            and (move.cards.pointer == "this" or not cause.is_own)
        ]

    def selector(self, node: Node, zone: Place | None) -> Node:
        """Return a selector for this zone, where some cards have other names and some may be face-down."""
        parts = node.parts if node.shape == "and" else (node,)
        can_hide = zone == "play" and any(map(self.can_be_face_down, self.matching(node, zone)))
        facing = {quoted(FACE_UP): negated(word("tapped")) if can_hide else ANY_CARD}
        facing[quoted(FACE_DOWN)] = word("tapped") if zone == "play" else ANY_CARD

        def known(part: Node) -> Node | None:
            if (part.shape, part.value) == ("call", "counters"):  # its text names a counter
                return part
            if part in facing:
                return word("tapped") if part.value == FACE_DOWN else negated(word("tapped"))
            if part.shape != "text":
                return self._normal_summoned(part)
            profiles = (card.profile for card in self.cards)
            changed = [each for each in profiles if each.has(part.value, zone) != each.is_known_as(part.value)]
            fewer = [negated(each.name) for each in changed if each.is_known_as(part.value)]
            return having(
                [any_of([part, *(each.name for each in changed if not each.is_known_as(part.value))]), *fewer]
            )

        is_hidden = word("counters", FACE_DOWN) if zone == "exile" and self.hides_banished_cards else FALSE
        is_away = having([PENDULUM, word("counters", IN_THE_EXTRA_DECK)])
        is_banished = negated(is_away) if zone == "exile" and self.hides_pendulum_monsters else None
        lowered = (facing.get(part) or part.rewritten(known) for part in parts)
        return having([*lowered, negated(is_hidden), is_banished])

    def rule(self, node: Node) -> Node:
        def lowered(part: Node) -> Node | None:
            if part.shape != "call" or part.value not in _ZONES or not part.parts:
                return self._normal_summoned(part)
            if quoted(DISTINCT) in part.parts[0].walk():
                return self._names_among(part.value, part.parts[0])
            selector = self.selector(part.parts[0], _ZONES[part.value])
            return word(part.value, None if selector == ANY_CARD else selector)

        return node.rewritten(lowered)

    def _in_force(self, card: ParsedCard) -> Node:
        """Return a selector for the copies on the field whose lasting effects apply."""
        is_placed = MONSTER in card.profile.tags and self.can_be_moved(card, *PLACED)
        return having([card.profile.name, FACE_UP, MONSTER if is_placed else None, *self.not_negated(card)])

    def _normal_summoned(self, part: Node) -> Node | None:
        """Return what stands for `was_cast` where an effect can Normal Summon too."""
        is_widened = part == word("was_cast") and self.normal_summons_by_effect
        return any_of([part, word("counters", NORMAL_SUMMONED)]) if is_widened else None

    def _names_among(self, count: str, selector: Node) -> Node:
        plain = having(part for part in selector.parts if part != quoted(DISTINCT))
        names = dict.fromkeys(each.profile.name_in(_ZONES[count]) for each in self.matching(plain, _ZONES[count]))
        return total(call("lesser", self.rule(word(count, having([name, plain]))), 1) for name in names)

    @cached_property
    def _abilities(self) -> list[tuple[ParsedCard, ParsedAbility]]:
        return [(card, ability) for card in self.cards for ability in card.abilities]

    @cached_property
    def _events(self) -> list[tuple[ParsedCard, TriggerEvent]]:
        return [(card, ability.event) for card, ability in self._abilities if ability.event]
