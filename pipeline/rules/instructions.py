"""Compile a card's steps. Each is compiled from the argument types in its verb's record."""

from collections.abc import Iterator
from dataclasses import replace

from pipeline.errors import InputError, suggest
from pipeline.language.arguments import checked_text
from pipeline.language.cost import Cost, quoted_cost
from pipeline.language.events import EVENTS
from pipeline.language.names import fold
from pipeline.language.nodes import Node
from pipeline.language.steps import ALL, BENCH_VERBS, MOST_MOVED, Step, Steps
from pipeline.rules.builder import Builder, Sum, constant
from pipeline.rules.casting import MOST_POWER
from pipeline.rules.face_rules import FaceRules
from pipeline.rules.faces import has_body, is_for_itself
from pipeline.rules.paying import as_symbols
from pipeline.rules.play import DIRECTLY, SKIPPING, Instruction, Instructions
from pipeline.rules.probes import keyword_bits, memo_number
from pipeline.rules.relevance import AGAINST_OPPONENTS, PREPARES, is_seen, keywords_of
from pipeline.rules.rewrite import fixed
from pipeline.rules.thresholds import ALWAYS, NEVER

_OF_LIFE = ("gain_life", "lose_life", *AGAINST_OPPONENTS)


def added(text: Node) -> Cost:
    """Return the mana that a step's text spells."""
    mana = quoted_cost(text)
    if mana.number > MOST_POWER:
        raise text.fault(f"this is past the limit of {MOST_POWER}.", "Use a smaller number.")
    return mana


