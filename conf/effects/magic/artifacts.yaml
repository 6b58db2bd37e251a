# Noncreature artifacts that the patterns do not read rightly, by name. A card is filed by its front face.
# The entries are model-labelled, and each holds only for the text with its hash.

Astrologian's Planisphere:
  text: hjwhhp
  2: Equipped creature is a Wizard in addition to its other types.
  triggers:
    - {event: cast, of: not "creature", does: 'add_counters(1, "+1/+1", on="host")'}
    - {event: drawn, of: "lesser(drawn_now(), 4) == 3", does: 'add_counters(1, "+1/+1", on="host")'}
Bender's Waterskin: {text: qzttcv, 1: idle, assumes: [No mana is spent on an opponent's turn.]}
Black Mage's Rod:
  text: mkfdtf
  2: Equipped creature gets +1/+0 and is a Wizard in addition to its other types.
  triggers: [{event: cast, of: not "creature", when: in_play(is_host) >= 1, does: 'damage(1, each=true, on="host")'}]
Bolas's Citadel:
  text: zsfsxd
  2: keys
  permits:
    - of: '"land"'
      place: top
    - of: not "land" and cost < life
      place: top
      free: true
  triggers:
    - event: cast
      of: came_from("deck") and mana_spent == 0
      other: true
      does: lose_life(total("that", cost))
Campfire:
  text: smdfvm
  2: "{2}, {T}, Exile ~: Shuffle your graveyard into your library."
  unread:
    - Campfire returns no commander.
Carrot Cake:
  text: vxbqft
  1: When ~ enters, create a 1/1 white Rabbit creature token and scry 1.
  triggers: [{event: sacrificed, does: 'create(1, "1/1 white Rabbit"); scry(1)'}]
Cauldron of Souls:
  text: gcprgc
  1: keys
  use:
    repeats: true
    taps: true
    when: in_play("creature") >= 1
    does: >-
      choose(all, "creature", may=true); add_counters(1, "persist", on="it"); create(1, "effect of Cauldron of Souls",
      when=not in_play("effect of Cauldron of Souls"))
  tokens:
    - name: effect of Cauldron of Souls
      tags: [emblem, token]
      triggers:
        - event: dies
          of: counters("persist") >= 1 and not counters("-1/-1")
          does: move(on="that", to="play"); add_counters(1, "-1/-1", on="that")
        - event: end
          does: choose(all, counters("persist") >= 1); remove_counters(99, "persist", on="it"); move_itself()
Chalice of the Void:
  text: mwdcbt
  2: keys
  discounts:
    - {of: cost == 0, by: -999, when: counters("charge") == 0}
    - {of: cost == 1, by: -999, when: counters("charge") == 1}
    - {of: cost == 2, by: -999, when: counters("charge") == 2}
    - {of: cost == 3, by: -999, when: counters("charge") == 3}
    - {of: cost == 4, by: -999, when: counters("charge") == 4}
    - {of: cost == 5, by: -999, when: counters("charge") == 5}
    - {of: cost == 6, by: -999, when: counters("charge") == 6}
    - {of: cost >= 7, by: -999, when: counters("charge") >= 7}
  assumes:
    - A spell that your own Chalice of the Void could counter is not cast.
  unread:
    - Chalice of the Void does not count the X of a spell.
  only_beside: [spells with x]
  may_harm: true
Chromatic Orrery:
  text: thxrvc
  1: keys
  2: '{T}: Add five mana in any combination of colors.'
  unread:
    - Chromatic Orrery lets the mana of your other cards be spent as any colour too.
Cloud Key:
  text: sdxhmr
  1: keys
  2: keys
  enters: >-
    decide(4); add_counters(1, "sorcery", when=choice == 0); add_counters(1, "instant", when=choice == 1);
    add_counters(1, "enchantment", when=choice == 2); add_counters(1, "creature", when=choice == 3)
  discounts:
    - of: '"sorcery"'
      by: 1
      when: counters("sorcery") >= 1
    - of: '"instant"'
      by: 1
      when: counters("instant") >= 1
    - of: '"enchantment"'
      by: 1
      when: counters("enchantment") >= 1
    - of: '"creature"'
      by: 1
      when: counters("creature") >= 1
    - of: '"artifact"'
      by: 1
      when: counters("sorcery") + counters("instant") + counters("enchantment") + counters("creature") == 0
