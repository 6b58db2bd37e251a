"""Magic's reader, on invented cards."""

# ruff: noqa: E501 - a case reads best on one line

import pickle

import pytest

import deckodds
from pipeline.answers.assumptions import readings_in_words
from pipeline.answers.check.lines import seat_headings
from pipeline.cards.data.magic import read_card
from pipeline.cards.load import load_deck
from pipeline.cards.text import as_played, taken_for_granted
from pipeline.cards.text.magic import read_effects
from pipeline.cards.text.magic.phrases import LIFE
from pipeline.language.abilities import Effects, Use
from pipeline.language.cost import Cost
from pipeline.rules.assemble import assemble
from pipeline.rules.question import Question
from pipeline.service.inputs import read_ruleset

BASIC = "Search your library for a basic land card, put it onto the battlefield tapped, then shuffle."
TAPPED_BASIC = 'search(1, "basic", to="play tapped")'


def card(types, text, cost=None, name="Oddment", **keys):
    cost = ("" if "Land" in types else "{1}{G}") if cost is None else cost
    return {"name": name, "layout": "normal", "type_line": types, "mana_cost": cost, "oracle_text": text, **keys}


def two_faced(layout, front, back):
    return {"name": f"{front['name']} // {back['name']}", "layout": layout, "card_faces": [front, back]}


def read(record):
    return read_effects(read_card(record).record)


def use(does, cost=None, **keys):
    return Use(cost and Cost.parse(cost), does, **keys)


