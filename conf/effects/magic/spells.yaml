# Instants and sorceries that the patterns do not read rightly, by name. A card is filed by its front face.
# The entries are model-labelled, and each holds only for the text with its hash.

Abundant Harvest:
  text: jfxfkt
  1: keys
  does: >-
    decide(1); dig(1, "land" and not "spell front", when=choice == 0); dig(1, (not "land" or "spell front"),
    when=choice == 1)
Accumulate Wisdom:
  text: gvdxkc
  1: keys
  does: >-
    look(3, take=3, when=in_graveyard("lesson type") >= 3);
    look(3, take=1, when=in_graveyard("lesson type") < 3)
Ad Nauseam:
  text: tqrtfz
  1: keys
  does: >-
    look(1, take=1); lose_life(total("it", cost)); repeat(may=true, when=in_deck() > 0 and (life > 5 or in_play("effect
    of Angels Grace")))
  assumes:
    - Ad Nauseam stops at 5 life or less, unless you cannot lose.
Aethermage's Touch:
  text: pmztsx
  1: keys
  does: look(4, take=1, only="creature", to="play", may=true); move(on="it", to="hand", later=true)
  assumes:
    - Aethermage's Touch is cast in your own turn.
Aetherspouts: {text: phgbzq, 1: idle}
Agadeem's Awakening:
  text: btfhdp
  1: keys
  does: >-
    search(1, "creature" and cost == memo("cost"), from="graveyard", to="play", may=true);
    remember(memo("cost") + 1, "cost"); repeat(when=memo("cost") <= x)
Ajani's Presence:
  text: fpvrzw
  1: keys
  2: keys
  does: >-
    choose(1, "creature" and not counters("chosen")); pump(1, 1, on="it"); grant("indestructible", on="it");
    add_counters(1, "chosen", on="it"); pay("2W", may=true, when=in_play("creature" and not counters("chosen")) >= 1);
    repeat(when=did); choose(all, counters("chosen") >= 1); remove_counters(99, "chosen", on="it")
Analyze the Pollen:
  text: xfvwbh
  2: keys
  does: >-
    search(1, "basic", when=not paid("additional"));
    search(1, "creature" or "land" and not "spell front", when=paid("additional"))
Ancient Animus: {text: ctwvjf, 1: idle}
Angel's Grace:
  text: rvbhqb
  2: keys
  does: create(1, "effect of Angels Grace")
  tokens:
    - name: effect of Angels Grace
      tags: [emblem, token]
      keywords: [cannot lose]
      triggers:
        - event: end
          does: move_itself()
  unread:
    - Angel's Grace does not keep damage from taking your last life.
Anger of the Gods:
  text: zwzsgq
  1: keys
  does: >-
    choose(all, "creature"); add_counters(1, "anger", on="it"); wound(3, on="it"); create(1, "effect of Anger of the
    Gods")
  tokens:
    - name: effect of Anger of the Gods
      tags: [emblem, token]
      changes:
        - what: exiled
          of: counters("anger") >= 1
          plus: 1
      triggers:
        - event: end
          does: choose(all, counters("anger") >= 1); remove_counters(99, "anger", on="it"); move_itself()
Approach of the Second Sun:
  text: hkrprk
  1: keys
  may_harm: true
  does: >-
    win(when=came_from("hand") and played("Approach of the Second Sun") >= 2); mill(6, to="exile", when=not won);
    move(to="top", when=not won); move(on="it", to="top"); gain_life(7, when=not won)
  unread:
    - The six cards above Approach of the Second Sun are known from then on.
Arachnogenesis:
  text: msstzm
  1: idle
  assumes:
    - Arachnogenesis is not cast before your own combat damage.
Archdruid's Charm:
  text: gbjhtr
  1: keys
  does: search(1, "creature" and not "land")
  ways:
    - name: land
      does: search(1, "land" and not "spell front", to="play tapped")
Aurelia's Fury:
  text: vgkbcb
  1: ~ deals X damage to any target.
Autumn's Veil: {text: xtwxdr, 1: idle}
Avacyn's Judgment:
  text: hhmkgg
  2: keys
  does: damage(2, when=not paid("madness")); damage(x, when=paid("madness"))
Baleful Mastery: {text: bzctfc, 3: idle}
Bathe in Light: {text: kszdjw, 1: idle}
Benevolent Offering:
  text: rkqpsh
  when: opponents >= 2
  unread:
    - Benevolent Offering is cast only against several opponents, so that none gains life.
Berserk:
  text: qpzpvq
  1: idle
  2: >-
    Target attacking creature gains trample and gets +X/+0 until end of turn, where X is its power.
    Sacrifice it at the beginning of the next end step.
  assumes:
    - Berserk is cast only on an attacker.
  unread:
    - Berserk sacrifices the creature instead of destroying it.
Beseech the Mirror:
  text: dcspsx
  1: keys
  2: keys
  does: search(1)
  ways:
    - name: bargain
      price: discard(1, "artifact" or "enchantment" or is_token, from="play")
      does: search(1); permit(until="now", free=true, when=total("it", not "land" and cost <= 4))
Biogenic Upgrade:
  text: swhrxp
  1: keys
  when: in_play("creature") >= 1
  does: >-
    choose(1, "creature"); add_counters(1, "+1/+1", on="it"); add_counters(1, "chosen", on="it"); choose(1,
    "creature"); add_counters(1, "+1/+1", on="it"); add_counters(1, "chosen", on="it"); choose(1, "creature");
    add_counters(1, "+1/+1", on="it"); add_counters(1, "chosen", on="it"); choose(1, counters("chosen") >= 1);
    add_counters(total("it", counters("+1/+1")), "+1/+1", on="it"); remove_counters(99, "chosen", on="it"); choose(1,
    counters("chosen") >= 1); add_counters(total("it", counters("+1/+1")), "+1/+1", on="it"); remove_counters(99,
    "chosen", on="it"); choose(1, counters("chosen") >= 1); add_counters(total("it", counters("+1/+1")), "+1/+1",
    on="it"); remove_counters(99, "chosen", on="it")
Blatant Thievery:
  text: hmwbtg
  1: idle
  assumes:
    - An opponent's cards are of no use to you.
Bloodsoaked Insight // Sanguine Morass:
  text: kccbkh
  assumes:
    - An opponent's cards are of no use to you.
Bonus Round:
  text: zmpgzx
  1: keys
  does: create(1, "effect of Bonus Round")
  tokens:
    - name: effect of Bonus Round
      tags: [emblem, token]
      triggers:
        - event: cast
          of: ("instant" or "sorcery")
          does: copy_spell(1, on="that")
        - event: end
          does: move_itself()
Boomerang Basics:
  text: wjmwcx
  1: Return target nonland permanent you control to its owner's hand. Draw a card.
Break Out:
  text: dgqrrr
  1: keys
  does: >-
    look(6, take=1, only="creature", may=true);
    move(on="it", to="play", may=true, when=total("it", cost <= 2) >= 1); grant("haste", on="it", when=did)
Break the Ice:
  text: qhgjwm
  1: idle
  2: idle
  assumes: [Break the Ice is not aimed at your own lands or overloaded.]
Breakthrough:
  text: ppzcfz
  1: keys
  does: draw(4); discard(in_hand() - x)
Bribery:
  text: vwpbxh
  assumes:
    - An opponent's cards are of no use to you.
Bubbling Muck:
  text: cdqhrx
  1: keys
  does: create(1, "effect of Bubbling Muck")
  tokens:
    - name: effect of Bubbling Muck
      tags: [emblem, token]
      extra_mana:
        - of: '"swamp type"'
          mana: B
      triggers:
        - event: end
          does: move_itself()
Burn at the Stake:
  text: wzdcmh
  1: keys
  2: keys
  may_harm: true
  does: choose(all, "creature", untapped=true, may=true); tap(on="it"); damage(3 * did)
  unread:
    - >-
      Burn at the Stake taps its creatures as it resolves, so a copy taps others and a token that it sets off can be
      tapped.
By Invitation Only:
  text: wrqbsx
  1: keys
  does: discard(13, "creature", from="play", may=true)
Cabal Therapy:
  text: vthkqs
  ways:
    - name: at yourself
      when: in_hand("creature" and cost >= 7) >= 1
      does: choose(1, "creature" and cost >= 7, from="hand"); discard(all, namesake("it"))
    - name: at any card of yours
      when: in_hand(not "land" or "spell front") >= 1
      does: choose(1, not "land" or "spell front", from="hand"); discard(all, namesake("it"))
    - name: flashback at yourself
      cost: 0
      from: graveyard
      goes_to: exile
      price: discard(1, "creature", from="play")
      does: choose(1, not "land" or "spell front", from="hand", may=true); discard(all, namesake("it"))
Cache Grab:
  text: cjwxtx
  1: Mill four cards. You may put a permanent card from among the milled cards into your hand.
  does: create(1, "Food", when=in_play("squirrel type") or total("it", "squirrel type"))
  tokens:
    - name: Food
      tags: [artifact, token, food type]
      use: {cost: 2, does: gain_life(3), taps: true, leaves: true, repeats: true}
Calibrated Blast:
  text: smvktr
  1: keys
  does: dig(1, not "land" or "spell front", to="under"); damage(total("it", cost))
Call of the Death-Dweller:
  text: vmhxgs
  1: keys
  does: >-
    search(1, "creature" and cost <= 3, from="graveyard", to="play", may=true); grant("deathtouch, menace", on="it",
    until="ever"); remember(3 - total("it", cost), "left"); search(1, "creature" and cost <= memo("left"),
    from="graveyard", to="play", may=true)
Call the Coppercoats: {text: rfpxjr, 2: idle}
Chain Lightning: {text: cjrhhz, 1: ~ deals 3 damage to any target.}
Cobra Trap: {text: wxcxhb, 1: idle}
Comet Storm:
  text: fhprbt
  1: keys
  2: keys
  does: damage(x)
  ways:
    - name: each opponent
      cost: '{X}{2}{R}{R}'
      when: opponents == 3
      does: damage(x, each=true)
    - name: both opponents
      cost: '{X}{1}{R}{R}'
      when: opponents == 2
      does: damage(x, each=true)
Command the Dreadhorde:
  text: fsdtpw
  1: keys
  does: >-
    choose(all, "creature" or "planeswalker", from="graveyard", may=true); lose_life(total("it", cost)); move(on="it",
    to="play")
Commander's Insight:
  text: wkxdgk
  1: keys
  does: draw(x + commander_casts)
Conflagrate:
  text: xggdpv
  2: keys
  ways:
    - {name: flashback, cost: RR, from: graveyard, goes_to: exile, does: 'discard(all, may=true); damage(did)'}
Consult the Star Charts:
  text: zhkrxz
  2: keys
  does: look(in_play("land"), take=2, when=paid("kicker")); look(in_play("land"), take=1, when=not paid("kicker"))
Consuming Tide:
  text: ddvjcq
  1: keys
  does: >-
    choose(1, not "land"); discard(all, not "land" and not is_it, from="play", to="hand"); draw(opponents,
    when=in_hand() < 7)
  assumes:
    - An opponent always holds seven cards, all of them lands.
Creeping Renaissance:
  text: jjgszx
  1: keys
  does: >-
    decide(5); search(all, "battle", from="graveyard", when=choice == 0); search(all, "planeswalker",
    from="graveyard", when=choice == 1); search(all, "enchantment", from="graveyard", when=choice == 2); search(all,
    "artifact", from="graveyard", when=choice == 3); search(all, "land" and not "spell front", from="graveyard",
    when=choice == 4); search(all, "creature", from="graveyard", when=choice == 5)
Dance of the Manse:
  text: hvtdkt
  1: keys
  does: >-
    search(x, ("artifact" or ("enchantment" and not "aura type")) and cost <= x, from="graveyard", to="play",
    may=true); animate(4, 4, on="it", until="ever", when=x >= 6)
Dark Deal:
  text: qtpbbz
  1: keys
  does: discard(all); draw(did - 1, when=did >= 2)
Day of Black Sun:
  text: jhwsbf
  1: keys
  when: not in_play("creature" and cost <= 0)
  unread:
    - Day of Black Sun is cast only for an X of 0, and only if that spares your creatures.
Day's Undoing:
  text: fzzzbz
  1: keys
  goes_to: exile
  does: create(1, "effect of Day's Undoing"); discard(all, to="deck"); search(all, from="graveyard", to="deck")
  # The turn cannot be cut short, so nothing is done in the rest of it, and the cards come last.
  tokens:
    - name: effect of Day's Undoing
      tags: [emblem, token]
      discounts: [{by: -999}]
      boosts: [{of: '"creature"', keywords: [cannot attack]}]
      changes: [{what: uses, times: 0}, {what: triggers, times: 0}]
      triggers:
        - event: end
          does: draw(7); move_itself()
  unread:
    - Day's Undoing does not stop an emblem's triggers.
  only_beside: [emblems with triggers]
  may_harm: true
Deadly Cover-Up: {text: gwjmzw, 1: idle, 2: Destroy all creatures.}
Deem Inferior:
  text: bccdqr
  2: idle
  assumes:
    - Deem Inferior is not aimed at your own cards.
Deflecting Swat: {text: fjdzmk, 2: idle}
Demonic Consultation:
  text: hmgjfj
  1: keys
  does: mill(all, to="exile")
  ways:
    - name: for a card
      does: >-
        search(1, to="exile"); keep(); roll(in_deck() + 1); mill(all, to="exile", when=choice <= 6);
        mill(choice - 1, to="exile", when=choice > 6); move(on="that", to="hand", when=choice > 6)
  unread:
    - Demonic Consultation digs for one copy of the card that it names, in a library that is shuffled first.
Demonic Counsel:
  text: czssqb
  1: keys
  2: keys
  does: >-
    remember((in_graveyard("land" and not "spell front") > 0) + (in_graveyard("creature") > 0) +
    (in_graveyard("instant") > 0) + (in_graveyard("sorcery") > 0) + (in_graveyard("artifact") > 0) +
    (in_graveyard("enchantment") > 0) + (in_graveyard("planeswalker") > 0) + (in_graveyard("battle") > 0) +
    (in_graveyard("kindred") > 0), "types"); search(1, when=memo("types") >= 4); search(1, "demon type",
    when=memo("types") < 4)
Deprive: {text: pmhdvj, 1: idle}
Dimir Charm:
  text: qbmzrj
  1: keys
  does: decide(1); look(3, take=1, to="top", rest="graveyard", when=choice)
  assumes:
    - Removal is aimed at your own permanents only where a trigger leaves no choice.
Dina's Guidance:
  text: dxfhvq
  1: >-
    Choose one — • Search your library for a creature card, put it into your hand, then shuffle.
    • Search your library for a creature card, put it into your graveyard, then shuffle.
Disaster Radius:
  text: kwzkhw
  1: keys
  when: in_hand("creature") >= 1
Disorder in the Court:
  text: hzhctw
  1: >-
    Exile X target creatures you control. Return the exiled cards to the battlefield tapped under their owners' control
    at the beginning of the next end step. Investigate X times.
Disrupting Shoal: {text: xmmvbw, 1: idle}
Divine Reckoning:
  text: gxsgqr
  1: keys
  does: choose(1, "creature"); discard(all, "creature" and not is_it, from="play", destroy=true)
Doomsday:
  text: gxdmkg
  1: keys
  does: >-
    search(all, from="graveyard", to="deck"); mill(all, to="exile"); search(5, is_it, from="exile", to="top");
    lose_life(half(life + 1))
Dream Cache:
  text: fkdwwk
  1: keys
  does: draw(3); decide(1); discard(2, to="top", when=choice == 0); discard(2, to="under", when=choice == 1)
Dredge the Mire: {text: jggtgw, 1: idle}
Drown in the Loch: {text: pjqprt, 1: idle}
Eerie Ultimatum:
  text: kdkshb
  1: keys
  does: >-
    search(all, not "instant" and not "sorcery" and not "basic", from="graveyard", to="play"); search(1, "basic"
    and "plains type", from="graveyard", to="play"); search(1, "basic" and "island type", from="graveyard",
    to="play"); search(1, "basic" and "swamp type", from="graveyard", to="play"); search(1, "basic" and "mountain
    type", from="graveyard", to="play"); search(1, "basic" and "forest type", from="graveyard", to="play")
  singleton: true
  unread:
    - Eerie Ultimatum compares only the names of basic lands, and returns at most one of each type.
Electroduplicate:
  text: tbtfrz
  1: keys
  does: choose(1, "creature"); copy(1, on="it"); grant("haste", on="it"); move(on="it", later=true)
  when: in_play("creature") >= 1
Empty the Laboratory:
  text: dvsmdv
  1: keys
  does: discard(x, "zombie type", from="play"); dig(did, "zombie type" and "creature", to="play", when=did)
Engulf the Shore:
  text: fvbvjq
  1: keys
  does: choose(all, "creature" and toughness <= in_play("island type")); move(on="it", to="hand")
Epic Experiment:
  text: rcqmqg
  1: keys
  does: >-
    mill(x, to="exile"); add_counters(1, "experiment", on="it"); choose(all, is_it and ("instant" or "sorcery")
    and cost <= x, from="exile"); permit(until="now", free=true); create(1, "effect of Epic Experiment")
  tokens:
    - name: effect of Epic Experiment
      tags: [emblem, token]
      triggers:
        - event: end
          does: search(all, counters("experiment") >= 1, from="exile", to="graveyard"); move_itself()
  unread:
    - What Epic Experiment leaves in exile goes to the graveyard at the end step.
Esper Origins:
  text: mphtvb
  1: keys
  3: keys
  does: >-
    remember(came_from("graveyard"), "returns"); scry(2, rest="graveyard"); signal("surveilled"); gain_life(2);
    move(to="play", when=memo("returns")); transform("transformed", when=memo("returns"));
    add_counters(1, "lore", when=memo("returns"))
  back:
    enters: look(1, take=1, only=not "instant" and not "sorcery", rest="top")
    changes: [{what: exiled, of: is_this, plus: 1}]
Ethereal Haze:
  text: vmzvtf
  1: keys
  does: create(1, "effect of Ethereal Haze")
  tokens:
    - name: effect of Ethereal Haze
      tags: [emblem, token]
      changes: [{what: damage, of: '"creature"', times: 0}]
      triggers: [{event: end, does: move_itself()}]
Ever After:
  text: jkpfxh
  1: keys
  does: search(2, "creature", from="graveyard", to="play", may=true); move(to="under")
  only_beside: [zombie type, colour black, multicoloured, creature types, colours]
  unread:
    - The creatures that Ever After returns do not become black Zombies.
Expropriate:
  text: fvsmbb
  1: keys
  goes_to: exile
  does: extra_turn()
  assumes:
    - Opponents vote for money.
    - An opponent's cards are of no use to you.
Exquisite Firecraft: {text: rpsvdp, 2: idle}
Extinction Event:
  text: kmwsgk
  1: keys
  does: decide(1); discard(all, "creature" and cost - 2 * half(cost) == choice, from="play", to="exile")
Extract Brain: {text: rcdsvs, 1: idle}
Ezuri's Predation: {text: wqsqrp, 1: idle}
Fevered Suspicion:
  text: jvpqsx
  1: idle
  assumes:
    - An opponent's cards are of no use to you.
Fiery Gambit:
  text: fztqws
  1: keys
  when: in_play("creature") >= 1
  does: >-
    choose(1, "creature"); decide(1); remember(2 + choice, "flips"); roll(8); remember(memo("flips") * (choice <= 4 -
    memo("flips")), "won"); wound(3, on="it", when=memo("won")); damage(6, each=true, when=memo("won")); draw(9,
    when=memo("won") == 3); choose(all, "land", when=memo("won") == 3); untap_itself(on="it")
  unread:
    - Fiery Gambit flips two coins or three.
Final Fortune:
  text: qtcssw
  1: keys
  does: extra_turn(); create(1, "last turn")
  tokens:
    - name: last turn
      tags: [emblem, token]
      triggers:
        - event: end
          does: lose(when=counters("waited")); move_itself(when=counters("waited")); add_counters(1, "waited")
Finale of Devastation:
  text: bxwjvt
  1: keys
  does: >-
    search(1, "creature" and cost <= x, to="play"); choose(all, "creature", when=x >= 10); pump(x, x, on="it");
    grant("haste", on="it")
  ways:
    - name: graveyard
      when: in_graveyard("creature" and cost <= x) >= 1
      does: >-
        search(1, "creature" and cost <= x, from="graveyard", to="play"); choose(all, "creature", when=x >=
        10); pump(x, x, on="it"); grant("haste", on="it")
Finale of Promise:
  text: cvvttq
  1: keys
  does: >-
    choose(1, "instant" and cost <= x, from="graveyard", may=true); permit(until="now", free=true, exiles=true);
    choose(1, "sorcery" and cost <= x, from="graveyard", may=true); permit(until="now", free=true, exiles=true)
  unread:
    - Finale of Promise copies nothing when X is 10 or more.
Fireball:
  text: vddmhp
  1: idle
  2: ~ deals X damage to any target.
  unread:
    - Fireball has one target.
  only_beside: [several opponents]
Firestorm:
  text: qzpmvj
  1: keys
  2: keys
  does: discard(1); damage(1)
  ways:
    - name: each opponent
      when: opponents >= 2
      price: discard(opponents, other=true)
      does: damage(opponents, each=true)
  unread:
    - Firestorm can be made larger by aiming it at you and your creatures too.
Flare of Malice: {text: qxzgtv, 2: idle}
Flood of Tears:
  text: xkbkcz
  1: keys
  does: >-
    remember(in_play(not "land" and not is_token), "returned"); discard(all, not "land", from="play", to="hand");
    put(1, not "instant" and not "sorcery", may=true, when=memo("returned") >= 4)
Flow State:
  text: ffwxqq
  1: keys
  does: >-
    look(3, take=2, when=in_graveyard("instant") and in_graveyard("sorcery"));
    look(3, take=1, when=not (in_graveyard("instant") and in_graveyard("sorcery")))
Foil: {text: gstxvd, 1: idle}
Fraying Omnipotence:
  text: bhpdsc
  1: keys
  does: >-
    remember(half(life + 1), "yours"); drain(half(opponent_life + 1), each=true); lose_life(memo("yours"));
    discard(half(in_hand() + 1)); discard(half(in_play("creature") + 1), "creature", from="play")
  only_beside: [several opponents]
  unread:
    - For Fraying Omnipotence, each opponent loses half the life of the one under attack.
From Under the Floorboards:
  text: dwvpvt
  2: keys
  does: >-
    remember(3 * (not paid("madness")) + x, "n"); create(memo("n"), "2/2 black Zombie", to="play tapped");
    gain_life(memo("n"))
  tokens:
    - name: 2/2 black Zombie
      tags: [colour black, creature, token, zombie type]
      power: 2
      toughness: 2
Full Flowering:
  text: xhbgpt
  1: keys
  does: choose(1, "creature" and is_token); copy(x, on="it")
  unread:
    - Full Flowering copies the same token each time.
Gaea's Will:
  text: qjsfdz
  2: keys
  3: keys
  does: create(1, "effect of Gaea's Will")
  tokens:
    - name: effect of Gaea's Will
      tags: [emblem, token]
      permits: [{place: graveyard}]
      changes: [{what: exiled, of: not is_token, plus: 1}]
      triggers: [{event: end, does: move_itself()}]
Galvanic Discharge:
  text: zkhmdd
  1: keys
  when: in_play("creature" or "planeswalker") >= 1
  does: add_counters(3, "energy", on="you")
  assumes: [Removal is aimed at your own permanents only where a trigger leaves no choice.]
Galvanic Relay:
  text: gpgkbx
  1: keys
  does: mill(1, to="exile"); permit(later=true)
Geistwave:
  text: wjmwcx
  1: keys
  does: discard(1, not "land", from="play", to="hand", may=true); draw(1, when=did)
Ghired's Belligerence:
  text: tgtqtm
  1: idle
  assumes:
    - Removal is aimed at your own permanents only where a trigger leaves no choice.
Gifts Ungiven:
  text: btxtqw
  1: keys
  does: search(1, to="graveyard"); search(1, cost != total("it", cost), to="graveyard")
  unread: ["Gifts Ungiven finds only two cards, of different mana values, and both go to the graveyard."]
Gleeful Demolition:
  text: rzmqpj
  1: Destroy target artifact you control. Create three 1/1 red Phyrexian Goblin creature tokens.
Glimpse the Impossible:
  text: qvghjg
  1: keys
  does: >-
    mill(3, to="exile"); permit(); add_counters(1, "glimpsed", on="it"); create(1, "effect of Glimpse the Impossible")
  tokens:
    - name: effect of Glimpse the Impossible
      tags: [emblem, token]
      triggers:
        - event: end
          does: >-
            search(all, counters("glimpsed") >= 1, from="exile", to="graveyard"); create(did, "Eldrazi Spawn");
            move_itself()
    - name: Eldrazi Spawn
      tags: [creature, token, eldrazi type, spawn type]
      power: 0
      toughness: 1
      use: {does: add("C"), leaves: true, repeats: true}
Heat Shimmer:
  text: qcdjrc
  1: keys
  does: >-
    choose(1, "creature"); copy(1, on="it"); grant("haste", on="it"); move(on="it", to="exile", later=true)
  when: in_play("creature") >= 1
High Tide:
  text: dpxzzq
  1: keys
  does: create(1, "effect of High Tide")
  tokens:
    - name: effect of High Tide
      tags: [emblem, token]
      extra_mana: [{of: '"island type"', mana: U}]
      triggers: [{event: end, does: move_itself()}]
Hurkyl's Recall:
  text: rgkcdr
  1: keys
  does: decide(1); discard(all, "artifact", from="play", to="hand", when=choice)
Illusionist's Gambit: {text: wkvzwg, 1: idle, 2: idle}
Infernal Tutor:
  text: ckvdsx
  1: keys
  2: keys
  does: >-
    search(1, total("hand", 1) == 0 or "Lion's Eye Diamond" and total("hand", "Lion's Eye Diamond") >= 1
    or "Dark Ritual" and total("hand", "Dark Ritual") >= 1 or "Cabal Ritual" and total("hand", "Cabal Ritual") >= 1
    or "Lotus Petal" and total("hand", "Lotus Petal") >= 1 or "Rite of Flame" and total("hand", "Rite of Flame") >= 1)
  ways:
    - name: with Lion's Eye Diamond
      price: discard(1, "Lion's Eye Diamond", from="play")
      does: discard(all); add("BBB"); search(1)
  unread:
    - With cards in hand, Infernal Tutor finds only a second Diamond, Petal, Rite of Flame, Dark Ritual or Cabal Ritual.
    - A Lion's Eye Diamond that is used in answer to Infernal Tutor makes black mana.
Inkshield: {text: mpdrpg, 1: idle}
Insult // Injury:
  text: fsbmvt
  1: keys
  may_harm: true
  does: create(1, "effect of Insult")
  tokens:
    - name: effect of Insult
      tags: [emblem, token]
      changes:
        - what: damage
          times: 2
      triggers:
        - event: end
          does: move_itself()
  unread:
    - Insult does not double the damage that your own cards deal to you.
Intuition:
  text: ptwwqs
  1: keys
  does: search(3, to="graveyard")
  unread:
    - One of Intuition's three cards goes to your hand, as an opponent chooses.
Invigorate:
  text: jrsrtr
  1: keys
  ways: [{name: other cost, cost: 0, when: in_play("forest type") >= 1}]
  does: give_life(3, when=paid("other cost"))
Irencrag Feat:
  text: wqvbwv
  1: keys
  does: add("RRRRRRR"); create(1, "effect of Irencrag Feat")
  tokens:
    - name: effect of Irencrag Feat
      tags: [emblem, token]
      discounts: [{by: -999, when: counters("spells") >= 1}]
      triggers: [{event: cast, of: all, does: 'add_counters(1, "spells")'}, {event: end, does: move_itself()}]
Jolted Awake:
  text: rdfsxc
  1: keys
  does: >-
    choose(1, ("artifact" or "creature") and cost <= total("you", counters("energy")) + 2, from="graveyard",
    may=true); add_counters(2, "energy", on="you"); remove_counters(total("it", cost), "energy", on="you");
    move(on="it", to="play")
Kaya's Guile:
  text: stvzms
  1: Create a 1/1 white and black Spirit creature token with flying. You gain 4 life.
  2: idle
Kaya's Wrath:
  text: grsxsb
  1: keys
  does: discard(all, "creature", from="play", destroy=true); gain_life(did)
Khorvath's Fury:
  text: sdmgmb
  1: keys
  does: discard(all); draw(did + 1); damage(7, each=true)
  assumes:
    - You are your only friend.
    - An opponent always holds seven cards, all of them lands.
Killing Wave:
  text: vwdmdk
  1: keys
  does: discard(all, "creature", from="play", may=true); lose_life(x * in_play("creature"))
Land Grant:
  text: qzspkj
  1: keys
  ways: [{name: free, cost: 0, when: not in_hand("land" and not "spell front")}]
Last Chance:
  text: qtcssw
  1: keys
  does: extra_turn(); create(1, "last turn")
  tokens:
    - name: last turn
      tags: [emblem, token]
      triggers:
        - event: end
          does: lose(when=counters("waited")); move_itself(when=counters("waited")); add_counters(1, "waited")
Last One Standing:
  text: pdckcr
  1: keys
  does: choose(1, "creature", random=true); discard(all, "creature" and not is_it, from="play", destroy=true)
Leadership Vacuum: {text: dtpdcm, 1: idle}
Legion Leadership // Legion Stronghold:
  text: rpkhgm
  1: Double target creature's power until end of turn. It gains first strike until end of turn.
Liliana's Triumph: {text: zddzrz, 1: idle}
Lock and Load:
  text: bjtkqf
  unread:
    - A copy of Lock and Load may draw one card too few.
  only_beside: [step copy_spell]
Long-Term Plans:
  text: rzbvvj
  1: keys
  may_harm: true
  does: search(1, to="exile"); keep(); mill(2, to="exile"); move(on="that", to="top"); move(on="it", to="top")
  unread:
    - The two cards above the one that Long-Term Plans finds are known from then on.
Malicious Affliction: {text: hswkrb, 1: idle}
March of Otherworldly Light: {text: bvqfxp, 1: idle}
March of Swirling Mist:
  text: zkkkbd
  1: idle
  assumes:
    - Your own permanents are never phased out by choice.
March of Wretched Sorrow:
  text: gwwhsf
  1: idle
  2: idle
  assumes: [March of Wretched Sorrow is not aimed at your own creatures.]
Master Warcraft: {text: zrdhwg, 1: idle, 2: idle}
Mathemagics:
  text: cqjqsd
  1: keys
  does: >-
    draw(1 + (x >= 1) + 2 * (x >= 2) + 4 * (x >= 3) + 8 * (x >= 4) + 16 * (x >= 5) + 32 * (x >= 6) + 64 * (x
    >= 7))
  assumes: [Mathemagics is aimed at you.]
Meteor Blast:
  text: jhwwjr
  1: keys
  does: damage(4, when=x >= 1 and x < opponents); damage(4, each=true, when=x >= opponents)
  unread:
    - Meteor Blast hits one opponent or all of them.
  only_beside: [several opponents]
Mirror Match: {text: pjxgsd, 1: idle, 2: idle}
Mizzix's Mastery:
  text: dchkqs
  1: keys
  2: keys
  when: in_graveyard("instant" or "sorcery") >= 1
  goes_to: exile
  does: >-
    search(1, "instant" or "sorcery", from="graveyard", to="exile", other=true); permit(until="now", free=true,
    exiles=true)
  ways:
    - name: overload
      cost: 5RRR
      does: >-
        search(all, "instant" or "sorcery", from="graveyard", to="exile", other=true); permit(until="now", free=true,
        exiles=true)
Mnemonic Betrayal: {text: hmxzzx, 1: idle}
Molten Disaster: {text: bwdxqb, 2: idle}
Molten Rain:
  text: frkjvg
  1: Destroy target land. ~ deals 2 damage to target opponent.
  assumes: [An opponent's lands are nonbasic and have no land types.]
Momentous Fall:
  text: cxssvv
  1: keys
  2: keys
  does: >-
    discard(1, "creature", from="play"); remember(total("it", toughness), "life"); draw(total("it", power));
    gain_life(memo("life"))
Monstrous Emergence: {text: rqsmbs, 1: idle}
Mystical Teachings:
  text: jhfkcv
  1: keys
  does: search(1, "instant" or keyword("flash"))
Mythos of Brokkos:
  text: wmgbsg
  1: keys
  2: keys
  does: search(2, not "instant" and not "sorcery", from="graveyard", may=true)
  ways:
    - name: with blue and black
      cost: UBGG
      does: search(1, to="graveyard"); search(2, not "instant" and not "sorcery", from="graveyard", may=true)
  assumes:
    - Mythos of Brokkos searches only when it is cast in the way that asks for blue and black.
Mythos of Snapdax:
  text: wvbcfr
  1: keys
  does: >-
    choose(1, "artifact" and not "land"); add_counters(1, "chosen", on="it"); choose(1, "creature" and not "land");
    add_counters(1, "chosen", on="it"); choose(1, "enchantment" and not "land"); add_counters(1, "chosen", on="it");
    choose(1, "planeswalker"); add_counters(1, "chosen", on="it"); discard(all, not "land" and not counters("chosen"),
    from="play"); choose(all, counters("chosen") >= 1); remove_counters(99, "chosen", on="it")
Nahiri's Lithoforming:
  text: dgdsgf
  1: keys
  does: discard(x, "land", from="play"); draw(did); allow(x, "land"); create(1, "effect of Nahiri's Lithoforming")
  tokens:
    - name: effect of Nahiri's Lithoforming
      tags: [emblem, token]
      changes:
        - what: tapped
          of: '"land"'
          plus: 1
      triggers:
        - event: end
          does: move_itself()
Needle Drop:
  text: dxtrtd
  1: ~ deals 1 damage to any target.
  when: damage_now >= 1
  unread: [Needle Drop takes any life that an opponent lost this turn for damage.]
Neoform:
  text: zcsxwt
  2: keys
  does: >-
    search(1, "creature" and cost == total("it", cost) + 1, to="play"); add_counters(1, "+1/+1", on="it")
Nexus of Fate:
  text: kchktw
  2: keys
  goes_to: deck
  triggers:
    - event: buried
      does: move(to="deck")
Nissa's Pilgrimage:
  text: pkdfhr
  1: keys
  2: keys
  does: >-
    search(1, "basic" and "forest type", to="play tapped"); search(1 + (in_graveyard(("instant" or "sorcery")
    and not is_this) >= 2), "basic" and "forest type")
Once and Future:
  text: tjzjdq
  1: keys
  2: keys
  when: in_graveyard() >= 1
  goes_to: exile
  does: search(1, from="graveyard"); search(1, from="graveyard", to="top", may=true)
  ways:
    - name: adamant
      cost: 1GGG
      when: in_graveyard() >= 1
      goes_to: exile
      does: search(1, from="graveyard"); search(1, from="graveyard", may=true)
  assumes:
    - Once and Future has its bonus only when it is cast as adamant.
Once Upon a Time:
  text: fmxtkr
  1: keys
  ways: [{name: free, cost: 0, when: played(not "land") + gone(not "land") == 0}]
  unread:
    - Once Upon a Time is free only while you have nothing but lands in play, in the graveyard and in exile.
Open into Wonder:
  text: mctpxh
  1: keys
  does: >-
    choose(x, "creature"); add_counters(1, "wonder", on="it"); create(1, "effect of Open into Wonder", when=not
    in_play("effect of Open into Wonder"))
  tokens:
    - name: effect of Open into Wonder
      tags: [emblem, token]
      triggers:
        - event: hits
          of: counters("wonder") >= 1
          does: draw(1)
        - event: end
          does: choose(all, counters("wonder") >= 1); remove_counters(99, "wonder", on="it"); move_itself()
  unread:
    - A creature that Open into Wonder chooses twice draws only once.
Oversimplify:
  text: pzmxrz
  1: keys
  does: >-
    remember(total("play", "creature", power), "power"); discard(all, "creature", from="play", to="exile"); create(1,
    "0/0 green and blue Fractal"); add_counters(memo("power"), "+1/+1", on="it")
  tokens:
    - name: 0/0 green and blue Fractal
      tags: [colour blue, colour green, creature, fractal type, token]
      power: 0
      toughness: 0
Patriarch's Bidding:
  text: mkvqhq
  1: >-
    Choose a creature type. Return all creature cards of the chosen type from your graveyard to the battlefield.
Peer into the Abyss:
  text: jrfwtx
  1: keys
  does: draw(half(in_deck() + 1)); lose_life(half(life + 1))
  ways: [{name: at an opponent, does: drain(half(opponent_life + 1))}]
Pir's Whim:
  text: ztrrzx
  assumes:
    - You are your only friend.
Planar Genesis:
  text: tcfmmr
  1: keys
  does: look(4); move(on="it", to="play tapped", may=true, when=total("it", "land" and not "spell front"))
Plumb the Forbidden:
  text: tbzbsk
  1: keys
  2: keys
  does: >-
    discard(all, "creature", from="play", may=true); remember(did + 1, "n"); draw(memo("n")); lose_life(memo("n"))
  unread:
    - The copies of Plumb the Forbidden set off nothing.
Plunge into Darkness:
  text: czpfkr
  1: keys
  2: keys
  does: decide(life - 1); lose_life(choice); look(choice, take=1, rest="exile")
  ways:
    - name: other choice
      does: discard(all, "creature", from="play", may=true); gain_life(3 * did)
    - name: entwine
      cost: 1BB
      does: >-
        discard(all, "creature", from="play", may=true); gain_life(3 * did); decide(life - 1); lose_life(choice);
        look(choice, take=1, rest="exile")
Portent:
  text: ttkpgc
  1: Look at the top three cards of your library, then put them back in any order. You may shuffle.
Praetor's Grasp: {text: fcpqvd, 1: idle}
Predators' Hour:
  text: ddgwth
  1: Creatures you control gain menace until end of turn.
  assumes:
    - An opponent's cards are of no use to you.
Price of Progress:
  text: zzrzbw
  1: keys
  does: lose_life(2 * in_play("land" and not "basic")); damage(2 * (turn - 1 + (player == 2)), each=true)
  assumes: [An opponent's lands are nonbasic and have no land types.]
Prismari Charm:
  text: srtwxt
  1: Choose one — • Surveil 2, then draw a card. • ~ deals 1 damage to any target.
  assumes:
    - Prismari Charm is aimed at only one opponent, and never at your own cards.
Pull from Eternity:
  text: hdfpws
  1: keys
  when: in_exile() >= 1
  does: search(1, from="exile", to="graveyard")
  may_harm: true
  unread:
    - Pull from Eternity can take a card that is exiled face down.
Pyrrhic Strike: {text: bmxcpw, 2: Choose one — • Destroy target artifact or enchantment. • Destroy target creature.}
Rain of Filth:
  text: gpxpwm
  1: keys
  does: create(1, "effect of Rain of Filth")
  tokens:
    - name: effect of Rain of Filth
      tags: [emblem, token]
      grants:
        - of: '"land"'
          use:
            does: add("B")
            leaves: true
      triggers:
        - event: end
          does: move_itself()
Read the Runes:
  text: zpwqbw
  1: keys
  does: draw(x); discard(x, from="play", may=true); discard(x - did)
Reap: {text: djcxgx, 1: idle}
Reign of the Pit:
  text: qvtfmb
  1: keys
  does: >-
    discard(1, "creature", from="play", when=in_play("creature") >= 1); remember(total("it", power), "x"); create(1,
    "black Demon with flying"); pump(memo("x"), memo("x"), on="it", base=true, until="ever")
  tokens:
    - name: black Demon with flying
      tags: [colour black, creature, demon type, token]
      power: 0
      toughness: 0
      keywords: [flying]
Reins of Power:
  text: qskzmz
  1: idle
  assumes: [Reins of Power does nothing for you.]
Relentless Assault:
  text: cssdqp
  1: keys
  when: combats >= 1
  does: choose(all, "creature" and tapped); untap_itself(on="it"); extra_combat()
  unread:
    - Relentless Assault is cast after combat, and takes every tapped creature to have attacked.
Rise and Shine:
  text: scgstq
  1: keys
  2: keys
  when: in_play("artifact" and not "creature") >= 1
  does: >-
    choose(1, "artifact" and not "creature"); animate(0, 0, on="it", until="ever"); add_counters(4, "+1/+1", on="it")
  ways:
    - name: overload
      cost: 4UU
      does: >-
        choose(all, "artifact" and not "creature"); animate(0, 0, on="it", until="ever"); add_counters(4, "+1/+1",
        on="it")
Riveteers Charm:
  text: qhftrg
  1: >-
    Choose one — • Exile the top three cards of your library. You may play them this turn. • Exile target player's
    graveyard.
Role Reversal:
  text: xctfsz
  1: idle
  assumes:
    - An opponent's cards are of no use to you.
Rolling Earthquake:
  text: mrkwjg
  1: ~ deals X damage to each creature and each player.
  assumes:
    - None of your creatures has horsemanship.
Rousing Refrain:
  text: pktgff
  1: keys
  does: add("R", times=7); move(to="exile"); add_counters(3, "time")
  assumes:
    - An opponent always holds seven cards, all of them lands.
Run Away Together: {text: khsfmr, 1: idle}
Savage Beating:
  text: cdmhgp
  1: keys
  2: keys
  3: keys
  in_combat: true
  does: choose(all, "creature"); grant("double strike", on="it")
  ways:
    - name: other choice
      in_combat: true
      does: choose(all, "creature"); untap_itself(on="it"); extra_combat()
    - name: entwine
      cost: 4RRR
      in_combat: true
      does: choose(all, "creature"); grant("double strike", on="it"); untap_itself(on="it"); extra_combat()
Scheming Symmetry:
  text: wvxmwd
  1: keys
  does: search(1, to="top")
Scout for Survivors:
  text: mmhzxg
  1: keys
  does: >-
    search(1, "creature" and cost <= 3, from="graveyard", to="play"); add_counters(1, "+1/+1", on="it");
    remember(3 - total("it", cost), "left");
    search(1, "creature" and cost <= memo("left"), from="graveyard", to="play"); add_counters(1, "+1/+1", on="it");
    remember(memo("left") - total("it", cost), "left");
    search(1, "creature" and cost <= memo("left"), from="graveyard", to="play"); add_counters(1, "+1/+1", on="it")
Search for Glory:
  text: dqgtwd
  1: keys
  does: search(1, ("snow" and not "instant" and not "sorcery") or "legendary" or "saga type")
  unread:
    - Search for Glory gains no life for snow mana.
Seasons Past:
  text: fcddrt
  1: keys
  does: >-
    search(1, cost == 0, from="graveyard", may=true); search(1, cost == 1, from="graveyard", may=true); search(1, cost
    == 2, from="graveyard", may=true); search(1, cost == 3, from="graveyard", may=true); search(1, cost == 4,
    from="graveyard", may=true); search(1, cost == 5, from="graveyard", may=true); search(1, cost == 6,
    from="graveyard", may=true); search(1, cost == 7, from="graveyard", may=true); search(1, cost == 8,
    from="graveyard", may=true); search(1, cost == 9, from="graveyard", may=true); search(1, cost == 10,
    from="graveyard", may=true); search(1, cost == 11, from="graveyard", may=true); search(1, cost == 12,
    from="graveyard", may=true); search(1, cost == 13, from="graveyard", may=true); search(1, cost == 14,
    from="graveyard", may=true); search(1, cost == 15, from="graveyard", may=true); search(1, cost == 16,
    from="graveyard", may=true); move(to="under")
See the Truth:
  text: bfhqkg
  1: keys
  does: >-
    look(3, take=1, when=came_from("hand") or not was_cast); look(3, take=3, when=was_cast and not came_from("hand"))
Seize the Spotlight:
  text: cxqtgf
  1: idle
  assumes:
    - Opponents choose fame.
Shared Summons:
  text: tvfkzq
  singleton: true
  unread:
    - Shared Summons may find two cards of one name.
Sheoldred's Edict: {text: cvgpgh, 1: idle}
Signal the Clans:
  text: dzccjh
  1: keys
  does: >-
    search(3, "creature", to="exile"); remember(did, "found"); add_counters(1, "chosen", on="it"); search(1,
    counters("chosen") >= 1, from="exile", random=true, when=memo("found") == 3); search(all, counters("chosen") >= 1,
    from="exile", to="deck")
  singleton: true
Single Combat:
  text: dctwbj
  1: keys
  does: >-
    choose(1, "creature" or "planeswalker"); discard(all, ("creature" or "planeswalker") and not is_it, from="play");
    create(1, "effect of Single Combat")
  tokens:
    - name: effect of Single Combat
      tags: [emblem, token]
      discounts:
        - of: '"creature" or "planeswalker"'
          by: -999
      triggers:
        - event: end
          when: not just_entered
          does: move_itself()
Slaughter the Strong:
  text: dfszpm
  1: keys
  does: >-
    choose(1, "creature" and not counters("chosen") and power <= 4 - total("play", counters("chosen") >= 1, power),
    may=true); add_counters(1, "chosen", on="it"); repeat(when=did); discard(all, "creature" and not
    counters("chosen"), from="play"); choose(all, counters("chosen") >= 1); remove_counters(99, "chosen", on="it")
Solidarity of Heroes:
  text: wzggjb
  1: keys
  2: keys
  does: >-
    choose(1, "creature" and not counters("chosen")); add_counters(total("it", counters("+1/+1")), "+1/+1", on="it");
    add_counters(1, "chosen", on="it"); pay("1G", may=true, when=in_play("creature" and not counters("chosen")) >= 1);
    repeat(when=did); choose(all, counters("chosen") >= 1); remove_counters(99, "chosen", on="it")
  unread:
    - The further targets of Solidarity of Heroes are paid for as it resolves.
  only_beside: [discounts, word mana_spent]
Soul Shatter: {text: qqxmkg, 1: idle}
Spelltwine: {text: bkhkkd, 1: idle}
Spinal Embrace: {text: tjvvrj, 1: idle, 2: idle}
Splatter Technique:
  text: bpfsrs
  1: Draw four cards.
  assumes: [Splatter Technique is never cast to damage your own creatures.]
Starnheim Unleashed:
  text: sfrvrw
  1: keys
  does: create(x + (not paid("foretold")), "4/4 white Angel Warrior with flying vigilance")
  tokens:
    - name: 4/4 white Angel Warrior with flying vigilance
      tags: [angel type, colour white, creature, token, warrior type]
      power: 4
      toughness: 4
      keywords: [flying, vigilance]
Steal the Show: {text: khggbp, 1: keys, does: "discard(all, may=true); draw(did)"}
Step Between Worlds:
  text: pswvpf
  1: keys
  does: >-
    decide(1); discard(all, to="deck", when=choice); search(all, from="graveyard", to="deck", when=choice);
    draw(7, when=choice)
  goes_to: exile
Stick Together:
  text: dgkhzr
  1: keys
  does: >-
    choose(1, "creature" and "cleric type", may=true); add_counters(1, "chosen", on="it"); choose(1, "creature" and
    "rogue type" and not counters("chosen"), may=true); add_counters(1, "chosen", on="it"); choose(1, "creature" and
    "warrior type" and not counters("chosen"), may=true); add_counters(1, "chosen", on="it"); choose(1, "creature" and
    "wizard type" and not counters("chosen"), may=true); add_counters(1, "chosen", on="it"); discard(all, "creature"
    and not counters("chosen"), from="play"); choose(all, counters("chosen") >= 1); remove_counters(99, "chosen",
    on="it")
Stinging Study:
  text: msggqc
  1: keys
  does: >-
    remember(greatest("play", "commander", cost), "out"); remember(greatest("command", cost), "home");
    remember(memo("out") + memo("home") - lesser(memo("out"), memo("home")), "x"); draw(memo("x"));
    lose_life(memo("x"))
  assumes:
    - Stinging Study counts the dearer of two commanders.
Storm of Souls:
  text: xgccpb
  1: keys
  goes_to: exile
  does: >-
    search(all, "creature", from="graveyard", to="play"); pump(1, 1, on="it", base=true, until="ever"); grant("flying",
    on="it", until="ever")
  unread:
    - The creatures that Storm of Souls returns do not become Spirits.
  only_beside: [spirit type, creature types]
Strategic Betrayal: {text: tddbtf, 1: idle}
Stronghold Gambit:
  text: xrhkst
  1: keys
  does: put(1, "creature", may=true)
Sudden Substitution: {text: sfwvgb, 2: idle}
Suffer the Past:
  text: jkmddw
  1: idle
  assumes: [An opponent's graveyard is empty.]
Suppression Ray: {text: xrdvgc, 1: idle}
Surge of Salvation: {text: psvhzs, 1: idle}
Surgical Extraction:
  text: mxpdcm
  1: idle
  assumes: [Surgical Extraction is not aimed at your own cards.]
Synthetic Destiny:
  text: fvvgwd
  1: keys
  does: >-
    discard(all, "creature", from="play", to="exile"); add_counters(did, "destiny", on="you"); create(1, "effect of
    Synthetic Destiny")
  tokens:
    - name: effect of Synthetic Destiny
      tags: [emblem, token]
      triggers:
        - event: end
          does: >-
            remove_counters(999, "destiny", on="you"); dig(did, "creature", to="play", rest="deck", when=did);
            move_itself()
Tainted Indulgence:
  text: jhxzxz
  1: keys
  does: draw(2); discard(1, when=different("graveyard", cost) < 5)
Tainted Pact:
  text: hzbprd
  1: keys
  does: >-
    mill(1, to="exile"); add_counters(1, "pact", on="it");
    remember(total("exile", namesake("it"), counters("pact")) > 1, "twice");
    move(on="it", to="hand", may=true, when=not memo("twice"));
    repeat(when=not did and not memo("twice") and in_deck() > 0);
    choose(all, counters("pact") >= 1, from="exile"); remove_counters(1, "pact", on="it")
  ways:
    - name: whole deck
      does: >-
        mill(1, to="exile"); add_counters(1, "pact", on="it");
        remember(total("exile", namesake("it"), counters("pact")) > 1, "twice");
        repeat(when=not memo("twice") and in_deck() > 0);
        choose(all, counters("pact") >= 1, from="exile"); remove_counters(1, "pact", on="it")
The Elderspell:
  text: srccmc
  1: keys
  does: >-
    discard(all, "planeswalker", from="play", destroy=true, may=true); remember(did, "destroyed"); choose(1,
    "planeswalker"); add_counters(2 * memo("destroyed"), "loyalty", on="it")
Thermokarst: {text: hcwmhj, 1: Destroy target land., assumes: [An opponent's lands are not snow lands.]}
This Town Ain't Big Enough:
  text: zgfcvf
  1: keys
  ways:
    - name: on your own
      cost: 1U
      when: in_play(not "land") >= 1
      does: >-
        choose(1, not "land"); move(on="it", to="hand"); discard(1, not "land", from="play", to="hand", may=true)
Thoughtseize:
  text: fxhctg
  ways:
    - name: at yourself
      when: in_hand("creature" and cost >= 7) >= 1
      does: discard(1, "creature" and cost >= 7); lose_life(2)
    - name: at yourself for any card
      when: in_hand(not "land" and not is_this) >= 1
      does: discard(1, not "land"); lose_life(2)
Titan's Presence:
  text: qtjdhc
  1: keys
  2: idle
  when: >-
    in_hand("creature" and not "colour white" and not "colour blue" and not "colour black" and not "colour red" and
    not "colour green") >= 1
  assumes:
    - Removal is aimed at your own permanents only where a trigger leaves no choice.
Tithe:
  text: bfvcjs
  1: keys
  does: search(1 + (turn - 1 + (player == 2) > in_play("land")), "plains type")
Torment of Hailfire:
  text: wwdtzc
  1: keys
  does: drain(3 * (x - 7), each=true, when=x > 7)
  assumes: ["An opponent always holds seven cards, all of them lands."]
Transmute Artifact:
  text: ccpsrx
  1: keys
  does: >-
    discard(1, "artifact", from="play"); remember(total("it", cost), "given"); search(1, "artifact", to="exile");
    remember(total("it", cost) - memo("given"), "more"); pay("1", times=memo("more"), may=true, when=memo("more")
    > 0); move(on="it", to="play", when=did or memo("more") <= 0); move(on="it", when=not did)
Traumatize:
  text: brcxwv
  1: keys
  does: decide(1); mill(half(in_deck()), when=choice)
  assumes:
    - An opponent never runs out of cards.
Turnabout:
  text: cpwxfz
  1: keys
  does: >-
    decide(2); choose(all, "creature", when=choice == 0); untap_itself(on="it"); choose(all, "artifact", when=choice
    == 1); untap_itself(on="it"); choose(all, "land", when=choice == 2); untap_itself(on="it")
Turntimber Symbiosis:
  text: fhqwvc
  1: keys
  does: >-
    look(7, only="creature", to="play", may=true); add_counters(3, "+1/+1", on="it", when=total("it", cost) <= 3)
Twinflame:
  text: wpwkck
  1: keys
  2: keys
  does: >-
    choose(1, "creature"); copy(1, on="it"); grant("haste", on="it"); move(on="it", to="exile", later=true)
  when: in_play("creature") >= 1
  ways:
    - name: 2 targets
      cost: 3RR
      when: in_play("creature") >= 2
      does: >-
        choose(2, "creature"); copy(1, on="it"); grant("haste", on="it"); move(on="it", to="exile", later=true)
    - name: 3 targets
      cost: 5RRR
      when: in_play("creature") >= 3
      does: >-
        choose(3, "creature"); copy(1, on="it"); grant("haste", on="it"); move(on="it", to="exile", later=true)
    - name: 4 targets
      cost: 7RRRR
      when: in_play("creature") >= 4
      does: >-
        choose(4, "creature"); copy(1, on="it"); grant("haste", on="it"); move(on="it", to="exile", later=true)
    - name: 5 targets
      cost: 9RRRRR
      when: in_play("creature") >= 5
      does: >-
        choose(5, "creature"); copy(1, on="it"); grant("haste", on="it"); move(on="it", to="exile", later=true)
  assumes: [A cost that may be paid any number of times is paid at most 5 times.]
Undying Evil:
  text: jdbdhr
  1: keys
  when: in_play("creature") >= 1
  does: >-
    choose(1, "creature"); keep(); create(1, "effect of Undying Evil", when=total("it", 1)); attach(on="it",
    onto="that")
  tokens:
    - name: effect of Undying Evil
      tags: [emblem, token]
      triggers:
        - event: dies
          of: is_host and not counters("+1/+1")
          does: move(on="that", to="play"); add_counters(1, "+1/+1", on="that"); move_itself()
        - event: end
          does: move_itself()
Unexpected Results:
  text: psbhmz
  1: keys
  does: >-
    shuffle(); look(1, take=1, to="top"); permit(until="now", free=true, when=total("it", (not "land" or "spell
    front"))); move(on="it", to="play", may=true, when=total("it", "land" and not "spell front")); move(to="hand",
    when=did)
Unmask:
  text: cvwhdx
  ways:
    - name: at yourself
      cost: 0
      when: in_hand("creature" and cost >= 7) >= 1
      price: discard(1, "colour black", to="exile", other=true)
      does: discard(1, "creature" and cost >= 7)
  unread:
    - You aim Unmask at yourself only for its other cost, to discard a creature that costs 7 or more.
Veil of Summer: {text: jmrbrf, 1: idle}
Victimize:
  text: rbxdhx
  1: keys
  when: in_graveyard("creature") >= 2
  does: >-
    discard(1, "creature", from="play");
    search(2, "creature" and not is_it, from="graveyard", to="play tapped")
Virtus's Maneuver:
  text: qrfjcg
  1: keys
  does: search(1, "creature", from="graveyard")
  assumes:
    - You are your only friend.
Visions of Beyond:
  text: xtdzkr
  1: Draw a card. If there are twenty or more cards in your graveyard, draw three cards instead.
Visions of Ruin: {text: bfmsjs, 2: idle}
Volcanic Offering: {text: fpvcgf, 1: idle, 2: idle}
Warrior's Oath:
  text: qtcssw
  1: keys
  does: extra_turn(); create(1, "last turn")
  tokens:
    - name: last turn
      tags: [emblem, token]
      triggers:
        - event: end
          does: lose(when=counters("waited")); move_itself(when=counters("waited")); add_counters(1, "waited")
Wash Out:
  text: cjbsqz
  1: keys
  does: >-
    decide(4); discard(all, ("colour white" and choice == 0) or ("colour black" and choice == 1) or ("colour red" and
    choice == 2) or ("colour green" and choice == 3) or ("colour blue" and choice == 4), from="play", to="hand")
Waterlogged Teachings:
  text: dwxjcb
  1: keys
  does: search(1, "instant" or keyword("flash"))
Wave of Vitriol:
  text: rfgzgw
  1: keys
  does: >-
    discard(all, "artifact" or "enchantment" or ("land" and not "basic"), from="play"); search(total("it", "land"),
    "basic", to="play tapped")
Whelming Wave:
  text: fjspjm
  1: keys
  does: >-
    discard(all, "creature" and not "kraken type" and not "leviathan type" and not "octopus type" and not "serpent
    type", from="play", to="hand")
Whirlwind Denial: {text: cgkbvt, 1: idle}
Windfall:
  text: rvwqph
  1: keys
  does: remember(in_hand(), "held"); discard(all); draw(7 + memo("held") - lesser(memo("held"), 7))
  assumes: ["An opponent always holds seven cards, all of them lands."]
Winding Way:
  text: jgrqpc
  1: >-
    Choose one — • Reveal the top four cards of your library. Put all creature cards revealed this way into your hand
    and the rest into your graveyard. • Reveal the top four cards of your library. Put all land cards revealed this way
    into your hand and the rest into your graveyard.
Wish:
  text: kztfzm
  1: keys
  does: search(1, from="side", to="exile"); permit()
  unread:
    - The card for Wish is chosen as it resolves.
Wrath of the Skies:
  text: cfxzjz
  1: keys
  does: >-
    add_counters(x, "energy", on="you"); decide(total("you", counters("energy")));
    remember(total("you", counters("energy")) - choice, "paid"); remove_counters(memo("paid"), "energy", on="you");
    discard(all, ("artifact" or "creature" or "enchantment") and not cost > memo("paid"), from="play", destroy=true)
Yawgmoth's Will:
  text: jsmqjj
  1: keys
  2: keys
  goes_to: exile
  does: create(1, "effect of Yawgmoths Will")
  tokens:
    - name: effect of Yawgmoths Will
      tags: [emblem, token]
      permits:
        - place: graveyard
          exiles: true
      changes:
        - what: exiled
          plus: 1
      triggers:
        - event: end
          does: move_itself()
You Find Some Prisoners:
  text: tpvkdr
  assumes:
    - An opponent's cards are of no use to you.
    - Removal is aimed at your own permanents only where a trigger leaves no choice.
