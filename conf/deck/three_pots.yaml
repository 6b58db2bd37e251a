description: Yu-Gi-Oh! A two-card combo, with Pot of Prosperity, Pot of Desires and Upstart Goblin to find it.
size: 40
cards:
  - {name: Starter, count: 6}
  - {name: Extender, count: 6}
  # Prosperity and drawing rule each other out for the turn.
  - {name: Pot of Prosperity, count: 3, does: look(6), when: 'not this_turn("Pot of Prosperity" or "draws")', goes_to: graveyard}
  - name: Pot of Desires
    count: 3
    tags: [draws]
    does: mill(10, to="exile"); draw(2)
    when: not this_turn("Pot of Desires" or "Pot of Prosperity")
    goes_to: graveyard
  - {name: Upstart Goblin, count: 3, tags: [draws], does: draw(1), when: 'not this_turn("Pot of Prosperity")', goes_to: graveyard}
