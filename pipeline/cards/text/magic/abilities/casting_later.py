"""The keywords by which a card is cast again or at a later time: from exile, or from the graveyard."""

from dataclasses import replace

from pipeline.cards.text.magic.abilities.casting import KEYWORD_COST, add_cheaper_way, additional_way, alternative_way
from pipeline.cards.text.magic.clauses.emblems import effect_emblem, unique_emblem
from pipeline.cards.text.magic.context import require
from pipeline.cards.text.magic.draft import FaceDraft, keyword, line
from pipeline.cards.text.magic.flow import is_on_itself, only_if, optional
from pipeline.cards.text.magic.phrases.conditions import condition
from pipeline.cards.text.magic.phrases.numbers import MANA_COST, mana_cost
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import DID, IS_HOST, POWER, both, unless_true
from pipeline.cards.text.magic.signs import ORIGINS, sign
from pipeline.language import build
from pipeline.language.abilities import Effects, Mode, Trigger, Way
from pipeline.language.cost import Cost
from pipeline.language.steps import Step, Steps

_MADNESS = "A card that is cast for its madness cost passes through the graveyard, and waits for the ability at hand."
_HARMONIZE = "Harmonize taps the untapped creature with the greatest power, or none."
_COPY = "The copy of a spell with cipher or paradigm does not count as cast."
_SEES_THE_GRAVEYARD = (
    *(sign("event", event) for event in ("buried", "unburied")),
    *(sign("word", word) for word in ("buried_now", "unburied_now")),
    ORIGINS,
)
_SEES_CASTS = (sign("event", "cast"), sign("word", "cast_now"))


def _on_a_later_turn() -> Step:
    return build.step("permit", on="this", until="ever", flags=["own", "later"])


def _set_aside(name: str, cost: Cost, later: Way, draft: FaceDraft) -> None:
    if not draft.does_nothing:
        draft.add_mode(Mode(name, cost, effects=Effects((_on_a_later_turn(),), leaves=True, goes_to="exile")))
        draft.add_way(replace(later, played_from=("permit",)))


@keyword(rf"plot ({MANA_COST})")
def _plot(found: Found, draft: FaceDraft) -> None:
    require("becomes plotted" not in draft.face.text)
    _set_aside("plot", mana_cost(found[1]), Way("plotted", Cost()), draft)


@keyword(rf"foretell ({MANA_COST})")
def _foretell(found: Found, draft: FaceDraft) -> None:
    _set_aside("foretell", Cost(2), alternative_way("foretold", found[1], draft), draft)


@keyword(rf"warp{KEYWORD_COST}")
def _warp(found: Found, draft: FaceDraft) -> None:
    draft.add_way(alternative_way("warp", found[1], draft))
    draft.change(played_from=(*draft.effects.played_from, "permit"))
    steps = build.step("move", to="exile"), replace(_on_a_later_turn(), when=DID)
    draft.add_trigger(Trigger("end", steps, when=build.word("paid", "warp")))


@keyword(rf"(madness|mayhem){KEYWORD_COST}")
def _when_discarded(found: Found, draft: FaceDraft) -> None:
    if draft.does_nothing:
        return
    name = found[1].lower()
    if name == "madness":
        draft.approximate_beside(_MADNESS, *_SEES_THE_GRAVEYARD, is_kinder=True)
    draft.add_way(replace(alternative_way(name, found[2], draft), played_from=("permit",)))
    offer = build.step("permit", on="this", until="now" if name == "madness" else "turn", flags=["own"])
    draft.add_trigger(Trigger("discarded", (offer,)))


@keyword(rf"miracle ({MANA_COST})")
def _miracle(found: Found, draft: FaceDraft) -> None:
    if not draft.does_nothing:
        draft.add_way(replace(alternative_way("miracle", found[1], draft), played_from=("permit",)))
        offer = build.step("permit", on="this", until="now", flags=["own"])
        draft.add_trigger(Trigger("drawn", (offer,), when=build.compare(build.word("drawn_now"), "==", 1)))


def _ending_with(steps: Steps, draft: FaceDraft) -> None:
    """Add these steps to the end of each choice of a spell's modes."""
    require(draft.is_spell and not any(each.goes_to for each in draft.choices))
    if draft.effects.does or not any(each.does for each in draft.choices):
        draft.change(does=(*draft.effects.does, *steps))
    else:
        draft.choices = tuple(each._replace(does=each.does and (*each.does, *steps)) for each in draft.choices)


