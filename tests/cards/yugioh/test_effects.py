"""Searches, costs, triggers, Traps, and what limits them."""

from math import comb

import pytest

import deckodds
from tests.cards.yugioh.table import EACH_ONCE, ONCE, monster, spell, trap

FIND = 'add 1 "Owl" monster from your Deck to your hand.'
OWLS = ["Owl King"] * 3
FOUND = '(in_hand("Owl King") - drawn("Owl King"))'


@pytest.mark.parametrize(
    ("words", "found"),
    [
        ("Level 6 or lower Fiend monster", {"Imp", "Ogre"}),
        ("Level 1 or 8 monster", {"Owl Chick", "Owl King"}),
        ('"Owl" monster or "Imp"', {"Owl Chick", "Owl King", "Imp"}),
        ("non-DARK monster", {"Owl Chick", "Owl King"}),
        ('"Imp", or 1 monster that mentions it,', {"Imp", "Sage"}),
        ("Spellcaster monster with 1500 or more ATK", {"Sage"}),
        ("Normal Spell", {"Dud"}),
    ],
)
def test_a_search_finds_only_what_it_names(table, words, found):
    names = ["Imp", "Ogre", "Owl Chick", "Owl King", "Sage", "Dud"]
    sage = monster("Sage", 'Gains 100 ATK for each "Imp" you control.', race="Spellcaster", atk=1800)
    call = table(sage, spell("Call", f"Add 1 {words} from your Deck to your hand."), hand=["Call"], deck=names)
    assert {
        name for name in names if call.after(f'in_hand("{name}")', ['card("Call")'], take=[f'card("{name}")'])
    } == found


@pytest.mark.parametrize(("limit", "found"), [("", 2), (' You can only activate 1 "@" per turn.', 1), (EACH_ONCE, 1)])
def test_a_spell_once_a_turn(table, limit, found):
    assert table(spell("Call", f"A{FIND[1:]}{limit}"), hand=["Call", "Call"], deck=OWLS).after(FOUND) == found


@pytest.mark.parametrize(("text", "found"), [(f"Once per turn: You can {FIND}", 2), (f"You can {FIND}{ONCE}", 1)])
def test_a_soft_limit_binds_a_copy_and_a_hard_one_the_name(table, text, found):
    two = table(monster("Scout", text), played=["Scout", "Scout"], deck=OWLS * 2, top=["Dud"])
    assert [two.after(FOUND, ["using"], later=later) for later in (0, 1)] == [found, 2 * found]


@pytest.mark.parametrize(
    ("limit", "found"), [(EACH_ONCE, 2), (' You can only use 1 "@" effect per turn, and only once that turn.', 1)]
)
def test_each_effect_or_one_of_them(table, limit, found):
    call = spell("Call", f"A{FIND[1:]} You can banish this card from your GY; {FIND}{limit}")
    assert table(call, hand=["Call", "Call"], deck=OWLS * 2).after(FOUND) == found


@pytest.mark.parametrize(("per", "found"), [("turn", 2), ("Duel", 1)])
def test_a_limit_for_the_duel(table, per, found):
    scout = monster("Scout", f"You can {FIND}{ONCE.replace('turn', per)}")
    assert table(scout, played=["Scout"], deck=OWLS, top=["Dud"]).after(FOUND, ["using"], later=1) == found


def test_a_trigger_once_a_turn(table):
    stone = monster("Stone", f"If this card is sent to the GY: You can {FIND}{ONCE}")
    burials = table(stone, hand=["Burial", "Burial"], deck=["Stone", "Stone", *OWLS])
    assert burials.after(f'{FOUND} + 10 * in_graveyard("Stone")', take=['card("Stone")']) == 21


PURGE = spell("Purge", "Banish 1 Warrior monster from your Deck.")
SMASH = spell("Smash", "Target 1 monster you control; destroy it.")
PAY = spell("Pay", "Send 1 monster from your hand to the GY; draw 1 card.")
WAYS = {
    "effect": {"hand": ["Burial"], "deck": ["Stone"]},
    "discard": {"hand": ["Barter", "Stone"]},
    "cost": {"hand": ["Pay", "Stone"]},
    "tribute": {"hand": ["Ogre"], "played": ["Stone"]},
    "destroy": {"hand": ["Smash"], "played": ["Stone"]},
    "banish": {"hand": ["Purge"], "deck": ["Stone"]},
}


