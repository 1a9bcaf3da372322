"""Alignments, angles and looking ahead, on the pitch."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random

from jeux.drawing.football import ball
from jeux.drawing.marks import arrow
from jeux.drawing.theme import GOLD, INK
from jeux.engine.french import count, listed, sentence
from jeux.engine.game import Move, other
from jeux.engine.kinds import about_position, about_rules, standalone
from jeux.engine.question import (
    CM1,
    CM2,
    SIXIEME,
    FractionQuestion,
    NumberQuestion,
    PickQuestion,
    Question,
    any_of,
)
from jeux.engine.scene import Line, Rect, Scene, Shape, Target
from jeux.engine.sides import Side
from jeux.familles import teams
from jeux.familles.prises.damier_foot import drawing, pitch
from jeux.familles.prises.damier_foot.commentary import describe
from jeux.familles.prises.damier_foot.drawing import FIELD, box, centre
from jeux.familles.prises.damier_foot.pitch import AREA, DARK, GOAL, HALF, SIZE, SQUARES
from jeux.familles.prises.damier_foot.players import scoring_turns
from jeux.familles.prises.damier_foot.position import (
    STOPPED,
    TEAM_SIZE,
    Phase,
    Position,
    captures,
    first_piece,
    open_lines,
    receivers,
)
from jeux.familles.prises.damier_foot.rules import STAY, Rules
from jeux.familles.prises.damier_foot.shares import minutes_left, share_of_the_pitch, shots_scored

SHOOTERS = [square for square in DARK if pitch.shooting_lines(square, 0) and square not in GOAL[1]]


def picture(sides: Sequence[Side], s: Position, offered: Iterable[str] = (), under: Iterable[Shape] = ()) -> Scene:
    drawn = drawing.still(sides, s, under).plus(Target(square, square, box(square)) for square in offered)
    return replace(drawn, description=describe(sides, s))


def _attack(game: Rules, seat: int) -> str:
    return f"{sentence(teams.introduced(game, seat))} attaque vers le {'bas' if seat else 'haut'}."


def _glow(square: str) -> Shape:
    return Rect(box(square).grown(-2), 8, fill=GOLD, stroke=INK, width=3)


@about_position(CM1, "alignement")
def who_can_receive(game: Rules, s: Position, rng: Random) -> Question | None:
    if s.phase is not Phase.PASS:
        return None
    mates, rule = receivers(s, lob=game.lob), "Dans la moitié adverse, on peut passer dans toutes les directions."
    if s.ball in HALF[s.turn]:
        rule = "Dans sa moitié, on passe vers l'avant si on le peut, sinon sur le côté."
    rivals = "passe par-dessus les adversaires" if game.lob else "est arrêté par les adversaires"
    return PickQuestion(
        f"{_attack(game, s.turn)} {rule} Touche tous les joueurs qui peuvent recevoir le ballon.",
        right=[mates],
        nudge=f"Suis chaque direction avec le doigt, jusqu'au premier coéquipier. Le ballon {rivals}. "
        "On ne passe pas au gardien.",
        explanation=f"Depuis {s.ball}, le ballon file en ligne droite jusqu'au premier coéquipier. "
        f"Il peut aller en {listed(sorted(mates), 'ou en')}.",
        picture=picture(game.sides, s, sorted(s.team - {s.ball}), [_glow(s.ball)]),
    )


@about_position(CM1, "fractions", slate=True)
def on_the_bench(game: Rules, s: Position, rng: Random) -> Question | None:
    if s.phase in STOPPED or not (benched := s.benched(s.turn)) or not s.team:
        return None
    return FractionQuestion(
        f"Au départ, {teams.introduced(game, s.turn)} avait {TEAM_SIZE} joueurs sur le terrain, gardien compris. "
        "Quelle fraction de cette équipe a quitté le terrain ?",
        part=benched,
        whole=TEAM_SIZE,
        nudge=f"Compte ses maillots sur le terrain. Combien en manque-t-il, sur {TEAM_SIZE} ?",
        explanation=f"Il reste {count(len(s.team), 'joueur')} sur le terrain. {TEAM_SIZE} − {len(s.team)} = {benched}. "
        f"Il manque {count(benched, 'joueur')} sur {TEAM_SIZE}, soit {benched}/{TEAM_SIZE} de l'équipe.",
        picture=picture(game.sides, s),
    )


@about_rules(CM1, "alignement")
def where_to_save(game: Rules, rng: Random) -> Question:
    shooter = rng.choice([square for square in SHOOTERS if 4 <= SQUARES[square].row + 1 <= 7])
    line = rng.choice(pitch.shooting_lines(shooter, 0))
    squares = [square for square in line if square in AREA[1]]
    s = Position(0, Phase.SHOT, (frozenset({shooter}), frozenset()), ball=shooter)
    direction = "tout droit" if line[0][0] == shooter[0] else "en diagonale"
    return PickQuestion(
        f"{sentence(game.side(0).called)} tire depuis {shooter}, dans le sens de la flèche. Touche une case foncée de "
        "la surface où le gardien arrêterait ce tir.",
        right=any_of(squares),
        needs=1,
        nudge="Prolonge la flèche case par case, jusqu'au but.",
        explanation=f"Le ballon file {direction} par {listed(line)}. "
        f"Le gardien l'arrête en {listed(squares, 'ou en')}.",
        picture=picture(game.sides, s, AREA[1], arrow([centre(shooter), centre(line[0])], INK, short=-8)),
    )


@standalone(CM1, "deplacements")
def shooting_squares(rng: Random) -> Question:
    seat = rng.randrange(2)
    aim = rng.choice(GOAL[other(seat)])
    offered = [square for square in DARK if square != aim]
    squares = [start for start in offered if any(line[-1] == aim for line in pitch.shooting_lines(start, seat))]
    drawn = drawing.ground().plus(_glow(aim), (Target(square, square, box(square)) for square in offered))
    why = "sur sa colonne et sur ses deux diagonales" if aim in DARK else "sur sa colonne (ses diagonales sont claires)"
    return PickQuestion(
        f"On tire droit devant ou en diagonale. Touche toutes les cases foncées d'où l'on peut tirer vers la case "
        f"encadrée, {aim}.",
        right=[squares],
        nudge=f"Fais le chemin à l'envers : pars de {aim}, suis sa colonne, puis ses diagonales jusqu'au bord.",
        explanation=f"Il y a {len(squares)} cases foncées {why} : {listed(sorted(squares))}.",
        picture=replace(drawn, description=f"Le terrain vide. La case {aim} du but est coloriée en jaune."),
    )


@about_rules(CM1, "denombrement")
def lines_open(game: Rules, rng: Random) -> Question:
    shooter = rng.choice([square for square in SHOOTERS if len(pitch.shooting_lines(square, 0)) > 1])
    keeper = rng.choice([square for square in AREA[1] if square != shooter])
    others = rng.sample([square for square in sorted(HALF[1] - {shooter, keeper}) if square not in GOAL[1]], 8)
    mates = frozenset({shooter, *(square for square in others[:3] if SQUARES[square].row < SIZE - 1)})
    s = Position(0, Phase.SHOT, (mates, frozenset({keeper, *others[3:]})), ("", keeper), ball=shooter)
    lines = open_lines(s, shooter)

    def verdict(line: pitch.Ray) -> str:
        if line[-1] not in lines:
            return f"Vers {line[-1]}, la ligne est fermée par le joueur en {first_piece(s, line)}."
        return f"Vers {line[-1]}, la ligne est ouverte{'' if lines[line[-1]] else ', même si le gardien y est'}."

    return NumberQuestion(
        f"{_attack(game, 0)} Une ligne de tir est ouverte si le ballon arrive au but, ou au gardien, sans "
        f"rencontrer un autre joueur. Combien de lignes de tir sont ouvertes depuis {shooter} ?",
        value=len(lines),
        nudge="Essaie les trois directions : devant à gauche, droit devant, devant à droite. Le but va de d10 à g10.",
        explanation=" ".join(map(verdict, pitch.shooting_lines(shooter, 0))) + f" Cela fait {len(lines)}.",
        picture=picture(game.sides, s, under=[_glow(shooter)]),
    )


@about_position(CM2, "justifier")
def move_and_pass(game: Rules, s: Position, rng: Random) -> Question | None:
    """Only where every goal takes a plain move, then a pass to another piece: the answer is always three squares."""
    if s.phase is not Phase.MAIN_MOVE or not s.has_ball or captures(s):
        return None
    plans = {tuple(pick for move in turn[:-1] for pick in move if pick != STAY) for turn in _unaided_goals(game, s)}
    if not plans or any(len(plan) != 3 or len(set(plan)) != 3 for plan in plans):
        return None
    start, end, mate = min(plans)
    situation = f"{_attack(game, s.turn)} Cette équipe peut marquer avec un déplacement suivi d'une passe."
    return PickQuestion(
        f"{situation} Touche le joueur à déplacer, puis sa case d'arrivée, puis le joueur qui reçoit la passe.",
        on_paper=f"{situation} Trace une flèche pour le déplacement, et entoure le joueur qui reçoit la passe.",
        right=sorted(plans),
        needs=3,
        ordered=True,
        nudge="Cherche d'abord un joueur qui a une ligne libre jusqu'au but. Comment lui faire parvenir le ballon ?",
        explanation=f"On avance de {start} à {end}, puis on passe à {mate}, qui marque d'une reprise de volée.",
        picture=picture(game.sides, s, DARK, [_glow(s.ball)]),
    )


def _unaided_goals(game: Rules, s: Position) -> list[tuple[Move, ...]]:
    """The scoring turns in which the keeper takes no extra step."""
    return [
        turn
        for turn in scoring_turns(game, s)
        if turn[1] == (STAY,) or game.play(s, turn[0]).phase is not Phase.KEEPER_STEP
    ]


def _gaps(start: str, end: str) -> tuple[int, int]:
    return abs(SQUARES[end].column - SQUARES[start].column), abs(SQUARES[end].row - SQUARES[start].row)


def _gaps_told(start: str, end: str) -> str:
    columns, rows = _gaps(start, end)
    return f"Le ballon se décale de {count(columns, 'colonne')} et de {count(rows, 'ligne')}."


def _kick(start: str, end: str) -> tuple[str, Scene]:
    """The picture gives only the start, so that the rest is worked out."""
    drawn = drawing.ground().plus(ball(centre(start), 16))
    text = f"Le ballon va en ligne droite de la case {start} à la case {end}."
    return text, replace(drawn, description=f"Le terrain vide, avec le ballon en {start}.")


@standalone(CM2, "deplacements", slate=True)
def is_it_a_diagonal(rng: Random) -> Question:
    start, diagonal = rng.choice(sorted(HALF[0])), rng.random() < 0.5
    gaps = {end: _gaps(start, end) for end in sorted(HALF[1])}
    ends = [end for end, (columns, rows) in gaps.items() if columns and rows > 1 and abs(columns - rows) <= 2]
    end = rng.choice([end for end in ends if (gaps[end][0] == gaps[end][1]) == diagonal] or ends)
    diagonal = gaps[end][0] == gaps[end][1]
    text, drawn = _kick(start, end)
    return PickQuestion(
        f"{text} Suit-il les diagonales des cases ?",
        right=[("Oui" if diagonal else "Non",)],
        needs=1,
        choices=("Oui", "Non"),
        nudge="Calcule l'écart entre les colonnes, puis l'écart entre les lignes.",
        explanation=f"{_gaps_told(start, end)} Les deux écarts sont "
        + ("égaux : c'est une diagonale." if diagonal else "différents : ce n'est pas une diagonale."),
        picture=drawn,
    )


@standalone(SIXIEME, "angles", slate=True)
def angle_with_the_goal_line(rng: Random) -> Question:
    start = rng.choice(sorted(HALF[0]))
    end = rng.choice([square for ray in pitch.ahead(start, 0) for square in ray[2:] if square in DARK])
    straight, (text, drawn) = start[0] == end[0], _kick(start, end)
    goal_line = Line(((FIELD.x, FIELD.y), (FIELD.x + FIELD.width, FIELD.y)), stroke=GOLD, width=6)
    why = "Il suit une colonne, perpendiculaire à la ligne de but : 90°."
    if not straight:
        why = "Il suit la diagonale des cases, qui partage l'angle droit en deux : 90° ÷ 2 = 45°."
    return NumberQuestion(
        f"{text} Combien de degrés mesure l'angle, aigu ou droit, entre son trajet et la ligne de but du haut ?",
        value=90 if straight else 45,
        nudge="Repère la case d'arrivée. Le ballon suit-il un côté des cases, ou leur diagonale ?",
        explanation=f"{'' if straight else _gaps_told(start, end)} {why}".strip(),
        picture=drawn.plus(goal_line),
    )


KINDS = (
    *(who_can_receive, on_the_bench, where_to_save, shooting_squares, lines_open),
    *(minutes_left, is_it_a_diagonal, move_and_pass),
    *(angle_with_the_goal_line, share_of_the_pitch, shots_scored),
)
