"""What the whole class sees. It tells nothing of anybody's work."""

import math
from typing import TypedDict

from jeux.classe.lesson import Stage
from jeux.classe.room import Room
from jeux.table.host import Host
from jeux.table.protocol import Presenter


class WallState(TypedDict):
    link: str
    pupils: int
    places: int
    pause: str | None
    timer: int | None  # seconds
    stage: Stage
    game: tuple[str, str]  # its slug and query


class Wall(Presenter[WallState]):
    script = "wall"

    def __init__(self, host: Host, room: Room) -> None:
        self._room = room
        super().__init__(host, overview(room))

    def refresh(self) -> None:
        self.state.send(overview(self._room))


def overview(room: Room) -> WallState:
    lesson = room.lesson
    return {
        "link": room.home + lesson.wall.link,
        "pupils": room.pupils,
        "places": room.places,
        "pause": lesson.pause,
        "timer": math.ceil(lesson.timer.left(room.clock())) if lesson.timer else None,
        "stage": lesson.stage,
        "game": (lesson.wall.slug, lesson.wall.query),
    }
