"""A reading in progress: the keys found so far, and what they need from the rest of the deck."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any

from pipeline.cards.effect_forms import EffectLine, ModeLine
from pipeline.cards.effect_values import KeyPath
from pipeline.cards.reading import CardText, Reading
from pipeline.cards.text.patterns import NotRead
from pipeline.cards.text.phrase_reader.rules import FALSE, TRUE
from pipeline.cards.text.phrase_reader.steps import Script, do, only_if, script_text
from pipeline.errors import InputError
from pipeline.language.names import NOTE

Keys = dict[str, Any]

OWN_CARD = "own card"  # the way in which removal is aimed at a card of the player's
EXILE_ITSELF = 'move_itself(to="exile")'
_AIMED = "Removal that may hit either player's card can be aimed at the opponent's, and then does nothing."
_WHERE = KeyPath("a card's text", from_data=True)


@dataclass
class SheetContent:
    keys: Keys = field(default_factory=dict)
    tokens: dict[str, Keys] = field(default_factory=dict)
    unread: list[str] = field(default_factory=list)
    assumes: list[str] = field(default_factory=list)
    topics: set[str] = field(default_factory=set)  # what it does or asks about, for the deck's other cards
    # The rule and the steps of each ability that goes off as the card attacks or quests.
    on_exerting: list[tuple[str, Script]] = field(default_factory=list)
    may_harm: bool = False
    is_read: bool = False  # it has text that could act, and that is accounted for even if no step came of it


class Sheet:
    def __init__(self, topics: frozenset[str], drawbacks: re.Pattern[str]) -> None:
        self.found = SheetContent()
        self.is_being_played = False  # the ability at hand runs as its card is played
        self._topics, self._drawbacks = topics, drawbacks

    def matters(self, topic: str) -> bool:
        """Return whether some card of the deck has added this topic."""
        return topic in self._topics

    def topics_like(self, start: str) -> list[str]:
        return sorted(topic for topic in self._topics if topic.startswith(start))

    def add_topics(self, *topics: str) -> None:
        """Tell the deck's other cards what this one does or asks about."""
        self.found.topics.update(topics)

    def assume(self, sentence: str) -> None:
        self.found.assumes.append(sentence)

    def idle(self, assuming: str = "") -> Script:
        """Return no steps, for text that is understood and can change nothing in this deck."""
        self.found.is_read = True
        self.found.assumes += [assuming] * bool(assuming)
        return []

    def leave_unread(self, text: str, *, may_harm: bool = False) -> None:
        self.found.unread.append(text)
        self.found.may_harm |= may_harm

    def add(self, key: str, **entry: Any) -> None:
        """Append an entry to a key such as `triggers`, unless its rule can never hold."""
        self.found.is_read = True
        if entry.get("when") != FALSE:
            self.found.keys.setdefault(key, []).append(without_defaults(entry))

    def set_does(self, script: Script, when: str = TRUE) -> None:
        """Add to what the card does as it is played."""
        if script[0].verb == "discard" and script[0].when == TRUE and "does" not in self.found.keys:
            script = [script[0]._replace(when="1"), *script[1:]]  # or it would be taken for a price
        self.found.keys["does"] = "; ".join(filter(None, [self.found.keys.get("does"), script_text(script)]))
        self.found.keys |= {} if when == TRUE else {"when": when}
        self.found.is_read = True

    def note(self, name: str, **keys: Any) -> Script:
        """Return the step that creates an emblem with these keys."""
        self.found.tokens[NOTE + name] = {"name": NOTE + name, "tags": ["emblem", "token"], **keys}
        return do("create", 1, f'"{NOTE}{name}"')

    def note_for_the_turn(self, name: str, **keys: Any) -> Script:
        keys["triggers"] = [*keys.get("triggers", ()), {"event": "upkeep", "does": EXILE_ITSELF}]
        return self.note(name, **keys)

    def next_costs_less(self, what: str, selector: str, less: int) -> Script:
        cheaper, ends = (
            without_defaults({"of": selector, "by": less}),
            {"event": "played", "of": selector, "does": EXILE_ITSELF},
        )
        return self.note_for_the_turn(f"the next {what} costs {less} less", discounts=[cheaper], triggers=[ends])

    def at_own_card(self, script: Script) -> Script:
        """Return the steps of removal that may hit the player's own card.

        If they run as the card is played, they run only in the way named "own card".
        """
        self.assume(_AIMED)
        if not self.is_being_played:
            return script
        if all(way["name"] != OWN_CARD for way in self.found.keys.get("ways", ())):
            self.add("ways", name=OWN_CARD)
        return only_if(f'paid("{OWN_CARD}")', script)

    @contextmanager
    def ability(self, text: str, *, may_harm: bool = False) -> Iterator[None]:
        """Read one ability in this block. If that fails, undo what it added and report the text as unread."""
        before, self.is_being_played = deepcopy(self.found), False
        try:
            yield
            self.text()
        except (NotRead, InputError):  # the second is a number or a list of steps past the language's limits
            self.found = before
            self.leave_unread(text, may_harm=may_harm)

    @contextmanager
    def on_trial(self) -> Iterator[None]:
        """Read something in this block only to see what it does, and discard all that it adds."""
        before, self.found = self.found, SheetContent()
        try:
            yield
        finally:
            self.found = before

    def as_far_as_understood(self, text: str, read: Callable[[str], Script]) -> Script:
        """Read the first sentences without the last ones, if those are not understood and can be no drawback."""
        ends = [found.start() for found in re.finditer(r"(?<=[a-z\]]{2})\. (?=[A-Z])", text)]
        for end in [len(text), *reversed(ends)]:
            rest, before = text[end + 2 :], deepcopy(self.found)
            if self._drawbacks.search(rest):
                break
            try:
                script = read(text[:end])
            except NotRead:
                self.found = before
                continue
            if rest and not script:
                break
            self.found.unread += [f"{rest}."] * bool(rest)
            return script
        raise NotRead(text)

    def text(self) -> CardText:
        found, keys = self.found, dict(self.found.keys)
        if uses := keys.pop("uses", None):
            keys |= {"use": uses[0], "other_uses": uses[1:]}
        effects = EffectLine.check({"name": "card", **keys}, _WHERE.place).parsed(_WHERE)
        tokens = tuple(ModeLine.check(each, _WHERE.place).mode(_WHERE) for each in found.tokens.values())
        unread, assumes = tuple(dict.fromkeys(found.unread)), tuple(dict.fromkeys(found.assumes))
        reading: Reading = "whole" if found.is_read else "plain"
        if unread:
            reading = "part" if found.is_read and effects else "none"
        return CardText(effects, reading, tokens=tokens, unread=unread, may_harm=found.may_harm, assumes=assumes)


def own_card_condition(script: Script) -> str:
    """Return the rule that "own card" was chosen, if all these steps need that, and otherwise TRUE."""
    aimed = f'paid("{OWN_CARD}")'
    return aimed if script and all(aimed in line.when for line in script) else TRUE


def emblem_in_play(name: str) -> str:
    return f'in_play("{NOTE}{name}")'


def without_defaults(entry: Keys) -> Keys:
    """Return an entry with its steps as text, and without the keys that have their defaults."""
    said = {key: script_text(value) if key in ("does", "price") else value for key, value in entry.items()}
    return {key: value for key, value in said.items() if value is not False and value not in (TRUE, "", None)}
