"""Colours judged on written decks, with every figure held against the exact engine."""

import json

import pytest

import deckodds
from pipeline.answers.sources import judge_colours, uncastable
from pipeline.cards.load import load_deck
from pipeline.rules.ruleset import load_ruleset

BASICS = {"Plains": "W", "Island": "U", "Swamp": "B", "Mountain": "R", "Forest": "G", "Quarry": "C"}
KARSTEN = {
    "B": 14, "1B": 13, "2B": 12, "3B": 10, "4B": 9, "5B": 9, "BB": 21, "1BB": 18, "2BB": 16, "3BB": 15, "4BB": 13,
    "5BB": 12, "BBB": 23, "1BBB": 21, "2BBB": 19, "3BBB": 17, "4BBB": 16, "BBBB": 24, "1BBBB": 22,
}  # fmt: skip


@pytest.fixture
def deck(tmp_path):
    def written(lands, spells, *more, size=60):
        """Lands are copies by name or by what they provide, and spells copies by cost."""
        cards = [
            {"name": name, "count": n, "provides": BASICS.get(name, name), "tags": ["land"]}
            for name, n in lands.items()
        ]
        cards += [{"name": f"Spell {cost}", "count": n, "cost": cost} for cost, n in spells.items()]
        (path := tmp_path / "deck.yaml").write_text(json.dumps({"size": size, "cards": [*cards, *more]}))
        return load_deck(path)

    return written


def judged(deck, ruleset="magic"):
    return judge_colours(deck, load_ruleset(ruleset))


def colour(deck, letter, ruleset="magic"):
    return next(each for each in judged(deck, ruleset).colours if each.letter == letter)


def by_engine(deck, goal, turn, ruleset="magic", mulligan="karsten_60", tag="land", **keys):
    given = f'count("{tag}") >= {turn}'
    asked = {"goal": goal, "given": given, "turns": turn, "from_turn": turn, "mulligan": mulligan, **keys}
    return deckodds.ask(deck, ruleset, seat="first", engine="exact", **asked).turns[-1].probability


@pytest.mark.parametrize("cost", ["B", "BB", "2B", "1BB", "3BB", "BBB", "BBBB"])
@pytest.mark.parametrize(
    ("ruleset", "mulligan", "size", "lands", "kept"),
    [
        ("magic", "karsten_60", 60, 25, 4),
        ("magic_limited", "karsten_60", 40, 17, 4),
        ("magic_commander", "karsten_99", 99, 38, 5),
    ],
)
def test_the_chance_is_that_of_the_exact_engine_under_karstens_mulligan(
    deck, cost, ruleset, mulligan, size, lands, kept
):
    cards = deck({"Swamp": 13, "Island": lands - 13}, {cost: 8}, size=size)
    black = colour(cards, "B", ruleset)
    bottom = [f'card(not "land") and count(not "land") + mulligans > {kept}', 'card("Island")']
    goal = f'count("Swamp") >= {cost.count("B")}'
    assert black.chance == pytest.approx(by_engine(cards, goal, black.turn, ruleset, mulligan, bottom=bottom), abs=1e-9)


@pytest.mark.parametrize(("cost", "sources"), KARSTEN.items())
def test_karstens_counts_are_what_is_wanted_and_raise_no_alarm(deck, cost, sources):
    cards = deck({"Swamp": sources, "Island": 25 - sources}, {cost: 4})
    assert colour(cards, "B").wanted == sources
    assert not judged(cards).short


def test_one_colourless_land_among_23_forests_raises_no_alarm(deck):
    report = judged(deck({"Forest": 23, "Quarry": 1}, {"G": 8, "GG": 8, "GGG": 8, "GGGG": 4}))
    assert (report.short, report.change) == ((), None)
    assert report.verdict[0].startswith("No colour is short.")


@pytest.mark.parametrize("others", [{}, {"U": 8, "1U": 8, "UU": 8, "2UU": 4}])
def test_8_sources_for_a_double_coloured_two_drop_are_short(deck, others):
    report = judged(deck({"Swamp": 8, "Island": 17}, {"BB": 4} | others))
    assert "B" in report.short
    assert "Black is short: 8 black sources; BB on turn 2 wants 21 (Spell BB)." in report.verdict
    assert f"Try {report.change}:" in report.verdict[-1]


