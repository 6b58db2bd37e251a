"""Read the sentences of one ability into steps, one by one, for as long as they are understood."""

import re
from contextlib import suppress
from dataclasses import replace
from itertools import accumulate
from math import comb
from typing import NamedTuple

from pipeline.cards.text.patterns import NotRead
from pipeline.cards.text.pokemon import attaching, board, piles  # noqa: F401  (they fill the table of sentences)
from pipeline.cards.text.pokemon.conditions import condition
from pipeline.cards.text.pokemon.idle import can_act, hinders, may_harm
from pipeline.cards.text.pokemon.nouns import HEADS
from pipeline.cards.text.pokemon.patterns import DID, SENTENCES, PokemonContext, only_if, optional
from pipeline.cards.text.pokemon.wording import bare, sentences
from pipeline.language.attacks import only_loses
from pipeline.language.build import FALSE, compare, number, step, total, word
from pipeline.language.steps import MOST_MEMOS, MOST_STEPS, Steps

_LONGEST = 1_000  # the most characters of an ability
_MOST_SENTENCES = 4  # the most that one pattern takes
_DONE = re.compile(
    r"if you (?:do|(?:drew|attached|shuffled|put|placed|discarded) [^,]* in this way), (?P<then>.+)", re.DOTALL
)
_ANYWAY = re.compile(
    r"if (?:you (?:use this Ability|search(?:ed)? your deck in this way)"
    r"|either player put any cards [^,]* in this way), (.+)"
)
_COINS = re.compile(r"(?:each player )?flips? (?:a coin|([2-4]) coins)")
_UP_TO_HEADS = re.compile(r"(?:a number|an amount) of (.+?) up to the number of heads")
_SIDE = re.compile(r"if (heads|tails|(?:both|all) of them are heads), (?:that player |they |you (?=\w+ ))?(.+)")
_JOINT = re.compile(r",? and then |,? then |,? and | to (?=make|have)")
_SUCCEEDS = re.compile(
    r"(?:You may )?(?:[Ss]witch (?:(?:in )?1 of|out) your opponent's"
    r"|Put \d+ damage counters on 1 of your opponent's)[^.]*\."
)
_IDLE = re.compile(
    r"heal|remove|this attack|your opponent|have this attack|make your"
    r"|(?:put|place) \d+ damage counters on [^.]*your opp"
)
_THEY_HAVE_A_BENCH = "The opponent has a Benched Pokemon."
_THEY_HOLD_A_CARD = "The opponent always has a card in hand."


class StepsRead(NamedTuple):
    steps: Steps = ()
    unread: tuple[str, ...] = ()


def read_steps(text: str, context: PokemonContext) -> StepsRead:
    """Return the steps of some text, and the sentences that were not read.

    The steps before a sentence that is not understood are kept, unless what follows could be their drawback.
    """
    said = sentences(text)
    if len(text) > _LONGEST:
        return StepsRead((), tuple(said))
    reader, at, limits = _StepReader(context), 0, list[str]()
    while at < len(said):
        if taken := reader.take(said[at : at + _MOST_SENTENCES]):
            at += taken
        elif can_act(said[at]):
            break
        else:
            limits += [said[at]] * hinders(said[at])
            reader.pass_over(said[at])
            at += 1
    steps, left = reader.finished(), said[at:]
    if not left and only_loses(steps):  # nothing is gained that a limit could spoil
        return StepsRead(steps)
    is_too_long = len(steps) > MOST_STEPS or context.notes > MOST_MEMOS
    if is_too_long or (steps and (limits or any(hinders(s) or (can_act(s) and may_harm(s)) for s in left))):
        return StepsRead((), tuple(said))
    if not left:
        return StepsRead(steps)
    return StepsRead(steps, tuple(left)) if any(each.source == "deck" for each in steps) else StepsRead((), tuple(said))