# The type line and the text, then what the card provides and its effects.
WHOLE = [
    ("Basic Land — Forest", "({T}: Add {G}.)", "G", {}),
    ("Land", "This land enters tapped.\n{T}: Add {W}, {U}, or {B}.", "{W/U/B}", {"tapped": "true"}),
    ("Land", "Oddment enters the battlefield tapped.\n{T}: Add {C}{C} to your mana pool.", "CC", {"tapped": "true"}),
    ("Land", "This land enters tapped unless you control two or fewer other lands.", "0", {"tapped": 'not (played("land") <= 2)'}),
    ("Land", "This land enters tapped unless you control a Swamp or an Island.", "0", {"tapped": 'not (played("swamp type" or "island type") >= 1)'}),
    ("Land — Swamp Forest", "As this land enters, you may pay 2 life. If you don't, it enters tapped.", "{B/G}", {}),
    ("Land", "As this land enters, you may reveal an Elf card from your hand. If you don't, it enters tapped.", "0", {"tapped": 'in_hand("elf type") == 0'}),
    ("Land", "{T}: Add {C}.\n{T}: Add {R} or {G}. This land deals 1 damage to you.", "{R/G/C}", {}),
    ("Land", "{T}: Add {C}.\n{R/G}, {T}: Add {R}{R}, {R}{G}, or {G}{G}.", "C", {"use": use('add("{R/G}{R/G}")', "{R/G}", taps=True)}),
    ("Land", "{T}: Add {C}{C}. Activate only if you control six or more lands.", "0", {"use": use('add("CC")', when='played("land") >= 6', taps=True)}),
    ("Land", "When this land enters, return a land you control to its owner's hand.\n{T}: Add {G}{U}.", "GU", {"enters": 'discard(1, "land", from="play", to="hand")'}),
    ("Land", "{T}: Add {C}.\n{3}: This land becomes a 3/3 creature until end of turn. It's still a land.", "C", {}),
    ("Land", f"{{T}}, Sacrifice this land: {BASIC}", None, {"does": TAPPED_BASIC, "leaves": True, "use": use(TAPPED_BASIC, leaves=True, taps=True)}),
    ("Land", "{2}, {T}: Add {B} for each Swamp you control.", "0", {"use": use('add("B", times=played("swamp type"))', "2", taps=True)}),
    ("Artifact", "{1}, {T}: Add {W}{B}.", "0", {"use": use('add("WB")', "1", taps=True)}),
    ("Artifact", "{T}: Add {C}.\n{2}, {T}, Sacrifice this artifact: Draw a card.", "C", {"use": use("draw(1)", "2", leaves=True, taps=True)}),
    ("Artifact", "If this artifact would enter, you may discard a land card instead. If you do, put this artifact onto the battlefield. If you don't, exile it.\n{T}: Add {R}.", "R", {"does": 'discard(1, "land")'}),
    ("Creature — Elf", "{T}: Add {G}.", "G", {"tapped": "true"}),
    ("Creature — Ox", "As an additional cost to cast this spell, sacrifice a creature.", "0", {"does": 'discard(1, "creature" and not "Oddment", from="play", to="gone")'}),
    ("Creature — Elf", "Reach, haste\n{T}: Add {G}.", "G", {}),
    ("Creature — Elf", f"When this creature enters, you may {BASIC.lower()}", "0", {"enters": TAPPED_BASIC}),
    ("Enchantment", "You may play two additional lands on each of your turns.", "0", {"allows": (("land", 2),)}),
    ("Enchantment — Aura", "Enchant land\nWhenever enchanted land is tapped for mana, its controller adds an additional {U}.", "U", {"when": 'played("land") >= 1', "tapped": "true"}),
    ("Enchantment — Aura", "Enchant creature\nWhen this Aura enters, draw a card.", "0", {"when": 'played("creature") >= 1', "enters": "draw(1)"}),
    ("Instant", "Add {R}{R}{R}.", "0", {"does": 'add("RRR")'}),
    ("Instant", "Surveil 2, then draw a card. You lose 1 life.", "0", {"does": 'scry(2, rest="gone"); draw(1)'}),
    ("Sorcery", "Target player draws three cards and loses 3 life.", "0", {"does": "draw(3)"}),
    ("Sorcery", "Affinity for artifacts\nDraw a card.", "0", {"does": "draw(1)", "cheaper": 'played("artifact")'}),
    ("Sorcery", f"As an additional cost to cast this spell, sacrifice a land.\n{BASIC}", "0", {"does": f'discard(1, "land", from="play", to="gone"); {TAPPED_BASIC}'}),
    ("Sorcery", "Search your library for a basic Island, Swamp, or Forest card, reveal it, then shuffle and put that card on top.", "0", {"does": 'search(1, "basic" and "island type" or "basic" and "swamp type" or "basic" and "forest type", to="top")'}),
    ("Sorcery", "Search your library for an artifact card with mana value 2 or less, put it into your hand, then shuffle.", "0", {"does": 'search(1, "artifact" and not cost > 2, to="hand")'}),
    ("Sorcery", "Look at the top four cards of your library. Put two of them into your hand and the rest into your graveyard.", "0", {"does": 'look(4, take=2, to="hand", rest="gone")'}),
    ("Sorcery", "Search your library for a basic land card or Gate card, put it into your hand, then shuffle.", "0", {"does": 'search(1, "basic" or "gate type", to="hand")'}),
    ("Sorcery", "Draw cards equal to the number of cards in your hand plus one.", "0", {"does": "draw(in_hand() + 1)"}),
    ("Artifact", "At the beginning of each player's first main phase, that player adds {C} for each Ox they control.", "0", {"use": use('add("C", times=since_last_turn("ox type"))', when='since_last_turn("Oddment") > used("Oddment")')}),
    ("Creature — Elf", "When this creature dies, draw a card.", "0", {"dies": "draw(1)"}),
    ("Artifact", "{T}: Add {C}.\n{4}: Draw a card.", "C", {"use": use("draw(1)", "4", repeats=True)}),
    ("Artifact", "{4}, {T}: Draw a card.\n{1}, {T}: Add {G}{U}.", "0", {"use": use('add("GU")', "1", taps=True, name="mana"), "other_uses": (use("draw(1)", "4", taps=True, name="draw"),)}),
    ("Creature — Elf", "{T}: Untap target Forest.", "0", {"use": use('untap(1, "forest type" and (not "creature" or "spell front"))', taps=True), "tapped": "true"}),
    ("Land", "{2}, {T}, Sacrifice this land: Destroy target nonbasic land an opponent controls. Each player searches their library for a basic land card, puts it onto the battlefield, then shuffles.", "0", {"use": use('search(1, "basic", to="play")', "2", taps=True, leaves=True)}),
    ("Sorcery", "You may sacrifice an artifact. If you do, draw two cards.", "0", {"does": 'discard(1, "artifact", from="play", to="gone"); draw(2)'}),
    ("Sorcery", "Search your library for a noncreature, nonland card, put it into your hand, then shuffle.", "0", {"does": 'search(1, not "creature" and not "land", to="hand")'}),
    ("Land", "This land enters tapped unless you control a legendary creature.\n{3}, {T}: Amass Orcs 1.", "0", {"tapped": 'not (played("legendary" and "creature") >= 1)'}),
    ("Land — Island", "When this land enters untapped, you may scry 1.", "U", {"use": use('add("U"); scry(1)', taps=True, when='played("Oddment") - since_last_turn("Oddment") > used("Oddment")')}),
    ("Sorcery", "Create two Treasure tokens. (They're artifacts.)", "0", {"does": 'create(2, "Treasure", to="play")'}),
]  # fmt: skip