def test_the_named_trade_helps_the_whole_deck_by_the_exact_engine(deck):
    lands, spells = {"Swamp": 15, "Island": 10}, {"BB": 12, "1BB": 8, "2U": 8}
    change = judged(deck(lands, spells)).change
    assert ([*change.add], [*change.cut]) == (["Swamp"], ["Island"])
    traded = {name: count + change.add.get(name, 0) - change.cut.get(name, 0) for name, count in lands.items()}

    def mean(counts):
        turns = {"BB": 2, "1BB": 3, "2U": 3}
        return (
            sum(n * by_engine(deck(counts, spells), f'can_pay("{cost}")', turns[cost]) for cost, n in spells.items())
            / 28
        )

    assert (mean(lands), mean(traded)) == pytest.approx((change.before, change.after), abs=0.01)
    assert mean(traded) > mean(lands) + 0.02


def test_a_thin_colour_that_no_trade_helps_is_told_without_an_alarm(deck):
    report = judged(deck({"Swamp": 8, "Island": 8, "{U/B}": 9}, {"BB": 12, "UU": 12}))
    assert not report.short
    assert {each.status for each in report.colours} == {"thin"}
    assert "No trade of basic lands" in report.verdict[0]


def test_two_colours_that_are_both_badly_short_ask_for_lands_that_give_both(deck):
    report = judged(deck({"Swamp": 12, "Island": 12}, {"BB": 12, "UU": 12}))
    assert report.short == ("U", "B")
    assert [*report.change.add] == [*report.change.described] == ["blue-black dual"]
    assert sum(report.change.add.values()) == sum(report.change.cut.values())


@pytest.mark.parametrize(
    ("lands", "spells"),
    [
        ({"Forest": 24}, {"GG": 20, "2UU": 4}),
        ({"Forest": 24}, {"GG": 20, "2UB": 4}),
        ({"{W/U}": 16, "{U/B}": 8}, {"BB": 4, "WW": 12, "UU": 12}),
        ({"Forest": 12, "Quarry": 12}, {"GG": 12}),
    ],
)
def test_a_colour_that_is_badly_short_always_has_a_change(deck, lands, spells):
    report = judged(deck(lands, spells))
    assert {each.letter for each in report.colours if each.chance < 0.6} <= {*report.short} != set()
    assert report.change.after > report.change.before + 0.02


def test_a_main_colour_that_is_badly_short_may_cost_lands_that_give_two_mana(deck):
    report = judged(deck({"Swamp": 8, "CC": 16}, {"BB": 20, "1B": 16}))
    assert (report.short, [*report.change.add], [*report.change.cut]) == (("B",), ["Swamp"], ["CC"])
    assert report.colours[0].chance_after > 0.75


def test_a_side_colour_costs_no_such_land_but_is_never_passed_over(deck):
    report = judged(deck({"Swamp": 8, "CC": 16}, {"BB": 8, "7": 28}))
    assert report.change is None
    assert report.verdict[0].startswith("Black is thin")
    assert f"there in {report.colours[0].chance:.0%} of games" in report.verdict[0]


def test_every_thin_colour_is_named_and_none_is_called_sound(deck):
    [said] = judged(deck({"Swamp": 8, "Island": 8, "{U/B}": 9}, {"BB": 12, "UU": 12})).verdict
    assert said.startswith("Blue is thin")
    assert "So is black." in said


def test_a_deck_that_needs_duals_is_asked_for_as_many_as_it_wants(deck):
    report = judged(deck({"Mountain": 18, "{R/W}": 4}, {"R": 16, "RR": 12, "1W": 8}))
    white = report.colours[0]
    assert "white-red dual" in report.change.add
    assert white.chance_after >= white.target


@pytest.mark.parametrize(("copies", "short"), [(1, ()), (3, ("R",))])
def test_no_lands_are_changed_for_one_stray_card_but_it_is_named(deck, copies, short):
    report = judged(deck({"Forest": 24}, {"1G": 30, "R": copies}))
    assert (report.short, report.uncastable) == (short, ("Spell R",))


