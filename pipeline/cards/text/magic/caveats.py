"""Note the rules that no reading follows, whether the grammar or the library reads the line that needs them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pipeline.cards.text.magic import assumptions, signs
from pipeline.cards.text.magic.draft import FaceDraft
from pipeline.cards.text.magic.flow import nodes_of, rules_in
from pipeline.cards.text.magic.mana_values import asks_a_spells_value
from pipeline.cards.text.magic.phrases.kinds import singular
from pipeline.cards.text.magic.signs import sign
from pipeline.cards.text.magic.tags import COLOUR_NAMES, MULTICOLOURED, colour_tag, subtype_tag
from pipeline.cards.text.magic.wording import lines_of
from pipeline.language.abilities import Change, Effects, Trigger
from pipeline.language.nodes import Node

_PROTECTION = "Protection does not stop your own spells, abilities, Auras and Equipment."
_PROTECTION_AT_TIMES = "Protection does not stop your own damage, nor the targets of some cards in the library."
_NEVER_EMPTY = "An opponent never runs out of cards."
_TAPPED = "A permanent that has given its mana counts as tapped only if no other could have given that mana."
_STAND_INS = "Toxic, and what happens as a card enters, count as triggered abilities."
_ONE_A_TURN = "A card with two abilities of once a turn has only one of them each turn."
_ON_YOUR_OWN = "{} is not aimed at you or at your own creatures, though that could help."

_PROTECTED = re.compile(r"(?<![Yy]ou have )(?<![Yy]ou gain )\b[Pp]rotection from ([^.;]+)")
_HARMLESS = re.compile(r"choice|chosen|opponent|player|not in your commander|until (?:end of|your next) turn")
_MILLS_MANY = re.compile(r"\b(?:half|all but|X cards|that many|equal to|(?:ten|\w+teen|twenty) cards)\b|^Storm", re.M)
_MILLS_AS_IT_ATTACKS = re.compile(r"Whenever ~ attacks, defending player (?:mills|exiles the top) (ten|twenty) cards")
_TAPPED_ONES = re.compile(r"(?<![Cc]reate a )\btapped (?:[a-z]+ )??(creature|artifact|land|permanent)s?\b(?! token)")
_HELPS_ITS_TARGET = re.compile(
    r"(?s)target (?:artifact or )?creature(?! an opp| you don't).*[Yy]ou (?:get \{E\}|get X|create X)"
    r"|control of (?:enchanted permanent|up to \w+ target (?:\w+ )?creatures) until end of turn\. Untap"
    r"|target creature loses all abilities[^\n]*\nDraw a card"
    r"|damage divided [^\n]*dies this turn, populate"
    r"|^Enchant creature$.*base power and toughness [3-9]"
    r"|^Enchant player$.*(?:[Yy]ou create|and you create|under your control|base power and toughness [3-9])",
    re.MULTILINE,
)


class ReadingCaveat(NamedTuple):
    sentence: str
    signs: tuple[str, ...] | None  # it matters only beside one of these; None is in any deck
    is_kinder: bool = False


_BY_WORDING = {
    r"[Uu]mbra armor|\b[Rr]egenerate (?:~|it|target|each|all|enchanted|equipped|another)": ReadingCaveat(
        "Regeneration and umbra armor do not save a permanent from your own cards.", (signs.DESTROYING,)
    ),
    r"(?:Equipped creature|~) phases out": ReadingCaveat(
        "Phasing out does not save a permanent from your own cards.", (signs.SWEEPING,)
    ),
    r"Whenever a permanent deals damage to you": ReadingCaveat(
        "The damage that your own permanents deal to you sets nothing off.", None, is_kinder=True
    ),
    r"damage to each creature, where X is the number of colors": ReadingCaveat(
        "A spell may count fewer colours than the mana that paid for it had.", None, is_kinder=True
    ),
    r"as though (?:it|they) didn't have defender": ReadingCaveat(
        "A creature that can attack as though it had no defender loses defender.", (signs.DEFENDERS,)
    ),
    r"(?s)Activate only [^.]*once each turn.*Activate only [^.]*once each turn": ReadingCaveat(_ONE_A_TURN, None),
    r"finality counter": ReadingCaveat(
        "A permanent with a finality counter is exiled however it leaves play.", (signs.BOUNCING,)
    ),
    r"When(?:ever)? [^,]*\b(?:milled|mills?)\b": ReadingCaveat(
        "A card counts as milled however it goes from the deck to the graveyard.", (signs.BURYING,), is_kinder=True
    ),
    r"If a creature is dealt damage this way, it gets \+": ReadingCaveat(
        "Damage is not aimed at your own creatures.", None
    ),
    r"(?s)is dealt damage, .*~ fights another target": ReadingCaveat(
        "Your own creatures never fight each other.", None
    ),
}


def note_caveats(effects: Effects, draft: FaceDraft, *, acts: bool) -> None:
    """Add each caveat to the face's assumptions, and mark the face as read in part if the deck can tell."""
    text = "\n".join(each for each in lines_of(draft.face) if each not in draft.unread)
    caveats = [*_of_its_words(text, effects, draft), *_of_its_abilities(effects)]
    if not acts and _HELPS_ITS_TARGET.search(text):
        caveats.append(ReadingCaveat(_ON_YOUR_OWN.format(draft.face.name), None))
    for caveat in caveats:
        draft.assume(caveat.sentence)
        if caveat.signs is None or draft.beside(*caveat.signs):
            draft.left_out += (caveat.sentence,)
            draft.may_harm |= caveat.is_kinder


