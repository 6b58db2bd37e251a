"""The keywords that a card prints as its own. The card data's list of mechanics misses some."""

import re
from collections.abc import Iterator

from pipeline.cards.data.record import Record
from pipeline.cards.text.hearthstone.dialect import HEARTHSTONE, MECHANICS, in_data
from pipeline.cards.text.hearthstone.wording import KEYWORD_ALONE, abilities_of

_ALONE = re.compile(rf"\b(?:{MECHANICS})\b", re.IGNORECASE)
_HEAD = re.compile("Battlecry|Deathrattle|Spellburst|Frenzy|Combo")
_LEADS = re.compile(r"(?:Combo|Outcast|Overload)(?=:)")


def with_printed_keywords(record: Record) -> Record:
    listed = record.details.get("mechanics", [])
    missed = sorted({in_data(word.lower()) for word in _printed(record.faces[0].text)} - {*listed})
    return record._replace(details={**record.details, "mechanics": [*listed, *missed]}) if missed else record


def _printed(text: str) -> Iterator[str]:
    for ability in abilities_of(text, HEARTHSTONE, is_played=False):
        if ability.head == KEYWORD_ALONE:
            yield from _ALONE.findall(ability.words)
        elif _HEAD.match(ability.head):
            yield from _HEAD.findall(ability.head)
        yield from (found[0] for words in ability.sentences if (found := _LEADS.match(words)))
