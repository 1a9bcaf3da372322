"""JupyterLab in French, on a copy of the notebooks that the teacher may edit."""

import json
import logging
import os
import secrets
import shutil
from collections.abc import Callable
from pathlib import Path

from jeux import JeuxError
from widgets.jupyter.template import offer_template
from widgets.serving import network, processes
from widgets.web import assets

SETTINGS = ".reglages"
_PREFERENCES = {
    "@jupyterlab/translation-extension/plugin": {"locale": "fr_FR"},
    "@jupyterlab/apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
}


def prepare(folder: Path) -> None:
    """Add what is missing from the folder. What is already there is the teacher's, and is never overwritten."""
    try:
        for source in assets.NOTEBOOKS.glob("**/[!.]*.ipynb"):
            copy = folder / source.relative_to(assets.NOTEBOOKS)
            if not copy.exists() and not source.parent.name.startswith("."):
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(source, copy)
        for plugin, preferences in _PREFERENCES.items():
            path = folder / SETTINGS / f"{plugin}.jupyterlab-settings"
            if not path.exists():
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(json.dumps(preferences), encoding="utf-8")
    except OSError as error:
        raise JeuxError(f"Impossible d'écrire dans {folder}. Choisissez un autre dossier avec --dossier.") from error


def serve(folder: Path, host: str, port: int, on_ready: Callable[[str], None]) -> None:
    """Serve until Ctrl-C. JupyterLab runs code, so its address carries a token."""
    from jupyterlab.labapp import LabApp  # noqa: PLC0415 (slow, and only this command needs it)

    logging.captureWarnings(True)  # Jupyter's own deprecations, which Voilà switches on
    offer_template()
    token = secrets.token_hex(16)
    server = LabApp.initialize_server(
        [
            *(f"--ip={host}", f"--port={port}", "--port-retries=0", "--no-browser", "--allow-root", "-y"),
            f"--log-level={logging.ERROR}",
            f"--IdentityProvider.token={token}",
            f"--ServerApp.root_dir={folder}",
            f"--LabApp.user_settings_dir={folder / SETTINGS}",
            f"--LabApp.workspaces_dir={folder / SETTINGS / 'workspaces'}",
            f"--LabApp.log_level={logging.ERROR}",
            "--LabApp.extension_manager=readonly",
        ]
    )
    server.kernel_spec_manager.kernel_dirs = []  # leaves only this interpreter, which has the games
    address = f"{network.address(host, port)}lab/tree/{assets.HOME}?token={token}"

    async def attend() -> None:
        """JupyterLab's own way of stopping speaks English, and waits for its kernels and its threads."""
        await processes.until_interrupted(lambda: on_ready(address))
        processes.kill_children()
        server.remove_server_info_file()
        server.remove_browser_open_files()
        os._exit(0)

    server.io_loop.add_callback(attend)
    server.start()
