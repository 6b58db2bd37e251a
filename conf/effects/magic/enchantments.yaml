# Noncreature enchantments that the patterns do not read rightly, by name. A card is filed by its front face.
# The entries are model-labelled, and each holds only for the text with its hash.

Aluren:
  text: tfprmg
  1: keys
  permits: [{of: '"creature" and cost <= 3', place: hand, free: true}]
Animate Dead:
  text: qwsxtr
  1: keys
  2: keys
  when: in_graveyard("creature") >= 1
  keywords: [must be attached]
  enters: search(1, "creature", from="graveyard", to="play"); attach()
  triggers: [{event: leaves, does: move(on="host")}]
As Foretold:
  text: xtcfbq
  2: keys
  permits:
    - of: not "land" and cost <= total("this", counters("time"))
      place: hand
      free: true
      once: true
  unread:
    - As Foretold casts only cards from your hand.
Astral Drift:
  text: cxgbcp
  1: keys
  triggers:
    - event: cycled
      does: discard(1, "creature", from="play", to="exile", may=true); move(on="it", to="play", later=true)
    - event: cycled
      of: all
      other: true
      does: discard(1, "creature", from="play", to="exile", may=true); move(on="it", to="play", later=true)
Birthing Ritual:
  text: rdhwgb
  1: keys
  triggers:
    - event: end
      when: in_play("creature") >= 1
      does: >-
        mill(7, to="exile"); add_counters(1, "revealed", on="it"); discard(1, "creature", from="play", may=true);
        search(1, "creature" and counters("revealed") and cost <= total("it", cost) + 1, from="exile", to="play",
        may=true, when=did); search(all, counters("revealed") >= 1, from="exile", to="under")
Carpet of Flowers:
  text: cpptdx
  1: idle
  assumes:
    - An opponent's lands are nonbasic and have no land types.
Case of the Shifting Visage:
  text: pfgzht
  unread:
    - The copy that Case of the Shifting Visage makes counts as a created token, and has no X.
Case of the Uneaten Feast:
  text: tvqmbr
  2: keys
  3: keys
  triggers: [{event: end, when: 'life_gained >= 5 and counters("solved") == 0', does: 'add_counters(1, "solved")'}]
  use: {leaves: true, when: 'counters("solved") >= 1', does: 'choose(all, "creature", from="graveyard"); permit()'}
Celestial Mantle:
  text: qhtwsw
  3: keys
  triggers:
    - event: hits
      of: is_host
      does: gain_life(life)
Chthonian Nightmare:
  text: sfhjkc
  2: keys
  use:
    leaves: true
    goes_to: hand
    when: >-
      in_play("creature") >= 1 and in_graveyard("creature" and cost <= total("you", counters("energy"))) >= 1
    does: >-
      choose(1, "creature" and cost <= total("you", counters("energy")), from="graveyard"); keep();
      remove_counters(total("that", cost), "energy", on="you"); discard(1, "creature", from="play");
      move(on="that", to="play")
Confounding Conundrum: {text: rbswkb, 2: idle}
Curse of the Pierced Heart:
  text: vbhhzj
  2: At the beginning of enchanted player's upkeep, ~ deals 1 damage to that player.
Dance of the Dead:
  text: mvtsbw
  1: keys
  2: keys
  4: keys
  when: in_graveyard("creature") >= 1
  keywords: [must be attached]
  enters: search(1, "creature", from="graveyard", to="play tapped"); attach()
  triggers:
    - {event: leaves, does: move(on="host")}
    - {event: upkeep, when: 'total("host", tapped)', does: 'pay("1B", may=true); untap_itself(on="host", when=did)'}
Day of the Dragons:
  text: jcfrcc
  1: keys
  2: keys
  enters: >-
    discard(all, "creature", from="play", to="exile"); remember(did, "exiled"); attach(on="it", onto="this");
    create(memo("exiled"), "5/5 red Dragon with flying")
  triggers:
    - event: leaves
      does: discard(all, "dragon type", from="play"); move(on="attached", to="play")
  tokens:
    - name: 5/5 red Dragon with flying
      tags: [colour red, creature, dragon type, token]
      power: 5
      toughness: 5
      keywords: [flying]
Daybreak Coronet:
  text: mrchdz
  1: keys
  when: in_play("creature" and attached("aura type") >= 1) >= 1
  keywords: [must be attached]
  enters: choose(1, "creature" and attached("aura type") >= 1); attach()
