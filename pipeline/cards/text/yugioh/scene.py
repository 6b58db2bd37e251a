"""Follow which cards an effect has spoken of, so that "it" and "that target" mean the right ones."""

import re
from dataclasses import dataclass, field, replace

from pipeline.cards.text.clauses import having
from pipeline.cards.text.yugioh.model import (
    DESTINATIONS,
    SUMMONS,
    Cards,
    Clause,
    Either,
    ImpossibleError,
    Move,
    ParsedCard,
    UnreadError,
    Way,
    moves_in,
)
from pipeline.cards.text.yugioh.nouns import read_cards
from pipeline.cards.text.yugioh.wording import matched, zones_in
from pipeline.language.build import negated, quoted, word
from pipeline.language.steps import INTO_PLAY, Place

_THIS = (
    r"this (?:face-up |Set |banished )?card"
    r"( you control| \(from [^)]*\)| (?:from|in|on) (?:your|the) (?:hand|GY|(?:face-up )?field|banishment"
    r"|Monster Zone|,? or |, )+)?"
)
_CALLED = {"revealed": ("choose",), "added": ("add",), "summoned": (*SUMMONS, "normal summon", "choose")}
_PRONOUN = (
    r"(?:it|them(?: both| all)?|both|all \d|(?:that|those|the) (?:other |first |second |targeted |revealed |added "
    r"|Summoned |face-up )*"
    r"(?:targets?|monsters?|cards?|Spell|Trap))( you control| on the field| (?:from|in) (?:your|the) (?:GY|hand))?"
)


