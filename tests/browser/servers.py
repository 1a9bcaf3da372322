"""Real servers on loopback, started as a teacher would start them."""

import os
import re
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil

JEUX = Path(sys.executable).with_name("jeux")


def eventually(check, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.1)
    return result


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as spare:
        return spare.getsockname()[1]


def have_ended(processes):
    def is_running(process):
        with suppress(psutil.Error):
            return process.is_running() and process.status() != "zombie"

    return not any(map(is_running, processes))


def _runs(process, module):
    with suppress(psutil.Error):
        return module in process.cmdline()


def _private(folder):
    return os.environ | {"JUPYTER_CONFIG_DIR": str(folder / ".config"), "JUPYTER_DATA_DIR": str(folder / ".data")}


def run_to_its_end(command, folder):
    return subprocess.run(command, env=_private(folder), capture_output=True, text=True, check=True, timeout=60).stdout


class Server:
    def __init__(self, command, folder, env=None):
        self._log = folder / f"server-{time.time_ns()}.log"
        with self._log.open("w") as log:
            self._process = subprocess.Popen(
                command, cwd=folder, env=_private(folder) | (env or {}), stdout=log, stderr=log, process_group=0
            )
        self.pid = self._process.pid
        try:
            self.address = eventually(self._printed_address)
        except AssertionError:
            self._process.kill()
            raise

    def _printed_address(self):
        assert self._process.poll() is None, self.log
        found = re.search(r"(http://127\.0\.0\.1:\S+)\n", self.log)
        return found and found[1]

    @property
    def log(self):
        return self._log.read_text(encoding="utf-8")

    def family(self):
        """The server, and all that it has started."""
        server = psutil.Process(self._process.pid)
        return [server, *server.children(recursive=True)]

    def kernels(self):
        """The spare included."""
        return {process for process in self.family()[1:] if _runs(process, "ipykernel_launcher")}

    def workers(self):
        return {process for process in self.family()[1:] if _runs(process, "widgets.classe.worker")}

    def press_ctrl_c(self):
        """As a terminal does it: to the whole group. Gives the exit code."""
        os.killpg(self._process.pid, signal.SIGINT)
        return self._process.wait(60)

    def kill(self):
        """As a power cut would."""
        for process in self.family():
            with suppress(psutil.Error):
                process.kill()
        self._process.wait(60)

    def stop(self):
        self._process.send_signal(signal.SIGTERM)
        self._process.wait(60)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
        assert "Erreur inattendue" not in self.log, self.log


def dashboards(folder, port=0, program=JEUX, arguments=()):
    return Server([program, "--no-browser", "--port", str(port), *arguments], folder)


def classroom(folder, *arguments, port=0, env=None):
    where = ["--host", "127.0.0.1", *["--port", str(port)] * (port is not None)]
    return Server([JEUX, "classe", *arguments, "--no-browser", *where], folder, env)
