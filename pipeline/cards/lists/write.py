"""A deck as a list that its game imports."""

from collections.abc import Callable, Iterable

from pipeline.cards.deck import COMMANDER, Card, Deck
from pipeline.cards.entry import COMPANION, LEADER, MAIN, SET_ASIDE, SIDEBOARD
from pipeline.cards.lists.headings import ZONE_NAMES, names_a_group
from pipeline.cards.lists.yugioh import HEADINGS

Zones = dict[str, list[Card]]


def write_list(deck: Deck) -> str:
    """Blanks are no cards, so a comment counts them."""
    zones: Zones = {MAIN: []}
    for card in (*deck.cards, *deck.side):
        if card.count:
            zones.setdefault(card.zone, []).append(card)
    text = _WRITERS.get(deck.game or "", _plain)(zones)
    return text + "\n" + (f"# and {deck.blanks} more, not named\n" if deck.blanks else "")


def _line(card: Card) -> str:
    # "20 Lands" above twenty cards would be their heading.
    name = card.printed or card.name
    return f"{name} x{card.count}" if names_a_group(name) else f"{card.count} {name}"


def _sections(sections: Iterable[tuple[str, list[Card]]]) -> str:
    return "\n\n".join("\n".join(filter(None, [title, *map(_line, cards)])) for title, cards in sections if cards)


def _others(zones: Zones, *written: str) -> list[Card]:
    return [card for zone, cards in zones.items() if zone not in written for card in cards]


def _plain(zones: Zones) -> str:
    outside = [(zone.title() if zone in ZONE_NAMES else "Outside", cards) for zone, cards in zones.items()]
    return _sections([("", zones[MAIN]), *outside[1:]])


def _magic(zones: Zones) -> str:
    """Arena's headings, and names without sets, which MTGO takes too. Neither knows any other pile."""
    companions = zones.get(COMPANION, [])
    sideboard = companions + zones.get(SIDEBOARD, []) + zones.get(SET_ASIDE, [])
    piles = {"Commander": zones.get(COMMANDER, []), "Companion": companions, "Deck": zones[MAIN]}
    return _sections([*piles.items(), ("Sideboard", sideboard)])


def _eternal(zones: Zones) -> str:
    """The game takes no blank lines."""
    market = ("---------------MARKET---------------", zones.get("market", []) + zones.get(SIDEBOARD, []))
    return _sections([("", zones[MAIN]), market]).replace("\n\n", "\n")


def _pokemon(zones: Zones) -> str:
    titles = {"pokemon": "Pokémon", "trainer": "Trainer", "energy": "Energy"}
    kinds = {title: [card for card in zones[MAIN] if tag in card.tags] for tag, title in titles.items()}
    if sum(map(len, kinds.values())) != len(zones[MAIN]):
        return _plain(zones)
    sections = _sections((f"{title}: {len(cards)}", cards) for title, cards in kinds.items())
    return f"{sections}\n\nTotal Cards: {sum(card.count for card in zones[MAIN])}"


def _yugioh(zones: Zones) -> str:
    """A .ydk file, where every passcode is known."""
    if not all((card.id or "").isdigit() for card in _others(zones)):
        return _plain(zones)
    lines = []
    for zone, heading in HEADINGS.items():
        lines += [heading, *(card.id or "" for card in zones.get(zone, []) for _ in range(card.count))]
    return "\n".join(lines)


def _one_piece(zones: Zones) -> str:
    """The simulator's form: the leader first, unmarked, which only a deck of the right size shows to be one."""
    cards = zones.get(LEADER, zones.get(SET_ASIDE, [])) + zones[MAIN]
    if all(card.id for card in cards) and sum(card.count for card in zones[MAIN]) == 50:
        return "\n".join(f"{card.count}x{card.id}" for card in cards)
    return _plain(zones)


_WRITERS: dict[str, Callable[[Zones], str]] = {
    "eternal": _eternal,
    "magic": _magic,
    "one_piece": _one_piece,
    "pokemon": _pokemon,
    "yugioh": _yugioh,
}
