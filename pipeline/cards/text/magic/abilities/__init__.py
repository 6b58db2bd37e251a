"""Read the lines of one face into a draft. Each ability is taken whole or left among the unread."""

import re
from collections.abc import Callable
from functools import partial

from pipeline.cards.data.magic import BASIC_LANDS
from pipeline.cards.data.record import Face
from pipeline.cards.text.magic import lines
from pipeline.cards.text.magic.abilities import activated, casting, entering, sagas, static, triggered
from pipeline.cards.text.magic.abilities.draft import LINES, Draft
from pipeline.cards.text.magic.abilities.spells import read_spell
from pipeline.cards.text.magic.context import Context, NotUnderstoodError
from pipeline.language.cost import Cost

# Importing these modules registers their lines.
__all__ = ["activated", "casting", "entering", "read_lines", "sagas", "static", "triggered"]

_NO_INSTRUCTION = re.compile(r"When|~ costs|As an add|.* rather than pay")


def read_lines(face: Face, context: Context) -> Draft:
    draft = Draft(face, context, lines.abilities(face))
    draft.mana = [Cost.parse(letter) for name, letter in BASIC_LANDS.items() if name in draft.types]
    instructions: list[str] = []
    for position, line in enumerate(draft.lines):
        if lines.locks_the_rest(line):
            draft.left += draft.lines[position:]
            break
        readers = (partial(reader, found) for pattern, reader in LINES if (found := pattern.fullmatch(line)))
        if read := next(filter(None, (_attempt(draft, line, reader) for reader in readers)), None):
            draft = read
        else:
            (instructions if draft.is_spell and _is_instruction(line) else draft.left).append(line)
    text = " ".join(instructions)
    if any(map(lines.bears, instructions)) and (read := _attempt(draft, text, partial(read_spell, text))):
        return read
    draft.left += instructions
    return draft


def _is_instruction(line: str) -> bool:
    return not (lines.is_keyword(line) or lines.activation(line) or _NO_INSTRUCTION.match(line))


def _attempt(before: Draft, line: str, reader: Callable[[Draft], None]) -> Draft | None:
    draft = before.copy()
    try:
        reader(draft)
    except NotUnderstoodError:
        return None
    draft.inexact = draft.inexact + [line] * draft.context.inexact
    return draft
