"""Write the steps that take cards from one zone to another, with all that other cards must hear of it."""

from pipeline.cards.text.clauses import ANY_CARD, having, may_if
from pipeline.cards.text.yugioh.facts import DeckContents
from pipeline.cards.text.yugioh.model import (
    BANISHED_LATER,
    BINDING,
    CENTER,
    DESTINATIONS,
    FROM_ELSEWHERE,
    IN_THE_EXTRA_DECK,
    JUST_SENT,
    JUST_SUMMONED,
    MUTED,
    NAME_BARRED,
    NEGATED,
    NEGATED_NOW,
    NORMAL_SUMMONED,
    PLACED,
    PROPERLY_SUMMONED,
    READY,
    RETURNING,
    RITUAL_SUMMONED,
    SILENCED,
    SUMMONS,
    Move,
    ParsedAbility,
    ParsedCard,
    Way,
    listens_from_the_gy,
)
from pipeline.cards.text.yugioh.notes import Notes, barred_note
from pipeline.cards.text.yugioh.pools import CardPool, CardPools, both, minus, truth
from pipeline.cards.text.yugioh.together import (
    bystanders,
    can_arrive_with_others,
    is_sent_with_others,
    is_summoned_with_others,
)
from pipeline.cards.text.yugioh.traits import BACK_ROW, FACE_DOWN, MONSTER, PENDULUM, ZONES_IN_A_ROW
from pipeline.language.build import TRUE, any_of, call, compare, negated, step, times, total, word
from pipeline.language.nodes import Node
from pipeline.language.steps import ALL, INTO_PLAY, Flag, Place, Step

DID, LEFT = word("did"), word("memo", "left")

_SIGNALS: dict[Way, str] = {
    "add": "added",
    "banish": "banished",
    "destroy": "destroyed",
    "tribute": "tributed",
    "discard": "thrown",
}
_COUNTERS: dict[Way, str] = {**PLACED, "normal summon": NORMAL_SUMMONED, "ritual summon": RITUAL_SUMMONED}


Written = tuple[list[Step], Node]  # steps, and the rule that they succeeded


def remember(memo: Node, value: int | Node, when: Node | None = None, *, may: bool = False) -> Step:
    return step("remember", value, text=memo.parts[0].value, when=when, flags=["may"] if may else [])


