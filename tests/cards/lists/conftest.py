import pytest

from pipeline.cards.lists.detect import read_list


@pytest.fixture
def listed():
    """Read a list alone, with no card data; gives the game that it tells and {zone: {name: count}}."""

    def listed(text, game=None):
        deck, zones = read_list(text, "here", game), {}
        for entry in deck.entries:
            cards = zones.setdefault(entry.zone, {})
            cards[entry.name] = cards.get(entry.name, 0) + entry.count
        return deck.game, zones

    return listed
