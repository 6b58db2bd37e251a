# @package _global_
description: Frank Karsten's table for 60 cards and 25 lands. How many lands must give a colour to cast each cost on curve?
decks: [azorius_25]
rulesets: [magic]
seats: [first]
vary: {Plains: 6..25}
fill: Island
trials: []
# C is a coloured symbol. Only games with enough lands count, and he asks 89% plus the cost's mana value.
questions:
  C:
    <<: &opening
      mulligan: karsten_60
      # Spare spells go under first, then lands of the other colour.
      bottom: ['card(not "land") and count(not "land") + mulligans > 4', 'card("Island")']
    goal: count("Plains") >= 1
    given: count("land") >= 1
    turns: 1
  1C: {<<: *opening, goal: 'count("Plains") >= 1', given: 'count("land") >= 2', turns: 2}
  2C: {<<: *opening, goal: 'count("Plains") >= 1', given: 'count("land") >= 3', turns: 3}
  3C: {<<: *opening, goal: 'count("Plains") >= 1', given: 'count("land") >= 4', turns: 4}
  4C: {<<: *opening, goal: 'count("Plains") >= 1', given: 'count("land") >= 5', turns: 5}
  5C: {<<: *opening, goal: 'count("Plains") >= 1', given: 'count("land") >= 6', turns: 6}
  CC: {<<: *opening, goal: 'count("Plains") >= 2', given: 'count("land") >= 2', turns: 2}
  1CC: {<<: *opening, goal: 'count("Plains") >= 2', given: 'count("land") >= 3', turns: 3}
  2CC: {<<: *opening, goal: 'count("Plains") >= 2', given: 'count("land") >= 4', turns: 4}
  3CC: {<<: *opening, goal: 'count("Plains") >= 2', given: 'count("land") >= 5', turns: 5}
  4CC: {<<: *opening, goal: 'count("Plains") >= 2', given: 'count("land") >= 6', turns: 6}
  5CC: {<<: *opening, goal: 'count("Plains") >= 2', given: 'count("land") >= 7', turns: 7}
  CCC: {<<: *opening, goal: 'count("Plains") >= 3', given: 'count("land") >= 3', turns: 3}
  1CCC: {<<: *opening, goal: 'count("Plains") >= 3', given: 'count("land") >= 4', turns: 4}
  2CCC: {<<: *opening, goal: 'count("Plains") >= 3', given: 'count("land") >= 5', turns: 5}
  3CCC: {<<: *opening, goal: 'count("Plains") >= 3', given: 'count("land") >= 6', turns: 6}
  4CCC: {<<: *opening, goal: 'count("Plains") >= 3', given: 'count("land") >= 7', turns: 7}
  CCCC: {<<: *opening, goal: 'count("Plains") >= 4', given: 'count("land") >= 4', turns: 4}
  1CCCC: {<<: *opening, goal: 'count("Plains") >= 4', given: 'count("land") >= 5', turns: 5}
report:
  reach:
    C: 90
    1C: 91
    2C: 92
    3C: 93
    4C: 94
    5C: 95
    CC: 91
    1CC: 92
    2CC: 93
    3CC: 94
    4CC: 95
    5CC: 96
    CCC: 92
    1CCC: 93
    2CCC: 94
    3CCC: 95
    4CCC: 96
    CCCC: 93
    1CCCC: 94
