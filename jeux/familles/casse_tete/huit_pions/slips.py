"""The frequent errors, and what is said of each."""

from jeux.familles.casse_tete.huit_pions.rules import clash
from jeux.geometry.grid import Square

SMALL_DIAGONALS = "Il n'y a pas que les deux grandes diagonales : les petites comptent aussi."
WIPED = "N'efface pas tout : tu perdrais tes essais. Reviens au dernier pion qui peut changer de case."
GAVE_UP = "Quelques essais ratés ne prouvent pas que c'est impossible. Change un pion de case, et continue."


def noticed(a: Square, b: Square, size: int) -> bool:
    """Whether a pupil who watches only the two long diagonals sees a clash."""
    falling = a.column == a.row and b.column == b.row
    rising = a.column + a.row == b.column + b.row == size - 1
    return clash(a, b) and (a.column == b.column or a.row == b.row or falling or rising)
