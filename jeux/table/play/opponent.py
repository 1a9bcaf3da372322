"""The computer's move, at a pace that a pupil can follow."""

import asyncio
import time
from collections.abc import Callable
from functools import partial

from jeux.engine.game import Move
from jeux.table.host import Host
from jeux.table.referee import Referee

PAUSE = 0.9  # seconds before the move
GLANCE = 35  # characters of the last message that are read in that time


def pause_after(message: str) -> float:
    return PAUSE * min(max(len(message) / GLANCE, 1), 3)


async def reply(host: Host, referee: Referee, pause: float, is_held: Callable[[], bool]) -> Move:
    earliest = time.monotonic() + pause
    move = await host.think(partial(referee.match.suggest, referee.level_of(referee.turn)))
    await asyncio.sleep(earliest - time.monotonic())
    while is_held():
        await asyncio.sleep(PAUSE)
    return move
