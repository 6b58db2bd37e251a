"""The word for what each game pays its costs with."""

from pipeline.rules.ruleset import Ruleset

_WORD_BY_GAME = {"lorcana": "ink", "one_piece": "DON!!", "marvel_snap": "energy"}
_WORD_BY_GAME |= dict.fromkeys(("hearthstone", "gods_unchained"), "mana")
WORD_BY_PAYMENT = {"mana": "mana", "influence": "power"}


def spent_word(ruleset: Ruleset) -> str:
    """Return such a word as "mana" or "power", or "cost" for a game whose own word is not known."""
    return _WORD_BY_GAME.get(ruleset.game or "") or WORD_BY_PAYMENT.get(ruleset.payment or "", "cost")
