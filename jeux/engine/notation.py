"""How a game's counts are written and typed. Its rules count in their smallest unit, so no sum is ever a float."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Literal

from jeux.engine.french import number, price
from jeux.engine.game import Move
from jeux.engine.question import DecimalQuestion, FractionQuestion, NumberQuestion, Question
from jeux.engine.typed import BAR, COMMA, DIGITS, END, MOST_DIGITS, SIGNS


@dataclass(frozen=True)
class Notation:
    """With `per_unit=4`, a count of 2 is 0,5 as a number, 0,50 € as a price, 1/2 as a fraction and 2/4 in parts."""

    per_unit: int = 1
    style: Literal["number", "price", "fraction", "parts"] = "number"
    longest: int = MOST_DIGITS  # keys, the comma or the bar included

    @property
    def sign(self) -> str:
        """The pick that its keypad adds to the digits, if any."""
        return "" if self.per_unit == 1 else BAR if self.style in ("fraction", "parts") else COMMA

    def value(self, count: int | Fraction) -> Fraction:
        return Fraction(count, self.per_unit)

    def written(self, count: int) -> str:
        value = self.value(count)
        if self.sign != BAR:
            return price(value) if self.style == "price" else number(value)
        return f"{count}/{self.per_unit}" if self.style == "parts" and value.denominator > 1 else str(value)

    def addition(self, counts: Iterable[int]) -> str:
        return " + ".join(map(self.written, counts)) or self.written(0)

    def worked_sum(self, counts: Iterable[int]) -> str:
        terms = list(counts)
        return self.addition(terms) + (f" = {self.written(sum(terms))}" if len(terms) > 1 else "")

    def spelled(self, count: int) -> Move:
        """The one listed way to type it."""
        picks = {sign: pick for pick, sign in SIGNS.items()}
        return (*(picks.get(key, key) for key in re.findall("[0-9,/]", self.written(count))), END)

    def still_typing(self, picks: Move) -> bool:
        signs = [rank for rank, pick in enumerate(picks) if pick not in DIGITS]
        is_well_signed = not signs or (len(signs) == 1 and signs[0] > 0 and picks[signs[0]] == self.sign != "")
        return len(picks) <= self.longest and is_well_signed

    def confirmed(self, picks: Move) -> Fraction | None:
        """The count that the picks spell, if they spell a number. It need not be whole: 0,25 is 2,5 tenths."""
        keys = picks[:-1]
        if not (keys and picks[-1] == END and self.still_typing(keys) and keys[-1] in DIGITS):
            return None
        text = "".join(SIGNS.get(key, key) for key in keys)
        return None if re.search("/0+$", text) else Fraction(text.replace(",", ".")) * self.per_unit

    def why_no_number(self, picks: Move) -> str:
        if self.sign and (picks[:1] == (self.sign,) or picks.count(self.sign) > 1 or picks[-2:] == (self.sign, END)):
            return f"Il faut une seule {'virgule' if self.sign == COMMA else 'barre'}, entre deux chiffres."
        return "Ce nombre est trop long." if len(picks) > self.longest else "Tape un nombre, puis touche « Valider »."

    def question(self, text: str, count: int, *, slips: dict[int, str] | None = None, **details: Any) -> Question:
        """One whose answer is that count, in this notation. So are the `slips`."""
        details["slips"] = {self.value(slip): nudge for slip, nudge in (slips or {}).items()}
        value = self.value(count)
        if self.sign == BAR:
            part, whole = (count, self.per_unit) if self.style == "parts" else value.as_integer_ratio()
            return FractionQuestion(text, part=part, whole=whole, **details)
        if self.sign or self.style == "price":
            return DecimalQuestion(text, value=value, is_price=self.style == "price", **details)
        return NumberQuestion(text, value=count, **details)
