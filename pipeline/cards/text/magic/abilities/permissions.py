"""The static abilities that change how your other cards are cast: from where, for how much, and with what."""

import re
from dataclasses import replace
from typing import Literal

from pipeline.cards.text.magic.abilities.player_heads import nth_trigger
from pipeline.cards.text.magic.cascading import cascade_steps
from pipeline.cards.text.magic.context import NotUnderstoodError, match, require
from pipeline.cards.text.magic.draft import FaceDraft, line
from pipeline.cards.text.magic.phrases.amounts import amount, count, per
from pipeline.cards.text.magic.phrases.nouns import cards, noun, spells
from pipeline.cards.text.magic.phrases.numbers import ORDINAL, ordinal
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import COST, both, constant, minus, of_card, tags_only, unless_true
from pipeline.cards.text.magic.tags import CARD_TYPES, SPELL_TYPES, as_printed
from pipeline.language import build
from pipeline.language.abilities import Discount, Permit, Trigger
from pipeline.language.nodes import Node
from pipeline.language.steps import ALL

_ONE_OF_A_TYPE = "A card that leaves your graveyard in any way uses up that turn's play of its types from there."

_PLACES: dict[str, Literal["graveyard", "top", "hand"]] = {
    "your graveyard": "graveyard",
    "the top of your library": "top",
    "your hand": "hand",
}
_NO_LAND = build.negated("land")


def _spells_you_cast(phrase: str, draft: FaceDraft) -> Node | None:
    """Read "Artifact spells and Dragon spells you cast", wherever "you cast" stands."""
    phrase = re.sub(r"^(?:each|an?) | (?:that )?you cast\b", "", phrase, flags=re.IGNORECASE)
    return spells(re.sub(r" spells?,? (?:and |or )?(?=[\w -]* spells?\b)(?!with|of|that|from)", " or ", phrase), draft)


@line(
    r"(?P<eminence>as long as ~ is in the command zone or on the battlefield, )?(?:each )?(?P<other>other )?"
    rf"(?:the (?P<nth>{ORDINAL}) )?(?P<which>[^.]*spells?[^.]*?)(?P<turn> (?:each turn|during each of your turns))?"
    r" costs? \{(?P<n>\d|x)\} (?P<way>less|more) to cast(?: for each (?P<each>[^.]+)|, where x is (?P<x>[^.]+))?"
)
def _discount(found: Found, draft: FaceDraft) -> None:
    if re.search(r"opponents? casts?", found["which"]):
        return
    require(bool(found["nth"]) == bool(found["turn"]))
    which = tags_only(as_printed(_spells_you_cast(found["which"], draft)))
    by = per(amount.read(found["x"] or found["n"], draft), found["each"], draft)
    when = build.compare(build.word("cast_now", which), "==", ordinal(found["nth"]) - 1) if found["nth"] else None
    which = both(which, build.negated(draft.name)) if found["other"] and found["eminence"] else which
    by = by if found["way"] == "less" else minus(by)
    plain = constant(by)
    discount = Discount(which, by if plain is None else plain, when)
    draft.add_static(discount)
    if found["eminence"]:
        draft.add_static(replace(discount, zone="command"))


@line(rf"(?:the ({ORDINAL}) )?([^.]*spells?[^.]* you cast[^.]*?|[^.]*spells? you cast)( each turn)? ha(?:s|ve) ([^.]+)")
def _spells_have(found: Found, draft: FaceDraft) -> None:
    which, has = _spells_you_cast(found[2], draft), found[4].lower()
    require(bool(found[1]) == bool(found[3]) and not draft.bearer)
    if affinity := match(r"affinity for (.+)", found[4]):
        require(not found[1])
        return draft.add_static(Discount(tags_only(which), count.read(f"{affinity[1]} you control", draft)))
    if has == "cascade":
        steps = cascade_steps(of_card("that", COST), draft)
    elif has == "storm" and found[2].lower().startswith("instant and sorcery"):
        steps = (build.step("copy_spell", build.total([build.word("cast_now"), -1]), on="that"),)
    elif has in ("flash", "split second", "deathtouch"):
        return None
    else:
        raise NotUnderstoodError(has, "keyword")
    event = nth_trigger("cast", tags_only(which), ordinal(found[1])) if found[1] else Trigger("cast", (), which or ALL)
    return draft.add_trigger(replace(event, does=steps))


@line(
    r"(?P<once>once (?:during each of your turns|each turn), )?you may (?P<what>(?:play|cast) [^.]+?) from "
    rf"(?P<place>{'|'.join(_PLACES)})(?P<with> with [^.]+?)?(?P<free> without paying (?:its|their) mana costs?)?"
    r"(?P<exiles>\. if a spell cast this way would be put into (?:your|a) graveyard, exile it instead)?"
)
def _may_play_from(found: Found, draft: FaceDraft) -> None:
    place, sorts = _PLACES[found["place"].lower()], list[str | Node]()
    require(place != "hand" or found["free"])
    what = found["what"].replace(f" from {found['place']}", "") + (found["with"] or "")
    for part in re.split(r" (?:and|or) (?=cast )", what):
        verb, _, phrase = part.partition(" ")
        if verb == "cast":
            sorts.append(both(_spells_you_cast(phrase, draft), _NO_LAND))
        else:
            phrase = re.sub(r"^an? ", "", phrase)
            sorts.append(both(noun.read(phrase, draft).kind, None if "card" in phrase else build.quoted("land")))
    free, once, exiles = (bool(found[key]) for key in ("free", "once", "exiles"))
    draft.add_static(Permit(unless_true(build.any_of(sorts)), place, free, once, exiles))


@line(
    r"(once each turn, )?you may pay \{0\} rather than pay the mana cost for ([^.]*spells?[^.]*?)(?: from your hand)?"
)
def _for_nothing(found: Found, draft: FaceDraft) -> None:
    which = both(_spells_you_cast(found[2], draft), _NO_LAND)
    if "from your hand" not in found[0]:
        draft.approximate("What makes spells free does so only for those in your hand.")
    draft.add_static(Permit(which, "hand", free=True, once=bool(found[1])))


@line(
    r"during each of your turns, you may play a land and cast a permanent spell of each permanent type from"
    r" your graveyard"
)
def _one_of_each_type(found: Found, draft: FaceDraft) -> None:
    draft.approximate(_ONE_OF_A_TYPE)
    for tag in (each for each in CARD_TYPES if each not in (*SPELL_TYPES, "kindred")):
        draft.add_static(Permit(build.quoted(tag), when=build.negated(build.word("unburied_now", tag))))


@line(
    r"(?:each )?([^.]+ cards?) in your graveyard ha(?:s|ve) flashback\. "
    r"the flashback cost is equal to (?:that card's|its) mana cost"
)
def _all_have_flashback(found: Found, draft: FaceDraft) -> None:
    draft.add_static(Permit(both(cards(found[1], draft), _NO_LAND), exiles=True))
