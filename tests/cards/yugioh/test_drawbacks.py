"""An effect keeps its drawback, its needs and its exact objects, or is not played."""

import pytest

from tests.cards.yugioh.table import monster, spell, trap

FIND = 'add 1 "Owl" monster from your Deck to your hand.'
OWLS = ["Owl King"] * 3
FOUND = '(in_hand("Owl King") - drawn("Owl King"))'
SEARCH = f"Once per turn: You can {FIND}"


@pytest.mark.parametrize(
    "drawback",
    [
        "During each player's End Phase, Tribute 1 Token, or send this card to the GY.",
        "While this card is face-up on the field, any card sent to your GY is banished instead.",
        "Once per turn, during the next Standby Phase after this effect was activated: Destroy 1 card you control.",
        "When this card is activated: Target 1 monster you control; equip it with this card.",
    ],
)
def test_no_benefit_without_its_unread_drawback(table, drawback):
    cards = [spell("Well", f"{SEARCH} {each}", "Continuous") for each in ("", drawback)]
    assert [table(each, hand=["Well"], deck=OWLS).after(FOUND) for each in cards] == [1, 0]


@pytest.mark.parametrize(
    ("sequel", "stays"), [("", 1), ("If Summoned this way, this card is destroyed during the End Phase.", 0)]
)
def test_no_waived_tribute_without_its_unread_drawback(table, sequel, stays):
    giant = monster("Giant", f"You can Normal Summon this card without Tributing. {sequel}", 8)
    assert table(giant, hand=["Giant"]).after('in_play("Giant")', later=1) == stays


def test_destroyed_at_the_end_of_the_turn_of_its_normal_summon(table):
    lion = monster("Lion", "During the End Phase of the turn this card was Normal Summoned: Destroy this card.")
    starts = {"hand": ["Lion"]}, {"hand": ["Revival"], "graveyard": ["Lion"]}
    assert [table(lion, **each).after('in_play("Lion")', later=1) for each in starts] == [0, 1]


@pytest.mark.parametrize(
    "text",
    [
        "Special Summon 1 monster from your GY. Its effects are negated and it cannot declare an attack.",
        "Special Summon 1 monster from your GY, but until the end of your opponent's turn, its effects are negated.",
        "Special Summon 1 monster from your GY, also you cannot declare attacks, nor activate monster effects.",
        "Special Summon 1 monster from your GY. Shuffle it into the Deck during the End Phase.",
        "Discard 1 card; Special Summon 1 monster from your GY, but 1 Level higher than the discarded monster.",
    ],
)
def test_a_rider_is_never_lost(table, text):
    start = table(monster("Sage", SEARCH), spell("Raise", text), hand=["Raise", "Dud"], graveyard=["Sage"], deck=OWLS)
    assert start.after(FOUND) == 0


def test_an_unread_draw_is_not_the_opponents(table):
    text = (
        "You can Special Summon this card (from your hand). If this card is Special Summoned: Draw 1 card, and if you "
        "do, show it, then you can destroy 1 monster your opponent controls. Otherwise, send it to the GY."
    )
    assert table(monster("Boar", text), deck=["Boar"]).reading("Boar") == "part"


def test_a_card_is_not_its_own_earlier_target(table):
    text = "You can target 1 monster in your GY; send this card to the GY, and if you do, add that target to your hand."
    start = table(monster("Sage", text), played=["Sage"], graveyard=["Ogre"])
    assert (start.can('in_hand("Ogre")'), start.can('in_hand("Sage")')) == (True, False)


def test_other_than_the_target(table):
    text = "You can target 1 monster you control; send 1 other monster you control to the GY."
    starts = ["Sage"], ["Sage", "Imp"]
    assert [table(monster("Sage", text), played=each).can('gone("Sage")') for each in starts] == [False, True]


def test_a_card_that_is_only_shown_can_still_be_moved(table):
    show = spell("Show", f"Reveal 1 monster in your hand; discard 1 card, and if you do, {FIND}")
    pair = monster("Pair", "You can reveal this card and 1 Fiend monster in your hand; Normal Summon 1 monster.")
    assert table(show, hand=["Show", "Imp"], deck=OWLS, top=["Imp"]).after(FOUND, ['card("Show")']) == 1
    assert table(pair, hand=["Pair", "Imp"]).can('in_play("Pair") and in_play("Imp")')


