"""The clauses that set, double or exchange a life total."""

from pipeline.cards.text.magic.clauses import clause
from pipeline.cards.text.magic.context import Context, require
from pipeline.cards.text.magic.phrases.amounts import amount
from pipeline.cards.text.magic.phrases.references import AN_OPPONENT
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import DID, LIFE, OPPONENT_LIFE, both, minus, plus
from pipeline.language import build
from pipeline.language.nodes import Node
from pipeline.language.steps import Step


def _setting(total: Node, life: Node, up: str, down: str) -> list[Step]:
    """Return the steps that set a life total. It is noted first, since an effect may enlarge what is gained."""
    note, more = build.step("remember", total, text="life"), build.word("memo", "life")
    return [
        note,
        build.step(down, plus(life, minus(more)), when=build.compare(life, ">", more)),
        build.step(up, plus(more, minus(life)), when=both(build.negated(DID), build.compare(life, "<", more))),
    ]


@clause(r"(?:your life total becomes|have your life total become) (?:equal to )?(.+)", rank=8)
def _yours_becomes(found: Found, context: Context) -> list[Step]:
    return _setting(amount.read(found[1], context), LIFE, "gain_life", "lose_life")


@clause(r"target (?:player|opponent)'s life total becomes (\d|10)", rank=8)
def _theirs_becomes(found: Found, context: Context) -> list[Step]:
    context.player = AN_OPPONENT
    return _setting(amount.read(found[1], context), OPPONENT_LIFE, "give_life", "drain")


@clause(r"exchange life totals with target opponent", rank=8)
def _exchange(found: Found, context: Context) -> list[Step]:
    theirs_was = build.word("memo", "their life")
    return [
        build.step("remember", OPPONENT_LIFE, text="their life"),
        *_setting(LIFE, OPPONENT_LIFE, "give_life", "drain"),
        *_setting(theirs_was, LIFE, "gain_life", "lose_life"),
    ]


@clause(r"double (?:your|target player's) life total", rank=3)
def _double_your_life(found: Found, context: Context) -> list[Step]:
    return [
        build.step("gain_life", LIFE, when=build.compare(LIFE, ">", 0)),
        build.step("lose_life", minus(LIFE), when=build.compare(LIFE, "<", 0)),
    ]


@clause(r"it becomes equal to your starting life total", rank=-1)
def _restore_your_life(found: Found, context: Context) -> list[Step]:
    require("if your life total is less than your starting life total, it becomes" in context.face.text)
    at_first = build.word("starting_life")
    return [build.step("gain_life", plus(at_first, minus(LIFE)), when=build.compare(LIFE, "<", at_first))]
