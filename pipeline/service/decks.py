"""Load a deck, and describe it as it was understood."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Unpack

from pipeline.answers.caveats import warn_of_size
from pipeline.answers.figures import Table
from pipeline.answers.unread import ShareRead, share_read
from pipeline.cards.deck import Card, Deck
from pipeline.cards.effect_keys import Keys, keys_of
from pipeline.cards.facts import Fact
from pipeline.cards.missing import describe_missing, lacking, quoted_names
from pipeline.cards.roles import Role, roles_of
from pipeline.cards.text import as_read, raise_any_fault
from pipeline.language.cost import Cost
from pipeline.notes import Note
from pipeline.rules.ruleset import Ruleset
from pipeline.rules.selectors import cost_number
from pipeline.service.inputs import (
    DeckOptions,
    NameOrPath,
    Texts,
    deck_and_any_ruleset,
    read_deck,
    read_ruleset,
    request,
)
from pipeline.service.readings import reading_in_words
from pipeline.service.result import Result

if TYPE_CHECKING:
    import altair

_LONGEST_BAR = 40
# These keys are always in the JSON. The rarer ones are there only if they are set.
_CARD_DEFAULTS = {"does": None, "when": None, "tapped": None, "use": None}
_MODE_DEFAULTS = {"name": None, "cost": None, "provides": None}
_USE_DEFAULTS = {"cost": None, "does": None, "when": None, "leaves": False, "taps": False}


@dataclass(frozen=True)
class DeckDescription(Result):
    """The result of `describe`: a deck's cards by zone, how each was read, its roles and its curve."""

    deck: Deck
    ruleset: Ruleset | None  # None where none was named and the list does not tell
    notes: tuple[Note, ...] = ()
    assumptions: tuple[str, ...] = ()

    @property
    def zones(self) -> dict[str, int]:
        zones = Counter({"main": self.deck.size})
        for card in self.deck.side:
            zones[card.zone] += card.count
        return dict(zones)

    @property
    def curve(self) -> dict[int, int]:
        """The number of cards at each cost, among those that can be drawn."""
        curve: Counter[int] = Counter()
        for card in self.deck.cards:
            if card.cost and card.count:
                curve[cost_number(card.cost, self.ruleset.payment if self.ruleset else None)] += card.count
        return dict(sorted(curve.items()))

    @property
    def summary(self) -> list[str]:
        zones = ", ".join(f"{count} {zone}" for zone, count in self.zones.items())
        starting = [f"Starts in hand: {', '.join(self.deck.starts_in_hand)}."] * bool(self.deck.starts_in_hand)
        read = [str(self.read)] if self.read else []
        return [f"{self.deck.name}: {zones}", *filter(None, [self.deck.description]), *starting, *read]

    @property
    def read(self) -> ShareRead | None:
        """The number of copies whose text is read in full, or None if no card has any text."""
        return share_read(self.deck)

    @property
    def missing(self) -> list[str]:
        """The sentences that say which card data is missing, and how to supply it."""
        return describe_missing(self.deck)

    @property
    def roles(self) -> Mapping[str, Role]:
        """The cards of each role, such as ramp or starter."""
        return roles_of(self.deck)

    def tables(self) -> list[Table]:
        tables = [Table("", [zone, "cost", "provides", "tags"], self._zone(zone), left=4) for zone in self.zones]
        if rows := list(self._readings()):
            tables.append(Table("", ["card", "text read", "what it does when played"], rows, True, left=2))
        if roles := self.roles:
            tables.append(_roles_table(roles))
        if curve := self.curve:
            scale = min(1, _LONGEST_BAR / max(curve.values()))
            rows = [[f"{cost:>4}", f"{n:>5}", "#" * max(1, round(n * scale))] for cost, n in curve.items()]
            tables.append(Table("", ["cost", "cards", ""], rows, left=3, footnotes=self._curve_notes()))
        return tables

    def chart(self) -> "altair.TopLevelMixin":
        """Return an Altair bar chart of the curve."""
        import altair as alt

        bars = alt.Data(values=[{"cost": cost, "cards": cards} for cost, cards in self.curve.items()])  # type: ignore[no-untyped-call]
        chart: alt.Chart = alt.Chart(bars).mark_bar().encode(alt.X("cost:O").axis(labelAngle=0), alt.Y("cards:Q"))
        return chart

    def _curve_notes(self) -> list[Note]:
        notes = []
        if unknown := lacking(self.deck, "cost"):
            notes.append(Note("info", f"Left out, as the cost is unknown: {quoted_names(unknown, 5)}."))
        if not self.ruleset and any(card.cost and card.cost.symbols for card in self.deck.cards):
            text = "This counts only a cost's number, so 1G is 1. For mana values, name the ruleset."
            notes.append(Note("info", text, ("ruleset",)))
        return notes

    def _readings(self) -> Iterator[list[str]]:
        """Yield a row for each card that has an effect when it is played, or has text that was not read."""
        listed = {card.name: card.provides for card in (*self.deck.commanders, *self.deck.cards)}
        played = as_read(self.deck)
        market = (card for card in played.side if card.zone == "market")
        for card in (*played.commanders, *played.leaders, *played.cards, *market):
            gives = card.provides if card.provides != listed.get(card.name) else None
            if said := reading_in_words(card, gives, self.deck.game):
                yield [card.name, card.reading.replace("unknown", "-"), said]

    def _zone(self, zone: str) -> list[list[str]]:
        rows = [_row(card) for card in (*self.deck.cards, *self.deck.side) if card.zone == zone]
        return rows + [[f"{self.deck.blanks:>3} (blanks)", "-", "-", "-"]] * bool(zone == "main" and self.deck.blanks)

    def _lead(self) -> Sequence[str]:
        return self.summary

    def _content(self) -> dict[str, Any]:
        played = as_read(self.deck)
        # Reading adds tokens after the cards, and a hero after the side.
        cards, side = zip(self.deck.cards, played.cards, strict=False), zip(self.deck.side, played.side, strict=False)
        roles = self.roles

        def jobs(card: Card) -> dict[str, list[str]]:
            return {"roles": [word for word, role in roles.items() if card.name in role.names]}

        return {
            "name": self.deck.name,
            "game": self.deck.game or None,
            "ruleset": self.ruleset and self.ruleset.name,
            "size": self.deck.size,
            "blanks": self.deck.blanks,
            "zones": self.zones,
            "cards": [_card(card) | _under_play(card, as_it_plays) | jobs(card) for card, as_it_plays in cards],
            "side": [_card(card) | _under_play(card, as_it_plays) | {"zone": card.zone} for card, as_it_plays in side],
            "read": self.read and self.read._asdict() | {"share": self.read.share},
            "roles": {word: role.content() for word, role in roles.items()},
            "starts_in_hand": list(self.deck.starts_in_hand),
            "curve": {str(cost): cards for cost, cards in self.curve.items()},
        }

    def _rows(self) -> Iterator[dict[str, Any]]:
        return ({"zone": card.zone} | _card(card) for card in (*self.deck.cards, *self.deck.side))


