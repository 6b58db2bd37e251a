"""The hero, as a card beside the deck. It has the Hero Power, the attack, and the triggers that work from anywhere."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from pipeline.cards.deck import LEADER, Card, Deck
from pipeline.cards.reading import CardText
from pipeline.cards.text.hearthstone import outside
from pipeline.cards.text.hearthstone.clauses.board import DURABILITY, strikes, worn
from pipeline.cards.text.hearthstone.clauses.costs import ENDS_WITH_THE_TURN
from pipeline.cards.text.hearthstone.clauses.drawing import DISCOVERS
from pipeline.cards.text.hearthstone.clauses.powers import FREE_POWER, TRACKING, TRIGGERED_POWER
from pipeline.cards.text.hearthstone.conditions import ARMED, CORPSES, HERO_ATTACK, HERO_POWER, IMBUED
from pipeline.cards.text.hearthstone.context import Context, Do, Keys, both, of_player, written
from pipeline.cards.text.hearthstone.dialect import WEAPON_ATTACK
from pipeline.cards.text.hearthstone.events import RELAYS
from pipeline.cards.text.hearthstone.lines import HearthstoneText, acting, context_of, effects_of, parsed
from pipeline.cards.text.hearthstone.powers import ARMS, IMBUED_POWERS, OWN_POWERS, TRACKS, note_tokens
from pipeline.cards.text.hearthstone.statics import DOUBLES, FREES_POWER, FREES_POWER_IF_FEW
from pipeline.language.abilities import Effects

HERO = "Your hero"

_LIFE_TAP = "The hero is a Warlock, by the deck's cards, and has Life Tap until a hero card is played."


def with_hero(deck: Deck, contexts: list[Context]) -> Deck:
    """Add the hero to the deck. A deck with no use for one goes without, so that more answers are exact."""
    named = {node.value for card in deck.cards for node in card.effects.quoted()}
    attacks = HERO_ATTACK in named or any("weapon" in card.tags and card.effects.own("dies") for card in deck.cards)
    attacks |= any(WEAPON_ATTACK in context.asks_about or HERO_ATTACK in context.aimed.when for context in contexts)
    attacks &= contexts[0].game.has_heroes
    hero_class = class_of(contexts) if contexts[0].game.has_heroes else ""
    triggers = _triggers(contexts)
    marks = {mark for card in deck.cards for mark in (*card.text.tags, card.name)}
    powers = _powers(hero_class, marks, imbues=any(context.imbues for context in contexts))
    is_asked = HERO_POWER in named or HERO_POWER in repr(triggers)
    is_asked |= hero_class == "DEATHKNIGHT" and any(CORPSES in context.asks_about for context in contexts)
    is_asked |= hero_class == "PALADIN" and "named Silver Hand Recruit" in named
    is_asked |= hero_class == "SHAMAN" and "totem summoned" in repr(triggers)
    if not (hero_class == "WARLOCK" or is_asked or (attacks and hero_class in ("DEMONHUNTER", "DRUID", "ROGUE"))):
        powers = powers[1:]
    uses = [use for power in powers for use in _uses(power, marks)]
    if TRIGGERED_POWER in marks:
        sets_off = {"event": "enters", "of": f'"{TRIGGERED_POWER}"'}
        power = IMBUED_POWERS.get(hero_class) or OWN_POWERS.get(hero_class, (2, ""))[1]
        triggers += [sets_off | {"does": power}] * bool(power)
    if attacks:
        is_armed = f'in_play("weapon" and (not "without attack" or counters("{WEAPON_ATTACK}")))'
        when = f'({is_armed} or in_play("{ARMED}")) and not in_play("{HERO_ATTACK}")'
        uses.append({"name": "hero attack", "when": when, "does": f'create(1, "{HERO_ATTACK}")'})
    deck = replace(deck, cards=tuple(map(_replacing, deck.cards)))
    if not (uses or triggers):
        return deck
    at_rest = {"zone": "command"}
    keys = {
        "from": [],
        "other_uses": [use | at_rest for use in uses],
        "triggers": [each | at_rest for each in triggers],
    }
    effects = effects_of(**keys)
    text = CardText(effects, "whole", assumes=(_LIFE_TAP,) * (hero_class == "WARLOCK"))
    hero = Card(HERO, 1, zone=LEADER, effects=effects, reading="whole", text=text)
    cards = (*deck.cards, *(_replacing(card) for card in _made_by(repr(keys), contexts[0]) if card.name not in marks))
    cards = tuple(map(_ready_to_attack, cards)) if attacks else cards
    return replace(deck, cards=cards, side=(*deck.side, hero))


def _triggers(contexts: list[Context]) -> list[Keys]:
    """Return the hero's triggers, each once however many cards need it."""
    every = {repr(each): each for context in contexts for _, each in context.hero_triggers}.values()
    relayed = " or ".join(sorted(f"({each['of']})" for each in every if each["does"] == RELAYS))
    relays = [{"event": "cast", "of": relayed, "does": RELAYS}] * bool(relayed)
    return [each for each in every if each["does"] != RELAYS] + relays


