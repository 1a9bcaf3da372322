"""08 · Fer à cheval: all that is built on its rules."""

import cmath
from collections.abc import Collection, Iterator, Sequence
from itertools import combinations
from random import Random

from jeux.drawing.cutouts import both_sides
from jeux.drawing.marks import badge, tie
from jeux.drawing.networks import Layout, plank
from jeux.drawing.stones import SIDE, Stones, stone
from jeux.drawing.theme import BLUE, DARK_WOOD, HEIGHT, INK, SHADOW, WIDTH
from jeux.engine.french import count, listed
from jeux.engine.game import Example, Hint, Move, View, other, reached
from jeux.engine.initiation import Initiation, Step, any_move
from jeux.engine.kinds import about_history, about_position
from jeux.engine.kit import Kit, Plate, fitting
from jeux.engine.question import CE1, CE2, CM1, CM2, SIXIEME, NumberQuestion, PickQuestion, Question, any_of
from jeux.engine.scene import Box, Group, Line, Path, Plane, Point, Rect, Scene, Shape, Text
from jeux.familles.blocage.fer_a_cheval.rules import BLACK, BOARD, EMPTY, PAWNS, RED, Position, Rules
from jeux.search.duel import Duel

# The computer


def clue(game: Rules, s: Position) -> Hint | None:
    if game.blocking(s):
        text = "Les deux pions adverses sont sur la même branche du fer. Ferme toutes leurs sorties."
        return Hint(text, tuple(sorted(s.pawns[other(s.turn)])), proved=True)
    if losing := game.losing(s):
        branch = tuple(sorted(game.play(s, losing[0]).pawns[s.turn]))
        return Hint("Attention : deux pions sur la même branche du fer se font enfermer.", branch, proved=True)
    return None


# The board


RADIUS = 38  # of a pawn
_UNIT = 122
_WIDE, _TALL = 162, 185.4  # the half axes of an ellipse through the four corners
_STEPS = 10  # to an arc
_STEEL, _DARK_STEEL, _GLINT = "#AEB7BF", "#4B535B", "#E6EBEF"
_IRON = (
    "M-62-196L-100-208C-170-166-204-84-204 4C-204 132-116 228 0 228C116 228 204 132 204 4"
    "C204-84 170-166 100-208L62-196L58-150Q74-142 82-126C108-92 122-48 122 2"
    "C122 84 70 144 0 144C-70 144-122 84-122 2C-122-48-108-92-82-126Q-74-142-58-150z"
)
_HEELS = "M-100-208L-96-166L-58-150L-62-196zM100-208L96-166L58-150L62-196z"
_SHINE = "M-162-136Q-190-84-195-20M-188 72Q-182 96-172 116M130-28Q133 0 130 30"
_NAILS = (-17, 0, 17, 62, 76)  # in degrees below the horizontal, and likewise on the left
_NAMES = {"A": (-184, -162), "B": (184, -162), "C": (-180, 168), "D": (180, 168), "O": (0, -64)}


class Horseshoe(Layout):
    @classmethod
    def from_left(cls, left: float) -> "Horseshoe":
        return cls(BOARD, Plane((left + SIDE / 2 - _UNIT, SIDE / 2 - 10 + _UNIT), _UNIT), RADIUS)

    def way(self, points: Sequence[str]) -> tuple[Point, ...]:
        if "O" in points or len(points) == 1:
            return super().way(points)
        x, y = self.at("O")
        start, end = (complex((u - x) / _WIDE, (v - y) / _TALL) for u, v in map(self.at, points))
        arc = (start * (end / start) ** (step / _STEPS) for step in range(_STEPS + 1))
        return tuple((x + _WIDE * z.real, y + _TALL * z.imag) for z in arc)

    def draw(self) -> Iterator[Shape]:
        x, y = self.at("O")
        yield from plank(Box(x - SIDE / 2, 0, SIDE, SIDE))
        yield Group((Path(_IRON, fill=SHADOW),), (x + 3, y + 5))
        yield Group(tuple(_iron()), (x, y))
        yield from super().draw()
        yield from (Text(name, (x + dx, y + dy), 28, DARK_WOOD, bold=True) for name, (dx, dy) in _NAMES.items())


