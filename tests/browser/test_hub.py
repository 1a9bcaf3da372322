"""A real JupyterHub and its proxy, under the configuration that ships and as a school may already have it."""

import os
import shutil
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

import jeux
from tests.browser.servers import Server, eventually, free_port, have_ended
from tests.playing import ROOT
from widgets.jupyter.template import JUPYTER_DATA
from widgets.web import assets

pytestmark = pytest.mark.exhaustive

PROGRAMS = [Path(sys.executable).parent, Path(sys.prefix) / "proxy" / "node_modules" / ".bin"]
STOCK = f"""
c.JupyterHub.authenticator_class = "tmp"
c.JupyterHub.spawner_class = "simple"
c.Authenticator.allow_all = True
c.Spawner.http_timeout = 120
c.Spawner.args = ["--allow-root"]
c.Spawner.notebook_dir = {str(assets.NOTEBOOKS)!r}
c.Spawner.default_url = "/voila/render/casse_tete/44-huit-pions.ipynb"
c.Spawner.environment = {{"JUPYTER_PATH": {str(JUPYTER_DATA)!r}}}
"""


@contextmanager
def hub_on(tmp_path, config):
    path = os.pathsep.join([*map(str, PROGRAMS), os.environ["PATH"]])
    assert shutil.which("configurable-http-proxy", path=path), "No proxy: run `make test`."
    address = f"http://127.0.0.1:{free_port()}/"
    command = [PROGRAMS[0] / "jupyterhub", "--config", config]
    command += [f"--JupyterHub.bind_url={address}", f"--JupyterHub.hub_port={free_port()}"]
    command += [f"--ConfigurableHTTPProxy.api_url=http://127.0.0.1:{free_port()}"]
    command += [f"--SimpleLocalProcessSpawner.home_dir_template={tmp_path}/{{username}}"]
    with Server(command, tmp_path, {"PATH": path, "JEUX_HUB_IDLE": "20"}) as server:
        eventually(lambda: "JupyterHub is now running" in server.log)
        server.address = address
        yield server


@pytest.fixture
def hub(tmp_path):
    with hub_on(tmp_path, ROOT / "binder" / "jupyterhub_config.py") as server:
        yield server


def test_a_pupil_lands_on_the_games_plays_and_is_culled(visit, hub):
    pupil, before = visit(hub.address), set(hub.family())
    page = pupil.page
    page.goto(hub.address)
    page.get_by_role("link", name="Huit pions").click(timeout=120_000)
    pupil.sees_board()
    prefix = page.url.removesuffix("huit-pions")
    assert prefix.startswith(f"{hub.address}user/")
    pupil.play(jeux.Match(jeux.load("huit-pions")), 1)
    for path in ("lab", "tree", "terminals/1", "api/kernels", "api/contents", "voila/files/accueil.ipynb"):
        assert page.evaluate("async address => (await fetch(address)).status", prefix + path) == 404
    stranger = visit(hub.address).page.request.get(prefix + "quinze", max_redirects=0)
    assert stranger.status in (302, 403)

    hers = set(hub.family()) - before
    page.goto("about:blank")
    assert hers
    assert eventually(lambda: have_ended(hers) and "seconds to stop" in hub.log, 120)

    page.goto(prefix + "huit-pions")
    pupil.sees_board()
    expect(pupil.board).to_have_attribute("data-moves", "1")


def test_a_stock_hub_tells_the_page_that_its_kernel_is_alive(visit, tmp_path):
    (config := tmp_path / "stock.py").write_text(STOCK)
    with hub_on(tmp_path, config) as hub:
        pupil = visit(hub.address)
        pupil.page.goto(hub.address, timeout=120_000)
        pupil.board.wait_for(timeout=120_000)
        with pupil.page.expect_response("**/*no_track_activity*") as poll:
            pupil.play(jeux.Match(jeux.load("huit-pions")), 1)
        assert poll.value.ok
        expect(pupil.page.locator(".jeux-lost")).to_have_count(0)
        pupil.page.goto("about:blank")