Cloudstone Curio:
  text: dzfqgf
  1: keys
  triggers:
    - event: enters
      of: not "artifact"
      does: >-
        discard(1, not is_that and (("creature" and total("that", "creature")) or ("land" and total("that",
        "land")) or ("enchantment" and total("that", "enchantment")) or ("planeswalker" and total("that", "planeswalker"))),
        from="play", to="hand", may=true)
Conduit of Worlds:
  text: pccxhx
  2: keys
  use:
    repeats: true
    taps: true
    when: not cast_now() and in_graveyard((not "land" or "spell front") and not "instant" and not "sorcery") >= 1
    does: >-
      create(1, "effect of Conduit of Worlds"); choose(1, (not "land" or "spell front") and not "instant" and not
      "sorcery", from="graveyard"); permit(until="now")
  tokens:
    - name: effect of Conduit of Worlds
      tags: [emblem, token]
      triggers:
        - event: cast
          of: came_from("graveyard")
          does: add_counters(1, "spent")
        - event: end
          does: move_itself()
      discounts:
        - by: -999
          when: counters("spent") >= 1
Conqueror's Galleon // Conqueror's Foothold:
  text: mhzwgg
  1: keys
  triggers:
    - event: attacks
      does: grant("marked")
    - event: after_combat
      when: keyword("marked")
      does: move(to="exile"); move(to="play"); transform("transformed")
Cryogen Relic: {text: vvsfsv, 2: keys, use: {cost: 1U, leaves: true}}
Cryptolith Fragment // Aurora of Emrakul:
  text: wtwpvz
  3: keys
  triggers:
    - event: upkeep
      when: life <= 10 and opponents == 1 and opponent_life <= 10
      does: transform("transformed")
  only_beside: [several opponents]
  unread:
    - Cryptolith Fragment transforms only when one opponent is left.
Crystal Shard:
  text: pchsbv
  1: |-
    {U}, {T}: Return target creature you control to its owner's hand.
    {3}, {T}: Return target creature you control to its owner's hand.
Currency Converter:
  text: sczzdt
  1: keys
  3: keys
  use:
    repeats: true
    taps: true
    when: in_exile(counters("converter") >= 1) >= 1
    name: token
    does: >-
      search(1, counters("converter") >= 1, from="exile", to="graveyard"); remember(total("it", "land"), "land");
      create(1, "Treasure", when=memo("land")); create(1, "2/2 black Rogue", when=not memo("land"))
  triggers:
    - event: discarded
      of: all
      does: move(on="that", to="exile", may=true); add_counters(1, "converter", on="that", when=did)
  tokens:
    - name: Treasure
      tags: [artifact, token, treasure type]
      use:
        does: add("X")
        leaves: true
        taps: true
        repeats: true
    - name: 2/2 black Rogue
      tags: [colour black, creature, rogue type, token]
      power: 2
      toughness: 2
Cursed Mirror:
  text: hcccxp
  2: keys
  enters: choose(1, "creature", may=true, other=true); become(until="turn"); grant("haste", when=did)
  unread:
    - Cursed Mirror does not do what the copied creature does as it enters.
Defense Grid: {text: fbzbvs, 1: idle}
Door to Nothingness:
  text: fxxfmt
  2: keys
  use:
    cost: WWUUBBRRGG
    repeats: true
    taps: true
    leaves: true
    does: add_poison(10)
  assumes:
    - A card that makes an opponent lose the game gives them ten poison counters.
Druidic Satchel:
  text: khhbzr
  1: keys
  use:
    cost: 2
    repeats: true
    taps: true
    does: >-
      look(1, take=1, to="top"); keep(); create(1, "1/1 green Saproling", when=total("that", "creature")); gain_life(2,
      when=total("that", not "creature" and not "land")); move(on="that", to="play", when=total("that", "land"))
  tokens:
    - name: 1/1 green Saproling
      tags: [colour green, creature, saproling type, token]
      power: 1
      toughness: 1
Elementalist's Palette:
  text: fgvmhh
  3: keys
  use:
    repeats: true
    taps: true
    when: counters("charge") >= 2
    name: charged
    does: add("C", times=counters("charge"), only="x in its cost")
  unread:
    - The mana of Elementalist's Palette pays only for spells, and not for abilities with X.
