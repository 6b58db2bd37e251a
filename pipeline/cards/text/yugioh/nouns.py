"""Read a phrase that names cards, such as: 1 Level 4 or lower "Owl" monster from your Deck or GY, except "Barn Owl"."""

import re
from dataclasses import replace

from pipeline.cards.text.clauses import ANY_CARD, having
from pipeline.cards.text.yugioh.model import Cards, ImpossibleError, UnreadError
from pipeline.cards.text.yugioh.relations import without_relations
from pipeline.cards.text.yugioh.traits import ATTRIBUTES, EVEN, FACE_DOWN, FACE_UP, KINDS, MONSTER, RACES, TOKEN
from pipeline.cards.text.yugioh.wording import NAME, name_in
from pipeline.language.build import FALSE, any_of, negated, quoted, word
from pipeline.language.nodes import Node
from pipeline.language.steps import Place

AS_A_SPELL = "monster card in the spell and trap zone"

EXTRA_FRAMES = "Fusion|Synchro|Xyz|Link"
AS_MANY_AS_THEIRS = r"(?:up|equal) to the number of (?:face-up )?(?:cards|monsters|Spell/Trap) your opponent controls"
_OR = r"(?:,? (?:or|and/or|and) |, |/)"
_SORTS = "Field|Ritual|Equip|Continuous|Quick-Play|Counter|Normal"
_FRAMES = f"Normal|Effect|Ritual|Pendulum|{EXTRA_FRAMES}"
_ABILITIES = "Tuner|Flip|Gemini|Spirit|Toon|Union"
_NO_SUCH_TRAP = "(?:field|ritual|equip|quick-play) trap"  # "Quick-Play Spell or Trap" means any Trap
_MOST_CHOSEN = 20  # stands for "any number"


def _list_of(item: str) -> str:
    return rf"(?:{item})(?:{_OR}(?:{item}))*"


_ADJECTIVE = re.compile(
    rf"(?:(?P<face>face-up|Attack Position|face-down|Set)|Level(?:/Rank)?(?:/Link)? "
    rf"(?P<level>{_list_of(r'[0-9]+')})(?: or (?P<side>lower|higher))?"
    rf"|(?P<extra>Rank \d+(?: or (?:lower|higher))?|Link-\d(?: or (?:lower|higher))?)"
    rf"|(?P<came>(?:Special|Normal|Tribute) Summoned)"
    rf"|(?P<non>non-)?(?:(?P<tags>{_list_of(ATTRIBUTES)}|{_list_of(RACES)}|{_list_of(_ABILITIES)})"
    rf"|(?P<names>{_list_of(NAME)})"
    rf"|(?P<frames>{_list_of(_FRAMES)})(?= (?:{_FRAMES}|{_ABILITIES}|[Mm]onster|{NAME}|{RACES}))"
    rf"|(?P<token>Token)(?= monster)))s?(?: |$)"
)
_HEAD = re.compile(
    rf"(?P<monster>[Mm]onsters?(?: Cards?)?)|(?P<token>Tokens?)|cards?"
    rf"|(?:(?P<sorts>{_list_of(_SORTS)}) )?(?P<kinds>Spell/Trap|Spell|Trap)s?\b"
)
_FIGURES = r"(?:an? )?(?:original )?\d+(?: or (?:less|more))? (?:original )?(?:ATK(?:/DEF| and DEF| or DEF)?|DEF)"
_AFTER = re.compile(
    rf" (?:(?:with|that has) (?P<figures>{_FIGURES}(?:(?: and |/){_FIGURES})?)|\((?P<races>{_list_of(RACES)})\)"
    rf"|that (?:mentions?|specifically lists(?: the card)?) (?P<mentions>it|{_list_of(NAME)})"
    rf"(?: in its text)?(?P<material> as material)?"
    r"|(?:whose original Levels? (?:is|are)|with an original Level of) (?P<level>\d+)(?: or (?P<side>lower|higher))?"
    r"(?!\d|,? or \d| higher| lower)"
    r"|(?P<even>whose ATK equals its own DEF)"
    r"|(?P<nomi>that can(?:not)? be Normal Summoned/Set)|(?P<those>that mentions any of those cards)"
    r"|(?P<spell>(?:that (?:is|are) )?treated as (?:a )?Continuous (?:Spell|Trap)s?)"
    r"|(?P<extra>(?:that (?:was|were) )?(?:Special )?Summoned from the Extra Deck))"
)
_ZONES: dict[str, Place] = {"hand": "hand", "Deck": "deck", "GY": "graveyard", "banishment": "exile"}
_ZONES |= {"Extra Deck": "side", "field": "play", "Monster Zone": "play", "Field Zone": "play"}
_ZONES |= {"Spell & Trap Zone": "play"}
_ZONE = rf"(?:(?:from|in|on) )?(?:(?:your|the|either|either player's|any) )?(?:face-up )?(?:{'|'.join(_ZONES)})s?\b"
_PLACE = re.compile(
    rf",? (?:(?:that (?:is|are) )?banished{_OR})?(?:that (?:is|are) )?(?=from |in |on ){_list_of(_ZONE)}"
    r"(?:,? (?:or|and/or) (?:that (?:is|are) banished|(?:that )?you control))?"
    rf"| (?:that )?you control(?: in (?:your|the) (?:Monster|Spell & Trap) Zone)?(?:,? "
    rf"(?:or|and/or) {_list_of(_ZONE)})?"
)
_NARROWING = re.compile(r" (?:that|whose|with|\(until) (?!.*(?:,|\b(?:or|and)\b)).*")  # it can only leave fewer cards
_THEIRS = re.compile(r"your opponent (?:currently )?controls|(?:your |an )?opponent's|\bthey control")
_YOURS = re.compile(r"\byou control|(?:from|in|on) your (?!opponent)|\beither\b|this card")
_COUNT = re.compile(
    r"(?:(?P<up_to>up to )?(?:exactly )?(?P<n>\d+)|(?P<any>any number of)|(?P<all>all)(?: the)?|an?"
    r"|(?P<another>another))"
    r" (?:more |of your )?(?P<other>other )?"
)


