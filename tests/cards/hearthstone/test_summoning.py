"""What needs a free place on the board, what counts as a summon, and the keywords of a summoned copy."""

import pytest

from tests.cards.hearthstone.table import minion, spell

RAT = minion("Rat", cost=1)
TRADER = minion("Trader", "Whenever you cast a spell, draw a card.")
CULL = spell("Cull", "Destroy a friendly minion.")


def beside_a_trader(table, card, minions, **places):
    return table(hand=[card], played=[TRADER, *[RAT] * (minions - 1)], **places)


@pytest.mark.parametrize(
    ("text", "when_full"),
    [
        ("Summon two 2/2 Treants.", 0),
        ("Summon two 2/3 Wolves with <b>Taunt</b>. <b>Overload:</b> (1)", 0),
        ("Resurrect a friendly minion. Give it <b>Taunt</b>.", 0),
        ("Choose a friendly minion. Summon a copy of it.", 0),
        ("<b>Discover</b> a 6-Cost minion. Summon two copies of it.", 0),
        ("Deal $2 damage. Summon a 2/2 Treant.", 1),
        ("Summon two 2/2 Treants. Give your minions +2/+1.", 1),
        ("Summon a 5/5 Ghoul and give your hero +5 Health.", 1),
        ("Give a minion +1/+2. Summon a copy of it.", 1),
    ],
)
def test_a_spell_that_only_summons_needs_a_free_place(table, text, when_full):
    drawn = [beside_a_trader(table, spell("Call", text), n, graveyard=[RAT])("drawn()") for n in (6, 7)]
    assert drawn == [1, when_full]


def test_a_twinspell_needs_a_free_place_again(table):
    aid = spell("Aid", "<b>Twinspell</b> Summon two 2/2 Treants.")
    assert [beside_a_trader(table, aid, n)("drawn()", ['card("spell")']) for n in (4, 5, 7)] == [2, 1, 0]


def test_a_location_takes_the_last_place_from_a_spell(table):
    inn = spell("Inn", "Restore 2 Health.", type="LOCATION", health=2)
    call = spell("Call", "Summon a 2/2 Treant.")
    assert [table(hand=[call], played=[TRADER, inn, *[RAT] * n])("drawn()") for n in (4, 5)] == [1, 0]


@pytest.mark.parametrize(
    ("choices", "first", "other"),
    [
        ("Summon a 3/2 Panther; or Draw a card.", 0, 2),
        ("Draw a card; or Summon a 3/2 Panther.", 2, 0),
        ("Give your minions +1/+1; or Summon a 3/2 Panther.", 0, 1),
    ],
)
def test_only_the_half_that_summons_needs_a_free_place(table, choices, first, other):
    position = beside_a_trader(table, spell("Fork", f"<b>Choose One -</b> {choices}"), 7)
    rules = ('card("Fork") and not mode("other choice")', 'mode("other choice")')
    assert [position("drawn()", [rule]) for rule in rules] == [first, other]


@pytest.mark.parametrize("deck", [[], [CULL]])
def test_a_transformed_minion_is_not_summoned(table, deck):
    painter = minion(
        "Painter", "<b>Battlecry:</b> Draw a minion. Transform all other friendly minions into copies of it."
    )
    kite = minion("Kite", "Whenever you summon a Beast, draw a card.", cost=9, tribe="BEAST")
    position = table(hand=[painter], played=[RAT] * 3, deck=[kite, *deck])
    assert (position('in_play("Kite")'), position("drawn()"), position.read("Painter")) == (3, 1, "whole")
    call = spell("Call", "Summon a 1/1 Beast.")
    assert table(hand=[painter, call], played=[RAT] * 3, deck=[kite])("drawn()") == 4


@pytest.mark.parametrize(("verb", "drawn"), [("Transform into", 0), ("Summon", 1)])
def test_a_minion_that_turns_into_a_random_one_is_not_summoned(table, verb, drawn):
    egg = minion("Egg", f"At the end of your turn, {verb.lower()} a random 5-Cost minion.")
    host = minion("Host", "After you summon a minion, draw a card.")
    position = table(played=[egg, host])
    assert (position('in_play("Random minion")'), position("drawn()")) == (1, drawn)


@pytest.mark.parametrize(("keyword", "reading"), [("Windfury", "part"), ("Charge", "part"), ("Taunt", "whole")])
def test_the_further_attacks_of_a_copy_are_told_as_unread(table, keyword, reading):
    maker = minion("Maker", f"<b>Battlecry:</b> Choose a friendly minion. Summon a copy of it with <b>{keyword}</b>.")
    position = table(hand=[maker], played=[minion("Raider", "Whenever this attacks, draw a card.")])
    assert (position('in_play("Raider")'), position.read("Maker")) == (2, reading)
    assert table(hand=[maker], played=[RAT]).read("Maker") == "whole"
