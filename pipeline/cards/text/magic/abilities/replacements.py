"""The static abilities that say "instead" or "an additional time"."""

import re

from pipeline.cards.text.magic import assumptions
from pipeline.cards.text.magic.abilities.prevention import PREVENTION
from pipeline.cards.text.magic.abilities.static import affected, any_of_them
from pipeline.cards.text.magic.clauses.sentences import steps_of
from pipeline.cards.text.magic.context import match, require
from pipeline.cards.text.magic.draft import FaceDraft, line
from pipeline.cards.text.magic.phrases.amounts import amount, per
from pipeline.cards.text.magic.phrases.nouns import noun
from pipeline.cards.text.magic.phrases.numbers import COUNTER, MANY, NUMBER
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import (
    ANOTHER,
    IS_THAT,
    IS_THIS,
    at_least,
    both,
    conjuncts,
    constant,
    either,
    of_card,
    tags_only,
    unless_true,
    your_counters,
)
from pipeline.cards.text.magic.signs import YOUR_DRAWS
from pipeline.language import build
from pipeline.language.abilities import Boost, Change, Changed, ExtraMana, Trigger
from pipeline.language.build import FALSE
from pipeline.language.nodes import Node
from pipeline.language.steps import ALL, Step
from pipeline.language.words import GROWTH, KEYWORDS

_SOME_COUNTERS = "Of the counters on permanents, only those on creatures and artifacts, and loyalty, are made more."

_FURTHER_TOKENS = "Tokens that are created in addition to others come just after them, and bring no more in their turn."

_DRAWN_ANYWAY = "A draw step that is skipped is played as a draw whose card goes back on top of the deck."
_SKIPS = "skips its draw"
_REPLACING = "replacing"
_TIMES = {"twice": 2, "double": 2, "triple": 3, "three times": 3}
_MULTIPLE = f"(?P<times>{'|'.join(_TIMES)})"
_CAUSES: dict[str, Changed] = {
    "entering": "enters triggers",
    "dying": "dies triggers",
    "attacking": "attacks triggers",
}
_VICTIMS = (
    r"(?:a permanent or player|a creature or player|an opponent|a player|a player or battle|a player or planeswalker"
    r"|an opponent or a (?:permanent|planeswalker) (?:an opponent controls|they control))"
)


def _larger(what: Changed, of: Node | None, found: Found, draft: FaceDraft) -> None:
    """Add a change that multiplies by the pattern's group `times`, or adds its group `plus`."""
    words = found.groupdict()
    more = amount.read(words["plus"], draft) if words.get("plus") else FALSE
    plain = constant(more)
    times = _TIMES[words["times"].lower()] if words.get("times") else 1
    if of != FALSE:
        draft.add_static(Change(what, unless_true(of), more if plain is None else plain, times))


@line(
    r"if (?:one or more (?P<kind>[\w ]*tokens) would be created(?: under your control)?"
    r"|an effect would create one or more tokens under your control), "
    rf"(?:it creates )?{_MULTIPLE} that many of those tokens (?:are created )?instead"
)
@line(
    r"if you would create one or more (?P<kind>(?P<name>\w+) tokens), "
    r"instead create those tokens plus (?P<plus>an) additional (?P=name) token"
)
def _more_tokens(found: Found, draft: FaceDraft) -> None:
    kind = noun.read(re.sub(r" ?tokens$", "", found["kind"] or "") or "permanent", draft).kind
    _larger("tokens", tags_only(kind), found, draft)


@line(
    r"if one or more ([\w ]*tokens) would be created under your control, those tokens plus "
    r"(?:(that many)|an?(?: additional)?) ([^.]+) are created instead"
)
def _further_tokens(found: Found, draft: FaceDraft) -> None:
    kind = noun.read(found[1], draft).kind
    _also_creates(kind, steps_of(f"create a {found[3]}", draft), draft, batched=not found[2])


@line(r"if you would create a (\w+), (\w+), or (\w+) token, instead create one of each")
def _one_of_each(found: Found, draft: FaceDraft) -> None:
    for name in found.groups():
        steps = [step for each in found.groups() if each != name for step in steps_of(f"create a {each} token", draft)]
        _also_creates(noun.read(f"{name} token", draft).kind, steps, draft, batched=False)


