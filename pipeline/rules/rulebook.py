"""A question's rules, each compiled with the words that make sense in its place."""

from pipeline.errors import InputError
from pipeline.language.nodes import Node, Written
from pipeline.language.parser import parse
from pipeline.language.words import BENCH_WORDS, WORDS
from pipeline.rules.builder import RuleOrNumber, check_size
from pipeline.rules.compiler import Barred, RuleCompiler
from pipeline.rules.rewrite import before_play, fixed
from pipeline.rules.ruleset import Mechanism
from pipeline.rules.scope import Scope
from pipeline.rules.thresholds import ALWAYS, NEVER, Rule

_ONLY_SOMEWHERE = {
    "card": ("needs a current card, and this rule is asked of the whole hand.", 'Use has("...") or count("...").'),
    "kept": (
        "belongs in the mulligan rule of a ruleset that swaps or replaces single cards.",
        'Use count("...") here.',
    ),
    "can_cast": ("belongs in a goal, unless cards are played.", "Use can_pay here."),
    "redeals": ("cannot decide a re-deal.", "Remove it."),
    "using": ("belongs in a play rule.", "Remove it."),
    "mode": ("belongs in a play rule.", "Remove it."),
    "source": ("belongs in a take or discard rule.", "Remove it."),
    "did": ("belongs in a card's step, and tells what the step before did.", "Remove it."),
    **dict.fromkeys(
        ["counters", "just_entered"],
        ("belongs in a card's uses, and in its triggers that work in play.", "Count cards here."),
    ),
    **{
        word.name: ("speaks of one card.", 'Put it in a selector, as in in_play("creature" and power >= 4).')
        for word in WORDS.values()
        if word.about == "card" and not word.reads
    },
    **{
        name: ("belongs in a card's abilities.", "Remove it.")
        for name, word in WORDS.items()
        if word.about == "ability"
    },
}
OF_ABILITIES = tuple(name for name, word in WORDS.items() if word.about in ("card", "ability") and not word.reads)
_OF_LIFE = (
    *("life", "damage", "opponents_out", "won", "life_gained", "life_lost", "damage_now", "starting_life"),
    *("opponents", "opponent_life", "poison", "combats"),
)


def barred(scope: Scope, *allowed: str) -> Barred:
    """Return the words that a rule may not use here, each with its error.

    They are those that the scenario lacks, and those of the special ones that are not `allowed`.
    """
    allowed += ("can_cast",) * scope.game.playing
    if allowed not in scope.barred:
        here = ((word, *why) for word, why in _ONLY_SOMEWHERE.items() if word not in allowed)
        misplaced = {word: InputError(f"{word} {why}", remedy) for word, why, remedy in here}
        scope.barred[allowed] = _lacking(scope) | _without_life(scope) | misplaced
    return scope.barred[allowed]


def _without_life(scope: Scope) -> dict[str, InputError]:
    """Return the errors for words that need a ruleset which counts life, or that need play."""
    ruleset, lacking = scope.ruleset, {}
    if not scope.game.playing:
        needing = [*_OF_LIFE, *(name for name, word in WORDS.items() if word.about == "game")]
        needing = [word for word in needing if word not in BENCH_WORDS or ruleset.play.bench]
        lacking = {word: InputError(f"{word} needs play.", "Give play rules.", options=["play"]) for word in needing}
    if ruleset.play.life is None:
        cause = f"needs a ruleset that counts life, and {ruleset.name} does not."
        lacking |= {word: InputError(f"{word} {cause}", "Choose another ruleset, or count cards.") for word in _OF_LIFE}
    return lacking


def _lacking(scope: Scope) -> dict[str, InputError]:
    ruleset, lacking = scope.ruleset, {}
    needs = {
        "prized": ("prizes", ruleset.prizes or scope.prizes),
        "can_pay": ("a payment from sources in the deck", ruleset.pays_with_sources),
        "can_cast": ("a payment", ruleset.payment),
        **dict.fromkeys(sorted(BENCH_WORDS), ("a Bench", ruleset.play.bench)),
        "in_deck": ("draws from the rest of the deck", ruleset.mulligan.draws_from == "rest"),
    }
    for word, (what, has) in needs.items():
        if not has:
            cause = f"{word} needs a ruleset with {what}, and {ruleset.name} has none."
            lacking[word] = InputError(cause, "Choose another ruleset, or count cards.")
    if ruleset.payment and not scope.game.playing and (scope.game.start or ruleset.payment != "influence"):
        cause = "can_cast needs play" + (
            " beside start." if ruleset.payment == "influence" else f" under {ruleset.name}."
        )
        remedy = "Set play to auto for real timing" + (
            ", or use can_pay to count the sources." if ruleset.pays_with_sources else "."
        )
        lacking["can_cast"] = InputError(cause, remedy, options=["play"])
    return lacking


