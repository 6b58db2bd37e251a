"""Tell unplayed text as unread in a deck where it could change what becomes of your own minions."""

import re
from dataclasses import replace

from pipeline.cards.deck import Card, Deck
from pipeline.cards.text import with_cards
from pipeline.cards.text.hearthstone.clauses.board import DURABILITY
from pipeline.cards.text.hearthstone.clauses.sequels import GIVEN
from pipeline.cards.text.hearthstone.conditions import CORPSES
from pipeline.cards.text.hearthstone.context import NO_DAMAGE, Context
from pipeline.cards.text.hearthstone.dialect import SPENDS_CORPSES
from pipeline.cards.text.hearthstone.events import ATTACK, needs_enemies
from pipeline.cards.text.hearthstone.friendly_fire import heard_of_minions
from pipeline.cards.text.hearthstone.lines import context_of, counters_of, effects_of, kills, own_context
from pipeline.cards.text.hearthstone.skipped import Topic, is_told, touches
from pipeline.cards.text.hearthstone.summoning import has_room
from pipeline.cards.text.hearthstone.wording import abilities_of
from pipeline.language import build

_NO_BODY = "A minion that it summons has no Attack and no Health."

_HURTS_YOURS = (
    r"\bdeal [^.]*(?:to|among|between) (?:an? |another |two |other )?(?:all|each|your|random|friendly)"
    r"(?: (?:other|random|friendly|damaged))* (?:minion|character)|\bsteals? \d Health from all|"
    r"\b(?:all|your)(?: other)? minions (?:-\d/-\d|-\d Health)|that attack it\b"
)
_KILLS_MORE = r"|deal \d more|to improve|Upgrades|\d or less\.$"
_BURNS_YOURS = r"^(?!.*(?:enemy|damaged by|your hero)).*burn \+\d"
_CHANGES_YOURS = r"remove burn|transform a minion"
_WEAKENS_YOURS = (
    r"\b(?:set|change|swap) [^.]*(?:(?:all|every)(?: other)? minion[^.]*Health|Health of all(?: other)? minion)"
)
_MAY_HURT_YOURS = (
    r"\bdeals? (?:[\d-]+|its|that much)(?: more)?(?: damage)?(?: instead)?(?=$|[.,;]| and | or | with )|"
    r"\bdamage[^.;]*? to (?:an?y? |another )(?!enemy|random)(?:\w+ )?(?:minion|character)|"
    r"(?:Frozen,|Then) deal \d damage to it|\bdeal damage equal to (?![^.]* to )|"
    r"\bdestroy (?:an?|another) (?!enemy|random enemy)(?:\w+ )?minion|"
    r"\bgives? a minion [^.]*(?:/-\d|-\d Health)|/-\d to a|\bsteal \d Health from a minion|"
    r"\b(?:force|make) (?:a|each|all)(?: other)? minions? (?:to )?attack"
)
_GROWS = r"^\((?:Improved|Upgrades|Swaps|Flips|Transforms|.* to upgrade)|more damage for each|^Minions take double"
_REWARDS_A_KILL = r"(?:Overkill|Honorable Kill): (?:Add|Discover|Draw|Gain(?=.*this turn)|Get|Reduce|Summon)[^.]*\."
_HITS_TWICE = r"Deal \d damage to all minions twice\."  # they are played as one
_GIVES_REBORN = r"\b(?:give|gain|cop(?:y|ies)|summon it)\b[^.]* Reborn"
_LASTS_LONGER = (
    r"^(?!.*(?:opponent|enemy)'?s? weapon).*(?:\+\d Durability|n't lose Durability|Durability of your weapon|"
    r"weapons?\b[^.]*\+\d/\+\d|\+\d/\+\d to [^.]*weapon)"
)
_GROWS_ITSELF = r"|\b(?:gains?|has) \+\d/\+\d"
_GROWS_THE_DRAWN = r"|^Give it \+\d/\+\d"
_SPEEDS_A_MINION = (
    r"\b(?:give|have|(?:cop(?:y|ies) of|summon (?:it|them))[^.]* with)\b(?! your hero)[^.]*"
    r"\b(?:Windfury|twin strike|Charge|godblitz)|minions can attack again|an extra attack"
)
_SPEEDS_THE_HERO = r"your (?:hero|weapon)[^.]* Windfury|hero can attack (?:again|twice)"
_ARMS_THE_HERO = r"your hero (?:has )?\+\d+ Attack"
_ATTACKS_TWICE = r"(?:Mega-)?Windfury|Twin strike"


