"""What the card data lacks of Hearthstone's tokens. All of it is model-labelled."""

import re

STATS = {"Silver Hand Recruit": "1/1"}
FACTIONS = {"Zealot": "protoss", "Interceptor": "protoss", "Marine": "terran", "Baneling": "zerg", "Ultralisk": "zerg"}
BRIEF = ("Frail Ghoul",)  # these die at the end of the turn
# The words of each Deathrattle that can act.
DEATHRATTLES = {
    "Baneling": "",
    "Boom Bot": "",
    "Eternal Seedling": "summon an Eternal Bloodpetal",
    "Frozen Champion": "add a random Legendary minion to your hand",
    "Goblin Bomb": "",
    "Sizzling Cinder": "",
    "Splitting Boulder": "summon two 2/2 Splitting Stones",
    "Splitting Sapling": "summon two 1/1 Woodchips",
    "Splitting Stone": "summon two 1/1 Pebbles",
    "Volatile Skeleton": "",
}
# Each pattern is for the end of a name.
_NAMES = {
    "BEAST": (
        "Ant|Bat|Bear|Bee|Beetle|Bird|Boar|Cat|Chameleon|Clefthoof|Cow|Cub|Devilsaur|Dreadhound|Dreadseed|"
        "Duckling|Eagle|Elekk|Falcon|Felbeast|Frog|Glowfly|Grub|Hatchling|Hawkstrider|Hog|Hound|Hyena|Kodo|Leech|"
        "Lightbug|Lionfish|Locust|Lynx(?:es)?|Mastiff|Mechafish|Monkey|Orca|Otter|Panther|Piranha|Piranha Swarmer|Pony|"
        "Pterrordax|Ram|Raptor|Rat|Scarab|Sea Serpent|Shark|Snake|Spider|Spitter|Squirrel|Stegodon|Strider|Tiger|"
        "Toad|Turtle|Viper|Warhorse|Webspinner|Wolf|Wyvern"
    ),
    "DEMON": "Demonspawn|Dreadlord|Felbeast|Felfiend|Felwing|Fiend|Imp|Impcaster|Satyr|Voidwalker",
    "DRAGON": "Drake|Frostwyrm|Whelp",
    "ELEMENTAL": (
        "Blob|Felcracked Colossus|Flame of Azzinoth|Ice Shard|Pebble|Sizzling Cinder|Snowman|Spark|"
        "Splitting (?:Boulder|Stone)|Storm"
    ),
    "MECHANICAL": (
        "Amp|Bot|Damaged Golem|Goblin Bomb|Interceptor|Mechafish|Mechanical \\w+|Microbot|Microcopter|"
        "Robosaur|Sparkbot|Tank|Vault Safe"
    ),
    "MURLOC": "Tinyfin",
    "NAGA": "Nagaling|Warlord",
    "UNDEAD": (
        "Blight Boar|Dreadhound|Failed Student|Forsaken Lilian|Frostwyrm|Ghost|Ghoul|Nerubian|Revenant|Risen \\w+|"
        "Skeleton|Val'kyr|Zombie"
    ),
}


def tribes_of(name: str) -> list[str]:
    """Return the minion types of a token with this name, in the words of the card data."""
    return [tribe for tribe, names in _NAMES.items() if re.search(rf"\b(?:{names})$", name)]
