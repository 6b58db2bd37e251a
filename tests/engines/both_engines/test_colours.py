"""Both engines against the oracle, on turns in which several coloured spells compete for lands of several colours."""

from random import Random

import pytest

from tests.engines.case import ask, card, deck, ruleset
from tests.engines.compare import by_oracle, check_exact_if_in_reach, check_simulator

MANA = ruleset(payment="mana", play={"free_tag": "land", "limits": [{"tag": "land"}], "spent": ["spell"]})


def competing(number):
    """Most of its cards do nothing but cost or give mana, since an engine may pay for those by a shorter way."""
    random = Random(f"colours {number}")
    pick, colours = random.choice, "WUBRG"[: random.choice([3, 3, 4, 5])]

    def symbol(*sizes):
        return "{" + "/".join(random.sample(colours, pick(sizes))) + "}"

    def spell(name):
        cost = pick(["", "", "", "1"]) + "".join(symbol(1, 1, 1, 1, 2) for _ in range(pick([1, 1, 1, 2])))
        keys = pick([{}] * 6 + [{"provides": symbol(1, 2)}, {"does": f'add("{symbol(1, 2)}")'}])
        return card(name, pick([1, 1, 2]), pick(["", "spell"]), cost, **keys)

    lands = [card(f"Land {n}", 1, "land", provides=symbol(1, 2, 2, 3)) for n in range(pick([2, 3, 3, 4]))]
    spells = [spell(name) for name in ("Ant", "Bee", "Cod")]
    start = {"turn": 1, "played": [each.name for each in lands[1:]], "hand": [{c.name: c.count} for c in spells]}
    start[pick(["played", "hand"])].append(lands[0].name)
    measure = 'this_turn("Ant") + 3 * this_turn("Bee") + 9 * this_turn("Cod")'
    measure += pick(["", f' + 27 * can_cast("{symbol(1)}")'])
    play = pick([["True"], ['card("land")', "True"], ['card("land")', 'card("Ant")', 'card("Bee")', "True"]])
    return ask(deck(*lands, *spells), MANA, None, 2, measure=measure, start=start, play=play)


@pytest.mark.slow
def test_no_mana_pays_twice_and_none_is_wasted():
    for case in map(competing, range(50)):
        expected = by_oracle(case)
        check_simulator(case, expected, trials=2_000)
        assert check_exact_if_in_reach(case, expected), case
