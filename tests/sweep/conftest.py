import pytest

from pipeline.service import Watch
from pipeline.service.sweeps import run_sweep
from pipeline.store import Results
from pipeline.sweep.cluster import local_client

FILES = {
    "deck/mine.yaml": "size: 30\ncards: [{name: Ace, count: 2, tags: [key]}, {name: Two, count: 4}]",
    "question/ace.yaml": 'goal: has("Ace")\nmulligan: not card("Ace")\nturns: 2',
    "experiment/small.yaml": "decks: mine\nrulesets: hearthstone\nquestions: ace\ntrials: [10, 2e5]\niterations: 2",
}


@pytest.fixture
def mine(tmp_path):
    """A user's own config folder, with the experiment `small`: 2 scenarios of 4 cells and 3 turns."""
    for name, text in FILES.items():
        path = tmp_path / "mine" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    return tmp_path / "mine"


@pytest.fixture(scope="package")
def client():
    with local_client(2, processes=False) as client:
        yield client


@pytest.fixture
def sweep(mine, tmp_path, client):
    def run(*overrides, out="out", progress=None, **options):
        """`progress` is called with the games dealt, for as long as the workers are at work."""
        watch = progress and Watch(lambda step: step.unit == "games" and progress(step.done))
        options = {"client": client, "watch": watch} | options
        return run_sweep(["experiment=small", *overrides], config_dir=mine, out=tmp_path / out, **options)

    return run


@pytest.fixture
def rows():
    return lambda sweep: sorted(Results(sweep.folder).trials().collect().rows())
