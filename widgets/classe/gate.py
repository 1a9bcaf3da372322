"""Who gets to the teacher's routes, and who to the class's."""

import re
from urllib.parse import parse_qsl, quote, urlencode

from tornado.httputil import HTTPServerRequest
from tornado.web import RequestHandler

from jeux.classe.console import PAIRING
from jeux.engine.french import count
from widgets.classe.code import Guesses
from widgets.classe.school import School
from widgets.serving.addresses import PATHS, tidied, with_query
from widgets.serving.gates import Diversion, is_local, refusal

PROJECTION = "/classe"
LIVE_VIEW, WELCOME, SOCKET, PROBE = (f"{PROJECTION}/{name}" for name in ("suivi", "accueil", "ligne", "sonde"))
FORUM, TOURNAMENT, RESULTS = (f"{PROJECTION}/{name}" for name in ("commun", "tournoi", "bilan"))

_FOR_PHONES = (LIVE_VIEW, FORUM, TOURNAMENT, SOCKET, PROBE)
_CODE_LIKE = re.compile(r"[a-z0-9]{1,12}")
_RESERVED = "Page réservée"


class _Onward(RequestHandler):
    def initialize(self, address: str) -> None:
        self._address = address

    def prepare(self) -> None:
        self.redirect(self._address)


def _onward(path: str, query: str) -> Diversion:
    return Diversion(_Onward, {"address": with_query(path, query)})


def _is_foreign(request: HTTPServerRequest) -> bool:
    """Whether another site's page has made the browser ask. Older ones only name that page."""
    sources = filter(None, map(request.headers.get, ("Origin", "Referer")))
    is_named = any(source.split("/")[2:3] != [request.host] for source in sources)
    return is_named or request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")


class ClassGate:
    def __init__(self, school: School) -> None:
        self._school, self._guesses = school, Guesses()

    def __call__(self, request: HTTPServerRequest) -> Diversion | None:
        first, _, rest = request.path.lstrip("/").partition("/")
        first = tidied(first)
        return self._hers(request, rest) if f"/{first}" == PROJECTION else self._coded(request, first, rest)

    def _hers(self, request: HTTPServerRequest, rest: str) -> Diversion | None:
        if request.path.startswith(f"{PAIRING}/"):
            return None  # its path is the secret
        meant = f"{PROJECTION}/{quote(tidied(rest))}".rstrip("/")
        key = self._school.key_of(request)
        is_her_phone = key and self._school.room.lesson.keys.is_phone(key) and meant in _FOR_PHONES
        if not (is_local(request) or is_her_phone):
            return refusal(_RESERVED, "Cette page ne s'ouvre que sur l'ordinateur de l'enseignant.")
        if _is_foreign(request):
            return refusal(_RESERVED, "Un autre site ne peut pas ouvrir cette page. Tapez vous-même son adresse.")
        return None if meant == request.path else _onward(meant, request.query)

    def _coded(self, request: HTTPServerRequest, first: str, rest: str) -> Diversion | None:
        """While an address has to wait, even the right code is refused: an answer would tell a guesser what she wants.
        Devices that are already in go on playing."""
        address, base = request.remote_ip or "", self._school.base
        if (seconds := self._guesses.wait(address)) and not self._school.knows(request):
            lead = f"Attends {count(seconds, 'seconde')}, puis tape le code de la classe."
            return refusal("Trop d'essais", lead, status=429, asks_code=True)
        if request.path.startswith(base):
            return None
        is_guess = bool(_CODE_LIKE.fullmatch(first)) and first not in PATHS
        query = parse_qsl(request.query, keep_blank_values=True)
        guess = dict(query).get("code", first * is_guess)
        if "".join(guess.split()).upper() == self._school.classroom.code:
            kept = urlencode([(name, value) for name, value in query if name != "code"])
            return _onward(base + (rest if is_guess else request.path.lstrip("/")), kept)
        if not guess:
            return refusal("Jeux de classe", "Tape le code de la classe. Il est écrit au tableau.", asks_code=True)
        self._guesses.missed(address)
        return refusal("Ce n'est pas le bon code", "Regarde bien le tableau, puis tape-le à nouveau.", asks_code=True)
