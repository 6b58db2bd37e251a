import pytest

from pipeline.report import write_report
from pipeline.report.statistics.summary import summarise
from pipeline.store import Results
from tests.report.synthetic import write_results


@pytest.fixture
def summary(tmp_path_factory):
    """The statistics of a made-up grid."""

    def make(grid, tolerances=(5, 1), **config):
        return summarise(Results(write_results(tmp_path_factory.mktemp("results"), grid, **config)), tolerances)

    return make


@pytest.fixture
def report(tmp_path_factory):
    def make(grid, **config):
        return write_report(write_results(tmp_path_factory.mktemp("results"), grid, **config))

    return make
