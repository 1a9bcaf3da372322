"""`make scripts`: the files that are built from `widgets/web`, and committed so that nothing else needs Node.js."""

import shutil
from functools import partial
from pathlib import Path

from jeux.table.workshop.pages import BENCHES
from widgets.jupyter.template import STATIC, TEMPLATE
from widgets.web import esbuild, typings
from widgets.web.assets import BUILT, CLASS, WEB

PACKAGE = WEB.parent
PROTOCOL, LAYOUT = WEB / "shared" / "protocol.ts", TEMPLATE / "notebook.html.j2"
PRODUCTS = (PROTOCOL, BUILT, CLASS, STATIC, LAYOUT)

_WORKSHOP = [bench.script for bench in BENCHES.values()]
_MODULES = {
    "overlay": "board/overlay.js",
    "table": "table/controls.js",
    **{name: f"{name}/{name}.js" for name in ("quiz", "sheet", "simulation")},
    **{name: f"workshop/{name}.js" for name in _WORKSHOP},
    **{name: f"teaching/{name}.js" for name in ("ritual", "plans")},
    "home": "page/home.js",
}
_STYLES = {
    **{
        name: f"{name}/{name}.css" for name in ("board", "table", "quiz", "sheet", "simulation", "workshop", "teaching")
    },
    **{name: f"page/{name}.css" for name in ("fonts", "theme", "home", "guide")},
    "chart": "shared/chart.css",
}
_VOILA = {name: f"voila/{name}.js" for name in ("page", "socket", "standins")}
_CLASS = {
    **{name: f"classe/{name}.js" for name in ("game", "plain", "wall", "console")},
    **{name: f"classe/{name}/{name}.js" for name in ("forum", "tournament", "results")},
    "style": "classe/classe.css",
}
_WITH_FONTS = ("--loader:.woff2=file", "--asset-names=[name]")


def build(package: Path = PACKAGE) -> None:
    """Into `package`, or into a folder that stands for it. The scripts import the protocol from its usual place."""
    protocol, built, lesson, static, layout = (package / product.relative_to(PACKAGE) for product in PRODUCTS)
    for folder in (built, lesson, static):
        shutil.rmtree(folder, ignore_errors=True)
    protocol.parent.mkdir(parents=True, exist_ok=True)
    protocol.write_text(typings.source(), encoding="utf-8", newline="\n")
    bundle = partial(esbuild.bundle, WEB / "node_modules")
    bundle(_MODULES, built, "--format=esm")
    bundle(_STYLES, built, "--loader:.woff2=dataurl")
    bundle(_CLASS, lesson, "--format=iife", *_WITH_FONTS)
    bundle(_VOILA, static, "--format=iife")
    bundle({"page": "page/whole.css"}, static, *_WITH_FONTS)
    for name in ("floor.js", "icon.svg", "fonts/OFL.txt"):
        shutil.copy(WEB / "page" / name, static)
    shutil.copy(WEB / "templates" / layout.name, layout)


if __name__ == "__main__":
    build()
