"""Cards that go by what has happened: where a card came from, what was spent or cast, and what a minion holds."""

from tests.cards.hearthstone.table import minion, spell

CUB, YAK = minion("Cub", cost=5, tribe="BEAST"), minion("Yak", cost=7, tribe="BEAST")
SWEEP = spell("Sweep", "Destroy all minions.")
BOUNCE = spell("Bounce", "Return a friendly minion to your hand.")
FIZZ = spell("Fizz", "Gain 1 Armor.")


def test_a_minion_was_not_held_for_the_spell_that_returned_it(table):
    pupil = minion("Pupil", "Battlecry: If you've cast a spell while holding this, draw a card.")
    position = table(hand=[BOUNCE, FIZZ], played=[pupil])
    assert position("in_hand()", ['card("Bounce")', 'card("Pupil")']) == 1
    assert position("in_hand()", ['card("Bounce")', 'card("Fizz")', 'card("Pupil")']) == 1


def test_a_test_for_a_kill_is_in_doubt_beside_a_minion_that_keeps_its_wounds(table):
    stab = spell("Stab", "Deal 2 damage to a minion. If that kills it, draw a card.")
    martyr = minion("Martyr", "Whenever this minion takes damage, draw a card.")
    assert [table(hand=[stab, other]).read("Stab") for other in (martyr, CUB)] == ["part", "whole"]


def test_a_minion_of_several_types_stands_for_any_of_them(table):
    call = spell("Call", "Draw two minions of different minion types.")
    others = (minion("Toy", cost=9, races=["BEAST", "MECHANICAL"]), minion("Blob", cost=9, tribe="ALL"), YAK)
    assert [table(hand=[call], deck=[CUB, other])("in_hand()") for other in others] == [2, 2, 1]


def test_only_made_cards_did_not_start_in_the_deck(table):
    gate = spell("Gate", "Reduce the Cost of cards in your hand that didn't start in your deck by (1).")
    keeper = minion("Keeper", "Battlecry: Get a 2/3 Crocolisk.")
    play = ['card("Keeper")', 'card("Gate")', 'card("beast")']
    position = table(hand=[keeper, gate, minion("Pup", cost=2, tribe="BEAST")], turn=1)
    assert (position('in_play("minion")', play), position('in_hand("Pup")', play)) == (2, 1)
    twin = spell("Twin", "Copy a random minion in your hand.")
    assert (position.read("Gate"), table(hand=[gate, twin]).read("Gate")) == ("whole", "part")


def test_made_cards_that_were_played_are_counted(table):
    giant = minion("Giant", "Costs (1) less for each card you played this game that didn't start in your deck.", 5)
    purse, play = spell("Purse", "Get a Coin."), ['card("spell")', 'card("Giant")']
    assert [table(hand=[other, giant])('in_play("Giant")', play) for other in (purse, FIZZ)] == [1, 0]


def test_one_own_and_one_made_spell_are_drawn(table):
    sow = spell("Sow", "Shuffle 2 Acorns into your deck that summon a 2/1 Squirrel when drawn.")
    seek = spell("Seek", "Draw a spell that started in your deck and one that didn't.")
    assert table(hand=[sow, seek], deck=[FIZZ])('in_hand() == 2 and in_play("minion")') == 1
    assert table(hand=[seek], deck=[FIZZ, FIZZ])("in_hand()") == 1


def test_spent_corpses_are_counted_and_kept_ones_are_not(table):
    giant = minion("Giant", "Costs (1) less for each Corpse you've spent this game.", 5)
    rite = spell("Rite", "Spend 2 Corpses to draw a card.")
    for other, comes in ((rite, 1), (FIZZ, 0)):
        assert table(hand=[SWEEP, other, giant], played=[CUB, YAK])('in_play("Giant")') == comes


