"""Cards that lose something beside another card, and what an answer says of it."""

import pytest

import deckodds
from pipeline.cards.text import as_read, taken_for_granted
from tests.cards.magic.table import card, two_faced

OX = "Creature — Ox"
ONCE = "{{0}}: {}. Activate only once each turn."
CARDS = [
    card(
        "Glare",
        "Enchantment",
        "Whenever a player taps a land for mana, that player adds one mana of any type that land produced.",
    ),
    card("Mirror", "Land", "{T}: Add one mana of any type that a land you control could produce."),
    card("Pit", "Land", "{T}, Pay 1 life, Sacrifice this land: Add one mana of any color."),
    card("Lens", "Artifact", "{T}: Add one mana of any type that a land you control could produce."),
    card("Cradle", "Land", "{T}: Add {G} for each creature you control."),
    card("Mire", "Land", "Each land is a Swamp in addition to its other land types."),
    card("Leech", "Artifact", "Sacrifice a Swamp: You gain 1 life."),
    card("Census", "Sorcery", "You gain 1 life for each Swamp you control."),
    card(
        "Vale",
        "Land",
        "If this land would enter, sacrifice two untapped lands instead. If you do, put this land onto the battlefield."
        " If you don't, put it into its owner's graveyard.\n{T}: Add three mana of any one color.",
    ),
    card("Twice", "Artifact", ONCE.format("You gain 1 life") + "\n" + ONCE.format("You gain 2 life")),
    card("Once", "Artifact", ONCE.format("You gain 1 life") + "\n{9}: You gain 2 life."),
    card("Altar", "Artifact", "Sacrifice a creature: Draw a card."),
    card("Mourner", OX, "Whenever another creature you control dies, you gain 1 life."),
    card("Weeper", OX, "Whenever another creature you control dies, draw a card."),
    card("Choir", OX, "Tap three untapped creatures you control: Add {G}{G}{G}."),
    card("Elf", "Creature — Elf", "{T}: Add {G}."),
    card("Hermit", OX, "Shroud"),
    card("Waker", OX, "{T}: Untap target land."),
    card("Toll", "Enchantment", "At the beginning of your upkeep, draw a card unless target opponent pays {2}."),
    card("Crypt", "Land", "{T}: Add {C}{C}."),
    card(
        "Hall", "Land", "{T}: Add {C}.\n{T}: Add one mana of any color. Spend this mana only to cast a creature spell."
    ),
    card("Blaze", "Sorcery", "Blaze deals X damage to any target.", "{X}{G}"),
    card("Zap", "Instant", "Zap deals 1 damage to any target.", "{G}"),
    card("Muse", OX, "When this creature enters, you may draw a card."),
    card("Mimic", "Creature — Shapeshifter", "Changeling"),
    two_faced("modal_dfc", card("Rise", "Sorcery", "Draw a card."), card("Glade", "Land", "{T}: Add {G}.")),
]


def listed(deck, *names):
    return deck("".join(f"4 {name}\n" for name in names) + f"{60 - 4 * len(names)} Forest")


@pytest.mark.parametrize(
    ("name", "harmless", "telling"),
    [
        ("Glare", "Cradle", "Mirror"),
        ("Glare", "Lens", "Pit"),
        ("Mire", "Census", "Leech"),
        ("Vale", "Wilds", "Cradle"),
    ],
)
def test_a_card_is_part_only_beside_one_that_it_fails(deck, name, harmless, telling):
    def read(other):
        return next(each for each in as_read(listed(deck, name, other, "Island")).cards if each.name == name)

    assert (read(harmless).reading, read(telling).reading) == ("whole", "part")
    assert telling in read(telling).text.unread[0]


def test_the_gaps_that_are_told_are_real(table):
    assert table(played=["Glare", "Forest", "Island"]).mana() == [4]
    assert table(played=["Glare", "Forest", "Mirror"], deck=["Island"]).mana() == [3]
    assert table(played=["Mire", "Leech", "Swamp"]).at_the_end("life") == 21
    assert table(played=["Forest", "Forest"], hand=["Vale"]).chance('in_play("Vale")', ['card("Vale")']) == 1
    assert table(played=["Forest", "Cradle"], hand=["Vale"]).chance('in_play("Vale")', ['card("Vale")']) == 0


def test_two_abilities_of_once_a_turn_share_one_use(deck, table):
    assert table(played=["Twice"]).at_the_end("life", ['using and mode("use")', "using"]) == 21
    readings = {each.name: each.reading for each in as_read(listed(deck, "Once", "Twice")).cards}
    assert (readings["Once"], readings["Twice"]) == ("whole", "part")


@pytest.mark.parametrize(
    ("words", "without", "having"),
    [
        ("What a sacrifice sets off", ["Altar", "Calf"], ["Altar", "Mourner"]),
        ("a fixed order", ["Mourner", "Muse"], ["Mourner", "Weeper"]),
        ("taps several mana creatures", ["Choir", "Calf"], ["Choir", "Elf"]),
        ("Shroud stops neither", ["Waker", "Calf"], ["Waker", "Hermit"]),
        ("declines every offer", ["Muse"], ["Toll"]),
    ],
)
def test_an_assumption_is_listed_only_where_the_cards_meet(deck, words, without, having):
    told = [words in " ".join(taken_for_granted(listed(deck, *names))) for names in (without, having)]
    assert told == [False, True]


@pytest.mark.parametrize(
    ("words", "goal", "play", "without", "having"),
    [
        ("which can give more: Crypt.", 'can_pay("2")', None, "Hall", "Crypt"),
        ("whatever its conditions and costs: Cradle.", 'can_pay("2")', None, "Crypt", "Cradle"),
        ("only for some spells, or that have a cost: Hall.", 'can_pay("2")', None, "Crypt", "Hall"),
        ("not lands: Hoop.", 'can_pay("2")', None, "Bead", "Hoop"),
        ("leaves out mana that comes from a use", 'can_pay("2")', ["true"], "Crypt", "Cradle"),
        ("both faces", 'count("land") > 2', None, "Census", "Rise"),
        ("changeling", 'has("ox")', None, "Elf", "Mimic"),
        ("give to other cards: Mire.", 'has("swamp type")', ["true"], "Crypt", "Mire"),
        ("in an opponent's turn", 'has("land")', ["true"], "Census", "Zap"),
        ("as large as they can", 'has("land")', ["true"], "Zap", "Blaze"),
        ("in full, for: Muse.", 'has("land")', ["true"], "Elf", "Muse"),
        ("takes that use, as for: Glare.", 'has("land")', ['card("land")'], "Hoop", "Glare"),
    ],
)
def test_an_answer_names_the_cards_that_its_words_miscount(deck, words, goal, play, without, having):
    def told(name):
        keys = {"play": play, "engine": "simulate", "trials": 100} if play else {}
        answer = deckodds.ask(listed(deck, name, "Calf", "Swamp"), "magic", goal=goal, turns=2, **keys)
        return words in " ".join(answer.assumptions)

    assert (told(without), told(having)) == (False, True)


def test_a_question_without_can_pay_is_not_told_of_it(deck):
    answer = deckodds.ask(listed(deck, "Crypt", "Hoop"), "magic", goal='has("Crypt")', turns=2)
    assert "can_pay" not in " ".join(answer.assumptions)