@dataclass
class Scene:
    card: ParsedCard
    bullets: list[str] = field(default_factory=list)
    clauses: list[Clause] = field(default_factory=list)
    targets: list[Clause] = field(default_factory=list)  # those that no clause has acted on yet
    last: Move | None = None
    is_about_itself: bool = False  # "it" is the ability's own card
    is_about_theirs: bool = False
    own_zones: tuple[Place, ...] = ()  # where the words say that its own card is
    instead_of: Move | None = None  # the move whose cards "it" means, in a clause that replaces that one
    is_cost: bool = False
    is_last: bool = False  # no clause that moves a card depends on this one
    is_unsure: bool = False  # a clause that is not played could be impossible, and others depend on it
    subject: Move | None = None  # stands for the card that set the trigger off
    _together: list[Move] = field(default_factory=list)
    _kept: Move | None = None
    _has_arrived: bool = False  # the effect has brought its own card onto the field
    _filled: set[Place | None] = field(default_factory=set)  # the zones into which the effect has put cards

    def moves(self, words: str, way: Way, default: tuple[Place, ...] = ()) -> list[Clause]:
        """Return a clause for each of the objects that the words join by "and"."""
        if found := matched(r"(\d) (.+?), including this card(.*)", words):
            if not (where := re.search(r" you control$| from your (?:hand|GY)$", found[2])) and way != "discard":
                raise UnreadError
            words = f"this card{where[0] if where else ''} and {int(found[1]) - 1} other {found[2]}{found[3]}"
        if found := matched(r"([2-9]) (.+?), including an? (.+?)(?: you control)?", words):
            return self._including(int(found[1]), found[2], found[3], way, default)
        if found := matched(r"(1 .+?) and/or (1 .+?)( from your .+)", words):
            one, other = (self._moves(each + found[3], way, default) for each in (found[1], found[2]))
            if way == "choose" or self.is_cost:
                raise UnreadError
            self.last = None
            return [Clause(Either([[*one, *other], one, other]))]
        words = words.replace(", and them,", " and them")
        if not re.search(r"or 1 ", words):
            words = re.sub(r", (?=\d .* and \d )", " and ", words)
        parts = re.split(r",? and (?=\d |this card|that |up to |an? \"|them\b)", words.removeprefix("both "))
        shared = re.search(r" (?:from|in) your .*| you control.*| that (?:is|are) banished.*", parts[-1])
        if shared and len(parts) > 1:
            parts = [
                each if re.search(r" (?:from|in|on) (?:your|the)| you control|^that|^them", each) else each + shared[0]
                for each in parts
            ]
            parts[0] = re.sub(r"^(this card[^,]*), except .*", r"\1", parts[0])
        clauses = [clause for part in parts for clause in self._moves(part, way, default)]
        self._together = list(moves_in(clauses))
        for move in self._together:
            move.is_joint = len(parts) > 1 and way in ("add", "summon")
        return clauses

    def last_ones(self, words: str) -> list[Move]:
        """Return the latest move with those that the same verb made, or of them only the one that the words name."""
        moves = self._together if any(each is self.last for each in self._together) else [*filter(None, [self.last])]
        if re.search("this card(?!')", words) and not (
            moves := [each for each in moves if each.cards.pointer == "this"]
        ):
            raise UnreadError
        return moves

    def fill(self, zone: Place | None) -> None:
        """Note a zone that now holds cards which cannot be the effect's targets."""
        if not self.is_cost:
            self._filled.add(zone)

    def target(self, words: str) -> None:
        if self.subject and matched(r"1 of (?:them|those (?:monsters|cards))", words):
            self.last, self.is_about_itself = self.keep(self.subject), False
            return
        for clause in self.moves(words, "choose", ()):
            self.targets.append(clause)
            self.clauses.append(replace(clause, is_cost=True))

    def keep(self, move: Move | None) -> Move:
        """Let later clauses speak of this move's card. The engine can point at only one such card."""
        if move is None or move.cards.n != 1 or (self._kept is not None and self._kept is not move):
            raise UnreadError
        move.is_kept, self._kept = True, move
        return move

    def summon_the_revealed(self) -> Clause:
        """Return the Normal Summon of a Level 1 monster that an earlier clause has revealed in the hand."""
        shown = self._kept
        if not (shown and shown.way == "choose" and quoted("level 1") in shown.cards.selector.parts):
            raise UnreadError
        shown.chosen_for = "normal summon"
        return self._note(Move(Cards(shown.cards.selector, ("hand",), pointer="that"), "normal summon"))

    def _including(self, n: int, words: str, kind: str, way: Way, default: tuple[Place, ...]) -> list[Clause]:
        """Return a clause for the one card that must be of a narrower kind, and one for the others."""
        seen = way == "choose" or not self.is_cost
        cards = read_cards(f"{n} {words}", default, seen=seen)
        if cards.differ or cards.relation:
            raise UnreadError
        one = replace(
            cards, n=1, selector=having([cards.selector, read_cards(f"1 {kind}", cards.zones, seen=seen).selector])
        )
        self._together = [Move(one, way), Move(replace(cards, n=n - 1), way)]
        return list(map(self._note, self._together))

    def _moves(self, words: str, way: Way, default: tuple[Place, ...]) -> list[Clause]:
        if found := matched(_THIS, words):
            self.own_zones = self.own_zones or zones_in(found[1] or "") or (("hand",) if way == "discard" else ())
            return [self._note(Move(Cards(pointer="this"), way))]
        if found := matched(_PRONOUN, words):
            return self._pointed_at(words.lower(), found[1] or "", way)
        cards = read_cards(words, default, seen=way == "choose" or not self.is_cost)
        move = Move(self._other_than_the_target(cards) if re.search(r"\bother\b", words) else cards, way)
        if cards.relation:
            before = self.targets[-1].action if self.targets else self.last
            assert before is None or isinstance(before, Move)
            move.after = before if before and before.cards.zones == ("side",) else self.keep(before)
            if move.after.cards.pointer:
                raise UnreadError
        return [self._note(move)]

    def _other_than_the_target(self, cards: Cards) -> Cards:
        """Make "other" spare the target, or the card just moved to the same place, and not the ability's own."""
        target = self.targets[-1].action if self.targets else self.last
        if not (cards.other and isinstance(target, Move)) or target.cards.pointer:
            return cards
        places = target.cards.zones if self.targets else ["play"] * (target.way in SUMMONS)
        was_put_there = not self.targets and DESTINATIONS[target.way] == "graveyard" and "graveyard" in cards.zones
        if not was_put_there and (self.is_cost or not {*places} & {*cards.zones}):
            return cards
        self.keep(target)
        return replace(cards, other=False, selector=having([cards.selector, negated(word("is_that"))]))

    def _pointed_at(self, words: str, where: str, way: Way) -> list[Clause]:
        if self.instead_of:
            return [self._note(replace(self.instead_of, way=way, riders=set()))]
        is_the_last = words == "it" and self.last and not self.last.cards.pointer and self.last.way != "choose"
        if self.targets and not (is_the_last and self._last_is_gained()):
            return [self._acting_on(target, way) for target in self._meant(words, where)]
        if (self.is_about_itself or (where and not self.last)) and words.removesuffix(where.lower()) == "it":
            self.own_zones = self.own_zones or zones_in(where)
            return [self._note(Move(Cards(pointer="this"), way))]
        if self.last and self.last.cards.zones == ("side",) and self.last.way == "choose" and way == "summon":
            raise ImpossibleError
        if words.startswith(("both", "them", "those")) and len(pair := self.last_ones(words)) > 1:
            for each in pair:
                each.chosen_for = way if each.way == "choose" and not each.cards.pointer else None
            return [
                self._note(Move(each.cards, way)) if each.cards.pointer == "this" else self._again(each, way)
                for each in pair
            ]
        if self.last and any(said in words and self.last.way not in ways for said, ways in _CALLED.items()):
            raise UnreadError
        return [self._again(self.last, way)]

    def _again(self, before: Move | None, way: Way) -> Clause:
        """Return a further move of the card that an earlier one took."""
        if before is None or before.cards.pointer == "this" or before.cards.zones == ("side",):
            raise UnreadError
        place = DESTINATIONS[before.way]
        zones = before.cards.zones if place is None else ("play",) if place == "play tapped" else (place,)
        if {*zones} & {"deck", "top", "under"}:
            raise UnreadError
        if not before.cards.pointer:
            self.keep(before)
        return self._note(Move(Cards(before.cards.selector, zones, pointer="that"), way))

    def _last_is_gained(self) -> bool:
        """Return whether the latest move brought a card to the hand or field, so that "it" means that card."""
        if self.last is None or DESTINATIONS[self.last.way] not in ("hand", "play", "play tapped"):
            return False
        return not any(clause.action is self.last and clause.is_cost for clause in self.clauses)

    def _meant(self, words: str, where: str) -> list[Clause]:
        if len(self.targets) == 1 or words.startswith(("them", "those", "both", "all")):
            return [*self.targets]
        if "first" in words or "second" in words:
            return [self.targets["second" in words]]
        there = [t for t in self.targets if isinstance(t.action, Move) and t.action.cards.zones == zones_in(where)]
        if len(there) != 1:
            raise UnreadError
        return there

    def _acting_on(self, target: Clause, way: Way) -> Clause:
        """Return the move of a target. It is chosen only now, unless the effect has put other cards where it is."""
        chosen = target.action
        assert isinstance(chosen, Move)
        self.targets = [each for each in self.targets if each is not target]
        if chosen.is_kept or self._filled & {*chosen.cards.zones}:
            self.keep(chosen).chosen_for = way
            return self._note(Move(Cards(chosen.cards.selector, chosen.cards.zones, pointer="that"), way))
        self.clauses = [each for each in self.clauses if each.action is not chosen]
        cards = chosen.cards
        if self._has_arrived and "play" in cards.zones:
            cards = replace(cards, selector=having([cards.selector, negated(word("is_this"))]))
        return replace(self._note(replace(chosen, cards=cards, way=way)), is_needed=True)

    def _note(self, move: Move) -> Clause:
        self.last, self.is_about_itself, self.is_about_theirs = move, move.cards.pointer == "this", False
        if move.cards.pointer == "this" and DESTINATIONS[move.way] in INTO_PLAY:
            self._has_arrived = True
        elif move.cards.pointer != "that" or DESTINATIONS[move.way] in INTO_PLAY:
            self.fill(DESTINATIONS[move.way])
        return Clause(move)
