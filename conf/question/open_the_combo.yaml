description: Hold a Starter and an Extender on turn 1, digging with the Pots. For three_pots.
goal: has("Starter") and has("Extender")
turns: 1
play:
  - card("Pot of Prosperity") and has("Starter" or "Extender")
  - card("Upstart Goblin")
  - card("Pot of Desires")
take:
  - card("Starter") and not has("Starter")
  - card("Extender") and not has("Extender")
