# @package _global_
description: Every key of an experiment.
seats: [first, second]
grids:
  - decks: [zoo]
    rulesets: [swapper, replacer]
    questions: [curve]
    seats: [second]
    vary: {Imp: [2, 4]}
    fill: Raptor
    mulligans: {never: "False", solved: best}
  - {decks: [listed], rulesets: [london], questions: [white]}
  - {decks: [praxis], rulesets: [redrawer], questions: [cast]}
  - {decks: [zoo], rulesets: [prizes], questions: [words], seats: first}
trials: [100, 1e3]
iterations: 2
seed: 7
report:
  tolerances: [2, 0.5]
