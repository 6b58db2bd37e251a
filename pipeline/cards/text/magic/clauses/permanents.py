"""The clauses that untap or give up other cards in play."""

import re

from pipeline.cards.data.magic import BASIC_LANDS
from pipeline.cards.text.clauses import may_if
from pipeline.cards.text.magic.clauses.register import clause
from pipeline.cards.text.magic.context import Context
from pipeline.cards.text.magic.phrases.kinds import both, permanents
from pipeline.cards.text.magic.phrases.numbers import NUMBER, number
from pipeline.cards.text.magic.tags import SPELL_FRONT
from pipeline.language import build
from pipeline.language.steps import Step

_EVERY_LAND = 100
_NO_CREATURE = build.any_of([build.negated("creature"), SPELL_FRONT])  # one could not tap on the turn when it came


@clause(
    rf"untap (?:(up to )?({NUMBER}) )?(?:target )?((?:basic |snow )?(?:lands?|{'s?|'.join(BASIC_LANDS)}s?))"
    r"(?: you control)?"
)
def _untap(found: re.Match[str], context: Context) -> list[Step]:
    n = number(found[2] or "a")
    lands = both(permanents(found[3], context, plural=n > 1), _NO_CREATURE)
    return [build.step("untap", n, lands, flags=may_if(found[1]))]


@clause(r"untap all lands you control")
def _untap_all(found: re.Match[str], context: Context) -> list[Step]:
    return [build.step("untap", _EVERY_LAND, both("land", _NO_CREATURE))]


@clause(rf"sacrifice ({NUMBER}) (lands?)")
@clause(r"sacrifice (another) (permanent)")
@clause(rf"(?<=you may )sacrifice ({NUMBER}|another) ([\w' -]+)(?=\. if you do,)")
def _sacrifice(found: re.Match[str], context: Context) -> list[Step]:
    """A forced sacrifice of another kind stays unread, since in a real game a token that is not tracked would go."""
    n = number(found[1])
    cards = permanents(found[2], context, plural=n > 1)
    return [build.step("discard", n, cards, source="play", flags=["other"] if found[1] == "another" else [])]


@clause(rf"return ({NUMBER}) lands? you control to (?:its|their) owner's hand")
def _return_lands(found: re.Match[str], context: Context) -> list[Step]:
    return [build.step("discard", number(found[1]), "land", source="play", to="hand")]
