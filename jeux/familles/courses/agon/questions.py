"""A tiling of hexagons: distance to its centre, alignment, multiples of 6, symmetry and angles."""

from collections.abc import Iterator
from random import Random

from jeux.drawing.marks import tie
from jeux.drawing.theme import BLUE, DARK_RED, HEIGHT, INK, WHITE
from jeux.engine.french import count, listed, worked_sum
from jeux.engine.kinds import about_position, standalone
from jeux.engine.question import CM1, CM2, FURTHER, SIXIEME, NumberQuestion, PickQuestion, Question
from jeux.engine.scene import Circle, Scene, Shape, Text
from jeux.familles.courses.agon.board import BIT, NAME, PLACE, RING, bit_at, captors, names, within
from jeux.familles.courses.agon.rules import Position, Rules
from jeux.familles.courses.agon.scene import EMPTY, PICTURE_WIDTH, picture, rings_of
from jeux.geometry.hexes import DIRECTIONS

_WHERE = ("à droite", "en bas à droite", "en bas à gauche", "à gauche", "en haut à gauche", "en haut à droite")
_LINES = {0: "horizontale", 1: "qui descend vers la droite", 2: "qui monte vers la droite"}


def _direction(start: str, end: str) -> int:
    (q1, r1), (q2, r2) = PLACE[start], PLACE[end]
    return DIRECTIONS.index((q2 - q1, r2 - r1))


def _holding_line(name: str, s: Position, holder: int) -> str:
    return f"sur une ligne {_LINES[_direction(name, captors(name, s.pieces[holder])[0]) % 3]}"


@about_position(CM1, "deplacements")
def guard_steps(game: Rules, s: Position, rng: Random) -> Question | None:
    guard = rng.choice(names(s.guards(s.turn)))
    if s.to_replace() or len(ends := game.ends(s, guard)) < 2:
        return None
    ways = listed((_WHERE[_direction(guard, end)] for end in ends), "ou")
    return PickQuestion(
        "Touche toutes les cases où le garde encadré peut aller en un pas.",
        right=[ends],
        nudge="Il reste sur son anneau ou se rapproche du centre, sans se mettre entre deux adversaires.",
        explanation=f"Il peut aller {ways}. Un garde ne recule pas ; il ne va ni sur une case prise, ni au centre, "
        "ni entre deux adversaires.",
        picture=picture(game, s, [guard], touchable=True),
    )


@about_position(CM1, "deplacements", slate=True)
def queen_distance(game: Rules, s: Position, rng: Random) -> Question | None:
    (queen,) = names(s.queen(s.turn))
    if (ring := RING[queen]) < 2:
        return None
    return NumberQuestion(
        "Un pas mène à une case voisine. À combien de pas de la case centrale est la reine encadrée ? "
        "Compte comme si le chemin était libre.",
        value=ring,
        nudge="Chaque pas vers le centre fait changer d'anneau. Ne compte pas la case de départ.",
        explanation=f"Elle est sur l'anneau {ring}. Elle passe par {count(ring - 1, 'case')}, puis entre au centre : "
        f"{worked_sum((ring - 1, 1))} pas.",
        picture=picture(game, s, [queen]),
    )


@about_position(CM1, "alignement")
def caught_piece(game: Rules, s: Position, rng: Random) -> Question | None:
    if len(caught := names(s.caught(0) | s.caught(1))) != 1:
        return None
    seat = int(bool(s.caught(1)))
    piece = "La reine" if BIT[caught[0]] & s.queens else "Un garde"
    return PickQuestion(
        "Une seule pièce est en lunette, serrée entre deux pièces adverses alignées avec elle. Touche-la.",
        right=[caught],
        needs=1,
        nudge="Cherche trois pièces qui se touchent en ligne droite, avec une autre couleur au milieu.",
        explanation=f"{piece} de {game.side(seat).name} est entre deux pièces de {game.side(1 - seat).name}, "
        f"{_holding_line(caught[0], s, 1 - seat)}.",
        picture=picture(game, s, touchable=True),
    )


