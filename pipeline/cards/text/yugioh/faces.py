"""Write a card's abilities as the engine's: how it is played, its uses and its triggers."""

from collections.abc import Iterator
from dataclasses import replace

from pipeline.cards.text.clauses import having
from pipeline.cards.text.locks import STOPS_DRAWS
from pipeline.cards.text.yugioh.facts import DeckContents
from pipeline.cards.text.yugioh.model import (
    BANISHED_LATER,
    JUST_SENT,
    JUST_SUMMONED,
    PLACED,
    PROPERLY_SUMMONED,
    READY,
    STILL_SET,
    Cards,
    Lock,
    Move,
    ParsedAbility,
    ParsedCard,
    listens_from_the_gy,
)
from pipeline.cards.text.yugioh.moves import left_the_field, moved, signals
from pipeline.cards.text.yugioh.nouns import AS_A_SPELL
from pipeline.cards.text.yugioh.pools import both, must_come_its_own_way, not_locked
from pipeline.cards.text.yugioh.together import LEVELS_OF_TRIBUTES, can_arrive_with_others
from pipeline.cards.text.yugioh.traits import BACK_ROW, MONSTER, NO_TRIBUTE, NORMAL_SUMMON, STAYING
from pipeline.cards.text.yugioh.triggers import heard_as, zone_of
from pipeline.cards.text.yugioh.writer import IS_FACE_DOWN, IS_NEW, AbilityWriter
from pipeline.language.abilities import Change, Destination, Effects, Mode, Trigger, Use, Way
from pipeline.language.build import FALSE, TRUE, any_of, negated, step, word