class Mover:
    """Writes the steps of moves. `own_zone` is where the ability's card is by now, or None for a resolving Spell.

    Only the first step of a move asks its `when`, which may therefore read `did`.
    """

    def __init__(
        self, card: ParsedCard, ability: ParsedAbility, facts: DeckContents, notes: Notes, own_zone: Place | None
    ) -> None:
        self._card, self._ability, self._facts, self._notes, self.own_zone = card, ability, facts, notes, own_zone

    @property
    def pools(self) -> CardPools:
        return CardPools(self._card, self._ability, self._facts, has_left=self.own_zone != self._ability.zone)

    def move(self, move: Move, when: Node | None, may: bool = False) -> Written:
        write = self._itself if move.cards.pointer == "this" else self._others
        if move.way in PLACED:
            when = both(when, compare(_free_in_the_back_row(move), ">=", 1))
        steps, done = write(move, when, may)
        notes = self._notes_of(move)
        return ([*steps, remember(LEFT, truth(done)), *notes], LEFT) if notes else (steps, done)

    def _others(self, move: Move, when: Node | None, may: bool) -> Written:
        n, pools = move.cards.n, self.pools.of(move)
        if n is None and len(pools) > 1:
            return self._all(move, pools, when)
        freeing = self._freeing_zones(move, pools)
        is_open = move.cards.up_to and n != 1  # the player may stop after the first card
        if n is None or (len(pools) == 1 and not (freeing or is_open)):
            steps = self._take(move, pools[0], ALL if n is None else n, when, may)
            return steps, taken(steps)
        if move.cards.most:  # the first card is due, and the count caps the others
            first = self._take(move, pools[0], 1, when, may)
            more = total([self._facts.rule(move.cards.most), -1])
            noting = remember(LEFT, taken(first))
            return [*first, noting, *self._take(move, pools[0], more, LEFT, True)], LEFT
        # `left` counts the cards that may still be taken. While `when` fails it is below 0, which takes no card.
        steps = [remember(LEFT, total([times(truth(when), n + 1), -1]) if when else n), *freeing]
        owed = total([LEFT, 1 - n]) if is_open else LEFT
        for place, pool in enumerate(pools):
            later = pools[place + 1 :]
            is_free = may or is_open or bool(later)
            if move.cards.differ and n != 1 and not may:  # a name is due if the later ones are too few without it
                is_due = compare(owed, ">", total(call("lesser", each.size, 1) for each in later))
                steps += self._one_of_a_name(move, pool, is_due)
                continue
            rounds = [(call("lesser", LEFT, 1) if move.cards.differ else LEFT, is_free)]
            if is_free and not may:  # what the later zones lack is due here
                rounds.insert(0, (total([owed, *(minus(each.size_when_taken) for each in later)]), False))
            for most, can_decline in rounds:
                taking = self._take(move, pool, most, compare(most, ">=", 1), can_decline)
                steps += [*taking, remember(LEFT, total([LEFT, minus(taken(taking))]))]
        return steps, having([compare(LEFT, ">=", 0), compare(LEFT, "<", n if is_open else 1)])

    def _freeing_zones(self, move: Move, pools: list[CardPool]) -> list[Step]:
        """Return steps that first take as many monsters from the field as the Summon that follows lacks zones."""
        cards = move.cards
        if cards.n in (1, None) or cards.up_to or cards.differ or not self.pools.may_have_to_free_a_zone(move):
            return []
        field = next(pool for pool in pools if pool.zone == "play")
        are_monsters = move.way == "tribute" or all(MONSTER in each.profile.tags for each in field.members)
        if len(pools) == 1 and are_monsters:
            return []
        lacking = call("lesser", LEFT, total([word("in_play", MONSTER), move.room_for - ZONES_IN_A_ROW]))
        monsters = field._replace(selector=having([field.selector, MONSTER]))
        taking = self._take(move, monsters, lacking, compare(lacking, ">=", 1), False)
        return [*taking, remember(LEFT, total([LEFT, minus(taken(taking))]))]

    def _all(self, move: Move, pools: list[CardPool], when: Node | None) -> Written:
        """Take all cards of several pools. `left` is 0 while `when` fails, else 1 more than the number taken."""
        steps = [remember(LEFT, truth(when))]
        for pool in pools:
            taking = self._take(move, pool, ALL, LEFT, False)
            steps += [*taking, remember(LEFT, total([LEFT, taken(taking)]))]
        return steps, compare(LEFT, ">=", 2)

    def _one_of_a_name(self, move: Move, pool: CardPool, is_due: Node) -> list[Step]:
        """Take one card of a name, or ask whether to. `left` goes down first, so that `did` tells the answer."""
        can = having([compare(LEFT, ">=", 1), compare(pool.size, ">=", 1)])
        asking = remember(LEFT, LEFT, both(can, negated(is_due)), may=True)
        counting = remember(LEFT, total([LEFT, -1]), any_of([DID, having([can, is_due])]))
        return [asking, counting, *self._take(move, pool, 1, DID, False)]

    def _take(self, move: Move, pool: CardPool, n: int | Node, when: Node | None, may: bool) -> list[Step]:
        is_spared = pool.zone == self.pools.spared_in(move) and self.own_zone is not None
        is_spared |= move.cards.other and pool.zone == self.own_zone
        if move.way in PLACED and isinstance(n, int) and n > 1:
            n = call("lesser", n, _free_in_the_back_row(move))
        if move.way in SUMMONS and pool.zone == "play":  # no step of such a move asks for a free zone by itself
            n = call("lesser", n, total([ZONES_IN_A_ROW, minus(word("in_play", MONSTER))]))
        if move.cards.is_random or (pool.zone == self.own_zone == "hand" and not is_spared):
            when = when or TRUE  # a first discard with no `when` would spare the card itself
        taking = _taking(move, pool, n, when, may=may, is_spared=is_spared)
        return [*taking, *self._afterwards(move, pool.zone, pool.members)]

    def _itself(self, move: Move, when: Node | None, may: bool) -> Written:
        zone, to = self.own_zone, DESTINATIONS[move.way]
        self.own_zone = "play" if to == "play tapped" else to
        when = both(when, self.pools.allows(move, self._card, zone or "play"))
        more = self._afterwards(move, zone or "play", [self._card])
        if zone is None or zone == to != "play" or zone in ("deck", "top", "under"):
            return [step("move", to=to, when=when, flags=may_if(may))], DID
        if zone != "hand" and not more and not (zone == "play" and to in INTO_PLAY):
            return [step("move_itself", source=zone, to=to, when=when, flags=may_if(may))], DID
        itself = CardPool(zone, having([self._card.profile.name, word("is_this")]), TRUE, [self._card], TRUE)
        steps = [*_taking(move, itself, 1, when, may=may), *more]
        return steps, taken(steps)

    def _afterwards(self, move: Move, zone: Place, members: list[ParsedCard]) -> list[Step]:
        is_marked = zone != "play" and self._facts.asks_origin(_SIGNALS.get(move.way, ""))
        origin = [step("add_counters", 1, text=FROM_ELSEWHERE, on="it")] * is_marked
        origin += left_the_field(members, self._facts) * (zone == "play" and DESTINATIONS[move.way] == "graveyard")
        origin += sent_together(members) * is_sent_with_others(move, self._ability)
        is_one_of_several = is_summoned_with_others(move, self._ability, self._card)
        if is_one_of_several and any(can_arrive_with_others(each, self._facts) for each in members):
            origin.append(step("add_counters", 1, text=JUST_SUMMONED, on="it"))
        if any(self.pools.is_improper(move, each, zone) for each in members):
            origin.append(step("remove_counters", 1, text=PROPERLY_SUMMONED, on="it"))
        return [*origin, *_marking(move, members, self._facts), *self.causes(move, zone, members)]

    def causes(self, move: Move, zone: Place, members: list[ParsedCard]) -> list[Step]:
        is_an_effect = self._ability.sort != "procedure" or move.way == "summon"
        return moved(self._facts.awaiting(move, zone, self._card.profile, is_an_effect=is_an_effect), members)

    def count(self, move: Move) -> Node:
        """Return the number of cards that the move just before has taken."""
        if len(self.pools.of(move)) == 1 and (not move.cards.up_to or move.cards.n == 1):
            return call("total", "it", 1)
        return total([LEFT, -1]) if move.cards.n is None else total([move.cards.n, minus(LEFT)])

    def _notes_of(self, move: Move) -> list[Step]:
        """Return the steps that note what a move did, for the cards that go by it."""
        notes: list[tuple[str, Node]] = []
        if NAME_BARRED in move.riders:
            names = {each.profile.name for pool in self.pools.of(move) for each in pool.members if each.abilities}
            notes += [(barred_note(name), call("total", "that", name)) for name in sorted(names)]
        if move.cards.zones == ("play",) and DESTINATIONS[move.way] and not move.is_cost:
            watches = (each for each in self._facts.watches if each.what == "monster removed by a trap")
            own = (each for each in watches if self._card.profile.may_match(each.by))
            notes += [(each.note, call("total", "it", MONSTER)) for each in own]
        notes += self._notes_of_a_cost(move)
        if move.way == "normal summon":
            notes += [(note, call("total", "it", kind)) for kind, note in self._facts.normal_summon_notes.items()]
        steps = [self._notes.make(note, both(LEFT, when)) for note, when in notes]
        steps += [self._notes.make_recovery()] if NEGATED_NOW in move.riders else []
        return [*steps, self._notes.make_countdown()] if RETURNING in move.riders else steps

    def _notes_of_a_cost(self, move: Move) -> list[tuple[str, Node]]:
        is_paid = move.is_cost and DESTINATIONS[move.way] == "graveyard" and self._ability.sort == "effect"
        watches = [each for each in self._facts.watches if each.what == "spell or trap paid"]
        if not (is_paid and watches) or move.cards.pointer:
            return []
        is_sure = all(MONSTER not in each.profile.tags for each in self._facts.among(move.cards))
        was_one = TRUE if is_sure else call("total", "it", negated(MONSTER))
        return [(each.note, was_one) for each in watches if self._card.profile.may_match(each.by)]