def _iron() -> Iterator[Shape]:
    yield Path(_IRON, fill=_STEEL, stroke=_DARK_STEEL, width=3)
    yield Path(_HEELS, fill=_GLINT, stroke=_DARK_STEEL, width=3)
    yield Path(_SHINE, stroke=_GLINT, width=5)
    for angle in (*_NAILS, *(180 - angle for angle in _NAILS)):
        z = cmath.rect(1, cmath.pi * angle / 180)
        hole = Rect(Box.around((0, 0), 8, 15), 2, fill=_DARK_STEEL, stroke=INK, width=1)
        yield Group((hole,), ((_WIDE + 22) * z.real, (_TALL + 23) * z.imag), angle=angle)


_REACH = 120  # of a point's target
_MIRROR_GAP = 50


def _stones(game: Rules, s: Position, left: float) -> Stones:
    return Stones(Horseshoe.from_left(left), (game.side(BLACK), game.side(RED)), s.pawns, PAWNS)


def _described(stones: Stones) -> str:
    return (
        "Un fer à cheval ouvert en haut, qui passe par A, C, D et B ; A est en haut à gauche. "
        f"Le centre O est relié à ces quatre points.\n{stones.description}"
    )


def picture(game: Rules, s: Position, ringed: Collection[str] = (), *, touchable: bool = False) -> Scene:
    """The board alone, for a question or the example."""
    stones = _stones(game, s, 0)
    layout = stones.layout
    return Scene(SIDE, SIDE, description=_described(stones)).plus(
        layout.draw(),
        layout.ringed(ringed),
        layout.pieces(stones.pieces),
        layout.targets(stones.labels, _REACH) if touchable else (),
    )


def showing(game: Rules, s: Position, move: Move) -> Scene:
    """The board alone, with a slide about to be made."""
    stones = _stones(game, s, 0)
    layout = stones.layout
    return Scene(SIDE, SIDE, description=_described(stones)).plus(
        layout.draw(), tie(layout.way(move), BLUE), layout.lifted(move[0], move[1:]), layout.pieces(stones.pieces)
    )


def facing_a_mirror(game: Rules, s: Position) -> Scene:
    """A position, a mirror, and an empty board to touch."""
    model, blank = picture(game, s), _stones(game, EMPTY, SIDE + _MIRROR_GAP).layout
    description = f"{model.description}\nÀ sa droite, un miroir vertical, puis le même plateau, vide."
    axis = SIDE + _MIRROR_GAP / 2
    return Scene(2 * axis, SIDE, model.shapes, description=description).plus(
        Line(((axis, 4), (axis, SIDE - 4)), stroke=BLUE, width=8, dashed=True),
        blank.draw(),
        blank.targets({}, _REACH),
    )


def table(game: Rules, s: Position, view: View[Position]) -> Scene:
    stones, over = _stones(game, s, (WIDTH - SIDE) / 2), game.is_over(s)
    return Scene(WIDTH, HEIGHT, prompt=_prompt(s, view), description=_described(stones)).plus(
        stones.layout.draw(),
        stones.marks(view),
        stones.layout.barred(s.pawns[s.turn] if over else ()),
        stones.in_play(s.turn, view, _REACH, over=over),
    )


def _prompt(s: Position, view: View[Position]) -> str:
    if s.is_placing:
        return "touche un point libre." if view.picks else "pose un pion."
    if not view.picks:
        return "fais glisser un de tes pions."
    return "touche le point libre." if BOARD.exits(view.picks[0], s.taken) else "ce pion est bloqué, prends l'autre."


# The questions


_MIRROR = {"A": "B", "B": "A", "C": "D", "D": "C", "O": "O"}


def _free_point(s: Position) -> str:
    (point,) = BOARD.points.keys() - s.taken
    return point


def _where(s: Position, seat: int) -> str:
    return listed(sorted(s.pawns[seat]))


