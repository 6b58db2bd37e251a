"""The word for what each game pays its costs with."""

from pipeline.rules.ruleset import Ruleset

_OF_GAME = {"lorcana": "ink", "one_piece": "DON!!", "marvel_snap": "energy"}
_OF_GAME |= dict.fromkeys(("hearthstone", "gods_unchained"), "mana")
_OF_PAYMENT = {"mana": "mana", "influence": "power"}


def spent_word(ruleset: Ruleset) -> str:
    """Return such a word as "mana" or "power", or "cost" for a game whose own word is not known."""
    return _OF_GAME.get(ruleset.game or "") or _OF_PAYMENT.get(ruleset.payment or "", "cost")
