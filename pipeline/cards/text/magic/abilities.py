"""The abilities of one face, each matched against the patterns for a whole line."""

import re
from collections.abc import Callable
from copy import copy
from dataclasses import replace
from typing import NamedTuple

from pipeline.cards.cost import Cost
from pipeline.cards.data.magic import BASIC_LANDS, TAGS
from pipeline.cards.data.record import Face
from pipeline.cards.effects import NO_EFFECTS, Effects, Mode, Use
from pipeline.cards.text.magic import lines
from pipeline.cards.text.magic.activated import Activated, read_activated, read_price
from pipeline.cards.text.magic.phrases import (
    AURA,
    COLOUR_NAMES,
    COST,
    LIFE,
    NUMBER,
    UPKEEP,
    Context,
    Kind,
    NotUnderstoodError,
    condition,
    count,
    kinds,
    mana,
    match,
    number,
    selector,
)
from pipeline.cards.text.magic.steps import A_LAND, read_steps

_MOST_COUNTERS = 3

_Reader = Callable[["Abilities", re.Match[str]], None]
_LINES: list[tuple[re.Pattern[str], _Reader]] = []


class Discount(NamedTuple):
    kinds: tuple[Kind, ...]
    amount: str  # a number rule


def _line(pattern: str) -> Callable[[_Reader], _Reader]:
    def register(reader: _Reader) -> _Reader:
        _LINES.append((re.compile(pattern, re.IGNORECASE), reader))
        return reader

    return register


def joined(steps: list[str]) -> str | None:
    return "; ".join(steps) or None