@pytest.mark.parametrize(
    ("event", "ways"),
    [
        ("sent to the GY", {"effect", "discard", "cost", "tribute", "destroy"}),
        ("sent to the GY by card effect", {"effect", "destroy"}),
        ("sent to the GY, or banished, by card effect", {"effect", "destroy", "banish"}),
        ("sent from the field to the GY", {"tribute", "destroy"}),
        ("discarded", {"discard"}),
        ("Tributed", {"tribute"}),
        ("destroyed by battle or card effect", {"destroy"}),
        ("banished", {"banish"}),
    ],
)
def test_a_trigger_tells_how_its_card_left(table, event, ways):
    cards = monster("Stone", f"If this card is {event}: You can {FIND}"), PURGE, SMASH, PAY
    starts = {way: start | {"deck": [*start.get("deck", ()), *OWLS], "top": ["Dud"]} for way, start in WAYS.items()}
    found = {
        way: table(*cards, **start).after(FOUND, ['not card("Stone" or "Owl King")'], take=['card("Stone")'])
        for way, start in starts.items()
    }
    assert found == {way: way in ways for way in WAYS}


def test_a_card_that_is_drawn_is_not_added(table):
    cards = monster(
        "Spark", "If this card is added to your hand, except by drawing it: You can Special Summon this card.", 8
    )
    call = spell("Call", "Add 1 Warrior monster from your Deck to your hand.")
    starts = ({"hand": ["Call"], "deck": ["Spark"]}, {"hand": ["Barter", "Dud"], "top": ["Spark"], "deck": ["Call"]})
    assert [table(cards, call, **start).after('in_play("Spark")') for start in starts] == [1, 0]


@pytest.mark.parametrize(("hand", "found"), [(["Mage"], 0), (["Mage", "Dud"], 1)])
def test_a_trigger_pays_its_cost(table, hand, found):
    mage = monster("Mage", f"If this card is Normal Summoned: You can discard 1 card; {FIND}")
    assert table(mage, hand=hand, deck=OWLS).after(f'{FOUND} + in_graveyard("Dud")') == 2 * found


def test_a_cost_from_two_zones_is_paid_in_full(table):
    giant = monster(
        "Giant", "You can banish 2 Fiend monsters from your hand and/or GY; Special Summon this card from your hand.", 8
    )
    enough = table(giant, hand=["Giant", "Ogre"], graveyard=["Imp"])
    assert (enough.can('in_play("Giant")'), enough.can('in_play("Giant") and in_exile() < 2')) == (True, False)
    assert not table(giant, hand=["Giant"], graveyard=["Imp"]).can("in_exile() > 0")


@pytest.mark.parametrize(("graveyard", "can"), [([], False), (["Ogre"], True)])
def test_a_target_is_chosen_before_the_effect_fills_its_zone(table, graveyard, can):
    swap = spell(
        "Swap",
        "Target 1 Fiend monster you control and 1 Fiend monster in your GY; destroy that monster you "
        "control, and if you do, Special Summon that other monster from your GY.",
    )
    swapping = table(swap, hand=["Swap"], played=["Imp"], graveyard=graveyard)
    assert swapping.can('in_graveyard("Swap")') == can
    assert not swapping.can('in_graveyard("Swap") and in_play("Imp")')


def test_one_of_these_effects(table):
    fork = table(
        spell("Fork", f"Activate 1 of these effects;\n● A{FIND[1:]}\n● Send 1 Fiend monster from your Deck to the GY."),
        hand=["Fork"],
        deck=["Imp", *OWLS],
    )
    assert [fork.can(goal) for goal in (FOUND, 'gone("Imp")', f'{FOUND} and gone("Imp")')] == [True, True, False]


def test_either_add_it_or_summon_it(table):
    text = (
        'Discard 1 card, then take 1 "Owl" monster from your Deck, and either add it to your hand or Special Summon it.'
    )
    opening = table(spell("Opening", text), hand=["Opening", "Dud"], deck=OWLS)
    assert [opening.can(goal) for goal in (FOUND, 'in_play("Owl King")', 'count("Owl King") > 1')] == [
        True,
        True,
        False,
    ]


@pytest.mark.parametrize(("spells", "drawn"), [(2, 0), (3, 1)])
def test_a_later_clause_has_its_own_condition(table, spells, drawn):
    engage = spell("Engage", f"A{FIND[1:-1]}, then, if you have 3 or more Spells in your GY, you can draw 1 card.")
    assert (
        table(engage, hand=["Engage"], graveyard=["Dud"] * spells, deck=OWLS).after("drawn()", ['card("Engage")'])
        == drawn
    )


