"""The referee's sheets, for real conkers."""

from jeux.engine.game import other
from jeux.engine.kit import Form, Kit
from jeux.familles.adresse.conkers.rules import Rules


def kit(game: Rules) -> Kit:
    return [_subtractions(game, duel) for duel in range(game.duels)] if game.is_worked_out else [_hits(game)]


def _names(game: Rules, duel: int) -> list[str]:
    """The first to throw comes first."""
    return [game.side(seat).name for seat in (duel % 2, other(duel % 2))]


def _throws(game: Rules) -> list[list[str]]:
    return [[str(n + 1)] for n in range(game.max_throws)]


def _hits(game: Rules) -> Form:
    columns = [f"Duel {duel + 1}\n{name}" for duel in range(game.duels) for name in _names(game, duel)]
    return Form(
        "La feuille de match",
        ("Lancer", *columns),
        [["Prénom"], *_throws(game), ["Touches"], ["Gagnant"]],
        "Dans chaque duel, la colonne de gauche commence. Écris R pour raté, T pour touché, É pour éclaté. "
        "À la fin du duel, compte les touches et fais une croix pour le gagnant.",
        height=9 if game.max_throws <= 20 else 7.5,
        widths=(1, *[4 / game.duels] * len(columns)),
    )


def _subtractions(game: Rules, duel: int) -> Form:
    first, second = _names(game, duel)
    full = game.written(game.full)
    return Form(
        f"La feuille du duel {duel + 1}",
        (
            "Lancer",
            f"Choc donné\npar {first}",
            f"Solidité\nde {second}",
            f"Choc donné\npar {second}",
            f"Solidité\nde {first}",
        ),
        [["Départ", "", full, "", full], *_throws(game), ["Gagnant"]],
        f"Touché ? Lance {game.dice} dés et range-les du plus petit au plus grand : ce sont les chiffres du choc, "
        f"comme {game.figures['rolled']}. Soustrais-le. À 0, le duel est perdu.",
        height=9 if game.max_throws <= 20 else 7.5,
        widths=(1, 2, 2, 2, 2),
    )
