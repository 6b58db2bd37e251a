import pytest

from pipeline.report import write_report
from pipeline.report.statistics.study import study_of
from pipeline.store import Results
from tests.report import chromium
from tests.report.synthetic import write_results


@pytest.fixture
def study(tmp_path_factory):
    """The statistics of a made-up grid."""

    def make(grid, tolerances=(5, 1), **config):
        return study_of(Results(write_results(tmp_path_factory.mktemp("results"), grid, **config)), tolerances)

    return make


@pytest.fixture
def report(tmp_path_factory):
    def make(grid, **config):
        return write_report(write_results(tmp_path_factory.mktemp("results"), grid, **config))

    return make


@pytest.fixture(scope="module")
def browser():
    if not chromium.PATH:
        pytest.skip("there is no chromium on PATH to draw the report in")
    with chromium.chromium() as launched:
        yield launched


@pytest.fixture
def open_page(browser):
    """Opens a file. The test fails if the page then warns, throws, or asks for anything."""
    context, trouble = browser.new_context(offline=True), []
    context.set_default_timeout(120_000)

    def open_file(path, width=1200):
        page = context.new_page()
        page.set_viewport_size({"width": width, "height": 900})
        page.on("console", lambda message: trouble.append(message.text))
        page.on("pageerror", trouble.append)
        page.on("request", lambda request: request.url.startswith((path.as_uri(), "blob:")) or trouble.append(request))
        page.goto(path.as_uri())
        chromium.wait_until_drawn(page)
        return page

    yield open_file
    context.close()
    assert trouble == []
