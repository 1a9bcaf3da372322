import pytest

from tests.classe.school import School


@pytest.fixture
def school():
    return School()
