"""Headless Chromium, as found on PATH."""

import shutil
from contextlib import contextmanager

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


def wait_until_drawn(page):
    # A wait for a selector would search the whole page on every frame, and slow down what it waits for.
    page.evaluate("""async () => {
        for (const end = Date.now() + 120000; document.body.dataset.state !== "ready"; ) {
            if (Date.now() > end) throw new Error("the charts were never drawn");
            await new Promise((resume) => setTimeout(resume, 20));
        }
    }""")