class _Power(NamedTuple):
    cost: int
    does: str
    when: str  # it is the one that the hero has


def _powers(hero_class: str, marks: set[str], *, imbues: bool) -> list[_Power]:
    """Return the class's own power, and then those that can take its place."""
    untracked = f'not in_play("{TRACKING}")' * (TRACKING in marks)
    imbues &= hero_class in IMBUED_POWERS
    powers = [_Power(*OWN_POWERS.get(hero_class, (2, "")), both(untracked, f"not {of_player(IMBUED)}" * imbues))]
    if imbues:
        powers.append(_Power(2, IMBUED_POWERS[hero_class], both(untracked, of_player(IMBUED))))
    return powers + [_Power(1, f"{TRACKS}; {DISCOVERS}", f'in_play("{TRACKING}")')] * (TRACKING in marks)


def _uses(power: _Power, marks: set[str]) -> list[Keys]:
    """Return the uses of a Hero Power. A use has one cost, so a power that can be free needs two."""
    steps, doubler = [power.does] * bool(power.does), DOUBLES["Hero Power"]
    if steps and doubler in marks:
        steps.append(f'remember(memo("times") + 1, "times"); repeat(when=memo("times") == 1 and in_play("{doubler}"))')
    does = "; ".join([*steps, f'create(1, "{HERO_POWER}")'])
    frees = [f'in_play("{mark}")' for mark in (FREE_POWER, FREES_POWER) if mark in marks]
    frees += [f'in_play("{FREES_POWER_IF_FEW}") and in_hand() <= 3'] * (FREES_POWER_IF_FEW in marks)
    is_free, is_ready = " or ".join(frees), both(f'not in_play("{HERO_POWER}" or "hero")', power.when)
    prices = [(power.cost, f"not ({is_free})"), (0, is_free)] if frees else [(power.cost, "")]
    return [{"name": "hero power", "cost": str(n), "when": both(is_ready, when), "does": does} for n, when in prices]


def class_of(contexts: list[Context]) -> str:
    """Return the class of a Tourist, or else of most class cards. It is empty on a tie."""
    tourists = [context for context in contexts if " Tourist" in context.record.faces[0].text]
    classes = Counter(name for each in tourists or contexts for name in each.record.details.get("classes", ()))
    del classes["NEUTRAL"]
    (first, most), (_, second), *_ = [*classes.most_common(2), ("", 0), ("", 0)]
    return first if most > second else ""


def _made_by(steps: str, like: Context) -> list[Card]:
    context = Context(like.record, like.game)
    for name in (ARMED, HERO_ATTACK, HERO_POWER):
        context.emblem(name, triggers=[ENDS_WITH_THE_TURN])
    note_tokens(context)
    steps += outside.MINION * ("Portal" in steps)
    cards = []
    for token in (token for token in context.tokens if token.keys["name"] in steps.replace("\\", "")):
        made = parsed(token.keys)
        text = HearthstoneText(made.effects, "whole", context=Context(token.record, like.game))
        cards.append(Card(made.name, 0, made.cost, tags=made.tags, effects=made.effects, reading="whole", text=text))
    return cards


def _replacing(card: Card) -> Card:
    """Make a weapon destroy the one that was equipped before it."""
    if "weapon" not in card.tags or not context_of(card):
        return card
    replaces = effects_of(enters='discard(all, "weapon", from="play", other=true)').triggers
    return replace(card, effects=replace(card.effects, triggers=(*card.effects.triggers, *replaces)))


def _arming(effects: Effects, context: Context) -> Effects:
    """Add the step that lets the hero attack. A spell then does more than hit its target, so it needs one."""
    is_aimed = context.kind == "spell" and context.target and not effects.when
    hits = strikes(context.aimed.damage, context.aimed.at) if is_aimed and context.aimed.at else []
    new = effects_of(does=written([*hits, Do(ARMS)]), when=f"in_play({context.target})" if is_aimed else None)
    return replace(effects, does=(*effects.does, *new.does), when=effects.when or new.when)


def _ready_to_attack(card: Card) -> Card:
    """Make a weapon wear out, and let a card that gives Attack allow an attack without a weapon."""
    context, old = context_of(card), card.effects
    if context and context.gives_attack and not (old.ways or context.needs_enemy) and context.kind != "location":
        old = _arming(old, context)
        card = acting(card, old)
    if context and "weapon" in card.tags and (durability := context.record.details.get("health")):
        new = effects_of(
            counters={DURABILITY: durability},
            triggers=[{"event": "enters", "of": f'"{HERO_ATTACK}"', "does": written(worn())}],
        )
        old = replace(
            old, counters=tuple(dict((*old.counters, *new.counters)).items()), triggers=(*old.triggers, *new.triggers)
        )
    return replace(card, effects=old)
