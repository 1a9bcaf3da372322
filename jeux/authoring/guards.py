"""An author's methods are watched at every call, so that a mistake is named where it is made, however rare."""

import dataclasses
import inspect
from collections.abc import Callable, Hashable, Iterable, Mapping, Set
from functools import lru_cache, wraps
from typing import Any

from jeux.authoring.faults import AuthorError, Function, in_method, in_result, raised_in, shown
from jeux.authoring.paints import PaintError, painted
from jeux.engine.errors import JeuxError
from jeux.engine.french import listed
from jeux.engine.game import CHANCE, NOT_ALLOWED, GameLike, Move, Outcome, Refusal
from jeux.engine.kinds import Kind
from jeux.engine.question import NumberQuestion, PickQuestion, Question
from jeux.engine.scene import Scene
from jeux.engine.svg import svg

Vetting = Callable[[GameLike[Any], Any], object]  # it gives the result in its usual form

RESERVED = ("effacer", "rideau")  # picks that the table reads for itself


class _UnfitError(Exception):
    """What is wrong with a result."""


def watch(game_class: type) -> None:
    if method := vars(game_class).get("__init__"):
        raise in_method(method, "un jeu n'a pas de __init__. Déclarez un réglage avec option(…), ou une constante.")
    for name, member in list(vars(game_class).items()):
        if isinstance(member, Kind):
            setattr(game_class, name, dataclasses.replace(member, make=_watched(member.make, _question)))
        elif name in _VETTINGS and inspect.isfunction(member):
            setattr(game_class, name, _watched(member, _VETTINGS[name]))


def _watched(method: Function, vetted: Vetting) -> Function:
    @wraps(method)
    def watched(game: GameLike[Any], *arguments: object) -> object:
        try:
            return vetted(game, method(game, *arguments))
        except JeuxError:
            raise
        except Exception as error:
            raise _named(error, method, game, arguments) from None

    return watched


def _named(error: Exception, method: Function, game: object, arguments: tuple[object, ...]) -> AuthorError:
    is_unfit = isinstance(error, _UnfitError)
    named = in_result(method, (game, *arguments), str(error)) if is_unfit else raised_in(method, error)
    for label, value in zip(("Position", "Coup"), arguments, strict=False):
        if label == "Position" or isinstance(value, tuple):
            named.add_note(f"{label}\u00a0: {shown(value)}")
    return named


def _position(game: GameLike[Any], s: Any) -> object:
    if s is None:
        raise _UnfitError("aucune position n'est renvoyée. Il manque sans doute un « return ».")
    if not isinstance(s, Hashable) or type(s).__eq__ is object.__eq__:
        raise _UnfitError("la position est modifiable. Faites-en un NamedTuple, avec un champ « turn ».")
    try:
        hash(s)
    except TypeError:
        raise _UnfitError(f"la position est modifiable : {_mutable_part(s)}") from None
    if not hasattr(s, "turn"):
        raise _UnfitError("la position doit être un NamedTuple, avec un champ « turn » qui dit à qui c'est de jouer.")
    if s.turn == "CHANCE":
        raise _UnfitError("CHANCE s'écrit sans guillemets, et s'importe de « jeux ».")
    if s.turn != CHANCE and not _is_seat(game, s.turn):
        raise _UnfitError(f"« turn » vaut {shown(s.turn)}. Il faut un numéro de joueur : {_seats(game)}.")
    return s


def _mutable_part(s: Any) -> str:
    for name, value in parts_of(s).items():
        for kind, called, remedy in _MUTABLE:
            if _holds(value, kind):
                return f"son champ « {name} » contient {called}. Mettez-y {remedy}."
    return "elle ne doit contenir que des nombres, des textes, des tuples et des frozensets."


_MUTABLE = (
    (list, "une liste", "un tuple, avec tuple(…)"),
    (set, "un ensemble", "un frozenset(…)"),
    (dict, "un dictionnaire", "un tuple de paires"),
)


def _holds(value: object, kind: type) -> bool:
    return isinstance(value, kind) or (isinstance(value, tuple) and any(_holds(item, kind) for item in value))


def parts_of(s: object) -> Mapping[str, object]:
    """The fields of a position, if they have names."""
    return s._asdict() if hasattr(s, "_asdict") else getattr(s, "__dict__", {})


def _moves(game: GameLike[Any], moves: Any) -> list[Move]:
    if not isinstance(moves, Iterable):
        raise _UnfitError("il faut renvoyer une liste de coups, vide quand la partie est finie.")
    found = list(moves)
    for move in found:
        if type(move) is not tuple:
            example = tuple(map(str, move)) if isinstance(move, list) else (str(move),)
            raise _UnfitError(f"le coup {shown(move)} n'est pas un tuple. Écrivez {_written(example)}.")
        try:
            _require_picks(move)
        except TypeError:
            raise _UnfitError(f"le coup {shown(move)} ne doit contenir que des textes.") from None
    return sorted(found) if isinstance(moves, Set) else found


