"""The heads of triggers on what an opponent does. A goldfish only draws and plays lands."""

import re

from pipeline.cards.text.magic import assumptions
from pipeline.cards.text.magic.context import require
from pipeline.cards.text.magic.draft import FaceDraft, head
from pipeline.cards.text.magic.phrases.nouns import noun
from pipeline.cards.text.magic.phrases.references import AN_OPPONENT
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import selects
from pipeline.cards.text.magic.shared_draws import A_CARD, A_SECOND_CARD
from pipeline.cards.text.magic.signs import SHARED_DRAWS, THEIR_DRAWS, UNTOLD_DRAWS
from pipeline.language import build
from pipeline.language.abilities import Trigger

_UNTOLD_DRAWS = "A card that you make an opponent draw sets off triggers only if a spell or a use has all draw."
_HURTS_THE_DRAWER = re.compile(r"opponent draws[^\n]*(?:to (?:that player|them)|(?:that player|they) (?:loses?|gets?))")


@head(r"an opponent (?:draws a card|plays a land)")
def _each_of_their_turns(found: Found, draft: FaceDraft) -> list[Trigger]:
    draft.player, draft.it, draft.that = AN_OPPONENT, "theirs", "theirs"
    return [Trigger("their_turn", ()), *(_in_your_turn(A_CARD, draft) if "draws" in found[0] else ())]


@head(
    r"an opponent draws (?:their (second) card each turn"
    r"|a card except the first one they draw in each of their draw steps)",
    rank=-1,
)
def _their_further_draws(found: Found, draft: FaceDraft) -> list[Trigger]:
    draft.player = AN_OPPONENT
    return _in_your_turn(A_SECOND_CARD if found[1] else A_CARD, draft)


def _in_your_turn(emblem: str, draft: FaceDraft) -> list[Trigger]:
    """Return the trigger on an opponent's draw in your turn. Its emblem does not say who drew, nor which card."""
    draft.approximate_beside(_UNTOLD_DRAWS, UNTOLD_DRAWS, is_kinder=draft.beside(SHARED_DRAWS))
    if not draft.beside(SHARED_DRAWS):
        return []
    if draft.deck.multiplayer and _HURTS_THE_DRAWER.search(draft.face.text):
        draft.approximate(assumptions.UNSEEN_DRAWS)
        return []
    return [Trigger("enters", (), build.quoted(emblem))]


@head(
    r"(?:an opponent|one or more (?:of your )?opponents|enchanted player) (?:casts?|attacks?|activates?"
    r"|searches|gains? life|cycles|shuffles"
    r"|draws their second|draws a card except the first|scries|commits)(?:(?! (?:and|or) (?:when|whenever|you))[^.])*"
    r"|you(?:'re| are) (?:attacked|dealt combat damage)|(?:a|an opponent's) spell or ability an opponent controls [^.]+"
)
def _an_opponent_acts(found: Found, draft: FaceDraft) -> list[Trigger]:
    if " draws " in found[0]:
        draft.approximate_beside(assumptions.UNSEEN_DRAWS, THEIR_DRAWS)
    return []


@head(r"one or more opponents lose life")
def _opponents_lose_life(found: Found, draft: FaceDraft) -> list[Trigger]:
    draft.approximate("Life that several opponents lose at once counts as lost one after the other.")
    return [Trigger("drained", (), batched=True)]


@head(r"an opponent (?:sacrifices|discards|mills|taps|exiles) (?:an?|one or more) (.+?)(?: for mana)?")
@head(r"(?:an?|one or more) (.+) (?:is|are) put into an opponent's graveyard(?: from [\w ]+)?")
def _of_their_other_cards(found: Found, draft: FaceDraft) -> list[Trigger]:
    """An opponent has only lands."""
    require(not selects(noun.read(found[1], draft).kind, {"land"}))
    return []


@head(r"(?:an opponent discards|one or more opponents discard) (?:a|one or more) (?:land )?cards?", rank=8)
def _they_discard(found: Found, draft: FaceDraft) -> list[Trigger]:
    draft.assume("The cards that your effects make an opponent discard set off no trigger.")
    draft.inexact |= (
        draft.deck.changes_hands or draft.deck.has_wheel or len(re.findall(r"\bdiscard", draft.face.text)) > 1
    )
    return []


@head(
    r"(?:another player|the chosen player) (?:casts|attacks|activates)(?:(?! (?:and|or) (?:when|whenever|you))[^.])*"
    r"|you or (?:a|another) [\w ]+ you control becomes the target of a spell or ability an opponent controls"
    r"|an opponent (?:puts one or more counters|proliferates|creates|gains control|becomes the monarch)[^.]*"
    r"|a creature (?:or planeswalker )?an opponent controls (?:(?! or (?:a|an|when|you)\b)[^.,])+"
    r"|a player attacks you[\w ]*|a source an opponent controls deals [\w ~]+"
)
@head(
    r"you(?: and/or at least one permanent you control)? becomes? the target of a spell or ability an opponent controls"
    r"|a spell or ability you control counters a spell|combat damage is dealt to you(?: or a planeswalker you control)?"
    r"|you tap (?:an|one or more) untapped creatures? (?:an opponent controls|your opponents control)",
    rank=8,
)
@head(r"an opponent taps (?:a land|an artifact|a creature) for mana", rank=9)
def _never_happens(found: Found, draft: FaceDraft) -> list[Trigger]:
    return []
