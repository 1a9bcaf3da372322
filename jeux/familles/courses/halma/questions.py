"""Alignment, shortest ways, triangular numbers, repeated jumps, and odd and even."""

from dataclasses import replace
from random import Random

from jeux.drawing.theme import DARK_WOOD, PAPER, SAND
from jeux.engine.french import coordinates, count, listed, worked_sum
from jeux.engine.game import THINKING_TIME
from jeux.engine.kinds import about_position, standalone
from jeux.engine.question import CE2, CM1, CM2, FURTHER, SIXIEME, NumberQuestion, PickQuestion, Question
from jeux.engine.scene import Box, Circle, Rect, Scene, Text
from jeux.familles.courses.halma.course import course_of
from jeux.familles.courses.halma.players import EXACT
from jeux.familles.courses.halma.rules import Position, Rules
from jeux.familles.courses.halma.scene import framed, picture, starred
from jeux.geometry.bits import each

CROSSING = 7  # the fewest moves for three pawns on 5 × 5
_JUMP = "Un pion saute par-dessus un pion voisin, même en diagonale, et retombe juste derrière, sur une case libre."
_TOWARDS = {
    (1, 0): "vers la droite",
    (-1, 0): "vers la gauche",
    (0, 1): "vers le haut",
    (0, -1): "vers le bas",
    (1, 1): "en diagonale vers le haut à droite",
    (-1, 1): "en diagonale vers le haut à gauche",
}
_HOW = "Touche le pion, puis sa case d'arrivée."


def _pawn(game: Rules, s: Position, rng: Random) -> str:
    return rng.choice(game.board.names(s.pawns[s.turn]))


@about_position(CE2, "alignement")
def landing(game: Rules, s: Position, rng: Random) -> Question | None:
    start, bit = _pawn(game, s, rng), game.board.bit
    jumps = [
        (over, end) for over, end in game.board.network.jumps[start] if bit[over] & s.taken and bit[end] & ~s.taken
    ]
    if not jumps:
        return None
    over, end = rng.choice(jumps)
    return PickQuestion(
        f"Le pion encadré, en {start}, saute par-dessus le pion de {over}. Touche la case où il retombe.",
        right=[(end,)],
        needs=1,
        nudge=f"Pose ton doigt sur {start}, va sur {over}, puis continue tout droit.",
        explanation=f"Il retombe juste derrière le pion sauté, en {end} : {start}, {over} et {end} sont alignées.",
        picture=picture(game, s, touchable=True).plus(framed(game, start)),
    )


@about_position(CE2, "deplacements")
def reach(game: Rules, s: Position, rng: Random) -> Question | None:
    start = _pawn(game, s, rng)
    moves = [move for move in game.moves(s) if move[0] == start]
    steps, jumps = ([move[1] for move in moves if game.is_step(move) == wanted] for wanted in (True, False))
    if not (steps and jumps) or len(moves) > 9:
        return None
    return PickQuestion(
        f"Touche toutes les cases où le pion encadré, en {start}, peut s'arrêter en un seul tour.",
        right=[steps + jumps],
        nudge="Cherche d'abord les pas, même en arrière. Puis les sauts : après un saut, peut-il sauter encore ?",
        explanation=f"D'un pas, il va en {listed(steps, 'ou')}. En sautant, il va en {listed(jumps, 'ou')}.",
        picture=picture(game, s, touchable=True).plus(framed(game, start)),
    )


@about_position(CM1, "optimisation", debate=f"{_JUMP} Il peut enchaîner les sauts, en changeant de direction.")
def fewest_jumps(game: Rules, s: Position, rng: Random) -> Question | None:
    if not (chains := [way for move in game.moves(s) if len(way := game.way(s, move)) > 2]):
        return None
    way = max(rng.sample(chains, min(3, len(chains))), key=len)
    return NumberQuestion(
        f"Combien de sauts faut-il, au moins, au pion encadré pour aller de {way[0]} à l'étoile, en {way[-1]} ?",
        value=len(way) - 1,
        nudge="Repère les cases qu'il atteint en un saut, puis en deux, et ainsi de suite.",
        explanation=f"Le chemin le plus court passe par {listed(way[1:-1])} : cela fait {len(way) - 1} sauts.",
        picture=picture(game, s).plus(framed(game, way[0]), starred(game, way[-1])),
    )


