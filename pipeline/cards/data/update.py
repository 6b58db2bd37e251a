"""The earlier form of update_cards, until the command line has moved."""

from pipeline.cards.data.download import update_cards
from pipeline.cards.data.index import Index, downloaded
from pipeline.cards.data.web import Web
from pipeline.progress import Watch, watching


def update(game: str, web: Web) -> Index:
    with watching(Watch(lambda step: web.progress(step.done, step.total))):
        index = downloaded(update_cards(game).game)
    assert index
    return index
