"""The match in words: what to do, what was done, and why a move is refused."""

from collections.abc import Sequence

from jeux.engine.french import count, listed, sentence
from jeux.engine.game import Move, Refusal, other
from jeux.engine.sides import Side
from jeux.familles.prises.damier_foot import pitch
from jeux.familles.prises.damier_foot.pitch import AREA, DARK, HALF, RANK, SQUARES
from jeux.familles.prises.damier_foot.position import (
    KEEPING,
    Phase,
    Position,
    captures,
    chains,
    first_piece,
    open_lines,
    receivers,
    victims,
)
from jeux.familles.prises.damier_foot.rules import AIMED_AT, STAY, Rules

_PROMPTS = {
    Phase.LINE_UP: "coup d'envoi. Place ton gardien.",
    Phase.KICK_OFF: "coup d'envoi. Qui aura le ballon ?",
    Phase.SAVE: "arrêt ! Ton gardien peut faire un pas.",
    Phase.CLEARANCE: "dégagement. Touche un coéquipier.",
    Phase.EARLY_SHOT: "tir ! Vise une case du but.",
    Phase.MAIN_MOVE: "déplacement. Avance un joueur.",
    Phase.KEEPER_STEP: "ton gardien peut faire un pas.",
    Phase.SHOT: "tir ! Vise une case du but.",
    Phase.PASS: "passe le ballon à un coéquipier.",
    Phase.VOLLEY: "reprise de volée ! Vise le but.",
}


def prompt(game: Rules, s: Position, picks: Move) -> str:
    if s.phase is Phase.MAIN_MOVE:
        if captures(s):
            return "prise. Continue de sauter !" if len(picks) > 1 else "prise obligatoire. Saute !"
        if picks:
            return "déplacement. Touche la case d'arrivée."
        if game.allows(s, (STAY,)):
            return "déplacement. Tu peux ne pas bouger."
    if s.phase is Phase.EARLY_SHOT and any(pick in s.team for (pick,) in game.moves(s)):
        return "tir, ou passe pour une volée !"
    return _PROMPTS[s.phase]


def role(s: Position, square: str) -> str:
    return "gardien" if square in s.keepers else "Libéro" if square in s.liberos else "joueur"


def tell(game: Rules, s: Position, move: Move) -> str:
    name, pick = sentence(game.side(s.turn).called), move[0]
    if pick in AIMED_AT:
        shot = f"{name} {'reprend de volée' if s.phase is Phase.VOLLEY else 'tire'} de {s.ball} vers {AIMED_AT[pick]}"
        return f"{shot} : {'but' if open_lines(s, s.ball)[AIMED_AT[pick]] else 'le gardien arrête le ballon'} !"
    if s.phase in KEEPING:
        return f"{name} {f'laisse son gardien en {s.keeper}' if pick == STAY else f'déplace son gardien en {pick}'}."
    match s.phase:
        case Phase.LINE_UP:
            return f"{name} place son gardien en {pick}."
        case Phase.KICK_OFF:
            return f"{name} donne le ballon à son joueur en {pick}."
        case Phase.CLEARANCE:
            return f"{name} dégage le ballon vers {pick}."
        case Phase.MAIN_MOVE:
            return f"{name} ne déplace personne." if pick == STAY else f"{name} {_main_move(game, s, move)}"
    return f"{name} fait une passe de {s.ball} à {pick}."


def _main_move(game: Rules, s: Position, route: Move) -> str:
    start, end, taken = route[0], route[-1], victims(s, route)
    told = f"saute de {start} à {end} et prend {count(len(taken), 'joueur')}." if taken else f"va de {start} à {end}."
    if s.ball in taken:
        told += " Tacle : le ballon change de camp !"
    if start not in s.liberos and end in game.play(s, route).liberos:
        told += " Voici un Libéro !"
    elif start == s.keeper and end not in AREA[s.turn]:
        told += " Le gardien devient un simple joueur."
    return told


def describe(sides: Sequence[Side], s: Position) -> str:
    def named(square: str) -> str:
        return square if role(s, square) == "joueur" else f"{square} ({role(s, square)})"

    teams = (
        f"{sides[seat].name} : {listed(map(named, sorted(team))) or 'personne'}." for seat, team in enumerate(s.teams)
    )
    return " ".join([*teams, f"Le ballon est en {s.ball}." if s.ball else "Le ballon n'est pas en jeu."])


# Refusals


def why_not(game: Rules, s: Position, picks: Move) -> Refusal:
    legal = tuple(dict.fromkeys(move[0] for move in game.moves(s)))
    pick = picks[0] if picks else ""
    if s.phase is Phase.MAIN_MOVE:
        return _why_no_move(s, picks, legal)
    if pick in legal:
        return Refusal("Touche une seule case.", legal)
    return Refusal(_why_no_choice(game, s, pick), legal)


