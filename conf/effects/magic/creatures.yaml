# Nonlegendary creatures that the patterns do not read rightly, by name. A card is filed by its front face.
# The entries are model-labelled, and each holds only for the text with its hash.

Aegis Angel:
  text: hbpbcp
  2: keys
  enters: choose(1, other=true); attach()
  boosts:
    - of: is_host
      keywords: [indestructible]
Agent of Treachery:
  text: qvdbmf
  1: idle
  assumes:
    - An opponent's cards are of no use to you.
Ajani's Chosen:
  text: cfctpw
  1: keys
  triggers:
    - event: enters
      of: '"enchantment"'
      does: >-
        create(1, "2/2 white Cat"); attach(on="that", onto="it", may=true, when=total("that", "aura type" and
        keyword("must be attached")) and in_play("creature" and attached(is_that)))
  tokens:
    - name: 2/2 white Cat
      tags: [cat type, colour white, creature, token]
      power: 2
      toughness: 2
Altered Ego:
  text: tpbzxf
  2: keys
  counters: {ego: x}
  enters: >-
    remember(counters("ego"), "x"); remove_counters(memo("x"), "ego"); choose(1, "creature", may=true, other=true);
    add_counters(memo("x"), "+1/+1", when=did); become()
Amped Raptor:
  text: rzztjb
  2: keys
  enters: >-
    add_counters(2, "energy", on="you");
    dig(1, not "land" or "spell front", to="exile", rest="exile", when=was_cast and came_from("hand"));
    decide(1, when=did and total("you", counters("energy")) >= total("it", cost));
    remove_counters(total("it", cost), "energy", on="you", when=choice); permit(until="now", free=true, when=choice)
Angel of Destiny:
  text: jqqrtc
  2: keys
  3: keys
  triggers:
    - event: hits
      of: '"creature"'
      does: gain_life(amount); give_life(amount)
    - event: attacks
      does: grant("marked")
    - event: end
      when: life >= starting_life + 15 and keyword("marked")
      does: add_poison(10)
  only_beside: [several opponents]
  may_harm: true
  assumes:
    - A card that makes an opponent lose the game gives them ten poison counters.
    - All attackers attack the same opponent.
  unread:
    - If the opponent whom Angel of Destiny attacked is out by the end step, the next one loses.
Angel of Serenity:
  text: rszcxq
  2: keys
  3: keys
  enters: search(3, "creature", from="graveyard", to="exile", may=true); attach(on="it", onto="this")
  triggers:
    - event: leaves
      does: move(on="attached", to="hand")
  assumes:
    - Removal is aimed at your own permanents only where a trigger leaves no choice.
Angelic Arbiter: {text: kxsmtv, 2: idle, 3: idle}
Angelic Skirmisher:
  text: cthbwb
  2: keys
  triggers:
    - event: combat
      does: >-
        decide(2); choose(all, "creature"); grant("first strike", on="it", when=choice == 0); grant("vigilance",
        on="it", when=choice == 1); grant("lifelink", on="it", when=choice == 2)
Archangel of Strife:
  text: rsdqxm
  2: idle
  3: Creatures you control get +3/+0.
  4: idle
  assumes: [You choose war.]
Archfiend of Despair:
  text: cjztck
  3: keys
  triggers:
    - event: end
      when: damage_now <= damage - starting_life * opponents_out or not opponents_out
      does: drain(damage_now)
  may_harm: true
  unread:
    - Archfiend of Despair takes all that the opponents lost from the one under attack, and only in your own end step.
Architects of Will:
  text: mmgqxg
  1: "When ~ enters, look at the top three cards of your library, then put them back in any order."
Armory Automaton:
  text: whfbkq
  1: keys
  enters: choose(all, "equipment type", may=true); attach(on="it", onto="this")
  triggers:
    - event: attacks
      does: choose(all, "equipment type", may=true); attach(on="it", onto="this")
Asylum Visitor:
  text: bjhscq
  1: At the beginning of your upkeep, if you have no cards in hand, you draw a card and you lose 1 life.
  assumes:
    - An opponent always holds seven cards, all of them lands.
Augur of Autumn:
  text: tbkgrj
  2: keys
  3: keys
  permits:
    - of: '"land"'
      place: top
    - of: '"creature"'
      place: top
      when: different("play", "creature", power) >= 3
Author of Shadows:
  text: jwrhtv
  1: idle
  assumes:
    - An opponent's cards are of no use to you.
Azra Oddsmaker:
  text: jdfcqr
  1: keys
  triggers:
    - event: combat
      does: >-
        discard(1, may=true); choose(1, "creature", when=did); keep(); create(1, "effect of Azra Oddsmaker",
        when=total("it", 1)); attach(on="it", onto="that")
  tokens:
    - name: effect of Azra Oddsmaker
      tags: [emblem, token]
      triggers:
        - event: hits
          of: is_host
          does: draw(2)
        - event: end
          does: move_itself()
Balustrade Spy:
  text: zsmvrp
  2: keys
  enters: dig(1, "land" and not "spell front", to="graveyard", rest="graveyard", may=true)
Bloodlord of Vaasgoth:
  text: fjxbxc
  3: keys
  triggers:
    - event: enters
      of: '"vampire type" and "creature" and was_cast'
      other: true
      when: damage_now >= 1
      does: add_counters(3, "+1/+1", on="that")
Bonecrusher Giant:
  text: dpgcdr
  1: Whenever ~ becomes the target of a spell, ~ deals 2 damage to you.
Boreas Charger:
  text: fjspds
  2: keys
  triggers:
    - event: leaves
      does: >-
        remember((turn - 1 + (player == 2)) - in_play("land"), "more"); search(1, "plains type", to="play tapped",
        when=memo("more") >= 1); search(memo("more") - 1, "plains type", when=memo("more") >= 2)
Brainstealer Dragon:
  text: rkbqxx
  3: idle
  assumes:
    - An opponent's cards are of no use to you.
Bringer of the Last Gift:
  text: mwqzrg
  2: keys
  triggers:
    - event: enters
      when: was_cast
      does: >-
        search(all, "creature", from="graveyard", to="exile"); attach(on="it", onto="this");
        discard(all, "creature", from="play", other=true);
        move(on="attached", to="play")
Broadside Bombardiers:
  text: hfbqdj
  2: keys
  use:
    when: attacked_now("Broadside Bombardiers") >= 1 and tapped
    price: discard(1, "creature" or "artifact", from="play", other=true)
    does: damage(2 + total("it", cost))
Brutal Cathar: {text: tbhpfc, 1: idle}
Canoptek Scarab Swarm:
  text: xxbdzt
  2: keys
  enters: >-
    decide(1); search(all, from="graveyard", to="exile", when=choice);
    create(total("it", "artifact" or "land" and not "spell front"), "1/1 colorless Insect artifact with flying")
  tokens:
    - name: 1/1 colorless Insect artifact with flying
      tags: [artifact, creature, token, insect type]
      power: 1
      toughness: 1
      keywords: [flying]
