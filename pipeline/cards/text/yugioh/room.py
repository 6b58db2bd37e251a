"""Count the zones that an ability fills, and those that it frees on the way."""

from dataclasses import dataclass, replace

from pipeline.cards.text.clauses import having
from pipeline.cards.text.yugioh.facts import DeckContents
from pipeline.cards.text.yugioh.model import (
    DESTINATIONS,
    PLACED,
    SUMMONS,
    Action,
    MakeTokens,
    Move,
    ParsedAbility,
    ParsedCard,
)
from pipeline.cards.text.yugioh.nouns import AS_A_SPELL
from pipeline.cards.text.yugioh.pools import both, minus
from pipeline.cards.text.yugioh.traits import BACK_ROW, MONSTER, ZONES_IN_A_ROW
from pipeline.language.build import call, compare, quoted, total, word
from pipeline.language.nodes import Node


@dataclass(frozen=True)
class FreeZones:
    """What the clauses so far have done to the Monster Zones and the Spell & Trap Zones."""

    card: ParsedCard
    ability: ParsedAbility
    facts: DeckContents
    filled: tuple[str, ...] = ()  # a row's tag, once for each card
    leaving: tuple[Move, ...] = ()

    def rule(self, action: Action) -> Node | None:
        """Return the rule that there is a zone for each card that the action brings."""
        rows = self._rows(action)
        return both(*(self._has_room(row, rows.count(row)) for row in dict.fromkeys(rows)))

    def _has_room(self, row: str, n: int) -> Node | None:
        is_arriving = self.ability.sort == "activation" and self.ability.zone == "hand"
        own = row == BACK_ROW and is_arriving and "field spell" not in self.card.profile.tags
        freed = [self._freed(move, row) for move in self.leaving]
        most = ZONES_IN_A_ROW - n - self.filled.count(row) - own + sum(each for each in freed if isinstance(each, int))
        if most >= ZONES_IN_A_ROW:
            return None
        left = total([word("in_play", row), *(minus(each) for each in freed if isinstance(each, Node))])
        return compare(left, "<=", most)

    def after(self, action: Action, *, is_due: bool) -> "FreeZones":
        leaving = (
            (action,) if isinstance(action, Move) and DESTINATIONS[action.way] and action.way not in PLACED else ()
        )
        return replace(self, filled=self.filled + self._rows(action) * is_due, leaving=self.leaving + leaving)

    def _rows(self, action: Action) -> tuple[str, ...]:
        if isinstance(action, MakeTokens):
            return (MONSTER,) * action.n
        if not isinstance(action, Move):
            return ()
        cards = action.cards
        n = 1 if cards.up_to else cards.n or 1
        if action.way in (*SUMMONS, "normal summon"):
            return (MONSTER,) * n
        if action.way in ("set", "place"):
            members = [self.card] if cards.pointer == "this" else self.facts.among(cards)
            return () if any("field spell" in each.profile.tags for each in members) else (BACK_ROW,) * n
        if action.way not in PLACED:
            return ()
        # A placed monster holds a Monster Zone too, until the effect has resolved.
        is_there = self.ability.zone == "play" if cards.pointer == "this" else cards.zones == ("play",)
        return (BACK_ROW,) * n + (MONSTER,) * (0 if is_there else n)

    def _freed(self, move: Move, row: str) -> int | Node:
        cards = move.cards
        if cards.pointer == "this":
            tags = self.card.profile.tags
            is_a_monster = MONSTER in tags and not self.ability.treated_as
            is_there = is_a_monster if row == MONSTER else not (is_a_monster or "field spell" in tags)
            return int(is_there and self.ability.zone == "play")
        if "play" not in cards.zones:
            return 0
        members = [each.profile for each in self.facts.matching(cards.selector, "play")]
        is_placed = quoted(AS_A_SPELL) in cards.selector.walk()
        if cards.zones == ("play",) and cards.n and not (cards.up_to or is_placed):
            is_sure = move.way == "tribute" or (members and all(MONSTER in each.tags for each in members))
            if is_sure and row == MONSTER:
                return cards.n
        there = self.facts.rule(word("in_play", having([cards.selector, row])))
        return there if cards.n is None else call("lesser", there, cards.n)