@pytest.mark.parametrize(
    ("text", "enough"),
    [
        (
            "Send 1 Fiend monster from your hand to the GY; Special Summon 1 Fiend monster from your hand or Deck.",
            {"deck": ["Ogre"]},
        ),
        ("Discard 1 monster; add 1 monster with the same Type from your GY to your hand.", {"graveyard": ["Ogre"]}),
        (
            "Add 1 Spell from your Deck to your hand, then discard 1 Winged Beast monster.",
            {"hand": ["Try", "Owl King"]},
        ),
        (
            "You can activate 1 of these effects; ● Add 1 monster from your GY to your hand. "
            "● Add 1 Trap from your Deck to your hand.",
            {"graveyard": ["Imp"]},
        ),
    ],
)
def test_a_spell_needs_something_to_do(table, text, enough):
    starts = ({"hand": ["Try", "Imp"]} | each for each in ({}, enough))
    tried = [table(spell("Try", text), **each).after('gone("Try")', ['not card("monster")']) for each in starts]
    assert tried == [0, 1]


@pytest.mark.parametrize(
    "effect",
    [
        "add 1 monster with the same Level from your GY to your hand",
        "take 1 monster from your GY, and either add it to your hand or Special Summon it",
    ],
)
def test_the_card_that_pays_is_not_the_one_that_is_gained(table, effect):
    cost = spell("Try", f"Banish 1 monster from your GY; {effect}.")
    assert [table(cost, hand=["Try"], graveyard=["Imp"] * n).can('gone("Try")') for n in (1, 2)] == [False, True]


def test_cards_of_different_names_after_the_card_itself_has_left(table):
    text = "You can banish this card from your GY; shuffle 3 cards with different names from your GY into the Deck."
    start = table(monster("Sage", text), graveyard=["Sage", "Sage", "Imp", "Ogre"])
    assert start.after("in_graveyard()") == 0


def test_all_from_two_zones_when_the_first_has_none(table):
    text = (
        "If this card is Normal Summoned: You can shuffle all Fiend monsters from the field and the GY into the Deck."
    )
    start = table(monster("Sage", text), hand=["Sage"], graveyard=["Imp", "Owl King"])
    assert start.after("in_graveyard()") == 1


def test_an_excavation_that_finds_nothing_is_still_used(table):
    text = (
        "If this card is Special Summoned: You can excavate the top 2 cards of your Deck, and if you do, you can add 1 "
        'excavated Trap to your hand, also send the rest to the GY. You can only use this effect of "@" once per turn.'
    )
    start = table(monster("Sage", text), hand=["Revival"] * 2, graveyard=["Sage"] * 2)
    assert start.after('in_graveyard("Dud")') == 2


def test_a_limit_on_a_summon_with_a_lock(table):
    text = (
        "You can Special Summon this card (from your hand), but you cannot Special Summon for the rest of this turn, "
        'except DARK monsters. You can only Special Summon "@" once per turn this way.'
    )
    assert table(monster("Sage", text, 8), hand=["Sage"] * 3).after('in_play("Sage")') == 1


@pytest.mark.parametrize(
    ("words", "sets"),
    [("Quick-Play Spell or Trap", 1), ("Quick-Play Spell", 0), ('"Owl" Quick-Play Spells / Normal Traps', 0)],
)
def test_which_kinds_a_sort_binds(table, words, sets):
    cards = spell("Plan", f"Set 1 {words} from your Deck to your Spell & Trap Zone."), trap("Pit", "Gain 100 LP.")
    assert table(*cards, hand=["Plan"], deck=["Pit"], top=["Dud"]).after('in_play("Pit")', ['card("Plan")']) == sets


@pytest.mark.parametrize(
    ("rule", "text"),
    [
        ("Cannot be Special Summoned.", "Special Summon 1 monster from your GY, ignoring its Summoning conditions."),
        (
            'Cannot be Normal Summoned/Set. Must be Special Summoned with the effect of a "Raise" Spell/Trap.',
            "Special Summon 1 monster from your GY.",
        ),
    ],
)
def test_a_summon_that_the_monster_allows(table, rule, text):
    cards = monster("Golem", rule, 8), spell("Raise", text)
    starts = (table(*cards, hand=[by], graveyard=["Golem"]) for by in ("Revival", "Raise"))
    assert [each.can('in_play("Golem")') for each in starts] == [False, True]


