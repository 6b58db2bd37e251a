"""The learned pilot knows only what a player would, and so never does better than the best play or the ceiling."""

from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from pipeline.answers.evaluate import evaluate
from pipeline.answers.piloting.ceiling import foresight_of
from pipeline.answers.piloting.pilots import pilot_for
from pipeline.engines.exact import QUICK_STATES, solve
from pipeline.engines.game import GameState, Tables
from pipeline.engines.game.hashing import game_hash
from pipeline.engines.game.jit import allocate
from pipeline.engines.game.laying_out import lay_out
from pipeline.engines.game.packing import Packer
from pipeline.engines.game.state import MIDDLE, NOT_BEGUN, OVER, PRIZES, TOP, in_pile
from pipeline.engines.game.zones import shift
from pipeline.engines.pilot.learned import begin_game, choose_by_network, look
from pipeline.engines.pilot.lines import label_of, take
from pipeline.engines.simulate import Dealer
from pipeline.errors import InputError
from tests.engines.case import ask, card, deck
from tests.engines.game.by_hand import copied, dealt
from tests.engines.game.test_stepping import in_plain_python, outcome
from tests.engines.generators.themes import of_every_theme
from tests.engines.pilot.learned import generated, learned, noise

pytestmark = pytest.mark.slow

MOST_CHOICES = 12  # of one game, as plain Python is slow
SEARCHES = deck(
    card("Starter", 4, "basic"),
    card("Left", 1),
    card("Right", 1),
    card("For Left", 4, "supporter", does='search(1, "Left")'),
    card("For Right", 4, "supporter", does='search(1, "Right")'),
    card("Draw", 4, "supporter", does="draw(1)"),
    size=24,
)
EITHER = ask(SEARCHES, "pokemon", 'has("Left") or has("Right")', 1, seat="second")


def shuffled(tables, game, random):
    """Return a copy with other dice, and with other prizes if the player has not seen those."""
    twin = copied(game)
    twin.dice = random.getrandbits(64)
    rows = [row for row in range(twin.row_count) if twin.zones[row] in (MIDDLE, PRIZES) and not game.has_seen_deck]
    prized = random.sample(rows, game.sizes[PRIZES]) if rows else []
    for row in rows:
        if twin.zones[row] != (to := PRIZES if row in prized else MIDDLE):
            shift(tables, twin, row, twin.zones[row], to)
    return twin


def choice(batch, game):
    """Return the label of what a pilot with no memory of the game chooses."""
    begin_game(batch.tables, game, batch.written, batch.learned)
    option = choose_by_network(batch.tables, game, batch.written, batch.learned)
    return label_of(game, option), option


def test_shuffling_the_unseen_cards_never_changes_a_choice():
    prized = EITHER.but(play="auto", effort=0.02).scenario()
    compared = with_prizes = 0
    for number, (scenario, pilot) in enumerate([*generated()[::2], *[(prized, pilot_for(prized))] * 30]):
        batch, random = (dealer := Dealer(scenario, pilot)).played.batch, Random(number)
        batch.learned.looks_ahead, batch.learned.last_turn_budget, batch.learned.earlier_budget = False, 20, 10
        game = dealt(scenario, number, dealer.played.packer)[1]
        for _ in range(MOST_CHOICES):
            if game.prompt == OVER:
                break
            label, option = choice(batch, game)
            if game.prompt != NOT_BEGUN and game.option_count + game.may_stop > 1:
                assert choice(batch, shuffled(batch.tables, game, random))[0] == label
                compared += 1
                with_prizes += game.sizes[PRIZES] > 0 and not game.has_seen_deck
            take(batch.tables, game, option)
    assert compared > 60
    assert with_prizes > 10


@pytest.mark.parametrize(("permitted", "views"), [('"Wolf"', 1), ('"Wolf" or "Key"', 2)])
def test_its_view_tells_top_cards_apart_only_if_a_hidden_permit_shows_one(permitted, views):
    seer = card("Seer", permits=[{"of": permitted, "place": "top", "hidden": True}])
    cards = deck(seer, card("Spell", cost=0), card("Wolf", cost=9), card("Key", 9, cost=9), size=21)
    start = {"turn": 1, "played": ["Seer"], "hand": ["Spell"]}
    scenario = ask(cards, "magic", 'has("Key") or has("Wolf")', 2, start=start, play=["True"]).scenario()
    marks, tops = set(), set()
    for dice in range(12):
        packer = Packer(allocate(Tables), scenario, scenario.play)
        lay_out(game := allocate(GameState), packer, [kind for kind, n in enumerate(scenario.counts) for _ in range(n)])
        game.dice = dice
        take(packer.tables, game, 0)
        if (top := scenario.kinds[game.kinds[in_pile(game, TOP, 0)]].cards[0][0]) != "Wolf":
            look(packer.tables, game, view := allocate(GameState))
            marks.add(game_hash(packer.tables, view) if view.sizes[TOP] == 0 else top)
            tops.add(top)
    assert (len(tops), len(marks)) == (2, views)


def test_it_does_not_know_the_prizes_as_the_best_play_does():
    start = {"turn": 2, "played": ["Starter"], "hand": ["For Left", "For Right"], "prizes": 6}
    case = EITHER.but(turns=2, start=start)
    assert evaluate(case.but(play="best").scenario(), "exact").score == pytest.approx(1 - 6 / 21 * 5 / 20)
    assert evaluate(case.but(play="auto").scenario()).score == pytest.approx(15 / 21, abs=noise(0.7))


