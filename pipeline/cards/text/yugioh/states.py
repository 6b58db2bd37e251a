"""Read a condition on the state of the game, such as "you control no monsters"."""

import re
from collections.abc import Callable

from pipeline.cards.text.clauses import having
from pipeline.cards.text.yugioh.model import Cards, ImpossibleError, ParsedCard, Tracked, UnreadError
from pipeline.cards.text.yugioh.nouns import EXTRA_FRAMES, read_cards, read_selector
from pipeline.cards.text.yugioh.traits import ATTRIBUTES, DISTINCT, FACE_UP, MONSTER
from pipeline.cards.text.yugioh.wording import NAME, matched, name_in, shown
from pipeline.language.build import FALSE, TRUE, all_of, any_of, call, compare, negated, quoted, total, word
from pipeline.language.names import NOTE
from pipeline.language.nodes import Node
from pipeline.language.steps import Place

COUNTS: dict[Place | None, str] = {"hand": "in_hand", "play": "in_play", "graveyard": "in_graveyard"}
COUNTS |= {"exile": "in_exile", "deck": "in_deck"}

_OWN_ATTACK = re.compile(
    r"(?:this card|your [^,]*|monster you control) (?:declares an? (?:direct )?attack|attacks"
    r"(?! an| your opponent's| a )|inflicts)"
    r"|inflicts? battle damage to your opponent|opponent takes|\ba monster declares"
    r"|attacks? (?:is|has been|have been) declared(?!.*opponent)"
    r"|(?:this card|your [^,]*) (?:attacked|battled)(?! an| a | your)|\bbattles(?=,|$)",
    re.IGNORECASE,
)
_NO_SIGN = re.compile(r"either|you or|\bor you\b|LP|hand|Deck|\bno\b|\bnot\b|fewer|except")
_BATTLE = re.compile(
    r"\bbattle[sd]?\b(?! position)|damage calculation|Damage Step|(?:is|was) (?:targeted for an )?attack(?:ed)?\b"
)
_EXTRA = re.compile(rf"(?<!non-)\b(?:{EXTRA_FRAMES})\b|Extra (?:Deck|Monster Zone)|\b[Mm]aterial|\bRank\b")


def is_about_own_attack(words: str) -> bool:
    """Return whether a direct attack on the empty field could be enough for a condition."""
    return (
        bool(_OWN_ATTACK.search(words))
        and not re.search(r"opponent's|opponent controls", words)
        and not _EXTRA.search(words)
    )


def needs_more_than_a_goldfish(words: str) -> bool:
    """Return whether a condition that no pattern reads surely needs the opponent, or the Extra Deck's monsters."""
    if _OWN_ATTACK.search(words) or re.search(
        r"(?:,|battle) or (?:Normal|Special|sent|banished|Tributed|discarded|this card|you activate)"
        r"|(?<!opponent's card)(?:'s|Spell) effect,? or (?:by )?(?:an|your) opponent|Deck or Extra Deck(?!.*opponent)",
        words,
    ):
        return False
    if re.search(
        r"opponent(?:'s [\w/ ]+?)? (?:has |would |had )?(?:activate|Normal|Special|Summon|add|draw|declare|target)",
        words,
    ):
        return not re.search(r"you or|not ", words)
    if re.search(r"(?:by|because of) (?:battle,? or (?:by )?)?(?:an|your) opponent|to your opponent's hand", words):
        return " or by " not in words or "battle" in words
    if "opponent" in words:
        return not _NO_SIGN.search(words)
    if _BATTLE.search(words):
        return not re.search(r"effect|\bno\b|\bnot\b|except|unless", words)
    return bool(_EXTRA.search(words)) and not re.search(
        r"\bno\b|\bnot\b|except|Ritual|Pendulum|Normal|Tribut|face-up", words
    )


