"""Read one Ability or one attack, of a Pokemon or of a card that lends it, and gather a card's reading."""

import re
from dataclasses import dataclass, field, replace

from pipeline.cards.reading import CardText, Reading
from pipeline.cards.text.patterns import NotRead
from pipeline.cards.text.pokemon.conditions import FIRST_TURN, condition
from pipeline.cards.text.pokemon.effects import read_steps
from pipeline.cards.text.pokemon.idle import can_act, hinders, may_harm, never_happens
from pipeline.cards.text.pokemon.nouns import asks_for_a_mark, kind_of
from pipeline.cards.text.pokemon.patterns import PokemonContext, only_if, optional
from pipeline.cards.text.pokemon.statics import read_static
from pipeline.cards.text.pokemon.wording import ONCE_A_GAME, Paragraph, sentences
from pipeline.language.abilities import Attack, Effects, Static, Trigger, Use
from pipeline.language.build import FALSE, all_of, call, compare, negated, step, word
from pipeline.language.cost import Cost
from pipeline.language.nodes import Node
from pipeline.language.steps import Steps, starts_with_price

_OFTEN = r"(?:(?:Once|(?P<often>As often as you like)|(?P<when>At any time)) during|During) your (?P<first>first )?turn"
_EVENTS = {
    r"[Ww]hen you (?:play|put) this Pokemon from your hand (?:onto|on) your Bench": "played",
    r"[Ww]hen you play this (?:Pokemon|card) from your hand to evolve (?:1 of your|a) Pokemon": "enters",
    r"[Ww]hen this Pokemon moves from (?:your|the) Bench to the Active Spot": "promoted",
    r"[Ww]hen this Pokemon moves from the Active Spot to (?:your|the) Bench": "benched",
    r"(?:Once a|A)t the end of (?:your|this) turn": "end",
}
_ABILITY = re.compile(
    r"(?:You must (?P<price>[^.]+) in order to use this Ability\. )?"
    rf"(?:(?P<lead>{_OFTEN}),? )?(?:(?P<event>{'|'.join(_EVENTS)})(?: during your turn)?, )?"
    r"(?:if (?P<condition>[^.]+?), )?you (?P<modal>may|must) "
    r"(?:use this (?:Ability|power)\. |(?P<paid>[^.]+?) in order to (?:use this Ability\. )?)?(?P<does>.+)"
)
_ONE_A_TURN = re.compile(r" You can't use more than 1 [^.]*(?:Ability|Poke-Power)[^.]* (?:each|during your) turn\.")
_EARLY = re.compile(r"If you go first, you can use this attack (?:during|on) your first turn\. ")
_ONLY = re.compile(r"You can use this attack only (?:if|when) ([^.]+)\.(?: |$)")
_COPYING = re.compile(r"Choose 1 of your Benched [A-Z][a-z]*'s Pokemon's attacks and use it as this attack\.")
_FOR_DAMAGE = "An attack that copies that of another of your Pokemon is used only for its damage."
_MARKS_BY_NAME = "With TCGdex's data, the Tera, Ancient and Future cards are those on a model-labelled list of names."
_NO_STACKING = re.compile(r"The effect of [^.]* doesn't stack\.")
_COUNTED = {"hand": "in_hand", "graveyard": "in_graveyard", "play": "in_play"}


@dataclass
class CardParts:
    """The parts of one card that have been read so far."""

    context: PokemonContext
    does: Steps = ()
    uses: list[Use] = field(default_factory=list)
    triggers: list[Trigger] = field(default_factory=list)
    statics: list[Static] = field(default_factory=list)
    attacks: list[Attack] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    may_harm: bool = False

    def fresh(self) -> PokemonContext:
        """Return the context for one more ability, whose memos are numbered afresh."""
        return replace(self.context, notes=0)

    def not_read(self, text: str, *, is_optional: bool) -> None:
        """Report the text as unread if it can act. Text that the player is free not to use cannot harm."""
        acting = [each for each in sentences(text) if can_act(each)]
        self.unread += [text] * bool(acting)
        self.may_harm |= not is_optional and any(map(may_harm, acting))

    def text(self, printed: Effects, *, acts: bool = False) -> CardText:
        """Return the card's reading.

        `printed` has its other keys, and `acts` says that those alone make it more than plain.
        """
        effects = replace(
            printed,
            does=(*printed.does, *self.does),
            uses=tuple(self.uses),
            triggers=(*printed.triggers, *self.triggers),
            statics=(*printed.statics, *self.statics),
            attacks=tuple(self.attacks),
        )
        acts = acts or any(effects.steps()) or bool(effects.statics)
        reading: Reading = ("part" if acts else "none") if self.unread else "whole" if acts else "plain"
        by_name = [_MARKS_BY_NAME for node in effects.quoted() if asks_for_a_mark(node.value)]
        assumes = tuple(dict.fromkeys([*self.context.assumes, *by_name]))
        return CardText(effects, reading, unread=tuple(self.unread), may_harm=self.may_harm, assumes=assumes)


