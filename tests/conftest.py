import logging

import pytest


@pytest.fixture(autouse=True)
def no_swallowed_fault(caplog):
    """The widgets catch every exception to spare the pupil. A test that provokes one must clear the log."""
    yield
    faults = [r for r in caplog.get_records("call") if r.name == "jeux" and r.levelno >= logging.ERROR]
    assert not faults, caplog.text
