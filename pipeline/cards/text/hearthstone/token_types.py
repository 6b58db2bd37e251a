"""The minion types of each card's tokens, for card data that lacks the tokens.

The types are facts of the game's card definitions, as HearthSim publishes them in hearthstone-data. Which card makes
which token is model-labelled.

A card whose tokens differ has the token's name after a slash. The empty key lists the cards whose tokens have no type.
"""

_MAKERS = {
    "": (
        "Arcane Defenders|Arcanosmith|Artanis|Baneling Barrage|Big-Time Racketeer|Bilefin Tidehunter|"
        "Blightnozzle Crawler|Blistering Rot|Bloated Python|Blood To Ichor|Bog Beast|Boon of the Ascended|Breakdance|"
        "Bumper Car|Burden of Pride|Cairne Bloodhoof|Ceremonial Maul|Chrono Boost|City Architect|City Defenses|"
        "Command the Illidari|Coordinated Strike|Deathmatch Pavilion|Defias Ringleader|Derailed Coaster|"
        "Devouring Ectoplasm|Disciple of Amitus|Dragonmaw Sky Stalker|Dreamway Guardians|Eccentric Scribe|"
        "Embers of Strength|Eternal Bloodpetal|Fel'dorei Warband|Final Gasp|Forest Lord Cenarius|Forest Seedlings|"
        "Forge of Wills|Former Champ|Giant Tumbleweed!!!|Green Jelly|Hidden Oasis|Hogger|Hogger, Doom of Elwynn|"
        "Infested Tauren|Interrogation|Lesser Mithril Spellstone|Libram of Hope|Living Roots|"
        "Loken, Jailer of Yogg-Saron|Miracle Growth|Mire Keeper|Mirror Dimension|Mirror Image|Moroes|Nithogg|Party Up!|"
        "Pit Master|Possessed Villager|Possessifier|Protect the Innocent|Renowned Performer|Rumbletusk Shaker|"
        "SECURITY!!|Salvage the Bunker|Shadowcrafter Scabbs|Shu'ma|Silver Hand Knight|Sindragosa|Sludge Belcher|"
        "Son of Hodir|Stoneborn General|Stoneheart King|Temporal Traveler|Timber Tambourine|Troublemaker|"
        "Twilight Summoner|Ultralisk Cavern|Veteran Warmedic|Violet Teacher|Wobbling Runts"
    ),
    "ALL": "Hench-Clan Hag",
    "BEAST": (
        "Acornbearer|Adorable Infestation|Alien Encounters|Alleycat|Ambush Predators|Ball of Spiders|Barrel of Monkeys|"
        "Batty Guest|Beetlemancy|Best in Shell|Blood in the Water|Bug Collector|Camouflage Mount|Desert Spear|"
        "Deviate Dreadfang|Devilsaur Egg|Dire Frostwolf|Eggnapper|Elekk Mount|Eversong Portal|Extraterrestrial Egg|"
        "Fal'dorei Strider|Feeding Time|Flanking Strike|Flipper Friends|Frenzied Fangs|Frostwolf Kennels|Furious Fowls|"
        "Glowfly Swarm|Gorishi Wasp|Hawkstrider Rancher|Hideous Husk|Hog Rancher|Horn of Feasting|Huntsman Altimor|"
        "Hyena Alpha|Imported Tarantula|Infestation|Infested Breath|Infested Goblin|Infested Wolf|Insect Claw|"
        "Kindly Grandmother|Kodo Mount|Kodorider|Kolkar Pack Runner|Lesser Emerald Spellstone|Living Prairie|"
        "Longneck Egg|Malfurion the Pestilent|Mark of the Loa|Mother Duck|Mountain Bear|Naga's Pride|Nagrand Slam|"
        "Noble Mount|Obsidian Destroyer|On the Hunt|Pantry Spider|Petting Zoo|Piranha Launcher|Pop-Up Book|"
        "Power of the Wild|Rain of Toads|Ram Commander|Ramming Mount|Rat Sensei|Ravenous Flock|Razorfen Hunter|"
        "Rising Winds|Rodent Nest|Sanguine Infestation|Savannah Highmane|Scarab Egg|Serpent Egg|Sewer Crawler|"
        "Skyscreamer Eggs|Sneaky Snakes|Spirit of the Tiger|Spreading Plague|Springpaw|Story of Carnassa|"
        "Swarm of Lightbugs|Swarm of Locusts|Tame Beast (Rank 1)|Thorngrowth Sentries|Ticket Master|Twisted Frostwing|"
        "Unleash the Beast|Vibrant Squirrel|Violet Wurm|Web of Deception|Webweave|Woodland Wonders|Workhorse|"
        "Wound Prey|Wrapped Golem|Hex|Polymorph|Polymorph: Boar"
    ),
    "BEAST ELEMENTAL": "Wildpaw Cavern",
    "BEAST MECHANICAL": "Mechano-Egg|Mecharoo|R.C. Rampage|Remote Control|Seascout Operator",
    "BEAST UNDEAD": (
        "Cage Head|Dragon's Pack|Dreadhound Handler|Dreadsoul Corrupter|Feral Spirit|Foul Egg|Grace of the Greatwolf|"
        "Grim Harvest|Haunted Creeper|Morbid Swarm|Reluctant Wrangler|Spirit Bond|Spirit Mount|Spirits of the Forest|"
        "Wyvern's Slumber"
    ),
    "DEMON": (
        "Abyssal Summoner|Bad Omen|Battleworn Vanguard|Burning Blade Acolyte|Dark Alley Pact|Deal with a Devil|"
        "Disguised Wanderer|Enhanced Dreadlord|Eredar Deceptor|Fiendish Circle|Hounds of Fury|Imp Gang Boss|"
        "Imp Swarm (Rank 1)|Kurtrus, Demon-Render|Lord Jaraxxus|Party Fiend|Piggyback Imp|Portal Keeper|"
        "Portal Overfiend|Rafaam's Scheme|Ring Matron|Rustsworn Cultist|Rustsworn Initiate|Sacrificial Imp|"
        "Satyr Overseer|Sigil of Summoning|Sleep Paralysis|Story of Lakkari|Umberwing|Vile Call|Vilefiend Trainer|"
        "Voidlord|Wicked Shipment|Wings of Hate (Rank 1)|Wretched Queen|Xavius"
    ),
    "DRAENEI": "Bucket of Soldiers|Libram of Faith",
    "DRAENEI UNDEAD": "Airlock Breach",
    "DRAGON": (
        "Chronological Aura|Clay Matriarch|Dozing Dragon|Dragon Egg|Flight of the Bronze|Horn of Wrathion|"
        "Illusory Greenwing|Nightbane Templar|Onyxia the Broodmother|Onyxian Warder|Raid Boss Onyxia|Scale of Onyxia|"
        "Thorignir Drake"
    ),
    "DRAGON MECHANICAL": "Dragonling Mechanic|Mechanical Whelp",
    "DRAGON UNDEAD": "Frostwyrm's Fury|Vectus",
    "ELEMENTAL": (
        "Blob of Tar|Build a Snowman|Champion of Storms|Chef Nomi|Chill Vibes|Command of Neptulon|Cosmic Keyboard|"
        "Cosmic Phenomenon|Crud Caretaker|Disciple of Argus|Eye of the Storm|Frostweave Dungeoneer|Frosty Décor|"
        "Galakrond, the Tempest|Grand Finale|Hailbringer|Hammer of Twilight|Hammer of the Naaru|Immortalized in Stone|"
        "Muensterosity|Rime Sculptor|Rimetongue|Scrapyard Colossus|Spark Drill|Spark Engine|Splitting Spacerock|"
        "Stone Sentinel|Turn the Tides|Voltaic Burst"
    ),
    "MECHANICAL": (
        "Annoy-o-Troupe|Blast from the Past|Bomb Wrangler|Carrier|Dr. Boom|Drone Deconstructor|Factory Assemblybot|"
        "Fireworker|Flash Sale|From the Scrapheap|Giggling Inventor|Giggling Toymaker|Harvest Golem|Keyboard Soloist|"
        "Lift Off|Microtech Controller|Pozzik, Audio Engineer|Replicating Menace|SN1P-SN4P|Safeguard|Security Rover|"
        "Sky Claw|Starport|Tankgineer"
    ),
    "MURLOC": (
        "Call in the Finishers|Frostfin Chomper|Hench-Clan Hogsteed|Murloc Growfin|Murloc Tidehunter|Primalfin Totem|"
        "Rock Bottom|Sated Threshadon|Soul of the Murloc|Spawnpool Forager|Steamfin Thief|Tyrannogill"
    ),
    "NAGA": "Blackscale Brute|Coilfang Warlord|Guard the City|School Teacher",
    "PIRATE": (
        "Azsharan Vessel|Bloodsail Flybooter|Dangerous Cliffside|Patches the Pilot|Sea Shanty|Sharkfin Fan|"
        "Sigil of Skydiving|Watercannon"
    ),
    "PIRATE UNDEAD": "Jolly Roger",
    "UNDEAD": (
        "Arcanite Ripper|Army of the Dead|Battlefield Necromancer|Bone Baron|Boneguard Commander|Construct Quarter|"
        "Cursed Disciple|Cursed Vagrant|Deathweaver Aura|Disciplinarian Gandling|Ghouls' Night|Graveyard Shift|"
        "Grim Necromancer|Harkener of Dread|Infected Peasant|Infiltrator Lilian|Lady Darkvein|Lesser Pearl Spellstone|"
        "Lingering Zombie|Nerubian Egg|Nerubian Flyer|Plague Strike|Rattling Rascal|Relic of Phantasms|Sand Drudge|"
        "Shadow Waltz|Shadows of Yesterday|Sinstone Graveyard|Splitting Festeroot|Tomb Guardians|Trial by Fire|"
        "Ultimate Infestation|Unliving Champion|Vrykul Necrolyte|Ymirjar Deathbringer"
    ),
}
TYPES_BY_MAKER = {maker: types for types, makers in _MAKERS.items() for maker in makers.split("|")}
