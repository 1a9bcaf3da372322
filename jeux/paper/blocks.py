"""What a sheet is made of. Each block is plain data for the function of its `kind` in `sheets.typ`.

Text only ever travels as JSON strings, so nothing that a pupil writes can be read as markup.
"""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from jeux.engine.french import typeset
from jeux.engine.kit import PAGE, Form, Kit, Plate, Poster, fitting
from jeux.engine.scene import Scene
from jeux.engine.svg import svg
from jeux.paper.ink import for_paper

Block = dict[str, Any]

FIGURE = 80, 80  # millimetres
LARGEST_PIECE = 90  # millimetres; a picture that is larger is a board


class Sheet(NamedTuple):
    """It begins a page, and takes as many as it needs."""

    title: str
    label: str  # what it is: « La règle du jeu »
    blocks: Sequence[Block]
    tight: bool = False  # its letters get smaller, if that keeps it to one page
    place: int = 0  # the number of the place that its banner keeps for a QR code, if it keeps one


def picture(scene: Scene, scale: float, *, is_piece: bool = False) -> Block:
    drawn = svg(for_paper(scene, is_piece=is_piece))
    return {"svg": drawn, "width": scene.width * scale, "height": scene.height * scale, "alt": scene.description}


def illustrated(sections: Sequence[Block], scene: Scene, caption: str) -> list[Block]:
    """A picture beside all the sections but the last, which gets the whole width."""
    last = max((rank for rank, block in enumerate(sections) if block["kind"] == "heading"), default=0)
    figure = {"picture": picture(scene, fitting(scene, FIGURE)), "caption": typeset(caption)}
    return [{"kind": "aside", "beside": sections[:last], **figure}, *sections[last:]]


def heading(text: str) -> Block:
    return {"kind": "heading", "runs": [[typeset(text), False]]}


def paragraph(text: str, *, bold: bool = False) -> Block:
    return {"kind": "paragraph", "runs": [[text, bold]]}


def numbered(items: Iterable[str]) -> Block:
    return {"kind": "list", "ordered": True, "items": [[[item, False]] for item in items]}


def ruled(lines: int) -> Block:
    return {"kind": "ruled", "lines": lines}


def material(kit: Kit) -> list[Block]:
    return [{"title": typeset(item.title), "note": typeset(item.note), **_item(item)} for item in kit]


def _item(item: Plate | Poster | Form) -> Block:
    match item:
        case Plate(_, scenes, scale):
            are_pieces = len(scenes) > 1 and all(max(s.width, s.height) * scale < LARGEST_PIECE for s in scenes)
            pictures = [picture(scene, scale, is_piece=are_pieces) for scene in scenes]
            return {"kind": "plate", "pictures": pictures, "sideways": pictures[0]["width"] > PAGE[0] + 0.01}
        case Poster(_, scene, scale):
            return {"kind": "poster", "picture": picture(scene, scale)}
        case Form(_, header, rows):
            cells = [[typeset(cell) for cell in row] + [""] * (len(header) - len(row)) for row in (header, *rows)]
            return {"kind": "form", "rows": cells, "height": item.height, "widths": item.widths or [1] * len(header)}
