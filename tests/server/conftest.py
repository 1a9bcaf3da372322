import pytest

from tests.browser.servers import classroom


@pytest.fixture(scope="module")
def lesson(tmp_path_factory):
    with classroom(tmp_path_factory.mktemp("lesson"), "--eleves", "4") as server:
        yield server
