# Starts, measures and play. Each seat has the odds, or a measure's means, by turn from the first that is asked.
# A shorter list is of the last turns. `exact: false` marks a game that the exact engine need not reach.
# Under `best` only the last turn's odds, or the total, are fixed. `near` is a simulated total, the mean of both seats.
decks:
  outs: {size: 30, cards: [{name: Out, count: 3}, {name: Imp, count: 6, cost: 1}]}
  twenty: {size: 20, cards: [{name: A, count: 2}, {name: B, count: 3}, {name: land, count: 8}]}
  aces: {size: 20, cards: [{name: Starter, count: 4, tags: [basic]}, {name: Ace, count: 2}]}
  quest: {size: 30, starts_in_hand: [Quest], cards: [{name: Quest, count: 1}, {name: A, count: 2}]}
  three_in_50: {size: 50, cards: [{name: A, count: 3}]}
  three_in_39: {size: 39, cards: [{name: A, count: 3}]}
  three_in_99: {size: 99, cards: [{name: A, count: 3}]}
  lands: {size: 60, cards: [{name: Land, count: 24, tags: [land], provides: G}]}
  upstart: {size: 40, cards: [{name: A, count: 3}, {name: Upstart, count: 3, does: draw(1)}]}
  pots:
    size: 40
    cards:
      - {name: A, count: 6}
      - {name: B, count: 6}
      - name: Desires
        count: 3
        tags: [draws]
        does: mill(10); draw(2)
        when: not this_turn("Desires" or "Prosperity")
      - {name: Upstart, count: 3, tags: [draws], does: draw(1), when: not this_turn("Prosperity")}
      - {name: Prosperity, count: 3, does: look(6), when: not this_turn("Prosperity" or "draws")}
  searcher:
    size: 20
    cards:
      - {name: A, count: 1}
      - {name: B, count: 4}
      - {name: Rota, count: 2, does: 'search(1, "A" or "B")'}
      - {name: Dump, count: 3, does: mill(6); draw(1)}
  elves:
    size: 60
    cards:
      - {name: Forest, count: 22, tags: [land, basic], provides: G}
      - {name: Elf, count: 8, cost: G, provides: G, tapped: true}
      - {name: Big, count: 4, cost: 2GG}
  general:
    size: 99
    commanders: [General]
    cards:
      - {name: Forest, count: 18, tags: [land, basic], provides: G}
      - {name: Island, count: 12, tags: [land, basic], provides: U}
      - {name: Gate, count: 8, tags: [land], provides: '{G/U}', tapped: true}
      - {name: Signet, count: 8, cost: '2', provides: '{G/U}'}
      - {name: General, count: 1, cost: 2GU}
  idols:
    size: 14
    cards:
      - {name: Plains, count: 2, tags: [land], provides: W}
      - {name: Mountain, count: 3, tags: [land], provides: R}
      - {name: Monk, count: 2, cost: W}
      - {name: Idol, count: 2, cost: '1', provides: W}
      - {name: Bolt, count: 2, cost: R}
  ramp:
    size: 30
    cards:
      - {name: Forest, count: 5, tags: [land, basic], provides: G}
      - {name: Wilds, count: 3, tags: [land], provides: G, does: 'search(1, "basic", to="play tapped")'}
      - {name: Fast, count: 3, tags: [land], provides: G, tapped: played("land") >= 2}
      - {name: Growth, count: 3, cost: 1G, does: 'search(1, "basic", to="play tapped")'}
  cantrips:
    size: 20
    cards:
      - {name: Island, count: 6, tags: [land], provides: U}
      - {name: A, count: 2}
      - {name: Opt, count: 2, cost: U, does: scry(2); draw(1)}
      - {name: Storm, count: 2, cost: U, does: 'draw(3); discard(2, to="top")'}
  ritual:
    size: 30
    cards:
      - {name: Swamp, count: 12, tags: [land], provides: B}
      - {name: Ritual, count: 3, cost: B, does: add("BBB")}
      - {name: Explore, count: 3, cost: 1B, does: 'draw(1); put(1, "land")'}
      - {name: Demon, count: 3, cost: 2BB}
  maps:
    size: 60
    cards:
      - {name: Mine, count: 4, tags: [land], provides: C}
      - {name: Tower, count: 4, tags: [land], provides: C}
      - {name: Waste, count: 10, tags: [land], provides: C}
      - {name: Map, count: 4, cost: '1', use: {cost: 2, does: 'search(1, "land")', leaves: true}}
  arena:
    size: 30
    cards:
      - {name: Swamp, count: 12, tags: [land], provides: B}
      - {name: A, count: 1}
      - {name: Arena, count: 1, cost: '2', use: {does: draw(1), when: since_last_turn("Arena")}}
  trainers:
    size: 24
    cards:
      - {name: Starter, count: 4, tags: [basic]}
      - {name: Ace, count: 1}
      - {name: Research, count: 2, tags: [supporter], does: discard(all); draw(7)}
      - {name: Ball, count: 2, does: 'discard(2); search(1, "Ace" or "basic")'}
  new_hands:
    size: 14
    cards:
      - {name: A, count: 2}
      - {name: B, count: 1}
      - {name: Judge, count: 1, does: 'discard(all, to="deck"); draw(4)'}
      - {name: Iono, count: 1, does: 'discard(all, to="under"); draw_until(6)'}
      - {name: Gear, count: 2, does: 'look(3, only="A", rest="deck")'}
  crystals:
    size: 30
    cards:
      - {name: Growth, count: 2, cost: 2, provides: '1', tapped: true}
      - {name: Scout, count: 2, cost: 1, does: 'draw(1, "minion")'}
      - {name: Giant, count: 2, tags: [minion], cost: 4}
      - {name: Imp, count: 4, tags: [minion], cost: 1}
  seek:
    size: 75
    cards:
      - {name: Power 1Fsigil, count: 10, tags: [power, sigil], provides: 1F}
      - {name: Power 1Tsigil, count: 7, tags: [power, sigil], provides: 1T}
      - {name: Power 1FTdepleted, count: 8, tags: [power, depleted], provides: 1FT}
      - {name: Seek, count: 4, cost: 1, provides: 1X, does: 'search(1, "sigil")'}
  ink:
    size: 60
    cards:
      - {name: Cheap, count: 12, tags: [inkable], cost: 1}
      - {name: Dear, count: 16, tags: [inkable], cost: 6}
      - {name: Star, count: 8, cost: 3}
  curve:
    size: 60
    cards:
      - {name: Land, count: 26, tags: [land], provides: C}
      - {name: Drop 1, count: 3, cost: '1'}
      - {name: Drop 2, count: 10, cost: '2'}
      - {name: Drop 3, count: 10, cost: '3'}
      - {name: Drop 4, count: 7, cost: '4'}
      - {name: Drop 5, count: 4, cost: '5'}
  bricks:
    size: 40
    cards:
      - {name: A, count: 9}
      - {name: B, count: 9}
      - {name: Brick, count: 3}
      - {name: Prosperity, count: 3, does: look(6), when: not this_turn("Prosperity")}
  spells:
    size: 60
    cards:
      - {name: Island, count: 6, tags: [land], provides: U}
      - {name: Study, count: 1, tags: [sorcery], cost: 2U, does: draw(2)}
      - {name: Peek, count: 2, tags: [instant], cost: U, does: scry(1); draw(1)}
      - {name: Rummage, count: 1, tags: [sorcery], cost: U, does: draw(2); discard(2)}
      - {name: Tutor, count: 1, tags: [sorcery], cost: 1U, does: 'search(1, "Ring")'}
      - {name: Ring, count: 1, cost: 1}
      - name: Rethink
        count: 1
        tags: [instant]
        cost: 1U
        does: draw(1)
        modes: [{name: again, tags: [instant], cost: 2U, does: draw(1), from: [graveyard], goes_to: exile}]
  mines:
    size: 60
    cards:
      - name: Mine
        count: 2
        tags: [land]
        counters: {ore: 3}
        use: {taps: true, does: 'add("X"); remove_counters(1, "ore"); move_itself(when=counters("ore") == 0)'}
      - {name: Cat, count: 2, tags: [creature], cost: W}
      - {name: Bear, count: 2, tags: [creature], cost: 1G}
  permanents:
    size: 60
    cards:
      - {name: Forest, count: 4, tags: [land], provides: G}
      - {name: Plains, count: 2, tags: [land], provides: W}
      - {name: Tundra, count: 1, tags: [land, snow], provides: G}
      - {name: Crypt, count: 1, tags: [land], leaves: true, does: 'search(1, "Forest", to="play")'}
      - {name: Vale, count: 1, tags: [land], provides: GGG, does: 'discard(2, "land", from="play", untapped=true, other=true)'}
      - {name: Snake, count: 1, cost: 1G, triggers: [{event: enters, of: '"land"', does: add("X")}]}
      - {name: Djinn, count: 1, cost: 3UU}
      - {name: Cat, count: 1, cost: W}
      - {name: Champion, count: 1, cost: GGG}
      - {name: Compass, count: 1, cost: '{S}'}
      - {name: Hound, count: 2, tags: [legendary], cost: W}
  bolts: {size: 60, cards: [{name: Forest, count: 3, tags: [land], provides: G}, {name: Bolt, count: 4, cost: R}]}
  knights:
    size: 40
    cards:
      - {name: Muster, count: 3, tags: [spell, starter], does: 'search(1, "Knight")'}
      - {name: Knight, count: 3, tags: [monster, starter]}
  fields:
    size: 40
    cards:
      - {name: Survey, count: 1, tags: [spell], does: 'search(1, "field")'}
      - {name: Tower, count: 1, tags: [spell, field], does: 'search(1, "Mage")'}
      - {name: Mage, count: 1, tags: [monster]}
  nests:
    size: 60
    cards:
      - {name: Bud, count: 1, tags: [basic]}
      - {name: Newt, count: 1, tags: [basic]}
      - {name: Cook, count: 1, tags: [supporter], does: 'search(1, "item")'}
      - {name: Nest, count: 1, tags: [item], does: 'search(1, "basic", to="play")'}
  newts: {size: 60, cards: [{name: Newt, count: 60, tags: [basic]}]}

