# Legendary creatures that the patterns do not read rightly, by name. A card is filed by its front face.
# The entries are model-labelled, and each holds only for the text with its hash.

Abaddon the Despoiler:
  text: psgsbm
  2: keys
  triggers:
    - event: cast
      of: came_from("hand") and cost <= damage_now
      other: true
      does: >-
        dig(1, (not "land" or "spell front") and cost < total("that", cost), to="exile"); permit(until="now",
        free=true)
Abdel Adrian, Gorion's Ward:
  text: ttdsvr
  1: keys
  enters: >-
    discard(all, not "land", from="play", to="exile", other=true, may=true); remember(did, "exiled"); attach(on="it",
    onto="this"); create(memo("exiled"), "1/1 white Soldier")
  triggers:
    - event: leaves
      does: move(on="attached", to="play")
  tokens:
    - name: 1/1 white Soldier
      tags: [colour white, creature, soldier type, token]
      power: 1
      toughness: 1
Aeve, Progenitor Ooze:
  text: kbgrsj
  1: keys
  2: keys
  3: keys
  counters: {+1/+1: in_play("ooze type" and not is_this)}
  triggers:
    - event: cast
      when: cast_now() >= 2
      does: create(1, "Aeve token"); remember(memo("made") + 1, "made"); repeat(when=memo("made") < cast_now() - 1)
  tokens:
    - name: Aeve token
      tags: [creature, token, ooze type, colour green]
      power: 2
      toughness: 2
      counters: {+1/+1: in_play("ooze type" and not is_this)}
Agent Frank Horrigan:
  text: kfjfzj
  2: keys
  triggers:
    - event: attacks
      does: grant("indestructible")
Ajani, Nacatl Pariah: {text: gjqtrv, 5: idle, back: {tags: [colour red, colour white]}}
Amalia Benavides Aguirre:
  text: qkthrp
  2: >-
    Whenever you gain life, ~ explores. Then if ~ has power 20 or greater and ~ has power 20 or less, destroy all other
    creatures.
Anhelo, the Painter:
  text: zskkck
  2: keys
  triggers:
    - event: cast
      of: '"instant" or "sorcery"'
      when: cast_now("instant" or "sorcery") == 1
      does: discard(1, "creature" and power >= 2, from="play", may=true); copy_spell(1, on="that", when=did)
Anowon, the Ruin Thief:
  text: vpfhgr
  2: idle
  assumes: [An opponent mills only lands.]
Anya, Merciless Angel:
  text: mwdcmb
  2: keys
  boosts:
    - of: is_this
      power: 3
      toughness: 3
      when: 2 * opponent_life < starting_life
  only_beside: [several opponents]
  unread:
    - Anya counts only the opponent under attack.
Archangel Avacyn // Avacyn, the Purifier:
  text: qzdmsh
  4: keys
  6: keys
  triggers:
    - event: dies
      of: '"creature" and not "angel type"'
      does: add_counters(1, "wrath")
    - event: their_turn
      when: counters("wrath") >= 1
      does: >-
        remove_counters(99, "wrath"); transform("transformed"); choose(all, "creature", other=true); wound(3,
        on="it"); damage(3, each=true)
    - event: upkeep
      when: counters("wrath") >= 1
      does: >-
        remove_counters(99, "wrath"); transform("transformed"); choose(all, "creature", other=true); wound(3,
        on="it"); damage(3, each=true)
  back: {tags: [colour red]}
Ardenn, Intrepid Archaeologist:
  text: gtmvmt
  1: keys
  triggers:
    - event: combat
      when: in_play("equipment type") >= 1
      does: choose(1, "creature"); keep(); choose(all, "equipment type", may=true); attach(on="it", onto="that")
  unread:
    - Ardenn moves no Aura.
Ardyn, the Usurper:
  text: tmfqwx
  2: keys
  triggers:
    - event: combat
      does: >-
        search(1, "creature", from="graveyard", to="exile", may=true); copy(1, on="it");
        pump(5, 5, on="it", base=true, until="ever"); add_counters(1, "demon", on="it")
  boosts: [{of: 'counters("demon") >= 1', keywords: [menace, lifelink, haste]}]
  unread:
    - A token that Ardyn makes is a Demon only to Ardyn, and keeps its colours and creature types.
Arixmethes, Slumbering Isle:
  text: vqbxjx
  2: keys
  creature_if: not counters("slumber")
  unread:
    - Arixmethes does not count as a land.
Arvinox, the Mind Flail:
  text: rzjvsr
  1: keys
  2: idle
  creature_if: 1 == 0
  assumes:
    - An opponent's cards are of no use to you.
Ashling, Rekindled:
  text: mxmdtd
  1: When ~ enters, you may discard a card. If you do, draw a card.
  2: keys
  3: keys
  4: keys
  triggers:
    - event: main
      does: >-
        pay("U", may=true); remember(did, "paid"); transform("transformed", when=memo("paid"));
        decide(1, when=memo("paid")); add("UU", only=cost >= 4, when=memo("paid") and choice == 1);
        add("RR", only=cost >= 4, when=memo("paid") and choice == 0)
  back:
    triggers:
      - event: main
        does: >-
          decide(1); add("UU", only=cost >= 4, when=choice == 1); add("RR", only=cost >= 4, when=choice == 0);
          pay("R", may=true); transform("Ashling, Rekindled", when=did);
          discard(1, may=true, when=did); draw(1, when=did)
  assumes: [Ashling adds blue or red mana.]
Ashling, the Limitless:
  text: gbzsgd
  1: keys
  use:
    cost: 4
    repeats: true
    when: in_hand("elemental type" and not "instant" and not "sorcery") >= 1
    name: evoke
    does: put(1, "elemental type" and not "instant" and not "sorcery"); move(on="it")
  unread:
    - An Elemental that is evoked through Ashling does not count as cast.
Asmoranomardicadaistinaculdacar:
  text: wtwqgh
  1: keys
  ways: [{name: other cost, cost: "{B/R}", when: discarded_now() >= 1}]
Athreos, Shroud-Veiled:
  text: fdkvfc
  4: keys
  triggers:
    - event: dies
      of: '"creature" and counters("coin") >= 1'
      does: move(on="that", to="play")
    - event: leaves
      of: '"creature" and counters("coin") >= 1'
      does: search(1, is_that, from="exile", to="play")
Atraxa, Grand Unifier:
  text: gzrzjf
  2: keys
  enters: >-
    mill(10, to="exile"); add_counters(1, "revealed", on="it");
    search(1, "instant" and counters("revealed"), from="exile");
    search(1, "sorcery" and counters("revealed"), from="exile");
    search(1, "creature" and counters("revealed"), from="exile");
    search(1, "land" and not "spell front" and counters("revealed"), from="exile");
    search(1, "artifact" and counters("revealed"), from="exile");
    search(1, "enchantment" and counters("revealed"), from="exile");
    search(1, "planeswalker" and counters("revealed"), from="exile");
    search(1, "battle" and counters("revealed"), from="exile");
    search(1, "kindred" and counters("revealed"), from="exile");
    search(all, counters("revealed") >= 1, from="exile", to="under")
  assumes: ["Atraxa, Grand Unifier takes a card of each type that it can."]
Auntie Ool, Cursewretch:
  text: xqmxgf
  2: keys
  unread:
    - Whenever one or more -1/-1 counters are put on a creature you control, draw a card.
Baldin, Century Herdmaster:
  text: cxwpdm
  2: keys
  triggers:
    - event: attacks
      does: choose(all, "creature"); pump(0, in_hand(), on="it")
Basandra, Battle Seraph:
  text: gppzvv
  2: idle
  unread:
    - Basandra does not keep you from casting spells during combat.
  may_harm: true
Bello, Bard of the Brambles:
  text: hzxwrz
  1: keys
  triggers:
    - event: combat
      does: >-
        choose(all, (("artifact" and not "equipment type") or ("enchantment" and not "aura type")) and cost
        >= 4); animate(4, 4, on="it"); grant("haste, indestructible", on="it")
    - event: hits
      of: (("artifact" and not "equipment type") or ("enchantment" and not "aura type")) and cost >= 4
      does: draw(1)
  unread:
    - Bello makes cards into creatures only from the beginning of combat, and not into Elementals.
Birgi, God of Storytelling:
  text: bpxtfj
  2: idle
  unread:
    - Birgi gives no second boast.
  only_beside: [boasting]
Braids, Arisen Nightmare:
  text: pqvhjg
  1: keys
  triggers:
    - event: end
      does: >-
        discard(1, from="play", may=true); remember(did and not total("it", "land"), "unmatched"); drain(2,
        each=true, when=memo("unmatched")); draw(opponents, when=memo("unmatched"))
Breeches, Brazen Plunderer:
  text: cftggg
  2: idle
  assumes:
    - An opponent's cards are of no use to you.
Breena, the Demagogue:
  text: kvqzbm
  2: keys
  triggers:
    - event: attack
      when: >-
        opponents * (starting_life - opponent_life) > damage - starting_life * opponents_out and opponents >=
        2
      does: draw(1); choose(1, "creature"); add_counters(2, "+1/+1", on="it")
  unread:
    - >-
      For Breena, one opponent with more life than another is attacked, though the damage is counted against the
      first.
