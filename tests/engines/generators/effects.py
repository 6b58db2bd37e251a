"""Random cards that do things, and the rules of play that go with them."""

from tests.engines.case import card, deck
from tests.engines.generators.rules import Writer

NAMES = ["Ant", "Bee", "Cod", "Doe", "Eel"]
COSTS = {
    "mana": ["0", "0", "0", "1", "1", "1", "2", "W", "U", "1W", "{W/U}", "WU", "C"],
    "influence": ["0", "0", "0", "1", "1", "1", "2", "F", "T", "1F", "1{F/T}", "FT", "FF"],
    "number": ["0", "0", "1", "1", "1", "2", "3"],
    None: ["0", "1", "2"],
}
SOURCES = {
    "mana": ["W", "W", "U", "X", "C", "{W/U}", "WU", "CC"],
    "influence": ["1F", "1F", "1T", "1FT", "1X", "1{F/T}", "2", "F", "T"],
    "number": ["1", "1", "2"],
    None: [None],
}
PLACES = ["in_hand", "played", "played", "in_deck", "gone", "this_turn", "since_last_turn", "played_cost", "distinct"]
VERBS = ["draw", "draw", "matching", "draw_until", "mill", "search", "search", "retrieve", "look", "look", "scry"]
VERBS += ["discard", "discard", "sacrifice", "put", "add", "add", "create", "shuffle", "allow"]


