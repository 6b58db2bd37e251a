"""Random cards with triggers, counters, statics and the other keys that give each copy a life of its own."""

from tests.engines.generators.effects import COSTS, PLACES, SOURCES, Designer

ZONES = ["in_play", "in_graveyard", "in_exile", "drawn"]
CARD_EVENTS = ["enters", "enters", "leaves", "dies", "dies", "used", "drawn", "discarded", "played", "cast"]
POINTS = ["upkeep", "main", "end"]
# For each theme: the events that its triggers hear, and the steps that most of its cards take.
THEMES = {
    "arrivals": (["enters", "enters", "played"], ["put", "create", "search", "draw", "mill"]),
    "departures": (["leaves", "dies", "dies", "used"], ["sacrifice", "sacrifice", "move_itself", "draw", "retrieve"]),
    "spells": (["cast", "cast", "played"], ["discard", "draw", "mill", "retrieve", "add"]),
    "hand": (["drawn", "discarded"], ["discard", "discard", "draw", "matching", "mill", "look"]),
    "phases": (POINTS, ["draw", "mill", "discard", "add", "pay", "income", "scry"]),
    "counters": (["upkeep", "enters", "used", "dies", "end"], ["count", "count", "count", "sacrifice", "mill"]),
    "graveyard": (CARD_EVENTS + POINTS, ["move_itself", "move_itself", "mill", "discard", "retrieve", "retrieve"]),
    "taps": (["upkeep", "used", "enters"], ["untap", "untap_itself", "untapped", "add", "pay", "mill"]),
    "faces": (["enters", "upkeep", "used", "dies"], ["transform", "transform", "count", "sacrifice", "mill"]),
    "flags": (["enters", "end"], ["search", "look", "scry", "discard", "sacrifice", "put", "draw", "pay", "untap"]),
    "snow": (["enters"], ["add", "add", "restricted", "restricted", "pay", "draw"]),
    "legends": (["enters", "dies", "leaves"], ["create", "create", "sacrifice", "put", "retrieve", "draw"]),
    "bench": (["enters", "played"], ["put", "search", "look", "create", "retrieve", "move_itself", "draw"]),
    "life": (CARD_EVENTS + POINTS, ["damage", "damage", "gain_life", "lose_life", "lose_life", "draw", "win"]),
    "statics": (["used", "cast"], ["add", "draw", "mill", "sacrifice", "untap"]),
}