def always_unplayed(context: Context, *, has_a_kill: bool, transforms: bool) -> tuple[list[str], list[str]]:
    """Return the sentences that hurt your minions in any deck, and those that only change one."""
    hurts = sentences_with(_BURNS_YOURS, context) + sentences_with(_HURTS_YOURS, context) * (not has_a_kill)
    return hurts, sentences_with(_CHANGES_YOURS, context) * (not transforms)


def hurts_yours(sentence: str, *, has_a_kill: bool) -> bool:
    """Return whether an unread sentence hurts your minions, or makes a kill that is played a larger one."""
    return bool(re.search(_HURTS_YOURS + _KILLS_MORE * has_a_kill, sentence, re.IGNORECASE))


def with_doubts(deck: Deck) -> Deck:
    """Read a card in part where another card of the deck depends on what it leaves out."""
    topics = _topics_of(deck)
    deck = with_cards(deck, lambda card: _doubted(card, topics))
    return _with_doubts_of_attacks(_with_doubts_of_the_hand(deck))


def _topics_of(deck: Deck) -> set[Topic]:
    everyone = (*deck.cards, *deck.side)
    asked = {node.value for card in everyone for node in card.effects.quoted()}
    steps = [step for card in everyone for step in card.effects.steps()]
    asks_stats = any(re.match(r"(?:attack|health) \d", word) for word in asked)
    destroys = any(map(kills, everyone)) or any((step.verb, step.to) == ("move", "graveyard") for step in steps)
    has_abilities = any(
        (context := context_of(card)) and context.is_minion and _has_an_ability(card, context) for card in everyone
    )
    gives_abilities = any(name.endswith(GIVEN) for name in counters_of(everyone))
    found = {
        Topic.BODIES: asks_stats or destroys,
        Topic.DEATHS: bool(heard_of_minions(deck) & {"dies", "wounded"}),
        Topic.ATTACKS: any(use.name == ATTACK for card in everyone for use in card.effects.uses),
        Topic.ABILITIES: has_abilities or gives_abilities or "with spell damage" in asked,
    }
    return {topic for topic, matters in found.items() if matters}


def _has_an_ability(card: Card, context: Context) -> bool:
    """Return whether a minion does something while it is in play."""
    effects = card.effects
    is_marked = any(tag.startswith(("doubles ", "frees ")) for tag in card.text.tags)
    return bool(effects.triggers or effects.statics or effects.uses or context.set_costs or is_marked)


def _with_doubts_of_the_hand(deck: Deck) -> Deck:
    """Tell as unread that a Temporary card is discarded and that Corpses are spent, where the deck depends on it."""
    everyone = (*deck.cards, *deck.side)
    events = {each.event for card in everyone for each in card.effects.triggers}
    tallies = (keys for card in everyone if (context := context_of(card)) for _, keys in context.hero_triggers)
    hears = "discarded" in events or any(keys.get("event") == "discarded" for keys in tallies)
    counts_corpses = any(CORPSES in context.asks_about for card in everyone if (context := context_of(card)))

    def doubted(card: Card) -> Card:
        if not (context := own_context(card)):
            return card
        steps = list(card.effects.steps())
        every = (*steps, *(step for token in card.text.tokens for step in token.effects.steps()))
        spends = any(step.verb == "remove_counters" and step.text == build.quoted(CORPSES) for step in every)
        harms = sentences_with(SPENDS_CORPSES.pattern, context) * (counts_corpses and not spends)
        helps = sentences_with(r"^.*\bTemporary\b", context) if hears else []
        return in_doubt(card, harms, helps)

    return with_cards(deck, doubted)


