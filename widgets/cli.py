"""The `jeux` command."""

import argparse
import io
import sys
import threading
import webbrowser
from collections.abc import Sequence
from pathlib import Path

import segno

import jeux
from jeux.engine.french import quoted, typeset
from jeux.search import store
from widgets.arguments import FrenchParser
from widgets.dashboards import binder, lab, network, server, tables
from widgets.table.setup import Setup

DASHBOARDS_PORT, LAB_PORT = 8866, 8888


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # an old Windows console lacks some French spaces
    defaults = argparse.Namespace(host=network.LOOPBACK, port=None, no_browser=False)
    arguments = _parser().parse_args(argv, defaults)
    try:
        arguments.run(arguments)
    except jeux.JeuxError as error:
        print(error, file=sys.stderr)
        return 1
    return 0


def _parser() -> FrenchParser:
    parser = FrenchParser(prog="jeux", description="Sans commande, ouvre les jeux dans le navigateur.")
    _add_serving(parser)
    parser.set_defaults(run=_serve)
    commands = parser.add_subparsers(title="Commandes", metavar="COMMANDE")

    notebooks = commands.add_parser("lab", help="ouvre dans JupyterLab une copie modifiable des jeux")
    _add_serving(notebooks)
    notebooks.add_argument("--dossier", type=Path, help="où garder la copie (par défaut : ~/jeux-de-classe-carnets)")
    notebooks.set_defaults(run=_lab)

    link = commands.add_parser("binder", help="donne le lien Binder et son QR code")
    link.add_argument("repository", metavar="DEPOT", help="l’adresse du dépôt public qui contient les jeux")
    link.add_argument("slug", metavar="JEU", nargs="?", help="un nom donné par « jeux liste » ; sinon, l’accueil")
    link.add_argument("settings", metavar="REGLAGE=VALEUR", nargs="*", help="par exemple size=6 ou indices=non")
    link.add_argument("--graine", metavar="N", help="le numéro de la donne, la même pour tous")
    link.add_argument("--ref", help="la branche ou la version du dépôt")
    link.add_argument("-o", dest="image", metavar="IMAGE", type=Path, help="enregistre le QR code (.png ou .svg)")
    link.set_defaults(run=_binder)

    listing = commands.add_parser("liste", help="liste les jeux, ou les réglages d’un jeu")
    listing.add_argument("slug", metavar="JEU", nargs="?", help="le jeu dont on veut les réglages")
    listing.set_defaults(run=_list)

    preparing = commands.add_parser("preparer", help="calcule à l’avance les jeux que l’ordinateur résout")
    preparing.set_defaults(run=_prepare)
    return parser


def _add_serving(parser: argparse.ArgumentParser) -> None:
    """These flags have no default of their own, so that they count before a command as well as after it."""
    unset = argparse.SUPPRESS
    parser.add_argument(
        "--host", metavar="ADRESSE", default=unset, help="où écouter (par défaut : cet ordinateur seul)"
    )
    parser.add_argument("--port", type=_port, default=unset, help="le port à utiliser (0 : un port libre)")
    parser.add_argument("--no-browser", action="store_true", default=unset, help="n’ouvre pas le navigateur")


def _port(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 5 and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"un port est un nombre de 0 à 65535, pas {quoted(text)}.")
    return int(text)


def _announce(arguments: argparse.Namespace, address: str) -> None:
    print(f"Les jeux sont prêts. Adresse à ouvrir : {address}\nPour arrêter : Ctrl+C.", flush=True)
    tables.keep_all_meanwhile()
    if not arguments.no_browser:
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()


def _serve(arguments: argparse.Namespace) -> None:
    sockets = network.listen(arguments.host, arguments.port, DASHBOARDS_PORT)
    address = network.address(arguments.host, sockets[0].getsockname()[1])
    server.serve(sockets, lambda: _announce(arguments, address))


def _prepare(_arguments: argparse.Namespace) -> None:
    for entry in tables.keep_all():
        print(f"{entry.title} : calculé.", flush=True)
    print(f"Les calculs sont gardés dans {store.folder()}")


def _lab(arguments: argparse.Namespace) -> None:
    folder = (arguments.dossier or Path.home() / "jeux-de-classe-carnets").expanduser().resolve()
    sockets = network.listen(arguments.host, arguments.port, LAB_PORT)
    port = sockets[0].getsockname()[1]
    for reserved in sockets:
        reserved.close()  # JupyterLab binds the port itself
    lab.prepare(folder)
    print(f"Votre copie des jeux est dans {folder}")
    server.offer_template()
    lab.serve(folder, arguments.host, port, lambda address: _announce(arguments, address))


def _binder(arguments: argparse.Namespace) -> None:
    settings = arguments.settings + [f"graine={arguments.graine}"] * (arguments.graine is not None)
    if settings and not arguments.slug:
        raise jeux.JeuxError("Pour fixer la graine, indiquez aussi le jeu.")
    link = binder.launch_link(arguments.repository, _setup(arguments.slug, settings), arguments.ref)
    code = segno.make(link, micro=False)
    if arguments.image:
        _save(code, arguments.image)
    print(link)
    code.terminal(compact=True)


def _setup(slug: str | None, settings: list[str]) -> Setup | None:
    if slug is None:
        return None
    setup = Setup(slug)
    for setting in settings:
        name, _, text = setting.partition("=")
        setup = setup.with_parameter(name, text)
    setup.game()
    return setup


def _save(code: segno.QRCode, path: Path) -> None:
    if path.suffix.lower() not in (".png", ".svg"):
        raise jeux.JeuxError(f"Le nom de l'image doit finir par .png ou .svg : {path}")
    try:
        code.save(str(path), scale=10)
    except OSError as error:
        raise jeux.JeuxError(f"Impossible d'écrire {path} : vérifiez que le dossier existe.") from error


def _list(arguments: argparse.Namespace) -> None:
    if arguments.slug is None:
        rows = [(f"{entry.number:2} {entry.slug}", f"{entry.title} ({entry.facts})") for entry in jeux.CATALOGUE]
    else:
        rows = [
            (f"{name}={option.write(option.default)}", typeset(f"{option.label} : {option.expected}"))
            for name, option in jeux.load(arguments.slug).declared().items()
        ]
    width = max((len(name) for name, _ in rows), default=0)
    for name, words in rows:
        print(f"{name:{width}}  {words}")