Elixir of Immortality:
  text: szmjvf
  1: keys
  use:
    cost: 2
    repeats: true
    taps: true
    does: gain_life(5); move(to="deck"); search(all, from="graveyard", to="deck")
Endless Atlas:
  text: hhprkh
  1: keys
  use:
    cost: 2
    repeats: true
    taps: true
    when: >-
      in_play("Plains") >= 3 or in_play("Island") >= 3 or in_play("Swamp") >= 3 or in_play("Mountain") >= 3
      or in_play("Forest") >= 3
    does: draw(1)
  unread:
    - Endless Atlas counts only the five basic lands.
Engineered Explosives:
  text: sdqbsd
  1: idle
  2: idle
  unread:
    - Engineered Explosives is not used on your own cards.
Fist of Suns:
  text: gzjbxq
  1: keys
  use:
    cost: WUBRG
    repeats: true
    when: in_hand((not "land" or "spell front")) >= 1
    does: choose(1, not "land", from="hand"); permit(until="now", free=true)
  unread:
    - Fist of Suns casts only cards from your hand.
Gavel of the Righteous:
  text: hcwwbd
  2: keys
  3: keys
  4: keys
  boosts:
    - of: is_host
      power: counters("charge")
      toughness: counters("charge")
    - of: is_host
      keywords: [double strike]
      when: counters("charge") >= 4
  use:
    cost: 3
    repeats: true
    name: equip
    when: in_play("creature" and not is_host) >= 1
    does: choose(1, "creature" and not is_host); attach()
  other_uses:
    - repeats: true
      name: equip by a counter
      price: remove_counters(1, "charge")
      when: in_play("creature" and not is_host) >= 1
      does: choose(1, "creature" and not is_host); attach()
  assumes:
    - Gavel of the Righteous has only charge counters.
Ghirapur Orrery:
  text: krbhtw
  2: At the beginning of your upkeep, if you have no cards in hand, draw three cards.
Ghost Vacuum:
  text: vzqfvk
  1: keys
  2: keys
  use:
    name: exile
    taps: true
    when: in_graveyard("creature") >= 1
    does: search(1, "creature", from="graveyard", to="exile"); attach(on="it", onto="this")
  other_uses:
    - name: return
      cost: 6
      taps: true
      when: total("attached", "creature") >= 1
      does: >-
        add_counters(1, "revealed", on="attached"); move_itself();
        search(all, counters("revealed") >= 1, from="exile", to="play");
        pump(1, 1, on="it", base=true, until="ever"); grant("flying", on="it", until="ever")
  unread:
    - Ghost Vacuum exiles only your creature cards and does not make them Spirits.
Glass-Cast Heart:
  text: mssrdg
  3: keys
  use:
    cost: BB
    repeats: true
    taps: true
    leaves: true
    name: drain
    price: discard(13, "blood type", from="play")
    does: drain(13, each=true); gain_life(13)
Goblin Charbelcher:
  text: qfkxmt
  1: keys
  use:
    cost: 3
    taps: true
    repeats: true
    does: >-
      look(1, to="under"); remember(memo("cards") + 1, "cards");
      repeat(when=in_deck("land" and not "spell front") >= 1 and not total("it", "land" and not "spell front"));
      damage(in_deck(), when=in_deck("land" and not "spell front") == 0);
      damage((memo("cards") - 1) * (1 + total("it", "mountain type")), when=in_deck("land" and not "spell front") >= 1)
Grafted Exoskeleton:
  text: chtfhd
  2: keys
  3: keys
  may_harm: true
  use:
    cost: 2
    repeats: true
    name: equip
    when: in_play("creature" and not is_host) >= 1
    does: choose(1, "creature" and not is_host); move(on="host"); attach()
  triggers:
    - event: leaves
      does: move(on="host")
  unread:
    - A creature is not sacrificed when another card moves Grafted Exoskeleton off it.
Grafted Wargear:
  text: dmrmcp
  2: keys
  3: keys
  may_harm: true
  use:
    repeats: true
    name: equip
    when: in_play("creature" and not is_host) >= 1
    does: choose(1, "creature" and not is_host); move(on="host"); attach()
  triggers:
    - event: leaves
      does: move(on="host")
  unread:
    - A creature is not sacrificed when another card moves Grafted Wargear off it.
