"""A class's server: where it listens, under which code, and what the teacher should know about it."""

import socket
import sys
from contextlib import suppress
from dataclasses import dataclass, field

from jeux import JeuxError
from jeux.table.links import is_loopback
from widgets.classe import interfaces
from widgets.classe.code import new_code
from widgets.classe.memory import Kept, Memory
from widgets.serving import network

USUAL_PORT = 8800
MOST_PUPILS = 50 if sys.platform == "win32" else 200  # Windows can watch 512 sockets, and a loading page holds seven


@dataclass
class Classroom:
    code: str
    host: str  # as the pupils must type it
    port: int
    sockets: list[socket.socket]
    others: list[str] = field(default_factory=list)  # this machine's addresses on other networks
    warnings: list[str] = field(default_factory=list)

    @property
    def origin(self) -> str:
        return network.address(self.host, self.port).rstrip("/")

    @property
    def home(self) -> str:
        return f"{self.origin}/{self.code}/"


def opened(memory: Memory, host: str | None, port: int | None, *, renew: bool) -> Classroom:
    """On every network unless a `host` is given, and always on loopback, for the page to project."""
    kept = memory.recall()
    sockets = _listen(host or network.EVERYWHERE, port, kept)
    port = sockets[0].getsockname()[1]
    if host is None or host in network.WILDCARDS:
        host, *others = interfaces.addresses() or [network.LOOPBACK]
    else:
        others = []
    with suppress(JeuxError):  # it is listening there already
        sockets += network.listen(network.LOOPBACK, port, USUAL_PORT)
    classroom = Classroom(kept.code if kept and not renew else new_code(), host, port, sockets, others)
    classroom.warnings = _changes(classroom, kept)
    memory.keep(Kept(classroom.code, kept.host if kept and is_loopback(host) else host, port))
    classroom.warnings += memory.warnings
    return classroom


def _listen(host: str, port: int | None, kept: Kept | None) -> list[socket.socket]:
    if port is not None or kept is None:
        return network.listen(host, port, USUAL_PORT)
    try:
        return network.listen(host, kept.port, USUAL_PORT)
    except network.BusyPortError as error:
        raise JeuxError(
            f"Le port {kept.port}, celui de votre classe, est déjà utilisé : « jeux classe » tourne peut-être dans une "
            "autre fenêtre. Fermez-la, ou choisissez un autre port avec --port ; l'adresse des élèves changera alors."
        ) from error


def _changes(classroom: Classroom, kept: Kept | None) -> list[str]:
    warnings = []
    if is_cut_off := is_loopback(classroom.host):
        warnings.append(
            "Les tablettes ne peuvent pas joindre cette adresse. Connectez l'ordinateur à leur réseau, puis relancez "
            "les jeux."
        )
    if kept and (is_cut_off or is_loopback(kept.host)):
        kept = kept._replace(host=classroom.host)
    if kept and (kept.host, kept.port) != (classroom.host, classroom.port):
        warnings.append(
            f"L'adresse a changé : c'était {network.address(kept.host, kept.port)}. Les QR codes déjà imprimés ne "
            "fonctionnent plus, et les tablettes ne retrouveront pas leurs parties en cours."
        )
    if kept and kept.code != classroom.code:
        warnings.append("Le code est nouveau : les anciens liens et QR codes ne fonctionnent plus.")
    return warnings
