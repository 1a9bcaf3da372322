"""What the referee says: his decisions, and his refusals."""

from jeux.engine.french import sentence
from jeux.engine.game import Move, Refusal, other
from jeux.engine.scene import picked_point
from jeux.engine.typed import END
from jeux.familles import teams
from jeux.familles.adresse.foot_caps import placing
from jeux.familles.adresse.foot_caps.pitch import (
    APPROACHES,
    BALL,
    KICKS,
    WEAKEST,
    Phase,
    Position,
    goal_entered,
    number_of,
    seat_of,
)
from jeux.familles.adresse.foot_caps.referee import Call, Ruling
from jeux.familles.adresse.foot_caps.rules import Flick, Rules, flick_in, in_hand, playable
from jeux.geometry.discs import Run
from jeux.geometry.vectors import length

GESTURE = "Pose le doigt sur la capsule, recule-le, puis lâche : comme un lance-pierre !"
PROMPTS = {
    Phase.LINE_UP: "déplace un joueur, ou touche « Prêt ».",
    Phase.CHASE: "lance un joueur vers le ballon.",
    Phase.CONTROL: "touche l'anneau pour poser le ballon.",
    Phase.KICK: "frappe le ballon, pour passer ou tirer.",
    Phase.THROWER: "choisis le joueur qui fait la touche.",
    Phase.BEFORE_THROW: "rapproche un partenaire, si tu veux.",
    Phase.THROW: "envoie le ballon à un partenaire.",
    Phase.BEFORE_FREE_KICK: "déplace un partenaire, si tu veux.",
    Phase.GUARD: "place ton gardien sur sa ligne.",
    Phase.PENALTY: "tire le penalty !",
    Phase.WARM_UP: "lance un joueur ou le ballon.",
}


def named(game: Rules, cap: str, article: str = "le") -> str:
    """Le ballon, le 3 bleu, du gardien rouge."""
    if (seat := seat_of(cap)) is None:
        return f"{article} ballon"
    return f"{article} {'gardien' if number_of(cap) == 1 else number_of(cap)} {teams.shirt(game, seat)}"


def told(game: Rules, s: Position, move: Move) -> str:
    coach = sentence(game.side(s.turn).called)
    if move == (END,):
        return f"{coach} a placé son équipe." if s.phase is Phase.LINE_UP else f"{coach} ne déplace personne."
    if s.phase is Phase.THROWER:
        return sentence(f"{named(game, move[0])} va faire la touche.")
    if s.phase is Phase.CONTROL:
        return sentence(f"{named(game, s.holder)} a le ballon au pied.")
    flick = flick_in(s, move)
    if flick is None or s.phase in APPROACHES:
        return sentence(f"{named(game, flick.cap if flick else in_hand(s, move[:-1]))} se place.")
    run, ruling = game.judged(s, flick)
    if s.phase is Phase.WARM_UP and ruling.call is not Call.GOAL:
        return f"{coach} lance {named(game, flick.cap)}."
    return sentence(_decision(game, s, flick, run, ruling)) + _restart(game, ruling)


def _decision(game: Rules, s: Position, flick: Flick, run: Run, ruling: Ruling) -> str:
    actor = s.holder or flick.cap
    match ruling.call:
        case Call.CONTROL:
            return f"{named(game, actor)} contrôle le ballon."
        case Call.PASS:
            return f"passe réussie pour {named(game, ruling.holder)} !"
        case Call.LAST_PASS:
            return f"c'était la dernière des {game.max_kicks} frappes : le ballon est libre."
        case Call.INTERCEPTION:
            return f"interception {named(game, ruling.holder, 'du')}."
        case Call.LOSS if flick.cap == BALL:
            return "les deux équipes sont touchées : ballon perdu."
        case Call.LOSS:
            return f"{named(game, actor)} touche le ballon et un adversaire : ballon perdu."
        case Call.FOUL:
            return f"faute {named(game, actor, 'du')} : coup franc pour {named(game, ruling.holder)}."
        case Call.PENALTY:
            return f"un défenseur est poussé dans son but : penalty pour {game.side(s.turn).called} !"
        case Call.GOAL if ruling.seat == s.turn:
            return f"but contre son camp ! Un point pour {game.side(other(s.turn)).called}."
        case Call.GOAL:
            return f"but pour {game.side(s.turn).called} ! {sentence(game.side(ruling.seat).called)} engage."
        case Call.SAVE:
            return f"arrêt {named(game, ruling.holder, 'du')} !"
        case Call.POST:
            return "poteau !" if goal_entered(run.rest[BALL]) is None else "poteau : but refusé."
        case Call.THROWN_IN_GOAL:
            return "on ne marque pas directement sur une touche."
        case Call.CHARGE:
            return f"{named(game, actor)} repousse un adversaire : il en a le droit."
        case Call.MISS if s.phase is Phase.PENALTY:
            return "penalty manqué !"
        case Call.MISS:
            return "personne ne reçoit le ballon." if flick.cap == BALL else f"{named(game, actor)} manque le ballon."


def _restart(game: Rules, ruling: Ruling) -> str:
    if ruling.phase is Phase.THROWER:
        return f" Touche pour {game.side(ruling.seat).called}."
    if ruling.phase is Phase.LINE_UP:
        return " Les équipes se replacent."
    if ruling.phase is Phase.CONTROL and ruling.call not in (Call.CONTROL, Call.PASS, Call.INTERCEPTION, Call.SAVE):
        return f" Sortie : ballon {named(game, ruling.holder, 'au')}."
    return ""


def refusal(game: Rules, s: Position, picks: Move) -> Refusal:
    first = picks[0] if picks else ""
    if (cap := in_hand(s, picks[:-1])) and picks and (point := picked_point(picks[-1])):
        return Refusal(placing.objection(s, cap, point) or "Choisis une autre place.")
    if in_hand(s, ()) or first not in s.spots:
        return Refusal(f"Pour l'instant, {PROMPTS[s.phase]}")
    if first not in playable(s):
        return Refusal(_why_not_that_cap(s, first), (BALL,) if s.phase in KICKS else (), keep=0)
    if s.phase in (Phase.LINE_UP, Phase.THROWER):
        return Refusal("Touche un seul joueur" + (", puis sa nouvelle place." if s.phase is Phase.LINE_UP else "."))
    if flick := flick_in(s, picks):
        weak = length(flick.glide) < WEAKEST
        return Refusal("Cette pichenette est trop " + ("faible." if weak else "forte."), keep=0)
    return Refusal(GESTURE, (first,), keep=0)


def _why_not_that_cap(s: Position, cap: str) -> str:
    if cap == BALL and s.phase is Phase.CHASE:
        return "Le ballon est libre : il faut d'abord le toucher avec un de tes joueurs."
    if cap == BALL:
        return "Le ballon attend : choisis d'abord un de tes joueurs."
    if seat_of(cap) != s.turn:
        return "Ce joueur n'est pas dans ton équipe."
    if s.phase in KICKS:
        who = "Ce joueur a" if cap == s.holder else "Ton équipe a"
        return f"{who} le ballon : c'est le ballon qu'il faut frapper."
    if cap == s.holder and s.phase in APPROACHES:
        return "Ce joueur va frapper le ballon : déplace un de ses partenaires."
    return "Le gardien reste dans son but : choisis un autre joueur."
