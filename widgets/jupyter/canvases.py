"""A board's orders, carried out on ipycanvas."""

import re
from collections import OrderedDict
from typing import get_args

from ipycanvas import Canvas, Path2D

from jeux.table.board.canvas import SIZE, STILL, Orders, Style, Verb
from widgets.jupyter.frame import frame, set_style

KEPT_PATHS = 512

_STYLES = frozenset(get_args(Style))
_NAMES = {name: re.sub("[A-Z]", r"_\g<0>", name).lower() for name in (*get_args(Verb), *_STYLES)}
_paths: OrderedDict[str, Path2D] = OrderedDict()


class Canvases:
    def __init__(self) -> None:
        self.layers = [Canvas(width=SIZE[0], height=SIZE[1]) for _ in range(2)]

    def carry_out(self, orders: Orders) -> None:
        with frame(self.layers[STILL]):
            for layer, name, arguments in orders:
                canvas = self.layers[layer]
                if name in _STYLES:
                    set_style(canvas, _NAMES[name], *arguments)
                else:
                    getattr(canvas, _NAMES[name])(*(map(_path, arguments) if name in ("fill", "stroke") else arguments))


def _path(data: str) -> Path2D:
    """Each Path2D is a widget, so make it once and close it when it has long been unused."""
    if data not in _paths:
        _paths[data] = Path2D(data)
        if len(_paths) > KEPT_PATHS:
            _paths.popitem(last=False)[1].close()
    _paths.move_to_end(data)
    return _paths[data]
