"""The questions that a player of a game would ask of any deck, and their answers.

Which are asked follows from the ruleset's data and the deck's roles. `stages.py` does a check from start to end, and
most other files here hold one topic's lines and verdict.
"""

from pipeline.answers.check.findings import Findings
from pipeline.answers.check.lines import TRIALS
from pipeline.answers.check.stages import CheckRequest, check_deck

__all__ = ["TRIALS", "CheckRequest", "Findings", "check_deck"]
