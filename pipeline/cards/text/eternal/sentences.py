"""Read the sentences of one ability into the ways in which it can be carried out."""

import re
from dataclasses import replace

from pipeline.cards.text.eternal import idle
from pipeline.cards.text.eternal.aims import (
    NO_TARGET,
    OWN_UNIT,
    harm_to_your_own,
    is_aimed_at_the_enemy,
    lacks_a_target,
    own_targets,
)
from pipeline.cards.text.eternal.clauses import CLAUSES
from pipeline.cards.text.eternal.context import (
    HEALED,
    HEARS_LOSSES,
    HEARS_SPELLS,
    HEARS_WEAPONS,
    EternalContext,
    PlayOption,
    PlayOptions,
    guarded,
    rule,
    steps,
)
from pipeline.cards.text.eternal.options import acts, combined, instead, joined, only_if
from pipeline.cards.text.eternal.phrases import amount, condition
from pipeline.cards.text.eternal.prices import paid_in_steps, split_price
from pipeline.language.build import total
from pipeline.language.steps import Steps

DRAWBACK = re.compile(
    r"\b(?:discards?|sacrifices?|can't|only|unless|loses?|die|depleted|more|spend|increased?[^.]* costs?"
    r"|curse on it|cost increased|gets -1 Health|stun(?= @)|transform|costs? is)\b",
    re.IGNORECASE,
)

_ORDINALS = ("first", "second", "third", "fourth")
_JOIN = re.compile(r"\. *(?:then,? )?|,? (?:and )?then,? |,? and |, |$", re.IGNORECASE)
_NEW_CLAUSE = re.compile(
    r"\. *(?:Then,? )?|,? (?:and )?then,? |$|, (?=play )"
    r"|,? and (?=(?:you )?(?:draw|gain|get|play|scout|plunder|create|discard|put|reduce|an influence|sacrifice"
    r"|each player discards)\b)"
)
_INSTEAD = re.compile(r"If ([^,.]+), ([^.]+) instead\. *")
_OR = re.compile(r", or (?=draw |play |a player )")
_SENTENCE_END = re.compile(r"\. *|$")
_IDLE_START = re.compile(
    r"(?:you |it |they |s?he |@|give|deal|gain|take|stun|kill|silence|ready|exhaust|double|each|the |your |units?"
    r"|enemy|one of|an enemy|negate|increase|set |swap|play|reveal|have|choose|that |\+|\d+ (?:Health|Armor))",
    re.IGNORECASE,
)
_POINTS_BACK = re.compile(r"\b(?:it|its|they|them|their|that)\b", re.IGNORECASE)
_NEEDS_A_CARD = re.compile(r"reduce (?:its|their)|at the end|(?:discard|sacrifice) it", re.IGNORECASE)


def read_ability(text: str, context: EternalContext) -> PlayOptions | None:
    """Return the options of an ability, or None if it is not understood.

    A sentence that can be left out safely is added to the context's unread text.
    """
    if text.startswith("- "):
        return _one_of(re.split(r",? or - ", text.removeprefix("- ")), context)
    if idle.cannot_act(text, context):
        return [PlayOption(needs=own_targets(text, context))]
    if found := re.fullmatch(r"(.+)[.,] [Tt]hen,? increase this ability by (\d)\.", text):
        return _growing(read_ability(found[1], context), found[2])
    if _OR.search(text) and ". " not in text:
        return _one_of([each.removesuffix(".") + "." for each in _OR.split(text)], context)
    text = re.sub(r"^For (each [^,]+), ([^,.]+) and ([^,.]+)\.$", r"\2 for \1. \3 for \1.", text)
    before, options = len(context.unread), _SentenceReader(text, context).sentences()
    if is_aimed_at_the_enemy(text) and "spell" in context.card.tags:
        del context.unread[before:]
        if options is None or acts(options):
            context.assume(NO_TARGET)
        return [PlayOption(price=options[0].price if options else ())]
    if not (options and any(each.steps for each in options) and lacks_a_target(text)):
        return options
    harm = harm_to_your_own(text, context) if "spell" in context.card.tags else None
    if harm is None or any(each.price for each in options):
        return None
    context.assume(NO_TARGET)
    return [combined(harm, each) for each in options]