NOT_FREE = [
    ("Enchantment", "Whenever an opponent casts a spell, you may draw a card unless that player pays {2}."),
    ("Instant", "Draw a card if an opponent has cast a red spell this turn."),
    ("Instant", "Counter target spell.\nDraw a card."),
    ("Instant", "Target opponent loses 2 life and draws a card. Scry 1."),
    ("Instant", "Cast this spell only during combat.\nDraw a card."),
    ("Instant", "Draw a card at the beginning of the next turn's upkeep."),
    ("Sorcery", "As an additional cost to cast this spell, exile three cards from your graveyard.\nDraw three cards."),
    ("Sorcery", "Draw X cards."),
    ("Creature — Elf", "When this creature enters, you may return a land you control to its owner's hand."),
    ("Sorcery", "Draw three cards, then discard two cards at random."),
    ("Sorcery", "Search your library for a red or green creature card, put it into your hand, then shuffle."),
    ("Creature — Elf", "When this creature attacks, draw a card."),
    ("Creature — Elf", "When this creature enters, if it was kicked, draw a card."),
    ("Creature — Elf", "When this creature enters, you may pay {2}. If you do, draw a card."),
    ("Creature — Elf", "Level up {2}\nLEVEL 1-4\n{T}: Add {G}{G}."),
    ("Creature — Elf", "Echo {1}{G}\n{T}: Add {G}."),
    ("Artifact", "Max speed — {T}: Add {C}{C}."),
    ("Artifact", "{T}, Remove a charge counter from this artifact: Add {C}."),
    ("Artifact", "If this artifact would enter, flip a coin instead.\n{T}: Add {C}."),
    ("Land", "{T}: Add {R}{R}. Spend this mana only to cast artifact spells."),
    ("Land", "When you play another land, exile this land.\n{T}: Add {C}{C}."),
    ("Creature — Elf", "Whenever you cast a spell during an opponent's turn, draw a card."),
    ("Land", "{T}: Add {U}. If you sighed this turn, add {B} instead."),
    ("Creature — Elf", "Whenever a creature an opponent controls enters, draw a card."),
    ("Artifact", "At the beginning of each player's upkeep, that player sacrifices a permanent."),
    ("Instant", "Exile target creature you control, then return it to the battlefield."),
    ("Sorcery", "Look at the top two cards of target player's library."),
    ("Enchantment — Saga", "I — Draw a card."),
    ("Instant", "Copy target instant or sorcery spell."),
    ("Creature — Ox", "When this creature dies, return it to the battlefield tapped."),
    ("Creature — Ox", "Flying, glimmering"),
    ("Creature — Ox", "When this creature enters, it yodels."),
    ("Sorcery", "Destroy all artifacts."),
    ("Sorcery", "Oddment deals 2 damage to each creature."),
    ("Sorcery", "You gain 3 life.\nFlashback {4}"),
    (
        "Enchantment",
        'Other enchantments have "At the beginning of your upkeep, sacrifice this enchantment unless you pay {2}."',
    ),
    ("Enchantment", "Whenever a player casts a spell, counter that spell."),
    ("Creature — Ox", "When this creature enters, tap all lands you control."),
]

