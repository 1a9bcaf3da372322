"""Questions come five at a time, and a kind that was missed comes back."""

from dataclasses import dataclass, replace
from typing import Literal

from jeux.engine.french import count

LENGTH = 5
WAIT = 2  # a missed kind is asked again as the second question after it

Mark = Literal["found", "late", "missed"]


@dataclass(frozen=True)
class Series:
    marks: tuple[Mark, ...] = ()
    owed: tuple[tuple[str, int], ...] = ()  # each missed kind, with the questions to answer before its return

    @property
    def is_over(self) -> bool:
        return len(self.marks) == LENGTH

    @property
    def due(self) -> list[str]:
        return [kind for kind, wait in self.owed if wait <= 0]

    def after(self, kind: str, mark: Mark) -> "Series":
        owed = [(other, wait - 1) for other, wait in self.owed if other != kind]
        return Series((*self.marks, mark), (*owed, *[(kind, WAIT - 1)] * (mark == "missed")))

    def renewed(self) -> "Series":
        return replace(self, marks=())

    @property
    def ending(self) -> str:
        if not self.is_over:
            return ""
        found = LENGTH - self.marks.count("missed")
        if found == LENGTH:
            cheer = "Tu as persévéré, bravo !" if "late" in self.marks else "Un sans-faute, bravo !"
        else:
            cheer = "Ce qui t'a résisté reviendra dans la prochaine série." if self.owed else "Tu as su te rattraper !"
        return f"Série terminée : {count(found, 'réponse trouvée')} sur {LENGTH}. {cheer}"
