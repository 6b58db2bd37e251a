"""The lines by which a card in play changes itself, other cards, or what a turn allows."""

import re
from dataclasses import replace

from pipeline.cards.text.magic.clauses.connectives import leading_condition
from pipeline.cards.text.magic.context import AbilityScope, NotUnderstoodError, match, require
from pipeline.cards.text.magic.draft import FaceDraft, keyword, line
from pipeline.cards.text.magic.phrases.amounts import DEFINED_X, amount
from pipeline.cards.text.magic.phrases.conditions import condition
from pipeline.cards.text.magic.phrases.nouns import noun
from pipeline.cards.text.magic.phrases.numbers import NUMBER, number
from pipeline.cards.text.magic.phrases.references import reference
from pipeline.cards.text.magic.phrases.traits import STARTS, Traits, traits
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import ANOTHER, IS_HOST, IS_THIS, both, conjuncts, either, plus, unless_true
from pipeline.cards.text.magic.wording import QUOTE, masked, quoted_line
from pipeline.language import build
from pipeline.language.abilities import AddsTag, Allows, Boost, Change, Grants, Trigger
from pipeline.language.build import FALSE, TRUE
from pipeline.language.nodes import Node

_OF_ITSELF = {"counters", "power", "toughness", "keyword", "is_token", "attached"}


def read_gated(rule: Node, text: str, draft: FaceDraft) -> None:
    """Read a line whose abilities work only while the rule holds."""
    require(not draft.bearer or not rule.words() & {"total", *_OF_ITSELF})  # the giver would be asked
    if rule != FALSE:
        gate, draft.gate = draft.gate, both(draft.gate, rule) if rule != TRUE else draft.gate
        line.read(text, draft)
        draft.gate = gate


@line(r"as long as ([^.]+)", rank=3)
def _as_long_as(found: Found, draft: FaceDraft) -> None:
    draft.it = "host" if draft.it == "host" else "this"
    read_gated(*leading_condition(found[1], draft), draft)


@line(r"([^.:]+?) (?:as long as|(unless)) ([^.]+)", rank=6)
def _trailing_condition(found: Found, draft: FaceDraft) -> None:
    require(not found[1].startswith(("When", "At ")))
    draft.it = reference.attempt(" ".join(found[1].split()[: 1 if found[1][0] == "~" else 2]), draft)
    rule = condition.read(found[3], draft)
    read_gated(build.negated(rule) if found[2] else rule, found[1], draft)


@line(r"during your turn, ([^.]+)|([^.:]+) during your turn", rank=6)
def _on_your_turn(found: Found, draft: FaceDraft) -> None:
    line.read(found[1] or found[2], draft)


@line(r"[^.:]+(?:\. [^.:]+)+", rank=7)
def _several_statics(found: Found, draft: FaceDraft) -> None:
    require(not found[0].startswith(("When", "At ", "As ", "If ", "You may")))
    for sentence in found[0].split(". "):
        line.read(sentence, draft)


@line(rf"([^.:]+?)(?<! that) (?:each |also )?({STARTS} [^.]+?)(?:, where x is ([^.]+))?", rank=4)
def _boost(found: Found, draft: FaceDraft) -> None:
    require(not draft.is_spell or "can't be countered" in found[2])
    if (cards := affected(found[1], draft)) == FALSE:
        require(
            not re.search(r"\byou\b(?! or planeswalkers| unless)|tapped for mana", found[2]) or "attack you" in found[2]
        )
        return
    draft.x = amount.read(found[3], draft) if found[3] else None
    said = found[2]
    if cards not in (IS_THIS, IS_HOST) and " for each other " in said and "creature" not in draft.types:
        said = _for_each_of_the_others(said, cards, draft)
    new = traits(said, draft)
    require(
        cards in (IS_THIS, IS_HOST)
        or not re.search(r"\b(?:it|its|their|them)\b", found[2].partition(" for each ")[2] + (found[3] or ""))
    )
    add_traits(cards, new, draft)