def test_an_older_wording_of_a_monsters_own_summon(table):
    text = 'This card cannot be Special Summoned, except by removing from play 1 "Imp" from your hand or Deck.'
    starts = (table(monster("Wyrm", text, 8), hand=["Wyrm"], deck=deck, top=["Dud"]) for deck in ([], ["Imp"]))
    assert [each.can('in_play("Wyrm")') for each in starts] == [False, True]


def test_a_tribute_summon_by_an_effect(table):
    rite = spell("Rite", "Immediately after this effect resolves, Tribute Summon 1 monster.")
    start = table(rite, played=["Owl Chick"], hand=["Rite", "Imp", "Ogre"])
    assert start.after('in_play("Ogre") + 10 * in_play()', ['card("Rite")']) == 11


def test_one_monster_of_each_of_two_attributes(table):
    text = "If you control a DARK and WIND monster: You can Special Summon this card from your hand."
    fields = ["Imp"], ["Imp", "Owl Chick"]
    starts = (table(monster("Gem", text, 8), hand=["Gem"], played=each) for each in fields)
    assert [each.after('in_play("Gem")', ['mode("Special Summon")']) for each in starts] == [0, 1]


def test_a_reveal_from_the_hand_or_extra_deck(table):
    text = (
        "Reveal 1 WIND monster in your hand or Extra Deck, and add 1 monster with the same Type from your Deck to your "
        "hand."
    )
    cards = spell("Meet", text), monster("Roc", "2 monsters", race="Winged Beast", attribute="WIND", kind="Fusion")
    starts = {}, {"extra": ["Roc"]}, {"hand": ["Meet", "Owl Chick"]}
    found = [
        table(*cards, deck=OWLS, top=["Dud"], **{"hand": ["Meet"]} | each).can('has("Owl King")') for each in starts
    ]
    assert found == [False, True, True]


def test_a_card_that_arrives_is_not_its_own_target(table):
    text = "You can target 1 monster you control; Special Summon this card from your hand, then destroy that target."
    start = table(monster("Sage", text, 8), hand=["Sage"], played=["Imp"])
    assert (start.can('gone("Imp")'), start.can('gone("Sage")')) == (True, False)


@pytest.mark.parametrize(("n", "stays"), [("all", 1), ("1", 0)])
def test_a_field_spell_that_takes_all_needs_none(table, n, stays):
    text = f"When this card is activated: Shuffle {n} Fiend monsters in your GY into the Deck."
    assert table(spell("Moor", text, "Field"), hand=["Moor"]).after('in_play("Moor")') == stays


def test_a_revealed_card_can_pay_the_rest_of_its_cost(table):
    text = f"You can reveal this card in your hand, then discard 1 card; {FIND}"
    assert table(monster("Sage", text, 8), hand=["Sage"], deck=OWLS).can('has("Owl King")')


@pytest.mark.parametrize(
    ("need", "found"), [("", 1), ("Your opponent must control a monster for you to activate this effect.", 0)]
)
def test_a_need_in_a_sentence_of_its_own(table, need, found):
    assert table(monster("Sage", f"{SEARCH} {need}"), played=["Sage"], deck=OWLS).after(FOUND) == found


def test_a_name_in_the_plural(table):
    pair = spell("Pair", f'Tribute 2 "Imps"; {FIND}')
    assert [table(pair, hand=["Pair"], played=["Imp"] * n, deck=OWLS).after(FOUND) for n in (1, 2)] == [0, 1]


@pytest.mark.parametrize(("rule", "comes"), [("", True), ('Must be Ritual Summoned, without using "Imp".', False)])
def test_no_ritual_summon_against_an_unread_rule_on_its_tributes(table, rule, comes):
    text = (
        'This card is used to Ritual Summon "Idol". You must also Tribute monsters from your hand or field whose total '
        "Levels equal 4 or more."
    )
    cards = monster("Idol", f"Cannot attack. {rule}", kind="Ritual Effect"), spell("Rite", text, "Ritual")
    assert table(*cards, hand=["Idol", "Rite", "Imp"]).after('gone("Imp")', ['card("Rite")']) == comes


def test_it_means_the_target_and_not_the_discarded_card(table):
    jaws = spell("Jaws", "Target 1 face-up monster on the field; discard 1 card, and if you do, banish it.")
    game = table(jaws, monster("Lamb", ""), hand=["Jaws", "Lamb", "Owl King"])
    assert game.can('in_exile("Lamb") >= 1 and in_graveyard("Owl King") >= 1')


