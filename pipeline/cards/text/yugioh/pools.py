"""Work out which cards of a zone a move may take, under the game's rules and the deck's locks."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from pipeline.cards.text.clauses import ANY_CARD, having
from pipeline.cards.text.yugioh.facts import DeckContents
from pipeline.cards.text.yugioh.model import (
    BANISHED_LATER,
    CENTER,
    DESTINATIONS,
    IGNORING,
    PLACED,
    PROPERLY_SUMMONED,
    SUMMONS,
    Cards,
    Move,
    ParsedAbility,
    ParsedCard,
    Way,
)
from pipeline.cards.text.yugioh.nouns import AS_A_SPELL
from pipeline.cards.text.yugioh.states import COUNTS
from pipeline.cards.text.yugioh.traits import (
    MONSTER,
    NO_SPECIAL_SUMMON,
    NO_TRIBUTE,
    NOT_DESTROYED,
    NOT_FROM_DECK,
    NOT_FROM_GY,
    OWN_WAY_FIRST,
    TOKEN,
    ZONES_IN_A_ROW,
    Profile,
)
from pipeline.language.build import FALSE, TRUE, all_of, any_of, call, compare, negated, quoted, total, word
from pipeline.language.nodes import Node
from pipeline.language.steps import INTO_PLAY, Place

ONTO_THE_FIELD: tuple[Way, ...] = (*SUMMONS, "normal summon", "place", *PLACED)
_KINDS: dict[Way, Node] = {
    "summon": quoted(MONSTER),
    "tribute": quoted(MONSTER),
    "place as a spell": quoted(MONSTER),
    "place as a trap": quoted(MONSTER),
    "set": negated(MONSTER),
    "place": negated(MONSTER),
}


class CardPool(NamedTuple):
    zone: Place
    selector: Node
    size: Node  # the number of such cards there, which is asked before the card `that` is chosen
    members: list[ParsedCard]
    size_when_taken: Node  # the same as the move is made, when all that it goes by is known


def truth(node: Node | None) -> Node:
    """Return a rule as one whose value is 0 or 1."""
    if node is None:
        return TRUE
    if node.shape in ("and", "or"):
        return Node(node.shape, parts=tuple(map(truth, node.parts)))
    return node if node.is_condition or node in (TRUE, FALSE) else compare(node, ">=", 1)


def minus(amount: Node) -> Node:
    return Node("minus", parts=(amount,))


def both(*rules: Node | None) -> Node | None:
    """Join conditions, of which None and TRUE always hold."""
    return FALSE if FALSE in rules else all_of(dict.fromkeys(rule for rule in rules if rule != TRUE))


def room_for(n: int) -> Node:
    return compare(word("in_play", MONSTER), "<=", ZONES_IN_A_ROW - n)


def not_locked(facts: DeckContents, card: Profile, what: str, zone: Place) -> Node | None:
    locks = (
        (lock, state)
        for lock, state in facts.locks
        if lock.what in (what, "summons") and zone in (lock.zones or (zone,))
    )
    return both(*(negated(state) for lock, state in locks if lock.spared is None or not card.may_match(lock.spared)))


class CardPools:
    """The pools of one ability's moves. If its card `has_left` its zone by now, that zone's count no longer has it."""

    def __init__(
        self, card: ParsedCard, ability: ParsedAbility, facts: DeckContents, *, has_left: bool = False
    ) -> None:
        self._has_left = has_left
        self._card, self._ability, self._facts, self._moves = card, ability, facts, list(ability.moves())

    def of(self, move: Move) -> list[CardPool]:
        """Return a pool for each zone, the Deck's first, or for each name if the cards must differ in name."""
        cards, spared_in = move.cards, self.spared_in(move)
        if cards.pointer == "that":
            move = replace(move, cards=Cards(having([cards.selector, word("is_that")]), cards.zones))
        if move.chosen_for and not any(each.after is move for each in self._moves):
            move = replace(move, way=move.chosen_for)
        pools = [self._pool(move, zone, zone == spared_in) for zone in cards.zones]
        if cards.differ and cards.n != 1 and (first := pools[0]).members:
            return [self._pool(move, first.zone, first.zone == spared_in, each) for each in first.members]
        return sorted(pools, key=lambda pool: pool.zone != "deck")

    def spared_in(self, move: Move) -> Place | None:
        """Return the zone in which the ability's own card is not among these cards."""
        ability, cards = self._ability, move.cards
        moves_itself = any(each.cards.pointer == "this" and DESTINATIONS[each.way] for each in self._moves)
        is_shown = ability.zone == "hand" and move.is_cost and move.way == "choose"
        is_spared = cards.other or moves_itself or is_shown or ability.sort == "activation"
        return ability.zone if is_spared and not (cards.pointer or cards.is_random) else None

    def leaving(self, zone: Place) -> list[ParsedCard]:
        """Return the ability's own card if this zone still has it, though a cost will take it away."""
        is_paid = any(each.is_cost and each.cards.pointer == "this" and DESTINATIONS[each.way] for each in self._moves)
        return [self._card] * (is_paid and zone == self._ability.zone and not self._has_left)

    def _pool(self, move: Move, zone: Place, is_spared: bool = False, only: ParsedCard | None = None) -> CardPool:
        facts, cards = self._facts, move.cards
        kind = None if quoted(AS_A_SPELL) in cards.selector.walk() or self._implies(move) else _KINDS.get(move.way)
        printed = having([cards.selector, kind, only.profile.name if only else None, move.only_in.get(zone)])
        members = facts.matching(printed, zone) if only is None else [only]
        if zone == "play" and any(each.after is move for each in self._moves):
            members = facts.with_tokens(Cards(printed, (zone,)))
        groups: dict[Node, list[str]] = defaultdict(list)
        related: dict[Node, list[str]] = defaultdict(list)
        for member in members:
            later = move.chosen_for and self.allows(Move(Cards(), move.chosen_for), member, zone)
            if (rule := both(self.allows(move, member, zone), later if move.way == "choose" else None)) is not None:
                groups[rule].append(member.profile.name)
            if move.after and move.after.cards.zones != ("side",):
                related[self._fits_that(move, member)].append(member.profile.name)
        barred = [negated(any_of(names)) for each in (groups, related) if (names := each.pop(FALSE, None))]
        no_tokens = self._spared_tokens(move, printed) if zone == "play" else None
        plain = having([facts.selector(printed, zone), *barred, no_tokens])
        tests = [any_of([negated(any_of(names)), rule]) for rule, names in groups.items()]
        room = self._room_for_the_next_clause(move, zone)
        is_first = not any(each.is_written and "play" in each.cards.zones for each in self._before(move))
        tests += [*room * is_first, *self._for_the_next_clause(move, zone)]  # an earlier move may free the zone
        after = [any_of([negated(any_of(names)), rule]) for rule, names in related.items()]
        itself = negated(word("is_this")) if is_spared and self._card.profile.may_match(printed, zone) else None
        if zone == "deck":
            closed = (
                Node("product", parts=(word("in_deck", having([plain, any_of(names)])), negated(rule)))
                for rule, names in groups.items()
            )
            size = total([_count(zone, plain), *(minus(each) for each in closed)])
        elif itself and not tests and zone != "play" and plain == printed:  # this needs no look at each card
            size = _count(zone, plain) if self._has_left else total([_count(zone, plain), -1])
        else:
            size = _count(zone, having([plain, *tests, itself]))
        late = [*room * (not is_first), *after]
        selector = having([plain, *tests, *late])
        size_when_taken = _count(zone, having([selector, itself])) if late and zone != "deck" else size
        return CardPool(zone, selector, size, members, size_when_taken)

    def _before(self, move: Move) -> list[Move]:
        return next((self._moves[:place] for place, each in enumerate(self._moves) if each is move), [])

    def _room_for_the_next_clause(self, move: Move, zone: Place) -> list[Node]:
        if not self.may_have_to_free_a_zone(move) or move.cards.n != 1 or zone == "deck":
            return []
        is_sure = zone == "play" and (move.way == "tribute" or quoted(MONSTER) in _traits_of(move.cards.selector))
        return [any_of([*[MONSTER] * (zone == "play"), room_for(move.room_for)])] * (not is_sure)

    def _for_the_next_clause(self, move: Move, zone: Place) -> Iterator[Node]:
        """Yield what a card must be for the next clause to be possible once it has gone."""
        if not move.must_leave or zone not in (needed := move.must_leave.cards).zones or self._refills(move, needed):
            return
        following = replace(move.must_leave, must_leave=None, room_for=0)
        pools = {each: self._pool(following, each, each == self.spared_in(following)) for each in needed.zones}
        has_more = compare(total(each.size for each in pools.values()), ">", 1 if needed.up_to else needed.n or 1)
        if zone == "play" or any(each.profile.may_match(move.cards.selector) for each in pools[zone].members):
            kind = pools[zone].selector
            yield has_more if kind == ANY_CARD else any_of([negated(kind), has_more])

    @staticmethod
    def _refills(cost: Move, needed: Cards) -> bool:
        """Return whether the cost only takes its card to another place that the effect can use."""
        return cost.is_cost and DESTINATIONS[cost.way] in needed.zones and len(needed.zones) > 1

    def may_have_to_free_a_zone(self, move: Move) -> bool:
        is_there = self._ability.zone == "play" and MONSTER in self._card.profile.tags
        frees_its_own = is_there and any(each.cards.pointer == "this" for each in self._moves)
        return bool(move.room_for) and "play" in move.cards.zones and not frees_its_own

    def allows(self, move: Move, member: ParsedCard, zone: Place) -> Node | None:
        """Return what must hold for the move to take this card, or None if it always can."""
        facts, profile, way = self._facts, member.profile, move.way
        if _is_barred(move, member, zone, self._card.profile):
            return FALSE
        rules = [negated(word(COUNTS[place], profile.name)) for place in move.cards.unlike]
        if move.after and move.after.cards.zones == ("side",):
            assert move.cards.relation
            sources = (each for each in facts.extra if each.may_match(move.after.cards.selector))
            rules += [] if any(move.cards.relation(each, profile) for each in sources) else [FALSE]
        rules += filter(
            None, (self._has_a_fitting(later, profile, zone) for later in self._moves if later.after is move)
        )
        if way in ONTO_THE_FIELD and (alone := facts.enter_when(member)):
            rules += [] if way in PLACED and zone == "play" and not member.may_harm else [facts.rule(alone)]
        if self.needs_a_past_summon(move, member, zone):
            is_proper = word("counters", PROPERLY_SUMMONED)
            is_itself = move.cards.pointer == "this"
            rules.append(word(COUNTS[zone], having([word("is_this"), is_proper])) if is_itself else is_proper)
        if way == "destroy" and zone == "play" and NOT_DESTROYED in member.tags:
            is_down = [word("tapped")] * facts.can_be_face_down(member)
            rules.append(any_of([*map(negated, facts.not_negated(member)), *is_down]))
        if zone == "play" and _needs_to_arrive(move) and facts.can_get(member, BANISHED_LATER):
            rules.append(negated(word("keyword", "exiled if it leaves")))
        rules += [negated(word("in_play", word("counters", CENTER)))] if CENTER in move.riders else []
        if way in SUMMONS:
            return both(*rules, member.special_when, not_locked(facts, profile, "special summons", zone))
        if way == "normal summon":
            return both(
                *rules,
                member.play_when and facts.rule(member.play_when),
                not_locked(facts, profile, "normal summons", zone),
            )
        return both(*rules)

    def needs_a_past_summon(self, move: Move, member: ParsedCard, zone: Place) -> bool:
        """Return whether the move can bring this monster back only if it was once Summoned in its own way."""
        # Rulings differ on whether the one card that a monster names may revive it, so it is taken not to.
        is_let_in = IGNORING in move.riders or member.summoned_by == quoted(self._card.profile.name)
        return (
            move.way == "summon"
            and not (move.cards.pointer == "this" and self._ability.sort == "procedure")
            and zone in ("graveyard", "exile")
            and must_come_its_own_way(member)
            and (NO_SPECIAL_SUMMON not in member.tags or (is_let_in and member.play_when == FALSE))
        )

    def is_improper(self, move: Move, member: ParsedCard, zone: Place) -> bool:
        """Return whether the move brings the monster onto the field in a way that does not allow it to be revived."""
        if move.way not in ("summon", *PLACED) or not must_come_its_own_way(member):
            return False
        if move.way in PLACED:
            return True
        is_its_way = member.summoned_by is not None and self._card.profile.may_match(member.summoned_by)
        return zone in ("hand", "deck", "play") and not (is_its_way or move.cards.pointer == "this")

    def _implies(self, move: Move) -> bool:
        """Return whether the selector already leaves only the kind of card that the move can take."""
        kind = _KINDS.get(move.way)
        return (
            bool(self._facts.cards)
            and all(each.profile.may_match(kind) for each in self._facts.among(move.cards))
            and move.cards.selector != ANY_CARD
        )

    def _spared_tokens(self, move: Move, selector: Node) -> Node | None:
        """Return a selector without the Tokens that cannot be Tributed, or that would have to reach another zone."""
        tokens = [each for each in self._facts.tokens if each.may_match(selector)]
        if move.way == "tribute":
            return negated(NO_TRIBUTE) if any(NO_TRIBUTE in each.tags for each in tokens) else None
        is_useless = _needs_to_arrive(move) or (move.is_cost and move.way == "banish face-down")
        return negated(TOKEN) if tokens and is_useless else None

    def _fits_that(self, move: Move, member: ParsedCard) -> Node:
        assert move.after
        assert move.cards.relation
        before = self._facts.with_tokens(move.after.cards)
        names = [each.profile.name for each in before if move.cards.relation(each.profile, member.profile)]
        return call("total", "that", any_of(names)) if names else FALSE

    def _has_a_fitting(self, later: Move, profile: Profile, taken_from: Place) -> Node | None:
        relation = later.cards.relation
        assert relation
        assert later.after
        to = DESTINATIONS[later.after.way]
        is_fed = ("play" if to in INTO_PLAY else to) in later.cards.zones and not later.cards.other
        is_fed &= not later.after.is_cost
        fits_itself = is_fed and profile.may_match(later.cards.selector) and relation(profile, profile)
        if later.is_optional or fits_itself:
            return None
        counts = []
        for zone in later.cards.zones:
            there = self._facts.matching(later.cards.selector, zone)
            fitting = (each for each in there if relation(profile, each.profile))
            rules = {each.profile.name: self._may_follow(later, each, zone) for each in fitting}
            names = [name for name, rule in rules.items() if rule is None]
            barrable = ((name, rule) for name, rule in rules.items() if rule not in (None, FALSE))
            least = {name: 1 + (zone == taken_from and to is not None and name == profile.name) for name in rules}
            counts += [having([compare(word(COUNTS[zone], name), ">=", least[name]), rule]) for name, rule in barrable]
            others = negated(word("is_this")) if zone == self.spared_in(later) else None
            count = word(COUNTS[zone], having([any_of(names), others]))
            is_counted = zone == taken_from and to is not None and profile.name in names
            counts += [compare(count, ">=", 2) if is_counted else count] if names else []
        return any_of(counts)

    def _may_follow(self, later: Move, member: ParsedCard, zone: Place) -> Node | None:
        """Return what must hold for a later move to take this card, apart from how it compares with another."""
        if self.needs_a_past_summon(later, member, zone):
            return FALSE
        return self.allows(replace(later, after=None), member, zone)


