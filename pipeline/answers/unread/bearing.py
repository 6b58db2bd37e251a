"""Judge how likely each card's unread text is to change the answer to one question."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from pipeline.answers.unread.topics import (
    ANYTHING,
    COMBAT_WORDS,
    MANA_WORDS,
    TextTopic,
    depends_on_combat,
    may_work_unpaid,
    topics_of,
)
from pipeline.cards.deck import COMMANDER, LEADER, Card
from pipeline.cards.entry import MAIN
from pipeline.language.abilities import Boost
from pipeline.language.names import fold
from pipeline.language.nodes import Written
from pipeline.language.parser import parse
from pipeline.language.steps import INTO_PLAY
from pipeline.rules.faces import faces, is_free
from pipeline.rules.game_cards import GameCards
from pipeline.rules.question import Question
from pipeline.rules.ruleset import SEATS, Ruleset
from pipeline.rules.selectors import Selectors, cost_number
from pipeline.rules.words import quoted_in, words_used

# What a card's weight is multiplied by. Only the order of the weights is shown.
_NAMED, _TAGGED, _UNPLAYED, _IN_PART = 6.0, 1.5, 3.0, 0.7
_TOO_DEAR, _MAYBE_CHEAPER, _OFF_TOPIC, _INDIRECT = 0.05, 0.5, 0.1, 0.5
_SPEEDING_VERBS = ("add", "income", "allow", "untap", "untap_itself", "permit", "create", "extra_turn", "copy")


class Bearing:
    """The weights of unread text for one question. `texts` has each card's unread sentences, by name."""

    def __init__(
        self, game: GameCards, ruleset: Ruleset, question: Question, texts: Mapping[str, Sequence[str]]
    ) -> None:
        self._game, self._ruleset, self._question, self._texts = game, ruleset, question, texts
        self._cards = game.deck.in_game
        self._words = words_used(question.asked) | words_used(question.given)
        self._first_turn = question.start.turn if question.start else 1
        placed = [name for names in question.start.places.values() for name in names] if question.start else []
        self._placed = set(map(fold, placed))

    def weight(self, card: Card) -> float:
        """Return how likely a card's unread text is to change the answer. It is 0 only if it surely cannot."""
        named, tagged = self._counted
        aim = _NAMED if card.name in named else _TAGGED if card.name in tagged else 1
        share = _IN_PART if card.reading == "part" else _UNPLAYED if card.name in named else 1
        return aim * share * self._presence(card) * self._timing(card) * self._relevance(card)

    @cached_property
    def _counted(self) -> tuple[set[str], set[str]]:
        """The names of the cards that the question singles out, and of those that it counts among others."""
        game, named, tagged = self._game, set[str](), set[str]()
        selectors = Selectors(game, self._ruleset.payment)
        for rule in filter(None, (self._question.asked, self._question.given)):
            for _, node in quoted_in(parse(Written(rule, ""))):
                names = {game.cards[game.home(position)].name for position in selectors.select(node)}
                (tagged if len(names) > 2 else named).update(names)
        return named, tagged

    def _presence(self, card: Card) -> float:
        """Return about how likely the player is to hold a copy by the last turn."""
        if self._is_in_sight(card):
            return 1
        if not self._cards_seen and not any(map(self._may_reach_the_deck, filter(self._is_in_sight, self._cards))):
            return 0
        share = card.count / self._game.deck.size if card.zone == MAIN else 0.001
        return 1 - (1 - share) ** max(self._cards_seen, 1)

    def _is_in_sight(self, card: Card) -> bool:
        is_placed = not self._placed.isdisjoint({fold(card.name), *card.aliases})
        return is_placed or card.zone in (COMMANDER, LEADER) or card.name in self._game.deck.starts_in_hand

    @cached_property
    def _cards_seen(self) -> int:
        ruleset, start = self._ruleset, self._question.start
        draws = [ruleset.draws_by_turn(seat, self._question.turns) for seat in SEATS]
        if start:
            return max(sum(each[start.turn + 1 :]) for each in draws)
        return max(ruleset.hand[seat] + sum(each) for seat, each in zip(SEATS, draws, strict=True))

    def _may_reach_the_deck(self, card: Card) -> bool:
        steps = (step for face in _faces(card) for step in face.effects.steps())
        moves = any(step.source in ("deck", "side", "prizes") or step.verb == "create" for step in steps)
        return moves or bool(card.effects.dredge or card.effects.statics) or TextTopic.CARDS in self._topics(card)

    def _timing(self, card: Card) -> float:
        """Return more for a card that comes down sooner, and 0 for one that cannot be paid for by the last turn."""
        if self._is_in_time(card):
            return 1 - min(self._price(card), self._question.turns) / (2 * self._question.turns + 2)
        if may_work_unpaid(self._texts[card.name]):
            return _MAYBE_CHEAPER
        return _TOO_DEAR if self._may_go_faster else 0

    def _is_in_time(self, card: Card) -> bool:
        effects = card.effects
        has_other_way = effects.cheaper or effects.ways or effects.helped_by or self._is_in_play(card)
        return bool(has_other_way) or card.zone == LEADER or self._price(card) <= self._most_to_spend

    def _is_in_play(self, card: Card) -> bool:
        played = self._question.start.played if self._question.start else ()
        return not {fold(card.name), *card.aliases}.isdisjoint(map(fold, played))

    def _price(self, card: Card) -> int:
        """Return the least that a face costs. Symbols that may be paid in other ways count as nothing."""

        def least(face: Card) -> int:
            if not face.cost or not self._ruleset.payment or is_free(face, self._ruleset):
                return 0
            has_choices = any(len(symbol) > 1 for symbol in face.cost.symbols)
            return face.cost.number if has_choices else cost_number(face.cost, self._ruleset.payment)

        return min(map(least, _faces(card)))

    @cached_property
    def _most_to_spend(self) -> int:
        """The mana that the last turn has to spend if no card speeds the game up."""
        play, question, start = self._ruleset.play, self._question, self._question.start
        turns = question.turns - self._first_turn + 1
        drops = max([limit.per_turn for limit in play.limits if limit.tag == play.free_tag], default=1)
        had = len(start.played) + (start.ink or start.turn * bool(play.ink)) if start else 0
        if play.income:
            return play.income.by_turn("second", question.turns)[-1] + bool(play.coin)
        is_limited = play.ink or any(limit.tag == play.free_tag for limit in play.limits)
        return had + turns * (play.ink.per_turn if play.ink else drops) if is_limited else self._game.deck.size

    @cached_property
    def _may_go_faster(self) -> bool:
        """Whether some card may give more than one mana a turn, or bring another into play."""
        return any(self._speeds_up(card) for card in self._cards if self._may_act_in_time(card))

    def _may_act_in_time(self, card: Card) -> bool:
        zones = {use.zone for use in card.effects.uses} | {trigger.zone for trigger in card.effects.triggers}
        has_more = zones - {"play"} or card.effects.statics or may_work_unpaid(self._texts.get(card.name, ()))
        return self._is_in_time(card) or bool(has_more)

    def _speeds_up(self, card: Card) -> bool:
        for face in _faces(card):
            most = is_free(face, self._ruleset)  # a land may give one mana
            if face.provides and cost_number(face.provides, self._ruleset.payment) > most:
                return True
            if any(step.verb in _SPEEDING_VERBS or step.to in INTO_PLAY for step in face.effects.steps()):
                return True
            if any(not isinstance(static, Boost) for static in face.effects.statics):
                return True
        return TextTopic.MANA in self._topics(card)

    def _relevance(self, card: Card) -> float:
        """Return more for a text that speaks of what the question needs."""
        topics = self._topics(card)
        if not COMBAT_WORDS.isdisjoint(self._words):
            needed = TextTopic.COMBAT
        elif topics == TextTopic.COMBAT:
            return _OFF_TOPIC if self._combat_matters else 0
        else:
            needed = TextTopic.CARDS if MANA_WORDS.isdisjoint(self._words) else TextTopic.MANA
        return _INDIRECT if needed not in topics else 0.8 if topics == ANYTHING else 1

    @cached_property
    def _combat_matters(self) -> bool:
        """Whether a rule of the player's, or a card, turns bodies, damage or life into something else."""
        question = self._question
        rules = (*(question.play or ()), *question.take, *question.discard)
        if any(COMBAT_WORDS & words_used(rule) for rule in rules):
            return True
        mixed = (TextTopic.COMBAT in topics != TextTopic.COMBAT for topics in map(self._topics, self._cards))
        return any(mixed) or any(depends_on_combat(card.effects) for card in self._cards)

    def _topics(self, card: Card) -> TextTopic:
        if card.reading == "unknown" or "cost" in card.lacks or not card.text.unread:
            return ANYTHING if card.name in self._texts else TextTopic(0)
        return topics_of(card.text.unread)


def _faces(card: Card) -> Iterator[Card]:
    yield card
    yield from (face for _, face in faces(card))
