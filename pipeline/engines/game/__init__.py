"""A played game: one flat state, the tables of what its cards do, and the choices at which it stops.

A pilot needs `options`, `apply` and `copy`. All of it runs as plain Python with bounds checked, and compiles by numba.
"""

from pipeline.engines.game.copying import copy
from pipeline.engines.game.state import GameState
from pipeline.engines.game.tables import Tables
from pipeline.engines.game.turn import apply, more_options, options

__all__ = ["GameState", "Tables", "apply", "copy", "more_options", "options"]