class Inventor(Designer):
    """The theme says which abilities most cards have, so that they work on each other. Any other may turn up too."""

    def __init__(self, random, ruleset, size, theme):
        self.theme, self.events = theme, THEMES[theme][0]
        super().__init__(random, ruleset, size, tokens=0.9 if "create" in THEMES[theme][1] else 0.15)
        self.verbs = THEMES[theme][1]
        self.words += ZONES * 2 + ["life", "damage", "opponents_out", "won"] * 2 * (theme == "life")
        self.costs = ["0"] * 6 + COSTS[self.payment][:6] + COSTS[self.payment] * (theme in ("snow", "taps", "statics"))
        self.costs += ["{S}", "{S}", "1{S}", "{S}W"] * 2 * (theme == "snow" and self.payment == "mana")
        self.writer.costs += ["{S}"] * 3 * (theme == "snow" and self.payment == "mana")
        self.counters, self.faces, self.in_play = [], [], False  # of the card and the ability being written

    def often(self, *themes, odds=0.6, otherwise=0.06):
        return self.maybe(odds if self.theme in themes else otherwise)

    def _facts(self, land):
        facts = super()._facts(land)
        tags = {
            "spell": not land and self.often("spells", "graveyard", odds=0.5, otherwise=0.25),
            "field": self.maybe(0.08),
            "legend": self.often("legends"),
            "snow": self.often("snow", odds=0.5, otherwise=0),
            "basic": self.often("bench", otherwise=0.1),
        }
        facts["tags"] = " ".join([*facts["tags"].split(), *filter(tags.get, tags)])
        return facts

    def deck(self):
        for facts in self.facts.values():
            facts["cost"] = facts["cost"] and self.pick(self.costs)
        if "Leader" in self.facts:  # a question about a commander that has no cost is refused
            self.facts["Leader"]["cost"] = self.pick(self.costs)
        if "Token" in self.facts and self.maybe(0.7):
            self.facts["Token"]["tags"] += " token"
        if self.theme in ("counters", "legends") and self.facts["Ant"]["count"] > self.facts["Bee"]["count"]:
            self.facts["Ant"]["count"], self.facts["Bee"]["count"] = (
                self.facts[name]["count"] for name in ("Bee", "Ant")
            )
        self.facts["Bee"]["tags"] += " basic" * (self.theme == "bench")
        return super().deck()

    def _card_effects(self, name, facts):
        if self.maybe(0.3 if "land" in facts["tags"] else 0.08):
            return {}
        self.counters = (
            self.pick([["charge"], ["charge", "lore"]]) if self.often("counters", "faces", odds=0.75) else []
        )
        names = ["back"] * self.often("faces", odds=0.7) + ["again"] * self.often("graveyard", odds=0.4)
        self.faces = [name, "back", "back"] if "back" in names else []
        effects = self._face(facts)
        effects |= {"modes": [self._mode(each) for each in names]} if names else {}
        effects |= {"cheaper": self.pick(["1", "in_graveyard()"])} if self.payment and self.maybe(0.06) else {}
        if self.ruleset.play.limits and self.maybe(0.1):
            effects["allows"] = {self.pick(self.ruleset.play.limits).tag: 1}
        return effects

    def _mode(self, name):
        facts = self._facts(land=self.maybe(0.2))
        facts["cost"] = facts["cost"] and self.pick(self.costs)
        mode = facts | self._face(facts) | {"name": name, "tags": facts["tags"].split()}
        if name == "again":
            return mode | {"from": [self.pick(["graveyard", "graveyard", "exile"])]}
        return mode | self.pick([{}, {"from": []}])

    def _face(self, facts):
        pick, keys = self.pick, {}
        is_spell = "spell" in facts["tags"] and self.maybe(0.8)
        if is_spell or self.maybe(0.3):
            price = pick(["discard(1); ", 'discard(1, from="play"); ']) * self.often("spells", odds=0.4)
            keys["does"] = price + self.steps()
        if self.maybe(0.08):
            keys["when"] = self.condition()
        if self.often("graveyard", odds=0.35, otherwise=0.02):
            keys |= {"from": pick([["hand", "graveyard"], ["hand", "exile"], ["graveyard"]])}
            keys |= {"goes_to": "exile"} if is_spell and "exile" not in keys["from"] else {}
        elif self.often("graveyard", "spells", odds=0.2):
            keys["goes_to"] = pick(["graveyard", "exile", "exile", "deck", "play"])
        if keys.get("goes_to") != "play" and self.often("departures", "spells", odds=0.15):
            keys["leaves"] = True
        stays = not is_spell and keys.get("goes_to", "play") == "play" and "leaves" not in keys
        counters, self.counters = self.counters, self.counters * stays  # a rule may only name those that its card has
        passes = "leaves" in keys and "land" in facts["tags"] and self.payment
        triggers = [self._trigger(stays or passes) for _ in range(pick([0, 1, 1, 1, 2]))]
        keys |= {"triggers": list(filter(None, triggers))} if any(triggers) else {}
        self.counters = counters
        return keys | (self._in_play_keys() if stays else {})

    def _in_play_keys(self):
        pick, keys = self.pick, {}
        if self.often("taps", odds=0.35, otherwise=0.1):
            keys["tapped"] = pick(["true", "true", self.condition()])
        if self.often("taps", odds=0.3, otherwise=0.02):
            keys["stays_tapped"] = True
        if self.counters:
            keys["counters"] = {name: pick([1, 1, 2, 3]) for name in self.counters}
        if self.often("taps", "counters", "faces", "departures", "flags", odds=0.75, otherwise=0.3):
            keys["use"] = self._use()
            keys |= {"other_uses": [self._use() | {"name": "more"}]} if self.maybe(0.25) else {}
        if self.payment and self.often("statics", odds=0.45, otherwise=0.03):
            keys["discounts"] = [{"by": pick([1, 1, 2])} | pick([{}, {"of": self.some()}])]
        # Where nothing is paid, it is left open whether a granted use makes a card playable.
        if self.payment and self.often("statics", odds=0.4, otherwise=0.02):
            own, self.counters, self.faces = (self.counters, self.faces), [], []
            keys["grants"] = [{"of": self.some(), "use": self._use() | {"name": "lent"}}]
            self.counters, self.faces = own
        return keys

    def some(self):
        """A selector that matches many cards."""
        return self.pick(['"x"', '"x" or not "x"', '"x" or not "x"', '"land"', 'not "land"', self.writer.selector()])

    def _trigger(self, stays):
        pick = self.pick
        trigger = {"event": pick(self.events if self.maybe(0.8) else CARD_EVENTS + POINTS)}
        own_in_play = trigger["event"] in ("enters", "leaves", "dies", "used")
        if trigger["event"] not in POINTS and self.maybe(0.65):
            trigger |= {"of": pick([self.some(), self.some(), "all"])} | ({"other": True} if self.maybe(0.3) else {})
        hears_others = "of" in trigger or trigger["event"] in POINTS
        if hears_others and (self.often("graveyard") or (not stays and self.maybe(0.5))):
            trigger["zone"] = "graveyard"
        self.in_play = "zone" not in trigger and (hears_others or own_in_play)
        if self.in_play and not stays:
            self.in_play = False
            return None
        trigger["does"] = self.steps(
            origin=trigger.get("zone") or ("graveyard" if trigger["event"] == "dies" else None)
        )
        trigger |= {"when": self.own_condition()} if self.maybe(0.3) else {}
        if self.theme == "arrivals" and self.maybe(0.25):  # the first to run spoils it for the others
            trigger |= {"when": "not in_exile()", "does": f'mill(1, to="exile"); {trigger["does"]}'}
        self.in_play = False
        # A trigger that can set itself off would run to the limit of actions in most games.
        loops = trigger["event"] in ("drawn", "enters", "dies", "leaves") and "of" in trigger
        return trigger | ({"once": True} if self.maybe(0.5 if loops else 0.2) else {})

    def _use(self):
        pick, self.in_play = self.pick, True
        ways = [{}, {}, {"taps": True}, {"taps": True, "repeats": True}, {"leaves": True}]
        use = pick([*ways, {"leaves": True, "taps": self.maybe(0.5), "goes_to": pick(["exile", "graveyard"])}])
        price = pick(["discard(1); ", 'discard(1, from="play", other=true); ']) * self.often("departures", odds=0.4)
        use |= {"does": price + self.steps(origin=use.get("goes_to", "graveyard") if "leaves" in use else None)}
        use |= {"cost": pick(self.costs)} if self.payment and self.maybe(0.4) else {}
        use |= {"when": self.own_condition()} if self.maybe(0.25) else {}
        if self.counters and self.maybe(0.4):
            name = pick(self.counters)
            use |= {"when": f'counters("{name}")', "does": f'remove_counters(1, "{name}"); {use["does"]}'}
            use |= {"repeats": self.maybe(0.4)}
        self.in_play = False
        return use

    def condition(self, *more):
        if self.maybe(0.3):
            return super().condition(*more)
        word = self.pick([*PLACES[:-1], *ZONES * 2, "used"])
        return f"{word}({self.pick(['', self.some()])}) {self.pick(['== 0', '>= 1', '>= 1', '<= 1', '<= 2', '>= 2'])}"

    def own_condition(self):
        if not self.in_play or self.maybe(0.5):
            return self.condition()
        counts = [f'counters("{name}") {self.pick(["== 0", ">= 1", ">= 2", "<= 1"])}' for name in self.counters]
        return self.pick(["just_entered", "not just_entered", *counts * 3])

    def steps(self, origin=None):
        """`origin` is where the card is likely to be as they run, if that is not in play."""
        count = self.pick([1, 2, 2, 3] if self.theme == "flags" else [1, 1, 1, 2, 2])
        return "; ".join(self._flagged(self._own_step(at, origin), at) for at in range(count))

    def _flagged(self, step, at):
        flags = ["may=true"] * self.often("flags", odds=0.4, otherwise=0.1)
        if self.often("flags", odds=0.4, otherwise=0.15):
            flags.append("when=" + self.pick([self.own_condition(), *["did", "not did", "did >= 2"] * bool(at)]))
        return f"{step[:-1]}{', ' * bool(flags and not step.endswith('()'))}{', '.join(flags)})"

    def _own_step(self, at, origin):
        pick, some = self.pick, self.some()
        numbers = ["did", "did", "2 - did"] * bool(at) + [f'counters("{c}")' for c in self.counters if self.in_play] * 2
        n = pick(numbers) if numbers and self.often("flags", "counters", odds=0.5, otherwise=0.25) else pick([1, 1, 2])
        away, other = pick(["graveyard", "graveyard", "exile"]), pick(["", ", other=true"])
        origin = origin if origin and self.maybe(0.85) else pick(["play", "play", "play", away])

        def to(origin, *places):
            places = [*places, "hand", "play", "play tapped", "graveyard", "exile", "top", "under", "deck"]
            return pick([place for place in places if not place.startswith(origin)])

        leaves_to = pick(["graveyard"] * 4 + ["exile", "hand", "top"])
        forms = {
            "draw": f"draw({n})",
            "matching": f"draw({n}, {some})",
            "mill": f'mill({n}, to="{away}")',
            "search": f'search({n}, {some}, to="{to("deck", "play", "hand")}")',
            "retrieve": f'search({n}, {some}, from="{away}", to="{to(away, "play", "hand")}"{other})',
            "look": f'look(2, take={pick([1, 2])}, only={some}, to="{pick(["hand", "play", away])}", '
            f'rest="{pick(["under", "graveyard", "exile", "top"])}")',
            "scry": f'scry({pick([2, n])}, rest="{pick(["under", "graveyard"])}")',
            "discard": f'discard({n}, {some}, to="{pick([away, "graveyard"])}"{other})',
            "sacrifice": f'discard({n}, {some}, from="play", to="{leaves_to}"{other})',
            "untapped": f'discard({n}, {some}, from="play", untapped=true{other})',
            "put": f'put({n}, {some}, to="{pick(["play", "play", "play tapped"])}")',
            "move_itself": f'move_itself(from="{origin}", to="{to(origin, "hand", "exile")}")',
            "untap_itself": "untap_itself()",
        }
        if self.payment:
            forms["add"] = f'add("{pick(SOURCES[self.payment])}", times={n})'
            forms |= {"pay": f'pay("{pick(COSTS[self.payment][3:])}")', "income": f"income({n})"}
        if self.payment == "mana":
            forms["untap"] = f"untap({n}, {some})"
            forms["restricted"] = f'add("{pick(["W", "X", "CC", "U"])}", only={some})'
        if "Token" in self.facts:
            forms["create"] = f'create({n}, "Token", to="{pick(["play", "play", "play tapped", "hand"])}")'
        if self.counters:
            forms["count"] = f'{pick(["add", "remove"])}_counters({pick([1, 1, n])}, "{pick(self.counters)}")'
        if self.faces:
            forms["transform"] = f'transform("{pick(self.faces)}")'
        if self.theme == "life":
            forms |= {"gain_life": f"gain_life({n})", "lose_life": f"lose_life({n})", "win": "win()"}
            forms["damage"] = f"damage({pick([n, 2])}{pick(['', ', each=true'])})"
        verb = pick(self.verbs) if self.maybe(0.85) else pick(list(forms))
        return forms.get(verb, forms[pick(["mill", "draw"])])

    def play_rules(self, deck):
        if self.maybe(0.3):
            return super().play_rules(deck)
        modes = any(each.effects.modes for each in deck.cards + deck.commanders)
        first = [f"card({self.writer.selector()})", 'card("land")', "not using", "using", f"card({self.some()})"]
        return [*self.random.sample(first, self.pick([0, 1, 2])), "using or not using" + " or mode()" * modes]
