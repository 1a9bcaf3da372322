"""The nine cells and eight lines of Tic-tac-toe and Marelles."""

from jeux.geometry.network import Network

CELLS = {f"{column}{y + 1}": (x, y) for x, column in enumerate("abc") for y in range(3)}
_STRAIGHT = "a1-b1-c1 a2-b2-c2 a3-b3-c3 a1-a2-a3 b1-b2-b3 c1-c2-c3"
# By whether the diagonals count.
BOARDS = {True: Network(CELLS, f"{_STRAIGHT} a1-b2-c3 a3-b2-c1"), False: Network(CELLS, _STRAIGHT)}
