"""The clauses that remove, goad or take an opponent's permanents. A goldfish has only lands."""

import re

from pipeline.cards.text.magic.clauses import clause, connective, sequel
from pipeline.cards.text.magic.context import Context, NoTargetError, require
from pipeline.cards.text.magic.phrases.objects import ClauseObject, read_object
from pipeline.cards.text.magic.registry import Found
from pipeline.language import build
from pipeline.language.steps import Step

_GIVEN_AWAY = "A card that you give to an opponent counts as exiled."


def _not_yours(phrase: str, context: Context) -> list[Step]:
    require(not read_object(phrase, context, harms=True).on)
    return []


@clause(
    r"the owner of (target [^.]+?) shuffles it into their library(?:, then (?:draws \w+ cards|reveals the top card of "
    r"their library\. if it's a permanent card, they put it onto the battlefield))?"
)
@clause(r"put (target .+) into its owner's library (?:just beneath the top \w+ cards of that library|\w+ from the top)")
@clause(r"(?:the owner of )?(target .+?)(?:'s owner)? puts it on (?:the )?top or (?:the )?bottom of their library")
@clause(r"detain (.+)")
@clause(r"exile (.+) until (?:an opponent becomes the monarch|[\w ,']+ leaves the battlefield)", rank=1)
@clause(r"remove (target .+) from combat")
def _removes(found: Found, context: Context) -> list[Step]:
    return _not_yours(found[1], context)


@clause(r"(?:goad|regenerate) (.+)", rank=1)
def _goads(found: Found, context: Context) -> list[Step]:
    """None of an opponent's creatures ever attacks, and a goad ends as your next turn begins."""
    if re.fullmatch(r"each creature that had [\w+/ ]+ put on it this way|all suspected creatures", found[1]):
        what = ClauseObject("it" if context.it == "it" else None)
    else:
        what = read_object(found[1], context, harms=True)
    is_goad = found[0].lower().startswith("goad")
    return what.after_choosing(what.gets("grant", text="must attack") * is_goad)


@clause(r"((?:any number of|up to \w+) .+?) phases? out")
def _phase_out(found: Found, context: Context) -> list[Step]:
    """There is nothing to hide from, so none of your cards is chosen."""
    read_object(found[1], context)
    context.speak_of_nothing()
    return []


@clause(r"(target .+) phases out")
def _one_phases_out(found: Found, context: Context) -> list[Step]:
    return _not_yours(found[1], context)


@clause(
    r"gain control of (.+?)(?: until end of turn| until the end of your next turn"
    r"| for as long as (?:you control ~|~ remains (?:tapped|on the battlefield))(?: and ~ remains tapped)?)?",
    rank=1,
)
def _gain_control(found: Found, context: Context) -> list[Step]:
    """An opponent's land would be of use, and no step can take one."""
    require(not re.search(r"(?<!nonland )\bpermanent|\bland|~", found[1]))
    require(not re.search("(?:opponent|player) creates", context.face.text))
    what = read_object(found[1], context, harms=True)
    require(context.that != "theirs")
    return what.after_choosing([])


@clause(r"gain control of ((?:up to one |another )?target creature) until end of turn", rank=-1)
def _borrows_your_own(found: Found, context: Context) -> list[Step]:
    """Aim the effect at a creature of yours, for the haste that comes with it."""
    require(re.search(r"control of [\w ]+ until end of turn\. Untap [^\n]*haste", context.face.text))
    return read_object(found[1], context).after_choosing([])


@connective(r"until end of turn, you gain control of target creature and it (gains haste)", rank=-1)
def _borrows_for_haste(found: Found, context: Context) -> list[Step]:
    return clause.read(f"target creature {found[1]} until end of turn", context)


@clause(r"exchange control of two target (?:nonlegendary )?(?:creatures|artifacts|nonland permanents)")
def _exchange(found: Found, context: Context) -> list[Step]:
    raise NoTargetError


@sequel(r"(?:an? )?[\w ]+ (?:destroyed|dealt damage) this way can't be regenerated(?: this turn)?")
def _no_regeneration(found: Found, context: Context) -> list[Step]:
    return [*context.before]


@connective(
    r"(?:starting with you, )?each player (?:votes for|may choose) an? (?:artifact or enchantment|creature|nonland "
    r"permanent) you don't control\. (?:exile|destroy) each permanent (?:chosen this way|with the most votes[^.]*)"
)
def _vote_on_nothing(found: Found, context: Context) -> list[Step]:
    return []


@clause(r"(?:target opponent|an opponent|the player to your right) gains control of ~")
def _is_given_away(found: Found, context: Context) -> list[Step]:
    """Exile the card, or give up if it could still act for its new controller or be cast again."""
    text = context.face.text
    require(context.place == "play" and "legendary" not in context.types and "\n" not in text.strip())
    context.approximate(_GIVEN_AWAY)
    return [build.step("move_itself", to="exile")]


@connective(r"you may have that player gain control of [^.]+ until end of turn(?:\. if you do, untap it)?", rank=-2)
def _is_not_lent(found: Found, context: Context) -> list[Step]:
    return []


@clause(
    r"(?:the owner of )?((?:up to one )?target .+?)(?:'s owner)? (?:shuffles it into their library|puts it (?:on their "
    r"choice of the top or bottom of their library|into their library second from the top or on the bottom))",
    rank=8,
)
@clause(r"(target .+)'s controller sacrifices it", rank=8)
def _its_owner_removes(found: Found, context: Context) -> list[Step]:
    require("creates" not in context.face.text and "search" not in context.face.text)
    require(not read_object(found[1], context, harms=True).on)
    return []
