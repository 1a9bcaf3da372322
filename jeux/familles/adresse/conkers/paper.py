"""The sheet of a match with real nuts: two columns for each duel, the opener's first."""

from jeux.engine.game import other
from jeux.engine.kit import Form, Kit
from jeux.familles.adresse.conkers.rules import Rules


def kit(game: Rules) -> Kit:
    columns = [
        f"Duel {duel + 1}\n{game.side(seat).name}" for duel in range(game.duels) for seat in (duel % 2, other(duel % 2))
    ]
    return (
        Form(
            "La feuille de match",
            ("Lancer", *columns),
            [["Prénom"], *([str(n + 1)] for n in range(game.max_throws)), ["Touches"], ["Gagnant"]],
            "Dans chaque duel, la colonne de gauche commence. Écris R pour raté, T pour touché, É pour éclaté. "
            "À la fin du duel, compte les touches et fais une croix pour le gagnant.",
            height=9 if game.max_throws <= 20 else 7.5,
            widths=(1, *[4 / game.duels] * len(columns)),
        ),
    )
