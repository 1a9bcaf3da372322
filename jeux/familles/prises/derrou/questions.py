"""Counting and comparing, routes, lines of three cells, symmetry, growing boards and planning ahead."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random
from typing import TYPE_CHECKING

from jeux.engine.french import count, listed, worked_sum
from jeux.engine.game import Move
from jeux.engine.kinds import about_position, about_rules
from jeux.engine.question import CE1, CE2, CM2, NumberQuestion, PickQuestion, Question
from jeux.familles.prises.chains.moves import Position, route, victims
from jeux.familles.prises.chains.questions import dictated_walk, lone, longest_chain, mirrored_pawns
from jeux.familles.prises.derrou.scene import bare, picture
from jeux.search.foresight import best_play, sure_wins

if TYPE_CHECKING:
    from jeux.familles.prises.derrou import Derrou

WIN = range(2, 8)  # turns of both seats, in an ending that a pupil is to see through
WANDERING = 60  # steps
SCATTERINGS = 200  # tried for a chain of the wanted length
_ENDINGS = {
    "diamond": Position(0, frozenset({"a3", "c1"}), frozenset({"e3", "d3"})),
    "row": Position(0, frozenset({"a1", "d1"}), frozenset({"j1", "m1"})),
    "small": Position(0, frozenset({"b1", "b3", "c3"}), frozenset({"c1", "c2"})),
}


@about_position(CE1, "problemes-additifs", slate=True)
def pawns_taken(game: Derrou, s: Position, rng: Random) -> Question | None:
    if not (taken := game.lost(s, 1)):
        return None
    left = len(s.pawns(1))
    return NumberQuestion(
        f"Au départ, il y avait {game.each} pions noirs sur le plateau. Combien ont été pris ?",
        value=taken,
        nudge=f"Compte les pions noirs qui restent. Combien en manque-t-il pour faire {game.each} ?",
        explanation=f"Il reste {count(left, 'pion noir')} : {game.each} − {left} = {taken}.",
        picture=picture(game, s),
    )


@about_rules(CE1, "deplacements", when=lambda game: game.shape != "row", slate=True)
def end_of_the_walk(game: Derrou, rng: Random) -> Question | None:
    start, near = rng.choice(list(game.board.points)), game.board.neighbours
    return dictated_walk(game, rng, start, rng.randint(3, 4), near.__getitem__, picture(game, lone(start)))


@about_position(CE1, "problemes-additifs", slate=True)
def lead(game: Derrou, s: Position, rng: Random) -> Question | None:
    (few, behind), (many, ahead) = sorted((len(s.pawns(seat)), game.side(seat).name) for seat in (0, 1))
    if s.in_hand or few == many:
        return None
    return NumberQuestion(
        f"Sur le plateau, combien de pions {ahead} a-t-il de plus que {behind} ?",
        value=many - few,
        nudge="Compte les pions de chaque couleur, puis cherche l'écart entre les deux nombres.",
        explanation=f"{ahead} a {count(many, 'pion')} et {behind} en a {few} : {many} − {few} = {many - few}.",
        picture=picture(game, s),
    )


@about_position(CE2, "alignement")
def pawns_in_danger(game: Derrou, s: Position, rng: Random) -> Question | None:
    black = s if s.turn else s.passed
    if s.in_hand or not (prey := game.prey(black)) or len(prey) == len(black.theirs):
        return None
    ways = {
        pawn: route(min((move for move in game.captures(black) if pawn in victims(move)), key=len)) for pawn in prey
    }
    return PickQuestion(
        "Si c'est à Noir de jouer, quels pions rouges peut-il prendre ? Touche-les tous, "
        "même ceux qu'il n'atteint qu'après un premier saut.",
        right=[prey],
        nudge="Cherche un pion noir, un pion rouge et une case libre, à la suite sur une ligne ou une colonne.",
        explanation=f"Noir peut prendre {listed(f'{pawn} (en jouant {_dashed(way)})' for pawn, way in ways.items())}.",
        picture=picture(game, s, touchable=True),
    )


def _dashed(way: Move) -> str:
    return "-".join(way)


@about_rules(CE2, "symetrie")
def mirror_cells(game: Derrou, rng: Random) -> Question:
    upright = game.shape == "row" or rng.random() < 0.5
    return mirrored_pawns(game, rng, lambda s: picture(game, s, touchable=True), upright=upright)


def _scattered(game: Derrou, rng: Random) -> Position:
    mine, theirs = rng.randint(2, 3), rng.randint(3, game.each)
    cells = rng.sample(list(game.board.points), mine + theirs)
    return Position(rng.randrange(2), frozenset(cells[:mine]), frozenset(cells[mine:]))


@about_rules(CM2, "optimisation")
def most_captures(game: Derrou, rng: Random) -> Question | None:
    """On a made-up board, since a match seldom offers more than a single jump."""
    wanted = rng.choice((1, 2, 2, 3, 3, 4))
    boards = (_scattered(game, rng) for _ in range(SCATTERINGS))
    found = next((s for s in boards if max(map(len, map(victims, game.captures(s))), default=0) == wanted), None)
    return None if found is None else longest_chain(game, found, lambda: picture(game, found))


@about_rules(CM2, "suites", when=lambda game: game.shape == "diamond", slate=True)
def larger_diamond(game: Derrou, rng: Random) -> Question:
    longest, shared = rng.randrange(7, 22, 2), rng.random() < 0.5
    above = range(1, longest, 2)
    cells = 2 * sum(above) + longest
    asked = "Deux joueurs le remplissent à parts égales, sauf le centre. Combien de pions chacun pose-t-il ?"
    halved = f" Sans le centre, il en reste {cells - 1} : {cells - 1} ÷ 2 = {cells // 2} pions chacun."
    return NumberQuestion(
        "Les lignes de ce losange ont 1, 3, 5, 3 et 1 cases. Imagine un losange construit de la même façon, dont la "
        f"plus longue ligne a {longest} cases. {asked if shared else 'Combien a-t-il de cases en tout ?'}",
        value=cells // 2 if shared else cells,
        nudge="Écris le nombre de cases de chaque ligne. La plus longue ne compte qu'une fois.",
        explanation=f"Au-dessus de la plus longue ligne, il y a {worked_sum(above)} cases, et autant au-dessous. "
        f"En tout : {worked_sum((sum(above), longest, sum(above)))} cases.{halved * shared}",
        picture=bare(game),
    )


@about_rules(CE2, "justifier", fixed=True)
def shelters(game: Derrou, rng: Random) -> Question:
    return PickQuestion(
        "Touche toutes les cases où un pion ne peut jamais être pris.",
        right=[game.shelters],
        nudge="Pour sauter un pion, il faut une case de chaque côté de lui, sur sa ligne ou sur sa colonne.",
        explanation="Un pion n'est en danger qu'au milieu de trois cases alignées. "
        f"Les cases {listed(sorted(game.shelters))} ne sont jamais au milieu, ni en ligne ni en colonne.",
        picture=bare(game, touchable=True),
    )


def _wanderings(game: Derrou, rng: Random) -> Iterator[Position]:
    """A few pawns step about from one position, so that one small table serves throughout."""
    s = start = _ENDINGS[game.shape]
    for _ in range(WANDERING):
        yield s
        following = [game.play(s, move) for move in game.moves(s) if not victims(move)]
        s = rng.choice(following) if following else start


@about_rules(CM2, "justifier")
def winning_move(game: Derrou, rng: Random) -> Question | None:
    """A win that does not begin with a capture."""
    for s in _wanderings(game, rng):
        if not game.captures(s) and (winning := sure_wins(game, s, WIN)):
            return PickQuestion(
                f"À {game.side(s.turn).name} de jouer. Trouve un coup qui gagne à coup sûr. "
                "Touche le pion, puis sa case d'arrivée.",
                right=winning,
                needs=2,
                ordered=True,
                nudge="L'adversaire est obligé de jouer. Cherche à ne lui laisser que de mauvais coups.",
                explanation=best_play(game, s),
                picture=picture(game, s, touchable=True),
            )
    return None


KINDS = (
    *(pawns_taken, lead, end_of_the_walk),
    *(pawns_in_danger, mirror_cells, shelters),
    *(most_captures, larger_diamond, winning_move),
)
