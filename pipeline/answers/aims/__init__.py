"""What a deck is played for when its user asks no question, and how scores towards any question are written."""

from pipeline.answers.aims.choosing import POWERED, SELDOM, Aim, aim_among, aim_of, saved_aims
from pipeline.answers.aims.effort import quick_effort
from pipeline.answers.aims.scales import Scale, scale_of
from pipeline.answers.aims.spending import spent_word
from pipeline.answers.aims.usual_mulligan import usual_mulligan

__all__ = [
    "POWERED",
    "SELDOM",
    "Aim",
    "Scale",
    "aim_among",
    "aim_of",
    "quick_effort",
    "saved_aims",
    "scale_of",
    "spent_word",
    "usual_mulligan",
]
