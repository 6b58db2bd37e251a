"""The colours of real precons, which are not shipped. Name them as for `make bench`, or these tests are skipped."""

import os
from dataclasses import replace
from statistics import fmean

import pytest

import deckodds
from benchmarks.magic_lists import PRECONS, card_data, lists_by_sort
from pipeline.answers.sources import judge_colours
from pipeline.answers.tune.space import recounted
from pipeline.cards.blanks import with_blanks
from pipeline.cards.deck import Card
from pipeline.language.cost import Cost
from pipeline.rules.ruleset import load_ruleset

CARDS, LISTS = os.environ.get("DECKODDS_BENCH_CARDS"), os.environ.get("DECKODDS_BENCH_LISTS")
LETTERS = {"white": "W", "blue": "U", "black": "B", "red": "R", "green": "G"}

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(
        not (CARDS and LISTS), reason="DECKODDS_BENCH_CARDS and DECKODDS_BENCH_LISTS name no real lists"
    ),
]


@pytest.fixture(scope="module")
def precons():
    ruleset = load_ruleset("magic_commander")
    with card_data(CARDS):
        decks = [with_blanks(each.deck) for each in lists_by_sort(LISTS.split(os.pathsep))[PRECONS]]
        return [(deck, judge_colours(deck, ruleset)) for deck in decks]


def changed(deck, change):
    """Return the deck with the change made. A land that is only described gives the colours of its description."""
    counts = {card.name: card.count for card in deck.cards}
    new = []
    for name in change.add.keys() - counts.keys():
        colours = "/".join(letter for word, letter in LETTERS.items() if word in name)
        new.append(Card(name, 0, provides=Cost.parse(f"{{{colours}}}"), tags=frozenset(["land"])))
    more = dict(change.add) | {name: -copies for name, copies in change.cut.items()}
    deck = replace(deck, cards=(*deck.cards, *new))
    return recounted(deck, {name: counts.get(name, 0) + copies for name, copies in more.items()})


def chance_on_curve(deck):
    """Return the mean, over the coloured spells, of the exact engine's chance that the lands seen can pay on curve."""
    costs = [card.cost for card in deck.in_game for _ in range(card.count) if card.cost and card.cost.symbols]
    chances = {
        cost: deckodds.ask(deck, "magic_commander", goal=f'can_pay("{cost}")', turns=cost.mana_value).answer
        for cost in set(costs)
    }
    return fmean(map(chances.get, costs))


def test_no_precon_of_one_colour_is_short(precons):
    reports = [report for _, report in precons if len({each.letter for each in report.colours} - {"C"}) == 1]
    assert reports
    assert [report.verdict for report in reports if report.short] == []


def test_each_alarm_names_a_change_that_helps_by_the_exact_engine(precons):
    alarms = [(deck, report.change) for deck, report in precons if report.short]
    assert 0 < len(alarms) < len(precons) / 4
    for deck, change in alarms:
        known = replace(deck, cards=tuple(replace(card, lacks=frozenset()) for card in deck.cards))
        gain = chance_on_curve(changed(known, change)) - chance_on_curve(known)
        assert gain > 0.001, (deck.name, str(change))
