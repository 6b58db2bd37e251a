"""The keywords that stand alone and do something, such as Tradeable, Echo, Dormant, Burn and Soulless."""

import re

from pipeline.cards.text.hearthstone.clauses.board import strikes
from pipeline.cards.text.hearthstone.clauses.drawing import for_this_turn
from pipeline.cards.text.hearthstone.context import NO_DAMAGE, Do, Dos, Keys, TokenCard, written
from pipeline.cards.text.hearthstone.draft import LineDraft

DORMANT = "Dormant"
LEAVE_A_CARD = frozenset({"Drinks", "Echo", "Gigantify", "Miniaturize", "Twinspell"})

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


def read_keywords(draft: LineDraft) -> None:
    """Read the keywords that stand alone. Call this last, since they depend on all else that the card does."""
    words = draft.keywords
    if DORMANT in words:
        _sleep(draft)
    for word in words:
        if re.match("Titan|Colossal", word) or (word == "Rewind" and re.search("draw|discard", written(draft.does))):
            draft.unread.append(word)
        elif word.startswith("Burn"):
            _burn(int(word.split()[1]), draft)
    if "Soulless" in words:
        _exile_instead(draft)
    if LEAVE_A_CARD & {*words}:
        _need_the_target(draft)
    leaves = [_twin(word, draft) for word in words if word in _TWINS]
    leaves += (_refills(draft) if "Drinks" in words else []) + _ECHO * ("Echo" in words)
    draft.add(**{"triggers": _as_it_is_played(leaves)} if leaves else {})
    if "Tradeable" in words:
        draft.add(modes=[_TRADE])


def _sleep(draft: LineDraft) -> None:
    """Drop what a Dormant minion does once it wakes, and tell it as unread."""
    context, keys = draft.context, draft.keys
    context.assume("A Dormant minion can be counted, targeted and killed like any other.")
    listens = any("dormant" not in each.get("when", "") for each in keys.get("triggers", ()))
    if listens or context.set_costs or keys.keys() & {"discounts", "other_uses", "tags"}:
        draft.unread.append(context.record.faces[0].text)
        draft.keys, context.set_costs = {key: keys[key] for key in keys.keys() & {"cheaper"}}, ()


def _burn(damage: int, draft: LineDraft) -> None:
    burns = written([Do(f'remove_counters({damage}, "health")'), Do("move_itself()", 'counters("health") == 0')])
    if health := draft.context.record.details.get("health"):
        draft.add(counters={"health": health}, triggers=[{"event": "end", "does": burns}])


def _exile_instead(draft: LineDraft) -> None:
    if draft.context.kind == "spell":
        draft.add(goes_to="exile")
    else:
        draft.add(triggers=[{"event": "sacrificed", "does": 'move(to="exile")'}])


def _need_the_target(draft: LineDraft) -> None:
    """Make a spell that leaves another card in the hand need its target."""
    context = draft.context
    if context.kind == "spell" and context.target and "when" not in draft.keys:
        draft.add(when=context.others(context.target))
        if context.aimed.at and not draft.does:
            draft.does += strikes(context.aimed.damage, context.aimed.at)
            context.aimed = NO_DAMAGE


def _twin(word: str, draft: LineDraft) -> Do:
    context, (size, cost) = draft.context, _TWINS[word]
    record = context.record
    name = f"{size} {record.name}".replace('"', "'")
    tags = [context.kind, "token", *draft.keys.get("tags", ())]
    own = {"name": name, "cost": str(cost or context.cost), "tags": tags, "does": written(draft.does) or None}
    details = {**record.details, "attack": cost, "health": cost}
    context.tokens += (TokenCard(draft.keys | own, record._replace(details=details)),)
    return Do(f'create(1, "{name}", to="hand")')


def _refills(draft: LineDraft) -> Dos:
    """Note the cards for a Drink's second and third uses, and return the step that gives the second."""
    context, record, refill = draft.context, draft.context.record, list[Do]()
    for left in (1, 2):
        name = f"{record.name} ({left} left)".replace('"', "'")
        own: Keys = {"name": name, "cost": str(context.cost), "tags": ["spell", "token"]}
        own |= {"does": written(draft.does) or None, "triggers": _as_it_is_played(refill)}
        context.tokens += (TokenCard(draft.keys | own, record),)
        refill = [Do(f'create(1, "{name}", to="hand")')]
    return refill


def _as_it_is_played(steps: Dos) -> list[Keys]:
    """Return the steps as a trigger on playing the card, so that a spell which is cast twice runs them once."""
    return [{"event": "cast", "does": written(steps)}] * bool(steps)