def read_cards(words: str, default: tuple[Place, ...] = (), *, seen: bool = False) -> Cards:
    """Read the cards, which are in `default` unless the words tell. Those that must be `seen` are face-up."""
    _refuse_theirs(words)
    words = re.sub(r",? or (?:1 [\w -]+ )?(?:your opponent controls|in your opponent's GY)$", "", words)
    words, cards = without_relations(words)
    if found := re.search(r",? up to the number of (.+ monsters you control(?:, except this card)?)$", words):
        if cards.differ or "Spell/Trap" not in words[: found.start()]:  # the count must not change as they go
            raise UnreadError
        counted = read_cards(f"1 {found[1]}", seen=True)
        most = word("in_play", having([counted.selector, negated(word("is_this")) if counted.other else None]))
        words, cards = f"any number of {words[: found.start()]}", replace(cards, most=most)
    if "1 random card" in words:
        words, cards = words.replace("random ", ""), replace(cards, is_random=True)
    words, _, excepted = words.partition(", except ") if ", except " in words else words.partition(" other than ")
    words, zones, where = _without_places(words)
    if not (zones := zones or default):
        raise UnreadError
    if count := _COUNT.match(words):
        words = words[count.end() :]
        n = _MOST_CHOSEN if count["any"] else None if count["all"] else int(count["n"] or 1)
        is_other = bool(count["another"] or count["other"])
        cards = replace(cards, n=n, up_to=bool(count["up_to"] or count["any"]), other=is_other)
    elif not re.match(NAME, words):
        raise UnreadError
    if cards.n == 1 and re.search(rf"(?<!mentions ){NAME},? and {NAME}", words):
        raise UnreadError
    if cards.n != 1 and re.search(r" or (?:1|an?) ", words):  # the other kind has a number of its own
        raise UnreadError
    if len(zones) > 1 and (cards.most or cards.is_random or (cards.differ and cards.n != 1)):
        raise UnreadError
    if re.search(r"(?:face-down|(?<!/)\bSet) (?!card|Spell|Trap).*[Mm]onster", words):  # no monster is Set
        raise UnreadError
    if "exile" in zones and "face-down" in words:
        raise UnreadError
    if "side" in zones and re.search("Pendulum|face-up", words + where):
        raise UnreadError
    if "side" in zones and len(zones) > 1:
        zones = tuple(zone for zone in zones if zone != "side")
        cards = replace(cards, in_the_extra_deck=read_selector(words, of_extra_deck=True))
    if (selector := read_selector(words, of_extra_deck=zones == ("side",))) == FALSE:
        raise ImpossibleError
    if cards.n != 1 and re.fullmatch(NAME, words) and name_in(words).endswith("s"):  # older cards put it in the plural
        selector = any_of([selector, name_in(words)[:-1]])
    if "Spell & Trap Zone" in where and len(zones) == 1:
        if re.search(rf"{RACES}|{ATTRIBUTES}|Level", words):
            raise UnreadError
        selector = selector.rewritten(lambda part: quoted(AS_A_SPELL) if part == quoted(MONSTER) else None)
    is_any = selector in (ANY_CARD, *map(quoted, KINDS), any_of(["spell", "trap"]))
    needs_a_face = seen and bool(cards.relation or not is_any)
    is_told = quoted(FACE_DOWN) in selector.walk() or quoted(FACE_UP) in (selector, *selector.parts)
    is_up = "play" in zones and not is_told and ("face-up" in where or needs_a_face)
    excepted = excepted.removeprefix("another ")
    spared = None if excepted in ("", "this card") else read_selector(re.sub(r"^an? ", "", excepted))
    if spared and "play" in zones and cards.n is None and not is_up and quoted(MONSTER) not in selector.walk():
        raise UnreadError  # a face-down card would not be seen to be an exception
    unspared = spared and negated(spared)
    selector = having([selector, _zone_tag(where), FACE_UP if is_up else None, unspared])
    return replace(cards, selector=selector, zones=zones, other=cards.other or excepted == "this card")


