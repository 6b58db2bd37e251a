"""A scenario's rules, each compiled with the words that make sense in its place."""

from pipeline.cards.cost import Cost
from pipeline.errors import InputError
from pipeline.rules.builder import check_size
from pipeline.rules.compiler import Compiler
from pipeline.rules.question import Question
from pipeline.rules.rewrite import fixed
from pipeline.rules.ruleset import Mechanism, Ruleset, Seat
from pipeline.rules.selectors import Selectors
from pipeline.rules.syntax import Node, Written
from pipeline.rules.thresholds import ALWAYS, NEVER, Rule

_ONLY_SOMEWHERE = {
    "card": 'needs a current card, and this rule is asked of the whole hand. Use has("...") or count("...").',
    "kept": 'belongs in the mulligan rule of a ruleset that swaps or replaces single cards. Use count("...") here.',
    "can_cast": "belongs in a goal. Use can_pay here.",
}


class Rulebook:
    def __init__(self, selectors: Selectors, ruleset: Ruleset, question: Question, seat: Seat) -> None:
        self._selectors, self._ruleset, self._seat = selectors, ruleset, seat
        offered = ruleset.mulligan.mechanism if ruleset.mulligan.times[seat] else "none"
        self.casts: list[Cost] = []
        self._terms = 0
        self.wants_best = question.wants_best and offered != "none"

        self.redeal_until = ALWAYS
        if ruleset.redeal_until is not None:
            redeal = self._before_play(ruleset.redeal_until, f"ruleset {ruleset.name}, redeal_until")
            self.redeal_until = fixed(redeal, mulligans=0)
        self.goal = self._compile(question.asked, "goal", "card", "can_cast")
        self.given = ALWAYS if question.given is None else self._compile(question.given, "given")
        self.mulligan = NEVER
        if question.mulligan is not None and offered != "none" and not self.wants_best:
            words = () if offered == "redraw" else ("card", "kept")
            self.mulligan = self._before_play(question.mulligan, "mulligan", *words)

        self.mechanism: Mechanism = offered if self.wants_best or self.mulligan != NEVER else "none"
        self.bottom: list[Rule] = []
        if any(under for _, under in ruleset.redraws(seat)) and not self.wants_best:
            self.bottom = [
                self._before_play(rule, f"bottom rule {n}", "card") for n, rule in enumerate(question.bottom, 1)
            ]
        self.guaranteed = self._guaranteed()
        if self.wants_best and (question.given is not None or self.casts):
            other = "can_cast. Use can_pay" if self.casts else "given. Put the condition into the goal"
            raise InputError(f"mulligan: best does not combine with {other}, or write a mulligan rule.")

    def _before_play(self, text: str, place: str, *allowed: str) -> Rule:
        return fixed(self._compile(text, place, *allowed), turn=-1, prized=0)

    def _compile(self, text: str, place: str, *allowed: str) -> Rule:
        barred = self._missing_from_ruleset() | {w: why for w, why in _ONLY_SOMEWHERE.items() if w not in allowed}
        player = 1 if self._seat == "first" else 2
        rule = Compiler(Written(text, place), self._selectors, player, barred, self.casts).compile()
        self._terms += rule.size
        check_size(self._terms, f"{place}, with the rules before it")
        return rule if self._ruleset.mulligan.mechanism == "redraw" else fixed(rule, mulligans=0)

    def _missing_from_ruleset(self) -> dict[str, str]:
        ruleset = self._ruleset
        lacking = {
            "prized": ("prizes", not ruleset.prizes),
            "can_pay": ("a payment", not ruleset.pays_with_sources),
            "can_cast": ("payment by influence", ruleset.payment != "influence"),
        }
        reason = "needs a ruleset with {}, and " + ruleset.name + " has none. Choose another ruleset, or count cards."
        return {word: reason.format(what) for word, (what, lacks) in lacking.items() if lacks}

    def _guaranteed(self) -> set[int]:
        guarantee = self._ruleset.mulligan.guarantee
        if guarantee is None or self.mechanism == "none":
            return set()
        place = Written(guarantee.tag, f"ruleset {self._ruleset.name}, guarantee")
        return self._selectors.select(Node("text", 0, guarantee.tag), place)
