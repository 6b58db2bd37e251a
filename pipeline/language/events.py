"""The events of a played game, which triggers listen for and some words count."""

from typing import NamedTuple


class Event(NamedTuple):
    name: str
    english: str  # a clause, in which {} stands for the card that it happens to
    of_a_card: bool = True  # else it is a point in the turn


EVENTS = {
    event.name: event
    for event in (
        Event("played", "you play {}"),
        Event("cast", "you cast {}"),
        Event("used", "you use {}"),
        Event("enters", "{} enters play"),
        Event("leaves", "{} leaves play"),
        Event("dies", "{} dies"),
        Event("drawn", "you draw {}"),
        Event("discarded", "you discard {}"),
        Event("upkeep", "your upkeep begins", of_a_card=False),
        Event("main", "your main phase begins", of_a_card=False),
        Event("end", "your end step begins", of_a_card=False),
    )
}
