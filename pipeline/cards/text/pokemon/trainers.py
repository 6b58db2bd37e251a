"""Read a Trainer: an Item or a Supporter, a Stadium, or a Tool."""

import re
from dataclasses import replace

from pipeline.cards.data.record import Record
from pipeline.cards.reading import CardText
from pipeline.cards.text.clauses import having
from pipeline.cards.text.patterns import NotRead
from pipeline.cards.text.pokemon.abilities import CardParts, holder_of, read_ability, read_attack
from pipeline.cards.text.pokemon.conditions import condition
from pipeline.cards.text.pokemon.creatures import costs_of
from pipeline.cards.text.pokemon.effects import read_steps
from pipeline.cards.text.pokemon.idle import can_act, never_happens
from pipeline.cards.text.pokemon.nouns import BENCHED, kind_of
from pipeline.cards.text.pokemon.patterns import PokemonContext
from pipeline.cards.text.pokemon.wording import Paragraph, in_second_person, lines_of, sentences
from pipeline.language.abilities import Change, Effects, Mode, Trigger, Use, Way
from pipeline.language.build import FALSE, TRUE, all_of, compare, negated, step, total, word
from pipeline.language.nodes import Node
from pipeline.language.steps import ALL, Steps, starts_with_price

FIRST_TURN_TAG = "first turn"  # the ruleset's exemption for a Supporter

_EARLY = re.compile(r"If you go first, you (?:may|can) (?:use|play) this card during your first turn\. ?")
_NOT_FIRST = re.compile(r" You can't (?:use|play) this card during your first turn\.")
_ONLY = re.compile(r"You can (?:use|play) this card only (?:(during your first turn)|(?:if|when) ([^.]+))\. ?")
_AT_THE_END = re.compile(r" At the end of this turn, if you have (\d) or more cards in your hand, discard your hand\.")
_FOSSIL = re.compile(r"Play this card as if it were a (\d+)-HP (?:Basic Colorless|Colorless Basic) Pokemon\.")
_OF_A_FOSSIL = re.compile(
    r"At any time during your turn, you may discard this card from play\.|This card can't [^.]*\."
)
_LENDS = re.compile(r"The ([^.]+?) this card is attached to can use the (?:attack|VSTAR Power|Ability) on this card\.")
FOR_A_TURN = re.compile(r"If this card is attached to 1 of your Pokemon, discard it at the end of (?:your|the) turn\.")
_MORE_ROOM = re.compile(
    r"Each player who has any (.+) in play can have up to (\d) Pokemon on their Bench\. If a player no longer has .*"
)
_ROOM = 6  # the Active Pokemon and the usual Bench


def read_trainer(record: Record) -> CardText:
    tags = record.facts.get("tags", frozenset())
    rules, *lines = lines_of(record)
    card = CardParts(PokemonContext(record.name, "host" if "tool" in tags else "this"))
    if "stadium" in tags:
        return _stadium(rules.text, card)
    if "tool" in tags:
        return _tool(rules.text, lines, record, card)
    if found := _FOSSIL.match(rules.text):
        return _fossil(int(found[1]), rules.text[found.end() :], lines, card)
    for line in lines:
        card.not_read(line.text, is_optional=True)
    text, is_early = _EARLY.subn("", rules.text)
    return replace(_item_or_supporter(text, card), tags=frozenset([FIRST_TURN_TAG] * is_early))


def _item_or_supporter(text: str, card: CardParts) -> CardText:
    context, price, when = card.context, Steps(), None
    said, not_first = _NOT_FIRST.subn("", text)
    try:
        if only := _ONLY.search(said):
            said = said.replace(only[0], "")
            price, when = _price_or_condition(only[2] or "it's your first turn", context)
    except NotRead:
        card.not_read(text, is_optional=True)
        return card.text(Effects(when=FALSE))
    when = all_of([when, compare(word("turn"), ">=", 2) if not_first else None])
    if when == FALSE or (never_happens(said) and not can_act(said) and not price):
        return card.text(Effects(when=when))
    ending = _AT_THE_END.search(said)
    options = [read_steps(each, context) for each in _options(_AT_THE_END.sub("", said))]
    card.unread += [" ".join(read.unread) for read in options if read.unread]
    if card.unread and not any(read.steps for read in options):
        card.unread[-1:] = [text] if len(options) == 1 else card.unread[-1:]
        return card.text(Effects(when=when))
    first, *others = [read.steps for read in options if read.steps] or [()]
    first, needs = _needed_to_play(first)
    ways = tuple(Way(f"option {n}", does=(*price, *steps), when=when) for n, steps in enumerate(others, 2))
    if others == [] and len(options) > 1 and first:
        ways = (Way("other option", does=price, when=when),)
    printed = Effects(does=(*price, *first), when=all_of([when, needs]), ways=ways)
    return _with_ending(card, printed, int(ending[1])) if ending else card.text(printed)


