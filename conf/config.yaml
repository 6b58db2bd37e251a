# Every key of a sweep, with its default. An experiment sets its own over these, and the command line over both.
defaults:
  - _self_
  - cluster: local
  - experiment: gods_unchained

description:

# The grid: every combination of these is a scenario.
decks:       # names, files, folders or patterns such as decks/**/*.txt
rulesets:    # default: the one that each list tells
questions:   # names, or {name: its keys}
seats:       # default: both
vary:        # {card, tag or size: [copies, ...] or LO..HI}
fill:        # the cards or tags that give way to vary; default: blanks
mulligans:   # {label: rule}, in place of each question's own rule
plays:       # {label: rules, best, auto, or nothing}, in place of each question's own play
grids:       # several grids, each a mapping of the keys above

# The games in one estimate; [] for exact odds only.
trials:                         # default: [1000, 10000, 100000], or [100, 300, 1000] if auto plays cards
within:                         # in place of trials: a precision, in percentage points
iterations: 10                  # independent estimates at each trial count
pilots: 3                       # independently trained pilots, which take turns at the iterations of auto
seed: 0

report:
  tolerances: [5, 1, 0.5, 0.1]  # in percentage points, for "How many trials do I need?"
  reach:                        # a level in percent, or {question: level}: the fewest copies that reach it are named
