"""The clauses whose outcome follows from an opponent's having lands and nothing else in play."""

from pipeline.cards.text.magic.clauses import clause, theirs
from pipeline.cards.text.magic.clauses.sentences import steps_of
from pipeline.cards.text.magic.context import Context, require
from pipeline.cards.text.magic.phrases.nouns import noun
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import THEIR_LANDS
from pipeline.language import build
from pipeline.language.steps import Step


@clause(r"each opponent who doesn't control an? ([\w ]+?) (loses \w+ life)", rank=9)
def _those_who_lack_it(found: Found, context: Context) -> list[Step]:
    require(not noun.read(found[1], context)._replace(whose="theirs").has_theirs)
    return steps_of(f"each opponent {found[2]}", context)


@clause(r"~ deals damage to each player equal to the number of lands they control", rank=-1)
def _hurt_by_their_lands(found: Found, context: Context) -> list[Step]:
    require(context.is_spell)
    dealt = build.step("damage", THEIR_LANDS, flags=["each"])
    return [dealt, *steps_of("~ deals damage to you equal to the number of lands you control", context)]


@theirs(r"sacrifice half the creatures they control, rounded (?:up|down)", rank=9)
def _half_of_nothing(found: Found, context: Context) -> list[Step]:
    require(not (context.player and context.player.you))
    return theirs.read("sacrifice a creature", context)
