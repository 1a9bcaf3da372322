"""« Apprendre »."""

from jeux.engine.initiation import Initiation, Step
from jeux.familles.nombres.targui.rules import Position

COLUMNS = 4


def _sown(black: dict[int, int], red: dict[int, int]) -> Position:
    """From the pawns in each pit, by its number on the board."""
    mine, theirs = (tuple(side.get(pit + 1, 0) for pit in range(2 * COLUMNS)) for side in (black, red))
    return Position(0, (mine, theirs))


INITIATION = Initiation[Position](
    (
        Step(
            "Touche tes pions noirs.",
            "Tu les sèmes un par un dans tes deux rangées, en suivant les flèches.",
            "1",
            at=_sown({1: 3}, {2: 2}),
            praise="Ton dernier pion est tombé dans une case vide : ton tour est fini.",
        ),
        Step(
            "Sème ton tas de 2 pions.",
            "Si ton dernier pion tombe sur d'autres pions, tu les ramasses et tu sèmes encore.",
            "1",
            at=_sown({1: 2, 3: 1}, {2: 2}),
            praise="Ton dernier pion en a rejoint un autre : tu as semé les deux plus loin.",
            again="Ce pion est tout seul. Touche la case où il y a 2 pions noirs.",
        ),
        Step(
            "Prends des pions rouges.",
            "Si ton dernier pion tombe dans une case grise, tu prends les pions d'en face.",
            "4",
            at=_sown({1: 1, 4: 2}, {2: 2, 7: 3}),
            praise="Tu finis dans une case grise, en face de 3 pions rouges : tu les prends !",
            again="Ce pion n'irait pas jusqu'aux cases grises. Essaie ton autre tas.",
        ),
        Step(
            "Prends deux tas d'un coup.",
            "Quand tu sèmes encore, ton nouveau dernier pion peut prendre lui aussi.",
            "5",
            at=_sown({5: 1, 6: 1}, {2: 2, 5: 1, 7: 2}),
            praise="Tu as pris 2 pions, semé encore, et pris 1 pion de plus !",
            again="Ce pion tomberait en face d'une case vide. Essaie l'autre.",
        ),
        Step(
            "Mets tes pions à l'abri.",
            "Rouge peut prendre tes pions, mais seulement dans tes cases grises.",
            "8",
            at=_sown({3: 1, 8: 2}, {4: 1}),
            praise="Tes cases grises sont vides : Rouge ne peut rien te prendre.",
            again="Ce pion est déjà à l'abri. Sème ceux de ta case grise.",
        ),
        Step(
            "Prends les derniers pions rouges.",
            "Celui qui prend tous les pions de l'autre gagne la partie.",
            "5",
            at=_sown({2: 2, 5: 3}, {5: 2}),
            again="Ces pions n'iraient pas assez loin. Ton dernier pion doit tomber en face des rouges.",
        ),
    ),
    options={"columns": COLUMNS},
    beginners={"columns": COLUMNS},
)
