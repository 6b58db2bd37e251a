"""The lines of lands and other sources whose mana is more than one plain ability."""

from dataclasses import replace

from pipeline.cards.data.magic import BASIC_LANDS
from pipeline.cards.text.magic import assumptions
from pipeline.cards.text.magic.abilities.activated import COSTS, ONLY_TAPS, add_activated, own_mana, read_use
from pipeline.cards.text.magic.clauses.sentences import effect
from pipeline.cards.text.magic.context import NotUnderstoodError, match, require
from pipeline.cards.text.magic.draft import FaceDraft, ManaAbility, line
from pipeline.cards.text.magic.drawbacks import is_drawback
from pipeline.cards.text.magic.phrases.conditions import condition
from pipeline.cards.text.magic.phrases.mana import mana
from pipeline.cards.text.magic.phrases.nouns import noun
from pipeline.cards.text.magic.phrases.numbers import MANA_COST, mana_cost
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import CHOICE, JUST_ENTERED, WAS_CAST, at_least, both, either, minus, tags_only
from pipeline.cards.text.magic.signs import EXTRA_MANA, sign
from pipeline.cards.text.magic.tags import subtype_tag
from pipeline.language import build
from pipeline.language.abilities import AddsTag, ExtraMana, Grants, Pain, Trigger, Use
from pipeline.language.build import TRUE
from pipeline.language.cost import ANY_COLOUR, Cost
from pipeline.language.nodes import Node
from pipeline.language.steps import Flag, plain_mana
from pipeline.language.words import GROWTH

_ONE_UNTAP = "A source that untaps for mana does so once a turn."
_NAMED = "named type"  # the counters that tell which of the deck's creature types a land has named


def _tapping_for(added: Cost) -> Use:
    return replace(ONLY_TAPS, does=(build.step("add", text=added),))


@line(rf"({MANA_COST}): untap ~|at the beginning of your upkeep, you may pay ({MANA_COST})\. if you do, untap ~")
def _paid_untap(found: Found, draft: FaceDraft) -> None:
    """Add a use even for a payment in the upkeep, since written rules would say yes to a trigger on every turn."""
    require(draft.effects.stays_tapped)
    when = None
    if found[2]:
        draft.assume(assumptions.UPKEEP)
        when = both(build.negated(at_least(1, "this_turn")), build.negated(at_least(1, "used")))
    else:
        draft.approximate_beside(_ONE_UNTAP, EXTRA_MANA, sign("event", "used"))
    does = (build.step("untap_itself"),)
    draft.add_use(Use(mana_cost(found[1] or found[2]), does, when))


@line(rf"{COSTS}choose a color\. add an amount of mana of that color equal to your devotion to that color")
def _devotion(found: Found, draft: FaceDraft) -> None:
    use, paid = read_use(found[1], "add {C}", draft)
    for colour in draft.deck.colours:
        step = build.step("add", build.call("total", "play", build.word("pips", colour)), text=colour)
        add_activated(replace(use, does=(*use.does[:-1], step)), paid, draft)


@line(r"\{T\}: (add [^.]+)\. if ([^.]+), (?=[^.]*instead)(?:instead )?(add [^.]+?)(?: instead)?")
def _more_if(found: Found, draft: FaceDraft) -> None:
    if not (usual := plain_mana(effect(found[1], draft))) or draft.gate or draft.bearer:
        raise NotUnderstoodError
    rule = condition.attempt(found[2], draft)
    if rule and "played a land" in found[2]:  # the other mana is not more, but different
        draft.add_use(replace(_tapping_for(usual), when=build.negated(rule)))
    else:
        draft.mana += (ManaAbility(usual),)
    if rule:
        draft.add_use(replace(ONLY_TAPS, does=effect(found[3], draft), when=rule))
    else:
        require(usual == Cost.parse("C"))  # only then is the other mana sure to be no worse
        draft.inexact = True


@line(rf"{COSTS}(.+?)\. ((?:when|if) (?:you spend this mana|you next cast|th(?:at|is) mana is spent)[^.]+)")
def _mana_with_a_bonus(found: Found, draft: FaceDraft) -> None:
    """Add mana that can be spent on anything, and a trigger for its bonus.

    A card's own mana counts as spent if the card began the turn in play.
    """
    use, paid = read_use(found[1], found[2], draft)
    add_activated(use, paid, draft)
    spent = r"When (?:that mana is spent|you spend this mana) to cast "
    spells: list[str | Node]
    casts, seen = build.word("commander_casts"), build.number(1)
    if match(spent + r"a creature spell that shares a creature type with your commander, scry 1", found[3]):
        spells = [both("creature", tag) for tag in draft.deck.commanders_types]
    elif match(spent + r"your commander, scry X, where X is the number of times it's been cast [^.]+", found[3]):
        spells, seen = ["commander"], casts
    elif match(
        r"if you spend this mana to cast your commander, it enters with [^.]+ times it's been cast [^.]+", found[3]
    ):
        draft.assume(assumptions.BONUS)
        grows = build.step("add_counters", casts, text=GROWTH, on="that")
        commander = both("commander", WAS_CAST)
        draft.add_trigger(Trigger("enters", (grows,), commander, when=at_least(1, "used", draft.name), once=True))
        return
    else:
        require(not is_drawback(found[3].partition(", ")[2]))
        draft.inexact |= not found[3].endswith("can't be countered")
        return
    draft.assume(assumptions.BONUS)
    gave = build.negated(JUST_ENTERED) if own_mana(use) else at_least(1, "used", draft.name)
    if spells:
        draft.add_trigger(Trigger("cast", (build.step("scry", seen),), build.any_of(spells), when=gave, once=True))


