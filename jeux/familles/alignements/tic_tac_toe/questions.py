"""Lines in a grid, double threats, and reasoning by cases."""

from random import Random

from jeux.engine.french import listed, sentence
from jeux.engine.kinds import about_position, about_rules
from jeux.engine.question import CE1, CE2, CM1, CM2, SIXIEME, NumberQuestion, PickQuestion, Question, any_of
from jeux.familles.alignements.board import CELLS
from jeux.familles.alignements.tic_tac_toe.rules import CROSSES, NOUGHTS, PIECES, RESERVES, Position, Row, Rules
from jeux.familles.alignements.tic_tac_toe.scene import picture
from jeux.search.exact import solver
from jeux.search.foresight import best_play, sure_wins


def _named(rows: list[Row]) -> str:
    return listed("-".join(row) for row in rows)


def _directions(game: Rules) -> str:
    return "Les diagonales comptent aussi." if game.diagonals else "Les diagonales ne comptent pas."


def _is_usual(game: Rules) -> bool:
    return game.diagonals and not game.misere


@about_position(CE1)
def completing_cell(game: Rules, s: Position, rng: Random) -> Question | None:
    if game.is_over(s) or not (threats := game.threats(s, s.turn)):
        return None
    row, piece, pieces = next(iter(threats)), PIECES[s.turn], RESERVES[s.turn]
    task = (
        f"Celui qui aligne trois {pieces} a perdu. Touche une case où il ne faut surtout pas poser {piece}."
        if game.misere
        else f"Touche une case où poser {piece} pour aligner trois {pieces}."
    )
    return PickQuestion(
        f"{task} {_directions(game)}",
        right=any_of(threats.values()),
        needs=1,
        nudge=f"Cherche une ligne avec deux {pieces} et une case vide.",
        explanation=f"Avec {piece} en {threats[row]}, il y a trois {pieces} en ligne : {listed(row)}.",
        picture=picture(game, s, touchable=True),
    )


@about_rules(CE2)
def lines_through(game: Rules, rng: Random) -> Question:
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
        "Combien d'alignements les croix peuvent-elles encore former ? Ce sont ceux qui ne contiennent aucun rond. "
        f"{_directions(game)}",
        value=len(rows),
        nudge=f"La grille a {len(game.rows)} alignements. Enlève ceux qui passent par un rond, une seule fois chacun.",
        explanation=f"Sur {len(game.rows)} alignements, {len(game.rows) - len(rows)} passent par un rond. "
        f"Il en reste {len(game.rows)} − {len(game.rows) - len(rows)} = {len(rows)} : {_named(rows)}.",
        picture=picture(game, s),
    )


@about_position(CM2, when=lambda game: not game.misere)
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


def _sure_win(game: Rules, s: Position, turns: range) -> Question | None:
    if not (moves := sure_wins(game, s, turns)):
        return None
    return PickQuestion(
        f"Celui qui fait un alignement a {'perdu' if game.misere else 'gagné'}. {_directions(game)} "
        f"Touche une case où poser {PIECES[s.turn]} pour gagner à coup sûr.",
        right=moves,
        needs=1,
        nudge="Essaie chaque case vide, puis chaque réponse de l'adversaire, jusqu'à la fin de la partie.",
        explanation=best_play(game, s),
        picture=picture(game, s, touchable=True),
    )


@about_position(CM2, when=lambda game: game.misere)
def forcing_cell(game: Rules, s: Position, rng: Random) -> Question | None:
    return _sure_win(game, s, range(2, 3))


@about_position(SIXIEME, when=lambda game: not _is_usual(game))
def winning_cell(game: Rules, s: Position, rng: Random) -> Question | None:
    return _sure_win(game, s, range(3, 6))


@about_rules(SIXIEME, when=_is_usual)
def safe_replies(game: Rules, rng: Random) -> Question:
    first = rng.choice(list(CELLS))
    s = game.play(game.start(), (first,))
    signs = solver(game).signs(s)
    safe = [cell for (cell,), sign in signs.items() if sign == 0]
    mistake = rng.choice([move for move, sign in signs.items() if sign < 0])
    (attack,), (parry,), (fork,), *_ = solver(game).line(game.play(s, mistake))
    return PickQuestion(
        f"Les croix commencent en {first}, puis jouent sans erreur. "
        "Touche toutes les cases où les ronds peuvent répondre sans perdre la partie.",
        right=[safe],
        nudge="Essaie une réponse, et cherche si les croix peuvent préparer deux menaces à la fois. "
        "Deux cases symétriques donnent le même résultat.",
        explanation=f"Il faut répondre en {listed(safe, 'ou')}. Ailleurs, les croix obtiennent deux menaces à la fois. "
        f"Par exemple : rond en {mistake[0]}, croix en {attack}, rond en {parry}, croix en {fork}.",
        picture=picture(game, s, touchable=True),
    )


KINDS = (completing_cell, lines_through, open_lines, double_threat, forcing_cell, winning_cell, safe_replies)
