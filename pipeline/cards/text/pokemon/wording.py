"""Bring the card text of every era and of both databases into one wording, and cut it into sentences."""

import re
from typing import Literal, NamedTuple

from pipeline.cards.data.record import Record
from pipeline.language.energy import TYPES

TYPE = "(?:" + "|".join(TYPES.values()) + ")"
ONCE_A_GAME = re.compile(r" ?\(You can't use more than 1 (GX attack|VSTAR Power) in a game\.?\)\.?")

# These rules are printed on every card of a kind, so the ruleset has them.
_STANDING = (
    r"You (?:may|can) play (?:as many|any number of|only (?:1|one)) (?:Item|Supporter|Stadium) cards?[^.]*\.",
    r"When you play this card, put it next to your Active Pokemon\. When your turn ends, discard this card\.",
    r"(?:ACE SPEC: |Radiant Pokemon Rule: )?You (?:can't|may) have (?:more than|up to|as many) [^.]*in your"
    r" deck[^.]*\.",
    r"◇ \(Prism Star\) Rule: ",
    r"(?:If|When) (?:that Pokemon|the Pokemon this card is attached to) is Knocked Out, discard this card\.",
    r"Attach (?:a Pokemon Tool|this card) to 1 of your Pokemon that doesn't already have a Pokemon Tool"
    r" attached(?: to it)?\.",
    r"Attach this card to 1 of your Pokemon\.",
    r"You may attach any number of Pokemon Tools[^.]*\. You may attach only 1 Pokemon Tool[^.]*\.",
    r"This (?:card|Stadium) stays in play when you play it\. Discard (?:it|this card) if another Stadium[^.]*\.",
    r"If (?:another card|a Stadium) with the same name is in play, you can't play this card\.",
    r"Put it (?:next to|into) the Active Spot, and discard it if[^.]*\. A Stadium with the same name can't be played\.",
    r"This (?:power|Ability) (?:can't be used|stops working)(?: if| while) [^.]*(?:Special Condition|Asleep)[^.]*\.",
)
_REMINDERS = (
    r"(?:before|after) your attack|(?:before|after) applying [^)]*|Don't apply [^)]*|even if [^)]*"
    r"|Any other effects[^)]*",
    r"(?:both )?yours (?:and|or) your opponent's|Pokemon [^)]*Rule Boxes\.?|You still (?:need|have to pay)[^)]*",
    r"Your opponent chooses the new Active Pokemon\.|[Tt]his counts as evolving[^)]*|Doesn't count as a basic[^)]*",
    r"Discard all (?:cards attached to (?:that|this) Pokemon|attached cards)\.|This card cannot be used at[^)]*",
    r"If you can't (?:discard|put) [^)]*, you can't (?:play|use) this card\.|Existing effects[^)]*|Damage is not[^)]*",
    r"You can't use this attack if your Bench is full\.|Has no effect other than[^)]*|Do the damage before[^)]*",
    r"The Energy can be of any type\.|This effect works one time[^)]*|1 if there is only 1|Discard it anyway\.",
    r"If you have no other cards in your hand, you can't use this card\.|This includes [^)]*|after doing damage",
)
# These pick among the opponent's cards, in words that do not say whose they are.
_THEIRS = (
    r"Your opponent reveals their hand\. (?:Discard|Choose) (?![^.]*\b(?:your (?!opp)|use|draw))[^.]*you find"
    r" there[^.]*\.$",
    r"Look at the top \d cards of your opponent's deck and put them back in any order\.",
)
_DROPPED = re.compile("|".join([*_STANDING, *_THEIRS, rf" ?\((?:{'|'.join(_REMINDERS)})\)"]))
_PLAINER = [
    (re.compile(old), new)
    for old, new in (
        (r"\bhis or her\b", "their"),
        (r"\b(?:show|reveal) (it|them|that card|those cards) to your opponent", r"reveal \1"),
        (r"(?<=[,.] )(?:and )?[Tt]hen,? shuffle your deck\b|Shuffle your deck afterward", "Shuffle your deck"),
        (r"(?:,|,? and) [Ss]huffle your deck\.", ". Shuffle your deck."),
        (r"\bbasic\b", "Basic"),
        (r"\bBasic Pokemon cards?\b", "Basic Pokemon"),
        (r"\bin the Active Spot\b|(?<=\bis )your Active Pokemon\b", "Active"),
        (r"(?<=\bis )on (?:your|the) Bench\b", "Benched"),
        (r"\bthe Defending Pokemon\b", "your opponent's Active Pokemon"),
        (r"\bThe Defending Pokemon\b", "Your opponent's Active Pokemon"),
        (r"(?<=[a-z)])\.(?=[A-Z][a-z])", ". "),
        (r"\s+", " "),
    )
]
_NOT_ANOTHER = "".join(
    rf"(?<!{word} )"
    for word in [r"\ba", r"\ban", r"\d", r"any", r"your", r"Benched", r"each", r"other", r"of", r"that", r"named"]
)
_END = re.compile(r"(?<!\bLt\.)(?<!\bMr\.)(?<!\bExp\.)(?<!\bJr\.)(?<!\bMt\.)(?:(?<=\.)|(?<=\.\))) (?=[A-Z(•◇])")


