"""The numbers by which the kernel knows each verb, and each length of time that a step can name."""

from typing import get_args

from pipeline.language.steps import Until

VERB_NUMBERS: dict[str, int] = {}


def _verbs(*names: str) -> list[int]:
    return [VERB_NUMBERS.setdefault(name, len(VERB_NUMBERS)) for name in names]


DRAW, DRAW_UNTIL, MILL, SEARCH, LOOK, SCRY = _verbs("draw", "draw_until", "mill", "search", "look", "scry")
DISCARD, PUT, CREATE, SHUFFLE, ADD, PAY = _verbs("discard", "put", "create", "shuffle", "add", "pay")
INCOME, ALLOW, UNTAP, UNTAP_ITSELF, MOVE_ITSELF = _verbs("income", "allow", "untap", "untap_itself", "move_itself")
TRANSFORM, ADD_COUNTERS, REMOVE_COUNTERS = _verbs("transform", "add_counters", "remove_counters")
DAMAGE, GAIN_LIFE, LOSE_LIFE, WIN = _verbs("damage", "gain_life", "lose_life", "win")
# No card has these. The turn runs the first two, and the third follows a look whose other cards go back on top.
INK, MAKE_ACTIVE, ORDER = _verbs("ink", "make active", "order")
DIG, CHOOSE, DECIDE, ROLL = _verbs("dig", "choose", "decide", "roll")
DRAIN, ADD_POISON, LOSE, EXTRA_TURN, EXTRA_COMBAT = _verbs("drain", "add_poison", "lose", "extra_turn", "extra_combat")
KEEP, MOVE, TAP, JOIN_ATTACK, PUMP, GRANT = _verbs("keep", "move", "tap", "join_attack", "pump", "grant")
ANIMATE, WOUND, ATTACH, COPY, BECOME, COPY_SPELL = _verbs("animate", "wound", "attach", "copy", "become", "copy_spell")
PERMIT, REMEMBER, REPEAT, SIGNAL, GIVE_LIFE = _verbs("permit", "remember", "repeat", "signal", "give_life")
# Only a game with a Bench has these, and `sink`, which the network counts with them, follows them.
ATTACH_TO, EVOLVE, SWITCH, PAY_RETREAT = _verbs("attach_to", "evolve", "switch", "pay_retreat")
HURT, END_TURN = _verbs("hurt", "end_turn")
(SINK,) = _verbs("sink")

UNTILS = get_args(Until)
NOW, NEXT_TURN, EVER = map(UNTILS.index, ("now", "next turn", "ever"))
