"""Read what a Lorcana action or ability does."""

import re

from pipeline.cards.text.lorcana.conditions import AMOUNTS, CONDITIONS
from pipeline.cards.text.lorcana.damage import hurt
from pipeline.cards.text.lorcana.looks import LOOKS
from pipeline.cards.text.lorcana.nouns import cards
from pipeline.cards.text.lorcana.prices import price_of
from pipeline.cards.text.lorcana.sheet import QUESTING, LorcanaSheet
from pipeline.cards.text.patterns import Found, NotRead, Phrases
from pipeline.cards.text.phrase_reader.rules import both, count, negated, plain_words
from pipeline.cards.text.phrase_reader.sheet import own_card_condition, without_defaults
from pipeline.cards.text.phrase_reader.steps import Script, do, one_of, only_if, optional, read_in_sequence

EFFECTS = Phrases[LorcanaSheet, Script]()

SO_MANY = r"(an?|one|\d+)"
_JOINS = re.compile(r"\. (?:Then,? )?|,? (?:and then|then|and),? ")
# A sentence that starts so belongs to the one before it, and is joined to it by a semicolon.
_GOES_ON = re.compile(
    r"\. (?=You may (?:reveal|put (?:one|each|it)|play it)|Put (?:the rest|one|\d |it |them "
    r"|any number of them|that card|"
    r"revealed|all revealed)|If (?:it's|you do)|Otherwise|Shuffle your deck|Then, shuffle your|(?:They|He"
    r"|She) can't quest|"
    r"That player|Its player|For the rest of this turn, they|They gain (?:Reckless|Rush)"
    r"|If that (?:item costs|character had)"
    r"|If (?:that character is named|an? \w+ character card is discarded|you returned))"
)
_THEIRS = re.compile(
    r"you may choose an opposing character[.;].*|each opponent reveals the top card.*|each opponent may draw a card|"
    r"(?:each|chosen) opponent (?:may )?(?:chooses?|reveals|discards|draws|puts)(?:(?! to draw)[^.;])*"
    r"|each player loses|in (?:your )?opponents' hands|opponents can't [^.;]*"
    r"|(?:return|put|shuffle) (?:a |all |up to \d )?(?:chosen )?opposing (?:(?!,? (?:then|and) (?!exerted))[^.;])*"
    r"|look at (?:chosen|each) opponent's hand|look at the top card of each opponent's deck"
    r"|chosen player reveals their hand"
    r"|(?:can't|doesn't) ready (?:at the start of (?:their|its)|more)[^.;]*|(?:challenge|opposing|their) ready"
    r"|\"[^\"]*challenge[^\"]*\""
    r"|for each card (?:in your \w+(?:' hands)?|(?:that was )?under \w+)|with a card under them"
    r"|\bmove [^.;]*for free|less to move|or less|that (?:have|has) a card under them|ability for free"
    r"|choose (?:up to )?\d cards from chosen opponent's discard and [^.;]*|They choose a character of theirs[^.;]*"
    r"|Whenever they challenge[^.;]*|that player puts the top card[^.;]*"
    r"|you may (?:banish|shuffle) chosen opposing character[^.;]*[.;] +(?:that|their) player.*"
    r"|each player plays with the top card[^.;]*",
    re.IGNORECASE,
)
_ACTS = re.compile(
    r"\b(?:draws?|decks?|inkwells?|hands?|less|for free|discards?|ready|under|sing|shift|play (?:him|her"
    r"|it|an?|that|this)|"
    r"banish (?:this|him|her|them|that|all (?!opposing)|any number of your|one of your"
    r"|(?:another )?chosen [\w ]+ of yours)|"
    r"exert (?:this|him|her|them|all (?!opposing))|each player|damage to (?:each (?:other )?character"
    r"|this|(?:another )?chosen "
    r"character of yours|each of)|damage counter on (?:each other|them))\b",
    re.IGNORECASE,
)
UNPAID = "A cost is not paid for an effect that touches only lore, a challenge or the opponent."
_AIMED_AWAY = "Damage and banishing that may hit either player's card are aimed at the opponent's, and do nothing."


def effect(text: str, sheet: LorcanaSheet) -> Script:
    """Return the steps of an effect, in which an "if" binds the rest of its sentence."""

    def phrase(words: str, is_last: bool) -> Script:
        is_open = re.search(r"(?:^|\. |, )(?:if|you may) [^.]*$|choose one", words, re.IGNORECASE)
        if not is_last and is_open and f"{words}." not in text:
            raise NotRead
        if re.search(r"(?:deal \d damage to|banish) (?:up to \d )?chosen (?!opposing|damaged)", words, re.IGNORECASE):
            sheet.assume(_AIMED_AWAY)
        return EFFECTS.read(words, sheet) if can_act(words) else []

    text = _GOES_ON.sub("; ", text)
    if re.search(r"(?:look at|reveal) the top [\w ]+ of chosen player's deck", text, re.IGNORECASE):
        text = re.sub(r"(?:chosen player's|their) (deck|discard)", r"your \1", text).replace("on top", "on the top")
    return read_in_sequence(text, _JOINS, phrase)