def _for_each_of_the_others(said: str, cards: Node, draft: FaceDraft) -> str:
    """Reword a boost by which each card of a group counts all the group but itself."""
    gets, _, others = said.partition(" for each other ")
    require(gets == "gets +1/+1" and affected(others, draft) == cards)
    draft.x = build.total([build.word("in_play", cards), -1])
    return "gets +X/+X"


def affected(phrase: str, draft: FaceDraft) -> Node:
    """Return the selector of the permanents that a static ability speaks of. FALSE is none of yours."""
    if referent := reference.attempt(phrase, draft):
        require(referent in ("this", "host", "theirs", "that") and (referent != "that" or draft.bearer))
        draft.speak_of(referent)
        return IS_HOST if referent == "host" else FALSE if referent == "theirs" else IS_THIS
    if found := match(r"(~|.+ you control) and (.+ you control|other .+|(?:enchanted|equipped) creature)", phrase):
        both_of_them = either(affected(found[1], draft), affected(found[2], draft))
        draft.it = None
        return both_of_them
    require(not match(r"(?:enchanted|equipped) (?:creature|permanent|land)", phrase))  # it has no host to mean
    group = noun.read(re.sub(r"^(?:each|all) ", "", phrase, flags=re.IGNORECASE), draft)
    require(group.zone == "play")
    return both(group.selector) if group.has_yours else FALSE


def any_of_them(phrase: str, draft: FaceDraft) -> Node:
    """Return the selector of "a creature you control" or "a Shaman or another Wizard you control"."""
    if found := match(r"(an? [\w ]+|~) or (another .+)", phrase):
        return either(any_of_them(found[1], draft), any_of_them(found[2], draft))
    return affected(re.sub(r"^an? ", "", phrase), draft)


def add_traits(cards: Node, new: Traits, draft: FaceDraft) -> None:
    require(not new.animated and not (new.is_retyped and cards not in (IS_THIS, IS_HOST)))
    require(DEFINED_X not in (new.power, new.toughness))
    if new.base:
        draft.add_static(Boost(cards, *new.base, base=True))
    if cards == IS_THIS and not (new.power or new.lacks) and new.keywords:
        draft.add_keywords(*new.keywords)
    elif {new.power, new.toughness} - {None, FALSE} or new.keywords or new.lacks:
        power, toughness = (None if each == FALSE else each for each in (new.power, new.toughness))
        draft.add_static(Boost(cards, power, toughness, new.keywords, new.lacks))
    for ability in new.abilities:
        require(not draft.bearer)
        draft.bearer = None if cards == IS_THIS else cards
        with draft.within(AbilityScope(itself="that" if draft.bearer else "this")):
            if ability.startswith('"'):
                line.read(masked(quoted_line(ability)), draft)
            else:
                keyword.read(ability, draft)
        draft.bearer = None
        statics = (_by_tags(each, draft) if isinstance(each, Grants) else each for each in draft.effects.statics)
        draft.effects = replace(draft.effects, statics=tuple(statics))


def _by_tags(grants: Grants, draft: FaceDraft) -> Grants:
    """Grant a use by tags alone, and turn whatever else the selector asks into a condition of the use."""
    if grants.of == IS_HOST:
        return grants
    parts = conjuncts(grants.of)
    asked = [part for part in parts if part.words() - {"cost"} and part != ANOTHER]
    require(all(part.words() <= _OF_ITSELF and "text" not in {each.shape for each in part.parts} for part in asked))
    tags = (build.negated(draft.name) if part == ANOTHER else part for part in parts if part not in asked)
    require(ANOTHER not in parts or "legendary" in draft.types)
    return Grants(both(*tags), replace(grants.use, when=unless_true(both(grants.use.when, *asked))))


