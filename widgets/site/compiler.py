"""Run by the build, under Pyodide in Node.js, since only the Python that will read bytecode can write it.

It compiles all the code, then imports it as each page would, to learn which modules that page needs.
"""

import ast
import gc
import json
import marshal
import sys
from importlib import import_module, invalidate_caches
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import ModuleType
from zipimport import zipimporter

WORK = Path("/work")
CODE = WORK / "code"
OURS = ("jeux", "widgets")

# The standard library imports these late, on paths that the rehearsal does not take.
LATE = (
    *("_pydatetime", "_strptime", "ast", "difflib", "linecache", "string", "textwrap", "tokenize", "traceback"),
    *(f"encodings.{name}" for name in ("ascii", "idna", "latin_1", "unicode_escape", "utf_8_sig")),
)


def bytecode(source: bytes, name: str, *, is_ours: bool = False) -> bytes:
    """A .pyc that no source has to match. Our classes keep their docstrings, or a dataclass would make one up."""
    tree = _without_docstrings(ast.parse(source)) if is_ours else source
    code = compile(tree, name, "exec", dont_inherit=True, optimize=1 if is_ours else 2)
    return MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8) + marshal.dumps(code)


def _without_docstrings(tree: ast.Module) -> ast.Module:
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.FunctionDef | ast.AsyncFunctionDef) and ast.get_docstring(node):
            node.body = node.body[1:] or node.body
    return tree


def compile_sources() -> None:
    for path in list(CODE.rglob("*.py")):
        name = path.relative_to(CODE)
        path.with_suffix(".pyc").write_bytes(bytecode(path.read_bytes(), str(name), is_ours=name.parts[0] in OURS))
        path.unlink()


def rehearse() -> None:
    """What any page may come to do: open a file, draw a QR code, read a notebook."""
    files = import_module("jeux.engine.files")
    for kind in (files.WORDS, files.JSON):
        for encoding in (*kind.encodings, "utf_8_sig"):
            files.readings("Été à l'école".encode(encoding, "replace"), kind)
    import_module("jeux.paper.qr").code("jeux").svg_data_uri()
    import_module("mistune").markdown("# a\n\n- *b* &amp; [c](d)", renderer=None)
    for name in LATE:
        import_module(name)


def loaded() -> set[str]:
    """The files of the modules that are not part of the interpreter."""
    specs = [vars(module).get("__spec__") for module in sys.modules.values() if isinstance(module, ModuleType)]
    return {spec.origin for spec in specs if spec and spec.has_location}


def needed_by(cells: list[str]) -> set[str]:
    """The modules that these cells add are forgotten afterwards, so that the next page imports its own."""
    before = set(sys.modules)
    host = import_module("jeux.table.host").Host(WORK)
    runner = import_module("widgets.web.light").Cells(host)
    for cell in cells:
        runner.run(cell)
    files = loaded()
    for name in sys.modules.keys() - before:
        if name.partition(".")[0] in OURS:
            parent, _, child = name.rpartition(".")
            vars(sys.modules.get(parent, sys)).pop(child, None)
            del sys.modules[name]
    return files


def compile_standard_library() -> list[str]:
    """The modules in use, as loose files: Python would read each twice from a zip."""
    path = next(entry for entry in sys.path if entry.endswith(".zip"))
    for name in (names := within(path, loaded())):
        (CODE / name).parent.mkdir(parents=True, exist_ok=True)
        (CODE / f"{name}c").write_bytes(bytecode(zipimporter(path).get_data(name), name))
    return [f"{name}c" for name in names]


def within(folder: Path | str, files: set[str]) -> list[str]:
    return sorted(file.removeprefix(f"{folder}/") for file in files if file.startswith(f"{folder}/"))


def main() -> None:
    shortcuts = import_module("sitecustomize")
    shortcuts.POSTPONED.clear()
    gc.enable()
    compile_sources()
    invalidate_caches()
    import_module("widgets.site.worker")
    shortcuts.record()
    rehearse()
    core = loaded()
    pages = json.loads((WORK / "pages.json").read_bytes())
    needs, failures = {}, {}
    for slug, cells in pages.items():
        try:
            needs[slug] = within(CODE, needed_by(cells) - core)
        except Exception as error:
            failures[slug] = str(error)
    shared = [f"{name}c" if name.endswith(".py") else name for name in within(CODE, core | {str(shortcuts.RECORD)})]
    told = {"library": compile_standard_library(), "core": shared, "pages": needs, "failures": failures}
    (WORK / "needs.json").write_text(json.dumps(told))


if __name__ == "__main__":
    main()
