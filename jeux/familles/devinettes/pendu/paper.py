"""A card for each word of a match, and the order of the drawing."""

from jeux.drawing.keyboard import slots
from jeux.drawing.theme import SOFT_INK
from jeux.engine.kit import Kit, Plate, fitting
from jeux.engine.scene import Box, Group, Rect, Scene, Text
from jeux.familles.devinettes.pendu import letters
from jeux.familles.devinettes.pendu.drawings import PICTURES, gallows
from jeux.familles.devinettes.pendu.rules import Rules
from jeux.familles.devinettes.pendu.slate import DASH, LETTERS

WIDTH = 1000
STEPS_IN_A_ROW = 8


def kit(game: Rules) -> Kit:
    cards, is_drawn = [_card(game, rank + 1) for rank in range(game.rounds)], game.picture == "gallows"
    given = " Il écrit la première lettre." * game.first_letter
    note = (
        f"Le meneur note son mot en secret sur un autre papier, et barre les tirets en trop.{given} "
        f"Barre chaque lettre demandée. À chaque erreur, {'continue le dessin' if is_drawn else 'barre un ballon'}."
    )
    scale = fitting(cards[0])
    words = Plate("Une carte par mot", cards, scale, note)
    return (Plate("Le dessin, erreur après erreur", [_steps(game.max_errors)], scale), words) if is_drawn else (words,)


def _card(game: Rules, rank: int) -> Scene:
    keys = slots(Box(290, 118, 690, 80), len(LETTERS), len(LETTERS) // 2)
    return Scene(WIDTH, 250, description=f"{game.lengths[-1]} tirets vides, et l'alphabet.").plus(
        Rect(Box(1, 1, WIDTH - 2, 248), 12, stroke=SOFT_INK),
        Group(tuple(PICTURES[game.picture](0, game.max_errors)), (6, 6), 0.93),
        letters.dashes(DASH * game.lengths[-1], (635, 62)),
        (Text(letter.upper(), key.centre, 28) for letter, key in zip(LETTERS, keys, strict=True)),
        Text(f"Mot {rank} : le point est pour {'.' * 40}", (635, 226), 20),
    )


def _steps(most: int) -> Scene:
    pitch = WIDTH / STEPS_IN_A_ROW
    return Scene(WIDTH, 142 * -(-most // STEPS_IN_A_ROW), description=f"Les {most} étapes du dessin.").plus(
        Group(
            (*gallows(step + 1, most, is_fresh=True), Text(str(step + 1), (176, 268), 38, bold=True)),
            (pitch * (step % STEPS_IN_A_ROW), 142 * (step // STEPS_IN_A_ROW)),
            0.48,
        )
        for step in range(most)
    )
