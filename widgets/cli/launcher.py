"""What a double click does: install the games from this folder if need be, then open the class.

A script for a bare Python, so it imports nothing of the project. It may be killed at any line: each stage leaves its
mark only once it is over, and the system releases the locks.
"""

import signal

if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # before the imports, which Ctrl-C would turn into a traceback

import io
import os
import re
import shutil
import subprocess
import sys
import time
import tomllib
import traceback
from collections.abc import Iterator
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from typing import BinaryIO, TextIO

# Short, as JupyterLab's files come close to Windows's limit. Not in AppData, which the Store's Python redirects.
HOME = Path.home() / ".jeux-de-classe"
LOG, DRAFT = HOME / "installation.log", HOME / "copie"
CONSTRAINTS = "binder/constraints.txt"
FILES = ("pyproject.toml", "README.md", "LICENSE", ".gitignore", CONSTRAINTS)
FOLDERS = ("jeux", "widgets", "notebooks", "docs")
CLASS = ("classe", "--accueil", "--eleves", "50")
HER_NOTEBOOKS = Path.home() / "jeux-de-classe-carnets"  # where `jeux lab` puts them
STOPPED = (0, 128 + signal.SIGINT, -signal.SIGINT, 0xC000013A)  # the last is Ctrl-C on Windows
LIBRARIES = 110  # or so: only the bar depends on it
BAR = 25  # characters

# A Mac's window has 80 columns, and cuts words in two.
NO_NETWORK = """Internet ne répond pas, ou le réseau de l’école bloque le téléchargement.
Connectez cet ordinateur chez vous, ou au partage de connexion d’un téléphone,
puis relancez les jeux. Une fois installés, ils n’ont plus besoin d’Internet."""
NO_ROOM = "Le disque est plein. Libérez 1 Go, puis relancez les jeux."
WRONG_PYTHON = """Il manque un composant pour le Python de cet ordinateur.
Installez Python 3.14 depuis https://www.python.org/downloads/
puis relancez les jeux."""
UNKNOWN = """Relancez les jeux. Si cela ne suffit pas, téléchargez-les de nouveau,
et extrayez tout le fichier ZIP."""


class InstallError(Exception):
    """Its message tells the teacher what to do."""


def say(text: str, end: str = "\n") -> None:
    print(re.sub(r" (?=[:;%])", "\u00a0", text), end=end, flush=True)


def digest(value: object) -> str:
    return blake2b(ascii(value).encode(), digest_size=4).hexdigest()


def variables() -> dict[str, str]:
    """Without those by which another program's Python would come before ours."""
    return {name: value for name, value in os.environ.items() if name not in ("PYTHONHOME", "PYTHONPATH")}


class Project:
    """The folder that the teacher has extracted."""

    def __init__(self, folder: Path) -> None:
        if sys.platform == "win32":  # this spelling lifts the limit of 260 characters
            folder = Path("\\\\?\\" + re.sub(r"^\\\\", r"UNC\\", str(folder).removeprefix("\\\\?\\")))
        self._folder = folder
        settings = tomllib.loads((folder / "pyproject.toml").read_text("utf-8"))
        # With the builder at hand, a newer copy of the games installs without the network.
        self.needs: list[str] = settings["project"]["dependencies"] + settings["build-system"]["requires"]
        self.libraries = digest([self.needs, (folder / CONSTRAINTS).read_text("utf-8")])
        self._files = {path.relative_to(folder): path.stat() for path in sorted(self._paths())}
        self.version = digest([(str(name), file.st_size, int(file.st_mtime)) for name, file in self._files.items()])

    def _paths(self) -> Iterator[Path]:
        yield from filter(Path.exists, (self._folder / name for name in FILES))
        for top in FOLDERS:
            for parent, folders, files in os.walk(self._folder / top):
                folders[:] = [name for name in folders if name not in ("__pycache__", "node_modules")]
                yield from (Path(parent, name) for name in files if not name.startswith("."))

    def copy_to(self, target: Path) -> None:
        shutil.rmtree(target, ignore_errors=True)
        for name in self._files:
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(self._folder / name, target / name)


