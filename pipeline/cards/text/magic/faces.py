"""Join the abilities of one face into what it provides and does, and judge what was left unread."""

import re
from dataclasses import replace

from pipeline.cards.cost import Cost
from pipeline.cards.data.record import Face
from pipeline.cards.effects import Effects, Use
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


class FaceReader(Patterns):
    def __init__(self, face: Face, context: Context) -> None:
        super().__init__(face, context)
        self.provides = self._settle_mana()
        self.effects = self._settled()
        self._judge_the_rest()

    @property
    def does_something(self) -> bool:
        return bool(self.provides or self.effects or self.discounts or self.triggers)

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
        if self._evoke and self._effects.enters:
            self._add_mode("evoke", self._evoke, Effects(self._effects.enters, leaves=True))
        effects = self._with_its_host(self._effects)
        if self._price:
            effects = replace(effects, does=joined([*self._price, *filter(None, [effects.does])]))
        if self._uses:
            # A card has one use, and mana comes first.
            (_, use), *others = sorted(self._uses, key=lambda each: "add(" not in (each[1].does or ""))
            self.unread += [line for line, _ in others]
            effects = replace(effects, use=self._until_untapped(use) if self._stays_tapped and use.taps else use)
        taps = self.provides or (effects.use and effects.use.taps)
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
        return effects if effects.tapped or effects.enters else replace(effects, does=use.does, leaves=True)

    def _judge_the_rest(self) -> None:
        """A drawback that is not understood takes all that the card does in play with it."""
        acts = self.does_something
        drawbacks = [line for line in self._left if acts and lines.is_drawback(line)]
        self.unread += [
            line for line in self._left if line in drawbacks or lines.bears(line) or (acts and lines.repeats(line))
        ]
        if drawbacks:
            self.unread = [line for line in self._lines if line in self.unread or lines.bears(line)]
            self.provides, self.discounts, self.triggers = None, [], []
            modes = tuple(mode for mode in self.effects.modes if mode.effects.leaves)
            stays = all(map(lines.only_ends_it, drawbacks)) and not (self.effects.does or self.effects.when)
            self.effects = Effects(enters=self.effects.enters if stays else None, modes=modes)
