# Planeswalkers that the patterns do not read rightly, by name. A card is filed by its front face.
# The entries are model-labelled, and each holds only for the text with its hash.

Ajani, Strength of the Pride:
  text: gqxcjj
  2: keys
  3: idle
  use:
    name: '-2'
    price: remove_counters(2, "loyalty")
    does: create(1, "Ajani's Pridemate token"); move(destroy=true, when=not counters("loyalty"))
  tokens:
    - name: Ajani's Pridemate token
      tags: [cat type, colour white, creature, soldier type, token]
      power: 2
      toughness: 2
      triggers:
        - event: gained_life
          does: add_counters(1, "+1/+1")
Aminatou, the Fateshifter:
  text: qtzhzw
  3: idle
  assumes:
    - Aminatou never gives your permanents away.
Ashiok, Nightmare Muse:
  text: zqtphm
  3: idle
  assumes:
    - An opponent's cards are of no use to you.
Ashiok, Nightmare Weaver:
  text: zkxhjx
  2: idle
  3: idle
  assumes:
    - An opponent's cards are of no use to you.
Chandra, Awakened Inferno:
  text: wbwgrk
  2: keys
  use:
    name: '+2'
    does: add_counters(2, "loyalty"); create(1, "emblem of Chandra Awakened Inferno")
  tokens:
    - name: emblem of Chandra Awakened Inferno
      tags: [emblem, token]
      triggers:
        - event: their_turn
          does: drain(1)
Chandra, Fire Artisan:
  text: fcdmbx
  1: keys
  3: '-7: ~ deals 7 damage to target opponent. Exile the top seven cards of your library. You may play them this turn.'
  assumes:
    - Chandra, Fire Artisan loses loyalty only by her own ability.
Chandra, Flameshaper:
  text: zpzqwx
  1: keys
  2: keys
  3: idle
  counters:
    loyalty: 6
  use:
    name: '+2'
    does: >-
      add_counters(2, "loyalty"); add("RRR"); mill(3, to="exile"); choose(1, is_it, from="exile"); permit()
  other_uses:
    - name: '+1'
      when: in_play("creature") >= 1
      does: >-
        add_counters(1, "loyalty"); choose(1, "creature"); copy(1, on="it"); grant("haste", on="it"); move(on="it",
        later=true)
Commodore Guff:
  text: wwmgrd
  3: keys
  counters:
    loyalty: 5
  use:
    name: '-3'
    price: remove_counters(3, "loyalty")
    does: >-
      remember(in_play("planeswalker") - (not counters("loyalty")), "x"); draw(memo("x")); damage(memo("x"),
      each=true); move(destroy=true, when=not counters("loyalty"))
Dack Fayden:
  text: zcqhzs
  3: idle
  assumes:
    - An opponent's cards are of no use to you.
Dakkon, Shadow Slayer:
  text: ttwkbf
  1: keys
  4: keys
  enters: add_counters(in_play("land"), "loyalty")
  use:
    name: '-6'
    price: remove_counters(6, "loyalty")
    does: >-
      search(1, "artifact", from="graveyard", to="play", may=true); put(1, "artifact", may=true, when=not did);
      move(destroy=true, when=not counters("loyalty"))
Dihada, Binder of Wills:
  text: frbqkc
  2: keys
  3: keys
  counters:
    loyalty: 5
  use:
    name: '-3'
    price: remove_counters(3, "loyalty")
    does: >-
      mill(4); remember(did, "seen"); search(all, is_it and "legendary", from="graveyard", may=true); create(memo("seen")
      - did, "Treasure"); move(destroy=true, when=not counters("loyalty"))
  other_uses:
    - name: '-11'
      price: remove_counters(11, "loyalty")
      does: >-
        choose(all, not "land"); untap_itself(on="it"); grant("haste", on="it"); move(destroy=true, when=not
        counters("loyalty"))
  tokens:
    - name: Treasure
      tags: [artifact, token, treasure type]
      use:
        does: add("X")
        leaves: true
        taps: true
        repeats: true
