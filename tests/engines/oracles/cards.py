"""Cards as the oracle knows them, read from the keys of a deck file as they were written."""

from dataclasses import dataclass, replace

from tests.engines.oracles.costs import Cost, mana_letters
from tests.engines.oracles.does import steps

POINTS_IN_THE_TURN = ("upkeep", "main", "end")
EVENTS_IN_PLAY = ("enters", "leaves", "dies", "used")


@dataclass(frozen=True, eq=False)
class Use:
    cost: Cost
    does: tuple
    when: str | None = None
    leaves: bool = False
    taps: bool = False
    repeats: bool = False
    name: str = ""
    goes_to: str = "graveyard"

    @classmethod
    def read(cls, keys):
        return cls(**keys | {"cost": Cost.parse(keys.get("cost") or 0), "does": steps(keys.get("does"))})

    def lent_to(self, card):
        """The use that a grant of this one gives the card. Tapping for one mana costs it none of its own colours."""
        only_taps = self.taps and self.cost == Cost() and not self.leaves and len(self.does) == 1
        if not (only_taps and card.covers and (add := self.does[0]).verb == "add"):
            return self
        lent, own = Cost.parse(add.word), card.covers
        if (add.n, add.only, add.when) != ("1", None, None) or lent.number or len(lent.symbols) != 1:
            return self
        new, old = mana_letters(lent.symbols[0]), "".join(map(mana_letters, own.symbols))
        if set(new) <= set(old):
            return None
        is_one = len(own.symbols) == 1 and not own.number
        return replace(self, does=steps(f'add("{{{"/".join(old + new)}}}")')) if is_one else self


@dataclass(frozen=True, eq=False)
class Trigger:
    event: str
    does: tuple
    of: str | None = None
    other: bool = False
    when: str | None = None
    once: bool = False
    zone: str = "play"

    @classmethod
    def read(cls, keys):
        return cls(**keys | {"does": steps(keys["does"])})

    @property
    def hears_others(self):
        return self.of is not None or self.event in POINTS_IN_THE_TURN

    @property
    def works_in_play(self):
        return self.zone == "play" if self.hears_others else self.event in EVENTS_IN_PLAY


@dataclass(frozen=True, eq=False)
class Abilities:
    """A key that is not here is an error, so that the oracle never passes over one in silence."""

    does: tuple = ()
    when: str | None = None
    tapped: str | None = None
    cheaper: str | None = None
    fee: Cost | None = None
    leaves: bool = False
    goes_to: str | None = None
    origins: tuple = ("hand",)
    stays_tapped: bool = False
    counters: tuple = ()  # a name for each counter
    uses: tuple = ()
    triggers: tuple = ()
    allows: tuple = ()  # a tag for each further play
    discounts: tuple = ()  # (selector or None, how much)
    grants: tuple = ()  # (selector, use)
    modes: tuple = ()  # their keys

    @classmethod
    def read(cls, written):
        keys = {key: value for key, value in written.items() if value is not None}
        uses = [*filter(None, [keys.pop("use", None)]), *keys.pop("other_uses", ())]
        plain = [{"event": event, "does": keys.pop(event)} for event in ("enters", "dies") if event in keys]
        keys["uses"] = tuple(map(Use.read, uses))
        keys["triggers"] = tuple(map(Trigger.read, [*plain, *keys.get("triggers", ())]))
        keys["does"], keys["origins"] = steps(keys.get("does")), tuple(keys.pop("from", ["hand"]))
        keys["fee"] = cost_of(keys.get("fee"))
        keys["discounts"] = tuple((each.get("of"), each.get("by", 1)) for each in keys.get("discounts", ()))
        keys["grants"] = tuple((each["of"], Use.read(each["use"])) for each in keys.get("grants", ()))
        for key in ("counters", "allows"):
            keys[key] = tuple(sorted(name for name, count in keys.get(key, {}).items() for _ in range(count)))
        return cls(**keys | {key: str(keys[key]) for key in ("when", "tapped", "cheaper") if key in keys})

    def steps(self):
        holders = (self, *self.uses, *self.triggers, *(use for _, use in self.grants))
        return [step for holder in holders for step in holder.does]


@dataclass(frozen=True, eq=False)
class Copy:
    """One piece of cardboard, or under `play` one face of all the copies of a name. It is equal only to itself."""

    name: str
    tags: frozenset = frozenset()
    cost: Cost | None = None
    provides: Cost | None = None
    number: int | None = None  # what `cost` means in a selector
    abilities: Abilities = Abilities()
    gives: Cost | None = None  # in play, by itself
    covers: Cost | None = None  # in play, for can_pay
    free: bool = False  # it has the ruleset's free tag
    spent: bool = False
    is_cast: bool = True
    blank: bool = False
    mode: str = ""

    def called(self, word):
        return word.lower() == self.name.lower() or word.lower() in self.tags

    def __lt__(self, other):
        return (self.name.lower(), self.mode) < (other.name.lower(), other.mode)

    def __repr__(self):
        return f"{self.name} ({self.mode})" if self.mode else self.name


def cost_of(written):
    return None if written is None else Cost.parse(written)


def face(ruleset, name, tags, cost, provides, keys, mode=""):
    """A card, or one of its modes."""
    can, rules, written = Abilities.read(keys), ruleset.play, provides
    cost, provides = cost_of(cost), cost_of(provides)
    number = cost and cost.number + (len(cost.symbols) if ruleset.payment == "mana" else 0)
    fetches = any(step.verb == "search" and step.origin == "deck" for step in can.does)
    gives = covers = None if fetches or provides == Cost() else provides
    if gives and can.stays_tapped and not can.leaves:
        tap = Use(Cost(), steps(f'add("{written}")'), taps=True, repeats=True)
        can, gives = replace(can, uses=(*can.uses, tap)), None
    free = rules.free_tag in tags
    is_spell = not free and any(tag in tags for tag in rules.spent)
    works = gives or can.uses or can.counters or can.allows or can.discounts or can.grants
    stays = works or any(each.works_in_play for each in can.triggers) or any(tag in tags for tag in rules.stays)
    spent = can.goes_to != "play" if can.goes_to else is_spell and (can.leaves or not stays)
    is_cast = not free and (is_spell or not can.leaves)
    return Copy(name, frozenset(tags), cost, provides, number, can, gives, covers, free, spent, is_cast, mode=mode)


def modes(ruleset, card):
    def read(name, tags=(), cost=None, provides=None, **keys):
        return face(ruleset, card.name, tags.split() if isinstance(tags, str) else tags, cost, provides, keys, name)

    return tuple(read(**keys) for keys in card.abilities.modes)