def _refuse_theirs(words: str) -> None:
    """Raise if the words mean the opponent's cards. It has a hand and a Deck, which are unread, and no others."""
    if re.match(r"an equal number of .* and cards your opponent controls$", words):
        raise ImpossibleError
    if re.fullmatch(rf"(?!\d)[^,]*, {AS_MANY_AS_THEIRS}|1 (?!.* (?:or|and) )[^,]* in the Extra Monster Zone", words):
        raise ImpossibleError
    meant = re.split(r" (?:up to the number|equal to|with (?:the same|a different|less|higher|ATK))", words)[0]
    if _THEIRS.search(re.sub(r"\(.*\)", "", meant)) and not (
        _YOURS.search(meant) or re.search("same|different|than", meant)
    ):
        is_open = re.search(r" and all |^all |,? or 1 |opponent's (?:entire )?(?:hand|Deck|Extra Deck)", words)
        raise UnreadError if is_open else ImpossibleError


def read_selector(words: str, *, of_extra_deck: bool = False) -> Node:
    """Return a selector. It is FALSE for the Extra Deck's monsters, unless they are sought there."""
    found: list[Node] = []
    names: list[str] = []
    for part in re.split(r"(?<!\d),? (?:or|and/or) (?:1|an?) (?:other |of your )?|, (?:1|an?) ", words.strip(", ")):
        while part:
            selector, rest = _described(part, names, of_extra_deck)
            quotes = [each.value for each in selector.walk() if each.shape == "text"]
            names += quotes if re.match(NAME, part) and not any(each.startswith("named ") for each in quotes) else []
            found.append(selector)
            if selector == FALSE and _NARROWING.fullmatch(rest):
                break
            if rest and not (joint := re.match(r",? (?:or|and/or) |, ", rest)):
                raise UnreadError
            part = rest[joint.end() :] if rest and joint else ""
    if not found:
        raise UnreadError
    return ANY_CARD if ANY_CARD in found else any_of(each for each in found if each != FALSE)


def _described(words: str, names_before: list[str], of_extra_deck: bool) -> tuple[Node, str]:
    """Return the selector that the words begin with, and the words that are left."""
    traits: list[Node] = []
    last = None
    if mixed := re.fullmatch(rf"({RACES}) (?:or|and/or) ({ATTRIBUTES}) monsters?", words):
        return any_of(each.lower() for each in mixed.groups()), ""
    while not _HEAD.match(words) and (found := _ADJECTIVE.match(words)):
        traits.append(_adjective(found, of_extra_deck))
        words, last = words[found.end() :], found
    if head := _HEAD.match(words):
        words, is_implied = words[head.end() :], last is not None and bool(last["tags"] or last["frames"])
        traits += [] if is_implied and head["monster"] and last and not last["non"] else [_head(head)]
        if head[0].endswith(("Card", "Cards")) and "treated as" in words:
            traits.pop()
    elif last and last["names"] and re.match(rf"or (?:{ATTRIBUTES}|{RACES})[\w -]* monster", words):
        if len(traits) > 1:  # the words before the name may hold for both kinds
            raise UnreadError
        traits, words = [*traits, quoted(MONSTER)], f" {words}"
    elif last and last["names"] and not last["non"]:
        traits[-1], words = any_of(map(name_in, re.findall(NAME, last["names"]))), f" {words}" * bool(words)
    elif last and last["tags"] and "Tuner" in last["tags"]:
        traits, words = [*traits, *[quoted(MONSTER)] * bool(last["non"])], f" {words}" * bool(words)
    elif named := re.match(rf"{NAME}(?=,)", words):
        traits, words = [*traits, quoted(name_in(named[0]))], words[named.end() :]
    else:
        raise UnreadError
    while after := _AFTER.match(words):
        traits.append(_after(after, names_before))
        words = words[after.end() :]
    return FALSE if FALSE in traits else having(traits), words


