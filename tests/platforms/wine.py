"""A teacher's Windows computer, as far as Wine can play one."""

import fcntl
import os
import pty
import re
import shutil
import struct
import subprocess
import sys
import termios
import threading
import time
import tomllib
from contextlib import suppress
from hashlib import blake2b
from pathlib import PureWindowsPath

import psutil

from tests.browser.servers import eventually, have_ended
from tests.platforms.tools import require
from tests.playing import ROOT

PYTHON = "3.11"  # 3.12 calls a function that Wine 8 lacks
WINDOWS_ONLY = ("pywinpty", "colorama", "tzdata")  # pip reads its markers as Linux, whatever platform it is asked for
FOLDER = "Jeux d'été"
CONSTRAINTS = ROOT / "binder" / "constraints.txt"
SETTINGS = tomllib.loads((ROOT / "pyproject.toml").read_text())
FOR_WINDOWS = ("--platform", "win_amd64", "--python-version", PYTHON, "--only-binary", ":all:", "-c", CONSTRAINTS)
# Typst draws its random numbers from a library that Wine 8 lacks.
FORWARDER = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"


def _run(*command, **options):
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=False, **options)
    output = (done.stdout + done.stderr).decode("cp1252", errors="replace")
    assert done.returncode == 0, output
    return output


def download_wheels(folder):
    """All that pip under Wine needs to build and install the project."""
    needs = [*SETTINGS["project"]["dependencies"], *SETTINGS["build-system"]["requires"], *WINDOWS_ONLY]
    _run(sys.executable, "-m", "pip", "download", "--dest", folder, *FOR_WINDOWS, *needs)


class Windows:
    """All but our own wheel is kept in `cache`, until the dependencies change. A `bare` Python has none of them."""

    def __init__(self, cache, *, bare=False):
        require("wine", "x86_64-w64-mingw32-ld", "micromamba")
        self._prefix = cache / "prefix"
        self._drive = self._prefix / "drive_c"
        self.folder = self._drive / FOLDER
        self._python = self.folder / "Python"
        self._jeux = self._python / "Scripts" / "jeux.exe"
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(("JEUX_", "JUPYTER_"))}
        self._environment = inherited | {
            "WINEPREFIX": str(self._prefix),
            "WINEARCH": "win64",
            "WINEDEBUG": "-all",
            # Nothing that opens a window, and the real C library, for NumPy.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winedbg.exe,winemenubuilder.exe=;ucrtbase=n,b",
            "LC_ALL": "C.UTF-8",
            "DISPLAY": "",
        }
        needs = [*SETTINGS["project"]["dependencies"], *WINDOWS_ONLY]
        recipe = repr([PYTHON, needs, CONSTRAINTS.read_text()])
        stamp = self._prefix / blake2b(recipe.encode(), digest_size=8).hexdigest()
        if not stamp.exists():
            shutil.rmtree(self._prefix, ignore_errors=True)
            self._install_windows()
            self._install_python()
            if not bare:
                self._install_libraries(needs)
            stamp.touch()

    def _wine(self, *command):
        return _run("wine", *command, env=self._environment, cwd=self.folder)

    def _install_windows(self):
        self.folder.mkdir(parents=True)
        self._wine("wineboot", "--init")
        self._wine("winecfg", "-v", "win10")
        exports, nothing = self._prefix / "forwarder.def", self._prefix / "nothing.o"
        exports.write_text(FORWARDER)
        library = self._drive / "windows" / "system32" / "bcryptprimitives.dll"
        _run("x86_64-w64-mingw32-as", "-o", nothing, os.devnull)
        _run("x86_64-w64-mingw32-ld", "--shared", "-e", "0", "-o", library, nothing, exports)

    def _install_python(self):
        draft = self._prefix / "python"
        source = ["--platform", "win-64", "--override-channels", "--channel", "conda-forge"]
        _run(
            "micromamba", "create", "--yes", "--always-copy", "--no-pyc", "--prefix", draft, *source, f"python={PYTHON}"
        )
        for twin in (draft / "lib").glob("python*/site-packages"):  # to Windows, lib and Lib are one name
            shutil.copytree(twin, draft / "Lib" / "site-packages", dirs_exist_ok=True)
        for name in ("lib", "bin"):
            shutil.rmtree(draft / name, ignore_errors=True)
        draft.rename(self._python)

    def _install_libraries(self, needs):
        """With this machine's pip, which takes half a minute where Wine's takes six."""
        packages = self._prefix / "packages"
        _run(sys.executable, "-m", "pip", "install", "--no-compile", "--target", packages, *FOR_WINDOWS, *needs)
        for part in packages.iterdir():
            if part.name in ("share", "etc"):
                shutil.copytree(part, self._python / part.name, dirs_exist_ok=True)
            elif not (place := self._python / "Lib" / "site-packages" / part.name).exists():
                part.rename(place)
        shutil.rmtree(packages)

    def install(self, wheel):
        self.python(
            "-m", "pip", "install", "--no-index", "--no-deps", "--no-compile", "--force-reinstall", f"Z:{wheel}"
        )

    def python(self, *arguments):
        return self._wine(self._python / "python.exe", *arguments)

    def jeux(self, *arguments):
        return self._wine(self._jeux, *arguments)

    def console(self, *arguments, env=None):
        return Console(["wine", self._jeux, *arguments], self.folder, self._environment | (env or {}))

    def spelt(self, path):
        return str(PureWindowsPath("C:/", path.relative_to(self._drive)))

    def double_click(self, batch, *arguments, env):
        """`env` is set from within, since Wine replaces variables such as PATH and USERPROFILE as it starts."""
        lines = ["@echo off", *(f'set "{name}={value}"' for name, value in env.items())]
        lines += [" ".join([f'"{self.spelt(batch)}"', *arguments])]
        (self.folder / "click.bat").write_text("\n".join(lines) + "\n", "cp850", newline="\r\n")
        inherited = {name: value for name, value in self._environment.items() if not name.startswith("PIP_")}
        return Console(["wine", "cmd", "/c", "click.bat"], self.folder, inherited)

    def pythons(self):
        """Wine hands every process over to init, so they are known by their prefix."""
        found = []
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                if process.name() == "python.exe" and process.environ().get("WINEPREFIX") == str(self._prefix):
                    found.append(process)
        return [process for process in found if not have_ended([process])]

    def shut_down(self):
        subprocess.run(["wineserver", "--kill"], env=self._environment, check=False)


