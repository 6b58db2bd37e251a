"""The clauses that create tokens, token copies and printed emblems."""

import re
from dataclasses import replace

from pipeline.cards.data.record import Face
from pipeline.cards.text.magic.clauses import clause
from pipeline.cards.text.magic.clauses.bodies import trait_steps
from pipeline.cards.text.magic.clauses.sentences import steps_of
from pipeline.cards.text.magic.context import Context, NotUnderstoodError, match, require
from pipeline.cards.text.magic.faces import token_of
from pipeline.cards.text.magic.flow import one_of
from pipeline.cards.text.magic.phrases.amounts import amount, per
from pipeline.cards.text.magic.phrases.numbers import MANY
from pipeline.cards.text.magic.phrases.objects import ClauseObject, read_object
from pipeline.cards.text.magic.phrases.traits import traits
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.tags import COLOUR, COLOUR_NAMES, EMBLEM
from pipeline.cards.text.magic.wording import QUOTE, quoted_line
from pipeline.language import build
from pipeline.language.abilities import Mode
from pipeline.language.build import FALSE
from pipeline.language.nodes import Node
from pipeline.language.steps import Step

# The artifact tokens whose abilities go without saying.
_PREDEFINED = {
    "Treasure": "{T}, Sacrifice ~: Add one mana of any color.",
    "Gold": "Sacrifice ~: Add one mana of any color.",
    "Clue": "{2}, Sacrifice ~: Draw a card.",
    "Food": "{2}, {T}, Sacrifice ~: You gain 3 life.",
    "Blood": "{1}, {T}, Discard a card, Sacrifice ~: Draw a card.",
    "Lander": "{2}, {T}, Sacrifice ~: Search your library for a basic land card, put it onto the battlefield tapped.",
    "Powerstone": "{T}: Add {C}. Spend this mana only to cast artifact spells or activate abilities.",
    "Junk": "{T}, Sacrifice ~: Exile the top card of your library. You may play that card this turn.",
    "Vibranium": "Indestructible\n{T}: Add {C}. Spend this mana only to cast artifact spells or activate abilities.",
    "Map": "{1}, {T}, Sacrifice ~: Target creature you control explores.",
    "Mutagen": "{1}, {T}, Sacrifice ~: Put a +1/+1 counter on target creature.",
}

_COLOUR = f"(?:{COLOUR}|colorless)"
_TOKEN = (
    rf"(?P<tapped>tapped (?P<attacks>and attacking )?)?(?P<legendary>legendary )?(?:(?P<power>\d+"
    rf"|X)/(?P<toughness>\d+|X) )?"
    rf"(?P<colours>{_COLOUR}(?:(?:,|,? and) {_COLOUR})* )?(?P<subtypes>(?:(?-i:[A-Z][\w'-]+) )*)"
    r"(?P<types>(?:(?:snow|artifact|enchantment|land|creature) )*)tokens?(?: named (?P<name>(?-i:[A-Z][\w' -]+?)))?"
    r"(?: with (?P<has>.+?))?(?P<joins> that(?:'s| are) tapped and attacking)?"
)
_SAC_FOR_MANA = "Sacrifice ~: Add {C}."


def create_steps(token: Mode, n: int | Node, context: Context, *, tapped: bool = False) -> list[Step]:
    context.tokens = tuple(dict.fromkeys([*context.tokens, token]))
    return [build.step("create", n, text=token.name, to="play tapped" if tapped else "play")] if n != FALSE else []


def tokens(n: Node, phrase: str, context: Context, *, name: str = "") -> list[Step]:
    """Return the steps that create tokens of a description such as "1/1 white Soldier creature token with haste"."""
    if not (found := match(_TOKEN, phrase)):
        raise NotUnderstoodError(phrase, "token")
    require(not re.search(r" (?:attached|that)\b", found["name"] or ""))  # such words are no part of the name
    require("X" not in (found["power"] or "") or "creature" in found["types"])  # crewing would set its size anew
    token = token_of(_face(found, name or found["name"] or "", context), context)
    steps = create_steps(token, n, context, tapped=bool(found["tapped"]))
    if "X" in f"{found['power']}{found['toughness']}":
        power, toughness = (amount.read(found[key], context) for key in ("power", "toughness"))
        steps += ClauseObject("it").gets("pump", power, m=toughness, until="ever", flags=["base"])
    return (
        steps + ClauseObject("it").gets("join_attack") * bool(found["attacks"] or found["joins"]) if n != FALSE else []
    )


