"""The app on a free loopback port, and what tests and benchmarks do on its page."""

import json
from base64 import urlsafe_b64encode
from contextlib import contextmanager
from threading import Thread

from pipeline.app.server import listen, server_of

# Invented cards. As a spreadsheet it needs no card data.
MAGIC = """count,name,cost,provides,tags
14,Plains,,W,land
10,Island,,U,land
4,Squire,W,,creature
8,Knight,1W,,creature
8,Scholar,1U,,creature
8,Captain,1WW,,creature
4,Sphinx,2UU,,creature
4,Angel,3WW,,creature
"""
FURTHER_CARDS = []  # that a test adds to the mock's card data for Eternal


@contextmanager
def serving(folder):
    """Gives the address."""
    with listen(0) as listener:
        server = server_of(listener, folder)
        thread = Thread(target=server.run, args=[[listener]], daemon=True)
        address = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread.start()
        try:
            yield address
        finally:
            server.should_exit = True
            thread.join()


def link(**view):
    return "/#" + urlsafe_b64encode(json.dumps({"format": 1} | view).encode()).decode().rstrip("=")


def paste(page, text, label="Deck list"):
    page.get_by_label(label, exact=True).evaluate(
        """(box, text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
        }""",
        text,
    )


def settle(page):
    """Waits until the page has been put together and nothing on it is being worked out."""
    page.evaluate("""async () => {
        const find = (selector) => document.querySelector(selector);
        const busy = () => find("[aria-busy=true]") || !find("main > div:not([hidden]) > *");
        for (let calm = 0, end = Date.now() + 300000; calm < 2; calm = busy() ? 0 : calm + 1) {
            if (Date.now() > end) throw new Error("the page never settled");
            await new Promise((resume) => setTimeout(resume, 25));
        }
    }""")