Heart of Kiran:
  text: fxqbdd
  3: keys
  use:
    repeats: true
    name: crew by loyalty
    when: not total("this", "creature")
    price: choose(1, "planeswalker" and counters("loyalty") >= 1); remove_counters(1, "loyalty", on="it")
    does: animate(4, 4); discard(all, "planeswalker" and not counters("loyalty"), from="play", destroy=true)
Helm of the Host:
  text: shzhdc
  1: keys
  triggers:
    - event: combat
      when: total("host", not "legendary")
      does: copy(1, on="host"); grant("haste", on="it", until="ever")
  unread:
    - Helm of the Host also copies a legend, and the copy is not legendary.
Inspiring Statuary:
  text: mrrtgw
  1: keys
  may_harm: true
  use:
    repeats: true
    when: in_hand(not "artifact" and (not "land" or "spell front")) >= 1
    price: choose(1, "artifact", untapped=true); tap(on="it")
    does: add("C", only=not "artifact")
  unread:
    - An artifact that Inspiring Statuary taps gives colourless mana, and only while you hold a spell that it can help.
Inspirit, Flagship Vessel:
  text: qdqrtq
  3: keys
  triggers:
    - event: combat
      when: counters("charge") >= 1
      does: >-
        choose(1, "artifact", other=true, may=true); decide(1, when=did and total("it", "creature")); add_counters(1,
        "+1/+1", on="it", when=choice and total("it", "creature")); add_counters(2, "charge", on="it", when=not
        did)
Isochron Scepter:
  text: pkdrgk
  1: keys
  2: keys
  enters: discard(1, "instant" and cost <= 2, to="exile", may=true); attach(on="it", onto="this")
  use:
    cost: 2
    repeats: true
    taps: true
    when: attached() >= 1
    does: >-
      add_counters(1, "casting", when=not counters("casting")); permit(on="attached", until="now", free=true,
      exiles=true)
  triggers:
    - event: cast
      of: '"instant" and came_from("exile")'
      when: counters("casting") and not attached()
      does: signal("targeted", on="that")
    - event: targeted
      of: '"instant"'
      when: counters("casting")
      does: attach(on="that", onto="this"); remove_counters(1, "casting")
Liquimetal Torque:
  text: ttxhgf
  2: idle
  unread:
    - Liquimetal Torque makes none of your cards an artifact.
  only_beside: [artifact]
Loreseeker's Stone:
  text: vcphjm
  1: keys
  use:
    cost: '{X}{3}'
    repeats: true
    taps: true
    when: x == in_hand()
    does: draw(3)
Magewright's Stone:
  text: chqbpx
  1: keys
  use:
    cost: 1
    repeats: true
    taps: true
    when: in_play("creature") >= 1
    does: untap(1, "creature")
Mazemind Tome:
  text: rbkjxb
  3: keys
  triggers:
    - {event: used, does: 'move_itself(to="exile", when=counters("page") >= 4); gain_life(4, when=did)'}
Memory Jar:
  text: gfhtfb
  1: keys
  use:
    repeats: true
    taps: true
    leaves: true
    does: discard(all, to="exile"); add_counters(1, "jar", on="it"); draw(7); create(1, "effect of Memory Jar")
  tokens:
    - name: effect of Memory Jar
      tags: [emblem, token]
      triggers:
        - event: end
          does: discard(all); search(all, counters("jar") >= 1, from="exile"); move_itself()
  unread:
    - Two uses of Memory Jar in one turn give back their cards together.
Midnight Clock:
  text: ktfwqj
  2: keys
  3: keys
  4: keys
  use:
    cost: 2U
    repeats: true
    does: >-
      add_counters(1, "hour"); discard(all, to="deck", when=counters("hour") >= 12); search(all, from="graveyard",
      to="deck", when=counters("hour") >= 12); draw(7, when=counters("hour") >= 12); move(to="exile", when=counters("hour")
      >= 12)
  triggers:
    - event: upkeep
      does: >-
        add_counters(1, "hour"); discard(all, to="deck", when=counters("hour") >= 12); search(all, from="graveyard",
        to="deck", when=counters("hour") >= 12); draw(7, when=counters("hour") >= 12); move(to="exile", when=counters("hour")
        >= 12)
    - event: their_turn
      does: >-
        add_counters(1, "hour"); discard(all, to="deck", when=counters("hour") >= 12); search(all, from="graveyard",
        to="deck", when=counters("hour") >= 12); draw(7, when=counters("hour") >= 12); move(to="exile", when=counters("hour")
        >= 12)