class StepCompiler:
    def __init__(self, face: FaceRules) -> None:
        self._face, self._position, self._shared = face, face.position, face.shared
        self._scope, self._game, self._ruleset = face.scope, face.scope.game, face.scope.ruleset

    def steps(self, steps: Steps, in_play: bool) -> Instructions:
        """Compile steps, without those that can do nothing.

        `in_play` allows the words that speak of the copy in play.
        """
        compiled: list[Instruction] = []
        follows_a_step = False
        for said, is_needed in zip(steps, self._needed(steps), strict=True):
            if not is_needed and said.from_data:  # Only the user's own steps are checked for faults.
                follows_a_step = False
                continue
            compiler = self._face.compiler(in_play=in_play, in_step=True)
            n = constant(MOST_MOVED) if said.n == ALL else compiler.number(said.n)
            when = compiler.rule(said.when) if said.when else ALWAYS
            if not follows_a_step:
                n, when = fixed(n, did=0), fixed(when, did=0)
            step = Instruction(said.verb, n, when, said.flags, None, said.source, said.to, said.take, said.rest)
            step = replace(
                step, m=compiler.number(said.m) if said.m else None, on=said.on, onto=said.onto, until=said.until
            )
            # A step that is left out is still compiled, so that its faults are raised.
            parts = [each for each in self._instructions(step, said) if when != NEVER and is_needed]
            compiled += parts
            follows_a_step = bool(parts)
        return tuple(compiled)

    def limits_on(self, tag: Node) -> list[int]:
        tags = [limit.tag for limit in self._shared.limits]
        if fold(tag.value) not in tags and not tag.from_data:
            raise tag.fault(f'{self._ruleset.name} has no limit on "{tag.value}" to raise.', suggest(tag.value, tags))
        return [number for number, limited in enumerate(tags) if limited == fold(tag.value)]

    def _needed(self, steps: Steps) -> list[bool]:
        """Return, for each step, whether the question or a later step can tell that it ran."""
        needed, asked = list[bool](), set[str]()
        asks_did = any("did" in rule.words() for said in steps for rule in said.rules())
        for said in reversed(steps):
            gives = PREPARES.get(said.verb)
            needed.append(asks_did or (gives in asked if gives else self._has_visible_effect(said)))
            for node in filter(None, (*said.rules(), said.selector) if needed[-1] else ()):
                asked |= {part.value.removeprefix("is_") for part in node.walk()}
            asked |= {said.on or "", said.onto or ""} if needed[-1] else set()
            asked |= {*PREPARES.values()} if said.verb == "repeat" else set()
        return needed[::-1]

    def _has_visible_effect(self, said: Step) -> bool:
        matters = self._scope.matters
        if said.verb == "signal" and said.text:
            return fold(said.text.value) in matters.events
        if said.record.text == "counter" and said.text and said.on != "this":
            return fold(said.text.value) in matters.counters
        return is_seen(said, matters) or (said.record.text == "counter" and bool(self._face.counters))

    def _instructions(self, step: Instruction, said: Step) -> Iterator[Instruction]:
        """Yield a step's instructions, with its selector and its quoted text compiled.

        Yield nothing where card data speaks of something that this game lacks, such as a token or a limit.
        """
        if said.verb in _OF_LIFE and self._ruleset.play.life is None:
            _refuse(said, f"{self._ruleset.name} counts no life.", "Remove the step, or choose another ruleset.")
            return
        if said.verb in BENCH_VERBS and not self._game.has_bench:
            _refuse(said, f"{self._ruleset.name} has no Bench.", "Remove the step, or choose another ruleset.")
            return
        if said.verb == "evolve":
            step = replace(step, which=SKIPPING if "skip" in said.flags else DIRECTLY)
        if said.record.chooser or said.verb == "dig" or (said.selector and said.source):
            step = self._with_selector(step, said)
        if said.verb == "untap_itself" and said.from_data and self._scope.gives(self._position):
            step = replace(step, flags=step.flags | {"untapped"})  # giving its mana has not tapped it
        if said.text is None:
            yield step
            return
        assert said.record.text
        by_text = {
            "mana": self._mana,
            "cost": self._cost,
            "token": self._token,
            "limit": self._limit,
            "counter": self._counter,
            "mode": self._mode,
            "keywords": self._keywords,
            "memo": self._memo,
            "event": self._event,
        }
        yield from by_text[said.record.text](step, said, checked_text(said.text, said.record.text))

    def _with_selector(self, step: Instruction, said: Step) -> Instruction:
        scope, verb = self._scope, said.record
        there = {"play": scope.reach.in_play, "side": frozenset(self._game.side)}.get(said.source or "")
        matches, test = self._face.selector(said.selector)
        matches &= scope.outside_play if there is None else there
        if test != ALWAYS and said.verb == "draw":
            raise said.fault("draw selects by name, tag and cost alone.", "Use search with random=true.")
        if said.verb == "untap":
            matches = self._to_untap(matches, said)
        if said.verb in BENCH_VERBS:
            matches = matches - scope.pokemon if said.verb == "pay_retreat" else matches & scope.pokemon
        step = replace(step, matches=matches, test=None if test == ALWAYS else test)
        if "distinct" in said.flags and (blanks := [n for n in sorted(matches) if not self._game.cards[n].name]):
            step = replace(step, kind=blanks[0], which=self._game.deck.blank_copies)  # they stand for several names
        # The first compile only finds which cards can turn up.
        if verb.chooser is None or not scope.is_checked or (said.n == ALL and not self._order_matters(said, matches)):
            return step
        rules = self._shared.discard if verb.chooser == "discard" else self._shared.take
        cards = scope.outside_play if said.rest == "top" else matches
        must_choose = verb.to != ("top",)  # a scry keeps only the cards that some rule wants
        return replace(step, prefers=rules.among(cards, self._position, must_choose))

    def _order_matters(self, said: Step, matches: frozenset[int]) -> bool:
        """Return whether it can matter in what order all these cards go."""
        events = {"play": ("leaves", "dies"), "hand": ("discarded",)}.get(said.source or "", ())
        return said.to == "top" or any(
            trigger.event in events and (position in matches or not is_for_itself(trigger))
            for position in self._scope.reach.present
            for trigger in self._game.cards[position].effects.triggers
        )

    def _to_untap(self, matches: frozenset[int], said: Step) -> frozenset[int]:
        scope, gives_mana = self._scope, self._ruleset.payment == "mana"
        tapping = {n for n in scope.reach.in_play if any(use.taps for use in scope.uses(n))}
        tapping |= {n for n in scope.reach.in_play if scope.matters.bodies and has_body(self._game.cards[n])}
        if not (gives_mana or tapping or scope.is_checked):
            _refuse(said, f"{self._ruleset.name} has no mana to untap.", 'Use add, as in add("2").')
        return frozenset(n for n in matches if n in tapping or (gives_mana and scope.gives(n)))

    def _mana(self, step: Instruction, said: Step, text: Node) -> Iterator[Instruction]:
        mana, payment, name = added(text), self._ruleset.payment, self._ruleset.name
        if mana.symbols and payment == "number":
            _refuse(text, f"{name} has no colours.", 'Give a number, as in add("2").')
        if said.selector and payment != "mana":
            _refuse(said.selector, f"{name} has no mana that pays only for some cards.", "Remove only.")
            return
        only = self._scope.paid_for(said.selector, "for_uses" in said.flags) if said.selector else None
        gift = as_symbols(mana) if payment == "mana" else mana
        is_snow = self._scope.is_snow(self._position) if said.is_snow is None else said.is_snow
        yield replace(step, mana=self._shared.colours.mana_of(gift, is_snow, only))

    def _cost(self, step: Instruction, said: Step, text: Node) -> Iterator[Instruction]:
        cost = quoted_cost(text)
        try:
            price = self._face.price(cost, is_strict=not said.from_data)
        except InputError as error:
            raise text.point(error) from None
        if price:
            yield replace(step, price=price)

    def _token(self, step: Instruction, said: Step, name: Node) -> Iterator[Instruction]:
        if (token := self._game.tokens.get(fold(name.value))) is None:
            remedy = "Add it to the deck file's cards, with count: 0."
            _refuse(name, f'{said.verb} needs a card of count 0 named "{name.value}".', remedy)
        elif token in self._scope.reach.present:
            yield replace(step, kind=token)

    def _limit(self, step: Instruction, said: Step, tag: Node) -> Iterator[Instruction]:
        """Yield an instruction for each limit on the tag.

        A tag with an exemption has two limits, and the second is raised if the first was.
        """
        for number, limit in enumerate(self.limits_on(tag)):
            if number and step.n.uses("did"):
                raise said.n.fault(f'did cannot raise the limit on "{tag.value}".', "Ask it in when.")
            if number and (step.when != ALWAYS or "may" in step.flags):
                builder = Builder()
                step = replace(step, when=builder.rule(Sum.of("did")), flags=step.flags - {"may"})
            yield replace(step, which=limit)

    def _counter(self, step: Instruction, said: Step, name: Node) -> Iterator[Instruction]:
        if fold(name.value) in (shared := self._scope.matters.counters):
            yield replace(step, which=shared.index(fold(name.value)), is_shared=True)
        elif self._face.counters and said.on == "this":  # else nothing reads them
            yield replace(step, which=self._face.counters.index(fold(name.value)))

    def _keywords(self, step: Instruction, said: Step, text: Node) -> Iterator[Instruction]:
        yield replace(step, which=keyword_bits(keywords_of(said)))

    def _memo(self, step: Instruction, said: Step, name: Node) -> Iterator[Instruction]:
        current = self._face.compiler().current
        assert current
        yield replace(step, which=memo_number(name, current.memos))

    def _event(self, step: Instruction, said: Step, name: Node) -> Iterator[Instruction]:
        yield replace(step, which=[*EVENTS].index(fold(name.value)))

    def _mode(self, step: Instruction, said: Step, name: Node) -> Iterator[Instruction]:
        game = self._game
        faces = {game.mode(n) or game.cards[n].name: n for n in game.family(self._position)}
        if (face := {fold(key): n for key, n in faces.items()}.get(fold(name.value))) is None:
            _refuse(name, f'the card has no mode "{name.value}".', suggest(name.value, faces))
        elif face in self._scope.reach.in_play:
            yield replace(step, kind=face)


def _refuse(part: Node | Step, cause: str, remedy: str) -> None:
    """Raise a fault in the user's own step. A step from card data may speak of things that this game lacks."""
    if not part.from_data:
        raise part.fault(cause, remedy)
