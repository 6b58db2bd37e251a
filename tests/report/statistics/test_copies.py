import pytest

from tests.report.synthetic import Made


def test_a_gain_is_for_each_copy_against_the_next_lower_count(summary):
    grid = [Made((odds,), copies={"Land": copies}) for copies, odds in [(24, 0.7), (20, 0.5), (21, 0.56)]]
    copies = summary(grid).copies
    assert copies["from_copies"].to_list() == [21, None, 20]
    assert copies["gain"].to_list() == pytest.approx([0.14 / 3, None, 0.06])
    assert copies["gain_low"].equals(copies["gain_high"], check_names=False)


def test_the_other_card_and_the_seat_are_held_still(summary):
    grid = [
        Made((0.1 * a + 0.02 * b + 0.03 * a * b + more,), copies={"A": a, "B": b}, seat=seat)
        for seat, more in [("first", 0), ("second", 0.3)]
        for a in (0, 1)
        for b in (0, 1)
    ]
    gains = summary(grid).copies.drop_nulls("gain").select("card", "others", "gain").rows()
    expected = [("B", "A 0", 0.02), ("A", "B 0", 0.1), ("A", "B 1", 0.13), ("B", "A 1", 0.05)]
    assert [(card, others, round(gain, 9)) for card, others, gain in gains] == expected * 2


def test_a_simulated_gain_has_the_interval_of_a_difference(summary):
    grid = [Made((odds,), copies={"A": copies}, exact="unsolved") for copies, odds in [(1, 0.4), (2, 0.6)]]
    gain = summary(grid).copies.row(1, named=True)
    margin = 1.96 * (2 * 0.24 / 8880) ** 0.5
    assert (gain["gain"] - gain["gain_low"], gain["gain_high"] - gain["gain"]) == pytest.approx((margin,) * 2, rel=0.02)


def test_variants_that_coincide_gain_exactly_nothing(summary):
    grid = [Made(copies={"A": copies}, exact="unsolved", id="same") for copies in (1, 2)]
    assert summary(grid).copies.select("gain", "gain_low", "gain_high").row(1) == (0, 0, 0)
