"""Knowing a shape however it lies, measuring and reflecting it, and counting its places in good order."""

from random import Random

from jeux.engine.french import count, listed
from jeux.engine.game import Move, other
from jeux.engine.kinds import about_position, standalone
from jeux.engine.question import CE2, CM1, CM2, NumberQuestion, PickQuestion, Question, any_of
from jeux.engine.typed import END
from jeux.familles.blocage.crosses import pictures
from jeux.familles.blocage.crosses.board import PLACES, SIZE, SQUARES, name_of, shape_of
from jeux.familles.blocage.crosses.rules import STICKS, Position, Rules
from jeux.geometry.grid import Square
from jeux.geometry.polyominoes import neighbours, perimeter, regions

MOST_PLACES = 6  # that a pupil is asked to find


def _proviso(game: Rules) -> str:
    return f"Une crosse {'doit garder au moins une de' if game.overlap else 'peut quitter toutes'} ses cases."


def _few_places(game: Rules, s: Position) -> list[Move]:
    places = [] if s.stick_moved else game.moves(s)
    return places if 2 <= len(places) <= MOST_PLACES else []


@standalone(CE2, "figures")
def fourth_cell(rng: Random) -> Question:
    place = rng.choice(list(PLACES))
    shown = rng.choice([rest for cell in sorted(place) if len(list(regions(shape_of(rest := place - {cell})))) == 1])
    cells = [cell for cell in SQUARES if shown | {cell} in PLACES]
    return PickQuestion(
        "Une crosse est un L de 4 cases. En voici 3 : touche une case qui termine la crosse.",
        on_paper="Une crosse est un L de 4 cases. En voici 3 : colorie une case qui termine la crosse.",
        right=any_of(cells),
        needs=1,
        nudge="Il faut 3 cases en ligne, et une autre sur le côté, à un bout. Le L peut être tourné ou retourné.",
        explanation=f"Avec la case {listed(cells, 'ou')}, il y a 3 cases en ligne et une sur le côté, à un bout.",
        picture=pictures.unfinished(shown),
    )


@about_position(CE2, "deplacements")
def shared_cells(game: Rules, s: Position, rng: Random) -> Question | None:
    if s.stick_moved or game.is_over(s):
        return None
    place = rng.choice(game.moves(s))
    shared = sorted(s.sticks[s.turn].intersection(place))
    return NumberQuestion(
        f"La {STICKS[s.turn]} vient de bouger. Son ancienne place est entourée de pointillés. "
        "Combien de cases sont à la fois dans l'ancienne place et dans la nouvelle ?",
        value=len(shared),
        nudge="Regarde une par une les 4 cases entourées de pointillés : la crosse est-elle encore dessus ?",
        explanation=f"Elle était sur {listed(sorted(s.sticks[s.turn]))}. Elle est maintenant sur {listed(place)}. "
        + (f"Elle a gardé {count(len(shared), 'case')} : {listed(shared)}." if shared else "Elle n'en a gardé aucune."),
        picture=pictures.moved(s, game.play(s, place)),
    )


@about_position(CE2, "perimetre", slate=True)
def joined_perimeter(game: Rules, s: Position, rng: Random) -> Question | None:
    shape = shape_of(s.sticks[0] | s.sticks[1])
    has_hole = any(square not in shape and shape.issuperset(neighbours(square)) for square in SQUARES.values())
    if has_hole or len(list(regions(shape))) > 1:
        return None
    sides, length = perimeter(shape), rng.choice((2, 3, 4, 5, 10))
    return NumberQuestion(
        f"En réalité, le côté d'une case mesure {length} cm. "
        "Quel est le périmètre de la figure entourée d'un trait épais, en cm ?",
        value=sides * length,
        nudge="Marque ton point de départ, puis compte les côtés de case en suivant le trait épais.",
        slips={
            len(shape) * length: "Ne compte pas les cases, mais les côtés de case qui font le tour de la figure.",
            sides: f"C'est le nombre de côtés de case. Chacun mesure {length} cm.",
        },
        explanation=f"Le tour de la figure suit {sides} côtés de case, de {length} cm chacun : "
        f"{sides} × {length} = {sides * length} cm.",
        picture=pictures.joined(s),
    )


