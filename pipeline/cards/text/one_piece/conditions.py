"""Read what follows "if" on a One Piece card as a rule."""

import re

from pipeline.cards.text.one_piece import don, life
from pipeline.cards.text.one_piece.costs import leader_is_active
from pipeline.cards.text.one_piece.nouns import cards
from pipeline.cards.text.one_piece.sheet import (
    COSTS_IN_PLAY,
    GIVEN,
    GIVEN_TO_ANY,
    LIFE_LEFT,
    RESTED,
    TRASH,
    OnePieceSheet,
)
from pipeline.cards.text.patterns import Found, NotRead, Phrases
from pipeline.cards.text.phrase_reader.rules import (
    FALSE,
    TRUE,
    as_number,
    both,
    bounded,
    constant_rule,
    count,
    either,
    negated,
    plain_words,
)

CONDITIONS = Phrases[OnePieceSheet, str]()
_SO_MANY = r"(\d+)(?: or (more|less))?"
_COLOURS = {"red", "green", "blue", "purple", "black", "yellow"}
_USUAL_DON = "The opponent has no Character or Stage, and the usual DON!! for its turn."


def condition(text: str, sheet: OnePieceSheet) -> str:
    try:
        return CONDITIONS.read(text, sheet)
    except NotRead:
        parts = re.split(
            r",? and (?=you|this|the)|, (?=you)", text.replace("hand and a ", "hand and you have a "), maxsplit=1
        )
        if not parts[1:]:
            raise
        return both(*(condition(part, sheet) for part in parts))


@CONDITIONS(r"your Leader (?:has|is) (.+)")
def _leader_is(found: Found, sheet: OnePieceSheet) -> str:
    if found[1].endswith("multicolored"):
        named = condition(found[0].removesuffix(" or multicolored"), sheet) if " or " in found[1] else FALSE
        return either(named, constant_rule(len(_COLOURS & sheet.leader.facts["tags"]) > 1))
    selectors = []
    for part in re.split(r"(?<=type) or (?:is )?", found[1]):
        words = re.sub(r"^the (.*)", r"\1 card", re.sub(r"^a type including", r"card with \g<0>", part))
        selectors.append(cards(words, sheet))
    return constant_rule(sheet.leader_is(either(*selectors)))


@CONDITIONS(r"your Leader's (type includes|card name includes|colors include) \"?([^\"]+)\"?")
def _leader_includes(found: Found, sheet: OnePieceSheet) -> str:
    if found[1].startswith("card name"):
        return constant_rule(found[2] in sheet.leader.name)
    if found[1].startswith("colors") and found[2] not in _COLOURS:
        raise NotRead
    return constant_rule(sheet.leader_is(f'"{"including " * found[1].startswith("type")}{plain_words(found[2])}"'))


@CONDITIONS(rf"you have {_SO_MANY} DON!! cards on your field")
def _don(found: Found, sheet: OnePieceSheet) -> str:
    return bounded(don.on_the_field(sheet), found[1], found[2])


@CONDITIONS(r"you have (\d+)(?: DON!! cards on your field)? or (\d+) or more DON!! cards on your field")
def _don_at_either_end(found: Found, sheet: OnePieceSheet) -> str:
    field = don.on_the_field(sheet)
    return either(bounded(field, found[1], None), bounded(field, found[2], "more"))


@CONDITIONS(rf"you have {_SO_MANY} (active|rested) DON!! cards")
def _don_in_a_state(found: Found, sheet: OnePieceSheet) -> str:
    return bounded(don.ACTIVE if found[3] == "active" else don.rested(sheet), found[1], found[2])


@CONDITIONS(r"you have (?:any DON!! cards given|a total of (\d+) or more given DON!! cards)")
def _don_given(found: Found, sheet: OnePieceSheet) -> str:
    sheet.add_topics(GIVEN, GIVEN_TO_ANY)
    return bounded(don.without_defaults(sheet), found[1] or 1, "more")


@CONDITIONS(
    r"the number of DON!! cards on your field is (?:equal to or|at least (\d)) less than the number on your opponent's "
    r"field|(your opponent has more DON!! cards on their field than you)"
)
def _don_behind(found: Found, sheet: OnePieceSheet) -> str:
    sheet.assume(_USUAL_DON)
    return f"{don.on_the_field(sheet)} + {found[1] or int(bool(found[2]))} <= {don.OF_THE_OPPONENT}"


@CONDITIONS(rf"your opponent has {_SO_MANY} DON!! cards on their field")
def _opponents_don(found: Found, sheet: OnePieceSheet) -> str:
    sheet.assume(_USUAL_DON)
    return bounded(don.OF_THE_OPPONENT, found[1], found[2])


@CONDITIONS(r"either you or your opponent has (\d+) DON!! cards on the field")
def _anyones_don(found: Found, sheet: OnePieceSheet) -> str:
    sheet.assume(_USUAL_DON)
    return either(*(bounded(each, found[1], None) for each in (don.on_the_field(sheet), don.OF_THE_OPPONENT)))


@CONDITIONS(r"your opponent has (?:a|\d or more) (?:rested )?Characters?(?: with [\w ]+)?")
def _opponents_characters(found: Found, sheet: OnePieceSheet) -> str:
    sheet.assume(_USUAL_DON)
    return FALSE


