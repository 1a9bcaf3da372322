"""A class at work, and a teacher who starts and stops."""

import asyncio
import base64
import signal
from urllib.parse import urljoin

import pytest

from jeux.atelier.invention import Invention
from jeux.atelier.starters import STARTERS
from tests.browser.servers import JEUX, classroom, eventually, have_ended, run_to_its_end
from tests.pdfs import texts
from tests.playing import SLUGS, plain
from tests.server.client import Page, Tablet, fetched, live_view
from tests.server.folders import edit, edited_copy
from widgets.classe.visits import TABS

WHOLE_CLASS = {"query": "", "options": {}, "terms": {}, "stays": False, "tablets": None}


def test_every_game_opens_thinks_and_hints_through_the_pool(lesson):
    async def pupil(slug):
        page = await Tablet(lesson.address).open(f"{slug}?level=1&premier=1")
        assert await page.send("table", "hint") is None
        if "simulation" in page.parts:
            assert (await page.send("simulation", "run", version=0, index=0, most=2))["results"]
        assert page.controls["tone"] != "fault"
        return page

    async def scene():
        view, pages = await live_view(lesson.address), await asyncio.gather(*map(pupil, SLUGS))
        await view.until(lambda: view.state["pupils"] == len(SLUGS))
        assert len({page.state["name"] for page in pages}) == len(SLUGS)
        for card in view.state["cards"]:
            assert (await view.order("miniature", number=card["number"])).startswith("<svg")
        assert not lesson.kernels()
        assert 1 <= len(lesson.workers()) <= 7

    asyncio.run(scene())
    assert "Erreur inattendue" not in lesson.log


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    folder = tmp_path_factory.mktemp("small")
    with classroom(folder, "--eleves", "2", "--dossier", edited_copy(folder)) as server:
        server.notebooks, server.tablets = folder / "Mes carnets", [Tablet(server.address) for _ in range(2)]
        yield server


def test_past_the_limit_the_class_is_full_but_nobody_loses_her_place(small):
    async def scene():
        first, second = [await tablet.open("huit-pions") for tablet in small.tablets]
        await first.leave()  # for another game
        view, refusal = await live_view(small.address), await Tablet(small.address).fetch("quinze")
        assert (refusal.code, "La classe est pleine" in refusal.body.decode()) == (503, True)
        pages = [await first.tablet.open("huit-pions"), second, await view.tablet.open("huit-pions")]
        assert all([await page.tap("a1") for page in pages])
        await view.until(lambda: len(view.state["cards"]) == view.state["pupils"] == 2)

    asyncio.run(scene())


def test_a_game_is_sent_with_the_options_of_her_own_notebook(small):
    edit(small.notebooks, "tic-tac-toe", "table", lambda _: 'table = Table("tic-tac-toe", misere=True)\ntable')

    async def scene():
        view = await live_view(small.address)
        form = await view.order("form", slug="tic-tac-toe", query="")
        assert next(field for field in form["options"] if field["name"] == "misere")["value"] == "oui"

    asyncio.run(scene())


def test_a_tablets_oldest_tab_gives_way(small):
    async def scene():
        tabs = [await small.tablets[0].open("huit-pions") for _ in range(TABS + 1)]
        assert await tabs[0].ended() == "ended"
        assert all([await tab.tap("a1") for tab in tabs[1:]])

    asyncio.run(scene())


def test_a_page_that_was_cut_off_gets_what_it_missed(small):
    async def scene():
        page = await small.tablets[0].open("tic-tac-toe?level=1&premier=1")
        await page.tap("b2")
        page.socket.transport.abort()
        await asyncio.sleep(2)  # the computer plays
        await page.connect()
        await page.until(lambda: page.board["moves"] == 2)

    asyncio.run(scene())


def test_an_attempt_to_reconnect_that_comes_late_does_no_harm(small):
    async def scene():
        page = await small.tablets[0].open("huit-pions")
        await page.socket.send(f"heard {page.heard}")
        await page.tap("a1")
        late = Page(page.tablet, page.address, {"page": "huit-pions", "viewer": "pupil"})
        late.line = page.line
        await late.connect()
        assert await late.ended() == "stale"
        assert await page.tap("b3")

    asyncio.run(scene())


def test_a_worker_that_dies_is_replaced(small):
    async def scene():
        page = await small.tablets[0].open("huit-pions")
        for _ in range(2):
            assert await page.send("table", "hint") is None
            assert page.controls["tone"] == "hint"
            await page.send("table", "new")
            for worker in small.workers():
                worker.kill()

    asyncio.run(scene())