CARDS = [
    card("Basic Land — Forest", "", name="Forest"),
    card("Basic Land — Island", "", name="Island"),
    card("Land — Island Swamp", "This land enters tapped.", name="Sump"),
    card("Land", "{T}: Add one mana of any color in your commander's color identity.", name="Keep"),
    card("Land", "This land enters tapped unless you have two or more opponents.\n{T}: Add {G}.", name="Arena"),
    card("Land", "This land enters tapped unless you control a Plains.\n{T}, Pay 1 life: Add {G}.", name="Chapel"),
    card("Artifact", "{T}: Add {C}{C}.", "{1}", "Hoop"),
    card("Artifact", "{1}, {T}: Add {G}{U}.", "{2}", "Seal"),
    card("Legendary Artifact", "{T}: Add {G}.", "{0}", "Gem"),
    card("Artifact", "Green spells you cast cost {1} less to cast.", "{2}", "Locket"),
    card("Creature — Snake", "Landfall — Whenever a land you control enters, add one mana of any color.", name="Adder"),
    card("Sorcery", "Create two Treasure tokens.", "{G}", "Haul"),
    card("Sorcery", "Search your library for a land card, put it onto the battlefield, then shuffle.", "{G}", "Roam"),
    card("Legendary Creature — Ox", "Trample", "{2}{G}{U}", "Boss", color_identity=["G", "U"]),
    card("Land", "When you play another land, sacrifice this land.\n{T}: Add {C}{C}.", name="Ruin"),
    card(
        "Land",
        "This land enters with two ore counters on it.\n{T}, Remove an ore counter from this land: Add {R}. If there are no ore counters on this land, sacrifice it.",
        name="Seam",
    ),
    card("Enchantment Land — Saga", 'I — This Saga gains "{T}: Add {C}."\nII — Draw a card.', name="Tale"),
    card("Land", "{T}: Add one mana of any type that a land you control could produce.", name="Pond"),
    card("Land", "{T}: Add one mana of any color that a land an opponent controls could produce.", name="Grove"),
    card("Land", "{T}: Add {C}{C}. Spend this mana only to cast artifact spells.", name="Forge"),
    card(
        "Artifact",
        "This artifact doesn't untap during your untap step.\n{T}: Add {C}{C}.\n{1}: Untap this artifact.",
        "{2}",
        "Slab",
    ),
    card("Creature — Elf", "Whenever you cast a creature spell, draw a card.", "{G}", "Sage"),
    card("Enchantment", "Whenever you tap a land for mana, add one mana of any type that land produced.", name="Wake"),
    card(
        "Enchantment",
        "Whenever you cast a historic spell, add {R}. This ability triggers only once each turn.",
        name="Lore",
    ),
    card("Artifact", "", "{0}", "Bead"),
    card("Land", "{T}: Add {G} or {U}.", name="Reef"),
    card(
        "Land",
        "This land enters tapped.\nWhen this land enters, sacrifice it unless you return an untapped Island you control to its owner's hand.\n{T}: Add {C}{U}.",
        name="Atoll",
    ),
    card("Land Creature — Forest Dryad", "", name="Arbor"),
    card("Kindred Instant — Goblin", "", "{G}", "Spark"),
    card("Creature — Ox", "Sacrifice a Goblin: Add {R}.", name="Miner"),
    card("Sorcery", "You gain 2 life. Exile Flare.", "{0}", "Flare"),
    two_faced(
        "transform",
        card(
            "Artifact",
            "{T}: Draw a card.\nAt the beginning of your end step, if you control two or more lands, transform Dial.",
            name="Dial",
        ),
        card("Land", "{T}: Add {C}.", name="Peak"),
    ),
    card(
        "Land",
        "{T}: Add {G}. When that mana is spent to cast a creature spell that shares a creature type with your commander, scry 1.",
        name="Path",
    ),
    card(
        "Enchantment",
        "Whenever a land you control enters, put a quest counter on this enchantment.\nRemove two quest counters from this enchantment and sacrifice it: Draw a card.",
        name="Trek",
    ),
    card(
        "Land",
        "{T}: Add {C}.\n{2}, Discard this card: Draw a card. This ability costs {1} less to activate for each creature you control.",
        name="Mire",
    ),
    card("Artifact", 'Lands you control have "{T}: Add one mana of any color."', "{1}", "Lamp"),
    card("Enchantment", 'Creatures you control have "{T}: Add {R}."', "{0}", "Chant"),
    card("Land", "Each land is a Swamp in addition to its other land types.", name="Tomb"),
    card("Land", "{T}: Add {B} for each Swamp you control.", name="Vault"),
    card("Artifact", "Sacrifice a creature: Add {C}{C}.", "{0}", "Altar"),
    card("Creature — Golem", "When this creature dies, draw a card.", "{0}", "Golem", power="4"),
    card("Creature — Ox", "Whenever another creature you control dies, create a Treasure token.", "{0}", "Pirate"),
    card(
        "Artifact",
        "This spell costs {X} less to cast, where X is the greatest power among creatures you control.",
        "{5}",
        "Ring",
    ),
    card(
        "Land",
        "This land enters tapped.\nWhen this land enters, sacrifice it unless you pay {1}.\n{T}: Add {R}.",
        name="Spire",
    ),
    card(
        "Land",
        "If this land would enter, sacrifice two untapped lands instead. If you do, put this land onto the battlefield. If you don't, exile it.\n{T}: Add {R}{R}{R}.",
        name="Vale",
    ),
    card(
        "Land",
        "{T}: Add {C}.\n{T}: Draw a card. Return this land to its owner's hand at the beginning of the next cleanup step.",
        name="Floe",
    ),
    card("Sorcery", "Return target card from your graveyard to your hand.", "{0}", "Recall"),
    card("Sorcery", "Draw X cards.", "{X}{U}", "Surge"),
    card(
        "Artifact",
        "Multikicker {2}\nThis artifact enters with a charge counter on it for each time it was kicked.\n{T}: Add {C} for each charge counter on this artifact.",
        "{0}",
        "Cup",
    ),
    two_faced(
        "adventure",
        card("Creature — Ox", "", "{G}", "Giant"),
        card("Sorcery — Adventure", "Draw a card.", "{U}", "Stride"),
    ),
    card("Sorcery", "Untap up to two lands.", "{0}", "Twirl"),
    two_faced(
        "transform",
        card(
            "Enchantment",
            "At the beginning of your end step, if you control two or more lands, transform Rite.",
            name="Rite",
        ),
        card("Land", "{T}: Add {R}.", name="Shrine"),
    ),
    two_faced(
        "modal_dfc",
        card("Creature — God", "Whenever you cast a spell, add {R}.", "{0}", "Bard"),
        card("Artifact", "", "{0}", "Horn"),
    ),
    two_faced("modal_dfc", card("Sorcery", "Draw a card.", name="Muse"), card("Land", "{T}: Add {U}.", name="Mere")),
]


@pytest.fixture
def deck(write):
    cards = write("cards.json", CARDS)
    return lambda text: load_deck(text + "\n", game="magic", cards=cards)


def played(deck):
    return {each.name: each for each in (*as_played(deck).cards, *as_played(deck).commanders)}


