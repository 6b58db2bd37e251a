"""The words by which advice speaks of the engines' kinds of card, and of a mulligan's options."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, count, product
from string import ascii_uppercase

from pipeline.answers.lands.counting import plural
from pipeline.answers.naming import count_names, joined, quoted
from pipeline.cards.deck import Deck
from pipeline.cards.roles import Role
from pipeline.engines.exact import NamedCard
from pipeline.engines.policy import NO_CARD
from pipeline.language.cost import ANY_COLOUR
from pipeline.language.names import fold
from pipeline.rules.paying import pays
from pipeline.rules.rewrite import group
from pipeline.rules.ruleset import Payment
from pipeline.rules.scenario import Replace, Scenario, Swap
from pipeline.rules.selectors import cost_number
from pipeline.rules.thresholds import BY_KIND

Sets = dict[str, frozenset[int]]  # words, with the kinds that each covers

_MOST_FILLERS_NAMED = 8
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


@dataclass(frozen=True)
class Vocabulary:
    kinds: list[str]  # a word for each kind
    sets: Sets  # the words that a guide may count by, the most telling first
    legend: dict[str, str]  # what the words mean that stand for several cards and are no tag
    footnotes: dict[str, str]  # the same for finer words, which need explaining only where a guide uses them


def vocabulary(deck: Deck, scenario: Scenario, payment: Payment | None, roles: Mapping[str, Role] = {}) -> Vocabulary:
    """Choose a word for each kind of card.

    Cards that the goal cannot tell apart share a word; where the mulligan can, the word gets a bracket.
    """
    of_roles = {card.name: {word for word, role in roles.items() if card.name in role.names} for card in deck.cards}
    tags = _countable_words(
        scenario, {card.name: set(map(quoted, card.tags | of_roles[card.name])) for card in deck.cards}
    )
    sources = _countable_words(scenario, _colours_given(deck, payment)) if payment else {}
    sets = sources | tags
    taken = {fold(word) for card in deck.cards for word in (card.name, *card.tags)}
    wanted = {term.which for goal in scenario.query.asked for term in goal.terms() if term.source in BY_KIND}
    costs = {card.name: cost_number(card.cost, payment) for card in deck.cards if card.cost}

    groups: dict[str, list[int]] = {}
    legend, spare_words = {}, _group_words()
    # Under play each kind does something of its own, but for the one with the blanks.
    kinds = range(len(scenario.kinds))
    alike = [[kind] for kind in kinds] if scenario.play else group(scenario.query.asked, [None] * len(kinds))
    idle = [next((kind for kind in kinds if "" in dict(scenario.kinds[kind].cards)), None)]
    for members in alike:
        if not (word := _known_word(scenario, members, tags | sources)):
            counted_by_goal = members[0] in wanted or (scenario.play and members != idle)
            telling = _cost_words(scenario, members, costs) if counted_by_goal else ["filler"]
            word = next(each for each in chain(telling, spare_words) if fold(each) not in taken)
            legend[word] = _names(scenario, members)
        groups[word] = members
    if "filler" in legend and len(groups) > 1 and len(_cards(scenario, groups["filler"])) > _MOST_FILLERS_NAMED:
        legend["filler"] = "any card but " + ", ".join(word for word in groups if word != "filler")

    words, finer = [""] * len(scenario.kinds), dict(sources)
    for word, members in groups.items():
        sets = {each: kinds for each, kinds in sets.items() if kinds != set(members)} | {word: frozenset(members)}
        for kind, trait in zip(members, _traits(members, scenario, tags), strict=True):
            words[kind] = word if len(members) == 1 else f"{word} ({trait})"
            sets[words[kind]] = frozenset([kind])
            finer |= {words[kind]: frozenset([kind])} if len(members) > 1 else {}
    ordered = sorted(sets.items(), key=lambda item: (item[1].isdisjoint(wanted), -len(item[1])))
    return Vocabulary(words, dict(ordered), legend, {word: _names(scenario, sorted(finer[word])) for word in finer})


def _cards(scenario: Scenario, kinds: list[int]) -> list[str]:
    return [*dict.fromkeys(name for kind in kinds for name, _ in scenario.kinds[kind].cards)]


def _names(scenario: Scenario, kinds: list[int]) -> str:
    """List all the cards of these kinds. A card that the legend left out could not be looked up in the guide."""
    return ", ".join(quoted(name) or "blanks" for name in _cards(scenario, kinds))


def _known_word(scenario: Scenario, members: list[int], sets: Sets) -> str:
    """Return the name of the group's only card, or a tag that just its cards have, or ""."""
    name, *others = _cards(scenario, members)
    if others or not name:
        return next((word for word, kinds in sets.items() if kinds == set(members)), "")
    wider = any(fold(word) == fold(quoted(name)) and kinds != set(members) for word, kinds in sets.items())
    return quoted(name) + (" (the card)" if wider else "")


