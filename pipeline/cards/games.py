"""The games whose lists and card data have ways of their own."""

DOWNLOADS = {
    "eternal": "Eternal Warcry",
    "gods_unchained": "the Gods Unchained API",
    "hearthstone": "HearthstoneJSON",
    "magic": "Scryfall",
}

GAMES = (*DOWNLOADS, "lorcana", "one_piece", "pokemon", "yugioh")
