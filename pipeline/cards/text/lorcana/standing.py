"""Read the Lorcana abilities that have neither a dash nor a plain trigger."""

import re

from pipeline.cards.text.lorcana.conditions import AMOUNTS, CONDITIONS
from pipeline.cards.text.lorcana.effects import can_act, effect
from pipeline.cards.text.lorcana.keywords import gain_singer
from pipeline.cards.text.lorcana.nouns import cards
from pipeline.cards.text.lorcana.offers import then_under
from pipeline.cards.text.lorcana.prices import price_of
from pipeline.cards.text.lorcana.sheet import (
    DISCARD_PILE,
    READIES,
    SINGING,
    LorcanaSheet,
)
from pipeline.cards.text.lorcana.uses import add_use, use_keys
from pipeline.cards.text.patterns import Found, NotRead, Phrases
from pipeline.cards.text.phrase_reader.rules import FALSE, TRUE, as_number, both, negated
from pipeline.cards.text.phrase_reader.sheet import without_defaults
from pipeline.cards.text.phrase_reader.steps import do, only_if, optional

STANDING = Phrases[LorcanaSheet, None]()


@STANDING(r"(?:(?:If|While) ([^,]+), |For each ([^,]+), )?you pay (\d) ⬡ less to play (.+)")
def _discount(found: Found, sheet: LorcanaSheet) -> None:
    holds = CONDITIONS.read(found[1], sheet) if found[1] else TRUE
    less = f"{found[3]} * {AMOUNTS.read(found[2], sheet)}" if found[2] else found[3]
    if re.fullmatch(r"this character using \w+ Shift ability", found[4]):
        less = f'{less} * paid("shift")'
    elif not re.fullmatch(r"this \w+", found[4]):
        sheet.add("discounts", of=cards(found[4], sheet), by=less, when=holds)
        return
    sheet.idle()
    if holds != FALSE and not less.endswith("* 0"):
        less = less if holds == TRUE else f"{less} * {as_number(holds)}"
        sheet.found.keys["cheaper"] = " + ".join(filter(None, [sheet.found.keys.get("cheaper"), less]))


@STANDING(r"(?:During your turn, )?(?:if ([^,]+), )?you (?:may|can) play this \w+ for free(?: if (.+))?")
def _free_if(found: Found, sheet: LorcanaSheet) -> None:
    sheet.add("ways", name="free", cost="0", when=CONDITIONS.read(found[1] or found[2] or "", sheet))


@STANDING(r"(?:During your turn, )?you may (.+) to play this \w+ for free")
def _free_for(found: Found, sheet: LorcanaSheet) -> None:
    sheet.add("ways", name="free", cost="0", price=price_of(found[1], sheet).steps)


@STANDING(r"You can't play this \w+ unless (.+)")
def _only_if(found: Found, sheet: LorcanaSheet) -> None:
    sheet.found.keys["when"] = CONDITIONS.read(found[1], sheet)
    sheet.idle()


@STANDING(r"This \w+ enters play exerted(?: unless (.+))?")
def _enters_exerted(found: Found, sheet: LorcanaSheet) -> None:
    sheet.found.keys["tapped"] = negated(CONDITIONS.read(found[1], sheet)) if found[1] else TRUE
    sheet.idle()


@STANDING(r"If ([^,]+), this character can't ready")
def _may_stay_exerted(found: Found, sheet: LorcanaSheet) -> None:
    if sheet.matters(READIES):
        sheet.leave_unread("Another card's effect readies it all the same.", may_harm=True)
    sheet.found.keys["stays_tapped"] = True
    sheet.add(
        "triggers",
        event="upkeep",
        when=both("tapped", negated(CONDITIONS.read(found[1], sheet))),
        does=do("untap_itself"),
    )


@STANDING(r"Your (other )?(characters[^\"]*) gain \"([^\"—]+) — ([^\"]+?)\.?\"")
def _grants(found: Found, sheet: LorcanaSheet) -> None:
    """Read the granting of an ability.

    Where only the others gain it, this card is left out by name, and so are its copies.
    """
    if steps := effect(found[4], sheet):
        whose = both(cards(found[2], sheet), negated(f'"{sheet.record.name}"') if found[1] else TRUE)
        sheet.add("grants", of=whose, use=without_defaults(use_keys(found[3], steps, "character", sheet)))


@STANDING(
    r"At the start of your turn, if this card is in your discard, you may (?:play \w+|(.+) to play this character for "
    r"free) and s?he enters play exerted"
)
def _comes_back(found: Found, sheet: LorcanaSheet) -> None:
    sheet.add_topics(DISCARD_PILE)
    sheet.found.keys["tapped"] = 'came_from("graveyard")'
    steps = do("permit", on="this", until="now", free=bool(found[1]))
    if found[1]:
        price = price_of(found[1], sheet)
        steps = optional([*price.steps, *steps], price.possible)
    sheet.add("triggers", event="upkeep", zone="graveyard", does=steps)


