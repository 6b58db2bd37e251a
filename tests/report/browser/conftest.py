import pytest

from tests.report import chromium
from tests.report.chromium import browser as browser


@pytest.fixture
def open_page(browser):
    """Opens a file, by touch on a phone's width. The test fails if the page warns, throws, or asks for anything."""
    contexts, trouble = [], []

    def open_file(path, width=1280, view=""):
        viewport = {"width": width, "height": 850}
        contexts.append(context := browser.new_context(offline=True, viewport=viewport, has_touch=width < 500))
        context.set_default_timeout(120_000)
        page = context.new_page()
        page.on("console", lambda message: trouble.append(message.text))
        page.on("pageerror", trouble.append)
        page.on("request", lambda request: request.url.startswith((path.as_uri(), "blob:")) or trouble.append(request))
        page.goto(path.as_uri() + view)
        chromium.wait_until_drawn(page)
        return page

    yield open_file
    for context in contexts:
        context.close()
    assert trouble == []
