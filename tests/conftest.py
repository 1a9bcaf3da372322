import gc
import logging
import os

import pytest


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="also run the tests that are marked exhaustive")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--all"):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("exhaustive")])
        items[:] = [item for item in items if not item.get_closest_marker("exhaustive")]


def pytest_collection_finish():
    """The searches make millions of tuples, and each collection would walk through all that pytest has gathered."""
    gc.freeze()
    gc.set_threshold(50_000)


def pytest_configure(config):
    """The solver's tables go with pytest's cache, not the user's; the servers under test inherit the setting."""
    os.environ["JEUX_CACHE"] = str(config.cache.mkdir("tables"))


@pytest.fixture(autouse=True)
def no_swallowed_fault(caplog):
    """The widgets catch every exception to spare the pupil. A test that provokes one must clear the log."""
    yield
    faults = [r for r in caplog.get_records("call") if r.name == "jeux" and r.levelno >= logging.ERROR]
    assert not faults, caplog.text
