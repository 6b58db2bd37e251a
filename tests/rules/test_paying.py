"""can_pay against the Power Calculator's own formulas, and against trying every way to spend a hand."""

from fractions import Fraction
from itertools import combinations, product
from math import comb, prod

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.answers.prepare import prepare
from pipeline.cards.deck import Card, Deck
from pipeline.engines.exact import OutOfReach, odds_by_cards_seen
from pipeline.errors import InputError
from pipeline.language.cost import Cost
from pipeline.rules.question import Question
from pipeline.rules.ruleset import load_ruleset

ETERNAL, MAGIC = load_ruleset("eternal_calculator"), load_ruleset("magic")
SEEN = range(28)


def odds(cost, sources, size, ruleset=ETERNAL, states=1_000_000):
    cards = tuple(Card(name, count, provides=Cost.parse(name)) for name, count in sources.items())
    deck = Deck("deck", cards, blanks=size - sum(sources.values()))
    scenario = prepare(deck, ruleset, Question(goal=f'can_pay("{cost}")', turns=1), "first")
    return odds_by_cards_seen(scenario.counts, scenario.query.goals[0], SEEN[-1], states)


def by_formula(copies, size, holds):
    """The multivariate hypergeometric sum over the draws of each group for which `holds` is true."""
    ways = [0] * (size + 1)
    for drawn in product(*(range(count + 1) for count in copies)):
        ways[sum(drawn)] += prod(map(comb, copies, drawn)) * holds(*drawn)
    others = size - sum(copies)
    exact = [
        Fraction(sum(ways[k] * comb(others, seen - k) for k in range(seen + 1)), comb(size, seen))
        for seen in (min(seen, size) for seen in SEEN)
    ]
    return pytest.approx(list(map(float, exact)), rel=1e-11, abs=0)


def test_one_colour():
    assert odds("4", {"1F": 25}, 75) == by_formula([25], 75, lambda power: power >= 4)
    assert odds("FF", {"1F": 12, "1T": 13}, 75) == by_formula([12], 75, lambda fire: fire >= 2)


def test_two_colours():
    assert odds("FFTTT", {"1F": 12, "1T": 13}, 75) == by_formula([12, 13], 75, lambda f, t: f >= 2 and t >= 3)


def test_the_four_terms_of_2ft():
    def terms(both, time, fire):
        return (
            (both >= 2)
            + (both == 1 and time >= 1)
            + (both == 1 and time == 0 and fire >= 1)
            + (both == 0 and time >= 1 and fire >= 1)
        )

    assert odds("2FT", {"1FT": 8, "1T": 9, "1F": 8}, 75) == by_formula([8, 9, 8], 75, terms)


def test_three_factions_with_wild_and_influence_only_sources():
    sources = {"1F": 3, "1T": 3, "1J": 3, "1FT": 6, "1FJ": 6, "1TJ": 4, "1X": 4, "FT": 2}
    assert odds("6FFTTJJ", sources, 75)[11] == pytest.approx(0.190686175715, abs=1e-12)


def test_five_factions():
    sources = {f"1{a}": 1 for a in "FTJPS"} | {f"1{a}{b}": 2 for a, b in combinations("FTJPS", 2)} | {"1X": 4}
    assert odds("5FTJPS", sources, 75)[11] == pytest.approx(0.363719361354, abs=1e-11)


def test_two_of_every_colour_is_exact_over_25_kinds_of_land():
    lands = {"{" + "/".join(some) + "}": 1 for size in (1, 2, 3) for some in combinations("WUBRG", size)}
    by_cards_seen = odds("WWUUBBRRGG", lands, 99, MAGIC)
    assert by_cards_seen[9] == 0 < by_cards_seen[10] < by_cards_seen[27] < odds("10", lands, 99, MAGIC)[27]
    with pytest.raises(OutOfReach):
        odds("WWUUBBRRGG", lands, 99, MAGIC, states=1000)


