"""A dwarf, the giant and his footprint."""

from jeux.drawing.theme import DARK_WOOD, GOLD, INK, RED, WHITE
from jeux.engine.scene import Circle, Path, Shape

_SKIN, _ROSY, _TANNED, _GREY, _GINGER = "#FBD9B5", "#F0A08C", "#EDBB8C", "#E4E4EA", "#A9541F"

DWARF: tuple[Shape, ...] = (
    Path("M-22 20Q-20 8-11 6H11Q20 8 22 20Q13 29.5 0 29.5Q-13 29.5-22 20z", fill="#2F7DB5", stroke=INK, width=1.1),
    Path("M-15-2a3.5 3.5 0 1 0 1 6M15-2a3.5 3.5 0 1 1-1 6", fill=_SKIN, stroke=INK, width=1),
    Circle((0, 0), 14, fill=_SKIN, stroke=INK, width=1.1),
    Path("M-14 1Q-19 17-7 23L0 29L7 23Q19 17 14 1Q10 8 0 6Q-10 8-14 1z", fill=_GREY, stroke=INK, width=1.1),
    Path("M-4 12Q0 17 4 12z", fill="#B5443C", stroke=INK, width=1),
    Circle((0, 4.5), 4, fill=_ROSY, stroke=INK, width=1),
    *(Circle((x, -1.5), 1.8, fill=INK) for x in (-6, 6)),
    Path("M-16-5Q-12-24 0-33Q8-38 15-31Q8-31 9-24Q14-14 16-5Q0-11-16-5z", fill=RED, stroke=INK, width=1.1),
    Circle((15.5, -30), 3, fill=GOLD, stroke=INK, width=1),
)

GIANT: tuple[Shape, ...] = (
    Path("M-19-7a5.5 6 0 1 0 0 10M19-7a5.5 6 0 1 1 0 10", fill=_TANNED, stroke=INK, width=1),
    Circle((-23, 6), 2.8, stroke=GOLD, width=1.5),
    Path("M-19 8V-9Q-19-25 0-25Q19-25 19-9V8z", fill=_TANNED, stroke=INK, width=1.1),
    Path(
        "M-20-10L-24-19L-17-19L-17-27L-9-25L-5-32L1-26L8-31L10-25L18-26L17-19L24-18L20-10Q14-20 0-18Q-14-20-20-10z"
        "M-20 0Q-26 14-18 20L-17 26L-10 25L-6 31L0 27L6 31L10 25L17 26L18 20Q26 14 20 0Q14 8 0 5Q-14 8-20 0z",
        fill=_GINGER,
        stroke=INK,
        width=1.1,
    ),
    *(Circle((x, -6), 3.8, fill=WHITE, stroke=INK, width=0.8) for x in (-8.5, 8.5)),
    *(Circle((x, -5.5), 1.9, fill=INK) for x in (-8, 8)),
    Path("M-14-13L-4-10M14-13L4-10", stroke="#6E3410", width=3.4),
    Path("M-10 12Q0 15 10 12Q8 21 0 21Q-8 21-10 12z", fill="#4A1712", stroke=INK, width=1),
    Path("M-6.5 13V16.5H-2.5V13.5zM6.5 13V16.5H2.5V13.5z", fill=WHITE),
    Path("M-3-4Q-9 3-6 7Q0 11 6 7Q9 3 3-4", fill=_ROSY, stroke=INK, width=1),
)

FOOTPRINT: tuple[Shape, ...] = (
    Path("M-7-5Q0-10 7-4Q8 2 5 8Q5 16-1 16Q-6 15-4 8Q-2 4-6 1Q-8-2-7-5z", fill=DARK_WOOD),
    Circle((-5.5, -12), 3.2, fill=DARK_WOOD),
    *(Circle(toe, 1.9, fill=DARK_WOOD) for toe in ((0.5, -12.5), (4.8, -10.8), (8.3, -7.8))),
)
