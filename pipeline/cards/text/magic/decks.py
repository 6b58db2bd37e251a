"""Read each card again once its deck is known."""

import re
from collections import Counter
from dataclasses import replace

from pipeline.cards.data.magic import COLOURS, LAND_TYPES
from pipeline.cards.data.record import Face
from pipeline.cards.deck import OF_TYPE, Card, Deck
from pipeline.cards.effect_keys import with_own_keys
from pipeline.cards.text import with_cards
from pipeline.cards.text.magic.cards import MagicText, read_printed, text_of
from pipeline.cards.text.magic.cascading import with_cascaders_spared
from pipeline.cards.text.magic.context import CHANGES_HANDS, SHROUD, DeckFacts
from pipeline.cards.text.magic.mana_values import with_x_counted
from pipeline.cards.text.magic.meetings import with_meetings_told
from pipeline.cards.text.magic.phrases.mana import colours_in
from pipeline.cards.text.magic.protection import lasting_protections
from pipeline.cards.text.magic.scrying import with_scry_signals
from pipeline.cards.text.magic.shared_draws import signs_of_draws, with_draw_emblems
from pipeline.cards.text.magic.signs import SHARED_DRAWS, past_protection, signs_of, stand_ins
from pipeline.cards.text.magic.tags import EVERY_TYPE, SPELL_FRONT, is_creature_type, makes_tag, subtype_tag
from pipeline.cards.text.magic.targeting import with_target_signals
from pipeline.cards.text.magic.wording import lines_of
from pipeline.language.abilities import Effects, Mode
from pipeline.language.cost import Cost, letters_in
from pipeline.language.steps import plain_mana

_NEW_SEVEN = "Each player discards their hand, then draws seven cards"
_MOST_NAMED = 3
_SELDOM = 0.25  # of the deck's creatures
_COUNTERS = re.compile(r"\b(?:[Pp]uts?|with|gets?) (?:an?|X|\w+|that many) ([a-z]+) counters?\b")
_IMPLIED = {"Level up": "level", "Fading": "fade", "Vanishing": "time"}
_USUAL = {"loyalty", "charge", "energy", "experience", "poison", "stun", "more", "additional", "those", "many", "of"}


def fit(deck: Deck) -> Deck:
    facts = _facts_of(deck)
    deck = with_cards(deck, lambda card: _in_this_deck(card, facts))
    cards = (*deck.commanders, *deck.cards, *deck.side)
    signs = signs_of(_all_faces(deck), "\n".join(map(text_of, cards)), multiplayer=facts.multiplayer)
    draws = {card.name: signs_of_draws(card, text_of(card)) for card in cards}
    signs = signs.union(*draws.values(), past_protection(_all_faces(deck), facts.protected))
    facts = facts._replace(signs=signs.union(*(stand_ins(text_of(each), each.tags | each.text.tags) for each in cards)))
    deck = with_cards(deck, lambda card: _in_this_deck(card, facts) if _looks_for_signs(card) else card)
    deck = with_x_counted(with_scry_signals(with_target_signals(deck), facts.signs), facts.signs)
    deck = with_draw_emblems(with_cascaders_spared(deck), {name for name in draws if SHARED_DRAWS in draws[name]})
    asked = frozenset(node.value for face in _all_faces(deck) for node in face.effects.quoted())
    deck = with_cards(deck, lambda card: _with_traits(card, asked))
    return with_meetings_told(deck, _all_faces(deck))


def _all_faces(deck: Deck) -> list[Mode]:
    cards = (*deck.commanders, *deck.cards, *deck.side)
    own = (Mode(card.name, card.cost, _provides(card), card.tags | card.text.tags, card.effects) for card in cards)
    return [*own, *(token for card in cards for token in card.text.tokens)]


def _provides(card: Card) -> Cost | None:
    provides = card.provides if card.text.provides is None else card.text.provides
    return None if provides == Cost() else provides


def _looks_for_signs(card: Card) -> bool:
    return isinstance(card.text, MagicText) and card.text.looks_for_signs