class _StepReader:
    def __init__(self, context: PokemonContext) -> None:
        self._context, self._steps = context, Steps()
        self._follows_a_step = False  # "if you do" and "that Pokemon" can speak of the latest step
        self._is_done = False  # the sentence before did something to the opponent, which cannot fail
        self._coins = 0  # how many coins were flipped last

    def take(self, said: list[str]) -> int:
        """Read as many of these sentences as one pattern takes, and return how many that is."""
        for count in range(len(said), 0, -1):
            notes = self._context.notes
            try:
                steps = self._sentence(bare(" ".join(said[:count])))
            except NotRead:
                self._context.notes = notes
                continue
            self._steps, self._is_done = self._steps + steps, False
            self._follows_a_step = bool(steps) or (self._follows_a_step and "huffle your deck" in said[0])
            return count
        return 0

    def pass_over(self, sentence: str) -> None:
        self._follows_a_step, self._is_done = False, bool(_SUCCEEDS.fullmatch(sentence))

    def finished(self) -> Steps:
        """Return the steps, without any coin flip whose result changes nothing that is played."""
        is_asked = any("choice" in rule.words() for each in self._steps for rule in each.rules())
        steps = tuple(each for each in self._steps if is_asked or each.verb != "roll")
        return steps if any(each.verb != "remember" for each in steps) else ()

    def _sentence(self, said: str) -> Steps:
        context = self._context
        if said == "shuffle your deck":  # a search has shuffled already
            return (step("shuffle"),) * any(
                "top" in (each.rest, each.to) or each.verb == "scry" for each in self._steps
            )
        with suppress(NotRead):
            return self._checked(SENTENCES.read(said, context))
        if found := _COINS.fullmatch(said):
            self._coins = int(found[1] or 1)
            return (step("roll", 2**self._coins),)
        if self._coins and re.search(r"\b(?:heads|tails)\b", said.partition(". ")[0]):
            return self._by_the_coins(said)
        if found := _ANYWAY.fullmatch(said):
            context.assumes += [_THEY_HOLD_A_CARD] * ("either" in said)
            return self._sentence(found[1])
        if found := _DONE.fullmatch(said):
            if self._is_done:
                steps = self._sentence(found["then"])
                context.assumes.append(_THEY_HAVE_A_BENCH)
                return steps
            if not self._follows_a_step:
                raise NotRead
            return only_if(DID, self._sentence(found["then"]), context)
        if said.startswith("you may "):
            return optional(self._sentence(said.removeprefix("you may ")), context)
        return self._in_parts(said)

    def _by_the_coins(self, said: str) -> Steps:
        """Read a sentence that depends on the coins just flipped.

        One roll stands for all of them: its lowest number is no heads, and its highest is all heads.
        """
        choice, coins = word("choice"), self._coins
        edges = list(accumulate(comb(coins, heads) for heads in range(coins)))
        heads = total(compare(choice, ">", edge) for edge in edges)
        if (found := _SIDE.fullmatch(said)) and (coins == 1) == (found[1] in ("heads", "tails")):
            side = compare(choice, "==", 1 if found[1] == "tails" else 2**coins)
            steps = only_if(side, self._sentence(found[2]), self._context)
        elif said == "for each heads, draw a card":
            steps = (step("draw", heads),)
        elif (counted := _UP_TO_HEADS.sub(rf"up to {HEADS} \1", said)) != said:
            steps = tuple(replace(s, n=heads) if s.n == number(HEADS) else s for s in self._sentence(counted))
        else:
            raise NotRead
        if any(each.verb in ("decide", "roll") for each in steps):  # it would replace the fall of the coins
            raise NotRead
        return steps

    def _in_parts(self, said: str) -> Steps:
        context = self._context
        for comma in re.finditer(", ", said) if said.startswith("if ") else ():
            try:
                rule, steps = condition(said[3 : comma.start()], context.this), self._sentence(said[comma.end() :])
            except NotRead:
                continue
            return () if rule == FALSE else only_if(rule, steps, context)
        for joint in () if said.startswith("if ") or ". " in said else _JOINT.finditer(said):
            first, second = said[: joint.start()], said[joint.end() :]
            try:
                steps = self._sentence(first)
                is_idle = _IDLE.match(second) and not can_act(second)
                return steps + (() if is_idle and not hinders(second) else self._sentence(second))
            except NotRead:
                continue
        raise NotRead

    def _checked(self, steps: Steps) -> Steps:
        """Refuse damage counters for "that Pokemon" unless the step before has attached something to one of yours."""
        points_back = bool(steps) and (steps[0].verb, steps[0].on) == ("hurt", "it")
        if points_back and not (self._follows_a_step and self._steps[-1].verb == "attach_to"):
            raise NotRead
        return steps