@standalone(CM1, "suites", slate=True)
def next_camp(rng: Random) -> Question:
    side, drawing = rng.randint(5, 12), Scene(470, 210, description="Trois camps en triangle : 3, 6 et 10 pions.")
    for drawn, left in ((2, 25), (3, 140), (4, 295)):
        cells = [Box(left + 40 * x, 128 - 40 * y, 40, 40) for x in range(drawn) for y in range(drawn - x)]
        drawing = drawing.plus(
            (Rect(cell, fill=SAND, stroke=DARK_WOOD) for cell in cells),
            (Circle(cell.centre, 13, fill=DARK_WOOD, stroke=PAPER) for cell in cells),
            Text(count(len(cells), "pion"), (left + 20 * drawn, 192), 22),
        )
    return NumberQuestion(
        f"Les camps de 2, 3 et 4 cases de côté contiennent 3, 6 et 10 pions. Et un camp de {side} cases de côté ?",
        value=sum(range(side + 1)),
        nudge="Combien de pions ajoute-t-on pour passer d'un camp au suivant ?",
        explanation=f"Chaque rangée a un pion de plus que celle du dessus : {worked_sum(range(1, side + 1))}.",
        picture=drawing,
    )


@about_position(CM2, "optimisation", when=lambda game: game.players == 2)
def closest_move(game: Rules, s: Position, rng: Random) -> Question | None:
    """Without a rival's pawn to jump, nothing gets further than a step of the leading pawn."""
    board, seat = game.board, s.turn
    if board.corners[seat] & s.taken:
        return None
    distances = {move: board.distance(board.bit[move[1]], seat) for move in game.moves(s)}
    least = min(distances.values(), default=0)
    best = [move for move, distance in distances.items() if distance == least]
    if not best or any(map(game.is_step, best)) or any(board.distance(p, seat) <= least for p in each(s.pawns[seat])):
        return None
    corner, (columns, rows) = board.name[board.corners[seat]], board.gaps(board.bit[best[0][1]], board.corners[seat])
    return PickQuestion(
        f"Quel coup de {game.side(seat).name} amène un pion le plus près de l'étoile, en {corner} ? Pour mesurer, "
        f"ajoute l'écart en colonnes et l'écart en lignes. {_HOW}",
        right=best,
        needs=2,
        ordered=True,
        nudge="Ce n'est pas toujours le pion de tête qui va le plus loin : cherche les sauts qui s'enchaînent.",
        explanation=f"{game.tell(s, best[0])} Le pion est alors à {count(columns, 'colonne')} et "
        f"{count(rows, 'ligne')} de {corner} : {worked_sum((columns, rows))}. Aucun coup ne fait mieux.",
        picture=picture(game, s, touchable=True).plus(starred(game, corner)),
    )


@about_position(CM2, "optimisation", own=False)
def crossing_in_seven(game: Rules, s: Position, rng: Random) -> Question:
    small = type(game)(size=5, pawns=3, players=1)

    def needed(s: Position) -> int | None:
        plan = course_of(small.board, 0).shortest(s.pawns[0], EXACT * THINKING_TIME)
        return 0 if small.is_over(s) else plan and plan.length

    positions, choices, moves = [small.start()], [], []
    for left in reversed(range(CROSSING)):
        choices.append([move for move in small.moves(positions[-1]) if needed(small.play(positions[-1], move)) == left])
        moves.append(rng.choice(choices[-1]))
        positions.append(small.play(positions[-1], moves[-1]))
    made = rng.choice((4, 5))
    rest = ", puis ".join(f"de {start} à {end}" for start, end in moves[made:])
    return PickQuestion(
        f"Sur ce petit plateau, ces trois pions doivent remplir le camp en haut à droite en {CROSSING} coups. "
        f"On en a déjà joué {made}. Trouve un coup qui permet de finir à temps. {_HOW}",
        right=sorted(choices[made], key=lambda move: move != moves[made]),
        needs=2,
        ordered=True,
        nudge=f"Il ne reste que {CROSSING - made} coups. Un pion peut servir de tremplin à un autre.",
        explanation=f"Il reste {CROSSING} − {made} = {CROSSING - made} coups. On peut aller {rest}.",
        picture=picture(small, positions[made], touchable=True),
    )


