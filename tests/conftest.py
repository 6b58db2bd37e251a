import pytest
from hypothesis import HealthCheck, settings

from pipeline.cli.main import main

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def _own_cache(tmp_path_factory):
    """Tests never read or write the user's downloaded card data."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DECKODDS_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture
def deckodds(capsys):
    """Run a command in this process; gives (exit code, standard output, standard error)."""

    def run(*words):
        code = main([str(word) for word in words])
        return (code, *capsys.readouterr())

    return run
