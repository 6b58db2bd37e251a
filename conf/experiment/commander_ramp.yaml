# @package _global_
description: When is the commander cast? With the ramp played, with Sol Ring and without, and from lands alone.
decks: [simic_ramp]
rulesets: [magic_commander]
questions: [cast_commander]
seats: [first]
grids:
  - vary:
      Sol Ring: [0, 1]
  - plays:
      lands_only:
        - card("slow") and turn < 5
        - card("Forest") and not played("Forest")
        - card("Island") and not played("Island")
        - card("land" and not "slow")
        - card("land")
        - card("commander")
trials: [100, 1000, 10000, 30000]
iterations: 10
