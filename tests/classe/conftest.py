import pytest

from tests.classe.school import School


@pytest.fixture
def school(tmp_path):
    return School(tmp_path)
