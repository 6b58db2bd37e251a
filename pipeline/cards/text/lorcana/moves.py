"""The Lorcana effects that move cards to the inkwell, out of play or out of the discard, and that ready them."""

from pipeline.cards.text.lorcana.conditions import SANG
from pipeline.cards.text.lorcana.damage import require_no_own_damage
from pipeline.cards.text.lorcana.effects import EFFECTS, effect, number
from pipeline.cards.text.lorcana.ink import ONE_IF_ANY, inked, put_top_card_under
from pipeline.cards.text.lorcana.nouns import cards
from pipeline.cards.text.lorcana.prices import price_of
from pipeline.cards.text.lorcana.sheet import CARDS_UNDER, DISCARD_PILE, EXERTS, READIES, LorcanaSheet
from pipeline.cards.text.patterns import Found, NotRead
from pipeline.cards.text.phrase_reader.rules import TRUE, both
from pipeline.cards.text.phrase_reader.steps import Script, do, only_if, optional

_INKWELL = r"into (?:your|their|(?:their|its) players?'s?) inkwells? facedown( and exerted)?"


@EFFECTS(rf"(?:each player )?puts? the top (?:card|(\d) cards) of (?:your|their) deck {_INKWELL}")
def _ink_from_the_top(found: Found, sheet: LorcanaSheet) -> Script:
    return do("mill", number(found[1]), to="exile") + inked(sheet, number(found[1]), exerted=bool(found[2]))


@EFFECTS(rf"put (an additional|an?|any|all|up to \d) (.*?cards?) from (?:your|their) (hand|discard) {_INKWELL}")
def _ink_a_card(found: Found, sheet: LorcanaSheet) -> Script:
    selector = '"inkable"' if found[1] == "an additional" else cards(found[2], sheet)
    n, may = "all" if found[1] == "all" else number(found[1][-1]), found[1].startswith("up")
    verb, source = ("discard", "hand") if found[3] == "hand" else ("search", "graveyard")
    moving = do(verb, n, selector, source=source, to="exile", may=may)
    return moving + inked(sheet, ONE_IF_ANY if n == "1" else "did", exerted=bool(found[4]))


@EFFECTS(r"this turn, you may (put an additional card from your hand into your inkwell facedown)\. (Draw a card)")
def _ink_once_more(found: Found, sheet: LorcanaSheet) -> Script:
    sheet.assume("A further card that may be inked this turn is inked at once, after any draw beside it.")
    return effect(found[2], sheet) + optional(effect(found[1], sheet))


@EFFECTS(rf"put (?:this card|that card(?: from your discard)?) {_INKWELL}")
def _ink_itself(found: Found, sheet: LorcanaSheet) -> Script:
    if sheet.kind == "action":
        sheet.found.keys["goes_to"] = "exile"
        return do("income", 1) + do("add", '"1"') * (not found[1])
    on = "this" if "this card" in found[0] else "that"
    return do("move", to="exile", on=on) + inked(sheet, "1", exerted=bool(found[1]), on=on)


@EFFECTS(rf"(?:each player chooses (one|\d) of their (characters) and puts them|put (all )?([^.]+?)) {_INKWELL}")
def _ink_from_play(found: Found, sheet: LorcanaSheet) -> Script:
    n, selector = "all" if found[3] else number(found[1]), cards(found[2] or found[4], sheet)
    steps = do("discard", n, selector, source="play", to="exile") + inked(sheet, "did", exerted=bool(found[5]))
    return steps if found[1] or found[3] or "of yours" in found[4] else sheet.at_own_card(optional(steps))


@EFFECTS(r"each player shuffles (all [^.]+) from their discard into their deck")
def _all_shuffle_back(found: Found, sheet: LorcanaSheet) -> Script:
    return effect(f"shuffle {found[1]} from your discard into your deck", sheet)


@EFFECTS(r"return (?:up to (\d) )?([^.]+?) from your discard (?:in)?to your hand")
def _take_back(found: Found, sheet: LorcanaSheet) -> Script:
    sheet.add_topics(DISCARD_PILE)
    return do("search", number(found[1]), cards(found[2], sheet), source="graveyard", may=bool(found[1]))


@EFFECTS(
    r"(?:put|shuffle) (all |up to \d )?([^.]+?) from (your|chosen player's|any) discard "
    r"(?:on the (top|bottom) of (?:your|their) deck(?: in any order)?|into (?:your|their|its player's) deck)"
)
def _back_to_the_deck(found: Found, sheet: LorcanaSheet) -> Script:
    n = "all" if found[1] == "all " else number((found[1] or "").strip()[-1:])
    to, may = {"top": "top", "bottom": "under", None: "deck"}[found[4]], "up" in (found[1] or "") or found[3] != "your"
    steps = do("search", n, cards(found[2], sheet), source="graveyard", to=to, may=may)
    return steps if found[3] == "your" else sheet.at_own_card(steps)


@EFFECTS(r"return (?:this (?:card|character|item)|(that card|them)) to your hand")
def _return_itself(found: Found, sheet: LorcanaSheet) -> Script:
    return do("move", to="hand", on=sheet.subject if found[1] else "this")


@EFFECTS(
    r"(?:return|banish) (?:[^.]+? of yours|one of your [^.]+?)(?: to your hand)?|"
    r"banish (?:this \w+|him|her)|shuffle this card .+"
)
def _give_up(found: Found, sheet: LorcanaSheet) -> Script:
    return [*price_of(found[0], sheet).steps]


