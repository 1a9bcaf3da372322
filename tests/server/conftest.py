import pytest

from tests.browser.servers import classroom, dashboards


@pytest.fixture(scope="module")
def lesson(tmp_path_factory):
    with classroom(tmp_path_factory.mktemp("lesson"), "--eleves", "50") as server:
        yield server


@pytest.fixture(scope="module")
def voila(tmp_path_factory):
    with dashboards(tmp_path_factory.mktemp("voila")) as server:
        yield server
