"""The pilot that follows the player's play, take and discard rules, and chooses fairly among equals."""

from collections import defaultdict
from ctypes import Structure
from typing import Annotated

from pipeline.engines.game import GameState, Tables, more_options
from pipeline.engines.game.dice import mix, rolled, scaled
from pipeline.engines.game.filling import Filler
from pipeline.engines.game.jit import I32, U8, U32, U64, array, inlined, jitted, record, unsigned
from pipeline.engines.game.packing import Packer
from pipeline.engines.game.rules import value_of
from pipeline.engines.game.state import ACTION, CARD, MOST_OPTIONS, STOP
from pipeline.engines.game.tables import MOST_NUMBERS, MOST_RECORDS
from pipeline.engines.game.verbs import SCRY
from pipeline.engines.pilot.copies import usual_copy
from pipeline.rules.play import Preferences
from pipeline.rules.thresholds import ALWAYS

UNWANTED = 2**30  # the rank of a candidate of which no rule is true


@record
class Ranked(Structure):
    """One of the player's rules, narrowed to one candidate. A candidate's list ends with a rule that always holds."""

    rank: I32
    rule: U32


@record
class WrittenRules(Structure):
    dice: U64  # its own, so that a choice does not change what is drawn
    equals: Annotated[list[int], array(U32, MOST_OPTIONS + 1)]  # room to list the options that are wanted most
    # Each choice has a place in `lists`, from which each label has the place of its list in `ranked`.
    of_actions: U32
    is_sure: Annotated[list[int], array(U8, MOST_RECORDS)]  # by label: the first rule to name this action always holds
    of_steps: Annotated[list[int], array(U32, MOST_RECORDS)]
    lists: Annotated[list[int], array(U32, MOST_NUMBERS)]
    ranked: Annotated[list[Ranked], array(Ranked, MOST_NUMBERS // 2)]


def pack_rules(pilot: WrittenRules, packer: Packer) -> None:
    lists, ranked = Filler(pilot.lists, "candidates of rules"), Filler(pilot.ranked, "candidates of rules")
    kinds, places = len(packer.play.cards), dict[tuple[tuple[int, int], ...], int]()

    def place(ranking: tuple[tuple[int, int], ...]) -> int:
        if ranking not in places:
            places[ranking] = ranked.add([Ranked(*each) for each in (*ranking, (UNWANTED, 0))])
        return places[ranking]

    def pack(preferences: Preferences, labels: int) -> int:
        rankings = defaultdict(list)
        for rank, candidates in enumerate(preferences):
            for label, rule in candidates:
                rankings[label].append((rank, packer.rules.rule(rule)))
        return lists.add([place(tuple(rankings[label])) for label in range(labels)])

    known: dict[Preferences, int] = {(): pack((), kinds)}  # a step with no rules keeps the place 0
    pilot.of_actions = pack(packer.play.prefers, len(packer.play.actions))
    for candidates in reversed(packer.play.prefers):
        for label, rule in candidates:
            pilot.is_sure[label] = rule == ALWAYS
    for step, preferences in packer.preferences.items():
        if preferences not in known:
            known[preferences] = pack(preferences, kinds)
        pilot.of_steps[step] = known[preferences]


@inlined
def choose_by_rules(tables: Tables, game: GameState, pilot: WrittenRules) -> int:
    """Return a random one of the copies of which the earliest rule is true. Say yes to all that a card may do."""
    if game.prompt != ACTION and game.prompt != CARD:
        return 0
    first = pilot.of_actions if game.prompt == ACTION else pilot.of_steps[game.step]
    if game.option_count == 1 and game.prompt == ACTION and pilot.is_sure[game.options[0].label]:
        return 0
    best, equals, each, chosen = UNWANTED, 0, 0, 0
    while True:
        at = unsigned(pilot.lists[first + game.options[unsigned(each)].label])
        earliest = pilot.ranked[at].rank
        while pilot.ranked[at].rule and pilot.ranked[at].rank <= best:
            if value_of(tables, game, pilot.ranked[at].rule) >= 0:
                break
            at = unsigned(at + 1)
        rank = pilot.ranked[at].rank
        equals *= rank >= best
        pilot.equals[unsigned(equals)] = each
        equals += rank <= best
        chosen = each if rank < best else chosen
        best, each = min(best, rank), each + 1
        # No rule before this group's is true of an action in a later one.
        if each == game.option_count and (best == earliest or not more_options(tables, game)):
            break
    if best == UNWANTED and (game.prompt == ACTION or tables.steps[game.step].verb == SCRY):
        return STOP
    return usual_copy(tables, game, chosen if equals == 1 else _any_copy(game, pilot, equals))


@jitted
def rank_of(tables: Tables, game: GameState, pilot: WrittenRules, kind: U32) -> int:
    """Return the number of the first rule of the running step that is true of a card, or UNWANTED."""
    at = unsigned(pilot.lists[pilot.of_steps[game.step] + kind])
    while pilot.ranked[at].rule and value_of(tables, game, pilot.ranked[at].rule) < 0:
        at = unsigned(at + 1)
    return pilot.ranked[at].rank


@inlined
def _any_copy(game: GameState, pilot: WrittenRules, equals: int) -> int:
    """Return one of the options that are wanted equally, each as likely as it has copies."""
    copies, chosen = 0, 0
    for each in range(equals):
        copies += game.options[pilot.equals[unsigned(each)]].copies
    pilot.dice = rolled(pilot.dice)
    place = scaled(mix(pilot.dice) >> 32, copies)
    for each in range(equals):
        place -= game.options[pilot.equals[unsigned(each)]].copies
        chosen += place >= 0
    return pilot.equals[unsigned(chosen)]
