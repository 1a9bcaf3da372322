"""Counting and comparing, lines of three cells, and planning ahead."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random
from typing import TYPE_CHECKING

from jeux.engine.french import count, listed
from jeux.engine.game import Move
from jeux.engine.kinds import about_position, about_rules
from jeux.engine.question import CE1, CE2, CM1, CM2, SIXIEME, NumberQuestion, PickQuestion, Question
from jeux.familles.prises.chains.moves import Position, route, victims
from jeux.familles.prises.chains.questions import longest_chain, losses
from jeux.familles.prises.derrou.scene import bare, picture
from jeux.search.foresight import best_play, sure_wins

if TYPE_CHECKING:
    from jeux.familles.prises.derrou import Derrou

WIN = range(2, 8)  # turns of both seats, in an ending that a pupil is to see through
WANDERING = 60  # steps
_ENDINGS = {
    "diamond": Position(0, frozenset({"a3", "c1"}), frozenset({"e3", "d3"})),
    "row": Position(0, frozenset({"a1", "d1"}), frozenset({"j1", "m1"})),
    "small": Position(0, frozenset({"b1", "b3", "c3"}), frozenset({"c1", "c2"})),
}


@about_position(CE1)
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


@about_position(CE2)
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


@about_position(CM1)
def most_captures(game: Derrou, s: Position, rng: Random) -> Question | None:
    return longest_chain(game, s, lambda: picture(game, s))


@about_rules(CM2, fixed=True)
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


@about_rules(SIXIEME)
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


KINDS = (losses(picture), lead, pawns_in_danger, most_captures, shelters, winning_move)