@about_position(CM2, "justifier")
def catching_move(game: Rules, s: Position, rng: Random) -> Question | None:
    if s.caught(0) or s.caught(1) or not (moves := [move for move in game.moves(s) if game.catches(s, move)]):
        return None
    move = moves[0]
    prey, name = names(game.catches(s, move))[0], game.side(s.turn).name
    return PickQuestion(
        f"{name} peut prendre une pièce adverse en lunette. Touche la pièce à jouer, puis sa case d'arrivée.",
        right=[move[:2] for move in moves],
        needs=2,
        ordered=True,
        nudge=f"Cherche une pièce adverse qui touche déjà une pièce de {name}, et regarde la case juste derrière.",
        explanation=f"{'La reine' if BIT[move[0]] & s.queens else 'Un garde'} de {name} fait un pas "
        f"{_WHERE[_direction(move[0], move[1])]}. La pièce adverse, {_WHERE[_direction(move[1], prey)]}, est alors "
        f"serrée {_holding_line(prey, game.play(s, move), s.turn)}.",
        picture=picture(game, s, touchable=True),
    )


def _three_rings() -> Scene:
    rings = rings_of(3)
    numbers = (Text(str(RING[name]), rings.at(name), 30, INK) for name in within(3)[1:])
    description = "Une case centrale, entourée d'anneaux de 6, 12 et 18 hexagones."
    return Scene(PICTURE_WIDTH, HEIGHT, description=description).plus(rings.draw(), numbers)


@standalone(CM1, "suites", slate=True)
def ring_size(rng: Random) -> Question:
    ring = rng.choice((*range(4, 13), 15, 20, 25, 50, 100))
    return NumberQuestion(
        f"Les anneaux 1, 2 et 3 ont 6, 12 et 18 cases. Si l'on continue, combien l'anneau {ring} a-t-il de cases ?",
        value=6 * ring,
        nudge="Dans quelle table de multiplication trouve-t-on 6, 12 et 18 ?",
        explanation=f"Chaque anneau a 6 cases de plus que le précédent : 6 × {ring} = {6 * ring}.",
        picture=_three_rings(),
    )


@standalone(CM2, "suites", slate=True)
def board_size(rng: Random) -> Question:
    rings = rng.randint(4, 10)
    cells = [1, *range(6, 6 * rings + 1, 6)]
    return NumberQuestion(
        f"Les anneaux 1, 2 et 3 ont 6, 12 et 18 cases. Combien de cases a en tout un plateau de {rings} anneaux, "
        "avec sa case centrale ?",
        value=sum(cells),
        nudge="Trouve le nombre de cases de chaque anneau, et n'oublie pas le centre.",
        explanation=f"On ajoute le centre et les {rings} anneaux : {worked_sum(cells)}.",
        picture=_three_rings(),
    )


@standalone(SIXIEME, "nombre-inconnu", slate=True)
def two_rings(rng: Random) -> Question:
    ring = rng.randint(6, 40)
    smaller = 6 * ring
    total = 2 * smaller + 6
    return NumberQuestion(
        "Les anneaux 1, 2 et 3 ont 6, 12 et 18 cases, et ainsi de suite. Sur un plateau géant, deux anneaux qui se "
        f"suivent ont {total} cases à eux deux. Quel est le numéro du plus petit ?",
        value=ring,
        nudge="Dessine une barre pour chaque anneau. Combien de cases le grand a-t-il de plus que le petit ?",
        slips={smaller: "C'est le nombre de cases du petit anneau. Quel est son numéro ?"},
        explanation=f"Le grand a 6 cases de plus que le petit. {total} − 6 = {2 * smaller}, c'est donc deux fois le "
        f"petit, qui a {2 * smaller} ÷ 2 = {smaller} cases. Son numéro est {smaller} ÷ 6 = {ring}.",
        picture=_three_rings(),
    )


@about_position(CM2, "problemes-etapes")
def steps_left(game: Rules, s: Position, rng: Random) -> Question:
    queen, guards = RING[names(s.queen(0))[0]], sorted((RING[name] - 1 for name in names(s.guards(0))), reverse=True)
    return NumberQuestion(
        "La reine noire doit aller au centre, et ses six gardes sur l'anneau qui l'entoure. Si rien ne les gêne, "
        "combien de pas reste-t-il à faire à Noir, en tout ?",
        value=s.steps_left(0),
        nudge="Un garde s'arrête un anneau avant le centre : depuis l'anneau 3, il lui reste 2 pas.",
        explanation=f"Il reste {count(queen, 'pas')} à la reine, et {worked_sum(guards)} aux gardes : "
        f"{worked_sum((queen, sum(guards)))}.",
        picture=picture(game, s),
    )