def read_ability(text: str, into: CardParts, holder: Node | None = None) -> None:
    """Read one Ability into the card. `holder` is the condition on the Pokemon that a lent Ability needs."""
    if never_happens(sentences(text)[0] if text else "") and "You may also use" not in text:
        return
    said, once = _ONE_A_TURN.subn("", ONCE_A_GAME.sub("", text))
    found = _ABILITY.fullmatch(said)
    if found and (found["lead"] or found["event"]):
        try:
            _read_active(found, into, bool(once), all_of([holder]), ONCE_A_GAME.search(text))
        except NotRead:
            into.not_read(text, is_optional=found["modal"] == "may")
        return
    for sentence in sentences(_NO_STACKING.sub("", text)):
        try:
            static = read_static(sentence, into.context)
        except NotRead:
            into.not_read(text, is_optional=bool(re.match(r"Once|As often|You may", text)))
            if text in into.unread:
                return
        else:
            into.statics += [static] if static else []


def _read_active(
    found: re.Match[str], into: CardParts, once: bool, holder: Node | None, power: re.Match[str] | None
) -> None:
    context = into.fresh()
    body = re.sub(r"^(switch|shuffle|put) it\b", r"\1 this Pokemon", found["does"])
    body = re.sub(r"^(move [^.]* to) it\.", r"\1 this Pokemon.", body)
    body = body[0].upper() + body[1:]
    price, read = read_steps(found["price"] or found["paid"] or "", context), read_steps(body, context)
    if not read.steps and not read.unread and not (found["price"] or found["paid"]):
        return
    rule = condition(found["condition"], context.this) if found["condition"] else None
    if rule == FALSE:
        return
    if price.unread or (read.unread and not read.steps) or (bool(found["price"] or found["paid"]) != bool(price.steps)):
        raise NotRead
    event = next((name for pattern, name in _EVENTS.items() if re.fullmatch(pattern, found["event"] or "")), None)
    if price.steps and (event or not starts_with_price(price.steps) or price.steps[1:]):
        raise NotRead
    steps, unused = price.steps + read.steps, None
    if power:
        unused, spent = _once_a_game(power[1])
        steps += spent
    when = all_of([holder, FIRST_TURN if found["first"] else None, rule, unused])
    into.unread += [" ".join(read.unread)] * bool(read.unread)
    if event is None:
        when = all_of([when, negated(word("used", context.name)) if once else None])
        into.uses.append(_use(steps, when, repeats=bool(found["often"] or found["when"])))
        return
    steps = optional(steps, context) if found["modal"] == "may" else steps
    if event in ("played", "enters"):
        when = all_of([when, compare(word("this_turn", context.name), "==", 1) if once else None])
    if event == "played":  # the Active Pokemon, and one that a search benches, run no steps
        into.does += only_if(when, steps, context) if when else steps
    elif event == "enters":
        into.triggers.append(
            Trigger(event, only_if(when, steps, context) if when else steps, when=word("came_from", "hand"))
        )
    else:
        into.triggers.append(Trigger(event, steps, when=when, once=event != "end" and bool(found["lead"])))


def _use(steps: Steps, when: Node | None, *, repeats: bool) -> Use:
    """Return the steps as a use, which is not offered while its first step could do nothing."""
    first = steps[0]
    needs = [when, first.when]
    if first.verb == "switch":
        needs.append(word("in_play", all_of(["pokemon", first.selector, negated(word("is_active"))])))
    elif first.record.chooser and first.source in _COUNTED and first.selector and not starts_with_price(steps):
        needs.append(word(_COUNTED[first.source], first.selector))
    return Use(does=(replace(first, when=None), *steps[1:]), when=all_of(needs), repeats=repeats)


def _once_a_game(what: str) -> tuple[Node, Steps]:
    """Return the rule that no such power has been used, and the step that uses it up."""
    unused = compare(call("total", "you", word("counters", what.lower())), "==", 0)
    return unused, (step("add_counters", 1, text=what.lower(), on="you"),)


def read_attack(line: Paragraph, cost: Cost | None, into: CardParts, holder: Node | None = None) -> None:
    """Read one attack into the card. One whose cost is unknown, as in an index of an earlier release, is never used."""
    context, attack = into.fresh(), Attack(line.name, cost or Cost())
    text, is_early = _EARLY.subn("", ONCE_A_GAME.sub("", line.text))
    if _COPYING.fullmatch(text):
        text = ""
        context.assumes.append(_FOR_DAMAGE)
    only = _ONLY.search(text)
    read = read_steps(_ONLY.sub("", text), context)
    try:
        rule = condition(only[1], context.this) if only and read.steps else None
    except NotRead:
        read, rule = read._replace(steps=(), unread=(text,)), None
    if cost is None and read.steps:
        read = read._replace(steps=(), unread=(text,))
    into.unread += [f"{line.name}: {' '.join(read.unread)}"] * bool(read.unread)
    if read.steps and rule != FALSE:
        power = ONCE_A_GAME.search(line.text)
        unused, spent = _once_a_game(power[1]) if power else (None, ())
        when = all_of([holder, rule, unused])
        attack = replace(attack, does=(*read.steps, *spent), when=when, first_turn=bool(is_early))
    into.attacks += [attack] if cost is not None else []


def holder_of(words: str) -> Node | None:
    """Return the rule that an attached card is on such a Pokemon."""
    return None if words == "Pokemon" else word("attached_to", kind_of(words))


def is_barred(text: str) -> bool:
    """Return whether a text that was not read may forbid playing its card in the usual way."""
    return bool(re.search(r"into play only|only (?:be )?(?:put|play)|can't (?:be )?(?:put|play) this", text)) or any(
        hinders(each) and "this card" in each for each in sentences(text)
    )
