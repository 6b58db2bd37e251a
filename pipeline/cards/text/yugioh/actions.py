"""Read one clause of a cost or an effect, such as "add 1 Field Spell from your Deck to your hand"."""

import re
from collections.abc import Callable
from dataclasses import replace

from pipeline.cards.text.clauses import ANY_CARD, having, may_if
from pipeline.cards.text.yugioh.asides import read_aside
from pipeline.cards.text.yugioh.assumptions import EXTRA_DECK_COST, LIFE_POINTS, PLACING
from pipeline.cards.text.yugioh.model import (
    BANISHED_LATER,
    BINDING,
    MUTED,
    NAME_BARRED,
    NEGATED,
    NEGATED_NOW,
    PLACED,
    READY,
    RETURNING,
    SILENCED,
    Cards,
    Clause,
    Either,
    ImpossibleError,
    MakeTokens,
    Move,
    OffTheTop,
    UnreadError,
    Way,
    moves_in,
)
from pipeline.cards.text.yugioh.nouns import EXTRA_FRAMES, read_selector
from pipeline.cards.text.yugioh.restrictions import DURATION, THIS_TURN, read_lock
from pipeline.cards.text.yugioh.scene import Scene
from pipeline.cards.text.yugioh.summons import make_tokens, normal_summon, ritual_summon, special_summon
from pipeline.cards.text.yugioh.traits import NO_TRIBUTE
from pipeline.cards.text.yugioh.wording import NAME, matched, name_in
from pipeline.language.build import negated, step
from pipeline.language.steps import Place

Reader = Callable[[re.Match[str], Scene], list[Clause]]

_REST = r"(?P<rest>,? (?:except|including|that|with|whose|of the same|from) .+)?"
_TOP = r"(?:the top (?P<n>\d+ )?cards? (?:of|from)|(?P<m>\d+) cards? from the top of) (?:your|either player's) Deck"


def read_action(words: str, scene: Scene) -> list[Clause]:
    """Return the clauses that the words stand for, or none if they only say more of the clause before."""
    for pattern, read in _ACTIONS:
        if found := matched(pattern, words):
            try:
                return read(found, scene)
            except UnreadError:
                continue
    return read_aside(words, scene)


def _locking(found: re.Match[str], _: Scene) -> list[Clause]:
    if not re.search(DURATION, found[0], re.IGNORECASE):
        raise UnreadError
    return [Clause(read_lock(found[0]))]


def _moving(way: Way, default: tuple[Place, ...] = ()) -> Reader:
    def read(found: re.Match[str], scene: Scene) -> list[Clause]:
        if way == "choose" and re.search(r"(?: or |/)Extra Deck", found["what"]):
            raise UnreadError
        clauses = scene.moves(found["what"] + (found.groupdict().get("rest") or ""), way, default)
        if any(isinstance(each.action, Move) and each.action.cards.zones == ("side",) for each in clauses):
            if way not in ("send", "choose", "banish", "banish face-down"):
                raise ImpossibleError
            scene.card.assumes.append(EXTRA_DECK_COST)
        if way == "top" and any(each.cards.differ and each.cards.n != 1 for each in moves_in(clauses)):
            raise UnreadError  # such cards are taken name by name, so their order could not be chosen
        scene.card.assumes += [PLACING] * (way in PLACED)
        return clauses

    return read


def _either_way(found: re.Match[str], scene: Scene) -> list[Clause]:
    """Read a choice of two things to do with one card."""
    clause, *others = scene.moves(found["what"], "add")
    if others or not isinstance(clause.action, Move):
        raise UnreadError
    scene.instead_of = clause.action
    try:
        halves = ["add to your hand" if found["one"].lower() == "add" else found["one"], found["other"]]
        halves = [
            re.sub(r"^(add|Special Summon|Set|send|banish|destroy)(?: it)?", r"\1 it", each, flags=re.I)
            for each in halves
        ]
        branches = [read_action(each, scene) for each in halves]
    finally:
        scene.instead_of = scene.last = None
    return [replace(clause, action=Either(branches))]


