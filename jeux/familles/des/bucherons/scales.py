"""« Nombres »: what one step along the path is worth. The rules count in steps, and a scale writes them."""

from typing import NamedTuple

from jeux.engine.notation import Notation
from jeux.engine.question import CE1, CE2, CM1, CM2, SIXIEME

USUAL = "carte"


class Scale(NamedTuple):
    label: str
    year: str
    step: int  # in the notation's smallest unit
    notation: Notation
    landmarks: int = 5  # one square in so many bears its number

    def written(self, steps: int) -> str:
        return self.notation.written(steps * self.step)


WHOLE, TENTHS, HUNDREDTHS = (Notation(per_unit, longest=5) for per_unit in (1, 10, 100))
SCALES = {
    USUAL: Scale("Ceux de la règle", CE1, 1, WHOLE),
    "dizaines": Scale("De 10 en 10 (CE1)", CE1, 10, WHOLE),
    "centaines": Scale("De 100 en 100 (CE2)", CE2, 100, WHOLE),
    "cinqcents": Scale("De 500 en 500 (CE2)", CE2, 500, WHOLE, 4),
    "milliers": Scale("De 1 000 en 1 000 (CM1)", CM1, 1000, WHOLE),
    "dixiemes": Scale("De 0,1 en 0,1 (CM1)", CM1, 1, TENTHS),
    "quarts": Scale("De 1/4 en 1/4 (CM2)", CM2, 1, Notation(4, "parts", 5), 4),
    "centiemes": Scale("De 0,25 en 0,25 (6e)", SIXIEME, 25, HUNDREDTHS, 4),
}
PRESETS = tuple(
    (SCALES[name].year, {"amounts": name})
    for name in ("dizaines", "cinqcents", "centaines", "dixiemes", "milliers", "quarts", "centiemes")
)
