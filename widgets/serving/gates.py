"""Who is let in. A gate sees every request before any route does."""

from collections.abc import Callable
from typing import Any, NamedTuple

from tornado.httputil import HTTPServerRequest
from tornado.web import Application, RequestHandler

from jeux.table.links import is_loopback
from widgets.web.pages import templates


class Diversion(NamedTuple):
    """What answers in place of the route that was asked for."""

    handler: type[RequestHandler]
    arguments: dict[str, Any]


Gate = Callable[[HTTPServerRequest], Diversion | None]


class Gated(Application):
    """The gate comes before any route, so that it is the same for all."""

    def __init__(self, gate: Gate, routes: list[Any], **settings: Any) -> None:
        super().__init__(routes, compress_response=True, log_function=lambda handler: None, **settings)
        self._gate = gate

    def find_handler(self, request: HTTPServerRequest, **kwargs: Any) -> Any:
        if diversion := self._gate(request):
            return self.get_handler_delegate(request, *diversion)
        return super().find_handler(request, **kwargs)


class Door(RequestHandler):
    """A refusal. It fetches nothing, since nothing would be served."""

    def initialize(self, status: int, title: str, lead: str, asks_code: bool = False) -> None:
        self._status, self._words = status, {"title": title, "lead": lead, "asks_code": asks_code}

    def prepare(self) -> None:
        self.set_status(self._status)
        self.set_header("Cache-Control", "no-store")
        kept = [(name, self.get_argument(name)) for name in self.request.query_arguments if name != "code"]
        self.finish(templates.get_template("door.html.j2").render(self._words, kept=kept))


def refusal(title: str, lead: str, *, status: int = 403, asks_code: bool = False) -> Diversion:
    return Diversion(Door, {"status": status, "title": title, "lead": lead, "asks_code": asks_code})


def is_local(request: HTTPServerRequest) -> bool:
    """The name counts too: another site can point its own name at this machine, and have a browser here call it."""
    return is_loopback(request.remote_ip or "") and is_loopback(request.host_name.strip("[]"))


def this_machine(request: HTTPServerRequest) -> Diversion | None:
    lead = "Ces jeux ne s'ouvrent que sur l'ordinateur qui les a lancés. Pour une classe, lancez « jeux classe »."
    return None if is_local(request) else refusal("Adresse refusée", lead)


def anyone(_request: HTTPServerRequest) -> None:
    """For a server that was opened to a network on purpose, or that sits behind a proxy with its own login."""
