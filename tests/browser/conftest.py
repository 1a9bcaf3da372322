import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import chromium
from tests.browser.pupil import Pupil
from tests.browser.servers import dashboards

PATIENCE = 40_000
expect.set_options(timeout=PATIENCE / 2)


@pytest.fixture(scope="module")
def browser():
    """One for each module: while Playwright runs, no other test can start an event loop."""
    with sync_playwright() as playwright:
        path = chromium.find(playwright)
        assert path, "No Chromium: run `make test`, or set JEUX_CHROMIUM."
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with dashboards(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def visit(browser):
    """Gives a pupil with a device of their own. A page error or an outside request fails the test."""
    pupils = []

    def new_pupil(address, **device):
        context = browser.new_context(**{"viewport": {"width": 1024, "height": 768}, "locale": "fr-FR"} | device)
        context.set_default_timeout(PATIENCE)
        pupils.append(Pupil(context, address))
        return pupils[-1]

    yield new_pupil
    problems = [problem for pupil in pupils for problem in pupil.problems]
    for pupil in pupils:
        if not pupil.page.is_closed():
            pupil.page.goto("about:blank")  # frees its kernel
        pupil.page.context.close()
    assert not problems


@pytest.fixture
def pupil(visit, server):
    already = len(server.log)
    yield visit(server.address)
    assert "Erreur inattendue" not in server.log[already:], server.log[already:]
