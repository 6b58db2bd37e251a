"""Corners of zones, triggers and counters, worked on paper so that the oracle is checked too."""

from fractions import Fraction

import pytest

from tests.engines.both_engines.test_play_corners import ISLAND, LANDS, PLAINS, A, B, in_order, spell, turn
from tests.engines.case import ask, card, deck, ruleset
from tests.engines.compare import by_oracle, check_exact_if_in_reach, check_simulator, means

SPENDING = {"spent": ["spell"], "stays": ["field"], "one_of_a_name": "legend", "vanishes": "token"}
FREE, MANA = ruleset(play=SPENDING), ruleset(payment="mana", play=LANDS | SPENDING)
TABLE = ruleset(play={"life": 3, "opponents": 2})
BENCH = ruleset(play={"active": "basic", "playable": ["basic"], "room": [{"tag": "basic", "most": 2}]})
FILLER = card("Filler", 9)


def hears(event, does, name="Ear", count=1, tags="", **keys):
    return card(name, count, tags, 0, triggers=[{"event": event, "does": does} | keys])


def sorcery(does, name="Spell", count=1, tags="spell", **effects):
    return card(name, count, tags, 0, does=does, **effects)


def with_graveyard(case, *names):
    return case.but(start=case.question.start.model_dump() | {"gone": names})


