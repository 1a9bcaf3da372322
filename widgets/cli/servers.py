"""The three commands that serve until Ctrl-C."""

import argparse
from functools import partial
from pathlib import Path

from jeux.classe.cohort import Cohort
from jeux.classe.room import Room
from jeux.engine.french import typeset
from jeux.table import preparing
from jeux.table.links import is_loopback
from widgets.classe import app, classroom, gate
from widgets.classe.memory import Memory
from widgets.classe.school import School
from widgets.cli.arguments import notebooks_of, setup_of
from widgets.jupyter import lab
from widgets.serving import gates, network, processes
from widgets.serving.running import serve

DASHBOARDS_PORT, LAB_PORT = 8866, 8888


def dashboards(arguments: argparse.Namespace) -> None:
    host, notebooks, prefix = _host(arguments), notebooks_of(arguments), arguments.prefixe or ""
    sockets = network.listen(host, arguments.port, DASHBOARDS_PORT)
    with processes.abruptly():
        from widgets.jupyter.server import app as voila  # noqa: PLC0415 (slow, and a class would carry its 50 MB)
    address = network.address(host, sockets[0].getsockname()[1]) + prefix[1:]
    door = gates.this_machine if is_loopback(host) and not prefix else gates.anyone
    serve(voila.dashboards(door, notebooks, prefix), sockets, partial(_announce, arguments, address))


def lesson(arguments: argparse.Namespace) -> None:
    setup, notebooks, memory = setup_of(arguments), notebooks_of(arguments), Memory()
    if arguments.accueil and memory.is_taken and (kept := memory.recall()):
        address = _on_loopback(kept.port, gate.WELCOME)
        print(typeset(f"La classe est déjà ouverte, dans une autre fenêtre : {address}"))
        _open(arguments, address)
        return
    place = classroom.opened(memory, arguments.host, arguments.port, renew=arguments.nouveau_code)
    room = Room(memory.lesson(), arguments.eleves, place.home)
    room.warnings |= (warnings := {warning: warning for warning in (*place.warnings, *memory.warnings)})
    cohort = Cohort(room, memory.settings.parent)
    if setup:
        room.project(room.task_for(setup.slug, setup))
    news = (
        f"Code de la classe : {place.code}",
        f"Page à projeter, sur cet ordinateur : {_on_loopback(place.port, gate.PROJECTION)}",
        f"Suivi de la classe, pour vous : {_on_loopback(place.port, gate.LIVE_VIEW)}",
        *(typeset(f"Attention ! {warning}") for warning in warnings),
    )
    address = place.home + room.lesson.wall.link * bool(setup)
    opening = _on_loopback(place.port, gate.WELCOME if arguments.accueil else gate.PROJECTION)
    announce = partial(_announce, arguments, address, *news, opening=opening)
    serve(app.lesson(School(place, cohort, notebooks), memory), place.sockets, announce)


def jupyterlab(arguments: argparse.Namespace) -> None:
    folder = (arguments.dossier or Path.home() / "jeux-de-classe-carnets").expanduser().resolve()
    sockets = network.listen(_host(arguments), arguments.port, LAB_PORT)
    port = sockets[0].getsockname()[1]
    for reserved in sockets:
        reserved.close()  # JupyterLab binds the port itself
    lab.prepare(folder)
    print(f"Votre copie des jeux est dans {folder}")
    print(f'Pour la servir à la classe\u00a0: jeux classe --dossier "{folder}"')
    preparing.keep_all_meanwhile()
    lab.serve(folder, _host(arguments), port, partial(_announce, arguments))


def _host(arguments: argparse.Namespace) -> str:
    return network.LOOPBACK if arguments.host is None else str(arguments.host)


def _on_loopback(port: int, path: str) -> str:
    return network.address(network.LOOPBACK, port) + path[1:]


def _announce(arguments: argparse.Namespace, address: str, *news: str, opening: str = "") -> None:
    print(f"Les jeux sont prêts. Adresse à ouvrir : {address}", *news, "Pour arrêter : Ctrl+C.", sep="\n", flush=True)
    _open(arguments, opening or address)


def _open(arguments: argparse.Namespace, address: str) -> None:
    if not arguments.no_browser:
        processes.open_browser(address)