class Abilities:
    """Reads as it is made. Each ability is taken whole or left among the unread."""

    def __init__(self, face: Face, context: Context) -> None:
        self.context, self.unread = context, list[str]()
        self.discounts: list[Discount] = []
        self.landfall: list[str] = []  # steps, for each land that enters
        self._face, self._types = face, face.types.lower().split()
        self._is_spell = "instant" in self._types or "sorcery" in self._types
        self._lines = lines.abilities(face)
        self._effects = NO_EFFECTS
        self._mana = [letter for name, letter in BASIC_LANDS.items() if name in self._types]  # the ways to tap it
        self._uses: list[tuple[str, Use]] = []
        self._price: list[str] = []
        self._taps_once = False
        self._evoke: Cost | None = None
        self._left: list[str] = []  # not understood, whether or not they matter
        self._read_all()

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
        if parts := lines.activation(line):
            if not lines.bears(line):
                raise NotUnderstoodError
            return self._take(line, read_activated(*parts, self.context))
        for pattern, reader in _LINES:
            if found := pattern.fullmatch(line):
                return reader(self, found)
        raise NotUnderstoodError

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
        self._uses += [(line, use)] * bool(use.does)

    def _read_spell(self, text: str) -> None:
        """Of a choice, the first way that is understood is the ordinary one, and the others are modes."""
        ways = self._choices(text)
        for steps, needs in ways[1:]:
            spell = Effects(joined(self._price + steps), " and ".join(needs) or None)
            self._add_mode("other choice", Cost.parse(self._face.cost or "0"), spell, frozenset(self._types) & {*TAGS})
        steps, needs = ways[0]
        self._set(does=joined(steps), when=" and ".join(needs) or None)

    def _choices(self, text: str) -> list[tuple[list[str], list[str]]]:
        """The steps of each way to follow the text, with what its targets need."""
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

    @_line(r"~ enters tapped(?: with \w+ \w+ counters on it)?\.(?: (As it enters, .+))?")
    def _tapped(self, found: re.Match[str]) -> None:
        if found[1]:
            self._read_line(found[1])
        self._set(tapped="true")

    @_line(r"~ enters tapped unless ([^.]+)\.|If ([^.]+), ~ enters tapped\.")
    def _tapped_unless(self, found: re.Match[str]) -> None:
        try:
            rule = condition(found[1] or found[2], self.context, entering=True)
        except NotUnderstoodError:
            self.context.inexact, rule = True, "false" if found[1] else "true"
        negated = {"true": "false", "false": "true"}.get(rule, f"not ({rule})")
        self._set(tapped=negated if found[1] else rule)

    @_line(r"As ~ enters, you may pay \d life\. If you don't, (?:it|~) enters tapped\.")
    def _tapped_unless_paid(self, found: re.Match[str]) -> None:
        self.context.assumes.add(LIFE)

    @_line(
        r"As ~ enters, you may reveal (an? [^.]+) card from your hand\. "
        r"(?:If you don't, (?:it|~) enters tapped|~ enters tapped unless you revealed [^.]+ this way or "
        r"(you control [^.]+))\."
    )
    def _tapped_unless_shown(self, found: re.Match[str]) -> None:
        shown = f"in_hand({selector(found[1], self.context)}) == 0"
        self._set(tapped=shown + (f" and not ({condition(found[2], self.context)})" if found[2] else ""))

    @_line(r"As (?:~|it) enters, choose a color(?: other than (\w+))?\.")
    def _choose_a_colour(self, found: re.Match[str]) -> None:
        self.context.barred_colour = COLOUR_NAMES.get(found[1], "")

    @_line(
        r"When(?:ever)? ~ enters(?: or (dies|attacks|is put into a graveyard from the battlefield"
        r"|leaves the battlefield))?, (.+)"
    )
    def _enters(self, found: re.Match[str]) -> None:
        if cracked := match(r"sacrifice it\. When you do, (search .+)", found[2]):
            self._set(does=joined(read_steps(cracked[1], self.context)), leaves=True)
            return
        if bounced := match(r"sacrifice it unless you (return an? (.+) you control to its owner's hand)\.", found[2]):
            needed = condition(f"you control a {bounced[2]}", self.context)
            self._set(when=needed, enters=joined(read_price(bounced[1], self.context)))
            return
        if not lines.bears(found[2]):
            raise NotUnderstoodError
        (steps, needs), *others = self._choices(found[2])
        if A_LAND in needs:
            self._set(when=A_LAND)
        self.context.inexact |= bool(found[1] or others)
        self._set(enters=joined([*filter(None, [self._effects.enters]), *steps]))

    @_line(r"At the beginning of your (?:upkeep|draw step|(?:precombat|first) main phase), (?:if ([^,]+), )?(.+)")
    def _each_turn(self, found: re.Match[str]) -> None:
        steps = read_steps(found[2].replace("an additional card", "a card"), self.context)
        if not steps or any(step.startswith(("discard", "mill")) for step in steps):  # no one would choose those
            raise NotUnderstoodError
        if "upkeep" in found[0] and any(step.startswith("add") for step in steps):  # the mana would not last
            raise NotUnderstoodError
        rules = [f"since_last_turn({self.context.itself}) > used({self.context.itself})"]
        rules += [condition(found[1], self.context)] if found[1] else []
        self.context.assumes.add(UPKEEP)
        self._uses.append((found[0], Use(does=joined(steps), when=" and ".join(rules))))

    @_line(r"Whenever a land you control enters, (.+)")
    def _on_each_land(self, found: re.Match[str]) -> None:
        steps, copies = read_steps(found[1], self.context), f"played({self.context.itself})"
        simple = [re.fullmatch(r'(draw|create)\(1(.*)\)|add\(("[^"]+")\)', step) for step in steps]
        if not steps or None in simple or "land" in self._types:
            raise NotUnderstoodError
        self.landfall += [f"{s[1]}({copies}{s[2]})" if s[1] else f"add({s[3]}, times={copies})" for s in simple if s]

    @_line(rf"You may play ({NUMBER}) additional lands? on each of your turns\.")
    def _more_lands(self, found: re.Match[str]) -> None:
        self._set(allows=(("land", number(found[1])),))

    @_line(r"As an additional cost to cast ~, (?!you may)([^.]+)\.")
    def _additional_cost(self, found: re.Match[str]) -> None:
        self._price = read_price(found[1], self.context, spares_itself=not self._is_spell)

    @_line(r"~ costs \{(\d)\} less to cast (?:for each ([^.]+)|if ([^.]+))\.|Affinity for (\w+)")
    def _cheaper(self, found: re.Match[str]) -> None:
        if found[4]:
            self._set(cheaper=f"played({selector(found[4], self.context, in_play=True, plural=True)})")
            return
        amount = count(found[2], self.context) if found[2] else f"({condition(found[3], self.context)})"
        self._set(cheaper=amount + f" * {found[1]}" * (found[1] != "1"))

    @_line(r"(?:([^.]+?) )?spells you cast cost \{(\d)\} less to cast\.")
    def _discount(self, found: re.Match[str]) -> None:
        cheaper = kinds(re.sub(r"(?: spells)?,? and ", " or ", found[1])) if found[1] else [Kind(())]
        amount = f"played({self.context.itself})" + f" * {found[2]}" * (found[2] != "1")
        self.discounts.append(Discount(tuple(cheaper), amount))

    @_line(rf"(?:[\w ]*cycling {COST}, )*[\w ]*cycling {COST}")
    def _cycling(self, found: re.Match[str]) -> None:
        ways = re.findall(rf"(\w[\w ]*?)??[Cc]ycling ({COST})", found[0])
        searches = [kind and selector(kind, self.context) for kind, _ in ways]
        for cards, (_, cost) in zip(searches, ways, strict=True):
            steps = f"search(1, {cards})" if cards else "draw(1)"
            self._add_mode("cycle", Cost.parse(cost), Effects(steps, leaves=True))

    @_line(rf"Transmute ({COST})")
    def _transmute(self, found: re.Match[str]) -> None:
        value = Cost.parse(self._face.cost or "0").mana_value
        steps = f"search(1, {f'cost == {value}' if value else 'not cost > 0'})"
        self._add_mode("transmute", Cost.parse(found[1]), Effects(steps, leaves=True))

    @_line(r"Whenever enchanted (land|Forest) is tapped for mana, its controller adds an additional ([^.]+)\.")
    def _land_aura(self, found: re.Match[str]) -> None:
        self._mana.append(mana(found[2], self.context))
        self.context.assumes.add(AURA)
        self._set(tapped="true", when=f"played({selector(found[1], self.context, in_play=True)}) >= 1")

    @_line(rf"Each land is an? ({'|'.join(BASIC_LANDS)}) in addition to its other land types\.")
    def _every_land_is(self, found: re.Match[str]) -> None:
        if "land" not in self._types:
            raise NotUnderstoodError
        self._mana.append(BASIC_LANDS[found[1].lower()])
        self.context.inexact = True

    @_line(r"Whenever you tap a land for mana, add one mana of any type that land produced\.")
    def _lands_give_more(self, found: re.Match[str]) -> None:
        self.context.inexact = True  # neither its colours, nor this turn's land
        when = f"since_last_turn({self.context.itself}) > used({self.context.itself})"
        self._uses.append((found[0], Use(does='add("C", times=since_last_turn("land"))', when=when)))

    @_line(r"~ enters with (?:(X) charge counters on it|a charge counter on it for each time it was kicked)\.")
    def _charged(self, found: re.Match[str]) -> None:
        """Each number of counters is a mode, as far as such a card is ever cast."""
        text = " ".join(self._lines)
        kick = re.search(r"Multikicker \{(\d)\}", text)
        each = self._face.cost.count("X") if found[1] else int(kick[1]) if kick else 0
        gives = re.search(r"\{T\}: (?:Add \{(C)\}|Choose a color\. Add one mana of that color) for each charge", text)
        if not (gives and each and self._types == ["artifact"] and re.fullmatch(r"(\{[0X]\})+", self._face.cost)):
            raise NotUnderstoodError
        for n in range(1, _MOST_COUNTERS + 1):
            provides = Cost.parse((gives[1] or ("X" if n == 1 else self.context.chosen_colour())) * n)
            mode = Mode(f"for {n * each}", Cost(n * each), provides, frozenset(self._types))
            self._set(modes=(*self._effects.modes, mode))

    @_line(
        r"If ~ would enter, (?:you may )?"
        r"([^.]+) instead\. If you do, put ~ onto the battlefield\. If you don't, [^.]+\."
    )
    def _enters_at_a_price(self, found: re.Match[str]) -> None:
        if "land" in self._types:  # it could be put into play, or pay with itself
            raise NotUnderstoodError
        self._price = read_price(found[1], self.context)

    @_line(rf"Evoke ({COST})")
    def _evoked(self, found: re.Match[str]) -> None:
        self._evoke = Cost.parse(found[1])

    @_line(r"~ doesn't untap during your untap step\.")
    def _stays_tapped(self, found: re.Match[str]) -> None:
        self._taps_once = True
        self.context.inexact = any(map(lines.bears, self._lines))  # it is given up when it is tapped
