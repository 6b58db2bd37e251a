"""Find the sentences that are not played as they stand, in a deck where another card could tell the difference."""

import re
from collections.abc import Callable, Iterator

from pipeline.cards.text.yugioh.abilities import is_ruled_out
from pipeline.cards.text.yugioh.asked import asked_in
from pipeline.cards.text.yugioh.assumptions import EXTRA_DECK_COST
from pipeline.cards.text.yugioh.facts import DeckContents
from pipeline.cards.text.yugioh.model import (
    CENTER,
    DESTINATIONS,
    NEGATED,
    NEGATED_NOW,
    SUMMONS,
    MakeTokens,
    Move,
    ParsedCard,
    moves_in,
)
from pipeline.cards.text.yugioh.nouns import EXTRA_FRAMES
from pipeline.cards.text.yugioh.traits import ATTRIBUTES, MONSTER, NOT_DESTROYED, RACES, TREATED_AS_WHILE
from pipeline.cards.text.yugioh.wording import NAME, name_in, sentences_of, shown

_Test = Callable[[str, ParsedCard, DeckContents], bool]

_LEVEL_OF_TRIBUTES = 5
_OUT_OF_PLAY = re.compile(
    rf"[Mm]aterial|Synchro Summon|(?<!non-)(?<!or )(?:{EXTRA_FRAMES}) Monster(?!s?,? or )"
    r"|opponent(?: currently)? controls(?! no)|opponent's (?:monster(?!s?'? effect)|turn)|Battle Phase only"
    r"|^[\w ]+ monsters in the Extra Monster Zone gain"
)
_ON_ITSELF = re.compile(
    r"^Cannot|^Unaffected|this (?:face-up )?card(?: on the field)? (?:would|cannot|is unaffected)", re.I
)
_AS_A_TUNER = re.compile(r"[^.;:]*Summon this card as a Tuner[^.]*\.")


def left_out(card: ParsedCard, facts: DeckContents) -> Iterator[str]:
    if not card.is_read:
        return
    text = re.split(r"\[ ?Monster Effect ?\]", card.profile.text)[-1]
    yield from (each.strip() for each in _AS_A_TUNER.findall(text) if "tuner" in asked_in("play", facts))
    for sentence in sentences_of(text, card.profile.name):
        if any(shown(sentence) in each for each in card.unread) or TREATED_AS_WHILE.search(shown(sentence)):
            continue
        cases = [(sentence, _OF_THE_EXTRA_DECK), *((said, _KINDS) for said in _what_can_apply(sentence, card))]
        if any(
            re.search(kind, said) and matters(said, card, facts) for said, kinds in cases for kind, matters in kinds
        ):
            yield shown(sentence)


def _what_can_apply(sentence: str, card: ParsedCard) -> Iterator[str]:
    """Yield the sentence with each of its bullets, without the clauses that a goldfish rules out."""
    lead, *bullets = re.sub(r"\([^)]*/Level [^)]*\)|[Yy]ou cannot [^●]*", "", sentence).split("●")
    for bullet in bullets or [""]:
        terms, _, effect = re.sub(r"([:;])(?!.*[:;])", "\\1\0", lead + bullet).rpartition("\0")
        if not (
            _OUT_OF_PLAY.search(terms) or (":" in terms and is_ruled_out(terms + effect, ParsedCard(card.profile)))
        ):
            clauses = re.split(r"(?=, also |, and if you do, |, then |\. )", effect)
            is_barred = not terms and re.match("If|While|When|During", effect) and _OUT_OF_PLAY.search(clauses[0])
            yield "" if is_barred else terms + "".join(each for each in clauses if not _OUT_OF_PLAY.search(each))


def _moves(facts: DeckContents) -> Iterator[Move]:
    return (move for card in facts.cards for ability in card.abilities for move in ability.moves())


def _asked(sentence: str, facts: DeckContents) -> set[str]:
    is_in_the_gy = re.search(r"GYs? (?:becomes?|are|is also)|this card is in (?:the|your) GY: [^;]*$", sentence)
    return asked_in("play", facts) | (asked_in("graveyard", facts) if is_in_the_gy else set())