class Designer:
    """Plain cards come first, so that effects can name them."""

    def __init__(self, random, ruleset, size, focus=None, tokens=0.3):
        """`focus` is a verb that most steps have, "paying" for decks that are all about mana, "uses" for such decks
        whose cards have several, or "deaths". `tokens` is the chance that the deck has a token."""
        self.pays, self.kills = focus in ("paying", "uses"), focus in ("deaths", "uses")
        self.random, self.pick, self.ruleset, self.payment = random, random.choice, ruleset, ruleset.payment
        self.size, self.facts, room = size, {}, size
        for name in NAMES[: self.pick([2, 3, 3, 4, 4, 5])]:
            count = min(room, self.pick([1, 1, 2, 2, 3]) * max(1, size // 6))
            room -= count
            self.facts[name] = {"count": count} | self._facts(land=name == "Ant" or self.maybe(0.15))
        self.facts["Ant"]["tags"] += " x y"  # so that every tag is in the deck
        self.facts["Ant"]["tags"] += " ink" * bool(ruleset.play.ink)
        for name, odds in (("Token", tokens), ("Leader", 0.25), ("Wish", 0.2)):
            if self.maybe(odds):
                self.facts[name] = {"count": int(name != "Token")} | self._facts(land=self.maybe(0.2))
        plain = [card(name, **facts) for name, facts in self.facts.items() if name != "Wish"]
        self.writer = Writer(random, deck(*plain), ruleset)
        self.writer.tags = self.facts["Ant"]["tags"].replace("depleted", "").split()
        self.writer.words = [each.name for each in plain] + ["land", "x", "y"] + ["Coin"] * bool(ruleset.play.coin)
        self.writer.factors = [0, 2, 3, -2, 127, 256]
        self.writer.costs = COSTS[self.payment][3:] + [each.name for each in plain[:2] if each.cost]
        self.words = [*PLACES, "used", "turn", "player"] + ["prized"] * bool(ruleset.prizes)
        self.words += ["can_cast"] * 2 * bool(self.payment) + ["can_pay"] * ruleset.pays_with_sources
        self.verbs = random.sample(VERBS, 4)  # few, so that cards work on each other
        if focus:
            self.verbs = ["add", "add", "draw", "sacrifice", "put"] if self.pays else self.verbs[:2] + [focus] * 3

        if self.kills:
            self.verbs = ["sacrifice", "draw", *(["add", "untap", "untap"] if self.pays else ["sacrifice", "search"])]

    def maybe(self, odds):
        return self.random.random() < odds

    def _facts(self, land):
        tags = ["land"] * land + [tag for tag in ("x", "y") if self.maybe(0.35)] + ["depleted"] * self.maybe(0.1)
        tags += ["ink"] * (bool(self.ruleset.play.ink) and self.maybe(0.6))
        cost = None if self.maybe(0.85 if land else 0.05) else self.pick(COSTS[self.payment])
        provides = (
            self.pick(SOURCES[self.payment]) if self.maybe(0.95 if land else 0.75 if self.pays else 0.35) else None
        )
        if self.payment == "influence" and provides and not land:
            provides = provides.lstrip("12") or None  # power outside the limit is refused
        return {"tags": " ".join(tags), "cost": cost, "provides": provides}

    def deck(self):
        written = {name: facts | self._card_effects(name, facts) for name, facts in self.facts.items()}
        if "Cod" in written and self.maybe(0.15) and 'transform("Bee"' not in str(written["Bee"]):
            written["Cod"] = written["Bee"] | {"count": written["Cod"]["count"]}  # alike but for the name
        cards = {name: card(name, **keys) for name, keys in written.items()}
        beside = {key: [cards.pop(name)] for key, name in (("commanders", "Leader"), ("side", "Wish")) if name in cards}
        return deck(*cards.values(), size=self.size, blank_copies=self.pick([1, 2]), **beside)

    def _card_effects(self, name, facts):
        if self.maybe(0.5 if "land" in facts["tags"] else 0.1):
            return {}
        effects = self._effects()
        if self.payment and facts["cost"] and self.maybe(0.2):
            effects["cheaper"] = self.number()
        if self.ruleset.play.limits and self.maybe(0.15):
            effects["allows"] = {self.pick(self.ruleset.play.limits).tag: self.pick([1, 1, 2])}
        if self.maybe(0.2):
            effects["modes"] = [self._mode(each) for each in ["back", "cycle"][: self.pick([1, 1, 2])]]
        return effects

    def _mode(self, name):
        facts = self._facts(land=self.maybe(0.4))
        return facts | {"name": name, "tags": facts["tags"].split()} | self._effects()

    def _effects(self):
        odds = {"does": 0.65, "when": 0.15, "tapped": 0.2, "leaves": 0.15, "enters": 0.2, "use": 0.3}
        odds |= {"does": 0.3, "when": 0, "enters": 0.1, "use": 0.7} if self.pays else {}
        makers = {"does": self.steps, "enters": self.steps, "when": self.condition, "use": self._use}
        makers |= {
            "tapped": lambda: self.pick(["true", "false", self.condition(), self.condition()]),
            "leaves": lambda: True,
        }
        effects = {key: makers[key]() for key in odds if self.maybe(odds[key])}
        effects |= self._rarer_effects(effects) if self.kills else {}
        return effects | {"leaves": False} if "enters" in effects or "dies" in effects else effects

    def _rarer_effects(self, effects):
        rarer = {"dies": self.steps()} if self.maybe(0.6) else {}
        rarer |= {"fee": self.pick(COSTS[self.payment])} if self.maybe(0.2) else {}
        taps, others = effects.get("use", {}).get("taps", False), []
        for name in ["more", "most"][: self.pick([0, 1, 1, 2])]:
            price = f'discard(1, from="{self.pick(["hand", "play"])}"); '  # so that it comes to an end
            repeating = {"taps": False, "repeats": True, "does": price + self.pick(["mill(1)", 'add("1")'])}
            ways = [{"taps": taps}, {"taps": False, "leaves": True}, repeating]
            others.append(self._use() | {"name": name} | self.pick(ways))
        return rarer | {"other_uses": others}

    def _use(self):
        use = {"does": self.steps(), "leaves": self.maybe(0.35), "taps": self.maybe(0.7 if self.pays else 0.4)}
        use |= {"cost": self.pick(COSTS[self.payment])} if self.maybe(0.5) else {}
        return use | ({"when": self.condition()} if self.maybe(0.2) else {})

    def condition(self, *more):
        if self.maybe(0.5):
            return self.writer.condition([*self.words, *more], self.pick([0, 0, 0, 1]))
        word = self.pick([*PLACES[:-1], "used", "count"])
        return f"{word}({self.writer.selector()}) {self.pick(['== 0', '>= 1', '<= 1', '>= 2'])}"

    def number(self):
        some = self.writer.quantity([*PLACES, "turn"])
        return self.pick([some, some, f"2 - {some}", f"{some} - 1", "1"])

    def steps(self):
        return "; ".join(self._step() for _ in range(self.pick([1, 1, 1, 2, 2, 3])))

    def _step(self):
        pick, which = self.pick, self.pick([self.writer.selector(), self.writer.selector(), 'not "Ant"', '"x"'])
        n = self.number() if self.maybe(0.12) else pick([1, 1, 1, 2, 2, 0] if self.maybe(0.3) else [1, 1, 2])
        to, some = pick(["hand", "hand", "play", "play tapped", "top", "gone", "under"]), pick(["", f", {which}"])
        origins = ["gone", "gone"] + ["prizes"] * 3 * bool(self.ruleset.prizes) + ["side"] * 4 * ("Wish" in self.facts)
        origin, away = pick(origins), pick(["gone", "gone", "under", "top", "deck"])
        looks_to = pick(["hand", "hand", "play", "play tapped", "top", "gone"])
        rest = pick(["under", "gone", "top", "under" if looks_to == "top" else "deck"])
        forms = {
            "draw": f"draw({n})",
            "matching": f"draw({n}, {which})",
            "draw_until": f"draw_until({pick([2, 3, 4])})",
            "mill": f"mill({n})",
            "search": pick([f'search({n}, {which}, to="{to}")'] * 4 + [f"search({n}, {which})"]),
            "retrieve": f'search({n}, {which}, from="{origin}", to="{pick([to, to, "deck"]).replace(origin, "hand")}")',
            "look": f"look({pick([2, 2, 3, n])}, take={pick([1, 1, 2, 0])}{some.replace(', ', ', only=', 1)}, "
            f'to="{looks_to}", rest="{rest}")',
            "scry": f"scry({pick([2, n])}" + pick([")", ', rest="gone")']),
            "discard": f'discard({pick([n, n, n, "all"])}{some}, to="{away}")',
            "sacrifice": f'discard({pick([n, 1, 1, "all"])}, {which}, from="play", to="{pick([away, "hand"])}")',
            "put": f'put({n}, {which}, to="{pick(["play", "play tapped"])}")',
            "shuffle": "shuffle()",
        }
        if self.payment:
            forms["add"] = f'add("{pick(SOURCES[self.payment])}"' + pick([")", ")", f", times={self.number()})"])
        if self.payment == "mana" and self.kills:
            forms["untap"] = f"untap({n}{some})"
        if "Token" in self.facts:
            forms["create"] = f'create({pick([1, 1, n])}, "Token", to="{pick(["play", "play tapped", "hand"])}")'
        if self.ruleset.play.limits:
            forms["allow"] = f'allow({n}, "{pick(self.ruleset.play.limits).tag}")'
        verbs = self.verbs + ["create"] * ("Token" in self.facts) + ["retrieve"] * ("Wish" in self.facts)
        return forms.get(pick(verbs), forms["draw"])

    def play_rules(self, deck):
        modes = sorted({mode.name for each in deck.cards + deck.commanders for mode in each.effects.modes})
        modes += sorted({use.name for each in deck.cards + deck.commanders for use in each.effects.uses} - {""})
        rules = ['card("land")'] * self.maybe(0.6)
        for _ in range(self.pick([0, 1, 1, 2, 3])):
            some = f"card({self.writer.selector()})"
            forms = [some, some, f"{some} and {self.condition()}", self.condition("card"), f"not using and {some}"]
            forms += ["using", f"using and {some}"]
            forms += [f'mode("{self.pick(modes)}")', f"mode() and {some}", f"not mode() or {some}"] if modes else []
            rules.append(self.pick(forms))
        everything = "using or not using" + " or mode()" * bool(modes)
        return rules + self.pick([[], ["True"], ["True", everything], [everything], [everything], [everything]])

    def choice_rules(self):
        def rule():
            some, source = f"card({self.writer.selector()})", f"source({self.writer.selector()})"
            forms = [f"{some} and {self.condition()}", f"{some} and {source}", f"({some}) != ({source})"]
            return self.pick([some, some, self.condition("card", "card"), *forms])

        return [rule() for _ in range(self.pick([0, 1, 1, 2, 3]))]