@line(
    r"\{T\}: add one mana of any color\. spend this mana only to cast a creature spell of the chosen type(?:,"
    r" and that spell can't be countered| or activate an ability [^.]+)?"
)
def _for_the_named_type(found: Found, draft: FaceDraft) -> None:
    """Name the type as the land enters. Written rules, and a copy in play at the start, take the commonest."""
    types = draft.deck.creature_types
    flags: list[Flag] = ["for_uses"] if "activate" in found[0] else []
    for n, tag in enumerate(types):
        when = build.compare(build.word("counters", _NAMED), "==", n) if types[1:] else None
        adds = build.step("add", 1, both("creature", tag), text=ANY_COLOUR, flags=flags)
        draft.add_use(replace(ONLY_TAPS, does=(adds,), when=when))
    if last := len(types) - 1:
        naming = build.step("add_counters", build.total([last, minus(CHOICE)]), text=_NAMED)
        draft.add_trigger(Trigger("enters", (build.step("decide", last), naming)))


@line(r"whenever ~ becomes tapped, it deals (\d) damage to you")
def _hurts_when_tapped(found: Found, draft: FaceDraft) -> None:
    draft.change(pain=Pain(int(found[1])))


@line(r"([^.:]+), pay life equal to the number of colors in your commanders' color identity: ([^.]+)")
def _life_for_each_colour(found: Found, draft: FaceDraft) -> None:
    known = draft.deck.commanders_colours
    line.read(f"{found[1]}, pay {len({*(known or draft.deck.colours)})} life: {found[2]}", draft)


@line(r"([^.:]*)remove any number of (\w+) counters from ~: add (\{[WUBRGC]\}) for each \2 counter removed this way")
def _stored_mana(found: Found, draft: FaceDraft) -> None:
    line.read(f"{found[1]}Remove X {found[2]} counters from ~: Add X {found[3]}", draft)


@line(r"whenever you tap an? ([\w ]+) for \{([WUBRGC])\}, add an additional \{\2\}")
def _one_kind_gives_more(found: Found, draft: FaceDraft) -> None:
    sources = tags_only(noun.read(found[1], draft).selector) or either("land", "artifact", "creature")
    draft.add_static(ExtraMana(sources, Cost.parse(found[2]), only_with=found[2]))


@line(rf"each land is an? ({'|'.join(BASIC_LANDS)}) in addition to its other land types")
def _every_land_is(found: Found, draft: FaceDraft) -> None:
    colour, lands = Cost.parse(BASIC_LANDS[found[1].lower()]), build.quoted("land")
    draft.add_static(AddsTag(lands, subtype_tag(found[1])))
    draft.add_static(Grants(lands, _tapping_for(colour)))
    draft.mana += (ManaAbility(colour),) * ("land" in draft.types)


@line(
    r"whenever (?:(?:you tap|a player taps) an? ([\w ]+) for mana|an? ([\w ]+) is tapped for mana), "
    r"(?:add|that player adds|its controller adds) "
    r"(?:one mana of any type that (?:land|permanent) produced|an additional \{([WUBRGC])\})"
)
def _sources_give_more(found: Found, draft: FaceDraft) -> None:
    sources = both(tags_only(noun.read(found[1] or found[2], draft).selector))
    require(sources != TRUE)
    draft.add_static(ExtraMana(sources, Cost.parse(found[3]) if found[3] else None))


@line(
    r"whenever a (?:(basic land) is tapped for|land's ability causes you to add one or more) mana of the chosen color, "
    r"(?:its controller adds|add) (?:an additional one|one additional) mana of that color"
)
def _one_colour_gives_more(found: Found, draft: FaceDraft) -> None:
    colour = draft.chosen_colour()
    draft.add_static(ExtraMana(noun.read(found[1] or "land", draft).kind, Cost.parse(colour), only_with=colour))


@line(r"whenever enchanted (?:land|Forest) is tapped for mana, its controller adds an additional ([^.]+)")
def _land_aura(found: Found, draft: FaceDraft) -> None:
    """Make the Aura a source of mana by itself."""
    draft.mana += tuple(map(ManaAbility, filter(None, [mana(found[1], draft)])))
    draft.assume(assumptions.AURA)
    draft.change(tapped=TRUE)


@line(
    r"at the beginning of each player's first main phase, (?:if ~ is untapped, )?that player adds ([^.]+) they control"
)
def _each_players_mana(found: Found, draft: FaceDraft) -> None:
    draft.add_trigger(Trigger("main", effect(f"add {found[1]} you control", draft)))


@line(r"lands you control are every basic land type in addition to their other types")
def _every_basic_land_type(found: Found, draft: FaceDraft) -> None:
    lands = build.quoted("land")
    for name in ("plains", "island", "swamp", "mountain", "forest"):
        draft.add_static(AddsTag(lands, subtype_tag(name)))
    draft.add_static(Grants(lands, _tapping_for(Cost.parse("X"))))
