"""Hearthstone's Zilliax Deluxe 3000 has the cost and the text of the two modules in its sideboard."""

from itertools import combinations

from pipeline.cards.data.hearthstone import ZILLIAX
from pipeline.cards.deck import Origin
from pipeline.cards.drafts import DraftCard
from pipeline.cards.entry import MAIN, SIDEBOARD
from pipeline.language.cost import Cost
from pipeline.language.names import fold

_NAME = "zilliax deluxe 3000"
# Data of collectible cards lacks the modules. These are their ids, names and costs in build 255790 of the game.
_MODULES = (
    ("104944", "recursive module", 1),
    ("104945", "haywire module", 2),
    ("104946", "power module", 2),
    ("104947", "pylon module", 3),
    ("104948", "virus module", 4),
    ("104949", "twin module", 4),
    ("104950", "ticking module", 4),
    ("104951", "perfect module", 5),
)
_COSTS = {key: cost for card_id, name, cost in _MODULES for key in (card_id, name)}
# What the modules do that can move a card or change a cost, from memory. The others only fight.
_MODULE_TEXT = {
    "recursive module": "Deathrattle: Shuffle this into your deck.",
    "twin module": "Battlecry: Summon a copy of this.",
    "ticking module": "Costs (1) less for each friendly minion.",
}
_TEXTS = {key: _MODULE_TEXT.get(name, "") for card_id, name, _ in _MODULES for key in (card_id, name)}


def is_zilliax(draft: DraftCard) -> bool:
    return not draft.spellings.isdisjoint((_NAME, str(ZILLIAX)))


def price_zilliax(drafts: list[DraftCard], origin: Origin) -> None:
    """Give Zilliax the cost of its modules, unless the list prints a cost above 0. Without them it is unknown."""
    listed = [draft for draft in drafts if not draft.written_out]
    owners = {owner for _, owner in origin.owners}
    # Its name has the number in every language, and no other card with a sideboard does.
    found = [d for d in listed if d.zone == MAIN and (is_zilliax(d) or ("3000" in d.name and d.name in owners))]
    for zilliax in found:
        under = {name for name, owner in origin.owners if owner == zilliax.name}
        modules = [d for d in listed if not d.spellings.isdisjoint(_COSTS) or (d.zone != MAIN and d.name in under)]
        for module in modules:
            module.zone = SIDEBOARD  # a page that was copied has lost the indent that marks them
        _give_text(zilliax, modules)
        if zilliax.facts.get("cost") not in (None, Cost(0)):
            continue
        costs = [cost for module in modules if (cost := _cost(module))] or _costs_in_code(origin.code)
        if len(costs) == 2:
            zilliax.facts = zilliax.facts | {"cost": Cost(sum(costs))}
        elif not (zilliax.record and zilliax.record.cost not in (None, "", "0") and "cost" not in zilliax.facts):
            zilliax.forget_cost()
            zilliax.possible_costs = tuple({one[2] + other[2] for one, other in combinations(_MODULES, 2)})


def _give_text(zilliax: DraftCard, modules: list[DraftCard]) -> None:
    """Give Zilliax the text of its two modules. The card data's text of a module wins over the one known here."""
    texts = [
        module.record.faces[0].text
        if module.record and module.record.faces
        else _TEXTS.get(module.id or fold(module.name))
        for module in modules
        if not module.spellings.isdisjoint(_COSTS)
    ]
    if len(texts) == 2 and None not in texts and (record := zilliax.record) and record.faces:
        text = " ".join(sorted(filter(None, texts), key=lambda each: ":" in each))
        zilliax.record = record._replace(faces=(record.faces[0]._replace(text=text),))


def _cost(module: DraftCard) -> int:
    """Return a module's cost from the list, or else from the card data, or else from the table here."""
    cost = module.facts.get("cost") or (module.record.facts.get("cost") if module.record else None)
    return cost.number if cost else _COSTS.get(module.id or fold(module.name), 0)


def _costs_in_code(code: str) -> list[int]:
    from pipeline.cards.lists.hearthstone import code_cards

    return [_COSTS[entry.name] for entry in code_cards(code) if entry.name in _COSTS] if code else []
