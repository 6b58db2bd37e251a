import pytest

from pipeline.cards.load import load_deck
from pipeline.errors import InputError


@pytest.mark.parametrize(
    "text",
    [
        'Name,Count\n"Vara, Seeker",4\nNo,2',
        "COUNT;card name\n4;Vara, Seeker\n;\n\n2;No",
        "Qty\tName\tSet\n4\tVara, Seeker\tABC\n2\tNo\tABC",
        "sep=;\nMy deck;\n;\nName;Count\nVara, Seeker;4,0\nNo;2E+00\nTotal;6",
        ',Name,Count,\n,"Vara, Seeker",3,\n,Name,Count,\n,No,2,\n,"vara, seeker",1x,',
        '"Vara, Seeker",4\nNo,2',
        "4;Vara, Seeker\n2;No",
        "Vara, Seeker\t4\nNo\t2",
        "Vara, Seeker\t4.0\nNo\t２",
    ],
)
def test_every_sheet_gives_the_same_deck(zones, text):
    assert zones(text) == {"main": {"Vara, Seeker": 4, "No": 2}}


def test_costs_provides_and_tags(facts):
    deck = load_deck('Name,Count,Mana Cost,Provides,Tags\nBolt,4,{R},,"Spell, key"\nPeak,20,,R,land.\nFiller,1,,,')
    assert facts(deck) == {"Bolt": ("R", "", "key,spell"), "Peak": ("", "R", "land"), "Filler": ("", "", "?")}


def test_a_land_that_costs_0_is_not_taken_to_provide_nothing(facts):
    assert facts(load_deck("Name,Count,Cost\nPeak,20,0")) == {"Peak": ("0", "?", "?")}


def test_empty_cells_are_left_to_the_card_data_and_tags_add_to_it(facts, eternal_data):
    text = "Name,Count,Cost,Tags\nAsh Courier,4,,key\nNew,1,,key\nNewer,1,2F,unit"
    assert facts(load_deck(text, cards=eternal_data)) == {
        "Ash Courier": ("3FF", "", "key,unit"),
        "New": ("?", "?", "?"),
        "Newer": ("2F", "", "unit"),
    }


@pytest.mark.parametrize("text", ["Name,Count,Board\nA,4,Main\nB,1,Side", "Name,Count,Sideboard\nA,4,No\nB,1,Yes"])
def test_a_column_may_give_the_zone(zones, text):
    assert zones(text) == {"main": {"A": 4}, "sideboard": {"B": 1}}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Name,Count\nA,", 'line 2: the count of "A"'),
        ("Name,Count\nA,1.5", "line 2"),
        ("Name,Count\nA,1.5E+00", "line 2"),
        ("Name,Count\nA,-1", "line 2"),
        ("Name,Count\nA,1.000", "line 2"),
        ("Name,Count\n\n,4", "line 3: has no name"),
        ("Count,Name\n4,Vara, Seeker", "more cells than the header"),
        ("Count,Name,Cost\n4,Vara, Seeker,", "not a cost"),
        ('Name,Count,Notes\nA,4,"open\nB,2,', "line 2.*not closed"),
        ("Name,Count,Count\nA,1,2", "two columns"),
        ("Name,Anzahl\nA,4\nB,2", 'line 2.*"anzahl".*headed Count'),
        ("Name,Set\n4 A,ABC\n2 B,ABC", "count in the name"),
        ("Name,Count,Sideboard\nA,4,2", "yes or no"),
        ("Name,Count\nA,4\nTotal,5", "add up to 4"),
        ("Name,Count,Zone\nA,4,sidebord", 'Did you mean "sideboard"'),
        ("A\t2\nB\t\nC\t2", 'line 2: the count of "B"'),
        ("Category,Type,Rarity\nramp,artifact,C\nland,land,R", "no known header"),
        ("Karte;Anzahl\nA;4\nB;2", "no known header"),
    ],
)
def test_faults_are_named(text, message):
    with pytest.raises(InputError, match=message):
        load_deck(text)


@pytest.mark.parametrize("text", ["Card_Name,Price\nA,1.5\nB (Foil),2\nB,2", "Name;Category\nA;ramp\nB;x\nB;x"])
def test_with_no_column_for_counts_each_row_is_one_copy(zones, caplog, text):
    assert zones(text) == {"main": {"A": 1, "B": 2}}
    assert "each row is one copy" in caplog.text


@pytest.mark.parametrize(
    "text",
    [
        "Name,Qty,Section,Board\nA,4,Creatures,main\nB,1,Lands,maybeboard",
        "Name,Qty,Maybeboard\nA,4,false\nB,1,true",
        'Name,Qty,Categories\nA,4,Ramp\nB,1,"Ramp,Maybeboard"',
        "| Name | Qty | Zone |\n|---|---:|---|\n| A | 4 | deck |\n| B | 1 | maybe |",
    ],
)
def test_any_column_that_leaves_a_card_out_is_heeded(zones, text):
    assert zones(text) == {"main": {"A": 4}, "maybeboard": {"B": 1}}


def test_a_sites_export_has_marks_and_costs_of_two_halves(facts):
    text = "Count,Name,Cost,Scryfall ID\n1,Elf // Axe,{1}{G} // {G},x\n1,Imp [Version 2],{B},y\n1,Day // Night,,z\n"
    assert facts(load_deck(text)) == {"Elf // Axe": ("1G", "", "?"), "Imp": ("B", "", "?"), "Day // Night": ("?",) * 3}
