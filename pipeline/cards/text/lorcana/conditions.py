"""Read what follows "if" on a Lorcana card as a rule, and what follows "for each" as a number."""

from pipeline.cards.text.lorcana.damage import is_undamaged, require_no_own_damage
from pipeline.cards.text.lorcana.ink import GOT_A_CARD, inkwell
from pipeline.cards.text.lorcana.nouns import cards
from pipeline.cards.text.lorcana.sheet import CARDS_UNDER, DISCARD_PILE, TUCKED_NOW, TUCKS, LorcanaSheet
from pipeline.cards.text.patterns import Found, Phrases
from pipeline.cards.text.phrase_reader.rules import FALSE, TRUE, both, bounded, called, count, negated

CONDITIONS = Phrases[LorcanaSheet, str]()
AMOUNTS = Phrases[LorcanaSheet, str]()
SANG = 'counters("sang")'  # a character has one while the song that it sang asks about its singers
_SINGERS = count("in_play", f"{SANG} > 0")
_THIS = r"(?:this character|him|her|it|them)"


def _counting(place: str, sheet: LorcanaSheet) -> str:
    if "discard" not in place:
        return "in_play"
    sheet.add_topics(DISCARD_PILE)
    return "in_graveyard"


def cards_under(sheet: LorcanaSheet) -> str:
    sheet.add_topics(CARDS_UNDER)
    return 'total("this", counters("under"))' if sheet.matters(TUCKS) else "0"


@CONDITIONS(r"you have (\d+) or more cards in your hand|you have (?:fewer than (\d+)|no) cards in your hand")
def _hand(found: Found, sheet: LorcanaSheet) -> str:
    return f"in_hand() >= {found[1]}" if found[1] else f"in_hand() < {found[2] or 1}"


@CONDITIONS(r"you have characters named (\w+) and (\w+) in play")
def _two_names(found: Found, sheet: LorcanaSheet) -> str:
    return both(*(count("in_play", called(name)) for name in found.groups()))


@CONDITIONS(r"you have (an? .+) and (an? .+) in play")
def _two_cards(found: Found, sheet: LorcanaSheet) -> str:
    return both(*(count("in_play", cards(words, sheet)) for words in found.groups()))


@CONDITIONS(r"you don't have (an? .+) in play")
def _have_none(found: Found, sheet: LorcanaSheet) -> str:
    return negated(count("in_play", cards(found[1], sheet)))


@CONDITIONS(r"you have a character in play with (\d) or more")
def _have_strength(found: Found, sheet: LorcanaSheet) -> str:
    """Read a condition on strength from data that leaves its sign out."""
    return CONDITIONS.read(f"{found[0].removesuffix(' or more')} ¤ or more", sheet)


@CONDITIONS(r"you have (?:(\d+) or more )?(.+?) (in play|in your discard)( with .+)?")
def _have(found: Found, sheet: LorcanaSheet) -> str:
    word = _counting(found[3], sheet)
    return bounded(count(word, cards(found[2] + (found[4] or ""), sheet)), found[1] or 1, "more")


@CONDITIONS(r"you(?:'ve| have)? played (?:(\d) or more |(another) )?(.+) this turn")
def _played(found: Found, sheet: LorcanaSheet) -> str:
    if found[2]:  # a character that was shifted this turn can quest, and has been played itself
        return f"{count('this_turn', cards(found[3], sheet))} > just_entered"
    return bounded(count("this_turn", cards(found[3], sheet)), found[1] or 1, "more")


@CONDITIONS(rf"you used Shift to play {_THIS}")
def _shifted(found: Found, sheet: LorcanaSheet) -> str:
    return 'paid("shift")' if sheet.subject == "this" else 'total("that", paid("shift"))'


@CONDITIONS(r"(\d) or more cards were put into your discard this turn")
def _buried(found: Found, sheet: LorcanaSheet) -> str:
    sheet.add_topics(DISCARD_PILE)
    return f"buried_now() >= {found[1]}"