def test_another_card_is_not_the_one_sent_as_the_cost(table):
    text = (
        'You can send 1 "Owl" monster from your hand to the GY, then target 1 other "Owl" monster in your GY; '
        "Special Summon it."
    )
    shrine = spell("Shrine", f"Once per turn: {text}", "Continuous")
    owl = monster("Owl Giant", "", 8)
    games = [table(shrine, owl, hand=["Shrine", "Owl Giant"], graveyard=each) for each in ([], ["Owl Giant"])]
    assert [each.after('in_play("Owl Giant")') for each in games] == [0, 1]


def test_a_limit_on_the_effects_that_follow_spares_the_one_before(table):
    text = (
        f'You can discard this card; {FIND} You can only use each of these effects of "Weasel" once per turn.\n'
        "● You can target 1 monster on the field; it gains 1000 ATK.\n● You can discard 1 card; gain 500 LP."
    )
    assert table(monster("Weasel", text), hand=["Weasel"] * 2, deck=OWLS).can(f"{FOUND} >= 2")


def test_an_extra_normal_summon_does_not_cheapen_three_tributes(table):
    call = spell("Call", "Immediately after this effect resolves, Normal Summon 1 Level 10 monster.")
    texts = "", "Requires 3 Tributes to Normal Summon (cannot be Normal Set)."
    lamb = monster("Lamb", "You can Special Summon this card (from your hand).")
    games = [table(call, lamb, monster("God", each, 10), hand=["Call", "God", "Lamb", "Lamb"]) for each in texts]
    assert [each.after('in_play("God")') for each in games] == [1, 0]


def test_an_extra_normal_summon_is_read_in_part_beside_a_waived_tribute(table):
    call = spell("Call", "Immediately after this effect resolves, Normal Summon 1 monster.")
    giants = [monster("Giant", each, 8) for each in ("", "You can Normal Summon this card without Tributing.")]
    assert [table(call, each, hand=["Call", "Giant"]).reading("Call") for each in giants] == ["whole", "part"]


def test_a_choice_within_a_choice_takes_one_branch(table):
    text = (
        'Take 1 "Lamb" monster from your Deck, and either add it to your hand or send it to the GY, or if you control '
        f'a "Lamb" monster, you can {FIND[:-1]} instead.'
    )
    cards, deck = (spell("Fork", text), monster("Lamb", "")), [*OWLS, "Lamb", "Lamb"]
    alone, beside = (table(*cards, hand=["Fork", *each], deck=deck) for each in ([], ["Lamb"]))
    assert alone.can('in_graveyard("Lamb") >= 1')
    assert not alone.can(f'{FOUND} >= 1 and not drawn("Lamb")')
    assert beside.can(f"{FOUND} >= 1")


def test_the_revealed_monster_is_not_the_one_added_since(table):
    text = f"Reveal 1 monster in your hand, and if you do, {FIND[:-1]}, then discard that revealed monster."
    assert table(spell("Show", text), hand=["Show"], deck=OWLS).reading("Show") == "none"


def test_setting_any_card_is_read_in_part_beside_such_a_monster(table):
    twin = spell("Twin", 'Target 1 "Chain" card in your GY; Set it to your field.')
    others = trap("Chain Link", "Draw 1 card."), monster("Chain Dog", "")
    readings = [table(twin, each, hand=["Twin", each["name"]]).reading("Twin") for each in others]
    assert readings == ["whole", "part"]


def test_one_each_of_three_is_all_or_none(table):
    text = 'If this card is Normal Summoned: Add 1 each of "Owl King", "Lamb", and "Calf" from your Deck to your hand.'
    cards = monster("Herd", text), monster("Lamb", "", 8), monster("Calf", "", 8)
    decks = [*OWLS, *["Lamb", "Calf"] * 3], OWLS
    assert [table(*cards, hand=["Herd"], deck=each).can(f"{FOUND} >= 1") for each in decks] == [True, False]


def test_summoned_while_you_control_needs_another_monster(table):
    diva = monster("Diva", f'If this card is Special Summoned while you control a "Diva" monster: You can {FIND}')
    hands = ["Revival"], ["Revival", "Diva"]
    games = [table(diva, hand=each, graveyard=["Diva"], deck=OWLS) for each in hands]
    assert [each.can(f"{FOUND} >= 1") for each in games] == [False, True]
