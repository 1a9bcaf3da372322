"""What a kernel lends to the presenters: links that suit JupyterLab and Binder."""

import json
from urllib.parse import parse_qs, unquote, urlsplit

from jeux.atelier.invention import Invention
from jeux.atelier.starters import STARTERS
from jeux.table.workshop.pages import bench
from tests.table.driver import Driver, send
from widgets.jupyter.host import KernelHost

ANTS = "invasion-des-fourmis"


def test_in_jupyterlab_the_link_leads_to_the_dashboard():
    shared = Driver("quinze", seed=4, host=KernelHost()).send(
        "share", address="http://x/u/lab/workspaces/a/tree/q.ipynb?token=t", choices={}
    )
    assert shared["link"] == "http://x/u/voila/render/q.ipynb?graine=4"


def test_on_binder_the_relaunch_link_carries_the_match_to_another_site(monkeypatch):
    monkeypatch.setenv("BINDER_REQUEST", "v2/gh/ecole/jeux/HEAD")
    table, elsewhere = Driver(ANTS, "ants=50", host=KernelHost()), Driver(ANTS, "ants=50")
    table.play(3)
    elsewhere.play(1)
    (path,) = parse_qs(urlsplit(table.controls["relaunch"]["link"]).query)["urlpath"]
    query = parse_qs(urlsplit(path).query)
    assert query["ants"] == ["50"]
    relaunched = Driver(ANTS, "ants=50", memory=elsewhere.memory, parcel=query["partie"][0])
    assert relaunched.match.save() == table.match.save()
    relaunched.send("undo")
    assert relaunched.match.save() == elsewhere.match.save()
    assert "illisible" in Driver(ANTS, parcel=query["partie"][0][:-20]).message


def test_on_binder_the_relaunch_link_carries_her_game(monkeypatch):
    monkeypatch.setenv("BINDER_REQUEST", "v2/gh/ecole/jeux/HEAD")
    file = Invention("Croix", STARTERS["Tic-tac-toe"]).save()
    parcel = unquote(send(bench(KernelHost(), "ma-fiche"), "pack", file=file)["link"]).partition("?partie=")[2]
    assert send(bench(KernelHost(), "ma-fiche"), "unpack", parcel=parcel)["fields"] == json.loads(file)
