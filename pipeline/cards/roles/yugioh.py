"""Propose a Yu-Gi-Oh! deck's starters, extenders, hand traps and bricks.

The printed text tells where there is one, since most engines run through the Extra Deck, which no reading plays.
A card that the user describes is judged by its steps.
"""

import re
from collections.abc import Iterable, Iterator

from pipeline.cards.deck import Card, Deck
from pipeline.cards.roles.role import printed
from pipeline.cards.roles.yugioh_text import Effect, can_be_normal_summoned, effects_of, fits, is_hand_trap, level_of
from pipeline.language.names import fold
from pipeline.language.steps import INTO_PLAY

_TRAP_DECK = 8  # with so many Traps that are Set, a deck's plays begin with them
_VERBS = r"(?:Special|Fusion|Ritual) Summon|Set|(?i:add|place|take|send|banish|equip|activate|destroy)"
_SAME_MOVE = r"(?:(?!, then|, and if|, also|\band add\b)[^;])"
_DECK = r"(?<!Extra )(?<!top of your )(?<!opponent's )Deck"
_FROM_THE_DECK = re.compile(
    rf"\b({_VERBS})\b({_SAME_MOVE}*?(?:from|in) your (?:[\w-]+,? |and/or ){{0,4}}?{_DECK}{_SAME_MOVE}*)"
)
_ON_SUMMON = re.compile(r"(?:If|When) this card is (Normal|Special|Summoned)[\w ,]*?(?:Summoned)?\b(?! by| from the)")
_AT_WILL = re.compile(
    r"(?:\(Quick Effect\)|\(except[^)]*\)|[Oo]nce per turn|[Dd]uring (?:your|the|either player's) (?:Main Phase|turn)"
    r"|[Ii]f this card is in your hand(?: or GY)?|When this card is activated|At the start of your Main Phase 1"
    r"|[Ii]f you control no (?:(?!opponent)[\w \"-])++"
    r"|[Ii]f this card was (?:Normal[\w ]* Summoned|activated) this turn|[, ])*"
)
_NEEDS_A_BOARD = re.compile(
    r"(?<!hand or )(?<!Deck or )(?:in|from) (?:your|either|the) (?:GY|Graveyard)|you control(?! no)|banished|opponent"
    r"|Tribut(?:e|ing) (?!this card)(?![^;]*hand)|[Dd]etach|(?<!this card )on the field"
)
_NOT_ON_YOUR_TURN = re.compile(r"opponent|battle|attack|End Phase|Standby Phase|destroyed")
_SUMMONS_ITSELF = re.compile(r"Special Summon(?: both)? this card|be Special Summoned \(from your hand")
_SUMMONS_ANOTHER = re.compile(
    r"Special Summon\b(?! this card| from| monsters| for| the turn)|(?<!be )(?<!not )Normal Summon 1"
)
_LOCK = re.compile(r"(?:cannot|can only|neither player can) [^,]*")


def starters(deck: Deck) -> list[Card]:
    cards = [card for card in deck.cards if not is_hand_trap(card)]
    if sum(card.count for card in cards if "trap" in card.tags) < _TRAP_DECK:
        cards = [card for card in cards if "trap" not in card.tags]
    found = [card for card in cards if _starts(card, deck)]
    while more := [card for card in cards if card not in found and _finds(card, found, deck)]:
        found += more
    return _in_order(found)


def extenders(deck: Deck) -> list[Card]:
    starting = starters(deck)
    return _in_order(card for card in deck.cards if "trap" not in card.tags and _extends(card, card in starting))


def hand_traps(deck: Deck) -> list[Card]:
    return _in_order(filter(is_hand_trap, deck.cards))


def bricks(deck: Deck) -> list[Card]:
    useful = [*starters(deck), *extenders(deck), *hand_traps(deck)]
    takers = [card for card in (*deck.cards, *deck.side) if card.zone != "sideboard"]
    phrases = [
        phrase for card in takers for each in effects_of(card) for _, phrase in _taken(f"{each.cost}; {each.action}")
    ]
    idle = (card for card in deck.cards if card not in useful and _is_idle_in_hand(card))
    return _in_order(card for card in idle if any("Fusion" in phrase or fits(card, phrase) for phrase in phrases))