@STANDING(r"This character (enters play exerted and )?can't ready at the start of your turn")
def _stays_exerted(found: Found, sheet: LorcanaSheet) -> None:
    sheet.found.keys |= {"stays_tapped": True} | ({"tapped": TRUE} if found[1] else {})
    sheet.idle()


@STANDING(r"This character (?:can't ⟳ to sing songs|also counts as being named .+ for Shift)|.* had any name")
def _trait(found: Found, sheet: LorcanaSheet) -> None:
    """Accept a line that `has_trait` reads, for the songs and the cards with Shift that ask about it."""
    sheet.idle()


@STANDING(r"(?:Once d|D)uring your turn, (?:you may )?(put an additional card .+|you pay .+ this turn)")
def _once_a_turn(found: Found, sheet: LorcanaSheet) -> None:
    sheet.add("uses", when='in_hand("inkable")' if "card" in found[1] else TRUE, does=effect(found[1], sheet))


@STANDING(r"Once during your turn, you may (choose and discard a card) to (.+)")
def _for_a_card_once_a_turn(found: Found, sheet: LorcanaSheet) -> None:
    add_use(found[1], found[2], sheet, repeats=False)


@STANDING(r"While ([^,]+), this character gains Singer (\d+)")
def _sings_if(found: Found, sheet: LorcanaSheet) -> None:
    gain_singer(sheet, int(found[2]), CONDITIONS.read(found[1], sheet))


@STANDING(r"You may play (\w+ named \w+) for free")
def _others_are_free(found: Found, sheet: LorcanaSheet) -> None:
    sheet.add("discounts", of=cards(found[1], sheet), by=99)


@STANDING(r"During each opponent's turn, whenever they draw a card while this character is exerted, (.+)")
def _when_they_draw(found: Found, sheet: LorcanaSheet) -> None:
    """Read a trigger on the opponent's draw. An emblem carries it from the end of this turn to the next one."""
    sheet.assume("The opponent draws one card a turn.")
    later = without_defaults({"event": "upkeep", "does": effect(found[1], sheet)})
    noting = sheet.note_for_the_turn(f"{sheet.record.name} saw the opponent draw", triggers=[later])
    sheet.add("triggers", event="end", when=CONDITIONS.read("this character is exerted", sheet), does=noting)


@STANDING(r"Once during your turn, whenever you ready this character, (.+)")
def _when_readied(found: Found, sheet: LorcanaSheet) -> None:
    """Read a trigger on being readied. The engine has no such event, so the card readies itself as the turn starts."""
    is_exerted = CONDITIONS.read("this character is exerted", sheet)
    sheet.found.keys["stays_tapped"] = True
    sheet.add("triggers", event="upkeep", when=is_exerted, does=do("untap_itself") + effect(found[1], sheet))
    if sheet.matters(READIES):
        sheet.leave_unread("Being readied by an effect.")


@STANDING(
    r"Whenever this character sings a song, you may play that song again from your discard for free, then put it on "
    r"the bottom of your deck"
)
def _sings_twice(found: Found, sheet: LorcanaSheet) -> None:
    """Read the replaying of a song.

    One trigger records that this character sang, and another finds the song as it reaches the discard.
    """
    sheet.add_topics(SINGING)
    sheet.add("triggers", event="sings", does=do("add_counters", 1, '"encore"'))
    again = do("remove_counters", 1, '"encore"') + then_under(sheet) + do("permit", on="that", until="now", free=True)
    sheet.add("triggers", event="buried", of='"song" and was_cast', does=only_if('counters("encore")', again))


@STANDING(r"Once per turn, you may pay (\d) ⬡ to (.+)")
def _paid_once_a_turn(found: Found, sheet: LorcanaSheet) -> None:
    if steps := effect(found[2], sheet):
        sheet.add("uses", cost=found[1], does=steps)


@STANDING(r"(If you used Shift to play this character, .+) when s?he enters play")
def _as_it_is_shifted(found: Found, sheet: LorcanaSheet) -> None:
    sheet.set_does(effect(found[1], sheet))


@STANDING(r"(?:(?:While|As long as|During your turn, (?:if|while)) [^,]+, )?(?:whenever [^,]+, )?(.+)")
def _anything_else(found: Found, sheet: LorcanaSheet) -> None:
    if can_act(found[1]) or re.search(
        r"more to play|Singer|Draw step|exerted(?: unless|$)|count as", found[1].replace("may enter play exerted", "")
    ):
        raise NotRead
