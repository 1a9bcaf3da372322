"""Lines of three, threats, and the square's axes."""

from random import Random

from jeux.engine.french import count, listed, worked_sum
from jeux.engine.game import Move, other
from jeux.engine.kinds import Condition, Kind, about_position, about_rules
from jeux.engine.question import CE1, CE2, CM2, FURTHER, NumberQuestion, PickQuestion, Question, any_of
from jeux.familles.alignements.board import AXES, mirrored
from jeux.familles.alignements.marelles.rules import Position, Rules
from jeux.familles.alignements.marelles.scene import picture, with_axis
from jeux.search.exact import solver
from jeux.search.foresight import best_play, sure_wins

_RULE = (
    "Chacun pose ses trois pions, un par tour. Ensuite, on fait glisser un pion le long d'un trait, jusqu'à un point "
    "voisin et libre. Le premier qui aligne ses trois pions sur un trait a gagné."
)


def _wins_within(game: Rules, s: Position, moves: int) -> list[Move]:
    values = ((move, solver(game).after(s, move)) for move in game.moves(s))
    return [move for move, value in values if value.winner == s.turn and value.turns < moves]


def _aligning(game: Rules, s: Position) -> list[Move]:
    return [move for move in game.moves(s) if game.is_aligned(game.play(s, move), s.turn)]


def _how(s: Position) -> str:
    return "Touche le point où poser le pion." if s.is_placing else "Touche le pion, puis son point d'arrivée."


def _played(move: Move) -> str:
    return f"pose en {move[0]}" if len(move) == 1 else f"va de {move[0]} à {move[1]}"


def _row(game: Rules, s: Position, move: Move) -> str:
    return listed(sorted(game.play(s, move).pawns[s.turn]))


@about_position(CE1, "alignement")
def aligning_move(game: Rules, s: Position, rng: Random) -> Question | None:
    if not (moves := _aligning(game, s)):
        return None
    name, move = game.side(s.turn).name, moves[0]
    return PickQuestion(
        f"{name} peut aligner ses trois pions en un coup. {_how(s)}",
        right=moves,
        needs=len(move),
        ordered=True,
        nudge=f"Cherche un trait sur lequel {name} a déjà deux pions, et dont le troisième point est libre.",
        explanation=f"{name} {_played(move)} : ses pions sont alignés en {_row(game, s, move)}.",
        picture=picture(game, s, touchable=True),
    )


@about_rules(CE1, "alignement", slate=True)
def lines_through(game: Rules, rng: Random) -> Question:
    point = rng.choice(list(game.board.points))
    rows = ["-".join(line) for line in game.board.lines_through(point)]
    return NumberQuestion(
        f"Combien de lignes droites de trois points passent par le point {point} ?",
        value=len(rows),
        nudge="Une ligne va d'un bord à l'autre. Si elle traverse le point, elle ne compte qu'une fois.",
        explanation=f"Il y en a {len(rows)} : {listed(rows)}.",
        picture=picture(game, game.start(), [point]),
    )


@about_rules(CE1, "deplacements", slate=True)
def neighbours(game: Rules, rng: Random) -> Question:
    point = rng.choice(list(game.board.points))
    near = game.board.neighbours[point]
    return NumberQuestion(
        f"Combien de voisins a le point {point} ? Un voisin est à un seul pas, en suivant un trait.",
        value=len(near),
        nudge=f"Suis chaque trait qui part de {point}, et arrête-toi au premier point.",
        explanation=f"Il en a {len(near)} : {listed(near)}.",
        picture=picture(game, game.start(), [point]),
    )


@about_position(CE2, "denombrement")
def slides(game: Rules, s: Position, rng: Random) -> Question | None:
    if s.is_placing or not (moves := game.moves(s)):
        return None
    each = {pawn: sum(move[0] == pawn for move in moves) for pawn in sorted(s.pawns[s.turn])}
    return NumberQuestion(
        f"Combien de déplacements différents {game.side(s.turn).name} peut-il jouer ?",
        value=len(moves),
        nudge="Compte les voisins libres de chacun de ses trois pions. Deux pions peuvent viser le même point.",
        explanation=f"Il y en a {listed(f'{n} depuis {pawn}' for pawn, n in each.items())} : "
        f"{worked_sum(each.values())}.",
        picture=picture(game, s),
    )


@about_position(CE2, "justifier", debate=_RULE)
def parry(game: Rules, s: Position, rng: Random) -> Question | None:
    passed = s._replace(turn=other(s.turn))
    if _aligning(game, s) or not (threats := _aligning(game, passed)):
        return None
    moves = [move for move in game.moves(s) if not _aligning(game, game.play(s, move))]
    if not 0 < 2 * len(moves) <= len(game.moves(s)):
        return None
    name, move = game.side(s.turn).name, moves[0]
    return PickQuestion(
        f"À {name} de jouer. Trouve un coup qui lui évite de perdre tout de suite. {_how(s)}",
        right=moves,
        needs=len(move),
        ordered=True,
        nudge="Cherche le point qui manque à l'adversaire. Prends-le, sans lui ouvrir une autre ligne.",
        explanation=f"{name} {_played(move)}. Sinon, son adversaire prend ce point, "
        f"et aligne ses pions en {_row(game, passed, threats[0])}.",
        picture=picture(game, s, touchable=True),
    )


