"""The one model of mana sources: which cards give a colour to which spell, and whether a deck has enough of them."""

from pipeline.answers.sources.castable import uncastable
from pipeline.answers.sources.changes import LandChange
from pipeline.answers.sources.judging import judge_colours
from pipeline.answers.sources.report import Colour, ColourReport

__all__ = ["Colour", "ColourReport", "LandChange", "judge_colours", "uncastable"]