def chance(deck, goal, play, **start):
    """Of the goal in a turn that starts with just these cards."""
    start = {"turn": 3, **start}
    return deckodds.ask(deck, "magic", goal=goal, turns=3, play=play, start=start, engine="exact").turns[-1].probability


@pytest.mark.parametrize(("types", "text", "provides", "effects"), WHOLE)
def test_these_are_read_whole(types, text, provides, effects):
    found = read(card(types, text))
    assert (found.reading, found.provides, found.effects) == (
        "whole",
        provides and Cost.parse(provides),
        Effects(**effects),
    )


def test_every_reading_compiles_in_a_deck_that_lacks_what_it_names(write):
    cards = [card(types, text.replace("Oddment", f"C{n}"), name=f"C{n}") for n, (types, text, *_) in enumerate(WHOLE)]
    deck = load_deck("".join(f"2 {each['name']}\n" for each in cards), game="magic", cards=write("cards.json", cards))
    question = Question.check({"goal": "played() >= 3", "turns": 2, "play": ["true", "using"]}, "question")
    assert len(assemble(deck, read_ruleset("magic", {}), question, "first").play.actions) > len(WHOLE)


@pytest.mark.parametrize(("types", "text"), NOT_FREE)
def test_what_is_not_understood_does_nothing_and_is_named(types, text):
    found = read(card(types, text))
    assert (found.reading, found.provides, found.effects) == ("none", Cost(), Effects())
    assert found.unread


@pytest.mark.parametrize(
    "text",
    [
        "Flying",
        "",
        "Whenever you draw a card, you gain 1 life.",
        "When this creature dies, target opponent draws a card.",
        "First strike, protection from red\nWard {2}",
        "When this creature enters, exile target artifact, creature, or land until this creature leaves the battlefield.",
        "{2}: Other Oxen you control get +1/+0 and gain trample until end of turn.",
        "{5}, {T}: Destroy all enchantments.",
    ],
)
def test_text_that_bears_on_neither_draws_nor_mana_is_plain(text):
    assert read(card("Creature — Elf", text)).reading == "plain"


@pytest.mark.parametrize(
    ("types", "known", "unread"),
    [
        ("Land", "{T}: Add {C}.", "{T}: Add one mana of any color. Spend this mana only to cast Elf spells."),
        ("Land", "{T}: Add {C}.", "Oddment enters tapped unless a player has 9 or less life."),
        ("Creature — Elf", "When this creature dies, scry 1.", "{1}, Sacrifice a creature: You gain 1 life."),
        ("Creature — Elf", "Sacrifice an Ox: Add {G}.", "{3}: Create a 1/1 green Ox creature token."),
        ("Creature — Elf", "When this creature enters, scry 1.", "Persist"),
        ("Artifact", "{1}, {T}: Add {G}{U}.", "{4}: Draw a card. Activate only once each turn."),
        ("Artifact", "{T}: Add {C}.", "Pay 2 life: Draw a card."),
        ("Artifact", "{T}: Add {C}.", "{1}: Add {G}."),
        ("Artifact", "Flash", "{T}: Add {R}. When that mana is spent to cast a spell, copy that spell."),
        ("Land", "Flash", "{T}: Add {C}. If you sighed this turn, add {C}{C} instead."),
        ("Land", "{T}: Add {U}.", "{2}: Return Oddment to its owner's hand."),
        ("Land", "{T}: Add {U}.", "{2}, {T}: Shuffle."),
        ("Sorcery", "Draw a card.", "Flashback {4}"),
        ("Land", "Flash", "{T}: Add {C}. If Oddment has a luck counter on it, instead add one mana of any color."),
        (
            "Artifact",
            "{T}: Return target Ox card from your graveyard to your hand.",
            "Discard a card: You gain 1 life.",
        ),
        ("Kindred Sorcery — Ox", "Devoid", "Return target Ox card from your graveyard to your hand."),
    ],
)
def test_a_card_that_can_do_more_than_is_modelled_is_read_in_part(types, known, unread):
    found = read(card(types, f"{known}\n{unread}"))
    assert (found.reading, found.unread) == ("part", (unread,))


def test_other_ways_to_play_a_card_are_modes():
    def modes(record):
        return [
            (mode.name, str(mode.cost), mode.effects.does, mode.effects.leaves) for mode in read(record).effects.modes
        ]

    assert modes(card("Creature — Ox", "Islandcycling {2}\nCycling {U}")) == [
        ("cycle", "2", 'search(1, "island type")', True),
        ("cycle 2", "U", "draw(1)", True),
    ]
    assert modes(card("Creature — Ox", "When this creature enters, scry 3.\nEvoke {U}")) == [
        ("evoke", "U", "scry(3)", True)
    ]
    assert modes(CARDS[-1]) == [("spell", "1G", "draw(1)", False)]
    sides = read(
        two_faced("modal_dfc", card("Land", "{T}: Add {R}.", name="Up"), card("Land", "{T}: Add {G}.", name="Down"))
    )
    assert (str(sides.provides), str(sides.effects.modes[0].provides)) == ("R", "G")


