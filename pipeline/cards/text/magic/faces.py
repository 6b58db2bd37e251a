"""Join the abilities of one face into what it provides and does, and judge what was left unread."""

import re
from dataclasses import replace

from pipeline.cards.data.record import Face
from pipeline.cards.text.magic import lines
from pipeline.cards.text.magic.abilities import joined
from pipeline.cards.text.magic.patterns import Patterns
from pipeline.cards.text.magic.phrases import (
    THEIR_LANDS,
    Context,
    NotUnderstoodError,
    any_of,
    condition,
)
from pipeline.language.abilities import Effects, Use
from pipeline.language.cost import Cost


def _with_names(uses: list[Use]) -> list[Use]:
    """Where there are several, each is called by what it is for."""
    named: list[Use] = []
    for use in uses:
        verbs = re.findall(r"\b(add|untap|search|draw|scry|look|create)\(", use.does or "")
        name = use.name or (verbs[0].replace("add", "mana") if verbs else "use")
        same = sum(each.name.startswith(name) for each in named)
        named.append(replace(use, name=f"{name} {same + 1}" if same else name))
    return named if len(uses) > 1 else uses


class FaceReader(Patterns):
    def __init__(self, face: Face, context: Context) -> None:
        super().__init__(face, context)
        self.provides = self._settle_mana()
        self.effects = self._settled()
        self._judge_the_rest()

    @property
    def does_something(self) -> bool:
        return bool(self.provides or self.effects or self.discounts or self.triggers or self.gifts)

    def _settle_mana(self) -> Cost | None:
        """The way that gives most is what it provides. Any other that it does not cover is a use."""
        ways = [Cost.parse(way) for way in self._mana if way]
        if singles := [str(way) for way in ways if len(way.symbols) == 1]:
            ways = [way for way in ways if len(way.symbols) > 1] + [Cost.parse(any_of(singles))]
        ways.sort(key=lambda way: -len(way.symbols))
        first = None if self._stays_tapped or not ways else ways.pop(0)
        self._uses[:0] = [(f"{{T}}: Add {way}.", Use(does=f'add("{way}")', taps=True)) for way in ways]
        return first

    def _settled(self) -> Effects:
        if self._evoke and (steps := joined([*filter(None, [self._effects.enters, self._effects.dies])])):
            self._add_mode("evoke", self._evoke, Effects(steps, leaves=True))
        effects = self._with_its_host(self._effects)
        if self._price:
            effects = replace(effects, does=joined([*self._price, *filter(None, [effects.does])]))
        if self._flashback:  # a spell stays in play, so it is a use; but not of one that was milled
            line, cost = self._flashback
            again = Use(cost, effects.does, effects.when, leaves=True, exiles=True)
            self._uses += [(line, again)] * bool(effects.does)
            self.unread.append(line)
        if uses := _with_names(self._compatible_uses()):
            uses = [self._until_untapped(use) if self._stays_tapped and use.taps else use for use in uses]
            effects = replace(effects, use=uses[0], other_uses=tuple(uses[1:]))
        if self.context.waits and not effects.when:
            marker = self.context.marker("returned")
            effects = replace(effects, when=f"played({marker}) == since_last_turn({marker})")
        taps = self.provides or any(use.taps for use in uses)
        if (
            "creature" in self._types
            and taps
            and not any(
                re.match(r"(?:[\w ]+, )*haste\b", each, re.IGNORECASE) and lines.is_keyword(each)
                for each in self._lines
            )
        ):
            effects = replace(effects, tapped="true")
        if "land" in self._types and THEIR_LANDS in self.context.assumes and not effects.tapped:
            effects = replace(effects, tapped="turn == 1 and player == 1")  # no opponent has a land yet
        if effects.tapped == "false" or not (taps or "land" in self._types):
            effects = replace(effects, tapped=None)
        return self._as_fetch_land(effects) if "land" in self._types and not self.provides else effects

    def _compatible_uses(self) -> list[Use]:
        """Mana first. A copy has one use a turn beside the free ones, so those must exclude each other anyway."""
        kept: list[Use] = []
        groups: set[str] = set()
        for line, use in sorted(self._uses, key=lambda each: "add(" not in (each[1].does or "")):
            group = "taps" if use.taps else "loyalty" if re.match(r"\+?\d+:", line) else line
            upkeep = any("used(" in (each.when or "") for each in (use, *kept))  # which counts the other uses too
            is_free = use.is_free and (use.leaves or not upkeep)
            is_dead = use.exiles and self._effects.dies
            if not is_dead and (is_free or groups <= {group}) and not (upkeep and any(each.repeats for each in kept)):
                kept.append(use)
                groups |= set() if is_free else {group}
            else:
                self.unread.append(line)
        return kept

    def _until_untapped(self, use: Use) -> Use:
        """A marker says that it is tapped, and paying to untap it is that marker's use."""
        marker = self.context.marker("tapped", self._untap)
        rules = filter(None, [use.when, f"played({marker}) < played({self.context.itself})"])
        return replace(use, does=f"{use.does}; create(1, {marker})", when=" and ".join(rules))

    def _with_its_host(self, effects: Effects) -> Effects:
        """An Aura that does something needs a card to go on."""
        host = next((line[8:] for line in self._lines if line.startswith("Enchant ")), "player")
        if host in ("player", "opponent") or effects.when or not (effects.enters or self._uses):
            return effects
        try:
            return replace(effects, when=condition(f"you control a {host.removesuffix(' you control')}", self.context))
        except NotUnderstoodError:
            self.unread += filter(lines.bears, self._lines)
            self._uses = []
            return replace(effects, enters=None)

    def _as_fetch_land(self, effects: Effects) -> Effects:
        """It is given up as it is played. The use stays for a copy that an effect puts into play."""
        use = effects.use
        if not (use and use.leaves and (use.does or "").startswith("search(")) or use.cost or use.when:
            return effects
        return (
            effects
            if effects.tapped or effects.enters or effects.dies or effects.other_uses
            else replace(effects, does=use.does, leaves=True)
        )

    def _feeds_the_rest(self, line: str) -> bool:
        """Whether it is harmless alone, but matters to another ability of this card."""
        effects = self.effects
        if self.context.counts_tokens and lines.makes_other_tokens(line):
            return True
        if effects.dies or any(trigger.event == "dies" for trigger in self.triggers):
            return line.startswith("Enchant ") or (line in self._left and lines.sacrifices(line))
        steps = [effects.does, *(use.does for use in effects.uses)]
        takes_its_price_back = any(re.match(r'discard\(.*search\(.*from="gone"', each or "") for each in steps)
        takes_back = any('from="gone"' in (each or "") for each in steps)
        if takes_back and line in self._left and re.match(r"[^:.]*[Dd]iscard[^:.]*:", line):
            return True
        is_kindred = takes_back and bool({"tribal", "kindred"} & {*self._types})  # spells have its type too
        return (takes_its_price_back or is_kindred) and "from your graveyard" in line

    def _judge_the_rest(self) -> None:
        """A drawback that is not understood takes all that the card does in play with it."""
        acts = self.does_something
        drawbacks = [line for line in self._left if acts and lines.is_drawback(line)]
        self.unread += [
            line for line in self._left if line in drawbacks or self._bears(line) or (acts and lines.repeats(line))
        ]
        self.unread += [line for line in self._lines if acts and self._feeds_the_rest(line)]
        if drawbacks:
            self.unread = [line for line in self._lines if line in self.unread or lines.bears(line)]
            self.provides, self.discounts, self.triggers, self.gifts = None, [], [], []
            modes = tuple(mode for mode in self.effects.modes if mode.effects.leaves)
            stays = all(map(lines.only_ends_it, drawbacks)) and not (self.effects.does or self.effects.when)
            self.effects = Effects(enters=self.effects.enters if stays else None, modes=modes)
