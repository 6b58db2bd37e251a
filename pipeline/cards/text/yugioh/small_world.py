"""Write Small World's search, which goes over a bridge in the Deck."""

from pipeline.cards.text.clauses import having
from pipeline.cards.text.yugioh.facts import DeckContents
from pipeline.cards.text.yugioh.moves import signals
from pipeline.cards.text.yugioh.traits import FACE_DOWN, MONSTER, Profile
from pipeline.language.build import FALSE, any_of, call, step, word
from pipeline.language.nodes import Node
from pipeline.language.steps import Step

_COMPARED = ("race", "attribute", "level", "atk", "def")


def small_world(facts: DeckContents) -> tuple[list[Step], Node]:
    """Return the steps, and the rule that they can be done."""
    monsters = [card.profile for card in facts.matching(having([MONSTER])) if card.profile.record]
    links = {one.name: [other.name for other in monsters if _share_one_thing(one, other)] for one in monsters}
    links = {name: others for name, others in links.items() if others}
    if not links:
        return [step("search", 1, MONSTER)], FALSE
    has_end = {name: word("in_deck", any_of(others)) for name, others in links.items()}
    has_bridge = {
        name: any_of(having([word("in_deck", each), has_end[each]]) for each in others)
        for name, others in links.items()
    }
    linked = {name: call("total", "that", any_of(others)) for name, others in links.items()}
    first = any_of(having([name, rule]) for name, rule in has_bridge.items())
    hiding = [step("add_counters", 1, text=FACE_DOWN, on="it")] * facts.hides_banished_cards
    steps = [
        *(step("discard", 1, having([MONSTER, first]), to="exile"), step("keep"), *hiding),
        step(
            "search",
            1,
            having([MONSTER, any_of(having([name, linked[name], has_end[name]]) for name in links)]),
            to="exile",
        ),
        *(step("keep"), *hiding),
        step("search", 1, having([MONSTER, any_of(having([name, linked[name]]) for name in links)])),
        *signals("add", list(facts.cards), facts, is_cost=False),
    ]
    return steps, word("in_hand", any_of(links))


def _share_one_thing(one: Profile, other: Profile) -> bool:
    """Return whether exactly one trait is the same. An ATK or DEF of "?" matches nothing."""
    values = [(one.detail(key), other.detail(key)) for key in _COMPARED]
    return sum(mine == theirs and mine not in (None, -1, "?") for mine, theirs in values) == 1