def _facts_of(deck: Deck) -> DeckFacts:
    """Return the deck's facts. They ignore the numbers of copies, so varying those changes no card's meaning."""
    cards = (*deck.commanders, *deck.cards)
    printed = [card.text.printed for card in cards if isinstance(card.text, MagicText)]
    asked = Counter(letter for card in cards for letter in letters_in(card.cost))
    held = {*asked, *(letter for each in printed for letter in each.identity)}
    identities = [card.text.printed.identity for card in deck.commanders if isinstance(card.text, MagicText)]
    made = held.union(*map(_mana_of, cards))  # a mode may make any of the deck's colours
    types = (tag for card in deck.commanders for tag in card.text.tags if tag.endswith(OF_TYPE))
    is_commander = bool(deck.commanders) or deck.size >= 98
    faces = [face for each in printed for face in each.faces]
    text = "\n".join(line for face in faces for line in lines_of(face))
    return DeckFacts(
        counters=_rarer_counters(text, faces),
        protected=tuple(
            (each.name, phrase)
            for each in printed
            if len(each.faces) == 1
            for phrase in lasting_protections(each.faces[0])
        ),
        has_shroud=bool(SHROUD.search(text)),
        changes_hands=bool(CHANGES_HANDS.search(text.replace(_NEW_SEVEN, ""))),
        has_wheel=_NEW_SEVEN in text,
        commanders_colours="".join(identities) if 0 < len(identities) == len(deck.commanders) else None,
        colours="".join(sorted((letter for letter in "WUBRG" if letter in held), key=lambda letter: -asked[letter])),
        multiplayer=is_commander if deck.multiplayer is None else deck.multiplayer,
        singleton=is_commander,
        spell_fronts=any(SPELL_FRONT in card.text.tags for card in cards),
        land_mana="".join(letter for letter in COLOURS if letter in made),
        commanders_types=tuple(sorted(types)),
        creature_types=_worth_naming(cards) or DeckFacts().creature_types,
    )


def _rarer_counters(text: str, faces: list[Face]) -> tuple[str, ...]:
    named = {*_COUNTERS.findall(text), *(name for word, name in _IMPLIED.items() if word in text)}
    named |= {"lore" for face in faces if "Saga" in face.types}
    return tuple(sorted(named - _USUAL))


def _worth_naming(cards: tuple[Card, ...]) -> tuple[str, ...]:
    """Return the creature types that a player might name, the commonest first.

    A type is added if it has a creature that the commoner ones lack, until most creatures are covered.
    """
    left = [{*filter(is_creature_type, card.text.tags)} for card in cards if "creature" in card.tags]
    enough, named = len(left) * _SELDOM, list[str]()
    while len(left) > enough and len(named) < _MOST_NAMED and any(left):
        named.append(Counter(tag for types in left for tag in sorted(types)).most_common(1)[0][0])
        left = [types for types in left if named[-1] not in types]
    return tuple(named)


def _in_this_deck(card: Card, facts: DeckFacts) -> Card:
    old = card.text
    if not isinstance(old, MagicText):  # a land that the user described has the types that its name or tags say
        types = card.land.types if card.land else frozenset()
        return replace(card, tags=card.tags | types & {"basic"} | {subtype_tag(each) for each in types & {*LAND_TYPES}})
    new = read_printed(old.printed, facts)
    effects = with_own_keys(new.effects, card.own_effects, card.own_keys) if card.own_keys else new.effects
    provides = None if old.provides is None else new.provides
    text = replace(old, effects=effects, provides=provides, assumes=new.assumes, tokens=new.tokens, traits=new.traits)
    text = replace(text, looks_for_signs=new.looks_for_signs)
    if new.unread and not card.own_keys - {"provides"}:  # what is read in other decks may not be in this one
        text = replace(text, reading=new.reading, unread=new.unread, may_harm=new.may_harm)
        card = replace(card, reading=new.reading)
    return replace(card, effects=effects, text=text)


def _with_traits(card: Card, asked: frozenset[str]) -> Card:
    """Give each face those of its rarer tags that some card asks about."""
    traits = dict(card.text.traits) if isinstance(card.text, MagicText) else {}

    def tagged(mode: Mode) -> Mode:
        made = _land_mana(mode.tags, mode.provides, mode.effects)
        return replace(mode, tags=mode.tags | asked & {*traits.get(mode.name, ()), *map(makes_tag, made)})

    effects = replace(card.effects, modes=tuple(map(tagged, card.effects.modes)))
    own = {*traits.get("", ()), *map(makes_tag, _mana_of(card))}
    own |= {*filter(is_creature_type, asked)} if EVERY_TYPE in own else set()
    return replace(card, tags=card.tags | asked & own, effects=effects)


def _mana_of(card: Card) -> set[str]:
    return _land_mana(card.tags, _provides(card), card.effects)


def _land_mana(tags: frozenset[str], provides: Cost | None, effects: Effects) -> set[str]:
    """Return the kinds of mana that a land makes whatever else is in play."""
    if "land" not in tags or effects.leaves:
        return set()
    return colours_in([provides, *(plain_mana((step,)) for use in effects.uses for step in use.does)])