Brimaz, King of Oreskos:
  text: pcqtkc
  2: keys
  triggers:
    - event: attacks
      does: create(1, "1/1 white Cat Soldier with vigilance"); join_attack(on="it"); untap_itself(on="it")
  tokens:
    - name: 1/1 white Cat Soldier with vigilance
      tags: [cat type, colour white, creature, soldier type, token]
      power: 1
      toughness: 1
      keywords: [vigilance]
Bruenor Battlehammer:
  text: zzxcjr
  1: keys
  2: keys
  boosts:
    - of: '"creature" and attached("equipment type") >= 1'
      power: 2
    - of: '"creature" and attached("equipment type") >= 2'
      power: 2
    - of: '"creature" and attached("equipment type") >= 3'
      power: 2
    - of: '"creature" and attached("equipment type") >= 4'
      power: 2
    - of: '"creature" and attached("equipment type") >= 5'
      power: 2
    - of: '"creature" and attached("equipment type") >= 6'
      power: 2
  use:
    name: equip
    when: in_play("equipment type") >= 1 and not used("equipment type")
    does: choose(1, "creature"); keep(); choose(1, "equipment type"); attach(on="it", onto="that")
  assumes:
    - No creature carries more than six Equipment for Bruenor.
Caesar, Legion's Emperor:
  text: vmhjhk
  1: keys
  triggers:
    - event: attack
      does: >-
        discard(1, "creature", from="play", other=true, may=true); remember(did, "paid"); decide(2, when=did);
        create(2, "1/1 red and white Soldier with haste", to="play tapped", when=memo("paid") and choice >=
        1); join_attack(on="it"); draw(1, when=memo("paid") and choice <= 1); lose_life(1, when=memo("paid")
        and choice <= 1); damage(in_play("creature" and is_token), when=memo("paid") and choice != 1)
  tokens:
    - name: 1/1 red and white Soldier with haste
      tags: [colour red, colour white, creature, soldier type, token]
      power: 1
      toughness: 1
      keywords: [haste]
Cecil, Dark Knight:
  text: dgwffj
  2: keys
  triggers:
    - event: damages
      does: >-
        lose_life(amount); untap_itself(when=life <= half(starting_life));
        transform("transformed", when=life <= half(starting_life))
Chatterfang, Squirrel General:
  text: vdcprz
  2: keys
  3: keys
  may_harm: true
  triggers:
    - event: enters
      of: is_token and not counters("escort")
      does: create(1, "1/1 green Squirrel"); add_counters(1, "escort", on="it")
  use:
    cost: B
    repeats: true
    when: in_play("squirrel type") >= 1
    does: >-
      discard(all, "squirrel type", from="play", may=true); remember(did, "x"); choose(1, "creature", may=true);
      pump(memo("x"), -memo("x"), on="it")
  tokens:
    - name: 1/1 green Squirrel
      tags: [colour green, creature, squirrel type, token]
      power: 1
      toughness: 1
  unread:
    - Chatterfang's Squirrels come just after the other tokens, so a doubler of tokens doubles them a second time.
Clavileño, First of the Blessed:
  text: pgkjbp
  1: keys
  triggers:
    - event: attack
      does: >-
        choose(1, attacking and "vampire type" and not "demon type" and not counters("demon")); add_counters(1,
        "demon", on="it"); create(1, "effect of Clavileno", when=not in_play("effect of Clavileno"))
  tokens:
    - name: 4/3 white and black Vampire Demon with flying
      tags: [colour black, colour white, creature, demon type, token, vampire type]
      power: 4
      toughness: 3
      keywords: [flying]
    - name: effect of Clavileno
      tags: [emblem, token]
      triggers:
        - event: dies
          of: counters("demon") >= 1
          does: draw(1); create(1, "4/3 white and black Vampire Demon with flying", to="play tapped")
  unread:
    - A Vampire that Clavileño makes a Demon is not one to other cards.
Cloud, Ex-SOLDIER:
  text: vcdjwg
  2: keys
  enters: choose(1, "equipment type", may=true); attach(on="it", onto="this")
Cloud, Midgar Mercenary:
  text: qmtrtf
  2: keys
  changes:
    - what: triggers
      of: '"equipment type"'
      plus: 1
      when: attached("equipment type") == in_play("equipment type")
  unread:
    - Cloud, Midgar Mercenary doubles triggers only while it holds all your Equipment.
Derevi, Empyrial Tactician:
  text: jkdkzx
  3: keys
  use:
    cost: 1GWU
    zone: command
    name: put
    does: move(to="play")
Disa the Restless:
  text: fdrwff
  1: keys
  2: keys
  triggers:
    - event: milled
      of: '"lhurgoyf type" and not "instant" and not "sorcery"'
      does: move(on="that", to="play")
    - event: discarded
      of: '"lhurgoyf type" and not "instant" and not "sorcery"'
      does: move(on="that", to="play")
    - event: hits
      of: '"creature"'
      batched: true
      does: create(1, "Tarmogoyf token")
  tokens:
    - name: Tarmogoyf token
      tags: [colour green, creature, lhurgoyf type, token]
      power: >-
        (in_graveyard("land") > 0) + (in_graveyard("creature") > 0) + (in_graveyard("instant") > 0) + (in_graveyard("sorcery")
        > 0) + (in_graveyard("artifact") > 0) + (in_graveyard("enchantment") > 0) + (in_graveyard("planeswalker")
        > 0) + (in_graveyard("kindred") > 0) + (in_graveyard("battle") > 0)
      toughness: >-
        (in_graveyard("land") > 0) + (in_graveyard("creature") > 0) + (in_graveyard("instant") > 0) + (in_graveyard("sorcery")
        > 0) + (in_graveyard("artifact") > 0) + (in_graveyard("enchantment") > 0) + (in_graveyard("planeswalker")
        > 0) + (in_graveyard("kindred") > 0) + (in_graveyard("battle") > 0) + 1
  unread:
    - All attackers attack the same opponent.
  only_beside: [several opponents]
Drakuseth, Maw of Flames:
  text: pspcvh
  2: keys
  triggers:
    - event: attacks
      does: damage(3, each=true, when=opponents <= 3); damage(1 + 3 * (opponents > 3))
  unread:
    - Drakuseth deals its 4 damage as 3 and 1, and against more than three opponents aims at only one.
  only_beside: [event damages, event drained, changes to damage]
Elesh Norn, Mother of Machines: {text: zrhgqv, 3: idle}
Emiel the Blessed:
  text: zvsxvv
  2: keys
  triggers:
    - event: enters
      of: '"creature"'
      other: true
      does: >-
        pay("{G/W}", may=true); add_counters(1 + total("that", "unicorn type"), "+1/+1", on="that", when=did)
Emrakul, the Promised End:
  text: dqhxgp
  2: idle
  assumes: ["The turn that Emrakul, the Promised End takes from an opponent changes nothing."]
Endrek Sahr, Master Breeder:
  text: mfwwhs
  2: keys
  triggers:
    - event: enters
      of: all
      when: in_play("thrull type") >= 7
      batched: true
      does: move_itself()
Esika, God of the Tree // The Prismatic Bridge:
  text: vhhbcf
  3: |-
    Other legendary creatures you control have vigilance.
    Legendary creatures you control have "{T}: Add one mana of any color."
Etali, Primal Conqueror:
  text: ktpbhf
  2: keys
  5: keys
  enters: dig(1, not "land" or "spell front", to="exile", rest="exile"); permit(until="now", free=true)
  back:
    tags: [colour green, colour red]
    triggers:
      - event: hits
        does: add_poison(amount)
  assumes:
    - The cards that Etali exiles from an opponent's library are of no use to you.
Extus, Oriq Overlord // Awaken the Blood Avatar:
  text: mzxkhz
  3: keys
  back:
    ways:
      - name: one creature
        cost: 4BR
        price: discard(1, "creature", from="play")
      - name: two creatures
        cost: 2BR
        price: discard(2, "creature", from="play")
      - name: three creatures
        cost: BR
        price: discard(3, "creature", from="play")
Fain, the Broker:
  text: bkqmmf
  2: keys
  use:
    repeats: true
    taps: true
    price: choose(1, "creature" and counters("+1/+1") >= 1); remove_counters(1, "+1/+1", on="it")
    name: treasure
    does: create(1, "Treasure")
  tokens:
    - name: Treasure
      tags: [artifact, token, treasure type]
      use:
        does: add("X")
        leaves: true
        taps: true
        repeats: true
  unread:
    - Fain removes only +1/+1 counters.
Faldorn, Dread Wolf Herald:
  text: vscwpd
  1: keys
  triggers:
    - event: cast
      of: came_from("exile")
      other: true
      does: create(1, "2/2 green Wolf")
    - event: enters
      of: '"land" and came_from("exile")'
      does: create(1, "2/2 green Wolf")
  tokens:
    - name: 2/2 green Wolf
      tags: [colour green, creature, token, wolf type]
      power: 2
      toughness: 2
Fandaniel, Telophoroi Ascian:
  text: vbvsbr
  2: keys
  triggers:
    - event: end
      does: drain(2 * in_graveyard(("instant" or "sorcery")), each=true)
Farmer Cotton:
  text: pzwfxg
  1: When ~ enters, create X 1/1 white Halfling creature tokens. Create X Food tokens.
Felothar the Steadfast:
  text: hrkcjb
  3: keys
  use:
    cost: 3
    repeats: true
    taps: true
    does: >-
      discard(1, "creature", from="play", other=true); remember(total("it", power), "power"); draw(total("it",
      toughness)); discard(memo("power"))
