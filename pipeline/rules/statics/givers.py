"""The faces that have static abilities, and the faces that each of those reaches."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from pipeline.cards.deck import Card
from pipeline.language import build
from pipeline.language.abilities import AddsTag, Discount, ExtraMana, Grants
from pipeline.language.names import fold
from pipeline.language.nodes import Node
from pipeline.rules.faces import SNOW, has_tag

Select = Callable[[Node | None], frozenset[int]]
Lowered = Discount | Grants | ExtraMana | AddsTag  # the static abilities that no engine sees
_Static = TypeVar("_Static")


class Giver(NamedTuple):
    """A face whose static ability gives other cards a discount, a use, mana or a tag."""

    name: str
    called: str  # the name or tag that selects this face and no other
    is_snow: bool
    quoted: frozenset[str]  # the folded tags that its abilities name

    def may_enchant(self, card: Card) -> bool:
        return not self.quoted.isdisjoint(card.tags)

    @property
    def copies(self) -> Node:
        return build.word("in_play", self.called)

    @property
    def is_there(self) -> Node:
        return build.compare(self.copies, ">=", 1)


class Givers:
    def __init__(self, cards: Sequence[Card], select: Select) -> None:
        self.cards, self.select = cards, select
        self._givers = {
            position: Giver(
                card.name,
                self._called(position),
                has_tag(card, SNOW),
                frozenset(fold(each.value) for each in card.effects.quoted()),
            )
            for position, card in enumerate(cards)
            if any(isinstance(static, Lowered) for static in card.effects.statics)
        }

    def each(self, kind: type[_Static]) -> list[tuple[Giver, _Static]]:
        """Return every static ability of one kind, with the face that has it."""
        return [
            (giver, static)
            for position, giver in self._givers.items()
            for static in self.cards[position].effects.statics
            if isinstance(static, kind)
        ]

    def own_tags(self, position: int) -> set[str]:
        """Return the tag by which a giver is told from the other faces of its name, if it needs one."""
        giver = self._givers.get(position)
        return {giver.called} if giver and giver.called != giver.name else set()

    def reach(self, selector: Node, position: int) -> tuple[bool, Node | None]:
        """Return whether a face in play can match, and the condition under which it does if it needs an added tag."""
        if position in self.select(selector):
            return True, None
        ways = [
            giver.is_there
            for giver, static in self.each(AddsTag)
            if position in self.select(with_tag_added(selector, static))
        ]
        return bool(ways), build.any_of(ways) if ways else None

    def _called(self, position: int) -> str:
        name = self.cards[position].name
        return name if self.select(build.quoted(name)) == {position} else fold(f"{name} (face {position})")


def with_tag_added(selector: Node, static: AddsTag) -> Node:
    """Return the selector as it reads while the ability works."""

    def widened(node: Node) -> Node | None:
        return build.any_of([node, static.of]) if node.shape == "text" and fold(node.value) == static.tag else None

    return selector.rewritten(widened)
