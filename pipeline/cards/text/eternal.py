"""Eternal's depleted power, Sigil searches, draws, Scout, Pledge, maximum power and markets."""

import re
from dataclasses import replace

from pipeline.cards.data.eternal import FACTIONS
from pipeline.cards.data.record import Record
from pipeline.cards.reading import CardText
from pipeline.cards.text.clauses import (
    Clause,
    N,
    Traits,
    always,
    counted,
    either,
    having,
    judged,
    moving,
    number,
    steps_of,
)
from pipeline.language.abilities import Effects, Mode, Trigger, Use
from pipeline.language.build import TRUE, all_of, any_of, compare, negated, step, word
from pipeline.language.cost import ANY_COLOUR, Cost, letters_in
from pipeline.language.nodes import Node
from pipeline.language.steps import ALL

MORE_POWER = "maximum power"
MARKS = frozenset({MORE_POWER})

_NAMES = {letter: name for name, letter in FACTIONS.items()}


def _factions(record: Record) -> set[str]:
    """A power card that gives a choice of all has no faction."""
    facts = record.facts
    return set(letters_in(facts.get("cost") or facts.get("provides"))) & _NAMES.keys()


TRAITS: Traits = {
    f"({'|'.join(FACTIONS).lower()}) faction": lambda m, record: FACTIONS[m[1].title()] in _factions(record),
    r"faction beyond ([FTJPS]+)": lambda m, record: bool(_factions(record) - {*m[1]}),
}

_NO_INFLUENCE = "Power whose influence hangs on a condition gives no influence."
_CHOICE = "A choice of influence is not fixed when it is made, but serves each cost as is best."
_SWAP = "A card that is swapped into the market is exiled, even if the market has nothing to give for it."

_ONE = r"\{[FTJPS]\}"
_SIGIL = rf"(?:{'|'.join(FACTIONS)}) Sigil"
_KIND = r"(?:unit|spell|weapon|relic|curse|site|sigil|power)"
_BEARS = re.compile(
    r"\bdraw|\bdeck|\bhand\b|market|\bpower\b|gain [^.]*influence|gain \{|\bsigil|\bcosts?\b(?<!-cost)|"
    r"depleted|discard|\b(?:scout|pledge|plunder|inscribe|echo|destiny|warp|transmute|nightfall|bargain|contract|"
    r"decimate|invoke|shift|revenge)\b|\}: play",
    re.IGNORECASE,
)
# Lines of a spell that neither change what its other lines do nor are needed to play it.
_APART = re.compile(
    rf"(?:(?:Pledge|Echo|Destiny|Warp|Revenge|Voidbound|Lifesteal|Overwhelm|Deadly|Bargain|Inscribe|Warcry)(?:, |$))+|"
    rf"(?:Transmute|Amplify|Spellcraft|Decimate|Fate|(?:{_ONE})+:)(?!.*instead).*"
)
_GAINS = rf"gain (?:{_ONE})+|gain {_ONE}(?:, {_ONE})*,? or {_ONE}"
_SWAPS = re.compile(
    rf"(?:Summon: )?You may (?:choose a card from your hand to swap|swap a card from your hand) with an? "
    rf"(?:(?P<factions>{_ONE}(?: or {_ONE})?)|(?P<cost>\d)-cost) card in your Market\."
)
_USE = re.compile(
    r"(?:Once per turn, you may pay (?P<once>\d)|"
    r"(?:Pay (?P<cost>\d) and )?(?:(?P<taps>exhaust)|(?P<leaves>sacrifice)) @)"
    r" to (?P<does>.*)",
    re.IGNORECASE,
)


def _selector(words: str) -> Node | None:
    if re.fullmatch(rf"{_SIGIL}s?(?:,? (?:or )?{_SIGIL})*", words):
        return any_of(re.findall(_SIGIL, words))
    found = re.fullmatch(
        rf"(?:(\d)-cost )?(?:card|({_KIND}(?: or {_KIND})?)(?: card)?)s? of your choice", words.lower()
    )
    if not found:
        return None
    return having([either(found[2].split(" or ")) if found[2] else None, found[1] and f"cost {found[1]}"])