def read_state(words: str, card: ParsedCard) -> Node:
    """Return the condition as a rule, which is TRUE or FALSE where the opponent's empty field settles it."""
    words = re.sub(r"^(?:if|while|when) ", "", words.strip(", "), flags=re.IGNORECASE)
    if len(parts := re.split(r",? or (?:if )?(?=you |your opponent |control |all |have |there |the only )", words)) > 1:
        found = [read_state(re.sub(r"^(?=control|have)", "you ", part), card) for part in parts]
        return TRUE if TRUE in found else any_of(each for each in found if each != FALSE)
    if len(parts := re.split(r",? and (?=you |your opponent |there |all )", words)) > 1:
        found = [read_state(part, card) for part in parts]
        return FALSE if FALSE in found else all_of(each for each in found if each != TRUE) or TRUE
    for pattern, make in _STATES:
        if said := matched(pattern, words):
            try:
                return make(said, card)
            except UnreadError:
                continue
    if needs_more_than_a_goldfish(words):
        return FALSE
    raise UnreadError


def count_of(cards: Cards) -> Node:
    selector = having([cards.selector, negated(word("is_this")) if cards.other else None])
    if (cards.differ and len(cards.zones) > 1) or cards.relation or cards.unlike or "side" in cards.zones:
        raise UnreadError
    selector = having([selector, DISTINCT if cards.differ else None])
    return total(word(COUNTS[zone], None if selector == TRUE else selector) for zone in cards.zones)


def watched(card: ParsedCard, watch: Tracked) -> str:
    card.watches.append(watch)
    return watch.note


def activation_of(words: str, excepted: str | None, card: ParsedCard) -> str:
    """Return the note that is made whenever such a card is activated, or with "card or effect" its effect too."""
    kinds = re.sub(r"(?<= card) or effect$", "", words)
    selector = having([read_selector(kinds), negated(name_in(excepted)) if excepted else None])
    note = f"{NOTE}activated {shown(words)}{f', except {shown(excepted)}' if excepted else ''}".replace('"', "")
    return watched(card, Tracked("card activated" if kinds == words else "card or effect activated", selector, note))


def _having(found: re.Match[str], _: ParsedCard) -> Node:
    """Read "you control ..." or "you have ... in your GY"."""
    default: tuple[Place, ...] = ("play",) if found["verb"].lower() == "control" else ()
    words = re.sub(rf"^an? ({ATTRIBUTES}) and ({ATTRIBUTES}) monster", r"a \1 monster and a \2 monster", found["what"])
    joint = r",? and (?=an? |\d |\")" + (rf"|, (?={NAME})" if " or " not in words else "")
    if " and " in words and len(every := re.split(joint, words.removeprefix("both "))) > 1 and not found["no"]:
        place = re.search(r" in your GY$", words)
        if default or (place and not re.search(" [io]n your ", words[: place.start()])):
            return having(_at_least(each, default or ("graveyard",)) for each in every)
    if found["no"] or words.startswith("no "):
        words = re.sub(r"^(?:no|any|an?) ", "", words)
        return negated(_at_least(words if re.fullmatch(NAME, words) else f"1 {words}", default))
    return _at_least(words, default)


def _at_least(words: str, default: tuple[Place, ...]) -> Node:
    bound = re.match(r"(?:at least (\d+)|(\d+) or (more|less|fewer)|(exactly) (\d+)) ", words)
    try:
        cards = read_cards(
            f"1 {words[bound.end() :]}" if bound else words.replace(", other than", ", except"), default, seen=True
        )
    except ImpossibleError:
        if bound and bound[3] in ("less", "fewer"):
            raise UnreadError from None
        return FALSE
    if not bound:
        return compare(count_of(cards), ">=", cards.n or 1)
    if bound[4]:
        return compare(count_of(cards), "==", int(bound[5]))
    return compare(count_of(cards), "<=" if bound[3] in ("less", "fewer") else ">=", int(bound[1] or bound[2]))


