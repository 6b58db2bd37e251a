"""Write one ability's steps and its condition, with its limits and all that other cards may bar it by."""

import re
from dataclasses import replace

from pipeline.cards.text.clauses import having
from pipeline.cards.text.yugioh.facts import DeckContents
from pipeline.cards.text.yugioh.flow import Flow
from pipeline.cards.text.yugioh.model import (
    EXTRA_NORMAL_SUMMON,
    MUTED,
    NAME_BARRED,
    NORMAL_SUMMONED,
    SILENCED,
    Cards,
    Clause,
    Move,
    ParsedAbility,
    ParsedCard,
    UseLimit,
)
from pipeline.cards.text.yugioh.needs import Feasibility
from pipeline.cards.text.yugioh.notes import UNSUMMONED, Notes, barred_note
from pipeline.cards.text.yugioh.pools import both
from pipeline.cards.text.yugioh.traits import BACK_ROW, FACE_UP, MONSTER, STAYING, ZONES_IN_A_ROW
from pipeline.language.build import any_of, compare, negated, step, word
from pipeline.language.names import NOTE
from pipeline.language.nodes import Node
from pipeline.language.steps import Place, Step

# A face-down card is a tapped one that does not untap.
IS_FACE_DOWN, IS_NEW = word("tapped"), word("just_entered")
_USED = "marked"
_EQUIPS_ITSELF = re.compile(r"[Ee]quip (?:it|that \w+) with this card|^Equip only|^Activate (?:this card|only)")


