"""The events of a played game, which triggers listen for and some words count."""

from typing import NamedTuple


class Event(NamedTuple):
    name: str
    english: str  # a clause, in which {} stands for the card that it happens to
    of_a_card: bool = True  # else it is a point in the turn


BENCH_EVENTS = ("promoted", "benched")
EVENTS = {
    event.name: event
    for event in (
        Event("played", "you play {}"),
        Event("cast", "you cast {}"),
        Event("resolved", "you have played {}"),
        Event("copied", "you copy {} as a spell"),
        Event("used", "you use {}"),
        Event("enters", "{} enters play"),
        Event("leaves", "{} leaves play"),
        Event("dies", "{} dies"),
        Event("drawn", "you draw {}"),
        Event("discarded", "you discard {}"),
        Event("sacrificed", "you sacrifice {}"),
        Event("buried", "{} is put into the graveyard"),
        Event("milled", "{} is put into the graveyard from the deck"),
        Event("unburied", "{} leaves the graveyard"),
        Event("cycled", "you cycle {}"),
        Event("targeted", "you target {}"),
        Event("added", "{} is added to the hand, other than by a draw"),
        Event("banished", "{} is banished face-up"),
        Event("sent", "an effect sends {} to the graveyard"),
        Event("destroyed", "{} is destroyed"),
        Event("tributed", "{} is Tributed"),
        Event("thrown", "{} is discarded, and not just sent from the hand"),
        Event("moved", "{} is moved in just the way that its text waits for"),
        Event("inked", "{} is put into the inkwell"),
        Event("sings", "{} sings a song"),
        Event("quests", "{} quests"),
        Event("tucked", "a card is put under {}"),
        Event("returned", "you return DON!! cards", of_a_card=False),
        Event("tapped", "{} is tapped, other than for the mana that it provides"),
        Event("grows", "+1/+1 counters are put on {}"),
        Event("wounded", "{} is dealt damage"),
        Event("attacks", "{} attacks"),
        Event("hits", "{} deals combat damage to an opponent"),
        Event("damages", "{} deals damage to an opponent"),
        Event("gained_life", "you gain life", of_a_card=False),
        Event("lost_life", "you lose life", of_a_card=False),
        Event("drained", "an opponent loses life", of_a_card=False),
        Event("scried", "you scry", of_a_card=False),
        Event("surveilled", "you surveil", of_a_card=False),
        Event("begins", "the game begins", of_a_card=False),
        Event("upkeep", "your upkeep begins", of_a_card=False),
        Event("draw_step", "you have drawn for the turn", of_a_card=False),
        Event("main", "your main phase begins", of_a_card=False),
        Event("combat", "your combat begins", of_a_card=False),
        Event("attack", "you attack", of_a_card=False),
        Event("after_combat", "your combat ends", of_a_card=False),
        Event("end", "your end step begins", of_a_card=False),
        Event("their_turn", "an opponent takes a turn", of_a_card=False),
        Event("promoted", "{} moves from the Bench to the Active Spot"),
        Event("benched", "{} moves from the Active Spot to the Bench"),
    )
}
