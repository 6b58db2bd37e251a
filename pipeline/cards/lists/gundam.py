"""Gundam's lists, which may hold the resource deck and tokens among the cards that are drawn."""

import re
from dataclasses import replace

from pipeline.cards.entry import MAIN, RESOURCES, DeckList
from pipeline.cards.lists.lines import ListText
from pipeline.cards.lists.sideboard import moved

_RESOURCE = re.compile(r"^(?:resource|ex resource|ex base)$|(?<![\w-])(?:RP?|EX[BR]P?)-[0-9]{3}\b", re.IGNORECASE)


def settle(listed: DeckList, source: ListText) -> DeckList:
    found = [n for n, entry in enumerate(listed.entries) if entry.zone == MAIN and _RESOURCE.search(entry.name)]
    return replace(listed, entries=tuple(moved(listed.entries, found, RESOURCES)))
