from zlib import crc32

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import chromium
from tests.browser.pupil import Pupil
from tests.browser.servers import classroom, dashboards
from tests.browser.sites import FileServer, built_once

HOSTS = ("voila", "site", "class")
PATIENCE = 40_000
expect.set_options(timeout=PATIENCE / 2)


@pytest.fixture(scope="module")
def browser():
    """One for each module: while Playwright runs, no other test can start an event loop."""
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with dashboards(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    return built_once(tmp_path_factory)


@pytest.fixture(scope="session")
def site(site_folder):
    with FileServer(site_folder) as running:
        yield running


@pytest.fixture(scope="session")
def school(tmp_path_factory):
    with classroom(tmp_path_factory.mktemp("school"), "--eleves", "200") as running:
        yield running


@pytest.fixture
def host(request):
    """The Voilà server, the site or a class: see `pytest_generate_tests`."""
    return request.getfixturevalue({"voila": "server", "site": "site", "class": "school"}[request.param])


def pytest_generate_tests(metafunc):
    """A scenario runs against each host that it allows. Without --all, against one, which its name decides."""
    if "host" in metafunc.fixturenames:
        marker = metafunc.definition.get_closest_marker("hosts")
        hosts = marker.args if marker else HOSTS
        drawn = hosts[crc32(metafunc.function.__name__.encode()) % len(hosts)]
        usual = marker.kwargs.get("usual", drawn) if marker else drawn
        cases = [pytest.param(host, marks=() if host == usual else pytest.mark.exhaustive) for host in hosts]
        metafunc.parametrize("host", cases, indirect=True)


def device(browser, **traits):
    context = browser.new_context(**{"viewport": {"width": 1024, "height": 768}, "locale": "fr-FR"} | traits)
    context.set_default_timeout(PATIENCE)
    return context


def leave(pupil):
    if not pupil.page.is_closed():
        pupil.page.goto("about:blank")  # frees its kernel
        pupil.page.close()


@pytest.fixture
def visit(browser):
    """Gives a pupil with a new device of their own. A page error or an outside request fails the test."""
    pupils = []

    def new_pupil(address, **traits):
        pupils.append(Pupil(device(browser, **traits), address))
        return pupils[-1]

    yield new_pupil
    problems = [problem for pupil in pupils for problem in pupil.problems]
    for pupil in pupils:
        leave(pupil)
        pupil.page.context.close()
    assert not problems


@pytest.fixture(scope="module")
def tablet(browser):
    """Passed from test to test, because a page costs half as much once the scripts are in its cache."""
    return device(browser, has_touch=True)


@pytest.fixture
def pupil(tablet, host):
    already, pupil = len(host.log), Pupil(tablet, host.address)
    tablet.clear_cookies(name="jeux-enseignant")
    pupil.page.goto(host.address + "absent")
    pupil.page.evaluate("localStorage.clear()")
    yield pupil
    problems = list(pupil.problems)
    leave(pupil)
    assert not problems
    assert "Erreur inattendue" not in host.log[already:], host.log[already:]
