"""The patterns for a whole line that is no activated ability."""

import re
from dataclasses import replace

from pipeline.cards.data.magic import BASIC_LANDS
from pipeline.cards.text.magic.abilities import Abilities, Discount, joined, line_pattern
from pipeline.cards.text.magic.activated import read_price, so_many_times
from pipeline.cards.text.magic.gifts import Gift
from pipeline.cards.text.magic.phrases import (
    AURA,
    COLOUR_NAMES,
    COST,
    DEATHS,
    LIFE,
    MOST_X,
    NUMBER,
    UNPAID,
    UPKEEP,
    Kind,
    NotUnderstoodError,
    X,
    amount,
    condition,
    count,
    kinds,
    mana,
    match,
    number,
    selector,
    subtype_tag,
)
from pipeline.cards.text.magic.steps import A_LAND, read_steps
from pipeline.cards.text.magic.triggers import read_trigger
from pipeline.language.abilities import Effects, Mode, Use
from pipeline.language.cost import Cost


def _at_the_start(rules: str) -> str:
    """A use may come late in the turn, and must not count the cards that came since it began."""
    return rules.replace("played(", "since_last_turn(")


class Patterns(Abilities):
    @line_pattern(r"~ enters tapped\.(?: (As it enters, .+))?")
    def _tapped(self, found: re.Match[str]) -> None:
        if found[1]:
            self._read_line(found[1])
        self._set(tapped="true")

    @line_pattern(rf"~ enters (tapped )?with ({NUMBER}) ([a-z]+) counters on it\.")
    def _with_counters(self, found: re.Match[str]) -> None:
        if not re.search(r"\bput\b[^.]* counter", " ".join(self._lines), re.IGNORECASE):
            self.context.counters = found[3], number(found[2])
        if found[1]:
            self._set(tapped="true")

    @line_pattern(r'I — ~ gains "\{T\}: (Add [^."]+\.)"')
    def _saga_land(self, found: re.Match[str]) -> None:
        """It gives its mana once for each chapter."""
        use = Use(does=joined(read_steps(found[1], self.context)), taps=True)
        self._uses.append((found[0], so_many_times(use, self._chapters(), self.context, ends=True)))
        self.context.assumes.add(UPKEEP)

    @line_pattern(r"(I[IV]+) — (Search .+)")
    def _last_chapter(self, found: re.Match[str]) -> None:
        steps = read_steps(found[2], self.context)
        if not (self._uses and self._uses[0][0].startswith("I — ") and self._lines[-1] == found[0] and len(steps) == 1):
            raise NotUnderstoodError
        line, use = self._uses[0]
        *before, clearing = (use.does or "").split("; ")
        is_last = f"played({self.context.marker('used')}) >= {self._chapters()}"
        search = steps[0].replace("search(1,", f"search({is_last},")
        self._uses[0] = line, replace(use, does=joined([*before, search, clearing]))

    def _chapters(self) -> int:
        return len(re.findall(r"\bI[IV]*\b(?=[IV, ]* —)", " ".join(self._lines)))

    @line_pattern(r"~ enters tapped unless ([^.]+)\.|If ([^.]+), ~ enters tapped\.")
    def _tapped_unless(self, found: re.Match[str]) -> None:
        try:
            rule = condition(found[1] or found[2], self.context, entering=True)
        except NotUnderstoodError:
            self.context.inexact, rule = True, "false" if found[1] else "true"
        negated = {"true": "false", "false": "true"}.get(rule, f"not ({rule})")
        self._set(tapped=negated if found[1] else rule)

    @line_pattern(r"As ~ enters, you may pay \d life\. If you don't, (?:it|~) enters tapped\.")
    def _tapped_unless_paid(self, found: re.Match[str]) -> None:
        self.context.assumes.add(LIFE)

    @line_pattern(
        r"As ~ enters, you may reveal (an? [^.]+) card from your hand\. "
        r"(?:If you don't, (?:it|~) enters tapped|~ enters tapped unless you revealed [^.]+ this way or "
        r"(you control [^.]+))\."
    )
    def _tapped_unless_shown(self, found: re.Match[str]) -> None:
        shown = f"in_hand({selector(found[1], self.context)}) == 0"
        self._set(tapped=shown + (f" and not ({condition(found[2], self.context)})" if found[2] else ""))

    @line_pattern(r"As (?:~|it) enters, choose a color(?: other than (\w+))?\.")
    def _choose_a_colour(self, found: re.Match[str]) -> None:
        self.context.barred_colour = COLOUR_NAMES.get(found[1], "")

    @line_pattern(r"When (?:~ (?:dies|is put into a graveyard from the battlefield)|(you cast ~)), (.+)")
    def _dies_or_is_cast(self, found: re.Match[str]) -> None:
        steps = read_steps(found[2], self.context)
        if self._is_spell or not steps:
            raise NotUnderstoodError
        if found[1]:
            self._set(does=joined(steps))
        else:
            self._on_death(steps)

    def _on_death(self, steps: list[str]) -> None:
        self.context.assumes.add(DEATHS)
        self._set(dies=joined([*filter(None, [self._effects.dies]), *steps]))

    @line_pattern(
        r"When(?:ever)? ~ enters(?: or (dies|attacks|is put into a graveyard from the battlefield"
        r"|leaves the battlefield))?, (.+)"
    )
    def _enters(self, found: re.Match[str]) -> None:
        if cracked := match(r"sacrifice it\. When you do, (search .+)", found[2]):
            self._set(does=joined(read_steps(cracked[1], self.context)), leaves=True)
            return
        if "land" in self._types and (paid := match(rf"sacrifice it unless you pay ({COST})\.", found[2])):
            self._set(fee=Cost.parse(paid[1]))
            self._only_when_played("")
            return
        if bounced := match(r"sacrifice it unless you (return an? (.+) you control to its owner's hand)\.", found[2]):
            if "land" in self._types and "untapped" in bounced[1]:
                self._price = read_price(bounced[1].replace("untapped ", ""), self.context)
                self._only_when_played(bounced[1])
                return
            needed = condition(f"you control a {bounced[2]}", self.context)
            self._set(when=needed, enters=joined(read_price(bounced[1], self.context)))
            return
        if not self._bears(found[2]):
            raise NotUnderstoodError
        (steps, needs), *others = self._choices(found[2])
        if A_LAND in needs:
            self._set(when=A_LAND)
        self.context.inexact |= bool(others) or found[1] in ("attacks", "leaves the battlefield")
        if found[1] and found[1] != "attacks":
            self._on_death(steps)
        self._set(enters=joined([*filter(None, [self._effects.enters]), *steps]))

    @line_pattern(r"When ~ enters untapped, you may (.+)")
    def _enters_untapped(self, found: re.Match[str]) -> None:
        """A use can be declined, and one that taps the new land for its mana shows that it came untapped."""
        steps, itself = read_steps(found[1], self.context), self.context.itself
        if "land" not in self._types or len(self._mana) != 1 or not steps:
            raise NotUnderstoodError
        rules = [f"played({itself}) - since_last_turn({itself}) > used({itself})", *self.context.needs]
        use = Use(does=joined([f'add("{self._mana[0]}")', *steps]), when=" and ".join(rules), taps=True)
        self._uses.append((found[0], use))

    @line_pattern(r"At the beginning of your end step, if ([^,]+), transform ~\.")
    def _transforms(self, found: re.Match[str]) -> None:
        rule = f"played({self.context.itself}) >= 1 and {condition(found[1], self.context)}"
        self.transforms = _at_the_start(rule)

    @line_pattern(
        r"At the beginning of each player's (\w+ main phase), (?:if ~ is untapped, )?that player adds "
        r"(.+) they control\."
    )
    def _each_players_turn(self, found: re.Match[str]) -> None:
        self._read_line(f"At the beginning of your {found[1]}, add {found[2]} you control.")

    @line_pattern(
        r"At the beginning of your (?:upkeep|draw step|(?:precombat|first) main phase), (?:if ([^,]+), )?(.+)"
    )
    def _each_turn(self, found: re.Match[str]) -> None:
        (steps, _), *others = self._choices(found[2].replace("an additional card", "a card"))
        self.context.inexact |= bool(others)
        if not steps or any(step.startswith(("discard", "mill")) for step in steps):  # no one would choose those
            raise NotUnderstoodError
        if "upkeep" in found[0] and any(step.startswith("add") for step in steps):  # the mana would not last
            raise NotUnderstoodError
        rules = [f"since_last_turn({self.context.itself}) > used({self.context.itself})"]
        rules += [condition(found[1], self.context)] if found[1] else []
        self.context.assumes.add(UPKEEP)
        self._uses.append(
            (found[0], Use(does=_at_the_start("; ".join(steps)), when=_at_the_start(" and ".join(rules))))
        )

    @line_pattern(rf"You may play ({NUMBER}) additional lands? on each of your turns\.")
    def _more_lands(self, found: re.Match[str]) -> None:
        self._set(allows=(("land", number(found[1])),))

    @line_pattern(r"As an additional cost to cast ~, (?!you may)([^.]+)\.")
    def _additional_cost(self, found: re.Match[str]) -> None:
        self._price = read_price(found[1], self.context, spares_itself=not self._is_spell)

    @line_pattern(r"~ costs \{(\d)\} less to cast (?:for each ([^.]+)|if ([^.]+))\.|Affinity for (\w+)")
    def _cheaper(self, found: re.Match[str]) -> None:
        if found[4]:
            self._set(cheaper=f"played({selector(found[4], self.context, in_play=True, plural=True)})")
            return
        times = count(found[2], self.context) if found[2] else f"({condition(found[3], self.context)})"
        self._set(cheaper=times + f" * {found[1]}" * (found[1] != "1"))

    @line_pattern(r"~ costs \{X\} less to cast, where X is ([^.]+)\.")
    def _cheaper_by(self, found: re.Match[str]) -> None:
        self._set(cheaper=amount(found[1], self.context))

    @line_pattern(r"(?:([^.]+?) )?spells you cast cost \{(\d)\} less to cast\.")
    def _discount(self, found: re.Match[str]) -> None:
        cheaper = kinds(re.sub(r"(?: spells)?,? and ", " or ", found[1])) if found[1] else [Kind(())]
        less = f"played({self.context.itself})" + f" * {found[2]}" * (found[2] != "1")
        self.discounts.append(Discount(tuple(cheaper), less))

    @line_pattern(rf"(?:[\w ]*cycling {COST}, )*[\w ]*cycling {COST}")
    def _cycling(self, found: re.Match[str]) -> None:
        ways = re.findall(rf"(\w[\w ]*?)??[Cc]ycling ({COST})", found[0])
        searches = [kind and selector(kind[0].upper() + kind[1:], self.context) for kind, _ in ways]
        for cards, (_, cost) in zip(searches, ways, strict=True):
            steps = f"search(1, {cards})" if cards else "draw(1)"
            self._add_mode("cycle", Cost.parse(cost), Effects(steps, leaves=True))

    @line_pattern(r"When you cycle ~, (.+)")
    def _when_cycled(self, found: re.Match[str]) -> None:
        steps, modes = read_steps(found[1], self.context), self._effects.modes
        if not steps or self.context.needs or [mode.name for mode in modes] != ["cycle"]:
            raise NotUnderstoodError
        cycle = replace(modes[0].effects, does=joined([*steps, modes[0].effects.does or ""]))
        self._set(modes=(replace(modes[0], effects=cycle),))

    @line_pattern(rf"Transmute ({COST})")
    def _transmute(self, found: re.Match[str]) -> None:
        value = Cost.parse(self._face.cost or "0").mana_value
        steps = f"search(1, {f'cost == {value}' if value else 'not cost > 0'})"
        self._add_mode("transmute", Cost.parse(found[1]), Effects(steps, leaves=True))

    @line_pattern(r"Whenever enchanted (land|Forest) is tapped for mana, its controller adds an additional ([^.]+)\.")
    def _land_aura(self, found: re.Match[str]) -> None:
        self._mana.append(mana(found[2], self.context))
        self.context.assumes.add(AURA)
        self._set(tapped="true", when=f"played({selector(found[1], self.context, in_play=True)}) >= 1")

    @line_pattern(rf"Each land is an? ({'|'.join(BASIC_LANDS)}) in addition to its other land types\.")
    def _every_land_is(self, found: re.Match[str]) -> None:
        if "land" not in self._types:
            raise NotUnderstoodError
        colour, lands = BASIC_LANDS[found[1].lower()], tuple(kinds("land"))
        self.gifts.append(Gift(self.context.itself[1:-1], lands, colour, land_type=subtype_tag(found[1])))
        self._mana.append(colour)

    @line_pattern(r'(?:Each )?([\w ]+?) you control ha(?:ve|s) "\{T\}: (Add [^."]+\.)"')
    def _others_tap_for_mana(self, found: re.Match[str]) -> None:
        self._gives_mana(found[1], found[2])

    @line_pattern(
        r"Whenever (?:(?:you tap|a player taps) an? ([\w ]+) for mana|an? ([\w ]+) is tapped for mana), "
        r"(?:add|that player adds|its controller adds) "
        r"(?:one mana of any type that (?:land|permanent) produced|an additional \{([WUBRGC])\})\."
    )
    def _lands_give_more(self, found: re.Match[str]) -> None:
        if (lands := found[1] or found[2]) not in ("land", "basic land", *map(str.title, BASIC_LANDS)):
            raise NotUnderstoodError
        self.gifts.append(Gift(self.context.itself[1:-1], tuple(kinds(lands)), found[3] or "", is_extra=True))

    @line_pattern(
        r"Whenever a (?:(basic land) is tapped for"
        r"|land's ability causes you to add one or more) mana of the chosen color, "
        r"(?:its controller adds|add) (?:an additional one|one additional) mana of that color\."
    )
    def _one_colour_gives_more(self, found: re.Match[str]) -> None:
        colour, lands = self.context.chosen_colour(), tuple(kinds(found[1] or "land"))
        self.gifts.append(Gift(self.context.itself[1:-1], lands, colour, is_extra=True, only_with=colour))

    @line_pattern(
        r"~ enters with (?:(X) charge counters on it|a charge counter on it for each time it was kicked)\."
        r"|\{T\}: (?:Add \{C\}|Choose a color\. Add one mana of that color) for each charge counter on ~\."
        r"|Multikicker \{\d\}"
    )
    def _charged(self, found: re.Match[str]) -> None:
        """Each number of counters is a mode."""
        text = " ".join(self._lines)
        kick = re.search(r"Multikicker \{(\d)\}", text)
        each = self._face.cost.count("X") if "with X charge" in text else int(kick[1]) if kick else 0
        gives = re.search(r"\{T\}: (?:Add \{(C)\}|Choose a color\. Add one mana of that color) for each charge", text)
        if not (gives and each and self._types == ["artifact"] and re.fullmatch(r"(\{[0X]\})+", self._face.cost)):
            raise NotUnderstoodError
        self.context.assumes.add(X)
        for n in range(1, MOST_X + 1) if found[0].startswith("~ enters") else ():
            provides = Cost.parse((gives[1] or ("X" if n == 1 else self.context.chosen_colour())) * n)
            mode = Mode(f"for {n * each}", Cost(n * each), provides, frozenset(self._types))
            self._set(modes=(*self._effects.modes, mode))

    @line_pattern(
        r"If ~ would enter, (?:you may )?"
        r"([^.]+) instead\. If you do, put ~ onto the battlefield\. If you don't, [^.]+\."
    )
    def _enters_at_a_price(self, found: re.Match[str]) -> None:
        is_land = "land" in self._types
        self._price = read_price(found[1].replace("untapped ", ""), self.context, spares_itself=is_land)
        if is_land:
            self._only_when_played(found[1])

    def _only_when_played(self, price: str) -> None:
        """Of a land with a price. Lands that must be untapped take their mana with them."""
        if untapped := re.search(rf"({NUMBER}) untapped (\w+)", price):
            self.context.inexact = True  # another source may pay, and the land may have given more
            colour = BASIC_LANDS.get(untapped[2].lower())
            self._set(
                fee=Cost.parse(colour or str(number(untapped[1]))), tapped=self._effects.tapped if colour else "true"
            )
        itself = self.context.itself
        self.context.assumes.add(UNPAID)
        unpaid = f'discard(this_turn({itself}) == 0, {itself}, from="play")'
        self._set(enters=unpaid, tapped=self._effects.tapped or f"in_hand({itself}) == 0")

    @line_pattern(r"At the beginning of (?:the|each|your) end step, if you control no (\w+), sacrifice ~\.")
    def _needs_company(self, found: re.Match[str]) -> None:
        if "land" not in self._types:
            raise NotUnderstoodError
        self._set(when=f"played({selector(found[1], self.context, in_play=True, plural=True)}) >= 1")
        self.context.inexact = True  # it could be played without, and stays if they go

    @line_pattern(rf"Evoke ({COST})")
    def _evoked(self, found: re.Match[str]) -> None:
        self._evoke = Cost.parse(found[1])

    @line_pattern(rf"Flashback ({COST})")
    def _cast_again(self, found: re.Match[str]) -> None:
        self._flashback = found[0], Cost.parse(found[1])

    @line_pattern(r"~ doesn't untap during your untap step\.")
    def _does_not_untap(self, found: re.Match[str]) -> None:
        self._stays_tapped = bool(self.context.itself)

    @line_pattern(
        r"When(?:ever)? (you cast [^.]+? spell|you play another land|you sacrifice [^,]+"
        r"|[^,]+ you control (?:with [^,]+ )?(?:enters|dies)), (.+)"
    )
    def _set_off_by_another(self, found: re.Match[str]) -> None:
        if self._is_spell or ("land" in self._types and "play another" not in found[1]):
            raise NotUnderstoodError
        self.triggers.append(read_trigger(found[1], found[2], self.context))
