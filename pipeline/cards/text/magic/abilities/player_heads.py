"""The heads of triggers on what you do: casting, drawing, playing lands and gaining life."""

import re
from dataclasses import replace

from pipeline.cards.text.magic import assumptions
from pipeline.cards.text.magic.abilities.heads import triggers_about
from pipeline.cards.text.magic.context import require
from pipeline.cards.text.magic.draft import FaceDraft, head
from pipeline.cards.text.magic.phrases.nouns import noun
from pipeline.cards.text.magic.phrases.numbers import ORDINAL, ordinal
from pipeline.cards.text.magic.phrases.references import AN_OPPONENT, YOU
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import AMOUNT, at_least, both, plus, spent_on_x, tags_only
from pipeline.cards.text.magic.signs import THEIR_DRAWS, UNTOLD_X, sign
from pipeline.cards.text.magic.tags import XX_COST
from pipeline.language import build
from pipeline.language.abilities import Trigger
from pipeline.language.nodes import Node
from pipeline.language.steps import ALL

_DEEDS = {
    "cast": "cast",
    "copy": "copied",
    "play": "played",
    "sacrifice": "sacrificed",
    "discard": "discarded",
    "cycle": "cycled",
    "draw": "drawn",
}


@head(rf"(you|a player) ((?:{'|'.join(_DEEDS)})s?(?: or (?:{'|'.join(_DEEDS)})s?)?) (.+)", rank=1)
def _you_do(found: Found, draft: FaceDraft) -> list[Trigger]:
    """Read what you do to a card. Cycling is also discarding.

    "A player draws" and "a player plays" are left to other readers, since an opponent does both on each of its turns.
    """
    verbs = [verb.removesuffix("s") for verb in found[2].split(" or ")]
    require(found[1] == "you" or not {"draw", "play"} & {*verbs})
    draft.player = YOU
    if "copy" in verbs and not re.search("instant|sorcery", found[3]):
        draft.approximate_beside("A copy of a permanent spell sets off no ability.", sign("step", "copy"))
    events = [_DEEDS[verb] for verb in verbs if verb != "cycle" or "discard" not in verbs]
    subject = re.sub(r"^(an?|another) (.*)\bland$", r"\1 \2land you control", found[3])
    if "{X}" in subject and events == ["cast"]:
        draft.x = plus(spent_on_x(build.negated(XX_COST)), build.call("half", spent_on_x(XX_COST)))
        draft.approximate_beside(assumptions.SPENT_ON_X, UNTOLD_X)
    return triggers_about(subject, events, draft)


@head(rf"(?:you|a player) (cast|draw)s? (?:your|their) ({ORDINAL}) (.+?) (?:each|in a|this) turn")
def _nth_of_the_turn(found: Found, draft: FaceDraft) -> list[Trigger]:
    kind, n = tags_only(noun.read(found[3], draft).selector), ordinal(found[2])
    require(found[1] == "cast" or n > 1)
    if found[0].lower().startswith("a player draws"):
        draft.approximate_beside(assumptions.UNSEEN_DRAWS, THEIR_DRAWS)
    draft.it, draft.that, draft.player = "that", "that", YOU
    return [nth_trigger(found[1], kind, n)]


def nth_trigger(verb: str, kind: Node | None, n: int) -> Trigger:
    """Return a trigger on the turn's nth spell or draw.

    A draw is counted in the selector, which is not asked again as the trigger runs, when more may have been drawn.
    """
    so_far = build.word("cast_now" if verb == "cast" else "drawn_now", kind)
    if verb == "cast":
        return Trigger("cast", (), kind or ALL, when=build.compare(so_far, "==", n))
    counted = build.call("lesser", so_far, n + 1)  # a selector takes a count only inside such a word
    return Trigger("drawn", (), both(kind, build.compare(counted, "==", n)))


@head(r"you (gain|lose) life|(an opponent) loses life")
def _life_changes(found: Found, draft: FaceDraft) -> list[Trigger]:
    draft.much, draft.player = AMOUNT, AN_OPPONENT if found[2] else YOU
    return [Trigger("drained" if found[2] else "gained_life" if found[1] == "gain" else "lost_life", ())]


@head(r"you (scry|surveil|scry or surveil)")
def _you_scry(found: Found, draft: FaceDraft) -> list[Trigger]:
    return [Trigger({"scry": "scried", "surveil": "surveilled"}[verb], ()) for verb in found[1].split(" or ")]


@head(r"you create( or sacrifice)? ((?:an?|one or more) .*tokens?)")
def _you_create(found: Found, draft: FaceDraft) -> list[Trigger]:
    return triggers_about(f"{found[2]} you control", ["enters", *["sacrificed"] * bool(found[1])], draft)


@head(r"you play a land from (exile|your graveyard|anywhere other than your hand) or (cast a spell from \1)")
def _plays_from(found: Found, draft: FaceDraft) -> list[Trigger]:
    return [replace(each, event="played") for each in head.read(f"you {found[2]}", draft)]


@head(r"you play (an? [\w ]*land) or (cast an? .+)")
def _plays_or_casts(found: Found, draft: FaceDraft) -> list[Trigger]:
    return head.read(f"you play {found[1]}", draft) + head.read(f"you {found[2]}", draft)


@head(r"a player (draws a card|plays a land)")
def _any_player(found: Found, draft: FaceDraft) -> list[Trigger]:
    """Leave "that player" unknown, since it would differ between your trigger and an opponent's."""
    yours = head.read(f"you {found[1].replace('s ', ' ', 1)}", draft)
    draft.player = draft.it = draft.that = None
    return [*yours, Trigger("their_turn", ())]


@head(r"you gain or lose life", rank=8)
def _you_gain_or_lose_life(found: Found, draft: FaceDraft) -> list[Trigger]:
    return head.read("you gain life and whenever you lose life", draft)


@head(r"you cast a spell other than your first spell each turn", rank=8)
def _a_later_spell(found: Found, draft: FaceDraft) -> list[Trigger]:
    return [replace(each, when=at_least(2, "cast_now")) for each in head.read("you cast a spell", draft)]


@head(r"you cast (?:an?|your first) [\w ]*spell during (?:an|each) opponent's turn", rank=8)
def _in_their_turn(found: Found, draft: FaceDraft) -> list[Trigger]:
    draft.approximate("No spell is cast in an opponent's turn.")
    return []