def _adjective(found: re.Match[str], of_extra_deck: bool) -> Node:
    if found["face"]:
        return quoted(FACE_DOWN if found["face"] in ("face-down", "Set") else FACE_UP)
    if found["level"]:
        return _of_level(found)
    if found["extra"]:
        if of_extra_deck:
            raise UnreadError
        return FALSE
    if found["came"]:
        if found["came"].startswith("Tribute"):
            return having([word("was_cast"), "level 5 or more"])
        return negated(word("was_cast")) if found["came"].startswith("Special") else word("was_cast")
    if found["names"]:
        trait = any_of(f"named {name_in(name)}" for name in re.findall(NAME, found["names"]))
    elif found["frames"]:
        frames = re.findall(_FRAMES, found["frames"])
        trait = any_of(f"{each.lower()} monster" for each in frames if of_extra_deck or each not in EXTRA_FRAMES)
    else:
        trait = any_of(each.lower() for each in re.split(_OR, found["tags"] or found["token"]))
    return negated(trait) if found["non"] else trait


def _of_level(found: re.Match[str]) -> Node:
    side = {"lower": " or less", "higher": " or more"}.get(found["side"], "")
    return any_of(f"level {level}{side}" for level in re.findall(r"\d+", found["level"]))


def _head(found: re.Match[str]) -> Node:
    if found["monster"] or found["token"]:
        return quoted(MONSTER if found["monster"] else TOKEN)
    if not found["kinds"]:
        return ANY_CARD
    sorts = [f"{sort} " for sort in re.findall(_SORTS, found["sorts"] or "")] or [""]
    kinds = [f"{sort}{kind}".lower() for sort in sorts for kind in found["kinds"].split("/")]
    return any_of(dict.fromkeys("trap" if re.fullmatch(_NO_SUCH_TRAP, each) else each for each in kinds))


def _mentioning(names: list[str]) -> Node:
    if not names or any(each.endswith(" monster") for each in names):
        raise UnreadError
    return any_of(f"mentions {name}" for name in names)


def _after(found: re.Match[str], names_before: list[str]) -> Node:
    if found["extra"] or found["material"]:
        return FALSE
    if found["level"]:
        return _of_level(found)
    if found["even"]:
        return quoted(EVEN)
    if found["nomi"]:
        return quoted("no normal summon") if "cannot" in found["nomi"] else negated("no normal summon")
    if found["those"]:
        return _mentioning(names_before)
    if found["spell"]:
        return having([AS_A_SPELL, "spell" if "Spell" in found["spell"] else "trap"])
    if found["races"]:
        return any_of(race.lower() for race in re.split(_OR, found["races"]))
    if found["mentions"]:
        said = list(map(name_in, re.findall(NAME, found["mentions"])))
        return _mentioning(said or names_before[-1:])
    figures = re.findall(r"(\d+(?: or \w+)?) (?:original )?(ATK or DEF|ATK(?:/DEF| and DEF)?|DEF)", found["figures"])
    return having(
        (any_of if " or " in which else having)([f"{each.lower()} {bound}" for each in re.findall("ATK|DEF", which)])
        for bound, which in figures
    )


def _without_places(words: str) -> tuple[str, tuple[Place, ...], str]:
    """Return the words without those that tell where the cards are, the zones, and those words."""
    words = re.sub(r"^(.*) from your hand or that's Set on your field", r"face-down \1 from your hand or field", words)
    words = re.sub(r"^face-down (\d) ", r"\1 face-down ", words)
    banished = re.search(r"(?<=your )banished |(?<=^\d )banished ", words)
    words = words.replace("banished ", "", 1) if banished else words
    place = _PLACE.search(words)
    where = place[0] if place else ""
    zones = [_ZONES[each] for each in re.findall("|".join(sorted(_ZONES, key=len, reverse=True)), where)]
    zones += ["play"] if "you control" in where else []
    zones += ["exile"] if banished or "banished" in where else []
    return words.replace(where, "", 1), tuple(dict.fromkeys(zones)), where


def _zone_tag(where: str) -> Node | None:
    """Return the tag of the cards in the zone of the field that the words name, if they name one."""
    tags = {"Monster Zone": MONSTER, "Field Zone": "field spell", "Spell & Trap Zone": "spell and trap zone"}
    found = [tag for zone, tag in tags.items() if zone in where]
    if found and re.search(r"hand|Deck|GY|banish", where) and found != [MONSTER]:
        raise UnreadError
    return any_of(found) if found else None