@standalone(CM1, "symetrie")
def mirror_stick(rng: Random) -> Question:
    upright, last = rng.choice((True, False)), SIZE - 1
    names = {square: cell for cell, square in SQUARES.items()}
    image = {cell: names[Square(last - x, y) if upright else Square(x, last - y)] for cell, (x, y) in SQUARES.items()}
    half = {cell for cell in SQUARES if cell < image[cell]}
    place = rng.choice([cells for place, cells in PLACES.items() if place <= half or place.isdisjoint(half)])
    axis = "La droite en pointillés est un axe de symétrie."
    return PickQuestion(
        f"{axis} Touche les 4 cases de la crosse symétrique.",
        on_paper=f"{axis} Colorie les 4 cases de la crosse symétrique.",
        right=[[image[cell] for cell in place]],
        needs=len(place),
        nudge="Une case et sa symétrique sont face à face, à la même distance de l'axe. La crosse est retournée.",
        explanation="Chaque case passe de l'autre côté de l'axe, à la même distance : "
        f"{listed(f'{cell} donne {image[cell]}' for cell in place)}.",
        picture=pictures.facing_an_axis(place, upright=upright),
    )


@about_position(CM1, "denombrement")
def new_places(game: Rules, s: Position, rng: Random) -> Question | None:
    if not (places := _few_places(game, s)):
        return None
    return NumberQuestion(
        f"Combien de nouvelles places la {STICKS[s.turn]} a-t-elle ? On peut la tourner et la retourner. "
        f"{_proviso(game)}",
        value=len(places),
        nudge="Cherche chaque ligne de 3 cases libres, puis où mettre la quatrième. Les cases de cette crosse sont "
        "libres, mais sa place actuelle ne compte pas.",
        explanation=f"Elle en a {len(places)} : {listed(map(name_of, places))}.",
        picture=pictures.position(s),
    )


@about_position(CM2, "justifier")
def blocking_turn(game: Rules, s: Position, rng: Random) -> Question | None:
    halves = [] if s.stick_moved else [(place, game.play(s, place)) for place in game.moves(s)]
    turns = [(place, end) for place, half in halves for end in game.moves(half) if game.is_over(game.play(half, end))]
    if not turns:
        return None
    turns.sort(key=lambda turn: len(turn[1]))
    place, end = turns[0]
    name, rival = game.side(s.turn).name, STICKS[other(s.turn)]
    pawn = "sans bouger de pion" if end == (END,) else f"puis déplace le pion de {end[0]} à {end[1]}"
    task = f"{name} a soulevé sa crosse des pointillés. Bloque la {rival} !"
    return PickQuestion(
        f"{task} À gauche, touche les 4 cases de la nouvelle place. "
        f"À droite, s'il le faut, touche un pion et sa case d'arrivée. {_proviso(game)}",
        on_paper=f"{task} À gauche, colorie la nouvelle place. "
        f"À droite, s'il le faut, déplace un pion avec une flèche. {_proviso(game)}",
        right=[(*place, *(pictures.PAWN_GRID + cell for cell in end if cell != END)) for place, end in turns],
        nudge=f"Cherche d'abord toutes les places de la {rival}. Quelles cases faut-il lui prendre ?",
        explanation=f"{name} peut gagner ainsi : il pose sa crosse sur {listed(place)}, {pawn}. "
        f"La {rival} n'a plus aucune nouvelle place.",
        picture=pictures.whole_turn(s),
    )


@standalone(CM2, "denombrement", fixed=True)
def places_on_empty_grid(rng: Random) -> Question:
    return NumberQuestion(
        "De combien de façons peut-on poser une crosse sur la grille vide, en comptant celle-ci ? "
        "On peut la tourner et la retourner.",
        value=len(PLACES),
        nudge="Compte les places obtenues en faisant seulement glisser cette crosse. Puis compte ses orientations.",
        explanation="La crosse a 4 orientations sur chaque face, soit 8 en tout. Chacune tient dans un rectangle de "
        "2 cases sur 3, qui a 3 × 2 = 6 places sur la grille. Cela fait 8 × 6 = 48 façons.",
        picture=pictures.alone(rng.choice(list(PLACES))),
    )


@about_position(CM2, "denombrement")
def whole_turns(game: Rules, s: Position, rng: Random) -> Question | None:
    if not (places := _few_places(game, s)):
        return None
    turns = sum(len(game.moves(game.play(s, place))) for place in places)
    return NumberQuestion(
        f"De combien de façons {game.side(s.turn).name} peut-il jouer son tour ? Il déplace sa crosse, puis un pion "
        f"ou aucun. {_proviso(game)}",
        value=turns,
        nudge="Compte les places de la crosse. Une fois qu'elle est posée, combien de choix a-t-on pour les pions ?",
        explanation=f"La crosse a {len(places)} places : {listed(map(name_of, places))}. "
        "Il reste ensuite 6 cases vides pour chacun des 2 pions, ou bien on n'en bouge aucun : (2 × 6) + 1 = 13. "
        f"En tout, {len(places)} × 13 = {turns}.",
        picture=pictures.position(s),
    )


KINDS = (
    fourth_cell,
    shared_cells,
    joined_perimeter,
    mirror_stick,
    new_places,
    blocking_turn,
    places_on_empty_grid,
    whole_turns,
)
