"""Create the emblems that hold delayed triggers and lasting effects."""

from pipeline.cards.data.record import Face
from pipeline.cards.text.magic.clauses.tokens import create_steps
from pipeline.cards.text.magic.context import Context
from pipeline.cards.text.magic.faces import token_of
from pipeline.cards.text.magic.flow import each_when
from pipeline.cards.text.magic.tags import EMBLEM, TOKEN
from pipeline.language import build
from pipeline.language.abilities import Effects, Mode, Static, Trigger
from pipeline.language.steps import Step

LEAVES = build.step("move_itself")  # the step by which an emblem ends


def unique_emblem(name: str, effects: Effects, context: Context) -> list[Step]:
    """Return the step that creates an emblem of which there is never more than one."""
    steps = _create(name, effects, context)
    return each_when(build.compare(build.word("in_play", name), "==", 0), steps)


def effect_emblem(triggers: list[Trigger], context: Context, statics: tuple[Static, ...] = ()) -> list[Step]:
    """Return the step that creates an emblem with these abilities. It stays until one of its triggers ends it."""
    earlier = sum(token.name.startswith("effect") for token in context.tokens)
    name = f"effect{f' {earlier + 1}' if earlier else ''} of {context.short_name}"
    return _create(name, Effects(triggers=tuple(triggers), statics=statics), context)


def read_emblem(text: str, context: Context, types: str = "Emblem") -> Effects:
    """Read the abilities that an emblem is to have. They cannot speak of anything in the one that creates it."""
    return token_of(Face(f"effect of {context.face.name}", types, "", text), context).effects


def _create(name: str, effects: Effects, context: Context) -> list[Step]:
    return create_steps(Mode(name, tags=frozenset({EMBLEM, TOKEN}), effects=effects), 1, context)
