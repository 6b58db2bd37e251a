"""From the engines' kinds of card back to the player's words."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count

from pipeline.cards.cost import ANY_COLOUR
from pipeline.cards.deck import Deck
from pipeline.errors import listing
from pipeline.rules.rewrite import group
from pipeline.rules.scenario import Scenario
from pipeline.rules.thresholds import BY_KIND

BLANK = "(blank)"


def named_cards(scenario: Scenario) -> list[tuple[int, str]]:
    """Every card as its kind and its name. Swap bars a set of blanks together, so there each set has a number."""
    cards, sets = [], count(1)
    for number, kind in enumerate(scenario.kinds):
        for name, copies in kind.cards:
            if name or scenario.mechanism != "swap":
                cards += [(number, name or BLANK)] * copies
            else:
                for _ in range(copies // kind.copies):
                    cards += [(number, f"(blank {next(sets)})")] * kind.copies
    return cards


def counted(names: Iterable[str]) -> str:
    return ", ".join(name if copies == 1 else f"{copies} {name}" for name, copies in Counter(names).items())


@dataclass(frozen=True)
class Vocabulary:
    kinds: list[str]  # a word for each kind
    sets: dict[str, frozenset[int]]  # the words that a guide may count by, with their kinds, the most telling first
    legend: dict[str, str]  # what the words mean that are no name or tag


def vocabulary(deck: Deck, scenario: Scenario) -> Vocabulary:
    """Cards that the goal cannot tell apart share a word; where the mulligan can, the word gets a bracket."""
    tags = _whole_tags(deck, scenario)
    counted_by_goal = {term.which for goal in scenario.goals for term in goal.terms() if term.source in BY_KIND}
    words, sets, legend, numbers = [""] * len(scenario.kinds), dict(tags), {}, count(1)
    fillers: list[int] = []
    for members in group(scenario.goals, [None] * len(scenario.kinds)):
        names = [*dict.fromkeys(name for kind in members for name, _ in scenario.kinds[kind].cards)]
        word = names[0] if len(names) == 1 else next((tag for tag in tags if tags[tag] == set(members)), "")
        if not word:
            fillers = fillers or ([] if members[0] in counted_by_goal else members)
            word = "filler" if fillers is members else f"group {next(numbers)}"
            legend[word] = listing([name or "blanks" for name in names], 8)
        if sets.get(word, set(members)) != set(members):
            word = f'"{word}"'  # a card, where a tag of the same name means more cards
        sets = {each: kinds for each, kinds in sets.items() if kinds != set(members)} | {word: frozenset(members)}
        for kind, trait in zip(members, _traits(members, scenario, tags), strict=True):
            words[kind] = word if len(members) == 1 else f"{word} ({trait})"
            sets[words[kind]] = frozenset([kind])
    ordered = sorted(sets.items(), key=lambda item: (item[1].isdisjoint(counted_by_goal), -len(item[1])))
    return Vocabulary(words, dict(ordered), legend)


def _whole_tags(deck: Deck, scenario: Scenario) -> dict[str, frozenset[int]]:
    """The tags, and the colours provided, that split no kind and so can be counted from a hand's kinds."""
    colours = {
        card.name: {letter for symbol in card.provides.symbols for letter in symbol}
        for card in deck.cards
        if card.provides
    }
    every = set[str]().union(*colours.values()) - {ANY_COLOUR}
    sources = {name: {f"{c} source" for c in (every if ANY_COLOUR in own else own)} for name, own in colours.items()}
    tags_of = {card.name: card.tags | sources.get(card.name, set()) for card in deck.cards}
    by_kind = [[tags_of.get(name, frozenset()) for name, _ in kind.cards] for kind in scenario.kinds]
    return {
        tag: frozenset(kind for kind, cards in enumerate(by_kind) if tag in cards[0])
        for tag in sorted({tag for cards in by_kind for tags in cards for tag in tags})
        if all(len({tag in tags for tags in cards}) == 1 for cards in by_kind)
    }


def _traits(members: list[int], scenario: Scenario, tags: dict[str, frozenset[int]]) -> list[str]:
    """The first sort of remark that tells these kinds apart: copies of a name, a tag, or the names themselves."""
    kinds = [scenario.kinds[member] for member in members]
    sorts = [
        [{1: "single", 2: "pair"}.get(kind.copies, f"{kind.copies} copies") for kind in kinds],
        *([tag if member in tagged else f"not {tag}" for member in members] for tag, tagged in tags.items()),
        [listing((name or f"blanks in {kind.copies}s" for name, _ in kind.cards), 2) for kind in kinds],
    ]
    return next((remarks for remarks in sorts if len(set(remarks)) == len(members)), sorts[-1])