@keyword(r"rebound")
def _rebound(found: Found, draft: FaceDraft) -> None:
    """The card waits in exile, attached to the effect that offers it."""
    if draft.does_nothing:
        return
    offer = build.step("permit", on="attached", until="now", flags=["own"]), build.step("move_itself")
    from_hand = build.word("came_from", "hand")
    waits = replace(effect_emblem([Trigger("upkeep", offer)], draft)[0], when=from_hand)
    goes = build.step("move", on="this", to="exile", when=from_hand)
    _ending_with((waits, goes, build.step("attach", onto="it")), draft)
    draft.add_way(Way("rebound", Cost(), played_from=("permit",)))


@keyword(r"cipher")
def _cipher(found: Found, draft: FaceDraft) -> None:
    if draft.does_nothing:
        return
    copy = draft.only_choice()
    require(not any(step.verb.startswith("move") and is_on_itself(step) for step in copy.does))
    draft.approximate_beside(_COPY, *_SEES_CASTS)
    draft.add_trigger(Trigger("hits", tuple(only_if(both(*copy.needs), copy.does)), IS_HOST, zone="exile"))
    goes = build.step("move", on="this", to="exile", when=DID)
    _ending_with((build.step("choose", 1, "creature", flags=["may"]), goes, build.step("attach", onto="it")), draft)


@keyword(r"paradigm")
def _paradigm(found: Found, draft: FaceDraft) -> None:
    copy = draft.only_choice()
    require(not draft.spells_x and not draft.effects.price and not any(map(is_on_itself, copy.does)))
    if copy.does:
        draft.approximate_beside(_COPY, *_SEES_CASTS)
        again = Trigger("main", tuple(only_if(both(*copy.needs), optional(copy.does))))
        draft.change(goes_to="exile")
        _ending_with(
            tuple(unique_emblem(f"paradigm of {draft.name.replace(',', '')}", Effects(triggers=(again,)), draft)), draft
        )


@keyword(r"retrace|(jump-start)")
def _for_a_card(found: Found, draft: FaceDraft) -> None:
    if not draft.does_nothing:
        way = additional_way(found[0].lower(), "discard a card" if found[1] else "discard a land card", draft)
        draft.add_way(replace(way, played_from=("graveyard",), goes_to="exile" if found[1] else None))


@keyword(rf"harmonize ({MANA_COST})")
def _harmonize(found: Found, draft: FaceDraft) -> None:
    if draft.does_nothing:
        return
    way = replace(alternative_way("harmonize", found[1], draft), played_from=("graveyard",), goes_to="exile")
    ready = both("creature", build.word("untapped"))
    most = build.call("greatest", "play", ready, POWER)
    taps = build.step("choose", 1, both("creature", build.compare(POWER, ">=", most)), flags=["untapped"])
    price = (*way.price, taps, build.step("tap", on="it"))
    draft.assume(_HARMONIZE)
    draft.add_way(way)
    add_cheaper_way(
        most, replace(way, name="harmonize by tapping", price=price, when=build.compare(most, ">=", 1)), draft
    )


@line(
    r"(?:as long as (?P<if>[^.]+), )?you may cast ~ from your graveyard"
    r"(?: by (?P<by>[^.]+) in addition to paying its other costs| (?:as long as|if) (?P<if_too>[^.]+))?"
)
def _from_the_graveyard(found: Found, draft: FaceDraft) -> None:
    draft.place = "graveyard"
    said = found["if"] or found["if_too"]
    way = additional_way("from graveyard", _as_a_cost(found["by"]), draft) if found["by"] else Way("from graveyard")
    when = unless_true(both(way.when, condition.read(said, draft) if said else None))
    draft.add_way(replace(way, when=when, played_from=("graveyard",)))


@line(r"you may cast ~ from your graveyard by ([^.]+) rather than paying its mana cost")
def _from_the_graveyard_for(found: Found, draft: FaceDraft) -> None:
    draft.add_way(replace(alternative_way("from graveyard", _as_a_cost(found[1]), draft), played_from=("graveyard",)))


def _as_a_cost(doing: str) -> str:
    verbs = {"paying": "pay", "discarding": "discard", "sacrificing": "sacrifice", "exiling": "exile"}
    return " ".join(verbs.get(word, word) for word in doing.split())
