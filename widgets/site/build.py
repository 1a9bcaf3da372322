"""The build, from the notebooks to the folder."""

import json
import tempfile
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from jeux.atelier.activities import ACTIVITIES, VARYING, Activity
from jeux.catalogue import CATALOGUE, Entry
from jeux.paper import pdf
from jeux.programme.pages import TEACHING
from jeux.search.keeper import digest
from widgets.site import code, folder, pages, scripts, tools, worker
from widgets.site.files import Files
from widgets.site.licences import licences
from widgets.site.visit import Visit
from widgets.web import guide
from widgets.web.own import OwnPage, own_pages
from widgets.web.plan import Manifest, Pack, Plan, Program

Page = Entry | Activity | OwnPage

PAGES: Sequence[Page] = (*CATALOGUE, *ACTIVITIES, *TEACHING)
SERVICE_WORKER = "hors-ligne.js"

_EVERY_GAME = "import jeux\nfor entry in jeux.CATALOGUE: jeux.load(entry.slug)"


def build(
    target: Path, notebooks: Path, progress: Callable[[float, str], None], chosen: Sequence[Page] = PAGES
) -> None:
    tools.require_node()
    own = own_pages(notebooks)
    with folder.replaced(target) as draft, tempfile.TemporaryDirectory() as work:
        progress(0, "Téléchargement de Pyodide")
        modules = tools.modules()
        visits = {page: Visit(notebooks, page.notebook) for page in (*chosen, *own)}
        progress(0.05, "Compilation de Python")
        cells = {
            page.slug: visit.sources + [_EVERY_GAME] * (page in (VARYING, *TEACHING)) for page, visit in visits.items()
        }
        site = _Site(draft, scripts.bundled(modules, Path(work, "scripts")), code.compiled(modules, cells, Path(work)))
        for done, (page, visit) in enumerate(visits.items()):
            progress(0.25 + 0.7 * done / len(visits), page.title)
            played = {other: visits[other] for other in chosen} if page == VARYING else {page: visit}
            site.add(page, visit, played)
        progress(0.95, "Accueil et guide")
        site.finish(own)
    progress(1, "Terminé")


class _Site:
    def __init__(self, draft: Path, bundles: scripts.Bundles, python: code.Code) -> None:
        self._draft, self._code, self._files = draft, python, Files(draft)
        self._service_worker = bundles.service_worker
        self._assets = {name: self._files.add(name, data) for name, data in bundles.assets.items()}
        self._python = self._program("python", bundles.python | python.standard_library)
        self._python["packs"].append(self._files.pack("moteur", python.core))
        self._typesetter = self._program("typst", bundles.typesetter)
        self._pages: dict[str, str] = {}
        self._needs: dict[str, list[str]] = {}

    def _program(self, name: str, contents: code.Contents) -> Program:
        """Its script is apart, so that the page need not unpack the rest."""
        script = self._files.pack(f"{name}-script", {scripts.WORKER: contents.pop(scripts.WORKER)})
        return {"script": script, "packs": [self._files.pack(name, contents)]}

    def add(self, page: Page, visit: Visit, played: Mapping[Page, Visit]) -> None:
        """`played` are the pages whose games it may play and print."""
        own = self._code.pages[page.slug]
        notebooks = {f"{worker.NOTEBOOKS}/{other.notebook}": seen.notebook for other, seen in played.items()}
        contents = {page.slug: own | notebooks, "mots": code.data_of(own)}
        contents |= {f"{other.slug}-calculs": seen.solved() for other, seen in played.items()}
        packs = self._python["packs"] + [self._files.pack(name, files) for name, files in contents.items() if files]
        python = Program(script=self._python["script"], packs=packs)
        plan = Plan(cells=visit.sources, python=python, typesetter=self._typesetter, pdfs=self._pdfs(page, visit))
        self._put(pages.path_of(page.slug), pages.notebook_page(self._assets, visit, plan), python["script"], *packs)

    def _pdfs(self, page: Page, visit: Visit) -> dict[str, Pack]:
        documents = visit.documents()
        with ThreadPoolExecutor() as typesetters:
            pdfs = zip(documents, typesetters.map(pdf.typeset, documents), strict=True)
            return {
                digest(document.encode()): self._files.pack(f"{page.slug}-fiches-{rank}", {"fiches.pdf": data})
                for rank, (document, data) in enumerate(pdfs, 1)
            }

    def _put(self, path: str, text: str, *packs: Pack) -> None:
        self._pages[path] = text
        self._needs[path] = [*self._assets.values(), *(f"{pack['path']}.bin" for pack in packs)]

    def finish(self, own: Sequence[OwnPage]) -> None:
        self._put(pages.INDEX, pages.home_page(self._assets, own))
        self._put(pages.path_of(guide.SLUG), pages.guide_page(self._assets))
        version = digest(json.dumps(self._pages).encode() + self._service_worker)
        written = {path: text.replace(pages.VERSION, version).encode() for path, text in self._pages.items()}
        sizes = self._files.sizes | {path: len(data) for path, data in written.items()}
        manifest = json.dumps(Manifest(version=version, pages=self._needs, sizes=sizes), separators=(",", ":"))
        written[SERVICE_WORKER] = f"const MANIFEST={manifest};\n".encode() + self._service_worker
        written[pages.LICENCES] = licences().encode("utf-8-sig")  # the mark tells a browser its encoding
        for path, data in written.items():
            (self._draft / path).parent.mkdir(exist_ok=True)
            (self._draft / path).write_bytes(data)
