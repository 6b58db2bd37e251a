"""What is known and noted while one card is read. Steps and rules are built as a deck file writes them."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple, TypeVar

from pipeline.cards.data.record import Face, Record
from pipeline.cards.text.hearthstone.dialect import Dialect

Keys = dict[str, Any]  # of a line in a deck file
_Read = TypeVar("_Read")

UNKNOWN_TARGET = "?"  # in place of the selector of a target that is not understood
NO_ENEMIES = "The opponent has no minions and does nothing, and its cards are of no use to you."


class Do(NamedTuple):
    """One step as a deck file writes it. An idle step is played only if the ability has another that is not idle."""

    call: str
    when: str = ""
    is_idle: bool = False

    def __str__(self) -> str:
        separator = "" if self.call.endswith("()") else ", "
        return f"{self.call[:-1]}{separator}when={self.when})" if self.when else self.call


Dos = list[Do]


class SetCost(NamedTuple):
    """Matching cards cost so much while a rule holds. With `by`, they cost that much less, but no less than `to`."""

    of: str
    to: int
    when: str
    by: int = 0


class AimedDamage(NamedTuple):
    """The damage that a card could deal to a minion of your own, in place of an enemy."""

    damage: int = 0
    at: str = ""  # the selector of its target, if that is not just any minion
    harder: int = 0  # the damage in its place while `when` holds
    when: str = ""


NO_DAMAGE = AimedDamage()


class TokenCard(NamedTuple):
    keys: Keys
    record: Record  # by which a selector tells its traits
    is_unread: bool = False  # the record is the data's own, and its text is still to be read
    aimed: AimedDamage = NO_DAMAGE
    gives_attack: bool = False  # to the hero


def both(*rules: str | None, joined_by: str = "and") -> str:
    """Join rules or selectors. An empty one is always true."""
    given = [rule for rule in rules if rule]
    return f" {joined_by} ".join(f"({rule})" if len(given) > 1 and " or " in rule else rule for rule in given)


def written(steps: Dos) -> str:
    return "; ".join(map(str, steps))


def acts(steps: Dos) -> bool:
    return any(not step.is_idle for step in steps)


def of_player(counter: str) -> str:
    return f'total("you", counters("{counter}"))'


def with_selector(selector: str, name: str = "") -> str:
    """Return the selector as a further argument of a step, or nothing if it matches any card."""
    return f", {name}{'=' * bool(name)}{selector}" if selector else ""


@dataclass
class Context:
    """The state of reading one card. Every value is immutable, so that a failed attempt can be undone."""

    record: Record
    game: Dialect
    # What "it" and "them" mean: the cards that the last step took, the one that set off a trigger, a card from outside
    # the deck, one on top of it, or cards that no step can point at.
    it: Literal["it", "that", "top", "unknown", "lost"] | None = None
    last: tuple[Do, ...] = ()  # the steps of the sentence before
    condition: str | None = None  # of that sentence, which "otherwise" denies
    noun: str = ""  # the selector that "your next one" means
    target: str | None = None  # the selector of a minion that the ability needs on the board
    needs_enemy: bool = False
    in_hand: bool = False  # a condition is asked before the card is played
    is_approximate: bool = False  # the sentence is played, but not quite as it says
    memos: int = 0
    aimed: AimedDamage = NO_DAMAGE
    gives_attack: bool = False
    imbues: bool = False
    more_mana: int = 0  # by which it raises the maximum as the game starts
    asks_about: frozenset[str] = frozenset()  # what it asks about, so that the other cards must play it
    tokens: tuple[TokenCard, ...] = ()
    # These must work wherever the card is. Each has the name of the counter that it keeps, if it keeps one.
    hero_triggers: tuple[tuple[str, Keys], ...] = ()
    set_costs: tuple[SetCost, ...] = ()
    assumes: tuple[str, ...] = ()
    skipped: tuple[str, ...] = ()  # the words that were understood to move no card, and are not played

    @property
    def kind(self) -> str:
        return self.record.faces[0].types.split()[0].lower() if self.record.faces[0].types else ""

    @property
    def minion(self) -> str:
        return f'"{self.game.minion}"'

    @property
    def is_minion(self) -> bool:
        return self.kind == self.game.minion

    @property
    def cost(self) -> int:
        return int(self.record.cost or 0)

    def others(self, selector: str) -> str:
        """Return a rule that counts the matching cards in play, without this one."""
        return f"in_play({both(selector, 'not is_this' * (self.is_minion and not self.in_hand))})"

    def aimable(self, selector: str) -> str:
        """Return the selector of those matching minions that this card can target."""
        return both(selector, 'not "with elusive"' * (self.kind == "spell" and self.game.has_heroes))

    def attempt(self, read: Callable[[], _Read | None]) -> _Read | None:
        """Return what a reading gives, and forget what it noted if that is None."""
        before = replace(self)
        if (found := read()) is None:
            vars(self).update(vars(before))
        return found

    def assume(self, sentence: str) -> None:
        self.assumes += (sentence,)

    def skip(self, words: str | None) -> None:
        """Note words that are not played. The deck decides later whether they must be told as unread."""
        self.skipped += (words.strip(" .!,"),) if words else ()

    def only_if(self, condition: str, steps: Dos) -> Dos:
        """Return the steps under a condition. If they could change it, it is tested once and remembered."""
        first: Dos = []
        if steps[1:] and any(word in condition for word in ("in_", "did", "total", "unspent")):
            self.memos += 1
            name = f'"if {self.memos}"'
            first, condition = [Do(f"remember({condition}, {name})", is_idle=not acts(steps))], f"memo({name})"
        return first + [step._replace(when=both(condition, step.when)) for step in steps]

    def token(self, name: str, types: str = "", details: Keys | None = None, **keys: Any) -> str:
        """Note a card that this one creates, and return its name in quotes."""
        record = Record(name, None, "", "", faces=(Face(name, types, "", ""),), details=details or {})
        self.tokens += (TokenCard({"name": name, **keys}, record),)
        return f'"{name}"'

    def emblem(self, name: str, n: int | str = 1, **keys: Any) -> Do:
        """Return the step that starts a lasting effect."""
        return Do(f"create({n}, {self.token(name, tags=['emblem', 'token'], **keys)})")

    def own_emblem(self, **keys: Any) -> Do:
        """Return the step that starts a lasting effect which is named after this card."""
        name = self.record.name.replace('"', "'")
        earlier = sum(token.keys["name"].startswith(f"{name}'s effect") for token in self.tokens)
        return self.emblem(f"{name}'s effect{f' {earlier + 1}' * bool(earlier)}", **keys)

    def tally(self, counter: str, trigger: Keys) -> str:
        """Give the hero a trigger that keeps or acts on a player's counter. Return a rule that reads the counter."""
        self.hero_triggers += ((counter, trigger),)
        return of_player(counter)