def _goes_by(*figures: str) -> _Test:
    def is_asked(sentence: str, _: ParsedCard, facts: DeckContents) -> bool:
        changed = (*figures, *(f"original {each}" for each in figures if "original" in sentence))
        return any(each.startswith(changed) for each in _asked(sentence, facts))

    return is_asked


def _goes_by_traits(sentence: str, _: ParsedCard, facts: DeckContents) -> bool:
    """Return whether the deck asks for a Type or Attribute that the card may gain or lose."""
    effect = sentence.rpartition(";")[2]
    said = {each.lower() for each in re.findall(r"Tuner|Toon|(?:Normal|Effect) Monster", effect)}
    for trait, values in (("Type", RACES), ("Attribute", ATTRIBUTES)):
        said |= {*values.lower().split("|")} if re.search(f"{trait}|{values}", effect) else set()
    return bool(said & _asked(sentence, facts))


def _goes_by_names(sentence: str, card: ParsedCard, facts: DeckContents) -> bool:
    """Return whether the deck asks for a name that a card may gain or lose."""
    new = [name_in(each) for each in re.findall(NAME, sentence.rpartition("name")[2])]
    is_own = new and "this card's name" in sentence.lower()
    names = [*new, *(each.profile.name for each in ([card] if is_own else facts.cards))]
    asked = _asked(sentence, facts)
    return any(
        each == name or (each.startswith("named ") and each[6:].lower() in name.lower())
        for each in asked
        for name in names
    )


def _moves_of_the_protected(sentence: str, card: ParsedCard, facts: DeckContents) -> Iterator[Move]:
    names = re.findall(rf"({NAME})[^,;:]* (?:(?:would|cannot) be|(?:is|are) unaffected)", sentence)
    safe = [each for each in facts.cards if not names or any(each.profile.has(f"named {name_in(n)}") for n in names)]
    moves = [move for each in ([card] if _ON_ITSELF.search(sentence) else safe) for move in facts.moves_of(each)]
    if not (names or _ON_ITSELF.search(sentence)):
        moves += [move for move in _moves(facts) if any(each.may_match(move.cards.selector) for each in facts.tokens)]
    return (move for move in moves if "play" in move.cards.zones or move.cards.pointer == "this")


def _destroys(sentence: str, card: ParsedCard, facts: DeckContents) -> bool:
    if _ON_ITSELF.search(sentence) and NOT_DESTROYED in card.tags:
        return False
    return any(move.way == "destroy" for move in _moves_of_the_protected(sentence, card, facts))


def _affects(sentence: str, card: ParsedCard, facts: DeckContents) -> bool:
    if source := re.search(rf"naffected by (?:the effects? of )?({NAME})", sentence):
        sources = (each for each in facts.cards if each.profile.has(f"named {name_in(source[1])}"))
        reaching = (move for each in sources for ability in each.abilities for move in ability.moves())
        return any("play" in move.cards.zones for move in reaching)
    moves = _moves_of_the_protected(sentence, card, facts)
    return any(move.cards.zones and (not move.is_cost or not DESTINATIONS[move.way]) for move in moves)


def _is_moved(sentence: str, card: ParsedCard, facts: DeckContents) -> bool:
    return any(move.way not in (*SUMMONS, "choose") for move in _moves_of_the_protected(sentence, card, facts))


def _targets(_: str, __: ParsedCard, facts: DeckContents) -> bool:
    clauses = [clause for card in facts.cards for each in card.abilities for clause in each.clauses]
    targets = (each for clause in clauses for each in moves_in([clause]) if clause.is_needed or each.way == "choose")
    return any(each.cards.zones for each in targets)


def _hinders(card: ParsedCard) -> bool:
    """Return whether its player could gain by having it face-down, or its effects negated."""
    is_forced = any(each.event and not each.is_optional and each.zone == "play" for each in card.abilities)
    return is_forced or bool(card.locks or card.marked_locks or card.is_unique) or NOT_DESTROYED in card.tags