class AbilityWriter:
    def __init__(self, card: ParsedCard, facts: DeckContents) -> None:
        self._card, self._facts, self.notes = card, facts, Notes()
        self._name, self._tags = card.profile.name, card.profile.tags
        self._can_hide = facts.can_be_face_down(card)
        self.activations = self._every_activation()

    def when(self, ability: ParsedAbility) -> Node | None:
        """Return the rule that an ability with no event can be used now."""
        card, is_activation = self._card, ability.sort == "activation"
        rules = [card.play_when, self._facts.enter_when(card), ability.when] if is_activation else [ability.when]
        if is_activation and ability.zone == "hand":  # it is on the field by the time that its condition is asked
            rules = [rule and rule.rewritten(_without_itself) for rule in rules]
            needs_a_zone = not self._tags & STAYING and self._facts.can_fill_the_back_row
            rules += [compare(word("in_play", BACK_ROW), "<", ZONES_IN_A_ROW)] * needs_a_zone
        takes_all = [each.cards.n for each in ability.moves()] == [None]
        may_do_nothing = ability.number > 0 and (ability.is_optional or takes_all)
        needs_nothing = is_activation and bool(self._tags & STAYING) and may_do_nothing
        needs = None if needs_nothing else Feasibility(card, ability, self._facts).rule()
        return both(*map(self.lowered, rules), self.unlimited(ability), self.may_act(ability), needs)

    def may_act(self, ability: ParsedAbility) -> Node | None:
        """Return the rule that no other card has barred or negated this ability."""
        card, facts, rules = self._card, self._facts, list[Node]()
        if ability.sort != "procedure" and facts.can_get(card, NAME_BARRED):
            rules.append(negated(word("entered_now", barred_note(self._name))))
        if MONSTER in self._tags and ability.sort == "effect":
            locks = (
                state
                for lock, state in facts.locks
                if lock.what == "monster effects" and not card.profile.may_match(lock.spared)
            )
            rules += map(negated, locks)
        if ability.zone == "play" and ability.sort == "effect":
            rules += [negated(IS_FACE_DOWN)] * self._can_hide
            rules += facts.not_negated(card)
            rules += [negated(word("counters", MUTED))] * facts.can_get(card, MUTED)
            rules += [negated(having([word("counters", SILENCED), IS_NEW]))] * facts.can_get(card, SILENCED)
            rules += [negated(having([state, self._was_normal_summoned()])) for state in self._bars_unsummoned(ability)]
            barring = [state for lock, state in facts.locks if lock.what == "effects if special summoned"]
            rules += [any_of([negated(each), self._was_normal_summoned()]) for each in barring if MONSTER in self._tags]
        return both(*rules)

    def _bars_unsummoned(self, ability: ParsedAbility) -> list[Node]:
        is_bound = MONSTER in self._tags and ability.zone == "play"
        return [
            state for lock, state in self._facts.locks if is_bound and lock.what == "effects unless special summoned"
        ]

    def _was_normal_summoned(self) -> Node:
        return any_of(
            [
                word("was_cast"),
                *[word("counters", NORMAL_SUMMONED)] * self._facts.can_be_moved(self._card, "normal summon"),
            ]
        )

    def steps(self, ability: ParsedAbility, own_zone: Place | None) -> list[Step]:
        notes = [self.notes.make(self._note(limit)) for limit in self._limits(ability) if not self._tally(limit)]
        seen = {"activation": ("card activated", "card or effect activated"), "effect": ("card or effect activated",)}
        watches = (each for each in self._facts.watches if each.what in seen.get(ability.sort, ()))
        announcing = [self.notes.make(each.note) for each in watches if self._card.profile.may_match(each.by)]
        notes += [self.notes.make(UNSUMMONED, self._was_normal_summoned())] if self._bars_unsummoned(ability) else []
        notes += [step("grant", text=_USED)] * self._is_flagged(ability)
        return Flow(self._card, ability, self._facts, self.notes, own_zone).steps(notes, announcing)

    def _limits(self, ability: ParsedAbility) -> list[UseLimit]:
        """Return its limits. Off the field copies cannot be told apart, so "once per turn" binds them all."""
        return ability.limits or [UseLimit(f"effect {ability.number}")] * (
            ability.once_a_copy and ability.zone != "play"
        )

    def unlimited(self, ability: ParsedAbility) -> Node | None:
        is_unused = negated(word("keyword", _USED)) if self._is_flagged(ability) else None
        return both(is_unused, *(self._tally(limit) or self._by_notes(limit) for limit in self._limits(ability)))

    def spends_its_use(self, ability: ParsedAbility) -> bool:
        """Return whether the engine's own count of a copy's one use, or one trigger, limits this ability."""
        return _is_once_a_copy(ability) and not self._is_flagged(ability)

    def _is_flagged(self, ability: ParsedAbility) -> bool:
        """Return whether a flag limits it, since the engine counts declined triggers, and all uses together."""
        limited = [each for each in self._card.abilities if _is_once_a_copy(each)]
        uses = [*dict.fromkeys(each.number for each in limited if not each.event)]
        numbers = [*uses[1:], *(each.number for each in limited if each.event)]
        return _is_once_a_copy(ability) and ability.number in numbers[:1]

    def _by_notes(self, limit: UseLimit) -> Node:
        uses = word("entered_now" if limit.per == "turn" else "in_play", self._note(limit))
        return negated(uses) if limit.times == 1 else compare(uses, "<", limit.times)

    def _note(self, limit: UseLimit) -> str:
        owner = "" if limit.key == EXTRA_NORMAL_SUMMON else f"{self._name}, "
        return f"{NOTE}{owner}{limit.key} used"

    def _tally(self, limit: UseLimit) -> Node | None:
        """Return the limit as a rule on what the engine counts anyway, if that can tell."""
        every = [*self.activations, *(each for each in self._card.abilities if each.sort != "activation")]
        bound = [each for each in every if limit in each.limits]
        is_plain = limit == UseLimit(limit.key) and limit.key != EXTRA_NORMAL_SUMMON
        if not (is_plain and bound) or any(each.event for each in bound):
            return None
        uses = [each for each in every if not each.event and (each.sort != "activation" or self._can_hide)]
        is_cast = "spell" in self._tags and any(each.sort == "activation" for each in bound)
        is_used = any(limit in each.limits for each in uses)
        has_other_uses = any(limit not in each.limits for each in uses)
        if (is_used and has_other_uses) or (is_cast and any(limit not in each.limits for each in self.activations)):
            return None
        return both(
            negated(word("this_turn", self._name)) if is_cast else None,
            negated(word("used", self._name)) if is_used else None,
        )

    def lowered(self, rule: Node | None) -> Node | None:
        return rule and self._facts.rule(rule)

    def _every_activation(self) -> list[ParsedAbility]:
        card = self._card
        found = [each for each in card.abilities if each.sort == "activation"]
        if "equip spell" in self._tags and not any(move.way == "equip to" for each in found for move in each.moves()):
            wearer = Clause(Move(Cards(having([MONSTER, FACE_UP]), ("play",)), "equip to"))
            has_its_own_way = found or any(map(_EQUIPS_ITSELF.search, card.unread))
            found = [] if has_its_own_way else [ParsedAbility(0, "hand", clauses=[wearer], sort="activation")]
        elif not found and self._tags & STAYING:
            found = [ParsedAbility(0, "hand", sort="activation")]
        return [replace(each, limits=[*each.limits, *card.activation_limits]) for each in found if not card.may_harm]


def _is_once_a_copy(ability: ParsedAbility) -> bool:
    """Return whether each copy on the field must count its uses. A phase comes only once a turn anyway."""
    is_a_phase = ability.event is not None and ability.event.name in ("end", "upkeep")
    return ability.once_a_copy and ability.zone == "play" and not is_a_phase


def _without_itself(part: Node) -> Node | None:
    is_a_count = (part.shape, part.value) == ("call", "in_hand")
    return word("in_hand", having([*part.parts, negated(word("is_this"))])) if is_a_count else None
