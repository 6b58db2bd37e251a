"""Write each card's abilities once its deck is known, and give the cards the tags that those ask about."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from pipeline.cards.data.record import Record
from pipeline.cards.deck import Card, Deck
from pipeline.cards.effect_keys import with_own_keys
from pipeline.cards.reading import CardText, Reading
from pipeline.cards.text.yugioh.assumptions import NEVER_FIELDED
from pipeline.cards.text.yugioh.cards import TREATED_AS, read_card
from pipeline.cards.text.yugioh.faces import Faces
from pipeline.cards.text.yugioh.facts import DeckContents
from pipeline.cards.text.yugioh.left_out import left_out
from pipeline.cards.text.yugioh.model import ParsedCard, Ritual
from pipeline.cards.text.yugioh.rituals import can_take_many_tributes
from pipeline.cards.text.yugioh.summons import MANY_TRIBUTES
from pipeline.cards.text.yugioh.traits import MONSTER, NORMAL_SUMMON, PENDULUM, Profile, token_profile
from pipeline.cards.text.yugioh.untold import untold
from pipeline.language.abilities import Effects, Mode
from pipeline.language.build import negated, quoted, word
from pipeline.language.names import fold
from pipeline.language.nodes import Node

_TRAIT = re.compile(
    r"(?:named|mentions) .+|(?:level|atk|def) \d+.*|atk equals def|no normal summon"
    r"|flip|gemini|spirit|toon|union"
)
_CONDITIONS = frozenset({"when", "provides"})


@dataclass(frozen=True)
class YugiohText(CardText):
    record: Record | None = field(default=None, compare=False, repr=False)


def read_effects(record: Record) -> CardText:
    if not record.faces:
        return CardText()
    if record.zone:  # a monster of the Extra Deck is never Summoned
        text = record.faces[0].text
        return YugiohText(reading="none" if text else "plain", unread=(text,) * bool(text), fit=fit, record=record)
    card = read_card(Profile(record.name, record.facts.get("tags", frozenset()), record))
    return _text(card, DeckContents((card,)), record)


def fit(deck: Deck) -> Deck:
    read = {id(card): _printed(card) for card in deck.cards}
    extra = tuple(_profile(card) for card in deck.side if card.zone == "extra")
    is_described = any(card.effects and not _is_read(card) for card in deck.cards)
    facts = DeckContents(tuple(read.values()), extra, is_described)
    cards = [_in_this_deck(card, read[id(card)], facts) for card in deck.cards]
    if any("tags" in card.lacks for card in (*deck.cards, *deck.side)):
        cards = [_asking_of_known_cards(card, deck.data_tags) for card in cards]
    every = [*(card.effects for card in cards), *(token.effects for card in cards for token in card.text.tokens)]
    asked = {node.value for effects in every for node in effects.quoted()}
    tagged = (_with_traits(card, each.profile, asked) for card, each in zip(cards, read.values(), strict=True))
    return replace(deck, cards=tuple(tagged))


def _text(card: ParsedCard, facts: DeckContents, record: Record) -> YugiohText:
    faces = Faces(card, facts)
    effects = faces.effects()
    unread = tuple(each for each in card.unread if _can_matter(each, card, facts))
    unread += tuple(dict.fromkeys([*untold(card, facts), *left_out(card, facts)]))
    reading: Reading = "whole" if card.is_read else "plain"
    if unread:
        reading = "part" if card.is_read or card.only_hinders else "none"
    return YugiohText(
        effects,
        reading,
        tags=faces.tags(),
        tokens=tuple(dict.fromkeys(faces.notes.tokens)),
        unread=unread,
        may_harm=card.may_harm and bool(unread),
        assumes=tuple(each for each in dict.fromkeys(card.assumes) if unread or each != NEVER_FIELDED),
        fit=fit,
        record=record,
    )


def _can_matter(unread: str, card: ParsedCard, facts: DeckContents) -> bool:
    """Return whether this unread text could apply in this deck."""
    if card.only_hinders:
        return len(facts.cards) == 1 or _would_hinder(unread, card, facts)
    if unread == MANY_TRIBUTES:
        rituals = (each for ability in card.abilities for each in ability.actions() if isinstance(each, Ritual))
        return len(facts.cards) == 1 or any(can_take_many_tributes(each, facts) for each in rituals)
    if treated := TREATED_AS.fullmatch(unread):
        asking = "Ritual Summoned" if treated[1] else f'Summoned[^.]*"{re.escape(treated[2])}"'
        return len(facts.cards) == 1 or any(re.search(asking, each.profile.text) for each in facts.cards)
    if paid_for := re.search(r'because it was sent there to activate the effect of "([^"]+)"', unread):
        users = facts.matching(quoted(paid_for[1]))
        return not users or any(each.abilities or each.unread for each in users)
    subject = re.match(r'If (?:an? )?"([^"]+)" you control [^,:]*:', unread)
    return not (subject and any(each.name == subject[1] for each in facts.extra))


def _would_hinder(unread: str, card: ParsedCard, facts: DeckContents) -> bool:
    """Return whether the deck has another card that this ban could bind."""
    others = [each for each in facts.cards if each is not card]
    if family := re.match(r'You can only control 1 "([^"]+)"', unread):
        return any(each.profile.has(f"named {family[1]}") and each.is_read for each in others)
    if unread.startswith("Declare 1 monster card type"):
        return any(each.profile.tags & {"ritual monster", PENDULUM} for each in others)
    if unread.startswith("Negate the effects of all face-up monsters"):
        return any(MONSTER in each.profile.tags and each.is_read for each in others)
    return True


def _profile(card: Card) -> Profile:
    return Profile(
        card.name, card.tags | card.text.tags, card.text.record if isinstance(card.text, YugiohText) else None
    )


def _is_read(card: Card) -> bool:
    """Return whether the card's text is read. Any key of the user's but a condition replaces all of it."""
    return (record := _profile(card).record) is not None and not record.zone and card.own_keys <= _CONDITIONS


def _printed(card: Card) -> ParsedCard:
    return read_card(_profile(card)) if _is_read(card) else ParsedCard(_profile(card))


def _in_this_deck(card: Card, printed: ParsedCard, facts: DeckContents) -> Card:
    old = card.text
    if not isinstance(old, YugiohText) or not old.record:
        return card
    if not _is_read(card):
        return _as_described(card, read_card(printed.profile))
    new = _text(printed, facts, old.record)
    effects = with_own_keys(new.effects, card.own_effects, card.own_keys) if card.own_keys else new.effects
    return replace(
        card,
        effects=effects,
        reading=new.reading if card.reading == old.reading else card.reading,
        text=replace(
            old, effects=effects, tokens=new.tokens, reading=new.reading, unread=new.unread, assumes=new.assumes
        ),
    )


def _as_described(card: Card, printed: ParsedCard) -> Card:
    """Return the card with the user's steps. Without a `when`, they keep the limit of its activation or Summon."""
    events = {each.event.name for each in printed.abilities if each.event and not each.event.of}
    is_summoned = bool(events & {"summoned", "normal summoned"}) and card.text.tags >= {NORMAL_SUMMON}
    is_limited = printed.activation_limits or any(
        each.limits for each in printed.abilities if each.sort == "activation"
    )
    shared = NORMAL_SUMMON if is_summoned else card.name if is_limited else None
    when = (
        negated(word("this_turn", shared))
        if shared and "does" in card.own_keys and "when" not in card.own_keys
        else None
    )
    effects = with_own_keys(Effects(when=when), card.own_effects, card.own_keys)
    tags = card.text.tags - ({NORMAL_SUMMON} if when is None else set())
    return replace(card, effects=effects, text=replace(card.text, effects=effects, tags=tags, tokens=(), assumes=()))