Firkraag, Cunning Instigator:
  text: xsdjpw
  3: idle
  unread:
    - Firkraag does not reward your own creatures that must attack.
Frodo, Adventurous Hobbit:
  text: txvxwf
  3: Whenever ~ attacks, if you gained 3 or more life this turn, the Ring tempts you.
  triggers:
    - event: attack
      when: attacking and life_gained >= 3
      does: draw(1, when=counters("ring-bearer") and total("you", counters("temptation")) >= 2)
Fumiko the Lowblood: {text: fzppzh, 1: idle}
Galadriel, Elven-Queen:
  text: dstgfd
  1: >-
    At the beginning of combat on your turn, if another Elf entered under your control this turn, draw a card.
  assumes: [Opponents vote for guidance.]
Gale, Waterdeep Prodigy:
  text: tfdfxf
  1: keys
  triggers:
    - event: cast
      of: '"instant" and came_from("hand")'
      does: choose(1, "sorcery", from="graveyard", may=true); permit(until="now", exiles=true)
    - event: cast
      of: '"sorcery" and came_from("hand")'
      does: choose(1, "instant", from="graveyard", may=true); permit(until="now", exiles=true)
Galea, Kindler of Hope:
  text: szswpv
  3: keys
  permits:
    - of: '"aura type" or "equipment type"'
      place: top
  triggers:
    - event: enters
      of: '"equipment type" and was_cast and came_from("deck")'
      does: choose(1, "creature"); attach(on="that", onto="it")
Gavi, Nest Warden:
  text: qtjwkf
  1: keys
  use:
    name: cycle
    when: in_hand("has cycling") >= 1 and not counters("cycled")
    does: discard(1, "has cycling"); signal("cycled", on="it"); draw(1)
  triggers:
    - event: cycled
      of: all
      once: true
      does: add_counters(1, "cycled")
    - event: upkeep
      does: remove_counters(1, "cycled")
  unread:
    - Gavi cycles for free only in your own turn, and always for a card off the top.
Gev, Scaled Scorch:
  text: qgvdjc
  2: keys
  triggers:
    - {event: enters, of: '"creature"', other: true, when: damage_now >= 1, does: 'add_counters(1, "+1/+1", on="that")'}
  unread:
    - Gev gives one counter, however many opponents lost life.
Ghave, Guru of Spores:
  text: xbcvhf
  2: keys
  use:
    cost: 1
    repeats: true
    price: choose(1, "creature" and counters("+1/+1") >= 1); remove_counters(1, "+1/+1", on="it")
    name: token
    does: create(1, "1/1 green Saproling")
  tokens:
    - name: 1/1 green Saproling
      tags: [colour green, creature, saproling type, token]
      power: 1
      toughness: 1
Ghyrson Starn, Kelermorph:
  text: rkshkz
  2: keys
  may_harm: true
  triggers:
    - event: damages
      of: all
      other: true
      when: amount == 1
      does: damage(2)
    - event: wounded
      of: all
      when: amount == 1
      does: wound(2, on="that")
  unread:
    - Ghyrson Starn adds nothing to the damage that your own cards deal to you.
