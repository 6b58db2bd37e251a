"""The decks of the tests, and a user's steps on the page. Each step waits for its answers."""

from tests.app.serving import MAGIC, settle

ZOO = """size: 30
cards:
  - {name: Imp, count: 6, cost: 1, tags: [minion]}
  - {name: Raptor, count: 6, cost: 2, tags: [minion]}
  - {name: Bolt, count: 4, cost: 2}
  - {name: Ogre, count: 2, cost: 6, tags: [minion]}
"""
OF_ZOO = {"text": ZOO, "ruleset": "hearthstone"}
OF_MAGIC = {"text": MAGIC, "ruleset": "magic"}
OGRE = {"goal": 'has("Ogre")', "turns": 3}


def click(page, name, within=None):
    (within or page).get_by_role("button", name=name, exact=True).last.click()
    settle(page)


def choose(page, label, option, within=None):
    (within or page).get_by_label(label, exact=True).locator("visible=true").last.select_option(label=option)
    settle(page)


def write(page, label, text):
    page.get_by_label(label, exact=True).last.fill(str(text))
    settle(page)


def go_to(page, tab):
    page.get_by_role("tab", name=tab).click()
    settle(page)


def unfold(page, title):
    page.locator("summary", has_text=title).click()
    settle(page)


def figures(page):
    return page.locator(".headline b").all_inner_texts()


def value(page, label):
    return page.get_by_label(label, exact=True).input_value()


def percents(answer):
    return [f"{result.probability:.2%}" for result in answer.results]
