"""What a kernel lends to the presenters."""

import re
from pathlib import Path

from IPython.core.getipython import get_ipython

from jeux.table.host import Host
from widgets.jupyter import binder
from widgets.web import assets


class KernelHost(Host):
    """Named after the running cell, if JupyterLab names it, so that two cells never share a stored match."""

    def __init__(self) -> None:
        request = getattr(get_ipython(), "parent_header", None) or {}
        super().__init__(assets.NOTEBOOKS, str(request.get("metadata", {}).get("cellId", "")))

    def notebook(self, path: str) -> Path:
        """A kernel runs in its notebook's folder, so a teacher who has reworded her copy prints her own words."""
        hers = Path(Path(path).name)
        return hers if hers.is_file() else super().notebook(path)

    def link(self, address: str, notebook: str, query: str) -> str:
        """On Binder, `address` is one pupil's own server. In JupyterLab, the link leads to the dashboard."""
        dashboard = re.sub(r"/(lab|doc)(/workspaces/[^/]+)?/tree/", "/voila/render/", address, count=1)
        return self.relaunch_link(notebook, query) or super().link(dashboard, notebook, query)

    def relaunch_link(self, notebook: str, query: str) -> str:
        return notebook and binder.link_from_here(notebook, query)