@about_position(CM2, "justifier")
def cost_of_a_catch(game: Rules, s: Position, rng: Random) -> Question | None:
    guard = rng.choice(names(s.guards(s.turn)))
    if (ring := RING[guard]) == game.rings:
        return None
    return NumberQuestion(
        "Si le garde encadré est pris en lunette, il repart de l'anneau du bord. "
        "Combien de pas de plus aura-t-il à faire ?",
        value=game.rings - ring,
        nudge="Compare les pas qui lui restent maintenant et ceux qu'il aurait à faire depuis le bord.",
        explanation=f"Il passe de l'anneau {ring} à l'anneau {game.rings} : {game.rings} − {ring} = "
        f"{game.rings - ring}. Plus un garde est près du centre, plus sa prise coûte cher.",
        picture=picture(game, s, [guard]),
    )


def _rows(r: int) -> str:
    return f"{count(abs(r), 'rangée')} {'au-dessous' if r > 0 else 'au-dessus'}"


@about_position(FURTHER, "symetrie", own=False)
def opposite_cell(game: Rules, s: Position, rng: Random) -> Question:
    cell = rng.choice([name for name in within(game.rings) if RING[name] > 1 and PLACE[name][1]])
    q, r = PLACE[cell]
    return PickQuestion(
        f"Touche la case symétrique de la case encadrée ({cell}) par rapport au centre du plateau.",
        right=[(NAME[bit_at(-q, -r)],)],
        needs=1,
        nudge="Imagine que le plateau fait un demi-tour : le centre est le milieu entre les deux cases.",
        explanation=f"La case {cell} est sur l'anneau {RING[cell]}, {_rows(r)} du centre. Sa symétrique est sur le "
        f"même anneau, {_rows(-r)}, et alignée avec {cell} et le centre.",
        picture=picture(game, EMPTY, [cell], touchable=True),
    )


@about_position(SIXIEME, "symetrie", own=False)
def mirror_cell(game: Rules, s: Position, rng: Random) -> Question:
    cell = rng.choice(
        [name for name, (q, r) in PLACE.items() if 1 < RING[name] <= game.rings and r and abs(2 * q + r) > 1]
    )
    (q, r), (x, y), upright = PLACE[cell], rings_of(game.rings).centre, rng.random() < 0.5
    axis = ((x, 4), (x, HEIGHT - 4)) if upright else ((4, y), (PICTURE_WIDTH - 4, y))
    where = (
        f"dans la même rangée, aussi loin de l'axe, mais {'à gauche' if 2 * q + r > 0 else 'à droite'}"
        if upright
        else f"sur la même verticale, {_rows(-r)} de l'axe"
    )
    return PickQuestion(
        f"Touche la case symétrique de la case encadrée ({cell}) par rapport à l'axe "
        f"{'vertical' if upright else 'horizontal'}, tracé en gras.",
        right=[(NAME[bit_at(-q - r, r) if upright else bit_at(q + r, -r)],)],
        needs=1,
        nudge="Imagine que tu plies le plateau le long de l'axe.",
        explanation=f"Sa symétrique est sur le même anneau, {where}.",
        picture=picture(game, EMPTY, [cell], touchable=True).plus(tie(axis, DARK_RED)),
    )


def _rays(directions: tuple[int, int]) -> Iterator[Shape]:
    rings = rings_of(3)
    yield from rings.draw()
    ends = [rings.at(NAME[bit_at(3 * q, 3 * r)]) for q, r in (DIRECTIONS[n] for n in directions)]
    yield from tie((ends[0], rings.centre, ends[1]), BLUE)
    yield from (Circle(at, 11, fill=BLUE, stroke=WHITE) for at in (*ends, rings.centre))


@standalone(SIXIEME, "angles", slate=True)
def angle(rng: Random) -> Question:
    first, sixths = rng.randrange(6), rng.choice((1, 1, 2, 2, 3))
    second = (first + sixths) % 6
    description = f"Du centre du plateau, un trait part {_WHERE[first]} et un autre {_WHERE[second]}."
    return NumberQuestion(
        "Combien de degrés mesure l'angle entre les deux gros traits ? Donne la mesure qui ne dépasse pas 180°.",
        value=60 * sixths,
        nudge="Les six directions qui partent du centre partagent un tour complet en angles égaux.",
        explanation=f"Un tour fait 360°, et 360 ÷ 6 = 60. Ici, l'angle vaut {count(sixths, 'sixième')} de tour : "
        f"{sixths} × 60° = {60 * sixths}°.",
        picture=Scene(PICTURE_WIDTH, HEIGHT, description=description).plus(_rays((first, second))),
    )


KINDS = (
    *(guard_steps, queen_distance, caught_piece, ring_size),
    *(catching_move, board_size, steps_left, cost_of_a_catch),
    *(mirror_cell, angle, two_rings, opposite_cell),
)
