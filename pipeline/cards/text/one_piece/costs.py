"""Read what stands before the colon of a One Piece ability."""

import re
from typing import NamedTuple

from pipeline.cards.text.one_piece import don, life
from pipeline.cards.text.one_piece.nouns import cards
from pipeline.cards.text.one_piece.sheet import (
    DISCARDS,
    KNOCK_OUTS,
    KNOCKS_OUT_OWN,
    LEAVING,
    LIFE_LEFT,
    RESTING,
    RESTS,
    RESTS_LEADER,
    RETURNS,
    TRASH,
    OnePieceSheet,
)
from pipeline.cards.text.patterns import Found, NotRead, Phrases
from pipeline.cards.text.phrase_reader.rules import FALSE, TRUE, as_number, both, bounded, count, either, negated
from pipeline.cards.text.phrase_reader.sheet import emblem_in_play
from pipeline.cards.text.phrase_reader.steps import Script, ScriptStep, do, only_if

LEADER_RESTED = "the Leader is rested"
_NEXT = re.compile(r",? (?:and )?(?:you may |(?<=and )(?=rest|trash|return|place|add|give|reveal|turn))", re.IGNORECASE)
_BOTTOM = r"(?:at|to) the (top|bottom) of (?:your|the owner's) deck(?: in any order)?"


class OnePiecePrice(NamedTuple):
    steps: tuple[ScriptStep, ...] = ()
    possible: str = TRUE
    don: int = 0  # the active DON!! cards that it takes
    rests_itself: bool = False
    is_a_gain: bool = False  # paying it can help, even if nothing follows


COSTS = Phrases[OnePieceSheet, OnePiecePrice]()


def price_of(text: str, sheet: OnePieceSheet) -> OnePiecePrice:
    text = re.sub(r"^you (?:may|can) ", "", text, flags=re.IGNORECASE)
    text = re.sub(r"(rest (?:this \w+|\d of your DON!! cards)) and (?=this|\d)", r"\1 and rest ", text)
    text = re.sub(r"(place this \w+) and (\d.+) (at the bottom.*)", r"\1 \3 and place \2 \3", text)
    text = re.sub(r"(trash this \w+) and (?=\d)", r"\1 and trash ", text)
    text = re.sub(
        r"(?:rest|trash) this Character and \w+ \d of your [^,]*?Characters", r"\g<0> other than this card", text
    )
    parts = [COSTS.read(part, sheet) for part in _NEXT.split(text)]
    return OnePiecePrice(
        tuple(line for part in parts for line in part.steps),
        both(*(part.possible for part in parts)),
        sum(part.don for part in parts),
        any(part.rests_itself for part in parts),
        any(part.is_a_gain for part in parts),
    )


def leader_is_active(sheet: OnePieceSheet) -> str:
    return negated(emblem_in_play(LEADER_RESTED)) if sheet.matters(RESTS_LEADER) else TRUE


def rest_leader(sheet: OnePieceSheet) -> Script:
    sheet.add_topics(RESTS_LEADER)
    return sheet.note_for_the_turn(LEADER_RESTED)


def knocked_out(sheet: OnePieceSheet) -> Script:
    sheet.add_topics(KNOCKS_OUT_OWN)
    return do("signal", '"destroyed"', on="it") * sheet.matters(KNOCK_OUTS)


def _others_in_hand(selector: str, sheet: OnePieceSheet) -> str:
    """Return the count of matching cards in hand, without the Event that is being paid for."""
    return count("in_hand", both(selector, "not is_this" if sheet.kind == "event" else TRUE))


@COSTS(r"DON!! −(\d+)")
def _return_don(found: Found, sheet: OnePieceSheet) -> OnePiecePrice:
    steps = don.return_to_deck(sheet, int(found[1]))
    return OnePiecePrice(tuple(steps), f"{don.on_the_field(sheet)} >= {found[1]}", is_a_gain=sheet.matters(RETURNS))


