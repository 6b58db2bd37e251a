"""The abilities of one face, each matched against the patterns for a whole line."""

import re
from collections.abc import Callable
from copy import copy
from dataclasses import replace
from typing import Any, NamedTuple

from pipeline.cards.data.magic import BASIC_LANDS, TAGS
from pipeline.cards.data.record import Face
from pipeline.cards.text.magic import lines, sources
from pipeline.cards.text.magic.activated import Activated, read_activated, read_price
from pipeline.cards.text.magic.gifts import Gift
from pipeline.cards.text.magic.phrases import (
    COST,
    MOST_X,
    Context,
    Kind,
    NotUnderstoodError,
    X,
    count,
    kinds,
    match,
    selector,
)
from pipeline.cards.text.magic.steps import read_steps
from pipeline.cards.text.magic.triggers import Trigger
from pipeline.language.abilities import NO_EFFECTS, Effects, Mode, Use
from pipeline.language.cost import Cost

_UNTAP = rf"({COST}): Untap ~\.|At the beginning of your upkeep, you may pay ({COST})\. If you do, untap ~\."

_Reader = Callable[[Any, re.Match[str]], None]
_LINES: list[tuple[re.Pattern[str], _Reader]] = []


class Discount(NamedTuple):
    kinds: tuple[Kind, ...]
    amount: str  # a number rule


def line_pattern(pattern: str) -> Callable[[_Reader], _Reader]:
    def register(reader: _Reader) -> _Reader:
        _LINES.append((re.compile(pattern, re.IGNORECASE), reader))
        return reader

    return register


def joined(steps: list[str]) -> str | None:
    return "; ".join(steps) or None


def _has_x(cost: str, text: str) -> bool:
    return ("{X}" in cost or "Remove X" in cost) and "where X" not in text and bool(re.search(r"\bX\b", text))


def _with_x(text: str, x: int) -> str:
    def total(run: re.Match[str]) -> str:
        return f"{{{sum(x if each == 'X' else int(each) for each in re.findall(r'X|[0-9]+', run[0]))}}}"

    return re.sub(r"\bX\b", str(x), re.sub(r"(?:\{X\})+(?:\{\d+\})?", total, text))


