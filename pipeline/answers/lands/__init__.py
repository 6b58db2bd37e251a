"""How many lands a deck should hold: screw, flood and the aim for each count near its own, and the advice."""

from pipeline.answers.lands.counting import Mishap, chance_with, land_tag, screw_and_flood
from pipeline.answers.lands.scoring import land_table
from pipeline.answers.lands.table import LandTable

__all__ = ["LandTable", "Mishap", "chance_with", "land_table", "land_tag", "screw_and_flood"]