def test_a_question_without_play_keeps_its_id_whatever_the_text_says(write):
    def scenario_id(cards):
        deck = load_deck("20 Sump\n20 Hoop\n20 Haul\n", game="magic", cards=write(f"{len(str(cards))}.json", cards))
        question = Question.check({"goal": 'can_pay("2U")', "turns": 3}, "question")
        return assemble(deck, read_ruleset("magic", {}), question, "first").id

    assert scenario_id(CARDS) == scenario_id([each | {"oracle_text": ""} for each in CARDS])


def test_what_the_text_adds_counts_under_play_once(deck):
    listed = deck("20 Forest\n4 Hoop\n4 Haul\n4 Locket\n4 Adder")
    assert listed.cards[1].provides is None
    assert (str(played(listed)["Hoop"].provides), played(listed)["Treasure"].count) == ("CC", 0)
    assert as_played(as_played(listed)) == as_played(listed) == as_played(pickle.loads(pickle.dumps(listed)))


def test_under_play_a_basic_lands_name_still_means_that_card(deck):
    assert chance(deck("30 Island\n30 Sump"), 'has("Island")', [], hand=["Sump"]) == 0


def test_a_card_is_read_by_the_deck_that_it_is_in(deck):
    commander, duel = played(deck("Commander\n1 Boss\n\nDeck\n1 Keep\n1 Arena\n1 Sump")), played(deck("4 Arena"))
    assert str(commander["Keep"].provides) == "{U/G}"
    assert (commander["Arena"].effects.tapped, duel["Arena"].effects.tapped) == (None, "true")


@pytest.mark.parametrize(
    ("hand", "in_play", "casts"),
    [
        (["Boss"], ["Forest", "Forest", "Island"], 0),
        (["Boss"], ["Forest", "Forest", "Island", "Locket"], 1),
        (["Boss"], ["Forest", "Island", "Hoop"], 1),
        (["Boss", "Island"], ["Forest", "Forest", "Adder"], 1),
        (["Boss", "Haul"], ["Forest", "Forest", "Forest"], 1),
        (["Boss", "Gem"], ["Gem", "Island", "Island"], 0),
    ],
)
def test_the_readings_pay_for_what_the_cards_would(deck, hand, in_play, casts):
    cards = deck("20 Forest\n20 Island\n4 Boss\n4 Locket\n4 Hoop\n4 Adder\n2 Haul\n2 Gem")
    assert chance(cards, 'played("Boss")', ["using", "true"], hand=hand, played=in_play) == casts


@pytest.mark.parametrize(
    ("hand", "in_play", "goal", "holds"),
    [
        (["Forest"], ["Ruin"], 'gone("Ruin") and can_cast("2G")', 1),
        (["Ruin"], [], 'gone("Ruin")', 0),
        (["Ruin"], ["Ruin"], 'gone("Ruin") == 1 and played("Ruin") == 1', 1),
        (["Sage"], ["Forest"], "in_hand() == 1 and played() == 2", 0),
        (["Sage"], ["Forest", "Sage"], 'played("Sage") == 2 and in_hand() == 1', 1),
        (["Bead", "Bead"], ["Lore"], 'played("Bead") == 2 and can_cast("R") and not can_cast("RR")', 1),
        ([], ["Pond", "Pond"], 'can_cast("1")', 0),
        ([], ["Pond", "Forest", "Island"], 'can_cast("GGU") and can_cast("GUU")', 1),
        ([], ["Pond", "Forest"], 'can_cast("U")', 0),
        (["Seal"], ["Forge"], 'played("Seal")', 1),
        (["Seal", "Locket"], ["Forge"], 'played("artifact") == 2', 0),
        ([], ["Wake", "Forest", "Island"], 'can_cast("GGUU")', 1),
        (["Twirl"], ["Forest"], 'can_cast("2") and not can_cast("3")', 1),
        (["Twirl"], ["Forest", "Island"], 'can_cast("GGUU")', 1),
        (["Wake"], ["Forest", "Forest", "Island"], 'played("Wake") and can_cast("2")', 1),
        (["Wake"], ["Forest", "Forest", "Island"], 'played("Wake") and can_cast("3")', 0),
        ([], ["Wake", "Reef"], 'can_cast("GG") or can_cast("UU")', 1),
        ([], ["Wake", "Reef"], 'can_cast("GU")', 0),
        ([], ["Lamp", "Forest", "Forest"], 'can_cast("UU")', 1),
        ([], ["Lamp", "Forest", "Forest"], 'can_cast("3")', 0),
        ([], ["Chant", "Golem"], 'can_cast("R")', 1),
        (["Golem"], ["Chant"], 'can_cast("1")', 0),
        ([], ["Altar", "Golem", "Golem"], 'can_cast("4") and in_hand() == 2', 1),
        ([], ["Golem"], "in_hand() >= 1", 0),
        (["Ring"], ["Golem", "Forest"], 'played("Ring")', 1),
        (["Ring"], ["Golem"], 'played("Ring")', 0),
        (["Spire"], [], 'played("Spire")', 0),
        (["Spire"], ["Forest"], 'played("Spire") and not can_cast("1")', 1),
        (["Vale"], ["Forest", "Forest"], 'played("land") == 1 and not can_cast("1")', 1),
        (["Atoll"], ["Forest", "Island"], 'played("Atoll") and can_cast("U")', 0),
        (["Twirl"], ["Arbor"], 'can_cast("2")', 0),
        (["Spark"], ["Miner", "Forest"], 'gone("Spark")', 0),
        ([], ["Dial", "Forest", "Forest"], "in_hand() >= 1", 0),
        ([], ["Floe"], 'this_turn("Floe")', 0),
        ([], ["Rite", "Forest", "Forest"], 'can_cast("GGR")', 1),
        (["Forest"], ["Rite", "Forest"], 'can_cast("R")', 0),
    ],
)
def test_cards_that_hang_on_other_cards(deck, hand, in_play, goal, holds):
    cards = deck("50 Island\n1 Boss\n" + "".join(f"2 {name}\n" for name in sorted({*hand, *in_play} - {"Island"})))
    assert chance(cards, goal, ["using", "true"], hand=hand, played=in_play) == pytest.approx(holds)


