"""An author's mistake, in French and with its line."""

import inspect
import linecache
import re
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import FrozenInstanceError
from types import CodeType, FrameType, FunctionType, MethodType
from typing import Any

from jeux.engine.errors import JeuxError
from jeux.engine.french import quoted, typeset

Function = Callable[..., Any]

LONGEST_VALUE = 200  # characters


class AuthorError(JeuxError):
    """Its notes quote the line, and the position in which it went wrong."""

    def _render_traceback_(self) -> list[str]:
        """IPython shows this in place of a traceback through our own code."""
        return [str(self), *getattr(self, "__notes__", ())]


class RunawayError(Exception):
    """Raised into a loop that has gone on for too long."""


def at_line(code: CodeType, line: int, words: str) -> AuthorError:
    name = next((part for part in reversed(code.co_qualname.split(".")) if not part.startswith("<")), code.co_name)
    error = AuthorError(f"Dans « {name} », à la ligne {line} : {words}")
    if source := linecache.getline(code.co_filename, line).strip():
        error.add_note(f"    {source}")
    return error


def in_method(method: Function, words: str) -> AuthorError:
    """For a mistake of the whole method."""
    code = inspect.unwrap(method).__code__
    return at_line(code, code.co_firstlineno, words)


def in_result(function: Function, arguments: tuple[object, ...], words: str) -> AuthorError:
    """The call is made again, to see which `return` gives its result."""
    code, outer = function.__code__, sys.getprofile()
    lines = [code.co_firstlineno]

    def watch(frame: FrameType, event: str, value: object) -> None:
        if event == "return" and frame.f_code is code:
            lines.append(frame.f_lineno)

    sys.setprofile(watch)
    with suppress(Exception):
        function(*arguments)
    sys.setprofile(outer)
    return at_line(code, lines[-1], words)


def raised_in(function: Function, error: Exception) -> AuthorError:
    """At the last of her own lines that ran, which may be in a function that this one calls."""
    hers = [
        (frame.f_code, line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_globals is function.__globals__ and not frame.f_code.co_filename.startswith("<string>")
    ]
    if not hers:
        return in_method(function, f"la méthode n'a pas les bons paramètres. Python précise : {_as_code(str(error))}")
    return at_line(*hers[-1], cause_of(error))


def cause_of(error: BaseException) -> str:
    """The end of a sentence."""
    match error:
        case JeuxError():
            return str(error)[:1].lower() + str(error)[1:]
        case RunawayError():
            words = "cette boucle ne s'arrête pas."
        case RecursionError():
            words = "cette fonction s'appelle elle-même sans fin."
        case SyntaxError(lineno=int(line)):
            words = f"sa ligne {line} est mal écrite."
        case ImportError(name=str(name)):
            words = f"ce qui est demandé à « {name} » est introuvable."
        case NameError(name=str(name)):
            words = f"le nom « {name} » est inconnu."
        case FrozenInstanceError() | AttributeError(name=None):
            words = "ni le jeu ni une position ne se modifient. Construisez une nouvelle position, et renvoyez-la."
        case AttributeError(obj=MethodType(__name__=method) | FunctionType(__name__=method)):
            words = f"« {method} » est une méthode. Appelez-la avec des parenthèses, ou mettez @property au-dessus."
        case AttributeError(name=name, obj=owner):
            words = f"« {name} » n'existe pas dans {type(owner).__name__}."
        case KeyError(args=(key,)):
            words = f"la clé {quoted(key)} est introuvable."
        case _:
            return typeset(_IN_GENERAL.get(type(error), f"l'erreur {type(error).__name__} survient")) + _detail(error)
    return typeset(words)


_IN_GENERAL: dict[type, str] = {
    IndexError: "cet indice dépasse la fin de la liste",
    NameError: "ce nom est lu avant d'avoir reçu une valeur",
    TypeError: "une valeur n'a pas le type attendu, ou il manque un argument",
    UnboundLocalError: "cette variable est lue avant d'avoir reçu une valeur",
    ValueError: "une valeur ne convient pas",
    ZeroDivisionError: "on ne peut pas diviser par zéro",
}


def _detail(error: BaseException) -> str:
    return typeset(". Python précise : ") + _as_code(str(error)) if str(error) else "."


def _as_code(text: str) -> str:
    """With double quotes, which typography leaves alone."""
    return re.sub(r"(?<!\w)'([^']*)'", r'"\1"', text)


def shown(value: object) -> str:
    text = _as_code(repr(value))
    return text if len(text) <= LONGEST_VALUE else f"{text[:LONGEST_VALUE]}…"