@line(
    r"~'s (power|toughness|power and toughness) (?:is|are each) equal to ([^.]+?)(?: and its toughness is"
    r" equal to that number plus (\d))?"
)
def _defined_body(found: Found, draft: FaceDraft) -> None:
    draft.it = "this"
    n = amount.read(found[2], draft)
    require(not {"power", "toughness"} & n.words())
    draft.change(**dict.fromkeys(found[1].split(" and "), n))
    if found[3]:
        draft.change(toughness=plus(n, build.number(int(found[3]))))


@line(r"~ is the chosen type in addition to its other types")
def _of_the_chosen_type(found: Found, draft: FaceDraft) -> None:
    draft.approximate("A type that a card gives itself counts where permanents are counted, and nowhere else.")
    draft.add_static(AddsTag(build.quoted(draft.name), draft.chosen_type()))


@line(rf"as long as (you control [^.,]+), ([^.]+ have {QUOTE})")
def _lent_while(found: Found, draft: FaceDraft) -> None:
    """Add the condition to the granted use. The card that gets it asks, so it must not speak of the giver."""
    rule, known = condition.read(found[1], draft), draft.effects
    require(rule.words() <= {"in_play"})
    line.read(found[2], draft)
    lent = [each for each in draft.effects.statics if isinstance(each, Grants) and each not in known.statics]
    require(lent and draft.effects == replace(known, statics=(*known.statics, *lent)))
    gated = (replace(each, use=replace(each.use, when=both(rule, each.use.when))) for each in lent)
    draft.effects = replace(known, statics=(*known.statics, *gated))


@line(r"as long as ([^.]+), ~ isn't a creature")
def _god(found: Found, draft: FaceDraft) -> None:
    draft.change(creature_if=build.negated(condition.read(found[1], draft)))


@line(rf"(?:you|each player) may play ({NUMBER}) additional lands? (?:on|during) each of (?:your|their) turns")
def _more_lands(found: Found, draft: FaceDraft) -> None:
    draft.add_static(Allows("land", number(found[1])))


@line(r"([^.:]+) enters? (tapped|untapped)", rank=2)
def _others_enter_tapped(found: Found, draft: FaceDraft) -> None:
    require(found[1] != "~")
    if (cards := affected(found[1].replace(" played by your opponents", " your opponents control"), draft)) != FALSE:
        draft.add_static(Change("tapped", cards, plus=1) if found[2] == "tapped" else Change("tapped", cards, times=0))


@line(r"if you would draw a card while your library has no cards in it, you win the game instead")
def _wins_on_an_empty_deck(found: Found, draft: FaceDraft) -> None:
    draft.add_keywords("wins on an empty deck")


@line(
    r"if ~ would be put into a graveyard from anywhere, (?:reveal ~ and )?(?:(exile) it"
    r"|shuffle it into its owner's library) instead"
)
def _shuns_the_graveyard(found: Found, draft: FaceDraft) -> None:
    """Move the card on by a trigger. It passes through the graveyard, but nothing can be done before it has left."""
    draft.add_trigger(
        Trigger("buried", (build.step("move_itself", source="graveyard", to="exile" if found[1] else "deck"),))
    )


@line(r"you can't lose the game and your opponents can't win the game")
def _cannot_lose(found: Found, draft: FaceDraft) -> None:
    draft.add_keywords("cannot lose")


@line(rf"[^.:]+ {STARTS} [^.:]+ and [^.:]+ {STARTS} [^.:]+", rank=8)
def _two_subjects(found: Found, draft: FaceDraft) -> None:
    """Read "~ gets +2/+2 and other creatures you control have vigilance"."""
    require(not re.match(r"(?:when|whenever|at|as|if|during)\b", found[0], re.IGNORECASE))
    for joint in re.finditer(rf",? and (?!{STARTS} )", found[0]):
        try:
            with draft.trial():
                require(re.search(rf" {STARTS} ", found[0][: joint.start()]))
                require(not re.search(r"\b(?:as long as|unless|if|during|where)\b", found[0][joint.end() :]))
                line.read(found[0][: joint.start()], draft)
                return line.read(found[0][joint.end() :], draft)
        except NotUnderstoodError:
            continue
    raise NotUnderstoodError