def _in_order(cards: Iterable[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: (-card.count, card.name))


def _taken(text: str) -> Iterator[tuple[str, str]]:
    """Yield the verb and the phrase of each move that takes cards from the Deck."""
    for found in _FROM_THE_DECK.finditer(_LOCK.sub("", text)):
        yield found[1].lower(), found[2]


def _summons_itself_at_once(card: Card) -> bool:
    """Return whether a card can be Special Summoned from the hand onto an empty field."""
    for effect in effects_of(card):
        if effect.is_from_the_hand and _SUMMONS_ITSELF.search(effect.action):
            needs = re.sub(r"If you control no [\w -]+,|, (?:then|also|and if).*", "", f"{effect.cost} {effect.action}")
            is_free = not _NEEDS_A_BOARD.search(needs) and not re.search(r"\bIf\b|points to|GY into", needs)
            if is_free and _AT_WILL.fullmatch(effect.condition):
                return True
    return False


def _openings(card: Card, deck: Deck) -> Iterator[tuple[Effect, bool]]:
    """Yield the effects that a card can use with an empty field and GY, each with whether it gives a monster too."""
    normal, special = can_be_normal_summoned(card), _summons_itself_at_once(card)
    for position, effect in enumerate(effects_of(card)):
        if _NEEDS_A_BOARD.search(re.sub(r"[^;]*including this card", "", effect.cost)) or "negate" in effect.action:
            continue
        at_will = bool(_AT_WILL.fullmatch(effect.condition)) and not effect.action.startswith("If ")
        if "monster" not in card.tags:
            stays = not card.tags.isdisjoint(("field spell", "continuous spell", "continuous trap"))
            if at_will and (stays or not position or not effect.condition):
                yield effect, False
        elif at_will and effect.is_from_the_hand:
            yield effect, bool(_SUMMONS_ITSELF.search(effect.action))
        elif on_summon := _ON_SUMMON.match(effect.condition):
            by_normal, by_special = on_summon[1] != "Special", on_summon[1] != "Normal" or "Special" in effect.condition
            if (by_normal and normal) or (by_special and special):
                yield effect, True
        elif (normal or special) and (at_will or (_is_on_leaving(effect) and any(_links_of(card, deck)))):
            yield effect, True


def _is_on_leaving(effect: Effect) -> bool:
    return bool(re.fullmatch(r"If this card is sent (?:from the field )?to the (?:GY|Graveyard)", effect.condition))


def _links_of(card: Card, deck: Deck) -> Iterator[Card]:
    """Yield the Link Monsters of the Extra Deck for which this card alone is the material."""
    for link in (each for each in deck.side if each.zone == "extra" and "link monster" in each.tags):
        material = re.split(r"[\r\n]", printed(link))[0]
        if (
            re.match(r"1 (?!.*\+)", material)
            and "Link" not in material
            and fits(card, material.replace("Normal Summoned", ""))
        ):
            yield link


def _starts(card: Card, deck: Deck) -> bool:
    if not printed(card):
        searches = [step for step in card.effects.steps() if (step.verb, step.source) == ("search", "deck")]
        return any(step.to in INTO_PLAY or "monster" in card.tags for step in searches)
    for effect, gives_a_monster in _openings(card, deck):
        moves = [(verb, phrase) for verb, phrase in _taken(effect.action) if _targets(verb, phrase, deck)]
        moves *= 1 + any(re.match(r" (?:up to )?[23] ", phrase) for verb, phrase in moves if verb == "add")
        summons = any("summon" in verb or "Special Summon it" in phrase for verb, phrase in moves)
        makes_a_token = bool(re.search(r"Summon [^,]*Token", effect.action))
        if summons or len(moves) + gives_a_monster + makes_a_token > 1:
            return True
    # A Link Monster that is made for the card's archetype may do the searching.
    links = [link for link in _links_of(card, deck) if '"' in printed(link).split("\n")[0]]
    on_arrival = (
        each for link in links for each in effects_of(link) if re.match("If this card is \\w+ Summoned", each.condition)
    )
    return can_be_normal_summoned(card) and any(any(_taken(each.action)) for each in on_arrival)


def _targets(verb: str, phrase: str, deck: Deck) -> list[Card]:
    return [card for card in deck.cards if card.count and (verb == "fusion summon" or fits(card, phrase))]


def _finds(card: Card, found: list[Card], deck: Deck) -> bool:
    """Return whether a card takes one of these starters from the Deck, or a card that searches as it is taken."""
    if not printed(card):
        words = {word for each in found for word in (fold(each.name), *each.tags)}
        words |= {word for each in deck.cards for word in (fold(each.name), *each.tags) if word == "starter"}
        searches = [step for step in card.effects.steps() if (step.verb, step.source) == ("search", "deck")]
        return any(s.selector and any(fold(part.value) in words for part in s.selector.walk()) for s in searches)
    for effect, _ in _openings(card, deck):
        for verb, phrase in _taken(effect.action):
            targets = _targets(verb, phrase, deck)
            if verb in ("send", "banish", "destroy"):
                if any(_goes_on(target, verb, found) for target in targets):
                    return True
            elif any(each in found and _can_be_used(each, verb) for each in targets):
                return True
    return False


def _can_be_used(card: Card, verb: str) -> bool:
    """Return whether a card is of use where a move puts it.

    A monster that is placed among the Spells and Traps is of use only if it can leave them.
    """
    return verb in ("add", "take") or "monster" not in card.tags or "if this card is a Continuous" in printed(card)


def _goes_on(card: Card, verb: str, found: list[Card]) -> bool:
    """Return whether being sent, banished or destroyed from the Deck brings a starter."""
    event = {"send": "sent to the G", "banish": "banished", "destroy": "destroyed"}[verb]
    for effect in effects_of(card):
        if re.match(rf"If this card is [^:]*{event}", effect.condition) and not re.search(
            " as |from the|battle", effect.condition
        ):
            if card in found and re.match(r"(?:You can )?Special Summon (?:it|this card)", effect.action):
                return True
            if any(fits(each, phrase) for verb, phrase in _taken(effect.action) for each in found if verb != "send"):
                return True
    return False


def _extends(card: Card, is_a_starter: bool) -> bool:
    if not printed(card):
        return any(step.to in INTO_PLAY and step.source != "deck" for step in card.effects.steps())
    for effect in effects_of(card):
        action = _LOCK.sub("", effect.action)
        if _NOT_ON_YOUR_TURN.search(effect.condition) or re.search(
            r"^If your opp|opponent's (?:side of the )?field", action
        ):
            continue
        if "monster" in card.tags and effect.is_from_the_hand and _SUMMONS_ITSELF.search(action):
            return True
        is_active = _AT_WILL.fullmatch(effect.condition) or effect.condition.startswith("If you control")
        is_a_spell = "spell" in card.tags and is_active and "this card from your GY" not in effect.cost
        is_from_hand = "monster" in card.tags and effect.is_from_the_hand and is_active
        is_on_summon = can_be_normal_summoned(card) and effect.condition.startswith(
            ("If this card is Normal", "When this card is Normal")
        )
        if (is_a_spell or is_from_hand or is_on_summon) and not is_a_starter and _SUMMONS_ANOTHER.search(action):
            return True
    return False


def _is_idle_in_hand(card: Card) -> bool:
    if "monster" not in card.tags or not printed(card) or card.tags & {"ritual monster", "pendulum monster"}:
        return False
    is_stuck = not can_be_normal_summoned(card) or ("normal monster" in card.tags and level_of(card) > 0)
    return is_stuck and not any(effect.is_from_the_hand for effect in effects_of(card))