def test_a_second_card_goes_by_the_first(table):
    twin = spell("Twin", "Target 1 monster you control; add 1 monster with the same Type from your Deck to your hand.")
    twins = table(twin, hand=["Twin"], played=["Imp"], deck=["Ogre", "Owl King"])
    assert (twins.can('has("Ogre")'), twins.can('has("Owl King")')) == (True, False)


def test_different_names(table):
    call = table(
        spell("Call", 'Add up to 2 "Owl" monsters with different names from your Deck to your hand.'),
        hand=["Call"],
        deck=["Owl Chick", *OWLS],
    )
    assert (call.can('has("Owl King") and has("Owl Chick")'), call.can(f"{FOUND} > 1")) == (True, False)


@pytest.mark.parametrize(
    ("bridge", "can"), [({"race": "Fiend", "attribute": "WIND"}, True), ({"race": "Fiend", "attribute": "DARK"}, False)]
)
def test_small_world(table, bridge, can):
    world = spell(
        "World",
        "Reveal 1 monster in your hand, choose 1 monster from your Deck that has exactly 1 of the same "
        "Type, Attribute, Level, ATK or DEF, and go on so.",
    )
    cards = (
        world,
        monster("Bridge", level=2, atk=1, defence=1, **bridge),
        monster("Far", level=9, attribute="WIND", atk=2, defence=2),
    )
    assert table(*cards, hand=["World", "Imp"], deck=["Bridge", "Far"]).can('has("Far") and in_exile() == 2') == can


def test_a_name_that_holds_only_in_the_gy(table):
    shade = monster("Shade", 'This card\'s name becomes "Imp" while on the field or in the GY.', 8)
    call = spell("Call", 'Add 1 "Imp" from your Deck or GY to your hand.')
    assert [
        table(shade, call, hand=["Call"], **{place: ["Shade"]}).can('has("Shade")') for place in ("deck", "graveyard")
    ] == [False, True]


def test_cards_banished_face_down_are_out_of_reach(table):
    take = spell("Take", "Target 1 of your banished monsters; add it to your hand.")
    pots = (spell("Pot", f"Banish 2 cards from the top of your Deck{how}; draw 1 card.") for how in ("", ", face-down"))
    assert [table(take, pot, hand=["Pot", "Take"], top=["Ogre", "Dud", "Dud"]).can('has("Ogre")') for pot in pots] == [
        True,
        False,
    ]


def test_a_banished_card_returns_on_the_second_standby_phase(table):
    text = (
        "Banish 1 monster from your Deck, face-up. During your 2nd Standby Phase after this card's "
        "activation, add that card to the hand."
    )
    chest = table(spell("Chest", text), hand=["Chest"], deck=["Owl King"])
    assert [chest.after(FOUND, later=later) for later in (1, 2)] == [0, 1]


def test_a_trap_waits_a_turn_and_is_then_spent(table):
    snare = table(trap("Snare", 'Special Summon 1 "Owl" monster from your Deck.'), hand=["Snare"], deck=OWLS)
    assert [snare.after('in_play("Owl King") + in_graveyard("Snare")', later=later) for later in (0, 1)] == [0, 2]


@pytest.mark.parametrize(
    ("sort", "rider", "found"),
    [("Normal", "", 1), ("Quick-Play", "", 0), ("Quick-Play", " It can be activated this turn.", 1)],
)
def test_a_set_quick_play_spell_waits_too(table, sort, rider, found):
    cards = (
        spell("Owl Call", f"A{FIND[1:]}", sort),
        monster("Witch", f'If this card is Normal Summoned: You can Set 1 "Owl" Spell/Trap from your Deck.{rider}'),
    )
    witch = table(*cards, hand=["Witch"], deck=["Owl Call", *OWLS], top=["Dud"])
    assert (witch.after(FOUND), witch.after('in_graveyard("Owl Call")', later=1)) == (found, 1)


@pytest.mark.parametrize(
    ("verb", "found"),
    [("place 1 Continuous Trap from your Deck face-up on your field", 1), ("Set 1 Trap from your Deck", 0)],
)
def test_a_continuous_trap_works_only_face_up(table, verb, found):
    cards = (
        trap("Wall", f"During your Main Phase: You can {FIND}{ONCE}", "Continuous"),
        monster("Nun", f"If this card is Normal Summoned: You can {verb}."),
    )
    nun = table(*cards, hand=["Nun"], deck=["Wall", *OWLS])
    assert (nun.after(FOUND), nun.can(f'{FOUND} and in_play("Wall")', later=1) or found) == (found, 1)