def _also_creates(kind: Node, steps: list[Step], draft: FaceDraft, *, batched: bool) -> None:
    """Add a trigger that creates further tokens. While they enter, your counter keeps them from bringing more."""
    draft.approximate(_FURTHER_TOKENS)
    begins, ends = (build.step(verb, text=_REPLACING, on="you") for verb in ("add_counters", "remove_counters"))
    is_first = build.negated(your_counters(_REPLACING))
    draft.add_trigger(Trigger("enters", (begins, *steps, ends), kind, when=is_first, batched=batched))


@line(
    r"if (?:one or more (?P<name>\+1/\+1 )?counters would be put|(?:an effect|you) would put one or more "
    rf"(?P<name_too>\+1/\+1 )?counters) on (?P<on>[^.]+?), (?:it puts |put )?(?:{_MULTIPLE} that many"
    r"|that many plus (?P<plus>one))(?: \+1/\+1| of (?:each of )?those(?: kinds of)?) counters (?:are put )?on "
    r"(?:it|~|that \w+) instead"
)
def _more_counters(found: Found, draft: FaceDraft) -> None:
    """The counters that stand for a Saga's chapter, a level or a loyalty cost must not be changed."""
    cards = any_of_them(found["on"], draft)
    if found["name"] or found["name_too"]:
        return _larger("+1/+1 counters", cards, found, draft)
    if not unless_true(cards):
        draft.approximate(_SOME_COUNTERS)
        cards, loyalty = either("creature", "artifact"), of_card("that", build.word("counters", "loyalty"))
        more = build.step("add_counters", 1 if found["plus"] else loyalty, text="loyalty", on="that")
        draft.add_trigger(Trigger("enters", (more,), build.quoted("planeswalker")))
    return _larger("counters", cards, found, draft)


@line(
    rf"if (?P<source>[^.]+?) would deal (?P<sort>combat |noncombat )?damage(?: to (?P<to>{_VICTIMS}))?, "
    rf"(?:instead )?(?:it|that \w+) deals (?:{_MULTIPLE} that damage|that much damage plus (?P<plus>\d|x))"
    r"(?: to (?:that|the) (?:permanent|player|creature)(?: or (?:player|permanent|battle))?)?(?: instead)?"
    r"(?:, where x is (?P<x>[^.]+))?"
)
@line(rf"{_MULTIPLE} all (?P<sort>combat )?damage (?:that )?(?P<source>[^.]+) would deal(?P<to>)(?P<x>)")
def _more_damage(found: Found, draft: FaceDraft) -> None:
    sorts: dict[str, Changed] = {"": "damage", "combat ": "combat damage", "noncombat ": "other damage"}
    if "opponent" not in (found["to"] or ""):
        draft.approximate(PREVENTION, is_kinder=True)
    draft.x = amount.read(found["x"], draft) if found["x"] else None
    source = re.sub(r"^an? spell\b", "an instant or sorcery source", found["source"])
    _larger(sorts[found["sort"] or ""], any_of_them(re.sub(r"\bspell\b", "source", source), draft), found, draft)


@line(rf"if you would gain life, you gain (?:{_MULTIPLE} that much life|that much life plus (?P<plus>\d)) instead")
def _more_life(found: Found, draft: FaceDraft) -> None:
    _larger("life gained", None, found, draft)


@line(rf"if an opponent would lose life during your turn, they lose {_MULTIPLE} that much life instead")
def _more_loss(found: Found, draft: FaceDraft) -> None:
    """Multiply what opponents lose in their own turns too, which is seldom anything."""
    _larger("life drained", None, found, draft)
    draft.approximate("Life that an opponent loses in their own turn counts as lost in yours.")


@line(r"players can't gain life|you can't gain life|if a player would gain life, that player gains no life instead")
def _no_life(found: Found, draft: FaceDraft) -> None:
    draft.add_static(Change("life gained", times=0))


@line(
    r"if you would draw a card( except the first one you draw in each of your draw steps)?, "
    r"(?:instead )?(?:you )?draw two cards(?: instead)?"
)
def _more_draws(found: Found, draft: FaceDraft) -> None:
    """Double the draws of steps. The turn's own draw is not changed by that, so a trigger adds one to it."""
    draft.add_static(Change("draws", times=2))
    if not found[1]:
        one_more = build.step("draw_until", build.total([build.word("in_hand"), 1]))
        draft.add_trigger(Trigger("draw_step", (one_more,)))


