import json

import pytest

from pipeline.cards.load import load_deck


@pytest.fixture(autouse=True)
def _empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("DECKODDS_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def write(tmp_path):
    """Write text, bytes or JSON to a file; gives its path."""

    def write(name, content):
        content = content if isinstance(content, str | bytes) else json.dumps(content)
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / name

    return write


@pytest.fixture
def zones():
    """Read a pasted list; gives {zone: {name: count}}."""

    def zones(text, game=None, **options):
        deck = load_deck(text + "\n", game=game, **options)
        found = {}
        for card in (*deck.cards, *deck.side):
            found.setdefault(card.zone, {})[card.name] = card.count
        return found

    return zones


@pytest.fixture
def facts():
    """Gives {name: (cost, provides, tags)} as text, with ? for what is unknown."""

    def row(card):
        known = {
            "cost": str(card.cost or ""),
            "provides": str(card.provides or ""),
            "tags": ",".join(sorted(card.tags)),
        }
        return tuple("?" if fact in card.lacks else text for fact, text in known.items())

    return lambda deck: {card.name: row(card) for card in (*deck.cards, *deck.side)}


@pytest.fixture
def eternal_card():
    def card(name, text="", influence="", kind="Power", cost=0, number=None):
        card = {"SetNumber": 1, "Name": name, "CardText": text, "Influence": influence, "Type": kind, "Cost": cost}
        return card if number is None else card | {"EternalID": number}

    return card


@pytest.fixture
def eternal_data(write, eternal_card):
    return write(
        "eternal.json",
        [
            eternal_card("Fire Sigil", " ", "{F}", number=1),
            eternal_card("Ash Courier", "", "{F}{F}", "Unit", 3, number=2),
            eternal_card("Seek Power", "Draw a Sigil of your choice from your deck.", "", "Spell", 1, number=3),
            eternal_card("Sand Clock", "", "{T}", "Relic", 2, number=4),
            eternal_card("Odd Seal", "If you are lucky, gain an influence of your choice.", number=5),
        ],
    )
