"""Tell where two cards that are each read in full do not work together as they do in the game."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pipeline.cards.deck import Card, Deck
from pipeline.cards.text import with_cards
from pipeline.cards.text.magic import assumptions
from pipeline.cards.text.magic.cards import MagicText, text_of
from pipeline.cards.text.magic.context import SHROUD
from pipeline.errors import listing
from pipeline.language.abilities import AddsTag, Effects, ExtraMana, Grants, Mode, Use
from pipeline.language.cost import ANY_COLOUR, Cost, letters_in, quoted_cost
from pipeline.language.nodes import Node
from pipeline.language.steps import ONE, Step, plain_mana

_MOST_NAMED = 3
_LATE_DEATHS = "What a sacrifice sets off happens after the spell or ability that it paid for, not before it."
_TRIGGER_ORDER = "Triggers that are set off together run in a fixed order, which the player does not choose."
_SHORT_PRICE = "A cost that taps several mana creatures may be begun when their mana is spent, and then does nothing."
_PAST_SHROUD = "Shroud stops neither the untapping of a land nor an Aura that adds mana."
_AURAS_TARGET = "An Aura that an effect puts into play does not go on a permanent with shroud."


def with_meetings_told(deck: Deck, faces: Sequence[Mode]) -> Deck:
    """Mark the cards that lose something beside one of these faces as read in part, and add what the others assume."""
    every = [*_with_modes(faces)]
    has_shroud = any(SHROUD.search(text_of(card)) for card in (*deck.commanders, *deck.cards))

    def told(card: Card) -> Card:
        if not isinstance(card.text, MagicText):
            return card
        itself = Mode(card.name, card.cost, card.text.provides, card.tags | card.text.tags, card.effects)
        own = [*_with_modes([itself, *card.text.tokens])]
        gaps = tuple(dict.fromkeys(gap for face in own for gap in _gaps(card, face.effects, every)))
        assumed = {each for face in own for each in _assumed(face, every, has_shroud=has_shroud)}
        if not (gaps or assumed):
            return card
        text = replace(card.text, assumes=tuple(sorted({*card.text.assumes, *gaps, *assumed})))
        if not gaps or card.own_keys - {"provides"}:
            return replace(card, text=text)
        return replace(card, reading="part", text=replace(text, reading="part", unread=(*text.unread, *gaps)))

    return with_cards(deck, told)


def _with_modes(faces: Sequence[Mode]) -> Iterator[Mode]:
    for face in faces:
        yield face
        yield from (replace(mode, name=face.name) for mode in face.effects.modes)


def _gaps(card: Card, effects: Effects, faces: Sequence[Mode]) -> Iterator[str]:
    for static in effects.statics:
        if isinstance(static, ExtraMana):
            yield from _of_further_mana(card.name, static, faces)
        elif isinstance(static, AddsTag) and (blind := [f.name for f in faces if _overlooks(f.effects, static.tag)]):
            yield f"A type from {card.name} is not seen by the targets, costs and triggers of {_named(blind)}."
    for step in effects.steps() if assumptions.PRICE in card.text.assumes else ():
        if step.verb == "discard" and "untapped" in step.flags and step.selector and card.name != step.selector.value:
            lands = (face for face in faces if "land" in face.tags and _may_match(step.selector, face))
            if idle := [face.name for face in lands if not (face.provides or face.effects.leaves)]:
                yield f"{card.name} does not count {_named(idle)} among the untapped lands that pay for it."


def _of_further_mana(name: str, extra: ExtraMana, faces: Sequence[Mode]) -> Iterator[str]:
    """Yield what a doubler fails to add to the uses that tap for mana."""
    added = [static for face in faces for static in face.effects.statics if isinstance(static, AddsTag)]
    reached = [face for face in faces if _may_match(extra.of, _with_added_tags(face, added))]
    uses = [(face.name, use) for face in reached for use in face.effects.uses]
    uses += [
        (face.name, static.use)
        for face in faces
        for static in face.effects.statics
        if isinstance(static, Grants) and not _is_one_mana(static.use)
        if any(_may_match(static.of, each) for each in reached)
    ]
    sources = [(source, use, adds) for source, use in uses if use.taps and (adds := _adds(use))]
    missed = [source for source, use, adds in sources if adds[1:] or _asks_what_it_did(use)]
    if missed:
        yield f"{name} adds no mana to that of {_named(missed)}."
    chosen = [source for source, _, adds in sources if source not in missed and _is_a_choice(adds[0], extra.only_with)]
    if chosen and extra.only_with:
        yield f"{name} adds no mana to the choice of colours from {_named(chosen)}."
    elif chosen and not extra.mana:
        yield f"{name} adds mana of no colour to the choice of colours from {_named(chosen)}."


def _adds(use: Use) -> list[Step]:
    return [step for step in use.does if step.verb == "add" and step.text]


def _is_one_mana(use: Use) -> bool:
    """Return whether a lent use only taps for one mana. A doubler follows the colour of such a use."""
    mana = plain_mana(use.does)
    return bool(mana and len(mana.symbols) == 1 and not (use.cost or use.leaves))


def _asks_what_it_did(use: Use) -> bool:
    return any("did" in rule.words() for step in use.does for rule in step.rules())


def _is_a_choice(step: Step, colour: str) -> bool:
    """Return whether the step adds mana of a colour that the player picks, which can be this one if it is given."""
    symbols = (quoted_cost(step.text) if step.text else Cost()).symbols
    if len(symbols) != 1:
        return False
    if ANY_COLOUR in symbols[0] and colour != "C":
        return True
    return len(symbols[0]) > 1 and colour in ("", *symbols[0])


def _with_added_tags(face: Mode, added: Sequence[AddsTag]) -> Mode:
    return replace(face, tags=face.tags | {each.tag for each in added if _may_match(each.of, face)})


def _overlooks(effects: Effects, tag: str) -> bool:
    """Return whether an ability asks for a tag in a way that does not see the cards which are merely given it."""
    selectors = [step.selector for step in effects.steps() if step.source == "play" or step.verb == "untap"]
    selectors += [each.of for each in effects.triggers if each.event in ("leaves", "dies", "sacrificed", "tapped")]
    return any(node.shape == "text" and node.value == tag for each in selectors if each for node in each.walk())


def _may_match(selector: Node, face: Mode) -> bool:
    """Return whether a face can match. Whatever is not a plain name or tag is taken to hold."""
    if selector.shape == "text":
        return selector.value == face.name or selector.value in face.tags
    if selector.shape == "not" and selector.parts[0].shape == "text":
        return not _may_match(selector.parts[0], face)
    matches = (_may_match(part, face) for part in selector.parts)
    return all(matches) if selector.shape == "and" else selector.shape != "or" or any(matches)


def _assumed(face: Mode, faces: Sequence[Mode], *, has_shroud: bool) -> Iterator[str]:
    effects = face.effects
    prices = [*effects.price, *(step for use in effects.uses for step in use.price)]
    prices += [step for way in effects.ways for step in way.price]
    firsts = [step for does in (effects.does, *(use.does for use in effects.uses)) for step in does[:1]]
    sacrifices = any((step.verb, step.source, step.to) == ("discard", "play", "graveyard") for step in prices + firsts)
    theirs = [trigger for each in faces for trigger in each.effects.triggers]
    deaths = [each for each in theirs if each.event in ("dies", "leaves", "sacrificed")]
    if (sacrifices and deaths) or (any(use.leaves for use in effects.uses) and any(each.of for each in deaths)):
        yield _LATE_DEATHS
    shared = {each.event for each in effects.triggers if each.of or each.event in ("upkeep", "combat", "attack", "end")}
    if any(each.event in shared and each not in effects.triggers for each in theirs):
        yield _TRIGGER_ORDER
    for step in prices:
        taps_several = step.verb == "choose" and "untapped" in step.flags and step.n != ONE
        if taps_several and any(f.provides and (not step.selector or _may_match(step.selector, f)) for f in faces):
            yield _SHORT_PRICE
    if has_shroud and "aura type" in face.tags:
        yield _PAST_SHROUD if letters_in(face.provides) else _AURAS_TARGET
    if has_shroud and any(step.verb == "untap" for step in effects.steps()):
        yield _PAST_SHROUD


def _named(names: Sequence[str]) -> str:
    return listing((f'"{name}"' if "," in name else name for name in sorted(set(names))), _MOST_NAMED)