@COSTS(r"return (\d+) of your active DON!! cards to your DON!! deck")
def _return_active_don(found: Found, sheet: OnePieceSheet) -> OnePiecePrice:
    return OnePiecePrice(
        tuple(don.return_to_deck(sheet, int(found[1]))), don=int(found[1]), is_a_gain=sheet.matters(RETURNS)
    )


@COSTS(r"return 1 or more DON!! cards from your field to your DON!! deck")
def _return_any_don(found: Found, sheet: OnePieceSheet) -> OnePiecePrice:
    if sheet.matters(RETURNS):
        sheet.leave_unread("Returning more than 1 DON!! card.")
    return COSTS.read("DON!! −1", sheet)


@COSTS(r"rest (\d+) of your DON!! cards")
def _rest_don(found: Found, sheet: OnePieceSheet) -> OnePiecePrice:
    return OnePiecePrice(don=int(found[1]))


@COSTS(r"give (\d) (?:of your )?active DON!! cards? to 1 of your (.+)")
def _give_don(found: Found, sheet: OnePieceSheet) -> OnePiecePrice:
    selector, n = cards(found[2], sheet, in_play=True), found[1]
    if sheet.leader_is(selector):
        return OnePiecePrice(tuple(don.give(sheet, n, to="you")), don=int(n))
    giving = don.give(sheet, n, to="it")
    return OnePiecePrice((*do("choose", 1, selector) * bool(giving), *giving), count("in_play", selector), int(n))


@COSTS(r"rest (?:this (\w+)|your (?:1 )?Leader)")
def _rest_itself(found: Found, sheet: OnePieceSheet) -> OnePiecePrice:
    if sheet.kind == "leader" or not found[1]:
        return OnePiecePrice(tuple(rest_leader(sheet)), leader_is_active(sheet))
    return OnePiecePrice(rests_itself=True, is_a_gain=sheet.matters(RESTING))


@COSTS(r"rest (?:(\d) of your|your (?=Leader or 1 of)) ?(.+)")
def _rest_cards(found: Found, sheet: OnePieceSheet) -> OnePiecePrice:
    """Read a cost of resting cards. The Leader is rested first, and DON!! cards last."""
    sheet.add_topics(RESTS)
    n, is_any = int(found[1] or 1), found[2] == "cards"
    selector = cards(found[2], sheet, in_play=True)
    active = count("in_play", both(selector, "not tapped"))
    if not (is_any or ("Character" not in found[2] and sheet.leader_is(selector))):
        steps = do("choose", n, both(selector, "not tapped")) + do("tap", on="it")
        return OnePiecePrice(tuple(steps), f"{active} >= {n}", is_a_gain=sheet.matters(RESTING))
    leader = as_number(leader_is_active(sheet))
    spare = f"{don.ACTIVE} - {sheet.record.cost}" if sheet.kind == "event" else don.ACTIVE
    steps = do("remember", f"{n} - {leader}", '"n"') + only_if(leader_is_active(sheet), rest_leader(sheet))
    steps += do("choose", 'memo("n")', both(selector, "not tapped"))
    steps += do("pay", '"1"', times='memo("n") - did') * is_any + do("tap", on="it")
    return OnePiecePrice(tuple(steps), f"{active} + {leader}{f' + {spare}' * is_any} >= {n}")


@COSTS(r"give your (?:1 )?active Leader −\d+ power during this turn")
def _weaken_leader(found: Found, sheet: OnePieceSheet) -> OnePiecePrice:
    return OnePiecePrice(possible=leader_is_active(sheet))


@COSTS(r"give \d of your opponent's rested DON!! cards to 1 of your opponent's Characters")
def _needs_their_character(found: Found, sheet: OnePieceSheet) -> OnePiecePrice:
    return OnePiecePrice(possible=FALSE)


@COSTS(r"reveal (\d) (.+) from your hand")
def _reveal(found: Found, sheet: OnePieceSheet) -> OnePiecePrice:
    return OnePiecePrice(possible=f"{_others_in_hand(cards(found[2], sheet), sheet)} >= {found[1]}")


