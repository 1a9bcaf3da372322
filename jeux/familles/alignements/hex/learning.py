"""« Apprendre »."""

from jeux.engine.initiation import Initiation, Step, any_move
from jeux.familles.alignements.hex.rules import Position

INITIATION = Initiation[Position](
    (
        Step(
            "Touche une case vide.",
            "Chacun son tour pose un pion de sa couleur.",
            "b2",
            also=any_move,
            praise="Ton pion rouge est posé. Il ne bougera plus.",
        ),
        Step(
            "Relie tes deux pions rouges.",
            "Des pions qui se touchent font une chaîne.",
            "b2",
            after="b1, d2, b3, d3",
            praise="Tes trois pions font une chaîne.",
            again="Cherche la case qui touche tes deux pions rouges.",
        ),
        Step(
            "Relie les deux bords rouges.",
            "Tu gagnes quand ta chaîne va du bas jusqu'en haut.",
            "b4",
            after="b1, d2, b2, d3, b3, a2",
            also=lambda s, move, after: move in {("a4",), ("b4",)},
            again="Continue ta chaîne vers le haut, jusqu'au bord rouge.",
        ),
        Step(
            "Barre la route à Noir.",
            "Noir veut relier les bords noirs, à gauche et à droite.",
            "c2",
            after="b3, a2, b4, b2, d4, d2",
            praise="Ton pion coupe la chaîne noire.",
            again="Il reste un trou dans la chaîne noire. Bouche-le !",
        ),
        Step(
            "Gagne avec les pions noirs.",
            "Une chaîne a le droit de tourner.",
            "b3",
            after="a1, a2, c2, b2, d1, c3, a4, d3, b1",
            again="Cherche la case qui relie les deux morceaux de la chaîne noire.",
        ),
        Step(
            "Gagne avec un pion rouge dans un coin.",
            "Un coin compte pour le bord rouge et pour le bord noir.",
            "d4",
            after="c1, c4, c2, b4, c3, a2, d3, b2",
            again="Ta chaîne doit toucher le bord du haut. Regarde le coin, à droite.",
        ),
    ),
    options={"size": 4},
    beginners={"size": 5},
)