def test_a_card_hears_that_a_trap_is_activated(table):
    ghost = monster(
        "Ghost",
        "If you activate a Trap Card (except during the Damage Step): You can Special Summon this card from your hand.",
        8,
    )
    cards = ghost, trap("Jar", "Draw 1 card.")
    assert [
        table(*cards, **start).after('in_play("Ghost")')
        for start in ({"hand": ["Ghost", "Jar"]}, {"hand": ["Ghost"], "played": ["Jar"]})
    ] == [0, 1]


@pytest.mark.parametrize(
    ("lock", "can"), [("for the rest of this turn", True), ("the turn you activate this card", False)]
)
def test_a_lock_on_special_summons(table, lock, can):
    call = spell(
        "Call",
        f'Special Summon 1 "Owl" monster from your Deck, also you cannot Special Summon {lock}, except WIND monsters.',
    )
    both = table(call, hand=["Call", "Revival"], deck=OWLS, graveyard=["Ogre"])
    assert both.can('in_play("Ogre") and in_play("Owl King")') == can
    assert both.after('in_play("Ogre")', ['card("Call")', "true"]) == 0
    assert (
        table(call, hand=["Call", "Revival"], deck=OWLS, graveyard=["Owl Chick"]).after(
            'in_play("monster")', ['card("Call")', "true"]
        )
        == 2
    )


@pytest.mark.parametrize("first", ["Pot", "Seer"])
def test_a_lock_on_draws_binds_a_trigger_both_ways(table, first):
    pot = spell(
        "Pot",
        "Excavate the top 3 cards of your Deck, add 1 of them to your hand, also shuffle the rest into "
        "your Deck. You cannot draw cards by card effects the turn you activate this card.",
    )
    seer = table(pot, monster("Seer", "If this card is Normal Summoned: You can draw 1 card."), hand=["Pot", "Seer"])
    assert seer.after('drawn() + 10 * in_graveyard("Pot")', [f'card("{first}")', "true"]) == (
        10 if first == "Pot" else 1
    )


@pytest.mark.parametrize(
    ("rider", "found"),
    [
        ("", 1),
        (", but you cannot activate cards, or the effects of cards, with that name for the rest of this turn", 0),
    ],
)
def test_a_lock_on_the_name_that_was_added(table, rider, found):
    cards = (
        spell("Call", f"Add 1 Warrior monster from your Deck to your hand{rider}."),
        monster("Scout", f"If this card is Normal Summoned: You can {FIND}"),
    )
    assert table(*cards, hand=["Call"], deck=["Scout", *OWLS]).after(FOUND) == found


@pytest.mark.parametrize(("extra", "can"), [("Chimera", True), ("Hydra", False)])
def test_a_cost_reads_the_extra_deck(table, extra, can):
    text = (
        "Reveal 1 Fusion Monster in your Extra Deck and Special Summon, from your hand or Deck, 1 of "
        "the Fusion Materials whose name is mentioned on that monster."
    )
    fusions = (
        monster("Chimera", '"Ogre" + 1 Beast monster', kind="Fusion"),
        monster("Hydra", "2 Dragon monsters", kind="Fusion"),
    )
    assert (
        table(spell("Muster", text), *fusions, hand=["Muster"], deck=["Ogre"], extra=[extra]).can('in_play("Ogre")')
        == can
    )


@pytest.mark.parametrize(
    ("card", "reading"),
    [
        (spell("Probe", "Draw 2 cards. During the End Phase of this turn, juggle your hand and discard it."), "none"),
        (spell("Probe", "Draw 2 cards. During the End Phase, discard your hand."), "none"),
        (spell("Probe", "Remove 3 Spell Counters from your field; draw 2 cards."), "none"),
        (spell("Probe", "If your LP are lower than your opponent's: Draw 2 cards."), "none"),
        (monster("Probe", "You cannot juggle. If this card is Normal Summoned: You can draw 2 cards."), "none"),
        (
            monster(
                "Probe",
                "When your opponent activates a card or effect (Quick Effect): You can discard this card; "
                "draw 2 cards.",
            ),
            "plain",
        ),
        (monster("Probe", "If this card is sent to the GY as Synchro Material: You can draw 2 cards."), "plain"),
    ],
)
def test_what_is_not_understood_or_cannot_act_is_no_free_effect(table, card, reading):
    probe = table(card, hand=["Probe"])
    assert (probe.after("drawn()"), probe.reading("Probe")) == (0, reading)