# Each has the mean of its measure on each turn.
WORKED = {
    "a spell is in no zone while its steps run": (
        turn(FREE, "in_exile() + 2 * in_graveyard()", [sorcery('mill(has("Spell") + gone(), to="exile")')], top=[A]),
        [2],
    ),
    "a spell with something to do in play stays": (
        turn(MANA, "in_play()", [sorcery("draw(0)", provides="W"), sorcery("draw(0)", "Field", tags="spell field")]),
        [2],
    ),
    "cycling is no cast": (
        turn(FREE, "played() + 2 * this_turn() + 4 * gone()", [spell("draw(0)", leaves=True)]),
        [6],
    ),
    "a spell that a start has played was cast": (
        turn(FREE, "played() + 2 * in_graveyard() + 4 * in_play()", played=[sorcery("draw(1)")]),
        [3],
    ),
    "a cast trigger runs after the price and before the other steps": (
        turn(
            FREE,
            'in_exile("A") + 2 * in_hand("B") + 4 * in_graveyard("Filler")',
            [sorcery("discard(1); draw(did)"), card("Filler")],
            [hears("cast", 'mill(in_graveyard(), to="exile")', of="all")],
            top=[A, B],
        ),
        [7],
    ),
    "a card's own trigger comes first, and then the others by name": (
        turn(
            FREE,
            'in_hand("A") + 2 * in_graveyard("B")',
            [hears("enters", "draw(1)", "Zed")],
            [hears("enters", 'mill(1, to="exile")', "Yak", of="all"), hears("enters", "mill(1)", "Elk", of="all")],
            top=[A, B],
        ),
        [3],
    ),
    "a trigger hears its own card unless it says other": (
        turn(
            FREE,
            "in_graveyard() + 3 * in_exile()",
            [
                hears("enters", "mill(1)", of='"Ear"'),
                hears("enters", 'mill(1, to="exile")', "Eye", 2, of='"Eye"', other=True),
            ],
            middle=[FILLER],
        ),
        [4],
    ),
    "when is asked again as a trigger runs": (
        turn(
            FREE,
            "gone()",
            [spell("draw(0)")],
            [hears("played", "mill(1)", count=2, of="all", when="not gone()")],
            [FILLER],
        ),
        [1],
    ),
    "once is for each copy and each turn": (
        turn(
            FREE,
            "gone()",
            [spell("draw(3)")],
            [hears("drawn", "mill(1)", count=2, of="all", once=True)],
            [FILLER],
            more=1,
        ),
        [2, 4],
    ),
    "a start's own turn has only an end step": (
        turn(
            FREE,
            "gone()",
            played=[hears("upkeep", "mill(1)"), hears("main", "mill(2)", "Eye"), hears("end", "mill(1)", "Toe")],
            middle=[FILLER],
            more=1,
        ),
        [1, 5],
    ),
    "the upkeep comes before the draw, and the main phase after it": (
        turn(
            FREE,
            'in_hand("B")',
            played=[hears("upkeep", "mill(1)"), hears("main", "mill(1)", "Eye")],
            top=[A, B, card("C")],
            more=1,
        ),
        [0, 1],
    ),
    "a fetch land enters, leaves and dies": (
        turn(
            MANA,
            "in_exile()",
            [card("Wilds", 1, "land", leaves=True)],
            [hears(event, 'mill(1, to="exile")', event.title(), of='"land"') for event in ("enters", "leaves", "dies")],
            [FILLER],
        ),
        [3],
    ),
    "a milled card is not discarded": (
        turn(
            FREE,
            "in_exile()",
            [spell("mill(1); discard(1)"), A],
            [hears("discarded", 'mill(1, to="exile")', of="all")],
            [FILLER],
        ),
        [1],
    ),
    "a card listens from the graveyard, and only that copy returns": (
        with_graveyard(
            turn(
                FREE,
                'in_hand("Ear")',
                middle=[
                    hears(
                        "end",
                        'move_itself(from="graveyard", to="hand")',
                        count=2,
                        zone="graveyard",
                        when="not in_hand()",
                    )
                ],
            ),
            "Ear",
            "Ear",
        ),
        [1],
    ),
    "a card that has died knows its last counters": (
        turn(
            FREE,
            "in_hand()",
            played=[card("Egg", counters={"age": 3}, use={"leaves": True}, dies='draw(counters("age"))')],
            middle=[FILLER],
        ),
        [3],
    ),
    "the copy with fewer counters is taken": (
        turn(
            FREE,
            "in_hand()",
            played=[
                card(
                    "Egg", 2, counters={"age": 1}, dies='draw(counters("age"))', use={"does": 'add_counters(2, "age")'}
                ),
                hears("upkeep", 'discard(1, "Egg", from="play")'),
            ],
            middle=[FILLER],
            play=["using and turn == 1 and not used()"],
            more=1,
        ),
        [0, 2],
    ),
    "a card that stays tapped gives mana once": (
        turn(MANA, "used()", played=[card("Vault", provides="CCC", stays_tapped=True)], more=1),
        [1, 0],
    ),
    "a transformed card gives its new mana from the next turn": (
        turn(
            MANA,
            'can_cast("W") + 2 * can_cast("U")',
            played=[
                card(
                    "Map",
                    provides="W",
                    use={"does": 'transform("cove")'},
                    modes=[{"name": "cove", "provides": "U", "from": []}],
                )
            ],
            more=1,
        ),
        [1, 2],
    ),
    "a land whose mana was spent is not untapped": (
        turn(
            MANA,
            'gone("Island") + 2 * gone("Plains") + 4 * can_cast("1")',
            [card("Vale", cost="W", does='discard(2, "land", from="play", untapped=true)')],
            [PLAINS, ISLAND],
        ),
        [1],
    ),
    "did tells whether a step was paid": (
        turn(MANA, "gone()", [spell('pay("U"); mill(1, when=did); pay("W"); mill(2 * did)')], [PLAINS], [FILLER]),
        [2],
    ),
    "restricted mana pays only for a matching spell": (
        turn(
            MANA,
            'can_cast("W") + 2 * can_cast("Monk") + 4 * can_cast("Imp")',
            [spell('add("W", only="Monk")')],
            middle=[card("Monk", cost="W"), card("Imp", cost="W")],
        ),
        [2],
    ),
    "mana of any colour is not snow": (
        turn(
            MANA,
            'can_cast("{S}") + 2 * can_cast("{S}{S}")',
            played=[card("Ice", 1, "snow", None, "W"), card("Gem", provides="X")],
        ),
        [1],
    ),
    "the older legend dies": (
        turn(FREE, "in_play() + 2 * gone() + 4 * since_last_turn()", middle=[card("King", 2, "legend", when=True)]).but(
            start={"turn": 1, "hand": "King", "played": "King"}
        ),
        [3],
    ),
    "a token dies and is nowhere": (
        turn(
            FREE,
            "in_graveyard() + 2 * in_hand()",
            [spell('create(1, "Imp"); discard(1, "Imp", from="play")')],
            middle=[A, card("Imp", 0, "token", dies="draw(1)")],
        ),
        [2],
    ),
    "a full bench takes no card, however it would come": (
        turn(BENCH, "in_play() + 10 * in_hand()", [card("Pup", 4, "basic", enters='put(1, "Pup")')]),
        [22],
    ),
    "the rules choose the Active, which runs no steps": (
        ask(
            deck(card("Pup", 1, "basic", enters="mill(1)"), card("Kit", 1, "basic"), size=4),
            BENCH,
            None,
            0,
            measure='in_play("Pup") + 2 * in_play("Kit") + 4 * gone()',
            play=in_order("Pup"),
        ),
        [Fraction(1, 2) + Fraction(2, 3)],
    ),
    "damage goes on to the next opponent, and overkill counts": (
        turn(TABLE, "damage + 100 * opponents_out + 1000 * won", [spell("damage(5); damage(1, each=true); damage(1)")]),
        [107],
    ),
    "nothing runs once the game is lost": (
        turn(TABLE, "life + 10 * in_hand()", [spell("lose_life(4); gain_life(9); draw(1)")], middle=[FILLER], more=1),
        [-1, -1],
    ),
    "each copy gives its discount, and a use is granted once": (
        turn(
            MANA,
            "this_turn() + 2 * used()",
            [card("Giant", cost=2)],
            [
                card(
                    "Medal",
                    2,
                    discounts=[{"by": 1}],
                    grants=[{"of": '"Giant"', "use": {"taps": True, "repeats": True}}],
                )
            ],
        ),
        [3],
    ),
    "a loop of triggers ends the turn with no end step": (
        turn(
            FREE,
            "drawn() + in_exile()",
            [spell("draw(1)")],
            [hears("drawn", 'discard(1, to="top"); draw(1)', of="all"), hears("end", 'mill(1, to="exile")', "Toe")],
            [FILLER],
        ),
        [200],
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", WORKED)
def test_the_oracle_and_both_engines_give(name):
    case, expected = WORKED[name]
    found = by_oracle(case)
    assert means(found) == expected
    check_exact_if_in_reach(case, found)
    check_simulator(case, found, trials=100 if max(expected) >= 100 else 2_000)


BEST = {
    "it may stop a search that says may": (
        turn(FREE, '4 * played() + has("A") - has("B")', [spell("search(2, may=true)")], middle=[A, B]),
        5,
    ),
    "it may decline a draw that says may": (
        turn(FREE, "2 * played() - in_hand()", [spell("draw(1, may=true)")], middle=[A]),
        2,
    ),
    "it must choose an Active": (
        ask(
            deck(card("Pup", 1, "basic"), card("Kit", 1, "basic")),
            BENCH,
            None,
            0,
            measure='in_hand() + in_hand("Kit")',
            play=[],
        ),
        2,
    ),
}


@pytest.mark.parametrize("name", BEST)
def test_of_the_best_play(name):
    case, expected = BEST[name]
    case = case.but(play="best")
    assert by_oracle(case) == expected
    if check_exact_if_in_reach(case, expected):
        check_simulator(case, expected, trials=2_000)
