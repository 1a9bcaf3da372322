"""Shortens Python's start in the browser, where this module is `sitecustomize`.

It is all that we rely on of the insides of Pyodide's Python, whose version is pinned.
"""

import collections
import dataclasses
import gc
import marshal
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import LazyLoader
from pathlib import Path
from types import SimpleNamespace
from typing import Any

RECORD = Path(__file__).with_name("shortcuts.marshal")

# No first board needs these, so they run only once they are used.
POSTPONED = {
    *("difflib", "pickle", "statistics", "jeux.engine.wordreader", "jeux.paper.games", "jeux.paper.pdf"),
    *(f"jeux.table.{name}" for name in ("play.sharing", "play.words", "printing", "screen.racing", "sheet.export")),
}

_known: dict[object, Any] = {}


class _Postponer:
    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name in POSTPONED else None
        if spec and spec.loader:
            spec.loader = LazyLoader(spec.loader)
        return spec


def record() -> None:
    """Dataclasses, named tuples and patterns compile something at each import. A page will look it up instead."""
    RECORD.write_bytes(marshal.dumps(_known))


def _look_up_generated_code() -> None:
    def code(source: str, mode: str) -> Any:
        return _known.get(source) or _known.setdefault(source, compile(source, "<string>", mode))

    vars(dataclasses)["exec"] = lambda source, *scopes: exec(code(source, "exec"), *scopes)
    vars(collections)["eval"] = lambda source, *scopes: eval(code(source, "eval"), *scopes)


def _look_up_patterns() -> None:
    """`re` translates a pattern in Python, and then hands the result to its engine."""
    compiler = vars(re)["_compiler"]
    translate, engine = compiler.compile, compiler._sre

    def plain(text: str, flags: int, program: list[int], *groups: object) -> tuple[object, ...]:
        return text, int(flags), list(map(int, program)), *groups

    def pattern(text: str, flags: int) -> Any:
        key = text, int(flags)
        return engine.compile(*(_known.get(key) or _known.setdefault(key, translate(*key))))

    compiler._sre, compiler.compile = SimpleNamespace(**vars(engine) | {"compile": plain}), pattern


def _take() -> None:
    gc.disable()  # until the worker has its modules
    with suppress(FileNotFoundError):
        _known.update(marshal.loads(RECORD.read_bytes()))
    _look_up_generated_code()
    _look_up_patterns()
    sys.meta_path.insert(0, _Postponer())
    modules: dict[str, Any] = sys.modules
    modules["ssl"] = None  # asyncio then does without
    modules["urllib.request"] = SimpleNamespace()  # segno would bring it in, and all of `email` with it
    modules["pyodide._package_loader"] = SimpleNamespace(  # the site installs no package
        SITE_PACKAGES=RECORD.parent, DSO_DIR=RECORD.parent, init_loaded_packages=lambda: None
    )


if __name__ == "sitecustomize":
    _take()
