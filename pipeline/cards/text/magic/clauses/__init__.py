"""Read the instructions of a spell or an ability into steps. Each module registers the patterns of one subject."""

from pipeline.cards.text.magic.context import Context
from pipeline.cards.text.magic.registry import Registry
from pipeline.language.steps import Place, Step

clause = Registry[Context, list[Step]]("clause")  # one instruction, such as "draw a card"
connective = Registry[Context, list[Step]]("sentence")  # what joins clauses, such as "if ..., ..."
sequel = Registry[Context, list[Step]]("sequel")  # a sentence that gives new steps in place of `context.before`
theirs = Registry[Context, list[Step]]("opponent's clause")  # what `context.player` does, with a bare verb

PLACES: dict[str, Place] = {
    "into your hand": "hand",
    "to your hand": "hand",
    "onto the battlefield tapped": "play tapped",
    "to the battlefield tapped": "play tapped",
    "onto the battlefield": "play",
    "to the battlefield": "play",
    "into your graveyard": "graveyard",
    "on the bottom of your library": "under",
    "on the bottom": "under",
    "on top of your library": "top",
    "back on top of your library": "top",
    "on top": "top",
    "into exile": "exile",
}
PLACE = f"(?:{'|'.join(PLACES)})"
ORDER = r"(?: in (?:any|a random) order)?"
IT = r"(?:it|them|that card|those cards|the cards?)"
CONTROL = r"(?: under (?:your|(?:its|their|his|her) owners?'s?) control)?"
