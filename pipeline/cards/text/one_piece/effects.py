"""Read what a One Piece ability does, after its timing and its cost."""

import re

from pipeline.cards.text.one_piece.conditions import condition
from pipeline.cards.text.one_piece.costs import price_of
from pipeline.cards.text.one_piece.sheet import OnePieceSheet
from pipeline.cards.text.patterns import Found, NotRead, Phrases
from pipeline.cards.text.phrase_reader.rules import TRUE, both
from pipeline.cards.text.phrase_reader.sheet import own_card_condition
from pipeline.cards.text.phrase_reader.steps import Script, do, one_of, only_if, optional, read_in_sequence, script_text

EFFECTS = Phrases[OnePieceSheet, Script]()

_JOINS = re.compile(r"\. (?:Then, )?|,? (?:and then|and,?|then) |, (?=look at)")
_THEIRS = re.compile(
    r"your opponent(?:'s (?:rested |active )?(?:DON!! cards?|Life cards?|hand|deck|trash|Life area|cost area|"
    r"\[On Play\] effects are negated|Characters or DON!! cards|Character or DON!! cards)| (?:draws|plays|returns|"
    r"trashes|places|adds|reveals|rests|may add) (?:(?!\. | and (?!set|rest)).)*)"
    r"|(?:KO|trash|return|place|add|rest|negate the effects? of) (?:up to )?(?:a total of )?(?:\d|all)"
    r"(?: cards?(?: from the top)?)? (?:of|from) your opponent's(?:(?!\. | and (?:draw|add|play|trash|set|give)|, ).)*"
    r"|(?:look at|reveal) \d cards? from (?:the top of )?your opponent's deck"
    r"|(?:cannot|can) be (?:KO'd|rested|removed)|would be|(?:with )?(?:a|\d or more) DON!! cards? given"
    r"|for every [^,.]*|in which (?:it is|they are) played"
    r"|give up to \d DON!! cards? from|\[(?:On Play|Blocker)\]|cannot activate|these DON!! cards"
    r"|DON!! cards or Characters"
    r"|look at all of your opponent's Life[^.]*|(?:KO|KO or rest) (?:it|up to \d of your opponent's)",
    re.IGNORECASE,
)
_ACTS = re.compile(
    r"\b(?:draw|play|played|look at|reveal|trash|return|place|add|rest|KO|shuffle|activate (?:up|the)|as active|"
    r"extra turn|negated?|reduced|not become active in your(?! opp)|Life cards face|cost area)\b|DON!!"
    r"|in your hand −|"
    r"gains? [^.]*(?:\[Rush\]|\+\d+ cost)|(?:this card|Events) in your hand",
    re.IGNORECASE,
)


def effect(text: str, sheet: OnePieceSheet) -> Script:
    """Return the steps of an effect, in which an "if" binds all that follows it in the ability."""

    def phrase(words: str, is_last: bool) -> Script:
        if not is_last and re.search(r"(?:^|\. |, | and )if |you may|instead|choose one", words, re.IGNORECASE):
            raise NotRead
        return EFFECTS.read(words, sheet) if can_act(words) else []

    return read_in_sequence(text, _JOINS, phrase)


def can_act(text: str) -> bool:
    """Return whether the words may speak of more than battles and the opponent's cards."""
    return bool(_ACTS.search(_THEIRS.sub("", re.sub(r"\b[Ii]f [^,]*,", "", text))))


def paid_for(cost: str, then: Script, sheet: OnePieceSheet) -> Script:
    """Return the steps by which the player may pay a cost in the middle of an ability, and get something."""
    price = price_of(cost, sheet)
    if not then and not price.is_a_gain:
        return sheet.idle()
    paying = do("pay", f'"{price.don}"') * bool(price.don) + do("tap") * price.rests_itself
    has_don, is_active = f'can_cast("{price.don}")' if price.don else TRUE, "not tapped" if price.rests_itself else TRUE
    return (
        optional([*paying, *price.steps, *then], both(price.possible, has_don, is_active, own_card_condition(then)))
        or sheet.idle()
    )


@EFFECTS(r"if ((?:[^,]|, (?=you have|\{|\[|or |and ))+), (.+)")
def _if(found: Found, sheet: OnePieceSheet) -> Script:
    then = effect(found[2], sheet)
    return (only_if(condition(found[1], sheet), then) or sheet.idle()) if then else []


@EFFECTS(r"(draw \d cards?) if ([^.]+)")
def _draw_if(found: Found, sheet: OnePieceSheet) -> Script:
    return only_if(condition(found[2], sheet), effect(found[1], sheet)) or sheet.idle()


@EFFECTS(r"(add [^.]+) at the end of this turn")
def _later(found: Found, sheet: OnePieceSheet) -> Script:
    does = script_text(effect(found[1], sheet))
    return sheet.note_for_the_turn(f"{sheet.record.id} acts at the end", triggers=[{"event": "end", "does": does}])


@EFFECTS(r"you may ([^.:]+)(?:(?:\. If you do,|:) (.+))?")
def _may(found: Found, sheet: OnePieceSheet) -> Script:
    if not found[2] and found[1].endswith("from the top of your deck"):  # it is an effect, and no cost of anything
        return optional(effect(found[1], sheet))
    return paid_for(found[1], effect(found[2], sheet) if found[2] else [], sheet)


@EFFECTS(r"choose one: [•-] (.+?)(?:\. Then, ((?:(?! [•-] ).)+))?")
def _choose_one(found: Found, sheet: OnePieceSheet) -> Script:
    if found[2] and "<br>Then, " not in sheet.record.faces[0].text:  # so it belongs to the last choice
        options, after = f"{found[1]}. Then, {found[2]}", []
    else:
        options, after = found[1], effect(found[2], sheet) if found[2] else []
    return one_of([effect(each.rstrip(". "), sheet) for each in re.split(r" [•-] ", options)]) + after