@CONDITIONS(rf"you have {_SO_MANY} Life cards?")
def _life(found: Found, sheet: OnePieceSheet) -> str:
    sheet.add_topics(LIFE_LEFT)
    return bounded(life.left(sheet), found[1], found[2])


@CONDITIONS(rf"your opponent has {_SO_MANY} Life cards?")
def _opponents_life(found: Found, sheet: OnePieceSheet) -> str:
    """Read a condition on the opponent's Life.

    Attacks take no Life here, so one that only they could make true is not read.
    """
    if bounded(life.OF_THE_OPPONENT, found[1], found[2]) == FALSE:
        raise NotRead
    sheet.assume(life.KEPT)
    return TRUE


@CONDITIONS(
    r"you have (less) Life cards than your opponent|"
    r"the number of your Life cards is equal to or less than the number of your opponent's Life cards"
)
def _life_behind(found: Found, sheet: OnePieceSheet) -> str:
    sheet.assume(life.KEPT)
    sheet.add_topics(LIFE_LEFT)
    return bounded(life.left(sheet), int(life.OF_THE_OPPONENT) - bool(found[1]), "less")


@CONDITIONS(r"you have a face-up Life card")
def _face_up(found: Found, sheet: OnePieceSheet) -> str:
    return life.top_is_face_up(sheet)


@CONDITIONS(r"your opponent has [1-5] or more cards in their hand")
def _opponents_hand(found: Found, sheet: OnePieceSheet) -> str:
    sheet.assume(life.KEPT)
    return TRUE


@CONDITIONS(r"you have (\d+) or more rested cards")
def _rested_cards(found: Found, sheet: OnePieceSheet) -> str:
    sheet.add_topics(RESTED)
    return f"{don.rested(sheet)} + in_play(tapped) + {as_number(negated(leader_is_active(sheet)))} >= {found[1]}"


@CONDITIONS(r"you do not have (\d) (Characters.*)")
def _fewer(found: Found, sheet: OnePieceSheet) -> str:
    return f"{count('in_play', cards(found[2], sheet, in_play=True))} < {found[1]}"


@CONDITIONS(rf"you have {_SO_MANY} (.+?) in your (hand|deck|trash)")
def _cards_in(found: Found, sheet: OnePieceSheet) -> str:
    if found[4] == "deck":  # Life cards are not dealt, so the deck is larger than it should be
        return bounded(f"in_deck() - {sheet.leader.details.get('life', 0)}", found[1], found[2])
    if found[4] == "trash":
        sheet.add_topics(TRASH)
    word = "in_hand" if found[4] == "hand" else "in_graveyard"
    return bounded(count(word, cards(found[3], sheet)), found[1], found[2])


@CONDITIONS(r"the only Characters on your field are (.+)|you only have (.+)")
def _only(found: Found, sheet: OnePieceSheet) -> str:
    selector = cards(found[1] or found[2], sheet, in_play=True)
    return both(count("in_play", selector), negated(count("in_play", both('"character"', negated(selector)))))


@CONDITIONS(rf"(?:you have|there are) {_SO_MANY} (.*?(?:Characters?|Stages?).*?)(?: on your field)?")
def _so_many_in_play(found: Found, sheet: OnePieceSheet) -> str:
    return bounded(count("in_play", cards(found[3], sheet, in_play=True)), found[1], found[2])


@CONDITIONS(r"you have (\[[^\]]+\]) and (\[[^\]]+\])")
def _two_names(found: Found, sheet: OnePieceSheet) -> str:
    return both(*(condition(f"you have {name}", sheet) for name in found.groups()))


@CONDITIONS(r"(?:you have|there is|there are|you (don't) have) (?:an? |(no) (other )?|(?=\[))(.+?)(?: on your field)?")
def _any_in_play(found: Found, sheet: OnePieceSheet) -> str:
    selector = both(cards(found[4], sheet, in_play=True), "not is_this" if found[3] else TRUE)
    is_leader = "Character" not in found[4] and sheet.leader_is(selector)
    there = either(constant_rule(is_leader), count("in_play", selector))
    return negated(there) if found[1] or found[2] else there


@CONDITIONS(r"the total cost of your Characters is (\d+) or more")
def _total_cost(found: Found, sheet: OnePieceSheet) -> str:
    sheet.add_topics(COSTS_IN_PLAY)
    return f'total("play", "character", cost) >= {found[1]}'


@CONDITIONS(r"you have activated an (Event.*) during this turn")
def _activated(found: Found, sheet: OnePieceSheet) -> str:
    return count("this_turn", cards(found[1], sheet))


@CONDITIONS(r"this Character (?:was (played) on this turn|is (rested|active))")
def _this_one(found: Found, sheet: OnePieceSheet) -> str:
    if found[2]:
        sheet.add_topics(sheet.own(RESTED))
    return "just_entered" if found[1] else "tapped" if found[2] == "rested" else "not tapped"


@CONDITIONS(r"it is your second turn or later")
def _second_turn(found: Found, sheet: OnePieceSheet) -> str:
    return "turn >= 2"
