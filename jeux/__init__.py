"""French classroom games: their rules, opponents and questions, with no need for Jupyter.

The names exported here are the stable interface. The submodules are internal.
"""

from jeux.catalogue import CATALOGUE, load
from jeux.engine.errors import JeuxError
from jeux.engine.game import CHANCE
from jeux.engine.numbers import read_number
from jeux.match import Match
from jeux.solving import solve

__all__ = ["CATALOGUE", "CHANCE", "JeuxError", "Match", "load", "read_number", "solve"]