@lru_cache(maxsize=4096)
def _require_picks(move: tuple[object, ...]) -> None:
    if not move:
        raise _UnfitError('un coup ne peut pas être vide. Pour passer son tour, écrivez ("passer",).')
    for pick in move:
        if pick is None:
            raise _UnfitError(
                f"le coup {shown(move)} contient None. Au bord d'une grille, « step » ne donne pas de case."
            )
        if not isinstance(pick, str):
            example = _written(tuple(map(str, move)))
            raise _UnfitError(f"le coup {shown(move)} ne doit contenir que des textes. Écrivez {example}, avec str(…).")
        if pick.split() != [pick]:
            raise _UnfitError(f"dans le coup {shown(move)}, chaque texte doit être un seul mot, sans espace.")
        if pick in RESERVED:
            raise _UnfitError(f"le mot « {pick} » est réservé à la table. Donnez un autre nom à ce coup.")


def _written(move: Move) -> str:
    """With double quotes, which typography leaves alone."""
    picks = ", ".join(f'"{pick}"' for pick in move)
    return f"({picks},), sans oublier la virgule" if len(move) == 1 else f"({picks})"


def _outcome(game: GameLike[Any], outcome: Any) -> Outcome:
    if not isinstance(outcome, Outcome):
        raise _UnfitError('il faut renvoyer un résultat, comme Outcome((0,), "Le total est atteint.").')
    winners: object = outcome.winners
    if not isinstance(winners, tuple | list):
        raise _UnfitError("les gagnants forment un tuple : (0,) pour un seul, avec sa virgule, et () pour un nul.")
    if not all(_is_seat(game, seat) for seat in winners):
        raise _UnfitError(f"les gagnants sont {shown(winners)}. Il faut des numéros de joueurs : {_seats(game)}.")
    return outcome if isinstance(winners, tuple) else dataclasses.replace(outcome, winners=tuple(winners))


def _is_seat(game: GameLike[Any], seat: object) -> bool:
    return isinstance(seat, int) and 0 <= seat < game.seats


def _seats(game: GameLike[Any]) -> str:
    return listed(range(game.seats), "ou")


def _refusal(game: GameLike[Any], refusal: Any) -> Refusal:
    """She may give the words alone, or nothing where she has nothing to say."""
    if refusal is None or isinstance(refusal, str):
        return Refusal(refusal) if refusal else NOT_ALLOWED
    if not isinstance(refusal, Refusal):
        raise _UnfitError("il faut renvoyer une phrase qui dit pourquoi ce coup est refusé.")
    return refusal


def _scene(game: GameLike[Any], scene: object) -> Scene:
    if not isinstance(scene, Scene):
        raise _UnfitError(f"il faut un dessin, fait avec Scene(…) ou par une grille, et non {shown(scene)}.")
    try:
        svg(scene := dataclasses.replace(scene, shapes=tuple(map(painted, scene.shapes))))
    except PaintError as error:
        raise _UnfitError(error) from None
    except Exception:
        raise _UnfitError("une forme du dessin est mal écrite. Un point est un couple, comme (10, 20).") from None
    return scene


def _question(game: GameLike[Any], question: object) -> Question | None:
    if question is None:
        return None
    if not isinstance(question, Question):
        raise _UnfitError(f"il faut renvoyer une question, et non {shown(question)}.")
    question = dataclasses.replace(question, picture=_scene(game, question.picture))
    if isinstance(question, PickQuestion) and not question.offered:
        raise _UnfitError("il n'y a rien à toucher dans le dessin de cette question. Prenez une grille, ou des Target.")
    if isinstance(question, PickQuestion) and not (question.right and all(map(question.accepts, question.solutions))):
        example = '[("a1",), ("b2",)]'
        raise _UnfitError(
            f"« right » vaut {shown(question.right)}. Il faut une liste de cases du dessin, comme {example}."
        )
    if isinstance(question, NumberQuestion) and not (type(question.value) is int and question.value >= 0):
        raise _UnfitError(f"la réponse vaut {shown(question.value)}. Il faut un nombre entier, 0 ou plus.")
    return question


def _words(game: GameLike[Any], words: Any) -> str:
    if not isinstance(words, str):
        raise _UnfitError(f"il faut renvoyer un texte, et non {shown(words)}.")
    return words


_VETTINGS: Mapping[str, Vetting] = {
    "start": _position,
    "moves": _moves,
    "play": _position,
    "outcome": _outcome,
    "why_not": _refusal,
    "draw": _scene,
    "scene": _scene,
    "advise": _words,
    "tell": _words,
}
