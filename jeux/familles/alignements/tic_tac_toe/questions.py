"""Lines of three, threats, and the grid's symmetries."""

from random import Random

from jeux.engine.french import count, listed, sentence
from jeux.engine.game import other
from jeux.engine.kinds import about_position, about_rules
from jeux.engine.question import CE1, CM1, SIXIEME, NumberQuestion, PickQuestion, Question, any_of
from jeux.familles.alignements.board import AXES, CELLS, mirrored
from jeux.familles.alignements.tic_tac_toe.rules import CROSSES, NOUGHTS, PIECES, RESERVES, Position, Row, Rules
from jeux.familles.alignements.tic_tac_toe.scene import picture, with_axis
from jeux.search.exact import solver
from jeux.search.foresight import best_play, sure_wins

_RULE = "Chacun à son tour pose une pièce dans une case vide. Le premier qui aligne trois de ses pièces a gagné."


def _named(rows: list[Row]) -> str:
    return listed("-".join(row) for row in rows)


def _directions(game: Rules) -> str:
    return "Les diagonales comptent aussi." if game.diagonals else "Les diagonales ne comptent pas."


def _is_usual(game: Rules) -> bool:
    return game.diagonals and not game.misere


@about_position(CE1, "alignement")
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


@about_position(CE1, "alignement", when=lambda game: not game.misere, debate=_RULE)
def blocking_cell(game: Rules, s: Position, rng: Random) -> Question | None:
    rival = other(s.turn)
    if len(game.moves(s)) < 3 or game.threats(s, s.turn) or len(threats := game.threats(s, rival)) != 1:
        return None
    ((row, gap),) = threats.items()
    return PickQuestion(
        f"Aux {RESERVES[s.turn]} de jouer. Touche la case où poser {PIECES[s.turn]} pour ne pas perdre tout de suite. "
        f"{_directions(game)}",
        right=[(gap,)],
        needs=1,
        nudge=f"Mets-toi à la place des {RESERVES[rival]} : où jouerais-tu pour gagner ?",
        explanation=f"Il y a déjà deux {RESERVES[rival]} en ligne, en {listed(cell for cell in row if cell != gap)}. "
        f"Il faut poser {PIECES[s.turn]} en {gap}, sinon l'adversaire y finit sa ligne.",
        picture=picture(game, s, touchable=True),
    )


@about_rules(CE1, "alignement", slate=True)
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


@about_position(CM1, "denombrement", slate=True)
def open_lines(game: Rules, s: Position, rng: Random) -> Question | None:
    seat = rng.choice((CROSSES, NOUGHTS))
    if not s.cells[seat] or not (rows := game.open_rows(s, other(seat))):
        return None
    total, left = len(game.rows), len(rows)
    return NumberQuestion(
        f"Combien d'alignements de trois cases ne contiennent {('aucune croix', 'aucun rond')[seat]} ? "
        f"{_directions(game)}",
        value=left,
        nudge=f"La grille a {total} alignements. Enlève ceux qui passent par {PIECES[seat]}, une seule fois chacun.",
        explanation=f"Sur {total} alignements, {total - left} passent par {PIECES[seat]}. "
        f"Il en reste {total} − {total - left} = {left} : {_named(rows)}.",
        picture=picture(game, s),
    )


@about_position(CM1, "justifier", when=lambda game: not game.misere, debate=_RULE)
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


@about_position(CM1, "justifier", when=lambda game: game.misere)
def forcing_cell(game: Rules, s: Position, rng: Random) -> Question | None:
    return _sure_win(game, s, range(2, 3))


@about_position(SIXIEME, "symetrie", slate=True)
def different_moves(game: Rules, s: Position, rng: Random) -> Question | None:
    axes = [axis for axis in AXES if all(mirrored(cell, axis) in cells for cells in s.cells for cell in cells)]
    if len(axes) != 1:
        return None
    images = {cell: mirrored(cell, axes[0]) for (cell,) in game.moves(s)}
    pairs = [f"{cell} avec {image}" for cell, image in images.items() if cell < image]
    alone = [cell for cell, image in images.items() if cell == image]
    if not pairs or not alone:
        return None
    return NumberQuestion(
        f"La droite en pointillés est un axe de symétrie. Tu dois poser {PIECES[s.turn]} dans une case vide. "
        "Deux cases symétriques comptent pour un seul choix. Combien de choix as-tu ?",
        value=len(pairs) + len(alone),
        nudge="Associe chaque case vide à sa symétrique. Une case traversée par l'axe est sa propre symétrique.",
        slips={len(images): "Tu as compté toutes les cases vides. Deux cases symétriques ne font qu'un choix."},
        explanation=f"Il y a {count(len(pairs), 'paire')} de cases symétriques ({', '.join(pairs)}) et "
        f"{count(len(alone), 'case vide')} sur l'axe ({listed(alone)}) : "
        f"{len(pairs)} + {len(alone)} = {len(pairs) + len(alone)} choix.",
        picture=with_axis(game, s, axes[0]),
    )


@about_position(SIXIEME, "justifier")
def winning_cell(game: Rules, s: Position, rng: Random) -> Question | None:
    """Under the usual rule, a win in three turns is only a double threat."""
    return _sure_win(game, s, range(5 if _is_usual(game) else 3, 6))


@about_rules(SIXIEME, "toutes-solutions", when=_is_usual, debate=_RULE)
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


KINDS = (
    completing_cell,
    blocking_cell,
    lines_through,
    open_lines,
    double_threat,
    forcing_cell,
    different_moves,
    winning_cell,
    safe_replies,
)