def test_it_knows_the_prizes_once_a_search_has_shown_the_deck():
    cards = deck(*SEARCHES.cards, card("Ball", 1, does='search(1, "basic")'), size=25)
    start = {"turn": 2, "played": ["Starter"], "hand": ["For Left", "For Right", "Ball"], "prizes": 6}
    case = replace(EITHER, deck=cards).but(turns=2, start=start)
    assert learned(case, effort=0.5).score == pytest.approx(1 - 6 / 21 * 5 / 20, abs=noise(0.93))


def test_the_best_play_lies_between_the_pilot_and_the_ceiling():
    compared = 0
    for case in of_every_theme(9, best=True):
        with suppress(InputError):
            if case.question.goal is None or case.question.mulligans_best or not case.question.plays_best:
                continue
            most = solve(case.scenario(), QUICK_STATES // 10).probabilities[-1]
            scenario = case.but(play="auto", take=(), discard=(), effort=0.01).scenario()
            found = evaluate(scenario, trials=10_000, pilot=pilot_for(scenario))
            seeing = Dealer(scenario, found.pilot)
            seeing.played.batch.foresight = 2_000
            ceiling = seeing.deal(10_000).hits[-1] / 10_000
            assert found.score <= min(most + noise(most, 10_000), ceiling), case
            assert most <= ceiling + noise(most, 10_000), case
            compared += 1
    assert compared >= 20


def test_the_ceiling_is_what_seeing_the_deck_wins():
    """One draw or a search that loses the top card: a player must guess, and one who sees the deck need not."""
    look = card("Look", cost=1, does="draw(1)")
    dig = card("Dig", cost=1, does="mill(1); draw(1)")
    start = {"turn": 1, "hand": ["Look", "Dig"]}
    case = ask(deck(look, dig, card("Key"), size=12), "hearthstone", 'has("Key")', 1, start=start)
    found = learned(case)
    scenario = case.but(play="auto", effort=0.1).scenario()
    assert found.score == pytest.approx(0.1, abs=noise(0.1))
    assert 0.2 - noise(0.1) < foresight_of(scenario, found.pilot).ceiling(found.figures[-1].interval[1]) < 0.215


def test_plain_python_plays_and_learns_as_the_compiled_kernel_does():
    for scenario, pilot in generated()[1::4]:
        for is_learning in (False, True):
            compiled, plain = dealers = Dealer(scenario, pilot), Dealer(scenario, pilot)
            for batch in (dealer.played.batch for dealer in dealers):
                batch.is_learning, batch.learned.judge.network.rate, batch.lesson.exploring = is_learning, 0.1, 0.3
                batch.learned.looks_ahead, batch.learned.last_turn_budget, batch.learned.earlier_budget = False, 20, 10
            raised = in_plain_python(plain)
            counts = plain.deal(1)
            assert not raised
            assert counts == compiled.deal(1)
            assert outcome(plain.played.batch.game) == outcome(compiled.played.batch.game)
            assert (plain.loaded_pilot.pilot.play.inputs == compiled.loaded_pilot.pilot.play.inputs).all()


def test_a_game_does_not_depend_on_those_that_the_dealer_played_before():
    for scenario, pilot in generated():
        used = Dealer(scenario, pilot)
        used.deal(300, 2)
        assert used.deal(200) == Dealer(scenario, pilot).deal(200)


def test_lines_that_create_different_cards_are_not_taken_for_one():
    for names in (["Dud", "Bomb"], ["Bomb", "Dud"]):
        modes = [
            {"name": f"mode {n}", "cost": 0, "does": f'create(1, "{name}", to="hand")'} for n, name in enumerate(names)
        ]
        made = card("Dud", 0, cost=0, does="gain_life(1)"), card("Bomb", 0, cost=0, does="win()")
        maker = card("Maker", tags="sorcery", cost=9, modes=modes)
        case = ask(deck(maker, *made, size=10), "magic", "won", 1, start={"turn": 1, "hand": ["Maker"]})
        assert learned(case, effort=0.01, games=500).score == 1


def test_a_line_is_not_sure_if_a_card_drawn_on_the_way_would_bar_it():
    cantrip, ritual = (
        card(name, 1, "sorcery", 0, does=does) for name, does in [("A", "draw(1); add('C')"), ("Z", "add('C')")]
    )
    finisher = card("Finisher", cost=1, when="in_hand() <= 2")
    start = {"turn": 1, "hand": ["A", "Z", "Finisher"]}
    case = ask(
        deck(cantrip, ritual, finisher, size=20), "magic", 'played("Finisher") and in_hand("A" or "Z")', 1, start=start
    )
    assert learned(case, games=500).score == 1


@pytest.mark.parametrize(("held", "goal"), [("Heavy", 'has("Key")'), ("Mon", 'in_play("Mon") >= 2 and prized("Key")')])
def test_it_plays_for_what_may_be_among_the_prizes(held, goal):
    cards = deck(card("Mon", 2, "basic"), card("Heavy", does='search(1, "Key", from="prizes")'), card("Key"), size=26)
    case = ask(cards, "pokemon", goal, 2, start={"turn": 2, "played": ["Mon"], "hand": [held]})
    assert learned(case).score == pytest.approx(6 / 24, abs=noise(0.25))


def test_a_dealer_loads_every_weight_though_two_sorts_of_mana_share_a_letter():
    cards = deck(
        card("Rite", 4, cost=0, does='add("WW", only="Knight")'),
        card("Vow", 4, cost=0, does='add("WW", only="Angel")'),
        card("Knight", 4, cost="WW"),
        card("Angel", 4, cost="WW"),
        size=20,
    )
    case = ask(cards, "magic", 'played("Knight") >= 1 and played("Angel") >= 1', play="auto", effort=0.01)
    scenario = case.scenario()
    assert scenario.play.letters.count("w") == 2
    pilot = pilot_for(scenario)
    assert (Dealer(scenario, pilot).loaded_pilot.pilot.play.inputs == pilot.play.inputs).all()
