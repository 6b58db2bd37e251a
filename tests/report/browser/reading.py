"""What the tests read off a page."""

from axe_playwright_python.sync_playwright import Axe

from tests.report.chromium import wait_until_drawn

HOSTILE = "</script><b>"


def marks(page, chart, kind):
    return page.locator(f"figure[data-kind={chart}] g.role-mark.mark-{kind} > *")


def column(page, number):
    return page.locator(f"#answers tbody tr:visible td:nth-child({number})").all_text_contents()


def pick(page, picker, label):
    page.select_option(picker, label=label)
    wait_until_drawn(page)


def assert_tidy(page):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert page.evaluate("[...document.querySelectorAll('.plot')].every((plot) => plot.offsetHeight < 800)")
    assert page.locator(".plot svg").count() == page.locator(".plot").count()
    assert not any(word in page.inner_text("main") for word in ("NaN", "undefined", "null", "None", "Infinity", "…"))


def assert_accessible(page):
    """No serious finding of axe-core, in either theme."""
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        found = Axe().run(page, {"exclude": [".plot svg"]}).response["violations"]
        serious = [each for each in found if each["impact"] in ("serious", "critical")]
        assert [(scheme, each["id"], each["nodes"][0]["html"]) for each in serious] == []