@about_history(CE1)
def slides(game: Rules, past: tuple[Move, ...], rng: Random) -> Question | None:
    """Asked of a history, since only a match that is over gives the answer 0."""
    s = reached(game, past)
    if s.is_placing:
        return None
    free, pawns = _free_point(s), [pawn for pawn, _ in game.moves(s._replace(turn=BLACK))]
    who = ("Aucun pion noir ne peut", f"Seul le pion noir {listed(pawns)} peut", "Les deux pions noirs peuvent")
    return NumberQuestion(
        "Combien de déplacements différents Noir peut-il jouer ici ?",
        value=len(pawns),
        nudge="Trouve le point libre. Quels pions noirs peuvent y aller en un seul pas, le long d'un trait ?",
        explanation=f"Le point libre est {free}. {who[len(pawns)]} y aller : "
        f"cela fait {count(len(pawns), 'déplacement')}.",
        picture=picture(game, s),
    )


@about_position(CE2)
def blocking_pawn(game: Rules, s: Position, rng: Random) -> Question | None:
    if s.is_placing or not (moves := game.blocking(s)):
        return None
    name, rival, after = game.side(s.turn).name, game.side(other(s.turn)).name, game.play(s, moves[0])
    return PickQuestion(
        f"{name} peut bloquer {rival} en un coup. Touche le pion qu'il doit déplacer.",
        right=any_of(pawn for pawn, _ in moves),
        needs=1,
        nudge=f"Le pion qui part laisse un point libre. {rival} ne doit pas pouvoir y aller.",
        explanation=f"{name} {game.advise(s, moves[0])}. Le seul point libre est alors {_free_point(after)}, "
        f"qui n'est pas voisin des pions {_where(after, after.turn)} : {rival} est bloqué.",
        picture=picture(game, s, touchable=True),
    )


@about_position(CM1)
def mirror_image(game: Rules, s: Position, rng: Random) -> Question | None:
    lopsided = [seat for seat in (BLACK, RED) if {_MIRROR[point] for point in s.pawns[seat]} != s.pawns[seat]]
    if len(s.taken) < 2 or not lopsided:
        return None
    seat = rng.choice(lopsided)
    images = {point: _MIRROR[point] for point in sorted(s.pawns[seat])}
    side = game.side(seat)
    pawns = f"des deux pions {side.name.lower()}s" if len(images) > 1 else f"du pion {side.name.lower()}"
    steps = (f"{a} reste en O" if a == b else f"{a} se reflète en {b}" for a, b in images.items())
    return PickQuestion(
        f"La ligne bleue est un miroir. Sur le plateau vide, place le reflet {pawns}.",
        on_paper=f"La ligne en pointillés est un miroir. Sur le plateau vide, dessine le reflet {pawns}.",
        right=[tuple(images.values())],
        needs=len(images),
        stamp=stone(side, (0, 0), RADIUS),
        nudge="Un pion et son reflet sont à la même hauteur, et à la même distance du miroir.",
        explanation=f"Le miroir garde la hauteur, mais il échange la gauche et la droite : le pion "
        f"{' et le pion '.join(steps)}.",
        picture=facing_a_mirror(game, s),
    )


@about_position(CM2)
def safe_move(game: Rules, s: Position, rng: Random) -> Question | None:
    if s.is_placing or not (losing := game.losing(s)):
        return None
    (trap,), (safe,) = losing, set(game.moves(s)).difference(losing)
    name, rival, after = game.side(s.turn).name, game.side(other(s.turn)).name, game.play(s, trap)
    return PickQuestion(
        f"{name} a deux coups possibles, et l'un d'eux le fait perdre. Touche le pion qu'il peut déplacer sans danger.",
        right=[safe[:1]],
        needs=1,
        nudge=f"Imagine chacun des deux coups, puis cherche si {rival} peut bloquer {name} juste après.",
        explanation=f"Si {name} {game.advise(s, trap)}, ses pions {_where(after, s.turn)} sont sur la même branche : "
        f"{rival} {game.advise(after, game.blocking(after)[0])} et les enferme. "
        f"Il faut aller de {safe[0]} à {safe[1]}.",
        picture=picture(game, s, touchable=True),
    )