def test_summons_of_a_type_are_counted(table):
    knight = minion("Knight", "Costs (1) less for each Beast you've summoned this game.", 4)
    hands = ([minion("Pup", tribe=tribe), knight] for tribe in ("BEAST", "DEMON"))
    assert [table(hand=hand)('in_play("Knight")') for hand in hands] == [1, 0]


def test_a_summon_repeats_for_each_school(table):
    text = "Battlecry: Summon a random 5-Cost minion. Repeat for each spell school you've cast this game."
    spells = [spell(f"Spell {n}", spellSchool=school) for n, school in enumerate(("FIRE", "FIRE", "FROST"))]
    assert table(hand=[*spells, minion("Showman", text)])('in_play("minion")') == 4


def test_a_minion_counts_its_own_deaths(table):
    wyrm = minion("Wyrm", "Deathrattle: Summon a random Dragon for each time Wyrm has died this game.")
    assert table(hand=[SWEEP], played=[wyrm], graveyard=[wyrm, CUB])('in_play("minion")') == 2


def test_the_dearest_dead_come_back_once_each(table):
    well = spell("Well", "Resurrect two of your different highest Cost minions.")
    position = table(hand=[well, well], graveyard=[YAK, YAK, CUB, minion("Pup", cost=1)])
    assert [position(f'in_play("{name}")') for name in ("Yak", "Cub", "Pup")] == [2, 2, 0]
    queen = minion("Queen", "Battlecry: Resurrect all different friendly minions that cost (6) or more.")
    assert table(hand=[SWEEP, queen], played=[YAK, YAK, CUB])('in_play("minion")') == 2


def test_an_eaten_minion_is_summoned_each_turn(table):
    maw = minion("Maw", "Battlecry: Destroy a friendly minion. Summon a copy of it at the end of your turns.")
    assert table(hand=[maw], played=[CUB]).by_turn('in_play("Cub")', later=2) == [1, 2, 3]
    assert table(hand=[maw], graveyard=[CUB])('in_play("minion")', later=2) == 1


def test_a_minion_destroys_only_the_token_that_it_summoned(table):
    cook = minion("Cook", "Battlecry: Summon a 0/2 Pot. Deathrattle: Destroy it.", tribe="DEMON")
    position = table(hand=[cook, spell("Fire", "Destroy a friendly Demon.")], played=[CUB])
    assert (position('in_play("minion")'), position('in_play("minion")', ['card("Cook")'])) == (1, 3)


def test_another_copy_comes_only_as_the_turn_ends(table):
    bird = minion("Ash Bird", "Deathrattle: At end of turn, get another Bird.")
    position = table(hand=[SWEEP], played=[bird])
    assert position.by_turn('in_play("Ash Bird")', ['card("Sweep")', 'card("Ash Bird")'], later=1) == [0, 1]


def test_an_egg_hatches_at_its_last_break(table):
    egg = minion("Egg", "Deathrattle: Summon a slightly cracked Egg. (Break 3 times to hatch a 9/9 Beast with Taunt!)")
    found = [table(hand=[SWEEP] * n, played=[egg])('in_play("9/9 Beast with Taunt")') for n in (2, 3, 4)]
    assert found == [0, 1, 0]


def test_a_minion_hears_that_it_is_returned_but_not_that_it_dies(table):
    herald = minion("Herald", "Whenever this enters your hand from the battlefield, summon two random 2-Cost minions.")
    assert [table(hand=[each], played=[herald])('in_play("minion")') for each in (BOUNCE, SWEEP)] == [2, 0]


def test_copies_are_summoned_and_the_originals_stay_in_the_deck(table):
    position = table(hand=[spell("Claw", "Summon copies of two Beasts in your deck.")], deck=[CUB, YAK])
    assert (position('in_play("minion")'), position('in_deck("Cub" or "Yak")')) == (2, 2)


