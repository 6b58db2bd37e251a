"""A deck in the form that its game imports: one writer for each game."""

import json
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from pipeline.cards.deck import COMMANDER, LEADER, Card, Deck, Printing
from pipeline.cards.entry import BATTLEFIELDS, CHAMPION, COMPANION, EGGS, LEGEND, MAIN, RUNES, SET_ASIDE, SIDEBOARD
from pipeline.cards.games import GAMES
from pipeline.cards.lists import gods_unchained, hearthstone, star_wars
from pipeline.cards.lists.headings import names_a_group, parse_heading
from pipeline.cards.lists.lines import ListLine, split_count
from pipeline.cards.lists.sideboard import WITH_COMMANDER, sort_key
from pipeline.cards.lists.yugioh import HEADINGS
from pipeline.cards.missing import quoted_names
from pipeline.errors import InputError


class ExportRow(NamedTuple):
    """Some copies of a card as they are written, with the name that they must have when read again."""

    card: Card
    copies: int
    text: str
    name: str


@dataclass(frozen=True)
class ExportedList:
    text: str
    rows: list[ExportRow]
    shortfall: str = ""  # why the game will not import it, and what to do


Spelling = Callable[[Printing], tuple[str, str]]  # gives a row's text and name


def export(deck: Deck) -> ExportedList:
    return _WRITERS.get(deck.game or "", _plain)(deck)


def _printings(card: Card) -> list[Printing]:
    """Share the card's copies among the user's own printings: the last ones give way, and the first takes any more."""
    left, kept = card.count, []
    for printing in card.printings or (Printing(card.name, 0),):
        kept.append(printing._replace(copies=min(printing.copies, left)))
        left -= kept[-1].copies
    kept[0] = kept[0]._replace(copies=kept[0].copies + left)
    return [printing for printing in kept if printing.copies]


def _rows(cards: Iterable[Card], spell: Spelling) -> list[ExportRow]:
    rows = []
    for card in cards:
        copies = Counter[tuple[str, str]]()
        for printing in _printings(card):
            copies[spell(printing)] += printing.copies
        rows += [ExportRow(card, count, *spelt) for spelt, count in copies.items()]
    return rows


def _as_listed(printing: Printing) -> tuple[str, str]:
    return printing.text or printing.name, printing.name


def _by_name(printing: Printing) -> tuple[str, str]:
    return printing.name, printing.name


def _by_id(printing: Printing) -> tuple[str, str]:
    return (printing.id or printing.data_id,) * 2


def _every(deck: Deck) -> list[Card]:
    return [*deck.cards, *deck.side]


def _in(rows: list[ExportRow], *zones: str) -> list[ExportRow]:
    return [row for zone in zones for row in rows if row.card.zone == zone]


def _line(row: ExportRow) -> str:
    """Write one row. The count goes last where "20 Lands" would be a heading, or "4 Box x2" two copies."""
    usual = f"{row.copies} {row.text}"
    try:
        plain = split_count(usual, ListLine(usual, "", 1)) == (row.copies, row.text) and not parse_heading(usual)
    except InputError:
        plain = False
    return usual if plain and not names_a_group(row.text) else f"{row.text} x{row.copies}"


def _sections(sections: Iterable[tuple[str, list[ExportRow]]]) -> str:
    return "\n\n".join("\n".join(filter(None, [title, *map(_line, rows)])) for title, rows in sections if rows)


def _no_ids(deck: Deck, rows: Iterable[ExportRow]) -> str:
    names = quoted_names({row.card.name: row.card for row in rows}.values(), 5)
    if deck.game not in GAMES or deck.game == "pokemon":
        return f"no id is known for {names}. Start from an export that holds each card, if only with a count of 0"
    return f'no id is known for {names}. Check the names, and run "{GAMES[deck.game].update_command}"'


def _plain(deck: Deck, shortfall: str = "", spell: Spelling = _by_name) -> ExportedList:
    rows = _rows(_every(deck), spell)
    zones = dict.fromkeys(row.card.zone for row in rows if row.card.zone != MAIN)
    outside = [(_heading(zone, deck.game), _in(rows, zone)) for zone in zones]
    return ExportedList(_sections([("", _in(rows, MAIN)), *outside]), rows, shortfall)


def _heading(zone: str, game: str | None) -> str:
    for title in ("Egg Deck",) * (zone == EGGS) + (zone.title(), f"{zone.title()}:"):
        if (heading := parse_heading(title, game)) and heading.sure and heading.zone == zone:
            return title
    return "Outside"