_CLAUSES: list[Clause] = [
    (rf"draw ({N}) cards?", counted("draw")),
    (rf"draw ({N}) ([^.]+?) from your deck", lambda m: moving("search", number(m[1]), _selector(m[2]))),
    (
        rf"play a (Sigil of your choice|{_SIGIL}) from your deck depleted",
        lambda m: moving("search", 1, _selector(m[1]), to="play tapped"),
    ),
    (rf"draw one of the top ({N}) cards of your deck\. Put the rest on the bottom", counted("look")),
    (rf"discard ({N}) cards?", counted("discard")),
    (r"discard your hand", always(step("discard", ALL))),
    (rf"discard the top ({N}) cards of your deck", counted("mill")),
    (rf"put ({N}) cards? from your hand on top of your deck", counted("discard", to="top")),
    (rf"put ({N}) cards? from your hand on the bottom of your deck", counted("discard", to="under")),
    (r"scout", always(step("scry"))),
    (
        r"(?:you )?gain (?:\d+ (?:Health|Armor)|an Aegis)|deal \d+ damage(?: to the enemy player| to an enemy)?",
        always(),
    ),
    (r"it gets \+\d+(?:/\+\d+| Strength)", always()),
]


def read_effects(record: Record) -> CardText:
    if not record.faces:
        return CardText()
    tags = record.facts.get("tags", frozenset())
    lines = record.faces[0].text.split("\n")
    text = _power(lines, record, tags) if "power" in tags else _other(lines, record, tags)
    provides = text.provides or record.facts.get("provides")
    chosen = provides and any(len(symbol) > 1 or ANY_COLOUR in symbol for symbol in provides.symbols)
    if chosen and not _searches(text):
        text = replace(text, assumes=(*text.assumes, _CHOICE))
    return text


def _searches(text: CardText) -> bool:
    return any(each.verb == "search" for each in text.effects.does)


def _power(lines: list[str], record: Record, tags: frozenset[str]) -> CardText:
    text, unread = CardText(), []
    for line in filter(_BEARS.search, lines):
        if line.startswith("Depleted"):
            condition, _, rest = line.removeprefix("Depleted").removesuffix(".").partition(". ")
            tapped = _depleted(condition.strip(), record)
            text = replace(text, effects=replace(text.effects, tapped=tapped or TRUE))
            unread += [line] if rest or not tapped else []
        elif vow := re.fullmatch(rf"You may discard a ({_ONE}) or ({_ONE}) sigil from your deck to gain [^.]*\.", line):
            # The card data gives the influence in any case, so the search cannot be declined.
            sigils = any_of(f"{_NAMES[symbol[1]]} Sigil" for symbol in vow.groups())
            enters = Trigger("enters", (step("search", 1, sigils, to="graveyard"),))
            text = replace(text, effects=replace(text.effects, triggers=(enters,)))
        elif does := steps_of(line, _CLAUSES):
            text = replace(text, effects=replace(text.effects, does=does))
        elif not (gain := re.match(rf"(?:{_GAINS})(?=[.,]| and)", line, re.IGNORECASE)) or _BEARS.search(
            line, gain.end()
        ):
            unread.append(line)
    if "conditional" in tags:
        text = replace(text, provides=Cost(1), assumes=(_NO_INFLUENCE,))
    return judged(text, unread, read=True)


def _depleted(condition: str, record: Record) -> Node | None:
    if found := re.fullmatch(rf"unless you already have ((?:{_ONE})+)(?: or ((?:{_ONE})+))?", condition):
        return all_of(negated(word("can_cast", str(Cost.parse(each)))) for each in found.groups() if each)
    own = "".join(sorted(_factions(record), key="FTJPS".index))
    return {
        "": TRUE,
        "unless you have a Sigil in your hand": negated(word("in_hand", "sigil")),
        "unless you have a unit": negated(word("in_play", "unit")),
        "unless you have played a Sigil this game": negated(word("played", "sigil")),
        "while you already have two or more maximum power": compare(
            word("in_play", any_of(["power", MORE_POWER])), ">=", 2
        ),
        "if you have any cards from other factions in your deck": compare(
            word("in_deck", f"faction beyond {own}"), ">=", 1
        ),
    }.get(condition)