@CONDITIONS(r"(?:one of your (.+)|(an? character.*)) was banished this turn")
def _banished(found: Found, sheet: LorcanaSheet) -> str:
    sheet.add_topics(DISCARD_PILE)
    return count("died_now", cards(found[1] or found[2], sheet))


@CONDITIONS(rf"there's a card under {_THIS}|(?:this character has|s?he had) a card under {_THIS}")
def _has_card_under(found: Found, sheet: LorcanaSheet) -> str:
    return bounded(cards_under(sheet), 1, "more")


@CONDITIONS(r"you've put a card under (?:him|her) this turn")
def _was_boosted(found: Found, sheet: LorcanaSheet) -> str:
    sheet.add_topics(TUCKED_NOW)
    return f'keyword("{GOT_A_CARD}")'


@CONDITIONS(r"this character is exerted")
def _is_exerted(found: Found, sheet: LorcanaSheet) -> str:
    sheet.add_topics(sheet.own_exerting)
    return "tapped"


@CONDITIONS(
    r"(?:this character|s?he) has no damage|(you have a character in play with damage|you removed damage this way)"
)
def _undamaged(found: Found, sheet: LorcanaSheet) -> str:
    if not found[1]:
        return is_undamaged(sheet)
    require_no_own_damage(sheet)
    return FALSE


@CONDITIONS(r"this is your first turn and you're not the first player")
def _second_seat(found: Found, sheet: LorcanaSheet) -> str:
    return "turn == 1 and player == 2"


@CONDITIONS(r"(?:(none) of your characters|a character of yours) challenged this turn")
def _challenged(found: Found, sheet: LorcanaSheet) -> str:
    return TRUE if found[1] else FALSE


@CONDITIONS(r"you didn't play (an? .+) this turn")
def _not_played(found: Found, sheet: LorcanaSheet) -> str:
    return f"not {count('this_turn', cards(found[1], sheet))}"


@CONDITIONS(
    r"an opposing character (?:was|took) [\w ]+ this turn|"
    r"an opponent has (?:an exerted character in play|more characters in play than you)"
)
def _their_characters(found: Found, sheet: LorcanaSheet) -> str:
    return FALSE


@CONDITIONS(r"an opponent has more cards in their inkwell than you")
def _behind_on_ink(found: Found, sheet: LorcanaSheet) -> str:
    sheet.assume("The opponent inks one card on each of its turns.")
    return f"{inkwell(sheet)} + 2 < turn + player"


@CONDITIONS(r"(\d) or more characters sang this song")
def _many_sang(found: Found, sheet: LorcanaSheet) -> str:
    return f"{_SINGERS} >= {found[1]}"


@CONDITIONS(r"(.+) and (you .+)")
def _both(found: Found, sheet: LorcanaSheet) -> str:
    return both(*(CONDITIONS.read(each, sheet) for each in found.groups()))


@AMOUNTS(r"character that sang this song")
def _singers(found: Found, sheet: LorcanaSheet) -> str:
    return _SINGERS


@AMOUNTS(r"card in your inkwell")
def _ink(found: Found, sheet: LorcanaSheet) -> str:
    return inkwell(sheet)


@AMOUNTS(r"1 lore lost this way")
def _their_lore(found: Found, sheet: LorcanaSheet) -> str:
    sheet.assume("The opponent has no lore to lose.")
    return "0"


@AMOUNTS(r"(?:.*opposing character.*|exerted character opponents have in play)")
def _of_theirs(found: Found, sheet: LorcanaSheet) -> str:
    return "0"


@AMOUNTS(r"1 damage removed this way|damaged character you have in play|damage counter moved this way")
def _damage(found: Found, sheet: LorcanaSheet) -> str:
    require_no_own_damage(sheet)
    return "0"


@AMOUNTS(r"(.+?) (?:you have )?in (play|your discard)")
def _each(found: Found, sheet: LorcanaSheet) -> str:
    return count(_counting(found[2], sheet), cards(found[1], sheet))
