"""The lines that grant keywords or abilities in a way that one boost cannot say."""

import re
from dataclasses import replace

from pipeline.cards.text.magic.abilities.static import affected, read_gated
from pipeline.cards.text.magic.clauses import connective
from pipeline.cards.text.magic.clauses.sentences import steps_of
from pipeline.cards.text.magic.context import Context, require
from pipeline.cards.text.magic.draft import FaceDraft, head, line
from pipeline.cards.text.magic.phrases.numbers import KEYWORD
from pipeline.cards.text.magic.phrases.objects import ClauseObject
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import HAS_HOST, JUST_ENTERED, both
from pipeline.cards.text.magic.signs import HASTE_BOOSTS
from pipeline.cards.text.magic.wording import QUOTE, masked, quoted_line
from pipeline.language import build
from pipeline.language.abilities import Boost
from pipeline.language.steps import ALL, Step
from pipeline.language.words import KEYWORDS

_SAME = rf"([^.]*\b({KEYWORD})\b[^.]*)\. the same is true for ([\w ,]+)"


def _for_each_keyword(found: Found) -> list[str]:
    """Return the first sentence for each keyword of the list that a card can be known to have."""
    first = next((each for each in KEYWORDS if found[1].count(each) == 2), "")
    require(first)
    others = re.split(r",? and |, ", found[3])
    require(all(each in (*KEYWORDS, "fear", "landwalk", "protection", "skulk") for each in others))
    return [found[1].replace(first, each) for each in (first, *others) if each in KEYWORDS]


@connective(_SAME, rank=8)
def _same_steps(found: Found, context: Context) -> list[Step]:
    return [step for text in _for_each_keyword(found) for step in steps_of(text, context)]


@line(_SAME, rank=8)
def _same_statics(found: Found, draft: FaceDraft) -> None:
    require(found[1].startswith("As long as"))
    for text in _for_each_keyword(found):
        line.read(text, draft)


@line(r"([^.:]+ you control) ha(?:s|ve) (prowess|exalted)", rank=8)
def _all_have(found: Found, draft: FaceDraft) -> None:
    cards = affected(found[1], draft)
    require(not draft.bearer)
    n = build.word("in_play", cards)
    event, steps = {
        "prowess": (
            "you cast a noncreature spell",
            ClauseObject("it", build.step("choose", ALL, cards)).does("pump", m=1),
        ),
        "exalted": ("a creature you control attacks alone", ClauseObject("that").gets("pump", n, m=n)),
    }[found[2]]
    for each in head.read(event, draft):
        draft.add_trigger(replace(each, does=tuple(steps)))


@line(rf"((enchanted|equipped) creature) (?:(gets [-+\d/]+) and )?has ({QUOTE})(?: and ({QUOTE}))?", rank=8)
def _host_has(found: Found, draft: FaceDraft) -> None:
    """Read a granted trigger on something other than the host as the attached card's own."""
    require(not draft.bearer)
    if found[3]:
        line.read(f"{found[1]} {found[3]}", draft)
    for quote in filter(None, (found[4], found[5])):
        text = masked(quoted_line(quote))
        if re.match(r"(?:Whenever|At) [^,~]+,", text):
            require(not re.search(r"other\b|\bit\b|\bits\b|giver|dies", text))
            read_gated(HAS_HOST, text.replace("~", found[1].lower()), draft)
        else:
            require(found[5])
            line.read(f"{found[1]} has {quote}", draft)


@line(r"you may activate abilities of creatures you control as though those creatures had haste")
def _abilities_at_once(found: Found, draft: FaceDraft) -> None:
    """Give each new creature haste, but keep it from attacking."""
    draft.approximate_beside("A new creature that has haste from another card's boost cannot attack.", HASTE_BOOSTS)
    waiting = both("creature", JUST_ENTERED, build.negated(build.word("keyword", "haste")))
    draft.add_static(Boost(waiting, keywords=("cannot attack", "haste")))
