"""The lines that bar spells or abilities, limit when a card is cast, or force attacks."""

from pipeline.cards.text.magic.clauses.sentences import effect
from pipeline.cards.text.magic.context import AbilityScope, require
from pipeline.cards.text.magic.draft import FaceDraft, line
from pipeline.cards.text.magic.phrases.conditions import condition
from pipeline.cards.text.magic.phrases.nouns import noun, spells
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import TURN, at_least, tags_only
from pipeline.language import build
from pipeline.language.abilities import Boost, Change, Discount

_OUT_OF_REACH = 999  # mana


@line(r"you can't cast ([\w ]+ spells)", rank=8)
def _barred_spells(found: Found, draft: FaceDraft) -> None:
    """Make the barred spells cost more than anyone can pay."""
    draft.add_static(Discount(tags_only(spells(found[1], draft)), -_OUT_OF_REACH))


@line(r"you can't cast ~ during your first, second, or third turns of the game")
def _not_early(found: Found, draft: FaceDraft) -> None:
    draft.play_only_if(build.compare(TURN, ">", 3))


@line(r"cast ~ only (?:during|before|after) [^.]+|~ costs \{\d\} less to cast if it targets [^.]+", rank=8)
def _on_an_idle_spell(found: Found, draft: FaceDraft) -> None:
    """Skip a limit on timing or a discount, which cannot matter for a spell that does nothing."""
    draft.begin(AbilityScope(place=None, x=draft.spells_x))
    is_free = found[0].lower() == "cast ~ only during your turn"
    require(is_free or (draft.instructions and not effect("\n".join(draft.instructions), draft)))
    require(is_free or draft.lacks_target)


@line(r"(?:each player|you) can't cast more than one ([\w -]*spell) each turn")
def _one_spell_a_turn(found: Found, draft: FaceDraft) -> None:
    """Make a second spell cost more than anyone can pay."""
    spells = tags_only(noun.read(found[1], draft).selector)
    draft.add_static(Discount(spells, -_OUT_OF_REACH, when=at_least(1, "cast_now", spells)))


@line(r"cast ~ only if ([^.]+)")
def _only_if(found: Found, draft: FaceDraft) -> None:
    draft.place = "hand"
    draft.play_only_if(condition.read(found[1], draft))


@line(r"you can't cast ~ unless ([^.]+)")
def _cast_only_if(found: Found, draft: FaceDraft) -> None:
    line.read(f"Cast ~ only if {found[1]}", draft)


@line(r"activated abilities of ((?:artifacts|creatures|planeswalkers|,? and |, )+) can't be activated")
def _no_abilities(found: Found, draft: FaceDraft) -> None:
    """Bar the uses of those cards, and their mana too."""
    kinds = [word.removesuffix("s") for word in found[1].replace(",", "").split() if word != "and"]
    draft.add_static(Change("uses", build.any_of(kinds), times=0))


@line(r"(?:all )?creatures attack each combat if able", rank=-1)
def _all_must_attack(found: Found, draft: FaceDraft) -> None:
    draft.add_static(Boost(build.quoted("creature"), keywords=("must attack",)))
