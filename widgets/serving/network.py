"""Choosing where to listen."""

import errno
import socket
from contextlib import suppress

from tornado.netutil import bind_sockets

from jeux import JeuxError
from jeux.engine.french import quoted

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
WILDCARDS = ("", EVERYWHERE, "::")
SPARE_PORTS = 20


class BusyPortError(JeuxError):
    pass


def listen(host: str, port: int | None, usual: int) -> list[socket.socket]:
    """The port asked for, or else the usual one if it is free: browsers keep matches by address."""
    if port is None:
        for candidate in range(usual, usual + SPARE_PORTS):
            with suppress(JeuxError):
                return _bind(host, candidate)
    return _bind(host, usual if port is None else port)


def _bind(host: str, port: int) -> list[socket.socket]:
    try:
        return bind_sockets(port, host)
    except (OSError, UnicodeError) as error:
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            raise BusyPortError(f"Le port {port} est déjà utilisé. Choisissez-en un autre avec --port.") from error
        if code == errno.EACCES:
            raise JeuxError(f"Le port {port} est réservé. Choisissez-en un autre avec --port.") from error
        raise JeuxError(f"{quoted(host)} n'est pas une adresse de cet ordinateur. Vérifiez --host.") from error


def address(host: str, port: int) -> str:
    """What to type in this machine's browser."""
    host = LOOPBACK if host in WILDCARDS else host
    return f"http://{f'[{host}]' if ':' in host else host}:{port}/"