def _negates(sentence: str, card: ParsedCard, facts: DeckContents) -> bool:
    is_played = any(move.riders & {NEGATED, NEGATED_NOW} for each in card.abilities for move in each.moves())
    if is_played and not re.search(r"effects of all", sentence):
        return False
    is_forced = not re.search(r"[Yy]ou can |[Tt]arget", sentence)
    return is_forced or any(map(_hinders, facts.cards))


def _turns_something(sentence: str, card: ParsedCard, facts: DeckContents) -> bool:
    """Return whether it could turn a card face-down, which would end that card's lock or forced trigger."""
    is_own = re.search("[Cc]hange this card(?! and)", sentence)
    return any(map(_hinders, [card] if is_own else facts.cards))


def _could_waive_tributes(_: str, card: ParsedCard, facts: DeckContents) -> bool:
    """Return whether its Normal Summon, which always takes Tributes by Level, could do without them."""
    summons = [move for each in card.abilities for move in each.moves() if move.way == "normal summon"]
    waived = (
        each
        for each in facts.cards
        if each.profile.level >= _LEVEL_OF_TRIBUTES and facts.without_tributes(each) is not None
    )
    return any(each.profile.may_match(move.cards.selector) for each in waived for move in summons)


def _could_set_a_monster(_: str, card: ParsedCard, facts: DeckContents) -> bool:
    """Return whether its words let it Set a monster of the deck, though only Spells and Traps are Set."""
    moves = (move for each in card.abilities for move in each.moves() if move.way == "set" and move.cards.zones)
    return any(MONSTER in each.profile.tags for move in moves for each in facts.among(move.cards))


def _summons_several(_: str, __: ParsedCard, facts: DeckContents) -> bool:
    actions = (action for card in facts.cards for each in card.abilities for action in each.actions())
    makes_several = any(isinstance(each, MakeTokens) and each.n > 1 for each in actions)
    return makes_several or any(move.way in SUMMONS and (move.cards.n != 1 or move.is_joint) for move in _moves(facts))


def _says(pattern: str) -> _Test:
    return lambda _, __, facts: any(re.search(pattern, each.profile.text) for each in facts.cards)


def _could_take_from_the_extra_deck(_: str, card: ParsedCard, facts: DeckContents) -> bool:
    moves = (move for each in card.abilities for move in each.moves() if move.way not in SUMMONS)
    kinds = [move.cards.in_the_extra_deck for move in moves if move.cards.in_the_extra_deck]
    return any(each.may_match(kind) for kind in kinds for each in facts.extra)


def _empties_the_extra_deck(_: str, __: ParsedCard, facts: DeckContents) -> bool:
    has_a_pot = any(EXTRA_DECK_COST in each.assumes and "3 or 6" in each.profile.text for each in facts.cards)
    return has_a_pot or any(move.cards.zones == ("side",) and DESTINATIONS[move.way] for move in _moves(facts))


def _buries_such_a_monster(sentence: str, _: ParsedCard, facts: DeckContents) -> bool:
    if "negate the activation" in sentence:
        return False
    frames = {f"{each.lower()} monster" for each in re.findall(EXTRA_FRAMES, sentence)}
    sent = [move.cards.selector for move in _moves(facts) if move.cards.zones == ("side",) and move.way == "send"]
    return any(each.tags & frames and each.may_match(kind) for kind in sent for each in facts.extra)


