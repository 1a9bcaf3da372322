"""Lines in a grid, double threats, and reasoning by cases."""

from random import Random

from jeux.engine.french import listed, sentence
from jeux.engine.kinds import about_position
from jeux.engine.question import CE1, CE2, CM1, CM2, SIXIEME, NumberQuestion, PickQuestion, Question, any_of
from jeux.familles.alignements.board import CELLS
from jeux.familles.alignements.tic_tac_toe.rules import CROSSES, NOUGHTS, PIECES, RESERVES, Position, Row, Rules
from jeux.familles.alignements.tic_tac_toe.scene import picture
from jeux.search.exact import solver


def _named(rows: list[Row]) -> str:
    return listed("-".join(row) for row in rows)


def _directions(game: Rules) -> str:
    return "Les diagonales comptent aussi." if game.diagonals else "Les diagonales ne comptent pas."


@about_position(CE1)
def completing_cell(game: Rules, s: Position, rng: Random) -> Question | None:
    if game.is_over(s) or not (threats := game.threats(s, s.turn)):
        return None
    row, pieces = min(threats, key=threats.__getitem__), RESERVES[s.turn]
    return PickQuestion(
        f"Touche une case où poser {PIECES[s.turn]} pour aligner trois {pieces}. {_directions(game)}",
        right=any_of(threats.values()),
        needs=1,
        nudge=f"Cherche une ligne avec deux {pieces} et une case vide.",
        explanation=f"Avec {PIECES[s.turn]} en {threats[row]}, il y a trois {pieces} en ligne : {listed(row)}.",
        picture=picture(game, s, touchable=True),
    )


@about_position(CE2, own=False)
def lines_through(game: Rules, s: Position, rng: Random) -> Question:
    cell = rng.choice(list(CELLS))
    rows = [row for row in game.rows if cell in row]
    return NumberQuestion(
        f"Combien d'alignements de trois cases passent par la case {cell} ? {_directions(game)}",
        value=len(rows),
        nudge="Essaie chaque direction avec ton doigt. Il faut trois cases, d'un bord à l'autre de la grille.",
        explanation=f"Il y en a {len(rows)} : {_named(rows)}.",
        picture=picture(game, game.start(), [cell]),
    )


@about_position(CM1)
def open_lines(game: Rules, s: Position, rng: Random) -> Question | None:
    """Asked early enough for the crosses to have the turns to fill any such line."""
    rows = game.open_rows(s, CROSSES)
    if not s.cells[NOUGHTS] or len(s.cells[CROSSES]) > 2:
        return None
    return NumberQuestion(
        "Combien d'alignements les croix peuvent-elles encore réussir ? Ce sont ceux qui ne contiennent aucun rond. "
        f"{_directions(game)}",
        value=len(rows),
        nudge=f"La grille a {len(game.rows)} alignements. Enlève ceux qui passent par un rond, une seule fois chacun.",
        explanation=f"Sur {len(game.rows)} alignements, {len(game.rows) - len(rows)} passent par un rond. "
        f"Il en reste {len(game.rows)} − {len(game.rows) - len(rows)} = {len(rows)} : {_named(rows)}.",
        picture=picture(game, s),
    )


@about_position(CM2)
def double_threat(game: Rules, s: Position, rng: Random) -> Question | None:
    if not (cells := game.forks(s)) or len(cells) == len(game.moves(s)):
        return None
    threats, pieces = game.threats(game.play(s, (cells[0],)), s.turn), RESERVES[s.turn]
    return PickQuestion(
        f"Une menace, c'est un alignement avec deux {pieces} et une case vide. "
        f"Touche une case où poser {PIECES[s.turn]} pour faire deux menaces à la fois. {_directions(game)}",
        right=any_of(cells),
        needs=1,
        nudge=f"Cherche deux alignements qui ont chacun {PIECES[s.turn]} et deux cases vides. Où se croisent-ils ?",
        explanation=f"{sentence(PIECES[s.turn])} en {cells[0]} menace à la fois {_named(list(threats))}. "
        f"L'adversaire ne peut pas jouer en même temps en {listed(threats.values(), 'et en')}.",
        picture=picture(game, s, touchable=True),
    )


@about_position(SIXIEME, own=False)
def safe_replies(game: Rules, s: Position, rng: Random) -> Question:
    usual, first = type(game)(), rng.choice(list(CELLS))
    s = usual.play(usual.start(), (first,))
    signs = solver(usual).signs(s)
    safe = [cell for (cell,), sign in signs.items() if sign == 0]
    mistake = rng.choice([move for move, sign in signs.items() if sign < 0])
    (attack,), (parry,), (fork,), *_ = solver(usual).line(usual.play(s, mistake))
    return PickQuestion(
        f"Avec les règles habituelles, les croix commencent en {first}, puis jouent sans erreur. "
        "Touche toutes les cases où les ronds peuvent répondre sans perdre la partie.",
        right=[safe],
        nudge="Essaie une réponse, et cherche si les croix peuvent préparer deux menaces à la fois. "
        "Deux cases symétriques donnent le même résultat.",
        explanation=f"Il faut répondre en {listed(safe, 'ou')}. Ailleurs, les croix obtiennent deux menaces à la fois. "
        f"Par exemple : rond en {mistake[0]}, croix en {attack}, rond en {parry}, croix en {fork}.",
        picture=picture(usual, s, touchable=True),
    )


KINDS = (completing_cell, lines_through, open_lines, double_threat, safe_replies)
