"""« Apprendre »."""

from jeux.engine.initiation import Initiation, Step, any_move
from jeux.familles.nombres.warangal.rules import Position

INITIATION = Initiation[Position](
    (
        Step(
            "Pose 2 pions.",
            "Avec 1, 2 ou 3 pions, tu envoies l'autre 1, 2 ou 3 cases plus loin.",
            "2",
            praise="1 + 2 = 3 : Noir doit maintenant jouer dans la case 3.",
            again="Touche le bouton qui montre 2 pions.",
        ),
        Step(
            "Envoie Noir sur la case 7.",
            "Noir t'a envoyé sur la case 4 : c'est là que tu poses tes pions.",
            "3",
            after="2, 1",
            praise="4 + 3 = 7 : Noir doit jouer dans la case 7.",
            again="Tu es dans la case 4. Combien de pas faut-il pour aller à 7 ?",
        ),
        Step(
            "Choisis un autre nombre que 3.",
            "Tu as posé 3 pions à ton dernier tour : jamais deux fois de suite le même nombre !",
            "1",
            after="3, 1",
            also=any_move,
        ),
        Step(
            "Envoie Noir sur la case 9.",
            "Pour gagner, il faut que l'autre t'envoie sur la dernière case, ici la 10.",
            "2",
            after="2, 2, 1, 1",
            praise="Dans la case 9, Noir n'a plus le choix : il va t'envoyer sur la case 10.",
            again="Avec 3 pions, tu envoies Noir sur la case 10 : c'est lui qui gagne !",
        ),
        Step(
            "Joue à la place de Noir.",
            "Juste avant la dernière case, on pose toujours 1 pion, même deux fois de suite.",
            "1",
            after="2, 2, 1, 1, 2",
            praise="Noir t'envoie sur la dernière case : tu as gagné !",
        ),
    ),
    options={"cells": 10},
    beginners={"cells": 13},
)