@COSTS(r"trash 1 of your (.+) or 1 (card) from your hand")
def _trash_either(found: Found, sheet: OnePieceSheet) -> OnePiecePrice:
    selector = cards(found[1], sheet, in_play=True)
    steps = do("discard", 1, may=True, when=count("in_play", selector))
    steps += only_if(
        "not did", only_if(count("in_play", selector), do("discard", 1, selector, source="play"), do("discard", 1))
    )
    return OnePiecePrice(
        tuple(steps), either(count("in_play", selector), count("in_hand")), is_a_gain=sheet.matters(TRASH)
    )


@COSTS(rf"(?:trash|place) (\d) (.+) from your hand(?: {_BOTTOM})?")
def _from_hand(found: Found, sheet: OnePieceSheet) -> OnePiecePrice:
    selector, to = cards(found[2], sheet), {"top": "top", "bottom": "under", None: "graveyard"}[found[3]]
    possible = f"{_others_in_hand(selector, sheet)} >= {found[1]}"
    is_a_gain = not found[3] and (sheet.matters(TRASH) or sheet.matters(DISCARDS))
    return OnePiecePrice(tuple(do("discard", found[1], selector, to=to)), possible, is_a_gain=is_a_gain)


@COSTS(r"trash (\d) cards? from the top of your deck")
def _mill(found: Found, sheet: OnePieceSheet) -> OnePiecePrice:
    return OnePiecePrice(tuple(do("mill", found[1])), is_a_gain=sheet.matters(TRASH))


@COSTS(rf"(?:place|return) (\d+) (.+) from your trash (?:{_BOTTOM}|to your deck and shuffle it)")
def _from_trash(found: Found, sheet: OnePieceSheet) -> OnePiecePrice:
    sheet.add_topics(TRASH)
    selector, to = cards(found[2], sheet), {"top": "top", "bottom": "under", None: "deck"}[found[3]]
    steps = do("search", found[1], selector, source="graveyard", to=to)
    return OnePiecePrice(tuple(steps), f"{count('in_graveyard', selector)} >= {found[1]}")


@COSTS(
    r"(trash|KO|return|place) (?:this (?:Character|Stage|card)|(\d) (?:of your )?(.+?))(?: (to (?:your"
    rf"|the owner's) hand)| {_BOTTOM})?"
)
def _from_play(found: Found, sheet: OnePieceSheet) -> OnePiecePrice:
    verb = found[1].lower()
    if (verb in ("return", "place")) != bool(found[4] or found[5]):
        raise NotRead
    to = "hand" if found[4] else {"top": "top", "bottom": "under", None: "graveyard"}[found[5]]
    is_a_gain = to == "hand" or sheet.matters(LEAVING) or (to == "graveyard" and sheet.matters(TRASH))
    if not found[2]:
        return OnePiecePrice(tuple(do("move_itself", to=to)), is_a_gain=is_a_gain)
    selector = cards(found[3], sheet, in_play=True)
    answered = knocked_out(sheet) if verb == "ko" else []
    steps = do("discard", found[2], selector, source="play", to=to) + answered
    return OnePiecePrice(
        tuple(steps), f"{count('in_play', selector)} >= {found[2]}", is_a_gain=is_a_gain or bool(answered)
    )


@COSTS(r"(add|trash) (\d) cards? from (?:the top (?:or bottom )?of your Life cards|your Life area)(?: to your hand)?")
def _take_life(found: Found, sheet: OnePieceSheet) -> OnePiecePrice:
    to = "hand" if found[1].lower() == "add" else "graveyard"
    is_a_gain = to == "hand" or sheet.matters(LIFE_LEFT)
    return OnePiecePrice(tuple(life.take(sheet, found[2], to)), life.can_take(sheet, found[2], to), is_a_gain=is_a_gain)


@COSTS(r"turn 1 card from the top of your Life cards face-(up|down)")
def _turn_life(found: Found, sheet: OnePieceSheet) -> OnePiecePrice:
    shows, face_up = life.top_is_face_up(sheet), found[1] == "up"
    possible = both(bounded(life.left(sheet), 1, "more"), negated(shows) if face_up else shows)
    return OnePiecePrice(tuple(life.turn_top(sheet, face_up=face_up)), possible)