def test_an_invention_is_tested_in_the_pool(small):
    async def scene():
        page, file = await small.tablets[0].load("tester-mon-jeu"), Invention(*next(iter(STARTERS.items()))).save()
        await page.until(lambda: page.parts)
        report = await page.send("tester", "run", file=file, level="0")
        while not report["done"]:
            await asyncio.sleep(0.2)
            report = await page.send("tester", "poll")
        assert report["trials"][0]["matches"] == 100

    asyncio.run(scene())


def test_her_copy_is_served_and_printed_and_a_cell_that_fails_is_named_to_her(small):
    async def scene():
        pupil, view = small.tablets[0], await live_view(small.address)
        assert "on chuchote" in (await pupil.fetch("quinze")).body.decode()
        page = await pupil.open("quinze")
        sheet = await page.send("table", "print", parts=["regle"], year="", number="1", looks={})
        assert "on chuchote" in texts(base64.b64decode(sheet["pdf"]))[0]

        pages = [(await device.fetch("hex")).body.decode() for device in (pupil, view.tablet)]
        assert [("n’a pas pu démarrer" in page, "cellule de code" in page) for page in pages] == [(1, 0), (1, 1)]
        await view.until(
            lambda: "06-hex.ipynb, la cellule de code n° 2 échoue" in plain(" ".join(view.state["warnings"]))
        )
        edit(small.notebooks, "hex", "table", lambda code: code.removeprefix("taille\n"))
        await pupil.open("hex")
        await view.until(lambda: "hex" not in str(view.state["warnings"]))

    asyncio.run(scene())
    assert plain(small.log).count("la cellule de code n° 2 échoue") == 1


def test_a_killed_server_forgets_nothing_and_leaves_nothing(tmp_path):
    async def before(server):
        view, tablets = await live_view(server.address), [Tablet(server.address) for _ in range(2)]
        pages = [await tablet.open("huit-pions") for tablet in tablets]
        await pages[0].send("table", "hint")
        await view.order("send", **WHOLE_CLASS | {"slug": "quinze", "terms": {"annee": "ce2"}})
        await view.order("send", **WHOLE_CLASS | {"slug": "hex", "stays": True, "tablets": [1]})
        await view.order("pause", message="Chut")
        await view.order("time", minutes="5")
        return tablets, [page.state["name"] for page in pages]

    async def after(tablets):
        pages = [await tablet.open("huit-pions") for tablet in reversed(tablets)][::-1]
        view = await live_view(tablets[0].address)
        assert [page.address.rpartition("/")[2] for page in pages] == ["quinze?annee=ce2", "hex"]
        assert (view.state["pause"], view.state["timer"], view.state["game"][0]) == ("Chut", 300, "quinze")
        return [page.state["name"] for page in pages]

    with classroom(tmp_path) as server:
        tablets, names = asyncio.run(before(server))
        family = [process for process in server.family() if process.pid == server.pid or process in server.workers()]
        family[0].send_signal(signal.SIGKILL)
        assert eventually(lambda: have_ended(family))
    with classroom(tmp_path, port=None):
        assert asyncio.run(after(tablets)) == names


def test_code_port_and_wall_outlive_a_restart_until_a_new_code_is_asked_for(tmp_path):
    with classroom(tmp_path) as server:
        first = server.address
        with pytest.raises(AssertionError, match="celui de votre classe, est déjà utilisé"):
            classroom(tmp_path, port=None)
        assert "/classe/accueil" in run_to_its_end(
            [JEUX, "classe", "--accueil", "--no-browser", "--host", "127.0.0.1"], tmp_path
        )
        with classroom(tmp_path, "quinze") as second:
            assert urljoin(second.address, "/") != urljoin(first, "/")
    with classroom(tmp_path, "hex", "size=5", "--graine", "7", port=None) as server:
        assert server.address == f"{first}hex?size=5&graine=7"
        assert "a changé" not in server.log
    with classroom(tmp_path, "--nouveau-code", port=None) as server:
        assert urljoin(server.address, "/") == urljoin(first, "/")
        assert fetched(first).code == 403
        assert "les anciens liens et QR codes ne fonctionnent plus" in plain(server.log)
        assert fetched(urljoin(first, "/classe")).code == 200
        assert (
            fetched(server.address, "jeu", follow_redirects=False).headers["Location"].endswith("hex?size=5&graine=7")
        )