class Abilities:
    """Reads as it is made. Each ability is taken whole or left among the unread."""

    def __init__(self, face: Face, context: Context) -> None:
        self.context, self.unread = context, list[str]()
        self.discounts: list[Discount] = []
        self.triggers: list[Trigger] = []
        self.gifts: list[Gift] = []
        self.transforms: str | None = None  # the rule, at the start of a turn, that it has turned over
        self._face, self._types = face, face.types.lower().split()
        self._is_spell = "instant" in self._types or "sorcery" in self._types
        self._lines = lines.abilities(face)
        self._effects = NO_EFFECTS
        self._mana = [letter for name, letter in BASIC_LANDS.items() if name in self._types]  # the ways to tap it
        self._uses: list[tuple[str, Use]] = []
        self._price: list[str] = []
        self._stays_tapped = False
        self._untap: Use | None = None
        self._flashback: tuple[str, Cost] | None = None
        self._evoke: Cost | None = None
        self._left: list[str] = []  # not understood, whether or not they matter
        spent = (
            re.match(r'[^:."]*Remove \w+ ([a-z]+) counters? from ~[^:."]*:', each)
            for each in self._lines
            if lines.bears(each)
        )
        stored = next((found[1] for found in spent if found), "")
        context.stored = stored if re.search(rf"[Pp]ut \w+ {stored} counters? on ~", " ".join(self._lines)) else ""
        self._read_all()

    def _bears(self, text: str) -> bool:
        return lines.bears(text) or bool(self.context.stored and f" {self.context.stored} counter" in text)

    def _read_all(self) -> None:
        instructions: list[str] = []
        for position, line in enumerate(self._lines):
            if lines.locks_the_rest(line):
                self._left += self._lines[position:]
                break
            if self._attempt(line, self._read_line):
                continue
            apart = (
                lines.is_keyword(line)
                or lines.activation(line)
                or re.match(r"When|~ costs|As an add|.* rather than pay", line)
            )
            (instructions if self._is_spell and not apart else self._left).append(line)
        if not (any(map(lines.bears, instructions)) and self._attempt(" ".join(instructions), self._read_spell)):
            self._left += instructions

    def _attempt(self, line: str, read: Callable[[str], None]) -> bool:
        context = self.context
        before = copy(context.assumes), copy(context.tokens)
        context.needs, context.inexact = [], False
        try:
            read(line)
        except NotUnderstoodError:
            context.assumes, context.tokens = before
            return False
        self.unread += [line] * context.inexact
        return True

    def _read_line(self, line: str) -> None:
        if found := match(_UNTAP, line):
            return self._paid_untap(found[1] or found[2], in_upkeep=bool(found[2]))
        if found := match(r"\{T\}: Add ((?:\{C\})+)\. Spend this mana only to cast (.+) spells\.", line):
            return self._mana_for_some_spells(found[1].count("C"), found[2])
        if (parts := lines.activation(line)) and not line.endswith("for each charge counter on ~."):
            if not self._bears(line):
                raise NotUnderstoodError
            return self._activated(line, *parts)
        for pattern, reader in _LINES:
            if found := pattern.fullmatch(line):
                return reader(self, found)
        raise NotUnderstoodError

    def _activated(self, line: str, costs: str, effect: str) -> None:
        context = self.context
        if found := match(r"Tap an untapped (.+) you control", costs):
            return self._gives_mana(found[1], effect, needs_haste=False)
        if match(
            r"Choose a color\. Add an amount of mana of that color equal to your devotion to that color\.", effect
        ):
            use = read_activated(costs, "Add {C}{C}.", context).use
            ways = [f'add("{colour}", times={sources.devotion(colour)})' for colour in context.deck.colours]
            self._uses += [(line, replace(use, does=steps)) for steps in ways]
            return None
        if found := match(r"(.+) This ability costs \{1\} less to activate for each ([^.]+)\.", effect):
            return self._at_each_price(line, read_activated(costs, found[1], context), count(found[2], context))
        if not _has_x(costs, effect):
            return self._take(line, read_activated(costs, effect, context))
        abilities = [read_activated(_with_x(costs, x), _with_x(effect, x), context) for x in range(1, MOST_X + 1)]
        context.assumes.add(X)
        for x, ability in enumerate(abilities, 1):
            self._take(line, ability._replace(use=replace(ability.use, name=f"X = {x}")))
        return None

    def _at_each_price(self, line: str, ability: Activated, less: str) -> None:
        """An ability that can cost less is one for each price."""
        use, cost = ability.use, ability.use.cost or Cost()
        for off in range(cost.number + 1):
            when = " and ".join(filter(None, [use.when, f"{less} {'>=' if off == cost.number else '=='} {off}"]))
            self._take(
                line, ability._replace(use=replace(use, cost=replace(cost, number=cost.number - off), when=when))
            )

    def _gives_mana(self, cards: str, effect: str, *, needs_haste: bool = True) -> None:
        found = re.fullmatch(r'add\("([^"]+)"\)', "; ".join(read_steps(effect, self.context)))
        if not found or self._is_spell:
            raise NotUnderstoodError
        selector(cards, self.context, in_play=True, plural=True)  # for what it takes for granted
        receivers = tuple(kinds(cards, plural=True))
        self.gifts.append(Gift(self.context.itself[1:-1], receivers, found[1], needs_haste=needs_haste))

    def _paid_untap(self, cost: str, *, in_upkeep: bool) -> None:
        if not self._stays_tapped:
            raise NotUnderstoodError
        self._untap = Use(Cost.parse(cost), when="this_turn() == 0 and used() == 0" if in_upkeep else None, leaves=True)

    def _mana_for_some_spells(self, amount: int, spells: str) -> None:
        """If that is all the card does, the turn's first such spell costs less."""
        if len(self._lines) > 1 or "creature" in self._types:
            raise NotUnderstoodError
        first = f"this_turn({selector(spells, self.context)}) == 0"
        there = f"played({self.context.itself}) >= 1"
        self.discounts.append(Discount(tuple(kinds(spells)), f"({there} and {first}) * {amount}"))
        self.context.inexact = True

    def _set(self, **keys: object) -> None:
        self._effects = replace(self._effects, **keys)  # type: ignore[arg-type]

    def _add_mode(self, name: str, cost: Cost | None, effects: Effects, tags: frozenset[str] = frozenset()) -> None:
        same = sum(mode.name.startswith(name) for mode in self._effects.modes)
        mode = Mode(f"{name} {same + 1}" if same else name, cost or Cost(), tags=tags, effects=effects)
        self._set(modes=(*self._effects.modes, mode))

    def _take(self, line: str, ability: Activated) -> None:
        use = ability.use
        if ability.from_hand:
            self._add_mode("discard", use.cost, Effects(use.does, use.when, leaves=True))
            return
        self._mana += ability.mana
        self.triggers += filter(None, [ability.bonus])
        self._uses += [(line, use)] * bool(use.does)

    def _read_spell(self, text: str) -> None:
        """Of a choice, the first way that is understood is the ordinary one, and the others are modes."""
        if _has_x(self._face.cost, text):
            return self._read_each_x(text)
        if not self._price and (found := match(r"you may (sacrifice [^.]+)\. if you do, ([^.]+\.)", text)):
            price = read_price(found[1], self.context)  # without the sacrifice it does nothing
            self._read_spell(found[2])
            self._price = price
            return None
        ways = self._choices(text)
        for steps, needs in ways[1:]:
            spell = Effects(joined(self._price + steps), " and ".join(needs) or None)
            self._add_mode("other choice", Cost.parse(self._face.cost or "0"), spell, frozenset(self._types) & {*TAGS})
        steps, needs = ways[0]
        self._set(does=joined(steps), when=" and ".join(needs) or None)
        return None

    def _read_each_x(self, text: str) -> None:
        """Each X is a mode. The ordinary way is X = 0, which is taken to do nothing."""
        modes = []
        for x in range(1, MOST_X + 1):
            self.context.needs = []
            steps = read_steps(_with_x(text, x), self.context)
            spell = Effects(joined(self._price + steps), " and ".join(self.context.needs) or None)
            modes.append((f"X = {x}", Cost.parse(_with_x(self._face.cost, x)), spell))
        self.context.assumes.add(X)
        self.context.inexact |= "X or less" in text
        for name, cost, spell in modes:
            self._add_mode(name, cost, spell, frozenset(self._types) & {*TAGS})

    def _choices(self, text: str) -> list[tuple[list[str], list[str]]]:
        """The steps of each way to follow the text, with what its targets need."""
        if found := match(r"choose one or more — • (.+)", text):  # all of them, where all are understood
            text = " ".join(choice.rpartition(" — ")[2] for choice in found[1].split(" • "))
        if not (found := match(r"choose one — • (.+)", text)):
            return [(read_steps(text, self.context), self.context.needs)]
        ways = []
        for choice in filter(lines.bears, found[1].split(" • ")):
            self.context.needs = []
            try:
                ways.append((read_steps(choice.rpartition(" — ")[2], self.context), self.context.needs))
            except NotUnderstoodError:
                self.context.inexact = True
        if not ways:
            raise NotUnderstoodError
        return ways