def _off_the_top(verb: str, to: Place | None = None) -> Reader:
    def read(found: re.Match[str], scene: Scene) -> list[Clause]:
        said = found.groupdict()
        scene.fill(to or ("graveyard" if verb == "mill" else "hand"))
        scene.last, scene.is_about_itself = None, False
        return [Clause(OffTheTop(step(verb, int(said.get("n") or said.get("m") or 1), to=to), bool(said.get("down"))))]

    return read


def _drawing_as_many(_: re.Match[str], scene: Scene) -> list[Clause]:
    before = scene.clauses[-1].action if scene.clauses else None
    if not isinstance(before, Move) or before.cards.pointer or not before.is_written:
        raise UnreadError
    return [Clause(OffTheTop(step("draw"), as_many_as=before))]


def _excavating(found: re.Match[str], scene: Scene) -> list[Clause]:
    only = ANY_CARD if found["what"] in ("of them", "card") else read_selector(found["what"].replace("excavated ", ""))
    rests: dict[str, Place] = {"shuffle": "deck", "bottom": "under", "GY": "graveyard", "top": "top", "banish": "exile"}
    rest = next(place for key, place in rests.items() if key in found["others"])
    only = having([only, negated(name_in(found["except"])) if found["except"] else None])
    n, flags = int(found["n"] or found["m"] or 1), may_if(found["may"])
    scene.last, scene.is_about_itself = None, False
    return [Clause(OffTheTop(step("look", n, None if only == ANY_CARD else only, rest=rest, flags=flags)))]


def _whole_hand(found: re.Match[str], _: Scene) -> list[Clause]:
    return [Clause(Move(Cards(zones=("hand",), n=None), "discard" if found[0].lower().startswith("d") else "send"))]


def _rider(rider: str, ways: tuple[Way, ...] = ("summon", "ritual summon")) -> Reader:
    def read(found: re.Match[str], scene: Scene) -> list[Clause]:
        if scene.last is None or scene.last.way not in ways:
            raise UnreadError
        for move in scene.last_ones(found[0]):
            move.riders.add(rider)
        if rider == NAME_BARRED:
            scene.keep(scene.last)
        return []

    return read


def _locking_while_it_stays(found: re.Match[str], scene: Scene) -> list[Clause]:
    last, lock = scene.last, read_lock(found["lock"])
    if lock is None:
        return [Clause(None)]
    if last is None or last.way != "summon" or last.cards.pointer != "this":
        raise UnreadError
    last.riders.add(BINDING)
    scene.card.marked_locks.append(lock)
    return []


def _barring_tributes(_: re.Match[str], scene: Scene) -> list[Clause]:
    made = scene.clauses[-1].action if scene.clauses else None
    if not isinstance(made, MakeTokens):
        raise UnreadError
    made.token = replace(made.token, tags=made.token.tags | {NO_TRIBUTE})
    return []


def _waiting(_: re.Match[str], scene: Scene) -> list[Clause]:
    """Accept "it cannot be activated this turn" of a Set Trap or Quick-Play Spell, which waits anyway."""
    kinds = [part.value for part in scene.last.cards.selector.walk()] if scene.last and scene.last.way == "set" else []
    if not any(kind.endswith(("trap", "quick-play spell")) for kind in kinds) or {"spell", "normal spell"} & {*kinds}:
        raise UnreadError
    return []


def _fate(found: re.Match[str], scene: Scene) -> list[Clause]:
    if scene.last is None or scene.last.way != "summon":
        raise UnreadError
    places: dict[str, Place] = {"destroy": "graveyard", "banish": "exile", "return": "hand", "send": "graveyard"}
    for move in scene.last_ones(found[0]):
        move.fate = places[found["verb"].lower()]
    return []


def _paying(_: re.Match[str], scene: Scene) -> list[Clause]:
    scene.card.assumes.append(LIFE_POINTS)
    return [Clause(None)]


def _nothing(*_: object) -> list[Clause]:
    return [Clause(None)]


def _impossible(*_: object) -> list[Clause]:
    raise ImpossibleError