Diabolic Servitude:
  text: pghbvj
  1: keys
  2: keys
  3: keys
  enters: search(1, "creature", from="graveyard", to="play"); attach()
  triggers:
    - event: dies
      of: is_host
      does: search(1, is_that, from="graveyard", to="exile"); move_itself(to="hand")
    - event: leaves
      does: move(on="host", to="exile")
Druid Class:
  text: mfqsxh
  2: keys
  3: keys
  4: keys
  5: keys
  use:
    cost: 2G
    repeats: true
    name: level 2
    when: counters("level") == 0
    does: add_counters(1, "level"); create(1, "second level of Druid Class"); attach(on="it", onto="this")
  other_uses:
    - cost: 4G
      repeats: true
      name: level 3
      when: counters("level") == 1
      does: >-
        add_counters(1, "level"); choose(1, "land"); animate(0, 0, on="it", until="ever"); keep(); create(1, "effect
        of Druid Class", when=total("it", 1)); attach(on="it", onto="that")
  tokens:
    - name: second level of Druid Class
      tags: [emblem, token]
      allows: {land: 1}
      triggers:
        - event: leaves
          of: is_host
          does: move_itself()
    - name: effect of Druid Class
      tags: [emblem, token]
      boosts:
        - of: is_host
          power: in_play("land")
          toughness: in_play("land")
          keywords: [haste]
      triggers:
        - event: leaves
          of: is_host
          does: move_itself()
Elvish Guidance:
  text: fkzhmb
  1: keys
  2: keys
  when: in_play("land") >= 1
  tapped: true
  use:
    repeats: true
    taps: true
    when: in_play("elf type") >= 1
    does: add("G", times=in_play("elf type"))
  assumes:
    - An Aura that adds mana goes on a land that is already tapped, so it gives its mana from the next turn.
Estrid's Invocation:
  text: wjqpps
  1: keys
  enters: >-
    choose(1, "enchantment", may=true, other=true); keep(); create(1, "effect of Estrid's Invocation",
    when=total("it", 1)); attach(on="it", onto="this"); become(on="that")
  tokens:
    - name: effect of Estrid's Invocation
      tags: [emblem, token]
      triggers:
        - event: upkeep
          does: choose(1, is_host); move(on="it", to="exile", may=true); move(on="it", to="play", when=did)
        - event: leaves
          of: is_host
          does: move_itself()
Everlasting Torment:
  text: bkjrkd
  3: idle
  unread:
    - Damage to your own creatures is not dealt as -1/-1 counters.
Eye of Nidhogg: {text: wfcvph, unread: [Eye of Nidhogg does not go on a creature of yours.]}
Fealty to the Realm: {text: jxqbww, unread: [Fealty to the Realm does not go on a creature of yours.]}
Fevered Visions:
  text: kwtdgg
  1: keys
  triggers:
    - event: end
      does: draw(1)
    - event: their_turn
      does: damage(2)
  assumes:
    - An opponent always holds seven cards, all of them lands.
Finest Hour:
  text: kswzwq
  2: keys
  triggers:
    - event: attacks
      of: '"creature" and lesser(in_play(attacking), 2) == 1'
      when: combats == 1
      does: untap_itself(on="that"); extra_combat()
Fires of Invention:
  text: kmvvzb
  1: keys
  2: keys
  discounts:
    - by: -999
      when: cast_now() >= 2
  permits:
    - of: not "land" and cost <= in_play("land")
      place: hand
      free: true
      when: cast_now() < 2
  unread:
    - Fires of Invention casts only cards from your hand.
Flickerform: {text: wmcjtd, unread: [Flickerform does not go on a creature of yours.]}
Font of Agonies:
  text: zwdvgr
  1: idle
  assumes:
    - Removal is aimed at your own permanents only where a trigger leaves no choice.
Forge Anew:
  text: bgrgwq
  3: keys
  use:
    name: equip
    when: in_play("equipment type") >= 1 and in_play("creature") >= 1
    does: choose(1, "equipment type"); keep(); choose(1, "creature" and not is_that); attach(on="that", onto="it")
Frenzied Fugue:
  text: gtmgsr
  1: idle
  2: idle
  assumes:
    - An opponent's cards are of no use to you.
Frontier Siege:
  text: [rcxzmm, zzsqms]
  1: keys
  triggers:
    - event: main
      does: add("GG")
  assumes: [Frontier Siege names Khans.]
  unread:
    - Frontier Siege also adds {G}{G} in your second main phase.
Gift of Immortality:
  text: wsdxpt
  1: keys
  2: keys
  when: in_play("creature") >= 1
  keywords: [must be attached]
  triggers:
    - event: enters
      when: not total("host", 1)
      does: choose(1, "creature"); attach()
    - event: dies
      of: is_host
      does: move(on="that", to="play"); create(1, "effect of Gift of Immortality"); attach(on="it", onto="that")
  tokens:
    - name: effect of Gift of Immortality
      tags: [emblem, token]
      triggers:
        - event: end
          does: >-
            search(1, "Gift of Immortality", from="graveyard", to="play", when=total("host", 1)); attach(on="it",
            onto="host"); move_itself()
Gryff's Boon:
  text: rbhvrj
  3: keys
  use:
    cost: 3W
    zone: graveyard
    name: return
    when: in_play("creature") >= 1
    does: move(to="play")
Guardian Project:
  text: rrdvvz
  1: keys
  triggers:
    - event: enters
      of: '"creature" and not is_token'
      does: draw(1)
  singleton: true
  unread:
    - Guardian Project draws even if another of your creatures has the same name.
Innkeeper's Talent:
  text: gwwpvj
  5: keys
  changes: [{what: counters, times: 2, when: 'counters("level") >= 2'}]
  unread:
    - Innkeeper's Talent does not double the counters that a player gets.
Journey to Eternity // Atzal, Cave of Eternity:
  text: jxqmxd
  2: keys
  triggers:
    - event: dies
      of: is_host
      does: move(on="that", to="play"); move(destroy=true); move(to="play"); transform("transformed")
Kaya's Ghostform:
  text: dckmvz
  2: keys
  triggers:
    - event: dies
      of: is_host
      does: move(on="that", to="play")
    - event: leaves
      of: is_host
      does: search(1, is_that, from="exile", to="play")
Kiora Bests the Sea God:
  text: ptjzzd
  3: III — Gain control of target creature an opponent controls.
  assumes:
    - An opponent's cards are of no use to you.
Kumano Faces Kakkazan:
  text: qgbwjz
  2: II — Put a spark counter on ~.
  5: idle
  triggers:
    - event: enters
      of: '"creature" and was_cast'
      when: counters("lore") == 2 and counters("spark") >= 1
      does: remove_counters(1, "spark"); add_counters(1, "+1/+1", on="that")
Kumena's Awakening:
  text: xrsbgd
  2: At the beginning of your upkeep, each player draws a card.
Legion's Initiative:
  text: qwmkqb
  3: keys
  use:
    cost: RW
    repeats: true
    leaves: true
    goes_to: exile
    does: >-
      discard(all, "creature", from="play", to="exile"); add_counters(1, "initiative", on="it"); create(1, "effect of
      Legion's Initiative")
  tokens:
    - name: effect of Legion's Initiative
      tags: [emblem, token]
      triggers:
        - event: combat
          does: >-
            search(all, counters("initiative") >= 1, from="exile", to="play"); grant("haste", on="it"); move_itself()
        - event: their_turn
          does: search(all, counters("initiative") >= 1, from="exile", to="play"); move_itself()
Leyline of the Guildpact:
  text: xjvcgm
  2: keys
  adds_tags:
    - {of: not "land", tag: colour white}
    - {of: not "land", tag: colour blue}
    - {of: not "land", tag: colour black}
    - {of: not "land", tag: colour red}
    - {of: not "land", tag: colour green}
Light of Promise:
  text: fmhmws
  2: keys
  triggers:
    - event: gained_life
      does: add_counters(amount, "+1/+1", on="host")
Manabond:
  text: hrdhrz
  1: keys
  triggers:
    - event: end
      when: in_hand() >= 1
      does: decide(1); put(all, "land" and not "spell front", when=choice); discard(all, when=choice)
Martyr's Cause:
  text: wcmftp
  1: keys
  only_beside: [step wound, step lose_life]
  use:
    repeats: true
    does: discard(1, "creature", from="play")
  unread:
    - Martyr's Cause prevents none of the damage that your own cards deal.
Mechanized Production:
  text: mkmdxw
  2: keys
  triggers:
    - event: upkeep
      does: >-
        copy(1, on="host"); add_counters(1, "made"); win(when=counters("made") >= 7 and in_play("artifact" and
        is_token and cost == total("host", cost)) >= 7 or in_play("Treasure") >= 8 or in_play("Clue") >= 8 or
        in_play("Food") >= 8)
  unread:
    - Mechanized Production also counts other artifacts that share a name.
Mirrodin Besieged:
  text: zkmffc
  1: keys
  enters: decide(1); add_counters(1, "phyrexian", when=not choice)
  triggers:
    - event: cast
      of: '"artifact"'
      when: not counters("phyrexian")
      does: create(1, "1/1 colorless Myr artifact")
    - event: end
      when: counters("phyrexian") >= 1
      does: draw(1); discard(1); add_poison(10, when=in_graveyard("artifact") >= 15)
  tokens:
    - name: 1/1 colorless Myr artifact
      tags: [artifact, creature, myr type, token]
      power: 1
      toughness: 1
  assumes:
    - A card that makes an opponent lose the game gives them ten poison counters.
Mirror March:
  text: cbssgt
  1: keys
  triggers:
    - event: enters
      of: '"creature" and not is_token'
      does: >-
        roll(2); copy(1, on="that", when=choice == 2); grant("haste", on="it", until="ever", when=choice == 2);
        move(on="it", to="exile", later=true, when=choice == 2); repeat(when=choice == 2)
Momentum Breaker:
  text: bvjwcc
  3: keys
  use: {cost: 2, leaves: true, does: 'gain_life(total("you", counters("speed")))'}
Necrodominance:
  text: dmkspq
  2: keys
  3: keys
  4: keys
  changes:
    - what: exiled
      plus: 1
  triggers:
    - event: end
      does: >-
        decide(lesser(life - 1, in_deck())); lose_life(choice); draw(choice); discard(in_hand() - 5, when=in_hand()
        > 5)
  assumes:
    - The cards that Necrodominance draws are not cast before the hand is cut to five.
Necromancer's Covenant:
  text: xschsx
  1: keys
  enters: >-
    decide(1); search(all, "creature", from="graveyard", to="exile", when=choice);
    create(total("it", 1), "2/2 black Zombie", when=choice)
  tokens:
    - {name: 2/2 black Zombie, tags: [creature, token, zombie type, colour black], power: 2, toughness: 2}
  assumes: [An opponent's graveyard is always empty.]
Necromancy:
  text: ktzkvw
  2: keys
  enters: >-
    search(1, "creature", from="graveyard", to="play"); attach(); grant("must be attached", until="ever", when=did)
  triggers: [{event: leaves, does: move(on="host")}]
Nowhere to Run: {text: gvjtst, 3: idle}
On Serra's Wings:
  text: pjrzcq
  2: Enchanted creature gets +1/+1 and has flying, vigilance, and lifelink.
  only_beside: [legendary]
  unread:
    - On Serra's Wings does not make a creature legendary.
Outlaws' Merriment:
  text: jwmrgm
  1: keys
  triggers:
    - event: upkeep
      does: >-
        roll(3); create(1, "3/1 red and white Human Warrior with trample haste", when=choice == 1); create(1, "2/1 red
        and white Human Cleric with lifelink haste", when=choice == 2); create(1, "1/2 red and white Human Rogue with
        haste of Outlaws Merriment", when=choice == 3)
  tokens:
    - name: 3/1 red and white Human Warrior with trample haste
      tags: [colour red, colour white, creature, human type, token, warrior type]
      power: 3
      toughness: 1
      keywords: [haste, trample]
    - name: 2/1 red and white Human Cleric with lifelink haste
      tags: [cleric type, colour red, colour white, creature, human type, token]
      power: 2
      toughness: 1
      keywords: [haste, lifelink]
    - name: 1/2 red and white Human Rogue with haste of Outlaws Merriment
      tags: [colour red, colour white, creature, human type, rogue type, token]
      power: 1
      toughness: 2
      keywords: [haste]
      enters: damage(1)
Pemmin's Aura:
  text: tmggqc
  5: |-
    {1}: Enchanted creature gets +1/-1 until end of turn.
    {1}: Enchanted creature gets -1/+1 until end of turn.
Phyrexian Scriptures:
  text: jzjmpb
  1: keys
  2: keys
  3: keys
  counters: {lore: 1}
  enters: choose(1, "creature", may=true); add_counters(1, "+1/+1", on="it"); attach()
  triggers:
    - event: main
      does: >-
        add_counters(1, "lore"); discard(all, "creature" and not "artifact" and not is_host, from="play",
        destroy=true, when=counters("lore") == 2); move_itself(when=counters("lore") >= 3)
  unread:
    - The creature that Phyrexian Scriptures spares is not an artifact to other cards.
Price of Glory: {text: kwjzmc, 1: idle}
Radiant Destiny:
  text: twdzsk
  3: |-
    Creatures you control of the chosen type get +1/+1.
    As long as you have the city's blessing, creatures you control of the chosen type have vigilance.
Reconnaissance:
  text: gfwqcd
  1: keys
  triggers:
    - event: attack
      does: choose(all, attacking and tapped, may=true); untap_itself(on="it")
  assumes:
    - Reconnaissance untaps attackers without keeping them from dealing their damage, as it can at the end of combat.
Rite of the Raging Storm:
  text: qqsssm
  2: keys
  triggers:
    - event: upkeep
      does: create(1, "Lightning Rager token")
  tokens:
    - name: Lightning Rager token
      tags: [colour red, creature, elemental type, token]
      power: 5
      toughness: 1
      keywords: [haste, trample]
      triggers:
        - event: end
          does: move_itself()
Rogue Class:
  text: zrdcps
  5: idle
  assumes:
    - An opponent's cards are of no use to you.
Roiling Vortex:
  text: wjxrzv
  1: keys
  2: keys
  triggers:
    - {event: upkeep, does: lose_life(1)}
    - {event: their_turn, does: damage(1)}
    - {event: cast, of: mana_spent == 0, does: lose_life(5)}
Sage's Reverie:
  text: spvtcf
  2: keys
  3: keys
  enters: draw(total("play", "creature", attached("aura type")) + (not total("host", 1)))
  boosts:
    - of: is_host
      power: total("play", "creature", attached("aura type"))
      toughness: total("play", "creature", attached("aura type"))
Sanctum of All:
  text: rbbckx
  2: keys
  changes:
    - what: triggers
      of: '"shrine type" and not is_this'
      plus: 1
      when: in_play("shrine type") >= 6
Sarkhan's Unsealing:
  text: jfgmxw
  1: keys
  2: keys
  triggers:
    - event: cast
      of: '"creature" and "power 4 or more" and not "power 7 or more"'
      does: damage(4)
    - event: cast
      of: '"creature" and "power 7 or more"'
      does: damage(4, each=true)
  unread:
    - Sarkhan's Unsealing does not see a power that is printed as a star.
Shark Typhoon:
  text: tmfpqp
  2: keys
  3: keys
  modes:
    - name: cycle
      cost: "{X}{1}{U}"
      leaves: true
      does: >-
        create(1, "X/X blue Shark with flying", when=x >= 1); pump(x, x, on="it", base=true, until="ever"); draw(1);
        signal("cycled"); signal("discarded")
Sigarda's Splendor:
  text: qgvvqj
  1: keys
  2: keys
  enters: remove_counters(999, "noted life", on="you"); add_counters(life, "noted life", on="you")
  triggers:
    - event: upkeep
      does: >-
        draw(1, when=life >= total("you", counters("noted life"))); remove_counters(999, "noted life", on="you");
        add_counters(life, "noted life", on="you")
  singleton: true
Smoke Shroud:
  text: qgpxmv
  1: keys
  3: keys
  when: in_play("creature") >= 1
  keywords: [must be attached]
  triggers:
    - event: enters
      when: not total("host", 1)
      does: choose(1, "creature"); attach()
    - event: enters
      of: '"ninja type"'
      zone: graveyard
      does: move_itself(from="graveyard", to="play", may=true); attach(onto="that", when=did)
Smuggler's Share:
  text: ftjkrj
  1: keys
  only_beside: [opponents draw]
  assumes:
    - An opponent has one land enter in a turn.
  unread:
    - Smuggler's Share draws nothing when your cards make an opponent draw.
Song of Freyalise:
  text: qbddfp
  1: 'Creatures you control have "{T}: Add one mana of any color."'
Song of the Dryads:
  text: cxzcjt
  1: idle
  2: idle
  assumes:
    - Removal is aimed at your own permanents only where a trigger leaves no choice.
Sphinx's Tutelage:
  text: sftvsc
  1: idle
  assumes:
    - An opponent never runs out of cards.
Spiteful Visions:
  text: cbkjkr
  2: keys
  triggers:
    - event: drawn
      of: all
      does: lose_life(1)
    - event: their_turn
      does: damage(2)
  unread:
    - Spiteful Visions deals no damage for the cards that your other cards make an opponent draw.
Spreading Seas: {text: kwxhdm, 1: keys, 3: idle, when: turn - 1 + (player == 2) >= 1}
Standstill:
  text: gwtzcc
  1: When you cast a spell, sacrifice ~.
Sylvan Library:
  text: dsxcsw
  1: keys
  triggers:
    - event: upkeep
      does: choose(all, from="hand"); add_counters(1, "held", on="it")
    - event: draw_step
      does: >-
        decide(1); draw(2, when=choice);
        lose_life(4, may=true, when=choice and life > 4);
        discard(1, not counters("held"), to="top", when=choice and not did);
        lose_life(4, may=true, when=choice and life > 4);
        discard(1, not counters("held"), to="top", when=choice and not did)
    - event: main
      does: choose(all, counters("held") >= 1, from="hand"); remove_counters(99, "held", on="it")
Tectonic Reformation:
  text: djgkhd
  1: keys
  use:
    cost: R
    repeats: true
    name: cycle a land
    does: discard(1, "land" and not "spell front"); signal("cycled", on="it"); draw(1)
Temporary Lockdown:
  text: sbvhxj
  1: keys
  enters: discard(all, not "land" and cost <= 2, from="play", to="exile"); attach(on="it", onto="this")
  triggers: [{event: leaves, does: 'move(on="attached", to="play")'}]
Theater of Horrors:
  text: hghhff
  1: keys
  2: keys
  triggers:
    - event: upkeep
      does: mill(1, to="exile"); attach(on="it", onto="this"); permit(on="attached", when=damage_now >= 1)
    - event: drained
      batched: true
      does: permit(on="attached")
Thousand-Year Storm:
  text: tspbvk
  1: keys
  triggers:
    - event: cast
      of: '"instant" or "sorcery"'
      does: copy_spell(cast_now("instant" or "sorcery") - 1, on="that")
Together Forever:
  text: vwrbzw
  2: keys
  use:
    cost: 1
    repeats: true
    when: in_play("creature" and counters("+1/+1") >= 1 and not counters("together")) >= 1
    does: >-
      choose(1, "creature" and counters("+1/+1") >= 1 and not counters("together")); add_counters(1, "together",
      on="it"); create(1, "effect of Together Forever", when=not in_play("effect of Together Forever"))
  tokens:
    - name: effect of Together Forever
      tags: [emblem, token]
      triggers:
        - event: dies
          of: counters("together") >= 1
          does: move(on="that", to="hand")
        - event: upkeep
          does: choose(all, counters("together") >= 1); remove_counters(1, "together", on="it"); move_itself()
  unread:
    - Together Forever sees only +1/+1 counters.
Turf War: {text: stqtcd, 1: idle, 2: idle, unread: [Turf War takes no land from an opponent.]}
Underworld Breach:
  text: qmrtjp
  1: keys
  permits:
    - of: not "land"
      place: graveyard
      when: in_graveyard() >= 4
  triggers:
    - event: cast
      of: came_from("graveyard") and not paid("flashback") and not paid("escape")
      does: search(3, not is_that, from="graveyard", to="exile")
Valakut Exploration:
  text: qjtwwh
  1: keys
  2: keys
  triggers:
    - event: enters
      of: '"land"'
      does: mill(1, to="exile"); attach(on="it", onto="this"); permit(until="ever")
    - event: end
      when: attached() >= 1
      does: move(on="attached"); damage(did, each=true)
Verdant Embrace:
  text: bwfrjp
  2: |-
    Enchanted creature gets +3/+3.
    At the beginning of each upkeep, create a 1/1 green Saproling creature token.
Wild Pair:
  text: dmcpzp
  1: keys
  triggers:
    - event: enters
      of: '"creature" and was_cast and came_from("hand")'
      does: search(1, "creature" and power + toughness == total("that", power + toughness), to="play", may=true)
Wolfcaller's Howl:
  text: mpbkwj
  1: keys
  triggers:
    - event: upkeep
      does: create(opponents, "2/2 green Wolf")
  tokens:
    - name: 2/2 green Wolf
      tags: [colour green, creature, token, wolf type]
      power: 2
      toughness: 2
  assumes: ["An opponent always holds seven cards, all of them lands."]
Wound Reflection:
  text: hvdpmp
  1: keys
  triggers:
    - event: end
      when: damage_now <= damage - starting_life * opponents_out or not opponents_out
      does: drain(damage_now)
  may_harm: true
  unread:
    - Wound Reflection takes all that the opponents lost from the one under attack, and only in your own end step.