def understood_effect(text: str, sheet: LorcanaSheet) -> Script:
    return sheet.as_far_as_understood(text, lambda words: effect(words, sheet))


def can_act(text: str) -> bool:
    """Return whether the words may speak of more than lore, challenges and the opponent's cards."""
    return bool(_ACTS.search(_THEIRS.sub("", re.sub(r"\b[Ii]f [^,]*,", "", text))))


def number(word: str | None) -> str:
    return word if word and word.isdecimal() else "1"


@EFFECTS(r"(?:look at|reveal|search|name a card)\b.*")
def _look(found: Found, sheet: LorcanaSheet) -> Script:
    return LOOKS.read(found[0], sheet)


@EFFECTS(r"if ([^,]+), return (an? [^.]+ from your discard) to your hand; otherwise, put it on the top of your deck")
def _to_the_hand_or_the_top(found: Found, sheet: LorcanaSheet) -> Script:
    moves = f"return {found[2]} to your hand", f"put {found[2]} on the top of your deck"
    return only_if(CONDITIONS.read(found[1], sheet), *(effect(each, sheet) for each in moves))


@EFFECTS(r"if ([^,]+), ((?:look at|reveal) [^.]+; if it's [^.]+)")
def _look_if(found: Found, sheet: LorcanaSheet) -> Script:
    """Read a look on a condition. An "otherwise" in it belongs to the card that is seen, not to the condition."""
    return only_if(CONDITIONS.read(found[1], sheet), LOOKS.read(found[2], sheet)) or sheet.idle()


@EFFECTS(r"if ([^,]+), ((?:(?!\. ).)+?)(?:; otherwise, ([^.]+))?")
def _if(found: Found, sheet: LorcanaSheet) -> Script:
    if "Shift" in found[1]:  # a card is played in one way only, so its removal cannot be a way of its own
        sheet.is_being_played = False
    then, otherwise = effect(found[2], sheet), effect(found[3], sheet) if found[3] else []
    return only_if(CONDITIONS.read(found[1], sheet), then, otherwise) or sheet.idle()


@EFFECTS(r"([^.]+) unless (you have [^.]+)")
def _unless(found: Found, sheet: LorcanaSheet) -> Script:
    if re.search(r", then | and (?!discard)", found[1]):
        raise NotRead
    return only_if(negated(CONDITIONS.read(found[2], sheet)), effect(found[1], sheet))


@EFFECTS(r"(you may )?choose one: [•*-] (.+)")
def _choose_one(found: Found, sheet: LorcanaSheet) -> Script:
    options = [effect(each.rstrip(". "), sheet) for each in re.split(r" [•*-] ", found[2])]
    return one_of([*options, []] if found[1] else options)


@EFFECTS(r"(you may )?([^.;]+?)(?: to (?!your|their|its|an?other|chosen|\d|all)|; if you do, )((?:(?!\. ).)+)")
def _in_exchange(found: Found, sheet: LorcanaSheet) -> Script:
    then = effect(found[3], sheet)
    if found[1] and not then and re.match(r"deal \d damage|choose and discard any|put up to", found[2]):
        return sheet.idle(UNPAID)
    price = price_of(found[2], sheet)
    if found[1] and not then and not price.is_a_gain:
        return sheet.idle(UNPAID)
    steps = [*price.steps, *then]
    return (
        optional(steps, both(price.possible, own_card_condition(then))) if found[1] else only_if(price.possible, steps)
    )


@EFFECTS(r"(?:you|each player) may ((?:(?!\. ).)+?)(?:; if you do, ([^.]+))?")
def _may(found: Found, sheet: LorcanaSheet) -> Script:
    if (found[2] or "").startswith("its player"):
        return effect(f"{found[1]}; {found[2]}", sheet)
    steps, then = effect(found[1], sheet), effect(found[2], sheet) if found[2] else []
    if then and steps and "under one of your" in found[1]:
        # The later steps all depend on the choice of a card, and so must `then`.
        return steps + [line._replace(when=both(steps[-1].when, line.when)) for line in then]
    if then and (not steps or steps[0].verb not in ("draw", "mill")):
        raise NotRead
    if not then and steps and ("may=true" in steps[0].arguments or steps[0].verb in ("look", "scry")):
        return steps
    return optional(steps + then) or sheet.idle()


@EFFECTS(rf"(?:you |each player |chosen player )?draws? {SO_MANY} cards?(?: for each ([^.,]+)| and gains? \d lore)?")
def _draw(found: Found, sheet: LorcanaSheet) -> Script:
    each = AMOUNTS.read(found[2], sheet) if found[2] else "1"
    n = number(found[1]) if each == "1" else each if number(found[1]) == "1" else f"{found[1]} * {each}"
    return sheet.idle() if each == "0" else do("draw", n)