@about_position(FURTHER, "deplacements", own=False)
def new_coordinates(game: Rules, s: Position, rng: Random) -> Question:
    usual = type(game)()
    x, y, dx, dy = rng.randint(3, 6), rng.randint(3, 6), rng.choice((-1, 1)), rng.choice((-1, 0, 1))
    square = {(column + 1, row + 1): bit for bit, (column, row) in usual.board.place.items()}
    end = x + 2 * dx, y + 2 * dy
    slips = {end[::-1], (x + dx, y + 2 * dy), (x - 2 * dx, y - 2 * dy), (end[0], y + dy), (end[0], end[1] + 1)}
    changes = [f"{n} {'+' if d > 0 else '−'} 2 = {n + 2 * d}" if d else f"toujours {n}" for n, d in ((x, dx), (y, dy))]
    return PickQuestion(
        f"On repère une case par (colonne ; ligne). Le pion noir, en {coordinates((x, y))}, "
        f"saute par-dessus le pion rouge, en {coordinates((x + dx, y + dy))}. "
        "Quelles sont ses nouvelles coordonnées ?",
        choices=tuple(coordinates(place) for place in sorted({end, *slips})),
        right=[(coordinates(end),)],
        needs=1,
        nudge="Le pion sauté est au milieu du saut : refais une seconde fois le même déplacement.",
        explanation=f"Le saut vaut deux fois le pas vers le pion rouge. Colonne : {changes[0]}. Ligne : {changes[1]}.",
        picture=picture(usual, Position(0, (square[x, y], square[x + dx, y + dy])), camps=False, numbered=True),
    )


@about_position(SIXIEME, "algorithmes", own=False)
def repeated_jumps(game: Rules, s: Position, rng: Random) -> Question | None:
    usual = type(game)()
    board, times, ways = usual.board, rng.randint(2, 3), rng.sample(list(_TOWARDS), 2)
    start, names = rng.choice(list(board.name)), {place: board.name[bit] for bit, place in board.place.items()}
    places = [board.place[start]]
    for dx, dy in ways * times:
        places.append((places[-1][0] + 2 * dx, places[-1][1] + 2 * dy))
    if len(names.keys() & set(places)) < len(places):
        return None
    rounds = (f"{names[a]} puis {names[b]}" for a, b in zip(places[1::2], places[2::2], strict=True))
    return PickQuestion(
        f"Un saut déplace un pion de 2 cases ; les pions à sauter ne sont pas dessinés. Le pion de {board.name[start]} "
        f"répète {times} fois : « sauter {_TOWARDS[ways[0]]}, puis sauter {_TOWARDS[ways[1]]} ». "
        "Touche sa case d'arrivée.",
        right=[(names[places[-1]],)],
        needs=1,
        nudge=f"Chaque répétition compte deux sauts : le pion en fait {2 * times} en tout. Note chaque case atteinte.",
        explanation=f"À chaque répétition, il fait les deux sauts : {' ; '.join(rounds)}.",
        picture=picture(usual, Position(0, (start, 0)), touchable=True, camps=False),
    )


@about_position(SIXIEME, "justifier", own=False, debate=_JUMP)
def out_of_reach(game: Rules, s: Position, rng: Random) -> Question:
    usual = type(game)()
    board = usual.board
    start = rng.choice(list(board.name))
    family = [square for square in board.name if not any(gap % 2 for gap in board.gaps(start, square))]
    never = rng.sample([square for square in board.name if square not in family], rng.randint(2, 4))
    stars = board.names(sum(never + rng.sample([square for square in family if square != start], 6 - len(never))))
    drawing = picture(usual, Position(0, (start, 0)), touchable=True, camps=False)
    return PickQuestion(
        f"Le pion de {board.name[start]} ne fait que des sauts, et l'on place comme on veut les pions à sauter. "
        f"Parmi les étoiles ({listed(stars)}), touche toutes celles qu'il n'atteindra jamais.",
        right=[board.names(sum(never))],
        nudge="De combien de colonnes un saut peut-il déplacer le pion ? Et de combien de lignes ?",
        explanation="Un saut change la colonne de 0 ou de 2, et la ligne aussi : les deux écarts restent pairs. "
        f"Pour {listed(board.names(sum(never)))}, au moins un des deux écarts est impair.",
        picture=replace(drawing, targets=tuple(t for t in drawing.targets if t.name in stars)).plus(
            starred(usual, name) for name in stars
        ),
    )


KINDS = (
    *(landing, reach, fewest_jumps, next_camp, closest_move, crossing_in_seven),
    *(repeated_jumps, out_of_reach, new_coordinates),
)
