"""The One Piece effects on DON!!, on Life, on cards in play, and on what may be played."""

import re

from pipeline.cards.text.one_piece import don, life
from pipeline.cards.text.one_piece.costs import LEADER_RESTED, knocked_out
from pipeline.cards.text.one_piece.effects import EFFECTS, can_act
from pipeline.cards.text.one_piece.nouns import cards
from pipeline.cards.text.one_piece.sheet import (
    ATTACKS,
    COSTS_IN_PLAY,
    GIVEN,
    PLAYING,
    RESTS,
    RESTS_LEADER,
    SETTING_DON,
    TAKES_LIFE,
    TAKING_LIFE,
    OnePieceSheet,
)
from pipeline.cards.text.patterns import Found, NotRead
from pipeline.cards.text.phrase_reader.rules import TRUE, both, plain_words
from pipeline.cards.text.phrase_reader.steps import Script, do, only_if
from pipeline.language.names import NOTE

_AIMED_AWAY = "Removal that may hit either player's Character is aimed at the opponent's, and does nothing."


@EFFECTS(r"set [^.]* as active( at the end of this turn)?")
def _set_active_too_late(found: Found, sheet: OnePieceSheet) -> Script:
    """Ignore setting cards active as the turn ends, since all are set active before the player's next turn."""
    if not (found[1] or sheet.is_at_the_end) or can_act(re.sub(r"DON!!|as active", "", found[0])):
        raise NotRead
    return sheet.idle()


@EFFECTS(r"(?:trash|(return)) this Character (?:to the owner's hand )?at the end of this turn")
def _leaves_later(found: Found, sheet: OnePieceSheet) -> Script:
    return do("move", to="hand" if found[1] else "graveyard", later=True)


@EFFECTS(
    r"add (up to )?(\d) (?:additional DON!! cards?|DON!! cards? from your DON!! deck) and "
    r"(?:(rest) (?:it|them)|set (?:it|them) as active)"
)
def _add_don(found: Found, sheet: OnePieceSheet) -> Script:
    return don.add(sheet, int(found[2]), active=not found[3])


@EFFECTS(r"set (?:up to (\d+)|all) of your DON!! cards as active")
def _set_don_active(found: Found, sheet: OnePieceSheet) -> Script:
    return don.set_active(sheet, int(found[1] or 10))


@EFFECTS(r"give up to (\d) rested DON!! cards? to (.+)|give (this .+?) up to (\d) rested DON!! cards?")
def _give_don(found: Found, sheet: OnePieceSheet) -> Script:
    n, to = int(found[1] or found[4]), found[2] or found[3]
    if to == "this Character":
        return don.give_rested(sheet, n, "is_this", to_leader=False)
    to = re.sub(r"^(?:1 of your|your|this|its owner's) ", "", to).replace(" of their ", " of your ")
    selector = cards(to, sheet, in_play=True)
    characters = selector if "Character" in to or "Leader" not in to else None
    return don.give_rested(sheet, n, characters, to_leader=sheet.has_leader and sheet.leader_is(selector))


@EFFECTS(r"(add|trash) (\d) cards? from the top (?:or bottom )?of your Life cards(?: to your hand)?")
def _take_life(found: Found, sheet: OnePieceSheet) -> Script:
    to = "hand" if found[1].lower() == "add" else "graveyard"
    return only_if(life.can_take(sheet, found[2], to), life.take(sheet, found[2], to))


@EFFECTS(
    r"(?:add|reveal) up to (\d) (.+) from your (hand|trash) (?:and add it )?to the top of your Life cards( face-up)?"
    r"(?: face-down)?"
)
def _card_to_life(found: Found, sheet: OnePieceSheet) -> Script:
    verb, source = ("discard", "hand") if found[3] == "hand" else ("search", "graveyard")
    moving = do(verb, found[1], cards(found[2], sheet), source=source, to="exile", may=True)
    return life.add(sheet, moving, face_up=bool(found[4]))


@EFFECTS(r"turn all of your Life cards face-down")
def _hide_life(found: Found, sheet: OnePieceSheet) -> Script:
    return life.turn_top(sheet, face_up=False)


@EFFECTS(
    r"look at (?:up to 1 card from the top of your or your opponent's|all of your) Life cards,? and place (?:it at the "
    r"top or bottom of the Life cards|them back in your Life area in any order)"
)
def _arrange_life(found: Found, sheet: OnePieceSheet) -> Script:
    if sheet.matters(TAKES_LIFE):
        sheet.leave_unread(f"L{found[0][1:]}.")
    return sheet.idle()


@EFFECTS(
    r"you cannot (add Life cards to your hand using your own"
    r"|set DON!! cards as active using Character) effects during this turn"
)
def _bar(found: Found, sheet: OnePieceSheet) -> Script:
    return sheet.bar(TAKING_LIFE if "Life" in found[1] else SETTING_DON)


