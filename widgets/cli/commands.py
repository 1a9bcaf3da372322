"""What `jeux` and each of its commands do."""

import argparse
import io
import re
import sys
from collections.abc import Sequence
from pathlib import Path

import segno

import jeux
from jeux.engine.french import folded, listed, quoted, typeset
from jeux.paper.games import PARTS
from jeux.search import store
from jeux.table import preparing
from jeux.table.setup import Setup
from widgets.classe.classroom import MOST_PUPILS
from widgets.cli import printing, servers
from widgets.cli.arguments import FrenchParser, notebooks_of, setup_of
from widgets.cli.progress import show_progress
from widgets.jupyter import binder
from widgets.site.build import build


def run(argv: Sequence[str] | None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # an old Windows console lacks some French spaces
    defaults = argparse.Namespace(host=None, port=None, no_browser=False, dossier=None)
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
    parser.add_argument("--prefixe", type=_prefix, help="le chemin des jeux derrière un proxy, comme JupyterHub")
    _add_folder(parser)
    parser.set_defaults(run=servers.dashboards)
    commands = parser.add_subparsers(title="Commandes", metavar="COMMANDE")

    site = commands.add_parser("site", help="construit un site qui marche sans installation, et sur une clé USB")
    site.add_argument("-o", dest="folder", metavar="DOSSIER", type=Path, required=True, help="où écrire le site")
    _add_folder(site)
    site.set_defaults(run=_build_site)

    lesson = commands.add_parser("classe", help="ouvre les jeux aux tablettes de la classe, avec un QR code à projeter")
    _add_game(lesson)
    _add_serving(lesson, "tous les réseaux de cet ordinateur")
    lesson.add_argument("--eleves", metavar="N", type=_pupils, default=30, help="le nombre de places (par défaut : 30)")
    lesson.add_argument("--nouveau-code", action="store_true", help="change le code de la classe")
    lesson.add_argument("--accueil", action="store_true", help="ouvre la page d’accueil de l’enseignant")
    _add_folder(lesson)
    lesson.set_defaults(run=servers.lesson)

    notebooks = commands.add_parser("lab", help="ouvre dans JupyterLab une copie modifiable des jeux")
    _add_serving(notebooks)
    _add_folder(notebooks, "où garder la copie (par défaut : ~/jeux-de-classe-carnets)")
    notebooks.set_defaults(run=servers.jupyterlab)

    link = commands.add_parser("binder", help="donne le lien Binder et son QR code")
    link.add_argument("repository", metavar="DEPOT", help="l’adresse du dépôt public qui contient les jeux")
    _add_game(link)
    link.add_argument("--ref", help="la branche ou la version du dépôt")
    link.add_argument("-o", dest="image", metavar="IMAGE", type=Path, help="enregistre le QR code (.png ou .svg)")
    link.set_defaults(run=_binder)

    paper = commands.add_parser("imprimer", help="met en page un jeu, ou toute la collection, sur des feuilles A4")
    _add_game(paper, "un nom donné par « jeux liste »", "le numéro de la fiche d’exercices (par défaut : 1)")
    paper.add_argument("--tout", action="store_true", help="les 49 jeux en un livret, avec son sommaire")
    paper.add_argument("-o", dest="file", metavar="FICHIER", type=Path, help="le PDF à écrire (par défaut : JEU.pdf)")
    paper.add_argument(
        "--annee", metavar="CLASSE", help="le niveau des exercices, de CE1 à 6e (par défaut : plusieurs)"
    )
    paper.add_argument("--pages", type=_parts, default=PARTS, help=f"parmi {','.join(PARTS)} (par défaut : toutes)")
    paper.add_argument("--site", metavar="ADRESSE", type=_site, help="ajoute un QR code qui mène au jeu, sur ce site")
    _add_folder(paper)
    paper.set_defaults(run=_print)

    listing = commands.add_parser("liste", help="liste les jeux, ou les réglages d’un jeu")
    listing.add_argument("slug", metavar="JEU", nargs="?", help="le jeu dont on veut les réglages")
    listing.set_defaults(run=_list)

    preparing = commands.add_parser("preparer", help="calcule à l’avance les jeux que l’ordinateur résout")
    preparing.set_defaults(run=_prepare)
    return parser


def _add_game(
    parser: argparse.ArgumentParser,
    game: str = "un nom donné par « jeux liste » ; sinon, l’accueil",
    seed: str = "le numéro de la donne, la même pour tous",
) -> None:
    parser.add_argument("slug", metavar="JEU", nargs="?", help=game)
    parser.add_argument("settings", metavar="REGLAGE=VALEUR", nargs="*", help="par exemple size=6 ou indices=non")
    parser.add_argument("--graine", metavar="N", help=seed)


def _add_folder(
    parser: argparse.ArgumentParser, purpose: str = "votre copie des carnets, modifiée dans « jeux lab »"
) -> None:
    parser.add_argument("--dossier", type=Path, default=argparse.SUPPRESS, help=purpose)


def _add_serving(parser: argparse.ArgumentParser, usual_host: str = "cet ordinateur seul") -> None:
    """These flags have no default of their own, so that they count before a command as well as after it."""
    unset = argparse.SUPPRESS
    parser.add_argument("--host", metavar="ADRESSE", default=unset, help=f"où écouter (par défaut : {usual_host})")
    parser.add_argument("--port", type=_port, default=unset, help="le port à utiliser (0 : un port libre)")
    parser.add_argument("--no-browser", action="store_true", default=unset, help="n’ouvre pas le navigateur")


def _port(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 5 and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"un port est un nombre de 0 à 65535, pas {quoted(text)}.")
    return int(text)


def _pupils(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 3 and 1 <= int(text) <= MOST_PUPILS):
        raise argparse.ArgumentTypeError(f"il faut un nombre de 1 à {MOST_PUPILS}, pas {quoted(text)}.")
    return int(text)


def _prefix(text: str) -> str:
    if not re.fullmatch(r"(/[\w.~@%+-]+)+/?", text, re.ASCII):
        raise argparse.ArgumentTypeError(f"il faut un chemin comme /user/eleve/, pas {quoted(text)}.")
    return f"{text.rstrip('/')}/"


def _site(text: str) -> str:
    """Typed without its scheme, or copied from a browser with the home page's file and parameters."""
    address = re.sub(r"(/index\.html|/*)([?#].*)?$", "", text.strip(), count=1)
    if not (found := re.fullmatch(r"(https?://)?([\w-]+(\.[\w-]+)+(:\d+)?(/\S*)?)", address)):
        raise argparse.ArgumentTypeError(f"il faut une adresse comme https://ecole.example/jeux/, pas {quoted(text)}.")
    return f"{found[1] or 'https://'}{found[2]}/"


def _parts(text: str) -> list[str]:
    parts = re.findall(r"[^\s,]+", folded(text))
    if not parts or not PARTS.keys() >= set(parts):
        raise argparse.ArgumentTypeError(f"les pages se choisissent parmi {listed(PARTS)}, pas {quoted(text)}.")
    return parts


def _build_site(arguments: argparse.Namespace) -> None:
    folder = arguments.folder.expanduser().resolve()
    build(folder, notebooks_of(arguments), show_progress)
    print(typeset(f"Le site est prêt. Pour l'essayer, ouvrez {folder / 'index.html'}"))


def _prepare(_arguments: argparse.Namespace) -> None:
    for entry in preparing.keep_all():
        print(f"{entry.title} : calculé.", flush=True)
    print(f"Les calculs sont gardés dans {store.folder()}")


def _binder(arguments: argparse.Namespace) -> None:
    link = binder.launch_link(arguments.repository, setup_of(arguments), arguments.ref)
    print(link, flush=True)
    try:
        code = segno.make(link, micro=False)
    except segno.DataOverflowError:
        excuse = "Ce lien est trop long pour un QR code. Envoyez-le tel quel, ou raccourcissez la liste de mots."
        if arguments.image:
            raise jeux.JeuxError(f"{excuse} L'image n'a pas été enregistrée.") from None
        print(typeset(excuse), file=sys.stderr)
        return
    if arguments.image:
        _save(code, arguments.image)
    code.terminal(compact=True)


def _print(arguments: argparse.Namespace) -> None:
    if arguments.tout == bool(arguments.slug):
        raise jeux.JeuxError("Indiquez soit un jeu, comme « jeux imprimer quinze », soit --tout.")
    path = (arguments.file or Path(f"{arguments.slug or 'jeux-de-classe'}.pdf")).expanduser()
    setup = Setup(arguments.slug or "")
    for name in ("annee", "graine"):
        setup = setup if (text := getattr(arguments, name)) is None else setup.with_parameter(name, text)
    setup = setup if arguments.tout else setup.with_settings(arguments.settings)
    order = printing.Order(setup, arguments.pages, notebooks_of(arguments), arguments.site or "")
    (printing.print_collection if arguments.tout else printing.print_game)(order, path)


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