class Faces:
    def __init__(self, card: ParsedCard, facts: DeckContents) -> None:
        self._card, self._facts, self._writer = card, facts, AbilityWriter(card, facts)
        self.notes = self._writer.notes
        self._name, self._tags = card.profile.name, card.profile.tags
        self._can_hide = facts.can_be_face_down(card)
        asks = any(each.event and each.event.is_face_up for each in card.abilities)
        self._is_marked_while_set = self._can_hide and asks
        self._activations = self._writer.activations

    def tags(self) -> frozenset[str]:
        """Return the tags that the ruleset and other cards go by."""
        tags = {NORMAL_SUMMON} if MONSTER in self._tags else set() if "field spell" in self._tags else {BACK_ROW}
        locks = (each for ability in self._card.abilities for each in ability.actions() if isinstance(each, Lock))
        return frozenset(tags | ({STOPS_DRAWS} if any(lock.what == "draws" for lock in locks) else set()))

    def effects(self) -> Effects:
        own = self._abilities("")
        played = self._as_monster() if MONSTER in self._tags else self._as_spell_or_trap()
        kinds = [
            kind for way, kind in PLACED.items() if MONSTER in self._tags and self._facts.can_be_moved(self._card, way)
        ]
        turning = (
            Trigger("enters", (step("transform", text=f"Continuous {kind.title()}"),), when=word("counters", kind))
            for kind in kinds
        )
        marking = Trigger("enters", (step("add_counters", 1, text=STILL_SET),), when=IS_FACE_DOWN)
        unmarking = Trigger(
            "enters", (step("remove_counters", 1, text=JUST_SUMMONED),), when=word("counters", JUST_SUMMONED)
        )
        first = [*played.triggers, *[unmarking] * can_arrive_with_others(self._card, self._facts)]
        return replace(
            played,
            uses=tuple(use for use in (*played.uses, *own.uses) if use.when != FALSE),
            triggers=(*first, *turning, *own.triggers, *[marking] * self._is_marked_while_set),
            modes=tuple(self._in_the_back_row(kind, own) for kind in kinds),
            stays_tapped=self._can_hide,
            counters=tuple((name, 1) for name in self._marks()),
        )

    def _marks(self) -> Iterator[str]:
        """Yield the counters that the card has on the field, and keeps until the triggers on its leaving have run."""
        if must_come_its_own_way(self._card) and self._facts.can_be_moved(self._card, "summon"):
            yield PROPERLY_SUMMONED
        if any(map(listens_from_the_gy, self._card.abilities)):
            yield JUST_SENT

    def _abilities(self, treated_as: str) -> Effects:
        abilities = [
            each for each in self._card.abilities if each.sort != "activation" and each.treated_as == treated_as
        ]
        uses = tuple(self._use(each) for each in abilities if not each.event)
        return Effects(
            uses=uses, triggers=tuple(trigger for each in abilities if each.event for trigger in self._triggers(each))
        )

    def _in_the_back_row(self, kind: str, as_monster: Effects) -> Mode:
        """Return the face of a monster that is treated as a Continuous Spell or Trap."""
        effects = self._abilities(kind)
        leaving = (each for each in as_monster.triggers if each.event == "dies" and each.of is None)
        effects = replace(effects, triggers=(*effects.triggers, *leaving), played_from=())
        return Mode(
            f"Continuous {kind.title()}",
            tags=frozenset({kind, f"continuous {kind}", BACK_ROW, AS_A_SPELL}),
            effects=effects,
        )

    def _as_monster(self) -> Effects:
        effects = self._normal_summon()
        if BANISHED_LATER in self._card.tags:
            effects = replace(effects, keywords=("exiled if it leaves",))
        if "pendulum monster" in self._tags:  # it goes to the Extra Deck, which is at least not the GY
            effects = replace(effects, statics=(Change("exiled", word("is_this"), plus=1),))
        return effects

    def _normal_summon(self) -> Effects:
        card, facts, lowered = self._card, self._facts, self._writer.lowered
        rules = (card.play_when, facts.enter_when(card), not_locked(facts, card.profile, "normal summons", "hand"))
        when = lowered(both(negated(word("this_turn", NORMAL_SUMMON)), *rules))
        if when == FALSE or "ritual monster" in self._tags:
            return Effects(when=FALSE)
        if not (tributes := sum(card.profile.level >= level for level in LEVELS_OF_TRIBUTES)):
            return Effects(when=when)
        fodder = having([MONSTER, *[negated(NO_TRIBUTE)] * any(NO_TRIBUTE in each.tags for each in facts.tokens)])
        price = (step("discard", tributes, fodder, source="play", flags=["other"]),)
        every = list(facts.cards)
        awaiting = facts.awaiting(Move(Cards(), "tribute"), "play", card.profile, is_an_effect=False)
        does = (*left_the_field(every, facts), *signals("tribute", every, facts, is_cost=True), *moved(awaiting, every))
        if (is_waived := facts.without_tributes(card)) is None:
            return Effects(when=when, price=price, does=does)
        with_tributes = Way("Tribute Summon", price=price, does=does, when=when)
        return Effects(when=both(when, lowered(is_waived)), ways=(with_tributes,))

    def _as_spell_or_trap(self) -> Effects:
        card, is_trap = self._card, "trap" in self._tags
        uses = [self._from_the_field(each) for each in self._activations if self._can_hide]
        if card.quick_cost is not None:
            costly = (replace(each, clauses=[*card.quick_cost, *each.clauses]) for each in self._activations)
            uses += [replace(self._from_the_field(each, is_new=True), name="activate at once") for each in costly]
        if is_trap:
            if card.from_hand_when not in (None, FALSE) and not self._tags & STAYING:
                uses += [self._from_the_hand(each) for each in self._activations]
            return Effects(when=TRUE, tapped=TRUE, uses=tuple(uses), goes_to="play")
        ways = [
            Way(
                f"effect {each.branch}",
                does=tuple(self._writer.steps(each, "play" if self._tags & STAYING else None)),
                when=self._writer.when(each) or TRUE,
            )
            for each in self._activations
        ]
        goes_to: Destination = "play" if self._tags & STAYING else "graveyard"
        if not ways:
            return (
                Effects(when=FALSE, uses=tuple(uses), goes_to=goes_to) if card.abilities or card.may_harm else Effects()
            )
        return Effects(
            does=ways[0].does or (), when=ways[0].when, ways=tuple(ways[1:]), uses=tuple(uses), goes_to=goes_to
        )

    def _from_the_field(self, ability: ParsedAbility, *, is_new: bool = False) -> Use:
        """Return the activation of the card once it is Set."""
        ability, stays = replace(ability, zone="play"), bool(self._tags & STAYING)
        waits = bool(self._tags & {"trap", "quick-play spell"})
        is_ready = [negated(IS_NEW), *[word("counters", READY)] * self._facts.can_get(self._card, READY)]
        timing = IS_NEW if is_new else any_of(is_ready) if waits else None
        does = [
            *[step("untap_itself")] * stays,
            *[step("remove_counters", 1, text=STILL_SET)] * self._is_marked_while_set,
            *self._writer.steps(ability, "play"),
            *[step("move_itself")] * (not stays),
        ]
        when = both(IS_FACE_DOWN if stays else None, timing, self._writer.when(ability))
        return Use(
            does=tuple(does),
            when=when,
            repeats=True,
            name=f"activate {ability.branch}" if ability.branch > 1 else "activate",
        )

    def _from_the_hand(self, ability: ParsedAbility) -> Use:
        does = (*self._writer.steps(ability, "hand"), step("move"))
        return Use(
            does=does,
            when=both(self._writer.lowered(self._card.from_hand_when), self._writer.when(ability)),
            zone="hand",
            name="activate",
        )

    def _use(self, ability: ParsedAbility) -> Use:
        is_summon = any(move.cards.pointer == "this" and move.way == "summon" for move in ability.moves())
        name = "Special Summon" if is_summon else f"effect {ability.number}"
        is_limited = self._writer.spends_its_use(ability)
        does = tuple(self._writer.steps(ability, ability.zone))
        return Use(
            does=does,
            when=self._writer.when(ability),
            repeats=not is_limited and ability.zone == "play",
            name=name,
            zone=zone_of(ability),
        )

    def _triggers(self, ability: ParsedAbility) -> Iterator[Trigger]:
        if trigger := heard_as(ability, self._card, self._facts):
            when = both(
                trigger.when,
                self._writer.lowered(ability.when),
                self._writer.unlimited(ability),
                self._writer.may_act(ability),
            )
            does = tuple(self._writer.steps(ability, ability.zone))
            if when != FALSE and does:
                yield replace(trigger, does=does, when=when, once=self._writer.spends_its_use(ability))