def _of_its_words(text: str, effects: Effects, draft: FaceDraft) -> Iterator[ReadingCaveat]:
    yield from (caveat for words, caveat in _BY_WORDING.items() if re.search(words, text))
    protections = [*_PROTECTED.finditer(text)]
    for found in protections:
        if len(protections) == 1 and draft.name in dict(draft.deck.protected):
            yield ReadingCaveat(_PROTECTION_AT_TIMES, (sign("reaches", draft.name),), is_kinder=True)
        elif not _HARMLESS.search(found[1]):
            yield ReadingCaveat(_PROTECTION, tuple(sign("aims", tag) for tag in _qualities(found[1])), is_kinder=True)
    if _kills_before_it_mills(text, draft):
        yield ReadingCaveat(_NEVER_EMPTY, (signs.MORE_MILLING,))
    elif signs.MILLS_THEM.search(text):
        yield ReadingCaveat(_NEVER_EMPTY, None if _MILLS_MANY.search(text) else (signs.MILLING,))
    if (tapped := _TAPPED_ONES.search(text)) and _asks_for_tapped_cards(effects):
        yield ReadingCaveat(_TAPPED, (sign("source", tapped[1].replace("permanent", "")),))


def _kills_before_it_mills(text: str, draft: FaceDraft) -> bool:
    """Return whether the card mills only as it attacks, and at most two cards for each damage.

    The opponent then dies long before its deck is empty.
    """
    found, power = _MILLS_AS_IT_ATTACKS.search(text), draft.face.power
    if not found or not power.isdecimal() or len(signs.MILLS_THEM.findall(text)) != 1:
        return False
    return {"ten": 10, "twenty": 20}[found[1]] <= 2 * int(power)


def _qualities(phrase: str) -> list[str]:
    """Return the tags of the cards that a protection keeps off. The tag "" stands for any card."""
    tags = []
    for each in re.split(r",? (?:and )?from ", re.sub(r"(?:,| and| as long) (?!from|and from).*", "", phrase)):
        if each in COLOUR_NAMES:
            tags.append(colour_tag(COLOUR_NAMES[each]))
        elif each in ("all colors", "each color", "monocolored", "multicolored"):
            tags += [MULTICOLOURED] if each == "multicolored" else map(colour_tag, "WUBRG")
        elif each in ("artifacts", "creatures", "enchantments", "instants", "planeswalkers"):
            tags.append(each.removesuffix("s"))
        else:
            tags.append(subtype_tag(singular(each)) if re.fullmatch(r"[A-Z]\w+", each) else "")
    return tags


def _asks_for_tapped_cards(effects: Effects) -> bool:
    return any(rule.words() & {"tapped", "untapped"} for rule in rules_in(effects))


def _of_its_abilities(effects: Effects) -> Iterator[ReadingCaveat]:
    if any(each.zone == "graveyard" and each.event in ("dies", "leaves") for each in effects.triggers):
        sentence = "A card in the graveyard hears of the cards that died together with it."
        yield ReadingCaveat(sentence, (signs.SWEEPING,), is_kinder=True)
    if len({each.does for each in effects.triggers if each.once}) > 1:
        yield ReadingCaveat(_ONE_A_TURN, None)
    if any(map(_must_precede_the_spell, effects.triggers)):
        sentence = "What a permanent does on being targeted happens after the spell or ability, not before it."
        yield ReadingCaveat(sentence, (sign("aims", ""),), is_kinder=True)
    if any(map(asks_a_spells_value, effects.triggers)):
        yield ReadingCaveat(assumptions.SPENT_ON_X, (signs.UNTOLD_X,))
    for change in (each for each in effects.statics if isinstance(each, Change)):
        tags = _tags_in(change.of)
        shown = [signs.AS_IT_ENTERS] * (tags != {"land"} and tags != {"enchantment"})
        shown += [signs.SAGAS_AND_AURAS] * (not tags or "enchantment" in tags)
        if change.what == "enters triggers":
            yield ReadingCaveat(_STAND_INS, tuple(shown), is_kinder=change.times > 0)
        elif change.what == "triggers":
            yield ReadingCaveat(_STAND_INS, tuple(sign("stand-in", tag) for tag in tags or [""]), is_kinder=True)


def _must_precede_the_spell(trigger: Trigger) -> bool:
    """Return whether a trigger on being targeted moves a permanent or reads a body, so that its order matters."""
    if trigger.event != "targeted":
        return False
    moves = any(step.verb in ("move", "move_itself") and step.on != "it" for step in trigger.does)
    return moves or any(node.words() & {"power", "toughness"} for node in nodes_of(trigger.does))


def _tags_in(selector: Node | None) -> set[str]:
    """Return tags of which each selected card has one, or no tags if that cannot be told."""
    if not selector or selector.shape not in ("text", "and", "or"):
        return set()
    parts = [*map(_tags_in, selector.parts)]
    if selector.shape == "text" or (selector.shape == "or" and not all(parts)):
        return {selector.value} if selector.shape == "text" else set()
    return set().union(*parts)