@EFFECTS(r"for each ([^.,]+), draw a card(?: and gain 1 lore)?")
def _for_each_draw(found: Found, sheet: LorcanaSheet) -> Script:
    return effect(f"draw a card for each {found[1]}", sheet)


@EFFECTS(r"draw a card for each ([^.,]+), then choose and discard that many cards")
def _draw_and_discard(found: Found, sheet: LorcanaSheet) -> Script:
    return do("draw", AMOUNTS.read(found[1], sheet)) + do("discard", "did")


@EFFECTS(
    r"(?:each player with fewer than \d cards in their hand )?draws? until (?:you"
    r"|they) have (\d)(?: cards in your hand)?"
)
def _draw_until(found: Found, sheet: LorcanaSheet) -> Script:
    return do("draw_until", found[1])


@EFFECTS(rf"(?:each player )?(?:chooses? and discards? {SO_MANY} cards?|discards? {SO_MANY} cards? (at random))")
def _discard(found: Found, sheet: LorcanaSheet) -> Script:
    return do("discard", number(found[1] or found[2]), random=bool(found[3]))


@EFFECTS(r"choose and discard any number of cards, then draw that many cards")
def _rummage(found: Found, sheet: LorcanaSheet) -> Script:
    return do("discard", "all", may=True) + do("draw", "did")


@EFFECTS(r"(?:each player )?discards? (?:your|their) hand")
def _discard_all(found: Found, sheet: LorcanaSheet) -> Script:
    return do("discard", "all")


@EFFECTS(
    r"if they have more than (\d) cards in their hand, they choose and discard cards until they have \1\. "
    r"If they have fewer than \1 cards in their hand, they draw until they have \1"
)
def _even_out(found: Found, sheet: LorcanaSheet) -> Script:
    return do("discard", f"in_hand() - {found[1]}") + do("draw_until", found[1])


@EFFECTS(r"choose any number of players\. They discard their hands and draw (\d) cards each")
def _wheel(found: Found, sheet: LorcanaSheet) -> Script:
    return optional(do("discard", "all") + do("draw", found[1]))


@EFFECTS(
    rf"put (?:{SO_MANY} cards? from|all the cards in) your hand on the (top|bottom) of your deck(?: in any order)?"
)
def _put_back(found: Found, sheet: LorcanaSheet) -> Script:
    return do("discard", number(found[1]) if found[1] else "all", to="top" if found[2] == "top" else "under")


@EFFECTS(r"put the top (?:card|(\d) cards) of your deck into your discard")
def _mill(found: Found, sheet: LorcanaSheet) -> Script:
    return do("mill", number(found[1]))


@EFFECTS(r"(?:you )?pay (\d) (?:⬡ )?less for the next ([^.]+) you play this turn")
def _next_costs_less(found: Found, sheet: LorcanaSheet) -> Script:
    return sheet.next_costs_less(plain_words(found[2]), cards(found[2], sheet), int(found[1]))


@EFFECTS(
    r"count the number of characters you have in play\. You pay that amount of ⬡ less for the next (\w+) "
    r"you play this turn"
)
def _next_costs_less_for_each(found: Found, sheet: LorcanaSheet) -> Script:
    once = sheet.next_costs_less(found[1], cards(found[1], sheet), 1)
    return [line._replace(arguments=(count("in_play", '"character"'), *line.arguments[1:])) for line in once]


@EFFECTS(r"for the rest of this turn, whenever one of your (\w+) quests, ([^.]+)")
def _when_they_quest(found: Found, sheet: LorcanaSheet) -> Script:
    sheet.add_topics(QUESTING)
    trigger = without_defaults({"event": "quests", "of": cards(found[1], sheet), "does": effect(found[2], sheet)})
    return sheet.note_for_the_turn(sheet.record.name, triggers=[trigger])


@EFFECTS(r"deal (\d) damage to (?:this character|((?:another )?chosen character of yours))")
def _damage_own(found: Found, sheet: LorcanaSheet) -> Script:
    return [*price_of(found[0], sheet).steps] if found[2] else hurt(sheet, found[1], "this")


@EFFECTS(r"exert chosen opposing [^.]+\. Then, you may play [^.]+ the exerted character's cost for free")
def _needs_their_character(found: Found, sheet: LorcanaSheet) -> Script:
    return sheet.idle()


@EFFECTS(
    r"each player shuffles their deck and then reveals the top card\. Each player who reveals (an? [^.]+) may play "
    r"(that \w+) for free; otherwise, put the revealed cards on the bottom of their player's deck"
)
def _all_reveal(found: Found, sheet: LorcanaSheet) -> Script:
    own = f"if it's {found[1]}, you may play {found[2]} for free; otherwise, put it on the bottom"
    return do("shuffle") + LOOKS.read(f"reveal the top card of your deck; {own}", sheet)