def _price_or_condition(words: str, context: PokemonContext) -> tuple[Steps, Node | None]:
    """Return the price, or else the condition, that follows "only if"."""
    if not re.match(r"you (?:discard|put) ", words):
        return (), condition(words, context.this)
    read = read_steps(words.removeprefix("you "), context)
    if read.unread or read.steps[1:] or not starts_with_price(read.steps):
        raise NotRead
    return read.steps, None


def _options(text: str) -> list[str]:
    if re.fullmatch(r"Choose 1 or both:(?: ?• ?[^•.]* up to [^•.]*\.)+", text):  # either may be done for no card
        return [" ".join(each.strip() for each in text.split("•")[1:])]
    found = re.fullmatch(r"Choose (?:1|one): ?• ?(.+)", text)
    return [each.strip() for each in found[1].split("•")] if found else [text]


def _needed_to_play(steps: Steps) -> tuple[Steps, Node | None]:
    """Return the steps, and the condition that a card which evolves from the hand has a card to evolve into."""
    if [each.verb for each in steps] != ["put", "evolve"]:
        return steps, None
    put, evolve = steps
    return (replace(put, when=None), evolve), all_of([put.when, word("in_hand", put.selector)])


def _with_ending(card: CardParts, printed: Effects, most: int) -> CardText:
    """Return the reading with an emblem that discards a hand of at least `most` cards as the turn ends."""
    name = f"{card.context.name} (end of turn)"
    does = (step("discard", ALL, when=compare(word("in_hand"), ">=", most)), step("move_itself"))
    emblem = Mode(name, tags=frozenset({"emblem", "token"}), effects=Effects(triggers=(Trigger("end", does),)))
    text = card.text(replace(printed, does=(*printed.does, step("create", 1, text=name))))
    return replace(text, tokens=(emblem,))


def _stadium(text: str, card: CardParts) -> CardText:
    if found := _MORE_ROOM.fullmatch(text):
        _more_room(kind_of(found[1]), int(found[2]) + 1 - _ROOM, card)
    elif text.startswith("Once during each player's turn"):
        before = len(card.unread)
        read_ability(in_second_person(text), card)
        card.unread[before:] = [text] * (len(card.unread) > before)
    else:
        read_ability(text, card)
    return card.text(Effects(when=negated(word("in_play", card.context.name))))


def _more_room(kind: Node, more: int, card: CardParts) -> None:
    there = word("in_play", kind)
    over = total([word("in_play", "pokemon"), -_ROOM])
    shrink = (step("discard", over, having(["pokemon", BENCHED]), source="play"),)
    is_over = compare(word("in_play", "pokemon"), ">", _ROOM)
    card.statics.append(Change("room", plus=more, when=there))
    card.triggers += [
        Trigger("leaves", shrink, when=is_over),
        Trigger("leaves", shrink, of=kind, when=all_of([is_over, negated(there)])),
    ]


def _tool(text: str, lines: list[Paragraph], record: Record, card: CardParts) -> CardText:
    text, is_fleeting = FOR_A_TURN.subn("", text)
    lends = _LENDS.search(text)
    try:
        holder = holder_of(lends[1]) if lends else None
    except NotRead:
        card.unread += [text, *(line.text for line in lines)]
        return card.text(Effects())
    read_ability(_LENDS.sub("", text).strip(), card)
    costs = costs_of(record, lines)
    for line in lines:
        if not lends:
            card.not_read(line.text, is_optional=True)
        elif line.sort == "Attack":
            read_attack(line, costs.get(line), card, holder)
        else:
            read_ability(line.text, card, holder)
    card.attacks = [attack for attack in card.attacks if attack.does]
    return card.text(Effects(triggers=(Trigger("end", (step("move_itself"),)),) * is_fleeting))


def _fossil(hp: int, rules: str, lines: list[Paragraph], card: CardParts) -> CardText:
    """Read a Fossil. It is a Pokemon only in play, so it is played through a mode."""
    for text in (_OF_A_FOSSIL.sub("", rules), *(line.text for line in lines)):
        card.not_read(" ".join(filter(can_act, sentences(text))), is_optional=False)
    discard = (Use(name="discard", leaves=True),) * ("discard this card from play" in rules)
    tags = frozenset({"pokemon", "basic", "colorless pokemon"})
    mode = Mode("as a Pokemon", tags=tags, effects=Effects(when=TRUE, hp=hp, uses=discard))
    return card.text(Effects(when=FALSE, modes=(mode,)), acts=True)
