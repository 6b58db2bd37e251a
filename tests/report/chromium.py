"""Headless Chromium, as found on PATH."""

import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import sync_playwright

PATH = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
FLAGS = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"]
FLAGS += ["--disable-component-update", "--disable-sync"]


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=PATH, args=FLAGS, timeout=120_000)
        try:
            yield browser
        finally:
            browser.close()


@pytest.fixture(scope="package")
def browser():
    """For a conftest to import. It ends with that package, as Playwright's event loop is in other tests' way."""
    if not PATH:
        pytest.skip("there is no chromium on PATH")
    with chromium() as launched:
        yield launched


def wait_until_drawn(page):
    # A wait for a selector would search the whole page on every frame, and slow down what it waits for.
    page.evaluate("""async () => {
        for (const end = Date.now() + 120000; document.body.dataset.state !== "ready"; ) {
            if (Date.now() > end) throw new Error("the charts were never drawn");
            await new Promise((resume) => setTimeout(resume, 20));
        }
    }""")