class Rulebook:
    """The compiled goal or measure, condition, mulligan, re-deal and bottom rules of one question."""

    def __init__(self, scope: Scope) -> None:
        self._scope, self._terms = scope, 0
        ruleset, question = scope.ruleset, scope.question
        has_one = ruleset.mulligan.times[scope.seat] and not question.start
        offered = ruleset.mulligan.mechanism if has_one else "none"
        self.leaves_mulligan_open = (question.mulligans_best or question.mulligans_auto) and offered != "none"

        self.redeal_until = self._redeal_until()
        self.asked = self._asked()
        self.given = ALWAYS
        if question.given is not None:
            self.given = self._within_size_limit(self._compiled(question.given, "given", "redeals"), "given")
        self.mulligan = NEVER
        if question.mulligan is not None and offered != "none" and not self.leaves_mulligan_open:
            words = () if offered == "redraw" else ("card", "kept")
            self.mulligan = self._opening_rule(question.mulligan, "mulligan", "redeals", *words)
        self.mechanism: Mechanism = offered if self.leaves_mulligan_open or self.mulligan != NEVER else "none"
        self.bottom: list[Rule] = []
        if has_one and any(under for _, under in ruleset.redraws(scope.seat)) and not question.mulligans_best:
            self.bottom = [
                self._opening_rule(rule, f"bottom rule {n}", "redeals", "card")
                for n, rule in enumerate(question.bottom, 1)
            ]
        self.guaranteed = self._guaranteed()

    @property
    def rules(self) -> list[Rule]:
        return [self.asked, self.given, self.mulligan, self.redeal_until, *self.bottom]

    def clash_with_best(self) -> tuple[str, str] | None:
        """Return a word that the best choices cannot be solved for, and the way round it.

        Ask this once all rules are compiled, those of play too.
        """
        scope = self._scope
        clashes = {
            "can_cast": (scope.casts and not scope.game.playing, "Use can_pay"),
            "given": (scope.question.given is not None, "Put the condition into the goal"),
            "redeals": (scope.counts_redeals, "Leave that word out"),
        }
        return next(((word, remedy) for word, (clashing, remedy) in clashes.items() if clashing), None)

    def check_best(self) -> None:
        question = self._scope.question
        key = (
            "mulligan"
            if self.leaves_mulligan_open and question.mulligans_best
            else "play"
            if question.plays_best
            else None
        )
        if key and (clash := self.clash_with_best()):
            word, remedy = clash
            raise InputError(
                f"{key}: best does not combine with {word}.", f"{remedy}, or write a {key} rule.", field=key
            )

    def _redeal_until(self) -> Rule:
        ruleset = self._scope.ruleset
        if ruleset.redeal_until is None or self._scope.game.start:
            return ALWAYS
        return fixed(self._opening_rule(ruleset.redeal_until, f"ruleset {ruleset.name}, redeal_until"), mulligans=0)

    def _asked(self) -> Rule:
        question, current = self._scope.question, () if self._scope.game.playing else ("card",)
        if question.measure is not None:
            return self._within_size_limit(self._compiled(question.measure, "measure", "redeals", *current), "measure")
        return self._within_size_limit(self._compiled(question.asked, "goal", "redeals", "can_cast", *current), "goal")

    def _opening_rule(self, text: str, place: str, *allowed: str) -> Rule:
        rule = self._within_size_limit(self._compiled(text, place, *allowed), place)
        if self._scope.game.playing:
            rule = before_play(rule, [card.count for card in self._scope.game.cards], self._scope.life)
        return fixed(rule, turn=-1, prized=0, drawn=0)

    def _compiled(self, text: str, place: str, *allowed: str) -> Rule:
        node = parse(Written(text, place, place.split()[0]))
        compiler = RuleCompiler(place, self._scope, barred(self._scope, *allowed))
        return compiler.number(node) if place == "measure" else compiler.rule(node)

    def _within_size_limit(self, rule: RuleOrNumber, place: str) -> RuleOrNumber:
        self._terms += rule.size
        check_size(self._terms, f"{place}, with the rules before it")
        return rule if self._scope.ruleset.mulligan.mechanism == "redraw" else fixed(rule, mulligans=0)

    def _guaranteed(self) -> frozenset[int]:
        ruleset = self._scope.ruleset
        if (guarantee := ruleset.mulligan.guarantee) is None or self.mechanism == "none":
            return frozenset()
        place = Written(guarantee.tag, f"ruleset {ruleset.name}, guarantee", "ruleset")
        return self._scope.select(Node("text", guarantee.tag, written=place))
