"""The teacher's own network: how it is written, and what makes it playable with a finger."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations

from jeux.engine.errors import OptionError
from jeux.engine.french import quoted
from jeux.engine.options import Names
from jeux.engine.scene import Point
from jeux.familles.crayon.chemins.boards import Board, Segment, extent
from jeux.geometry.vectors import clearance

MOST_NODES, MOST_SEGMENTS, FARTHEST = 20, 40, 20
ACROSS, DOWN = 7, 5  # steps between nodes that the screen has room for
CLEARANCE = 0.4  # of such a step, between a node and a segment that passes by

_NODE = re.compile(r"([A-Z])\(([0-9]{1,9})[;,]([0-9]{1,9})\)")
_SEGMENT = re.compile(r"([A-Z])-?([A-Z])")


@dataclass(frozen=True)
class Notation(Names):
    """A list written as in a geometry lesson: A(0;0) B(2;0), or AB BC."""

    @property
    def expected(self) -> str:
        return f"une liste comme {self.example}, ou rien"

    def parse(self, text: str) -> object:
        return tuple(map(_plain, re.findall(r"[^\s,;(]*\s*\([^()]*\)?|[^\s,;(]+", text)))

    def write(self, value: tuple[str, ...]) -> str:
        return " ".join(value)


def notation(label: str, like: str) -> tuple[str, ...]:
    return field(default=(), metadata={"option": Notation(label, (), like, in_rule=False), "name": ""})


def own_board(nodes: Sequence[str], segments: Sequence[str]) -> Board:
    if not nodes or not segments:
        raise OptionError("Un réseau personnel demande deux listes : ses nœuds et ses segments.")
    if len(nodes) > MOST_NODES or len(segments) > MOST_SEGMENTS:
        raise OptionError(f"Un réseau personnel a au plus {MOST_NODES} nœuds et {MOST_SEGMENTS} segments.")
    points = _read_nodes(nodes)
    board = Board(points, _read_segments(segments, points))
    _require_playable(board)
    return board


def _plain(text: str) -> str:
    return "".join(text.upper().split())


def _read_nodes(texts: Sequence[str]) -> dict[str, Point]:
    points: dict[str, Point] = {}
    for text in texts:
        if not (found := _NODE.fullmatch(_plain(text))):
            raise OptionError(
                f"Le nœud {quoted(text)} est illisible : il faut une lettre, "
                f"puis deux nombres entiers de 0 à {FARTHEST}, comme A(2;0)."
            )
        name, point = found[1], (int(found[2]), int(found[3]))
        if name in points:
            raise OptionError(f"Deux nœuds s'appellent {name}.")
        if max(point) > FARTHEST:
            raise OptionError(f"Le nœud {name} est trop loin : les coordonnées vont de 0 à {FARTHEST}.")
        points[name] = point
    return points


def _read_segments(texts: Sequence[str], points: Mapping[str, Point]) -> list[Segment]:
    segments: list[Segment] = []
    for text in texts:
        if not (found := _SEGMENT.fullmatch(_plain(text))):
            raise OptionError(f"Le segment {quoted(text)} est illisible : il faut deux lettres, comme AB.")
        a, b = found.groups()
        if unknown := [name for name in (a, b) if name not in points]:
            raise OptionError(f"Le segment {a}{b} part d'un nœud inconnu : {unknown[0]} n'est pas dans la liste.")
        if a == b:
            raise OptionError(f"Le segment {a}{b} doit relier deux nœuds différents.")
        if (a, b) in segments or (b, a) in segments:
            raise OptionError(f"Le segment {a}{b} est donné deux fois.")
        segments.append((a, b))
    return segments


def _require_playable(board: Board) -> None:
    points = board.points
    _, width, height = extent(points.values())
    step = max(width / ACROSS, height / DOWN)
    for a, b in combinations(points, 2):
        if points[a] == points[b]:
            raise OptionError(f"Les nœuds {a} et {b} sont au même endroit.")
        if math.dist(points[a], points[b]) < step:
            raise OptionError(
                f"Les nœuds {a} et {b} sont trop proches pour un doigt : il faut les écarter, ou resserrer les autres."
            )
    for name, point in points.items():
        if not board.neighbours[name]:
            raise OptionError(f"Aucun segment ne touche le nœud {name}.")
        for a, b in board.edges:
            if name not in (a, b) and clearance(points[a], points[b], [point]) < CLEARANCE * step:
                raise OptionError(
                    f"Le segment {a}{b} passe sur le nœud {name}, ou trop près : "
                    f"il faut déplacer {name}, ou couper le segment en {a}{name} et {name}{b}."
                )
