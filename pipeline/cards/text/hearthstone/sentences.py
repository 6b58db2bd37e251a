"""Read the sentences of one ability in turn. One that is not understood costs the others only if it could bind them."""

import re
from dataclasses import dataclass, field
from functools import partial

from pipeline.cards.text.hearthstone import clauses as clauses  # registers them
from pipeline.cards.text.hearthstone.conditions import NEVER, condition, of_keyword
from pipeline.cards.text.hearthstone.context import UNKNOWN_TARGET, Context, Do, Dos, acts
from pipeline.cards.text.hearthstone.grammar import effect, under
from pipeline.cards.text.hearthstone.inert import may_act
from pipeline.cards.text.hearthstone.wording import BONUS

_HARM = re.compile(
    r"discard|destroy|\bdies?\b|fight|drawn to|"
    r"\blose\b|can't|cannot|\) more|instead|transform|shuffle|swap|replace|\bonly\b|temporary|"
    r"end your turn|spend|on fire|no longer|disappear|overload|dormant|obliterate|\bput (?:it|them)|\bsend\b|skip|"
    r"^(?:choose an?|reorder|reveal a|pack|split it) |costs? (?:health|corpses)|to the void|mana lock|soulless",
    re.IGNORECASE,
)
_LIMIT = re.compile(
    r"then (?:switch|increase)|once per|(?:swaps|flips) each|chance to increase|discards|gets destroyed", re.IGNORECASE
)
_AIMS = re.compile(
    r"(?:(?:give|silence|freeze|set|force|make|copy|trigger|take control of|(?:deal|restore|double|swap) [\w ]+? "
    r"(?:to|of)) )?an? (?P<side>friendly |enemy )?(?P<sort>(?!random)\w+ )?minion\b(?! in | from )"
    r"(?P<more> with| that)?",
    re.IGNORECASE,
)
_ONLY_REMINDS = re.compile(r"[+-]\d|its name|targets|excess|randomly|phony|has \d uses|stats|keep their", re.IGNORECASE)


@dataclass
class Outcome:
    steps: Dos = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    may_harm: bool = False


def may_harm(sentence: str) -> bool:
    return bool(_HARM.search(sentence) or _LIMIT.search(sentence))


def outcome_of(sentences: list[str], printed: list[str], context: Context) -> Outcome:
    found = Outcome()
    context.last, context.target, context.needs_enemy = (), None, False
    for words, shown in zip(sentences, printed, strict=True):
        context.is_approximate = False
        if words.startswith("("):  # a reminder, unless it tells how the card changes
            found.unread += [shown] * _tells_more(words, found)
            found.may_harm |= acts(found.steps) and bool(_LIMIT.search(words))
        elif (steps := context.attempt(partial(_with_sentence, found.steps, words.strip(" .!"), context))) is None:
            found.unread.append(shown)
            found.may_harm |= may_harm(words) and not re.match("Corrupt|Forge|Quickdraw(?!.* instead)", words)
            context.it, context.last = None, ()
            _note_unread_target(words, context)
        else:
            context.is_approximate |= "(improved" in words and acts(steps[len(found.steps) :])
            found.unread += [shown] * (
                context.is_approximate and (acts(steps[len(found.steps) :]) or may_act(words) or " more" in words)
            )
            found.steps = steps
    if context.target == UNKNOWN_TARGET:
        context.target = None
        return Outcome([], printed, True) if acts(found.steps) else found
    return found


def _note_unread_target(words: str, context: Context) -> None:
    """Note the minion that an unread sentence aims at, since the other sentences need it too."""
    if found := _AIMS.match(words):
        is_any = found["side"] != "enemy " and not (found["sort"] or found["more"] or context.target)
        context.target = context.aimable(context.minion) if is_any else UNKNOWN_TARGET


def _moves_no_card(steps: Dos) -> bool:
    return all(step.is_idle or re.match(r'choose|add_counters.*on="it"', step.call) for step in steps)


def _tells_more(reminder: str, found: Outcome) -> bool:
    if acts(found.steps) or found.unread:
        return not _ONLY_REMINDS.search(reminder)
    return bool(re.search(r"\b(?:return|draw|discards|get|summon|drinks?|left)\b", reminder, re.IGNORECASE))


def _with_sentence(before: Dos, words: str, context: Context) -> Dos | None:
    """Return all the steps so far, since "instead" changes those of the sentence before."""
    last = list(context.last)
    if each := _for_each_draw(before, words, context):
        return each
    if found := re.fullmatch(rf"({BONUS}): (.+)", words):
        rule, words = of_keyword(found[1], context), found[2]
        if found[1] == "Outcast" and acts(before) and may_act(words):  # it goes by the hand as the card is played
            before, rule = [Do(f'remember({rule}, "outcast")'), *before], 'memo("outcast")'
    elif found := re.fullmatch(r"If (.+?), (.+ instead)", words):
        rule, words = condition(found[1], context), found[2]
    elif (found := re.fullmatch(r"Otherwise,? (.+)", words)) and context.condition and _moves_no_card(last):
        rule, words = f"not ({context.condition})", found[1]
    else:
        context.condition = None
        steps = effect(words, context)
        return None if steps is None else before + steps
    steps = under(rule, words.removesuffix(" instead"), context)
    if steps is None or not words.endswith(" instead") or not acts(last) or rule == NEVER:
        return None if steps is None else before + steps
    if rule is None or before[-len(last) :] != last or last[1:] or steps[1:]:
        return None
    if last[0].call.startswith("create(") and steps and steps[0].call.startswith("create("):
        moved = 'in_(?!graveyard)|total(?!\\("you")'  # making a card changes neither the dead nor the player's counters
    else:
        moved = "in_|total"
    is_stable = not re.search(moved, rule)  # else the first step could make it true
    return [*before[:-1], *context.only_if(f"not ({rule})", last), *steps] if is_stable else None


def _for_each_draw(before: Dos, words: str, context: Context) -> Dos | None:
    """Put a discount after each of several draws, since only one step's cards can be pointed at."""
    draws = list(context.last)
    found = re.fullmatch(r"(?:(Kindred): )?(They cost \(\d\) less)", words)
    if not (found and context.it == "lost" and draws == before and all(s.call.startswith("draw(") for s in draws)):
        return None
    context.it = "it"
    marks = under(of_keyword(found[1], context) if found[1] else "true", found[2], context) or []
    context.it = "lost"
    return [step for draw in draws for step in (draw, *marks)]
