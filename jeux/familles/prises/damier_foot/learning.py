"""« Apprendre »: the three parts of a turn, then the jumps, the Libéro and the goals."""

from jeux.engine.initiation import Initiation, Step, any_move
from jeux.familles.prises.damier_foot.position import Phase, Position
from jeux.familles.prises.damier_foot.rules import NET, STAY


def _pitch(phase: Phase, home: str, away: str, ball: str) -> Position:
    """Each team is given keeper first."""
    ours, theirs = home.split(), away.split()
    return Position(0, phase, (frozenset(ours), frozenset(theirs)), (ours[0], theirs[0]), ball=ball)


INITIATION = Initiation[Position](
    (
        Step(
            "Avance un joueur blanc.",
            "À ton tour, un de tes joueurs avance d'une case, en diagonale.",
            "g5 h6",
            at=_pitch(Phase.MAIN_MOVE, "e1 c3 g5", "e9 b8 g7", "c3"),
            also=any_move,
            praise="Les joueurs restent sur les cases foncées. Tu attaques le but du haut.",
        ),
        Step(
            "Déplace ton gardien sur un rond jaune.",
            "Ensuite, si tu veux, ton gardien fait un pas dans le rectangle devant ton but.",
            "f2",
            at=_pitch(Phase.KEEPER_STEP, "e1 c3 f6", "e9 b8 i7", "c3"),
            also=lambda s, move, after: move != (STAY,),
            praise="Ton gardien a fait un pas. S'il sort de ce rectangle, il devient un simple joueur.",
            again="Il a le droit de rester. Mais cette fois, touche un rond jaune près de lui.",
        ),
        Step(
            "Passe le ballon à un joueur blanc.",
            "Pour finir ton tour, touche un coéquipier : le ballon va tout droit ou en diagonale.",
            "c7",
            at=_pitch(Phase.PASS, "f2 c3 c7 h8", "e9 c5 d8 f6", "c3"),
            also=any_move,
            praise="Le ballon vole par-dessus les adversaires. Dans ta moitié du terrain, pas de passe en arrière !",
        ),
        Step(
            "Saute un joueur noir, puis un autre.",
            "Si un adversaire voisin a une case libre derrière lui, tu dois sauter par-dessus, même en reculant.",
            "c3 e5 g3",
            at=_pitch(Phase.MAIN_MOVE, "e1 c3 b6", "e9 d4 f4", "b6"),
            praise="Ils sont pris, et vont sur le banc. Tu dois toujours en prendre le plus possible.",
        ),
        Step(
            "Saute le joueur qui a le ballon.",
            "C'est un tacle : tu prends le joueur, et le ballon avec.",
            "b4 d6",
            at=_pitch(Phase.MAIN_MOVE, "e1 b4 h4", "e9 c5 d8", "c5"),
            praise="Le ballon est à toi ! Attention : le joueur qui a le ballon ne peut pas sauter.",
        ),
        Step(
            "Avance un joueur tout en haut.",
            "Un joueur qui s'arrête au bout du terrain gagne une couronne.",
            "a9 b10",
            at=_pitch(Phase.MAIN_MOVE, "e1 a9 h4", "e9 d6 i7", "h4"),
            praise="C'est un Libéro ! En diagonale, il avance, recule et saute d'aussi loin qu'il veut.",
            again="Touche ton joueur en haut à gauche : il ne lui manque qu'un pas.",
        ),
        Step(
            "Donne le ballon à un joueur blanc.",
            "Ton gardien a arrêté un tir : il rend le ballon à un joueur de ta moitié du terrain.",
            "b4",
            at=_pitch(Phase.CLEARANCE, "f2 b4 i3", "e9 f6 h8", "f2"),
            also=any_move,
            praise="C'est un dégagement. Ensuite, tu joues ton tour.",
        ),
        Step(
            "Marque un but, en évitant le gardien.",
            "Quand une flèche mène au but, tu dois tirer, même juste après une passe.",
            NET["d10"],
            at=_pitch(Phase.VOLLEY, "e1 d8 h4", "e9 b6 i7", "d8"),
            praise="But ! Tout le monde revient en place. À la fin du match, l'équipe qui a le plus de buts gagne.",
            again="Le gardien est sur le chemin : il arrêterait ce tir. Touche l'autre cible.",
        ),
    ),
    options={"quick_start": True},
    beginners={"turns": 15, "quick_start": True},
)
