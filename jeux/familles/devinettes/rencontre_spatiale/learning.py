"""« Apprendre », in a small sky."""

from jeux.engine.game import Move
from jeux.engine.initiation import Initiation, Step, any_move
from jeux.familles.devinettes.rencontre_spatiale.rules import Position
from jeux.familles.devinettes.rencontre_spatiale.sky import PROBE, SAUCER, Call, Sky
from jeux.search.deduction import Clue

_SKY = Sky(5)
_CORNERS = ("a1", "a5", "e1", "e5")


def _seeking(saucer: str, probes: str = "") -> Position:
    """The other player's sky is left empty, so that there is only one to read."""
    calls = (Call(PROBE, point) for point in probes.split())
    return Position(0, ("b2", saucer), (tuple(Clue(call, _SKY.respond(saucer, call)) for call in calls), ()))


def _probes_a_suspect(s: Position, move: Move, after: Position) -> bool:
    return move[0] == PROBE and move[1] in _SKY.suspects(s.logs[0])


INITIATION = Initiation[Position](
    (
        Step(
            "Cache ta soucoupe.",
            "Chacun cache la sienne : touche un croisement, puis « Valider ».",
            "b2 fin",
            also=any_move,
            praise="Ta soucoupe est cachée. Maintenant, cherche celle de Noir !",
        ),
        Step(
            "Place une sonde au centre de ton ciel.",
            "Une sonde regarde tout droit et en diagonale : touche le point du milieu, puis « Valider ».",
            "c3 fin",
            at=_seeking("b3"),
            praise="Soucoupe en vue ! Elle est quelque part sur les traits jaunes, mais la sonde ne dit pas où.",
            again="Prends « Sonde », puis touche le point qui est juste au milieu de ton ciel.",
        ),
        Step(
            "Place une sonde dans un coin.",
            "Une sonde qui ne voit rien t'aide aussi : elle montre où la soucoupe n'est pas.",
            "a1 fin",
            at=_seeking("b3", "c3"),
            also=lambda s, move, after: move[0] == PROBE and move[1] in _CORNERS,
            praise="Rien à signaler : la soucoupe n'est sur aucun des pointillés gris.",
            again="Prends « Sonde », puis touche un des quatre coins de ton ciel.",
        ),
        Step(
            "Place une sonde sur un point possible.",
            "Ces deux sondes voient la soucoupe : elle est sur un point où leurs traits jaunes se croisent.",
            "d4 fin",
            at=_seeking("c1", "a1 e3"),  # their diagonals only meet on crossings
            also=_probes_a_suspect,
            praise="Les deux premières sondes voient ce point : c'était une des cachettes possibles.",
            again="Prends « Sonde », puis cherche un point où passe un trait jaune de chaque sonde.",
        ),
        Step(
            "Annonce un coin, pour essayer.",
            "Pour dire où est la soucoupe, touche « Ta soucoupe est en… », un point, puis « Valider ».",
            f"{SAUCER} e5 fin",
            at=_seeking("b3", "c3"),
            also=lambda s, move, after: move[0] == SAUCER and move[1] in _CORNERS,
            praise="Elle n'était pas là. Une annonce ratée ne fait pas perdre : la partie continue.",
            again="Touche d'abord « Ta soucoupe est en… », puis un des quatre coins de ton ciel.",
        ),
        Step(
            "Annonce le bon point pour gagner.",
            "La soucoupe est sur un trait jaune, au seul point où ne passe aucun pointillé gris.",
            f"{SAUCER} d1 fin",
            at=_seeking("d1", "c3 b5 c1"),
            praise="Tu as trouvé la soucoupe avant Noir : tu gagnes !",
            again="Touche « Ta soucoupe est en… ». Sur la ligne du bas, cherche le point sans sonde ni pointillé gris.",
        ),
    ),
    options={"size": _SKY.size},
    beginners={"size": 5},
)
