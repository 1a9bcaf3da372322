"""Real servers on loopback, started as a teacher would start them."""

import os
import re
import signal
import socket
import subprocess
import sys
import time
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


class Server:
    def __init__(self, command, folder, env=None):
        self._log = folder / f"server-{time.time_ns()}.log"
        private = {"JUPYTER_CONFIG_DIR": str(folder / ".config"), "JUPYTER_DATA_DIR": str(folder / ".data")}
        with self._log.open("w") as log:
            self._process = subprocess.Popen(
                command, cwd=folder, env=os.environ | private | (env or {}), stdout=log, stderr=log
            )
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

    def kernels(self):
        return {child for child in psutil.Process(self._process.pid).children() if child.status() != "zombie"}

    def stop(self):
        self._process.send_signal(signal.SIGTERM)
        self._process.wait(60)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
        assert "Erreur inattendue" not in self.log, self.log


def dashboards(folder, port=0, program=JEUX):
    return Server([program, "--no-browser", "--port", str(port)], folder)
