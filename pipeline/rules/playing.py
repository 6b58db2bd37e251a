"""Compile the cards' effects, the ruleset's limits and the player's rules into a Play."""

from collections.abc import Iterator
from dataclasses import replace
from string import ascii_uppercase
from typing import cast

from pipeline.cards.cost import Cost
from pipeline.cards.deck import Card, Deck
from pipeline.cards.missing import require
from pipeline.cards.names import fold
from pipeline.errors import InputError, suggest
from pipeline.rules.builder import constant
from pipeline.rules.casting import DEPLETED, MOST_POWER, POWER
from pipeline.rules.compiler import Compiler, Current
from pipeline.rules.game_cards import faces
from pipeline.rules.paying import Colours, as_symbols
from pipeline.rules.play import MOST_MOVED, Action, Ink, InPlay, Mana, Play, Price, Step, Verb
from pipeline.rules.preferences import Ranking, RuleList, by_rule
from pipeline.rules.rulebook import barred
from pipeline.rules.ruleset import Ruleset
from pipeline.rules.scope import Scope
from pipeline.rules.steps import Instruction, card_text, parse_steps
from pipeline.rules.syntax import Node, Written
from pipeline.rules.thresholds import ALWAYS, NEVER, Rule


class PlayCompiler:
    """Each of the game's cards is still a kind of its own here."""

    def __init__(self, scope: Scope, letters: str = ascii_uppercase) -> None:
        self._scope, self._game, self._ruleset = scope, scope.game, scope.ruleset
        self._colours = Colours(letters, scope.ruleset.payment)
        self._barred = barred(scope, "card", "redeals")
        question = scope.question
        self._best = question.plays_best
        self._play, self._take, self._discard = (
            RuleList(key, () if self._best else getattr(question, key), scope) for key in ("play", "take", "discard")
        )
        self._limits = list(self._each_limit())
        self._homes = scope.reach.present.difference(self._game.modes)

    def compile(self) -> Play:
        scope, game, keys = self._scope, self._game, self._ruleset.play
        present = sorted(scope.reach.present)
        for position in present:
            self._check(position)
        ranked = [each for position in present for each in self._actions(position) if self._can_be_chosen(*each)]
        cards, ink = tuple(map(self._in_play, range(len(game.cards)))), self._ink()
        gets_coin = scope.seat == "second" and not game.start
        return Play(
            payment=self._ruleset.payment,
            colours=len(self._colours.letters),
            letters=self._colours.letters,
            cards=cards,
            actions=tuple(action for action, _ in ranked),
            prefers=by_rule({number: ranking for number, (_, ranking) in enumerate(ranked)}),
            best=self._best,
            casts=tuple(map(self._colours.price, scope.casts)),
            limits=tuple(by_turn for _, _, by_turn in self._limits),
            income=keys.income.by_turn(scope.seat, scope.question.turns) if keys.income else (),
            most_at_refill=keys.income.most if keys.income else None,
            ink=ink,
            commanders=tuple(game.commanders),
            side=tuple(position for position in game.side if position in scope.reach.present),
            coin=(game.coin,) if game.coin is not None and gets_coin else (),
        )

    def _can_be_chosen(self, action: Action, ranking: Ranking) -> bool:
        is_possible = action.price and action.when != NEVER and action.becomes in self._scope.reach.in_play
        return bool(is_possible and (ranking or self._best))

    def _check(self, position: int) -> None:
        card, payment = self._game.cards[position], self._ruleset.payment
        place = card_text(card, "", "", self._game.mode(position)).place
        if card.effects.enters is not None and card.effects.leaves:
            raise InputError(
                "enters does not combine with leaves.", "Put the steps in does.", place=place, field="deck"
            )
        power = self._ruleset.play.free_tag or POWER
        gives_power = card.provides and card.provides.number and card.effects.does is None
        if payment == "influence" and gives_power and fold(power) not in card.tags:
            cause = f'it provides power, but is not tagged "{power}" and has no does.'
            remedy = """Tag it, or say what it finds, as in does: 'search(1, "sigil")'."""
            raise InputError(cause, remedy, place=place, field="deck")
        if payment and "provides" in card.lacks and can_be_played(card, self._ruleset):
            require(replace(self._game.deck, cards=(replace(card, count=1),)), "provides", "play")

    def _actions(self, position: int) -> Iterator[tuple[Action, Ranking]]:
        card, home, mode = self._game.cards[position], self._game.home(position), self._game.mode(position)
        effects = card.effects
        played = Action(
            kind=home,
            becomes=position,
            price=self._price_of(position, "cost", None if self._scope.is_free(card) else card.cost),
            when=self._rule(position, "when", effects.when, home),
            steps=self._steps(position, "does", effects.does),
            first_step_is_price=self._starts_with_price(position, "does", effects.does),
            limits=tuple(
                n for n, (tag, exempt, _) in enumerate(self._limits) if tag in card.tags and exempt not in card.tags
            ),
            leaves=effects.leaves,
            mode=mode,
        )
        if effects.cheaper is not None:
            played = replace(
                played, cheaper=self._compiler(self._text(position, "cheaper", effects.cheaper), home).number()
            )
        if position == self._game.coin or can_be_played(card, self._ruleset):
            yield played, self._play.ranking(Current(home, mode=mode))
        if (use := effects.use) and position in self._scope.reach.in_play:
            used = Action(
                kind=position,
                becomes=position,
                price=self._price_of(position, "use, cost", use.cost),
                when=self._rule(position, "use, when", use.when, position),
                steps=self._steps(position, "use, does", use.does),
                first_step_is_price=self._starts_with_price(position, "use, does", use.does),
                using=True,
                leaves=use.leaves,
                taps=use.taps,
            )
            yield used, self._play.ranking(Current(position, using=True), use.leaves)

    def _in_play(self, position: int) -> InPlay:
        card, home = self._game.cards[position], self._game.home(position)
        if position not in self._scope.reach.in_play:
            return InPlay(home)
        tapped = ALWAYS if DEPLETED in card.tags else NEVER
        if card.effects.tapped is not None:
            tapped = self._rule(position, "tapped", card.effects.tapped, home)
        gives = self._colours.gift(None if position in self._scope.giving_nothing else self._scope.provides(position))
        allows = [
            (limit, more)
            for tag, more in card.effects.allows
            for limit in self._limits_on(Node("text", 0, tag), self._text(position, "allows", tag))
        ]
        matters = gives != Mana() or card.effects.use  # else being tapped changes nothing
        enters = self._steps(position, "enters", card.effects.enters)
        return InPlay(home, gives, tapped if matters else NEVER, enters, tuple(allows))

    def _ink(self) -> Ink | None:
        scope, ink, start = self._scope, self._ruleset.play.ink, self._scope.question.start
        if ink is None:
            return None
        matches = self._homes
        if ink.tag is not None:
            tag = Written(ink.tag, f"ruleset {self._ruleset.name}, ink", "ruleset", from_data=True)
            matches &= scope.select(Node("text", 0, ink.tag), tag)
        by_turn = ink.by_turn(scope.seat, scope.question.turns)
        already = 0 if start is None else sum(by_turn[: start.turn]) if start.ink is None else start.ink
        return Ink(by_turn, matches, self._discard.among(matches), already)

    def _each_limit(self) -> Iterator[tuple[str, str | None, tuple[int, ...]]]:
        """Its tag, the tag of the cards that it spares, and its numbers. An exemption takes a second limit."""
        for limit in self._ruleset.play.limits:
            by_turn = limit.by_turn(self._scope.seat, self._scope.question.turns)
            yield fold(limit.tag), limit.exempt and fold(limit.exempt), by_turn
            if limit.exempt is not None:
                yield fold(limit.tag), None, (0, *(max(plays, limit.per_turn) for plays in by_turn[1:]))

    def _limits_on(self, tag: Node, written: Written) -> list[int]:
        limits = [number for number, (limited, _, _) in enumerate(self._limits) if limited == fold(tag.value)]
        if not limits and not written.from_data:
            cause = f'{self._ruleset.name} has no limit on "{tag.value}" to raise.'
            raise written.fault(tag.at, cause, suggest(tag.value, {limited for limited, _, _ in self._limits}))
        return limits

    def _text(self, position: int, key: str, text: str) -> Written:
        return card_text(self._game.cards[position], key, text, self._game.mode(position))

    def _compiler(self, written: Written, current: int) -> Compiler:
        return Compiler(written, self._scope, self._barred, Current(current))

    def _rule(self, position: int, key: str, text: str | None, current: int) -> Rule:
        return ALWAYS if text is None else self._compiler(self._text(position, key, text), current).rule()

    def _starts_with_price(self, position: int, key: str, text: str | None) -> bool:
        first = None if text is None else parse_steps(self._text(position, key, text))[0]
        return bool(first and first.verb == "discard" and first.n and first.n.shape == "number")

    def _steps(self, position: int, key: str, text: str | None) -> tuple[Step, ...]:
        if text is None:
            return ()
        written = self._text(position, key, text)
        return tuple(step for each in parse_steps(written) for step in self._step(each, written, position))

    def _step(self, said: Instruction, written: Written, card: int) -> Iterator[Step]:
        n = constant(MOST_MOVED if said.verb == "discard" else 1)
        if said.n:
            n = self._compiler(written, card).number(said.n)
        verb = "draw_matching" if said.verb == "draw" and said.selector else cast("Verb", said.verb)
        step = Step(verb, n, source=said.source, to=said.to, take=said.take, rest=said.rest)
        if said.text and verb == "add":
            yield replace(step, mana=self._added(said.text, written))
        elif said.text and verb == "allow":
            yield from (replace(step, limit=limit) for limit in self._limits_on(said.text, written))
        elif said.text:
            yield from (replace(step, matches=frozenset([token])) for token in self._created(said.text, written))
        elif verb in ("draw", "draw_until", "mill", "shuffle"):
            yield step
        else:
            yield self._choosing(step, said, written, card)

    def _choosing(self, step: Step, said: Instruction, written: Written, card: int) -> Step:
        places = {"play": self._scope.reach.in_play, "side": frozenset(self._game.side)}
        step = replace(step, matches=self._scope.select(said.selector, written) & places.get(said.source, self._homes))
        if step.verb == "draw_matching" or (step.verb == "discard" and said.n is None and step.to != "top"):
            return step
        rules = self._discard if step.verb == "discard" else self._take
        chosen_from = self._homes if step.rest == "top" else step.matches
        return replace(step, prefers=rules.among(chosen_from, card, must_choose=step.verb != "scry"))

    def _created(self, name: Node, written: Written) -> list[int]:
        token = self._game.tokens.get(fold(name.value))
        if token is None and not written.from_data:
            remedy = "Add it to the deck file's cards, with count: 0."
            raise written.fault(name.at, f'create needs a card of count 0 named "{name.value}".', remedy)
        return [token] if token in self._scope.reach.present else []

    def _added(self, text: Node, written: Written) -> Mana:
        try:
            mana = Cost.parse(text.value)
        except InputError as error:
            raise written.point(text.at, error) from None
        if mana.number > MOST_POWER:
            raise written.fault(text.at, f"this is past the limit of {MOST_POWER}.", "Use a smaller number.")
        if mana.symbols and self._ruleset.payment == "number" and not written.from_data:
            raise written.fault(text.at, f"{self._ruleset.name} has no colours.", 'Give a number, as in add("2").')
        return self._colours.gift(as_symbols(mana) if self._ruleset.payment == "mana" else mana)

    def _price_of(self, position: int, key: str, cost: Cost | None) -> Price:
        if cost is None or self._ruleset.payment is None:
            return (Mana(),)
        try:
            from_data = self._game.cards[position].effects.from_data or not self._ruleset.pays_with_sources
            return self._colours.price(cost if from_data else self._scope.checked(cost))
        except InputError as error:
            raise error.within(self._text(position, key, "").place, "deck") from None


def can_be_played(card: Card, ruleset: Ruleset) -> bool:
    """In the ordinary way."""
    if ruleset.payment is None:
        effects = card.effects
        return bool(effects.use or effects.allows) or (effects.does, effects.when, effects.enters) != (None,) * 3
    free_tag = ruleset.play.free_tag
    return card.cost is not None or (free_tag is not None and fold(free_tag) in card.tags)


def never_played(deck: Deck, ruleset: Ruleset) -> list[Card]:
    """The cards that can never be played for lack of a cost."""
    cards = [card for card in (*deck.commanders, *deck.cards) if card.count and ruleset.payment]
    return [card for card in cards if not any(can_be_played(way, ruleset) for _, way in [("", card), *faces(card)])]