@pytest.mark.parametrize(
    ("hand", "in_play", "play", "goal"),
    [
        (
            [],
            ["Tomb", "Vault", "Forest"],
            'using and not mode("through Tomb")',
            'can_cast("BBBBG") and not can_cast("6")',
        ),
        ([], ["Altar", "Pirate", "Golem"], 'using and played("Golem")', 'played("Treasure") == 1'),
        (["Recall"], ["Twirl"], 'mode("take a spell")', 'in_hand("Twirl")'),
        (["Surge"], ["Island"] * 3, 'mode("X = 2")', 'in_hand() == 2 and not can_cast("1")'),
        (["Mire"], ["Island", "Golem"], "mode()", 'gone("Mire") and in_hand() == 1'),
        (["Cup"], ["Island"] * 4, 'mode("for 4")', 'played("Cup") and can_cast("2") and not can_cast("3")'),
        (["Giant"], ["Island", "Forest"], 'mode("adventure") or using', 'played("creature") and in_hand() == 1'),
    ],
)
def test_a_rule_chooses_among_a_cards_ways(deck, hand, in_play, play, goal):
    cards = deck(
        "50 Island\n" + "".join(f"1 {name}\n" for name in sorted({"Boss", "Golem", *hand, *in_play} - {"Island"}))
    )
    start = {"turn": 3, "hand": hand, "played": in_play}
    asked = deckodds.ask(cards, "magic", goal=goal, turns=3, play=[play], discard=['card("Golem")'], start=start)
    assert asked.turns[-1].probability == pytest.approx(1)


@pytest.mark.parametrize(
    ("hand", "in_play"),
    [
        ([], ["Lamp", "Forest", "Forest", "Forest", "Forest"]),
        (["Lamp"], ["Forest"] * 5),
        ([], ["Wake", "Reef", "Forest"]),
        ([], ["Altar", "Golem", "Forest", "Island"]),
        (["Twirl"], ["Forest", "Island"]),
    ],
)
@pytest.mark.slow
def test_auto_makes_use_of_them(deck, hand, in_play):
    cards = deck(
        "30 Forest\n20 Island\n1 Boss\n" + "".join(f"1 {name}\n" for name in {*hand, *in_play} - {"Forest", "Island"})
    )
    start = {"turn": 3, "hand": ["Boss", *hand], "played": in_play}
    asked = deckodds.ask(cards, "magic", goal='played("Boss")', turns=3, play="auto", start=start, trials=200)
    assert asked.turns[-1].probability == pytest.approx(1)


def test_a_spell_that_exiles_itself_is_not_taken_back(deck):
    cards = deck("58 Island\n1 Recall\n1 Flare")
    assert chance(cards, 'in_hand("Flare")', ["true", "mode()"], hand=["Recall"], played=["Flare"]) == 0


def test_counters_gather_over_turns(deck):
    start = {"turn": 1, "hand": ["Island"] * 2, "played": ["Trek"]}
    asked = deckodds.ask(
        deck("59 Island\n1 Trek"), "magic", goal='gone("Trek")', turns=2, play=["using", "true"], start=start
    )
    assert [turn.probability for turn in asked.turns[-2:]] == [0, 1]


