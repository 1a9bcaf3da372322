"""The class code. It is the first part of every path, so each link and each QR code carries it."""

import math
import re
import secrets
import time
from collections.abc import Callable
from urllib.parse import parse_qsl, quote, urlencode

from tornado.httputil import HTTPServerRequest
from tornado.web import RequestHandler

from jeux.engine.french import count
from widgets.jupyter.server.addresses import tidied, with_query
from widgets.jupyter.server.gates import Diversion, is_local, refusal
from widgets.jupyter.server.pages import PATHS
from widgets.jupyter.server.site import Site

SYMBOLS = "BCDFGHJKMRTVWXZ34679"  # no look-alikes, and no vowel to make a word with
LENGTH = 5
FREE_GUESSES = 10
PAUSE = 5  # seconds for each further guess from one address

PROJECTION = "/classe"

_CODE_LIKE = re.compile(r"[a-z0-9]{1,12}")


def new_code() -> str:
    return "".join(secrets.choice(SYMBOLS) for _ in range(LENGTH))


def is_code(text: object) -> bool:
    return isinstance(text, str) and len(text) == LENGTH and set(text) <= set(SYMBOLS)


class Guesses:
    """Each wrong guess costs its address a pause, of which the first few are forgiven."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._paid_by: dict[str, float] = {}

    def wait(self, address: str) -> int:
        now = self._clock()
        return max(math.ceil(self._paid_by.get(address, now) - now) - (FREE_GUESSES - 1) * PAUSE, 0)

    def missed(self, address: str) -> None:
        now = self._clock()
        self._paid_by = {other: when for other, when in self._paid_by.items() if when > now}
        self._paid_by[address] = self._paid_by.get(address, now) + PAUSE


class _Onward(RequestHandler):
    def initialize(self, address: str) -> None:
        self._address = address

    def prepare(self) -> None:
        self.redirect(self._address)


def _onward(path: str, query: str) -> Diversion:
    return Diversion(_Onward, {"address": with_query(path, query)})


class CodeGate:
    """While an address has to wait, even the right code is refused: an answer would tell a guesser what she wants.
    Devices that are already in go on playing."""

    def __init__(self, code: str) -> None:
        self._code, self._guesses = code, Guesses()

    def __call__(self, site: Site, request: HTTPServerRequest) -> Diversion | None:
        first, _, rest = request.path.lstrip("/").partition("/")
        first = tidied(first)
        if f"/{first}" == PROJECTION:
            if not is_local(request):
                return refusal("Page réservée", "Cette page ne s'ouvre que sur l'ordinateur de l'enseignant.")
            meant = f"{PROJECTION}/{quote(tidied(rest))}".rstrip("/")
            return None if meant == request.path else _onward(meant, request.query)
        address = request.remote_ip or ""
        if (seconds := self._guesses.wait(address)) and not site.device_of(request):
            lead = f"Attends {count(seconds, 'seconde')}, puis tape le code de la classe."
            return refusal("Trop d'essais", lead, status=429, asks_code=True)
        if request.path.startswith(site.base):
            return None
        is_guess = bool(_CODE_LIKE.fullmatch(first)) and first not in PATHS
        query = parse_qsl(request.query, keep_blank_values=True)
        guess = dict(query).get("code", first * is_guess)
        if "".join(guess.split()).upper() == self._code:
            kept = urlencode([(name, value) for name, value in query if name != "code"])
            page = rest if is_guess else request.path.lstrip("/")
            return _onward(site.base + page, kept)
        if not guess:
            return refusal("Jeux de classe", "Tape le code de la classe. Il est écrit au tableau.", asks_code=True)
        self._guesses.missed(address)
        return refusal("Ce n'est pas le bon code", "Regarde bien le tableau, puis tape-le à nouveau.", asks_code=True)