Gilraen, Dúnedain Protector:
  text: jjdfvs
  1: keys
  use:
    cost: 2
    repeats: true
    taps: true
    when: in_play("creature" and not is_this) >= 1
    does: >-
      discard(1, "creature", from="play", to="exile", other=true); move(on="it", to="play", may=true); remember(not
      did, "waits"); add_counters(1, "gilraen", on="it", when=memo("waits")); create(1, "effect of Gilraen Dúnedain
      Protector", when=memo("waits"))
  tokens:
    - name: effect of Gilraen Dúnedain Protector
      tags: [emblem, token]
      triggers:
        - event: end
          does: >-
            search(all, counters("gilraen") >= 1, from="exile", to="play"); grant("vigilance, lifelink", on="it",
            until="ever"); move_itself()
Gisa, Glorious Resurrector: {text: cfhxrv, 2: idle}
Gisela, the Broken Blade:
  text: vhbszr
  2: idle
  unread:
    - At the beginning of your end step, Gisela melds with Bruna, the Fading Light.
Gix, Yawgmoth Praetor:
  text: rrqsxf
  1: Whenever a creature you control deals combat damage to a player, you may pay 1 life. If you do, draw a card.
  2: keys
  use:
    cost: 4BBB
    repeats: true
    when: in_hand() >= 1
    does: discard(all, may=true)
  assumes:
    - An opponent's cards are of no use to you.
Glissa Sunslayer:
  text: qgfzqp
  2: Whenever ~ deals combat damage to a player, you may draw a card. If you do, you lose 1 life.
  assumes: [Glissa Sunslayer removes no counters from your own cards.]
Gluntch, the Bestower:
  text: ctjhcj
  2: keys
  triggers:
    - event: end
      does: >-
        decide(1 + (opponents >= 2)); choose(1, "creature", when=choice == 0); add_counters(2, "+1/+1", on="it");
        draw(1, when=choice == 1); create(2, "Treasure", when=choice == 2)
  tokens:
    - name: Treasure
      tags: [artifact, token, treasure type]
      use:
        does: add("X")
        leaves: true
        taps: true
        repeats: true
Gonti, Canny Acquisitor:
  text: rvsccd
  1: idle
  assumes:
    - An opponent's cards are of no use to you.
Hakbal of the Surging Soul:
  text: dqzzrt
  1: keys
  triggers:
    - event: combat
      does: >-
        choose(1, "creature" and "merfolk type" and not counters("explored")); keep(); add_counters(1, "explored",
        on="it"); look(1, only="land" and not "spell front", rest="top"); add_counters(1, "+1/+1", on="that",
        when=not total("it", 1)); scry(1, rest="graveyard", when=not total("it", 1)); repeat(when=in_play("creature"
        and "merfolk type" and not counters("explored")) >= 1); choose(all, counters("explored") >= 1); remove_counters(1,
        "explored", on="it")
Hazel of the Rootbloom:
  text: gkjbxt
  1: keys
  use:
    repeats: true
    taps: true
    price: lose_life(2)
    when: in_play(is_token and untapped) >= 1
    does: choose(all, is_token and untapped, may=true); tap(on="it"); add("X", times=did)
Heartless Hidetsugu:
  text: whgtbs
  1: keys
  use:
    repeats: true
    taps: true
    does: remember(half(life), "yours"); damage(half(opponent_life), each=true); lose_life(memo("yours"))
  may_harm: true
  unread:
    - >-
      Heartless Hidetsugu deals each opponent half the life of the one under attack, and its damage to you is never
      doubled.
Henzie "Toolbox" Torre:
  text: fwpmtx
  1: keys
  2: keys
  use:
    repeats: true
    name: blitz
    when: in_hand("creature" and cost >= 4) >= 1 and not in_play("effect of Henzie")
    does: create(1, "effect of Henzie"); create(1, "effect of blitz", when=not in_play("effect of blitz"))
  tokens:
    - name: effect of Henzie
      tags: [emblem, token]
      discounts:
        - of: '"creature" and cost >= 4'
          by: commander_casts
      triggers:
        - event: enters
          of: '"creature" and cost >= 4 and was_cast'
          does: >-
            grant("haste", on="that"); move(on="that", later=true); add_counters(1, "blitz", on="that"); move_itself()
        - event: end
          does: move_itself()
    - name: effect of blitz
      tags: [emblem, token]
      triggers:
        - event: dies
          of: counters("blitz") >= 1
          does: draw(1)
  unread:
    - Blitz through Henzie is a use, taken before the creature is cast.
Heroes in a Half Shell:
  text: zrzkzv
  2: keys
  triggers:
    - event: hits
      of: '"mutant type" or "ninja type" or "turtle type"'
      does: add_counters(1, "+1/+1", on="that")
    - event: hits
      of: '"mutant type" or "ninja type" or "turtle type"'
      batched: true
      does: draw(1)
  unread:
    - All attackers attack the same opponent.
  only_beside: [several opponents]
Hogaak, Arisen Necropolis:
  text: fczphh
  1: keys
  2: keys
  3: keys
  from: []
  ways:
    - name: convoke and delve
      cost: 0
      from: [hand, graveyard]
      when: in_play("creature" and untapped) + lesser(in_graveyard(not is_this), 5) >= 7
      price: choose(2, "creature" and ("colour black" or "colour green"), other=true, untapped=true); tap(on="it")
      does: >-
        search(5, from="graveyard", to="exile"); choose(5 - did, "creature", other=true, untapped=true); tap(on="it")
  assumes: ["Hogaak, Arisen Necropolis delves as many cards as it can."]
Hope of Ghirapur:
  text: gdwrgf
  2: keys
  use:
    repeats: true
    leaves: true
    when: hit_now("Hope of Ghirapur") >= 1
Hydro-Man, Fluid Felon:
  text: gwhcdm
  2: At the beginning of your end step, untap ~.
  assumes: [No mana is spent on an opponent's turn.]
Intet, the Dreamer:
  text: mpxxsf
  2: keys
  triggers:
    - event: hits
      does: pay("2U", may=true); mill(1, to="exile", when=did); attach(on="it", onto="this"); permit(free=true)
    - event: upkeep
      does: permit(on="attached", free=true)
Ixhel, Scion of Atraxa:
  text: vcsjqw
  2: idle
  assumes:
    - An opponent's cards are of no use to you.
Jadar, Ghoulcaller of Nephalia:
  text: vjtxss
  1: keys
  triggers:
    - event: end
      when: not in_play("2/2 black Zombie with decayed")
      does: create(1, "2/2 black Zombie with decayed")
  tokens:
    - name: 2/2 black Zombie with decayed
      tags: [colour black, creature, token, zombie type]
      power: 2
      toughness: 2
      triggers:
        - event: attacks
          does: grant("marked")
        - event: after_combat
          when: keyword("marked")
          does: move_itself()
Jaxis, the Troublemaker:
  text: vkwrfx
  1: keys
  use:
    cost: R
    repeats: true
    taps: true
    price: discard(1)
    when: in_play("creature" and not is_this) >= 1
    does: >-
      choose(1, "creature", other=true); copy(1, on="it"); grant("haste", on="it"); move(on="it", later=true);
      add_counters(1, "jaxis", on="it"); create(1, "effect of jaxis", when=not in_play("effect of jaxis"))
  tokens:
    - name: effect of jaxis
      tags: [emblem, token]
      triggers:
        - event: dies
          of: counters("jaxis") >= 1
          does: draw(1)
Jeleva, Nephalia's Scourge:
  text: qxfstd
  2: keys
  3: keys
  enters: >-
    choose(all, counters("jeleva") >= 1, from="exile"); remove_counters(1, "jeleva", on="it"); mill(mana_spent,
    to="exile"); add_counters(1, "jeleva", on="it")
  triggers:
    - event: attacks
      does: >-
        choose(1, ("instant" or "sorcery") and counters("jeleva") >= 1, from="exile", may=true); permit(until="now",
        free=true)
  assumes:
    - An opponent's cards are of no use to you.
Jin-Gitaxias, Progress Tyrant:
  text: zrmgvg
  1: keys
  only_beside: [word x, step create]
  triggers:
    - event: cast
      of: '"artifact" or ("instant" or "sorcery")'
      once: true
      does: >-
        copy_spell(1, on="that", when=total("that", ("instant" or "sorcery"))); copy(1, on="that", when=total("that",
        "artifact"))
  unread:
    - >-
      Jin-Gitaxias's copy of an artifact spell is made as other token copies are, so a doubler doubles it and its X is
      0.
Jolene, the Plunder Queen:
  text: rvtjvm
  1: Whenever you attack, create a Treasure token.
Kalamax, the Stormsire:
  text: ptqhhf
  1: keys
  2: keys
  triggers:
    - event: cast
      of: '"instant"'
      when: tapped and cast_now("instant") == 1
      does: copy_spell(1, on="that")
    - event: copied
      of: '"instant"'
      does: add_counters(1, "+1/+1")
Kamiz, Obscura Oculus:
  text: dddjhk
  1: keys
  triggers:
    - event: attack
      does: >-
        choose(1, attacking); keep(); draw(1); discard(1); add_counters(1, "+1/+1", on="that", when=total("it",
        not "land" or "spell front")); choose(1, attacking and power < total("that", power)); grant("double
        strike", on="it")
Kardur, Doomscourge: {text: rxtsvs, 1: idle}
Karlach, Fury of Avernus:
  text: jdprxf
  1: keys
  triggers:
    - event: attack
      when: combats == 1
      does: choose(all, attacking); untap_itself(on="it"); grant("first strike", on="it"); extra_combat()
Karn, Legacy Reforged:
  text: cbdmfm
  2: keys
  triggers:
    - event: upkeep
      does: add("C", times=in_play("artifact"), only="artifact", for_uses=true)
  unread:
    - Karn's mana pays only for the abilities of artifacts.
Kathril, Aspect Warper:
  text: ssccpc
  1: keys
  enters: >-
    choose(1, "creature"); grant("flying", on="it", until="ever", when=in_graveyard("creature" and keyword("flying")));
    grant("first strike", on="it", until="ever", when=in_graveyard("creature" and keyword("first strike")));
    grant("double strike", on="it", until="ever", when=in_graveyard("creature" and keyword("double strike")));
    grant("deathtouch", on="it", until="ever", when=in_graveyard("creature" and keyword("deathtouch"))); grant("hexproof",
    on="it", until="ever", when=in_graveyard("creature" and keyword("hexproof"))); grant("indestructible", on="it",
    until="ever", when=in_graveyard("creature" and keyword("indestructible"))); grant("lifelink", on="it", until="ever",
    when=in_graveyard("creature" and keyword("lifelink"))); grant("menace", on="it", until="ever", when=in_graveyard("creature"
    and keyword("menace"))); grant("reach", on="it", until="ever", when=in_graveyard("creature" and keyword("reach")));
    grant("trample", on="it", until="ever", when=in_graveyard("creature" and keyword("trample"))); grant("vigilance",
    on="it", until="ever", when=in_graveyard("creature" and keyword("vigilance"))); add_counters((in_graveyard("creature"
    and keyword("flying")) > 0) + (in_graveyard("creature" and keyword("first strike")) > 0) + (in_graveyard("creature"
    and keyword("double strike")) > 0) + (in_graveyard("creature" and keyword("deathtouch")) > 0) + (in_graveyard("creature"
    and keyword("hexproof")) > 0) + (in_graveyard("creature" and keyword("indestructible")) > 0) + (in_graveyard("creature"
    and keyword("lifelink")) > 0) + (in_graveyard("creature" and keyword("menace")) > 0) + (in_graveyard("creature"
    and keyword("reach")) > 0) + (in_graveyard("creature" and keyword("trample")) > 0) + (in_graveyard("creature"
    and keyword("vigilance")) > 0), "+1/+1")
  unread:
    - Kathril's keywords all go to one creature.
Katilda, Dawnhart Martyr // Katilda's Rising Dawn:
  text: rbxvdz
  5: keys
  back:
    boosts:
      - of: is_host
        power: in_play("spirit type" or "enchantment")
        toughness: in_play("spirit type" or "enchantment")
        keywords: [flying, lifelink]
Katilda, Dawnhart Prime:
  text: hskbzk
  2: keys
  grants:
    - of: '"human type" and "creature" and "colour white"'
      use:
        taps: true
        repeats: true
        does: add("W")
    - of: '"human type" and "creature" and "colour blue"'
      use:
        taps: true
        repeats: true
        does: add("U")
    - of: '"human type" and "creature" and "colour black"'
      use:
        taps: true
        repeats: true
        does: add("B")
    - of: '"human type" and "creature" and "colour red"'
      use:
        taps: true
        repeats: true
        does: add("R")
    - of: '"human type" and "creature" and "colour green"'
      use:
        taps: true
        repeats: true
        does: add("G")
Kefka, Court Mage:
  text: fqthcv
  1: keys
  4: keys
  enters: >-
    discard(1); draw(1 + total("it", "creature") + total("it", "instant") + total("it", "sorcery") + total("it",
    "artifact") + total("it", "enchantment") + total("it", "planeswalker"))
  back:
    triggers:
      - event: drained
        does: draw(amount)
  triggers:
    - event: attacks
      does: >-
        discard(1); draw(1 + total("it", "creature") + total("it", "instant") + total("it", "sorcery") + total("it",
        "artifact") + total("it", "enchantment") + total("it", "planeswalker"))
  assumes:
    - An opponent who must discard discards a land.
Kefka, Dancing Mad:
  text: kjqpbx
  2: idle
  assumes:
    - An opponent's cards are of no use to you.
Kemba, Kha Enduring:
  text: kzdwmb
  1: keys
  triggers:
    - {event: enters, of: '"cat type"', does: 'choose(1, "equipment type", may=true); attach(on="it", onto="that")'}
King Darien XLVIII:
  text: mkzhkk
  2: '{3}{G}{W}: Put a +1/+1 counter on ~ and create a 1/1 white Soldier creature token.'
  3: 'Sacrifice ~: Creature tokens you control gain hexproof and indestructible until end of turn.'
Kitt Kanto, Mayhem Diva:
  text: zqpsmt
  2: keys
  triggers:
    - event: combat
      when: in_play("creature" and untapped) >= 3
      does: >-
        decide(1); choose(2, "creature" and untapped, when=choice); tap(on="it"); choose(1, "creature", when=did
        == 2); pump(2, 2, on="it"); grant("trample", on="it")
Kogla and Yidaro:
  text: mvjkxz
  2: keys
  use:
    cost: 2RG
    zone: hand
    name: discard
    does: move(); signal("discarded"); move(to="deck"); draw(1)
  assumes:
    - Removal is aimed at your own permanents only where a trigger leaves no choice.
Kolvori, God of Kinship // The Ringhart Crest:
  text: zcrjrp
  4: |-
    {T}: Add {G}. Spend this mana only to cast a creature spell of the chosen type.
    {T}: Add {G}. Spend this mana only to cast a legendary creature spell.
Koma, Cosmos Serpent:
  text: dkzxjx
  3: keys
  use:
    repeats: true
    price: discard(1, "serpent type", from="play", other=true)
    when: not keyword("indestructible")
    does: grant("indestructible")
Kroxa, Titan of Death's Hunger:
  text: xgbwvj
  2: Whenever ~ enters or attacks, each opponent loses 3 life.
  assumes:
    - An opponent who must discard discards a land.
Kutzil, Malamet Exemplar:
  text: qbdjbx
  2: keys
  triggers:
    - event: hits
      of: '"creature" and counters("+1/+1") > counters("-1/-1")'
      batched: true
      does: draw(1)
  unread:
    - Kutzil also counts power from anything but +1/+1 counters.
Kwain, Itinerant Meddler:
  text: kpvfjh
  1: '{T}: You may draw a card. If you do, you gain 1 life.'
  assumes:
    - An opponent takes nothing that your cards offer.
Kynaios and Tiro of Meletis:
  text: pbqczc
  1: >-
    At the beginning of your end step, draw a card. You may put a land card from your hand onto the battlefield.
Lae'zel, Vlaakith's Champion:
  text: jrmmxm
  1: keys
  changes:
    - what: counters
      of: '"creature" or "planeswalker"'
      plus: 1
  unread:
    - Lae'zel adds nothing to the counters that you get yourself.
Laelia, the Blade Reforged:
  text: zcspxx
  3: keys
  triggers:
    - event: attacks
      when: in_deck() >= 1
      does: add_counters(1, "+1/+1")
  unread:
    - Laelia grows only by the card that her own attack exiles.
Lathiel, the Bounteous Dawn:
  text: mqbrsd
  2: keys
  triggers:
    - event: end
      when: life_gained >= 1
      does: choose(1, "creature", other=true, may=true); add_counters(life_gained, "+1/+1", on="it")
  unread:
    - Lathiel puts all its counters on one creature, and only in your own end step.
Leatherhead, Swamp Stalker: {text: bkhbtc, 2: Hexproof, 3: idle}
Leinore, Autumn Sovereign:
  text: bprwqq
  1: keys
  triggers:
    - event: combat
      does: >-
        choose(1, "creature", may=true); add_counters(1, "+1/+1", on="it"); draw(1, when=different("play", "creature",
        power) >= 3)
Loki, God of Mischief:
  text: rkzcbr
  1: keys
  triggers:
    - {event: used, of: '"Mishra''s Bauble" or "Urza''s Bauble" or "Tormod''s Crypt"', once: true, does: draw(1)}
  unread: ["Only Mishra's Bauble, Urza's Bauble and Tormod's Crypt set off Loki, God of Mischief."]
Lonis, Cryptozoologist:
  text: rsdzcz
  2: keys
  use:
    repeats: true
    taps: true
    when: in_play("clue type") >= 1
    does: discard(all, "clue type", from="play", may=true)
  assumes:
    - An opponent's cards are of no use to you.
Lozhan, Dragons' Legacy:
  text: cbmmgt
  2: keys
  triggers:
    - event: cast
      of: '"dragon type" or ("adventure type" and ("instant" or "sorcery"))'
      other: true
      does: damage(total("that", cost))
Malcolm, Keen-Eyed Navigator:
  text: hcjdjp
  2: keys
  triggers:
    - event: hits
      of: '"pirate type"'
      batched: true
      does: create(1, "Treasure")
    - event: damages
      of: '"pirate type" and not attacking'
      does: create(1, "Treasure")
  tokens:
    - name: Treasure
      tags: [artifact, token, treasure type]
      use:
        does: add("X")
        leaves: true
        taps: true
        repeats: true
  assumes:
    - All attackers attack the same opponent.
  unread:
    - Malcolm makes no Treasure for other damage that a Pirate deals while it attacks.
Mari, the Killing Quill:
  text: tbmgdf
  2: keys
  boosts:
    - of: '"assassin type" or "mercenary type" or "rogue type"'
      keywords: [deathtouch]
Massacre Girl:
  text: zpbcsv
  2: keys
  enters: >-
    choose(all, "creature", other=true); pump(-1, -1, on="it"); create(1, "effect of Massacre Girl"); attach(on="it",
    onto="this")
  tokens:
    - name: effect of Massacre Girl
      tags: [emblem, token]
      triggers:
        - event: dies
          of: '"creature"'
          does: choose(all, "creature" and not is_host); pump(-1, -1, on="it")
        - event: end
          does: move_itself()
Melek, Izzet Paragon:
  text: ssdjgq
  3: keys
  triggers:
    - event: cast
      of: ("instant" or "sorcery") and came_from("deck")
      does: copy_spell(1, on="that")
Mirko, Obsessive Theorist:
  text: gxxhgg
  3: keys
  triggers:
    - event: end
      does: >-
        search(1, "creature" and power < total("this", power), from="graveyard", to="play", may=true); grant("exiled
        if it leaves", on="it", until="ever")
Mishra, Eminent One:
  text: sdmcft
  1: keys
  triggers:
    - event: combat
      does: >-
        choose(1, "artifact" and not "creature"); copy(1, on="it"); animate(4, 4, on="it", until="ever"); grant("haste",
        on="it"); move(on="it", later=true)
  unread:
    - A Warform keeps the name of the card that it copies.
Moraug, Fury of Akoum:
  text: svphbk
  1: keys
  2: keys
  triggers:
    - event: attacks
      of: '"creature"'
      does: pump(1, 0, on="that")
    - event: enters
      of: '"land"'
      when: not in_play(attacking)
      does: extra_combat(); add_counters(1, "combat")
    - event: combat
      when: counters("combat") >= 1
      does: remove_counters(1, "combat"); choose(all, "creature"); untap_itself(on="it")
  may_harm: true
  unread:
    - Moraug counts only the attacks that it sees, and its combats are each followed by a main phase.
Morophon, the Boundless:
  text: zftsjs
  3: keys
  unread:
    - Spells of the chosen type you cast cost {W}{U}{B}{R}{G} less to cast.
Namor the Sub-Mariner:
  text: cjrhqh
  3: keys
  triggers:
    - event: cast
      of: not "creature" and pips("U") >= 1
      does: create(total("that", pips("U")), "1/1 blue Merfolk")
  tokens: [{name: 1/1 blue Merfolk, tags: [token, creature, merfolk type, colour blue], power: 1, toughness: 1}]
Nekusar, the Mindrazer:
  text: fqgszx
  2: keys
  triggers:
    - event: their_turn
      does: damage(2)
  unread:
    - Nekusar deals no damage for the cards that your other cards make an opponent draw.
Nelly Borca, Impulsive Accuser:
  text: jthpzh
  2: idle
  assumes:
    - Suspecting your own creature changes nothing.
Neyali, Suns' Vanguard:
  text: pcrjzq
  2: keys
  triggers:
    - event: attacks
      of: is_token
      batched: true
      does: mill(1, to="exile"); attach(on="it", onto="this"); permit(on="attached")
  assumes:
    - All attackers attack the same opponent.
  unread:
    - The cards that Neyali exiles can be played only while it stays.
Neyith of the Dire Hunt:
  text: xgmvxm
  1: idle
  assumes:
    - Removal is aimed at your own permanents only where a trigger leaves no choice.
Nils, Discipline Enforcer: {text: zmfvsg, 2: idle}
Norin the Wary:
  text: sfpqzw
  1: keys
  triggers:
    - event: cast
      of: all
      other: true
      does: move_itself(to="exile"); move(to="play", later=true, when=did)
    - event: attack
      does: move_itself(to="exile"); move(to="play", later=true, when=did)
Odric, Lunarch Marshal:
  text: fgxzxt
  1: keys
  triggers:
    - event: combat
      does: >-
        choose(all, "creature"); grant("flying", on="it", when=in_play("creature" and keyword("flying"))); grant("first
        strike", on="it", when=in_play("creature" and keyword("first strike"))); grant("double strike", on="it",
        when=in_play("creature" and keyword("double strike"))); grant("deathtouch", on="it", when=in_play("creature"
        and keyword("deathtouch"))); grant("hexproof", on="it", when=in_play("creature" and keyword("hexproof")));
        grant("indestructible", on="it", when=in_play("creature" and keyword("indestructible"))); grant("lifelink",
        on="it", when=in_play("creature" and keyword("lifelink"))); grant("menace", on="it", when=in_play("creature"
        and keyword("menace"))); grant("reach", on="it", when=in_play("creature" and keyword("reach"))); grant("trample",
        on="it", when=in_play("creature" and keyword("trample"))); grant("vigilance", on="it", when=in_play("creature"
        and keyword("vigilance"))); grant("haste", on="it", when=in_play("creature" and keyword("haste")))
Okaun, Eye of Chaos:
  text: ffjdkz
  2: keys
  3: keys
  triggers:
    - event: combat
      does: >-
        roll(2); draw(in_play("Zndrsplt, Eye of Wisdom"), when=choice == 2); choose(all, "Okaun, Eye of Chaos",
        when=choice == 2); pump(total("it", power), total("it", toughness), on="it"); repeat(when=choice ==
        2)
  unread:
    - Okaun also rewards the coin flips that you win by other cards.
Oloro, Ageless Ascetic:
  text: hmfbdf
  3: keys
  triggers:
    - event: upkeep
      zone: command
      does: gain_life(2)
Oona, Queen of the Fae:
  text: pckbrb
  2: idle
  assumes:
    - An opponent mills only lands.
    - An opponent never runs out of cards.
Papalymo Totolymo:
  text: fgpmsh
  2: keys
  use:
    cost: 4
    repeats: true
    taps: true
    leaves: true
Perrie, the Pulverizer:
  text: kjzpsm
  2: keys
  triggers:
    - event: attacks
      does: >-
        choose(1, "creature"); pump((in_play(counters("+1/+1") >= 1) > 0) + (in_play(counters("-1/-1") >= 1)
        > 0) + (in_play(counters("shield") >= 1) > 0) + (in_play(counters("charge") >= 1) > 0) + (in_play(counters("loyalty")
        >= 1) > 0) + (in_play(counters("lore") >= 1) > 0), (in_play(counters("+1/+1") >= 1) > 0) + (in_play(counters("-1/-1")
        >= 1) > 0) + (in_play(counters("shield") >= 1) > 0) + (in_play(counters("charge") >= 1) > 0) + (in_play(counters("loyalty")
        >= 1) > 0) + (in_play(counters("lore") >= 1) > 0), on="it"); grant("trample", on="it")
  unread:
    - Perrie also counts the rarer kinds of counter.
Phelia, Exuberant Shepherd:
  text: tftgdq
  2: keys
  triggers:
    - event: attacks
      does: >-
        choose(1, not "land" and not is_token, other=true, may=true); move(on="it", to="exile");
        move(on="it", to="play", later=true); add_counters(1, "waiting", when=did)
    - event: end
      when: counters("waiting") >= 1
      does: add_counters(counters("waiting"), "+1/+1"); remove_counters(counters("waiting"), "waiting")
Prosper, Tome-Bound:
  text: wdtkrc
  3: keys
  triggers:
    - event: cast
      of: came_from("exile")
      other: true
      does: create(1, "Treasure")
    - event: played
      of: '"land" and came_from("exile")'
      does: create(1, "Treasure")
  tokens:
    - name: Treasure
      tags: [artifact, token, treasure type]
      use:
        does: add("X")
        leaves: true
        taps: true
        repeats: true
Ral, Monsoon Mage:
  text: fzxgmp
  2: keys
  3: keys
  4: keys
  5: keys
  6: keys
  triggers:
    - event: cast
      of: '"instant" or "sorcery"'
      does: >-
        roll(2); lose_life(1, when=choice == 1);
        move_itself(to="exile", may=true, when=choice == 2 and in_play(is_this and "creature") >= 1);
        move_itself(from="exile", to="play", when=did); transform("transformed", when=did);
        add_counters(2 + cast_now("instant" or "sorcery"), "loyalty", when=did)
  back:
    tags: [colour blue, colour red]
    use: {name: "+1", does: 'add_counters(1, "loyalty"); create(1, "effect of Ral Leyline Prodigy")'}
    other_uses:
      - name: "-2"
        price: remove_counters(2, "loyalty")
        does: >-
          damage(2); draw(1, when=in_play("colour blue" and not is_this) >= 1);
          move(destroy=true, when=counters("loyalty") == 0)
      - name: "-8"
        price: remove_counters(8, "loyalty")
        does: >-
          mill(8, to="exile"); choose(all, is_it and ("instant" or "sorcery"), from="exile"); permit(free=true);
          move(destroy=true, when=counters("loyalty") == 0)
  tokens:
    - name: effect of Ral Leyline Prodigy
      tags: [emblem, token]
      discounts: [{of: '"instant" or "sorcery"'}]
      triggers: [{event: end, does: move_itself()}]
Ranar the Ever-Watchful:
  text: pfxmcs
  2: keys
  3: keys
  use:
    name: foretell
    when: in_hand("has foretell") >= 1
    does: >-
      discard(1, "has foretell", to="exile"); permit(until="ever", later=true, own=true); create(1, "1/1 white
      Spirit with flying")
  tokens:
    - name: 1/1 white Spirit with flying
      tags: [colour white, creature, spirit type, token]
      power: 1
      toughness: 1
      keywords: [flying]
  unread:
    - Ranar also makes a Spirit for any other card that you exile from your hand or from play.
Rashmi, Eternities Crafter:
  text: gxstfg
  1: keys
  triggers:
    - event: cast
      of: all
      other: true
      when: cast_now() == 1
      does: >-
        look(1, take=1); permit(until="now", free=true, when=total("it", (not "land" or "spell front")) and
        total("it", cost) < total("that", cost))
  unread:
    - The spell that Rashmi reveals is cast from the hand.
  only_beside: [origins]
  may_harm: true
Reyhan, Last of the Abzan:
  text: ztggbx
  2: keys
  triggers:
    - event: dies
      of: '"creature" and counters("+1/+1") >= 1'
      does: choose(1, "creature"); add_counters(total("that", counters("+1/+1")), "+1/+1", on="it")
Rith, Liberated Primeval: {text: qqpjks, 3: idle}
Rivaz of the Claw:
  text: vwhrcw
  4: keys
  triggers:
    - event: cast
      of: '"dragon type" and "creature" and came_from("graveyard")'
      other: true
      does: create(1, "effect of Rivaz of the Claw"); attach(on="it", onto="that")
  tokens:
    - name: effect of Rivaz of the Claw
      tags: [emblem, token]
      triggers:
        - event: dies
          of: is_host
          does: search(1, is_that, from="graveyard", to="exile")
        - event: leaves
          of: is_host
          does: move_itself()
Rootha, Mastering the Moment:
  text: mvvhth
  1: keys
  triggers:
    - event: cast
      of: '"instant" or "sorcery"'
      does: >-
        add_counters(total("that", cost) - counters("largest"), "largest", when=total("that", cost) > counters("largest"))
    - event: upkeep
      does: remove_counters(counters("largest"), "largest")
    - event: combat
      when: counters("largest") >= 1
      does: >-
        create(1, "1/1 blue and red Elemental with flying haste"); pump(counters("largest"), counters("largest"),
        on="it", base=true, until="ever")
  tokens:
    - name: 1/1 blue and red Elemental with flying haste
      tags: [colour blue, colour red, creature, elemental type, token]
      power: 1
      toughness: 1
      keywords: [flying, haste]
  unread:
    - Rootha counts only the spells that are cast while it is in play.
Rose, Cutthroat Raider:
  text: hhzbgc
  2: keys
  triggers:
    - event: after_combat
      when: attacked_now() >= 1
      does: create(1, "Junk")
  tokens:
    - name: Junk
      tags: [artifact, junk type, token]
      use:
        does: mill(1, to="exile"); permit()
        leaves: true
        taps: true
        repeats: true
  unread:
    - All attackers attack the same opponent.
  only_beside: [several opponents]
Saheeli, Radiant Creator:
  text: grqmcf
  2: keys
  triggers:
    - event: combat
      when: total("you", counters("energy")) >= 3
      does: >-
        remove_counters(3, "energy", on="you", may=true); choose(1, when=did); copy(1, on="it"); animate(5,
        5, on="it", until="ever"); grant("haste", on="it"); move(on="it", later=true)
  unread:
    - Saheeli's token is an artifact only if the permanent that it copies is.
Sam, Loyal Attendant:
  text: bgjsdd
  3: keys
  grants:
    - of: '"food type" and "token"'
      use:
        name: eat
        cost: 1
        taps: true
        leaves: true
        does: gain_life(3)
  unread:
    - Sam makes only Food tokens cheaper to use.
Satya, Aetherflux Genius:
  text: jbsdqp
  2: keys
  triggers:
    - event: attacks
      does: >-
        choose(1, "creature" and not is_token, other=true, may=true); copy(1, on="it", to="play tapped"); join_attack(on="it");
        add_counters(2, "energy", on="you"); remove_counters(total("it", cost), "energy", on="you", may=true,
        when=total("you", counters("energy")) >= total("it", cost)); move(on="it", later=true, when=not did)
  unread:
    - The energy that keeps Satya's token is paid as it is made.
Sefris of the Hidden Ways:
  text: wsmjbk
  2: keys
  counters:
    dungeons seen: total("you", counters("completed dungeon"))
  triggers:
    - event: main
      when: total("you", counters("completed dungeon")) > counters("dungeons seen")
      does: add_counters(1, "dungeons seen"); search(1, "creature", from="graveyard", to="play")
    - event: combat
      when: total("you", counters("completed dungeon")) > counters("dungeons seen")
      does: add_counters(1, "dungeons seen"); search(1, "creature", from="graveyard", to="play")
    - event: after_combat
      when: total("you", counters("completed dungeon")) > counters("dungeons seen")
      does: add_counters(1, "dungeons seen"); search(1, "creature", from="graveyard", to="play")
    - event: end
      when: total("you", counters("completed dungeon")) > counters("dungeons seen")
      does: add_counters(1, "dungeons seen"); search(1, "creature", from="graveyard", to="play")
  unread:
    - Sefris returns a creature as the next phase begins after a dungeon is completed.
Selvala, Heart of the Wilds:
  text: rsxbkx
  1: keys
  triggers:
    - event: enters
      of: '"creature"'
      other: true
      does: draw(1, may=true, when=total("that", power) > greatest("play", "creature" and not is_that, power))
Senu, Keen-Eyed Protector:
  text: hgpvrp
  3: keys
  triggers:
    - event: attacks
      of: '"legendary" and "creature"'
      zone: exile
      batched: true
      does: move_itself(from="exile", to="play"); join_attack(when=did); untap_itself()
Sephiroth, Fabled SOLDIER:
  text: wbsrcx
  2: >-
    Whenever another creature dies, target opponent loses 1 life and you gain 1 life. If this is the fourth time this
    ability has resolved this turn, transform ~ and you get an emblem with "Whenever a creature dies, target opponent
    loses 1 life and you gain 1 life."
  4: keys
Sevinne, the Chronoclasm:
  text: gbjkxm
  2: keys
  triggers:
    - event: cast
      of: ("instant" or "sorcery") and came_from("graveyard")
      once: true
      does: copy_spell(1, on="that")
Shadrix Silverquill:
  text: gzdbcv
  2: keys
  triggers:
    - event: combat
      does: >-
        decide(2); draw(1, when=choice == 0); lose_life(1, when=choice == 0); create(1, "2/1 white and black Inkling
        with flying", when=choice == 1); choose(all, "creature", when=choice == 2); add_counters(1, "+1/+1", on="it");
        drain(1, when=choice >= 1)
  tokens:
    - name: 2/1 white and black Inkling with flying
      tags: [colour black, colour white, creature, inkling type, token]
      power: 2
      toughness: 1
      keywords: [flying]
  unread:
    - Shadrix always gives you one mode, and an opponent the card and the loss of life unless you take those.
Shiko and Narset, Unified:
  text: bzvbcs
  2: Whenever you cast your second spell each turn, draw a card.
  unread:
    - Shiko and Narset copy a second spell that has a target, in place of the draw.
Shiko, Paragon of the Way:
  text: wqdwjk
  2: keys
  enters: >-
    search(1, (not "land" or "spell front") and cost <= 3, from="graveyard", to="exile");
    permit(until="now", free=true, exiles=true, when=total("it", "instant" or "sorcery"));
    copy(1, on="it", may=true, when=not total("it", "instant" or "sorcery"))
  unread:
    - Shiko's copy of a permanent card enters without being cast.
Six:
  text: pgptwg
  3: keys
  permits:
    - of: not "land" and not "instant" and not "sorcery"
      place: graveyard
      when: in_hand("land") >= 1
  triggers:
    - event: cast
      of: came_from("graveyard") and not "instant" and not "sorcery" and not paid("escape")
      does: discard(1, "land")
Skrelv, Defector Mite:
  text: dkvvts
  3: keys
  use: {name: toxic, cost: W, taps: true, does: 'choose(1, "creature", other=true); add_counters(1, "toxic", on="it")'}
  other_uses:
    - name: toxic for life
      price: lose_life(2)
      taps: true
      does: choose(1, "creature", other=true); add_counters(1, "toxic", on="it")
  triggers:
    - {event: hits, of: counters("toxic") >= 1, does: add_poison(1)}
    - {event: end, does: 'choose(all, counters("toxic") >= 1); remove_counters(9, "toxic", on="it")'}
Slinn Voda, the Rising Deep:
  text: gpkzmx
  2: keys
  triggers:
    - event: enters
      when: paid("kicker")
      does: >-
        discard(all, "creature" and not ("merfolk type" or "kraken type" or "leviathan type" or "octopus type" or
        "serpent type"), from="play", to="hand")
Sliver Gravemother:
  text: sspdvc
  1: keys
  2: keys
  use:
    cost: '{X}'
    repeats: true
    when: in_graveyard("sliver type" and "creature" and cost == x) >= 1
    name: encore another
    does: >-
      search(1, "sliver type" and "creature" and cost == x, from="graveyard", to="exile"); copy(opponents, on="it");
      grant("haste", on="it"); move(on="it", later=true)
  unread:
    - The "legend rule" doesn't apply to Slivers you control.
Squee, the Immortal:
  text: txwsdq
  1: keys
  from: [hand, graveyard, exile]
Stella Lee, Wild Card:
  text: dpffkz
  2: keys
  triggers:
    - event: cast
      of: '"instant" or "sorcery"'
      when: cast_now() >= 3 and untapped and (not just_entered or keyword("haste"))
      does: tap(may=true); copy_spell(1, on="that", when=did)
Stitcher Geralf:
  text: pdhwqv
  1: keys
  use:
    cost: 2U
    repeats: true
    taps: true
    does: >-
      mill(3); search(2, is_it and "creature", from="graveyard", to="exile"); remember(total("it", power), "x");
      create(1, "1/1 blue Zombie"); pump(memo("x"), memo("x"), on="it", base=true, until="ever")
  tokens:
    - name: 1/1 blue Zombie
      tags: [colour blue, creature, token, zombie type]
      power: 1
      toughness: 1
  assumes: [An opponent mills only lands.]
Strefan, Maurer Progenitor:
  text: qszcgb
  2: keys
  triggers:
    - event: end
      does: create((life_lost > 0) + (damage_now > 0), "Blood")
  tokens:
    - name: Blood
      tags: [artifact, blood type, token]
      use:
        cost: '1'
        does: discard(1); draw(1)
        leaves: true
        taps: true
        repeats: true
  unread:
    - For Strefan, at most one opponent has lost life in a turn.
  only_beside: [several opponents]
Superior Spider-Man:
  text: dgwmrb
  1: keys
  enters: >-
    choose(1, "creature", from="graveyard", may=true); become(); pump(4, 4, base=true, until="ever", when=did);
    move(on="it", to="exile")
  unread:
    - Superior Spider-Man takes the name and types of the card that it copies, and exiles that card at once.
Surrak, Elusive Hunter: {text: fpxtqc, 3: idle}
Sydri, Galvanic Genius:
  text: jwmppt
  1: keys
  use:
    cost: U
    repeats: true
    when: in_play("artifact" and not "creature") >= 1
    name: animate
    does: choose(1, "artifact" and not "creature"); animate(total("it", cost), total("it", cost), on="it")
Syr Konrad, the Grim:
  text: pdgsmd
  1: keys
  triggers:
    - event: dies
      of: '"creature"'
      other: true
      does: damage(1, each=true)
    - event: milled
      of: '"creature"'
      does: damage(1, each=true)
    - event: discarded
      of: '"creature"'
      does: damage(1, each=true)
    - event: unburied
      of: '"creature"'
      does: damage(1, each=true)
Talion, the Kindly Lord: {text: qfrpzd, 2: idle}
Tamiyo, Inquisitive Student: {text: xvhcgw, back: {tags: [colour green, colour blue]}}
Tariel, Reckoner of Souls: {text: qckxcj, 2: idle}
Tataru Taru:
  text: wkxdtx
  2: keys
  triggers:
    - {event: enters, of: '"card for an opponent"', once: true, does: 'create(1, "Treasure", to="play tapped")'}
  tokens:
    - name: Treasure
      tags: [artifact, token, treasure type]
      use: {does: add("X"), leaves: true, taps: true, repeats: true}
  unread:
    - Tataru Taru makes a Treasure only when a spell or a use has each player draw.
  only_beside: [opponents draw untold]
Teferi, Mage of Zhalfir: {text: xdsmkv, 2: idle}
Tergrid, God of Fright // Tergrid's Lantern:
  text: bvhqxj
  2: idle
  assumes:
    - An opponent's cards are of no use to you.
The Council of Four:
  text: wfcwvb
  1: Whenever you draw your second card each turn, draw a card.
  2: Whenever you cast your second spell each turn, create a 2/2 white Knight creature token.
  only_beside: [opponents draw]
  unread:
    - The Council of Four draws nothing when your cards make an opponent draw a second card.
The Lord of Pain:
  text: gdvfvd
  3: keys
  triggers:
    - event: cast
      of: all
      other: true
      when: cast_now() == 1
      does: damage(total("that", cost))
The Mimeoplasm:
  text: sgfqrp
  1: keys
  enters: >-
    choose(1, "creature", from="graveyard", may=true, when=in_graveyard("creature") >= 2); keep(); move(on="it",
    to="exile"); search(1, "creature", from="graveyard", to="exile", when=did); add_counters(total("it", power),
    "+1/+1", when=did); become(on="that", when=total("it", 1))
  assumes:
    - The cards in an opponent's graveyard are of no use to you.
The Wise Mothman:
  text: qpxwcm
  2: keys
  3: keys
  enters: add_counters(1, "rad", on="you"); create(1, "radiation", when=not in_play("radiation"))
  triggers:
    - event: attacks
      does: add_counters(1, "rad", on="you"); create(1, "radiation", when=not in_play("radiation"))
    - event: milled
      of: not "land"
      batched: true
      does: choose(all, counters("fed") >= 1); remove_counters(1, "fed", on="it")
    - event: milled
      of: not "land"
      does: >-
        choose(1, "creature" and not counters("fed")); add_counters(1, "+1/+1", on="it"); add_counters(1, "fed",
        on="it")
  tokens:
    - name: radiation
      tags: [emblem, token]
      triggers:
        - event: main
          when: total("you", counters("rad")) >= 1
          does: >-
            mill(total("you", counters("rad"))); lose_life(total("it", not "land")); remove_counters(total("it",
            not "land"), "rad", on="you")
  assumes: [An opponent mills only lands.]
Tiamat:
  text: jfmrsp
  2: keys
  triggers:
    - event: enters
      when: was_cast
      does: search(5, "dragon type", may=true)
  singleton: true
Timothar, Baron of Bats:
  text: jrdtgz
  2: keys
  triggers:
    - event: dies
      of: '"vampire type" and not is_token'
      other: true
      does: >-
        pay("1", may=true); remember(did, "paid"); move(on="that", to="exile", when=memo("paid")); create(1, "1/1
        black Bat of Timothar", when=memo("paid")); attach(on="that", onto="it")
  tokens:
    - name: 1/1 black Bat of Timothar
      tags: [bat type, colour black, creature, token]
      power: 1
      toughness: 1
      keywords: [flying]
      triggers:
        - event: hits
          does: move(on="attached", to="play tapped"); move_itself()
Tivit, Seller of Secrets:
  text: wqhqrv
  2: keys
  3: keys
  enters: decide(2); create(choice, "Treasure"); create(2 - choice + opponents, "Clue")
  triggers:
    - event: hits
      does: decide(2); create(choice, "Treasure"); create(2 - choice + opponents, "Clue")
  tokens:
    - name: Treasure
      tags: [artifact, token, treasure type]
      use:
        does: add("X")
        leaves: true
        taps: true
        repeats: true
    - name: Clue
      tags: [artifact, clue type, token]
      use:
        cost: '2'
        does: draw(1)
        leaves: true
        repeats: true
  assumes:
    - Opponents vote for evidence, and Tivit gives a second vote only for its own ability.
Toralf, God of Fury // Toralf's Hammer:
  text: rdgkwd
  3: keys
  back:
    use:
      cost: 1R
      repeats: true
      name: throw
      price: choose(1, is_host and untapped and (not just_entered or keyword("haste"))); tap(on="it")
      does: keep(on="host"); move(to="hand"); damage(3, on="that")
Traxos, Scourge of Kroog:
  text: gmmthv
  2: keys
  tapped: 'true'
  keywords: [does not untap]
Tuktuk the Explorer:
  text: dzkwrt
  2: When ~ dies, create Returned Tuktuk, a legendary 5/5 colorless Goblin Golem artifact creature token.
Tymna the Weaver:
  text: wjgvgb
  2: keys
  triggers:
    - event: after_combat
      when: hit_now() >= 1
      does: lose_life(1, may=true, when=life > 1); draw(1, when=did)
  unread:
    - All attackers attack the same opponent.
  only_beside: [several opponents]
Ulalek, Fused Atrocity:
  text: xrfzbp
  2: keys
  triggers:
    - event: cast
      of: '"eldrazi type" and "creature"'
      other: true
      does: >-
        pay("CC", may=true); remember(did, "paid"); copy(1, on="that", when=did and total("that", "creature"))
  unread:
    - Ulalek copies no triggered ability, and no spell but a creature.
Ulamog, the Defiler:
  text: zqxcqv
  1: idle
  3: keys
  4: idle
  counters: {+1/+1: 'greatest("exile", cost)'}
  unread:
    - Ulamog, the Defiler counts only your own cards in exile.
Urza, Lord High Artificer:
  text: qdxxhs
  3: keys
  use:
    cost: 5
    repeats: true
    name: play
    does: shuffle(); mill(1, to="exile"); permit(free=true)
Valgavoth, Terror Eater: {text: dxdrmz, 3: idle, 4: idle}
Valki, God of Lies // Tibalt, Cosmic Impostor:
  text: rfbgvk
  1: idle
  2: idle
  assumes:
    - An opponent always holds seven cards, all of them lands.
Vorinclex, Monstrous Raider:
  text: pwcwpv
  2: keys
  changes:
    - what: counters
      times: 2
  unread:
    - Vorinclex does not double the counters that you put on a player.
Wan Shi Tong, Librarian:
  text: jcrxbc
  3: keys
  enters: add_counters(x, "+1/+1"); draw(half(x))
Wernog, Rider's Chaplain:
  text: jqbmwg
  1: |-
    When ~ enters, each opponent loses 1 life. Investigate.
    When ~ leaves the battlefield, each opponent loses 1 life. Investigate.
Wilhelt, the Rotcleaver:
  text: gxhzhc
  1: keys
  triggers:
    - event: dies
      of: '"zombie type" and not "2/2 black Zombie with decayed"'
      other: true
      does: create(1, "2/2 black Zombie with decayed")
  tokens:
    - name: 2/2 black Zombie with decayed
      tags: [colour black, creature, token, zombie type]
      power: 2
      toughness: 2
      triggers:
        - event: attacks
          does: grant("marked")
        - event: after_combat
          when: keyword("marked")
          does: move_itself()
Willowdusk, Essence Seer:
  text: mrjbcr
  1: keys
  use:
    cost: 1
    repeats: true
    taps: true
    when: life_gained + life_lost >= 1 and in_play("creature" and not is_this) >= 1
    does: >-
      choose(1, "creature", other=true); add_counters(life_gained + life_lost - lesser(life_gained, life_lost),
      "+1/+1", on="it")
Winota, Joiner of Forces:
  text: hxtdqs
  1: keys
  triggers:
    - event: attacks
      of: '"creature" and not "human type"'
      does: >-
        look(6, take=1, only="human type" and "creature", to="play tapped", may=true); join_attack(on="it");
        grant("indestructible", on="it")
Y'shtola, Night's Blessed:
  text: jmcfvj
  2: keys
  counters:
    life before: opponent_life
  triggers:
    - event: upkeep
      does: remove_counters(counters("life before"), "life before"); add_counters(opponent_life, "life before")
    - event: end
      when: life_lost >= 4 or damage_now >= 4 * opponents or counters("life before") - opponent_life >= 4
      does: draw(1)
Yidris, Maelstrom Wielder:
  text: xpqbxp
  2: keys
  triggers:
    - event: hits
      does: create(1, "effect of Yidris")
  tokens:
    - name: effect of Yidris
      tags: [emblem, token]
      triggers:
        - event: cast
          of: came_from("hand")
          does: >-
            dig(1, (not "land" or "spell front") and cost < total("that", cost), to="exile"); permit(until="now",
            free=true)
        - event: end
          does: move_itself()
Zaffai, Thunder Conductor:
  text: bfcmhs
  1: |-
    Whenever you cast or copy an instant or sorcery spell, scry 1.
    Whenever you cast an instant or sorcery spell with mana value 5 or greater, create a 4/4 blue and red Elemental creature token.
    Whenever you cast an instant or sorcery spell with mana value 10 or greater, ~ deals 10 damage to target opponent.
  unread:
    - Zaffai counts no copy as a large spell, and its damage goes to the opponent under attack.
Zara, Renegade Recruiter:
  text: cjvmbb
  assumes:
    - An opponent always holds seven cards, all of them lands.
Zedruu the Greathearted:
  text: vtqbrv
  1: keys
  2: keys
  use:
    cost: URW
    repeats: true
    does: discard(1, from="play", to="exile", other=true); add_counters(1, "gifts", on="you")
  triggers:
    - event: upkeep
      when: total("you", counters("gifts")) >= 1
      does: gain_life(total("you", counters("gifts"))); draw(total("you", counters("gifts")))
  unread:
    - A permanent that Zedruu gives away counts as exiled, and its new controller keeps it for good.
Zellix, Sanity Flayer:
  text: fshrvg
  1: keys
  triggers:
    - event: milled
      of: '"creature"'
      batched: true
      does: create(1, "1/1 black Horror")
  tokens:
    - name: 1/1 black Horror
      tags: [colour black, creature, horror type, token]
      power: 1
      toughness: 1
  assumes:
    - An opponent mills only lands.
Zhulodok, Void Gorger:
  text: frzzbz
  1: keys
  triggers:
    - event: cast
      of: >-
        came_from("hand") and cost >= 7 and not "colour white" and not "colour blue" and not "colour black"
        and not "colour red" and not "colour green"
      other: true
      does: >-
        dig(1, (not "land" or "spell front") and cost < total("that", cost), to="exile"); permit(until="now",
        free=true)
    - event: cast
      of: >-
        came_from("hand") and cost >= 7 and not "colour white" and not "colour blue" and not "colour black"
        and not "colour red" and not "colour green"
      other: true
      does: >-
        dig(1, (not "land" or "spell front") and cost < total("that", cost), to="exile"); permit(until="now",
        free=true)
Zinnia, Valley's Voice:
  text: vxjktw
  2: keys
  3: keys
  boosts:
    - of: is_this
      power: in_play("creature" and not is_this and power - counters("+1/+1") == 1)
  triggers:
    - event: enters
      of: '"creature" and was_cast'
      other: true
      does: pay("2", may=true); copy(1, on="that", when=did); pump(1, 1, on="it", base=true, until="ever")
  unread:
    - For Zinnia, base power is power without +1/+1 counters.
Zndrsplt, Eye of Wisdom:
  text: wwkkqh
  2: keys
  3: keys
  triggers:
    - event: combat
      does: >-
        roll(2); draw(in_play("Zndrsplt, Eye of Wisdom"), when=choice == 2); choose(all, "Okaun, Eye of Chaos",
        when=choice == 2); pump(total("it", power), total("it", toughness), on="it"); repeat(when=choice ==
        2)
  unread:
    - Zndrsplt also rewards the coin flips that you win by other cards.
Zoraline, Cosmos Caller:
  text: zbcrzv
  3: keys
  enters: &return >-
    pay("WB", may=true, when=life > 2 and in_graveyard(not "land" and not "instant" and not "sorcery" and cost <= 3));
    lose_life(2, when=did);
    search(1, not "land" and not "instant" and not "sorcery" and cost <= 3, from="graveyard", to="play", when=did);
    grant("exiled if it leaves", on="it", until="ever")
  triggers: [{event: attacks, does: *return}]
Zur, Eternal Schemer:
  text: ttjczj
  3: keys
  use:
    cost: 1W
    repeats: true
    when: in_play("enchantment" and not "aura type" and not "creature") >= 1
    does: >-
      choose(1, "enchantment" and not "aura type" and not "creature");
      animate(total("it", cost), total("it", cost), on="it", until="ever")
  assumes: [Zur aims only at enchantments that are not creatures yet.]
