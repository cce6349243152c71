"""Checks every page for accessibility, width on a phone and injected markup."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.languages import need_language
from tests.browser.tour import MARKUP, open_record, open_viewer, populate, tour
from tests.browser.visitor import PHONE
from tests.support.admin import admin
from tests.support.server import QUICK, Server

pytestmark = pytest.mark.timeout(900)
AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"

# A theme changes only colours, so every rule runs in the first and those about colour in the rest.
AUDIT = """async () => {
  const found = [];
  let rules = {};
  for (const colour of ["blue", "red"]) for (const shade of ["light", "dark"]) {
    Object.assign(document.documentElement.dataset, { colour, shade });
    document.documentElement.classList.toggle("dark-mode", shade === "dark"); // Swagger UI's own switch
    for (const transition of document.getAnimations()) transition.finish();
    const { violations } = await axe.run({ ...rules, resultTypes: ["violations"], preload: false });
    for (const { id, impact, nodes } of violations)
      if (["serious", "critical"].includes(impact)) found.push(`${colour} ${shade}: ${id} at ${nodes[0].target}`);
    rules = { runOnly: ["color-contrast", "link-in-text-block"] };
  }
  return found;
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("populated"), **QUICK) as server:
        need_language(server, "python")
        yield populate(server)


def page_problems(page):
    """List a page's accessibility and width problems. They share one tour, which costs more than either check."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    found, laptop = page.evaluate(AUDIT), page.viewport_size
    page.set_viewport_size(PHONE["viewport"])
    if (width := page.evaluate("document.documentElement.scrollWidth")) > PHONE["viewport"]["width"]:
        found.append(f"{width} px wide on a phone")
    page.set_viewport_size(laptop)
    return found


def test_every_page_passes_axe_in_every_theme_and_fits_a_phone(visit, site):
    visitor = visit(site.server, reduced_motion="reduce")
    found = {name: page_problems(visitor.page) for name in tour(visitor, site)}
    with open_viewer(visit, site, reduced_motion="reduce") as viewing:
        found["viewer"] = page_problems(viewing.page)
    assert not any(found.values()), json.dumps({name: each for name, each in found.items() if each}, indent=1)


def test_markup_stays_text(visit, site):
    visitor = visit(site.server).log_in_as(site.author)
    page = visitor.page

    def shown_as_text(*places):
        for place in places:
            expect(page.locator(place).filter(has_text=MARKUP).first).to_be_visible()
        expect(page.locator("b, img[src=x]")).to_have_count(0)

    policy = page.goto("/bots").headers["content-security-policy"]
    assert "default-src 'self'" in policy
    assert "'unsafe" not in policy
    shown_as_text(".bot h2", ".bot p")
    page.goto(f"/replay/{site.bot_match}?step=1")
    shown_as_text(".participant", ".log pre.note", ".log .note.bad")

    page.goto(f"/league/{site.entry}")
    shown_as_text("h1", "section > p")

    page.goto(site.course.open)
    shown_as_text("h1", ".parent", ".description", ".submission strong", ".submission pre")
    page.goto(f"{site.course.swiss}/entrants")
    shown_as_text(".person button")

    record = site.author.get(f"/matches/{site.match}/record")
    open_record(visitor, record | {"players": [{"name": MARKUP}] * 2})
    shown_as_text(".participant .name", "h2")

    visitor.open_and_listen("/notices")
    admin(site.server, "broadcast", MARKUP)
    shown_as_text("article h2", "article p", ".broadcast")