def test_a_discount_by_damage_is_in_doubt_beside_spell_damage(table):
    phial = spell("Phial", "Deal 2 damage. Your next card this turn costs that much less.")
    assert [table(hand=[phial, CUB], turn=turn)('in_play("Cub")') for turn in (2, 3)] == [0, 1]
    others = (minion("Seer", "Spell Damage +1"), CUB)
    assert [table(hand=[phial, other]).read("Phial") for other in others] == ["part", "whole"]


def test_a_summon_comes_now_in_place_of_later(table):
    omen = spell("Omen", "In 2 turns, summon two 6/6 Demons. If you're building a Starship, summon them now.")
    piece = minion("Hull", "Starship Piece", mechanics=["STARSHIP_PIECE"])
    found = [table(hand=[omen], graveyard=[dead]).by_turn('in_play("minion")', later=2) for dead in (piece, CUB)]
    assert found == [[2, 2, 2], [0, 0, 2]]


def test_the_only_held_minion_is_cheaper(table):
    seat = spell("Seat", "Give a random minion in your hand +4/+4. If it's the only one there, reduce its Cost by (2).")
    assert [table(hand=[seat, CUB, *more])('in_play("Cub")') for more in ([], [YAK])] == [1, 0]


def test_one_of_the_cards_seen_is_discarded(table):
    purge = spell("Purge", "Look at 3 cards in your hand and choose one to discard. Draw two cards.")
    assert [table(hand=[purge, *more])("in_hand()") for more in ([], [CUB, YAK])] == [2, 3]


def test_a_sweep_takes_locations_only_if_it_says_so(table):
    inn = spell("Inn", "Gain 1 Armor.", type="LOCATION", health=2)
    void = spell("Void", "Destroy all minions and locations.")
    assert [table(hand=[each], played=[inn, CUB])('in_play("Inn" or "Cub")') for each in (void, SWEEP)] == [0, 1]


def test_one_dead_minion_of_the_type_is_discovered_each_time(table):
    call = spell("Call", "Discover a friendly Beast that died this game. Resummon it.")
    position = table(hand=[call, call], graveyard=[CUB, CUB, minion("Imp", tribe="DEMON")])
    assert (position('in_play("Cub")'), position('in_play("Imp")')) == (2, 0)


def test_a_minion_swaps_only_with_the_card_that_it_drew(table):
    host = minion("Host", "Battlecry: Draw a Beast. Deathrattle: Swap places with it.")
    swapped, play = 'in_play("Cub") + in_hand("Host")', ['card("Host") and in_hand("Sweep")', 'card("Sweep")']
    assert table(hand=[host, SWEEP], deck=[CUB])(swapped, play) == 2
    position = table(hand=[host, SWEEP, CUB], deck=[spell("Raise", "Resurrect a friendly minion.")])
    assert (position(swapped, play), position('in_graveyard("Host")', play)) == (0, 1)


def test_minions_eaten_from_the_deck_come_to_the_hand_at_a_death(table):
    text = "At the end of your turn, eat a minion in your deck and gain its stats. Deathrattle: Add them to your hand."
    position = table(hand=[SWEEP], played=[minion("Oak", text)], deck=[CUB])
    assert position.by_turn('in_hand("Cub")', ['card("Sweep") and turn == 5'], later=2) == [0, 0, 1]


def test_discovered_cards_go_to_the_bottom(table):
    text = "Discover 2 Beasts. Put them on the bottom of your deck with +5/+5."
    position = table(hand=[spell("Plant", text)])
    assert (position("in_hand()"), position('in_deck("Discovered card")')) == (0, 2)


def test_a_shaman_summons_totems_for_a_card_that_counts_them(table):
    text = "Costs (1) less for each Totem you've summoned this game."
    position = table(hand=[minion("Thing", text, 4, cardClass="SHAMAN")], turn=2)
    assert position('in_play("Thing")', ['card("Thing")', 'mode("hero power")'], later=1) == 1
    assert position('in_play("Thing")', ['card("Thing")'], later=1) == 0
