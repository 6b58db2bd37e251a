"""Rulesets and questions, and how they compile with a deck into a Scenario. Start reading at `assemble.py`.

These words have a fixed meaning here:

face      One form of a card: the card as it is printed, or one of its modes.
position  The index of a face in `GameCards.cards`. Rules are first compiled for positions.
home      The position of the ordinary face of the card that a face belongs to.
kind      A group of positions that nothing in the scenario can tell apart. Engines see only kinds.
use       An activated ability.
way       A further way to play a face, such as flashback.
price     The steps that must be done in full to play or use a card; or a compiled mana cost.
reach     The zones that each face can get to, and the events that can happen to it.
probe     A number that a played game works out as it is asked, such as a card's power.
tally     A count, by kind, of how often an event has happened.
body      What one card has beyond its zone: power, keywords, shared counters and attachments.
piles     A game in which no body matters, so that cards of one kind are alike.
lowering  Rewriting an ability as simpler ones that the engines know.
"""