def _free_in_the_back_row(move: Move) -> Node:
    """Count the free Spell & Trap Zones. A monster that has just been placed is known only by its counter."""
    there = any_of([BACK_ROW, word("counters", PLACED[move.way])])
    return total([ZONES_IN_A_ROW, minus(word("in_play", there))])


def _taking(
    move: Move, pool: CardPool, n: int | Node, when: Node | None, *, may: bool = False, is_spared: bool = False
) -> list[Step]:
    to, zone = DESTINATIONS[move.way], pool.zone
    flags: list[Flag] = ["may"] if may else []
    is_put = zone == "hand" and to in ("play", "play tapped")
    selector = having([pool.selector, negated(word("is_this")) if is_spared and is_put else None])
    only = None if selector == ANY_CARD else selector
    if is_put:
        return [step("put", n, only, to=to, when=when, flags=flags)]
    flags += ["random"] if move.cards.is_random else ["other"] if is_spared else []
    if to is None or (zone == "play" and to.startswith("play")):
        # A card that changes from a monster to a Spell or back passes through the hand, so that it enters afresh.
        again = [step("move", on="it", to="hand"), step("move", on="it", to=to)] if to else []
        return [step("choose", n, only, source=zone, when=when, flags=flags), *again]
    verb = "discard" if zone in ("hand", "play") else "search"
    return [step(verb, n, only, source=zone, to=to, when=when, flags=flags)]