def _needs_to_arrive(move: Move) -> bool:
    """Return whether a card that would go elsewhere, or vanish, is of no use for this move."""
    return (move.is_cost or move.must_arrive) and move.way in ("send", "add", "shuffle", "top", "under")


def must_come_its_own_way(card: ParsedCard) -> bool:
    return bool(card.tags & {NO_SPECIAL_SUMMON, OWN_WAY_FIRST}) or _is_a_ritual(card)


def _is_a_ritual(card: ParsedCard) -> bool:
    return "ritual monster" in card.profile.tags


def _is_barred(move: Move, member: ParsedCard, zone: Place, source: Profile) -> bool:
    tags = member.tags
    if move.way == "summon":
        is_waived = IGNORING in move.riders or move.cards.pointer == "this"
        is_waived |= zone in ("graveyard", "exile") and NO_SPECIAL_SUMMON not in tags
        is_waived |= member.summoned_by is not None and source.may_match(member.summoned_by)
        is_asked_for = bool(
            {quoted("ritual monster"), quoted(member.profile.name)} & {*_traits_of(move.cards.selector)}
        )
        is_waived |= is_asked_for and zone in ("hand", "deck") and not tags & {NO_SPECIAL_SUMMON, OWN_WAY_FIRST}
        return (must_come_its_own_way(member) and not is_waived) or {
            "deck": NOT_FROM_DECK,
            "graveyard": NOT_FROM_GY,
        }.get(zone) in tags
    if move.way == "normal summon":
        return _is_a_ritual(member)
    is_sent = move.way == "send" and _needs_to_arrive(move) and zone == "play"
    return is_sent and "pendulum monster" in member.profile.tags  # it would not reach the GY


def _traits_of(selector: Node) -> tuple[Node, ...]:
    return selector.parts if selector.shape == "and" else (selector,)


def _count(zone: Place, selector: Node) -> Node:
    return word(COUNTS[zone], None if selector == ANY_CARD else selector)
