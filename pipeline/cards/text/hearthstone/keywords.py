"""The keywords that stand alone and do something, such as Tradeable, Echo, Dormant, Burn and Soulless."""

import re

from pipeline.cards.text.hearthstone.clauses.board import strikes
from pipeline.cards.text.hearthstone.clauses.drawing import for_this_turn
from pipeline.cards.text.hearthstone.context import NO_BLOW, Do, Dos, Keys, Token, written
from pipeline.cards.text.hearthstone.draft import Draft

DORMANT = "Dormant"
LEAVE_A_CARD = frozenset({"Drinks", "Echo", "Twinspell"})

# A traded card is not cast, and it waits outside the deck until the new card is drawn.
_TRADE = {
    "name": "trade",
    "cost": "1",
    "tags": ["trade"],
    "leaves": True,
    "when": "in_deck()",
    "does": 'draw(1); move_itself(from="graveyard", to="deck")',
}
_ECHO = [Do('copy(1, on="this", to="hand")'), *for_this_turn("it")]
# The word before the twin's name, and its cost and stats where they are not the card's.
_TWINS = {"Miniaturize": ("Mini", 1), "Gigantify": ("Gigantic", 8), "Twinspell": ("Second", None)}


def read_keywords(draft: Draft) -> None:
    """They are read last, since they depend on all else that the card does."""
    words = draft.keywords
    if DORMANT in words:
        _sleep(draft)
    for word in words:
        if re.match("Titan|Colossal", word) or (word == "Rewind" and re.search("draw|discard", written(draft.does))):
            draft.unread.append(word)
        elif word.startswith("Burn"):
            _burn(int(word.split()[1]), draft)
    if "Soulless" in words:
        _leave_no_soul(draft)
    if LEAVE_A_CARD & {*words}:
        _need_the_target(draft)
    leaves = [_twin(word, draft) for word in words if word in _TWINS]
    leaves += (_pour(draft) if "Drinks" in words else []) + _ECHO * ("Echo" in words)
    draft.add(**{"triggers": _as_it_is_played(leaves)} if leaves else {})
    if "Tradeable" in words:
        draft.add(modes=[_TRADE])


def _sleep(draft: Draft) -> None:
    """What a Dormant minion does once it wakes is not read."""
    context, keys = draft.context, draft.keys
    context.assume("A Dormant minion can be counted, targeted and killed like any other.")
    listens = any("dormant" not in each.get("when", "") for each in keys.get("triggers", ()))
    if listens or context.set_costs or keys.keys() & {"discounts", "other_uses", "tags"}:
        draft.unread.append(context.record.faces[0].text)
        draft.keys, context.set_costs = {key: keys[key] for key in keys.keys() & {"cheaper"}}, ()


def _burn(damage: int, draft: Draft) -> None:
    burns = written([Do(f'remove_counters({damage}, "health")'), Do("move_itself()", 'counters("health") == 0')])
    if health := draft.context.record.details.get("health"):
        draft.add(counters={"health": health}, triggers=[{"event": "end", "does": burns}])


def _leave_no_soul(draft: Draft) -> None:
    if draft.context.kind == "spell":
        draft.add(goes_to="exile")
    else:
        draft.add(triggers=[{"event": "sacrificed", "does": 'move(to="exile")'}])


def _need_the_target(draft: Draft) -> None:
    """A spell that leaves another card does more than hurt or help its target."""
    context = draft.context
    if context.kind == "spell" and context.target and "when" not in draft.keys:
        draft.add(when=context.others(context.target))
        if context.blow.at and not draft.does:
            draft.does += strikes(context.blow.damage, context.blow.at)
            context.blow = NO_BLOW


def _twin(word: str, draft: Draft) -> Do:
    context, (size, cost) = draft.context, _TWINS[word]
    record = context.record
    name = f"{size} {record.name}".replace('"', "'")
    tags = [context.kind, "token", *draft.keys.get("tags", ())]
    own = {"name": name, "cost": str(cost or context.cost), "tags": tags, "does": written(draft.does) or None}
    details = {**record.details, "attack": cost, "health": cost}
    context.tokens += (Token(draft.keys | own, record._replace(details=details)),)
    return Do(f'create(1, "{name}", to="hand")')


def _pour(draft: Draft) -> Dos:
    """A Drink has three uses. Each of the first two leaves a card for the next."""
    context, record, refill = draft.context, draft.context.record, list[Do]()
    for left in (1, 2):
        name = f"{record.name} ({left} left)".replace('"', "'")
        own: Keys = {"name": name, "cost": str(context.cost), "tags": ["spell", "token"]}
        own |= {"does": written(draft.does) or None, "triggers": _as_it_is_played(refill)}
        context.tokens += (Token(draft.keys | own, record),)
        refill = [Do(f'create(1, "{name}", to="hand")')]
    return refill


def _as_it_is_played(steps: Dos) -> list[Keys]:
    """Such steps are no part of the card's own, so a spell that is cast twice has them once."""
    return [{"event": "cast", "does": written(steps)}] * bool(steps)
