description: Magic, with invented cards. Blue and red creatures that hurt the opponent whenever a cheap spell is cast.
cards:
  - {name: Mountain, count: 8, tags: [land, basic], provides: R}
  - {name: Island, count: 7, tags: [land, basic], provides: U}
  - {name: Geyser Flats, count: 4, tags: [land], provides: "{U/R}", tapped: 'in_play("land") >= 3'}
  - name: Spark Pupil
    count: 4
    cost: R
    tags: [creature]
    power: 1
    toughness: 2
    keywords: [haste]
    triggers: [{event: cast, of: '"instant" or "sorcery"', does: "pump(1, 1)"}]
  - name: Arc Tutor
    count: 4
    cost: 1R
    tags: [creature]
    power: 1
    toughness: 3
    triggers: [{event: cast, of: '"instant" or "sorcery"', does: damage(1)}]
  - name: Storm Dean
    count: 4
    cost: 1UR
    tags: [creature]
    power: 2
    toughness: 2
    triggers: [{event: cast, of: '"instant" or "sorcery"', does: damage(2)}]
  - {name: Kite Familiar, count: 4, cost: 1U, tags: [creature], power: 2, toughness: 1, keywords: [flying]}
  - {name: Glance, count: 4, cost: U, tags: [instant], does: draw(1)}
  - {name: Skim the Index, count: 4, cost: U, tags: [sorcery], does: look(2)}
  - {name: Night of Study, count: 3, cost: 2U, tags: [sorcery], does: draw(2)}
  - {name: Spit Embers, count: 4, cost: R, tags: [instant], does: damage(2)}
  - {name: Hurl Coals, count: 4, cost: R, tags: [sorcery], does: damage(3)}
  - {name: Flue Blast, count: 4, cost: 1R, tags: [instant], does: damage(3)}
  - {name: Point of Order, count: 2, cost: 1U, tags: [instant, removal]}