Mimic Vat:
  text: fcgzxd
  1: keys
  2: keys
  use:
    cost: 3
    repeats: true
    taps: true
    when: attached() >= 1
    does: copy(1, on="attached"); grant("haste", on="it"); move(on="it", to="exile", later=true)
  triggers:
    - event: dies
      of: '"creature" and not is_token'
      does: >-
        move(on="that", to="exile", may=true); remember(did, "exiled"); move(on="attached", when=memo("exiled"));
        attach(on="that", onto="this", when=memo("exiled"))
Mindslaver: {text: svvbxv, 1: idle}
Mirror Shield:
  text: xfbbdh
  1: Equipped creature gets +0/+2 and has hexproof.
Monument to Endurance:
  text: zdmpxb
  1: keys
  triggers:
    - event: discarded
      of: all
      does: >-
        remember(counters("card") + counters("treasure"), "before"); decide(2);
        draw(1, when=choice == 2 and not counters("card")); add_counters(1, "card", when=did);
        create(1, "Treasure", when=choice >= 1 and counters("card") == memo("before") and not counters("treasure"));
        add_counters(1, "treasure", when=did);
        drain(3, each=true, when=counters("card") + counters("treasure") == memo("before") and not counters("life"));
        add_counters(1, "life", when=did)
    - {event: upkeep, does: 'remove_counters(1, "card"); remove_counters(1, "treasure"); remove_counters(1, "life")'}
  tokens:
    - name: Treasure
      tags: [artifact, token, treasure type]
      use: {does: add("X"), taps: true, leaves: true, repeats: true}
Nihil Spellbomb: {text: ftrkpv, 1: keys, use: {taps: true, leaves: true}}
Nim Deathmantle:
  text: wkmdqb
  1: Equipped creature gets +2/+2.
  only_beside: [some creature type, some colour]
  may_harm: true
  unread:
    - Nim Deathmantle does not make a creature a black Zombie.
Parhelion II:
  text: kcdmqh
  2: >-
    Whenever ~ attacks, create two 4/4 white Angel creature tokens with flying and vigilance that are
    tapped and attacking.
  unread:
    - The Angels of Parhelion II enter tapped.
Pinnacle Starcage:
  text: tfpstw
  1: keys
  2: keys
  enters: discard(all, ("artifact" or "creature") and cost <= 2, from="play", to="exile"); attach(on="it", onto="this")
  triggers: [{event: leaves, does: 'move(on="attached", to="play")'}]
  use: {cost: 6WW, does: 'move(on="attached"); create(did, "2/2 colorless Robot artifact"); move_itself()'}
  tokens: [{name: 2/2 colorless Robot artifact, tags: [token, artifact, creature, robot type], power: 2, toughness: 2}]
Prototype Portal:
  text: qvhdzm
  1: keys
  2: keys
  enters: discard(1, "artifact", to="exile", may=true); attach(on="it", onto="this")
  use:
    repeats: true
    taps: true
    when: total("attached", 1)
    does: pay("1", times=total("attached", cost)); copy(1, on="attached", when=did or not total("attached", cost))
Ransom Note:
  text: dqdccv
  2: keys
  use:
    cost: 2
    repeats: true
    leaves: true
    does: draw(1)
  unread:
    - Ransom Note can also cloak the top card of your library.
Replicating Ring:
  text: fwcmtg
  2: keys
  triggers:
    - event: upkeep
      does: >-
        add_counters(1, "night"); create(8, "Replicated Ring", when=counters("night") >= 8); remove_counters(counters("night"),
        "night", when=counters("night") >= 8)
  tokens:
    - name: Replicated Ring
      tags: [artifact, snow, token]
      provides: '{W/U/B/R/G}'
Robe of Stars:
  text: dbqqhm
  2: idle
  assumes:
    - Your own permanents are never phased out by choice.
Scroll Rack:
  text: fgkrxj
  1: keys
  use:
    cost: 1
    repeats: true
    taps: true
    does: >-
      discard(all, to="exile", may=true); attach(on="it", onto="this"); mill(did, to="exile"); move(on="it",
      to="hand"); move(on="attached", to="top"); look(did, take=0, rest="top")
