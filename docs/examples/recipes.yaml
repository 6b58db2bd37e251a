# Common sorts of Magic card, written out. A Signet, a filter land or a Treasure makes mana only when a play rule uses
# it, so put such a rule before those that spend: using and card("Treasure") and has("Big Spell")
size: 60
cards:
  - {name: Island, count: 10, tags: [land, basic], provides: U}
  - {name: Swamp, count: 10, tags: [land, basic], provides: B}
  # A Signet, a filter land, a ritual and Brainstorm
  - {name: Dimir Signet, count: 1, cost: 2, use: {cost: 1, does: add("UB")}}
  - {name: Sunken Ruins, count: 1, tags: [land], provides: C, use: {cost: "{U/B}", does: 'add("{U/B}{U/B}")', taps: true}}
  - {name: Dark Ritual, count: 1, cost: B, tags: [instant], does: add("BBB")}
  - {name: Brainstorm, count: 1, cost: U, tags: [instant], does: 'draw(3); discard(2, to="top")'}
  # A bounce land, a rock that can be cashed in, cycling, and a Treasure
  - {name: Dimir Aqueduct, count: 1, tags: [land], provides: UB, tapped: true, enters: 'discard(1, "land", from="play", to="hand")'}
  - {name: Mind Stone, count: 1, cost: 2, provides: C, use: {cost: 1, does: draw(1), taps: true, leaves: true}}
  - {name: Lonely Sandbar, count: 1, tags: [land], provides: U, tapped: true, modes: [{name: cycle, cost: U, does: draw(1), leaves: true}]}
  - {name: Prosperous Pirates, count: 1, cost: 4U, enters: 'create(2, "Treasure")'}
  - {name: Treasure, count: 0, tags: [token], use: {does: add("X"), leaves: true}}
  # An altar and what it eats
  - {name: Ashnod's Altar, count: 1, cost: 3, use: {does: 'discard(1, "creature", from="play"); add("CC")', repeats: true}}
  - {name: Solemn Simulacrum, count: 1, cost: 4, tags: [creature], enters: 'search(1, "basic", to="play tapped")', dies: draw(1)}
  # Flashback, a land that runs out, a rock that does not untap, and mana for creatures only
  - name: Think Twice
    count: 1
    cost: 1U
    tags: [instant]
    does: draw(1)
    ways: [{name: flashback, cost: 2U, from: graveyard, goes_to: exile}]
  - name: Gemstone Mine
    count: 1
    tags: [land]
    provides: none
    counters: {mining: 3}
    use: {taps: true, does: 'remove_counters(1, "mining"); add("X"); move_itself(when=counters("mining") == 0)'}
  - {name: Basalt Monolith, count: 1, cost: 3, provides: CCC, stays_tapped: true, use: {cost: 3, does: untap_itself()}}
  - {name: Ancient Ziggurat, count: 1, tags: [land], provides: none, use: {taps: true, does: 'add("X", only="creature")'}}
  # Landfall, an upkeep trigger, and a discount
  - {name: Lotus Cobra, count: 1, cost: 1G, tags: [creature], triggers: [{event: enters, of: '"land"', does: add("X")}]}
  - {name: Honden of Seeing Winds, count: 1, cost: 4U, triggers: [{event: upkeep, does: draw(1)}]}
  - {name: Goblin Electromancer, count: 1, cost: UR, tags: [creature], discounts: [{of: '"instant"', by: 1}]}