def _with_doubts_of_attacks(deck: Deck) -> Deck:
    """Tell extra Durability as unread where a weapon wears out, and extra attacks where an attack does something."""
    everyone = (*deck.cards, *deck.side)
    uses = {use.name for card in everyone for use in card.effects.uses}
    weapons = [card for card in everyone if "weapon" in card.tags and DURABILITY in dict(card.effects.counters)]
    breaks = any(card.effects.own("dies") for card in weapons)

    def doubted(card: Card) -> Card:
        if not (context := own_context(card)):
            return card
        text, is_weapon = context.record.faces[0].text, context.kind == "weapon"
        adds = any(s.verb == "add_counters" and s.text and s.text.value == DURABILITY for s in card.effects.steps())
        pattern = _LASTS_LONGER + _GROWS_ITSELF * is_weapon + _GROWS_THE_DRAWN * ("a weapon. Give it" in text)
        lasts = sentences_with(pattern, context) * (bool(weapons) and not adds)
        helps = sentences_with(_SPEEDS_A_MINION, context) * (ATTACK in uses)
        if "hero attack" in uses:
            helps += sentences_with(_SPEEDS_THE_HERO, context)
            helps += sentences_with(_ARMS_THE_HERO, context) * (not context.gives_attack or context.kind == "location")
        if ("hero attack" in uses and is_weapon) or any(use.name == ATTACK for use in card.effects.uses):
            helps += re.findall(_ATTACKS_TWICE, text)
        return in_doubt(card, lasts * breaks, lasts + helps)

    return with_cards(deck, doubted)


def _doubted(card: Card, topics: set[Topic]) -> Card:
    if not (context := own_context(card)):
        return card
    text, hears = context.record.faces[0].text, Topic.DEATHS in topics
    harms, helps = list[str](), sentences_with(_GIVES_REBORN, context) * (Topic.BODIES in topics)
    if card.reading in ("whole", "part"):
        told = (words for words in context.skipped if is_told(words, topics))
        harms += [(sentences_with(re.escape(words), context) or [text])[0] for words in told]
        minions = (token for token in context.tokens if context.game.minion in token.keys["tags"])
        lacks_a_body = any(token.record.details.get("health") == "" for token in minions)
        harms += [_NO_BODY] * (lacks_a_body and Topic.BODIES in topics)
    elif context.game.has_heroes:
        told = (words for words in context.skipped if touches(words, topics - {Topic.BODIES}))
        harms += [(sentences_with(re.escape(words), context) or [text])[0] for words in told]
        harms += sentences_with(_WEAKENS_YOURS, context) * (Topic.BODIES in topics)
    played = kills(card) * (1 + bool(context.aimed.damage and context.aimed.harder))
    played += sum(token.aimed != NO_DAMAGE for token in context.tokens)
    if len(aims := sentences_with(_MAY_HURT_YOURS, context)) > played:
        needs_a_target = card.effects.when not in (None, effects_of(when=has_room(context)).when)
        must_hit = context.kind == "spell" and context.target and needs_a_target and not played
        harms, helps = harms + aims * bool(must_hit), helps + aims * hears
    if kills(card):
        helps += re.findall(_HITS_TWICE, text) * hears
        helps += sentences_with(_GROWS, context) + re.findall(_REWARDS_A_KILL, text)
    return in_doubt(card, harms, helps)


def in_doubt(card: Card, harms: list[str], helps: list[str]) -> Card:
    if not (harms or helps):
        return card
    acts = card.reading in ("whole", "part")
    unread = tuple(dict.fromkeys((*card.text.unread, *harms, *helps)))
    text = replace(card.text, reading="part" if acts else "none", unread=unread)
    return replace(card, reading=text.reading, text=replace(text, may_harm=text.may_harm or bool(harms)))


def sentences_with(pattern: str, context: Context) -> list[str]:
    """Return each printed sentence once for each match, but none that waits for an opponent."""
    abilities = abilities_of(context.record.faces[0].text, context.game, is_played=not context.is_minion)
    return [
        printed
        for ability in abilities
        if ability.head != "Secret" and not needs_enemies(ability.head)
        for words, printed in zip(ability.sentences, ability.printed, strict=True)
        for _ in re.finditer(pattern, words, re.IGNORECASE)
    ]
