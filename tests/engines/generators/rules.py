"""Random rules about a given deck."""

from tests.engines.oracles.rules import holds

COMPARISONS = ["<", "<=", "==", "!=", ">=", ">"]
COSTS = ["1", "2", "F", "1F", "2T", "FT", "2FT", "FF", "1FFT", "{F/T}", "1{F/J}T", "2{F/T}{T/J}", "3F"]
MANA_COSTS = ["C", "1C", *(cost.translate(str.maketrans("FTJ", "WUB")) for cost in COSTS)]
OF_ANY_CARD = {"in_hand", "played", "in_deck", "gone", "played_cost", "this_turn", "since_last_turn", "used"}
OF_ANY_CARD |= {"in_play", "in_graveyard", "in_exile", "drawn"}
NUMBERS = ("turn", "player", "mulligans", "redeals", "life", "damage", "opponents_out", "won")


class Writer:
    def __init__(self, random, deck, ruleset, wide=False):
        self.random, self.pick = random, random.choice
        self.words = sorted({word for card in deck.cards for word in (card.name, *card.tags)})
        self.tags = sorted({tag for card in deck.cards for tag in card.tags})
        self.has_costs = any(card.cost for card in deck.cards)
        self.costs = MANA_COSTS if ruleset.payment == "mana" else COSTS
        self.factors = [0, 2, 3, -2, 127, 256, 40_000, 999_983]
        if wide:
            # B and C are colours too, and the cards' costs are in Eternal's letters.
            costed = [card for card in deck.cards if card.cost and not (card.cost.symbols and self.costs is MANA_COSTS)]
            self.costs = self.costs + [card.name for card in costed if card.name not in "BC"] * 8

    def rule(self, words, games):
        """A rule that may use `words` and, nearly always, comes true in some of the games and not in others."""
        for _ in range(30 if self.random.random() < 0.95 else 1):
            rule = self.condition(words, self.pick([0, 0, 1, 1, 2]))
            if 0.1 < sum(any(holds(rule, view) for view in views) for views in games) / len(games) < 0.7:
                break
        return rule

    def digging(self):
        """A rule about single cards such as players write. It throws much back, which works the mechanism."""
        wanted, other = self.selector(), self.selector()
        more = [f"kept({wanted}) >= 1", f"kept({other}) >= 1", f"count({wanted}) > 1 + kept({other})", "False"]
        return f"not card({wanted}) or {self.pick(more)}"

    def measure(self, words, rule):
        words = [word for word in words if word != "redeals"] if self.random.random() < 0.9 else words
        one, other, third = (self.quantity(words) for _ in range(3))
        forms = [f"count({self.selector()})", f"{one} + {other}", f"{one} - 2 * {other}", f"not ({rule})"]
        forms += [f"{one} + 3 * {other} + 9 * {third}", f"3 * (not ({rule})) - {one}"]
        return self.pick(forms)

    def condition(self, words, depth, summed=False):
        if depth == 0:
            return self.fact(words, summed)
        relation = self.pick(COMPARISONS)
        joined = ["{} and {}", "{} or {}", "{} and not {}", "{} and {} or {}", "not {}"]
        form = self.pick([*joined, f"({{}}) + ({{}}) + ({{}}) {relation} 2", f"({{}}) {relation} ({{}})"])
        summed = summed or form not in joined
        parts = [self.condition(words, self.random.randrange(depth), summed) for _ in range(form.count("{}"))]
        return f"({form.format(*parts)})"

    def fact(self, words, summed):
        form = self.pick(["has", "has_each", "compare", "compare", "chain", "number", "clock", *words])
        if form == "redeals":
            return f"redeals {self.pick(['==', '>=', '<', '!='])} {self.pick([1, 1, 2])}"
        if form in ("has", "card", "source"):
            return f"{form}({self.selector()})"
        if form == "has_each":
            return f"has_each({', '.join(self.selector() for _ in range(self.pick([1, 2, 2, 3])))})"
        if form in ("can_pay", "can_cast"):
            return f'{form}("{self.pick(self.costs)}")'
        if form == "number":
            # The language refuses to guess what "count or count" is worth in a sum.
            return "not " * summed + self.pick([self.number(words)] * 4 + ["True", "False"])
        relation, bound = self.pick(COMPARISONS), self.pick([0, 1, 1, 2, 3])
        if form == "clock":
            return f"count({self.selector()}) {relation} turn"
        if form == "chain":
            return f"{self.pick([-1, 0, 1])} {self.pick(['<', '<=', '!='])} {self.number(words)} {relation} {bound}"
        if form == "compare":
            return f"{self.number(words)} {relation} {self.pick([bound, self.number(words)])}"
        return f"{self.quantity([form], alone=True)} {relation} {min(bound, 2)}"

    def number(self, words):
        words = [word for word in words if word != "redeals"]  # in a sum, brute force must follow every count of them
        one, other = self.quantity(words), self.quantity(words)
        factor = self.pick(self.factors)
        return self.pick(
            [one] * 4
            + [f"{one} + {other}", f"{one} - {other}", f"-{one} + 2", f"2 * ({one} - 1)"]
            + [f"{factor} * {one} - {other} * {factor + 1}", f"{one} * {factor} + {other} - {abs(factor)}"]
        )

    def quantity(self, words, alone=False):
        numbers = [word for word in words if not word.startswith("can_")]
        word = self.pick(numbers if alone else ["count", "count", "count", "has", *numbers])
        if word in OF_ANY_CARD and self.random.random() < 0.25:
            return f"{word}()"
        return word if word in NUMBERS else f"{word}({self.selector()})"

    def selector(self):
        one, other = self.word(), self.word()
        # Two names cannot be joined by "and", so one side of it is a tag or a cost.
        both = f'{one} and "{self.pick(self.tags)}"' if self.tags else one
        return self.pick([one] * 5 + [f"not {one}", f"{one} or {other}", both, f"not ({one} or not {other})"])

    def word(self):
        if self.has_costs and self.random.random() < 0.2:
            relation, bound = self.pick(COMPARISONS), self.pick([0, 1, 2, 3])
            return self.pick([f"cost {relation} {bound}", f"{bound} {relation} cost", f"0 < cost {relation} {bound}"])
        return f'"{self.pick(self.words)}"'
