"""What each card is worth: what the score loses when one copy becomes a blank or a basic land."""

from pipeline.answers.worth.measuring import BECOMES, Becomes, card_worths
from pipeline.answers.worth.table import WorthTable

__all__ = ["BECOMES", "Becomes", "WorthTable", "card_worths"]
