"""What-if decks: other numbers of copies, or another size."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product

from pipeline.answers.tune.ranges import read_space, resolve_name
from pipeline.answers.tune.space import BLANKS, recounted
from pipeline.arguments import texts
from pipeline.cards.deck import Deck
from pipeline.errors import InputError
from pipeline.rules.ruleset import Ruleset

Copies = tuple[tuple[str, int], ...]


def variants(
    deck: Deck, ruleset: Ruleset, vary: Mapping[str, Sequence[int]], fill: str | Sequence[str] | None
) -> Iterator[tuple[Copies, Deck]]:
    """Yield each combination of copies, under the deck's own spelling of the names, with the deck that it makes.

    A name is a card or a tag, and `vary` may name the size. Cards give way in the order of `fill`.
    """
    names = [resolve_name(deck, name, "vary") for name in vary]
    fillers = [resolve_name(deck, name, "fill") for name in texts(fill, "fill")]
    for name in names:
        if [*names, *fillers].count(name) > 1:
            raise InputError(f'vary and fill name "{name}" twice between them.', "Name each once.", field="vary")
    only_cards = {*names, *fillers} <= {card.name for card in deck.cards} and not fillers[1:]
    for counts in product(*vary.values()):
        copies = tuple(zip(names, counts, strict=True))
        if only_cards:
            yield copies, _with_copies(deck, copies, next(iter(fillers), None))
            continue
        try:
            space = read_space(deck, ruleset, dict(copies), fillers)
        except InputError as error:
            raise error.within(f"vary, {label(copies)}") from None
        yield copies, space.deck_of(next(space.points()))


def label(copies: Copies) -> str:
    return ", ".join(f"{name} {count}" for name, count in copies)


def in_words(before: Deck, after: Deck, copies: Copies) -> list[str]:
    """Return the assumption that lists a variant's changes, since what a copy buys depends on what it pushes out."""
    had = {card.name: card.count for card in before.cards}
    changes = [
        *((card.name, card.count - had[card.name]) for card in after.cards),
        ("blanks", after.blanks - before.blanks),
    ]
    changed = ", ".join(f"{change:+} {name}" for name, change in changes if change) or "the deck as listed"
    return [f"Copies: {label(copies)}, which is {changed}."] if copies else []


def _with_copies(deck: Deck, copies: Copies, filler: str | None) -> Deck:
    before = {card.name: card.count for card in deck.cards}
    added = sum(count - before[name] for name, count in copies)
    room = deck.blanks if filler is None else before[filler]
    if added > room:
        givers = "blanks" if filler is None else f"copies of {filler}"
        left = f"only {room}" if room else "no"
        raise InputError(
            f"{label(copies)} adds {added} to the deck {deck.name}, which has {left} {givers} to give way.",
            "Vary fewer copies, or name a card that has enough with fill.",
            field="vary",
            place="vary",
            options=["fill"],
        )
    return recounted(deck, dict(copies) | {BLANKS if filler is None else filler: room - added})
