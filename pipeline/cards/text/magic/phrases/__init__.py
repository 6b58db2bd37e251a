"""The small parts of Magic's sentences, each read into a node: numbers, kinds of card, amounts, conditions and mana."""
