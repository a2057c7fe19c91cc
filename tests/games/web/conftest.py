import subprocess
import tarfile

import pytest
from playwright.sync_api import sync_playwright

from tests.games.web.backstage import Backstage
from tests.games.web.browsing import DESKTOP, PHONE, Visitors, launch
from tests.support.site import Site

AXE_VERSION = "4.14.1"
GRAVE_FINDINGS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
  .filter(({ impact }) => ["serious", "critical"].includes(impact))
  .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)"""


@pytest.fixture(scope="session")
def backstage(tmp_path_factory, migrated_database):
    """One `quantum serve` for all the browser tests."""
    site = Site(tmp_path_factory.mktemp("web"), migrated=migrated_database, QUANTUM_WEBHOOK_NETWORKS="127.0.0.1")
    backstage = None
    try:
        site.serve()
        backstage = Backstage(site)
        yield backstage
    finally:
        if backstage:
            backstage.close()
        site.close()


@pytest.fixture(scope="module")
def playwright():
    """Not for the whole session: Playwright leaves an event loop running, under which Django refuses its database."""
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="module")
def browser(playwright):
    return launch(playwright)


@pytest.fixture
def visit(browser, backstage):
    """Opens a page. Any error in any page's console fails the test."""
    visitors = Visitors(browser, backstage.site.url)
    yield visitors
    errors = list(visitors.errors)
    visitors.close()
    assert errors == []


@pytest.fixture
def red(backstage):
    return backstage.add_player("ann")


@pytest.fixture
def blue(backstage):
    return backstage.add_player("bob")


@pytest.fixture(scope="session")
def axe_source(tmp_path_factory):
    folder = tmp_path_factory.mktemp("axe")
    subprocess.run(["npm", "pack", "--silent", "--prefer-offline", f"axe-core@{AXE_VERSION}"], cwd=folder, check=True)
    with tarfile.open(folder / f"axe-core-{AXE_VERSION}.tgz") as package:
        return package.extractfile("package/axe.min.js").read().decode()


@pytest.fixture(params=[DESKTOP, PHONE | {"color_scheme": "dark"}], ids=["light desktop", "dark phone"])
def screen(request):
    return request.param


@pytest.fixture
def check(axe_source, screen):
    """Checks a page with axe-core, and that it fits the screen's width."""

    def check(page, ready="h1"):
        page.wait_for_selector(ready)
        if not page.evaluate("'axe' in window"):
            page.evaluate(axe_source)
        assert page.evaluate(GRAVE_FINDINGS) == [], page.url
        assert page.evaluate("document.documentElement.scrollWidth") <= screen["viewport"]["width"], page.url

    return check