_BACK_ROW = r"in (?:your|its owner's) Spell & Trap Zones? as (?:an? )?(?:face-up )?Continuous"
_IT = r"(?:it|them|that (?:Summoned )?monster|the Summoned monster|this card)"
_CANNOT_ACTIVATE = (
    rf"{_IT} cannot (?:attack and neither player can )?activate its effects"
    r"|(?:you cannot|neither player can) activate its effects|its effects cannot be activated"
)
_OR_ELSE = (
    r"add(?: it)? to your hand|Special Summon(?: it)?(?: in Defense Position)?|Set(?: it)?|send it "
    r"to the GY|banish it|destroy it"
)
_ACTIONS: list[tuple[str, Reader]] = [
    (r"(?:draw|each player draws|both players draw) (?P<n>\d) (?:more )?cards?", _off_the_top("draw")),
    (r"draw (?:that many cards|the same number of cards)", _drawing_as_many),
    (r"draw cards equal to the number (?:of cards )?(?:you )?shuffled(?: into the Deck)?", _drawing_as_many),
    (r"(?:each player discards|both players discard) (?P<what>\d cards?)", _moving("discard", ("hand",))),
    (r"each player sends the top (?P<n>\d+) cards of their Deck to the GY(?: \([^)]*\))?", _off_the_top("mill")),
    (rf"send {_TOP} to the GY", _off_the_top("mill")),
    (rf"banish {_TOP}(?P<down>,? face-down)?", _off_the_top("mill", "exile")),
    (
        rf"(?:excavate|look at|reveal) {_TOP}[,.] (?:and if you do, |then |and )?(?P<may>you can )?add 1 "
        rf"(?P<what>.+?)(?: from among them)? to your hand"
        rf"(?:, except (?P<except>{NAME}))?[,.] (?:also,? (?:after that, )?|and |then )?(?P<others>"
        rf"(?:shuffle|place|send|banish) the (?:rest|remaining cards)"
        r"(?: back)?(?: into (?:the|your) Deck| on (?:the bottom|top) of (?:the|your) Deck"
        r"(?: in any order)?| to the GY))",
        _excavating,
    ),
    (r"discard your (?:entire )?hand|send your entire hand to the GY", _whole_hand),
    (r"pay (?:\d+|half (?:of )?your) LP|(?:you )?(?:lose|take) (?:\d+ (?:LP|damage)|LP equal)(?: [^,]*)?", _paying),
    (
        r"activate this effect(?: once per turn)?|reveal this card(?: in your hand)?|shuffle your Deck"
        r"|activate this card",
        _nothing,
    ),
    (r"while it is face-up in the Monster Zone, (?P<lock>you cannot .+)", _locking_while_it_stays),
    (r"(?:it|they) cannot be Tributed", _barring_tributes),
    (
        r"(?:you cannot|neither player can|for the rest|this turn|until the end).*(?:cannot|neither).*|you cannot .*",
        _locking,
    ),
    (
        rf"(?:{EXTRA_FRAMES}) Summon (?!.*or Ritual Summon).*|detach .*|attach .*"
        rf"|negate (?:the|that|its) (?:activation|effect|attack|(?:Special )?Summon)",
        _impossible,
    ),
    (rf"Special Summon (?P<n>\d) (?P<name>{NAME}) ?\((?P<facts>[^)]*)\)(?P<tail>.*)", make_tokens),
    (r"take (?P<what>.+?),? and place it on top of (?:the|your) Deck", _moving("top")),
    (rf"take (?P<what>.+?),? and either (?P<one>{_OR_ELSE}),? or (?P<other>{_OR_ELSE})", _either_way),
    (rf"(?:either )?(?P<one>{_OR_ELSE}),? or (?P<other>{_OR_ELSE}),? (?P<what>\d .+)", _either_way),
    (
        rf"(?:either )?(?P<one>add) (?P<what>it|this card|that target) to your hand,? or (?P<other>{_OR_ELSE})",
        _either_way,
    ),
    (r"Special Summon (?P<what>.+)", special_summon),
    (r"(?P<how>Normal|Tribute) Summon (?P<what>.+?)(?: in Attack Position| face-up)?", normal_summon),
    (
        r"Ritual Summon (?P<what>.+?),? by Tributing (?P<two>up to 2 )?(?P<tributes>.+?),? whose total Levels? "
        r"(?:(?:equal or exceed|(?P<exact>exactly equal|equal(?: exactly)?)) "
        r"(?:its Level|the Level of th\w+ Ritual Monster(?: you Ritual Summon)?)|equal (?P<levels>\d+) or more)",
        ritual_summon,
    ),
    (r"add to your hand,? (?P<what>.+)", _moving("add")),
    (
        r"add (?P<rest>from your [\w ]+?) to your hand,? (?P<what>.+)",
        lambda found, scene: scene.moves(
            re.sub(r"(, except.*)?$", lambda end: f" {found['rest']}{end[0]}", found["what"], count=1), "add"
        ),
    ),
    (rf"(?:add|return) (?P<what>.+?),? to (?:your|the) hand(?:/Extra Deck)?{_REST}", _moving("add")),
    (rf"send (?P<what>.+?) to the GY{_REST}", _moving("send")),
    (r"discard (?P<what>.+?)(?: to the GY)?", _moving("discard", ("hand",))),
    (r"banish (?P<what>.+?),? face-down", _moving("banish face-down")),
    (r"banish (?P<what>.+?)(?:, face-up)?", _moving("banish")),
    (r"destroy (?P<what>.+)", _moving("destroy")),
    (r"Tribute (?P<what>.+)", _moving("tribute", ("play",))),
    (
        rf"(?:shuffle (?=.* into)|return (?=.* to))(?P<what>.+?) (?:into|to) (?:the|your) Deck{_REST}",
        _moving("shuffle"),
    ),
    (
        rf"(?:place|return) (?P<what>.+?),? (?:on|to) the bottom of (?:the|your) Deck(?: in any order)?{_REST}",
        _moving("under"),
    ),
    (
        rf"(?:place|return) (?P<what>.+?),? (?:on|to)(?: the)? top of (?:the|your) Deck(?: in any order)?{_REST}",
        _moving("top"),
    ),
    (rf"place (?P<what>.+?),? (?:face-up )?{_BACK_ROW} Spells?{_REST}", _moving("place as a spell")),
    (rf"place (?P<what>.+?),? (?:face-up )?{_BACK_ROW} Traps?{_REST}", _moving("place as a trap")),
    (
        rf"place (?P<what>.+?),? (?:face-up (?:in|on) your (?:field|Field Zone|Spell & Trap Zone)|in your "
        rf"(?:Field|Spell & Trap) Zone,? face-up){_REST}",
        _moving("place"),
    ),
    (r"activate (?P<what>1 .*(?:Field|Continuous) Spell.* from your .+)", _moving("place")),
    (
        r"Set (?P<what>.+? from your .+?) (?:to|on|in) your (?:field|Spell & Trap Zone)(?P<rest>, except .+)?",
        _moving("set"),
    ),
    (rf"Set (?P<what>.+?)(?: (?:to|on|in) your (?:field|Spell & Trap Zone))?{_REST}", _moving("set")),
    (r"reveal (?P<what>.+)", _moving("choose")),
    (rf"banish {_IT} when (?:it leaves|they leave) the field", _rider(BANISHED_LATER, ("summon", "set", "place"))),
    (
        r"negate (?:its|their) effects|(?:its|their) effects are negated|it has its effects negated",
        _rider(NEGATED),
    ),
    (rf"(?:{THIS_TURN}, )?(?:its effects are negated|negate its effects)(?: {THIS_TURN})?", _rider(NEGATED_NOW)),
    (_CANNOT_ACTIVATE, _rider(MUTED)),
    (rf"(?:{THIS_TURN}, )?(?:{_CANNOT_ACTIVATE})(?: {THIS_TURN})?", _rider(SILENCED)),
    (r"(?:it|that (?:Set )?card) cannot be activated this turn", _waiting),
    (r"(?:it|that (?:Set )?card) can be activated this turn", _rider(READY, ("set",))),
    (
        rf"(?:{THIS_TURN},? )?you cannot activate (?:cards, or the effects of cards, with (?:that|the same) name"
        rf"|(?:its effects or )?the effects of (?:that monster or )?(?:cards|monsters) with (?:that"
        rf"|the same) name)(?: {THIS_TURN})?",
        _rider(NAME_BARRED, ("add", "send", "banish", "summon")),
    ),
    (
        r"during your 2nd Standby Phase after this card's activation, add that card to the hand",
        _rider(RETURNING, ("banish",)),
    ),
    (
        rf"(?P<verb>destroy|banish|return|send) {_IT}(?: to the (?:hand|GY))? during the End Phase(?: of this turn)?",
        _fate,
    ),
]
