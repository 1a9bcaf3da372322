"""Ctrl-C, whenever it comes, ends our processes and no others, and says nothing."""

import os
import signal
import subprocess

import psutil
import pytest

from tests.browser.servers import JEUX, Server, classroom, eventually, have_ended
from tests.playing import ROOT

pytestmark = pytest.mark.slow

LAB = ["lab", "--dossier", "copie"]


def last_words(server):
    return server.log.partition("Pour arrêter : Ctrl+C.\n")[2]


def test_a_command_that_ends_by_itself_adds_nothing():
    done = subprocess.run([JEUX, "liste", "hex"], capture_output=True, check=True)
    assert not done.stderr


@pytest.mark.parametrize("library", ["anywidget", "tornado"])
def test_during_the_imports(tmp_path, library):
    (tmp_path / f"{library}.py").write_text("import signal; signal.raise_signal(signal.SIGINT)")
    done = subprocess.run([JEUX, "liste"], env=os.environ | {"PYTHONPATH": f"{tmp_path}:{ROOT}"}, capture_output=True)
    assert (done.returncode, done.stderr) == (-signal.SIGINT, b"")


@pytest.mark.parametrize("fork", ["1", "0"], ids=["forked", "spawned"])
def test_while_a_kernel_starts(tmp_path, fork):
    def importing():
        return [each for each in server.family()[1:] if each.cpu_times().user > 0.2]

    with classroom(tmp_path, "--eleves", "2", env={"JEUX_FORK": fork}) as server:
        family = [*eventually(importing), *server.family()]
        assert server.press_ctrl_c() == 0
        assert eventually(lambda: have_ended(family))
        assert last_words(server) == ""


@pytest.mark.parametrize("command", [[], pytest.param(LAB, marks=pytest.mark.exhaustive)], ids=["jeux", "lab"])
def test_the_browser_that_was_opened_stays(tmp_path, command):
    script, note = tmp_path / "browser", tmp_path / "opened"
    script.write_text(f'#!/bin/sh\necho "$$ $1" > {note}\nexec sleep 120\n')
    script.chmod(0o700)
    with Server([JEUX, *command, "--port", "0"], tmp_path, {"BROWSER": str(script)}) as server:
        pid, address = eventually(lambda: note.exists() and note.read_text().split())
        browser = psutil.Process(int(pid))
        ours = set(server.family()) - {browser, browser.parent()}
        assert (address, server.press_ctrl_c()) == (server.address, 0)
        assert eventually(lambda: have_ended(ours))
        assert not have_ended([browser])
        browser.kill()
        assert last_words(server) == ""
