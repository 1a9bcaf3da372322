import pytest

from tests.classe.school import School


@pytest.fixture
def school(tmp_path):
    return School(tmp_path)


@pytest.fixture(autouse=True)
def no_pause(monkeypatch):
    monkeypatch.setattr("jeux.table.play.opponent.PAUSE", 0)
