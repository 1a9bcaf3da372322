"""A beagle, a hare and a carrot."""

from jeux.drawing.theme import INK, RED, WHITE
from jeux.engine.scene import Circle, Path, Shape

_TAN, _LIVER, _FUR, _CREAM, _PINK = "#DE9F5B", "#6E4020", "#C9975F", "#F8EBD5", "#EE9C9C"


def _eyes(x: float, y: float) -> tuple[Shape, ...]:
    return tuple(
        shape
        for centre in (-x, x)
        for shape in (Circle((centre, y), 3, fill=INK), Circle((centre + 1, y - 1), 1, fill=WHITE))
    )


DOG = (
    Path("M-15-16Q0-27 15-16Q20 0 15 11Q10 22 0 22Q-10 22-15 11Q-20 0-15-16z", fill=_TAN, stroke=INK, width=1.2),
    Path("M-2-21H2Q2-3 8 2Q15 8 11 16Q7 21.5 0 21.5Q-7 21.5-11 16Q-15 8-8 2Q-2-3-2-21z", fill=WHITE),
    Path(
        "M-11-19Q-25-21-27 0Q-27 14-20 13Q-13 9-14-4Q-15-12-11-19zM11-19Q25-21 27 0Q27 14 20 13Q13 9 14-4Q15-12 11-19z",
        fill=_LIVER,
        stroke=INK,
        width=1.2,
    ),
    *_eyes(8, -6),
    Path("M-3.5 15V21Q0 27 3.5 21V15L0 13z", fill="#E4606D", stroke=INK, width=1),
    Path("M-5 4Q0 1 5 4Q4 9 0 9.5Q-4 9-5 4z", fill=INK),
    Path("M0 9V13Q-4 17-8 13M0 13Q4 17 8 13", stroke=INK, width=1.4),
)

HARE = (
    Path("M-11-2Q-23-22-16-41Q-2-28-2-5zM11-2Q23-22 16-41Q2-28 2-5z", fill=_FUR, stroke=INK, width=1.2),
    Path("M-8-7Q-16-20-14-32Q-6-22-6-8zM8-7Q16-20 14-32Q6-22 6-8z", fill=_PINK),
    Path("M0-9Q13-9 16 6Q21 14 14 21Q8 26 0 26Q-8 26-14 21Q-21 14-16 6Q-13-9 0-9z", fill=_FUR, stroke=INK, width=1.2),
    Path("M0 10Q11 10 10 18Q8 25 0 25Q-8 25-10 18Q-11 10 0 10z", fill=_CREAM),
    *_eyes(8, 4),
    Path("M-2.6 18V23.5H2.6V18L0 16zM0 17V23.5", fill=WHITE, stroke=INK, width=0.8),
    Path("M-3.2 10.5H3.2L0 14.5z", fill="#C9566B", stroke="#C9566B", width=1.5),
    Path("M0 14V16Q-3 20-6 17M0 16Q3 20 6 17", stroke=INK, width=1.2),
    Path("M-11 14L-25 10M-11 17L-23 18M11 14L25 10M11 17L23 18", stroke=_CREAM, width=1),
)

CARROT = (
    Path("M0-6V-16M-1-6L-6-14M1-6L6-14", stroke="#3F8F4F", width=3),
    Path("M-6.5-4Q0-10 6.5-4Q5 8 0 17Q-5 8-6.5-4z", fill=RED),
    Path("M-5 0H-1M1 5H4M-2.5 9H0", stroke=_LIVER, width=1),
)