@about_rules(CM2, "symetrie", slate=True)
def mirror_point(game: Rules, rng: Random) -> Question:
    axis = rng.choice(AXES)
    aside = [point for point in game.board.points if point not in axis]
    point = rng.choice(aside)
    image = mirrored(point, axis)
    return PickQuestion(
        f"La droite en pointillés est un axe de symétrie du plateau. Quel point est le symétrique de {point} ?",
        right=[(image,)],
        needs=1,
        choices=tuple(choice for choice in aside if choice != point),
        nudge=f"Imagine que tu plies le plateau sur les pointillés. Sur quel point tombe {point} ?",
        explanation=f"Pars de {point}, traverse l'axe à angle droit, et continue de la même longueur : "
        f"tu arrives en {image}.",
        picture=with_axis(game, point, axis),
    )


@about_position(CM2, "justifier", debate=_RULE)
def win_in_two(game: Rules, s: Position, rng: Random) -> Question | None:
    moves = _wins_within(game, s, 3)
    if not moves or _wins_within(game, s, 1) or 2 * len(moves) > len(game.moves(s)):
        return None
    name, move = game.side(s.turn).name, moves[0]
    after = game.play(s, move)
    finishes = sorted({_played(_wins_within(game, game.play(after, reply), 1)[0]) for reply in game.moves(after)})
    if not finishes:
        return None
    return PickQuestion(
        f"À {name} de jouer. Trouve un coup qui gagne au tour suivant, quelle que soit la réponse. {_how(s)}",
        right=moves,
        needs=len(move),
        ordered=True,
        nudge="Cherche une menace que l'adversaire ne peut pas arrêter, ou deux menaces à la fois.",
        explanation=f"{name} {_played(move)}. L'adversaire a {count(len(game.moves(after)), 'réponse')}, "
        f"mais cela ne le sauve pas : {name} {listed(finishes, 'ou')}, et gagne.",
        picture=picture(game, s, touchable=True),
    )


@about_position(FURTHER, "justifier", when=lambda game: not game.diagonals, own=False)
def win_in_three(game: Rules, s: Position, rng: Random) -> Question | None:
    if not (moves := sure_wins(game, s, (5,))):
        return None
    return PickQuestion(
        f"{game.side(s.turn).name} joue, et peut gagner en trois coups. Trouve un premier coup qui gagne à coup sûr. "
        f"{_how(s)}",
        right=moves,
        needs=len(moves[0]),
        ordered=True,
        nudge="Cherche un coup qui ne laisse à l'adversaire que de mauvaises réponses. Joue la suite dans ta tête.",
        explanation=best_play(game, s),
        picture=picture(game, s, touchable=True),
    )


def _opening(
    name: str, result: str, winner: int | None, why: str, when: Condition = lambda game: game.diagonals
) -> Kind:
    """One of the three questions on the first pawn. Without diagonals, every opening draws."""

    @about_rules(FURTHER, "justifier", when=when, fixed=True)
    def make(game: Rules, rng: Random) -> Question:
        start = game.start()
        values = {point: solver(game).after(start, (point,)) for (point,) in game.moves(start)}
        ban = "" if game.centre_opening else " Le premier pion ne peut pas aller au centre."
        return PickQuestion(
            f"Sur ce plateau, les deux joueurs ne se trompent jamais.{ban} Touche un premier point qui {result}.",
            right=any_of(point for point, value in values.items() if value.winner == winner),
            needs=1,
            nudge="Par symétrie, il n'y a que trois cas : centre, coin, milieu d'un côté. Compare leurs lignes.",
            explanation=why,
            picture=picture(game, start, touchable=True),
        )

    return make.named(name)


KINDS = (
    *(aligning_move, lines_through, neighbours, slides, parry, mirror_point, win_in_two, win_in_three),
    _opening(
        "winning_opening",
        "fait gagner Blanc",
        0,
        "Le centre est sur 4 lignes et touche les 8 autres points. En jouant toutes les suites, on prouve que cela "
        "suffit : Blanc gagne en 5 coups.",
        when=lambda game: game.diagonals and game.centre_opening,
    ),
    _opening(
        "drawing_opening",
        "mène au match nul",
        None,
        "Un coin est sur 3 lignes. Noir prend le centre, mais Blanc peut arrêter chacune de ses menaces.",
    ),
    _opening(
        "losing_opening",
        "fait perdre Blanc",
        1,
        "Le milieu d'un côté n'est que sur 2 lignes. Noir prend le centre et, en jouant toutes les suites, "
        "on prouve qu'il gagne.",
    ),
)
