"""argparse, speaking French, and the arguments that several commands take."""

import argparse
import re
from pathlib import Path
from typing import Any, NoReturn

from jeux.engine.errors import JeuxError
from jeux.engine.french import nearest, typeset
from jeux.table.setup import Setup
from widgets.web import assets

_ERRORS = {
    r"unrecognized arguments: (.*)": r"je ne comprends pas « \1 ».",
    r"the following arguments are required: (.*)": r"il manque \1.",
    r"argument (\S+): expected one argument": r"il manque une valeur après \1.",
    r"argument (\S+): ignored explicit argument.*": r"\1 ne prend pas de valeur.",
    r"argument \S+: (.*)": r"\1",
}


class _Formatter(argparse.HelpFormatter):
    def add_usage(self, usage: Any, actions: Any, groups: Any, prefix: str | None = None) -> None:
        super().add_usage(usage, actions, groups, "Utilisation : " if prefix is None else prefix)

    def start_section(self, heading: str | None) -> None:
        titles = {"positional arguments": "Arguments", "options": "Options"}
        super().start_section(f"{titles.get(heading or '', heading)} ")


class FrenchParser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings, formatter_class=_Formatter, add_help=False, allow_abbrev=False)
        self.add_argument("-h", "--help", action="help", help="affiche cette aide")

    def error(self, message: str) -> NoReturn:
        self.exit(2, typeset(f"Erreur : {_translated(message)} L'aide : {self.prog} --help\n"))


def _translated(message: str) -> str:
    if wrong := re.search(r"invalid choice: '(.*)'.* \(choose from (.*)\)", message):
        closest = nearest(wrong[1], re.findall(r"[\w-]+", wrong[2]))
        return f"la commande « {wrong[1]} » n'existe pas. La plus proche est « {closest} »."
    for english, french in _ERRORS.items():
        if found := re.fullmatch(english, message, re.DOTALL):
            return found.expand(french)
    return message


def notebooks_of(arguments: argparse.Namespace) -> Path:
    if arguments.dossier is None:
        return assets.NOTEBOOKS
    folder: Path = arguments.dossier.expanduser().resolve()
    if not (folder / assets.HOME).is_file():
        raise JeuxError(f"Les carnets ne sont pas dans {folder}. « jeux lab --dossier » en fait une copie.")
    return folder


def setup_of(arguments: argparse.Namespace) -> Setup | None:
    settings = arguments.settings + [f"graine={arguments.graine}"] * (arguments.graine is not None)
    if not arguments.slug:
        if settings:
            raise JeuxError("Pour fixer la graine, indiquez aussi le jeu.")
        return None
    return Setup(arguments.slug).with_settings(settings)
