"""The Lorcana effects that play a card from the hand, the discard or under an item."""

from pipeline.cards.text.lorcana.effects import EFFECTS, effect
from pipeline.cards.text.lorcana.nouns import cards
from pipeline.cards.text.lorcana.offers import exerted, offer, then_under, when_it_enters
from pipeline.cards.text.lorcana.prices import price_of
from pipeline.cards.text.lorcana.sheet import DISCARD_PILE, HOLDS_CARDS, LorcanaSheet
from pipeline.cards.text.patterns import Found
from pipeline.cards.text.phrase_reader.steps import Script, do, one_of, only_if


@EFFECTS(
    r"(?:reveal (?P<shown>an? [^.]+) from their hand and )?play (?P<cards>[^.]+?)"
    r"(?: from your (?P<source>discard|hand or discard))?(?P<limit> with cost \d+ or less)?"
    r" for free(?P<exerted>, exerted)?"
    r"(?P<under>, then put (?:it|that \w+ card) on the bottom of your deck instead of into your discard)?"
    r"(?P<lent>; they gain Rush\. At the end of (?:the|your) turn, banish them)?"
)
def _play_for_free(found: Found, sheet: LorcanaSheet) -> Script:
    selector = cards((found["shown"] or found["cards"]) + (found["limit"] or ""), sheet)
    places = (found["source"] or "hand").replace("discard", "graveyard").split(" or ")
    sheet.add_topics(*[DISCARD_PILE] * ("graveyard" in places))
    follows = exerted(sheet) if found["exerted"] else then_under(sheet) if found["under"] else []
    if found["lent"]:
        follows = when_it_enters(sheet, "is banished at the end of the turn", do("move", on="that", later=True))
    options = [do("choose", 1, selector, source=place, may=True) + offer(follows) for place in places]
    return one_of(options)


@EFFECTS(r"return (chosen character of yours) to your hand to play a character with the same cost or less for free")
def _exchange(found: Found, sheet: LorcanaSheet) -> Script:
    price = price_of(f"return {found[1]} to your hand", sheet)
    return only_if(price.possible, [*price.steps, *_play_by_its_cost("0")])


@EFFECTS(r"play a character with cost up to (\d) more than the banished character for free")
def _evolve(found: Found, sheet: LorcanaSheet) -> Script:
    return _play_by_its_cost(found[1])


def _play_by_its_cost(more: str) -> Script:
    """Return the steps that play a character which costs at most so much more than the one just given up."""
    steps = do("remember", f'total("it", cost) + {more}', '"n"')
    return steps + do("choose", 1, '"character" and cost <= memo("n")', source="hand", may=True) + offer()


@EFFECTS(
    r"(?P<first>[^;]+); if (?:that character is (?P<named>named \w+)|(?P<cards>an? [^,]+) is discarded this way), "
    r"you may play (?:him|her|that character) for free"
)
def _play_that_card(found: Found, sheet: LorcanaSheet) -> Script:
    selector = cards(found["cards"] or f"character {found['named']}", sheet)
    return effect(found["first"], sheet) + do("permit", until="now", free=True, when=f'total("it", {selector}, 1)')


@EFFECTS(r"put (an? character card) from your discard under this item faceup")
def _hold(found: Found, sheet: LorcanaSheet) -> Script:
    sheet.add_topics(DISCARD_PILE, HOLDS_CARDS)
    return do("search", 1, cards(found[1], sheet), source="graveyard", to="exile") + do(
        "attach", on="it", onto='"this"'
    )


@EFFECTS(r"this turn, you may play characters from under this item")
def _play_what_is_held(found: Found, sheet: LorcanaSheet) -> Script:
    return do("permit", on="attached")
