"""Seeded decks whose cards use every verb, in games that count combat."""

from random import Random

from tests.engines.bodies.position import BEAR, ELF, SOLDIER, VOCABULARY, at, creature, lands, on, relic, spell, times
from tests.engines.case import ask, card, deck

_PUT_ON = 'choose(1, "creature"); attach()'
_OFFER = 'permit(until="now", free=true)'
_TOKENS = [SOLDIER, card("Emblem", 0, "emblem token", triggers=[on("end", "draw(1); move_itself()")])]
POOL = [
    BEAR,
    ELF,
    creature("Raider", 2, keywords="haste, lifelink, double strike", triggers=[on("hits", "draw(1)")]),
    creature("Tick", 1, keywords="infect, vigilance", dies='create(2, "Soldier")'),
    creature("Captain", 1, triggers=[on("attacks", 'create(1, "Soldier"); join_attack(on="it")')]),
    creature("Lord", 1, boosts=[{"of": '"creature" and not is_this', "power": 1, "toughness": 1, "keywords": "haste"}]),
    creature(
        "Hydra",
        0,
        0,
        cost="{X}",
        counters={"+1/+1": "x"},
        use={"price": 'remove_counters(1, "+1/+1")', "does": "damage(1)"},
    ),
    creature("Clone", 0, 0, enters='choose(1, "creature", other=true); become()'),
    creature("Mimic", 1, use={"does": 'choose(1, other=true); become(until="turn")'}),
    creature(
        "King", 3, tags="legendary", enters="copy(1)", triggers=[on("sacrificed", "drain(1, each=true)", of="all")]
    ),
    creature(
        "Dasher",
        3,
        cost=2,
        ways=[{"name": "dash", "cost": 1}],
        enters='grant("haste"); move(to="hand", later=true, when=paid("dash"))',
    ),
    creature(
        "Husk",
        2,
        use={"zone": "graveyard", "cost": 1, "does": 'move(to="play"); grant("exiled if it leaves", until="ever")'},
    ),
    creature(
        "Ninja",
        2,
        cost=3,
        use={
            "zone": "hand",
            "in_combat": True,
            "price": 'choose(1, attacking); move(on="it", to="hand")',
            "does": 'move(to="play"); join_attack()',
        },
    ),
    creature("Troll", 1, dredge=2, triggers=[on("milled", 'move(to="play")')]),
    creature("God", 4, cost="G", creature_if='total("play", pips("G")) >= 2', keywords="indestructible"),
    creature(
        "Titan",
        4,
        cost=3,
        helped_by={"zone": "graveyard"},
        triggers=[on("cast", f'dig(1, cost < 3, to="exile"); {_OFFER}')],
    ),
    creature(
        "Chorus",
        2,
        cost=2,
        helped_by={"of": '"creature"', "coloured": True},
        enters='choose(1, tapped); untap_itself(on="it")',
    ),
    relic("Axe", use={"does": _PUT_ON}, boosts=[{"of": "is_host", "power": 2}]),
    relic("Cart", use={"price": 'choose(1, "creature", untapped=true); tap(on="it")', "does": "animate(3, 3)"}),
    relic(
        "Jar",
        enters='mill(2, to="exile"); attach(on="it", onto="this")',
        use={"leaves": True, "does": 'move(on="attached", to="hand")'},
    ),
    relic(
        "Altar",
        use={"price": 'discard(1, "creature", from="play")', "does": 'add("G"); add_poison(1)', "repeats": True},
    ),
    relic("Season", changes=[{"what": "tokens", "times": 2}, {"what": "enters triggers", "plus": 1}]),
    relic("Peace", changes=[{"what": "exiled", "plus": 1}], triggers=[on("their_turn", "damage(1)")]),
    relic("Lens", permits=[{"place": "top"}, {"of": '"land"'}]),
    card(
        "Aura",
        1,
        "aura",
        0,
        keywords="must be attached",
        enters=_PUT_ON,
        triggers=[on("dies", "draw(1)", of="is_host")],
    ),
    lands(1, "{C/G}", "Shoal", pain={"life": 1, "painless": "C"}),
    lands(1, "G", "Grove", use={"does": "animate(2, 2)"}),
    at('keep(); roll(3); pump(choice, -1, on="that"); signal("targeted", on="that")', name="Gamble"),
    at('move(on="it", to="exile"); move(on="it", to="play")', name="Blink"),
    at('copy(2, on="it"); move(on="it", to="exile", later=true)', name="Mirror"),
    at('move(on="it", to="deck")', "not is_this", "Tuck"),
    spell('choose(all, "creature"); wound(2, on="it")', "Quake"),
    spell('discard(all, "creature", from="play", destroy=true); create(1, "Emblem")', "Wrath"),
    spell('search(all, "creature", from="graveyard", to="play")', "Rise", price="lose_life(2)"),
    spell(
        'remember(in_hand(), "held"); discard(all); draw(memo("held"))',
        "Wheel",
        ways=[{"name": "flashback", "from": "graveyard", "goes_to": "exile"}],
    ),
    spell(
        'decide(2); mill(choice, to="exile"); permit(until="next turn")',
        "Impulse",
        triggers=[on("cast", "copy_spell(1)")],
    ),
    spell('sink(2, 6); mill(1); repeat(when=total("it", "creature"))', "Sift"),
    spell('discard(1, random=true); put(1, "creature"); extra_combat()', "Assault"),
    spell("give_life(2); extra_turn(); lose(when=life < 15)", "Warp", cost=1, goes_to="exile"),
]


def scenario(seed):
    """Every fourth is a game of Commander."""
    random = Random(seed)
    cards = [times(random.randint(1, 3), each) for each in random.sample(POOL, 9)]
    commanders = [creature("General", 5, tags="legendary", cost=1)] * (seed % 4 == 0)
    whole = deck(*cards, lands(6), *_TOKENS, VOCABULARY, commanders=commanders)
    rules = "magic_commander" if commanders else "magic"
    return ask(
        whole, rules, None, 4, measure="damage + life + in_graveyard()", play=["mode()", "using", "True"]
    ).scenario()
