"""What holds of every ruleset that is shipped. A new file in conf/ruleset/ is tested with no change here."""

from math import comb

import pytest

from pipeline.engines.exact import solve
from pipeline.errors import InputError
from pipeline.rules.ruleset import SEATS, load_ruleset
from tests.engines.agreement import assert_simulates
from tests.engines.case import CONF, ask, card, deck
from tests.engines.compare import by_oracle, check_exact, check_simulator


@pytest.fixture(params=sorted(path.stem for path in (CONF / "ruleset").glob("*.yaml")))
def game(request):
    return load_ruleset(request.param, CONF)


def sample(game, size=None):
    """A third of the deck has every tag that the ruleset itself counts."""
    tags = " ".join((game.redeal_until or "").split('"')[1::2])
    tags += f" {game.mulligan.guarantee.tag}" if game.mulligan.guarantee else ""
    size = size or game.deck_size
    return deck(card("Key", 2), card("Staple", size // 3, tags), size=size, blank_copies=2)


def digging(game, seat="first", **keys):
    rule = 'mulligans < 2 and not has("Key")' if game.mulligan.mechanism == "redraw" else 'not card("Key")'
    return ask(sample(game), game, 'has("Key")', 3, seat, mulligan=rule, bottom=['not card("Key")'], **keys)


def test_it_is_described(game):
    assert game.description.strip()


@pytest.mark.parametrize("seat", SEATS)
def test_without_a_mulligan_the_odds_are_hypergeometric(game, seat):
    size, hand, copies = game.deck_size, game.hand[seat], 2
    plain = game.model_copy(update={"redeal_until": None})
    skipped = not (game.first_draws if seat == "first" else game.second_draws)

    def missed(turn):
        draws = max(0, turn - skipped) * game.draws
        if game.draws_up_to:
            draws = max(0, game.draws_up_to - hand) * (turn > skipped)
        if game.mulligan.draws_from == "full_deck":
            return comb(size - copies, hand) / comb(size, hand) * comb(size - copies, draws) / comb(size, draws)
        return comb(size - copies, hand + draws) / comb(size, hand + draws)

    odds = ask(sample(game), plain, 'has("Key")', 4, seat).exact()
    assert odds == pytest.approx([1 - missed(turn) for turn in range(5)], abs=1e-12)


@pytest.mark.parametrize("seat", SEATS)
def test_the_engines_agree(game, seat):
    case = digging(game, seat, from_turn=-1, given='has("Staple")')
    answer = solve(case.scenario())
    assert_simulates(case, answer.probabilities, answer.given_probability)


def test_digging_helps_and_best_helps_most(game):
    case = digging(game)
    never, by_rule, best = (case.but(mulligan=rule).exact() for rule in (None, case.question.mulligan, "best"))
    if game.mulligan.mechanism == "none":
        assert never == by_rule == best
    else:
        assert never[-1] + 0.01 < by_rule[-1] <= best[-1] + 1e-12
    assert_simulates(case.but(mulligan="best"), best)


@pytest.mark.slow
@pytest.mark.parametrize("seat", SEATS)
def test_its_cards_are_played_as_the_oracle_plays_them(game, seat):
    if game.mulligan.draws_from == "full_deck":
        with pytest.raises(InputError, match="full deck"):
            digging(game).but(play=["True"]).scenario()
        return
    rules = game.play
    tags = [rules.free_tag, rules.ink and rules.ink.tag, *(limit.tag for limit in rules.limits)]
    provides = {"mana": "W", "influence": "1F"}.get(game.payment)
    cards = deck(
        card("Staple", 3, " ".join(filter(None, tags)), provides=provides, when=True),
        card("Cantrip", 2, cost=1, does="draw(1)"),
        card("Key", 1, cost=2, when=True),
        size=8,
    )
    start = {"turn": 0, "hand": ["Staple", "Staple", "Cantrip"], "prizes": min(game.prizes, 1)}
    case = ask(cards, game, None, 2, seat, measure='played() + 10 * has("Key")', start=start, play=["True"])
    expected = by_oracle(case)
    check_exact(case, expected)
    check_simulator(case, expected, trials=20_000)


def test_every_game_is_counted_once(game):
    case = digging(game, from_turn=3)
    shares = [case.but(goal=f'count("Key") {test}').exact()[0] for test in ("== 0", "== 1", ">= 2")]
    assert sum(shares) == pytest.approx(1, abs=1e-12)


def test_a_deck_that_runs_out_gives_every_card_but_the_prizes(game):
    game = game.model_copy(update={"draws_up_to": 0})  # or else a full hand would draw no more
    case = ask(sample(game, 20), game, 'count("Key" or not "Key") >= 20', 25)
    assert case.exact()[-1] == pytest.approx(0 if game.prizes else 1)
    assert case.but(goal=f'count("Key" or not "Key") >= {20 - game.prizes}').exact()[-1] == pytest.approx(1)


def test_a_deck_smaller_than_the_hand_is_refused(game):
    with pytest.raises(InputError, match="size"):
        ask(sample(game, game.hand.first - 1), game, 'has("Key")').scenario()