def _face(found: Found, name: str, context: Context) -> Face:
    """Return a token's face, under a name that tells it from any token that does something else."""
    subtypes, has = found["subtypes"].strip(), found["has"] or ""
    if not found["types"]:
        require(subtypes in _PREDEFINED and not has)
        return Face(subtypes, f"Artifact — {subtypes}", "", _PREDEFINED[subtypes])
    parts = re.split(rf"(?:,? and |, | )?({QUOTE})", has)
    keywords = ", ".join(re.split(r",? and (?!from)|, ", "".join(parts[::2]).strip()))
    text = "\n".join(filter(None, [keywords.capitalize(), *map(quoted_line, parts[1::2])]))
    body = f"{found['power']}/{found['toughness']} " if found["power"] else ""
    kinds = found["types"].replace("creature", "") if subtypes else found["types"]
    told = " ".join(f"{body}{found['colours'] or ''}{subtypes} {kinds}{'with ' * bool(keywords)}{keywords}".split())
    if subtypes in ("Eldrazi Spawn", "Eldrazi Scion") and text == _SAC_FOR_MANA:
        name = subtypes
    else:
        name = f"{name} token" if name else f"{told} of {context.face.name}" if parts[1:] else told
    colours = "".join(letter for word, letter in COLOUR_NAMES.items() if word in (found["colours"] or ""))
    power, toughness = ((found[key] or "").replace("X", "1") for key in ("power", "toughness"))
    types = f"{found['legendary'] or ''}{found['types']}".title() + f"— {subtypes}"
    return Face(name.replace(",", ""), types, "", text, power, toughness, colours=colours)


@clause(
    rf"create (?P<n>{MANY}) (?P<what>[^.]+?)(?: for each (?P<each>[^.]+))?(?:\. (?:it has|they have"
    rf"|the token has) (?P<has>{QUOTE}))?"
)
@clause(r"create a number of (?P<what>.+?) equal to (?P<n>.+)")
def _create(found: Found, context: Context) -> list[Step]:
    words = found.groupdict()
    n = per(amount.read(found["n"], context), words.get("each"), context)
    further = f" {'and' if ' with ' in found['what'] else 'with'} {found['has']}" if words.get("has") else ""
    return tokens(n, found["what"] + further, context)


@clause(r"create ((?-i:[A-Z])[\w', -]+?), an? (legendary .+)")
def _create_a_legend(found: Found, context: Context) -> list[Step]:
    return tokens(build.number(1), found[2], context, name=found[1])


@clause(rf"create ({MANY} .+? tokens?(?: with [\w ]+?)?),? (and|or) ({MANY} .+)", rank=1)
def _create_two(found: Found, context: Context) -> list[Step]:
    steps = steps_of(f"create {found[1]} {found[2]} create {found[3]}", context)
    require(not re.search(r"\b(?:They|Those|Sacrifice them|Exile them)\b", context.face.text))
    return steps


@clause(rf"investigate(?: (twice)| ({MANY}) times)?")
def _investigate(found: Found, context: Context) -> list[Step]:
    return tokens(amount.read("two" if found[1] else found[2] or "a", context), "Clue token", context)


@clause(
    rf"create ({MANY}) (tapped (and attacking )?)?tokens? that(?:'s| are) (?:a copy|copies) of (.+?)"
    r"(?:, except (?:it|they|the token) ((?:has|have) [\w ]+))?"
)
def _create_a_copy(found: Found, context: Context) -> list[Step]:
    what, made = read_object(found[4], context), ClauseObject("it")
    steps = what.does("copy", amount.read(found[1], context), to="play tapped" if found[2] else "play")
    further = trait_steps(made, traits(found[5], context), "ever") if found[5] else []
    return [*steps, *further, *made.gets("join_attack") * bool(found[3])] if steps else []


@clause(rf"get an emblem with ({QUOTE}(?:,? (?:and )?{QUOTE})*)")
def _emblem(found: Found, context: Context) -> list[Step]:
    text = "\n".join(map(quoted_line, re.findall(QUOTE, found[1])))
    emblem = token_of(Face(f"emblem of {context.short_name}", "Emblem", "", text), context)
    return create_steps(replace(emblem, tags=emblem.tags | {EMBLEM}), 1, context) if emblem.effects else []


@clause(r"create your choice of (an? \w+ token), (an? \w+ token), or (an? \w+ token)")
def _create_one_of(found: Found, context: Context) -> list[Step]:
    return one_of([steps_of(f"create {each}", context) for each in found.groups()])
