# Lands that the patterns do not read rightly, by name. A card is filed by its front face.
# The entries are model-labelled, and each holds only for the text with its hash.

Arena of Glory:
  text: qsxkkj
  3: keys
  use:
    name: haste for one
    cost: R
    taps: true
    does: >-
      add("R", only="creature"); add("R"); add_counters(1, "exerted"); create(1, "effect of Arena of Glory");
      add_counters(1, "hasty", on="it")
  other_uses:
    - name: haste for two
      cost: R
      taps: true
      when: in_hand("creature") + in_graveyard("creature") + in_exile("creature") >= 2
      does: >-
        add("RR", only="creature"); add_counters(1, "exerted"); create(1, "effect of Arena of Glory");
        add_counters(2, "hasty", on="it")
    - {name: mana, cost: R, taps: true, does: 'add("RR"); add_counters(1, "exerted")'}
  tokens:
    - name: effect of Arena of Glory
      tags: [emblem, token]
      triggers:
        - event: cast
          of: '"creature" and mana_spent >= 1 and cost > pips("WUBG")'
          when: counters("hasty") >= 1
          does: remove_counters(1, "hasty"); grant("haste", on="that")
        - {event: end, does: move_itself()}
  assumes: [Mana with a bonus is spent on the turn's first spell that earns it.]
Arid Archway:
  text: kgkfhz
  2: keys
  enters: >-
    discard(1, "land", from="play", to="hand"); remember(total("it", "desert type" and not is_this), "desert");
    scry(1, rest="graveyard", when=memo("desert")); signal("surveilled", when=memo("desert"))
Cactus Preserve:
  text: ppfzsd
  3: keys
  only_beside: [plant type, colour green, creature types, colours]
  use:
    cost: 3
    repeats: true
    name: animate
    when: not total("this", "creature")
    does: >-
      remember(greatest("play", "commander", cost), "out"); remember(greatest("command", cost), "home");
      remember(memo("out") + memo("home") - lesser(memo("out"), memo("home")), "x"); animate(memo("x"), memo("x"));
      grant("reach")
  unread:
    - Cactus Preserve does not become a green Plant.
Command Bridge:
  text: vzxrpx
  2: keys
  enters: choose(1, untapped=true, other=true, may=true); tap(on="it"); move_itself(when=not did)
Dalkovan Encampment:
  text: mcddjf
  3: keys
  use: {cost: 2W, taps: true, does: 'create(1, "effect of Dalkovan Encampment")'}
  tokens:
    - name: effect of Dalkovan Encampment
      tags: [emblem, token]
      triggers:
        - event: attack
          does: create(2, "1/1 red Warrior", to="play tapped"); join_attack(on="it"); move(on="it", later=true)
        - {event: end, does: move_itself()}
    - {name: 1/1 red Warrior, tags: [creature, token, warrior type, colour red], power: 1, toughness: 1}
Dark Depths:
  text: kcjdbm
  2: keys
  3: keys
  use:
    cost: 3
    repeats: true
    does: >-
      remove_counters(1, "ice"); move_itself(when=counters("ice") == 0); create(1, "Marit Lage token", when=did)
  tokens:
    - name: Marit Lage token
      tags: [legendary, creature, token, avatar type, colour black]
      power: 20
      toughness: 20
      keywords: [flying, indestructible]
Echoing Deeps:
  text: cxvbwg
  1: You may have ~ enter tapped as a copy of any land card in a graveyard.
  unread: [Echoing Deeps is no Cave once it is a copy.]
  only_beside: [cave type]
Eiganjo Castle:
  text: xbzjvd
  only_beside: [step wound]
  unread:
    - Eiganjo Castle prevents none of the damage that your own cards deal.
Field of the Dead:
  text: pgtdfw
  3: keys
  triggers:
    - event: enters
      of: '"land"'
      when: >-
        distinct("land") >= 7 and in_play("land" and not "basic") + (in_play("basic" and "plains type") > 0)
        + (in_play("basic" and "island type") > 0) + (in_play("basic" and "swamp type") > 0) + (in_play("basic"
        and "mountain type") > 0) + (in_play("basic" and "forest type") > 0) >= 7
      does: create(1, "2/2 black Zombie")
  tokens:
    - name: 2/2 black Zombie
      tags: [colour black, creature, token, zombie type]
      power: 2
      toughness: 2
  unread:
    - For Field of the Dead, nonbasic lands in play differ in name as far as your lands in hand and in play do.
Forbidden Orchard:
  text: tdpxxs
  assumes:
    - The Spirits that Forbidden Orchard gives to an opponent play no part.
Gemstone Caverns:
  text: kprbxb
  1: keys
  2: keys
  provides: C
  modes:
    - name: lucky
      tags: [land, legendary]
      provides: '{W/U/B/R/G}'
      from: []
  triggers:
    - event: begins
      zone: hand
      when: player > 1 and in_hand(is_this) and not in_play("Gemstone Caverns")
      does: >-
        move(to="play", may=true); remember(did, "began"); transform("lucky", when=memo("began")); discard(1,
        to="exile", when=memo("began"))
Great Hall of the Biblioplex:
  text: csjjff
  3: keys
  use: {name: animate, cost: 5, taps: true, does: 'transform("wizard"); untap_itself()'}
  assumes: [Other cards pay the five mana that make Great Hall of the Biblioplex a creature.]
  modes:
    - name: wizard
      tags: [land, creature, wizard type]
      from: []
      provides: C
      power: 2
      toughness: 4
      use: {name: mana, taps: true, repeats: true, does: 'add("X", only="instant" or "sorcery"); lose_life(1)'}
      triggers: [{event: cast, of: '"instant" or "sorcery"', does: 'pump(1, 0)'}]
Hanweir Battlements:
  text: qtpxtm
  3: idle
  unread:
    - Hanweir Battlements is never melded.
Kher Keep:
  text: drvxzd
  2: '{1}{R}, {T}: Create a 0/1 red Kobold creature token.'
Maze of Ith:
  text: fwdqtp
  1: idle
  assumes: [Maze of Ith is not aimed at your own attackers.]
Mount Doom:
  text: cwftpv
  3: idle
  assumes:
    - Mount Doom is never given up to destroy your own creatures.
Pendelhaven:
  text: vfrgst
  2: keys
  use:
    taps: true
    when: in_play("creature" and power == 1 and toughness == 1) >= 1
    does: choose(1, "creature" and power == 1 and toughness == 1); pump(1, 2, on="it")
Petrified Hamlet:
  text: rbpxwb
  3: idle
  unread:
    - Petrified Hamlet names none of your lands.
Planar Nexus:
  text: hbkxhz
  1: keys
  tags: [urza's type, mine type, power-plant type, tower type, cave type, desert type, gate type, lair type, locus type,
    planet type, sphere type, town type]
Realm of Koh: {text: vcbkps, 3: "{3}{B}, {T}: Create a 1/1 colorless Spirit creature token."}
Restless Spire:
  text: hzgmxh
  3: "{U}{R}: Until end of turn, ~ becomes a 2/1 blue and red Elemental creature with first strike. It's still a land."
Sanctum of Eternity:
  text: dmsgjx
  2: keys
  use:
    cost: 2
    repeats: true
    taps: true
    does: discard(1, "commander" and not keyword("shroud"), from="play", to="hand")
Secluded Starforge:
  text: phvqjf
  2: keys
  use:
    cost: 2
    repeats: true
    taps: true
    name: pump
    when: in_play("creature") >= 1
    does: >-
      choose(all, "artifact", untapped=true, may=true); tap(on="it"); remember(did, "x"); choose(1, "creature");
      pump(memo("x"), 0, on="it")
Secret Tunnel: {text: dppzrr, 3: idle}
Shelldock Isle:
  text: tdjkdr
  4: keys
  use:
    cost: U
    taps: true
    when: in_deck() <= 20 and total("attached", 1) >= 1
    does: permit(on="attached", until="now", free=true)
Spinerock Knoll:
  text: dkrfzj
  4: keys
  use:
    cost: R
    repeats: true
    taps: true
    when: attached() >= 1 and damage_now >= 7 * opponents
    does: permit(on="attached", until="now", free=true)
  unread:
    - Against several opponents, Spinerock Knoll needs only one of them to have been dealt 7 damage.
  only_beside: [several opponents]
Svogthos, the Restless Tomb:
  text: ggkrwz
  2: keys
  use:
    cost: 3BG
    does: animate(in_graveyard("creature"), in_graveyard("creature"))
  unread:
    - Svogthos counts the graveyard as it becomes a creature.
Talon Gates of Madara:
  text: qmttpt
  4: keys
  use:
    cost: 4
    zone: hand
    name: put
    does: move(to="play")
The Black Gate: {text: zskvkt, 3: idle}
The Mycosynth Gardens:
  text: hkwqxt
  3: keys
  # A card that is already a copy does not enter again, so the first `become` keeps the original's triggers out.
  use:
    name: copy
    cost: "{X}"
    taps: true
    when: in_play("artifact" and not is_token and cost == x) >= 1
    does: choose(1, "artifact" and not is_token and cost == x); become(until="turn"); become()
The Tabernacle at Pendrell Vale:
  text: qckrkv
  1: keys
  triggers:
    - event: upkeep
      when: in_play("creature" and not keyword("indestructible")) >= 1
      does: >-
        remember(in_play("creature" and not keyword("indestructible")), "owed"); decide(memo("owed"));
        pay("1", times=choice);
        discard(memo("owed") - choice * did, "creature" and not keyword("indestructible"), from="play", destroy=true)
Thespian's Stage:
  text: bczkts
  2: keys
  # A card that is already a copy does not enter again, so the first `become` keeps the original's triggers out.
  use:
    name: copy
    cost: 2
    taps: true
    does: choose(1, "land" and not "legendary", other=true); become(until="turn"); become()
  other_uses:
    - name: Marit Lage
      cost: 2
      taps: true
      leaves: true
      when: in_play("Dark Depths") >= 1
      does: discard(1, "Dark Depths", from="play", destroy=true); create(1, "Marit Lage token")
  tokens:
    - name: Marit Lage token
      tags: [legendary, creature, token, avatar type, colour black]
      power: 20
      toughness: 20
      keywords: [flying, indestructible]
  unread:
    - Thespian's Stage copies once, and no legendary land but Dark Depths.
Three Tree City:
  text: pxcjjz
  3: >-
    {2}, {T}: Add X mana of any one color, where X is the number of creatures you control of the chosen type.
Ugin's Labyrinth:
  text: ghpffd
  1: keys
  2: "{T}: Add {C}."
  3: keys
  enters: >-
    discard(1, cost >= 7 and not ("colour white" or "colour blue" or "colour black" or "colour red" or "colour green"),
    to="exile", may=true);
    attach(on="it", onto="this")
  use: {name: mana, taps: true, repeats: true, when: 'total("attached", 1) >= 1', does: add("CC")}
  other_uses:
    - {name: return, taps: true, when: 'total("attached", 1) >= 1', does: 'move(on="attached", to="hand")'}
Undiscovered Paradise:
  text: rfqbkj
  1: keys
  use: {taps: true, does: 'add("X"); add_counters(1, "spent")'}
  triggers: [{event: upkeep, when: counters("spent") >= 1, does: move_itself(to="hand")}]
Urban Retreat:
  text: svqdbs
  3: keys
  use:
    cost: 2
    zone: hand
    name: put
    price: discard(1, "creature" and tapped, from="play", to="hand")
    does: move(to="play tapped")
Valakut, the Molten Pinnacle:
  text: jjqrkk
  2: keys
  triggers:
    - event: enters
      of: '"land"'
      when: in_play("mountain type" and is_that) >= 1 and in_play("mountain type" and not is_that) >= 5
      does: damage(3)
Wandering Fumarole:
  text: jjkxtp
  3: keys
  use:
    cost: 2UR
    does: animate(4, 1)
  unread:
    - Wandering Fumarole always switches its power and toughness.
Westvale Abbey: {text: pjksvd, back: {tags: [colour black]}}