Semblance Anvil:
  text: cfgbcc
  1: keys
  2: keys
  enters: discard(1, (not "land" or "spell front"), to="exile", may=true); attach(on="it", onto="this")
  discounts:
    - of: '"creature"'
      by: 2
      when: attached("creature") >= 1
    - of: '"artifact" and not "creature"'
      by: 2
      when: attached("artifact") >= 1
    - of: '"artifact" and "creature"'
      by: 2
      when: attached("artifact" and not "creature") >= 1
    - of: '"enchantment" and not "creature" and not "artifact"'
      by: 2
      when: attached("enchantment") >= 1
    - of: '"enchantment" and "creature" and not "artifact"'
      by: 2
      when: attached("enchantment" and not "creature") >= 1
    - of: '"enchantment" and "artifact"'
      by: 2
      when: attached("enchantment" and not "artifact") >= 1
    - of: '"instant"'
      by: 2
      when: attached("instant") >= 1
    - of: '"sorcery"'
      by: 2
      when: attached("sorcery") >= 1
    - of: '"planeswalker"'
      by: 2
      when: attached("planeswalker") >= 1
Sentinel Tower:
  text: hdqjbv
  1: keys
  triggers:
    - event: cast
      of: ("instant" or "sorcery")
      does: damage(cast_now(("instant" or "sorcery")))
Sigiled Sword of Valeron:
  text: wmqgdj
  1: Equipped creature gets +2/+0 and has vigilance.
  2: keys
  triggers:
    - event: attacks
      of: is_host
      does: create(1, "2/2 white Knight with vigilance"); join_attack(on="it"); untap_itself(on="it")
  only_beside: [knight type, creature types]
  tokens:
    - name: 2/2 white Knight with vigilance
      tags: [colour white, creature, knight type, token]
      power: 2
      toughness: 2
      keywords: [vigilance]
  unread:
    - Sigiled Sword of Valeron does not make a creature a Knight.
Spectral Searchlight:
  text: cdtgwt
  1: '{T}: Add one mana of any color.'
Strixhaven Stadium:
  text: hstckd
  3: keys
  triggers:
    - event: hits
      of: '"creature"'
      does: >-
        add_counters(1, "point"); add_poison(10, when=counters("point") >= 10); remove_counters(counters("point"),
        "point", when=counters("point") >= 10)
  assumes:
    - A card that makes an opponent lose the game gives them ten poison counters.
