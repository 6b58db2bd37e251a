# Odds are by turn, from from_turn on. Under `best` only the last turn's are fixed, so only those are given.
decks:
  coronet:
    size: 30
    blank_copies: 2
    cards:
      - {name: Key A, count: 2, tags: [key]}
      - {name: Key B, count: 2, tags: [key]}
      - {name: Divine Coronet, count: 1}
      - {name: Giramonte, count: 1}
  pairs: {size: 30, blank_copies: 2, cards: [{name: Key A, count: 2, tags: [key]}]}
  singles: {size: 30, cards: [{name: Key A, count: 1, tags: [key]}]}
  olympian: {size: 30, blank_copies: 2, cards: [{name: Village Vendor, count: 2}, {name: Parthene Guardian, count: 2}]}
  seven_cards: {size: 7, cards: [{name: A, count: 3}, {name: B, count: 3}, {name: C, count: 1}]}
  spiteful: {size: 30, cards: [{name: Spiteful Summoner, count: 2}, {name: Ultimate Infestation, count: 2}]}
  curve:
    size: 30
    cards:
      - {name: Imp, count: 6, tags: [minion], cost: 1}
      - {name: Raptor, count: 6, tags: [minion], cost: 2}
      - {name: Bolt, count: 4, cost: 2}
      - {name: Ogre, count: 14, tags: [minion], cost: 6}
  six_cards: {size: 6, cards: [{name: A, count: 2}]}
  two_pairs: {size: 30, cards: [{name: A, count: 2}, {name: B, count: 2}]}
  azorius: {size: 60, cards: [{name: Plains, count: 16, tags: [land]}, {name: Island, count: 9, tags: [land]}]}
  combo: {size: 60, cards: [{name: A, count: 8}, {name: B, count: 8}, {name: land, count: 20}]}
  commander: {size: 99, cards: [{name: land, count: 37}]}
  fire_time:
    size: 75
    cards:
      - {name: Power 1F, count: 8, tags: [power], provides: 1F}
      - {name: Power 1T, count: 9, tags: [power], provides: 1T}
      - {name: Power 1FT, count: 8, tags: [power], provides: 1FT}
      - {name: Seek Power, count: 4, cost: 1, provides: 1X}
  starters:
    size: 60
    cards:
      - {name: Starter, count: 4, tags: [basic]}
      - {name: Bench, count: 6, tags: [basic]}
      - {name: Ace, count: 1}
  four_and_four: {size: 60, cards: [{name: A, count: 4}, {name: B, count: 4}]}
  searchers: {size: 50, cards: [{name: Searcher, count: 8}]}
  roles:
    size: 40
    cards:
      - {name: Starter, count: 9}
      - {name: A, count: 3}
      - {name: B, count: 3}
      - {name: Either, count: 3, tags: [a, b]}
  choices:
    size: 75
    cards:
      - {name: Power 1FF, count: 4, tags: [power], provides: 1FF}
      - {name: Power 1T, count: 8, tags: [power], provides: 1T}
      - {name: Power 1J, count: 8, tags: [power], provides: 1J}
      - {name: 'Power 1{F/J/P}', count: 4, tags: [power], provides: '1{F/J/P}'}
      - {name: Stranger, count: 4, cost: 2, provides: FT}
  duals:
    size: 60
    cards:
      - {name: Land W, count: 8, tags: [land], provides: W}
      - {name: Land U, count: 8, tags: [land], provides: U}
      - {name: 'Land {W/U}', count: 4, tags: [land], provides: '{W/U}'}
      - {name: Land C, count: 4, tags: [land], provides: C}
  hybrids:
    size: 60
    cards:
      - {name: Land W, count: 6, tags: [land], provides: W}
      - {name: Land G, count: 6, tags: [land], provides: G}
      - {name: Land R, count: 12, tags: [land], provides: R}
  favors:
    size: 75
    cards:
      - {name: Power 1F, count: 17, tags: [power], provides: 1F}
      - {name: Power 1S, count: 8, tags: [power], provides: 1S}
      - {name: Vara's Favor, count: 4, cost: 2S, provides: 1S}
  seek:
    size: 75
    cards:
      - {name: Power 1F, count: 12, tags: [power], provides: 1F}
      - {name: Power 1FTdepleted, count: 13, tags: [power, depleted], provides: 1FT}
      - {name: Seek Power, count: 4, cost: 1, provides: 1X}
  two_cards: {cards: [{name: Spiteful Summoner, count: 2}]}
  negative: {size: 30, cards: [{name: Spiteful Summoner, count: -2}]}
  no_basic: {size: 60, cards: [{name: Spiteful Summoner, count: 4}]}
  huge: {size: 1000000000, cards: [{name: Spiteful Summoner, count: 2}]}

answers:
  swap - coronet, gods_unchained_article:
    ruleset: gods_unchained_article
    deck: coronet
    question: {goal: has("key"), mulligan: not card("key"), turns: 1}
    first: [0.619666884506, 0.670377966572]
    second: [0.690195868401, 0.731503085948]
  swap - pairs, gods_unchained_article:
    ruleset: gods_unchained_article
    deck: pairs
    question: {goal: has("key"), mulligan: not card("key"), turns: 1}
    first: [0.371616858238, 0.413509067688]
    second: [0.430522072297, 0.468487267477]
  swap - singles, gods_unchained_article:
    ruleset: gods_unchained_article
    deck: singles
    question: {goal: has("key"), mulligan: not card("key"), turns: 1}
    first: [0.2, 0.226666666667]
    second: [0.233333333333, 0.258888888889]
  swap - coronet, gods_unchained:
    ruleset: gods_unchained
    deck: coronet
    question: {goal: has("key"), mulligan: not card("key"), turns: 1}
    first: [0.627578557486, 0.682752104525]
    second: [0.699802455305, 0.74427616563]
  swap - pairs, gods_unchained:
    ruleset: gods_unchained
    deck: pairs
    question: {goal: has("key"), mulligan: not card("key"), turns: 1}
    first: [0.378202454328, 0.424261531786]
    second: [0.439448423936, 0.480970762904]
  swap - singles, gods_unchained:
    ruleset: gods_unchained
    deck: singles
    question: {goal: has("key"), mulligan: not card("key"), turns: 1}
    first: [0.2, 0.22962962963]
    second: [0.233333333333, 0.261728395062]
  swap - two cards, later turns:
    ruleset: gods_unchained
    deck: olympian
    question:
      goal: has("Village Vendor") and has("Parthene Guardian")
      turns: 4
      from_turn: -1
      mulligan: not card("Village Vendor" or "Parthene Guardian")
    first: [0.026600985222, 0.127531345438, 0.164674147347, 0.204616765465, 0.246851793531, 0.29089296721]
    second: [0.026600985222, 0.177101925228, 0.215979629233, 0.256758607537, 0.299031271666, 0.342407016001]
  swap - the script, later turns:
    ruleset: gods_unchained_article
    deck: pairs
    question: {goal: has("key"), mulligan: not card("key"), turns: 5}
    first: [0.371616858238, 0.413509067688, 0.453956718193, 0.49295980975, 0.530518342361, 0.566632316026]
    second: [0.430522072297, 0.468487267477, 0.505143317996, 0.540490223854, 0.57452798505, 0.607256601584]
  swap - nothing left to offer:
    ruleset: gods_unchained
    deck: seven_cards
    question: {goal: has("C"), mulligan: 'True', turns: 2}
    first: [0.642857142857, 0.732142857143, 0.821428571429]
    second: [0.642857142857, 0.732142857143, 0.821428571429]
  rules - spite by 7:
    ruleset: hearthstone
    deck: spiteful
    question:
      goal: has("Spiteful Summoner")
      mulligan: not card("Spiteful Summoner")
      turns: 7
      from_turn: -1
      coin: true
    first: [0.193103448276, 0.365517241379, 0.41251596424, 0.457707043914, 0.501090480401, 0.542666273701, 0.582434423814, 0.62039493074, 0.656547794479]
    second: [0.252873563218, 0.468965517241, 0.509814323607, 0.549029177719, 0.586610079576, 0.622557029178, 0.656870026525, 0.689549071618]
  rules - bricked spite:
    ruleset: hearthstone
    deck: spiteful
    question:
      turns: 7
      goal: count("Ultimate Infestation") == 2
      mulligan: card("Ultimate Infestation") or not has("Spiteful Summoner")
    first: [0.005473453749, 0.011033401583, 0.018999070085, 0.029370459256, 0.042147569095, 0.057330399604, 0.074918950781, 0.094913222627]
    second: [0.010071154899, 0.016948058327, 0.02632074439, 0.038189213086, 0.052553464416, 0.069413498379, 0.088769314976, 0.110620914207]
  rules - curve by cost and seat:
    ruleset: hearthstone
    deck: curve
    question:
      turns: 3
      goal: turn == 2 and has(cost == 1) and has("minion" and cost == 2)
      mulligan: card(cost > 2) and not (player == 2 and count(cost <= 2) >= 2)
    first: [0, 0, 0.626905065986, 0.626905065986]
    second: [0, 0, 0.671645311703, 0.671645311703]
  rules - the card just drawn:
    ruleset: hearthstone
    deck: curve
    question: {turns: 5, goal: turn >= 2 and card("Bolt") and count("Ogre") < 2 * count("Imp")}
    first: [0, 0, 0.043776402397, 0.083997249239, 0.123356770943, 0.159547808513]
    second: [0, 0, 0.044672364672, 0.087313095589, 0.126264718679, 0.160866703955]
  rules - a hit stays a hit:
    ruleset: hearthstone
    deck: curve
    question: {turns: 4, from_turn: -1, goal: count("Ogre") == 1, mulligan: card("Ogre")}
    first: [0.413793103448, 0.63816091954, 0.774207464169, 0.842230736484, 0.874881907195, 0.889847027104]
    second: [0.286079182631, 0.600144372258, 0.7184007996, 0.775163884724, 0.80118029874, 0.812491783094]
  rules - two of three:
    ruleset: hearthstone
    deck: curve
    question: {turns: 3, goal: has("Imp") + has("Raptor") + has("Bolt") >= 2}
    first: [0.416748768473, 0.607808794016, 0.750382440038, 0.848296071744]
    second: [0.607808794016, 0.750382440038, 0.848296071744, 0.911582670203]
  rules - past the deck's end:
    ruleset: hearthstone
    deck: six_cards
    question: {goal: count("A") == 2, turns: 8}
    first: [0.2, 0.4, 0.666666666667, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
    second: [0.4, 0.666666666667, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
  rules - keep one of each:
    ruleset: hearthstone
    deck: two_pairs
    question:
      turns: 4
      goal: has("A") and has("B")
      mulligan: not (card("A") and kept("A") == 0 or card("B") and kept("B") == 0)
    first: [0.096004378763, 0.134245575625, 0.175434640569, 0.219041331593, 0.264557500113]
    second: [0.177558839628, 0.220291075463, 0.264599216875, 0.310072614486, 0.356318473242]
  rules - keep one cheap card:
    ruleset: hearthstone
    deck: curve
    question: {turns: 2, goal: has("Imp") and has("Ogre"), mulligan: card(cost <= 2) and kept(cost <= 2) >= 1}
    first: [0.401404853129, 0.540102171137, 0.649856458286]
    second: [0.494891443167, 0.61283487119, 0.706500653684]
  rules - keep one of each, swapping:
    ruleset: gods_unchained
    deck: olympian
    question:
      goal: has("Village Vendor") and has("Parthene Guardian")
      turns: 1
      mulligan: not (card("Village Vendor") and kept("Village Vendor") == 0 or card("Parthene Guardian") and kept("Parthene Guardian") == 0)
    first: [0.127396323003, 0.164549126573]
    second: [0.17681476722, 0.215713742188]
  rules - given:
    ruleset: hearthstone
    deck: spiteful
    question:
      goal: has("Spiteful Summoner")
      mulligan: not card("Spiteful Summoner")
      given: count("Ultimate Infestation") < 2
      turns: 7
    first: [0.370231752635, 0.417743382437, 0.463394937246, 0.507186417062, 0.549117821887, 0.589189151719, 0.627400406559, 0.663751586407]
    second: [0.474873767733, 0.516109641741, 0.555662418851, 0.593532099062, 0.629718682376, 0.664222168791, 0.697042558307, 0.728179850926]
  games - London, coloured sources:
    ruleset: magic
    deck: azorius
    question:
      goal: turn == 4 and count("Plains") >= 2
      given: count("land") >= 4
      turns: 4
      mulligan: mulligans < 3 and (count("land") < 2 or count("land") > 5 or (mulligans > 0 and count("land") > 4))
      bottom: [card(not "land") and count(not "land") + mulligans > 4, card("Island"), card("land")]
    first: [0, 0, 0, 0, 0.936852413576]
    second: [0, 0, 0, 0, 0.947115915417]
  games - London, any card under:
    ruleset: magic
    deck: combo
    question: {goal: has("A") and has("B") and count("land") >= 2, mulligan: count("land") < 2, bottom: [True], turns: 2}
    first: [0.311553621792, 0.311553621792, 0.390630650419]
    second: [0.311553621792, 0.390630650419, 0.465757551023]
  games - Commander:
    ruleset: magic_commander
    deck: commander
    question:
      goal: count("land") >= 4
      turns: 4
      mulligan: mulligans < 2 and count("land") < 3
      bottom: [card(not "land")]
    first: [0.397286968723, 0.580342704586, 0.706312098638, 0.793943098946, 0.855432578391]
    second: [0.397286968723, 0.580342704586, 0.706312098638, 0.793943098946, 0.855432578391]
  games - Eternal redraws:
    ruleset: eternal
    deck: fire_time
    question: {goal: count("power") >= 4, mulligan: count("power") < 3, turns: 4}
    first: [0.414411528083, 0.414411528083, 0.583877736674, 0.706884949989, 0.795357651131]
    second: [0.414411528083, 0.583877736674, 0.706884949989, 0.795357651131, 0.858410584336]
  games - Pokemon starter:
    ruleset: pokemon
    deck: starters
    question: {goal: has("Starter"), turns: 2}
    first: [0.538866170918, 0.573668724056, 0.60646343759]
    second: [0.538866170918, 0.573668724056, 0.60646343759]
  games - Pokemon prizes:
    ruleset: pokemon
    deck: starters
    question: {goal: prized("Ace") == 1 or prized("Starter") >= 2, turns: 0}
    first: [0.139882941016]
    second: [0.139882941016]
  games - Lorcana:
    ruleset: lorcana
    deck: four_and_four
    question: {goal: has("A") and has("B"), mulligan: not card("A" or "B"), turns: 2}
    first: [0.401212130358, 0.401212130358, 0.438706926423]
    second: [0.401212130358, 0.438706926423, 0.475222675218]
  games - One Piece:
    ruleset: one_piece
    deck: searchers
    question: {goal: has("Searcher"), mulligan: not has("Searcher"), turns: 2}
    first: [0.838803108948, 0.838803108948, 0.867460334024]
    second: [0.838803108948, 0.867460334024, 0.891558455111]
  games - one card, one role:
    ruleset: yugioh
    deck: roles
    question: {goal: 'has("Starter") or has_each("a", "b")', turns: 1}
    first: [0.845182733341, 0.845182733341]
    second: [0.845182733341, 0.906578035525]
  costs - 2FT, plain deal:
    ruleset: eternal_calculator
    deck: fire_time
    question: {goal: can_pay("2FT"), turns: 6}
    first: [0.778869995834, 0.778869995834, 0.843554793434, 0.89087345942, 0.924814489816, 0.948766824332, 0.965437175274]
    second: [0.778869995834, 0.843554793434, 0.89087345942, 0.924814489816, 0.948766824332, 0.965437175274, 0.976899594543]
  costs - 5FFTT, plain deal:
    ruleset: eternal_calculator
    deck: fire_time
    question: {goal: can_pay("5FFTT"), turns: 6}
    first: [0.071455810179, 0.071455810179, 0.13650926448, 0.22032337657, 0.316720568938, 0.418513481601, 0.518977791403]
    second: [0.071455810179, 0.13650926448, 0.22032337657, 0.316720568938, 0.418513481601, 0.518977791403, 0.612767889653]
  costs - 3FF with redraws:
    ruleset: eternal
    deck: fire_time
    question: {goal: can_pay("3FF"), mulligan: not 2 <= count("power") <= 4, turns: 3}
    first: [0.61490192589, 0.61490192589, 0.723086429355, 0.800694223353]
    second: [0.61490192589, 0.723086429355, 0.800694223353, 0.856583831958]
  costs - choices, doubles and influence alone:
    ruleset: eternal_calculator
    deck: choices
    question: {goal: can_pay("3FFTJ"), turns: 4}
    first: [0.155399249966, 0.155399249966, 0.222170750926, 0.29484099009, 0.369977039568]
    second: [0.155399249966, 0.222170750926, 0.29484099009, 0.369977039568, 0.444581806787]
  costs - a dual land pays once:
    ruleset: magic
    deck: duals
    question: {goal: 'can_pay("{1}{W}{W}{U}")', turns: 5}
    first: [0.194907610666, 0.194907610666, 0.289097251531, 0.387812699901, 0.484435123724, 0.574214516507]
    second: [0.194907610666, 0.289097251531, 0.387812699901, 0.484435123724, 0.574214516507, 0.654301353857]
  costs - hybrid:
    ruleset: magic
    deck: hybrids
    question: {goal: 'can_pay("{1}{G/W}{G/W}")', turns: 3}
    first: [0.363634685779, 0.363634685779, 0.456952704534, 0.542976645536]
    second: [0.363634685779, 0.456952704534, 0.542976645536, 0.619821636523]
  cast - a Favor must be paid for:
    ruleset: eternal_calculator
    deck: favors
    question: {goal: can_cast("3SS"), turns: 4}
    first: [0, 0, 0, 0.343612772874, 0.411920960884]
    second: [0, 0, 0, 0.411920960884, 0.476620725777]
  cast - Seek Power and depleted power:
    ruleset: eternal
    deck: seek
    question: {goal: can_cast("2FT"), mulligan: not 2 <= count("power") <= 4, turns: 3}
    first: [0, 0, 0.771523681725, 0.949019679595]
    second: [0, 0, 0.818902320607, 0.962150974245]
  best - swap the card with a twin:
    ruleset: gods_unchained
    deck: coronet
    question: {goal: has("key"), mulligan: best, turns: 1}
    first: [0.685011937119]
    second: [0.747717756913]
  best - two cards:
    ruleset: gods_unchained
    deck: olympian
    question: {goal: has("Village Vendor") and has("Parthene Guardian"), mulligan: best, turns: 1}
    first: [0.164924592378]
    second: [0.21650579766]
  best - keep one of each:
    ruleset: hearthstone
    deck: two_pairs
    question: {goal: has("A") and has("B"), mulligan: best, turns: 4}
    first: [0.264557500113]
    second: [0.356318473242]
  best - London combo:
    ruleset: magic
    deck: combo
    question: {goal: has("A") and has("B") and count("land") >= 2, mulligan: best, turns: 2}
    first: [0.767492399408]
    second: [0.821343925358]
  best - Eternal:
    ruleset: eternal
    deck: fire_time
    question: {goal: can_pay("3FF"), mulligan: best, turns: 3}
    first: [0.969011794324]
    second: [0.977530659758]

refusals:
  misspelt card:
    ruleset: hearthstone
    deck: spiteful
    question: {goal: has("Spitefull Summoner"), turns: 3}
    names: Spiteful Summoner
  two names on one card:
    ruleset: hearthstone
    deck: spiteful
    question: {goal: has("Spiteful Summoner" and "Ultimate Infestation"), turns: 3}
    names: has(
  not a rule word:
    ruleset: hearthstone
    deck: spiteful
    question: {goal: open("x"), turns: 3}
    names: open
  unknown key:
    ruleset: hearthstone
    deck: spiteful
    question: {goal: has("Spiteful Summoner"), turns: 3, muligan: 'True'}
    names: muligan
  too few cards:
    ruleset: hearthstone
    deck: two_cards
    question: {goal: has("Spiteful Summoner"), turns: 3}
    names: size
  negative count:
    ruleset: hearthstone
    deck: negative
    question: {goal: has("Spiteful Summoner"), turns: 3}
    names: Spiteful Summoner
  no Basic:
    ruleset: pokemon
    deck: no_basic
    question: {goal: has("Spiteful Summoner"), turns: 3}
    names: basic
  huge deck:
    ruleset: hearthstone
    deck: huge
    question: {goal: has("Spiteful Summoner"), turns: 3}
    names: limit