Capricopian: {text: gghpqz, 2: idle}
Catharsis:
  text: kxttqg
  1: keys
  2: keys
  ways:
    - {name: with both, cost: 2RRWW}
    - {name: with white, cost: 4WW}
    - {name: with red, cost: 4RR}
    - {name: evoke with white, cost: WW}
    - {name: evoke with red, cost: RR}
  enters: >-
    create(2, "1/1 green and white Kithkin", when=paid("with both") or paid("with white") or paid("evoke with white"));
    choose(all, "creature", when=paid("with both") or paid("with red") or paid("evoke with red"));
    pump(1, 1, on="it"); grant("haste", on="it"); move_itself(when=paid("evoke with white") or paid("evoke with red"))
  tokens:
    - name: 1/1 green and white Kithkin
      tags: [token, creature, kithkin type, colour green, colour white]
      power: 1
      toughness: 1
Caustic Bronco:
  text: zxkpqf
  1: keys
  triggers:
    - event: attacks
      does: >-
        look(1, take=1); lose_life(total("it", cost), when=not keyword("marked"));
        drain(total("it", cost), each=true, when=keyword("marked"))
Cephalid Illusionist:
  text: rrfpcj
  1: keys
  triggers: [{event: targeted, does: mill(3)}]
  unread:
    - Cephalid Illusionist does not see every spell or ability that targets it, and cannot aim at itself.
Champion of Stray Souls:
  text: krsgzc
  1: keys
  2: keys
  use:
    cost: 3BB
    repeats: true
    taps: true
    when: in_graveyard("creature") >= 1 and in_play("creature" and not is_this) >= 1
    name: return
    does: >-
      discard(in_graveyard("creature"), "creature", from="play", other=true, may=true); remember(did, "x");
      search(memo("x"), "creature" and not is_it, from="graveyard", to="play")
  other_uses:
    - cost: 5BB
      zone: graveyard
      name: top
      does: move(to="top")
Chancellor of the Annex: {text: dsddzj, 1: idle}
Chancellor of the Tangle:
  text: bwpbwf
  1: keys
  triggers: [{event: begins, zone: hand, does: 'create(1, "effect of Chancellor of the Tangle")'}]
  tokens:
    - name: effect of Chancellor of the Tangle
      tags: [emblem, token]
      triggers: [{event: main, does: add("G"); move_itself()}]
Chaos Defiler: {text: dwrgfq, 2: idle}
Charismatic Conqueror: {text: qrqcsf, 2: idle}
Children of Korlis:
  text: xctqwh
  1: keys
  use: {leaves: true, does: gain_life(life_lost)}
Clackbridge Troll:
  text: wxmgkm
  assumes:
    - An opponent takes nothing that your cards offer.
Clay Golem:
  text: sqkcrk
  1: keys
  2: idle
  use:
    cost: 6
    repeats: true
    when: not keyword("marked")
    does: roll(8); add_counters(choice, "+1/+1"); grant("marked", until="ever")
Combat Calligrapher:
  text: tgdgst
  3: keys
  triggers:
    - event: attack
      does: create(1, "2/1 white and black Inkling with flying", to="play tapped"); join_attack(on="it")
  tokens:
    - name: 2/1 white and black Inkling with flying
      tags: [colour black, colour white, creature, inkling type, token]
      power: 2
      toughness: 1
      keywords: [flying]
  unread:
    - All attackers attack the same opponent.
  only_beside: [several opponents]
Conspiracy Theorist:
  text: sfkcfr
  2: keys
  triggers:
    - event: discarded
      of: (not "land" or "spell front")
      batched: true
      does: search(1, is_that, from="graveyard", to="exile", may=true); permit()
  unread:
    - Of several cards that are discarded at once, Conspiracy Theorist offers the first.
