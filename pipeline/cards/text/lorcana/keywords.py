"""Lorcana's other ways to play a card, which are singing and Shift, and Boost."""

import re

from pipeline.cards.text.lorcana.conditions import SANG
from pipeline.cards.text.lorcana.ink import not_ink, put_top_card_under
from pipeline.cards.text.lorcana.nouns import cards
from pipeline.cards.text.lorcana.printed import names_of, text_of
from pipeline.cards.text.lorcana.sheet import (
    CARDS_UNDER,
    EXERTS,
    SHIFTS,
    SINGING,
    TUCKED_NOW,
    TUCKING,
    TUCKS,
    LorcanaSheet,
)
from pipeline.cards.text.phrase_reader.rules import TRUE, both, called, count, either, of_type, plain_words
from pipeline.cards.text.phrase_reader.sheet import OWN_CARD
from pipeline.cards.text.phrase_reader.steps import Script, do, script_text

_VOICE = "voice"  # followed by how much a card's Singer adds to its cost
_GAINED = "gains Singer "  # followed by the number, how much that adds, and the card's name
_ONE_WAY = "Removal can be aimed at your own card only if its card is paid for with ink, and not sung or shifted."
_COVERED = "A character that another is shifted onto is out of the game: it no longer counts as played or in play."


def read_keywords(sheet: LorcanaSheet) -> None:
    """Add singing, Shift and Boost. Call this after the card's own steps are read, since Sing Together copies them."""
    keywords, cost = text_of(sheet.record).keywords, int(sheet.record.cost or 0)
    if _asks_who_sang(sheet):
        sheet.set_does(do("choose", "all", f"{SANG} > 0") + do("remove_counters", 1, '"sang"', on="it"))
    if "song" in sheet.record.facts["tags"]:
        _add_singing(sheet, cost)
    for keyword in keywords:
        with sheet.ability(keyword):
            _read(keyword, sheet)
    ways = {way["name"] for way in sheet.found.keys.get("ways", ())}
    if OWN_CARD in ways and ways & {"sing", "sing together", "shift"}:
        sheet.assume(_ONE_WAY)


def _read(keyword: str, sheet: LorcanaSheet) -> None:
    if found := re.fullmatch(r"(\w+ )?Shift(?: (\d+).*|: Discard (?:(\d) )?(.+))", keyword):
        price = do("discard", found[3] or 1, cards(found[4], sheet)) if found[4] else []
        _add_shift(sheet, found[2] or "0", price, (found[1] or "").strip())
    elif found := re.fullmatch(r"Sing Together (\d+)", keyword):
        _add_singing_together(sheet, int(found[1]))
    elif found := re.fullmatch(r"Singer (\d+)", keyword):
        sheet.add_topics(f"{_VOICE} {int(found[1]) - int(sheet.record.cost or 0)}")
        sheet.idle()
    elif found := re.match(r"Boost (\d)", keyword):
        steps = put_top_card_under(sheet, "this")
        sheet.idle()
        if any(map(sheet.matters, (CARDS_UNDER, TUCKING, TUCKED_NOW))):
            sheet.add("uses", name="boost", cost=found[1], does=steps)


def _asks_who_sang(sheet: LorcanaSheet) -> bool:
    return SANG in sheet.found.keys.get("does", "")


def gain_singer(sheet: LorcanaSheet, voice: int, when: str) -> None:
    """Give the card Singer while a rule holds. The keyword reach, which does nothing in this game, stands for it."""
    sheet.add_topics(f"{_GAINED}{voice} {voice - int(sheet.record.cost or 0)} {sheet.record.name}")
    sheet.add("boosts", of="is_this", keywords=["reach"], when=when)


def _gained_voices(sheet: LorcanaSheet) -> list[tuple[int, str, str]]:
    """Return each Singer that a card of the deck can gain, how much it adds, and the selector for one that has it."""
    topics = [topic.removeprefix(_GAINED).split(" ", 2) for topic in sheet.topics_like(_GAINED)]
    return [(int(voice), more, f'"{name}" and keyword("reach")') for voice, more, name in topics]


def _singers(sheet: LorcanaSheet) -> str:
    sheet.add_topics(EXERTS)
    return both('"character"', 'not "voiceless"', "not tapped", sheet.is_dry)


def _sings(sheet: LorcanaSheet, singer: str) -> Script:
    noted = do("add_counters", 1, '"sang"', on="it") * _asks_who_sang(sheet)
    return (
        do("choose", 1, singer) + do("tap", on="it") + noted + do("signal", '"sings"', on="it") * sheet.matters(SINGING)
    )


def _add_singing(sheet: LorcanaSheet, cost: int) -> None:
    gained = [selector for voice, _, selector in _gained_voices(sheet) if voice >= cost]
    singer = both(_singers(sheet), either(f"cost >= {cost}", f'"singer {cost}"', *gained))
    sheet.add("ways", name="sing", cost="0", when=sheet.found.keys.get("when"), price=_sings(sheet, singer))


def _add_singing_together(sheet: LorcanaSheet, needed: int) -> None:
    """Add Sing Together as a way to play the song. Singers are exerted one by one, until their costs are enough."""

    def voices(group: str, selector: str) -> str:
        more = [n for n in range(1, 10) if sheet.matters(f"{_VOICE} {n}")]
        parts = [f'{n} * total("{group}", {selector}, "{_VOICE} {n}")' for n in more]
        parts += [f'{n} * total("{group}", {both(selector, has)}, 1)' for _, n, has in _gained_voices(sheet)]
        return " + ".join([f'total("{group}", {selector}, cost)', *parts])

    singers, singer, so_far = _singers(sheet), '"character"', 'memo("voices")'
    steps = _sings(sheet, singers) + do("remember", f"{so_far} + {voices('it', singer)}", '"voices"')
    steps += do("repeat", when=both(f"{so_far} < {needed}", count("in_play", singers)))
    does = "; ".join(filter(None, [script_text(steps), sheet.found.keys.get("does")]))
    when = both(f"{voices('play', singers)} >= {needed}", sheet.found.keys.get("when", TRUE))
    sheet.found.keys.setdefault("ways", []).append({"name": "sing together", "cost": "0", "when": when, "does": does})


def _add_shift(sheet: LorcanaSheet, cost: str, price: Script, onto: str) -> None:
    """Add Shift as a way to play the card.

    The new card is as dry and as exerted as the one under it. That one is marked, so that it does not count as leaving
    play.
    """
    sheet.add_topics(SHIFTS, TUCKS)
    sheet.assume(_COVERED)
    names = names_of(sheet.record)
    names += re.split(r",? (?:&|'n') |, ", names[0])
    named = either(*map(called, names), f'"shiftable {plain_words(names[0])}"')
    base = both('"character"', {"": named, "Universal": TRUE}.get(onto) or of_type(onto))
    price = price + do("choose", 1, base) + do("grant", '"haste"', when=f'total("it", {sheet.is_dry}, 1)')
    price += do("tap", when='total("it", tapped)')
    price += do("add_counters", '1 + total("it", counters("under"))', '"under"') * sheet.matters(CARDS_UNDER)
    price += do("grant", '"marked"', on="it") + do("move", to="exile", on="it") + not_ink(sheet)
    sheet.add("ways", name="shift", cost=cost, when=sheet.found.keys.get("when"), price=price)
