"""What a shared table says of who plays, and of who is waited for."""

from typing import Any

from jeux.classe.tables.match import SharedMatch, is_racing
from jeux.classe.tables.sitting import Chair
from jeux.engine.french import listed, sentence, typeset
from jeux.engine.scene import Scene
from jeux.game import Game
from jeux.table.play.controls import Controls, Sitter, Together
from jeux.table.screen.screen import Screen


def at_table(alone: Controls, match: SharedMatch, screen: Screen, scene: Scene) -> Controls:
    """`alone` is what the table would say with everybody on this device."""
    shown = reworded(alone, _status(match, screen, scene))
    if match.request and screen.device.name in match.request.agreed and match.undecided:
        waited = sorted(match.undecided)
        news = f"Ta demande est envoyée. {listed(waited)} {'doivent' if waited[1:] else 'doit'} répondre."
        shown |= {"message": typeset(news), "tone": "hint"}
    others = sorted(match.players - {screen.device.name})
    company = f"Avec {others[0]}" if len(others) == 1 else "Joueurs"
    return {**shown, "company": company, "learnable": False, "linkable": False, "together": together(match, screen)}


def reworded(controls: Controls, status: str) -> Controls:
    """Under another status, if one is given."""
    rest = controls["spoken"].partition("\n")[2]
    return {**controls, "status": typeset(status), "spoken": f"{typeset(status)}\n{rest}"} if status else controls


def _status(match: SharedMatch, screen: Screen, scene: Scene) -> str:
    if outcome := screen.match.outcome:
        return _verdict(match, screen, outcome.winners)
    if is_racing(screen.referee):
        is_due = any(chair.guest == screen.device.name for chair in match.laggards)
        return "" if is_due else f"On attend {listed(chair.guest or 'un joueur' for chair in match.laggards)}…"
    chair, side = match.chair_at(screen.turn), screen.game.side(screen.turn).called
    if screen.awaits_pupil:
        return f"À toi, {chair.label} ({side}) : {scene.prompt}" * bool(chair.label)
    if chair.level:
        return ""
    if chair.is_vacant:
        return f"Il manque un joueur pour {side}."
    if chair.invited_by:
        return f"{chair.guest} n'a pas encore répondu."
    if not match.is_attended_by(chair.guest):
        return f"{chair.guest} ({side}) n'est pas là. Sa place l'attend."
    return f"{sentence(chair.label or chair.guest)} ({side}) joue." + " Attends ton tour." * bool(screen.pupils)


def _verdict(match: SharedMatch, screen: Screen, winners: tuple[int, ...]) -> str:
    if len(winners) != 1 or screen.game.seats == 1 or (chair := match.chair_at(winners[0])).level:
        return ""
    if list(winners) == screen.pupils:
        return "Tu gagnes !"
    return f"{sentence(_the(chair.label) or chair.guest)} ({screen.game.side(winners[0]).called}) gagne !"


def _the(label: str) -> str:
    """le n° 7, l'équipe 3"""
    return label and ("l'" if label.startswith("é") else "le ") + label


def greeting(match: SharedMatch, screen: Screen) -> str:
    if not screen.pupils:
        return "Toutes les places sont prises : tu regardes la partie."
    if match.sitting.kind == "bout":
        labels = {seat: match.chair_at(seat).label for seat in screen.pupils}
        roles = (f"{_the(label)} joue {screen.game.side(seat).called}" for seat, label in labels.items())
        return f"Tournoi : {listed(roles)}."
    invited = [f"L'invitation est partie chez {chair.guest}." for chair in match.chairs if chair.invited_by]
    return " ".join([sentence(screen.line_up), *invited])


def not_yours(screen: Screen) -> str:
    return "Ce n'est pas encore ton tour." if screen.pupils else "Tu regardes cette partie : tu n'y as pas de place."


def other_settings(game: Game[Any], wanted: Game[Any]) -> str:
    declared, options = game.declared(), game.options
    changes = [name for name, value in wanted.options.items() if value != options[name]]
    named = listed(
        f"« {declared[name].label} : {declared[name].shown(wanted.options[name])[:40]} »" for name in changes
    )
    return f"recommencer avec {named}" if changes else "commencer une nouvelle partie"


def together(match: SharedMatch, screen: Screen) -> Together:
    request = match.request if screen.device.name in match.undecided else None
    return {
        "kind": match.sitting.kind,
        "sitters": sitters(match),
        "seated": bool(screen.pupils),
        "request": typeset(f"{request.asker} veut {request.wish}.") if request else "",
    }


def sitters(match: SharedMatch) -> list[Sitter]:
    game = match.referee.game
    sides = (game.side((player - game.first_side) % game.seats).name for player in range(game.seats))
    return [_sitter(match, chair, side) for chair, side in zip(match.chairs, sides, strict=True)]


def _sitter(match: SharedMatch, chair: Chair, side: str) -> Sitter:
    if chair.level:
        who, note = "Ordinateur", f"remplace {chair.guest}" if chair.guest else ""
    elif chair.is_free:
        who, note = chair.guest or "Place libre", "n’a pas encore répondu" * bool(chair.guest)
    else:
        who, note = chair.label or chair.guest, "n’est pas là" * (not match.is_attended_by(chair.guest))
    return {
        "side": side,
        "who": who,
        "note": note,
        "computer": bool(chair.level),
        "vacant": chair.is_vacant,
        "free": chair.is_free,
    }
