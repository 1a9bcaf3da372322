"""A red frog facing right and a black rabbit facing left, about 100 wide, sitting on the origin."""

from collections.abc import Iterator

from jeux.drawing import theme
from jeux.drawing.theme import INK, WHITE, mixed
from jeux.engine.scene import Circle, Group, Path, Point, Shape
from jeux.familles.casse_tete.passage_du_gue.rules import BLACK, RED

_SKIN, _DARK_SKIN, _BELLY = theme.RED, "#6E2600", "#FFE0B0"
_FUR, _SHEEN, _PINK = "#2F2B2B", "#7C7470", "#F4A9B0"

_FROG_BODY = "M-40-10C-46-38-22-58 2-62C14-72 36-68 45-54C51-44 44-34 33-29C29-14 18-4 2-3H-28z"
_FROG_EYES = "M-1-68a13 13 0 1 0 26 0a13 13 0 1 0-26 0zM20-69a11 11 0 1 0 22 0a11 11 0 1 0-22 0z"
_FROG_THIGH = "M-10-8C0-18-6-36-22-36C-40-36-49-20-42-6Q-40 1-30 1H4Q8-6-10-8z"
_FROG_ARM = "M10-28Q10-12 17-4Q12 1 18 1H35Q38-5 26-7Q21-16 22-28"

_RABBIT_BODY = "M-22-38C-10-56 20-56 32-36C42-20 38 1 24 1H-30Q-38-6-24-9Q-28-24-22-38z"
_RABBIT_HEAD = "M-46-46C-44-62-32-71-20-70C-6-69 1-58-1-47C-4-35-18-31-30-33C-40-34-47-39-46-46z"
_RABBIT_EARS = "M-29-66C-40-86-36-106-28-107C-18-104-15-84-19-66zM-17-66C-18-88-6-104 2-103C9-96 3-76-8-62z"


def _outline(*paths: str) -> Iterator[Shape]:
    """A white edge, so that an animal shows on a stone of its own colour."""
    return (Path(data, fill=WHITE, stroke=WHITE, width=7) for data in paths)


_FROG = (
    *_outline(_FROG_BODY, _FROG_EYES, _FROG_THIGH, _FROG_ARM),
    Circle((31, -69), 11, fill=_SKIN, stroke=_DARK_SKIN),
    Circle((33, -70), 7, fill=WHITE),
    Circle((35, -70), 4, fill=INK),
    Path(_FROG_BODY, fill=_SKIN, stroke=_DARK_SKIN),
    Path("M41-38Q36-33 32-30C28-15 17-5 2-4Q4-36 41-38z", fill=_BELLY),
    Path(_FROG_THIGH, fill=mixed(_SKIN, WHITE, 0.12), stroke=_DARK_SKIN),
    Path(_FROG_ARM, fill=_SKIN, stroke=_DARK_SKIN),
    Circle((12, -68), 13, fill=_SKIN, stroke=_DARK_SKIN),
    Circle((13, -68), 9, fill=WHITE),
    Circle((16, -68), 5, fill=INK),
    Path("M17-48Q30-39 46-47", stroke=_DARK_SKIN, width=2.5),
    *(Circle(at, size, fill=theme.DARK_RED) for at, size in (((-12, -48), 4), ((-24, -43), 3), ((-2, -40), 3))),
)
_RABBIT = (
    *_outline(_RABBIT_BODY, _RABBIT_HEAD, _RABBIT_EARS),
    Circle((39, -14), 10, fill=WHITE, stroke=_SHEEN, width=1.5),
    *(Path(data, fill=_FUR) for data in (_RABBIT_EARS, _RABBIT_BODY, _RABBIT_HEAD)),
    Path("M-25-73Q-31-86-28-97M-11-72Q-7-86 0-94", stroke=_PINK, width=4.5),
    Path("M20-30C4-32-2-18 4-8Q-10-8-9-1M-3-43Q-8-34-20-32", stroke=_SHEEN),
    Circle((-27, -54), 7, fill=WHITE),
    Circle((-29, -54), 4, fill=INK),
    Circle((-44, -47), 4, fill=_PINK),
    Path("M-41-40Q-36-37-31-41", stroke=WHITE, width=1.5),
)


def animal(kind: str, at: Point, scale: float) -> Group:
    return Group({RED: _FROG, BLACK: _RABBIT}[kind], at, scale)
