"""The One Piece effects that take cards from the deck, the hand or the trash."""

import re

from pipeline.cards.text.one_piece.effects import EFFECTS, effect
from pipeline.cards.text.one_piece.nouns import cards
from pipeline.cards.text.one_piece.sheet import NAMES, PLAYING, TRASH, OnePieceSheet
from pipeline.cards.text.patterns import Found, NotRead
from pipeline.cards.text.phrase_reader.rules import TRUE, both, count
from pipeline.cards.text.phrase_reader.steps import Script, do, one_of, only_if

_THEN = r"(?:\. Then,|,? and|,) "


_REST = (
    rf"(?:{_THEN}(?:(?P<trashed>trash the rest)|place the rest at the (?P<end>top or bottom|bottom|top) of "
    r"(?:your|the) deck(?: in any order)?))"
)


@EFFECTS(r"(you may )?(?:(play)|add) this Character card (?:from your trash ?)?(?:to your hand|(rested))?")
def _comes_back(found: Found, sheet: OnePieceSheet) -> Script:
    return do("move_itself", source="graveyard", to=_into_play(found[3]) if found[2] else "hand", may=bool(found[1]))


@EFFECTS(r"draw (up to )?(\d) cards?")
def _draw(found: Found, sheet: OnePieceSheet) -> Script:
    return do("decide", found[2]) + do("draw", "choice") if found[1] else do("draw", found[2])


@EFFECTS(r"draw card\(?s\)? so that you have (\d) cards in your hand")
def _draw_until(found: Found, sheet: OnePieceSheet) -> Script:
    return do("draw_until", found[1])


@EFFECTS(r"(?:return all cards in your hand to your deck and shuffle your deck)\. Then, draw cards equal to the .*deck")
def _new_hand(found: Found, sheet: OnePieceSheet) -> Script:
    return do("discard", "all", to="deck") + do("draw", "did")


@EFFECTS(r"trash (?:(up to )?(\d) cards?|all cards) from your hand")
def _discard(found: Found, sheet: OnePieceSheet) -> Script:
    return do("discard", found[2] or "all", may=bool(found[1]))


@EFFECTS(r"(?:you and your opponent )?trash cards from your hands? until you (?:each )?have (\d) cards in your hands?")
def _discard_until(found: Found, sheet: OnePieceSheet) -> Script:
    return do("discard", f"in_hand() - {found[1]}")


@EFFECTS(r"place (\d) cards? from your hand at the (top or bottom|bottom|top) of your deck(?: in any order)?")
def _put_back(found: Found, sheet: OnePieceSheet) -> Script:
    places = {"bottom": "under", "top": "top"}
    return one_of([do("discard", found[1], to=to) for end, to in places.items() if end in found[2]])


@EFFECTS(r"trash (\d) cards? from the top of your deck")
def _mill(found: Found, sheet: OnePieceSheet) -> Script:
    return do("mill", found[1])


@EFFECTS(r"shuffle your deck")
def _shuffle(found: Found, sheet: OnePieceSheet) -> Script:
    return do("shuffle")


@EFFECTS(
    r"(?:look at|reveal) (?:up to )?(?P<seen>\d) cards? from the top of your deck(?:;|,| and) (?P<verb>reveal|add|play|"
    r"trash) (?:a total of )?up to (?:a total of )?(?P<n>\d) (?P<cards>.+?)(?:(?: and|,) add (?:it|them))?"
    rf"(?P<to> to your hand| rested)?{_REST}"
)
def _search_the_top(found: Found, sheet: OnePieceSheet) -> Script:
    verb, selector = found["verb"], cards(found["cards"], sheet)
    if (verb in ("reveal", "add")) != (found["to"] == " to your hand"):
        raise NotRead
    to = {"play": _into_play(found["to"]), "trash": "graveyard"}.get(verb, "hand")
    rest = "graveyard" if found["trashed"] else "under" if found["end"] == "bottom" else "top"
    steps = do("look", found["seen"], take=found["n"], only=selector, to=to, rest=rest, may=True)
    if found["end"] == "top or bottom":
        steps += do("remember", f"{found['seen']} - did", '"n"') + _top_or_bottom('memo("n")')
    return _unless_barred(steps, sheet) if verb == "play" else steps


@EFFECTS(
    r"(?:look at|reveal) (\d) cards? from the top of your deck(?:,? and|;) (?:place|return) (?:them|it) (?:at|to) the "
    r"top( or bottom)? of (?:your|the) deck(?: in any order)?"
)
def _arrange(found: Found, sheet: OnePieceSheet) -> Script:
    return do("look", found[1], take=0, rest="top") + _top_or_bottom(found[1]) * bool(found[2])


