"""French classroom games: their rules, opponents and questions, with no need for Jupyter.

The names exported here are the stable interface. The submodules are internal.
"""

from jeux.authoring.grid import Grid
from jeux.catalogue import CATALOGUE, load
from jeux.checking import check
from jeux.engine.errors import JeuxError
from jeux.engine.game import CHANCE, Outcome
from jeux.engine.kinds import about_position
from jeux.engine.numbers import read_number
from jeux.engine.objectives import OBJECTIVES
from jeux.engine.options import option
from jeux.engine.question import NumberQuestion, PickQuestion
from jeux.engine.scene import Box, Circle, Line, Rect, Scene, Target, Text
from jeux.game import Game
from jeux.match import Match
from jeux.solving import solve

__all__ = ["CATALOGUE", "CHANCE", "OBJECTIVES", "JeuxError", "Match", "load", "read_number", "solve"]
__all__ += ["Game", "Grid", "Outcome", "check", "option"]  # to write a game,
__all__ += ["Box", "Circle", "Line", "Rect", "Scene", "Target", "Text"]  # to draw it,
__all__ += ["NumberQuestion", "PickQuestion", "about_position"]  # and to ask about it