def _marking(move: Move, members: list[ParsedCard], facts: DeckContents) -> list[Step]:
    """Return the steps that mark the cards just taken, and that raise the events which some trigger awaits."""
    counters = [each for each in (NEGATED, NEGATED_NOW, SILENCED, MUTED, READY, CENTER, BINDING) if each in move.riders]
    if move.way in _COUNTERS and (move.way != "ritual summon" or facts.hears(RITUAL_SUMMONED, members)):
        counters.append(_COUNTERS[move.way])
    if move.way == "banish face-down" and facts.hides_banished_cards:
        counters.append(FACE_DOWN)
    steps = [step("add_counters", 1, text=name, on="it") for name in counters]
    steps += [step("add_counters", 2, text=RETURNING, on="it")] if RETURNING in move.riders else []
    if BANISHED_LATER in move.riders:
        steps.append(step("grant", text="exiled if it leaves", on="it", until="ever"))
    if move.way == "place" and any("trap" in each.profile.tags for each in members):
        steps.append(step("untap_itself", on="it"))
    if move.way == "equip to":
        steps += [step("attach"), step("grant", text="must be attached", until="ever", when=DID)]
    if move.fate:
        steps.append(step("move", on="it", to=move.fate, flags=["later"]))
    steps += signals(move.way, members, facts, is_cost=move.is_cost)
    return [*steps, *([step("keep")] if move.is_kept else [])]


def left_the_field(members: list[ParsedCard], facts: DeckContents) -> list[Step]:
    """Return the step that tells a Pendulum Monster in the Extra Deck from a banished one, as both are in exile."""
    is_needed = facts.hides_pendulum_monsters and any(PENDULUM in each.profile.tags for each in members)
    return [step("add_counters", 1, text=IN_THE_EXTRA_DECK, on="it")] * is_needed


def sent_together(members: list[ParsedCard]) -> list[Step]:
    """Return the step that keeps a card from hearing, in the GY, of those that were sent there with it."""
    is_needed = any(listens_from_the_gy(ability) for each in members for ability in each.abilities)
    return [step("add_counters", 1, text=JUST_SENT, on="it")] * is_needed


def moved(awaiting: list[str], members: list[ParsedCard]) -> list[Step]:
    """Return the step that tells a card when it has been moved in the very way that its trigger waits for.

    A signal reaches all the cards of a step, so none is given if one of them waits for another way.
    """
    names = [each.profile.name for each in members if each.profile.name in awaiting]
    if not names:
        return []
    others = bystanders(awaiting, members)
    is_safe = negated(call("total", "it", any_of(others))) if others else None
    return [step("signal", text="moved", on="it", when=both(call("total", "it", any_of(names)), is_safe))]


def signals(way: Way, members: list[ParsedCard], facts: DeckContents, *, is_cost: bool) -> list[Step]:
    names = [name for name in [_SIGNALS.get(way)] if name and facts.hears(name, members)]
    is_heard = (
        facts.hears("sent", members)
        if DESTINATIONS[way] == "graveyard"
        else way == "banish" and facts.hears("banished by", members)
    )
    names += ["sent"] if is_heard and not is_cost else []
    return [step("signal", text=name, on="it") for name in names]


def taken(steps: list[Step]) -> Node:
    """Return the number of cards that these steps took. After a step that may be compiled away, `did` cannot tell."""
    is_plain = steps[-1].record.chooser or steps[-1].record.source or steps[-1].verb in ("create", "remember")
    return DID if is_plain else call("total", "it", 1)
