"""A double click on each launcher, in a folder with an awkward name: Windows's under Wine, and the Mac's under bash."""

import os
import re
import shutil
import socket
import subprocess
import sys
import time
from urllib.request import urlopen

import pytest

from tests.browser.servers import eventually
from tests.platforms.wine import FOLDER, Console, Windows, download_wheels
from tests.playing import ROOT
from tests.server.folders import edited_copy

pytestmark = pytest.mark.exhaustive

BAT, COMMAND = "Lancer les jeux (Windows).bat", "Lancer les jeux (Mac).command"
HERE = ("--host", "127.0.0.1", "--port", "0", "--no-browser")
AWKWARD = "Téléchargements de l'école/Maths & jeux (période 2) à faire !/" + "Séances préparées pour les élèves " * 2
READY = "Les jeux sont prêts"
OFFLINE = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": "", "PIP_CONFIG_FILE": os.devnull}
SYSTEM = "C:\\windows\\system32"
FIRST_RUN = 1200  # seconds


def extract(parent):
    """The working tree, less what git ignores."""
    folder = parent / f"{AWKWARD}de CM1" / "jeux-de-classe-main"
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    return folder


def append(file, line):
    file.write_text(f"{file.read_text()}\n{line}\n")


def serves(console, seconds=180):
    """Gives all that was shown before the server spoke."""
    with console:
        console.wait_for(READY, seconds)
        with urlopen(console.address, timeout=120) as page:
            assert page.status == 200
        assert console.press_ctrl_c() == 0
    assert "Traceback" not in console.text
    assert "Appuyez" not in console.text
    return console.text.partition(READY)[0]


def refuses(console):
    """Gives the message, which has stayed on screen until a key was pressed."""
    with console:
        console.wait_for("Appuyez sur", 180)
        time.sleep(0.5)
        assert console.is_open
        assert console.press(b"\r") == 1
    assert "Traceback" not in console.text
    return " ".join(console.text.split())


def test_an_archive_has_each_launcher_as_its_system_needs_it():
    assert "eol: crlf" in subprocess.check_output(["git", "check-attr", "eol", BAT], cwd=ROOT, text=True)
    assert subprocess.check_output(["git", "ls-files", "--stage", COMMAND], cwd=ROOT).startswith(b"100755")


class Teacher:
    def __init__(self, home):
        self.home, self.project = home, extract(home)
        self.private = home / ".jeux-de-classe"

    def installed(self, name):
        (file,) = self.private.glob(f"*/[Ll]ib/**/site-packages/{name}")
        return file


class OnWindows(Teacher):
    def __init__(self, windows, home):
        super().__init__(home)
        self.windows = windows

    def click(self, **env):
        python = f"C:\\{FOLDER}\\Python"
        usual = {"USERPROFILE": self.windows.spelt(self.home), "PATH": f"{SYSTEM};{python}"}
        return self.windows.double_click(self.project / BAT, *HERE, env=usual | {"PIP_NO_INDEX": "1"} | env)


class OnMac(Teacher):
    def click(self, **env):
        usual = {"HOME": str(self.home), "PATH": f"{self.home / 'bin'}:/usr/bin:/bin"}
        return Console([self.project / COMMAND, *HERE], self.home, os.environ | usual | env)


@pytest.fixture(scope="module")
def windows(pytestconfig):
    """Apart from the other tests' Windows, which they shut down when they please."""
    computer = Windows(pytestconfig.cache.mkdir("wine-bare"), bare=True)
    yield computer
    computer.shut_down()


@pytest.fixture
def pc(windows):
    home = windows.folder / "Hélène Lefèvre"
    shutil.rmtree(home, ignore_errors=True)
    yield OnWindows(windows, home)
    shutil.rmtree(home)


def new_mac(home):
    (home / "bin").mkdir()
    (home / "bin" / "python3.14").symlink_to(os.path.realpath(sys.executable))  # the first name that is tried
    return OnMac(home)


@pytest.fixture(scope="module")
def equipped_mac(tmp_path_factory):
    """Its first installation is interrupted, and its second is clicked twice."""
    mac = new_mac(tmp_path_factory.mktemp("Hélène"))
    with mac.click() as console:
        console.wait_for("Téléchargement", 180)
        console.press_ctrl_c()
    assert re.search(r"\d\d s(\^C)?\s*$", console.text), console.text
    first = mac.click()
    first.wait_for("Téléchargement", 180)
    with mac.click() as second:
        second.wait_for("Une autre fenêtre")
        first.wait_for(READY, FIRST_RUN)
        eventually(lambda: not second.is_open)
    shown = serves(first)
    assert "démarrent" not in second.text
    assert len(set(re.findall(r"(\d+)\s%", shown))) > 20
    assert not re.search("Collecting|pip", shown)
    return mac


@pytest.fixture
def mac(equipped_mac):
    """With a newly extracted copy, which each test may spoil."""
    shutil.rmtree(equipped_mac.project)
    equipped_mac.project = extract(equipped_mac.home)
    return equipped_mac