@EFFECTS(r"banish (?:her|him) or return another (?:(\d) )?chosen characters? of yours to your hand")
def _return_or_banish(found: Found, sheet: LorcanaSheet) -> Script:
    n = number(found[1])
    returning = do("discard", n, '"character"', source="play", to="hand", other=True)
    return do("decide", f'in_play("character") > {n}') + only_if("choice", returning, do("move_itself"))


@EFFECTS(r"choose and discard a card or banish (?:him|her|this \w+)")
def _discard_or_banish(found: Found, sheet: LorcanaSheet) -> Script:
    return do("discard", 1, may=True) + do("move_itself", when="not did")


@EFFECTS(
    r"(?:banish|return) ([^.]+ of yours) (?:to draw (\d) cards; if that character had a card under them, "
    r"draw (\d) cards instead|to your hand; if you returned (an? [^,]+) this way, ([^.]+))"
)
def _give_up_and_ask(found: Found, sheet: LorcanaSheet) -> Script:
    """Read an effect whose second half depends on the card that is banished or returned."""
    steps = do("choose", 1, cards(found[1], sheet))
    if found[4]:
        is_such = f'total("it", {cards(found[4], sheet)}, 1)'
        then = only_if('memo("n")', effect(found[5], sheet))
        return steps + do("remember", is_such, '"n"') + do("move", to="hand", on="it") + then
    sheet.add_topics(CARDS_UNDER)
    n = f'total("it", {found[2]} + {int(found[3]) - int(found[2])} * (counters("under") > 0))'
    return steps + do("remember", n, '"n"') + do("move", on="it") + do("draw", 'memo("n")')


@EFFECTS(r"put all cards from under chosen [^.]+ on the bottom of their player's deck in a random order")
def _empty_theirs(found: Found, sheet: LorcanaSheet) -> Script:
    return sheet.idle("The cards under a card are taken from one of the opponent's, which does nothing.")


@EFFECTS(r"banish all (?!opposing)([^.]+)")
def _banish_all(found: Found, sheet: LorcanaSheet) -> Script:
    return do("discard", "all", cards(found[1], sheet), source="play")


@EFFECTS(r"banish any number of your (\w+), then draw a card for each \w+ banished this way")
def _banish_to_draw(found: Found, sheet: LorcanaSheet) -> Script:
    return do("discard", "all", cards(found[1], sheet), source="play", may=True) + do("draw", "did")


@EFFECTS(
    r"(?P<verb>return|banish|shuffle) (?:up to (?P<n>\d) )?(?P<cards>(?:another )?chosen [^.;]+?)"
    r"(?: (?:to|into) (?:their|its) player's (?:hand|deck))?"
    r"(?:(?:;|, then) (?:if you do, )?(?:that|its) player (?P<then>draws [^.]+|discards [^.]+))?"
)
def _remove_any(found: Found, sheet: LorcanaSheet) -> Script:
    if "damaged" in found["cards"]:
        require_no_own_damage(sheet)
        return sheet.idle()
    to = {"return": "hand", "banish": "graveyard", "shuffle": "deck"}[found["verb"].lower()]
    steps = do("discard", number(found["n"]), cards(found["cards"], sheet), source="play", to=to, may=True)
    return sheet.at_own_card(steps + only_if("did", effect(found["then"], sheet) if found["then"] else []))


@EFFECTS(r"ready them; they can't quest for the rest of this turn")
def _ready_the_singers(found: Found, sheet: LorcanaSheet) -> Script:
    if "sang this song, ready them" not in sheet.record.faces[0].text:
        raise NotRead
    sheet.add_topics(READIES)
    return do("choose", "all", f"{SANG} > 0") + do("untap_itself", on="it") + do("grant", '"cannot attack"', on="it")


@EFFECTS(
    r"(?:ready|choose|remove up to \d damage from) (?:(this \w+|him|her)|(all your |your )?(?:one of your )?([^.;]+?))"
    r"(?: and ready them)?((?:;|\. This character) [^.]*(?:can't quest|gain Reckless)[^.]*)?"
)
def _ready(found: Found, sheet: LorcanaSheet) -> Script:
    """Read readying, after which a card can sing or be used again. One that may not quest gets "cannot attack"."""
    if "ready" not in found[0].lower():
        raise NotRead
    if "damaged" in found[0]:
        require_no_own_damage(sheet)
        return sheet.idle()
    selector, on = both(cards(found[3], sheet), "tapped") if found[3] else TRUE, "this" if found[1] else "it"
    if not sheet.matters(EXERTS):
        return sheet.idle()
    sheet.add_topics(READIES)
    chosen = [] if found[1] else do("choose", "all" if found[2] else 1, selector, may=not found[2])
    return chosen + do("untap_itself", on=on) + do("grant", '"cannot attack"', on=on) * bool(found[4])


@EFFECTS(r"put the top card of your deck (?:facedown )?under (this \w+|him|her|them|one of your [^.]+?)(?: facedown)?")
def _put_under(found: Found, sheet: LorcanaSheet) -> Script:
    if not found[1].startswith("one"):
        return put_top_card_under(sheet, sheet.subject if found[1] == "them" else "this")
    chosen = do("choose", 1, cards(found[1].removeprefix("one of your "), sheet), may=True)
    return chosen + only_if("did", do("keep") + put_top_card_under(sheet, "that"))