@EFFECTS(r"give [^.]*(?:rested DON!! cards?(?: each| to each [^.]*)|currently given DON!! cards to [^.]*)")
def _give_don_to_several(found: Found, sheet: OnePieceSheet) -> Script:
    if sheet.matters(GIVEN):
        raise NotRead
    return sheet.idle()


@EFFECTS(r"add (up to )?(\d) cards? from the top of your deck to the top of your Life cards")
def _add_life(found: Found, sheet: OnePieceSheet) -> Script:
    return life.add(sheet, do("mill", found[2], to="exile", may=bool(found[1])))


@EFFECTS(r"set (?:this (Character|Leader|card)|up to (\d) of your (.+?)|your (.*Leader.*?)) as active")
def _set_active(found: Found, sheet: OnePieceSheet) -> Script:
    if found[4] or "Leader" in (found[3] or "") or (found[1] and sheet.kind == "leader"):
        if not sheet.matters(RESTS_LEADER) and "Character" not in (found[3] or ""):
            return sheet.idle()
        if found[1] is None:
            raise NotRead
        return do("discard", "all", f'"{NOTE}{LEADER_RESTED}"', source="play", to="exile")
    selector = cards(found[3], sheet, in_play=True) if found[3] else TRUE
    if not sheet.matters(RESTS):
        return sheet.idle()
    if found[1]:
        return do("untap_itself")
    return do("choose", found[2], both(selector, "tapped"), may=True) + do("untap_itself", on="it")


@EFFECTS(
    r"(KO|return|place|add) up to (\d) ((?:Character|Stage)(?:(?!\. ).)*?)"
    r"(?: (to the owner's hand)(?: or [\w ]+ their deck)?| at the bottom of the owner's deck(?: in any order)?|"
    r" to the top or bottom of the owner's Life cards face-\w+)?"
)
def _remove_any(found: Found, sheet: OnePieceSheet) -> Script:
    if found[1].lower() == "return" and not found[4]:
        raise NotRead
    groups = re.split(r" and up to (\d) ", found[3])
    steps: Script = []
    for n, words in zip([found[2], *groups[1::2]], groups[::2], strict=True):
        steps += do("discard", n, cards(words, sheet), source="play", to="hand", may=True)
    return sheet.at_own_card(steps) if found[4] else sheet.idle(_AIMED_AWAY)


@EFFECTS(
    r"(trash|KO|return|place) (?:this (?:Character|Stage)|(?:(up to )?(\d) of your|all of your|all) (?!opp)(.+?))"
    r"(?: (to the owner's hand)| (at the bottom) of (?:your|the owner's) deck(?: in any order)?)?"
)
def _remove_own(found: Found, sheet: OnePieceSheet) -> Script:
    if (found[1].lower() in ("return", "place")) != bool(found[5] or found[6]):
        raise NotRead
    to = "hand" if found[5] else "under" if found[6] else "graveyard"
    if not found[4]:
        return do("move_itself", to=to)
    selector = cards(found[4].replace(" except ", " other than ").replace("] and [", "] or ["), sheet, in_play=True)
    steps = do("discard", found[3] or "all", selector, source="play", to=to, may=bool(found[2]))
    return steps + (knocked_out(sheet) if found[1] == "KO" else [])


@EFFECTS(r"rest this Character")
def _rest_itself(found: Found, sheet: OnePieceSheet) -> Script:
    return do("tap")


@EFFECTS(r"the next time you play (?:an? )?(.+) from your hand during this turn, the cost will be reduced by (\d)")
def _next_costs_less(found: Found, sheet: OnePieceSheet) -> Script:
    return sheet.next_costs_less(plain_words(found[1]), cards(found[1], sheet), int(found[2]))


@EFFECTS(r"you cannot play (?:any )?(.+?)(?: from your hand| on your field)? during this turn")
def _bar_plays(found: Found, sheet: OnePieceSheet) -> Script:
    selector = cards(found[1], sheet)
    dearer = [{"by": -99} if selector == TRUE else {"of": selector, "by": -99}]
    barring = sheet.note_for_the_turn(f"no {plain_words(found[1])} may be played", discounts=dearer)
    return barring + sheet.bar(PLAYING)


@EFFECTS(r"(?:this|that|up to \d of your|all of your|your|the) [^.]*?gains? ([^.]*)")
def _gains(found: Found, sheet: OnePieceSheet) -> Script:
    """Read what a card gains. Rush and a higher cost are not played, so they are unread if a card could notice."""
    if can_act(re.sub(r"\[Rush\]|\+\d+ cost|played with this effect", "", found[0])):
        raise NotRead
    wants_rush = sheet.matters(sheet.own(ATTACKS) if found[0].lower().startswith("this") else ATTACKS)
    if ("[Rush]" in found[1] and wants_rush) or (" cost" in found[1] and sheet.matters(COSTS_IN_PLAY)):
        sheet.leave_unread(f"{found[0][0].upper()}{found[0][1:]}.")
    return sheet.idle() if " cost" in found[1] else []