Corpse Augur:
  text: mgxjcm
  1: keys
  dies: >-
    remember(in_graveyard("creature"), "dead"); decide(1); draw(memo("dead"), when=choice);
    lose_life(memo("dead"), when=choice)
  assumes: [An opponent's graveyard is always empty.]
Crimson Honor Guard:
  text: qqjjkt
  2: keys
  triggers:
    - event: end
      when: not in_play("commander")
      does: lose_life(4)
    - event: their_turn
      does: damage(4)
Crypt Rats:
  text: wjbjzj
  1: keys
  use:
    when: can_cast("B")
    does: >-
      decide(in_play("land")); pay("B", times=choice); remember(choice * (did >= 1), "paid");
      damage(memo("paid"), each=true); lose_life(memo("paid")); choose(all, "creature"); wound(memo("paid"), on="it")
  assumes: ["Crypt Rats is used once a turn, for an X of at most the number of your lands."]
Cultivator Colossus:
  text: chbpgh
  3: keys
  enters: put(1, "land" and not "spell front", to="play tapped", may=true); draw(1, when=did); repeat(when=did)
Cyclone Summoner:
  text: whcgtj
  1: keys
  triggers:
    - event: enters
      when: was_cast and came_from("hand")
      does: discard(all, not ("giant type" or "wizard type" or "land"), from="play", to="hand")
Dack's Duplicate:
  text: pxsgkp
  1: keys
  enters: >-
    choose(1, "creature", may=true, other=true); keep(); create(1, "effect of Dack's Duplicate", when=total("it", 1));
    attach(on="it", onto="this"); become(on="that")
  tokens:
    - name: effect of Dack's Duplicate
      tags: [emblem, token]
      boosts:
        - of: is_host
          keywords: [haste]
      triggers:
        - event: attacks
          of: is_host
          when: opponent_life >= life and (opponents == 1 or opponent_life >= starting_life)
          does: add_counters(1, "+1/+1", on="that")
        - event: leaves
          of: is_host
          does: move_itself()
Dark Impostor:
  text: dqdxjq
  2: idle
  assumes:
    - Removal is aimed at your own permanents only where a trigger leaves no choice.
Dauthi Voidwalker: {text: rtsckj, 3: idle}
Deadeye Navigator:
  text: jsmjkx
  2: keys
  boosts:
    - of: is_this
      keywords: [marked]
      when: total("host", 1)
  use:
    cost: 1U
    repeats: true
    name: itself
    when: total("host", 1)
    does: move(to="exile"); move(to="play")
  other_uses:
    - cost: 1U
      repeats: true
      name: partner
      when: total("host", 1)
      does: choose(1, is_host); move(on="it", to="exile"); move(on="it", to="play")
Deceit:
  text: sppbrv
  1: keys
  ways:
    - {name: with blue, cost: 4UU}
    - {name: evoke with blue, cost: UU}
  triggers:
    - event: enters
      when: paid("with blue") or paid("evoke with blue")
      does: >-
        discard(1, not "land", from="play", to="hand", other=true, may=true); move_itself(when=paid("evoke with blue"))
Desecrator Hag:
  text: vzkxcp
  1: keys
  enters: search(1, "creature" and power == greatest("graveyard", "creature", power), from="graveyard")
Desolation Giant: {text: dfckzx, 2: "When ~ enters, destroy all other creatures you control."}
Devoted Druid:
  text: btxxzf
  2: keys
  use:
    repeats: true
    price: add_counters(1, "-1/-1")
    does: choose(all, is_this and toughness >= 1); untap_itself(on="it")
Devourer of Destiny:
  text: cmcwcz
  1: keys
  triggers: [{event: begins, zone: hand, does: 'create(1, "effect of Devourer of Destiny")'}]
  tokens:
    - name: effect of Devourer of Destiny
      tags: [emblem, token]
      triggers: [{event: upkeep, does: 'look(4, to="top", rest="exile", may=true); move_itself()'}]
Diligent Farmhand:
  text: xhqrwq
  2: idle
  assumes:
    - No Muscle Burst counts Diligent Farmhand.
Doomsday Excruciator:
  text: gxbcsz
  2: keys
  triggers: [{event: enters, when: was_cast and in_deck() > 6, does: 'mill(in_deck() - 6, to="exile")'}]
  assumes: [An opponent never runs out of cards.]
Dragon Whelp:
  text: fsqpgd
  2: keys
  use:
    cost: R
    repeats: true
    does: pump(1, 0); add_counters(1, "breath"); move(later=true, when=counters("breath") >= 4)
  triggers:
    - event: upkeep
      does: remove_counters(counters("breath"), "breath")
Draugr Necromancer: {text: fvhkzx, 2: idle}
Dream Eater:
  text: ptrdww
  3: When ~ enters, surveil 4.
Drowner of Truth:
  text: bwchmc
  2: keys
  ways: [{name: with colourless, cost: "{4}{C}{G/U}{G/U}"}]
  triggers: [{event: cast, when: paid("with colourless"), does: 'create(2, "Eldrazi Spawn")'}]
  tokens:
    - name: Eldrazi Spawn
      tags: [creature, token, eldrazi type, spawn type]
      power: 0
      toughness: 1
      use: {does: add("C"), leaves: true, repeats: true}
Dualcaster Mage:
  text: xrrpsp
  2: keys
  triggers:
    - event: cast
      of: '"instant" or "sorcery"'
      zone: hand
      does: pay("1RR", may=true); move(to="play", when=did); copy_spell(1, on="that", when=did)
  assumes:
    - A spell that copies another is paid for as that one is cast, and does not itself count as cast.
  unread:
    - Dualcaster Mage copies a spell only as it comes from the hand, so a token copy of it copies nothing.
Duplicant:
  text: gxqbhd
  2: idle
  assumes:
    - Removal is aimed at your own permanents only where a trigger leaves no choice.
Eldrazi Mimic:
  text: ffdsjt
  1: keys
  triggers:
    - event: enters
      of: '"creature" and not ("colour white" or "colour blue" or "colour black" or "colour red" or "colour green")'
      other: true
      does: pump(total("that", power), total("that", toughness), base=true, may=true)
Elegy Acolyte:
  text: tqhsdz
  3: keys
  triggers:
    - event: end
      when: left_now(not "land") or in_play(paid("warp") and just_entered)
      does: create(1, "2/2 colorless Robot artifact")
  tokens: [{name: 2/2 colorless Robot artifact, tags: [token, artifact, creature, robot type], power: 2, toughness: 2}]
Elite Spellbinder: {text: pjdwfb, 2: idle}
Emeria Shepherd:
  text: dbqrvw
  2: keys
  triggers:
    - event: enters
      of: '"land"'
      does: >-
        choose(1, (not "land" or "spell front") and not "instant" and not "sorcery", from="graveyard", may=true);
        move(on="it", to="play", when=total("that", "plains type")); move(on="it", to="hand", when=not did)
Emperor of Bones:
  text: fgccws
  1: keys
  3: keys
  triggers:
    - event: combat
      does: search(1, from="graveyard", to="exile", may=true); attach(on="it", onto="this")
    - event: grows
      does: >-
        add_counters(1, "revealed", on="attached"); search(1, "creature" and counters("revealed"), from="exile",
        to="play");
        remove_counters(1, "revealed", on="attached"); grant("haste, exiled if it leaves", on="it", until="ever");
        move(on="it", later=true)
Emptiness:
  text: tfjmhp
  1: keys
  2: When ~ enters, put three -1/-1 counters on up to one target creature an opponent controls.
  ways: [{name: with white, cost: 4WW}, {name: evoke with white, cost: WW}]
  triggers:
    - event: enters
      when: paid("with white") or paid("evoke with white")
      does: search(1, "creature" and cost <= 3, from="graveyard", to="play"); move_itself(when=paid("evoke with white"))
Epochrasite:
  text: wmvwww
  2: keys
  dies: move_itself(from="graveyard", to="exile"); add_counters(3, "time", when=did)
  triggers:
    - event: upkeep
      zone: exile
      when: counters("time") >= 1
      does: remove_counters(1, "time"); permit(on="this", until="now", free=true, when=not counters("time"))
  boosts:
    - of: is_this
      keywords: [haste]
      when: was_cast and came_from("exile")
Essence Channeler:
  text: jgrtmj
  3: keys
  dies: choose(1, "creature"); add_counters(counters("+1/+1"), "+1/+1", on="it")
  unread:
    - Essence Channeler passes on only its +1/+1 counters.
Eternal Scourge: {text: ggcbft, 1: keys, from: [hand, exile]}
Ethersworn Canonist:
  text: szhsqz
  1: keys
  discounts:
    - of: not "artifact"
      by: -999
      when: cast_now(not "artifact") >= 1
Evil Twin:
  text: bjbhqq
  1: You may have ~ enter as a copy of any creature on the battlefield.
  assumes:
    - Removal is aimed at your own permanents only where a trigger leaves no choice.
Exhibition Tidecaller:
  text: pvhswf
  1: keys
  triggers:
    - event: cast
      of: '"instant" or "sorcery"'
      does: decide(1); mill(3 + 7 * (total("that", mana_spent) >= 5), when=not choice)
Fatespinner:
  text: bqkxcz
  1: idle
  assumes:
    - An opponent skips their combat for Fatespinner.
Fleet Swallower:
  text: pbqzzq
  1: keys
  triggers:
    - event: attacks
      does: decide(1); mill(half(in_deck() + 1), when=choice)
  assumes:
    - An opponent never runs out of cards.
Flesh Duplicate:
  text: qmfmdm
  1: keys
  enters: >-
    choose(1, "creature", may=true, other=true); become(); add_counters(3, "fleeting", when=did); create(1,
    "effect of Flesh Duplicate", when=did and not in_play("effect of Flesh Duplicate"))
  tokens:
    - name: effect of Flesh Duplicate
      tags: [emblem, token]
      triggers:
        - event: upkeep
          does: >-
            choose(all, counters("fleeting") >= 1); remove_counters(1, "fleeting", on="it"); choose(all, is_it
            and not counters("fleeting")); move(on="it")
Flickerwisp:
  text: fsrdsq
  2: keys
  enters: discard(1, from="play", to="exile", other=true, may=true); move(on="it", to="play", later=true)
  assumes: [Flickerwisp can always aim at an opponent's land.]
Floodpits Drowner: {text: pcsbsr, 4: idle}
Froghemoth:
  text: gwqzbk
  2: idle
  assumes:
    - An opponent's graveyard is empty.
Frontier Warmonger:
  text: vkvxxw
  1: Attacking creatures you control have menace.
Gilded Drake:
  text: ccvfps
  2: When ~ enters, sacrifice ~.
Glorious Protector:
  text: rdgqjz
  3: keys
  enters: discard(all, "creature" and not "angel type", from="play", to="exile", may=true); attach(on="it", onto="this")
  triggers:
    - event: leaves
      does: move(on="attached", to="play")
Goblin Spymaster: {text: zwwsxk, 2: idle}
Goblin Welder:
  text: gqvxrc
  1: keys
  use:
    taps: true
    repeats: true
    when: in_play("artifact") >= 1 and in_graveyard("artifact") >= 1
    does: >-
      choose(1, "artifact", from="graveyard"); keep(); discard(1, "artifact", from="play"); move(on="that", to="play")
Goldspan Dragon:
  text: fspsmr
  2: Whenever ~ attacks, create a Treasure token.
  triggers:
    - event: targeted
      does: create(1, "Treasure")
  tokens:
    - name: Treasure
      tags: [artifact, token, treasure type]
      use:
        does: add("X")
        leaves: true
        taps: true
        repeats: true
Grave Sifter:
  text: ctwdvc
  1: >-
    When ~ enters, choose a creature type. Return all cards of the chosen type from your graveyard to your hand.
Hearth Elemental:
  text: dhzhvz
  1: keys
  cheaper: in_graveyard("instant" or "sorcery" or "has adventure")
Heartwood Storyteller:
  text: rmcptp
  1: idle
  assumes:
    - An opponent takes nothing that your cards offer.
Hellkite Courser:
  text: rktwzd
  2: keys
  enters: >-
    choose(1, from="command", may=true); move(on="it", to="play"); grant("haste", on="it"); move(on="it", to="exile",
    later=true)
Homing Sliver:
  text: qjmcpt
  1: keys
  use:
    cost: 3
    repeats: true
    name: cycle a sliver
    does: discard(1, "sliver type"); signal("cycled", on="it"); search(1, "sliver type")
Hopeful Initiate: {text: qqwhvw, 2: idle}
Hordewing Skaab:
  text: tzfrpk
  3: keys
  triggers:
    - event: hits
      of: '"zombie type"'
      batched: true
      does: draw(1, may=true); discard(1, when=did)
  unread:
    - All attackers attack the same opponent.
  only_beside: [several opponents]
Hunting Velociraptor:
  text: dfwtgj
  2: keys
  use:
    cost: 2R
    repeats: true
    when: hit_now("dinosaur type") >= 1 and in_hand("dinosaur type") >= 1
    name: prowl
    does: put(1, "dinosaur type")
  unread:
    - Prowl also casts a commander, and counts as casting.
Ichor Rats:
  text: hvjgkh
  2: keys
  enters: add_poison(1, each=true)
  assumes:
    - You never get ten poison counters.
Immerwolf:
  text: cvhpmb
  3: keys
  only_beside: [step transform]
  unread:
    - Immerwolf does not keep Werewolves from transforming.
Incubation Druid:
  text: ctdfwp
  1: '{T}: Add one mana of any type that a land you control could produce.'
  use:
    repeats: true
    taps: true
    when: counters("+1/+1") >= 1 and in_play("land" and "makes green") >= 1
    name: three
    does: add("GGG")
  unread:
    - With a counter, Incubation Druid makes green.
It That Betrays:
  text: htwqsp
  2: idle
  assumes:
    - An opponent's cards are of no use to you.
Jace's Archivist:
  text: rtcfgw
  1: keys
  use:
    cost: U
    repeats: true
    taps: true
    does: remember(in_hand(), "held"); discard(all); draw(7 + memo("held") - lesser(memo("held"), 7))
  assumes: ["An opponent always holds seven cards, all of them lands."]
Joraga Treespeaker:
  text: httxkx
  4: keys
  7: keys
  use:
    repeats: true
    taps: true
    name: mana
    when: counters("level") >= 1
    does: add("GG")
  other_uses:
    - repeats: true
      name: another elf
      when: counters("level") >= 5
      price: choose(1, "elf type" and not is_this and untapped and (not just_entered or keyword("haste"))); tap(on="it")
      does: add("GG")
Keen Duelist:
  text: fvwtmw
  1: keys
  triggers:
    - event: upkeep
      does: look(1, take=1); drain(total("it", cost))
  assumes: [An opponent reveals only lands.]
Keen-Eyed Curator:
  text: xtzztd
  1: keys
  2: keys
  use:
    cost: 1
    repeats: true
    when: in_graveyard() >= 1
    does: search(1, from="graveyard", to="exile"); attach(on="it", onto="this")
  boosts:
    - of: is_this
      power: 4
      toughness: 4
      keywords: [trample]
      when: >-
        greatest("attached", "land" and not "spell front") + greatest("attached", "creature") + greatest("attached", "instant")
        + greatest("attached", "sorcery") + greatest("attached", "artifact") + greatest("attached", "enchantment")
        + greatest("attached", "planeswalker") + greatest("attached", "battle") + greatest("attached", "kindred") >= 4
Legion Warboss:
  text: swphbb
  2: At the beginning of combat on your turn, create a 1/1 red Goblin creature token. It gains haste until end of turn.
Lord of the Void:
  text: vmkscx
  assumes:
    - An opponent's cards are of no use to you.
Magebane Lizard:
  text: tqbwvj
  1: keys
  triggers: [{event: cast, of: not "creature", does: lose_life(cast_now(not "creature"))}]
Magus of the Balance:
  text: mmtrkj
  1: keys
  use:
    cost: 4W
    repeats: true
    taps: true
    leaves: true
    does: >-
      discard(in_play("land") - (turn - 1 + (player == 2)), "land", from="play", when=in_play("land") > turn - 1 +
      (player == 2)); discard(in_hand() - 7, when=in_hand() > 7); discard(all, "creature", from="play")
  assumes:
    - An opponent always holds seven cards, all of them lands.
Malignus:
  text: mfsdqq
  1: keys
  power: half(opponent_life + 1)
  toughness: half(opponent_life + 1)
  only_beside: [several opponents]
  unread:
    - Malignus counts the life of the opponent under attack, and not the highest.
Marauding Mako: {text: wmvzfp, 1: "Whenever you discard a card, put a +1/+1 counter on ~."}
Metalworker:
  text: tjjpdh
  1: keys
  use: {taps: true, repeats: true, does: 'add("CC", times=in_hand("artifact"))'}
Mindblade Render:
  text: rwkssr
  1: keys
  triggers:
    - event: hits
      of: '"warrior type"'
      batched: true
      does: draw(1); lose_life(1)
Misfortune Teller:
  text: wsjgqh
  2: keys
  enters: >-
    search(1, from="graveyard", to="exile"); remember(total("it", "creature"), "creature"); remember(total("it",
    "land" and not "spell front"), "land"); gain_life(3, when=total("it", 1) and not memo("land") and not
    memo("creature")); create(memo("creature"), "2/2 black Rogue"); create(memo("land"), "Treasure")
  triggers:
    - event: hits
      does: >-
        search(1, from="graveyard", to="exile"); remember(total("it", "creature"), "creature"); remember(total("it",
        "land" and not "spell front"), "land"); gain_life(3, when=total("it", 1) and not memo("land") and not
        memo("creature")); create(memo("creature"), "2/2 black Rogue"); create(memo("land"), "Treasure")
  tokens:
    - name: 2/2 black Rogue
      tags: [colour black, creature, rogue type, token]
      power: 2
      toughness: 2
    - name: Treasure
      tags: [artifact, token, treasure type]
      use:
        does: add("X")
        leaves: true
        taps: true
        repeats: true
  assumes:
    - An opponent's graveyard is empty.
Misthollow Griffin: {text: spwqbz, 2: keys, from: [hand, exile]}
Murktide Regent:
  text: pkcvpd
  1: keys
  3: keys
  cheaper: lesser(in_graveyard(), 5)
  # It is in play as these cards go, so its last line gives it their counters.
  does: >-
    search(5, "instant" or "sorcery", from="graveyard", to="exile", when=mana_spent >= 1);
    search(5 - did, from="graveyard", to="exile", when=mana_spent >= 1)
  assumes: ["Murktide Regent delves as many cards as it can, instants and sorceries first."]
  unread: [A discount does not lessen what Murktide Regent delves.]
  only_beside: [discounts]
  may_harm: true
Nomads en-Kor:
  text: txrzpc
  1: keys
  use:
    repeats: true
    when: in_play("Cephalid Illusionist") >= 1 and in_deck() >= 1
    does: choose(1, "Cephalid Illusionist"); signal("targeted", on="it")
  unread:
    - Nomads en-Kor is aimed only at Cephalid Illusionist.
Nurturing Pixie:
  text: xzgmmk
  2: keys
  enters: >-
    discard(1, not "faerie type" and not "land", from="play", to="hand", may=true);
    add_counters(1, "+1/+1", when=did)
Oblivion Sower:
  text: bmzvvh
  1: idle
  assumes:
    - An opponent's cards are of no use to you.
Oblivious Bookworm:
  text: twfgfc
  1: At the beginning of your end step, you may draw a card. If you do, discard a card.
  unread:
    - Oblivious Bookworm always discards, as if no card were ever face down.
Obsidian Charmaw: {text: pqdtjf, 1: idle}
Oreskos Explorer:
  text: zbpzgb
  1: keys
  enters: search(opponents, "plains type", when=(turn - 1 + (player == 2)) > in_play("land"))
Orochi Leafcaller:
  text: cgjbpq
  1: keys
  use:
    cost: G
    repeats: true
    does: add("{W/U/B/R}")
Pelt Collector:
  text: jjxphm
  1: keys
  triggers:
    - event: enters
      of: '"creature" and not is_this'
      when: total("that", power) > power
      does: add_counters(1, "+1/+1")
    - event: dies
      of: '"creature" and not is_this'
      when: total("that", power) > power
      does: add_counters(1, "+1/+1")
Phantasmal Image:
  text: zfdmmb
  1: You may have ~ enter as a copy of any creature on the battlefield.
  enters: create(1, "effect of Phantasmal Image"); attach(on="it", onto="this")
  tokens:
    - name: effect of Phantasmal Image
      tags: [emblem, token]
      triggers: [{event: targeted, of: is_host, does: 'move(on="host"); move_itself()'}]
  unread:
    - Phantasmal Image is no Illusion, and is sacrificed only when it is the first target of a spell or ability.
  may_harm: true
Phyrexian Dreadnought:
  text: drszhz
  2: keys
  triggers: [{event: enters, when: not paid("with Stifle"), does: move_itself()}]
  ways: [{name: with Stifle, cost: 1U, price: 'discard(1, "Stifle" or "Consign to Memory")'}]
  unread:
    - No creatures are sacrificed to keep Phyrexian Dreadnought, and the card that saves it is not cast.
Phyrexian Obliterator:
  text: jgfpmt
  2: keys
  triggers:
    - event: wounded
      does: discard(amount, from="play")
Pollywog Symbiote:
  text: jrhsqc
  1: keys
  discounts:
    - of: '"creature" and "has mutate"'
      by: 1
Pontiff of Blight:
  text: mbgmpg
  2: keys
  triggers:
    - event: cast
      of: all
      other: true
      does: >-
        pay("{W/B}", may=true, when=total("you", counters("extorted")) < in_play("creature" and not is_this and not
        is_that)); remember(did, "paid"); add_counters(1, "extorted", on="you", when=memo("paid"));
        gain_life(opponents, when=memo("paid")); drain(1, each=true, when=memo("paid")); repeat(when=memo("paid"));
        remove_counters(999, "extorted", on="you")
Portal Mage: {text: msmqkk, 2: idle}
Preacher of the Schism:
  text: vztdhj
  2: keys
  3: keys
  triggers:
    - event: attacks
      when: opponent_life >= life and (opponents == 1 or opponent_life >= starting_life)
      does: create(1, "1/1 white Vampire with lifelink")
    - event: attacks
      when: life >= opponent_life and (opponents == 1 or life >= starting_life)
      does: draw(1); lose_life(1)
  tokens:
    - name: 1/1 white Vampire with lifelink
      tags: [token, creature, vampire type, colour white]
      power: 1
      toughness: 1
      keywords: [lifelink]
  unread:
    - While several opponents are in, one of them is taken to have the starting life total.
  only_beside: [several opponents]
Prized Amalgam:
  text: tfmwfk
  1: keys
  triggers:
    - event: enters
      of: '"creature" and came_from("graveyard")'
      zone: graveyard
      does: move(to="play tapped", later=true)
Progenitor Mimic:
  text: wbzxvd
  1: keys
  enters: >-
    choose(1, "creature", may=true, other=true); keep(); create(1, "effect of Progenitor Mimic", when=total("it", 1));
    attach(on="it", onto="this"); become(on="that")
  tokens:
    - name: effect of Progenitor Mimic
      tags: [emblem, token]
      triggers:
        - event: upkeep
          when: total("host", not is_token)
          does: copy(1, on="host")
        - event: leaves
          of: is_host
          does: move_itself()
Protean Hulk:
  text: ghwdzs
  1: keys
  dies: >-
    search(1, "creature" and cost <= 6 - total("exile", counters("chosen") >= 1, cost), to="exile", may=true);
    add_counters(1, "chosen", on="it"); repeat(when=did); search(all, counters("chosen") >= 1, from="exile",
    to="play")
Protean Raider:
  text: cphhqt
  1: keys
  triggers:
    - event: enters
      when: attacked_now() >= 1
      does: choose(1, "creature", may=true, other=true); become()
Puresteel Paladin:
  text: jkcfsj
  2: keys
  use:
    name: equip
    repeats: true
    when: in_play("artifact") >= 3 and used("Puresteel Paladin") < in_play("equipment type")
    does: choose(1, "equipment type"); keep(); choose(1, "creature" and not is_that); attach(on="that", onto="it")
  unread:
    - Puresteel Paladin equips once a turn for each Equipment.
Quantum Riddler:
  text: zcvpzg
  3: keys
  changes: [{what: draws, plus: 1, when: in_hand() <= 1}]
  # The turn's own draw is not changed, and neither is draw_until.
  triggers:
    - event: draw_step
      when: in_hand() - drawn_now() <= 1 and in_hand() <= 1 + in_play("Quantum Riddler")
      does: draw_until(in_hand() + 1)
Quartzwood Crasher:
  text: gmkhxh
  2: keys
  may_harm: true
  triggers:
    - event: hits
      of: '"creature" and keyword("trample")'
      batched: true
      does: >-
        remember(total("play", attacking and keyword("trample"), power), "x"); create(1, "green Dinosaur Beast with
        trample"); pump(memo("x"), memo("x"), on="it", base=true, until="ever")
  tokens:
    - name: green Dinosaur Beast with trample
      tags: [beast type, colour green, creature, dinosaur type, token]
      power: 0
      toughness: 0
      keywords: [trample]
  unread:
    - Quartzwood Crasher counts the power of all attackers with trample, and not the damage that they deal.
Questing Druid:
  text: whqscd
  1: Whenever you cast a white or blue or black or red spell, put a +1/+1 counter on ~.
  assumes: [Seek the Beast is cast before your end step.]
Redoubled Stormsinger:
  text: hxzgjq
  2: keys
  triggers:
    - event: attacks
      does: >-
        choose(all, "creature" and is_token and just_entered); copy(1, on="it", to="play tapped");
        join_attack(on="it"); move(on="it", later=true)
Refurbished Familiar: {text: tzqbfq, 3: idle, assumes: [An opponent always has a card to discard.]}
Regal Behemoth:
  text: tshrvb
  3: keys
  extra_mana:
    - of: '"land"'
      mana: X
  assumes:
    - You stay the monarch while Regal Behemoth is in play.
Relic Seeker:
  text: hdfqwj
  1: keys
  2: keys
  triggers:
    - event: hits
      when: not keyword("marked")
      does: add_counters(1, "+1/+1"); grant("marked", until="ever"); search(1, "equipment type", may=true)
Robber of the Rich:
  text: sdczzd
  2: idle
  assumes:
    - An opponent's cards are of no use to you.
Rose Room Treasurer:
  text: bgtspq
  1: keys
  triggers:
    - event: enters
      of: '"creature"'
      other: true
      does: add_counters(1, "resolved"); create(1, "Treasure", when=counters("resolved") <= 2)
    - event: upkeep
      does: remove_counters(counters("resolved"), "resolved")
  tokens:
    - name: Treasure
      tags: [artifact, token, treasure type]
      use:
        does: add("X")
        leaves: true
        taps: true
        repeats: true
  unread:
    - From the third creature in a turn, Rose Room Treasurer lets you pay {X} for X damage.
Rumor Gatherer:
  text: mmwvjm
  1: keys
  triggers:
    - event: enters
      of: '"creature"'
      other: true
      does: >-
        add_counters(1, "resolved"); scry(1, when=counters("resolved") != 2); draw(1, when=counters("resolved")
        == 2)
    - event: upkeep
      does: remove_counters(counters("resolved"), "resolved")
Sage of Fables:
  text: bwcfsm
  2: keys
  use:
    cost: 2
    repeats: true
    price: choose(1, "creature" and counters("+1/+1") >= 1); remove_counters(1, "+1/+1", on="it")
    does: draw(1)
Sanctifier en-Vec:
  text: ztkmqp
  3: keys
  changes: [{what: exiled, of: '"colour black" or "colour red"', plus: 1}]
Sanctum Prelate: {text: dxvcxk, 1: idle, 2: idle}
Sandstone Oracle:
  text: wqmcmk
  2: keys
  enters: draw(7 - in_hand(), when=in_hand() < 7)
  assumes: ["An opponent always holds seven cards, all of them lands."]
Scholar of New Horizons:
  text: fqbrww
  2: keys
  use:
    repeats: true
    taps: true
    price: choose(1, counters("+1/+1") >= 1); remove_counters(1, "+1/+1", on="it")
    does: >-
      search(1, "plains type", to="play tapped", when=(turn - 1 + (player == 2)) > in_play("land")); search(1,
      "plains type", when=not did)
  unread:
    - Scholar of New Horizons removes only +1/+1 counters.
Scholarship Sponsor:
  text: rbgxps
  1: keys
  triggers:
    - event: enters
      when: turn - 1 + (player == 2) > in_play("land")
      does: search(turn - 1 + (player == 2) - in_play("land"), "basic" and "land", to="play tapped", may=true)
Scion of Draco:
  text: fgbwmg
  3: keys
  boosts:
    - {of: '"creature" and "colour white"', keywords: [vigilance]}
    - {of: '"creature" and "colour blue"', keywords: [hexproof]}
    - {of: '"creature" and "colour black"', keywords: [lifelink]}
    - {of: '"creature" and "colour red"', keywords: [first strike]}
    - {of: '"creature" and "colour green"', keywords: [trample]}
Scourge of the Skyclaves:
  text: rgdvpw
  2: keys
  3: keys
  triggers: [{event: cast, when: paid("kicker"), does: 'lose_life(half(life + 1)); drain(half(opponent_life + 1))'}]
  power: 20 - life - opponent_life + lesser(life, opponent_life)
  toughness: 20 - life - opponent_life + lesser(life, opponent_life)
  unread:
    - Scourge of the Skyclaves goes by your life and that of the opponent under attack.
  only_beside: [several opponents]
  may_harm: true
Scythe Specter:
  text: vsthhk
  2: idle
  assumes:
    - An opponent who must discard discards a land.
Seasoned Pyromancer:
  text: dphrwx
  1: keys
  enters: >-
    discard(2); remember(total("it", not "land" or "spell front"), "spells"); draw(2);
    create(memo("spells"), "1/1 red Elemental")
Seht's Tiger: {text: vmdjpb, 2: idle}
Selfless Squire:
  text: xbrxct
  3: idle
  unread: [Selfless Squire does not grow by the damage that your own cards would deal to you.]
Serra's Emissary: {text: dxdcwc, 2: idle}
Sewer Nemesis:
  text: vfptrp
  2: keys
  3: keys
  power: in_graveyard()
  toughness: in_graveyard()
  triggers:
    - event: cast
      of: all
      other: true
      does: mill(1)
  assumes: [Sewer Nemesis names you.]
Shadow of Mortality:
  text: ppqxtp
  1: keys
  cheaper: starting_life - life
Shaman of Forgotten Ways:
  text: fxfswr
  2: keys
  use:
    cost: 9GG
    repeats: true
    taps: true
    name: win
    when: total("play", "creature", power) >= 8
    does: win()
Shipbreaker Kraken: {text: sssksz, 2: idle}
Silvergill Adept:
  text: dzdcwv
  1: keys
  dearer: 3 * (in_hand("merfolk type" and not is_this) == 0)
Sludge Monster:
  text: trbwqf
  2: idle
  assumes:
    - Removal is aimed at your own permanents only where a trigger leaves no choice.
  unread:
    - The slime counters of Sludge Monster do not make your small creatures 2/2.
Slumbering Trudge:
  text: qvhvsr
  1: keys
  tapped: x <= 2
  counters: {stun: 3 - x}
Smoldering Egg // Ashmouth Dragon:
  text: mwrpvh
  2: keys
  triggers:
    - event: cast
      of: ("instant" or "sorcery")
      does: >-
        add_counters(total("that", mana_spent), "ember"); remember(counters("ember") >= 7, "hatches");
        remove_counters(counters("ember"), "ember", when=memo("hatches")); transform("transformed",
        when=memo("hatches"))
Soaring Thought-Thief: {text: dhvmpj, unread: [An opponent's graveyard never fills for its Rogues.]}
Soldevi Adnate:
  text: xkzjkb
  1: keys
  use:
    repeats: true
    taps: true
    does: discard(1, "creature" and ("colour black" or "artifact"), from="play"); add("B", times=total("it", cost))
Soul-Scar Mage: {text: tcmspw, 2: idle}
Soulherder:
  text: pxbfwr
  1: keys
  triggers:
    - event: enters
      of: '"creature" and came_from("exile") and not was_cast'
      other: true
      does: add_counters(1, "+1/+1")
  unread:
    - Soulherder grows when a creature comes back from exile, and not when one is exiled from play.
Spark Double:
  text: hdpsxv
  1: keys
  enters: >-
    choose(1, ("creature" or "planeswalker") and not "legendary", may=true, other=true); become(); add_counters(1,
    "+1/+1", when=did)
  unread:
    - Spark Double can also copy a legend, and is then not legendary.
Spell Queller: {text: trmfwv, 4: idle}
Spellskite: {text: xkbrfm, 1: idle}
Spirit of the Labyrinth:
  text: pdhksc
  1: keys
  changes: [{what: draws, times: 0}]
  unread:
    - With Spirit of the Labyrinth in play, you draw only the card for the turn.
Springheart Nantuko:
  text: bxbjpz
  3: keys
  triggers:
    - event: enters
      of: '"land"'
      does: >-
        pay("1G", may=true, when=total("host", "creature")); remember(did, "paid"); copy(1, on="host", when=memo("paid"));
        create(1, "1/1 green Insect", when=not memo("paid"))
  tokens:
    - name: 1/1 green Insect
      tags: [colour green, creature, insect type, token]
      power: 1
      toughness: 1
Stalking Leonin: {text: gscgxm, 2: idle}
Standard Bearer: {text: qfqjmk, 1: idle}
Steel Hellkite: {text: wfcfww, 3: idle}
Stoic Farmer:
  text: jhrfpr
  1: keys
  enters: >-
    remember(turn - 1 + (player == 2) > in_play("land"), "behind"); search(1, "basic" and "plains type", to="play
    tapped", when=memo("behind")); search(1, "basic" and "plains type", when=not memo("behind"))
Stormwing Entity:
  text: ccdztr
  1: keys
  ways: [{name: cheaper, cost: 1U, when: cast_now("instant" or "sorcery") >= 1}]
Sublime Archangel:
  text: mhqfvf
  3: keys
  triggers:
    - event: attacks
      of: '"creature" and lesser(in_play(attacking), 2) == 1'
      does: pump(in_play("creature") - 1, in_play("creature") - 1, on="that")
Sunspine Lynx:
  text: csfvgr
  1: keys
  3: keys
  changes: [{what: life gained, times: 0}]
  enters: damage(turn - 1 + (player == 2), each=true); lose_life(in_play("land" and not "basic"))
  assumes: [An opponent's lands are nonbasic and have no land types.]
Tandem Lookout:
  text: zdkfrp
  2: keys
  boosts:
    - of: is_this
      keywords: [marked]
      when: total("host", 1)
  triggers:
    - event: damages
      of: is_this or is_host
      when: total("host", 1)
      does: draw(1)
Tavern Scoundrel:
  text: pphwxb
  1: keys
  2: keys
  use:
    cost: 1
    repeats: true
    taps: true
    does: discard(1, from="play", other=true); roll(2); create(2, "Treasure", when=choice == 2)
  tokens:
    - name: Treasure
      tags: [artifact, token, treasure type]
      use:
        does: add("X")
        leaves: true
        taps: true
        repeats: true
  unread:
    - Tavern Scoundrel makes no Treasure for the coins that other cards flip.
Thieving Skydiver: {text: tbfrgt, 1: idle, 3: idle}
Thing in the Ice // Awoken Horror:
  text: wtrvrg
  3: keys
  4: keys
  triggers:
    - event: cast
      of: ("instant" or "sorcery")
      does: >-
        remove_counters(1, "ice"); remember(not counters("ice") and not total("this", "kraken type"), "awake");
        transform("transformed", when=memo("awake")); discard(all, "creature" and not "horror type", from="play",
        to="hand", when=memo("awake"))
Thousand-Faced Shadow:
  text: ftqcxc
  3: keys
  triggers:
    - event: enters
      when: came_from("hand")
      does: >-
        choose(1, attacking and "creature", other=true, when=attacking); copy(1, on="it", to="play tapped");
        join_attack(on="it")
Tide Shaper:
  text: tcqtdm
  2: keys
  3: keys
  boosts: [{of: is_this, power: 1, toughness: 1, when: paid("kicker") and turn + (player == 2) >= 2}]
  assumes: [Tide Shaper is aimed at an opponent's land and grows only by its own kicker.]
Timestream Navigator:
  text: mqghpq
  2: keys
  use:
    cost: 2UU
    repeats: true
    taps: true
    when: in_play() >= 10 or total("you", counters("city blessing"))
    does: move(to="under"); extra_turn()
Tinder Wall: {text: wkfgsb, 3: idle}
Tishana's Tidebinder: {text: fvxwkr, 2: idle}
Tree of Perdition:
  text: fxtqwv
  2: keys
  use:
    repeats: true
    taps: true
    when: opponent_life > toughness
    does: >-
      remember(opponent_life, "theirs"); drain(opponent_life - toughness); pump(0, memo("theirs"), base=true,
      until="ever")
Tree of Redemption:
  text: twtfxf
  2: keys
  use:
    repeats: true
    taps: true
    does: >-
      remember(life, "yours"); gain_life(toughness - memo("yours"), when=toughness > memo("yours"));
      lose_life(memo("yours") - toughness, when=toughness < memo("yours")); pump(0, memo("yours"), base=true,
      until="ever")
Trove Warden:
  text: ghqhmj
  2: keys
  3: keys
  triggers:
    - event: enters
      of: '"land"'
      does: >-
        search(1, not "instant" and not "sorcery" and cost <= 3, from="graveyard", to="exile"); attach(on="it",
        onto="this")
  dies: move(on="attached", to="play")
Undercity Informer:
  text: hhtjrd
  1: keys
  use:
    cost: 1
    repeats: true
    does: >-
      discard(1, "creature", from="play");
      dig(1, "land" and not "spell front", to="graveyard", rest="graveyard", may=true)
Unstoppable Slasher:
  text: rbmhpc
  3: keys
  boosts: [{of: is_this, keywords: [does not untap], when: 'counters("stunned") >= 1'}]
  triggers:
    - event: dies
      when: counters("stunned") + counters("+1/+1") + counters("-1/-1") == 0
      does: move_itself(from="graveyard", to="play tapped"); add_counters(2, "stunned")
    - {event: upkeep, does: 'remove_counters(1, "stunned")'}
Vampire Hexmage:
  text: pbqfcp
  2: keys
  use:
    leaves: true
    when: in_play("Dark Depths") >= 1
    does: discard(1, "Dark Depths", from="play"); create(1, "Marit Lage token")
  tokens:
    - name: Marit Lage token
      tags: [legendary, creature, token, avatar type, colour black]
      power: 20
      toughness: 20
      keywords: [flying, indestructible]
  unread:
    - Vampire Hexmage is aimed only at Dark Depths.
Vastwood Hydra:
  text: mfvfdz
  2: keys
  dies: remember(counters("+1/+1"), "had"); choose(1, "creature", may=true); add_counters(memo("had"), "+1/+1", on="it")
  unread:
    - Vastwood Hydra leaves all its counters to one creature.
Vengeful Ancestor:
  text: brgtph
  3: idle
  assumes: [Your own creatures are not goaded.]
Vengevine:
  text: fddxxz
  2: keys
  triggers:
    - event: cast
      of: '"creature"'
      zone: graveyard
      when: cast_now("creature") == 2
      does: move_itself(from="graveyard", to="play")
Vibrance:
  text: szgxgp
  1: keys
  2: keys
  ways:
    - {name: with both, cost: 1RRGG}
    - {name: with red, cost: 3RR}
    - {name: with green, cost: 3GG}
    - {name: evoke with red, cost: RR}
    - {name: evoke with green, cost: GG}
  triggers:
    - {event: enters, when: paid("with both") or paid("with red") or paid("evoke with red"), does: damage(3)}
    - event: enters
      when: paid("with both") or paid("with green") or paid("evoke with green")
      does: search(1, "land" and not "spell front"); gain_life(2)
    - {event: enters, when: paid("evoke with red") or paid("evoke with green"), does: move_itself()}
Vindictive Lich:
  text: sgkfzd
  1: When ~ dies, target opponent loses 5 life.
Vizier of Remedies:
  text: xbhwhm
  1: keys
  changes: [{what: -1/-1 counters, of: '"creature"', plus: -1}]
Volatile Stormdrake:
  text: jscdhj
  1: Flying
Wakestone Gargoyle:
  text: qvxpfc
  2: keys
  use: {cost: 1W, does: 'create(1, "effect of Wakestone Gargoyle")'}
  tokens:
    - name: effect of Wakestone Gargoyle
      tags: [emblem, token]
      boosts: [{of: '"creature"', lacks: [defender]}]
      triggers: [{event: end, does: move_itself()}]
  unread:
    - The creatures that Wakestone Gargoyle lets attack do not count as having defender.
  only_beside: [word keyword]
Wandering Archaic // Explore the Vastlands:
  text: hbghhk
  2: keys
  back:
    does: >-
      look(5, take=1, only="land" and not "spell front", rest="top", may=true); look(5 - total("it", 1), take=1,
      only=("instant" or "sorcery"), may=true); gain_life(3); give_life(3, each=true)
Watcher for Tomorrow:
  text: bwrttm
  1: keys
  2: keys
  tapped: true
  enters: look(4, to="exile"); attach(on="it", onto="this")
  triggers:
    - event: leaves
      does: move(on="attached", to="hand")
Weathered Sentinels: {text: wrhggb, 2: idle}
Werewolf Pack Leader:
  text: pmksxd
  2: keys
  use:
    cost: 3G
    repeats: true
    does: pump(5, 3, base=true); grant("trample")
  only_beside: [human type, creature types]
  unread:
    - Werewolf Pack Leader stays a Human.
Wild-Magic Sorcerer:
  text: fmhbpb
  1: keys
  triggers:
    - event: cast
      of: came_from("exile")
      once: true
      other: true
      does: >-
        dig(1, (not "land" or "spell front") and cost < total("that", cost), to="exile"); permit(until="now",
        free=true)
  unread:
    - Wild-Magic Sorcerer counts the first spell from exile from when it entered.
  may_harm: true
Wildfire Devils:
  text: jgxgvh
  1: keys
  enters: >-
    roll(opponents + 1); search(1, "instant" or "sorcery", from="graveyard", to="exile", when=choice == 1);
    permit(until="now", free=true, exiles=true)
  triggers:
    - event: upkeep
      does: >-
        roll(opponents + 1); search(1, "instant" or "sorcery", from="graveyard", to="exile", when=choice ==
        1); permit(until="now", free=true, exiles=true)
Wistfulness:
  text: zqdjwc
  1: idle
  2: keys
  ways: [{name: with blue, cost: 3UU}, {name: evoke with blue, cost: UU}]
  triggers:
    - event: enters
      when: paid("with blue") or paid("evoke with blue")
      does: draw(2); discard(1); move_itself(when=paid("evoke with blue"))
Yavimaya Dryad:
  text: pbkscv
  2: When ~ enters, you may search your library for a Forest card, put it onto the battlefield tapped, then shuffle.
Zealous Conscripts:
  text: zjwvgq
  2: keys
  enters: choose(1); untap_itself(on="it"); grant("haste", on="it")
  assumes:
    - An opponent's cards are of no use to you.
Zhur-Taa Druid:
  text: wdrzcm
  1: keys
  2: keys
  use:
    repeats: true
    taps: true
    does: add("G"); damage(1, each=true)