def _asking_of_known_cards(card: Card, data_tags: frozenset[str]) -> Card:
    """Make effects ask for "known" tags, since a tag of the data is refused while any card lacks its tags."""

    def known(node: Node) -> Node:
        return replace(node, value=f"known {node.value}") if node.from_data and node.value in data_tags else node

    if not isinstance(card.text, YugiohText):
        return card
    tokens = tuple(replace(token, effects=token.effects.reworded(known)) for token in card.text.tokens)
    return replace(card, effects=card.effects.reworded(known), text=replace(card.text, tokens=tokens))


def _with_traits(card: Card, profile: Profile, asked: set[str]) -> Card:
    def traits(of: Profile, is_wanted: Callable[[str], object] = bool) -> frozenset[str]:
        known = {each for each in asked if each.startswith("known ") and each.removeprefix("known ") in of.tags}
        return frozenset(
            fold(each)
            for each in asked
            if each in known or (_TRAIT.fullmatch(each) and is_wanted(each) and of.has(each))
        )

    def tagged(mode: Mode) -> Mode:
        """Tag the face of a monster that is treated as a Spell, which keeps only its name."""
        of = Profile(profile.name, mode.tags, profile.record)
        return replace(mode, tags=mode.tags | traits(of, lambda each: each.startswith(("named", "mentions"))))

    tokens = tuple(
        replace(each, tags=each.tags | traits(token_profile(each))) if MONSTER in each.tags else each
        for each in card.text.tokens
    )
    modes = tuple(map(tagged, card.effects.modes)) if _is_read(card) else card.effects.modes
    text = replace(card.text, tags=card.text.tags | traits(profile), tokens=tokens)
    return replace(card, effects=replace(card.effects, modes=modes), text=text)
