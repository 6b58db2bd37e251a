"""Spells whose options each have a further cost, and spells that offer a choice of additional costs."""

import re
from itertools import combinations

from pipeline.cards.text.magic.abilities.casting import additional_way, spell_price
from pipeline.cards.text.magic.clauses.sentences import effect
from pipeline.cards.text.magic.context import AbilityScope, NotUnderstoodError, require
from pipeline.cards.text.magic.draft import FaceDraft, line
from pipeline.cards.text.magic.flow import each_when, not_as_price
from pipeline.cards.text.magic.phrases.numbers import MANA_COST, mana_cost
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import both, product, unless_true
from pipeline.language import build
from pipeline.language.abilities import Way
from pipeline.language.steps import MOST_STEPS

_OTHER_PRICE = "other price"
_PAYS = r"(?:discard|sacrifice|pay|exile|tap|return) "


@line(r"(spree|tiered) [+•] (.+)")
def _options_at_a_price(found: Found, draft: FaceDraft) -> None:
    """Add a way for each set of the options that can act. The spell cannot be cast without one."""
    parts = re.split(rf"(?:^| [+•] )(?:[\w' -]+ — )?({MANA_COST}) — ", found[2])
    require(not parts[0] and "{X}" not in draft.face.cost)
    acting: list[tuple[str, Way]] = []
    for n, (cost, text) in enumerate(zip(parts[1::2], parts[2::2], strict=True), 1):
        draft.begin(AbilityScope(place=None))
        try:
            with draft.trial():
                does = effect(text.removesuffix("."), draft)
                require(not draft.goes_to)
        except NotUnderstoodError:
            draft.inexact = True
        else:
            acting += [(cost, Way(str(n), does=does, when=both(*draft.needs)))] * bool(does)
    if not acting:
        draft.change(dearer=build.number(min(mana_cost(cost).mana_value for cost in parts[1::2])))
        return
    for size in range(len(acting) if found[1].lower() == "spree" else 1, 0, -1):
        for pick in combinations(acting, size):
            draft.add_way(_all_of(pick, draft))
    draft.change(played_from=())


def _all_of(pick: tuple[tuple[str, Way], ...], draft: FaceDraft) -> Way:
    costs, ways = zip(*pick, strict=True)
    does = tuple(step for way in ways for step in way.does)
    require(len(does) < MOST_STEPS)
    return Way(
        f"option {' and '.join(way.name for way in ways)}",
        mana_cost(draft.face.cost, *costs),
        does=not_as_price(does),
        when=unless_true(both(*(way.when for way in ways))),
    )


@line(rf"as an additional cost to cast ~, ({_PAYS}[^.]+?) or ({_PAYS}[^.]+)", rank=-1)
def _one_of_two_prices(found: Found, draft: FaceDraft) -> None:
    """Add a way for the second price. A spell with no target pays neither, or it would be a way to give cards up."""
    texts = sorted(found.groups(), key=lambda text: bool(spell_price(text, draft).mana))
    first = spell_price(texts[0], draft)
    require(not first.mana and not first.when and not re.search(r"Flashback|Kicker|/P", draft.face.text))
    draft.begin(AbilityScope(place=None))
    if draft.is_spell and not effect("\n".join(draft.instructions), draft) and draft.lacks_target:
        return
    draft.add_way(additional_way(_OTHER_PRICE, texts[1], draft))
    ordinary = build.negated(build.word("paid", _OTHER_PRICE))
    draft.change(price=(*draft.effects.price, *each_when(ordinary, first.steps)))


@line(r"as an additional cost to cast ~, (reveal an? [^.]+ from your hand|behold an? \w+) or pay \{(\d)\}", rank=-2)
def _shown_or_dearer(found: Found, draft: FaceDraft) -> None:
    is_shown = both(spell_price(found[1], draft).when)
    draft.change(dearer=product(build.negated(is_shown), build.number(int(found[2]))))