def _growing(options: PlayOptions | None, by: str) -> PlayOptions | None:
    """Return the options of an ability whose number is larger each time."""
    if not options or not acts(options):
        return options
    if options[1:] or not options[0].steps:
        return None
    first, *others = options[0].steps
    if first.n.shape != "number" or any(step.on != "it" for step in others):
        return None
    grown = replace(first, n=total([first.n, rule('counters("growth")')]))
    return [options[0]._replace(steps=(grown, *others, *steps(f'add_counters({by}, "growth")')))]


def _one_of(texts: list[str], context: EternalContext) -> PlayOptions:
    """Return the options for a list of choices.

    The first that acts is the default, and one that does nothing lets the card be played for its cost.
    """
    found: PlayOptions = []
    for ordinal, text in zip(_ORDINALS, texts, strict=False):
        options = read_ability(text, context)
        if options is None:
            context.unread.append(text)
        elif acts(options):
            found += [each._replace(name=each.name or f"{ordinal} choice" * bool(found)) for each in options]
    return [*found, PlayOption(name="other choice")] if found else [PlayOption()]


class _SentenceReader:
    def __init__(self, text: str, context: EternalContext) -> None:
        self._text, self._context, self._at = text, context, 0
        self._is_about_the_enemy = False  # so "it" is a card of the enemy's
        self._has_acted = False

    def sentences(self) -> PlayOptions | None:
        options: PlayOptions | None = [PlayOption()]
        left: list[str] = []
        while options and self._at < len(self._text):
            start = self._at
            if found := _INSTEAD.match(self._text, start):
                other, when = read_ability(found[2], self._context), condition(found[1], self._context)
                if other and when and acts(options):
                    options, self._at = instead(options, other, rule(when)), found.end()
                    continue
            if (more := self._sentence()) is not None:
                options = joined(options, more)
                continue
            self._at = start
            left.append(self._rest_of_sentence())
            rest = self._text[self._at :]
            is_apart = self._has_acted or re.match("Play|Create|Invoke|Add", left[-1])
            if DRAWBACK.search(left[-1]) or not is_apart or re.search(r"\binstead\b", left[-1]):
                return None
            if _POINTS_BACK.search(rest) and not idle.cannot_act(rest, self._context):
                return None
        self._context.unread += left * bool(options)
        return options

    def _rest_of_sentence(self) -> str:
        end = _SENTENCE_END.search(self._text, self._at)
        assert end
        sentence, self._at = self._text[self._at : end.end()].strip(), max(end.end(), self._at + 1)
        return sentence

    def _sentence(self) -> PlayOptions | None:
        start, context = self._at, self._context
        sentence = self._rest_of_sentence()
        if idle.cannot_act(sentence, context) or sentence.startswith("The enemy player must choose and "):
            self._is_about_the_enemy |= "enemy" in sentence
            return [PlayOption(needs=own_targets(sentence, context))]
        end, self._at = self._at, start
        if found := re.match(r"(?:Then,? )?if ([^,]+), ", sentence, re.IGNORECASE):
            self._at += found.end()
            return self._conditional(self._sentence(), found[1])
        if found := re.fullmatch(r"([^.]+?),? if ((?:you|the enemy|any)\b[^,.]+)\.?", sentence):
            self._at = end
            return self._conditional(_SentenceReader(found[1], context).sentences(), found[2])
        may = re.match(r"you may ", sentence, re.IGNORECASE)
        self._at += may.end() if may else 0
        if paid := split_price(self._text[self._at : end], context):
            price, length = paid
            self._at += length
            return self._for_a_price(price, self._sentence(), may=bool(may))
        options = self._clauses()
        return self._optional(options) if may and options else options

    def _conditional(self, options: PlayOptions | None, words: str) -> PlayOptions | None:
        if options is None or not acts(options):
            return options and [PlayOption()]
        when = condition(words, self._context)
        paid = paid_in_steps(options, may=False)
        return only_if(paid, rule(when)) if when and paid else None

    def _for_a_price(self, price: PlayOption, options: PlayOptions | None, *, may: bool) -> PlayOptions | None:
        """Put a price before the options.

        One that may be declined is not paid for nothing, unless a card in the deck gains by the loss.
        """
        if options is None:
            return None
        is_wanted = HEARS_LOSSES in self._context.facts.marks and any(step.verb == "discard" for step in price.price)
        if may and not (acts(options) or is_wanted):
            return [PlayOption()]
        options = joined([price], options)
        if not may or options is None:
            return options
        return paid_in_steps(options, may=True)

    def _optional(self, options: PlayOptions) -> PlayOptions | None:
        if options[1:] or not acts(options):
            return options
        [only] = options
        if only.price:
            return [PlayOption(), only._replace(name=only.name or OWN_UNIT)]
        first, *others = only.steps
        if any(not (step.when and "did" in step.when.words()) and step.on != "it" for step in others):
            return None
        return [only._replace(steps=(replace(first, flags=first.flags | {"may"}), *others))]

    def _clauses(self) -> PlayOptions | None:
        """Read on to the end of the sentence. A clause may take in the next sentence too."""
        options: PlayOptions | None = [PlayOption()]
        while options:
            if found := re.compile(r"if ([^,]+), ").match(self._text, self._at):
                self._at = found.end()
                more = self._conditional(self._clauses(), found[1])
                return more and joined(options, more)
            if (read := self._acting_clause() or self._idle_clause()) is None:
                return None
            more, join = read
            options, self._at = joined(options, more), join.end()
            if not join[0] or join[0].startswith("."):
                break
        return options

    def _acting_clause(self) -> tuple[PlayOptions, re.Match[str]] | None:
        for pattern, make in CLAUSES:
            found = pattern.match(self._text, self._at)
            if not found or not (join := _JOIN.match(self._text, found.end())):
                continue
            if _NEEDS_A_CARD.match(found[0]) and (self._is_about_the_enemy or not self._has_acted):
                continue
            if (made := make(found, self._context)) is not None:
                self._has_acted, self._is_about_the_enemy = True, False
                does = steps(made) if isinstance(made, str) else made
                return (does if isinstance(does, list) else [PlayOption(does)]), join
        return self._named_spell()

    def _named_spell(self) -> tuple[PlayOptions, re.Match[str]] | None:
        """Read "Play Teleport" as that spell's own text."""
        found = re.compile(r"[Pp]lay (?:an? )?([A-Z][\w' -]*?)(?: on (?:@|one of your units))?(?=\.|$)").match(
            self._text, self._at
        )
        card = found and self._context.card.card_named(found[1])
        if not (found and card and (join := _JOIN.match(self._text, found.end()))) or self._context.depth > 1:
            return None
        inner, text = self._context.about(card), " ".join(each for each in card.lines if each.endswith("."))
        marks = self._context.facts.marks
        if ("spell" in card.tags and HEARS_SPELLS in marks) or ("weapon" in card.tags and HEARS_WEAPONS in marks):
            self._context.unread.append(f"Other cards do not hear that {card.name} is played, nor find it in the void.")
        if "spell" not in card.tags:
            return ([PlayOption()], join) if idle.cannot_act(text, inner) and "site" not in card.tags else None
        options = None if "@" in text and not idle.cannot_act(text, inner) else read_ability(text, inner)
        return (options, join) if options else None

    def _idle_clause(self) -> tuple[PlayOptions, re.Match[str]] | None:
        join = _NEW_CLAUSE.search(self._text, self._at)
        assert join
        text, context = self._text[self._at : join.start()], self._context
        heals = _healing(text, context)
        if heals is None:
            return None
        if idle.is_the_enemys(text, context) or (self._is_about_the_enemy and _is_still_the_enemys(text)):
            self._is_about_the_enemy = True
            return [PlayOption()], join
        if not _IDLE_START.match(text) or not idle.cannot_act(idle.HEALS.sub("", text), context):
            return None
        self._is_about_the_enemy |= "enemy" in text and not self._has_acted
        return [PlayOption(heals, own_targets(text, context))], join


def _healing(clause: str, context: EternalContext) -> Steps | None:
    """Return the steps that signal a gain of Health, or None if the gain depends on an amount that is not read."""
    if not (found := idle.HEALS.search(f"and {clause}")) or not (heals := context.announce(HEALED)):
        return ()
    if not found["each"]:
        return heals
    counts = [amount(each, context) for each in found["each"].split(" and each ")]
    return None if None in counts else guarded(heals, rule(" or ".join(map(str, counts))))


def _is_still_the_enemys(text: str) -> bool:
    return bool(re.match(r"(?:\w+ ){1,2}(?:it|its|them|their)\b|discards |its owner", text, re.IGNORECASE))
