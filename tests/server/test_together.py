"""What a real server keeps when it is killed, and to whom it shows the results and the inventions."""

import asyncio
import re
import socket
from urllib.parse import urljoin, urlsplit

import websockets

from jeux.atelier.invention import Invention
from jeux.atelier.starters import STARTERS
from tests.browser.servers import classroom, free_port
from tests.server.client import Tablet, live_view, teachers_page

RECIPE = next(iter(STARTERS.values()))
WORDS = '<img src=x onerror="alert(1)"> [ici](http://exemple.fr) ![](a.png) <!--size--> {size}'


def test_a_kill_loses_no_move_no_answer_no_result_and_no_invention(tmp_path):
    port = free_port()

    async def before(server):
        fox, owl, view = Tablet(server.address), Tablet(server.address), await live_view(server.address)
        results = await teachers_page(server.address, "bilan")
        await results.order("enrol", size="3", is_on=True)
        desk = await fox.load("inventer-un-jeu")
        await desk.until(lambda: desk.parts)
        await desk.send("inventor", "hand_in", file=Invention("Les tours", RECIPE).save())
        pages = [await tablet.open("quinze?annee=ce1&objectif=complements&table=un") for tablet in (fox, owl)]
        await pages[1].order("sign", pupils=[2])
        await pages[0].tap(next(each["name"] for each in pages[0].board["targets"] if each["draggable"]))
        quiz = pages[1].states[pages[1].parts["quiz"]]
        entry = {"number": "9999", "choices": quiz["question"]["choices"][:1]}.get(quiz["question"]["form"])
        marked = await pages[1].send(
            "quiz", "answer", entry=entry or [quiz["question"]["targets"][0]["name"]], number=quiz["number"]
        )
        server.kill()
        return fox, owl, [page.board["targets"] for page in pages], view, marked

    async def after(server, fox, owl, boards, _, marked):
        pages = [await tablet.open("quinze?table=un") for tablet in (owl, fox)]
        assert [page.board["targets"] for page in reversed(pages)] == boards
        grid = await (await teachers_page(server.address, "bilan")).order("grid", period="year")
        assert [bool(row["cells"][0]) for row in grid["rows"]] == [False, bool(marked), False]
        assert [each["title"] for each in (await live_view(server.address)).state["inventions"]] == ["Les tours"]

    kept = asyncio.run(before(classroom(tmp_path, port=port)))
    with classroom(tmp_path, port=port) as server:
        asyncio.run(after(server, *kept))


def test_an_invention_is_played_only_once_she_accepts_it_and_its_words_stay_text(lesson):
    async def scene():
        fox, owl, view = Tablet(lesson.address), Tablet(lesson.address), await live_view(lesson.address)
        desk = await fox.load("inventer-un-jeu")
        await desk.until(lambda: desk.parts)
        assert "un nom" in (await desk.send("inventor", "hand_in", file=Invention("", RECIPE).save()))["error"]
        for text in ("Brouillon", WORDS):
            await desk.send("inventor", "hand_in", file=Invention("<b>Tours</b>", RECIPE, {"Règles": text}).save())
        await view.until(lambda: view.state["inventions"])
        (waiting,) = view.state["inventions"]
        assert [(await each.fetch(waiting["slug"])).code for each in (fox, view.tablet)] == [404, 200]
        assert "Tours" not in (await owl.fetch("")).body.decode()

        await view.order("judge", slug=waiting["slug"], accepts=True)
        (slug,) = re.findall(r'/(invention-[\w-]+)">&lt;b&gt;Tours', (await owl.fetch("")).body.decode())
        page = (await owl.fetch(slug)).body.decode()
        assert "[ici](http://exemple.fr)" in page
        assert not re.search(r'<img src=x|<b>Tours|href="http://exemple', page)
        pages = [await tablet.open(f"{slug}?table=un") for tablet in (fox, owl)]
        await pages[0].tap(pages[0].board["targets"][0]["name"])
        await pages[1].until(lambda: pages[1].board["moves"] == 1)

        await view.order("judge", slug=slug, accepts=False)
        assert (await owl.fetch(slug)).code == 404

    asyncio.run(scene())


def test_first_names_are_for_her_machine_and_not_even_for_her_phone(lesson):
    async def scene():
        view, results = await live_view(lesson.address), await teachers_page(lesson.address, "bilan")
        await results.order("enrol", size="2", is_on=False)
        await results.order("rename", pupil=1, name="Philomène")
        wall = await teachers_page(lesson.address, "tournoi")
        await wall.order("begin", slug="hex", options={}, players="2", in_pairs=False, boards="1")
        phone, elsewhere = Tablet(lesson.address), {"Host": "192.168.1.20"}
        link = "/classe" + (await view.order("invite"))["link"].partition("/classe")[2]
        await phone.fetch(urljoin(lesson.address, link), elsewhere, method="POST", body="", follow_redirects=False)
        codes = [
            (await phone.fetch(urljoin(lesson.address, f"/classe/{name}"), elsewhere)).code
            for name in ("tournoi", "commun", "bilan")
        ]
        assert (codes, "Philomène" in f"{wall.state}") == ([200, 200, 403], True)
        for page in ("tournament", "results"):
            heard = await first_message(phone, lesson.address, page)
            assert ("Philom" in heard, "Hex" in heard) == (False, page == "tournament")
        await wall.order("end")

    asyncio.run(scene())


async def first_message(phone, address, page):
    """As a device of the classroom's network would get it."""
    port = urlsplit(address).port
    link = f"ws://192.168.1.20:{port}/classe/ligne?page={page}"
    async with websockets.connect(
        link, sock=socket.create_connection(("127.0.0.1", port)), additional_headers=phone.headers, proxy=None
    ) as line:
        first = await line.recv()
        return first if "reason" in first else await line.recv()