answers:
  start - three outs, two draws:
    ruleset: hearthstone
    deck: outs
    question:
      goal: has("Out")
      turns: 8
      start: {turn: 6, hand: [Imp, Imp, blank, blank, blank], gone: [Imp, Imp, Imp, blank, blank, blank, blank]}
    first: [0.0, 0.166666666667, 0.313725490196]
    second: [0.0, 0.166666666667, 0.313725490196]
  start - known top and bottom:
    ruleset: magic
    deck: twenty
    question:
      turns: 6
      goal: has("A") and count("land") >= 4
      start: {turn: 2, hand: [B], played: [land, land], top: [B, land], under: [A]}
    first: [0.0, 0.0, 0.0, 0.0, 0.054945054945]
    second: [0.0, 0.0, 0.0, 0.0, 0.054945054945]
  start - four prizes left:
    ruleset: pokemon
    deck: aces
    question:
      turns: 5
      goal: has("Ace") or prized("Ace") == 2
      start: {turn: 3, hand: [blank, blank, blank, blank], played: [Starter], prizes: 4}
    first: [0.057142857143, 0.190476190476, 0.314285714286]
    second: [0.057142857143, 0.190476190476, 0.314285714286]
  start - a Quest is kept:
    ruleset: hearthstone
    deck: quest
    question: {goal: has("Quest") and has("A"), mulligan: not card("A" or "Quest"), turns: 3, from_turn: -1}
    first: [0.135467980296, 0.261083743842, 0.315818281336, 0.36844764431, 0.418971832765]
    second: [0.199507389163, 0.37684729064, 0.424782114437, 0.470799545282, 0.514899583175]
  start - a Quest is thrown back:
    ruleset: hearthstone
    deck: quest
    question: {goal: has("Quest") and has("A"), mulligan: not card("A"), turns: 3}
    first: [0.0, 0.01185914979, 0.027591820695, 0.046965601448]
    second: [0.0, 0.016578249337, 0.036657824934, 0.060019893899]
  start - two cards a round:
    ruleset: star_wars_unlimited
    deck: three_in_50
    question: {goal: has("A"), turns: 3}
    first: [0.324285714286, 0.324285714286, 0.414285714286, 0.495918367347]
    second: [0.324285714286, 0.324285714286, 0.414285714286, 0.495918367347]
  start - two cards replaced at most:
    ruleset: riftbound
    deck: three_in_39
    question: {goal: has("A"), turns: 3, mulligan: not card("A")}
    first: [0.40299813984, 0.457271036218, 0.508151876573, 0.555750082066]
    second: [0.40299813984, 0.457271036218, 0.508151876573, 0.555750082066]
  start - Brawl skips the first draw:
    ruleset: magic_brawl
    deck: three_in_99
    question: {goal: has("A"), turns: 3}
    first: [0.199357343687, 0.199357343687, 0.225465256393, 0.25099936882]
    second: [0.199357343687, 0.225465256393, 0.25099936882, 0.275966056526]
  measure - lands seen:
    ruleset: magic
    deck: lands
    question:
      measure: count("land")
      turns: 4
      mulligan: mulligans < 2 and not 2 <= count("land") <= 5
      bottom: [card(not "land")]
    first: [3.070736211464, 3.070736211464, 3.465621388909, 3.860506566354, 4.255391743799]
    second: [3.070736211464, 3.465621388909, 3.860506566354, 4.255391743799, 4.650276921243]
    total: {first: 17.722992121989, second: 19.302532831768}
  measure - given an Out:
    ruleset: hearthstone
    deck: outs
    question: {measure: 2 * count("Imp") + has("Out"), given: has("Out"), turns: 3, from_turn: 1}
    first: [2.140362366296, 2.643527614058, 3.134905042567]
    second: [2.596961312558, 3.083151303335, 3.559293238192]
    total: {first: 7.918795022921, second: 9.239405854085}
  measure - best mulligan:
    ruleset: hearthstone
    deck: outs
    question: {measure: count("Out") + has("Imp"), mulligan: best, turns: 2}
    total: {first: 4.254248620031, second: 5.04347388436}
  play - Upstart thins the deck:
    ruleset: yugioh
    deck: upstart
    question: {goal: has("A"), turns: 1, play: [card("Upstart")]}
    first: [0.337550607287, 0.361647361647]
    second: [0.337550607287, 0.421492921493]
  play - three Pots in order:
    ruleset: yugioh
    deck: pots
    question:
      goal: has("A") and has("B")
      turns: 1
      take: [card("A") and not has("A"), card("B") and not has("B")]
      play: [card("Prosperity") and has("A" or "B"), card("Upstart"), card("Desires")]
    first: [0.303607250976, 0.52288792127]
    second: [0.303607250976, 0.633543838292]
  play - a searcher can run dry:
    ruleset: yugioh
    deck: searcher
    question:
      goal: has("A") and has("B")
      turns: 2
      play: [card("Dump"), card("Rota")]
      take: [card("A") and not has("A")]
    first: [0.161958204334, 0.451878745609, 0.53240477273]
    second: [0.161958204334, 0.513144749987, 0.562413785904]
  play - elves, with a mulligan:
    ruleset: magic
    deck: elves
    question:
      goal: played("Big")
      turns: 4
      mulligan: mulligans < 2 and not 2 <= count("land") <= 5
      bottom: [card(not ("land" or "Big" or "Elf"))]
      play: [card("land"), card("Big"), card("Elf")]
    first: [0.0, 0.0, 0.0, 0.261080230221, 0.437964926352]
    second: [0.0, 0.0, 0.0, 0.33085737036, 0.505873422942]
  play - a commander, gates and signets:
    ruleset: magic_commander
    deck: general
    question:
      goal: played("General")
      turns: 4
      play:
        - card("Gate") and turn == 1
        - card("Island") and not played("Island")
        - card("basic")
        - card("land")
        - card("General")
        - card("Signet")
    first: [0.0, 0.0, 0.0, 0.394130472556, 0.773127316308]
    second: [0.0, 0.0, 0.0, 0.394130472556, 0.773127316308]
  play - a rock cannot pay for itself:
    ruleset: magic
    deck: idols
    question:
      turns: 3
      goal: this_turn("Bolt") and turn >= 2
      play: [card("land"), card("Monk") and turn >= 2, card("Idol") and turn >= 2, card("Bolt") and turn >= 2]
    first: [0.0, 0.0, 0.359240759241, 0.848651348651]
    second: [0.0, 0.0, 0.304495504496, 0.915884115884]
  play - fetch, fast land and ramp:
    ruleset: magic
    deck: ramp
    question: {goal: can_cast("4"), turns: 4, play: [card("Wilds"), card("Forest"), card("land"), card("Growth")]}
    first: [0.0, 0.0, 0.0, 0.124672514337, 0.597924979913]
    second: [0.0, 0.0, 0.0, 0.164679150934, 0.703643464493]
  play - scry, and putting back:
    ruleset: magic
    deck: cantrips
    question:
      goal: has("A") and count("land") >= 3
      turns: 3
      play: [card("land"), 'True']
      take: [card("A") and not has("A"), card("land") and count("land") < 3]
      discard: [card(not ("A" or "land"))]
    first: [0.160371517028, 0.403486851126, 0.70782284752, 0.823806038586]
  play - a ritual and an extra land:
    ruleset: magic
    deck: ritual
    question:
      goal: played("Demon")
      turns: 3
      play:
        - card("land")
        - card("Demon")
        - card("Ritual") and has("Demon") and (can_cast("2") or in_hand("Ritual") >= 2)
        - card("Explore")
    first: [0.0, 0.056046271736, 0.340058432322, 0.565039964691]
    second: [0.0, 0.086796601699, 0.425016502738, 0.661850393485]
  play - a Map is used later:
    ruleset: magic
    deck: maps
    question:
      goal: played("Mine") and played("Tower")
      turns: 3
      take: [card("Mine") and not has("Mine"), card("Tower")]
      play:
        - card("Mine") and not played("Mine")
        - card("Tower") and not played("Tower")
        - using
        - card("Map")
        - card("land")
    first: [0.0, 0.0, 0.18375948352, 0.393726547722]
    second: [0.0, 0.0, 0.223922702779, 0.467053878961]
  play - a draw on each later turn:
    ruleset: magic
    deck: arena
    question: {goal: has("A"), turns: 5, play: ['True'], given: played("land") >= 3}
    first: [0.227611485372, 0.227611485372, 0.260127411854, 0.301442161693, 0.344340324513, 0.388708671598]
    second: [0.230335658615, 0.263240752703, 0.296145846791, 0.339154442616, 0.383588416571, 0.429368819799]
  play - Research, Ball and prizes:
    ruleset: pokemon
    deck: trainers
    question:
      goal: has("Ace") and count("basic") >= 2
      turns: 2
      play: [card("Ball"), card("Research") and not has("Ace")]
      take: [card("Ace")]
      discard: [card(not ("Ace" or "basic"))]
    first: [0.101655348048, 0.375897298424, 0.52151527028]
    second: [0.101655348048, 0.459598136458, 0.533650313438]
  play - a new hand:
    ruleset: yugioh
    deck: new_hands
    question: {goal: has("A") and has("B"), turns: 2, play: [card("Gear"), not has("B")]}
    first: [0.192307692308, 0.448560909958, 0.584857582728]
    second: [0.192307692308, 0.558842048888, 0.682220372919]
  play - crystals and the Coin:
    ruleset: hearthstone
    deck: crystals
    question:
      goal: played("Giant")
      turns: 4
      mulligan: not card("Giant" or "Growth")
      play: [card("Giant"), card("The Coin") and has("Giant") and can_cast("3"), card("Growth"), card("Scout")]
    first: [0.0, 0.0, 0.0, 0.216796792546, 0.612133690154]
    second: [0.0, 0.0, 0.0, 0.644170510903, 0.69348976636]
  play - Seek Power and depleted power:
    ruleset: eternal
    deck: seek
    question:
      goal: can_cast("3FTT")
      turns: 4
      mulligan: not 2 <= count("power") <= 4
      play: [card("depleted") and turn < 3, card("sigil"), card("power"), card("Seek")]
    first: [0.0, 0.0, 0.0, 0.572469989629, 0.716580822581]
    second: [0.0, 0.0, 0.0, 0.628778032628, 0.761118151467]
  play - Seek Power, taking the missing faction:
    ruleset: eternal
    deck: seek
    question:
      goal: can_cast("3FTT")
      turns: 4
      mulligan: not 2 <= count("power") <= 4
      play: [card("depleted") and turn < 3, card("Power 1Tsigil"), card("sigil"), card("power"), card("Seek")]
      take: [card("Power 1Fsigil") and not has("Power 1Fsigil"), card("Power 1Tsigil")]
    first: [0.0, 0.0, 0.0, 0.672996797631, 0.789391721797]
    second: [0.0, 0.0, 0.0, 0.734580166437, 0.834082376653]
  play - ink uses up cards:
    ruleset: lorcana
    deck: ink
    question:
      goal: played("Star") and played("Cheap")
      turns: 4
      play: [card("Star"), card("Cheap") and not played("Cheap")]
      discard: [card("Dear")]
    first: [0.0, 0.0, 0.0, 0.440270586958, 0.548154349165]
    second: [0.0, 0.0, 0.0, 0.554484225205, 0.649872131714]
  play - from the middle of a game:
    ruleset: magic
    deck: elves
    question:
      goal: played("Big")
      turns: 5
      play: [card("land"), card("Big"), card("Elf")]
      start: {turn: 3, hand: [Elf, blank], played: [Forest, Forest], gone: [Big]}
    first: [0.0, 0.0, 0.047474747475]
    second: [0.0, 0.0, 0.047474747475]
  play - mana in play:
    ruleset: magic
    deck: elves
    question: {measure: played_cost(), turns: 4, play: [card("land"), card("Big"), card("Elf")]}
    first: [0.0, 0.626187391981, 1.023148353972, 2.115853625718, 3.133327133965]
    second: [0.0, 0.689055641615, 1.168801822233, 2.563292052503, 3.695617182004]
    total: {first: 6.898516505636, second: 8.116766698354}
  play - Karsten's 60-card curve:
    ruleset: magic
    deck: curve
    question:
      measure: played_cost()
      turns: 7
      play: [card("land"), card(cost == 5), card(cost == 4), card(cost == 3), card(cost == 2), card(cost == 1)]
      mulligan: mulligans == 0 and not 2 <= count("land") <= 5 or 1 <= mulligans <= 2 and not 2 <= count("land") <= 4
      bottom:
        - card(cost == 5) and count(not "land") > 4 - mulligans
        - card(cost == 4) and count(not "land") > 4 - mulligans
        - card(cost == 3) and count(not "land") > 4 - mulligans
        - card(cost == 2) and count(not "land") > 4 - mulligans
        - card(cost == 1) and count(not "land") > 4 - mulligans
        - card("land")
    near: 61.792
  best play - three Pots:
    ruleset: yugioh
    deck: pots
    question: {goal: has("A") and has("B"), turns: 1, play: best}
    first: [0.52288792127]
  best play - no brick:
    ruleset: yugioh
    deck: bricks
    question: {goal: has("A") and has("B") and not has("Brick"), turns: 1, from_turn: 1, play: best}
    first: [0.48023172786]
    second: [0.498107662562]
  best play - a commander:
    ruleset: magic_commander
    deck: general
    question: {goal: played("General"), turns: 4, play: best}
    first: [0.800605856036]
  best play - a Map:
    ruleset: magic
    deck: maps
    question: {goal: played("Mine") and played("Tower"), turns: 3, play: best}
    first: [0.393726547722]
    second: [0.467053878961]
  best play - Research or Ball:
    ruleset: pokemon
    deck: trainers
    question: {goal: has("Ace") and count("basic") >= 2, turns: 1, play: best}
    second: [0.53216211469]
  best play - with the best mulligan:
    ruleset: hearthstone
    deck: crystals
    question: {goal: played("Giant"), turns: 3, play: best, mulligan: best}
    first: [0.225118429999]
    second: [0.691177066833]
  zones - a spent spell is in the graveyard:
    ruleset: magic
    deck: spells
    question:
      goal: in_graveyard("Study") == 1 and not in_play("Study")
      turns: 3
      play: [card("Study")]
      start: {turn: 3, played: {Island: 3}, hand: [Study]}
    first: [1]
  zones - a spent spell is no longer had:
    ruleset: magic
    deck: spells
    question:
      goal: played("Study") and has("Study")
      turns: 3
      play: best
      start: {turn: 3, played: {Island: 3}, hand: [Study]}
    first: [0]
  zones - played counts spent spells:
    ruleset: magic
    deck: spells
    question:
      goal: played("Peek") == 2 and played_cost() == 2 and not has("Peek")
      turns: 2
      play: [card("Peek")]
      start: {turn: 2, played: {Island: 2}, hand: {Peek: 2}}
    first: [1]
  zones - a second cast, then exile:
    ruleset: magic
    deck: spells
    question:
      goal: played("Rethink") == 2 and in_exile("Rethink") == 1 and gone("Rethink") == 1
      turns: 5
      play: [card("Rethink"), mode("again")]
      start: {turn: 5, played: {Island: 5}, hand: [Rethink]}
    first: [1]
  zones - a discarded card is cast from the graveyard:
    ruleset: magic
    deck: spells
    question:
      goal: in_exile("Rethink")
      turns: 4
      play: [card("Rummage"), mode("again")]
      discard: [card("Rethink")]
      start: {turn: 4, played: {Island: 4}, hand: [Rummage, Rethink]}
    first: [1]
  zones - it is cast from there only once:
    ruleset: magic
    deck: spells
    question:
      goal: drawn() >= 2
      turns: 6
      play: [mode("again")]
      start: {turn: 6, played: {Island: 6}, graveyard: [Rethink]}
    first: [0]
  zones - a card that is searched for is not drawn:
    ruleset: magic
    deck: spells
    question:
      goal: drawn("Ring") or played("Tutor") and not has("Ring")
      turns: 2
      play: [card("Tutor")]
      start: {turn: 2, played: {Island: 2}, hand: [Tutor]}
    first: [0]
  zones - drawn counts outs and not the hand:
    ruleset: magic
    deck: bolts
    question:
      goal: drawn("Bolt") >= 1
      turns: 5
      play: ['True']
      start: {turn: 4, played: {Forest: 3}, hand: [Bolt, {blank: 6}]}
    first: [0, 0.06]
  zones - so it does where nothing is played:
    ruleset: magic
    deck: bolts
    question: {goal: drawn("Bolt") >= 1, turns: 5, start: {turn: 4, played: {Forest: 3}, hand: [Bolt, {blank: 6}]}}
    first: [0, 0.06]
  zones - a spent searcher does not count:
    ruleset: yugioh
    deck: knights
    question: {goal: count("starter") >= 2, turns: 1, play: ['True']}
    first: [0.154247364774, 0.154247364774]
  zones - a Field Spell stays:
    ruleset: yugioh
    deck: fields
    question:
      goal: in_play("Tower") and in_graveyard("Survey") and has("Mage")
      turns: 1
      play: ['True']
      start: {turn: 1, hand: [Survey]}
    first: [1]
  zones - spent Trainers are in the discard pile:
    ruleset: pokemon
    deck: nests
    question:
      goal: in_graveyard("Cook") and in_graveyard("Nest") and played("Cook") and played("Nest") and in_play("Newt")
      turns: 3
      play: ['True']
      start: {turn: 3, prizes: 0, played: [Bud], hand: [Cook]}
    first: [1]
  zones - one Basic is Active:
    ruleset: pokemon
    deck: newts
    question: {goal: played("Newt") == 1, turns: 1, play: []}
    first: [1, 1]
  abilities - the older mine runs out first:
    ruleset: magic
    deck: mines
    question:
      goal: played("creature") >= 3 and in_graveyard("Mine") == 1 and in_play("Mine") == 1
      turns: 4
      play: &mining
        - not using
        - using and (in_hand("Cat") or in_hand("Bear") and in_play("Mine") + in_graveyard("Mine") == 2)
      start: {turn: 2, played: [Mine], hand: [Cat, Cat, Bear], top: [blank, Mine]}
    exact: false
    first: [0, 0, 1]
  abilities - mines do not share counters:
    ruleset: magic
    deck: mines
    question:
      goal: played("creature") >= 4
      turns: 5
      play: *mining
      start: {turn: 2, played: [Mine], hand: [Cat, Cat, Bear, Bear], top: [blank, Mine, blank]}
    exact: false
    first: [0]
  abilities - a fetch land and what it finds both enter:
    ruleset: magic
    deck: permanents
    question:
      goal: played("Djinn")
      turns: 3
      play: ['True']
      start: {turn: 3, played: [Forest, Forest, Snake], hand: [Crypt, Djinn]}
    exact: false
    first: [1]
  abilities - a trigger misses the land that paid for its card:
    ruleset: magic
    deck: permanents
    question:
      goal: played("Snake") and played("Cat")
      turns: 2
      play: ['True']
      start: {turn: 2, played: [Forest], hand: [Forest, Snake, Cat]}
    exact: false
    first: [0]
  abilities - a land that takes two untapped lands pays at once:
    ruleset: magic
    deck: permanents
    question:
      goal: played("Champion") and in_graveyard("Plains") == 2 and not can_cast("1")
      turns: 3
      play: ['True']
      start: {turn: 3, played: [Plains, Plains], hand: [Vale, Champion]}
    exact: false
    first: [1]
  abilities - a snow land pays for snow:
    ruleset: magic
    deck: permanents
    question: {goal: played("Compass"), turns: 2, play: ['True'], start: {turn: 2, played: [Tundra], hand: [Compass]}}
    exact: false
    first: [1]
  abilities - another land does not:
    ruleset: magic
    deck: permanents
    question: {goal: played("Compass"), turns: 2, play: ['True'], start: {turn: 2, played: [Forest], hand: [Compass]}}
    exact: false
    first: [0]
  abilities - the legend rule leaves one:
    ruleset: magic
    deck: permanents
    question:
      goal: in_play("Hound") >= 2 or this_turn("Hound") == 2 and not in_graveyard("Hound")
      turns: 2
      play: ['True']
      start: {turn: 2, played: [Plains, Plains], hand: [Hound, Hound]}
    exact: false
    first: [0]