class Environment:
    """A venv for one set of libraries. Another set gets another venv, so a failed update spoils nothing."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        programs, suffix = (folder / "Scripts", ".exe") if sys.platform == "win32" else (folder / "bin", "")
        self.python, self.jeux = programs / f"python{suffix}", programs / f"jeux{suffix}"
        self.libraries_mark, self.games_mark = folder / "bibliotheques.txt", folder / "jeux.txt"

    def has_libraries(self) -> bool:
        """Its Python may have been removed since, or replaced by one that cannot load them."""
        with suppress(OSError):
            trial = subprocess.run([self.python, "-I", "-c", "import zmq"], capture_output=True, check=False)
            return trial.returncode == 0 and self.libraries_mark.exists()
        return False

    def version(self) -> str:
        """Empty unless the games can start."""
        ready = self.games_mark.exists() and self.jeux.exists() and self.has_libraries()
        return self.games_mark.read_text("utf-8") if ready else ""


def environments() -> list[Environment]:
    return [Environment(settings.parent) for settings in HOME.glob("*/pyvenv.cfg")]


class Installation:
    """The bar is for the teacher, and all that pip says is for the log."""

    def __init__(self, project: Project, target: Environment, log: TextIO) -> None:
        self._project, self._target, self._log = project, target, log
        self._start = time.monotonic()

    def run(self) -> None:
        fresh = not self._target.has_libraries()
        if fresh:
            say("Il faut Internet et quelques minutes. Laissez cette fenêtre ouverte.")
        try:
            self._show(0, "Préparation")
            self._project.copy_to(DRAFT)
            if fresh:
                self._libraries()
            self._games()
            self._show(100, "Terminé")
        finally:
            say("\n")
            shutil.rmtree(DRAFT, ignore_errors=True)

    def _libraries(self) -> None:
        target = self._target
        for mark in (target.games_mark, target.libraries_mark):
            mark.unlink(missing_ok=True)
        self._step(2, "Préparation", sys.executable, "-m", "venv", "--clear", target.folder)
        wanted = ["--only-binary", ":all:", "--constraint", CONSTRAINTS, *self._project.needs]
        with self._spawn(target.python, "-m", "pip", "install", *wanted) as pip:
            while pip.poll() is None:
                fetched = len(re.findall(r"^(Collecting|Processing) ", self._logged(), re.MULTILINE))
                placed = sum(len(list(target.folder.glob(f"{lib}/*/*.dist-info"))) for lib in ("Lib", "lib/python*"))
                percent = 5 + (25 * min(fetched, LIBRARIES) + 55 * min(placed, LIBRARIES)) // LIBRARIES
                self._show(percent, "Installation" if "Installing" in self._logged() else "Téléchargement")
                time.sleep(0.5)
        if pip.returncode:
            raise InstallError(diagnosis(self._logged()))
        target.libraries_mark.touch()

    def _games(self) -> None:
        """The installed games are only touched once the new ones have been loaded and built."""
        python, doing = self._target.python, "Mise en place des jeux"
        self._step(86, "Vérification", python, "-B", "-c", "import widgets.cli.commands")
        self._step(90, doing, python, "-m", "hatchling", "build", "--target", "wheel")
        self._target.games_mark.unlink(missing_ok=True)
        with suppress(InstallError):  # pip cannot remove what it had not finished installing
            self._step(93, doing, python, "-m", "pip", "uninstall", "--yes", "jeux-de-classe")
        wheel = next(DRAFT.glob("dist/*.whl"))
        self._step(95, doing, python, "-m", "pip", "install", "--no-index", "--no-deps", "--ignore-installed", wheel)
        self._target.games_mark.write_text(self._project.version, "utf-8")

    def _step(self, percent: int, doing: str, *command: str | Path) -> None:
        with self._spawn(*command) as process:
            while process.poll() is None:
                self._show(percent, doing)
                time.sleep(0.25)
        if process.returncode:
            raise InstallError(NO_ROOM if is_full(self._logged()) else UNKNOWN)

    def _spawn(self, *command: str | Path) -> subprocess.Popen[bytes]:
        print(">", *command, file=self._log, flush=True)
        plain = {"PYTHONUTF8": "1", "PYTHONUNBUFFERED": "1", "PIP_DISABLE_PIP_VERSION_CHECK": "1"}
        return subprocess.Popen(
            command, cwd=DRAFT, env=variables() | plain, stdin=subprocess.DEVNULL, stdout=self._log, stderr=self._log
        )

    def _logged(self) -> str:
        return LOG.read_text("utf-8", errors="replace")

    def _show(self, percent: int, doing: str) -> None:
        minutes, seconds = divmod(int(time.monotonic() - self._start), 60)
        bar = "#" * (BAR * percent // 100)
        say(f"\r[{bar:.<{BAR}}] {percent:3} %  {doing:24}{minutes} min {seconds:02} s", end="")


def is_full(log: str) -> bool:
    return "[Errno 28]" in log or "[WinError 112]" in log


def diagnosis(log: str) -> str:
    """Why pip could not install the libraries. Behind a filter, it only says that it found none of them."""
    if is_full(log):
        return NO_ROOM
    if re.search(r"Retrying|Connection\w*Error|timed out|HTTP error|incomplete-download", log):
        return NO_NETWORK
    if re.search(r"No matching distribution|ResolutionImpossible", log):
        return WRONG_PYTHON if re.search(r"Collecting|Processing", log) else NO_NETWORK
    return UNKNOWN


def installed() -> Environment | None:
    return next((environment for environment in environments() if environment.version()), None)


def up_to_date(folder: Path) -> Environment:
    project = Project(folder)
    target = Environment(HOME / project.libraries)
    if target.version() != project.version:
        say("Mise à jour des jeux de classe." if installed() else "Installation des jeux de classe.")
        LOG.write_text(f"Python {sys.version}\n{folder}\n", "utf-8", errors="replace")
        with LOG.open("a", encoding="utf-8", errors="replace") as log:
            Installation(project, target, log).run()
        for other in environments():
            if other.folder != target.folder:
                shutil.rmtree(other.folder, ignore_errors=True)
    return target


def best_available(folder: Path) -> Environment | None:
    """A lesson must not be lost to an update."""
    try:
        return up_to_date(folder)
    except (InstallError, OSError, ValueError, KeyError) as error:
        with suppress(OSError), LOG.open("a", encoding="utf-8", errors="replace") as log:
            traceback.print_exc(file=log)
        previous = installed()
        say("La mise à jour n’a pas abouti." if previous else "L’installation n’a pas abouti.")
        say(str(error) if isinstance(error, InstallError) else NO_ROOM if is_full(str(error)) else UNKNOWN)
        say(f"Si vous demandez de l’aide, joignez ce fichier :\n{LOG}")
        if previous:
            say("\nEn attendant, vous gardez la version déjà installée.")
        return previous


def take(lock: BinaryIO) -> bool:
    """It is ours until the file is closed."""
    try:
        if sys.platform == "win32":
            import msvcrt  # noqa: PLC0415

            msvcrt.locking(lock.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl  # noqa: PLC0415

            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True


def open_class(environment: Environment, arguments: list[str]) -> int:
    say("Les jeux démarrent. Laissez cette fenêtre ouverte pendant la séance.")
    if (HER_NOTEBOOKS / "accueil.ipynb").is_file():
        say(f"Les élèves verront votre copie des carnets :\n{HER_NOTEBOOKS}")
        arguments = ["--dossier", str(HER_NOTEBOOKS), *arguments]
    server = subprocess.Popen([environment.jeux, *CLASS, *arguments], cwd=Path.home(), env=variables())
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the server hears it too, and we wait until it has tidied up
    return 0 if server.wait() in STOPPED else 1


def launch(folder: Path, arguments: list[str]) -> int:
    HOME.mkdir(mode=0o700, exist_ok=True)
    with (HOME / "installation.lock").open("ab") as installing, (HOME / "classe.lock").open("ab") as serving:
        if waited := not take(installing):
            say("Une autre fenêtre prépare déjà les jeux. Patientez…")
            while not take(installing):
                time.sleep(0.5)
        if take(serving):
            environment = best_available(folder)
        elif waited:
            return 0  # the other window is opening the page
        else:
            environment = installed() or best_available(folder)  # no update under a class's feet
        if environment is None:
            return 1
        installing.close()
        return open_class(environment, arguments)


def main() -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        return launch(Path(__file__).absolute().parents[2], sys.argv[1:])
    except OSError as error:
        say(f"Cet ordinateur refuse d’écrire ou de lancer un programme dans ce dossier :\n{HOME}")
        say(f"Montrez ce message à la personne qui s’occupe de l’ordinateur :\n{error}")
        return 1


if __name__ == "__main__":
    sys.exit(main())