@pytest.mark.parametrize(("copies", "turn"), [(3, 5), (4, 3)])
def test_a_playset_of_a_creature_is_no_splash(deck, copies, turn):
    ogre = {"name": "Ogre", "count": copies, "cost": "2R", "tags": ["creature"]}
    assert colour(deck({"Forest": 16, "Mountain": 9}, {"1G": 24}, ogre), "R").turn == turn


@pytest.mark.parametrize(("cost", "demand"), [("20BBBBBB", "B"), ("2BBBBBB", "BBBBBB")])
def test_a_cost_that_nobody_pays_is_not_judged(deck, cost, demand):
    assert colour(deck({"Swamp": 16, "Island": 9}, {"1B": 8, cost: 4}), "B").demand == demand


def test_sources_that_would_round_up_to_enough_are_not_enough(deck):
    stone = {"name": "Stone", "count": 1, "cost": "1", "provides": "B"}
    found = [colour(deck({"Swamp": n, "Island": 25 - n}, {"2BB": 8}, stone), "B") for n in range(13, 18)]
    assert {each.status == "enough" for each in found} == {False, True}
    assert all((each.status == "enough") == (each.chance >= each.target) for each in found)
    assert all(each.sources < each.wanted for each in found if each.status != "enough")


def test_x_is_2_and_phyrexian_mana_asks_for_no_colour(deck):
    cards = deck({"Swamp": 16, "Island": 9}, {"XBB": 4, "1{G/P}{G/P}": 4})
    assert [(each.letter, each.turn, each.wanted) for each in judged(cards).colours] == [("B", 4, 16)]


def test_either_colour_pays_a_hybrid_symbol(deck):
    lands = {"Swamp": 12, "Island": 12}
    assert [(each.sources, each.chance) for each in judged(deck(lands, {"{U/B}{U/B}": 8})).colours] == [(24, 1)]
    assert judged(deck(lands, {"{R/B}{R/B}": 8})).short == ("B",)


def test_a_splash_is_judged_late_but_a_second_colour_on_curve(deck):
    lands = {"Forest": 17, "Mountain": 8}
    splash, second = (colour(deck(lands, {"1G": 20, "R": copies}), "R") for copies in (4, 12))
    assert [(each.turn, each.short) for each in (splash, second)] == [(5, False), (1, True)]


def test_a_lone_one_drop_is_not_cast_on_turn_1(deck):
    lands = {"Forest": 19, "Mountain": 19}
    assert [colour(deck(lands, {"R": copies}, size=99), "R", "magic_commander").turn for copies in (1, 8)] == [3, 1]


def test_a_colour_that_only_mana_creatures_give_has_sources(deck):
    bird = {"name": "Finch", "count": 8, "cost": "G", "provides": "X", "tags": ["creature"]}
    cards = deck({"Forest": 24}, {"2U": 12}, bird)
    blue = colour(cards, "U")
    half = deck({"Forest": 24}, {"2U": 12}, bird | {"count": 4})
    bottom = ['card(not "land" and not "Finch") and count(not "land") + mulligans > 4']
    assert blue.sources == 4
    assert blue.chance == pytest.approx(by_engine(half, 'has("Finch")', 3, bottom=bottom), abs=0.005)
    assert not judged(cards).uncastable


def test_a_mana_creature_is_no_source_of_the_colour_that_casts_it(deck):
    elf = {"name": "Elf", "count": 8, "cost": "G", "provides": "G", "tags": ["creature"]}
    lands = {"Forest": 14, "Island": 11}
    assert colour(deck(lands, {"3G": 8}, elf), "G").sources == 14
    assert colour(deck(lands, {"1GGG": 8}, elf), "G").sources == 18


def test_tapped_lands_are_no_sources_on_turn_1(deck):
    gate = {"name": "Gate", "count": 4, "provides": "{U/B}", "tags": ["land"], "tapped": True}
    lands = {"Swamp": 12, "Island": 9}
    assert colour(deck(lands, {"B": 8}, gate), "B").sentence == "12 untapped black sources; B on turn 1 wants 14"
    assert colour(deck(lands, {"1B": 8}, gate), "B").sentence == "16 black sources; B on turn 2 wants 13"