def _all_are(found: re.Match[str], _: ParsedCard) -> Node:
    """Read "all monsters you control are ...", which needs at least one such monster."""
    what = re.sub(rf"^(?:{ATTRIBUTES})$", r"\g<0> monsters", found["what"])
    kind, among = read_selector(what), having([MONSTER, found["up"] and FACE_UP])
    if kind == FALSE:
        return FALSE
    fitting = word("in_play", having([MONSTER, FACE_UP, kind]))
    return having([compare(fitting, ">=", 1), compare(fitting, ">=", word("in_play", among))])


def _is_there(found: re.Match[str], _: ParsedCard) -> Node:
    what = re.sub(r"^(an?|\d or more) ", r"\1 face-up ", found["what"]) if found["up"] else found["what"]
    return _at_least(f"{what} {found['where'].replace(' a ', ' the ')}", ())


def _was_activated(found: re.Match[str], card: ParsedCard) -> Node:
    notes = [activation_of(each, found["except"], card) for each in re.split(r" or an? ", found["what"])]
    return compare(word("entered_now", any_of(notes)), ">=", 1)


def _was_just_activated(_: re.Match[str], card: ParsedCard) -> Node:
    if "trap" in card.profile.tags:  # it came onto the field when it was Set
        raise UnreadError
    note = watched(card, Tracked("card activated", quoted(card.profile.name), f"{NOTE}activated {card.profile.name}"))
    return having([word("just_entered"), compare(word("entered_now", note), ">=", 1)])


def _that_is(found: re.Match[str], _: ParsedCard) -> Node:
    kind = read_selector(found["what"])
    return FALSE if kind == FALSE else compare(call("total", "that", kind), ">=", 1)


_STATES: list[tuple[str, Callable[[re.Match[str], ParsedCard], Node]]] = [
    (r"your opponent (?:controls no|does not control (?:an?|any)) [\w/ &-]+", lambda *_: TRUE),
    (r"(?:only )?your opponent controls (?!no|\d or (?:less|fewer)|fewer|the same).+", lambda *_: FALSE),
    (
        r"your opponent has [1-5] or more cards in their hand|you control no monsters in the Extra Monster Zone",
        lambda *_: TRUE,
    ),
    (
        r"you control no monsters,? or only (?:Fusion|Synchro|Xyz|Link) Monsters",
        lambda *_: negated(word("in_play", MONSTER)),
    ),
    (r"this card was activated this turn", _was_just_activated),
    (r"you control more monsters than your opponent(?: does)?", lambda *_: compare(word("in_play", MONSTER), ">=", 1)),
    (
        r"(?:the only|all) (?P<up>face-up )?monsters? you control (?:are|is an?) (?P<what>.+?)(?: \(at least 1\))?",
        _all_are,
    ),
    (r"you (?P<no>do not )?(?P<verb>control|have) (?P<what>.+)", _having),
    (r"(?P<verb>there) (?:is|are)(?P<no>) (?P<what>.+)", _having),
    (
        r"(?P<what>.+?) (?:is|are) (?P<up>face-up )?(?P<where>on (?:the|your) field(?: or in (?:your|either) GY)?"
        r"|in (?:your|either|either player's|the|a) (?:GY|Field Zone)|(?<=face-up )in your Spell & Trap Zone)",
        _is_there,
    ),
    (rf"an? (?P<what>.+) was activated this turn(?:, except (?P<except>{NAME}))?", _was_activated),
    (r"(?:it|that (?:card|monster|target))(?: in your GY)? (?:is|was) an? (?P<what>.+)", _that_is),
    (r"you have not Normal Summoned(?:/Set)? this turn", lambda *_: negated(word("this_turn", "normal summon"))),
    (
        r"this card was Normal Summoned(?: or flipped face-up)? this turn",
        lambda *_: having([word("was_cast"), word("just_entered")]),
    ),
    (r"this card was (?:Normal or Special )?Summoned this turn", lambda *_: word("just_entered")),
    (r"this card was Special Summoned this turn", lambda *_: having([negated(word("was_cast")), word("just_entered")])),
]
