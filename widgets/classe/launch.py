"""The class's server."""

from widgets.classe import projection
from widgets.classe.classroom import Classroom
from widgets.classe.code import CodeGate
from widgets.jupyter.server.app import Dashboards, serve
from widgets.jupyter.server.kernels.kernel import can_fork
from widgets.jupyter.server.kernels.pool import Pool
from widgets.jupyter.server.launch import OnReady
from widgets.jupyter.server.room import Room


def for_a_class(classroom: Classroom, pupils: int, on_ready: OnReady) -> None:
    room, code = Room(Pool(pupils, spare=0, forking=can_fork()), pupils), classroom.code
    dashboards = Dashboards(f"/{code}/", room, CodeGate(code), *projection.routes(classroom), classroom=classroom)
    serve(dashboards, classroom.sockets, on_ready)