def test_windows_installs_once_then_starts_and_updates_without_the_network(pc, tmp_path):
    assert len(pc.windows.spelt(pc.project)) > 150
    download_wheels(tmp_path)
    shown = serves(pc.click(PIP_FIND_LINKS=f"Z:{tmp_path}"), FIRST_RUN)
    assert "Téléchargement" in shown
    assert not re.search("Processing|pip", shown)
    longest = max(len(str(file.relative_to(pc.home))) for file in pc.private.rglob("*"))
    assert len("C:\\Users\\") + 50 + longest < 260

    assert "Mise à jour" not in serves(pc.click())
    eventually(lambda: not pc.windows.pythons())

    append(pc.project / "jeux" / "__init__.py", "# newer")
    assert "Mise à jour" in serves(pc.click(), FIRST_RUN)
    assert "# newer" in pc.installed("jeux/__init__.py").read_text()


def test_windows_says_which_python_to_get(pc):
    shutil.copy(pc.windows.folder.parent / "windows/system32/find.exe", pc.home / "python.exe")  # fails, as a stub does
    message = refuses(pc.click(PATH=f"{SYSTEM};{pc.windows.spelt(pc.home)}"))
    assert "« Python 3.14 », cliquez sur « Windows installer (64-bit) », même" in message


def test_windows_says_to_extract_the_zip(pc):
    shutil.rmtree(pc.project / "widgets")
    assert "« Extraire tout »" in refuses(pc.click())


def test_windows_finds_python_off_the_path_takes_turns_and_keeps_a_failure_on_screen(pc):
    (pc.home / "Programs/Python").mkdir(parents=True)
    (pc.home / "Programs/Python/Python311").symlink_to(pc.windows.folder / "Python")
    first = pc.click(PATH=SYSTEM, LOCALAPPDATA=pc.windows.spelt(pc.home))
    first.wait_for("Préparation")
    with pc.click() as second:
        second.wait_for("Une autre fenêtre")
    message = refuses(first)
    assert "Internet ne répond pas" in message
    assert "Hélène Lefèvre\\.jeux-de-classe\\installation.log" in message


def test_mac_says_which_python_to_get(tmp_path):
    mac = OnMac(tmp_path)
    (tmp_path / "bin").mkdir()
    for name in ("python3.14", "python3.13", "python3.12", "python3.11", "python3"):
        (tmp_path / "bin" / name).symlink_to(shutil.which("false"))
    assert "« Python 3.14 »" in refuses(mac.click())


def test_mac_says_to_extract_the_zip(tmp_path):
    mac = new_mac(tmp_path)
    shutil.rmtree(mac.project / "widgets")
    assert "fichier ZIP" in refuses(mac.click())


def test_mac_explains_a_first_run_without_the_network(tmp_path):
    mac = new_mac(tmp_path)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        index = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        nowhere = {"PIP_NO_INDEX": "0", "PIP_INDEX_URL": index, "PIP_EXTRA_INDEX_URL": "", "PIP_RETRIES": "1"}
        message = refuses(mac.click(**OFFLINE | nowhere))
    assert "Internet ne répond pas" in message
    assert str(mac.private / "installation.log") in message
    assert index in (mac.private / "installation.log").read_text()


def test_her_own_notebooks_are_served_by_a_double_click(mac):
    folder = edited_copy(mac.home).rename(mac.home / "jeux-de-classe-carnets")
    with mac.click(**OFFLINE) as console:
        console.wait_for(READY, 180)
        with urlopen(f"{console.address}quinze", timeout=120) as page:
            assert b"on chuchote" in page.read()
        assert console.press_ctrl_c() == 0
    shutil.rmtree(folder)


def test_a_newer_copy_installs_without_the_network_and_may_then_be_moved(mac):
    append(mac.project / "jeux" / "__init__.py", "# newer")
    assert "Mise à jour des jeux" in serves(mac.click(**OFFLINE))
    assert "# newer" in mac.installed("jeux/__init__.py").read_text()
    mac.project = mac.project.rename(mac.home / "Ailleurs")
    assert "%" not in serves(mac.click(**OFFLINE))


@pytest.mark.parametrize(
    ("name", "line"),
    [("binder/constraints.txt", "tornado>=6"), ("jeux/__init__.py", "half a li"), ("pyproject.toml", "[half")],
)
def test_the_installed_games_start_when_an_update_fails(mac, name, line):
    append(mac.project / name, line)
    assert "vous gardez la version déjà installée" in serves(mac.click(**OFFLINE))


def test_an_update_that_was_cut_short_is_finished_without_the_network(mac):
    with mac.click(**OFFLINE) as console:
        console.wait_for("95\u00a0%", 180)
        eventually(lambda: list(mac.private.glob("*/lib/*/site-packages/jeux/*.py")))
    assert READY not in console.text
    assert "Terminé" in serves(mac.click(**OFFLINE))


def test_a_running_class_is_not_updated(mac):
    with mac.click(**OFFLINE) as lesson:
        lesson.wait_for(READY, 180)
        append(mac.project / "jeux" / "__init__.py", "# too soon")
        with mac.click(**OFFLINE) as second:
            second.wait_for("démarrent")
    assert "# too soon" not in mac.installed("jeux/__init__.py").read_text()


def test_the_games_are_installed_again_when_their_python_is_gone(mac):
    (python,) = (each.parents[1] / "bin" / "python" for each in mac.private.glob("*/bin/jeux"))
    python.unlink()
    python.symlink_to(mac.home / "removed")
    assert "Installation des jeux" in serves(mac.click(), FIRST_RUN)
    assert len(list(mac.private.glob("*/pyvenv.cfg"))) == 1
