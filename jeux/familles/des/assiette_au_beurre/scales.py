"""« Nombres »: what one pip is worth. The rules count in pips, and a scale writes the faces and their sums."""

from collections.abc import Iterable
from typing import NamedTuple

from jeux.engine.notation import Notation
from jeux.engine.question import CE1, CE2, CM1, CM2, SIXIEME

USUAL = "carte"
WHOLE, PRICES = Notation(), Notation(100, "price")
TENTHS, HUNDREDTHS, THOUSANDTHS = Notation(10), Notation(100), Notation(1000)


class Scale(NamedTuple):
    year: str
    pip: int  # in the notation's smallest unit
    notation: Notation

    @property
    def has_pips(self) -> bool:
        return self.pip == self.notation.per_unit == 1

    @property
    def label(self) -> str:
        return "Ceux de la règle" if self.has_pips else f"Dés de {self.written(1)} à {self.written(6)} ({self.year})"

    def written(self, pips: int) -> str:
        return self.notation.written(pips * self.pip)

    def addition(self, faces: Iterable[int]) -> str:
        return " + ".join(map(self.written, faces))

    def worked_sum(self, faces: Iterable[int]) -> str:
        return self.notation.worked_sum(face * self.pip for face in faces)


SCALES = {  # each year's main one comes first
    USUAL: Scale(CE1, 1, WHOLE),
    "dizaines": Scale(CE1, 10, WHOLE),
    "milliers": Scale(CE2, 500, WHOLE),
    "centaines": Scale(CE2, 100, WHOLE),
    "prix": Scale(CE2, 50, PRICES),
    "dixiemes": Scale(CM1, 3, TENTHS),
    "centiemes": Scale(CM2, 25, HUNDREDTHS),
    "milliemes": Scale(SIXIEME, 125, THOUSANDTHS),
}
PRESETS = tuple((scale.year, {"amounts": name}) for name, scale in SCALES.items() if name != USUAL)
