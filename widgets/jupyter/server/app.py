"""Voilà's settings and handlers, less its listings, under our addresses."""

import logging
import os
import re
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from operator import attrgetter
from pathlib import Path
from typing import Any

from nbformat import from_dict
from tornado.web import Application, RedirectHandler
from traitlets.config import Config
from voila.app import Voila
from voila.configuration import VoilaConfiguration
from voila.static_file_handler import AllowListFileHandler, TemplateStaticFileHandler
from voila.tornado.handler import TornadoVoilaHandler

from jeux.table import preparing
from widgets.jupyter.server.channels import Channels
from widgets.jupyter.server.kernels import SpareKernels
from widgets.jupyter.template import FONTS_SERVED, TEMPLATE, offer_template
from widgets.serving import processes
from widgets.serving.addresses import PAGES, OwnAddress
from widgets.serving.gates import Gate, Gated
from widgets.serving.plain import Plain
from widgets.serving.running import SILENCE, WEBSOCKETS
from widgets.web import guide
from widgets.web.own import arranged

ARRIVAL = 180  # seconds for a page to load its scripts and connect
PAGES_BEHIND_A_HUB = 2
EXTENSIONS = ["ipycanvas", "anywidget", "@jupyter-widgets/jupyterlab-manager", "@voila-dashboards/widgets-manager8"]

_KEPT = re.compile(r"/api/kernels/|/voila/(static|labextensions|api/shutdown)/")  # of Voilà's routes


class _Page(Plain):
    def get(self, path: str) -> None:
        if not path:
            self.show_home()
        elif path == guide.SLUG:
            self.show_guide()
        else:
            self.lead_on(path)


@asynccontextmanager
async def dashboards(gate: Gate, notebooks: Path, prefix: str = "") -> AsyncIterator[Application]:
    """With a `prefix`, it is one pupil's behind a hub, where a second kernel would double her memory."""
    offer_template()
    os.environ |= {"OPENBLAS_NUM_THREADS": "1", FONTS_SERVED: "1"}
    logging.captureWarnings(True)  # Jupyter's own deprecations, which Voilà switches on
    with tempfile.TemporaryDirectory(prefix="jeux-", ignore_cleanup_errors=True) as connections:
        voila = _voila(notebooks, prefix, connections)
        paths = {"base": voila.base_url, "static": f"{voila.base_url}voila/templates/{TEMPLATE.name}/static"}
        settings = (
            voila.init_settings() | WEBSOCKETS | paths | {"notebooks": notebooks, "ws_ping_interval": 1000 * SILENCE}
        )
        voila.kernel_spec_manager.kernel_dirs = []  # leaves only this interpreter, which has the games
        voila.kernel_manager.warm_up()
        preparing.keep_all_meanwhile()
        try:
            yield Gated(gate, _routes(voila), **settings)
        finally:
            processes.kill_children()


def _voila(notebooks: Path, prefix: str, connections: str) -> Voila:
    pages = {"most_pages": PAGES_BEHIND_A_HUB, "spares": 0} if prefix else {}
    config = Config(
        VoilaConfiguration={
            "template": TEMPLATE.name,
            "allow_template_override": "NO",
            "allow_theme_override": "NO",
            "multi_kernel_manager_class": SpareKernels,
            "extension_allowlist": EXTENSIONS,
            "prelaunch_hook": _arrange,
            "show_tracebacks": not prefix,
            "resources": {"explains": not prefix},
        },
        SpareKernels={"root_dir": str(notebooks), "cull_idle_timeout": ARRIVAL, "cull_interval": 30, **pages},
        LargeFileManager={"root_dir": str(notebooks)},
        KernelManager={"autorestart": False},
        NotebookNotary={"db_file": ":memory:", "secret": b"unused"},
    )
    places = {"base_url": prefix or "/", "root_dir": str(notebooks)}
    voila = Voila(config=config, log_level=logging.CRITICAL, **places)
    voila.connection_dir, voila.voila_configuration = connections, VoilaConfiguration(parent=voila)
    voila.setup_template_dirs()
    return voila


def _arrange(handler: Any, notebook: Any, cwd: str) -> None:
    file = Path(handler.notebook_path or handler.path_args[0])
    notebook.cells = [from_dict(cell) for cell in arranged(notebook.cells, file)]  # type: ignore[no-untyped-call]


def _routes(voila: Voila) -> list[Any]:
    base = re.escape(voila.base_url)
    rendering = {
        "template_paths": voila.template_paths,
        "config": voila.config,
        "voila_configuration": voila.voila_configuration,
    }
    notebooks = [
        (
            f"{base}(?:{slug}|voila/render/{re.escape(page.notebook)})",
            TornadoVoilaHandler,
            rendering | {"notebook_path": page.notebook},
        )
        for slug, page in PAGES.items()
    ]
    pictures = {"path": voila.root_dir, "allowlist": [".*"], "denylist": [r"(.*[/\\])?\..*"]}  # none that is hidden
    own = [
        (path.replace(voila.base_url, base, 1), Channels if path.endswith("/channels") else handler, *arguments)
        for path, handler, *arguments in voila.init_handlers()
        if _KEPT.match(path, len(voila.base_url) - 1)
    ]
    return [
        *notebooks,
        (f"{base}voila/templates/({TEMPLATE.name}/static/[^/]+)", TemplateStaticFileHandler),
        (rf"{base}voila/files/(.*\.(?i:png|jpe?g|gif|svg))", AllowListFileHandler, pictures),
        *own,
        (OwnAddress(voila.base_url, Path(voila.root_dir), attrgetter("notebook")), TornadoVoilaHandler, rendering),
        (f"{base}(.*)", _Page),
        (".*", RedirectHandler, {"url": voila.base_url, "permanent": False}),
    ]