def _cost_words(scenario: Scenario, members: list[int], costs: dict[str, int]) -> list[str]:
    """Return a word such as "cost-2 card" if these are all the cards in a range of costs."""
    names = set(_cards(scenario, members))
    if not names <= costs.keys():
        return []
    low, high = min(costs[name] for name in names), max(costs[name] for name in names)
    others = set(_cards(scenario, [*range(len(scenario.kinds))])) - names
    if any(low <= costs[name] <= high for name in others & costs.keys()):
        return []
    return [f"cost-{low} card" if low == high else f"cost-{low}-to-{high} card"]


def _group_words() -> Iterator[str]:
    """Yield "group A", "group B" and so on. A number would run into the counts around it."""
    return ("group " + "".join(letters) for size in count(1) for letters in product(ascii_uppercase, repeat=size))


def _colours_given(deck: Deck, payment: Payment) -> dict[str, set[str]]:
    gives = {card.name: card.provides.symbols for card in deck.cards if card.provides}
    colours = {letter for symbols in gives.values() for symbol in symbols for letter in symbol} - {ANY_COLOUR}
    return {
        name: {f"{colour} source" for colour in colours if any(pays(s, frozenset(colour), payment) for s in symbols)}
        for name, symbols in gives.items()
    }


def _countable_words(scenario: Scenario, words_of: dict[str, set[str]]) -> Sets:
    """Return the words that split no kind, and so can be counted from a hand's kinds."""
    by_kind = [[words_of.get(name, set()) for name, _ in kind.cards] for kind in scenario.kinds]
    return {
        word: frozenset(kind for kind, cards in enumerate(by_kind) if word in cards[0])
        for word in sorted({word for cards in by_kind for words in cards for word in words})
        if all(len({word in words for words in cards}) == 1 for cards in by_kind)
    }


def _traits(members: list[int], scenario: Scenario, tags: Sets) -> list[str]:
    """Return remarks that tell these kinds apart: by the copies of a name, by a tag, or else by number."""
    copies = [scenario.kinds[member].copies for member in members]
    sorts = [
        [{1: "single", 2: "pair"}.get(each, f"{each}-of") for each in copies],
        *([tag if member in tagged else f"not {tag}" for member in members] for tag, tagged in tags.items()),
        [f"sort {number}" for number, _ in enumerate(members, start=1)],
    ]
    return next(remarks for remarks in sorts if len(set(remarks)) == len(members))


def capped(scenario: Scenario, figure: float) -> float:
    """Cap a chance at 1, which rounding can pass. A measure's total is left alone."""
    return float(figure) if scenario.query.measures else min(float(figure), 1.0)


def action_in_words(scenario: Scenario, action: Sequence[int], hand: Sequence[NamedCard]) -> str:
    """Put a mulligan's action, encoded as in a Policy, into words."""
    if isinstance(scenario.mulligan, Swap):
        return "keep" if action[0] == NO_CARD else f"swap {hand[action[0]][1]}"
    if isinstance(scenario.mulligan, Replace):
        thrown, kept = _take(hand, [kind for kind, copies in enumerate(action) for _ in range(copies)])
        if not (thrown and kept):
            return "keep" if kept else "throw back all"
        return f"keep {count_names(kept)}; throw back the rest"
    if action[0]:
        return "redraw"
    under, _ = _take(hand, [kind for kind in action[1:] if kind != NO_CARD])
    if not under:
        return "keep"
    return "keep; put under " + (
        ", then ".join(under) if scenario.can_run_out and not scenario.play else count_names(under)
    )


def given_up(scenario: Scenario, action: Sequence[int], hand: Sequence[NamedCard]) -> list[str]:
    """Return the names of the cards that an action swaps, throws back or puts under. A redraw names none."""
    if isinstance(scenario.mulligan, Swap):
        return [] if action[0] == NO_CARD else [hand[action[0]][1]]
    if isinstance(scenario.mulligan, Replace):
        return _take(hand, [kind for kind, copies in enumerate(action) for _ in range(copies)])[0]
    return [] if action[0] else _take(hand, [kind for kind in action[1:] if kind != NO_CARD])[0]


def _take(hand: Sequence[NamedCard], kinds: list[int]) -> tuple[list[str], list[str]]:
    """Return the names of the rightmost cards of these kinds, and the names of the others."""
    rest, taken = list(hand), []
    for kind in kinds:
        taken.append(rest.pop(max(slot for slot, card in enumerate(rest) if card[0] == kind))[1])
    return taken, [name for _, name in rest]


def in_prose(names: Sequence[str]) -> str:
    """Return cards as a player names them: "2 Forest and Ogre"."""
    return joined([f"{copies} " * (copies > 1) + quoted(name) for name, copies in Counter(names).items()])


def spelt(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)


def so_many(number: int, thing: str) -> str:
    """Return "no land", "one land" or "three lands"."""
    return f"{spelt(number)} {thing if thing.endswith('s') else plural(thing, max(number, 1))}"
