"""The clauses that create cards."""

import re

from pipeline.cards.text.clauses import number
from pipeline.cards.text.eternal import creating
from pipeline.cards.text.eternal.clauses.forms import EACH, Clauses
from pipeline.cards.text.eternal.context import PUTS_CARDS, EternalContext, PlayOption, PlayOptions, rule, steps
from pipeline.cards.text.eternal.creating import SOME_CARDS
from pipeline.cards.text.eternal.phrases import N
from pipeline.cards.text.eternal.printed import TROVE, EternalCard
from pipeline.cards.text.patterns import Found
from pipeline.language.abilities import Effects, Mode
from pipeline.language.steps import Steps

clause = Clauses()


@clause(r"plunder")
def _plunder(_: Found, context: EternalContext) -> Steps:
    return creating.plunder(context)


@clause(r"(?:make )?nightfall")
def _nightfall(_: Found, context: EternalContext) -> Steps:
    return creating.nightfall(context)


@clause(rf"create and draw (?P<cards>{SOME_CARDS})(?: with (?P<skills>(?-i:[A-Z]\w+(?: and [A-Z]\w+)?)))?{EACH}")
def _create(found: Found, context: EternalContext) -> Steps | None:
    return creating.created(found["cards"], "hand", context, found["skills"] or "", found["each"] or "")


@clause(
    rf"put (?:(?P<n>{N}) copies of (?P<own>@)|(?P<cards>{SOME_CARDS})(?: with [\w ]+?)?)"
    r" (?P<to>into|on top of) your deck"
)
def _create_in_deck(found: Found, context: EternalContext) -> Steps | None:
    made = creating.created(found["cards"] or f"{found['n']} @", "hand", context)
    return made and made[:1] + steps(f'move(on="it", to="{"deck" if found["to"] == "into" else "top"}")')


@clause(
    rf"play (?P<cards>{SOME_CARDS})(?P<skills> with (?:(?! for | and (?:you|draw|gain))[^.])+?)?"
    rf"(?: that can't (?:block|attack))?(?P<tapped> exhausted)?(?: on the enemy player)?{EACH}"
    r"(?P<dies> that dies at the end of (?:your|the) turn)?"
    r"(?=\.|$|, then| and (?:you|draw|gain))"
)
def _play_new(found: Found, context: EternalContext) -> Steps | None:
    if re.search(r"\b(?:dies|that|Destiny)\b", found["skills"] or ""):
        return None
    if " on the enemy player" in found[0]:
        context.assume("A cursed relic that you play on the enemy counts as one of your relics.")
    to = "play tapped" if found["tapped"] else "play"
    made = creating.created(found["cards"], to, context, found["skills"] or "", found["each"] or "")
    if not (made and found["dies"]):
        return made
    return made + context.lose_at_the_end("killed")


@clause(rf"play (?P<one>{SOME_CARDS}) and (?P<other>an? \d+/\d+ {SOME_CARDS})")
def _play_two_new(found: Found, context: EternalContext) -> Steps | None:
    one, other = (creating.created(found[each], "play", context) for each in ("one", "other"))
    return one and other and one + other


@clause(rf"choose and play an? ({SOME_CARDS}), ({SOME_CARDS}), or ({SOME_CARDS})")
def _play_one_new(found: Found, context: EternalContext) -> PlayOptions | None:
    made = [creating.created(f"a {each}", "play", context) for each in found.groups()]
    names = ("", "second choice", "third choice")
    return [PlayOption(does or (), name=name) for does, name in zip(made, names, strict=True)] if all(made) else None


@clause(r"play a copy of (?:(?P<own>@)|one of your units)")
def _play_copy(found: Found, context: EternalContext) -> str | PlayOptions | None:
    context.marks.add(PUTS_CARDS)
    if found["own"]:
        return "copy(1)" if "unit" in context.card.tags else None
    return [PlayOption(steps('choose(1, "unit"); copy(1, on="it")'), needs=(rule('in_play("unit")'),))]


@clause(r"give one of your units \+\d/\+\d, then draw a copy of it")
def _draw_copy(_: Found, context: EternalContext) -> PlayOptions:
    does = steps('choose(1, "unit"); copy(1, on="it", to="hand")') + context.drew()
    return [PlayOption(does, needs=(rule('in_play("unit")'),))]


@clause(r"for every 2 you spend, [^.]* and you draw a Treasure Trove")
def _buy_troves(_: Found, context: EternalContext) -> Steps:
    trove = creating.add_token(TROVE, context)
    does = steps(f'decide(half(unspent)); pay("2", times=choice); create(choice, "{trove}", to="hand")')
    return does + context.drew()


@clause(
    rf"draw (?:the top (?:(?P<n>{N}) )?cards? of the enemy(?: player's)? deck|a random card from the enemy hand)"
    r"|draw the top card of their deck(?: and reduce its cost by \d)?"
)
def _draw_the_enemys(found: Found, context: EternalContext) -> Steps:
    context.assume("The enemy's deck is not known, so a card that you draw from it is held and is never played.")
    name = "enemy's card"
    context.tokens[name] = Mode(name, None, None, frozenset({"token"}), Effects(played_from=()))
    return steps(f'create({number(found["n"] or "a")}, "{name}", to="hand")') + context.drew()


@clause(r"play a (?:\d+/\d+ )?relic weapon(?: with [^.,]+| or give your current relic weapon [^.,]+)?")
def _play_relic_weapon(found: Found, context: EternalContext) -> str:
    card = EternalCard("relic weapon", tags=frozenset({"relic", "weapon", "relic weapon"}))
    does = f'create(1, "{creating.add_token(card, context)}"'
    if "your current" in found[0]:
        return does + ', when=not in_play("relic weapon"))'
    has_no_armor = '; move(on="it", destroy=true, when=not total("that", cost))'
    return does + ")" + has_no_armor * ("equal to the cost" in found[0])
