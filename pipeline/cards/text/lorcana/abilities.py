"""Read when a Lorcana ability acts: as its card is played, as a use, as a trigger, or all the time."""

import re

from pipeline.cards.text.lorcana.conditions import CONDITIONS
from pipeline.cards.text.lorcana.damage import note_damage, require_no_own_damage
from pipeline.cards.text.lorcana.effects import can_act, understood_effect
from pipeline.cards.text.lorcana.events import EVENTS, THIS
from pipeline.cards.text.lorcana.keywords import read_keywords
from pipeline.cards.text.lorcana.printed import text_of
from pipeline.cards.text.lorcana.sheet import (
    EXERTED,
    EXERTS,
    QUESTING,
    READIES,
    LorcanaSheet,
)
from pipeline.cards.text.lorcana.standing import STANDING
from pipeline.cards.text.lorcana.uses import add_use
from pipeline.cards.text.phrase_reader.rules import TRUE, both
from pipeline.cards.text.phrase_reader.steps import do, only_if

_USE = re.compile(r"(?P<costs>[^.\"—]+?) (?:—|-) (?P<does>.+)")
_TRIGGER = re.compile(
    r"(?P<turn>(?:Once )?during your turn, |Once per turn, )?(?P<events>(?:when|whenever|at the) [^,]+), (?P<does>.+)",
    re.IGNORECASE,
)
_NEEDS_OPPONENT = re.compile(
    r"During (?:an opponent's|opponents') turns?|(?:[^,]*, )?when(?:ever)? (?:(?! and when)[^,])*(?:challeng|opponent "
    r"(?:plays|chooses)|opposing|opponents')(?![^,]* and when)|Opposing|[^,]*, (?:opponents can't"
    r"|opposing|each opposing|"
    r"cards enter opponents')|Whenever an opponent draws [^,]*, if it's the second|"
    r"At the end of each opponent's turn|You may (?:only )?have|Characters with cost",
    re.IGNORECASE,
)
_IS_STANDING = re.compile(r"this card is in your discard|play that song again|you ready this character, you may")
_HARMS = re.compile(r"can't (?:play this|ready|exert)|Skip|^At the \w+ of|^When you play[^,]*, (?!you may|if)")
_NO_LORE = "A character quests only where that draws, inks or readies something. Lore is not counted."


def read_card(sheet: LorcanaSheet) -> None:
    text = text_of(sheet.record)
    note_damage(sheet)
    for ability in text.abilities:
        sheet.subject = "this"
        with sheet.ability(f"{ability}.", may_harm=bool(_HARMS.search(ability))):
            _read(ability, sheet)
    if any("can't play this" in each for each in sheet.found.unread):
        sheet.found.keys, sheet.found.is_read = {}, False
        return
    read_keywords(sheet)
    _add_quest(sheet)


def _read(text: str, sheet: LorcanaSheet) -> None:
    if sheet.kind == "action":
        return _read_action(text, sheet)
    if _NEEDS_OPPONENT.match(text):
        return None
    if (found := _TRIGGER.fullmatch(text)) and not _IS_STANDING.search(text):
        events = re.split(r" and (?=when|at the)", found["events"])
        for event in events if can_act(found["does"]) else ():
            _read_trigger(event, found["does"], (found["turn"] or "").startswith("Once"), sheet)
        return None
    if found := _USE.fullmatch(text):
        return add_use(found["costs"], found["does"], sheet)
    return STANDING.read(text, sheet)


def _read_action(text: str, sheet: LorcanaSheet) -> None:
    if found := re.fullmatch(
        r"([^.]*(?:less to play this action|play this card for free|play this action unless)[^.]*)\. (.+)", text
    ):
        STANDING.read(found[1], sheet)
        text = found[2]
    sheet.is_being_played = True
    if steps := understood_effect(text, sheet):
        sheet.set_does(steps)


def _read_trigger(event: str, does: str, once: bool, sheet: LorcanaSheet) -> None:
    event = re.sub(r"^when(?:ever)? ", "", event, flags=re.IGNORECASE)
    if re.search(r"challeng|opposing", event):
        return
    if re.match(r"you remove .*damage", event):
        require_no_own_damage(sheet)
        sheet.idle()
        return
    sheet.is_being_played = bool(re.fullmatch(f"you play {THIS}", event))
    quests = re.fullmatch(f"{THIS} quests", event)
    keys = {} if sheet.is_being_played or quests else EVENTS.read(event, sheet)
    sheet.subject = "that" if keys.get("of") else "this"
    if once and (found := re.fullmatch(r"if ([^,]+), ([^.]+)", does)):  # a time that it fails is not its one time
        keys["when"], does = both(keys.get("when", TRUE), CONDITIONS.read(found[1], sheet)), found[2]
    is_played = sheet.is_being_played
    if not (steps := understood_effect(does, sheet)):
        return
    if is_played:
        sheet.set_does(steps)
    elif quests:
        sheet.found.on_exerting.append((TRUE, steps))
    else:
        sheet.add_topics(*filter(None, [keys.pop("topic", "")]))
        sheet.add("triggers", **keys, once=once, does=steps)


def _add_quest(sheet: LorcanaSheet) -> None:
    """Add questing as a use that exerts the character, but only where something comes of it."""
    text, parts = text_of(sheet.record), sheet.found.on_exerting
    if sheet.kind != "character" or not (parts or any(map(sheet.matters, (QUESTING, EXERTED, sheet.own_exerting)))):
        return
    if "Reckless" in text.keywords or any(
        re.match(r"This character can't (?:\w+ or )?quest", each) for each in text.abilities
    ):
        sheet.found.unread += [f"{each}." for each in text.abilities if parts and re.search("can't .*quest", each)]
        return
    sheet.add_topics(EXERTS)
    sheet.assume(_NO_LORE)
    steps = [line for part in parts for line in only_if(*part)] + do("signal", '"quests"') * sheet.matters(QUESTING)
    when, was_read = (
        both(sheet.is_dry, 'not keyword("cannot attack")' if sheet.matters(READIES) else TRUE),
        sheet.found.is_read,
    )
    sheet.add("uses", name="quest", taps=True, repeats=True, when=when, does=steps)
    sheet.found.is_read = was_read or bool(parts)