@pytest.mark.parametrize(("lands", "scries"), [(["Path"], 1), (["Forest"], 0)])
def test_mana_with_a_bonus_gives_it_to_a_creature_of_the_commanders_type(deck, lands, scries):
    start = {"turn": 3, "top": ["Hoop"], "played": [*lands, "Forest", "Forest", "Island"]}
    cards = deck("Commander\n1 Boss\n\nDeck\n1 Path\n96 Forest\n1 Island\n1 Hoop")
    asked = deckodds.ask(cards, "magic_commander", goal='has("Hoop")', turns=4, play=['card("Boss")'], start=start)
    assert asked.turns[-1].probability == 1 - scries


def test_only_the_face_that_has_a_trigger_is_set_off(deck):
    cards = deck("58 Island\n1 Bard\n1 Gem")
    ways = (['card("Bard")', 'card("Gem")'], ['mode("back")', 'card("Gem")'])
    assert [chance(cards, 'can_cast("R")', play, hand=["Bard", "Gem"]) for play in ways] == [1, 0]


@pytest.mark.parametrize(
    ("name", "play", "mana"),
    [
        ("Seam", "using", [1, 1, 0, 0]),
        ("Tale", "using", [1, 1, 0, 0]),
        ("Slab", 'using and card("Slab")', [1, 0, 0, 0]),
        ("Slab", 'using and (card("Slab") or turn == 1)', [1, 1, 0, 0]),
    ],
)
def test_a_source_runs_out(deck, name, play, mana):
    start = {"turn": 1, "played": [name]}
    cards = deck(f"59 Boss\n1 {name}")
    asked = deckodds.ask(cards, "magic", measure='can_cast("1")', turns=4, play=[play], start=start, seat="first")
    assert [turn.mean for turn in asked.turns[-4:]] == pytest.approx(mana)


@pytest.mark.parametrize(
    ("ruleset", "untapped"), [("magic_commander", 1), ("magic_duel_commander", 0), ("magic_brawl", 0)]
)
def test_the_ruleset_says_how_many_opponents_there_are(deck, ruleset, untapped):
    cards = deck("Commander\n1 Boss\n\nDeck\n99 Arena")
    assert deckodds.ask(cards, ruleset, goal='can_cast("G")', turns=1, play=["true"]).turns[-1].probability == untapped


@pytest.mark.parametrize(("seat", "cost", "pays"), [("first", "1", 0), ("second", "1", 1), ("second", "G", 0)])
def test_an_opponents_lands_give_no_colour_and_nothing_before_their_turn(deck, seat, cost, pays):
    asked = deckodds.ask(
        deck("59 Grove\n1 Boss"), "magic", goal=f'can_cast("{cost}")', turns=1, play=["true"], seat=seat
    )
    assert asked.turns[-1].probability == pytest.approx(pays)


def test_a_land_search_does_not_find_the_back_of_a_spell(deck):
    cards = deck("1 Forest\n58 Muse\n1 Roam")
    assert chance(cards, 'played("land") >= 2', ['card("Roam")'], hand=["Roam"], played=["Forest"]) == 0


def test_the_users_own_keys_win_and_leave_the_others_as_they_were(deck):
    cards = deck('list: "50 Chapel\\n10 Seal\\n"\ncards: [{name: Seal, provides: G}, {name: Chapel, enters: scry(1)}]')
    assert (str(played(cards)["Seal"].provides), played(cards)["Seal"].effects.use) == ("G", None)
    assert chance(cards, 'can_cast("G")', ["true"], hand=["Chapel"]) == 0
    assert taken_for_granted(cards) == [LIFE]


def test_deck_shows_what_is_read_and_what_is_not(write):
    cards = [card("Artifact", "{T}: Add {C}{C}.\nWhenever an opponent sighs, draw a card.")]
    shown = deckodds.describe("60 Oddment\n", "magic", cards=write("cards.json", cards))
    assert shown.tables()[1].rows == [
        ["Oddment", "part", "It provides CC. Not read: Whenever an opponent sighs, draw a card."]
    ]
    assert [shown.to_dict()["cards"][0][key] for key in ("provides", "provides_under_play")] == [None, "CC"]


def test_deck_says_where_an_effect_on_other_cards_is_shown(deck):
    rows = deckodds.describe(deck("56 Forest\n4 Wake"), "magic").tables()[1].rows
    assert ["Wake", "whole", "What it does for other cards is shown with them."] in rows


def test_a_card_whose_cost_cannot_be_read_is_not_among_the_understood(write):
    cards = write("cards.json", [CARDS[0], card("Sorcery", "Draw a card.", "{½}")])
    said = " ".join(readings_in_words(load_deck("56 Forest\n4 Oddment\n", game="magic", cards=cards)))
    assert "1 of 2 different cards are understood" in said


@pytest.mark.slow
def test_check_says_going_first_where_only_a_card_asks_for_the_seat(deck):
    cards = deck("Commander\n1 Boss\n\nDeck\n1 Grove\n20 Forest\n20 Island\n58 Bead")
    played = [line for line in deckodds.check(cards, "magic_commander", trials=200).lines if line.played]
    assert {heading for line in played for heading in seat_headings(line).values()} == {"going first"}
