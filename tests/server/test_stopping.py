"""Ctrl-C, whenever it comes, ends our processes and no others, and says nothing."""

import asyncio
import os
import signal
import subprocess

import psutil
import pytest

from tests.browser.servers import JEUX, Server, classroom, dashboards, eventually, have_ended
from tests.playing import ROOT
from tests.server.client import Tablet

pytestmark = pytest.mark.slow

LAB = ["lab", "--dossier", "copie"]


def last_words(server):
    return server.log.partition("Pour arrêter : Ctrl+C.\n")[2]


def test_a_command_that_ends_by_itself_adds_nothing():
    done = subprocess.run([JEUX, "liste", "hex"], capture_output=True, check=True)
    assert not done.stderr


@pytest.mark.parametrize("library", ["tornado", "voila"])
def test_during_the_imports(tmp_path, library):
    (tmp_path / f"{library}.py").write_text("import signal; signal.raise_signal(signal.SIGINT)")
    done = subprocess.run(
        [JEUX, "--port", "0", "--no-browser"],
        env=os.environ | {"PYTHONPATH": f"{tmp_path}:{ROOT}"},
        capture_output=True,
    )
    assert (done.returncode, done.stderr) == (-signal.SIGINT, b"")


@pytest.mark.parametrize("start", [dashboards, classroom])
def test_while_a_kernel_or_a_worker_starts(tmp_path, start):
    with start(tmp_path) as server:
        family = [*eventually(lambda: server.kernels() | server.workers()), *server.family()]
        assert server.press_ctrl_c() == 0
        assert eventually(lambda: have_ended(family))
        assert last_words(server) == ""


def test_while_a_class_thinks_prints_and_builds_a_table(tmp_path):
    async def scene(server):
        page = await Tablet(server.address).open("marelles?level=3&premier=2")
        await page.post("table", "print", parts=["regle"], year="", number="1", looks={})
        await page.post("table", "hint")
        family = await asyncio.to_thread(eventually, lambda: len(server.workers()) > 1 and server.family())
        assert await asyncio.to_thread(server.press_ctrl_c) == 0
        return family

    with classroom(tmp_path, env={"JEUX_CACHE": str(tmp_path)}) as server:
        family = asyncio.run(scene(server))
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