Sunforger:
  text: szjwxh
  2: keys
  use:
    cost: RW
    repeats: true
    name: search
    when: total("host", 1)
    does: >-
      create(1, "effect of Sunforger"); attach(); move(on="it"); search(1, "instant" and ("colour red" or "colour
      white") and cost <= 4, to="exile", may=true); permit(until="now", free=true)
  tokens:
    - name: effect of Sunforger
      tags: [emblem, token]
      triggers:
        - event: end
          does: move_itself()
  unread:
    - The instant that Sunforger finds is cast from exile, and stays there if it is not cast.
  may_harm: true
Surveyor's Scope:
  text: xsrrzk
  1: keys
  use:
    repeats: true
    taps: true
    leaves: true
    goes_to: exile
    when: (turn - 1 + (player == 2)) >= in_play("land") + 2
    does: search(opponents, "basic", to="play")
Sword of Hearth and Home:
  text: xsrhhj
  2: keys
  triggers:
    - event: hits
      of: is_host
      does: >-
        discard(1, "creature" and not is_token and not is_host, from="play", to="exile", may=true); move(on="it",
        to="play"); search(1, "basic", to="play")
Sword of the Meek:
  text: djtjfx
  3: keys
  triggers:
    - event: enters
      of: '"creature" and power == 1 and toughness == 1'
      zone: graveyard
      does: move_itself(from="graveyard", to="play"); attach(onto="that", when=did)
The Filigree Sylex:
  text: gtvjzr
  3: keys
  use: {taps: true, leaves: true, when: counters("oil") >= 10, does: damage(10)}
  unread:
    - The Filigree Sylex pays only with its own oil counters.
The Immortal Sun:
  text: thtqgr
  1: keys
  changes:
    - what: uses
      of: '"planeswalker"'
      times: 0
The Ozolith:
  text: vfvxbt
  1: keys
  2: keys
  triggers:
    - event: leaves
      of: '"creature" and counters("+1/+1") >= 1'
      does: add_counters(total("that", counters("+1/+1")), "+1/+1")
    - event: combat
      when: counters("+1/+1") >= 1
      does: >-
        choose(1, "creature", may=true); add_counters(counters("+1/+1"), "+1/+1", on="it");
        remove_counters(counters("+1/+1"), "+1/+1", when=did)
  unread:
    - The Ozolith keeps only +1/+1 counters.
Thornbite Staff:
  text: prjqkz
  1: keys
  grants:
    - of: is_host
      use:
        cost: 2
        taps: true
        repeats: true
        does: damage(1)
  triggers:
    - event: dies
      of: '"creature"'
      does: untap_itself(on="host")
Tithing Blade:
  text: gmmttd
  2: keys
  use:
    cost: 4B
    when: in_graveyard("creature") + in_play("creature") >= 1
    does: >-
      search(1, "creature", from="graveyard", to="exile");
      discard(1, "creature", from="play", to="exile", when=not did);
      move(to="exile"); move(to="play"); transform("transformed")
  assumes: [Tithing Blade takes its creature from the graveyard if one is there.]
Treasure Chest:
  text: rfqgxf
  1: keys
  use:
    cost: 4
    repeats: true
    leaves: true
    does: >-
      roll(20); lose_life(3, when=choice == 1); create(5, "Treasure", when=choice >= 2 and choice <= 9); gain_life(3,
      when=choice >= 10 and choice <= 19); draw(3, when=choice >= 10 and choice <= 19); search(1, when=choice == 20);
      move(on="it", to="play", may=true, when=total("it", "artifact"))
  tokens:
    - name: Treasure
      tags: [artifact, token, treasure type]
      use:
        does: add("X")
        leaves: true
        taps: true
        repeats: true
Treasure Map // Treasure Cove:
  text: ghvxwx
  1: keys
  use:
    cost: 1
    repeats: true
    taps: true
    does: >-
      scry(1); add_counters(1, "landmark"); remember(counters("landmark") >= 3, "found");
      remove_counters(counters("landmark"), "landmark", when=memo("found")); transform("transformed",
      when=memo("found")); create(3, "Treasure", when=memo("found"))
  tokens:
    - name: Treasure
      tags: [artifact, token, treasure type]
      use:
        does: add("X")
        leaves: true
        taps: true
        repeats: true
Unstable Amulet:
  text: bjshjx
  2: keys
  3: keys
  triggers: [{event: cast, of: not came_from("hand"), does: 'damage(1, each=true)'}]
  use:
    taps: true
    price: remove_counters(2, "energy", on="you")
    does: mill(1, to="exile"); permit()
  unread:
    - The card that Unstable Amulet exiles can be played only that turn.
Vexing Bauble:
  text: xcbvpg
  1: keys
  discounts: [{of: cost == 0 and not "x in its cost", by: -999}]
  unread:
    - Vexing Bauble does not counter your own spells that are cast without their mana cost.
  may_harm: true
Victory Chimes:
  text: gvbmdb
  2: '{T}: Add {C}.'
Vorpal Sword:
  text: fjxfms
  2: keys
  use:
    cost: 5BBB
    repeats: true
    name: behead
    when: not keyword("marked")
    does: grant("marked")
  triggers:
    - event: hits
      of: is_host
      when: keyword("marked")
      does: add_poison(10)
  assumes:
    - A card that makes an opponent lose the game gives them ten poison counters.
Whip of Erebos:
  text: zfjhfm
  2: keys
  use:
    cost: 2BB
    repeats: true
    taps: true
    when: in_graveyard("creature") >= 1
    does: >-
      search(1, "creature", from="graveyard", to="play"); grant("haste, exiled if it leaves", on="it", until="ever");
      move(on="it", to="exile", later=true)
Wishclaw Talisman:
  text: dvsxhd
  2: keys
  use:
    cost: 1
    repeats: true
    taps: true
    leaves: true
    goes_to: exile
    does: search(1)
  unread:
    - Wishclaw Talisman counts as exiled once an opponent has it, and never comes back.
  only_beside: [cards in exile, event leaves, word left_now]
  may_harm: true
Witch's Oven:
  text: spjwjs
  1: >-
    {T}, Sacrifice a creature: Create a Food token. If the sacrificed creature has toughness 4 or greater, create two
    Food tokens instead.