@pytest.mark.parametrize(
    ("cost", "holds"),
    [
        ("0", lambda w, u, c, x: True),
        ("{X}{X}{W}", lambda w, u, c, x: w + x >= 1),
        ("{1}{W/P}{U/P}", lambda w, u, c, x: w + u + c + x >= 1),
        ("{W/U/P}{U}", lambda w, u, c, x: u + x >= 1),
        ("{S}{S}{W}", lambda w, u, c, x: w + x >= 1 and w + u + c + x >= 3),
        ("{C}{C}", lambda w, u, c, x: c >= 2),
        ("{C/W}{C/W}", lambda w, u, c, x: c + w + x >= 2),
        ("{2/W}{2/W}", lambda w, u, c, x: w + u + c + x >= 4 - min(w + x, 2)),
        ("{B}{R}", lambda w, u, c, x: x >= 2),
    ],
)
def test_rare_magic_symbols(cost, holds):
    assert odds(cost, {"W": 5, "U": 4, "C": 3, "X": 2}, 40, MAGIC) == by_formula([5, 4, 3, 2], 40, holds)


def test_a_dual_land_pays_once_and_dual_power_pays_both():
    assert odds("WU", {"{W/U}": 4}, 60, MAGIC) == by_formula([4], 60, lambda duals: duals >= 2)
    assert odds("1FT", {"1FT": 4}, 60) == by_formula([4], 60, lambda duals: duals >= 1)


@pytest.mark.parametrize(
    ("cost", "source", "ruleset", "words"),
    [("2W", "1F", ETERNAL, "holds W"), ("2F", "W", MAGIC, "holds F"), ("W", "1W", MAGIC, "provides a number")],
)
def test_the_other_game_s_notation_is_refused(cost, source, ruleset, words):
    with pytest.raises(InputError, match=words):
        odds(cost, {source: 20}, 60, ruleset)


def matched(wanted, offered):
    """Tries each offered symbol for the first wanted one."""
    if not wanted:
        return True
    fits = {each for each in offered if set(each) & set(wanted[0]) or (each == ("X",) and wanted[0] != ("C",))}
    places = (offered.index(each) for each in fits)
    return any(matched(wanted[1:], offered[:place] + offered[place + 1 :]) for place in places)


def notation(symbols, numbers, most):
    lists = st.lists(st.sampled_from(symbols.split()), min_size=1, max_size=most)
    return st.builds(lambda number, some: f"{number or ''}{''.join(some)}", numbers, lists)


def sources_of(symbols, numbers):
    return st.dictionaries(notation(symbols, numbers, 2), st.integers(1, 2), min_size=2, max_size=6)


def check_against_matching(text, sources, ruleset):
    cost, gives = Cost.parse(text), [Cost.parse(name) for name in sources]

    def pays(*drawn):
        hand = [source for source, copies in zip(gives, drawn, strict=True) for _ in range(copies)]
        offered = [symbol for source in hand for symbol in source.symbols]
        spare = len(offered) - len(cost.symbols) if ruleset is MAGIC else sum(source.number for source in hand)
        return spare >= cost.number and matched(cost.symbols, offered)

    assert odds(text, sources, 16, ruleset) == by_formula(list(sources.values()), 16, pays)


@pytest.mark.slow
@settings(max_examples=80)
@given(notation("F T J P {F/T}", st.integers(0, 4), 5), sources_of("F T J P X {F/J} {T/J/P}", st.integers(0, 2)))
def test_influence_is_a_matching(cost, sources):
    check_against_matching(cost, sources, ETERNAL)


@pytest.mark.slow
@settings(max_examples=80)
@given(notation("W U B C {W/U} {U/B}", st.integers(0, 3), 5), sources_of("W U B C X {W/U} {W/B} {U/C}", st.just(0)))
def test_mana_is_a_matching(cost, sources):
    check_against_matching(cost, sources, MAGIC)