def _other(lines: list[str], record: Record, tags: frozenset[str]) -> CardText:
    # A spell is one ability; one line that is not known may be a target or a price of all the others.
    joined = [line for line in lines if "spell" in tags and line and not _APART.fullmatch(line)]
    abilities = [" ".join(joined), *(line for line in lines if line not in joined)]
    text, read = CardText(), False
    for ability in filter(_BEARS.search, abilities):
        known = _with_ability(text, ability, record, tags)
        text, read = known or replace(text, unread=(*text.unread, ability)), read or bool(known)
    if (given := record.facts.get("provides")) and not _still_provides(text, given):
        text = replace(text, provides=Cost())
    if _SWAP in text.assumes:
        effects = Effects(tapped=text.effects.tapped)
        plain = Mode("no swap", record.facts.get("cost"), text.provides, tags | text.tags, effects)
        text = replace(text, effects=replace(text.effects, modes=(*text.effects.modes, plain)))
    return judged(text, read=read)


def _still_provides(text: CardText, given: Cost) -> bool:
    """The card data's provides counts only if the line that it is from was understood."""
    if given.number:
        return _searches(text) and _SWAP not in text.assumes
    return not any(re.search(r"(?:^|\. |Summon: )Gain \{", each) for each in text.unread)


def _with_ability(text: CardText, ability: str, record: Record, tags: frozenset[str]) -> CardText | None:
    effects = text.effects
    played = ability if "spell" in tags else ability.partition("Summon: ")[2] if ability.startswith("Summon: ") else ""
    if "Pledge" in (words := ability.split(", ")) and (letters := sorted(_factions(record), key="FTJPS".index)):
        gives = Cost(1, (tuple(letters),))
        pledge = Mode(
            "pledge", None, gives, frozenset({"power", "sigil"}), Effects(when=compare(word("turn"), "==", 1))
        )
        unread = [each for each in words if each != "Pledge" and _BEARS.search(each)]
        return replace(text, effects=replace(effects, modes=(*effects.modes, pledge)), unread=(*text.unread, *unread))
    if ability.lower() == "+1 maximum power." and tags & {"unit", "relic"} and not (record.provides or text.provides):
        return replace(text, effects=replace(effects, tapped=TRUE), provides=Cost(1), tags=MARKS)
    if re.fullmatch(rf"(?:{_GAINS})\.", played, re.IGNORECASE) and record.provides:
        return text
    if played == "Gain an influence of your choice." and not record.provides and not _needs_a_target(tags):
        return replace(text, provides=Cost(text.provides.number if text.provides else 0, ((ANY_COLOUR,),)))
    if not effects.does and (swap := _SWAPS.fullmatch(ability)):
        does = (step("discard", to="exile"), step("search", 1, _in_market(swap), source="side"))
        return replace(text, effects=replace(effects, does=does), assumes=(_SWAP,))
    if not effects.does and not tags & {"site"} and not _needs_a_target(tags) and (steps := steps_of(played, _CLAUSES)):
        return replace(text, effects=replace(effects, does=steps))
    return None if effects.uses or _needs_a_target(tags) else _with_use(text, ability.replace(record.name, "@"))


def _needs_a_target(tags: frozenset[str]) -> bool:
    """A weapon goes on a unit, and so may a curse."""
    return bool(tags & {"weapon", "curse"}) and "relic" not in tags


def _in_market(swap: re.Match[str]) -> Node:
    factions = [f"{_NAMES[letter].lower()} faction" for letter in re.findall("[FTJPS]", swap["factions"] or "")]
    return any_of(factions or [f"cost {swap['cost']}"])


def _with_use(text: CardText, ability: str) -> CardText | None:
    if not (found := _USE.fullmatch(ability)) or not (does := steps_of(found["does"], _CLAUSES)):
        return None
    cost = found["once"] or found["cost"]
    use = Use(Cost(int(cost)) if cost else None, does, leaves=bool(found["leaves"]), taps=bool(found["taps"]))
    return replace(text, effects=replace(text.effects, uses=(use,), tapped=TRUE if use.taps else text.effects.tapped))
