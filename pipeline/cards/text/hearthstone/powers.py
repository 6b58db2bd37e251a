"""The Hero Powers, which the card data lacks: each class's own, the Imbued ones, and those of hero cards."""

from pipeline.cards.text.hearthstone import outside
from pipeline.cards.text.hearthstone.clauses.costs import DISCOUNT, ENDS_WITH_THE_TURN
from pipeline.cards.text.hearthstone.clauses.making import minion_token
from pipeline.cards.text.hearthstone.clauses.named import FROM_MEMORY, cast_when_drawn
from pipeline.cards.text.hearthstone.conditions import ARMED, HERO_POWER, IMBUED
from pipeline.cards.text.hearthstone.context import Context, Do, Keys, of_player, written
from pipeline.cards.text.hearthstone.grammar import effect_of_another_card

ARMS = f'create(1, "{ARMED}")'
TRACKS = 'look(3, rest="deck", distinct=true)'
RANDOM_WHEN_IMBUED = frozenset({"PALADIN", "PRIEST", "SHAMAN"})

_DAGGER, _GOLEM, _PORTAL = "1/2 Wicked Knife", "Plant Golem", "Emerald Portal"
# Each class's power that does more than damage, healing or Armor: its cost and its steps.
OWN_POWERS = {
    "WARLOCK": (2, "draw(1)"),
    "DEMONHUNTER": (1, ARMS),
    "DRUID": (2, ARMS),
    "ROGUE": (2, f'create(1, "{_DAGGER}")'),
    "DEATHKNIGHT": (2, 'create(1, "1/1 Frail Ghoul")'),
    "PALADIN": (2, 'create(1, "1/1 Silver Hand Recruit")'),
    "SHAMAN": (2, 'create(1, "Random Totem minion")'),
}
# Each costs 2. The other classes keep their own power.
IMBUED_POWERS = {
    "DRUID": f'create(1, "{_GOLEM}")',
    "HUNTER": f'choose(1, "beast", from="hand", random=true); add_counters({of_player(IMBUED)}, "{DISCOUNT}", on="it")',
    "MAGE": f'create({of_player(IMBUED)}, "1/1 Wisp")',
    "PALADIN": f'create(2, "{_PORTAL}", to="hand"); move(to="deck", on="it")',
    "PRIEST": f'create(1, "{outside.GENERATED}", to="hand")',
    "SHAMAN": f'choose(1, "minion"); move(to="exile", on="it"); create(did, "{outside.MINION}")',
}
# What the power of a hero card costs, and those of its words that can act.
_OF_HERO_CARDS = {
    "Lord Jaraxxus": (2, "summon a 6/6 Infernal Demon"),
    "Artanis": (2, "give your hero +1 Attack"),
}


def note_tokens(context: Context) -> None:
    """Note all that the powers above can create."""
    context.token(_DAGGER, "WEAPON", {"attack": 1, "health": 2}, tags=["weapon", "token"])
    context.token(_GOLEM, "MINION", tags=["minion", "token"])
    for name in ("Wisp", "Frail Ghoul", "Silver Hand Recruit"):
        minion_token("1/1", name, "", context)
    outside.random_summon("Totem", context)
    outside.blank(outside.GENERATED, context)
    cast_when_drawn(_PORTAL, [Do(f"create(1, {outside.random_minion(context)})")], context)


def power_of_hero_card(context: Context) -> Keys | None:
    """Return the keys of a hero card's power, if that is known. It lasts until the next hero card."""
    if context.record.name not in _OF_HERO_CARDS:
        return None
    cost, words = _OF_HERO_CARDS[context.record.name]
    context.assume(FROM_MEMORY)
    gave_attack, context.gives_attack = context.gives_attack, False
    steps = effect_of_another_card(words, context) or []
    names = [ARMED] * context.gives_attack + [HERO_POWER]
    context.gives_attack = gave_attack
    steps += [context.emblem(name, triggers=[ENDS_WITH_THE_TURN]) for name in names]
    use = {"name": "hero power", "cost": str(cost), "when": 'counters("replaced") == 0', "does": written(steps)}
    ends = {"event": "enters", "of": '"hero"', "other": True, "does": 'add_counters(1, "replaced")'}
    return {"other_uses": [use], "triggers": [ends]}
