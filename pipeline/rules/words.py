"""Which words a question uses and which cards they mean, for the remarks beside an answer."""

from collections.abc import Iterator
from contextlib import suppress

from pipeline.cards.deck import Deck
from pipeline.cards.roles import Role, may_be_role
from pipeline.errors import InputError
from pipeline.language.names import fold
from pipeline.language.nodes import Node
from pipeline.language.parser import parse_valid
from pipeline.language.words import TALLIES, WORDS
from pipeline.rules.game_cards import GameCards
from pipeline.rules.question import Question
from pipeline.rules.ruleset import Ruleset
from pipeline.rules.selectors import Selectors

_FILLED_BY_A_START = {"play", "old", "graveyard", "exile", "beneath"}
_COUNTED_BY_PLAY = {tally for tally in TALLIES.values() if tally.name != "drawn"}


def words_used(text: str | None) -> set[str]:
    """Return the words of the rule language in a rule, such as can_pay and turn. Text that is no rule has none."""
    return {word for rule in parse_valid([text]) for word in rule.words()}


def always_zero(ruleset: Ruleset, question: Question) -> dict[str, str]:
    """Return the words of the goal, measure or given that can only be 0, each with a reason such as "without play"."""
    reasons: dict[str, str] = {}
    if question.play is None:
        empty = {*_COUNTED_BY_PLAY, *(() if question.start else _FILLED_BY_A_START)}
        reasons |= {name: "without play" for name, word in WORDS.items() if word.reads and empty >= {*word.reads}}
    if question.start:
        reasons |= dict.fromkeys(["mulligans", "redeals"], "after a start")
    if ruleset.mulligan.mechanism != "redraw":
        reasons["mulligans"] = f"under {ruleset.name}, where no whole hand is redrawn by choice"
    elif question.mulligan is None:
        reasons.setdefault("mulligans", "without a mulligan rule")
    if ruleset.redeal_until is None:
        reasons["redeals"] = f"under {ruleset.name}, which forces no re-deal"
    used = words_used(question.asked) | words_used(question.given)
    return {word: reason for word, reason in reasons.items() if word in used}


def cards_matching(deck: Deck, ruleset: Ruleset, question: Question) -> dict[str, int]:
    """Return how many cards of the deck, or commanders, each quoted name or tag matches, by its first spelling."""
    game = GameCards(deck, ruleset, question.model_copy(update={"start": None}))
    selectors, counts = Selectors(game, ruleset.payment), dict[str, tuple[str, int]]()
    for rule in _rules_of(question):
        with suppress(InputError):  # A rule that has no effect here may quote what the deck lacks.
            for _, node in quoted_in(rule):
                cards = set(map(game.home, selectors.select(node)))
                copies = sum(game.cards[card].count + game.commanders.count(card) for card in cards)
                if cards != {game.coin}:
                    counts.setdefault(fold(node.value), (node.value, copies))
    return dict(counts.values())


def roles_quoted(deck: Deck, ruleset: Ruleset, question: Question) -> dict[str, Role]:
    """Return the roles that the question's rules or the user's own effects quote, by their words."""
    nodes = [node for card in deck.in_game if question.play is not None for node in card.own_effects.quoted()]
    nodes += [node for rule in _rules_of(question) for node in rule.walk() if node.shape == "text"]
    if not (nodes := [node for node in nodes if may_be_role(deck, fold(node.value))]):
        return {}
    game = GameCards(deck, ruleset, question.model_copy(update={"start": None}))
    selectors = Selectors(game, ruleset.payment)
    for node in nodes:
        with suppress(InputError):
            selectors.select(node)
    return game.roles


def _rules_of(question: Question) -> list[Node]:
    rules = [question.asked, question.given, question.mulligan, *question.bottom]
    rules += [] if question.play is None else [*question.play, *question.take, *question.discard]
    return parse_valid(rules)


def quoted_in(node: Node) -> Iterator[tuple[str, Node]]:
    """Yield each quoted name or tag of a rule, after the word that counts it."""
    for call in (each for each in node.walk() if each.shape == "call"):
        selectors = {"cards": call.parts, "roles": call.parts, "attacker": call.parts[:1]}
        for part in selectors.get(WORDS[call.value].argument or "", ()):
            yield from ((call.value, each) for each in _selecting(part))


def _selecting(selector: Node) -> Iterator[Node]:
    """Yield a selector's own names and tags, but not the texts that its card words take."""
    if selector.shape == "text":
        yield selector
    elif selector.shape != "call":
        yield from (each for part in selector.parts for each in _selecting(part))