def _magic(deck: Deck) -> ExportedList:
    """Write Arena's headings, and names without sets, which MTGO takes too. Neither knows any other pile."""
    rows = _rows(_every(deck), lambda printing: (printing.text or printing.name,) * 2)
    rows = _in(rows, COMMANDER, COMPANION, MAIN, SIDEBOARD, SET_ASIDE)
    if deck.size - deck.blanks == WITH_COMMANDER and not deck.commanders:
        rows.sort(key=lambda row: sort_key(row.text))  # or a first card that is out of order would be the commander
    piles = {"Commander": [COMMANDER], "Companion": [COMPANION], "Deck": [MAIN]}
    piles["Sideboard"] = [COMPANION, SIDEBOARD, SET_ASIDE]
    text = _sections((title, _in(rows, *zones)) for title, zones in piles.items())
    unsure = [row.card for row in rows if "/" in row.text and not any(each.text for each in row.card.printings)]
    shortfall = (
        "Arena wants only the front face of a card that is no split card, and there is no data to tell that for "
        f'{quoted_names(unsure, 5)}. Run "{GAMES["magic"].update_command}"'
    )
    return ExportedList(text, rows, shortfall * bool(unsure))


def _eternal(deck: Deck) -> ExportedList:
    """Write Eternal's list, which takes no blank lines and needs each card's set and number."""

    def spell(printing: Printing) -> tuple[str, str]:
        card_set, dash, number = printing.data_id.partition("-")
        return printing.text or printing.name + f" (Set{card_set} #{number})" * bool(dash), printing.name

    rows = _in(_rows(_every(deck), spell), MAIN, "market", SIDEBOARD)
    market = ("---------------MARKET---------------", _in(rows, "market", SIDEBOARD))
    text = _sections([("", _in(rows, MAIN)), market]).replace("\n\n", "\n")
    unknown = [row for row in rows if row.text == row.name]
    return ExportedList(text, rows, _no_ids(deck, unknown) if unknown else "")


def _pokemon(deck: Deck) -> ExportedList:
    rows = _rows(deck.cards, _as_listed)
    unknown = [row for row in rows if row.text == row.name]
    shortfall = _no_ids(deck, unknown) if unknown else ""
    titles = {"pokemon": "Pokémon", "trainer": "Trainer", "energy": "Energy"}
    kinds = {title: [row for row in rows if tag in row.card.tags] for tag, title in titles.items()}
    if sum(map(len, kinds.values())) != len(rows):
        return _plain(deck, shortfall, _as_listed)
    sections = _sections((f"{title}: {len(held)}", held) for title, held in kinds.items())
    return ExportedList(f"{sections}\n\nTotal Cards: {sum(row.copies for row in rows)}", rows, shortfall)


def _yugioh(deck: Deck) -> ExportedList:
    rows = _in(_rows(_every(deck), _by_id), *HEADINGS)
    if unknown := [row for row in rows if not row.text.isdigit()]:
        return _plain(deck, _no_ids(deck, unknown))
    lines = []
    for zone, heading in HEADINGS.items():
        lines += [heading, *(row.text for row in _in(rows, zone) for _ in range(row.copies))]
    return ExportedList("\n".join(lines), rows)


def _one_piece(deck: Deck) -> ExportedList:
    """Write the simulator's list, with the leader first and unmarked. Only a deck of 50 shows it to be the leader."""

    def with_id(printing: Printing) -> tuple[str, str]:
        return " ".join(dict.fromkeys(filter(None, [printing.id, printing.name]))), printing.name

    every = _rows(_every(deck), _by_id)
    rows = (_in(every, LEADER) or _in(every, SET_ASIDE)) + _in(every, MAIN)
    if unknown := [row for row in rows if not row.text]:
        return _plain(deck, _no_ids(deck, unknown), with_id)
    if deck.size - deck.blanks != 50:
        return _plain(deck, "the simulator takes only a deck of 50", with_id)
    return ExportedList("\n".join(f"{row.copies}x{row.text}" for row in rows), rows)


def _hearthstone(deck: Deck) -> ExportedList:
    """Write the deck code. A deck that came with names and costs keeps them above it, as the game's export does."""
    code, shortfall = _hearthstone_code(deck)
    drawn, has_costs = _rows(deck.cards, _by_name), all(card.cost for card in _every(deck) if card.count)
    if not code:
        return _hearthstone_lines(deck, drawn, [], shortfall) if has_costs else _plain(deck, shortfall)
    coded = hearthstone.code_cards(code)
    if any(printing.id for card in deck.cards for printing in card.printings):
        kept = {entry.name for entry in coded if entry.zone != MAIN}
        side = [row for row in _in(_rows(deck.side, _by_id), SIDEBOARD) if row.text in kept]
        return ExportedList(code, _rows(deck.cards, _by_id) + side)
    # Two ids of one name are one line here, which would not match the code.
    if has_costs and len(drawn) == sum(entry.zone == MAIN for entry in coded):
        return _hearthstone_lines(deck, drawn, ["#", code], "")
    return ExportedList(code, [])


