"""How the players are told apart: by a name, a colour and a mark."""

from typing import NamedTuple


class Side(NamedTuple):
    name: str
    colour: str
    mark: str  # SVG path data, about 20 across and centred on the origin
    noun: str = ""  # with its article, for a side that is not called by a colour: « les chiens »

    @property
    def called(self) -> str:
        """Inside a sentence."""
        return self.noun or self.name

    def does(self, singular: str, plural: str) -> str:
        """Rouge gagne; les chiens gagnent."""
        return f"{self.called} {plural if self.noun.startswith('les ') else singular}"

    @property
    def addressed(self) -> str:
        """À Rouge; aux chiens."""
        article, _, noun = self.noun.partition(" ")
        return {"le": f"au {noun}", "les": f"aux {noun}"}.get(article, f"à {self.called}")


SIDES = (
    Side("Rouge", "#D55E00", "M-10 0a10 10 0 1 0 20 0a10 10 0 1 0-20 0z"),
    Side("Noir", "#26221F", "M-9-9h18v18h-18z"),
    Side("Bleu", "#0072B2", "M0-10L11 9H-11z"),
    Side("Vert", "#00795A", "M0-11L10 0L0 11L-10 0z"),
    Side("Violet", "#8E4A9E", "M0-11L3-4L11-3L5 2L7 10L0 6L-7 10L-5 2L-11-3L-3-4z"),
    Side("Marron", "#7A4E1D", "M-4-10h8v6h6v8h-6v6h-8v-6h-6v-8h6z"),
)

WHITE_AND_BLACK = (Side("Blanc", "#FFFFFF", SIDES[0].mark), SIDES[1])