@line(r"skip your draw step")
def _no_draw_step(found: Found, draft: FaceDraft) -> None:
    """Put back the first card that is drawn between the upkeep and the main phase."""
    draft.approximate_beside(_DRAWN_ANYWAY, YOUR_DRAWS, is_kinder=True)
    is_due = at_least(1, "counters", _SKIPS)
    is_empty = build.compare(build.word("in_deck"), "==", 0)
    draft.add_static(Boost(IS_THIS, keywords=("cannot lose",), when=both(is_due, is_empty)))
    clears = build.step("remove_counters", build.word("counters", _SKIPS), text=_SKIPS)
    draft.add_trigger(Trigger("upkeep", (build.step("add_counters", text=_SKIPS),)))
    draft.add_trigger(Trigger("drawn", (build.step("move", on="that", to="top"), clears), ALL, when=is_due))
    draft.add_trigger(Trigger("main", (clears,), when=is_due))


@line(r"(creatures|permanents|artifacts and creatures) entering( or dying)? don't cause abilities to trigger")
def _no_triggers(found: Found, draft: FaceDraft) -> None:
    for cause in ("entering", *["dying"] * bool(found[2])):
        draft.add_static(Change(_CAUSES[cause], unless_true(affected(found[1], draft)), times=0))


@line(rf"if you tap a permanent for mana, it produces {_MULTIPLE} as much of that mana instead")
def _more_mana(found: Found, draft: FaceDraft) -> None:
    """Add the same extra mana for each source, which is too little for a source of several."""
    draft.inexact = True
    for _ in range(1, _TIMES[found["times"].lower()]):
        draft.add_static(ExtraMana(either("land", "artifact", "creature")))


@line(r"if (?:a triggered|an) ability of ([^.]+) triggers, (?:that ability|it) triggers an additional time")
def _triggers_twice(found: Found, draft: FaceDraft) -> None:
    draft.add_static(Change("triggers", unless_true(any_of_them(found[1], draft)), plus=1))


@line(
    rf"if ([^.]+) ({'|'.join(_CAUSES)})(?: under your control)? causes a triggered ability of a permanent you control "
    r"to trigger, that ability triggers an additional time"
)
def _causes_twice(found: Found, draft: FaceDraft) -> None:
    draft.add_static(Change(_CAUSES[found[2]], unless_true(any_of_them(found[1], draft)), plus=1))


@line(
    rf"(?P<who>[^.:,]+?) enters? with (?:(?P<n>{MANY}) additional|an additional (?P<many>x|{NUMBER})"
    rf"|a number of additional) (?P<name>{COUNTER}) counters? on (?:it|them)(?: for each (?P<each>[^.]+)"
    r"| equal to (?P<equal>[^.]+?)(?: and as an? \w+ in addition to its other types)?|, where x is (?P<x>[^.]+))?",
    rank=2,
)
def _others_enter_with_counters(found: Found, draft: FaceDraft) -> None:
    cards, name = affected(found["who"], draft), found["name"].lower()
    require(cards not in (IS_THIS, FALSE) and name in (GROWTH, "loyalty", *KEYWORDS) and not draft.bearer)
    said = found["x"] or found["equal"] or found["n"] or found["many"] or ""
    if already := match(r"(.+) you already control", found["each"] or ""):
        others = both(noun.read(already[1], draft).kind, build.negated(IS_THAT))
        n = build.word("in_play", others)
    else:
        n = per(amount.read(said, draft), found["each"], draft)
    step = build.step("add_counters", n, text=name, on="that")
    if name in KEYWORDS:
        step = build.step("grant", text=name, on="that", until="ever")
    draft.approximate(assumptions.LATE_COUNTERS)
    kinds = [part for part in conjuncts(cards) if part != ANOTHER]
    draft.add_trigger(Trigger("enters", (step,), both(*kinds), other=True))


@line(
    r"if (an? [^.]+) would (?:die|be put into (?:a|your) graveyard from anywhere), (?:exile it instead"
    r"|instead exile it)"
)
def _exiled_instead(found: Found, draft: FaceDraft) -> None:
    """Give up on "would die" for your cards, since the engine does not tell where a card comes from."""
    group = noun.read(found[1].partition(" ")[2].replace("card or token", "card"), draft)
    require(not group.has_yours or (" would die" not in found[0] and not group.other))
    if group.has_yours:
        draft.add_static(Change("exiled", unless_true(group.kind), plus=1))


@line(r"if ~ would die, exile it instead")
def _never_dies(found: Found, draft: FaceDraft) -> None:
    draft.add_static(Change("exiled", IS_THIS, plus=1))