@EFFECTS(
    r"reveal 1 card from the top of your deck\. If (?:that|the revealed) card(?: is an? ([^,]+)|'s type includes "
    r"(\"[^\"]+\")| has (a cost [^,]+)), (?:you may play that card( rested)?(\. Then, place the rest at "
    r"the bottom of your deck)?|(?!.*(?:that|revealed) card)(.+))"
)
def _reveal(found: Found, sheet: OnePieceSheet) -> Script:
    selector = cards(found[1] or f"card with {found[3] or f'a type including {found[2]}'}", sheet)
    if found[6]:
        then = only_if("did", effect(found[6], sheet))
        return do("look", 1, only=selector, to="top", rest="top") + then if then else sheet.idle()
    return _unless_barred(
        do("look", 1, only=selector, to=_into_play(found[4]), rest="under" if found[5] else "top", may=True), sheet
    )


@EFFECTS(r"reveal up to (\d) (.+) from your deck and add (?:it|them) to your hand")
def _search(found: Found, sheet: OnePieceSheet) -> Script:
    return do("search", found[1], cards(found[2], sheet), may=True)


@EFFECTS(r"add up to (\d) (?:of your )?(.+) from your trash to your hand")
def _take_back(found: Found, sheet: OnePieceSheet) -> Script:
    sheet.add_topics(TRASH)
    return do("search", found[1], cards(found[2], sheet), source="graveyard", may=True)


@EFFECTS(r"play up to (\d) (?:each of (.+)|(.+?) (?:with|and) different card names(.*)) from your (hand|trash)")
def _play_different(found: Found, sheet: OnePieceSheet) -> Script:
    """Read the playing of cards with different names, as one step for each name that the deck holds."""
    sheet.add_topics(NAMES, *[TRASH] * (found[5] == "trash"))
    words = found[2].replace(" and [", " or [") if found[2] else found[3] + found[4]
    selector, most = cards(words, sheet), "9" if found[2] else found[1]
    verb, source = ("put", {}) if found[5] == "hand" else ("search", {"source": "graveyard"})
    steps = do("remember", 0, '"n"')
    for name in sheet.topics_like("called "):
        steps += do(verb, 1, both(selector, f'"{name}"'), when=f'memo("n") < {most}', to="play", may=True, **source)
        steps += do("remember", 'memo("n") + did', '"n"')
    return _unless_barred(steps, sheet)


@EFFECTS(r"play (up to )?(\d) (.+?) from your (hand or trash|hand|trash|deck)( with a cost [^.]+?)?( rested)?")
def _play(found: Found, sheet: OnePieceSheet) -> Script:
    first, *others = re.split(r" and (?=up to \d )", found[3])
    is_no_event = re.search(r"Character|Stage", first)
    selector = both(cards(first + (found[5] or ""), sheet), TRUE if is_no_event else 'not "event"')
    n, to, may = found[2], _into_play(found[6]), bool(found[1])
    steps: Script = []
    if "trash" in found[4]:
        sheet.add_topics(TRASH)
    if found[4] != "hand":
        steps = do("search", n, selector, source="deck" if found[4] == "deck" else "graveyard", to=to, may=may)
    if "hand" in found[4]:
        steps += do("put", f"{n} - did" if steps else n, selector, to=to, may=may)
    further = [line for each in others for line in effect(f"play {each} from your {found[4]}{found[6] or ''}", sheet)]
    return _unless_barred(steps, sheet) + further


@EFFECTS(r"select up to 1 (.+ from your (?:hand|trash)) and play it or add it (to the top of your Life cards.*)")
def _play_or_to_life(found: Found, sheet: OnePieceSheet) -> Script:
    return one_of([effect(f"play up to 1 {found[1]}", sheet), effect(f"add up to 1 {found[1]} {found[2]}", sheet)])


@EFFECTS(r"choose up to 1 (.+) and up to 1 (.+) from your trash\. Play 1 card and play the other card rested")
def _play_two(found: Found, sheet: OnePieceSheet) -> Script:
    def playing(active: str, rested: str) -> Script:
        return effect(f"play up to 1 {active} from your trash and play up to 1 {rested} from your trash rested", sheet)

    return one_of([playing(found[1], found[2]), playing(found[2], found[1])])


@EFFECTS(r"activate up to 1 (.*Event.*) from your hand")
def _activate_event(found: Found, sheet: OnePieceSheet) -> Script:
    return do("choose", 1, cards(found[1], sheet), source="hand", may=True) + do("permit", until="now", free=True)


@EFFECTS(r"draw a card for each of your ([^.]+)\. Then, trash the same number of cards from your hand")
def _draw_for_each(found: Found, sheet: OnePieceSheet) -> Script:
    return do("draw", count("in_play", cards(found[1], sheet, in_play=True))) + do("discard", "did")


def _into_play(rested: str | None) -> str:
    return "play tapped" if rested else "play"


def _top_or_bottom(n: str) -> Script:
    """Return the choice to put so many cards, which were just seen, from the top of the deck under it."""
    return do("decide", 1) + do("look", n, take=0, when="not choice")


def _unless_barred(steps: Script, sheet: OnePieceSheet) -> Script:
    return only_if(sheet.allows(PLAYING), steps)
