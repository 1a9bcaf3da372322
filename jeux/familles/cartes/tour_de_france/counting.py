"""« Nombres »: rows that count by a step, each from a number of its own."""

from typing import NamedTuple

from jeux.engine.cards import SUITS, suit
from jeux.engine.notation import Notation
from jeux.engine.question import CE1, CE2, CM1, CM2, SIXIEME
from jeux.familles.cartes.tour_de_france.rows import VALET, column


class Counting(NamedTuple):
    """Its numbers are counts of the notation's smallest unit."""

    title: str
    year: str
    objective: str
    step: int
    starts: tuple[int, int, int, int]  # in the valets' column
    notation: Notation = Notation()

    @property
    def written_step(self) -> str:
        return self.notation.written(self.step)

    def written(self, card: str) -> str:
        start = self.starts[list(SUITS).index(suit(card))]
        return self.notation.written(start + (column(card) - VALET) * self.step)


COUNTINGS = {
    "dizaines": Counting("De 10 en 10", CE1, "numeration", 10, (120, 285, 413, 596)),
    "centaines": Counting("De 100 en 100", CE2, "numeration", 100, (1200, 2850, 4075, 6930)),
    "milliers": Counting("De 1 000 en 1 000", CE2, "numeration", 1000, (5000, 4250, 6080, 5705)),
    "dixiemes": Counting("De 0,1 en 0,1", CM1, "decimaux", 1, (10, 28, 52, 99), Notation(10)),
    "quarts": Counting("De quart en quart", CM1, "calcul-fractions", 1, (5, 12, 18, 27), Notation(4, "parts")),
    "centiemes": Counting("De 0,01 en 0,01", CM2, "decimaux", 1, (10, 100, 248, 502), Notation(100)),
    "huitiemes": Counting(
        "Huitièmes, quarts et demis", SIXIEME, "calcul-fractions", 1, (5, 8, 12, 18), Notation(8, "fraction")
    ),
}
