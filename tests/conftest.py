import logging
import os

import pytest


def pytest_configure(config):
    """The solver's tables go with pytest's cache, not the user's; the servers under test inherit the setting."""
    os.environ["JEUX_CACHE"] = str(config.cache.mkdir("tables"))


@pytest.fixture(autouse=True)
def no_swallowed_fault(caplog):
    """The widgets catch every exception to spare the pupil. A test that provokes one must clear the log."""
    yield
    faults = [r for r in caplog.get_records("call") if r.name == "jeux" and r.levelno >= logging.ERROR]
    assert not faults, caplog.text