def test_an_effect_is_played_though_another_is_not_understood(table):
    probe = table(
        monster("Probe", "If this card is Normal Summoned: You can draw 1 card. You can juggle; draw 2 cards."),
        hand=["Probe"],
    )
    assert (probe.after("drawn()"), probe.reading("Probe")) == (1, "part")


def test_a_users_own_steps_replace_the_whole_reading(table, tmp_path, write):
    table(monster("Scout", "If this card is Normal Summoned: You can draw 1 card."), hand=["Scout"])
    listed = write("deck.yaml", "list: |\n  1 Scout\n  39 Dud\ncards: [{name: Scout, does: draw(2)}]")
    start = {"turn": 1, "hand": ["Scout"]}
    odds = deckodds.odds(
        listed, "yugioh", cards=tmp_path / "cards0.json", measure="drawn()", play=["true"], start=start, turns=1
    )
    assert odds.to_dict()["results"][0]["turns"][-1]["mean"] == 2


def test_sample_games_leave_out_the_notes_of_limits(table):
    scout = table(monster("Scout", f"If this card is Normal Summoned: You can {FIND}{ONCE}"), hand=["Scout"], deck=OWLS)
    told = str(deckodds.odds(scout.deck, "yugioh", goal=FOUND, play=["true"], start=scout.start, turns=2, explain=1))
    assert "added Owl King from the Deck" in told
    assert "note:" not in told


def test_a_limit_belongs_to_the_effect_before_it(table):
    later = " You can banish this card from your GY; gain 500 LP."
    texts = (f"Draw 1 card.{ONCE}{later}", f"Draw 1 card.{later}{ONCE}")
    assert [table(spell("Jar", text), hand=["Jar", "Jar"]).after("drawn()") for text in texts] == [1, 2]


def test_a_field_spell_searches_stays_and_replaces_another(table):
    arena = table(
        spell("Arena", f"When this card is activated: You can {FIND}", "Field"), hand=["Arena", "Arena"], deck=OWLS
    )
    assert arena.after(f'{FOUND} + 10 * in_play("Arena")') == 12


def test_an_equip_spell_needs_a_monster_and_goes_with_it(table):
    blade = spell("Blade", f"Equip only to a Fiend monster. If this card is sent to the GY: You can {FIND}", "Equip")
    starts = [{"hand": ["Blade", "Ogre"], "played": [wearer], "deck": OWLS} for wearer in ("Imp", "Owl Chick")]
    assert [
        table(blade, **start).after(FOUND, ['card("Blade") and not in_play("Ogre")', 'card("Ogre")'])
        for start in starts
    ] == [1, 0]


def test_a_lock_that_holds_while_its_card_is_on_the_field(table):
    statue = monster("Statue", "Neither player can Special Summon monsters, except WIND monsters.")
    starts = [{"hand": ["Revival"], "played": ["Statue"], "graveyard": [name]} for name in ("Owl King", "Ogre")]
    assert [table(statue, **start).after('in_play("monster")') for start in starts] == [2, 1]


def test_a_card_without_data_is_never_found_and_the_answer_says_so(table, tmp_path):
    table()
    asked = {"goal": 'gone("Imp")', "play": ["true"], "start": {"turn": 1, "hand": ["Burial"]}, "turns": 1}
    odds = deckodds.odds("1 Burial\n1 Imp\n38 Stranger\n", "yugioh", cards=tmp_path / "cards0.json", **asked).to_dict()
    assert odds["results"][0]["turns"][-1]["probability"] == 1
    assert [card["name"] for card in odds["unread"]] == ["Stranger"]


def test_a_list_of_simple_searchers_is_still_solved_exactly(table):
    cards = (
        spell("Call", f'A{FIND[1:]} You can only activate 1 "@" per turn.'),
        monster("Scout", f"If this card is Normal Summoned: You can {FIND}{ONCE}"),
    )
    deck = table(*cards, deck=["Call", "Scout", "Owl King"] * 3).deck
    best = deckodds.ask(deck, "yugioh", goal='has("Owl King")', turns=1, seat="first", play="best")
    assert best.probability == pytest.approx(1 - comb(31, 5) / comb(40, 5))