@about_position(SIXIEME, own=False)
def arrangements_round_a_point(game: Rules, s: Position, rng: Random) -> Question:
    free = rng.choice(sorted(BOARD.points))
    pairs = ["".join(pair) for pair in combinations(sorted(BOARD.points.keys() - {free}), 2)]
    return NumberQuestion(
        f"Le point {free} reste libre. De combien de façons peut-on placer 2 pions noirs et 2 pions rouges sur les "
        "autres points ? Échanger deux pions de même couleur ne change rien.",
        value=len(pairs),
        nudge="Fais la liste des paires de points pour les pions noirs. Les rouges prennent les deux points restants.",
        explanation=f"Les pions noirs peuvent occuper {listed(pairs, 'ou')}, et les rouges prennent le reste. "
        f"Cela fait 3 + 2 + 1 = {len(pairs)} façons.",
        picture=picture(game, EMPTY, [free]),
    )


@about_position(SIXIEME, own=False, fixed=True)
def arrangements(game: Rules, s: Position, rng: Random) -> Question:
    return NumberQuestion(
        "De combien de façons peut-on placer 2 pions noirs et 2 pions rouges sur ces 5 points ? Échanger deux pions de "
        "même couleur ne change rien, mais une position et son reflet comptent pour deux.",
        value=30,
        nudge="Choisis d'abord le point qui reste libre, puis les deux points des pions noirs.",
        explanation="Il y a 5 choix pour le point libre. Sur les 4 autres points, il y a 3 + 2 + 1 = 6 paires pour les "
        "pions noirs, et les rouges prennent le reste : 5 × 6 = 30.",
        picture=picture(game, EMPTY),
    )


# « Apprendre »


INITIATION = Initiation[Position](
    (
        Step("Touche un point libre.", "Au début, chacun son tour pose un de ses deux pions.", "O", also=any_move),
        Step(
            "Fais glisser un pion noir.",
            "Quand tout est posé, un pion suit un trait jusqu'au point libre.",
            "D O",
            after="A, B, D, C",
            also=any_move,
        ),
        Step(
            "Amène un pion noir sur le point libre.",
            "En haut, le fer est ouvert : sans trait, on ne passe pas.",
            "D B",
            after="A, O, D, C",
            praise="Ce pion a suivi le fer. L'autre était bloqué : on ne saute pas.",
        ),
        Step(
            "Bouge un pion, mais garde le centre.",
            "Si tes deux pions sont du même côté, Rouge peut les enfermer.",
            "C A",
            after="C, B, O, D",
            praise="Tu tiens le centre : Rouge ne peut pas t'enfermer.",
            again="Rouge prendrait le centre, et tu ne pourrais plus bouger. Déplace ton autre pion.",
        ),
        Step(
            "Enferme les deux pions rouges.",
            "Si Rouge ne peut plus bouger, tu as gagné.",
            "B D",
            after="O, A, B, C",
            again="Si tu quittes le centre, Rouge peut y aller. Déplace ton autre pion.",
        ),
    )
)


class FerACheval(Rules):
    computer = Duel(
        clue=clue,
        # Two turns of foresight already make a perfect player, so level 2 has to be caught napping.
        foresight={1: (1,), 2: (1, 2, 2, 2, 2, 2)},
    )
    scene = table
    initiation = INITIATION
    kinds = (slides, blocking_pawn, mirror_image, safe_move, arrangements_round_a_point, arrangements)

    def example(self) -> Example:
        s = Position(BLACK, (frozenset("AB"), frozenset("CO")))
        return Example(
            showing(self, s, ("B", "D")),
            "Le pion noir A est bloqué. Noir n'a qu'un coup : glisser de B à D, le long du fer.",
        )

    def kit(self) -> Kit:
        at, start = Horseshoe.from_left(0).at, self.start()
        board = picture(self, EMPTY).plus(
            badge(self.side(seat), at(point), 0.85) for seat in (0, 1) for point in sorted(start.pawns[seat])
        )
        scale, pawns = fitting(board), both_sides(self, RADIUS, PAWNS)
        note = f"Fais un trait sur ton ardoise à chaque déplacement : à {self.quiet_limit}, la partie est nulle."
        if start.taken:
            note += " Au départ, pose les pions noirs sur les carrés et les pions rouges sur les ronds pleins."
        return Plate("Le plateau", [board], scale, note), Plate("Les pions à découper", pawns, scale)


GAME = FerACheval