class Paragraph(NamedTuple):
    """One paragraph of a card. Only an Ability or an attack has a name."""

    sort: Literal["rule", "Ability", "Attack"]
    name: str
    text: str


def lines_of(record: Record) -> list[Paragraph]:
    """Return the card's rules as one line, then each of its Abilities and attacks."""
    text = _spelt(record.faces[0].text)
    names = sorted((_spelt(name) for name, _ in record.details.get("attacks", ())), key=len, reverse=True)
    rules, *parts = re.split(r"(?:^|\n)(Ability|Attack): ", text)
    lines = [Paragraph("rule", "", _plain(rules, record))]
    for sort, body in zip(parts[::2], parts[1::2], strict=True):
        name = next((name for name in names if body.startswith(f"{name}:")), body.partition(":")[0])
        lines.append(
            Paragraph("Attack" if sort == "Attack" else "Ability", name, _plain(body[len(name) + 1 :], record))
        )
    return lines


def sentences(text: str) -> list[str]:
    return [each for each in _END.split(text.strip()) if each]


def bare(sentence: str) -> str:
    """Return a sentence as the patterns see it: with no full stop, no leading "Then", and a small first letter."""
    sentence = re.sub(r"^Then,? ", "", sentence.strip().removesuffix("."))
    return sentence[:1].lower() + sentence[1:]


def in_second_person(text: str) -> str:
    """Reword what a Stadium lets each player do as what it lets you do."""
    text = re.sub(r"^Once during each player's turn", "Once during your turn", text)
    text = re.sub(
        r"\b(?:[Tt]hat player|a player|he or she|they|the player)(?: (has|does|\w+?(?:(?<=ch)es|s))\b)?",
        lambda found: f"you {_plural(found[1])}" if found[1] else "you",
        text,
    )
    text = re.sub(r"(?<=[ ,] )(reveal|put|shuffle)s\b|(?<=and )(reveal|put|shuffle)s\b", r"\1\2", text)
    text = re.sub(r"\btheir\b", "your", text)
    return re.sub(r"(?:Then, )?you shuffle your deck(?: afterward)?", "Shuffle your deck", text)


def _plural(verb: str) -> str:
    return {"has": "have", "does": "do"}.get(verb) or re.sub(r"(?<=ch)es$|s$", "", verb)


def _spelt(text: str) -> str:
    text = text.translate(str.maketrans("é’“”\xa0", 'e\'"" '))
    return re.sub(r"[{\[]([A-Z])[}\]]", lambda letter: TYPES.get(letter[1], letter[0]), text)


def _plain(text: str, record: Record) -> str:
    """Return the text in the current wording, without reminders.

    Old cards speak of themselves by name, which becomes "this Pokemon" or "this card" unless they look for another card
    of that name.
    """
    name = re.escape(re.sub(r" [δ★◇]$", "", _spelt(record.name)))
    tags = record.facts.get("tags", frozenset())
    if "pokemon" in tags and "this pokemon" not in text.lower():
        text = re.sub(rf"{_NOT_ANOTHER}\b{name}(?![\w\"-]| ex\b| cards?\b)", "this Pokemon", text)
        text = re.sub(r"(?:^|(?<=\. ))\s*this", "This", text)
    elif "pokemon" not in tags:
        text = re.sub(rf"(?:(?<=[Aa]ttach )|(?<=[Dd]iscard )|(?<=Play )|(?<=, )){name}(?! cards?\b)", "this card", text)
        text = re.sub(rf"(?:^|(?<=\. )){name}(?= (?:provides|can|counts))", "This card", text)
        text = re.sub(rf"(?<=Pokemon )(?:that )?{name}(?= is attached)", "this card", text)
    text = " ".join(text.split())
    text = _DROPPED.sub("", text)
    for pattern, new in _PLAINER:
        text = pattern.sub(new, text)
    return text.strip()