_THEIRS = r"(?:by )?(?:an|your) opponent"
_OWN_EFFECTS = rf"(?! (?:by|in|as a result of) (?:that |the |a )?battle(?!,? or (?!{_THEIRS})))(?! {_THEIRS})"
_KINDS: tuple[tuple[str, _Test], ...] = (
    (r"with the declared Level", _goes_by("level ")),
    (r"reduce the Levels? of [^.]* hands?\b|Effect Monster, and gains its effects|you can also use", lambda *_: True),
    (
        r"(?i:increase|reduce|decrease|change|double)[^.;]* Levels?\b|Levels?\b[^.;]* becomes?\b|becomes? [^.;]*Level"
        r"|make [^.;]*Level|(?:gains?|loses?) (?:\d+|up to that many) Levels?|(?:it is|treated as) Level",
        _goes_by("level "),
    ),
    (
        r"(?i:gains?|loses?|increase|decrease|double|halve|switch)[^.;]* (?:ATK|DEF)"
        r"|(?:ATK|DEF)[^.;]* (?:becomes?|(?:is|are) (?:halved|doubled))|(?i:change|make) [^.;]*(?:ATK|DEF)",
        _goes_by("atk ", "def "),
    ),
    (
        rf"(?:becomes?|(?:is|are) also|(?<!always )treated as|treat [^.;]* as) (?:an? |that |the \w+ )?(?:non-)?"
        rf"(?:{RACES}|{ATTRIBUTES}|Tuner|Toon|Type|Attribute|(?:Normal|Effect) Monster)"
        r"|(?:Type|Attribute)[^.;]* becomes?|[Cc]hange [^.;]*(?:Type|Attribute)",
        _goes_by_traits,
    ),
    (r"names?,? (?:becomes?|(?:is|are) treated as)", _goes_by_names),
    (rf"(?:[Cc]annot|would) be (?:targeted or )?destroyed{_OWN_EFFECTS}|is not destroyed by [^.]*effect", _destroys),
    (rf"be destroyed by battle with [^.,]*, or by (?!{_THEIRS})[^.]*effect", _destroys),
    (r"naffected by (?![^.;]*opponent)|[Cc]annot be targeted (?![^.;]*(?:opponent|attack))", _affects),
    (r"[Cc]annot be (?:banished|returned|sent)(?![^.;]*opponent)", _is_moved),
    (
        r"(?:on the field|you control)[^●]*(?:negate (?:its|their|that \w+'s) effects|effects (?:are )?negated)",
        _negates,
    ),
    (r"[Nn]egate the effects of [^.;]*(?:on the field|you control)", _negates),
    (r"[Cc]hange [^.;]*to face-down", _turns_something),
    (
        r"\b(?:\d|an|all|no) (?:other )?(?:face-up )?Attack Position",
        _says("(?:in|to) (?:face-up )?Defense|battle position"),
    ),
    (r"[Nn]either player can target (?![^.;]*for attacks)", _targets),
    (r"Normal Summon 1 ", _could_waive_tributes),
    (r"\bcard\b[^.]*\bSet (?:it|that)|\bSet 1 [^.;]*\bcard\b", _could_set_a_monster),
    (r"exactly 1 [^:]* is [^:]*Summoned[^:]*:", _summons_several),
    (r"\bmove [^.;]*Zone|switch the locations", lambda _, __, facts: any(CENTER in m.riders for m in _moves(facts))),
    (
        r"opponent draws|each player draws|both players draw",
        _says(r"added [^.:]*to your opponent's hand[^.]*:|opponent (?:draws|adds)[^.;]*:"),
    ),
)
# These are asked of the whole sentence, since they are about the monsters that are otherwise ruled out.
_OF_THE_EXTRA_DECK: tuple[tuple[str, _Test], ...] = (
    (r"(?: or |/)(?:your )?Extra Deck|Extra Deck(?:,| or)", _could_take_from_the_extra_deck),
    (r"leaves? (?:the|your) Extra Deck|sent from (?:the|your) [^:]*Extra Deck[^:]*:", _empties_the_extra_deck),
    (
        rf"(?:{EXTRA_FRAMES}) Monsters? (?:(?:is|are|was) sent to the GY(?! by battle)"
        r"|(?:is |are )?in (?:your|the) GY(?!; Sp)|from your GY[^.]*;|that [^.:;]* in your (?:field or )?GY:)",
        _buries_such_a_monster,
    ),
)