def load_deck(
    source: NameOrPath,
    ruleset: NameOrPath | None = None,
    *,
    size: int | None = None,
    set_aside: Texts = (),
    cards: NameOrPath | None = None,
    config_dir: NameOrPath | None = None,
    swap: Texts = (),
    tags: Mapping[str, Texts] | Texts | None = None,
) -> Deck:
    """Return the deck that `source` gives: a name, a path, a deck code or the text of a list.

    The `ruleset` says which game's card data to use, and `cards` names a file to use in its place. `config_dir` holds
    your own named files. `size` pads the deck with blanks, and `set_aside` names cards that are never drawn. Each
    `swap` changes the list, as in "3 Card Out=3 Card In". `tags` maps a tag to the cards that get it.
    """
    options = DeckOptions(size=size, set_aside=set_aside, swap=swap, tags=tags, cards=cards, config_dir=config_dir)
    return read_deck(source, None if ruleset is None else read_ruleset(ruleset, options), options)


def describe(
    deck: Deck | NameOrPath, ruleset: NameOrPath | None = None, **options: Unpack[DeckOptions]
) -> DeckDescription:
    """Return a deck as it was understood: its cards by zone, how each was read, its roles and its curve.

    The keyword arguments are those of `load_deck`.
    """
    with request(deck, None, options, DeckOptions) as notes:
        cards, rules = deck_and_any_ruleset(deck, ruleset, options)
        raise_any_fault(cards)
        if rules:
            warn_of_size(cards, rules)
        return DeckDescription(cards, rules, tuple(notes))


def _roles_table(roles: Mapping[str, Role]) -> Table:
    rows = [[f"{role.copies:>3} {word}", role.basis, "; ".join(role.names)] for word, role in roles.items()]
    proposed = [f"{word}: a card that {role.meaning}." for word, role in roles.items() if role.is_proposed]
    advice = "A rule can quote a role as it does a tag. Your own tag of that name takes its place."
    notes = [Note("info", text[0].upper() + text[1:]) for text in (*proposed, advice)]
    return Table("", ["role", "basis", "cards"], rows, True, left=3, footnotes=notes)


def _tags(card: Card) -> list[str]:
    return sorted(card.tags | card.own_tags)


def _card(card: Card) -> dict[str, Any]:
    known = {"cost": _text(card.cost), "provides": _text(card.provides), "tags": _tags(card)}
    return {"name": card.name, "count": card.count, **known, "lacks": sorted(card.lacks), "reading": card.reading}


def _under_play(card: Card, played: Card) -> dict[str, Any]:
    gives = {"provides_under_play": _text(played.provides)} if played.provides != card.provides else {}
    unread = {"unread": list(card.text.unread)} if card.text.unread else {}
    return _with_defaults(keys_of(played.effects)) | gives | unread | {"text": card.text.printed_text or None}


def _with_defaults(keys: Keys) -> Keys:
    """Return a deck file's keys with the usual ones filled in, in its uses and modes too."""
    filled = _CARD_DEFAULTS | keys
    if "use" in keys:
        filled["use"] = _USE_DEFAULTS | keys["use"]
    if "other_uses" in keys:
        filled["other_uses"] = [_USE_DEFAULTS | use for use in keys["other_uses"]]
    if "modes" in keys:
        filled["modes"] = [_MODE_DEFAULTS | {"tags": []} | _with_defaults(mode) for mode in keys["modes"]]
    return filled


def _text(cost: Cost | None) -> str | None:
    return None if cost is None else str(cost)


def _row(card: Card) -> list[str]:
    def shown(fact: Fact, cost: Cost | None) -> str:
        return "?" if fact in card.lacks else str(cost or "-")

    tags = ", ".join([*_tags(card), *(["?"] if "tags" in card.lacks else [])]) or "-"
    return [f"{card.count:>3} {card.name}", shown("cost", card.cost), shown("provides", card.provides), tags]
