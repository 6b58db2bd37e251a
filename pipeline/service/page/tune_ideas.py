"""Find what may be varied in a deck: the game's limit on each card, tag and role, and the searches to offer."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from pipeline.answers.lands import land_tag
from pipeline.answers.tune.limits import marks_of, most_copies
from pipeline.answers.tune.ranges import basic_sources, read_space
from pipeline.answers.tune.safe_lists import spared_copies
from pipeline.cards.deck import Card, Deck
from pipeline.cards.roles import roles_of
from pipeline.errors import InputError
from pipeline.language.names import fold
from pipeline.notes import silenced
from pipeline.rules.question import Question
from pipeline.rules.ruleset import Ruleset
from pipeline.rules.selectors import cost_number
from pipeline.rules.words import cards_matching
from pipeline.service.aims import question_or_aim
from pipeline.service.inputs import QuestionOptions

_REACH = 3  # copies either side, for a tag or a card with no low limit
_FEW = 4  # a card whose limit is at most this is tried from none to its limit
_MOST_TRADED = 3  # cards that may rise, and as many that may fall
_MOST_ASKED = 4
_ENERGY = "energy"


class CopyRange(NamedTuple):
    """A card, tag or role: its copies, the most that the game allows, and the range that is usual to try."""

    name: str
    copies: int
    most: int | None
    low: int
    high: int
    cards: tuple[str, ...]


@dataclass(frozen=True)
class Idea:
    """A search to offer. With `costs` it is scored by paying on curve, and the basic sources vary."""

    key: str
    title: str
    about: str
    vary: Sequence[CopyRange] = ()
    costs: bool = False


def limits_of(deck: Deck, ruleset: Ruleset) -> dict[str, CopyRange]:
    """Return the limits of the cards, and then of the tags and roles, by name."""
    most = {card.name: _most(card, deck, ruleset) for card in deck.cards}
    limits = {}
    for card in deck.cards:
        limit = most[card.name]
        ends = (0, limit) if limit is not None and limit <= _FEW else _around(card.count, limit, deck)
        limits[card.name] = CopyRange(card.name, card.count, limit, *ends, (card.name,))
    groups = {word: role.cards for word, role in roles_of(deck).items()}
    for tag in {tag for card in deck.cards for tag in card.tags}:
        groups[tag] = tuple(card for card in deck.cards if tag in card.tags)
    for word in sorted(groups.keys() - {fold(name) for name in most}):
        own, copies = [most[card.name] for card in groups[word]], sum(card.count for card in groups[word])
        limit = None if None in own else sum(filter(None, own))
        names = tuple(card.name for card in groups[word])
        limits[word] = CopyRange(word, copies, limit, *_around(copies, limit, deck), names)
    return limits


def ideas_for(deck: Deck, ruleset: Ruleset, options: QuestionOptions) -> list[Idea]:
    """Return the searches that hold another list than the present one, with the most useful first."""
    with silenced():
        question, aim = question_or_aim(deck, ruleset, None, options)
        limits, spared = limits_of(deck, ruleset), spared_copies(deck, ruleset, question)
        asked = [*_question_ideas(deck, ruleset, question, limits, is_aim=aim is not None)]
        ideas = [*asked, *_source_ideas(ruleset, limits), *_spell_ideas(deck, ruleset, limits, spared, question.turns)]
        unique = {tuple(idea.vary): idea for idea in reversed(ideas)}
        found = [idea for idea in ideas if unique[tuple(idea.vary)] is idea and _has_room(idea, deck, ruleset, spared)]
        return [*found, *_colour_ideas(deck, ruleset)]


def _most(card: Card, deck: Deck, ruleset: Ruleset) -> int | None:
    """Return the most copies that the game allows of a card. Pokemon cards of one printed name share their limit."""
    most, record = most_copies(card, deck, ruleset), card.text.in_data
    if most is None or not record or ruleset.game != "pokemon":
        return most
    others = [each for each in deck.cards if each is not card and each.text.in_data]
    held = sum(each.count for each in others if each.text.in_data and each.text.in_data.name == record.name)
    marked = sum(each.count for each in others if marks_of(each) & marks_of(card))
    return max(card.count, most - max(held, marked))


def _around(copies: int, limit: int | None, deck: Deck) -> tuple[int, int]:
    return max(0, copies - _REACH), min(copies + _REACH, deck.size if limit is None else limit, deck.size)


def _question_ideas(
    deck: Deck, ruleset: Ruleset, question: Question, limits: dict[str, CopyRange], is_aim: bool
) -> Iterator[Idea]:
    """Yield a search over the cards that the goal or measure names. Those that only a mulligan names do not count."""
    by_word = {fold(name): limit for name, limit in limits.items()}
    quoted = cards_matching(deck, ruleset, question.changed(mulligan=None, bottom=(), given=None))
    chosen: list[CopyRange] = []
    for limit in (by_word.get(fold(word)) for word in quoted if fold(word) in fold(question.asked)):
        if limit and all({*limit.cards}.isdisjoint(each.cards) for each in chosen):
            chosen.append(limit)
    if chosen and [limit.name for limit in chosen] != [land_tag(ruleset)]:
        title = f"The cards of the {'aim' if is_aim else 'question'}"
        yield Idea("asked", title, "More or fewer of what it asks for.", chosen[:_MOST_ASKED])


def _source_ideas(ruleset: Ruleset, limits: dict[str, CopyRange]) -> Iterator[Idea]:
    tag = land_tag(ruleset) or (_ENERGY if ruleset.game == "pokemon" else "")
    if (limit := limits.get(tag)) and limit.copies:
        title = "How many lands" if tag == "land" else f"How much {tag}"
        yield Idea("sources", title, "A few more or fewer, in exchange for other cards.", [limit])


def _spell_ideas(
    deck: Deck, ruleset: Ruleset, limits: dict[str, CopyRange], spared: dict[str, int], turns: int
) -> Iterator[Idea]:
    """Yield a search that trades the dearest cards for the cheapest ones that may have more copies.

    A card that the score cannot value, or that costs more than the last turn gives, takes part only where the others
    allow no trade.
    """

    def price(card: Card) -> tuple[int, int, str]:
        return cost_number(card.cost, ruleset.payment) if card.cost else 0, -card.count, card.name

    sources = {land_tag(ruleset), _ENERGY}
    spells = [card for card in deck.cards if not card.tags & sources and (card.cost or not card.provides)]
    blind = " The score cannot see all that these do."
    late = {card.name: max(card.count, 1) for card in spells if price(card)[0] > turns}
    for kept, caution in ((spared | late, ""), (late, blind), ({}, blind)):
        cards = sorted((card for card in spells if kept.get(card.name, 0) < max(card.count, 1)), key=price)
        rising = [card for card in cards if limits[card.name].high > card.count][:_MOST_TRADED]
        falling = [card for card in reversed(cards) if card.count and card not in rising][:_MOST_TRADED]
        vary = [limits[card.name] for card in sorted((*rising, *falling), key=price)]
        if rising and (vary[1:] or deck.blanks):
            vary = [each._replace(low=max(each.low, kept.get(each.name, 0))) for each in vary]
            yield Idea("spells", "Which cards", f"Those with room for more copies trade with others.{caution}", vary)
            return


def _colour_ideas(deck: Deck, ruleset: Ruleset) -> Iterator[Idea]:
    with suppress(InputError):  # there are no two basic sources to trade
        if ruleset.pays_with_sources and basic_sources(deck, ruleset):
            about = "The split that best pays the costs on curve."
            yield Idea(
                "colours", f"Which {'Sigils' if ruleset.game == 'eternal' else 'basic lands'}", about, costs=True
            )


def _has_room(idea: Idea, deck: Deck, ruleset: Ruleset, spared: dict[str, int]) -> bool:
    vary = {each.name: range(each.low, each.high + 1) for each in idea.vary}
    try:
        space = read_space(deck, ruleset, vary, None, partial(dict, spared))
    except InputError:
        return False
    return any(point != space.current for point in space.points())
