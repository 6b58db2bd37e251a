"""The lines that say in other words what other patterns read."""

from pipeline.cards.text.magic.context import AbilityScope, require
from pipeline.cards.text.magic.draft import FaceDraft, line
from pipeline.cards.text.magic.registry import Found

_REWORDINGS = {
    r"~ enters tapped and (with .+)": r"~ enters tapped \1",
    r"([^.]*spells[^.]* less to cast) and can't be countered": r"\1",
    r"(.+ costs? )up to (\{\d\} less to cast)": r"\1\2",
    r"(.*)your team controls(.*)": r"\1you control\2",
    r"(.*)under your team's control(.*)": r"\1under your control\2",
    r"(you may exert ~ as) s?he (attacks.*)": r"\1 it \2",
    r"(you may cast [^.]+)\. if you cast a spell this way, you may cast it as though it had flash": r"\1",
    r"([^.:]*sacrifice (?:a|another) creature: [^.]*where x is) that creature's (.+)": (
        r"\1 the sacrificed creature's \2"
    ),
    r"([^.:]*)sacrifice ~ and ((?:an?|\w+) [^.:]+: .+)": r"\1Sacrifice ~, Sacrifice \2",
    r"([^.:~]+), remove all (\S+ counters from ~): (.+)": r"\1: Remove all \2. \3",
    r"remove all (\S+ counters from ~): (.+)": r"{0}: Remove all \1. \2",
    r"([^.:]*remove) any number of (\S+ counters from ~: [^.]*)that (?:much|many)([^.]*)": r"\1 X \2X\3",
}
line.reword(_REWORDINGS, rank=8)


@line(r"(\{\w\}, \{T\}) or (\{\w\}, \{T\}): (.+)", rank=9)
def _either_cost(found: Found, draft: FaceDraft) -> None:
    """Aiming such an ability at your own creature can help, so one that its controller may pay off is not read."""
    require("unless" not in found[3])
    for cost in (found[1], found[2]):
        with draft.within(AbilityScope()):
            line.read(f"{cost}: {found[3]}", draft)


@line(r"(you may look at the top card of your library any time), and (you may .+)", rank=8)
def _look_and_play(found: Found, draft: FaceDraft) -> None:
    for each in found.groups():
        line.read(each, draft)


@line(r"you(?: and|,) ([^.]+ have (?:hexproof|shroud|protection from [^.]+))")
def _you_too(found: Found, draft: FaceDraft) -> None:
    line.read(found[1].replace(", and ", " and "), draft)


@line(r"~ enters tapped and (doesn't untap during your untap step)")
def _tapped_for_good(found: Found, draft: FaceDraft) -> None:
    line.read("~ enters tapped", draft)
    line.read(f"~ {found[1]}", draft)
