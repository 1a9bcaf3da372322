"""« Apprendre »: the pupil hides a law, then it is her turn to look for one."""

from jeux.engine.initiation import Initiation, Step, any_move
from jeux.familles.devinettes.eleusis.laws import Motif, beginning
from jeux.familles.devinettes.eleusis.rules import CLAIM, Position, Round

_FIRST_ROUND = Round(Motif("RRN"), "RRNRRNRRNR", frozenset({1, 5}), found=True)


def _seeking(motif: str, laid: int) -> Position:
    law = Motif(motif)
    return Position(0, (_FIRST_ROUND, Round(law, beginning(law, laid))))


INITIATION = Initiation[Position](
    (
        Step(
            "Invente une loi secrète.",
            "Une loi est un motif qui se répète : prends des jetons rouges et noirs, puis touche « Valider ».",
            "rouge rouge noir fin",
            also=any_move,
            praise="Vert va chercher ta loi. Ensuite, ce sera à toi de chercher la sienne.",
        ),
        Step(
            "Propose le jeton qui vient ensuite.",
            "Tu cherches la loi de Vert : touche un tas, et si ton jeton suit la loi, il entre dans la rangée.",
            "noir",
            at=_seeking("RN", 5),
            praise="Le noir suit la loi : il est accepté. Chaque jeton de la rangée te coûte 1 point.",
            again="Lis la rangée : rouge, noir, rouge, noir, rouge… Touche le tas de la couleur qui vient après.",
        ),
        Step(
            "Propose un jeton rouge.",
            "Vert a caché une autre loi : si ton jeton ne la suit pas, il va sous la rangée.",
            "rouge",
            at=_seeking("RNN", 2),
            praise="Le rouge est refusé. Ce n'est pas grave : il ne te coûte rien.",
            again="Pour cette fois, touche le tas rouge, et regarde où va le jeton.",
        ),
        Step(
            "Pose le jeton qui suit la loi.",
            "Quand une couleur est refusée, tu poses l'autre.",
            "noir",
            at=_seeking("RNN", 2),
            after="rouge",
            praise="Le rouge était refusé : c'était donc un noir.",
        ),
        Step(
            "Annonce la loi « rouge, noir ».",
            "Pour voir ce que coûte une loi fausse, touche « J'ai trouvé la loi ! », puis fais ce motif.",
            f"{CLAIM} rouge noir fin",
            at=_seeking("RNN", 2),
            praise="Le jeton suivant était noir. Une loi fausse coûte 5 points, et à la troisième, tu finis avec 50.",
            again="Touche « J'ai trouvé la loi ! », le tas rouge, le tas noir, puis « Valider ».",
        ),
        Step(
            "Annonce la bonne loi.",
            "Le plus petit score gagne : touche « J'ai trouvé la loi ! », puis fais le motif qui se répète.",
            f"{CLAIM} noir noir rouge fin",
            at=_seeking("NNR", 9),
            praise="Il t'a fallu 9 jetons, et 10 à Vert. Tu as le plus petit score : tu gagnes !",
            again="Tu as assez de jetons pour trouver. Touche « J'ai trouvé la loi ! », puis copie les trois premiers.",
        ),
    ),
    beginners={"max_motif": 3},
)