Elspeth, Storm Slayer: {text: tqqwds, counters: {loyalty: 5}}
Estrid, the Masked:
  text: ggwfwz
  2: keys
  3: keys
  use:
    name: '-1'
    price: remove_counters(1, "loyalty")
    does: >-
      choose(1, other=true); keep(); create(1, "Mask"); attach(on="it", onto="that"); move(destroy=true, when=not
      counters("loyalty"))
  other_uses:
    - name: '-7'
      price: remove_counters(7, "loyalty")
      does: >-
        mill(7); search(all, "enchantment" and not "aura type", from="graveyard", to="play"); search(all, "aura
        type", from="graveyard", to="play"); move(destroy=true, when=not counters("loyalty"))
  tokens:
    - name: Mask
      tags: [aura type, colour white, enchantment, token]
      keywords: [must be attached]
  unread:
    - A Mask does not save a permanent from your own removal.
Garruk, Apex Predator:
  text: bfkzmp
  4: keys
  use:
    name: '-8'
    price: remove_counters(8, "loyalty")
    when: not opponents_out
    does: create(1, "emblem of Garruk Apex Predator"); move(destroy=true, when=not counters("loyalty"))
  only_beside: [several opponents]
  may_harm: true
  tokens:
    - name: emblem of Garruk Apex Predator
      tags: [emblem, token]
      triggers:
        - event: attacks
          of: '"creature"'
          when: not opponents_out
          does: pump(5, 5, on="that"); grant("trample", on="that")
  unread:
    - Garruk's emblem helps every attacker until an opponent is out, and none after that.
Garruk, Cursed Huntsman:
  text: wbhckb
  1: keys
  use:
    name: '0'
    does: create(2, "2/2 black and green Wolf of Garruk")
  tokens:
    - name: 2/2 black and green Wolf of Garruk
      tags: [colour black, colour green, creature, multicoloured, token, wolf type]
      power: 2
      toughness: 2
      dies: choose(all, "garruk type"); add_counters(1, "loyalty", on="it")
Gideon Jura:
  text: mgrwms
  1: keys
  3: '0: Until end of turn, ~ becomes a 6/6 Human Soldier creature.'
  only_beside: [step wound]
  use:
    name: '+2'
    does: add_counters(2, "loyalty")
  unread:
    - Your own damage to Gideon Jura is not prevented.
Gideon, Ally of Zendikar:
  text: xfphxt
  1: '+1: Until end of turn, ~ becomes a 5/5 Human Soldier Ally creature with indestructible.'
Grist, the Hunger Tide:
  text: rxxhjx
  1: keys
  2: keys
  3: keys
  use:
    name: "+1"
    does: >-
      add_counters(1, "loyalty"); create(1, "1/1 black and green Insect"); mill(1);
      repeat(when=total("it", "insect type"))
  other_uses:
    - name: "-2"
      price: remove_counters(2, "loyalty")
      does: >-
        move(destroy=true, when=counters("loyalty") == 0); discard(1, "creature", from="play", may=true);
        discard(1, "creature" or "planeswalker", from="play", destroy=true, when=did)
  tokens:
    - name: 1/1 black and green Insect
      tags: [creature, token, insect type, colour black, colour green]
      power: 1
      toughness: 1
  tags: [creature, insect type]
  creature_if: false
  power: 1
  toughness: 1
Jace, Architect of Thought:
  text: xrffhm
  3: keys
  use:
    name: '-8'
    price: remove_counters(8, "loyalty")
    does: >-
      search(1, not "land", to="exile"); permit(until="now", free=true); move(destroy=true, when=not counters("loyalty"))
Jace, the Mind Sculptor:
  text: cmsvqj
  1: "+2: Scry 1."
  4: idle
  assumes: ["Jace, the Mind Sculptor never makes an opponent run out of cards."]
Jared Carthalion:
  text: rwsmjh
  1: keys
  2: keys
  3: keys
  counters:
    loyalty: 5
  use:
    name: '+1'
    does: add_counters(1, "loyalty"); create(1, "3/3 Kavu of all colors with trample")
  other_uses:
    - name: '-3'
      price: remove_counters(3, "loyalty")
      does: >-
        choose(1, "creature"); add_counters(total("it", "colour white") + total("it", "colour blue") + total("it",
        "colour black") + total("it", "colour red") + total("it", "colour green"), "+1/+1", on="it"); choose(1,
        "creature" and not is_it); add_counters(total("it", "colour white") + total("it", "colour blue") + total("it",
        "colour black") + total("it", "colour red") + total("it", "colour green"), "+1/+1", on="it"); move(destroy=true,
        when=not counters("loyalty"))
    - name: '-6'
      price: remove_counters(6, "loyalty")
      when: in_graveyard("multicoloured") >= 1
      does: >-
        search(1, "multicoloured", from="graveyard"); remember(total("it", "colour white") + total("it", "colour
        blue") + total("it", "colour black") + total("it", "colour red") + total("it", "colour green") == 5,
        "all"); draw(1, when=memo("all")); create(2, "Treasure", when=memo("all")); move(destroy=true, when=not
        counters("loyalty"))
  tokens:
    - name: 3/3 Kavu of all colors with trample
      tags: [creature, kavu type, token, multicoloured, colour white, colour blue, colour black, colour red,
        colour green]
      power: 3
      toughness: 3
      keywords: [trample]
    - name: Treasure
      tags: [artifact, token, treasure type]
      use:
        does: add("X")
        leaves: true
        taps: true
        repeats: true
Kaito, Bane of Nightmares:
  text: brpvhs
  2: keys
  4: keys
  5: idle
  use: {name: "0", does: 'scry(2, rest="graveyard"); signal("surveilled"); draw(1, when=damage_now >= 1)'}
  tags: [ninja type]
  counters: {loyalty: 4}
  creature_if: counters("loyalty") >= 1
  power: 3
  toughness: 4
  keywords: [hexproof]
  unread:
    - Kaito, Bane of Nightmares draws at most one card at a time, and is always both a Ninja and a planeswalker.
  only_beside: [several opponents, planeswalker, spell ninja type]
Karn Liberated:
  text: ftqwrf
  3: idle
  assumes: [Karn Liberated never restarts the game.]
Karn, the Great Creator:
  text: fqmckm
  2: keys
  3: keys
  use:
    name: "+1"
    does: >-
      add_counters(1, "loyalty"); choose(1, "artifact" and not "creature", may=true);
      animate(total("it", cost), total("it", cost), on="it")
  other_uses:
    - name: "-2"
      price: remove_counters(2, "loyalty")
      does: search(1, "artifact", from="side"); move(destroy=true, when=counters("loyalty") == 0)
    - name: "-2 exile"
      when: in_exile("artifact") >= 1
      price: remove_counters(2, "loyalty")
      does: search(1, "artifact", from="exile"); move(destroy=true, when=counters("loyalty") == 0)
Liliana of the Dark Realms:
  text: dczkrc
  2: '-3: Target creature gets +X/+X until end of turn, where X is the number of Swamps you control.'
  assumes:
    - Removal is aimed at your own permanents only where a trigger leaves no choice.
Liliana of the Veil: {text: qvmwcz, 3: idle}
Liliana, Dreadhorde General: {text: tfjzwk, 4: idle}
Lolth, Spider Queen:
  text: zwvmbs
  4: keys
  use:
    name: '-8'
    price: remove_counters(8, "loyalty")
    does: create(1, "emblem of Lolth Spider Queen"); move(destroy=true, when=not counters("loyalty"))
  only_beside: [several opponents]
  tokens:
    - name: emblem of Lolth Spider Queen
      tags: [emblem, token]
      triggers:
        - event: hits
          of: '"creature"'
          batched: true
          when: damage_now < 8
          does: drain(8 - damage_now)
  unread:
    - Lolth's emblem counts the life that all opponents together have lost.
Lord Windgrace:
  text: vthbcj
  1: keys
  use:
    name: '+2'
    does: add_counters(2, "loyalty"); discard(1); draw(1 + total("it", "land" and not "spell front"))
Lukka, Coppercoat Outcast:
  text: rtcdpv
  1: keys
  2: keys
  3: keys
  use:
    name: '-7'
    price: remove_counters(7, "loyalty")
    does: >-
      choose(1, "creature" and not counters("chosen")); damage(total("it", power), on="it", each=true);
      add_counters(1, "chosen", on="it"); repeat(when=did); choose(all, counters("chosen") >= 1); remove_counters(99,
      "chosen", on="it"); move(destroy=true, when=not counters("loyalty"))
  other_uses:
    - name: '+1'
      does: add_counters(1, "loyalty"); mill(3, to="exile"); add_counters(1, "lukka", on="it")
    - name: '-2'
      price: remove_counters(2, "loyalty")
      when: in_play("creature") >= 1
      does: >-
        discard(1, "creature", from="play", to="exile"); remember(total("it", cost), "cost"); dig(1, "creature" and
        cost > memo("cost"), to="play"); move(destroy=true, when=not counters("loyalty"))
  permits:
    - of: '"creature" and counters("lukka") >= 1'
      place: exile
Minsc & Boo, Timeless Heroes:
  text: pvgzvf
  2: keys
  3: keys
  counters: {loyalty: 3}
  use:
    name: "+1"
    does: >-
      add_counters(1, "loyalty"); choose(1, "creature" and (keyword("trample") or keyword("haste")));
      add_counters(3, "+1/+1", on="it")
  other_uses:
    - name: "-2"
      price: remove_counters(2, "loyalty")
      does: >-
        discard(1, "creature", from="play"); damage(total("it", power)); draw(total("it", "hamster type", power));
        move(destroy=true, when=counters("loyalty") == 0)
Mordenkainen:
  text: zprqzk
  3: keys
  use:
    name: '-10'
    price: remove_counters(10, "loyalty")
    does: >-
      discard(all, to="exile"); add_counters(1, "chosen", on="it"); search(all); search(all, counters("chosen") >= 1,
      from="exile", to="deck"); move(destroy=true, when=not counters("loyalty"))
Nahiri, the Lithomancer:
  text: xwkqpj
  1: keys
  2: keys
  3: keys
  use:
    name: '+2'
    does: >-
      add_counters(2, "loyalty"); create(1, "1/1 white Kor Soldier"); keep(); choose(1, "equipment type", may=true);
      attach(on="it", onto="that")
  other_uses:
    - name: '-2'
      price: remove_counters(2, "loyalty")
      does: >-
        put(1, "equipment type", may=true); search(1, "equipment type", from="graveyard", to="play", may=true,
        when=not did); move(destroy=true, when=not counters("loyalty"))
    - name: '-10'
      price: remove_counters(10, "loyalty")
      does: create(1, "Stoneforged Blade"); move(destroy=true, when=not counters("loyalty"))
  tokens:
    - name: 1/1 white Kor Soldier
      tags: [colour white, creature, kor type, soldier type, token]
      power: 1
      toughness: 1
    - name: Stoneforged Blade
      tags: [artifact, equipment type, token]
      keywords: [indestructible]
      boosts:
        - of: is_host
          power: 5
          toughness: 5
          keywords: [double strike]
      use:
        name: equip
        when: in_play("creature" and not is_host) >= 1
        does: choose(1, "creature" and not is_host); attach()
Narset Transcendent:
  text: scdmcj
  1: keys
  use:
    name: '+1'
    does: >-
      add_counters(1, "loyalty"); look(1, take=1, only=not "creature" and (not "land" or "spell front"), rest="top",
      may=true)
Nicol Bolas, Dragon-God:
  text: phzhsd
  4: keys
  use:
    name: '-8'
    price: remove_counters(8, "loyalty")
    does: win(); move(destroy=true, when=not counters("loyalty"))
Nicol Bolas, God-Pharaoh:
  text: kqqgzj
  3: '-4: ~ deals 7 damage to target opponent.'
Nissa of Shadowed Boughs:
  text: swxftb
  2: keys
  3: keys
  only_beside: [elemental type, creature types]
  use:
    name: '+1'
    does: >-
      add_counters(1, "loyalty"); choose(1, "land"); untap_itself(on="it"); animate(3, 3, on="it", may=true);
      grant("haste, menace", on="it", when=did)
  other_uses:
    - name: '-5'
      price: remove_counters(5, "loyalty")
      does: >-
        search(1, "creature" and cost <= in_play("land"), from="graveyard", to="play", may=true); add_counters(2,
        "+1/+1", on="it"); put(1, "creature" and cost <= in_play("land"), may=true, when=not total("it", 1));
        add_counters(2, "+1/+1", on="it"); move(destroy=true, when=not counters("loyalty"))
  unread:
    - Nissa's land does not become an Elemental.
Nissa, Steward of Elements:
  text: kmrqmb
  3: keys
  use:
    name: '-6'
    price: remove_counters(6, "loyalty")
    does: >-
      choose(2, "land"); untap_itself(on="it"); animate(5, 5, on="it"); grant("flying, haste", on="it"); move(destroy=true,
      when=not counters("loyalty"))
Ob Nixilis Reignited:
  text: gbhfsh
  3: keys
  use:
    name: '-8'
    price: remove_counters(8, "loyalty")
    when: not opponents_out
    does: create(1, "emblem of Ob Nixilis Reignited"); move(destroy=true, when=not counters("loyalty"))
  only_beside: [several opponents, opponents draw]
  tokens:
    - name: emblem of Ob Nixilis Reignited
      tags: [emblem, token]
      triggers:
        - event: drawn
          of: all
          when: not opponents_out
          does: drain(2)
        - event: their_turn
          when: not opponents_out
          does: drain(2)
  unread:
    - >-
      Ob Nixilis's emblem hurts each opponent for their own draw of the turn, misses their other draws, and ends once
      any is out.
Oko, Thief of Crowns:
  text: dvpxbs
  2: keys
  3: idle
  other_uses:
    - name: "+1"
      when: in_play("food type" and not "creature") >= 1
      does: add_counters(1, "loyalty"); choose(1, "food type" and not "creature"); animate(3, 3, on="it", until="ever")
  unread:
    - Oko, Thief of Crowns makes an Elk only of a Food, which stays a Food.
Professor Onyx:
  text: pfcvzh
  4: idle
  assumes:
    - An opponent always holds seven cards, all of them lands.
    - An opponent discards for Professor Onyx, and so loses no life.
Quintorius, History Chaser:
  text: bjxfrh
  3: keys
  counters:
    loyalty: 5
  use:
    name: '-4'
    price: remove_counters(4, "loyalty")
    does: >-
      choose(all, "spirit type"); grant("double strike, vigilance", on="it"); move(destroy=true, when=not counters("loyalty"))
Ral Zarek:
  text: vfmdzz
  3: keys
  use:
    name: '-7'
    price: remove_counters(7, "loyalty")
    does: >-
      roll(2); extra_turn(when=choice == 2); roll(2); extra_turn(when=choice == 2); roll(2); extra_turn(when=choice
      == 2); roll(2); extra_turn(when=choice == 2); roll(2); extra_turn(when=choice == 2); move(destroy=true,
      when=not counters("loyalty"))
Ral, Crackling Wit:
  text: zkwpdv
  3: keys
  4: keys
  counters:
    loyalty: 4
  use:
    name: '-3'
    price: remove_counters(3, "loyalty")
    does: draw(3); discard(2); move(destroy=true, when=not counters("loyalty"))
  other_uses:
    - name: '-10'
      price: remove_counters(10, "loyalty")
      does: draw(3); create(1, "emblem of Ral Crackling Wit"); move(destroy=true, when=not counters("loyalty"))
  tokens:
    - name: emblem of Ral Crackling Wit
      tags: [emblem, token]
      triggers:
        - event: cast
          of: '"instant" or "sorcery"'
          does: copy_spell(cast_now() - 1, on="that")
Saheeli Rai:
  text: cmsmzw
  2: keys
  3: keys
  use:
    name: '-2'
    price: remove_counters(2, "loyalty")
    when: in_play("artifact" or "creature") >= 1
    does: >-
      choose(1, "artifact" or "creature"); copy(1, on="it"); grant("haste", on="it", until="ever"); move(on="it",
      to="exile", later=true); move(destroy=true, when=not counters("loyalty"))
  other_uses:
    - name: '-7'
      price: remove_counters(7, "loyalty")
      does: search(3, "artifact", to="play", may=true); move(destroy=true, when=not counters("loyalty"))
  singleton: true
  unread:
    - Saheeli Rai's token is an artifact only if the permanent that it copies is.
Saheeli, the Gifted:
  text: pcrhtq
  2: keys
  3: keys
  use:
    name: affinity
    does: add_counters(1, "loyalty"); create(1, "effect of Saheeli the Gifted")
  other_uses:
    - name: '-7'
      price: remove_counters(7, "loyalty")
      does: >-
        choose(all, "artifact"); copy(1, on="it"); grant("haste", on="it"); move(on="it", to="exile", later=true);
        move(destroy=true, when=not counters("loyalty"))
  tokens:
    - name: effect of Saheeli the Gifted
      tags: [emblem, token]
      discounts:
        - by: in_play("artifact")
      triggers:
        - event: cast
          of: all
          does: move_itself()
        - event: end
          does: move_itself()
Sorin Markov:
  text: dggcgq
  2: keys
  3: idle
  use:
    name: '-3'
    price: remove_counters(3, "loyalty")
    when: opponent_life > 10
    does: drain(opponent_life - 10); move(destroy=true, when=not counters("loyalty"))
Sorin, Grim Nemesis:
  text: bsjgwp
  3: keys
  use:
    name: '-9'
    price: remove_counters(9, "loyalty")
    does: >-
      create(life + opponent_life - lesser(life, opponent_life), "1/1 black Vampire Knight with lifelink");
      move(destroy=true, when=not counters("loyalty"))
  only_beside: [several opponents]
  tokens:
    - name: 1/1 black Vampire Knight with lifelink
      tags: [colour black, creature, knight type, token, vampire type]
      power: 1
      toughness: 1
      keywords: [lifelink]
  unread:
    - Of the opponents, Sorin counts only the life of the one under attack.
Sorin, Lord of Innistrad:
  text: qrpjxg
  3: keys
  use:
    name: '-6'
    price: remove_counters(6, "loyalty")
    does: >-
      discard(3, "creature" or "planeswalker", from="play", other=true, destroy=true, may=true); search(all, is_it,
      from="graveyard", to="play"); move(destroy=true, when=not counters("loyalty"))
Tamiyo, Field Researcher:
  text: sdwqzd
  1: keys
  use:
    name: '+1'
    does: >-
      add_counters(1, "loyalty"); choose(1, "creature", may=true); keep(); create(1, "effect of Tamiyo Field
      Researcher", when=total("it", 1)); attach(on="it", onto="that"); choose(1, "creature" and not is_that,
      may=true); keep(); create(1, "effect of Tamiyo Field Researcher", when=total("it", 1)); attach(on="it",
      onto="that")
  tokens:
    - name: effect of Tamiyo Field Researcher
      tags: [emblem, token]
      triggers:
        - event: hits
          of: is_host
          does: draw(1)
        - event: end
          does: move_itself()
Tasha, the Witch Queen:
  text: rmtzrf
  3: idle
  assumes:
    - An opponent's cards are of no use to you.
  counters: {loyalty: 4}
Teferi, Master of Time:
  text: rbrmwg
  1: keys
  4: keys
  use:
    name: '-10'
    price: remove_counters(10, "loyalty")
    does: extra_turn(); extra_turn(); move(destroy=true, when=not counters("loyalty"))
  triggers:
    - event: their_turn
      when: in_deck() >= 10
      does: add_counters(1, "loyalty"); draw(1); discard(1)
  assumes:
    - On an opponent's turn, Teferi always takes his +1 while the deck has ten cards.
Teferi, Temporal Archmage:
  text: ttvzjh
  3: keys
  unread:
    - Teferi's emblem lets you use loyalty abilities in an opponent's turn too.
Teferi, Time Raveler:
  text: cccvmr
  2: keys
  3: keys
  counters: {loyalty: 4}
  use: {name: "+1", does: 'add_counters(1, "loyalty")'}
  other_uses:
    - name: "-3"
      price: remove_counters(3, "loyalty")
      does: >-
        discard(1, "artifact" or "creature" or "enchantment", from="play", to="hand", may=true); draw(1);
        move(destroy=true, when=counters("loyalty") == 0)
Teferi, Who Slows the Sunset:
  text: rhtxkd
  1: keys
  3: keys
  use:
    name: '+1'
    does: >-
      add_counters(1, "loyalty"); choose(1, "artifact", may=true); untap_itself(on="it"); keep(); choose(1, "creature"
      and not is_that, may=true); untap_itself(on="it"); choose(1, "land" and not is_that and not is_it, may=true);
      untap_itself(on="it"); gain_life(2)
  other_uses:
    - name: '-7'
      price: remove_counters(7, "loyalty")
      does: create(1, "emblem of Teferi Who Slows the Sunset"); move(destroy=true, when=not counters("loyalty"))
  tokens:
    - name: emblem of Teferi Who Slows the Sunset
      tags: [emblem, token]
      triggers:
        - event: their_turn
          does: draw(1)
  unread:
    - Teferi's emblem untaps nothing in an opponent's turn.
Tevesh Szat, Doom of Fools:
  text: khsbbt
  2: keys
  3: keys
  use:
    name: '+1'
    does: >-
      add_counters(1, "loyalty"); discard(1, "creature" or "planeswalker", from="play", other=true, may=true); draw(2
      + total("it", "commander"), when=did)
  other_uses:
    - name: '-10'
      price: remove_counters(10, "loyalty")
      does: choose(all, from="command"); move(on="it", to="play"); move(destroy=true, when=not counters("loyalty"))
  counters: {loyalty: 4}
Tezzeret, Cruel Captain:
  text: wfqjvj
  3: keys
  4: keys
  counters:
    loyalty: 4
  use:
    name: '-3'
    price: remove_counters(3, "loyalty")
    does: search(1, "artifact" and cost <= 1); move(destroy=true, when=not counters("loyalty"))
  other_uses:
    - name: '-7'
      price: remove_counters(7, "loyalty")
      does: create(1, "emblem of Tezzeret Cruel Captain"); move(destroy=true, when=not counters("loyalty"))
  tokens:
    - name: emblem of Tezzeret Cruel Captain
      tags: [emblem, token]
      triggers:
        - event: combat
          does: >-
            choose(1, "artifact"); add_counters(3, "+1/+1", on="it"); animate(0, 0, on="it", until="ever", when=not
            total("it", "creature"))
The Wandering Emperor: {text: rqdtfk, 2: idle}
Ugin, Eye of the Storms:
  text: cqjbgm
  5: keys
  counters: {loyalty: 7}
  use:
    name: "-11"
    price: remove_counters(11, "loyalty")
    does: >-
      search(all, not "land" and not ("colour white" or "colour blue" or "colour black" or "colour red" or "colour
      green"), to="exile");
      permit(free=true); move(destroy=true, when=counters("loyalty") == 0)
  assumes: ["The last ability of Ugin, Eye of the Storms takes every card that it can."]
Ugin, the Ineffable:
  text: xxhsfp
  2: keys
  use:
    name: '+1'
    does: >-
      add_counters(1, "loyalty"); mill(1, to="exile"); add_counters(1, "ugin", on="it"); create(1, "2/2 colorless
      Spirit of Ugin"); create(1, "effect of Ugin the Ineffable", when=not in_play("effect of Ugin the Ineffable"))
  tokens:
    - name: 2/2 colorless Spirit of Ugin
      tags: [creature, spirit type, token]
      power: 2
      toughness: 2
    - name: effect of Ugin the Ineffable
      tags: [emblem, token]
      triggers:
        - event: leaves
          of: '"2/2 colorless Spirit of Ugin"'
          does: search(1, counters("ugin") >= 1, from="exile", random=true)
  unread:
    - A Spirit that leaves gives any one of the cards that Ugin exiled, at random.
Ugin, the Spirit Dragon:
  text: tgmfzr
  2: idle
  assumes: ["Ugin, the Spirit Dragon does not exile your own cards."]
Vivien, Champion of the Wilds:
  text: wxsdxv
  3: keys
  use:
    name: '-2'
    price: remove_counters(2, "loyalty")
    does: >-
      look(3, take=1, to="exile"); permit(until="ever", when=total("it", "creature")); move(destroy=true, when=not
      counters("loyalty"))
Vraska the Unseen:
  text: vdfwzg
  1: keys
  3: keys
  use:
    name: '+1'
    does: add_counters(1, "loyalty")
  other_uses:
    - name: '-7'
      price: remove_counters(7, "loyalty")
      does: create(3, "1/1 black Assassin of Vraska"); move(destroy=true, when=not counters("loyalty"))
  tokens:
    - name: 1/1 black Assassin of Vraska
      tags: [assassin type, colour black, creature, token]
      power: 1
      toughness: 1
      triggers:
        - event: hits
          does: add_poison(10)
  assumes:
    - A card that makes an opponent lose the game gives them ten poison counters.
    - All attackers attack the same opponent.
Vraska, Golgari Queen:
  text: ctqrpt
  3: keys
  use:
    name: '-9'
    price: remove_counters(9, "loyalty")
    does: create(1, "emblem of Vraska Golgari Queen"); move(destroy=true, when=not counters("loyalty"))
  tokens:
    - name: emblem of Vraska Golgari Queen
      tags: [emblem, token]
      triggers:
        - event: hits
          of: '"creature"'
          does: add_poison(10)
  assumes:
    - A card that makes an opponent lose the game gives them ten poison counters.
    - All attackers attack the same opponent.
Vraska, Relic Seeker:
  text: rgdwgv
  3: keys
  use:
    name: '-10'
    price: remove_counters(10, "loyalty")
    does: drain(opponent_life - 1); move(destroy=true, when=not counters("loyalty"))
Wrenn and Six:
  text: hffskh
  2: keys
  3: keys
  counters: {loyalty: 3}
  use:
    name: "-1"
    price: remove_counters(1, "loyalty")
    does: damage(1); move(destroy=true, when=counters("loyalty") == 0)
  unread: [The last ability of Wrenn and Six is not played.]
Zariel, Archduke of Avernus:
  text: xgccrx
  3: keys
  use:
    name: '-6'
    price: remove_counters(6, "loyalty")
    does: create(1, "emblem of Zariel Archduke of Avernus"); move(destroy=true, when=not counters("loyalty"))
  tokens:
    - name: emblem of Zariel Archduke of Avernus
      tags: [emblem, token]
      triggers:
        - event: after_combat
          when: combats == 1 and in_play("creature") >= 1
          does: choose(1, "creature"); untap_itself(on="it"); extra_combat()