class Console:
    """A command in a pseudo-terminal, which Wine turns into a Windows console."""

    def __init__(self, command, folder, environment):
        self._keyboard, terminal = pty.openpty()
        fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("4H", 50, 200, 0, 0))
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal)
        self._process = subprocess.Popen(["setsid", "--ctty", *command], cwd=folder, env=environment, **streams)
        os.close(terminal)
        self._shown = b""
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self):
        with suppress(OSError):
            while data := os.read(self._keyboard, 4096):
                self._shown += data

    @property
    def text(self):
        """Wine writes a space as a move of the cursor."""
        shown = re.sub(r"\x1b\[\d*C", " ", self._shown.decode(errors="replace"))
        return re.sub(r"\x1b\[[\d;?]*[A-Za-z]|\r", "", shown)

    @property
    def address(self):
        def printed():
            assert self._process.poll() is None, self.text
            return re.search(r"(http://127\.0\.0\.1:\S+)\s", self.text)

        return eventually(printed, 180)[1]

    @property
    def is_open(self):
        return self._process.poll() is None

    def wait_for(self, words, seconds=60):
        deadline = time.monotonic() + seconds
        while words not in self.text and self.is_open and time.monotonic() < deadline:
            time.sleep(0.1)
        time.sleep(0.2)  # the last words of a process are read after its end
        assert words in self.text, self.text

    def press(self, key):
        """Gives the exit code."""
        os.write(self._keyboard, key)
        return self._process.wait(60)

    def press_ctrl_c(self):
        return self.press(b"\x03")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        try:
            if self._process.poll() is None:
                self.press_ctrl_c()
        finally:
            self._process.kill()