def _hearthstone_lines(deck: Deck, drawn: list[ExportRow], ending: list[str], shortfall: str) -> ExportedList:
    lines, rows = [f"### {deck.origin.title}"] * bool(deck.origin.title), []
    owners, side = dict(deck.origin.owners), _in(_rows(deck.side, _by_name), SIDEBOARD)
    for row in drawn:
        # A sideboard card of no known owner goes under the last card.
        for each in (row, *(under for under in side if owners.get(under.name, drawn[-1].name) == row.name)):
            lines.append(f"#{' ' if each is row else '   '}{each.copies}x ({each.card.cost}) {each.text}")
            rows.append(each)
    return ExportedList("\n".join([*lines, *ending]), rows, shortfall)


def _hearthstone_code(deck: Deck) -> tuple[str | None, str]:
    """Return the new code, or why there is none. The old code holds the cards that did not change."""
    if not deck.origin.code:
        return None, "a deck code needs the hero and the format. Start from the game's export or its code"
    changes, unknown = Counter[int](), []
    for card in (card for card in _every(deck) if card.zone in (MAIN, SET_ASIDE)):
        before = [printing for printing in card.printings if printing.listed]
        after = _printings(card) if card.zone == MAIN else []
        if sum(each.copies for each in before) == sum(each.copies for each in after):
            continue
        for sign, printing in (*((-1, each) for each in before), *((1, each) for each in after)):
            if (card_id := printing.id or printing.data_id).isdigit():
                changes[int(card_id)] += sign * printing.copies
            else:
                unknown.append(ExportRow(card, 0, "", ""))
    if unknown:
        return None, _no_ids(deck, unknown)
    code = hearthstone.changed_code(deck.origin.code, changes)
    return code, "" if code else "the card data does not match the deck's code. Give the code alone"


def _gods_unchained(deck: Deck) -> ExportedList:
    if not deck.origin.code:
        return _plain(deck, "a deck code needs the god. Start from the game's code")
    rows = _rows(deck.cards, lambda each: (each.id if each.id.startswith("L") else each.data_id,) * 2)
    if code := gods_unchained.write_code({row.text: row.copies for row in rows}, deck.origin.code):
        return ExportedList(code, rows)
    shortfall = _no_ids(deck, [row for row in rows if not row.text.startswith("L")] or rows)
    old = _rows(deck.cards, _by_id)
    if code := gods_unchained.write_old_code({row.text: row.copies for row in old}, deck.origin.code):
        return ExportedList(code, old, f"it is a code of the older kind, as {shortfall}")
    return _plain(deck, shortfall)


def _star_wars(deck: Deck) -> ExportedList:
    """Write SWUDB's JSON, which the game's other sites and simulators import too."""
    rows = _in(_rows(_every(deck), _as_listed), LEADER, star_wars.BASE, MAIN, SIDEBOARD)
    if unknown := [row for row in rows if not star_wars.ID.fullmatch(row.text)]:
        return _plain(deck, _no_ids(deck, unknown))

    def cards(zone: str) -> list[dict[str, str | int]]:
        return [
            {"id": row.text, "count": row.copies, **({"name": row.name} if row.name != row.text else {})}
            for row in _in(rows, zone)
        ]

    single = dict(zip(("leader", "secondleader"), cards(LEADER), strict=False))
    single |= dict(zip(("base",), cards(star_wars.BASE), strict=False))
    content = {"metadata": {"name": deck.origin.title or deck.name}, **single}
    text = json.dumps(content | {"deck": cards(MAIN), "sideboard": cards(SIDEBOARD)}, indent=2)
    return ExportedList(text, rows, "" if {"leader", "base"} <= single.keys() else "it needs a leader and a base")


def _riftbound(deck: Deck) -> ExportedList:
    rows = _rows(_every(deck), _by_name)
    titles = {LEGEND: "Legend:", CHAMPION: "Champion:", MAIN: "MainDeck:", BATTLEFIELDS: "Battlefields:"}
    titles |= {RUNES: "Runes:", SIDEBOARD: "Sideboard:", SET_ASIDE: "Outside:"}
    return ExportedList(_sections((title, _in(rows, zone)) for zone, title in titles.items()), _in(rows, *titles))


def _marvel_snap(deck: Deck) -> ExportedList:
    shortfall = "its deck code needs the game's own id of each card. Make the change in the game"
    rows = _rows(deck.cards, _by_name)
    if not all(row.card.cost for row in rows):
        return _plain(deck, shortfall)
    return ExportedList(
        "\n".join(f"# ({row.card.cost}) {row.text}" for row in rows for _ in range(row.copies)), rows, shortfall
    )


_WRITERS: dict[str, Callable[[Deck], ExportedList]] = {
    "eternal": _eternal,
    "gods_unchained": _gods_unchained,
    "hearthstone": _hearthstone,
    "magic": _magic,
    "marvel_snap": _marvel_snap,
    "one_piece": _one_piece,
    "pokemon": _pokemon,
    "riftbound": _riftbound,
    star_wars.GAME: _star_wars,
    "yugioh": _yugioh,
}
