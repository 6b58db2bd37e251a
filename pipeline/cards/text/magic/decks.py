"""What hangs on the rest of the deck: its colours, and the cards that change others."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pipeline.cards.data.magic import COLOURS, LAND_TYPES
from pipeline.cards.deck import Card, Deck
from pipeline.cards.text import with_cards
from pipeline.cards.text.magic.abilities import joined
from pipeline.cards.text.magic.cards import MagicText, read_printed
from pipeline.cards.text.magic.gifts import Gift, Source, counting_types, letters_of, with_gifts
from pipeline.cards.text.magic.phrases import (
    MARKER,
    SPELL_FRONT,
    DeckFacts,
    makes_tag,
    subtype_tag,
    trait_tags,
)
from pipeline.cards.text.magic.triggers import Trigger
from pipeline.language.abilities import Effects, Mode, Use
from pipeline.language.cost import Cost, letters_in


def fit(deck: Deck) -> Deck:
    """Read each card again, now that the deck is known, and let the cards that change others do so."""
    facts = _facts_of(deck)
    deck = with_cards(deck, lambda card: _in_this_deck(card, facts))
    texts = [card.text for card in (*deck.commanders, *deck.cards) if isinstance(card.text, MagicText)]
    triggers, gifts = [each for text in texts for each in text.triggers], [each for t in texts for each in t.gifts]
    asked = {*re.findall(r'"([^"]+)"', str([(text.effects, text.triggers) for text in texts]))}
    asked.update(tag for trigger in triggers for kind in trigger.kinds for tag in kind.has)
    changes: list[Callable[[Card], Card]] = [partial(_with_traits, asked)]
    changes += [_tagged_by_mana] * any(tag.startswith("makes ") for tag in asked)
    changes += [partial(_discounted, texts), partial(_each_source, partial(_setting_off, triggers)), _one_at_a_time]
    changes += [partial(_each_source, partial(_given, gifts, facts))] * bool(gifts)
    for change in changes:
        deck = with_cards(deck, change)
    return deck


def _facts_of(deck: Deck) -> DeckFacts:
    """Counts play no part, so that a card means the same however they are varied."""
    cards = (*deck.commanders, *deck.cards)
    printed = [card.text.printed for card in cards if isinstance(card.text, MagicText)]
    asked = Counter(letter for card in cards for letter in letters_in(card.cost))
    held = {*asked, *(letter for each in printed for letter in each.identity)}
    identities = [card.text.printed.identity for card in deck.commanders if isinstance(card.text, MagicText)]
    made = "".join(_mana_of(card) for card in cards) + "".join(held)  # a mode may make any of the deck's colours
    return DeckFacts(
        commanders_colours="".join(identities) if 0 < len(identities) == len(deck.commanders) else None,
        colours="".join(sorted((letter for letter in "WUBRG" if letter in held), key=lambda letter: -asked[letter])),
        multiplayer=bool(deck.commanders) or deck.size >= 98 if deck.multiplayer is None else deck.multiplayer,
        spell_fronts=any(SPELL_FRONT in card.text.tags for card in cards),
        kindred_spells=any(re.search("(Kindred|Tribal) (Instant|Sorcery)", each.faces[0].types) for each in printed),
        land_mana="".join(letter for letter in COLOURS if letter in made),
        unasked=next((letter for letter in "CWUBRG" if letter not in asked), "C"),
        commanders_types=tuple(
            sorted(tag for card in deck.commanders for tag in card.text.tags if tag.endswith(" type"))
        ),
        greatest_power=max((each.power for each in printed), default=0),
    )


def _in_this_deck(card: Card, facts: DeckFacts) -> Card:
    old = card.text
    if not isinstance(old, MagicText):  # a land that the user described has the types that its name or tags say
        types = card.land.types if card.land else frozenset()
        return replace(card, tags=card.tags | types & {"basic"} | {subtype_tag(each) for each in types & {*LAND_TYPES}})
    new, own = read_printed(old.printed, facts), card.effects.own_keys
    effects = replace(new.effects, **{key: getattr(card.effects, key) for key in own}, from_data=True, own_keys=own)
    provides = None if old.provides is None else new.provides
    text = replace(old, effects=effects, provides=provides, assumes=new.assumes, tokens=new.tokens)
    return replace(card, effects=effects, text=replace(text, triggers=new.triggers, gifts=new.gifts))


def _with_traits(asked: set[str], card: Card) -> Card:
    """Only the tags that some card asks about, since each may split a kind."""
    if not isinstance(card.text, MagicText) or SPELL_FRONT in card.text.tags:
        return card
    printed = card.text.printed
    return replace(card, tags=card.tags | trait_tags(printed.faces[0].cost, printed.power) & asked)


def _discounted(texts: list[MagicText], card: Card) -> Card:
    tags = card.tags | card.text.tags
    amounts = [each.amount for text in texts for each in text.discounts if any(kind.fits(tags) for kind in each.kinds)]
    if not (amounts and card.cost and card.cost.number) or "land" in tags or "cheaper" in card.effects.own_keys:
        return card
    return replace(
        card, effects=replace(card.effects, cheaper=" + ".join(filter(None, [card.effects.cheaper, *amounts])))
    )


def _each_source(change: Callable[[Source], Effects], card: Card) -> Card:
    """Change the effects of the card, of its modes and of its tokens."""

    def changed(mode: Mode, name: str, *, is_created: bool = False) -> Mode:
        is_inert = not mode.tags or MARKER in mode.tags
        source = Source(name, mode.tags, mode.provides, mode.effects, is_created)
        return mode if is_inert else replace(mode, effects=change(source))

    tags, text = card.tags | card.text.tags, card.text
    if SPELL_FRONT in tags:
        tags = frozenset(tag for tag in tags if tag == "land" or tag.startswith("makes "))
    provides = card.provides if text.provides is None else text.provides
    effects = change(Source(card.name, tags, None if card.effects.leaves else provides, card.effects))
    effects = replace(effects, modes=tuple(changed(mode, card.name) for mode in effects.modes))
    tokens = tuple(changed(token, token.name, is_created=True) for token in text.tokens)
    return replace(card, effects=effects, text=replace(text, tokens=tokens) if tokens else text)


def _setting_off(triggers: Sequence[Trigger], source: Source) -> Effects:
    effects = source.effects
    found = [(each.event, step) for each in triggers for step in each.steps_for(source.name, source.tags)]
    if source.is_created:  # it is never cast, and the back of a card does not enter
        found = [
            (event, step) for event, step in found if event == "dies" or (event == "enters" and "token" in source.tags)
        ]
    if not found:
        return effects
    played = [step for event, step in found if event in ("cast", "land played")]
    entered, died = ([step for event, step in found if event == late] for late in ("enters", "dies"))
    own = effects.does.split("; ") if effects.does else []
    price = int(bool(own and re.match(r"\s*discard\(\s*\d+\s*[,)]", own[0])))  # which must stay first
    does = [*own[:price], *played, *own[price:]]
    if effects.leaves:
        return replace(effects, does=joined(does + entered + died))
    enters, dies = (
        joined([*filter(None, [own]), *more]) for own, more in ((effects.enters, entered), (effects.dies, died))
    )
    is_exiled = any(use.exiles for use in effects.uses)
    return replace(effects, does=joined(does), enters=enters, dies=effects.dies if is_exiled else dies)


def _given(gifts: Sequence[Gift], facts: DeckFacts, source: Source) -> Effects:
    def counted(text: str | None) -> str | None:
        return text and counting_types(text, gifts)

    def counted_in(use: Use) -> Use:
        return replace(use, does=counted(use.does), when=counted(use.when))

    effects = source.effects
    if any(gift.land_type for gift in gifts):
        keys = {key: counted(getattr(effects, key)) for key in ("does", "when", "tapped", "enters", "cheaper")}
        others = tuple(map(counted_in, effects.other_uses))
        effects = replace(effects, **keys, use=effects.use and counted_in(effects.use), other_uses=others)  # type: ignore[arg-type]
    if "other_uses" in effects.own_keys and effects.other_uses:
        return effects
    return with_gifts(source._replace(effects=effects), gifts, facts)


def _land_mana(tags: frozenset[str], provides: Cost | None, effects: Effects) -> str:
    """The kinds of mana that a land makes whatever else is in play."""
    if "land" not in tags or effects.leaves:
        return ""
    added = [mana for use in effects.uses for mana in re.findall(r'add\("([^"]+)"\)', use.does or "")]  # no `times`
    made = letters_of(provides).union(*(letters_of(Cost.parse(mana)) for mana in added))
    return "".join(letter for letter in COLOURS if letter in made)


def _mana_of(card: Card) -> str:
    return _land_mana(card.tags, card.provides if card.text.provides is None else card.text.provides, card.effects)


def _tagged_by_mana(card: Card) -> Card:
    modes = tuple(
        replace(mode, tags=mode.tags | {*map(makes_tag, _land_mana(mode.tags, mode.provides, mode.effects))})
        for mode in card.effects.modes
    )
    return replace(card, tags=card.tags | {*map(makes_tag, _mana_of(card))}, effects=replace(card.effects, modes=modes))


def _one_at_a_time(card: Card) -> Card:
    """The legend rule, where a second copy would give something."""
    text, effects = card.text, card.effects
    if not isinstance(text, MagicText) or "legendary" not in card.tags or card.count < 2 or '"' in card.name:
        return card
    changes_others = text.discounts or text.triggers or text.gifts
    gives = (text.provides and text.provides.symbols) or effects.uses or effects.allows or changes_others
    when = f'played("{card.name}") == 0'
    return replace(card, effects=replace(effects, when=when)) if gives and not effects.when else card
