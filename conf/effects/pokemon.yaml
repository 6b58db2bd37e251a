description: Pokemon Trainers that draw and search. Model-labelled, from the cards' English text.
# A Pokemon's name does not tell its Ability, so none is listed.
# goes_to spends an Item even where no card data tells that it is one.
cards:
  # Supporters that draw
  - {name: Professor's Research, tags: [supporter], does: discard(all); draw(7)}
  - {name: Professor Juniper, tags: [supporter], does: discard(all); draw(7)}
  - {name: Professor Sycamore, tags: [supporter], does: discard(all); draw(7)}
  - {name: Carmine, tags: [supporter, first turn], does: discard(all); draw(5)}
  - {name: Iono, tags: [supporter], does: 'discard(all, to="under"); draw(prized())'}
  - {name: N, tags: [supporter], does: 'discard(all, to="deck"); draw(prized())'}
  - {name: Marnie, tags: [supporter], does: 'discard(all, to="under"); draw(5)'}
  - {name: Judge, tags: [supporter], does: 'discard(all, to="deck"); draw(4)'}
  - {name: Cynthia, tags: [supporter], does: 'discard(all, to="deck"); draw(6)'}
  - {name: Youngster, tags: [supporter], does: 'discard(all, to="deck"); draw(5)'}
  - {name: Lillie's Determination, tags: [supporter], does: 'discard(all, to="deck"); draw(6 + 2 * (prized() == 6))'}
  - {name: Lillie, tags: [supporter], does: draw_until(6 + 2 * (turn == 1))}
  - {name: Parasol Lady, tags: [supporter], does: 'discard(all, to="deck"); draw(4 + 4 * (player == 2 and turn == 1))'}
  - {name: Lacey, tags: [supporter], does: 'discard(all, to="deck"); draw(4)', unread: It draws 8 once the opponent is down to three prizes.}
  - {name: Worker, tags: [supporter], does: 'draw(3); discard(1, "stadium", from="play")'}
  - {name: Avery, tags: [supporter], does: draw(3)}
  - {name: Nemona, tags: [supporter], does: draw(3)}
  - {name: Hop, tags: [supporter], does: draw(3)}
  - {name: Cheren, tags: [supporter], does: draw(3)}
  - {name: Iris's Fighting Spirit, tags: [supporter], does: discard(1); draw_until(6)}
  - {name: Kofu, tags: [supporter], does: 'discard(2, to="under"); draw(4)'}
  - {name: Dendra, tags: [supporter], does: 'discard(1, to="under"); draw_until(5)'}
  - {name: Colress's Experiment, tags: [supporter], does: 'look(5, take=3, rest="exile")'}
  - {name: Explorer's Guidance, tags: [supporter], does: 'look(6, take=2, rest="graveyard")'}
  - {name: Rika, tags: [supporter], does: 'look(4, take=2)'}

  # Supporters that search
  - {name: Arven, tags: [supporter], does: 'search(1, "item"); search(1, "tool")'}
  - {name: Irida, tags: [supporter], does: 'search(1, "water pokemon"); search(1, "item")'}
  - {name: Hilda, tags: [supporter], does: 'search(1, "evolution"); search(1, "energy")'}
  - {name: Dawn, tags: [supporter], does: 'search(1, "basic"); search(1, "stage 1"); search(1, "stage 2")'}
  - {name: Jacq, tags: [supporter], does: 'search(2, "evolution", may=true)'}
  - {name: Skyla, tags: [supporter], does: 'search(1, "trainer")'}
  - {name: Team Rocket's Petrel, tags: [supporter], does: 'search(1, "trainer")'}
  - {name: Team Rocket's Proton, tags: [supporter, first turn], does: 'search(3, "basic" and "named Team Rocket''s", may=true)'}
  - {name: Colress's Tenacity, tags: [supporter], does: 'search(1, "stadium"); search(1, "energy")'}
  - {name: Cyrano, tags: [supporter], does: 'search(3, "ex" and "named ex", may=true)'}
  - {name: Ciphermaniac's Codebreaking, tags: [supporter], does: 'search(2, to="top")'}

  # Items
  - {name: Ultra Ball, does: 'discard(2); search(1, "pokemon")', goes_to: graveyard}
  - {name: Master Ball, without_text: true, does: 'search(1, "pokemon")', goes_to: graveyard}
  - {name: Nest Ball, does: 'search(1, "basic", to="play")', goes_to: graveyard}
  - {name: Quick Ball, without_text: true, does: 'discard(1); search(1, "basic")', goes_to: graveyard}
  - {name: Level Ball, does: 'search(1, "hp 90 or less")', goes_to: graveyard}
  - {name: Great Ball, without_text: true, does: 'look(7, only="pokemon", rest="deck", may=true)', goes_to: graveyard}
  - {name: Hisuian Heavy Ball, does: 'search(1, "basic", from="prizes", may=true)', unread: The Ball takes that prize's place., goes_to: graveyard}
  - {name: Buddy-Buddy Poffin, does: 'search(2, "basic" and "hp 70 or less", to="play", may=true)', goes_to: graveyard}
  - {name: Battle VIP Pass, does: 'search(2, "basic", to="play", may=true)', when: turn == 1, goes_to: graveyard}
  - {name: Hop's Bag, does: 'search(2, "basic" and "named Hop''s", to="play", may=true)', goes_to: graveyard}
  - {name: Evolution Incense, does: 'search(1, "evolution")', goes_to: graveyard}
  - {name: Poké Pad, does: 'search(1, "no rule box")', goes_to: graveyard}
  - {name: Mysterious Treasure, does: 'discard(1); search(1, "psychic pokemon" or "dragon pokemon")', goes_to: graveyard}
  - {name: Pokémon Communication, does: 'discard(1, "pokemon", to="deck"); search(1, "pokemon")', goes_to: graveyard}
  - {name: Earthen Vessel, does: 'discard(1); search(2, "basic energy", may=true)', goes_to: graveyard}
  - {name: Energy Search, does: 'search(1, "basic energy")', goes_to: graveyard}
  - {name: Pokégear 3.0, does: 'look(7, only="supporter", rest="deck", may=true)', goes_to: graveyard}
  - {name: Trainers' Mail, does: 'look(4, only="trainer" and not "Trainers'' Mail", rest="deck", may=true)', goes_to: graveyard}
  - {name: Bug Catching Set, does: 'look(7, take=2, only="grass pokemon" or "Grass Energy", rest="deck", may=true)', goes_to: graveyard}
  - {name: Acro Bike, does: 'look(2, rest="graveyard")', goes_to: graveyard}
  - {name: Trekking Shoes, does: 'scry(1, rest="graveyard"); draw(1)', goes_to: graveyard}
  - {name: Call Bell, does: 'search(1, "supporter")', when: player == 2 and turn == 1, goes_to: graveyard}
  - {name: Team Rocket's Transceiver, does: 'search(1, "supporter" and "named Team Rocket")', goes_to: graveyard}
  - {name: Computer Search, does: discard(2); search(1), goes_to: graveyard}
  - {name: Secret Box, does: 'discard(3); search(1, "item"); search(1, "tool"); search(1, "supporter"); search(1, "stadium")', goes_to: graveyard}
  - {name: Night Stretcher, does: 'search(1, "pokemon" or "basic energy", from="graveyard")', goes_to: graveyard}
  - {name: Energy Retrieval, without_text: true, does: 'search(2, "basic energy", from="graveyard", may=true)', goes_to: graveyard}
  - {name: Super Rod, without_text: true, does: 'search(3, "pokemon" or "basic energy", from="graveyard", to="deck", may=true)', goes_to: graveyard}

  # Stadiums. None may replace one of its own name.
  - name: Artazon
    when: not in_play("Artazon")
    tags: [stadium]
    use: {does: 'search(1, "basic" and "no rule box", to="play")'}
  - {name: Town Store, tags: [stadium], when: 'not in_play("Town Store")', use: {does: 'search(1, "tool")'}}
  - {name: Viridian Forest, tags: [stadium], when: 'not in_play("Viridian Forest")', use: {does: 'discard(1); search(1, "basic energy")'}}
  - {name: Cycling Road, tags: [stadium], when: 'not in_play("Cycling Road")', use: {does: 'discard(1, "basic energy"); draw(1)'}}
