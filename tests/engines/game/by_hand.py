"""Games that are stepped through in plain Python, one option at a time, and what must hold of them at every stop."""

from collections import Counter
from contextlib import suppress
from functools import cache

from pipeline.engines.game import GameState, Tables, copy, options
from pipeline.engines.game.deck import turn_up
from pipeline.engines.game.jit import allocate
from pipeline.engines.game.laying_out import lay_out
from pipeline.engines.game.packing import Packer
from pipeline.engines.game.rules import count_of
from pipeline.engines.game.state import (
    ACTION,
    CHOSEN,
    HAND,
    MIDDLE,
    NOWHERE,
    ORDERED_ZONES,
    PLAY,
    PRIZES,
    SEEN,
    STACK,
    STOP,
    TOP,
    UNDER,
    in_pile,
)
from pipeline.engines.game.zones import row_in, shift
from pipeline.engines.log import ZONES
from pipeline.errors import InputError
from tests.engines.case import ask, card, deck, ruleset
from tests.engines.generators.play import GAMES, seeded
from tests.engines.generators.themes import of_every_theme


@cache
def scenarios(count=3, scale=3):
    """Return generated scenarios of every theme and game, whose games go on after their goal is met."""
    wish = card("Wish", 4, does='search(1, "Prize", from="side")')
    found = [
        ask(deck(wish, size=6, side=[card("Prize", 2)]), ruleset(), measure='count("Prize")', play=["True"]).scenario()
    ]
    for case in [
        *of_every_theme(count, scale=scale),
        *(each for game in GAMES for each in seeded(game, count, scale=scale)),
    ]:
        with suppress(InputError):
            found.append(case.scenario(on_turn=bool(case.question.goal)))
    return [scenario for scenario in found if scenario.play]


def dealt(scenario, dice=1, packer=None):
    """Return a packer, and a game whose hand and prizes came off the top with no mulligan."""
    packer, game = packer or Packer(allocate(Tables), scenario, scenario.play), allocate(GameState)
    lay_out(game, packer, [kind for kind, count in enumerate(scenario.counts) for _ in range(count)])
    game.dice, game.is_under_way = dice, True
    for zone, game.left in ((SEEN, scenario.deal.hand), (PRIZES, scenario.deal.prizes)):
        turn_up(packer.tables, game, zone)
    while game.sizes[SEEN]:  # the first hand is not drawn
        shift(packer.tables, game, in_pile(game, SEEN, 0), SEEN, HAND)
    for kind in scenario.play.coin:
        shift(packer.tables, game, row_in(packer.tables, game, NOWHERE, kind), NOWHERE, HAND)
    return packer, game


def copied(game):
    copy(twin := allocate(GameState), game)
    return twin


def any_option(tables, game, random):
    """Choose at random among all that is allowed, stopping too."""
    count = options(tables, game)
    return STOP if game.may_stop and random.random() < 0.15 else random.randrange(count)


def cards_of(scenario):
    play = scenario.play
    return +Counter(dict(enumerate(scenario.counts))) + Counter(play.commanders + play.side)


def cards_by_zone(game):
    return Counter((game.zones[row], game.kinds[row]) for row in range(1, game.row_count))


def _home(packer, game, row):
    """A card that has become a copy of another is still itself out of play."""
    is_changed = game.zones[row] == PLAY and packer.tables.has_bodies and game.has_status[row]
    return game.statuses[row].home if is_changed else packer.play.cards[game.kinds[row]].home


def _is_token(game, row):
    return row >= game.row_count - game.created


def check_cards(packer, game):
    """Check that every card is in one zone, that all counts agree, and that only `create` and `copy` have made any."""
    tables, play, held = packer.tables, packer.play, cards_by_zone(game)
    homes = Counter(_home(packer, game, row) for row in range(1, game.row_count))
    began = cards_of(packer.scenario) + Counter(play.coin)
    assert not began - homes
    assert (homes - began).total() == game.created
    copies = any(step.verb == "copy" for step in play.steps())
    assert copies or set(homes - began) <= {step.kind for step in play.steps() if step.verb == "create"}
    for zone in set(range(len(ZONES))) - {NOWHERE}:
        rows = [row for row in range(1, game.row_count) if game.zones[row] == zone]
        assert len(rows) == game.sizes[zone]
        if zone < ORDERED_ZONES:
            assert sorted(in_pile(game, zone, place) for place in range(game.sizes[zone])) == rows
        shared = (TOP, UNDER, MIDDLE) if zone in (TOP, UNDER, MIDDLE) else (zone,)
        for kind in range(tables.kind_count) if tables.counts_at[zone] else ():
            assert count_of(tables, game, zone, kind) == sum(held[each, kind] for each in shared)
    assert all(zone in (PLAY, NOWHERE) or play.cards[kind].home == kind for zone, kind in held)
    gone = [row for row in range(1, game.row_count) if game.zones[row] == NOWHERE]
    assert all(play.cards[game.kinds[row]].vanishes or _is_token(game, row) for row in gone)
    if game.prompt == ACTION:
        assert game.sizes[SEEN] == game.sizes[CHOSEN] == game.sizes[STACK] == 0