def test_influence_is_judged_under_eternals_own_redraw(deck):
    power = [
        {"name": name, "count": count, "provides": gives, "tags": ["power"]}
        for name, count, gives in [
            ("Fire Sigil", 6, "1F"),
            ("Time Sigil", 13, "1T"),
            ("Seat", 4, "1FT"),
            ("Sign", 2, "1FF"),
        ]
    ]
    cards = deck({}, {"3FF": 12, "2T": 4}, *power, size=75)
    report = judged(cards, "eternal")
    expected = by_engine(cards, 'can_pay("FF")', 3, "eternal", "two_to_four_power", "power")
    assert report.colours[0].chance == pytest.approx(expected, abs=1e-9)
    assert (report.short, [*report.change.add], [*report.change.cut]) == (("F",), ["Fire Sigil"], ["Time Sigil"])


def test_a_spreadsheet_with_no_card_text_is_judged():
    rows = "Name,Count,Cost,Type\nSwamp,8,0,Land\nIsland,17,0,Land\nGhoul,4,BB,Creature\nGolem,31,3,Creature\n"
    assert judged(load_deck(rows, game="")).colours[0].sentence == "8 black sources; BB on turn 2 wants 21"


def test_a_deck_of_unknown_cards_is_not_judged_and_says_so():
    report = judged(load_deck("24 Odd Place\n36 Odd Thing\n", game=""))
    assert (report.colours, report.short) == ((), ())
    assert "not judged" in report.verdict[0]


def test_a_card_is_uncastable_if_all_the_lands_together_cannot_pay_it(deck):
    cards = deck({"Forest": 23, "{R/U}": 1}, {"R": 1, "RR": 1, "UR": 1, "GU": 1, "B": 1, "{B/G}": 1})
    assert uncastable(cards, load_ruleset("magic")) == ("Spell RR", "Spell UR", "Spell B")


def test_costs_gives_the_same_judgement(deck):
    cards = deck({"Swamp": 17, "Island": 8}, {"BB": 12, "3U": 4})
    result, report = deckodds.costs(cards, "magic"), judged(cards)
    assert result.verdict == report.verdict
    assert result.to_dict()["colours"] == report.content()


@pytest.mark.parametrize(
    ("lands", "vary"),
    [
        ({"Forest": 22, "Mountain": 2}, None),
        ({"Forest": 22, "Mountain": 1, "R": 1}, {"Forest": range(25), "Mountain": range(3), "R": range(3)}),
    ],
)
def test_tuning_by_costs_leaves_no_card_uncastable(deck, lands, vary):
    cards = deck(lands, {"GGG": 35, "RR": 1})
    best = deckodds.tune(cards, "magic", costs=True, vary=vary).deck
    assert next(card.count for card in best.cards if card.name == "Forest") == 22


def test_tuning_by_costs_says_when_it_thins_a_splash_and_offers_no_wider_range(deck):
    result = deckodds.tune(deck({"Forest": 18, "Mountain": 6}, {"GGG": 34, "R": 2}), "magic", costs=True)
    assert (result.best.counts["Mountain"], result.at_range_end) == (1, ())
    assert any("short of red: 1 red source;" in warning for warning in result.warnings)


@pytest.mark.parametrize("ruleset", ["magic", "magic_commander", "magic_limited"])
@pytest.mark.parametrize(("lands", "size"), [({"Swamp": 1, "Island": 1}, 5), ({"Swamp": 3, "Island": 9}, 14)])
def test_a_deck_that_is_hardly_larger_than_a_hand_is_judged(deck, ruleset, lands, size):
    assert 0 <= colour(deck(lands, {"BB": 1, "9UU": 1}, size=size), "B", ruleset).chance <= 1


def test_tuning_by_costs_cuts_a_basic_that_nothing_needs(deck):
    assert (
        deckodds.tune(deck({"Forest": 22, "Mountain": 2}, {"GGG": 36}), "magic", costs=True).best.counts["Mountain"]
        == 0
    )


def test_ranges_that_all_leave_a_card_uncastable_are_refused(deck):
    cards = deck({"Forest": 23, "Mountain": 1}, {"GGG": 35, "R": 1})
    with pytest.raises(deckodds.InputError, match="too few of Mountain"):
        deckodds.tune(cards, "magic", costs=True, vary={"Mountain": 0}, fill="Forest")
