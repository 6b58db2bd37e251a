"""Let a Hearthstone record carry the types, Cost and keywords of its tokens, whose ids begin with its own."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from pipeline.cards.data.record import Record

TOKENS = "tokens"  # the key of those tokens, in a card of the file and in a record's details

_OF_A_TOKEN = re.compile(r"(.+_\d+)[a-z]\w*")


def with_tokens(cards: Iterator[Any]) -> Iterator[Any]:
    every = list(cards)
    made = defaultdict(list)
    for card in every:
        is_token = isinstance(card, dict) and card.get("type") == "MINION" and not card.get("collectible")
        if is_token and (found := _OF_A_TOKEN.fullmatch(str(card.get("id")))):
            made[found[1]].append(_facts(card))
    for card in every:
        tokens = isinstance(card, dict) and made.get(str(card.get("id")).removeprefix("CORE_"))
        yield card | {TOKENS: tokens} if tokens else card


def _facts(token: dict[str, Any]) -> list[str]:
    types, stats = (
        _words(token.get("races", [token.get("race", "")])),
        f"{token.get('attack', 0)}/{token.get('health')}",
    )
    return [str(token.get("name")), stats, types, str(token.get("cost", 0)), _words(token.get("mechanics"))]


def _words(listed: object) -> str:
    return " ".join(sorted(map(str, listed))) if isinstance(listed, list) else ""


def token_in_data(maker: Record, stats: str, name: str) -> tuple[str, str, str] | None:
    """Return the types, Cost and keywords of the token that the maker calls so, unless several fit and differ."""
    word = name.split()[-1]
    fitting = {
        (types, cost, keywords)
        for own_name, own_stats, types, cost, keywords in maker.details.get(TOKENS, ())
        if stats in ("", own_stats) and (word in own_name.split() or word.upper() in types)
    }
    return fitting.pop() if len(fitting) == 1 else None