def _why_no_choice(game: Rules, s: Position, pick: str) -> str:
    match s.phase:
        case Phase.LINE_UP:
            return "Le gardien se place sur une case foncée de ta surface, devant ton but."
        case Phase.KICK_OFF if any(s.score):
            return "Donne le ballon à l'un de tes joueurs, mais pas au gardien."
        case Phase.KICK_OFF:
            return "Au début du match, le ballon va à l'un de tes cinq joueurs de devant."
        case Phase.SAVE | Phase.KEEPER_STEP:
            return "Le gardien fait un seul pas en diagonale dans sa surface. Sinon, touche « Le gardien reste »."
        case Phase.CLEARANCE if (s.team - {s.keeper}) & HALF[s.turn]:
            return "Le gardien dégage vers un coéquipier placé dans ta moitié du terrain."
        case Phase.CLEARANCE:
            return "Personne dans ta moitié du terrain : dégage vers un coéquipier le plus en arrière possible."
        case Phase.PASS:
            return _why_no_pass(game, s, pick)
        case Phase.EARLY_SHOT if pick in receivers(s, lob=game.lob):
            return f"Tu dois tirer, ou passer à un joueur qui peut tirer. Celui de {pick} ne le peut pas."
    return _why_no_shot(s, AIMED_AT.get(pick, ""))


def _why_no_pass(game: Rules, s: Position, mate: str) -> str:
    if mate not in s.team or mate == s.ball:
        return "Tu as le ballon : touche le coéquipier qui reçoit la passe."
    if mate == s.keeper:
        return "On ne fait jamais de passe à son gardien."
    if not (way := pitch.way(s.ball, mate)):
        return f"{s.ball} et {mate} ne sont pas alignés : la passe suit une ligne, une colonne ou une diagonale."
    first = next(square for square in way if square in (s.team if game.lob else s.occupied))
    if first != mate:
        return f"Le {role(s, first)} en {first} est sur le chemin du ballon."
    if RANK[s.turn][mate] < RANK[s.turn][s.ball]:
        return "Dans ta moitié du terrain, tu ne peux pas faire de passe en arrière."
    return "Dans ta moitié du terrain, tu dois passer vers l'avant quand c'est possible."


def _why_no_shot(s: Position, aim: str) -> str:
    if aim not in pitch.GOAL[other(s.turn)]:
        return "Tu as une ligne de tir : tu dois tirer ! Touche une case allumée du but."
    for line in pitch.shooting_lines(s.ball, s.turn):
        if line[-1] == aim:
            return f"Le joueur en {first_piece(s, line)} est sur le chemin du ballon."
    return f"Depuis {s.ball}, tu ne peux pas viser {aim} : on tire droit devant, ou en diagonale vers l'avant."


def _why_no_move(s: Position, picks: Move, legal: tuple[str, ...]) -> Refusal:
    start, compulsory = picks[0] if picks else "", captures(s)
    if start not in s.team:
        return Refusal("Touche d'abord un joueur de ton équipe.", legal)
    own = [chain for chain in chains(s, start) if chain[: len(picks)] == picks[: len(chain)]]
    if start == s.ball and own and (len(picks) > 1 or start not in legal):
        return Refusal("Le porteur du ballon ne peut pas sauter.", legal)
    if compulsory:
        return _why_no_jump(picks, own, compulsory)
    if start == s.keeper and (len(picks) == 1 or picks[1] in AREA[s.turn]):
        return Refusal("Déplace d'abord un autre joueur. Ton gardien pourra faire un pas ensuite.", legal, keep=0)
    if len(picks) == 1:
        return Refusal("Choisis sa case d'arrivée." if start in legal else "Ce joueur est bloqué.", legal)
    end = picks[1]
    if end in SQUARES and end not in DARK:
        return Refusal("Les joueurs ne vont que sur les cases foncées.")
    if end in s.occupied:
        return Refusal(f"La case {end} est déjà occupée.", (end,))
    if start not in s.liberos:
        return Refusal("Un joueur avance d'une seule case, en diagonale.")
    if any(end in ray for ray in pitch.diagonals(start)) and (first := first_piece(s, pitch.way(start, end))):
        return Refusal(f"Le {role(s, first)} en {first} barre le chemin.", (first,))
    return Refusal("Le Libéro glisse le long d'une seule diagonale.")


def _why_no_jump(picks: Move, begun: list[Move], compulsory: list[Move]) -> Refusal:
    """`begun` holds the chains that start as the picks do, long enough or not."""
    shown = next((chain for chain in compulsory if chain[: len(picks) - 1] == picks[:-1]), compulsory[0])
    most = len(shown) - 1
    if begun and (taken := max(map(len, begun)) - 1) < most:
        text = f"Tu prendrais {count(taken, 'joueur')}, mais tu peux en prendre {most} : choisis la plus longue prise."
    else:
        text = f"La prise est obligatoire : saute de {shown[0]} à {listed(shown[1:], 'puis')}."
    return Refusal(text, shown, joined=True)
